# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("student_sparsity", (rt.Argument("h", axes=("k",)),), sizes={"k": "n_k"}),
    rt.Built("numpy", "costs", "student_sparsity"),
)
def student_sparsity(h: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The penalty on activations that a Student prior with one degree of freedom gives.

    Arguments:
        h: shape (..., k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    square_h = np.square(h)
    if "value" in call.want:
        total = arrays.total(arrays.log1p(square_h), -1)
        results["value"] = arrays.void(total, ~(np.abs(total) < np.inf))
    if "grad h" in call.want:
        added = 1.0 + square_h
        ratio = 2.0 * h / added
        checked = arrays.void(cotangent * ratio, ~(np.abs(added) < np.inf) | ~(np.abs(ratio) < np.inf))
        results["grad h"] = arrays.cleared(checked, cotangent == 0.0)
    return results


@student_sparsity.tries_first()
def _(h: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    square_h = np.square(h)
    if "value" in call.want:
        results["value"] = arrays.total(arrays.log1p(square_h), -1)
    if "grad h" in call.want:
        cleared = arrays.cleared(cotangent * (2.0 * h / (1.0 + square_h)), cotangent == 0.0)
        results["grad h"] = cleared
    return results
