# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np
from scipy import special

from .... import _runtime as rt
from ...._runtime import arrays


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
    rt.careful_twin("...._careful.scipy.stats", "_beta_pdf", __package__),
)
def _beta_pdf(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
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
        ratio = difference / scale
        mask = ratio >= 0.0
        mask_2 = ratio <= 1.0
        added = a + b
        gamma = special.gamma(added)
        difference_a = a - 1.0
        power = np.power(ratio, difference_a)
        difference_2 = 1.0 - ratio
        magnitude = np.abs(difference_2)
        product = 1.5 * magnitude
        mask_3 = product < 1.0
        difference_3 = loc + scale - x
        ratio_2 = difference_3 / scale
        chosen = np.where(mask_3, ratio_2, difference_2)
        difference_b = b - 1.0
        power_2 = np.power(chosen, difference_b)
        gamma_a = special.gamma(a)
        product_2 = scale * gamma_a
        gamma_b = special.gamma(b)
        product_3 = product_2 * gamma_b
        mask_scale_2 = scale < 0.0
        mask_a_2 = np.isnan(a)
        mask_b_2 = np.isnan(b)
        mask_a_3 = a < 0.0
        mask_loc = np.isnan(loc)
        mask_b_3 = b < 0.0
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_4 = ~mask_b
        mask_5 = ~mask_scale
        mask_6 = ~mask_a
        magnitude_2 = np.abs(ratio)
        mask_7 = ~(magnitude_2 < np.inf)
        mask_8 = difference == 0.0
        mask_9 = ~mask_8
        mask_10 = mask_9 & (magnitude_2 < call.tiny)
        product_4 = 262144.0 * call.slack
        chosen_2 = np.where(call.full_precision, 70368744177664.0, product_4)
        mask_11 = chosen_2 * np.abs(ratio - 1.0) < 1.0
        mask_12 = ~(np.abs(difference_a) < np.inf)
        mask_13 = ~(np.abs(difference_b) < np.inf)
        mask_scale_4 = scale == 0.0
        mask_14 = ~mask_scale_4
        mask_15 = np.abs(gamma_b) > 256.0
        mask_16 = mask_14 & mask_15 & (np.abs(product_2) < call.tiny)
        magnitude_3 = np.abs(product_3)
        product_5 = call.tiny * 256.0
        mask_17 = magnitude_3 < product_5
        magnitude_4 = np.abs(ratio)
        mask_18 = magnitude_4 < call.tiny
        mask_19 = mask_9 & mask_18
        mask_20 = ~(magnitude_4 < np.inf)
        product_6 = 16777216.0 * call.slack
        mask_21 = np.abs(difference_3) * product_6 < np.maximum(np.maximum(scale, np.abs(loc)), np.abs(x))
        mask_22 = call.full_precision & mask_21 & mask_3
        mask_23 = product_6 * magnitude < magnitude_2
        mask_24 = call.full_precision & mask_23
        product_7 = 16.0 * call.slack
        magnitude_5 = np.abs(gamma)
        mask_25 = np.abs(gamma * added * arrays.polygamma(added, 0)) <= product_7 * magnitude_5
        mask_26 = ~mask_25
        magnitude_6 = np.abs(power)
        mask_27 = magnitude_6 < call.tiny
        mask_28 = ~(np.abs(product) < np.inf)
        mask_29 = ~mask_3
        mask_30 = call.full_precision & mask_23 & mask_29
        log = np.log(ratio)
        magnitude_7 = np.abs(difference_a * arrays.weighted(power, log))
        mask_31 = difference_3 == 0.0
        mask_32 = mask_31 & mask_3
        product_8 = call.tiny * 1048576.0
        mask_33 = (product_8 < np.abs(call.real(1.0))) & (difference_2 == 0.0) & mask_29
        mask_34 = mask_32 | mask_33
        mask_35 = ~mask_34
        magnitude_8 = np.abs(chosen)
        mask_36 = magnitude_8 < call.tiny
        mask_37 = mask_35 & mask_36
        chosen_3 = np.where(difference_a == 0.0, 0.0, difference_a * power / ratio)
        magnitude_9 = np.abs(ratio * chosen_3)
        mask_38 = ~(magnitude_8 < np.inf)
        magnitude_10 = np.abs(power_2)
        mask_39 = magnitude_10 < call.tiny
        product_9 = call.tiny * 65536.0
        magnitude_11 = np.abs(difference_b * arrays.weighted(power_2, np.log(chosen)))
        product_10 = product_6 * magnitude_10
        chosen_4 = np.where(difference_b == 0.0, 0.0, difference_b * power_2 / chosen)
        mask_40 = ~(magnitude_11 <= product_10) | ~(np.abs(chosen * chosen_4) <= product_10)
        mask_41 = call.full_precision & mask_40
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        product_11 = gamma * power
        mask_42 = magnitude_10 > 256.0
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        mask_43 = mask & mask_2
        mask_44 = magnitude_5 > 256.0
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_12 = product_11 * power_2
        ratio_3 = product_12 / product_3
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_45 = magnitude_6 > 256.0
    if call.want & {"value", "grad a", "grad b"}:
        mask_46 = mask_14 & mask_17
        mask_47 = ~(magnitude_3 < np.inf)
    if call.want & {"value", "grad b", "grad scale"}:
        mask_48 = mask_9 & mask_44 & mask_27
        magnitude_12 = np.abs(product_11)
        mask_49 = magnitude_12 > 256.0
        mask_50 = magnitude_12 < product_5
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_51 = difference_a == 0.0
        mask_52 = ~mask_51
        mask_53 = difference_b == 0.0
        mask_54 = ~mask_53
        mask_55 = mask_52 | mask_54
        product_13 = difference_a * gamma
        product_14 = product_13 * power
        chosen_5 = np.where(~((ratio > 0.0) & (ratio < 1.0)) & (ratio_3 == 0.0), call.real(0.5), call.real(1.0))
        product_15 = product_14 * power_2 * chosen_5
        product_16 = product_3 * ratio
        chosen_6 = np.where(mask_51, 0.0, product_15 / product_16)
        product_17 = difference_b * gamma
        product_18 = product_17 * power
        product_19 = product_18 * power_2 * chosen_5
        product_20 = product_3 * chosen
        added_2 = chosen_6 + np.where(mask_53, 0.0, -(product_19 / product_20))
        magnitude_13 = np.abs(product_17)
        mask_56 = mask_54 & (magnitude_13 < call.tiny) & mask_45
        mask_57 = mask_9 & (magnitude_13 > 256.0) & mask_27
        mask_58 = mask_14 & mask_17 & (magnitude_8 > 256.0)
        mask_59 = magnitude_3 > 256.0
        mask_60 = mask_59 & mask_35 & mask_36
        magnitude_14 = np.abs(product_20)
        mask_61 = ~(magnitude_14 < np.inf)
        mask_62 = ~(mask_scale_4 | mask_32 | mask_33) & (magnitude_14 < product_9)
        magnitude_15 = np.abs(product_18)
        mask_63 = (magnitude_15 > 256.0) & mask_35 & mask_39
        mask_64 = ~(mask_53 | mask_8) & (magnitude_15 < product_5) & mask_42
        mask_65 = mask_53 | mask_8 | mask_32 | mask_33
        mask_66 = ~mask_65 & (np.abs(product_19) < product_9)
        mask_67 = mask_14 & (magnitude_4 > 256.0) & mask_17
        mask_68 = mask_9 & mask_18 & mask_59
        magnitude_16 = np.abs(product_13)
        mask_69 = mask_52 & (magnitude_16 < call.tiny) & mask_45
        magnitude_17 = np.abs(product_16)
        mask_70 = ~(magnitude_17 < np.inf)
        mask_71 = mask_9 & (magnitude_16 > 256.0) & mask_27
        mask_72 = ~(mask_scale_4 | mask_8) & (magnitude_17 < product_9)
        magnitude_18 = np.abs(product_14)
        mask_73 = ~(mask_8 | mask_51) & (magnitude_18 < product_5) & mask_42
        mask_74 = (magnitude_18 > 256.0) & mask_35 & mask_39
        mask_75 = mask_8 | mask_51 | mask_32 | mask_33
        mask_76 = ~mask_75 & (np.abs(product_15) < product_9)
        magnitude_19 = np.abs(added_2)
        magnitude_20 = np.abs(chosen_6)
        mask_77 = product_4 * magnitude_19 < magnitude_20
        mask_78 = (mask_53 | (mask_54 & mask_65)) & (mask_51 | (mask_52 & mask_75))
        mask_79 = (product_8 < magnitude_20) & (added_2 == 0.0)
        mask_80 = (magnitude_19 < call.tiny * 524288.0) & ~(mask_78 | mask_79)
    if call.want & {"grad x", "grad b", "grad loc"}:
        product_21 = 64.0 * call.slack * magnitude_6
        mask_81 = ~(magnitude_7 <= product_21)
        mask_82 = ~(magnitude_9 <= product_21)
    if call.want & {"value", "grad scale"}:
        mask_83 = mask_49 & mask_35 & mask_39
        mask_84 = mask_9 & mask_50 & mask_42
        mask_85 = ~(mask_8 | mask_32 | mask_33)
    if call.want & {"grad x", "grad loc"}:
        mask_86 = mask & mask_2 & mask_55
        ratio_4 = added_2 / scale
        mask_87 = mask_12 | mask_13 | mask_16 | mask_7 | mask_10 | mask_19 | mask_20 | mask_22 | mask_56 | mask_24 | mask_26 | mask_11 | mask_57 | mask_28 | mask_30 | mask_81 | mask_58 | mask_60 | mask_82 | mask_37 | mask_38 | mask_61 | mask_62 | mask_63 | mask_64 | mask_41 | mask_66
        mask_88 = mask_12 | mask_13 | mask_16 | mask_7 | mask_10 | mask_67 | mask_19 | mask_20 | mask_68 | mask_69 | mask_70 | mask_22 | mask_24 | mask_26 | mask_11 | mask_71 | mask_72 | mask_28 | mask_30 | mask_81 | mask_82 | mask_37 | mask_38 | mask_73 | mask_74 | mask_41 | mask_76
        mask_89 = (mask_54 & mask_87) | (mask_52 & mask_88) | mask_77 | mask_80
        mask_90 = mask & mask_2 & mask_55 & mask_89
    if call.want & {"grad a", "grad b"}:
        polygamma = arrays.polygamma(added, 0)
        mask_91 = ~(np.abs(added) < np.inf)
        magnitude_21 = np.abs(polygamma)
        mask_92 = magnitude_21 > 256.0
        mask_93 = magnitude_21 < call.tiny
        difference_4 = 2.9802322387695312e-08 / call.slack - 1.0
        magnitude_22 = np.abs(added * arrays.polygamma(added, 1))
    if call.want & {"grad a", "grad scale"}:
        product_22 = product_6 * magnitude_6
        mask_94 = ~(magnitude_7 <= product_22) | ~(magnitude_9 <= product_22)
        mask_95 = call.full_precision & mask_94
    if "value" in call.want:
        chosen_7 = np.where(mask_43, ratio_3, 0.0)
        product_23 = product_7 * magnitude_6
        mask_96 = mask_12 | mask_13 | mask_16 | mask_46 | mask_19 | mask_20 | mask_47 | mask_22 | mask_24 | mask_26 | mask_48 | mask_28 | mask_30 | ~(magnitude_7 <= product_23) | mask_37 | ~(magnitude_9 <= product_23) | mask_38 | mask_83 | mask_84 | (mask_85 & (np.abs(product_12) < product_9)) | mask_41
        mask_97 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_7 | mask_10 | mask_11 | ~(np.abs(chosen_7) < np.inf) | (mask & mask_2 & mask_96)
        results["value"] = arrays.void(chosen_7, mask_97)
    if "grad x" in call.want:
        chosen_8 = np.where(mask_86, ratio_4, 0.0)
        mask_98 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_7 | mask_10 | mask_11 | ~(np.abs(chosen_8) < np.inf) | mask_90
        checked = arrays.void(arrays.weighted(cotangent, chosen_8), mask_98)
        results["grad x"] = checked
    if "grad a" in call.want:
        product_24 = gamma * power_2
        product_25 = polygamma * power
        polygamma_a = arrays.polygamma(a, 0)
        product_26 = polygamma_a * power
        difference_5 = product_25 - product_26
        magnitude_23 = np.abs(ratio - 1.0)
        mask_99 = magnitude_23 < 0.5
        negated = -ratio_2
        chosen_9 = np.where(mask_99, np.log1p(negated), log)
        weighted = arrays.weighted(power, chosen_9)
        added_3 = difference_5 + weighted
        product_27 = product_24 * added_3
        chosen_10 = np.where(mask_43, product_27 / product_3, 0.0)
        magnitude_24 = np.abs(polygamma_a)
        mask_100 = (call.full_precision & mask_21) | (call.full_precision & (negated < difference_4))
        mask_101 = call.full_precision & ~(magnitude_22 <= product_6 * magnitude_21)
        mask_102 = ~mask_99
        mask_103 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        magnitude_25 = np.abs(chosen_9)
        mask_104 = mask_31 & mask_99
        mask_105 = (log == 0.0) & mask_102
        mask_106 = mask_45 & (magnitude_25 < call.tiny) & ~(mask_104 | mask_105)
        magnitude_26 = np.abs(added_3)
        magnitude_27 = np.abs(product_25)
        maximum = np.maximum(np.maximum(np.abs(product_26), magnitude_27), np.abs(weighted))
        magnitude_28 = np.abs(product_24)
        mask_107 = mask_35 & (magnitude_26 > 256.0) & (magnitude_28 < product_5)
        mask_108 = mask_8 | ((product_8 < magnitude_27) & (difference_5 == 0.0))
        mask_109 = mask_108 & (mask_8 | mask_104 | mask_105)
        mask_110 = (product_8 < np.abs(difference_5)) & (added_3 == 0.0)
        mask_111 = (magnitude_26 < product_5) & (magnitude_28 > 256.0) & ~(mask_109 | mask_110)
        mask_112 = (np.abs(product_27) < product_9) & ~(mask_32 | mask_33 | mask_109 | mask_110)
        mask_113 = mask_12 | mask_91 | mask_13 | mask_16 | mask_46 | mask_19 | mask_20 | mask_47 | ((magnitude_24 > 256.0) & mask_9 & mask_27) | ((magnitude_24 < call.tiny) & mask_45) | mask_22 | (mask_9 & mask_92 & mask_27) | mask_24 | mask_26 | (mask_93 & mask_45) | (mask_99 & mask_100) | mask_28 | mask_101 | (call.full_precision & (product_6 * magnitude_23 < ratio)) | mask_30 | ~(np.abs(magnitude_23) < np.inf) | (mask_102 & (mask_19 | mask_103)) | (mask_9 & mask_27 & (magnitude_25 > 256.0)) | mask_37 | mask_106 | mask_38 | (2.0 * call.slack * magnitude_26 < maximum) | (mask_44 & mask_35 & mask_39) | mask_95 | mask_107 | mask_111 | mask_112 | mask_41
        mask_114 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_7 | mask_10 | mask_11 | ~(np.abs(chosen_10) < np.inf) | (mask & mask_2 & mask_113)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_10), mask_114)
        results["grad a"] = checked_2
    if "grad b" in call.want:
        difference_6 = loc - x
        ratio_5 = difference_6 / scale
        log1p = np.log1p(ratio_5)
        weighted_2 = arrays.weighted(power_2, log1p)
        polygamma_b = arrays.polygamma(b, 0)
        product_28 = polygamma_b * power_2
        difference_7 = weighted_2 - product_28
        product_29 = polygamma * power_2
        added_4 = difference_7 + product_29
        product_30 = product_11 * added_4
        chosen_11 = np.where(mask_43, product_30 / product_3, 0.0)
        magnitude_29 = np.abs(polygamma_b)
        mask_115 = difference_6 == 0.0
        magnitude_30 = np.abs(log1p)
        magnitude_31 = np.abs(added_4)
        magnitude_32 = np.abs(weighted_2)
        maximum_2 = np.maximum(np.maximum(magnitude_32, np.abs(product_28)), np.abs(product_29))
        mask_116 = (added_4 == 0.0) & (product_8 < np.abs(difference_7))
        mask_117 = (mask_34 & (mask_115 | mask_32 | mask_33)) | ((product_8 < magnitude_32) & (difference_7 == 0.0))
        mask_118 = mask_34 & mask_117
        mask_119 = (np.abs(product_30) < product_9) & ~(mask_8 | mask_116 | mask_118)
        mask_120 = mask_49 & (magnitude_31 < product_5) & ~(mask_116 | mask_118)
        mask_121 = (call.full_precision & (ratio_5 < difference_4)) | mask_12 | mask_91 | mask_13 | mask_16 | mask_46 | mask_19 | mask_20 | mask_47 | mask_22 | mask_24 | mask_26 | ~(magnitude_22 <= product_4 * magnitude_21) | mask_48 | mask_28 | mask_30 | mask_81 | mask_82 | mask_37 | mask_38 | ((magnitude_29 < call.tiny) & mask_42) | (~mask_115 & (magnitude_30 < call.tiny) & mask_42) | (mask_92 & mask_35 & mask_39) | (mask_93 & mask_42) | ((magnitude_29 > 256.0) & mask_35 & mask_39) | ((magnitude_30 > 256.0) & mask_35 & mask_39) | (8.0 * call.slack * magnitude_31 < maximum_2) | (mask_9 & mask_50 & (magnitude_31 > 256.0)) | mask_119 | mask_41 | mask_120
        mask_122 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_7 | mask_10 | mask_11 | ~(np.abs(chosen_11) < np.inf) | (mask & mask_2 & mask_121)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_11), mask_122)
        results["grad b"] = checked_3
    if "grad loc" in call.want:
        chosen_12 = np.where(mask_86, -ratio_4, 0.0)
        mask_123 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_7 | mask_10 | mask_11 | ~(np.abs(chosen_12) < np.inf) | mask_90
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_12), mask_123)
        results["grad loc"] = checked_4
    if "grad scale" in call.want:
        product_31 = difference * added_2
        square_scale = np.square(scale)
        product_32 = product_12 * chosen_5
        product_33 = square_scale * gamma_a
        product_34 = product_33 * gamma_b
        ratio_6 = product_32 / product_34
        difference_8 = np.where(mask_55, -(product_31 / square_scale), 0.0) - ratio_6
        chosen_13 = np.where(mask_43, difference_8, 0.0)
        magnitude_33 = np.abs(square_scale)
        mask_124 = magnitude_33 < call.tiny
        magnitude_34 = np.abs(product_34)
        mask_125 = mask_12 | mask_13 | mask_16 | mask_7 | mask_10 | mask_67 | mask_19 | mask_20 | mask_68 | mask_69 | mask_70 | mask_22 | mask_24 | mask_26 | mask_11 | mask_71 | mask_72 | mask_28 | mask_30 | mask_37 | mask_38 | mask_73 | mask_74 | mask_95 | mask_41 | mask_76
        mask_126 = mask_12 | mask_13 | mask_16 | mask_7 | mask_10 | mask_19 | mask_20 | mask_22 | mask_56 | mask_24 | mask_26 | mask_11 | mask_57 | mask_28 | mask_30 | mask_58 | mask_60 | mask_37 | mask_38 | mask_61 | mask_62 | mask_63 | mask_64 | mask_95 | mask_41 | mask_66
        mask_127 = (magnitude_33 < 0.00390625) & (np.abs(product_31) < call.tiny) & ~(mask_8 | mask_78 | mask_79)
        mask_128 = ~(magnitude_33 < np.inf) | (mask_14 & mask_124) | (mask_52 & mask_125) | (mask_54 & mask_126) | mask_77 | mask_80 | mask_127
        mask_129 = mask_12 | mask_13 | (mask_14 & (np.abs(gamma_a) > 256.0) & mask_124) | mask_7 | mask_10 | (mask_14 & mask_15 & (np.abs(product_33) < product_5)) | mask_19 | mask_20 | (mask_14 & (magnitude_34 < product_9)) | ~(magnitude_34 < np.inf) | mask_22 | mask_24 | mask_26 | mask_11 | mask_48 | mask_28 | mask_30 | mask_37 | mask_38 | mask_83 | mask_84 | mask_95 | mask_41 | (mask_85 & (np.abs(product_32) < product_9)) | (mask_55 & mask_128) | (4.0 * call.slack * np.abs(difference_8) < ratio_6)
        mask_130 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_7 | mask_10 | mask_11 | ~(np.abs(chosen_13) < np.inf) | (mask & mask_2 & mask_129)
        checked_5 = arrays.void(arrays.weighted(cotangent, chosen_13), mask_130)
        results["grad scale"] = checked_5
    if "assumptions" in call.want:
        chosen_14 = np.where(mask_b, np.where(mask_scale, call.real(0.0), call.real(3.0)), 2.0)
        results["assumptions"] = np.where(mask_a, chosen_14, 1.0)
    return results
