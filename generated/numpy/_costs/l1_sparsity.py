# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("l1_sparsity", (rt.Argument("h", axes=("k",)),), sizes={"k": "n_k"}),
    rt.Built("numpy", "costs", "l1_sparsity"),
)
def l1_sparsity(h: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The penalty on activations that a Laplace prior gives.

    Arguments:
        h: shape (..., k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    if "value" in call.want:
        results["value"] = arrays.total(np.abs(h), -1)
    if "grad h" in call.want:
        cleared = arrays.cleared(cotangent * arrays.where(h == 0.0, 0.0, arrays.sign(h)), cotangent == 0.0)
        results["grad h"] = cleared
    return results


@l1_sparsity.tries_first()
def _(h: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if "value" in call.want:
        results["value"] = arrays.total(np.abs(h), -1)
    if "grad h" in call.want:
        cleared = arrays.cleared(cotangent * arrays.sign(h), cotangent == 0.0)
        results["grad h"] = cleared
    return results
