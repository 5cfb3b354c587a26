# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _truncnorm_cdf(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        ratio_2 = chosen_2 / chosen_4
        mask_4 = (scale < wide.constant(0)) | wide.isnan(a) | wide.isnan(loc) | wide.isnan(b) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        negated_7 = -ratio_2
        chosen_5 = wide.where(mask_3, negated_7, wide.constant(1))
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_5 = a <= ratio
        mask_6 = ~mask_2
        mask_7 = mask_5 & mask_6 & wide.equal(chosen_5, wide.constant(0))
        mask_8 = mask_2 | mask_7
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_9 = wide.absolute(-(wide.constant(1) + ratio_2)) <= wide.constant(1, 262144)
        mask_10 = (ratio <= b) & ~mask_3 & mask_9
        mask_11 = mask_3 | mask_10
        chosen_6 = wide.where(mask_10, wide.constant(1, 2), wide.constant(1))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_12 = mask_8 & mask_11
        square_scale = scale ** 2
        exp = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
        chosen_7 = wide.where(mask_7, wide.constant(1, 2), wide.constant(1))
    if call.want & {"grad x", "grad loc"}:
        product_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * exp
        ratio_3 = product_2 * chosen_6 * chosen_7 / (scale * chosen_4)
    if "value" in call.want:
        checked = wide.void(wide.where(mask_2, chosen_5, wide.constant(0)), mask_4)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_12, ratio_3, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_4)
    if "grad a" in call.want:
        product_3 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * wide.exp(-(wide.constant(1, 2) * a ** 2))
        added = wide.constant(2) + wide.constant(2) * chosen_2 / chosen_4
        mask_13 = mask_5 & mask_6 & wide.equal(negated_7, wide.constant(0))
        chosen_8 = wide.where(mask_13, wide.constant(1, 2), wide.constant(1))
        chosen_9 = wide.where(mask_3 & mask_8, -(product_3 * added * chosen_8 / chosen_4), wide.constant(0))
        results["grad a"] = wide.void(wide.weighted(cotangent, chosen_9), mask_4)
    if "grad b" in call.want:
        product_4 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * wide.exp(-(wide.constant(1, 2) * b ** 2))
        chosen_10 = wide.where(mask_2 & mask_11, product_4 * chosen_2 * chosen_6 / chosen_4 ** 2, wide.constant(0))
        results["grad b"] = wide.void(wide.weighted(cotangent, chosen_10), mask_4)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_12, -ratio_3, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_4)
    if "grad scale" in call.want:
        product_5 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * difference
        ratio_4 = product_5 * exp * chosen_6 * chosen_7 / (square_scale * chosen_4)
        weighted_3 = wide.weighted(cotangent, wide.where(mask_12, -ratio_4, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_3, mask_4)
    if "assumptions" in call.want:
        chosen_11 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_11
    results["required"] = mask & mask_scale
    return results


def __truncnorm_cdf_with_alternatives(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        square = difference ** 2
        mask_8 = wide.constant(2) * square_scale / square <= wide.constant(1, 8)
        mask_9 = ~mask_4
        ratio_2 = product * difference / scale
        mask_10 = -ratio_2 >= wide.constant(0)
        product_4 = a * scale
        product_5 = wide.constant(1, 2) * (difference - product_4) * (product_4 + difference)
        ratio_3 = product_5 / square_scale
        exp = wide.exp(ratio_3)
        mask_11 = wide.absolute(-(difference * exp / product_4)) <= wide.constant(1, 8)
        square_2 = square_a ** 2
        square_3 = square_2 ** 2
        product_6 = square_3 * a
        product_7 = wide.constant(9) * product_6
        square_4 = square_scale ** 2
        product_8 = square_4 * scale
        square_5 = square ** 2
        product_9 = square_5 * difference
        square_6 = product_9 ** 2
        added = product_7 * (product_8 ** 2 * scale) + square_6 * difference * exp
        ratio_4 = wide.constant(105) * added / (product_6 * scale * square_6)
        product_10 = square_a * a
        square_7 = product_10 ** 2
        product_11 = square_7 * a
        product_12 = wide.constant(7) * product_11
        product_13 = square_4 ** 2 * scale
        square_8 = square_5 ** 2
        product_14 = square_8 * difference
        product_15 = wide.constant(15) * (product_12 * product_13 + product_14 * exp)
        magnitude = wide.absolute(product_15 / (product_11 * scale * square_8))
        added_2 = wide.absolute(-ratio_4) + magnitude
        mask_12 = mask_6 & mask_7 & mask_8 & mask_9 & mask_10 & mask_11 & (added_2 <= wide.constant(1, 1048576))
        exp_2 = wide.exp(-(wide.constant(1, 2) * square / square_scale))
        product_16 = wide.constant(3) * product_10
        ratio_5 = (product_16 * product_8 + product_9 * exp) / (product_10 * scale * square_5)
        product_17 = square_scale * scale
        product_18 = square * difference
        product_19 = product_4 * square
        difference_2 = wide.constant(1) + ratio_5 - (a * product_17 + product_18 * exp) / product_19
        product_20 = square_2 * a
        product_21 = wide.constant(5) * product_20
        product_22 = product_17 ** 2 * scale
        square_9 = product_18 ** 2
        product_23 = square_9 * difference
        product_24 = wide.constant(3) * (product_21 * product_22 + product_23 * exp)
        difference_3 = difference_2 - product_24 / (product_20 * scale * square_9)
        product_25 = wide.constant(2) * scale * exp_2 * wide.blur(difference_3, added_2)
        sqrt_2 = wide.sqrt(wide.pi())
        chosen_2 = wide.where(mask_12, product_25 / (sqrt * sqrt_2 * difference), wide.of([np.nan]))
        best = wide.best(wide.erfc(negated_2) - wide.erfc(negated_3), chosen_2)
        erf = wide.erf(negated)
        chosen_3 = wide.where(mask_5, chosen * best, wide.erf(-(product_3 / scale)) - erf)
        product_26 = product * b
        negated_4 = -product_26
        mask_13 = negated_4 < wide.constant(0)
        chosen_4 = wide.where(mask_13, wide.constant(-1), wide.constant(1))
        negated_5 = -(product_26 * chosen_4)
        negated_6 = -(product_2 * chosen_4)
        mask_14 = wide.minimum(negated_5, negated_6) > wide.constant(1, 2)
        square_b = b ** 2
        mask_15 = wide.constant(2) / square_b <= wide.constant(1, 8)
        mask_16 = negated_4 >= wide.constant(0)
        mask_17 = ~mask_13
        added_3 = a + b
        product_27 = wide.constant(1, 2) * added_3
        difference_4 = a - b
        product_28 = product_27 * difference_4
        exp_3 = wide.exp(-product_28)
        mask_18 = wide.absolute(-(b * exp_3 / a)) <= wide.constant(1, 8)
        square_10 = square_b ** 2
        product_29 = square_10 * b
        square_11 = product_29 ** 2
        product_30 = square_11 * b
        product_31 = product_6 * square_11
        ratio_6 = wide.constant(105) * (product_7 + product_30 * exp_3) / product_31
        square_12 = square_10 ** 2
        product_32 = square_12 * b
        product_33 = product_11 * square_12
        ratio_7 = wide.constant(15) * (product_12 + product_32 * exp_3) / product_33
        added_4 = wide.absolute(-ratio_6) + wide.absolute(ratio_7)
        mask_19 = mask_6 & mask_15 & mask_7 & mask_16 & mask_17 & mask_18 & (added_4 <= wide.constant(1, 1048576))
        exp_4 = wide.exp(-(wide.constant(1, 2) * square_b))
        product_34 = product_29 * exp_3
        product_35 = product_10 * square_10
        added_5 = wide.constant(1) + (product_16 + product_34) / product_35
        product_36 = square_b * b
        product_37 = a * square_b
        ratio_8 = (a + product_36 * exp_3) / product_37
        square_13 = product_36 ** 2
        product_38 = square_13 * b
        product_39 = product_20 * square_13
        ratio_9 = wide.constant(3) * (product_21 + product_38 * exp_3) / product_39
        product_40 = wide.constant(2) * exp_4 * wide.blur(added_5 - ratio_8 - ratio_9, added_4)
        product_41 = sqrt * b
        chosen_5 = wide.where(mask_19, -(product_40 / (product_41 * sqrt_2)), wide.of([np.nan]))
        best_2 = wide.best(wide.erfc(negated_5) - wide.erfc(negated_6), chosen_5)
        chosen_6 = wide.where(mask_14, chosen_4 * best_2, erf - wide.erf(negated_4))
        mask_20 = product_26 >= wide.constant(0)
        mask_21 = product_2 >= wide.constant(0)
        mask_22 = ratio_2 >= wide.constant(0)
        exp_5 = wide.exp(product_28)
        mask_23 = wide.absolute(-(a * exp_5 / b)) <= wide.constant(1, 8)
        exp_6 = wide.exp(-ratio_3)
        mask_24 = wide.absolute(-(product_4 * exp_6 / difference)) <= wide.constant(1, 8)
        product_42 = wide.constant(3) * square_2
        product_43 = product_42 * product_29
        negated_7 = -(product_43 * product_8)
        product_44 = wide.constant(2) * product_29 * scale * square_5
        product_45 = square_a * product_29
        product_46 = product_45 * product_17 * square
        product_47 = added_3 * difference_4
        exp_7 = wide.exp(product_47)
        added_6 = negated_7 + product_44 + product_46 + -(square_7 * product_36 * scale * square_5 * exp_7)
        added_7 = added_6 + product_20 * square_b * scale * square_5 * exp_5
        product_48 = wide.constant(2) * product_10
        added_8 = added_7 + -(product_48 * square_10 * scale * square_5 * exp_5)
        product_49 = b * scale
        difference_5 = difference - product_49
        product_50 = wide.constant(1, 2) * difference_5 * (product_49 + difference)
        ratio_10 = product_50 / square_scale
        exp_8 = wide.exp(ratio_10)
        product_51 = product_42 * product_9 * exp_8
        added_9 = product_20 * square_10 * product_17 * square * exp_5 + product_51
        added_10 = added_9 + -(wide.constant(2) * square_10 * product_9 * exp_8)
        product_52 = square_a * square_b
        product_53 = product_52 * product_9
        product_54 = wide.constant(2) * product_20
        product_55 = square_a * square_scale
        product_56 = wide.constant(2) * square_b
        product_57 = product_56 * square_scale
        ratio_11 = wide.constant(1, 2) * (product_55 - product_57 + square) / square_scale
        exp_9 = wide.exp(ratio_11)
        added_11 = added_10 + -(product_53 * exp_8) + -(product_54 * b * product_9 * exp_9)
        product_58 = wide.constant(2) * square_a
        product_59 = product_58 * square_scale
        product_60 = wide.constant(3) * square_b * square_scale
        ratio_12 = wide.constant(1, 2) * (product_59 - product_60 + square) / square_scale
        exp_10 = wide.exp(ratio_12)
        product_61 = product_48 * product_36
        added_12 = added_11 + square_7 * square_b * product_9 * exp_10 + product_61 * product_9 * exp_9
        product_62 = product_10 * product_29
        magnitude_2 = wide.absolute(exp_6 * (added_8 + added_12) / (product_62 * product_9))
        product_63 = wide.constant(15) * square_7
        product_64 = product_63 * product_38 * product_22
        product_65 = product_58 * product_38 * product_17 * square_5
        product_66 = product_42 * product_38 * product_8 * square
        added_13 = product_64 + -product_65 + -product_66 + -(wide.constant(10) * product_38 * scale * square_9)
        added_14 = added_13 + square_3 * product_29 * product_17 * square_5 * exp_7
        product_67 = wide.constant(3) * square_7
        product_68 = product_67 * product_29
        product_69 = wide.constant(2) * square_3
        product_70 = wide.constant(3) * product_11
        added_15 = product_69 * product_36 * scale * square_9 * exp_7 + -(product_70 * square_13 * product_8 * square * exp_5)
        added_16 = added_15 + -(product_70 * square_b * scale * square_9 * exp_5)
        negated_8 = -(product_11 * square_10 * product_17 * square_5 * exp_5)
        product_71 = wide.constant(3, 2) * added_3
        product_72 = product_71 * difference_4
        exp_11 = wide.exp(product_72)
        added_17 = added_16 + negated_8 + -(product_6 * square_10 * scale * square_9 * exp_11)
        added_18 = added_17 + product_54 * square_13 * product_17 * square_5 * exp_5
        added_19 = added_14 + -(product_68 * scale * square_9 * exp_7) + added_18
        product_73 = product_54 * square_10
        product_74 = product_16 * square_13
        product_75 = product_74 * scale * square_9
        added_20 = product_73 * scale * square_9 * exp_5 + product_75 * exp_5
        added_21 = added_20 + wide.constant(10) * square_13 * product_23 * exp_8
        product_76 = product_58 * square_10 * product_23
        negated_9 = -(product_63 * product_23 * exp_8)
        product_77 = product_42 * square_b * product_23
        added_22 = added_21 + product_76 * exp_8 + negated_9 + product_77 * exp_8
        product_78 = wide.constant(4) * product_20
        added_23 = -(product_78 * product_36 * product_23 * exp_9) + product_12 * b * product_23 * exp_9
        product_79 = product_16 * product_29
        added_24 = added_23 + -(product_79 * product_23 * exp_9) + product_67 * square_10 * product_23 * exp_10
        product_80 = wide.constant(3) * square_a
        product_81 = product_80 * square_scale
        added_25 = product_81 - wide.constant(4) * square_b * square_scale + square
        ratio_13 = wide.constant(1, 2) * added_25 / square_scale
        exp_12 = wide.exp(ratio_13)
        product_82 = wide.constant(3) * square_3
        added_26 = added_24 + product_6 * product_36 * product_23 * exp_12 + -(product_82 * square_b * product_23 * exp_10)
        ratio_14 = exp_6 * (added_19 + (added_22 + added_26)) / (product_20 * product_38 * product_23)
        added_27 = magnitude_2 + wide.absolute(ratio_14)
        mask_25 = mask_20 & mask_6 & mask_15 & mask_21 & mask_13 & mask_4 & mask_8 & mask_22 & mask_14 & mask_23 & mask_5 & mask_24 & (added_27 <= wide.constant(1, 1048576))
        product_83 = a * exp_6
        difference_6 = difference * exp_8 - product_49
        product_84 = b * difference
        added_28 = wide.constant(1) + product_83 * difference_6 / product_84
        product_85 = square_a * product_36 * product_17
        product_86 = product_36 * scale * square
        product_87 = product_10 * square_b
        difference_7 = product_85 - product_86 - product_87 * scale * square * exp_5
        product_88 = square_b * product_18
        product_89 = square_a * product_18 * exp_8
        product_90 = product_10 * b
        added_29 = difference_7 + product_88 * exp_8 - product_89 + product_90 * product_18 * exp_9
        product_91 = a * product_36
        blur = wide.blur(added_28 + exp_6 * added_29 / (product_91 * product_18), added_27)
        best_3 = wide.best(chosen_3 / chosen_6, wide.where(mask_25, -blur, wide.of([np.nan])))
        product_92 = wide.constant(15) * product_20 * square_13 * product_22
        product_93 = wide.constant(10) * product_20
        product_94 = wide.constant(3) * product_20
        product_95 = product_94 * square_10
        added_30 = -product_92 + product_93 * scale * square_9 + product_95 * product_8 * square
        product_96 = product_54 * square_b
        product_97 = product_58 * product_29
        added_31 = added_30 + product_96 * product_17 * square_5 + -(product_97 * scale * square_9 * exp_3)
        product_a = wide.constant(2) * a
        product_98 = product_a * square_12
        exp_13 = wide.exp(-product_47)
        added_32 = product_66 * exp_3 + -(product_98 * scale * square_9 * exp_13)
        product_99 = square_a * product_32
        exp_14 = wide.exp(-product_72)
        added_33 = added_32 + product_99 * scale * square_9 * exp_14 + product_75 * exp_13
        product_100 = product_42 * product_36
        added_34 = added_31 + (added_33 + -(product_100 * scale * square_9 * exp_3))
        product_101 = square_a * product_38
        product_102 = wide.constant(2) * square_2
        product_103 = product_102 * product_29
        added_35 = product_101 * product_17 * square_5 * exp_3 + -(product_103 * product_17 * square_5 * exp_3)
        product_104 = wide.constant(3) * product_38
        negated_10 = -(product_10 * square_12 * product_17 * square_5 * exp_13)
        added_36 = added_35 + product_104 * scale * square_9 * exp_3 + negated_10
        product_105 = wide.constant(3) * square_13 * product_23 * exp
        added_37 = product_102 * square_b * product_23 * exp + square_a * square_10 * product_23 * exp
        ratio_15 = wide.constant(1, 2) * (product_57 - product_81 + square) / square_scale
        exp_15 = wide.exp(ratio_15)
        product_106 = square_b * square_scale
        product_107 = wide.constant(1, 2) * (product_106 - product_59 + square)
        ratio_16 = product_107 / square_scale
        exp_16 = wide.exp(ratio_16)
        added_38 = added_37 + -(square_a * square_12 * product_23 * exp_15) + product_a * product_38 * product_23 * exp_16
        added_39 = added_38 + -(product_48 * product_29 * product_23 * exp_16)
        product_108 = product_39 * scale * square_9
        ratio_17 = (added_34 + (added_36 + -product_105 + added_39)) / product_108
        negated_11 = -(wide.constant(105) * product_11 * square_12 * product_13)
        product_109 = wide.constant(10) * product_11 * square_b * product_17 * square_9
        product_110 = wide.constant(74) * product_11
        added_40 = negated_11 + product_109 + product_110 * scale * square_8
        product_111 = wide.constant(15) * product_11
        product_112 = wide.constant(6) * product_11
        added_41 = added_40 + product_111 * square_13 * product_22 * square + product_112 * square_10 * product_8 * square_5
        added_42 = added_41 + product_63 * product_32 * product_22 * square * exp_3
        product_113 = wide.constant(4) * square_2
        product_114 = product_113 * product_32
        added_43 = added_42 + -(product_68 * product_17 * square_9 * exp_3) + -(product_114 * scale * square_8 * exp_14)
        product_115 = wide.constant(6) * square_7
        negated_12 = -(product_115 * product_38 * product_8 * square_5 * exp_3)
        product_116 = wide.constant(6) * product_10
        product_117 = product_116 * square_12
        product_118 = product_80 * product_30
        added_44 = negated_12 + product_117 * scale * square_8 * exp_13 + product_118 * scale * square_8 * exp_14
        negated_13 = -(product_94 * square_11 * product_8 * square_5 * exp_13)
        added_45 = product_42 * product_32 * product_8 * square_5 * exp_3 + negated_13
        product_a_2 = wide.constant(7) * a
        product_119 = product_a_2 * square_11
        negated_14 = -(product_48 * square_11 * product_17 * square_9 * exp_13)
        added_46 = added_45 + -(product_119 * scale * square_8 * exp_13) + negated_14
        product_120 = wide.constant(15) * product_32
        added_47 = added_44 + -(product_43 * scale * square_8 * exp_3) + (added_46 + product_120 * scale * square_8 * exp_3)
        product_121 = product_94 * square_13
        product_122 = product_80 * product_32
        added_48 = product_121 * scale * square_8 * exp_13 + product_122 * product_17 * square_9 * exp_3
        square_14 = square_13 ** 2
        product_123 = product_10 * square_14
        product_124 = wide.constant(2) * added_3
        product_125 = product_124 * difference_4
        exp_17 = wide.exp(-product_125)
        added_49 = added_48 + -(product_123 * scale * square_8 * exp_17) + square_2 * product_30 * product_17 * square_9 * exp_14
        product_126 = wide.constant(6) * square_a
        product_127 = product_126 * product_38
        added_50 = product_94 * square_12 * product_17 * square_9 * exp_13 + -(product_127 * scale * square_8 * exp_3)
        product_128 = wide.constant(16) * square_7
        product_129 = product_128 * product_36
        product_130 = product_102 * product_38
        added_51 = added_50 + -(product_129 * scale * square_8 * exp_3) + -(product_130 * product_17 * square_9 * exp_3)
        product_131 = wide.constant(10) * square_7 * square_b * product_14 * exp
        negated_15 = -(wide.constant(15) * square_12 * product_14 * exp)
        added_52 = product_80 * square_13 * product_14 * exp + negated_15 + product_102 * square_10 * product_14 * exp
        added_53 = added_52 + -(product_94 * product_29 * product_14 * exp_16)
        added_54 = product_42 * square_12 * product_14 * exp_15 + product_a_2 * product_32 * product_14 * exp_16
        added_55 = added_54 + -(product_80 * square_11 * product_14 * exp_15)
        product_132 = wide.constant(4) * product_10
        added_56 = added_55 + -(product_132 * product_38 * product_14 * exp_16)
        product_133 = wide.constant(4) * square_a
        product_134 = wide.constant(1, 2) * (product_60 - product_133 * square_scale + square)
        ratio_18 = product_134 / square_scale
        exp_18 = wide.exp(ratio_18)
        added_57 = added_53 + (added_56 + product_10 * product_30 * product_14 * exp_18)
        added_58 = added_43 + added_47 + (added_49 + (added_51 + product_131) + added_57)
        product_135 = product_33 * scale * square_8
        added_59 = wide.absolute(ratio_17) + wide.absolute(-(added_58 / product_135))
        mask_26 = mask_6 & mask_15 & mask_7 & mask_16 & mask_17 & mask_8 & mask_9 & mask_10 & mask_14 & mask_18 & mask_5 & mask_11 & (added_59 <= wide.constant(1, 1048576))
        exp_19 = wide.exp(-ratio_10)
        product_136 = product_49 * exp_19
        product_137 = product_37 * product_17
        product_138 = product_88 * exp
        added_60 = product_137 - product_19 - product_86 * exp_3 + product_138
        product_139 = product_37 * scale * square
        product_140 = product_16 * square_10
        negated_16 = -(product_140 * product_8)
        added_61 = negated_16 + product_48 * scale * square_5 + product_87 * product_17 * square
        product_141 = product_58 * product_36
        product_142 = a * square_13
        added_62 = added_61 + -(product_141 * scale * square_5 * exp_3) + -(product_142 * scale * square_5 * exp_13)
        added_63 = product_46 * exp_3 + product_29 * scale * square_5 * exp_3
        negated_17 = -(square_10 * product_9 * exp)
        added_64 = added_63 + product_53 * exp + negated_17 + a * product_29 * product_9 * exp_16
        product_143 = product_35 * scale * square_5
        difference_8 = wide.constant(1) - added_60 / product_139 - (added_62 + added_64) / product_143
        ratio_19 = product_136 * wide.blur(difference_8, added_59) / difference
        best_4 = wide.best(best_3, wide.where(mask_26, -ratio_19, wide.of([np.nan])))
        mask_27 = (scale < wide.constant(0)) | wide.isnan(a) | wide.isnan(loc) | wide.isnan(b) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        negated_18 = -best_4
        chosen_7 = wide.where(mask_3, negated_18, wide.constant(1))
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        product_144 = wide.constant(6) * square_3
        product_145 = wide.constant(4) * product_6
        product_146 = wide.constant(2) * product_36
        product_147 = product_48 * square_b
        product_148 = wide.constant(6) * product_20
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_28 = a <= ratio
        mask_29 = ~mask_2
        mask_30 = mask_28 & mask_29 & wide.equal(chosen_7, wide.constant(0))
        mask_31 = mask_2 | mask_30
        product_149 = product_144 * product_36
        exp_20 = wide.exp(product_125)
        product_150 = product_145 * square_10
        product_151 = product_112 * square_b
        product_152 = product_67 * product_36
        product_153 = product_148 * square_12
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_32 = wide.absolute(-(wide.constant(1) + best_4)) <= wide.constant(1, 262144)
        mask_33 = (ratio <= b) & ~mask_3 & mask_32
        mask_34 = mask_3 | mask_33
        chosen_8 = wide.where(mask_33, wide.constant(1, 2), wide.constant(1))
        product_154 = wide.constant(74) * product_38
        square_15 = product_20 ** 2
        product_155 = wide.constant(16) * product_10
        product_156 = square_15 * a
        product_157 = wide.constant(3) * product_156
        square_16 = square_7 ** 2
        product_158 = wide.constant(15) * product_6
        product_159 = square_3 * product_38
        product_160 = wide.constant(21) * square_15
        product_161 = wide.constant(12) * product_156
        product_162 = wide.constant(16) * product_20
        product_163 = wide.constant(30) * product_6
        product_164 = wide.constant(9) * product_11 * square_10
        product_165 = wide.constant(5) * square_16
        mask_35 = ~mask_33
        product_166 = wide.constant(10) * product_29
        product_167 = square_7 * product_29
        product_168 = square_a * b
        product_169 = square_2 * product_36
        product_170 = wide.constant(12) * square_2
        product_171 = wide.constant(2) * square_7
        product_172 = wide.constant(12) * square_a
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_36 = mask_31 & mask_34
        exp_21 = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
        chosen_9 = wide.where(mask_30, wide.constant(1, 2), wide.constant(1))
        added_65 = -product_154 + -(product_149 * exp_7) + -(product_68 * exp_7)
        added_66 = added_65 + wide.constant(7) * square_15 * b * exp_7 + product_155 * square_13 * exp_5
        added_67 = -(product_157 * square_b * exp_11) + product_95 * exp_5 + square_16 * product_36 * exp_20
        added_68 = added_67 + product_150 * exp_11 + product_151 * exp_5 + -(product_158 * exp_5)
        added_69 = wide.constant(706) * product_32 + product_144 * product_29 * exp_7
        added_70 = added_69 + product_160 * product_36 * exp_7 + -(wide.constant(36) * square_16 * b * exp_7)
        added_71 = added_70 + wide.constant(19) * square_7 * product_38 * exp_7
        added_72 = added_71 + wide.constant(105) * product_156 * exp_5 + -(wide.constant(124) * product_10 * square_12 * exp_5)
        square_17 = product_11 ** 2
        product_173 = wide.constant(5, 2) * added_3 * difference_4
        added_73 = square_17 * a * square_10 * wide.exp(product_173) + -(product_162 * square_13 * exp_5)
        added_74 = added_73 + -(product_163 * square_b * exp_5) + -(product_164 * exp_5)
        added_75 = added_74 + -(wide.constant(4) * square_17 * product_36 * exp_20)
        added_76 = added_75 + product_165 * product_29 * exp_20 + wide.constant(12) * (square_16 * a) * square_b * exp_11
        added_77 = added_76 + -(wide.constant(2) * product_6 * square_13 * exp_11)
        added_78 = added_72 + -(product_161 * square_10 * exp_11) + added_77
        added_79 = wide.absolute((added_66 + added_68) / product_159) + wide.absolute(added_78 / (square_15 * product_32))
        mask_37 = ~mask_30
        mask_38 = mask_20 & mask_6 & mask_15 & mask_21 & mask_13 & mask_14 & mask_23 & (added_79 <= wide.constant(1, 1048576)) & mask_37 & mask_35
        added_80 = product_166 - product_69 * b * exp_7 + product_152 * exp_7
        added_81 = added_80 - product_140 * exp_5 - product_96 * exp_5 + product_70 * exp_5
        added_82 = wide.constant(1) + (added_81 + product_6 * square_b * exp_11) / product_167
        difference_9 = square_7 * b * exp_7 - product_146 + product_147 * exp_5 - product_20 * exp_5
        added_83 = added_82 + (b + product_10 * exp_5) / product_168 + difference_9 / product_169
        blur_2 = wide.blur(added_83, added_79)
        added_84 = wide.constant(706) * product_6 + -(wide.constant(36) * a * square_14 * exp_13)
        added_85 = added_84 + -(wide.constant(30) * square_a * product_32 * exp_3)
        added_86 = added_85 + wide.constant(105) * product_30 * exp_3 + product_153 * exp_13
        added_87 = added_86 + -(wide.constant(9) * square_2 * product_38 * exp_3)
        added_88 = added_87 + -(product_170 * product_30 * exp_14) + product_21 * square_14 * exp_17
        square_18 = product_38 ** 2
        added_89 = square_2 * (square_18 * b) * wide.exp(-product_173) + wide.constant(21) * product_10 * square_11 * exp_13
        added_90 = added_89 + wide.constant(19) * product_11 * square_13 * exp_13
        added_91 = added_90 + -(product_128 * product_29 * exp_3) + -(wide.constant(124) * square_3 * product_36 * exp_3)
        added_92 = added_91 + -(product_171 * product_32 * exp_14) + -(product_132 * square_18 * exp_17)
        added_93 = added_88 + (added_92 + product_172 * (square_14 * b) * exp_14)
        added_94 = product_110 + product_121 * exp_13 + product_118 * exp_14
        added_95 = added_94 + -(product_129 * exp_3) + -(product_123 * exp_17)
        added_96 = -(product_114 * exp_14) + product_117 * exp_13 + -(product_119 * exp_13)
        added_97 = added_96 + -(product_43 * exp_3) + product_120 * exp_3 + -(product_127 * exp_3)
        added_98 = wide.absolute(added_93 / product_31) + wide.absolute(-((added_95 + added_97) / product_33))
        mask_39 = mask_6 & mask_15 & mask_7 & mask_16 & mask_17 & mask_14 & mask_18 & (added_98 <= wide.constant(1, 1048576)) & mask_37 & mask_35
        difference_10 = product_48 - product_141 * exp_3 + product_34 - product_142 * exp_13
        difference_11 = product_93 + product_104 * exp_3 - product_97 * exp_3 - product_98 * exp_13
        added_99 = difference_11 - product_100 * exp_3 + product_99 * exp_14
        added_100 = wide.constant(1) + ratio_8 - difference_10 / product_35 + (added_99 + product_74 * exp_13) / product_39
        blur_3 = wide.blur(added_100, added_98)
    if call.want & {"grad x", "grad a", "grad loc"}:
        product_174 = scale * sqrt_2
    if call.want & {"grad x", "grad loc"}:
        ratio_20 = sqrt * exp_21 * chosen_8 * chosen_9 / (product_174 * chosen_6)
        chosen_10 = wide.where(mask_38, product_83 * blur_2 / scale, wide.of([np.nan]))
        chosen_11 = wide.where(mask_39, -(b * exp_19 * blur_3 / scale), wide.of([np.nan]))
        best_5 = wide.best(wide.best(ratio_20, chosen_10), chosen_11)
    if call.want & {"grad a", "grad b"}:
        product_175 = wide.constant(6) * square_2
        product_176 = product_175 * product_38
        product_177 = product_176 * product_8 * square
        product_178 = product_148 * square_13
        product_179 = product_148 * square_10
        product_180 = wide.constant(12) * product_20
        product_181 = product_116 * product_29 * product_23
        product_182 = product_97 * product_17 * square
        product_183 = product_116 * square_10
        product_184 = product_58 * square_b * product_9
        product_185 = product_146 * scale * square
        product_186 = product_54 * product_29 * product_17 * square
        product_187 = product_94 * product_38
        product_188 = wide.constant(16) * product_11
        product_189 = product_70 * product_29
        product_190 = product_112 * product_38 * product_8 * square
        product_191 = product_115 * square_13 * scale * square_9
        product_192 = product_61 * scale * square
    if call.want & {"grad a", "grad scale"}:
        product_193 = a * difference
    if "value" in call.want:
        checked = wide.void(wide.where(mask_2, chosen_7, wide.constant(0)), mask_27)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_36, best_5, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_27)
    if "grad a" in call.want:
        mask_40 = mask_28 & mask_29 & wide.equal(negated_18, wide.constant(0))
        chosen_12 = wide.where(mask_40, wide.constant(1, 2), wide.constant(1))
        product_194 = sqrt * wide.exp(-(wide.constant(1, 2) * square_a)) * chosen_12
        erfcx = wide.erfcx(product_26)
        erfcx_2 = wide.erfcx(product_2)
        ratio_21 = erfcx * exp_5 / erfcx_2
        square_19 = erfcx ** 2
        product_195 = square_19 * erfcx
        square_20 = erfcx_2 ** 2
        magnitude_3 = wide.absolute(product_195 * exp_11 / (square_20 * erfcx_2))
        square_21 = square_19 ** 2
        added_101 = magnitude_3 + wide.absolute(square_21 * exp_20 / square_20 ** 2)
        erfcx_3 = wide.erfcx(ratio_2)
        mask_41 = mask_13 & mask_4 & (ratio_21 <= wide.constant(1, 8)) & mask_14 & mask_5 & (added_101 <= wide.constant(1, 1048576)) & (erfcx_3 * exp_6 / erfcx_2 <= wide.constant(1, 8))
        added_102 = wide.constant(1) + square_19 * exp_7 / square_20 + ratio_21
        product_196 = wide.constant(2) * exp_6 * wide.blur(added_102, added_101)
        product_197 = erfcx * exp_8
        chosen_13 = wide.where(mask_41, product_196 * (erfcx_3 - product_197) / erfcx_2, wide.of([np.nan]))
        best_6 = wide.best(wide.constant(2) + wide.constant(2) * best_4, chosen_13)
        mask_42 = wide.constant(1, 2) * erfcx * exp_4 <= wide.constant(1, 8)
        mask_43 = wide.constant(1, 2) * exp_2 * erfcx_3 <= wide.constant(1, 8)
        product_198 = product_195 * wide.exp(-(wide.constant(3, 2) * square_b))
        erfc = wide.erfc(product_2)
        square_22 = erfc ** 2
        magnitude_4 = wide.absolute(square_21 * wide.exp(-product_56) / square_22 ** 2)
        added_103 = wide.absolute(product_198 / (square_22 * erfc)) + magnitude_4
        mask_44 = ~mask_14
        mask_45 = ~mask_5
        mask_46 = mask_42 & mask_43 & (added_103 <= wide.constant(1, 1048576)) & mask_44 & mask_45
        added_104 = wide.constant(1) + square_19 * wide.exp(-square_b) / square_22
        product_199 = wide.constant(2) * exp_2 * wide.blur(added_104 + erfcx * exp_4 / erfc, added_103)
        chosen_14 = wide.where(mask_46, -(product_199 * (product_197 - erfcx_3) / erfc), wide.of([np.nan]))
        mask_47 = wide.absolute(product_26) <= wide.constant(1, 8)
        mask_48 = wide.absolute(ratio_2) <= wide.constant(1, 8)
        erfc_2 = wide.erfc(negated)
        difference_12 = erfc_2 - wide.constant(1)
        product_200 = product_174 * difference_12
        mask_49 = wide.absolute(-(sqrt * difference / product_200)) <= wide.constant(1, 8)
        mask_50 = wide.absolute(-(product_41 / (sqrt_2 * difference_12))) <= wide.constant(1, 8)
        negated_19 = -(wide.constant(12) * square_b * square_scale)
        product_201 = wide.constant(2) * wide.pi()
        product_202 = product_201 * square_b * square_scale
        product_203 = wide.pi() * square
        product_204 = wide.pi() * b * scale * difference
        negated_20 = -(product_201 * square * erfc_2)
        added_105 = negated_19 + product_202 + product_203 + product_204 + negated_20
        square_23 = erfc_2 ** 2
        product_205 = product_204 * square_23
        negated_21 = -(product_201 * b * scale * difference * erfc_2)
        product_206 = wide.constant(4) * wide.pi() * square_b * square_scale * erfc_2
        added_106 = product_202 * square_23 + product_205 + negated_21 + -product_206
        product_207 = product_203 * square_23
        square_24 = wide.pi() ** 2
        product_208 = wide.constant(3) * square_24
        square_25 = difference_12 ** 2
        product_209 = product_208 * sqrt * square_scale * (square_25 * difference_12)
        ratio_22 = b * sqrt_2 * (added_105 + (added_106 + product_207)) / product_209
        product_210 = wide.constant(120) * wide.pi() * square_10 * square_4
        product_211 = product_208 * square_10 * square_4
        added_107 = wide.constant(480) * square_10 * square_4 + -product_210 + product_211
        product_212 = product_208 * product_36 * product_17 * difference
        product_213 = product_208 * b * scale * product_18
        product_214 = wide.constant(40) * wide.pi()
        product_215 = product_214 * product_36 * product_17 * difference
        product_216 = product_208 * square_b * square_scale * square
        added_108 = added_107 + product_212 + product_213 + -product_215 + product_216
        product_217 = product_214 * square_b * square_scale * square
        product_218 = product_208 * square_5
        product_219 = wide.constant(18) * square_24
        product_220 = product_219 * square_b * square_scale * square * square_23
        added_109 = product_218 + product_220 + product_219 * b * scale * product_18 * square_23
        product_221 = wide.constant(12) * square_24
        product_222 = product_221 * b * scale * product_18
        square_26 = square_23 ** 2
        added_110 = product_219 * square_10 * square_4 * square_23 + product_211 * square_26
        product_223 = wide.constant(80) * wide.pi()
        product_224 = product_223 * product_36 * product_17 * difference * erfc_2
        added_111 = added_110 + product_224 + product_216 * square_26 + -(product_210 * square_23)
        added_112 = added_108 + -product_217 + (added_109 + -(product_222 * erfc_2) + added_111)
        product_225 = product_221 * square_b * square_scale * square
        product_226 = wide.constant(240) * wide.pi() * square_10 * square_4 * erfc_2
        added_113 = -(product_225 * erfc_2) + product_213 * square_26 + product_226
        product_227 = square_23 * erfc_2
        product_228 = product_221 * product_36 * product_17 * difference
        product_229 = product_221 * square_5
        added_114 = -(product_228 * product_227) + -(product_229 * product_227)
        added_115 = added_114 + product_223 * square_b * square_scale * square * erfc_2
        product_230 = product_221 * square_10 * square_4
        added_116 = added_115 + product_219 * square_5 * square_23 + -(product_230 * product_227)
        product_231 = product_219 * product_36 * product_17 * difference * square_23
        added_117 = -(product_217 * square_23) + product_212 * square_26 + product_231
        added_118 = product_218 * square_26 + -(product_222 * product_227) + -(product_229 * erfc_2)
        added_119 = added_118 + -(product_215 * square_23) + -(product_230 * erfc_2)
        added_120 = added_113 + -(product_225 * product_227) + added_116 + (added_117 + -(product_228 * erfc_2) + added_119)
        product_232 = wide.constant(120) * square_24 * square_4 * square_25 ** 2
        added_121 = wide.absolute(-ratio_22) + wide.absolute((added_112 + added_120) / product_232)
        mask_51 = mask_47 & mask_48 & mask_49 & mask_44 & mask_50 & mask_45 & (added_121 <= wide.constant(1, 1048576))
        product_b = wide.constant(2) * b
        added_122 = wide.constant(1) + product_b * sqrt_2 / (wide.pi() * sqrt * difference_12)
        product_233 = wide.pi() * square_b * square_scale
        added_123 = negated_19 + product_233 + product_203 + product_204 + negated_20
        added_124 = product_233 * square_23 + product_205 + negated_21 + -(product_202 * erfc_2)
        ratio_23 = (added_123 + (added_124 + product_207)) / (wide.constant(6) * wide.pi() * square_scale * square_25)
        product_234 = wide.constant(2) * sqrt * difference_5 * wide.blur(added_122 - ratio_23, added_121)
        chosen_15 = wide.where(mask_51, product_234 / product_200, wide.of([np.nan]))
        mask_52 = wide.absolute(-(difference / product_4)) <= wide.constant(1, 8)
        product_235 = a * added_3
        product_236 = product_235 * (square_a + wide.constant(10) * a * b + square_b)
        product_237 = difference * (square - a * b * square_scale - product_106 - product_55)
        magnitude_5 = wide.absolute(product_237 / (wide.constant(6) * b * product_17))
        added_125 = wide.absolute(product_236 / wide.constant(360)) + magnitude_5
        mask_53 = mask_47 & (wide.absolute(negated) <= wide.constant(1, 8)) & mask_52 & mask_48 & mask_44 & mask_45 & (added_125 <= wide.constant(1, 1048576))
        difference_13 = wide.constant(1) + product_235 / wide.constant(6) - difference / product_49
        ratio_24 = product_b * wide.blur(difference_13, added_125) / difference_4
        best_7 = wide.best(wide.best(wide.best(best_6, chosen_14), chosen_15), wide.where(mask_53, -ratio_24, wide.of([np.nan])))
        added_126 = product_64 + -(product_80 * product_38 * product_17 * square_5)
        added_127 = added_126 + -product_177 + -(wide.constant(16) * product_38 * scale * square_9)
        added_128 = added_127 + product_82 * product_29 * product_17 * square_5 * exp_7
        product_238 = wide.constant(12) * square_7
        added_129 = added_128 + -(product_238 * product_29 * scale * square_9 * exp_7)
        added_130 = product_149 * scale * square_9 * exp_7 + -(product_112 * square_13 * product_8 * square * exp_5)
        product_239 = wide.constant(2) * product_11 * square_10 * product_17 * square_5
        added_131 = added_130 + -(product_151 * scale * square_9 * exp_5) + -(product_239 * exp_5)
        added_132 = added_131 + -(product_150 * scale * square_9 * exp_11) + product_178 * product_17 * square_5 * exp_5
        added_133 = product_179 * scale * square_9 * exp_5 + product_116 * square_13 * scale * square_9 * exp_5
        added_134 = added_133 + wide.constant(16) * square_13 * product_23 * exp_8
        added_135 = added_134 + product_80 * square_10 * product_23 * exp_8 + negated_9
        added_136 = -(product_180 * product_36 * product_23 * exp_9) + wide.constant(14) * product_11 * b * product_23 * exp_9
        added_137 = added_136 + -(product_181 * exp_9) + product_238 * square_10 * product_23 * exp_10
        added_138 = added_137 + product_145 * product_36 * product_23 * exp_12
        product_240 = wide.constant(9) * square_3 * square_b * product_23 * exp_10
        added_139 = added_135 + product_175 * square_b * product_23 * exp_8 + (added_138 + -product_240)
        ratio_25 = (added_129 + added_132 + added_139) / (square_7 * square_13 * square_9 * difference_6)
        added_140 = negated_7 + wide.constant(3) * product_29 * scale * square_5
        added_141 = added_140 + product_182 + -(product_152 * scale * square_5 * exp_7)
        added_142 = added_141 + product_96 * scale * square_5 * exp_5 + -(product_183 * scale * square_5 * exp_5)
        added_143 = product_73 * product_17 * square * exp_5 + product_51 + -(wide.constant(3) * square_10 * product_9 * exp_8)
        added_144 = added_143 + -(product_184 * exp_8) + -(product_78 * b * product_9 * exp_9)
        added_145 = added_144 + product_67 * square_b * product_9 * exp_10 + product_116 * product_36 * product_9 * exp_9
        ratio_26 = (added_142 + added_145) / (square_2 * square_10 * square_5 * difference_6)
        added_146 = wide.absolute(ratio_25) + wide.absolute(ratio_26)
        mask_54 = ~mask_40
        mask_55 = mask_20 & mask_6 & mask_15 & mask_21 & mask_13 & mask_4 & mask_8 & mask_22 & mask_14 & mask_23 & mask_5 & mask_24 & (added_146 <= wide.constant(1, 1048576)) & mask_54
        difference_14 = product_85 - product_185 - product_147 * scale * square * exp_5
        difference_15 = difference_14 + product_56 * product_18 * exp_8 - product_89
        ratio_27 = (difference_15 + product_48 * b * product_18 * exp_9) / (product_52 * square * difference_6)
        product_241 = product_58 * exp_6 * difference_6 * wide.blur(wide.constant(1) + ratio_27, added_146)
        chosen_16 = wide.where(mask_55, -(product_241 / product_84), wide.of([np.nan]))
        best_8 = wide.best(product_194 * best_7 / (sqrt_2 * chosen_6), chosen_16)
        mask_56 = wide.absolute(-(product_136 / difference)) <= wide.constant(1, 8)
        added_147 = product_93 * product_9 + -(product_98 * product_9 * exp_13)
        added_148 = added_147 + product_48 * square_12 * product_9 * exp_13 + product_103 * product_9 * exp_3
        added_149 = added_148 + product_99 * product_9 * exp_14 + -(product_97 * product_9 * exp_3)
        added_150 = added_149 + -(product_100 * product_9 * exp_3) + product_74 * product_9 * exp_13
        added_151 = -(product_101 * product_9 * exp_3) + product_104 * product_9 * exp_3
        added_152 = added_151 + product_186 * exp_19 + product_94 * product_36 * scale * square_5 * exp_19
        exp_22 = wide.exp(-ratio_11)
        added_153 = -(product_187 * product_8 * exp_19) + product_58 * square_12 * scale * square_5 * exp_22
        added_154 = added_153 + product_102 * square_12 * product_17 * square * exp_22
        added_155 = added_154 + -(product_175 * square_13 * scale * square_5 * exp_22)
        exp_23 = wide.exp(-ratio_12)
        added_156 = added_155 + -(product_16 * product_32 * scale * square_5 * exp_23)
        ratio_28 = (added_150 + (added_152 + added_156)) / (product_39 * product_9)
        added_157 = product_110 * product_23 + product_118 * product_23 * exp_14
        added_158 = added_157 + -(product_119 * product_23 * exp_13) + product_121 * product_23 * exp_13
        added_159 = added_158 + product_68 * product_23 * exp_3 + -(product_42 * product_30 * product_23 * exp_14)
        added_160 = product_117 * product_23 * exp_13 + -(product_114 * product_23 * exp_14)
        added_161 = added_160 + -(product_129 * product_23 * exp_3) + -(product_122 * product_23 * exp_3)
        added_162 = added_161 + -(product_43 * product_23 * exp_3) + -(product_153 * product_23 * exp_13)
        added_163 = added_162 + -(product_127 * product_23 * exp_3) + product_130 * product_23 * exp_3
        added_164 = product_132 * square_11 * product_23 * exp_13 + -(product_123 * product_23 * exp_17)
        added_165 = added_164 + product_188 * product_36 * scale * square_9 * exp_19
        added_166 = added_165 + -(product_111 * product_32 * product_22 * exp_19)
        added_167 = added_166 + product_189 * product_17 * square_5 * exp_19 + product_190 * exp_19
        added_168 = added_167 + -(product_175 * square_12 * scale * square_9 * exp_22)
        product_242 = product_113 * square_14 * scale * square_9 * wide.exp(-ratio_13)
        added_169 = -(product_116 * product_30 * scale * square_9 * exp_23) + product_180 * product_32 * scale * square_9 * exp_23
        negated_22 = -(product_115 * square_12 * product_17 * square_5 * exp_22)
        negated_23 = -(product_94 * product_30 * product_17 * square_5 * exp_23)
        added_170 = added_169 + negated_22 + negated_23 + -(product_191 * exp_22)
        added_171 = added_170 + product_102 * square_11 * product_17 * square_5 * exp_22
        added_172 = added_171 + product_126 * square_11 * scale * square_9 * exp_22
        added_173 = added_172 + product_115 * square_11 * product_8 * square * exp_22
        added_174 = added_159 + product_120 * product_23 * exp_3 + added_163 + (added_168 + product_242 + added_173)
        added_175 = wide.absolute(ratio_28) + wide.absolute(-(added_174 / (product_33 * product_23)))
        mask_57 = mask_6 & mask_15 & mask_7 & mask_16 & mask_17 & mask_8 & mask_9 & mask_10 & mask_14 & mask_18 & mask_5 & mask_11 & mask_56 & (added_175 <= wide.constant(1, 1048576)) & mask_54
        difference_16 = product_193 + product_36 * difference * exp_3 - product_91 * scale * exp_19
        added_176 = wide.constant(1) + difference_16 / (product_37 * difference)
        difference_17 = product_48 * product_18 - product_142 * product_18 * exp_13
        added_177 = difference_17 - product_45 * product_18 * exp_3 + product_29 * product_18 * exp_3
        added_178 = added_177 - product_141 * product_18 * exp_3 + product_192 * exp_19
        added_179 = added_178 - product_62 * product_17 * exp_19 + product_58 * square_13 * scale * square * exp_22
        blur_4 = wide.blur(added_176 - added_179 / (product_35 * product_18), added_175)
        chosen_17 = wide.where(mask_57, -(product_b * exp_3 * blur_4), wide.of([np.nan]))
        chosen_18 = wide.where(mask_3 & mask_31, -(wide.constant(1, 2) * wide.best(best_8, chosen_17)), wide.constant(0))
        results["grad a"] = wide.void(wide.weighted(cotangent, chosen_18), mask_27)
    if "grad b" in call.want:
        ratio_29 = sqrt * exp_4 * chosen_3 * chosen_8 / (sqrt_2 * chosen_6 ** 2)
        difference_18 = b - a
        product_243 = product_27 * difference_18
        exp_24 = wide.exp(-product_243)
        product_244 = a * exp_24
        product_245 = added_3 * difference_18
        exp_25 = wide.exp(-product_245)
        added_180 = product_166 * product_9 + -(product_144 * b * product_9 * exp_25)
        added_181 = added_180 + -(product_78 * square_b * product_9 * exp_24)
        added_182 = added_181 + product_112 * product_9 * exp_24 + -(product_183 * product_9 * exp_24)
        product_246 = product_71 * difference_18
        exp_26 = wide.exp(-product_246)
        product_247 = wide.constant(9) * square_7
        added_183 = added_182 + product_145 * square_b * product_9 * exp_26 + product_247 * product_36 * product_9 * exp_25
        added_184 = product_79 * scale * square_5 * exp_6 + -(product_189 * product_8 * exp_6)
        product_248 = wide.constant(3) * product_6 * product_36 * scale * square_5
        exp_27 = wide.exp(-ratio_15)
        added_185 = added_184 + product_186 * exp_6 + -(product_248 * exp_27)
        exp_28 = wide.exp(-ratio_16)
        added_186 = added_185 + product_69 * square_b * scale * square_5 * exp_28
        added_187 = added_186 + -(product_115 * square_10 * scale * square_5 * exp_28)
        added_188 = added_187 + product_69 * square_10 * product_17 * square * exp_28
        magnitude_6 = wide.absolute((added_183 + added_188) / (product_167 * product_9))
        added_189 = product_154 * product_23 + product_247 * product_29 * product_23 * exp_25
        added_190 = added_189 + product_161 * square_b * product_23 * exp_26 + -(product_179 * product_23 * exp_24)
        added_191 = added_190 + product_163 * product_23 * exp_24 + -(product_160 * b * product_23 * exp_25)
        product_249 = wide.constant(32) * product_10 * square_13 * product_23 * exp_24
        product_250 = product_124 * difference_18
        product_251 = product_165 * product_36 * product_23 * wide.exp(-product_250)
        product_252 = wide.constant(16) * product_6 * square_10 * product_23 * exp_26
        product_253 = wide.constant(18) * square_3 * product_36 * product_23 * exp_25
        product_254 = wide.constant(12) * product_11 * square_b * product_23 * exp_24
        added_192 = -product_249 + -product_251 + -product_252 + product_253 + -product_254
        added_193 = added_191 + (added_192 + product_187 * product_17 * square_5 * exp_6)
        added_194 = product_190 * exp_6 + -(product_158 * product_38 * product_22 * exp_6)
        added_195 = added_194 + product_155 * product_38 * scale * square_9 * exp_6
        added_196 = added_195 + -(product_144 * square_10 * scale * square_9 * exp_28)
        product_255 = wide.constant(4) * square_16 * square_10 * scale * square_9
        added_197 = added_196 + -(product_191 * exp_28) + product_255 * wide.exp(-ratio_18)
        product_256 = wide.constant(6) * square_15
        product_257 = wide.constant(6) * product_156 * product_36 * scale * square_9
        added_198 = product_256 * square_b * scale * square_9 * exp_28 + -(product_257 * exp_27)
        product_258 = wide.constant(2) * square_15 * square_10 * product_17 * square_5
        product_259 = wide.constant(12) * product_6 * product_29 * scale * square_9
        negated_24 = -(product_144 * square_13 * product_17 * square_5 * exp_28)
        added_199 = added_198 + product_258 * exp_28 + product_259 * exp_27 + negated_24
        product_260 = product_157 * product_29 * product_17 * square_5 * exp_27
        added_200 = added_199 + -product_260 + product_256 * square_13 * product_8 * square * exp_28
        ratio_30 = (added_193 + (added_197 + added_200)) / (product_159 * product_23)
        added_201 = magnitude_6 + wide.absolute(-ratio_30)
        mask_58 = mask_20 & mask_6 & mask_15 & mask_21 & mask_13 & mask_4 & mask_8 & mask_22 & mask_14 & (wide.absolute(-(product_244 / b)) <= wide.constant(1, 8)) & mask_5 & mask_24 & (added_201 <= wide.constant(1, 1048576)) & mask_35
        difference_19 = product_84 + product_48 * difference * exp_24 - product_90 * scale * exp_6
        added_202 = wide.constant(1) + difference_19 / (product_168 * difference)
        difference_20 = product_146 * product_18 - product_132 * square_b * product_18 * exp_24
        difference_21 = difference_20 + product_54 * product_18 * exp_24 - product_67 * b * product_18 * exp_25
        difference_22 = difference_21 + product_192 * exp_6 - product_20 * product_36 * product_17 * exp_6
        added_203 = difference_22 + product_171 * square_b * scale * square * exp_28
        blur_5 = wide.blur(added_202 - added_203 / (product_169 * product_18), added_201)
        chosen_19 = wide.where(mask_58, -(product_244 * blur_5), wide.of([np.nan]))
        exp_29 = wide.exp(product_243)
        added_204 = negated_11 + product_188 * square_b * product_17 * square_9
        added_205 = added_204 + wide.constant(124) * product_11 * scale * square_8
        product_261 = wide.constant(30) * product_11 * square_13 * product_22 * square
        added_206 = added_205 + product_261 + product_164 * product_8 * square_5
        product_262 = wide.constant(9) * product_20 * square_11 * product_8 * square_5
        exp_30 = wide.exp(product_245)
        product_263 = wide.constant(21) * a * square_11 * scale * square_8 * exp_30
        negated_25 = -(product_116 * square_11 * product_17 * square_9 * exp_30)
        added_207 = added_206 + -(product_262 * exp_30) + -product_263 + negated_25
        added_208 = product_178 * scale * square_8 * exp_30 + product_180 * square_12 * product_17 * square_9 * exp_30
        product_264 = wide.constant(24) * product_10 * square_12 * scale * square_8
        product_265 = product_175 * product_29
        added_209 = added_208 + product_264 * exp_30 + -(product_265 * scale * square_8 * exp_29)
        product_266 = wide.constant(38) * square_7 * product_36 * scale * square_8
        added_210 = -(product_266 * exp_29) + -(product_176 * product_17 * square_9 * exp_29)
        product_267 = product_115 * product_29 * product_17 * square_9 * exp_29
        exp_31 = wide.exp(product_246)
        product_268 = product_113 * product_30 * product_17 * square_9 * exp_31
        product_269 = wide.constant(18) * square_a * product_38 * scale * square_8
        added_211 = added_210 + -product_267 + product_268 + -(product_269 * exp_29)
        product_270 = wide.constant(18) * square_7 * product_38 * product_8 * square_5
        product_271 = wide.constant(5) * product_10 * square_14 * scale * square_8
        added_212 = -(product_270 * exp_29) + -(product_271 * wide.exp(product_250))
        product_272 = wide.constant(30) * square_7 * product_32 * product_22 * square
        added_213 = added_212 + product_272 * exp_29 + product_172 * product_30 * scale * square_8 * exp_31
        product_273 = wide.constant(30) * product_32 * scale * square_8 * exp_29
        added_214 = product_175 * product_32 * product_8 * square_5 * exp_29 + product_273
        product_274 = product_126 * product_32 * product_17 * square_9 * exp_29
        product_275 = wide.constant(20) * square_2 * product_32 * scale * square_8
        added_215 = added_214 + product_274 + -(product_275 * exp_31) + product_128 * square_b * product_14 * exp
        added_216 = product_126 * square_13 * product_14 * exp + negated_15 + product_42 * square_10 * product_14 * exp
        added_217 = added_216 + -(product_148 * product_29 * product_14 * exp_16)
        added_218 = product_170 * square_12 * product_14 * exp_15 + wide.constant(14) * a * product_32 * product_14 * exp_16
        product_276 = wide.constant(9) * square_a * square_11 * product_14 * exp_15
        product_277 = wide.constant(12) * product_10
        added_219 = added_218 + -product_276 + -(product_277 * product_38 * product_14 * exp_16)
        added_220 = added_219 + product_132 * product_30 * product_14 * exp_18
        added_221 = added_207 + (added_209 + added_211) + (added_213 + added_215 + (added_217 + added_220))
        added_222 = product_92 + -(product_162 * scale * square_9) + -(product_179 * product_8 * square)
        added_223 = added_222 + -(product_94 * square_b * product_17 * square_5)
        product_278 = wide.constant(6) * a * square_12 * scale * square_9 * exp_30
        added_224 = product_16 * square_12 * product_17 * square_5 * exp_30 + -(product_277 * square_13 * scale * square_9 * exp_30)
        added_225 = added_224 + product_265 * product_17 * square_5 * exp_29 + product_175 * product_36 * scale * square_9 * exp_29
        added_226 = added_225 + product_126 * product_29 * scale * square_9 * exp_29
        product_279 = wide.constant(6) * product_38 * scale * square_9 * exp_29
        added_227 = -product_279 + -(product_177 * exp_29) + -(product_65 * exp_29)
        added_228 = added_227 + -(product_133 * product_32 * scale * square_9 * exp_31)
        added_229 = -(product_77 * exp) + -(product_76 * exp) + product_80 * square_12 * product_23 * exp_15
        negated_26 = -(wide.constant(4) * a * product_38 * product_23 * exp_16)
        added_230 = added_228 + product_105 + (added_229 + negated_26 + product_181 * exp_16)
        ratio_31 = (added_223 + product_278 + added_226 + added_230) / product_108
        added_231 = wide.absolute(-(added_221 / product_135)) + wide.absolute(-ratio_31)
        mask_59 = mask_6 & mask_15 & mask_7 & mask_16 & mask_17 & mask_8 & mask_9 & mask_10 & mask_14 & (wide.absolute(-(b * exp_29 / a)) <= wide.constant(1, 8)) & mask_5 & mask_11 & (added_231 <= wide.constant(1, 1048576)) & mask_35
        difference_23 = product_137 - product_a * scale * square - product_185 * exp_29
        difference_24 = wide.constant(1) - (difference_23 + product_138) / product_139
        added_232 = negated_16 + product_16 * scale * square_5 + product_147 * product_17 * square
        product_280 = wide.constant(3) * a * square_13 * scale * square_5 * exp_30
        added_233 = added_232 + -product_280 + -(product_126 * product_36 * scale * square_5 * exp_29)
        added_234 = product_44 * exp_29 + product_182 * exp_29 + product_184 * exp
        added_235 = added_234 + negated_17 + product_a * product_29 * product_9 * exp_16
        blur_6 = wide.blur(difference_24 - (added_233 + added_235) / product_143, added_231)
        chosen_20 = wide.where(mask_59, square_b * scale * exp_19 * blur_6 / difference, wide.of([np.nan]))
        chosen_21 = wide.where(mask_2 & mask_34, wide.best(wide.best(ratio_29, chosen_19), chosen_20), wide.constant(0))
        results["grad b"] = wide.void(wide.weighted(cotangent, chosen_21), mask_27)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_36, -best_5, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_27)
    if "grad scale" in call.want:
        ratio_32 = sqrt * difference * exp_21 * chosen_8 * chosen_9 / (square_scale * sqrt_2 * chosen_6)
        chosen_22 = wide.where(mask_38, product_193 * exp_6 * blur_2 / square_scale, wide.of([np.nan]))
        chosen_23 = wide.where(mask_39, -(product_84 * exp_19 * blur_3 / square_scale), wide.of([np.nan]))
        chosen_24 = wide.where(mask_36, -wide.best(wide.best(ratio_32, chosen_22), chosen_23), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_24), mask_27)
    if "assumptions" in call.want:
        chosen_25 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_25
    results["required"] = mask & mask_scale
    return results


_truncnorm_cdf.with_alternatives = __truncnorm_cdf_with_alternatives
_truncnorm_cdf.report = rt.Report(
    rewrites=("erfc", "series", "erfcx"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1819,
            15200000.0,
            0.35,
            0,
            worst_input={
                "x": -0.4949022139892728,
                "a": -0.4949022139892233,
                "b": 215246005.9625342,
                "loc": -1.0987004689177436e-07,
                "scale": 1.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1819,
            825.0,
            0.35,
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
            "value",
            "float32",
            1051,
            148.0,
            0.33,
            0,
            worst_input={
                "x": 0.80455154,
                "a": 1.0897411,
                "b": 1.3185636,
                "loc": -1.2753935,
                "scale": 1.8891462,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1051,
            138.0,
            0.31,
            0,
            worst_input={
                "x": 0.80455154,
                "a": 1.0897411,
                "b": 1.3185636,
                "loc": -1.2753935,
                "scale": 1.8891462,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            455,
            1.84e+19,
            2.29,
            15,
            worst_input={
                "x": -1.1030134062820055e-261,
                "a": -4.12601321527459e-54,
                "b": 1.5748089533284125e-89,
                "loc": 3.179738216657442e-22,
                "scale": 3.563380389212325e+267,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            455,
            1.84e+19,
            1.79,
            29,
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
            263,
            4290000000.0,
            1.41,
            16,
            worst_input={
                "x": -4.4759134e+32,
                "a": -6.0975726e+25,
                "b": -46111100.0,
                "loc": -2.6930681e-31,
                "scale": 8346764.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            263,
            4290000000.0,
            1.37,
            28,
            worst_input={
                "x": -4.4759134e+32,
                "a": -6.0975726e+25,
                "b": -46111100.0,
                "loc": -2.6930681e-31,
                "scale": 8346764.0,
            },
        ),
    ),
    careful_share=0.01,
)
