# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "norm.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_norm_logpdf"),
)
def _norm_logpdf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-density of the normal distribution.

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
        square_scale = np.square(scale)
        mask_scale_2 = scale < 0.0
        mask = ~mask_scale
        magnitude = np.abs(square_scale)
        mask_2 = ~(magnitude < np.inf)
        mask_3 = ~(scale == 0.0) & (magnitude < call.tiny)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad scale"}:
        square = np.square(difference)
        mask_4 = magnitude < 0.00390625
        mask_5 = ~(difference == 0.0)
        product = 16777216.0 * call.slack
    if call.want & {"grad x", "grad loc"}:
        ratio = difference / square_scale
    if "value" in call.want:
        product_2 = 0.5 * square
        ratio_2 = product_2 / square_scale
        log_scale = np.log(scale)
        product_3 = 2.0 * log_scale
        added = 1.8378770664093456 + product_3
        negated = -(ratio_2 + 0.5 * added)
        magnitude_2 = np.abs(negated)
        maximum = arrays.maximum(call.real(0.6931471805599453), call.real(1.1447298858494002))
        mask_6 = product * np.abs(added) < arrays.maximum(maximum, np.abs(product_3))
        mask_7 = product * magnitude_2 < arrays.maximum(maximum, 2.0 * np.abs(log_scale))
        mask_8 = mask_scale_2 | mask | mask_2 | mask_3 | (mask_4 & mask_5 & (np.abs(product_2) < call.tiny)) | (262144.0 * call.slack * magnitude_2 < ratio_2) | ~(magnitude_2 < np.inf) | (call.full_precision & mask_6 & mask_7)
        results["value"] = arrays.void(negated, mask_8)
    if "grad x" in call.want:
        negated_2 = -ratio
        mask_9 = mask_scale_2 | mask | mask_2 | mask_3 | ~(np.abs(negated_2) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * negated_2, mask_9), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        mask_10 = mask_scale_2 | mask | mask_2 | mask_3 | ~(np.abs(ratio) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * ratio, mask_10), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        ratio_3 = square / square_scale
        difference_2 = ratio_3 - 1.0
        ratio_4 = difference_2 / np.add(scale, 0.0)
        magnitude_3 = np.abs(difference_2)
        mask_11 = (difference_2 == 0.0) & (call.tiny * 1048576.0 < np.abs(ratio_3))
        mask_12 = mask_scale_2 | mask | mask_2 | mask_3 | (mask_4 & mask_5 & (np.abs(square) < call.tiny)) | ~(np.abs(ratio_4) < np.inf) | (call.full_precision & (product * magnitude_3 < ratio_3)) | ((magnitude_3 < call.tiny * 524288.0) & ~mask_11)
        cleared_3 = arrays.cleared(arrays.void(cotangent * ratio_4, mask_12), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_norm_logpdf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    square_scale = np.square(scale)
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad scale"}:
        square = np.square(difference)
        product = 16777216.0 * call.slack
    if call.want & {"grad x", "grad loc"}:
        ratio = difference / square_scale
    if "value" in call.want:
        ratio_2 = 0.5 * square / square_scale
        log_scale = np.log(scale)
        product_2 = 2.0 * log_scale
        added = 1.8378770664093456 + product_2
        product_3 = 0.5 * added
        added_2 = ratio_2 + product_3
        mask = product * np.abs(added) < arrays.maximum(1.1447298858494002, np.abs(product_2))
        magnitude = np.abs(added_2)
        maximum = arrays.maximum(1.1447298858494002, 2.0 * np.abs(log_scale))
        mask_2 = call.full_precision & mask & (product * magnitude < maximum)
        mask_3 = (product_3 < 0.0) & (262144.0 * call.slack * magnitude < ratio_2)
        results["value"] = arrays.void(-added_2, mask_2 | mask_3)
    if "grad x" in call.want:
        results["grad x"] = arrays.cleared(cotangent * -ratio, mask_cotangent)
    if "grad loc" in call.want:
        results["grad loc"] = arrays.cleared(cotangent * ratio, mask_cotangent)
    if "grad scale" in call.want:
        ratio_3 = square / square_scale
        difference_2 = ratio_3 - 1.0
        mask_4 = call.full_precision & (product * np.abs(difference_2) < ratio_3)
        cleared = arrays.cleared(arrays.void(cotangent * (difference_2 / scale), mask_4), mask_cotangent)
        results["grad scale"] = cleared
    return results
