# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "variance_reduction",
        (
            rt.Argument("y", axes=("i",)),
            rt.Argument(
                "left",
                axes=("i",),
                domain=rt.Domain(lo=0.0, hi=1.0, members=(0.0, 1.0)),
            ),
        ),
        sizes={"i": "n_i"},
    ),
    rt.Built("numpy", "trees", "variance_reduction"),
)
def variance_reduction(y: rt.Array, left: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The variance of the targets y that a split removes. left is 1 in one branch, and 0 in the other.

    Arguments:
        y: shape (..., i), in [-inf, inf]
        left: shape (..., i), in {0, 1}

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    ratio = arrays.total(y, -1) / call.size("n_i")
    difference = y - ratio
    total_left = arrays.total(left, -1)
    mask = total_left > 0.0
    product = left * y
    total = arrays.total(product, -1)
    difference_2 = y - total / total_left
    difference_left = 1.0 - left
    total_2 = arrays.total(difference_left, -1)
    mask_2 = total_2 > 0.0
    product_2 = y * difference_left
    total_3 = arrays.total(product_2, -1)
    difference_3 = y - total_3 / total_2
    mask_left = np.isnan(left)
    mask_3 = ((left > 1.0) | (left < 0.0)).any(-1, keepdims=True)
    mask_4 = np.abs(total_left) < 0.00390625
    mask_5 = np.abs(total) < call.tiny
    product_3 = call.tiny * 1048576.0
    mask_6 = (total == 0.0) & (product_3 < np.abs(product)).any(-1, keepdims=True)
    mask_y = y == 0.0
    mask_left_2 = left == 0.0
    mask_7 = mask_6 | ~((~(mask_y | mask_left_2)).any(-1, keepdims=True))
    mask_8 = ~mask_7
    mask_9 = np.abs(total_2) < 0.00390625
    mask_10 = np.abs(total_3) < call.tiny
    mask_11 = (total_3 == 0.0) & (product_3 < np.abs(product_2)).any(-1, keepdims=True)
    mask_12 = difference_left == 0.0
    mask_13 = mask_11 | ~((~(mask_y | mask_12)).any(-1, keepdims=True))
    mask_14 = ~mask_13
    if "value" in call.want:
        total_4 = arrays.total(np.square(difference), -1)
        chosen = arrays.where(mask, arrays.total(left * np.square(difference_2), -1), 0.0)
        total_5 = arrays.total(difference_left * np.square(difference_3), -1)
        chosen_2 = arrays.where(mask_2, total_5, 0.0)
        difference_4 = total_4 - chosen - chosen_2
        ratio_2 = difference_4 / call.size("n_i")
        maximum = arrays.maximum(arrays.maximum(total_4, chosen), chosen_2)
        mask_15 = mask_left.any(-1, keepdims=True) | mask_3 | (mask & mask_4 & mask_5 & mask_8) | (mask_2 & mask_9 & mask_10 & mask_14) | (16.0 * call.slack * np.abs(difference_4) < maximum) | ~(np.abs(ratio_2) < np.inf)
        results["value"] = arrays.void(ratio_2, mask_15)
    if "grad y" in call.want:
        product_4 = 2.0 / call.size("n_i") * difference
        total_6 = arrays.total(difference, -1)
        ratio_3 = 2.0 * total_6 / np.square(call.size("n_i"))
        product_5 = left * difference_2
        total_7 = arrays.total(product_5, -1)
        product_6 = 2.0 * total_7
        ratio_4 = left * (product_6 / total_left - 2.0 * difference_2) / call.size("n_i")
        chosen_3 = arrays.where(mask, ratio_4, 0.0)
        product_7 = difference_left * difference_3
        total_8 = arrays.total(product_7, -1)
        product_8 = 2.0 * total_8
        product_9 = difference_left * (product_8 / total_2 - 2.0 * difference_3)
        chosen_4 = arrays.where(mask_2, product_9 / call.size("n_i"), 0.0)
        added = product_4 - ratio_3 + chosen_3 + chosen_4
        product_10 = 32768.0 * call.slack
        magnitude = np.abs(difference)
        mask_16 = product_10 * magnitude < np.abs(ratio)
        mask_17 = product_10 * np.abs(total_6) < arrays.total(magnitude, -1)
        product_11 = call.tiny * 512.0
        mask_18 = (total_7 == 0.0) & (product_3 < np.abs(product_5)).any(-1, keepdims=True)
        mask_19 = product_3 < np.abs(y)
        mask_20 = mask_left_2 | (mask_19 & (difference_2 == 0.0)) | (mask_y & mask_7)
        mask_21 = mask_4 & (np.abs(product_6) < product_11) & ~(mask_18 | ~((~mask_20).any(-1, keepdims=True)))
        mask_22 = (total_8 == 0.0) & (product_3 < np.abs(product_7)).any(-1, keepdims=True)
        mask_23 = mask_12 | (mask_19 & (difference_3 == 0.0)) | (mask_y & mask_13)
        mask_24 = mask_9 & (np.abs(product_8) < product_11) & ~(mask_22 | ~((~mask_23).any(-1, keepdims=True)))
        magnitude_2 = np.abs(added)
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(product_4), np.abs(ratio_3)), np.abs(chosen_3))
        mask_25 = 64.0 * call.slack * magnitude_2 < arrays.maximum(maximum_2, np.abs(chosen_4))
        mask_26 = mask_left | mask_3 | mask_16 | mask_17 | mask_16.any(-1, keepdims=True) | (mask & ((mask_4 & mask_5 & mask_8) | mask_21)) | (mask_2 & ((mask_9 & mask_10 & mask_14) | mask_24)) | ~(magnitude_2 < np.inf) | mask_25
        results["grad y"] = arrays.void(arrays.weighted(cotangent, added), mask_26)
    return results


@variance_reduction.tries_first(minds_underflow=True)
def _(y: rt.Array, left: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    ratio = arrays.total(y, -1) / call.size("n_i")
    difference = y - ratio
    total_left = arrays.total(left, -1)
    mask = total_left > 0.0
    difference_2 = y - arrays.total(left * y, -1) / total_left
    difference_left = 1.0 - left
    total = arrays.total(difference_left, -1)
    mask_2 = total > 0.0
    difference_3 = y - arrays.total(y * difference_left, -1) / total
    arrays.expect_at_least(left, -np.inf)
    arrays.expect_at_most(left, 1.0)
    arrays.expect_at_least(left, 0.0)
    if "value" in call.want:
        total_2 = arrays.total(np.square(difference), -1)
        chosen = arrays.where(mask, arrays.total(left * np.square(difference_2), -1), 0.0)
        total_3 = arrays.total(difference_left * np.square(difference_3), -1)
        chosen_2 = arrays.where(mask_2, total_3, 0.0)
        difference_4 = total_2 - chosen - chosen_2
        maximum = arrays.maximum(arrays.maximum(total_2, chosen), chosen_2)
        checked = arrays.void(difference_4 / call.size("n_i"), 16.0 * call.slack * np.abs(difference_4) < maximum)
        results["value"] = checked
    if "grad y" in call.want:
        product = 2.0 / call.size("n_i") * difference
        total_4 = arrays.total(difference, -1)
        ratio_2 = 2.0 * total_4 / np.square(call.size("n_i"))
        difference_5 = 2.0 * arrays.total(left * difference_2, -1) / total_left - 2.0 * difference_2
        chosen_3 = arrays.where(mask, left * difference_5 / call.size("n_i"), 0.0)
        ratio_3 = 2.0 * arrays.total(difference_left * difference_3, -1) / total
        ratio_4 = difference_left * (ratio_3 - 2.0 * difference_3) / call.size("n_i")
        chosen_4 = arrays.where(mask_2, ratio_4, 0.0)
        added = product - ratio_2 + chosen_3 + chosen_4
        product_2 = 32768.0 * call.slack
        magnitude = np.abs(difference)
        mask_3 = product_2 * magnitude < np.abs(ratio)
        mask_4 = product_2 * np.abs(total_4) < arrays.total(magnitude, -1)
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(product), np.abs(ratio_2)), np.abs(chosen_3))
        mask_5 = 64.0 * call.slack * np.abs(added) < arrays.maximum(maximum_2, np.abs(chosen_4))
        checked_2 = arrays.void(arrays.weighted(cotangent, added), mask_3 | mask_4 | mask_3.any(-1, keepdims=True) | mask_5)
        results["grad y"] = checked_2
    return results
