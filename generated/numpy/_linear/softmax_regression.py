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
    chosen = arrays.where(mask, 0.0, exp)
    total = arrays.total(chosen, -2)
    added_2 = 1.0 + (total + (arrays.total(mask.astype(call.real), -2) - 1.0))
    ratio = exp / added_2
    magnitude = np.abs(largest)
    mask_2 = 262144.0 * call.slack < magnitude
    mask_3 = (~(np.abs(added) < np.inf)).any(-2, keepdims=True)
    magnitude_2 = np.abs(difference)
    mask_4 = ~(magnitude_2 < np.inf)
    mask_5 = mask_4.any(-2, keepdims=True)
    if call.want & {"grad W", "grad x", "grad b"}:
        largest_2 = arrays.largest(arrays.where(added == largest, cotangent, -np.inf), -2)
        difference_2 = cotangent - largest_2
        weighted = arrays.weighted(ratio, difference_2)
        total_2 = arrays.total(weighted, -2)
        difference_3 = difference_2 - total_2
        weighted_2 = arrays.weighted(ratio, difference_3)
        magnitude_3 = np.abs(weighted_2)
        mask_6 = ~(magnitude_3 < np.inf)
        magnitude_4 = np.abs(difference_2)
        mask_7 = ~((~(cotangent == 0.0)).any(-2, keepdims=True))
        mask_8 = ~(magnitude < np.inf)
        mask_9 = np.abs(ratio) < call.tiny
        mask_10 = (magnitude_4 > 256.0) & mask_9
        magnitude_5 = np.abs(difference_3)
        mask_11 = mask_9 & (magnitude_5 > 256.0)
    if call.want & {"grad W", "grad x"}:
        mask_12 = mask_6.any(-2, keepdims=True)
        product = call.tiny * 1048576.0
        mask_13 = difference_2 == 0.0
        mask_14 = (total_2 == 0.0) & (product < np.abs(weighted)).any(-2, keepdims=True)
        mask_15 = mask_13 & (~((~mask_13).any(-2, keepdims=True)) | mask_14)
        mask_16 = ((product < magnitude_4) & (difference_3 == 0.0)) | mask_15
        mask_17 = ((magnitude_3 < call.tiny * 256.0) & ~mask_16).any(-2, keepdims=True)
    if call.want & {"grad W", "grad b"}:
        mask_18 = (mask_4 | mask_10).any(-2, keepdims=True)
    if "value" in call.want:
        results["value"] = arrays.void(ratio, mask_2 | mask_3 | mask_4 | mask_5)
    if "grad W" in call.want:
        checked = arrays.void(x, mask_12 | ((np.abs(x) > 256.0) & mask_17))
        mask_19 = mask_2 | mask_3 | mask_8 | mask_4 | mask_5 | mask_18 | mask_11
        outer = arrays.Outer(arrays.cleared(checked, mask_7), arrays.cleared(arrays.void(weighted_2, mask_19), mask_7))
        results["grad W"] = (outer,)
    if "grad x" in call.want:
        dot = arrays.contract(weighted_2, W, -2)
        mask_20 = 512.0 * call.slack < magnitude_2
        mask_21 = np.abs(total) <= 4.0 * arrays.largest(np.abs(chosen), -2)
        mask_22 = (mask_4 | (mask_20 & ~mask & mask_21)).any(-2, keepdims=True)
        mask_23 = mask_20 & mask_21
        mask_24 = 8.0 * call.slack * magnitude_5 < magnitude_4
        mask_25 = 0.4 * call.size("n_k") < arrays.total(mask_24.astype(call.real), -2)
        mask_26 = mask_4 | mask_23 | mask_11 | (mask_21 & mask_24) | (mask_24 & mask_25)
        mask_27 = mask_2 | mask_3 | mask_8 | mask_5 | mask_22 | (mask_4 | mask_23 | mask_10).any(-2, keepdims=True) | mask_12 | ~(np.abs(dot) < np.inf) | ((np.abs(W) > 256.0).any(-2, keepdims=True) & mask_17) | mask_26.any(-2, keepdims=True)
        results["grad x"] = arrays.cleared(arrays.void(dot, mask_27), mask_7)
    if "grad b" in call.want:
        mask_28 = mask_2 | mask_3 | mask_8 | mask_4 | mask_5 | mask_18 | mask_11 | mask_6
        results["grad b"] = arrays.cleared(arrays.void(weighted_2, mask_28), mask_7)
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
    mask_2 = ~mask
    total = arrays.total(mask_2.astype(call.real) * exp, -2)
    added_2 = 1.0 + (total + (arrays.total(mask.astype(call.real), -2) - 1.0))
    ratio = exp / added_2
    arrays.expect_at_most(np.abs(largest), 262144.0)
    arrays.expect_finite(dot)
    arrays.expect_finite(difference, sign=-1)
    if call.want & {"grad W", "grad x", "grad b"}:
        mask_3 = ~((~(cotangent == 0.0)).any(-2, keepdims=True))
        largest_2 = arrays.largest(arrays.where(added == largest, cotangent, -np.inf), -2)
        difference_2 = cotangent - largest_2
        difference_3 = difference_2 - arrays.total(ratio * difference_2, -2)
        product = ratio * difference_3
        arrays.expect_finite(largest)
        arrays.expect_at_least(np.abs(dot), call.tiny)
        arrays.expect_finite(added)
        arrays.expect_at_least(exp, call.tiny)
    if call.want & {"grad W", "grad b"}:
        cleared = arrays.cleared(product, mask_3)
    if "value" in call.want:
        results["value"] = ratio
    if "grad W" in call.want:
        results["grad W"] = (arrays.Outer(arrays.cleared(x, mask_3), cleared),)
    if "grad x" in call.want:
        dot_2 = arrays.contract(product, W, -2)
        mask_4 = 512.0 * call.slack < -difference
        product_2 = 4.0 * arrays.largest(np.abs(arrays.where(mask, 0.0, exp)), -2)
        mask_5 = total <= product_2
        mask_6 = 8.0 * call.slack * np.abs(difference_3) < np.abs(difference_2)
        mask_7 = 0.4 * call.size("n_k") < arrays.total(mask_6.astype(call.real), -2)
        mask_8 = (mask_4 & mask_5) | (mask_5 & mask_6) | (mask_6 & mask_7)
        mask_9 = (mask_4.any(-2, keepdims=True) & mask_5) | ((mask_2 & mask_4).any(-2, keepdims=True) & mask_5) | mask_8.any(-2, keepdims=True)
        arrays.expect_finite(dot_2)
        results["grad x"] = arrays.cleared(arrays.void(dot_2, mask_9), mask_3)
    if "grad b" in call.want:
        results["grad b"] = cleared
    return results
