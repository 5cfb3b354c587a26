# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _laplace_cdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio < wide.constant(0)
        product = wide.constant(1, 2) * wide.exp(ratio)
        product_2 = wide.constant(1, 2) * wide.exp(-ratio)
        difference_2 = wide.constant(1) - product_2
        mask_scale_2 = scale < wide.constant(0)
        mask_2 = ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = ~mask
        mask_4 = mask | mask_3
        mask_5 = ratio <= wide.constant(0)
        magnitude = wide.absolute(difference_2)
        mask_6 = magnitude < wide.of([np.inf])
        mask_7 = wide.absolute(product - wide.constant(1) + product_2) <= wide.constant(1, 262144) * magnitude
        mask_8 = mask_5 & mask_3 & mask_6 & mask_7
        chosen = wide.where(mask_8, wide.constant(1, 2), wide.constant(1))
        chosen_2 = wide.where(mask | mask_8, product * chosen, wide.constant(0))
        chosen_3 = wide.where(mask_5 & mask_6 & mask_7, wide.constant(1, 2), wide.constant(1))
        added = chosen_2 + wide.where(mask, wide.constant(0), product_2 * chosen_3)
        mask_9 = mask_scale_2 | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | mask_2
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = added / scale
    if "value" in call.want:
        checked = wide.void(wide.where(mask, product, difference_2), mask_scale_2 | mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_4, ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_9)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_4, -ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_9)
    if "grad scale" in call.want:
        chosen_4 = wide.where(mask_4, -(difference * added / scale ** 2), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_4), mask_9)
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_5
    results["required"] = mask_scale
    return results


_laplace_cdf.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            470.0,
            0.5,
            0,
            worst_input={"x": -0.180047144339473, "loc": 3.873132166948588, "scale": 0.008326585334897786},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            604.0,
            0.87,
            0,
            worst_input={
                "x": 0.24705779024200558,
                "loc": -3.4614124054924305,
                "scale": 0.005914714793546476,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            40.0,
            0.33,
            0,
            worst_input={"x": 0.41588083, "loc": 116.52267, "scale": 2.7440152},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            47.0,
            0.72,
            0,
            worst_input={"x": 0.00029816222, "loc": 9.875177e-30, "scale": 4.2642946e-06},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            470.0,
            0.46,
            0,
            worst_input={"x": -0.180047144339473, "loc": 3.873132166948588, "scale": 0.008326585334897786},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            2.31,
            30,
            worst_input={
                "x": -3.4418444088415093e+44,
                "loc": 8.834510314342593e+135,
                "scale": 4.745680779172337e-301,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            17.0,
            0.27,
            0,
            worst_input={"x": -256.66544, "loc": 48.83778, "scale": 6.4940457},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            1.06,
            10,
            worst_input={"x": 500725070000000.0, "loc": 0.002191721, "scale": 9.576858e-32},
        ),
    ),
)
