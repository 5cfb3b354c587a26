# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "expon.pdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_expon_pdf"),
)
def _expon_pdf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The density of the exponential distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    mask_scale = scale > 0.0
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        mask = ratio >= 0.0
        negated = -ratio
        exp = np.exp(negated)
        ratio_2 = exp / plus_zero_scale
        mask_scale_2 = scale < 0.0
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_scale
        mask_3 = np.abs(scale) == np.inf
        mask_4 = np.isnan(ratio)
        magnitude = np.abs(ratio)
        mask_5 = ~(difference == 0.0) & (magnitude < call.tiny)
        mask_6 = ~(magnitude < np.inf)
        mask_7 = ~(np.abs(negated) < np.inf)
        magnitude_2 = np.abs(exp)
        mask_8 = magnitude_2 < call.tiny
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_9 = x == loc
        square_scale = np.square(scale)
        mask_10 = mask_9 & np.isnan(ratio_2)
        magnitude_3 = np.abs(square_scale)
        mask_11 = ~(magnitude_3 < np.inf)
        mask_12 = ~(scale == 0.0) & (magnitude_3 < call.tiny)
        mask_13 = magnitude_3 < 0.00390625
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        mask_14 = ratio_2 < np.inf
        mask_15 = ratio_2 <= 3.814697265625e-06 * exp / plus_zero_scale
        mask_16 = mask_9 & mask_14 & mask_15
        product = 0.5 * exp
        ratio_3 = product / square_scale
        ratio_4 = exp / square_scale
        mask_17 = mask_11 | mask_12 | mask_7 | (mask_13 & (np.abs(product) < call.tiny))
        mask_18 = mask_9 & mask_14 & mask_15 & mask_17
        mask_19 = mask_3 | mask_4 | mask_5 | mask_6 | (mask & (mask_11 | mask_12 | mask_7 | (mask_13 & mask_8)))
        mask_20 = ~mask_16 & mask_19
    if "value" in call.want:
        chosen = arrays.where(mask, ratio_2, 0.0)
        mask_21 = mask_7 | ((np.abs(plus_zero_scale) < 0.00390625) & mask_8)
        mask_22 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | ~(np.abs(chosen) < np.inf) | (mask & mask_21)
        results["value"] = arrays.void(chosen, mask_22)
    if "grad x" in call.want:
        chosen_2 = arrays.where(mask_16, -ratio_3, arrays.where(mask, -ratio_4, 0.0))
        mask_23 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_10 | mask_18 | mask_20 | ~(np.abs(chosen_2) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_2, mask_23), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        chosen_3 = arrays.where(mask_16, ratio_3, arrays.where(mask, ratio_4, 0.0))
        mask_24 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_10 | mask_18 | mask_20 | ~(np.abs(chosen_3) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_3, mask_24), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        difference_2 = ratio - 1.0
        magnitude_4 = np.abs(difference_2)
        product_2 = 1.5 * magnitude_4
        mask_25 = product_2 < 1.0
        difference_3 = loc + scale - x
        chosen_4 = arrays.where(mask_25, -(difference_3 / plus_zero_scale), difference_2)
        product_3 = exp * chosen_4
        chosen_5 = arrays.where(mask, product_3 / square_scale, 0.0)
        product_4 = 16777216.0 * call.slack
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_26 = call.full_precision & (np.abs(difference_3) * product_4 < maximum) & mask_25
        mask_27 = call.full_precision & (product_4 * magnitude_4 < magnitude)
        magnitude_5 = np.abs(chosen_4)
        mask_28 = (call.tiny * 1048576.0 < magnitude) & (difference_2 == 0.0) & ~mask_25
        mask_29 = ~(((difference_3 == 0.0) & mask_25) | mask_28)
        mask_30 = mask_13 & (np.abs(product_3) < call.tiny * 256.0) & mask_29
        mask_31 = (magnitude_2 > 256.0) & (magnitude_5 < call.tiny) & mask_29
        mask_32 = mask_11 | mask_12 | mask_7 | mask_26 | mask_27 | ~(np.abs(product_2) < np.inf) | (mask_8 & (magnitude_5 > 256.0)) | mask_30 | mask_31
        mask_33 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | mask_10 | (mask & mask_32) | ~(np.abs(chosen_5) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_5, mask_33), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_expon_pdf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    ratio = (x - loc) / scale
    mask = ratio >= 0.0
    exp = np.exp(-ratio)
    mask_2 = scale == np.inf
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(scale > 0.0))
    arrays.expect_finite(ratio)
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_finite(exp, sign=1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = np.square(scale)
        mask_cotangent = cotangent == 0.0
        arrays.never(x == loc)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = exp / square_scale
    if "value" in call.want:
        checked = arrays.void(arrays.where(mask, exp / scale, 0.0), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask, -ratio_2, 0.0), mask_2)
        results["grad x"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad loc" in call.want:
        checked_3 = arrays.void(cotangent * arrays.where(mask, ratio_2, 0.0), mask_2)
        results["grad loc"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad scale" in call.want:
        difference = ratio - 1.0
        magnitude = np.abs(difference)
        product = 1.5 * magnitude
        mask_3 = product < 1.0
        difference_2 = loc + scale - x
        chosen = arrays.where(mask_3, -(difference_2 / scale), difference)
        product_2 = cotangent * arrays.where(mask, exp * chosen / square_scale, 0.0)
        product_3 = 16777216.0 * call.slack
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_4 = call.full_precision & (np.abs(difference_2) * product_3 < maximum) & mask_3
        mask_5 = call.full_precision & (product_3 * magnitude < np.abs(ratio))
        checked_4 = arrays.void(product_2, mask_2 | (mask & (mask_4 | mask_5)))
        arrays.expect_finite(product, sign=1)
        results["grad scale"] = arrays.cleared(checked_4, mask_cotangent)
    return results
