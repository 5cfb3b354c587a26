# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _truncnorm_pdf(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask = a < b
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask_2 = (ratio <= b) & (a <= ratio)
        square = difference ** 2
        square_scale = scale ** 2
        exp = wide.exp(-(wide.constant(1, 2) * square / square_scale))
        product = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * exp
        product_b = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * b
        negated = -product_b
        chosen = wide.where(negated < wide.constant(0), wide.constant(-1), wide.constant(1))
        negated_2 = -(product_b * chosen)
        product_a = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * a
        negated_3 = -(product_a * chosen)
        chosen_2 = wide.where(wide.minimum(negated_2, negated_3) > wide.constant(1, 2), chosen * (wide.erfc(negated_2) - wide.erfc(negated_3)), wide.erf(-product_a) - wide.erf(negated))
        ratio_2 = product / (scale * chosen_2)
        mask_3 = (scale < wide.constant(0)) | wide.isnan(a) | wide.isnan(loc) | wide.isnan(b) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_4 = wide.equal(ratio_2, wide.constant(0))
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_5 = ratio < b
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_6 = a < ratio
    if call.want & {"grad x", "grad loc", "grad scale"}:
        chosen_3 = wide.where(~(mask_5 & mask_6) & mask_4, wide.constant(1, 2), wide.constant(1))
    if call.want & {"grad x", "grad loc"}:
        product_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * difference
        ratio_3 = product_2 * exp * chosen_3 / (square_scale * scale * chosen_2)
    if call.want & {"grad a", "grad b"}:
        product_3 = scale * chosen_2 ** 2
    if "value" in call.want:
        checked = wide.void(wide.where(mask_2, ratio_2, wide.constant(0)), mask_3)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_2, -ratio_3, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_3)
    if "grad a" in call.want:
        product_4 = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x1000000000000000000000000000000, exact=False) * wide.exp(-(wide.constant(1, 2) * a ** 2))
        chosen_4 = wide.where(~mask_6 & mask_4, wide.constant(1, 2), wide.constant(1))
        chosen_5 = wide.where(mask_2, product_4 * exp * chosen_4 / product_3, wide.constant(0))
        results["grad a"] = wide.void(wide.weighted(cotangent, chosen_5), mask_3)
    if "grad b" in call.want:
        product_5 = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x1000000000000000000000000000000, exact=False) * wide.exp(-(wide.constant(1, 2) * b ** 2))
        chosen_6 = wide.where(~mask_5 & mask_4, wide.constant(1, 2), wide.constant(1))
        chosen_7 = wide.where(mask_2, -(product_5 * exp * chosen_6 / product_3), wide.constant(0))
        results["grad b"] = wide.void(wide.weighted(cotangent, chosen_7), mask_3)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_2, ratio_3, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_3)
    if "grad scale" in call.want:
        product_6 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * (square / square_scale - wide.constant(1))
        chosen_8 = wide.where(mask_2, product_6 * exp * chosen_3 / (square_scale * chosen_2), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_8), mask_3)
    if "assumptions" in call.want:
        chosen_9 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_9
    results["required"] = mask & mask_scale
    return results


def __truncnorm_pdf_with_alternatives(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask = a < b
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask_2 = (ratio <= b) & (a <= ratio)
        sqrt = wide.sqrt(wide.constant(2))
        square = difference ** 2
        square_scale = scale ** 2
        exp = wide.exp(-(wide.constant(1, 2) * square / square_scale))
        product = sqrt * exp
        sqrt_2 = wide.sqrt(wide.pi())
        product_2 = wide.constant(1, 2) * sqrt
        product_3 = product_2 * b
        negated = -product_3
        mask_3 = negated < wide.constant(0)
        chosen = wide.where(mask_3, wide.constant(-1), wide.constant(1))
        negated_2 = -(product_3 * chosen)
        product_4 = product_2 * a
        negated_3 = -(product_4 * chosen)
        mask_4 = wide.minimum(negated_2, negated_3) > wide.constant(1, 2)
        square_a = a ** 2
        mask_5 = wide.constant(2) / square_a <= wide.constant(1, 8)
        square_b = b ** 2
        mask_6 = wide.constant(2) / square_b <= wide.constant(1, 8)
        negated_4 = -product_4
        mask_7 = negated_4 >= wide.constant(0)
        mask_8 = negated >= wide.constant(0)
        mask_9 = ~mask_3
        added = a + b
        product_5 = wide.constant(1, 2) * added
        difference_2 = a - b
        product_6 = product_5 * difference_2
        exp_2 = wide.exp(-product_6)
        mask_10 = wide.absolute(-(b * exp_2 / a)) <= wide.constant(1, 8)
        square_2 = square_a ** 2
        square_3 = square_2 ** 2
        product_7 = square_3 * a
        square_4 = square_b ** 2
        product_8 = square_4 * b
        square_5 = product_8 ** 2
        product_9 = square_5 * b
        product_10 = wide.constant(105) * (wide.constant(9) * product_7 + product_9 * exp_2)
        product_11 = product_7 * square_5
        product_12 = square_a * a
        square_6 = product_12 ** 2
        product_13 = square_6 * a
        square_7 = square_4 ** 2
        product_14 = square_7 * b
        product_15 = wide.constant(15) * (wide.constant(7) * product_13 + product_14 * exp_2)
        product_16 = product_13 * square_7
        added_2 = wide.absolute(-(product_10 / product_11)) + wide.absolute(product_15 / product_16)
        mask_11 = mask_5 & mask_6 & mask_7 & mask_8 & mask_9 & mask_10 & (added_2 <= wide.constant(1, 1048576))
        product_17 = wide.constant(1, 2) * square_b
        exp_3 = wide.exp(-product_17)
        product_18 = wide.constant(3) * product_12
        product_19 = product_8 * exp_2
        product_20 = product_12 * square_4
        added_3 = wide.constant(1) + (product_18 + product_19) / product_20
        product_21 = square_b * b
        added_4 = a + product_21 * exp_2
        product_22 = a * square_b
        ratio_2 = added_4 / product_22
        product_23 = square_2 * a
        product_24 = wide.constant(5) * product_23
        square_8 = product_21 ** 2
        product_25 = square_8 * b
        product_26 = product_23 * square_8
        ratio_3 = wide.constant(3) * (product_24 + product_25 * exp_2) / product_26
        product_27 = wide.constant(2) * exp_3 * wide.blur(added_3 - ratio_2 - ratio_3, added_2)
        chosen_2 = wide.where(mask_11, -(product_27 / (sqrt * b * sqrt_2)), wide.of([np.nan]))
        best = wide.best(wide.erfc(negated_2) - wide.erfc(negated_3), chosen_2)
        chosen_3 = wide.where(mask_4, chosen * best, wide.erf(negated_4) - wide.erf(negated))
        mask_12 = product_3 >= wide.constant(0)
        mask_13 = product_4 >= wide.constant(0)
        exp_4 = wide.exp(product_6)
        mask_14 = wide.absolute(-(a * exp_4 / b)) <= wide.constant(1, 8)
        product_28 = wide.constant(74) * product_25
        product_29 = wide.constant(6) * square_3
        product_30 = product_29 * product_21
        product_31 = added * difference_2
        exp_5 = wide.exp(product_31)
        product_32 = wide.constant(3) * square_6
        product_33 = product_32 * product_8
        added_5 = -product_28 + -(product_30 * exp_5) + -(product_33 * exp_5)
        square_9 = product_23 ** 2
        product_34 = wide.constant(7) * square_9 * b
        product_35 = wide.constant(16) * product_12 * square_8
        product_36 = square_9 * a
        product_37 = wide.constant(3) * product_36 * square_b
        product_38 = wide.constant(3, 2) * added
        product_39 = product_38 * difference_2
        exp_6 = wide.exp(product_39)
        product_40 = wide.constant(3) * product_23
        product_41 = product_40 * square_4
        square_10 = square_6 ** 2
        product_42 = square_10 * product_21
        product_43 = wide.constant(2) * added
        product_44 = product_43 * difference_2
        exp_7 = wide.exp(product_44)
        added_6 = -(product_37 * exp_6) + product_41 * exp_4 + product_42 * exp_7
        product_45 = wide.constant(4) * product_7 * square_4
        product_46 = wide.constant(6) * product_13 * square_b
        product_47 = wide.constant(15) * product_7
        added_7 = added_6 + product_45 * exp_6 + product_46 * exp_4 + -(product_47 * exp_4)
        added_8 = added_5 + product_34 * exp_5 + product_35 * exp_4 + added_7
        product_48 = square_3 * product_25
        product_49 = wide.constant(706) * product_14
        product_50 = product_29 * product_8
        product_51 = product_50 * exp_5
        product_52 = wide.constant(21) * square_9
        product_53 = product_52 * product_21
        product_54 = wide.constant(36) * square_10 * b
        added_9 = product_49 + product_51 + product_53 * exp_5 + -(product_54 * exp_5)
        product_55 = wide.constant(19) * square_6
        product_56 = product_55 * product_25
        product_57 = wide.constant(105) * product_36
        product_58 = product_57 * exp_4
        product_59 = wide.constant(124) * product_12 * square_7
        added_10 = added_9 + product_56 * exp_5 + product_58 + -(product_59 * exp_4)
        product_60 = wide.constant(12) * product_36
        product_61 = product_60 * square_4
        square_11 = product_13 ** 2
        product_62 = square_11 * a
        product_63 = product_62 * square_4
        product_64 = wide.constant(5, 2) * added
        product_65 = product_64 * difference_2
        exp_8 = wide.exp(product_65)
        product_66 = wide.constant(16) * product_23
        product_67 = product_66 * square_8
        product_68 = wide.constant(30) * product_7
        product_69 = product_68 * square_b
        added_11 = product_63 * exp_8 + -(product_67 * exp_4) + -(product_69 * exp_4)
        product_70 = wide.constant(9) * product_13 * square_4
        negated_5 = -(product_70 * exp_4)
        product_71 = wide.constant(4) * square_11 * product_21
        product_72 = wide.constant(5) * square_10
        product_73 = product_72 * product_8
        added_12 = added_11 + negated_5 + -(product_71 * exp_7) + product_73 * exp_7
        product_74 = square_10 * a
        product_75 = wide.constant(12) * product_74 * square_b
        product_76 = wide.constant(2) * product_7
        product_77 = product_76 * square_8
        added_13 = added_10 + -(product_61 * exp_6) + (added_12 + product_75 * exp_6 + -(product_77 * exp_6))
        product_78 = square_9 * product_14
        added_14 = wide.absolute(added_8 / product_48) + wide.absolute(added_13 / product_78)
        mask_15 = added_14 <= wide.constant(1, 1048576)
        mask_16 = mask_12 & mask_5 & mask_6 & mask_13 & mask_3 & mask_4 & mask_14 & mask_15
        product_79 = a * scale
        product_80 = wide.constant(1, 2) * (difference - product_79) * (product_79 + difference)
        exp_9 = wide.exp(-(product_80 / square_scale))
        product_81 = wide.constant(10) * product_8
        product_82 = wide.constant(2) * square_3 * b
        product_83 = product_32 * product_21
        product_84 = product_18 * square_4
        product_85 = product_84 * exp_4
        difference_3 = product_81 - product_82 * exp_5 + product_83 * exp_5 - product_85
        product_86 = wide.constant(2) * product_23
        product_87 = product_86 * square_b
        product_88 = wide.constant(3) * product_13
        product_89 = product_88 * exp_4
        product_90 = product_7 * square_b
        added_15 = difference_3 - product_87 * exp_4 + product_89 + product_90 * exp_6
        product_91 = square_6 * product_8
        added_16 = b + product_12 * exp_4
        product_92 = square_a * b
        added_17 = wide.constant(1) + added_15 / product_91 + added_16 / product_92
        product_93 = square_6 * b
        product_94 = wide.constant(2) * product_21
        product_95 = wide.constant(2) * product_12
        product_96 = product_95 * square_b
        difference_4 = product_93 * exp_5 - product_94 + product_96 * exp_4 - product_23 * exp_4
        product_97 = square_2 * product_21
        blur = wide.blur(added_17 + difference_4 / product_97, added_14)
        chosen_4 = wide.where(mask_16, a * exp_9 * blur / scale, wide.of([np.nan]))
        best_2 = wide.best(product / (scale * sqrt_2 * chosen_3), chosen_4)
        product_98 = wide.constant(706) * product_7
        square_12 = square_8 ** 2
        product_99 = wide.constant(36) * a * square_12
        exp_10 = wide.exp(-product_31)
        product_100 = wide.constant(30) * square_a * product_14
        added_18 = product_98 + -(product_99 * exp_10) + -(product_100 * exp_2)
        product_101 = wide.constant(105) * product_9
        product_102 = product_101 * exp_2
        product_103 = wide.constant(6) * product_23
        product_104 = product_103 * square_7
        product_105 = product_104 * exp_10
        product_106 = wide.constant(9) * square_2 * product_25
        negated_6 = -(product_106 * exp_2)
        product_107 = wide.constant(12) * square_2 * product_9
        exp_11 = wide.exp(-product_39)
        added_19 = added_18 + product_102 + product_105 + negated_6 + -(product_107 * exp_11)
        product_108 = product_24 * square_12
        exp_12 = wide.exp(-product_44)
        square_13 = product_25 ** 2
        product_109 = square_13 * b
        product_110 = square_2 * product_109
        exp_13 = wide.exp(-product_65)
        product_111 = wide.constant(21) * product_12 * square_5
        product_112 = wide.constant(19) * product_13 * square_8
        added_20 = product_110 * exp_13 + product_111 * exp_10 + product_112 * exp_10
        product_113 = wide.constant(16) * square_6
        product_114 = product_113 * product_8
        product_115 = wide.constant(124) * square_3 * product_21
        added_21 = added_20 + -(product_114 * exp_2) + -(product_115 * exp_2)
        product_116 = wide.constant(2) * square_6 * product_14
        product_117 = wide.constant(4) * product_12 * square_13
        added_22 = added_21 + -(product_116 * exp_11) + -(product_117 * exp_12)
        product_118 = wide.constant(12) * square_a
        product_119 = square_12 * b
        product_120 = product_118 * product_119
        added_23 = added_19 + product_108 * exp_12 + (added_22 + product_120 * exp_11)
        product_121 = wide.constant(74) * product_13
        product_122 = product_40 * square_8
        product_123 = wide.constant(3) * square_a
        product_124 = product_123 * product_9
        added_24 = product_121 + product_122 * exp_10 + product_124 * exp_11
        product_125 = product_113 * product_21
        product_126 = product_12 * square_12
        added_25 = added_24 + -(product_125 * exp_2) + -(product_126 * exp_12)
        product_127 = wide.constant(4) * square_2 * product_14
        product_128 = wide.constant(6) * product_12
        product_129 = product_128 * square_7
        product_130 = wide.constant(7) * a * square_5
        added_26 = -(product_127 * exp_11) + product_129 * exp_10 + -(product_130 * exp_10)
        product_131 = wide.constant(3) * square_2
        product_132 = product_131 * product_8
        product_133 = wide.constant(15) * product_14
        product_134 = wide.constant(6) * square_a
        product_135 = product_134 * product_25
        added_27 = added_26 + -(product_132 * exp_2) + product_133 * exp_2 + -(product_135 * exp_2)
        added_28 = wide.absolute(added_23 / product_11) + wide.absolute(-((added_25 + added_27) / product_16))
        mask_17 = added_28 <= wide.constant(1, 1048576)
        mask_18 = mask_5 & mask_6 & mask_7 & mask_8 & mask_9 & mask_4 & mask_10 & mask_17
        product_136 = b * scale
        product_137 = wide.constant(1, 2) * (difference - product_136) * (product_136 + difference)
        exp_14 = wide.exp(-(product_137 / square_scale))
        product_138 = wide.constant(2) * square_a
        product_139 = product_138 * product_21
        product_140 = a * square_8
        difference_5 = product_95 - product_139 * exp_2 + product_19 - product_140 * exp_10
        product_141 = wide.constant(10) * product_23
        product_142 = wide.constant(3) * product_25
        product_143 = product_142 * exp_2
        product_144 = product_138 * product_8
        product_145 = wide.constant(2) * a * square_7
        difference_6 = product_141 + product_143 - product_144 * exp_2 - product_145 * exp_10
        product_146 = product_131 * product_21
        product_147 = product_146 * exp_2
        product_148 = square_a * product_14
        product_149 = product_18 * square_8
        added_29 = difference_6 - product_147 + product_148 * exp_11 + product_149 * exp_10
        added_30 = wide.constant(1) + ratio_2 - difference_5 / product_20 + added_29 / product_26
        blur_2 = wide.blur(added_30, added_28)
        chosen_5 = wide.where(mask_18, -(b * exp_14 * blur_2 / scale), wide.of([np.nan]))
        best_3 = wide.best(best_2, chosen_5)
        mask_19 = (scale < wide.constant(0)) | wide.isnan(a) | wide.isnan(loc) | wide.isnan(b) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_20 = wide.equal(best_3, wide.constant(0))
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_21 = ratio < b
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_22 = a < ratio
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_23 = ~(mask_21 & mask_22) & mask_20
        chosen_6 = wide.where(mask_23, wide.constant(1, 2), wide.constant(1))
        mask_24 = ~mask_23
    if call.want & {"grad a", "grad b", "grad scale"}:
        product_150 = wide.constant(3) * square_3
        product_151 = wide.constant(6) * square_2
        square_14 = difference ** 2
    if call.want & {"grad x", "grad loc"}:
        product_152 = square_scale * scale
        ratio_4 = sqrt * difference * exp * chosen_6 / (product_152 * sqrt_2 * chosen_3)
        mask_25 = mask_12 & mask_5 & mask_6 & mask_13 & mask_3 & mask_4 & mask_14 & mask_15 & mask_24
        chosen_7 = wide.where(mask_25, a * difference * exp_9 * blur / product_152, wide.of([np.nan]))
        mask_26 = mask_5 & mask_6 & mask_7 & mask_8 & mask_9 & mask_4 & mask_10 & mask_17 & mask_24
        chosen_8 = wide.where(mask_26, -(b * difference * exp_14 * blur_2 / product_152), wide.of([np.nan]))
        best_4 = wide.best(wide.best(ratio_4, chosen_7), chosen_8)
    if call.want & {"grad a", "grad b"}:
        product_153 = wide.constant(1, 2) * square_a
        product_154 = wide.pi() * scale * chosen_3 ** 2
        product_155 = wide.constant(124) * product_25
        product_156 = wide.constant(24) * square_3 * product_21
        product_157 = wide.constant(6) * square_6
        product_158 = product_157 * product_8
        product_159 = product_52 * b
        product_160 = wide.constant(38) * product_12 * square_8
        product_161 = product_60 * square_b
        product_162 = product_103 * square_4
        product_163 = product_72 * product_21
        product_164 = wide.constant(20) * product_7 * square_4
        product_165 = wide.constant(18) * product_13 * square_b
        product_166 = wide.constant(612) * product_14
        product_167 = wide.constant(42) * square_9 * product_21
        product_168 = wide.constant(54) * square_10 * b
        product_169 = wide.constant(30) * square_6 * product_25
        product_170 = wide.constant(156) * product_12 * square_7
        product_171 = wide.constant(30) * product_36 * square_4
        product_172 = wide.constant(3) * product_62 * square_4
        product_173 = wide.constant(19) * product_23 * square_8
        product_174 = wide.constant(45) * product_7 * square_b
        product_175 = wide.constant(10) * square_11 * product_21
        product_176 = wide.constant(15) * square_10 * product_8
        product_177 = wide.constant(24) * product_74 * square_b
        product_178 = product_32 * b
        product_179 = wide.constant(3) * product_21
        product_180 = product_128 * square_b
        product_181 = wide.constant(8) * product_8
        product_182 = product_150 * b
        product_183 = product_157 * product_21
        product_184 = product_40 * square_b
        product_185 = product_76 * square_b
        product_186 = wide.constant(124) * product_13
        product_187 = product_103 * square_8
        product_188 = product_118 * product_9
        product_189 = wide.constant(38) * square_6 * product_21
        product_190 = wide.constant(5) * product_12 * square_12
        product_191 = wide.constant(20) * square_2 * product_14
        product_192 = wide.constant(24) * product_12 * square_7
        product_193 = wide.constant(21) * a * square_5
        product_194 = product_151 * product_8
        product_195 = wide.constant(30) * product_14
        product_196 = wide.constant(18) * square_a * product_25
        product_197 = wide.constant(612) * product_7
        product_198 = wide.constant(54) * a * square_12
        product_199 = wide.constant(45) * square_a * product_14
        product_200 = wide.constant(30) * square_2 * product_9
        product_201 = wide.constant(15) * product_23 * square_12
        product_202 = product_131 * product_109
        product_203 = wide.constant(42) * product_12 * square_5
        product_204 = wide.constant(30) * product_13 * square_8
        product_205 = product_55 * product_8
        product_206 = wide.constant(156) * square_3 * product_21
        product_207 = wide.constant(10) * product_12 * square_13
        product_208 = wide.constant(24) * square_a * product_119
        product_209 = product_134 * product_21
        product_210 = wide.constant(2) * product_8
        product_a = wide.constant(3) * a
        product_211 = product_a * square_8
        product_212 = wide.constant(8) * product_23
        product_213 = product_123 * product_8
        product_214 = product_a * square_7
        product_215 = product_138 * product_14
        product_216 = product_128 * square_8
    if "value" in call.want:
        checked = wide.void(wide.where(mask_2, best_3, wide.constant(0)), mask_19)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_2, -best_4, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_19)
    if "grad a" in call.want:
        mask_27 = ~mask_22 & mask_20
        chosen_9 = wide.where(mask_27, wide.constant(1, 2), wide.constant(1))
        added_31 = -product_155 + -(product_156 * exp_5) + -(product_158 * exp_5)
        added_32 = -(product_161 * exp_6) + product_162 * exp_4 + product_163 * exp_7
        added_33 = added_32 + product_164 * exp_6 + product_165 * exp_4 + -(product_68 * exp_4)
        added_34 = added_31 + product_159 * exp_5 + product_160 * exp_4 + added_33
        added_35 = product_166 + product_51 + product_167 * exp_5 + -(product_168 * exp_5)
        added_36 = added_35 + product_169 * exp_5 + product_58 + -(product_170 * exp_4)
        added_37 = -(product_171 * exp_6) + product_172 * exp_8 + -(product_173 * exp_4)
        added_38 = added_37 + -(product_174 * exp_4) + negated_5 + -(product_175 * exp_7)
        added_39 = added_36 + (added_38 + product_176 * exp_7 + product_177 * exp_6)
        added_40 = wide.absolute(added_34 / product_48) + wide.absolute(wide.constant(2) * added_39 / product_78)
        mask_28 = ~mask_27
        mask_29 = mask_12 & mask_5 & mask_6 & mask_13 & mask_3 & mask_4 & mask_14 & (added_40 <= wide.constant(1, 1048576)) & mask_28
        difference_7 = product_178 * exp_5 - product_179 + product_180 * exp_4 - product_86 * exp_4
        added_41 = wide.constant(1) + difference_7 / product_97 + wide.constant(2) * added_16 / product_92
        difference_8 = product_181 - product_182 * exp_5 + product_183 * exp_5 - product_85
        added_42 = difference_8 - product_184 * exp_4 + product_89 + product_185 * exp_6
        blur_3 = wide.blur(added_41 + wide.constant(2) * added_42 / product_91, added_40)
        chosen_10 = wide.where(mask_29, product_153 * exp_9 * blur_3 / scale, wide.of([np.nan]))
        best_5 = wide.best(wide.exp(-product_153) * exp * chosen_9 / product_154, chosen_10)
        added_43 = product_186 + product_187 * exp_10 + product_188 * exp_11
        added_44 = added_43 + -(product_189 * exp_2) + -(product_190 * exp_12)
        added_45 = -(product_191 * exp_11) + product_192 * exp_10 + -(product_193 * exp_10)
        added_46 = added_45 + -(product_194 * exp_2) + product_195 * exp_2 + -(product_196 * exp_2)
        added_47 = product_197 + -(product_198 * exp_10) + -(product_199 * exp_2)
        added_48 = added_47 + product_102 + product_105 + negated_6 + -(product_200 * exp_11)
        added_49 = product_201 * exp_12 + product_202 * exp_13 + product_203 * exp_10
        added_50 = added_49 + product_204 * exp_10 + -(product_205 * exp_2) + -(product_206 * exp_2)
        added_51 = added_50 + -(product_207 * exp_12) + product_208 * exp_11
        magnitude = wide.absolute(wide.constant(2) * (added_48 + added_51) / product_11)
        added_52 = wide.absolute(-((added_44 + added_46) / product_16)) + magnitude
        mask_30 = mask_5 & mask_6 & mask_7 & mask_8 & mask_9 & mask_4 & mask_10 & (added_52 <= wide.constant(1, 1048576)) & mask_28
        difference_9 = square_a * square_scale - wide.constant(2) * square_b * square_scale
        ratio_5 = wide.constant(1, 2) * (difference_9 + square_14) / square_scale
        difference_10 = product_18 - product_209 * exp_2 + product_210 * exp_2 - product_211 * exp_10
        added_53 = wide.constant(1) - difference_10 / product_20 + wide.constant(2) * added_4 / product_22
        difference_11 = product_212 + product_143 - product_213 * exp_2 - product_214 * exp_10
        added_54 = difference_11 - product_147 + product_215 * exp_11 + product_216 * exp_10
        blur_4 = wide.blur(added_53 + wide.constant(2) * added_54 / product_26, added_52)
        chosen_11 = wide.where(mask_30, product_17 * wide.exp(-ratio_5) * blur_4 / scale, wide.of([np.nan]))
        chosen_12 = wide.where(mask_2, wide.constant(2) * wide.best(best_5, chosen_11), wide.constant(0))
        results["grad a"] = wide.void(wide.weighted(cotangent, chosen_12), mask_19)
    if "grad b" in call.want:
        mask_31 = ~mask_21 & mask_20
        chosen_13 = wide.where(mask_31, wide.constant(1, 2), wide.constant(1))
        difference_12 = b - a
        product_217 = product_5 * difference_12
        exp_15 = wide.exp(-product_217)
        product_218 = product_43 * difference_12
        exp_16 = wide.exp(-product_218)
        product_219 = added * difference_12
        exp_17 = wide.exp(-product_219)
        added_55 = product_166 + -(product_175 * exp_16) + -(product_168 * exp_17)
        added_56 = added_55 + -(product_170 * exp_15) + product_176 * exp_16
        added_57 = added_56 + -(product_174 * exp_15) + product_169 * exp_17
        product_220 = product_64 * difference_12
        added_58 = -(product_173 * exp_15) + -(product_70 * exp_15) + product_172 * wide.exp(-product_220)
        product_221 = product_38 * difference_12
        exp_18 = wide.exp(-product_221)
        added_59 = added_58 + -(product_171 * exp_18) + product_177 * exp_18
        added_60 = added_59 + product_50 * exp_17 + product_167 * exp_17 + product_57 * exp_15
        magnitude_2 = wide.absolute(wide.constant(2) * (added_57 + added_60) / product_78)
        added_61 = product_155 + product_156 * exp_17 + -(product_162 * exp_15)
        added_62 = added_61 + product_158 * exp_17 + -(product_165 * exp_15)
        added_63 = product_161 * exp_18 + -(product_159 * exp_17) + -(product_164 * exp_18)
        added_64 = added_63 + product_68 * exp_15 + -(product_160 * exp_15) + -(product_163 * exp_16)
        added_65 = magnitude_2 + wide.absolute(-((added_62 + added_64) / product_48))
        mask_32 = ~mask_31
        mask_33 = mask_12 & mask_5 & mask_6 & mask_13 & mask_3 & mask_4 & (wide.absolute(-(a * exp_15 / b)) <= wide.constant(1, 8)) & (added_65 <= wide.constant(1, 1048576)) & mask_32
        added_66 = square_b * square_scale - product_138 * square_scale + square_14
        exp_19 = wide.exp(-(wide.constant(1, 2) * added_66 / square_scale))
        difference_13 = product_181 + product_185 * exp_18 - product_184 * exp_15
        added_67 = difference_13 - product_84 * exp_15 + product_183 * exp_17
        product_222 = wide.constant(2) * (added_67 + product_88 * exp_15 - product_182 * exp_17)
        ratio_6 = wide.constant(2) * (b + product_12 * exp_15) / product_92
        difference_14 = product_179 - product_180 * exp_15 + product_86 * exp_15 - product_178 * exp_17
        difference_15 = wide.constant(1) + product_222 / product_91 + ratio_6 - difference_14 / product_97
        product_223 = product_153 * exp_19 * wide.blur(difference_15, added_65)
        chosen_14 = wide.where(mask_33, product_223 / scale, wide.of([np.nan]))
        best_6 = wide.best(exp_3 * exp * chosen_13 / product_154, chosen_14)
        exp_20 = wide.exp(product_217)
        exp_21 = wide.exp(product_219)
        added_68 = -product_186 + -(product_192 * exp_21) + product_193 * exp_21
        exp_22 = wide.exp(product_221)
        added_69 = added_68 + -(product_187 * exp_21) + product_191 * exp_22
        added_70 = product_196 * exp_20 + -(product_188 * exp_22) + product_194 * exp_20
        added_71 = added_70 + -(product_195 * exp_20) + product_189 * exp_20
        exp_23 = wide.exp(product_218)
        ratio_7 = (added_69 + (added_71 + product_190 * exp_23)) / product_16
        added_72 = product_197 + product_203 * exp_21 + -(product_198 * exp_21)
        added_73 = added_72 + product_104 * exp_21 + product_204 * exp_21 + -(product_199 * exp_20)
        added_74 = product_101 * exp_20 + product_208 * exp_22 + -(product_106 * exp_20)
        added_75 = added_74 + -(product_205 * exp_20) + product_202 * wide.exp(product_220)
        added_76 = added_75 + -(product_206 * exp_20) + product_201 * exp_23
        added_77 = added_73 + -(product_207 * exp_23) + (added_76 + -(product_200 * exp_22))
        added_78 = wide.absolute(ratio_7) + wide.absolute(wide.constant(2) * added_77 / product_11)
        mask_34 = mask_5 & mask_6 & mask_7 & mask_8 & mask_9 & mask_4 & (wide.absolute(-(b * exp_20 / a)) <= wide.constant(1, 8)) & (added_78 <= wide.constant(1, 1048576)) & mask_32
        ratio_8 = wide.constant(2) * (a + product_21 * exp_20) / product_22
        difference_16 = product_211 * exp_21 - product_18 + product_209 * exp_20 - product_210 * exp_20
        difference_17 = product_212 + product_216 * exp_21 - product_214 * exp_21
        difference_18 = difference_17 + product_142 * exp_20 - product_213 * exp_20
        added_79 = difference_18 - product_146 * exp_20 + product_215 * exp_22
        added_80 = wide.constant(1) + ratio_8 + difference_16 / product_20 + wide.constant(2) * added_79 / product_26
        ratio_9 = product_17 * exp_14 * wide.blur(added_80, added_78) / scale
        best_7 = wide.best(best_6, wide.where(mask_34, ratio_9, wide.of([np.nan])))
        chosen_15 = wide.where(mask_2, -(wide.constant(2) * best_7), wide.constant(0))
        results["grad b"] = wide.void(wide.weighted(cotangent, chosen_15), mask_19)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_2, best_4, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_19)
    if "grad scale" in call.want:
        best_8 = wide.best(square / square_scale - wide.constant(1), -((scale - loc + x) * (loc + scale - x) / square_scale))
        ratio_10 = product * best_8 * chosen_6 / (square_scale * sqrt_2 * chosen_3)
        mask_35 = square_scale / square_14 <= wide.constant(1, 8)
        added_81 = wide.constant(74) * square_a * product_14 * square_scale + product_49 * square_14
        product_224 = wide.constant(6) * square_9 * product_8 * square_scale * exp_5
        added_82 = added_81 + product_224 + product_56 * square_14 * exp_5 + product_53 * square_14 * exp_5
        product_225 = wide.constant(7) * square_10 * product_21 * square_scale * exp_5
        added_83 = product_150 * product_25 * square_scale * exp_5 + -product_225
        added_84 = added_83 + product_50 * square_14 * exp_5 + product_63 * square_14 * exp_8
        added_85 = added_84 + -(product_67 * square_14 * exp_4) + -(product_59 * square_14 * exp_4)
        added_86 = added_82 + -(product_54 * square_14 * exp_5) + (added_85 + product_75 * square_14 * exp_6)
        product_226 = wide.constant(6) * product_7 * square_4 * square_scale * exp_4
        added_87 = -(product_61 * square_14 * exp_6) + -product_226 + -(product_66 * square_7 * square_scale * exp_4)
        added_88 = added_87 + -(product_71 * square_14 * exp_7) + product_73 * square_14 * exp_7
        product_227 = wide.constant(15) * product_36 * square_b * square_scale * exp_4
        added_89 = added_88 + -(product_69 * square_14 * exp_4) + product_227
        product_228 = wide.constant(3) * product_74 * square_4 * square_scale * exp_6
        added_90 = -(product_77 * square_14 * exp_6) + product_228 + -(square_11 * product_8 * square_scale * exp_7)
        product_229 = wide.constant(4) * product_36 * square_8 * square_scale * exp_6
        added_91 = added_90 + -(product_70 * square_14 * exp_4) + -product_229
        added_92 = added_91 + -(product_88 * square_8 * square_scale * exp_4)
        added_93 = added_86 + (added_89 + (added_92 + product_57 * square_14 * exp_4))
        negated_7 = -(wide.constant(10) * square_a * product_25 * square_scale)
        added_94 = negated_7 + -(product_28 * square_14) + -(product_33 * square_14 * exp_5)
        product_230 = wide.constant(2) * square_9 * product_21 * square_scale * exp_5
        added_95 = product_34 * square_14 * exp_5 + -(product_30 * square_14 * exp_5)
        added_96 = added_95 + -(product_150 * product_8 * square_scale * exp_5)
        added_97 = added_96 + product_42 * square_14 * exp_7 + product_46 * square_14 * exp_4
        added_98 = -(product_47 * square_14 * exp_4) + product_45 * square_14 * exp_6
        product_231 = wide.constant(3) * product_7 * square_b * square_scale * exp_4
        product_232 = wide.constant(2) * product_13 * square_4 * square_scale * exp_4
        added_99 = product_41 * square_14 * exp_4 + product_232 + -(product_37 * square_14 * exp_6)
        added_100 = added_99 + product_122 * square_scale * exp_4 + -(product_36 * square_4 * square_scale * exp_6)
        added_101 = added_98 + product_35 * square_14 * exp_4 + -product_231 + added_100
        ratio_11 = (added_94 + product_230 + added_97 + added_101) / (product_48 * square_14)
        added_102 = wide.absolute(added_93 / (product_78 * square_14)) + wide.absolute(ratio_11)
        mask_36 = mask_12 & mask_5 & mask_6 & mask_13 & mask_3 & mask_35 & mask_4 & mask_14 & (added_102 <= wide.constant(1, 1048576)) & mask_24
        product_233 = a * square_14
        difference_19 = product_93 * square_14 * exp_5 - square_a * product_21 * square_scale
        difference_20 = difference_19 - product_94 * square_14 - product_23 * square_b * square_scale * exp_4
        difference_21 = difference_20 + product_96 * square_14 * exp_4 - product_23 * square_14 * exp_4
        added_103 = wide.constant(1) + difference_21 / (product_97 * square_14)
        product_234 = b * square_14
        added_104 = product_234 - product_92 * square_scale + product_12 * square_14 * exp_4
        added_105 = product_144 * square_scale + product_81 * square_14 + -(square_3 * product_21 * square_scale * exp_5)
        added_106 = added_105 + -(product_82 * square_14 * exp_5) + product_83 * square_14 * exp_5
        added_107 = product_88 * square_14 * exp_4 + product_13 * square_b * square_scale * exp_4
        added_108 = added_107 + -(product_86 * square_4 * square_scale * exp_4)
        added_109 = added_108 + -(product_84 * square_14 * exp_4) + product_90 * square_14 * exp_6
        added_110 = added_106 + (added_109 + -(product_87 * square_14 * exp_4))
        added_111 = added_103 + added_104 / (product_92 * square_14) + added_110 / (product_91 * square_14)
        square_15 = square_scale ** 2
        ratio_12 = product_233 * exp_9 * wide.blur(added_111, added_102) / square_15
        best_9 = wide.best(ratio_10, wide.where(mask_36, ratio_12, wide.of([np.nan])))
        added_112 = wide.constant(74) * product_7 * square_b * square_scale + product_98 * square_14
        added_113 = added_112 + -(product_114 * square_14 * exp_2) + -(product_32 * product_25 * square_scale * exp_2)
        added_114 = added_113 + product_131 * product_119 * square_scale * exp_11
        product_235 = wide.constant(4) * square_6 * product_9 * square_scale * exp_11
        product_236 = wide.constant(15) * square_a * product_9 * square_scale * exp_2
        product_237 = wide.constant(7) * product_12 * square_12 * square_scale * exp_10
        added_115 = product_236 + -product_237 + -(product_106 * square_14 * exp_2)
        added_116 = added_115 + product_101 * square_14 * exp_2 + product_111 * square_14 * exp_10
        product_238 = wide.constant(16) * square_3 * product_8 * square_scale * exp_2
        added_117 = added_116 + product_112 * square_14 * exp_10 + -product_238
        added_118 = product_103 * square_5 * square_scale * exp_10 + product_120 * square_14 * exp_11
        added_119 = added_118 + -(product_107 * square_14 * exp_11) + -(product_116 * square_14 * exp_11)
        added_120 = added_119 + product_104 * square_14 * exp_10 + -(product_23 * square_13 * square_scale * exp_12)
        added_121 = -(product_117 * square_14 * exp_12) + -(product_99 * square_14 * exp_10)
        added_122 = added_121 + -(product_115 * square_14 * exp_2) + product_108 * square_14 * exp_12
        added_123 = added_122 + -(product_100 * square_14 * exp_2) + product_88 * square_7 * square_scale * exp_10
        added_124 = added_123 + -(product_151 * product_14 * square_scale * exp_2)
        added_125 = added_114 + -product_235 + added_117 + (added_120 + product_110 * square_14 * exp_13 + added_124)
        added_126 = wide.constant(10) * product_13 * square_b * square_scale + product_121 * square_14
        added_127 = added_126 + -(product_130 * square_14 * exp_10) + -(product_125 * square_14 * exp_2)
        added_128 = -(product_95 * square_5 * square_scale * exp_10) + -(product_33 * square_scale * exp_2)
        added_129 = added_128 + -(product_126 * square_14 * exp_12) + -(product_127 * square_14 * exp_11)
        added_130 = added_127 + (added_129 + product_122 * square_14 * exp_10)
        added_131 = product_129 * square_14 * exp_10 + product_124 * square_14 * exp_11
        added_132 = added_131 + -(product_132 * square_14 * exp_2) + square_2 * product_9 * square_scale * exp_11
        added_133 = product_133 * square_14 * exp_2 + product_40 * square_7 * square_scale * exp_10
        added_134 = added_133 + product_123 * product_14 * square_scale * exp_2
        product_239 = wide.constant(2) * square_2
        added_135 = added_134 + -(product_135 * square_14 * exp_2) + -(product_239 * product_25 * square_scale * exp_2)
        ratio_13 = (added_130 + (added_132 + added_135)) / (product_16 * square_14)
        added_136 = wide.absolute(added_125 / (product_11 * square_14)) + wide.absolute(-ratio_13)
        mask_37 = mask_5 & mask_6 & mask_7 & mask_8 & mask_9 & mask_35 & mask_4 & mask_10 & (added_136 <= wide.constant(1, 1048576)) & mask_24
        added_137 = product_87 * square_scale + product_141 * square_14 + product_149 * square_14 * exp_10
        added_138 = added_137 + -(product_12 * square_7 * square_scale * exp_10)
        added_139 = product_142 * square_14 * exp_2 + -(product_144 * square_14 * exp_2)
        added_140 = added_139 + -(product_239 * product_8 * square_scale * exp_2)
        added_141 = added_140 + product_148 * square_14 * exp_11 + -(product_145 * square_14 * exp_10)
        added_142 = added_138 + -(product_146 * square_14 * exp_2) + (added_141 + square_a * product_25 * square_scale * exp_2)
        added_143 = product_233 - product_22 * square_scale + product_21 * square_14 * exp_2
        added_144 = wide.constant(1) + added_142 / (product_26 * square_14) + added_143 / (product_22 * square_14)
        added_145 = product_12 * square_b * square_scale + product_95 * square_14
        difference_22 = added_145 - product_139 * square_14 * exp_2 - product_140 * square_14 * exp_10
        added_146 = difference_22 + square_a * product_8 * square_scale * exp_2
        ratio_14 = (added_146 + product_8 * square_14 * exp_2) / (product_20 * square_14)
        product_240 = product_234 * exp_14 * wide.blur(added_144 - ratio_14, added_136)
        chosen_16 = wide.where(mask_37, -(product_240 / square_15), wide.of([np.nan]))
        chosen_17 = wide.where(mask_2, wide.best(best_9, chosen_16), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_17), mask_19)
    if "assumptions" in call.want:
        chosen_18 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_18
    results["required"] = mask & mask_scale
    return results


_truncnorm_pdf.with_alternatives = __truncnorm_pdf_with_alternatives
_truncnorm_pdf.report = rt.Report(
    rewrites=("erfc", "series", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1821,
            483.0,
            0.33,
            0,
            worst_input={
                "x": -88.97930398636436,
                "a": -87.00441377559798,
                "b": 0.2365149883542113,
                "loc": -8.825052115994266e-95,
                "scale": 3.0154807418216003,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1821,
            842000.0,
            0.37,
            0,
            worst_input={
                "x": 0.9463934134470566,
                "a": -0.9463934134484001,
                "b": 1.9999999994734439,
                "loc": 5.81240095494662e-23,
                "scale": 0.9463927639059789,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1050,
            45.0,
            0.29,
            0,
            worst_input={
                "x": -1.270916,
                "a": -312611700.0,
                "b": -3.80902,
                "loc": 111.32371,
                "scale": 9.748837,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1050,
            2360.0,
            0.31,
            0,
            worst_input={
                "x": -2.1953977e-11,
                "a": -3.2412553,
                "b": 0.19334917,
                "loc": 0.0018703426,
                "scale": 0.001870675,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            1.48,
            9,
            worst_input={
                "x": -9.129635500721852e-303,
                "a": -1.0701959926297991e+292,
                "b": 8.089996554689321e+88,
                "loc": -1.4502051808448013e+212,
                "scale": 7.079073689241053e+192,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            1.65,
            13,
            worst_input={
                "x": 5.4590576823038316e-98,
                "a": -7.348595685504176e-46,
                "b": 2.3728478121130253e+281,
                "loc": 4.348317092448377e-214,
                "scale": 1.3696343537617057e-249,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            262,
            4290000000.0,
            1.47,
            10,
            worst_input={
                "x": -1.4100826e+32,
                "a": -7.180741e+30,
                "b": 9.947392e+31,
                "loc": 9.563284e+23,
                "scale": 4.85731e+23,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            262,
            4290000000.0,
            1.64,
            14,
            worst_input={
                "x": -1.4100826e+32,
                "a": -7.180741e+30,
                "b": 9.947392e+31,
                "loc": 9.563284e+23,
                "scale": 4.85731e+23,
            },
        ),
    ),
)
