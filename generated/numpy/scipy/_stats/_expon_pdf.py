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
        ratio = difference / scale
        mask = ratio >= 0.0
        negated = -ratio
        exp = np.exp(negated)
        ratio_2 = exp / scale
        mask_scale_2 = scale < 0.0
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_scale
        magnitude = np.abs(ratio)
        mask_3 = ~(magnitude < np.inf)
        mask_4 = ~(difference == 0.0) & (magnitude < call.tiny)
        mask_5 = ~(np.abs(negated) < np.inf)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        chosen = arrays.where(~(ratio > 0.0) & (ratio_2 == 0.0), call.real(0.5), call.real(1.0))
        square_scale = np.square(scale)
        magnitude_2 = np.abs(square_scale)
        mask_6 = ~(magnitude_2 < np.inf)
        mask_7 = ~(scale == 0.0) & (magnitude_2 < call.tiny)
        mask_8 = magnitude_2 < 0.00390625
    if call.want & {"value", "grad scale"}:
        magnitude_3 = np.abs(exp)
        mask_9 = magnitude_3 < call.tiny
    if call.want & {"grad x", "grad loc"}:
        product = exp * chosen
        ratio_3 = product / square_scale
        mask_10 = mask_6 | mask_7 | mask_5 | (mask_8 & (np.abs(product) < call.tiny))
        mask_11 = mask & mask_10
    if "value" in call.want:
        chosen_2 = arrays.where(mask, ratio_2, 0.0)
        mask_12 = mask & (mask_5 | ((np.abs(scale) < 0.00390625) & mask_9))
        mask_13 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_12 | ~(np.abs(chosen_2) < np.inf)
        results["value"] = arrays.void(chosen_2, mask_13)
    if "grad x" in call.want:
        chosen_3 = arrays.where(mask, -ratio_3, 0.0)
        mask_14 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_11 | ~(np.abs(chosen_3) < np.inf)
        checked = arrays.void(arrays.weighted(cotangent, chosen_3), mask_14)
        results["grad x"] = checked
    if "grad loc" in call.want:
        chosen_4 = arrays.where(mask, ratio_3, 0.0)
        mask_15 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | ~(np.abs(chosen_4) < np.inf) | mask_11
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_4), mask_15)
        results["grad loc"] = checked_2
    if "grad scale" in call.want:
        difference_2 = ratio - 1.0
        magnitude_4 = np.abs(difference_2)
        product_2 = 1.5 * magnitude_4
        mask_16 = product_2 < 1.0
        difference_3 = loc + scale - x
        chosen_5 = arrays.where(mask_16, -(difference_3 / scale), difference_2)
        product_3 = exp * chosen_5 * chosen
        chosen_6 = arrays.where(mask, product_3 / square_scale, 0.0)
        product_4 = 16777216.0 * call.slack
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_17 = call.full_precision & (np.abs(difference_3) * product_4 < maximum) & mask_16
        mask_18 = call.full_precision & (product_4 * magnitude_4 < magnitude)
        magnitude_5 = np.abs(chosen_5)
        mask_19 = (difference_2 == 0.0) & (call.tiny * 1048576.0 < magnitude) & ~mask_16
        mask_20 = ~(((difference_3 == 0.0) & mask_16) | mask_19)
        mask_21 = (magnitude_3 > 256.0) & (magnitude_5 < call.tiny) & mask_20
        mask_22 = mask_8 & mask_20 & (np.abs(product_3) < call.tiny * 256.0)
        mask_23 = mask_6 | mask_7 | mask_5 | mask_17 | mask_18 | ~(np.abs(product_2) < np.inf) | (mask_9 & (magnitude_5 > 256.0)) | mask_21 | mask_22
        mask_24 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | ~(np.abs(chosen_6) < np.inf) | (mask & mask_23)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_6), mask_24)
        results["grad scale"] = checked_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_expon_pdf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    ratio = (x - loc) / scale
    mask = ratio >= 0.0
    exp = np.exp(-ratio)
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
        arrays.never(ratio == 0.0)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = exp / square_scale
    if "value" in call.want:
        results["value"] = arrays.where(mask, exp / scale, 0.0)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask, -ratio_2, 0.0))
        results["grad x"] = weighted
    if "grad loc" in call.want:
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask, ratio_2, 0.0))
        results["grad loc"] = weighted_2
    if "grad scale" in call.want:
        difference = ratio - 1.0
        magnitude = np.abs(difference)
        product = 1.5 * magnitude
        mask_2 = product < 1.0
        difference_2 = loc + scale - x
        chosen = arrays.where(mask_2, -(difference_2 / scale), difference)
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask, exp * chosen / square_scale, 0.0))
        product_2 = 16777216.0 * call.slack
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_3 = call.full_precision & (np.abs(difference_2) * product_2 < maximum) & mask_2
        mask_4 = call.full_precision & (product_2 * magnitude < np.abs(ratio))
        arrays.expect_finite(product, sign=1)
        results["grad scale"] = arrays.void(weighted_3, mask & (mask_3 | mask_4))
    return results
