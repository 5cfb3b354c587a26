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
    ratio = counts / total_counts
    log = np.log(ratio)
    weighted = arrays.weighted(counts, log)
    total = arrays.total(weighted, -1)
    product = 1.4426950408889634 * total
    mask = (counts < 0.0).any(-1, keepdims=True)
    magnitude = np.abs(total_counts)
    mask_2 = ~(magnitude < np.inf)
    mask_counts = counts == 0.0
    mask_3 = ~mask_counts
    product_2 = call.tiny * 524288.0
    mask_4 = mask_3 & (np.abs(ratio) < product_2)
    mask_5 = magnitude <= 4.0 * arrays.largest(np.abs(counts), -1)
    magnitude_2 = np.abs(log)
    mask_6 = np.abs(product) < call.tiny * 2.0
    mask_7 = ~((~(mask_counts | (log == 0.0))).any(-1, keepdims=True))
    mask_8 = (call.tiny * 1048576.0 < np.abs(weighted)).any(-1, keepdims=True)
    mask_9 = ~(mask_7 | ((total == 0.0) & mask_8))
    if "value" in call.want:
        negated = -(product / total_counts)
        mask_10 = mask_4 | (mask_5 & (magnitude_2 < 0.015625 / call.slack))
        mask_11 = mask | mask_2 | mask_10.any(-1, keepdims=True) | ~(np.abs(negated) < np.inf) | ((magnitude < 0.00390625) & mask_6 & mask_9)
        results["value"] = arrays.void(negated, mask_11)
    if "grad counts" in call.want:
        mask_12 = mask_3.any(-1, keepdims=True)
        square = np.square(total_counts)
        ratio_2 = 1.4426950408889634 / square
        chosen = arrays.where(mask_counts, 0.0, ratio_2 * counts)
        total_2 = arrays.total(chosen, -1)
        chosen_2 = arrays.where(mask_12, total_2, 0.0)
        ratio_3 = product / square
        ratio_4 = 1.4426950408889634 / total_counts
        product_3 = ratio_4 * log
        chosen_3 = arrays.where(mask_counts, 0.0, -ratio_4)
        added = chosen_2 + ratio_3 - product_3 + chosen_3
        magnitude_3 = np.abs(square)
        mask_13 = ~(total_counts == 0.0) & (magnitude_3 < call.tiny)
        mask_14 = np.abs(total_2) <= 4.0 * arrays.largest(np.abs(chosen), -1)
        mask_15 = mask_5 | mask_14
        mask_16 = (magnitude_2 < 0.0625 / call.slack) & mask_15
        magnitude_4 = np.abs(added)
        maximum = arrays.maximum(arrays.maximum(np.abs(product_3), chosen_2), np.abs(chosen_3))
        mask_17 = 32768.0 * call.slack * magnitude_4 < arrays.maximum(maximum, np.abs(ratio_3))
        mask_18 = mask | mask_2 | (np.abs(ratio_4) < product_2) | mask_13 | mask_4 | ~(magnitude_3 < np.inf) | (mask_12 & (mask_13 | (np.abs(ratio_2) < product_2))) | ((magnitude_3 < 0.00390625) & mask_6 & mask_9) | mask_16 | (mask_4 | mask_16).any(-1, keepdims=True) | ~(magnitude_4 < np.inf) | (mask_15 & mask_17)
        results["grad counts"] = arrays.void(arrays.weighted(cotangent, added), mask_18)
    return results


@entropy.tries_first(minds_underflow=True)
def _(counts: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    total_counts = arrays.total(counts, -1)
    log = np.log(counts / total_counts)
    product = 1.4426950408889634 * arrays.total(counts * log, -1)
    mask = total_counts <= 4.0 * arrays.largest(np.abs(counts), -1)
    magnitude = np.abs(log)
    arrays.expect_at_least(counts, 0.0)
    if "value" in call.want:
        mask_2 = (magnitude < 0.015625 / call.slack).any(-1, keepdims=True)
        results["value"] = arrays.void(-(product / total_counts), mask & mask_2)
    if "grad counts" in call.want:
        mask_counts = counts == 0.0
        square = np.square(total_counts)
        product_2 = 1.4426950408889634 / square * counts
        total = arrays.total(product_2, -1)
        chosen = arrays.where((~mask_counts).any(-1, keepdims=True), total, 0.0)
        ratio = product / square
        ratio_2 = 1.4426950408889634 / total_counts
        product_3 = ratio_2 * log
        chosen_2 = arrays.where(mask_counts, 0.0, -ratio_2)
        added = chosen + ratio - product_3 + chosen_2
        mask_3 = magnitude < 0.0625 / call.slack
        mask_4 = mask | (total <= 4.0 * arrays.largest(np.abs(product_2), -1))
        maximum = arrays.maximum(arrays.maximum(np.abs(product_3), chosen), np.abs(chosen_2))
        mask_5 = 32768.0 * call.slack * np.abs(added) < arrays.maximum(maximum, np.abs(ratio))
        mask_6 = (mask_3.any(-1, keepdims=True) & mask_4) | (mask_3 & mask_4) | (mask_4 & mask_5)
        results["grad counts"] = arrays.void(arrays.weighted(cotangent, added), mask_6)
    return results
