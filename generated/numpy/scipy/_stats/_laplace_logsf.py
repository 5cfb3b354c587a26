# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "laplace.logsf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_laplace_logsf"),
)
def _laplace_logsf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-survival function of the Laplace distribution.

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
        mask = ratio < 0.0
        product = 0.5 * np.exp(ratio)
        negated = -product
        log1p = arrays.log1p(negated)
        added = 0.6931471805599453 + ratio
        mask_scale_2 = scale < 0.0
        mask_2 = ~mask_scale
        mask_3 = np.abs(scale) == np.inf
        mask_4 = np.isnan(ratio)
        mask_5 = ~(difference == 0.0)
        magnitude = np.abs(ratio)
        mask_6 = mask_5 & (magnitude < call.tiny)
        mask_7 = ~(magnitude < np.inf)
        product_2 = 16777216.0 * call.slack
    if call.want & {"value", "grad x", "grad loc"}:
        mask_8 = ~mask
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_9 = x == loc
        negated_2 = -(added + log1p)
        difference_2 = 1.0 - product
        negated_3 = -(product / difference_2)
        mask_10 = mask_9 & np.isnan(negated_2)
        mask_11 = difference_2 == 0.0
        magnitude_2 = np.abs(difference_2)
        mask_12 = call.full_precision & (product_2 * magnitude_2 < product)
        mask_13 = magnitude_2 < call.tiny
        product_3 = call.tiny * 1048576.0
        mask_14 = (product_3 < np.abs(call.real(1.0))) & mask_11
        mask_15 = ~mask_14
        mask_16 = (np.abs(product) < call.tiny) & (magnitude_2 < 0.00390625)
        mask_17 = mask_11 | mask_16 | ~(magnitude_2 < np.inf) | mask_12 | (mask_13 & mask_15)
        mask_18 = mask & mask_17
        product_4 = call.tiny * 524288.0
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        difference_3 = 0.6931471805599453 + magnitude - log1p
        mask_19 = difference_3 < np.inf
        mask_20 = np.abs(negated_2) <= 3.814697265625e-06 * difference_3
        mask_21 = mask_9 & mask_19 & mask_20
        product_5 = plus_zero_scale * difference_2
        ratio_2 = 0.5 / product_5
        mask_22 = mask | mask_8
        chosen = arrays.where(mask, call.real(0.0), call.real(-1.0))
        chosen_2 = arrays.where(mask, negated_3, 0.0)
        added_2 = chosen + chosen_2
        ratio_3 = added_2 / plus_zero_scale
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        magnitude_3 = np.abs(product_5)
        mask_23 = (magnitude_3 < call.tiny * 256.0) & ~((plus_zero_scale == 0.0) | mask_14)
        mask_24 = mask_11 | ~(magnitude_3 < np.inf) | mask_12 | ((np.abs(plus_zero_scale) > 256.0) & mask_13 & mask_15) | mask_23
        mask_25 = mask_9 & mask_19 & mask_20 & mask_24
        magnitude_4 = np.abs(added_2)
        mask_26 = (mask_8 & (chosen == 0.0)) | ((product_3 < np.abs(chosen)) & (added_2 == 0.0))
        mask_27 = mask_18 | (262144.0 * call.slack * magnitude_4 < np.abs(chosen_2)) | ((magnitude_4 < product_4) & ~mask_26)
        mask_28 = ~mask_21 & (mask_3 | mask_4 | mask_6 | (mask_22 & mask_27))
    if "value" in call.want:
        negated_4 = -added
        chosen_3 = arrays.where(mask, log1p, negated_4)
        mask_29 = call.full_precision & mask & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_30 = call.full_precision & mask_8 & (product_2 * np.abs(negated_4) < 0.6931471805599453)
        mask_31 = mask_scale_2 | mask_2 | mask_3 | mask_4 | mask_6 | mask_7 | mask_29 | mask_30 | ~(np.abs(chosen_3) < np.inf)
        results["value"] = arrays.void(chosen_3, mask_31)
    if "grad x" in call.want:
        chosen_4 = arrays.where(mask_21, -ratio_2, arrays.where(mask_22, ratio_3, 0.0))
        mask_32 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_7 | mask_10 | mask_25 | ~(np.abs(chosen_4) < np.inf) | mask_28
        cleared = arrays.cleared(arrays.void(cotangent * chosen_4, mask_32), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        chosen_5 = arrays.where(mask_21, ratio_2, arrays.where(mask_22, -ratio_3, 0.0))
        mask_33 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_7 | mask_10 | mask_25 | ~(np.abs(chosen_5) < np.inf) | mask_28
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_5, mask_33), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        chosen_6 = arrays.where(mask, negated_3, -1.0)
        product_6 = difference * chosen_6
        square_scale = np.square(scale)
        negated_5 = -(product_6 / square_scale)
        magnitude_5 = np.abs(square_scale)
        mask_34 = (magnitude_5 < 0.00390625) & mask_5 & (np.abs(product_6) < call.tiny)
        mask_35 = mask_scale_2 | mask_2 | mask_3 | mask_4 | ~(magnitude_5 < np.inf) | (~(scale == 0.0) & (magnitude_5 < call.tiny)) | mask_6 | mask_7 | (np.abs(chosen_6) < product_4) | mask_10 | mask_18 | mask_34 | ~(np.abs(negated_5) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * negated_5, mask_35), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_laplace_logsf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio < 0.0
    exp = np.exp(ratio)
    mask_2 = scale == np.inf
    product = 16777216.0 * call.slack
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    arrays.expect_finite(ratio)
    arrays.expect_finite(exp, sign=1)
    if call.want & {"value", "grad x", "grad loc"}:
        mask_3 = ~mask
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_2 = 0.5 * exp
        difference_2 = 1.0 - product_2
        chosen = arrays.where(mask, -(product_2 / difference_2), -1.0)
        mask_4 = product * np.abs(difference_2) < product_2
        mask_cotangent = cotangent == 0.0
        arrays.never(x == loc)
        arrays.expect_at_least(exp, call.tiny)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = chosen / scale
        mask_5 = mask_2 | (call.full_precision & mask & (mask | mask_3) & mask_4)
        arrays.expect_at_least(loc, -np.inf)
        arrays.expect_at_least(x, -np.inf)
    if "value" in call.want:
        product_3 = -0.5 * exp
        added = 0.6931471805599453 + ratio
        mask_6 = call.full_precision & mask & (product_3 < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_7 = call.full_precision & mask_3 & (product * np.abs(added) < 0.6931471805599453)
        checked = arrays.void(arrays.where(mask, arrays.log1p(product_3), -added), mask_2 | mask_6 | mask_7)
        results["value"] = checked
    if "grad x" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * ratio_2, mask_5), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * -ratio_2, mask_5), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        checked_2 = arrays.void(cotangent * -(difference * chosen / np.square(scale)), mask_2 | (call.full_precision & mask & mask_4))
        results["grad scale"] = arrays.cleared(checked_2, mask_cotangent)
    return results
