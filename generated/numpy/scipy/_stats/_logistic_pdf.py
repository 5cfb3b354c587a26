# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "logistic.pdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_logistic_pdf"),
)
def _logistic_pdf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The density of the logistic distribution.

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
        ratio = difference / scale
        magnitude = np.abs(ratio)
        negated = -magnitude
        exp = np.exp(negated)
        added = 1.0 + exp
        ratio_2 = arrays.maximum((ratio > 0.0).astype(call.real), exp) / added
        negated_2 = -ratio
        ratio_3 = arrays.maximum((negated_2 > 0.0).astype(call.real), exp) / added
        mask_scale_2 = scale < 0.0
        mask = ~mask_scale
        mask_2 = ~(magnitude < np.inf)
        mask_3 = difference == 0.0
        mask_4 = ~mask_3
        mask_5 = mask_4 & (magnitude < call.tiny)
        magnitude_2 = np.abs(negated_2)
        mask_6 = ~(magnitude_2 < np.inf)
        mask_7 = mask_4 & (magnitude_2 < call.tiny)
        mask_8 = ~(np.abs(negated) < np.inf)
        magnitude_scale = np.abs(scale)
        mask_9 = magnitude_scale < 0.00390625
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product = 0.5 * difference
        ratio_4 = product / scale
        tanh = np.tanh(ratio_4)
        square_scale = np.square(scale)
        mask_scale_3 = scale == 0.0
        mask_10 = ~mask_scale_3
        mask_11 = mask_9 & mask_4 & (np.abs(product) < call.tiny)
        mask_12 = ~(np.abs(ratio_4) < np.inf)
        product_2 = call.tiny * 256.0
    if call.want & {"value", "grad scale"}:
        product_3 = ratio_2 * ratio_3
        mask_13 = np.abs(product_3) < call.tiny
    if call.want & {"grad x", "grad loc"}:
        product_4 = ratio_2 * tanh * ratio_3
        ratio_5 = product_4 / square_scale
        magnitude_3 = np.abs(square_scale)
        mask_14 = (magnitude_3 < 0.00390625) & mask_4 & (np.abs(product_4) < product_2)
        mask_15 = mask_scale_2 | mask | (mask_10 & (magnitude_3 < call.tiny)) | mask_2 | mask_5 | mask_11 | mask_6 | mask_7 | mask_12 | mask_8 | mask_14
    if "value" in call.want:
        mask_16 = mask_scale_2 | mask | mask_2 | mask_5 | mask_6 | mask_7 | mask_8 | (mask_9 & mask_13)
        results["value"] = arrays.void(product_3 / scale, mask_16)
    if "grad x" in call.want:
        checked = arrays.void(arrays.weighted(cotangent, -ratio_5), mask_15)
        results["grad x"] = checked
    if "grad loc" in call.want:
        checked_2 = arrays.void(arrays.weighted(cotangent, ratio_5), mask_15)
        results["grad loc"] = checked_2
    if "grad scale" in call.want:
        product_5 = difference * tanh
        difference_2 = scale - product_5
        product_6 = product_3 * difference_2
        product_7 = square_scale * scale
        negated_3 = -(product_6 / product_7)
        magnitude_4 = np.abs(product_7)
        mask_17 = (np.abs(difference) > 256.0) & mask_4 & (np.abs(tanh) < product_2)
        magnitude_5 = np.abs(difference_2)
        mask_18 = 16777216.0 * call.slack * magnitude_5 < np.abs(product_5)
        mask_19 = (call.tiny * 1048576.0 < magnitude_scale) & (difference_2 == 0.0)
        mask_20 = ~((mask_scale_3 & mask_3) | mask_19) & (np.abs(product_6) < call.tiny * 65536.0)
        mask_21 = mask_scale_2 | mask | ~(magnitude_4 < np.inf) | mask_2 | mask_5 | (mask_10 & (magnitude_4 < call.tiny)) | mask_11 | mask_6 | mask_7 | mask_12 | mask_17 | mask_8 | (call.full_precision & mask_18) | ((magnitude_5 > 256.0) & mask_13) | mask_20 | ~(np.abs(negated_3) < np.inf)
        checked_3 = arrays.void(arrays.weighted(cotangent, negated_3), mask_21)
        results["grad scale"] = checked_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_logistic_pdf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    exp = np.exp(-(difference / scale))
    added = 1.0 + exp
    ratio = 1.0 / added
    ratio_2 = exp / added
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_finite(exp, sign=1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        tanh = np.tanh(0.5 * difference / scale)
        square_scale = np.square(scale)
    if call.want & {"value", "grad scale"}:
        product = ratio * ratio_2
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = ratio * tanh * ratio_2 / square_scale
    if "value" in call.want:
        results["value"] = product / scale
    if "grad x" in call.want:
        results["grad x"] = arrays.weighted(cotangent, -ratio_3)
    if "grad loc" in call.want:
        results["grad loc"] = arrays.weighted(cotangent, ratio_3)
    if "grad scale" in call.want:
        product_2 = difference * tanh
        difference_2 = scale - product_2
        weighted = arrays.weighted(cotangent, -(product * difference_2 / (square_scale * scale)))
        mask = 16777216.0 * call.slack * np.abs(difference_2) < np.abs(product_2)
        results["grad scale"] = arrays.void(weighted, call.full_precision & mask)
    return results
