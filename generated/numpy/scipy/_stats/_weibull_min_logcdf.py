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
        ratio = difference / scale
        mask = ratio > 0.0
        power = np.power(ratio, c)
        negated = -power
        exp = np.exp(negated)
        expm1 = np.expm1(negated)
        mask_scale_2 = scale < 0.0
        mask_c_2 = c < 0.0
        mask_c_3 = np.isnan(c)
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_c
        mask_3 = ~mask_scale
        magnitude = np.abs(ratio)
        mask_4 = ~(magnitude < np.inf)
        mask_5 = difference == 0.0
        mask_6 = ~mask_5
        mask_7 = mask_6 & (magnitude < call.tiny)
        magnitude_c = np.abs(c)
        mask_8 = ~(magnitude_c < np.inf)
        magnitude_2 = np.abs(ratio)
        mask_9 = mask_6 & (magnitude_2 < call.tiny)
        mask_10 = ~(magnitude_2 < np.inf)
        mask_c_4 = c == 0.0
        chosen = arrays.where(mask_c_4, 0.0, c * scale * power / difference)
        product = 16777216.0 * call.slack
        magnitude_3 = np.abs(power)
        mask_11 = call.full_precision & ~(np.abs(ratio * chosen) <= product * magnitude_3)
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        mask_12 = magnitude_3 < call.tiny
        mask_13 = np.abs(exp) < call.tiny
        magnitude_4 = np.abs(expm1)
        mask_14 = magnitude_4 < call.tiny
        product_2 = call.tiny * 256.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_15 = ~mask_c_4
        mask_16 = mask_15 & mask
        product_3 = c * power
        product_4 = product_3 * exp
        mask_17 = (magnitude_c > 256.0) & mask_6 & mask_12
        mask_18 = (np.abs(product_3) > 256.0) & mask_13
        mask_19 = ~(mask_c_4 | mask_5)
        mask_20 = np.abs(product_4) < product_2
    if call.want & {"value", "grad c"}:
        difference_2 = 2.9802322387695312e-08 / call.slack - 1.0
        ratio_2 = 5.960464477539063e-08 / call.slack
    if call.want & {"grad x", "grad loc"}:
        product_5 = difference * expm1
        ratio_3 = product_4 / product_5
        magnitude_5 = np.abs(product_5)
        mask_21 = mask_8 | mask_9 | mask_10 | mask_17 | mask_18 | ((np.abs(difference) > 256.0) & mask_6 & mask_14) | (mask_6 & (magnitude_5 < product_2)) | (mask_19 & (magnitude_5 < 0.00390625) & mask_20) | ~(magnitude_5 < np.inf) | mask_11
        mask_22 = mask_15 & mask & mask_21
    if "value" in call.want:
        mask_23 = negated < -0.75
        negated_2 = -exp
        negated_3 = -expm1
        log = np.log(negated_3)
        chosen_2 = arrays.where(mask, arrays.where(mask_23, arrays.log1p(negated_2), log), -np.inf)
        mask_24 = call.full_precision & mask_23 & (negated_2 < difference_2)
        mask_25 = (mask_6 & (np.abs(negated_3) < call.tiny)) | (call.full_precision & (np.abs(log) < ratio_2))
        mask_26 = mask_8 | mask_9 | mask_10 | mask_24 | mask_11 | (~mask_23 & mask_25)
        mask_27 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | (mask & mask_26)
        results["value"] = arrays.void(chosen_2, mask_27)
    if "grad x" in call.want:
        chosen_3 = arrays.where(mask_16, -ratio_3, 0.0)
        mask_28 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_3) < np.inf) | mask_22
        checked = arrays.void(arrays.weighted(cotangent, chosen_3), mask_28)
        results["grad x"] = checked
    if "grad c" in call.want:
        magnitude_6 = np.abs(ratio - 1.0)
        mask_29 = magnitude_6 < 0.5
        difference_3 = loc + scale - x
        negated_4 = -(difference_3 / scale)
        log_2 = np.log(ratio)
        chosen_4 = arrays.where(mask_29, arrays.log1p(negated_4), log_2)
        weighted = arrays.weighted(power, chosen_4)
        product_6 = exp * weighted
        chosen_5 = arrays.where(mask, -(product_6 / expm1), 0.0)
        mask_30 = call.full_precision & (product * magnitude_6 < magnitude)
        mask_31 = ~mask_29
        mask_32 = mask_7 | (call.full_precision & (np.abs(log_2) < ratio_2))
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_33 = call.full_precision & (np.abs(difference_3) * product < maximum)
        mask_34 = mask_33 | (call.full_precision & (negated_4 < difference_2))
        magnitude_7 = np.abs(chosen_4)
        mask_35 = (difference_3 == 0.0) & mask_29
        mask_36 = (log_2 == 0.0) & mask_31
        mask_37 = (magnitude_3 > 256.0) & (magnitude_7 < call.tiny) & ~(mask_35 | mask_36)
        mask_38 = (magnitude_4 < 0.00390625) & ~(mask_5 | mask_35 | mask_36) & (np.abs(product_6) < product_2)
        mask_39 = mask_8 | mask_9 | mask_10 | mask_30 | ~(np.abs(magnitude_6) < np.inf) | (mask_31 & mask_32) | (mask_29 & mask_34) | (mask_6 & mask_14) | (mask_6 & mask_12 & (magnitude_7 > 256.0)) | mask_37 | (mask_13 & (np.abs(weighted) > 256.0)) | mask_38 | mask_11
        mask_40 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | (mask & mask_39) | ~(np.abs(chosen_5) < np.inf)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_5), mask_40)
        results["grad c"] = checked_2
    if "grad loc" in call.want:
        chosen_6 = arrays.where(mask_16, ratio_3, 0.0)
        mask_41 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_6) < np.inf) | mask_22
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_6), mask_41)
        results["grad loc"] = checked_3
    if "grad scale" in call.want:
        product_7 = scale * expm1
        chosen_7 = arrays.where(mask_16, product_4 / product_7, 0.0)
        magnitude_8 = np.abs(product_7)
        mask_42 = mask_8 | mask_9 | mask_10 | mask_17 | mask_18 | ((np.abs(scale) > 256.0) & mask_6 & mask_14) | (~((scale == 0.0) | mask_5) & (magnitude_8 < product_2)) | (mask_19 & (magnitude_8 < 0.00390625) & mask_20) | mask_11
        mask_43 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_7) < np.inf) | (mask_15 & mask & mask_42)
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_7), mask_43)
        results["grad scale"] = checked_4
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
    product = 16777216.0 * call.slack
    mask_2 = np.abs(ratio * (c * scale * power / difference)) <= product * np.abs(power)
    mask_3 = ~mask_2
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
        arrays.expect_at_least(exp, call.tiny)
        arrays.expect_finite(power, sign=1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_2 = c * power * exp
        mask_4 = call.full_precision & ~(c == 0.0) & mask & mask_3
    if call.want & {"value", "grad c"}:
        difference_2 = 2.9802322387695312e-08 / call.slack - 1.0
        mask_5 = call.full_precision & mask_3
        ratio_2 = 5.960464477539063e-08 / call.slack
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = product_2 / (difference * only)
    if "value" in call.want:
        mask_6 = negated < -0.75
        negated_2 = -exp
        log = np.log(-only)
        chosen = arrays.where(mask, arrays.where(mask_6, arrays.log1p(negated_2), log), -np.inf)
        mask_7 = call.full_precision & mask_6 & (negated_2 < difference_2)
        mask_8 = mask_7 | mask_5 | (call.full_precision & ~mask_6 & (-log < ratio_2))
        results["value"] = arrays.void(chosen, mask & mask_8)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask, -ratio_3, 0.0))
        results["grad x"] = arrays.void(weighted, mask_4)
    if "grad c" in call.want:
        magnitude = np.abs(ratio - 1.0)
        mask_9 = magnitude < 0.5
        difference_3 = loc + scale - x
        negated_3 = -(difference_3 / scale)
        log_2 = np.log(ratio)
        product_3 = power * arrays.where(mask_9, arrays.log1p(negated_3), log_2)
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask, -(exp * product_3 / only), 0.0))
        mask_10 = call.full_precision & (product * magnitude < np.abs(ratio))
        mask_11 = call.full_precision & (np.abs(log_2) < ratio_2) & ~mask_9
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_12 = call.full_precision & (np.abs(difference_3) * product < maximum)
        mask_13 = mask_12 | (call.full_precision & (negated_3 < difference_2))
        checked = arrays.void(weighted_2, mask & (mask_10 | mask_11 | (mask_9 & mask_13) | mask_5))
        arrays.expect_finite(magnitude, sign=1)
        results["grad c"] = checked
    if "grad loc" in call.want:
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask, ratio_3, 0.0))
        results["grad loc"] = arrays.void(weighted_3, mask_4)
    if "grad scale" in call.want:
        weighted_4 = arrays.weighted(cotangent, arrays.where(mask, product_2 / (scale * only), 0.0))
        results["grad scale"] = arrays.void(weighted_4, mask_4)
    return results
