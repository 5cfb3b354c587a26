# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _truncnorm_cdf(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask = a < b
    mask_2 = ~mask_scale
    mask_3 = ~mask
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_4 = a < ratio
        mask_5 = ratio < b
        product_a = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * a
        negated = -product_a
        chosen = wide.where(negated < wide.constant(0), wide.constant(-1), wide.constant(1))
        negated_2 = -(product_a * chosen)
        product = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * difference
        negated_3 = -(product * chosen / plus_zero_scale)
        erf = wide.erf(negated)
        chosen_2 = wide.where(wide.minimum(negated_2, negated_3) > wide.constant(1, 2), chosen * (wide.erfc(negated_2) - wide.erfc(negated_3)), wide.erf(-(product / plus_zero_scale)) - erf)
        product_b = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * b
        negated_4 = -product_b
        chosen_3 = wide.where(negated_4 < wide.constant(0), wide.constant(-1), wide.constant(1))
        negated_5 = -(product_b * chosen_3)
        negated_6 = -(product_a * chosen_3)
        chosen_4 = wide.where(wide.minimum(negated_5, negated_6) > wide.constant(1, 2), chosen_3 * (wide.erfc(negated_5) - wide.erfc(negated_6)), erf - wide.erf(negated_4))
        ratio_2 = chosen_2 / chosen_4
        negated_7 = -ratio_2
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
        difference_3 = b - ratio
        mask_14 = wide.isnan(difference_3)
        mask_15 = wide.is_unsure(difference_3)
        mask_16 = mask_8 | mask_9 | mask_10 | wide.equal(wide.absolute(b), wide.of([np.inf])) | mask_11
        mask_17 = wide.equal(difference_3, wide.constant(0)) & mask_16
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        chosen_5 = wide.where(mask_5, negated_7, wide.constant(1))
        mask_18 = wide.equal(chosen_4, wide.constant(0))
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_19 = mask_5 | mask_14 | mask_15 | mask_17
        mask_20 = mask_4 | mask_6 | mask_7 | mask_13
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_21 = wide.equal(ratio, b)
        indicator = wide.of((mask_4) * 1.0)
        chosen_6 = wide.where(mask_4, negated_7, wide.constant(0))
        added = indicator + wide.absolute(chosen_6)
        mask_22 = added < wide.of([np.inf])
        difference_4 = indicator - chosen_6
        mask_23 = wide.absolute(difference_4) <= wide.constant(1, 262144) * added
        mask_24 = mask_21 & wide.isnan(difference_4)
        mask_25 = mask_14 | mask_15 | mask_17
        mask_26 = mask_6 | mask_7 | mask_13
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_27 = wide.equal(ratio, a)
        magnitude = wide.absolute(chosen_5)
        mask_28 = magnitude < wide.of([np.inf])
        mask_29 = magnitude <= wide.constant(1, 262144) * magnitude
        mask_30 = mask_27 & wide.isnan(chosen_5)
        difference_5 = a - ratio
        mask_31 = wide.isnan(difference_5) | wide.is_unsure(difference_5) | (wide.equal(difference_5, wide.constant(0)) & mask_12)
    if call.want & {"value", "grad a", "grad b"}:
        mask_a = wide.isnan(a)
        mask_loc = wide.isnan(loc)
        mask_b = wide.isnan(b)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = scale ** 2
        exp = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
        chosen_7 = wide.where(mask_4, wide.constant(1, 2), wide.constant(0))
    if call.want & {"grad x", "grad b", "grad loc"}:
        mask_32 = mask_21 & mask_22 & mask_23
        mask_33 = ~mask_32
        mask_34 = mask_21 & mask_25 & mask_22 & mask_23
        mask_35 = mask_21 & mask_26 & mask_22 & mask_23
    if call.want & {"grad x", "grad a", "grad loc"}:
        mask_36 = mask_27 & mask_28 & mask_29
        mask_37 = ~mask_36
        mask_38 = mask_27 & mask_31 & mask_28 & mask_29
    if call.want & {"value", "grad a"}:
        mask_39 = mask_14 | mask_15 | mask_17 | (mask_5 & mask_18)
    if call.want & {"grad x", "grad loc"}:
        product_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * exp
        chosen_8 = wide.where(mask_5 & mask_27 & mask_28 & mask_29, wide.constant(1, 2), wide.constant(0))
        product_3 = plus_zero_scale * chosen_4
        ratio_3 = product_2 * wide.where(mask_32, chosen_7, chosen_8) / product_3
        mask_40 = mask_5 & mask_4 & mask_37 & mask_33
        ratio_4 = product_2 / product_3
        mask_41 = mask_19 & (mask_36 | mask_38) & (mask_14 | mask_15 | mask_17 | mask_38) & mask_33
        mask_42 = mask_6 | mask_7 | mask_14 | mask_15 | mask_13 | mask_17 | mask_38 | mask_34
        mask_43 = mask_19 & mask_20 & mask_42 & (mask_38 | mask_37) & (mask_34 | mask_33)
        mask_44 = mask_scale_2 | mask_2 | mask_3 | (mask_27 & mask_21) | mask_18 | mask_30 | mask_24 | mask_34 | mask_35 | mask_41 | (mask_5 & mask_4 & mask_18 & mask_37 & mask_33) | mask_43
    if call.want & {"grad a", "grad b"}:
        mask_45 = mask_5 & mask_4
        mask_46 = mask_6 | mask_7 | mask_14 | mask_15 | mask_13 | mask_17
    if "value" in call.want:
        mask_47 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_6 | mask_7 | mask_13 | (mask_4 & mask_39)
        checked = wide.void(wide.where(mask_4, chosen_5, wide.constant(0)), mask_47)
        results["value"] = checked
    if "grad x" in call.want:
        product_4 = cotangent * (ratio_3 + wide.where(mask_40, ratio_4, wide.constant(0)))
        cleared = wide.cleared(wide.void(product_4, mask_44), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        product_5 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * wide.exp(-(wide.constant(1, 2) * a ** 2))
        chosen_9 = wide.where(mask_5, -(product_5 * (wide.constant(1) + ratio_2) / chosen_4), wide.constant(0))
        added_2 = wide.constant(2) + wide.constant(2) * chosen_2 / chosen_4
        chosen_10 = wide.where(mask_45, -(product_5 * added_2 / chosen_4), wide.constant(0))
        mask_48 = (mask_19 & mask_20 & mask_46) | (mask_5 & mask_4 & mask_18)
        mask_49 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_30 | (mask_27 & mask_39 & mask_28 & mask_29) | mask_38 | (mask_48 & mask_37)
        checked_2 = wide.void(cotangent * wide.where(mask_36, chosen_9, chosen_10), mask_49)
        results["grad a"] = wide.cleared(checked_2, mask_cotangent)
    if "grad b" in call.want:
        exp_2 = wide.exp(-(wide.constant(1, 2) * b ** 2))
        product_6 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * exp_2
        square = chosen_4 ** 2
        chosen_11 = wide.where(mask_4, product_6 * chosen_2 / square, wide.constant(0))
        product_7 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * exp_2
        chosen_12 = wide.where(mask_45, product_7 * chosen_2 / square, wide.constant(0))
        mask_50 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_24 | mask_34 | mask_35 | (mask_19 & mask_20 & mask_46 & mask_33)
        checked_3 = wide.void(cotangent * wide.where(mask_32, chosen_11, chosen_12), mask_50)
        results["grad b"] = wide.cleared(checked_3, mask_cotangent)
    if "grad loc" in call.want:
        difference_6 = wide.where(mask_40, -ratio_4, wide.constant(0)) - ratio_3
        cleared_2 = wide.cleared(wide.void(cotangent * difference_6, mask_44), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        mask_51 = wide.equal(-(difference / square_scale), wide.constant(0))
        mask_52 = ~mask_51
        mask_53 = mask_27 & mask_52 & mask_28 & mask_29
        mask_54 = ~mask_53
        mask_55 = mask_21 & mask_52 & mask_22 & mask_23
        mask_56 = ~mask_55
        product_8 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * difference
        product_9 = product_8 * exp
        product_10 = square_scale * chosen_4
        chosen_13 = wide.where(mask_5 & mask_4 & mask_54 & mask_56, -(product_9 / product_10), wide.constant(0))
        chosen_14 = wide.where(mask_5 & mask_27 & mask_52 & mask_28 & mask_29, wide.constant(1, 2), wide.constant(0))
        ratio_5 = product_9 * wide.where(mask_55, chosen_7, chosen_14) / product_10
        mask_57 = mask_21 & mask_52 & mask_25 & mask_22 & mask_23
        mask_58 = mask_27 & mask_52 & mask_31 & mask_28 & mask_29
        mask_59 = mask_19 & (mask_14 | mask_15 | mask_17 | mask_58) & (mask_58 | mask_53) & mask_56
        mask_60 = mask_6 | mask_7 | mask_14 | mask_15 | mask_13 | mask_17 | mask_58 | mask_57
        mask_61 = mask_19 & mask_20 & mask_60 & (mask_58 | mask_54) & (mask_57 | mask_56)
        mask_62 = mask_scale_2 | mask_2 | mask_3 | (mask_27 & mask_51) | (mask_21 & mask_51) | (mask_27 & mask_21 & mask_52) | mask_18 | mask_30 | mask_24 | (mask_21 & mask_52 & mask_26 & mask_22 & mask_23) | mask_57 | mask_59 | (mask_5 & mask_4 & mask_18 & mask_54 & mask_56) | mask_61
        cleared_3 = wide.cleared(wide.void(cotangent * (chosen_13 - ratio_5), mask_62), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen_15 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_15
    results["required"] = ~(mask_2 | mask_3)
    return results


def __truncnorm_cdf_for_series(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = a < ratio
        mask_2 = ratio < b
        sqrt = wide.sqrt(wide.constant(2))
        product = wide.constant(1, 2) * sqrt
        product_2 = wide.constant(1, 2) * (wide.constant(1) + wide.erf(product * a))
        product_3 = wide.constant(1, 2) * (wide.constant(1) + wide.erf(product * b))
        difference_2 = product_3 - product_2
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_3 = ~wide.equal(cotangent, wide.constant(0)) & mask_2 & mask
        sqrt_2 = wide.sqrt(wide.pi())
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        product_4 = product * cotangent
    if call.want & {"value", "grad a", "grad b"}:
        added = wide.constant(1) + wide.erf(product * difference / scale)
        difference_3 = wide.constant(1, 2) * added - product_2
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = scale ** 2
        exp = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_4 * exp / (scale * sqrt_2 * difference_2)
    if call.want & {"grad a", "grad b"}:
        square = difference_2 ** 2
    if "value" in call.want:
        chosen = wide.where(mask_2, difference_3 / difference_2, wide.constant(1))
        results["value"] = wide.where(mask, chosen, wide.constant(0))
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_3, ratio_2, wide.constant(0))
    if "grad a" in call.want:
        product_cotangent = wide.constant(1, 2) * cotangent
        difference_4 = product_cotangent * difference_3 / square - product_cotangent / difference_2
        product_5 = sqrt * wide.exp(-(wide.constant(1, 2) * a ** 2)) * difference_4
        results["grad a"] = wide.where(mask_3, product_5 / sqrt_2, wide.constant(0))
    if "grad b" in call.want:
        product_6 = product_4 * wide.exp(-(wide.constant(1, 2) * b ** 2)) * difference_3
        chosen_2 = wide.where(mask_3, -(product_6 / (sqrt_2 * square)), wide.constant(0))
        results["grad b"] = chosen_2
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_3, -ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        ratio_3 = product_4 * difference * exp / (square_scale * sqrt_2 * difference_2)
        results["grad scale"] = wide.where(mask_3, -ratio_3, wide.constant(0))
    results["admitted"] = ~((b < a) | (scale < wide.constant(0)))
    return results


def __truncnorm_cdf_with_alternatives(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask = a < b
    mask_2 = ~mask_scale
    mask_3 = ~mask
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_4 = a < ratio
        mask_5 = ratio < b
        sqrt = wide.sqrt(wide.constant(2))
        product = wide.constant(1, 2) * sqrt
        product_2 = product * a
        negated = -product_2
        mask_6 = negated < wide.constant(0)
        chosen = wide.where(mask_6, wide.constant(-1), wide.constant(1))
        product_3 = product_2 * chosen
        negated_2 = -product_3
        product_4 = product * difference
        product_5 = product_4 * chosen
        negated_3 = -(product_5 / plus_zero_scale)
        mask_7 = wide.minimum(negated_2, negated_3) > wide.constant(1, 2)
        square_a = a ** 2
        mask_8 = wide.constant(2) / square_a <= wide.constant(1, 8)
        mask_9 = negated >= wide.constant(0)
        square_scale = scale ** 2
        square = difference ** 2
        mask_10 = wide.constant(2) * square_scale / square <= wide.constant(1, 8)
        mask_11 = ~mask_6
        ratio_2 = product * difference / plus_zero_scale
        mask_12 = -ratio_2 >= wide.constant(0)
        product_6 = a * scale
        product_7 = wide.constant(1, 2) * (difference - product_6) * (product_6 + difference)
        ratio_3 = product_7 / square_scale
        exp = wide.exp(ratio_3)
        product_8 = a * plus_zero_scale
        mask_13 = wide.absolute(-(difference * exp / product_8)) <= wide.constant(1, 8)
        square_2 = square_a ** 2
        square_3 = square_2 ** 2
        product_9 = square_3 * a
        product_10 = wide.constant(9) * product_9
        square_4 = square_scale ** 2
        product_11 = square_4 * scale
        square_5 = square ** 2
        product_12 = square_5 * difference
        square_6 = product_12 ** 2
        added = product_10 * (product_11 ** 2 * scale) + square_6 * difference * exp
        ratio_4 = wide.constant(105) * added / (product_9 * plus_zero_scale * square_6)
        product_13 = square_a * a
        square_7 = product_13 ** 2
        product_14 = square_7 * a
        product_15 = wide.constant(7) * product_14
        product_16 = square_4 ** 2 * scale
        square_8 = square_5 ** 2
        product_17 = square_8 * difference
        product_18 = wide.constant(15) * (product_15 * product_16 + product_17 * exp)
        magnitude = wide.absolute(product_18 / (product_14 * plus_zero_scale * square_8))
        added_2 = wide.absolute(-ratio_4) + magnitude
        mask_14 = mask_8 & mask_9 & mask_10 & mask_11 & mask_12 & mask_13 & (added_2 <= wide.constant(1, 1048576))
        exp_2 = wide.exp(-(wide.constant(1, 2) * square / square_scale))
        product_19 = wide.constant(3) * product_13
        ratio_5 = (product_19 * product_11 + product_12 * exp) / (product_13 * plus_zero_scale * square_5)
        product_20 = square_scale * scale
        product_21 = square * difference
        ratio_6 = (a * product_20 + product_21 * exp) / (product_8 * square)
        product_22 = square_2 * a
        product_23 = wide.constant(5) * product_22
        product_24 = product_20 ** 2 * scale
        square_9 = product_21 ** 2
        product_25 = square_9 * difference
        product_26 = wide.constant(3) * (product_23 * product_24 + product_25 * exp)
        difference_2 = wide.constant(1) + ratio_5 - ratio_6 - product_26 / (product_22 * plus_zero_scale * square_9)
        product_27 = wide.constant(2) * scale * exp_2 * wide.blur(difference_2, added_2)
        sqrt_2 = wide.sqrt(wide.pi())
        chosen_2 = wide.where(mask_14, product_27 / (sqrt * sqrt_2 * difference), wide.of([np.nan]))
        best = wide.best(wide.erfc(negated_2) - wide.erfc(negated_3), chosen_2)
        erf = wide.erf(negated)
        difference_3 = wide.erf(-(product_4 / plus_zero_scale)) - erf
        chosen_3 = wide.where(negated_2 < wide.constant(0), wide.constant(-1), wide.constant(1))
        negated_4 = -(product_5 * chosen_3 / plus_zero_scale)
        negated_5 = -(product_3 * chosen_3)
        chosen_4 = wide.where(wide.minimum(negated_4, negated_5) > wide.constant(1, 2), chosen_3 * (wide.erfc(negated_5) - wide.erfc(negated_4)), wide.erf(negated_3) - wide.erf(negated_2))
        best_2 = wide.best(wide.where(mask_7, chosen * best, difference_3), wide.where(mask_7, chosen * chosen_4, difference_3))
        product_28 = product * b
        negated_6 = -product_28
        mask_15 = negated_6 < wide.constant(0)
        chosen_5 = wide.where(mask_15, wide.constant(-1), wide.constant(1))
        negated_7 = -(product_28 * chosen_5)
        negated_8 = -(product_2 * chosen_5)
        mask_16 = wide.minimum(negated_7, negated_8) > wide.constant(1, 2)
        square_b = b ** 2
        mask_17 = wide.constant(2) / square_b <= wide.constant(1, 8)
        mask_18 = negated_6 >= wide.constant(0)
        mask_19 = ~mask_15
        added_3 = a + b
        product_29 = wide.constant(1, 2) * added_3
        difference_4 = a - b
        product_30 = product_29 * difference_4
        exp_3 = wide.exp(-product_30)
        mask_20 = wide.absolute(-(b * exp_3 / a)) <= wide.constant(1, 8)
        square_10 = square_b ** 2
        product_31 = square_10 * b
        square_11 = product_31 ** 2
        product_32 = square_11 * b
        product_33 = product_9 * square_11
        ratio_7 = wide.constant(105) * (product_10 + product_32 * exp_3) / product_33
        square_12 = square_10 ** 2
        product_34 = square_12 * b
        product_35 = product_14 * square_12
        ratio_8 = wide.constant(15) * (product_15 + product_34 * exp_3) / product_35
        added_4 = wide.absolute(-ratio_7) + wide.absolute(ratio_8)
        mask_21 = mask_8 & mask_17 & mask_9 & mask_18 & mask_19 & mask_20 & (added_4 <= wide.constant(1, 1048576))
        exp_4 = wide.exp(-(wide.constant(1, 2) * square_b))
        product_36 = product_31 * exp_3
        product_37 = product_13 * square_10
        added_5 = wide.constant(1) + (product_19 + product_36) / product_37
        product_38 = square_b * b
        product_39 = a * square_b
        ratio_9 = (a + product_38 * exp_3) / product_39
        square_13 = product_38 ** 2
        product_40 = square_13 * b
        product_41 = product_22 * square_13
        ratio_10 = wide.constant(3) * (product_23 + product_40 * exp_3) / product_41
        product_42 = wide.constant(2) * exp_4 * wide.blur(added_5 - ratio_9 - ratio_10, added_4)
        product_43 = sqrt * b
        chosen_6 = wide.where(mask_21, -(product_42 / (product_43 * sqrt_2)), wide.of([np.nan]))
        best_3 = wide.best(wide.erfc(negated_7) - wide.erfc(negated_8), chosen_6)
        mask_22 = product_28 >= wide.constant(0)
        mask_23 = product_2 >= wide.constant(0)
        exp_5 = wide.exp(product_30)
        mask_24 = wide.absolute(-(a * exp_5 / b)) <= wide.constant(1, 8)
        square_14 = product_22 ** 2
        product_44 = square_14 * a
        product_45 = wide.constant(105) * (wide.constant(9) * product_34 + product_44 * exp_5)
        product_46 = square_14 * product_34
        product_47 = wide.constant(15) * (wide.constant(7) * product_40 + product_9 * exp_5)
        product_48 = square_3 * product_40
        added_6 = wide.absolute(-(product_45 / product_46)) + wide.absolute(product_47 / product_48)
        mask_25 = mask_22 & mask_8 & mask_17 & mask_23 & mask_15 & mask_24 & (added_6 <= wide.constant(1, 1048576))
        exp_6 = wide.exp(-(wide.constant(1, 2) * square_a))
        product_49 = product_22 * exp_5
        product_50 = square_2 * product_38
        ratio_11 = (wide.constant(3) * product_38 + product_49) / product_50
        product_51 = square_a * b
        ratio_12 = (b + product_13 * exp_5) / product_51
        product_52 = wide.constant(3) * (wide.constant(5) * product_31 + product_14 * exp_5)
        product_53 = square_7 * product_31
        difference_5 = wide.constant(1) + ratio_11 - ratio_12 - product_52 / product_53
        product_54 = wide.constant(2) * exp_6 * wide.blur(difference_5, added_6)
        chosen_7 = wide.where(mask_25, -(product_54 / (sqrt * a * sqrt_2)), wide.of([np.nan]))
        chosen_8 = wide.where(mask_16, chosen_5 * wide.best(best_3, chosen_7), erf - wide.erf(negated_6))
        mask_26 = ratio_2 >= wide.constant(0)
        exp_7 = wide.exp(-ratio_3)
        mask_27 = wide.absolute(-(product_6 * exp_7 / difference)) <= wide.constant(1, 8)
        product_55 = wide.constant(3) * square_2
        product_56 = product_55 * product_31
        negated_9 = -(product_56 * product_11)
        product_57 = wide.constant(2) * product_31 * scale * square_5
        product_58 = square_a * product_31
        product_59 = product_58 * product_20 * square
        product_60 = added_3 * difference_4
        exp_8 = wide.exp(product_60)
        added_7 = negated_9 + product_57 + product_59 + -(square_7 * product_38 * scale * square_5 * exp_8)
        added_8 = added_7 + product_22 * square_b * scale * square_5 * exp_5
        product_61 = wide.constant(2) * product_13
        added_9 = added_8 + -(product_61 * square_10 * scale * square_5 * exp_5)
        product_62 = b * scale
        difference_6 = difference - product_62
        product_63 = wide.constant(1, 2) * difference_6 * (product_62 + difference)
        ratio_13 = product_63 / square_scale
        exp_9 = wide.exp(ratio_13)
        product_64 = product_55 * product_12 * exp_9
        added_10 = product_22 * square_10 * product_20 * square * exp_5 + product_64
        added_11 = added_10 + -(wide.constant(2) * square_10 * product_12 * exp_9)
        product_65 = square_a * square_b
        product_66 = product_65 * product_12
        product_67 = wide.constant(2) * product_22
        product_68 = square_a * square_scale
        product_69 = wide.constant(2) * square_b
        product_70 = product_69 * square_scale
        ratio_14 = wide.constant(1, 2) * (product_68 - product_70 + square) / square_scale
        exp_10 = wide.exp(ratio_14)
        added_12 = added_11 + -(product_66 * exp_9) + -(product_67 * b * product_12 * exp_10)
        product_71 = wide.constant(2) * square_a
        product_72 = product_71 * square_scale
        product_73 = wide.constant(3) * square_b * square_scale
        ratio_15 = wide.constant(1, 2) * (product_72 - product_73 + square) / square_scale
        exp_11 = wide.exp(ratio_15)
        product_74 = product_61 * product_38
        added_13 = added_12 + square_7 * square_b * product_12 * exp_11 + product_74 * product_12 * exp_10
        product_75 = product_13 * product_31
        magnitude_2 = wide.absolute(exp_7 * (added_9 + added_13) / (product_75 * product_12))
        product_76 = wide.constant(15) * square_7
        product_77 = product_76 * product_40 * product_24
        product_78 = product_71 * product_40 * product_20 * square_5
        product_79 = product_55 * product_40 * product_11 * square
        added_14 = product_77 + -product_78 + -product_79 + -(wide.constant(10) * product_40 * scale * square_9)
        added_15 = added_14 + square_3 * product_31 * product_20 * square_5 * exp_8
        product_80 = wide.constant(3) * square_7
        product_81 = product_80 * product_31
        product_82 = wide.constant(2) * square_3
        product_83 = wide.constant(3) * product_14
        added_16 = product_82 * product_38 * scale * square_9 * exp_8 + -(product_83 * square_13 * product_11 * square * exp_5)
        added_17 = added_16 + -(product_83 * square_b * scale * square_9 * exp_5)
        negated_10 = -(product_14 * square_10 * product_20 * square_5 * exp_5)
        product_84 = wide.constant(3, 2) * added_3
        product_85 = product_84 * difference_4
        exp_12 = wide.exp(product_85)
        added_18 = added_17 + negated_10 + -(product_9 * square_10 * scale * square_9 * exp_12)
        added_19 = added_18 + product_67 * square_13 * product_20 * square_5 * exp_5
        added_20 = added_15 + -(product_81 * scale * square_9 * exp_8) + added_19
        product_86 = product_67 * square_10
        product_87 = product_19 * square_13
        product_88 = product_87 * scale * square_9
        added_21 = product_86 * scale * square_9 * exp_5 + product_88 * exp_5
        added_22 = added_21 + wide.constant(10) * square_13 * product_25 * exp_9
        product_89 = product_71 * square_10 * product_25
        negated_11 = -(product_76 * product_25 * exp_9)
        product_90 = product_55 * square_b * product_25
        added_23 = added_22 + product_89 * exp_9 + negated_11 + product_90 * exp_9
        product_91 = wide.constant(4) * product_22
        added_24 = -(product_91 * product_38 * product_25 * exp_10) + product_15 * b * product_25 * exp_10
        product_92 = product_19 * product_31
        added_25 = added_24 + -(product_92 * product_25 * exp_10) + product_80 * square_10 * product_25 * exp_11
        product_93 = wide.constant(3) * square_a
        product_94 = product_93 * square_scale
        added_26 = product_94 - wide.constant(4) * square_b * square_scale + square
        ratio_16 = wide.constant(1, 2) * added_26 / square_scale
        exp_13 = wide.exp(ratio_16)
        product_95 = wide.constant(3) * square_3
        added_27 = added_25 + product_9 * product_38 * product_25 * exp_13 + -(product_95 * square_b * product_25 * exp_11)
        ratio_17 = exp_7 * (added_20 + (added_23 + added_27)) / (product_22 * product_40 * product_25)
        added_28 = magnitude_2 + wide.absolute(ratio_17)
        mask_28 = mask_22 & mask_8 & mask_17 & mask_23 & mask_15 & mask_6 & mask_10 & mask_26 & mask_16 & mask_24 & mask_7 & mask_27 & (added_28 <= wide.constant(1, 1048576))
        product_96 = a * exp_7
        difference_7 = difference * exp_9 - product_62
        product_97 = b * difference
        added_29 = wide.constant(1) + product_96 * difference_7 / product_97
        product_98 = square_a * product_38 * product_20
        product_99 = product_38 * scale * square
        product_100 = product_13 * square_b
        difference_8 = product_98 - product_99 - product_100 * scale * square * exp_5
        product_101 = square_b * product_21
        product_102 = square_a * product_21 * exp_9
        product_103 = product_13 * b
        added_30 = difference_8 + product_101 * exp_9 - product_102 + product_103 * product_21 * exp_10
        product_104 = a * product_38
        blur = wide.blur(added_29 + exp_7 * added_30 / (product_104 * product_21), added_28)
        best_4 = wide.best(best_2 / chosen_8, wide.where(mask_28, -blur, wide.of([np.nan])))
        product_105 = wide.constant(15) * product_22 * square_13 * product_24
        product_106 = wide.constant(10) * product_22
        product_107 = wide.constant(3) * product_22
        product_108 = product_107 * square_10
        added_31 = -product_105 + product_106 * scale * square_9 + product_108 * product_11 * square
        product_109 = product_67 * square_b
        product_110 = product_71 * product_31
        added_32 = added_31 + product_109 * product_20 * square_5 + -(product_110 * scale * square_9 * exp_3)
        product_a = wide.constant(2) * a
        product_111 = product_a * square_12
        exp_14 = wide.exp(-product_60)
        added_33 = product_79 * exp_3 + -(product_111 * scale * square_9 * exp_14)
        product_112 = square_a * product_34
        exp_15 = wide.exp(-product_85)
        added_34 = added_33 + product_112 * scale * square_9 * exp_15 + product_88 * exp_14
        product_113 = product_55 * product_38
        added_35 = added_32 + (added_34 + -(product_113 * scale * square_9 * exp_3))
        product_114 = square_a * product_40
        product_115 = wide.constant(2) * square_2
        product_116 = product_115 * product_31
        added_36 = product_114 * product_20 * square_5 * exp_3 + -(product_116 * product_20 * square_5 * exp_3)
        product_117 = wide.constant(3) * product_40
        negated_12 = -(product_13 * square_12 * product_20 * square_5 * exp_14)
        added_37 = added_36 + product_117 * scale * square_9 * exp_3 + negated_12
        product_118 = wide.constant(3) * square_13 * product_25 * exp
        added_38 = product_115 * square_b * product_25 * exp + square_a * square_10 * product_25 * exp
        ratio_18 = wide.constant(1, 2) * (product_70 - product_94 + square) / square_scale
        exp_16 = wide.exp(ratio_18)
        product_119 = square_b * square_scale
        product_120 = wide.constant(1, 2) * (product_119 - product_72 + square)
        ratio_19 = product_120 / square_scale
        exp_17 = wide.exp(ratio_19)
        added_39 = added_38 + -(square_a * square_12 * product_25 * exp_16) + product_a * product_40 * product_25 * exp_17
        added_40 = added_39 + -(product_61 * product_31 * product_25 * exp_17)
        product_121 = product_41 * plus_zero_scale * square_9
        ratio_20 = (added_35 + (added_37 + -product_118 + added_40)) / product_121
        negated_13 = -(wide.constant(105) * product_14 * square_12 * product_16)
        product_122 = wide.constant(10) * product_14 * square_b * product_20 * square_9
        product_123 = wide.constant(74) * product_14
        added_41 = negated_13 + product_122 + product_123 * scale * square_8
        product_124 = wide.constant(15) * product_14
        product_125 = wide.constant(6) * product_14
        added_42 = added_41 + product_124 * square_13 * product_24 * square + product_125 * square_10 * product_11 * square_5
        added_43 = added_42 + product_76 * product_34 * product_24 * square * exp_3
        product_126 = wide.constant(4) * square_2
        product_127 = product_126 * product_34
        added_44 = added_43 + -(product_81 * product_20 * square_9 * exp_3) + -(product_127 * scale * square_8 * exp_15)
        product_128 = wide.constant(6) * square_7
        negated_14 = -(product_128 * product_40 * product_11 * square_5 * exp_3)
        product_129 = wide.constant(6) * product_13
        product_130 = product_129 * square_12
        product_131 = product_93 * product_32
        added_45 = negated_14 + product_130 * scale * square_8 * exp_14 + product_131 * scale * square_8 * exp_15
        negated_15 = -(product_107 * square_11 * product_11 * square_5 * exp_14)
        added_46 = product_55 * product_34 * product_11 * square_5 * exp_3 + negated_15
        product_a_2 = wide.constant(7) * a
        product_132 = product_a_2 * square_11
        negated_16 = -(product_61 * square_11 * product_20 * square_9 * exp_14)
        added_47 = added_46 + -(product_132 * scale * square_8 * exp_14) + negated_16
        product_133 = wide.constant(15) * product_34
        added_48 = added_45 + -(product_56 * scale * square_8 * exp_3) + (added_47 + product_133 * scale * square_8 * exp_3)
        product_134 = product_107 * square_13
        product_135 = product_93 * product_34
        added_49 = product_134 * scale * square_8 * exp_14 + product_135 * product_20 * square_9 * exp_3
        square_15 = square_13 ** 2
        product_136 = product_13 * square_15
        product_137 = wide.constant(2) * added_3
        product_138 = product_137 * difference_4
        exp_18 = wide.exp(-product_138)
        added_50 = added_49 + -(product_136 * scale * square_8 * exp_18) + square_2 * product_32 * product_20 * square_9 * exp_15
        product_139 = wide.constant(6) * square_a
        product_140 = product_139 * product_40
        added_51 = product_107 * square_12 * product_20 * square_9 * exp_14 + -(product_140 * scale * square_8 * exp_3)
        product_141 = wide.constant(16) * square_7
        product_142 = product_141 * product_38
        product_143 = product_115 * product_40
        added_52 = added_51 + -(product_142 * scale * square_8 * exp_3) + -(product_143 * product_20 * square_9 * exp_3)
        product_144 = wide.constant(10) * square_7 * square_b * product_17 * exp
        negated_17 = -(wide.constant(15) * square_12 * product_17 * exp)
        added_53 = product_93 * square_13 * product_17 * exp + negated_17 + product_115 * square_10 * product_17 * exp
        added_54 = added_53 + -(product_107 * product_31 * product_17 * exp_17)
        added_55 = product_55 * square_12 * product_17 * exp_16 + product_a_2 * product_34 * product_17 * exp_17
        added_56 = added_55 + -(product_93 * square_11 * product_17 * exp_16)
        product_145 = wide.constant(4) * product_13
        added_57 = added_56 + -(product_145 * product_40 * product_17 * exp_17)
        product_146 = wide.constant(4) * square_a
        product_147 = wide.constant(1, 2) * (product_73 - product_146 * square_scale + square)
        ratio_21 = product_147 / square_scale
        exp_19 = wide.exp(ratio_21)
        added_58 = added_54 + (added_57 + product_13 * product_32 * product_17 * exp_19)
        added_59 = added_44 + added_48 + (added_50 + (added_52 + product_144) + added_58)
        product_148 = product_35 * plus_zero_scale * square_8
        added_60 = wide.absolute(ratio_20) + wide.absolute(-(added_59 / product_148))
        mask_29 = mask_8 & mask_17 & mask_9 & mask_18 & mask_19 & mask_10 & mask_11 & mask_12 & mask_16 & mask_7 & mask_20 & mask_13 & (added_60 <= wide.constant(1, 1048576))
        exp_20 = wide.exp(-ratio_13)
        product_149 = product_62 * exp_20
        product_150 = product_39 * product_20
        product_151 = product_101 * exp
        added_61 = product_150 - product_6 * square - product_99 * exp_3 + product_151
        product_152 = product_39 * plus_zero_scale * square
        product_153 = product_19 * square_10
        negated_18 = -(product_153 * product_11)
        added_62 = negated_18 + product_61 * scale * square_5 + product_100 * product_20 * square
        product_154 = product_71 * product_38
        product_155 = a * square_13
        added_63 = added_62 + -(product_154 * scale * square_5 * exp_3) + -(product_155 * scale * square_5 * exp_14)
        added_64 = product_59 * exp_3 + product_31 * scale * square_5 * exp_3
        negated_19 = -(square_10 * product_12 * exp)
        added_65 = added_64 + product_66 * exp + negated_19 + a * product_31 * product_12 * exp_17
        product_156 = product_37 * plus_zero_scale * square_5
        difference_9 = wide.constant(1) - added_61 / product_152 - (added_63 + added_65) / product_156
        ratio_22 = product_149 * wide.blur(difference_9, added_60) / difference
        best_5 = wide.best(best_4, wide.where(mask_29, -ratio_22, wide.of([np.nan])))
        negated_20 = -best_5
        mask_scale_2 = scale < wide.constant(0)
        difference_10 = ratio - a
        mask_30 = wide.isnan(difference_10)
        mask_31 = wide.is_unsure(difference_10)
        mask_32 = wide.equal(wide.absolute(x), wide.of([np.inf]))
        mask_33 = wide.equal(wide.absolute(scale), wide.of([np.inf]))
        mask_34 = wide.equal(wide.absolute(loc), wide.of([np.inf]))
        mask_35 = wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_36 = mask_32 | wide.equal(wide.absolute(a), wide.of([np.inf])) | mask_33 | mask_34 | mask_35
        mask_37 = wide.equal(difference_10, wide.constant(0)) & mask_36
        difference_11 = b - ratio
        mask_38 = wide.isnan(difference_11)
        mask_39 = wide.is_unsure(difference_11)
        mask_40 = mask_32 | mask_33 | mask_34 | wide.equal(wide.absolute(b), wide.of([np.inf])) | mask_35
        mask_41 = wide.equal(difference_11, wide.constant(0)) & mask_40
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        chosen_9 = wide.where(mask_5, negated_20, wide.constant(1))
        mask_42 = wide.equal(chosen_8, wide.constant(0))
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        product_157 = wide.constant(6) * square_3
        product_158 = wide.constant(4) * product_9
        product_159 = wide.constant(2) * product_38
        product_160 = product_61 * square_b
        product_161 = wide.constant(6) * product_22
        mask_43 = mask_5 | mask_38 | mask_39 | mask_41
        mask_44 = mask_4 | mask_30 | mask_31 | mask_37
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_45 = wide.equal(ratio, b)
        indicator = wide.of((mask_4) * 1.0)
        chosen_10 = wide.where(mask_4, negated_20, wide.constant(0))
        added_66 = indicator + wide.absolute(chosen_10)
        mask_46 = added_66 < wide.of([np.inf])
        difference_12 = indicator - chosen_10
        mask_47 = wide.absolute(difference_12) <= wide.constant(1, 262144) * added_66
        product_162 = wide.constant(74) * product_40
        product_163 = wide.constant(16) * product_13
        product_164 = wide.constant(3) * product_44
        square_16 = square_7 ** 2
        product_165 = wide.constant(15) * product_9
        product_166 = wide.constant(21) * square_14
        product_167 = wide.constant(12) * product_44
        product_168 = wide.constant(16) * product_22
        product_169 = wide.constant(30) * product_9
        product_170 = wide.constant(9) * product_14 * square_10
        product_171 = wide.constant(5) * square_16
        product_172 = wide.constant(10) * product_31
        product_173 = wide.constant(12) * square_2
        product_174 = wide.constant(2) * square_7
        product_175 = wide.constant(12) * square_a
        mask_48 = mask_45 & wide.isnan(difference_12)
        mask_49 = mask_38 | mask_39 | mask_41
        mask_50 = mask_30 | mask_31 | mask_37
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_51 = wide.equal(ratio, a)
        magnitude_3 = wide.absolute(chosen_9)
        mask_52 = magnitude_3 < wide.of([np.inf])
        mask_53 = magnitude_3 <= wide.constant(1, 262144) * magnitude_3
        product_176 = product_157 * product_38
        exp_21 = wide.exp(product_138)
        product_177 = product_158 * square_10
        product_178 = product_125 * square_b
        product_179 = product_80 * product_38
        product_180 = product_161 * square_12
        mask_54 = mask_51 & wide.isnan(chosen_9)
        difference_13 = a - ratio
        mask_55 = wide.isnan(difference_13) | wide.is_unsure(difference_13) | (wide.equal(difference_13, wide.constant(0)) & mask_36)
    if call.want & {"value", "grad a", "grad b"}:
        mask_a = wide.isnan(a)
        mask_loc = wide.isnan(loc)
        mask_b = wide.isnan(b)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        exp_22 = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
        chosen_11 = wide.where(mask_4, wide.constant(1, 2), wide.constant(0))
        added_67 = -product_162 + -(product_176 * exp_8) + -(product_81 * exp_8)
        added_68 = added_67 + wide.constant(7) * square_14 * b * exp_8 + product_163 * square_13 * exp_5
        added_69 = -(product_164 * square_b * exp_12) + product_108 * exp_5 + square_16 * product_38 * exp_21
        added_70 = added_69 + product_177 * exp_12 + product_178 * exp_5 + -(product_165 * exp_5)
        added_71 = wide.constant(706) * product_34 + product_157 * product_31 * exp_8
        added_72 = added_71 + product_166 * product_38 * exp_8 + -(wide.constant(36) * square_16 * b * exp_8)
        added_73 = added_72 + wide.constant(19) * square_7 * product_40 * exp_8
        added_74 = added_73 + wide.constant(105) * product_44 * exp_5 + -(wide.constant(124) * product_13 * square_12 * exp_5)
        square_17 = product_14 ** 2
        product_181 = wide.constant(5, 2) * added_3 * difference_4
        added_75 = square_17 * a * square_10 * wide.exp(product_181) + -(product_168 * square_13 * exp_5)
        added_76 = added_75 + -(product_169 * square_b * exp_5) + -(product_170 * exp_5)
        added_77 = added_76 + -(wide.constant(4) * square_17 * product_38 * exp_21)
        added_78 = added_77 + product_171 * product_31 * exp_21 + wide.constant(12) * (square_16 * a) * square_b * exp_12
        added_79 = added_78 + -(wide.constant(2) * product_9 * square_13 * exp_12)
        added_80 = added_74 + -(product_167 * square_10 * exp_12) + added_79
        added_81 = wide.absolute((added_68 + added_70) / product_48) + wide.absolute(added_80 / product_46)
        mask_56 = mask_22 & mask_8 & mask_17 & mask_23 & mask_15 & mask_16 & mask_24 & (added_81 <= wide.constant(1, 1048576))
        added_82 = product_172 - product_82 * b * exp_8 + product_179 * exp_8
        added_83 = added_82 - product_153 * exp_5 - product_109 * exp_5 + product_83 * exp_5
        added_84 = wide.constant(1) + (added_83 + product_9 * square_b * exp_12) / product_53
        difference_14 = square_7 * b * exp_8 - product_159 + product_160 * exp_5 - product_49
        blur_2 = wide.blur(added_84 + ratio_12 + difference_14 / product_50, added_81)
        added_85 = wide.constant(706) * product_9 + -(wide.constant(36) * a * square_15 * exp_14)
        added_86 = added_85 + -(wide.constant(30) * square_a * product_34 * exp_3)
        added_87 = added_86 + wide.constant(105) * product_32 * exp_3 + product_180 * exp_14
        added_88 = added_87 + -(wide.constant(9) * square_2 * product_40 * exp_3)
        added_89 = added_88 + -(product_173 * product_32 * exp_15) + product_23 * square_15 * exp_18
        square_18 = product_40 ** 2
        added_90 = square_2 * (square_18 * b) * wide.exp(-product_181) + wide.constant(21) * product_13 * square_11 * exp_14
        added_91 = added_90 + wide.constant(19) * product_14 * square_13 * exp_14
        added_92 = added_91 + -(product_141 * product_31 * exp_3) + -(wide.constant(124) * square_3 * product_38 * exp_3)
        added_93 = added_92 + -(product_174 * product_34 * exp_15) + -(product_145 * square_18 * exp_18)
        added_94 = added_89 + (added_93 + product_175 * (square_15 * b) * exp_15)
        added_95 = product_123 + product_134 * exp_14 + product_131 * exp_15
        added_96 = added_95 + -(product_142 * exp_3) + -(product_136 * exp_18)
        added_97 = -(product_127 * exp_15) + product_130 * exp_14 + -(product_132 * exp_14)
        added_98 = added_97 + -(product_56 * exp_3) + product_133 * exp_3 + -(product_140 * exp_3)
        added_99 = wide.absolute(added_94 / product_33) + wide.absolute(-((added_96 + added_98) / product_35))
        mask_57 = mask_8 & mask_17 & mask_9 & mask_18 & mask_19 & mask_16 & mask_20 & (added_99 <= wide.constant(1, 1048576))
        difference_15 = product_61 - product_154 * exp_3 + product_36 - product_155 * exp_14
        difference_16 = product_106 + product_117 * exp_3 - product_110 * exp_3 - product_111 * exp_14
        added_100 = difference_16 - product_113 * exp_3 + product_112 * exp_15
        added_101 = wide.constant(1) + ratio_9 - difference_15 / product_37 + (added_100 + product_87 * exp_14) / product_41
        blur_3 = wide.blur(added_101, added_99)
    if call.want & {"grad x", "grad b", "grad loc"}:
        mask_58 = mask_45 & mask_46 & mask_47
        mask_59 = ~mask_58
        mask_60 = mask_45 & mask_49 & mask_46 & mask_47
        mask_61 = mask_45 & mask_50 & mask_46 & mask_47
    if call.want & {"grad x", "grad a", "grad loc"}:
        product_182 = plus_zero_scale * sqrt_2
        mask_62 = mask_51 & mask_52 & mask_53
        mask_63 = ~mask_62
        mask_64 = mask_51 & mask_55 & mask_52 & mask_53
    if call.want & {"value", "grad a"}:
        mask_65 = mask_38 | mask_39 | mask_41 | (mask_5 & mask_42)
    if call.want & {"grad x", "grad loc"}:
        product_183 = sqrt * exp_22
        chosen_12 = wide.where(mask_5 & mask_51 & mask_52 & mask_53, wide.constant(1, 2), wide.constant(0))
        product_184 = product_182 * chosen_8
        ratio_23 = product_183 * wide.where(mask_58, chosen_11, chosen_12) / product_184
        mask_66 = mask_5 & mask_4 & mask_63 & mask_59
        chosen_13 = wide.where(mask_56, product_96 * blur_2 / plus_zero_scale, wide.of([np.nan]))
        chosen_14 = wide.where(mask_57, -(b * exp_20 * blur_3 / plus_zero_scale), wide.of([np.nan]))
        best_6 = wide.best(wide.best(product_183 / product_184, chosen_13), chosen_14)
        mask_67 = mask_43 & (mask_64 | mask_62) & (mask_38 | mask_39 | mask_41 | mask_64) & mask_59
        mask_68 = mask_30 | mask_31 | mask_38 | mask_39 | mask_37 | mask_41 | mask_64 | mask_60
        mask_69 = mask_43 & mask_44 & mask_68 & (mask_64 | mask_63) & (mask_60 | mask_59)
        mask_70 = mask_scale_2 | mask_2 | mask_3 | (mask_51 & mask_45) | mask_42 | mask_54 | mask_48 | mask_60 | mask_61 | mask_67 | (mask_5 & mask_4 & mask_42 & mask_63 & mask_59) | mask_69
    if call.want & {"grad a", "grad b"}:
        mask_71 = mask_5 & mask_4
        product_185 = wide.constant(6) * square_2
        product_186 = product_185 * product_40
        product_187 = product_186 * product_11 * square
        product_188 = product_161 * square_13
        product_189 = product_161 * square_10
        product_190 = wide.constant(12) * product_22
        product_191 = product_129 * product_31 * product_25
        product_192 = product_110 * product_20 * square
        product_193 = product_129 * square_10
        product_194 = product_71 * square_b * product_12
        product_195 = product_159 * scale * square
        product_196 = product_67 * product_31 * product_20 * square
        product_197 = product_107 * product_40
        product_198 = wide.constant(16) * product_14
        product_199 = product_83 * product_31
        product_200 = product_125 * product_40 * product_11 * square
        product_201 = product_128 * square_13 * scale * square_9
        product_202 = product_74 * scale * square
        mask_72 = mask_30 | mask_31 | mask_38 | mask_39 | mask_37 | mask_41
    if call.want & {"grad a", "grad scale"}:
        product_203 = a * difference
    if "value" in call.want:
        mask_73 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_30 | mask_31 | mask_37 | (mask_4 & mask_65)
        checked = wide.void(wide.where(mask_4, chosen_9, wide.constant(0)), mask_73)
        results["value"] = checked
    if "grad x" in call.want:
        product_204 = cotangent * (ratio_23 + wide.where(mask_66, best_6, wide.constant(0)))
        cleared = wide.cleared(wide.void(product_204, mask_70), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        product_205 = sqrt_2 * chosen_8
        ratio_24 = product * exp_6 * (wide.constant(1) + best_5) / product_205
        erfcx = wide.erfcx(product_28)
        erfcx_2 = wide.erfcx(product_2)
        plus_zero = wide.plus_zero(erfcx_2)
        ratio_25 = erfcx * exp_5 / plus_zero
        square_19 = erfcx ** 2
        product_206 = square_19 * erfcx
        magnitude_4 = wide.absolute(product_206 * exp_12 / (plus_zero ** 2 * plus_zero))
        square_20 = square_19 ** 2
        square_21 = erfcx_2 ** 2
        added_102 = magnitude_4 + wide.absolute(square_20 * exp_21 / square_21 ** 2)
        erfcx_3 = wide.erfcx(ratio_2)
        mask_74 = mask_15 & mask_6 & (ratio_25 <= wide.constant(1, 8)) & mask_16 & (added_102 <= wide.constant(1, 1048576)) & mask_7 & (erfcx_3 * exp_7 / plus_zero <= wide.constant(1, 8))
        added_103 = wide.constant(1) + square_19 * exp_8 / square_21 + ratio_25
        product_207 = wide.constant(2) * exp_7 * wide.blur(added_103, added_102)
        product_208 = erfcx * exp_9
        chosen_15 = wide.where(mask_74, product_207 * (erfcx_3 - product_208) / plus_zero, wide.of([np.nan]))
        best_7 = wide.best(wide.constant(2) + wide.constant(2) * best_5, chosen_15)
        mask_75 = wide.constant(1, 2) * erfcx * exp_4 <= wide.constant(1, 8)
        mask_76 = wide.constant(1, 2) * exp_2 * erfcx_3 <= wide.constant(1, 8)
        product_209 = product_206 * wide.exp(-(wide.constant(3, 2) * square_b))
        erfc = wide.erfc(product_2)
        square_22 = erfc ** 2
        magnitude_5 = wide.absolute(square_20 * wide.exp(-product_69) / square_22 ** 2)
        added_104 = wide.absolute(product_209 / (square_22 * erfc)) + magnitude_5
        mask_77 = ~mask_16
        mask_78 = ~mask_7
        mask_79 = mask_75 & mask_76 & (added_104 <= wide.constant(1, 1048576)) & mask_77 & mask_78
        added_105 = wide.constant(1) + square_19 * wide.exp(-square_b) / square_22
        product_210 = wide.constant(2) * exp_2 * wide.blur(added_105 + erfcx * exp_4 / erfc, added_104)
        chosen_16 = wide.where(mask_79, -(product_210 * (product_208 - erfcx_3) / erfc), wide.of([np.nan]))
        mask_80 = wide.absolute(product_28) <= wide.constant(1, 8)
        mask_81 = wide.absolute(ratio_2) <= wide.constant(1, 8)
        erfc_2 = wide.erfc(negated)
        difference_17 = erfc_2 - wide.constant(1)
        mask_82 = wide.absolute(-(product_43 / (sqrt_2 * difference_17))) <= wide.constant(1, 8)
        product_211 = product_182 * difference_17
        mask_83 = wide.absolute(-(sqrt * difference / product_211)) <= wide.constant(1, 8)
        negated_21 = -(wide.constant(12) * square_b * square_scale)
        product_212 = wide.constant(2) * wide.pi()
        product_213 = product_212 * square_b * square_scale
        product_214 = wide.pi() * square
        product_215 = wide.pi() * b * scale * difference
        negated_22 = -(product_212 * square * erfc_2)
        added_106 = negated_21 + product_213 + product_214 + product_215 + negated_22
        square_23 = erfc_2 ** 2
        product_216 = product_215 * square_23
        negated_23 = -(product_212 * b * scale * difference * erfc_2)
        product_217 = wide.constant(4) * wide.pi() * square_b * square_scale * erfc_2
        added_107 = product_213 * square_23 + product_216 + negated_23 + -product_217
        product_218 = product_214 * square_23
        square_24 = wide.pi() ** 2
        product_219 = wide.constant(3) * square_24
        square_25 = difference_17 ** 2
        product_220 = product_219 * sqrt * square_scale * (square_25 * difference_17)
        ratio_26 = b * sqrt_2 * (added_106 + (added_107 + product_218)) / product_220
        product_221 = wide.constant(120) * wide.pi() * square_10 * square_4
        product_222 = product_219 * square_10 * square_4
        added_108 = wide.constant(480) * square_10 * square_4 + -product_221 + product_222
        product_223 = product_219 * product_38 * product_20 * difference
        product_224 = product_219 * b * scale * product_21
        product_225 = wide.constant(40) * wide.pi()
        product_226 = product_225 * product_38 * product_20 * difference
        product_227 = product_219 * square_b * square_scale * square
        added_109 = added_108 + product_223 + product_224 + -product_226 + product_227
        product_228 = product_225 * square_b * square_scale * square
        product_229 = product_219 * square_5
        product_230 = wide.constant(18) * square_24
        product_231 = product_230 * square_b * square_scale * square * square_23
        added_110 = product_229 + product_231 + product_230 * b * scale * product_21 * square_23
        product_232 = wide.constant(12) * square_24
        product_233 = product_232 * b * scale * product_21
        square_26 = square_23 ** 2
        added_111 = product_230 * square_10 * square_4 * square_23 + product_222 * square_26
        product_234 = wide.constant(80) * wide.pi()
        product_235 = product_234 * product_38 * product_20 * difference * erfc_2
        added_112 = added_111 + product_235 + product_227 * square_26 + -(product_221 * square_23)
        added_113 = added_109 + -product_228 + (added_110 + -(product_233 * erfc_2) + added_112)
        product_236 = product_232 * square_b * square_scale * square
        product_237 = wide.constant(240) * wide.pi() * square_10 * square_4 * erfc_2
        added_114 = -(product_236 * erfc_2) + product_224 * square_26 + product_237
        product_238 = square_23 * erfc_2
        product_239 = product_232 * product_38 * product_20 * difference
        product_240 = product_232 * square_5
        added_115 = -(product_239 * product_238) + -(product_240 * product_238)
        added_116 = added_115 + product_234 * square_b * square_scale * square * erfc_2
        product_241 = product_232 * square_10 * square_4
        added_117 = added_116 + product_230 * square_5 * square_23 + -(product_241 * product_238)
        product_242 = product_230 * product_38 * product_20 * difference * square_23
        added_118 = -(product_228 * square_23) + product_223 * square_26 + product_242
        added_119 = product_229 * square_26 + -(product_233 * product_238) + -(product_240 * erfc_2)
        added_120 = added_119 + -(product_226 * square_23) + -(product_241 * erfc_2)
        added_121 = added_114 + -(product_236 * product_238) + added_117 + (added_118 + -(product_239 * erfc_2) + added_120)
        product_243 = wide.constant(120) * square_24 * square_4 * square_25 ** 2
        added_122 = wide.absolute(-ratio_26) + wide.absolute((added_113 + added_121) / product_243)
        mask_84 = mask_80 & mask_81 & mask_77 & mask_82 & mask_83 & mask_78 & (added_122 <= wide.constant(1, 1048576))
        product_b = wide.constant(2) * b
        added_123 = wide.constant(1) + product_b * sqrt_2 / (wide.pi() * sqrt * difference_17)
        product_244 = wide.pi() * square_b * square_scale
        added_124 = negated_21 + product_244 + product_214 + product_215 + negated_22
        added_125 = product_244 * square_23 + product_216 + negated_23 + -(product_213 * erfc_2)
        ratio_27 = (added_124 + (added_125 + product_218)) / (wide.constant(6) * wide.pi() * square_scale * square_25)
        product_245 = wide.constant(2) * sqrt * difference_6 * wide.blur(added_123 - ratio_27, added_122)
        chosen_17 = wide.where(mask_84, product_245 / product_211, wide.of([np.nan]))
        mask_85 = wide.absolute(-(difference / product_8)) <= wide.constant(1, 8)
        product_246 = a * added_3
        product_247 = product_246 * (square_a + wide.constant(10) * a * b + square_b)
        product_248 = difference * (square - a * b * square_scale - product_119 - product_68)
        product_249 = wide.constant(6) * b * (plus_zero_scale ** 2 * plus_zero_scale)
        added_126 = wide.absolute(product_247 / wide.constant(360)) + wide.absolute(product_248 / product_249)
        mask_86 = mask_80 & (wide.absolute(negated) <= wide.constant(1, 8)) & mask_85 & mask_81 & mask_77 & (added_126 <= wide.constant(1, 1048576)) & mask_78
        difference_18 = wide.constant(1) + product_246 / wide.constant(6) - difference / (b * plus_zero_scale)
        ratio_28 = product_b * wide.blur(difference_18, added_126) / difference_4
        best_8 = wide.best(wide.best(wide.best(best_7, chosen_16), chosen_17), wide.where(mask_86, -ratio_28, wide.of([np.nan])))
        added_127 = product_77 + -(product_93 * product_40 * product_20 * square_5)
        added_128 = added_127 + -product_187 + -(wide.constant(16) * product_40 * scale * square_9)
        added_129 = added_128 + product_95 * product_31 * product_20 * square_5 * exp_8
        product_250 = wide.constant(12) * square_7
        added_130 = added_129 + -(product_250 * product_31 * scale * square_9 * exp_8)
        added_131 = product_176 * scale * square_9 * exp_8 + -(product_125 * square_13 * product_11 * square * exp_5)
        product_251 = wide.constant(2) * product_14 * square_10 * product_20 * square_5
        added_132 = added_131 + -(product_178 * scale * square_9 * exp_5) + -(product_251 * exp_5)
        added_133 = added_132 + -(product_177 * scale * square_9 * exp_12) + product_188 * product_20 * square_5 * exp_5
        added_134 = product_189 * scale * square_9 * exp_5 + product_129 * square_13 * scale * square_9 * exp_5
        added_135 = added_134 + wide.constant(16) * square_13 * product_25 * exp_9
        added_136 = added_135 + product_93 * square_10 * product_25 * exp_9 + negated_11
        added_137 = -(product_190 * product_38 * product_25 * exp_10) + wide.constant(14) * product_14 * b * product_25 * exp_10
        added_138 = added_137 + -(product_191 * exp_10) + product_250 * square_10 * product_25 * exp_11
        added_139 = added_138 + product_158 * product_38 * product_25 * exp_13
        product_252 = wide.constant(9) * square_3 * square_b * product_25 * exp_11
        added_140 = added_136 + product_185 * square_b * product_25 * exp_9 + (added_139 + -product_252)
        ratio_29 = (added_130 + added_133 + added_140) / (square_7 * square_13 * square_9 * difference_7)
        added_141 = negated_9 + wide.constant(3) * product_31 * scale * square_5
        added_142 = added_141 + product_192 + -(product_179 * scale * square_5 * exp_8)
        added_143 = added_142 + product_109 * scale * square_5 * exp_5 + -(product_193 * scale * square_5 * exp_5)
        added_144 = product_86 * product_20 * square * exp_5 + product_64 + -(wide.constant(3) * square_10 * product_12 * exp_9)
        added_145 = added_144 + -(product_194 * exp_9) + -(product_91 * b * product_12 * exp_10)
        added_146 = added_145 + product_80 * square_b * product_12 * exp_11 + product_129 * product_38 * product_12 * exp_10
        ratio_30 = (added_143 + added_146) / (square_2 * square_10 * square_5 * difference_7)
        added_147 = wide.absolute(ratio_29) + wide.absolute(ratio_30)
        mask_87 = mask_22 & mask_8 & mask_17 & mask_23 & mask_15 & mask_6 & mask_10 & mask_26 & mask_16 & mask_24 & mask_7 & mask_27 & (added_147 <= wide.constant(1, 1048576))
        difference_19 = product_98 - product_195 - product_160 * scale * square * exp_5
        difference_20 = difference_19 + product_69 * product_21 * exp_9 - product_102
        ratio_31 = (difference_20 + product_61 * b * product_21 * exp_10) / (product_65 * square * difference_7)
        product_253 = product_71 * exp_7 * difference_7 * wide.blur(wide.constant(1) + ratio_31, added_147)
        chosen_18 = wide.where(mask_87, -(product_253 / product_97), wide.of([np.nan]))
        best_9 = wide.best(sqrt * exp_6 * best_8 / product_205, chosen_18)
        mask_88 = wide.absolute(-(product_149 / difference)) <= wide.constant(1, 8)
        added_148 = product_106 * product_12 + -(product_111 * product_12 * exp_14)
        added_149 = added_148 + product_61 * square_12 * product_12 * exp_14 + product_116 * product_12 * exp_3
        added_150 = added_149 + product_112 * product_12 * exp_15 + -(product_110 * product_12 * exp_3)
        added_151 = added_150 + -(product_113 * product_12 * exp_3) + product_87 * product_12 * exp_14
        added_152 = -(product_114 * product_12 * exp_3) + product_117 * product_12 * exp_3
        added_153 = added_152 + product_196 * exp_20 + product_107 * product_38 * scale * square_5 * exp_20
        exp_23 = wide.exp(-ratio_14)
        added_154 = -(product_197 * product_11 * exp_20) + product_71 * square_12 * scale * square_5 * exp_23
        added_155 = added_154 + product_115 * square_12 * product_20 * square * exp_23
        added_156 = added_155 + -(product_185 * square_13 * scale * square_5 * exp_23)
        exp_24 = wide.exp(-ratio_15)
        added_157 = added_156 + -(product_19 * product_34 * scale * square_5 * exp_24)
        ratio_32 = (added_151 + (added_153 + added_157)) / (product_41 * product_12)
        added_158 = product_123 * product_25 + product_131 * product_25 * exp_15
        added_159 = added_158 + -(product_132 * product_25 * exp_14) + product_134 * product_25 * exp_14
        added_160 = added_159 + product_81 * product_25 * exp_3 + -(product_55 * product_32 * product_25 * exp_15)
        added_161 = product_130 * product_25 * exp_14 + -(product_127 * product_25 * exp_15)
        added_162 = added_161 + -(product_142 * product_25 * exp_3) + -(product_135 * product_25 * exp_3)
        added_163 = added_162 + -(product_56 * product_25 * exp_3) + -(product_180 * product_25 * exp_14)
        added_164 = added_163 + -(product_140 * product_25 * exp_3) + product_143 * product_25 * exp_3
        added_165 = product_145 * square_11 * product_25 * exp_14 + -(product_136 * product_25 * exp_18)
        added_166 = added_165 + product_198 * product_38 * scale * square_9 * exp_20
        added_167 = added_166 + -(product_124 * product_34 * product_24 * exp_20)
        added_168 = added_167 + product_199 * product_20 * square_5 * exp_20 + product_200 * exp_20
        added_169 = added_168 + -(product_185 * square_12 * scale * square_9 * exp_23)
        product_254 = product_126 * square_15 * scale * square_9 * wide.exp(-ratio_16)
        added_170 = -(product_129 * product_32 * scale * square_9 * exp_24) + product_190 * product_34 * scale * square_9 * exp_24
        negated_24 = -(product_128 * square_12 * product_20 * square_5 * exp_23)
        product_255 = product_107 * product_32 * product_20 * square_5 * exp_24
        added_171 = added_170 + negated_24 + -product_255 + -(product_201 * exp_23)
        added_172 = added_171 + product_115 * square_11 * product_20 * square_5 * exp_23
        added_173 = added_172 + product_139 * square_11 * scale * square_9 * exp_23
        added_174 = added_173 + product_128 * square_11 * product_11 * square * exp_23
        added_175 = added_160 + product_133 * product_25 * exp_3 + added_164 + (added_169 + product_254 + added_174)
        added_176 = wide.absolute(ratio_32) + wide.absolute(-(added_175 / (product_35 * product_25)))
        mask_89 = mask_8 & mask_17 & mask_9 & mask_18 & mask_19 & mask_10 & mask_11 & mask_12 & mask_16 & mask_7 & mask_20 & mask_13 & mask_88 & (added_176 <= wide.constant(1, 1048576))
        difference_21 = product_203 + product_38 * difference * exp_3 - product_104 * scale * exp_20
        added_177 = wide.constant(1) + difference_21 / (product_39 * difference)
        difference_22 = product_61 * product_21 - product_155 * product_21 * exp_14
        added_178 = difference_22 - product_58 * product_21 * exp_3 + product_31 * product_21 * exp_3
        added_179 = added_178 - product_154 * product_21 * exp_3 + product_202 * exp_20
        added_180 = added_179 - product_75 * product_20 * exp_20 + product_71 * square_13 * scale * square * exp_23
        blur_4 = wide.blur(added_177 - added_180 / (product_37 * product_21), added_176)
        chosen_19 = wide.where(mask_89, -(product_b * exp_3 * blur_4), wide.of([np.nan]))
        chosen_20 = wide.where(mask_71, -(wide.constant(1, 2) * wide.best(best_9, chosen_19)), wide.constant(0))
        chosen_21 = wide.where(mask_62, wide.where(mask_5, -ratio_24, wide.constant(0)), chosen_20)
        mask_90 = (mask_43 & mask_44 & mask_72) | (mask_5 & mask_4 & mask_42)
        mask_91 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_54 | mask_64 | (mask_51 & mask_65 & mask_52 & mask_53) | (mask_90 & mask_63)
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_21, mask_91), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        difference_23 = b - a
        product_256 = product_29 * difference_23
        exp_25 = wide.exp(-product_256)
        product_257 = a * exp_25
        product_258 = added_3 * difference_23
        exp_26 = wide.exp(-product_258)
        added_181 = product_172 * product_12 + -(product_157 * b * product_12 * exp_26)
        added_182 = added_181 + -(product_91 * square_b * product_12 * exp_25)
        added_183 = added_182 + product_125 * product_12 * exp_25 + -(product_193 * product_12 * exp_25)
        product_259 = product_84 * difference_23
        exp_27 = wide.exp(-product_259)
        product_260 = wide.constant(9) * square_7
        added_184 = added_183 + product_158 * square_b * product_12 * exp_27 + product_260 * product_38 * product_12 * exp_26
        added_185 = product_92 * scale * square_5 * exp_7 + -(product_199 * product_11 * exp_7)
        product_261 = wide.constant(3) * product_9 * product_38 * scale * square_5
        exp_28 = wide.exp(-ratio_18)
        added_186 = added_185 + product_196 * exp_7 + -(product_261 * exp_28)
        exp_29 = wide.exp(-ratio_19)
        added_187 = added_186 + product_82 * square_b * scale * square_5 * exp_29
        added_188 = added_187 + -(product_128 * square_10 * scale * square_5 * exp_29)
        added_189 = added_188 + product_82 * square_10 * product_20 * square * exp_29
        magnitude_6 = wide.absolute((added_184 + added_189) / (product_53 * product_12))
        added_190 = product_162 * product_25 + product_260 * product_31 * product_25 * exp_26
        added_191 = added_190 + product_167 * square_b * product_25 * exp_27 + -(product_189 * product_25 * exp_25)
        added_192 = added_191 + product_169 * product_25 * exp_25 + -(product_166 * b * product_25 * exp_26)
        product_262 = wide.constant(32) * product_13 * square_13 * product_25 * exp_25
        product_263 = product_137 * difference_23
        product_264 = product_171 * product_38 * product_25 * wide.exp(-product_263)
        product_265 = wide.constant(16) * product_9 * square_10 * product_25 * exp_27
        product_266 = wide.constant(18) * square_3 * product_38 * product_25 * exp_26
        product_267 = wide.constant(12) * product_14 * square_b * product_25 * exp_25
        added_193 = -product_262 + -product_264 + -product_265 + product_266 + -product_267
        added_194 = added_192 + (added_193 + product_197 * product_20 * square_5 * exp_7)
        added_195 = product_200 * exp_7 + -(product_165 * product_40 * product_24 * exp_7)
        added_196 = added_195 + product_163 * product_40 * scale * square_9 * exp_7
        added_197 = added_196 + -(product_157 * square_10 * scale * square_9 * exp_29)
        product_268 = wide.constant(4) * square_16 * square_10 * scale * square_9
        added_198 = added_197 + -(product_201 * exp_29) + product_268 * wide.exp(-ratio_21)
        product_269 = wide.constant(6) * square_14
        product_270 = wide.constant(6) * product_44 * product_38 * scale * square_9
        added_199 = product_269 * square_b * scale * square_9 * exp_29 + -(product_270 * exp_28)
        product_271 = wide.constant(2) * square_14 * square_10 * product_20 * square_5
        product_272 = wide.constant(12) * product_9 * product_31 * scale * square_9
        negated_25 = -(product_157 * square_13 * product_20 * square_5 * exp_29)
        added_200 = added_199 + product_271 * exp_29 + product_272 * exp_28 + negated_25
        product_273 = product_164 * product_31 * product_20 * square_5 * exp_28
        added_201 = added_200 + -product_273 + product_269 * square_13 * product_11 * square * exp_29
        ratio_33 = (added_194 + (added_198 + added_201)) / (product_48 * product_25)
        added_202 = magnitude_6 + wide.absolute(-ratio_33)
        mask_92 = mask_22 & mask_8 & mask_17 & mask_23 & mask_15 & mask_6 & mask_10 & mask_26 & mask_16 & (wide.absolute(-(product_257 / b)) <= wide.constant(1, 8)) & mask_7 & mask_27 & (added_202 <= wide.constant(1, 1048576))
        difference_24 = product_97 + product_61 * difference * exp_25 - product_103 * scale * exp_7
        added_203 = wide.constant(1) + difference_24 / (product_51 * difference)
        difference_25 = product_159 * product_21 - product_145 * square_b * product_21 * exp_25
        difference_26 = difference_25 + product_67 * product_21 * exp_25 - product_80 * b * product_21 * exp_26
        difference_27 = difference_26 + product_202 * exp_7 - product_22 * product_38 * product_20 * exp_7
        added_204 = difference_27 + product_174 * square_b * scale * square * exp_29
        blur_5 = wide.blur(added_203 - added_204 / (product_50 * product_21), added_202)
        chosen_22 = wide.where(mask_92, -(product_257 * blur_5), wide.of([np.nan]))
        best_10 = wide.best(sqrt * exp_4 * best_2 / (sqrt_2 * chosen_8 ** 2), chosen_22)
        exp_30 = wide.exp(product_256)
        added_205 = negated_13 + product_198 * square_b * product_20 * square_9
        added_206 = added_205 + wide.constant(124) * product_14 * scale * square_8
        product_274 = wide.constant(30) * product_14 * square_13 * product_24 * square
        added_207 = added_206 + product_274 + product_170 * product_11 * square_5
        product_275 = wide.constant(9) * product_22 * square_11 * product_11 * square_5
        exp_31 = wide.exp(product_258)
        product_276 = wide.constant(21) * a * square_11 * scale * square_8 * exp_31
        negated_26 = -(product_129 * square_11 * product_20 * square_9 * exp_31)
        added_208 = added_207 + -(product_275 * exp_31) + -product_276 + negated_26
        added_209 = product_188 * scale * square_8 * exp_31 + product_190 * square_12 * product_20 * square_9 * exp_31
        product_277 = wide.constant(24) * product_13 * square_12 * scale * square_8
        product_278 = product_185 * product_31
        added_210 = added_209 + product_277 * exp_31 + -(product_278 * scale * square_8 * exp_30)
        product_279 = wide.constant(38) * square_7 * product_38 * scale * square_8
        added_211 = -(product_279 * exp_30) + -(product_186 * product_20 * square_9 * exp_30)
        product_280 = product_128 * product_31 * product_20 * square_9 * exp_30
        exp_32 = wide.exp(product_259)
        product_281 = product_126 * product_32 * product_20 * square_9 * exp_32
        product_282 = wide.constant(18) * square_a * product_40 * scale * square_8
        added_212 = added_211 + -product_280 + product_281 + -(product_282 * exp_30)
        product_283 = wide.constant(18) * square_7 * product_40 * product_11 * square_5
        product_284 = wide.constant(5) * product_13 * square_15 * scale * square_8
        added_213 = -(product_283 * exp_30) + -(product_284 * wide.exp(product_263))
        product_285 = wide.constant(30) * square_7 * product_34 * product_24 * square
        added_214 = added_213 + product_285 * exp_30 + product_175 * product_32 * scale * square_8 * exp_32
        product_286 = product_185 * product_34 * product_11 * square_5 * exp_30
        product_287 = wide.constant(30) * product_34 * scale * square_8 * exp_30
        product_288 = product_139 * product_34 * product_20 * square_9 * exp_30
        product_289 = wide.constant(20) * square_2 * product_34 * scale * square_8
        added_215 = product_286 + product_287 + product_288 + -(product_289 * exp_32)
        added_216 = added_214 + (added_215 + product_141 * square_b * product_17 * exp)
        added_217 = product_139 * square_13 * product_17 * exp + negated_17 + product_55 * square_10 * product_17 * exp
        added_218 = added_217 + -(product_161 * product_31 * product_17 * exp_17)
        added_219 = product_173 * square_12 * product_17 * exp_16 + wide.constant(14) * a * product_34 * product_17 * exp_17
        product_290 = wide.constant(9) * square_a * square_11 * product_17 * exp_16
        product_291 = wide.constant(12) * product_13
        added_220 = added_219 + -product_290 + -(product_291 * product_40 * product_17 * exp_17)
        added_221 = added_220 + product_145 * product_32 * product_17 * exp_19
        added_222 = added_208 + (added_210 + added_212) + (added_216 + (added_218 + added_221))
        added_223 = product_105 + -(product_168 * scale * square_9) + -(product_189 * product_11 * square)
        added_224 = added_223 + -(product_107 * square_b * product_20 * square_5)
        product_292 = wide.constant(6) * a * square_12 * scale * square_9 * exp_31
        added_225 = product_19 * square_12 * product_20 * square_5 * exp_31 + -(product_291 * square_13 * scale * square_9 * exp_31)
        added_226 = added_225 + product_278 * product_20 * square_5 * exp_30 + product_185 * product_38 * scale * square_9 * exp_30
        added_227 = added_226 + product_139 * product_31 * scale * square_9 * exp_30
        product_293 = wide.constant(6) * product_40 * scale * square_9 * exp_30
        added_228 = -product_293 + -(product_187 * exp_30) + -(product_78 * exp_30)
        added_229 = added_228 + -(product_146 * product_34 * scale * square_9 * exp_32)
        added_230 = -(product_90 * exp) + -(product_89 * exp) + product_93 * square_12 * product_25 * exp_16
        negated_27 = -(wide.constant(4) * a * product_40 * product_25 * exp_17)
        added_231 = added_229 + product_118 + (added_230 + negated_27 + product_191 * exp_17)
        ratio_34 = (added_224 + product_292 + added_227 + added_231) / product_121
        added_232 = wide.absolute(-(added_222 / product_148)) + wide.absolute(-ratio_34)
        mask_93 = mask_8 & mask_17 & mask_9 & mask_18 & mask_19 & mask_10 & mask_11 & mask_12 & mask_16 & (wide.absolute(-(b * exp_30 / a)) <= wide.constant(1, 8)) & mask_7 & mask_13 & (added_232 <= wide.constant(1, 1048576))
        difference_28 = product_150 - product_a * scale * square - product_195 * exp_30
        difference_29 = wide.constant(1) - (difference_28 + product_151) / product_152
        added_233 = negated_18 + product_19 * scale * square_5 + product_160 * product_20 * square
        product_294 = wide.constant(3) * a * square_13 * scale * square_5 * exp_31
        added_234 = added_233 + -product_294 + -(product_139 * product_38 * scale * square_5 * exp_30)
        added_235 = product_57 * exp_30 + product_192 * exp_30 + product_194 * exp
        added_236 = added_235 + negated_19 + product_a * product_31 * product_12 * exp_17
        blur_6 = wide.blur(difference_29 - (added_234 + added_236) / product_156, added_232)
        chosen_23 = wide.where(mask_93, square_b * scale * exp_20 * blur_6 / difference, wide.of([np.nan]))
        best_11 = wide.best(best_10, chosen_23)
        chosen_24 = wide.where(mask_4, wide.constant(1, 2) * best_11, wide.constant(0))
        chosen_25 = wide.where(mask_58, chosen_24, wide.where(mask_71, best_11, wide.constant(0)))
        mask_94 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_48 | mask_60 | mask_61 | (mask_43 & mask_44 & mask_72 & mask_59)
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_25, mask_94), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad loc" in call.want:
        difference_30 = wide.where(mask_66, -best_6, wide.constant(0)) - ratio_23
        cleared_4 = wide.cleared(wide.void(cotangent * difference_30, mask_70), mask_cotangent)
        results["grad loc"] = cleared_4
    if "grad scale" in call.want:
        mask_95 = wide.equal(-(difference / square_scale), wide.constant(0))
        mask_96 = ~mask_95
        mask_97 = mask_51 & mask_96 & mask_52 & mask_53
        mask_98 = ~mask_97
        mask_99 = mask_45 & mask_96 & mask_46 & mask_47
        mask_100 = ~mask_99
        product_295 = sqrt * difference * exp_22
        product_296 = square_scale * sqrt_2 * chosen_8
        chosen_26 = wide.where(mask_56, product_203 * exp_7 * blur_2 / square_scale, wide.of([np.nan]))
        chosen_27 = wide.where(mask_57, -(product_97 * exp_20 * blur_3 / square_scale), wide.of([np.nan]))
        best_12 = wide.best(wide.best(product_295 / product_296, chosen_26), chosen_27)
        chosen_28 = wide.where(mask_5 & mask_4 & mask_98 & mask_100, -best_12, wide.constant(0))
        chosen_29 = wide.where(mask_5 & mask_51 & mask_96 & mask_52 & mask_53, wide.constant(1, 2), wide.constant(0))
        ratio_35 = product_295 * wide.where(mask_99, chosen_11, chosen_29) / product_296
        mask_101 = mask_45 & mask_96 & mask_49 & mask_46 & mask_47
        mask_102 = mask_51 & mask_96 & mask_55 & mask_52 & mask_53
        mask_103 = mask_43 & (mask_38 | mask_39 | mask_41 | mask_102) & (mask_97 | mask_102) & mask_100
        mask_104 = mask_30 | mask_31 | mask_38 | mask_39 | mask_37 | mask_41 | mask_102 | mask_101
        mask_105 = mask_43 & mask_44 & (mask_102 | mask_98) & mask_104 & (mask_101 | mask_100)
        mask_106 = mask_scale_2 | mask_2 | mask_3 | (mask_51 & mask_95) | (mask_45 & mask_95) | (mask_51 & mask_45 & mask_96) | mask_42 | mask_54 | mask_48 | mask_101 | (mask_45 & mask_96 & mask_50 & mask_46 & mask_47) | mask_103 | (mask_5 & mask_4 & mask_42 & mask_98 & mask_100) | mask_105
        cleared_5 = wide.cleared(wide.void(cotangent * (chosen_28 - ratio_35), mask_106), mask_cotangent)
        results["grad scale"] = cleared_5
    if "assumptions" in call.want:
        chosen_30 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_30
    results["required"] = ~(mask_2 | mask_3)
    return results


_truncnorm_cdf.for_series = __truncnorm_cdf_for_series
_truncnorm_cdf.with_alternatives = __truncnorm_cdf_with_alternatives
_truncnorm_cdf.report = rt.Report(
    rewrites=("erfc", "differences", "common denominator", "series", "erfcx"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1821,
            15200000.0,
            0.36,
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
            1821,
            825.0,
            0.36,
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
            1052,
            148.0,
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
        rt.Accuracy(
            "gradient",
            "float32",
            1052,
            151.0,
            0.3,
            0,
            worst_input={
                "x": 1.0420477,
                "a": -0.07359053,
                "b": 6.445509,
                "loc": -0.18796888,
                "scale": 0.5210064,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            2.69,
            18,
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
            456,
            1.84e+19,
            6.7,
            97,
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
            263,
            4290000000.0,
            1.88,
            15,
            worst_input={
                "x": -1.5770929e-26,
                "a": -2.681792e-27,
                "b": 6.9660557e-31,
                "loc": 1.7324864e-17,
                "scale": 5.853712e+32,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            263,
            4290000000.0,
            3.86,
            61,
            worst_input={
                "x": 0.16086383,
                "a": -541.1455,
                "b": -78.20683,
                "loc": 0.00048787013,
                "scale": 27.301071,
            },
        ),
    ),
    careful_share=0.045,
)
