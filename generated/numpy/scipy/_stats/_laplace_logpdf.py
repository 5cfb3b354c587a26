# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "laplace.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_laplace_logpdf"),
)
def _laplace_logpdf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-density of the Laplace distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_scale = scale > 0.0
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        magnitude = np.abs(ratio)
        mask_scale_2 = scale < 0.0
        mask = ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_2 = ratio == 0.0
        sign = arrays.sign(ratio)
        mask_3 = ~(magnitude < np.inf)
        mask_4 = difference == 0.0
        mask_5 = ~mask_4 & (magnitude < call.tiny)
    if call.want & {"value", "grad scale"}:
        product = 16777216.0 * call.slack
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = sign / scale
        mask_6 = mask_scale_2 | mask | mask_3 | mask_5
    if "value" in call.want:
        ratio_scale = 0.5 / scale
        magnitude_2 = np.abs(ratio_scale - 1.0)
        mask_7 = magnitude_2 < 0.5
        difference_2 = 2.0 * scale - 1.0
        product_2 = 0.5 * difference_2
        negated = -(product_2 / scale)
        log = np.log(ratio_scale)
        difference_3 = arrays.where(mask_7, arrays.log1p(negated), log) - magnitude
        mask_8 = call.full_precision & (product * magnitude_2 < ratio_scale)
        mask_9 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        mask_10 = (np.abs(scale) < 0.00390625) & ~(difference_2 == 0.0) & (np.abs(product_2) < call.tiny)
        mask_11 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        magnitude_3 = np.abs(difference_3)
        mask_12 = mask_scale_2 | mask | mask_8 | (~mask_7 & ((np.abs(ratio_scale) < call.tiny) | mask_9)) | (mask_7 & (mask_10 | mask_11)) | (262144.0 * call.slack * magnitude_3 < magnitude) | ~(magnitude_3 < np.inf)
        results["value"] = arrays.void(difference_3, mask_12)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_2, 0.0, -ratio_2))
        results["grad x"] = arrays.void(weighted, mask_6)
    if "grad loc" in call.want:
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask_2, 0.0, ratio_2))
        results["grad loc"] = arrays.void(weighted_2, mask_6)
    if "grad scale" in call.want:
        product_3 = difference * sign
        square_scale = np.square(scale)
        ratio_scale_2 = 1.0 / scale
        difference_4 = arrays.where(mask_2, 0.0, product_3 / square_scale) - ratio_scale_2
        magnitude_4 = np.abs(square_scale)
        mask_13 = (magnitude_4 < 0.00390625) & (np.abs(product_3) < call.tiny) & ~(mask_4 | (sign == 0.0))
        mask_14 = ~(magnitude_4 < np.inf) | (~(scale == 0.0) & (magnitude_4 < call.tiny)) | mask_13
        magnitude_5 = np.abs(difference_4)
        mask_15 = call.full_precision & (product * magnitude_5 < ratio_scale_2)
        mask_16 = mask_scale_2 | mask | mask_3 | mask_5 | (~mask_2 & mask_14) | ~(magnitude_5 < np.inf) | mask_15
        checked = arrays.void(arrays.weighted(cotangent, difference_4), mask_16)
        results["grad scale"] = checked
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_laplace_logpdf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        sign = arrays.sign(ratio)
    if call.want & {"value", "grad scale"}:
        product = 16777216.0 * call.slack
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = sign / scale
    if "value" in call.want:
        ratio_scale = 0.5 / scale
        magnitude = np.abs(ratio_scale - 1.0)
        mask = magnitude < 0.5
        negated = -(0.5 * (2.0 * scale - 1.0) / scale)
        log = np.log(ratio_scale)
        magnitude_2 = np.abs(ratio)
        difference_2 = arrays.where(mask, arrays.log1p(negated), log) - magnitude_2
        mask_2 = call.full_precision & (product * magnitude < ratio_scale)
        mask_3 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack) & ~mask
        mask_4 = call.full_precision & mask & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_5 = 262144.0 * call.slack * np.abs(difference_2) < magnitude_2
        checked = arrays.void(difference_2, mask_2 | mask_3 | mask_4 | mask_5)
        results["value"] = checked
    if "grad x" in call.want:
        results["grad x"] = arrays.weighted(cotangent, -ratio_2)
    if "grad loc" in call.want:
        results["grad loc"] = arrays.weighted(cotangent, ratio_2)
    if "grad scale" in call.want:
        ratio_scale_2 = 1.0 / scale
        difference_3 = difference * sign / np.square(scale) - ratio_scale_2
        mask_6 = call.full_precision & (product * np.abs(difference_3) < ratio_scale_2)
        checked_2 = arrays.void(arrays.weighted(cotangent, difference_3), mask_6)
        results["grad scale"] = checked_2
    return results
