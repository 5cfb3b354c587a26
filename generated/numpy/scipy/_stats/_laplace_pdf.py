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
        ratio = difference / scale
        magnitude = np.abs(ratio)
        negated = -magnitude
        exp = np.exp(negated)
        mask_scale_2 = scale < 0.0
        mask = ~mask_scale
        mask_2 = ~(np.abs(negated) < np.inf)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = ratio == 0.0
        sign = arrays.sign(ratio)
        square_scale = np.square(scale)
        mask_4 = ~(magnitude < np.inf)
        mask_5 = difference == 0.0
        mask_6 = ~mask_5 & (magnitude < call.tiny)
        mask_7 = ~mask_3
        mask_8 = ~(scale == 0.0)
        magnitude_2 = np.abs(square_scale)
        mask_9 = mask_8 & (magnitude_2 < call.tiny)
        mask_10 = magnitude_2 < 0.00390625
        mask_11 = sign == 0.0
    if call.want & {"value", "grad scale"}:
        product = 0.5 * exp
        mask_12 = np.abs(product) < call.tiny
    if call.want & {"grad x", "grad loc"}:
        product_2 = 0.5 * sign * exp
        ratio_2 = product_2 / square_scale
        mask_13 = mask_9 | mask_2 | (mask_10 & ~mask_11 & (np.abs(product_2) < call.tiny))
        mask_14 = mask_scale_2 | mask | mask_4 | mask_6 | (mask_7 & mask_13)
    if "value" in call.want:
        mask_15 = mask_scale_2 | mask | mask_2 | ((np.abs(scale) < 0.00390625) & mask_12)
        results["value"] = arrays.void(product / scale, mask_15)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_3, 0.0, -ratio_2))
        results["grad x"] = arrays.void(weighted, mask_14)
    if "grad loc" in call.want:
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask_3, 0.0, ratio_2))
        results["grad loc"] = arrays.void(weighted_2, mask_14)
    if "grad scale" in call.want:
        product_3 = 0.5 * difference * sign
        product_4 = product_3 * exp
        product_5 = square_scale * scale
        ratio_3 = product / square_scale
        difference_2 = arrays.where(mask_3, 0.0, product_4 / product_5) - ratio_3
        magnitude_3 = np.abs(product_5)
        mask_16 = (magnitude_3 < 0.00390625) & ~(mask_5 | mask_11) & (np.abs(product_4) < call.tiny * 256.0)
        mask_17 = ~(magnitude_3 < np.inf) | (mask_8 & (magnitude_3 < call.tiny)) | mask_2 | ((np.abs(product_3) > 256.0) & (np.abs(exp) < call.tiny)) | mask_16
        magnitude_4 = np.abs(difference_2)
        mask_18 = call.full_precision & (16777216.0 * call.slack * magnitude_4 < ratio_3)
        mask_19 = mask_scale_2 | mask | mask_9 | mask_4 | mask_6 | mask_2 | (mask_10 & mask_12) | (mask_7 & mask_17) | ~(magnitude_4 < np.inf) | mask_18
        checked = arrays.void(arrays.weighted(cotangent, difference_2), mask_19)
        results["grad scale"] = checked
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
    if call.want & {"value", "grad scale"}:
        product = 0.5 * exp
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = 0.5 * sign * exp / square_scale
    if "value" in call.want:
        results["value"] = product / scale
    if "grad x" in call.want:
        results["grad x"] = arrays.weighted(cotangent, -ratio_2)
    if "grad loc" in call.want:
        results["grad loc"] = arrays.weighted(cotangent, ratio_2)
    if "grad scale" in call.want:
        ratio_3 = product / square_scale
        difference_2 = 0.5 * difference * sign * exp / (square_scale * scale) - ratio_3
        mask = call.full_precision & (16777216.0 * call.slack * np.abs(difference_2) < ratio_3)
        checked = arrays.void(arrays.weighted(cotangent, difference_2), mask)
        results["grad scale"] = checked
    return results
