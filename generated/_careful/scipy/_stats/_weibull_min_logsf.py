# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _weibull_min_logsf(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_c = c > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    mask = ~mask_c
    mask_2 = ~mask_scale
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_3 = ratio > wide.constant(0)
        power = wide.strict_power(wide.plus_zero(ratio), c)
        mask_scale_2 = scale < wide.constant(0)
        mask_c_2 = c < wide.constant(0)
        mask_c_3 = wide.isnan(c)
        mask_loc = wide.isnan(loc)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_4 = wide.is_unsure(ratio)
        mask_5 = wide.isnan(ratio)
        mask_6 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_7 = wide.equal(ratio, wide.constant(0)) & mask_6
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        negated = -power
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = wide.equal(x, loc)
        product = c * power
        mask_9 = mask_8 & wide.isnan(negated)
    if call.want & {"value", "grad c"}:
        mask_10 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if call.want & {"grad x", "grad loc"}:
        mask_11 = power < wide.of([np.inf])
        mask_12 = power <= wide.constant(1, 262144) * power
        mask_13 = mask_8 & mask_11 & mask_12
        ratio_2 = wide.constant(1, 2) * c * power / difference
        ratio_3 = product / difference
        mask_14 = wide.equal(difference, wide.constant(0))
        mask_15 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0))
        mask_16 = (mask_4 | mask_5 | (mask_14 & mask_3 & mask_15) | mask_7) & ~mask_13
        mask_17 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_9 | (mask_8 & mask_14 & mask_15 & mask_11 & mask_12) | mask_16
    if "value" in call.want:
        checked = wide.void(wide.where(mask_3, negated, wide.constant(0)), mask_10)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_13, -ratio_2, wide.where(mask_3, -ratio_3, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_17), mask_cotangent)
        results["grad x"] = cleared
    if "grad c" in call.want:
        chosen_2 = wide.where(mask_3, -wide.weighted(power, wide.log(ratio)), wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_2, mask_10), mask_cotangent)
        results["grad c"] = cleared_2
    if "grad loc" in call.want:
        chosen_3 = wide.where(mask_13, ratio_2, wide.where(mask_3, ratio_3, wide.constant(0)))
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_3, mask_17), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        chosen_4 = wide.where(mask_3, product / plus_zero_scale, wide.constant(0))
        mask_18 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7 | mask_9
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_4, mask_18), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_c, chosen_5, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


def __weibull_min_logsf_for_series(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(0)
        power = wide.strict_power(ratio, c)
        exp = wide.exp(-power)
        chosen = wide.where(mask, wide.constant(1) - exp, wide.constant(0))
        difference_2 = wide.constant(1) - chosen
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & mask
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product = c * cotangent * power * exp
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product / (difference * difference_2)
    if "value" in call.want:
        results["value"] = wide.log(difference_2)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad c" in call.want:
        ratio_3 = cotangent * wide.weighted(power, wide.log(ratio)) * exp / difference_2
        results["grad c"] = wide.where(mask_2, -ratio_3, wide.constant(0))
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        chosen_2 = wide.where(mask_2, product / (scale * difference_2), wide.constant(0))
        results["grad scale"] = chosen_2
    results["admitted"] = ~((scale < wide.constant(0)) | (c < wide.constant(0)))
    return results


def __weibull_min_logsf_with_alternatives(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_c = c > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    mask = ~mask_c
    mask_2 = ~mask_scale
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_3 = ratio > wide.constant(0)
        power = wide.strict_power(wide.plus_zero(ratio), c)
        mask_scale_2 = scale < wide.constant(0)
        mask_c_2 = c < wide.constant(0)
        mask_c_3 = wide.isnan(c)
        mask_loc = wide.isnan(loc)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_4 = wide.is_unsure(ratio)
        mask_5 = wide.isnan(ratio)
        mask_6 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_7 = wide.equal(ratio, wide.constant(0)) & mask_6
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        negated = -power
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = wide.equal(x, loc)
        product = c * power
        mask_9 = mask_8 & wide.isnan(negated)
    if call.want & {"value", "grad c"}:
        mask_10 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if call.want & {"grad x", "grad loc"}:
        mask_11 = power < wide.of([np.inf])
        mask_12 = power <= wide.constant(1, 262144) * power
        mask_13 = mask_8 & mask_11 & mask_12
        ratio_2 = wide.constant(1, 2) * c * power / difference
        ratio_3 = product / difference
        mask_14 = ~mask_13
        mask_15 = wide.equal(difference, wide.constant(0))
        mask_16 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0))
        mask_17 = mask_8 & mask_15 & mask_16 & mask_11 & mask_12
        mask_18 = (mask_4 | mask_5 | (mask_15 & mask_3 & mask_16) | mask_7) & mask_14
    if "value" in call.want:
        checked = wide.void(wide.where(mask_3, negated, wide.constant(0)), mask_10)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_13, -ratio_2, wide.where(mask_3, -ratio_3, wide.constant(0)))
        mask_19 = wide.equal(scale, c)
        plus_zero_c = wide.plus_zero(c)
        mask_20 = wide.constant(2) / plus_zero_c <= wide.constant(1, 8)
        difference_loc = loc - wide.constant(2)
        mask_21 = wide.absolute(wide.constant(1, 2) * difference_loc) <= wide.constant(1, 8)
        difference_2 = x - c
        mask_22 = wide.absolute(difference_2 / plus_zero_c) <= wide.constant(1, 8)
        square = difference_2 ** 2
        added = wide.constant(4) - wide.constant(4) * difference_2 + square
        product_2 = wide.constant(2) * c * difference_loc
        negated_2 = -(wide.constant(1, 2) * (added + product_2) / plus_zero_c)
        mask_23 = wide.absolute(negated_2) <= wide.constant(1, 8)
        square_c = c ** 2
        product_3 = square_c * c
        square_2 = difference_loc ** 2
        product_4 = square_2 * difference_loc
        added_2 = wide.constant(64) + -(wide.constant(160) * difference_2) + wide.constant(8) * product_3 * product_4
        added_3 = added_2 + -(wide.constant(72) * c * difference_loc * square)
        square_3 = square ** 2
        product_5 = square_3 * difference_2
        product_6 = square * difference_2
        added_4 = added_3 + wide.constant(2) * product_5 + wide.constant(32) * product_6
        added_5 = added_4 + wide.constant(16) * c * difference_loc * product_6
        product_7 = wide.constant(24) * square_c
        product_8 = product_7 * square_2
        added_6 = wide.constant(80) * square + -product_8 + wide.constant(64) * c * difference_loc
        added_7 = added_6 + wide.constant(6) * c * difference_loc * square_3
        square_4 = product_6 ** 2
        product_9 = wide.constant(12) * square_c * square_2
        added_8 = added_7 + product_8 * difference_2 + square_4 + product_9 * square
        ratio_4 = (added_5 + (added_8 + -(wide.constant(28) * square_3))) / (wide.constant(48) * (plus_zero_c ** 2 * plus_zero_c))
        added_9 = -wide.constant(12544) + wide.constant(30720) * difference_2
        added_10 = added_9 + wide.constant(360) * square_c * square_2 * square_3
        added_11 = added_10 + wide.constant(480) * product_3 * product_4 * square
        added_12 = added_11 + wide.constant(120) * c * difference_loc * square_4
        added_13 = wide.constant(21120) * c * difference_loc * square + -(wide.constant(1728) * product_5)
        added_14 = added_13 + -(wide.constant(10880) * product_6) + -(wide.constant(9600) * c * difference_loc * product_6)
        added_15 = added_14 + -(wide.constant(15360) * square) + wide.constant(3840) * square_c * square_2
        added_16 = -(wide.constant(11520) * c * difference_loc) + -(wide.constant(2160) * c * difference_loc * square_3)
        added_17 = added_16 + wide.constant(120) * (square_4 * difference_2)
        square_5 = square_c ** 2
        added_18 = added_17 + wide.constant(240) * square_5 * square_2 ** 2 + wide.constant(15) * square_3 ** 2
        negated_3 = -(wide.constant(8640) * square_c * square_2 * difference_2)
        added_19 = wide.constant(960) * c * difference_loc * product_5 + wide.constant(2400) * square_c * square_2 * product_6
        product_10 = wide.constant(1920) * product_3 * product_4 * difference_2
        added_20 = added_19 + -(wide.constant(640) * square_4) + product_10 + -(wide.constant(1440) * square_c * square_2 * square)
        added_21 = added_18 + negated_3 + (added_20 + wide.constant(11040) * square_3)
        ratio_5 = (added_12 + added_15 + added_21) / (wide.constant(5760) * square_5)
        added_22 = wide.absolute(-ratio_4) + wide.absolute(ratio_5)
        mask_24 = added_22 <= wide.constant(1, 1048576)
        mask_25 = mask_19 & mask_3 & mask_20 & mask_21 & mask_22 & mask_14 & mask_23 & mask_24
        product_11 = wide.constant(1, 2) * (square - wide.constant(2) * difference_2 + product_2)
        added_23 = wide.constant(48) * difference_2 - wide.constant(16) + wide.constant(12) * c * difference_loc * square
        difference_3 = added_23 - wide.constant(4) * product_6 - wide.constant(24) * square
        difference_4 = difference_3 + product_9 - wide.constant(24) * c * difference_loc
        added_24 = wide.constant(1) - product_11 / plus_zero_c + (difference_4 + wide.constant(3) * square_3) / product_7
        product_12 = wide.exp(difference_2 - wide.constant(2)) * wide.blur(added_24, added_22)
        best = wide.best(chosen, wide.where(mask_25, -product_12, wide.of([np.nan])))
        mask_26 = mask_19 & mask_20 & mask_21 & mask_22 & (mask_4 | mask_5 | mask_7) & mask_14 & mask_23 & mask_24
        mask_27 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_9 | mask_17 | mask_18 | mask_26
        cleared = wide.cleared(wide.void(cotangent * best, mask_27), mask_cotangent)
        results["grad x"] = cleared
    if "grad c" in call.want:
        log = wide.log(ratio)
        mask_28 = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        chosen_2 = wide.where(mask_28, wide.log1p(-((loc + scale - x) / plus_zero_scale)), log)
        chosen_3 = wide.where(mask_3, -wide.weighted(power, wide.best(log, chosen_2)), wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_3, mask_10), mask_cotangent)
        results["grad c"] = cleared_2
    if "grad loc" in call.want:
        chosen_4 = wide.where(mask_13, ratio_2, wide.where(mask_3, ratio_3, wide.constant(0)))
        mask_29 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_9 | mask_17 | mask_18
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_4, mask_29), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        chosen_5 = wide.where(mask_3, product / plus_zero_scale, wide.constant(0))
        mask_30 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7 | mask_9
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_5, mask_30), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_6 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_c, chosen_6, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


_weibull_min_logsf.for_series = __weibull_min_logsf_for_series
_weibull_min_logsf.with_alternatives = __weibull_min_logsf_with_alternatives
_weibull_min_logsf.report = rt.Report(
    rewrites=("expm1", "log space", "log1p", "series"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            712.0,
            0.41,
            0,
            worst_input={
                "x": 0.5497521698388866,
                "c": 597.8163277151494,
                "loc": -0.8679021027149632,
                "scale": 0.4999999999999997,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1560.0,
            0.47,
            0,
            worst_input={
                "x": 8056.830366532982,
                "c": 0.17080118723452706,
                "loc": 0.24863542143256728,
                "scale": 8056.830366554929,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            180.0,
            0.4,
            0,
            worst_input={"x": 0.75095415, "c": 205.39891, "loc": -0.5531742, "scale": 1.2175816},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            7640.0,
            0.49,
            0,
            worst_input={"x": 3.5340285, "c": 3.8269145, "loc": 7.676137e-10, "scale": 3.534027},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.61e+18,
            11.85,
            100,
            worst_input={
                "x": 1.1525182411340908e+272,
                "c": 2.198209518011318e-241,
                "loc": -2.782471273122041e+115,
                "scale": 1.8685303235708724e-151,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            12.17,
            88,
            worst_input={
                "x": 1.6883854265155,
                "c": 76.79093177894238,
                "loc": -0.7062521761423892,
                "scale": 5.478561336662115e-08,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1070000000.0,
            6.23,
            60,
            worst_input={
                "x": -7.56989e+17,
                "c": 2.292684e-32,
                "loc": -5.8401824e+29,
                "scale": 6.3515114e-34,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            9.03,
            76,
            worst_input={"x": 0.04489642, "c": 23.055145, "loc": -50.98179, "scale": 3.1577942},
        ),
    ),
)
