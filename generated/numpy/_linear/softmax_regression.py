# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt
from ..._runtime import arrays


@rt.numpy_kernel(
    rt.Signature(
        "softmax_regression",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("x", axes=("j",)),
            rt.Argument("b", axes=("k",)),
        ),
        outputs=(("k",),),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.careful_twin("..._careful.linear", "softmax_regression", __package__),
    contracts=True,
)
def softmax_regression(W: rt.Array, x: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """Class probabilities from scores that are linear in the features.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., k), in [0, 1]
    """
    results: dict[str, object] = {}
    added = b + arrays.contract(x, W, -1)
    largest = arrays.largest(added, -2)
    difference = added - largest
    exp = np.exp(difference)
    mask = difference == 0.0
    added_2 = arrays.total(np.where(mask, 0.0, exp), -2) + (arrays.total(mask.astype(call.real), -2) - 1.0)
    ratio = exp / (1.0 + added_2)
    magnitude = np.abs(largest)
    mask_2 = 262144.0 * call.slack < magnitude
    mask_3 = (~(np.abs(added) < np.inf)).any(-2, keepdims=True)
    mask_4 = ~(np.abs(difference) < np.inf)
    mask_5 = mask_4.any(-2, keepdims=True)
    mask_6 = (mask_4 | (~mask & (mask_2 | mask_3 | mask_4))).any(-2, keepdims=True)
    if call.want & {"grad W", "grad x", "grad b"}:
        largest_2 = arrays.largest(np.where(added == largest, cotangent, -np.inf), -2)
        difference_2 = cotangent - largest_2
        weighted = arrays.weighted(ratio, difference_2)
        total = arrays.total(weighted, -2)
        difference_3 = difference_2 - total
        weighted_2 = arrays.weighted(ratio, difference_3)
        magnitude_2 = np.abs(weighted_2)
        mask_7 = ~(magnitude_2 < np.inf)
        magnitude_3 = np.abs(difference_2)
        mask_8 = ~(magnitude < np.inf)
        mask_9 = np.abs(ratio) < call.tiny
        mask_10 = (mask_4 | ((magnitude_3 > 256.0) & mask_9)).any(-2, keepdims=True)
        mask_11 = mask_9 & (np.abs(difference_3) > 256.0)
    if call.want & {"grad W", "grad x"}:
        mask_12 = mask_7.any(-2, keepdims=True)
        product = call.tiny * 1048576.0
        mask_13 = difference_2 == 0.0
        mask_14 = (total == 0.0) & (product < np.abs(weighted)).any(-2, keepdims=True)
        mask_15 = mask_13 & (~((~mask_13).any(-2, keepdims=True)) | mask_14)
        mask_16 = ((product < magnitude_3) & (difference_3 == 0.0)) | mask_15
        mask_17 = ((magnitude_2 < call.tiny * 256.0) & ~mask_16).any(-2, keepdims=True)
    if "value" in call.want:
        checked = arrays.void(ratio, mask_2 | mask_3 | mask_4 | mask_5 | mask_6)
        results["value"] = checked
    if "grad W" in call.want:
        checked_2 = arrays.void(x, mask_12 | ((np.abs(x) > 256.0) & mask_17))
        mask_18 = mask_2 | mask_3 | mask_8 | mask_4 | mask_5 | mask_6 | mask_10 | mask_11
        outer = arrays.Outer(checked_2, arrays.void(weighted_2, mask_18))
        results["grad W"] = (outer,)
    if "grad x" in call.want:
        dot = arrays.contract(weighted_2, W, -2)
        mask_19 = mask_2 | mask_3 | mask_8 | mask_5 | mask_6 | mask_10 | mask_12 | ~(np.abs(dot) < np.inf) | (mask_4 | mask_11).any(-2, keepdims=True) | ((np.abs(W) > 256.0).any(-2, keepdims=True) & mask_17)
        results["grad x"] = arrays.void(dot, mask_19)
    if "grad b" in call.want:
        mask_20 = mask_2 | mask_3 | mask_8 | mask_4 | mask_5 | mask_6 | mask_10 | mask_11 | mask_7
        results["grad b"] = arrays.void(weighted_2, mask_20)
    return results
