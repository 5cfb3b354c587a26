# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "laplace.sf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_laplace_sf"),
)
def _laplace_sf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The survival function of the Laplace distribution.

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
        mask = ratio < 0.0
        product = 0.5 * np.exp(ratio)
        difference_2 = 1.0 - product
        negated = -ratio
        exp = np.exp(negated)
        product_2 = 0.5 * exp
        mask_scale_2 = scale < 0.0
        mask_2 = ~mask_scale
        magnitude = np.abs(ratio)
        mask_3 = ~(magnitude < np.inf)
        mask_4 = difference == 0.0
        mask_5 = ~mask_4 & (magnitude < call.tiny)
        mask_6 = ~mask
        mask_7 = mask_6 & ~(np.abs(negated) < np.inf)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = mask | mask_6
        mask_9 = ratio <= 0.0
        mask_10 = product_2 < np.inf
        mask_11 = np.abs(difference_2 - product_2) <= 1.9073486328125e-06 * exp
        mask_12 = mask_9 & mask_6 & mask_10 & mask_11
        mask_13 = mask | mask_12
        product_3 = product * arrays.where(mask_12, call.real(0.5), call.real(1.0))
        chosen = arrays.where(mask_13, -product_3, 0.0)
        chosen_2 = arrays.where(mask_9 & mask_10 & mask_11, call.real(0.5), call.real(1.0))
        added = chosen + arrays.where(mask, 0.0, -(product_2 * chosen_2))
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_14 = np.abs(added) < call.tiny
        mask_15 = mask & ~mask_13
        mask_16 = (added == 0.0) & (call.tiny * 1048576.0 < np.abs(chosen))
        mask_17 = ~(mask_15 | mask_16)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = added / scale
        mask_18 = mask_7 | ((np.abs(scale) < 0.00390625) & mask_14 & mask_17)
        mask_19 = mask_8 & mask_18
    if "value" in call.want:
        chosen_3 = arrays.where(mask, difference_2, product_2)
        mask_20 = call.full_precision & mask & (16777216.0 * call.slack * np.abs(difference_2) < product)
        mask_21 = mask_scale_2 | mask_2 | mask_3 | mask_5 | mask_7 | mask_20 | ~(np.abs(chosen_3) < np.inf)
        results["value"] = arrays.void(chosen_3, mask_21)
    if "grad x" in call.want:
        chosen_4 = arrays.where(mask_8, ratio_2, 0.0)
        mask_22 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_5 | ~(np.abs(chosen_4) < np.inf) | mask_19
        checked = arrays.void(arrays.weighted(cotangent, chosen_4), mask_22)
        results["grad x"] = checked
    if "grad loc" in call.want:
        chosen_5 = arrays.where(mask_8, -ratio_2, 0.0)
        mask_23 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_5 | ~(np.abs(chosen_5) < np.inf) | mask_19
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_5), mask_23)
        results["grad loc"] = checked_2
    if "grad scale" in call.want:
        product_4 = difference * added
        square_scale = np.square(scale)
        chosen_6 = arrays.where(mask_8, -(product_4 / square_scale), 0.0)
        magnitude_2 = np.abs(square_scale)
        mask_24 = (magnitude_2 < 0.00390625) & (np.abs(product_4) < call.tiny * 256.0) & ~(mask_4 | mask_15 | mask_16)
        mask_25 = ~(magnitude_2 < np.inf) | (~(scale == 0.0) & (magnitude_2 < call.tiny)) | mask_7 | mask_24 | ((np.abs(difference) > 256.0) & mask_14 & mask_17)
        mask_26 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_5 | (mask_8 & mask_25) | ~(np.abs(chosen_6) < np.inf)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_6), mask_26)
        results["grad scale"] = checked_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_laplace_sf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio < 0.0
    exp = np.exp(ratio)
    exp_2 = np.exp(-ratio)
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    arrays.expect_finite(ratio)
    arrays.expect_finite(exp, sign=1)
    arrays.expect_finite(exp_2, sign=1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        chosen = arrays.where(mask, -0.5 * exp, -0.5 * exp_2)
        arrays.never(ratio == 0.0)
        arrays.expect_at_least(exp, call.tiny)
        arrays.expect_at_least(exp_2, call.tiny)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = chosen / scale
    if "value" in call.want:
        product = 0.5 * exp
        difference_2 = 1.0 - product
        mask_2 = call.full_precision & mask & (16777216.0 * call.slack * np.abs(difference_2) < product)
        checked = arrays.void(arrays.where(mask, difference_2, 0.5 * exp_2), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        results["grad x"] = arrays.weighted(cotangent, ratio_2)
    if "grad loc" in call.want:
        results["grad loc"] = arrays.weighted(cotangent, -ratio_2)
    if "grad scale" in call.want:
        weighted = arrays.weighted(cotangent, -(difference * chosen / np.square(scale)))
        results["grad scale"] = weighted
    return results
