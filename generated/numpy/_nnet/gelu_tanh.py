# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("gelu_tanh", (rt.Argument("x"),)),
    rt.Built("numpy", "nnet", "gelu_tanh"),
)
def gelu_tanh(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The approximation of gelu by a hyperbolic tangent.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-0.171, inf]
    """
    results: dict[str, object] = {}
    product_x = 1.5957691216057308 * x
    square_x = np.square(x)
    added = 1.0 + 0.044715 * square_x
    product = product_x * added
    magnitude = np.abs(product)
    negated = -magnitude
    exp = np.exp(negated)
    added_2 = 1.0 + exp
    ratio = arrays.maximum((product > 0.0).astype(call.real), exp) / added_2
    mask = ~(x == 0.0)
    magnitude_2 = np.abs(product_x)
    mask_2 = mask & (magnitude_2 < call.tiny) & (np.abs(added) > 256.0)
    mask_3 = ~(magnitude < np.inf)
    product_2 = call.tiny * 256.0
    mask_4 = mask & (magnitude < product_2)
    mask_5 = ~(np.abs(negated) < np.inf)
    mask_6 = np.abs(ratio) < product_2
    if "value" in call.want:
        mask_7 = mask_2 | mask_3 | mask_4 | mask_5 | ((np.abs(x) > 256.0) & mask_6)
        results["value"] = arrays.void(x * ratio, mask_7)
    if "grad x" in call.want:
        product_3 = 0.21406444881780073 * (square_x * x)
        negated_2 = -product
        ratio_2 = arrays.maximum((negated_2 > 0.0).astype(call.real), exp) / added_2
        product_4 = product_3 * ratio_2
        product_5 = product_x * ratio_2
        added_3 = 1.0 + product_4 + product_5
        product_6 = ratio * added_3
        magnitude_3 = np.abs(negated_2)
        mask_8 = np.abs(ratio_2) < product_2
        magnitude_4 = np.abs(added_3)
        maximum = arrays.maximum(arrays.maximum(1.0, np.abs(product_4)), np.abs(product_5))
        mask_9 = call.full_precision & (16777216.0 * call.slack * magnitude_4 < maximum)
        mask_10 = mask_2 | mask_3 | mask_4 | ~(magnitude_3 < np.inf) | (mask & (magnitude_3 < product_2)) | mask_5 | ((np.abs(product_3) > 256.0) & mask_8) | ((magnitude_2 > 256.0) & mask_8) | (mask_6 & (magnitude_4 > 256.0)) | mask_9 | ~(np.abs(product_6) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * product_6, mask_10), cotangent == 0.0)
        results["grad x"] = cleared
    return results


@gelu_tanh.tries_first(minds_underflow=True)
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    product_x = 1.5957691216057308 * x
    square_x = np.square(x)
    exp = np.exp(-(product_x * (1.0 + 0.044715 * square_x)))
    added = 1.0 + exp
    ratio = 1.0 / added
    arrays.expect_at_least(exp, call.tiny)
    if "value" in call.want:
        results["value"] = x * ratio
    if "grad x" in call.want:
        ratio_2 = exp / added
        product = 0.21406444881780073 * (square_x * x) * ratio_2
        product_2 = product_x * ratio_2
        added_2 = 1.0 + product + product_2
        maximum = arrays.maximum(arrays.maximum(1.0, np.abs(product)), np.abs(product_2))
        mask = call.full_precision & (16777216.0 * call.slack * np.abs(added_2) < maximum)
        cleared = arrays.cleared(arrays.void(cotangent * (ratio * added_2), mask), cotangent == 0.0)
        arrays.expect_finite(exp, sign=1)
        results["grad x"] = cleared
    return results
