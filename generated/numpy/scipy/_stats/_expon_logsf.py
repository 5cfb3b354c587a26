# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "expon.logsf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_expon_logsf"),
)
def _expon_logsf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-survival function of the exponential distribution.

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
        mask = ratio > 0.0
        negated = -ratio
        mask_scale_2 = scale < 0.0
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_scale
        mask_3 = np.isnan(ratio)
        magnitude = np.abs(ratio)
        mask_4 = ~(difference == 0.0) & (magnitude < call.tiny)
        mask_5 = magnitude < np.inf
        mask_6 = ~mask_5
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_7 = x == loc
        mask_8 = mask_7 & np.isnan(negated)
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        mask_9 = mask_7 & mask_5 & (np.abs(negated) <= 3.814697265625e-06 * magnitude)
        ratio_2 = 0.5 / plus_zero_scale
        ratio_3 = 1.0 / plus_zero_scale
        mask_10 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_8 | ((mask_3 | mask_4 | mask_6) & ~mask_9)
    if "value" in call.want:
        chosen = arrays.where(mask, negated, 0.0)
        mask_11 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_6 | ~(np.abs(chosen) < np.inf)
        results["value"] = arrays.void(chosen, mask_11)
    if "grad x" in call.want:
        chosen_2 = arrays.where(mask_9, -ratio_2, arrays.where(mask, -ratio_3, 0.0))
        cleared = arrays.cleared(arrays.void(cotangent * chosen_2, mask_10), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        chosen_3 = arrays.where(mask_9, ratio_2, arrays.where(mask, ratio_3, 0.0))
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_3, mask_10), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        square_scale = np.square(scale)
        chosen_4 = arrays.where(mask, difference / square_scale, 0.0)
        magnitude_2 = np.abs(square_scale)
        mask_12 = ~(magnitude_2 < np.inf) | (~(scale == 0.0) & (magnitude_2 < call.tiny))
        mask_13 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_8 | mask_4 | mask_6 | (mask & mask_12) | ~(np.abs(chosen_4) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_4, mask_13), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_expon_logsf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio > 0.0
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(scale > 0.0))
    arrays.expect_finite(ratio)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
        arrays.never(x == loc)
    if call.want & {"grad x", "grad loc"}:
        ratio_scale = 1.0 / scale
    if "value" in call.want:
        results["value"] = arrays.where(mask, -ratio, 0.0)
    if "grad x" in call.want:
        cleared = arrays.cleared(cotangent * arrays.where(mask, -ratio_scale, 0.0), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = arrays.cleared(cotangent * arrays.where(mask, ratio_scale, 0.0), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product = cotangent * arrays.where(mask, difference / np.square(scale), 0.0)
        results["grad scale"] = arrays.cleared(product, mask_cotangent)
    return results
