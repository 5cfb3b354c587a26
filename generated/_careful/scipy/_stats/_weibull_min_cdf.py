# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _weibull_min_cdf(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        negated = -power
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
        expm1 = wide.expm1(negated)
        negated_2 = -expm1
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        exp = wide.exp(negated)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = wide.equal(x, loc)
        product = c * power * exp
        mask_9 = mask_8 & wide.isnan(negated_2)
    if call.want & {"value", "grad c"}:
        mask_10 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if call.want & {"grad x", "grad loc"}:
        mask_11 = negated_2 <= -(wide.constant(1, 262144) * expm1)
        mask_12 = mask_8 & mask_11
        ratio_2 = wide.constant(1, 2) * c * power * exp / difference
        ratio_3 = product / difference
        mask_13 = wide.equal(difference, wide.constant(0))
        mask_14 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0))
        mask_15 = (mask_4 | mask_5 | (mask_13 & mask_3 & mask_14) | mask_7) & ~mask_12
        mask_16 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_9 | (mask_8 & mask_13 & mask_14 & mask_11) | mask_15
    if "value" in call.want:
        checked = wide.void(wide.where(mask_3, negated_2, wide.constant(0)), mask_10)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_12, ratio_2, wide.where(mask_3, ratio_3, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_16), mask_cotangent)
        results["grad x"] = cleared
    if "grad c" in call.want:
        chosen_2 = wide.where(mask_3, wide.weighted(power, wide.log(ratio)) * exp, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_2, mask_10), mask_cotangent)
        results["grad c"] = cleared_2
    if "grad loc" in call.want:
        chosen_3 = wide.where(mask_12, -ratio_2, wide.where(mask_3, -ratio_3, wide.constant(0)))
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_3, mask_16), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        chosen_4 = wide.where(mask_3, -(product / plus_zero_scale), wide.constant(0))
        mask_17 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7 | mask_9
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_4, mask_17), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_c, chosen_5, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


def __weibull_min_cdf_for_series(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(0)
        power = wide.strict_power(ratio, c)
        exp = wide.exp(-power)
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & mask
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product = c * cotangent * power * exp
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product / difference
    if "value" in call.want:
        chosen = wide.where(mask, wide.constant(1) - exp, wide.constant(0))
        results["value"] = chosen
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad c" in call.want:
        chosen_2 = wide.where(mask_2, cotangent * wide.weighted(power, wide.log(ratio)) * exp, wide.constant(0))
        results["grad c"] = chosen_2
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        results["grad scale"] = wide.where(mask_2, -(product / scale), wide.constant(0))
    results["admitted"] = ~((scale < wide.constant(0)) | (c < wide.constant(0)))
    return results


def __weibull_min_cdf_with_alternatives(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        negated = -power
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
        expm1 = wide.expm1(negated)
        negated_2 = -expm1
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        exp = wide.exp(negated)
        log_scale = wide.log(scale)
        weighted = wide.weighted(c, log_scale)
        log = wide.log(difference)
        product = c * wide.exp(weighted)
        difference_2 = wide.exp(wide.weighted(c, log)) - wide.weighted(product, log)
        product_2 = wide.exp(-weighted) * (difference_2 + wide.weighted(product, log_scale))
        exp_2 = wide.exp(-product_2)
        log_2 = wide.log(ratio)
        mask_8 = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        chosen = wide.where(mask_8, wide.log1p(-((loc + scale - x) / plus_zero_scale)), log_2)
        best = wide.best(log_2, chosen)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_9 = wide.equal(x, loc)
        product_3 = c * power * exp
        product_4 = c * exp_2
        product_5 = c * wide.exp(wide.weighted(c, best) - power)
        mask_10 = mask_9 & wide.isnan(negated_2)
    if call.want & {"value", "grad c"}:
        mask_11 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if call.want & {"grad x", "grad loc"}:
        mask_12 = negated_2 <= -(wide.constant(1, 262144) * expm1)
        mask_13 = mask_9 & mask_12
        best_2 = wide.best(product_3 / difference, -(product_4 / (loc - x)))
        best_3 = wide.best(best_2, product_5 / difference)
        product_6 = wide.constant(1, 2) * best_3
        mask_14 = wide.equal(difference, wide.constant(0))
        mask_15 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0))
        mask_16 = (mask_4 | mask_5 | (mask_14 & mask_3 & mask_15) | mask_7) & ~mask_13
        mask_17 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_10 | (mask_9 & mask_14 & mask_15 & mask_12) | mask_16
    if "value" in call.want:
        checked = wide.void(wide.where(mask_3, negated_2, wide.constant(0)), mask_11)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_2 = wide.where(mask_13, product_6, wide.where(mask_3, best_3, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen_2, mask_17), mask_cotangent)
        results["grad x"] = cleared
    if "grad c" in call.want:
        best_4 = wide.best(exp * wide.weighted(power, best), -((log_scale - log) * exp_2))
        checked_2 = wide.void(cotangent * wide.where(mask_3, best_4, wide.constant(0)), mask_11)
        results["grad c"] = wide.cleared(checked_2, mask_cotangent)
    if "grad loc" in call.want:
        chosen_3 = wide.where(mask_13, -product_6, wide.where(mask_3, -best_3, wide.constant(0)))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_3, mask_17), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        best_5 = wide.best(product_3 / plus_zero_scale, product_4 / plus_zero_scale)
        chosen_4 = wide.where(mask_3, -wide.best(best_5, product_5 / plus_zero_scale), wide.constant(0))
        mask_18 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7 | mask_10
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_4, mask_18), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_c, chosen_5, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


_weibull_min_cdf.for_series = __weibull_min_cdf_for_series
_weibull_min_cdf.with_alternatives = __weibull_min_cdf_with_alternatives
_weibull_min_cdf.report = rt.Report(
    rewrites=("expm1", "laws of exp and log", "log1p", "log space"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            167.0,
            0.23,
            0,
            worst_input={
                "x": 39.2184944136564,
                "c": 205.90885620691117,
                "loc": -0.3584550415446046,
                "scale": 171.26381521757986,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2460.0,
            0.44,
            0,
            worst_input={
                "x": 2.4038148950589004,
                "c": 3.7637342849707993,
                "loc": 0.34247909799024984,
                "scale": 0.3668887854300621,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            18.0,
            0.18,
            0,
            worst_input={"x": 5.0729766, "c": 23.246096, "loc": 0.21671787, "scale": 78.6618},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            5620.0,
            0.47,
            0,
            worst_input={"x": 3.5340285, "c": 3.8269145, "loc": 7.676137e-10, "scale": 3.534027},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.6e+18,
            5.18,
            49,
            worst_input={
                "x": 1.623245991243211e-213,
                "c": 2.5344917064962727e-182,
                "loc": 1.6503299646017884e-214,
                "scale": 4.890833805977419e+157,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            4.32,
            27,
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
            803000000.0,
            1.34,
            14,
            worst_input={"x": 17.313114, "c": 11.440588, "loc": -0.9916749, "scale": 121.58416},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.91,
            29,
            worst_input={"x": -7.746, "c": 10.990082, "loc": -65.76099, "scale": 4.2805902e-07},
        ),
    ),
    careful_share=0.031,
)
