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
        ratio = difference / scale
        mask = ratio >= 0.0
        magnitude = np.abs(ratio - 1.0)
        mask_2 = magnitude < 0.5
        difference_2 = loc + scale - x
        negated = -(difference_2 / scale)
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
        magnitude_2 = np.abs(ratio)
        mask_5 = ~(magnitude_2 < np.inf)
        mask_6 = difference == 0.0
        mask_7 = ~mask_6 & (magnitude_2 < call.tiny)
        magnitude_3 = np.abs(square_s)
        mask_s_4 = s == 0.0
        mask_8 = ~mask_s_4
        mask_9 = magnitude_3 < call.tiny
        product = 16777216.0 * call.slack
        mask_10 = call.full_precision & (product * magnitude < magnitude_2)
        mask_11 = ~(np.abs(magnitude) < np.inf)
        mask_12 = ~mask_2
        ratio_2 = 5.960464477539063e-08 / call.slack
        mask_13 = mask_12 & (mask_7 | (call.full_precision & (np.abs(log) < ratio_2)))
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_14 = call.full_precision & (np.abs(difference_2) * product < maximum)
        mask_15 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_16 = mask_2 & (mask_14 | mask_15)
        mask_17 = ((difference_2 == 0.0) & mask_2) | ((log == 0.0) & mask_12)
        mask_18 = ~mask_17
    if call.want & {"value", "grad x", "grad s", "grad loc"}:
        mask_19 = ~(magnitude_3 < np.inf)
        mask_20 = mask_8 & mask_9
        product_2 = call.tiny * 524288.0
        mask_21 = magnitude_3 < 0.00390625
        product_3 = 262144.0 * call.slack
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_22 = np.abs(chosen) < call.tiny
    if call.want & {"grad x", "grad s", "grad loc"}:
        product_4 = call.tiny * 1048576.0
    if call.want & {"value", "grad s"}:
        square = np.square(chosen)
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = chosen / square_s
        added = 1.0 + ratio_3
        mask_23 = ~(np.abs(difference) < np.inf)
        mask_24 = mask_21 & mask_22 & mask_18
        magnitude_4 = np.abs(ratio_3)
        mask_25 = ~((product_4 < np.abs(call.real(1.0))) & (added == 0.0))
    if "value" in call.want:
        product_5 = s * difference
        ratio_4 = 0.3989422804014327 / product_5
        log_2 = np.log(ratio_4)
        product_6 = 0.5 * square
        difference_3 = log_2 - product_6 / square_s
        magnitude_5 = np.abs(difference_3)
        magnitude_6 = np.abs(product_5)
        magnitude_7 = np.abs(log_2)
        mask_26 = call.full_precision & (magnitude_7 < ratio_2) & (product * magnitude_5 < 2.0)
        mask_27 = mask_19 | mask_20 | (~(mask_s_4 | mask_6) & (magnitude_6 < call.tiny)) | (np.abs(ratio_4) < product_2) | ~(magnitude_6 < np.inf) | mask_10 | mask_11 | mask_13 | mask_16 | (mask_21 & mask_18 & (np.abs(product_6) < call.tiny)) | (product_3 * magnitude_5 < magnitude_7) | mask_26
        mask_28 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_7 | (mask & ~(magnitude_5 < np.inf)) | (mask & mask_27)
        checked = arrays.void(arrays.where(mask, difference_3, -np.inf), mask_28)
        results["value"] = checked
    if "grad x" in call.want:
        negated_2 = -added
        chosen_2 = arrays.where(mask, negated_2 / difference, 0.0)
        magnitude_8 = np.abs(negated_2)
        mask_29 = mask_23 | mask_19 | mask_20 | mask_10 | mask_11 | mask_13 | mask_16 | mask_24 | (product_3 * magnitude_8 < magnitude_4) | ((magnitude_8 < product_2) & mask_25)
        mask_30 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_7 | ~(np.abs(chosen_2) < np.inf) | (mask & mask_29)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_2), mask_30)
        results["grad x"] = checked_2
    if "grad s" in call.want:
        ratio_5 = square / square_s
        difference_4 = ratio_5 - 1.0
        chosen_3 = arrays.where(mask, difference_4 / s, 0.0)
        magnitude_9 = np.abs(difference_4)
        mask_31 = (magnitude_9 < product_2) & ~((product_4 < np.abs(ratio_5)) & (difference_4 == 0.0))
        mask_32 = mask_19 | mask_20 | mask_10 | mask_11 | mask_13 | mask_16 | (mask_21 & mask_18 & (np.abs(square) < call.tiny)) | (product_3 * magnitude_9 < ratio_5) | mask_31
        mask_33 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_7 | ~(np.abs(chosen_3) < np.inf) | (mask & mask_32)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_3), mask_33)
        results["grad s"] = checked_3
    if "grad loc" in call.want:
        chosen_4 = arrays.where(mask, added / difference, 0.0)
        magnitude_10 = np.abs(added)
        mask_34 = mask_23 | mask_19 | mask_20 | mask_10 | mask_11 | mask_13 | mask_16 | mask_24 | (product_3 * magnitude_10 < magnitude_4) | ((magnitude_10 < product_2) & mask_25)
        mask_35 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_7 | ~(np.abs(chosen_4) < np.inf) | (mask & mask_34)
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_4), mask_35)
        results["grad loc"] = checked_4
    if "grad scale" in call.want:
        product_7 = square_s * scale
        chosen_5 = arrays.where(mask, chosen / product_7, 0.0)
        magnitude_11 = np.abs(product_7)
        mask_36 = ~(mask_s_4 | (scale == 0.0)) & (magnitude_11 < call.tiny * 256.0)
        mask_37 = ((np.abs(scale) > 256.0) & mask_8 & mask_9) | ~(magnitude_11 < np.inf) | mask_36 | mask_10 | mask_11 | mask_13 | mask_16 | ((magnitude_11 < 0.00390625) & mask_22 & mask_18)
        mask_38 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_7 | ~(np.abs(chosen_5) < np.inf) | (mask & mask_37)
        checked_5 = arrays.void(arrays.weighted(cotangent, chosen_5), mask_38)
        results["grad scale"] = checked_5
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
    product = 16777216.0 * call.slack
    mask_3 = call.full_precision & (product * magnitude < np.abs(ratio))
    ratio_2 = 5.960464477539063e-08 / call.slack
    mask_4 = call.full_precision & (np.abs(log) < ratio_2) & ~mask_2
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
    if call.want & {"value", "grad x", "grad s", "grad loc"}:
        product_2 = 262144.0 * call.slack
    if call.want & {"value", "grad s"}:
        square = np.square(chosen)
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = chosen / square_s
        added = 1.0 + ratio_3
        mask_8 = mask_3 | mask_4 | mask_7 | (product_2 * np.abs(added) < np.abs(ratio_3))
        mask_9 = mask & mask_8
    if "value" in call.want:
        log_2 = np.log(0.3989422804014327 / (s * difference))
        difference_3 = log_2 - 0.5 * square / square_s
        magnitude_2 = np.abs(difference_3)
        magnitude_3 = np.abs(log_2)
        mask_10 = call.full_precision & (magnitude_3 < ratio_2) & (product * magnitude_2 < 2.0)
        mask_11 = mask_3 | mask_4 | mask_7 | (product_2 * magnitude_2 < magnitude_3) | mask_10
        checked = arrays.void(arrays.where(mask, difference_3, -np.inf), mask & mask_11)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask, -added / difference, 0.0))
        results["grad x"] = arrays.void(weighted, mask_9)
    if "grad s" in call.want:
        ratio_4 = square / square_s
        difference_4 = ratio_4 - 1.0
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask, difference_4 / s, 0.0))
        mask_12 = mask_3 | mask_4 | mask_7 | (product_2 * np.abs(difference_4) < ratio_4)
        results["grad s"] = arrays.void(weighted_2, mask & mask_12)
    if "grad loc" in call.want:
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask, added / difference, 0.0))
        results["grad loc"] = arrays.void(weighted_3, mask_9)
    if "grad scale" in call.want:
        weighted_4 = arrays.weighted(cotangent, arrays.where(mask, chosen / (square_s * scale), 0.0))
        checked_2 = arrays.void(weighted_4, mask & (mask_3 | mask_4 | mask_7))
        results["grad scale"] = checked_2
    return results
