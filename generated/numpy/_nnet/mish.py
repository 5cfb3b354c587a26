# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("mish", (rt.Argument("x"),)),
    rt.Built("numpy", "nnet", "mish"),
)
def mish(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """A smooth, self-gated activation.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-0.31, inf]
    """
    results: dict[str, object] = {}
    maximum_x = arrays.maximum(0.0, x)
    magnitude_x = np.abs(x)
    exp = np.exp(-magnitude_x)
    added = maximum_x + arrays.log1p(exp)
    tanh = np.tanh(added)
    mask = (call.tiny * 1048576.0 < np.abs(maximum_x)) & (added == 0.0)
    mask_2 = ~mask
    if "value" in call.want:
        mask_3 = (magnitude_x > 256.0) & mask_2 & (np.abs(tanh) < call.tiny)
        results["value"] = arrays.void(x * tanh, mask_3)
    if "grad x" in call.want:
        product_x = 4.0 * x
        ratio = arrays.maximum((x > 0.0).astype(call.real), exp) / (1.0 + exp)
        product = product_x * ratio
        product_2 = 2.0 * added
        negated = -product_2
        magnitude = np.abs(product_2)
        exp_2 = np.exp(-magnitude)
        added_2 = 1.0 + exp_2
        ratio_2 = arrays.maximum((negated > 0.0).astype(call.real), exp_2) / added_2
        product_3 = product * ratio_2
        maximum = arrays.maximum((product_2 > 0.0).astype(call.real), exp_2)
        ratio_3 = maximum / added_2
        added_3 = tanh + product_3 * ratio_3
        mask_4 = (np.abs(product_x) > 256.0) & (np.abs(ratio) < call.tiny)
        product_4 = call.tiny * 2.0
        mask_5 = (np.abs(product) > 256.0) & (np.abs(ratio_2) < product_4)
        mask_6 = (np.abs(ratio_3) < product_4) & (np.abs(product_3) > 256.0)
        magnitude_2 = np.abs(added_3)
        mask_7 = call.full_precision & (16777216.0 * call.slack * magnitude_2 < tanh)
        mask_8 = mask_4 | (mask_2 & (magnitude < product_4)) | (mask_2 & (np.abs(negated) < product_4)) | mask_5 | mask_6 | ~(magnitude_2 < np.inf) | mask_7
        cleared = arrays.cleared(arrays.void(cotangent * added_3, mask_8), cotangent == 0.0)
        results["grad x"] = cleared
    return results


@mish.tries_first(minds_underflow=True)
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    exp_x = np.exp(x)
    log1p = arrays.log1p(exp_x)
    tanh = np.tanh(log1p)
    arrays.expect_at_least(exp_x, call.tiny)
    arrays.expect_finite(exp_x, sign=1)
    if "value" in call.want:
        results["value"] = x * tanh
    if "grad x" in call.want:
        exp = np.exp(-2.0 * log1p)
        added = 1.0 + exp
        product = 4.0 * x * (exp_x / (1.0 + exp_x)) * (exp / added) * (1.0 / added)
        added_2 = tanh + product
        mask = call.full_precision & (16777216.0 * call.slack * np.abs(added_2) < tanh)
        cleared = arrays.cleared(arrays.void(cotangent * added_2, mask), cotangent == 0.0)
        arrays.expect_at_least(exp, call.tiny)
        results["grad x"] = cleared
    return results
