# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _truncnorm_logcdf(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask = a < b
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask_2 = a < ratio
        mask_3 = ratio < b
        product_a = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * a
        negated = -product_a
        chosen = wide.where(negated < wide.constant(0), wide.constant(-1), wide.constant(1))
        negated_2 = -(product_a * chosen)
        product = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * difference
        negated_3 = -(product * chosen / scale)
        erf = wide.erf(negated)
        chosen_2 = wide.where(wide.minimum(negated_2, negated_3) > wide.constant(1, 2), chosen * (wide.erfc(negated_2) - wide.erfc(negated_3)), wide.erf(-(product / scale)) - erf)
        product_b = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * b
        negated_4 = -product_b
        chosen_3 = wide.where(negated_4 < wide.constant(0), wide.constant(-1), wide.constant(1))
        negated_5 = -(product_b * chosen_3)
        negated_6 = -(product_a * chosen_3)
        chosen_4 = wide.where(wide.minimum(negated_5, negated_6) > wide.constant(1, 2), chosen_3 * (wide.erfc(negated_5) - wide.erfc(negated_6)), erf - wide.erf(negated_4))
        mask_4 = (scale < wide.constant(0)) | wide.isnan(a) | wide.isnan(loc) | wide.isnan(b) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        log = wide.log(-(chosen_2 / chosen_4))
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_5 = (ratio <= b) & ~mask_3 & wide.equal(log, wide.constant(0))
        mask_6 = mask_2 & (mask_3 | mask_5)
        chosen_5 = wide.where(mask_5, wide.constant(1, 2), wide.constant(1))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = scale ** 2
        exp = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
    if call.want & {"grad x", "grad loc"}:
        product_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * exp
        ratio_2 = product_2 * chosen_5 / (scale * chosen_2)
    if "value" in call.want:
        chosen_6 = wide.where(mask_2, wide.where(mask_3, log, wide.constant(0)), -wide.of([np.inf]))
        results["value"] = wide.void(chosen_6, mask_4)
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_6, -ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_4)
    if "grad a" in call.want:
        product_3 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * wide.exp(-(wide.constant(1, 2) * a ** 2))
        added = wide.constant(2) / chosen_2 + wide.constant(2) / chosen_4
        chosen_7 = wide.where(mask_3 & mask_2, -(product_3 * -added), wide.constant(0))
        results["grad a"] = wide.void(wide.weighted(cotangent, chosen_7), mask_4)
    if "grad b" in call.want:
        product_4 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * wide.exp(-(wide.constant(1, 2) * b ** 2))
        chosen_8 = wide.where(mask_6, -(product_4 * chosen_5 / chosen_4), wide.constant(0))
        results["grad b"] = wide.void(wide.weighted(cotangent, chosen_8), mask_4)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_6, ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_4)
    if "grad scale" in call.want:
        product_5 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * difference
        chosen_9 = wide.where(mask_6, product_5 * exp * chosen_5 / (square_scale * chosen_2), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_9), mask_4)
    if "assumptions" in call.want:
        chosen_10 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_10
    results["required"] = mask & mask_scale
    return results


def __truncnorm_logcdf_with_alternatives(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask = a < b
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask_2 = a < ratio
        mask_3 = ratio < b
        sqrt = wide.sqrt(wide.constant(2))
        product = wide.constant(1, 2) * sqrt
        product_2 = product * a
        negated = -product_2
        mask_4 = negated < wide.constant(0)
        chosen = wide.where(mask_4, wide.constant(-1), wide.constant(1))
        negated_2 = -(product_2 * chosen)
        product_3 = product * difference
        negated_3 = -(product_3 * chosen / scale)
        mask_5 = wide.minimum(negated_2, negated_3) > wide.constant(1, 2)
        square_a = a ** 2
        mask_6 = wide.constant(2) / square_a <= wide.constant(1, 8)
        mask_7 = negated >= wide.constant(0)
        square_scale = scale ** 2
        product_4 = wide.constant(2) * square_scale
        square = difference ** 2
        mask_8 = product_4 / square <= wide.constant(1, 8)
        mask_9 = ~mask_4
        ratio_2 = product * difference / scale
        mask_10 = -ratio_2 >= wide.constant(0)
        product_5 = a * scale
        difference_2 = difference - product_5
        added = product_5 + difference
        ratio_3 = wide.constant(1, 2) * difference_2 * added / square_scale
        exp = wide.exp(ratio_3)
        mask_11 = wide.absolute(-(difference * exp / product_5)) <= wide.constant(1, 8)
        square_2 = square_a ** 2
        square_3 = square_2 ** 2
        product_6 = square_3 * a
        product_7 = wide.constant(9) * product_6
        square_4 = square_scale ** 2
        product_8 = square_4 * scale
        square_5 = product_8 ** 2
        square_6 = square ** 2
        product_9 = square_6 * difference
        square_7 = product_9 ** 2
        product_10 = square_7 * difference
        product_11 = wide.constant(105) * (product_7 * (square_5 * scale) + product_10 * exp)
        magnitude = wide.absolute(-(product_11 / (product_6 * scale * square_7)))
        product_12 = square_a * a
        square_8 = product_12 ** 2
        product_13 = square_8 * a
        product_14 = wide.constant(7) * product_13
        square_9 = square_4 ** 2
        product_15 = square_9 * scale
        square_10 = square_6 ** 2
        product_16 = square_10 * difference
        product_17 = wide.constant(15) * (product_14 * product_15 + product_16 * exp)
        magnitude_2 = wide.absolute(product_17 / (product_13 * scale * square_10))
        added_2 = magnitude + magnitude_2
        mask_12 = mask_6 & mask_7 & mask_8 & mask_9 & mask_10 & mask_11 & (added_2 <= wide.constant(1, 1048576))
        product_scale = wide.constant(2) * scale
        ratio_4 = wide.constant(1, 2) * square / square_scale
        exp_2 = wide.exp(-ratio_4)
        product_18 = product_scale * exp_2
        product_19 = wide.constant(3) * product_12
        product_20 = product_12 * scale
        ratio_5 = (product_19 * product_8 + product_9 * exp) / (product_20 * square_6)
        product_21 = square_scale * scale
        product_22 = a * product_21
        product_23 = square * difference
        product_24 = product_23 * exp
        product_25 = product_5 * square
        ratio_6 = (product_22 + product_24) / product_25
        product_26 = square_2 * a
        product_27 = wide.constant(5) * product_26
        square_11 = product_21 ** 2
        product_28 = square_11 * scale
        square_12 = product_23 ** 2
        product_29 = square_12 * difference
        product_30 = wide.constant(3) * (product_27 * product_28 + product_29 * exp)
        difference_3 = wide.constant(1) + ratio_5 - ratio_6 - product_30 / (product_26 * scale * square_12)
        sqrt_2 = wide.sqrt(wide.pi())
        product_31 = sqrt * sqrt_2 * difference
        ratio_7 = product_18 * wide.blur(difference_3, added_2) / product_31
        best = wide.best(wide.erfc(negated_2) - wide.erfc(negated_3), wide.where(mask_12, ratio_7, wide.of([np.nan])))
        erf = wide.erf(negated)
        chosen_2 = wide.where(mask_5, chosen * best, wide.erf(-(product_3 / scale)) - erf)
        product_32 = product * b
        negated_4 = -product_32
        mask_13 = negated_4 < wide.constant(0)
        chosen_3 = wide.where(mask_13, wide.constant(-1), wide.constant(1))
        negated_5 = -(product_32 * chosen_3)
        negated_6 = -(product_2 * chosen_3)
        mask_14 = wide.minimum(negated_5, negated_6) > wide.constant(1, 2)
        square_b = b ** 2
        mask_15 = wide.constant(2) / square_b <= wide.constant(1, 8)
        mask_16 = negated_4 >= wide.constant(0)
        mask_17 = ~mask_13
        added_3 = a + b
        product_33 = wide.constant(1, 2) * added_3
        difference_4 = a - b
        product_34 = product_33 * difference_4
        exp_3 = wide.exp(-product_34)
        mask_18 = wide.absolute(-(b * exp_3 / a)) <= wide.constant(1, 8)
        square_13 = square_b ** 2
        product_35 = square_13 * b
        square_14 = product_35 ** 2
        product_36 = square_14 * b
        product_37 = product_6 * square_14
        ratio_8 = wide.constant(105) * (product_7 + product_36 * exp_3) / product_37
        square_15 = square_13 ** 2
        product_38 = square_15 * b
        product_39 = product_13 * square_15
        ratio_9 = wide.constant(15) * (product_14 + product_38 * exp_3) / product_39
        added_4 = wide.absolute(-ratio_8) + wide.absolute(ratio_9)
        mask_19 = mask_6 & mask_15 & mask_7 & mask_16 & mask_17 & mask_18 & (added_4 <= wide.constant(1, 1048576))
        exp_4 = wide.exp(-(wide.constant(1, 2) * square_b))
        product_40 = product_12 * square_13
        added_5 = wide.constant(1) + (product_19 + product_35 * exp_3) / product_40
        product_41 = square_b * b
        product_42 = a * square_b
        square_16 = product_41 ** 2
        product_43 = square_16 * b
        product_44 = product_26 * square_16
        ratio_10 = wide.constant(3) * (product_27 + product_43 * exp_3) / product_44
        difference_5 = added_5 - (a + product_41 * exp_3) / product_42 - ratio_10
        product_45 = wide.constant(2) * exp_4 * wide.blur(difference_5, added_4)
        product_46 = sqrt * b
        chosen_4 = wide.where(mask_19, -(product_45 / (product_46 * sqrt_2)), wide.of([np.nan]))
        best_2 = wide.best(wide.erfc(negated_5) - wide.erfc(negated_6), chosen_4)
        chosen_5 = wide.where(mask_14, chosen_3 * best_2, erf - wide.erf(negated_4))
        erfcx = wide.erfcx(product_32)
        erfcx_2 = wide.erfcx(product_2)
        mask_20 = erfcx * wide.exp(product_34) / erfcx_2 <= wide.constant(1, 8)
        erfcx_3 = wide.erfcx(ratio_2)
        exp_5 = wide.exp(-ratio_3)
        mask_21 = erfcx_3 * exp_5 / erfcx_2 <= wide.constant(1, 8)
        ratio_11 = wide.constant(2) * difference_2 * added / square_scale
        exp_6 = wide.exp(-ratio_11)
        square_17 = erfcx_3 ** 2
        product_47 = square_17 ** 2 * erfcx_3
        square_18 = erfcx ** 2
        product_48 = b * scale
        difference_6 = difference - product_48
        added_6 = product_48 + difference
        ratio_12 = wide.constant(5, 2) * difference_6 * added_6 / square_scale
        product_49 = square_18 ** 2 * erfcx * wide.exp(ratio_12)
        product_50 = exp_6 * (product_47 - product_49)
        square_19 = erfcx_2 ** 2
        square_20 = square_19 ** 2
        ratio_13 = wide.constant(1, 2) * difference_6 * added_6 / square_scale
        product_51 = erfcx * wide.exp(ratio_13)
        difference_7 = erfcx_3 - product_51
        ratio_14 = wide.constant(3, 2) * difference_2 * added / square_scale
        exp_7 = wide.exp(-ratio_14)
        product_52 = square_18 * wide.exp(difference_6 * added_6 / square_scale)
        added_7 = square_17 + product_52
        difference_8 = square_17 - product_52
        product_53 = square_19 * erfcx_2 * difference_7
        product_54 = erfcx_2 * difference_7
        ratio_15 = difference_2 * added / square_scale
        exp_8 = wide.exp(-ratio_15)
        product_55 = square_17 * erfcx_3
        ratio_16 = wide.constant(3, 2) * difference_6 * added_6 / square_scale
        product_56 = square_18 * erfcx * wide.exp(ratio_16)
        product_57 = exp_8 * (product_55 - product_56)
        mask_22 = wide.constant(1, 2) * erfcx * exp_4 <= wide.constant(1, 8)
        product_58 = wide.constant(1, 2) * exp_2
        mask_23 = product_58 * erfcx_3 <= wide.constant(1, 8)
        mask_24 = ~mask_14
        mask_25 = ~mask_5
        product_59 = wide.constant(2) * square
        product_60 = wide.exp(-(product_59 / square_scale)) * (product_49 - product_47)
        erfc = wide.erfc(product_2)
        square_21 = erfc ** 2
        square_22 = square_21 ** 2
        difference_9 = product_51 - erfcx_3
        exp_9 = wide.exp(-(wide.constant(3, 2) * square / square_scale))
        difference_10 = product_52 - square_17
        product_61 = square_21 * erfc * difference_9
        product_62 = erfc * difference_9
        product_63 = wide.exp(-(square / square_scale)) * (product_56 - product_55)
        exp_10 = wide.exp(-(wide.constant(1, 2) * square_a))
        product_64 = wide.constant(2) * exp_10
        product_65 = sqrt * a
        product_66 = product_65 * sqrt_2
        mask_26 = wide.absolute(product_64 / product_66) <= wide.constant(1, 8)
        product_67 = wide.constant(2) * sqrt
        product_a = wide.constant(2) * a
        product_68 = wide.constant(4) * sqrt
        exp_11 = wide.exp(ratio_15)
        product_69 = wide.pi() * a
        product_70 = product_69 * square_12
        product_71 = wide.constant(2) * wide.pi()
        product_72 = product_71 * square_a
        product_73 = product_72 * product_21 * product_23
        product_74 = wide.pi() * product_12
        square_23 = wide.pi() ** 2
        product_75 = wide.constant(6) * wide.pi()
        product_76 = wide.constant(12) * wide.pi()
        product_77 = wide.constant(3) * square_23
        product_78 = product_77 * product_12 * product_21 * square_12
        exp_12 = wide.exp(ratio_14)
        product_79 = square_23 * square_a * product_16
        product_80 = product_77 * square_a
        product_81 = wide.constant(6) * square_23
        product_82 = product_81 * square_a
        product_83 = square_23 * product_26
        square_24 = square_11 ** 2
        product_84 = wide.constant(4) * product_12
        square_25 = square_12 ** 2
        product_85 = square_23 * product_12 * square_25
        exp_13 = wide.exp(ratio_11)
        product_86 = wide.constant(4) * square_23
        product_87 = product_86 * square_2 * product_21 * product_16
        product_88 = wide.constant(40) * square_23
        product_89 = square_23 * product_13
        product_90 = square_b * square_scale
        product_91 = square_23 * wide.pi()
        product_92 = product_28 ** 2 * scale
        product_93 = wide.constant(40) * wide.pi()
        product_94 = wide.constant(5) * product_91
        square_26 = product_29 ** 2
        product_95 = square_25 * difference
        product_96 = square_26 * difference
        product_97 = product_91 * square_2 * product_96
        ratio_17 = wide.constant(5, 2) * difference_2 * added / square_scale
        exp_14 = wide.exp(ratio_17)
        product_98 = product_94 * product_26 * product_21 * square_25
        product_99 = wide.constant(30) * product_91
        product_100 = product_91 * product_6
        mask_27 = wide.absolute(product_32) <= wide.constant(1, 8)
        mask_28 = wide.absolute(ratio_2) <= wide.constant(1, 8)
        product_101 = scale * sqrt_2
        erfc_2 = wide.erfc(negated)
        difference_11 = erfc_2 - wide.constant(1)
        product_102 = product_101 * difference_11
        mask_29 = wide.absolute(-(sqrt * difference / product_102)) <= wide.constant(1, 8)
        mask_30 = wide.absolute(-(product_46 / (sqrt_2 * difference_11))) <= wide.constant(1, 8)
        added_8 = square_13 * square_4 + product_41 * product_21 * difference
        added_9 = added_8 + product_90 * square + square_6 + product_48 * product_23
        negated_7 = -product_93
        square_27 = erfc_2 ** 2
        negated_8 = -(product_93 * square_27)
        product_103 = wide.constant(80) * wide.pi() * erfc_2
        product_104 = square_27 * erfc_2
        square_28 = square_27 ** 2
        square_29 = difference_11 ** 2
        square_30 = square_29 ** 2
        added_10 = product_90 + square
        product_105 = wide.pi() * square_27
        product_106 = product_71 * erfc_2
        product_107 = square_29 * difference_11
        product_108 = wide.pi() * sqrt * scale * difference_11
        added_11 = product_90 + product_48 * difference + square
        product_109 = product_75 * square_scale * square_29
        mask_31 = wide.absolute(negated) <= wide.constant(1, 8)
        mask_32 = wide.absolute(-(difference / product_5)) <= wide.constant(1, 8)
        product_110 = wide.constant(30) * square_a
        product_111 = wide.constant(180) * product_26
        product_112 = wide.constant(9) * square_2
        product_113 = wide.constant(360) * square_2
        product_114 = wide.constant(2) * square_b * square_scale
        product_b = wide.constant(2) * b
        product_115 = square_a * square
        product_116 = wide.constant(6) * square_a
        product_117 = wide.constant(2) * square_a
        product_118 = wide.constant(3) * square_b * square_scale
        product_119 = wide.constant(2) * square_2
        product_120 = product_119 * square_scale
        mask_33 = (scale < wide.constant(0)) | wide.isnan(a) | wide.isnan(loc) | wide.isnan(b) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        ratio_18 = product_50 / (wide.constant(5) * square_20 * difference_7)
        ratio_19 = wide.constant(1, 4) * exp_7 * added_7 * difference_8 / product_53
        added_12 = wide.absolute(ratio_18) + wide.absolute(ratio_19)
        mask_34 = mask_13 & mask_4 & mask_20 & mask_14 & mask_5 & mask_21 & (added_12 <= wide.constant(1, 1048576))
        added_13 = wide.constant(1) + wide.constant(1, 2) * exp_5 * difference_8 / product_54
        ratio_20 = product_57 / (wide.constant(3) * square_19 * difference_7)
        product_121 = exp_5 * difference_7 * wide.blur(added_13 + ratio_20, added_12)
        chosen_6 = wide.where(mask_34, -(product_121 / erfcx_2), wide.of([np.nan]))
        ratio_21 = product_60 / (wide.constant(5) * square_22 * difference_9)
        ratio_22 = wide.constant(1, 4) * exp_9 * added_7 * difference_10 / product_61
        added_14 = wide.absolute(ratio_21) + wide.absolute(ratio_22)
        mask_35 = mask_22 & mask_23 & mask_24 & mask_25 & (added_14 <= wide.constant(1, 1048576))
        added_15 = wide.constant(1) + product_58 * difference_10 / product_62
        ratio_23 = product_63 / (wide.constant(3) * square_21 * difference_9)
        product_122 = exp_2 * difference_9 * wide.blur(added_15 + ratio_23, added_14)
        chosen_7 = wide.where(mask_35, product_122 / erfc, wide.of([np.nan]))
        best_3 = wide.best(wide.best(wide.log(-(chosen_2 / chosen_5)), chosen_6), chosen_7)
        negated_9 = -difference
        mask_36 = negated_9 >= wide.constant(0)
        product_123 = wide.constant(20) * wide.pi() * product_12
        product_124 = product_123 * square_11
        product_125 = product_67 * square_scale * sqrt_2 * square_6
        erfc_3 = wide.erfc(product_32)
        product_126 = wide.constant(5) * wide.pi() * product_12 * square_11
        square_31 = erfc_3 ** 2
        added_16 = -product_124 + product_125 * erfc_3 * exp_10 + -(product_126 * square_31)
        product_127 = product_a * square_scale * square_6
        exp_15 = wide.exp(-square_a)
        added_17 = added_16 + product_124 * erfc_3 + -(product_127 * exp_15)
        negated_10 = -(product_68 * square_scale * sqrt_2 * square_6 * exp_10)
        product_128 = wide.constant(4) * wide.pi() * a * square_12
        product_129 = wide.constant(8) * wide.pi()
        product_130 = product_129 * square_a * product_21 * product_23
        added_18 = product_128 * exp_11 + product_70 * square_31 * exp_11 + -(product_130 * erfc_3 * exp)
        product_131 = product_129 * scale * product_9
        product_132 = product_71 * scale * product_9
        added_19 = added_18 + product_131 * erfc_3 * exp + -(product_132 * square_31 * exp)
        added_20 = added_19 + -(product_131 * exp) + product_73 * square_31 * exp
        added_21 = added_17 + negated_10 + -(product_128 * erfc_3 * exp_11) + (added_20 + product_130 * exp)
        product_133 = product_74 * square_6
        difference_12 = wide.constant(2) - erfc_3
        negated_11 = -difference_12
        square_32 = negated_11 ** 2
        product_134 = square_scale * wide.log(wide.pi())
        product_135 = wide.log(wide.constant(2)) * square_scale
        product_136 = product_4 * wide.log(scale)
        product_137 = product_4 * wide.log(negated_9)
        added_22 = product_134 - product_135 - product_136 + square + product_137
        added_23 = added_22 + product_4 * wide.log(difference_12)
        magnitude_3 = wide.absolute(added_21 / (product_133 * square_32 * added_23))
        negated_12 = -(wide.constant(296) * square_23 * product_26 * product_15)
        product_138 = wide.constant(444) * square_23 * product_26 * product_15 * erfc_3
        product_139 = wide.constant(37) * square_23 * product_26 * product_15
        product_140 = square_31 * erfc_3
        product_141 = wide.constant(9) * wide.pi() * sqrt * product_21 * sqrt_2
        product_142 = product_141 * square_12
        added_24 = negated_12 + product_138 + product_139 * product_140 + -(product_142 * square_31 * exp_10)
        product_143 = product_75 * a * product_21 * square_12
        product_144 = wide.constant(36) * wide.pi() * sqrt * product_21 * sqrt_2
        product_145 = product_144 * square_12
        added_25 = added_24 + product_143 * erfc_3 * exp_15 + -(product_145 * exp_10)
        added_26 = added_25 + -(product_76 * a * product_21 * square_12 * exp_15)
        product_146 = wide.constant(222) * square_23 * product_26 * product_15 * square_31
        product_147 = product_67 * square_a * product_21 * sqrt_2 * square_12
        product_148 = product_147 * wide.exp(-(wide.constant(3, 2) * square_a))
        product_149 = wide.constant(18) * square_23
        added_27 = -product_148 + product_145 * erfc_3 * exp_10 + product_149 * a * scale * square_10 * square_31 * exp_11
        product_150 = product_77 * a * scale * square_10
        product_151 = wide.constant(24) * square_23
        added_28 = product_78 * product_140 * exp_11 + product_151 * a * scale * square_10 * exp_11
        product_152 = product_149 * product_12 * product_21 * square_12 * square_31
        product_153 = wide.constant(36) * square_23
        product_154 = product_153 * product_12 * product_21 * square_12 * erfc_3
        added_29 = added_28 + -(product_152 * exp_11) + product_154 * exp_11
        product_155 = product_151 * product_12 * product_21 * square_12 * exp_11
        added_30 = added_27 + -(product_150 * product_140 * exp_11) + (added_29 + -product_155)
        product_156 = wide.constant(72) * square_23
        added_31 = -(product_153 * a * scale * square_10 * erfc_3 * exp_11) + -(product_156 * square_scale * product_29 * exp)
        product_157 = wide.constant(48) * square_23 * square_2 * square_11 * product_23
        product_158 = wide.constant(108) * square_23 * square_scale * product_29
        added_32 = added_31 + product_157 * exp + product_158 * erfc_3 * exp
        product_159 = wide.constant(8) * square_23
        added_33 = added_32 + -(product_159 * square_a * product_16 * exp_12)
        product_160 = product_149 * square_a * square_4 * product_9 * square_31
        product_161 = wide.constant(54) * square_23 * square_scale * product_29
        added_34 = added_33 + product_160 * exp + -(product_161 * square_31 * exp)
        product_162 = wide.constant(9) * square_23 * square_scale * product_29
        product_163 = wide.constant(12) * square_23
        product_164 = product_163 * square_a
        added_35 = product_79 * product_140 * exp_12 + product_164 * product_16 * erfc_3 * exp_12
        product_165 = product_80 * square_4 * product_9
        product_166 = product_153 * square_2 * square_11 * product_23 * square_31
        added_36 = added_35 + -(product_165 * product_140 * exp) + product_166 * exp
        product_167 = product_81 * square_2 * square_11 * product_23
        product_168 = product_153 * square_a * square_4 * product_9 * erfc_3 * exp
        added_37 = -(product_167 * product_140 * exp) + -product_168 + product_151 * square_a * square_4 * product_9 * exp
        added_38 = added_37 + -(product_82 * product_16 * square_31 * exp_12)
        product_169 = product_156 * square_2 * square_11 * product_23 * erfc_3 * exp
        added_39 = added_34 + product_162 * product_140 * exp + (added_36 + (added_38 + -product_169))
        product_170 = wide.constant(2, 3) * (added_26 + -product_146 + added_30 + added_39)
        product_171 = product_83 * scale * square_12
        ratio_24 = product_170 / (product_171 * (square_32 * negated_11) * added_23)
        added_40 = magnitude_3 + wide.absolute(ratio_24)
        mask_37 = mask_6 & mask_7 & mask_36 & mask_8 & mask_9 & mask_10 & mask_26 & mask_24 & mask_5 & mask_11 & (added_40 <= wide.constant(1, 1048576))
        product_172 = product_69 * product_21
        product_173 = sqrt * scale * sqrt_2 * square
        difference_13 = product_172 * erfc_3 - product_71 * a * product_21 - product_173 * exp_10
        product_174 = wide.pi() * product_23
        added_41 = difference_13 - product_71 * product_23 * exp + product_174 * erfc_3 * exp
        product_175 = product_69 * square
        ratio_25 = product_scale * added_41 / (product_175 * negated_11 * added_23)
        product_176 = wide.constant(1, 2) * added_23 * wide.blur(wide.constant(1) + ratio_25, added_40)
        chosen_8 = wide.where(mask_37, -(product_176 / square_scale), wide.of([np.nan]))
        erfcx_4 = wide.erfcx(negated_4)
        magnitude_4 = wide.absolute(wide.constant(2) * exp_3 / (product_66 * erfcx_4))
        square_33 = erfcx_4 ** 2
        square_34 = square_33 ** 2
        product_177 = wide.constant(353) * square_23 * product_13 * square_24 * square_34
        product_178 = wide.constant(8) * sqrt * square_a * square_4 * sqrt_2 * square_10
        product_179 = wide.constant(3, 2) * added_3
        exp_16 = wide.exp(-(product_179 * difference_4))
        product_180 = wide.constant(60) * wide.pi() * sqrt * square_4 * sqrt_2 * square_10
        product_181 = square_33 * erfcx_4
        added_42 = -product_177 + -(product_178 * erfcx_4 * exp_16) + -(product_180 * product_181 * exp_3)
        product_182 = wide.constant(28) * wide.pi() * a * square_4 * square_10 * square_33
        exp_17 = wide.exp(-(added_3 * difference_4))
        product_183 = wide.constant(2) * added_3
        exp_18 = wide.exp(-(product_183 * difference_4))
        added_43 = added_42 + -(product_182 * exp_17) + -(product_84 * square_4 * square_10 * exp_18)
        product_184 = product_81 * product_26 * square_11 * square_12 * square_34
        product_185 = product_159 * product_12 * square_4 * square_10 * square_34
        added_44 = added_43 + -(product_184 * exp_11) + -(product_185 * exp_11)
        product_186 = wide.constant(14) * square_23 * a * square_scale * square_7
        added_45 = product_186 * square_34 * exp_11 + product_85 * square_34 * exp_13
        product_187 = product_86 * square_a * scale * product_10 * square_34 * exp_12
        added_46 = added_45 + product_87 * square_34 * exp_12 + -product_187
        product_188 = wide.constant(60) * square_23 * product_21 * product_16 * square_34
        added_47 = added_46 + -(product_188 * exp) + product_164 * product_8 * product_29 * square_34 * exp
        product_189 = product_88 * square_8 * product_15 * product_23 * square_34
        product_190 = product_159 * square_2 * product_28 * product_9 * square_34
        added_48 = added_44 + (added_47 + product_189 * exp + product_190 * exp)
        added_49 = product_134 - product_90 - product_135 - product_136 + square
        added_50 = added_49 + product_137 + product_4 * wide.log(erfcx_4)
        product_191 = product_89 * square_scale * square_10 * square_34 * added_50
        magnitude_5 = wide.absolute(wide.constant(1, 2) * added_48 / product_191)
        product_192 = wide.constant(4081) * product_91 * product_6 * product_92
        product_193 = square_34 * erfcx_4
        product_194 = wide.constant(525) * square_23 * sqrt * product_8 * sqrt_2
        added_51 = product_192 * product_193 + product_194 * square_7 * square_34 * exp_3
        product_195 = product_93 * sqrt * square_a * (product_8 * sqrt_2 * square_7 * square_33 * exp_16)
        product_196 = wide.constant(180) * square_23 * a * product_8 * square_7
        added_52 = added_51 + product_195 + product_196 * product_181 * exp_17
        added_53 = added_52 + product_123 * product_8 * square_7 * erfcx_4 * exp_18
        product_197 = wide.constant(5, 2) * added_3
        product_198 = product_68 * square_2 * product_8 * sqrt_2 * square_7 * wide.exp(-(product_197 * difference_4))
        product_199 = wide.constant(35) * product_91 * product_12 * product_8 * square_7
        product_200 = wide.constant(90) * product_91 * a * product_21 * square_25
        added_54 = product_198 + product_199 * product_193 * exp_11 + -(product_200 * product_193 * exp_11)
        product_201 = wide.constant(40) * product_91 * product_13 * product_15 * square_12
        product_202 = wide.constant(15) * product_91
        product_203 = product_202 * product_26 * product_28 * square_10 * product_193
        added_55 = added_54 + product_201 * product_193 * exp_11 + product_203 * exp_11
        product_204 = product_94 * product_12 * scale * square_26 * product_193
        product_205 = wide.constant(20) * product_91 * square_a * square_scale * product_95
        added_56 = -(product_204 * exp_13) + product_205 * product_193 * exp_12
        product_206 = wide.constant(75) * product_91 * square_a * square_11 * product_16
        product_207 = wide.constant(50) * product_91 * square_8 * square_5 * product_9
        added_57 = added_56 + -(product_206 * product_193 * exp) + -(product_207 * product_193 * exp)
        product_208 = wide.constant(370) * product_91 * square_3 * square_24 * product_23
        added_58 = product_98 * product_193 * exp_13 + -(product_208 * product_193 * exp)
        product_209 = product_202 * square_2 * square_4 * product_10 * product_193
        product_210 = product_99 * square_2 * square_9 * product_29 * product_193
        added_59 = added_58 + -(product_209 * exp_12) + -(product_210 * exp)
        product_211 = wide.constant(525) * product_91 * square_4 * product_10 * product_193
        product_212 = product_94 * square_8 * square_11 * product_16 * product_193
        added_60 = added_57 + product_97 * product_193 * exp_14 + (added_59 + product_211 * exp + -(product_212 * exp_12))
        product_213 = product_100 * product_21 * square_7 * product_193 * added_50
        ratio_26 = wide.constant(2, 5) * (added_53 + added_55 + added_60) / product_213
        added_61 = magnitude_5 + wide.absolute(ratio_26)
        mask_38 = mask_6 & mask_7 & mask_36 & mask_17 & mask_8 & mask_9 & mask_10 & mask_14 & (magnitude_4 <= wide.constant(1, 8)) & mask_5 & mask_11 & (added_61 <= wide.constant(1, 1048576))
        added_62 = product_139 * product_181 + product_142 * square_33 * exp_3
        added_63 = added_62 + product_147 * exp_16 + product_143 * erfcx_4 * exp_17
        added_64 = product_78 * product_181 * exp_11 + -(product_167 * product_181 * exp)
        added_65 = added_64 + product_79 * product_181 * exp_12 + -(product_165 * product_181 * exp)
        added_66 = added_63 + -(product_150 * product_181 * exp_11) + (added_65 + product_162 * product_181 * exp)
        ratio_27 = wide.constant(2, 3) * added_66 / (product_171 * product_181 * added_50)
        difference_14 = product_70 * square_33 * exp_11 - product_126 * square_33
        difference_15 = difference_14 - product_127 * exp_17 - product_125 * erfcx_4 * exp_3
        added_67 = difference_15 - product_132 * square_33 * exp + product_73 * square_33 * exp
        added_68 = wide.constant(1) + ratio_27 + added_67 / (product_133 * square_33 * added_50)
        added_69 = product_172 * erfcx_4 + product_173 * exp_3 + product_174 * erfcx_4 * exp
        ratio_28 = product_scale * added_69 / (product_175 * erfcx_4 * added_50)
        product_214 = wide.constant(1, 2) * added_50 * wide.blur(added_68 + ratio_28, added_61)
        chosen_9 = wide.where(mask_38, -(product_214 / square_scale), wide.of([np.nan]))
        added_70 = product_149 * square_27 + product_103 + -(product_163 * product_104)
        added_71 = added_70 + -(product_163 * erfc_2) + product_77 * square_28
        added_72 = wide.constant(96) + negated_7 + product_77 + negated_8 + added_71
        ratio_29 = added_9 * added_72 / (wide.constant(120) * square_23 * square_4 * square_30)
        product_215 = sqrt_2 * added_6
        product_216 = product_215 * added_10 * (wide.pi() - wide.constant(3) + product_105 - product_106)
        ratio_30 = product_216 / (product_77 * sqrt * product_21 * product_107)
        added_73 = wide.absolute(ratio_29) + wide.absolute(-ratio_30)
        mask_39 = mask_27 & mask_28 & mask_29 & mask_24 & mask_30 & mask_25 & (added_73 <= wide.constant(1, 1048576))
        product_217 = added_11 * (wide.pi() - wide.constant(4) + product_105 - product_106)
        difference_16 = wide.constant(1) + product_215 / product_108 - product_217 / product_109
        ratio_31 = sqrt * difference_6 * wide.blur(difference_16, added_73) / product_102
        best_4 = wide.best(wide.best(wide.best(best_3, chosen_8), chosen_9), wide.where(mask_39, -ratio_31, wide.of([np.nan])))
        added_74 = wide.constant(30) * square_13 * square_4 + -(product_110 * square_13 * square_4)
        product_218 = wide.constant(7) * square_2
        added_75 = added_74 + product_218 * square_13 * square_4 + wide.constant(3) * square_3 * square_4
        product_219 = wide.constant(30) * square_2
        product_220 = wide.constant(10) * square_8
        negated_13 = -(product_220 * square_b * square_4)
        added_76 = added_75 + product_219 * square_b * square_4 + negated_13
        added_77 = added_76 + wide.constant(30) * square_b * square_scale * square
        added_78 = product_218 * square_6 + -(product_110 * square_6) + product_219 * square_scale * square
        negated_14 = -(product_220 * square_scale * square)
        added_79 = added_78 + negated_14 + wide.constant(30) * square_6 + product_218 * square_b * square_scale * square
        added_80 = added_79 + -(product_110 * square_b * square_scale * square)
        ratio_32 = added_6 * (added_77 + added_80) / (product_111 * product_8)
        product_221 = wide.constant(60) * square_a
        added_81 = wide.constant(72) * square_13 * square_4 + -(product_221 * square_13 * square_4)
        added_82 = added_81 + product_112 * square_13 * square_4 + square_3 * square_4
        product_222 = wide.constant(60) * square_2
        added_83 = negated_13 + -(product_221 * product_41 * product_21 * difference)
        added_84 = added_83 + wide.constant(72) * product_41 * product_21 * difference
        added_85 = added_84 + -(product_220 * b * product_21 * difference) + wide.constant(72) * square_b * square_scale * square
        added_86 = added_85 + product_112 * product_41 * product_21 * difference
        added_87 = product_222 * b * product_21 * difference + product_112 * square_6
        added_88 = added_87 + -(product_221 * square_6) + product_222 * square_scale * square
        added_89 = wide.constant(72) * square_6 + -(product_221 * b * scale * product_23)
        added_90 = added_89 + product_112 * b * scale * product_23 + wide.constant(72) * b * scale * product_23
        added_91 = added_90 + product_112 * square_b * square_scale * square
        added_92 = added_91 + -(product_221 * square_b * square_scale * square)
        added_93 = added_82 + product_222 * square_b * square_4 + added_86 + (added_88 + negated_14 + added_92)
        added_94 = wide.absolute(ratio_32) + wide.absolute(added_93 / (product_113 * square_4))
        mask_40 = mask_27 & (wide.absolute(-(b / a)) <= wide.constant(1, 8)) & mask_31 & mask_32 & mask_28 & mask_24 & mask_25 & (added_94 <= wide.constant(1, 1048576))
        added_95 = wide.constant(1) + wide.constant(1, 2) * added_6 / product_5
        difference_17 = square_a * square_b * square_scale - product_114 - square_2 * square_scale
        product_223 = square_a * b
        difference_18 = difference_17 + product_223 * scale * difference - product_b * scale * difference
        ratio_33 = (difference_18 + product_115 - product_59) / (product_116 * square_scale)
        difference_19 = product_117 * square_b * square_scale - product_118 - product_120
        difference_20 = difference_19 + product_117 * square - wide.constant(3) * square
        ratio_34 = added_6 * difference_20 / (wide.constant(12) * product_12 * product_21)
        product_224 = difference_6 * wide.blur(added_95 - ratio_33 - ratio_34, added_94)
        chosen_10 = wide.where(mask_40, -(product_224 / product_5), wide.of([np.nan]))
        best_5 = wide.best(best_4, chosen_10)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        product_225 = wide.constant(706) * product_6
        product_a_2 = wide.constant(36) * a
        product_226 = wide.constant(19) * product_13
        product_227 = wide.constant(21) * product_12
        product_228 = wide.constant(6) * product_26
        product_229 = wide.constant(12) * square_2
        product_230 = wide.constant(16) * square_8
        product_231 = wide.constant(12) * square_a
        product_232 = wide.constant(124) * square_3
        product_233 = wide.constant(2) * square_8
        product_234 = wide.constant(74) * product_13
        product_a_3 = wide.constant(7) * a
        product_235 = wide.constant(3) * product_26
        product_236 = wide.constant(6) * product_12
        product_237 = wide.constant(3) * square_a
        product_238 = wide.constant(4) * square_2
        product_239 = wide.constant(3) * square_2
        product_240 = wide.constant(10) * product_26
        product_241 = wide.constant(2) * product_12
        product_242 = wide.constant(3) * square_8
        product_243 = wide.constant(3) * product_13
        product_244 = wide.constant(2) * product_26
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_41 = (ratio <= b) & ~mask_3 & wide.equal(best_5, wide.constant(0))
        mask_42 = mask_2 & (mask_3 | mask_41)
        chosen_11 = wide.where(mask_41, wide.constant(1, 2), wide.constant(1))
        mask_43 = ~mask_41
        mask_44 = product_2 >= wide.constant(0)
        square_35 = square_8 ** 2
        product_245 = wide.constant(36) * square_35
        square_36 = product_26 ** 2
        product_246 = square_36 * a
        product_247 = wide.constant(12) * product_246
        product_248 = wide.constant(16) * product_26
        product_249 = wide.constant(9) * product_13
        product_250 = wide.constant(124) * product_12
        product_251 = wide.constant(19) * square_8
        square_37 = product_13 ** 2
        product_252 = wide.constant(4) * square_37
        product_253 = wide.constant(5) * square_35
        product_254 = wide.constant(30) * product_6
        product_255 = wide.constant(2) * product_6
        product_256 = wide.constant(105) * product_246
        product_257 = wide.constant(6) * square_3
        product_258 = wide.constant(21) * square_36
        product_259 = wide.constant(12) * (square_35 * a)
        product_260 = square_37 * a
        product_261 = wide.constant(4) * product_6
        product_262 = wide.constant(15) * product_6
        product_263 = wide.constant(6) * product_13
        product_264 = wide.constant(7) * square_36
        product_265 = wide.constant(3) * product_246
        product_266 = wide.constant(16) * product_12
        product_267 = wide.constant(2) * square_3
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        product_268 = product_117 * product_21 * product_23
    if call.want & {"grad x", "grad loc", "grad scale"}:
        exp_19 = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
        added_96 = product_225 * product_92 + -(product_a_2 * product_21 * square_25 * exp_11)
        added_97 = added_96 + product_226 * product_15 * square_12 * exp_11 + product_227 * product_8 * square_7 * exp_11
        added_98 = added_97 + product_228 * product_28 * square_10 * exp_11 + -(product_110 * square_11 * product_16 * exp)
        added_99 = added_98 + product_27 * product_21 * square_25 * exp_13 + -(product_229 * square_4 * product_10 * exp_12)
        added_100 = -(product_84 * scale * square_26 * exp_13) + -(product_230 * square_5 * product_9 * exp)
        added_101 = added_100 + -(product_112 * square_9 * product_29 * exp) + product_231 * square_scale * product_95 * exp_12
        added_102 = added_101 + square_2 * product_96 * exp_14 + wide.constant(105) * square_4 * product_10 * exp
        added_103 = added_102 + -(product_232 * square_24 * product_23 * exp)
        added_104 = added_103 + -(product_233 * square_11 * product_16 * exp_12)
        ratio_35 = (added_99 + added_104) / (product_6 * product_8 * square_7)
        added_105 = -(product_234 * square_24) + product_a_3 * square_scale * square_7 * exp_11
        added_106 = added_105 + -(product_235 * square_11 * square_12 * exp_11)
        added_107 = added_106 + -(product_236 * square_4 * square_10 * exp_11)
        added_108 = added_107 + -(wide.constant(15) * product_21 * product_16 * exp)
        added_109 = product_230 * product_15 * product_23 * exp + product_116 * product_8 * product_29 * exp
        added_110 = added_109 + -(product_237 * scale * product_10 * exp_12) + product_12 * square_25 * exp_13
        added_111 = added_110 + product_238 * product_21 * product_16 * exp_12
        added_112 = added_108 + (added_111 + product_239 * product_28 * product_9 * exp)
        magnitude_6 = wide.absolute(added_112 / (product_13 * square_4 * square_10))
        added_113 = wide.absolute(ratio_35) + magnitude_6
        mask_45 = mask_6 & mask_7 & mask_8 & mask_9 & mask_10 & mask_5 & mask_11 & (added_113 <= wide.constant(1, 1048576)) & mask_43
        added_114 = product_240 * product_15 + product_19 * product_21 * square_12 * exp_11
        added_115 = added_114 - product_a * scale * square_10 * exp_11 + square_a * product_16 * exp_12
        added_116 = added_115 + wide.constant(3) * square_scale * product_29 * exp
        difference_21 = added_116 - product_239 * square_11 * product_23 * exp - product_117 * square_4 * product_9 * exp
        product_269 = product_26 * product_21
        added_117 = wide.constant(1) + difference_21 / (product_269 * square_12)
        difference_22 = a * square_12 * exp_11 - product_241 * square_11 - scale * product_9 * exp
        ratio_36 = (difference_22 + product_268 * exp) / (product_12 * square_scale * square_6)
        blur = wide.blur(added_117 + ratio_36 + ratio_6, added_113)
        mask_46 = wide.absolute(-(product_5 * exp_5 / difference)) <= wide.constant(1, 8)
        added_118 = wide.constant(706) * product_16 + -(product_245 * square_9 * difference * exp_8)
        added_119 = added_118 + -(product_247 * product_8 * square_6 * exp_7)
        added_120 = added_119 + -(product_248 * product_21 * square_12 * exp_5)
        added_121 = added_120 + -(product_249 * product_8 * square_6 * exp_5)
        added_122 = added_121 + -(product_250 * scale * square_10 * exp_5) + product_251 * square_scale * product_29 * exp_8
        added_123 = added_122 + -(product_252 * square_11 * product_23 * exp_6)
        added_124 = product_253 * square_4 * product_9 * exp_6 + -(product_254 * product_28 * square * exp_5)
        added_125 = added_124 + -(product_255 * product_21 * square_12 * exp_7)
        product_270 = product_257 * square_4
        added_126 = added_125 + product_256 * product_15 * exp_5 + product_270 * product_9 * exp_8
        added_127 = added_126 + product_258 * square_11 * product_23 * exp_8 + product_259 * product_28 * square * exp_7
        added_128 = added_127 + product_260 * product_8 * square_6 * wide.exp(-ratio_17)
        magnitude_7 = wide.absolute((added_123 + added_128) / (square_36 * product_16))
        added_129 = wide.constant(74) * product_29 + product_270 * product_23 * exp_8
        added_130 = added_129 + -(product_261 * product_21 * square_6 * exp_7)
        added_131 = added_130 + product_262 * product_28 * exp_5 + -(product_263 * product_8 * square * exp_5)
        added_132 = -(product_264 * square_11 * difference * exp_8) + -(square_35 * square_4 * product_23 * exp_6)
        product_271 = product_242 * square_scale
        added_133 = added_132 + product_271 * product_9 * exp_8 + -(product_235 * product_21 * square_6 * exp_5)
        added_134 = added_133 + product_265 * product_8 * square * exp_7 + -(product_266 * scale * square_12 * exp_5)
        magnitude_8 = wide.absolute(-((added_131 + added_134) / (square_3 * product_29)))
        added_135 = magnitude_7 + magnitude_8
        mask_47 = mask_6 & mask_44 & mask_4 & mask_8 & (ratio_2 >= wide.constant(0)) & mask_5 & mask_46 & (added_135 <= wide.constant(1, 1048576)) & mask_43
        ratio_37 = (difference + product_20 * exp_5) / (square_a * difference)
        difference_23 = wide.constant(2) * product_23 + product_269 * exp_5 - square_8 * square_scale * difference * exp_8
        ratio_38 = (difference_23 - product_241 * scale * square * exp_5) / (square_2 * product_23)
        added_136 = wide.constant(10) * product_9 + product_243 * product_8 * exp_5
        added_137 = added_136 - product_267 * square_4 * difference * exp_8 + product_271 * product_23 * exp_8
        difference_24 = added_137 + product_6 * product_21 * square * exp_7 - product_244 * product_21 * square * exp_5
        ratio_39 = (difference_24 - product_19 * scale * square_6 * exp_5) / (square_8 * product_9)
        blur_2 = wide.blur(wide.constant(1) + ratio_37 - ratio_38 + ratio_39, added_135)
    if call.want & {"grad x", "grad loc"}:
        chosen_12 = wide.where(mask_45, difference * blur / square_scale, wide.of([np.nan]))
        best_6 = wide.best(sqrt * exp_19 * chosen_11 / (product_101 * chosen_2), chosen_12)
        chosen_13 = wide.where(mask_47, -(a * exp_5 * blur_2 / scale), wide.of([np.nan]))
        best_7 = wide.best(best_6, chosen_13)
    if call.want & {"grad a", "grad b"}:
        product_272 = product_112 * product_43
        product_273 = product_242 * product_35
        product_274 = product_228 * square_15
        square_38 = square_16 ** 2
        product_275 = product_230 * product_35
        product_276 = product_239 * product_35
        product_277 = product_235 * square_16
        product_278 = product_242 * product_41
        product_279 = product_117 * product_41
        product_280 = product_239 * product_41
    if "value" in call.want:
        chosen_14 = wide.where(mask_2, wide.where(mask_3, best_5, wide.constant(0)), -wide.of([np.inf]))
        results["value"] = wide.void(chosen_14, mask_33)
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_42, -best_7, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_33)
    if "grad a" in call.want:
        added_138 = wide.constant(2) / chosen_5 + wide.constant(2) / chosen_2
        magnitude_9 = wide.absolute(exp_7 * added_7 * difference_8 / product_53)
        added_139 = wide.absolute(product_50 / (square_20 * difference_7)) + magnitude_9
        mask_48 = mask_13 & mask_4 & mask_20 & mask_14 & mask_5 & mask_21 & (added_139 <= wide.constant(1, 1048576))
        product_281 = product_117 * square_scale
        ratio_40 = wide.constant(1, 2) * (square - product_281) / square_scale
        added_140 = wide.constant(1) + exp_5 * difference_8 / product_54 + product_57 / (square_19 * difference_7)
        product_282 = wide.constant(2) * wide.exp(-ratio_40) * difference_7 * wide.blur(added_140, added_139)
        chosen_15 = wide.where(mask_48, product_282 / square_19, wide.of([np.nan]))
        magnitude_10 = wide.absolute(exp_9 * added_7 * difference_10 / product_61)
        added_141 = magnitude_10 + wide.absolute(product_60 / (square_22 * difference_9))
        mask_49 = mask_22 & mask_23 & mask_24 & mask_25 & (added_141 <= wide.constant(1, 1048576))
        added_142 = wide.constant(1) + exp_2 * difference_10 / product_62 + product_63 / (square_21 * difference_9)
        product_283 = wide.constant(2) * exp_2 * difference_9 * wide.blur(added_142, added_141)
        chosen_16 = wide.where(mask_49, -(product_283 / square_21), wide.of([np.nan]))
        added_143 = product_81 * square_27 + product_103 + -(product_86 * product_104)
        added_144 = added_143 + -(product_86 * erfc_2) + square_23 * square_28
        added_145 = wide.constant(160) + negated_7 + square_23 + negated_8 + added_144
        ratio_41 = added_9 * added_145 / (product_88 * square_4 * square_30)
        product_284 = wide.constant(2, 3) * sqrt_2 * added_6 * added_10 * (wide.pi() - wide.constant(6) + product_105 - product_106)
        ratio_42 = product_284 / (square_23 * sqrt * product_21 * product_107)
        added_146 = wide.absolute(ratio_41) + wide.absolute(-ratio_42)
        mask_50 = mask_27 & mask_28 & mask_29 & mask_24 & mask_30 & mask_25 & (added_146 <= wide.constant(1, 1048576))
        added_147 = wide.constant(1) + wide.constant(2) * sqrt_2 * added_6 / product_108
        difference_25 = wide.pi() - wide.constant(12) + product_105 - product_106
        blur_3 = wide.blur(added_147 - added_11 * difference_25 / product_109, added_146)
        ratio_43 = product_67 * difference_6 * blur_3 / (product_101 * square_29)
        best_8 = wide.best(wide.best(wide.best(-added_138, chosen_15), chosen_16), wide.where(mask_50, -ratio_43, wide.of([np.nan])))
        product_285 = difference_4 * difference
        product_286 = product_285 * (product_115 - product_120 - wide.constant(6) * square)
        magnitude_11 = wide.absolute(product_286 / (product_236 * b * product_21))
        added_148 = wide.constant(21) * product_13 * square_b * square_4 + wide.constant(12) * square_3 * b * square_4
        added_149 = added_148 + wide.constant(11) * square_8 * product_41 * square_4
        added_150 = added_149 + product_26 * square_13 * square_4 + -(wide.constant(360) * a * square_6)
        product_287 = wide.constant(180) * square_2 * b * square_scale * square
        added_151 = product_287 + -(wide.constant(120) * square_a * b * square_6)
        added_152 = added_151 + wide.constant(120) * product_12 * square_6 + wide.constant(360) * b * square_6
        added_153 = added_150 + (added_152 + -(product_111 * square_scale * square))
        added_154 = magnitude_11 + wide.absolute(added_153 / (product_113 * b * square_4))
        mask_51 = mask_27 & mask_31 & mask_32 & mask_28 & mask_24 & mask_25 & (added_154 <= wide.constant(1, 1048576))
        product_288 = a * b
        difference_26 = wide.constant(6) * a * square - product_12 * square_b * square_scale
        difference_27 = difference_26 - product_119 * b * square_scale - wide.constant(6) * b * square
        difference_28 = wide.constant(1) - product_285 / (product_288 * scale) - difference_27 / (product_116 * b * square_scale)
        ratio_44 = product_b * sqrt_2 * wide.blur(difference_28, added_154) / (product_65 * difference_4)
        best_9 = wide.best(best_8, wide.where(mask_51, ratio_44, wide.of([np.nan])))
        exp_20 = wide.exp(-ratio_13)
        mask_52 = wide.absolute(-(product_48 * exp_20 / difference)) <= wide.constant(1, 8)
        product_289 = product_226 * product_43 * product_15 * square_12 * exp_11
        product_290 = product_a_2 * product_43 * product_21 * square_25 * exp_11
        added_155 = product_225 * product_43 * product_92 + product_289 + -product_290
        added_156 = added_155 + product_227 * product_43 * product_8 * square_7 * exp_11
        product_291 = product_228 * product_43 * product_28 * square_10 * exp_11
        product_292 = wide.constant(105) * product_43 * square_4 * product_10 * exp
        product_293 = product_27 * product_43 * product_21 * square_25 * exp_13
        negated_15 = -(product_110 * product_43 * square_11 * product_16 * exp)
        negated_16 = -(product_232 * product_43 * square_24 * product_23 * exp)
        added_157 = product_293 + negated_15 + negated_16 + -(product_272 * square_9 * product_29 * exp)
        added_158 = added_157 + -(product_230 * product_43 * square_5 * product_9 * exp)
        product_294 = product_229 * product_43 * square_4 * product_10 * exp_12
        product_295 = product_233 * product_43 * square_11 * product_16 * exp_12
        added_159 = added_156 + product_291 + product_292 + (added_158 + -product_294 + -product_295)
        product_296 = product_231 * product_43 * square_scale * product_95 * exp_12
        added_160 = product_296 + -(product_84 * product_43 * scale * square_26 * exp_13)
        product_297 = wide.constant(74) * product_6 * square_11 * product_16 * exp_20
        added_161 = added_160 + square_2 * product_43 * product_96 * exp_14 + product_297
        product_298 = wide.constant(7) * product_12 * square_14 * square_11 * product_16
        product_299 = wide.constant(1, 2) * (product_281 - product_118 + square)
        exp_21 = wide.exp(-(product_299 / square_scale))
        product_300 = wide.constant(6) * square_2 * product_43 * square_11 * product_16
        product_301 = square_a * square_scale
        product_302 = wide.constant(1, 2) * (product_301 - product_114 + square)
        exp_22 = wide.exp(-(product_302 / square_scale))
        added_162 = added_161 + -(product_298 * exp_21) + -(product_300 * exp_22)
        product_303 = wide.constant(15) * square_a * product_38 * square_11 * product_16
        product_304 = product_243 * square_16 * square_11 * product_16 * exp_21
        added_163 = -(product_273 * square_11 * product_16 * exp_22) + product_304
        product_305 = wide.constant(16) * square_3 * product_41 * square_11 * product_16
        added_164 = added_163 + -(product_305 * exp_22) + product_274 * square_11 * product_16 * exp_21
        product_306 = product_237 * square_scale
        added_165 = product_306 - wide.constant(4) * square_b * square_scale + square
        exp_23 = wide.exp(-(wide.constant(1, 2) * added_165 / square_scale))
        product_307 = product_239 * product_36 * square_11 * product_16 * exp_23
        product_308 = wide.constant(4) * square_8 * product_38 * square_11 * product_16
        product_309 = wide.constant(4) * square_a * square_scale
        added_166 = product_309 - wide.constant(5) * square_b * square_scale + square
        exp_24 = wide.exp(-(wide.constant(1, 2) * added_166 / square_scale))
        negated_17 = -(product_26 * square_38 * square_11 * product_16 * exp_24)
        added_167 = added_164 + product_307 + -(product_308 * exp_23) + negated_17
        added_168 = added_159 + (added_162 + product_303 * exp_22 + added_167)
        ratio_45 = added_168 / (product_6 * product_43 * product_8 * square_7)
        product_310 = product_a_3 * product_35 * square_scale * square_7 * exp_11
        negated_18 = -(product_236 * product_35 * square_4 * square_10 * exp_11)
        added_169 = -(product_234 * product_35 * square_24) + product_310 + negated_18
        product_311 = product_235 * product_35 * square_11 * square_12 * exp_11
        product_312 = wide.constant(15) * product_35 * product_21 * product_16 * exp
        added_170 = product_12 * product_35 * square_25 * exp_13 + -product_312
        added_171 = added_170 + product_275 * product_15 * product_23 * exp + product_276 * product_28 * product_9 * exp
        product_313 = wide.constant(10) * product_13 * product_8 * product_29 * exp_20
        negated_19 = -(product_237 * product_35 * scale * product_10 * exp_12)
        added_172 = negated_19 + product_116 * product_35 * product_8 * product_29 * exp
        product_314 = product_238 * product_35 * product_21 * product_16 * exp_12
        product_315 = product_119 * product_35 * product_8 * product_29 * exp_22
        negated_20 = -(square_2 * product_38 * product_8 * product_29 * exp_23)
        added_173 = negated_20 + -(product_277 * product_8 * product_29 * exp_21)
        added_174 = added_173 + product_278 * product_8 * product_29 * exp_22
        product_316 = product_237 * product_43 * product_8 * product_29 * exp_22
        product_317 = product_241 * square_15 * product_8 * product_29 * exp_21
        added_175 = added_172 + product_314 + product_315 + (added_174 + -product_316 + product_317)
        added_176 = added_169 + -product_311 + (added_171 + -product_313) + added_175
        ratio_46 = added_176 / (product_13 * product_35 * square_4 * square_10)
        added_177 = wide.absolute(ratio_45) + wide.absolute(ratio_46)
        mask_53 = mask_6 & mask_15 & mask_7 & mask_16 & mask_17 & mask_8 & mask_9 & mask_10 & mask_14 & mask_18 & mask_5 & mask_11 & mask_52 & (added_177 <= wide.constant(1, 1048576))
        difference_29 = product_22 - product_288 * square_scale * difference * exp_20
        added_178 = wide.constant(1) + (difference_29 + product_24) / product_25
        added_179 = product_240 * product_41 * product_15 + -(product_a * product_41 * scale * square_10 * exp_11)
        product_318 = product_19 * product_41 * product_21 * square_12 * exp_11
        added_180 = added_179 + product_318 + -(product_279 * square_4 * product_9 * exp)
        product_319 = wide.constant(3) * product_41 * square_scale * product_29
        product_320 = square_a * product_41
        added_181 = product_244 * square_4 * product_9 * exp_20 + product_320 * product_16 * exp_12
        added_182 = added_181 + -(product_280 * square_11 * product_23 * exp)
        negated_21 = -(product_119 * product_41 * square_4 * product_9 * exp_22)
        negated_22 = -(product_12 * square_16 * square_4 * product_9 * exp_21)
        added_183 = added_182 + negated_21 + negated_22 + square_a * product_35 * square_4 * product_9 * exp_22
        ratio_47 = (added_180 + product_319 * exp + added_183) / (product_26 * product_41 * product_21 * square_12)
        difference_30 = product_288 * square_12 * exp_11 - product_241 * b * square_11
        added_184 = difference_30 - product_48 * product_9 * exp + product_117 * b * product_21 * product_23 * exp
        difference_31 = added_184 - product_12 * product_21 * product_23 * exp_20
        difference_32 = difference_31 - product_320 * product_21 * product_23 * exp_22
        ratio_48 = difference_32 / (product_12 * b * square_scale * square_6)
        product_321 = product_31 * wide.exp(ratio_4) * wide.blur(added_178 + ratio_47 + ratio_48, added_177)
        chosen_17 = wide.where(mask_53, -(product_321 / scale), wide.of([np.nan]))
        erfc_4 = wide.erfc(negated_4)
        mask_54 = wide.absolute(product_18 / (product_31 * erfc_4)) <= wide.constant(1, 8)
        square_39 = erfc_4 ** 2
        square_40 = square_39 ** 2
        product_322 = wide.constant(74) * square_23 * product_13 * square_24 * square_40
        product_323 = product_81 * product_12 * square_4 * square_10 * square_40
        product_324 = product_77 * product_26 * square_11 * square_12 * square_40
        added_185 = -product_322 + -(product_323 * exp_11) + -(product_324 * exp_11)
        product_325 = wide.constant(7) * square_23 * a * square_scale * square_7
        added_186 = added_185 + product_325 * square_40 * exp_11 + product_82 * product_8 * product_29 * square_40 * exp
        added_187 = added_186 + -(product_80 * scale * product_10 * square_40 * exp_12)
        product_326 = wide.constant(16) * square_23 * square_8 * product_15 * product_23
        product_327 = wide.constant(15) * square_23 * product_21 * product_16 * square_40
        product_328 = product_77 * square_2
        added_188 = product_326 * square_40 * exp + -(product_327 * exp) + product_328 * product_28 * product_9 * square_40 * exp
        product_329 = product_68 * product_12 * product_8 * sqrt_2 * product_29
        ratio_49 = wide.constant(1, 2) * (product_281 + square) / square_scale
        exp_25 = wide.exp(-ratio_49)
        added_189 = added_188 + product_85 * square_40 * exp_13 + -(product_329 * erfc_4 * exp_25)
        ratio_50 = wide.constant(1, 2) * (product_306 + square) / square_scale
        exp_26 = wide.exp(-ratio_50)
        added_190 = added_189 + -(product_238 * product_8 * product_29 * exp_26)
        product_330 = product_75 * square_a * product_8 * product_29 * square_39
        ratio_51 = wide.constant(1, 2) * (product_301 + square) / square_scale
        exp_27 = wide.exp(-ratio_51)
        added_191 = added_187 + product_87 * square_40 * exp_12 + (added_190 + -(product_330 * exp_27))
        ratio_52 = added_191 / (product_89 * square_4 * square_10 * square_40)
        product_331 = square_40 * erfc_4
        product_332 = wide.constant(706) * product_91 * product_6 * product_92 * product_331
        product_333 = wide.constant(19) * product_91 * product_13 * product_15 * square_12
        product_334 = wide.constant(21) * product_91 * product_12 * product_8 * square_7
        added_192 = product_332 + product_333 * product_331 * exp_11 + product_334 * product_331 * exp_11
        product_335 = wide.constant(6) * product_91 * product_26 * product_28 * square_10
        product_336 = wide.constant(36) * product_91 * a * product_21 * square_25
        added_193 = added_192 + product_335 * product_331 * exp_11 + -(product_336 * product_331 * exp_11)
        product_337 = wide.constant(12) * product_91
        product_338 = product_337 * square_2 * square_4 * product_10 * product_331
        product_339 = wide.constant(9) * product_91 * square_2 * square_9 * product_29
        added_194 = -(product_338 * exp_12) + -(product_339 * product_331 * exp)
        product_340 = wide.constant(2) * product_91 * square_8 * square_11 * product_16
        product_341 = wide.constant(16) * product_91 * square_8 * square_5 * product_9
        added_195 = added_194 + -(product_340 * product_331 * exp_12) + -(product_341 * product_331 * exp)
        product_342 = product_337 * square_a * square_scale * product_95 * product_331
        added_196 = product_98 * product_331 * exp_13 + product_97 * product_331 * exp_14
        product_343 = wide.constant(105) * product_91 * square_4 * product_10 * product_331
        product_344 = wide.constant(4) * product_91 * product_12 * scale * square_26
        added_197 = added_196 + product_343 * exp + -(product_344 * product_331 * exp_13)
        product_345 = product_99 * square_a * square_11 * product_16 * product_331
        product_346 = wide.constant(124) * product_91 * square_3 * square_24 * product_23
        product_347 = product_68 * product_26 * square_11 * sqrt_2 * product_16
        ratio_53 = wide.constant(1, 2) * (product_309 + square) / square_scale
        added_198 = -(product_346 * product_331 * exp) + product_347 * wide.exp(-ratio_53)
        product_348 = wide.constant(14) * wide.pi() * sqrt * product_12 * (square_11 * sqrt_2 * product_16 * square_39 * exp_25)
        product_349 = product_76 * square_2 * square_11 * product_16 * erfc_4 * exp_26
        product_350 = wide.constant(30) * square_23 * square_a * square_11 * product_16
        product_351 = square_39 * erfc_4
        added_199 = added_198 + product_348 + product_349 + product_350 * product_351 * exp_27
        added_200 = added_193 + (added_195 + product_342 * exp_12) + (added_197 + -(product_345 * exp) + added_199)
        ratio_54 = added_200 / (product_100 * product_8 * square_7 * product_331)
        added_201 = wide.absolute(ratio_52) + wide.absolute(ratio_54)
        mask_55 = added_201 <= wide.constant(1, 1048576)
        mask_56 = mask_6 & mask_7 & mask_8 & mask_9 & mask_10 & mask_26 & mask_24 & mask_5 & mask_54 & mask_11 & mask_55
        added_202 = product_22 * sqrt_2 * erfc_4 + product_65 * square_scale * difference * exp_2
        ratio_55 = (added_202 + sqrt_2 * product_23 * erfc_4 * exp) / (product_5 * sqrt_2 * square * erfc_4)
        difference_33 = product_70 * square_39 * exp_11 - product_71 * product_12 * square_11 * square_39
        difference_34 = difference_33 - wide.pi() * scale * product_9 * square_39 * exp
        difference_35 = difference_34 + product_73 * square_39 * exp - product_268 * exp_27
        ratio_56 = difference_35 / (product_74 * square_scale * square_6 * square_39)
        product_352 = wide.constant(10) * square_23 * product_26 * product_15 * product_351
        product_353 = wide.constant(2) * square_23
        product_354 = product_353 * a * scale * square_10 * product_351 * exp_11
        added_203 = product_352 + product_78 * product_351 * exp_11 + -product_354
        negated_23 = -(product_328 * square_11 * product_23 * product_351 * exp)
        product_355 = product_353 * square_a * square_4 * product_9 * product_351
        product_356 = product_77 * square_scale * product_29 * product_351 * exp
        product_357 = product_67 * product_12 * square_4 * sqrt_2 * product_9 * exp_25
        added_204 = negated_23 + -(product_355 * exp) + product_356 + product_357
        added_205 = added_204 + product_72 * square_4 * product_9 * erfc_4 * exp_27
        added_206 = added_203 + product_79 * product_351 * exp_12 + added_205
        ratio_57 = added_206 / (product_83 * product_21 * square_12 * product_351)
        blur_4 = wide.blur(wide.constant(1) + ratio_55 + ratio_56 + ratio_57, added_201)
        negated_24 = -(wide.constant(2) * difference * exp * blur_4 / scale)
        best_10 = wide.best(sqrt * exp_10 * wide.best(best_9, chosen_17) / sqrt_2, wide.where(mask_56, negated_24, wide.of([np.nan])))
        mask_57 = wide.absolute(product_64 / (product_66 * erfc_4)) <= wide.constant(1, 8)
        mask_58 = mask_6 & mask_7 & mask_17 & mask_8 & mask_9 & mask_10 & mask_57 & mask_14 & mask_5 & mask_54 & mask_11 & mask_55
        best_11 = wide.best(best_10, wide.where(mask_58, negated_24, wide.of([np.nan])))
        chosen_18 = wide.where(mask_3 & mask_2, -(wide.constant(1, 2) * best_11), wide.constant(0))
        results["grad a"] = wide.void(wide.weighted(cotangent, chosen_18), mask_33)
    if "grad b" in call.want:
        difference_36 = b - a
        product_358 = product_33 * difference_36
        exp_28 = wide.exp(product_358)
        product_359 = added_3 * difference_36
        exp_29 = wide.exp(product_359)
        added_207 = -product_234 + -(product_236 * square_15 * exp_29) + product_a_3 * square_14 * exp_29
        product_360 = product_179 * difference_36
        exp_30 = wide.exp(product_360)
        added_208 = added_207 + -(product_277 * exp_29) + product_238 * product_38 * exp_30
        added_209 = product_116 * product_43 * exp_28 + -(product_237 * product_36 * exp_30)
        added_210 = added_209 + product_276 * exp_28 + -(wide.constant(15) * product_38 * exp_28)
        product_361 = product_183 * difference_36
        exp_31 = wide.exp(product_361)
        added_211 = added_210 + product_230 * product_41 * exp_28 + product_12 * square_38 * exp_31
        added_212 = product_225 + product_227 * square_14 * exp_29 + -(product_a_2 * square_38 * exp_29)
        added_213 = added_212 + product_274 * exp_29 + product_226 * square_16 * exp_29
        square_41 = product_43 ** 2
        added_214 = added_213 + -(product_110 * product_38 * exp_28) + -(product_84 * square_41 * exp_31)
        added_215 = product_231 * (square_38 * b) * exp_30 + -(product_233 * product_38 * exp_30)
        added_216 = added_215 + -(product_272 * exp_28) + -(product_275 * exp_28)
        product_362 = product_197 * difference_36
        added_217 = added_216 + square_2 * (square_41 * b) * wide.exp(product_362)
        added_218 = added_217 + -(product_232 * product_41 * exp_28) + product_27 * square_38 * exp_31
        added_219 = added_214 + wide.constant(105) * product_36 * exp_28 + (added_218 + -(product_229 * product_36 * exp_30))
        added_220 = wide.absolute((added_208 + added_211) / product_39) + wide.absolute(added_219 / product_37)
        mask_59 = mask_6 & mask_15 & mask_7 & mask_16 & mask_17 & mask_14 & (wide.absolute(-(b * exp_28 / a)) <= wide.constant(1, 8)) & (added_220 <= wide.constant(1, 1048576)) & mask_43
        added_221 = wide.constant(1) + (a + product_41 * exp_28) / product_42
        difference_37 = product_240 + product_19 * square_16 * exp_29 - product_a * square_15 * exp_29
        difference_38 = difference_37 + wide.constant(3) * product_43 * exp_28 - product_117 * product_35 * exp_28
        added_222 = difference_38 - product_280 * exp_28 + square_a * product_38 * exp_30
        added_223 = a * square_16 * exp_29 - product_241 + product_279 * exp_28
        added_224 = added_221 + added_222 / product_44 + (added_223 - product_35 * exp_28) / product_40
        chosen_19 = wide.where(mask_59, -(b * wide.blur(added_224, added_220)), wide.of([np.nan]))
        best_12 = wide.best(sqrt * exp_4 * chosen_11 / (sqrt_2 * chosen_5), chosen_19)
        exp_32 = wide.exp(-product_358)
        product_363 = a * exp_32
        exp_33 = wide.exp(-product_361)
        added_225 = wide.constant(706) * product_38 + -(product_252 * product_41 * exp_33)
        exp_34 = wide.exp(-product_359)
        added_226 = added_225 + -(product_245 * b * exp_34) + -(product_250 * square_15 * exp_32)
        added_227 = added_226 + product_253 * product_35 * exp_33 + -(product_254 * square_b * exp_32)
        added_228 = added_227 + product_251 * product_43 * exp_34 + -(product_248 * square_16 * exp_32)
        added_229 = -(product_249 * square_13 * exp_32) + product_260 * square_13 * wide.exp(-product_362)
        exp_35 = wide.exp(-product_360)
        added_230 = added_229 + -(product_247 * square_13 * exp_35) + product_259 * square_b * exp_35
        added_231 = added_230 + product_257 * product_35 * exp_34 + -(product_255 * square_16 * exp_35)
        added_232 = added_231 + product_258 * product_41 * exp_34 + product_256 * exp_32
        magnitude_12 = wide.absolute((added_228 + added_232) / (square_36 * product_38))
        added_233 = wide.constant(74) * product_43 + product_257 * product_41 * exp_34
        added_234 = added_233 + -(product_235 * square_13 * exp_32) + product_273 * exp_34
        added_235 = product_265 * square_b * exp_35 + -(product_264 * b * exp_34)
        added_236 = added_235 + -(product_261 * square_13 * exp_35) + product_262 * exp_32
        added_237 = added_236 + -(product_266 * square_16 * exp_32) + -(square_35 * product_41 * exp_33)
        added_238 = added_234 + -(product_263 * square_b * exp_32) + added_237
        added_239 = magnitude_12 + wide.absolute(-(added_238 / (square_3 * product_43)))
        mask_60 = (product_32 >= wide.constant(0)) & mask_6 & mask_15 & mask_44 & mask_13 & mask_14 & (wide.absolute(-(product_363 / b)) <= wide.constant(1, 8)) & (added_239 <= wide.constant(1, 1048576)) & mask_43
        added_240 = wide.constant(10) * product_35 + product_6 * square_b * exp_35
        difference_39 = added_240 - product_244 * square_b * exp_32 - product_19 * square_13 * exp_32
        added_241 = difference_39 + product_278 * exp_34 + product_243 * exp_32
        ratio_58 = (added_241 - product_267 * b * exp_34) / (square_8 * product_35)
        added_242 = wide.constant(1) + ratio_58 + (b + product_12 * exp_32) / product_223
        difference_40 = wide.constant(2) * product_41 - product_241 * square_b * exp_32
        difference_41 = difference_40 + product_26 * exp_32 - square_8 * b * exp_34
        blur_5 = wide.blur(added_242 - difference_41 / (square_2 * product_41), added_239)
        chosen_20 = wide.where(mask_60, product_363 * blur_5, wide.of([np.nan]))
        chosen_21 = wide.where(mask_42, -wide.best(best_12, chosen_20), wide.constant(0))
        results["grad b"] = wide.void(wide.weighted(cotangent, chosen_21), mask_33)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_42, best_7, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_33)
    if "grad scale" in call.want:
        ratio_59 = sqrt * difference * exp_19 * chosen_11 / (square_scale * sqrt_2 * chosen_2)
        chosen_22 = wide.where(mask_45, square * blur / product_21, wide.of([np.nan]))
        chosen_23 = wide.where(mask_47, -(a * difference * exp_5 * blur_2 / square_scale), wide.of([np.nan]))
        chosen_24 = wide.where(mask_42, wide.best(wide.best(ratio_59, chosen_22), chosen_23), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_24), mask_33)
    if "assumptions" in call.want:
        chosen_25 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_25
    results["required"] = mask & mask_scale
    return results


_truncnorm_logcdf.with_alternatives = __truncnorm_logcdf_with_alternatives
_truncnorm_logcdf.report = rt.Report(
    rewrites=("erfc", "series", "erfcx", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1822,
            164.0,
            0.29,
            0,
            worst_input={
                "x": -0.955727377935552,
                "a": -2.362070104617877,
                "b": -1.8203143688884242,
                "loc": -0.18422141399647604,
                "scale": 0.3268919572336474,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1822,
            1200.0,
            0.34,
            0,
            worst_input={
                "x": -0.955727377935552,
                "a": -2.362070104617877,
                "b": -1.8203143688884242,
                "loc": -0.18422141399647604,
                "scale": 0.3268919572336474,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1054,
            27.0,
            0.31,
            0,
            worst_input={
                "x": -0.74848914,
                "a": -0.22861007,
                "b": 276530760000000.0,
                "loc": -0.99999976,
                "scale": 0.15114084,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1054,
            65.0,
            0.36,
            0,
            worst_input={
                "x": 0.14647213,
                "a": -1.8230704,
                "b": 2.8182466,
                "loc": -0.37264973,
                "scale": 0.25536752,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            5.12,
            44,
            worst_input={
                "x": -2.775602652947135e+230,
                "a": -1.7308035073609394e+258,
                "b": -2.7756026121848302e+230,
                "loc": 0.5,
                "scale": 0.7979232428173518,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            3.89,
            49,
            worst_input={
                "x": -667.8089503789527,
                "a": -28.65163332482438,
                "b": 0.9071442039543084,
                "loc": -0.0006009791954864851,
                "scale": 33.560389368231434,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            263,
            4290000000.0,
            3.03,
            31,
            worst_input={
                "x": -4.213447e+35,
                "a": -2.1643808e+26,
                "b": -2387.9626,
                "loc": 128129070000.0,
                "scale": 5.748947e+19,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            263,
            4290000000.0,
            2.8,
            40,
            worst_input={
                "x": 1.6744392e-25,
                "a": 7.768056e-38,
                "b": 1.2233941e+21,
                "loc": -2.6604973e-14,
                "scale": 5.571253e-28,
            },
        ),
    ),
    careful_share=0.031,
)
