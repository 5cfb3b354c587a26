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
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        mask = ratio > 0.0
        plus_zero = np.add(ratio, 0.0)
        power = np.power(plus_zero, c)
        negated = -power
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
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        expm1 = np.expm1(negated)
        negated_2 = -expm1
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        exp = np.exp(negated)
        mask_15 = magnitude_3 < call.tiny
        mask_16 = np.abs(exp) < call.tiny
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_17 = x == loc
        product_2 = c * power
        product_3 = product_2 * exp
        mask_18 = mask_17 & np.isnan(negated_2)
        mask_c_4 = c == 0.0
        mask_19 = ~(mask_c_4 | mask_6)
        product_4 = call.tiny * 256.0
        mask_20 = (magnitude_c > 256.0) & mask_7 & mask_15
        mask_21 = (np.abs(product_2) > 256.0) & mask_16
        mask_22 = np.abs(product_3) < product_4
    if call.want & {"grad x", "grad c", "grad loc"}:
        mask_23 = magnitude_3 > 256.0
    if call.want & {"grad x", "grad loc"}:
        mask_24 = negated_2 <= -(3.814697265625e-06 * expm1)
        mask_25 = mask_17 & mask_24
        product_c = 0.5 * c
        product_5 = product_c * power
        product_6 = product_5 * exp
        ratio_2 = product_6 / difference
        ratio_3 = product_3 / difference
        magnitude_4 = np.abs(difference)
        mask_26 = ~(magnitude_4 < np.inf)
        mask_27 = mask_6 & ((ratio <= 0.0) | (ratio == 0.0))
        magnitude_5 = np.abs(product_c)
        mask_28 = magnitude_4 < 0.00390625
        mask_29 = mask_10 | mask_26 | mask_27 | mask_11 | mask_12 | (~mask_c_4 & (magnitude_5 < call.tiny) & mask_23) | ((magnitude_5 > 256.0) & mask_7 & mask_15) | ((np.abs(product_5) > 256.0) & mask_16) | (mask_28 & mask_19 & (np.abs(product_6) < product_4)) | mask_14
        mask_30 = mask_17 & mask_24 & mask_29
        mask_31 = mask_10 | mask_26 | mask_27 | mask_11 | mask_12 | mask_20 | mask_21 | mask_14 | (mask_28 & mask_19 & mask_22)
        mask_32 = ~mask_25 & (mask_4 | mask_5 | mask_8 | mask_9 | (mask & mask_31))
    if "value" in call.want:
        mask_33 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | (mask & (mask_10 | mask_11 | mask_12 | mask_14))
        results["value"] = arrays.void(arrays.where(mask, negated_2, 0.0), mask_33)
    if "grad x" in call.want:
        chosen = arrays.where(mask_25, ratio_2, arrays.where(mask, ratio_3, 0.0))
        mask_34 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_18 | mask_30 | ~(np.abs(chosen) < np.inf) | mask_32
        cleared = arrays.cleared(arrays.void(cotangent * chosen, mask_34), mask_cotangent)
        results["grad x"] = cleared
    if "grad c" in call.want:
        magnitude_6 = np.abs(ratio - 1.0)
        mask_35 = magnitude_6 < 0.5
        difference_2 = loc + scale - x
        negated_3 = -(difference_2 / plus_zero_scale)
        log = np.log(ratio)
        chosen_2 = arrays.where(mask_35, arrays.log1p(negated_3), log)
        weighted = arrays.weighted(power, chosen_2)
        chosen_3 = arrays.where(mask, exp * weighted, 0.0)
        mask_36 = call.full_precision & (product * magnitude_6 < magnitude)
        mask_37 = ~mask_35
        mask_38 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_39 = call.full_precision & (np.abs(difference_2) * product < maximum)
        mask_40 = call.full_precision & (negated_3 < 2.9802322387695312e-08 / call.slack - 1.0)
        magnitude_7 = np.abs(chosen_2)
        mask_41 = ((difference_2 == 0.0) & mask_35) | ((log == 0.0) & mask_37)
        mask_42 = mask_10 | ~(np.abs(magnitude_6) < np.inf) | mask_11 | mask_12 | mask_36 | (mask_37 & (mask_8 | mask_38)) | (mask_35 & (mask_39 | mask_40)) | (mask_7 & mask_15 & (magnitude_7 > 256.0)) | (mask_23 & (magnitude_7 < call.tiny) & ~mask_41) | ((np.abs(weighted) > 256.0) & mask_16) | mask_14
        mask_43 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | ~(np.abs(chosen_3) < np.inf) | (mask & mask_42)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_3, mask_43), mask_cotangent)
        results["grad c"] = cleared_2
    if "grad loc" in call.want:
        chosen_4 = arrays.where(mask_25, -ratio_2, arrays.where(mask, -ratio_3, 0.0))
        mask_44 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_18 | mask_30 | ~(np.abs(chosen_4) < np.inf) | mask_32
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_4, mask_44), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        chosen_5 = arrays.where(mask, -(product_3 / plus_zero_scale), 0.0)
        mask_45 = (np.abs(plus_zero_scale) < 0.00390625) & mask_19 & mask_22
        mask_46 = mask_10 | mask_11 | mask_12 | mask_20 | mask_21 | mask_14 | mask_45
        mask_47 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | mask_18 | (mask & mask_46) | ~(np.abs(chosen_5) < np.inf)
        cleared_4 = arrays.cleared(arrays.void(cotangent * chosen_5, mask_47), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_6 = arrays.where(mask_c, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_6
    return results


@_weibull_min_cdf.tries_first(minds_underflow=True)
def _(x: rt.Array, c: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio > 0.0
    power = np.power(ratio, c)
    negated = -power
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
    arrays.expect_finite(ratio)
    arrays.expect_finite(ratio, sign=1)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        mask_5 = mask_2 | (call.full_precision & mask & mask_4)
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        exp = np.exp(negated)
        mask_cotangent = cotangent == 0.0
        arrays.expect_at_least(power, call.tiny)
        arrays.expect_at_least(exp, call.tiny)
        arrays.expect_finite(power, sign=1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_2 = c * power * exp
        arrays.never(x == loc)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_2 / difference
    if "value" in call.want:
        chosen = arrays.where(mask, -arrays.only(mask, "expm1", negated), 0.0)
        results["value"] = arrays.void(chosen, mask_5)
    if "grad x" in call.want:
        checked = arrays.void(cotangent * arrays.where(mask, ratio_2, 0.0), mask_5)
        results["grad x"] = arrays.cleared(checked, mask_cotangent)
    if "grad c" in call.want:
        magnitude = np.abs(ratio - 1.0)
        mask_6 = magnitude < 0.5
        difference_2 = loc + scale - x
        negated_2 = -(difference_2 / scale)
        log = np.log(ratio)
        product_3 = power * arrays.where(mask_6, arrays.log1p(negated_2), log)
        mask_7 = call.full_precision & (product * magnitude < np.abs(ratio))
        mask_8 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack) & ~mask_6
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_9 = call.full_precision & (np.abs(difference_2) * product < maximum)
        mask_10 = call.full_precision & (negated_2 < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_11 = mask_7 | mask_8 | (mask_6 & (mask_9 | mask_10)) | (call.full_precision & mask_4)
        checked_2 = arrays.void(cotangent * arrays.where(mask, exp * product_3, 0.0), mask_2 | (mask & mask_11))
        arrays.expect_finite(magnitude, sign=1)
        results["grad c"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad loc" in call.want:
        checked_3 = arrays.void(cotangent * arrays.where(mask, -ratio_2, 0.0), mask_5)
        results["grad loc"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad scale" in call.want:
        product_4 = cotangent * arrays.where(mask, -(product_2 / scale), 0.0)
        cleared = arrays.cleared(arrays.void(product_4, mask_5), mask_cotangent)
        results["grad scale"] = cleared
    return results
