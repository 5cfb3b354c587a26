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
        ratio = difference / scale
        mask = ratio >= 0.0
        magnitude = np.abs(ratio - 1.0)
        mask_2 = magnitude < 0.5
        difference_2 = loc + scale - x
        negated = -(difference_2 / scale)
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
        magnitude_2 = np.abs(ratio)
        mask_5 = ~(magnitude_2 < np.inf)
        mask_6 = difference == 0.0
        mask_7 = ~mask_6
        mask_8 = mask_7 & (magnitude_2 < call.tiny)
        magnitude_3 = np.abs(square_s)
        mask_9 = ~(magnitude_3 < np.inf)
        mask_s_4 = s == 0.0
        mask_10 = ~mask_s_4
        mask_11 = magnitude_3 < call.tiny
        mask_12 = mask_10 & mask_11
        product_2 = 16777216.0 * call.slack
        mask_13 = call.full_precision & (product_2 * magnitude < magnitude_2)
        mask_14 = ~(np.abs(magnitude) < np.inf)
        mask_15 = ~mask_2
        mask_16 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        mask_17 = mask_15 & (mask_8 | mask_16)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_18 = call.full_precision & (np.abs(difference_2) * product_2 < maximum)
        mask_19 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_20 = mask_2 & (mask_18 | mask_19)
        mask_21 = magnitude_3 < 0.00390625
        mask_22 = ((difference_2 == 0.0) & mask_2) | ((log == 0.0) & mask_15)
        mask_23 = ~mask_22
        mask_24 = mask_21 & mask_23 & (np.abs(product) < call.tiny)
        mask_25 = ~(np.abs(negated_2) < np.inf)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_3 = 0.3989422804014327 * exp
        product_4 = s * difference
        ratio_3 = product_3 / product_4
    if call.want & {"value", "grad x", "grad s", "grad loc"}:
        mask_26 = ~(mask_s_4 | mask_6)
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        product_5 = call.tiny * 256.0
        product_6 = call.tiny * 524288.0
        mask_27 = np.abs(exp) < product_6
    if call.want & {"grad x", "grad s", "grad loc"}:
        product_7 = 262144.0 * call.slack
        product_8 = call.tiny * 1048576.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        weighted = arrays.weighted(exp, chosen)
        chosen_2 = arrays.where(~(ratio > 0.0) & (ratio_3 == 0.0), call.real(0.5), call.real(1.0))
    if call.want & {"grad x", "grad loc"}:
        product_9 = 0.5 * exp
        product_10 = 0.5 * weighted
        added = product_9 + product_10 / square_s
        square = np.square(difference)
        product_11 = s * square
        mask_28 = (np.abs(s) > 256.0) & mask_7 & (np.abs(square) < call.tiny)
        magnitude_4 = np.abs(product_11)
        mask_29 = mask_26 & (magnitude_4 < product_5)
        mask_30 = ~(magnitude_4 < np.inf)
        mask_31 = mask_21 & mask_23 & (np.abs(product_10) < call.tiny)
        mask_32 = ~((product_8 < np.abs(product_9)) & (added == 0.0))
    if call.want & {"grad s", "grad scale"}:
        mask_33 = np.abs(difference) > 256.0
    if "value" in call.want:
        magnitude_5 = np.abs(product_4)
        mask_34 = mask_9 | mask_12 | (mask_26 & (magnitude_5 < call.tiny)) | ~(magnitude_5 < np.inf) | mask_13 | mask_14 | mask_17 | mask_20 | mask_24 | mask_25 | (np.abs(product_3) < call.tiny * 262144.0)
        mask_35 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_8 | (mask & mask_34)
        results["value"] = arrays.void(arrays.where(mask, ratio_3, 0.0), mask_35)
    if "grad x" in call.want:
        negated_3 = -added
        product_12 = 0.7978845608028654 * negated_3 * chosen_2
        chosen_3 = arrays.where(mask, product_12 / product_11, 0.0)
        mask_36 = mask_9 | mask_12 | mask_28 | mask_29 | mask_30 | mask_13 | mask_14 | mask_17 | mask_20 | mask_24 | mask_27 | mask_25 | mask_31 | (product_7 * np.abs(negated_3) < product_9) | (mask_32 & (np.abs(product_12) < product_6))
        mask_37 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_8 | (mask & mask_36) | ~(np.abs(chosen_3) < np.inf)
        checked = arrays.void(arrays.weighted(cotangent, chosen_3), mask_37)
        results["grad x"] = checked
    if "grad s" in call.want:
        difference_3 = ratio_2 - 0.5
        product_13 = 0.7978845608028654 * difference_3 * exp
        product_14 = square_s * difference
        chosen_4 = arrays.where(mask, product_13 / product_14, 0.0)
        magnitude_6 = np.abs(product_14)
        mask_38 = ~((difference_3 == 0.0) & (product_8 < np.abs(ratio_2))) & (np.abs(product_13) < product_6)
        mask_39 = (mask_10 & mask_33 & mask_11) | mask_9 | mask_12 | ~(magnitude_6 < np.inf) | ((magnitude_6 < product_5) & mask_26) | mask_13 | mask_14 | mask_17 | mask_20 | mask_24 | (product_7 * np.abs(difference_3) < ratio_2) | mask_27 | mask_25 | mask_38
        mask_40 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_8 | (mask & mask_39) | ~(np.abs(chosen_4) < np.inf)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_4), mask_40)
        results["grad s"] = checked_2
    if "grad loc" in call.want:
        product_15 = 0.7978845608028654 * added * chosen_2
        chosen_5 = arrays.where(mask, product_15 / product_11, 0.0)
        mask_41 = mask_9 | mask_12 | mask_28 | mask_29 | mask_30 | mask_13 | mask_14 | mask_17 | mask_20 | mask_24 | mask_27 | mask_25 | mask_31 | (product_7 * np.abs(added) < product_9) | (mask_32 & (np.abs(product_15) < product_6))
        mask_42 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_8 | (mask & mask_41) | ~(np.abs(chosen_5) < np.inf)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_5), mask_42)
        results["grad loc"] = checked_3
    if "grad scale" in call.want:
        product_16 = 0.3989422804014327 * weighted * chosen_2
        product_17 = square_s * s
        product_18 = product_17 * scale
        product_19 = product_18 * difference
        chosen_6 = arrays.where(mask, product_16 / product_19, 0.0)
        mask_43 = (np.abs(scale) > 256.0) & mask_10 & (np.abs(product_17) < call.tiny)
        mask_scale_4 = scale == 0.0
        mask_44 = mask_33 & ~(mask_s_4 | mask_scale_4) & (np.abs(product_18) < product_5)
        magnitude_7 = np.abs(product_19)
        mask_45 = ~(mask_s_4 | mask_scale_4 | mask_6) & (magnitude_7 < call.tiny * 65536.0)
        mask_46 = (magnitude_7 < 0.00390625) & mask_23 & (np.abs(product_16) < call.tiny)
        mask_47 = mask_9 | mask_12 | mask_43 | mask_44 | mask_13 | ~(magnitude_7 < np.inf) | mask_14 | mask_45 | mask_17 | mask_20 | mask_24 | mask_27 | mask_25 | mask_46
        mask_48 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_8 | (mask & mask_47) | ~(np.abs(chosen_6) < np.inf)
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_6), mask_48)
        results["grad scale"] = checked_4
    if "assumptions" in call.want:
        chosen_7 = arrays.where(mask_s, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_7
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
    product = 16777216.0 * call.slack
    mask_3 = call.full_precision & (product * magnitude < np.abs(ratio))
    mask_4 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack) & ~mask_2
    maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
    mask_5 = call.full_precision & (np.abs(difference_2) * product < maximum)
    mask_6 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
    mask_7 = mask_2 & (mask_5 | mask_6)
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
    if call.want & {"grad x", "grad s", "grad loc"}:
        product_2 = 262144.0 * call.slack
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_3 = exp * chosen
        arrays.never(ratio == 0.0)
    if call.want & {"value", "grad scale"}:
        mask_8 = mask & (mask_3 | mask_4 | mask_7)
    if call.want & {"grad x", "grad loc"}:
        product_4 = 0.5 * exp
        added = product_4 + 0.5 * product_3 / square_s
        product_5 = s * np.square(difference)
        mask_9 = mask_3 | mask_4 | mask_7 | (product_2 * np.abs(added) < product_4)
        mask_10 = mask & mask_9
    if "value" in call.want:
        chosen_2 = arrays.where(mask, 0.3989422804014327 * exp / (s * difference), 0.0)
        results["value"] = arrays.void(chosen_2, mask_8)
    if "grad x" in call.want:
        chosen_3 = arrays.where(mask, 0.7978845608028654 * -added / product_5, 0.0)
        checked = arrays.void(arrays.weighted(cotangent, chosen_3), mask_10)
        results["grad x"] = checked
    if "grad s" in call.want:
        difference_3 = ratio_2 - 0.5
        ratio_3 = 0.7978845608028654 * difference_3 * exp / (square_s * difference)
        weighted = arrays.weighted(cotangent, arrays.where(mask, ratio_3, 0.0))
        mask_11 = mask_3 | mask_4 | mask_7 | (product_2 * np.abs(difference_3) < ratio_2)
        results["grad s"] = arrays.void(weighted, mask & mask_11)
    if "grad loc" in call.want:
        chosen_4 = arrays.where(mask, 0.7978845608028654 * added / product_5, 0.0)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_4), mask_10)
        results["grad loc"] = checked_2
    if "grad scale" in call.want:
        ratio_4 = 0.3989422804014327 * product_3 / (square_s * s * scale * difference)
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask, ratio_4, 0.0))
        results["grad scale"] = arrays.void(weighted_2, mask_8)
    return results
