# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "gumbel_r.logcdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_gumbel_r_logcdf"),
)
def _gumbel_r_logcdf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-distribution function of the Gumbel distribution of maxima.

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
        negated = -(difference / plus_zero_scale)
        exp = np.exp(negated)
        mask_scale_2 = scale < 0.0
        mask = ~mask_scale
        mask_2 = ~(np.abs(negated) < np.inf)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = np.abs(exp) < call.tiny
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        ratio = exp / plus_zero_scale
        mask_4 = (np.abs(plus_zero_scale) < 0.00390625) & mask_3
    if "value" in call.want:
        results["value"] = arrays.void(-exp, mask_scale_2 | mask | mask_2)
    if "grad x" in call.want:
        mask_5 = mask_scale_2 | mask | mask_2 | mask_4 | ~(np.abs(ratio) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * ratio, mask_5), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        negated_2 = -ratio
        mask_6 = mask_scale_2 | mask | mask_2 | mask_4 | ~(np.abs(negated_2) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * negated_2, mask_6), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product = difference * exp
        square_scale = np.square(scale)
        negated_3 = -(product / square_scale)
        magnitude = np.abs(square_scale)
        mask_7 = (magnitude < 0.00390625) & ~(difference == 0.0) & (np.abs(product) < call.tiny * 256.0)
        mask_8 = mask_scale_2 | mask | ~(magnitude < np.inf) | (~(scale == 0.0) & (magnitude < call.tiny)) | mask_2 | ((np.abs(difference) > 256.0) & mask_3) | mask_7 | ~(np.abs(negated_3) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * negated_3, mask_8), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_gumbel_r_logcdf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    exp = np.exp(-(difference / scale))
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
        arrays.expect_at_least(exp, call.tiny)
        arrays.expect_finite(exp, sign=1)
    if call.want & {"grad x", "grad loc"}:
        ratio = exp / scale
    if "value" in call.want:
        results["value"] = -exp
    if "grad x" in call.want:
        results["grad x"] = arrays.cleared(cotangent * ratio, mask_cotangent)
    if "grad loc" in call.want:
        results["grad loc"] = arrays.cleared(cotangent * -ratio, mask_cotangent)
    if "grad scale" in call.want:
        cleared = arrays.cleared(cotangent * -(difference * exp / np.square(scale)), mask_cotangent)
        results["grad scale"] = cleared
    return results
