# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("moved", (rt.Argument("weight"), rt.Argument("step"))),
    rt.Built("numpy", "optim", "moved"),
)
def moved(weight: rt.Array, step: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """A weight after a step.

    Arguments:
        weight: shape (...), in [-inf, inf]
        step: shape (...), in [-inf, inf]

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    if call.want & {"grad weight", "grad step"}:
        checked = arrays.void(cotangent * 1.0, np.isnan(weight) | np.isnan(step))
        cleared = arrays.cleared(checked, cotangent == 0.0)
    if "value" in call.want:
        results["value"] = step + weight
    if "grad weight" in call.want:
        results["grad weight"] = cleared
    if "grad step" in call.want:
        results["grad step"] = cleared
    return results


@moved.tries_first()
def _(weight: rt.Array, step: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if call.want & {"grad weight", "grad step"}:
        cleared = arrays.cleared(cotangent, cotangent == 0.0)
        arrays.expect_at_least(weight, -np.inf)
        arrays.expect_at_least(step, -np.inf)
    if "value" in call.want:
        results["value"] = step + weight
    if "grad weight" in call.want:
        results["grad weight"] = cleared
    if "grad step" in call.want:
        results["grad step"] = cleared
    return results
