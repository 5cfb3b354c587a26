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
    added = arrays.total(arrays.where(mask, 0.0, exp), -1) + (arrays.total(mask.astype(call.real), -1) - 1.0)
    ratio = exp / (1.0 + added)
    if "value" in call.want:
        results["value"] = ratio
    if "grad z" in call.want:
        largest = arrays.largest(arrays.where(z == largest_z, cotangent, -np.inf), -1)
        difference_2 = cotangent - largest
        difference_3 = difference_2 - arrays.total(arrays.weighted(ratio, difference_2), -1)
        weighted = arrays.weighted(ratio, difference_3)
        mask_2 = np.abs(ratio) < call.tiny
        mask_3 = ((np.abs(difference_2) > 256.0) & mask_2).any(-1, keepdims=True)
        mask_4 = mask_3 | (mask_2 & (np.abs(difference_3) > 256.0)) | ~(np.abs(weighted) < np.inf)
        results["grad z"] = arrays.void(weighted, mask_4)
    return results


@softmax.tries_first(minds_underflow=True)
def _(z: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    largest_z = arrays.largest(z, -1)
    difference = z - largest_z
    exp = np.exp(difference)
    mask = difference == 0.0
    added = arrays.total((~mask).astype(call.real) * exp, -1) + (arrays.total(mask.astype(call.real), -1) - 1.0)
    ratio = exp / (1.0 + added)
    if "value" in call.want:
        results["value"] = ratio
    if "grad z" in call.want:
        largest = arrays.largest(arrays.where(z == largest_z, cotangent, -np.inf), -1)
        difference_2 = cotangent - largest
        product = ratio * (difference_2 - arrays.total(ratio * difference_2, -1))
        arrays.expect_at_least(exp, call.tiny)
        results["grad z"] = product
    return results
