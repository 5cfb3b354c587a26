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
        chosen = arrays.where(call.full_precision, 4294967296.0, 16777216.0 * call.slack)
        magnitude = np.abs(added_2)
        magnitude_2 = np.abs(log1p)
        ratio_2 = exp / (call.size("n_k") * (1.0 + ratio))
        mask_2 = z == largest_z
        chosen_2 = arrays.where((~mask).any(-1, keepdims=True), arrays.total(arrays.where(mask, 0.0, -ratio_2), -1), 0.0)
        ratio_3 = (1.0 + chosen_2) / arrays.total(mask_2.astype(call.real), -1)
        added_3 = arrays.where(mask, 0.0, ratio_2) + arrays.where(mask_2, ratio_3, 0.0)
        total_3 = arrays.total(np.abs(z * added_3), -1)
        chosen_3 = arrays.where((call.size("n_k") > 12.0) & (total_3 < np.inf), total_3, 0.0)
        mask_3 = 4.0 * call.slack * (magnitude + 0.25 * chosen_3) < magnitude_2
        mask_4 = (ratio < 0.03125 / call.slack - 1.0) | (16.0 * call.slack * np.abs(added) < maximum) | (chosen * magnitude < magnitude_2) | mask_3
        results["value"] = arrays.void(added_2, mask_4)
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
    mask_2 = ~mask
    indicator = mask_2.astype(call.real)
    exp = np.exp(difference)
    total = arrays.total(indicator * exp, -1)
    total_2 = arrays.total(mask.astype(call.real), -1)
    if "value" in call.want:
        added = total - call.size("n_k") + total_2
        ratio = added / call.size("n_k")
        log1p = arrays.log1p(ratio)
        added_2 = largest_z + log1p
        maximum = arrays.maximum(arrays.maximum(call.size("n_k"), total), total_2)
        chosen = arrays.where(call.full_precision, 4294967296.0, 16777216.0 * call.slack)
        magnitude = np.abs(added_2)
        magnitude_2 = np.abs(log1p)
        ratio_2 = exp / (call.size("n_k") * (1.0 + ratio))
        mask_3 = z == largest_z
        chosen_2 = arrays.where(mask_2.any(-1, keepdims=True), arrays.total(indicator * -ratio_2, -1), 0.0)
        ratio_3 = (1.0 + chosen_2) / arrays.total(mask_3.astype(call.real), -1)
        added_3 = arrays.where(mask, 0.0, ratio_2) + arrays.where(mask_3, ratio_3, 0.0)
        total_3 = arrays.total(np.abs(z * added_3), -1)
        chosen_3 = arrays.where((call.size("n_k") > 12.0) & (total_3 < np.inf), total_3, 0.0)
        mask_4 = 4.0 * call.slack * (magnitude + 0.25 * chosen_3) < magnitude_2
        mask_5 = (ratio < 0.03125 / call.slack - 1.0) | (16.0 * call.slack * np.abs(added) < maximum) | (chosen * magnitude < magnitude_2) | mask_4
        results["value"] = arrays.void(added_2, mask_5)
    if "grad z" in call.want:
        cleared = arrays.cleared(cotangent * (exp / (1.0 + (total + (total_2 - 1.0)))), cotangent == 0.0)
        results["grad z"] = cleared
    return results
