# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "gain_ratio",
        (rt.Argument("counts", axes=("m", "k"), domain=rt.Domain(lo=0.0, ends="[)")),),
        sizes={"m": "n_m", "k": "n_k"},
    ),
    rt.Built("numpy", "trees", "gain_ratio"),
)
def gain_ratio(counts: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The information gain as a share of the entropy of the split itself.

    Arguments:
        counts: shape (..., m, k), in [0, inf)

    Returns:
        shape (...), in [0, 1]
    """
    results: dict[str, object] = {}
    total_counts = arrays.total(counts, -1)
    total = arrays.total(total_counts, -2)
    total_counts_2 = arrays.total(counts, -2)
    total_2 = arrays.total(total_counts_2, -1)
    ratio = total_counts_2 / total_2
    log = np.log(ratio)
    weighted = arrays.weighted(total_counts_2, log)
    total_3 = arrays.total(weighted, -1)
    product = 1.4426950408889634 * total_3
    ratio_2 = product / total_2
    mask = total_counts > 0.0
    ratio_3 = counts / total_counts
    log_2 = np.log(ratio_3)
    weighted_2 = arrays.weighted(counts, log_2)
    total_4 = arrays.total(weighted_2, -1)
    chosen = arrays.where(mask, -(1.4426950408889634 * total_4), 0.0)
    total_5 = arrays.total(chosen, -2)
    added = ratio_2 + total_5 / total
    negated = -added
    weighted_3 = arrays.weighted(total * negated, call.real(0.6931471805599453))
    ratio_4 = total_counts / total
    log_3 = np.log(ratio_4)
    weighted_4 = arrays.weighted(total_counts, log_3)
    total_6 = arrays.total(weighted_4, -2)
    mask_2 = ((counts < 0.0).any(-1, keepdims=True)).any(-2, keepdims=True)
    magnitude = np.abs(total)
    mask_3 = ~(magnitude < np.inf)
    magnitude_2 = np.abs(total_2)
    mask_4 = ~(magnitude_2 < np.inf)
    magnitude_3 = np.abs(total_6)
    mask_5 = ~(magnitude_3 < np.inf)
    mask_6 = total_counts == 0.0
    mask_7 = ~mask_6
    product_2 = call.tiny * 524288.0
    mask_8 = mask_7 & (np.abs(ratio_4) < product_2)
    magnitude_4 = np.abs(total_counts_2)
    magnitude_counts = np.abs(counts)
    mask_9 = magnitude_4 <= 4.0 * arrays.largest(magnitude_counts, -2)
    mask_10 = mask_9.any(-1, keepdims=True)
    magnitude_5 = np.abs(total_counts)
    mask_11 = magnitude_5 <= 4.0 * arrays.largest(magnitude_counts, -1)
    mask_12 = mask_11.any(-2, keepdims=True)
    mask_13 = magnitude <= 4.0 * arrays.largest(magnitude_5, -2)
    mask_14 = magnitude_2 <= 4.0 * arrays.largest(magnitude_4, -1)
    magnitude_6 = np.abs(log_3)
    ratio_5 = 0.125 / call.slack
    mask_15 = magnitude_6 < ratio_5
    mask_16 = total_counts_2 == 0.0
    mask_17 = ~mask_16
    mask_18 = mask_17 & (np.abs(ratio) < product_2)
    magnitude_7 = np.abs(log)
    mask_19 = ~(magnitude_5 < np.inf)
    mask_counts = counts == 0.0
    mask_20 = ~mask_counts
    mask_21 = mask_20 & (np.abs(ratio_3) < product_2)
    magnitude_8 = np.abs(log_2)
    product_3 = call.tiny * 2.0
    mask_22 = log == 0.0
    mask_23 = ~((~(mask_16 | mask_22)).any(-1, keepdims=True))
    product_4 = call.tiny * 1048576.0
    mask_24 = (total_3 == 0.0) & (product_4 < np.abs(weighted)).any(-1, keepdims=True)
    mask_25 = mask_23 | mask_24
    mask_26 = ~mask_25
    mask_27 = (magnitude_2 < 0.00390625) & (np.abs(product) < product_3) & mask_26
    mask_28 = magnitude_3 < call.tiny
    mask_29 = log_3 == 0.0
    mask_30 = ~((~(mask_6 | mask_29)).any(-2, keepdims=True))
    mask_31 = (total_6 == 0.0) & (product_4 < np.abs(weighted_4)).any(-2, keepdims=True)
    mask_32 = ~(mask_30 | mask_31)
    mask_33 = mask_28 & mask_32
    magnitude_9 = np.abs(negated)
    magnitude_10 = np.abs(ratio_2)
    mask_34 = np.abs(total_5) < product_3
    mask_35 = (total_5 == 0.0) & (product_4 < np.abs(chosen)).any(-2, keepdims=True)
    mask_36 = ~mask
    mask_37 = log_2 == 0.0
    mask_38 = total_4 == 0.0
    mask_39 = (product_4 < np.abs(weighted_2)).any(-1, keepdims=True)
    mask_40 = ~((~(mask_counts | mask_37)).any(-1, keepdims=True)) | (mask_38 & mask_39)
    mask_41 = ~((~(mask_36 | (mask & mask_40))).any(-2, keepdims=True))
    mask_42 = mask_35 | mask_41
    mask_43 = ~mask_42
    mask_44 = (magnitude < 0.00390625) & mask_34 & mask_43
    mask_45 = magnitude_3 < 0.00390625
    mask_46 = np.abs(weighted_3) < call.tiny
    mask_47 = total == 0.0
    mask_48 = (product_4 < magnitude_10) & (added == 0.0)
    mask_49 = mask_25 & mask_42
    mask_50 = ~(mask_47 | mask_48 | mask_49)
    mask_51 = (magnitude_9 < product_2) & ~(mask_48 | mask_49)
    if "value" in call.want:
        negated_2 = -(weighted_3 / total_6)
        mask_52 = mask_10 | mask_12 | mask_13 | mask_14
        mask_53 = (mask_18 | (mask_52 & (magnitude_7 < ratio_5))).any(-1, keepdims=True)
        mask_54 = mask_21 | ((magnitude_8 < 0.0625 / call.slack) & mask_52)
        mask_55 = (mask & (mask_19 | mask_54.any(-1, keepdims=True))).any(-2, keepdims=True)
        mask_56 = mask_2 | mask_3 | mask_4 | mask_5 | (mask_8 | (mask_52 & mask_15)).any(-2, keepdims=True) | mask_53 | mask_55 | mask_27 | mask_33 | (4.0 * call.slack * magnitude_9 < magnitude_10) | mask_44 | ~(np.abs(negated_2) < np.inf) | (mask_45 & mask_46 & mask_50) | mask_51
        results["value"] = arrays.void(negated_2, mask_56)
    if "grad counts" in call.want:
        product_5 = cotangent * total
        product_6 = product_5 * total_3
        square = np.square(total_2)
        product_7 = square * total_6
        ratio_6 = product_6 / product_7
        mask_57 = mask_17.any(-1, keepdims=True)
        ratio_7 = product_5 / product_7
        total_7 = arrays.total(arrays.where(mask_16, 0.0, -(ratio_7 * total_counts_2)), -1)
        chosen_2 = arrays.where(mask_57, total_7, 0.0)
        weighted_5 = arrays.weighted(cotangent * total_5, call.real(0.6931471805599453))
        product_8 = total * total_6
        ratio_8 = weighted_5 / product_8
        weighted_6 = arrays.weighted(cotangent * negated, call.real(0.6931471805599453))
        ratio_9 = weighted_6 / total_6
        mask_58 = mask_7.any(-2, keepdims=True)
        product_9 = cotangent * weighted_3
        square_2 = np.square(total_6)
        product_10 = total * square_2
        ratio_10 = product_9 / product_10
        total_8 = arrays.total(arrays.where(mask_6, 0.0, -(ratio_10 * total_counts)), -2)
        chosen_3 = arrays.where(mask_58, total_8, 0.0)
        weighted_7 = arrays.weighted(product_5, log)
        product_11 = total_2 * total_6
        ratio_11 = weighted_7 / product_11
        added_2 = -ratio_6 + chosen_2 + -ratio_8 + -ratio_9 + chosen_3 + ratio_11
        chosen_4 = arrays.where(mask_16, 0.0, product_5 / product_11)
        mask_59 = mask_20.any(-1, keepdims=True)
        ratio_12 = cotangent / total_6
        ratio_13 = ratio_12 / total_counts
        total_9 = arrays.total(arrays.where(mask_counts, 0.0, ratio_13 * counts), -1)
        chosen_5 = arrays.where(mask_59, total_9, 0.0)
        chosen_6 = arrays.where(mask_6, 0.0, product_9 / square_2)
        weighted_8 = arrays.weighted(product_9, log_3)
        ratio_14 = weighted_8 / square_2
        weighted_9 = arrays.weighted(cotangent, log_2)
        ratio_15 = weighted_9 / total_6
        chosen_7 = arrays.where(mask_counts, 0.0, -ratio_12)
        added_3 = chosen_4 + chosen_5 + chosen_6 + ratio_14 + -ratio_15 + chosen_7
        added_4 = added_2 + added_3
        mask_60 = mask_15 & (mask_11 | mask_10 | mask_13 | mask_14)
        mask_61 = mask_9 | mask_11 | mask_13 | mask_14
        mask_62 = (magnitude_8 < ratio_5) & mask_61
        mask_63 = (magnitude_7 < 0.015625 / call.slack) & (mask_9 | mask_12 | mask_13 | mask_14)
        mask_cotangent = cotangent == 0.0
        mask_64 = ~(mask_cotangent | mask_47)
        magnitude_11 = np.abs(product_5)
        mask_65 = magnitude_11 < call.tiny
        mask_66 = total_2 == 0.0
        magnitude_12 = np.abs(square)
        mask_67 = ~mask_66 & (magnitude_12 < call.tiny) & (magnitude_3 > 256.0)
        mask_68 = (mask_18 | mask_63).any(-1, keepdims=True)
        magnitude_13 = np.abs(total_3)
        mask_69 = (mask_8 | mask_60).any(-2, keepdims=True)
        mask_70 = ~(mask_cotangent | mask_37) & (np.abs(weighted_9) < call.tiny) & mask_45
        magnitude_14 = np.abs(product_7)
        mask_71 = ~(magnitude_14 < np.inf)
        magnitude_15 = np.abs(square_2)
        mask_72 = ~(magnitude_15 < np.inf)
        product_12 = call.tiny * 256.0
        magnitude_16 = np.abs(product_11)
        mask_73 = magnitude_16 < 0.00390625
        mask_74 = ~(mask_cotangent | mask_47 | mask_22) & (np.abs(weighted_7) < product_12) & mask_73
        mask_75 = ~(magnitude_16 < np.inf)
        magnitude_17 = np.abs(product_8)
        mask_76 = (magnitude_2 > 256.0) & mask_28 & mask_32
        mask_77 = ~(mask_66 | mask_30 | mask_31)
        mask_78 = (magnitude_14 < product_12) & mask_77
        mask_79 = magnitude > 256.0
        mask_80 = magnitude_14 < 0.00390625
        mask_81 = (np.abs(product_6) < product_12) & mask_80 & ~(mask_cotangent | mask_47 | mask_23 | mask_24)
        mask_82 = ~(mask_47 | mask_30 | mask_31)
        mask_83 = (magnitude_11 > 256.0) & (magnitude_13 < call.tiny) & mask_26
        mask_84 = magnitude_15 < call.tiny
        mask_85 = mask_84 & mask_32
        mask_86 = mask & (mask_19 | (mask_21 | mask_62).any(-1, keepdims=True))
        mask_87 = mask_86.any(-2, keepdims=True)
        mask_88 = (magnitude_12 > 256.0) & mask_28 & mask_32
        mask_89 = (magnitude_16 < product_12) & mask_77
        mask_90 = mask_3 | mask_69 | (mask_64 & mask_65 & mask_73) | mask_75 | mask_76 | mask_89
        mask_91 = ~mask_cotangent
        mask_92 = mask_19 | mask_3 | mask_5 | mask_69 | (mask_91 & (np.abs(ratio_12) < product_2)) | (mask_91 & (np.abs(ratio_13) < product_2)) | mask_33
        mask_93 = mask_3 | mask_67 | mask_69 | mask_71 | (mask_64 & mask_65 & mask_80) | (mask_64 & (np.abs(ratio_7) < product_2)) | mask_78 | mask_88
        mask_94 = 2.0 * call.slack * magnitude_9 < magnitude_10
        mask_95 = np.abs(cotangent) > 256.0
        mask_96 = (magnitude_17 < 0.00390625) & (np.abs(weighted_5) < product_12) & ~(mask_cotangent | mask_35 | mask_41)
        mask_97 = mask_45 & (np.abs(weighted_6) < call.tiny) & ~(mask_cotangent | mask_48 | mask_49)
        mask_98 = mask_95 & mask_46 & mask_50
        mask_99 = np.abs(product_9) < product_12
        mask_100 = ~(mask_cotangent | mask_47 | mask_48 | mask_49)
        mask_101 = (~(mask_36 | (mask & mask_38 & mask_39))).any(-2, keepdims=True)
        mask_102 = mask_25 & (~mask_101 | mask_35)
        mask_103 = ~(mask_cotangent | mask_47 | mask_29 | mask_48 | mask_102)
        magnitude_18 = np.abs(product_10)
        mask_104 = ~(mask_cotangent | mask_47 | mask_48 | mask_102) & (np.abs(ratio_10) < product_2)
        mask_105 = mask_3 | mask_4 | mask_68 | mask_69 | ~(magnitude_18 < np.inf) | mask_27 | ((magnitude_18 < product_12) & mask_82) | mask_87 | (mask_79 & mask_84 & mask_32) | mask_94 | mask_44 | mask_98 | ((magnitude_18 < 0.00390625) & mask_99 & mask_100) | mask_104 | mask_51
        mask_106 = mask_3 | mask_4 | mask_68 | mask_69 | mask_72 | mask_27 | mask_85 | mask_87 | mask_94 | mask_44 | mask_98 | ((magnitude_15 < 0.00390625) & mask_99 & mask_100) | mask_51
        magnitude_19 = np.abs(added_4)
        maximum = arrays.maximum(arrays.maximum(np.abs(ratio_6), np.abs(ratio_15)), np.abs(ratio_11))
        maximum_2 = arrays.maximum(arrays.maximum(maximum, np.abs(chosen_4)), np.abs(chosen_7))
        maximum_3 = arrays.maximum(arrays.maximum(np.abs(chosen_2), np.abs(ratio_8)), np.abs(ratio_9))
        maximum_4 = arrays.maximum(arrays.maximum(maximum_3, np.abs(chosen_6)), np.abs(ratio_14))
        maximum_5 = arrays.maximum(arrays.maximum(maximum_2, np.abs(chosen_5)), arrays.maximum(maximum_4, np.abs(chosen_3)))
        mask_107 = mask_2 | mask_19 | mask_3 | mask_4 | mask_21 | mask_18 | mask_8 | mask_60 | mask_62 | mask_63 | (mask_64 & mask_65 & (magnitude_7 > 256.0)) | mask_67 | mask_68 | (mask_64 & mask_65 & (magnitude_13 > 256.0)) | mask_5 | mask_69 | mask_70 | mask_71 | mask_72 | mask_74 | mask_75 | ~(magnitude_17 < np.inf) | mask_76 | mask_78 | (mask_79 & mask_28 & mask_32) | mask_81 | ((magnitude_17 < product_12) & mask_82) | mask_27 | mask_83 | mask_85 | mask_87 | mask_88 | mask_89 | mask_33 | (mask_17 & mask_90) | (mask_20 & (mask_3 | mask_5 | mask_69 | mask_33)) | (mask_59 & mask_92) | (mask_57 & mask_93) | mask_94 | (mask_95 & mask_34 & mask_43) | mask_96 | mask_44 | mask_97 | mask_98 | ((magnitude_6 > 256.0) & mask_99 & mask_100) | (mask_103 & (np.abs(weighted_8) < call.tiny * 65536.0)) | mask_51 | (mask_58 & mask_105) | (mask_7 & mask_106) | ~(magnitude_19 < np.inf) | (mask_61 & (8.0 * call.slack * magnitude_19 < maximum_5))
        results["grad counts"] = arrays.void(added_4, mask_107)
    return results


@gain_ratio.tries_first(minds_underflow=True)
def _(counts: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    total_counts = arrays.total(counts, -1)
    total = arrays.total(total_counts, -2)
    total_counts_2 = arrays.total(counts, -2)
    total_2 = arrays.total(total_counts_2, -1)
    log = np.log(total_counts_2 / total_2)
    total_3 = arrays.total(total_counts_2 * log, -1)
    ratio = 1.4426950408889634 * total_3 / total_2
    mask = total_counts > 0.0
    log_2 = np.log(counts / total_counts)
    product = mask.astype(call.real) * (-1.4426950408889634 * arrays.total(counts * log_2, -1))
    total_4 = arrays.total(product, -2)
    added = ratio + total_4 / total
    negated = -added
    product_2 = total * negated * 0.6931471805599453
    log_3 = np.log(total_counts / total)
    total_5 = arrays.total(total_counts * log_3, -2)
    mask_2 = total_2 <= 4.0 * arrays.largest(np.abs(total_counts_2), -1)
    mask_3 = total <= 4.0 * arrays.largest(np.abs(total_counts), -2)
    magnitude_counts = np.abs(counts)
    mask_4 = total_counts <= 4.0 * arrays.largest(magnitude_counts, -1)
    mask_5 = mask_4.any(-2, keepdims=True)
    mask_6 = total_counts_2 <= 4.0 * arrays.largest(magnitude_counts, -2)
    mask_7 = mask_6.any(-1, keepdims=True)
    magnitude = np.abs(log)
    ratio_2 = 0.125 / call.slack
    mask_8 = np.abs(log_3) < ratio_2
    magnitude_2 = np.abs(log_2)
    magnitude_3 = np.abs(added)
    magnitude_4 = np.abs(ratio)
    arrays.expect_at_least(counts, 0.0)
    if "value" in call.want:
        mask_9 = mask_2 | mask_3 | mask_5 | mask_7
        mask_10 = (magnitude_2 < 0.0625 / call.slack).any(-1, keepdims=True)
        mask_11 = (mask_9 & (magnitude < ratio_2).any(-1, keepdims=True)) | (mask_9 & mask_8.any(-2, keepdims=True)) | (mask_9 & (mask & mask_10).any(-2, keepdims=True)) | (4.0 * call.slack * magnitude_3 < magnitude_4)
        results["value"] = arrays.void(-(product_2 / total_5), mask_11)
    if "grad counts" in call.want:
        mask_12 = total_counts_2 == 0.0
        mask_13 = ~mask_12
        mask_14 = mask_13.any(-1, keepdims=True)
        product_3 = cotangent * total
        product_4 = np.square(total_2) * total_5
        total_6 = arrays.total(-(product_3 / product_4 * total_counts_2), -1)
        chosen = arrays.where(mask_14, total_6, 0.0)
        ratio_3 = product_3 * total_3 / product_4
        ratio_4 = cotangent * total_4 * 0.6931471805599453 / (total * total_5)
        ratio_5 = cotangent * negated * 0.6931471805599453 / total_5
        mask_15 = total_counts == 0.0
        mask_16 = ~mask_15
        mask_17 = mask_16.any(-2, keepdims=True)
        product_5 = cotangent * product_2
        square = np.square(total_5)
        total_7 = arrays.total(-(product_5 / (total * square) * total_counts), -2)
        chosen_2 = arrays.where(mask_17, total_7, 0.0)
        product_6 = total_2 * total_5
        ratio_6 = product_3 * log / product_6
        added_2 = chosen - ratio_3 - ratio_4 - ratio_5 + chosen_2 + ratio_6
        chosen_3 = arrays.where(mask_12, 0.0, product_3 / product_6)
        mask_counts = counts == 0.0
        mask_18 = ~mask_counts
        mask_19 = mask_18.any(-1, keepdims=True)
        ratio_7 = cotangent / total_5
        chosen_4 = arrays.where(mask_19, arrays.total(ratio_7 / total_counts * counts, -1), 0.0)
        chosen_5 = arrays.where(mask_15, 0.0, product_5 / square)
        ratio_8 = product_5 * log_3 / square
        ratio_9 = arrays.weighted(cotangent, log_2) / total_5
        chosen_6 = arrays.where(mask_counts, 0.0, -ratio_7)
        added_3 = chosen_3 + chosen_4 + chosen_5 + ratio_8 - ratio_9 + chosen_6
        added_4 = added_2 + added_3
        mask_20 = mask_8 & (mask_4 | mask_2 | mask_3 | mask_7)
        mask_21 = mask_6 | mask_4 | mask_2 | mask_3
        mask_22 = (magnitude_2 < ratio_2) & mask_21
        mask_23 = (mask_6 | mask_2 | mask_3 | mask_5) & (magnitude < 0.015625 / call.slack)
        mask_24 = mask_23.any(-1, keepdims=True)
        mask_25 = mask_20.any(-2, keepdims=True)
        mask_26 = (mask & mask_22.any(-1, keepdims=True)).any(-2, keepdims=True)
        mask_27 = 2.0 * call.slack * magnitude_3 < magnitude_4
        mask_28 = mask_24 | mask_25 | mask_26 | mask_27
        maximum = arrays.maximum(arrays.maximum(np.abs(ratio_3), np.abs(ratio_9)), np.abs(ratio_6))
        maximum_2 = arrays.maximum(arrays.maximum(maximum, np.abs(chosen_3)), np.abs(chosen_6))
        maximum_3 = arrays.maximum(arrays.maximum(np.abs(chosen), np.abs(ratio_4)), np.abs(ratio_5))
        maximum_4 = arrays.maximum(arrays.maximum(maximum_3, np.abs(chosen_5)), np.abs(ratio_8))
        maximum_5 = arrays.maximum(arrays.maximum(maximum_2, np.abs(chosen_4)), arrays.maximum(maximum_4, np.abs(chosen_2)))
        mask_29 = mask_21 & (8.0 * call.slack * np.abs(added_4) < maximum_5)
        mask_30 = mask_20 | mask_22 | mask_23 | mask_24 | mask_25 | (mask_18 & mask_25) | (mask_14 & mask_25) | (mask_13 & mask_25) | (mask_19 & mask_25) | mask_26 | mask_27 | (mask_17 & mask_28) | (mask_16 & mask_28) | mask_29
        results["grad counts"] = arrays.void(added_4, mask_30)
    return results
