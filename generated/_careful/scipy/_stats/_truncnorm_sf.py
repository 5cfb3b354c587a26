# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _truncnorm_sf(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        added = wide.constant(1) + ratio_2
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_5 = (ratio <= b) & ~mask_3 & wide.equal(added, wide.constant(0))
        mask_6 = mask_3 | mask_5
        chosen_5 = wide.where(mask_5, wide.constant(1, 2), wide.constant(1))
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_7 = a <= ratio
        mask_8 = ~mask_2
        magnitude = wide.absolute(wide.where(mask_3, ratio_2, wide.constant(-1)))
        mask_9 = mask_7 & mask_8 & (magnitude <= wide.constant(1, 262144))
        mask_10 = mask_2 | mask_9
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_11 = mask_6 & mask_10
        square_scale = scale ** 2
        exp = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
        chosen_6 = wide.where(mask_9, wide.constant(1, 2), wide.constant(1))
    if call.want & {"grad x", "grad loc"}:
        product_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * exp
        ratio_3 = product_2 * chosen_5 * chosen_6 / (scale * chosen_4)
    if "value" in call.want:
        chosen_7 = wide.where(mask_2, wide.where(mask_3, added, wide.constant(0)), wide.constant(1))
        results["value"] = wide.void(chosen_7, mask_4)
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_11, -ratio_3, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_4)
    if "grad a" in call.want:
        product_3 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * wide.exp(-(wide.constant(1, 2) * a ** 2))
        added_2 = wide.constant(2) + wide.constant(2) * chosen_2 / chosen_4
        mask_12 = mask_7 & mask_8 & (wide.absolute(ratio_2) <= wide.constant(1, 262144))
        chosen_8 = wide.where(mask_12, wide.constant(1, 2), wide.constant(1))
        chosen_9 = wide.where(mask_3 & mask_10, -(product_3 * -added_2 * chosen_8 / chosen_4), wide.constant(0))
        results["grad a"] = wide.void(wide.weighted(cotangent, chosen_9), mask_4)
    if "grad b" in call.want:
        product_4 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * wide.exp(-(wide.constant(1, 2) * b ** 2))
        chosen_10 = wide.where(mask_2 & mask_6, -(product_4 * chosen_2 * chosen_5 / chosen_4 ** 2), wide.constant(0))
        results["grad b"] = wide.void(wide.weighted(cotangent, chosen_10), mask_4)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_11, ratio_3, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_4)
    if "grad scale" in call.want:
        product_5 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * difference
        ratio_4 = product_5 * exp * chosen_5 * chosen_6 / (square_scale * chosen_4)
        weighted_3 = wide.weighted(cotangent, wide.where(mask_11, ratio_4, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_3, mask_4)
    if "assumptions" in call.want:
        chosen_11 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_11
    results["required"] = mask & mask_scale
    return results


def __truncnorm_sf_with_alternatives(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        negated_4 = -ratio_2
        mask_10 = negated_4 >= wide.constant(0)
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
        negated_5 = -product_26
        mask_13 = negated_5 < wide.constant(0)
        chosen_4 = wide.where(mask_13, wide.constant(-1), wide.constant(1))
        negated_6 = -(product_26 * chosen_4)
        negated_7 = -(product_2 * chosen_4)
        mask_14 = wide.minimum(negated_6, negated_7) > wide.constant(1, 2)
        square_b = b ** 2
        mask_15 = wide.constant(2) / square_b <= wide.constant(1, 8)
        mask_16 = negated_5 >= wide.constant(0)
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
        best_2 = wide.best(wide.erfc(negated_6) - wide.erfc(negated_7), chosen_5)
        chosen_6 = wide.where(mask_14, chosen_4 * best_2, erf - wide.erf(negated_5))
        product_42 = wide.constant(15) * product_20 * square_13 * product_22
        product_43 = wide.constant(10) * product_20
        product_44 = wide.constant(3) * product_20
        product_45 = product_44 * square_10
        added_6 = -product_42 + product_43 * scale * square_9 + product_45 * product_8 * square
        product_46 = wide.constant(2) * product_20
        product_47 = product_46 * square_b
        product_48 = wide.constant(2) * square_a
        product_49 = product_48 * product_29
        added_7 = added_6 + product_47 * product_17 * square_5 + -(product_49 * scale * square_9 * exp_3)
        product_50 = wide.constant(3) * square_2
        product_a = wide.constant(2) * a
        product_51 = product_a * square_12
        product_52 = added_3 * difference_4
        exp_5 = wide.exp(-product_52)
        added_8 = product_50 * product_38 * product_8 * square * exp_3 + -(product_51 * scale * square_9 * exp_5)
        product_53 = square_a * product_32
        product_54 = wide.constant(3, 2) * added_3
        product_55 = product_54 * difference_4
        exp_6 = wide.exp(-product_55)
        product_56 = product_16 * square_13
        added_9 = added_8 + product_53 * scale * square_9 * exp_6 + product_56 * scale * square_9 * exp_5
        product_57 = product_50 * product_36
        added_10 = added_7 + (added_9 + -(product_57 * scale * square_9 * exp_3))
        product_58 = square_a * product_38
        product_59 = wide.constant(2) * square_2
        product_60 = product_59 * product_29
        added_11 = product_58 * product_17 * square_5 * exp_3 + -(product_60 * product_17 * square_5 * exp_3)
        product_61 = wide.constant(3) * product_38
        negated_8 = -(product_10 * square_12 * product_17 * square_5 * exp_5)
        added_12 = added_11 + product_61 * scale * square_9 * exp_3 + negated_8
        product_62 = wide.constant(3) * square_13 * product_23 * exp
        added_13 = product_59 * square_b * product_23 * exp + square_a * square_10 * product_23 * exp
        product_63 = wide.constant(2) * square_b
        product_64 = product_63 * square_scale
        product_65 = wide.constant(3) * square_a
        product_66 = product_65 * square_scale
        ratio_10 = wide.constant(1, 2) * (product_64 - product_66 + square) / square_scale
        exp_7 = wide.exp(ratio_10)
        product_67 = square_b * square_scale
        product_68 = product_48 * square_scale
        ratio_11 = wide.constant(1, 2) * (product_67 - product_68 + square) / square_scale
        exp_8 = wide.exp(ratio_11)
        added_14 = added_13 + -(square_a * square_12 * product_23 * exp_7) + product_a * product_38 * product_23 * exp_8
        product_69 = wide.constant(2) * product_10
        added_15 = added_14 + -(product_69 * product_29 * product_23 * exp_8)
        product_70 = product_39 * scale * square_9
        ratio_12 = (added_10 + (added_12 + -product_62 + added_15)) / product_70
        negated_9 = -(wide.constant(105) * product_11 * square_12 * product_13)
        product_71 = wide.constant(10) * product_11 * square_b * product_17 * square_9
        product_72 = wide.constant(74) * product_11
        product_73 = wide.constant(15) * product_11
        added_16 = negated_9 + product_71 + product_72 * scale * square_8 + product_73 * square_13 * product_22 * square
        product_74 = wide.constant(6) * product_11
        product_75 = wide.constant(15) * square_7
        added_17 = added_16 + product_74 * square_10 * product_8 * square_5 + product_75 * product_32 * product_22 * square * exp_3
        product_76 = wide.constant(3) * square_7
        product_77 = product_76 * product_29
        product_78 = wide.constant(4) * square_2
        product_79 = product_78 * product_32
        added_18 = added_17 + -(product_77 * product_17 * square_9 * exp_3) + -(product_79 * scale * square_8 * exp_6)
        product_80 = wide.constant(6) * square_7
        negated_10 = -(product_80 * product_38 * product_8 * square_5 * exp_3)
        product_81 = wide.constant(6) * product_10
        product_82 = product_81 * square_12
        product_83 = product_65 * product_30
        added_19 = negated_10 + product_82 * scale * square_8 * exp_5 + product_83 * scale * square_8 * exp_6
        product_84 = product_50 * product_29
        added_20 = product_50 * product_32 * product_8 * square_5 * exp_3 + -(product_44 * square_11 * product_8 * square_5 * exp_5)
        product_a_2 = wide.constant(7) * a
        product_85 = product_a_2 * square_11
        negated_11 = -(product_69 * square_11 * product_17 * square_9 * exp_5)
        added_21 = added_20 + -(product_85 * scale * square_8 * exp_5) + negated_11
        product_86 = wide.constant(15) * product_32
        added_22 = added_19 + -(product_84 * scale * square_8 * exp_3) + (added_21 + product_86 * scale * square_8 * exp_3)
        product_87 = product_44 * square_13
        product_88 = product_65 * product_32
        added_23 = product_87 * scale * square_8 * exp_5 + product_88 * product_17 * square_9 * exp_3
        square_14 = square_13 ** 2
        product_89 = product_10 * square_14
        product_90 = wide.constant(2) * added_3
        product_91 = product_90 * difference_4
        exp_9 = wide.exp(-product_91)
        added_24 = added_23 + -(product_89 * scale * square_8 * exp_9) + square_2 * product_30 * product_17 * square_9 * exp_6
        product_92 = wide.constant(6) * square_a
        product_93 = product_92 * product_38
        added_25 = product_44 * square_12 * product_17 * square_9 * exp_5 + -(product_93 * scale * square_8 * exp_3)
        product_94 = wide.constant(16) * square_7
        product_95 = product_94 * product_36
        product_96 = product_59 * product_38
        added_26 = added_25 + -(product_95 * scale * square_8 * exp_3) + -(product_96 * product_17 * square_9 * exp_3)
        product_97 = wide.constant(10) * square_7
        product_98 = product_97 * square_b
        negated_12 = -(wide.constant(15) * square_12 * product_14 * exp)
        added_27 = product_65 * square_13 * product_14 * exp + negated_12 + product_59 * square_10 * product_14 * exp
        added_28 = added_27 + -(product_44 * product_29 * product_14 * exp_8)
        added_29 = product_50 * square_12 * product_14 * exp_7 + product_a_2 * product_32 * product_14 * exp_8
        added_30 = added_29 + -(product_65 * square_11 * product_14 * exp_7)
        product_99 = wide.constant(4) * product_10
        added_31 = added_30 + -(product_99 * product_38 * product_14 * exp_8)
        product_100 = wide.constant(3) * square_b * square_scale
        product_101 = wide.constant(4) * square_a
        product_102 = wide.constant(1, 2) * (product_100 - product_101 * square_scale + square)
        ratio_13 = product_102 / square_scale
        exp_10 = wide.exp(ratio_13)
        added_32 = added_28 + (added_31 + product_10 * product_30 * product_14 * exp_10)
        added_33 = added_24 + (added_26 + product_98 * product_14 * exp) + added_32
        product_103 = product_33 * scale * square_8
        magnitude_2 = wide.absolute(-((added_18 + added_22 + added_33) / product_103))
        added_34 = wide.absolute(ratio_12) + magnitude_2
        mask_20 = mask_6 & mask_15 & mask_7 & mask_16 & mask_17 & mask_8 & mask_9 & mask_10 & mask_14 & mask_18 & mask_5 & mask_11 & (added_34 <= wide.constant(1, 1048576))
        product_104 = b * scale
        difference_5 = difference - product_104
        product_105 = wide.constant(1, 2) * difference_5 * (product_104 + difference)
        ratio_14 = product_105 / square_scale
        exp_11 = wide.exp(-ratio_14)
        product_106 = product_104 * exp_11
        product_107 = product_37 * product_17
        difference_6 = product_107 - product_19 - product_36 * scale * square * exp_3
        product_108 = square_b * product_18 * exp
        product_109 = product_37 * scale * square
        difference_7 = wide.constant(1) - (difference_6 + product_108) / product_109
        product_110 = product_16 * square_10
        negated_13 = -(product_110 * product_8)
        added_35 = negated_13 + product_69 * scale * square_5 + product_10 * square_b * product_17 * square
        product_111 = product_48 * product_36
        product_112 = a * square_13
        added_36 = added_35 + -(product_111 * scale * square_5 * exp_3) + -(product_112 * scale * square_5 * exp_5)
        product_113 = square_a * product_29
        added_37 = product_113 * product_17 * square * exp_3 + product_29 * scale * square_5 * exp_3
        product_114 = square_a * square_b
        negated_14 = -(square_10 * product_9 * exp)
        added_38 = added_37 + product_114 * product_9 * exp + negated_14 + a * product_29 * product_9 * exp_8
        product_115 = product_35 * scale * square_5
        blur = wide.blur(difference_7 - (added_36 + added_38) / product_115, added_34)
        chosen_7 = wide.where(mask_20, -(product_106 * blur / difference), wide.of([np.nan]))
        best_3 = wide.best(chosen_3 / chosen_6, chosen_7)
        erfcx = wide.erfcx(product_26)
        exp_12 = wide.exp(product_28)
        erfcx_2 = wide.erfcx(product_2)
        ratio_15 = erfcx * exp_12 / erfcx_2
        square_15 = erfcx ** 2
        product_116 = square_15 * erfcx
        exp_13 = wide.exp(product_55)
        square_16 = erfcx_2 ** 2
        magnitude_3 = wide.absolute(product_116 * exp_13 / (square_16 * erfcx_2))
        square_17 = square_15 ** 2
        exp_14 = wide.exp(product_91)
        added_39 = magnitude_3 + wide.absolute(square_17 * exp_14 / square_16 ** 2)
        erfcx_3 = wide.erfcx(ratio_2)
        exp_15 = wide.exp(-ratio_3)
        mask_21 = mask_13 & mask_4 & (ratio_15 <= wide.constant(1, 8)) & mask_14 & mask_5 & (added_39 <= wide.constant(1, 1048576)) & (erfcx_3 * exp_15 / erfcx_2 <= wide.constant(1, 8))
        exp_16 = wide.exp(product_52)
        added_40 = wide.constant(1) + square_15 * exp_16 / square_16 + ratio_15
        blur_2 = wide.blur(added_40, added_39)
        exp_17 = wide.exp(ratio_14)
        product_117 = erfcx * exp_17
        difference_8 = erfcx_3 - product_117
        mask_22 = wide.constant(1, 2) * erfcx * exp_4 <= wide.constant(1, 8)
        mask_23 = wide.constant(1, 2) * exp_2 * erfcx_3 <= wide.constant(1, 8)
        product_118 = product_116 * wide.exp(-(wide.constant(3, 2) * square_b))
        erfc = wide.erfc(product_2)
        square_18 = erfc ** 2
        magnitude_4 = wide.absolute(square_17 * wide.exp(-product_63) / square_18 ** 2)
        added_41 = wide.absolute(product_118 / (square_18 * erfc)) + magnitude_4
        mask_24 = ~mask_14
        mask_25 = ~mask_5
        mask_26 = mask_22 & mask_23 & (added_41 <= wide.constant(1, 1048576)) & mask_24 & mask_25
        added_42 = wide.constant(1) + square_15 * wide.exp(-square_b) / square_18
        blur_3 = wide.blur(added_42 + erfcx * exp_4 / erfc, added_41)
        difference_9 = product_117 - erfcx_3
        mask_27 = wide.absolute(product_26) <= wide.constant(1, 8)
        mask_28 = wide.absolute(ratio_2) <= wide.constant(1, 8)
        product_119 = scale * sqrt_2
        erfc_2 = wide.erfc(negated)
        difference_10 = erfc_2 - wide.constant(1)
        product_120 = product_119 * difference_10
        mask_29 = wide.absolute(-(sqrt * difference / product_120)) <= wide.constant(1, 8)
        mask_30 = wide.absolute(-(product_41 / (sqrt_2 * difference_10))) <= wide.constant(1, 8)
        negated_15 = -(wide.constant(12) * square_b * square_scale)
        product_121 = wide.constant(2) * wide.pi()
        product_122 = product_121 * square_b * square_scale
        product_123 = wide.pi() * square
        product_124 = wide.pi() * b * scale * difference
        negated_16 = -(product_121 * square * erfc_2)
        added_43 = negated_15 + product_122 + product_123 + product_124 + negated_16
        square_19 = erfc_2 ** 2
        product_125 = product_124 * square_19
        negated_17 = -(product_121 * b * scale * difference * erfc_2)
        product_126 = wide.constant(4) * wide.pi() * square_b * square_scale * erfc_2
        added_44 = product_122 * square_19 + product_125 + negated_17 + -product_126
        product_127 = product_123 * square_19
        square_20 = wide.pi() ** 2
        product_128 = wide.constant(3) * square_20
        square_21 = difference_10 ** 2
        product_129 = product_128 * sqrt * square_scale * (square_21 * difference_10)
        ratio_16 = b * sqrt_2 * (added_43 + (added_44 + product_127)) / product_129
        product_130 = wide.constant(120) * wide.pi() * square_10 * square_4
        product_131 = product_128 * square_10 * square_4
        added_45 = wide.constant(480) * square_10 * square_4 + -product_130 + product_131
        product_132 = product_128 * product_36 * product_17 * difference
        product_133 = product_128 * b * scale * product_18
        product_134 = wide.constant(40) * wide.pi()
        product_135 = product_134 * product_36 * product_17 * difference
        product_136 = product_128 * square_b * square_scale * square
        added_46 = added_45 + product_132 + product_133 + -product_135 + product_136
        product_137 = product_134 * square_b * square_scale * square
        product_138 = product_128 * square_5
        product_139 = wide.constant(18) * square_20
        product_140 = product_139 * square_b * square_scale * square * square_19
        added_47 = product_138 + product_140 + product_139 * b * scale * product_18 * square_19
        product_141 = wide.constant(12) * square_20
        product_142 = product_141 * b * scale * product_18
        square_22 = square_19 ** 2
        added_48 = product_139 * square_10 * square_4 * square_19 + product_131 * square_22
        product_143 = wide.constant(80) * wide.pi()
        product_144 = product_143 * product_36 * product_17 * difference * erfc_2
        added_49 = added_48 + product_144 + product_136 * square_22 + -(product_130 * square_19)
        added_50 = added_46 + -product_137 + (added_47 + -(product_142 * erfc_2) + added_49)
        product_145 = product_141 * square_b * square_scale * square
        product_146 = wide.constant(240) * wide.pi() * square_10 * square_4 * erfc_2
        added_51 = -(product_145 * erfc_2) + product_133 * square_22 + product_146
        product_147 = square_19 * erfc_2
        product_148 = product_141 * product_36 * product_17 * difference
        product_149 = product_141 * square_5
        added_52 = -(product_148 * product_147) + -(product_149 * product_147)
        added_53 = added_52 + product_143 * square_b * square_scale * square * erfc_2
        product_150 = product_141 * square_10 * square_4
        added_54 = added_53 + product_139 * square_5 * square_19 + -(product_150 * product_147)
        product_151 = product_139 * product_36 * product_17 * difference * square_19
        added_55 = -(product_137 * square_19) + product_132 * square_22 + product_151
        added_56 = product_138 * square_22 + -(product_142 * product_147) + -(product_149 * erfc_2)
        added_57 = added_56 + -(product_135 * square_19) + -(product_150 * erfc_2)
        added_58 = added_51 + -(product_145 * product_147) + added_54 + (added_55 + -(product_148 * erfc_2) + added_57)
        product_152 = wide.constant(120) * square_20 * square_4 * square_21 ** 2
        added_59 = wide.absolute(-ratio_16) + wide.absolute((added_50 + added_58) / product_152)
        mask_31 = mask_27 & mask_28 & mask_29 & mask_24 & mask_30 & mask_25 & (added_59 <= wide.constant(1, 1048576))
        product_b = wide.constant(2) * b
        added_60 = wide.constant(1) + product_b * sqrt_2 / (wide.pi() * sqrt * difference_10)
        product_153 = wide.pi() * square_b * square_scale
        added_61 = negated_15 + product_153 + product_123 + product_124 + negated_16
        added_62 = product_153 * square_19 + product_125 + negated_17 + -(product_122 * erfc_2)
        ratio_17 = (added_61 + (added_62 + product_127)) / (wide.constant(6) * wide.pi() * square_scale * square_21)
        blur_4 = wide.blur(added_60 - ratio_17, added_59)
        mask_32 = wide.absolute(negated) <= wide.constant(1, 8)
        mask_33 = wide.absolute(-(difference / product_4)) <= wide.constant(1, 8)
        product_154 = a * added_3
        product_155 = product_154 * (square_a + wide.constant(10) * a * b + square_b)
        product_156 = square_a * square_scale
        product_157 = difference * (square - a * b * square_scale - product_67 - product_156)
        magnitude_5 = wide.absolute(product_157 / (wide.constant(6) * b * product_17))
        added_63 = wide.absolute(product_155 / wide.constant(360)) + magnitude_5
        mask_34 = mask_27 & mask_32 & mask_33 & mask_28 & mask_24 & mask_25 & (added_63 <= wide.constant(1, 1048576))
        difference_11 = wide.constant(1) + product_154 / wide.constant(6) - difference / product_104
        blur_5 = wide.blur(difference_11, added_63)
        product_158 = product_48 * square_b
        mask_35 = (scale < wide.constant(0)) | wide.isnan(a) | wide.isnan(loc) | wide.isnan(b) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        chosen_8 = wide.where(mask_21, exp_15 * blur_2 * difference_8 / erfcx_2, wide.of([np.nan]))
        chosen_9 = wide.where(mask_26, -(exp_2 * blur_3 * difference_9 / erfc), wide.of([np.nan]))
        best_4 = wide.best(wide.best(wide.constant(1) + best_3, chosen_8), chosen_9)
        chosen_10 = wide.where(mask_31, sqrt * difference_5 * blur_4 / product_120, wide.of([np.nan]))
        chosen_11 = wide.where(mask_34, -(b * blur_5 / difference_4), wide.of([np.nan]))
        ratio_18 = b / a
        product_159 = wide.constant(360) * square_10 * square_4
        added_64 = product_159 + -(wide.constant(180) * square_a * square_10 * square_4)
        product_160 = wide.constant(9) * square_2
        added_65 = added_64 + product_160 * square_10 * square_4 + square_3 * square_4
        added_66 = added_65 + wide.constant(180) * square_2 * square_b * square_4
        product_161 = wide.constant(60) * square_a
        negated_18 = -(product_161 * product_36 * product_17 * difference)
        added_67 = -(product_97 * b * product_17 * difference) + product_160 * product_36 * product_17 * difference
        product_162 = product_160 * square_5
        added_68 = added_67 + product_162 + -(product_97 * square_scale * square)
        product_163 = product_160 * b * scale * product_18
        added_69 = added_68 + product_163 + product_160 * square_b * square_scale * square
        negated_19 = -(product_161 * square_b * square_scale * square)
        added_70 = added_66 + -(product_98 * square_4) + negated_18 + (added_69 + negated_19)
        magnitude_6 = wide.absolute(added_70 / (wide.constant(360) * square_2 * square_4))
        added_71 = product_159 + -(wide.constant(240) * square_a * square_10 * square_4)
        added_72 = added_71 + wide.constant(28) * square_2 * square_10 * square_4
        added_73 = added_72 + wide.constant(12) * square_3 * square_4 + wide.constant(240) * square_2 * square_b * square_4
        added_74 = added_73 + -(wide.constant(40) * square_7 * square_b * square_4)
        product_164 = wide.constant(20) * square_7
        product_165 = wide.constant(19) * square_2
        added_75 = -(product_164 * b * product_17 * difference) + product_165 * product_36 * product_17 * difference
        added_76 = added_75 + product_162 + -(product_164 * square_scale * square)
        added_77 = added_76 + product_163 + product_165 * square_b * square_scale * square
        ratio_19 = b * (added_74 + negated_18 + (added_77 + negated_19)) / (wide.constant(360) * product_20 * square_4)
        added_78 = magnitude_6 + wide.absolute(ratio_19)
        mask_36 = mask_27 & (wide.absolute(-ratio_18) <= wide.constant(1, 8)) & mask_32 & mask_33 & (wide.absolute(negated_4) <= wide.constant(1, 8)) & mask_24 & mask_25 & (added_78 <= wide.constant(1, 1048576))
        product_166 = wide.constant(6) * square_b * square_scale
        difference_12 = product_114 * square_scale - product_166 - square_2 * square_scale
        product_167 = square_a * b
        product_168 = product_167 * scale * difference
        product_169 = square_a * square
        ratio_20 = (difference_12 + product_168 + product_169) / (product_92 * square_scale)
        difference_13 = product_158 * square_scale - product_166 - product_59 * square_scale
        ratio_21 = b * (difference_13 + product_168 + product_169) / (product_81 * square_scale)
        blur_6 = wide.blur(wide.constant(1) + ratio_18 - ratio_20 - ratio_21, added_78)
        chosen_12 = wide.where(mask_36, difference_5 * blur_6 / product_4, wide.of([np.nan]))
        best_5 = wide.best(wide.best(wide.best(best_4, chosen_10), chosen_11), chosen_12)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_37 = product_26 >= wide.constant(0)
        mask_38 = product_2 >= wide.constant(0)
        product_170 = wide.constant(6) * square_3
        product_171 = wide.constant(4) * product_6
        product_172 = wide.constant(3) * product_11
        product_173 = wide.constant(2) * product_36
        product_174 = product_69 * square_b
        product_175 = wide.constant(6) * product_20
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_39 = a <= ratio
        mask_40 = ~mask_2
        magnitude_7 = wide.absolute(wide.where(mask_3, best_3, wide.constant(-1)))
        mask_41 = mask_39 & mask_40 & (magnitude_7 <= wide.constant(1, 262144))
        mask_42 = mask_2 | mask_41
        mask_43 = wide.absolute(-(a * exp_12 / b)) <= wide.constant(1, 8)
        product_176 = product_170 * product_36
        product_177 = product_171 * square_10
        product_178 = product_74 * square_b
        product_179 = product_76 * product_36
        product_180 = product_175 * square_12
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_44 = (ratio <= b) & ~mask_3 & wide.equal(best_5, wide.constant(0))
        mask_45 = mask_3 | mask_44
        chosen_13 = wide.where(mask_44, wide.constant(1, 2), wide.constant(1))
        product_181 = wide.constant(74) * product_38
        square_23 = product_20 ** 2
        product_182 = wide.constant(16) * product_10
        product_183 = square_23 * a
        product_184 = wide.constant(3) * product_183
        square_24 = square_7 ** 2
        product_185 = wide.constant(15) * product_6
        product_186 = square_3 * product_38
        product_187 = wide.constant(21) * square_23
        product_188 = wide.constant(12) * product_183
        product_189 = wide.constant(16) * product_20
        product_190 = wide.constant(30) * product_6
        product_191 = wide.constant(9) * product_11 * square_10
        product_192 = wide.constant(5) * square_24
        mask_46 = ~mask_44
        product_193 = wide.constant(10) * product_29
        product_194 = wide.constant(2) * square_3
        product_195 = square_7 * product_29
        product_196 = square_2 * product_36
        product_197 = wide.constant(12) * square_2
        product_198 = wide.constant(2) * square_7
        product_199 = wide.constant(12) * square_a
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_47 = mask_42 & mask_45
        exp_18 = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
        chosen_14 = wide.where(mask_41, wide.constant(1, 2), wide.constant(1))
        added_79 = -product_181 + -(product_176 * exp_16) + -(product_77 * exp_16)
        added_80 = added_79 + wide.constant(7) * square_23 * b * exp_16 + product_182 * square_13 * exp_12
        added_81 = -(product_184 * square_b * exp_13) + product_45 * exp_12 + square_24 * product_36 * exp_14
        added_82 = added_81 + product_177 * exp_13 + product_178 * exp_12 + -(product_185 * exp_12)
        added_83 = wide.constant(706) * product_32 + product_170 * product_29 * exp_16
        added_84 = added_83 + product_187 * product_36 * exp_16 + -(wide.constant(36) * square_24 * b * exp_16)
        added_85 = added_84 + wide.constant(19) * square_7 * product_38 * exp_16
        added_86 = added_85 + wide.constant(105) * product_183 * exp_12 + -(wide.constant(124) * product_10 * square_12 * exp_12)
        square_25 = product_11 ** 2
        product_200 = wide.constant(5, 2) * added_3 * difference_4
        added_87 = square_25 * a * square_10 * wide.exp(product_200) + -(product_189 * square_13 * exp_12)
        added_88 = added_87 + -(product_190 * square_b * exp_12) + -(product_191 * exp_12)
        added_89 = added_88 + -(wide.constant(4) * square_25 * product_36 * exp_14)
        added_90 = added_89 + product_192 * product_29 * exp_14 + wide.constant(12) * (square_24 * a) * square_b * exp_13
        added_91 = added_90 + -(wide.constant(2) * product_6 * square_13 * exp_13)
        added_92 = added_86 + -(product_188 * square_10 * exp_13) + added_91
        added_93 = wide.absolute((added_80 + added_82) / product_186) + wide.absolute(added_92 / (square_23 * product_32))
        mask_48 = ~mask_41
        mask_49 = mask_37 & mask_6 & mask_15 & mask_38 & mask_13 & mask_14 & mask_43 & (added_93 <= wide.constant(1, 1048576)) & mask_48 & mask_46
        added_94 = product_193 - product_194 * b * exp_16 + product_179 * exp_16
        added_95 = added_94 - product_110 * exp_12 - product_47 * exp_12 + product_172 * exp_12
        added_96 = wide.constant(1) + (added_95 + product_6 * square_b * exp_13) / product_195
        added_97 = square_7 * b * exp_16 - product_173 + product_174 * exp_12
        added_98 = added_96 + (b + product_10 * exp_12) / product_167 + (added_97 - product_20 * exp_12) / product_196
        blur_7 = wide.blur(added_98, added_93)
        added_99 = wide.constant(706) * product_6 + -(wide.constant(36) * a * square_14 * exp_5)
        added_100 = added_99 + -(wide.constant(30) * square_a * product_32 * exp_3)
        added_101 = added_100 + wide.constant(105) * product_30 * exp_3 + product_180 * exp_5
        added_102 = added_101 + -(product_160 * product_38 * exp_3) + -(product_197 * product_30 * exp_6)
        square_26 = product_38 ** 2
        added_103 = square_2 * (square_26 * b) * wide.exp(-product_200) + wide.constant(21) * product_10 * square_11 * exp_5
        added_104 = added_103 + wide.constant(19) * product_11 * square_13 * exp_5
        added_105 = added_104 + -(product_94 * product_29 * exp_3) + -(wide.constant(124) * square_3 * product_36 * exp_3)
        added_106 = added_105 + -(product_198 * product_32 * exp_6) + -(product_99 * square_26 * exp_9)
        added_107 = added_102 + product_21 * square_14 * exp_9 + (added_106 + product_199 * (square_14 * b) * exp_6)
        added_108 = product_72 + product_87 * exp_5 + product_83 * exp_6 + -(product_95 * exp_3)
        added_109 = -(product_79 * exp_6) + product_82 * exp_5 + -(product_85 * exp_5)
        added_110 = added_109 + -(product_84 * exp_3) + product_86 * exp_3 + -(product_93 * exp_3)
        ratio_22 = (added_108 + -(product_89 * exp_9) + added_110) / product_33
        added_111 = wide.absolute(added_107 / product_31) + wide.absolute(-ratio_22)
        mask_50 = mask_6 & mask_15 & mask_7 & mask_16 & mask_17 & mask_14 & mask_18 & (added_111 <= wide.constant(1, 1048576)) & mask_48 & mask_46
        difference_14 = product_69 - product_111 * exp_3 + product_34 - product_112 * exp_5
        difference_15 = product_43 + product_61 * exp_3 - product_49 * exp_3 - product_51 * exp_5
        added_112 = difference_15 - product_57 * exp_3 + product_53 * exp_6 + product_56 * exp_5
        added_113 = wide.constant(1) + ratio_8 - difference_14 / product_35 + added_112 / product_39
        blur_8 = wide.blur(added_113, added_111)
    if call.want & {"grad a", "grad b", "grad scale"}:
        product_201 = b * difference
    if call.want & {"grad x", "grad loc"}:
        ratio_23 = sqrt * exp_18 * chosen_14 * chosen_13 / (product_119 * chosen_6)
        chosen_15 = wide.where(mask_49, a * exp_15 * blur_7 / scale, wide.of([np.nan]))
        chosen_16 = wide.where(mask_50, -(b * exp_11 * blur_8 / scale), wide.of([np.nan]))
        best_6 = wide.best(wide.best(ratio_23, chosen_15), chosen_16)
    if call.want & {"grad a", "grad b"}:
        mask_51 = ratio_2 >= wide.constant(0)
        mask_52 = wide.absolute(-(product_4 * exp_15 / difference)) <= wide.constant(1, 8)
        product_202 = wide.constant(6) * square_2
        product_203 = product_202 * product_38
        product_204 = product_203 * product_8 * square
        product_205 = product_175 * square_13
        product_206 = product_175 * square_10
        product_207 = wide.constant(12) * product_20
        product_208 = product_81 * product_29 * product_23
        product_209 = product_49 * product_17 * square
        product_210 = product_81 * square_10
        product_211 = product_158 * product_9
        product_212 = wide.constant(4) * product_20
        product_213 = product_173 * scale * square
        product_214 = product_46 * product_29 * product_17 * square
        product_215 = product_44 * product_38
        product_216 = wide.constant(16) * product_11
        product_217 = product_172 * product_29
        product_218 = product_74 * product_38 * product_8 * square
        product_219 = product_80 * square_13 * scale * square_9
        product_220 = product_69 * product_36 * scale * square
    if call.want & {"grad a", "grad scale"}:
        product_221 = a * difference
    if "value" in call.want:
        chosen_17 = wide.where(mask_2, wide.where(mask_3, best_5, wide.constant(0)), wide.constant(1))
        results["value"] = wide.void(chosen_17, mask_35)
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_47, -best_6, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_35)
    if "grad a" in call.want:
        ratio_24 = wide.constant(2) * exp_15 * blur_2 * difference_8 / erfcx_2
        best_7 = wide.best(-(wide.constant(2) + wide.constant(2) * best_3), wide.where(mask_21, -ratio_24, wide.of([np.nan])))
        chosen_18 = wide.where(mask_26, wide.constant(2) * exp_2 * blur_3 * difference_9 / erfc, wide.of([np.nan]))
        ratio_25 = wide.constant(2) * sqrt * difference_5 * blur_4 / product_120
        best_8 = wide.best(wide.best(best_7, chosen_18), wide.where(mask_31, -ratio_25, wide.of([np.nan])))
        chosen_19 = wide.where(mask_34, product_b * blur_5 / difference_4, wide.of([np.nan]))
        product_222 = sqrt * wide.exp(-(wide.constant(1, 2) * square_a)) * wide.best(best_8, chosen_19)
        mask_53 = mask_39 & mask_40 & (wide.absolute(best_3) <= wide.constant(1, 262144))
        chosen_20 = wide.where(mask_53, wide.constant(1, 2), wide.constant(1))
        added_114 = product_75 * product_38 * product_22 + -(product_65 * product_38 * product_17 * square_5)
        added_115 = added_114 + -product_204 + -(wide.constant(16) * product_38 * scale * square_9)
        product_223 = wide.constant(3) * square_3 * product_29 * product_17 * square_5
        product_224 = wide.constant(12) * square_7
        added_116 = added_115 + product_223 * exp_16 + -(product_224 * product_29 * scale * square_9 * exp_16)
        added_117 = product_176 * scale * square_9 * exp_16 + -(product_74 * square_13 * product_8 * square * exp_12)
        product_225 = wide.constant(2) * product_11 * square_10 * product_17 * square_5
        added_118 = added_117 + -(product_178 * scale * square_9 * exp_12) + -(product_225 * exp_12)
        added_119 = added_118 + -(product_177 * scale * square_9 * exp_13) + product_205 * product_17 * square_5 * exp_12
        added_120 = product_206 * scale * square_9 * exp_12 + product_81 * square_13 * scale * square_9 * exp_12
        added_121 = added_120 + wide.constant(16) * square_13 * product_23 * exp_17
        added_122 = added_121 + product_65 * square_10 * product_23 * exp_17 + -(product_75 * product_23 * exp_17)
        product_226 = wide.constant(1, 2) * (product_156 - product_64 + square)
        ratio_26 = product_226 / square_scale
        exp_19 = wide.exp(ratio_26)
        added_123 = -(product_207 * product_36 * product_23 * exp_19) + wide.constant(14) * product_11 * b * product_23 * exp_19
        product_227 = wide.constant(1, 2) * (product_68 - product_100 + square)
        ratio_27 = product_227 / square_scale
        exp_20 = wide.exp(ratio_27)
        added_124 = added_123 + -(product_208 * exp_19) + product_224 * square_10 * product_23 * exp_20
        added_125 = product_66 - wide.constant(4) * square_b * square_scale + square
        ratio_28 = wide.constant(1, 2) * added_125 / square_scale
        product_228 = product_171 * product_36 * product_23 * wide.exp(ratio_28)
        product_229 = wide.constant(9) * square_3 * square_b * product_23 * exp_20
        added_126 = added_122 + product_202 * square_b * product_23 * exp_17 + (added_124 + product_228 + -product_229)
        difference_16 = difference * exp_17 - product_104
        ratio_29 = (added_116 + added_119 + added_126) / (square_7 * square_13 * square_9 * difference_16)
        added_127 = -(product_84 * product_8) + wide.constant(3) * product_29 * scale * square_5
        added_128 = added_127 + product_209 + -(product_179 * scale * square_5 * exp_16)
        added_129 = added_128 + product_47 * scale * square_5 * exp_12 + -(product_210 * scale * square_5 * exp_12)
        added_130 = product_46 * square_10 * product_17 * square * exp_12 + product_50 * product_9 * exp_17
        added_131 = added_130 + -(wide.constant(3) * square_10 * product_9 * exp_17)
        added_132 = added_131 + -(product_211 * exp_17) + -(product_212 * b * product_9 * exp_19)
        added_133 = added_132 + product_76 * square_b * product_9 * exp_20 + product_81 * product_36 * product_9 * exp_19
        ratio_30 = (added_129 + added_133) / (square_2 * square_10 * square_5 * difference_16)
        added_134 = wide.absolute(ratio_29) + wide.absolute(ratio_30)
        mask_54 = ~mask_53
        mask_55 = mask_37 & mask_6 & mask_15 & mask_38 & mask_13 & mask_4 & mask_8 & mask_51 & mask_14 & mask_43 & mask_5 & mask_52 & (added_134 <= wide.constant(1, 1048576)) & mask_54
        difference_17 = square_a * product_36 * product_17 - product_213 - product_174 * scale * square * exp_12
        difference_18 = difference_17 + product_63 * product_18 * exp_17 - square_a * product_18 * exp_17
        ratio_31 = (difference_18 + product_69 * b * product_18 * exp_19) / (product_114 * square * difference_16)
        product_230 = product_48 * exp_15 * difference_16 * wide.blur(wide.constant(1) + ratio_31, added_134)
        chosen_21 = wide.where(mask_55, product_230 / product_201, wide.of([np.nan]))
        best_9 = wide.best(product_222 * chosen_20 / (sqrt_2 * chosen_6), chosen_21)
        mask_56 = wide.absolute(-(product_106 / difference)) <= wide.constant(1, 8)
        added_135 = product_43 * product_9 + -(product_51 * product_9 * exp_5)
        added_136 = added_135 + product_69 * square_12 * product_9 * exp_5 + product_60 * product_9 * exp_3
        added_137 = added_136 + product_53 * product_9 * exp_6 + -(product_49 * product_9 * exp_3)
        added_138 = added_137 + -(product_57 * product_9 * exp_3) + product_56 * product_9 * exp_5
        added_139 = -(product_58 * product_9 * exp_3) + product_61 * product_9 * exp_3
        added_140 = added_139 + product_214 * exp_11 + product_44 * product_36 * scale * square_5 * exp_11
        exp_21 = wide.exp(-ratio_26)
        added_141 = -(product_215 * product_8 * exp_11) + product_48 * square_12 * scale * square_5 * exp_21
        added_142 = added_141 + product_59 * square_12 * product_17 * square * exp_21
        added_143 = added_142 + -(product_202 * square_13 * scale * square_5 * exp_21)
        exp_22 = wide.exp(-ratio_27)
        added_144 = added_143 + -(product_16 * product_32 * scale * square_5 * exp_22)
        ratio_32 = (added_138 + (added_140 + added_144)) / (product_39 * product_9)
        added_145 = product_72 * product_23 + product_83 * product_23 * exp_6
        added_146 = added_145 + -(product_85 * product_23 * exp_5) + product_87 * product_23 * exp_5
        added_147 = added_146 + product_77 * product_23 * exp_3 + -(product_50 * product_30 * product_23 * exp_6)
        added_148 = product_82 * product_23 * exp_5 + -(product_79 * product_23 * exp_6)
        added_149 = added_148 + -(product_95 * product_23 * exp_3) + -(product_88 * product_23 * exp_3)
        added_150 = added_149 + -(product_84 * product_23 * exp_3) + -(product_180 * product_23 * exp_5)
        added_151 = added_150 + -(product_93 * product_23 * exp_3) + product_96 * product_23 * exp_3
        added_152 = product_99 * square_11 * product_23 * exp_5 + -(product_89 * product_23 * exp_9)
        added_153 = added_152 + product_216 * product_36 * scale * square_9 * exp_11
        added_154 = added_153 + -(product_73 * product_32 * product_22 * exp_11)
        added_155 = added_154 + product_217 * product_17 * square_5 * exp_11 + product_218 * exp_11
        added_156 = added_155 + -(product_202 * square_12 * scale * square_9 * exp_21)
        product_231 = product_78 * square_14 * scale * square_9 * wide.exp(-ratio_28)
        added_157 = -(product_81 * product_30 * scale * square_9 * exp_22) + product_207 * product_32 * scale * square_9 * exp_22
        negated_20 = -(product_80 * square_12 * product_17 * square_5 * exp_21)
        negated_21 = -(product_44 * product_30 * product_17 * square_5 * exp_22)
        added_158 = added_157 + negated_20 + negated_21 + -(product_219 * exp_21)
        added_159 = added_158 + product_59 * square_11 * product_17 * square_5 * exp_21
        added_160 = added_159 + product_92 * square_11 * scale * square_9 * exp_21
        added_161 = added_160 + product_80 * square_11 * product_8 * square * exp_21
        added_162 = added_147 + product_86 * product_23 * exp_3 + added_151 + (added_156 + product_231 + added_161)
        added_163 = wide.absolute(ratio_32) + wide.absolute(-(added_162 / (product_33 * product_23)))
        mask_57 = mask_6 & mask_15 & mask_7 & mask_16 & mask_17 & mask_8 & mask_9 & mask_10 & mask_14 & mask_18 & mask_5 & mask_11 & mask_56 & (added_163 <= wide.constant(1, 1048576)) & mask_54
        difference_19 = product_221 + product_36 * difference * exp_3 - a * product_36 * scale * exp_11
        added_164 = wide.constant(1) + difference_19 / (product_37 * difference)
        difference_20 = product_69 * product_18 - product_112 * product_18 * exp_5
        added_165 = difference_20 - product_113 * product_18 * exp_3 + product_29 * product_18 * exp_3
        added_166 = added_165 - product_111 * product_18 * exp_3 + product_220 * exp_11
        difference_21 = added_166 - product_10 * product_29 * product_17 * exp_11
        added_167 = difference_21 + product_48 * square_13 * scale * square * exp_21
        blur_9 = wide.blur(added_164 - added_167 / (product_35 * product_18), added_163)
        chosen_22 = wide.where(mask_57, product_b * exp_3 * blur_9, wide.of([np.nan]))
        chosen_23 = wide.where(mask_3 & mask_42, -(wide.constant(1, 2) * wide.best(best_9, chosen_22)), wide.constant(0))
        results["grad a"] = wide.void(wide.weighted(cotangent, chosen_23), mask_35)
    if "grad b" in call.want:
        ratio_33 = sqrt * exp_4 * chosen_3 * chosen_13 / (sqrt_2 * chosen_6 ** 2)
        difference_22 = b - a
        product_232 = product_27 * difference_22
        exp_23 = wide.exp(-product_232)
        product_233 = a * exp_23
        product_234 = added_3 * difference_22
        exp_24 = wide.exp(-product_234)
        added_168 = product_193 * product_9 + -(product_170 * b * product_9 * exp_24)
        added_169 = added_168 + -(product_212 * square_b * product_9 * exp_23)
        added_170 = added_169 + product_74 * product_9 * exp_23 + -(product_210 * product_9 * exp_23)
        product_235 = product_54 * difference_22
        exp_25 = wide.exp(-product_235)
        product_236 = wide.constant(9) * square_7
        added_171 = added_170 + product_171 * square_b * product_9 * exp_25 + product_236 * product_36 * product_9 * exp_24
        added_172 = product_16 * product_29 * scale * square_5 * exp_15 + -(product_217 * product_8 * exp_15)
        product_237 = wide.constant(3) * product_6 * product_36 * scale * square_5
        exp_26 = wide.exp(-ratio_10)
        added_173 = added_172 + product_214 * exp_15 + -(product_237 * exp_26)
        exp_27 = wide.exp(-ratio_11)
        added_174 = added_173 + product_194 * square_b * scale * square_5 * exp_27
        added_175 = added_174 + -(product_80 * square_10 * scale * square_5 * exp_27)
        added_176 = added_175 + product_194 * square_10 * product_17 * square * exp_27
        magnitude_8 = wide.absolute((added_171 + added_176) / (product_195 * product_9))
        added_177 = product_181 * product_23 + product_236 * product_29 * product_23 * exp_24
        added_178 = added_177 + product_188 * square_b * product_23 * exp_25 + -(product_206 * product_23 * exp_23)
        added_179 = added_178 + product_190 * product_23 * exp_23 + -(product_187 * b * product_23 * exp_24)
        product_238 = wide.constant(32) * product_10 * square_13 * product_23 * exp_23
        product_239 = product_90 * difference_22
        product_240 = product_192 * product_36 * product_23 * wide.exp(-product_239)
        product_241 = wide.constant(16) * product_6 * square_10 * product_23 * exp_25
        product_242 = wide.constant(18) * square_3 * product_36 * product_23 * exp_24
        product_243 = wide.constant(12) * product_11 * square_b * product_23 * exp_23
        added_180 = -product_238 + -product_240 + -product_241 + product_242 + -product_243
        added_181 = added_179 + (added_180 + product_215 * product_17 * square_5 * exp_15)
        added_182 = product_218 * exp_15 + -(product_185 * product_38 * product_22 * exp_15)
        added_183 = added_182 + product_182 * product_38 * scale * square_9 * exp_15
        added_184 = added_183 + -(product_170 * square_10 * scale * square_9 * exp_27)
        product_244 = wide.constant(4) * square_24 * square_10 * scale * square_9
        added_185 = added_184 + -(product_219 * exp_27) + product_244 * wide.exp(-ratio_13)
        product_245 = wide.constant(6) * square_23
        product_246 = wide.constant(6) * product_183 * product_36 * scale * square_9
        added_186 = product_245 * square_b * scale * square_9 * exp_27 + -(product_246 * exp_26)
        product_247 = wide.constant(2) * square_23 * square_10 * product_17 * square_5
        product_248 = wide.constant(12) * product_6 * product_29 * scale * square_9
        negated_22 = -(product_170 * square_13 * product_17 * square_5 * exp_27)
        added_187 = added_186 + product_247 * exp_27 + product_248 * exp_26 + negated_22
        product_249 = product_184 * product_29 * product_17 * square_5 * exp_26
        added_188 = added_187 + -product_249 + product_245 * square_13 * product_8 * square * exp_27
        ratio_34 = (added_181 + (added_185 + added_188)) / (product_186 * product_23)
        added_189 = magnitude_8 + wide.absolute(-ratio_34)
        mask_58 = mask_37 & mask_6 & mask_15 & mask_38 & mask_13 & mask_4 & mask_8 & mask_51 & mask_14 & (wide.absolute(-(product_233 / b)) <= wide.constant(1, 8)) & mask_5 & mask_52 & (added_189 <= wide.constant(1, 1048576)) & mask_46
        difference_23 = product_201 + product_69 * difference * exp_23 - product_10 * b * scale * exp_15
        added_190 = wide.constant(1) + difference_23 / (product_167 * difference)
        difference_24 = product_173 * product_18 - product_99 * square_b * product_18 * exp_23
        difference_25 = difference_24 + product_46 * product_18 * exp_23 - product_76 * b * product_18 * exp_24
        difference_26 = difference_25 + product_220 * exp_15 - product_20 * product_36 * product_17 * exp_15
        added_191 = difference_26 + product_198 * square_b * scale * square * exp_27
        blur_10 = wide.blur(added_190 - added_191 / (product_196 * product_18), added_189)
        chosen_24 = wide.where(mask_58, -(product_233 * blur_10), wide.of([np.nan]))
        exp_28 = wide.exp(product_232)
        added_192 = negated_9 + product_216 * square_b * product_17 * square_9
        added_193 = added_192 + wide.constant(124) * product_11 * scale * square_8
        product_250 = wide.constant(30) * product_11 * square_13 * product_22 * square
        added_194 = added_193 + product_250 + product_191 * product_8 * square_5
        product_251 = wide.constant(9) * product_20 * square_11 * product_8 * square_5
        exp_29 = wide.exp(product_234)
        product_252 = wide.constant(21) * a * square_11 * scale * square_8 * exp_29
        negated_23 = -(product_81 * square_11 * product_17 * square_9 * exp_29)
        added_195 = added_194 + -(product_251 * exp_29) + -product_252 + negated_23
        added_196 = product_205 * scale * square_8 * exp_29 + product_207 * square_12 * product_17 * square_9 * exp_29
        product_253 = wide.constant(24) * product_10 * square_12 * scale * square_8
        product_254 = product_202 * product_29
        added_197 = added_196 + product_253 * exp_29 + -(product_254 * scale * square_8 * exp_28)
        product_255 = wide.constant(38) * square_7 * product_36 * scale * square_8
        added_198 = -(product_255 * exp_28) + -(product_203 * product_17 * square_9 * exp_28)
        negated_24 = -(product_80 * product_29 * product_17 * square_9 * exp_28)
        exp_30 = wide.exp(product_235)
        added_199 = added_198 + negated_24 + product_78 * product_30 * product_17 * square_9 * exp_30
        product_256 = wide.constant(18) * square_a * product_38 * scale * square_8
        added_200 = added_195 + (added_197 + (added_199 + -(product_256 * exp_28)))
        product_257 = wide.constant(18) * square_7 * product_38 * product_8 * square_5
        product_258 = wide.constant(5) * product_10 * square_14 * scale * square_8
        added_201 = -(product_257 * exp_28) + -(product_258 * wide.exp(product_239))
        product_259 = wide.constant(30) * square_7 * product_32 * product_22 * square
        added_202 = added_201 + product_259 * exp_28 + product_199 * product_30 * scale * square_8 * exp_30
        product_260 = wide.constant(30) * product_32 * scale * square_8 * exp_28
        added_203 = product_202 * product_32 * product_8 * square_5 * exp_28 + product_260
        added_204 = added_203 + product_92 * product_32 * product_17 * square_9 * exp_28
        product_261 = wide.constant(20) * square_2 * product_32 * scale * square_8
        added_205 = added_204 + -(product_261 * exp_30) + product_94 * square_b * product_14 * exp
        added_206 = product_92 * square_13 * product_14 * exp + negated_12 + product_50 * square_10 * product_14 * exp
        added_207 = added_206 + -(product_175 * product_29 * product_14 * exp_8)
        added_208 = product_197 * square_12 * product_14 * exp_7 + wide.constant(14) * a * product_32 * product_14 * exp_8
        product_262 = wide.constant(9) * square_a * square_11 * product_14 * exp_7
        product_263 = wide.constant(12) * product_10
        added_209 = added_208 + -product_262 + -(product_263 * product_38 * product_14 * exp_8)
        added_210 = added_209 + product_99 * product_30 * product_14 * exp_10
        added_211 = added_200 + (added_202 + added_205 + (added_207 + added_210))
        added_212 = product_42 + -(product_189 * scale * square_9) + -(product_206 * product_8 * square)
        added_213 = added_212 + -(product_44 * square_b * product_17 * square_5)
        product_264 = wide.constant(6) * a * square_12 * scale * square_9 * exp_29
        added_214 = product_16 * square_12 * product_17 * square_5 * exp_29 + -(product_263 * square_13 * scale * square_9 * exp_29)
        added_215 = added_214 + product_254 * product_17 * square_5 * exp_28 + product_202 * product_36 * scale * square_9 * exp_28
        added_216 = added_215 + product_92 * product_29 * scale * square_9 * exp_28
        product_265 = wide.constant(6) * product_38 * scale * square_9 * exp_28
        negated_25 = -(product_48 * product_38 * product_17 * square_5 * exp_28)
        added_217 = -product_265 + -(product_204 * exp_28) + negated_25 + -(product_101 * product_32 * scale * square_9 * exp_30)
        added_218 = -(product_50 * square_b * product_23 * exp) + -(product_48 * square_10 * product_23 * exp)
        negated_26 = -(wide.constant(4) * a * product_38 * product_23 * exp_8)
        added_219 = added_218 + product_65 * square_12 * product_23 * exp_7 + negated_26
        added_220 = added_217 + product_62 + (added_219 + product_208 * exp_8)
        ratio_35 = (added_213 + product_264 + added_216 + added_220) / product_70
        added_221 = wide.absolute(-(added_211 / product_103)) + wide.absolute(-ratio_35)
        mask_59 = mask_6 & mask_15 & mask_7 & mask_16 & mask_17 & mask_8 & mask_9 & mask_10 & mask_14 & (wide.absolute(-(b * exp_28 / a)) <= wide.constant(1, 8)) & mask_5 & mask_11 & (added_221 <= wide.constant(1, 1048576)) & mask_46
        difference_27 = product_107 - product_a * scale * square - product_213 * exp_28
        difference_28 = wide.constant(1) - (difference_27 + product_108) / product_109
        added_222 = negated_13 + product_16 * scale * square_5 + product_174 * product_17 * square
        product_266 = wide.constant(3) * a * square_13 * scale * square_5 * exp_29
        added_223 = added_222 + -product_266 + -(product_92 * product_36 * scale * square_5 * exp_28)
        product_267 = wide.constant(2) * product_29 * scale * square_5 * exp_28
        added_224 = product_267 + product_209 * exp_28 + product_211 * exp + negated_14
        added_225 = added_223 + (added_224 + product_a * product_29 * product_9 * exp_8)
        blur_11 = wide.blur(difference_28 - added_225 / product_115, added_221)
        chosen_25 = wide.where(mask_59, square_b * scale * exp_11 * blur_11 / difference, wide.of([np.nan]))
        chosen_26 = wide.where(mask_2 & mask_45, -wide.best(wide.best(ratio_33, chosen_24), chosen_25), wide.constant(0))
        results["grad b"] = wide.void(wide.weighted(cotangent, chosen_26), mask_35)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_47, best_6, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_35)
    if "grad scale" in call.want:
        ratio_36 = sqrt * difference * exp_18 * chosen_14 * chosen_13 / (square_scale * sqrt_2 * chosen_6)
        chosen_27 = wide.where(mask_49, product_221 * exp_15 * blur_7 / square_scale, wide.of([np.nan]))
        chosen_28 = wide.where(mask_50, -(product_201 * exp_11 * blur_8 / square_scale), wide.of([np.nan]))
        chosen_29 = wide.where(mask_47, wide.best(wide.best(ratio_36, chosen_27), chosen_28), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_29), mask_35)
    if "assumptions" in call.want:
        chosen_30 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_30
    results["required"] = mask & mask_scale
    return results


_truncnorm_sf.with_alternatives = __truncnorm_sf_with_alternatives
_truncnorm_sf.report = rt.Report(
    rewrites=("erfc", "series", "erfcx", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1819,
            46.0,
            0.16,
            0,
            worst_input={
                "x": 2.0000000000000013,
                "a": 0.6660611847170463,
                "b": 0.8902491661843179,
                "loc": 2.2513623984639936e-08,
                "scale": 2.375700623434982,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1819,
            959.0,
            0.35,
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
            1053,
            47.0,
            0.26,
            0,
            worst_input={
                "x": 0.5917506,
                "a": -1.6663244,
                "b": -1.4916273,
                "loc": 2.2177088,
                "scale": 1.0827371,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1053,
            103.0,
            0.35,
            0,
            worst_input={
                "x": -2.0667423e-07,
                "a": -0.37418628,
                "b": 276652280000000.0,
                "loc": -1.0,
                "scale": 0.4677697,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            455,
            1.84e+19,
            2.73,
            24,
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
            455,
            1.84e+19,
            2.22,
            35,
            worst_input={
                "x": 2.277901068849423e-111,
                "a": 2.719170406867718e-185,
                "b": 3.76891043890372e+292,
                "loc": -2.3121874087649537e-147,
                "scale": 7.072695778973032e-226,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            263,
            782000000.0,
            1.04,
            9,
            worst_input={
                "x": 11.953956,
                "a": 1.0000011,
                "b": 11.953915,
                "loc": -1.4124671,
                "scale": 2.0000005,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            263,
            4290000000.0,
            1.07,
            19,
            worst_input={
                "x": -5.3013063e-36,
                "a": -5.9994826e+16,
                "b": 7.7514047e+28,
                "loc": -6.7729756e-31,
                "scale": 1.0251716e-32,
            },
        ),
    ),
    careful_share=0.028,
)
