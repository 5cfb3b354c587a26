# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "information_gain",
        (rt.Argument("counts", axes=("m", "k"), domain=rt.Domain(lo=0.0, ends="[)")),),
        sizes={"m": "n_m", "k": "n_k"},
    ),
    rt.Built("numpy", "trees", "information_gain"),
)
def information_gain(counts: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The bits of entropy that a split removes.

    Arguments:
        counts: shape (..., m, k), in [0, inf)

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    total_counts = arrays.total(counts, -2)
    total = arrays.total(total_counts, -1)
    ratio = total_counts / total
    log = np.log(ratio)
    weighted = arrays.weighted(total_counts, log)
    total_2 = arrays.total(weighted, -1)
    total_counts_2 = arrays.total(counts, -1)
    mask = total_counts_2 > 0.0
    ratio_2 = counts / total_counts_2
    log_2 = np.log(ratio_2)
    weighted_2 = arrays.weighted(counts, log_2)
    total_3 = arrays.total(weighted_2, -1)
    chosen = arrays.where(mask, -(1.4426950408889634 * total_3), 0.0)
    total_4 = arrays.total(chosen, -2)
    total_5 = arrays.total(total_counts_2, -2)
    mask_2 = ((counts < 0.0).any(-1, keepdims=True)).any(-2, keepdims=True)
    magnitude = np.abs(total_5)
    mask_3 = ~(magnitude < np.inf)
    magnitude_2 = np.abs(total)
    mask_4 = ~(magnitude_2 < np.inf)
    mask_5 = total_counts == 0.0
    mask_6 = ~mask_5
    product = call.tiny * 524288.0
    mask_7 = mask_6 & (np.abs(ratio) < product)
    magnitude_3 = np.abs(total_counts)
    magnitude_counts = np.abs(counts)
    mask_8 = magnitude_3 <= 4.0 * arrays.largest(magnitude_counts, -2)
    magnitude_4 = np.abs(total_counts_2)
    mask_9 = magnitude_4 <= 4.0 * arrays.largest(magnitude_counts, -1)
    mask_10 = mask_9.any(-2, keepdims=True)
    mask_11 = magnitude <= 4.0 * arrays.largest(magnitude_4, -2)
    mask_12 = magnitude_2 <= 4.0 * arrays.largest(magnitude_3, -1)
    magnitude_5 = np.abs(log)
    ratio_3 = 0.125 / call.slack
    mask_13 = ~(magnitude_4 < np.inf)
    mask_counts = counts == 0.0
    mask_14 = ~mask_counts
    mask_15 = mask_14 & (np.abs(ratio_2) < product)
    magnitude_6 = np.abs(log_2)
    mask_16 = magnitude_2 < 0.00390625
    product_2 = call.tiny * 2.0
    mask_17 = log == 0.0
    mask_18 = ~((~(mask_5 | mask_17)).any(-1, keepdims=True))
    product_3 = call.tiny * 1048576.0
    mask_19 = (total_2 == 0.0) & (product_3 < np.abs(weighted)).any(-1, keepdims=True)
    mask_20 = ~(mask_18 | mask_19)
    product_4 = 8.0 * call.slack
    mask_21 = magnitude < 0.00390625
    mask_22 = np.abs(total_4) < product_2
    mask_23 = (total_4 == 0.0) & (product_3 < np.abs(chosen)).any(-2, keepdims=True)
    mask_24 = log_2 == 0.0
    mask_25 = (total_3 == 0.0) & (product_3 < np.abs(weighted_2)).any(-1, keepdims=True)
    mask_26 = ~((~(mask_counts | mask_24)).any(-1, keepdims=True)) | mask_25
    mask_27 = ~((~(~mask | (mask & mask_26))).any(-2, keepdims=True))
    mask_28 = ~(mask_23 | mask_27)
    if "value" in call.want:
        product_5 = 1.4426950408889634 * total_2
        ratio_4 = product_5 / total
        negated = -(ratio_4 + total_4 / total_5)
        mask_29 = mask_8.any(-1, keepdims=True) | mask_10 | mask_11 | mask_12
        mask_30 = (mask_7 | (mask_29 & (magnitude_5 < ratio_3))).any(-1, keepdims=True)
        mask_31 = mask_15 | ((magnitude_6 < 0.0625 / call.slack) & mask_29)
        mask_32 = (mask & (mask_13 | mask_31.any(-1, keepdims=True))).any(-2, keepdims=True)
        magnitude_7 = np.abs(negated)
        mask_33 = mask_2 | mask_3 | mask_4 | mask_30 | mask_32 | (mask_16 & (np.abs(product_5) < product_2) & mask_20) | (product_4 * magnitude_7 < np.abs(ratio_4)) | ~(magnitude_7 < np.inf) | (mask_21 & mask_22 & mask_28)
        results["value"] = arrays.void(negated, mask_33)
    if "grad counts" in call.want:
        mask_34 = mask_6.any(-1, keepdims=True)
        product_cotangent = 1.4426950408889634 * cotangent
        square = np.square(total)
        ratio_5 = product_cotangent / square
        total_6 = arrays.total(arrays.where(mask_5, 0.0, ratio_5 * total_counts), -1)
        chosen_2 = arrays.where(mask_34, total_6, 0.0)
        product_6 = product_cotangent * total_2
        ratio_6 = product_6 / square
        product_7 = cotangent * total_4
        square_2 = np.square(total_5)
        ratio_7 = product_7 / square_2
        chosen_3 = arrays.where(mask_5, 0.0, -(product_cotangent / total))
        ratio_8 = 1.4426950408889634 / total
        weighted_3 = arrays.weighted(cotangent, log)
        product_8 = ratio_8 * weighted_3
        mask_35 = mask_14.any(-1, keepdims=True)
        ratio_9 = product_cotangent / total_5
        ratio_10 = ratio_9 / total_counts_2
        total_7 = arrays.total(arrays.where(mask_counts, 0.0, -(ratio_10 * counts)), -1)
        chosen_4 = arrays.where(mask_35, total_7, 0.0)
        added = chosen_2 + ratio_6 + ratio_7 + chosen_3 - product_8 + chosen_4
        chosen_5 = arrays.where(mask_counts, 0.0, ratio_9)
        ratio_11 = 1.4426950408889634 / total_5
        weighted_4 = arrays.weighted(cotangent, log_2)
        product_9 = ratio_11 * weighted_4
        added_2 = added + chosen_5 + product_9
        magnitude_8 = np.abs(ratio_8)
        magnitude_9 = np.abs(ratio_11)
        magnitude_10 = np.abs(square_2)
        magnitude_11 = np.abs(square)
        mask_36 = ~(total == 0.0) & (magnitude_11 < call.tiny)
        mask_37 = ~(magnitude_11 < np.inf)
        mask_cotangent = cotangent == 0.0
        mask_38 = ~mask_cotangent
        magnitude_12 = np.abs(product_cotangent)
        mask_39 = magnitude_12 < call.tiny
        mask_40 = (magnitude_5 < 3.0517578125e-05 / call.slack) & (mask_8 | mask_10 | mask_11 | mask_12)
        mask_41 = mask_8 | mask_9 | mask_11 | mask_12
        mask_42 = (magnitude_6 < ratio_3) & mask_41
        mask_43 = mask_38 & mask_39 & mask_21
        mask_44 = (magnitude_9 > 256.0) & ~(mask_cotangent | mask_24) & (np.abs(weighted_4) < call.tiny)
        mask_45 = (magnitude_8 > 256.0) & (np.abs(weighted_3) < call.tiny) & ~(mask_cotangent | mask_17)
        mask_46 = mask_13 | mask_43 | mask_3 | (mask_38 & (np.abs(ratio_9) < product)) | (mask_38 & (np.abs(ratio_10) < product))
        mask_47 = magnitude_11 < 0.00390625
        mask_48 = (mask_38 & mask_39 & mask_47) | mask_36 | mask_37 | (mask_38 & (np.abs(ratio_5) < product))
        magnitude_13 = np.abs(total_2)
        mask_49 = mask_47 & (np.abs(product_6) < call.tiny * 256.0) & ~(mask_cotangent | mask_18 | mask_19)
        mask_50 = mask & (mask_13 | (mask_15 | mask_42).any(-1, keepdims=True))
        mask_51 = (magnitude_12 > 256.0) & (magnitude_13 < call.tiny) & mask_20
        mask_52 = (magnitude_10 < 0.00390625) & (np.abs(product_7) < call.tiny * 512.0) & ~(mask_cotangent | mask_23 | mask_27)
        magnitude_14 = np.abs(added_2)
        maximum = arrays.maximum(arrays.maximum(np.abs(chosen_5), np.abs(product_9)), np.abs(chosen_3))
        maximum_2 = arrays.maximum(arrays.maximum(maximum, np.abs(product_8)), np.abs(chosen_2))
        maximum_3 = arrays.maximum(arrays.maximum(maximum_2, np.abs(chosen_4)), np.abs(ratio_6))
        mask_53 = product_4 * magnitude_14 < arrays.maximum(maximum_3, np.abs(ratio_7))
        mask_54 = mask_2 | mask_13 | (magnitude_8 < product) | mask_4 | mask_15 | (magnitude_9 < product) | ~(magnitude_10 < np.inf) | mask_7 | (~(total_5 == 0.0) & (magnitude_10 < call.tiny)) | mask_36 | mask_37 | (mask_6 & ((mask_38 & mask_39 & mask_16) | mask_4)) | mask_40 | mask_42 | (mask_14 & (mask_43 | mask_3)) | mask_44 | mask_45 | (mask_35 & mask_46) | (mask_34 & mask_48) | (mask_7 | mask_40).any(-1, keepdims=True) | (mask_38 & mask_39 & (magnitude_13 > 256.0)) | mask_49 | mask_50.any(-2, keepdims=True) | mask_51 | ((np.abs(cotangent) > 256.0) & mask_22 & mask_28) | mask_52 | ~(magnitude_14 < np.inf) | (mask_41 & mask_53)
        results["grad counts"] = arrays.void(added_2, mask_54)
    return results


@information_gain.tries_first(minds_underflow=True)
def _(counts: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    total_counts = arrays.total(counts, -2)
    total = arrays.total(total_counts, -1)
    log = np.log(total_counts / total)
    total_2 = arrays.total(total_counts * log, -1)
    total_counts_2 = arrays.total(counts, -1)
    mask = total_counts_2 > 0.0
    log_2 = np.log(counts / total_counts_2)
    product = mask.astype(call.real) * (-1.4426950408889634 * arrays.total(counts * log_2, -1))
    total_3 = arrays.total(product, -2)
    total_4 = arrays.total(total_counts_2, -2)
    mask_2 = total <= 4.0 * arrays.largest(np.abs(total_counts), -1)
    mask_3 = total_4 <= 4.0 * arrays.largest(np.abs(total_counts_2), -2)
    magnitude_counts = np.abs(counts)
    mask_4 = total_counts_2 <= 4.0 * arrays.largest(magnitude_counts, -1)
    mask_5 = mask_4.any(-2, keepdims=True)
    mask_6 = total_counts <= 4.0 * arrays.largest(magnitude_counts, -2)
    magnitude = np.abs(log)
    ratio = 0.125 / call.slack
    magnitude_2 = np.abs(log_2)
    product_2 = 8.0 * call.slack
    arrays.expect_at_least(counts, 0.0)
    if "value" in call.want:
        ratio_2 = 1.4426950408889634 * total_2 / total
        added = ratio_2 + total_3 / total_4
        mask_7 = mask_2 | mask_3 | mask_5 | mask_6.any(-1, keepdims=True)
        mask_8 = (magnitude_2 < 0.0625 / call.slack).any(-1, keepdims=True)
        mask_9 = (mask_7 & (magnitude < ratio).any(-1, keepdims=True)) | (mask_7 & (mask & mask_8).any(-2, keepdims=True)) | (product_2 * np.abs(added) < np.abs(ratio_2))
        results["value"] = arrays.void(-added, mask_9)
    if "grad counts" in call.want:
        mask_10 = total_counts == 0.0
        product_cotangent = 1.4426950408889634 * cotangent
        square = np.square(total)
        total_5 = arrays.total(product_cotangent / square * total_counts, -1)
        chosen = arrays.where((~mask_10).any(-1, keepdims=True), total_5, 0.0)
        ratio_3 = product_cotangent * total_2 / square
        ratio_4 = cotangent * total_3 / np.square(total_4)
        chosen_2 = arrays.where(mask_10, 0.0, -(product_cotangent / total))
        product_3 = 1.4426950408889634 / total * arrays.weighted(cotangent, log)
        mask_counts = counts == 0.0
        ratio_5 = product_cotangent / total_4
        chosen_3 = arrays.where((~mask_counts).any(-1, keepdims=True), arrays.total(-(ratio_5 / total_counts_2 * counts), -1), 0.0)
        added_2 = chosen + ratio_3 + ratio_4 + chosen_2 - product_3 + chosen_3
        chosen_4 = arrays.where(mask_counts, 0.0, ratio_5)
        product_4 = 1.4426950408889634 / total_4 * arrays.weighted(cotangent, log_2)
        added_3 = added_2 + chosen_4 + product_4
        mask_11 = mask_6 | mask_4 | mask_2 | mask_3
        mask_12 = (magnitude_2 < ratio) & mask_11
        mask_13 = (magnitude < 3.0517578125e-05 / call.slack) & (mask_6 | mask_2 | mask_3 | mask_5)
        mask_14 = (mask & mask_12.any(-1, keepdims=True)).any(-2, keepdims=True)
        maximum = arrays.maximum(arrays.maximum(np.abs(chosen_4), np.abs(product_4)), np.abs(chosen_2))
        maximum_2 = arrays.maximum(arrays.maximum(maximum, np.abs(product_3)), np.abs(chosen))
        maximum_3 = arrays.maximum(arrays.maximum(maximum_2, np.abs(chosen_3)), np.abs(ratio_3))
        mask_15 = product_2 * np.abs(added_3) < arrays.maximum(maximum_3, np.abs(ratio_4))
        mask_16 = mask_12 | mask_13 | mask_13.any(-1, keepdims=True) | mask_14 | (mask_11 & mask_15)
        results["grad counts"] = arrays.void(added_3, mask_16)
    return results
