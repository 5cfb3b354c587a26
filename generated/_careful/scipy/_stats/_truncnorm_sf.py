# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _truncnorm_sf(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        added = wide.constant(1) + ratio_2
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
        chosen_5 = wide.where(mask_5, added, wide.constant(0))
        mask_18 = wide.equal(chosen_4, wide.constant(0))
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_19 = mask_5 | mask_14 | mask_15 | mask_17
        mask_20 = mask_4 | mask_6 | mask_7 | mask_13
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_21 = wide.equal(ratio, b)
        chosen_6 = wide.where(mask_4, wide.constant(0), wide.constant(1))
        chosen_7 = wide.where(mask_4, added, wide.constant(1))
        added_2 = chosen_6 + wide.absolute(chosen_7)
        mask_22 = added_2 < wide.of([np.inf])
        difference_4 = chosen_6 - chosen_7
        mask_23 = wide.absolute(difference_4) <= wide.constant(1, 262144) * added_2
        mask_24 = mask_21 & wide.isnan(difference_4)
        mask_25 = mask_6 | mask_7 | mask_13
        mask_26 = mask_14 | mask_15 | mask_17
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_27 = wide.equal(ratio, a)
        added_3 = wide.constant(1) + wide.absolute(chosen_5)
        mask_28 = added_3 < wide.of([np.inf])
        chosen_8 = wide.where(mask_5, ratio_2, wide.constant(-1))
        mask_29 = wide.absolute(chosen_8) <= wide.constant(1, 262144) * added_3
        mask_30 = mask_27 & wide.isnan(chosen_8)
        difference_5 = a - ratio
        mask_31 = wide.isnan(difference_5) | wide.is_unsure(difference_5) | (wide.equal(difference_5, wide.constant(0)) & mask_12)
    if call.want & {"value", "grad a", "grad b"}:
        mask_a = wide.isnan(a)
        mask_loc = wide.isnan(loc)
        mask_b = wide.isnan(b)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
    if call.want & {"grad x", "grad b", "grad loc"}:
        mask_32 = mask_21 & mask_22 & mask_23
        mask_33 = ~mask_32
        mask_34 = mask_21 & mask_25 & mask_22 & mask_23
        mask_35 = mask_21 & mask_26 & mask_22 & mask_23
    if call.want & {"grad x", "grad a", "grad loc"}:
        mask_36 = mask_27 & mask_28 & mask_29
        mask_37 = ~mask_36
        mask_38 = mask_27 & mask_31 & mask_28 & mask_29
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = scale ** 2
        exp = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
        chosen_9 = wide.where(mask_4, wide.constant(1, 2), wide.constant(0))
    if call.want & {"value", "grad a"}:
        mask_39 = mask_14 | mask_15 | mask_17 | (mask_5 & mask_18)
    if call.want & {"grad x", "grad loc"}:
        mask_40 = mask_5 & mask_4 & mask_33 & mask_37
        product_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * exp
        product_3 = plus_zero_scale * chosen_4
        ratio_3 = product_2 / product_3
        chosen_10 = wide.where(mask_5 & mask_27 & mask_28 & mask_29, wide.constant(1, 2), wide.constant(0))
        ratio_4 = product_2 * wide.where(mask_32, chosen_9, chosen_10) / product_3
        mask_41 = mask_19 & mask_33 & (mask_38 | mask_36) & (mask_14 | mask_15 | mask_17 | mask_38)
        mask_42 = mask_6 | mask_7 | mask_14 | mask_15 | mask_13 | mask_17 | mask_38 | mask_35
        mask_43 = mask_19 & mask_20 & mask_42 & (mask_35 | mask_33) & (mask_38 | mask_37)
        mask_44 = mask_scale_2 | mask_2 | mask_3 | (mask_27 & mask_21) | mask_18 | mask_30 | mask_24 | mask_34 | mask_35 | (mask_5 & mask_4 & mask_18 & mask_33 & mask_37) | mask_41 | mask_43
    if call.want & {"grad a", "grad b"}:
        mask_45 = mask_5 & mask_4
        mask_46 = mask_6 | mask_7 | mask_14 | mask_15 | mask_13 | mask_17
    if "value" in call.want:
        mask_47 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_6 | mask_7 | mask_13 | (mask_4 & mask_39)
        checked = wide.void(wide.where(mask_4, chosen_5, wide.constant(1)), mask_47)
        results["value"] = checked
    if "grad x" in call.want:
        difference_6 = wide.where(mask_40, -ratio_3, wide.constant(0)) - ratio_4
        cleared = wide.cleared(wide.void(cotangent * difference_6, mask_44), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        product_4 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * wide.exp(-(wide.constant(1, 2) * a ** 2))
        chosen_11 = wide.where(mask_5, -(product_4 * -added / chosen_4), wide.constant(0))
        added_4 = wide.constant(2) + wide.constant(2) * chosen_2 / chosen_4
        chosen_12 = wide.where(mask_45, -(product_4 * -added_4 / chosen_4), wide.constant(0))
        mask_48 = (mask_19 & mask_20 & mask_46) | (mask_5 & mask_4 & mask_18)
        mask_49 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_30 | mask_38 | (mask_27 & mask_39 & mask_28 & mask_29) | (mask_48 & mask_37)
        checked_2 = wide.void(cotangent * wide.where(mask_36, chosen_11, chosen_12), mask_49)
        results["grad a"] = wide.cleared(checked_2, mask_cotangent)
    if "grad b" in call.want:
        exp_2 = wide.exp(-(wide.constant(1, 2) * b ** 2))
        product_5 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * exp_2
        square = chosen_4 ** 2
        chosen_13 = wide.where(mask_4, -(product_5 * chosen_2 / square), wide.constant(0))
        product_6 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * exp_2
        chosen_14 = wide.where(mask_45, -(product_6 * chosen_2 / square), wide.constant(0))
        mask_50 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_24 | mask_34 | mask_35 | (mask_19 & mask_20 & mask_46 & mask_33)
        checked_3 = wide.void(cotangent * wide.where(mask_32, chosen_13, chosen_14), mask_50)
        results["grad b"] = wide.cleared(checked_3, mask_cotangent)
    if "grad loc" in call.want:
        product_7 = cotangent * (wide.where(mask_40, ratio_3, wide.constant(0)) + ratio_4)
        cleared_2 = wide.cleared(wide.void(product_7, mask_44), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        mask_51 = wide.equal(-(difference / square_scale), wide.constant(0))
        mask_52 = ~mask_51
        mask_53 = mask_21 & mask_52 & mask_22 & mask_23
        mask_54 = ~mask_53
        mask_55 = mask_27 & mask_52 & mask_28 & mask_29
        mask_56 = ~mask_55
        product_8 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * difference
        product_9 = product_8 * exp
        product_10 = square_scale * chosen_4
        chosen_15 = wide.where(mask_5 & mask_4 & mask_54 & mask_56, product_9 / product_10, wide.constant(0))
        chosen_16 = wide.where(mask_5 & mask_27 & mask_52 & mask_28 & mask_29, wide.constant(1, 2), wide.constant(0))
        ratio_5 = product_9 * wide.where(mask_53, chosen_9, chosen_16) / product_10
        mask_57 = mask_21 & mask_52 & mask_26 & mask_22 & mask_23
        mask_58 = mask_27 & mask_52 & mask_31 & mask_28 & mask_29
        mask_59 = mask_19 & mask_54 & (mask_14 | mask_15 | mask_17 | mask_58) & (mask_58 | mask_55)
        mask_60 = mask_6 | mask_7 | mask_14 | mask_15 | mask_13 | mask_17 | mask_58 | mask_57
        mask_61 = mask_19 & mask_20 & mask_60 & (mask_57 | mask_54) & (mask_58 | mask_56)
        mask_62 = mask_scale_2 | mask_2 | mask_3 | (mask_27 & mask_51) | (mask_21 & mask_51) | (mask_27 & mask_21 & mask_52) | mask_18 | mask_30 | mask_24 | (mask_21 & mask_52 & mask_25 & mask_22 & mask_23) | mask_57 | mask_59 | (mask_5 & mask_4 & mask_18 & mask_54 & mask_56) | mask_61
        cleared_3 = wide.cleared(wide.void(cotangent * (chosen_15 + ratio_5), mask_62), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen_17 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_17
    results["required"] = ~(mask_2 | mask_3)
    return results


def __truncnorm_sf_for_series(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        difference_4 = wide.constant(1) - wide.where(mask, chosen, wide.constant(0))
        results["value"] = difference_4
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_3, -ratio_2, wide.constant(0))
    if "grad a" in call.want:
        product_cotangent = wide.constant(1, 2) * cotangent
        difference_5 = product_cotangent / difference_2 - product_cotangent * difference_3 / square
        product_5 = sqrt * wide.exp(-(wide.constant(1, 2) * a ** 2)) * difference_5
        results["grad a"] = wide.where(mask_3, product_5 / sqrt_2, wide.constant(0))
    if "grad b" in call.want:
        product_6 = product_4 * wide.exp(-(wide.constant(1, 2) * b ** 2)) * difference_3
        chosen_2 = wide.where(mask_3, product_6 / (sqrt_2 * square), wide.constant(0))
        results["grad b"] = chosen_2
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_3, ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        ratio_3 = product_4 * difference * exp / (square_scale * sqrt_2 * difference_2)
        results["grad scale"] = wide.where(mask_3, ratio_3, wide.constant(0))
    results["admitted"] = ~((b < a) | (scale < wide.constant(0)))
    return results


def __truncnorm_sf_with_alternatives(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        negated_4 = -ratio_2
        mask_12 = negated_4 >= wide.constant(0)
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
        negated_5 = -(product_5 * chosen_3 / plus_zero_scale)
        negated_6 = -(product_3 * chosen_3)
        chosen_4 = wide.where(wide.minimum(negated_5, negated_6) > wide.constant(1, 2), chosen_3 * (wide.erfc(negated_6) - wide.erfc(negated_5)), wide.erf(negated_3) - wide.erf(negated_2))
        best_2 = wide.best(wide.where(mask_7, chosen * best, difference_3), wide.where(mask_7, chosen * chosen_4, difference_3))
        product_28 = product * b
        negated_7 = -product_28
        mask_15 = negated_7 < wide.constant(0)
        chosen_5 = wide.where(mask_15, wide.constant(-1), wide.constant(1))
        negated_8 = -(product_28 * chosen_5)
        negated_9 = -(product_2 * chosen_5)
        mask_16 = wide.minimum(negated_8, negated_9) > wide.constant(1, 2)
        square_b = b ** 2
        mask_17 = wide.constant(2) / square_b <= wide.constant(1, 8)
        mask_18 = negated_7 >= wide.constant(0)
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
        best_3 = wide.best(wide.erfc(negated_8) - wide.erfc(negated_9), chosen_6)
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
        chosen_8 = wide.where(mask_16, chosen_5 * wide.best(best_3, chosen_7), erf - wide.erf(negated_7))
        product_55 = wide.constant(15) * product_22 * square_13 * product_24
        product_56 = wide.constant(10) * product_22
        product_57 = wide.constant(3) * product_22
        product_58 = product_57 * square_10
        added_7 = -product_55 + product_56 * scale * square_9 + product_58 * product_11 * square
        product_59 = wide.constant(2) * product_22
        product_60 = product_59 * square_b
        product_61 = wide.constant(2) * square_a
        product_62 = product_61 * product_31
        added_8 = added_7 + product_60 * product_20 * square_5 + -(product_62 * scale * square_9 * exp_3)
        product_63 = wide.constant(3) * square_2
        product_a = wide.constant(2) * a
        product_64 = product_a * square_12
        product_65 = added_3 * difference_4
        exp_7 = wide.exp(-product_65)
        added_9 = product_63 * product_40 * product_11 * square * exp_3 + -(product_64 * scale * square_9 * exp_7)
        product_66 = square_a * product_34
        product_67 = wide.constant(3, 2) * added_3
        product_68 = product_67 * difference_4
        exp_8 = wide.exp(-product_68)
        product_69 = product_19 * square_13
        added_10 = added_9 + product_66 * scale * square_9 * exp_8 + product_69 * scale * square_9 * exp_7
        product_70 = product_63 * product_38
        added_11 = added_8 + (added_10 + -(product_70 * scale * square_9 * exp_3))
        product_71 = square_a * product_40
        product_72 = wide.constant(2) * square_2
        product_73 = product_72 * product_31
        added_12 = product_71 * product_20 * square_5 * exp_3 + -(product_73 * product_20 * square_5 * exp_3)
        product_74 = wide.constant(3) * product_40
        negated_10 = -(product_13 * square_12 * product_20 * square_5 * exp_7)
        added_13 = added_12 + product_74 * scale * square_9 * exp_3 + negated_10
        product_75 = wide.constant(3) * square_13 * product_25 * exp
        added_14 = product_72 * square_b * product_25 * exp + square_a * square_10 * product_25 * exp
        product_76 = wide.constant(2) * square_b
        product_77 = product_76 * square_scale
        product_78 = wide.constant(3) * square_a
        product_79 = product_78 * square_scale
        ratio_13 = wide.constant(1, 2) * (product_77 - product_79 + square) / square_scale
        exp_9 = wide.exp(ratio_13)
        product_80 = square_b * square_scale
        product_81 = product_61 * square_scale
        ratio_14 = wide.constant(1, 2) * (product_80 - product_81 + square) / square_scale
        exp_10 = wide.exp(ratio_14)
        added_15 = added_14 + -(square_a * square_12 * product_25 * exp_9) + product_a * product_40 * product_25 * exp_10
        product_82 = wide.constant(2) * product_13
        added_16 = added_15 + -(product_82 * product_31 * product_25 * exp_10)
        product_83 = product_41 * plus_zero_scale * square_9
        ratio_15 = (added_11 + (added_13 + -product_75 + added_16)) / product_83
        negated_11 = -(wide.constant(105) * product_14 * square_12 * product_16)
        product_84 = wide.constant(10) * product_14 * square_b * product_20 * square_9
        product_85 = wide.constant(74) * product_14
        product_86 = wide.constant(15) * product_14
        added_17 = negated_11 + product_84 + product_85 * scale * square_8 + product_86 * square_13 * product_24 * square
        product_87 = wide.constant(6) * product_14
        added_18 = added_17 + product_87 * square_10 * product_11 * square_5
        product_88 = wide.constant(15) * square_7
        added_19 = added_18 + product_88 * product_34 * product_24 * square * exp_3
        product_89 = wide.constant(3) * square_7
        product_90 = product_89 * product_31
        product_91 = wide.constant(4) * square_2
        product_92 = product_91 * product_34
        added_20 = added_19 + -(product_90 * product_20 * square_9 * exp_3) + -(product_92 * scale * square_8 * exp_8)
        product_93 = wide.constant(6) * square_7
        negated_12 = -(product_93 * product_40 * product_11 * square_5 * exp_3)
        product_94 = wide.constant(6) * product_13
        product_95 = product_94 * square_12
        product_96 = product_78 * product_32
        added_21 = negated_12 + product_95 * scale * square_8 * exp_7 + product_96 * scale * square_8 * exp_8
        product_97 = product_63 * product_31
        negated_13 = -(product_57 * square_11 * product_11 * square_5 * exp_7)
        added_22 = product_63 * product_34 * product_11 * square_5 * exp_3 + negated_13
        product_a_2 = wide.constant(7) * a
        product_98 = product_a_2 * square_11
        negated_14 = -(product_82 * square_11 * product_20 * square_9 * exp_7)
        added_23 = added_22 + -(product_98 * scale * square_8 * exp_7) + negated_14
        product_99 = wide.constant(15) * product_34
        added_24 = added_21 + -(product_97 * scale * square_8 * exp_3) + (added_23 + product_99 * scale * square_8 * exp_3)
        product_100 = product_57 * square_13
        product_101 = product_78 * product_34
        added_25 = product_100 * scale * square_8 * exp_7 + product_101 * product_20 * square_9 * exp_3
        square_15 = square_13 ** 2
        product_102 = product_13 * square_15
        product_103 = wide.constant(2) * added_3
        product_104 = product_103 * difference_4
        exp_11 = wide.exp(-product_104)
        added_26 = added_25 + -(product_102 * scale * square_8 * exp_11) + square_2 * product_32 * product_20 * square_9 * exp_8
        product_105 = wide.constant(6) * square_a
        product_106 = product_105 * product_40
        added_27 = product_57 * square_12 * product_20 * square_9 * exp_7 + -(product_106 * scale * square_8 * exp_3)
        product_107 = wide.constant(16) * square_7
        product_108 = product_107 * product_38
        product_109 = product_72 * product_40
        added_28 = added_27 + -(product_108 * scale * square_8 * exp_3) + -(product_109 * product_20 * square_9 * exp_3)
        product_110 = wide.constant(10) * square_7
        product_111 = product_110 * square_b
        negated_15 = -(wide.constant(15) * square_12 * product_17 * exp)
        added_29 = product_78 * square_13 * product_17 * exp + negated_15 + product_72 * square_10 * product_17 * exp
        added_30 = added_29 + -(product_57 * product_31 * product_17 * exp_10)
        added_31 = product_63 * square_12 * product_17 * exp_9 + product_a_2 * product_34 * product_17 * exp_10
        added_32 = added_31 + -(product_78 * square_11 * product_17 * exp_9)
        product_112 = wide.constant(4) * product_13
        added_33 = added_32 + -(product_112 * product_40 * product_17 * exp_10)
        product_113 = wide.constant(3) * square_b * square_scale
        product_114 = wide.constant(4) * square_a
        product_115 = wide.constant(1, 2) * (product_113 - product_114 * square_scale + square)
        ratio_16 = product_115 / square_scale
        exp_12 = wide.exp(ratio_16)
        added_34 = added_30 + (added_33 + product_13 * product_32 * product_17 * exp_12)
        added_35 = added_26 + (added_28 + product_111 * product_17 * exp) + added_34
        product_116 = product_35 * plus_zero_scale * square_8
        magnitude_2 = wide.absolute(-((added_20 + added_24 + added_35) / product_116))
        added_36 = wide.absolute(ratio_15) + magnitude_2
        mask_26 = mask_8 & mask_17 & mask_9 & mask_18 & mask_19 & mask_10 & mask_11 & mask_12 & mask_16 & mask_7 & mask_20 & mask_13 & (added_36 <= wide.constant(1, 1048576))
        product_117 = b * scale
        difference_6 = difference - product_117
        product_118 = wide.constant(1, 2) * difference_6 * (product_117 + difference)
        ratio_17 = product_118 / square_scale
        exp_13 = wide.exp(-ratio_17)
        product_119 = product_117 * exp_13
        product_120 = product_39 * product_20
        difference_7 = product_120 - product_6 * square - product_38 * scale * square * exp_3
        product_121 = square_b * product_21 * exp
        product_122 = product_39 * plus_zero_scale * square
        difference_8 = wide.constant(1) - (difference_7 + product_121) / product_122
        product_123 = product_19 * square_10
        negated_16 = -(product_123 * product_11)
        added_37 = negated_16 + product_82 * scale * square_5 + product_13 * square_b * product_20 * square
        product_124 = product_61 * product_38
        product_125 = a * square_13
        added_38 = added_37 + -(product_124 * scale * square_5 * exp_3) + -(product_125 * scale * square_5 * exp_7)
        product_126 = square_a * product_31
        added_39 = product_126 * product_20 * square * exp_3 + product_31 * scale * square_5 * exp_3
        product_127 = square_a * square_b
        negated_17 = -(square_10 * product_12 * exp)
        added_40 = added_39 + product_127 * product_12 * exp + negated_17 + a * product_31 * product_12 * exp_10
        product_128 = product_37 * plus_zero_scale * square_5
        blur = wide.blur(difference_8 - (added_38 + added_40) / product_128, added_36)
        chosen_9 = wide.where(mask_26, -(product_119 * blur / difference), wide.of([np.nan]))
        best_4 = wide.best(best_2 / chosen_8, chosen_9)
        added_41 = wide.constant(1) + best_4
        erfcx = wide.erfcx(product_28)
        erfcx_2 = wide.erfcx(product_2)
        plus_zero = wide.plus_zero(erfcx_2)
        ratio_18 = erfcx * exp_5 / plus_zero
        square_16 = erfcx ** 2
        product_129 = square_16 * erfcx
        exp_14 = wide.exp(product_68)
        magnitude_3 = wide.absolute(product_129 * exp_14 / (plus_zero ** 2 * plus_zero))
        square_17 = square_16 ** 2
        exp_15 = wide.exp(product_104)
        square_18 = erfcx_2 ** 2
        added_42 = magnitude_3 + wide.absolute(square_17 * exp_15 / square_18 ** 2)
        erfcx_3 = wide.erfcx(ratio_2)
        exp_16 = wide.exp(-ratio_3)
        mask_27 = mask_15 & mask_6 & (ratio_18 <= wide.constant(1, 8)) & mask_16 & (added_42 <= wide.constant(1, 1048576)) & mask_7 & (erfcx_3 * exp_16 / plus_zero <= wide.constant(1, 8))
        exp_17 = wide.exp(product_65)
        added_43 = wide.constant(1) + square_16 * exp_17 / square_18 + ratio_18
        blur_2 = wide.blur(added_43, added_42)
        exp_18 = wide.exp(ratio_17)
        product_130 = erfcx * exp_18
        difference_9 = erfcx_3 - product_130
        chosen_10 = wide.where(mask_27, exp_16 * blur_2 * difference_9 / plus_zero, wide.of([np.nan]))
        mask_28 = wide.constant(1, 2) * erfcx * exp_4 <= wide.constant(1, 8)
        mask_29 = wide.constant(1, 2) * exp_2 * erfcx_3 <= wide.constant(1, 8)
        product_131 = product_129 * wide.exp(-(wide.constant(3, 2) * square_b))
        erfc = wide.erfc(product_2)
        square_19 = erfc ** 2
        magnitude_4 = wide.absolute(square_17 * wide.exp(-product_76) / square_19 ** 2)
        added_44 = wide.absolute(product_131 / (square_19 * erfc)) + magnitude_4
        mask_30 = ~mask_16
        mask_31 = ~mask_7
        mask_32 = mask_28 & mask_29 & (added_44 <= wide.constant(1, 1048576)) & mask_30 & mask_31
        added_45 = wide.constant(1) + square_16 * wide.exp(-square_b) / square_19
        blur_3 = wide.blur(added_45 + erfcx * exp_4 / erfc, added_44)
        difference_10 = product_130 - erfcx_3
        chosen_11 = wide.where(mask_32, -(exp_2 * blur_3 * difference_10 / erfc), wide.of([np.nan]))
        mask_33 = wide.absolute(product_28) <= wide.constant(1, 8)
        mask_34 = wide.absolute(ratio_2) <= wide.constant(1, 8)
        erfc_2 = wide.erfc(negated)
        difference_11 = erfc_2 - wide.constant(1)
        mask_35 = wide.absolute(-(product_43 / (sqrt_2 * difference_11))) <= wide.constant(1, 8)
        product_132 = plus_zero_scale * sqrt_2
        product_133 = product_132 * difference_11
        mask_36 = wide.absolute(-(sqrt * difference / product_133)) <= wide.constant(1, 8)
        negated_18 = -(wide.constant(12) * square_b * square_scale)
        product_134 = wide.constant(2) * wide.pi()
        product_135 = product_134 * square_b * square_scale
        product_136 = wide.pi() * square
        product_137 = wide.pi() * b * scale * difference
        negated_19 = -(product_134 * square * erfc_2)
        added_46 = negated_18 + product_135 + product_136 + product_137 + negated_19
        square_20 = erfc_2 ** 2
        product_138 = product_137 * square_20
        negated_20 = -(product_134 * b * scale * difference * erfc_2)
        product_139 = wide.constant(4) * wide.pi() * square_b * square_scale * erfc_2
        added_47 = product_135 * square_20 + product_138 + negated_20 + -product_139
        product_140 = product_136 * square_20
        square_21 = wide.pi() ** 2
        product_141 = wide.constant(3) * square_21
        square_22 = difference_11 ** 2
        product_142 = product_141 * sqrt * square_scale * (square_22 * difference_11)
        ratio_19 = b * sqrt_2 * (added_46 + (added_47 + product_140)) / product_142
        product_143 = wide.constant(120) * wide.pi() * square_10 * square_4
        product_144 = product_141 * square_10 * square_4
        added_48 = wide.constant(480) * square_10 * square_4 + -product_143 + product_144
        product_145 = product_141 * product_38 * product_20 * difference
        product_146 = product_141 * b * scale * product_21
        product_147 = wide.constant(40) * wide.pi()
        product_148 = product_147 * product_38 * product_20 * difference
        product_149 = product_141 * square_b * square_scale * square
        added_49 = added_48 + product_145 + product_146 + -product_148 + product_149
        product_150 = product_147 * square_b * square_scale * square
        product_151 = product_141 * square_5
        product_152 = wide.constant(18) * square_21
        product_153 = product_152 * square_b * square_scale * square * square_20
        added_50 = product_151 + product_153 + product_152 * b * scale * product_21 * square_20
        product_154 = wide.constant(12) * square_21
        product_155 = product_154 * b * scale * product_21
        square_23 = square_20 ** 2
        added_51 = product_152 * square_10 * square_4 * square_20 + product_144 * square_23
        product_156 = wide.constant(80) * wide.pi()
        product_157 = product_156 * product_38 * product_20 * difference * erfc_2
        added_52 = added_51 + product_157 + product_149 * square_23 + -(product_143 * square_20)
        added_53 = added_49 + -product_150 + (added_50 + -(product_155 * erfc_2) + added_52)
        product_158 = product_154 * square_b * square_scale * square
        product_159 = wide.constant(240) * wide.pi() * square_10 * square_4 * erfc_2
        added_54 = -(product_158 * erfc_2) + product_146 * square_23 + product_159
        product_160 = square_20 * erfc_2
        product_161 = product_154 * product_38 * product_20 * difference
        product_162 = product_154 * square_5
        added_55 = -(product_161 * product_160) + -(product_162 * product_160)
        added_56 = added_55 + product_156 * square_b * square_scale * square * erfc_2
        product_163 = product_154 * square_10 * square_4
        added_57 = added_56 + product_152 * square_5 * square_20 + -(product_163 * product_160)
        product_164 = product_152 * product_38 * product_20 * difference * square_20
        added_58 = -(product_150 * square_20) + product_145 * square_23 + product_164
        added_59 = product_151 * square_23 + -(product_155 * product_160) + -(product_162 * erfc_2)
        added_60 = added_59 + -(product_148 * square_20) + -(product_163 * erfc_2)
        added_61 = added_54 + -(product_158 * product_160) + added_57 + (added_58 + -(product_161 * erfc_2) + added_60)
        product_165 = wide.constant(120) * square_21 * square_4 * square_22 ** 2
        added_62 = wide.absolute(-ratio_19) + wide.absolute((added_53 + added_61) / product_165)
        mask_37 = mask_33 & mask_34 & mask_30 & mask_35 & mask_36 & mask_31 & (added_62 <= wide.constant(1, 1048576))
        product_b = wide.constant(2) * b
        added_63 = wide.constant(1) + product_b * sqrt_2 / (wide.pi() * sqrt * difference_11)
        product_166 = wide.pi() * square_b * square_scale
        added_64 = negated_18 + product_166 + product_136 + product_137 + negated_19
        added_65 = product_166 * square_20 + product_138 + negated_20 + -(product_135 * erfc_2)
        ratio_20 = (added_64 + (added_65 + product_140)) / (wide.constant(6) * wide.pi() * square_scale * square_22)
        blur_4 = wide.blur(added_63 - ratio_20, added_62)
        chosen_12 = wide.where(mask_37, sqrt * difference_6 * blur_4 / product_133, wide.of([np.nan]))
        best_5 = wide.best(wide.best(wide.best(added_41, chosen_10), chosen_11), chosen_12)
        mask_38 = wide.absolute(negated) <= wide.constant(1, 8)
        mask_39 = wide.absolute(-(difference / product_8)) <= wide.constant(1, 8)
        product_167 = a * added_3
        product_168 = product_167 * (square_a + wide.constant(10) * a * b + square_b)
        product_169 = square_a * square_scale
        product_170 = difference * (square - a * b * square_scale - product_80 - product_169)
        product_171 = wide.constant(6) * b * (plus_zero_scale ** 2 * plus_zero_scale)
        added_66 = wide.absolute(product_168 / wide.constant(360)) + wide.absolute(product_170 / product_171)
        mask_40 = mask_33 & mask_38 & mask_39 & mask_34 & mask_30 & (added_66 <= wide.constant(1, 1048576)) & mask_31
        difference_12 = wide.constant(1) + product_167 / wide.constant(6) - difference / (b * plus_zero_scale)
        blur_5 = wide.blur(difference_12, added_66)
        chosen_13 = wide.where(mask_40, -(b * blur_5 / difference_4), wide.of([np.nan]))
        ratio_21 = b / a
        product_172 = wide.constant(360) * square_10 * square_4
        added_67 = product_172 + -(wide.constant(180) * square_a * square_10 * square_4)
        product_173 = wide.constant(9) * square_2
        added_68 = added_67 + product_173 * square_10 * square_4 + square_3 * square_4
        added_69 = added_68 + wide.constant(180) * square_2 * square_b * square_4
        product_174 = wide.constant(60) * square_a
        negated_21 = -(product_174 * product_38 * product_20 * difference)
        added_70 = -(product_110 * b * product_20 * difference) + product_173 * product_38 * product_20 * difference
        product_175 = product_173 * square_5
        added_71 = added_70 + product_175 + -(product_110 * square_scale * square)
        product_176 = product_173 * b * scale * product_21
        added_72 = added_71 + product_176 + product_173 * square_b * square_scale * square
        negated_22 = -(product_174 * square_b * square_scale * square)
        added_73 = added_69 + -(product_111 * square_4) + negated_21 + (added_72 + negated_22)
        magnitude_5 = wide.absolute(added_73 / (wide.constant(360) * square_2 * square_4))
        added_74 = product_172 + -(wide.constant(240) * square_a * square_10 * square_4)
        added_75 = added_74 + wide.constant(28) * square_2 * square_10 * square_4
        added_76 = added_75 + wide.constant(12) * square_3 * square_4 + wide.constant(240) * square_2 * square_b * square_4
        added_77 = added_76 + -(wide.constant(40) * square_7 * square_b * square_4)
        product_177 = wide.constant(20) * square_7
        product_178 = wide.constant(19) * square_2
        added_78 = -(product_177 * b * product_20 * difference) + product_178 * product_38 * product_20 * difference
        added_79 = added_78 + product_175 + -(product_177 * square_scale * square)
        added_80 = added_79 + product_176 + product_178 * square_b * square_scale * square
        ratio_22 = b * (added_77 + negated_21 + (added_80 + negated_22)) / (wide.constant(360) * product_22 * square_4)
        added_81 = magnitude_5 + wide.absolute(ratio_22)
        mask_41 = mask_33 & (wide.absolute(-ratio_21) <= wide.constant(1, 8)) & mask_38 & mask_39 & (wide.absolute(negated_4) <= wide.constant(1, 8)) & mask_30 & mask_31 & (added_81 <= wide.constant(1, 1048576))
        product_179 = wide.constant(6) * square_b * square_scale
        difference_13 = product_127 * square_scale - product_179 - square_2 * square_scale
        product_180 = product_51 * scale * difference
        product_181 = square_a * square
        ratio_23 = (difference_13 + product_180 + product_181) / (product_105 * square_scale)
        product_182 = product_61 * square_b
        difference_14 = product_182 * square_scale - product_179 - product_72 * square_scale
        ratio_24 = b * (difference_14 + product_180 + product_181) / (product_94 * square_scale)
        blur_6 = wide.blur(wide.constant(1) + ratio_21 - ratio_23 - ratio_24, added_81)
        chosen_14 = wide.where(mask_41, difference_6 * blur_6 / product_8, wide.of([np.nan]))
        best_6 = wide.best(wide.best(best_5, chosen_13), chosen_14)
        mask_scale_2 = scale < wide.constant(0)
        difference_15 = ratio - a
        mask_42 = wide.isnan(difference_15)
        mask_43 = wide.is_unsure(difference_15)
        mask_44 = wide.equal(wide.absolute(x), wide.of([np.inf]))
        mask_45 = wide.equal(wide.absolute(scale), wide.of([np.inf]))
        mask_46 = wide.equal(wide.absolute(loc), wide.of([np.inf]))
        mask_47 = wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_48 = mask_44 | wide.equal(wide.absolute(a), wide.of([np.inf])) | mask_45 | mask_46 | mask_47
        mask_49 = wide.equal(difference_15, wide.constant(0)) & mask_48
        difference_16 = b - ratio
        mask_50 = wide.isnan(difference_16)
        mask_51 = wide.is_unsure(difference_16)
        mask_52 = mask_44 | mask_45 | mask_46 | wide.equal(wide.absolute(b), wide.of([np.inf])) | mask_47
        mask_53 = wide.equal(difference_16, wide.constant(0)) & mask_52
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        chosen_15 = wide.where(mask_5, best_6, wide.constant(0))
        mask_54 = wide.equal(chosen_8, wide.constant(0))
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        product_183 = wide.constant(6) * square_3
        product_184 = wide.constant(4) * product_9
        product_185 = wide.constant(3) * product_14
        product_186 = wide.constant(2) * product_38
        product_187 = product_82 * square_b
        product_188 = wide.constant(6) * product_22
        mask_55 = mask_5 | mask_50 | mask_51 | mask_53
        mask_56 = mask_4 | mask_42 | mask_43 | mask_49
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_57 = wide.equal(ratio, a)
        added_82 = wide.constant(1) + wide.absolute(chosen_15)
        mask_58 = added_82 < wide.of([np.inf])
        chosen_16 = wide.where(mask_5, best_4, wide.constant(-1))
        mask_59 = wide.absolute(chosen_16) <= wide.constant(1, 262144) * added_82
        product_189 = product_183 * product_38
        product_190 = product_184 * square_10
        product_191 = product_87 * square_b
        product_192 = product_89 * product_38
        product_193 = product_188 * square_12
        mask_60 = mask_57 & wide.isnan(chosen_16)
        difference_17 = a - ratio
        mask_61 = wide.isnan(difference_17) | wide.is_unsure(difference_17) | (wide.equal(difference_17, wide.constant(0)) & mask_48)
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_62 = wide.equal(ratio, b)
        chosen_17 = wide.where(mask_4, wide.constant(0), wide.constant(1))
        chosen_18 = wide.where(mask_4, best_6, wide.constant(1))
        added_83 = chosen_17 + wide.absolute(chosen_18)
        mask_63 = added_83 < wide.of([np.inf])
        difference_18 = chosen_17 - chosen_18
        mask_64 = wide.absolute(difference_18) <= wide.constant(1, 262144) * added_83
        product_194 = wide.constant(74) * product_40
        product_195 = wide.constant(16) * product_13
        product_196 = wide.constant(3) * product_44
        square_24 = square_7 ** 2
        product_197 = wide.constant(15) * product_9
        product_198 = wide.constant(21) * square_14
        product_199 = wide.constant(12) * product_44
        product_200 = wide.constant(16) * product_22
        product_201 = wide.constant(30) * product_9
        product_202 = wide.constant(9) * product_14 * square_10
        product_203 = wide.constant(5) * square_24
        product_204 = wide.constant(10) * product_31
        product_205 = wide.constant(2) * square_3
        product_206 = wide.constant(12) * square_2
        product_207 = wide.constant(2) * square_7
        product_208 = wide.constant(12) * square_a
        mask_65 = mask_62 & wide.isnan(difference_18)
        mask_66 = mask_42 | mask_43 | mask_49
        mask_67 = mask_50 | mask_51 | mask_53
    if call.want & {"value", "grad a", "grad b"}:
        mask_a = wide.isnan(a)
        mask_loc = wide.isnan(loc)
        mask_b = wide.isnan(b)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
    if call.want & {"grad x", "grad a", "grad loc"}:
        mask_68 = mask_57 & mask_58 & mask_59
        mask_69 = ~mask_68
        mask_70 = mask_57 & mask_61 & mask_58 & mask_59
    if call.want & {"grad x", "grad b", "grad loc"}:
        mask_71 = mask_62 & mask_63 & mask_64
        mask_72 = ~mask_71
        mask_73 = mask_62 & mask_66 & mask_63 & mask_64
        mask_74 = mask_62 & mask_67 & mask_63 & mask_64
    if call.want & {"grad x", "grad loc", "grad scale"}:
        exp_19 = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
        added_84 = -product_194 + -(product_189 * exp_17) + -(product_90 * exp_17)
        added_85 = added_84 + wide.constant(7) * square_14 * b * exp_17 + product_195 * square_13 * exp_5
        added_86 = -(product_196 * square_b * exp_14) + product_58 * exp_5 + square_24 * product_38 * exp_15
        added_87 = added_86 + product_190 * exp_14 + product_191 * exp_5 + -(product_197 * exp_5)
        added_88 = wide.constant(706) * product_34 + product_183 * product_31 * exp_17
        added_89 = added_88 + product_198 * product_38 * exp_17 + -(wide.constant(36) * square_24 * b * exp_17)
        added_90 = added_89 + wide.constant(19) * square_7 * product_40 * exp_17
        added_91 = added_90 + wide.constant(105) * product_44 * exp_5 + -(wide.constant(124) * product_13 * square_12 * exp_5)
        square_25 = product_14 ** 2
        product_209 = wide.constant(5, 2) * added_3 * difference_4
        added_92 = square_25 * a * square_10 * wide.exp(product_209) + -(product_200 * square_13 * exp_5)
        added_93 = added_92 + -(product_201 * square_b * exp_5) + -(product_202 * exp_5)
        added_94 = added_93 + -(wide.constant(4) * square_25 * product_38 * exp_15)
        added_95 = added_94 + product_203 * product_31 * exp_15 + wide.constant(12) * (square_24 * a) * square_b * exp_14
        added_96 = added_95 + -(wide.constant(2) * product_9 * square_13 * exp_14)
        added_97 = added_91 + -(product_199 * square_10 * exp_14) + added_96
        added_98 = wide.absolute((added_85 + added_87) / product_48) + wide.absolute(added_97 / product_46)
        mask_75 = mask_22 & mask_8 & mask_17 & mask_23 & mask_15 & mask_16 & mask_24 & (added_98 <= wide.constant(1, 1048576))
        added_99 = product_204 - product_205 * b * exp_17 + product_192 * exp_17
        added_100 = added_99 - product_123 * exp_5 - product_60 * exp_5 + product_185 * exp_5
        added_101 = wide.constant(1) + (added_100 + product_9 * square_b * exp_14) / product_53
        added_102 = square_7 * b * exp_17 - product_186 + product_187 * exp_5
        added_103 = added_101 + ratio_12 + (added_102 - product_49) / product_50
        blur_7 = wide.blur(added_103, added_98)
        added_104 = wide.constant(706) * product_9 + -(wide.constant(36) * a * square_15 * exp_7)
        added_105 = added_104 + -(wide.constant(30) * square_a * product_34 * exp_3)
        added_106 = added_105 + wide.constant(105) * product_32 * exp_3 + product_193 * exp_7
        added_107 = added_106 + -(product_173 * product_40 * exp_3) + -(product_206 * product_32 * exp_8)
        square_26 = product_40 ** 2
        added_108 = square_2 * (square_26 * b) * wide.exp(-product_209) + wide.constant(21) * product_13 * square_11 * exp_7
        added_109 = added_108 + wide.constant(19) * product_14 * square_13 * exp_7
        added_110 = added_109 + -(product_107 * product_31 * exp_3) + -(wide.constant(124) * square_3 * product_38 * exp_3)
        added_111 = added_110 + -(product_207 * product_34 * exp_8) + -(product_112 * square_26 * exp_11)
        added_112 = added_107 + product_23 * square_15 * exp_11 + (added_111 + product_208 * (square_15 * b) * exp_8)
        added_113 = product_85 + product_100 * exp_7 + product_96 * exp_8 + -(product_108 * exp_3)
        added_114 = -(product_92 * exp_8) + product_95 * exp_7 + -(product_98 * exp_7)
        added_115 = added_114 + -(product_97 * exp_3) + product_99 * exp_3 + -(product_106 * exp_3)
        ratio_25 = (added_113 + -(product_102 * exp_11) + added_115) / product_35
        added_116 = wide.absolute(added_112 / product_33) + wide.absolute(-ratio_25)
        mask_76 = mask_8 & mask_17 & mask_9 & mask_18 & mask_19 & mask_16 & mask_20 & (added_116 <= wide.constant(1, 1048576))
        difference_19 = product_82 - product_124 * exp_3 + product_36 - product_125 * exp_7
        difference_20 = product_56 + product_74 * exp_3 - product_62 * exp_3 - product_64 * exp_7
        added_117 = difference_20 - product_70 * exp_3 + product_66 * exp_8 + product_69 * exp_7
        added_118 = wide.constant(1) + ratio_9 - difference_19 / product_37 + added_117 / product_41
        blur_8 = wide.blur(added_118, added_116)
        chosen_19 = wide.where(mask_4, wide.constant(1, 2), wide.constant(0))
    if call.want & {"grad a", "grad b", "grad scale"}:
        product_210 = b * difference
    if call.want & {"value", "grad a"}:
        mask_77 = mask_50 | mask_51 | mask_53 | (mask_5 & mask_54)
    if call.want & {"grad x", "grad loc"}:
        mask_78 = mask_5 & mask_4 & mask_69 & mask_72
        product_211 = sqrt * exp_19
        product_212 = product_132 * chosen_8
        chosen_20 = wide.where(mask_75, a * exp_16 * blur_7 / plus_zero_scale, wide.of([np.nan]))
        chosen_21 = wide.where(mask_76, -(b * exp_13 * blur_8 / plus_zero_scale), wide.of([np.nan]))
        best_7 = wide.best(wide.best(product_211 / product_212, chosen_20), chosen_21)
        chosen_22 = wide.where(mask_5 & mask_57 & mask_58 & mask_59, wide.constant(1, 2), wide.constant(0))
        ratio_26 = product_211 * wide.where(mask_71, chosen_19, chosen_22) / product_212
        mask_79 = mask_55 & (mask_68 | mask_70) & mask_72 & (mask_50 | mask_51 | mask_53 | mask_70)
        mask_80 = mask_42 | mask_43 | mask_50 | mask_51 | mask_49 | mask_53 | mask_70 | mask_74
        mask_81 = mask_55 & mask_56 & mask_80 & (mask_70 | mask_69) & (mask_74 | mask_72)
        mask_82 = mask_scale_2 | mask_2 | mask_3 | (mask_57 & mask_62) | mask_54 | mask_60 | mask_65 | mask_73 | mask_74 | mask_79 | (mask_5 & mask_4 & mask_54 & mask_69 & mask_72) | mask_81
    if call.want & {"grad a", "grad b"}:
        mask_83 = mask_5 & mask_4
        mask_84 = ratio_2 >= wide.constant(0)
        mask_85 = wide.absolute(-(product_6 * exp_16 / difference)) <= wide.constant(1, 8)
        product_213 = wide.constant(6) * square_2
        product_214 = product_213 * product_40
        product_215 = product_214 * product_11 * square
        product_216 = product_188 * square_13
        product_217 = product_188 * square_10
        product_218 = wide.constant(12) * product_22
        product_219 = product_94 * product_31 * product_25
        product_220 = product_62 * product_20 * square
        product_221 = product_94 * square_10
        product_222 = product_182 * product_12
        product_223 = wide.constant(4) * product_22
        product_224 = product_186 * scale * square
        product_225 = product_59 * product_31 * product_20 * square
        product_226 = product_57 * product_40
        product_227 = wide.constant(16) * product_14
        product_228 = product_185 * product_31
        product_229 = product_87 * product_40 * product_11 * square
        product_230 = product_93 * square_13 * scale * square_9
        product_231 = product_82 * product_38 * scale * square
        mask_86 = mask_42 | mask_43 | mask_50 | mask_51 | mask_49 | mask_53
    if call.want & {"grad a", "grad scale"}:
        product_232 = a * difference
    if "value" in call.want:
        mask_87 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_42 | mask_43 | mask_49 | (mask_4 & mask_77)
        checked = wide.void(wide.where(mask_4, chosen_15, wide.constant(1)), mask_87)
        results["value"] = checked
    if "grad x" in call.want:
        difference_21 = wide.where(mask_78, -best_7, wide.constant(0)) - ratio_26
        cleared = wide.cleared(wide.void(cotangent * difference_21, mask_82), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        product_233 = sqrt_2 * chosen_8
        chosen_23 = wide.where(mask_5, -(product * exp_6 * -added_41 / product_233), wide.constant(0))
        ratio_27 = wide.constant(2) * exp_16 * blur_2 * difference_9 / plus_zero
        best_8 = wide.best(-(wide.constant(2) + wide.constant(2) * best_4), wide.where(mask_27, -ratio_27, wide.of([np.nan])))
        chosen_24 = wide.where(mask_32, wide.constant(2) * exp_2 * blur_3 * difference_10 / erfc, wide.of([np.nan]))
        ratio_28 = wide.constant(2) * sqrt * difference_6 * blur_4 / product_133
        best_9 = wide.best(wide.best(best_8, chosen_24), wide.where(mask_37, -ratio_28, wide.of([np.nan])))
        chosen_25 = wide.where(mask_40, product_b * blur_5 / difference_4, wide.of([np.nan]))
        ratio_29 = sqrt * exp_6 * wide.best(best_9, chosen_25) / product_233
        added_119 = product_88 * product_40 * product_24 + -(product_78 * product_40 * product_20 * square_5)
        added_120 = added_119 + -product_215 + -(wide.constant(16) * product_40 * scale * square_9)
        product_234 = wide.constant(3) * square_3 * product_31 * product_20 * square_5
        product_235 = wide.constant(12) * square_7
        added_121 = added_120 + product_234 * exp_17 + -(product_235 * product_31 * scale * square_9 * exp_17)
        added_122 = product_189 * scale * square_9 * exp_17 + -(product_87 * square_13 * product_11 * square * exp_5)
        product_236 = wide.constant(2) * product_14 * square_10 * product_20 * square_5
        added_123 = added_122 + -(product_191 * scale * square_9 * exp_5) + -(product_236 * exp_5)
        added_124 = added_123 + -(product_190 * scale * square_9 * exp_14) + product_216 * product_20 * square_5 * exp_5
        added_125 = product_217 * scale * square_9 * exp_5 + product_94 * square_13 * scale * square_9 * exp_5
        added_126 = added_125 + wide.constant(16) * square_13 * product_25 * exp_18
        added_127 = added_126 + product_78 * square_10 * product_25 * exp_18 + -(product_88 * product_25 * exp_18)
        product_237 = wide.constant(1, 2) * (product_169 - product_77 + square)
        ratio_30 = product_237 / square_scale
        exp_20 = wide.exp(ratio_30)
        added_128 = -(product_218 * product_38 * product_25 * exp_20) + wide.constant(14) * product_14 * b * product_25 * exp_20
        product_238 = wide.constant(1, 2) * (product_81 - product_113 + square)
        ratio_31 = product_238 / square_scale
        exp_21 = wide.exp(ratio_31)
        added_129 = added_128 + -(product_219 * exp_20) + product_235 * square_10 * product_25 * exp_21
        added_130 = product_79 - wide.constant(4) * square_b * square_scale + square
        ratio_32 = wide.constant(1, 2) * added_130 / square_scale
        product_239 = product_184 * product_38 * product_25 * wide.exp(ratio_32)
        product_240 = wide.constant(9) * square_3 * square_b * product_25 * exp_21
        added_131 = added_127 + product_213 * square_b * product_25 * exp_18 + (added_129 + product_239 + -product_240)
        difference_22 = difference * exp_18 - product_117
        ratio_33 = (added_121 + added_124 + added_131) / (square_7 * square_13 * square_9 * difference_22)
        added_132 = -(product_97 * product_11) + wide.constant(3) * product_31 * scale * square_5
        added_133 = added_132 + product_220 + -(product_192 * scale * square_5 * exp_17)
        added_134 = added_133 + product_60 * scale * square_5 * exp_5 + -(product_221 * scale * square_5 * exp_5)
        added_135 = product_59 * square_10 * product_20 * square * exp_5 + product_63 * product_12 * exp_18
        added_136 = added_135 + -(wide.constant(3) * square_10 * product_12 * exp_18)
        added_137 = added_136 + -(product_222 * exp_18) + -(product_223 * b * product_12 * exp_20)
        added_138 = added_137 + product_89 * square_b * product_12 * exp_21 + product_94 * product_38 * product_12 * exp_20
        ratio_34 = (added_134 + added_138) / (square_2 * square_10 * square_5 * difference_22)
        added_139 = wide.absolute(ratio_33) + wide.absolute(ratio_34)
        mask_88 = mask_22 & mask_8 & mask_17 & mask_23 & mask_15 & mask_6 & mask_10 & mask_84 & mask_16 & mask_24 & mask_7 & mask_85 & (added_139 <= wide.constant(1, 1048576))
        difference_23 = square_a * product_38 * product_20 - product_224 - product_187 * scale * square * exp_5
        difference_24 = difference_23 + product_76 * product_21 * exp_18 - square_a * product_21 * exp_18
        ratio_35 = (difference_24 + product_82 * b * product_21 * exp_20) / (product_127 * square * difference_22)
        product_241 = product_61 * exp_16 * difference_22 * wide.blur(wide.constant(1) + ratio_35, added_139)
        chosen_26 = wide.where(mask_88, product_241 / product_210, wide.of([np.nan]))
        mask_89 = wide.absolute(-(product_119 / difference)) <= wide.constant(1, 8)
        added_140 = product_56 * product_12 + -(product_64 * product_12 * exp_7)
        added_141 = added_140 + product_82 * square_12 * product_12 * exp_7 + product_73 * product_12 * exp_3
        added_142 = added_141 + product_66 * product_12 * exp_8 + -(product_62 * product_12 * exp_3)
        added_143 = added_142 + -(product_70 * product_12 * exp_3) + product_69 * product_12 * exp_7
        added_144 = -(product_71 * product_12 * exp_3) + product_74 * product_12 * exp_3
        added_145 = added_144 + product_225 * exp_13 + product_57 * product_38 * scale * square_5 * exp_13
        exp_22 = wide.exp(-ratio_30)
        added_146 = -(product_226 * product_11 * exp_13) + product_61 * square_12 * scale * square_5 * exp_22
        added_147 = added_146 + product_72 * square_12 * product_20 * square * exp_22
        added_148 = added_147 + -(product_213 * square_13 * scale * square_5 * exp_22)
        exp_23 = wide.exp(-ratio_31)
        added_149 = added_148 + -(product_19 * product_34 * scale * square_5 * exp_23)
        ratio_36 = (added_143 + (added_145 + added_149)) / (product_41 * product_12)
        added_150 = product_85 * product_25 + product_96 * product_25 * exp_8
        added_151 = added_150 + -(product_98 * product_25 * exp_7) + product_100 * product_25 * exp_7
        added_152 = added_151 + product_90 * product_25 * exp_3 + -(product_63 * product_32 * product_25 * exp_8)
        added_153 = product_95 * product_25 * exp_7 + -(product_92 * product_25 * exp_8)
        added_154 = added_153 + -(product_108 * product_25 * exp_3) + -(product_101 * product_25 * exp_3)
        added_155 = added_154 + -(product_97 * product_25 * exp_3) + -(product_193 * product_25 * exp_7)
        added_156 = added_155 + -(product_106 * product_25 * exp_3) + product_109 * product_25 * exp_3
        added_157 = product_112 * square_11 * product_25 * exp_7 + -(product_102 * product_25 * exp_11)
        added_158 = added_157 + product_227 * product_38 * scale * square_9 * exp_13
        added_159 = added_158 + -(product_86 * product_34 * product_24 * exp_13)
        added_160 = added_159 + product_228 * product_20 * square_5 * exp_13 + product_229 * exp_13
        added_161 = added_160 + -(product_213 * square_12 * scale * square_9 * exp_22)
        product_242 = product_91 * square_15 * scale * square_9 * wide.exp(-ratio_32)
        added_162 = -(product_94 * product_32 * scale * square_9 * exp_23) + product_218 * product_34 * scale * square_9 * exp_23
        negated_23 = -(product_93 * square_12 * product_20 * square_5 * exp_22)
        negated_24 = -(product_57 * product_32 * product_20 * square_5 * exp_23)
        added_163 = added_162 + negated_23 + negated_24 + -(product_230 * exp_22)
        added_164 = added_163 + product_72 * square_11 * product_20 * square_5 * exp_22
        added_165 = added_164 + product_105 * square_11 * scale * square_9 * exp_22
        added_166 = added_165 + product_93 * square_11 * product_11 * square * exp_22
        added_167 = added_152 + product_99 * product_25 * exp_3 + added_156 + (added_161 + product_242 + added_166)
        added_168 = wide.absolute(ratio_36) + wide.absolute(-(added_167 / (product_35 * product_25)))
        mask_90 = mask_8 & mask_17 & mask_9 & mask_18 & mask_19 & mask_10 & mask_11 & mask_12 & mask_16 & mask_7 & mask_20 & mask_13 & mask_89 & (added_168 <= wide.constant(1, 1048576))
        difference_25 = product_232 + product_38 * difference * exp_3 - a * product_38 * scale * exp_13
        added_169 = wide.constant(1) + difference_25 / (product_39 * difference)
        difference_26 = product_82 * product_21 - product_125 * product_21 * exp_7
        added_170 = difference_26 - product_126 * product_21 * exp_3 + product_31 * product_21 * exp_3
        added_171 = added_170 - product_124 * product_21 * exp_3 + product_231 * exp_13
        difference_27 = added_171 - product_13 * product_31 * product_20 * exp_13
        added_172 = difference_27 + product_61 * square_13 * scale * square * exp_22
        blur_9 = wide.blur(added_169 - added_172 / (product_37 * product_21), added_168)
        chosen_27 = wide.where(mask_90, product_b * exp_3 * blur_9, wide.of([np.nan]))
        product_243 = wide.constant(1, 2) * wide.best(wide.best(ratio_29, chosen_26), chosen_27)
        chosen_28 = wide.where(mask_68, chosen_23, wide.where(mask_83, -product_243, wide.constant(0)))
        mask_91 = (mask_55 & mask_56 & mask_86) | (mask_5 & mask_4 & mask_54)
        mask_92 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_60 | mask_70 | (mask_57 & mask_77 & mask_58 & mask_59) | (mask_91 & mask_69)
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_28, mask_92), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        difference_28 = b - a
        product_244 = product_29 * difference_28
        exp_24 = wide.exp(-product_244)
        product_245 = a * exp_24
        product_246 = added_3 * difference_28
        exp_25 = wide.exp(-product_246)
        added_173 = product_204 * product_12 + -(product_183 * b * product_12 * exp_25)
        added_174 = added_173 + -(product_223 * square_b * product_12 * exp_24)
        added_175 = added_174 + product_87 * product_12 * exp_24 + -(product_221 * product_12 * exp_24)
        product_247 = product_67 * difference_28
        exp_26 = wide.exp(-product_247)
        product_248 = wide.constant(9) * square_7
        added_176 = added_175 + product_184 * square_b * product_12 * exp_26 + product_248 * product_38 * product_12 * exp_25
        added_177 = product_19 * product_31 * scale * square_5 * exp_16 + -(product_228 * product_11 * exp_16)
        product_249 = wide.constant(3) * product_9 * product_38 * scale * square_5
        exp_27 = wide.exp(-ratio_13)
        added_178 = added_177 + product_225 * exp_16 + -(product_249 * exp_27)
        exp_28 = wide.exp(-ratio_14)
        added_179 = added_178 + product_205 * square_b * scale * square_5 * exp_28
        added_180 = added_179 + -(product_93 * square_10 * scale * square_5 * exp_28)
        added_181 = added_180 + product_205 * square_10 * product_20 * square * exp_28
        magnitude_6 = wide.absolute((added_176 + added_181) / (product_53 * product_12))
        added_182 = product_194 * product_25 + product_248 * product_31 * product_25 * exp_25
        added_183 = added_182 + product_199 * square_b * product_25 * exp_26 + -(product_217 * product_25 * exp_24)
        added_184 = added_183 + product_201 * product_25 * exp_24 + -(product_198 * b * product_25 * exp_25)
        product_250 = wide.constant(32) * product_13 * square_13 * product_25 * exp_24
        product_251 = product_103 * difference_28
        product_252 = product_203 * product_38 * product_25 * wide.exp(-product_251)
        product_253 = wide.constant(16) * product_9 * square_10 * product_25 * exp_26
        product_254 = wide.constant(18) * square_3 * product_38 * product_25 * exp_25
        product_255 = wide.constant(12) * product_14 * square_b * product_25 * exp_24
        added_185 = -product_250 + -product_252 + -product_253 + product_254 + -product_255
        added_186 = added_184 + (added_185 + product_226 * product_20 * square_5 * exp_16)
        added_187 = product_229 * exp_16 + -(product_197 * product_40 * product_24 * exp_16)
        added_188 = added_187 + product_195 * product_40 * scale * square_9 * exp_16
        added_189 = added_188 + -(product_183 * square_10 * scale * square_9 * exp_28)
        product_256 = wide.constant(4) * square_24 * square_10 * scale * square_9
        added_190 = added_189 + -(product_230 * exp_28) + product_256 * wide.exp(-ratio_16)
        product_257 = wide.constant(6) * square_14
        product_258 = wide.constant(6) * product_44 * product_38 * scale * square_9
        added_191 = product_257 * square_b * scale * square_9 * exp_28 + -(product_258 * exp_27)
        product_259 = wide.constant(2) * square_14 * square_10 * product_20 * square_5
        product_260 = wide.constant(12) * product_9 * product_31 * scale * square_9
        negated_25 = -(product_183 * square_13 * product_20 * square_5 * exp_28)
        added_192 = added_191 + product_259 * exp_28 + product_260 * exp_27 + negated_25
        product_261 = product_196 * product_31 * product_20 * square_5 * exp_27
        added_193 = added_192 + -product_261 + product_257 * square_13 * product_11 * square * exp_28
        ratio_37 = (added_186 + (added_190 + added_193)) / (product_48 * product_25)
        added_194 = magnitude_6 + wide.absolute(-ratio_37)
        mask_93 = mask_22 & mask_8 & mask_17 & mask_23 & mask_15 & mask_6 & mask_10 & mask_84 & mask_16 & (wide.absolute(-(product_245 / b)) <= wide.constant(1, 8)) & mask_7 & mask_85 & (added_194 <= wide.constant(1, 1048576))
        difference_29 = product_210 + product_82 * difference * exp_24 - product_13 * b * scale * exp_16
        added_195 = wide.constant(1) + difference_29 / (product_51 * difference)
        difference_30 = product_186 * product_21 - product_112 * square_b * product_21 * exp_24
        difference_31 = difference_30 + product_59 * product_21 * exp_24 - product_89 * b * product_21 * exp_25
        difference_32 = difference_31 + product_231 * exp_16 - product_22 * product_38 * product_20 * exp_16
        added_196 = difference_32 + product_207 * square_b * scale * square * exp_28
        blur_10 = wide.blur(added_195 - added_196 / (product_50 * product_21), added_194)
        chosen_29 = wide.where(mask_93, -(product_245 * blur_10), wide.of([np.nan]))
        best_10 = wide.best(sqrt * exp_4 * best_2 / (sqrt_2 * chosen_8 ** 2), chosen_29)
        exp_29 = wide.exp(product_244)
        added_197 = negated_11 + product_227 * square_b * product_20 * square_9
        added_198 = added_197 + wide.constant(124) * product_14 * scale * square_8
        product_262 = wide.constant(30) * product_14 * square_13 * product_24 * square
        added_199 = added_198 + product_262 + product_202 * product_11 * square_5
        product_263 = wide.constant(9) * product_22 * square_11 * product_11 * square_5
        exp_30 = wide.exp(product_246)
        product_264 = wide.constant(21) * a * square_11 * scale * square_8 * exp_30
        negated_26 = -(product_94 * square_11 * product_20 * square_9 * exp_30)
        added_200 = added_199 + -(product_263 * exp_30) + -product_264 + negated_26
        added_201 = product_216 * scale * square_8 * exp_30 + product_218 * square_12 * product_20 * square_9 * exp_30
        product_265 = wide.constant(24) * product_13 * square_12 * scale * square_8
        product_266 = product_213 * product_31
        added_202 = added_201 + product_265 * exp_30 + -(product_266 * scale * square_8 * exp_29)
        product_267 = wide.constant(38) * square_7 * product_38 * scale * square_8
        added_203 = -(product_267 * exp_29) + -(product_214 * product_20 * square_9 * exp_29)
        negated_27 = -(product_93 * product_31 * product_20 * square_9 * exp_29)
        exp_31 = wide.exp(product_247)
        added_204 = added_203 + negated_27 + product_91 * product_32 * product_20 * square_9 * exp_31
        product_268 = wide.constant(18) * square_a * product_40 * scale * square_8
        added_205 = added_200 + (added_202 + (added_204 + -(product_268 * exp_29)))
        product_269 = wide.constant(18) * square_7 * product_40 * product_11 * square_5
        product_270 = wide.constant(5) * product_13 * square_15 * scale * square_8
        added_206 = -(product_269 * exp_29) + -(product_270 * wide.exp(product_251))
        product_271 = wide.constant(30) * square_7 * product_34 * product_24 * square
        added_207 = added_206 + product_271 * exp_29 + product_208 * product_32 * scale * square_8 * exp_31
        product_272 = product_213 * product_34 * product_11 * square_5 * exp_29
        product_273 = wide.constant(30) * product_34 * scale * square_8 * exp_29
        product_274 = product_105 * product_34 * product_20 * square_9 * exp_29
        product_275 = wide.constant(20) * square_2 * product_34 * scale * square_8
        added_208 = product_272 + product_273 + product_274 + -(product_275 * exp_31)
        added_209 = added_207 + (added_208 + product_107 * square_b * product_17 * exp)
        added_210 = product_105 * square_13 * product_17 * exp + negated_15 + product_63 * square_10 * product_17 * exp
        added_211 = added_210 + -(product_188 * product_31 * product_17 * exp_10)
        added_212 = product_206 * square_12 * product_17 * exp_9 + wide.constant(14) * a * product_34 * product_17 * exp_10
        product_276 = wide.constant(9) * square_a * square_11 * product_17 * exp_9
        product_277 = wide.constant(12) * product_13
        added_213 = added_212 + -product_276 + -(product_277 * product_40 * product_17 * exp_10)
        added_214 = added_213 + product_112 * product_32 * product_17 * exp_12
        ratio_38 = (added_205 + (added_209 + (added_211 + added_214))) / product_116
        added_215 = product_55 + -(product_200 * scale * square_9) + -(product_217 * product_11 * square)
        added_216 = added_215 + -(product_57 * square_b * product_20 * square_5)
        product_278 = wide.constant(6) * a * square_12 * scale * square_9 * exp_30
        added_217 = product_19 * square_12 * product_20 * square_5 * exp_30 + -(product_277 * square_13 * scale * square_9 * exp_30)
        added_218 = added_217 + product_266 * product_20 * square_5 * exp_29 + product_213 * product_38 * scale * square_9 * exp_29
        added_219 = added_218 + product_105 * product_31 * scale * square_9 * exp_29
        product_279 = wide.constant(6) * product_40 * scale * square_9 * exp_29
        negated_28 = -(product_61 * product_40 * product_20 * square_5 * exp_29)
        added_220 = -product_279 + -(product_215 * exp_29) + negated_28 + -(product_114 * product_34 * scale * square_9 * exp_31)
        added_221 = -(product_63 * square_b * product_25 * exp) + -(product_61 * square_10 * product_25 * exp)
        negated_29 = -(wide.constant(4) * a * product_40 * product_25 * exp_10)
        added_222 = added_221 + product_78 * square_12 * product_25 * exp_9 + negated_29
        added_223 = added_220 + product_75 + (added_222 + product_219 * exp_10)
        ratio_39 = (added_216 + product_278 + added_219 + added_223) / product_83
        added_224 = wide.absolute(-ratio_38) + wide.absolute(-ratio_39)
        mask_94 = mask_8 & mask_17 & mask_9 & mask_18 & mask_19 & mask_10 & mask_11 & mask_12 & mask_16 & (wide.absolute(-(b * exp_29 / a)) <= wide.constant(1, 8)) & mask_7 & mask_13 & (added_224 <= wide.constant(1, 1048576))
        difference_33 = product_120 - product_a * scale * square - product_224 * exp_29
        difference_34 = wide.constant(1) - (difference_33 + product_121) / product_122
        added_225 = negated_16 + product_19 * scale * square_5 + product_187 * product_20 * square
        product_280 = wide.constant(3) * a * square_13 * scale * square_5 * exp_30
        added_226 = added_225 + -product_280 + -(product_105 * product_38 * scale * square_5 * exp_29)
        product_281 = wide.constant(2) * product_31 * scale * square_5 * exp_29
        added_227 = product_281 + product_220 * exp_29 + product_222 * exp + negated_17
        added_228 = added_226 + (added_227 + product_a * product_31 * product_12 * exp_10)
        blur_11 = wide.blur(difference_34 - added_228 / product_128, added_224)
        chosen_30 = wide.where(mask_94, square_b * scale * exp_13 * blur_11 / difference, wide.of([np.nan]))
        best_11 = wide.best(best_10, chosen_30)
        chosen_31 = wide.where(mask_4, -(wide.constant(1, 2) * best_11), wide.constant(0))
        chosen_32 = wide.where(mask_71, chosen_31, wide.where(mask_83, -best_11, wide.constant(0)))
        mask_95 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_65 | mask_73 | mask_74 | (mask_55 & mask_56 & mask_86 & mask_72)
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_32, mask_95), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad loc" in call.want:
        product_282 = cotangent * (wide.where(mask_78, best_7, wide.constant(0)) + ratio_26)
        cleared_4 = wide.cleared(wide.void(product_282, mask_82), mask_cotangent)
        results["grad loc"] = cleared_4
    if "grad scale" in call.want:
        mask_96 = wide.equal(-(difference / square_scale), wide.constant(0))
        mask_97 = ~mask_96
        mask_98 = mask_62 & mask_97 & mask_63 & mask_64
        mask_99 = ~mask_98
        mask_100 = mask_57 & mask_97 & mask_58 & mask_59
        mask_101 = ~mask_100
        product_283 = sqrt * difference * exp_19
        product_284 = square_scale * sqrt_2 * chosen_8
        chosen_33 = wide.where(mask_75, product_232 * exp_16 * blur_7 / square_scale, wide.of([np.nan]))
        chosen_34 = wide.where(mask_76, -(product_210 * exp_13 * blur_8 / square_scale), wide.of([np.nan]))
        best_12 = wide.best(wide.best(product_283 / product_284, chosen_33), chosen_34)
        chosen_35 = wide.where(mask_5 & mask_4 & mask_99 & mask_101, best_12, wide.constant(0))
        chosen_36 = wide.where(mask_5 & mask_57 & mask_97 & mask_58 & mask_59, wide.constant(1, 2), wide.constant(0))
        ratio_40 = product_283 * wide.where(mask_98, chosen_19, chosen_36) / product_284
        mask_102 = mask_62 & mask_97 & mask_67 & mask_63 & mask_64
        mask_103 = mask_57 & mask_97 & mask_61 & mask_58 & mask_59
        mask_104 = mask_55 & mask_99 & (mask_103 | mask_100) & (mask_50 | mask_51 | mask_53 | mask_103)
        mask_105 = mask_42 | mask_43 | mask_50 | mask_51 | mask_49 | mask_53 | mask_103 | mask_102
        mask_106 = mask_55 & mask_56 & mask_105 & (mask_102 | mask_99) & (mask_103 | mask_101)
        mask_107 = mask_scale_2 | mask_2 | mask_3 | (mask_57 & mask_96) | (mask_62 & mask_96) | (mask_57 & mask_62 & mask_97) | mask_54 | mask_60 | mask_65 | mask_102 | (mask_62 & mask_97 & mask_66 & mask_63 & mask_64) | (mask_5 & mask_4 & mask_54 & mask_99 & mask_101) | mask_104 | mask_106
        cleared_5 = wide.cleared(wide.void(cotangent * (chosen_35 + ratio_40), mask_107), mask_cotangent)
        results["grad scale"] = cleared_5
    if "assumptions" in call.want:
        chosen_37 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_37
    results["required"] = ~(mask_2 | mask_3)
    return results


_truncnorm_sf.for_series = __truncnorm_sf_for_series
_truncnorm_sf.with_alternatives = __truncnorm_sf_with_alternatives
_truncnorm_sf.report = rt.Report(
    rewrites=("erfc", "series", "differences", "common denominator", "erfcx"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1818,
            46.0,
            0.17,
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
            1818,
            850.0,
            0.34,
            0,
            worst_input={
                "x": 31.429936043834417,
                "a": -54.245109221121815,
                "b": 1.7762768090280083,
                "loc": 177.528549832424,
                "scale": 5.3881502802597545,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1048,
            25.0,
            0.22,
            0,
            worst_input={
                "x": -0.5892859,
                "a": -25.22506,
                "b": -0.732549,
                "loc": -0.16182268,
                "scale": 0.52363497,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1048,
            47.0,
            0.35,
            0,
            worst_input={
                "x": 0.4222568,
                "a": -2.0436003,
                "b": 3.3279624,
                "loc": -1.145987,
                "scale": 0.7313783,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            455,
            1.84e+19,
            2.11,
            18,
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
            6.1,
            87,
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
            262,
            4290000000.0,
            1.33,
            13,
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
            262,
            4290000000.0,
            3.99,
            66,
            worst_input={
                "x": -92.33756,
                "a": -63.107525,
                "b": -25.912092,
                "loc": -12.696965,
                "scale": 7.380042e-08,
            },
        ),
    ),
    careful_share=0.052,
)
