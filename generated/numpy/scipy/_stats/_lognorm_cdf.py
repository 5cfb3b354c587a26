# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "lognorm.cdf",
        (
            rt.Argument("x"),
            rt.Argument("s", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("s > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_lognorm_cdf"),
)
def _lognorm_cdf(x: rt.Array, s: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The distribution function of the log-normal distribution.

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
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        mask = ratio > 0.0
        magnitude = np.abs(ratio - 1.0)
        mask_2 = magnitude < 0.5
        difference_2 = loc + scale - x
        negated = -(difference_2 / plus_zero_scale)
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
        mask_5 = np.abs(scale) == np.inf
        mask_6 = np.isnan(ratio)
        mask_7 = difference == 0.0
        magnitude_2 = np.abs(ratio)
        mask_8 = ~mask_7 & (magnitude_2 < call.tiny)
        mask_9 = ~(magnitude_2 < np.inf)
        mask_10 = ~(np.abs(magnitude) < np.inf)
        product = 16777216.0 * call.slack
        mask_11 = call.full_precision & (product * magnitude < magnitude_2)
        mask_12 = ~mask_2
        mask_13 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        mask_14 = mask_12 & (mask_8 | mask_13)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_15 = call.full_precision & (np.abs(difference_2) * product < maximum)
        mask_16 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_17 = mask_2 & (mask_15 | mask_16)
        mask_18 = ((difference_2 == 0.0) & mask_2) | ((log == 0.0) & mask_12)
        mask_19 = ~mask_18
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        plus_zero_s = np.add(s, 0.0)
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        product_2 = 0.5 * np.square(chosen)
        square_s = np.square(s)
        negated_2 = -(product_2 / square_s)
        exp = np.exp(negated_2)
        magnitude_3 = np.abs(square_s)
        mask_20 = ~(magnitude_3 < np.inf)
        mask_21 = ~(s == 0.0) & (magnitude_3 < call.tiny)
        mask_22 = magnitude_3 < 0.00390625
        mask_23 = mask_22 & mask_19 & (np.abs(product_2) < call.tiny)
        mask_24 = ~(np.abs(negated_2) < np.inf)
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad x", "grad loc"}:
        product_3 = 0.7071067811865476 * chosen
        negated_3 = -(product_3 / plus_zero_s)
        erfc = arrays.erfc(negated_3)
        product_4 = 0.5 * erfc
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_25 = x == loc
        product_5 = 0.3989422804014327 * exp
        product_6 = 0.5 * arrays.erfc(-(0.7071067811865476 * log / plus_zero_s))
        mask_26 = mask_25 & np.isnan(product_6)
        mask_27 = plus_zero_s == 0.0
        mask_28 = np.abs(product_5) < call.tiny * 262144.0
    if call.want & {"grad x", "grad loc"}:
        mask_29 = product_4 <= 1.9073486328125e-06 * erfc
        mask_30 = product_4 < np.inf
        mask_31 = mask_25 & mask_29 & mask_30
        product_7 = 0.19947114020071635 * exp
        product_8 = plus_zero_s * difference
        ratio_2 = product_7 / product_8
        ratio_3 = product_5 / product_8
        mask_32 = mask_7 & ((ratio <= 0.0) | (ratio == 0.0))
        magnitude_4 = np.abs(product_8)
        mask_33 = ~(magnitude_4 < np.inf)
        mask_34 = ~(mask_27 | mask_7) & (magnitude_4 < call.tiny)
        mask_35 = mask_20 | mask_21 | mask_32 | mask_33 | mask_34 | mask_10 | mask_11 | mask_14 | mask_17 | mask_23 | mask_24 | (np.abs(product_7) < call.tiny * 131072.0)
        mask_36 = mask_20 | mask_21 | mask_32 | mask_33 | mask_34 | mask_10 | mask_11 | mask_14 | mask_17 | mask_23 | mask_24 | mask_28
        mask_37 = ~mask_31 & (mask_5 | mask_6 | mask_8 | mask_9 | (mask & mask_36))
        mask_38 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_26 | (mask_25 & mask_29 & mask_30 & mask_35) | mask_37
    if "value" in call.want:
        mask_39 = (np.abs(plus_zero_s) < 0.00390625) & mask_19 & (np.abs(product_3) < call.tiny)
        mask_40 = mask_10 | mask_11 | mask_14 | mask_17 | mask_39 | ~(np.abs(negated_3) < np.inf)
        mask_41 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | (mask & mask_40)
        results["value"] = arrays.void(arrays.where(mask, product_4, 0.0), mask_41)
    if "grad x" in call.want:
        chosen_2 = arrays.where(mask_31, ratio_2, arrays.where(mask, ratio_3, 0.0))
        cleared = arrays.cleared(arrays.void(cotangent * chosen_2, mask_38), mask_cotangent)
        results["grad x"] = cleared
    if "grad s" in call.want:
        product_9 = 0.3989422804014327 * arrays.weighted(exp, chosen)
        chosen_3 = arrays.where(mask, -(product_9 / square_s), 0.0)
        mask_42 = mask_20 | mask_21 | mask_10 | mask_11 | mask_14 | mask_17 | mask_23 | mask_24 | (np.abs(exp) < call.tiny * 524288.0) | (mask_22 & mask_19 & (np.abs(product_9) < call.tiny))
        mask_43 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | (mask & mask_42) | ~(np.abs(chosen_3) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_3, mask_43), mask_cotangent)
        results["grad s"] = cleared_2
    if "grad loc" in call.want:
        chosen_4 = arrays.where(mask_31, -ratio_2, arrays.where(mask, -ratio_3, 0.0))
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_4, mask_38), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        product_10 = plus_zero_s * plus_zero_scale
        product_11 = cotangent * arrays.where(mask, -(product_5 / product_10), 0.0)
        mask_44 = ~(mask_27 | (plus_zero_scale == 0.0)) & (np.abs(product_10) < call.tiny)
        mask_45 = mask_20 | mask_21 | mask_44 | mask_10 | mask_11 | mask_14 | mask_17 | mask_23 | mask_24 | mask_28
        mask_46 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | mask_26 | (mask & mask_45)
        cleared_4 = arrays.cleared(arrays.void(product_11, mask_46), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_5 = arrays.where(mask_s, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_5
    return results


@_lognorm_cdf.tries_first(minds_underflow=True)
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
    mask_7 = (scale == np.inf) | (mask & (mask_3 | mask_4 | (mask_2 & (mask_5 | mask_6))))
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
        mask_cotangent = cotangent == 0.0
        arrays.expect_at_least(exp, call.tiny)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_2 = 0.3989422804014327 * exp
        arrays.never(x == loc)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_2 / (s * difference)
    if "value" in call.want:
        only = arrays.only(mask, "erfc", -(0.7071067811865476 * chosen / s))
        results["value"] = arrays.void(arrays.where(mask, 0.5 * only, 0.0), mask_7)
    if "grad x" in call.want:
        checked = arrays.void(cotangent * arrays.where(mask, ratio_2, 0.0), mask_7)
        results["grad x"] = arrays.cleared(checked, mask_cotangent)
    if "grad s" in call.want:
        chosen_2 = arrays.where(mask, -(0.3989422804014327 * (exp * chosen) / square_s), 0.0)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_2, mask_7), mask_cotangent)
        results["grad s"] = cleared
    if "grad loc" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask, -ratio_2, 0.0), mask_7)
        results["grad loc"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad scale" in call.want:
        product_3 = cotangent * arrays.where(mask, -(product_2 / (s * scale)), 0.0)
        cleared_2 = arrays.cleared(arrays.void(product_3, mask_7), mask_cotangent)
        results["grad scale"] = cleared_2
    return results
