# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _truncnorm_pdf(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        ratio_2 = product / (plus_zero_scale * chosen_2)
        mask_scale_2 = scale < wide.constant(0)
        difference_2 = ratio - a
        mask_6 = wide.isnan(difference_2)
        mask_7 = wide.is_unsure(difference_2)
        mask_8 = wide.equal(wide.absolute(x), wide.of([np.inf]))
        mask_9 = wide.equal(wide.absolute(scale), wide.of([np.inf]))
        mask_10 = wide.equal(wide.absolute(loc), wide.of([np.inf]))
        mask_11 = wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_12 = mask_8 | wide.equal(wide.absolute(a), wide.of([np.inf])) | mask_9 | mask_10 | mask_11
        mask_13 = wide.equal(difference_2, wide.constant(0)) & mask_12
        mask_14 = mask_4 | mask_6 | mask_7 | mask_13
        difference_3 = b - ratio
        mask_15 = wide.isnan(difference_3)
        mask_16 = wide.is_unsure(difference_3)
        mask_17 = mask_8 | mask_9 | mask_10 | wide.equal(wide.absolute(b), wide.of([np.inf])) | mask_11
        mask_18 = wide.equal(difference_3, wide.constant(0)) & mask_17
        mask_19 = mask_5 | mask_15 | mask_16 | mask_18
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_20 = mask_15 | mask_16 | mask_18
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        mask_21 = wide.equal(chosen_2, wide.constant(0))
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_22 = wide.equal(ratio, b)
        chosen_3 = wide.where(mask_4, ratio_2, wide.constant(0))
        magnitude = wide.absolute(chosen_3)
        mask_23 = magnitude < wide.of([np.inf])
        negated_4 = -chosen_3
        mask_24 = wide.absolute(negated_4) <= wide.constant(1, 262144) * magnitude
        mask_25 = mask_22 & wide.isnan(negated_4)
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_26 = wide.equal(ratio, a)
        chosen_4 = wide.where(mask_5, ratio_2, wide.constant(0))
        magnitude_2 = wide.absolute(chosen_4)
        mask_27 = magnitude_2 < wide.of([np.inf])
        mask_28 = magnitude_2 <= wide.constant(1, 262144) * magnitude_2
        mask_29 = mask_26 & wide.isnan(chosen_4)
        difference_4 = a - ratio
        mask_30 = wide.isnan(difference_4) | wide.is_unsure(difference_4) | (wide.equal(difference_4, wide.constant(0)) & mask_12)
    if call.want & {"value", "grad a", "grad b"}:
        mask_31 = mask_4 & mask_5
        mask_a = wide.isnan(a)
        mask_loc = wide.isnan(loc)
        mask_b = wide.isnan(b)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_32 = mask_6 | mask_7 | mask_15 | mask_16 | mask_13 | mask_18
    if call.want & {"grad x", "grad b", "grad loc"}:
        mask_33 = mask_22 & mask_23 & mask_24
        mask_34 = ~mask_33
        mask_35 = mask_22 & mask_20 & mask_23 & mask_24
    if call.want & {"grad x", "grad a", "grad loc"}:
        mask_36 = mask_26 & mask_27 & mask_28
        mask_37 = ~mask_36
        mask_38 = mask_26 & mask_20 & mask_27 & mask_28
        mask_39 = mask_26 & mask_30 & mask_27 & mask_28
    if call.want & {"grad x", "grad loc", "grad scale"}:
        chosen_5 = wide.where(mask_5, wide.constant(1, 2), wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        mask_40 = mask_4 & mask_5 & mask_34 & mask_37
        product_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * difference
        product_3 = product_2 * exp
        product_4 = plus_zero_scale ** 2 * plus_zero_scale * chosen_2
        ratio_3 = product_3 / product_4
        chosen_6 = wide.where(mask_4 & mask_22 & mask_23 & mask_24, wide.constant(1, 2), wide.constant(0))
        ratio_4 = product_3 * wide.where(mask_36, chosen_5, chosen_6) / product_4
        mask_41 = mask_14 & mask_37 & (mask_6 | mask_7 | mask_13 | mask_35) & (mask_33 | mask_35)
        mask_42 = mask_6 | mask_7 | mask_15 | mask_16 | mask_13 | mask_18 | mask_39 | mask_35
        mask_43 = mask_14 & mask_19 & mask_42 & (mask_39 | mask_37) & (mask_35 | mask_34)
        mask_44 = mask_scale_2 | mask_2 | mask_3 | (mask_26 & mask_22) | mask_21 | mask_29 | mask_25 | mask_38 | mask_39 | mask_41 | (mask_4 & mask_5 & mask_21 & mask_34 & mask_37) | mask_43
    if call.want & {"grad a", "grad b"}:
        product_5 = plus_zero_scale * chosen_2 ** 2
    if "value" in call.want:
        mask_45 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | (mask_14 & mask_32 & mask_19) | (mask_4 & mask_5 & mask_21)
        checked = wide.void(wide.where(mask_31, ratio_2, wide.constant(0)), mask_45)
        results["value"] = checked
    if "grad x" in call.want:
        difference_5 = wide.where(mask_40, -ratio_3, wide.constant(0)) - ratio_4
        cleared = wide.cleared(wide.void(cotangent * difference_5, mask_44), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        exp_2 = wide.exp(-(wide.constant(1, 2) * a ** 2))
        product_6 = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x2000000000000000000000000000000, exact=False) * exp_2
        chosen_7 = wide.where(mask_5, product_6 * exp / product_5, wide.constant(0))
        product_7 = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x1000000000000000000000000000000, exact=False) * exp_2
        chosen_8 = wide.where(mask_31, product_7 * exp / product_5, wide.constant(0))
        mask_46 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_29 | mask_38 | mask_39 | (mask_14 & mask_32 & mask_19 & mask_37)
        checked_2 = wide.void(cotangent * wide.where(mask_36, chosen_7, chosen_8), mask_46)
        results["grad a"] = wide.cleared(checked_2, mask_cotangent)
    if "grad b" in call.want:
        exp_3 = wide.exp(-(wide.constant(1, 2) * b ** 2))
        product_8 = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x2000000000000000000000000000000, exact=False) * exp_3
        chosen_9 = wide.where(mask_4, -(product_8 * exp / product_5), wide.constant(0))
        product_9 = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x1000000000000000000000000000000, exact=False) * exp_3
        chosen_10 = wide.where(mask_31, -(product_9 * exp / product_5), wide.constant(0))
        mask_47 = mask_22 & (mask_6 | mask_7 | mask_13) & mask_23 & mask_24
        mask_48 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_25 | mask_47 | mask_35 | (mask_14 & mask_32 & mask_19 & mask_34)
        checked_3 = wide.void(cotangent * wide.where(mask_33, chosen_9, chosen_10), mask_48)
        results["grad b"] = wide.cleared(checked_3, mask_cotangent)
    if "grad loc" in call.want:
        product_10 = cotangent * (wide.where(mask_40, ratio_3, wide.constant(0)) + ratio_4)
        cleared_2 = wide.cleared(wide.void(product_10, mask_44), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        mask_49 = wide.equal(-(difference / square_scale), wide.constant(0))
        mask_50 = ~mask_49
        mask_51 = mask_26 & mask_50 & mask_27 & mask_28
        mask_52 = ~mask_51
        mask_53 = mask_22 & mask_50 & mask_23 & mask_24
        mask_54 = ~mask_53
        product_11 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * (square / square_scale - wide.constant(1))
        product_12 = square_scale * chosen_2
        chosen_11 = wide.where(mask_4 & mask_5 & mask_52 & mask_54, product_11 * exp / product_12, wide.constant(0))
        chosen_12 = wide.where(mask_4 & mask_22 & mask_50 & mask_23 & mask_24, wide.constant(1, 2), wide.constant(0))
        chosen_13 = wide.where(mask_51, chosen_5, chosen_12)
        product_13 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * square
        ratio_5 = product_13 * exp * chosen_13 / (square_scale ** 2 * chosen_2)
        product_14 = cotangent * (chosen_11 - product * chosen_13 / product_12 + ratio_5)
        mask_55 = mask_26 & mask_50 & mask_30 & mask_27 & mask_28
        mask_56 = mask_22 & mask_50 & mask_20 & mask_23 & mask_24
        mask_57 = mask_14 & (mask_6 | mask_7 | mask_13 | mask_56) & (mask_53 | mask_56) & mask_52
        mask_58 = mask_6 | mask_7 | mask_15 | mask_16 | mask_13 | mask_18 | mask_55 | mask_56
        mask_59 = mask_14 & mask_19 & mask_58 & (mask_55 | mask_52) & (mask_56 | mask_54)
        mask_60 = mask_scale_2 | mask_2 | mask_3 | (mask_26 & mask_49) | (mask_22 & mask_49) | (mask_26 & mask_22 & mask_50) | mask_21 | mask_29 | mask_25 | (mask_26 & mask_50 & mask_20 & mask_27 & mask_28) | mask_55 | mask_57 | (mask_4 & mask_5 & mask_21 & mask_52 & mask_54) | mask_59
        cleared_3 = wide.cleared(wide.void(product_14, mask_60), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen_14 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_14
    results["required"] = ~(mask_2 | mask_3)
    return results


def __truncnorm_pdf_for_series(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        product_2 = wide.constant(1, 2) * (wide.constant(1) + wide.erf(product * b))
        product_3 = wide.constant(1, 2) * (wide.constant(1) + wide.erf(product * a))
        difference_2 = product_2 - product_3
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_3 = ~wide.equal(cotangent, wide.constant(0)) & mask & mask_2
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        sqrt = wide.sqrt(wide.pi())
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_4 = product * cotangent
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_4 * difference * exp / (square_scale * scale * sqrt * difference_2)
    if call.want & {"grad a", "grad b"}:
        product_cotangent = wide.constant(1, 2) * cotangent
        product_5 = wide.pi() * scale * difference_2 ** 2
    if "value" in call.want:
        chosen = wide.where(mask & mask_2, product * exp / (scale * sqrt * difference_2), wide.constant(0))
        results["value"] = chosen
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
        ratio_3 = product_4 * square * exp / (square_scale ** 2 * sqrt * difference_2)
        difference_3 = ratio_3 - product_4 * exp / (square_scale * sqrt * difference_2)
        results["grad scale"] = wide.where(mask_3, difference_3, wide.constant(0))
    results["admitted"] = ~((b < a) | (scale < wide.constant(0)))
    return results


def __truncnorm_pdf_with_alternatives(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        sqrt = wide.sqrt(wide.constant(2))
        square = difference ** 2
        square_scale = scale ** 2
        exp = wide.exp(-(wide.constant(1, 2) * square / square_scale))
        product = sqrt * exp
        sqrt_2 = wide.sqrt(wide.pi())
        product_2 = wide.constant(1, 2) * sqrt
        product_3 = product_2 * b
        negated = -product_3
        mask_6 = negated < wide.constant(0)
        chosen = wide.where(mask_6, wide.constant(-1), wide.constant(1))
        negated_2 = -(product_3 * chosen)
        product_4 = product_2 * a
        negated_3 = -(product_4 * chosen)
        mask_7 = wide.minimum(negated_2, negated_3) > wide.constant(1, 2)
        square_a = a ** 2
        mask_8 = wide.constant(2) / square_a <= wide.constant(1, 8)
        square_b = b ** 2
        mask_9 = wide.constant(2) / square_b <= wide.constant(1, 8)
        negated_4 = -product_4
        mask_10 = negated_4 >= wide.constant(0)
        mask_11 = negated >= wide.constant(0)
        mask_12 = ~mask_6
        added = a + b
        product_5 = wide.constant(1, 2) * added
        difference_2 = a - b
        product_6 = product_5 * difference_2
        exp_2 = wide.exp(-product_6)
        mask_13 = wide.absolute(-(b * exp_2 / a)) <= wide.constant(1, 8)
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
        mask_14 = mask_8 & mask_9 & mask_10 & mask_11 & mask_12 & mask_13 & (added_2 <= wide.constant(1, 1048576))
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
        chosen_2 = wide.where(mask_14, -(product_27 / (sqrt * b * sqrt_2)), wide.of([np.nan]))
        best = wide.best(wide.erfc(negated_2) - wide.erfc(negated_3), chosen_2)
        mask_15 = product_3 >= wide.constant(0)
        mask_16 = product_4 >= wide.constant(0)
        exp_4 = wide.exp(product_6)
        mask_17 = wide.absolute(-(a * exp_4 / b)) <= wide.constant(1, 8)
        square_9 = product_23 ** 2
        product_28 = square_9 * a
        product_29 = wide.constant(105) * (wide.constant(9) * product_14 + product_28 * exp_4)
        product_30 = square_9 * product_14
        product_31 = wide.constant(15) * (wide.constant(7) * product_25 + product_7 * exp_4)
        product_32 = square_3 * product_25
        added_5 = wide.absolute(-(product_29 / product_30)) + wide.absolute(product_31 / product_32)
        mask_18 = mask_15 & mask_8 & mask_9 & mask_16 & mask_6 & mask_17 & (added_5 <= wide.constant(1, 1048576))
        product_33 = wide.constant(1, 2) * square_a
        exp_5 = wide.exp(-product_33)
        product_34 = wide.constant(3) * product_21
        product_35 = product_23 * exp_4
        product_36 = square_2 * product_21
        added_6 = wide.constant(1) + (product_34 + product_35) / product_36
        added_7 = b + product_12 * exp_4
        product_37 = square_a * b
        ratio_4 = added_7 / product_37
        product_38 = wide.constant(3) * (wide.constant(5) * product_8 + product_13 * exp_4)
        product_39 = square_6 * product_8
        blur = wide.blur(added_6 - ratio_4 - product_38 / product_39, added_5)
        chosen_3 = wide.where(mask_18, -(wide.constant(2) * exp_5 * blur / (sqrt * a * sqrt_2)), wide.of([np.nan]))
        chosen_4 = wide.where(mask_7, chosen * wide.best(best, chosen_3), wide.erf(negated_4) - wide.erf(negated))
        product_40 = wide.constant(74) * product_25
        product_41 = wide.constant(6) * square_3
        product_42 = product_41 * product_21
        product_43 = added * difference_2
        exp_6 = wide.exp(product_43)
        product_44 = wide.constant(3) * square_6
        product_45 = product_44 * product_8
        added_8 = -product_40 + -(product_42 * exp_6) + -(product_45 * exp_6)
        product_46 = wide.constant(7) * square_9 * b
        product_47 = wide.constant(16) * product_12 * square_8
        product_48 = wide.constant(3) * product_28 * square_b
        product_49 = wide.constant(3, 2) * added
        product_50 = product_49 * difference_2
        exp_7 = wide.exp(product_50)
        product_51 = wide.constant(3) * product_23
        product_52 = product_51 * square_4
        square_10 = square_6 ** 2
        product_53 = square_10 * product_21
        product_54 = wide.constant(2) * added
        product_55 = product_54 * difference_2
        exp_8 = wide.exp(product_55)
        added_9 = -(product_48 * exp_7) + product_52 * exp_4 + product_53 * exp_8
        product_56 = wide.constant(4) * product_7 * square_4
        product_57 = wide.constant(6) * product_13 * square_b
        product_58 = wide.constant(15) * product_7
        added_10 = added_9 + product_56 * exp_7 + product_57 * exp_4 + -(product_58 * exp_4)
        added_11 = added_8 + product_46 * exp_6 + product_47 * exp_4 + added_10
        product_59 = wide.constant(706) * product_14
        product_60 = product_41 * product_8
        product_61 = product_60 * exp_6
        product_62 = wide.constant(21) * square_9
        product_63 = product_62 * product_21
        product_64 = wide.constant(36) * square_10 * b
        added_12 = product_59 + product_61 + product_63 * exp_6 + -(product_64 * exp_6)
        product_65 = wide.constant(19) * square_6
        product_66 = product_65 * product_25
        product_67 = wide.constant(105) * product_28
        product_68 = product_67 * exp_4
        product_69 = wide.constant(124) * product_12 * square_7
        added_13 = added_12 + product_66 * exp_6 + product_68 + -(product_69 * exp_4)
        product_70 = wide.constant(12) * product_28
        product_71 = product_70 * square_4
        square_11 = product_13 ** 2
        product_72 = square_11 * a
        product_73 = product_72 * square_4
        product_74 = wide.constant(5, 2) * added
        product_75 = product_74 * difference_2
        exp_9 = wide.exp(product_75)
        product_76 = wide.constant(16) * product_23
        product_77 = product_76 * square_8
        product_78 = wide.constant(30) * product_7
        product_79 = product_78 * square_b
        added_14 = product_73 * exp_9 + -(product_77 * exp_4) + -(product_79 * exp_4)
        product_80 = wide.constant(9) * product_13 * square_4
        negated_5 = -(product_80 * exp_4)
        product_81 = wide.constant(4) * square_11 * product_21
        product_82 = wide.constant(5) * square_10
        product_83 = product_82 * product_8
        added_15 = added_14 + negated_5 + -(product_81 * exp_8) + product_83 * exp_8
        product_84 = square_10 * a
        product_85 = wide.constant(12) * product_84 * square_b
        product_86 = wide.constant(2) * product_7
        product_87 = product_86 * square_8
        added_16 = added_13 + -(product_71 * exp_7) + (added_15 + product_85 * exp_7 + -(product_87 * exp_7))
        added_17 = wide.absolute(added_11 / product_32) + wide.absolute(added_16 / product_30)
        mask_19 = mask_15 & mask_8 & mask_9 & mask_16 & mask_6 & mask_7 & mask_17 & (added_17 <= wide.constant(1, 1048576))
        product_88 = a * scale
        product_89 = wide.constant(1, 2) * (difference - product_88) * (product_88 + difference)
        exp_10 = wide.exp(-(product_89 / square_scale))
        product_90 = wide.constant(10) * product_8
        product_91 = wide.constant(2) * square_3 * b
        product_92 = product_44 * product_21
        product_93 = product_18 * square_4
        product_94 = product_93 * exp_4
        difference_3 = product_90 - product_91 * exp_6 + product_92 * exp_6 - product_94
        product_95 = wide.constant(2) * product_23
        product_96 = product_95 * square_b
        product_97 = wide.constant(3) * product_13
        product_98 = product_97 * exp_4
        product_99 = product_7 * square_b
        added_18 = difference_3 - product_96 * exp_4 + product_98 + product_99 * exp_7
        product_100 = square_6 * b
        product_101 = wide.constant(2) * product_21
        product_102 = wide.constant(2) * product_12
        product_103 = product_102 * square_b
        difference_4 = product_100 * exp_6 - product_101 + product_103 * exp_4 - product_35
        added_19 = wide.constant(1) + added_18 / product_39 + ratio_4 + difference_4 / product_36
        blur_2 = wide.blur(added_19, added_17)
        chosen_5 = wide.where(mask_19, a * exp_10 * blur_2 / plus_zero_scale, wide.of([np.nan]))
        best_2 = wide.best(product / (plus_zero_scale * sqrt_2 * chosen_4), chosen_5)
        product_104 = wide.constant(706) * product_7
        square_12 = square_8 ** 2
        product_105 = wide.constant(36) * a * square_12
        exp_11 = wide.exp(-product_43)
        product_106 = wide.constant(30) * square_a * product_14
        added_20 = product_104 + -(product_105 * exp_11) + -(product_106 * exp_2)
        product_107 = wide.constant(105) * product_9
        product_108 = product_107 * exp_2
        product_109 = wide.constant(6) * product_23
        product_110 = product_109 * square_7
        product_111 = product_110 * exp_11
        product_112 = wide.constant(9) * square_2 * product_25
        negated_6 = -(product_112 * exp_2)
        product_113 = wide.constant(12) * square_2 * product_9
        exp_12 = wide.exp(-product_50)
        added_21 = added_20 + product_108 + product_111 + negated_6 + -(product_113 * exp_12)
        product_114 = product_24 * square_12
        exp_13 = wide.exp(-product_55)
        square_13 = product_25 ** 2
        product_115 = square_13 * b
        product_116 = square_2 * product_115
        exp_14 = wide.exp(-product_75)
        product_117 = wide.constant(21) * product_12 * square_5
        product_118 = wide.constant(19) * product_13 * square_8
        added_22 = product_116 * exp_14 + product_117 * exp_11 + product_118 * exp_11
        product_119 = wide.constant(16) * square_6
        product_120 = product_119 * product_8
        product_121 = wide.constant(124) * square_3 * product_21
        added_23 = added_22 + -(product_120 * exp_2) + -(product_121 * exp_2)
        product_122 = wide.constant(2) * square_6 * product_14
        product_123 = wide.constant(4) * product_12 * square_13
        added_24 = added_23 + -(product_122 * exp_12) + -(product_123 * exp_13)
        product_124 = wide.constant(12) * square_a
        product_125 = square_12 * b
        product_126 = product_124 * product_125
        added_25 = added_21 + product_114 * exp_13 + (added_24 + product_126 * exp_12)
        product_127 = wide.constant(74) * product_13
        product_128 = product_51 * square_8
        product_129 = wide.constant(3) * square_a
        product_130 = product_129 * product_9
        added_26 = product_127 + product_128 * exp_11 + product_130 * exp_12
        product_131 = product_119 * product_21
        product_132 = product_12 * square_12
        added_27 = added_26 + -(product_131 * exp_2) + -(product_132 * exp_13)
        product_133 = wide.constant(4) * square_2 * product_14
        product_134 = wide.constant(6) * product_12
        product_135 = product_134 * square_7
        product_136 = wide.constant(7) * a * square_5
        added_28 = -(product_133 * exp_12) + product_135 * exp_11 + -(product_136 * exp_11)
        product_137 = wide.constant(3) * square_2
        product_138 = product_137 * product_8
        product_139 = wide.constant(15) * product_14
        product_140 = wide.constant(6) * square_a
        product_141 = product_140 * product_25
        added_29 = added_28 + -(product_138 * exp_2) + product_139 * exp_2 + -(product_141 * exp_2)
        added_30 = wide.absolute(added_25 / product_11) + wide.absolute(-((added_27 + added_29) / product_16))
        mask_20 = mask_8 & mask_9 & mask_10 & mask_11 & mask_12 & mask_7 & mask_13 & (added_30 <= wide.constant(1, 1048576))
        product_142 = b * scale
        product_143 = wide.constant(1, 2) * (difference - product_142) * (product_142 + difference)
        exp_15 = wide.exp(-(product_143 / square_scale))
        product_144 = wide.constant(2) * square_a
        product_145 = product_144 * product_21
        product_146 = a * square_8
        difference_5 = product_102 - product_145 * exp_2 + product_19 - product_146 * exp_11
        product_147 = wide.constant(10) * product_23
        product_148 = wide.constant(3) * product_25
        product_149 = product_148 * exp_2
        product_150 = product_144 * product_8
        product_151 = wide.constant(2) * a * square_7
        difference_6 = product_147 + product_149 - product_150 * exp_2 - product_151 * exp_11
        product_152 = product_137 * product_21
        product_153 = product_152 * exp_2
        product_154 = square_a * product_14
        product_155 = product_18 * square_8
        added_31 = difference_6 - product_153 + product_154 * exp_12 + product_155 * exp_11
        added_32 = wide.constant(1) + ratio_2 - difference_5 / product_20 + added_31 / product_26
        blur_3 = wide.blur(added_32, added_30)
        chosen_6 = wide.where(mask_20, -(b * exp_15 * blur_3 / plus_zero_scale), wide.of([np.nan]))
        best_3 = wide.best(best_2, chosen_6)
        mask_scale_2 = scale < wide.constant(0)
        difference_7 = ratio - a
        mask_21 = wide.isnan(difference_7)
        mask_22 = wide.is_unsure(difference_7)
        mask_23 = wide.equal(wide.absolute(x), wide.of([np.inf]))
        mask_24 = wide.equal(wide.absolute(scale), wide.of([np.inf]))
        mask_25 = wide.equal(wide.absolute(loc), wide.of([np.inf]))
        mask_26 = wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_27 = mask_23 | wide.equal(wide.absolute(a), wide.of([np.inf])) | mask_24 | mask_25 | mask_26
        mask_28 = wide.equal(difference_7, wide.constant(0)) & mask_27
        mask_29 = mask_4 | mask_21 | mask_22 | mask_28
        difference_8 = b - ratio
        mask_30 = wide.isnan(difference_8)
        mask_31 = wide.is_unsure(difference_8)
        mask_32 = mask_23 | mask_24 | mask_25 | wide.equal(wide.absolute(b), wide.of([np.inf])) | mask_26
        mask_33 = wide.equal(difference_8, wide.constant(0)) & mask_32
        mask_34 = mask_5 | mask_30 | mask_31 | mask_33
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_35 = mask_30 | mask_31 | mask_33
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        mask_36 = wide.equal(chosen_4, wide.constant(0))
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_37 = wide.equal(ratio, a)
        chosen_7 = wide.where(mask_5, best_3, wide.constant(0))
        magnitude = wide.absolute(chosen_7)
        mask_38 = magnitude < wide.of([np.inf])
        mask_39 = magnitude <= wide.constant(1, 262144) * magnitude
        mask_40 = mask_37 & wide.isnan(chosen_7)
        difference_9 = a - ratio
        mask_41 = wide.isnan(difference_9) | wide.is_unsure(difference_9) | (wide.equal(difference_9, wide.constant(0)) & mask_27)
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_42 = wide.equal(ratio, b)
        chosen_8 = wide.where(mask_4, best_3, wide.constant(0))
        magnitude_2 = wide.absolute(chosen_8)
        mask_43 = magnitude_2 < wide.of([np.inf])
        negated_7 = -chosen_8
        mask_44 = wide.absolute(negated_7) <= wide.constant(1, 262144) * magnitude_2
        mask_45 = mask_42 & wide.isnan(negated_7)
    if call.want & {"value", "grad a", "grad b"}:
        mask_46 = mask_4 & mask_5
        mask_a = wide.isnan(a)
        mask_loc = wide.isnan(loc)
        mask_b = wide.isnan(b)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_47 = mask_21 | mask_22 | mask_30 | mask_31 | mask_28 | mask_33
    if call.want & {"grad x", "grad a", "grad loc"}:
        mask_48 = mask_37 & mask_38 & mask_39
        mask_49 = ~mask_48
        mask_50 = mask_37 & mask_41 & mask_38 & mask_39
        mask_51 = mask_37 & mask_35 & mask_38 & mask_39
    if call.want & {"grad x", "grad b", "grad loc"}:
        mask_52 = mask_42 & mask_43 & mask_44
        mask_53 = ~mask_52
        mask_54 = mask_42 & mask_35 & mask_43 & mask_44
    if call.want & {"grad x", "grad loc", "grad scale"}:
        chosen_9 = wide.where(mask_5, wide.constant(1, 2), wide.constant(0))
    if call.want & {"grad a", "grad b", "grad scale"}:
        product_156 = wide.constant(3) * square_3
        product_157 = wide.constant(6) * square_2
        square_14 = difference ** 2
    if call.want & {"grad x", "grad loc"}:
        mask_55 = mask_4 & mask_5 & mask_49 & mask_53
        product_158 = sqrt * difference * exp
        product_159 = plus_zero_scale ** 2 * plus_zero_scale
        product_160 = product_159 * sqrt_2 * chosen_4
        chosen_10 = wide.where(mask_19, a * difference * exp_10 * blur_2 / product_159, wide.of([np.nan]))
        chosen_11 = wide.where(mask_20, -(b * difference * exp_15 * blur_3 / product_159), wide.of([np.nan]))
        best_4 = wide.best(wide.best(product_158 / product_160, chosen_10), chosen_11)
        chosen_12 = wide.where(mask_4 & mask_42 & mask_43 & mask_44, wide.constant(1, 2), wide.constant(0))
        ratio_5 = product_158 * wide.where(mask_48, chosen_9, chosen_12) / product_160
        mask_56 = mask_29 & mask_49 & (mask_54 | mask_52) & (mask_21 | mask_22 | mask_28 | mask_54)
        mask_57 = mask_21 | mask_22 | mask_30 | mask_31 | mask_28 | mask_33 | mask_50 | mask_54
        mask_58 = mask_29 & mask_34 & mask_57 & (mask_50 | mask_49) & (mask_54 | mask_53)
        mask_59 = mask_scale_2 | mask_2 | mask_3 | (mask_37 & mask_42) | mask_36 | mask_40 | mask_45 | mask_50 | mask_51 | mask_56 | (mask_4 & mask_5 & mask_36 & mask_49 & mask_53) | mask_58
    if call.want & {"grad a", "grad b"}:
        product_161 = wide.pi() * plus_zero_scale * chosen_4 ** 2
        product_162 = wide.constant(124) * product_25
        product_163 = wide.constant(24) * square_3 * product_21
        product_164 = wide.constant(6) * square_6
        product_165 = product_164 * product_8
        product_166 = product_62 * b
        product_167 = wide.constant(38) * product_12 * square_8
        product_168 = product_70 * square_b
        product_169 = product_109 * square_4
        product_170 = product_82 * product_21
        product_171 = wide.constant(20) * product_7 * square_4
        product_172 = wide.constant(18) * product_13 * square_b
        product_173 = wide.constant(612) * product_14
        product_174 = wide.constant(42) * square_9 * product_21
        product_175 = wide.constant(54) * square_10 * b
        product_176 = wide.constant(30) * square_6 * product_25
        product_177 = wide.constant(156) * product_12 * square_7
        product_178 = wide.constant(30) * product_28 * square_4
        product_179 = wide.constant(3) * product_72 * square_4
        product_180 = wide.constant(19) * product_23 * square_8
        product_181 = wide.constant(45) * product_7 * square_b
        product_182 = wide.constant(10) * square_11 * product_21
        product_183 = wide.constant(15) * square_10 * product_8
        product_184 = wide.constant(24) * product_84 * square_b
        product_185 = product_44 * b
        product_186 = product_134 * square_b
        product_187 = wide.constant(8) * product_8
        product_188 = product_156 * b
        product_189 = product_164 * product_21
        product_190 = product_51 * square_b
        product_191 = product_86 * square_b
        product_192 = wide.constant(124) * product_13
        product_193 = product_109 * square_8
        product_194 = product_124 * product_9
        product_195 = wide.constant(38) * square_6 * product_21
        product_196 = wide.constant(5) * product_12 * square_12
        product_197 = wide.constant(20) * square_2 * product_14
        product_198 = wide.constant(24) * product_12 * square_7
        product_199 = wide.constant(21) * a * square_5
        product_200 = product_157 * product_8
        product_201 = wide.constant(30) * product_14
        product_202 = wide.constant(18) * square_a * product_25
        product_203 = wide.constant(612) * product_7
        product_204 = wide.constant(54) * a * square_12
        product_205 = wide.constant(45) * square_a * product_14
        product_206 = wide.constant(30) * square_2 * product_9
        product_207 = wide.constant(15) * product_23 * square_12
        product_208 = product_137 * product_115
        product_209 = wide.constant(42) * product_12 * square_5
        product_210 = wide.constant(30) * product_13 * square_8
        product_211 = product_65 * product_8
        product_212 = wide.constant(156) * square_3 * product_21
        product_213 = wide.constant(10) * product_12 * square_13
        product_214 = wide.constant(24) * square_a * product_125
        product_215 = product_140 * product_21
        product_216 = wide.constant(2) * product_8
        product_a = wide.constant(3) * a
        product_217 = product_a * square_8
        product_218 = wide.constant(8) * product_23
        product_219 = product_129 * product_8
        product_220 = product_a * square_7
        product_221 = product_144 * product_14
        product_222 = product_134 * square_8
    if "value" in call.want:
        mask_60 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | (mask_29 & mask_47 & mask_34) | (mask_4 & mask_5 & mask_36)
        checked = wide.void(wide.where(mask_46, best_3, wide.constant(0)), mask_60)
        results["value"] = checked
    if "grad x" in call.want:
        product_223 = cotangent * (wide.where(mask_55, -best_4, wide.constant(0)) - ratio_5)
        cleared = wide.cleared(wide.void(product_223, mask_59), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        added_33 = -product_162 + -(product_163 * exp_6) + -(product_165 * exp_6)
        added_34 = -(product_168 * exp_7) + product_169 * exp_4 + product_170 * exp_8
        added_35 = added_34 + product_171 * exp_7 + product_172 * exp_4 + -(product_78 * exp_4)
        added_36 = added_33 + product_166 * exp_6 + product_167 * exp_4 + added_35
        added_37 = product_173 + product_61 + product_174 * exp_6 + -(product_175 * exp_6)
        added_38 = added_37 + product_176 * exp_6 + product_68 + -(product_177 * exp_4)
        added_39 = -(product_178 * exp_7) + product_179 * exp_9 + -(product_180 * exp_4)
        added_40 = added_39 + -(product_181 * exp_4) + negated_5 + -(product_182 * exp_8)
        added_41 = added_38 + (added_40 + product_183 * exp_8 + product_184 * exp_7)
        added_42 = wide.absolute(added_36 / product_32) + wide.absolute(wide.constant(2) * added_41 / product_30)
        mask_61 = mask_15 & mask_8 & mask_9 & mask_16 & mask_6 & mask_7 & mask_17 & (added_42 <= wide.constant(1, 1048576))
        difference_10 = product_185 * exp_6 - product_34 + product_186 * exp_4 - product_95 * exp_4
        added_43 = wide.constant(1) + difference_10 / product_36 + wide.constant(2) * added_7 / product_37
        difference_11 = product_187 - product_188 * exp_6 + product_189 * exp_6 - product_94
        added_44 = difference_11 - product_190 * exp_4 + product_98 + product_191 * exp_7
        blur_4 = wide.blur(added_43 + wide.constant(2) * added_44 / product_39, added_42)
        chosen_13 = wide.where(mask_61, product_33 * exp_10 * blur_4 / plus_zero_scale, wide.of([np.nan]))
        added_45 = product_192 + product_193 * exp_11 + product_194 * exp_12
        added_46 = added_45 + -(product_195 * exp_2) + -(product_196 * exp_13)
        added_47 = -(product_197 * exp_12) + product_198 * exp_11 + -(product_199 * exp_11)
        added_48 = added_47 + -(product_200 * exp_2) + product_201 * exp_2 + -(product_202 * exp_2)
        added_49 = product_203 + -(product_204 * exp_11) + -(product_205 * exp_2)
        added_50 = added_49 + product_108 + product_111 + negated_6 + -(product_206 * exp_12)
        added_51 = product_207 * exp_13 + product_208 * exp_14 + product_209 * exp_11
        added_52 = added_51 + product_210 * exp_11 + -(product_211 * exp_2) + -(product_212 * exp_2)
        added_53 = added_52 + -(product_213 * exp_13) + product_214 * exp_12
        magnitude_3 = wide.absolute(wide.constant(2) * (added_50 + added_53) / product_11)
        added_54 = wide.absolute(-((added_46 + added_48) / product_16)) + magnitude_3
        mask_62 = mask_8 & mask_9 & mask_10 & mask_11 & mask_12 & mask_7 & mask_13 & (added_54 <= wide.constant(1, 1048576))
        difference_12 = square_a * square_scale - wide.constant(2) * square_b * square_scale
        ratio_6 = wide.constant(1, 2) * (difference_12 + square_14) / square_scale
        difference_13 = product_18 - product_215 * exp_2 + product_216 * exp_2 - product_217 * exp_11
        added_55 = wide.constant(1) - difference_13 / product_20 + wide.constant(2) * added_4 / product_22
        difference_14 = product_218 + product_149 - product_219 * exp_2 - product_220 * exp_11
        added_56 = difference_14 - product_153 + product_221 * exp_12 + product_222 * exp_11
        blur_5 = wide.blur(added_55 + wide.constant(2) * added_56 / product_26, added_54)
        ratio_7 = product_17 * wide.exp(-ratio_6) * blur_5 / plus_zero_scale
        best_5 = wide.best(wide.best(exp_5 * exp / product_161, chosen_13), wide.where(mask_62, ratio_7, wide.of([np.nan])))
        chosen_14 = wide.where(mask_46, wide.constant(2) * best_5, wide.constant(0))
        chosen_15 = wide.where(mask_48, wide.where(mask_5, best_5, wide.constant(0)), chosen_14)
        mask_63 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_40 | mask_50 | mask_51 | (mask_29 & mask_47 & mask_34 & mask_49)
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_15, mask_63), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        difference_15 = b - a
        product_224 = product_5 * difference_15
        exp_16 = wide.exp(-product_224)
        product_225 = product_54 * difference_15
        exp_17 = wide.exp(-product_225)
        product_226 = added * difference_15
        exp_18 = wide.exp(-product_226)
        added_57 = product_173 + -(product_182 * exp_17) + -(product_175 * exp_18)
        added_58 = added_57 + -(product_177 * exp_16) + product_183 * exp_17
        added_59 = added_58 + -(product_181 * exp_16) + product_176 * exp_18
        product_227 = product_74 * difference_15
        added_60 = -(product_180 * exp_16) + -(product_80 * exp_16) + product_179 * wide.exp(-product_227)
        product_228 = product_49 * difference_15
        exp_19 = wide.exp(-product_228)
        added_61 = added_60 + -(product_178 * exp_19) + product_184 * exp_19
        added_62 = added_61 + product_60 * exp_18 + product_174 * exp_18 + product_67 * exp_16
        magnitude_4 = wide.absolute(wide.constant(2) * (added_59 + added_62) / product_30)
        added_63 = product_162 + product_163 * exp_18 + -(product_169 * exp_16)
        added_64 = added_63 + product_165 * exp_18 + -(product_172 * exp_16)
        added_65 = product_168 * exp_19 + -(product_166 * exp_18) + -(product_171 * exp_19)
        added_66 = added_65 + product_78 * exp_16 + -(product_167 * exp_16) + -(product_170 * exp_17)
        added_67 = magnitude_4 + wide.absolute(-((added_64 + added_66) / product_32))
        mask_64 = mask_15 & mask_8 & mask_9 & mask_16 & mask_6 & mask_7 & (wide.absolute(-(a * exp_16 / b)) <= wide.constant(1, 8)) & (added_67 <= wide.constant(1, 1048576))
        added_68 = square_b * square_scale - product_144 * square_scale + square_14
        exp_20 = wide.exp(-(wide.constant(1, 2) * added_68 / square_scale))
        difference_16 = product_187 + product_191 * exp_19 - product_190 * exp_16
        added_69 = difference_16 - product_93 * exp_16 + product_189 * exp_18
        product_229 = wide.constant(2) * (added_69 + product_97 * exp_16 - product_188 * exp_18)
        ratio_8 = wide.constant(2) * (b + product_12 * exp_16) / product_37
        difference_17 = product_34 - product_186 * exp_16 + product_95 * exp_16 - product_185 * exp_18
        difference_18 = wide.constant(1) + product_229 / product_39 + ratio_8 - difference_17 / product_36
        ratio_9 = product_33 * exp_20 * wide.blur(difference_18, added_67) / plus_zero_scale
        best_6 = wide.best(exp_3 * exp / product_161, wide.where(mask_64, ratio_9, wide.of([np.nan])))
        exp_21 = wide.exp(product_224)
        exp_22 = wide.exp(product_226)
        added_70 = -product_192 + -(product_198 * exp_22) + product_199 * exp_22
        exp_23 = wide.exp(product_228)
        added_71 = added_70 + -(product_193 * exp_22) + product_197 * exp_23
        added_72 = product_202 * exp_21 + -(product_194 * exp_23) + product_200 * exp_21
        added_73 = added_72 + -(product_201 * exp_21) + product_195 * exp_21
        exp_24 = wide.exp(product_225)
        ratio_10 = (added_71 + (added_73 + product_196 * exp_24)) / product_16
        added_74 = product_203 + product_209 * exp_22 + -(product_204 * exp_22)
        added_75 = added_74 + product_110 * exp_22 + product_210 * exp_22 + -(product_205 * exp_21)
        added_76 = product_107 * exp_21 + product_214 * exp_23 + -(product_112 * exp_21)
        added_77 = added_76 + -(product_211 * exp_21) + product_208 * wide.exp(product_227)
        added_78 = added_77 + -(product_212 * exp_21) + product_207 * exp_24
        added_79 = added_75 + -(product_213 * exp_24) + (added_78 + -(product_206 * exp_23))
        added_80 = wide.absolute(ratio_10) + wide.absolute(wide.constant(2) * added_79 / product_11)
        mask_65 = mask_8 & mask_9 & mask_10 & mask_11 & mask_12 & mask_7 & (wide.absolute(-(b * exp_21 / a)) <= wide.constant(1, 8)) & (added_80 <= wide.constant(1, 1048576))
        ratio_11 = wide.constant(2) * (a + product_21 * exp_21) / product_22
        difference_19 = product_217 * exp_22 - product_18 + product_215 * exp_21 - product_216 * exp_21
        difference_20 = product_218 + product_222 * exp_22 - product_220 * exp_22
        difference_21 = difference_20 + product_148 * exp_21 - product_219 * exp_21
        added_81 = difference_21 - product_152 * exp_21 + product_221 * exp_23
        added_82 = wide.constant(1) + ratio_11 + difference_19 / product_20 + wide.constant(2) * added_81 / product_26
        ratio_12 = product_17 * exp_15 * wide.blur(added_82, added_80) / plus_zero_scale
        best_7 = wide.best(best_6, wide.where(mask_65, ratio_12, wide.of([np.nan])))
        chosen_16 = wide.where(mask_46, -(wide.constant(2) * best_7), wide.constant(0))
        chosen_17 = wide.where(mask_52, wide.where(mask_4, -best_7, wide.constant(0)), chosen_16)
        mask_66 = mask_42 & (mask_21 | mask_22 | mask_28) & mask_43 & mask_44
        mask_67 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_45 | mask_66 | mask_54 | (mask_29 & mask_47 & mask_34 & mask_53)
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_17, mask_67), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad loc" in call.want:
        product_230 = cotangent * (wide.where(mask_55, best_4, wide.constant(0)) + ratio_5)
        cleared_4 = wide.cleared(wide.void(product_230, mask_59), mask_cotangent)
        results["grad loc"] = cleared_4
    if "grad scale" in call.want:
        mask_68 = wide.equal(-(difference / square_scale), wide.constant(0))
        mask_69 = ~mask_68
        mask_70 = mask_42 & mask_69 & mask_43 & mask_44
        mask_71 = ~mask_70
        mask_72 = mask_37 & mask_69 & mask_38 & mask_39
        mask_73 = ~mask_72
        best_8 = wide.best(square / square_scale - wide.constant(1), -((scale - loc + x) * (loc + scale - x) / square_scale))
        product_231 = square_scale * sqrt_2 * chosen_4
        mask_74 = square_scale / square_14 <= wide.constant(1, 8)
        added_83 = wide.constant(74) * square_a * product_14 * square_scale + product_59 * square_14
        product_232 = wide.constant(6) * square_9 * product_8 * square_scale * exp_6
        added_84 = added_83 + product_232 + product_66 * square_14 * exp_6 + product_63 * square_14 * exp_6
        product_233 = wide.constant(7) * square_10 * product_21 * square_scale * exp_6
        added_85 = product_156 * product_25 * square_scale * exp_6 + -product_233
        added_86 = added_85 + product_60 * square_14 * exp_6 + product_73 * square_14 * exp_9
        added_87 = added_86 + -(product_77 * square_14 * exp_4) + -(product_69 * square_14 * exp_4)
        added_88 = added_84 + -(product_64 * square_14 * exp_6) + (added_87 + product_85 * square_14 * exp_7)
        product_234 = wide.constant(6) * product_7 * square_4 * square_scale * exp_4
        added_89 = -(product_71 * square_14 * exp_7) + -product_234 + -(product_76 * square_7 * square_scale * exp_4)
        added_90 = added_89 + -(product_81 * square_14 * exp_8) + product_83 * square_14 * exp_8
        product_235 = wide.constant(15) * product_28 * square_b * square_scale * exp_4
        added_91 = added_90 + -(product_79 * square_14 * exp_4) + product_235
        product_236 = wide.constant(3) * product_84 * square_4 * square_scale * exp_7
        added_92 = -(product_87 * square_14 * exp_7) + product_236 + -(square_11 * product_8 * square_scale * exp_8)
        product_237 = wide.constant(4) * product_28 * square_8 * square_scale * exp_7
        added_93 = added_92 + -(product_80 * square_14 * exp_4) + -product_237
        added_94 = added_93 + -(product_97 * square_8 * square_scale * exp_4)
        added_95 = added_88 + (added_91 + (added_94 + product_67 * square_14 * exp_4))
        negated_8 = -(wide.constant(10) * square_a * product_25 * square_scale)
        added_96 = negated_8 + -(product_40 * square_14) + -(product_45 * square_14 * exp_6)
        product_238 = wide.constant(2) * square_9 * product_21 * square_scale * exp_6
        added_97 = product_46 * square_14 * exp_6 + -(product_42 * square_14 * exp_6)
        added_98 = added_97 + -(product_156 * product_8 * square_scale * exp_6)
        added_99 = added_98 + product_53 * square_14 * exp_8 + product_57 * square_14 * exp_4
        added_100 = -(product_58 * square_14 * exp_4) + product_56 * square_14 * exp_7
        product_239 = wide.constant(3) * product_7 * square_b * square_scale * exp_4
        added_101 = added_100 + product_47 * square_14 * exp_4 + -product_239
        product_240 = wide.constant(2) * product_13 * square_4 * square_scale * exp_4
        added_102 = product_52 * square_14 * exp_4 + product_240 + -(product_48 * square_14 * exp_7)
        added_103 = added_102 + product_128 * square_scale * exp_4 + -(product_28 * square_4 * square_scale * exp_7)
        added_104 = added_96 + product_238 + added_99 + (added_101 + added_103)
        added_105 = wide.absolute(added_95 / (product_30 * square_14)) + wide.absolute(added_104 / (product_32 * square_14))
        mask_75 = mask_15 & mask_8 & mask_9 & mask_16 & mask_6 & mask_74 & mask_7 & mask_17 & (added_105 <= wide.constant(1, 1048576))
        product_241 = a * square_14
        difference_22 = product_100 * square_14 * exp_6 - square_a * product_21 * square_scale
        difference_23 = difference_22 - product_101 * square_14 - product_23 * square_b * square_scale * exp_4
        difference_24 = difference_23 + product_103 * square_14 * exp_4 - product_23 * square_14 * exp_4
        added_106 = wide.constant(1) + difference_24 / (product_36 * square_14)
        product_242 = b * square_14
        added_107 = product_242 - product_37 * square_scale + product_12 * square_14 * exp_4
        added_108 = product_150 * square_scale + product_90 * square_14 + -(square_3 * product_21 * square_scale * exp_6)
        added_109 = added_108 + -(product_91 * square_14 * exp_6) + product_92 * square_14 * exp_6
        added_110 = product_97 * square_14 * exp_4 + product_13 * square_b * square_scale * exp_4
        added_111 = added_110 + -(product_95 * square_4 * square_scale * exp_4)
        added_112 = added_111 + -(product_93 * square_14 * exp_4) + product_99 * square_14 * exp_7
        added_113 = added_109 + (added_112 + -(product_96 * square_14 * exp_4))
        added_114 = added_106 + added_107 / (product_37 * square_14) + added_113 / (product_39 * square_14)
        square_15 = square_scale ** 2
        ratio_13 = product_241 * exp_10 * wide.blur(added_114, added_105) / square_15
        best_9 = wide.best(product * best_8 / product_231, wide.where(mask_75, ratio_13, wide.of([np.nan])))
        added_115 = wide.constant(74) * product_7 * square_b * square_scale + product_104 * square_14
        added_116 = added_115 + -(product_120 * square_14 * exp_2) + -(product_44 * product_25 * square_scale * exp_2)
        added_117 = added_116 + product_137 * product_125 * square_scale * exp_12
        product_243 = wide.constant(4) * square_6 * product_9 * square_scale * exp_12
        product_244 = wide.constant(15) * square_a * product_9 * square_scale * exp_2
        product_245 = wide.constant(7) * product_12 * square_12 * square_scale * exp_11
        added_118 = product_244 + -product_245 + -(product_112 * square_14 * exp_2)
        added_119 = added_118 + product_107 * square_14 * exp_2 + product_117 * square_14 * exp_11
        product_246 = wide.constant(16) * square_3 * product_8 * square_scale * exp_2
        added_120 = added_119 + product_118 * square_14 * exp_11 + -product_246
        added_121 = product_109 * square_5 * square_scale * exp_11 + product_126 * square_14 * exp_12
        added_122 = added_121 + -(product_113 * square_14 * exp_12) + -(product_122 * square_14 * exp_12)
        added_123 = added_122 + product_110 * square_14 * exp_11 + -(product_23 * square_13 * square_scale * exp_13)
        added_124 = -(product_123 * square_14 * exp_13) + -(product_105 * square_14 * exp_11)
        added_125 = added_124 + -(product_121 * square_14 * exp_2) + product_114 * square_14 * exp_13
        added_126 = added_125 + -(product_106 * square_14 * exp_2) + product_97 * square_7 * square_scale * exp_11
        added_127 = added_126 + -(product_157 * product_14 * square_scale * exp_2)
        added_128 = added_117 + -product_243 + added_120 + (added_123 + product_116 * square_14 * exp_14 + added_127)
        added_129 = wide.constant(10) * product_13 * square_b * square_scale + product_127 * square_14
        added_130 = added_129 + -(product_136 * square_14 * exp_11) + -(product_131 * square_14 * exp_2)
        added_131 = -(product_102 * square_5 * square_scale * exp_11) + -(product_45 * square_scale * exp_2)
        added_132 = added_131 + -(product_132 * square_14 * exp_13) + -(product_133 * square_14 * exp_12)
        added_133 = added_130 + (added_132 + product_128 * square_14 * exp_11)
        added_134 = product_135 * square_14 * exp_11 + product_130 * square_14 * exp_12
        added_135 = added_134 + -(product_138 * square_14 * exp_2) + square_2 * product_9 * square_scale * exp_12
        added_136 = product_139 * square_14 * exp_2 + product_51 * square_7 * square_scale * exp_11
        added_137 = added_136 + product_129 * product_14 * square_scale * exp_2
        product_247 = wide.constant(2) * square_2
        added_138 = added_137 + -(product_141 * square_14 * exp_2) + -(product_247 * product_25 * square_scale * exp_2)
        ratio_14 = (added_133 + (added_135 + added_138)) / (product_16 * square_14)
        added_139 = wide.absolute(added_128 / (product_11 * square_14)) + wide.absolute(-ratio_14)
        mask_76 = mask_8 & mask_9 & mask_10 & mask_11 & mask_12 & mask_74 & mask_7 & mask_13 & (added_139 <= wide.constant(1, 1048576))
        added_140 = product_96 * square_scale + product_147 * square_14 + product_155 * square_14 * exp_11
        added_141 = added_140 + -(product_12 * square_7 * square_scale * exp_11)
        added_142 = product_148 * square_14 * exp_2 + -(product_150 * square_14 * exp_2)
        added_143 = added_142 + -(product_247 * product_8 * square_scale * exp_2)
        added_144 = added_143 + product_154 * square_14 * exp_12 + -(product_151 * square_14 * exp_11)
        added_145 = added_141 + -(product_152 * square_14 * exp_2) + (added_144 + square_a * product_25 * square_scale * exp_2)
        added_146 = product_241 - product_22 * square_scale + product_21 * square_14 * exp_2
        added_147 = wide.constant(1) + added_145 / (product_26 * square_14) + added_146 / (product_22 * square_14)
        added_148 = product_12 * square_b * square_scale + product_102 * square_14
        difference_25 = added_148 - product_145 * square_14 * exp_2 - product_146 * square_14 * exp_11
        added_149 = difference_25 + square_a * product_8 * square_scale * exp_2
        ratio_15 = (added_149 + product_8 * square_14 * exp_2) / (product_20 * square_14)
        product_248 = product_242 * exp_15 * wide.blur(added_147 - ratio_15, added_139)
        chosen_18 = wide.where(mask_76, -(product_248 / square_15), wide.of([np.nan]))
        chosen_19 = wide.where(mask_4 & mask_5 & mask_71 & mask_73, wide.best(best_9, chosen_18), wide.constant(0))
        chosen_20 = wide.where(mask_4 & mask_42 & mask_69 & mask_43 & mask_44, wide.constant(1, 2), wide.constant(0))
        chosen_21 = wide.where(mask_72, chosen_9, chosen_20)
        ratio_16 = sqrt * square * exp * chosen_21 / (square_15 * sqrt_2 * chosen_4)
        product_249 = cotangent * (chosen_19 - product * chosen_21 / product_231 + ratio_16)
        mask_77 = mask_37 & mask_69 & mask_41 & mask_38 & mask_39
        mask_78 = mask_42 & mask_69 & mask_35 & mask_43 & mask_44
        mask_79 = mask_29 & (mask_21 | mask_22 | mask_28 | mask_78) & mask_73 & (mask_70 | mask_78)
        mask_80 = mask_21 | mask_22 | mask_30 | mask_31 | mask_28 | mask_33 | mask_78 | mask_77
        mask_81 = mask_29 & mask_34 & mask_80 & (mask_77 | mask_73) & (mask_78 | mask_71)
        mask_82 = mask_scale_2 | mask_2 | mask_3 | (mask_37 & mask_68) | (mask_42 & mask_68) | (mask_37 & mask_42 & mask_69) | mask_36 | mask_40 | mask_45 | mask_77 | (mask_37 & mask_69 & mask_35 & mask_38 & mask_39) | (mask_4 & mask_5 & mask_36 & mask_71 & mask_73) | mask_79 | mask_81
        cleared_5 = wide.cleared(wide.void(product_249, mask_82), mask_cotangent)
        results["grad scale"] = cleared_5
    if "assumptions" in call.want:
        chosen_22 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_22
    results["required"] = ~(mask_2 | mask_3)
    return results


_truncnorm_pdf.for_series = __truncnorm_pdf_for_series
_truncnorm_pdf.with_alternatives = __truncnorm_pdf_with_alternatives
_truncnorm_pdf.report = rt.Report(
    rewrites=("erfc", "series", "common denominator", "erfcx"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1822,
            483.0,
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
            "gradient",
            "float64",
            1822,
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
            1049,
            77.0,
            0.32,
            0,
            worst_input={
                "x": 1.4026883,
                "a": 0.805412,
                "b": 203252260.0,
                "loc": -1.94602,
                "scale": 0.3674731,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1049,
            2360.0,
            0.34,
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
            8.33,
            107,
            worst_input={
                "x": -0.07390186058909565,
                "a": 10.334351197312976,
                "b": 41.034091732471346,
                "loc": -8.241619411933868,
                "scale": 1.5462569602768401,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            262,
            4290000000.0,
            1.03,
            5,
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
            4.78,
            63,
            worst_input={
                "x": 1.3663641e-08,
                "a": 9.789344,
                "b": 14.958465,
                "loc": -0.42460582,
                "scale": 10.632396,
            },
        ),
    ),
    careful_share=0.035,
)
