# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "weibull_min.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("c", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("c > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_weibull_min_logpdf"),
)
def _weibull_min_logpdf(x: rt.Array, c: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-density of the Weibull distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        c: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: c > 0; scale > 0

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_c = c > 0.0
    mask_scale = scale > 0.0
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        mask = ratio >= 0.0
        plus_zero = np.add(ratio, 0.0)
        power = np.power(plus_zero, c)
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
        product_2 = c * scale
        magnitude_3 = np.abs(power)
        mask_13 = np.abs(product_2 * ratio * power / difference) <= product * magnitude_3
        mask_14 = call.full_precision & ~mask_13
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference_c = c - 1.0
        mask_c_4 = c == 0.0
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        mask_15 = magnitude_3 < call.tiny
        mask_16 = magnitude_3 > 256.0
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_17 = difference_c == 0.0
        mask_18 = ~(ratio > 0.0)
        mask_19 = mask_17 & mask_18
        product_3 = scale * difference_c
        chosen = arrays.where(mask_19, 0.0, product_3 / difference)
        product_4 = product_2 * power
        ratio_2 = product_4 / difference
        difference_2 = chosen - ratio_2
        magnitude_4 = np.abs(difference)
        mask_20 = ~(magnitude_4 < np.inf)
        mask_21 = mask_17 & (mask_8 | mask_9)
        magnitude_5 = np.abs(product_2)
        mask_22 = (magnitude_5 > 256.0) & mask_7 & mask_15
        mask_scale_4 = scale == 0.0
        mask_23 = ~(mask_scale_4 | mask_c_4) & (magnitude_5 < call.tiny) & mask_16
        mask_24 = magnitude_4 < 0.00390625
        mask_25 = mask_scale_4 | mask_c_4 | mask_6
        product_5 = call.tiny * 256.0
        mask_26 = mask_24 & ~mask_25 & (np.abs(product_4) < product_5)
        product_6 = c * np.power(ratio, difference_c) * np.exp(-np.power(ratio, c))
        mask_27 = arrays.where(mask, product_6 / plus_zero_scale, 0.0) <= 0.0
        mask_28 = mask_6 & ((ratio <= 0.0) | (ratio == 0.0) | mask_27)
        product_7 = 262144.0 * call.slack
        magnitude_6 = np.abs(difference_2)
        mask_29 = product_7 * magnitude_6 < np.abs(ratio_2)
        mask_30 = ~mask_19
        mask_31 = mask_scale_4 | mask_17
        mask_32 = mask_20 | (mask_24 & (np.abs(product_3) < call.tiny) & ~mask_31) | mask_28
        mask_33 = mask_30 & mask_32
        mask_34 = mask_25 & (mask_19 | (mask_31 & mask_30))
        product_8 = call.tiny * 1048576.0
        mask_35 = (product_8 < np.abs(chosen)) & (difference_2 == 0.0)
        mask_36 = (magnitude_6 < call.tiny * 524288.0) & ~(mask_34 | mask_35)
    if call.want & {"value", "grad c"}:
        magnitude_7 = np.abs(ratio - 1.0)
        mask_37 = magnitude_7 < 0.5
        difference_3 = loc + scale - x
        negated = -(difference_3 / plus_zero_scale)
        log = np.log(ratio)
        chosen_2 = arrays.where(mask_37, arrays.log1p(negated), log)
        mask_38 = ~(np.abs(magnitude_7) < np.inf)
        mask_39 = call.full_precision & (product * magnitude_7 < magnitude)
        mask_40 = ~mask_37
        ratio_3 = 5.960464477539063e-08 / call.slack
        mask_41 = mask_40 & (mask_8 | (call.full_precision & (np.abs(log) < ratio_3)))
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_42 = call.full_precision & (np.abs(difference_3) * product < maximum)
        mask_43 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_44 = mask_37 & (mask_42 | mask_43)
        magnitude_8 = np.abs(chosen_2)
        mask_45 = magnitude_8 < call.tiny
        mask_46 = ((difference_3 == 0.0) & mask_37) | ((log == 0.0) & mask_40)
        mask_47 = ~mask_46
    if call.want & {"grad x", "grad loc"}:
        ratio_4 = difference_2 / plus_zero_scale
        mask_48 = mask_10 | mask_20 | mask_21 | mask_11 | mask_12 | mask_22 | mask_23 | mask_26 | mask_14 | mask_28 | mask_29 | mask_33 | mask_36
        mask_49 = mask & mask_48
    if "value" in call.want:
        ratio_5 = c / plus_zero_scale
        log_2 = np.log(ratio_5)
        weighted = arrays.weighted(difference_c, chosen_2)
        added = log_2 - power + weighted
        magnitude_9 = np.abs(added)
        magnitude_10 = np.abs(log_2)
        maximum_2 = arrays.maximum(arrays.maximum(magnitude_10, power), np.abs(weighted))
        mask_50 = call.full_precision & (magnitude_10 < ratio_3) & (product * magnitude_9 < 2.0)
        mask_51 = mask_10 | (~mask_c_4 & (np.abs(ratio_5) < call.tiny)) | mask_38 | mask_11 | mask_12 | mask_39 | mask_41 | mask_44 | ((np.abs(difference_c) > 256.0) & mask_45 & mask_47) | mask_14 | (8.0 * call.slack * magnitude_9 < maximum_2) | mask_50
        mask_52 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | (mask & ~(magnitude_9 < np.inf)) | (mask & mask_51)
        results["value"] = arrays.void(arrays.where(mask, added, -np.inf), mask_52)
    if "grad x" in call.want:
        chosen_3 = arrays.where(mask, ratio_4, 0.0)
        mask_53 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | ~(np.abs(chosen_3) < np.inf) | mask_49
        cleared = arrays.cleared(arrays.void(cotangent * chosen_3, mask_53), mask_cotangent)
        results["grad x"] = cleared
    if "grad c" in call.want:
        ratio_6 = 1.0 / np.add(c, 0.0)
        weighted_2 = arrays.weighted(power, chosen_2)
        difference_4 = ratio_6 + chosen_2 - weighted_2
        chosen_4 = arrays.where(mask, difference_4, 0.0)
        maximum_3 = arrays.maximum(arrays.maximum(ratio_6, magnitude_8), np.abs(weighted_2))
        mask_54 = call.full_precision & (product * np.abs(difference_4) < maximum_3)
        mask_55 = mask_10 | mask_38 | mask_11 | mask_12 | mask_39 | mask_41 | mask_44 | (mask_7 & mask_15 & (magnitude_8 > 256.0)) | (mask_16 & mask_45 & mask_47) | mask_14 | mask_54
        mask_56 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | ~(np.abs(chosen_4) < np.inf) | (mask & mask_55)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_4, mask_56), mask_cotangent)
        results["grad c"] = cleared_2
    if "grad loc" in call.want:
        chosen_5 = arrays.where(mask, -ratio_4, 0.0)
        mask_57 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | ~(np.abs(chosen_5) < np.inf) | mask_49
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_5, mask_57), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        product_9 = difference * difference_2
        ratio_7 = product_9 / plus_zero_scale
        added_2 = 1.0 + ratio_7
        negated_2 = -added_2
        difference_5 = power - 1.0
        chosen_6 = arrays.where(mask_19, negated_2, c * difference_5)
        chosen_7 = arrays.where(mask, chosen_6 / plus_zero_scale, 0.0)
        magnitude_11 = np.abs(difference_5)
        mask_58 = (difference_5 == 0.0) & (product_8 < magnitude_3)
        mask_59 = (magnitude_c > 256.0) & (magnitude_11 < call.tiny) & ~mask_58
        mask_60 = mask_30 & ((64.0 * call.slack * magnitude_11 < power) | mask_59)
        mask_61 = np.abs(plus_zero_scale) < 0.00390625
        mask_62 = (product_8 < np.abs(call.real(1.0))) & mask_17 & mask_18 & (added_2 == 0.0)
        mask_63 = mask_61 & (np.abs(chosen_6) < product_5) & ~((mask_30 & (mask_c_4 | mask_58)) | mask_62)
        mask_64 = mask_61 & (np.abs(product_9) < call.tiny) & ~(mask_6 | mask_34 | mask_35)
        mask_65 = mask_20 | mask_22 | mask_23 | mask_26 | mask_28 | mask_29 | mask_33 | mask_36 | mask_64 | (product_7 * np.abs(negated_2) < np.abs(ratio_7))
        mask_66 = mask_10 | mask_21 | mask_11 | mask_12 | mask_14 | mask_60 | mask_63 | (mask_17 & mask_18 & mask_65)
        mask_67 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | ~(np.abs(chosen_7) < np.inf) | (mask & mask_66)
        cleared_4 = arrays.cleared(arrays.void(cotangent * chosen_7, mask_67), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_8 = arrays.where(mask_c, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_8
    return results


@_weibull_min_logpdf.tries_first(minds_underflow=True)
def _(x: rt.Array, c: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio >= 0.0
    power = np.power(ratio, c)
    mask_2 = scale == np.inf
    product = 16777216.0 * call.slack
    product_2 = c * scale
    mask_3 = np.abs(product_2 * ratio * power / difference) <= product * np.abs(power)
    mask_4 = call.full_precision & ~mask_3
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(c, 0.0)
    arrays.expect_at_least(c, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(c > 0.0))
    arrays.never(~(scale > 0.0))
    arrays.expect_finite(c, sign=1)
    arrays.expect_finite(ratio)
    arrays.expect_finite(ratio, sign=1)
    arrays.expect_finite(power, sign=1)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference_c = c - 1.0
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
        arrays.expect_at_least(power, call.tiny)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        ratio_2 = product_2 * power / difference
        difference_2 = scale * difference_c / difference - ratio_2
        product_3 = 262144.0 * call.slack
        mask_5 = product_3 * np.abs(difference_2) < np.abs(ratio_2)
    if call.want & {"value", "grad c"}:
        magnitude = np.abs(ratio - 1.0)
        mask_6 = magnitude < 0.5
        difference_3 = loc + scale - x
        negated = -(difference_3 / scale)
        log = np.log(ratio)
        chosen = arrays.where(mask_6, arrays.log1p(negated), log)
        mask_7 = call.full_precision & (product * magnitude < np.abs(ratio))
        ratio_3 = 5.960464477539063e-08 / call.slack
        mask_8 = call.full_precision & (np.abs(log) < ratio_3) & ~mask_6
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_9 = call.full_precision & (np.abs(difference_3) * product < maximum)
        mask_10 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_11 = mask_6 & (mask_9 | mask_10)
        arrays.expect_finite(magnitude, sign=1)
    if call.want & {"grad x", "grad loc"}:
        ratio_4 = difference_2 / scale
        mask_12 = mask_2 | (mask & (mask_5 | mask_4))
    if "value" in call.want:
        log_2 = np.log(c / scale)
        product_4 = difference_c * chosen
        added = log_2 - power + product_4
        magnitude_2 = np.abs(added)
        magnitude_3 = np.abs(log_2)
        maximum_2 = arrays.maximum(arrays.maximum(magnitude_3, power), np.abs(product_4))
        mask_13 = call.full_precision & (magnitude_3 < ratio_3) & (product * magnitude_2 < 2.0)
        mask_14 = mask_7 | mask_8 | mask_11 | mask_4 | (8.0 * call.slack * magnitude_2 < maximum_2) | mask_13
        checked = arrays.void(arrays.where(mask, added, -np.inf), mask_2 | (mask & mask_14))
        results["value"] = checked
    if "grad x" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask, ratio_4, 0.0), mask_12)
        results["grad x"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad c" in call.want:
        ratio_c = 1.0 / c
        product_5 = power * chosen
        difference_4 = ratio_c + chosen - product_5
        maximum_3 = arrays.maximum(arrays.maximum(ratio_c, np.abs(chosen)), np.abs(product_5))
        mask_15 = call.full_precision & (product * np.abs(difference_4) < maximum_3)
        mask_16 = mask_2 | (mask & (mask_7 | mask_8 | mask_11 | mask_4 | mask_15))
        checked_3 = arrays.void(cotangent * arrays.where(mask, difference_4, 0.0), mask_16)
        results["grad c"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad loc" in call.want:
        checked_4 = arrays.void(cotangent * arrays.where(mask, -ratio_4, 0.0), mask_12)
        results["grad loc"] = arrays.cleared(checked_4, mask_cotangent)
    if "grad scale" in call.want:
        mask_17 = difference_c == 0.0
        mask_18 = ~(ratio > 0.0)
        mask_19 = mask_17 & mask_18
        ratio_5 = difference * difference_2 / scale
        added_2 = 1.0 + ratio_5
        difference_5 = power - 1.0
        ratio_6 = arrays.where(mask_19, -added_2, c * difference_5) / scale
        mask_20 = ~mask_19 & (64.0 * call.slack * np.abs(difference_5) < power)
        mask_21 = mask_17 & mask_18 & (mask_5 | (product_3 * np.abs(added_2) < np.abs(ratio_5)))
        checked_5 = arrays.void(cotangent * arrays.where(mask, ratio_6, 0.0), mask_2 | (mask & (mask_20 | mask_4 | mask_21)))
        results["grad scale"] = arrays.cleared(checked_5, mask_cotangent)
    return results
