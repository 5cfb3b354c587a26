# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("log_sigmoid", (rt.Argument("x"),)),
    rt.Built("numpy", "nnet", "log_sigmoid"),
)
def log_sigmoid(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """A log-odds turned into a log-probability.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-inf, 0]
    """
    results: dict[str, object] = {}
    negated_x = -x
    exp = np.exp(-np.abs(x))
    if "value" in call.want:
        results["value"] = -(arrays.maximum(0.0, negated_x) + arrays.log1p(exp))
    if "grad x" in call.want:
        ratio = arrays.maximum(exp, (negated_x > 0.0).astype(call.real)) / (1.0 + exp)
        results["grad x"] = arrays.cleared(cotangent * ratio, cotangent == 0.0)
    return results


@log_sigmoid.tries_first()
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    exp = np.exp(-x)
    arrays.expect_finite(exp, sign=1)
    if "value" in call.want:
        results["value"] = -arrays.log1p(exp)
    if "grad x" in call.want:
        cleared = arrays.cleared(cotangent * (exp / (1.0 + exp)), cotangent == 0.0)
        results["grad x"] = cleared
    return results
