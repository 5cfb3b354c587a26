# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "expon.sf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_expon_sf"),
)
def _expon_sf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The survival function of the exponential distribution.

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
        mask = ratio > 0.0
        negated = -ratio
        exp = np.exp(negated)
        mask_scale_2 = scale < 0.0
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_scale
        mask_3 = np.abs(scale) == np.inf
        mask_4 = np.isnan(ratio)
        mask_5 = ~(difference == 0.0)
        magnitude = np.abs(ratio)
        mask_6 = mask_5 & (magnitude < call.tiny)
        mask_7 = ~(magnitude < np.inf)
        mask_8 = ~(np.abs(negated) < np.inf)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_9 = x == loc
        expm1 = np.expm1(negated)
        mask_10 = mask_9 & np.isnan(expm1)
        mask_11 = np.abs(exp) < call.tiny
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        added = 1.0 + exp
        mask_12 = added < np.inf
        mask_13 = np.abs(expm1) <= 3.814697265625e-06 * added
        mask_14 = mask_9 & mask_12 & mask_13
        product = 0.5 * exp
        ratio_2 = product / plus_zero_scale
        ratio_3 = exp / plus_zero_scale
        mask_15 = np.abs(plus_zero_scale) < 0.00390625
        mask_16 = mask_9 & mask_12 & mask_13 & (mask_8 | (mask_15 & (np.abs(product) < call.tiny)))
        mask_17 = mask_3 | mask_4 | mask_6 | mask_7 | (mask & (mask_8 | (mask_15 & mask_11)))
        mask_18 = ~mask_14 & mask_17
    if "value" in call.want:
        mask_19 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_6 | mask_7 | (mask & mask_8)
        results["value"] = arrays.void(arrays.where(mask, exp, 1.0), mask_19)
    if "grad x" in call.want:
        chosen = arrays.where(mask_14, -ratio_2, arrays.where(mask, -ratio_3, 0.0))
        mask_20 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_10 | mask_16 | mask_18 | ~(np.abs(chosen) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * chosen, mask_20), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        chosen_2 = arrays.where(mask_14, ratio_2, arrays.where(mask, ratio_3, 0.0))
        mask_21 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_10 | mask_16 | mask_18 | ~(np.abs(chosen_2) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_2, mask_21), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_2 = difference * exp
        square_scale = np.square(scale)
        chosen_3 = arrays.where(mask, product_2 / square_scale, 0.0)
        magnitude_2 = np.abs(square_scale)
        mask_22 = (magnitude_2 < 0.00390625) & mask_5 & (np.abs(product_2) < call.tiny * 256.0)
        mask_23 = ~(magnitude_2 < np.inf) | (~(scale == 0.0) & (magnitude_2 < call.tiny)) | mask_8 | ((np.abs(difference) > 256.0) & mask_11) | mask_22
        mask_24 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_6 | mask_7 | mask_10 | (mask & mask_23) | ~(np.abs(chosen_3) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_3, mask_24), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_expon_sf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio > 0.0
    exp = np.exp(-ratio)
    mask_2 = scale == np.inf
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(scale > 0.0))
    arrays.expect_finite(ratio)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
        arrays.never(x == loc)
        arrays.expect_at_least(exp, call.tiny)
        arrays.expect_finite(exp, sign=1)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = exp / scale
    if "value" in call.want:
        results["value"] = arrays.void(arrays.where(mask, exp, 1.0), mask_2)
    if "grad x" in call.want:
        checked = arrays.void(cotangent * arrays.where(mask, -ratio_2, 0.0), mask_2)
        results["grad x"] = arrays.cleared(checked, mask_cotangent)
    if "grad loc" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask, ratio_2, 0.0), mask_2)
        results["grad loc"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad scale" in call.want:
        chosen = arrays.where(mask, difference * exp / np.square(scale), 0.0)
        cleared = arrays.cleared(arrays.void(cotangent * chosen, mask_2), mask_cotangent)
        results["grad scale"] = cleared
    return results
