# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "weibull_min.logcdf",
        (
            rt.Argument("x"),
            rt.Argument("c", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("c > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_weibull_min_logcdf"),
)
def _weibull_min_logcdf(x: rt.Array, c: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-distribution function of the Weibull distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        c: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: c > 0; scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """
    results: dict[str, object] = {}
    mask_c = c > 0.0
    mask_scale = scale > 0.0
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        mask = ratio > 0.0
        plus_zero = np.add(ratio, 0.0)
        power = np.power(plus_zero, c)
        negated = -power
        exp = np.exp(negated)
        negated_2 = -np.expm1(negated)
        mask_scale_2 = scale < 0.0
        mask_c_2 = c < 0.0
        mask_c_3 = np.isnan(c)
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_c
        mask_3 = ~mask_scale
        mask_4 = np.abs(scale) == np.inf
        mask_5 = np.isnan(ratio)
        mask_6 = difference == 0.0
        mask_7 = ~mask_6
        magnitude = np.abs(ratio)
        mask_8 = mask_7 & (magnitude < call.tiny)
        mask_9 = ~(magnitude < np.inf)
        magnitude_c = np.abs(c)
        mask_10 = ~(magnitude_c < np.inf)
        magnitude_2 = np.abs(plus_zero)
        mask_11 = mask_7 & (magnitude_2 < call.tiny)
        mask_12 = ~(magnitude_2 < np.inf)
        product = 16777216.0 * call.slack
        magnitude_3 = np.abs(power)
        mask_13 = np.abs(c * scale * ratio * power / difference) <= product * magnitude_3
        mask_14 = call.full_precision & ~mask_13
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        negated_3 = -np.add(negated_2, 0.0)
        mask_15 = magnitude_3 < call.tiny
        mask_16 = np.abs(exp) < call.tiny
        magnitude_4 = np.abs(negated_3)
        mask_17 = magnitude_4 < call.tiny
        product_2 = call.tiny * 256.0
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_3 = c * power
        product_4 = product_3 * exp
        mask_18 = (magnitude_c > 256.0) & mask_7 & mask_15
        mask_19 = (np.abs(product_3) > 256.0) & mask_16
        mask_20 = ~((c == 0.0) | mask_6)
        mask_21 = np.abs(product_4) < product_2
    if call.want & {"value", "grad c"}:
        difference_2 = 2.9802322387695312e-08 / call.slack - 1.0
        ratio_2 = 5.960464477539063e-08 / call.slack
    if call.want & {"grad x", "grad loc"}:
        product_5 = difference * negated_3
        ratio_3 = product_4 / product_5
        chosen = arrays.where(mask, 1.0 - np.exp(-np.power(ratio, c)), 0.0)
        mask_22 = mask_6 & ((ratio <= 0.0) | (ratio == 0.0) | (chosen <= 0.0))
        magnitude_5 = np.abs(product_5)
        mask_23 = mask_10 | mask_11 | mask_12 | mask_18 | mask_19 | mask_22 | mask_14 | ((np.abs(difference) > 256.0) & mask_7 & mask_17) | (mask_7 & (magnitude_5 < product_2)) | (mask_20 & mask_21 & (magnitude_5 < 0.00390625)) | ~(magnitude_5 < np.inf)
        mask_24 = mask & mask_23
    if "value" in call.want:
        mask_25 = negated < -0.75
        negated_4 = -exp
        log = np.log(negated_2)
        chosen_2 = arrays.where(mask, arrays.where(mask_25, arrays.log1p(negated_4), log), -np.inf)
        mask_26 = call.full_precision & mask_25 & (negated_4 < difference_2)
        mask_27 = (mask_7 & (np.abs(negated_2) < call.tiny)) | (call.full_precision & (np.abs(log) < ratio_2))
        mask_28 = mask_10 | mask_11 | mask_12 | mask_26 | mask_14 | (~mask_25 & mask_27)
        mask_29 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | (mask & mask_28)
        results["value"] = arrays.void(chosen_2, mask_29)
    if "grad x" in call.want:
        chosen_3 = arrays.where(mask, -ratio_3, 0.0)
        mask_30 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | mask_24 | ~(np.abs(chosen_3) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_3, mask_30), mask_cotangent)
        results["grad x"] = cleared
    if "grad c" in call.want:
        magnitude_6 = np.abs(ratio - 1.0)
        mask_31 = magnitude_6 < 0.5
        difference_3 = loc + scale - x
        negated_5 = -(difference_3 / plus_zero_scale)
        log_2 = np.log(ratio)
        chosen_4 = arrays.where(mask_31, arrays.log1p(negated_5), log_2)
        weighted = arrays.weighted(power, chosen_4)
        product_6 = exp * weighted
        chosen_5 = arrays.where(mask, -(product_6 / negated_3), 0.0)
        mask_32 = call.full_precision & (product * magnitude_6 < magnitude)
        mask_33 = ~mask_31
        mask_34 = mask_8 | (call.full_precision & (np.abs(log_2) < ratio_2))
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_35 = call.full_precision & (np.abs(difference_3) * product < maximum)
        mask_36 = mask_35 | (call.full_precision & (negated_5 < difference_2))
        magnitude_7 = np.abs(chosen_4)
        mask_37 = (difference_3 == 0.0) & mask_31
        mask_38 = (log_2 == 0.0) & mask_33
        mask_39 = (magnitude_3 > 256.0) & (magnitude_7 < call.tiny) & ~(mask_37 | mask_38)
        mask_40 = ~(mask_6 | mask_37 | mask_38) & (np.abs(product_6) < product_2) & (magnitude_4 < 0.00390625)
        mask_41 = mask_10 | ~(np.abs(magnitude_6) < np.inf) | mask_11 | mask_12 | mask_32 | (mask_33 & mask_34) | (mask_31 & mask_36) | (mask_7 & mask_15 & (magnitude_7 > 256.0)) | mask_39 | ((np.abs(weighted) > 256.0) & mask_16) | mask_14 | mask_40 | (mask_7 & mask_17)
        mask_42 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | (mask & mask_41) | ~(np.abs(chosen_5) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_5, mask_42), mask_cotangent)
        results["grad c"] = cleared_2
    if "grad loc" in call.want:
        chosen_6 = arrays.where(mask, ratio_3, 0.0)
        mask_43 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | ~(np.abs(chosen_6) < np.inf) | mask_24
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_6, mask_43), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        product_7 = plus_zero_scale * negated_3
        chosen_7 = arrays.where(mask, product_4 / product_7, 0.0)
        magnitude_8 = np.abs(product_7)
        mask_44 = ~((plus_zero_scale == 0.0) | mask_6) & (magnitude_8 < product_2)
        mask_45 = mask_10 | mask_11 | mask_12 | mask_18 | mask_19 | mask_14 | ((np.abs(plus_zero_scale) > 256.0) & mask_7 & mask_17) | mask_44 | (mask_20 & mask_21 & (magnitude_8 < 0.00390625))
        mask_46 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | ~(np.abs(chosen_7) < np.inf) | (mask & mask_45)
        cleared_4 = arrays.cleared(arrays.void(cotangent * chosen_7, mask_46), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_8 = arrays.where(mask_c, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_8
    return results


@_weibull_min_logcdf.tries_first(minds_underflow=True)
def _(x: rt.Array, c: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio > 0.0
    power = np.power(ratio, c)
    negated = -power
    exp = np.exp(negated)
    only = arrays.only(mask, "expm1", negated)
    mask_2 = scale == np.inf
    product = 16777216.0 * call.slack
    mask_3 = np.abs(c * scale * ratio * power / difference) <= product * np.abs(power)
    mask_4 = ~mask_3
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(c, 0.0)
    arrays.expect_at_least(c, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(c > 0.0))
    arrays.never(~(scale > 0.0))
    arrays.expect_finite(c, sign=1)
    arrays.expect_at_least(power, call.tiny)
    arrays.expect_finite(ratio)
    arrays.expect_finite(ratio, sign=1)
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
        arrays.expect_at_least(exp, call.tiny)
        arrays.expect_finite(power, sign=1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_2 = c * power * exp
        mask_5 = mask_2 | (call.full_precision & mask & mask_4)
    if call.want & {"value", "grad c"}:
        difference_2 = 2.9802322387695312e-08 / call.slack - 1.0
        mask_6 = call.full_precision & mask_4
        ratio_2 = 5.960464477539063e-08 / call.slack
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = product_2 / (difference * only)
    if "value" in call.want:
        mask_7 = negated < -0.75
        negated_2 = -exp
        log = np.log(-only)
        chosen = arrays.where(mask, arrays.where(mask_7, arrays.log1p(negated_2), log), -np.inf)
        mask_8 = call.full_precision & mask_7 & (negated_2 < difference_2)
        mask_9 = mask_8 | mask_6 | (call.full_precision & ~mask_7 & (-log < ratio_2))
        results["value"] = arrays.void(chosen, mask_2 | (mask & mask_9))
    if "grad x" in call.want:
        checked = arrays.void(cotangent * arrays.where(mask, -ratio_3, 0.0), mask_5)
        results["grad x"] = arrays.cleared(checked, mask_cotangent)
    if "grad c" in call.want:
        magnitude = np.abs(ratio - 1.0)
        mask_10 = magnitude < 0.5
        difference_3 = loc + scale - x
        negated_3 = -(difference_3 / scale)
        log_2 = np.log(ratio)
        product_3 = power * arrays.where(mask_10, arrays.log1p(negated_3), log_2)
        product_4 = cotangent * arrays.where(mask, -(exp * product_3 / only), 0.0)
        mask_11 = call.full_precision & (product * magnitude < np.abs(ratio))
        mask_12 = call.full_precision & (np.abs(log_2) < ratio_2) & ~mask_10
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_13 = call.full_precision & (np.abs(difference_3) * product < maximum)
        mask_14 = mask_13 | (call.full_precision & (negated_3 < difference_2))
        mask_15 = mask & (mask_11 | mask_12 | (mask_10 & mask_14) | mask_6)
        cleared = arrays.cleared(arrays.void(product_4, mask_2 | mask_15), mask_cotangent)
        arrays.expect_finite(magnitude, sign=1)
        results["grad c"] = cleared
    if "grad loc" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask, ratio_3, 0.0), mask_5)
        results["grad loc"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad scale" in call.want:
        product_5 = cotangent * arrays.where(mask, product_2 / (scale * only), 0.0)
        cleared_2 = arrays.cleared(arrays.void(product_5, mask_5), mask_cotangent)
        results["grad scale"] = cleared_2
    return results
