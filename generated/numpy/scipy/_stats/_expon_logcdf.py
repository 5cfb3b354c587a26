# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "expon.logcdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_expon_logcdf"),
)
def _expon_logcdf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-distribution function of the exponential distribution.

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
        exp = np.exp(negated)
        expm1 = np.expm1(negated)
        mask_scale_2 = scale < 0.0
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_scale
        mask_3 = np.abs(scale) == np.inf
        mask_4 = np.isnan(ratio)
        mask_5 = difference == 0.0
        mask_6 = ~mask_5
        magnitude = np.abs(ratio)
        mask_7 = mask_6 & (magnitude < call.tiny)
        mask_8 = ~(magnitude < np.inf)
        mask_9 = ~(np.abs(negated) < np.inf)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_10 = expm1 == 0.0
        magnitude_2 = np.abs(expm1)
        mask_11 = magnitude_2 < call.tiny
        mask_12 = np.abs(exp) < call.tiny
        product = call.tiny * 256.0
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        product_2 = plus_zero_scale * expm1
        ratio_2 = exp / product_2
        magnitude_3 = np.abs(product_2)
        mask_13 = ~((plus_zero_scale == 0.0) | mask_5) & (magnitude_3 < product)
        mask_14 = mask_10 | mask_9 | ((np.abs(plus_zero_scale) > 256.0) & mask_6 & mask_11) | ~(magnitude_3 < np.inf) | (mask_12 & (magnitude_3 < 0.00390625)) | mask_13
        mask_15 = mask & mask_14
    if "value" in call.want:
        mask_16 = negated < -0.75
        negated_2 = -exp
        negated_3 = -expm1
        log = np.log(negated_3)
        chosen = arrays.where(mask_16, arrays.log1p(negated_2), log)
        mask_17 = call.full_precision & mask_16 & (negated_2 < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_18 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        mask_19 = ~mask_16 & ((mask_6 & (np.abs(negated_3) < call.tiny)) | mask_18)
        mask_20 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | mask_8 | (mask & ~(np.abs(chosen) < np.inf)) | (mask & (mask_9 | mask_17 | mask_19))
        checked = arrays.void(arrays.where(mask, chosen, -np.inf), mask_20)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_2 = arrays.where(mask, -ratio_2, 0.0)
        mask_21 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | mask_8 | mask_15 | ~(np.abs(chosen_2) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_2, mask_21), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        chosen_3 = arrays.where(mask, ratio_2, 0.0)
        mask_22 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | mask_8 | ~(np.abs(chosen_3) < np.inf) | mask_15
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_3, mask_22), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_3 = difference * exp
        square_scale = np.square(scale)
        product_4 = square_scale * expm1
        chosen_4 = arrays.where(mask, product_3 / product_4, 0.0)
        magnitude_4 = np.abs(square_scale)
        mask_scale_4 = scale == 0.0
        mask_23 = ~mask_scale_4 & (magnitude_4 < call.tiny) & (magnitude_2 > 256.0)
        magnitude_5 = np.abs(product_4)
        mask_24 = mask_6 & (magnitude_5 < 0.00390625) & (np.abs(product_3) < product)
        mask_25 = mask_10 | mask_9 | ((magnitude_4 > 256.0) & mask_6 & mask_11) | ((np.abs(difference) > 256.0) & mask_12) | mask_23 | (~(mask_scale_4 | mask_5) & (magnitude_5 < product)) | mask_24 | ~(magnitude_5 < np.inf)
        mask_26 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | mask_8 | ~(np.abs(chosen_4) < np.inf) | (mask & mask_25)
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_4, mask_26), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_expon_logcdf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio > 0.0
    negated = -ratio
    exp = np.exp(negated)
    only = arrays.only(mask, "expm1", negated)
    mask_2 = scale == np.inf
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(scale > 0.0))
    arrays.expect_finite(ratio)
    arrays.expect_finite(only)
    arrays.expect_finite(exp, sign=1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
        arrays.expect_at_least(exp, call.tiny)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = exp / (scale * only)
    if "value" in call.want:
        mask_3 = negated < -0.75
        negated_2 = -exp
        log = np.log(-only)
        chosen = arrays.where(mask, arrays.where(mask_3, arrays.log1p(negated_2), log), -np.inf)
        mask_4 = call.full_precision & mask_3 & (negated_2 < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_5 = call.full_precision & ~mask_3 & (-log < 5.960464477539063e-08 / call.slack)
        arrays.expect_finite(negated)
        results["value"] = arrays.void(chosen, mask_2 | (mask & (mask_4 | mask_5)))
    if "grad x" in call.want:
        checked = arrays.void(cotangent * arrays.where(mask, -ratio_2, 0.0), mask_2)
        results["grad x"] = arrays.cleared(checked, mask_cotangent)
    if "grad loc" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask, ratio_2, 0.0), mask_2)
        results["grad loc"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad scale" in call.want:
        chosen_2 = arrays.where(mask, difference * exp / (np.square(scale) * only), 0.0)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_2, mask_2), mask_cotangent)
        results["grad scale"] = cleared
    return results
