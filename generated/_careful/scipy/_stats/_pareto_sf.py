# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _pareto_sf(x: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_b = b > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(1)
        negated_b = -b
        power = wide.strict_power(ratio, negated_b)
        mask_2 = (scale < wide.constant(0)) | wide.isnan(b) | wide.isnan(loc) | (b < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_b | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = wide.absolute(power - wide.constant(1)) <= wide.constant(1, 262144)
        mask_4 = (ratio >= wide.constant(1)) & ~mask & mask_3
        mask_5 = ~wide.equal(negated_b, wide.constant(0)) & (mask | mask_4)
        chosen = wide.where(mask_4, wide.constant(1, 2), wide.constant(1))
        product = b * power * chosen
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product / difference
    if "value" in call.want:
        checked = wide.void(wide.where(mask, power, wide.constant(1)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_5, -ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad b" in call.want:
        chosen_2 = wide.where(mask, -wide.weighted(power, wide.log(ratio)), wide.constant(0))
        results["grad b"] = wide.void(wide.weighted(cotangent, chosen_2), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_5, ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask_5, product / scale, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_3, mask_2)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_b, chosen_3, wide.constant(1))
    results["required"] = mask_b & mask_scale
    return results


_pareto_sf.report = rt.Report(
    rewrites=("log1p",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            157.0,
            0.27,
            0,
            worst_input={
                "x": 2.2512095713748304,
                "b": 379.29816089759504,
                "loc": -2.1676372843556138,
                "scale": 2.2512095713748295,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            107.0,
            0.31,
            0,
            worst_input={
                "x": 0.8660030978282804,
                "b": 187.0445708604859,
                "loc": -7.373050018878593,
                "scale": 0.2890979936180942,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            60.0,
            0.19,
            0,
            worst_input={"x": 0.93824214, "b": 99.54266, "loc": -0.18285848, "scale": 0.9575593},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            84.0,
            0.27,
            0,
            worst_input={"x": 0.93824214, "b": 99.54266, "loc": -0.18285848, "scale": 0.9575593},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.61e+18,
            5.35,
            53,
            worst_input={
                "x": -2.8242770553544332e+221,
                "b": 1.3151725475856358e-92,
                "loc": -1.7756002905410913e+302,
                "scale": 6.297456502122988e-263,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            7.71e+18,
            0.71,
            5,
            worst_input={
                "x": 3.7544892664645806e+65,
                "b": 3.4077323488227096e-89,
                "loc": -6.381440151086321e-10,
                "scale": 2.569496318842342e-296,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            834000000.0,
            2.38,
            24,
            worst_input={"x": -0.2190511, "b": 2.0948513, "loc": -18.840782, "scale": 0.002121127},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            1550000000.0,
            0.38,
            2,
            worst_input={"x": 2.4007187e+20, "b": 0.2574011, "loc": 3.3849064e-20, "scale": 4.4502162e-32},
        ),
    ),
)
