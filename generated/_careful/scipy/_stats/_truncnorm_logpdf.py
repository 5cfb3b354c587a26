# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _truncnorm_logpdf(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask = a < b
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask_2 = (ratio <= b) & (a <= ratio)
        mask_3 = (scale < wide.constant(0)) | wide.isnan(a) | wide.isnan(loc) | wide.isnan(b) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        square_scale = scale ** 2
    if call.want & {"value", "grad a", "grad b"}:
        product_b = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * b
        negated = -product_b
        chosen = wide.where(negated < wide.constant(0), wide.constant(-1), wide.constant(1))
        negated_2 = -(product_b * chosen)
        product_a = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * a
        negated_3 = -(product_a * chosen)
        chosen_2 = wide.where(wide.minimum(negated_2, negated_3) > wide.constant(1, 2), chosen * (wide.erfc(negated_2) - wide.erfc(negated_3)), wide.erf(-product_a) - wide.erf(negated))
    if call.want & {"value", "grad scale"}:
        square = difference ** 2
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = difference / square_scale
    if "value" in call.want:
        ratio_3 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) / (scale * chosen_2)
        difference_2 = wide.log(ratio_3) - wide.constant(1, 2) * square / square_scale
        checked = wide.void(wide.where(mask_2, difference_2, -wide.of([np.inf])), mask_3)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_2, -ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_3)
    if "grad a" in call.want:
        product = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * wide.exp(-(wide.constant(1, 2) * a ** 2))
        weighted_2 = wide.weighted(cotangent, wide.where(mask_2, product / chosen_2, wide.constant(0)))
        results["grad a"] = wide.void(weighted_2, mask_3)
    if "grad b" in call.want:
        product_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * wide.exp(-(wide.constant(1, 2) * b ** 2))
        chosen_3 = wide.where(mask_2, -(product_2 / chosen_2), wide.constant(0))
        results["grad b"] = wide.void(wide.weighted(cotangent, chosen_3), mask_3)
    if "grad loc" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask_2, ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_3, mask_3)
    if "grad scale" in call.want:
        chosen_4 = wide.where(mask_2, (square / square_scale - wide.constant(1)) / scale, wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_4), mask_3)
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_5
    results["required"] = mask & mask_scale
    return results


def __truncnorm_logpdf_with_alternatives(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask = a < b
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask_2 = (ratio <= b) & (a <= ratio)
        mask_3 = (scale < wide.constant(0)) | wide.isnan(a) | wide.isnan(loc) | wide.isnan(b) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        square_scale = scale ** 2
    if call.want & {"value", "grad a", "grad b"}:
        sqrt = wide.sqrt(wide.constant(2))
        sqrt_2 = wide.sqrt(wide.pi())
        product = wide.constant(1, 2) * sqrt
        product_2 = product * b
        negated = -product_2
        mask_4 = negated < wide.constant(0)
        chosen = wide.where(mask_4, wide.constant(-1), wide.constant(1))
        negated_2 = -(product_2 * chosen)
        product_3 = product * a
        negated_3 = -(product_3 * chosen)
        mask_5 = wide.minimum(negated_2, negated_3) > wide.constant(1, 2)
        square_a = a ** 2
        mask_6 = wide.constant(2) / square_a <= wide.constant(1, 8)
        square_b = b ** 2
        mask_7 = wide.constant(2) / square_b <= wide.constant(1, 8)
        negated_4 = -product_3
        mask_8 = negated_4 >= wide.constant(0)
        mask_9 = negated >= wide.constant(0)
        mask_10 = ~mask_4
        added = a + b
        product_4 = wide.constant(1, 2) * added
        difference_2 = a - b
        product_5 = product_4 * difference_2
        exp = wide.exp(-product_5)
        product_6 = b * exp
        mask_11 = wide.absolute(-(product_6 / a)) <= wide.constant(1, 8)
        square = square_a ** 2
        square_2 = square ** 2
        product_7 = square_2 * a
        square_3 = square_b ** 2
        product_8 = square_3 * b
        square_4 = product_8 ** 2
        product_9 = square_4 * b
        product_10 = wide.constant(105) * (wide.constant(9) * product_7 + product_9 * exp)
        product_11 = product_7 * square_4
        product_12 = square_a * a
        square_5 = product_12 ** 2
        product_13 = square_5 * a
        square_6 = square_3 ** 2
        product_14 = square_6 * b
        product_15 = wide.constant(15) * (wide.constant(7) * product_13 + product_14 * exp)
        product_16 = product_13 * square_6
        added_2 = wide.absolute(-(product_10 / product_11)) + wide.absolute(product_15 / product_16)
        mask_12 = mask_6 & mask_7 & mask_8 & mask_9 & mask_10 & mask_11 & (added_2 <= wide.constant(1, 1048576))
        exp_2 = wide.exp(-(wide.constant(1, 2) * square_b))
        product_17 = wide.constant(3) * product_12
        product_18 = product_8 * exp
        product_19 = product_12 * square_3
        added_3 = wide.constant(1) + (product_17 + product_18) / product_19
        product_20 = square_b * b
        added_4 = a + product_20 * exp
        product_21 = a * square_b
        ratio_2 = added_4 / product_21
        product_22 = square * a
        product_23 = wide.constant(5) * product_22
        square_7 = product_20 ** 2
        product_24 = square_7 * b
        product_25 = product_22 * square_7
        ratio_3 = wide.constant(3) * (product_23 + product_24 * exp) / product_25
        product_26 = wide.constant(2) * exp_2 * wide.blur(added_3 - ratio_2 - ratio_3, added_2)
        chosen_2 = wide.where(mask_12, -(product_26 / (sqrt * b * sqrt_2)), wide.of([np.nan]))
        best = wide.best(wide.erfc(negated_2) - wide.erfc(negated_3), chosen_2)
        chosen_3 = wide.where(mask_5, chosen * best, wide.erf(negated_4) - wide.erf(negated))
        square_8 = square_7 ** 2
        product_27 = wide.constant(3, 2) * added
        product_28 = product_23 * square_8
        product_29 = wide.constant(2) * added
        square_9 = product_24 ** 2
        product_30 = square * (square_9 * b)
        product_31 = wide.constant(5, 2) * added
        product_32 = square_8 * b
        product_33 = wide.constant(6) * product_22
        product_34 = product_12 * square_8
        product_35 = wide.constant(4) * square * product_14
        product_36 = wide.constant(12) * square_a
        product_37 = wide.constant(2) * square_a
        product_38 = product_37 * product_20
        product_39 = a * square_7
        product_40 = wide.constant(3) * square_a
        product_41 = square_a * product_14
        product_42 = product_17 * square_7
    if call.want & {"value", "grad a"}:
        product_43 = added * difference_2
        exp_3 = wide.exp(-product_43)
        product_44 = product_27 * difference_2
        exp_4 = wide.exp(-product_44)
        product_45 = product_29 * difference_2
        exp_5 = wide.exp(-product_45)
        product_46 = product_28 * exp_5
        product_47 = product_31 * difference_2
        product_48 = product_30 * wide.exp(-product_47)
        negated_5 = -(product_34 * exp_5)
        negated_6 = -(product_35 * exp_4)
        product_49 = product_38 * exp
        product_50 = product_39 * exp_3
        product_51 = product_41 * exp_4
        product_52 = product_42 * exp_3
    if call.want & {"value", "grad scale"}:
        square_10 = difference ** 2
    if call.want & {"grad x", "grad loc"}:
        ratio_4 = difference / square_scale
    if call.want & {"grad a", "grad b"}:
        product_53 = sqrt_2 * chosen_3
        mask_13 = product_2 >= wide.constant(0)
        mask_14 = product_3 >= wide.constant(0)
        product_54 = wide.constant(74) * product_24
        product_55 = wide.constant(6) * square_2
        product_56 = product_55 * product_20
        product_57 = wide.constant(3) * square_5
        product_58 = product_57 * product_8
        square_11 = product_22 ** 2
        product_59 = wide.constant(7) * square_11 * b
        product_60 = wide.constant(16) * product_12 * square_7
        product_61 = square_11 * a
        product_62 = wide.constant(3) * product_61 * square_b
        product_63 = wide.constant(3) * product_22
        product_64 = product_63 * square_3
        square_12 = square_5 ** 2
        product_65 = square_12 * product_20
        product_66 = wide.constant(4) * product_7 * square_3
        product_67 = wide.constant(6) * product_13 * square_b
        product_68 = wide.constant(15) * product_7
        product_69 = square_2 * product_24
        product_70 = wide.constant(706) * product_14
        product_71 = product_55 * product_8
        product_72 = wide.constant(21) * square_11 * product_20
        product_73 = wide.constant(36) * square_12 * b
        product_74 = wide.constant(19) * square_5 * product_24
        product_75 = wide.constant(105) * product_61
        product_76 = wide.constant(124) * product_12 * square_6
        product_77 = wide.constant(12) * product_61 * square_3
        square_13 = product_13 ** 2
        product_78 = square_13 * a * square_3
        product_79 = wide.constant(16) * product_22 * square_7
        product_80 = wide.constant(30) * product_7 * square_b
        product_81 = wide.constant(9) * product_13 * square_3
        product_82 = wide.constant(4) * square_13 * product_20
        product_83 = wide.constant(5) * square_12 * product_8
        product_84 = wide.constant(12) * (square_12 * a) * square_b
        product_85 = wide.constant(2) * product_7 * square_7
        product_86 = square_11 * product_14
        product_87 = wide.constant(10) * product_8
        product_88 = wide.constant(2) * square_2 * b
        product_89 = product_57 * product_20
        product_90 = product_17 * square_3
        product_91 = wide.constant(2) * product_22 * square_b
        product_92 = wide.constant(3) * product_13
        product_93 = product_7 * square_b
        product_94 = square_5 * product_8
        product_95 = square_a * b
        product_96 = square_5 * b
        product_97 = wide.constant(2) * product_20
        product_98 = wide.constant(2) * product_12
        product_99 = product_98 * square_b
        product_100 = square * product_20
        product_101 = wide.constant(706) * product_7
        product_102 = wide.constant(36) * a * square_8
        product_103 = wide.constant(30) * square_a * product_14
        product_104 = wide.constant(105) * product_9
        product_105 = product_33 * square_6
        product_106 = wide.constant(9) * square * product_24
        product_107 = wide.constant(12) * square * product_9
        product_108 = wide.constant(21) * product_12 * square_4
        product_109 = wide.constant(19) * product_13 * square_7
        product_110 = wide.constant(16) * square_5
        product_111 = product_110 * product_8
        product_112 = wide.constant(124) * square_2 * product_20
        product_113 = wide.constant(2) * square_5 * product_14
        product_114 = wide.constant(4) * product_12 * square_9
        product_115 = product_36 * product_32
        product_116 = wide.constant(74) * product_13
        product_117 = product_63 * square_7
        product_118 = product_40 * product_9
        product_119 = product_110 * product_20
        product_120 = wide.constant(6) * product_12 * square_6
        product_121 = wide.constant(7) * a * square_4
        product_122 = wide.constant(3) * square
        product_123 = product_122 * product_8
        product_124 = wide.constant(15) * product_14
        product_125 = wide.constant(6) * square_a * product_24
        product_126 = wide.constant(10) * product_22
        product_127 = wide.constant(3) * product_24
        product_128 = product_37 * product_8
        product_129 = wide.constant(2) * a * square_6
        product_130 = product_122 * product_20
    if "value" in call.want:
        negated_b = -b
        added_5 = wide.constant(4081) * product_7 + -(wide.constant(90) * a * square_8 * exp_3)
        added_6 = added_5 + -(wide.constant(75) * square_a * product_14 * exp)
        added_7 = added_6 + wide.constant(525) * product_9 * exp + wide.constant(15) * product_22 * square_6 * exp_3
        added_8 = added_7 + -(wide.constant(30) * square * product_24 * exp)
        added_9 = added_8 + -(wide.constant(15) * square * product_9 * exp_4)
        added_10 = product_48 + wide.constant(35) * product_12 * square_4 * exp_3
        added_11 = added_10 + wide.constant(40) * product_13 * square_7 * exp_3
        added_12 = added_11 + -(wide.constant(50) * square_5 * product_8 * exp)
        added_13 = added_12 + -(wide.constant(370) * square_2 * product_20 * exp)
        added_14 = added_13 + -(wide.constant(5) * square_5 * product_14 * exp_4)
        product_131 = wide.constant(5) * product_12
        added_15 = added_14 + -(product_131 * square_9 * exp_5) + wide.constant(20) * square_a * product_32 * exp_4
        added_16 = square_b - wide.constant(2) * wide.log(scale) + wide.constant(2) * wide.log(negated_b)
        ratio_5 = wide.constant(2, 5) * (added_9 + product_46 + added_15) / (product_11 * added_16)
        added_17 = wide.constant(353) * product_13 + product_33 * square_7 * exp_3
        added_18 = added_17 + wide.constant(4) * square_a * product_9 * exp_4
        added_19 = added_18 + -(wide.constant(40) * square_5 * product_20 * exp)
        added_20 = negated_6 + wide.constant(8) * product_12 * square_6 * exp_3
        added_21 = added_20 + -(wide.constant(14) * a * square_4 * exp_3) + -(wide.constant(8) * square * product_8 * exp)
        added_22 = added_21 + wide.constant(60) * product_14 * exp + -(product_36 * product_24 * exp)
        ratio_6 = wide.constant(1, 2) * (added_19 + negated_5 + added_22) / (product_16 * added_16)
        added_23 = wide.absolute(ratio_5) + wide.absolute(-ratio_6)
        mask_15 = (negated_b >= wide.constant(0)) & mask_6 & mask_7 & mask_8 & mask_9 & mask_10 & mask_5 & mask_11 & (added_23 <= wide.constant(1, 1048576))
        added_24 = product_131 - product_49 + wide.constant(2) * product_8 * exp
        difference_3 = wide.constant(1) - (added_24 - product_50) / (product_19 * added_16)
        added_25 = difference_3 + wide.constant(2) * added_4 / (product_21 * added_16)
        added_26 = wide.constant(37) * product_22 + wide.constant(9) * product_24 * exp
        difference_4 = added_26 - product_40 * product_8 * exp - wide.constant(3) * a * square_6 * exp_3
        difference_5 = difference_4 - wide.constant(6) * square * product_20 * exp
        product_132 = wide.constant(2, 3) * (difference_5 + product_51 + product_52)
        blur = wide.blur(added_25 + product_132 / (product_25 * added_16), added_23)
        chosen_4 = wide.where(mask_15, wide.constant(1, 2) * added_16 * blur, wide.of([np.nan]))
        best_2 = wide.best(wide.log(sqrt / (scale * sqrt_2 * chosen_3)), chosen_4)
        chosen_5 = wide.where(mask_2, best_2 - wide.constant(1, 2) * square_10 / square_scale, -wide.of([np.inf]))
        results["value"] = wide.void(chosen_5, mask_3)
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_2, -ratio_4, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_3)
    if "grad a" in call.want:
        ratio_7 = sqrt * wide.exp(-(wide.constant(1, 2) * square_a)) / product_53
        exp_6 = wide.exp(product_5)
        exp_7 = wide.exp(product_43)
        added_27 = -product_54 + -(product_56 * exp_7) + -(product_58 * exp_7)
        exp_8 = wide.exp(product_44)
        exp_9 = wide.exp(product_45)
        added_28 = -(product_62 * exp_8) + product_64 * exp_6 + product_65 * exp_9
        added_29 = added_28 + product_66 * exp_8 + product_67 * exp_6 + -(product_68 * exp_6)
        added_30 = added_27 + product_59 * exp_7 + product_60 * exp_6 + added_29
        added_31 = product_70 + product_71 * exp_7 + product_72 * exp_7 + -(product_73 * exp_7)
        added_32 = added_31 + product_74 * exp_7 + product_75 * exp_6 + -(product_76 * exp_6)
        added_33 = product_78 * wide.exp(product_47) + -(product_79 * exp_6)
        added_34 = added_33 + -(product_80 * exp_6) + -(product_81 * exp_6) + -(product_82 * exp_9)
        added_35 = added_34 + product_83 * exp_9 + product_84 * exp_8 + -(product_85 * exp_8)
        ratio_8 = (added_32 + -(product_77 * exp_8) + added_35) / product_86
        added_36 = wide.absolute(added_30 / product_69) + wide.absolute(ratio_8)
        mask_16 = mask_13 & mask_6 & mask_7 & mask_14 & mask_4 & mask_5 & (wide.absolute(-(a * exp_6 / b)) <= wide.constant(1, 8)) & (added_36 <= wide.constant(1, 1048576))
        difference_6 = product_87 - product_88 * exp_7 + product_89 * exp_7 - product_90 * exp_6
        added_37 = difference_6 - product_91 * exp_6 + product_92 * exp_6 + product_93 * exp_8
        added_38 = wide.constant(1) + added_37 / product_94 + (b + product_12 * exp_6) / product_95
        difference_7 = product_96 * exp_7 - product_97 + product_99 * exp_6 - product_22 * exp_6
        blur_2 = wide.blur(added_38 + difference_7 / product_100, added_36)
        best_3 = wide.best(ratio_7, wide.where(mask_16, a * blur_2, wide.of([np.nan])))
        added_39 = product_101 + -(product_102 * exp_3) + -(product_103 * exp)
        added_40 = added_39 + product_104 * exp + product_105 * exp_3 + -(product_106 * exp)
        added_41 = product_48 + product_108 * exp_3 + product_109 * exp_3 + -(product_111 * exp)
        added_42 = added_41 + -(product_112 * exp) + -(product_113 * exp_4) + -(product_114 * exp_5)
        added_43 = added_40 + -(product_107 * exp_4) + product_46 + (added_42 + product_115 * exp_4)
        added_44 = product_116 + product_117 * exp_3 + product_118 * exp_4 + -(product_119 * exp)
        added_45 = negated_6 + product_120 * exp_3 + -(product_121 * exp_3) + -(product_123 * exp)
        added_46 = added_44 + negated_5 + (added_45 + product_124 * exp + -(product_125 * exp))
        added_47 = wide.absolute(added_43 / product_11) + wide.absolute(-(added_46 / product_16))
        mask_17 = mask_6 & mask_7 & mask_8 & mask_9 & mask_10 & mask_5 & mask_11 & (added_47 <= wide.constant(1, 1048576))
        ratio_9 = (product_98 - product_49 + product_18 - product_50) / product_19
        difference_8 = product_126 + product_127 * exp - product_128 * exp - product_129 * exp_3
        added_48 = difference_8 - product_130 * exp + product_51 + product_52
        added_49 = wide.constant(1) + ratio_2 - ratio_9 + added_48 / product_25
        chosen_6 = wide.where(mask_17, -(product_6 * wide.blur(added_49, added_47)), wide.of([np.nan]))
        chosen_7 = wide.where(mask_2, wide.best(best_3, chosen_6), wide.constant(0))
        results["grad a"] = wide.void(wide.weighted(cotangent, chosen_7), mask_3)
    if "grad b" in call.want:
        difference_9 = b - a
        product_133 = product_4 * difference_9
        exp_10 = wide.exp(product_133)
        product_134 = added * difference_9
        exp_11 = wide.exp(product_134)
        added_50 = -product_116 + -(product_120 * exp_11) + product_121 * exp_11
        product_135 = product_27 * difference_9
        exp_12 = wide.exp(product_135)
        added_51 = product_125 * exp_10 + -(product_118 * exp_12) + product_123 * exp_10
        added_52 = added_51 + -(product_124 * exp_10) + product_119 * exp_10
        product_136 = product_29 * difference_9
        exp_13 = wide.exp(product_136)
        added_53 = added_50 + -(product_117 * exp_11) + product_35 * exp_12 + (added_52 + product_34 * exp_13)
        added_54 = product_101 + product_108 * exp_11 + -(product_102 * exp_11)
        added_55 = added_54 + product_105 * exp_11 + product_109 * exp_11 + -(product_103 * exp_10)
        added_56 = added_55 + -(product_114 * exp_13) + product_104 * exp_10
        added_57 = product_115 * exp_12 + -(product_113 * exp_12) + -(product_106 * exp_10)
        product_137 = product_31 * difference_9
        added_58 = added_57 + -(product_111 * exp_10) + product_30 * wide.exp(product_137)
        added_59 = added_58 + -(product_112 * exp_10) + product_28 * exp_13 + -(product_107 * exp_12)
        added_60 = wide.absolute(added_53 / product_16) + wide.absolute((added_56 + added_59) / product_11)
        mask_18 = mask_6 & mask_7 & mask_8 & mask_9 & mask_10 & mask_5 & (wide.absolute(-(b * exp_10 / a)) <= wide.constant(1, 8)) & (added_60 <= wide.constant(1, 1048576))
        added_61 = wide.constant(1) + (a + product_20 * exp_10) / product_21
        added_62 = product_126 + product_42 * exp_11 - product_129 * exp_11 + product_127 * exp_10
        added_63 = added_62 - product_128 * exp_10 - product_130 * exp_10 + product_41 * exp_12
        difference_10 = product_39 * exp_11 - product_98 + product_38 * exp_10 - product_8 * exp_10
        added_64 = added_61 + added_63 / product_25 + difference_10 / product_19
        chosen_8 = wide.where(mask_18, -(b * wide.blur(added_64, added_60)), wide.of([np.nan]))
        exp_14 = wide.exp(-product_133)
        product_138 = a * exp_14
        exp_15 = wide.exp(-product_136)
        exp_16 = wide.exp(-product_134)
        added_65 = product_70 + -(product_82 * exp_15) + -(product_73 * exp_16)
        added_66 = added_65 + -(product_76 * exp_14) + product_83 * exp_15 + -(product_80 * exp_14)
        added_67 = -(product_81 * exp_14) + product_78 * wide.exp(-product_137)
        exp_17 = wide.exp(-product_135)
        added_68 = added_67 + -(product_77 * exp_17) + product_84 * exp_17 + product_71 * exp_16
        added_69 = added_68 + -(product_85 * exp_17) + product_72 * exp_16 + product_75 * exp_14
        added_70 = added_66 + product_74 * exp_16 + -(product_79 * exp_14) + added_69
        added_71 = product_54 + product_56 * exp_16 + -(product_64 * exp_14)
        added_72 = product_62 * exp_17 + -(product_59 * exp_16) + -(product_66 * exp_17)
        added_73 = added_72 + product_68 * exp_14 + -(product_60 * exp_14) + -(product_65 * exp_15)
        added_74 = added_71 + product_58 * exp_16 + -(product_67 * exp_14) + added_73
        added_75 = wide.absolute(added_70 / product_86) + wide.absolute(-(added_74 / product_69))
        mask_19 = mask_13 & mask_6 & mask_7 & mask_14 & mask_4 & mask_5 & (wide.absolute(-(product_138 / b)) <= wide.constant(1, 8)) & (added_75 <= wide.constant(1, 1048576))
        difference_11 = product_87 + product_93 * exp_17 - product_91 * exp_14 - product_90 * exp_14
        added_76 = difference_11 + product_89 * exp_16 + product_92 * exp_14
        added_77 = wide.constant(1) + (added_76 - product_88 * exp_16) / product_94
        difference_12 = product_97 - product_99 * exp_14 + product_22 * exp_14 - product_96 * exp_16
        difference_13 = added_77 + (b + product_12 * exp_14) / product_95 - difference_12 / product_100
        chosen_9 = wide.where(mask_19, product_138 * wide.blur(difference_13, added_75), wide.of([np.nan]))
        best_4 = wide.best(wide.best(sqrt * exp_2 / product_53, chosen_8), chosen_9)
        weighted_2 = wide.weighted(cotangent, wide.where(mask_2, -best_4, wide.constant(0)))
        results["grad b"] = wide.void(weighted_2, mask_3)
    if "grad loc" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask_2, ratio_4, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_3, mask_3)
    if "grad scale" in call.want:
        best_5 = wide.best(square_10 / square_scale - wide.constant(1), -((scale - loc + x) * (loc + scale - x) / square_scale))
        weighted_4 = wide.weighted(cotangent, wide.where(mask_2, best_5 / scale, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_4, mask_3)
    if "assumptions" in call.want:
        chosen_10 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_10
    results["required"] = mask & mask_scale
    return results


_truncnorm_logpdf.with_alternatives = __truncnorm_logpdf_with_alternatives
_truncnorm_logpdf.report = rt.Report(
    rewrites=("erfc", "log space", "series", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1796,
            585.0,
            0.23,
            0,
            worst_input={
                "x": -0.23904232181179197,
                "a": -0.6113957177642261,
                "b": 47.11598070916878,
                "loc": -0.3471309357384741,
                "scale": 0.5350309240064007,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1796,
            2080000.0,
            0.14,
            0,
            worst_input={
                "x": -5.2237956529065854e-281,
                "a": -92.6067418916063,
                "b": -0.24689720986064606,
                "loc": 92.6067417923821,
                "scale": 92.60672648513244,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1045,
            108.0,
            0.31,
            0,
            worst_input={
                "x": 0.00029356708,
                "a": -0.4471109,
                "b": 50.36285,
                "loc": -0.27700594,
                "scale": 0.5016826,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1045,
            718.0,
            0.19,
            0,
            worst_input={
                "x": -1.2975168e-19,
                "a": -54853.348,
                "b": 2.0000596,
                "loc": 1.9999998,
                "scale": 2.000059,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            449,
            1.84e+19,
            3.0,
            23,
            worst_input={
                "x": -9.565740337468864e+64,
                "a": -6.788770947673953e+149,
                "b": 3.1127110373175643e+25,
                "loc": 3.042183683356616e+182,
                "scale": 5.526410143755209e+157,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            449,
            1.84e+19,
            3.59,
            48,
            worst_input={
                "x": -9.565740337468864e+64,
                "a": -6.788770947673953e+149,
                "b": 3.1127110373175643e+25,
                "loc": 3.042183683356616e+182,
                "scale": 5.526410143755209e+157,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            262,
            4290000000.0,
            2.23,
            18,
            worst_input={
                "x": -6.928991,
                "a": -122.6806,
                "b": -9.755379,
                "loc": -0.00069651374,
                "scale": 0.28969586,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            262,
            4290000000.0,
            2.8,
            29,
            worst_input={
                "x": 16.50296,
                "a": -39.071056,
                "b": 212.20663,
                "loc": 0.0057057347,
                "scale": 0.99852043,
            },
        ),
    ),
)
