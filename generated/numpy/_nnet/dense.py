# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "dense",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("x", axes=("j",)),
            rt.Argument("b", axes=("k",), default=0.0),
        ),
        outputs=(("k",),),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("numpy", "nnet", "dense"),
    contracts=True,
)
def dense(W: rt.Array, x: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """A matrix product and a bias. W has a row for each output.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf], default 0

    Returns:
        shape (..., k)
    """
    results: dict[str, object] = {}
    if call.want & {"grad W", "grad x", "grad b"}:
        mask = ~((~(cotangent == 0.0)).any(-2, keepdims=True))
    if call.want & {"grad W", "grad b"}:
        cleared = arrays.cleared(arrays.void(cotangent, np.isnan(b)), mask)
    if "value" in call.want:
        added = b + arrays.contract(x, W, -1)
        results["value"] = arrays.void(added, ~(np.abs(added) < np.inf))
    if "grad W" in call.want:
        results["grad W"] = (arrays.Outer(cleared, arrays.cleared(x, mask)),)
    if "grad x" in call.want:
        dot = arrays.contract(cotangent, W, -2)
        cleared_2 = arrays.cleared(arrays.void(dot, np.isnan(x) | ~(np.abs(dot) < np.inf)), mask)
        results["grad x"] = cleared_2
    if "grad b" in call.want:
        results["grad b"] = cleared
    return results


@dense.tries_first()
def _(W: rt.Array, x: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if call.want & {"grad W", "grad x", "grad b"}:
        mask = ~((~(cotangent == 0.0)).any(-2, keepdims=True))
    if call.want & {"grad W", "grad b"}:
        cleared = arrays.cleared(cotangent, mask)
        arrays.expect_at_least(b, -np.inf)
    if "value" in call.want:
        dot = arrays.contract(x, W, -1)
        arrays.expect_finite(dot)
        results["value"] = b + dot
    if "grad W" in call.want:
        results["grad W"] = (arrays.Outer(cleared, arrays.cleared(x, mask)),)
    if "grad x" in call.want:
        dot_2 = arrays.contract(cotangent, W, -2)
        arrays.expect_at_least(x, -np.inf)
        arrays.expect_finite(dot_2)
        results["grad x"] = arrays.cleared(dot_2, mask)
    if "grad b" in call.want:
        results["grad b"] = cleared
    return results
