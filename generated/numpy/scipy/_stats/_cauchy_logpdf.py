# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "cauchy.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_cauchy_logpdf"),
)
def _cauchy_logpdf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-density of the Cauchy distribution.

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
        square = np.square(difference)
        square_scale = np.square(scale)
        mask_scale_2 = scale < 0.0
        mask = ~mask_scale
        magnitude = np.abs(square_scale)
        mask_scale_3 = scale == 0.0
        mask_2 = difference == 0.0
    if call.want & {"value", "grad x", "grad loc"}:
        added = 1.0 + square / square_scale
        mask_3 = ~(magnitude < np.inf)
        mask_4 = ~mask_scale_3
        mask_5 = magnitude < call.tiny
        mask_6 = mask_4 & mask_5
        mask_7 = (magnitude < 0.00390625) & ~mask_2 & (np.abs(square) < call.tiny)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product = call.tiny * 256.0
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad scale"}:
        plus_zero_scale = np.add(scale, 0.0)
        mask_8 = plus_zero_scale == 0.0
    if call.want & {"grad x", "grad loc"}:
        product_2 = square_scale * added
        ratio = 2.0 * difference / product_2
        mask_9 = mask_4 & mask_5 & (np.abs(added) > 256.0)
        magnitude_2 = np.abs(product_2)
        mask_10 = mask_4 & (magnitude_2 < product)
        mask_11 = ~(magnitude_2 < np.inf)
    if "value" in call.want:
        product_3 = plus_zero_scale * added
        ratio_2 = 0.3183098861837907 / product_3
        log = np.log(ratio_2)
        magnitude_3 = np.abs(product_3)
        magnitude_4 = np.abs(log)
        mask_12 = call.full_precision & (magnitude_4 < 5.960464477539063e-08 / call.slack)
        mask_13 = mask_scale_2 | mask | mask_3 | mask_6 | mask_7 | (~mask_8 & (magnitude_3 < call.tiny)) | (np.abs(ratio_2) < call.tiny * 524288.0) | ~(magnitude_3 < np.inf) | mask_12 | ~(magnitude_4 < np.inf)
        results["value"] = arrays.void(log, mask_13)
    if "grad x" in call.want:
        negated = -ratio
        mask_14 = mask_scale_2 | mask | mask_3 | mask_6 | mask_7 | mask_9 | mask_10 | mask_11 | ~(np.abs(negated) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * negated, mask_14), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        mask_15 = mask_scale_2 | mask | mask_3 | mask_6 | mask_7 | mask_9 | mask_10 | mask_11 | ~(np.abs(ratio) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * ratio, mask_15), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        added_2 = scale - loc + x
        difference_2 = loc + scale - x
        product_4 = added_2 * difference_2
        added_3 = square_scale + square
        product_5 = plus_zero_scale * added_3
        negated_2 = -(product_4 / product_5)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_16 = np.abs(difference_2) * (16777216.0 * call.slack) < maximum
        magnitude_5 = np.abs(product_5)
        mask_17 = (np.abs(product_4) < call.tiny) & ~((added_2 == 0.0) | (difference_2 == 0.0)) & (magnitude_5 < 0.00390625)
        mask_18 = mask_scale_3 & mask_2
        mask_19 = (call.tiny * 1048576.0 < magnitude) & (added_3 == 0.0)
        mask_20 = (np.abs(plus_zero_scale) > 256.0) & (np.abs(added_3) < call.tiny) & ~(mask_18 | mask_19)
        mask_21 = mask_scale_2 | mask | (8.0 * call.slack * np.abs(added_2) < maximum) | (call.full_precision & mask_16) | mask_17 | ~(magnitude_5 < np.inf) | mask_20 | ((magnitude_5 < product) & ~(mask_8 | mask_18 | mask_19)) | ~(np.abs(negated_2) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * negated_2, mask_21), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_cauchy_logpdf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    square = np.square(difference)
    square_scale = np.square(scale)
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    if call.want & {"value", "grad x", "grad loc"}:
        added = 1.0 + square / square_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        ratio = 2.0 * difference / (square_scale * added)
    if "value" in call.want:
        log = np.log(0.3183098861837907 / (scale * added))
        mask = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        results["value"] = arrays.void(log, mask)
    if "grad x" in call.want:
        results["grad x"] = arrays.cleared(cotangent * -ratio, mask_cotangent)
    if "grad loc" in call.want:
        results["grad loc"] = arrays.cleared(cotangent * ratio, mask_cotangent)
    if "grad scale" in call.want:
        added_2 = scale - loc + x
        difference_2 = loc + scale - x
        ratio_2 = added_2 * difference_2 / (scale * (square_scale + square))
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_2 = np.abs(difference_2) * (16777216.0 * call.slack) < maximum
        mask_3 = (8.0 * call.slack * np.abs(added_2) < maximum) | (call.full_precision & mask_2)
        cleared = arrays.cleared(arrays.void(cotangent * -ratio_2, mask_3), mask_cotangent)
        results["grad scale"] = cleared
    return results
