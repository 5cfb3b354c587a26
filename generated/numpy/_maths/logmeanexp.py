# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("logmeanexp", (rt.Argument("z", axes=("k",)),), sizes={"k": "n_k"}),
    rt.Built("numpy", "maths", "logmeanexp"),
)
def logmeanexp(z: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The mean of numbers that are held as logarithms.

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
        log = np.log(call.size("n_k"))
        log1p = arrays.log1p(added)
        added_2 = largest_z - log + log1p
        maximum = arrays.maximum(arrays.maximum(log, np.abs(largest_z)), log1p)
        checked = arrays.void(added_2, 16.0 * call.slack * np.abs(added_2) < maximum)
        results["value"] = checked
    if "grad z" in call.want:
        results["grad z"] = arrays.weighted(cotangent, exp / (1.0 + added))
    return results


@logmeanexp.tries_first()
def _(z: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    largest_z = arrays.largest(z, -1)
    difference = z - largest_z
    mask = difference == 0.0
    exp = np.exp(difference)
    added = arrays.total((~mask).astype(call.real) * exp, -1) + (arrays.total(mask.astype(call.real), -1) - 1.0)
    if "value" in call.want:
        log = np.log(call.size("n_k"))
        log1p = arrays.log1p(added)
        added_2 = largest_z - log + log1p
        maximum = arrays.maximum(arrays.maximum(log, np.abs(largest_z)), log1p)
        checked = arrays.void(added_2, 16.0 * call.slack * np.abs(added_2) < maximum)
        results["value"] = checked
    if "grad z" in call.want:
        results["grad z"] = arrays.weighted(cotangent, exp / (1.0 + added))
    return results
