# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("mean", (rt.Argument("x", axes=("k",)),), sizes={"k": "n_k"}),
    rt.Built("numpy", "maths", "mean"),
)
def mean(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The arithmetic mean.

    Arguments:
        x: shape (..., k), in [-inf, inf]

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    if "value" in call.want:
        ratio = arrays.total(x, -1) / call.size("n_k")
        results["value"] = arrays.void(ratio, ~(np.abs(ratio) < np.inf))
    if "grad x" in call.want:
        checked = arrays.void(cotangent * (1.0 / call.size("n_k")), np.isnan(x))
        results["grad x"] = arrays.cleared(checked, cotangent == 0.0)
    return results


@mean.tries_first()
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if "value" in call.want:
        results["value"] = arrays.total(x, -1) / call.size("n_k")
    if "grad x" in call.want:
        cleared = arrays.cleared(cotangent * (1.0 / call.size("n_k")), cotangent == 0.0)
        arrays.expect_at_least(x, -np.inf)
        results["grad x"] = cleared
    return results
