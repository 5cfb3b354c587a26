# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "logistic.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_logistic_logpdf"),
)
def _logistic_logpdf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-density of the logistic distribution.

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
        plus_zero_scale = np.add(scale, 0.0)
        mask_scale_2 = scale < 0.0
        mask = ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product = 0.5 * difference
        negated = -(product / plus_zero_scale)
        tanh = np.tanh(negated)
        mask_2 = np.abs(plus_zero_scale) < 0.00390625
        mask_3 = difference == 0.0
        mask_4 = ~mask_3
        mask_5 = mask_2 & mask_4 & (np.abs(product) < call.tiny)
        mask_6 = ~(np.abs(negated) < np.inf)
        mask_7 = np.abs(tanh) < call.tiny * 256.0
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        ratio = tanh / plus_zero_scale
        mask_8 = mask_scale_2 | mask | mask_5 | mask_6 | (mask_2 & mask_4 & mask_7)
    if "value" in call.want:
        log_scale = np.log(scale)
        ratio_2 = difference / plus_zero_scale
        magnitude = np.abs(ratio_2)
        negated_2 = -magnitude
        log1p = arrays.log1p(np.exp(negated_2))
        added = arrays.maximum(0.0, ratio_2) + log1p
        negated_3 = -ratio_2
        added_2 = arrays.maximum(0.0, negated_3) + log1p
        negated_4 = -(log_scale + added + added_2)
        magnitude_2 = np.abs(negated_4)
        maximum = arrays.maximum(arrays.maximum(np.abs(log_scale), added), added_2)
        mask_9 = mask_scale_2 | mask | ~(magnitude < np.inf) | ~(np.abs(negated_3) < np.inf) | ~(np.abs(negated_2) < np.inf) | (262144.0 * call.slack * magnitude_2 < maximum) | ~(magnitude_2 < np.inf)
        results["value"] = arrays.void(negated_4, mask_9)
    if "grad x" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * ratio, mask_8), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * -ratio, mask_8), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_2 = difference * tanh
        added_3 = scale + product_2
        square_scale = np.square(scale)
        negated_5 = -(added_3 / square_scale)
        magnitude_3 = np.abs(square_scale)
        mask_scale_3 = scale == 0.0
        magnitude_4 = np.abs(added_3)
        mask_10 = 16777216.0 * call.slack * magnitude_4 < np.abs(product_2)
        mask_11 = (call.tiny * 1048576.0 < np.abs(scale)) & (added_3 == 0.0)
        mask_12 = (magnitude_4 < call.tiny * 65536.0) & ~((mask_scale_3 & mask_3) | mask_11)
        mask_13 = mask_scale_2 | mask | ~(magnitude_3 < np.inf) | (~mask_scale_3 & (magnitude_3 < call.tiny)) | mask_5 | mask_6 | ((np.abs(difference) > 256.0) & mask_4 & mask_7) | (call.full_precision & mask_10) | ~(np.abs(negated_5) < np.inf) | mask_12
        cleared_3 = arrays.cleared(arrays.void(cotangent * negated_5, mask_13), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_logistic_logpdf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        tanh = np.tanh(-(0.5 * difference / scale))
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        ratio = tanh / scale
    if "value" in call.want:
        log_scale = np.log(scale)
        ratio_2 = difference / scale
        log1p = arrays.log1p(np.exp(-np.abs(ratio_2)))
        added = arrays.maximum(0.0, ratio_2) + log1p
        added_2 = arrays.maximum(0.0, -ratio_2) + log1p
        added_3 = log_scale + added + added_2
        maximum = arrays.maximum(arrays.maximum(np.abs(log_scale), added), added_2)
        checked = arrays.void(-added_3, 262144.0 * call.slack * np.abs(added_3) < maximum)
        results["value"] = checked
    if "grad x" in call.want:
        results["grad x"] = arrays.cleared(cotangent * ratio, mask_cotangent)
    if "grad loc" in call.want:
        results["grad loc"] = arrays.cleared(cotangent * -ratio, mask_cotangent)
    if "grad scale" in call.want:
        product = difference * tanh
        added_4 = scale + product
        mask = 16777216.0 * call.slack * np.abs(added_4) < np.abs(product)
        checked_2 = arrays.void(cotangent * -(added_4 / np.square(scale)), call.full_precision & mask)
        results["grad scale"] = arrays.cleared(checked_2, mask_cotangent)
    return results
