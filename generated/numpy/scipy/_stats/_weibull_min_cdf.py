# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "weibull_min.cdf",
        (
            rt.Argument("x"),
            rt.Argument("c", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("c > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_weibull_min_cdf"),
)
def _weibull_min_cdf(x: rt.Array, c: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The distribution function of the Weibull distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        c: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: c > 0; scale > 0

    Returns:
        shape (...), in [0, 1]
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
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        negated_2 = -np.expm1(negated)
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        exp = np.exp(negated)
        mask_12 = magnitude_3 < call.tiny
        mask_13 = np.abs(exp) < call.tiny
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_14 = ~mask_c_4
        mask_15 = (ratio >= 0.0) & ~mask & (negated_2 == 0.0)
        mask_16 = mask | mask_15
        mask_17 = mask_14 & mask_16
        product_2 = c * power
        product_3 = product_2 * exp * arrays.where(mask_15, call.real(0.5), call.real(1.0))
        mask_18 = (magnitude_c > 256.0) & mask_6 & mask_12
        mask_19 = (np.abs(product_2) > 256.0) & mask_13
        mask_20 = ~(mask_c_4 | mask_5)
        mask_21 = np.abs(product_3) < call.tiny * 256.0
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_3 / difference
        magnitude_4 = np.abs(difference)
        mask_22 = mask_8 | ~(magnitude_4 < np.inf) | mask_9 | mask_10 | mask_18 | mask_19 | mask_11 | ((magnitude_4 < 0.00390625) & mask_20 & mask_21)
        mask_23 = mask_14 & mask_16 & mask_22
    if "value" in call.want:
        mask_24 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | (mask & (mask_8 | mask_9 | mask_10 | mask_11))
        results["value"] = arrays.void(arrays.where(mask, negated_2, 0.0), mask_24)
    if "grad x" in call.want:
        chosen_2 = arrays.where(mask_17, ratio_2, 0.0)
        mask_25 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_2) < np.inf) | mask_23
        checked = arrays.void(arrays.weighted(cotangent, chosen_2), mask_25)
        results["grad x"] = checked
    if "grad c" in call.want:
        magnitude_5 = np.abs(ratio - 1.0)
        mask_26 = magnitude_5 < 0.5
        difference_2 = loc + scale - x
        negated_3 = -(difference_2 / scale)
        log = np.log(ratio)
        chosen_3 = arrays.where(mask_26, arrays.log1p(negated_3), log)
        weighted = arrays.weighted(power, chosen_3)
        chosen_4 = arrays.where(mask, exp * weighted, 0.0)
        mask_27 = call.full_precision & (product * magnitude_5 < magnitude)
        mask_28 = ~mask_26
        mask_29 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_30 = call.full_precision & (np.abs(difference_2) * product < maximum)
        mask_31 = call.full_precision & (negated_3 < 2.9802322387695312e-08 / call.slack - 1.0)
        magnitude_6 = np.abs(chosen_3)
        mask_32 = ((difference_2 == 0.0) & mask_26) | ((log == 0.0) & mask_28)
        mask_33 = (magnitude_3 > 256.0) & (magnitude_6 < call.tiny) & ~mask_32
        mask_34 = mask_8 | mask_9 | mask_10 | mask_27 | ~(np.abs(magnitude_5) < np.inf) | (mask_28 & (mask_7 | mask_29)) | (mask_26 & (mask_30 | mask_31)) | (mask_6 & mask_12 & (magnitude_6 > 256.0)) | mask_33 | (mask_13 & (np.abs(weighted) > 256.0)) | mask_11
        mask_35 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_4) < np.inf) | (mask & mask_34)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_4), mask_35)
        results["grad c"] = checked_2
    if "grad loc" in call.want:
        chosen_5 = arrays.where(mask_17, -ratio_2, 0.0)
        mask_36 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | mask_23 | ~(np.abs(chosen_5) < np.inf)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_5), mask_36)
        results["grad loc"] = checked_3
    if "grad scale" in call.want:
        chosen_6 = arrays.where(mask_17, -(product_3 / scale), 0.0)
        mask_37 = mask_8 | mask_9 | mask_10 | mask_18 | mask_19 | mask_11 | ((np.abs(scale) < 0.00390625) & mask_20 & mask_21)
        mask_38 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | (mask_14 & mask_16 & mask_37) | ~(np.abs(chosen_6) < np.inf)
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_6), mask_38)
        results["grad scale"] = checked_4
    if "assumptions" in call.want:
        chosen_7 = arrays.where(mask_c, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_7
    return results


@_weibull_min_cdf.tries_first(minds_underflow=True)
def _(x: rt.Array, c: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio > 0.0
    power = np.power(ratio, c)
    negated = -power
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
    arrays.expect_finite(ratio)
    arrays.expect_finite(ratio, sign=1)
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        exp = np.exp(negated)
        arrays.expect_at_least(power, call.tiny)
        arrays.expect_at_least(exp, call.tiny)
        arrays.expect_finite(power, sign=1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_2 = c * power * exp
        mask_4 = call.full_precision & ~(c == 0.0) & mask & mask_3
        arrays.never(ratio == 0.0)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_2 / difference
    if "value" in call.want:
        chosen = arrays.where(mask, -arrays.only(mask, "expm1", negated), 0.0)
        results["value"] = arrays.void(chosen, call.full_precision & mask & mask_3)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask, ratio_2, 0.0))
        results["grad x"] = arrays.void(weighted, mask_4)
    if "grad c" in call.want:
        magnitude = np.abs(ratio - 1.0)
        mask_5 = magnitude < 0.5
        difference_2 = loc + scale - x
        negated_2 = -(difference_2 / scale)
        log = np.log(ratio)
        product_3 = power * arrays.where(mask_5, arrays.log1p(negated_2), log)
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask, exp * product_3, 0.0))
        mask_6 = call.full_precision & (product * magnitude < np.abs(ratio))
        mask_7 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack) & ~mask_5
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_8 = call.full_precision & (np.abs(difference_2) * product < maximum)
        mask_9 = call.full_precision & (negated_2 < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_10 = mask_6 | mask_7 | (mask_5 & (mask_8 | mask_9)) | (call.full_precision & mask_3)
        arrays.expect_finite(magnitude, sign=1)
        results["grad c"] = arrays.void(weighted_2, mask & mask_10)
    if "grad loc" in call.want:
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask, -ratio_2, 0.0))
        results["grad loc"] = arrays.void(weighted_3, mask_4)
    if "grad scale" in call.want:
        weighted_4 = arrays.weighted(cotangent, arrays.where(mask, -(product_2 / scale), 0.0))
        results["grad scale"] = arrays.void(weighted_4, mask_4)
    return results
