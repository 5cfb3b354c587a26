# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "laplace.cdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_laplace_cdf"),
)
def _laplace_cdf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The distribution function of the Laplace distribution.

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
        mask = ratio < 0.0
        exp = np.exp(ratio)
        product = 0.5 * exp
        negated = -ratio
        exp_2 = np.exp(negated)
        product_2 = 0.5 * exp_2
        mask_scale_2 = scale < 0.0
        mask_2 = ~mask_scale
        mask_3 = np.abs(scale) == np.inf
        mask_4 = np.isnan(ratio)
        mask_5 = ~(difference == 0.0)
        magnitude = np.abs(ratio)
        mask_6 = mask_5 & (magnitude < call.tiny)
        mask_7 = ~(magnitude < np.inf)
        mask_8 = ~mask
        mask_9 = ~(np.abs(negated) < np.inf)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_10 = x == loc
        difference_2 = 1.0 - product - product_2
        mask_11 = mask_10 & np.isnan(difference_2)
        mask_12 = mask_8 & mask_9
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        added = 1.0 + product + product_2
        mask_13 = added < np.inf
        mask_14 = np.abs(difference_2) <= 3.814697265625e-06 * added
        mask_15 = mask_10 & mask_13 & mask_14
        product_3 = 0.25 * exp
        added_2 = product_3 + 0.25 * exp_2
        ratio_2 = added_2 / plus_zero_scale
        mask_16 = mask | mask_8
        chosen = arrays.where(mask, product, 0.0)
        added_3 = chosen + arrays.where(mask, 0.0, product_2)
        ratio_3 = added_3 / plus_zero_scale
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_17 = np.abs(plus_zero_scale) < 0.00390625
        product_4 = call.tiny * 1048576.0
        mask_18 = mask_17 & (np.abs(added_2) < call.tiny) & ~((product_4 < np.abs(product_3)) & (added_2 == 0.0))
        mask_19 = mask_10 & mask_13 & mask_14 & (mask_9 | mask_18)
        mask_20 = (mask & mask_8) | ((product_4 < np.abs(chosen)) & (added_3 == 0.0))
        mask_21 = mask_12 | (mask_17 & (np.abs(added_3) < call.tiny) & ~mask_20)
        mask_22 = ~mask_15 & (mask_3 | mask_4 | mask_6 | (mask_16 & mask_21))
    if "value" in call.want:
        difference_3 = 1.0 - product_2
        chosen_2 = arrays.where(mask, product, difference_3)
        mask_23 = 16777216.0 * call.slack * np.abs(difference_3) < product_2
        mask_24 = mask_scale_2 | mask_2 | mask_3 | mask_4 | mask_6 | mask_7 | ~(np.abs(chosen_2) < np.inf) | (mask_8 & (mask_9 | (call.full_precision & mask_23)))
        results["value"] = arrays.void(chosen_2, mask_24)
    if "grad x" in call.want:
        chosen_3 = arrays.where(mask_15, ratio_2, arrays.where(mask_16, ratio_3, 0.0))
        mask_25 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_7 | mask_11 | mask_19 | ~(np.abs(chosen_3) < np.inf) | mask_22
        cleared = arrays.cleared(arrays.void(cotangent * chosen_3, mask_25), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        chosen_4 = arrays.where(mask_15, -ratio_2, arrays.where(mask_16, -ratio_3, 0.0))
        mask_26 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_7 | mask_11 | mask_19 | ~(np.abs(chosen_4) < np.inf) | mask_22
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_4, mask_26), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        chosen_5 = arrays.where(mask, product, product_2)
        product_5 = difference * chosen_5
        square_scale = np.square(scale)
        negated_2 = -(product_5 / square_scale)
        magnitude_2 = np.abs(square_scale)
        mask_27 = (np.abs(difference) > 256.0) & (np.abs(chosen_5) < call.tiny)
        mask_28 = (magnitude_2 < 0.00390625) & mask_5 & (np.abs(product_5) < call.tiny * 256.0)
        mask_29 = mask_scale_2 | mask_2 | mask_3 | mask_4 | ~(magnitude_2 < np.inf) | (~(scale == 0.0) & (magnitude_2 < call.tiny)) | mask_6 | mask_7 | mask_12 | mask_11 | mask_27 | mask_28 | ~(np.abs(negated_2) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * negated_2, mask_29), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_laplace_cdf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio < 0.0
    exp = np.exp(ratio)
    product = 0.5 * exp
    exp_2 = np.exp(-ratio)
    product_2 = 0.5 * exp_2
    mask_2 = scale == np.inf
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    arrays.expect_finite(ratio)
    arrays.expect_finite(exp, sign=1)
    arrays.expect_finite(exp_2, sign=1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        chosen = arrays.where(mask, product, product_2)
        mask_cotangent = cotangent == 0.0
        arrays.never(x == loc)
        arrays.expect_at_least(exp, call.tiny)
        arrays.expect_at_least(exp_2, call.tiny)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = chosen / scale
    if "value" in call.want:
        difference_2 = 1.0 - product_2
        mask_3 = 16777216.0 * call.slack * np.abs(difference_2) < product_2
        checked = arrays.void(arrays.where(mask, product, difference_2), mask_2 | (call.full_precision & ~mask & mask_3))
        results["value"] = checked
    if "grad x" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * ratio_2, mask_2), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * -ratio_2, mask_2), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        checked_2 = arrays.void(cotangent * -(difference * chosen / np.square(scale)), mask_2)
        results["grad scale"] = arrays.cleared(checked_2, mask_cotangent)
    return results
