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
    plus_zero = np.add(total_left, 0.0)
    difference_2 = y - total / plus_zero
    difference_left = 1.0 - left
    total_2 = arrays.total(difference_left, -1)
    mask_2 = total_2 > 0.0
    product_2 = y * difference_left
    total_3 = arrays.total(product_2, -1)
    difference_3 = y - total_3 / total_2
    mask_left = np.isnan(left)
    mask_3 = ((left > 1.0) | (left < 0.0)).any(-1, keepdims=True)
    mask_4 = np.abs(total) < call.tiny
    mask_5 = np.abs(plus_zero) < 0.00390625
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
    magnitude = np.abs(difference)
    mask_15 = 64.0 * call.slack * magnitude < np.abs(ratio)
    mask_16 = mask_15.any(-1, keepdims=True)
    product_4 = 8.0 * call.slack
    if "value" in call.want:
        square = np.square(difference)
        total_4 = arrays.total(square, -1)
        product_5 = left * np.square(difference_2)
        total_5 = arrays.total(product_5, -1)
        chosen = arrays.where(mask, total_5, 0.0)
        product_6 = difference_left * np.square(difference_3)
        total_6 = arrays.total(product_6, -1)
        chosen_2 = arrays.where(mask_2, total_6, 0.0)
        difference_4 = total_4 - chosen - chosen_2
        ratio_2 = difference_4 / call.size("n_i")
        mask_17 = np.abs(total_4) <= 4.0 * arrays.largest(np.abs(square), -1)
        mask_18 = np.abs(total_5) <= 4.0 * arrays.largest(np.abs(product_5), -1)
        mask_19 = np.abs(total_6) <= 4.0 * arrays.largest(np.abs(product_6), -1)
        maximum = arrays.maximum(arrays.maximum(total_4, chosen), chosen_2)
        mask_20 = mask_left.any(-1, keepdims=True) | mask_3 | (mask & mask_4 & mask_5 & mask_8) | (mask_2 & mask_9 & mask_10 & mask_14) | (mask_16 & (mask_17 | mask_18 | mask_19)) | (product_4 * np.abs(difference_4) < maximum) | ~(np.abs(ratio_2) < np.inf)
        results["value"] = arrays.void(ratio_2, mask_20)
    if "grad y" in call.want:
        product_7 = 2.0 / call.size("n_i") * difference
        total_7 = arrays.total(difference, -1)
        ratio_3 = 2.0 * total_7 / np.square(call.size("n_i"))
        product_8 = left * difference_2
        total_8 = arrays.total(product_8, -1)
        product_9 = 2.0 * total_8
        ratio_4 = left * (product_9 / plus_zero - 2.0 * difference_2) / call.size("n_i")
        chosen_3 = arrays.where(mask, ratio_4, 0.0)
        product_10 = difference_left * difference_3
        total_9 = arrays.total(product_10, -1)
        product_11 = 2.0 * total_9
        product_12 = difference_left * (product_11 / total_2 - 2.0 * difference_3)
        chosen_4 = arrays.where(mask_2, product_12 / call.size("n_i"), 0.0)
        added = product_7 - ratio_3 + chosen_3 + chosen_4
        mask_21 = 32768.0 * call.slack * np.abs(total_7) < arrays.total(magnitude, -1)
        product_13 = call.tiny * 512.0
        mask_22 = (total_8 == 0.0) & (product_3 < np.abs(product_8)).any(-1, keepdims=True)
        mask_23 = product_3 < np.abs(y)
        mask_24 = mask_left_2 | (mask_23 & (difference_2 == 0.0)) | (mask_y & mask_7)
        mask_25 = mask_5 & (np.abs(product_9) < product_13) & ~(mask_22 | ~((~mask_24).any(-1, keepdims=True)))
        magnitude_2 = np.abs(added)
        mask_26 = (total_9 == 0.0) & (product_3 < np.abs(product_10)).any(-1, keepdims=True)
        mask_27 = mask_12 | (mask_23 & (difference_3 == 0.0)) | (mask_y & mask_13)
        mask_28 = mask_9 & (np.abs(product_11) < product_13) & ~(mask_26 | ~((~mask_27).any(-1, keepdims=True)))
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(product_7), np.abs(ratio_3)), np.abs(chosen_3))
        mask_29 = product_4 * magnitude_2 < arrays.maximum(maximum_2, np.abs(chosen_4))
        mask_30 = mask_left | mask_3 | mask_15 | mask_16 | mask_21 | (mask & ((mask_4 & mask_5 & mask_8) | mask_25)) | ~(magnitude_2 < np.inf) | (mask_2 & ((mask_9 & mask_10 & mask_14) | mask_28)) | mask_29
        cleared = arrays.cleared(arrays.void(cotangent * added, mask_30), cotangent == 0.0)
        results["grad y"] = cleared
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
    product = 8.0 * call.slack
    magnitude = np.abs(difference)
    mask_3 = 64.0 * call.slack * magnitude < np.abs(ratio)
    mask_4 = mask_3.any(-1, keepdims=True)
    arrays.expect_at_least(left, -np.inf)
    arrays.expect_at_most(left, 1.0)
    arrays.expect_at_least(left, 0.0)
    if "value" in call.want:
        square = np.square(difference)
        total_2 = arrays.total(square, -1)
        product_2 = left * np.square(difference_2)
        total_3 = arrays.total(product_2, -1)
        chosen = arrays.where(mask, total_3, 0.0)
        product_3 = difference_left * np.square(difference_3)
        total_4 = arrays.total(product_3, -1)
        chosen_2 = arrays.where(mask_2, total_4, 0.0)
        difference_4 = total_2 - chosen - chosen_2
        maximum = arrays.maximum(arrays.maximum(total_2, chosen), chosen_2)
        mask_5 = (total_2 <= 4.0 * arrays.largest(np.abs(square), -1)) | (total_3 <= 4.0 * arrays.largest(np.abs(product_2), -1)) | (total_4 <= 4.0 * arrays.largest(np.abs(product_3), -1))
        mask_6 = (product * np.abs(difference_4) < maximum) | (mask_4 & mask_5)
        results["value"] = arrays.void(difference_4 / call.size("n_i"), mask_6)
    if "grad y" in call.want:
        product_4 = 2.0 / call.size("n_i") * difference
        total_5 = arrays.total(difference, -1)
        ratio_2 = 2.0 * total_5 / np.square(call.size("n_i"))
        difference_5 = 2.0 * arrays.total(left * difference_2, -1) / total_left - 2.0 * difference_2
        chosen_3 = arrays.where(mask, left * difference_5 / call.size("n_i"), 0.0)
        ratio_3 = 2.0 * arrays.total(difference_left * difference_3, -1) / total
        ratio_4 = difference_left * (ratio_3 - 2.0 * difference_3) / call.size("n_i")
        chosen_4 = arrays.where(mask_2, ratio_4, 0.0)
        added = product_4 - ratio_2 + chosen_3 + chosen_4
        mask_7 = 32768.0 * call.slack * np.abs(total_5) < arrays.total(magnitude, -1)
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(product_4), np.abs(ratio_2)), np.abs(chosen_3))
        mask_8 = product * np.abs(added) < arrays.maximum(maximum_2, np.abs(chosen_4))
        checked = arrays.void(cotangent * added, mask_3 | mask_4 | mask_7 | mask_8)
        results["grad y"] = arrays.cleared(checked, cotangent == 0.0)
    return results
