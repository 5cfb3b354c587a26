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
        ratio = difference / scale
        mask = ratio >= 0.0
        mask_2 = ratio <= 1.0
        added = a + b
        gamma = arrays.gamma(added)
        difference_a = a - 1.0
        power = np.power(ratio, difference_a)
        difference_2 = 1.0 - ratio
        magnitude = np.abs(difference_2)
        product = 1.5 * magnitude
        mask_3 = product < 1.0
        difference_3 = loc + scale - x
        ratio_2 = difference_3 / scale
        chosen = arrays.where(mask_3, ratio_2, difference_2)
        difference_b = b - 1.0
        power_2 = np.power(chosen, difference_b)
        gamma_a = arrays.gamma(a)
        product_2 = scale * gamma_a
        gamma_b = arrays.gamma(b)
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
        chosen_2 = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
        mask_11 = chosen_2 * np.abs(ratio - 1.0) < 1.0
        mask_12 = ~(np.abs(difference_a) < np.inf)
        mask_13 = ~(np.abs(difference_b) < np.inf)
        mask_scale_4 = scale == 0.0
        mask_14 = ~mask_scale_4
        mask_15 = np.abs(gamma_b) > 256.0
        mask_16 = mask_14 & mask_15 & (np.abs(product_2) < call.tiny)
        magnitude_3 = np.abs(product_3)
        product_4 = call.tiny * 256.0
        mask_17 = magnitude_3 < product_4
        magnitude_4 = np.abs(ratio)
        mask_18 = mask_9 & (magnitude_4 < call.tiny)
        mask_19 = ~(magnitude_4 < np.inf)
        product_5 = 16777216.0 * call.slack
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_20 = np.abs(difference_3) * product_5 < maximum
        mask_21 = call.full_precision & mask_20 & mask_3
        mask_22 = call.full_precision & (product_5 * magnitude < magnitude_2)
        product_6 = 16.0 * call.slack
        magnitude_5 = np.abs(gamma)
        mask_23 = np.abs(gamma * added * arrays.polygamma(added, 0)) <= product_6 * magnitude_5
        mask_24 = ~mask_23
        magnitude_6 = np.abs(power)
        mask_25 = magnitude_6 < call.tiny
        mask_26 = ~(np.abs(product) < np.inf)
        log = np.log(ratio)
        magnitude_7 = np.abs(difference_a * arrays.weighted(power, log))
        chosen_3 = arrays.where(difference_a == 0.0, 0.0, scale * difference_a * power / difference)
        magnitude_8 = np.abs(ratio * chosen_3)
        mask_27 = difference_3 == 0.0
        mask_28 = mask_27 & mask_3
        product_7 = call.tiny * 1048576.0
        mask_29 = (product_7 < np.abs(call.real(1.0))) & (difference_2 == 0.0) & ~mask_3
        mask_30 = ~(mask_28 | mask_29)
        magnitude_9 = np.abs(chosen)
        mask_31 = mask_30 & (magnitude_9 < call.tiny)
        mask_32 = ~(magnitude_9 < np.inf)
        magnitude_10 = np.abs(power_2)
        mask_33 = magnitude_10 < call.tiny
        product_8 = call.tiny * 65536.0
        magnitude_11 = np.abs(difference_b * arrays.weighted(power_2, np.log(chosen)))
        product_9 = product_5 * magnitude_10
        chosen_4 = arrays.where(difference_b == 0.0, 0.0, difference_b * power_2 / chosen)
        mask_34 = ~(magnitude_11 <= product_9) | ~(np.abs(chosen * chosen_4) <= product_9)
        mask_35 = call.full_precision & mask_34
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        product_10 = gamma * power
        mask_36 = magnitude_10 > 256.0
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        mask_37 = mask & mask_2
        mask_38 = magnitude_5 > 256.0
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_11 = product_10 * power_2
        ratio_3 = product_11 / product_3
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_39 = magnitude_6 > 256.0
    if call.want & {"value", "grad a", "grad b"}:
        mask_40 = mask_14 & mask_17
        mask_41 = ~(magnitude_3 < np.inf)
    if call.want & {"value", "grad b", "grad scale"}:
        mask_42 = mask_9 & mask_38 & mask_25
        magnitude_12 = np.abs(product_10)
        mask_43 = magnitude_12 > 256.0
        mask_44 = magnitude_12 < product_4
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_45 = difference_a == 0.0
        mask_46 = ~mask_45
        mask_47 = difference_b == 0.0
        mask_48 = ~mask_47
        mask_49 = mask_46 | mask_48
        product_12 = difference_a * gamma
        product_13 = product_12 * power
        chosen_5 = arrays.where(~((ratio > 0.0) & (ratio < 1.0)) & (ratio_3 == 0.0), call.real(0.5), call.real(1.0))
        product_14 = product_13 * power_2 * chosen_5
        product_15 = gamma_a * gamma_b * difference
        chosen_6 = arrays.where(mask_45, 0.0, product_14 / product_15)
        product_16 = difference_b * gamma
        product_17 = product_16 * power
        product_18 = product_17 * power_2 * chosen_5
        product_19 = product_3 * chosen
        added_2 = chosen_6 + arrays.where(mask_47, 0.0, -(product_18 / product_19))
        magnitude_13 = np.abs(product_16)
        mask_50 = mask_48 & (magnitude_13 < call.tiny) & mask_39
        mask_51 = mask_9 & (magnitude_13 > 256.0) & mask_25
        magnitude_14 = np.abs(chosen)
        mask_52 = mask_14 & mask_17 & (magnitude_14 > 256.0)
        magnitude_15 = np.abs(product_19)
        mask_53 = ~(mask_scale_4 | mask_28 | mask_29) & (magnitude_15 < product_8)
        mask_54 = (magnitude_3 > 256.0) & (magnitude_14 < call.tiny) & mask_30
        mask_55 = ~(magnitude_15 < np.inf)
        magnitude_16 = np.abs(product_17)
        mask_56 = (magnitude_16 > 256.0) & mask_30 & mask_33
        mask_57 = ~(mask_47 | mask_8) & (magnitude_16 < product_4) & mask_36
        mask_58 = mask_47 | mask_8 | mask_28 | mask_29
        mask_59 = ~mask_58 & (np.abs(product_18) < product_8)
        magnitude_17 = np.abs(product_15)
        mask_60 = mask_9 & (magnitude_17 < call.tiny)
        mask_61 = ~(magnitude_17 < np.inf)
        magnitude_18 = np.abs(product_12)
        mask_62 = mask_46 & (magnitude_18 < call.tiny) & mask_39
        mask_63 = mask_9 & (magnitude_18 > 256.0) & mask_25
        magnitude_19 = np.abs(product_13)
        mask_64 = ~(mask_8 | mask_45) & (magnitude_19 < product_4) & mask_36
        mask_65 = (magnitude_19 > 256.0) & mask_30 & mask_33
        mask_66 = mask_8 | mask_45 | mask_28 | mask_29
        mask_67 = ~mask_66 & (np.abs(product_14) < product_8)
        magnitude_20 = np.abs(added_2)
        magnitude_21 = np.abs(chosen_6)
        mask_68 = 262144.0 * call.slack * magnitude_20 < magnitude_21
        mask_69 = (mask_47 | (mask_48 & mask_58)) & (mask_45 | (mask_46 & mask_66))
        mask_70 = (product_7 < magnitude_21) & (added_2 == 0.0)
        mask_71 = (magnitude_20 < call.tiny * 524288.0) & ~(mask_69 | mask_70)
    if call.want & {"grad x", "grad b", "grad loc"}:
        product_20 = 64.0 * call.slack * magnitude_6
        mask_72 = ~(magnitude_7 <= product_20)
        mask_73 = ~(magnitude_8 <= product_20)
    if call.want & {"value", "grad scale"}:
        mask_74 = mask_43 & mask_30 & mask_33
        mask_75 = mask_9 & mask_44 & mask_36
        mask_76 = ~(mask_8 | mask_28 | mask_29)
    if call.want & {"grad x", "grad loc"}:
        mask_77 = mask & mask_2 & mask_49
        ratio_4 = added_2 / scale
        mask_78 = mask_12 | mask_13 | mask_16 | mask_7 | mask_10 | mask_18 | mask_19 | mask_21 | mask_50 | mask_22 | mask_11 | mask_24 | mask_51 | mask_26 | mask_72 | mask_52 | mask_53 | mask_54 | mask_31 | mask_55 | mask_73 | mask_32 | mask_56 | mask_57 | mask_59 | mask_35
        mask_79 = mask_12 | mask_13 | mask_7 | mask_10 | mask_18 | mask_60 | mask_19 | mask_61 | mask_62 | mask_21 | mask_22 | mask_11 | mask_24 | mask_63 | mask_26 | mask_72 | mask_31 | mask_73 | mask_32 | mask_64 | mask_65 | mask_67 | mask_35
        mask_80 = (mask_48 & mask_78) | (mask_46 & mask_79) | mask_68 | mask_71
        mask_81 = mask & mask_2 & mask_49 & mask_80
    if call.want & {"grad a", "grad b"}:
        polygamma = arrays.polygamma(added, 0)
        mask_82 = ~(np.abs(added) < np.inf)
        magnitude_22 = np.abs(polygamma)
        mask_83 = magnitude_22 > 256.0
        mask_84 = magnitude_22 < call.tiny
        ratio_5 = 5.960464477539063e-08 / call.slack
        mask_85 = call.full_precision & mask_20
        difference_4 = 2.9802322387695312e-08 / call.slack - 1.0
        magnitude_23 = np.abs(added * arrays.polygamma(added, 1))
    if call.want & {"grad a", "grad scale"}:
        product_21 = 4.0 * call.slack
    if "value" in call.want:
        chosen_7 = arrays.where(mask_37, ratio_3, 0.0)
        product_22 = product_6 * magnitude_6
        mask_86 = mask_12 | mask_13 | mask_16 | mask_40 | mask_18 | mask_19 | mask_41 | mask_21 | mask_22 | mask_24 | mask_42 | mask_26 | ~(magnitude_7 <= product_22) | ~(magnitude_8 <= product_22) | mask_31 | mask_32 | mask_74 | mask_75 | (mask_76 & (np.abs(product_11) < product_8)) | mask_35
        mask_87 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_7 | mask_10 | mask_11 | ~(np.abs(chosen_7) < np.inf) | (mask & mask_2 & mask_86)
        results["value"] = arrays.void(chosen_7, mask_87)
    if "grad x" in call.want:
        chosen_8 = arrays.where(mask_77, ratio_4, 0.0)
        mask_88 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_7 | mask_10 | mask_11 | ~(np.abs(chosen_8) < np.inf) | mask_81
        checked = arrays.void(arrays.weighted(cotangent, chosen_8), mask_88)
        results["grad x"] = checked
    if "grad a" in call.want:
        product_23 = polygamma * power
        polygamma_a = arrays.polygamma(a, 0)
        product_24 = polygamma_a * power
        difference_5 = product_23 - product_24
        magnitude_24 = np.abs(ratio - 1.0)
        mask_89 = magnitude_24 < 0.5
        negated = -ratio_2
        chosen_9 = arrays.where(mask_89, arrays.log1p(negated), log)
        weighted = arrays.weighted(power, chosen_9)
        added_3 = difference_5 + weighted
        product_25 = gamma * added_3
        product_26 = product_25 * power_2
        chosen_10 = arrays.where(mask_37, product_26 / product_3, 0.0)
        magnitude_25 = np.abs(polygamma_a)
        mask_90 = call.full_precision & (product_5 * magnitude_24 < magnitude_2)
        mask_91 = ~mask_89
        mask_92 = mask_10 | (call.full_precision & (np.abs(log) < ratio_5))
        mask_93 = mask_85 | (call.full_precision & (negated < difference_4))
        mask_94 = call.full_precision & ~(magnitude_23 <= product_5 * magnitude_22)
        magnitude_26 = np.abs(chosen_9)
        product_27 = product_21 * magnitude_6
        mask_95 = mask_27 & mask_89
        mask_96 = (log == 0.0) & mask_91
        mask_97 = mask_39 & (magnitude_26 < call.tiny) & ~(mask_95 | mask_96)
        magnitude_27 = np.abs(added_3)
        magnitude_28 = np.abs(product_23)
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(product_24), magnitude_28), np.abs(weighted))
        magnitude_29 = np.abs(product_25)
        mask_98 = mask_8 | ((product_7 < magnitude_28) & (difference_5 == 0.0))
        mask_99 = (mask_8 | mask_95 | mask_96) & mask_98
        mask_100 = (product_7 < np.abs(difference_5)) & (added_3 == 0.0)
        mask_101 = ~(mask_99 | mask_100)
        mask_102 = (magnitude_3 < 0.00390625) & (np.abs(product_26) < product_4) & ~(mask_28 | mask_29 | mask_99 | mask_100)
        mask_103 = mask_12 | mask_82 | mask_13 | mask_16 | mask_40 | mask_18 | mask_19 | mask_41 | ((magnitude_25 > 256.0) & mask_9 & mask_25) | mask_90 | ((magnitude_25 < call.tiny) & mask_39) | mask_21 | (mask_9 & mask_83 & mask_25) | mask_22 | ~(np.abs(magnitude_24) < np.inf) | mask_24 | (mask_84 & mask_39) | (mask_91 & mask_92) | (mask_89 & mask_93) | mask_26 | mask_94 | (mask_9 & mask_25 & (magnitude_26 > 256.0)) | ~(magnitude_7 <= product_27) | mask_97 | mask_31 | ~(magnitude_8 <= product_27) | (8.0 * call.slack * magnitude_27 < maximum_2) | mask_32 | (mask_30 & mask_33 & (magnitude_29 > 256.0)) | ((magnitude_29 < product_8) & mask_101) | (mask_38 & (magnitude_27 < product_4) & mask_101) | mask_102 | mask_35
        mask_104 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_7 | mask_10 | mask_11 | ~(np.abs(chosen_10) < np.inf) | (mask & mask_2 & mask_103)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_10), mask_104)
        results["grad a"] = checked_2
    if "grad b" in call.want:
        product_28 = polygamma * power_2
        polygamma_b = arrays.polygamma(b, 0)
        product_29 = polygamma_b * power_2
        difference_6 = product_28 - product_29
        negated_2 = -ratio
        mask_105 = negated_2 < -0.5
        log_2 = np.log(ratio_2)
        chosen_11 = arrays.where(mask_105, log_2, arrays.log1p(negated_2))
        weighted_2 = arrays.weighted(power_2, chosen_11)
        added_4 = difference_6 + weighted_2
        product_30 = product_10 * added_4
        chosen_12 = arrays.where(mask_37, product_30 / product_3, 0.0)
        mask_106 = ~mask_105
        mask_107 = call.full_precision & (negated_2 < difference_4) & mask_106
        mask_108 = mask_85 | (~mask_27 & (np.abs(ratio_2) < call.tiny)) | (call.full_precision & (np.abs(log_2) < ratio_5))
        magnitude_30 = np.abs(polygamma_b)
        magnitude_31 = np.abs(chosen_11)
        mask_109 = mask_8 & mask_106
        mask_110 = mask_105 & (log_2 == 0.0)
        mask_111 = (magnitude_31 < call.tiny) & ~(mask_109 | mask_110) & mask_36
        magnitude_32 = np.abs(added_4)
        magnitude_33 = np.abs(product_28)
        maximum_3 = arrays.maximum(arrays.maximum(np.abs(product_29), magnitude_33), np.abs(weighted_2))
        mask_112 = (product_7 < np.abs(difference_6)) & (added_4 == 0.0)
        mask_113 = mask_28 | mask_29 | ((product_7 < magnitude_33) & (difference_6 == 0.0))
        mask_114 = (mask_109 | mask_110 | mask_28 | mask_29) & mask_113
        mask_115 = mask_43 & (magnitude_32 < product_4) & ~(mask_112 | mask_114)
        mask_116 = (np.abs(product_30) < product_8) & ~(mask_8 | mask_112 | mask_114)
        mask_117 = mask_12 | mask_82 | mask_13 | mask_16 | mask_40 | mask_18 | ~(np.abs(negated_2) < np.inf) | mask_19 | mask_41 | mask_107 | ~(magnitude_23 <= product_6 * magnitude_22) | mask_21 | mask_22 | mask_24 | mask_42 | mask_26 | mask_72 | (mask_105 & mask_108) | mask_31 | mask_73 | mask_32 | ((magnitude_30 < call.tiny) & mask_36) | mask_111 | (mask_83 & mask_30 & mask_33) | ((magnitude_31 > 256.0) & mask_30 & mask_33) | (mask_84 & mask_36) | ((magnitude_30 > 256.0) & mask_30 & mask_33) | (mask_9 & mask_44 & (magnitude_32 > 256.0)) | (3.0 * call.slack * magnitude_32 < maximum_3) | mask_115 | mask_116 | mask_35
        mask_118 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_7 | mask_10 | mask_11 | ~(np.abs(chosen_12) < np.inf) | (mask & mask_2 & mask_117)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_12), mask_118)
        results["grad b"] = checked_3
    if "grad loc" in call.want:
        chosen_13 = arrays.where(mask_77, -ratio_4, 0.0)
        mask_119 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_7 | mask_10 | mask_11 | ~(np.abs(chosen_13) < np.inf) | mask_81
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_13), mask_119)
        results["grad loc"] = checked_4
    if "grad scale" in call.want:
        product_31 = difference * added_2
        square_scale = np.square(scale)
        product_32 = product_11 * chosen_5
        product_33 = square_scale * gamma_a
        product_34 = product_33 * gamma_b
        ratio_6 = product_32 / product_34
        difference_7 = arrays.where(mask_49, -(product_31 / square_scale), 0.0) - ratio_6
        chosen_14 = arrays.where(mask_37, difference_7, 0.0)
        magnitude_34 = np.abs(square_scale)
        mask_120 = magnitude_34 < call.tiny
        magnitude_35 = np.abs(product_34)
        product_35 = product_5 * magnitude_6
        mask_121 = ~(magnitude_7 <= product_35) | ~(magnitude_8 <= product_35)
        mask_122 = call.full_precision & mask_121
        mask_123 = mask_12 | mask_13 | mask_16 | mask_7 | mask_10 | mask_18 | mask_19 | mask_21 | mask_50 | mask_22 | mask_11 | mask_24 | mask_51 | mask_26 | mask_52 | mask_53 | mask_54 | mask_31 | mask_55 | mask_32 | mask_56 | mask_57 | mask_122 | mask_59 | mask_35
        mask_124 = mask_12 | mask_13 | mask_7 | mask_10 | mask_18 | mask_60 | mask_19 | mask_61 | mask_62 | mask_21 | mask_22 | mask_11 | mask_24 | mask_63 | mask_26 | mask_31 | mask_32 | mask_64 | mask_65 | mask_122 | mask_67 | mask_35
        mask_125 = (magnitude_34 < 0.00390625) & (np.abs(product_31) < call.tiny) & ~(mask_8 | mask_69 | mask_70)
        mask_126 = ~(magnitude_34 < np.inf) | (mask_14 & mask_120) | (mask_48 & mask_123) | (mask_46 & mask_124) | mask_68 | mask_71 | mask_125
        mask_127 = mask_12 | mask_13 | (mask_14 & (np.abs(gamma_a) > 256.0) & mask_120) | (mask_14 & mask_15 & (np.abs(product_33) < product_4)) | mask_18 | mask_19 | (mask_14 & (magnitude_35 < product_8)) | ~(magnitude_35 < np.inf) | mask_21 | mask_22 | mask_24 | mask_42 | mask_26 | mask_31 | mask_32 | mask_74 | mask_75 | mask_122 | (mask_76 & (np.abs(product_32) < product_8)) | mask_35 | (mask_49 & mask_126) | (product_21 * np.abs(difference_7) < ratio_6)
        mask_128 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_7 | mask_10 | mask_11 | ~(np.abs(chosen_14) < np.inf) | (mask & mask_2 & mask_127)
        checked_5 = arrays.void(arrays.weighted(cotangent, chosen_14), mask_128)
        results["grad scale"] = checked_5
    if "assumptions" in call.want:
        chosen_15 = arrays.where(mask_b, arrays.where(mask_scale, call.real(0.0), call.real(3.0)), 2.0)
        results["assumptions"] = arrays.where(mask_a, chosen_15, 1.0)
    return results


@_beta_pdf.tries_first(minds_underflow=True)
def _(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio >= 0.0
    mask_2 = ratio <= 1.0
    added = a + b
    gamma = arrays.gamma(added)
    difference_a = a - 1.0
    power = np.power(ratio, difference_a)
    difference_2 = 1.0 - ratio
    magnitude = np.abs(difference_2)
    product = 1.5 * magnitude
    mask_3 = product < 1.0
    difference_3 = loc + scale - x
    ratio_2 = difference_3 / scale
    chosen = arrays.where(mask_3, ratio_2, difference_2)
    difference_b = b - 1.0
    power_2 = np.power(chosen, difference_b)
    gamma_a = arrays.gamma(a)
    gamma_b = arrays.gamma(b)
    product_2 = scale * gamma_a * gamma_b
    chosen_2 = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
    mask_4 = chosen_2 * np.abs(ratio - 1.0) < 1.0
    product_3 = 16777216.0 * call.slack
    maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
    mask_5 = np.abs(difference_3) * product_3 < maximum
    mask_6 = call.full_precision & mask_5 & mask_3
    magnitude_2 = np.abs(ratio)
    mask_7 = call.full_precision & (product_3 * magnitude < magnitude_2)
    product_4 = 16.0 * call.slack
    mask_8 = np.abs(gamma * added * arrays.polygamma(added, 0)) <= product_4 * np.abs(gamma)
    mask_9 = ~mask_8
    log = np.log(ratio)
    magnitude_3 = np.abs(difference_a * (power * log))
    magnitude_4 = np.abs(power)
    magnitude_5 = np.abs(ratio * (scale * difference_a * power / difference))
    product_5 = product_3 * np.abs(power_2)
    mask_10 = np.abs(difference_b * (power_2 * np.log(chosen))) <= product_5
    mask_11 = np.abs(chosen * (difference_b * power_2 / chosen)) <= product_5
    mask_12 = call.full_precision & (~mask_10 | ~mask_11)
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(a, -np.inf)
    arrays.expect_at_least(b, -np.inf)
    arrays.expect_at_least(a, 0.0)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(b, 0.0)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(b > 0.0))
    arrays.never(~(scale > 0.0))
    arrays.never(~(a > 0.0))
    arrays.expect_finite(gamma_a, sign=1)
    arrays.expect_finite(difference_a)
    arrays.expect_finite(gamma_b, sign=1)
    arrays.expect_finite(difference_b)
    arrays.expect_finite(ratio)
    arrays.expect_finite(gamma, sign=1)
    arrays.expect_at_least(power, call.tiny)
    arrays.expect_finite(ratio, sign=1)
    arrays.expect_finite(power, sign=1)
    arrays.expect_finite(product, sign=1)
    arrays.expect_at_least(power_2, call.tiny)
    arrays.expect_finite(chosen, sign=1)
    arrays.expect_finite(power_2, sign=1)
    if call.want & {"value", "grad x", "grad a", "grad b", "grad scale"}:
        mask_13 = mask & mask_2
    if call.want & {"value", "grad b", "grad scale"}:
        product_6 = gamma * power
    if call.want & {"grad x", "grad loc", "grad scale"}:
        ratio_3 = difference_a * gamma * power * power_2 / (gamma_a * gamma_b * difference)
        ratio_4 = difference_b * gamma * power * power_2 / (product_2 * chosen)
        difference_4 = ratio_3 - ratio_4
        mask_14 = ~(difference_a == 0.0)
        mask_15 = ~(difference_b == 0.0)
        mask_16 = mask_14 | mask_15
        mask_17 = 262144.0 * call.slack * np.abs(difference_4) < np.abs(ratio_3)
        arrays.never(ratio == 1.0)
        arrays.never(ratio == 0.0)
    if call.want & {"grad x", "grad b", "grad loc"}:
        product_7 = 64.0 * call.slack * magnitude_4
        mask_18 = ~(magnitude_3 <= product_7)
        mask_19 = ~(magnitude_5 <= product_7)
    if call.want & {"value", "grad scale"}:
        product_8 = product_6 * power_2
    if call.want & {"grad x", "grad loc"}:
        ratio_5 = difference_4 / scale
        mask_20 = mask_6 | mask_7 | mask_4 | mask_9 | mask_18 | mask_19 | mask_12
        mask_21 = mask & mask_2 & mask_16 & (mask_17 | (mask_15 & mask_20) | (mask_14 & mask_20))
        mask_22 = mask_4 | mask_21
    if call.want & {"grad a", "grad b"}:
        polygamma = arrays.polygamma(added, 0)
        ratio_6 = 5.960464477539063e-08 / call.slack
        product_9 = added * arrays.polygamma(added, 1)
        magnitude_6 = np.abs(polygamma)
        mask_23 = call.full_precision & mask_5
        difference_5 = 2.9802322387695312e-08 / call.slack - 1.0
        arrays.expect_at_least(magnitude_6, call.tiny)
        arrays.expect_finite(added, sign=1)
        arrays.expect_finite(polygamma)
    if call.want & {"grad a", "grad scale"}:
        product_10 = 4.0 * call.slack
    if "value" in call.want:
        product_11 = product_4 * magnitude_4
        mask_24 = mask_6 | mask_7 | mask_9 | ~(magnitude_3 <= product_11) | ~(magnitude_5 <= product_11) | mask_12
        checked = arrays.void(arrays.where(mask_13, product_8 / product_2, 0.0), mask_4 | (mask & mask_2 & mask_24))
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_13, ratio_5, 0.0))
        results["grad x"] = arrays.void(weighted, mask_22)
    if "grad a" in call.want:
        product_12 = polygamma * power
        polygamma_a = arrays.polygamma(a, 0)
        product_13 = polygamma_a * power
        magnitude_7 = np.abs(ratio - 1.0)
        mask_25 = magnitude_7 < 0.5
        negated = -ratio_2
        product_14 = power * arrays.where(mask_25, arrays.log1p(negated), log)
        added_2 = product_12 - product_13 + product_14
        chosen_3 = arrays.where(mask_13, gamma * added_2 * power_2 / product_2, 0.0)
        mask_26 = call.full_precision & (product_3 * magnitude_7 < magnitude_2)
        mask_27 = call.full_precision & ~(product_9 <= product_3 * magnitude_6)
        mask_28 = mask_23 | (call.full_precision & (negated < difference_5))
        product_15 = product_10 * magnitude_4
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(product_13), np.abs(product_12)), np.abs(product_14))
        mask_29 = mask_26 | mask_6 | mask_7 | (call.full_precision & (np.abs(log) < ratio_6) & ~mask_25) | mask_27 | mask_9 | (mask_25 & mask_28) | ~(magnitude_3 <= product_15) | ~(magnitude_5 <= product_15) | (8.0 * call.slack * np.abs(added_2) < maximum_2) | mask_12
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_3), mask_4 | (mask & mask_2 & mask_29))
        arrays.expect_at_least(np.abs(polygamma_a), call.tiny)
        arrays.expect_finite(polygamma_a)
        arrays.expect_finite(magnitude_7, sign=1)
        results["grad a"] = checked_2
    if "grad b" in call.want:
        product_16 = polygamma * power_2
        polygamma_b = arrays.polygamma(b, 0)
        product_17 = polygamma_b * power_2
        negated_2 = -ratio
        mask_30 = negated_2 < -0.5
        log_2 = np.log(ratio_2)
        product_18 = power_2 * arrays.where(mask_30, log_2, arrays.log1p(negated_2))
        added_3 = product_16 - product_17 + product_18
        chosen_4 = arrays.where(mask_13, product_6 * added_3 / product_2, 0.0)
        mask_31 = call.full_precision & (negated_2 < difference_5) & ~mask_30
        mask_32 = mask_23 | (call.full_precision & (np.abs(log_2) < ratio_6))
        maximum_3 = arrays.maximum(arrays.maximum(np.abs(product_17), np.abs(product_16)), np.abs(product_18))
        mask_33 = mask_31 | ~(product_9 <= product_4 * magnitude_6) | mask_6 | mask_7 | mask_9 | (mask_30 & mask_32) | mask_18 | mask_19 | (3.0 * call.slack * np.abs(added_3) < maximum_3) | mask_12
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_4), mask_4 | (mask & mask_2 & mask_33))
        arrays.expect_at_least(np.abs(polygamma_b), call.tiny)
        arrays.expect_finite(polygamma_b)
        arrays.expect_finite(negated_2)
        results["grad b"] = checked_3
    if "grad loc" in call.want:
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask & mask_2 & mask_16, -ratio_5, 0.0))
        results["grad loc"] = arrays.void(weighted_2, mask_22)
    if "grad scale" in call.want:
        square_scale = np.square(scale)
        chosen_5 = arrays.where(mask_16, -(difference * difference_4 / square_scale), 0.0)
        ratio_7 = product_8 / (square_scale * gamma_a * gamma_b)
        difference_6 = chosen_5 - ratio_7
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask_13, difference_6, 0.0))
        product_19 = product_3 * magnitude_4
        mask_34 = ~(magnitude_3 <= product_19) | ~(magnitude_5 <= product_19)
        mask_35 = call.full_precision & mask_34
        mask_36 = mask_6 | mask_7 | mask_4 | mask_9 | mask_35 | mask_12
        mask_37 = mask_16 & (mask_17 | (mask_14 & mask_36) | (mask_15 & mask_36))
        mask_38 = mask_6 | mask_7 | mask_9 | mask_35 | mask_12 | (product_10 * np.abs(difference_6) < ratio_7) | mask_37
        checked_4 = arrays.void(weighted_3, mask_4 | (mask & mask_2 & mask_38))
        results["grad scale"] = checked_4
    return results
