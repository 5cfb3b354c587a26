# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "lognorm.sf",
        (
            rt.Argument("x"),
            rt.Argument("s", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("s > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_lognorm_sf"),
)
def _lognorm_sf(x: rt.Array, s: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The survival function of the log-normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        s: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: s > 0; scale > 0

    Returns:
        shape (...), in [0, 1]
    """
    results: dict[str, object] = {}
    mask_scale = scale > 0.0
    mask_s = s > 0.0
    if call.want & {"value", "grad x", "grad s", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > 0.0
        magnitude = np.abs(ratio - 1.0)
        mask_2 = magnitude < 0.5
        difference_2 = loc + scale - x
        negated = -(difference_2 / scale)
        log = np.log(ratio)
        chosen = arrays.where(mask_2, arrays.log1p(negated), log)
        mask_scale_2 = scale < 0.0
        mask_s_2 = np.isnan(s)
        mask_loc = np.isnan(loc)
        mask_s_3 = s < 0.0
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_3 = ~mask_scale
        mask_4 = ~mask_s
        magnitude_2 = np.abs(ratio)
        mask_5 = ~(magnitude_2 < np.inf)
        mask_6 = difference == 0.0
        mask_7 = ~mask_6 & (magnitude_2 < call.tiny)
        product = 16777216.0 * call.slack
        mask_8 = call.full_precision & (product * magnitude < magnitude_2)
        mask_9 = ~(np.abs(magnitude) < np.inf)
        mask_10 = ~mask_2
        mask_11 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        mask_12 = mask_10 & (mask_7 | mask_11)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_13 = call.full_precision & (np.abs(difference_2) * product < maximum)
        mask_14 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_15 = mask_2 & (mask_13 | mask_14)
        mask_16 = ((difference_2 == 0.0) & mask_2) | ((log == 0.0) & mask_10)
        mask_17 = ~mask_16
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_2 = 0.7071067811865476 * chosen
        ratio_2 = product_2 / s
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        product_3 = 0.5 * np.square(chosen)
        square_s = np.square(s)
        negated_2 = -(product_3 / square_s)
        exp = np.exp(negated_2)
        magnitude_3 = np.abs(square_s)
        mask_18 = ~(magnitude_3 < np.inf)
        mask_s_4 = s == 0.0
        mask_19 = ~mask_s_4 & (magnitude_3 < call.tiny)
        mask_20 = magnitude_3 < 0.00390625
        mask_21 = mask_20 & mask_17 & (np.abs(product_3) < call.tiny)
        mask_22 = ~(np.abs(negated_2) < np.inf)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_23 = (ratio >= 0.0) & ~mask & (0.5 * arrays.erfc(-ratio_2) <= 3.814697265625e-06)
        mask_24 = mask | mask_23
        product_4 = 0.3989422804014327 * exp * arrays.where(mask_23, call.real(0.5), call.real(1.0))
        mask_25 = np.abs(product_4) < call.tiny * 262144.0
    if call.want & {"grad x", "grad loc"}:
        product_5 = s * difference
        ratio_3 = product_4 / product_5
        magnitude_4 = np.abs(product_5)
        mask_26 = mask_18 | mask_19 | (~(mask_s_4 | mask_6) & (magnitude_4 < call.tiny)) | ~(magnitude_4 < np.inf) | mask_8 | mask_9 | mask_12 | mask_15 | mask_21 | mask_22 | mask_25
        mask_27 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_7 | (mask_24 & mask_26)
    if "value" in call.want:
        mask_28 = (np.abs(s) < 0.00390625) & mask_17 & (np.abs(product_2) < call.tiny)
        mask_29 = mask_8 | mask_9 | mask_12 | mask_15 | mask_28 | ~(np.abs(ratio_2) < np.inf)
        mask_30 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_7 | (mask & mask_29)
        checked = arrays.void(arrays.where(mask, 0.5 * arrays.erfc(ratio_2), 1.0), mask_30)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_24, -ratio_3, 0.0))
        results["grad x"] = arrays.void(weighted, mask_27)
    if "grad s" in call.want:
        product_6 = 0.3989422804014327 * arrays.weighted(exp, chosen)
        chosen_2 = arrays.where(mask, product_6 / square_s, 0.0)
        mask_31 = mask_18 | mask_19 | mask_8 | mask_9 | mask_12 | mask_15 | mask_21 | (np.abs(exp) < call.tiny * 524288.0) | mask_22 | (mask_20 & mask_17 & (np.abs(product_6) < call.tiny))
        mask_32 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_7 | (mask & mask_31) | ~(np.abs(chosen_2) < np.inf)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_2), mask_32)
        results["grad s"] = checked_2
    if "grad loc" in call.want:
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask_24, ratio_3, 0.0))
        results["grad loc"] = arrays.void(weighted_2, mask_27)
    if "grad scale" in call.want:
        product_7 = s * scale
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask_24, product_4 / product_7, 0.0))
        mask_33 = ~(mask_s_4 | (scale == 0.0)) & (np.abs(product_7) < call.tiny)
        mask_34 = mask_33 | mask_18 | mask_19 | mask_8 | mask_9 | mask_12 | mask_15 | mask_21 | mask_22 | mask_25
        mask_35 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_7 | (mask_24 & mask_34)
        results["grad scale"] = arrays.void(weighted_3, mask_35)
    if "assumptions" in call.want:
        chosen_3 = arrays.where(mask_s, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_3
    return results


@_lognorm_sf.tries_first(minds_underflow=True)
def _(x: rt.Array, s: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio > 0.0
    magnitude = np.abs(ratio - 1.0)
    mask_2 = magnitude < 0.5
    difference_2 = loc + scale - x
    negated = -(difference_2 / scale)
    log = np.log(ratio)
    chosen = arrays.where(mask_2, arrays.log1p(negated), log)
    product = 16777216.0 * call.slack
    mask_3 = call.full_precision & (product * magnitude < np.abs(ratio))
    mask_4 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack) & ~mask_2
    maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
    mask_5 = call.full_precision & (np.abs(difference_2) * product < maximum)
    mask_6 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
    mask_7 = mask & (mask_3 | mask_4 | (mask_2 & (mask_5 | mask_6)))
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(s, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(s, 0.0)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(scale > 0.0))
    arrays.never(~(s > 0.0))
    arrays.expect_finite(ratio)
    arrays.expect_finite(magnitude, sign=1)
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        square_s = np.square(s)
        exp = np.exp(-(0.5 * np.square(chosen) / square_s))
        arrays.expect_at_least(exp, call.tiny)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_2 = 0.3989422804014327 * exp
        arrays.never(ratio == 0.0)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_2 / (s * difference)
    if "value" in call.want:
        only = arrays.only(mask, "erfc", 0.7071067811865476 * chosen / s)
        results["value"] = arrays.void(arrays.where(mask, 0.5 * only, 1.0), mask_7)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask, -ratio_2, 0.0))
        results["grad x"] = arrays.void(weighted, mask_7)
    if "grad s" in call.want:
        chosen_2 = arrays.where(mask, 0.3989422804014327 * (exp * chosen) / square_s, 0.0)
        checked = arrays.void(arrays.weighted(cotangent, chosen_2), mask_7)
        results["grad s"] = checked
    if "grad loc" in call.want:
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask, ratio_2, 0.0))
        results["grad loc"] = arrays.void(weighted_2, mask_7)
    if "grad scale" in call.want:
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask, product_2 / (s * scale), 0.0))
        results["grad scale"] = arrays.void(weighted_3, mask_7)
    return results
