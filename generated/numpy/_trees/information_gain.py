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
    plus_zero = np.add(total, 0.0)
    ratio = total_counts / plus_zero
    log = np.log(ratio)
    weighted = arrays.weighted(total_counts, log)
    total_2 = arrays.total(weighted, -1)
    total_counts_2 = arrays.total(counts, -1)
    mask = total_counts_2 > 0.0
    plus_zero_2 = np.add(total_counts_2, 0.0)
    ratio_2 = counts / plus_zero_2
    log_2 = np.log(ratio_2)
    weighted_2 = arrays.weighted(counts, log_2)
    total_3 = arrays.total(weighted_2, -1)
    negated = -(1.4426950408889634 * total_3)
    chosen = arrays.where(mask, negated, 0.0)
    total_4 = arrays.total(total_counts_2, -2)
    plus_zero_3 = np.add(total_4, 0.0)
    mask_2 = ((counts < 0.0).any(-1, keepdims=True)).any(-2, keepdims=True)
    magnitude = np.abs(plus_zero)
    mask_3 = ~(magnitude < np.inf)
    magnitude_2 = np.abs(plus_zero_3)
    mask_4 = ~(magnitude_2 < np.inf)
    mask_5 = total_counts == 0.0
    magnitude_3 = np.abs(ratio)
    product = call.tiny * 524288.0
    mask_6 = ~mask_5 & (magnitude_3 < product)
    magnitude_4 = np.abs(total_counts)
    magnitude_counts = np.abs(counts)
    mask_7 = magnitude_4 <= 4.0 * arrays.largest(magnitude_counts, -2)
    magnitude_5 = np.abs(total_counts_2)
    mask_8 = magnitude_5 <= 4.0 * arrays.largest(magnitude_counts, -1)
    mask_9 = np.abs(total_4) <= 4.0 * arrays.largest(magnitude_5, -2)
    mask_10 = np.abs(total) <= 4.0 * arrays.largest(magnitude_4, -1)
    magnitude_6 = np.abs(log)
    ratio_3 = 0.125 / call.slack
    mask_11 = magnitude < 0.00390625
    product_2 = call.tiny * 2.0
    mask_12 = log == 0.0
    mask_13 = ~((~(mask_5 | mask_12)).any(-1, keepdims=True))
    product_3 = call.tiny * 1048576.0
    mask_14 = (total_2 == 0.0) & (product_3 < np.abs(weighted)).any(-1, keepdims=True)
    mask_15 = ~(mask_13 | mask_14)
    mask_16 = np.isnan(total_counts_2)
    chosen_2 = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
    mask_17 = arrays.total(magnitude_counts, -1) <= magnitude_5 / (4.0 * chosen_2)
    mask_18 = ~mask_17
    mask_19 = ~(np.abs(plus_zero_2) < np.inf)
    mask_counts = counts == 0.0
    mask_20 = ~mask_counts & (np.abs(ratio_2) < product)
    magnitude_7 = np.abs(log_2)
    ratio_4 = 0.0625 / call.slack
    mask_21 = magnitude_2 < 0.00390625
    mask_22 = log_2 == 0.0
    if "value" in call.want:
        product_4 = 1.4426950408889634 * total_2
        ratio_5 = product_4 / plus_zero
        total_5 = arrays.total(chosen, -2)
        negated_2 = -(ratio_5 + total_5 / plus_zero_3)
        mask_23 = mask_7.any(-1, keepdims=True) | mask_8.any(-2, keepdims=True) | mask_9 | mask_10
        mask_24 = (mask_6 | (mask_23 & (magnitude_6 < ratio_3))).any(-1, keepdims=True)
        mask_25 = (mask_20 | (mask_23 & (magnitude_7 < ratio_4))).any(-1, keepdims=True)
        mask_26 = (mask_16 | mask_18 | (mask & (mask_19 | mask_25))).any(-2, keepdims=True)
        magnitude_8 = np.abs(negated_2)
        mask_27 = (total_5 == 0.0) & (product_3 < np.abs(chosen)).any(-2, keepdims=True)
        mask_28 = (total_3 == 0.0) & (product_3 < np.abs(weighted_2)).any(-1, keepdims=True)
        mask_29 = ~((~(mask_counts | mask_22)).any(-1, keepdims=True)) | mask_28
        mask_30 = mask_27 | ~((~(~mask | (mask & mask_29))).any(-2, keepdims=True))
        mask_31 = mask_2 | mask_3 | mask_4 | mask_24 | (mask_11 & (np.abs(product_4) < product_2) & mask_15) | mask_26 | ~(magnitude_8 < np.inf) | (3.0 * call.slack * magnitude_8 < np.abs(ratio_5)) | (mask_21 & (np.abs(total_5) < product_2) & ~mask_30)
        results["value"] = arrays.void(negated_2, mask_31)
    if "grad counts" in call.want:
        product_cotangent = 1.4426950408889634 * cotangent
        product_5 = product_cotangent * total_2
        square = np.square(total)
        ratio_6 = product_5 / square
        mask_32 = mask_5 & ~(ratio > 0.0)
        mask_33 = ~mask_32
        mask_34 = mask_33.any(-1, keepdims=True)
        ratio_7 = product_cotangent / square
        total_6 = arrays.total(arrays.where(mask_32, 0.0, ratio_7 * total_counts), -1)
        chosen_3 = arrays.where(mask_34, total_6, 0.0)
        mask_35 = total_counts_2 == 0.0
        added = 1.0 + call.index("m") + 3.141592653589793 * call.index("k")
        total_7 = arrays.total(added, -1)
        mask_36 = 0.3183098861837907 * total_7 == 0.0
        mask_37 = mask_35 & mask_36
        chosen_4 = arrays.where(mask_37, 0.0, negated)
        mask_38 = ~(chosen == chosen_4)
        mask_39 = mask_35 & mask_38
        added_2 = chosen_4 + arrays.where(mask_39, chosen - chosen_4, 0.0)
        total_8 = arrays.total(added_2, -2)
        product_6 = cotangent * total_8
        square_2 = np.square(total_4)
        ratio_8 = product_6 / square_2
        ratio_9 = 1.4426950408889634 / plus_zero
        weighted_3 = arrays.weighted(cotangent, log)
        product_7 = ratio_9 * weighted_3
        chosen_5 = arrays.where(mask_32, 0.0, -(product_cotangent / plus_zero))
        mask_40 = ~mask_37
        mask_41 = mask_counts & ~(ratio_2 > 0.0)
        mask_42 = ~mask_41
        mask_43 = mask_42.any(-1, keepdims=True)
        ratio_10 = product_cotangent / plus_zero_3
        ratio_11 = ratio_10 / plus_zero_2
        total_9 = arrays.total(arrays.where(mask_41, 0.0, -(ratio_11 * counts)), -1)
        chosen_6 = arrays.where(mask_40 & mask_43, total_9, 0.0)
        added_3 = ratio_6 + chosen_3 + ratio_8 - product_7 + chosen_5 + chosen_6
        ratio_12 = 1.4426950408889634 / plus_zero_3
        weighted_4 = arrays.weighted(cotangent, log_2)
        chosen_7 = arrays.where(mask_37, 0.0, ratio_12 * weighted_4)
        chosen_8 = arrays.where(mask_40 & mask_42, ratio_10, 0.0)
        added_4 = added_3 + chosen_7 + chosen_8
        magnitude_9 = np.abs(square_2)
        magnitude_10 = np.abs(square)
        mask_44 = ~(total == 0.0) & (magnitude_10 < call.tiny)
        magnitude_11 = np.abs(ratio_9)
        mask_45 = ~(magnitude_10 < np.inf)
        mask_cotangent = cotangent == 0.0
        mask_46 = ~mask_cotangent
        magnitude_12 = np.abs(product_cotangent)
        mask_47 = magnitude_12 < call.tiny
        mask_48 = mask_46 & mask_47 & mask_21
        mask_49 = mask_5 & (mask_3 | mask_6 | ~(magnitude_3 < np.inf))
        mask_50 = (magnitude_11 > 256.0) & ~(mask_cotangent | mask_12) & (np.abs(weighted_3) < call.tiny)
        mask_51 = mask_35 & mask_36 & mask_18
        magnitude_13 = np.abs(ratio_12)
        mask_52 = np.abs(total_7) <= 4.0 * arrays.largest(np.abs(added), -1)
        mask_53 = mask_7 | mask_8 | mask_9 | mask_10 | mask_52
        mask_54 = (magnitude_7 < ratio_3) & mask_53
        mask_55 = (magnitude_13 > 256.0) & ~(mask_cotangent | mask_22) & (np.abs(weighted_4) < call.tiny)
        mask_56 = mask_19 | (magnitude_13 < product) | mask_20 | mask_54 | mask_55
        magnitude_14 = np.abs(total_2)
        mask_57 = mask_7 | mask_9 | mask_10 | (mask_8 | mask_52).any(-2, keepdims=True)
        mask_58 = (magnitude_6 < ratio_4) & mask_57
        mask_59 = mask_counts & (mask_19 | mask_20)
        mask_60 = mask_59.any(-1, keepdims=True)
        mask_61 = mask_40 | mask_51
        mask_62 = magnitude_10 < 0.00390625
        mask_63 = (mask_46 & mask_47 & mask_62) | mask_44 | mask_45 | (mask_46 & (np.abs(ratio_7) < product))
        mask_64 = mask_34 & (mask_49 | (mask_63 & mask_33)).any(-1, keepdims=True)
        mask_65 = mask_19 | mask_48 | mask_4 | (mask_46 & (np.abs(ratio_10) < product)) | (mask_46 & (np.abs(ratio_11) < product))
        mask_66 = mask_40 & mask_43 & (mask_59 | (mask_42 & mask_65)).any(-1, keepdims=True)
        mask_67 = (magnitude_12 > 256.0) & (magnitude_14 < call.tiny) & mask_15
        mask_68 = mask_62 & (np.abs(product_5) < call.tiny * 256.0) & ~(mask_cotangent | mask_13 | mask_14)
        magnitude_15 = np.abs(chosen_4)
        mask_69 = (mask_35 & mask_38 & ~(magnitude_15 < np.inf)).any(-2, keepdims=True)
        mask_70 = mask_19 | (mask_20 | mask_54).any(-1, keepdims=True)
        mask_71 = mask_40 & mask_70
        mask_72 = mask_35 & mask_38 & (mask_16 | mask_18 | mask_51 | mask_71 | (mask & mask_70))
        mask_73 = mask_51 | mask_71 | (mask_35 & mask_18 & mask_38) | mask_72
        mask_74 = (total_8 == 0.0) & (product_3 < np.abs(added_2)).any(-2, keepdims=True)
        mask_75 = (~((product_3 < magnitude_15) & (added_2 == 0.0))).any(-2, keepdims=True)
        mask_76 = ~mask_75
        mask_77 = (magnitude_9 < 0.00390625) & (np.abs(product_6) < call.tiny * 512.0) & ~(mask_cotangent | mask_74 | mask_76)
        mask_78 = (np.abs(cotangent) > 256.0) & (np.abs(total_8) < product_2) & ~(mask_74 | mask_76)
        magnitude_16 = np.abs(added_4)
        maximum = arrays.maximum(arrays.maximum(np.abs(product_7), np.abs(chosen_5)), np.abs(ratio_6))
        maximum_2 = arrays.maximum(arrays.maximum(maximum, np.abs(chosen_7)), np.abs(chosen_3))
        maximum_3 = arrays.maximum(arrays.maximum(maximum_2, np.abs(chosen_6)), np.abs(chosen_8))
        mask_79 = 8.0 * call.slack * magnitude_16 < arrays.maximum(maximum_3, np.abs(ratio_8))
        mask_80 = mask_2 | ~(magnitude_9 < np.inf) | mask_3 | (~(total_4 == 0.0) & (magnitude_9 < call.tiny)) | mask_44 | (magnitude_11 < product) | mask_45 | mask_6 | (mask_40 & mask_42 & (mask_48 | mask_4)) | mask_49 | mask_50 | ((mask_3 | (mask_46 & mask_47 & mask_11)) & mask_33) | mask_51 | (mask_40 & mask_56) | (mask_46 & mask_47 & (magnitude_14 > 256.0)) | mask_49.any(-1, keepdims=True) | mask_58 | ((mask_60 | mask_51) & (mask_43 | mask_60) & mask_61) | ((mask_42 | mask_59) & (mask_59 | mask_51) & mask_61) | mask_64 | (mask_6 | mask_58).any(-1, keepdims=True) | mask_66 | mask_67 | mask_68 | mask_39.any(-2, keepdims=True) | mask_69 | mask_73.any(-2, keepdims=True) | mask_77 | mask_78 | ~(magnitude_16 < np.inf) | (mask_53 & mask_79)
        cleared = arrays.cleared(arrays.void(added_4, mask_80), mask_cotangent)
        results["grad counts"] = cleared
    return results


@information_gain.tries_first(minds_underflow=True)
def _(counts: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    total_counts = arrays.total(counts, -2)
    total = arrays.total(total_counts, -1)
    ratio = total_counts / total
    log = np.log(ratio)
    total_2 = arrays.total(total_counts * log, -1)
    total_counts_2 = arrays.total(counts, -1)
    ratio_2 = counts / total_counts_2
    log_2 = np.log(ratio_2)
    product = -1.4426950408889634 * arrays.total(counts * log_2, -1)
    total_3 = arrays.total(total_counts_2, -2)
    mask = total <= 4.0 * arrays.largest(np.abs(total_counts), -1)
    magnitude = np.abs(total_counts_2)
    mask_2 = total_3 <= 4.0 * arrays.largest(magnitude, -2)
    magnitude_counts = np.abs(counts)
    mask_3 = total_counts_2 <= 4.0 * arrays.largest(magnitude_counts, -1)
    mask_4 = total_counts <= 4.0 * arrays.largest(magnitude_counts, -2)
    magnitude_2 = np.abs(log)
    ratio_3 = 0.125 / call.slack
    magnitude_3 = np.abs(log_2)
    ratio_4 = 0.0625 / call.slack
    arrays.expect_at_least(counts, 0.0)
    if "value" in call.want:
        ratio_5 = 1.4426950408889634 * total_2 / total
        mask_5 = total_counts_2 > 0.0
        ratio_6 = arrays.total(mask_5.astype(call.real) * product, -2) / total_3
        added = ratio_5 + ratio_6
        mask_6 = mask | mask_2 | mask_3.any(-2, keepdims=True) | mask_4.any(-1, keepdims=True)
        mask_7 = mask_5 & (magnitude_3 < ratio_4).any(-1, keepdims=True) & mask_6
        chosen = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        mask_8 = arrays.total(magnitude_counts, -1) <= magnitude / (4.0 * chosen)
        mask_9 = (mask_6 & (magnitude_2 < ratio_3).any(-1, keepdims=True)) | (mask_7 | ~mask_8).any(-2, keepdims=True) | (3.0 * call.slack * np.abs(added) < np.abs(ratio_5))
        results["value"] = arrays.void(-added, mask_9)
    if "grad counts" in call.want:
        product_cotangent = 1.4426950408889634 * cotangent
        square = np.square(total)
        ratio_7 = product_cotangent * total_2 / square
        mask_10 = (total_counts == 0.0) & ~(ratio > 0.0)
        total_4 = arrays.total(product_cotangent / square * total_counts, -1)
        chosen_2 = arrays.where((~mask_10).any(-1, keepdims=True), total_4, 0.0)
        ratio_8 = cotangent * arrays.total(product + 0.0, -2) / np.square(total_3)
        product_2 = 1.4426950408889634 / total * (cotangent * log)
        chosen_3 = arrays.where(mask_10, 0.0, -(product_cotangent / total))
        mask_11 = (counts == 0.0) & ~(ratio_2 > 0.0)
        ratio_9 = product_cotangent / total_3
        chosen_4 = arrays.where((~mask_11).any(-1, keepdims=True), arrays.total(-(ratio_9 / total_counts_2 * counts), -1), 0.0)
        added_2 = ratio_7 + chosen_2 + ratio_8 - product_2 + chosen_3 + chosen_4
        product_3 = 1.4426950408889634 / total_3 * (cotangent * log_2)
        chosen_5 = arrays.where(mask_11, 0.0, ratio_9)
        added_3 = added_2 + product_3 + chosen_5
        added_4 = 1.0 + call.index("m") + 3.141592653589793 * call.index("k")
        mask_12 = arrays.total(added_4, -1) <= 4.0 * arrays.largest(np.abs(added_4), -1)
        mask_13 = mask_4 | mask_3 | mask | mask_2 | mask_12
        mask_14 = (magnitude_3 < ratio_3) & mask_13
        mask_15 = mask_4 | mask | mask_2 | (mask_3 | mask_12).any(-2, keepdims=True)
        mask_16 = (magnitude_2 < ratio_4) & mask_15
        maximum = arrays.maximum(arrays.maximum(np.abs(product_2), np.abs(chosen_3)), np.abs(ratio_7))
        maximum_2 = arrays.maximum(arrays.maximum(maximum, np.abs(product_3)), np.abs(chosen_2))
        maximum_3 = arrays.maximum(arrays.maximum(maximum_2, np.abs(chosen_4)), np.abs(chosen_5))
        mask_17 = 8.0 * call.slack * np.abs(added_3) < arrays.maximum(maximum_3, np.abs(ratio_8))
        mask_18 = mask_14 | mask_16 | (mask_14.any(-1, keepdims=True)).any(-2, keepdims=True) | mask_16.any(-1, keepdims=True) | (mask_13 & mask_17)
        cleared = arrays.cleared(arrays.void(added_3, mask_18), cotangent == 0.0)
        arrays.never(total_counts_2 == 0.0)
        arrays.expect_finite(ratio, sign=1)
        results["grad counts"] = cleared
    return results
