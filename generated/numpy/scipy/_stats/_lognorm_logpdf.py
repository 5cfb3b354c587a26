# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "lognorm.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("s", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("s > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_lognorm_logpdf"),
)
def _lognorm_logpdf(x: rt.Array, s: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-density of the log-normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        s: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: s > 0; scale > 0

    Returns:
        shape (...)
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
        square_s = np.square(s)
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
        magnitude_3 = np.abs(square_s)
        mask_s_4 = s == 0.0
        mask_10 = ~mask_s_4
        mask_11 = magnitude_3 < call.tiny
        mask_12 = ~(np.abs(magnitude) < np.inf)
        product = 16777216.0 * call.slack
        mask_13 = call.full_precision & (product * magnitude < magnitude_2)
        mask_14 = ~mask_2
        ratio_2 = 5.960464477539063e-08 / call.slack
        mask_15 = mask_14 & (mask_8 | (call.full_precision & (np.abs(log) < ratio_2)))
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_16 = call.full_precision & (np.abs(difference_2) * product < maximum)
        mask_17 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_18 = mask_2 & (mask_16 | mask_17)
        mask_19 = ((difference_2 == 0.0) & mask_2) | ((log == 0.0) & mask_14)
        mask_20 = ~mask_19
    if call.want & {"value", "grad x", "grad s", "grad loc"}:
        plus_zero_s = np.add(s, 0.0)
        mask_21 = ~(magnitude_3 < np.inf)
        mask_22 = mask_10 & mask_11
        product_2 = call.tiny * 524288.0
        mask_23 = magnitude_3 < 0.00390625
        product_3 = 262144.0 * call.slack
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad x", "grad loc"}:
        product_4 = plus_zero_s * difference
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_24 = np.abs(chosen) < call.tiny
    if call.want & {"grad x", "grad s", "grad loc"}:
        product_5 = call.tiny * 1048576.0
    if call.want & {"value", "grad s"}:
        square = np.square(chosen)
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = chosen / square_s
        added = 1.0 + ratio_3
        mask_25 = ~(np.abs(difference) < np.inf)
        mask_26 = mask_23 & mask_24 & mask_20
        magnitude_4 = np.abs(ratio_3)
        mask_27 = ~((product_5 < np.abs(call.real(1.0))) & (added == 0.0))
        product_6 = 0.3989422804014327 * np.exp(-(0.5 * np.square(log) / square_s))
        mask_28 = (ratio <= 0.0) | (ratio == 0.0) | (arrays.where(mask, product_6 / product_4, 0.0) <= 0.0)
        mask_29 = mask_7 & mask_28
    if "value" in call.want:
        ratio_4 = 0.3989422804014327 / product_4
        log_2 = np.log(ratio_4)
        product_7 = 0.5 * square
        difference_3 = log_2 - product_7 / square_s
        magnitude_5 = np.abs(difference_3)
        magnitude_6 = np.abs(product_4)
        mask_30 = ~((plus_zero_s == 0.0) | mask_7) & (magnitude_6 < call.tiny)
        magnitude_7 = np.abs(log_2)
        mask_31 = call.full_precision & (magnitude_7 < ratio_2) & (product * magnitude_5 < 2.0)
        mask_32 = mask_7 | mask_21 | mask_22 | (np.abs(ratio_4) < product_2) | ~(magnitude_6 < np.inf) | mask_30 | mask_12 | mask_13 | mask_15 | mask_18 | (mask_23 & mask_20 & (np.abs(product_7) < call.tiny)) | (product_3 * magnitude_5 < magnitude_7) | mask_31
        mask_33 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | (mask & ~(magnitude_5 < np.inf)) | (mask & mask_32)
        checked = arrays.void(arrays.where(mask, difference_3, -np.inf), mask_33)
        results["value"] = checked
    if "grad x" in call.want:
        negated_2 = -added
        chosen_2 = arrays.where(mask, negated_2 / difference, 0.0)
        magnitude_8 = np.abs(negated_2)
        mask_34 = mask_25 | mask_21 | mask_22 | mask_12 | mask_13 | mask_15 | mask_18 | mask_26 | (product_3 * magnitude_8 < magnitude_4) | (mask_27 & (magnitude_8 < product_2)) | mask_29
        mask_35 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | ~(np.abs(chosen_2) < np.inf) | (mask & mask_34)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_2, mask_35), mask_cotangent)
        results["grad x"] = cleared
    if "grad s" in call.want:
        ratio_5 = square / square_s
        difference_4 = ratio_5 - 1.0
        chosen_3 = arrays.where(mask, difference_4 / plus_zero_s, 0.0)
        magnitude_9 = np.abs(difference_4)
        mask_36 = (magnitude_9 < product_2) & ~((product_5 < np.abs(ratio_5)) & (difference_4 == 0.0))
        mask_37 = mask_21 | mask_22 | mask_12 | mask_13 | mask_15 | mask_18 | (mask_23 & mask_20 & (np.abs(square) < call.tiny)) | (product_3 * magnitude_9 < ratio_5) | mask_36
        mask_38 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | ~(np.abs(chosen_3) < np.inf) | (mask & mask_37)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_3, mask_38), mask_cotangent)
        results["grad s"] = cleared_2
    if "grad loc" in call.want:
        chosen_4 = arrays.where(mask, added / difference, 0.0)
        magnitude_10 = np.abs(added)
        mask_39 = mask_25 | mask_21 | mask_22 | mask_12 | mask_13 | mask_15 | mask_18 | mask_26 | (product_3 * magnitude_10 < magnitude_4) | ((magnitude_10 < product_2) & mask_27) | mask_29
        mask_40 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | ~(np.abs(chosen_4) < np.inf) | (mask & mask_39)
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_4, mask_40), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        product_8 = square_s * plus_zero_scale
        chosen_5 = arrays.where(mask, chosen / product_8, 0.0)
        magnitude_11 = np.abs(product_8)
        mask_41 = (magnitude_11 < call.tiny * 256.0) & ~(mask_s_4 | (plus_zero_scale == 0.0))
        mask_42 = (mask_10 & (np.abs(plus_zero_scale) > 256.0) & mask_11) | mask_41 | ~(magnitude_11 < np.inf) | mask_12 | mask_13 | mask_15 | mask_18 | ((magnitude_11 < 0.00390625) & mask_24 & mask_20)
        mask_43 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | ~(np.abs(chosen_5) < np.inf) | (mask & mask_42)
        cleared_4 = arrays.cleared(arrays.void(cotangent * chosen_5, mask_43), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_6 = arrays.where(mask_s, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_6
    return results


@_lognorm_logpdf.tries_first(minds_underflow=True)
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
    mask_3 = scale == np.inf
    product = 16777216.0 * call.slack
    mask_4 = call.full_precision & (product * magnitude < np.abs(ratio))
    ratio_2 = 5.960464477539063e-08 / call.slack
    mask_5 = call.full_precision & (np.abs(log) < ratio_2) & ~mask_2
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
    if call.want & {"value", "grad x", "grad s", "grad loc"}:
        product_2 = 262144.0 * call.slack
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad s"}:
        square = np.square(chosen)
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = chosen / square_s
        added = 1.0 + ratio_3
        mask_9 = mask_4 | mask_5 | mask_8 | (product_2 * np.abs(added) < np.abs(ratio_3))
        mask_10 = mask_3 | (mask & mask_9)
    if "value" in call.want:
        log_2 = np.log(0.3989422804014327 / (s * difference))
        difference_3 = log_2 - 0.5 * square / square_s
        magnitude_2 = np.abs(difference_3)
        magnitude_3 = np.abs(log_2)
        mask_11 = call.full_precision & (magnitude_3 < ratio_2) & (product * magnitude_2 < 2.0)
        mask_12 = mask_4 | mask_5 | mask_8 | (product_2 * magnitude_2 < magnitude_3) | mask_11
        checked = arrays.void(arrays.where(mask, difference_3, -np.inf), mask_3 | (mask & mask_12))
        results["value"] = checked
    if "grad x" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask, -added / difference, 0.0), mask_10)
        results["grad x"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad s" in call.want:
        ratio_4 = square / square_s
        difference_4 = ratio_4 - 1.0
        mask_13 = mask_4 | mask_5 | mask_8 | (product_2 * np.abs(difference_4) < ratio_4)
        checked_3 = arrays.void(cotangent * arrays.where(mask, difference_4 / s, 0.0), mask_3 | (mask & mask_13))
        results["grad s"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad loc" in call.want:
        checked_4 = arrays.void(cotangent * arrays.where(mask, added / difference, 0.0), mask_10)
        results["grad loc"] = arrays.cleared(checked_4, mask_cotangent)
    if "grad scale" in call.want:
        product_3 = cotangent * arrays.where(mask, chosen / (square_s * scale), 0.0)
        checked_5 = arrays.void(product_3, mask_3 | (mask & (mask_4 | mask_5 | mask_8)))
        results["grad scale"] = arrays.cleared(checked_5, mask_cotangent)
    return results
