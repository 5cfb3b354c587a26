# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("norm", (rt.Argument("x", axes=("k",)),), sizes={"k": "n_k"}),
    rt.Built("numpy", "maths", "norm"),
)
def norm(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The length of a vector.

    Arguments:
        x: shape (..., k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    square_x = np.square(x)
    total = arrays.total(square_x, -1)
    sqrt = np.sqrt(total)
    mask = ~(np.abs(sqrt) < np.inf)
    mask_2 = (call.tiny * 1048576.0 < np.abs(square_x)).any(-1, keepdims=True)
    mask_3 = ~((~(x == 0.0)).any(-1, keepdims=True)) | ((total == 0.0) & mask_2)
    mask_4 = (np.abs(total) < call.tiny) & ~mask_3
    if "value" in call.want:
        results["value"] = arrays.void(sqrt, mask | mask_4)
    if "grad x" in call.want:
        mask_5 = total > 0.0
        checked = arrays.void(cotangent * arrays.where(mask_5, x / sqrt, 0.0), np.isnan(x) | (mask_5 & mask) | mask_4)
        results["grad x"] = arrays.cleared(checked, cotangent == 0.0)
    return results


@norm.tries_first(minds_underflow=True)
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    total = arrays.total(np.square(x), -1)
    sqrt = np.sqrt(total)
    if "value" in call.want:
        results["value"] = sqrt
    if "grad x" in call.want:
        cleared = arrays.cleared(cotangent * arrays.where(total > 0.0, x / sqrt, 0.0), cotangent == 0.0)
        arrays.expect_at_least(x, -np.inf)
        results["grad x"] = cleared
    return results
