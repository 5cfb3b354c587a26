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
    """The information gain as a share of the entropy of the split itself. It is 0 if one branch has all.

    Arguments:
        counts: shape (..., m, k), in [0, inf)

    Returns:
        shape (...), in [0, 1]
    """
    results: dict[str, object] = {}
    total_counts = arrays.total(counts, -1)
    mask = total_counts > 0.0
    indicator = mask.astype(call.real)
    mask_2 = arrays.total(indicator, -2) == 1.0
    total = arrays.total(total_counts, -2)
    total_counts_2 = arrays.total(counts, -2)
    total_2 = arrays.total(total_counts_2, -1)
    plus_zero = np.add(total_2, 0.0)
    ratio = total_counts_2 / plus_zero
    log = np.log(ratio)
    weighted = arrays.weighted(total_counts_2, log)
    total_3 = arrays.total(weighted, -1)
    product = 1.4426950408889634 * total_3
    ratio_2 = product / plus_zero
    plus_zero_2 = np.add(total_counts, 0.0)
    ratio_3 = counts / plus_zero_2
    log_2 = np.log(ratio_3)
    weighted_2 = arrays.weighted(counts, log_2)
    total_4 = arrays.total(weighted_2, -1)
    negated = -(1.4426950408889634 * total_4)
    chosen = arrays.where(mask, negated, 0.0)
    plus_zero_3 = np.add(total, 0.0)
    ratio_4 = total_counts / plus_zero_3
    log_3 = np.log(ratio_4)
    weighted_3 = arrays.weighted(total_counts, log_3)
    total_5 = arrays.total(weighted_3, -2)
    mask_3 = ((counts < 0.0).any(-1, keepdims=True)).any(-2, keepdims=True)
    mask_counts = np.isnan(counts)
    mask_4 = np.isnan(total_counts)
    magnitude_counts = np.abs(counts)
    magnitude = np.abs(total_counts)
    chosen_2 = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
    mask_5 = arrays.total(magnitude_counts, -1) <= magnitude / (4.0 * chosen_2)
    mask_6 = ~mask_5
    magnitude_2 = np.abs(plus_zero)
    mask_7 = ~(magnitude_2 < np.inf)
    magnitude_3 = np.abs(plus_zero_3)
    mask_8 = ~(magnitude_3 < np.inf)
    mask_9 = total_5 == 0.0
    mask_10 = total_counts_2 == 0.0
    magnitude_4 = np.abs(ratio)
    product_2 = call.tiny * 524288.0
    mask_11 = ~mask_10 & (magnitude_4 < product_2)
    magnitude_5 = np.abs(total_counts_2)
    mask_12 = magnitude_5 <= 4.0 * arrays.largest(magnitude_counts, -2)
    mask_13 = mask_12.any(-1, keepdims=True)
    mask_14 = magnitude <= 4.0 * arrays.largest(magnitude_counts, -1)
    mask_15 = np.abs(total) <= 4.0 * arrays.largest(magnitude, -2)
    mask_16 = np.abs(total_2) <= 4.0 * arrays.largest(magnitude_5, -1)
    magnitude_6 = np.abs(log)
    mask_17 = total_counts == 0.0
    magnitude_7 = np.abs(ratio_4)
    mask_18 = ~mask_17 & (magnitude_7 < product_2)
    magnitude_8 = np.abs(log_3)
    magnitude_9 = np.abs(total_5)
    mask_19 = ~(magnitude_9 < np.inf)
    product_3 = call.tiny * 2.0
    mask_20 = log == 0.0
    mask_21 = ~((~(mask_10 | mask_20)).any(-1, keepdims=True))
    product_4 = call.tiny * 1048576.0
    mask_22 = (total_3 == 0.0) & (product_4 < np.abs(weighted)).any(-1, keepdims=True)
    mask_23 = mask_21 | mask_22
    mask_24 = ~mask_23
    mask_25 = (magnitude_2 < 0.00390625) & (np.abs(product) < product_3) & mask_24
    mask_26 = magnitude_9 < call.tiny
    mask_27 = mask_9 & (product_4 < np.abs(weighted_3)).any(-2, keepdims=True)
    mask_28 = log_3 == 0.0
    mask_29 = ~((~(mask_17 | mask_28)).any(-2, keepdims=True))
    mask_30 = ~(mask_27 | mask_29)
    mask_31 = mask_26 & mask_30
    mask_32 = ~(np.abs(plus_zero_2) < np.inf)
    mask_counts_2 = counts == 0.0
    mask_33 = ~mask_counts_2 & (np.abs(ratio_3) < product_2)
    magnitude_10 = np.abs(log_2)
    magnitude_11 = np.abs(ratio_2)
    mask_34 = magnitude_3 < 0.00390625
    mask_35 = log_2 == 0.0
    mask_36 = product_4 < magnitude_11
    mask_37 = magnitude_9 < 0.00390625
    mask_38 = total == 0.0
    square = np.square(total_2)
    if "value" in call.want:
        total_6 = arrays.total(chosen, -2)
        added = ratio_2 + total_6 / plus_zero_3
        negated_2 = -added
        weighted_4 = arrays.weighted(total * negated_2, call.real(0.6931471805599453))
        chosen_3 = arrays.where(mask_2, 0.0, -(weighted_4 / total_5))
        mask_39 = (mask_counts.any(-1, keepdims=True)).any(-2, keepdims=True)
        mask_40 = mask_13 | mask_14.any(-2, keepdims=True) | mask_15 | mask_16
        ratio_5 = 0.125 / call.slack
        mask_41 = (mask_11 | (mask_40 & (magnitude_6 < ratio_5))).any(-1, keepdims=True)
        mask_42 = (mask_18 | (mask_40 & (magnitude_8 < ratio_5))).any(-2, keepdims=True)
        mask_43 = (mask_33 | ((magnitude_10 < ratio_5) & mask_40)).any(-1, keepdims=True)
        mask_44 = (mask_4 | mask_6 | (mask & (mask_32 | mask_43))).any(-2, keepdims=True)
        chosen_4 = arrays.where(call.full_precision, 4294967296.0, 16777216.0 * call.slack)
        magnitude_12 = np.abs(negated_2)
        mask_45 = (total_6 == 0.0) & (product_4 < np.abs(chosen)).any(-2, keepdims=True)
        mask_46 = (total_4 == 0.0) & (product_4 < np.abs(weighted_2)).any(-1, keepdims=True)
        mask_47 = ~((~(mask_counts_2 | mask_35)).any(-1, keepdims=True)) | mask_46
        mask_48 = mask_45 | ~((~(~mask | (mask & mask_47))).any(-2, keepdims=True))
        mask_49 = mask_36 & (added == 0.0)
        mask_50 = mask_23 & mask_48
        mask_51 = mask_37 & (np.abs(weighted_4) < call.tiny) & ~(mask_38 | mask_49 | mask_50)
        total_7 = arrays.total(1.4426950408889634 / square * total_counts_2, -1)
        ratio_6 = 1.4426950408889634 / plus_zero
        added_2 = total_7 - ratio_6 + product / square + total_6 / np.square(total)
        ratio_7 = 1.4426950408889634 / plus_zero_3
        chosen_5 = arrays.where(mask, arrays.total(-(ratio_7 / plus_zero_2 * counts), -1), 0.0)
        added_3 = added_2 - ratio_6 * log + chosen_5 + arrays.where(mask, ratio_7 + ratio_7 * log_2, 0.0)
        total_8 = arrays.total(arrays.total(np.abs(counts * added_3), -1), -2)
        mask_52 = (call.size("n_k") > 12.0) & (call.size("n_m") > 12.0) & (total_8 < np.inf)
        product_5 = 4.0 * call.slack * (magnitude_12 + arrays.where(mask_52, total_8, 0.0))
        mask_53 = mask_7 | mask_8 | mask_9 | mask_41 | mask_42 | mask_19 | mask_25 | mask_31 | mask_44 | (chosen_4 * magnitude_12 < magnitude_11) | (mask_34 & (np.abs(total_6) < product_3) & ~mask_48) | ((magnitude_12 < product_2) & ~(mask_49 | mask_50)) | mask_51 | (product_5 < magnitude_11)
        mask_54 = mask_3 | mask_39 | (mask_4 | mask_6).any(-2, keepdims=True) | ~(np.abs(chosen_3) < np.inf) | (~mask_2 & mask_53)
        results["value"] = arrays.void(chosen_3, mask_54)
    if "grad counts" in call.want:
        added_4 = 1.0 + call.index("m") + 3.141592653589793 * call.index("k")
        total_9 = arrays.total(added_4, -1)
        mask_55 = 0.3183098861837907 * total_9 == 0.0
        mask_56 = mask_17 & mask_55
        chosen_6 = arrays.where(mask_56, call.real(0.0), call.real(1.0))
        mask_57 = ~(indicator == chosen_6)
        mask_58 = mask_17 & mask_57
        added_5 = chosen_6 + arrays.where(mask_58, indicator - chosen_6, 0.0)
        mask_59 = arrays.total(added_5, -2) == 1.0
        product_6 = cotangent * total
        product_7 = product_6 * total_3
        product_8 = square * total_5
        ratio_8 = product_7 / product_8
        mask_60 = mask_10 & ~(ratio > 0.0)
        mask_61 = ~mask_60
        mask_62 = mask_61.any(-1, keepdims=True)
        ratio_9 = product_6 / product_8
        total_10 = arrays.total(arrays.where(mask_60, 0.0, -(ratio_9 * total_counts_2)), -1)
        chosen_7 = arrays.where(mask_62, total_10, 0.0)
        chosen_8 = arrays.where(mask_56, 0.0, negated)
        mask_63 = ~(chosen == chosen_8)
        mask_64 = mask_17 & mask_63
        added_6 = chosen_8 + arrays.where(mask_64, chosen - chosen_8, 0.0)
        total_11 = arrays.total(added_6, -2)
        weighted_5 = arrays.weighted(cotangent * total_11, call.real(0.6931471805599453))
        product_9 = plus_zero_3 * total_5
        ratio_10 = weighted_5 / product_9
        added_7 = ratio_2 + total_11 / plus_zero_3
        negated_3 = -added_7
        weighted_6 = arrays.weighted(cotangent * negated_3, call.real(0.6931471805599453))
        ratio_11 = weighted_6 / total_5
        mask_65 = mask_17 & ~(ratio_4 > 0.0)
        mask_66 = ~mask_65
        mask_67 = mask_66.any(-2, keepdims=True)
        weighted_7 = arrays.weighted(total * negated_3, call.real(0.6931471805599453))
        product_10 = cotangent * weighted_7
        square_2 = np.square(total_5)
        product_11 = plus_zero_3 * square_2
        ratio_12 = product_10 / product_11
        total_12 = arrays.total(arrays.where(mask_65, 0.0, -(ratio_12 * total_counts)), -2)
        chosen_9 = arrays.where(mask_67, total_12, 0.0)
        weighted_8 = arrays.weighted(product_6, log)
        product_12 = plus_zero * total_5
        ratio_13 = weighted_8 / product_12
        added_8 = -ratio_8 + chosen_7 + -ratio_10 + -ratio_11 + chosen_9 + ratio_13
        chosen_10 = arrays.where(mask_60, 0.0, product_6 / product_12)
        mask_68 = ~mask_56
        mask_69 = mask_counts_2 & ~(ratio_3 > 0.0)
        mask_70 = ~mask_69
        mask_71 = mask_70.any(-1, keepdims=True)
        ratio_14 = cotangent / total_5
        ratio_15 = ratio_14 / plus_zero_2
        total_13 = arrays.total(arrays.where(mask_69, 0.0, ratio_15 * counts), -1)
        chosen_11 = arrays.where(mask_68 & mask_71, total_13, 0.0)
        chosen_12 = arrays.where(mask_65, 0.0, product_10 / square_2)
        weighted_9 = arrays.weighted(product_10, log_3)
        ratio_16 = weighted_9 / square_2
        weighted_10 = arrays.weighted(cotangent, log_2)
        chosen_13 = arrays.where(mask_56, 0.0, -(weighted_10 / total_5))
        chosen_14 = arrays.where(mask_68 & mask_70, -ratio_14, 0.0)
        added_9 = chosen_10 + chosen_11 + chosen_12 + ratio_16 + chosen_13 + chosen_14
        added_10 = added_8 + added_9
        chosen_15 = arrays.where(mask_59, 0.0, added_10)
        mask_72 = mask_17 & mask_55 & mask_6
        mask_73 = mask_72 | (mask_17 & mask_6 & mask_57) | (mask_17 & mask_57 & (mask_4 | mask_6 | mask_72))
        magnitude_13 = np.abs(chosen_8)
        mask_74 = (mask_17 & mask_63 & ~(magnitude_13 < np.inf)).any(-2, keepdims=True)
        mask_75 = np.abs(total_9) <= 4.0 * arrays.largest(np.abs(added_4), -1)
        mask_76 = (mask_14 | mask_13 | mask_15 | mask_16 | mask_75) & (magnitude_8 < 0.0625 / call.slack)
        mask_cotangent = cotangent == 0.0
        mask_77 = ~(mask_cotangent | mask_38)
        magnitude_14 = np.abs(product_6)
        mask_78 = magnitude_14 < call.tiny
        mask_79 = mask_17 & (mask_8 | mask_18 | ~(magnitude_7 < np.inf))
        mask_80 = mask_10 & (mask_7 | mask_11 | ~(magnitude_4 < np.inf))
        mask_81 = mask_12 | mask_15 | mask_16 | (mask_14 | mask_75).any(-2, keepdims=True)
        mask_82 = (magnitude_6 < 0.000244140625 / call.slack) & mask_81
        mask_83 = (mask_18 | mask_76).any(-2, keepdims=True)
        magnitude_15 = np.abs(total_3)
        mask_84 = total_2 == 0.0
        magnitude_16 = np.abs(square)
        mask_85 = ~mask_84 & (magnitude_16 < call.tiny) & (magnitude_9 > 256.0)
        magnitude_17 = np.abs(product_12)
        mask_86 = ~(magnitude_17 < np.inf)
        magnitude_18 = np.abs(square_2)
        mask_87 = ~(magnitude_18 < np.inf)
        magnitude_19 = np.abs(product_8)
        mask_88 = ~(magnitude_19 < np.inf)
        product_13 = call.tiny * 256.0
        mask_89 = magnitude_17 < 0.00390625
        mask_90 = (np.abs(weighted_8) < product_13) & ~(mask_cotangent | mask_38 | mask_20) & mask_89
        magnitude_20 = np.abs(product_9)
        mask_91 = mask_counts_2 & (mask_32 | mask_33)
        mask_92 = mask_91.any(-1, keepdims=True)
        mask_93 = mask_68 | mask_72
        mask_94 = (mask_11 | mask_82).any(-1, keepdims=True)
        mask_95 = (magnitude_14 > 256.0) & (magnitude_15 < call.tiny) & mask_24
        mask_96 = magnitude_18 < call.tiny
        mask_97 = mask_96 & mask_30
        mask_98 = ~((plus_zero_3 == 0.0) | mask_27 | mask_29)
        mask_99 = magnitude_19 < 0.00390625
        mask_100 = (np.abs(product_7) < product_13) & mask_99 & ~(mask_cotangent | mask_38 | mask_21 | mask_22)
        mask_101 = (magnitude_2 > 256.0) & mask_26 & mask_30
        mask_102 = (magnitude_19 < product_13) & ~(mask_84 | mask_27 | mask_29)
        mask_103 = (magnitude_17 < product_13) & ~((plus_zero == 0.0) | mask_27 | mask_29)
        mask_104 = magnitude_3 > 256.0
        mask_105 = (magnitude_16 > 256.0) & mask_26 & mask_30
        product_14 = 3.0 * call.slack
        mask_106 = mask_12 | mask_14 | mask_15 | mask_16 | mask_75
        mask_107 = (magnitude_10 < 1.0 / product_14) & mask_106
        mask_108 = ~(mask_cotangent | mask_35) & (np.abs(weighted_10) < call.tiny) & mask_37
        mask_109 = mask_32 | mask_33 | mask_8 | mask_107 | mask_9 | mask_108 | mask_83 | mask_19 | mask_31
        mask_110 = mask_8 | mask_9 | mask_83 | mask_86 | (mask_77 & mask_78 & mask_89) | mask_101 | mask_103
        mask_111 = mask_68 & mask_70 & (mask_8 | mask_9 | mask_83 | mask_19 | mask_31)
        mask_112 = mask_32 | (mask_33 | mask_107).any(-1, keepdims=True)
        mask_113 = mask_68 & mask_112
        mask_114 = mask_17 & mask_63 & (mask_4 | mask_6 | mask_72 | (mask & mask_112) | mask_113)
        mask_115 = mask_72 | mask_113 | (mask_17 & mask_6 & mask_63) | mask_114
        mask_116 = mask_115.any(-2, keepdims=True)
        mask_117 = mask_8 | mask_9 | mask_83 | mask_85 | mask_88 | (mask_77 & mask_78 & mask_99) | (mask_77 & (np.abs(ratio_9) < product_2)) | mask_102 | mask_105
        mask_118 = mask_62 & (mask_80 | (mask_61 & mask_117)).any(-1, keepdims=True)
        mask_119 = ~mask_cotangent
        mask_120 = mask_32 | mask_8 | mask_9 | mask_83 | mask_19 | (mask_119 & (np.abs(ratio_14) < product_2)) | (mask_119 & (np.abs(ratio_15) < product_2)) | mask_31
        mask_121 = mask_68 & mask_71 & (mask_91 | (mask_70 & mask_120)).any(-1, keepdims=True)
        magnitude_21 = np.abs(negated_3)
        mask_122 = product_14 * magnitude_21 < magnitude_11
        mask_123 = (total_11 == 0.0) & (product_4 < np.abs(added_6)).any(-2, keepdims=True)
        mask_124 = (~((product_4 < magnitude_13) & (added_6 == 0.0))).any(-2, keepdims=True)
        mask_125 = ~mask_124
        mask_126 = (magnitude_20 < 0.00390625) & (np.abs(weighted_5) < product_13) & ~(mask_cotangent | mask_123 | mask_125)
        mask_127 = np.abs(cotangent) > 256.0
        mask_128 = np.abs(total_11) < product_3
        mask_129 = mask_123 | mask_125
        mask_130 = ~mask_129
        mask_131 = mask_34 & mask_128 & mask_130
        mask_132 = mask_36 & (added_7 == 0.0)
        mask_133 = mask_23 & mask_129
        mask_134 = ~(mask_cotangent | mask_38 | mask_132 | mask_133)
        mask_135 = np.abs(product_10) < product_13
        mask_136 = mask_127 & (np.abs(weighted_7) < call.tiny) & ~(mask_38 | mask_132 | mask_133)
        mask_137 = (magnitude_21 < product_2) & ~(mask_132 | mask_133)
        mask_138 = mask_37 & (np.abs(weighted_6) < call.tiny) & ~(mask_cotangent | mask_132 | mask_133)
        mask_139 = ~(mask_cotangent | mask_38 | mask_28 | mask_132 | mask_133)
        mask_140 = mask_7 | mask_8 | mask_83 | mask_87 | mask_94 | mask_25 | mask_97 | mask_116 | mask_122 | mask_131 | mask_136 | ((magnitude_18 < 0.00390625) & mask_134 & mask_135) | mask_137
        magnitude_22 = np.abs(product_11)
        mask_141 = mask_7 | mask_8 | mask_83 | ~(magnitude_22 < np.inf) | mask_94 | mask_25 | (mask_104 & mask_96 & mask_30) | ((magnitude_22 < product_13) & mask_98) | mask_116 | mask_122 | mask_131 | ((magnitude_22 < 0.00390625) & mask_134 & mask_135) | mask_136 | mask_137 | (mask_134 & (np.abs(ratio_12) < product_2))
        mask_142 = mask_67 & (mask_79 | (mask_66 & mask_141)).any(-2, keepdims=True)
        maximum = arrays.maximum(arrays.maximum(np.abs(ratio_8), np.abs(ratio_13)), np.abs(chosen_10))
        maximum_2 = arrays.maximum(arrays.maximum(maximum, np.abs(chosen_13)), np.abs(chosen_14))
        maximum_3 = arrays.maximum(arrays.maximum(np.abs(chosen_7), np.abs(ratio_10)), np.abs(ratio_11))
        maximum_4 = arrays.maximum(arrays.maximum(maximum_3, np.abs(chosen_12)), np.abs(ratio_16))
        maximum_5 = arrays.maximum(arrays.maximum(maximum_2, np.abs(chosen_11)), arrays.maximum(maximum_4, np.abs(chosen_9)))
        mask_143 = mask_106 & (8.0 * call.slack * np.abs(added_10) < maximum_5)
        mask_144 = mask_7 | mask_8 | mask_18 | mask_11 | mask_76 | (mask_77 & mask_78 & (magnitude_6 > 256.0)) | mask_9 | mask_79 | mask_80 | mask_72 | mask_82 | mask_79.any(-2, keepdims=True) | mask_83 | (mask_77 & mask_78 & (magnitude_15 > 256.0)) | mask_19 | mask_80.any(-1, keepdims=True) | mask_85 | mask_86 | mask_87 | mask_88 | mask_90 | ~(magnitude_20 < np.inf) | ((mask_92 | mask_72) & (mask_71 | mask_92) & mask_93) | ((mask_70 | mask_91) & (mask_91 | mask_72) & mask_93) | mask_94 | mask_25 | mask_95 | mask_31 | mask_97 | ((magnitude_20 < product_13) & mask_98) | mask_100 | mask_101 | mask_102 | mask_103 | (mask_104 & mask_26 & mask_30) | mask_105 | (mask_68 & mask_109) | (mask_61 & mask_110) | mask_111 | mask_116 | mask_118 | mask_121 | mask_122 | mask_126 | (mask_127 & mask_128 & mask_130) | mask_131 | ((magnitude_8 > 256.0) & mask_134 & mask_135) | mask_136 | mask_137 | mask_138 | (mask_139 & (np.abs(weighted_9) < call.tiny * 65536.0)) | (mask_66 & mask_140) | mask_142 | mask_143
        mask_145 = mask_counts | mask_3 | mask_2 | mask_58.any(-2, keepdims=True) | mask_73.any(-2, keepdims=True) | mask_64.any(-2, keepdims=True) | mask_74 | ~(np.abs(chosen_15) < np.inf) | (~mask_59 & mask_144)
        cleared = arrays.cleared(arrays.void(chosen_15, mask_145), mask_cotangent)
        results["grad counts"] = cleared
    return results


@gain_ratio.tries_first(minds_underflow=True)
def _(counts: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    total_counts = arrays.total(counts, -1)
    mask = total_counts > 0.0
    indicator = mask.astype(call.real)
    mask_2 = arrays.total(indicator, -2) == 1.0
    total = arrays.total(total_counts, -2)
    total_counts_2 = arrays.total(counts, -2)
    total_2 = arrays.total(total_counts_2, -1)
    ratio = total_counts_2 / total_2
    log = np.log(ratio)
    total_3 = arrays.total(total_counts_2 * log, -1)
    product = 1.4426950408889634 * total_3
    ratio_2 = product / total_2
    ratio_3 = counts / total_counts
    log_2 = np.log(ratio_3)
    product_2 = -1.4426950408889634 * arrays.total(counts * log_2, -1)
    ratio_4 = total_counts / total
    log_3 = np.log(ratio_4)
    total_4 = arrays.total(total_counts * log_3, -2)
    magnitude_counts = np.abs(counts)
    magnitude = np.abs(total_counts)
    mask_3 = total_2 <= 4.0 * arrays.largest(np.abs(total_counts_2), -1)
    mask_4 = total <= 4.0 * arrays.largest(magnitude, -2)
    mask_5 = total_counts <= 4.0 * arrays.largest(magnitude_counts, -1)
    mask_6 = total_counts_2 <= 4.0 * arrays.largest(magnitude_counts, -2)
    mask_7 = mask_6.any(-1, keepdims=True)
    magnitude_2 = np.abs(log)
    magnitude_3 = np.abs(log_3)
    magnitude_4 = np.abs(log_2)
    magnitude_5 = np.abs(ratio_2)
    square = np.square(total_2)
    arrays.expect_at_least(counts, 0.0)
    arrays.expect_at_least(counts, -np.inf)
    if "value" in call.want:
        total_5 = arrays.total(indicator * product_2, -2)
        added = ratio_2 + total_5 / total
        chosen = arrays.where(mask_2, 0.0, -(total * -added * 0.6931471805599453 / total_4))
        chosen_2 = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        mask_8 = arrays.total(magnitude_counts, -1) <= magnitude / (4.0 * chosen_2)
        mask_9 = ~mask_8
        mask_10 = mask_3 | mask_4 | mask_5.any(-2, keepdims=True) | mask_7
        ratio_5 = 0.125 / call.slack
        mask_11 = mask & (magnitude_4 < ratio_5).any(-1, keepdims=True) & mask_10
        chosen_3 = arrays.where(call.full_precision, 4294967296.0, 16777216.0 * call.slack)
        magnitude_6 = np.abs(added)
        total_6 = arrays.total(1.4426950408889634 / square * total_counts_2, -1)
        ratio_6 = 1.4426950408889634 / total_2
        added_2 = total_6 - ratio_6 + product / square + total_5 / np.square(total)
        ratio_7 = 1.4426950408889634 / total
        chosen_4 = arrays.where(mask, arrays.total(-(ratio_7 / total_counts * counts), -1), 0.0)
        added_3 = added_2 - ratio_6 * log + chosen_4 + arrays.where(mask, ratio_7 + ratio_7 * log_2, 0.0)
        total_7 = arrays.total(arrays.total(np.abs(counts * added_3), -1), -2)
        mask_12 = (call.size("n_k") > 12.0) & (call.size("n_m") > 12.0) & (total_7 < np.inf)
        product_3 = 4.0 * call.slack * (magnitude_6 + arrays.where(mask_12, total_7, 0.0))
        mask_13 = (mask_10 & (magnitude_2 < ratio_5).any(-1, keepdims=True)) | (mask_10 & (magnitude_3 < ratio_5).any(-2, keepdims=True)) | (mask_11 | mask_9).any(-2, keepdims=True) | (chosen_3 * magnitude_6 < magnitude_5) | (product_3 < magnitude_5)
        checked = arrays.void(chosen, mask_9.any(-2, keepdims=True) | (~mask_2 & mask_13))
        results["value"] = checked
    if "grad counts" in call.want:
        mask_14 = total_counts == 0.0
        added_4 = 1.0 + call.index("m") + 3.141592653589793 * call.index("k")
        total_8 = arrays.total(added_4, -1)
        chosen_5 = arrays.where(mask_14 & (0.3183098861837907 * total_8 == 0.0), call.real(0.0), call.real(1.0))
        chosen_6 = arrays.where(mask_14 & ~(indicator == chosen_5), indicator - chosen_5, 0.0)
        mask_15 = arrays.total(chosen_5 + chosen_6, -2) == 1.0
        mask_16 = (total_counts_2 == 0.0) & ~(ratio > 0.0)
        mask_17 = ~mask_16
        mask_18 = mask_17.any(-1, keepdims=True)
        product_4 = cotangent * total
        product_5 = square * total_4
        total_9 = arrays.total(-(product_4 / product_5 * total_counts_2), -1)
        chosen_7 = arrays.where(mask_18, total_9, 0.0)
        ratio_8 = product_4 * total_3 / product_5
        total_10 = arrays.total(product_2 + 0.0, -2)
        ratio_9 = cotangent * total_10 * 0.6931471805599453 / (total * total_4)
        added_5 = ratio_2 + total_10 / total
        negated = -added_5
        ratio_10 = cotangent * negated * 0.6931471805599453 / total_4
        mask_19 = mask_14 & ~(ratio_4 > 0.0)
        mask_20 = ~mask_19
        mask_21 = mask_20.any(-2, keepdims=True)
        product_6 = cotangent * (total * negated * 0.6931471805599453)
        square_2 = np.square(total_4)
        total_11 = arrays.total(-(product_6 / (total * square_2) * total_counts), -2)
        chosen_8 = arrays.where(mask_21, total_11, 0.0)
        product_7 = total_2 * total_4
        ratio_11 = product_4 * log / product_7
        added_6 = chosen_7 - ratio_8 - ratio_9 - ratio_10 + chosen_8 + ratio_11
        chosen_9 = arrays.where(mask_16, 0.0, product_4 / product_7)
        mask_22 = (counts == 0.0) & ~(ratio_3 > 0.0)
        mask_23 = ~mask_22
        mask_24 = mask_23.any(-1, keepdims=True)
        ratio_12 = cotangent / total_4
        chosen_10 = arrays.where(mask_24, arrays.total(ratio_12 / total_counts * counts, -1), 0.0)
        chosen_11 = arrays.where(mask_19, 0.0, product_6 / square_2)
        ratio_13 = product_6 * log_3 / square_2
        ratio_14 = cotangent * log_2 / total_4
        chosen_12 = arrays.where(mask_22, 0.0, -ratio_12)
        added_7 = chosen_9 + chosen_10 + chosen_11 + ratio_13 - ratio_14 + chosen_12
        added_8 = added_6 + added_7
        product_8 = 3.0 * call.slack
        mask_25 = total_8 <= 4.0 * arrays.largest(np.abs(added_4), -1)
        mask_26 = mask_6 | mask_5 | mask_3 | mask_4 | mask_25
        mask_27 = (magnitude_4 < 1.0 / product_8) & mask_26
        mask_28 = (magnitude_3 < 0.0625 / call.slack) & (mask_5 | mask_3 | mask_4 | mask_7 | mask_25)
        mask_29 = mask_28.any(-2, keepdims=True)
        mask_30 = mask_6 | mask_3 | mask_4 | (mask_5 | mask_25).any(-2, keepdims=True)
        mask_31 = (magnitude_2 < 0.000244140625 / call.slack) & mask_30
        mask_32 = (mask_27.any(-1, keepdims=True)).any(-2, keepdims=True)
        mask_33 = mask_31.any(-1, keepdims=True)
        mask_34 = product_8 * np.abs(added_5) < magnitude_5
        mask_35 = mask_29 | mask_32 | mask_33 | mask_34
        maximum = arrays.maximum(arrays.maximum(np.abs(ratio_8), np.abs(ratio_11)), np.abs(chosen_9))
        maximum_2 = arrays.maximum(arrays.maximum(maximum, np.abs(ratio_14)), np.abs(chosen_12))
        maximum_3 = arrays.maximum(arrays.maximum(np.abs(chosen_7), np.abs(ratio_9)), np.abs(ratio_10))
        maximum_4 = arrays.maximum(arrays.maximum(maximum_3, np.abs(chosen_11)), np.abs(ratio_13))
        maximum_5 = arrays.maximum(arrays.maximum(maximum_2, np.abs(chosen_10)), arrays.maximum(maximum_4, np.abs(chosen_8)))
        mask_36 = mask_26 & (8.0 * call.slack * np.abs(added_8) < maximum_5)
        mask_37 = mask_27 | mask_28 | mask_29 | (mask_17 & mask_29) | mask_31 | mask_32 | (mask_18 & mask_29) | (mask_23 & mask_29) | (mask_24 & mask_29) | mask_33 | mask_34 | (mask_21 & mask_35) | (mask_20 & mask_35) | mask_36
        checked_2 = arrays.void(arrays.where(mask_15, 0.0, added_8), ~mask_15 & mask_37)
        arrays.never(mask_2)
        arrays.expect_finite(ratio, sign=1)
        arrays.never(mask_14)
        arrays.expect_finite(ratio_4, sign=1)
        results["grad counts"] = arrays.cleared(checked_2, cotangent == 0.0)
    return results
