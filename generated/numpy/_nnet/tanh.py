# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("tanh", (rt.Argument("x"),)),
    rt.Built("numpy", "nnet", "tanh"),
)
def tanh(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The hyperbolic tangent.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-1, 1]
    """
    results: dict[str, object] = {}
    if "value" in call.want:
        results["value"] = np.tanh(x)
    if "grad x" in call.want:
        product_x = 2.0 * x
        exp = np.exp(-np.abs(product_x))
        maximum = arrays.maximum((-product_x > 0.0).astype(call.real), exp)
        added = 1.0 + exp
        ratio = arrays.maximum((product_x > 0.0).astype(call.real), exp) / added
        cleared = arrays.cleared(cotangent * (4.0 * (maximum / added) * ratio), cotangent == 0.0)
        results["grad x"] = cleared
    return results


@tanh.tries_first(minds_underflow=True)
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if "value" in call.want:
        results["value"] = np.tanh(x)
    if "grad x" in call.want:
        exp = np.exp(2.0 * x)
        added = 1.0 + exp
        cleared = arrays.cleared(cotangent * (4.0 * (1.0 / added) * (exp / added)), cotangent == 0.0)
        arrays.expect_at_least(exp, call.tiny)
        arrays.expect_finite(exp, sign=1)
        results["grad x"] = cleared
    return results
