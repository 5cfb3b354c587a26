# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _pareto_pdf(x: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_b = b > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(1)
        negated = -(wide.constant(1) + b)
        power = wide.strict_power(ratio, negated)
        mask_2 = (scale < wide.constant(0)) | wide.isnan(b) | wide.isnan(loc) | (b < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_b | ~mask_scale
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        ratio_2 = b * power / scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = ~(ratio > wide.constant(1)) & wide.equal(ratio_2, wide.constant(0))
        chosen = wide.where(mask_3, wide.constant(1, 2), wide.constant(1))
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = b * negated * power * chosen / (scale * difference)
    if "value" in call.want:
        checked = wide.void(wide.where(mask, ratio_2, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, ratio_3, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad b" in call.want:
        ratio_4 = (power - b * wide.weighted(power, wide.log(ratio))) / scale
        weighted_2 = wide.weighted(cotangent, wide.where(mask, ratio_4, wide.constant(0)))
        results["grad b"] = wide.void(weighted_2, mask_2)
    if "grad loc" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask, -ratio_3, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_3, mask_2)
    if "grad scale" in call.want:
        chosen_2 = wide.where(mask, b ** 2 * power * chosen / scale ** 2, wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_2), mask_2)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_b, chosen_3, wide.constant(1))
    results["required"] = mask_b & mask_scale
    return results


_pareto_pdf.report = rt.Report(
    rewrites=("log1p",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            13.0,
            0.28,
            0,
            worst_input={
                "x": 69.83121437939556,
                "b": 1.6883552874643535e-06,
                "loc": -0.003918787755060038,
                "scale": 1.6308682330799952e-05,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            119.0,
            0.38,
            0,
            worst_input={
                "x": 0.6900047423734023,
                "b": 0.33537410598313355,
                "loc": -2.0267833178029178,
                "scale": 0.13601531723866273,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            12.0,
            0.35,
            0,
            worst_input={"x": 3.0754375, "b": 0.02260846, "loc": 0.87206, "scale": 8.1271907e-07},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            146.0,
            0.53,
            0,
            worst_input={"x": -0.1393549, "b": 0.5463727, "loc": -3.3438056, "scale": 0.5099627},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            2.3e+18,
            1.01,
            6,
            worst_input={
                "x": 3.7544892664645806e+65,
                "b": 3.4077323488227096e-89,
                "loc": -6.381440151086321e-10,
                "scale": 2.569496318842342e-296,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            2.53,
            59,
            worst_input={
                "x": 2.5761385553798227e+233,
                "b": 6.6709188816993e+201,
                "loc": -1.1510691455280776e-87,
                "scale": 8.050676602627915e+172,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            555000000.0,
            0.89,
            2,
            worst_input={
                "x": -1.2205405e-20,
                "b": 1.0034738e-10,
                "loc": -196718910.0,
                "scale": 4.907831e-28,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            2.25,
            48,
            worst_input={
                "x": 106847790000.0,
                "b": 1.2865383e+31,
                "loc": -6.408982e-14,
                "scale": 2.1733558e-10,
            },
        ),
    ),
)
