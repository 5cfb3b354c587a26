# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "logistic.logsf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_logistic_logsf"),
)
def _logistic_logsf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-survival function of the logistic distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [-inf, 0]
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
        mask_2 = ~(magnitude < np.inf)
        mask_3 = ~(np.abs(negated) < np.inf)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        ratio_2 = arrays.maximum((ratio > 0.0).astype(call.real), exp) / (1.0 + exp)
        mask_4 = ~(difference == 0.0)
        mask_5 = mask_4 & (magnitude < call.tiny)
        mask_6 = np.abs(ratio_2) < call.tiny
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = ratio_2 / plus_zero_scale
        mask_7 = mask_scale_2 | mask | mask_5 | mask_2 | mask_3 | ((np.abs(plus_zero_scale) < 0.00390625) & mask_6)
    if "value" in call.want:
        checked = arrays.void(-(arrays.maximum(0.0, ratio) + arrays.log1p(exp)), mask_scale_2 | mask | mask_2 | mask_3)
        results["value"] = checked
    if "grad x" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * -ratio_3, mask_7), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * ratio_3, mask_7), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product = difference * ratio_2
        square_scale = np.square(scale)
        ratio_4 = product / square_scale
        magnitude_2 = np.abs(square_scale)
        mask_8 = (magnitude_2 < 0.00390625) & mask_4 & (np.abs(product) < call.tiny * 256.0)
        mask_9 = mask_scale_2 | mask | ~(magnitude_2 < np.inf) | (~(scale == 0.0) & (magnitude_2 < call.tiny)) | mask_5 | mask_2 | mask_3 | ((np.abs(difference) > 256.0) & mask_6) | mask_8 | ~(np.abs(ratio_4) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * ratio_4, mask_9), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_logistic_logsf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    exp = np.exp(difference / scale)
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    arrays.expect_finite(exp, sign=1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        ratio = exp / (1.0 + exp)
        mask_cotangent = cotangent == 0.0
        arrays.expect_at_least(exp, call.tiny)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = ratio / scale
    if "value" in call.want:
        results["value"] = -arrays.log1p(exp)
    if "grad x" in call.want:
        results["grad x"] = arrays.cleared(cotangent * -ratio_2, mask_cotangent)
    if "grad loc" in call.want:
        results["grad loc"] = arrays.cleared(cotangent * ratio_2, mask_cotangent)
    if "grad scale" in call.want:
        cleared = arrays.cleared(cotangent * (difference * ratio / np.square(scale)), mask_cotangent)
        results["grad scale"] = cleared
    return results
