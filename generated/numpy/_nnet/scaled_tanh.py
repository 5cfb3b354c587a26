# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("scaled_tanh", (rt.Argument("x"),)),
    rt.Built("numpy", "nnet", "scaled_tanh"),
)
def scaled_tanh(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """LeCun's hyperbolic tangent, scaled to take 1 to about 1.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-1.7159, 1.7159]
    """
    results: dict[str, object] = {}
    if "value" in call.want:
        results["value"] = 1.7159 * np.tanh(0.6666666666666666 * x)
    if "grad x" in call.want:
        product_x = 1.3333333333333333 * x
        negated = -product_x
        magnitude = np.abs(product_x)
        exp = np.exp(-magnitude)
        added = 1.0 + exp
        ratio = arrays.maximum((negated > 0.0).astype(call.real), exp) / added
        ratio_2 = arrays.maximum((product_x > 0.0).astype(call.real), exp) / added
        mask = ~(x == 0.0)
        mask_2 = (mask & (magnitude < call.tiny)) | (mask & (np.abs(negated) < call.tiny))
        checked = arrays.void(cotangent * (4.575733333333333 * ratio * ratio_2), mask_2)
        results["grad x"] = arrays.cleared(checked, cotangent == 0.0)
    return results


@scaled_tanh.tries_first(minds_underflow=True)
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if "value" in call.want:
        results["value"] = 1.7159 * np.tanh(0.6666666666666666 * x)
    if "grad x" in call.want:
        exp = np.exp(1.3333333333333333 * x)
        added = 1.0 + exp
        product = cotangent * (4.575733333333333 * (1.0 / added) * (exp / added))
        arrays.expect_at_least(exp, call.tiny)
        arrays.expect_finite(exp, sign=1)
        results["grad x"] = arrays.cleared(product, cotangent == 0.0)
    return results
