# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("relu", (rt.Argument("x"),)),
    rt.Built("numpy", "nnet", "relu"),
)
def relu(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The rectified linear unit.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    if "value" in call.want:
        results["value"] = arrays.maximum(0.0, x)
    if "grad x" in call.want:
        chosen = arrays.where(x >= 0.0, arrays.where(x == 0.0, call.real(0.5), call.real(1.0)), 0.0)
        cleared = arrays.cleared(arrays.void(cotangent * chosen, np.isnan(x)), cotangent == 0.0)
        results["grad x"] = cleared
    return results


@relu.tries_first()
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if "value" in call.want:
        results["value"] = arrays.maximum(0.0, x)
    if "grad x" in call.want:
        chosen = arrays.where(x >= 0.0, arrays.where(x == 0.0, call.real(0.5), call.real(1.0)), 0.0)
        arrays.expect_at_least(x, -np.inf)
        results["grad x"] = arrays.cleared(cotangent * chosen, cotangent == 0.0)
    return results
