# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "laplace.pdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_laplace_pdf"),
)
def _laplace_pdf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The density of the Laplace distribution.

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
        magnitude = np.abs(ratio)
        negated = -magnitude
        exp = np.exp(negated)
        mask_scale_2 = scale < 0.0
        mask = ~mask_scale
        mask_2 = ~(np.abs(negated) < np.inf)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        sign = arrays.sign(ratio)
        square_scale = np.square(scale)
        mask_scale_3 = scale == 0.0
        magnitude_2 = np.abs(square_scale)
        mask_3 = ~mask_scale_3 & (magnitude_2 < call.tiny)
        mask_4 = difference == 0.0
        mask_5 = ~mask_4 & (magnitude < call.tiny)
        mask_6 = ~(magnitude < np.inf)
        mask_7 = magnitude_2 < 0.00390625
        mask_8 = sign == 0.0
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad scale"}:
        mask_9 = np.abs(plus_zero_scale) < 0.00390625
    if call.want & {"grad x", "grad loc"}:
        product = 0.5 * sign * exp
        ratio_2 = product / square_scale
        mask_10 = mask_scale_2 | mask | mask_3 | mask_5 | mask_6 | mask_2 | (mask_7 & ~mask_8 & (np.abs(product) < call.tiny))
    if "value" in call.want:
        product_2 = 0.5 * exp
        mask_11 = mask_scale_2 | mask | mask_2 | (mask_9 & (np.abs(product_2) < call.tiny))
        results["value"] = arrays.void(product_2 / plus_zero_scale, mask_11)
    if "grad x" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * -ratio_2, mask_10), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * ratio_2, mask_10), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_3 = 0.5 * difference * sign
        ratio_3 = product_3 / plus_zero_scale
        difference_2 = ratio_3 - 0.5
        magnitude_3 = np.abs(difference_2)
        product_4 = 1.5 * magnitude_3
        mask_12 = product_4 < 0.5
        product_5 = loc * sign
        added = scale + product_5
        product_6 = x * sign
        difference_3 = added - product_6
        product_7 = 0.5 * difference_3
        chosen = arrays.where(mask_12, -(product_7 / plus_zero_scale), difference_2)
        product_8 = exp * chosen
        ratio_4 = product_8 / square_scale
        mask_13 = mask_9 & (np.abs(product_3) < call.tiny) & ~(mask_4 | mask_8)
        product_9 = 16777216.0 * call.slack
        magnitude_4 = np.abs(ratio_3)
        mask_14 = call.full_precision & (product_9 * magnitude_3 < magnitude_4)
        product_10 = call.tiny * 1048576.0
        mask_15 = (mask_scale_3 & ((loc == 0.0) | mask_8)) | ((product_10 < np.abs(scale)) & (added == 0.0))
        mask_16 = ((difference_3 == 0.0) & (product_10 < np.abs(added))) | (((x == 0.0) | mask_8) & mask_15)
        mask_17 = (difference_2 == 0.0) & (product_10 < magnitude_4) & ~mask_12
        mask_18 = mask_7 & ~((mask_12 & mask_16) | mask_17) & (np.abs(product_8) < call.tiny * 256.0)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(product_5)), np.abs(product_6))
        mask_19 = call.full_precision & (product_9 * np.abs(difference_3) < maximum)
        mask_20 = mask_19 | (mask_9 & (np.abs(product_7) < call.tiny) & ~mask_16)
        mask_21 = mask_scale_2 | mask | ~(magnitude_2 < np.inf) | mask_3 | mask_5 | mask_6 | mask_2 | mask_13 | mask_14 | ~(np.abs(product_4) < np.inf) | ((np.abs(exp) < call.tiny) & (np.abs(chosen) > 256.0)) | mask_18 | (mask_12 & mask_20) | ~(np.abs(ratio_4) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * ratio_4, mask_21), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_laplace_pdf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    exp = np.exp(-np.abs(ratio))
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    arrays.expect_at_least(exp, call.tiny)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        sign = arrays.sign(ratio)
        square_scale = np.square(scale)
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = 0.5 * sign * exp / square_scale
    if "value" in call.want:
        results["value"] = 0.5 * exp / scale
    if "grad x" in call.want:
        results["grad x"] = arrays.cleared(cotangent * -ratio_2, mask_cotangent)
    if "grad loc" in call.want:
        results["grad loc"] = arrays.cleared(cotangent * ratio_2, mask_cotangent)
    if "grad scale" in call.want:
        ratio_3 = 0.5 * difference * sign / scale
        difference_2 = ratio_3 - 0.5
        magnitude = np.abs(difference_2)
        product = 1.5 * magnitude
        mask = product < 0.5
        product_2 = loc * sign
        product_3 = x * sign
        difference_3 = scale + product_2 - product_3
        chosen = arrays.where(mask, -(0.5 * difference_3 / scale), difference_2)
        product_4 = 16777216.0 * call.slack
        mask_2 = call.full_precision & (product_4 * magnitude < np.abs(ratio_3))
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(product_2)), np.abs(product_3))
        mask_3 = call.full_precision & (product_4 * np.abs(difference_3) < maximum) & mask
        checked = arrays.void(cotangent * (exp * chosen / square_scale), mask_2 | mask_3)
        arrays.expect_finite(product, sign=1)
        results["grad scale"] = arrays.cleared(checked, mask_cotangent)
    return results
