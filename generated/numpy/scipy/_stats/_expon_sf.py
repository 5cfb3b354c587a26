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
        ratio = difference / scale
        mask = ratio > 0.0
        negated = -ratio
        exp = np.exp(negated)
        mask_scale_2 = scale < 0.0
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_scale
        magnitude = np.abs(ratio)
        mask_3 = ~(magnitude < np.inf)
        mask_4 = ~(difference == 0.0)
        mask_5 = mask_4 & (magnitude < call.tiny)
        mask_6 = ~(np.abs(negated) < np.inf)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_7 = (ratio >= 0.0) & ~mask & (np.abs(np.expm1(negated)) <= 3.814697265625e-06)
        mask_8 = mask | mask_7
        chosen = arrays.where(mask_7, call.real(0.5), call.real(1.0))
    if call.want & {"grad x", "grad loc"}:
        product = exp * chosen
        ratio_2 = product / scale
        mask_9 = (np.abs(scale) < 0.00390625) & (np.abs(product) < call.tiny)
        mask_10 = mask_8 & (mask_6 | mask_9)
    if "value" in call.want:
        mask_11 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_5 | (mask & mask_6)
        results["value"] = arrays.void(arrays.where(mask, exp, 1.0), mask_11)
    if "grad x" in call.want:
        chosen_2 = arrays.where(mask_8, -ratio_2, 0.0)
        mask_12 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_5 | mask_10 | ~(np.abs(chosen_2) < np.inf)
        checked = arrays.void(arrays.weighted(cotangent, chosen_2), mask_12)
        results["grad x"] = checked
    if "grad loc" in call.want:
        chosen_3 = arrays.where(mask_8, ratio_2, 0.0)
        mask_13 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_5 | mask_10 | ~(np.abs(chosen_3) < np.inf)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_3), mask_13)
        results["grad loc"] = checked_2
    if "grad scale" in call.want:
        product_2 = difference * exp * chosen
        square_scale = np.square(scale)
        chosen_4 = arrays.where(mask_8, product_2 / square_scale, 0.0)
        magnitude_2 = np.abs(square_scale)
        mask_14 = (magnitude_2 < 0.00390625) & mask_4 & (np.abs(product_2) < call.tiny * 256.0)
        mask_15 = ~(magnitude_2 < np.inf) | (~(scale == 0.0) & (magnitude_2 < call.tiny)) | mask_6 | ((np.abs(difference) > 256.0) & (np.abs(exp) < call.tiny)) | mask_14
        mask_16 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_5 | (mask_8 & mask_15) | ~(np.abs(chosen_4) < np.inf)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_4), mask_16)
        results["grad scale"] = checked_3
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
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(scale > 0.0))
    arrays.expect_finite(ratio)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        arrays.never(ratio == 0.0)
        arrays.expect_at_least(exp, call.tiny)
        arrays.expect_finite(exp, sign=1)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = exp / scale
    if "value" in call.want:
        results["value"] = arrays.where(mask, exp, 1.0)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask, -ratio_2, 0.0))
        results["grad x"] = weighted
    if "grad loc" in call.want:
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask, ratio_2, 0.0))
        results["grad loc"] = weighted_2
    if "grad scale" in call.want:
        chosen = arrays.where(mask, difference * exp / np.square(scale), 0.0)
        results["grad scale"] = arrays.weighted(cotangent, chosen)
    return results
