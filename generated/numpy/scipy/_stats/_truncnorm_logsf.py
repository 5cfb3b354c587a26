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
        erfc_3 = arrays.erfc(negated_7)
        erfc_4 = arrays.erfc(negated_8)
        difference_4 = erfc_3 - erfc_4
        difference_5 = erf_2 - arrays.erf(negated_6)
        chosen_5 = arrays.where(mask_6, chosen_4 * difference_4, difference_5)
        ratio_2 = chosen_3 / chosen_5
        log1p = arrays.log1p(ratio_2)
        negated_9 = -np.inf
        mask_scale_2 = scale < 0.0
        mask_7 = ~mask_scale
        mask_8 = ~mask
        mask_9 = np.isnan(ratio)
        mask_10 = difference == 0.0
        mask_11 = ~mask_10
        magnitude = np.abs(ratio)
        mask_12 = mask_11 & (magnitude < call.tiny)
        mask_13 = ~(magnitude < np.inf)
        magnitude_2 = np.abs(plus_zero_scale)
        added = np.abs(difference) / magnitude_2 + magnitude + call.tiny
        chosen_6 = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        product_4 = 4.0 * chosen_6
        mask_14 = ~(added <= np.abs(a - ratio) / product_4)
        mask_15 = ~(added <= np.abs(ratio - b) / product_4)
        mask_16 = ~(b == 0.0) & (np.abs(negated_6) < call.tiny)
        mask_17 = ~(a == 0.0) & (np.abs(negated) < call.tiny)
        mask_18 = magnitude_2 < 0.00390625
        mask_19 = chosen == 0.0
        mask_20 = mask_18 & ~(mask_10 | mask_19) & (np.abs(product_2) < call.tiny)
        mask_21 = ~(np.abs(negated_3) < np.inf)
        product_5 = 64.0 * call.slack
        product_6 = arrays.where(call.full_precision, 4096.0, product_5) * np.abs(difference_5)
        magnitude_3 = np.abs(erf_2)
        mask_22 = ~mask_6
        mask_23 = (product_6 < magnitude_3) & mask_22
        mask_24 = chosen_5 == 0.0
        mask_25 = ~mask_4
        product_7 = 16777216.0 * call.slack
        mask_26 = call.full_precision & (product_7 * np.abs(difference_3) < magnitude_3)
        mask_27 = (mask_18 & mask_11 & (np.abs(product) < call.tiny)) | ~(np.abs(negated_5) < np.inf) | mask_26
        mask_28 = mask_25 & mask_27
        mask_29 = call.full_precision & mask_6 & (product_7 * np.abs(difference_4) < erfc_4)
        magnitude_4 = np.abs(chosen_5)
        mask_30 = magnitude_4 < call.tiny
        product_8 = call.tiny * 1048576.0
        mask_31 = (difference_5 == 0.0) & (product_8 < magnitude_3) & mask_22
        mask_32 = (chosen_4 == 0.0) | ((product_8 < np.abs(erfc_3)) & (difference_4 == 0.0))
        mask_33 = mask_6 & mask_32
        mask_34 = ~(mask_31 | mask_33)
        mask_35 = mask_30 & mask_34
        mask_36 = (np.abs(product_3) > 256.0) & ~mask_19 & (np.abs(square) < call.tiny)
        mask_37 = call.full_precision & (product_7 * np.abs(difference_2) < erfc_2)
        mask_38 = (mask_5 & (mask_36 | ~(np.abs(negated_4) < np.inf))) | mask_37
        mask_39 = mask_4 & mask_38
        mask_40 = magnitude_4 < 0.00390625
        product_9 = call.tiny * 256.0
        mask_41 = (difference_3 == 0.0) & (product_8 < np.abs(erf)) & mask_25
        mask_42 = mask_19 | ((difference_2 == 0.0) & (product_8 < np.abs(chosen_2)))
        mask_43 = ~(mask_41 | (mask_4 & mask_42))
        mask_44 = mask_40 & (np.abs(chosen_3) < product_9) & mask_43
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        chosen_7 = arrays.where(mask_3, log1p, negated_9)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        added_2 = 1.0 + ratio_2
        mask_45 = added_2 == 0.0
        chosen_8 = arrays.where(mask_4, chosen * (erfc - erfc_2), difference_3)
        log1p_2 = arrays.log1p(chosen_8 / chosen_5)
        magnitude_5 = np.abs(added_2)
        mask_46 = magnitude_5 > 256.0
        magnitude_6 = np.abs(ratio_2)
        mask_47 = (product_8 < np.abs(call.real(1.0))) & mask_45
        mask_48 = mask_3 | mask_9 | mask_12 | mask_13 | mask_15
        mask_49 = mask_2 | mask_9 | mask_12 | mask_13 | mask_14
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_50 = ratio == a
        magnitude_7 = np.abs(chosen_7)
        mask_51 = magnitude_7 < np.inf
        mask_52 = magnitude_7 <= 3.814697265625e-06 * magnitude_7
        mask_53 = mask_50 & np.isnan(arrays.where(mask_3, log1p_2, negated_9))
        product_10 = call.tiny * 65536.0
        mask_54 = ~mask_47
        mask_55 = ~(added <= np.abs(ratio - a) / product_4)
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_56 = ratio == b
        chosen_9 = arrays.where(mask_2, log1p, 0.0)
        chosen_10 = arrays.where(mask_2, call.real(negated_9), call.real(0.0))
        difference_6 = np.abs(chosen_9) - chosen_10
        mask_57 = difference_6 < np.inf
        mask_58 = np.abs(chosen_10 - chosen_9) <= 3.814697265625e-06 * difference_6
        mask_59 = mask_56 & np.isnan(chosen_10 - arrays.where(mask_2, log1p_2, 0.0))
        mask_60 = 16.0 * call.slack * magnitude_5 < magnitude_6
    if call.want & {"value", "grad a", "grad b"}:
        mask_a = np.isnan(a)
        mask_loc = np.isnan(loc)
        mask_b = np.isnan(b)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
    if call.want & {"grad x", "grad a", "grad loc"}:
        mask_61 = mask_50 & mask_51 & mask_52
        mask_62 = ~mask_61
        mask_63 = mask_50 & mask_55 & mask_51 & mask_52
    if call.want & {"grad x", "grad b", "grad loc"}:
        mask_64 = mask_56 & mask_57 & mask_58
        mask_65 = ~mask_64
        mask_66 = mask_56 & mask_15 & mask_57 & mask_58
        product_11 = call.tiny * 262144.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_12 = 0.5 * np.square(difference)
        square_scale = np.square(scale)
        negated_10 = -(product_12 / square_scale)
        exp = np.exp(negated_10)
        chosen_11 = arrays.where(mask_2, call.real(0.5), call.real(0.0))
        magnitude_8 = np.abs(square_scale)
        mask_67 = ~(magnitude_8 < np.inf)
        mask_scale_4 = scale == 0.0
        mask_68 = ~mask_scale_4 & (magnitude_8 < call.tiny)
        mask_69 = (magnitude_8 < 0.00390625) & mask_11 & (np.abs(product_12) < call.tiny)
        mask_70 = ~(np.abs(negated_10) < np.inf)
        mask_71 = (magnitude_5 < product_10) & mask_54
        mask_72 = mask_9 | mask_12 | mask_13 | mask_14
        product_13 = call.tiny * 524288.0
        product_14 = 262144.0 * call.slack
    if call.want & {"grad x", "grad loc"}:
        mask_73 = mask_3 & mask_2 & mask_62 & mask_65
        product_15 = 0.7978845608028654 * exp
        product_16 = plus_zero_scale * chosen_5
        product_17 = product_16 * added_2
        ratio_3 = product_15 / product_17
        chosen_12 = arrays.where(mask_3 & mask_50 & mask_51 & mask_52, call.real(0.5), call.real(0.0))
        chosen_13 = arrays.where(mask_64, chosen_11, chosen_12)
        product_18 = product_15 * chosen_13
        ratio_4 = product_18 / product_17
        mask_74 = mask_50 & mask_56
        mask_75 = (magnitude_2 > 256.0) & mask_30 & mask_34
        mask_76 = plus_zero_scale == 0.0
        mask_77 = (np.abs(product_16) < product_9) & ~(mask_76 | mask_31 | mask_33) & mask_46
        magnitude_9 = np.abs(product_17)
        mask_78 = ~(magnitude_9 < np.inf)
        mask_79 = (magnitude_9 < product_10) & ~(mask_76 | mask_31 | mask_33 | mask_47)
        mask_80 = mask_56 & mask_72 & mask_57 & mask_58
        mask_81 = mask_67 | mask_68 | mask_16 | mask_17 | mask_69 | mask_70 | mask_20 | (np.abs(product_15) < product_13) | mask_21 | mask_23 | mask_24 | mask_28 | mask_29 | mask_75 | mask_35 | mask_45 | mask_39 | mask_77 | mask_44 | mask_60 | mask_78 | mask_71 | mask_79
        mask_82 = mask_3 & mask_2 & mask_62 & mask_81 & mask_65
        mask_83 = mask_48 & (mask_9 | mask_12 | mask_13 | mask_15 | mask_63) & (mask_61 | mask_63) & mask_65
        mask_84 = mask_9 | mask_12 | mask_13 | mask_14 | mask_15 | mask_63 | mask_66
        mask_85 = mask_49 & mask_48 & (mask_63 | mask_62) & mask_84 & (mask_66 | mask_65)
        mask_86 = ~(chosen_13 == 0.0) & (np.abs(product_18) < product_11)
    if call.want & {"grad a", "grad b"}:
        mask_87 = mask_3 & mask_2
        mask_88 = ~(mask_31 | mask_33 | mask_47)
        mask_89 = mask_49 & (mask_9 | mask_12 | mask_13 | mask_14 | mask_15) & mask_48
    if "value" in call.want:
        chosen_14 = arrays.where(mask_2, chosen_7, 0.0)
        mask_90 = mask_16 | mask_17 | mask_20 | mask_21 | mask_23 | mask_24 | mask_28 | mask_29 | (ratio_2 < 0.0625 / call.slack - 1.0) | mask_35 | mask_39 | mask_44
        mask_91 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_9 | mask_12 | mask_13 | mask_14 | ~(np.abs(chosen_14) < np.inf) | (mask_2 & (mask_15 | (mask_3 & mask_90)))
        results["value"] = arrays.void(chosen_14, mask_91)
    if "grad x" in call.want:
        chosen_15 = arrays.where(mask_73, -ratio_3, 0.0)
        difference_7 = chosen_15 - ratio_4
        magnitude_10 = np.abs(difference_7)
        mask_92 = mask_scale_2 | mask_7 | mask_8 | mask_67 | mask_74 | mask_68 | mask_16 | mask_17 | mask_69 | mask_70 | mask_20 | mask_21 | mask_23 | mask_24 | mask_28 | mask_29 | mask_75 | mask_35 | mask_45 | mask_53 | mask_39 | mask_59 | mask_77 | mask_44 | mask_60 | mask_78 | mask_71 | mask_79 | mask_80 | mask_66 | mask_82 | mask_83 | mask_85 | mask_86 | ~(magnitude_10 < np.inf) | (product_14 * magnitude_10 < np.abs(chosen_15))
        cleared = arrays.cleared(arrays.void(cotangent * difference_7, mask_92), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        negated_11 = -product_3
        product_19 = 0.3989422804014327 * np.exp(negated_11)
        negated_12 = -added_2
        product_20 = product_19 * negated_12
        product_21 = chosen_5 * added_2
        product_22 = 2.0 * chosen_3
        ratio_5 = product_22 / chosen_5
        added_3 = 2.0 + ratio_5
        negated_13 = -added_3
        product_23 = product_19 * negated_13
        chosen_16 = arrays.where(mask_61, arrays.where(mask_3, -(product_20 / product_21), 0.0), arrays.where(mask_87, -(product_23 / product_21), 0.0))
        mask_93 = ~(np.abs(negated_11) < np.inf)
        mask_94 = product_5 * magnitude_5 < magnitude_6
        mask_95 = mask_30 & mask_34 & mask_46
        mask_96 = np.abs(product_19) < call.tiny
        magnitude_11 = np.abs(negated_12)
        magnitude_12 = np.abs(product_21)
        mask_97 = ~(magnitude_12 < np.inf)
        mask_98 = (magnitude_12 < call.tiny * 131072.0) & mask_88
        mask_99 = call.full_precision & (product_7 * magnitude_11 < magnitude_6)
        mask_100 = mask_16 | mask_17 | mask_93 | mask_20 | mask_21 | mask_23 | mask_24 | mask_28 | mask_29 | mask_35 | mask_45 | mask_39 | mask_94 | mask_95 | mask_44 | (mask_96 & (magnitude_11 > 256.0)) | mask_97 | mask_98 | (mask_54 & (np.abs(product_20) < call.tiny * 32768.0)) | mask_99
        mask_101 = mask_9 | mask_12 | mask_13 | mask_15 | (mask_3 & mask_100)
        mask_102 = mask_40 & (np.abs(product_22) < call.tiny * 512.0) & mask_43
        magnitude_13 = np.abs(negated_13)
        mask_103 = call.full_precision & (product_7 * magnitude_13 < np.abs(ratio_5))
        mask_104 = ~((product_8 < np.abs(call.real(2.0))) & (added_3 == 0.0))
        mask_105 = mask_16 | mask_17 | mask_93 | mask_20 | mask_21 | mask_23 | mask_24 | mask_28 | mask_29 | mask_35 | mask_45 | mask_39 | mask_94 | mask_95 | mask_44 | mask_102 | mask_97 | (mask_96 & (magnitude_13 > 256.0)) | mask_98 | mask_103 | (mask_104 & (np.abs(product_23) < product_10))
        mask_106 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_53 | mask_63 | (mask_50 & mask_51 & mask_52 & mask_101) | ~(np.abs(chosen_16) < np.inf) | (mask_62 & (mask_89 | (mask_3 & mask_2 & mask_105)))
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_16, mask_106), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        negated_14 = -(0.5 * np.square(b))
        exp_2 = np.exp(negated_14)
        product_24 = 0.3989422804014327 * exp_2 * chosen_3
        square_2 = np.square(chosen_5)
        product_25 = square_2 * added_2
        product_26 = 0.7978845608028654 * exp_2 * chosen_3
        chosen_17 = arrays.where(mask_64, arrays.where(mask_2, -(product_24 / product_25), 0.0), arrays.where(mask_87, -(product_26 / product_25), 0.0))
        mask_107 = ~(np.abs(negated_14) < np.inf)
        mask_108 = (np.abs(square_2) < call.tiny) & mask_34 & mask_46
        magnitude_14 = np.abs(product_25)
        mask_109 = ~(magnitude_14 < np.inf)
        mask_110 = magnitude_14 < 0.00390625
        mask_111 = (np.abs(product_24) < call.tiny * 128.0) & mask_43 & mask_110
        mask_112 = (magnitude_14 < product_11) & mask_88
        mask_113 = mask_16 | mask_17 | mask_107 | mask_20 | mask_21 | mask_23 | mask_24 | mask_28 | mask_29 | mask_35 | mask_45 | mask_39 | mask_108 | mask_44 | mask_60 | mask_109 | mask_111 | mask_112
        mask_114 = mask_9 | mask_12 | mask_13 | mask_14 | (mask_2 & mask_113)
        mask_115 = mask_16 | mask_17 | mask_107 | mask_20 | mask_21 | mask_23 | mask_24 | mask_28 | mask_29 | mask_35 | mask_45 | mask_39 | mask_108 | mask_44 | mask_60 | mask_109 | ((np.abs(product_26) < product_9) & mask_43 & mask_110) | mask_112
        mask_116 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_59 | mask_66 | (mask_56 & mask_57 & mask_58 & mask_114) | (mask_65 & (mask_89 | (mask_3 & mask_2 & mask_115)))
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_17, mask_116), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad loc" in call.want:
        added_4 = ratio_4 + arrays.where(mask_73, ratio_3, 0.0)
        magnitude_15 = np.abs(added_4)
        mask_117 = mask_scale_2 | mask_7 | mask_8 | mask_67 | mask_74 | mask_68 | mask_16 | mask_17 | mask_69 | mask_70 | mask_20 | mask_21 | mask_23 | mask_24 | mask_28 | mask_29 | mask_75 | mask_35 | mask_45 | mask_53 | mask_39 | mask_59 | mask_77 | mask_44 | mask_60 | mask_78 | mask_71 | mask_79 | mask_80 | mask_66 | mask_82 | mask_83 | mask_85 | mask_86 | (product_14 * magnitude_15 < np.abs(ratio_4)) | ~(magnitude_15 < np.inf)
        cleared_4 = arrays.cleared(arrays.void(cotangent * added_4, mask_117), mask_cotangent)
        results["grad loc"] = cleared_4
    if "grad scale" in call.want:
        product_27 = 0.7978845608028654 * difference * exp
        mask_118 = -(difference / square_scale) == 0.0
        mask_119 = ~mask_118
        mask_120 = mask_56 & mask_119 & mask_57 & mask_58
        chosen_18 = arrays.where(mask_3 & mask_50 & mask_119 & mask_51 & mask_52, call.real(0.5), call.real(0.0))
        chosen_19 = arrays.where(mask_120, chosen_11, chosen_18)
        product_28 = product_27 * chosen_19
        product_29 = square_scale * chosen_5
        product_30 = product_29 * added_2
        ratio_6 = product_28 / product_30
        mask_121 = mask_50 & mask_119 & mask_51 & mask_52
        mask_122 = ~mask_121
        mask_123 = ~mask_120
        chosen_20 = arrays.where(mask_3 & mask_2 & mask_122 & mask_123, product_27 / product_30, 0.0)
        added_5 = ratio_6 + chosen_20
        mask_124 = np.abs(exp) < product_13
        mask_125 = (magnitude_8 > 256.0) & mask_30 & mask_34
        mask_126 = (np.abs(product_29) < product_9) & ~(mask_scale_4 | mask_31 | mask_33) & mask_46
        magnitude_16 = np.abs(product_30)
        mask_127 = ~(magnitude_16 < np.inf)
        mask_128 = (magnitude_16 < product_10) & ~(mask_scale_4 | mask_31 | mask_33 | mask_47)
        mask_129 = mask_56 & mask_119 & mask_15 & mask_57 & mask_58
        mask_130 = magnitude_16 < 0.00390625
        mask_131 = mask_67 | mask_68 | mask_16 | mask_17 | mask_69 | mask_70 | mask_20 | mask_124 | mask_21 | mask_23 | mask_24 | mask_28 | mask_29 | mask_125 | mask_35 | mask_45 | mask_39 | mask_126 | mask_44 | mask_60 | mask_127 | (mask_11 & (np.abs(product_27) < call.tiny) & mask_130) | mask_71 | mask_128
        mask_132 = mask_50 & mask_119 & mask_55 & mask_51 & mask_52
        mask_133 = mask_48 & (mask_132 | mask_121) & (mask_9 | mask_12 | mask_13 | mask_15 | mask_132) & mask_123
        mask_134 = mask_9 | mask_12 | mask_13 | mask_14 | mask_15 | mask_132 | mask_129
        mask_135 = mask_49 & mask_48 & (mask_132 | mask_122) & mask_134 & (mask_129 | mask_123)
        mask_136 = mask_130 & (np.abs(product_28) < call.tiny) & ~(mask_10 | (chosen_19 == 0.0))
        magnitude_17 = np.abs(added_5)
        mask_137 = mask_scale_2 | mask_7 | mask_8 | mask_67 | mask_68 | mask_16 | mask_17 | (mask_50 & mask_118) | (mask_56 & mask_118) | (mask_50 & mask_56 & mask_119) | mask_69 | mask_70 | mask_20 | mask_124 | mask_21 | mask_23 | mask_24 | mask_28 | mask_29 | mask_125 | mask_35 | mask_45 | mask_53 | mask_39 | mask_59 | mask_126 | mask_44 | mask_60 | mask_127 | mask_71 | mask_128 | mask_129 | (mask_56 & mask_119 & mask_72 & mask_57 & mask_58) | (mask_3 & mask_2 & mask_131 & mask_122 & mask_123) | mask_133 | mask_135 | mask_136 | (product_14 * magnitude_17 < np.abs(ratio_6)) | ~(magnitude_17 < np.inf)
        cleared_5 = arrays.cleared(arrays.void(cotangent * added_5, mask_137), mask_cotangent)
        results["grad scale"] = cleared_5
    if "assumptions" in call.want:
        chosen_21 = arrays.where(mask_scale, arrays.where(mask, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_21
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
    negated_3 = -(0.7071067811865476 * b * chosen_4)
    negated_4 = -(product_a * chosen_4)
    mask_5 = arrays.minimum(negated_3, negated_4) > 0.5
    only_3 = arrays.only(mask_5, "erfc", negated_3)
    only_4 = arrays.only(mask_5, "erfc", negated_4)
    difference_4 = only_3 - only_4
    mask_6 = ~mask_5
    difference_5 = erf - arrays.only(mask_6, "erf", product_b)
    chosen_5 = arrays.where(mask_5, chosen_4 * difference_4, difference_5)
    ratio_2 = chosen_3 / chosen_5
    added = np.abs(difference) / np.abs(scale) + np.abs(ratio) + call.tiny
    chosen_6 = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
    product_3 = 4.0 * chosen_6
    mask_7 = ~(added <= np.abs(a - ratio) / product_3)
    mask_8 = ~(added <= np.abs(ratio - b) / product_3)
    product_4 = 16777216.0 * call.slack
    mask_9 = call.full_precision & mask_5 & (product_4 * np.abs(difference_4) < only_4)
    product_5 = 64.0 * call.slack
    product_6 = arrays.where(call.full_precision, 4096.0, product_5) * np.abs(difference_5)
    magnitude = np.abs(erf)
    mask_10 = mask_6 & (product_6 < magnitude)
    mask_11 = call.full_precision & mask_4 & (product_4 * np.abs(difference_3) < magnitude)
    mask_12 = call.full_precision & mask_3 & (product_4 * np.abs(difference_2) < only_2)
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    arrays.never(~(a < b))
    arrays.expect_finite(ratio)
    arrays.expect_at_least(exp, call.tiny)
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
        exp_2 = np.exp(-(0.5 * np.square(difference) / square_scale))
        arrays.expect_at_least(exp_2, call.tiny)
    if call.want & {"grad x", "grad loc"}:
        product_7 = 0.7978845608028654 * exp_2
        product_8 = scale * chosen_5 * added_2
        ratio_3 = product_7 / product_8
        ratio_4 = product_7 * 0.0 / product_8
    if call.want & {"grad loc", "grad scale"}:
        mask_17 = mask_14 | mask_9 | mask_10 | mask_11 | mask_12 | mask_15 | mask_16
    if "value" in call.want:
        chosen_7 = arrays.where(mask, arrays.where(mask_2, arrays.log1p(ratio_2), -np.inf), 0.0)
        mask_18 = mask_9 | mask_10 | mask_11 | mask_12 | (ratio_2 < 0.0625 / call.slack - 1.0)
        checked = arrays.void(chosen_7, mask_7 | (mask & (mask_8 | (mask_2 & mask_18))))
        results["value"] = checked
    if "grad x" in call.want:
        chosen_8 = arrays.where(mask_13, -ratio_3, 0.0)
        difference_6 = chosen_8 - ratio_4
        mask_19 = 262144.0 * call.slack * np.abs(difference_6) < np.abs(chosen_8)
        mask_20 = mask_14 | mask_9 | mask_10 | mask_11 | mask_12 | mask_15 | mask_16 | mask_19
        cleared = arrays.cleared(arrays.void(cotangent * difference_6, mask_20), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        exp_3 = np.exp(-0.5 * square_a)
        ratio_5 = 2.0 * chosen_3 / chosen_5
        added_3 = 2.0 + ratio_5
        ratio_6 = 0.3989422804014327 * exp_3 * -added_3 / (chosen_5 * added_2)
        mask_21 = call.full_precision & (product_4 * np.abs(added_3) < np.abs(ratio_5))
        mask_22 = mask_9 | mask_10 | mask_11 | mask_12 | (product_5 * magnitude_2 < magnitude_3) | mask_21
        checked_2 = arrays.void(cotangent * arrays.where(mask_13, -ratio_6, 0.0), mask_14 | (mask_2 & mask & mask_22))
        arrays.expect_at_least(exp_3, call.tiny)
        results["grad a"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad b" in call.want:
        exp_4 = np.exp(-0.5 * np.square(b))
        ratio_7 = 0.7978845608028654 * exp_4 * chosen_3 / (np.square(chosen_5) * added_2)
        checked_3 = arrays.void(cotangent * arrays.where(mask_13, -ratio_7, 0.0), mask_14 | mask_16)
        arrays.expect_at_least(exp_4, call.tiny)
        results["grad b"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad loc" in call.want:
        product_9 = cotangent * (ratio_4 + arrays.where(mask_13, ratio_3, 0.0))
        cleared_2 = arrays.cleared(arrays.void(product_9, mask_17), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_10 = 0.7978845608028654 * difference * exp_2
        product_11 = square_scale * chosen_5 * added_2
        added_4 = product_10 * 0.0 / product_11 + arrays.where(mask_13, product_10 / product_11, 0.0)
        cleared_3 = arrays.cleared(arrays.void(cotangent * added_4, mask_17), mask_cotangent)
        results["grad scale"] = cleared_3
    return results
