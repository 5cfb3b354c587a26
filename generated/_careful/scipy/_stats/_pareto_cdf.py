# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _pareto_cdf(x: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference_2 = wide.constant(1) - power
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = (ratio >= wide.constant(1)) & ~mask & wide.equal(difference_2, wide.constant(0))
        mask_4 = ~wide.equal(negated_b, wide.constant(0)) & (mask | mask_3)
        chosen = wide.where(mask_3, wide.constant(1, 2), wide.constant(1))
        product = b * power * chosen
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product / difference
    if "value" in call.want:
        checked = wide.void(wide.where(mask, difference_2, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_4, ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad b" in call.want:
        chosen_2 = wide.where(mask, wide.weighted(power, wide.log(ratio)), wide.constant(0))
        results["grad b"] = wide.void(wide.weighted(cotangent, chosen_2), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_4, -ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask_4, -(product / scale), wide.constant(0)))
        results["grad scale"] = wide.void(weighted_3, mask_2)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_b, chosen_3, wide.constant(1))
    results["required"] = mask_b & mask_scale
    return results


def __pareto_cdf_with_alternatives(x: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_b = b > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(1)
        negated_b = -b
        power = wide.strict_power(ratio, negated_b)
        log = wide.log(ratio)
        mask_2 = (scale < wide.constant(0)) | wide.isnan(b) | wide.isnan(loc) | (b < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_b | ~mask_scale
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        best = wide.best(wide.constant(1) - power, -wide.expm1(-wide.weighted(b, log)))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = (ratio >= wide.constant(1)) & ~mask & wide.equal(best, wide.constant(0))
        mask_4 = ~wide.equal(negated_b, wide.constant(0)) & (mask | mask_3)
        chosen = wide.where(mask_3, wide.constant(1, 2), wide.constant(1))
        product = b * power * chosen
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product / difference
    if "value" in call.want:
        checked = wide.void(wide.where(mask, best, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_4, ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad b" in call.want:
        chosen_2 = wide.where(mask, wide.weighted(power, log), wide.constant(0))
        results["grad b"] = wide.void(wide.weighted(cotangent, chosen_2), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_4, -ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask_4, -(product / scale), wide.constant(0)))
        results["grad scale"] = wide.void(weighted_3, mask_2)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_b, chosen_3, wide.constant(1))
    results["required"] = mask_b & mask_scale
    return results


_pareto_cdf.with_alternatives = __pareto_cdf_with_alternatives
_pareto_cdf.report = rt.Report(
    rewrites=("expm1", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1030.0,
            0.08,
            0,
            worst_input={
                "x": 1.2033639394588355e+23,
                "b": 1.3281682343443162e-05,
                "loc": -2.1710571084570567e+291,
                "scale": 2.170751330868043e+291,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            106.0,
            0.29,
            0,
            worst_input={
                "x": 2.2512095713748304,
                "b": 379.29816089759504,
                "loc": -2.1676372843556138,
                "scale": 2.2512095713748295,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            20900.0,
            0.17,
            0,
            worst_input={"x": -96.75976, "b": 96.75974, "loc": -5330445500000.0, "scale": 5330427700000.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            84.0,
            0.28,
            0,
            worst_input={"x": 0.93824214, "b": 99.54266, "loc": -0.18285848, "scale": 0.9575593},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.5e+18,
            3.25,
            35,
            worst_input={
                "x": 1.0341988338796464e-103,
                "b": 1.0641889365583951e-304,
                "loc": -4.614570475792789e+227,
                "scale": 2.858817526377023e-298,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            7.71e+18,
            0.67,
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
            851000000.0,
            1.51,
            15,
            worst_input={"x": 15.155928, "b": 1.0109689e-08, "loc": 2.111391e-06, "scale": 1.8953881},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            1550000000.0,
            0.4,
            2,
            worst_input={"x": 2.4007187e+20, "b": 0.2574011, "loc": 3.3849064e-20, "scale": 4.4502162e-32},
        ),
    ),
)
