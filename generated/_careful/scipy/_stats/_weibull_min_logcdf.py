# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _weibull_min_logcdf(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        exp = wide.exp(negated)
        negated_2 = -wide.expm1(negated)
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
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        negated_3 = -wide.plus_zero(negated_2)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad c", "grad scale"}:
        mask_8 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product = c * power * exp
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product / (difference * negated_3)
        difference_2 = wide.constant(1) - wide.exp(-wide.strict_power(ratio, c))
        mask_9 = wide.where(mask_3, difference_2, wide.constant(0)) <= wide.constant(0)
        mask_10 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0)) | mask_9
        mask_11 = wide.equal(difference, wide.constant(0)) & mask_3 & mask_10
        mask_12 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7 | mask_11
    if "value" in call.want:
        chosen = wide.where(negated < wide.constant(-3, 4), wide.log1p(-exp), wide.log(negated_2))
        checked = wide.void(wide.where(mask_3, chosen, -wide.of([np.inf])), mask_8)
        results["value"] = checked
    if "grad x" in call.want:
        product_2 = cotangent * wide.where(mask_3, -ratio_2, wide.constant(0))
        cleared = wide.cleared(wide.void(product_2, mask_12), mask_cotangent)
        results["grad x"] = cleared
    if "grad c" in call.want:
        negated_4 = -(wide.weighted(power, wide.log(ratio)) * exp / negated_3)
        product_3 = cotangent * wide.where(mask_3, negated_4, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(product_3, mask_8), mask_cotangent)
        results["grad c"] = cleared_2
    if "grad loc" in call.want:
        product_4 = cotangent * wide.where(mask_3, ratio_2, wide.constant(0))
        cleared_3 = wide.cleared(wide.void(product_4, mask_12), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        chosen_2 = wide.where(mask_3, product / (plus_zero_scale * negated_3), wide.constant(0))
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_2, mask_8), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_c, chosen_3, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


def __weibull_min_logcdf_for_series(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(0)
        power = wide.strict_power(ratio, c)
        exp = wide.exp(-power)
        chosen = wide.where(mask, wide.constant(1) - exp, wide.constant(0))
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & mask
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product = c * cotangent * power * exp
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product / (difference * chosen)
    if "value" in call.want:
        results["value"] = wide.log(chosen)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad c" in call.want:
        ratio_3 = cotangent * wide.weighted(power, wide.log(ratio)) * exp / chosen
        results["grad c"] = wide.where(mask_2, ratio_3, wide.constant(0))
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        chosen_2 = wide.where(mask_2, -(product / (scale * chosen)), wide.constant(0))
        results["grad scale"] = chosen_2
    results["admitted"] = ~((scale < wide.constant(0)) | (c < wide.constant(0)))
    return results


def __weibull_min_logcdf_with_alternatives(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        exp = wide.exp(negated)
        negated_2 = -wide.expm1(negated)
        mask_4 = difference >= wide.constant(0)
        log = wide.log(difference)
        log_scale = wide.log(scale)
        difference_2 = log - log_scale
        product = c * difference_2
        exp_2 = wide.exp(product)
        mask_5 = exp_2 <= wide.constant(1, 8)
        exp_3 = wide.exp(wide.constant(4) * c * difference_2)
        product_2 = wide.constant(1, 2) * exp_2
        exp_4 = wide.exp(wide.constant(2) * c * difference_2)
        mask_scale_2 = scale < wide.constant(0)
        mask_c_2 = c < wide.constant(0)
        mask_c_3 = wide.isnan(c)
        mask_loc = wide.isnan(loc)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_6 = wide.is_unsure(ratio)
        mask_7 = wide.isnan(ratio)
        mask_8 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_9 = wide.equal(ratio, wide.constant(0)) & mask_8
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        negated_3 = -wide.plus_zero(negated_2)
        magnitude = wide.absolute(-(exp_3 / wide.constant(720)))
        mask_10 = mask_4 & mask_5 & (magnitude <= wide.constant(1, 1048576))
        blur = wide.blur(wide.constant(1) - product_2 + exp_4 / wide.constant(12), magnitude)
        log_2 = wide.log(ratio)
        mask_11 = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        chosen = wide.where(mask_11, wide.log1p(-((loc + scale - x) / plus_zero_scale)), log_2)
        best = wide.best(log_2, chosen)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad c", "grad scale"}:
        mask_12 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_6 | mask_7 | mask_9
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_3 = c * power * exp
        product_4 = c * blur
        product_5 = c * wide.exp(wide.weighted(c, best) - power)
    if call.want & {"grad x", "grad loc"}:
        product_6 = difference * negated_3
        chosen_2 = wide.where(mask_10, -(product_4 / difference), wide.of([np.nan]))
        best_2 = wide.best(wide.best(product_3 / product_6, chosen_2), product_5 / product_6)
        difference_3 = wide.constant(1) - wide.exp(-wide.strict_power(ratio, c))
        mask_13 = wide.where(mask_3, difference_3, wide.constant(0)) <= wide.constant(0)
        mask_14 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0)) | mask_13
        mask_15 = wide.equal(difference, wide.constant(0)) & mask_3 & mask_14
        mask_16 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_6 | mask_7 | mask_9 | mask_15
    if "value" in call.want:
        plus_zero_c = wide.plus_zero(c)
        ratio_2 = exp_3 / (wide.constant(2880) * plus_zero_c * difference_2)
        magnitude_2 = wide.absolute(-ratio_2)
        mask_17 = mask_4 & mask_5 & (magnitude_2 <= wide.constant(1, 1048576))
        difference_4 = wide.constant(1) - product_2 / (plus_zero_c * difference_2)
        added = difference_4 + exp_4 / (wide.constant(24) * plus_zero_c * difference_2)
        chosen_3 = wide.where(mask_17, product * wide.blur(added, magnitude_2), wide.of([np.nan]))
        chosen_4 = wide.where(negated < wide.constant(-3, 4), wide.log1p(-exp), wide.best(wide.log(negated_2), chosen_3))
        checked = wide.void(wide.where(mask_3, chosen_4, -wide.of([np.inf])), mask_12)
        results["value"] = checked
    if "grad x" in call.want:
        product_7 = cotangent * wide.where(mask_3, -best_2, wide.constant(0))
        cleared = wide.cleared(wide.void(product_7, mask_16), mask_cotangent)
        results["grad x"] = cleared
    if "grad c" in call.want:
        chosen_5 = wide.where(mask_10, (log_scale - log) * blur, wide.of([np.nan]))
        best_3 = wide.best(exp * wide.weighted(power, best) / negated_3, chosen_5)
        product_8 = cotangent * wide.where(mask_3, -best_3, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(product_8, mask_12), mask_cotangent)
        results["grad c"] = cleared_2
    if "grad loc" in call.want:
        checked_2 = wide.void(cotangent * wide.where(mask_3, best_2, wide.constant(0)), mask_16)
        results["grad loc"] = wide.cleared(checked_2, mask_cotangent)
    if "grad scale" in call.want:
        product_9 = plus_zero_scale * negated_3
        chosen_6 = wide.where(mask_10, -(product_4 / plus_zero_scale), wide.of([np.nan]))
        best_4 = wide.best(wide.best(product_3 / product_9, chosen_6), product_5 / product_9)
        checked_3 = wide.void(cotangent * wide.where(mask_3, best_4, wide.constant(0)), mask_12)
        results["grad scale"] = wide.cleared(checked_3, mask_cotangent)
    if "assumptions" in call.want:
        chosen_7 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_c, chosen_7, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


_weibull_min_logcdf.for_series = __weibull_min_logcdf_for_series
_weibull_min_logcdf.with_alternatives = __weibull_min_logcdf_with_alternatives
_weibull_min_logcdf.report = rt.Report(
    rewrites=("expm1", "log1mexp", "series", "log space", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            953.0,
            0.39,
            0,
            worst_input={
                "x": 0.7483049336410167,
                "c": 11.762189196637273,
                "loc": -1.7746522352650038,
                "scale": 1.5468347971127407,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1110.0,
            0.37,
            0,
            worst_input={
                "x": 0.7483049336410167,
                "c": 11.762189196637273,
                "loc": -1.7746522352650038,
                "scale": 1.5468347971127407,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            314.0,
            0.4,
            0,
            worst_input={"x": 1.0419855, "c": 7.9019427, "loc": 0.26990744, "scale": 0.46887276},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            125000000.0,
            0.44,
            0,
            worst_input={"x": 2.5003017e+33, "c": 1e-45, "loc": 0.769275, "scale": 2.5003017e+33},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.62e+18,
            6.35,
            54,
            worst_input={
                "x": 2.2765155640506974e-184,
                "c": 2.49319305339663e-226,
                "loc": -1.6735726709479376e-198,
                "scale": 7.59783622399871e+144,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            7.14,
            56,
            worst_input={
                "x": 4.450323144356838e-162,
                "c": 2.1218467136860063e+282,
                "loc": -8.054922044723945e+90,
                "scale": 1.5820328868399663e+91,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1080000000.0,
            2.54,
            19,
            worst_input={
                "x": -1.2971151e-25,
                "c": 3.7838632e-35,
                "loc": -1.970819e-12,
                "scale": 3.2093082e+33,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            4.7,
            36,
            worst_input={"x": -2.1902549e-08, "c": 57.880516, "loc": -14.85923, "scale": 0.00034328902},
        ),
    ),
    careful_share=0.014,
)
