# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "norm.pdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_norm_pdf"),
)
def _norm_pdf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The density of the normal distribution.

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
        product = 0.5 * np.square(difference)
        square_scale = np.square(scale)
        ratio = product / square_scale
        negated = -ratio
        exp = np.exp(negated)
        mask_scale_2 = scale < 0.0
        mask = ~mask_scale
        magnitude = np.abs(square_scale)
        mask_2 = ~(magnitude < np.inf)
        mask_3 = ~(scale == 0.0) & (magnitude < call.tiny)
        mask_4 = ~(difference == 0.0)
        mask_5 = (magnitude < 0.00390625) & mask_4 & (np.abs(product) < call.tiny)
        mask_6 = ~(np.abs(negated) < np.inf)
    if call.want & {"value", "grad x", "grad loc"}:
        plus_zero_scale = np.add(scale, 0.0)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_2 = call.tiny * 524288.0
        mask_7 = np.abs(exp) < product_2
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        product_3 = 0.3989422804014327 * difference * exp
        product_4 = np.square(plus_zero_scale) * plus_zero_scale
        ratio_2 = product_3 / product_4
        magnitude_2 = np.abs(product_4)
        mask_8 = ~(magnitude_2 < np.inf)
        mask_9 = ~(plus_zero_scale == 0.0) & (magnitude_2 < call.tiny)
        mask_10 = mask_4 & (magnitude_2 < 0.00390625) & (np.abs(product_3) < call.tiny)
    if "value" in call.want:
        product_5 = 0.3989422804014327 * exp
        mask_11 = mask_scale_2 | mask | mask_2 | mask_3 | mask_5 | mask_6 | (np.abs(product_5) < call.tiny * 262144.0)
        results["value"] = arrays.void(product_5 / plus_zero_scale, mask_11)
    if "grad x" in call.want:
        negated_2 = -ratio_2
        mask_12 = mask_scale_2 | mask | mask_2 | mask_3 | mask_8 | mask_9 | mask_5 | mask_6 | mask_7 | mask_10 | ~(np.abs(negated_2) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * negated_2, mask_12), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        mask_13 = mask_scale_2 | mask | mask_2 | mask_3 | mask_8 | mask_9 | mask_5 | mask_6 | mask_7 | mask_10 | ~(np.abs(ratio_2) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * ratio_2, mask_13), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        difference_2 = ratio - 0.5
        product_6 = 0.7978845608028654 * difference_2 * exp
        ratio_3 = product_6 / square_scale
        mask_14 = call.full_precision & (16777216.0 * call.slack * np.abs(difference_2) < ratio)
        mask_15 = (call.tiny * 1048576.0 < np.abs(ratio)) & (difference_2 == 0.0)
        mask_16 = mask_scale_2 | mask | mask_2 | mask_3 | mask_5 | mask_6 | mask_7 | mask_14 | (~mask_15 & (np.abs(product_6) < product_2)) | ~(np.abs(ratio_3) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * ratio_3, mask_16), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_norm_pdf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    square_scale = np.square(scale)
    ratio = 0.5 * np.square(difference) / square_scale
    exp = np.exp(-ratio)
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    arrays.expect_at_least(exp, call.tiny)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = 0.3989422804014327 * difference * exp / (square_scale * scale)
    if "value" in call.want:
        results["value"] = 0.3989422804014327 * exp / scale
    if "grad x" in call.want:
        results["grad x"] = arrays.cleared(cotangent * -ratio_2, mask_cotangent)
    if "grad loc" in call.want:
        results["grad loc"] = arrays.cleared(cotangent * ratio_2, mask_cotangent)
    if "grad scale" in call.want:
        difference_2 = ratio - 0.5
        product = cotangent * (0.7978845608028654 * difference_2 * exp / square_scale)
        mask = call.full_precision & (16777216.0 * call.slack * np.abs(difference_2) < ratio)
        cleared = arrays.cleared(arrays.void(product, mask), mask_cotangent)
        results["grad scale"] = cleared
    return results
