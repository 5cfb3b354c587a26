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
    total = arrays.total(arrays.where(mask, 0.0, exp), -1)
    total_2 = arrays.total(mask.astype(call.real), -1)
    if "value" in call.want:
        added = total - call.size("n_k") + total_2
        ratio = added / call.size("n_k")
        log1p = arrays.log1p(ratio)
        added_2 = largest_z + log1p
        maximum = arrays.maximum(arrays.maximum(call.size("n_k"), total), total_2)
        mask_2 = (ratio < 0.03125 / call.slack - 1.0) | (16.0 * call.slack * np.abs(added) < maximum) | (4.0 * call.slack * np.abs(added_2) < np.abs(log1p))
        results["value"] = arrays.void(added_2, mask_2)
    if "grad z" in call.want:
        cleared = arrays.cleared(cotangent * (exp / (1.0 + (total + (total_2 - 1.0)))), cotangent == 0.0)
        results["grad z"] = cleared
    return results


@logmeanexp.tries_first()
def _(z: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    largest_z = arrays.largest(z, -1)
    difference = z - largest_z
    mask = difference == 0.0
    exp = np.exp(difference)
    total = arrays.total((~mask).astype(call.real) * exp, -1)
    total_2 = arrays.total(mask.astype(call.real), -1)
    if "value" in call.want:
        added = total - call.size("n_k") + total_2
        ratio = added / call.size("n_k")
        log1p = arrays.log1p(ratio)
        added_2 = largest_z + log1p
        maximum = arrays.maximum(arrays.maximum(call.size("n_k"), total), total_2)
        mask_2 = (ratio < 0.03125 / call.slack - 1.0) | (16.0 * call.slack * np.abs(added) < maximum) | (4.0 * call.slack * np.abs(added_2) < np.abs(log1p))
        results["value"] = arrays.void(added_2, mask_2)
    if "grad z" in call.want:
        cleared = arrays.cleared(cotangent * (exp / (1.0 + (total + (total_2 - 1.0)))), cotangent == 0.0)
        results["grad z"] = cleared
    return results
