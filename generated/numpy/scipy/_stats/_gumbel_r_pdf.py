# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "gumbel_r.pdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_gumbel_r_pdf"),
)
def _gumbel_r_pdf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The density of the Gumbel distribution of maxima.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    mask_scale = scale > 0.0
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        negated = -ratio
        negated_2 = -(ratio + np.exp(negated))
        exp = np.exp(negated_2)
        mask_scale_2 = scale < 0.0
        mask = ~mask_scale
        mask_2 = ~(np.abs(negated) < np.inf)
        magnitude = np.abs(negated_2)
        mask_3 = ~(magnitude < np.inf)
        mask_4 = 262144.0 * call.slack * magnitude < np.abs(ratio)
        magnitude_2 = np.abs(exp)
        mask_5 = magnitude_2 < call.tiny
    if call.want & {"grad x", "grad loc", "grad scale"}:
        expm1 = np.expm1(negated)
        square_scale = np.square(scale)
        magnitude_3 = np.abs(square_scale)
        mask_6 = ~(magnitude_3 < np.inf)
        mask_7 = ~(scale == 0.0) & (magnitude_3 < call.tiny)
        mask_8 = ~(difference == 0.0)
        magnitude_4 = np.abs(expm1)
        mask_9 = magnitude_4 < call.tiny
        mask_10 = magnitude_3 < 0.00390625
        product = call.tiny * 256.0
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad scale"}:
        mask_11 = np.abs(plus_zero_scale) < 0.00390625
    if call.want & {"grad x", "grad loc"}:
        product_2 = expm1 * exp
        ratio_2 = product_2 / square_scale
        mask_12 = mask_8 & mask_9 & (magnitude_2 > 256.0)
        mask_13 = (magnitude_4 > 256.0) & mask_5
        mask_14 = mask_10 & mask_8 & (np.abs(product_2) < product)
    if "value" in call.want:
        ratio_3 = exp / plus_zero_scale
        mask_15 = mask_scale_2 | mask | mask_2 | mask_3 | mask_4 | (mask_11 & mask_5) | ~(np.abs(ratio_3) < np.inf)
        results["value"] = arrays.void(ratio_3, mask_15)
    if "grad x" in call.want:
        mask_16 = mask_scale_2 | mask | mask_6 | mask_7 | mask_2 | mask_3 | mask_4 | mask_12 | mask_13 | mask_14 | ~(np.abs(ratio_2) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * ratio_2, mask_16), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        negated_3 = -ratio_2
        mask_17 = mask_scale_2 | mask | mask_6 | mask_7 | mask_2 | mask_3 | mask_4 | mask_12 | mask_13 | mask_14 | ~(np.abs(negated_3) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * negated_3, mask_17), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_3 = difference * expm1
        ratio_4 = product_3 / plus_zero_scale
        added = 1.0 + ratio_4
        negated_4 = -added
        product_4 = negated_4 * exp
        ratio_5 = product_4 / square_scale
        magnitude_5 = np.abs(negated_4)
        mask_18 = (call.tiny * 1048576.0 < np.abs(call.real(1.0))) & (added == 0.0)
        mask_19 = ~mask_18
        mask_20 = call.full_precision & (16777216.0 * call.slack * magnitude_5 < np.abs(ratio_4))
        mask_21 = mask_scale_2 | mask | mask_6 | mask_7 | mask_2 | ((np.abs(difference) > 256.0) & mask_8 & mask_9) | (mask_11 & mask_8 & (np.abs(product_3) < product)) | mask_3 | mask_4 | ((magnitude_5 < call.tiny * 65536.0) & mask_19) | (mask_5 & (magnitude_5 > 256.0)) | mask_20 | (mask_10 & mask_19 & (np.abs(product_4) < product)) | ~(np.abs(ratio_5) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * ratio_5, mask_21), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_gumbel_r_pdf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    negated = -ratio
    exp = np.exp(negated)
    added = ratio + exp
    exp_2 = np.exp(-added)
    mask = 262144.0 * call.slack * np.abs(added) < np.abs(ratio)
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_finite(exp, sign=1)
    arrays.expect_at_least(exp_2, call.tiny)
    arrays.expect_finite(exp_2, sign=1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        expm1 = np.expm1(negated)
        square_scale = np.square(scale)
        mask_cotangent = cotangent == 0.0
        arrays.expect_finite(expm1)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = expm1 * exp_2 / square_scale
    if "value" in call.want:
        results["value"] = arrays.void(exp_2 / scale, mask)
    if "grad x" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * ratio_2, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * -ratio_2, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        ratio_3 = difference * expm1 / scale
        added_2 = 1.0 + ratio_3
        mask_2 = 16777216.0 * call.slack * np.abs(added_2) < np.abs(ratio_3)
        checked = arrays.void(cotangent * (-added_2 * exp_2 / square_scale), mask | (call.full_precision & mask_2))
        results["grad scale"] = arrays.cleared(checked, mask_cotangent)
    return results
