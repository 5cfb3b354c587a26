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
        mask_18 = mask_9 & (magnitude_4 < call.tiny)
        mask_19 = ~(magnitude_4 < np.inf)
        product_6 = 16777216.0 * call.slack
        mask_20 = np.abs(difference_3) * product_6 < np.maximum(np.maximum(scale, np.abs(loc)), np.abs(x))
        mask_21 = call.full_precision & mask_20 & mask_3
        mask_22 = product_6 * magnitude < magnitude_2
        mask_23 = call.full_precision & mask_22
        product_7 = 16.0 * call.slack
        magnitude_5 = np.abs(gamma)
        mask_24 = np.abs(gamma * added * arrays.polygamma(added, 0)) <= product_7 * magnitude_5
        mask_25 = ~mask_24
        magnitude_6 = np.abs(power)
        mask_26 = magnitude_6 < call.tiny
        mask_27 = ~(np.abs(product) < np.inf)
        mask_28 = ~mask_3
        mask_29 = call.full_precision & mask_22 & mask_28
        log = np.log(ratio)
        magnitude_7 = np.abs(difference_a * arrays.weighted(power, log))
        chosen_3 = np.where(difference_a == 0.0, 0.0, scale * difference_a * power / difference)
        magnitude_8 = np.abs(ratio * chosen_3)
        mask_30 = difference_3 == 0.0
        mask_31 = mask_30 & mask_3
        product_8 = call.tiny * 1048576.0
        mask_32 = (product_8 < np.abs(call.real(1.0))) & (difference_2 == 0.0) & mask_28
        mask_33 = ~(mask_31 | mask_32)
        magnitude_9 = np.abs(chosen)
        mask_34 = mask_33 & (magnitude_9 < call.tiny)
        mask_35 = ~(magnitude_9 < np.inf)
        magnitude_10 = np.abs(power_2)
        mask_36 = magnitude_10 < call.tiny
        product_9 = call.tiny * 65536.0
        magnitude_11 = np.abs(difference_b * arrays.weighted(power_2, np.log(chosen)))
        product_10 = product_6 * magnitude_10
        chosen_4 = np.where(difference_b == 0.0, 0.0, difference_b * power_2 / chosen)
        mask_37 = ~(magnitude_11 <= product_10) | ~(np.abs(chosen * chosen_4) <= product_10)
        mask_38 = call.full_precision & mask_37
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        product_11 = gamma * power
        mask_39 = magnitude_10 > 256.0
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        mask_40 = mask & mask_2
        mask_41 = magnitude_5 > 256.0
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_12 = product_11 * power_2
        ratio_3 = product_12 / product_3
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_42 = magnitude_6 > 256.0
    if call.want & {"value", "grad a", "grad b"}:
        mask_43 = mask_14 & mask_17
        mask_44 = ~(magnitude_3 < np.inf)
    if call.want & {"value", "grad b", "grad scale"}:
        mask_45 = mask_9 & mask_41 & mask_26
        magnitude_12 = np.abs(product_11)
        mask_46 = magnitude_12 > 256.0
        mask_47 = magnitude_12 < product_5
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_48 = difference_a == 0.0
        mask_49 = ~mask_48
        mask_50 = difference_b == 0.0
        mask_51 = ~mask_50
        mask_52 = mask_49 | mask_51
        product_13 = difference_a * gamma
        product_14 = product_13 * power
        chosen_5 = np.where(~((ratio > 0.0) & (ratio < 1.0)) & (ratio_3 == 0.0), call.real(0.5), call.real(1.0))
        product_15 = product_14 * power_2 * chosen_5
        product_16 = gamma_a * gamma_b * difference
        chosen_6 = np.where(mask_48, 0.0, product_15 / product_16)
        product_17 = difference_b * gamma
        product_18 = product_17 * power
        product_19 = product_18 * power_2 * chosen_5
        product_20 = product_3 * chosen
        added_2 = chosen_6 + np.where(mask_50, 0.0, -(product_19 / product_20))
        magnitude_13 = np.abs(product_17)
        mask_53 = mask_51 & (magnitude_13 < call.tiny) & mask_42
        mask_54 = mask_9 & (magnitude_13 > 256.0) & mask_26
        magnitude_14 = np.abs(chosen)
        mask_55 = mask_14 & mask_17 & (magnitude_14 > 256.0)
        magnitude_15 = np.abs(product_20)
        mask_56 = ~(mask_scale_4 | mask_31 | mask_32) & (magnitude_15 < product_9)
        mask_57 = (magnitude_3 > 256.0) & (magnitude_14 < call.tiny) & mask_33
        mask_58 = ~(magnitude_15 < np.inf)
        magnitude_16 = np.abs(product_18)
        mask_59 = (magnitude_16 > 256.0) & mask_33 & mask_36
        mask_60 = ~(mask_50 | mask_8) & (magnitude_16 < product_5) & mask_39
        mask_61 = mask_50 | mask_8 | mask_31 | mask_32
        mask_62 = ~mask_61 & (np.abs(product_19) < product_9)
        magnitude_17 = np.abs(product_16)
        mask_63 = mask_9 & (magnitude_17 < call.tiny)
        mask_64 = ~(magnitude_17 < np.inf)
        magnitude_18 = np.abs(product_13)
        mask_65 = mask_49 & (magnitude_18 < call.tiny) & mask_42
        mask_66 = mask_9 & (magnitude_18 > 256.0) & mask_26
        magnitude_19 = np.abs(product_14)
        mask_67 = ~(mask_8 | mask_48) & (magnitude_19 < product_5) & mask_39
        mask_68 = (magnitude_19 > 256.0) & mask_33 & mask_36
        mask_69 = mask_8 | mask_48 | mask_31 | mask_32
        mask_70 = ~mask_69 & (np.abs(product_15) < product_9)
        magnitude_20 = np.abs(added_2)
        magnitude_21 = np.abs(chosen_6)
        mask_71 = product_4 * magnitude_20 < magnitude_21
        mask_72 = (mask_50 | (mask_51 & mask_61)) & (mask_48 | (mask_49 & mask_69))
        mask_73 = (product_8 < magnitude_21) & (added_2 == 0.0)
        mask_74 = (magnitude_20 < call.tiny * 524288.0) & ~(mask_72 | mask_73)
    if call.want & {"grad x", "grad b", "grad loc"}:
        product_21 = 64.0 * call.slack * magnitude_6
        mask_75 = ~(magnitude_7 <= product_21)
        mask_76 = ~(magnitude_8 <= product_21)
    if call.want & {"value", "grad scale"}:
        mask_77 = mask_46 & mask_33 & mask_36
        mask_78 = mask_9 & mask_47 & mask_39
        mask_79 = ~(mask_8 | mask_31 | mask_32)
    if call.want & {"grad x", "grad loc"}:
        mask_80 = mask & mask_2 & mask_52
        ratio_4 = added_2 / scale
        mask_81 = mask_12 | mask_13 | mask_16 | mask_7 | mask_10 | mask_18 | mask_19 | mask_21 | mask_53 | mask_23 | mask_25 | mask_11 | mask_54 | mask_27 | mask_29 | mask_75 | mask_55 | mask_56 | mask_57 | mask_34 | mask_58 | mask_76 | mask_35 | mask_59 | mask_60 | mask_38 | mask_62
        mask_82 = mask_12 | mask_13 | mask_7 | mask_10 | mask_18 | mask_63 | mask_19 | mask_64 | mask_65 | mask_21 | mask_23 | mask_25 | mask_11 | mask_66 | mask_27 | mask_29 | mask_75 | mask_34 | mask_76 | mask_35 | mask_67 | mask_68 | mask_38 | mask_70
        mask_83 = (mask_51 & mask_81) | (mask_49 & mask_82) | mask_71 | mask_74
        mask_84 = mask & mask_2 & mask_52 & mask_83
    if call.want & {"grad a", "grad b"}:
        polygamma = arrays.polygamma(added, 0)
        mask_85 = ~(np.abs(added) < np.inf)
        magnitude_22 = np.abs(polygamma)
        mask_86 = magnitude_22 > 256.0
        mask_87 = magnitude_22 < call.tiny
        ratio_5 = 5.960464477539063e-08 / call.slack
        mask_88 = call.full_precision & mask_20
        difference_4 = 2.9802322387695312e-08 / call.slack - 1.0
        magnitude_23 = np.abs(added * arrays.polygamma(added, 1))
    if call.want & {"grad a", "grad scale"}:
        product_22 = 4.0 * call.slack
    if "value" in call.want:
        chosen_7 = np.where(mask_40, ratio_3, 0.0)
        product_23 = product_7 * magnitude_6
        mask_89 = mask_12 | mask_13 | mask_16 | mask_43 | mask_18 | mask_19 | mask_44 | mask_21 | mask_23 | mask_25 | mask_45 | mask_27 | mask_29 | ~(magnitude_7 <= product_23) | ~(magnitude_8 <= product_23) | mask_34 | mask_35 | mask_77 | mask_78 | (mask_79 & (np.abs(product_12) < product_9)) | mask_38
        mask_90 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_7 | mask_10 | mask_11 | ~(np.abs(chosen_7) < np.inf) | (mask & mask_2 & mask_89)
        results["value"] = arrays.void(chosen_7, mask_90)
    if "grad x" in call.want:
        chosen_8 = np.where(mask_80, ratio_4, 0.0)
        mask_91 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_7 | mask_10 | mask_11 | ~(np.abs(chosen_8) < np.inf) | mask_84
        checked = arrays.void(arrays.weighted(cotangent, chosen_8), mask_91)
        results["grad x"] = checked
    if "grad a" in call.want:
        product_24 = polygamma * power
        polygamma_a = arrays.polygamma(a, 0)
        product_25 = polygamma_a * power
        difference_5 = product_24 - product_25
        magnitude_24 = np.abs(ratio - 1.0)
        mask_92 = magnitude_24 < 0.5
        negated = -ratio_2
        chosen_9 = np.where(mask_92, np.log1p(negated), log)
        weighted = arrays.weighted(power, chosen_9)
        added_3 = difference_5 + weighted
        product_26 = gamma * added_3
        product_27 = product_26 * power_2
        chosen_10 = np.where(mask_40, product_27 / product_3, 0.0)
        magnitude_25 = np.abs(polygamma_a)
        mask_93 = call.full_precision & (product_6 * magnitude_24 < magnitude_2)
        mask_94 = ~mask_92
        mask_95 = mask_10 | (call.full_precision & (np.abs(log) < ratio_5))
        mask_96 = mask_88 | (call.full_precision & (negated < difference_4))
        mask_97 = call.full_precision & ~(magnitude_23 <= product_6 * magnitude_22)
        magnitude_26 = np.abs(chosen_9)
        product_28 = product_22 * magnitude_6
        mask_98 = mask_30 & mask_92
        mask_99 = (log == 0.0) & mask_94
        mask_100 = mask_42 & (magnitude_26 < call.tiny) & ~(mask_98 | mask_99)
        magnitude_27 = np.abs(added_3)
        magnitude_28 = np.abs(product_24)
        maximum = np.maximum(np.maximum(np.abs(product_25), magnitude_28), np.abs(weighted))
        magnitude_29 = np.abs(product_26)
        mask_101 = mask_8 | ((product_8 < magnitude_28) & (difference_5 == 0.0))
        mask_102 = (mask_8 | mask_98 | mask_99) & mask_101
        mask_103 = (product_8 < np.abs(difference_5)) & (added_3 == 0.0)
        mask_104 = ~(mask_102 | mask_103)
        mask_105 = (magnitude_3 < 0.00390625) & (np.abs(product_27) < product_5) & ~(mask_31 | mask_32 | mask_102 | mask_103)
        mask_106 = mask_12 | mask_85 | mask_13 | mask_16 | mask_43 | mask_18 | mask_19 | mask_44 | ((magnitude_25 > 256.0) & mask_9 & mask_26) | mask_93 | ((magnitude_25 < call.tiny) & mask_42) | mask_21 | (mask_9 & mask_86 & mask_26) | mask_23 | ~(np.abs(magnitude_24) < np.inf) | mask_25 | (mask_87 & mask_42) | (mask_94 & mask_95) | (mask_92 & mask_96) | mask_27 | mask_97 | mask_29 | (mask_9 & mask_26 & (magnitude_26 > 256.0)) | ~(magnitude_7 <= product_28) | mask_100 | mask_34 | ~(magnitude_8 <= product_28) | (8.0 * call.slack * magnitude_27 < maximum) | mask_35 | (mask_33 & mask_36 & (magnitude_29 > 256.0)) | ((magnitude_29 < product_9) & mask_104) | (mask_41 & (magnitude_27 < product_5) & mask_104) | mask_105 | mask_38
        mask_107 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_7 | mask_10 | mask_11 | ~(np.abs(chosen_10) < np.inf) | (mask & mask_2 & mask_106)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_10), mask_107)
        results["grad a"] = checked_2
    if "grad b" in call.want:
        product_29 = polygamma * power_2
        polygamma_b = arrays.polygamma(b, 0)
        product_30 = polygamma_b * power_2
        difference_6 = product_29 - product_30
        negated_2 = -ratio
        mask_108 = negated_2 < -0.5
        log_2 = np.log(ratio_2)
        chosen_11 = np.where(mask_108, log_2, np.log1p(negated_2))
        weighted_2 = arrays.weighted(power_2, chosen_11)
        added_4 = difference_6 + weighted_2
        product_31 = product_11 * added_4
        chosen_12 = np.where(mask_40, product_31 / product_3, 0.0)
        mask_109 = ~mask_108
        mask_110 = call.full_precision & (negated_2 < difference_4) & mask_109
        mask_111 = mask_88 | (~mask_30 & (np.abs(ratio_2) < call.tiny)) | (call.full_precision & (np.abs(log_2) < ratio_5))
        magnitude_30 = np.abs(polygamma_b)
        magnitude_31 = np.abs(chosen_11)
        mask_112 = mask_8 & mask_109
        mask_113 = mask_108 & (log_2 == 0.0)
        mask_114 = (magnitude_31 < call.tiny) & ~(mask_112 | mask_113) & mask_39
        magnitude_32 = np.abs(added_4)
        magnitude_33 = np.abs(product_29)
        maximum_2 = np.maximum(np.maximum(np.abs(product_30), magnitude_33), np.abs(weighted_2))
        mask_115 = (product_8 < np.abs(difference_6)) & (added_4 == 0.0)
        mask_116 = mask_31 | mask_32 | ((product_8 < magnitude_33) & (difference_6 == 0.0))
        mask_117 = (mask_112 | mask_113 | mask_31 | mask_32) & mask_116
        mask_118 = mask_46 & (magnitude_32 < product_5) & ~(mask_115 | mask_117)
        mask_119 = (np.abs(product_31) < product_9) & ~(mask_8 | mask_115 | mask_117)
        mask_120 = mask_12 | mask_85 | mask_13 | mask_16 | mask_43 | mask_18 | ~(np.abs(negated_2) < np.inf) | mask_19 | mask_44 | mask_110 | ~(magnitude_23 <= product_7 * magnitude_22) | mask_21 | mask_23 | mask_25 | mask_45 | mask_27 | mask_29 | mask_75 | (mask_108 & mask_111) | mask_34 | mask_76 | mask_35 | ((magnitude_30 < call.tiny) & mask_39) | mask_114 | (mask_86 & mask_33 & mask_36) | ((magnitude_31 > 256.0) & mask_33 & mask_36) | (mask_87 & mask_39) | ((magnitude_30 > 256.0) & mask_33 & mask_36) | (mask_9 & mask_47 & (magnitude_32 > 256.0)) | (3.0 * call.slack * magnitude_32 < maximum_2) | mask_118 | mask_119 | mask_38
        mask_121 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_7 | mask_10 | mask_11 | ~(np.abs(chosen_12) < np.inf) | (mask & mask_2 & mask_120)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_12), mask_121)
        results["grad b"] = checked_3
    if "grad loc" in call.want:
        chosen_13 = np.where(mask_80, -ratio_4, 0.0)
        mask_122 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_7 | mask_10 | mask_11 | ~(np.abs(chosen_13) < np.inf) | mask_84
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_13), mask_122)
        results["grad loc"] = checked_4
    if "grad scale" in call.want:
        product_32 = difference * added_2
        square_scale = np.square(scale)
        product_33 = product_12 * chosen_5
        product_34 = square_scale * gamma_a
        product_35 = product_34 * gamma_b
        ratio_6 = product_33 / product_35
        difference_7 = np.where(mask_52, -(product_32 / square_scale), 0.0) - ratio_6
        chosen_14 = np.where(mask_40, difference_7, 0.0)
        magnitude_34 = np.abs(square_scale)
        mask_123 = magnitude_34 < call.tiny
        magnitude_35 = np.abs(product_35)
        product_36 = product_6 * magnitude_6
        mask_124 = ~(magnitude_7 <= product_36) | ~(magnitude_8 <= product_36)
        mask_125 = call.full_precision & mask_124
        mask_126 = mask_12 | mask_13 | mask_16 | mask_7 | mask_10 | mask_18 | mask_19 | mask_21 | mask_53 | mask_23 | mask_25 | mask_11 | mask_54 | mask_27 | mask_29 | mask_55 | mask_56 | mask_57 | mask_34 | mask_58 | mask_35 | mask_59 | mask_60 | mask_125 | mask_38 | mask_62
        mask_127 = mask_12 | mask_13 | mask_7 | mask_10 | mask_18 | mask_63 | mask_19 | mask_64 | mask_65 | mask_21 | mask_23 | mask_25 | mask_11 | mask_66 | mask_27 | mask_29 | mask_34 | mask_35 | mask_67 | mask_68 | mask_125 | mask_38 | mask_70
        mask_128 = (magnitude_34 < 0.00390625) & (np.abs(product_32) < call.tiny) & ~(mask_8 | mask_72 | mask_73)
        mask_129 = ~(magnitude_34 < np.inf) | (mask_14 & mask_123) | (mask_51 & mask_126) | (mask_49 & mask_127) | mask_71 | mask_74 | mask_128
        mask_130 = mask_12 | mask_13 | (mask_14 & (np.abs(gamma_a) > 256.0) & mask_123) | mask_7 | mask_10 | (mask_14 & mask_15 & (np.abs(product_34) < product_5)) | mask_18 | mask_19 | (mask_14 & (magnitude_35 < product_9)) | ~(magnitude_35 < np.inf) | mask_21 | mask_23 | mask_25 | mask_11 | mask_45 | mask_27 | mask_29 | mask_34 | mask_35 | mask_77 | mask_78 | mask_125 | mask_38 | (mask_79 & (np.abs(product_33) < product_9)) | (mask_52 & mask_129) | (product_22 * np.abs(difference_7) < ratio_6)
        mask_131 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_7 | mask_10 | mask_11 | ~(np.abs(chosen_14) < np.inf) | (mask & mask_2 & mask_130)
        checked_5 = arrays.void(arrays.weighted(cotangent, chosen_14), mask_131)
        results["grad scale"] = checked_5
    if "assumptions" in call.want:
        chosen_15 = np.where(mask_b, np.where(mask_scale, call.real(0.0), call.real(3.0)), 2.0)
        results["assumptions"] = np.where(mask_a, chosen_15, 1.0)
    return results
