# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _truncnorm_logsf(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        log1p = wide.log1p(ratio_2)
        chosen_5 = wide.where(mask_3, log1p, -wide.of([np.inf]))
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        added = wide.constant(1) + ratio_2
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_5 = a <= ratio
        mask_6 = ~mask_2
        mask_7 = mask_2 | (mask_5 & mask_6 & wide.equal(chosen_5, wide.constant(0)))
        mask_8 = mask_3 & mask_7
        chosen_6 = wide.where(mask_5 & mask_6 & wide.equal(log1p, wide.constant(0)), wide.constant(1, 2), wide.constant(1))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = scale ** 2
        exp = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
    if call.want & {"grad x", "grad loc"}:
        product_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * exp
        ratio_3 = product_2 * chosen_6 / (scale * chosen_4 * added)
    if "value" in call.want:
        checked = wide.void(wide.where(mask_2, chosen_5, wide.constant(0)), mask_4)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_8, -ratio_3, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_4)
    if "grad a" in call.want:
        product_3 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * wide.exp(-(wide.constant(1, 2) * a ** 2))
        added_2 = wide.constant(2) + wide.constant(2) * chosen_2 / chosen_4
        chosen_7 = wide.where(mask_8, -(product_3 * -added_2 * chosen_6 / (chosen_4 * added)), wide.constant(0))
        results["grad a"] = wide.void(wide.weighted(cotangent, chosen_7), mask_4)
    if "grad b" in call.want:
        product_4 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * wide.exp(-(wide.constant(1, 2) * b ** 2))
        chosen_8 = wide.where(mask_3 & mask_2, -(product_4 * chosen_2 / (chosen_4 ** 2 * added)), wide.constant(0))
        results["grad b"] = wide.void(wide.weighted(cotangent, chosen_8), mask_4)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_8, ratio_3, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_4)
    if "grad scale" in call.want:
        product_5 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * difference
        ratio_4 = product_5 * exp * chosen_6 / (square_scale * chosen_4 * added)
        weighted_3 = wide.weighted(cotangent, wide.where(mask_8, ratio_4, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_3, mask_4)
    if "assumptions" in call.want:
        chosen_9 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_9
    results["required"] = mask & mask_scale
    return results


def __truncnorm_logsf_with_alternatives(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        product_3 = product_2 * chosen
        negated_2 = -product_3
        product_4 = product * difference
        product_5 = product_4 * chosen
        negated_3 = -(product_5 / scale)
        mask_5 = wide.minimum(negated_2, negated_3) > wide.constant(1, 2)
        erfc = wide.erfc(negated_2)
        square_a = a ** 2
        mask_6 = wide.constant(2) / square_a <= wide.constant(1, 8)
        mask_7 = negated >= wide.constant(0)
        square_scale = scale ** 2
        product_6 = wide.constant(2) * square_scale
        square = difference ** 2
        mask_8 = product_6 / square <= wide.constant(1, 8)
        mask_9 = ~mask_4
        ratio_2 = product * difference / scale
        mask_10 = -ratio_2 >= wide.constant(0)
        product_7 = a * scale
        product_8 = wide.constant(1, 2) * (difference - product_7) * (product_7 + difference)
        ratio_3 = product_8 / square_scale
        exp = wide.exp(ratio_3)
        mask_11 = wide.absolute(-(difference * exp / product_7)) <= wide.constant(1, 8)
        square_2 = square_a ** 2
        product_9 = square_2 ** 2 * a
        product_10 = wide.constant(9) * product_9
        square_3 = square_scale ** 2
        product_11 = square_3 * scale
        square_4 = square ** 2
        product_12 = square_4 * difference
        square_5 = product_12 ** 2
        added = product_10 * (product_11 ** 2 * scale) + square_5 * difference * exp
        ratio_4 = wide.constant(105) * added / (product_9 * scale * square_5)
        product_13 = square_a * a
        square_6 = product_13 ** 2
        product_14 = square_6 * a
        product_15 = wide.constant(7) * product_14
        product_16 = square_3 ** 2 * scale
        square_7 = square_4 ** 2
        product_17 = square_7 * difference
        product_18 = wide.constant(15) * (product_15 * product_16 + product_17 * exp)
        magnitude = wide.absolute(product_18 / (product_14 * scale * square_7))
        added_2 = wide.absolute(-ratio_4) + magnitude
        mask_12 = mask_6 & mask_7 & mask_8 & mask_9 & mask_10 & mask_11 & (added_2 <= wide.constant(1, 1048576))
        exp_2 = wide.exp(-(wide.constant(1, 2) * square / square_scale))
        product_19 = wide.constant(3) * product_13
        ratio_5 = (product_19 * product_11 + product_12 * exp) / (product_13 * scale * square_4)
        product_20 = square_scale * scale
        product_21 = square * difference
        product_22 = product_7 * square
        difference_2 = wide.constant(1) + ratio_5 - (a * product_20 + product_21 * exp) / product_22
        product_23 = square_2 * a
        product_24 = wide.constant(5) * product_23
        product_25 = product_20 ** 2 * scale
        square_8 = product_21 ** 2
        product_26 = square_8 * difference
        product_27 = wide.constant(3) * (product_24 * product_25 + product_26 * exp)
        difference_3 = difference_2 - product_27 / (product_23 * scale * square_8)
        product_28 = wide.constant(2) * scale * exp_2 * wide.blur(difference_3, added_2)
        sqrt_2 = wide.sqrt(wide.pi())
        chosen_2 = wide.where(mask_12, product_28 / (sqrt * sqrt_2 * difference), wide.of([np.nan]))
        product_29 = chosen * wide.best(erfc - wide.erfc(negated_3), chosen_2)
        erf = wide.erf(negated)
        difference_4 = wide.erf(-(product_4 / scale)) - erf
        chosen_3 = wide.where(mask_5, product_29, difference_4)
        product_30 = product * b
        negated_4 = -product_30
        mask_13 = negated_4 < wide.constant(0)
        chosen_4 = wide.where(mask_13, wide.constant(-1), wide.constant(1))
        product_31 = product_30 * chosen_4
        negated_5 = -product_31
        product_32 = product_2 * chosen_4
        negated_6 = -product_32
        mask_14 = wide.minimum(negated_5, negated_6) > wide.constant(1, 2)
        square_b = b ** 2
        mask_15 = wide.constant(2) / square_b <= wide.constant(1, 8)
        mask_16 = negated_4 >= wide.constant(0)
        mask_17 = ~mask_13
        added_3 = a + b
        difference_5 = a - b
        product_33 = wide.constant(1, 2) * added_3 * difference_5
        exp_3 = wide.exp(-product_33)
        mask_18 = wide.absolute(-(b * exp_3 / a)) <= wide.constant(1, 8)
        square_9 = square_b ** 2
        product_34 = square_9 * b
        square_10 = product_34 ** 2
        product_35 = square_10 * b
        ratio_6 = wide.constant(105) * (product_10 + product_35 * exp_3) / (product_9 * square_10)
        square_11 = square_9 ** 2
        product_36 = square_11 * b
        product_37 = product_14 * square_11
        ratio_7 = wide.constant(15) * (product_15 + product_36 * exp_3) / product_37
        added_4 = wide.absolute(-ratio_6) + wide.absolute(ratio_7)
        mask_19 = mask_6 & mask_15 & mask_7 & mask_16 & mask_17 & mask_18 & (added_4 <= wide.constant(1, 1048576))
        exp_4 = wide.exp(-(wide.constant(1, 2) * square_b))
        product_38 = product_13 * square_9
        added_5 = wide.constant(1) + (product_19 + product_34 * exp_3) / product_38
        product_39 = square_b * b
        product_40 = a * square_b
        square_12 = product_39 ** 2
        product_41 = square_12 * b
        product_42 = product_23 * square_12
        ratio_8 = wide.constant(3) * (product_24 + product_41 * exp_3) / product_42
        difference_6 = added_5 - (a + product_39 * exp_3) / product_40 - ratio_8
        product_43 = wide.constant(2) * exp_4 * wide.blur(difference_6, added_4)
        product_44 = sqrt * b
        chosen_5 = wide.where(mask_19, -(product_43 / (product_44 * sqrt_2)), wide.of([np.nan]))
        best = wide.best(wide.erfc(negated_5) - wide.erfc(negated_6), chosen_5)
        erf_2 = wide.erf(negated_4)
        chosen_6 = wide.where(mask_14, chosen_4 * best, erf - erf_2)
        negated_7 = -(wide.constant(15) * product_23 * square_12 * product_25)
        added_6 = negated_7 + wide.constant(10) * product_23 * scale * square_8
        product_45 = wide.constant(3) * product_23
        product_46 = wide.constant(2) * product_23 * square_b * product_20 * square_4
        added_7 = added_6 + product_45 * square_9 * product_11 * square + product_46
        product_47 = wide.constant(2) * square_a
        added_8 = added_7 + -(product_47 * product_34 * scale * square_8 * exp_3)
        product_48 = wide.constant(3) * square_2
        product_a = wide.constant(2) * a
        product_49 = added_3 * difference_5
        exp_5 = wide.exp(-product_49)
        added_9 = product_48 * product_41 * product_11 * square * exp_3 + -(product_a * square_11 * scale * square_8 * exp_5)
        product_50 = wide.constant(3, 2) * added_3 * difference_5
        exp_6 = wide.exp(-product_50)
        added_10 = added_9 + square_a * product_36 * scale * square_8 * exp_6
        added_11 = added_10 + product_19 * square_12 * scale * square_8 * exp_5
        added_12 = added_11 + -(product_48 * product_39 * scale * square_8 * exp_3)
        product_51 = wide.constant(2) * square_2
        negated_8 = -(product_51 * product_34 * product_20 * square_4 * exp_3)
        added_13 = square_a * product_41 * product_20 * square_4 * exp_3 + negated_8
        added_14 = added_13 + wide.constant(3) * product_41 * scale * square_8 * exp_3
        negated_9 = -(product_13 * square_11 * product_20 * square_4 * exp_5)
        added_15 = added_14 + negated_9 + -(wide.constant(3) * square_12 * product_26 * exp)
        added_16 = product_51 * square_b * product_26 * exp + square_a * square_9 * product_26 * exp
        product_52 = wide.constant(2) * square_b
        product_53 = wide.constant(3) * square_a
        added_17 = product_52 * square_scale - product_53 * square_scale + square
        exp_7 = wide.exp(wide.constant(1, 2) * added_17 / square_scale)
        added_18 = square_b * square_scale - product_47 * square_scale + square
        exp_8 = wide.exp(wide.constant(1, 2) * added_18 / square_scale)
        added_19 = added_16 + -(square_a * square_11 * product_26 * exp_7) + product_a * product_41 * product_26 * exp_8
        product_54 = wide.constant(2) * product_13
        added_20 = added_19 + -(product_54 * product_34 * product_26 * exp_8)
        ratio_9 = (added_8 + added_12 + (added_15 + added_20)) / (product_42 * scale * square_8)
        negated_10 = -(wide.constant(105) * product_14 * square_11 * product_16)
        product_55 = wide.constant(10) * product_14 * square_b * product_20 * square_8
        added_21 = negated_10 + product_55 + wide.constant(74) * product_14 * scale * square_7
        product_56 = wide.constant(15) * product_14 * square_12 * product_25 * square
        product_57 = wide.constant(6) * product_14 * square_9 * product_11 * square_4
        product_58 = wide.constant(15) * square_6 * product_36 * product_25 * square
        product_59 = wide.constant(3) * square_6 * product_34 * product_20 * square_8
        added_22 = added_21 + product_56 + product_57 + product_58 * exp_3 + -(product_59 * exp_3)
        product_60 = wide.constant(4) * square_2 * product_36 * scale * square_7
        product_61 = wide.constant(6) * square_6 * product_41 * product_11 * square_4
        product_62 = wide.constant(6) * product_13 * square_11 * scale * square_7
        added_23 = -(product_61 * exp_3) + product_62 * exp_5 + product_53 * product_35 * scale * square_7 * exp_6
        added_24 = added_23 + -(product_48 * product_34 * scale * square_7 * exp_3)
        negated_11 = -(product_45 * square_10 * product_11 * square_4 * exp_5)
        added_25 = product_48 * product_36 * product_11 * square_4 * exp_3 + negated_11
        product_a_2 = wide.constant(7) * a
        added_26 = added_25 + -(product_a_2 * square_10 * scale * square_7 * exp_5)
        negated_12 = -(product_54 * square_10 * product_20 * square_8 * exp_5)
        product_63 = wide.constant(15) * product_36 * scale * square_7 * exp_3
        added_27 = added_22 + -(product_60 * exp_6) + (added_24 + (added_26 + negated_12 + product_63))
        added_28 = product_45 * square_12 * scale * square_7 * exp_5 + product_53 * product_36 * product_20 * square_8 * exp_3
        product_64 = wide.constant(2) * added_3 * difference_5
        product_65 = product_13 * square_12 ** 2 * scale * square_7 * wide.exp(-product_64)
        added_29 = added_28 + -product_65 + square_2 * product_35 * product_20 * square_8 * exp_6
        product_66 = wide.constant(6) * square_a * product_41 * scale * square_7
        added_30 = product_45 * square_11 * product_20 * square_8 * exp_5 + -(product_66 * exp_3)
        product_67 = wide.constant(16) * square_6 * product_39 * scale * square_7
        negated_13 = -(product_51 * product_41 * product_20 * square_8 * exp_3)
        product_68 = wide.constant(10) * square_6 * square_b * product_17 * exp
        added_31 = added_30 + -(product_67 * exp_3) + negated_13 + product_68
        added_32 = product_53 * square_12 * product_17 * exp + -(wide.constant(15) * square_11 * product_17 * exp)
        added_33 = added_32 + product_51 * square_9 * product_17 * exp + -(product_45 * product_34 * product_17 * exp_8)
        added_34 = product_48 * square_11 * product_17 * exp_7 + product_a_2 * product_36 * product_17 * exp_8
        added_35 = added_34 + -(product_53 * square_10 * product_17 * exp_7)
        product_69 = wide.constant(4) * product_13 * product_41 * product_17 * exp_8
        difference_7 = wide.constant(3) * square_b * square_scale - wide.constant(4) * square_a * square_scale
        ratio_10 = wide.constant(1, 2) * (difference_7 + square) / square_scale
        product_70 = product_13 * product_35 * product_17 * wide.exp(ratio_10)
        added_36 = added_29 + added_31 + (added_33 + (added_35 + -product_69 + product_70))
        negated_14 = -((added_27 + added_36) / (product_37 * scale * square_7))
        added_37 = wide.absolute(ratio_9) + wide.absolute(negated_14)
        mask_20 = mask_6 & mask_15 & mask_7 & mask_16 & mask_17 & mask_8 & mask_9 & mask_10 & mask_14 & mask_18 & mask_5 & mask_11 & (added_37 <= wide.constant(1, 1048576))
        product_71 = b * scale
        difference_8 = difference - product_71
        product_72 = wide.constant(1, 2) * difference_8 * (product_71 + difference)
        ratio_11 = product_72 / square_scale
        difference_9 = product_40 * product_20 - product_22 - product_39 * scale * square * exp_3
        ratio_12 = (difference_9 + square_b * product_21 * exp) / (product_40 * scale * square)
        added_38 = -(product_19 * square_9 * product_11) + product_54 * scale * square_4
        added_39 = added_38 + product_13 * square_b * product_20 * square + -(product_47 * product_39 * scale * square_4 * exp_3)
        added_40 = square_a * product_34 * product_20 * square * exp_3 + product_34 * scale * square_4 * exp_3
        added_41 = added_40 + square_a * square_b * product_12 * exp + -(square_9 * product_12 * exp)
        added_42 = added_39 + -(a * square_12 * scale * square_4 * exp_5) + (added_41 + a * product_34 * product_12 * exp_8)
        difference_10 = wide.constant(1) - ratio_12 - added_42 / (product_38 * scale * square_4)
        product_73 = product_71 * wide.exp(-ratio_11) * wide.blur(difference_10, added_37)
        chosen_7 = wide.where(mask_20, -(product_73 / difference), wide.of([np.nan]))
        best_2 = wide.best(chosen_3 / chosen_6, chosen_7)
        erfcx = wide.erfcx(product_30)
        exp_9 = wide.exp(product_33)
        erfcx_2 = wide.erfcx(product_2)
        ratio_13 = erfcx * exp_9 / erfcx_2
        mask_21 = ratio_13 <= wide.constant(1, 8)
        erfcx_3 = wide.erfcx(ratio_2)
        product_74 = erfcx * wide.exp(ratio_11)
        difference_11 = erfcx_3 - product_74
        exp_10 = wide.exp(-ratio_3)
        mask_22 = erfcx_3 * exp_10 / erfcx_2 <= wide.constant(1, 8)
        square_13 = erfcx ** 2
        square_14 = square_13 ** 2
        exp_11 = wide.exp(product_64)
        square_15 = erfcx_2 ** 2
        square_16 = square_15 ** 2
        product_75 = square_13 * erfcx
        exp_12 = wide.exp(product_50)
        product_76 = square_15 * erfcx_2
        exp_13 = wide.exp(product_49)
        mask_23 = wide.constant(1, 2) * erfcx * exp_4 <= wide.constant(1, 8)
        mask_24 = wide.constant(1, 2) * exp_2 * erfcx_3 <= wide.constant(1, 8)
        mask_25 = ~mask_14
        mask_26 = ~mask_5
        exp_14 = wide.exp(-product_52)
        erfc_2 = wide.erfc(product_2)
        square_17 = erfc_2 ** 2
        square_18 = square_17 ** 2
        exp_15 = wide.exp(-(wide.constant(3, 2) * square_b))
        product_77 = square_17 * erfc_2
        exp_16 = wide.exp(-square_b)
        mask_27 = wide.absolute(product_30) <= wide.constant(1, 8)
        erfc_3 = wide.erfc(negated)
        mask_28 = wide.absolute(ratio_2) <= wide.constant(1, 8)
        product_78 = scale * sqrt_2
        difference_12 = erfc_3 - wide.constant(1)
        product_79 = product_78 * difference_12
        mask_29 = wide.absolute(-(sqrt * difference / product_79)) <= wide.constant(1, 8)
        mask_30 = wide.absolute(-(product_44 / (sqrt_2 * difference_12))) <= wide.constant(1, 8)
        product_80 = wide.constant(120) * wide.pi() * square_9 * square_3
        negated_15 = -product_80
        square_19 = wide.pi() ** 2
        square_20 = erfc_3 ** 2
        square_21 = square_20 ** 2
        negated_16 = -(product_80 * square_20)
        product_81 = wide.constant(240) * wide.pi() * square_9 * square_3 * erfc_3
        product_82 = square_20 * erfc_3
        square_22 = difference_12 ** 2
        square_23 = square_22 ** 2
        product_83 = wide.constant(2) * wide.pi()
        product_84 = square_22 * difference_12
        product_85 = wide.pi() * sqrt * difference_12
        product_86 = wide.pi() * square_b * square_scale
        product_87 = wide.pi() * square
        product_88 = wide.pi() * b * scale * difference
        negated_17 = -(product_83 * square * erfc_3)
        product_89 = product_88 * square_20
        negated_18 = -(product_83 * b * scale * difference * erfc_3)
        product_90 = product_83 * square_b * square_scale
        added_43 = product_86 * square_20 + product_89 + negated_18 + -(product_90 * erfc_3)
        product_91 = product_87 * square_20
        added_44 = added_43 + product_91
        mask_31 = (scale < wide.constant(0)) | wide.isnan(a) | wide.isnan(loc) | wide.isnan(b) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        mask_32 = difference_11 >= wide.constant(0)
        product_92 = wide.constant(1, 2) * square_scale * square_14
        added_45 = square - square_a * square_scale + product_6 * wide.log(erfcx_2)
        product_93 = product_6 * wide.log(difference_11)
        difference_13 = added_45 - product_93
        magnitude_2 = wide.absolute(-(product_92 * exp_11 / (square_16 * difference_13)))
        product_94 = wide.constant(2, 3) * square_scale * product_75
        magnitude_3 = wide.absolute(-(product_94 * exp_12 / (product_76 * difference_13)))
        added_46 = magnitude_2 + magnitude_3
        mask_33 = mask_13 & mask_4 & mask_21 & mask_14 & mask_32 & mask_5 & mask_22 & (added_46 <= wide.constant(1, 1048576))
        product_95 = product_6 * erfcx
        difference_14 = wide.constant(1) - product_95 * exp_9 / (erfcx_2 * difference_13)
        product_96 = square_scale * square_13
        difference_15 = difference_14 - product_96 * exp_13 / (square_15 * difference_13)
        product_97 = wide.constant(1, 2) * difference_13 * wide.blur(difference_15, added_46)
        chosen_8 = wide.where(mask_33, -(product_97 / square_scale), wide.of([np.nan]))
        difference_16 = square + product_6 * wide.log(erfc_2) - product_93
        magnitude_4 = wide.absolute(-(product_92 * exp_14 / (square_18 * difference_16)))
        magnitude_5 = wide.absolute(-(product_94 * exp_15 / (product_77 * difference_16)))
        added_47 = magnitude_4 + magnitude_5
        mask_34 = mask_23 & mask_24 & mask_32 & mask_25 & mask_26 & (added_47 <= wide.constant(1, 1048576))
        difference_17 = wide.constant(1) - product_95 * exp_4 / (erfc_2 * difference_16)
        difference_18 = difference_17 - product_96 * exp_16 / (square_17 * difference_16)
        product_98 = wide.constant(1, 2) * difference_16 * wide.blur(difference_18, added_47)
        chosen_9 = wide.where(mask_34, -(product_98 / square_scale), wide.of([np.nan]))
        best_3 = wide.best(wide.best(wide.log1p(best_2), chosen_8), chosen_9)
        difference_19 = product_71 - difference
        difference_20 = wide.constant(1) - erfc_3
        product_99 = wide.constant(4) * square_19
        product_100 = product_99 * square_9 * square_3
        added_48 = wide.constant(360) * square_9 * square_3 + negated_15 + product_100
        product_101 = square_19 * product_39 * product_20 * difference
        product_102 = square_19 * b * scale * product_21
        product_103 = wide.constant(6) * square_19
        product_104 = product_103 * square_b * square_scale * square
        product_105 = product_99 * square_4
        added_49 = added_48 + -product_101 + -product_102 + -product_104 + product_105
        product_106 = wide.constant(36) * square_19 * square_b * square_scale * square
        added_50 = -(product_106 * square_20) + -(product_103 * b * scale * product_21 * square_20)
        product_107 = product_99 * b * scale * product_21
        product_108 = wide.constant(24) * square_19
        added_51 = added_50 + product_107 * erfc_3 + product_108 * square_9 * square_3 * square_20
        added_52 = added_51 + product_100 * square_21 + -(product_104 * square_21)
        product_109 = product_108 * square_b * square_scale * square
        added_53 = product_109 * erfc_3 + -(product_102 * square_21) + product_81
        product_110 = product_99 * product_39 * product_20 * difference
        added_54 = added_53 + product_109 * product_82 + product_110 * product_82
        product_111 = wide.constant(16) * square_19
        product_112 = product_111 * square_4
        added_55 = added_54 + -(product_112 * product_82) + product_108 * square_4 * square_20
        product_113 = product_111 * square_9 * square_3
        product_114 = product_103 * product_39 * product_20 * difference * square_20
        added_56 = -(product_113 * product_82) + -(product_101 * square_21) + -product_114
        added_57 = added_56 + product_110 * erfc_3 + product_105 * square_21
        added_58 = added_57 + product_107 * product_82 + -(product_112 * erfc_3)
        added_59 = added_49 + (added_52 + negated_16) + (added_55 + (added_58 + -(product_113 * erfc_3)))
        difference_21 = wide.log(wide.constant(2)) - wide.log(wide.pi()) - wide.constant(2) * wide.log(scale)
        added_60 = difference_21 + wide.constant(2) * wide.log(difference_19)
        difference_22 = added_60 - wide.constant(2) * wide.log(difference_20)
        product_115 = wide.constant(180) * square_19 * square_3 * square_23 * difference_22
        difference_23 = wide.pi() - wide.constant(4) + wide.pi() * square_20 - product_83 * erfc_3
        product_116 = wide.constant(2, 3) * product_39 * sqrt_2 * difference_23
        ratio_14 = product_116 / (square_19 * sqrt * product_84 * difference_22)
        added_61 = wide.absolute(added_59 / product_115) + wide.absolute(-ratio_14)
        mask_35 = mask_27 & (difference_19 >= wide.constant(0)) & (difference_20 >= wide.constant(0)) & mask_28 & mask_29 & mask_25 & mask_30 & mask_26 & (added_61 <= wide.constant(1, 1048576))
        ratio_15 = wide.constant(4) * b * sqrt_2 / (product_85 * difference_22)
        added_62 = -(wide.constant(6) * square_b * square_scale) + product_86
        added_63 = added_62 + product_87 + product_88 + negated_17 + added_44
        product_117 = wide.constant(3) * wide.pi() * square_scale * square_22 * difference_22
        blur = wide.blur(wide.constant(1) + ratio_15 - added_63 / product_117, added_61)
        chosen_10 = wide.where(mask_35, wide.constant(1, 2) * difference_22 * blur, wide.of([np.nan]))
        best_4 = wide.best(best_3, chosen_10)
        chosen_11 = wide.where(mask_3, best_4, -wide.of([np.inf]))
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        added_64 = wide.absolute(product_75 * exp_12 / product_76) + wide.absolute(square_14 * exp_11 / square_16)
        mask_36 = mask_13 & mask_4 & mask_21 & mask_14 & mask_5 & (added_64 <= wide.constant(1, 1048576)) & mask_22
        added_65 = wide.constant(1) + square_13 * exp_13 / square_15 + ratio_13
        blur_2 = wide.blur(added_65, added_64)
        chosen_12 = wide.where(mask_36, exp_10 * blur_2 * difference_11 / erfcx_2, wide.of([np.nan]))
        added_66 = wide.absolute(product_75 * exp_15 / product_77) + wide.absolute(square_14 * exp_14 / square_18)
        mask_37 = mask_23 & mask_24 & (added_66 <= wide.constant(1, 1048576)) & mask_25 & mask_26
        added_67 = wide.constant(1) + square_13 * exp_16 / square_17 + erfcx * exp_4 / erfc_2
        blur_3 = wide.blur(added_67, added_66)
        difference_24 = product_74 - erfcx_3
        chosen_13 = wide.where(mask_37, -(exp_2 * blur_3 * difference_24 / erfc_2), wide.of([np.nan]))
        best_5 = wide.best(wide.best(wide.constant(1) + best_2, chosen_12), chosen_13)
        negated_19 = -(wide.constant(12) * square_b * square_scale)
        added_68 = negated_19 + product_90 + product_87 + product_88 + negated_17
        product_118 = wide.constant(4) * wide.pi() * square_b * square_scale * erfc_3
        added_69 = product_90 * square_20 + product_89 + negated_18 + -product_118
        product_119 = wide.constant(3) * square_19
        ratio_16 = b * sqrt_2 * (added_68 + (added_69 + product_91)) / (product_119 * sqrt * square_scale * product_84)
        product_120 = product_119 * square_9 * square_3
        added_70 = wide.constant(480) * square_9 * square_3 + negated_15 + product_120
        product_121 = product_119 * product_39 * product_20 * difference
        product_122 = product_119 * b * scale * product_21
        product_123 = wide.constant(40) * wide.pi()
        product_124 = product_123 * product_39 * product_20 * difference
        product_125 = product_119 * square_b * square_scale * square
        added_71 = added_70 + product_121 + product_122 + -product_124 + product_125
        product_126 = product_123 * square_b * square_scale * square
        product_127 = product_119 * square_4
        product_128 = wide.constant(18) * square_19
        product_129 = product_128 * square_b * square_scale * square * square_20
        added_72 = product_127 + product_129 + product_128 * b * scale * product_21 * square_20
        product_130 = wide.constant(12) * square_19
        product_131 = product_130 * b * scale * product_21
        added_73 = product_128 * square_9 * square_3 * square_20 + product_120 * square_21
        product_132 = wide.constant(80) * wide.pi()
        product_133 = product_132 * product_39 * product_20 * difference * erfc_3
        added_74 = added_73 + product_133 + product_125 * square_21 + negated_16
        added_75 = added_71 + -product_126 + (added_72 + -(product_131 * erfc_3) + added_74)
        product_134 = product_130 * square_b * square_scale * square
        added_76 = -(product_134 * erfc_3) + product_122 * square_21 + product_81
        product_135 = product_130 * product_39 * product_20 * difference
        product_136 = product_130 * square_4
        added_77 = -(product_135 * product_82) + -(product_136 * product_82)
        added_78 = added_77 + product_132 * square_b * square_scale * square * erfc_3
        product_137 = product_130 * square_9 * square_3
        added_79 = added_78 + product_128 * square_4 * square_20 + -(product_137 * product_82)
        product_138 = product_128 * product_39 * product_20 * difference * square_20
        added_80 = -(product_126 * square_20) + product_121 * square_21 + product_138
        added_81 = product_127 * square_21 + -(product_131 * product_82) + -(product_136 * erfc_3)
        added_82 = added_81 + -(product_124 * square_20) + -(product_137 * erfc_3)
        added_83 = added_76 + -(product_134 * product_82) + added_79 + (added_80 + -(product_135 * erfc_3) + added_82)
        ratio_17 = (added_75 + added_83) / (wide.constant(120) * square_19 * square_3 * square_23)
        added_84 = wide.absolute(-ratio_16) + wide.absolute(ratio_17)
        mask_38 = mask_27 & mask_28 & mask_29 & mask_25 & mask_30 & mask_26 & (added_84 <= wide.constant(1, 1048576))
        added_85 = wide.constant(1) + wide.constant(2) * b * sqrt_2 / product_85
        added_86 = negated_19 + product_86 + product_87 + product_88 + negated_17
        ratio_18 = (added_86 + added_44) / (wide.constant(6) * wide.pi() * square_scale * square_22)
        product_139 = sqrt * difference_8 * wide.blur(added_85 - ratio_18, added_84)
        chosen_14 = wide.where(mask_38, product_139 / product_79, wide.of([np.nan]))
        best_6 = wide.best(best_5, chosen_14)
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_39 = a <= ratio
        mask_40 = ~mask_2
        mask_41 = mask_39 & mask_40 & wide.equal(chosen_11, wide.constant(0))
        mask_42 = mask_3 & (mask_2 | mask_41)
        chosen_15 = wide.where(mask_39 & mask_40 & wide.equal(best_4, wide.constant(0)), wide.constant(1, 2), wide.constant(1))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        exp_17 = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
    if call.want & {"grad x", "grad loc"}:
        ratio_19 = sqrt * exp_17 * chosen_15 / (product_78 * chosen_6 * best_6)
    if "value" in call.want:
        checked = wide.void(wide.where(mask_2, chosen_11, wide.constant(0)), mask_31)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_42, -ratio_19, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_31)
    if "grad a" in call.want:
        exp_18 = wide.exp(-(wide.constant(1, 2) * square_a))
        ratio_20 = wide.constant(2) * exp_10 * blur_2 * difference_11 / erfcx_2
        best_7 = wide.best(-(wide.constant(2) + wide.constant(2) * best_2), wide.where(mask_36, -ratio_20, wide.of([np.nan])))
        ratio_21 = wide.constant(2) * exp_2 * blur_3 * difference_24 / erfc_2
        best_8 = wide.best(best_7, wide.where(mask_37, ratio_21, wide.of([np.nan])))
        ratio_22 = sqrt * exp_18 * best_8 * chosen_15 / (sqrt_2 * chosen_6 * best_6)
        chosen_16 = wide.where(negated_2 < wide.constant(0), wide.constant(-1), wide.constant(1))
        negated_20 = -(product_5 * chosen_16 / scale)
        negated_21 = -(product_3 * chosen_16)
        mask_43 = wide.minimum(negated_20, negated_21) > wide.constant(1, 2)
        product_140 = chosen_16 * (wide.erfc(negated_21) - wide.erfc(negated_20))
        chosen_17 = wide.where(mask_43, product_140, wide.erf(negated_3) - wide.erf(negated_2))
        chosen_18 = wide.where(negated_6 < wide.constant(0), wide.constant(-1), wide.constant(1))
        negated_22 = -(product_32 * chosen_18)
        negated_23 = -(product_31 * chosen_18)
        mask_44 = wide.minimum(negated_22, negated_23) > wide.constant(1, 2)
        product_141 = chosen_18 * (wide.erfc(negated_22) - wide.erfc(negated_23))
        chosen_19 = wide.where(mask_44, product_141, wide.erf(negated_5) - wide.erf(negated_6))
        negated_24 = -(product_30 * chosen)
        mask_45 = wide.minimum(negated_24, negated_2) > wide.constant(1, 2)
        chosen_20 = wide.where(mask_45, chosen * (erfc - wide.erfc(negated_24)), erf_2 - erf)
        chosen_21 = wide.where(mask_14, -(chosen_4 * chosen_19), -chosen_20)
        ratio_23 = wide.where(mask_5, chosen * chosen_17, difference_4) / chosen_21
        mask_46 = mask_39 & mask_40 & wide.equal(wide.log1p(ratio_23), wide.constant(0))
        chosen_22 = wide.where(mask_46, wide.constant(1, 2), wide.constant(1))
        ratio_24 = wide.constant(2) * sqrt * exp_18 * chosen_22 / (sqrt_2 * chosen_21)
        chosen_23 = wide.where(mask_42, -(wide.constant(1, 2) * wide.best(ratio_22, -ratio_24)), wide.constant(0))
        results["grad a"] = wide.void(wide.weighted(cotangent, chosen_23), mask_31)
    if "grad b" in call.want:
        ratio_25 = sqrt * exp_4 * chosen_3 / (sqrt_2 * chosen_6 ** 2 * best_6)
        weighted_2 = wide.weighted(cotangent, wide.where(mask_3 & mask_2, -ratio_25, wide.constant(0)))
        results["grad b"] = wide.void(weighted_2, mask_31)
    if "grad loc" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask_42, ratio_19, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_3, mask_31)
    if "grad scale" in call.want:
        ratio_26 = sqrt * difference * exp_17 * chosen_15 / (square_scale * sqrt_2 * chosen_6 * best_6)
        weighted_4 = wide.weighted(cotangent, wide.where(mask_42, ratio_26, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_4, mask_31)
    if "assumptions" in call.want:
        chosen_24 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_24
    results["required"] = mask & mask_scale
    return results


_truncnorm_logsf.with_alternatives = __truncnorm_logsf_with_alternatives
_truncnorm_logsf.report = rt.Report(
    rewrites=("erfc", "log1p", "series", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1280.0,
            0.38,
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
            1823,
            962.0,
            0.37,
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
            1055,
            44.0,
            0.43,
            0,
            worst_input={
                "x": -3.9472923,
                "a": -11.875147,
                "b": -0.13235252,
                "loc": 2.226205,
                "scale": 0.8141941,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1055,
            42.0,
            0.41,
            0,
            worst_input={
                "x": 0.7642946,
                "a": 0.25792944,
                "b": 0.71996826,
                "loc": -0.96083844,
                "scale": 2.8450036,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            4.33,
            34,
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
            2.85,
            32,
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
            264,
            4290000000.0,
            2.77,
            23,
            worst_input={
                "x": -1.020377e-23,
                "a": -1.02038235e-23,
                "b": -2.6907433e-32,
                "loc": -1.0203768e-23,
                "scale": 4.1399918,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            2.22,
            24,
            worst_input={
                "x": 1.4617131e+26,
                "a": -6.761523e+34,
                "b": 6.239285e+34,
                "loc": 3.2047847e-22,
                "scale": 83081560000000.0,
            },
        ),
    ),
    careful_share=0.413,
)
