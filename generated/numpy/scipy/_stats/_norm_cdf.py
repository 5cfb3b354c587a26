# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "norm.cdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_norm_cdf"),
)
def _norm_cdf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The distribution function of the normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, 1]
    """
    results: dict[str, object] = {}
    mask_scale = scale > 0.0
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        mask_scale_2 = scale < 0.0
        mask = ~mask_scale
        mask_2 = ~(difference == 0.0)
    if call.want & {"value", "grad x", "grad loc"}:
        plus_zero_scale = np.add(scale, 0.0)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product = 0.5 * np.square(difference)
        square_scale = np.square(scale)
        negated = -(product / square_scale)
        exp = np.exp(negated)
        magnitude = np.abs(square_scale)
        mask_3 = ~(magnitude < np.inf)
        mask_4 = ~(scale == 0.0) & (magnitude < call.tiny)
        mask_5 = magnitude < 0.00390625
        mask_6 = mask_5 & mask_2 & (np.abs(product) < call.tiny)
        mask_7 = ~(np.abs(negated) < np.inf)
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        product_2 = 0.3989422804014327 * exp
        ratio = product_2 / plus_zero_scale
        mask_8 = mask_scale_2 | mask | mask_3 | mask_4 | mask_6 | mask_7 | (np.abs(product_2) < call.tiny * 262144.0)
    if "value" in call.want:
        product_3 = 0.7071067811865476 * difference
        negated_2 = -(product_3 / plus_zero_scale)
        mask_9 = (np.abs(plus_zero_scale) < 0.00390625) & mask_2 & (np.abs(product_3) < call.tiny)
        mask_10 = mask_scale_2 | mask | mask_9 | ~(np.abs(negated_2) < np.inf)
        results["value"] = arrays.void(0.5 * arrays.erfc(negated_2), mask_10)
    if "grad x" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * ratio, mask_8), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * -ratio, mask_8), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_4 = 0.3989422804014327 * difference * exp
        negated_3 = -(product_4 / square_scale)
        mask_11 = mask_scale_2 | mask | mask_3 | mask_4 | mask_6 | mask_7 | (np.abs(exp) < call.tiny * 524288.0) | (mask_5 & mask_2 & (np.abs(product_4) < call.tiny)) | ~(np.abs(negated_3) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * negated_3, mask_11), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_norm_cdf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = np.square(scale)
        exp = np.exp(-(0.5 * np.square(difference) / square_scale))
        mask_cotangent = cotangent == 0.0
        arrays.expect_at_least(exp, call.tiny)
    if call.want & {"grad x", "grad loc"}:
        ratio = 0.3989422804014327 * exp / scale
    if "value" in call.want:
        product = 0.5 * arrays.erfc(-(0.7071067811865476 * difference / scale))
        results["value"] = product
    if "grad x" in call.want:
        results["grad x"] = arrays.cleared(cotangent * ratio, mask_cotangent)
    if "grad loc" in call.want:
        results["grad loc"] = arrays.cleared(cotangent * -ratio, mask_cotangent)
    if "grad scale" in call.want:
        product_2 = cotangent * -(0.3989422804014327 * difference * exp / square_scale)
        results["grad scale"] = arrays.cleared(product_2, mask_cotangent)
    return results
