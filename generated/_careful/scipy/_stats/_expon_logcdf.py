# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _expon_logcdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(0)
        negated = -ratio
        exp = wide.exp(negated)
        expm1 = wide.expm1(negated)
        mask_2 = (scale < wide.constant(0)) | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = exp / (scale * expm1)
    if "value" in call.want:
        chosen = wide.where(negated < wide.constant(-3, 4), wide.log1p(-exp), wide.log(-expm1))
        checked = wide.void(wide.where(mask, chosen, -wide.of([np.inf])), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, -ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        chosen_2 = wide.where(mask, difference * exp / (scale ** 2 * expm1), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_2), mask_2)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_3
    results["required"] = mask_scale
    return results


_expon_logcdf.report = rt.Report(
    rewrites=("expm1", "log1mexp"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            494.0,
            0.54,
            0,
            worst_input={"x": 16.713444014821313, "loc": -61.95975268315098, "scale": 0.1437928191416511},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            505.0,
            0.58,
            0,
            worst_input={"x": 1.7192197728267402, "loc": -3.131548188776321, "scale": 0.011877141726874525},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            59.0,
            0.49,
            0,
            worst_input={"x": -8.2798385e-07, "loc": -0.00011510706, "scale": 1.6650478e-06},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            102.0,
            0.54,
            0,
            worst_input={"x": -0.12028832, "loc": -1.2581962, "scale": 0.01448784},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.59e+18,
            10.08,
            97,
            worst_input={"x": 1.0750117002790702, "loc": 0.5420356015155419, "scale": 4.975710277351087e+22},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            6.19,
            54,
            worst_input={
                "x": -1.7613211374732185e+57,
                "loc": -1.5620383106481077e+127,
                "scale": 1.043250978748188e-221,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1040000000.0,
            5.52,
            51,
            worst_input={"x": 0.08972313, "loc": 1.83061e-20, "scale": 30019422.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.63,
            30,
            worst_input={"x": 1.0141239e-09, "loc": 9.229766e-26, "scale": 2.0407817e+26},
        ),
    ),
)
