# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "gumbel_r.logsf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_gumbel_r_logsf"),
)
def _gumbel_r_logsf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-survival function of the Gumbel distribution of maxima.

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
        negated_2 = -exp
        exp_2 = np.exp(negated_2)
        negated_3 = -np.expm1(negated_2)
        mask_scale_2 = scale < 0.0
        mask = ~mask_scale
        mask_2 = ~(np.abs(negated) < np.inf)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        negated_4 = -np.add(negated_3, 0.0)
        magnitude = np.abs(exp)
        mask_3 = np.abs(exp_2) < call.tiny
        mask_4 = np.abs(negated_4) < call.tiny
        product = call.tiny * 256.0
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        product_2 = exp * exp_2
        product_3 = plus_zero_scale * negated_4
        ratio = product_2 / product_3
        mask_5 = (magnitude > 256.0) & mask_3
        mask_6 = (np.abs(plus_zero_scale) > 256.0) & mask_4
        magnitude_2 = np.abs(product_3)
        mask_7 = (np.abs(product_2) < product) & (magnitude_2 < 0.00390625)
        mask_8 = ~(plus_zero_scale == 0.0) & (magnitude_2 < product)
    if "value" in call.want:
        mask_9 = negated_2 < -0.75
        negated_5 = -exp_2
        log = np.log(negated_3)
        mask_10 = call.full_precision & mask_9 & (negated_5 < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_11 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        mask_12 = mask_scale_2 | mask | mask_2 | mask_10 | (~mask_9 & ((np.abs(negated_3) < call.tiny) | mask_11))
        checked = arrays.void(arrays.where(mask_9, arrays.log1p(negated_5), log), mask_12)
        results["value"] = checked
    if "grad x" in call.want:
        mask_13 = mask_scale_2 | mask | mask_2 | mask_5 | mask_6 | mask_7 | mask_8 | ~(np.abs(ratio) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * ratio, mask_13), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        negated_6 = -ratio
        mask_14 = mask_scale_2 | mask | mask_2 | mask_5 | mask_6 | mask_7 | mask_8 | ~(np.abs(negated_6) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * negated_6, mask_14), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_4 = difference * exp
        product_5 = product_4 * exp_2
        square_scale = np.square(scale)
        product_6 = square_scale * negated_4
        negated_7 = -(product_5 / product_6)
        magnitude_3 = np.abs(product_6)
        mask_15 = ~(difference == 0.0) & (np.abs(product_5) < product) & (magnitude_3 < 0.00390625)
        mask_16 = mask_scale_2 | mask | mask_2 | ((np.abs(difference) > 256.0) & (magnitude < call.tiny)) | ((np.abs(product_4) > 256.0) & mask_3) | ((np.abs(square_scale) > 256.0) & mask_4) | ~(magnitude_3 < np.inf) | mask_15 | (~(scale == 0.0) & (magnitude_3 < product)) | ~(np.abs(negated_7) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * negated_7, mask_16), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_gumbel_r_logsf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    exp = np.exp(-(difference / scale))
    negated = -exp
    exp_2 = np.exp(negated)
    expm1 = np.expm1(negated)
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    arrays.expect_at_least(exp, call.tiny)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
        arrays.expect_finite(exp, sign=1)
        arrays.expect_at_least(exp_2, call.tiny)
    if call.want & {"grad x", "grad loc"}:
        ratio = exp * exp_2 / (scale * expm1)
    if "value" in call.want:
        mask = negated < -0.75
        negated_2 = -exp_2
        log = np.log(-expm1)
        mask_2 = call.full_precision & mask & (negated_2 < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_3 = call.full_precision & ~mask & (-log < 5.960464477539063e-08 / call.slack)
        checked = arrays.void(arrays.where(mask, arrays.log1p(negated_2), log), mask_2 | mask_3)
        results["value"] = checked
    if "grad x" in call.want:
        results["grad x"] = arrays.cleared(cotangent * ratio, mask_cotangent)
    if "grad loc" in call.want:
        results["grad loc"] = arrays.cleared(cotangent * -ratio, mask_cotangent)
    if "grad scale" in call.want:
        product = cotangent * -(difference * exp * exp_2 / (np.square(scale) * expm1))
        results["grad scale"] = arrays.cleared(product, mask_cotangent)
    return results
