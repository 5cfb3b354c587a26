# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _expon_cdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask = ratio > wide.constant(0)
        negated = -ratio
        expm1 = wide.expm1(negated)
        negated_2 = -expm1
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
        exp = wide.exp(negated)
        mask_8 = mask_7 & wide.isnan(negated_2)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        magnitude = wide.absolute(expm1)
        mask_9 = wide.absolute(negated_2) <= wide.constant(1, 262144) * magnitude
        mask_10 = mask_7 & (magnitude < wide.of([np.inf])) & mask_9
        ratio_2 = wide.constant(1, 2) * exp / plus_zero_scale
        ratio_3 = exp / plus_zero_scale
        mask_11 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_8 | ((mask_3 | mask_4 | mask_6) & ~mask_10)
    if "value" in call.want:
        mask_12 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_6
        checked = wide.void(wide.where(mask, negated_2, wide.constant(0)), mask_12)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_10, ratio_2, wide.where(mask, ratio_3, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_11), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        chosen_2 = wide.where(mask_10, -ratio_2, wide.where(mask, -ratio_3, wide.constant(0)))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_2, mask_11), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        chosen_3 = wide.where(mask, -(difference * exp / scale ** 2), wide.constant(0))
        mask_13 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_6 | mask_8
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_3, mask_13), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_4
    results["required"] = mask_scale
    return results


def __expon_cdf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        results["value"] = chosen
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        chosen_2 = wide.where(mask_2, -(cotangent * difference * exp / scale ** 2), wide.constant(0))
        results["grad scale"] = chosen_2
    results["admitted"] = ~(scale < wide.constant(0))
    return results


_expon_cdf.for_series = __expon_cdf_for_series
_expon_cdf.report = rt.Report(
    rewrites=("expm1",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.04,
            0,
            worst_input={"x": -1.8612834961776685, "loc": -3.111962076201733, "scale": 1.1304047937127706},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            622.0,
            0.6,
            0,
            worst_input={"x": 23.45629249830667, "loc": -0.007022615405863977, "scale": 0.04024277441512072},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            1.0,
            0.05,
            0,
            worst_input={"x": 0.5137796, "loc": -0.17347114, "scale": 1.9874394},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            47.0,
            0.48,
            0,
            worst_input={"x": 0.00029816222, "loc": 9.875177e-30, "scale": 4.2642946e-06},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.26e+18,
            3.68,
            23,
            worst_input={"x": 1.0750117002790702, "loc": 0.5420356015155419, "scale": 4.975710277351087e+22},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            1.59,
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
            827000000.0,
            2.48,
            20,
            worst_input={"x": 0.08972313, "loc": 1.83061e-20, "scale": 30019422.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            0.72,
            5,
            worst_input={"x": 500725070000000.0, "loc": 0.002191721, "scale": 9.576858e-32},
        ),
    ),
)
