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
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        magnitude = np.abs(ratio)
        negated = -magnitude
        exp = np.exp(negated)
        added = 1.0 + exp
        ratio_2 = arrays.maximum((ratio > 0.0).astype(call.real), exp) / added
        negated_2 = -ratio
        ratio_3 = arrays.maximum((negated_2 > 0.0).astype(call.real), exp) / added
        product = ratio_2 * ratio_3
        mask_scale_2 = scale < 0.0
        mask = ~mask_scale
        mask_2 = difference == 0.0
        mask_3 = ~mask_2
        mask_4 = mask_3 & (magnitude < call.tiny)
        mask_5 = ~(magnitude < np.inf)
        magnitude_2 = np.abs(negated_2)
        mask_6 = mask_3 & (magnitude_2 < call.tiny)
        mask_7 = ~(magnitude_2 < np.inf)
        mask_8 = ~(np.abs(negated) < np.inf)
        mask_9 = np.abs(plus_zero_scale) < 0.00390625
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_2 = 0.5 * difference
        negated_3 = -(product_2 / plus_zero_scale)
        tanh = np.tanh(negated_3)
        mask_scale_3 = scale == 0.0
        mask_10 = mask_9 & mask_3 & (np.abs(product_2) < call.tiny)
        mask_11 = ~(np.abs(negated_3) < np.inf)
        product_3 = call.tiny * 256.0
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad scale"}:
        mask_12 = np.abs(product) < call.tiny
    if call.want & {"grad x", "grad loc"}:
        product_4 = product * tanh
        square_scale = np.square(scale)
        ratio_4 = product_4 / square_scale
        magnitude_3 = np.abs(square_scale)
        mask_13 = (magnitude_3 < 0.00390625) & mask_3 & (np.abs(product_4) < product_3)
        mask_14 = mask_scale_2 | mask | (~mask_scale_3 & (magnitude_3 < call.tiny)) | mask_4 | mask_5 | mask_10 | mask_6 | mask_7 | mask_8 | mask_11 | mask_13
    if "value" in call.want:
        mask_15 = mask_scale_2 | mask | mask_4 | mask_5 | mask_6 | mask_7 | mask_8 | (mask_9 & mask_12)
        results["value"] = arrays.void(product / plus_zero_scale, mask_15)
    if "grad x" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * ratio_4, mask_14), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * -ratio_4, mask_14), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_5 = difference * tanh
        added_2 = scale + product_5
        product_6 = product * added_2
        product_7 = np.square(plus_zero_scale) * plus_zero_scale
        negated_4 = -(product_6 / product_7)
        magnitude_4 = np.abs(product_7)
        mask_16 = (np.abs(difference) > 256.0) & mask_3 & (np.abs(tanh) < product_3)
        magnitude_5 = np.abs(added_2)
        mask_17 = 16777216.0 * call.slack * magnitude_5 < np.abs(product_5)
        mask_18 = (call.tiny * 1048576.0 < np.abs(scale)) & (added_2 == 0.0)
        mask_19 = ~((mask_scale_3 & mask_2) | mask_18) & (np.abs(product_6) < call.tiny * 65536.0)
        mask_20 = mask_scale_2 | mask | mask_4 | mask_5 | mask_10 | mask_6 | mask_7 | ~(magnitude_4 < np.inf) | (~(plus_zero_scale == 0.0) & (magnitude_4 < call.tiny)) | mask_8 | mask_11 | mask_16 | (call.full_precision & mask_17) | ((magnitude_5 > 256.0) & mask_12) | mask_19 | ~(np.abs(negated_4) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * negated_4, mask_20), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_logistic_pdf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    exp = np.exp(-(difference / scale))
    added = 1.0 + exp
    product = 1.0 / added * (exp / added)
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_finite(exp, sign=1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        tanh = np.tanh(-(0.5 * difference / scale))
        square_scale = np.square(scale)
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        ratio = product * tanh / square_scale
    if "value" in call.want:
        results["value"] = product / scale
    if "grad x" in call.want:
        results["grad x"] = arrays.cleared(cotangent * ratio, mask_cotangent)
    if "grad loc" in call.want:
        results["grad loc"] = arrays.cleared(cotangent * -ratio, mask_cotangent)
    if "grad scale" in call.want:
        product_2 = difference * tanh
        added_2 = scale + product_2
        product_3 = cotangent * -(product * added_2 / (square_scale * scale))
        mask = 16777216.0 * call.slack * np.abs(added_2) < np.abs(product_2)
        cleared = arrays.cleared(arrays.void(product_3, call.full_precision & mask), mask_cotangent)
        results["grad scale"] = cleared
    return results
