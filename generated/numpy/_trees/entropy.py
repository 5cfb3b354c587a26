# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "entropy",
        (rt.Argument("counts", axes=("k",), domain=rt.Domain(lo=0.0, ends="[)")),),
        sizes={"k": "n_k"},
    ),
    rt.Built("numpy", "trees", "entropy"),
)
def entropy(counts: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The entropy of a node's classes, in bits.

    Arguments:
        counts: shape (..., k), in [0, inf)

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    total_counts = arrays.total(counts, -1)
    plus_zero = np.add(total_counts, 0.0)
    ratio = counts / plus_zero
    log = np.log(ratio)
    weighted = arrays.weighted(counts, log)
    total = arrays.total(weighted, -1)
    product = 1.4426950408889634 * total
    mask = (counts < 0.0).any(-1, keepdims=True)
    magnitude = np.abs(plus_zero)
    mask_2 = ~(magnitude < np.inf)
    mask_counts = counts == 0.0
    product_2 = call.tiny * 524288.0
    mask_3 = ~mask_counts & (np.abs(ratio) < product_2)
    mask_4 = np.abs(total_counts) <= 4.0 * arrays.largest(np.abs(counts), -1)
    mask_5 = np.abs(log) < 0.0625 / call.slack
    mask_6 = np.abs(product) < call.tiny * 2.0
    mask_7 = ~((~(mask_counts | (log == 0.0))).any(-1, keepdims=True))
    mask_8 = (call.tiny * 1048576.0 < np.abs(weighted)).any(-1, keepdims=True)
    mask_9 = ~(mask_7 | ((total == 0.0) & mask_8))
    if "value" in call.want:
        negated = -(product / plus_zero)
        mask_10 = mask | mask_2 | (mask_3 | (mask_4 & mask_5)).any(-1, keepdims=True) | ~(np.abs(negated) < np.inf) | ((magnitude < 0.00390625) & mask_6 & mask_9)
        results["value"] = arrays.void(negated, mask_10)
    if "grad counts" in call.want:
        square = np.square(total_counts)
        ratio_2 = product / square
        mask_11 = mask_counts & ~(ratio > 0.0)
        mask_12 = ~mask_11
        mask_13 = mask_12.any(-1, keepdims=True)
        ratio_3 = 1.4426950408889634 / square
        chosen = arrays.where(mask_11, 0.0, ratio_3 * counts)
        total_2 = arrays.total(chosen, -1)
        chosen_2 = arrays.where(mask_13, total_2, 0.0)
        ratio_4 = 1.4426950408889634 / plus_zero
        product_3 = ratio_4 * log
        chosen_3 = arrays.where(mask_11, 0.0, -ratio_4)
        added = ratio_2 + chosen_2 - product_3 + chosen_3
        magnitude_2 = np.abs(square)
        mask_14 = ~(total_counts == 0.0) & (magnitude_2 < call.tiny)
        mask_15 = mask_counts & (mask_2 | mask_3)
        mask_16 = mask_15 | ((mask_14 | (np.abs(ratio_3) < product_2)) & mask_12)
        mask_17 = np.abs(total_2) <= 4.0 * arrays.largest(np.abs(chosen), -1)
        mask_18 = mask_4 | mask_17
        mask_19 = mask_5 & mask_18
        magnitude_3 = np.abs(added)
        maximum = arrays.maximum(arrays.maximum(np.abs(product_3), np.abs(ratio_2)), np.abs(chosen_3))
        mask_20 = 64.0 * call.slack * magnitude_3 < arrays.maximum(maximum, chosen_2)
        mask_21 = mask | mask_2 | mask_14 | (np.abs(ratio_4) < product_2) | ~(magnitude_2 < np.inf) | mask_3 | mask_15 | mask_15.any(-1, keepdims=True) | (mask_13 & mask_16.any(-1, keepdims=True)) | ((magnitude_2 < 0.00390625) & mask_6 & mask_9) | mask_19 | (mask_3 | mask_19).any(-1, keepdims=True) | ~(magnitude_3 < np.inf) | (mask_18 & mask_20)
        cleared = arrays.cleared(arrays.void(cotangent * added, mask_21), cotangent == 0.0)
        results["grad counts"] = cleared
    return results


@entropy.tries_first(minds_underflow=True)
def _(counts: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    total_counts = arrays.total(counts, -1)
    ratio = counts / total_counts
    log = np.log(ratio)
    product = 1.4426950408889634 * arrays.total(counts * log, -1)
    mask = total_counts <= 4.0 * arrays.largest(np.abs(counts), -1)
    mask_2 = np.abs(log) < 0.0625 / call.slack
    mask_3 = mask_2.any(-1, keepdims=True)
    arrays.expect_at_least(counts, 0.0)
    if "value" in call.want:
        results["value"] = arrays.void(-(product / total_counts), mask & mask_3)
    if "grad counts" in call.want:
        square = np.square(total_counts)
        ratio_2 = product / square
        mask_4 = (counts == 0.0) & ~(ratio > 0.0)
        product_2 = 1.4426950408889634 / square * counts
        total = arrays.total(product_2, -1)
        chosen = arrays.where((~mask_4).any(-1, keepdims=True), total, 0.0)
        ratio_3 = 1.4426950408889634 / total_counts
        product_3 = ratio_3 * log
        chosen_2 = arrays.where(mask_4, 0.0, -ratio_3)
        added = ratio_2 + chosen - product_3 + chosen_2
        mask_5 = mask | (total <= 4.0 * arrays.largest(np.abs(product_2), -1))
        maximum = arrays.maximum(arrays.maximum(np.abs(product_3), np.abs(ratio_2)), np.abs(chosen_2))
        mask_6 = 64.0 * call.slack * np.abs(added) < arrays.maximum(maximum, chosen)
        mask_7 = (mask_3 & mask_5) | (mask_2 & mask_5) | (mask_5 & mask_6)
        cleared = arrays.cleared(arrays.void(cotangent * added, mask_7), cotangent == 0.0)
        results["grad counts"] = cleared
    return results
