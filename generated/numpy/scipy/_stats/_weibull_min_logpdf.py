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
        ratio = difference / scale
        mask = ratio >= 0.0
        power = np.power(ratio, c)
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
        mask_c_4 = c == 0.0
        magnitude_2 = np.abs(ratio)
        mask_9 = mask_6 & (magnitude_2 < call.tiny)
        mask_10 = ~(magnitude_2 < np.inf)
        product = 16777216.0 * call.slack
        product_2 = c * scale
        product_3 = product_2 * power
        ratio_2 = product_3 / difference
        magnitude_3 = np.abs(power)
        mask_11 = np.abs(ratio * arrays.where(mask_c_4, 0.0, ratio_2)) <= product * magnitude_3
        mask_12 = call.full_precision & ~mask_11
    if call.want & {"value", "grad x", "grad loc"}:
        difference_c = c - 1.0
        mask_13 = ~mask_c_4
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_4 = call.tiny * 256.0
        product_5 = call.tiny * 1048576.0
    if call.want & {"grad x", "grad c", "grad loc"}:
        mask_14 = magnitude_3 < call.tiny
        mask_15 = magnitude_3 > 256.0
    if call.want & {"value", "grad c"}:
        magnitude_4 = np.abs(ratio - 1.0)
        mask_16 = magnitude_4 < 0.5
        difference_2 = loc + scale - x
        negated = -(difference_2 / scale)
        log = np.log(ratio)
        chosen = arrays.where(mask_16, arrays.log1p(negated), log)
        mask_17 = call.full_precision & (product * magnitude_4 < magnitude)
        mask_18 = ~(np.abs(magnitude_4) < np.inf)
        mask_19 = ~mask_16
        ratio_3 = 5.960464477539063e-08 / call.slack
        mask_20 = mask_19 & (mask_7 | (call.full_precision & (np.abs(log) < ratio_3)))
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_21 = call.full_precision & (np.abs(difference_2) * product < maximum)
        mask_22 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_23 = mask_16 & (mask_21 | mask_22)
        magnitude_5 = np.abs(chosen)
        mask_24 = magnitude_5 < call.tiny
        mask_25 = ((difference_2 == 0.0) & mask_16) | ((log == 0.0) & mask_19)
        mask_26 = ~mask_25
    if call.want & {"grad x", "grad loc"}:
        mask_27 = difference_c == 0.0
        mask_28 = ~mask_27
        mask_29 = mask_13 | mask_28
        mask_30 = mask & mask_29
        product_6 = scale * difference_c
        chosen_2 = arrays.where(mask_27, 0.0, product_6 / difference)
        added = chosen_2 + arrays.where(mask_c_4, 0.0, -ratio_2)
        ratio_4 = added / scale
        magnitude_6 = np.abs(difference)
        mask_31 = ~(magnitude_6 < np.inf)
        mask_32 = magnitude_6 < 0.00390625
        mask_scale_4 = scale == 0.0
        mask_33 = mask_scale_4 | mask_27
        mask_34 = mask_31 | (mask_32 & (np.abs(product_6) < call.tiny) & ~mask_33)
        magnitude_7 = np.abs(added)
        magnitude_8 = np.abs(chosen_2)
        magnitude_9 = np.abs(product_2)
        mask_35 = ~(mask_scale_4 | mask_c_4) & (magnitude_9 < call.tiny) & mask_15
        mask_36 = mask_scale_4 | mask_c_4 | mask_5
        mask_37 = mask_8 | mask_31 | mask_9 | mask_10 | ((magnitude_9 > 256.0) & mask_6 & mask_14) | mask_35 | (mask_32 & ~mask_36 & (np.abs(product_3) < product_4)) | mask_12
        mask_38 = (mask_c_4 | (mask_13 & mask_36)) & (mask_27 | (mask_33 & mask_28))
        mask_39 = ~(mask_38 | ((product_5 < magnitude_8) & (added == 0.0)))
        mask_40 = (mask_28 & mask_34) | (262144.0 * call.slack * magnitude_7 < magnitude_8) | (mask_13 & mask_37) | ((magnitude_7 < call.tiny * 524288.0) & mask_39)
        mask_41 = mask & mask_29 & mask_40
    if "value" in call.want:
        ratio_5 = c / scale
        log_2 = np.log(ratio_5)
        weighted = arrays.weighted(difference_c, chosen)
        added_2 = log_2 - power + weighted
        magnitude_10 = np.abs(added_2)
        magnitude_11 = np.abs(log_2)
        maximum_2 = arrays.maximum(arrays.maximum(magnitude_11, power), np.abs(weighted))
        mask_42 = call.full_precision & (magnitude_11 < ratio_3) & (product * magnitude_10 < 2.0)
        mask_43 = mask_8 | (mask_13 & (np.abs(ratio_5) < call.tiny)) | mask_9 | mask_10 | mask_17 | mask_18 | mask_20 | mask_23 | ((np.abs(difference_c) > 256.0) & mask_24 & mask_26) | (4.0 * call.slack * magnitude_10 < maximum_2) | mask_42 | mask_12
        mask_44 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | (mask & ~(magnitude_10 < np.inf)) | (mask & mask_43)
        checked = arrays.void(arrays.where(mask, added_2, -np.inf), mask_44)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_3 = arrays.where(mask_30, ratio_4, 0.0)
        mask_45 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_3) < np.inf) | mask_41
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_3), mask_45)
        results["grad x"] = checked_2
    if "grad c" in call.want:
        ratio_c = 1.0 / c
        weighted_2 = arrays.weighted(power, chosen)
        difference_3 = ratio_c + chosen - weighted_2
        chosen_4 = arrays.where(mask, difference_3, 0.0)
        maximum_3 = arrays.maximum(arrays.maximum(ratio_c, magnitude_5), np.abs(weighted_2))
        mask_46 = call.full_precision & (product * np.abs(difference_3) < maximum_3)
        mask_47 = mask_8 | mask_9 | mask_10 | mask_17 | mask_18 | mask_20 | mask_23 | (mask_6 & mask_14 & (magnitude_5 > 256.0)) | (mask_15 & mask_24 & mask_26) | mask_12 | mask_46
        mask_48 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_4) < np.inf) | (mask & mask_47)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_4), mask_48)
        results["grad c"] = checked_3
    if "grad loc" in call.want:
        chosen_5 = arrays.where(mask_30, -ratio_4, 0.0)
        mask_49 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_5) < np.inf) | mask_41
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_5), mask_49)
        results["grad loc"] = checked_4
    if "grad scale" in call.want:
        difference_4 = power - 1.0
        product_7 = c * difference_4
        chosen_6 = arrays.where(mask, product_7 / scale, 0.0)
        magnitude_12 = np.abs(difference_4)
        mask_50 = (product_5 < magnitude_3) & (difference_4 == 0.0)
        mask_51 = (magnitude_c > 256.0) & (magnitude_12 < call.tiny) & ~mask_50
        mask_52 = (np.abs(scale) < 0.00390625) & (np.abs(product_7) < product_4) & ~(mask_c_4 | mask_50)
        mask_53 = mask_8 | mask_9 | mask_10 | (64.0 * call.slack * magnitude_12 < power) | mask_51 | mask_52 | mask_12
        mask_54 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_6) < np.inf) | (mask & mask_53)
        checked_5 = arrays.void(arrays.weighted(cotangent, chosen_6), mask_54)
        results["grad scale"] = checked_5
    if "assumptions" in call.want:
        chosen_7 = arrays.where(mask_c, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_7
    return results


@_weibull_min_logpdf.tries_first(minds_underflow=True)
def _(x: rt.Array, c: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio >= 0.0
    power = np.power(ratio, c)
    product = 16777216.0 * call.slack
    ratio_2 = c * scale * power / difference
    mask_2 = ~(np.abs(ratio * ratio_2) <= product * np.abs(power))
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
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        arrays.expect_at_least(power, call.tiny)
    if call.want & {"value", "grad x", "grad loc"}:
        difference_c = c - 1.0
    if call.want & {"value", "grad c", "grad scale"}:
        mask_3 = call.full_precision & mask_2
    if call.want & {"value", "grad c"}:
        magnitude = np.abs(ratio - 1.0)
        mask_4 = magnitude < 0.5
        difference_2 = loc + scale - x
        negated = -(difference_2 / scale)
        log = np.log(ratio)
        chosen = arrays.where(mask_4, arrays.log1p(negated), log)
        mask_5 = call.full_precision & (product * magnitude < np.abs(ratio))
        ratio_3 = 5.960464477539063e-08 / call.slack
        mask_6 = call.full_precision & (np.abs(log) < ratio_3) & ~mask_4
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_7 = call.full_precision & (np.abs(difference_2) * product < maximum)
        mask_8 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_9 = mask_4 & (mask_7 | mask_8)
        arrays.expect_finite(magnitude, sign=1)
    if call.want & {"grad x", "grad loc"}:
        ratio_4 = scale * difference_c / difference
        difference_3 = ratio_4 - ratio_2
        ratio_5 = difference_3 / scale
        mask_10 = ~(c == 0.0)
        mask_11 = 262144.0 * call.slack * np.abs(difference_3) < np.abs(ratio_4)
        mask_12 = mask & (mask_10 | ~(difference_c == 0.0)) & (mask_11 | (call.full_precision & mask_10 & mask_2))
    if "value" in call.want:
        log_2 = np.log(c / scale)
        product_2 = difference_c * chosen
        added = log_2 - power + product_2
        magnitude_2 = np.abs(added)
        magnitude_3 = np.abs(log_2)
        maximum_2 = arrays.maximum(arrays.maximum(magnitude_3, power), np.abs(product_2))
        mask_13 = call.full_precision & (magnitude_3 < ratio_3) & (product * magnitude_2 < 2.0)
        mask_14 = mask_5 | mask_6 | mask_9 | mask_3 | (4.0 * call.slack * magnitude_2 < maximum_2) | mask_13
        checked = arrays.void(arrays.where(mask, added, -np.inf), mask & mask_14)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask, ratio_5, 0.0))
        results["grad x"] = arrays.void(weighted, mask_12)
    if "grad c" in call.want:
        ratio_c = 1.0 / c
        product_3 = power * chosen
        difference_4 = ratio_c + chosen - product_3
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask, difference_4, 0.0))
        maximum_3 = arrays.maximum(arrays.maximum(ratio_c, np.abs(chosen)), np.abs(product_3))
        mask_15 = call.full_precision & (product * np.abs(difference_4) < maximum_3)
        checked_2 = arrays.void(weighted_2, mask & (mask_5 | mask_6 | mask_9 | mask_3 | mask_15))
        results["grad c"] = checked_2
    if "grad loc" in call.want:
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask, -ratio_5, 0.0))
        results["grad loc"] = arrays.void(weighted_3, mask_12)
    if "grad scale" in call.want:
        difference_5 = power - 1.0
        weighted_4 = arrays.weighted(cotangent, arrays.where(mask, c * difference_5 / scale, 0.0))
        mask_16 = (64.0 * call.slack * np.abs(difference_5) < power) | mask_3
        results["grad scale"] = arrays.void(weighted_4, mask & mask_16)
    return results
