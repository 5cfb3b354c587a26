# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("sigmoid", (rt.Argument("x"),)),
    rt.Built("numpy", "nnet", "sigmoid"),
)
def sigmoid(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The logistic function: a log-odds turned into a probability.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, 1]
    """
    results: dict[str, object] = {}
    exp = np.exp(-np.abs(x))
    added = 1.0 + exp
    ratio = arrays.maximum((x > 0.0).astype(call.real), exp) / added
    if "value" in call.want:
        results["value"] = ratio
    if "grad x" in call.want:
        ratio_2 = arrays.maximum(exp, (-x > 0.0).astype(call.real)) / added
        cleared = arrays.cleared(cotangent * (ratio * ratio_2), cotangent == 0.0)
        results["grad x"] = cleared
    return results


@sigmoid.tries_first()
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    exp = np.exp(-x)
    added = 1.0 + exp
    ratio = 1.0 / added
    if "value" in call.want:
        results["value"] = ratio
    if "grad x" in call.want:
        cleared = arrays.cleared(cotangent * (ratio * (exp / added)), cotangent == 0.0)
        arrays.expect_finite(exp, sign=1)
        results["grad x"] = cleared
    return results
