# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("logsumexp", (rt.Argument("z", axes=("k",)),), sizes={"k": "n_k"}),
    rt.Built("numpy", "maths", "logsumexp"),
)
def logsumexp(z: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The logarithm of a sum of exponentials: a smooth maximum.

    Arguments:
        z: shape (..., k), in [-inf, inf]

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    largest_z = arrays.largest(z, -1)
    difference = z - largest_z
    mask = difference == 0.0
    exp = np.exp(difference)
    added = arrays.total(arrays.where(mask, 0.0, exp), -1) + (arrays.total(mask.astype(call.real), -1) - 1.0)
    if "value" in call.want:
        log1p = arrays.log1p(added)
        added_2 = largest_z + log1p
        checked = arrays.void(added_2, 262144.0 * call.slack * np.abs(added_2) < log1p)
        results["value"] = checked
    if "grad z" in call.want:
        cleared = arrays.cleared(cotangent * (exp / (1.0 + added)), cotangent == 0.0)
        results["grad z"] = cleared
    return results


@logsumexp.tries_first()
def _(z: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    largest_z = arrays.largest(z, -1)
    difference = z - largest_z
    mask = difference == 0.0
    exp = np.exp(difference)
    added = arrays.total((~mask).astype(call.real) * exp, -1) + (arrays.total(mask.astype(call.real), -1) - 1.0)
    if "value" in call.want:
        log1p = arrays.log1p(added)
        added_2 = largest_z + log1p
        checked = arrays.void(added_2, 262144.0 * call.slack * np.abs(added_2) < log1p)
        results["value"] = checked
    if "grad z" in call.want:
        cleared = arrays.cleared(cotangent * (exp / (1.0 + added)), cotangent == 0.0)
        results["grad z"] = cleared
    return results
