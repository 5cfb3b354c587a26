# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "cauchy.pdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_cauchy_pdf"),
)
def _cauchy_pdf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The density of the Cauchy distribution.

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
        square = np.square(difference)
        square_scale = np.square(scale)
        added = 1.0 + square / square_scale
        mask_scale_2 = scale < 0.0
        mask = ~mask_scale
        magnitude = np.abs(square_scale)
        mask_2 = ~(magnitude < np.inf)
        mask_scale_3 = scale == 0.0
        mask_3 = ~mask_scale_3
        mask_4 = magnitude < call.tiny
        mask_5 = mask_3 & mask_4
        mask_6 = difference == 0.0
        mask_7 = ~mask_6
        mask_8 = (magnitude < 0.00390625) & mask_7 & (np.abs(square) < call.tiny)
    if call.want & {"value", "grad x", "grad loc"}:
        plus_zero_scale = np.add(scale, 0.0)
        mask_9 = ~(plus_zero_scale == 0.0)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product = call.tiny * 256.0
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        product_2 = 0.6366197723675814 * difference
        product_3 = np.square(plus_zero_scale) * plus_zero_scale
        square_2 = np.square(added)
        product_4 = product_3 * square_2
        ratio = product_2 / product_4
        mask_10 = mask_9 & (np.abs(product_3) < call.tiny) & (np.abs(square_2) > 256.0)
        magnitude_2 = np.abs(product_4)
        mask_11 = mask_9 & (magnitude_2 < product)
        mask_12 = ~(magnitude_2 < np.inf)
        mask_13 = mask_7 & (np.abs(product_2) < call.tiny) & (magnitude_2 < 0.00390625)
    if "value" in call.want:
        product_5 = plus_zero_scale * added
        magnitude_3 = np.abs(product_5)
        mask_14 = mask_scale_2 | mask | mask_2 | mask_5 | mask_8 | (mask_9 & (magnitude_3 < call.tiny)) | ~(magnitude_3 < np.inf)
        results["value"] = arrays.void(0.3183098861837907 / product_5, mask_14)
    if "grad x" in call.want:
        negated = -ratio
        mask_15 = mask_scale_2 | mask | mask_2 | mask_5 | mask_8 | mask_10 | mask_11 | mask_12 | mask_13 | ~(np.abs(negated) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * negated, mask_15), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        mask_16 = mask_scale_2 | mask | mask_2 | mask_5 | mask_8 | mask_10 | mask_11 | mask_12 | mask_13 | ~(np.abs(ratio) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * ratio, mask_16), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        added_2 = scale - loc + x
        product_6 = 0.3183098861837907 * added_2
        difference_2 = loc + scale - x
        product_7 = product_6 * difference_2
        product_8 = square_scale * added
        added_3 = square_scale + square
        product_9 = product_8 * added_3
        negated_2 = -(product_7 / product_9)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        magnitude_4 = np.abs(difference_2)
        mask_17 = call.full_precision & (magnitude_4 * (16777216.0 * call.slack) < maximum)
        mask_18 = added_2 == 0.0
        mask_19 = (magnitude_4 > 256.0) & ~mask_18 & (np.abs(product_6) < call.tiny)
        magnitude_5 = np.abs(added_3)
        mask_20 = mask_scale_3 & mask_6
        mask_21 = (call.tiny * 1048576.0 < magnitude) & (added_3 == 0.0)
        magnitude_6 = np.abs(product_8)
        mask_22 = (magnitude_5 < call.tiny) & ~(mask_20 | mask_21) & (magnitude_6 > 256.0)
        magnitude_7 = np.abs(product_9)
        mask_23 = ~(mask_scale_3 | mask_20 | mask_21) & (magnitude_7 < call.tiny * 65536.0)
        mask_24 = ~(mask_18 | (difference_2 == 0.0)) & (np.abs(product_7) < product) & (magnitude_7 < 0.00390625)
        mask_25 = mask_scale_2 | mask | mask_2 | mask_5 | (8.0 * call.slack * np.abs(added_2) < maximum) | mask_8 | mask_17 | mask_19 | (mask_3 & mask_4 & (np.abs(added) > 256.0)) | mask_22 | (mask_3 & (magnitude_5 > 256.0) & (magnitude_6 < product)) | mask_23 | mask_24 | ~(magnitude_7 < np.inf) | ~(np.abs(negated_2) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * negated_2, mask_25), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_cauchy_pdf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    square = np.square(difference)
    square_scale = np.square(scale)
    added = 1.0 + square / square_scale
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        ratio = 0.6366197723675814 * difference / (square_scale * scale * np.square(added))
    if "value" in call.want:
        results["value"] = 0.3183098861837907 / (scale * added)
    if "grad x" in call.want:
        results["grad x"] = arrays.cleared(cotangent * -ratio, mask_cotangent)
    if "grad loc" in call.want:
        results["grad loc"] = arrays.cleared(cotangent * ratio, mask_cotangent)
    if "grad scale" in call.want:
        added_2 = scale - loc + x
        difference_2 = loc + scale - x
        ratio_2 = 0.3183098861837907 * added_2 * difference_2 / (square_scale * added * (square_scale + square))
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask = np.abs(difference_2) * (16777216.0 * call.slack) < maximum
        mask_2 = (8.0 * call.slack * np.abs(added_2) < maximum) | (call.full_precision & mask)
        cleared = arrays.cleared(arrays.void(cotangent * -ratio_2, mask_2), mask_cotangent)
        results["grad scale"] = cleared
    return results
