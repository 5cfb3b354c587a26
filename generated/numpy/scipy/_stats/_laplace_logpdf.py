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
        plus_zero_scale = np.add(scale, 0.0)
        difference = x - loc
        ratio = difference / plus_zero_scale
        magnitude = np.abs(ratio)
        mask_scale_2 = scale < 0.0
        mask = ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        sign = arrays.sign(ratio)
        mask_2 = difference == 0.0
        mask_3 = ~mask_2 & (magnitude < call.tiny)
        mask_4 = ~(magnitude < np.inf)
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad scale"}:
        product = 16777216.0 * call.slack
        mask_5 = np.abs(plus_zero_scale) < 0.00390625
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = sign / plus_zero_scale
        mask_6 = mask_scale_2 | mask | mask_3 | mask_4
    if "value" in call.want:
        ratio_3 = 0.5 / plus_zero_scale
        magnitude_2 = np.abs(ratio_3 - 1.0)
        mask_7 = magnitude_2 < 0.5
        difference_2 = 2.0 * scale - 1.0
        product_2 = 0.5 * difference_2
        negated = -(product_2 / plus_zero_scale)
        log = np.log(ratio_3)
        difference_3 = arrays.where(mask_7, arrays.log1p(negated), log) - magnitude
        mask_8 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        mask_9 = mask_5 & ~(difference_2 == 0.0) & (np.abs(product_2) < call.tiny)
        mask_10 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        magnitude_3 = np.abs(difference_3)
        mask_11 = mask_scale_2 | mask | (call.full_precision & (product * magnitude_2 < ratio_3)) | (~mask_7 & ((np.abs(ratio_3) < call.tiny) | mask_8)) | (mask_7 & (mask_9 | mask_10)) | ~(magnitude_3 < np.inf) | (262144.0 * call.slack * magnitude_3 < magnitude)
        results["value"] = arrays.void(difference_3, mask_11)
    if "grad x" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * -ratio_2, mask_6), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * ratio_2, mask_6), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_3 = difference * sign
        ratio_4 = product_3 / plus_zero_scale
        difference_4 = ratio_4 - 1.0
        magnitude_4 = np.abs(difference_4)
        product_4 = 1.5 * magnitude_4
        mask_12 = product_4 < 1.0
        product_5 = loc * sign
        added = scale + product_5
        product_6 = x * sign
        difference_5 = added - product_6
        chosen = arrays.where(mask_12, -(difference_5 / plus_zero_scale), difference_4)
        ratio_5 = chosen / plus_zero_scale
        mask_13 = sign == 0.0
        mask_14 = mask_5 & ~(mask_2 | mask_13) & (np.abs(product_3) < call.tiny)
        magnitude_5 = np.abs(ratio_4)
        mask_15 = call.full_precision & (product * magnitude_4 < magnitude_5)
        product_7 = call.tiny * 1048576.0
        mask_16 = ((scale == 0.0) & ((loc == 0.0) | mask_13)) | ((product_7 < np.abs(scale)) & (added == 0.0))
        mask_17 = ((difference_5 == 0.0) & (product_7 < np.abs(added))) | (((x == 0.0) | mask_13) & mask_16)
        mask_18 = (difference_4 == 0.0) & (product_7 < magnitude_5) & ~mask_12
        mask_19 = mask_5 & (np.abs(chosen) < call.tiny * 256.0) & ~((mask_12 & mask_17) | mask_18)
        magnitude_6 = np.abs(difference_5)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(product_5)), np.abs(product_6))
        mask_20 = (call.full_precision & (product * magnitude_6 < maximum)) | (mask_5 & (magnitude_6 < call.tiny) & ~mask_17)
        mask_21 = mask_scale_2 | mask | mask_3 | mask_4 | mask_14 | mask_15 | ~(np.abs(product_4) < np.inf) | ~(np.abs(ratio_5) < np.inf) | mask_19 | (mask_12 & mask_20)
        cleared_3 = arrays.cleared(arrays.void(cotangent * ratio_5, mask_21), mask_cotangent)
        results["grad scale"] = cleared_3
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
        mask_cotangent = cotangent == 0.0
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
        results["grad x"] = arrays.cleared(cotangent * -ratio_2, mask_cotangent)
    if "grad loc" in call.want:
        results["grad loc"] = arrays.cleared(cotangent * ratio_2, mask_cotangent)
    if "grad scale" in call.want:
        ratio_3 = difference * sign / scale
        difference_3 = ratio_3 - 1.0
        magnitude_3 = np.abs(difference_3)
        product_2 = 1.5 * magnitude_3
        mask_6 = product_2 < 1.0
        product_3 = loc * sign
        product_4 = x * sign
        difference_4 = scale + product_3 - product_4
        chosen = arrays.where(mask_6, -(difference_4 / scale), difference_3)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(product_3)), np.abs(product_4))
        mask_7 = call.full_precision & (product * np.abs(difference_4) < maximum) & mask_6
        mask_8 = call.full_precision & (product * magnitude_3 < np.abs(ratio_3))
        checked_2 = arrays.void(cotangent * (chosen / scale), mask_7 | mask_8)
        arrays.expect_finite(product_2, sign=1)
        results["grad scale"] = arrays.cleared(checked_2, mask_cotangent)
    return results
