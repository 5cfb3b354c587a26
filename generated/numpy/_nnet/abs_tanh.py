# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("abs_tanh", (rt.Argument("x"),)),
    rt.Built("numpy", "nnet", "abs_tanh"),
)
def abs_tanh(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The magnitude of the hyperbolic tangent.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, 1]
    """
    results: dict[str, object] = {}
    tanh_x = np.tanh(x)
    if "value" in call.want:
        results["value"] = np.abs(tanh_x)
    if "grad x" in call.want:
        product_x = 2.0 * x
        exp = np.exp(-np.abs(product_x))
        maximum = arrays.maximum((-product_x > 0.0).astype(call.real), exp)
        added = 1.0 + exp
        ratio = arrays.maximum((product_x > 0.0).astype(call.real), exp) / added
        product = cotangent * (4.0 * (maximum / added) * arrays.sign(tanh_x) * ratio)
        results["grad x"] = arrays.cleared(product, cotangent == 0.0)
    return results


@abs_tanh.tries_first(minds_underflow=True)
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    tanh_x = np.tanh(x)
    if "value" in call.want:
        results["value"] = np.abs(tanh_x)
    if "grad x" in call.want:
        exp = np.exp(2.0 * x)
        added = 1.0 + exp
        product = 4.0 * (1.0 / added) * arrays.sign(tanh_x) * (exp / added)
        arrays.expect_at_least(exp, call.tiny)
        arrays.expect_finite(exp, sign=1)
        results["grad x"] = arrays.cleared(cotangent * product, cotangent == 0.0)
    return results
