# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("softplus", (rt.Argument("x"),)),
    rt.Built("numpy", "nnet", "softplus"),
)
def softplus(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """A smooth rectifier.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    exp = np.exp(-np.abs(x))
    if "value" in call.want:
        results["value"] = arrays.maximum(0.0, x) + arrays.log1p(exp)
    if "grad x" in call.want:
        ratio = arrays.maximum((x > 0.0).astype(call.real), exp) / (1.0 + exp)
        results["grad x"] = arrays.cleared(cotangent * ratio, cotangent == 0.0)
    return results


@softplus.tries_first()
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    exp_x = np.exp(x)
    arrays.expect_finite(exp_x, sign=1)
    if "value" in call.want:
        results["value"] = arrays.log1p(exp_x)
    if "grad x" in call.want:
        cleared = arrays.cleared(cotangent * (exp_x / (1.0 + exp_x)), cotangent == 0.0)
        results["grad x"] = cleared
    return results
