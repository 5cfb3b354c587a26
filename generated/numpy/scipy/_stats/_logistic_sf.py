# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "logistic.sf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_logistic_sf"),
)
def _logistic_sf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The survival function of the logistic distribution.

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
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        negated = -ratio
        magnitude = np.abs(ratio)
        negated_2 = -magnitude
        exp = np.exp(negated_2)
        added = 1.0 + exp
        ratio_2 = arrays.maximum((negated > 0.0).astype(call.real), exp) / added
        mask_scale_2 = scale < 0.0
        mask = ~mask_scale
        mask_2 = ~(difference == 0.0)
        magnitude_2 = np.abs(negated)
        mask_3 = mask_2 & (magnitude_2 < call.tiny)
        mask_4 = ~(magnitude_2 < np.inf)
        mask_5 = ~(np.abs(negated_2) < np.inf)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        ratio_3 = arrays.maximum((ratio > 0.0).astype(call.real), exp) / added
        mask_6 = mask_2 & (magnitude < call.tiny)
        mask_7 = ~(magnitude < np.inf)
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        product = ratio_3 * ratio_2
        ratio_4 = product / plus_zero_scale
        mask_8 = (np.abs(plus_zero_scale) < 0.00390625) & (np.abs(product) < call.tiny)
        mask_9 = mask_scale_2 | mask | mask_6 | mask_7 | mask_3 | mask_4 | mask_5 | mask_8
    if "value" in call.want:
        checked = arrays.void(ratio_2, mask_scale_2 | mask | mask_3 | mask_4 | mask_5)
        results["value"] = checked
    if "grad x" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * -ratio_4, mask_9), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * ratio_4, mask_9), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_2 = difference * ratio_3
        product_3 = product_2 * ratio_2
        square_scale = np.square(scale)
        ratio_5 = product_3 / square_scale
        magnitude_3 = np.abs(square_scale)
        mask_10 = (np.abs(difference) > 256.0) & (np.abs(ratio_3) < call.tiny)
        mask_11 = (np.abs(ratio_2) < call.tiny) & (np.abs(product_2) > 256.0)
        mask_12 = (magnitude_3 < 0.00390625) & mask_2 & (np.abs(product_3) < call.tiny * 256.0)
        mask_13 = mask_scale_2 | mask | ~(magnitude_3 < np.inf) | (~(scale == 0.0) & (magnitude_3 < call.tiny)) | mask_6 | mask_7 | mask_3 | mask_4 | mask_5 | mask_10 | mask_11 | mask_12 | ~(np.abs(ratio_5) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * ratio_5, mask_13), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_logistic_sf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    exp = np.exp(difference / scale)
    added = 1.0 + exp
    ratio = 1.0 / added
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        ratio_2 = exp / added
        mask_cotangent = cotangent == 0.0
        arrays.expect_at_least(exp, call.tiny)
        arrays.expect_finite(exp, sign=1)
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = ratio_2 * ratio / scale
    if "value" in call.want:
        results["value"] = ratio
    if "grad x" in call.want:
        results["grad x"] = arrays.cleared(cotangent * -ratio_3, mask_cotangent)
    if "grad loc" in call.want:
        results["grad loc"] = arrays.cleared(cotangent * ratio_3, mask_cotangent)
    if "grad scale" in call.want:
        product = cotangent * (difference * ratio_2 * ratio / np.square(scale))
        results["grad scale"] = arrays.cleared(product, mask_cotangent)
    return results
