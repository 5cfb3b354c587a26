# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt
from ..._runtime import arrays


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
    rt.careful_twin("..._careful.boosting", "split_gain", __package__),
)
def split_gain(G_L: rt.Array, H_L: rt.Array, G_R: rt.Array, H_R: rt.Array, lmbda: rt.Array, gamma: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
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
        product = 16777216.0 * call.slack
        product_2 = call.tiny * 1048576.0
        mask_H_L_2 = H_L == 0.0
        mask_H_R_2 = H_R == 0.0
        mask = mask_G_L | mask_H_R_2
        mask_2 = mask_H_L_2 | mask_G_R
        mask_lmbda_2 = lmbda == 0.0
        mask_3 = added == 0.0
    if call.want & {"grad G_L", "grad H_L", "grad G_R", "grad H_R", "grad lmbda", "grad gamma"}:
        mask_gamma_2 = np.isnan(gamma)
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
        maximum = np.maximum(magnitude, magnitude_2)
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
    if call.want & {"value", "grad lmbda"}:
        square_G_R = np.square(G_R)
        square_2 = np.square(added_2)
        square_G_L = np.square(G_L)
        product_7 = product_G_L * G_R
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
        magnitude_9 = np.abs(product_7)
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
        product_8 = call.tiny * 65536.0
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
        product_9 = G_R * lmbda
        difference_2 = difference - product_9
        mask_50 = ~(mask_6 | mask_3)
        magnitude_13 = np.abs(difference_2)
        maximum_2 = np.maximum(maximum, np.abs(product_9))
        mask_51 = call.full_precision & (product * magnitude_13 < maximum_2)
        mask_52 = (difference_2 == 0.0) & (product_2 < np.abs(difference))
        mask_53 = mask_G_R | mask_lmbda_2
        mask_54 = product_2 < magnitude_2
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
        product_10 = G_L * lmbda
        difference_4 = difference_3 - product_10
        mask_60 = ~(mask_5 | mask_3)
        magnitude_15 = np.abs(difference_4)
        maximum_3 = np.maximum(maximum, np.abs(product_10))
        mask_61 = call.full_precision & (product * magnitude_15 < maximum_3)
        mask_62 = magnitude_15 < call.tiny
        mask_63 = (product_2 < np.abs(difference_3)) & (difference_4 == 0.0)
        mask_64 = mask_G_L | mask_lmbda_2
        mask_65 = mask_7 | ((difference_3 == 0.0) & (product_2 < magnitude))
        mask_66 = mask_64 & mask_65
        mask_67 = ~(mask_63 | mask_66)
    if call.want & {"grad H_R", "grad lmbda"}:
        square_4 = np.square(added_3)
        mask_68 = ~mask_5
        magnitude_16 = np.abs(square_4)
        mask_69 = magnitude_16 < call.tiny
        mask_70 = magnitude_16 > 256.0
    if "value" in call.want:
        ratio_2 = square_G_R / added_3
        ratio_3 = square_2 / added
        difference_5 = ratio_2 - ratio_3
        ratio_4 = square_G_L / added_4
        added_5 = difference_5 + ratio_4
        magnitude_17 = np.abs(added_5)
        product_11 = 1.5 * magnitude_17
        maximum_4 = np.maximum(np.maximum(ratio_2, ratio_3), ratio_4)
        mask_71 = product_11 < maximum_4
        product_12 = square_G_L * H_R
        product_13 = product_12 * lmbda
        product_14 = product_7 * H_L
        product_15 = product_14 * H_R
        difference_6 = product_13 - product_15
        product_16 = product_7 * square_lmbda
        difference_7 = difference_6 - product_16
        product_17 = square_G_R * H_L
        product_18 = product_17 * lmbda
        added_6 = difference_7 + product_18
        product_19 = square_G_L * square_H_R
        added_7 = added_6 + product_19
        product_20 = square_G_R * square_H_L
        added_8 = added_7 + product_20
        product_21 = product_7 * H_R
        product_22 = product_21 * lmbda
        difference_8 = added_8 - product_22
        product_23 = product_14 * lmbda
        difference_9 = difference_8 - product_23
        product_24 = added_3 * added_4
        product_25 = product_24 * added
        product_26 = 0.5 * np.where(mask_71, difference_9 / product_25, added_5)
        difference_10 = product_26 - gamma
        mask_72 = mask_9 & (magnitude_11 < 0.00390625) & mask_16
        mask_73 = mask_10 & (magnitude_12 < 0.00390625) & mask_17
        mask_74 = mask_18 & (np.abs(square_2) < call.tiny) & (magnitude_3 < 0.00390625)
        magnitude_18 = np.abs(ratio_2)
        mask_75 = call.full_precision & (product * magnitude_17 < maximum_4)
        magnitude_19 = np.abs(product_11)
        mask_76 = mask_11 | ((product_2 < magnitude_18) & (difference_5 == 0.0))
        mask_77 = ((added_5 == 0.0) & (product_2 < np.abs(difference_5))) | (mask_G_L & mask_76)
        mask_78 = ~mask_77
        mask_79 = mask_48 | mask_72 | mask_73 | mask_49 | mask_12 | mask_74 | mask_75
        magnitude_20 = np.abs(difference_10)
        mask_80 = call.full_precision & (product * magnitude_20 < np.abs(product_26))
        mask_81 = (np.abs(product_24) < call.tiny) & (magnitude_3 > 256.0) & mask_29
        mask_82 = np.abs(product_14) < product_3
        magnitude_21 = np.abs(product_25)
        magnitude_22 = np.abs(difference_9)
        maximum_5 = np.maximum(np.maximum(product_13, product_18), product_19)
        maximum_6 = np.maximum(np.maximum(maximum_5, product_20), np.abs(product_16))
        maximum_7 = np.maximum(np.maximum(maximum_6, np.abs(product_15)), np.abs(product_22))
        mask_83 = product * magnitude_22 < np.maximum(maximum_7, np.abs(product_23))
        mask_84 = (product_2 < np.abs(difference_8)) & (difference_9 == 0.0)
        mask_85 = (difference_7 == 0.0) & (product_2 < np.abs(difference_6))
        mask_86 = (mask_46 & mask_47) | ((product_2 < np.abs(product_13)) & (difference_6 == 0.0))
        mask_87 = ((added_6 == 0.0) & (product_2 < np.abs(difference_7))) | (mask_44 & (mask_85 | (mask_45 & mask_86)))
        mask_88 = ((added_7 == 0.0) & (product_2 < np.abs(added_6))) | (mask & mask_87)
        mask_89 = ((product_2 < np.abs(added_7)) & (added_8 == 0.0)) | (mask_2 & mask_88)
        mask_90 = ((product_2 < np.abs(added_8)) & (difference_8 == 0.0)) | (mask_43 & mask_89)
        mask_91 = (magnitude_22 < product_8) & ~(mask_84 | (mask_42 & mask_90))
        mask_92 = (mask_19 & mask_20 & mask_21) | (mask_22 & mask_23 & mask_24) | (mask_9 & mask_25 & mask_16) | (mask_9 & mask_26 & mask_16) | (mask_10 & mask_17 & mask_27) | (mask_10 & mask_28 & mask_17) | mask_81 | (mask_28 & mask_30 & mask_31) | (mask_25 & mask_30 & mask_31) | (mask_32 & mask_33 & (np.abs(product_12) < product_3)) | (mask_32 & mask_34 & (np.abs(product_17) < product_3)) | (mask_35 & mask_30 & mask_31) | (mask_36 & mask_37 & mask_38) | (mask_25 & mask_39 & mask_82) | (mask_40 & (magnitude_21 < product_3)) | (mask_32 & mask_39 & mask_82) | (mask_32 & mask_41 & (np.abs(product_21) < product_3)) | ~(magnitude_21 < np.inf) | (call.full_precision & mask_83) | mask_91
        mask_93 = mask_gamma | mask_lmbda | mask_H_R | mask_H_L | mask_48 | mask_72 | mask_73 | mask_49 | mask_12 | ~(np.abs(ratio_4) < np.inf) | mask_74 | ~(magnitude_18 < np.inf) | ~(np.abs(ratio_3) < np.inf) | ~(np.abs(maximum_4) < np.inf) | mask_75 | ~(magnitude_19 < np.inf) | ((np.abs(magnitude_17) < product_4) & mask_78) | ((magnitude_19 < call.tiny) & mask_78) | (~mask_71 & mask_79) | ~(magnitude_20 < np.inf) | mask_80 | (mask_71 & mask_92)
        results["value"] = arrays.void(difference_10, mask_93)
    if "grad G_L" in call.want:
        ratio_5 = G_L / added_4
        difference_11 = ratio_5 - ratio
        magnitude_23 = np.abs(difference_11)
        product_27 = 1.5 * magnitude_23
        magnitude_24 = np.abs(ratio_5)
        mask_94 = product_27 < magnitude_24
        product_28 = added_4 * added
        chosen = np.where(mask_94, difference_2 / product_28, difference_11)
        magnitude_25 = np.abs(magnitude_24)
        mask_95 = call.full_precision & (product * magnitude_23 < magnitude_24)
        magnitude_26 = np.abs(product_27)
        mask_96 = (mask_G_L & mask_4) | ((product_2 < magnitude_24) & (difference_11 == 0.0))
        mask_97 = ~mask_96
        magnitude_27 = np.abs(product_28)
        mask_98 = (magnitude_13 < call.tiny) & (magnitude_27 < 0.00390625) & mask_56
        mask_99 = ~(magnitude_27 < np.inf) | (mask_50 & (magnitude_27 < call.tiny)) | mask_51 | mask_98
        mask_100 = mask_gamma | mask_lmbda | mask_H_R | mask_gamma_2 | mask_H_L | mask_48 | mask_12 | ~(magnitude_25 < np.inf) | (mask_9 & (magnitude_25 < product_4)) | mask_95 | ~(magnitude_26 < np.inf) | (mask_97 & (magnitude_26 < call.tiny)) | ((np.abs(magnitude_23) < product_4) & mask_97) | (~mask_94 & (mask_48 | mask_12 | mask_95)) | (mask_94 & mask_99) | ~(np.abs(chosen) < np.inf)
        checked = arrays.void(arrays.weighted(cotangent, chosen), mask_100)
        results["grad G_L"] = checked
    if "grad H_L" in call.want:
        product_29 = 0.5 * difference_2
        added_9 = product_5 + product_6
        added_10 = added_9 + product_9
        product_30 = product_G_L * H_L
        added_11 = added_10 + product_30
        product_31 = product_G_L * lmbda
        added_12 = added_11 + product_31
        product_32 = product_29 * added_12
        product_33 = square_3 * square
        negated = -(product_32 / product_33)
        magnitude_28 = np.abs(product_33)
        magnitude_29 = np.abs(added_12)
        maximum_8 = np.maximum(np.maximum(maximum_2, np.abs(product_30)), np.abs(product_31))
        magnitude_30 = np.abs(product_29)
        mask_101 = (magnitude_30 < call.tiny) & (magnitude_29 > 256.0) & mask_56
        mask_102 = (added_12 == 0.0) & (product_2 < np.abs(added_11))
        mask_103 = ((added_10 == 0.0) & (product_2 < np.abs(added_9))) | (mask_53 & (mask_7 | ((added_9 == 0.0) & mask_54)))
        mask_104 = ((product_2 < np.abs(added_10)) & (added_11 == 0.0)) | ((mask_H_L_2 | mask_8) & mask_103)
        mask_105 = (mask_lmbda_2 | mask_8) & mask_104
        mask_106 = (magnitude_28 < 0.00390625) & (np.abs(product_32) < product_3) & ~(mask_52 | mask_55 | mask_102 | mask_105)
        mask_107 = (magnitude_30 > 256.0) & (magnitude_29 < call.tiny) & ~(mask_102 | mask_105)
        mask_108 = mask_gamma | mask_lmbda | mask_H_R | mask_gamma_2 | mask_H_L | (mask_57 & mask_58 & mask_13) | (mask_14 & mask_59 & mask_15) | ~(magnitude_28 < np.inf) | (mask_50 & (magnitude_28 < product_3)) | mask_51 | (262144.0 * call.slack * magnitude_29 < maximum_8) | mask_101 | ~(np.abs(negated) < np.inf) | mask_106 | mask_107
        checked_2 = arrays.void(arrays.weighted(cotangent, negated), mask_108)
        results["grad H_L"] = checked_2
    if "grad G_R" in call.want:
        ratio_6 = G_R / added_3
        difference_12 = ratio_6 - ratio
        magnitude_31 = np.abs(difference_12)
        product_34 = 1.5 * magnitude_31
        magnitude_32 = np.abs(ratio_6)
        mask_109 = product_34 < magnitude_32
        product_35 = added_3 * added
        chosen_2 = np.where(mask_109, difference_4 / product_35, difference_12)
        magnitude_33 = np.abs(magnitude_32)
        mask_110 = call.full_precision & (product * magnitude_31 < magnitude_32)
        magnitude_34 = np.abs(product_34)
        mask_111 = mask_11 | ((product_2 < magnitude_32) & (difference_12 == 0.0))
        mask_112 = ~mask_111
        magnitude_35 = np.abs(product_35)
        mask_113 = (mask_60 & (magnitude_35 < call.tiny)) | ~(magnitude_35 < np.inf) | mask_61 | (mask_62 & (magnitude_35 < 0.00390625) & mask_67)
        mask_114 = mask_gamma | mask_lmbda | mask_H_R | mask_gamma_2 | mask_H_L | mask_49 | mask_12 | (mask_10 & (magnitude_33 < product_4)) | ~(magnitude_33 < np.inf) | mask_110 | ~(magnitude_34 < np.inf) | ((np.abs(magnitude_31) < product_4) & mask_112) | ((magnitude_34 < call.tiny) & mask_112) | (~mask_109 & (mask_49 | mask_12 | mask_110)) | ~(np.abs(chosen_2) < np.inf) | (mask_109 & mask_113)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_2), mask_114)
        results["grad G_R"] = checked_3
    if "grad H_R" in call.want:
        product_G_R = 2.0 * G_R
        product_36 = product_G_R * H_R
        added_13 = product_36 + product_5
        added_14 = added_13 + product_6
        product_37 = product_G_R * lmbda
        added_15 = added_14 + product_37
        added_16 = added_15 + product_10
        product_38 = 0.5 * added_16
        product_39 = product_38 * difference_4
        product_40 = square_4 * square
        negated_2 = -(product_39 / product_40)
        magnitude_36 = np.abs(product_40)
        magnitude_37 = np.abs(product_38)
        magnitude_38 = np.abs(product_36)
        maximum_9 = np.maximum(np.maximum(maximum_3, np.abs(product_37)), magnitude_38)
        mask_115 = call.full_precision & (product * np.abs(added_16) < maximum_9)
        mask_116 = (product_2 < np.abs(added_15)) & (added_16 == 0.0)
        mask_117 = product_G_R == 0.0
        mask_118 = (mask & (mask_H_R_2 | mask_117)) | ((added_13 == 0.0) & (product_2 < magnitude_38))
        mask_119 = ((added_14 == 0.0) & (product_2 < np.abs(added_13))) | (mask_2 & mask_118)
        mask_120 = ((added_15 == 0.0) & (product_2 < np.abs(added_14))) | ((mask_lmbda_2 | mask_117) & mask_119)
        mask_121 = mask_64 & mask_120
        mask_122 = (magnitude_15 > 256.0) & (magnitude_37 < call.tiny) & ~(mask_116 | mask_121)
        mask_123 = (magnitude_36 < 0.00390625) & (np.abs(product_39) < product_3) & ~(mask_63 | mask_66 | mask_116 | mask_121)
        mask_124 = mask_gamma | mask_lmbda | mask_H_R | mask_gamma_2 | mask_H_L | (mask_68 & mask_69 & mask_13) | (mask_14 & mask_70 & mask_15) | (mask_60 & (magnitude_36 < product_3)) | ~(magnitude_36 < np.inf) | mask_61 | (mask_62 & mask_67 & (magnitude_37 > 256.0)) | mask_115 | ~(np.abs(negated_2) < np.inf) | mask_122 | mask_123
        checked_4 = arrays.void(arrays.weighted(cotangent, negated_2), mask_124)
        results["grad H_R"] = checked_4
    if "grad lmbda" in call.want:
        product_41 = 0.5 * square_2
        ratio_7 = product_41 / square
        product_42 = 0.5 * square_G_R
        ratio_8 = product_42 / square_4
        difference_13 = ratio_7 - ratio_8
        product_43 = 0.5 * square_G_L
        ratio_9 = product_43 / square_3
        difference_14 = difference_13 - ratio_9
        magnitude_39 = np.abs(difference_14)
        product_44 = 1.5 * magnitude_39
        maximum_10 = np.maximum(np.maximum(ratio_8, ratio_7), ratio_9)
        mask_125 = product_44 < maximum_10
        product_45 = 5.0 * square_G_L
        product_46 = product_45 * square_H_R
        product_47 = product_46 * square_lmbda
        product_48 = 2.0 * square_G_L
        product_49 = product_48 * H_L
        product_50 = square_H_R * H_R
        added_17 = product_47 + product_49 * product_50
        product_51 = 2.0 * square_G_R
        product_52 = square_H_L * H_L
        product_53 = product_51 * product_52
        added_18 = added_17 + product_53 * H_R
        product_54 = 4.0 * square_G_R
        product_55 = product_54 * product_52
        added_19 = added_18 + product_55 * lmbda
        square_5 = np.square(square_H_R)
        added_20 = added_19 + square_G_L * square_5
        product_56 = product_7 * square_H_L
        negated_3 = -(product_56 * square_H_R)
        product_G_L_2 = 4.0 * G_L
        product_57 = product_G_L_2 * G_R
        product_58 = product_57 * square_H_L
        product_59 = product_58 * H_R
        added_21 = negated_3 + -(product_59 * lmbda)
        square_6 = np.square(square_H_L)
        added_22 = added_21 + square_G_R * square_6
        product_G_L_3 = 8.0 * G_L
        product_60 = product_G_L_3 * G_R
        product_61 = product_60 * H_L
        product_62 = product_61 * H_R
        added_23 = added_22 + -(product_62 * square_lmbda)
        product_63 = product_54 * square_H_L
        product_64 = product_63 * H_R
        added_24 = added_23 + product_64 * lmbda
        product_65 = 5.0 * square_G_R
        product_66 = product_65 * square_H_L
        added_25 = added_24 + product_66 * square_lmbda
        added_26 = added_20 + added_25
        negated_4 = -(product_56 * square_lmbda)
        product_67 = product_57 * H_R
        product_68 = square_lmbda * lmbda
        added_27 = negated_4 + -(product_67 * product_68)
        square_7 = np.square(square_lmbda)
        added_28 = added_27 + -(product_7 * square_7)
        product_69 = 4.0 * square_G_L
        product_70 = product_69 * product_50
        added_29 = added_28 + product_70 * lmbda
        product_71 = product_48 * H_R
        added_30 = added_29 + product_71 * product_68
        product_72 = product_57 * H_L
        added_31 = added_30 + -(product_72 * product_68)
        product_73 = product_49 * H_R
        product_74 = product_73 * square_lmbda
        product_75 = product_72 * square_H_R
        added_32 = product_74 + -(product_75 * lmbda)
        product_76 = product_69 * H_L
        product_77 = product_76 * square_H_R
        added_33 = added_32 + product_77 * lmbda
        product_78 = product_7 * square_H_R
        added_34 = added_33 + -(product_78 * square_lmbda)
        product_79 = product_51 * H_L
        added_35 = added_34 + product_79 * product_68
        product_80 = product_79 * H_R
        added_36 = added_35 + product_80 * square_lmbda
        added_37 = added_31 + added_36
        added_38 = added_26 + added_37
        product_81 = 0.5 * added_38
        product_82 = square_4 * square_3
        product_83 = product_82 * square
        chosen_3 = np.where(mask_125, -(product_81 / product_83), difference_14)
        mask_126 = mask_9 & (magnitude_14 < 0.00390625) & (np.abs(product_43) < call.tiny)
        mask_127 = mask_57 & mask_58
        mask_128 = mask_10 & (np.abs(product_42) < call.tiny) & (magnitude_16 < 0.00390625)
        mask_129 = ~(magnitude_16 < np.inf)
        mask_130 = mask_68 & mask_69
        mask_131 = ~(magnitude_14 < np.inf)
        mask_132 = mask_18 & (np.abs(product_41) < call.tiny) & (magnitude_4 < 0.00390625)
        mask_133 = mask_14 & mask_15
        mask_134 = ~(magnitude_4 < np.inf)
        magnitude_40 = np.abs(ratio_7)
        mask_135 = call.full_precision & (product * magnitude_39 < maximum_10)
        magnitude_41 = np.abs(product_44)
        mask_136 = (difference_14 == 0.0) & (product_2 < np.abs(difference_13))
        mask_137 = mask_11 | ((product_2 < magnitude_40) & (difference_13 == 0.0))
        mask_138 = ~(mask_136 | (mask_G_L & mask_137))
        mask_139 = mask_126 | mask_127 | mask_128 | mask_129 | mask_130 | mask_131 | mask_132 | mask_133 | mask_134 | mask_135
        magnitude_42 = np.abs(product_82)
        magnitude_43 = np.abs(product_83)
        magnitude_44 = np.abs(product_54)
        product_84 = call.tiny * 4.0
        mask_140 = magnitude_44 < product_84
        magnitude_45 = np.abs(product_65)
        magnitude_46 = np.abs(product_57)
        product_85 = call.tiny * 8.0
        magnitude_47 = np.abs(square_6)
        magnitude_48 = np.abs(product_69)
        mask_141 = magnitude_48 < product_84
        mask_142 = magnitude_46 < call.tiny
        mask_143 = product_G_L_2 == 0.0
        mask_144 = ~(mask_G_R | mask_143)
        magnitude_49 = np.abs(product_45)
        magnitude_50 = np.abs(square_5)
        magnitude_51 = np.abs(product_52)
        mask_145 = magnitude_51 > 256.0
        magnitude_52 = np.abs(square_7)
        mask_146 = product_G_L_3 == 0.0
        mask_147 = mask_28 & (np.abs(product_60) < call.tiny) & ~(mask_G_R | mask_146)
        magnitude_53 = np.abs(product_51)
        product_86 = call.tiny * 2.0
        mask_148 = magnitude_53 < product_86
        mask_149 = magnitude_51 < call.tiny
        mask_150 = np.abs(product_48) < product_86
        magnitude_54 = np.abs(product_50)
        mask_151 = magnitude_54 < call.tiny
        mask_152 = magnitude_54 > 256.0
        mask_153 = magnitude_44 > 256.0
        mask_154 = mask_25 & ~(mask_H_L_2 | mask_G_R | mask_146) & (np.abs(product_61) < product_3)
        magnitude_55 = np.abs(product_68)
        mask_155 = magnitude_55 < call.tiny
        magnitude_56 = np.abs(product_72)
        mask_156 = magnitude_56 > 256.0
        magnitude_57 = np.abs(product_76)
        mask_157 = ~(mask_H_L_2 | mask_G_R | mask_143)
        mask_158 = magnitude_56 < product_3
        magnitude_58 = np.abs(product_78)
        mask_159 = magnitude_55 > 256.0
        magnitude_59 = np.abs(product_67)
        mask_160 = mask_159 & ~(mask_H_R_2 | mask_G_R | mask_143) & (magnitude_59 < product_3)
        magnitude_60 = np.abs(product_71)
        product_87 = call.tiny * 512.0
        magnitude_61 = np.abs(product_46)
        product_88 = call.tiny * 2048.0
        magnitude_62 = np.abs(product_56)
        mask_161 = magnitude_62 < product_3
        magnitude_63 = np.abs(product_79)
        mask_162 = magnitude_63 < product_87
        magnitude_64 = np.abs(product_49)
        product_89 = call.tiny * 1024.0
        mask_163 = ~(mask_G_L | mask_H_L_2)
        mask_164 = magnitude_64 < product_87
        magnitude_65 = np.abs(product_66)
        mask_165 = magnitude_62 > 256.0
        mask_166 = mask_H_R_2 | mask_H_L_2 | mask_G_R
        mask_167 = ~mask_166
        product_90 = call.tiny * 262144.0
        magnitude_66 = np.abs(product_62)
        magnitude_67 = np.abs(product_80)
        product_91 = call.tiny * 131072.0
        mask_168 = ~(mask_H_R_2 | mask_H_L_2 | mask_G_R | mask_146) & (magnitude_66 < product_8)
        magnitude_68 = np.abs(product_73)
        mask_169 = mask_G_L | mask_H_R_2 | mask_H_L_2
        mask_170 = ~mask_169
        mask_171 = ~(mask_H_R_2 | mask_H_L_2 | mask_G_R | mask_143)
        mask_172 = (mask_10 & mask_27 & mask_140) | (mask_19 & mask_21 & mask_38) | (mask_19 & mask_21 & (magnitude_45 > 256.0)) | (mask_19 & mask_21 & (magnitude_46 > 256.0)) | (mask_10 & mask_27 & (magnitude_45 < product_85)) | (mask_19 & mask_20 & (magnitude_47 < call.tiny)) | (mask_9 & mask_28 & mask_141) | (mask_27 & mask_142 & mask_144) | (mask_9 & mask_26 & (magnitude_49 < product_85)) | (mask_9 & mask_16 & (magnitude_50 > 256.0)) | (mask_10 & mask_145 & mask_140) | (mask_22 & mask_24 & (magnitude_50 < call.tiny)) | (mask_10 & mask_17 & (magnitude_47 > 256.0)) | (mask_36 & mask_38 & (magnitude_52 < call.tiny)) | mask_147 | (mask_10 & mask_145 & mask_148) | (mask_26 & mask_30 & mask_31) | (mask_19 & mask_149 & (magnitude_53 > 256.0)) | (mask_27 & mask_30 & mask_31) | (mask_30 & (magnitude_52 > 256.0) & mask_31) | (mask_28 & mask_142 & mask_144) | (mask_25 & mask_142 & mask_144) | (mask_10 & mask_28 & mask_148) | (mask_9 & mask_28 & mask_150) | (mask_9 & mask_25 & mask_150) | (mask_22 & (magnitude_48 > 256.0) & mask_151) | (mask_22 & mask_23 & mask_38) | (mask_9 & mask_152 & mask_141) | (mask_19 & mask_21 & mask_153) | (mask_19 & mask_149 & mask_153) | (mask_22 & mask_23 & (magnitude_49 > 256.0)) | mask_154 | (mask_36 & mask_155 & mask_156) | (mask_22 & mask_23 & (magnitude_57 > 256.0)) | (mask_26 & mask_157 & mask_158) | (mask_35 & mask_41 & (magnitude_58 < product_3)) | mask_160 | (mask_36 & mask_155 & (magnitude_59 > 256.0)) | (mask_33 & mask_159 & (magnitude_60 < product_87)) | (mask_35 & mask_33 & (magnitude_61 < product_88)) | (mask_157 & mask_159 & mask_158) | (mask_26 & mask_39 & mask_161) | (mask_25 & mask_34 & mask_162) | (mask_22 & mask_151 & (magnitude_64 > 256.0)) | (mask_25 & mask_34 & (np.abs(product_63) < product_89)) | (mask_163 & mask_152 & mask_164) | (mask_36 & mask_37 & (magnitude_65 > 256.0)) | (mask_25 & mask_157 & (np.abs(product_58) < product_3)) | (mask_35 & mask_39 & mask_161) | (mask_36 & mask_155 & (magnitude_60 > 256.0)) | (mask_34 & mask_35 & (magnitude_65 < product_88)) | (mask_32 & mask_33 & (np.abs(product_70) < product_89)) | (mask_36 & mask_37 & mask_165) | (mask_36 & mask_155 & (magnitude_63 > 256.0)) | (mask_25 & mask_163 & mask_164) | (mask_25 & mask_34 & (np.abs(product_53) < product_87)) | (mask_34 & mask_159 & mask_162) | (mask_22 & mask_23 & mask_165) | (mask_26 & mask_163 & (magnitude_57 < product_89)) | (mask_22 & mask_23 & mask_156) | (mask_32 & mask_34 & (np.abs(product_55) < product_89)) | (mask_36 & mask_37 & (magnitude_61 > 256.0)) | (mask_36 & mask_37 & (magnitude_58 > 256.0)) | (mask_167 & (np.abs(product_64) < product_90)) | (mask_36 & mask_37 & (magnitude_66 > 256.0)) | (mask_167 & (magnitude_67 < product_91)) | mask_168 | (mask_36 & mask_37 & (magnitude_68 > 256.0)) | (mask_170 & (np.abs(product_77) < product_90)) | (mask_171 & (np.abs(product_59) < product_8)) | (mask_36 & mask_37 & (magnitude_67 > 256.0)) | (mask_171 & (np.abs(product_75) < product_8)) | (mask_170 & (magnitude_68 < product_91))
        mask_173 = mask_42 & (mask_H_R_2 | mask_G_R | mask_lmbda_2 | mask_143)
        mask_174 = mask_173 | ((added_27 == 0.0) & (product_2 < np.abs(negated_4)))
        mask_175 = ((added_28 == 0.0) & (product_2 < np.abs(added_27))) | (mask_45 & mask_174)
        mask_176 = ((added_29 == 0.0) & (product_2 < np.abs(added_28))) | (mask_46 & mask_175)
        mask_177 = ((added_30 == 0.0) & (product_2 < np.abs(added_29))) | (mask_46 & mask_176)
        mask_178 = (mask_H_L_2 | mask_G_R | mask_lmbda_2 | mask_143) & mask_177
        mask_179 = ((added_31 == 0.0) & (product_2 < np.abs(added_30))) | mask_178
        mask_180 = mask_H_R_2 | mask_H_L_2 | mask_G_R | mask_lmbda_2
        mask_181 = mask_H_R_2 | mask_H_L_2 | mask_lmbda_2 | ((product_2 < np.abs(product_74)) & (added_32 == 0.0))
        mask_182 = (mask_G_L | mask_H_R_2 | mask_H_L_2 | mask_lmbda_2) & mask_181
        mask_183 = ((added_33 == 0.0) & (product_2 < np.abs(added_32))) | mask_182
        mask_184 = ((added_34 == 0.0) & (product_2 < np.abs(added_33))) | (mask_43 & mask_183)
        mask_185 = ((added_35 == 0.0) & (product_2 < np.abs(added_34))) | (mask_44 & mask_184)
        mask_186 = ((added_36 == 0.0) & (product_2 < np.abs(added_35))) | (mask_180 & mask_185)
        mask_187 = ((product_2 < np.abs(added_31)) & (added_37 == 0.0)) | (mask_179 & mask_186)
        mask_188 = (mask_169 & mask_46) | ((product_2 < np.abs(product_47)) & (added_17 == 0.0))
        mask_189 = ((added_18 == 0.0) & (product_2 < np.abs(added_17))) | (mask_166 & mask_188)
        mask_190 = ((added_19 == 0.0) & (product_2 < np.abs(added_18))) | (mask_44 & mask_189)
        mask_191 = ((product_2 < np.abs(added_19)) & (added_20 == 0.0)) | (mask & mask_190)
        mask_192 = mask_H_R_2 | mask_H_L_2 | mask_G_R | mask_lmbda_2 | mask_146
        mask_193 = ((mask_H_R_2 | mask_lmbda_2) & mask_47) | ((product_2 < np.abs(negated_3)) & (added_21 == 0.0))
        mask_194 = ((added_22 == 0.0) & (product_2 < np.abs(added_21))) | (mask_2 & mask_193)
        mask_195 = ((added_23 == 0.0) & (product_2 < np.abs(added_22))) | (mask_192 & mask_194)
        mask_196 = ((product_2 < np.abs(added_23)) & (added_24 == 0.0)) | (mask_180 & mask_195)
        mask_197 = ((product_2 < np.abs(added_24)) & (added_25 == 0.0)) | (mask_44 & mask_196)
        mask_198 = ((product_2 < np.abs(added_20)) & (added_26 == 0.0)) | (mask_191 & mask_197)
        mask_199 = ((product_2 < np.abs(added_26)) & (added_38 == 0.0)) | (mask_187 & mask_198)
        mask_200 = (mask_57 & mask_58 & mask_70) | (mask_68 & mask_69 & mask_59) | (mask_29 & mask_13 & (magnitude_42 < product_3)) | (mask_14 & (magnitude_42 > 256.0) & mask_15) | ~(magnitude_43 < np.inf) | (mask_40 & (magnitude_43 < product_8)) | mask_172 | ((np.abs(product_81) < product_90) & ~mask_199)
        mask_201 = mask_gamma | mask_lmbda | mask_H_R | mask_gamma_2 | mask_H_L | mask_126 | mask_127 | mask_128 | mask_129 | mask_130 | mask_131 | mask_132 | mask_133 | mask_134 | ~(np.abs(ratio_9) < np.inf) | ~(np.abs(ratio_8) < np.inf) | ~(magnitude_40 < np.inf) | ~(np.abs(maximum_10) < np.inf) | mask_135 | ~(magnitude_41 < np.inf) | ((np.abs(magnitude_39) < product_4) & mask_138) | ((magnitude_41 < call.tiny) & mask_138) | (~mask_125 & mask_139) | ~(np.abs(chosen_3) < np.inf) | (mask_125 & mask_200)
        checked_5 = arrays.void(arrays.weighted(cotangent, chosen_3), mask_201)
        results["grad lmbda"] = checked_5
    if "grad gamma" in call.want:
        mask_202 = np.isnan(G_L) | mask_gamma | mask_lmbda | np.isnan(H_R) | np.isnan(lmbda) | np.isnan(H_L) | mask_H_R | mask_gamma_2 | mask_H_L | np.isnan(G_R)
        checked_6 = arrays.void(arrays.weighted(cotangent, call.real(-1.0)), mask_202)
        results["grad gamma"] = checked_6
    return results
