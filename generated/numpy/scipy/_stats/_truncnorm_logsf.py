# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "truncnorm.logsf",
        (
            rt.Argument("x"),
            rt.Argument("a"),
            rt.Argument("b"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0", "a < b"),
    ),
    rt.Built("numpy", "scipy.stats", "_truncnorm_logsf"),
)
def _truncnorm_logsf(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-survival function of the normal distribution cut to the standardised interval from a to b.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0; a < b

    Returns:
        shape (...), in [-inf, 0]
    """
    results: dict[str, object] = {}
    mask_scale = scale > 0.0
    mask = a < b
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        mask_2 = a < ratio
        mask_3 = ratio < b
        product_a = 0.7071067811865476 * a
        negated = -product_a
        chosen = arrays.where(negated < 0.0, call.real(-1.0), call.real(1.0))
        negated_2 = -(product_a * chosen)
        product = 0.7071067811865476 * difference
        product_2 = product * chosen
        negated_3 = -(product_2 / plus_zero_scale)
        mask_4 = arrays.minimum(negated_2, negated_3) > 0.5
        mask_5 = negated_2 > 1.0
        product_3 = 0.5 * np.square(a)
        square = np.square(chosen)
        negated_4 = -(product_3 * square)
        erfc = arrays.erfc(negated_2)
        chosen_2 = arrays.where(mask_5, np.exp(negated_4) * arrays.erfcx(np.abs(negated_2)), erfc)
        erfc_2 = arrays.erfc(negated_3)
        difference_2 = chosen_2 - erfc_2
        negated_5 = -(product / plus_zero_scale)
        erf = arrays.erf(negated_5)
        erf_2 = arrays.erf(negated)
        difference_3 = erf - erf_2
        chosen_3 = arrays.where(mask_4, chosen * difference_2, difference_3)
        product_b = 0.7071067811865476 * b
        negated_6 = -product_b
        chosen_4 = arrays.where(negated_6 < 0.0, call.real(-1.0), call.real(1.0))
        negated_7 = -(product_b * chosen_4)
        negated_8 = -(product_a * chosen_4)
        mask_6 = arrays.minimum(negated_7, negated_8) > 0.5
        mask_7 = negated_7 > 1.0
        product_4 = 0.5 * np.square(b)
        square_2 = np.square(chosen_4)
        negated_9 = -(product_4 * square_2)
        erfc_3 = arrays.erfc(negated_7)
        chosen_5 = arrays.where(mask_7, np.exp(negated_9) * arrays.erfcx(np.abs(negated_7)), erfc_3)
        erfc_4 = arrays.erfc(negated_8)
        difference_4 = chosen_5 - erfc_4
        difference_5 = erf_2 - arrays.erf(negated_6)
        chosen_6 = arrays.where(mask_6, chosen_4 * difference_4, difference_5)
        ratio_2 = chosen_3 / chosen_6
        log1p = arrays.log1p(ratio_2)
        negated_10 = -np.inf
        mask_scale_2 = scale < 0.0
        mask_8 = ~mask_scale
        mask_9 = ~mask
        mask_10 = np.isnan(ratio)
        mask_11 = difference == 0.0
        mask_12 = ~mask_11
        magnitude = np.abs(ratio)
        mask_13 = mask_12 & (magnitude < call.tiny)
        mask_14 = ~(magnitude < np.inf)
        magnitude_2 = np.abs(plus_zero_scale)
        added = np.abs(difference) / magnitude_2 + magnitude + call.tiny
        chosen_7 = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        product_5 = 4.0 * chosen_7
        mask_15 = ~(added <= np.abs(a - ratio) / product_5)
        mask_16 = ~(added <= np.abs(ratio - b) / product_5)
        mask_17 = ~(b == 0.0) & (np.abs(negated_6) < call.tiny)
        mask_18 = ~(a == 0.0) & (np.abs(negated) < call.tiny)
        mask_19 = magnitude_2 < 0.00390625
        mask_20 = chosen == 0.0
        mask_21 = mask_19 & ~(mask_11 | mask_20) & (np.abs(product_2) < call.tiny)
        mask_22 = ~(np.abs(negated_3) < np.inf)
        product_6 = 64.0 * call.slack
        product_7 = arrays.where(call.full_precision, 4096.0, product_6) * np.abs(difference_5)
        magnitude_3 = np.abs(erf_2)
        mask_23 = ~mask_6
        mask_24 = (product_7 < magnitude_3) & mask_23
        mask_25 = ~mask_4
        product_8 = 16777216.0 * call.slack
        mask_26 = call.full_precision & (product_8 * np.abs(difference_3) < magnitude_3)
        mask_27 = (mask_19 & mask_12 & (np.abs(product) < call.tiny)) | ~(np.abs(negated_5) < np.inf) | mask_26
        mask_28 = mask_25 & mask_27
        mask_29 = chosen_6 == 0.0
        mask_30 = chosen_4 == 0.0
        mask_31 = (np.abs(product_4) > 256.0) & ~mask_30 & (np.abs(square_2) < call.tiny)
        mask_32 = call.full_precision & (product_8 * np.abs(difference_4) < erfc_4)
        mask_33 = (mask_7 & (mask_31 | ~(np.abs(negated_9) < np.inf))) | mask_32
        mask_34 = mask_6 & mask_33
        mask_35 = (np.abs(product_3) > 256.0) & ~mask_20 & (np.abs(square) < call.tiny)
        mask_36 = call.full_precision & (product_8 * np.abs(difference_2) < erfc_2)
        mask_37 = (mask_5 & (mask_35 | ~(np.abs(negated_4) < np.inf))) | mask_36
        mask_38 = mask_4 & mask_37
        magnitude_4 = np.abs(chosen_6)
        product_9 = call.tiny * 256.0
        mask_39 = magnitude_4 < product_9
        product_10 = call.tiny * 1048576.0
        mask_40 = (difference_5 == 0.0) & (product_10 < magnitude_3) & mask_23
        mask_41 = mask_30 | ((difference_4 == 0.0) & (product_10 < np.abs(chosen_5)))
        mask_42 = mask_6 & mask_41
        mask_43 = ~(mask_40 | mask_42)
        mask_44 = mask_39 & mask_43
        mask_45 = magnitude_4 < 0.00390625
        mask_46 = (difference_3 == 0.0) & (product_10 < np.abs(erf)) & mask_25
        mask_47 = mask_20 | ((difference_2 == 0.0) & (product_10 < np.abs(chosen_2)))
        mask_48 = ~(mask_46 | (mask_4 & mask_47))
        mask_49 = (np.abs(chosen_3) < product_9) & mask_45 & mask_48
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        chosen_8 = arrays.where(mask_3, log1p, negated_10)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        added_2 = 1.0 + ratio_2
        mask_50 = added_2 == 0.0
        chosen_9 = arrays.where(mask_4, chosen * (erfc - erfc_2), difference_3)
        chosen_10 = arrays.where(mask_6, chosen_4 * (erfc_3 - erfc_4), difference_5)
        log1p_2 = arrays.log1p(chosen_9 / chosen_10)
        magnitude_5 = np.abs(added_2)
        magnitude_6 = np.abs(ratio_2)
        mask_51 = (product_10 < np.abs(call.real(1.0))) & mask_50
        mask_52 = mask_3 | mask_10 | mask_13 | mask_14 | mask_16
        mask_53 = mask_2 | mask_10 | mask_13 | mask_14 | mask_15
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_54 = ratio == a
        magnitude_7 = np.abs(chosen_8)
        mask_55 = magnitude_7 < np.inf
        mask_56 = magnitude_7 <= 3.814697265625e-06 * magnitude_7
        mask_57 = mask_54 & np.isnan(arrays.where(mask_3, log1p_2, negated_10))
        product_11 = call.tiny * 65536.0
        mask_58 = ~mask_51
        mask_59 = ~(added <= np.abs(ratio - a) / product_5)
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_60 = ratio == b
        chosen_11 = arrays.where(mask_2, log1p, 0.0)
        chosen_12 = arrays.where(mask_2, call.real(negated_10), call.real(0.0))
        difference_6 = np.abs(chosen_11) - chosen_12
        mask_61 = difference_6 < np.inf
        mask_62 = np.abs(chosen_12 - chosen_11) <= 3.814697265625e-06 * difference_6
        mask_63 = mask_60 & np.isnan(chosen_12 - arrays.where(mask_2, log1p_2, 0.0))
        mask_64 = 16.0 * call.slack * magnitude_5 < magnitude_6
    if call.want & {"value", "grad a", "grad b"}:
        mask_a = np.isnan(a)
        mask_loc = np.isnan(loc)
        mask_b = np.isnan(b)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
    if call.want & {"grad x", "grad a", "grad loc"}:
        mask_65 = mask_54 & mask_55 & mask_56
        mask_66 = ~mask_65
        mask_67 = mask_54 & mask_59 & mask_55 & mask_56
    if call.want & {"grad x", "grad b", "grad loc"}:
        mask_68 = mask_60 & mask_61 & mask_62
        mask_69 = ~mask_68
        mask_70 = mask_60 & mask_16 & mask_61 & mask_62
        product_12 = call.tiny * 262144.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_13 = 0.5 * np.square(difference)
        square_scale = np.square(scale)
        negated_11 = -(product_13 / square_scale)
        exp = np.exp(negated_11)
        chosen_13 = arrays.where(mask_2, call.real(0.5), call.real(0.0))
        magnitude_8 = np.abs(square_scale)
        mask_71 = ~(magnitude_8 < np.inf)
        mask_scale_4 = scale == 0.0
        mask_72 = ~mask_scale_4 & (magnitude_8 < call.tiny)
        mask_73 = (magnitude_8 < 0.00390625) & mask_12 & (np.abs(product_13) < call.tiny)
        mask_74 = ~(np.abs(negated_11) < np.inf)
        mask_75 = (magnitude_5 < product_11) & mask_58
        mask_76 = mask_10 | mask_13 | mask_14 | mask_15
        product_14 = call.tiny * 524288.0
        product_15 = 262144.0 * call.slack
    if call.want & {"grad x", "grad loc"}:
        mask_77 = mask_3 & mask_2 & mask_66 & mask_69
        product_16 = 0.7978845608028654 * exp
        product_17 = plus_zero_scale * chosen_6
        product_18 = product_17 * added_2
        ratio_3 = product_16 / product_18
        chosen_14 = arrays.where(mask_3 & mask_54 & mask_55 & mask_56, call.real(0.5), call.real(0.0))
        chosen_15 = arrays.where(mask_68, chosen_13, chosen_14)
        product_19 = product_16 * chosen_15
        ratio_4 = product_19 / product_18
        mask_78 = mask_54 & mask_60
        mask_79 = plus_zero_scale == 0.0
        mask_80 = (np.abs(product_17) < product_11) & ~(mask_79 | mask_40 | mask_42)
        mask_81 = (magnitude_2 > 256.0) & mask_39 & mask_43
        magnitude_9 = np.abs(product_18)
        mask_82 = ~(magnitude_9 < np.inf)
        mask_83 = (magnitude_9 < call.tiny) & ~(mask_79 | mask_40 | mask_42 | mask_51)
        mask_84 = mask_60 & mask_76 & mask_61 & mask_62
        mask_85 = mask_52 & (mask_67 | mask_65) & (mask_10 | mask_13 | mask_14 | mask_16 | mask_67) & mask_69
        mask_86 = mask_71 | mask_72 | mask_17 | mask_18 | mask_73 | mask_74 | mask_21 | (np.abs(product_16) < product_14) | mask_22 | mask_24 | mask_28 | mask_29 | mask_50 | mask_34 | mask_38 | mask_44 | mask_64 | mask_49 | mask_80 | mask_81 | mask_82 | mask_75 | mask_83
        mask_87 = mask_3 & mask_2 & mask_86 & mask_66 & mask_69
        mask_88 = mask_10 | mask_13 | mask_14 | mask_15 | mask_16 | mask_67 | mask_70
        mask_89 = mask_53 & mask_52 & mask_88 & (mask_67 | mask_66) & (mask_70 | mask_69)
        mask_90 = ~(chosen_15 == 0.0) & (np.abs(product_19) < product_12)
        magnitude_10 = np.abs(ratio_4)
    if call.want & {"grad a", "grad b"}:
        mask_91 = mask_3 & mask_2
        mask_92 = magnitude_5 > 256.0
        mask_93 = ~(mask_40 | mask_42 | mask_51)
        mask_94 = mask_53 & (mask_10 | mask_13 | mask_14 | mask_15 | mask_16) & mask_52
    if "value" in call.want:
        chosen_16 = arrays.where(mask_2, chosen_8, 0.0)
        mask_95 = mask_17 | mask_18 | mask_21 | mask_22 | mask_24 | mask_28 | mask_29 | (ratio_2 < 0.0625 / call.slack - 1.0) | mask_34 | mask_38 | mask_44 | mask_49
        mask_96 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_8 | mask_9 | mask_10 | mask_13 | mask_14 | mask_15 | ~(np.abs(chosen_16) < np.inf) | (mask_2 & (mask_16 | (mask_3 & mask_95)))
        results["value"] = arrays.void(chosen_16, mask_96)
    if "grad x" in call.want:
        difference_7 = arrays.where(mask_77, -ratio_3, 0.0) - ratio_4
        magnitude_11 = np.abs(difference_7)
        mask_97 = mask_scale_2 | mask_8 | mask_9 | mask_71 | mask_78 | mask_72 | mask_17 | mask_18 | mask_73 | mask_74 | mask_21 | mask_22 | mask_24 | mask_28 | mask_29 | mask_50 | mask_57 | mask_34 | mask_38 | mask_63 | mask_44 | mask_64 | mask_49 | mask_80 | mask_81 | mask_82 | mask_75 | mask_83 | mask_84 | mask_70 | mask_85 | mask_87 | mask_89 | mask_90 | ~(magnitude_11 < np.inf) | (product_15 * magnitude_11 < magnitude_10)
        cleared = arrays.cleared(arrays.void(cotangent * difference_7, mask_97), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        negated_12 = -product_3
        product_20 = 0.3989422804014327 * np.exp(negated_12)
        negated_13 = -added_2
        product_21 = product_20 * negated_13
        product_22 = chosen_6 * added_2
        product_23 = 2.0 * chosen_3
        ratio_5 = product_23 / chosen_6
        added_3 = 2.0 + ratio_5
        negated_14 = -added_3
        product_24 = product_20 * negated_14
        chosen_17 = arrays.where(mask_65, arrays.where(mask_3, -(product_21 / product_22), 0.0), arrays.where(mask_91, -(product_24 / product_22), 0.0))
        mask_98 = ~(np.abs(negated_12) < np.inf)
        mask_99 = mask_39 & mask_43 & mask_92
        mask_100 = product_6 * magnitude_5 < magnitude_6
        mask_101 = np.abs(product_20) < call.tiny
        magnitude_12 = np.abs(negated_13)
        magnitude_13 = np.abs(product_22)
        mask_102 = ~(magnitude_13 < np.inf)
        mask_103 = (magnitude_13 < call.tiny * 131072.0) & mask_93
        mask_104 = call.full_precision & (product_8 * magnitude_12 < magnitude_6)
        mask_105 = mask_17 | mask_18 | mask_98 | mask_21 | mask_22 | mask_24 | mask_28 | mask_29 | mask_50 | mask_34 | mask_38 | mask_44 | mask_49 | mask_99 | mask_100 | (mask_101 & (magnitude_12 > 256.0)) | mask_102 | mask_103 | mask_104 | (mask_58 & (np.abs(product_21) < call.tiny * 32768.0))
        mask_106 = mask_10 | mask_13 | mask_14 | mask_16 | (mask_3 & mask_105)
        mask_107 = mask_45 & (np.abs(product_23) < call.tiny * 512.0) & mask_48
        magnitude_14 = np.abs(negated_14)
        mask_108 = ~((product_10 < np.abs(call.real(2.0))) & (added_3 == 0.0))
        mask_109 = call.full_precision & (product_8 * magnitude_14 < np.abs(ratio_5))
        mask_110 = mask_17 | mask_18 | mask_98 | mask_21 | mask_22 | mask_24 | mask_28 | mask_29 | mask_50 | mask_34 | mask_38 | mask_44 | mask_49 | mask_107 | mask_99 | mask_100 | mask_102 | mask_103 | (mask_101 & (magnitude_14 > 256.0)) | (mask_108 & (np.abs(product_24) < product_11)) | mask_109
        mask_111 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_8 | mask_9 | mask_57 | mask_67 | (mask_54 & mask_55 & mask_56 & mask_106) | (mask_66 & (mask_94 | (mask_3 & mask_2 & mask_110))) | ~(np.abs(chosen_17) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_17, mask_111), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        negated_15 = -product_4
        exp_2 = np.exp(negated_15)
        product_25 = 0.3989422804014327 * exp_2 * chosen_3
        square_3 = np.square(chosen_6)
        product_26 = square_3 * added_2
        product_27 = 0.7978845608028654 * exp_2 * chosen_3
        chosen_18 = arrays.where(mask_68, arrays.where(mask_2, -(product_25 / product_26), 0.0), arrays.where(mask_91, -(product_27 / product_26), 0.0))
        mask_112 = ~(np.abs(negated_15) < np.inf)
        mask_113 = (np.abs(square_3) < product_9) & mask_43 & mask_92
        magnitude_15 = np.abs(product_26)
        mask_114 = ~(magnitude_15 < np.inf)
        mask_115 = magnitude_15 < 0.00390625
        mask_116 = (np.abs(product_25) < call.tiny * 128.0) & mask_48 & mask_115
        mask_117 = (magnitude_15 < product_12) & mask_93
        mask_118 = mask_17 | mask_18 | mask_112 | mask_21 | mask_22 | mask_24 | mask_28 | mask_29 | mask_50 | mask_34 | mask_38 | mask_44 | mask_64 | mask_49 | mask_113 | mask_114 | mask_116 | mask_117
        mask_119 = mask_10 | mask_13 | mask_14 | mask_15 | (mask_2 & mask_118)
        mask_120 = mask_17 | mask_18 | mask_112 | mask_21 | mask_22 | mask_24 | mask_28 | mask_29 | mask_50 | mask_34 | mask_38 | mask_44 | mask_64 | mask_49 | mask_113 | mask_114 | ((np.abs(product_27) < product_9) & mask_48 & mask_115) | mask_117
        mask_121 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_8 | mask_9 | mask_63 | mask_70 | (mask_60 & mask_61 & mask_62 & mask_119) | (mask_69 & (mask_94 | (mask_3 & mask_2 & mask_120)))
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_18, mask_121), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad loc" in call.want:
        added_4 = ratio_4 + arrays.where(mask_77, ratio_3, 0.0)
        magnitude_16 = np.abs(added_4)
        mask_122 = mask_scale_2 | mask_8 | mask_9 | mask_71 | mask_78 | mask_72 | mask_17 | mask_18 | mask_73 | mask_74 | mask_21 | mask_22 | mask_24 | mask_28 | mask_29 | mask_50 | mask_57 | mask_34 | mask_38 | mask_63 | mask_44 | mask_64 | mask_49 | mask_80 | mask_81 | mask_82 | mask_75 | mask_83 | mask_84 | mask_70 | mask_85 | mask_87 | mask_89 | mask_90 | ~(magnitude_16 < np.inf) | (product_15 * magnitude_16 < magnitude_10)
        cleared_4 = arrays.cleared(arrays.void(cotangent * added_4, mask_122), mask_cotangent)
        results["grad loc"] = cleared_4
    if "grad scale" in call.want:
        mask_123 = -(difference / square_scale) == 0.0
        mask_124 = ~mask_123
        mask_125 = mask_54 & mask_124 & mask_55 & mask_56
        mask_126 = ~mask_125
        mask_127 = mask_60 & mask_124 & mask_61 & mask_62
        mask_128 = ~mask_127
        product_28 = 0.7978845608028654 * difference * exp
        product_29 = square_scale * chosen_6
        product_30 = product_29 * added_2
        chosen_19 = arrays.where(mask_3 & mask_2 & mask_126 & mask_128, product_28 / product_30, 0.0)
        chosen_20 = arrays.where(mask_3 & mask_54 & mask_124 & mask_55 & mask_56, call.real(0.5), call.real(0.0))
        chosen_21 = arrays.where(mask_127, chosen_13, chosen_20)
        product_31 = product_28 * chosen_21
        added_5 = chosen_19 + product_31 / product_30
        mask_129 = np.abs(exp) < product_14
        mask_130 = (np.abs(product_29) < product_11) & ~(mask_scale_4 | mask_40 | mask_42)
        mask_131 = (magnitude_8 > 256.0) & mask_39 & mask_43
        magnitude_17 = np.abs(product_30)
        mask_132 = ~(magnitude_17 < np.inf)
        mask_133 = (magnitude_17 < call.tiny) & ~(mask_scale_4 | mask_40 | mask_42 | mask_51)
        mask_134 = mask_60 & mask_124 & mask_16 & mask_61 & mask_62
        mask_135 = mask_54 & mask_124 & mask_59 & mask_55 & mask_56
        mask_136 = mask_52 & (mask_10 | mask_13 | mask_14 | mask_16 | mask_135) & (mask_135 | mask_125) & mask_128
        mask_137 = magnitude_17 < 0.00390625
        mask_138 = mask_71 | mask_72 | mask_17 | mask_18 | mask_73 | mask_74 | mask_21 | mask_129 | mask_22 | mask_24 | mask_28 | mask_29 | mask_50 | mask_34 | mask_38 | mask_44 | mask_64 | mask_130 | mask_131 | mask_49 | (mask_12 & (np.abs(product_28) < call.tiny) & mask_137) | mask_75 | mask_132 | mask_133
        mask_139 = mask_10 | mask_13 | mask_14 | mask_15 | mask_16 | mask_135 | mask_134
        mask_140 = mask_53 & mask_52 & (mask_135 | mask_126) & mask_139 & (mask_134 | mask_128)
        mask_141 = mask_137 & ~(mask_11 | (chosen_21 == 0.0)) & (np.abs(product_31) < call.tiny)
        magnitude_18 = np.abs(added_5)
        mask_142 = mask_scale_2 | mask_8 | mask_9 | mask_71 | mask_72 | mask_17 | mask_18 | (mask_54 & mask_123) | (mask_60 & mask_123) | (mask_54 & mask_60 & mask_124) | mask_73 | mask_74 | mask_21 | mask_129 | mask_22 | mask_24 | mask_28 | mask_29 | mask_50 | mask_57 | mask_34 | mask_38 | mask_63 | mask_44 | mask_64 | mask_130 | mask_131 | mask_49 | mask_75 | mask_132 | mask_133 | (mask_60 & mask_124 & mask_76 & mask_61 & mask_62) | mask_134 | mask_136 | (mask_3 & mask_2 & mask_138 & mask_126 & mask_128) | mask_140 | mask_141 | ~(magnitude_18 < np.inf) | (product_15 * magnitude_18 < np.abs(chosen_19))
        cleared_5 = arrays.cleared(arrays.void(cotangent * added_5, mask_142), mask_cotangent)
        results["grad scale"] = cleared_5
    if "assumptions" in call.want:
        chosen_22 = arrays.where(mask_scale, arrays.where(mask, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_22
    return results


@_truncnorm_logsf.tries_first(minds_underflow=True)
def _(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = a < ratio
    mask_2 = ratio < b
    product_a = 0.7071067811865476 * a
    product_a_2 = -0.7071067811865476 * a
    chosen = arrays.where(product_a_2 < 0.0, call.real(-1.0), call.real(1.0))
    product = product_a * chosen
    negated = -product
    product_2 = 0.7071067811865476 * difference
    negated_2 = -(product_2 * chosen / scale)
    mask_3 = arrays.minimum(negated, negated_2) > 0.5
    square_a = np.square(a)
    exp = np.exp(-(0.5 * square_a * np.square(chosen)))
    only = arrays.only(mask_3, "erfc", negated)
    chosen_2 = arrays.where(negated > 1.0, exp * arrays.only(mask_3, "erfcx", np.abs(product)), only)
    only_2 = arrays.only(mask_3, "erfc", negated_2)
    difference_2 = chosen_2 - only_2
    mask_4 = ~mask_3
    erf = arrays.erf(product_a_2)
    difference_3 = arrays.only(mask_4, "erf", -(product_2 / scale)) - erf
    chosen_3 = arrays.where(mask_3, chosen * difference_2, difference_3)
    product_b = -0.7071067811865476 * b
    chosen_4 = arrays.where(product_b < 0.0, call.real(-1.0), call.real(1.0))
    product_3 = 0.7071067811865476 * b * chosen_4
    negated_3 = -product_3
    negated_4 = -(product_a * chosen_4)
    mask_5 = arrays.minimum(negated_3, negated_4) > 0.5
    square_b = np.square(b)
    exp_2 = np.exp(-(0.5 * square_b * np.square(chosen_4)))
    only_3 = arrays.only(mask_5, "erfc", negated_3)
    chosen_5 = arrays.where(negated_3 > 1.0, exp_2 * arrays.only(mask_5, "erfcx", np.abs(product_3)), only_3)
    only_4 = arrays.only(mask_5, "erfc", negated_4)
    difference_4 = chosen_5 - only_4
    mask_6 = ~mask_5
    difference_5 = erf - arrays.only(mask_6, "erf", product_b)
    chosen_6 = arrays.where(mask_5, chosen_4 * difference_4, difference_5)
    ratio_2 = chosen_3 / chosen_6
    added = np.abs(difference) / np.abs(scale) + np.abs(ratio) + call.tiny
    chosen_7 = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
    product_4 = 4.0 * chosen_7
    mask_7 = ~(added <= np.abs(a - ratio) / product_4)
    mask_8 = ~(added <= np.abs(ratio - b) / product_4)
    product_5 = 64.0 * call.slack
    product_6 = arrays.where(call.full_precision, 4096.0, product_5) * np.abs(difference_5)
    magnitude = np.abs(erf)
    mask_9 = mask_6 & (product_6 < magnitude)
    product_7 = 16777216.0 * call.slack
    mask_10 = call.full_precision & mask_5 & (product_7 * np.abs(difference_4) < only_4)
    mask_11 = call.full_precision & mask_4 & (product_7 * np.abs(difference_3) < magnitude)
    mask_12 = call.full_precision & mask_3 & (product_7 * np.abs(difference_2) < only_2)
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    arrays.never(~(a < b))
    arrays.expect_finite(ratio)
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_at_least(exp_2, call.tiny)
    arrays.expect_at_least(only_4, call.tiny)
    arrays.expect_at_least(only_3, call.tiny)
    arrays.expect_at_least(only, call.tiny)
    arrays.expect_at_least(only_2, call.tiny)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_13 = mask_2 & mask
        added_2 = 1.0 + ratio_2
        mask_14 = (mask_8 | mask_7) & (mask_2 | mask_8) & (mask | mask_7)
        magnitude_2 = np.abs(added_2)
        magnitude_3 = np.abs(ratio_2)
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_15 = 16.0 * call.slack * magnitude_2 < magnitude_3
        mask_16 = mask_2 & mask & (mask_9 | mask_10 | mask_11 | mask_12 | mask_15)
        arrays.never(ratio == b)
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        arrays.never(ratio == a)
    if call.want & {"value", "grad a", "grad b"}:
        arrays.expect_at_least(a, -np.inf)
        arrays.expect_at_least(loc, -np.inf)
        arrays.expect_at_least(b, -np.inf)
        arrays.expect_at_least(scale, -np.inf)
        arrays.expect_at_least(x, -np.inf)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = np.square(scale)
        exp_3 = np.exp(-(0.5 * np.square(difference) / square_scale))
        arrays.expect_at_least(exp_3, call.tiny)
    if call.want & {"grad x", "grad loc"}:
        product_8 = 0.7978845608028654 * exp_3
        product_9 = scale * chosen_6 * added_2
        ratio_3 = product_8 / product_9
        ratio_4 = product_8 * 0.0 / product_9
        mask_17 = mask_14 | mask_9 | mask_10 | mask_11 | mask_12 | mask_15 | mask_16
    if "value" in call.want:
        chosen_8 = arrays.where(mask, arrays.where(mask_2, arrays.log1p(ratio_2), -np.inf), 0.0)
        mask_18 = mask_9 | mask_10 | mask_11 | mask_12 | (ratio_2 < 0.0625 / call.slack - 1.0)
        checked = arrays.void(chosen_8, mask_7 | (mask & (mask_8 | (mask_2 & mask_18))))
        results["value"] = checked
    if "grad x" in call.want:
        product_10 = cotangent * (arrays.where(mask_13, -ratio_3, 0.0) - ratio_4)
        cleared = arrays.cleared(arrays.void(product_10, mask_17), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        exp_4 = np.exp(-0.5 * square_a)
        ratio_5 = 2.0 * chosen_3 / chosen_6
        added_3 = 2.0 + ratio_5
        ratio_6 = 0.3989422804014327 * exp_4 * -added_3 / (chosen_6 * added_2)
        mask_19 = call.full_precision & (product_7 * np.abs(added_3) < np.abs(ratio_5))
        mask_20 = mask_9 | mask_10 | mask_11 | mask_12 | (product_5 * magnitude_2 < magnitude_3) | mask_19
        checked_2 = arrays.void(cotangent * arrays.where(mask_13, -ratio_6, 0.0), mask_14 | (mask_2 & mask & mask_20))
        arrays.expect_at_least(exp_4, call.tiny)
        results["grad a"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad b" in call.want:
        exp_5 = np.exp(-0.5 * square_b)
        ratio_7 = 0.7978845608028654 * exp_5 * chosen_3 / (np.square(chosen_6) * added_2)
        checked_3 = arrays.void(cotangent * arrays.where(mask_13, -ratio_7, 0.0), mask_14 | mask_16)
        arrays.expect_at_least(exp_5, call.tiny)
        results["grad b"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad loc" in call.want:
        product_11 = cotangent * (ratio_4 + arrays.where(mask_13, ratio_3, 0.0))
        cleared_2 = arrays.cleared(arrays.void(product_11, mask_17), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_12 = 0.7978845608028654 * difference * exp_3
        product_13 = square_scale * chosen_6 * added_2
        chosen_9 = arrays.where(mask_13, product_12 / product_13, 0.0)
        added_4 = chosen_9 + product_12 * 0.0 / product_13
        mask_21 = 262144.0 * call.slack * np.abs(added_4) < np.abs(chosen_9)
        mask_22 = mask_14 | mask_9 | mask_10 | mask_11 | mask_12 | mask_15 | mask_16 | mask_21
        cleared_3 = arrays.cleared(arrays.void(cotangent * added_4, mask_22), mask_cotangent)
        results["grad scale"] = cleared_3
    return results
