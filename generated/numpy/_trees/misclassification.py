# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "misclassification",
        (rt.Argument("counts", axes=("k",), domain=rt.Domain(lo=0.0, ends="[)")),),
        sizes={"k": "n_k"},
    ),
    rt.Built("numpy", "trees", "misclassification"),
)
def misclassification(counts: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The share of a node's samples that are not in its commonest class.

    Arguments:
        counts: shape (..., k), in [0, inf)

    Returns:
        shape (...), in [0, 1]
    """
    results: dict[str, object] = {}
    largest_counts = arrays.largest(counts, -1)
    total_counts = arrays.total(counts, -1)
    plus_zero = np.add(total_counts, 0.0)
    mask = (counts < 0.0).any(-1, keepdims=True)
    product = 8.0 * call.slack
    if "value" in call.want:
        ratio = largest_counts / plus_zero
        difference = 1.0 - ratio
        mask_2 = mask | ~(np.abs(plus_zero) < np.inf) | (product * np.abs(difference) < ratio)
        results["value"] = arrays.void(difference, mask_2)
    if "grad counts" in call.want:
        square = np.square(total_counts)
        ratio_2 = largest_counts / square
        mask_3 = counts == largest_counts
        total = arrays.total(mask_3.astype(call.real), -1)
        product_2 = plus_zero * total
        added = ratio_2 + arrays.where(mask_3, -(1.0 / product_2), 0.0)
        magnitude = np.abs(square)
        magnitude_2 = np.abs(product_2)
        mask_4 = (magnitude_2 < call.tiny) & ~((plus_zero == 0.0) | (total == 0.0))
        magnitude_3 = np.abs(added)
        mask_5 = np.abs(total_counts) <= 4.0 * arrays.largest(np.abs(counts), -1)
        mask_6 = mask | (~(total_counts == 0.0) & (magnitude < call.tiny)) | ~(magnitude < np.inf) | (mask_3 & (mask_4 | ~(magnitude_2 < np.inf))) | ~(magnitude_3 < np.inf) | (mask_5 & (product * magnitude_3 < ratio_2))
        cleared = arrays.cleared(arrays.void(cotangent * added, mask_6), cotangent == 0.0)
        results["grad counts"] = cleared
    return results


@misclassification.tries_first(minds_underflow=True)
def _(counts: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    largest_counts = arrays.largest(counts, -1)
    total_counts = arrays.total(counts, -1)
    product = 8.0 * call.slack
    arrays.expect_at_least(counts, 0.0)
    if "value" in call.want:
        ratio = largest_counts / total_counts
        difference = 1.0 - ratio
        checked = arrays.void(difference, product * np.abs(difference) < ratio)
        results["value"] = checked
    if "grad counts" in call.want:
        ratio_2 = largest_counts / np.square(total_counts)
        mask = counts == largest_counts
        ratio_3 = 1.0 / (total_counts * arrays.total(mask.astype(call.real), -1))
        added = ratio_2 + arrays.where(mask, -ratio_3, 0.0)
        mask_2 = (total_counts <= 4.0 * arrays.largest(np.abs(counts), -1)) & (product * np.abs(added) < ratio_2)
        cleared = arrays.cleared(arrays.void(cotangent * added, mask_2), cotangent == 0.0)
        results["grad counts"] = cleared
    return results
