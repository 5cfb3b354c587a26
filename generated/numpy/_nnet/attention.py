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
    magnitude_3 = np.abs(difference)
    mask_4 = ~(magnitude_3 < np.inf)
    mask_5 = mask_4.any(-2, keepdims=True)
    mask_6 = np.abs(ratio_2) < call.tiny
    if call.want & {"value", "grad key", "grad value"}:
        mask_7 = product < magnitude
    if call.want & {"grad query", "grad key"}:
        dot = arrays.contract(cotangent, value, -1)
        mask_8 = ratio == largest
        largest_2 = arrays.largest(arrays.where(mask_8, dot, -np.inf), -2)
        difference_2 = dot - largest_2
        weighted = arrays.weighted(ratio_2, difference_2)
        total_2 = arrays.total(weighted, -2)
        difference_3 = difference_2 - total_2
        weighted_2 = arrays.weighted(ratio_2, difference_3)
        mask_9 = ~(magnitude < np.inf)
        magnitude_4 = np.abs(dot)
        mask_10 = (mask_8 & ~(magnitude_4 < np.inf)).any(-2, keepdims=True)
        mask_11 = ((magnitude_2 < call.tiny) | mask_2).any(-2, keepdims=True)
        mask_12 = product < np.abs(largest_2)
        magnitude_5 = np.abs(difference_2)
        mask_13 = (magnitude_5 > 256.0) & mask_6
        mask_14 = mask_6 & (np.abs(difference_3) > 256.0)
        magnitude_6 = np.abs(weighted_2)
        mask_15 = ~(magnitude_6 < np.inf)
        product_2 = call.tiny * 1048576.0
        mask_16 = product_2 < magnitude_4
        mask_17 = difference_2 == 0.0
        mask_18 = (total_2 == 0.0) & (product_2 < np.abs(weighted)).any(-2, keepdims=True)
        mask_19 = ~((~(mask_16 & mask_17)).any(-2, keepdims=True)) | mask_18
        mask_20 = ((product_2 < magnitude_5) & (difference_3 == 0.0)) | (mask_16 & mask_17 & mask_19)
        mask_21 = (magnitude_6 < call.tiny * 256.0) & ~mask_20
    if "value" in call.want:
        dot_2 = arrays.contract(value, ratio_2, -2)
        mask_22 = (np.abs(value) > 256.0).any(-2, keepdims=True) & mask_6.any(-2, keepdims=True)
        mask_23 = mask_7 | mask_3 | mask_5 | ~(np.abs(dot_2) < np.inf) | mask_22
        results["value"] = arrays.void(dot_2, mask_23)
    if "grad query" in call.want:
        ratio_3 = arrays.contract(key, weighted_2, -2) / sqrt
        product_3 = 512.0 * call.slack
        mask_24 = product_3 < magnitude_3
        mask_25 = np.abs(total) <= 4.0 * arrays.largest(np.abs(chosen), -2)
        mask_26 = (mask_4 | (mask_24 & ~mask & mask_25)).any(-2, keepdims=True)
        mask_27 = mask_24 & mask_25
        mask_28 = (np.abs(key) > 256.0).any(-2, keepdims=True) & mask_21.any(-2, keepdims=True)
        mask_29 = (product_3 < magnitude) | mask_3 | mask_9 | mask_10 | mask_11 | mask_5 | mask_12 | mask_26 | (mask_4 | mask_27 | mask_13).any(-2, keepdims=True) | (mask_4 | mask_27 | mask_14).any(-2, keepdims=True) | mask_15.any(-2, keepdims=True) | ~(np.abs(ratio_3) < np.inf) | mask_28
        results["grad query"] = arrays.void(ratio_3, mask_29)
    if "grad key" in call.want:
        ratio_4 = arrays.contract(query, weighted_2, -4) / sqrt
        mask_30 = mask_7 | mask_3 | mask_9 | mask_10 | mask_11 | mask_5 | mask_12 | (mask_4 | mask_13).any(-2, keepdims=True)
        mask_31 = (np.abs(query) > 256.0).any(-4, keepdims=True) & mask_21.any(-4, keepdims=True)
        mask_32 = mask_30.any(-4, keepdims=True) | mask_15.any(-4, keepdims=True) | (mask_4 | mask_14).any(-4, keepdims=True) | ~(np.abs(ratio_4) < np.inf) | mask_31
        results["grad key"] = arrays.void(ratio_4, mask_32)
    if "grad value" in call.want:
        dot_3 = arrays.contract(cotangent, ratio_2, -4)
        mask_33 = (np.abs(cotangent) > 256.0).any(-4, keepdims=True) & mask_6.any(-4, keepdims=True)
        mask_34 = np.isnan(value) | mask_4.any(-4, keepdims=True) | (mask_7 | mask_3 | mask_5).any(-4, keepdims=True) | mask_33 | ~(np.abs(dot_3) < np.inf)
        results["grad value"] = arrays.void(dot_3, mask_34)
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
    mask_2 = ~mask
    total = arrays.total(mask_2.astype(call.real) * exp, -2)
    added = 1.0 + (total + (arrays.total(mask.astype(call.real), -2) - 1.0))
    ratio_2 = exp / added
    magnitude = np.abs(largest)
    arrays.expect_at_least(np.abs(dot), call.tiny)
    arrays.expect_finite(dot)
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_finite(difference, sign=-1)
    if call.want & {"value", "grad key", "grad value"}:
        arrays.expect_at_most(magnitude, 262144.0)
    if call.want & {"grad query", "grad key"}:
        dot_2 = arrays.contract(cotangent, value, -1)
        largest_2 = arrays.largest(arrays.where(ratio == largest, dot_2, -np.inf), -2)
        difference_2 = dot_2 - largest_2
        product = ratio_2 * (difference_2 - arrays.total(ratio_2 * difference_2, -2))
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
        product_2 = 512.0 * call.slack
        mask_3 = product_2 < -difference
        product_3 = 4.0 * arrays.largest(np.abs(arrays.where(mask, 0.0, exp)), -2)
        mask_4 = total <= product_3
        mask_5 = (product_2 < magnitude) | ((mask_2 & mask_3).any(-2, keepdims=True) & mask_4) | (mask_3.any(-2, keepdims=True) & mask_4)
        arrays.expect_finite(dot_4)
        results["grad query"] = arrays.void(dot_4 / sqrt, mask_5)
    if "grad key" in call.want:
        dot_5 = arrays.contract(query, product, -4)
        arrays.expect_finite(dot_5)
        results["grad key"] = dot_5 / sqrt
    if "grad value" in call.want:
        dot_6 = arrays.contract(cotangent, ratio_2, -4)
        arrays.expect_at_least(value, -np.inf)
        arrays.expect_finite(dot_6)
        results["grad value"] = dot_6
    return results
