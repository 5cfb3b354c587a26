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
        negated_7 = -(product_10 * square_12 * product_17 * square_5 * exp_5)
        added_12 = added_11 + product_61 * scale * square_9 * exp_3 + negated_7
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
        negated_8 = -(wide.constant(105) * product_11 * square_12 * product_13)
        product_71 = wide.constant(10) * product_11 * square_b * product_17 * square_9
        product_72 = wide.constant(74) * product_11
        product_73 = wide.constant(15) * product_11
        added_16 = negated_8 + product_71 + product_72 * scale * square_8 + product_73 * square_13 * product_22 * square
        product_74 = wide.constant(6) * product_11
        product_75 = wide.constant(15) * square_7
        added_17 = added_16 + product_74 * square_10 * product_8 * square_5 + product_75 * product_32 * product_22 * square * exp_3
        product_76 = wide.constant(3) * square_7
        product_77 = product_76 * product_29
        product_78 = wide.constant(4) * square_2
        product_79 = product_78 * product_32
        added_18 = added_17 + -(product_77 * product_17 * square_9 * exp_3) + -(product_79 * scale * square_8 * exp_6)
        product_80 = wide.constant(6) * square_7
        negated_9 = -(product_80 * product_38 * product_8 * square_5 * exp_3)
        product_81 = wide.constant(6) * product_10
        product_82 = product_81 * square_12
        product_83 = product_65 * product_30
        added_19 = negated_9 + product_82 * scale * square_8 * exp_5 + product_83 * scale * square_8 * exp_6
        product_84 = product_50 * product_29
        added_20 = product_50 * product_32 * product_8 * square_5 * exp_3 + -(product_44 * square_11 * product_8 * square_5 * exp_5)
        product_a_2 = wide.constant(7) * a
        product_85 = product_a_2 * square_11
        negated_10 = -(product_69 * square_11 * product_17 * square_9 * exp_5)
        added_21 = added_20 + -(product_85 * scale * square_8 * exp_5) + negated_10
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
        product_97 = wide.constant(10) * square_7 * square_b * product_14 * exp
        negated_11 = -(wide.constant(15) * square_12 * product_14 * exp)
        added_27 = product_65 * square_13 * product_14 * exp + negated_11 + product_59 * square_10 * product_14 * exp
        added_28 = added_27 + -(product_44 * product_29 * product_14 * exp_8)
        added_29 = product_50 * square_12 * product_14 * exp_7 + product_a_2 * product_32 * product_14 * exp_8
        added_30 = added_29 + -(product_65 * square_11 * product_14 * exp_7)
        product_98 = wide.constant(4) * product_10
        added_31 = added_30 + -(product_98 * product_38 * product_14 * exp_8)
        product_99 = wide.constant(3) * square_b * square_scale
        product_100 = wide.constant(4) * square_a
        product_101 = wide.constant(1, 2) * (product_99 - product_100 * square_scale + square)
        ratio_13 = product_101 / square_scale
        exp_10 = wide.exp(ratio_13)
        added_32 = added_28 + (added_31 + product_10 * product_30 * product_14 * exp_10)
        added_33 = added_18 + added_22 + (added_24 + (added_26 + product_97) + added_32)
        product_102 = product_33 * scale * square_8
        added_34 = wide.absolute(ratio_12) + wide.absolute(-(added_33 / product_102))
        mask_20 = mask_6 & mask_15 & mask_7 & mask_16 & mask_17 & mask_8 & mask_9 & mask_10 & mask_14 & mask_18 & mask_5 & mask_11 & (added_34 <= wide.constant(1, 1048576))
        product_103 = b * scale
        difference_5 = difference - product_103
        product_104 = wide.constant(1, 2) * difference_5 * (product_103 + difference)
        ratio_14 = product_104 / square_scale
        exp_11 = wide.exp(-ratio_14)
        product_105 = product_103 * exp_11
        product_106 = product_37 * product_17
        difference_6 = product_106 - product_19 - product_36 * scale * square * exp_3
        product_107 = square_b * product_18 * exp
        product_108 = product_37 * scale * square
        difference_7 = wide.constant(1) - (difference_6 + product_107) / product_108
        product_109 = product_16 * square_10
        negated_12 = -(product_109 * product_8)
        added_35 = negated_12 + product_69 * scale * square_5 + product_10 * square_b * product_17 * square
        product_110 = product_48 * product_36
        product_111 = a * square_13
        added_36 = added_35 + -(product_110 * scale * square_5 * exp_3) + -(product_111 * scale * square_5 * exp_5)
        product_112 = square_a * product_29
        added_37 = product_112 * product_17 * square * exp_3 + product_29 * scale * square_5 * exp_3
        product_113 = square_a * square_b
        negated_13 = -(square_10 * product_9 * exp)
        added_38 = added_37 + product_113 * product_9 * exp + negated_13 + a * product_29 * product_9 * exp_8
        product_114 = product_35 * scale * square_5
        blur = wide.blur(difference_7 - (added_36 + added_38) / product_114, added_34)
        chosen_7 = wide.where(mask_20, -(product_105 * blur / difference), wide.of([np.nan]))
        best_3 = wide.best(chosen_3 / chosen_6, chosen_7)
        erfcx = wide.erfcx(product_26)
        exp_12 = wide.exp(product_28)
        erfcx_2 = wide.erfcx(product_2)
        ratio_15 = erfcx * exp_12 / erfcx_2
        square_15 = erfcx ** 2
        product_115 = square_15 * erfcx
        exp_13 = wide.exp(product_55)
        square_16 = erfcx_2 ** 2
        magnitude_2 = wide.absolute(product_115 * exp_13 / (square_16 * erfcx_2))
        square_17 = square_15 ** 2
        exp_14 = wide.exp(product_91)
        added_39 = magnitude_2 + wide.absolute(square_17 * exp_14 / square_16 ** 2)
        erfcx_3 = wide.erfcx(ratio_2)
        exp_15 = wide.exp(-ratio_3)
        mask_21 = mask_13 & mask_4 & (ratio_15 <= wide.constant(1, 8)) & mask_14 & mask_5 & (added_39 <= wide.constant(1, 1048576)) & (erfcx_3 * exp_15 / erfcx_2 <= wide.constant(1, 8))
        exp_16 = wide.exp(product_52)
        added_40 = wide.constant(1) + square_15 * exp_16 / square_16 + ratio_15
        blur_2 = wide.blur(added_40, added_39)
        exp_17 = wide.exp(ratio_14)
        product_116 = erfcx * exp_17
        difference_8 = erfcx_3 - product_116
        mask_22 = wide.constant(1, 2) * erfcx * exp_4 <= wide.constant(1, 8)
        mask_23 = wide.constant(1, 2) * exp_2 * erfcx_3 <= wide.constant(1, 8)
        product_117 = product_115 * wide.exp(-(wide.constant(3, 2) * square_b))
        erfc = wide.erfc(product_2)
        square_18 = erfc ** 2
        magnitude_3 = wide.absolute(square_17 * wide.exp(-product_63) / square_18 ** 2)
        added_41 = wide.absolute(product_117 / (square_18 * erfc)) + magnitude_3
        mask_24 = ~mask_14
        mask_25 = ~mask_5
        mask_26 = mask_22 & mask_23 & (added_41 <= wide.constant(1, 1048576)) & mask_24 & mask_25
        added_42 = wide.constant(1) + square_15 * wide.exp(-square_b) / square_18
        blur_3 = wide.blur(added_42 + erfcx * exp_4 / erfc, added_41)
        difference_9 = product_116 - erfcx_3
        mask_27 = wide.absolute(product_26) <= wide.constant(1, 8)
        mask_28 = wide.absolute(ratio_2) <= wide.constant(1, 8)
        product_118 = scale * sqrt_2
        erfc_2 = wide.erfc(negated)
        difference_10 = erfc_2 - wide.constant(1)
        product_119 = product_118 * difference_10
        mask_29 = wide.absolute(-(sqrt * difference / product_119)) <= wide.constant(1, 8)
        mask_30 = wide.absolute(-(product_41 / (sqrt_2 * difference_10))) <= wide.constant(1, 8)
        negated_14 = -(wide.constant(12) * square_b * square_scale)
        product_120 = wide.constant(2) * wide.pi()
        product_121 = product_120 * square_b * square_scale
        product_122 = wide.pi() * square
        product_123 = wide.pi() * b * scale * difference
        negated_15 = -(product_120 * square * erfc_2)
        added_43 = negated_14 + product_121 + product_122 + product_123 + negated_15
        square_19 = erfc_2 ** 2
        product_124 = product_123 * square_19
        negated_16 = -(product_120 * b * scale * difference * erfc_2)
        product_125 = wide.constant(4) * wide.pi() * square_b * square_scale * erfc_2
        added_44 = product_121 * square_19 + product_124 + negated_16 + -product_125
        product_126 = product_122 * square_19
        square_20 = wide.pi() ** 2
        product_127 = wide.constant(3) * square_20
        square_21 = difference_10 ** 2
        product_128 = product_127 * sqrt * square_scale * (square_21 * difference_10)
        ratio_16 = b * sqrt_2 * (added_43 + (added_44 + product_126)) / product_128
        product_129 = wide.constant(120) * wide.pi() * square_10 * square_4
        product_130 = product_127 * square_10 * square_4
        added_45 = wide.constant(480) * square_10 * square_4 + -product_129 + product_130
        product_131 = product_127 * product_36 * product_17 * difference
        product_132 = product_127 * b * scale * product_18
        product_133 = wide.constant(40) * wide.pi()
        product_134 = product_133 * product_36 * product_17 * difference
        product_135 = product_127 * square_b * square_scale * square
        added_46 = added_45 + product_131 + product_132 + -product_134 + product_135
        product_136 = product_133 * square_b * square_scale * square
        product_137 = product_127 * square_5
        product_138 = wide.constant(18) * square_20
        product_139 = product_138 * square_b * square_scale * square * square_19
        added_47 = product_137 + product_139 + product_138 * b * scale * product_18 * square_19
        product_140 = wide.constant(12) * square_20
        product_141 = product_140 * b * scale * product_18
        square_22 = square_19 ** 2
        added_48 = product_138 * square_10 * square_4 * square_19 + product_130 * square_22
        product_142 = wide.constant(80) * wide.pi()
        product_143 = product_142 * product_36 * product_17 * difference * erfc_2
        added_49 = added_48 + product_143 + product_135 * square_22 + -(product_129 * square_19)
        added_50 = added_46 + -product_136 + (added_47 + -(product_141 * erfc_2) + added_49)
        product_144 = product_140 * square_b * square_scale * square
        product_145 = wide.constant(240) * wide.pi() * square_10 * square_4 * erfc_2
        added_51 = -(product_144 * erfc_2) + product_132 * square_22 + product_145
        product_146 = square_19 * erfc_2
        product_147 = product_140 * product_36 * product_17 * difference
        product_148 = product_140 * square_5
        added_52 = -(product_147 * product_146) + -(product_148 * product_146)
        added_53 = added_52 + product_142 * square_b * square_scale * square * erfc_2
        product_149 = product_140 * square_10 * square_4
        added_54 = added_53 + product_138 * square_5 * square_19 + -(product_149 * product_146)
        product_150 = product_138 * product_36 * product_17 * difference * square_19
        added_55 = -(product_136 * square_19) + product_131 * square_22 + product_150
        added_56 = product_137 * square_22 + -(product_141 * product_146) + -(product_148 * erfc_2)
        added_57 = added_56 + -(product_134 * square_19) + -(product_149 * erfc_2)
        added_58 = added_51 + -(product_144 * product_146) + added_54 + (added_55 + -(product_147 * erfc_2) + added_57)
        product_151 = wide.constant(120) * square_20 * square_4 * square_21 ** 2
        added_59 = wide.absolute(-ratio_16) + wide.absolute((added_50 + added_58) / product_151)
        mask_31 = mask_27 & mask_28 & mask_29 & mask_24 & mask_30 & mask_25 & (added_59 <= wide.constant(1, 1048576))
        product_b = wide.constant(2) * b
        added_60 = wide.constant(1) + product_b * sqrt_2 / (wide.pi() * sqrt * difference_10)
        product_152 = wide.pi() * square_b * square_scale
        added_61 = negated_14 + product_152 + product_122 + product_123 + negated_15
        added_62 = product_152 * square_19 + product_124 + negated_16 + -(product_121 * erfc_2)
        ratio_17 = (added_61 + (added_62 + product_126)) / (wide.constant(6) * wide.pi() * square_scale * square_21)
        blur_4 = wide.blur(added_60 - ratio_17, added_59)
        mask_32 = wide.absolute(-(difference / product_4)) <= wide.constant(1, 8)
        product_153 = a * added_3
        product_154 = product_153 * (square_a + wide.constant(10) * a * b + square_b)
        product_155 = square_a * square_scale
        product_156 = difference * (square - a * b * square_scale - product_67 - product_155)
        magnitude_4 = wide.absolute(product_156 / (wide.constant(6) * b * product_17))
        added_63 = wide.absolute(product_154 / wide.constant(360)) + magnitude_4
        mask_33 = mask_27 & (wide.absolute(negated) <= wide.constant(1, 8)) & mask_32 & mask_28 & mask_24 & mask_25 & (added_63 <= wide.constant(1, 1048576))
        difference_11 = wide.constant(1) + product_153 / wide.constant(6) - difference / product_103
        blur_5 = wide.blur(difference_11, added_63)
        mask_34 = (scale < wide.constant(0)) | wide.isnan(a) | wide.isnan(loc) | wide.isnan(b) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        chosen_8 = wide.where(mask_21, exp_15 * blur_2 * difference_8 / erfcx_2, wide.of([np.nan]))
        chosen_9 = wide.where(mask_26, -(exp_2 * blur_3 * difference_9 / erfc), wide.of([np.nan]))
        best_4 = wide.best(wide.best(wide.constant(1) + best_3, chosen_8), chosen_9)
        chosen_10 = wide.where(mask_31, sqrt * difference_5 * blur_4 / product_119, wide.of([np.nan]))
        chosen_11 = wide.where(mask_33, -(b * blur_5 / difference_4), wide.of([np.nan]))
        best_5 = wide.best(wide.best(best_4, chosen_10), chosen_11)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_35 = product_26 >= wide.constant(0)
        mask_36 = product_2 >= wide.constant(0)
        product_157 = wide.constant(6) * square_3
        product_158 = wide.constant(4) * product_6
        product_159 = wide.constant(3) * product_11
        product_160 = wide.constant(2) * product_36
        product_161 = product_69 * square_b
        product_162 = wide.constant(6) * product_20
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_37 = a <= ratio
        mask_38 = ~mask_2
        magnitude_5 = wide.absolute(wide.where(mask_3, best_3, wide.constant(-1)))
        mask_39 = mask_37 & mask_38 & (magnitude_5 <= wide.constant(1, 262144))
        mask_40 = mask_2 | mask_39
        mask_41 = wide.absolute(-(a * exp_12 / b)) <= wide.constant(1, 8)
        product_163 = product_157 * product_36
        product_164 = product_158 * square_10
        product_165 = product_74 * square_b
        product_166 = product_76 * product_36
        product_167 = product_162 * square_12
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_42 = (ratio <= b) & ~mask_3 & wide.equal(best_5, wide.constant(0))
        mask_43 = mask_3 | mask_42
        chosen_12 = wide.where(mask_42, wide.constant(1, 2), wide.constant(1))
        product_168 = wide.constant(74) * product_38
        square_23 = product_20 ** 2
        product_169 = wide.constant(16) * product_10
        product_170 = square_23 * a
        product_171 = wide.constant(3) * product_170
        square_24 = square_7 ** 2
        product_172 = wide.constant(15) * product_6
        product_173 = square_3 * product_38
        product_174 = wide.constant(21) * square_23
        product_175 = wide.constant(12) * product_170
        product_176 = wide.constant(16) * product_20
        product_177 = wide.constant(30) * product_6
        product_178 = wide.constant(9) * product_11 * square_10
        product_179 = wide.constant(5) * square_24
        mask_44 = ~mask_42
        product_180 = wide.constant(10) * product_29
        product_181 = wide.constant(2) * square_3
        product_182 = square_7 * product_29
        product_183 = square_a * b
        product_184 = square_2 * product_36
        product_185 = wide.constant(12) * square_2
        product_186 = wide.constant(2) * square_7
        product_187 = wide.constant(12) * square_a
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_45 = mask_40 & mask_43
        exp_18 = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
        chosen_13 = wide.where(mask_39, wide.constant(1, 2), wide.constant(1))
        added_64 = -product_168 + -(product_163 * exp_16) + -(product_77 * exp_16)
        added_65 = added_64 + wide.constant(7) * square_23 * b * exp_16 + product_169 * square_13 * exp_12
        added_66 = -(product_171 * square_b * exp_13) + product_45 * exp_12 + square_24 * product_36 * exp_14
        added_67 = added_66 + product_164 * exp_13 + product_165 * exp_12 + -(product_172 * exp_12)
        added_68 = wide.constant(706) * product_32 + product_157 * product_29 * exp_16
        added_69 = added_68 + product_174 * product_36 * exp_16 + -(wide.constant(36) * square_24 * b * exp_16)
        added_70 = added_69 + wide.constant(19) * square_7 * product_38 * exp_16
        added_71 = added_70 + wide.constant(105) * product_170 * exp_12 + -(wide.constant(124) * product_10 * square_12 * exp_12)
        square_25 = product_11 ** 2
        product_188 = wide.constant(5, 2) * added_3 * difference_4
        added_72 = square_25 * a * square_10 * wide.exp(product_188) + -(product_176 * square_13 * exp_12)
        added_73 = added_72 + -(product_177 * square_b * exp_12) + -(product_178 * exp_12)
        added_74 = added_73 + -(wide.constant(4) * square_25 * product_36 * exp_14)
        added_75 = added_74 + product_179 * product_29 * exp_14 + wide.constant(12) * (square_24 * a) * square_b * exp_13
        added_76 = added_75 + -(wide.constant(2) * product_6 * square_13 * exp_13)
        added_77 = added_71 + -(product_175 * square_10 * exp_13) + added_76
        added_78 = wide.absolute((added_65 + added_67) / product_173) + wide.absolute(added_77 / (square_23 * product_32))
        mask_46 = ~mask_39
        mask_47 = mask_35 & mask_6 & mask_15 & mask_36 & mask_13 & mask_14 & mask_41 & (added_78 <= wide.constant(1, 1048576)) & mask_46 & mask_44
        added_79 = product_180 - product_181 * b * exp_16 + product_166 * exp_16
        added_80 = added_79 - product_109 * exp_12 - product_47 * exp_12 + product_159 * exp_12
        added_81 = wide.constant(1) + (added_80 + product_6 * square_b * exp_13) / product_182
        added_82 = square_7 * b * exp_16 - product_160 + product_161 * exp_12
        added_83 = added_81 + (b + product_10 * exp_12) / product_183 + (added_82 - product_20 * exp_12) / product_184
        blur_6 = wide.blur(added_83, added_78)
        added_84 = wide.constant(706) * product_6 + -(wide.constant(36) * a * square_14 * exp_5)
        added_85 = added_84 + -(wide.constant(30) * square_a * product_32 * exp_3)
        added_86 = added_85 + wide.constant(105) * product_30 * exp_3 + product_167 * exp_5
        added_87 = added_86 + -(wide.constant(9) * square_2 * product_38 * exp_3)
        added_88 = added_87 + -(product_185 * product_30 * exp_6) + product_21 * square_14 * exp_9
        square_26 = product_38 ** 2
        added_89 = square_2 * (square_26 * b) * wide.exp(-product_188) + wide.constant(21) * product_10 * square_11 * exp_5
        added_90 = added_89 + wide.constant(19) * product_11 * square_13 * exp_5
        added_91 = added_90 + -(product_94 * product_29 * exp_3) + -(wide.constant(124) * square_3 * product_36 * exp_3)
        added_92 = added_91 + -(product_186 * product_32 * exp_6) + -(product_98 * square_26 * exp_9)
        added_93 = added_88 + (added_92 + product_187 * (square_14 * b) * exp_6)
        added_94 = product_72 + product_87 * exp_5 + product_83 * exp_6 + -(product_95 * exp_3)
        added_95 = -(product_79 * exp_6) + product_82 * exp_5 + -(product_85 * exp_5)
        added_96 = added_95 + -(product_84 * exp_3) + product_86 * exp_3 + -(product_93 * exp_3)
        ratio_18 = (added_94 + -(product_89 * exp_9) + added_96) / product_33
        added_97 = wide.absolute(added_93 / product_31) + wide.absolute(-ratio_18)
        mask_48 = mask_6 & mask_15 & mask_7 & mask_16 & mask_17 & mask_14 & mask_18 & (added_97 <= wide.constant(1, 1048576)) & mask_46 & mask_44
        difference_12 = product_69 - product_110 * exp_3 + product_34 - product_111 * exp_5
        difference_13 = product_43 + product_61 * exp_3 - product_49 * exp_3 - product_51 * exp_5
        added_98 = difference_13 - product_57 * exp_3 + product_53 * exp_6 + product_56 * exp_5
        added_99 = wide.constant(1) + ratio_8 - difference_12 / product_35 + added_98 / product_39
        blur_7 = wide.blur(added_99, added_97)
    if call.want & {"grad a", "grad b", "grad scale"}:
        product_189 = b * difference
    if call.want & {"grad x", "grad loc"}:
        ratio_19 = sqrt * exp_18 * chosen_13 * chosen_12 / (product_118 * chosen_6)
        chosen_14 = wide.where(mask_47, a * exp_15 * blur_6 / scale, wide.of([np.nan]))
        chosen_15 = wide.where(mask_48, -(b * exp_11 * blur_7 / scale), wide.of([np.nan]))
        best_6 = wide.best(wide.best(ratio_19, chosen_14), chosen_15)
    if call.want & {"grad a", "grad b"}:
        mask_49 = ratio_2 >= wide.constant(0)
        mask_50 = wide.absolute(-(product_4 * exp_15 / difference)) <= wide.constant(1, 8)
        product_190 = wide.constant(6) * square_2
        product_191 = product_190 * product_38
        product_192 = product_191 * product_8 * square
        product_193 = product_162 * square_13
        product_194 = product_162 * square_10
        product_195 = wide.constant(12) * product_20
        product_196 = product_81 * product_29 * product_23
        product_197 = product_49 * product_17 * square
        product_198 = product_81 * square_10
        product_199 = product_48 * square_b * product_9
        product_200 = wide.constant(4) * product_20
        product_201 = product_160 * scale * square
        product_202 = product_46 * product_29 * product_17 * square
        product_203 = product_44 * product_38
        product_204 = wide.constant(16) * product_11
        product_205 = product_159 * product_29
        product_206 = product_74 * product_38 * product_8 * square
        product_207 = product_80 * square_13 * scale * square_9
        product_208 = product_69 * product_36 * scale * square
    if call.want & {"grad a", "grad scale"}:
        product_209 = a * difference
    if "value" in call.want:
        chosen_16 = wide.where(mask_2, wide.where(mask_3, best_5, wide.constant(0)), wide.constant(1))
        results["value"] = wide.void(chosen_16, mask_34)
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_45, -best_6, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_34)
    if "grad a" in call.want:
        ratio_20 = wide.constant(2) * exp_15 * blur_2 * difference_8 / erfcx_2
        best_7 = wide.best(-(wide.constant(2) + wide.constant(2) * best_3), wide.where(mask_21, -ratio_20, wide.of([np.nan])))
        chosen_17 = wide.where(mask_26, wide.constant(2) * exp_2 * blur_3 * difference_9 / erfc, wide.of([np.nan]))
        ratio_21 = wide.constant(2) * sqrt * difference_5 * blur_4 / product_119
        best_8 = wide.best(wide.best(best_7, chosen_17), wide.where(mask_31, -ratio_21, wide.of([np.nan])))
        chosen_18 = wide.where(mask_33, product_b * blur_5 / difference_4, wide.of([np.nan]))
        product_210 = sqrt * wide.exp(-(wide.constant(1, 2) * square_a)) * wide.best(best_8, chosen_18)
        mask_51 = mask_37 & mask_38 & (wide.absolute(best_3) <= wide.constant(1, 262144))
        chosen_19 = wide.where(mask_51, wide.constant(1, 2), wide.constant(1))
        added_100 = product_75 * product_38 * product_22 + -(product_65 * product_38 * product_17 * square_5)
        added_101 = added_100 + -product_192 + -(wide.constant(16) * product_38 * scale * square_9)
        product_211 = wide.constant(3) * square_3 * product_29 * product_17 * square_5
        product_212 = wide.constant(12) * square_7
        added_102 = added_101 + product_211 * exp_16 + -(product_212 * product_29 * scale * square_9 * exp_16)
        added_103 = product_163 * scale * square_9 * exp_16 + -(product_74 * square_13 * product_8 * square * exp_12)
        product_213 = wide.constant(2) * product_11 * square_10 * product_17 * square_5
        added_104 = added_103 + -(product_165 * scale * square_9 * exp_12) + -(product_213 * exp_12)
        added_105 = added_104 + -(product_164 * scale * square_9 * exp_13) + product_193 * product_17 * square_5 * exp_12
        added_106 = product_194 * scale * square_9 * exp_12 + product_81 * square_13 * scale * square_9 * exp_12
        added_107 = added_106 + wide.constant(16) * square_13 * product_23 * exp_17
        added_108 = added_107 + product_65 * square_10 * product_23 * exp_17 + -(product_75 * product_23 * exp_17)
        product_214 = wide.constant(1, 2) * (product_155 - product_64 + square)
        ratio_22 = product_214 / square_scale
        exp_19 = wide.exp(ratio_22)
        added_109 = -(product_195 * product_36 * product_23 * exp_19) + wide.constant(14) * product_11 * b * product_23 * exp_19
        ratio_23 = wide.constant(1, 2) * (product_68 - product_99 + square) / square_scale
        exp_20 = wide.exp(ratio_23)
        added_110 = added_109 + -(product_196 * exp_19) + product_212 * square_10 * product_23 * exp_20
        added_111 = product_66 - wide.constant(4) * square_b * square_scale + square
        ratio_24 = wide.constant(1, 2) * added_111 / square_scale
        product_215 = product_158 * product_36 * product_23 * wide.exp(ratio_24)
        product_216 = wide.constant(9) * square_3 * square_b * product_23 * exp_20
        added_112 = added_108 + product_190 * square_b * product_23 * exp_17 + (added_110 + product_215 + -product_216)
        difference_14 = difference * exp_17 - product_103
        ratio_25 = (added_102 + added_105 + added_112) / (square_7 * square_13 * square_9 * difference_14)
        added_113 = -(product_84 * product_8) + wide.constant(3) * product_29 * scale * square_5
        added_114 = added_113 + product_197 + -(product_166 * scale * square_5 * exp_16)
        added_115 = added_114 + product_47 * scale * square_5 * exp_12 + -(product_198 * scale * square_5 * exp_12)
        added_116 = product_46 * square_10 * product_17 * square * exp_12 + product_50 * product_9 * exp_17
        added_117 = added_116 + -(wide.constant(3) * square_10 * product_9 * exp_17)
        added_118 = added_117 + -(product_199 * exp_17) + -(product_200 * b * product_9 * exp_19)
        added_119 = added_118 + product_76 * square_b * product_9 * exp_20 + product_81 * product_36 * product_9 * exp_19
        ratio_26 = (added_115 + added_119) / (square_2 * square_10 * square_5 * difference_14)
        added_120 = wide.absolute(ratio_25) + wide.absolute(ratio_26)
        mask_52 = ~mask_51
        mask_53 = mask_35 & mask_6 & mask_15 & mask_36 & mask_13 & mask_4 & mask_8 & mask_49 & mask_14 & mask_41 & mask_5 & mask_50 & (added_120 <= wide.constant(1, 1048576)) & mask_52
        difference_15 = square_a * product_36 * product_17 - product_201 - product_161 * scale * square * exp_12
        difference_16 = difference_15 + product_63 * product_18 * exp_17 - square_a * product_18 * exp_17
        ratio_27 = (difference_16 + product_69 * b * product_18 * exp_19) / (product_113 * square * difference_14)
        product_217 = product_48 * exp_15 * difference_14 * wide.blur(wide.constant(1) + ratio_27, added_120)
        chosen_20 = wide.where(mask_53, product_217 / product_189, wide.of([np.nan]))
        best_9 = wide.best(product_210 * chosen_19 / (sqrt_2 * chosen_6), chosen_20)
        mask_54 = wide.absolute(-(product_105 / difference)) <= wide.constant(1, 8)
        added_121 = product_43 * product_9 + -(product_51 * product_9 * exp_5)
        added_122 = added_121 + product_69 * square_12 * product_9 * exp_5 + product_60 * product_9 * exp_3
        added_123 = added_122 + product_53 * product_9 * exp_6 + -(product_49 * product_9 * exp_3)
        added_124 = added_123 + -(product_57 * product_9 * exp_3) + product_56 * product_9 * exp_5
        added_125 = -(product_58 * product_9 * exp_3) + product_61 * product_9 * exp_3
        added_126 = added_125 + product_202 * exp_11 + product_44 * product_36 * scale * square_5 * exp_11
        exp_21 = wide.exp(-ratio_22)
        added_127 = -(product_203 * product_8 * exp_11) + product_48 * square_12 * scale * square_5 * exp_21
        added_128 = added_127 + product_59 * square_12 * product_17 * square * exp_21
        added_129 = added_128 + -(product_190 * square_13 * scale * square_5 * exp_21)
        exp_22 = wide.exp(-ratio_23)
        added_130 = added_129 + -(product_16 * product_32 * scale * square_5 * exp_22)
        ratio_28 = (added_124 + (added_126 + added_130)) / (product_39 * product_9)
        added_131 = product_72 * product_23 + product_83 * product_23 * exp_6
        added_132 = added_131 + -(product_85 * product_23 * exp_5) + product_87 * product_23 * exp_5
        added_133 = added_132 + product_77 * product_23 * exp_3 + -(product_50 * product_30 * product_23 * exp_6)
        added_134 = product_82 * product_23 * exp_5 + -(product_79 * product_23 * exp_6)
        added_135 = added_134 + -(product_95 * product_23 * exp_3) + -(product_88 * product_23 * exp_3)
        added_136 = added_135 + -(product_84 * product_23 * exp_3) + -(product_167 * product_23 * exp_5)
        added_137 = added_136 + -(product_93 * product_23 * exp_3) + product_96 * product_23 * exp_3
        added_138 = product_98 * square_11 * product_23 * exp_5 + -(product_89 * product_23 * exp_9)
        added_139 = added_138 + product_204 * product_36 * scale * square_9 * exp_11
        added_140 = added_139 + -(product_73 * product_32 * product_22 * exp_11)
        added_141 = added_140 + product_205 * product_17 * square_5 * exp_11 + product_206 * exp_11
        added_142 = added_141 + -(product_190 * square_12 * scale * square_9 * exp_21)
        product_218 = product_78 * square_14 * scale * square_9 * wide.exp(-ratio_24)
        added_143 = -(product_81 * product_30 * scale * square_9 * exp_22) + product_195 * product_32 * scale * square_9 * exp_22
        negated_17 = -(product_80 * square_12 * product_17 * square_5 * exp_21)
        negated_18 = -(product_44 * product_30 * product_17 * square_5 * exp_22)
        added_144 = added_143 + negated_17 + negated_18 + -(product_207 * exp_21)
        added_145 = added_144 + product_59 * square_11 * product_17 * square_5 * exp_21
        added_146 = added_145 + product_92 * square_11 * scale * square_9 * exp_21
        added_147 = added_146 + product_80 * square_11 * product_8 * square * exp_21
        added_148 = added_133 + product_86 * product_23 * exp_3 + added_137 + (added_142 + product_218 + added_147)
        added_149 = wide.absolute(ratio_28) + wide.absolute(-(added_148 / (product_33 * product_23)))
        mask_55 = mask_6 & mask_15 & mask_7 & mask_16 & mask_17 & mask_8 & mask_9 & mask_10 & mask_14 & mask_18 & mask_5 & mask_11 & mask_54 & (added_149 <= wide.constant(1, 1048576)) & mask_52
        difference_17 = product_209 + product_36 * difference * exp_3 - a * product_36 * scale * exp_11
        added_150 = wide.constant(1) + difference_17 / (product_37 * difference)
        difference_18 = product_69 * product_18 - product_111 * product_18 * exp_5
        added_151 = difference_18 - product_112 * product_18 * exp_3 + product_29 * product_18 * exp_3
        added_152 = added_151 - product_110 * product_18 * exp_3 + product_208 * exp_11
        difference_19 = added_152 - product_10 * product_29 * product_17 * exp_11
        added_153 = difference_19 + product_48 * square_13 * scale * square * exp_21
        blur_8 = wide.blur(added_150 - added_153 / (product_35 * product_18), added_149)
        chosen_21 = wide.where(mask_55, product_b * exp_3 * blur_8, wide.of([np.nan]))
        chosen_22 = wide.where(mask_3 & mask_40, -(wide.constant(1, 2) * wide.best(best_9, chosen_21)), wide.constant(0))
        results["grad a"] = wide.void(wide.weighted(cotangent, chosen_22), mask_34)
    if "grad b" in call.want:
        ratio_29 = sqrt * exp_4 * chosen_3 * chosen_12 / (sqrt_2 * chosen_6 ** 2)
        difference_20 = b - a
        product_219 = product_27 * difference_20
        exp_23 = wide.exp(-product_219)
        product_220 = a * exp_23
        product_221 = added_3 * difference_20
        exp_24 = wide.exp(-product_221)
        added_154 = product_180 * product_9 + -(product_157 * b * product_9 * exp_24)
        added_155 = added_154 + -(product_200 * square_b * product_9 * exp_23)
        added_156 = added_155 + product_74 * product_9 * exp_23 + -(product_198 * product_9 * exp_23)
        product_222 = product_54 * difference_20
        exp_25 = wide.exp(-product_222)
        product_223 = wide.constant(9) * square_7
        added_157 = added_156 + product_158 * square_b * product_9 * exp_25 + product_223 * product_36 * product_9 * exp_24
        added_158 = product_16 * product_29 * scale * square_5 * exp_15 + -(product_205 * product_8 * exp_15)
        product_224 = wide.constant(3) * product_6 * product_36 * scale * square_5
        exp_26 = wide.exp(-ratio_10)
        added_159 = added_158 + product_202 * exp_15 + -(product_224 * exp_26)
        exp_27 = wide.exp(-ratio_11)
        added_160 = added_159 + product_181 * square_b * scale * square_5 * exp_27
        added_161 = added_160 + -(product_80 * square_10 * scale * square_5 * exp_27)
        added_162 = added_161 + product_181 * square_10 * product_17 * square * exp_27
        magnitude_6 = wide.absolute((added_157 + added_162) / (product_182 * product_9))
        added_163 = product_168 * product_23 + product_223 * product_29 * product_23 * exp_24
        added_164 = added_163 + product_175 * square_b * product_23 * exp_25 + -(product_194 * product_23 * exp_23)
        added_165 = added_164 + product_177 * product_23 * exp_23 + -(product_174 * b * product_23 * exp_24)
        product_225 = wide.constant(32) * product_10 * square_13 * product_23 * exp_23
        product_226 = product_90 * difference_20
        product_227 = product_179 * product_36 * product_23 * wide.exp(-product_226)
        product_228 = wide.constant(16) * product_6 * square_10 * product_23 * exp_25
        product_229 = wide.constant(18) * square_3 * product_36 * product_23 * exp_24
        product_230 = wide.constant(12) * product_11 * square_b * product_23 * exp_23
        added_166 = -product_225 + -product_227 + -product_228 + product_229 + -product_230
        added_167 = added_165 + (added_166 + product_203 * product_17 * square_5 * exp_15)
        added_168 = product_206 * exp_15 + -(product_172 * product_38 * product_22 * exp_15)
        added_169 = added_168 + product_169 * product_38 * scale * square_9 * exp_15
        added_170 = added_169 + -(product_157 * square_10 * scale * square_9 * exp_27)
        product_231 = wide.constant(4) * square_24 * square_10 * scale * square_9
        added_171 = added_170 + -(product_207 * exp_27) + product_231 * wide.exp(-ratio_13)
        product_232 = wide.constant(6) * square_23
        product_233 = wide.constant(6) * product_170 * product_36 * scale * square_9
        added_172 = product_232 * square_b * scale * square_9 * exp_27 + -(product_233 * exp_26)
        product_234 = wide.constant(2) * square_23 * square_10 * product_17 * square_5
        product_235 = wide.constant(12) * product_6 * product_29 * scale * square_9
        negated_19 = -(product_157 * square_13 * product_17 * square_5 * exp_27)
        added_173 = added_172 + product_234 * exp_27 + product_235 * exp_26 + negated_19
        product_236 = product_171 * product_29 * product_17 * square_5 * exp_26
        added_174 = added_173 + -product_236 + product_232 * square_13 * product_8 * square * exp_27
        ratio_30 = (added_167 + (added_171 + added_174)) / (product_173 * product_23)
        added_175 = magnitude_6 + wide.absolute(-ratio_30)
        mask_56 = mask_35 & mask_6 & mask_15 & mask_36 & mask_13 & mask_4 & mask_8 & mask_49 & mask_14 & (wide.absolute(-(product_220 / b)) <= wide.constant(1, 8)) & mask_5 & mask_50 & (added_175 <= wide.constant(1, 1048576)) & mask_44
        difference_21 = product_189 + product_69 * difference * exp_23 - product_10 * b * scale * exp_15
        added_176 = wide.constant(1) + difference_21 / (product_183 * difference)
        difference_22 = product_160 * product_18 - product_98 * square_b * product_18 * exp_23
        difference_23 = difference_22 + product_46 * product_18 * exp_23 - product_76 * b * product_18 * exp_24
        difference_24 = difference_23 + product_208 * exp_15 - product_20 * product_36 * product_17 * exp_15
        added_177 = difference_24 + product_186 * square_b * scale * square * exp_27
        blur_9 = wide.blur(added_176 - added_177 / (product_184 * product_18), added_175)
        chosen_23 = wide.where(mask_56, -(product_220 * blur_9), wide.of([np.nan]))
        exp_28 = wide.exp(product_219)
        added_178 = negated_8 + product_204 * square_b * product_17 * square_9
        added_179 = added_178 + wide.constant(124) * product_11 * scale * square_8
        product_237 = wide.constant(30) * product_11 * square_13 * product_22 * square
        added_180 = added_179 + product_237 + product_178 * product_8 * square_5
        product_238 = wide.constant(9) * product_20 * square_11 * product_8 * square_5
        exp_29 = wide.exp(product_221)
        product_239 = wide.constant(21) * a * square_11 * scale * square_8 * exp_29
        negated_20 = -(product_81 * square_11 * product_17 * square_9 * exp_29)
        added_181 = added_180 + -(product_238 * exp_29) + -product_239 + negated_20
        added_182 = product_193 * scale * square_8 * exp_29 + product_195 * square_12 * product_17 * square_9 * exp_29
        product_240 = wide.constant(24) * product_10 * square_12 * scale * square_8
        product_241 = product_190 * product_29
        added_183 = added_182 + product_240 * exp_29 + -(product_241 * scale * square_8 * exp_28)
        product_242 = wide.constant(38) * square_7 * product_36 * scale * square_8
        added_184 = -(product_242 * exp_28) + -(product_191 * product_17 * square_9 * exp_28)
        negated_21 = -(product_80 * product_29 * product_17 * square_9 * exp_28)
        exp_30 = wide.exp(product_222)
        added_185 = added_184 + negated_21 + product_78 * product_30 * product_17 * square_9 * exp_30
        product_243 = wide.constant(18) * square_a * product_38 * scale * square_8
        added_186 = added_181 + (added_183 + (added_185 + -(product_243 * exp_28)))
        product_244 = wide.constant(18) * square_7 * product_38 * product_8 * square_5
        product_245 = wide.constant(5) * product_10 * square_14 * scale * square_8
        added_187 = -(product_244 * exp_28) + -(product_245 * wide.exp(product_226))
        product_246 = wide.constant(30) * square_7 * product_32 * product_22 * square
        added_188 = added_187 + product_246 * exp_28 + product_187 * product_30 * scale * square_8 * exp_30
        product_247 = wide.constant(30) * product_32 * scale * square_8 * exp_28
        added_189 = product_190 * product_32 * product_8 * square_5 * exp_28 + product_247
        added_190 = added_189 + product_92 * product_32 * product_17 * square_9 * exp_28
        product_248 = wide.constant(20) * square_2 * product_32 * scale * square_8
        added_191 = added_190 + -(product_248 * exp_30) + product_94 * square_b * product_14 * exp
        added_192 = product_92 * square_13 * product_14 * exp + negated_11 + product_50 * square_10 * product_14 * exp
        added_193 = added_192 + -(product_162 * product_29 * product_14 * exp_8)
        added_194 = product_185 * square_12 * product_14 * exp_7 + wide.constant(14) * a * product_32 * product_14 * exp_8
        product_249 = wide.constant(9) * square_a * square_11 * product_14 * exp_7
        product_250 = wide.constant(12) * product_10
        added_195 = added_194 + -product_249 + -(product_250 * product_38 * product_14 * exp_8)
        added_196 = added_195 + product_98 * product_30 * product_14 * exp_10
        added_197 = added_186 + (added_188 + added_191 + (added_193 + added_196))
        added_198 = product_42 + -(product_176 * scale * square_9) + -(product_194 * product_8 * square)
        added_199 = added_198 + -(product_44 * square_b * product_17 * square_5)
        product_251 = wide.constant(6) * a * square_12 * scale * square_9 * exp_29
        added_200 = product_16 * square_12 * product_17 * square_5 * exp_29 + -(product_250 * square_13 * scale * square_9 * exp_29)
        added_201 = added_200 + product_241 * product_17 * square_5 * exp_28 + product_190 * product_36 * scale * square_9 * exp_28
        added_202 = added_201 + product_92 * product_29 * scale * square_9 * exp_28
        product_252 = wide.constant(6) * product_38 * scale * square_9 * exp_28
        negated_22 = -(product_48 * product_38 * product_17 * square_5 * exp_28)
        added_203 = -product_252 + -(product_192 * exp_28) + negated_22 + -(product_100 * product_32 * scale * square_9 * exp_30)
        added_204 = -(product_50 * square_b * product_23 * exp) + -(product_48 * square_10 * product_23 * exp)
        negated_23 = -(wide.constant(4) * a * product_38 * product_23 * exp_8)
        added_205 = added_204 + product_65 * square_12 * product_23 * exp_7 + negated_23
        added_206 = added_203 + product_62 + (added_205 + product_196 * exp_8)
        ratio_31 = (added_199 + product_251 + added_202 + added_206) / product_70
        added_207 = wide.absolute(-(added_197 / product_102)) + wide.absolute(-ratio_31)
        mask_57 = mask_6 & mask_15 & mask_7 & mask_16 & mask_17 & mask_8 & mask_9 & mask_10 & mask_14 & (wide.absolute(-(b * exp_28 / a)) <= wide.constant(1, 8)) & mask_5 & mask_11 & (added_207 <= wide.constant(1, 1048576)) & mask_44
        difference_25 = product_106 - product_a * scale * square - product_201 * exp_28
        difference_26 = wide.constant(1) - (difference_25 + product_107) / product_108
        added_208 = negated_12 + product_16 * scale * square_5 + product_161 * product_17 * square
        product_253 = wide.constant(3) * a * square_13 * scale * square_5 * exp_29
        added_209 = added_208 + -product_253 + -(product_92 * product_36 * scale * square_5 * exp_28)
        product_254 = wide.constant(2) * product_29 * scale * square_5 * exp_28
        added_210 = product_254 + product_197 * exp_28 + product_199 * exp + negated_13
        added_211 = added_209 + (added_210 + product_a * product_29 * product_9 * exp_8)
        blur_10 = wide.blur(difference_26 - added_211 / product_114, added_207)
        chosen_24 = wide.where(mask_57, square_b * scale * exp_11 * blur_10 / difference, wide.of([np.nan]))
        chosen_25 = wide.where(mask_2 & mask_43, -wide.best(wide.best(ratio_29, chosen_23), chosen_24), wide.constant(0))
        results["grad b"] = wide.void(wide.weighted(cotangent, chosen_25), mask_34)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_45, best_6, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_34)
    if "grad scale" in call.want:
        ratio_32 = sqrt * difference * exp_18 * chosen_13 * chosen_12 / (square_scale * sqrt_2 * chosen_6)
        chosen_26 = wide.where(mask_47, product_209 * exp_15 * blur_6 / square_scale, wide.of([np.nan]))
        chosen_27 = wide.where(mask_48, -(product_189 * exp_11 * blur_7 / square_scale), wide.of([np.nan]))
        chosen_28 = wide.where(mask_45, wide.best(wide.best(ratio_32, chosen_26), chosen_27), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_28), mask_34)
    if "assumptions" in call.want:
        chosen_29 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_29
    results["required"] = mask & mask_scale
    return results


_truncnorm_sf.with_alternatives = __truncnorm_sf_with_alternatives
_truncnorm_sf.report = rt.Report(
    rewrites=("erfc", "series", "erfcx"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1814,
            38.0,
            0.19,
            0,
            worst_input={
                "x": 2.2056415660590156,
                "a": 0.5895891029462976,
                "b": 6.742062954677488,
                "loc": -3.8339738671948744,
                "scale": 3.2930970096305874,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1814,
            825.0,
            0.34,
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
            1050,
            43.0,
            0.18,
            0,
            worst_input={
                "x": 3.4150593,
                "a": -0.16414739,
                "b": 20.21966,
                "loc": -0.00042056604,
                "scale": 1.8771981,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1050,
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
            454,
            1.84e+19,
            2.08,
            20,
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
            454,
            1.84e+19,
            1.53,
            27,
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
            1.52,
            16,
            worst_input={
                "x": -36.22966,
                "a": -37.483044,
                "b": -9.315874,
                "loc": 0.49805245,
                "scale": 1.8901803,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            262,
            4290000000.0,
            1.18,
            22,
            worst_input={
                "x": -36.22966,
                "a": -37.483044,
                "b": -9.315874,
                "loc": 0.49805245,
                "scale": 1.8901803,
            },
        ),
    ),
    careful_share=0.024,
)
