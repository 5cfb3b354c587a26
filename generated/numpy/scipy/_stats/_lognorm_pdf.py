# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "lognorm.pdf",
        (
            rt.Argument("x"),
            rt.Argument("s", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("s > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_lognorm_pdf"),
)
def _lognorm_pdf(x: rt.Array, s: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The density of the log-normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        s: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: s > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    mask_scale = scale > 0.0
    mask_s = s > 0.0
    if call.want & {"value", "grad x", "grad s", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        mask = ratio >= 0.0
        magnitude = np.abs(ratio - 1.0)
        mask_2 = magnitude < 0.5
        difference_2 = loc + scale - x
        negated = -(difference_2 / plus_zero_scale)
        log = np.log(ratio)
        chosen = arrays.where(mask_2, arrays.log1p(negated), log)
        product = 0.5 * np.square(chosen)
        square_s = np.square(s)
        ratio_2 = product / square_s
        negated_2 = -ratio_2
        exp = np.exp(negated_2)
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
        mask_8 = ~mask_7
        magnitude_2 = np.abs(ratio)
        mask_9 = mask_8 & (magnitude_2 < call.tiny)
        mask_10 = ~(magnitude_2 < np.inf)
        magnitude_3 = np.abs(square_s)
        mask_11 = ~(magnitude_3 < np.inf)
        mask_s_4 = s == 0.0
        mask_12 = ~mask_s_4
        mask_13 = magnitude_3 < call.tiny
        mask_14 = mask_12 & mask_13
        mask_15 = ~(np.abs(magnitude) < np.inf)
        product_2 = 16777216.0 * call.slack
        mask_16 = call.full_precision & (product_2 * magnitude < magnitude_2)
        mask_17 = ~mask_2
        mask_18 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        mask_19 = mask_17 & (mask_9 | mask_18)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_20 = call.full_precision & (np.abs(difference_2) * product_2 < maximum)
        mask_21 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_22 = mask_2 & (mask_20 | mask_21)
        mask_23 = magnitude_3 < 0.00390625
        mask_24 = ((difference_2 == 0.0) & mask_2) | ((log == 0.0) & mask_17)
        mask_25 = ~mask_24
        mask_26 = mask_23 & mask_25 & (np.abs(product) < call.tiny)
        mask_27 = ~(np.abs(negated_2) < np.inf)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        plus_zero_s = np.add(s, 0.0)
        product_3 = plus_zero_s * difference
        mask_28 = plus_zero_s == 0.0
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        product_4 = call.tiny * 256.0
        product_5 = call.tiny * 524288.0
        mask_29 = np.abs(exp) < product_5
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad x", "grad loc"}:
        product_6 = 0.3989422804014327 * exp
        ratio_3 = product_6 / product_3
        mask_30 = ~(mask_28 | mask_7)
    if call.want & {"value", "grad s", "grad scale"}:
        mask_31 = mask_7 & ((ratio <= 0.0) | (ratio == 0.0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_32 = x == loc
        weighted = arrays.weighted(exp, chosen)
        product_7 = 0.3989422804014327 * np.exp(-(0.5 * np.square(log) / square_s))
        mask_33 = mask_32 & np.isnan(product_7 / product_3)
    if call.want & {"grad x", "grad s", "grad loc"}:
        product_8 = 262144.0 * call.slack
        product_9 = call.tiny * 1048576.0
    if call.want & {"grad x", "grad loc"}:
        magnitude_4 = np.abs(0.7978845608028654 * exp / product_3)
        mask_34 = 0.5 * magnitude_4 < np.inf
        mask_35 = np.abs(ratio_3) <= 1.9073486328125e-06 * magnitude_4
        mask_36 = mask_32 & mask_34 & mask_35
        product_10 = 0.25 * exp
        product_11 = 0.25 * weighted
        added = product_10 + product_11 / square_s
        square = np.square(difference)
        product_12 = plus_zero_s * square
        product_13 = 0.5 * exp
        product_14 = 0.5 * weighted
        added_2 = product_13 + product_14 / square_s
        mask_37 = (np.abs(plus_zero_s) > 256.0) & mask_8 & (np.abs(square) < call.tiny)
        magnitude_5 = np.abs(product_12)
        mask_38 = ~(magnitude_5 < np.inf)
        mask_39 = mask_30 & (magnitude_5 < product_4)
        mask_40 = mask_23 & mask_25 & (np.abs(product_11) < call.tiny)
        mask_41 = ~((product_9 < np.abs(product_10)) & (added == 0.0))
        mask_42 = ~mask_36
        mask_43 = mask_23 & mask_25 & (np.abs(product_14) < call.tiny)
        mask_44 = ~((product_9 < np.abs(product_13)) & (added_2 == 0.0))
    if call.want & {"grad s", "grad scale"}:
        mask_45 = np.abs(difference) > 256.0
    if "value" in call.want:
        magnitude_6 = np.abs(product_3)
        mask_46 = mask_11 | mask_14 | mask_31 | ~(magnitude_6 < np.inf) | (mask_30 & (magnitude_6 < call.tiny)) | mask_15 | mask_16 | mask_19 | mask_22 | mask_26 | mask_27 | (np.abs(product_6) < call.tiny * 262144.0)
        mask_47 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_9 | mask_10 | (mask & mask_46)
        results["value"] = arrays.void(arrays.where(mask, ratio_3, 0.0), mask_47)
    if "grad x" in call.want:
        negated_3 = -added
        product_15 = 0.7978845608028654 * negated_3
        negated_4 = -added_2
        product_16 = 0.7978845608028654 * negated_4
        chosen_2 = arrays.where(mask_36, product_15 / product_12, arrays.where(mask, product_16 / product_12, 0.0))
        mask_48 = mask_11 | mask_14 | mask_37 | mask_38 | mask_39 | mask_15 | mask_16 | mask_19 | mask_22 | mask_26 | mask_27 | mask_29 | mask_40 | (product_8 * np.abs(negated_3) < product_10) | (mask_41 & (np.abs(product_15) < product_5))
        mask_49 = mask_11 | mask_14 | mask_37 | mask_38 | mask_39 | mask_15 | mask_16 | mask_19 | mask_22 | mask_26 | mask_27 | mask_29 | mask_43 | (product_8 * np.abs(negated_4) < product_13) | (mask_44 & (np.abs(product_16) < product_5))
        mask_50 = mask_42 & (mask_5 | mask_6 | mask_9 | mask_10 | (mask & mask_49))
        mask_51 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_33 | (mask_32 & mask_34 & mask_35 & mask_48) | ~(np.abs(chosen_2) < np.inf) | mask_50
        cleared = arrays.cleared(arrays.void(cotangent * chosen_2, mask_51), mask_cotangent)
        results["grad x"] = cleared
    if "grad s" in call.want:
        difference_3 = ratio_2 - 0.5
        product_17 = 0.7978845608028654 * difference_3 * exp
        product_18 = square_s * difference
        chosen_3 = arrays.where(mask, product_17 / product_18, 0.0)
        magnitude_7 = np.abs(product_18)
        mask_52 = ~((product_9 < np.abs(ratio_2)) & (difference_3 == 0.0)) & (np.abs(product_17) < product_5)
        mask_53 = (mask_12 & mask_45 & mask_13) | mask_11 | mask_14 | ~(magnitude_7 < np.inf) | mask_31 | ((magnitude_7 < product_4) & ~(mask_s_4 | mask_7)) | mask_15 | mask_16 | mask_19 | mask_22 | mask_26 | mask_27 | mask_29 | (product_8 * np.abs(difference_3) < ratio_2) | mask_52
        mask_54 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_9 | mask_10 | (mask & mask_53) | ~(np.abs(chosen_3) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_3, mask_54), mask_cotangent)
        results["grad s"] = cleared_2
    if "grad loc" in call.want:
        product_19 = 0.7978845608028654 * added
        product_20 = 0.7978845608028654 * added_2
        chosen_4 = arrays.where(mask_36, product_19 / product_12, arrays.where(mask, product_20 / product_12, 0.0))
        mask_55 = mask_11 | mask_14 | mask_37 | mask_38 | mask_39 | mask_15 | mask_16 | mask_19 | mask_22 | mask_26 | mask_27 | mask_29 | mask_40 | (product_8 * np.abs(added) < product_10) | (mask_41 & (np.abs(product_19) < product_5))
        mask_56 = mask_11 | mask_14 | mask_37 | mask_38 | mask_39 | mask_15 | mask_16 | mask_19 | mask_22 | mask_26 | mask_27 | mask_29 | mask_43 | (product_8 * np.abs(added_2) < product_13) | ((np.abs(product_20) < product_5) & mask_44)
        mask_57 = mask_42 & (mask_5 | mask_6 | mask_9 | mask_10 | (mask & mask_56))
        mask_58 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_33 | (mask_32 & mask_34 & mask_35 & mask_55) | ~(np.abs(chosen_4) < np.inf) | mask_57
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_4, mask_58), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        product_21 = 0.3989422804014327 * weighted
        product_22 = np.square(plus_zero_s) * plus_zero_s
        product_23 = product_22 * plus_zero_scale
        product_24 = product_23 * difference
        chosen_5 = arrays.where(mask, product_21 / product_24, 0.0)
        mask_59 = (np.abs(plus_zero_scale) > 256.0) & ~mask_28 & (np.abs(product_22) < call.tiny)
        mask_60 = plus_zero_scale == 0.0
        mask_61 = mask_45 & ~(mask_28 | mask_60) & (np.abs(product_23) < product_4)
        magnitude_8 = np.abs(product_24)
        mask_62 = ~(mask_28 | mask_60 | mask_7) & (magnitude_8 < call.tiny * 65536.0)
        mask_63 = (magnitude_8 < 0.00390625) & mask_25 & (np.abs(product_21) < call.tiny)
        mask_64 = mask_11 | mask_14 | mask_31 | mask_59 | mask_61 | mask_15 | mask_16 | ~(magnitude_8 < np.inf) | mask_62 | mask_19 | mask_22 | mask_26 | mask_27 | mask_29 | mask_63
        mask_65 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_9 | mask_10 | mask_33 | ~(np.abs(chosen_5) < np.inf) | (mask & mask_64)
        cleared_4 = arrays.cleared(arrays.void(cotangent * chosen_5, mask_65), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_6 = arrays.where(mask_s, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_6
    return results


@_lognorm_pdf.tries_first(minds_underflow=True)
def _(x: rt.Array, s: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio >= 0.0
    magnitude = np.abs(ratio - 1.0)
    mask_2 = magnitude < 0.5
    difference_2 = loc + scale - x
    negated = -(difference_2 / scale)
    log = np.log(ratio)
    chosen = arrays.where(mask_2, arrays.log1p(negated), log)
    square_s = np.square(s)
    ratio_2 = 0.5 * np.square(chosen) / square_s
    exp = np.exp(-ratio_2)
    mask_3 = scale == np.inf
    product = 16777216.0 * call.slack
    mask_4 = call.full_precision & (product * magnitude < np.abs(ratio))
    mask_5 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack) & ~mask_2
    maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
    mask_6 = call.full_precision & (np.abs(difference_2) * product < maximum)
    mask_7 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
    mask_8 = mask_2 & (mask_6 | mask_7)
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
    arrays.expect_at_least(exp, call.tiny)
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad s", "grad loc"}:
        product_2 = 262144.0 * call.slack
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_3 = exp * chosen
        arrays.never(x == loc)
    if call.want & {"value", "grad scale"}:
        mask_9 = mask_3 | (mask & (mask_4 | mask_5 | mask_8))
    if call.want & {"grad x", "grad loc"}:
        product_4 = 0.5 * exp
        added = product_4 + 0.5 * product_3 / square_s
        product_5 = s * np.square(difference)
        mask_10 = mask_4 | mask_5 | mask_8 | (product_2 * np.abs(added) < product_4)
        mask_11 = mask_3 | (mask & mask_10)
    if "value" in call.want:
        chosen_2 = arrays.where(mask, 0.3989422804014327 * exp / (s * difference), 0.0)
        results["value"] = arrays.void(chosen_2, mask_9)
    if "grad x" in call.want:
        chosen_3 = arrays.where(mask, 0.7978845608028654 * -added / product_5, 0.0)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_3, mask_11), mask_cotangent)
        results["grad x"] = cleared
    if "grad s" in call.want:
        difference_3 = ratio_2 - 0.5
        ratio_3 = 0.7978845608028654 * difference_3 * exp / (square_s * difference)
        mask_12 = mask_4 | mask_5 | mask_8 | (product_2 * np.abs(difference_3) < ratio_2)
        checked = arrays.void(cotangent * arrays.where(mask, ratio_3, 0.0), mask_3 | (mask & mask_12))
        results["grad s"] = arrays.cleared(checked, mask_cotangent)
    if "grad loc" in call.want:
        chosen_4 = arrays.where(mask, 0.7978845608028654 * added / product_5, 0.0)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_4, mask_11), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        ratio_4 = 0.3989422804014327 * product_3 / (square_s * s * scale * difference)
        checked_2 = arrays.void(cotangent * arrays.where(mask, ratio_4, 0.0), mask_9)
        results["grad scale"] = arrays.cleared(checked_2, mask_cotangent)
    return results
