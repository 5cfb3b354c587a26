# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np
from scipy import special

from .... import _runtime as rt
from ...._runtime import arrays


@rt.numpy_kernel(
    rt.Signature(
        "truncnorm.cdf",
        (
            rt.Argument("x"),
            rt.Argument("a"),
            rt.Argument("b"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0", "a < b"),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_truncnorm_cdf", __package__),
)
def _truncnorm_cdf(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """The distribution function of the normal distribution cut to the standardised interval from a to b.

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
        ratio = difference / scale
        mask_2 = a < ratio
        mask_3 = ratio < b
        product_a = 0.7071067811865476 * a
        negated = -product_a
        chosen = np.where(negated < 0.0, call.real(-1.0), call.real(1.0))
        product = product_a * chosen
        negated_2 = -product
        product_2 = 0.7071067811865476 * difference
        product_3 = product_2 * chosen
        negated_3 = -(product_3 / scale)
        mask_4 = np.minimum(negated_2, negated_3) > 0.5
        mask_5 = negated_2 > 1.0
        erfcx = special.erfcx(negated_2)
        product_4 = 0.5 * np.square(a)
        square = np.square(chosen)
        negated_4 = -(product_4 * square)
        exp = np.exp(negated_4)
        chosen_2 = np.where(mask_5, erfcx * exp, special.erfc(negated_2))
        negated_5 = -(product_2 / scale)
        erf = special.erf(negated_5)
        erf_2 = special.erf(negated)
        difference_2 = erf - erf_2
        product_b = 0.7071067811865476 * b
        negated_6 = -product_b
        chosen_3 = np.where(negated_6 < 0.0, call.real(-1.0), call.real(1.0))
        product_5 = product_b * chosen_3
        negated_7 = -product_5
        product_6 = product_a * chosen_3
        negated_8 = -product_6
        mask_6 = np.minimum(negated_7, negated_8) > 0.5
        erf_3 = special.erf(negated_6)
        mask_scale_2 = scale < 0.0
        mask_a = np.isnan(a)
        mask_loc = np.isnan(loc)
        mask_b = np.isnan(b)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_7 = ~mask_scale
        mask_8 = ~mask
        magnitude = np.abs(ratio)
        mask_9 = ~(magnitude < np.inf)
        mask_10 = difference == 0.0
        mask_11 = ~mask_10
        mask_12 = mask_11 & (magnitude < call.tiny)
        chosen_4 = np.where(call.full_precision, 70368744177664.0, 262144.0 * call.slack)
        mask_13 = chosen_4 * np.abs(a - ratio) < np.abs(a)
        mask_14 = chosen_4 * np.abs(ratio - b) < np.abs(b)
        mask_15 = ~(b == 0.0) & (np.abs(negated_6) < call.tiny)
        product_7 = 64.0 * call.slack
        chosen_5 = np.where(call.full_precision, 4096.0, product_7)
        magnitude_2 = np.abs(erf_2)
        mask_16 = ~mask_6
        product_8 = 16777216.0 * call.slack
        mask_17 = np.abs(product_4) > 256.0
        product_9 = call.tiny * 256.0
        mask_18 = chosen_3 == 0.0
        product_10 = call.tiny * 65536.0
        product_11 = call.tiny * 1048576.0
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        erfc = special.erfc(negated_3)
        difference_3 = chosen_2 - erfc
        chosen_6 = np.where(mask_4, chosen * difference_3, difference_2)
        erfc_2 = special.erfc(negated_7)
        mask_19 = negated_8 > 1.0
        erfcx_2 = special.erfcx(negated_8)
        square_2 = np.square(chosen_3)
        negated_9 = -(product_4 * square_2)
        exp_2 = np.exp(negated_9)
        chosen_7 = np.where(mask_19, erfcx_2 * exp_2, special.erfc(negated_8))
        difference_4 = erfc_2 - chosen_7
        difference_5 = erf_2 - erf_3
        chosen_8 = np.where(mask_6, chosen_3 * difference_4, difference_5)
        ratio_2 = chosen_6 / chosen_8
        negated_10 = -ratio_2
        chosen_9 = np.where(mask_3, negated_10, 1.0)
        mask_20 = (chosen_5 * np.abs(difference_5) < magnitude_2) & mask_16
        magnitude_3 = np.abs(chosen_8)
        mask_21 = (mask_17 & ~mask_18 & (np.abs(square_2) < call.tiny)) | ~(np.abs(negated_9) < np.inf) | ((np.abs(erfcx_2) > 256.0) & (np.abs(exp_2) < product_9))
        mask_22 = call.full_precision & (product_8 * np.abs(difference_4) < erfc_2)
        mask_23 = mask_6 & (mask_15 | (mask_19 & mask_21) | mask_22)
        mask_24 = (difference_5 == 0.0) & (product_11 < magnitude_2) & mask_16
        mask_25 = mask_18 | ((product_11 < np.abs(erfc_2)) & (difference_4 == 0.0))
        mask_26 = mask_6 & mask_25
        mask_27 = (magnitude_3 < product_10) & ~(mask_24 | mask_26)
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_28 = a <= ratio
        mask_29 = ~mask_2
        mask_30 = mask_28 & mask_29 & (chosen_9 == 0.0)
        mask_31 = mask_2 | mask_30
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_32 = ratio <= b
        mask_33 = ~mask_3
    if call.want & {"value", "grad a", "grad b"}:
        mask_a_2 = a == 0.0
        mask_34 = ~mask_a_2 & (np.abs(negated) < call.tiny)
        mask_35 = np.abs(scale) < 0.00390625
        mask_36 = chosen == 0.0
        mask_37 = mask_35 & ~(mask_10 | mask_36) & (np.abs(product_3) < call.tiny)
        mask_38 = ~(np.abs(negated_3) < np.inf)
        mask_39 = ~mask_4
        mask_40 = call.full_precision & (product_8 * np.abs(difference_2) < magnitude_2)
        mask_41 = (mask_35 & mask_11 & (np.abs(product_2) < call.tiny)) | ~(np.abs(negated_5) < np.inf) | mask_40
        mask_42 = mask_39 & mask_41
        mask_43 = (mask_17 & ~mask_36 & (np.abs(square) < call.tiny)) | ~(np.abs(negated_4) < np.inf) | ((np.abs(erfcx) > 256.0) & (np.abs(exp) < product_9))
        mask_44 = mask_5 & mask_43
        mask_45 = (product_11 < np.abs(erf)) & (difference_2 == 0.0) & mask_39
        mask_46 = product_11 < np.abs(chosen_2)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_47 = mask_32 & mask_33 & (np.abs(-(1.0 + ratio_2)) <= 3.814697265625e-06)
        mask_48 = mask_3 | mask_47
        mask_49 = mask_31 & mask_48
        product_12 = 0.5 * np.square(difference)
        square_scale = np.square(scale)
        negated_11 = -(product_12 / square_scale)
        exp_3 = np.exp(negated_11)
        chosen_10 = np.where(mask_47, call.real(0.5), call.real(1.0))
        chosen_11 = np.where(mask_30, call.real(0.5), call.real(1.0))
        magnitude_4 = np.abs(square_scale)
        mask_50 = ~(magnitude_4 < np.inf)
        mask_scale_4 = scale == 0.0
        mask_51 = ~mask_scale_4
        mask_52 = magnitude_4 < call.tiny
        mask_53 = mask_51 & mask_52
        mask_54 = (magnitude_4 < 0.00390625) & mask_11 & (np.abs(product_12) < call.tiny)
        mask_55 = ~(np.abs(negated_11) < np.inf)
        mask_56 = ~(mask_scale_4 | mask_24 | mask_26)
        product_13 = call.tiny * 524288.0
    if call.want & {"value", "grad a"}:
        mask_57 = ~(magnitude_3 < np.inf)
        mask_58 = call.full_precision & (product_8 * np.abs(difference_3) < erfc)
        mask_59 = mask_4 & (mask_34 | mask_37 | mask_38 | mask_44 | mask_58)
        mask_60 = mask_45 | (mask_4 & (mask_36 | (mask_46 & (difference_3 == 0.0))))
        mask_61 = ~mask_60
    if call.want & {"grad x", "grad loc"}:
        product_14 = 0.7978845608028654 * exp_3 * chosen_10 * chosen_11
        product_15 = scale * chosen_8
        ratio_3 = product_14 / product_15
        magnitude_5 = np.abs(product_15)
        mask_62 = mask_50 | mask_53 | mask_15 | mask_9 | mask_12 | mask_54 | mask_14 | mask_13 | mask_55 | mask_20 | ~(magnitude_5 < np.inf) | mask_23 | ((magnitude_5 < call.tiny) & mask_56) | mask_27 | (np.abs(product_14) < product_13)
        mask_63 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | (mask_31 & mask_48 & mask_62)
    if "value" in call.want:
        chosen_12 = np.where(mask_2, chosen_9, 0.0)
        mask_64 = mask_15 | mask_34 | mask_37 | mask_38 | mask_20 | mask_42 | mask_57 | mask_59 | mask_23 | mask_27 | ((np.abs(chosen_6) < product_10) & mask_61)
        mask_65 = mask_2 & (mask_9 | mask_12 | mask_14 | (mask_3 & mask_64))
        mask_66 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_9 | mask_12 | mask_13 | ~(np.abs(chosen_12) < np.inf) | mask_65
        results["value"] = arrays.void(chosen_12, mask_66)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, np.where(mask_49, ratio_3, 0.0))
        results["grad x"] = arrays.void(weighted, mask_63)
    if "grad a" in call.want:
        negated_12 = -product_4
        product_16 = 0.3989422804014327 * np.exp(negated_12)
        product_17 = 2.0 * chosen_6
        ratio_4 = product_17 / chosen_8
        added = 2.0 + ratio_4
        chosen_13 = np.where(mask_28 & mask_29 & (negated_10 == 0.0), call.real(0.5), call.real(1.0))
        product_18 = product_16 * added * chosen_13
        chosen_14 = np.where(mask_3 & mask_31, -(product_18 / chosen_8), 0.0)
        magnitude_6 = np.abs(added)
        mask_67 = ~((product_11 < np.abs(call.real(2.0))) & (added == 0.0))
        mask_68 = mask_15 | mask_34 | mask_9 | mask_12 | ~(np.abs(negated_12) < np.inf) | mask_13 | mask_37 | mask_38 | mask_20 | mask_42 | mask_57 | mask_59 | mask_23 | ((np.abs(product_17) < call.tiny * 131072.0) & mask_61) | mask_27 | ((np.abs(product_16) < call.tiny) & (magnitude_6 > 256.0)) | (product_7 * magnitude_6 < np.abs(ratio_4)) | (mask_67 & (np.abs(product_18) < call.tiny * 262144.0))
        mask_69 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | (mask_3 & mask_31 & mask_68) | ~(np.abs(chosen_14) < np.inf)
        checked = arrays.void(arrays.weighted(cotangent, chosen_14), mask_69)
        results["grad a"] = checked
    if "grad b" in call.want:
        chosen_15 = np.where(negated_2 < 0.0, call.real(-1.0), call.real(1.0))
        product_19 = product_3 * chosen_15
        negated_13 = -(product_19 / scale)
        negated_14 = -(product * chosen_15)
        mask_70 = np.minimum(negated_13, negated_14) > 0.5
        erfc_3 = special.erfc(negated_14)
        erfc_4 = special.erfc(negated_13)
        difference_6 = erfc_3 - erfc_4
        erf_4 = special.erf(negated_3)
        difference_7 = erf_4 - special.erf(negated_2)
        chosen_16 = np.where(mask_70, chosen_15 * difference_6, difference_7)
        chosen_17 = np.where(mask_4, chosen * chosen_16, difference_2)
        chosen_18 = np.where(negated_8 < 0.0, call.real(-1.0), call.real(1.0))
        negated_15 = -(product_6 * chosen_18)
        negated_16 = -(product_5 * chosen_18)
        mask_71 = np.minimum(negated_15, negated_16) > 0.5
        erfc_5 = special.erfc(negated_15)
        difference_8 = erfc_5 - special.erfc(negated_16)
        erf_5 = special.erf(negated_7)
        difference_9 = erf_5 - special.erf(negated_8)
        chosen_19 = np.where(mask_71, chosen_18 * difference_8, difference_9)
        negated_17 = -(product_b * chosen)
        mask_72 = np.minimum(negated_17, negated_2) > 0.5
        erfc_6 = special.erfc(negated_17)
        difference_10 = chosen_2 - erfc_6
        difference_11 = erf_3 - erf_2
        negated_18 = -np.where(mask_72, chosen * difference_10, difference_11)
        chosen_20 = np.where(mask_6, -(chosen_3 * chosen_19), negated_18)
        mask_73 = np.abs(-(1.0 + chosen_17 / chosen_20)) <= 3.814697265625e-06
        mask_74 = mask_32 & mask_33 & mask_73
        mask_75 = mask_3 | mask_74
        negated_19 = -(0.5 * np.square(b))
        product_20 = 0.7978845608028654 * np.exp(negated_19) * chosen_17 * np.where(mask_74, call.real(0.5), call.real(1.0))
        square_3 = np.square(chosen_20)
        weighted_2 = arrays.weighted(cotangent, np.where(mask_2 & mask_75, product_20 / square_3, 0.0))
        mask_76 = ~mask_72
        mask_77 = (chosen_5 * np.abs(difference_11) < magnitude_2) & mask_76
        mask_78 = call.full_precision & (product_8 * np.abs(difference_10) < erfc_6)
        mask_79 = mask_34 | mask_77 | (mask_72 & (mask_34 | mask_44 | mask_78))
        mask_80 = ~(mask_a_2 | mask_18) & (np.abs(negated_8) < call.tiny)
        magnitude_7 = np.abs(erf_5)
        mask_81 = ~mask_71
        mask_82 = call.full_precision & (product_8 * np.abs(difference_9) < magnitude_7) & mask_81
        mask_83 = call.full_precision & (product_8 * np.abs(difference_8) < erfc_5)
        mask_84 = mask_15 | mask_80 | mask_82 | (mask_71 & (mask_80 | mask_83))
        mask_85 = (difference_11 == 0.0) & (product_11 < np.abs(erf_3)) & mask_76
        mask_86 = mask_85 | (mask_72 & (mask_36 | (mask_46 & (difference_10 == 0.0))))
        mask_87 = (product_11 < magnitude_7) & (difference_9 == 0.0) & mask_81
        mask_88 = (chosen_18 == 0.0) | ((product_11 < np.abs(erfc_5)) & (difference_8 == 0.0))
        mask_89 = (mask_16 & mask_86) | (mask_6 & (mask_18 | mask_87 | (mask_71 & mask_88)))
        magnitude_8 = np.abs(square_3)
        mask_90 = ~(mask_a_2 | mask_36) & (np.abs(negated_2) < call.tiny)
        mask_91 = chosen_15 == 0.0
        mask_92 = mask_35 & ~(mask_10 | mask_36 | mask_91) & (np.abs(product_19) < call.tiny)
        mask_93 = ~(np.abs(negated_13) < np.inf)
        magnitude_9 = np.abs(erf_4)
        mask_94 = call.full_precision & (product_8 * np.abs(difference_7) < magnitude_9)
        mask_95 = ~mask_70
        mask_96 = call.full_precision & (product_8 * np.abs(difference_6) < erfc_4)
        mask_97 = mask_34 | mask_90 | mask_92 | mask_93 | ((mask_37 | mask_38 | mask_94) & mask_95) | (mask_70 & (mask_90 | mask_92 | mask_93 | mask_96))
        mask_98 = (product_11 < magnitude_9) & (difference_7 == 0.0) & mask_95
        mask_99 = mask_91 | ((product_11 < np.abs(erfc_3)) & (difference_6 == 0.0))
        mask_100 = mask_45 | (mask_4 & (mask_36 | mask_98 | (mask_70 & mask_99)))
        mask_101 = (magnitude_8 < 0.00390625) & ~mask_100 & (np.abs(product_20) < product_9)
        mask_102 = mask_15 | mask_34 | mask_9 | mask_12 | ~(np.abs(negated_19) < np.inf) | mask_14 | mask_37 | mask_38 | mask_42 | (mask_16 & mask_79) | (mask_6 & mask_84) | (~mask_89 & (magnitude_8 < product_10)) | ~(magnitude_8 < np.inf) | (mask_4 & mask_97) | mask_101
        mask_103 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | (mask_2 & mask_75 & mask_102)
        results["grad b"] = arrays.void(weighted_2, mask_103)
    if "grad loc" in call.want:
        weighted_3 = arrays.weighted(cotangent, np.where(mask_49, -ratio_3, 0.0))
        results["grad loc"] = arrays.void(weighted_3, mask_63)
    if "grad scale" in call.want:
        product_21 = 0.7978845608028654 * difference * exp_3 * chosen_10 * chosen_11
        product_22 = square_scale * chosen_8
        chosen_21 = np.where(mask_49, -(product_21 / product_22), 0.0)
        magnitude_10 = np.abs(product_22)
        mask_104 = mask_11 & (magnitude_10 < 0.00390625) & (np.abs(product_21) < call.tiny)
        mask_105 = mask_50 | mask_53 | mask_15 | mask_9 | mask_12 | mask_54 | mask_14 | mask_13 | mask_55 | (np.abs(exp_3) < product_13) | mask_20 | (mask_51 & mask_52 & (magnitude_3 > 256.0)) | ~(magnitude_10 < np.inf) | mask_23 | mask_27 | ((magnitude_10 < product_9) & mask_56) | mask_104
        mask_106 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | (mask_31 & mask_48 & mask_105) | ~(np.abs(chosen_21) < np.inf)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_21), mask_106)
        results["grad scale"] = checked_2
    if "assumptions" in call.want:
        chosen_22 = np.where(mask_scale, np.where(mask, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_22
    return results
