# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "beta.pdf",
        (
            rt.Argument("x"),
            rt.Argument("a", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("b", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("a > 0", "b > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_beta_pdf"),
)
def _beta_pdf(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The density of the beta distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in (0, inf)
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: a > 0; b > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    mask_b = b > 0.0
    mask_scale = scale > 0.0
    mask_a = a > 0.0
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        mask = ratio >= 0.0
        mask_2 = ratio <= 1.0
        added = a + b
        plus_zero = np.add(added, 0.0)
        gamma = arrays.gamma(plus_zero)
        plus_zero_2 = np.add(ratio, 0.0)
        difference_a = a - 1.0
        power = np.power(plus_zero_2, difference_a)
        difference_2 = 1.0 - ratio
        magnitude = np.abs(difference_2)
        product = 1.5 * magnitude
        mask_3 = product < 1.0
        difference_3 = loc + scale - x
        ratio_2 = difference_3 / plus_zero_scale
        chosen = arrays.where(mask_3, ratio_2, difference_2)
        plus_zero_3 = np.add(chosen, 0.0)
        difference_b = b - 1.0
        power_2 = np.power(plus_zero_3, difference_b)
        plus_zero_a = np.add(a, 0.0)
        gamma_2 = arrays.gamma(plus_zero_a)
        product_2 = plus_zero_scale * gamma_2
        plus_zero_b = np.add(b, 0.0)
        gamma_3 = arrays.gamma(plus_zero_b)
        product_3 = product_2 * gamma_3
        mask_scale_2 = scale < 0.0
        mask_a_2 = a < 0.0
        mask_b_2 = b < 0.0
        mask_4 = ~mask_b
        mask_5 = ~mask_scale
        mask_6 = ~mask_a
        mask_7 = np.abs(scale) == np.inf
        mask_8 = np.isnan(ratio)
        mask_9 = difference == 0.0
        mask_10 = ~mask_9
        magnitude_2 = np.abs(ratio)
        mask_11 = mask_10 & (magnitude_2 < call.tiny)
        mask_12 = ~(magnitude_2 < np.inf)
        mask_13 = mask_7 | mask | mask_8 | mask_11 | mask_12
        magnitude_3 = np.abs(difference)
        magnitude_4 = np.abs(plus_zero_scale)
        chosen_2 = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        mask_14 = magnitude_3 / magnitude_4 + magnitude_2 + call.tiny <= np.abs(ratio - 1.0) / (4.0 * chosen_2)
        mask_15 = ~mask_14
        mask_16 = mask_2 | mask_8 | mask_12 | mask_15
        mask_17 = ~(np.abs(difference_a) < np.inf)
        mask_18 = ~(np.abs(difference_b) < np.inf)
        mask_19 = plus_zero_scale == 0.0
        mask_20 = np.abs(gamma_3) > 256.0
        product_4 = call.tiny * 256.0
        magnitude_5 = np.abs(difference_3)
        product_5 = 16777216.0 * call.slack
        magnitude_loc = np.abs(loc)
        magnitude_x = np.abs(x)
        maximum = arrays.maximum(arrays.maximum(scale, magnitude_loc), magnitude_x)
        mask_21 = magnitude_5 * product_5 < maximum
        mask_22 = call.full_precision & mask_21 & mask_3
        magnitude_6 = np.abs(plus_zero_2)
        mask_23 = mask_10 & (magnitude_6 < call.tiny)
        mask_24 = ~(magnitude_6 < np.inf)
        mask_25 = call.full_precision & (product_5 * magnitude < magnitude_2)
        plus_zero_4 = np.add(added, 0.0)
        product_6 = 16.0 * call.slack
        magnitude_7 = np.abs(gamma)
        mask_26 = np.abs(gamma * added * arrays.polygamma(plus_zero_4, 0)) <= product_6 * magnitude_7
        mask_27 = ~mask_26
        mask_28 = magnitude_7 > 256.0
        magnitude_8 = np.abs(power)
        mask_29 = magnitude_8 < call.tiny
        mask_30 = ~(np.abs(product) < np.inf)
        log = np.log(ratio)
        magnitude_9 = np.abs(difference_a * arrays.weighted(power, log))
        magnitude_10 = np.abs(scale * difference_a * ratio * power / difference)
        mask_31 = difference_3 == 0.0
        mask_32 = mask_31 & mask_3
        product_7 = call.tiny * 1048576.0
        mask_33 = product_7 < np.abs(call.real(1.0))
        mask_34 = difference_2 == 0.0
        mask_35 = mask_33 & mask_34 & ~mask_3
        mask_36 = ~(mask_32 | mask_35)
        magnitude_11 = np.abs(plus_zero_3)
        mask_37 = mask_36 & (magnitude_11 < call.tiny)
        mask_38 = ~(magnitude_11 < np.inf)
        magnitude_12 = np.abs(power_2)
        mask_39 = magnitude_12 < call.tiny
        product_8 = call.tiny * 65536.0
        product_9 = product_5 * magnitude_12
        mask_40 = np.abs(difference_b * chosen * power_2 / chosen) <= product_9
        magnitude_13 = np.abs(difference_b * arrays.weighted(power_2, np.log(chosen)))
        mask_41 = call.full_precision & (~mask_40 | ~(magnitude_13 <= product_9))
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        product_10 = gamma * power
        mask_42 = mask_10 & mask_28 & mask_29
        magnitude_14 = np.abs(product_10)
        mask_43 = magnitude_14 < product_4
        mask_44 = magnitude_12 > 256.0
        mask_45 = magnitude_14 > 256.0
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc"}:
        mask_46 = ~mask_19
        mask_47 = mask_46 & mask_20 & (np.abs(product_2) < call.tiny)
        magnitude_15 = np.abs(product_3)
        mask_48 = mask_46 & (magnitude_15 < product_4)
        mask_49 = ~(magnitude_15 < np.inf)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        mask_50 = mask & mask_2
        mask_a_3 = np.isnan(a)
        mask_b_3 = np.isnan(b)
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_51 = mask_13 & (mask_7 | mask_8 | mask_11 | mask_12 | mask_15) & mask_16
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_11 = product_10 * power_2
        ratio_3 = product_11 / product_3
        mask_52 = mask_10 & mask_43 & mask_44
        mask_53 = mask_45 & mask_36 & mask_39
        magnitude_16 = np.abs(product_11)
        mask_54 = ~(mask_9 | mask_32 | mask_35) & (magnitude_16 < product_8)
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        product_12 = 64.0 * call.slack
        product_13 = product_12 * magnitude_8
        mask_55 = ~(magnitude_9 <= product_13)
        mask_56 = ~(magnitude_10 <= product_13)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_57 = ratio == 1.0
        chosen_3 = arrays.where(mask, ratio_3, 0.0)
        mask_58 = chosen_3 < np.inf
        mask_59 = chosen_3 <= 3.814697265625e-06 * chosen_3
        mask_60 = x == loc
        ratio_4 = difference_a / difference
        product_14 = plus_zero_scale * chosen
        difference_4 = ratio_4 - difference_b / product_14
        mask_61 = ~(magnitude_3 < np.inf)
        mask_62 = ratio <= 0.0
        mask_63 = ratio == 0.0
        mask_64 = difference_2 <= 0.0
        mask_65 = chosen == 0.0
        magnitude_17 = np.abs(product_14)
        mask_66 = ~(magnitude_17 < np.inf)
        ratio_5 = product_10 * np.power(difference_2, difference_b) / product_3
        mask_67 = mask_60 & np.isnan(arrays.where(mask_2, ratio_5, 0.0))
        mask_68 = (magnitude_17 < product_4) & ~(mask_19 | mask_32 | mask_35)
        mask_69 = (magnitude_4 > 256.0) & (np.abs(chosen) < call.tiny) & mask_36
        mask_70 = mask_57 & np.isnan(-arrays.where(mask, ratio_5, 0.0))
        magnitude_18 = np.abs(difference_4)
        magnitude_19 = np.abs(ratio_4)
        mask_71 = call.full_precision & (product_5 * magnitude_18 < magnitude_19)
        product_15 = call.tiny * 524288.0
        mask_72 = difference_b == 0.0
        mask_73 = difference_a == 0.0
        mask_74 = mask_72 & mask_73
        mask_75 = (product_7 < magnitude_19) & (difference_4 == 0.0)
        mask_76 = (magnitude_18 < product_15) & ~(mask_74 | mask_75)
    if call.want & {"grad x", "grad a", "grad loc"}:
        mask_77 = magnitude_15 < 0.00390625
    if call.want & {"grad a", "grad b", "grad scale"}:
        mask_78 = call.full_precision & mask_21
    if call.want & {"grad x", "grad loc"}:
        mask_79 = mask_57 & mask_58 & mask_59
        mask_80 = ~mask_79
        chosen_4 = arrays.where(mask_2, ratio_3, 0.0)
        mask_81 = chosen_4 < np.inf
        mask_82 = chosen_4 <= 3.814697265625e-06 * chosen_4
        mask_83 = mask_60 & mask_81 & mask_82
        mask_84 = ~mask_83
        mask_85 = mask & mask_2 & mask_80 & mask_84
        product_16 = product_11 * difference_4
        ratio_6 = product_16 / product_3
        chosen_5 = arrays.where(mask_57 & mask & mask_58 & mask_59, call.real(0.5), call.real(0.0))
        chosen_6 = arrays.where(mask_83, arrays.where(mask_2, call.real(0.5), call.real(0.0)), chosen_5)
        product_17 = product_16 * chosen_6
        ratio_7 = product_17 / product_3
        mask_86 = mask_9 & (mask_62 | mask_63 | mask_64 | mask_34)
        mask_87 = mask_60 & (mask_8 | mask_12 | mask_15) & mask_81 & mask_82
        mask_88 = mask_57 & mask_15 & mask_58 & mask_59
        mask_89 = mask_13 & (mask_7 | mask_8 | mask_11 | mask_12 | mask_88) & mask_84 & (mask_88 | mask_79)
        mask_90 = mask_13 & mask_16 & (mask_7 | mask_8 | mask_11 | mask_12 | mask_15 | mask_88) & mask_84 & (mask_88 | mask_80)
        mask_91 = mask_77 & ~(mask_9 | mask_74 | mask_32 | mask_35 | mask_75) & (np.abs(product_16) < call.tiny)
        mask_92 = mask_61 | mask_17 | mask_18 | mask_86 | mask_47 | mask_48 | mask_49 | mask_22 | mask_23 | mask_24 | mask_25 | mask_27 | mask_42 | mask_30 | mask_65 | mask_55 | mask_56 | mask_66 | mask_68 | mask_69 | mask_37 | mask_38 | mask_52 | mask_53 | mask_54 | mask_71 | mask_91 | mask_76 | mask_41
        mask_93 = mask & mask_2 & mask_80 & mask_84 & mask_92
        mask_94 = mask_9 | mask_74 | mask_32 | mask_35 | mask_75 | (chosen_6 == 0.0)
        mask_95 = mask_77 & ~mask_94 & (np.abs(product_17) < call.tiny)
        product_18 = 262144.0 * call.slack
    if call.want & {"grad a", "grad b"}:
        polygamma = arrays.polygamma(plus_zero, 0)
        mask_96 = ~(np.abs(plus_zero) < np.inf)
        magnitude_20 = np.abs(polygamma)
        mask_97 = magnitude_20 < call.tiny
        difference_5 = 2.9802322387695312e-08 / call.slack - 1.0
        mask_98 = magnitude_20 > 256.0
        mask_99 = np.abs(added * arrays.polygamma(plus_zero_4, 1)) <= product_5 * magnitude_20
        mask_100 = call.full_precision & ~mask_99
        product_19 = 8.0 * call.slack
    if "value" in call.want:
        chosen_7 = arrays.where(mask_50, ratio_3, 0.0)
        product_20 = product_6 * magnitude_8
        mask_101 = mask_17 | mask_18 | mask_47 | mask_48 | mask_49 | mask_22 | mask_23 | mask_24 | mask_25 | mask_27 | mask_42 | mask_30 | ~(magnitude_9 <= product_20) | ~(magnitude_10 <= product_20) | mask_37 | mask_38 | mask_52 | mask_53 | mask_54 | mask_41
        mask_102 = mask_scale_2 | mask_a_3 | mask_b_3 | mask_a_2 | mask_loc | mask_b_2 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_51 | ~(np.abs(chosen_7) < np.inf) | (mask & mask_2 & mask_101)
        results["value"] = arrays.void(chosen_7, mask_102)
    if "grad x" in call.want:
        chosen_8 = arrays.where(mask_85, ratio_6, 0.0)
        added_2 = chosen_8 + ratio_7
        magnitude_21 = np.abs(added_2)
        mask_103 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_4 | mask_5 | mask_6 | mask_61 | mask_17 | mask_18 | mask_86 | mask_47 | mask_48 | mask_49 | mask_22 | mask_23 | mask_24 | mask_25 | mask_27 | mask_42 | mask_30 | mask_65 | mask_55 | mask_56 | mask_66 | mask_67 | mask_68 | mask_69 | mask_70 | mask_37 | mask_38 | mask_52 | mask_53 | mask_54 | mask_71 | mask_76 | mask_87 | mask_41 | mask_89 | mask_90 | mask_93 | mask_95 | (product_18 * magnitude_21 < np.abs(chosen_8)) | ~(magnitude_21 < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * added_2, mask_103), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        product_21 = polygamma * power
        polygamma_2 = arrays.polygamma(plus_zero_a, 0)
        product_22 = polygamma_2 * power
        difference_6 = product_21 - product_22
        magnitude_22 = np.abs(ratio - 1.0)
        mask_104 = magnitude_22 < 0.5
        negated = -ratio_2
        chosen_9 = arrays.where(mask_104, arrays.log1p(negated), log)
        weighted = arrays.weighted(power, chosen_9)
        added_3 = difference_6 + weighted
        product_23 = gamma * added_3
        product_24 = product_23 * power_2
        chosen_10 = arrays.where(mask_50, product_24 / product_3, 0.0)
        mask_105 = call.full_precision & (product_5 * magnitude_22 < magnitude_2)
        magnitude_23 = np.abs(polygamma_2)
        mask_106 = magnitude_8 > 256.0
        mask_107 = ~mask_104
        mask_108 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        mask_109 = mask_78 | (call.full_precision & (negated < difference_5))
        magnitude_24 = np.abs(chosen_9)
        product_25 = product_19 * magnitude_8
        mask_110 = mask_31 & mask_104
        mask_111 = (log == 0.0) & mask_107
        mask_112 = mask_106 & (magnitude_24 < call.tiny) & ~(mask_110 | mask_111)
        magnitude_25 = np.abs(added_3)
        magnitude_26 = np.abs(product_21)
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(product_22), magnitude_26), np.abs(weighted))
        magnitude_27 = np.abs(product_23)
        mask_113 = (added_3 == 0.0) & (product_7 < np.abs(difference_6))
        mask_114 = mask_9 | ((difference_6 == 0.0) & (product_7 < magnitude_26))
        mask_115 = (mask_9 | mask_110 | mask_111) & mask_114
        mask_116 = ~(mask_113 | mask_115)
        mask_117 = mask_77 & (np.abs(product_24) < product_4) & ~(mask_32 | mask_35 | mask_113 | mask_115)
        mask_118 = mask_17 | mask_18 | mask_96 | mask_47 | mask_48 | mask_49 | mask_22 | ~(np.abs(magnitude_22) < np.inf) | mask_23 | mask_24 | mask_25 | mask_105 | ((magnitude_23 < call.tiny) & mask_106) | (mask_97 & mask_106) | mask_27 | (mask_10 & (magnitude_23 > 256.0) & mask_29) | (mask_107 & (mask_11 | mask_108)) | (mask_104 & mask_109) | mask_30 | (mask_10 & mask_98 & mask_29) | (mask_10 & mask_29 & (magnitude_24 > 256.0)) | mask_100 | ~(magnitude_9 <= product_25) | ~(magnitude_10 <= product_25) | mask_112 | (4.0 * call.slack * magnitude_25 < maximum_2) | mask_37 | mask_38 | (mask_36 & (magnitude_27 > 256.0) & mask_39) | ((magnitude_27 < product_8) & mask_116) | (mask_28 & (magnitude_25 < product_4) & mask_116) | mask_117 | mask_41
        mask_119 = mask_scale_2 | mask_a_3 | mask_b_3 | mask_a_2 | mask_loc | mask_b_2 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_51 | ~(np.abs(chosen_10) < np.inf) | (mask & mask_2 & mask_118)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_10, mask_119), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        product_26 = polygamma * power_2
        polygamma_3 = arrays.polygamma(plus_zero_b, 0)
        product_27 = polygamma_3 * power_2
        difference_7 = product_26 - product_27
        negated_2 = -ratio
        mask_120 = negated_2 < -0.5
        log_2 = np.log(ratio_2)
        chosen_11 = arrays.where(mask_120, log_2, arrays.log1p(negated_2))
        weighted_2 = arrays.weighted(power_2, chosen_11)
        added_4 = difference_7 + weighted_2
        product_28 = product_10 * added_4
        chosen_12 = arrays.where(mask_50, product_28 / product_3, 0.0)
        mask_121 = ~mask_120
        mask_122 = call.full_precision & (negated_2 < difference_5) & mask_121
        mask_123 = mask_78 | (np.abs(log_2) < 3.814697265625e-06 / call.slack) | (~mask_31 & (np.abs(ratio_2) < call.tiny))
        magnitude_28 = np.abs(chosen_11)
        mask_124 = mask_120 & (log_2 == 0.0)
        mask_125 = mask_9 & mask_121
        mask_126 = (magnitude_28 < call.tiny) & ~(mask_124 | mask_125) & mask_44
        magnitude_29 = np.abs(polygamma_3)
        magnitude_30 = np.abs(added_4)
        magnitude_31 = np.abs(product_26)
        maximum_3 = arrays.maximum(arrays.maximum(np.abs(product_27), magnitude_31), np.abs(weighted_2))
        mask_127 = (product_7 < np.abs(difference_7)) & (added_4 == 0.0)
        mask_128 = mask_32 | mask_35 | ((difference_7 == 0.0) & (product_7 < magnitude_31))
        mask_129 = (mask_124 | mask_125 | mask_32 | mask_35) & mask_128
        mask_130 = mask_45 & (magnitude_30 < product_4) & ~(mask_127 | mask_129)
        mask_131 = (np.abs(product_28) < product_8) & ~(mask_9 | mask_127 | mask_129)
        mask_132 = mask_17 | mask_18 | mask_96 | ~(np.abs(negated_2) < np.inf) | mask_122 | mask_47 | mask_48 | mask_49 | mask_22 | mask_23 | mask_24 | mask_25 | mask_27 | (mask_120 & mask_123) | mask_42 | mask_30 | mask_100 | mask_55 | mask_56 | mask_37 | mask_38 | (mask_97 & mask_44) | mask_126 | ((magnitude_29 < call.tiny) & mask_44) | ((magnitude_29 > 256.0) & mask_36 & mask_39) | (mask_98 & mask_36 & mask_39) | ((magnitude_28 > 256.0) & mask_36 & mask_39) | (product_19 * magnitude_30 < maximum_3) | (mask_10 & mask_43 & (magnitude_30 > 256.0)) | mask_41 | mask_130 | mask_131
        mask_133 = mask_scale_2 | mask_a_3 | mask_b_3 | mask_a_2 | mask_loc | mask_b_2 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_51 | ~(np.abs(chosen_12) < np.inf) | (mask & mask_2 & mask_132)
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_12, mask_133), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad loc" in call.want:
        chosen_13 = arrays.where(mask_85, -ratio_6, 0.0)
        difference_8 = chosen_13 - ratio_7
        magnitude_32 = np.abs(difference_8)
        mask_134 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_4 | mask_5 | mask_6 | mask_61 | mask_17 | mask_18 | mask_86 | mask_47 | mask_48 | mask_49 | mask_22 | mask_23 | mask_24 | mask_25 | mask_27 | mask_42 | mask_30 | mask_65 | mask_55 | mask_56 | mask_66 | mask_67 | mask_68 | mask_69 | mask_70 | mask_37 | mask_38 | mask_52 | mask_53 | mask_54 | mask_71 | mask_76 | mask_87 | mask_41 | mask_89 | mask_90 | mask_93 | mask_95 | ~(magnitude_32 < np.inf) | (product_18 * magnitude_32 < np.abs(chosen_13))
        cleared_4 = arrays.cleared(arrays.void(cotangent * difference_8, mask_134), mask_cotangent)
        results["grad loc"] = cleared_4
    if "grad scale" in call.want:
        square_scale = np.square(scale)
        mask_135 = -(difference / square_scale) == 0.0
        mask_136 = ~mask_135
        mask_137 = mask_57 & mask_136 & mask_58 & mask_59
        product_29 = 0.5 * difference_a
        ratio_8 = product_29 / difference
        product_30 = 0.5 * difference_b
        difference_9 = ratio_8 - product_30 / product_14
        product_31 = difference * difference_9
        added_5 = 0.5 + product_31
        negated_3 = -added_5
        product_32 = product_11 * negated_3
        product_33 = square_scale * gamma_2
        product_34 = product_33 * gamma_3
        product_35 = difference * difference_4
        added_6 = 1.0 + product_35
        negated_4 = -added_6
        magnitude_33 = np.abs(negated_4)
        product_36 = 1.5 * magnitude_33
        mask_138 = product_36 < 1.0
        product_37 = a * scale
        added_7 = difference + product_37
        product_38 = a * x
        difference_10 = added_7 - product_38
        product_39 = a * loc
        added_8 = difference_10 + product_39
        product_40 = b * x
        difference_11 = added_8 - product_40
        product_41 = b * loc
        added_9 = difference_11 + product_41
        chosen_14 = arrays.where(mask_138, -(added_9 / difference_3), negated_4)
        product_42 = product_11 * chosen_14
        chosen_15 = arrays.where(mask_137, arrays.where(mask, product_32 / product_34, 0.0), arrays.where(mask_50, product_42 / product_34, 0.0))
        mask_139 = ~mask_73 & (magnitude_3 < 0.00390625) & (np.abs(product_29) < call.tiny)
        mask_scale_4 = scale == 0.0
        mask_140 = ~mask_scale_4
        mask_141 = mask_140 & (np.abs(square_scale) < call.tiny) & (np.abs(gamma_2) > 256.0)
        mask_142 = mask_140 & mask_20 & (np.abs(product_33) < product_4)
        magnitude_34 = np.abs(product_34)
        mask_143 = ~(magnitude_34 < np.inf)
        mask_144 = mask_140 & (magnitude_34 < product_8)
        mask_145 = ~mask_72 & (np.abs(product_30) < call.tiny) & (magnitude_17 < 0.00390625)
        magnitude_35 = np.abs(difference_9)
        magnitude_36 = np.abs(ratio_8)
        mask_146 = call.full_precision & (product_5 * magnitude_35 < magnitude_36)
        mask_147 = mask_74 | ((product_7 < magnitude_36) & (difference_9 == 0.0))
        magnitude_37 = np.abs(negated_3)
        mask_148 = (product_7 < np.abs(call.real(0.5))) & (added_5 == 0.0)
        mask_149 = (magnitude_16 > 256.0) & (magnitude_37 < call.tiny) & ~mask_148
        mask_150 = call.full_precision & (product_5 * magnitude_37 < np.abs(product_31))
        mask_151 = magnitude_34 < 0.00390625
        mask_152 = mask_151 & (np.abs(product_32) < product_4) & ~(mask_9 | mask_32 | mask_35 | mask_148)
        mask_153 = mask_9 | mask_61 | mask_17 | mask_18 | mask_139 | mask_141 | mask_142 | mask_143 | mask_22 | mask_144 | mask_23 | mask_24 | mask_25 | mask_27 | mask_42 | mask_30 | mask_65 | mask_55 | mask_56 | mask_66 | mask_68 | mask_145 | mask_69 | mask_37 | mask_38 | mask_52 | mask_53 | mask_54 | mask_146 | ((magnitude_35 < product_15) & ~mask_147) | mask_149 | mask_150 | mask_41 | mask_152
        mask_154 = mask_57 & mask_136 & mask_58 & mask_59 & (mask_7 | mask_8 | mask_11 | mask_12 | (mask & mask_153))
        mask_155 = mask_31 & (mask_scale_4 | mask_62 | mask_63 | mask_64 | mask_34)
        magnitude_38 = np.abs(added_9)
        maximum_4 = arrays.maximum(arrays.maximum(product_37, magnitude_loc), magnitude_x)
        maximum_5 = arrays.maximum(arrays.maximum(maximum_4, np.abs(product_39)), np.abs(product_41))
        maximum_6 = arrays.maximum(arrays.maximum(maximum_5, np.abs(product_38)), np.abs(product_40))
        mask_b_4 = b == 0.0
        mask_loc_2 = loc == 0.0
        mask_x_2 = x == 0.0
        mask_a_4 = a == 0.0
        mask_156 = ((mask_scale_4 | mask_a_4) & mask_9) | ((added_7 == 0.0) & (product_7 < magnitude_3))
        mask_157 = ((product_7 < np.abs(added_7)) & (difference_10 == 0.0)) | ((mask_x_2 | mask_a_4) & mask_156)
        mask_158 = ((added_8 == 0.0) & (product_7 < np.abs(difference_10))) | ((mask_loc_2 | mask_a_4) & mask_157)
        mask_159 = ((product_7 < np.abs(added_8)) & (difference_11 == 0.0)) | ((mask_x_2 | mask_b_4) & mask_158)
        mask_160 = ((added_9 == 0.0) & (product_7 < np.abs(difference_11))) | ((mask_b_4 | mask_loc_2) & mask_159)
        mask_161 = (magnitude_5 < 0.00390625) & (magnitude_38 < call.tiny) & ~mask_160
        mask_162 = ~(magnitude_5 < np.inf) | mask_78 | mask_155 | (product_12 * magnitude_38 < maximum_6) | mask_161
        mask_163 = call.full_precision & (product_5 * magnitude_33 < np.abs(product_35))
        mask_164 = mask_160 & mask_138
        mask_165 = mask_33 & (added_6 == 0.0) & ~mask_138
        mask_166 = (np.abs(chosen_14) < product_15) & ~(mask_164 | mask_165)
        mask_167 = mask_151 & ~(mask_9 | mask_32 | mask_35 | mask_164 | mask_165) & (np.abs(product_42) < call.tiny)
        mask_168 = mask_9 | mask_61 | mask_17 | mask_18 | mask_141 | mask_142 | mask_143 | mask_22 | mask_144 | mask_23 | mask_24 | mask_25 | mask_27 | mask_42 | mask_30 | mask_65 | mask_55 | mask_56 | mask_66 | mask_68 | mask_69 | mask_37 | mask_38 | mask_52 | mask_53 | mask_54 | mask_71 | mask_76 | mask_41 | (mask_138 & mask_162) | mask_163 | ~(np.abs(product_36) < np.inf) | mask_166 | mask_167
        mask_169 = mask_scale_2 | mask_a_3 | mask_b_3 | mask_a_2 | mask_loc | mask_b_2 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | (mask_57 & mask_135) | mask_67 | mask_70 | (mask_57 & mask_136 & mask_15 & mask_58 & mask_59) | mask_154 | ~(np.abs(chosen_15) < np.inf) | (~mask_137 & (mask_51 | (mask & mask_2 & mask_168)))
        cleared_5 = arrays.cleared(arrays.void(cotangent * chosen_15, mask_169), mask_cotangent)
        results["grad scale"] = cleared_5
    if "assumptions" in call.want:
        chosen_16 = arrays.where(mask_b, arrays.where(mask_scale, call.real(0.0), call.real(3.0)), 2.0)
        results["assumptions"] = arrays.where(mask_a, chosen_16, 1.0)
    return results


@_beta_pdf.tries_first(minds_underflow=True)
def _(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio >= 0.0
    mask_2 = ratio <= 1.0
    mask_3 = mask & mask_2
    added = a + b
    plus_zero = np.add(added, 0.0)
    gamma = arrays.gamma(plus_zero)
    difference_a = a - 1.0
    power = np.power(ratio, difference_a)
    difference_2 = 1.0 - ratio
    magnitude = np.abs(difference_2)
    product = 1.5 * magnitude
    mask_4 = product < 1.0
    difference_3 = loc + scale - x
    ratio_2 = difference_3 / scale
    chosen = arrays.where(mask_4, ratio_2, difference_2)
    difference_b = b - 1.0
    power_2 = np.power(chosen, difference_b)
    plus_zero_a = np.add(a, 0.0)
    gamma_2 = arrays.gamma(plus_zero_a)
    plus_zero_b = np.add(b, 0.0)
    gamma_3 = arrays.gamma(plus_zero_b)
    mask_5 = scale == np.inf
    magnitude_2 = np.abs(ratio)
    added_2 = np.abs(difference) / np.abs(scale) + magnitude_2 + call.tiny
    chosen_2 = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
    mask_6 = ~(added_2 <= np.abs(ratio - 1.0) / (4.0 * chosen_2))
    mask_7 = (mask_5 | mask) & (mask_2 | mask_6) & (mask_5 | mask_6)
    product_2 = 16777216.0 * call.slack
    magnitude_loc = np.abs(loc)
    magnitude_x = np.abs(x)
    maximum = arrays.maximum(arrays.maximum(scale, magnitude_loc), magnitude_x)
    mask_8 = np.abs(difference_3) * product_2 < maximum
    mask_9 = call.full_precision & mask_8 & mask_4
    mask_10 = call.full_precision & (product_2 * magnitude < magnitude_2)
    product_3 = 16.0 * call.slack
    mask_11 = np.abs(gamma * added * arrays.polygamma(added, 0)) <= product_3 * np.abs(gamma)
    mask_12 = ~mask_11
    magnitude_3 = np.abs(scale * difference_a * ratio * power / difference)
    magnitude_4 = np.abs(power)
    log = np.log(ratio)
    magnitude_5 = np.abs(difference_a * (power * log))
    product_4 = product_2 * np.abs(power_2)
    mask_13 = np.abs(difference_b * chosen * power_2 / chosen) <= product_4
    mask_14 = np.abs(difference_b * (power_2 * np.log(chosen))) <= product_4
    mask_15 = call.full_precision & (~mask_13 | ~mask_14)
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(a, 0.0)
    arrays.expect_at_least(b, 0.0)
    arrays.never(~(b > 0.0))
    arrays.never(~(scale > 0.0))
    arrays.never(~(a > 0.0))
    arrays.expect_finite(difference_a)
    arrays.expect_finite(difference_b)
    arrays.expect_finite(ratio)
    arrays.expect_finite(gamma_3, sign=1)
    arrays.expect_at_least(power, call.tiny)
    arrays.expect_finite(gamma_2, sign=1)
    arrays.expect_finite(ratio, sign=1)
    arrays.expect_finite(gamma, sign=1)
    arrays.expect_finite(power, sign=1)
    arrays.expect_finite(product, sign=1)
    arrays.expect_at_least(power_2, call.tiny)
    arrays.expect_finite(chosen, sign=1)
    arrays.expect_finite(power_2, sign=1)
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        product_5 = gamma * power
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc"}:
        product_6 = scale * gamma_2 * gamma_3
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_7 = product_5 * power_2
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        arrays.expect_at_least(a, -np.inf)
        arrays.expect_at_least(b, -np.inf)
        arrays.expect_at_least(loc, -np.inf)
        arrays.expect_at_least(scale, -np.inf)
        arrays.expect_at_least(x, -np.inf)
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        product_8 = 64.0 * call.slack
        product_9 = product_8 * magnitude_4
        mask_16 = ~(magnitude_3 <= product_9)
        mask_17 = ~(magnitude_5 <= product_9)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        ratio_3 = difference_a / difference
        difference_4 = ratio_3 - difference_b / (scale * chosen)
        mask_18 = call.full_precision & (product_2 * np.abs(difference_4) < np.abs(ratio_3))
        arrays.never(x == loc)
        arrays.never(ratio == 1.0)
    if call.want & {"grad a", "grad b", "grad scale"}:
        mask_19 = call.full_precision & mask_8
    if call.want & {"grad x", "grad loc"}:
        product_10 = product_7 * difference_4
        ratio_4 = product_10 / product_6
        ratio_5 = product_10 * 0.0 / product_6
        product_11 = 262144.0 * call.slack
        mask_20 = mask_9 | mask_10 | mask_12 | mask_16 | mask_17 | mask_18 | mask_15
        mask_21 = mask & mask_2 & mask_20
    if call.want & {"grad a", "grad b"}:
        polygamma = arrays.polygamma(plus_zero, 0)
        difference_5 = 2.9802322387695312e-08 / call.slack - 1.0
        magnitude_6 = np.abs(polygamma)
        mask_22 = added * arrays.polygamma(added, 1) <= product_2 * magnitude_6
        mask_23 = call.full_precision & ~mask_22
        product_12 = 8.0 * call.slack
        arrays.expect_at_least(magnitude_6, call.tiny)
        arrays.expect_finite(plus_zero, sign=1)
        arrays.expect_finite(polygamma)
    if "value" in call.want:
        product_13 = product_3 * magnitude_4
        mask_24 = mask_9 | mask_10 | mask_12 | ~(magnitude_3 <= product_13) | ~(magnitude_5 <= product_13) | mask_15
        checked = arrays.void(arrays.where(mask_3, product_7 / product_6, 0.0), mask_7 | (mask & mask_2 & mask_24))
        results["value"] = checked
    if "grad x" in call.want:
        chosen_3 = arrays.where(mask_3, ratio_4, 0.0)
        added_3 = chosen_3 + ratio_5
        mask_25 = mask_9 | mask_10 | mask_12 | mask_16 | mask_17 | mask_7 | mask_18 | mask_15 | (product_11 * np.abs(added_3) < np.abs(chosen_3)) | mask_21
        cleared = arrays.cleared(arrays.void(cotangent * added_3, mask_25), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        product_14 = polygamma * power
        polygamma_2 = arrays.polygamma(plus_zero_a, 0)
        product_15 = polygamma_2 * power
        magnitude_7 = np.abs(ratio - 1.0)
        mask_26 = magnitude_7 < 0.5
        negated = -ratio_2
        product_16 = power * arrays.where(mask_26, arrays.log1p(negated), log)
        added_4 = product_14 - product_15 + product_16
        chosen_4 = arrays.where(mask_3, gamma * added_4 * power_2 / product_6, 0.0)
        mask_27 = call.full_precision & (product_2 * magnitude_7 < magnitude_2)
        mask_28 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack) & ~mask_26
        mask_29 = mask_19 | (call.full_precision & (negated < difference_5))
        product_17 = product_12 * magnitude_4
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(product_15), np.abs(product_14)), np.abs(product_16))
        mask_30 = mask_27 | mask_9 | mask_10 | mask_28 | (mask_26 & mask_29) | mask_23 | mask_12 | ~(magnitude_5 <= product_17) | ~(magnitude_3 <= product_17) | (4.0 * call.slack * np.abs(added_4) < maximum_2) | mask_15
        checked_2 = arrays.void(cotangent * chosen_4, mask_7 | (mask & mask_2 & mask_30))
        arrays.expect_at_least(np.abs(polygamma_2), call.tiny)
        arrays.expect_finite(polygamma_2)
        arrays.expect_finite(magnitude_7, sign=1)
        results["grad a"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad b" in call.want:
        product_18 = polygamma * power_2
        polygamma_3 = arrays.polygamma(plus_zero_b, 0)
        product_19 = polygamma_3 * power_2
        negated_2 = -ratio
        mask_31 = negated_2 < -0.5
        log_2 = np.log(ratio_2)
        product_20 = power_2 * arrays.where(mask_31, log_2, arrays.log1p(negated_2))
        added_5 = product_18 - product_19 + product_20
        chosen_5 = arrays.where(mask_3, product_5 * added_5 / product_6, 0.0)
        mask_32 = call.full_precision & (negated_2 < difference_5) & ~mask_31
        mask_33 = mask_19 | (np.abs(log_2) < 3.814697265625e-06 / call.slack)
        maximum_3 = arrays.maximum(arrays.maximum(np.abs(product_19), np.abs(product_18)), np.abs(product_20))
        mask_34 = mask_32 | mask_9 | mask_10 | (mask_31 & mask_33) | mask_23 | mask_12 | mask_16 | mask_17 | (product_12 * np.abs(added_5) < maximum_3) | mask_15
        checked_3 = arrays.void(cotangent * chosen_5, mask_7 | (mask & mask_2 & mask_34))
        arrays.expect_at_least(np.abs(polygamma_3), call.tiny)
        arrays.expect_finite(polygamma_3)
        arrays.expect_finite(negated_2)
        results["grad b"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad loc" in call.want:
        chosen_6 = arrays.where(mask_3, -ratio_4, 0.0)
        difference_6 = chosen_6 - ratio_5
        mask_35 = mask_9 | mask_10 | mask_12 | mask_16 | mask_17 | mask_7 | mask_18 | mask_15 | (product_11 * np.abs(difference_6) < np.abs(chosen_6)) | mask_21
        cleared_2 = arrays.cleared(arrays.void(cotangent * difference_6, mask_35), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_21 = difference * difference_4
        added_6 = 1.0 + product_21
        magnitude_8 = np.abs(added_6)
        product_22 = 1.5 * magnitude_8
        mask_36 = product_22 < 1.0
        product_23 = a * scale
        product_24 = a * x
        product_25 = a * loc
        product_26 = b * x
        difference_7 = difference + product_23 - product_24 + product_25 - product_26
        product_27 = b * loc
        added_7 = difference_7 + product_27
        chosen_7 = arrays.where(mask_36, -(added_7 / difference_3), -added_6)
        ratio_6 = product_7 * chosen_7 / (np.square(scale) * gamma_2 * gamma_3)
        maximum_4 = arrays.maximum(arrays.maximum(product_23, magnitude_loc), magnitude_x)
        maximum_5 = arrays.maximum(arrays.maximum(maximum_4, np.abs(product_25)), np.abs(product_27))
        maximum_6 = arrays.maximum(arrays.maximum(maximum_5, np.abs(product_24)), np.abs(product_26))
        mask_37 = (mask_19 | (product_8 * np.abs(added_7) < maximum_6)) & mask_36
        mask_38 = call.full_precision & (product_2 * magnitude_8 < np.abs(product_21))
        mask_39 = mask_9 | mask_10 | mask_12 | mask_16 | mask_17 | mask_18 | mask_15 | mask_37 | mask_38
        checked_4 = arrays.void(cotangent * arrays.where(mask_3, ratio_6, 0.0), mask_7 | (mask & mask_2 & mask_39))
        arrays.expect_finite(product_22, sign=1)
        results["grad scale"] = arrays.cleared(checked_4, mask_cotangent)
    return results
