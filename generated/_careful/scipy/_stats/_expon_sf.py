# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _expon_sf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask = ratio > wide.constant(0)
        negated = -ratio
        exp = wide.exp(negated)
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
        mask_7 = wide.equal(x, loc)
        expm1 = wide.expm1(negated)
        mask_8 = mask_7 & wide.isnan(expm1)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        added = wide.constant(1) + exp
        mask_9 = mask_7 & (added < wide.of([np.inf])) & (wide.absolute(expm1) <= wide.constant(1, 262144) * added)
        ratio_2 = wide.constant(1, 2) * exp / plus_zero_scale
        ratio_3 = exp / plus_zero_scale
        mask_10 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_8 | ((mask_3 | mask_4 | mask_6) & ~mask_9)
    if "value" in call.want:
        mask_11 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_6
        checked = wide.void(wide.where(mask, exp, wide.constant(1)), mask_11)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_9, -ratio_2, wide.where(mask, -ratio_3, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_10), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        chosen_2 = wide.where(mask_9, ratio_2, wide.where(mask, ratio_3, wide.constant(0)))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_2, mask_10), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        chosen_3 = wide.where(mask, difference * exp / scale ** 2, wide.constant(0))
        mask_12 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_6 | mask_8
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_3, mask_12), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_4
    results["required"] = mask_scale
    return results


def __expon_sf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(0)
        exp = wide.exp(-ratio)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & mask
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = cotangent * exp / scale
    if "value" in call.want:
        chosen = wide.where(mask, wide.constant(1) - exp, wide.constant(0))
        results["value"] = wide.constant(1) - chosen
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        chosen_2 = wide.where(mask_2, cotangent * difference * exp / scale ** 2, wide.constant(0))
        results["grad scale"] = chosen_2
    results["admitted"] = ~(scale < wide.constant(0))
    return results


_expon_sf.for_series = __expon_sf_for_series
_expon_sf.report = rt.Report(
    rewrites=("expm1",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            494.0,
            0.53,
            0,
            worst_input={"x": 16.713444014821313, "loc": -61.95975268315098, "scale": 0.1437928191416511},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            505.0,
            0.56,
            0,
            worst_input={"x": 1.7192197728267402, "loc": -3.131548188776321, "scale": 0.011877141726874525},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            59.0,
            0.5,
            0,
            worst_input={"x": -8.2798385e-07, "loc": -0.00011510706, "scale": 1.6650478e-06},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            57.0,
            0.54,
            0,
            worst_input={"x": 29.824495, "loc": -2.254806, "scale": 0.78727835},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.36e+18,
            6.11,
            68,
            worst_input={"x": 82.5584159698841, "loc": 0.20467632328607516, "scale": 2.154091611906855},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            1.57,
            19,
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
            849000000.0,
            2.99,
            32,
            worst_input={"x": 0.74457955, "loc": -7.289189e-09, "scale": 0.041775193},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            0.67,
            4,
            worst_input={"x": 500725070000000.0, "loc": 0.002191721, "scale": 9.576858e-32},
        ),
    ),
)
