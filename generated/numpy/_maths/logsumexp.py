# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt
from ..._runtime import arrays


@rt.numpy_kernel(
    rt.Signature("logsumexp", (rt.Argument("z", axes=("k",)),), sizes={"k": "n_k"}),
    rt.careful_twin("..._careful.maths", "logsumexp", __package__),
)
def logsumexp(z: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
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
    total = arrays.total(mask.astype(call.real), -1)
    added = arrays.total(np.where(mask, 0.0, exp), -1) + (total - 1.0)
    chosen = np.where(call.full_precision, 4503599627370496.0, 8388608.0 * call.slack)
    mask_2 = chosen < np.abs(total)
    if "value" in call.want:
        log1p = np.log1p(added)
        added_2 = largest_z + log1p
        mask_3 = mask_2 | (262144.0 * call.slack * np.abs(added_2) < log1p)
        results["value"] = arrays.void(added_2, mask_3)
    if "grad z" in call.want:
        checked = arrays.void(arrays.weighted(cotangent, exp / (1.0 + added)), mask_2)
        results["grad z"] = checked
    return results
