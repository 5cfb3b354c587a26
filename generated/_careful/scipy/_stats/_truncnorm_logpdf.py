# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _truncnorm_logpdf(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask = a < b
    mask_2 = ~mask_scale
    mask_3 = ~mask
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_4 = a <= ratio
        mask_5 = ratio <= b
        mask_6 = mask_4 & mask_5
        mask_scale_2 = scale < wide.constant(0)
        mask_a = wide.isnan(a)
        mask_loc = wide.isnan(loc)
        mask_b = wide.isnan(b)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        difference_2 = ratio - a
        mask_7 = wide.isnan(difference_2)
        mask_8 = wide.is_unsure(difference_2)
        mask_9 = wide.equal(wide.absolute(x), wide.of([np.inf]))
        mask_10 = wide.equal(wide.absolute(scale), wide.of([np.inf]))
        mask_11 = wide.equal(wide.absolute(loc), wide.of([np.inf]))
        mask_12 = wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_13 = mask_9 | wide.equal(wide.absolute(a), wide.of([np.inf])) | mask_10 | mask_11 | mask_12
        mask_14 = wide.equal(difference_2, wide.constant(0)) & mask_13
        difference_3 = b - ratio
        mask_15 = wide.isnan(difference_3)
        mask_16 = wide.is_unsure(difference_3)
        mask_17 = mask_9 | mask_10 | mask_11 | wide.equal(wide.absolute(b), wide.of([np.inf])) | mask_12
        mask_18 = wide.equal(difference_3, wide.constant(0)) & mask_17
        mask_19 = (mask_4 | mask_7 | mask_8 | mask_14) & (mask_7 | mask_8 | mask_15 | mask_16 | mask_14 | mask_18) & (mask_5 | mask_15 | mask_16 | mask_18)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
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
        mask_20 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_19 | (mask_4 & mask_5 & wide.equal(chosen_2, wide.constant(0)))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        ratio_2 = difference / square_scale
        mask_21 = wide.equal(ratio, a)
        mask_22 = wide.equal(ratio, b)
    if call.want & {"value", "grad scale"}:
        square = difference ** 2
    if call.want & {"grad x", "grad scale"}:
        negated_4 = -ratio_2
    if call.want & {"grad x", "grad loc"}:
        mask_23 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | (mask_21 & mask_22) | mask_19
    if "value" in call.want:
        ratio_3 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) / (plus_zero_scale * chosen_2)
        difference_4 = wide.log(ratio_3) - wide.constant(1, 2) * square / square_scale
        checked = wide.void(wide.where(mask_6, difference_4, -wide.of([np.inf])), mask_20)
        results["value"] = checked
    if "grad x" in call.want:
        product = cotangent * wide.where(mask_6, negated_4, wide.constant(0))
        cleared = wide.cleared(wide.void(product, mask_23), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        product_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * wide.exp(-(wide.constant(1, 2) * a ** 2))
        chosen_3 = wide.where(mask_6, product_2 / chosen_2, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_3, mask_20), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        product_3 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * wide.exp(-(wide.constant(1, 2) * b ** 2))
        chosen_4 = wide.where(mask_6, -(product_3 / chosen_2), wide.constant(0))
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_4, mask_20), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad loc" in call.want:
        product_4 = cotangent * wide.where(mask_6, ratio_2, wide.constant(0))
        cleared_4 = wide.cleared(wide.void(product_4, mask_23), mask_cotangent)
        results["grad loc"] = cleared_4
    if "grad scale" in call.want:
        ratio_4 = (square / square_scale - wide.constant(1)) / plus_zero_scale
        product_5 = cotangent * wide.where(mask_6, ratio_4, wide.constant(0))
        mask_24 = wide.equal(negated_4, wide.constant(0))
        mask_25 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | (mask_21 & mask_24) | (mask_22 & mask_24) | (mask_21 & mask_22 & ~mask_24) | mask_19
        cleared_5 = wide.cleared(wide.void(product_5, mask_25), mask_cotangent)
        results["grad scale"] = cleared_5
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_5
    results["required"] = ~(mask_2 | mask_3)
    return results


def __truncnorm_logpdf_for_series(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio <= b
        mask_2 = a <= ratio
        product = wide.constant(1, 2) * wide.sqrt(wide.constant(2))
        square = difference ** 2
        square_scale = scale ** 2
        exp = wide.exp(-(wide.constant(1, 2) * square / square_scale))
        sqrt = wide.sqrt(wide.pi())
        product_2 = wide.constant(1, 2) * (wide.constant(1) + wide.erf(product * b))
        product_3 = wide.constant(1, 2) * (wide.constant(1) + wide.erf(product * a))
        difference_2 = product_2 - product_3
        chosen = wide.where(mask & mask_2, product * exp / (scale * sqrt * difference_2), wide.constant(0))
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_3 = ~wide.equal(cotangent, wide.constant(0)) & mask & mask_2
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_4 = product * cotangent
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_4 * difference * exp / (square_scale * scale * sqrt * difference_2 * chosen)
    if call.want & {"grad a", "grad b"}:
        product_cotangent = wide.constant(1, 2) * cotangent
        product_5 = wide.pi() * scale * difference_2 ** 2 * chosen
    if "value" in call.want:
        results["value"] = wide.log(chosen)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_3, -ratio_2, wide.constant(0))
    if "grad a" in call.want:
        product_6 = product_cotangent * wide.exp(-(wide.constant(1, 2) * a ** 2))
        chosen_2 = wide.where(mask_3, product_6 * exp / product_5, wide.constant(0))
        results["grad a"] = chosen_2
    if "grad b" in call.want:
        product_7 = product_cotangent * wide.exp(-(wide.constant(1, 2) * b ** 2))
        chosen_3 = wide.where(mask_3, -(product_7 * exp / product_5), wide.constant(0))
        results["grad b"] = chosen_3
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_3, ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        ratio_3 = product_4 * square * exp / (square_scale ** 2 * sqrt * difference_2 * chosen)
        ratio_4 = product_4 * exp / (square_scale * sqrt * difference_2 * chosen)
        results["grad scale"] = wide.where(mask_3, ratio_3 - ratio_4, wide.constant(0))
    results["admitted"] = ~((b < a) | (scale < wide.constant(0)))
    return results


def __truncnorm_logpdf_with_alternatives(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask = a < b
    mask_2 = ~mask_scale
    mask_3 = ~mask
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_4 = a <= ratio
        mask_5 = ratio <= b
        mask_6 = mask_4 & mask_5
        mask_scale_2 = scale < wide.constant(0)
        mask_a = wide.isnan(a)
        mask_loc = wide.isnan(loc)
        mask_b = wide.isnan(b)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        difference_2 = ratio - a
        mask_7 = wide.isnan(difference_2)
        mask_8 = wide.is_unsure(difference_2)
        mask_9 = wide.equal(wide.absolute(x), wide.of([np.inf]))
        mask_10 = wide.equal(wide.absolute(scale), wide.of([np.inf]))
        mask_11 = wide.equal(wide.absolute(loc), wide.of([np.inf]))
        mask_12 = wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_13 = mask_9 | wide.equal(wide.absolute(a), wide.of([np.inf])) | mask_10 | mask_11 | mask_12
        mask_14 = wide.equal(difference_2, wide.constant(0)) & mask_13
        difference_3 = b - ratio
        mask_15 = wide.isnan(difference_3)
        mask_16 = wide.is_unsure(difference_3)
        mask_17 = mask_9 | mask_10 | mask_11 | wide.equal(wide.absolute(b), wide.of([np.inf])) | mask_12
        mask_18 = wide.equal(difference_3, wide.constant(0)) & mask_17
        mask_19 = (mask_4 | mask_7 | mask_8 | mask_14) & (mask_7 | mask_8 | mask_15 | mask_16 | mask_14 | mask_18) & (mask_5 | mask_15 | mask_16 | mask_18)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        square_scale = scale ** 2
    if call.want & {"value", "grad a", "grad b"}:
        sqrt = wide.sqrt(wide.constant(2))
        sqrt_2 = wide.sqrt(wide.pi())
        product = wide.constant(1, 2) * sqrt
        product_2 = product * b
        negated = -product_2
        mask_20 = negated < wide.constant(0)
        chosen = wide.where(mask_20, wide.constant(-1), wide.constant(1))
        negated_2 = -(product_2 * chosen)
        product_3 = product * a
        negated_3 = -(product_3 * chosen)
        mask_21 = wide.minimum(negated_2, negated_3) > wide.constant(1, 2)
        square_a = a ** 2
        mask_22 = wide.constant(2) / square_a <= wide.constant(1, 8)
        square_b = b ** 2
        mask_23 = wide.constant(2) / square_b <= wide.constant(1, 8)
        negated_4 = -product_3
        mask_24 = negated_4 >= wide.constant(0)
        mask_25 = negated >= wide.constant(0)
        mask_26 = ~mask_20
        added = a + b
        product_4 = wide.constant(1, 2) * added
        difference_4 = a - b
        product_5 = product_4 * difference_4
        exp = wide.exp(-product_5)
        product_6 = b * exp
        mask_27 = wide.absolute(-(product_6 / a)) <= wide.constant(1, 8)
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
        mask_28 = mask_22 & mask_23 & mask_24 & mask_25 & mask_26 & mask_27 & (added_2 <= wide.constant(1, 1048576))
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
        chosen_2 = wide.where(mask_28, -(product_26 / (sqrt * b * sqrt_2)), wide.of([np.nan]))
        best = wide.best(wide.erfc(negated_2) - wide.erfc(negated_3), chosen_2)
        chosen_3 = wide.where(mask_21, chosen * best, wide.erf(negated_4) - wide.erf(negated))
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
        product_43 = wide.constant(3) * product_22
        product_44 = product_43 * square_7
        mask_29 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_19 | (mask_4 & mask_5 & wide.equal(chosen_3, wide.constant(0)))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        ratio_4 = difference / square_scale
        mask_30 = wide.equal(ratio, a)
        mask_31 = wide.equal(ratio, b)
    if call.want & {"value", "grad a"}:
        product_45 = added * difference_4
        exp_3 = wide.exp(-product_45)
        product_46 = product_27 * difference_4
        exp_4 = wide.exp(-product_46)
        product_47 = product_29 * difference_4
        exp_5 = wide.exp(-product_47)
        product_48 = product_28 * exp_5
        product_49 = product_31 * difference_4
        product_50 = product_30 * wide.exp(-product_49)
        negated_5 = -(product_34 * exp_5)
        negated_6 = -(product_35 * exp_4)
        product_51 = product_38 * exp
        product_52 = product_39 * exp_3
        product_53 = product_41 * exp_4
        product_54 = product_42 * exp_3
    if call.want & {"value", "grad scale"}:
        square_10 = difference ** 2
    if call.want & {"grad x", "grad scale"}:
        negated_7 = -ratio_4
    if call.want & {"grad x", "grad loc"}:
        mask_32 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | (mask_30 & mask_31) | mask_19
    if call.want & {"grad a", "grad b"}:
        product_55 = sqrt_2 * chosen_3
        mask_33 = product_2 >= wide.constant(0)
        mask_34 = product_3 >= wide.constant(0)
        product_56 = wide.constant(74) * product_24
        product_57 = wide.constant(6) * square_2
        product_58 = product_57 * product_20
        product_59 = wide.constant(3) * square_5
        product_60 = product_59 * product_8
        square_11 = product_22 ** 2
        product_61 = wide.constant(7) * square_11 * b
        product_62 = wide.constant(16) * product_12 * square_7
        product_63 = square_11 * a
        product_64 = wide.constant(3) * product_63 * square_b
        product_65 = product_43 * square_3
        square_12 = square_5 ** 2
        product_66 = square_12 * product_20
        product_67 = wide.constant(4) * product_7 * square_3
        product_68 = wide.constant(6) * product_13 * square_b
        product_69 = wide.constant(15) * product_7
        product_70 = square_2 * product_24
        product_71 = wide.constant(706) * product_14
        product_72 = product_57 * product_8
        product_73 = wide.constant(21) * square_11 * product_20
        product_74 = wide.constant(36) * square_12 * b
        product_75 = wide.constant(19) * square_5 * product_24
        product_76 = wide.constant(105) * product_63
        product_77 = wide.constant(124) * product_12 * square_6
        product_78 = wide.constant(12) * product_63 * square_3
        square_13 = product_13 ** 2
        product_79 = square_13 * a * square_3
        product_80 = wide.constant(16) * product_22 * square_7
        product_81 = wide.constant(30) * product_7 * square_b
        product_82 = wide.constant(9) * product_13 * square_3
        product_83 = wide.constant(4) * square_13 * product_20
        product_84 = wide.constant(5) * square_12 * product_8
        product_85 = wide.constant(12) * (square_12 * a) * square_b
        product_86 = wide.constant(2) * product_7 * square_7
        product_87 = square_11 * product_14
        product_88 = wide.constant(10) * product_8
        product_89 = wide.constant(2) * square_2 * b
        product_90 = product_59 * product_20
        product_91 = product_17 * square_3
        product_92 = wide.constant(2) * product_22 * square_b
        product_93 = wide.constant(3) * product_13
        product_94 = product_7 * square_b
        product_95 = square_5 * product_8
        product_96 = square_a * b
        product_97 = square_5 * b
        product_98 = wide.constant(2) * product_20
        product_99 = wide.constant(2) * product_12
        product_100 = product_99 * square_b
        product_101 = square * product_20
        product_102 = wide.constant(706) * product_7
        product_103 = wide.constant(36) * a * square_8
        product_104 = wide.constant(30) * square_a * product_14
        product_105 = wide.constant(105) * product_9
        product_106 = product_33 * square_6
        product_107 = wide.constant(9) * square * product_24
        product_108 = wide.constant(12) * square * product_9
        product_109 = wide.constant(21) * product_12 * square_4
        product_110 = wide.constant(19) * product_13 * square_7
        product_111 = wide.constant(16) * square_5
        product_112 = product_111 * product_8
        product_113 = wide.constant(124) * square_2 * product_20
        product_114 = wide.constant(2) * square_5 * product_14
        product_115 = wide.constant(4) * product_12 * square_9
        product_116 = product_36 * product_32
        product_117 = wide.constant(74) * product_13
        product_118 = product_40 * product_9
        product_119 = product_111 * product_20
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
        added_10 = product_50 + wide.constant(35) * product_12 * square_4 * exp_3
        added_11 = added_10 + wide.constant(40) * product_13 * square_7 * exp_3
        added_12 = added_11 + -(wide.constant(50) * square_5 * product_8 * exp)
        added_13 = added_12 + -(wide.constant(370) * square_2 * product_20 * exp)
        added_14 = added_13 + -(wide.constant(5) * square_5 * product_14 * exp_4)
        product_131 = wide.constant(5) * product_12
        added_15 = added_14 + -(product_131 * square_9 * exp_5) + wide.constant(20) * square_a * product_32 * exp_4
        added_16 = square_b - wide.constant(2) * wide.log(scale) + wide.constant(2) * wide.log(negated_b)
        ratio_5 = wide.constant(2) * (added_9 + product_48 + added_15) / (wide.constant(5) * product_7 * square_4 * added_16)
        added_17 = wide.constant(353) * product_13 + product_33 * square_7 * exp_3
        added_18 = added_17 + wide.constant(4) * square_a * product_9 * exp_4
        added_19 = added_18 + -(wide.constant(40) * square_5 * product_20 * exp)
        added_20 = negated_6 + wide.constant(8) * product_12 * square_6 * exp_3
        added_21 = added_20 + -(wide.constant(14) * a * square_4 * exp_3) + -(wide.constant(8) * square * product_8 * exp)
        added_22 = added_21 + wide.constant(60) * product_14 * exp + -(product_36 * product_24 * exp)
        ratio_6 = wide.constant(1, 2) * (added_19 + negated_5 + added_22) / (product_16 * added_16)
        added_23 = wide.absolute(ratio_5) + wide.absolute(-ratio_6)
        mask_35 = (negated_b >= wide.constant(0)) & mask_22 & mask_23 & mask_24 & mask_25 & mask_26 & mask_21 & mask_27 & (added_23 <= wide.constant(1, 1048576))
        added_24 = product_131 - product_51 + wide.constant(2) * product_8 * exp
        difference_5 = wide.constant(1) - (added_24 - product_52) / (product_19 * added_16)
        added_25 = difference_5 + wide.constant(2) * added_4 / (product_21 * added_16)
        added_26 = wide.constant(37) * product_22 + wide.constant(9) * product_24 * exp
        difference_6 = added_26 - product_40 * product_8 * exp - wide.constant(3) * a * square_6 * exp_3
        difference_7 = difference_6 - wide.constant(6) * square * product_20 * exp
        product_132 = wide.constant(2) * (difference_7 + product_53 + product_54)
        blur = wide.blur(added_25 + product_132 / (product_44 * added_16), added_23)
        chosen_4 = wide.where(mask_35, wide.constant(1, 2) * added_16 * blur, wide.of([np.nan]))
        best_2 = wide.best(wide.log(sqrt / (plus_zero_scale * sqrt_2 * chosen_3)), chosen_4)
        chosen_5 = wide.where(mask_6, best_2 - wide.constant(1, 2) * square_10 / square_scale, -wide.of([np.inf]))
        results["value"] = wide.void(chosen_5, mask_29)
    if "grad x" in call.want:
        product_133 = cotangent * wide.where(mask_6, negated_7, wide.constant(0))
        cleared = wide.cleared(wide.void(product_133, mask_32), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        ratio_7 = sqrt * wide.exp(-(wide.constant(1, 2) * square_a)) / product_55
        exp_6 = wide.exp(product_5)
        exp_7 = wide.exp(product_45)
        added_27 = -product_56 + -(product_58 * exp_7) + -(product_60 * exp_7)
        exp_8 = wide.exp(product_46)
        exp_9 = wide.exp(product_47)
        added_28 = -(product_64 * exp_8) + product_65 * exp_6 + product_66 * exp_9
        added_29 = added_28 + product_67 * exp_8 + product_68 * exp_6 + -(product_69 * exp_6)
        added_30 = added_27 + product_61 * exp_7 + product_62 * exp_6 + added_29
        added_31 = product_71 + product_72 * exp_7 + product_73 * exp_7 + -(product_74 * exp_7)
        added_32 = added_31 + product_75 * exp_7 + product_76 * exp_6 + -(product_77 * exp_6)
        added_33 = product_79 * wide.exp(product_49) + -(product_80 * exp_6)
        added_34 = added_33 + -(product_81 * exp_6) + -(product_82 * exp_6) + -(product_83 * exp_9)
        added_35 = added_34 + product_84 * exp_9 + product_85 * exp_8 + -(product_86 * exp_8)
        ratio_8 = (added_32 + -(product_78 * exp_8) + added_35) / product_87
        added_36 = wide.absolute(added_30 / product_70) + wide.absolute(ratio_8)
        mask_36 = mask_33 & mask_22 & mask_23 & mask_34 & mask_20 & mask_21 & (wide.absolute(-(a * exp_6 / b)) <= wide.constant(1, 8)) & (added_36 <= wide.constant(1, 1048576))
        difference_8 = product_88 - product_89 * exp_7 + product_90 * exp_7 - product_91 * exp_6
        added_37 = difference_8 - product_92 * exp_6 + product_93 * exp_6 + product_94 * exp_8
        added_38 = wide.constant(1) + added_37 / product_95 + (b + product_12 * exp_6) / product_96
        difference_9 = product_97 * exp_7 - product_98 + product_100 * exp_6 - product_22 * exp_6
        blur_2 = wide.blur(added_38 + difference_9 / product_101, added_36)
        best_3 = wide.best(ratio_7, wide.where(mask_36, a * blur_2, wide.of([np.nan])))
        added_39 = product_102 + -(product_103 * exp_3) + -(product_104 * exp)
        added_40 = added_39 + product_105 * exp + product_106 * exp_3 + -(product_107 * exp)
        added_41 = product_50 + product_109 * exp_3 + product_110 * exp_3 + -(product_112 * exp)
        added_42 = added_41 + -(product_113 * exp) + -(product_114 * exp_4) + -(product_115 * exp_5)
        added_43 = added_40 + -(product_108 * exp_4) + product_48 + (added_42 + product_116 * exp_4)
        added_44 = product_117 + product_44 * exp_3 + product_118 * exp_4 + -(product_119 * exp)
        added_45 = negated_6 + product_120 * exp_3 + -(product_121 * exp_3) + -(product_123 * exp)
        added_46 = added_44 + negated_5 + (added_45 + product_124 * exp + -(product_125 * exp))
        added_47 = wide.absolute(added_43 / product_11) + wide.absolute(-(added_46 / product_16))
        mask_37 = mask_22 & mask_23 & mask_24 & mask_25 & mask_26 & mask_21 & mask_27 & (added_47 <= wide.constant(1, 1048576))
        ratio_9 = (product_99 - product_51 + product_18 - product_52) / product_19
        difference_10 = product_126 + product_127 * exp - product_128 * exp - product_129 * exp_3
        added_48 = difference_10 - product_130 * exp + product_53 + product_54
        added_49 = wide.constant(1) + ratio_2 - ratio_9 + added_48 / product_25
        chosen_6 = wide.where(mask_37, -(product_6 * wide.blur(added_49, added_47)), wide.of([np.nan]))
        chosen_7 = wide.where(mask_6, wide.best(best_3, chosen_6), wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_7, mask_29), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        difference_11 = b - a
        product_134 = product_4 * difference_11
        exp_10 = wide.exp(product_134)
        product_135 = added * difference_11
        exp_11 = wide.exp(product_135)
        added_50 = -product_117 + -(product_120 * exp_11) + product_121 * exp_11
        product_136 = product_27 * difference_11
        exp_12 = wide.exp(product_136)
        added_51 = product_125 * exp_10 + -(product_118 * exp_12) + product_123 * exp_10
        added_52 = added_51 + -(product_124 * exp_10) + product_119 * exp_10
        product_137 = product_29 * difference_11
        exp_13 = wide.exp(product_137)
        added_53 = added_50 + -(product_44 * exp_11) + product_35 * exp_12 + (added_52 + product_34 * exp_13)
        added_54 = product_102 + product_109 * exp_11 + -(product_103 * exp_11)
        added_55 = added_54 + product_106 * exp_11 + product_110 * exp_11 + -(product_104 * exp_10)
        added_56 = added_55 + -(product_115 * exp_13) + product_105 * exp_10
        added_57 = product_116 * exp_12 + -(product_114 * exp_12) + -(product_107 * exp_10)
        product_138 = product_31 * difference_11
        added_58 = added_57 + -(product_112 * exp_10) + product_30 * wide.exp(product_138)
        added_59 = added_58 + -(product_113 * exp_10) + product_28 * exp_13 + -(product_108 * exp_12)
        added_60 = wide.absolute(added_53 / product_16) + wide.absolute((added_56 + added_59) / product_11)
        mask_38 = mask_22 & mask_23 & mask_24 & mask_25 & mask_26 & mask_21 & (wide.absolute(-(b * exp_10 / a)) <= wide.constant(1, 8)) & (added_60 <= wide.constant(1, 1048576))
        added_61 = wide.constant(1) + (a + product_20 * exp_10) / product_21
        added_62 = product_126 + product_42 * exp_11 - product_129 * exp_11 + product_127 * exp_10
        added_63 = added_62 - product_128 * exp_10 - product_130 * exp_10 + product_41 * exp_12
        difference_12 = product_39 * exp_11 - product_99 + product_38 * exp_10 - product_8 * exp_10
        added_64 = added_61 + added_63 / product_25 + difference_12 / product_19
        chosen_8 = wide.where(mask_38, -(b * wide.blur(added_64, added_60)), wide.of([np.nan]))
        exp_14 = wide.exp(-product_134)
        product_139 = a * exp_14
        exp_15 = wide.exp(-product_137)
        exp_16 = wide.exp(-product_135)
        added_65 = product_71 + -(product_83 * exp_15) + -(product_74 * exp_16)
        added_66 = added_65 + -(product_77 * exp_14) + product_84 * exp_15 + -(product_81 * exp_14)
        added_67 = -(product_82 * exp_14) + product_79 * wide.exp(-product_138)
        exp_17 = wide.exp(-product_136)
        added_68 = added_67 + -(product_78 * exp_17) + product_85 * exp_17 + product_72 * exp_16
        added_69 = added_68 + -(product_86 * exp_17) + product_73 * exp_16 + product_76 * exp_14
        added_70 = added_66 + product_75 * exp_16 + -(product_80 * exp_14) + added_69
        added_71 = product_56 + product_58 * exp_16 + -(product_65 * exp_14)
        added_72 = product_64 * exp_17 + -(product_61 * exp_16) + -(product_67 * exp_17)
        added_73 = added_72 + product_69 * exp_14 + -(product_62 * exp_14) + -(product_66 * exp_15)
        added_74 = added_71 + product_60 * exp_16 + -(product_68 * exp_14) + added_73
        added_75 = wide.absolute(added_70 / product_87) + wide.absolute(-(added_74 / product_70))
        mask_39 = mask_33 & mask_22 & mask_23 & mask_34 & mask_20 & mask_21 & (wide.absolute(-(product_139 / b)) <= wide.constant(1, 8)) & (added_75 <= wide.constant(1, 1048576))
        difference_13 = product_88 + product_94 * exp_17 - product_92 * exp_14 - product_91 * exp_14
        added_76 = difference_13 + product_90 * exp_16 + product_93 * exp_14
        added_77 = wide.constant(1) + (added_76 - product_89 * exp_16) / product_95
        difference_14 = product_98 - product_100 * exp_14 + product_22 * exp_14 - product_97 * exp_16
        difference_15 = added_77 + (b + product_12 * exp_14) / product_96 - difference_14 / product_101
        chosen_9 = wide.where(mask_39, product_139 * wide.blur(difference_15, added_75), wide.of([np.nan]))
        best_4 = wide.best(wide.best(sqrt * exp_2 / product_55, chosen_8), chosen_9)
        product_140 = cotangent * wide.where(mask_6, -best_4, wide.constant(0))
        cleared_3 = wide.cleared(wide.void(product_140, mask_29), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad loc" in call.want:
        product_141 = cotangent * wide.where(mask_6, ratio_4, wide.constant(0))
        cleared_4 = wide.cleared(wide.void(product_141, mask_32), mask_cotangent)
        results["grad loc"] = cleared_4
    if "grad scale" in call.want:
        best_5 = wide.best(square_10 / square_scale - wide.constant(1), -((scale - loc + x) * (loc + scale - x) / square_scale))
        chosen_10 = wide.where(mask_6, best_5 / plus_zero_scale, wide.constant(0))
        mask_40 = wide.equal(negated_7, wide.constant(0))
        mask_41 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | (mask_30 & mask_40) | (mask_31 & mask_40) | (mask_30 & mask_31 & ~mask_40) | mask_19
        cleared_5 = wide.cleared(wide.void(cotangent * chosen_10, mask_41), mask_cotangent)
        results["grad scale"] = cleared_5
    if "assumptions" in call.want:
        chosen_11 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_11
    results["required"] = ~(mask_2 | mask_3)
    return results


_truncnorm_logpdf.for_series = __truncnorm_logpdf_for_series
_truncnorm_logpdf.with_alternatives = __truncnorm_logpdf_with_alternatives
_truncnorm_logpdf.report = rt.Report(
    rewrites=("erfc", "log space", "series", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1805,
            45.0,
            0.2,
            0,
            worst_input={
                "x": 0.14952123899603398,
                "a": -0.2714606217183781,
                "b": 3.539629078910368,
                "loc": -0.19580423446515077,
                "scale": 0.5180731231417836,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1805,
            130000.0,
            0.14,
            0,
            worst_input={
                "x": -521251871037.88605,
                "a": -521251871037.8863,
                "b": 2.881783228134401,
                "loc": -2.1741822058950018e-21,
                "scale": 521253599255.97394,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1043,
            9500.0,
            0.29,
            0,
            worst_input={
                "x": -0.8564715,
                "a": -0.85643685,
                "b": -3.0864538e-25,
                "loc": -0.11981711,
                "scale": 0.9999319,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1043,
            3850000.0,
            0.2,
            0,
            worst_input={
                "x": 2.8788536,
                "a": -8.846644e-29,
                "b": 9.719333e+21,
                "loc": -1.0072441e-11,
                "scale": 2.8788533,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            452,
            1.84e+19,
            2.85,
            22,
            worst_input={
                "x": 8.717983928891649e+173,
                "a": -4.763419094425914e+119,
                "b": 1.0294723454089574e-86,
                "loc": -3.627684910176853e-117,
                "scale": 2.3532768008561737e+286,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            452,
            1.84e+19,
            10.59,
            132,
            worst_input={
                "x": -3.3741022430636437e+230,
                "a": 2.6647949359414926e-237,
                "b": 4.273880175364364e-65,
                "loc": 4.863398240156263e+280,
                "scale": 5.41278368278273e+226,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            260,
            4290000000.0,
            2.0,
            16,
            worst_input={
                "x": 9.090476e-29,
                "a": -1.2965031e-09,
                "b": 2.7356175e+22,
                "loc": -1.4118469e-33,
                "scale": 1.6013208e-26,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            260,
            4290000000.0,
            6.06,
            81,
            worst_input={
                "x": 5.872161,
                "a": 6.9319944,
                "b": 44.817757,
                "loc": -0.9594398,
                "scale": 200.6069,
            },
        ),
    ),
)
