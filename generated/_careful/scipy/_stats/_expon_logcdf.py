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
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask = ratio > wide.constant(0)
        negated = -ratio
        exp = wide.exp(negated)
        expm1 = wide.expm1(negated)
        mask_scale_2 = scale < wide.constant(0)
        mask_loc = wide.isnan(loc)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_2 = ~mask_scale
        mask_3 = wide.is_unsure(ratio)
        mask_4 = wide.isnan(ratio)
        mask_5 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_6 = wide.equal(ratio, wide.constant(0)) & mask_5
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_7 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_6 | (mask & wide.equal(expm1, wide.constant(0)))
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = exp / (plus_zero_scale * expm1)
    if "value" in call.want:
        chosen = wide.where(negated < wide.constant(-3, 4), wide.log1p(-exp), wide.log(-expm1))
        mask_8 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_6
        checked = wide.void(wide.where(mask, chosen, -wide.of([np.inf])), mask_8)
        results["value"] = checked
    if "grad x" in call.want:
        checked_2 = wide.void(cotangent * wide.where(mask, -ratio_2, wide.constant(0)), mask_7)
        results["grad x"] = wide.cleared(checked_2, mask_cotangent)
    if "grad loc" in call.want:
        checked_3 = wide.void(cotangent * wide.where(mask, ratio_2, wide.constant(0)), mask_7)
        results["grad loc"] = wide.cleared(checked_3, mask_cotangent)
    if "grad scale" in call.want:
        chosen_2 = wide.where(mask, difference * exp / (scale ** 2 * expm1), wide.constant(0))
        cleared = wide.cleared(wide.void(cotangent * chosen_2, mask_7), mask_cotangent)
        results["grad scale"] = cleared
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_3
    results["required"] = mask_scale
    return results


def __expon_logcdf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(0)
        exp = wide.exp(-ratio)
        chosen = wide.where(mask, wide.constant(1) - exp, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & mask
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = cotangent * exp / (scale * chosen)
    if "value" in call.want:
        results["value"] = wide.log(chosen)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        chosen_2 = wide.where(mask_2, -(cotangent * difference * exp / (scale ** 2 * chosen)), wide.constant(0))
        results["grad scale"] = chosen_2
    results["admitted"] = ~(scale < wide.constant(0))
    return results


_expon_logcdf.for_series = __expon_logcdf_for_series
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
            5.65,
            50,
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
            3.64,
            30,
            worst_input={"x": 1.0141239e-09, "loc": 9.229766e-26, "scale": 2.0407817e+26},
        ),
    ),
)
