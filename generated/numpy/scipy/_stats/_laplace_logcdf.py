# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "laplace.logcdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_laplace_logcdf"),
)
def _laplace_logcdf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-distribution function of the Laplace distribution.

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
        negated = -ratio
        product = 0.5 * np.exp(negated)
        negated_2 = -product
        log1p = arrays.log1p(negated_2)
        mask_scale_2 = scale < 0.0
        mask_2 = ~mask_scale
        mask_3 = np.abs(scale) == np.inf
        mask_4 = np.isnan(ratio)
        mask_5 = ~(difference == 0.0)
        magnitude = np.abs(ratio)
        mask_6 = mask_5 & (magnitude < call.tiny)
        mask_7 = ~(magnitude < np.inf)
        product_2 = 16777216.0 * call.slack
        mask_8 = ~mask
        mask_9 = ~(np.abs(negated) < np.inf)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_10 = x == loc
        added = 0.6931471805599453 - ratio + log1p
        difference_2 = 1.0 - product
        ratio_2 = product / difference_2
        mask_11 = mask_10 & np.isnan(added)
        mask_12 = difference_2 == 0.0
        magnitude_2 = np.abs(difference_2)
        mask_13 = magnitude_2 < call.tiny
        product_3 = call.tiny * 1048576.0
        mask_14 = (product_3 < np.abs(call.real(1.0))) & mask_12
        mask_15 = ~mask_14
        mask_16 = call.full_precision & (product_2 * magnitude_2 < product)
        mask_17 = (np.abs(product) < call.tiny) & (magnitude_2 < 0.00390625)
        mask_18 = mask_9 | mask_12 | mask_17 | ~(magnitude_2 < np.inf) | (mask_13 & mask_15) | mask_16
        mask_19 = mask_8 & mask_18
        product_4 = call.tiny * 524288.0
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        difference_3 = 0.6931471805599453 + magnitude - log1p
        mask_20 = difference_3 < np.inf
        mask_21 = np.abs(added) <= 3.814697265625e-06 * difference_3
        mask_22 = mask_10 & mask_20 & mask_21
        product_5 = plus_zero_scale * difference_2
        ratio_3 = 0.5 / product_5
        mask_23 = mask | mask_8
        indicator = mask.astype(call.real)
        chosen = arrays.where(mask, 0.0, ratio_2)
        added_2 = indicator + chosen
        ratio_4 = added_2 / plus_zero_scale
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        magnitude_3 = np.abs(product_5)
        mask_24 = (magnitude_3 < call.tiny * 256.0) & ~((plus_zero_scale == 0.0) | mask_14)
        mask_25 = mask_9 | mask_12 | ((np.abs(plus_zero_scale) > 256.0) & mask_13 & mask_15) | ~(magnitude_3 < np.inf) | mask_16 | mask_24
        mask_26 = mask_10 & mask_20 & mask_21 & mask_25
        magnitude_4 = np.abs(added_2)
        mask_27 = (mask & (indicator == 0.0)) | ((product_3 < np.abs(indicator)) & (added_2 == 0.0))
        mask_28 = (262144.0 * call.slack * magnitude_4 < np.abs(chosen)) | mask_19 | ((magnitude_4 < product_4) & ~mask_27)
        mask_29 = ~mask_22 & (mask_3 | mask_4 | mask_6 | mask_7 | (mask_23 & mask_28))
    if "value" in call.want:
        difference_4 = ratio - 0.6931471805599453
        chosen_2 = arrays.where(mask, difference_4, log1p)
        mask_30 = call.full_precision & mask & (product_2 * np.abs(difference_4) < 0.6931471805599453)
        mask_31 = call.full_precision & (negated_2 < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_32 = mask_scale_2 | mask_2 | mask_3 | mask_4 | mask_6 | mask_7 | mask_30 | (mask_8 & (mask_9 | mask_31)) | ~(np.abs(chosen_2) < np.inf)
        results["value"] = arrays.void(chosen_2, mask_32)
    if "grad x" in call.want:
        chosen_3 = arrays.where(mask_22, ratio_3, arrays.where(mask_23, ratio_4, 0.0))
        mask_33 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_11 | mask_26 | ~(np.abs(chosen_3) < np.inf) | mask_29
        cleared = arrays.cleared(arrays.void(cotangent * chosen_3, mask_33), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        chosen_4 = arrays.where(mask_22, -ratio_3, arrays.where(mask_23, -ratio_4, 0.0))
        mask_34 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_11 | mask_26 | ~(np.abs(chosen_4) < np.inf) | mask_29
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_4, mask_34), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        chosen_5 = arrays.where(mask, 1.0, ratio_2)
        product_6 = difference * chosen_5
        square_scale = np.square(scale)
        negated_3 = -(product_6 / square_scale)
        magnitude_5 = np.abs(square_scale)
        mask_35 = (magnitude_5 < 0.00390625) & mask_5 & (np.abs(product_6) < call.tiny)
        mask_36 = mask_scale_2 | mask_2 | mask_3 | mask_4 | ~(magnitude_5 < np.inf) | (~(scale == 0.0) & (magnitude_5 < call.tiny)) | mask_6 | mask_7 | (np.abs(chosen_5) < product_4) | mask_11 | mask_35 | mask_19 | ~(np.abs(negated_3) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * negated_3, mask_36), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_laplace_logcdf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio < 0.0
    exp = np.exp(-ratio)
    mask_2 = scale == np.inf
    product = 16777216.0 * call.slack
    mask_3 = ~mask
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    arrays.expect_finite(ratio)
    arrays.expect_finite(exp, sign=1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_2 = 0.5 * exp
        difference_2 = 1.0 - product_2
        ratio_2 = product_2 / difference_2
        mask_4 = call.full_precision & mask_3 & (product * np.abs(difference_2) < product_2)
        mask_cotangent = cotangent == 0.0
        arrays.never(x == loc)
        arrays.expect_at_least(exp, call.tiny)
    if call.want & {"grad x", "grad loc"}:
        chosen = arrays.where(mask, 0.0, ratio_2)
        added = mask.astype(call.real) + chosen
        ratio_3 = added / scale
        mask_5 = mask_4 | (262144.0 * call.slack * np.abs(added) < np.abs(chosen))
        mask_6 = mask_2 | ((mask | mask_3) & mask_5)
    if "value" in call.want:
        difference_3 = ratio - 0.6931471805599453
        product_3 = -0.5 * exp
        chosen_2 = arrays.where(mask, difference_3, arrays.log1p(product_3))
        mask_7 = call.full_precision & mask & (product * np.abs(difference_3) < 0.6931471805599453)
        mask_8 = call.full_precision & mask_3 & (product_3 < 2.9802322387695312e-08 / call.slack - 1.0)
        results["value"] = arrays.void(chosen_2, mask_2 | mask_7 | mask_8)
    if "grad x" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * ratio_3, mask_6), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * -ratio_3, mask_6), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        ratio_4 = difference * arrays.where(mask, 1.0, ratio_2) / np.square(scale)
        cleared_3 = arrays.cleared(arrays.void(cotangent * -ratio_4, mask_2 | mask_4), mask_cotangent)
        results["grad scale"] = cleared_3
    return results
