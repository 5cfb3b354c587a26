# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "gini",
        (rt.Argument("counts", axes=("k",), domain=rt.Domain(lo=0.0, ends="[)")),),
        sizes={"k": "n_k"},
    ),
    rt.Built("numpy", "trees", "gini"),
)
def gini(counts: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The chance that two samples drawn from a node are in different classes.

    Arguments:
        counts: shape (..., k), in [0, inf)

    Returns:
        shape (...), in [0, 1]
    """
    results: dict[str, object] = {}
    square_counts = np.square(counts)
    total = arrays.total(square_counts, -1)
    total_counts = arrays.total(counts, -1)
    square = np.square(total_counts)
    mask = (counts < 0.0).any(-1, keepdims=True)
    magnitude = np.abs(square)
    mask_2 = ~(total_counts == 0.0) & (magnitude < call.tiny)
    mask_3 = ~(magnitude < np.inf)
    magnitude_2 = np.abs(total)
    product = call.tiny * 1048576.0
    magnitude_3 = np.abs(square_counts)
    mask_4 = (total == 0.0) & (product < magnitude_3).any(-1, keepdims=True)
    mask_5 = ~((~(counts == 0.0)).any(-1, keepdims=True)) | mask_4
    mask_6 = ~mask_5
    if "value" in call.want:
        ratio = total / square
        difference = 1.0 - ratio
        magnitude_4 = np.abs(difference)
        mask_7 = (magnitude_2 < call.tiny) & (magnitude < 0.00390625) & mask_6
        mask_8 = mask | mask_2 | mask_3 | ~(magnitude_4 < np.inf) | (4.0 * call.slack * magnitude_4 < ratio) | mask_7
        results["value"] = arrays.void(difference, mask_8)
    if "grad counts" in call.want:
        product_2 = 2.0 * total
        plus_zero = np.add(total_counts, 0.0)
        ratio_2 = product_2 / plus_zero
        product_counts = 2.0 * counts
        difference_2 = ratio_2 - product_counts
        ratio_3 = difference_2 / square
        magnitude_5 = np.abs(plus_zero)
        mask_9 = (magnitude_5 < 0.00390625) & (np.abs(product_2) < call.tiny * 2.0) & mask_6
        mask_10 = np.abs(total_counts) <= 4.0 * arrays.largest(np.abs(counts), -1)
        mask_11 = mask_10 | (magnitude_2 <= 4.0 * arrays.largest(magnitude_3, -1))
        magnitude_6 = np.abs(difference_2)
        mask_12 = ((product_counts == 0.0) & mask_5) | ((difference_2 == 0.0) & (product < np.abs(ratio_2)))
        mask_13 = mask | ~(magnitude_5 < np.inf) | mask_2 | mask_3 | mask_9 | (mask_11 & (8.0 * call.slack * magnitude_6 < ratio_2)) | ~(np.abs(ratio_3) < np.inf) | ((magnitude_6 < call.tiny * 524288.0) & ~mask_12)
        cleared = arrays.cleared(arrays.void(cotangent * ratio_3, mask_13), cotangent == 0.0)
        results["grad counts"] = cleared
    return results


@gini.tries_first(minds_underflow=True)
def _(counts: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    square_counts = np.square(counts)
    total = arrays.total(square_counts, -1)
    total_counts = arrays.total(counts, -1)
    square = np.square(total_counts)
    arrays.expect_at_least(counts, 0.0)
    if "value" in call.want:
        ratio = total / square
        difference = 1.0 - ratio
        checked = arrays.void(difference, 4.0 * call.slack * np.abs(difference) < ratio)
        results["value"] = checked
    if "grad counts" in call.want:
        ratio_2 = 2.0 * total / total_counts
        difference_2 = ratio_2 - 2.0 * counts
        mask = (total_counts <= 4.0 * arrays.largest(np.abs(counts), -1)) | (total <= 4.0 * arrays.largest(np.abs(square_counts), -1))
        mask_2 = mask & (8.0 * call.slack * np.abs(difference_2) < ratio_2)
        cleared = arrays.cleared(arrays.void(cotangent * (difference_2 / square), mask_2), cotangent == 0.0)
        results["grad counts"] = cleared
    return results
