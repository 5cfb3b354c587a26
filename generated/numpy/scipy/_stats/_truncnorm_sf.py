# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "truncnorm.sf",
        (
            rt.Argument("x"),
            rt.Argument("a"),
            rt.Argument("b"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0", "a < b"),
    ),
    rt.Built("numpy", "scipy.stats", "_truncnorm_sf"),
)
def _truncnorm_sf(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The survival function of the normal distribution cut to the standardised interval from a to b.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0; a < b

    Returns:
        shape (...), in [0, 1]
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
        mask_7 = negated_8 > 1.0
        square_2 = np.square(chosen_4)
        negated_9 = -(product_3 * square_2)
        erfc_4 = arrays.erfc(negated_8)
        chosen_5 = arrays.where(mask_7, np.exp(negated_9) * arrays.erfcx(np.abs(negated_8)), erfc_4)
        difference_4 = erfc_3 - chosen_5
        difference_5 = erf_2 - arrays.erf(negated_6)
        chosen_6 = arrays.where(mask_6, chosen_4 * difference_4, difference_5)
        ratio_2 = chosen_3 / chosen_6
        added = 1.0 + ratio_2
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
        added_2 = np.abs(difference) / magnitude_2 + magnitude + call.tiny
        chosen_7 = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        product_4 = 4.0 * chosen_7
        mask_15 = ~(added_2 <= np.abs(a - ratio) / product_4)
        mask_16 = ~(added_2 <= np.abs(ratio - b) / product_4)
        mask_17 = ~(b == 0.0) & (np.abs(negated_6) < call.tiny)
        product_5 = 64.0 * call.slack
        product_6 = arrays.where(call.full_precision, 4096.0, product_5) * np.abs(difference_5)
        magnitude_3 = np.abs(erf_2)
        mask_18 = ~mask_6
        mask_19 = (product_6 < magnitude_3) & mask_18
        product_7 = 16777216.0 * call.slack
        mask_20 = np.abs(product_3) > 256.0
        mask_21 = chosen_4 == 0.0
        mask_22 = (mask_20 & ~mask_21 & (np.abs(square_2) < call.tiny)) | ~(np.abs(negated_9) < np.inf)
        mask_23 = mask_7 & mask_22
        magnitude_4 = np.abs(difference_4)
        product_8 = call.tiny * 256.0
        product_9 = call.tiny * 1048576.0
        mask_24 = (difference_5 == 0.0) & (product_9 < magnitude_3) & mask_18
        mask_25 = mask_21 | ((product_9 < np.abs(erfc_3)) & (difference_4 == 0.0))
        mask_26 = mask_6 & mask_25
        mask_27 = ~(mask_24 | mask_26)
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        chosen_8 = arrays.where(mask_3, added, 0.0)
        mask_28 = chosen_6 == 0.0
        magnitude_5 = np.abs(chosen_6)
        mask_29 = magnitude_5 < product_8
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        mask_30 = mask_23 | (call.full_precision & (product_7 * magnitude_4 < erfc_3))
        mask_31 = mask_6 & mask_30
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        chosen_9 = arrays.where(mask_4, chosen * (erfc - erfc_2), difference_3)
        chosen_10 = arrays.where(mask_6, chosen_4 * (erfc_3 - erfc_4), difference_5)
        ratio_3 = chosen_9 / chosen_10
        mask_32 = mask_3 | mask_10 | mask_13 | mask_14 | mask_16
        mask_33 = mask_2 | mask_10 | mask_13 | mask_14 | mask_15
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_34 = ratio == b
        chosen_11 = arrays.where(mask_2, call.real(0.0), call.real(1.0))
        chosen_12 = arrays.where(mask_2, added, 1.0)
        added_3 = chosen_11 + np.abs(chosen_12)
        mask_35 = added_3 < np.inf
        mask_36 = np.abs(chosen_11 - chosen_12) <= 3.814697265625e-06 * added_3
        mask_37 = np.isnan(chosen_11 - arrays.where(mask_2, 1.0 + ratio_3, 1.0))
        mask_38 = mask_34 & mask_37
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_39 = ratio == a
        added_4 = 1.0 + np.abs(chosen_8)
        mask_40 = added_4 < np.inf
        mask_41 = np.abs(arrays.where(mask_3, ratio_2, -1.0)) <= 3.814697265625e-06 * added_4
        mask_42 = mask_39 & np.isnan(arrays.where(mask_3, ratio_3, -1.0))
        product_10 = call.tiny * 65536.0
        mask_43 = ~(added_2 <= np.abs(ratio - a) / product_4)
        product_11 = 262144.0 * call.slack
    if call.want & {"value", "grad a", "grad b"}:
        mask_a = np.isnan(a)
        mask_loc = np.isnan(loc)
        mask_b = np.isnan(b)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_44 = ~(a == 0.0) & (np.abs(negated) < call.tiny)
        mask_45 = magnitude_2 < 0.00390625
        mask_46 = chosen == 0.0
        mask_47 = mask_45 & ~(mask_11 | mask_46) & (np.abs(product_2) < call.tiny)
        mask_48 = ~(np.abs(negated_3) < np.inf)
        mask_49 = ~mask_4
        mask_50 = call.full_precision & (product_7 * np.abs(difference_3) < magnitude_3)
        mask_51 = (mask_45 & mask_12 & (np.abs(product) < call.tiny)) | ~(np.abs(negated_5) < np.inf) | mask_50
        mask_52 = mask_49 & mask_51
        mask_53 = (mask_20 & ~mask_46 & (np.abs(square) < call.tiny)) | ~(np.abs(negated_4) < np.inf)
        mask_54 = mask_5 & mask_53
        magnitude_6 = np.abs(difference_2)
        mask_55 = (difference_3 == 0.0) & (product_9 < np.abs(erf)) & mask_49
        mask_56 = mask_46 | ((difference_2 == 0.0) & (product_9 < np.abs(chosen_2)))
        mask_57 = ~(mask_55 | (mask_4 & mask_56))
    if call.want & {"grad x", "grad b", "grad loc"}:
        mask_58 = mask_34 & mask_35 & mask_36
        mask_59 = ~mask_58
        mask_60 = mask_34 & mask_16 & mask_35 & mask_36
    if call.want & {"grad x", "grad a", "grad loc"}:
        mask_61 = mask_39 & mask_40 & mask_41
        mask_62 = ~mask_61
        mask_63 = mask_39 & mask_43 & mask_40 & mask_41
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_12 = 0.5 * np.square(difference)
        square_scale = np.square(scale)
        negated_10 = -(product_12 / square_scale)
        exp = np.exp(negated_10)
        chosen_13 = arrays.where(mask_2, call.real(0.5), call.real(0.0))
        magnitude_7 = np.abs(square_scale)
        mask_64 = ~(magnitude_7 < np.inf)
        mask_scale_4 = scale == 0.0
        mask_65 = ~mask_scale_4 & (magnitude_7 < call.tiny)
        mask_66 = (magnitude_7 < 0.00390625) & mask_12 & (np.abs(product_12) < call.tiny)
        mask_67 = ~(np.abs(negated_10) < np.inf)
        mask_68 = mask_10 | mask_13 | mask_14 | mask_15
        product_13 = call.tiny * 524288.0
    if call.want & {"value", "grad b"}:
        mask_69 = mask_54 | (call.full_precision & (product_7 * magnitude_6 < erfc_2))
        mask_70 = mask_4 & mask_69
    if call.want & {"value", "grad a"}:
        magnitude_8 = np.abs(added)
        magnitude_9 = np.abs(ratio_2)
        mask_71 = magnitude_5 < 0.00390625
        mask_72 = (np.abs(chosen_3) < product_8) & mask_71 & mask_57
        mask_73 = mask_29 & mask_27
    if call.want & {"grad x", "grad loc"}:
        mask_74 = mask_3 & mask_2 & mask_59 & mask_62
        product_14 = 0.7978845608028654 * exp
        product_15 = plus_zero_scale * chosen_6
        ratio_4 = product_14 / product_15
        chosen_14 = arrays.where(mask_3 & mask_39 & mask_40 & mask_41, call.real(0.5), call.real(0.0))
        chosen_15 = arrays.where(mask_58, chosen_13, chosen_14)
        product_16 = product_14 * chosen_15
        ratio_5 = product_16 / product_15
        mask_75 = mask_39 & mask_34
        mask_76 = (np.abs(product_15) < product_10) & ~((plus_zero_scale == 0.0) | mask_24 | mask_26)
        mask_77 = (magnitude_2 > 256.0) & mask_29 & mask_27
        mask_78 = mask_34 & mask_68 & mask_35 & mask_36
        mask_79 = mask_32 & mask_59 & (mask_10 | mask_13 | mask_14 | mask_16 | mask_63) & (mask_63 | mask_61)
        mask_80 = mask_64 | mask_65 | mask_17 | mask_66 | mask_67 | (np.abs(product_14) < product_13) | mask_19 | mask_28 | mask_31 | mask_76 | mask_77
        mask_81 = mask_3 & mask_2 & mask_80 & mask_59 & mask_62
        mask_82 = mask_10 | mask_13 | mask_14 | mask_15 | mask_16 | mask_60 | mask_63
        mask_83 = mask_33 & mask_32 & mask_82 & (mask_63 | mask_62) & (mask_60 | mask_59)
        mask_84 = ~(chosen_15 == 0.0) & (np.abs(product_16) < call.tiny * 262144.0)
    if call.want & {"grad a", "grad b"}:
        mask_85 = mask_3 & mask_2
        mask_86 = mask_33 & (mask_10 | mask_13 | mask_14 | mask_15 | mask_16) & mask_32
    if "value" in call.want:
        mask_87 = mask_17 | mask_44 | mask_47 | mask_48 | mask_19 | mask_52 | mask_28 | mask_70 | mask_31 | (16.0 * call.slack * magnitude_8 < magnitude_9) | mask_72 | mask_73
        mask_88 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_8 | mask_9 | mask_10 | mask_13 | mask_14 | mask_15 | (mask_2 & (mask_16 | (mask_3 & mask_87)))
        checked = arrays.void(arrays.where(mask_2, chosen_8, 1.0), mask_88)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_16 = arrays.where(mask_74, -ratio_4, 0.0)
        difference_6 = chosen_16 - ratio_5
        magnitude_10 = np.abs(difference_6)
        mask_89 = mask_scale_2 | mask_8 | mask_9 | mask_64 | mask_75 | mask_65 | mask_17 | mask_66 | mask_67 | mask_19 | mask_28 | mask_42 | mask_31 | mask_38 | mask_76 | mask_77 | mask_60 | mask_78 | mask_79 | mask_81 | mask_83 | mask_84 | (product_11 * magnitude_10 < np.abs(chosen_16)) | ~(magnitude_10 < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * difference_6, mask_89), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        negated_11 = -product_3
        product_17 = 0.3989422804014327 * np.exp(negated_11)
        negated_12 = -added
        product_18 = product_17 * negated_12
        product_19 = 2.0 * chosen_3
        ratio_6 = product_19 / chosen_6
        added_5 = 2.0 + ratio_6
        negated_13 = -added_5
        product_20 = product_17 * negated_13
        chosen_17 = arrays.where(mask_61, arrays.where(mask_3, -(product_18 / chosen_6), 0.0), arrays.where(mask_85, -(product_20 / chosen_6), 0.0))
        mask_90 = ~(np.abs(negated_11) < np.inf)
        mask_91 = mask_4 & (mask_54 | (product_11 * magnitude_6 < erfc_2))
        mask_92 = mask_6 & (mask_23 | (product_11 * magnitude_4 < erfc_3))
        magnitude_11 = np.abs(negated_12)
        mask_93 = np.abs(product_17) < call.tiny
        mask_94 = ~((product_9 < np.abs(call.real(1.0))) & (added == 0.0)) & (np.abs(product_18) < call.tiny * 32768.0)
        mask_95 = mask_17 | mask_44 | mask_90 | mask_47 | mask_48 | mask_19 | mask_52 | mask_28 | mask_91 | mask_92 | mask_72 | (product_11 * magnitude_8 < magnitude_9) | mask_73 | (product_11 * magnitude_11 < magnitude_9) | (mask_93 & (magnitude_11 > 256.0)) | mask_94
        mask_96 = mask_10 | mask_13 | mask_14 | mask_16 | (mask_3 & mask_95)
        mask_97 = mask_71 & (np.abs(product_19) < call.tiny * 512.0) & mask_57
        magnitude_12 = np.abs(negated_13)
        mask_98 = ~((product_9 < np.abs(call.real(2.0))) & (added_5 == 0.0))
        mask_99 = mask_17 | mask_44 | mask_90 | mask_47 | mask_48 | mask_19 | mask_52 | mask_28 | mask_91 | mask_92 | mask_97 | mask_73 | (product_5 * magnitude_12 < np.abs(ratio_6)) | (mask_93 & (magnitude_12 > 256.0)) | (mask_98 & (np.abs(product_20) < product_10))
        mask_100 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_8 | mask_9 | mask_42 | mask_63 | (mask_39 & mask_40 & mask_41 & mask_96) | ~(np.abs(chosen_17) < np.inf) | (mask_62 & (mask_86 | (mask_3 & mask_2 & mask_99)))
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_17, mask_100), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        negated_14 = -(0.5 * np.square(b))
        exp_2 = np.exp(negated_14)
        product_21 = 0.3989422804014327 * exp_2 * chosen_3
        square_3 = np.square(chosen_6)
        product_22 = 0.7978845608028654 * exp_2 * chosen_3
        chosen_18 = arrays.where(mask_58, arrays.where(mask_2, -(product_21 / square_3), 0.0), arrays.where(mask_85, -(product_22 / square_3), 0.0))
        mask_101 = ~(np.abs(negated_14) < np.inf)
        magnitude_13 = np.abs(square_3)
        mask_102 = (magnitude_13 < product_8) & mask_27
        mask_103 = magnitude_13 < 0.00390625
        mask_104 = (np.abs(product_21) < call.tiny * 128.0) & mask_103 & mask_57
        mask_105 = mask_17 | mask_44 | mask_101 | mask_47 | mask_48 | mask_19 | mask_52 | mask_70 | mask_31 | mask_102 | mask_104
        mask_106 = mask_10 | mask_13 | mask_14 | mask_15 | (mask_2 & mask_105)
        mask_107 = mask_17 | mask_44 | mask_101 | mask_47 | mask_48 | mask_19 | mask_52 | mask_70 | mask_31 | mask_102 | ((np.abs(product_22) < product_8) & mask_103 & mask_57)
        mask_108 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_8 | mask_9 | mask_38 | mask_60 | (mask_34 & mask_35 & mask_36 & mask_106) | ((mask_86 | (mask_3 & mask_2 & mask_107)) & mask_59)
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_18, mask_108), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad loc" in call.want:
        chosen_19 = arrays.where(mask_74, ratio_4, 0.0)
        added_6 = chosen_19 + ratio_5
        magnitude_14 = np.abs(added_6)
        mask_109 = mask_scale_2 | mask_8 | mask_9 | mask_64 | mask_75 | mask_65 | mask_17 | mask_66 | mask_67 | mask_19 | mask_28 | mask_42 | mask_31 | mask_38 | mask_76 | mask_77 | mask_60 | mask_78 | mask_79 | mask_81 | mask_83 | mask_84 | ~(magnitude_14 < np.inf) | (product_11 * magnitude_14 < np.abs(chosen_19))
        cleared_4 = arrays.cleared(arrays.void(cotangent * added_6, mask_109), mask_cotangent)
        results["grad loc"] = cleared_4
    if "grad scale" in call.want:
        mask_110 = -(difference / square_scale) == 0.0
        mask_111 = ~mask_110
        mask_112 = mask_39 & mask_111 & mask_40 & mask_41
        mask_113 = ~mask_112
        mask_114 = mask_34 & mask_111 & mask_35 & mask_36
        mask_115 = ~mask_114
        product_23 = 0.7978845608028654 * difference * exp
        product_24 = square_scale * chosen_6
        chosen_20 = arrays.where(mask_3 & mask_2 & mask_113 & mask_115, product_23 / product_24, 0.0)
        chosen_21 = arrays.where(mask_3 & mask_39 & mask_111 & mask_40 & mask_41, call.real(0.5), call.real(0.0))
        chosen_22 = arrays.where(mask_114, chosen_13, chosen_21)
        product_25 = product_23 * chosen_22
        added_7 = chosen_20 + product_25 / product_24
        mask_116 = np.abs(exp) < product_13
        magnitude_15 = np.abs(product_24)
        mask_117 = ~(magnitude_15 < np.inf)
        mask_118 = (magnitude_7 > 256.0) & mask_29 & mask_27
        mask_119 = (magnitude_15 < product_10) & ~(mask_scale_4 | mask_24 | mask_26)
        mask_120 = mask_34 & mask_111 & mask_16 & mask_35 & mask_36
        mask_121 = mask_39 & mask_111 & mask_43 & mask_40 & mask_41
        mask_122 = mask_32 & (mask_112 | mask_121) & (mask_10 | mask_13 | mask_14 | mask_16 | mask_121) & mask_115
        mask_123 = magnitude_15 < 0.00390625
        mask_124 = mask_64 | mask_65 | mask_17 | mask_66 | mask_67 | mask_116 | mask_19 | mask_28 | mask_117 | mask_31 | (mask_12 & (np.abs(product_23) < call.tiny) & mask_123) | mask_118 | mask_119
        mask_125 = mask_10 | mask_13 | mask_14 | mask_15 | mask_16 | mask_121 | mask_120
        mask_126 = mask_33 & mask_32 & mask_125 & (mask_121 | mask_113) & (mask_120 | mask_115)
        mask_127 = mask_123 & (np.abs(product_25) < call.tiny) & ~(mask_11 | (chosen_22 == 0.0))
        magnitude_16 = np.abs(added_7)
        mask_128 = mask_scale_2 | mask_8 | mask_9 | mask_64 | mask_65 | mask_17 | (mask_39 & mask_110) | (mask_34 & mask_110) | (mask_39 & mask_34 & mask_111) | mask_66 | mask_67 | mask_116 | mask_19 | mask_28 | mask_42 | mask_117 | mask_31 | mask_38 | mask_118 | mask_119 | (mask_34 & mask_111 & mask_68 & mask_35 & mask_36) | mask_120 | mask_122 | (mask_3 & mask_2 & mask_124 & mask_113 & mask_115) | mask_126 | mask_127 | ~(magnitude_16 < np.inf) | (product_11 * magnitude_16 < np.abs(chosen_20))
        cleared_5 = arrays.cleared(arrays.void(cotangent * added_7, mask_128), mask_cotangent)
        results["grad scale"] = cleared_5
    if "assumptions" in call.want:
        chosen_23 = arrays.where(mask_scale, arrays.where(mask, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_23
    return results


@_truncnorm_sf.tries_first(minds_underflow=True)
def _(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = a < ratio
    mask_2 = ratio < b
    product_a = 0.7071067811865476 * a
    product_a_2 = -0.7071067811865476 * a
    square_a = np.square(a)
    product = 0.5 * square_a
    erf = arrays.erf(product_a_2)
    product_b = -0.7071067811865476 * b
    chosen = arrays.where(product_b < 0.0, call.real(-1.0), call.real(1.0))
    negated = -(0.7071067811865476 * b * chosen)
    product_2 = product_a * chosen
    negated_2 = -product_2
    mask_3 = arrays.minimum(negated, negated_2) > 0.5
    only = arrays.only(mask_3, "erfc", negated)
    exp = np.exp(-(product * np.square(chosen)))
    only_2 = arrays.only(mask_3, "erfc", negated_2)
    chosen_2 = arrays.where(negated_2 > 1.0, exp * arrays.only(mask_3, "erfcx", np.abs(product_2)), only_2)
    difference_2 = only - chosen_2
    mask_4 = ~mask_3
    difference_3 = erf - arrays.only(mask_4, "erf", product_b)
    chosen_3 = arrays.where(mask_3, chosen * difference_2, difference_3)
    added = np.abs(difference) / np.abs(scale) + np.abs(ratio) + call.tiny
    chosen_4 = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
    product_3 = 4.0 * chosen_4
    mask_5 = ~(added <= np.abs(a - ratio) / product_3)
    mask_6 = ~(added <= np.abs(ratio - b) / product_3)
    product_4 = 64.0 * call.slack
    product_5 = arrays.where(call.full_precision, 4096.0, product_4) * np.abs(difference_3)
    magnitude = np.abs(erf)
    mask_7 = mask_4 & (product_5 < magnitude)
    product_6 = 16777216.0 * call.slack
    magnitude_2 = np.abs(difference_2)
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    arrays.never(~(a < b))
    arrays.expect_finite(ratio)
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_at_least(only_2, call.tiny)
    arrays.expect_at_least(only, call.tiny)
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        mask_8 = call.full_precision & mask_3 & (product_6 * magnitude_2 < only)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_9 = mask_2 & mask
        mask_10 = (mask_6 | mask_5) & (mask_2 | mask_6) & (mask | mask_5)
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        arrays.never(ratio == b)
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        product_7 = 262144.0 * call.slack
        arrays.never(ratio == a)
    if call.want & {"value", "grad a", "grad b"}:
        chosen_5 = arrays.where(product_a_2 < 0.0, call.real(-1.0), call.real(1.0))
        product_8 = product_a * chosen_5
        negated_3 = -product_8
        product_9 = 0.7071067811865476 * difference
        negated_4 = -(product_9 * chosen_5 / scale)
        mask_11 = arrays.minimum(negated_3, negated_4) > 0.5
        exp_2 = np.exp(-(product * np.square(chosen_5)))
        only_3 = arrays.only(mask_11, "erfc", negated_3)
        chosen_6 = arrays.where(negated_3 > 1.0, exp_2 * arrays.only(mask_11, "erfcx", np.abs(product_8)), only_3)
        only_4 = arrays.only(mask_11, "erfc", negated_4)
        difference_4 = chosen_6 - only_4
        mask_12 = ~mask_11
        difference_5 = arrays.only(mask_12, "erf", -(product_9 / scale)) - erf
        chosen_7 = arrays.where(mask_11, chosen_5 * difference_4, difference_5)
        mask_13 = call.full_precision & mask_12 & (product_6 * np.abs(difference_5) < magnitude)
        magnitude_3 = np.abs(difference_4)
        arrays.expect_at_least(a, -np.inf)
        arrays.expect_at_least(loc, -np.inf)
        arrays.expect_at_least(b, -np.inf)
        arrays.expect_at_least(scale, -np.inf)
        arrays.expect_at_least(x, -np.inf)
        arrays.expect_at_least(exp_2, call.tiny)
        arrays.expect_at_least(only_3, call.tiny)
        arrays.expect_at_least(only_4, call.tiny)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = np.square(scale)
        exp_3 = np.exp(-(0.5 * np.square(difference) / square_scale))
        mask_14 = mask_2 & mask & (mask_7 | mask_8)
        arrays.expect_at_least(exp_3, call.tiny)
    if call.want & {"value", "grad b"}:
        mask_15 = call.full_precision & mask_11 & (product_6 * magnitude_3 < only_4)
    if call.want & {"grad x", "grad loc"}:
        product_10 = 0.7978845608028654 * exp_3
        product_11 = scale * chosen_3
        ratio_2 = product_10 / product_11
        ratio_3 = product_10 * 0.0 / product_11
    if "value" in call.want:
        ratio_4 = chosen_7 / chosen_3
        added_2 = 1.0 + ratio_4
        chosen_8 = arrays.where(mask, arrays.where(mask_2, added_2, 0.0), 1.0)
        mask_16 = mask_7 | mask_8 | mask_13 | mask_15 | (16.0 * call.slack * np.abs(added_2) < np.abs(ratio_4))
        checked = arrays.void(chosen_8, mask_5 | (mask & (mask_6 | (mask_2 & mask_16))))
        results["value"] = checked
    if "grad x" in call.want:
        chosen_9 = arrays.where(mask_9, -ratio_2, 0.0)
        difference_6 = chosen_9 - ratio_3
        mask_17 = mask_10 | mask_7 | mask_8 | mask_14 | (product_7 * np.abs(difference_6) < np.abs(chosen_9))
        cleared = arrays.cleared(arrays.void(cotangent * difference_6, mask_17), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        exp_4 = np.exp(-0.5 * square_a)
        ratio_5 = 2.0 * chosen_7 / chosen_3
        added_3 = 2.0 + ratio_5
        chosen_10 = arrays.where(mask_9, -(0.3989422804014327 * exp_4 * -added_3 / chosen_3), 0.0)
        mask_18 = mask_7 | (mask_3 & (product_7 * magnitude_2 < only)) | mask_13 | (mask_11 & (product_7 * magnitude_3 < only_4)) | (product_4 * np.abs(added_3) < np.abs(ratio_5))
        checked_2 = arrays.void(cotangent * chosen_10, mask_10 | (mask_2 & mask & mask_18))
        arrays.expect_at_least(exp_4, call.tiny)
        results["grad a"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad b" in call.want:
        exp_5 = np.exp(-0.5 * np.square(b))
        ratio_6 = 0.7978845608028654 * exp_5 * chosen_7 / np.square(chosen_3)
        mask_19 = mask_10 | (mask_2 & mask & (mask_7 | mask_8 | mask_13 | mask_15))
        checked_3 = arrays.void(cotangent * arrays.where(mask_9, -ratio_6, 0.0), mask_19)
        arrays.expect_at_least(exp_5, call.tiny)
        results["grad b"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad loc" in call.want:
        chosen_11 = arrays.where(mask_9, ratio_2, 0.0)
        added_4 = chosen_11 + ratio_3
        mask_20 = mask_10 | mask_7 | mask_8 | mask_14 | (product_7 * np.abs(added_4) < np.abs(chosen_11))
        cleared_2 = arrays.cleared(arrays.void(cotangent * added_4, mask_20), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_12 = 0.7978845608028654 * difference * exp_3
        product_13 = square_scale * chosen_3
        chosen_12 = arrays.where(mask_9, product_12 / product_13, 0.0)
        added_5 = chosen_12 + product_12 * 0.0 / product_13
        mask_21 = mask_10 | mask_7 | mask_8 | mask_14 | (product_7 * np.abs(added_5) < np.abs(chosen_12))
        cleared_3 = arrays.cleared(arrays.void(cotangent * added_5, mask_21), mask_cotangent)
        results["grad scale"] = cleared_3
    return results
