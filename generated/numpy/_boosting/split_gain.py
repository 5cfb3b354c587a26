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
        mask_G_L = G_L == 0.0
        mask_G_R = G_R == 0.0
        product = call.tiny * 1048576.0
        mask_H_L_2 = H_L == 0.0
        mask_H_R_2 = H_R == 0.0
        mask = mask_G_L | mask_H_R_2
        mask_2 = mask_H_L_2 | mask_G_R
        mask_lmbda_2 = lmbda == 0.0
        mask_3 = added == 0.0
    if call.want & {"grad G_L", "grad H_L", "grad G_R", "grad H_R", "grad lmbda", "grad gamma"}:
        mask_gamma_2 = np.isnan(gamma)
    if call.want & {"value", "grad G_L", "grad H_L", "grad H_R", "grad lmbda"}:
        product_2 = 16777216.0 * call.slack
    if call.want & {"value", "grad H_L", "grad H_R", "grad lmbda"}:
        product_3 = call.tiny * 256.0
    if call.want & {"value", "grad G_L", "grad G_R", "grad lmbda"}:
        added_2 = G_L + G_R
        mask_4 = added_2 == 0.0
        product_4 = call.tiny * 524288.0
    if call.want & {"value", "grad G_R", "grad H_R", "grad lmbda"}:
        added_3 = H_R + lmbda
        mask_5 = added_3 == 0.0
    if call.want & {"value", "grad G_L", "grad H_L", "grad lmbda"}:
        added_4 = H_L + lmbda
        mask_6 = added_4 == 0.0
    if call.want & {"grad G_L", "grad H_L", "grad G_R", "grad H_R"}:
        product_5 = G_L * H_R
        product_6 = G_R * H_L
        magnitude = np.abs(product_6)
        magnitude_2 = np.abs(product_5)
        maximum = arrays.maximum(magnitude, magnitude_2)
        mask_7 = mask & mask_2
    if call.want & {"value", "grad H_L", "grad lmbda"}:
        product_G_L = 2.0 * G_L
        mask_8 = product_G_L == 0.0
    if call.want & {"value", "grad G_L", "grad lmbda"}:
        mask_9 = ~mask_G_L
    if call.want & {"value", "grad G_R", "grad lmbda"}:
        mask_10 = ~mask_G_R
        mask_11 = mask_G_R & mask_4
    if call.want & {"value", "grad G_L", "grad G_R"}:
        magnitude_3 = np.abs(added)
        mask_12 = ~(magnitude_3 < np.inf)
    if call.want & {"grad H_L", "grad H_R", "grad lmbda"}:
        square = np.square(added)
        magnitude_4 = np.abs(square)
        mask_13 = magnitude_4 > 256.0
        mask_14 = ~mask_3
        mask_15 = magnitude_4 < call.tiny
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
        magnitude_5 = np.abs(square_G_L)
        mask_16 = magnitude_5 < call.tiny
        magnitude_6 = np.abs(square_G_R)
        mask_17 = magnitude_6 < call.tiny
        mask_18 = ~mask_4
        mask_19 = ~mask_H_L_2
        mask_20 = magnitude_6 > 256.0
        magnitude_7 = np.abs(square_H_L)
        mask_21 = magnitude_7 < call.tiny
        mask_22 = ~mask_H_R_2
        magnitude_8 = np.abs(square_H_R)
        mask_23 = magnitude_8 < call.tiny
        mask_24 = magnitude_5 > 256.0
        mask_25 = np.abs(H_R) > 256.0
        mask_26 = magnitude_8 > 256.0
        mask_27 = magnitude_7 > 256.0
        mask_28 = np.abs(H_L) > 256.0
        mask_29 = ~(mask_6 | mask_5)
        magnitude_9 = np.abs(product_8)
        mask_30 = magnitude_9 < call.tiny
        mask_31 = ~(mask_G_R | mask_8)
        mask_32 = np.abs(lmbda) > 256.0
        mask_33 = ~mask
        mask_34 = ~mask_2
        magnitude_10 = np.abs(square_lmbda)
        mask_35 = magnitude_10 > 256.0
        mask_36 = ~mask_lmbda_2
        mask_37 = magnitude_10 < call.tiny
        mask_38 = magnitude_9 > 256.0
        mask_39 = ~(mask_H_L_2 | mask_G_R | mask_8)
        mask_40 = ~(mask_6 | mask_5 | mask_3)
        mask_41 = ~(mask_H_R_2 | mask_G_R | mask_8)
        product_9 = call.tiny * 65536.0
        mask_42 = mask_H_L_2 | mask_G_R | mask_lmbda_2 | mask_8
        mask_43 = mask_H_R_2 | mask_G_R | mask_lmbda_2 | mask_8
        mask_44 = mask_H_L_2 | mask_G_R | mask_lmbda_2
        mask_45 = mask_G_R | mask_lmbda_2 | mask_8
        mask_46 = mask_G_L | mask_H_R_2 | mask_lmbda_2
        mask_47 = mask_H_R_2 | mask_H_L_2 | mask_G_R | mask_8
    if call.want & {"value", "grad G_L"}:
        magnitude_11 = np.abs(added_4)
        mask_48 = ~(magnitude_11 < np.inf)
    if call.want & {"value", "grad G_R"}:
        magnitude_12 = np.abs(added_3)
        mask_49 = ~(magnitude_12 < np.inf)
    if call.want & {"grad G_L", "grad G_R"}:
        ratio = added_2 / added
    if call.want & {"grad G_L", "grad H_L"}:
        difference = product_5 - product_6
        product_10 = G_R * lmbda
        difference_2 = difference - product_10
        mask_50 = ~(mask_6 | mask_3)
        magnitude_13 = np.abs(difference_2)
        maximum_2 = arrays.maximum(maximum, np.abs(product_10))
        mask_51 = call.full_precision & (product_2 * magnitude_13 < maximum_2)
        mask_52 = (difference_2 == 0.0) & (product < np.abs(difference))
        mask_53 = mask_G_R | mask_lmbda_2
        mask_54 = product < magnitude_2
        mask_55 = mask_53 & (mask_7 | ((difference == 0.0) & mask_54))
        mask_56 = ~(mask_52 | mask_55)
    if call.want & {"grad H_L", "grad lmbda"}:
        square_3 = np.square(added_4)
        mask_57 = ~mask_6
        magnitude_14 = np.abs(square_3)
        mask_58 = magnitude_14 < call.tiny
        mask_59 = magnitude_14 > 256.0
    if call.want & {"grad G_R", "grad H_R"}:
        difference_3 = product_6 - product_5
        product_11 = G_L * lmbda
        difference_4 = difference_3 - product_11
        mask_60 = ~(mask_5 | mask_3)
        magnitude_15 = np.abs(difference_4)
        maximum_3 = arrays.maximum(maximum, np.abs(product_11))
        mask_61 = product_7 * magnitude_15 < maximum_3
        mask_62 = magnitude_15 < call.tiny
        mask_63 = (product < np.abs(difference_3)) & (difference_4 == 0.0)
        mask_64 = mask_G_L | mask_lmbda_2
        mask_65 = mask_64 & (mask_7 | ((difference_3 == 0.0) & (product < magnitude)))
        mask_66 = ~(mask_63 | mask_65)
    if call.want & {"grad H_R", "grad lmbda"}:
        square_4 = np.square(added_3)
        mask_67 = ~mask_5
        magnitude_16 = np.abs(square_4)
        mask_68 = magnitude_16 < call.tiny
        mask_69 = magnitude_16 > 256.0
    if "value" in call.want:
        ratio_2 = square_G_R / added_3
        ratio_3 = square_2 / added
        difference_5 = ratio_2 - ratio_3
        ratio_4 = square_G_L / added_4
        added_5 = difference_5 + ratio_4
        magnitude_17 = np.abs(added_5)
        product_12 = 1.5 * magnitude_17
        maximum_4 = arrays.maximum(arrays.maximum(ratio_2, ratio_3), ratio_4)
        mask_70 = product_12 < maximum_4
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
        product_25 = added_3 * added_4
        product_26 = product_25 * added
        chosen = arrays.where(mask_70, difference_9 / product_26, added_5)
        product_27 = 0.5 * chosen
        difference_10 = product_27 - gamma
        mask_71 = mask_18 & (np.abs(square_2) < call.tiny) & (magnitude_3 < 0.00390625)
        magnitude_18 = np.abs(ratio_2)
        mask_72 = call.full_precision & (product_2 * magnitude_17 < maximum_4)
        magnitude_19 = np.abs(product_12)
        mask_73 = mask_11 | ((product < magnitude_18) & (difference_5 == 0.0))
        mask_74 = ((added_5 == 0.0) & (product < np.abs(difference_5))) | (mask_G_L & mask_73)
        mask_75 = ~mask_74
        magnitude_20 = np.abs(difference_10)
        mask_76 = call.full_precision & (product_2 * magnitude_20 < np.abs(product_27))
        mask_77 = (np.abs(product_25) < call.tiny) & (magnitude_3 > 256.0) & mask_29
        mask_78 = np.abs(product_15) < product_3
        magnitude_21 = np.abs(product_26)
        magnitude_22 = np.abs(difference_9)
        maximum_5 = arrays.maximum(arrays.maximum(product_14, product_19), product_20)
        maximum_6 = arrays.maximum(arrays.maximum(maximum_5, product_21), np.abs(product_17))
        maximum_7 = arrays.maximum(arrays.maximum(maximum_6, np.abs(product_16)), np.abs(product_23))
        mask_79 = product_2 * magnitude_22 < arrays.maximum(maximum_7, np.abs(product_24))
        mask_80 = (mask_46 & mask_47) | ((product < np.abs(product_14)) & (difference_6 == 0.0))
        mask_81 = ((difference_7 == 0.0) & (product < np.abs(difference_6))) | (mask_45 & mask_80)
        mask_82 = ((added_6 == 0.0) & (product < np.abs(difference_7))) | (mask_44 & mask_81)
        mask_83 = ((added_7 == 0.0) & (product < np.abs(added_6))) | (mask & mask_82)
        mask_84 = ((product < np.abs(added_7)) & (added_8 == 0.0)) | (mask_2 & mask_83)
        mask_85 = ((product < np.abs(added_8)) & (difference_8 == 0.0)) | (mask_43 & mask_84)
        mask_86 = ((product < np.abs(difference_8)) & (difference_9 == 0.0)) | (mask_42 & mask_85)
        mask_87 = (mask_19 & mask_20 & mask_21) | (mask_22 & mask_23 & mask_24) | (mask_9 & mask_25 & mask_16) | (mask_9 & mask_26 & mask_16) | (mask_10 & mask_17 & mask_27) | (mask_10 & mask_28 & mask_17) | mask_77 | (mask_28 & mask_30 & mask_31) | (mask_25 & mask_30 & mask_31) | (mask_32 & mask_33 & (np.abs(product_13) < product_3)) | (mask_32 & mask_34 & (np.abs(product_18) < product_3)) | (mask_35 & mask_30 & mask_31) | (mask_36 & mask_37 & mask_38) | (mask_25 & mask_39 & mask_78) | (mask_40 & (magnitude_21 < product_3)) | (mask_32 & mask_39 & mask_78) | (mask_32 & mask_41 & (np.abs(product_22) < product_3)) | ~(magnitude_21 < np.inf) | (call.full_precision & mask_79) | ((magnitude_22 < product_9) & ~mask_86)
        mask_88 = mask_gamma | mask_lmbda | mask_H_R | mask_H_L | mask_48 | (mask_9 & (magnitude_11 < 0.00390625) & mask_16) | (mask_10 & (magnitude_12 < 0.00390625) & mask_17) | mask_49 | mask_12 | ~(np.abs(ratio_4) < np.inf) | mask_71 | ~(magnitude_18 < np.inf) | ~(np.abs(ratio_3) < np.inf) | ~(np.abs(maximum_4) < np.inf) | mask_72 | ~(magnitude_19 < np.inf) | ((np.abs(magnitude_17) < product_4) & mask_75) | ((magnitude_19 < call.tiny) & mask_75) | ~(magnitude_20 < np.inf) | mask_76 | (mask_70 & mask_87)
        results["value"] = arrays.void(difference_10, mask_88)
    if "grad G_L" in call.want:
        ratio_5 = G_L / added_4
        difference_11 = ratio_5 - ratio
        magnitude_23 = np.abs(difference_11)
        product_28 = 1.5 * magnitude_23
        magnitude_24 = np.abs(ratio_5)
        mask_89 = product_28 < magnitude_24
        product_29 = added_4 * added
        chosen_2 = arrays.where(mask_89, difference_2 / product_29, difference_11)
        magnitude_25 = np.abs(magnitude_24)
        mask_90 = call.full_precision & (product_2 * magnitude_23 < magnitude_24)
        magnitude_26 = np.abs(product_28)
        mask_91 = (mask_G_L & mask_4) | ((product < magnitude_24) & (difference_11 == 0.0))
        mask_92 = ~mask_91
        magnitude_27 = np.abs(product_29)
        mask_93 = (magnitude_13 < call.tiny) & (magnitude_27 < 0.00390625) & mask_56
        mask_94 = ~(magnitude_27 < np.inf) | (mask_50 & (magnitude_27 < call.tiny)) | mask_51 | mask_93
        mask_95 = mask_gamma | mask_lmbda | mask_H_R | mask_gamma_2 | mask_H_L | mask_48 | mask_12 | ~(magnitude_25 < np.inf) | (mask_9 & (magnitude_25 < product_4)) | mask_90 | ~(magnitude_26 < np.inf) | (mask_92 & (magnitude_26 < call.tiny)) | ((np.abs(magnitude_23) < product_4) & mask_92) | (mask_89 & mask_94) | ~(np.abs(chosen_2) < np.inf)
        checked = arrays.void(arrays.weighted(cotangent, chosen_2), mask_95)
        results["grad G_L"] = checked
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
        mask_96 = (magnitude_30 < call.tiny) & (magnitude_29 > 256.0) & mask_56
        mask_97 = (added_12 == 0.0) & (product < np.abs(added_11))
        mask_98 = ((added_10 == 0.0) & (product < np.abs(added_9))) | (mask_53 & (mask_7 | ((added_9 == 0.0) & mask_54)))
        mask_99 = ((product < np.abs(added_10)) & (added_11 == 0.0)) | ((mask_H_L_2 | mask_8) & mask_98)
        mask_100 = (mask_lmbda_2 | mask_8) & mask_99
        mask_101 = (magnitude_28 < 0.00390625) & (np.abs(product_33) < product_3) & ~(mask_52 | mask_55 | mask_97 | mask_100)
        mask_102 = (magnitude_30 > 256.0) & (magnitude_29 < call.tiny) & ~(mask_97 | mask_100)
        mask_103 = mask_gamma | mask_lmbda | mask_H_R | mask_gamma_2 | mask_H_L | (mask_57 & mask_58 & mask_13) | (mask_14 & mask_59 & mask_15) | ~(magnitude_28 < np.inf) | (mask_50 & (magnitude_28 < product_3)) | mask_51 | (product_7 * magnitude_29 < maximum_8) | mask_96 | ~(np.abs(negated) < np.inf) | mask_101 | mask_102
        checked_2 = arrays.void(arrays.weighted(cotangent, negated), mask_103)
        results["grad H_L"] = checked_2
    if "grad G_R" in call.want:
        ratio_6 = G_R / added_3
        difference_12 = ratio_6 - ratio
        magnitude_31 = np.abs(difference_12)
        product_35 = 1.5 * magnitude_31
        magnitude_32 = np.abs(ratio_6)
        mask_104 = product_35 < magnitude_32
        product_36 = added_3 * added
        chosen_3 = arrays.where(mask_104, difference_4 / product_36, difference_12)
        magnitude_33 = np.abs(magnitude_32)
        magnitude_34 = np.abs(product_35)
        mask_105 = mask_11 | ((product < magnitude_32) & (difference_12 == 0.0))
        mask_106 = ~mask_105
        magnitude_35 = np.abs(product_36)
        mask_107 = (mask_60 & (magnitude_35 < call.tiny)) | mask_61 | ~(magnitude_35 < np.inf) | (mask_62 & (magnitude_35 < 0.00390625) & mask_66)
        mask_108 = mask_gamma | mask_lmbda | mask_H_R | mask_gamma_2 | mask_H_L | mask_49 | mask_12 | (mask_10 & (magnitude_33 < product_4)) | ~(magnitude_33 < np.inf) | (product_7 * magnitude_31 < magnitude_32) | ~(magnitude_34 < np.inf) | ((np.abs(magnitude_31) < product_4) & mask_106) | ((magnitude_34 < call.tiny) & mask_106) | ~(np.abs(chosen_3) < np.inf) | (mask_104 & mask_107)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_3), mask_108)
        results["grad G_R"] = checked_3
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
        mask_109 = call.full_precision & (product_2 * np.abs(added_16) < maximum_9)
        mask_110 = (product < np.abs(added_15)) & (added_16 == 0.0)
        mask_111 = product_G_R == 0.0
        mask_112 = (mask & (mask_H_R_2 | mask_111)) | ((added_13 == 0.0) & (product < magnitude_38))
        mask_113 = ((added_14 == 0.0) & (product < np.abs(added_13))) | (mask_2 & mask_112)
        mask_114 = ((added_15 == 0.0) & (product < np.abs(added_14))) | ((mask_lmbda_2 | mask_111) & mask_113)
        mask_115 = mask_64 & mask_114
        mask_116 = (magnitude_15 > 256.0) & (magnitude_37 < call.tiny) & ~(mask_110 | mask_115)
        mask_117 = (magnitude_36 < 0.00390625) & (np.abs(product_40) < product_3) & ~(mask_63 | mask_65 | mask_110 | mask_115)
        mask_118 = mask_gamma | mask_lmbda | mask_H_R | mask_gamma_2 | mask_H_L | (mask_67 & mask_68 & mask_13) | mask_61 | (mask_14 & mask_69 & mask_15) | (mask_60 & (magnitude_36 < product_3)) | ~(magnitude_36 < np.inf) | (mask_62 & mask_66 & (magnitude_37 > 256.0)) | mask_109 | ~(np.abs(negated_2) < np.inf) | mask_116 | mask_117
        checked_4 = arrays.void(arrays.weighted(cotangent, negated_2), mask_118)
        results["grad H_R"] = checked_4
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
        mask_119 = product_45 < maximum_10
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
        chosen_4 = arrays.where(mask_119, -(product_82 / product_84), difference_14)
        mask_120 = mask_9 & (magnitude_14 < 0.00390625) & (np.abs(product_44) < call.tiny)
        mask_121 = mask_10 & (np.abs(product_43) < call.tiny) & (magnitude_16 < 0.00390625)
        mask_122 = mask_18 & (np.abs(product_42) < call.tiny) & (magnitude_4 < 0.00390625)
        magnitude_40 = np.abs(ratio_7)
        mask_123 = call.full_precision & (product_2 * magnitude_39 < maximum_10)
        magnitude_41 = np.abs(product_45)
        mask_124 = (difference_14 == 0.0) & (product < np.abs(difference_13))
        mask_125 = mask_11 | ((product < magnitude_40) & (difference_13 == 0.0))
        mask_126 = ~(mask_124 | (mask_G_L & mask_125))
        magnitude_42 = np.abs(product_83)
        magnitude_43 = np.abs(product_84)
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
        mask_134 = mask_28 & (np.abs(product_61) < call.tiny) & ~(mask_G_R | mask_133)
        magnitude_53 = np.abs(product_52)
        product_87 = call.tiny * 2.0
        mask_135 = magnitude_53 < product_87
        mask_136 = magnitude_51 < call.tiny
        mask_137 = np.abs(product_49) < product_87
        magnitude_54 = np.abs(product_51)
        mask_138 = magnitude_54 < call.tiny
        mask_139 = magnitude_54 > 256.0
        mask_140 = magnitude_44 > 256.0
        mask_141 = mask_25 & ~(mask_H_L_2 | mask_G_R | mask_133) & (np.abs(product_62) < product_3)
        magnitude_55 = np.abs(product_69)
        mask_142 = magnitude_55 < call.tiny
        magnitude_56 = np.abs(product_73)
        mask_143 = magnitude_56 > 256.0
        magnitude_57 = np.abs(product_77)
        mask_144 = ~(mask_H_L_2 | mask_G_R | mask_130)
        mask_145 = magnitude_56 < product_3
        magnitude_58 = np.abs(product_79)
        mask_146 = magnitude_55 > 256.0
        magnitude_59 = np.abs(product_68)
        mask_147 = mask_146 & ~(mask_H_R_2 | mask_G_R | mask_130) & (magnitude_59 < product_3)
        magnitude_60 = np.abs(product_72)
        product_88 = call.tiny * 512.0
        magnitude_61 = np.abs(product_47)
        product_89 = call.tiny * 2048.0
        magnitude_62 = np.abs(product_57)
        mask_148 = magnitude_62 < product_3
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
        mask_159 = (mask_10 & mask_27 & mask_127) | (mask_19 & mask_21 & mask_38) | (mask_19 & mask_21 & (magnitude_45 > 256.0)) | (mask_19 & mask_21 & (magnitude_46 > 256.0)) | (mask_10 & mask_27 & (magnitude_45 < product_86)) | (mask_19 & mask_20 & (magnitude_47 < call.tiny)) | (mask_9 & mask_28 & mask_128) | (mask_27 & mask_129 & mask_131) | (mask_9 & mask_26 & (magnitude_49 < product_86)) | (mask_9 & mask_16 & (magnitude_50 > 256.0)) | (mask_10 & mask_132 & mask_127) | (mask_22 & mask_24 & (magnitude_50 < call.tiny)) | (mask_10 & mask_17 & (magnitude_47 > 256.0)) | (mask_36 & mask_38 & (magnitude_52 < call.tiny)) | mask_134 | (mask_10 & mask_132 & mask_135) | (mask_26 & mask_30 & mask_31) | (mask_19 & mask_136 & (magnitude_53 > 256.0)) | (mask_27 & mask_30 & mask_31) | (mask_30 & (magnitude_52 > 256.0) & mask_31) | (mask_28 & mask_129 & mask_131) | (mask_25 & mask_129 & mask_131) | (mask_10 & mask_28 & mask_135) | (mask_9 & mask_28 & mask_137) | (mask_9 & mask_25 & mask_137) | (mask_22 & (magnitude_48 > 256.0) & mask_138) | (mask_22 & mask_23 & mask_38) | (mask_9 & mask_139 & mask_128) | (mask_19 & mask_21 & mask_140) | (mask_19 & mask_136 & mask_140) | (mask_22 & mask_23 & (magnitude_49 > 256.0)) | mask_141 | (mask_36 & mask_142 & mask_143) | (mask_22 & mask_23 & (magnitude_57 > 256.0)) | (mask_26 & mask_144 & mask_145) | (mask_35 & mask_41 & (magnitude_58 < product_3)) | mask_147 | (mask_36 & mask_142 & (magnitude_59 > 256.0)) | (mask_33 & mask_146 & (magnitude_60 < product_88)) | (mask_35 & mask_33 & (magnitude_61 < product_89)) | (mask_144 & mask_146 & mask_145) | (mask_26 & mask_39 & mask_148) | (mask_25 & mask_34 & mask_149) | (mask_22 & mask_138 & (magnitude_64 > 256.0)) | (mask_25 & mask_34 & (np.abs(product_64) < product_90)) | (mask_150 & mask_139 & mask_151) | (mask_36 & mask_37 & (magnitude_65 > 256.0)) | (mask_25 & mask_144 & (np.abs(product_59) < product_3)) | (mask_35 & mask_39 & mask_148) | (mask_36 & mask_142 & (magnitude_60 > 256.0)) | (mask_34 & mask_35 & (magnitude_65 < product_89)) | (mask_32 & mask_33 & (np.abs(product_71) < product_90)) | (mask_36 & mask_37 & mask_152) | (mask_36 & mask_142 & (magnitude_63 > 256.0)) | (mask_25 & mask_150 & mask_151) | (mask_25 & mask_34 & (np.abs(product_54) < product_88)) | (mask_34 & mask_146 & mask_149) | (mask_22 & mask_23 & mask_152) | (mask_26 & mask_150 & (magnitude_57 < product_90)) | (mask_22 & mask_23 & mask_143) | (mask_32 & mask_34 & (np.abs(product_56) < product_90)) | (mask_36 & mask_37 & (magnitude_61 > 256.0)) | (mask_36 & mask_37 & (magnitude_58 > 256.0)) | (mask_154 & (np.abs(product_65) < product_91)) | (mask_36 & mask_37 & (magnitude_66 > 256.0)) | (mask_154 & (magnitude_67 < product_92)) | mask_155 | (mask_36 & mask_37 & (magnitude_68 > 256.0)) | (mask_157 & (np.abs(product_78) < product_91)) | (mask_158 & (np.abs(product_60) < product_9)) | (mask_36 & mask_37 & (magnitude_67 > 256.0)) | (mask_158 & (np.abs(product_76) < product_9)) | (mask_157 & (magnitude_68 < product_92))
        mask_160 = mask_42 & (mask_H_R_2 | mask_G_R | mask_lmbda_2 | mask_130)
        mask_161 = mask_160 | ((added_27 == 0.0) & (product < np.abs(negated_4)))
        mask_162 = ((added_28 == 0.0) & (product < np.abs(added_27))) | (mask_45 & mask_161)
        mask_163 = ((added_29 == 0.0) & (product < np.abs(added_28))) | (mask_46 & mask_162)
        mask_164 = ((added_30 == 0.0) & (product < np.abs(added_29))) | (mask_46 & mask_163)
        mask_165 = (mask_H_L_2 | mask_G_R | mask_lmbda_2 | mask_130) & mask_164
        mask_166 = ((added_31 == 0.0) & (product < np.abs(added_30))) | mask_165
        mask_167 = mask_H_R_2 | mask_H_L_2 | mask_G_R | mask_lmbda_2
        mask_168 = mask_H_R_2 | mask_H_L_2 | mask_lmbda_2 | ((product < np.abs(product_75)) & (added_32 == 0.0))
        mask_169 = (mask_G_L | mask_H_R_2 | mask_H_L_2 | mask_lmbda_2) & mask_168
        mask_170 = ((added_33 == 0.0) & (product < np.abs(added_32))) | mask_169
        mask_171 = ((added_34 == 0.0) & (product < np.abs(added_33))) | (mask_43 & mask_170)
        mask_172 = ((added_35 == 0.0) & (product < np.abs(added_34))) | (mask_44 & mask_171)
        mask_173 = ((added_36 == 0.0) & (product < np.abs(added_35))) | (mask_167 & mask_172)
        mask_174 = ((product < np.abs(added_31)) & (added_37 == 0.0)) | (mask_166 & mask_173)
        mask_175 = (mask_156 & mask_46) | ((product < np.abs(product_48)) & (added_17 == 0.0))
        mask_176 = ((added_18 == 0.0) & (product < np.abs(added_17))) | (mask_153 & mask_175)
        mask_177 = ((added_19 == 0.0) & (product < np.abs(added_18))) | (mask_44 & mask_176)
        mask_178 = ((product < np.abs(added_19)) & (added_20 == 0.0)) | (mask & mask_177)
        mask_179 = mask_H_R_2 | mask_H_L_2 | mask_G_R | mask_lmbda_2 | mask_133
        mask_180 = ((mask_H_R_2 | mask_lmbda_2) & mask_47) | ((product < np.abs(negated_3)) & (added_21 == 0.0))
        mask_181 = ((added_22 == 0.0) & (product < np.abs(added_21))) | (mask_2 & mask_180)
        mask_182 = ((added_23 == 0.0) & (product < np.abs(added_22))) | (mask_179 & mask_181)
        mask_183 = ((product < np.abs(added_23)) & (added_24 == 0.0)) | (mask_167 & mask_182)
        mask_184 = ((product < np.abs(added_24)) & (added_25 == 0.0)) | (mask_44 & mask_183)
        mask_185 = ((product < np.abs(added_20)) & (added_26 == 0.0)) | (mask_178 & mask_184)
        mask_186 = ((product < np.abs(added_26)) & (added_38 == 0.0)) | (mask_174 & mask_185)
        mask_187 = (mask_57 & mask_58 & mask_69) | (mask_67 & mask_68 & mask_59) | (mask_29 & mask_13 & (magnitude_42 < product_3)) | (mask_14 & (magnitude_42 > 256.0) & mask_15) | ~(magnitude_43 < np.inf) | (mask_40 & (magnitude_43 < product_9)) | mask_159 | ((np.abs(product_82) < product_91) & ~mask_186)
        mask_188 = mask_gamma | mask_lmbda | mask_H_R | mask_gamma_2 | mask_H_L | mask_120 | (mask_57 & mask_58) | mask_121 | ~(magnitude_16 < np.inf) | (mask_67 & mask_68) | ~(magnitude_14 < np.inf) | mask_122 | (mask_14 & mask_15) | ~(magnitude_4 < np.inf) | ~(np.abs(ratio_9) < np.inf) | ~(np.abs(ratio_8) < np.inf) | ~(magnitude_40 < np.inf) | ~(np.abs(maximum_10) < np.inf) | mask_123 | ~(magnitude_41 < np.inf) | ((np.abs(magnitude_39) < product_4) & mask_126) | ((magnitude_41 < call.tiny) & mask_126) | ~(np.abs(chosen_4) < np.inf) | (mask_119 & mask_187)
        checked_5 = arrays.void(arrays.weighted(cotangent, chosen_4), mask_188)
        results["grad lmbda"] = checked_5
    if "grad gamma" in call.want:
        mask_189 = np.isnan(G_L) | mask_gamma | mask_lmbda | np.isnan(H_R) | np.isnan(lmbda) | np.isnan(H_L) | mask_H_R | mask_gamma_2 | mask_H_L | np.isnan(G_R)
        checked_6 = arrays.void(arrays.weighted(cotangent, call.real(-1.0)), mask_189)
        results["grad gamma"] = checked_6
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
        arrays.expect_at_least(gamma, -np.inf)
    if call.want & {"value", "grad G_L", "grad H_L", "grad H_R", "grad lmbda"}:
        product = 16777216.0 * call.slack
    if call.want & {"value", "grad G_L", "grad G_R", "grad lmbda"}:
        added_2 = G_L + G_R
    if call.want & {"value", "grad G_R", "grad H_R", "grad lmbda"}:
        added_3 = H_R + lmbda
    if call.want & {"value", "grad G_L", "grad H_L", "grad lmbda"}:
        added_4 = H_L + lmbda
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
        chosen = arrays.where(mask_3, difference_3 / (added_3 * added_4 * added), added_5)
        product_18 = 0.5 * chosen
        difference_4 = product_18 - gamma
        maximum_5 = arrays.maximum(arrays.maximum(product_9, product_13), product_14)
        maximum_6 = arrays.maximum(arrays.maximum(maximum_5, product_15), np.abs(product_12))
        maximum_7 = arrays.maximum(arrays.maximum(maximum_6, np.abs(product_11)), np.abs(product_16))
        mask_4 = product * np.abs(difference_3) < arrays.maximum(maximum_7, np.abs(product_17))
        mask_5 = call.full_precision & (product * np.abs(difference_4) < np.abs(product_18))
        mask_6 = (call.full_precision & (product * magnitude < maximum_4)) | (call.full_precision & mask_3 & mask_4) | mask_5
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
        chosen_2 = arrays.where(mask_7, difference / (added_4 * added), difference_5)
        mask_8 = call.full_precision & (product * magnitude_2 < magnitude_3)
        checked = arrays.void(arrays.weighted(cotangent, chosen_2), mask_8 | (call.full_precision & mask & mask_7))
        arrays.expect_finite(magnitude_3, sign=1)
        arrays.expect_finite(product_19, sign=1)
        results["grad G_L"] = checked
    if "grad H_L" in call.want:
        product_20 = product_G_L * H_L
        product_21 = product_G_L * lmbda
        added_7 = product_2 + product_3 + product_6 + product_20 + product_21
        weighted = arrays.weighted(cotangent, -(0.5 * difference * added_7 / (square_3 * square)))
        maximum_8 = arrays.maximum(arrays.maximum(maximum_2, np.abs(product_20)), np.abs(product_21))
        mask_9 = (call.full_precision & mask) | (product_4 * np.abs(added_7) < maximum_8)
        results["grad H_L"] = arrays.void(weighted, mask_9)
    if "grad G_R" in call.want:
        ratio_6 = G_R / added_3
        difference_6 = ratio_6 - ratio
        magnitude_4 = np.abs(difference_6)
        product_22 = 1.5 * magnitude_4
        magnitude_5 = np.abs(ratio_6)
        mask_10 = product_22 < magnitude_5
        chosen_3 = arrays.where(mask_10, difference_2 / (added_3 * added), difference_6)
        mask_11 = (product_4 * magnitude_4 < magnitude_5) | (mask_2 & mask_10)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_3), mask_11)
        arrays.expect_finite(magnitude_5, sign=1)
        arrays.expect_finite(product_22, sign=1)
        results["grad G_R"] = checked_2
    if "grad H_R" in call.want:
        product_G_R = 2.0 * G_R
        product_23 = product_G_R * H_R
        product_24 = product_G_R * lmbda
        added_8 = product_23 + product_2 + product_3 + product_24 + product_7
        weighted_2 = arrays.weighted(cotangent, -(0.5 * added_8 * difference_2 / (square_4 * square)))
        maximum_9 = arrays.maximum(arrays.maximum(maximum_3, np.abs(product_24)), np.abs(product_23))
        mask_12 = call.full_precision & (product * np.abs(added_8) < maximum_9)
        results["grad H_R"] = arrays.void(weighted_2, mask_2 | mask_12)
    if "grad lmbda" in call.want:
        ratio_7 = 0.5 * square_2 / square
        ratio_8 = 0.5 * square_G_R / square_4
        ratio_9 = 0.5 * square_G_L / square_3
        difference_7 = ratio_7 - ratio_8 - ratio_9
        magnitude_6 = np.abs(difference_7)
        product_25 = 1.5 * magnitude_6
        maximum_10 = arrays.maximum(arrays.maximum(ratio_8, ratio_7), ratio_9)
        product_26 = 2.0 * square_G_L
        product_27 = product_26 * H_L
        product_28 = square_H_R * H_R
        added_9 = 5.0 * square_G_L * square_H_R * square_lmbda + product_27 * product_28
        product_29 = 2.0 * square_G_R
        product_30 = square_H_L * H_L
        product_31 = 4.0 * square_G_R
        added_10 = added_9 + product_29 * product_30 * H_R + product_31 * product_30 * lmbda
        product_32 = product_5 * square_H_L
        product_33 = 4.0 * G_L * G_R
        difference_8 = -(product_32 * square_H_R) - product_33 * square_H_L * H_R * lmbda
        difference_9 = difference_8 + square_G_R * np.square(square_H_L) - 8.0 * G_L * G_R * H_L * H_R * square_lmbda
        added_11 = difference_9 + product_31 * square_H_L * H_R * lmbda + 5.0 * square_G_R * square_H_L * square_lmbda
        product_34 = square_lmbda * lmbda
        difference_10 = -(product_32 * square_lmbda) - product_33 * H_R * product_34
        product_35 = 4.0 * square_G_L
        added_12 = difference_10 - product_5 * np.square(square_lmbda) + product_35 * product_28 * lmbda
        product_36 = product_33 * H_L
        difference_11 = added_12 + product_26 * H_R * product_34 - product_36 * product_34
        difference_12 = product_27 * H_R * square_lmbda - product_36 * square_H_R * lmbda
        difference_13 = difference_12 + product_35 * H_L * square_H_R * lmbda - product_5 * square_H_R * square_lmbda
        product_37 = product_29 * H_L
        added_13 = difference_13 + product_37 * product_34 + product_37 * H_R * square_lmbda
        added_14 = added_10 + square_G_L * np.square(square_H_R) + added_11 + (difference_11 + added_13)
        chosen_4 = arrays.where(product_25 < maximum_10, -(0.5 * added_14 / (square_4 * square_3 * square)), difference_7)
        mask_13 = call.full_precision & (product * magnitude_6 < maximum_10)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_4), mask_13)
        arrays.expect_finite(maximum_10, sign=1)
        arrays.expect_finite(product_25, sign=1)
        results["grad lmbda"] = checked_3
    if "grad gamma" in call.want:
        arrays.expect_at_least(G_L, -np.inf)
        arrays.expect_at_least(H_R, -np.inf)
        arrays.expect_at_least(lmbda, -np.inf)
        arrays.expect_at_least(H_L, -np.inf)
        arrays.expect_at_least(G_R, -np.inf)
        results["grad gamma"] = arrays.weighted(cotangent, call.real(-1.0))
    return results
