# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("variance", (rt.Argument("x", axes=("k",)),), sizes={"k": "n_k"}),
    rt.Built("numpy", "maths", "variance"),
)
def variance(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The population variance: the mean square less the square of the mean.

    Arguments:
        x: shape (..., k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    difference = x - arrays.total(x, -1) / call.size("n_k")
    if "value" in call.want:
        ratio = arrays.total(np.square(difference), -1) / call.size("n_k")
        results["value"] = arrays.void(ratio, ~(np.abs(ratio) < np.inf))
    if "grad x" in call.want:
        difference_2 = 2.0 * difference - 2.0 * arrays.total(difference, -1) / call.size("n_k")
        ratio_2 = difference_2 / call.size("n_k")
        checked = arrays.void(cotangent * ratio_2, ~(np.abs(ratio_2) < np.inf))
        results["grad x"] = arrays.cleared(checked, cotangent == 0.0)
    return results


@variance.tries_first()
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - arrays.total(x, -1) / call.size("n_k")
    if "value" in call.want:
        ratio = arrays.total(np.square(difference), -1) / call.size("n_k")
        results["value"] = ratio
    if "grad x" in call.want:
        difference_2 = 2.0 * difference - 2.0 * arrays.total(difference, -1) / call.size("n_k")
        cleared = arrays.cleared(cotangent * (difference_2 / call.size("n_k")), cotangent == 0.0)
        results["grad x"] = cleared
    return results
