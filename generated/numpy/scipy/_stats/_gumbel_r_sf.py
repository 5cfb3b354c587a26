# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "gumbel_r.sf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_gumbel_r_sf"),
)
def _gumbel_r_sf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The survival function of the Gumbel distribution of maxima.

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
        negated = -(difference / plus_zero_scale)
        exp = np.exp(negated)
        negated_2 = -exp
        mask_scale_2 = scale < 0.0
        mask = ~mask_scale
        mask_2 = ~(np.abs(negated) < np.inf)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        exp_2 = np.exp(negated_2)
        magnitude = np.abs(exp)
        mask_3 = np.abs(exp_2) < call.tiny
        product = call.tiny * 256.0
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        product_2 = exp * exp_2
        ratio = product_2 / plus_zero_scale
        mask_4 = (magnitude > 256.0) & mask_3
        mask_5 = (np.abs(plus_zero_scale) < 0.00390625) & (np.abs(product_2) < product)
    if "value" in call.want:
        checked = arrays.void(-np.expm1(negated_2), mask_scale_2 | mask | mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        negated_3 = -ratio
        mask_6 = mask_scale_2 | mask | mask_2 | mask_4 | mask_5 | ~(np.abs(negated_3) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * negated_3, mask_6), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        mask_7 = mask_scale_2 | mask | mask_2 | mask_4 | mask_5 | ~(np.abs(ratio) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * ratio, mask_7), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_3 = difference * exp
        product_4 = product_3 * exp_2
        square_scale = np.square(scale)
        ratio_2 = product_4 / square_scale
        magnitude_2 = np.abs(square_scale)
        mask_8 = (magnitude_2 < 0.00390625) & ~(difference == 0.0) & (np.abs(product_4) < product)
        mask_9 = mask_scale_2 | mask | ~(magnitude_2 < np.inf) | (~(scale == 0.0) & (magnitude_2 < call.tiny)) | mask_2 | ((np.abs(difference) > 256.0) & (magnitude < call.tiny)) | ((np.abs(product_3) > 256.0) & mask_3) | mask_8 | ~(np.abs(ratio_2) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * ratio_2, mask_9), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_gumbel_r_sf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    exp = np.exp(-(difference / scale))
    negated = -exp
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        exp_2 = np.exp(negated)
        mask_cotangent = cotangent == 0.0
        arrays.expect_at_least(exp, call.tiny)
        arrays.expect_finite(exp, sign=1)
        arrays.expect_at_least(exp_2, call.tiny)
    if call.want & {"grad x", "grad loc"}:
        ratio = exp * exp_2 / scale
    if "value" in call.want:
        results["value"] = -np.expm1(negated)
    if "grad x" in call.want:
        results["grad x"] = arrays.cleared(cotangent * -ratio, mask_cotangent)
    if "grad loc" in call.want:
        results["grad loc"] = arrays.cleared(cotangent * ratio, mask_cotangent)
    if "grad scale" in call.want:
        product = cotangent * (difference * exp * exp_2 / np.square(scale))
        results["grad scale"] = arrays.cleared(product, mask_cotangent)
    return results
