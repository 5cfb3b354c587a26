# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "lognorm.logsf",
        (
            rt.Argument("x"),
            rt.Argument("s", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("s > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_lognorm_logsf"),
)
def _lognorm_logsf(x: rt.Array, s: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-survival function of the log-normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        s: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: s > 0; scale > 0

    Returns:
        shape (...), in [-inf, 0]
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
        product = 0.7071067811865476 * chosen
        plus_zero_s = np.add(s, 0.0)
        ratio_2 = product / plus_zero_s
        mask_3 = ratio_2 > 0.0
        magnitude_2 = np.abs(ratio_2)
        erfcx = arrays.erfcx(magnitude_2)
        product_2 = 0.5 * erfcx
        product_3 = 0.5 * np.square(chosen)
        square_s = np.square(s)
        ratio_3 = product_3 / square_s
        negated_2 = -ratio_3
        exp = np.exp(negated_2)
        product_4 = 0.5 * exp * erfcx
        mask_scale_2 = scale < 0.0
        mask_s_2 = np.isnan(s)
        mask_loc = np.isnan(loc)
        mask_s_3 = s < 0.0
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_4 = ~mask_scale
        mask_5 = ~mask_s
        mask_6 = np.abs(scale) == np.inf
        mask_7 = np.isnan(ratio)
        mask_8 = difference == 0.0
        magnitude_3 = np.abs(ratio)
        mask_9 = ~mask_8 & (magnitude_3 < call.tiny)
        mask_10 = ~(magnitude_3 < np.inf)
        magnitude_4 = np.abs(square_s)
        mask_11 = ~(magnitude_4 < np.inf)
        mask_12 = ~(s == 0.0) & (magnitude_4 < call.tiny)
        mask_13 = ~(np.abs(magnitude) < np.inf)
        product_5 = 16777216.0 * call.slack
        mask_14 = call.full_precision & (product_5 * magnitude < magnitude_3)
        mask_15 = ~mask_2
        mask_16 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        mask_17 = mask_15 & (mask_9 | mask_16)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_18 = call.full_precision & (np.abs(difference_2) * product_5 < maximum)
        mask_19 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_20 = mask_2 & (mask_18 | mask_19)
        mask_21 = ((difference_2 == 0.0) & mask_2) | ((log == 0.0) & mask_15)
        mask_22 = ~mask_21
        mask_23 = (np.abs(plus_zero_s) < 0.00390625) & mask_22 & (np.abs(product) < call.tiny)
        mask_24 = ~(magnitude_2 < np.inf)
        mask_25 = magnitude_4 < 0.00390625
        mask_26 = mask_25 & mask_22 & (np.abs(product_3) < call.tiny)
        product_6 = call.tiny * 256.0
        mask_27 = mask_22 & (magnitude_2 < product_6)
        mask_28 = ~(np.abs(magnitude_2) < np.inf)
        mask_29 = ~mask_3
        mask_30 = ~(np.abs(negated_2) < np.inf)
        product_7 = call.tiny * 128.0
        product_8 = 262144.0 * call.slack
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        chosen_2 = arrays.where(mask_3, 1.0, exp)
        difference_3 = 1.0 - product_4
        plus_zero = np.add(arrays.where(mask_3, product_2, difference_3), 0.0)
        mask_31 = mask_29 & (mask_11 | mask_12 | mask_26 | mask_30)
        mask_32 = np.abs(plus_zero) < product_7
        mask_33 = mask_11 | mask_12 | mask_26 | mask_30 | (product_8 * np.abs(difference_3) < product_4)
        mask_34 = mask_29 & mask_33
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad x", "grad loc"}:
        log_2 = np.log(product_2)
        difference_4 = log_2 - ratio_3
        negated_3 = -product_4
        chosen_3 = arrays.where(mask_3, difference_4, arrays.log1p(negated_3))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_35 = x == loc
        product_9 = 0.3989422804014327 * chosen_2
        ratio_4 = 0.7071067811865476 * log / plus_zero_s
        erfcx_2 = arrays.erfcx(np.abs(ratio_4))
        ratio_5 = 0.5 * np.square(log) / square_s
        chosen_4 = arrays.where(ratio_4 > 0.0, np.log(0.5 * erfcx_2) - ratio_5, arrays.log1p(-(0.5 * np.exp(-ratio_5) * erfcx_2)))
        mask_36 = mask_35 & np.isnan(chosen_4)
        mask_37 = plus_zero_s == 0.0
        product_10 = call.tiny * 32768.0
        mask_38 = np.abs(product_9) < call.tiny * 262144.0
    if call.want & {"grad x", "grad loc"}:
        negated_4 = -chosen_3
        mask_39 = negated_4 < np.inf
        mask_40 = negated_4 <= -(3.814697265625e-06 * chosen_3)
        mask_41 = mask_35 & mask_39 & mask_40
        product_11 = 0.19947114020071635 * chosen_2
        product_12 = plus_zero_s * difference
        product_13 = product_12 * plus_zero
        ratio_6 = product_11 / product_13
        ratio_7 = product_9 / product_13
        mask_42 = mask_8 & ((ratio <= 0.0) | (ratio == 0.0))
        mask_43 = (np.abs(product_12) > 256.0) & mask_32
        magnitude_5 = np.abs(product_13)
        mask_44 = ~(magnitude_5 < np.inf)
        mask_45 = ~(mask_37 | mask_8) & (magnitude_5 < product_10)
        mask_46 = mask_42 | mask_13 | mask_14 | mask_17 | mask_20 | mask_23 | mask_24 | mask_27 | mask_28 | mask_31 | (np.abs(product_11) < call.tiny * 131072.0) | mask_43 | mask_34 | mask_44 | mask_45
        mask_47 = mask_42 | mask_13 | mask_14 | mask_17 | mask_20 | mask_23 | mask_24 | mask_27 | mask_28 | mask_31 | mask_38 | mask_43 | mask_34 | mask_44 | mask_45
        mask_48 = ~mask_41 & (mask_6 | mask_7 | mask_9 | mask_10 | (mask & mask_47))
        mask_49 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_36 | (mask_35 & mask_39 & mask_40 & mask_46) | mask_48
    if "value" in call.want:
        chosen_5 = arrays.where(mask, chosen_3, 0.0)
        mask_50 = mask_30 | (negated_3 < 1.9073486328125e-06 / call.slack - 1.0)
        mask_51 = (np.abs(log_2) < 3.814697265625e-06 / call.slack) & (product_8 * np.abs(difference_4) < 2.0)
        mask_52 = mask_11 | mask_12 | mask_13 | mask_14 | mask_17 | mask_20 | mask_23 | mask_24 | mask_26 | mask_27 | mask_28 | (mask_29 & mask_50) | (mask_3 & ((np.abs(product_2) < product_7) | mask_51))
        mask_53 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_7 | mask_9 | mask_10 | ~(np.abs(chosen_5) < np.inf) | (mask & mask_52)
        results["value"] = arrays.void(chosen_5, mask_53)
    if "grad x" in call.want:
        chosen_6 = arrays.where(mask_41, -ratio_6, arrays.where(mask, -ratio_7, 0.0))
        cleared = arrays.cleared(arrays.void(cotangent * chosen_6, mask_49), mask_cotangent)
        results["grad x"] = cleared
    if "grad s" in call.want:
        product_14 = 0.5641895835477563 * chosen_2
        ratio_8 = product_14 / plus_zero
        product_15 = 0.7071067811865476 * arrays.weighted(ratio_8, chosen)
        chosen_7 = arrays.where(mask, product_15 / square_s, 0.0)
        magnitude_6 = np.abs(chosen)
        magnitude_7 = np.abs(ratio_8)
        mask_54 = (magnitude_6 < call.tiny) & mask_22 & (magnitude_7 > 256.0)
        mask_55 = mask_11 | mask_12 | mask_13 | mask_14 | mask_17 | mask_20 | mask_23 | mask_24 | mask_27 | mask_28 | mask_31 | (np.abs(product_14) < call.tiny * 524288.0) | mask_32 | mask_34 | mask_54 | ((magnitude_6 > 256.0) & (magnitude_7 < call.tiny)) | (mask_25 & mask_22 & (np.abs(product_15) < product_6))
        mask_56 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_7 | mask_9 | mask_10 | (mask & mask_55) | ~(np.abs(chosen_7) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_7, mask_56), mask_cotangent)
        results["grad s"] = cleared_2
    if "grad loc" in call.want:
        chosen_8 = arrays.where(mask_41, ratio_6, arrays.where(mask, ratio_7, 0.0))
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_8, mask_49), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        product_16 = plus_zero_s * plus_zero_scale
        product_17 = product_16 * plus_zero
        product_18 = cotangent * arrays.where(mask, product_9 / product_17, 0.0)
        magnitude_8 = np.abs(product_17)
        mask_57 = ~(mask_37 | (plus_zero_scale == 0.0)) & (magnitude_8 < product_10)
        mask_58 = mask_13 | mask_14 | mask_17 | mask_20 | mask_23 | mask_24 | mask_27 | mask_28 | mask_31 | mask_38 | mask_34 | ((np.abs(product_16) > 256.0) & mask_32) | mask_57 | ~(magnitude_8 < np.inf)
        mask_59 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_7 | mask_9 | mask_10 | mask_36 | (mask & mask_58)
        cleared_4 = arrays.cleared(arrays.void(product_18, mask_59), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_9 = arrays.where(mask_s, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_9
    return results


@_lognorm_logsf.tries_first(minds_underflow=True)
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
    ratio_2 = 0.7071067811865476 * chosen / s
    mask_3 = ratio_2 > 0.0
    only = arrays.only(mask, "erfcx", np.abs(ratio_2))
    product = 0.5 * only
    square_s = np.square(s)
    ratio_3 = 0.5 * np.square(chosen) / square_s
    exp = np.exp(-ratio_3)
    product_2 = 0.5 * exp * only
    product_3 = 16777216.0 * call.slack
    mask_4 = call.full_precision & (product_3 * magnitude < np.abs(ratio))
    mask_5 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack) & ~mask_2
    maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
    mask_6 = call.full_precision & (np.abs(difference_2) * product_3 < maximum)
    mask_7 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
    mask_8 = (scale == np.inf) | (mask & (mask_4 | mask_5 | (mask_2 & (mask_6 | mask_7))))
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
    arrays.expect_finite(ratio_2)
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        chosen_2 = arrays.where(mask_3, 1.0, exp)
        chosen_3 = arrays.where(mask_3, product, 1.0 - product_2)
        mask_cotangent = cotangent == 0.0
        arrays.expect_at_least(exp, call.tiny)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_4 = 0.3989422804014327 * chosen_2
        arrays.never(x == loc)
    if call.want & {"grad x", "grad loc"}:
        ratio_4 = product_4 / (s * difference * chosen_3)
    if "value" in call.want:
        chosen_4 = arrays.where(mask_3, np.log(product) - ratio_3, arrays.log1p(-product_2))
        results["value"] = arrays.void(arrays.where(mask, chosen_4, 0.0), mask_8)
    if "grad x" in call.want:
        checked = arrays.void(cotangent * arrays.where(mask, -ratio_4, 0.0), mask_8)
        results["grad x"] = arrays.cleared(checked, mask_cotangent)
    if "grad s" in call.want:
        product_5 = 0.7071067811865476 * (0.5641895835477563 * chosen_2 / chosen_3 * chosen)
        product_6 = cotangent * arrays.where(mask, product_5 / square_s, 0.0)
        cleared = arrays.cleared(arrays.void(product_6, mask_8), mask_cotangent)
        results["grad s"] = cleared
    if "grad loc" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask, ratio_4, 0.0), mask_8)
        results["grad loc"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad scale" in call.want:
        chosen_5 = arrays.where(mask, product_4 / (s * scale * chosen_3), 0.0)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_5, mask_8), mask_cotangent)
        results["grad scale"] = cleared_2
    return results
