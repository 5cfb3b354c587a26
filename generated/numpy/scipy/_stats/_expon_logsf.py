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
        ratio = difference / scale
        mask = ratio > 0.0
        negated = -ratio
        mask_scale_2 = scale < 0.0
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_scale
        magnitude = np.abs(ratio)
        mask_3 = ~(magnitude < np.inf)
        mask_4 = ~(difference == 0.0)
        mask_5 = mask_4 & (magnitude < call.tiny)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_6 = (ratio >= 0.0) & ~mask & (negated == 0.0)
        mask_7 = mask | mask_6
        chosen = arrays.where(mask_6, call.real(0.5), call.real(1.0))
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = chosen / scale
        mask_8 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_5
    if "value" in call.want:
        chosen_2 = arrays.where(mask, negated, 0.0)
        mask_9 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_5 | ~(np.abs(chosen_2) < np.inf)
        results["value"] = arrays.void(chosen_2, mask_9)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_7, -ratio_2, 0.0))
        results["grad x"] = arrays.void(weighted, mask_8)
    if "grad loc" in call.want:
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask_7, ratio_2, 0.0))
        results["grad loc"] = arrays.void(weighted_2, mask_8)
    if "grad scale" in call.want:
        product = difference * chosen
        square_scale = np.square(scale)
        chosen_3 = arrays.where(mask_7, product / square_scale, 0.0)
        magnitude_2 = np.abs(square_scale)
        mask_10 = (magnitude_2 < 0.00390625) & mask_4 & (np.abs(product) < call.tiny)
        mask_11 = ~(magnitude_2 < np.inf) | (~(scale == 0.0) & (magnitude_2 < call.tiny)) | mask_10
        mask_12 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_5 | ~(np.abs(chosen_3) < np.inf) | (mask_7 & mask_11)
        checked = arrays.void(arrays.weighted(cotangent, chosen_3), mask_12)
        results["grad scale"] = checked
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
        arrays.never(ratio == 0.0)
    if call.want & {"grad x", "grad loc"}:
        ratio_scale = 1.0 / scale
    if "value" in call.want:
        results["value"] = arrays.where(mask, -ratio, 0.0)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask, -ratio_scale, 0.0))
        results["grad x"] = weighted
    if "grad loc" in call.want:
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask, ratio_scale, 0.0))
        results["grad loc"] = weighted_2
    if "grad scale" in call.want:
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask, difference / np.square(scale), 0.0))
        results["grad scale"] = weighted_3
    return results
