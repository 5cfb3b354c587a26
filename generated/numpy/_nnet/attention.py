# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "attention",
        (
            rt.Argument("query", axes=("i", "j")),
            rt.Argument("key", axes=("m", "j")),
            rt.Argument("value", axes=("m", "k")),
        ),
        outputs=(("i", "k"),),
        sizes={"i": "n_i", "j": "n_j", "m": "n_m", "k": "n_k"},
    ),
    rt.Built("numpy", "nnet", "attention"),
    contracts=True,
)
def attention(query: rt.Array, key: rt.Array, value: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """For each query, the mean of the values, weighted by the softmax of its scaled dot products with their keys.

    Arguments:
        query: shape (..., i, j), in [-inf, inf]
        key: shape (..., m, j), in [-inf, inf]
        value: shape (..., m, k), in [-inf, inf]

    Returns:
        shape (..., i, k)
    """
    results: dict[str, object] = {}
    sqrt = np.sqrt(call.size("n_j"))
    ratio = arrays.contract(key, query, -3) / sqrt
    largest = arrays.largest(ratio, -2)
    difference = ratio - largest
    exp = np.exp(difference)
    mask = difference == 0.0
    chosen = arrays.where(mask, 0.0, exp)
    total = arrays.total(chosen, -2)
    added = 1.0 + (total + (arrays.total(mask.astype(call.real), -2) - 1.0))
    ratio_2 = exp / added
    product = 262144.0 * call.slack
    magnitude = np.abs(largest)
    magnitude_2 = np.abs(ratio)
    mask_2 = ~(magnitude_2 < np.inf)
    mask_3 = mask_2.any(-2, keepdims=True)
    mask_4 = ~(np.abs(difference) < np.inf)
    mask_5 = mask_4.any(-2, keepdims=True)
    mask_6 = np.abs(ratio_2) < call.tiny
    if call.want & {"value", "grad key", "grad value"}:
        mask_7 = product < magnitude
    if call.want & {"grad query", "grad key", "grad value"}:
        mask_8 = ((~(cotangent == 0.0)).any(-4, keepdims=True)).any(-1, keepdims=True)
        mask_9 = ~mask_8
    if call.want & {"grad query", "grad key"}:
        dot = arrays.contract(cotangent, value, -1)
        mask_10 = ratio == largest
        largest_2 = arrays.largest(arrays.where(mask_10, dot, -np.inf), -2)
        difference_2 = dot - largest_2
        weighted = arrays.weighted(ratio_2, difference_2)
        total_2 = arrays.total(weighted, -2)
        difference_3 = difference_2 - total_2
        weighted_2 = arrays.weighted(ratio_2, difference_3)
        mask_11 = ~(magnitude < np.inf)
        magnitude_3 = np.abs(dot)
        mask_12 = (mask_10 & ~(magnitude_3 < np.inf)).any(-2, keepdims=True)
        mask_13 = ((magnitude_2 < call.tiny) | mask_2).any(-2, keepdims=True)
        mask_14 = product < np.abs(largest_2)
        magnitude_4 = np.abs(difference_2)
        mask_15 = (mask_4 | ((magnitude_4 > 256.0) & mask_6)).any(-2, keepdims=True)
        magnitude_5 = np.abs(weighted_2)
        mask_16 = ~(magnitude_5 < np.inf)
        product_2 = call.tiny * 1048576.0
        mask_17 = product_2 < magnitude_3
        mask_18 = difference_2 == 0.0
        mask_19 = (total_2 == 0.0) & (product_2 < np.abs(weighted)).any(-2, keepdims=True)
        mask_20 = ~((~(mask_17 & mask_18)).any(-2, keepdims=True)) | mask_19
        mask_21 = ((product_2 < magnitude_4) & (difference_3 == 0.0)) | (mask_17 & mask_18 & mask_20)
        mask_22 = (magnitude_5 < call.tiny * 256.0) & ~mask_21
        magnitude_6 = np.abs(difference_3)
        mask_23 = mask_6 & (magnitude_6 > 256.0)
    if "value" in call.want:
        dot_2 = arrays.contract(value, ratio_2, -2)
        mask_24 = (np.abs(value) > 256.0).any(-2, keepdims=True) & mask_6.any(-2, keepdims=True)
        mask_25 = mask_7 | mask_3 | mask_5 | ~(np.abs(dot_2) < np.inf) | mask_24
        results["value"] = arrays.void(dot_2, mask_25)
    if "grad query" in call.want:
        ratio_3 = arrays.contract(key, weighted_2, -2) / sqrt
        mask_26 = (np.abs(key) > 256.0).any(-2, keepdims=True) & mask_22.any(-2, keepdims=True)
        mask_27 = np.abs(total) <= 4.0 * arrays.largest(np.abs(chosen), -2)
        mask_28 = mask_27 & (16.0 * call.slack * magnitude_6 < magnitude_4)
        mask_29 = 64.0 * call.slack * magnitude_6 < magnitude_4
        mask_30 = 0.4 * call.size("n_m") < arrays.total(mask_29.astype(call.real), -2)
        mask_31 = (mask_4 | mask_23 | mask_28 | (mask_29 & mask_30)).any(-2, keepdims=True)
        mask_32 = (32768.0 * call.slack < magnitude) | mask_3 | mask_11 | mask_12 | mask_13 | mask_5 | mask_14 | mask_15 | mask_16.any(-2, keepdims=True) | ~(np.abs(ratio_3) < np.inf) | mask_26 | mask_31
        results["grad query"] = arrays.cleared(arrays.void(ratio_3, mask_32), mask_9)
    if "grad key" in call.want:
        ratio_4 = arrays.contract(query, weighted_2, -4) / sqrt
        mask_33 = mask_7 | mask_3 | mask_11 | mask_12 | mask_13 | mask_5 | mask_14 | mask_15
        mask_34 = (np.abs(query) > 256.0).any(-4, keepdims=True) & mask_22.any(-4, keepdims=True)
        mask_35 = mask_33.any(-4, keepdims=True) | mask_16.any(-4, keepdims=True) | (mask_4 | mask_23).any(-4, keepdims=True) | ~(np.abs(ratio_4) < np.inf) | mask_34
        results["grad key"] = arrays.cleared(arrays.void(ratio_4, mask_35), mask_9)
    if "grad value" in call.want:
        dot_3 = arrays.contract(cotangent, ratio_2, -4)
        mask_36 = (np.abs(cotangent) > 256.0).any(-4, keepdims=True) & mask_6.any(-4, keepdims=True)
        mask_37 = np.isnan(value) | mask_4.any(-4, keepdims=True) | (mask_7 | mask_3 | mask_5).any(-4, keepdims=True) | mask_36 | ~(np.abs(dot_3) < np.inf)
        results["grad value"] = arrays.cleared(arrays.void(dot_3, mask_37), mask_9)
    return results


@attention.tries_first(minds_underflow=True)
def _(query: rt.Array, key: rt.Array, value: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    dot = arrays.contract(key, query, -3)
    sqrt = np.sqrt(call.size("n_j"))
    ratio = dot / sqrt
    largest = arrays.largest(ratio, -2)
    difference = ratio - largest
    exp = np.exp(difference)
    mask = difference == 0.0
    total = arrays.total((~mask).astype(call.real) * exp, -2)
    added = 1.0 + (total + (arrays.total(mask.astype(call.real), -2) - 1.0))
    ratio_2 = exp / added
    magnitude = np.abs(largest)
    arrays.expect_at_least(np.abs(dot), call.tiny)
    arrays.expect_finite(dot)
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_finite(difference, sign=-1)
    if call.want & {"value", "grad key", "grad value"}:
        arrays.expect_at_most(magnitude, 262144.0)
    if call.want & {"grad query", "grad key", "grad value"}:
        mask_2 = ((~(cotangent == 0.0)).any(-4, keepdims=True)).any(-1, keepdims=True)
        mask_3 = ~mask_2
    if call.want & {"grad query", "grad key"}:
        dot_2 = arrays.contract(cotangent, value, -1)
        largest_2 = arrays.largest(arrays.where(ratio == largest, dot_2, -np.inf), -2)
        difference_2 = dot_2 - largest_2
        difference_3 = difference_2 - arrays.total(ratio_2 * difference_2, -2)
        product = ratio_2 * difference_3
        arrays.expect_at_least(np.abs(dot_2), call.tiny)
        arrays.expect_finite(dot_2)
        arrays.expect_finite(ratio)
        arrays.expect_finite(largest)
        arrays.expect_at_most(np.abs(largest_2), 262144.0)
    if "value" in call.want:
        dot_3 = arrays.contract(value, ratio_2, -2)
        arrays.expect_finite(dot_3)
        results["value"] = dot_3
    if "grad query" in call.want:
        dot_4 = arrays.contract(key, product, -2)
        product_2 = 4.0 * arrays.largest(np.abs(arrays.where(mask, 0.0, exp)), -2)
        magnitude_2 = np.abs(difference_3)
        magnitude_3 = np.abs(difference_2)
        mask_4 = (total <= product_2) & (16.0 * call.slack * magnitude_2 < magnitude_3)
        mask_5 = 64.0 * call.slack * magnitude_2 < magnitude_3
        mask_6 = 0.4 * call.size("n_m") < arrays.total(mask_5.astype(call.real), -2)
        mask_7 = (32768.0 * call.slack < magnitude) | (mask_4 | (mask_5 & mask_6)).any(-2, keepdims=True)
        cleared = arrays.cleared(arrays.void(dot_4 / sqrt, mask_7), mask_3)
        arrays.expect_finite(dot_4)
        results["grad query"] = cleared
    if "grad key" in call.want:
        dot_5 = arrays.contract(query, product, -4)
        arrays.expect_finite(dot_5)
        results["grad key"] = arrays.cleared(dot_5 / sqrt, mask_3)
    if "grad value" in call.want:
        dot_6 = arrays.contract(cotangent, ratio_2, -4)
        arrays.expect_at_least(value, -np.inf)
        arrays.expect_finite(dot_6)
        results["grad value"] = arrays.cleared(dot_6, mask_3)
    return results
