# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "norm.logsf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_norm_logsf"),
)
def _norm_logsf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-survival function of the normal distribution.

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
        product = 0.7071067811865476 * difference
        plus_zero_scale = np.add(scale, 0.0)
        ratio = product / plus_zero_scale
        mask = ratio > 0.0
        magnitude = np.abs(ratio)
        erfcx = arrays.erfcx(magnitude)
        product_2 = 0.5 * erfcx
        product_3 = 0.5 * np.square(difference)
        square_scale = np.square(scale)
        ratio_2 = product_3 / square_scale
        negated = -ratio_2
        exp = np.exp(negated)
        product_4 = 0.5 * exp * erfcx
        mask_scale_2 = scale < 0.0
        mask_2 = ~mask_scale
        magnitude_2 = np.abs(square_scale)
        mask_3 = ~(magnitude_2 < np.inf)
        mask_4 = ~(scale == 0.0)
        mask_5 = mask_4 & (magnitude_2 < call.tiny)
        magnitude_3 = np.abs(plus_zero_scale)
        mask_6 = ~(difference == 0.0)
        mask_7 = (magnitude_3 < 0.00390625) & mask_6 & (np.abs(product) < call.tiny)
        mask_8 = mask_6 & (magnitude < call.tiny * 256.0)
        mask_9 = ~(magnitude < np.inf)
        mask_10 = (magnitude_2 < 0.00390625) & mask_6 & (np.abs(product_3) < call.tiny)
        mask_11 = ~(np.abs(magnitude) < np.inf)
        mask_12 = ~mask
        mask_13 = ~(np.abs(negated) < np.inf)
        product_5 = call.tiny * 128.0
        product_6 = 262144.0 * call.slack
    if call.want & {"grad x", "grad loc", "grad scale"}:
        chosen = arrays.where(mask, 1.0, exp)
        difference_2 = 1.0 - product_4
        plus_zero = np.add(arrays.where(mask, product_2, difference_2), 0.0)
        mask_14 = mask_12 & (mask_3 | mask_5 | mask_10 | mask_13)
        mask_15 = mask_3 | mask_5 | mask_10 | mask_13 | (product_6 * np.abs(difference_2) < product_4)
        mask_16 = mask_12 & mask_15
        mask_17 = np.abs(plus_zero) < product_5
        product_7 = call.tiny * 32768.0
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        product_8 = 0.3989422804014327 * chosen
        product_9 = plus_zero_scale * plus_zero
        ratio_3 = product_8 / product_9
        mask_18 = ~(plus_zero_scale == 0.0) & (np.abs(product_9) < product_7)
        mask_19 = mask_scale_2 | mask_2 | mask_7 | mask_8 | mask_9 | mask_11 | (np.abs(product_8) < call.tiny * 262144.0) | mask_14 | mask_16 | ((magnitude_3 > 256.0) & mask_17) | mask_18
    if "value" in call.want:
        log = np.log(product_2)
        difference_3 = log - ratio_2
        negated_2 = -product_4
        chosen_2 = arrays.where(mask, difference_3, arrays.log1p(negated_2))
        mask_20 = mask_13 | (negated_2 < 1.9073486328125e-06 / call.slack - 1.0)
        mask_21 = (np.abs(log) < 3.814697265625e-06 / call.slack) & (product_6 * np.abs(difference_3) < 2.0)
        mask_22 = mask_scale_2 | mask_2 | mask_3 | mask_5 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | (mask_12 & mask_20) | ~(np.abs(chosen_2) < np.inf) | (mask & ((np.abs(product_2) < product_5) | mask_21))
        results["value"] = arrays.void(chosen_2, mask_22)
    if "grad x" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * -ratio_3, mask_19), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * ratio_3, mask_19), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_10 = 0.3989422804014327 * difference * chosen
        product_11 = square_scale * plus_zero
        ratio_4 = product_10 / product_11
        magnitude_4 = np.abs(product_11)
        mask_23 = mask_6 & (np.abs(product_10) < call.tiny) & (magnitude_4 < 0.00390625)
        mask_24 = mask_scale_2 | mask_2 | mask_7 | mask_8 | mask_9 | mask_11 | (np.abs(chosen) < call.tiny * 524288.0) | mask_14 | ((magnitude_2 > 256.0) & mask_17) | mask_16 | (mask_4 & (magnitude_4 < product_7)) | ~(magnitude_4 < np.inf) | mask_23 | ~(np.abs(ratio_4) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * ratio_4, mask_24), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_norm_logsf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = 0.7071067811865476 * difference / scale
    mask = ratio > 0.0
    erfcx = arrays.erfcx(np.abs(ratio))
    product = 0.5 * erfcx
    square_scale = np.square(scale)
    ratio_2 = 0.5 * np.square(difference) / square_scale
    exp = np.exp(-ratio_2)
    product_2 = 0.5 * exp * erfcx
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    arrays.expect_finite(ratio)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        chosen = arrays.where(mask, 1.0, exp)
        chosen_2 = arrays.where(mask, product, 1.0 - product_2)
        mask_cotangent = cotangent == 0.0
        arrays.expect_at_least(exp, call.tiny)
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = 0.3989422804014327 * chosen / (scale * chosen_2)
    if "value" in call.want:
        chosen_3 = arrays.where(mask, np.log(product) - ratio_2, arrays.log1p(-product_2))
        results["value"] = chosen_3
    if "grad x" in call.want:
        results["grad x"] = arrays.cleared(cotangent * -ratio_3, mask_cotangent)
    if "grad loc" in call.want:
        results["grad loc"] = arrays.cleared(cotangent * ratio_3, mask_cotangent)
    if "grad scale" in call.want:
        ratio_4 = 0.3989422804014327 * difference * chosen / (square_scale * chosen_2)
        results["grad scale"] = arrays.cleared(cotangent * ratio_4, mask_cotangent)
    return results
