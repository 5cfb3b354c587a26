# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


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
    rt.Built("numpy", "linear", "softmax_regression"),
    contracts=True,
)
def softmax_regression(W: rt.Array, x: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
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
    added_2 = arrays.total(arrays.where(mask, 0.0, exp), -2) + (arrays.total(mask.astype(call.real), -2) - 1.0)
    ratio = exp / (1.0 + added_2)
    magnitude = np.abs(largest)
    mask_2 = 262144.0 * call.slack < magnitude
    mask_3 = (~(np.abs(added) < np.inf)).any(-2, keepdims=True)
    mask_4 = ~(np.abs(difference) < np.inf)
    mask_5 = mask_4.any(-2, keepdims=True)
    if call.want & {"grad W", "grad x", "grad b"}:
        largest_2 = arrays.largest(arrays.where(added == largest, cotangent, -np.inf), -2)
        difference_2 = cotangent - largest_2
        weighted = arrays.weighted(ratio, difference_2)
        total = arrays.total(weighted, -2)
        difference_3 = difference_2 - total
        weighted_2 = arrays.weighted(ratio, difference_3)
        magnitude_2 = np.abs(weighted_2)
        mask_6 = ~(magnitude_2 < np.inf)
        magnitude_3 = np.abs(difference_2)
        mask_7 = ~(magnitude < np.inf)
        mask_8 = np.abs(ratio) < call.tiny
        mask_9 = (mask_4 | ((magnitude_3 > 256.0) & mask_8)).any(-2, keepdims=True)
        mask_10 = mask_8 & (np.abs(difference_3) > 256.0)
    if call.want & {"grad W", "grad x"}:
        mask_11 = mask_6.any(-2, keepdims=True)
        product = call.tiny * 1048576.0
        mask_12 = difference_2 == 0.0
        mask_13 = (total == 0.0) & (product < np.abs(weighted)).any(-2, keepdims=True)
        mask_14 = mask_12 & (~((~mask_12).any(-2, keepdims=True)) | mask_13)
        mask_15 = ((product < magnitude_3) & (difference_3 == 0.0)) | mask_14
        mask_16 = ((magnitude_2 < call.tiny * 256.0) & ~mask_15).any(-2, keepdims=True)
    if "value" in call.want:
        results["value"] = arrays.void(ratio, mask_2 | mask_3 | mask_4 | mask_5)
    if "grad W" in call.want:
        checked = arrays.void(x, mask_11 | ((np.abs(x) > 256.0) & mask_16))
        mask_17 = mask_2 | mask_3 | mask_7 | mask_4 | mask_5 | mask_9 | mask_10
        parts = (arrays.Outer(checked, arrays.void(weighted_2, mask_17)),)
        results["grad W"] = parts
    if "grad x" in call.want:
        dot = arrays.contract(weighted_2, W, -2)
        mask_18 = mask_2 | mask_3 | mask_7 | mask_5 | mask_9 | mask_11 | ~(np.abs(dot) < np.inf) | (mask_4 | mask_10).any(-2, keepdims=True) | ((np.abs(W) > 256.0).any(-2, keepdims=True) & mask_16)
        results["grad x"] = arrays.void(dot, mask_18)
    if "grad b" in call.want:
        mask_19 = mask_2 | mask_3 | mask_7 | mask_4 | mask_5 | mask_9 | mask_10 | mask_6
        results["grad b"] = arrays.void(weighted_2, mask_19)
    return results


@softmax_regression.tries_first(minds_underflow=True)
def _(W: rt.Array, x: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    dot = arrays.contract(x, W, -1)
    added = b + dot
    largest = arrays.largest(added, -2)
    difference = added - largest
    exp = np.exp(difference)
    mask = difference == 0.0
    added_2 = arrays.total((~mask).astype(call.real) * exp, -2) + (arrays.total(mask.astype(call.real), -2) - 1.0)
    ratio = exp / (1.0 + added_2)
    arrays.expect_at_most(np.abs(largest), 262144.0)
    arrays.expect_finite(dot)
    arrays.expect_finite(difference, sign=-1)
    if call.want & {"grad W", "grad x", "grad b"}:
        largest_2 = arrays.largest(arrays.where(added == largest, cotangent, -np.inf), -2)
        difference_2 = cotangent - largest_2
        product = ratio * (difference_2 - arrays.total(ratio * difference_2, -2))
        arrays.expect_finite(largest)
        arrays.expect_at_least(np.abs(dot), call.tiny)
        arrays.expect_finite(added)
        arrays.expect_at_least(exp, call.tiny)
    if "value" in call.want:
        results["value"] = ratio
    if "grad W" in call.want:
        results["grad W"] = (arrays.Outer(x, product),)
    if "grad x" in call.want:
        dot_2 = arrays.contract(product, W, -2)
        arrays.expect_finite(dot_2)
        results["grad x"] = dot_2
    if "grad b" in call.want:
        results["grad b"] = product
    return results
