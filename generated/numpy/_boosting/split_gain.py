# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "split_gain",
        (
            rt.Argument("G_L"),
            rt.Argument("H_L", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("G_R"),
            rt.Argument("H_R", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("lmbda", domain=rt.Domain(lo=0.0, ends="[)"), default=1.0),
            rt.Argument("gamma", domain=rt.Domain(lo=0.0, ends="[)"), default=0.0),
        ),
    ),
    rt.Built("numpy", "boosting", "split_gain"),
)
def split_gain(G_L: rt.Array, H_L: rt.Array, G_R: rt.Array, H_R: rt.Array, lmbda: rt.Array, gamma: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """How much the second-order loss falls when a leaf is split in two, less the price gamma of a leaf.

    Arguments:
        G_L: shape (...), in [-inf, inf]
        H_L: shape (...), in (0, inf)
        G_R: shape (...), in [-inf, inf]
        H_R: shape (...), in (0, inf)
        lmbda: shape (...), in [0, inf), default 1
        gamma: shape (...), in [0, inf), default 0

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_gamma = gamma < 0.0
    mask_lmbda = lmbda < 0.0
    mask_H_R = H_R < 0.0
    mask_H_L = H_L < 0.0
    if call.want & {"value", "grad G_L", "grad H_L", "grad G_R", "grad H_R", "grad lmbda"}:
        added = H_L + H_R + lmbda
        mask_G_R = G_R == 0.0
        mask_G_L = G_L == 0.0
        product = call.tiny * 1048576.0
        mask_H_L_2 = H_L == 0.0
        mask_H_R_2 = H_R == 0.0
        mask = mask_G_L | mask_H_R_2
        mask_2 = mask_H_L_2 | mask_G_R
        mask_lmbda_2 = lmbda == 0.0
    if call.want & {"grad G_L", "grad H_L", "grad G_R", "grad H_R", "grad lmbda", "grad gamma"}:
        mask_gamma_2 = np.isnan(gamma)
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad H_L", "grad H_R", "grad lmbda"}:
        product_2 = call.tiny * 256.0
    if call.want & {"value", "grad G_L", "grad G_R", "grad lmbda"}:
        added_2 = G_L + G_R
        mask_3 = added_2 == 0.0
        product_3 = call.tiny * 524288.0
    if call.want & {"value", "grad G_R", "grad H_R", "grad lmbda"}:
        added_3 = H_R + lmbda
    if call.want & {"value", "grad G_L", "grad H_L", "grad lmbda"}:
        added_4 = H_L + lmbda
    if call.want & {"value", "grad G_L", "grad H_L", "grad H_R"}:
        product_4 = 16777216.0 * call.slack
    if call.want & {"grad G_L", "grad H_L", "grad G_R", "grad H_R"}:
        product_5 = G_L * H_R
        product_6 = G_R * H_L
        magnitude = np.abs(product_6)
        magnitude_2 = np.abs(product_5)
        maximum = arrays.maximum(magnitude, magnitude_2)
        mask_4 = mask & mask_2
    if call.want & {"value", "grad G_L", "grad G_R"}:
        plus_zero = np.add(added, 0.0)
        magnitude_3 = np.abs(plus_zero)
        mask_5 = ~(magnitude_3 < np.inf)
        mask_6 = plus_zero == 0.0
    if call.want & {"value", "grad H_L", "grad lmbda"}:
        product_G_L = 2.0 * G_L
        mask_7 = product_G_L == 0.0
    if call.want & {"value", "grad G_R", "grad lmbda"}:
        mask_8 = ~mask_G_R
        mask_9 = mask_G_R & mask_3
    if call.want & {"value", "grad G_L", "grad lmbda"}:
        mask_10 = ~mask_G_L
    if call.want & {"grad H_L", "grad H_R", "grad lmbda"}:
        square = np.square(added)
        magnitude_4 = np.abs(square)
        mask_11 = magnitude_4 > 256.0
        mask_12 = added == 0.0
        mask_13 = ~mask_12
        mask_14 = magnitude_4 < call.tiny
    if call.want & {"grad H_L", "grad G_R", "grad H_R"}:
        product_7 = 262144.0 * call.slack
    if call.want & {"value", "grad lmbda"}:
        square_G_R = np.square(G_R)
        square_2 = np.square(added_2)
        square_G_L = np.square(G_L)
        product_8 = product_G_L * G_R
        square_lmbda = np.square(lmbda)
        square_H_R = np.square(H_R)
        square_H_L = np.square(H_L)
        magnitude_5 = np.abs(square_G_R)
        mask_15 = magnitude_5 < call.tiny
        magnitude_6 = np.abs(square_G_L)
        mask_16 = magnitude_6 < call.tiny
        mask_17 = ~mask_3
        chosen = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        mask_18 = ~mask_H_L_2
        mask_19 = magnitude_5 > 256.0
        magnitude_7 = np.abs(square_H_L)
        mask_20 = magnitude_7 < call.tiny
        mask_21 = ~mask_H_R_2
        magnitude_8 = np.abs(square_H_R)
        mask_22 = magnitude_8 < call.tiny
        mask_23 = magnitude_6 > 256.0
        mask_24 = np.abs(H_R) > 256.0
        mask_25 = magnitude_8 > 256.0
        mask_26 = magnitude_7 > 256.0
        mask_27 = np.abs(H_L) > 256.0
        magnitude_9 = np.abs(product_8)
        mask_28 = magnitude_9 < call.tiny
        mask_29 = ~(mask_G_R | mask_7)
        mask_30 = np.abs(lmbda) > 256.0
        mask_31 = ~mask
        mask_32 = ~mask_2
        magnitude_10 = np.abs(square_lmbda)
        mask_33 = magnitude_10 > 256.0
        mask_34 = ~mask_lmbda_2
        mask_35 = magnitude_10 < call.tiny
        mask_36 = magnitude_9 > 256.0
        mask_37 = ~(mask_H_L_2 | mask_G_R | mask_7)
        mask_38 = ~(mask_H_R_2 | mask_G_R | mask_7)
        product_9 = call.tiny * 65536.0
        mask_39 = mask_H_L_2 | mask_G_R | mask_lmbda_2 | mask_7
        mask_40 = mask_H_R_2 | mask_G_R | mask_lmbda_2 | mask_7
        mask_41 = mask_H_L_2 | mask_G_R | mask_lmbda_2
        mask_42 = mask_G_R | mask_lmbda_2 | mask_7
        mask_43 = mask_G_L | mask_H_R_2 | mask_lmbda_2
        mask_44 = mask_H_R_2 | mask_H_L_2 | mask_G_R | mask_7
    if call.want & {"value", "grad G_R"}:
        plus_zero_2 = np.add(added_3, 0.0)
        magnitude_11 = np.abs(plus_zero_2)
        mask_45 = ~(magnitude_11 < np.inf)
        mask_46 = plus_zero_2 == 0.0
    if call.want & {"value", "grad G_L"}:
        plus_zero_3 = np.add(added_4, 0.0)
        magnitude_12 = np.abs(plus_zero_3)
        mask_47 = ~(magnitude_12 < np.inf)
        mask_48 = plus_zero_3 == 0.0
    if call.want & {"grad G_L", "grad G_R"}:
        ratio = added_2 / plus_zero
    if call.want & {"grad G_L", "grad H_L"}:
        difference = product_5 - product_6
        product_10 = G_R * lmbda
        difference_2 = difference - product_10
        magnitude_13 = np.abs(difference_2)
        maximum_2 = arrays.maximum(maximum, np.abs(product_10))
        mask_49 = call.full_precision & (product_4 * magnitude_13 < maximum_2)
        mask_50 = (difference_2 == 0.0) & (product < np.abs(difference))
        mask_51 = mask_G_R | mask_lmbda_2
        mask_52 = product < magnitude_2
        mask_53 = mask_51 & (mask_4 | ((difference == 0.0) & mask_52))
        mask_54 = ~(mask_50 | mask_53)
    if call.want & {"grad H_L", "grad lmbda"}:
        square_3 = np.square(added_4)
        mask_55 = added_4 == 0.0
        mask_56 = ~mask_55
        magnitude_14 = np.abs(square_3)
        mask_57 = magnitude_14 < call.tiny
        mask_58 = magnitude_14 > 256.0
    if call.want & {"grad G_R", "grad H_R"}:
        difference_3 = product_6 - product_5
        product_11 = G_L * lmbda
        difference_4 = difference_3 - product_11
        magnitude_15 = np.abs(difference_4)
        maximum_3 = arrays.maximum(maximum, np.abs(product_11))
        mask_59 = product_7 * magnitude_15 < maximum_3
        mask_60 = magnitude_15 < call.tiny
        mask_61 = (product < np.abs(difference_3)) & (difference_4 == 0.0)
        mask_62 = mask_G_L | mask_lmbda_2
        mask_63 = mask_62 & (mask_4 | ((difference_3 == 0.0) & (product < magnitude)))
        mask_64 = ~(mask_61 | mask_63)
    if call.want & {"grad H_R", "grad lmbda"}:
        square_4 = np.square(added_3)
        mask_65 = added_3 == 0.0
        mask_66 = ~mask_65
        magnitude_16 = np.abs(square_4)
        mask_67 = magnitude_16 < call.tiny
        mask_68 = magnitude_16 > 256.0
    if "value" in call.want:
        ratio_2 = square_G_R / plus_zero_2
        ratio_3 = square_2 / plus_zero
        difference_5 = ratio_2 - ratio_3
        ratio_4 = square_G_L / plus_zero_3
        added_5 = difference_5 + ratio_4
        magnitude_17 = np.abs(added_5)
        product_12 = 1.5 * magnitude_17
        maximum_4 = arrays.maximum(arrays.maximum(ratio_2, ratio_3), ratio_4)
        mask_69 = product_12 < maximum_4
        product_13 = square_G_L * H_R
        product_14 = product_13 * lmbda
        product_15 = product_8 * H_L
        product_16 = product_15 * H_R
        difference_6 = product_14 - product_16
        product_17 = product_8 * square_lmbda
        difference_7 = difference_6 - product_17
        product_18 = square_G_R * H_L
        product_19 = product_18 * lmbda
        added_6 = difference_7 + product_19
        product_20 = square_G_L * square_H_R
        added_7 = added_6 + product_20
        product_21 = square_G_R * square_H_L
        added_8 = added_7 + product_21
        product_22 = product_8 * H_R
        product_23 = product_22 * lmbda
        difference_8 = added_8 - product_23
        product_24 = product_15 * lmbda
        difference_9 = difference_8 - product_24
        product_25 = plus_zero_2 * plus_zero_3
        product_26 = product_25 * plus_zero
        chosen_2 = arrays.where(mask_69, difference_9 / product_26, added_5)
        product_27 = 0.5 * chosen_2
        difference_10 = product_27 - gamma
        magnitude_18 = np.abs(ratio_2)
        mask_70 = mask_17 & (np.abs(square_2) < call.tiny) & (magnitude_3 < 0.00390625)
        magnitude_19 = np.abs(product_12)
        mask_71 = mask_9 | ((product < magnitude_18) & (difference_5 == 0.0))
        mask_72 = ((product < np.abs(difference_5)) & (added_5 == 0.0)) | (mask_G_L & mask_71)
        mask_73 = ~mask_72
        magnitude_20 = np.abs(difference_10)
        mask_74 = call.full_precision & (product_4 * magnitude_20 < np.abs(product_27))
        mask_75 = np.abs(product_15) < product_2
        mask_76 = (np.abs(product_25) < call.tiny) & ~(mask_46 | mask_48) & (magnitude_3 > 256.0)
        magnitude_21 = np.abs(product_26)
        mask_77 = (magnitude_21 < product_2) & ~(mask_46 | mask_48 | mask_6)
        magnitude_22 = np.abs(difference_9)
        maximum_5 = arrays.maximum(arrays.maximum(product_14, product_19), product_20)
        maximum_6 = arrays.maximum(arrays.maximum(maximum_5, product_21), np.abs(product_17))
        maximum_7 = arrays.maximum(arrays.maximum(maximum_6, np.abs(product_16)), np.abs(product_23))
        mask_78 = chosen * magnitude_22 < arrays.maximum(maximum_7, np.abs(product_24))
        mask_79 = (mask_43 & mask_44) | ((product < np.abs(product_14)) & (difference_6 == 0.0))
        mask_80 = ((difference_7 == 0.0) & (product < np.abs(difference_6))) | (mask_42 & mask_79)
        mask_81 = ((added_6 == 0.0) & (product < np.abs(difference_7))) | (mask_41 & mask_80)
        mask_82 = ((added_7 == 0.0) & (product < np.abs(added_6))) | (mask & mask_81)
        mask_83 = ((product < np.abs(added_7)) & (added_8 == 0.0)) | (mask_2 & mask_82)
        mask_84 = ((product < np.abs(added_8)) & (difference_8 == 0.0)) | (mask_40 & mask_83)
        mask_85 = ((product < np.abs(difference_8)) & (difference_9 == 0.0)) | (mask_39 & mask_84)
        mask_86 = (mask_18 & mask_19 & mask_20) | (mask_21 & mask_22 & mask_23) | (mask_10 & mask_24 & mask_16) | (mask_10 & mask_25 & mask_16) | (mask_8 & mask_15 & mask_26) | (mask_8 & mask_27 & mask_15) | (mask_27 & mask_28 & mask_29) | (mask_24 & mask_28 & mask_29) | (mask_30 & mask_31 & (np.abs(product_13) < product_2)) | (mask_30 & mask_32 & (np.abs(product_18) < product_2)) | (mask_33 & mask_28 & mask_29) | (mask_34 & mask_35 & mask_36) | (mask_24 & mask_37 & mask_75) | mask_76 | (mask_30 & mask_37 & mask_75) | (mask_30 & mask_38 & (np.abs(product_22) < product_2)) | ~(magnitude_21 < np.inf) | mask_77 | mask_78 | ((magnitude_22 < product_9) & ~mask_85)
        mask_87 = mask_gamma | mask_lmbda | mask_H_R | mask_H_L | mask_45 | (mask_8 & mask_15 & (magnitude_11 < 0.00390625)) | mask_47 | (mask_10 & mask_16 & (magnitude_12 < 0.00390625)) | ~(magnitude_18 < np.inf) | mask_70 | ~(np.abs(ratio_4) < np.inf) | mask_5 | ~(np.abs(ratio_3) < np.inf) | (chosen * magnitude_17 < maximum_4) | ~(np.abs(maximum_4) < np.inf) | ~(magnitude_19 < np.inf) | ((np.abs(magnitude_17) < product_3) & mask_73) | ((magnitude_19 < call.tiny) & mask_73) | ~(magnitude_20 < np.inf) | mask_74 | (mask_69 & mask_86)
        results["value"] = arrays.void(difference_10, mask_87)
    if "grad G_L" in call.want:
        ratio_5 = G_L / plus_zero_3
        difference_11 = ratio_5 - ratio
        magnitude_23 = np.abs(difference_11)
        product_28 = 1.5 * magnitude_23
        magnitude_24 = np.abs(ratio_5)
        mask_88 = product_28 < magnitude_24
        product_29 = plus_zero_3 * plus_zero
        chosen_3 = arrays.where(mask_88, difference_2 / product_29, difference_11)
        magnitude_25 = np.abs(magnitude_24)
        mask_89 = call.full_precision & (product_4 * magnitude_23 < magnitude_24)
        magnitude_26 = np.abs(product_28)
        mask_90 = (mask_G_L & mask_3) | ((product < magnitude_24) & (difference_11 == 0.0))
        mask_91 = ~mask_90
        magnitude_27 = np.abs(product_29)
        mask_92 = (magnitude_13 < call.tiny) & (magnitude_27 < 0.00390625) & mask_54
        mask_93 = ~(magnitude_27 < np.inf) | mask_49 | ((magnitude_27 < call.tiny) & ~(mask_48 | mask_6)) | mask_92
        mask_94 = mask_gamma | mask_lmbda | mask_H_R | mask_gamma_2 | mask_H_L | mask_47 | mask_5 | ~(magnitude_25 < np.inf) | (mask_10 & (magnitude_25 < product_3)) | mask_89 | ((magnitude_26 < call.tiny) & mask_91) | ((np.abs(magnitude_23) < product_3) & mask_91) | ~(magnitude_26 < np.inf) | (mask_88 & mask_93) | ~(np.abs(chosen_3) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_3, mask_94), mask_cotangent)
        results["grad G_L"] = cleared
    if "grad H_L" in call.want:
        product_30 = 0.5 * difference_2
        added_9 = product_5 + product_6
        added_10 = added_9 + product_10
        product_31 = product_G_L * H_L
        added_11 = added_10 + product_31
        product_32 = product_G_L * lmbda
        added_12 = added_11 + product_32
        product_33 = product_30 * added_12
        product_34 = square_3 * square
        negated = -(product_33 / product_34)
        magnitude_28 = np.abs(product_34)
        magnitude_29 = np.abs(added_12)
        maximum_8 = arrays.maximum(arrays.maximum(maximum_2, np.abs(product_31)), np.abs(product_32))
        magnitude_30 = np.abs(product_30)
        mask_95 = (magnitude_30 < call.tiny) & (magnitude_29 > 256.0) & mask_54
        mask_96 = (added_12 == 0.0) & (product < np.abs(added_11))
        mask_97 = ((added_10 == 0.0) & (product < np.abs(added_9))) | (mask_51 & (mask_4 | ((added_9 == 0.0) & mask_52)))
        mask_98 = ((product < np.abs(added_10)) & (added_11 == 0.0)) | ((mask_H_L_2 | mask_7) & mask_97)
        mask_99 = (mask_lmbda_2 | mask_7) & mask_98
        mask_100 = (magnitude_28 < 0.00390625) & (np.abs(product_33) < product_2) & ~(mask_50 | mask_53 | mask_96 | mask_99)
        mask_101 = (magnitude_30 > 256.0) & (magnitude_29 < call.tiny) & ~(mask_96 | mask_99)
        mask_102 = mask_gamma | mask_lmbda | mask_H_R | mask_gamma_2 | mask_H_L | (mask_56 & mask_57 & mask_11) | (mask_13 & mask_58 & mask_14) | ~(magnitude_28 < np.inf) | (~(mask_55 | mask_12) & (magnitude_28 < product_2)) | mask_49 | (product_7 * magnitude_29 < maximum_8) | mask_95 | ~(np.abs(negated) < np.inf) | mask_100 | mask_101
        cleared_2 = arrays.cleared(arrays.void(cotangent * negated, mask_102), mask_cotangent)
        results["grad H_L"] = cleared_2
    if "grad G_R" in call.want:
        ratio_6 = G_R / plus_zero_2
        difference_12 = ratio_6 - ratio
        magnitude_31 = np.abs(difference_12)
        product_35 = 1.5 * magnitude_31
        magnitude_32 = np.abs(ratio_6)
        mask_103 = product_35 < magnitude_32
        product_36 = plus_zero_2 * plus_zero
        chosen_4 = arrays.where(mask_103, difference_4 / product_36, difference_12)
        magnitude_33 = np.abs(magnitude_32)
        magnitude_34 = np.abs(product_35)
        mask_104 = mask_9 | ((product < magnitude_32) & (difference_12 == 0.0))
        mask_105 = ~mask_104
        magnitude_35 = np.abs(product_36)
        mask_106 = mask_59 | (~(mask_46 | mask_6) & (magnitude_35 < call.tiny)) | ~(magnitude_35 < np.inf) | (mask_60 & (magnitude_35 < 0.00390625) & mask_64)
        mask_107 = mask_gamma | mask_lmbda | mask_H_R | mask_gamma_2 | mask_H_L | mask_45 | mask_5 | ~(magnitude_33 < np.inf) | (mask_8 & (magnitude_33 < product_3)) | (product_7 * magnitude_31 < magnitude_32) | ((magnitude_34 < call.tiny) & mask_105) | ~(magnitude_34 < np.inf) | ((np.abs(magnitude_31) < product_3) & mask_105) | (mask_103 & mask_106) | ~(np.abs(chosen_4) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_4, mask_107), mask_cotangent)
        results["grad G_R"] = cleared_3
    if "grad H_R" in call.want:
        product_G_R = 2.0 * G_R
        product_37 = product_G_R * H_R
        added_13 = product_37 + product_5
        added_14 = added_13 + product_6
        product_38 = product_G_R * lmbda
        added_15 = added_14 + product_38
        added_16 = added_15 + product_11
        product_39 = 0.5 * added_16
        product_40 = product_39 * difference_4
        product_41 = square_4 * square
        negated_2 = -(product_40 / product_41)
        magnitude_36 = np.abs(product_41)
        magnitude_37 = np.abs(product_39)
        magnitude_38 = np.abs(product_37)
        maximum_9 = arrays.maximum(arrays.maximum(maximum_3, np.abs(product_38)), magnitude_38)
        mask_108 = call.full_precision & (product_4 * np.abs(added_16) < maximum_9)
        mask_109 = (product < np.abs(added_15)) & (added_16 == 0.0)
        mask_110 = product_G_R == 0.0
        mask_111 = (mask & (mask_H_R_2 | mask_110)) | ((added_13 == 0.0) & (product < magnitude_38))
        mask_112 = ((added_14 == 0.0) & (product < np.abs(added_13))) | (mask_2 & mask_111)
        mask_113 = ((added_15 == 0.0) & (product < np.abs(added_14))) | ((mask_lmbda_2 | mask_110) & mask_112)
        mask_114 = mask_62 & mask_113
        mask_115 = (magnitude_15 > 256.0) & (magnitude_37 < call.tiny) & ~(mask_109 | mask_114)
        mask_116 = (magnitude_36 < 0.00390625) & (np.abs(product_40) < product_2) & ~(mask_61 | mask_63 | mask_109 | mask_114)
        mask_117 = mask_gamma | mask_lmbda | mask_H_R | mask_gamma_2 | mask_H_L | (mask_66 & mask_67 & mask_11) | mask_59 | (mask_13 & mask_68 & mask_14) | (~(mask_65 | mask_12) & (magnitude_36 < product_2)) | ~(magnitude_36 < np.inf) | (mask_60 & mask_64 & (magnitude_37 > 256.0)) | mask_108 | ~(np.abs(negated_2) < np.inf) | mask_115 | mask_116
        cleared_4 = arrays.cleared(arrays.void(cotangent * negated_2, mask_117), mask_cotangent)
        results["grad H_R"] = cleared_4
    if "grad lmbda" in call.want:
        product_42 = 0.5 * square_2
        ratio_7 = product_42 / square
        product_43 = 0.5 * square_G_R
        ratio_8 = product_43 / square_4
        difference_13 = ratio_7 - ratio_8
        product_44 = 0.5 * square_G_L
        ratio_9 = product_44 / square_3
        difference_14 = difference_13 - ratio_9
        magnitude_39 = np.abs(difference_14)
        product_45 = 1.5 * magnitude_39
        maximum_10 = arrays.maximum(arrays.maximum(ratio_8, ratio_7), ratio_9)
        mask_118 = product_45 < maximum_10
        product_46 = 5.0 * square_G_L
        product_47 = product_46 * square_H_R
        product_48 = product_47 * square_lmbda
        product_49 = 2.0 * square_G_L
        product_50 = product_49 * H_L
        product_51 = square_H_R * H_R
        added_17 = product_48 + product_50 * product_51
        product_52 = 2.0 * square_G_R
        product_53 = square_H_L * H_L
        product_54 = product_52 * product_53
        added_18 = added_17 + product_54 * H_R
        product_55 = 4.0 * square_G_R
        product_56 = product_55 * product_53
        added_19 = added_18 + product_56 * lmbda
        square_5 = np.square(square_H_R)
        added_20 = added_19 + square_G_L * square_5
        product_57 = product_8 * square_H_L
        negated_3 = -(product_57 * square_H_R)
        product_G_L_2 = 4.0 * G_L
        product_58 = product_G_L_2 * G_R
        product_59 = product_58 * square_H_L
        product_60 = product_59 * H_R
        added_21 = negated_3 + -(product_60 * lmbda)
        square_6 = np.square(square_H_L)
        added_22 = added_21 + square_G_R * square_6
        product_G_L_3 = 8.0 * G_L
        product_61 = product_G_L_3 * G_R
        product_62 = product_61 * H_L
        product_63 = product_62 * H_R
        added_23 = added_22 + -(product_63 * square_lmbda)
        product_64 = product_55 * square_H_L
        product_65 = product_64 * H_R
        added_24 = added_23 + product_65 * lmbda
        product_66 = 5.0 * square_G_R
        product_67 = product_66 * square_H_L
        added_25 = added_24 + product_67 * square_lmbda
        added_26 = added_20 + added_25
        negated_4 = -(product_57 * square_lmbda)
        product_68 = product_58 * H_R
        product_69 = square_lmbda * lmbda
        added_27 = negated_4 + -(product_68 * product_69)
        square_7 = np.square(square_lmbda)
        added_28 = added_27 + -(product_8 * square_7)
        product_70 = 4.0 * square_G_L
        product_71 = product_70 * product_51
        added_29 = added_28 + product_71 * lmbda
        product_72 = product_49 * H_R
        added_30 = added_29 + product_72 * product_69
        product_73 = product_58 * H_L
        added_31 = added_30 + -(product_73 * product_69)
        product_74 = product_50 * H_R
        product_75 = product_74 * square_lmbda
        product_76 = product_73 * square_H_R
        added_32 = product_75 + -(product_76 * lmbda)
        product_77 = product_70 * H_L
        product_78 = product_77 * square_H_R
        added_33 = added_32 + product_78 * lmbda
        product_79 = product_8 * square_H_R
        added_34 = added_33 + -(product_79 * square_lmbda)
        product_80 = product_52 * H_L
        added_35 = added_34 + product_80 * product_69
        product_81 = product_80 * H_R
        added_36 = added_35 + product_81 * square_lmbda
        added_37 = added_31 + added_36
        added_38 = added_26 + added_37
        product_82 = 0.5 * added_38
        product_83 = square_4 * square_3
        product_84 = product_83 * square
        chosen_5 = arrays.where(mask_118, -(product_82 / product_84), difference_14)
        mask_119 = mask_10 & (magnitude_14 < 0.00390625) & (np.abs(product_44) < call.tiny)
        mask_120 = mask_8 & (np.abs(product_43) < call.tiny) & (magnitude_16 < 0.00390625)
        mask_121 = mask_17 & (np.abs(product_42) < call.tiny) & (magnitude_4 < 0.00390625)
        magnitude_40 = np.abs(ratio_7)
        magnitude_41 = np.abs(product_45)
        mask_122 = (difference_14 == 0.0) & (product < np.abs(difference_13))
        mask_123 = mask_9 | ((product < magnitude_40) & (difference_13 == 0.0))
        mask_124 = ~(mask_122 | (mask_G_L & mask_123))
        magnitude_42 = np.abs(product_83)
        mask_125 = ~(mask_55 | mask_65) & mask_11 & (magnitude_42 < product_2)
        magnitude_43 = np.abs(product_84)
        mask_126 = ~(mask_55 | mask_65 | mask_12) & (magnitude_43 < product_9)
        magnitude_44 = np.abs(product_55)
        product_85 = call.tiny * 4.0
        mask_127 = magnitude_44 < product_85
        magnitude_45 = np.abs(product_66)
        magnitude_46 = np.abs(product_58)
        product_86 = call.tiny * 8.0
        magnitude_47 = np.abs(square_6)
        magnitude_48 = np.abs(product_70)
        mask_128 = magnitude_48 < product_85
        mask_129 = magnitude_46 < call.tiny
        mask_130 = product_G_L_2 == 0.0
        mask_131 = ~(mask_G_R | mask_130)
        magnitude_49 = np.abs(product_46)
        magnitude_50 = np.abs(square_5)
        magnitude_51 = np.abs(product_53)
        mask_132 = magnitude_51 > 256.0
        magnitude_52 = np.abs(square_7)
        mask_133 = product_G_L_3 == 0.0
        mask_134 = mask_27 & (np.abs(product_61) < call.tiny) & ~(mask_G_R | mask_133)
        magnitude_53 = np.abs(product_52)
        product_87 = call.tiny * 2.0
        mask_135 = magnitude_53 < product_87
        mask_136 = magnitude_51 < call.tiny
        mask_137 = np.abs(product_49) < product_87
        magnitude_54 = np.abs(product_51)
        mask_138 = magnitude_54 < call.tiny
        mask_139 = magnitude_54 > 256.0
        mask_140 = magnitude_44 > 256.0
        mask_141 = mask_24 & ~(mask_H_L_2 | mask_G_R | mask_133) & (np.abs(product_62) < product_2)
        magnitude_55 = np.abs(product_69)
        mask_142 = magnitude_55 < call.tiny
        magnitude_56 = np.abs(product_73)
        mask_143 = magnitude_56 > 256.0
        magnitude_57 = np.abs(product_77)
        mask_144 = ~(mask_H_L_2 | mask_G_R | mask_130)
        mask_145 = magnitude_56 < product_2
        magnitude_58 = np.abs(product_79)
        mask_146 = magnitude_55 > 256.0
        magnitude_59 = np.abs(product_68)
        mask_147 = mask_146 & ~(mask_H_R_2 | mask_G_R | mask_130) & (magnitude_59 < product_2)
        magnitude_60 = np.abs(product_72)
        product_88 = call.tiny * 512.0
        magnitude_61 = np.abs(product_47)
        product_89 = call.tiny * 2048.0
        magnitude_62 = np.abs(product_57)
        mask_148 = magnitude_62 < product_2
        magnitude_63 = np.abs(product_80)
        mask_149 = magnitude_63 < product_88
        magnitude_64 = np.abs(product_50)
        product_90 = call.tiny * 1024.0
        mask_150 = ~(mask_G_L | mask_H_L_2)
        mask_151 = magnitude_64 < product_88
        magnitude_65 = np.abs(product_67)
        mask_152 = magnitude_62 > 256.0
        mask_153 = mask_H_R_2 | mask_H_L_2 | mask_G_R
        mask_154 = ~mask_153
        product_91 = call.tiny * 262144.0
        magnitude_66 = np.abs(product_63)
        magnitude_67 = np.abs(product_81)
        product_92 = call.tiny * 131072.0
        mask_155 = ~(mask_H_R_2 | mask_H_L_2 | mask_G_R | mask_133) & (magnitude_66 < product_9)
        magnitude_68 = np.abs(product_74)
        mask_156 = mask_G_L | mask_H_R_2 | mask_H_L_2
        mask_157 = ~mask_156
        mask_158 = ~(mask_H_R_2 | mask_H_L_2 | mask_G_R | mask_130)
        mask_159 = (mask_8 & mask_26 & mask_127) | (mask_18 & mask_20 & mask_36) | (mask_18 & mask_20 & (magnitude_45 > 256.0)) | (mask_18 & mask_20 & (magnitude_46 > 256.0)) | (mask_8 & mask_26 & (magnitude_45 < product_86)) | (mask_18 & mask_19 & (magnitude_47 < call.tiny)) | (mask_10 & mask_27 & mask_128) | (mask_26 & mask_129 & mask_131) | (mask_10 & mask_25 & (magnitude_49 < product_86)) | (mask_10 & mask_16 & (magnitude_50 > 256.0)) | (mask_8 & mask_132 & mask_127) | (mask_21 & mask_23 & (magnitude_50 < call.tiny)) | (mask_8 & mask_15 & (magnitude_47 > 256.0)) | (mask_34 & mask_36 & (magnitude_52 < call.tiny)) | mask_134 | (mask_8 & mask_132 & mask_135) | (mask_25 & mask_28 & mask_29) | (mask_18 & mask_136 & (magnitude_53 > 256.0)) | (mask_26 & mask_28 & mask_29) | (mask_28 & (magnitude_52 > 256.0) & mask_29) | (mask_27 & mask_129 & mask_131) | (mask_24 & mask_129 & mask_131) | (mask_8 & mask_27 & mask_135) | (mask_10 & mask_27 & mask_137) | (mask_10 & mask_24 & mask_137) | (mask_21 & (magnitude_48 > 256.0) & mask_138) | (mask_21 & mask_22 & mask_36) | (mask_10 & mask_139 & mask_128) | (mask_18 & mask_20 & mask_140) | (mask_18 & mask_136 & mask_140) | (mask_21 & mask_22 & (magnitude_49 > 256.0)) | mask_141 | (mask_34 & mask_142 & mask_143) | (mask_21 & mask_22 & (magnitude_57 > 256.0)) | (mask_25 & mask_144 & mask_145) | (mask_33 & mask_38 & (magnitude_58 < product_2)) | mask_147 | (mask_34 & mask_142 & (magnitude_59 > 256.0)) | (mask_31 & mask_146 & (magnitude_60 < product_88)) | (mask_33 & mask_31 & (magnitude_61 < product_89)) | (mask_144 & mask_146 & mask_145) | (mask_25 & mask_37 & mask_148) | (mask_24 & mask_32 & mask_149) | (mask_21 & mask_138 & (magnitude_64 > 256.0)) | (mask_24 & mask_32 & (np.abs(product_64) < product_90)) | (mask_150 & mask_139 & mask_151) | (mask_34 & mask_35 & (magnitude_65 > 256.0)) | (mask_24 & mask_144 & (np.abs(product_59) < product_2)) | (mask_33 & mask_37 & mask_148) | (mask_34 & mask_142 & (magnitude_60 > 256.0)) | (mask_32 & mask_33 & (magnitude_65 < product_89)) | (mask_30 & mask_31 & (np.abs(product_71) < product_90)) | (mask_34 & mask_35 & mask_152) | (mask_34 & mask_142 & (magnitude_63 > 256.0)) | (mask_24 & mask_150 & mask_151) | (mask_24 & mask_32 & (np.abs(product_54) < product_88)) | (mask_32 & mask_146 & mask_149) | (mask_21 & mask_22 & mask_152) | (mask_25 & mask_150 & (magnitude_57 < product_90)) | (mask_21 & mask_22 & mask_143) | (mask_30 & mask_32 & (np.abs(product_56) < product_90)) | (mask_34 & mask_35 & (magnitude_61 > 256.0)) | (mask_34 & mask_35 & (magnitude_58 > 256.0)) | (mask_154 & (np.abs(product_65) < product_91)) | (mask_34 & mask_35 & (magnitude_66 > 256.0)) | (mask_154 & (magnitude_67 < product_92)) | mask_155 | (mask_34 & mask_35 & (magnitude_68 > 256.0)) | (mask_157 & (np.abs(product_78) < product_91)) | (mask_158 & (np.abs(product_60) < product_9)) | (mask_34 & mask_35 & (magnitude_67 > 256.0)) | (mask_158 & (np.abs(product_76) < product_9)) | (mask_157 & (magnitude_68 < product_92))
        mask_160 = mask_39 & (mask_H_R_2 | mask_G_R | mask_lmbda_2 | mask_130)
        mask_161 = mask_160 | ((added_27 == 0.0) & (product < np.abs(negated_4)))
        mask_162 = ((added_28 == 0.0) & (product < np.abs(added_27))) | (mask_42 & mask_161)
        mask_163 = ((added_29 == 0.0) & (product < np.abs(added_28))) | (mask_43 & mask_162)
        mask_164 = ((added_30 == 0.0) & (product < np.abs(added_29))) | (mask_43 & mask_163)
        mask_165 = (mask_H_L_2 | mask_G_R | mask_lmbda_2 | mask_130) & mask_164
        mask_166 = ((added_31 == 0.0) & (product < np.abs(added_30))) | mask_165
        mask_167 = mask_H_R_2 | mask_H_L_2 | mask_G_R | mask_lmbda_2
        mask_168 = mask_H_R_2 | mask_H_L_2 | mask_lmbda_2 | ((product < np.abs(product_75)) & (added_32 == 0.0))
        mask_169 = (mask_G_L | mask_H_R_2 | mask_H_L_2 | mask_lmbda_2) & mask_168
        mask_170 = ((added_33 == 0.0) & (product < np.abs(added_32))) | mask_169
        mask_171 = ((added_34 == 0.0) & (product < np.abs(added_33))) | (mask_40 & mask_170)
        mask_172 = ((added_35 == 0.0) & (product < np.abs(added_34))) | (mask_41 & mask_171)
        mask_173 = ((added_36 == 0.0) & (product < np.abs(added_35))) | (mask_167 & mask_172)
        mask_174 = ((product < np.abs(added_31)) & (added_37 == 0.0)) | (mask_166 & mask_173)
        mask_175 = (mask_156 & mask_43) | ((product < np.abs(product_48)) & (added_17 == 0.0))
        mask_176 = ((added_18 == 0.0) & (product < np.abs(added_17))) | (mask_153 & mask_175)
        mask_177 = ((added_19 == 0.0) & (product < np.abs(added_18))) | (mask_41 & mask_176)
        mask_178 = ((product < np.abs(added_19)) & (added_20 == 0.0)) | (mask & mask_177)
        mask_179 = mask_H_R_2 | mask_H_L_2 | mask_G_R | mask_lmbda_2 | mask_133
        mask_180 = ((mask_H_R_2 | mask_lmbda_2) & mask_44) | ((product < np.abs(negated_3)) & (added_21 == 0.0))
        mask_181 = ((added_22 == 0.0) & (product < np.abs(added_21))) | (mask_2 & mask_180)
        mask_182 = ((added_23 == 0.0) & (product < np.abs(added_22))) | (mask_179 & mask_181)
        mask_183 = ((product < np.abs(added_23)) & (added_24 == 0.0)) | (mask_167 & mask_182)
        mask_184 = ((product < np.abs(added_24)) & (added_25 == 0.0)) | (mask_41 & mask_183)
        mask_185 = ((product < np.abs(added_20)) & (added_26 == 0.0)) | (mask_178 & mask_184)
        mask_186 = ((product < np.abs(added_26)) & (added_38 == 0.0)) | (mask_174 & mask_185)
        mask_187 = (mask_56 & mask_57 & mask_68) | (mask_66 & mask_67 & mask_58) | mask_125 | (mask_13 & (magnitude_42 > 256.0) & mask_14) | ~(magnitude_43 < np.inf) | mask_126 | mask_159 | ((np.abs(product_82) < product_91) & ~mask_186)
        mask_188 = mask_gamma | mask_lmbda | mask_H_R | mask_gamma_2 | mask_H_L | mask_119 | (mask_56 & mask_57) | mask_120 | ~(magnitude_16 < np.inf) | (mask_66 & mask_67) | ~(magnitude_14 < np.inf) | mask_121 | (mask_13 & mask_14) | ~(magnitude_4 < np.inf) | ~(np.abs(ratio_9) < np.inf) | ~(np.abs(ratio_8) < np.inf) | ~(magnitude_40 < np.inf) | (chosen * magnitude_39 < maximum_10) | ~(np.abs(maximum_10) < np.inf) | ~(magnitude_41 < np.inf) | ((np.abs(magnitude_39) < product_3) & mask_124) | ((magnitude_41 < call.tiny) & mask_124) | ~(np.abs(chosen_5) < np.inf) | (mask_118 & mask_187)
        cleared_5 = arrays.cleared(arrays.void(cotangent * chosen_5, mask_188), mask_cotangent)
        results["grad lmbda"] = cleared_5
    if "grad gamma" in call.want:
        mask_189 = np.isnan(G_L) | mask_gamma | mask_lmbda | np.isnan(H_R) | np.isnan(lmbda) | np.isnan(H_L) | mask_H_R | mask_gamma_2 | mask_H_L | np.isnan(G_R)
        cleared_6 = arrays.cleared(arrays.void(cotangent * -1.0, mask_189), mask_cotangent)
        results["grad gamma"] = cleared_6
    return results


@split_gain.tries_first(minds_underflow=True)
def _(G_L: rt.Array, H_L: rt.Array, G_R: rt.Array, H_R: rt.Array, lmbda: rt.Array, gamma: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(gamma, 0.0)
    arrays.expect_at_least(lmbda, 0.0)
    arrays.expect_at_least(H_R, 0.0)
    arrays.expect_at_least(H_L, 0.0)
    if call.want & {"value", "grad G_L", "grad H_L", "grad G_R", "grad H_R", "grad lmbda"}:
        added = H_L + H_R + lmbda
    if call.want & {"grad G_L", "grad H_L", "grad G_R", "grad H_R", "grad lmbda", "grad gamma"}:
        mask_cotangent = cotangent == 0.0
        arrays.expect_at_least(gamma, -np.inf)
    if call.want & {"value", "grad G_L", "grad G_R", "grad lmbda"}:
        added_2 = G_L + G_R
    if call.want & {"value", "grad G_R", "grad H_R", "grad lmbda"}:
        added_3 = H_R + lmbda
    if call.want & {"value", "grad G_L", "grad H_L", "grad lmbda"}:
        added_4 = H_L + lmbda
    if call.want & {"value", "grad G_L", "grad H_L", "grad H_R"}:
        product = 16777216.0 * call.slack
    if call.want & {"grad G_L", "grad H_L", "grad G_R", "grad H_R"}:
        product_2 = G_L * H_R
        product_3 = G_R * H_L
        maximum = arrays.maximum(np.abs(product_3), np.abs(product_2))
    if call.want & {"value", "grad H_L", "grad lmbda"}:
        product_G_L = 2.0 * G_L
    if call.want & {"grad H_L", "grad H_R", "grad lmbda"}:
        square = np.square(added)
    if call.want & {"grad H_L", "grad G_R", "grad H_R"}:
        product_4 = 262144.0 * call.slack
    if call.want & {"value", "grad lmbda"}:
        square_G_R = np.square(G_R)
        square_2 = np.square(added_2)
        square_G_L = np.square(G_L)
        product_5 = product_G_L * G_R
        square_lmbda = np.square(lmbda)
        square_H_R = np.square(H_R)
        square_H_L = np.square(H_L)
        chosen = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
    if call.want & {"grad G_L", "grad G_R"}:
        ratio = added_2 / added
    if call.want & {"grad G_L", "grad H_L"}:
        product_6 = G_R * lmbda
        difference = product_2 - product_3 - product_6
        maximum_2 = arrays.maximum(maximum, np.abs(product_6))
        mask = product * np.abs(difference) < maximum_2
    if call.want & {"grad H_L", "grad lmbda"}:
        square_3 = np.square(added_4)
    if call.want & {"grad G_R", "grad H_R"}:
        product_7 = G_L * lmbda
        difference_2 = product_3 - product_2 - product_7
        maximum_3 = arrays.maximum(maximum, np.abs(product_7))
        mask_2 = product_4 * np.abs(difference_2) < maximum_3
    if call.want & {"grad H_R", "grad lmbda"}:
        square_4 = np.square(added_3)
    if "value" in call.want:
        ratio_2 = square_G_R / added_3
        ratio_3 = square_2 / added
        ratio_4 = square_G_L / added_4
        added_5 = ratio_2 - ratio_3 + ratio_4
        magnitude = np.abs(added_5)
        product_8 = 1.5 * magnitude
        maximum_4 = arrays.maximum(arrays.maximum(ratio_2, ratio_3), ratio_4)
        mask_3 = product_8 < maximum_4
        product_9 = square_G_L * H_R * lmbda
        product_10 = product_5 * H_L
        product_11 = product_10 * H_R
        product_12 = product_5 * square_lmbda
        product_13 = square_G_R * H_L * lmbda
        product_14 = square_G_L * square_H_R
        added_6 = product_9 - product_11 - product_12 + product_13 + product_14
        product_15 = square_G_R * square_H_L
        product_16 = product_5 * H_R * lmbda
        product_17 = product_10 * lmbda
        difference_3 = added_6 + product_15 - product_16 - product_17
        chosen_2 = arrays.where(mask_3, difference_3 / (added_3 * added_4 * added), added_5)
        product_18 = 0.5 * chosen_2
        difference_4 = product_18 - gamma
        maximum_5 = arrays.maximum(arrays.maximum(product_9, product_13), product_14)
        maximum_6 = arrays.maximum(arrays.maximum(maximum_5, product_15), np.abs(product_12))
        maximum_7 = arrays.maximum(arrays.maximum(maximum_6, np.abs(product_11)), np.abs(product_16))
        mask_4 = chosen * np.abs(difference_3) < arrays.maximum(maximum_7, np.abs(product_17))
        mask_5 = call.full_precision & (product * np.abs(difference_4) < np.abs(product_18))
        mask_6 = (chosen * magnitude < maximum_4) | (mask_3 & mask_4) | mask_5
        arrays.expect_finite(maximum_4, sign=1)
        arrays.expect_finite(product_8, sign=1)
        results["value"] = arrays.void(difference_4, mask_6)
    if "grad G_L" in call.want:
        ratio_5 = G_L / added_4
        difference_5 = ratio_5 - ratio
        magnitude_2 = np.abs(difference_5)
        product_19 = 1.5 * magnitude_2
        magnitude_3 = np.abs(ratio_5)
        mask_7 = product_19 < magnitude_3
        chosen_3 = arrays.where(mask_7, difference / (added_4 * added), difference_5)
        mask_8 = call.full_precision & (product * magnitude_2 < magnitude_3)
        checked = arrays.void(cotangent * chosen_3, mask_8 | (call.full_precision & mask & mask_7))
        arrays.expect_finite(magnitude_3, sign=1)
        arrays.expect_finite(product_19, sign=1)
        results["grad G_L"] = arrays.cleared(checked, mask_cotangent)
    if "grad H_L" in call.want:
        product_20 = product_G_L * H_L
        product_21 = product_G_L * lmbda
        added_7 = product_2 + product_3 + product_6 + product_20 + product_21
        product_22 = cotangent * -(0.5 * difference * added_7 / (square_3 * square))
        maximum_8 = arrays.maximum(arrays.maximum(maximum_2, np.abs(product_20)), np.abs(product_21))
        mask_9 = (call.full_precision & mask) | (product_4 * np.abs(added_7) < maximum_8)
        cleared = arrays.cleared(arrays.void(product_22, mask_9), mask_cotangent)
        results["grad H_L"] = cleared
    if "grad G_R" in call.want:
        ratio_6 = G_R / added_3
        difference_6 = ratio_6 - ratio
        magnitude_4 = np.abs(difference_6)
        product_23 = 1.5 * magnitude_4
        magnitude_5 = np.abs(ratio_6)
        mask_10 = product_23 < magnitude_5
        chosen_4 = arrays.where(mask_10, difference_2 / (added_3 * added), difference_6)
        mask_11 = (product_4 * magnitude_4 < magnitude_5) | (mask_2 & mask_10)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_4, mask_11), mask_cotangent)
        arrays.expect_finite(magnitude_5, sign=1)
        arrays.expect_finite(product_23, sign=1)
        results["grad G_R"] = cleared_2
    if "grad H_R" in call.want:
        product_G_R = 2.0 * G_R
        product_24 = product_G_R * H_R
        product_25 = product_G_R * lmbda
        added_8 = product_24 + product_2 + product_3 + product_25 + product_7
        product_26 = cotangent * -(0.5 * added_8 * difference_2 / (square_4 * square))
        maximum_9 = arrays.maximum(arrays.maximum(maximum_3, np.abs(product_25)), np.abs(product_24))
        mask_12 = call.full_precision & (product * np.abs(added_8) < maximum_9)
        cleared_3 = arrays.cleared(arrays.void(product_26, mask_2 | mask_12), mask_cotangent)
        results["grad H_R"] = cleared_3
    if "grad lmbda" in call.want:
        ratio_7 = 0.5 * square_2 / square
        ratio_8 = 0.5 * square_G_R / square_4
        ratio_9 = 0.5 * square_G_L / square_3
        difference_7 = ratio_7 - ratio_8 - ratio_9
        magnitude_6 = np.abs(difference_7)
        product_27 = 1.5 * magnitude_6
        maximum_10 = arrays.maximum(arrays.maximum(ratio_8, ratio_7), ratio_9)
        product_28 = 2.0 * square_G_L
        product_29 = product_28 * H_L
        product_30 = square_H_R * H_R
        added_9 = 5.0 * square_G_L * square_H_R * square_lmbda + product_29 * product_30
        product_31 = 2.0 * square_G_R
        product_32 = square_H_L * H_L
        product_33 = 4.0 * square_G_R
        added_10 = added_9 + product_31 * product_32 * H_R + product_33 * product_32 * lmbda
        product_34 = product_5 * square_H_L
        product_35 = 4.0 * G_L * G_R
        difference_8 = -(product_34 * square_H_R) - product_35 * square_H_L * H_R * lmbda
        difference_9 = difference_8 + square_G_R * np.square(square_H_L) - 8.0 * G_L * G_R * H_L * H_R * square_lmbda
        added_11 = difference_9 + product_33 * square_H_L * H_R * lmbda + 5.0 * square_G_R * square_H_L * square_lmbda
        product_36 = square_lmbda * lmbda
        difference_10 = -(product_34 * square_lmbda) - product_35 * H_R * product_36
        product_37 = 4.0 * square_G_L
        added_12 = difference_10 - product_5 * np.square(square_lmbda) + product_37 * product_30 * lmbda
        product_38 = product_35 * H_L
        difference_11 = added_12 + product_28 * H_R * product_36 - product_38 * product_36
        difference_12 = product_29 * H_R * square_lmbda - product_38 * square_H_R * lmbda
        difference_13 = difference_12 + product_37 * H_L * square_H_R * lmbda - product_5 * square_H_R * square_lmbda
        product_39 = product_31 * H_L
        added_13 = difference_13 + product_39 * product_36 + product_39 * H_R * square_lmbda
        added_14 = added_10 + square_G_L * np.square(square_H_R) + added_11 + (difference_11 + added_13)
        chosen_5 = arrays.where(product_27 < maximum_10, -(0.5 * added_14 / (square_4 * square_3 * square)), difference_7)
        checked_2 = arrays.void(cotangent * chosen_5, chosen * magnitude_6 < maximum_10)
        arrays.expect_finite(maximum_10, sign=1)
        arrays.expect_finite(product_27, sign=1)
        results["grad lmbda"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad gamma" in call.want:
        arrays.expect_at_least(G_L, -np.inf)
        arrays.expect_at_least(H_R, -np.inf)
        arrays.expect_at_least(lmbda, -np.inf)
        arrays.expect_at_least(H_L, -np.inf)
        arrays.expect_at_least(G_R, -np.inf)
        results["grad gamma"] = arrays.cleared(cotangent * -1.0, mask_cotangent)
    return results
