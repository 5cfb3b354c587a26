# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "softmax",
        (rt.Argument("z", axes=("k",)),),
        outputs=(("k",),),
        sizes={"k": "n_k"},
    ),
    rt.Built("numpy", "nnet", "softmax"),
)
def softmax(z: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """Scores turned into probabilities.

    Arguments:
        z: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., k), in [0, 1]
    """
    results: dict[str, object] = {}
    largest_z = arrays.largest(z, -1)
    difference = z - largest_z
    exp = np.exp(difference)
    mask = difference == 0.0
    chosen = arrays.where(mask, 0.0, exp)
    total = arrays.total(chosen, -1)
    added = 1.0 + (total + (arrays.total(mask.astype(call.real), -1) - 1.0))
    ratio = exp / added
    if "value" in call.want:
        results["value"] = ratio
    if "grad z" in call.want:
        largest = arrays.largest(arrays.where(z == largest_z, cotangent, -np.inf), -1)
        difference_2 = cotangent - largest
        difference_3 = difference_2 - arrays.total(arrays.weighted(ratio, difference_2), -1)
        weighted = arrays.weighted(ratio, difference_3)
        magnitude = np.abs(difference_2)
        mask_2 = np.abs(ratio) < call.tiny
        magnitude_2 = np.abs(difference_3)
        mask_3 = np.abs(total) <= 4.0 * arrays.largest(np.abs(chosen), -1)
        mask_4 = 64.0 * call.slack * magnitude_2 < magnitude
        mask_5 = 0.4 * call.size("n_k") < arrays.total(mask_4.astype(call.real), -1)
        mask_6 = ((magnitude > 256.0) & mask_2).any(-1, keepdims=True) | (mask_2 & (magnitude_2 > 256.0)) | (mask_3 & (16.0 * call.slack * magnitude_2 < magnitude)) | ~(np.abs(weighted) < np.inf) | (mask_4 & mask_5)
        cleared = arrays.cleared(arrays.void(weighted, mask_6), ~((~(cotangent == 0.0)).any(-1, keepdims=True)))
        results["grad z"] = cleared
    return results


@softmax.tries_first(minds_underflow=True)
def _(z: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    largest_z = arrays.largest(z, -1)
    difference = z - largest_z
    exp = np.exp(difference)
    mask = difference == 0.0
    total = arrays.total((~mask).astype(call.real) * exp, -1)
    added = 1.0 + (total + (arrays.total(mask.astype(call.real), -1) - 1.0))
    ratio = exp / added
    if "value" in call.want:
        results["value"] = ratio
    if "grad z" in call.want:
        largest = arrays.largest(arrays.where(z == largest_z, cotangent, -np.inf), -1)
        difference_2 = cotangent - largest
        difference_3 = difference_2 - arrays.total(ratio * difference_2, -1)
        product = 4.0 * arrays.largest(np.abs(arrays.where(mask, 0.0, exp)), -1)
        magnitude = np.abs(difference_3)
        magnitude_2 = np.abs(difference_2)
        mask_2 = (total <= product) & (16.0 * call.slack * magnitude < magnitude_2)
        mask_3 = 64.0 * call.slack * magnitude < magnitude_2
        mask_4 = 0.4 * call.size("n_k") < arrays.total(mask_3.astype(call.real), -1)
        checked = arrays.void(ratio * difference_3, mask_2 | (mask_3 & mask_4))
        cleared = arrays.cleared(checked, ~((~(cotangent == 0.0)).any(-1, keepdims=True)))
        arrays.expect_at_least(exp, call.tiny)
        results["grad z"] = cleared
    return results
