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
        ratio = difference / scale
        mask = ratio < 0.0
        product = 0.5 * np.exp(ratio)
        negated = -product
        log1p = arrays.log1p(negated)
        added = 0.6931471805599453 + ratio
        negated_2 = -added
        mask_scale_2 = scale < 0.0
        mask_2 = ~mask_scale
        magnitude = np.abs(ratio)
        mask_3 = ~(magnitude < np.inf)
        mask_4 = difference == 0.0
        mask_5 = ~mask_4 & (magnitude < call.tiny)
        mask_6 = ~mask
        product_2 = 16777216.0 * call.slack
        magnitude_2 = np.abs(negated_2)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_7 = mask | mask_6
        mask_8 = ratio <= 0.0
        mask_9 = magnitude_2 < np.inf
        mask_10 = np.abs(added + log1p) <= 3.814697265625e-06 * magnitude_2
        chosen = arrays.where(mask_8 & mask_9 & mask_10, call.real(0.5), call.real(1.0))
        chosen_2 = arrays.where(mask, 0.0, -chosen)
        mask_11 = mask_8 & mask_6 & mask_9 & mask_10
        mask_12 = mask | mask_11
        product_3 = product * arrays.where(mask_11, call.real(0.5), call.real(1.0))
        difference_2 = 1.0 - product
        chosen_3 = arrays.where(mask_12, -(product_3 / difference_2), 0.0)
        added_2 = chosen_2 + chosen_3
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        magnitude_3 = np.abs(difference_2)
        product_4 = call.tiny * 1048576.0
        mask_13 = (product_4 < np.abs(call.real(1.0))) & (difference_2 == 0.0)
        mask_14 = call.full_precision & (product_2 * magnitude_3 < product)
        mask_15 = (magnitude_3 < 0.00390625) & (np.abs(product_3) < call.tiny)
        mask_16 = ~(magnitude_3 < np.inf) | ((magnitude_3 < call.tiny) & ~mask_13) | mask_14 | mask_15
        mask_17 = mask_12 & mask_16
        magnitude_4 = np.abs(added_2)
        mask_18 = 262144.0 * call.slack * magnitude_4 < np.abs(chosen_3)
        mask_19 = ~mask_12 & (chosen_2 == 0.0)
        mask_20 = (product_4 < np.abs(chosen_2)) & (added_2 == 0.0)
        mask_21 = (magnitude_4 < call.tiny * 524288.0) & ~(mask_19 | mask_20)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = added_2 / scale
        mask_22 = mask_7 & (mask_17 | mask_18 | mask_21)
    if "value" in call.want:
        chosen_4 = arrays.where(mask, log1p, negated_2)
        mask_23 = call.full_precision & mask & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_24 = call.full_precision & mask_6 & (product_2 * magnitude_2 < 0.6931471805599453)
        mask_25 = mask_scale_2 | mask_2 | mask_3 | mask_5 | mask_23 | mask_24 | ~(np.abs(chosen_4) < np.inf)
        results["value"] = arrays.void(chosen_4, mask_25)
    if "grad x" in call.want:
        chosen_5 = arrays.where(mask_7, ratio_2, 0.0)
        mask_26 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_5 | ~(np.abs(chosen_5) < np.inf) | mask_22
        checked = arrays.void(arrays.weighted(cotangent, chosen_5), mask_26)
        results["grad x"] = checked
    if "grad loc" in call.want:
        chosen_6 = arrays.where(mask_7, -ratio_2, 0.0)
        mask_27 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_5 | ~(np.abs(chosen_6) < np.inf) | mask_22
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_6), mask_27)
        results["grad loc"] = checked_2
    if "grad scale" in call.want:
        product_5 = difference * added_2
        square_scale = np.square(scale)
        chosen_7 = arrays.where(mask_7, -(product_5 / square_scale), 0.0)
        magnitude_5 = np.abs(square_scale)
        mask_28 = (magnitude_5 < 0.00390625) & (np.abs(product_5) < call.tiny) & ~(mask_4 | mask_19 | mask_20)
        mask_29 = ~(magnitude_5 < np.inf) | (~(scale == 0.0) & (magnitude_5 < call.tiny)) | mask_17 | mask_18 | mask_28 | mask_21
        mask_30 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_5 | (mask_7 & mask_29) | ~(np.abs(chosen_7) < np.inf)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_7), mask_30)
        results["grad scale"] = checked_3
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
    mask_2 = ~mask
    product = 16777216.0 * call.slack
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    arrays.expect_finite(ratio)
    arrays.expect_finite(exp, sign=1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_2 = 0.5 * exp
        difference_2 = 1.0 - product_2
        chosen = arrays.where(mask, -(product_2 / difference_2), -1.0)
        mask_3 = call.full_precision & mask & (mask | mask_2) & (product * np.abs(difference_2) < product_2)
        arrays.never(ratio == 0.0)
        arrays.expect_at_least(exp, call.tiny)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = chosen / scale
        arrays.expect_at_least(loc, -np.inf)
        arrays.expect_at_least(x, -np.inf)
    if "value" in call.want:
        product_3 = -0.5 * exp
        added = 0.6931471805599453 + ratio
        mask_4 = call.full_precision & mask & (product_3 < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_5 = call.full_precision & mask_2 & (product * np.abs(added) < 0.6931471805599453)
        checked = arrays.void(arrays.where(mask, arrays.log1p(product_3), -added), mask_4 | mask_5)
        results["value"] = checked
    if "grad x" in call.want:
        results["grad x"] = arrays.void(arrays.weighted(cotangent, ratio_2), mask_3)
    if "grad loc" in call.want:
        checked_2 = arrays.void(arrays.weighted(cotangent, -ratio_2), mask_3)
        results["grad loc"] = checked_2
    if "grad scale" in call.want:
        weighted = arrays.weighted(cotangent, -(difference * chosen / np.square(scale)))
        results["grad scale"] = arrays.void(weighted, mask_3)
    return results
