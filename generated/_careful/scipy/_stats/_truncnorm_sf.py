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
        added_3 = loc - x + product_6
        magnitude_2 = wide.absolute(product * added_3 * chosen / plus_zero_scale)
        added_4 = wide.constant(6) + wide.constant(4) * wide.absolute(negated_2)
        product_28 = wide.constant(2) * chosen ** 2
        product_29 = wide.constant(1, 4) * added_3
        product_a = wide.constant(1, 2) * a
        product_30 = product_28 * (product_29 / plus_zero_scale - product_a) ** 2
        ratio_7 = wide.constant(256) * wide.exp(-product_30) / wide.constant(225)
        product_31 = wide.constant(13) * wide.sqrt(wide.constant(70))
        added_5 = wide.constant(322) + product_31
        product_32 = wide.constant(2) * wide.sqrt(wide.constant(10, 7))
        ratio_8 = wide.sqrt(wide.constant(5) - product_32) / wide.constant(3)
        ratio_9 = product_29 * (wide.constant(1) + ratio_8) / plus_zero_scale
        product_33 = added_5 * wide.exp(-(product_28 * (ratio_9 - product_a) ** 2))
        difference_3 = wide.constant(322) - product_31
        ratio_10 = wide.sqrt(wide.constant(5) + product_32) / wide.constant(3)
        ratio_11 = product_29 * (wide.constant(1) - ratio_10) / plus_zero_scale
        product_34 = difference_3 * wide.exp(-(product_28 * (ratio_11 - product_a) ** 2))
        added_6 = ratio_7 + product_33 / wide.constant(450) + product_34 / wide.constant(450)
        ratio_12 = product_29 * (wide.constant(1) - ratio_8) / plus_zero_scale
        product_35 = added_5 * wide.exp(-(product_28 * (ratio_12 - product_a) ** 2))
        ratio_13 = product_29 * (wide.constant(1) + ratio_10) / plus_zero_scale
        product_36 = difference_3 * wide.exp(-(product_28 * (ratio_13 - product_a) ** 2))
        added_7 = added_6 + product_35 / wide.constant(450) + product_36 / wide.constant(450)
        product_37 = plus_zero_scale * sqrt_2
        ratio_14 = wide.constant(1, 4) * sqrt * added_3 * chosen * -added_7 / product_37
        chosen_3 = wide.where(negated_2 < wide.constant(0), wide.constant(-1), wide.constant(1))
        negated_5 = -(product_5 * chosen_3 / plus_zero_scale)
        negated_6 = -(product_3 * chosen_3)
        chosen_4 = wide.where(wide.minimum(negated_5, negated_6) > wide.constant(1, 2), chosen_3 * (wide.erfc(negated_6) - wide.erfc(negated_5)), wide.erf(negated_3) - wide.erf(negated_2))
        chosen_5 = wide.where(magnitude_2 < wide.constant(1) / added_4, ratio_14, -chosen_4)
        erf = wide.erf(negated)
        chosen_6 = wide.where(mask_7, chosen * wide.best(best, -chosen_5), wide.erf(-(product_4 / plus_zero_scale)) - erf)
        product_38 = product * b
        negated_7 = -product_38
        mask_15 = negated_7 < wide.constant(0)
        chosen_7 = wide.where(mask_15, wide.constant(-1), wide.constant(1))
        negated_8 = -(product_38 * chosen_7)
        negated_9 = -(product_2 * chosen_7)
        mask_16 = wide.minimum(negated_8, negated_9) > wide.constant(1, 2)
        square_b = b ** 2
        mask_17 = wide.constant(2) / square_b <= wide.constant(1, 8)
        mask_18 = negated_7 >= wide.constant(0)
        mask_19 = ~mask_15
        added_8 = a + b
        product_39 = wide.constant(1, 2) * added_8
        difference_4 = a - b
        product_40 = product_39 * difference_4
        exp_3 = wide.exp(-product_40)
        mask_20 = wide.absolute(-(b * exp_3 / a)) <= wide.constant(1, 8)
        square_10 = square_b ** 2
        product_41 = square_10 * b
        square_11 = product_41 ** 2
        product_42 = square_11 * b
        product_43 = product_9 * square_11
        ratio_15 = wide.constant(105) * (product_10 + product_42 * exp_3) / product_43
        square_12 = square_10 ** 2
        product_44 = square_12 * b
        product_45 = product_14 * square_12
        ratio_16 = wide.constant(15) * (product_15 + product_44 * exp_3) / product_45
        added_9 = wide.absolute(-ratio_15) + wide.absolute(ratio_16)
        mask_21 = mask_8 & mask_17 & mask_9 & mask_18 & mask_19 & mask_20 & (added_9 <= wide.constant(1, 1048576))
        exp_4 = wide.exp(-(wide.constant(1, 2) * square_b))
        product_46 = product_41 * exp_3
        product_47 = product_13 * square_10
        added_10 = wide.constant(1) + (product_19 + product_46) / product_47
        product_48 = square_b * b
        product_49 = a * square_b
        ratio_17 = (a + product_48 * exp_3) / product_49
        square_13 = product_48 ** 2
        product_50 = square_13 * b
        product_51 = product_22 * square_13
        ratio_18 = wide.constant(3) * (product_23 + product_50 * exp_3) / product_51
        product_52 = wide.constant(2) * exp_4 * wide.blur(added_10 - ratio_17 - ratio_18, added_9)
        product_53 = sqrt * b
        chosen_8 = wide.where(mask_21, -(product_52 / (product_53 * sqrt_2)), wide.of([np.nan]))
        best_2 = wide.best(wide.erfc(negated_8) - wide.erfc(negated_9), chosen_8)
        mask_22 = product_38 >= wide.constant(0)
        mask_23 = product_2 >= wide.constant(0)
        exp_5 = wide.exp(product_40)
        mask_24 = wide.absolute(-(a * exp_5 / b)) <= wide.constant(1, 8)
        square_14 = product_22 ** 2
        product_54 = square_14 * a
        product_55 = wide.constant(105) * (wide.constant(9) * product_44 + product_54 * exp_5)
        product_56 = square_14 * product_44
        product_57 = wide.constant(15) * (wide.constant(7) * product_50 + product_9 * exp_5)
        product_58 = square_3 * product_50
        added_11 = wide.absolute(-(product_55 / product_56)) + wide.absolute(product_57 / product_58)
        mask_25 = mask_22 & mask_8 & mask_17 & mask_23 & mask_15 & mask_24 & (added_11 <= wide.constant(1, 1048576))
        exp_6 = wide.exp(-(wide.constant(1, 2) * square_a))
        product_59 = product_22 * exp_5
        product_60 = square_2 * product_48
        ratio_19 = (wide.constant(3) * product_48 + product_59) / product_60
        product_61 = square_a * b
        ratio_20 = (b + product_13 * exp_5) / product_61
        product_62 = wide.constant(3) * (wide.constant(5) * product_41 + product_14 * exp_5)
        product_63 = square_7 * product_41
        difference_5 = wide.constant(1) + ratio_19 - ratio_20 - product_62 / product_63
        product_64 = wide.constant(2) * exp_6 * wide.blur(difference_5, added_11)
        chosen_9 = wide.where(mask_25, -(product_64 / (sqrt * a * sqrt_2)), wide.of([np.nan]))
        chosen_10 = wide.where(mask_16, chosen_7 * wide.best(best_2, chosen_9), erf - wide.erf(negated_7))
        product_65 = wide.constant(15) * product_22 * square_13 * product_24
        product_66 = wide.constant(10) * product_22
        product_67 = wide.constant(3) * product_22
        product_68 = product_67 * square_10
        added_12 = -product_65 + product_66 * scale * square_9 + product_68 * product_11 * square
        product_69 = wide.constant(2) * product_22
        product_70 = product_69 * square_b
        product_71 = wide.constant(2) * square_a
        product_72 = product_71 * product_41
        added_13 = added_12 + product_70 * product_20 * square_5 + -(product_72 * scale * square_9 * exp_3)
        product_73 = wide.constant(3) * square_2
        product_a_2 = wide.constant(2) * a
        product_74 = product_a_2 * square_12
        product_75 = added_8 * difference_4
        exp_7 = wide.exp(-product_75)
        added_14 = product_73 * product_50 * product_11 * square * exp_3 + -(product_74 * scale * square_9 * exp_7)
        product_76 = square_a * product_44
        product_77 = wide.constant(3, 2) * added_8
        product_78 = product_77 * difference_4
        exp_8 = wide.exp(-product_78)
        product_79 = product_19 * square_13
        added_15 = added_14 + product_76 * scale * square_9 * exp_8 + product_79 * scale * square_9 * exp_7
        product_80 = product_73 * product_48
        added_16 = added_13 + (added_15 + -(product_80 * scale * square_9 * exp_3))
        product_81 = wide.constant(2) * square_2
        negated_10 = -(product_81 * product_41 * product_20 * square_5 * exp_3)
        added_17 = square_a * product_50 * product_20 * square_5 * exp_3 + negated_10
        product_82 = wide.constant(3) * product_50
        negated_11 = -(product_13 * square_12 * product_20 * square_5 * exp_7)
        added_18 = added_17 + product_82 * scale * square_9 * exp_3 + negated_11
        product_83 = wide.constant(3) * square_13 * product_25 * exp
        added_19 = product_81 * square_b * product_25 * exp + square_a * square_10 * product_25 * exp
        product_84 = wide.constant(2) * square_b
        product_85 = product_84 * square_scale
        product_86 = wide.constant(3) * square_a
        product_87 = product_86 * square_scale
        ratio_21 = wide.constant(1, 2) * (product_85 - product_87 + square) / square_scale
        exp_9 = wide.exp(ratio_21)
        product_88 = square_b * square_scale
        product_89 = product_71 * square_scale
        ratio_22 = wide.constant(1, 2) * (product_88 - product_89 + square) / square_scale
        exp_10 = wide.exp(ratio_22)
        added_20 = added_19 + -(square_a * square_12 * product_25 * exp_9) + product_a_2 * product_50 * product_25 * exp_10
        product_90 = wide.constant(2) * product_13
        added_21 = added_20 + -(product_90 * product_41 * product_25 * exp_10)
        product_91 = product_51 * plus_zero_scale * square_9
        ratio_23 = (added_16 + (added_18 + -product_83 + added_21)) / product_91
        negated_12 = -(wide.constant(105) * product_14 * square_12 * product_16)
        product_92 = wide.constant(10) * product_14 * square_b * product_20 * square_9
        product_93 = wide.constant(74) * product_14
        product_94 = wide.constant(15) * product_14 * square_13 * product_24 * square
        added_22 = negated_12 + product_92 + product_93 * scale * square_8 + product_94
        product_95 = wide.constant(6) * product_14
        added_23 = added_22 + product_95 * square_10 * product_11 * square_5
        product_96 = wide.constant(15) * square_7
        added_24 = added_23 + product_96 * product_44 * product_24 * square * exp_3
        product_97 = wide.constant(3) * square_7
        product_98 = product_97 * product_41
        product_99 = wide.constant(4) * square_2
        product_100 = product_99 * product_44
        added_25 = added_24 + -(product_98 * product_20 * square_9 * exp_3) + -(product_100 * scale * square_8 * exp_8)
        product_101 = wide.constant(6) * square_7
        negated_13 = -(product_101 * product_50 * product_11 * square_5 * exp_3)
        product_102 = wide.constant(6) * product_13
        product_103 = product_102 * square_12
        product_104 = product_86 * product_42
        added_26 = negated_13 + product_103 * scale * square_8 * exp_7 + product_104 * scale * square_8 * exp_8
        product_105 = product_73 * product_41
        negated_14 = -(product_67 * square_11 * product_11 * square_5 * exp_7)
        added_27 = product_73 * product_44 * product_11 * square_5 * exp_3 + negated_14
        product_a_3 = wide.constant(7) * a
        product_106 = product_a_3 * square_11
        negated_15 = -(product_90 * square_11 * product_20 * square_9 * exp_7)
        added_28 = added_27 + -(product_106 * scale * square_8 * exp_7) + negated_15
        product_107 = wide.constant(15) * product_44
        added_29 = added_26 + -(product_105 * scale * square_8 * exp_3) + (added_28 + product_107 * scale * square_8 * exp_3)
        product_108 = product_67 * square_13
        added_30 = product_108 * scale * square_8 * exp_7 + product_86 * product_44 * product_20 * square_9 * exp_3
        square_15 = square_13 ** 2
        product_109 = product_13 * square_15
        product_110 = wide.constant(2) * added_8
        product_111 = product_110 * difference_4
        exp_11 = wide.exp(-product_111)
        added_31 = added_30 + -(product_109 * scale * square_8 * exp_11) + square_2 * product_42 * product_20 * square_9 * exp_8
        product_112 = wide.constant(6) * square_a
        product_113 = product_112 * product_50
        added_32 = product_67 * square_12 * product_20 * square_9 * exp_7 + -(product_113 * scale * square_8 * exp_3)
        product_114 = wide.constant(16) * square_7
        product_115 = product_114 * product_48
        negated_16 = -(product_81 * product_50 * product_20 * square_9 * exp_3)
        added_33 = added_32 + -(product_115 * scale * square_8 * exp_3) + negated_16
        product_116 = wide.constant(10) * square_7
        product_117 = product_116 * square_b
        negated_17 = -(wide.constant(15) * square_12 * product_17 * exp)
        added_34 = product_86 * square_13 * product_17 * exp + negated_17 + product_81 * square_10 * product_17 * exp
        added_35 = added_34 + -(product_67 * product_41 * product_17 * exp_10)
        added_36 = product_73 * square_12 * product_17 * exp_9 + product_a_3 * product_44 * product_17 * exp_10
        added_37 = added_36 + -(product_86 * square_11 * product_17 * exp_9)
        product_118 = wide.constant(4) * product_13
        added_38 = added_37 + -(product_118 * product_50 * product_17 * exp_10)
        product_119 = wide.constant(3) * square_b * square_scale
        product_120 = wide.constant(4) * square_a
        product_121 = wide.constant(1, 2) * (product_119 - product_120 * square_scale + square)
        ratio_24 = product_121 / square_scale
        exp_12 = wide.exp(ratio_24)
        added_39 = added_35 + (added_38 + product_13 * product_42 * product_17 * exp_12)
        added_40 = added_31 + (added_33 + product_117 * product_17 * exp) + added_39
        product_122 = product_45 * plus_zero_scale * square_8
        magnitude_3 = wide.absolute(-((added_25 + added_29 + added_40) / product_122))
        added_41 = wide.absolute(ratio_23) + magnitude_3
        mask_26 = mask_8 & mask_17 & mask_9 & mask_18 & mask_19 & mask_10 & mask_11 & mask_12 & mask_16 & mask_7 & mask_20 & mask_13 & (added_41 <= wide.constant(1, 1048576))
        product_123 = b * scale
        difference_6 = difference - product_123
        product_124 = wide.constant(1, 2) * difference_6 * (product_123 + difference)
        ratio_25 = product_124 / square_scale
        exp_13 = wide.exp(-ratio_25)
        product_125 = product_49 * product_20
        difference_7 = product_125 - product_6 * square - product_48 * scale * square * exp_3
        product_126 = square_b * product_21 * exp
        product_127 = product_49 * plus_zero_scale * square
        difference_8 = wide.constant(1) - (difference_7 + product_126) / product_127
        product_128 = product_19 * square_10
        negated_18 = -(product_128 * product_11)
        added_42 = negated_18 + product_90 * scale * square_5 + product_13 * square_b * product_20 * square
        product_129 = product_71 * product_48
        product_130 = a * square_13
        added_43 = added_42 + -(product_129 * scale * square_5 * exp_3) + -(product_130 * scale * square_5 * exp_7)
        added_44 = square_a * product_41 * product_20 * square * exp_3 + product_41 * scale * square_5 * exp_3
        product_131 = square_a * square_b
        negated_19 = -(square_10 * product_12 * exp)
        added_45 = added_44 + product_131 * product_12 * exp + negated_19 + a * product_41 * product_12 * exp_10
        product_132 = product_47 * plus_zero_scale * square_5
        blur = wide.blur(difference_8 - (added_43 + added_45) / product_132, added_41)
        chosen_11 = wide.where(mask_26, -(product_123 * exp_13 * blur / difference), wide.of([np.nan]))
        best_3 = wide.best(chosen_6 / chosen_10, chosen_11)
        added_46 = wide.constant(1) + best_3
        erfcx = wide.erfcx(product_38)
        erfcx_2 = wide.erfcx(product_2)
        plus_zero = wide.plus_zero(erfcx_2)
        ratio_26 = erfcx * exp_5 / plus_zero
        square_16 = erfcx ** 2
        product_133 = square_16 * erfcx
        exp_14 = wide.exp(product_78)
        magnitude_4 = wide.absolute(product_133 * exp_14 / (plus_zero ** 2 * plus_zero))
        square_17 = square_16 ** 2
        exp_15 = wide.exp(product_111)
        square_18 = erfcx_2 ** 2
        added_47 = magnitude_4 + wide.absolute(square_17 * exp_15 / square_18 ** 2)
        erfcx_3 = wide.erfcx(ratio_2)
        exp_16 = wide.exp(-ratio_3)
        mask_27 = mask_15 & mask_6 & (ratio_26 <= wide.constant(1, 8)) & mask_16 & (added_47 <= wide.constant(1, 1048576)) & mask_7 & (erfcx_3 * exp_16 / plus_zero <= wide.constant(1, 8))
        exp_17 = wide.exp(product_75)
        added_48 = wide.constant(1) + square_16 * exp_17 / square_18 + ratio_26
        blur_2 = wide.blur(added_48, added_47)
        exp_18 = wide.exp(ratio_25)
        product_134 = erfcx * exp_18
        difference_9 = erfcx_3 - product_134
        chosen_12 = wide.where(mask_27, exp_16 * blur_2 * difference_9 / plus_zero, wide.of([np.nan]))
        mask_28 = wide.constant(1, 2) * erfcx * exp_4 <= wide.constant(1, 8)
        mask_29 = wide.constant(1, 2) * exp_2 * erfcx_3 <= wide.constant(1, 8)
        product_135 = product_133 * wide.exp(-(wide.constant(3, 2) * square_b))
        erfc = wide.erfc(product_2)
        square_19 = erfc ** 2
        magnitude_5 = wide.absolute(square_17 * wide.exp(-product_84) / square_19 ** 2)
        added_49 = wide.absolute(product_135 / (square_19 * erfc)) + magnitude_5
        mask_30 = ~mask_16
        mask_31 = ~mask_7
        mask_32 = mask_28 & mask_29 & (added_49 <= wide.constant(1, 1048576)) & mask_30 & mask_31
        added_50 = wide.constant(1) + square_16 * wide.exp(-square_b) / square_19
        blur_3 = wide.blur(added_50 + erfcx * exp_4 / erfc, added_49)
        difference_10 = product_134 - erfcx_3
        chosen_13 = wide.where(mask_32, -(exp_2 * blur_3 * difference_10 / erfc), wide.of([np.nan]))
        mask_33 = wide.absolute(product_38) <= wide.constant(1, 8)
        mask_34 = wide.absolute(ratio_2) <= wide.constant(1, 8)
        erfc_2 = wide.erfc(negated)
        difference_11 = erfc_2 - wide.constant(1)
        mask_35 = wide.absolute(-(product_53 / (sqrt_2 * difference_11))) <= wide.constant(1, 8)
        product_136 = product_37 * difference_11
        mask_36 = wide.absolute(-(sqrt * difference / product_136)) <= wide.constant(1, 8)
        negated_20 = -(wide.constant(12) * square_b * square_scale)
        product_137 = wide.constant(2) * wide.pi()
        product_138 = product_137 * square_b * square_scale
        product_139 = wide.pi() * square
        product_140 = wide.pi() * b * scale * difference
        negated_21 = -(product_137 * square * erfc_2)
        added_51 = negated_20 + product_138 + product_139 + product_140 + negated_21
        square_20 = erfc_2 ** 2
        product_141 = product_140 * square_20
        negated_22 = -(product_137 * b * scale * difference * erfc_2)
        product_142 = wide.constant(4) * wide.pi() * square_b * square_scale * erfc_2
        added_52 = product_138 * square_20 + product_141 + negated_22 + -product_142
        product_143 = product_139 * square_20
        square_21 = wide.pi() ** 2
        product_144 = wide.constant(3) * square_21
        square_22 = difference_11 ** 2
        product_145 = product_144 * sqrt * square_scale * (square_22 * difference_11)
        ratio_27 = b * sqrt_2 * (added_51 + (added_52 + product_143)) / product_145
        product_146 = wide.constant(120) * wide.pi() * square_10 * square_4
        product_147 = product_144 * square_10 * square_4
        added_53 = wide.constant(480) * square_10 * square_4 + -product_146 + product_147
        product_148 = product_144 * product_48 * product_20 * difference
        product_149 = product_144 * b * scale * product_21
        product_150 = wide.constant(40) * wide.pi()
        product_151 = product_150 * product_48 * product_20 * difference
        product_152 = product_144 * square_b * square_scale * square
        added_54 = added_53 + product_148 + product_149 + -product_151 + product_152
        product_153 = product_150 * square_b * square_scale * square
        product_154 = product_144 * square_5
        product_155 = wide.constant(18) * square_21
        product_156 = product_155 * square_b * square_scale * square * square_20
        added_55 = product_154 + product_156 + product_155 * b * scale * product_21 * square_20
        product_157 = wide.constant(12) * square_21
        product_158 = product_157 * b * scale * product_21
        square_23 = square_20 ** 2
        added_56 = product_155 * square_10 * square_4 * square_20 + product_147 * square_23
        product_159 = wide.constant(80) * wide.pi()
        product_160 = product_159 * product_48 * product_20 * difference * erfc_2
        added_57 = added_56 + product_160 + product_152 * square_23 + -(product_146 * square_20)
        added_58 = added_54 + -product_153 + (added_55 + -(product_158 * erfc_2) + added_57)
        product_161 = product_157 * square_b * square_scale * square
        product_162 = wide.constant(240) * wide.pi() * square_10 * square_4 * erfc_2
        added_59 = -(product_161 * erfc_2) + product_149 * square_23 + product_162
        product_163 = square_20 * erfc_2
        product_164 = product_157 * product_48 * product_20 * difference
        product_165 = product_157 * square_5
        added_60 = -(product_164 * product_163) + -(product_165 * product_163)
        added_61 = added_60 + product_159 * square_b * square_scale * square * erfc_2
        product_166 = product_157 * square_10 * square_4
        added_62 = added_61 + product_155 * square_5 * square_20 + -(product_166 * product_163)
        product_167 = product_155 * product_48 * product_20 * difference * square_20
        added_63 = -(product_153 * square_20) + product_148 * square_23 + product_167
        added_64 = product_154 * square_23 + -(product_158 * product_163) + -(product_165 * erfc_2)
        added_65 = added_64 + -(product_151 * square_20) + -(product_166 * erfc_2)
        added_66 = added_59 + -(product_161 * product_163) + added_62 + (added_63 + -(product_164 * erfc_2) + added_65)
        product_168 = wide.constant(120) * square_21 * square_4 * square_22 ** 2
        added_67 = wide.absolute(-ratio_27) + wide.absolute((added_58 + added_66) / product_168)
        mask_37 = mask_33 & mask_34 & mask_30 & mask_35 & mask_36 & mask_31 & (added_67 <= wide.constant(1, 1048576))
        product_b = wide.constant(2) * b
        added_68 = wide.constant(1) + product_b * sqrt_2 / (wide.pi() * sqrt * difference_11)
        product_169 = wide.pi() * square_b * square_scale
        added_69 = negated_20 + product_169 + product_139 + product_140 + negated_21
        added_70 = product_169 * square_20 + product_141 + negated_22 + -(product_138 * erfc_2)
        ratio_28 = (added_69 + (added_70 + product_143)) / (wide.constant(6) * wide.pi() * square_scale * square_22)
        blur_4 = wide.blur(added_68 - ratio_28, added_67)
        chosen_14 = wide.where(mask_37, sqrt * difference_6 * blur_4 / product_136, wide.of([np.nan]))
        best_4 = wide.best(wide.best(wide.best(added_46, chosen_12), chosen_13), chosen_14)
        mask_38 = wide.absolute(negated) <= wide.constant(1, 8)
        mask_39 = wide.absolute(-(difference / product_8)) <= wide.constant(1, 8)
        product_170 = a * added_8
        product_171 = product_170 * (square_a + wide.constant(10) * a * b + square_b)
        product_172 = square_a * square_scale
        product_173 = difference * (square - a * b * square_scale - product_88 - product_172)
        product_174 = wide.constant(6) * b * (plus_zero_scale ** 2 * plus_zero_scale)
        added_71 = wide.absolute(product_171 / wide.constant(360)) + wide.absolute(product_173 / product_174)
        mask_40 = mask_33 & mask_38 & mask_39 & mask_34 & mask_30 & (added_71 <= wide.constant(1, 1048576)) & mask_31
        difference_12 = wide.constant(1) + product_170 / wide.constant(6) - difference / (b * plus_zero_scale)
        blur_5 = wide.blur(difference_12, added_71)
        chosen_15 = wide.where(mask_40, -(b * blur_5 / difference_4), wide.of([np.nan]))
        best_5 = wide.best(best_4, chosen_15)
        mask_scale_2 = scale < wide.constant(0)
        difference_13 = ratio - a
        mask_41 = wide.isnan(difference_13)
        mask_42 = wide.is_unsure(difference_13)
        mask_43 = wide.equal(wide.absolute(x), wide.of([np.inf]))
        mask_44 = wide.equal(wide.absolute(scale), wide.of([np.inf]))
        mask_45 = wide.equal(wide.absolute(loc), wide.of([np.inf]))
        mask_46 = wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_47 = mask_43 | wide.equal(wide.absolute(a), wide.of([np.inf])) | mask_44 | mask_45 | mask_46
        mask_48 = wide.equal(difference_13, wide.constant(0)) & mask_47
        difference_14 = b - ratio
        mask_49 = wide.isnan(difference_14)
        mask_50 = wide.is_unsure(difference_14)
        mask_51 = mask_43 | mask_44 | mask_45 | wide.equal(wide.absolute(b), wide.of([np.inf])) | mask_46
        mask_52 = wide.equal(difference_14, wide.constant(0)) & mask_51
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        chosen_16 = wide.where(mask_5, best_5, wide.constant(0))
        mask_53 = wide.equal(chosen_10, wide.constant(0))
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        product_175 = wide.constant(6) * square_3
        product_176 = wide.constant(4) * product_9
        product_177 = wide.constant(2) * product_48
        product_178 = product_90 * square_b
        product_179 = wide.constant(6) * product_22
        mask_54 = mask_5 | mask_49 | mask_50 | mask_52
        mask_55 = mask_4 | mask_41 | mask_42 | mask_48
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_56 = wide.equal(ratio, a)
        added_72 = wide.constant(1) + wide.absolute(chosen_16)
        mask_57 = added_72 < wide.of([np.inf])
        chosen_17 = wide.where(mask_5, best_3, wide.constant(-1))
        mask_58 = wide.absolute(chosen_17) <= wide.constant(1, 262144) * added_72
        product_180 = product_175 * product_48
        product_181 = product_176 * square_10
        product_182 = product_95 * square_b
        product_183 = product_97 * product_48
        product_184 = wide.constant(9) * square_2
        mask_59 = mask_56 & wide.isnan(chosen_17)
        difference_15 = a - ratio
        mask_60 = wide.isnan(difference_15) | wide.is_unsure(difference_15) | (wide.equal(difference_15, wide.constant(0)) & mask_47)
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_61 = wide.equal(ratio, b)
        chosen_18 = wide.where(mask_4, wide.constant(0), wide.constant(1))
        chosen_19 = wide.where(mask_4, best_5, wide.constant(1))
        added_73 = chosen_18 + wide.absolute(chosen_19)
        mask_62 = added_73 < wide.of([np.inf])
        difference_16 = chosen_18 - chosen_19
        mask_63 = wide.absolute(difference_16) <= wide.constant(1, 262144) * added_73
        product_185 = wide.constant(74) * product_50
        product_186 = wide.constant(16) * product_13
        product_187 = wide.constant(3) * product_54
        square_24 = square_7 ** 2
        product_188 = wide.constant(15) * product_9
        product_189 = wide.constant(21) * square_14
        product_190 = wide.constant(12) * product_54
        product_191 = wide.constant(16) * product_22
        product_192 = wide.constant(30) * product_9
        product_193 = wide.constant(9) * product_14 * square_10
        product_194 = wide.constant(5) * square_24
        product_195 = wide.constant(10) * product_41
        product_196 = wide.constant(2) * square_3
        product_197 = wide.constant(3) * product_14
        product_198 = wide.constant(12) * square_2
        product_199 = wide.constant(2) * square_7
        product_200 = wide.constant(12) * square_a
        mask_64 = mask_61 & wide.isnan(difference_16)
        mask_65 = mask_49 | mask_50 | mask_52
        mask_66 = mask_41 | mask_42 | mask_48
    if call.want & {"value", "grad a", "grad b"}:
        mask_a = wide.isnan(a)
        mask_loc = wide.isnan(loc)
        mask_b = wide.isnan(b)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
    if call.want & {"grad x", "grad a", "grad loc"}:
        mask_67 = mask_56 & mask_57 & mask_58
        mask_68 = ~mask_67
        mask_69 = mask_56 & mask_60 & mask_57 & mask_58
    if call.want & {"grad x", "grad b", "grad loc"}:
        mask_70 = mask_61 & mask_62 & mask_63
        mask_71 = ~mask_70
        mask_72 = mask_61 & mask_65 & mask_62 & mask_63
        mask_73 = mask_61 & mask_66 & mask_62 & mask_63
    if call.want & {"grad x", "grad loc", "grad scale"}:
        exp_19 = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
        added_74 = -product_185 + -(product_180 * exp_17) + -(product_98 * exp_17)
        added_75 = added_74 + wide.constant(7) * square_14 * b * exp_17 + product_186 * square_13 * exp_5
        added_76 = -(product_187 * square_b * exp_14) + product_68 * exp_5 + square_24 * product_48 * exp_15
        added_77 = added_76 + product_181 * exp_14 + product_182 * exp_5 + -(product_188 * exp_5)
        added_78 = wide.constant(706) * product_44 + product_175 * product_41 * exp_17
        added_79 = added_78 + product_189 * product_48 * exp_17 + -(wide.constant(36) * square_24 * b * exp_17)
        added_80 = added_79 + wide.constant(19) * square_7 * product_50 * exp_17
        added_81 = added_80 + wide.constant(105) * product_54 * exp_5 + -(wide.constant(124) * product_13 * square_12 * exp_5)
        square_25 = product_14 ** 2
        product_201 = wide.constant(5, 2) * added_8 * difference_4
        added_82 = square_25 * a * square_10 * wide.exp(product_201) + -(product_191 * square_13 * exp_5)
        added_83 = added_82 + -(product_192 * square_b * exp_5) + -(product_193 * exp_5)
        added_84 = added_83 + -(wide.constant(4) * square_25 * product_48 * exp_15)
        added_85 = added_84 + product_194 * product_41 * exp_15 + wide.constant(12) * (square_24 * a) * square_b * exp_14
        added_86 = added_85 + -(wide.constant(2) * product_9 * square_13 * exp_14)
        added_87 = added_81 + -(product_190 * square_10 * exp_14) + added_86
        added_88 = wide.absolute((added_75 + added_77) / product_58) + wide.absolute(added_87 / product_56)
        mask_74 = mask_22 & mask_8 & mask_17 & mask_23 & mask_15 & mask_16 & mask_24 & (added_88 <= wide.constant(1, 1048576))
        added_89 = product_195 - product_196 * b * exp_17 + product_183 * exp_17
        added_90 = added_89 - product_128 * exp_5 - product_70 * exp_5 + product_197 * exp_5
        added_91 = wide.constant(1) + (added_90 + product_9 * square_b * exp_14) / product_63
        added_92 = square_7 * b * exp_17 - product_177 + product_178 * exp_5
        added_93 = added_91 + ratio_20 + (added_92 - product_59) / product_60
        blur_6 = wide.blur(added_93, added_88)
        added_94 = wide.constant(706) * product_9 + -(wide.constant(36) * a * square_15 * exp_7)
        added_95 = added_94 + -(wide.constant(30) * square_a * product_44 * exp_3)
        added_96 = added_95 + wide.constant(105) * product_42 * exp_3 + product_179 * square_12 * exp_7
        added_97 = added_96 + -(product_184 * product_50 * exp_3) + -(product_198 * product_42 * exp_8)
        square_26 = product_50 ** 2
        added_98 = square_2 * (square_26 * b) * wide.exp(-product_201) + wide.constant(21) * product_13 * square_11 * exp_7
        added_99 = added_98 + wide.constant(19) * product_14 * square_13 * exp_7
        added_100 = added_99 + -(product_114 * product_41 * exp_3) + -(wide.constant(124) * square_3 * product_48 * exp_3)
        added_101 = added_100 + -(product_199 * product_44 * exp_8) + -(product_118 * square_26 * exp_11)
        added_102 = added_97 + product_23 * square_15 * exp_11 + (added_101 + product_200 * (square_15 * b) * exp_8)
        added_103 = product_93 + product_108 * exp_7 + product_104 * exp_8 + -(product_115 * exp_3)
        added_104 = -(product_100 * exp_8) + product_103 * exp_7 + -(product_106 * exp_7)
        added_105 = added_104 + -(product_105 * exp_3) + product_107 * exp_3 + -(product_113 * exp_3)
        ratio_29 = (added_103 + -(product_109 * exp_11) + added_105) / product_45
        added_106 = wide.absolute(added_102 / product_43) + wide.absolute(-ratio_29)
        mask_75 = mask_8 & mask_17 & mask_9 & mask_18 & mask_19 & mask_16 & mask_20 & (added_106 <= wide.constant(1, 1048576))
        difference_17 = product_90 - product_129 * exp_3 + product_46 - product_130 * exp_7
        difference_18 = product_66 + product_82 * exp_3 - product_72 * exp_3 - product_74 * exp_7
        added_107 = difference_18 - product_80 * exp_3 + product_76 * exp_8 + product_79 * exp_7
        added_108 = wide.constant(1) + ratio_17 - difference_17 / product_47 + added_107 / product_51
        blur_7 = wide.blur(added_108, added_106)
        chosen_20 = wide.where(mask_4, wide.constant(1, 2), wide.constant(0))
    if call.want & {"grad a", "grad b", "grad scale"}:
        product_202 = b * difference
    if call.want & {"value", "grad a"}:
        mask_76 = mask_49 | mask_50 | mask_52 | (mask_5 & mask_53)
    if call.want & {"grad x", "grad loc"}:
        mask_77 = mask_5 & mask_4 & mask_68 & mask_71
        product_203 = sqrt * exp_19
        product_204 = product_37 * chosen_10
        chosen_21 = wide.where(mask_74, a * exp_16 * blur_6 / plus_zero_scale, wide.of([np.nan]))
        chosen_22 = wide.where(mask_75, -(b * exp_13 * blur_7 / plus_zero_scale), wide.of([np.nan]))
        best_6 = wide.best(wide.best(product_203 / product_204, chosen_21), chosen_22)
        chosen_23 = wide.where(mask_5 & mask_56 & mask_57 & mask_58, wide.constant(1, 2), wide.constant(0))
        ratio_30 = product_203 * wide.where(mask_70, chosen_20, chosen_23) / product_204
        mask_78 = mask_54 & (mask_69 | mask_67) & (mask_49 | mask_50 | mask_52 | mask_69) & mask_71
        mask_79 = mask_41 | mask_42 | mask_49 | mask_50 | mask_48 | mask_52 | mask_72 | mask_69
        mask_80 = mask_54 & mask_55 & mask_79 & (mask_69 | mask_68) & (mask_72 | mask_71)
        mask_81 = mask_scale_2 | mask_2 | mask_3 | (mask_56 & mask_61) | mask_53 | mask_59 | mask_64 | mask_72 | mask_73 | (mask_5 & mask_4 & mask_53 & mask_68 & mask_71) | mask_78 | mask_80
    if call.want & {"grad a", "grad b"}:
        mask_82 = mask_5 & mask_4
        product_205 = product_71 * square_b
        mask_83 = ratio_2 >= wide.constant(0)
        mask_84 = wide.absolute(-(product_6 * exp_16 / difference)) <= wide.constant(1, 8)
        product_206 = wide.constant(6) * square_2
        product_207 = product_206 * product_50
        product_208 = product_207 * product_11 * square
        product_209 = product_179 * square_13
        product_210 = product_179 * square_10
        product_211 = wide.constant(12) * product_22
        product_212 = product_102 * product_41 * product_25
        product_213 = product_72 * product_20 * square
        product_214 = product_102 * square_10
        product_215 = product_205 * product_12
        product_216 = wide.constant(4) * product_22
        product_217 = product_177 * scale * square
        mask_85 = mask_41 | mask_42 | mask_49 | mask_50 | mask_48 | mask_52
    if "value" in call.want:
        mask_86 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_41 | mask_42 | mask_48 | (mask_4 & mask_76)
        checked = wide.void(wide.where(mask_4, chosen_16, wide.constant(1)), mask_86)
        results["value"] = checked
    if "grad x" in call.want:
        difference_19 = wide.where(mask_77, -best_6, wide.constant(0)) - ratio_30
        cleared = wide.cleared(wide.void(cotangent * difference_19, mask_81), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        product_218 = sqrt_2 * chosen_10
        chosen_24 = wide.where(mask_5, -(product * exp_6 * -added_46 / product_218), wide.constant(0))
        ratio_31 = wide.constant(2) * exp_16 * blur_2 * difference_9 / plus_zero
        best_7 = wide.best(-(wide.constant(2) + wide.constant(2) * best_3), wide.where(mask_27, -ratio_31, wide.of([np.nan])))
        chosen_25 = wide.where(mask_32, wide.constant(2) * exp_2 * blur_3 * difference_10 / erfc, wide.of([np.nan]))
        ratio_32 = wide.constant(2) * sqrt * difference_6 * blur_4 / product_136
        best_8 = wide.best(wide.best(best_7, chosen_25), wide.where(mask_37, -ratio_32, wide.of([np.nan])))
        chosen_26 = wide.where(mask_40, product_b * blur_5 / difference_4, wide.of([np.nan]))
        ratio_33 = b / a
        product_219 = wide.constant(360) * square_10 * square_4
        added_109 = product_219 + -(wide.constant(180) * square_a * square_10 * square_4)
        added_110 = added_109 + product_184 * square_10 * square_4 + square_3 * square_4
        added_111 = added_110 + wide.constant(180) * square_2 * square_b * square_4
        product_220 = wide.constant(60) * square_a
        negated_23 = -(product_220 * product_48 * product_20 * difference)
        added_112 = -(product_116 * b * product_20 * difference) + product_184 * product_48 * product_20 * difference
        product_221 = product_184 * square_5
        added_113 = added_112 + product_221 + -(product_116 * square_scale * square)
        product_222 = product_184 * b * scale * product_21
        added_114 = added_113 + product_222 + product_184 * square_b * square_scale * square
        negated_24 = -(product_220 * square_b * square_scale * square)
        added_115 = added_111 + -(product_117 * square_4) + negated_23 + (added_114 + negated_24)
        magnitude_6 = wide.absolute(added_115 / (wide.constant(360) * square_2 * square_4))
        added_116 = product_219 + -(wide.constant(240) * square_a * square_10 * square_4)
        added_117 = added_116 + wide.constant(28) * square_2 * square_10 * square_4
        added_118 = added_117 + wide.constant(12) * square_3 * square_4 + wide.constant(240) * square_2 * square_b * square_4
        added_119 = added_118 + -(wide.constant(40) * square_7 * square_b * square_4)
        product_223 = wide.constant(20) * square_7
        product_224 = wide.constant(19) * square_2
        added_120 = -(product_223 * b * product_20 * difference) + product_224 * product_48 * product_20 * difference
        added_121 = added_120 + product_221 + -(product_223 * square_scale * square)
        added_122 = added_121 + product_222 + product_224 * square_b * square_scale * square
        ratio_34 = b * (added_119 + negated_23 + (added_122 + negated_24)) / (wide.constant(360) * product_22 * square_4)
        added_123 = magnitude_6 + wide.absolute(ratio_34)
        mask_87 = mask_33 & (wide.absolute(-ratio_33) <= wide.constant(1, 8)) & mask_38 & mask_39 & (wide.absolute(negated_4) <= wide.constant(1, 8)) & mask_30 & mask_31 & (added_123 <= wide.constant(1, 1048576))
        product_225 = wide.constant(6) * square_b * square_scale
        difference_20 = product_131 * square_scale - product_225 - square_2 * square_scale
        product_226 = product_61 * scale * difference
        product_227 = square_a * square
        ratio_35 = (difference_20 + product_226 + product_227) / (product_112 * square_scale)
        difference_21 = product_205 * square_scale - product_225 - product_81 * square_scale
        ratio_36 = b * (difference_21 + product_226 + product_227) / (product_102 * square_scale)
        blur_8 = wide.blur(wide.constant(1) + ratio_33 - ratio_35 - ratio_36, added_123)
        chosen_27 = wide.where(mask_87, -(wide.constant(2) * difference_6 * blur_8 / product_8), wide.of([np.nan]))
        product_228 = sqrt * exp_6 * wide.best(wide.best(best_8, chosen_26), chosen_27)
        added_124 = product_96 * product_50 * product_24 + -(product_86 * product_50 * product_20 * square_5)
        added_125 = added_124 + -product_208 + -(wide.constant(16) * product_50 * scale * square_9)
        product_229 = wide.constant(3) * square_3 * product_41 * product_20 * square_5
        product_230 = wide.constant(12) * square_7
        added_126 = added_125 + product_229 * exp_17 + -(product_230 * product_41 * scale * square_9 * exp_17)
        added_127 = product_180 * scale * square_9 * exp_17 + -(product_95 * square_13 * product_11 * square * exp_5)
        product_231 = wide.constant(2) * product_14 * square_10 * product_20 * square_5
        added_128 = added_127 + -(product_182 * scale * square_9 * exp_5) + -(product_231 * exp_5)
        added_129 = added_128 + -(product_181 * scale * square_9 * exp_14) + product_209 * product_20 * square_5 * exp_5
        added_130 = product_210 * scale * square_9 * exp_5 + product_102 * square_13 * scale * square_9 * exp_5
        added_131 = added_130 + wide.constant(16) * square_13 * product_25 * exp_18
        added_132 = added_131 + product_86 * square_10 * product_25 * exp_18 + -(product_96 * product_25 * exp_18)
        product_232 = wide.constant(1, 2) * (product_172 - product_85 + square)
        exp_20 = wide.exp(product_232 / square_scale)
        added_133 = -(product_211 * product_48 * product_25 * exp_20) + wide.constant(14) * product_14 * b * product_25 * exp_20
        product_233 = wide.constant(1, 2) * (product_89 - product_119 + square)
        exp_21 = wide.exp(product_233 / square_scale)
        added_134 = added_133 + -(product_212 * exp_20) + product_230 * square_10 * product_25 * exp_21
        added_135 = product_87 - wide.constant(4) * square_b * square_scale + square
        product_234 = product_176 * product_48 * product_25 * wide.exp(wide.constant(1, 2) * added_135 / square_scale)
        product_235 = wide.constant(9) * square_3 * square_b * product_25 * exp_21
        added_136 = added_132 + product_206 * square_b * product_25 * exp_18 + (added_134 + product_234 + -product_235)
        difference_22 = difference * exp_18 - product_123
        ratio_37 = (added_126 + added_129 + added_136) / (square_7 * square_13 * square_9 * difference_22)
        added_137 = -(product_105 * product_11) + wide.constant(3) * product_41 * scale * square_5
        added_138 = added_137 + product_213 + -(product_183 * scale * square_5 * exp_17)
        added_139 = added_138 + product_70 * scale * square_5 * exp_5 + -(product_214 * scale * square_5 * exp_5)
        added_140 = product_69 * square_10 * product_20 * square * exp_5 + product_73 * product_12 * exp_18
        added_141 = added_140 + -(wide.constant(3) * square_10 * product_12 * exp_18)
        added_142 = added_141 + -(product_215 * exp_18) + -(product_216 * b * product_12 * exp_20)
        added_143 = added_142 + product_97 * square_b * product_12 * exp_21 + product_102 * product_48 * product_12 * exp_20
        ratio_38 = (added_139 + added_143) / (square_2 * square_10 * square_5 * difference_22)
        added_144 = wide.absolute(ratio_37) + wide.absolute(ratio_38)
        mask_88 = mask_22 & mask_8 & mask_17 & mask_23 & mask_15 & mask_6 & mask_10 & mask_83 & mask_16 & mask_24 & mask_7 & mask_84 & (added_144 <= wide.constant(1, 1048576))
        difference_23 = square_a * product_48 * product_20 - product_217 - product_178 * scale * square * exp_5
        difference_24 = difference_23 + product_84 * product_21 * exp_18 - square_a * product_21 * exp_18
        ratio_39 = (difference_24 + product_90 * b * product_21 * exp_20) / (product_131 * square * difference_22)
        product_236 = product_71 * exp_16 * difference_22 * wide.blur(wide.constant(1) + ratio_39, added_144)
        chosen_28 = wide.where(mask_88, product_236 / product_202, wide.of([np.nan]))
        product_237 = wide.constant(1, 2) * wide.best(product_228 / product_218, chosen_28)
        chosen_29 = wide.where(mask_67, chosen_24, wide.where(mask_82, -product_237, wide.constant(0)))
        mask_89 = (mask_54 & mask_55 & mask_85) | (mask_5 & mask_4 & mask_53)
        mask_90 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_59 | (mask_56 & mask_76 & mask_57 & mask_58) | mask_69 | (mask_89 & mask_68)
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_29, mask_90), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        difference_25 = b - a
        product_238 = product_39 * difference_25
        exp_22 = wide.exp(-product_238)
        product_239 = a * exp_22
        product_240 = added_8 * difference_25
        exp_23 = wide.exp(-product_240)
        added_145 = product_195 * product_12 + -(product_175 * b * product_12 * exp_23)
        added_146 = added_145 + -(product_216 * square_b * product_12 * exp_22)
        added_147 = added_146 + product_95 * product_12 * exp_22 + -(product_214 * product_12 * exp_22)
        product_241 = product_77 * difference_25
        exp_24 = wide.exp(-product_241)
        product_242 = wide.constant(9) * square_7
        added_148 = added_147 + product_176 * square_b * product_12 * exp_24 + product_242 * product_48 * product_12 * exp_23
        added_149 = product_19 * product_41 * scale * square_5 * exp_16 + -(product_197 * product_41 * product_11 * exp_16)
        added_150 = added_149 + product_69 * product_41 * product_20 * square * exp_16
        product_243 = wide.constant(3) * product_9 * product_48 * scale * square_5
        exp_25 = wide.exp(-ratio_21)
        exp_26 = wide.exp(-ratio_22)
        added_151 = added_150 + -(product_243 * exp_25) + product_196 * square_b * scale * square_5 * exp_26
        added_152 = added_151 + -(product_101 * square_10 * scale * square_5 * exp_26)
        added_153 = added_152 + product_196 * square_10 * product_20 * square * exp_26
        magnitude_7 = wide.absolute((added_148 + added_153) / (product_63 * product_12))
        added_154 = product_185 * product_25 + product_242 * product_41 * product_25 * exp_23
        added_155 = added_154 + product_190 * square_b * product_25 * exp_24 + -(product_210 * product_25 * exp_22)
        added_156 = added_155 + product_192 * product_25 * exp_22 + -(product_189 * b * product_25 * exp_23)
        product_244 = wide.constant(32) * product_13 * square_13 * product_25 * exp_22
        product_245 = product_110 * difference_25
        product_246 = product_194 * product_48 * product_25 * wide.exp(-product_245)
        product_247 = wide.constant(16) * product_9 * square_10 * product_25 * exp_24
        product_248 = wide.constant(18) * square_3 * product_48 * product_25 * exp_23
        product_249 = wide.constant(12) * product_14 * square_b * product_25 * exp_22
        added_157 = -product_244 + -product_246 + -product_247 + product_248 + -product_249
        added_158 = added_157 + product_67 * product_50 * product_20 * square_5 * exp_16
        added_159 = product_95 * product_50 * product_11 * square * exp_16 + -(product_188 * product_50 * product_24 * exp_16)
        added_160 = added_159 + product_186 * product_50 * scale * square_9 * exp_16
        added_161 = added_160 + -(product_175 * square_10 * scale * square_9 * exp_26)
        added_162 = added_161 + -(product_101 * square_13 * scale * square_9 * exp_26)
        product_250 = wide.constant(4) * square_24 * square_10 * scale * square_9
        product_251 = wide.constant(6) * square_14
        product_252 = wide.constant(6) * product_54 * product_48 * scale * square_9
        added_163 = product_251 * square_b * scale * square_9 * exp_26 + -(product_252 * exp_25)
        product_253 = wide.constant(2) * square_14 * square_10 * product_20 * square_5
        product_254 = wide.constant(12) * product_9 * product_41 * scale * square_9
        negated_25 = -(product_175 * square_13 * product_20 * square_5 * exp_26)
        added_164 = added_163 + product_253 * exp_26 + product_254 * exp_25 + negated_25
        product_255 = product_187 * product_41 * product_20 * square_5 * exp_25
        added_165 = added_164 + -product_255 + product_251 * square_13 * product_11 * square * exp_26
        added_166 = added_162 + product_250 * wide.exp(-ratio_24) + added_165
        ratio_40 = (added_156 + added_158 + added_166) / (product_58 * product_25)
        added_167 = magnitude_7 + wide.absolute(-ratio_40)
        mask_91 = mask_22 & mask_8 & mask_17 & mask_23 & mask_15 & mask_6 & mask_10 & mask_83 & mask_16 & (wide.absolute(-(product_239 / b)) <= wide.constant(1, 8)) & mask_7 & mask_84 & (added_167 <= wide.constant(1, 1048576))
        difference_26 = product_202 + product_90 * difference * exp_22 - product_13 * b * scale * exp_16
        added_168 = wide.constant(1) + difference_26 / (product_61 * difference)
        difference_27 = product_177 * product_21 - product_118 * square_b * product_21 * exp_22
        difference_28 = difference_27 + product_69 * product_21 * exp_22 - product_97 * b * product_21 * exp_23
        added_169 = difference_28 + product_90 * product_48 * scale * square * exp_16
        difference_29 = added_169 - product_22 * product_48 * product_20 * exp_16
        added_170 = difference_29 + product_199 * square_b * scale * square * exp_26
        blur_9 = wide.blur(added_168 - added_170 / (product_60 * product_21), added_167)
        chosen_30 = wide.where(mask_91, -(product_239 * blur_9), wide.of([np.nan]))
        best_9 = wide.best(sqrt * exp_4 * chosen_6 / (sqrt_2 * chosen_10 ** 2), chosen_30)
        exp_27 = wide.exp(product_238)
        product_256 = wide.constant(16) * product_14 * square_b * product_20 * square_9
        added_171 = negated_12 + product_256 + wide.constant(124) * product_14 * scale * square_8
        product_257 = wide.constant(30) * product_14 * square_13 * product_24 * square
        added_172 = added_171 + product_257 + product_193 * product_11 * square_5
        product_258 = wide.constant(9) * product_22 * square_11 * product_11 * square_5
        exp_28 = wide.exp(product_240)
        product_259 = wide.constant(21) * a * square_11 * scale * square_8 * exp_28
        negated_26 = -(product_102 * square_11 * product_20 * square_9 * exp_28)
        added_173 = added_172 + -(product_258 * exp_28) + -product_259 + negated_26
        added_174 = product_209 * scale * square_8 * exp_28 + product_211 * square_12 * product_20 * square_9 * exp_28
        product_260 = wide.constant(24) * product_13 * square_12 * scale * square_8
        product_261 = product_206 * product_41
        added_175 = added_174 + product_260 * exp_28 + -(product_261 * scale * square_8 * exp_27)
        product_262 = wide.constant(38) * square_7 * product_48 * scale * square_8
        added_176 = -(product_262 * exp_27) + -(product_207 * product_20 * square_9 * exp_27)
        product_263 = product_101 * product_41 * product_20 * square_9 * exp_27
        exp_29 = wide.exp(product_241)
        added_177 = added_176 + -product_263 + product_99 * product_42 * product_20 * square_9 * exp_29
        product_264 = wide.constant(18) * square_a * product_50 * scale * square_8
        added_178 = added_173 + (added_175 + (added_177 + -(product_264 * exp_27)))
        product_265 = wide.constant(18) * square_7 * product_50 * product_11 * square_5
        product_266 = wide.constant(5) * product_13 * square_15 * scale * square_8
        added_179 = -(product_265 * exp_27) + -(product_266 * wide.exp(product_245))
        product_267 = wide.constant(30) * square_7 * product_44 * product_24 * square
        added_180 = added_179 + product_267 * exp_27 + product_200 * product_42 * scale * square_8 * exp_29
        product_268 = product_206 * product_44 * product_11 * square_5 * exp_27
        product_269 = wide.constant(30) * product_44 * scale * square_8 * exp_27
        product_270 = product_112 * product_44 * product_20 * square_9 * exp_27
        product_271 = wide.constant(20) * square_2 * product_44 * scale * square_8
        added_181 = product_268 + product_269 + product_270 + -(product_271 * exp_29)
        added_182 = added_180 + (added_181 + product_114 * square_b * product_17 * exp)
        added_183 = product_112 * square_13 * product_17 * exp + negated_17 + product_73 * square_10 * product_17 * exp
        added_184 = added_183 + -(product_179 * product_41 * product_17 * exp_10)
        added_185 = product_198 * square_12 * product_17 * exp_9 + wide.constant(14) * a * product_44 * product_17 * exp_10
        product_272 = wide.constant(9) * square_a * square_11 * product_17 * exp_9
        product_273 = wide.constant(12) * product_13
        added_186 = added_185 + -product_272 + -(product_273 * product_50 * product_17 * exp_10)
        added_187 = added_186 + product_118 * product_42 * product_17 * exp_12
        ratio_41 = (added_178 + (added_182 + (added_184 + added_187))) / product_122
        added_188 = product_65 + -(product_191 * scale * square_9) + -(product_210 * product_11 * square)
        added_189 = added_188 + -(product_67 * square_b * product_20 * square_5)
        product_274 = wide.constant(6) * a * square_12 * scale * square_9 * exp_28
        added_190 = product_19 * square_12 * product_20 * square_5 * exp_28 + -(product_273 * square_13 * scale * square_9 * exp_28)
        added_191 = added_190 + product_261 * product_20 * square_5 * exp_27 + product_206 * product_48 * scale * square_9 * exp_27
        added_192 = added_191 + product_112 * product_41 * scale * square_9 * exp_27
        product_275 = wide.constant(6) * product_50 * scale * square_9 * exp_27
        negated_27 = -(product_71 * product_50 * product_20 * square_5 * exp_27)
        added_193 = -product_275 + -(product_208 * exp_27) + negated_27 + -(product_120 * product_44 * scale * square_9 * exp_29)
        added_194 = -(product_73 * square_b * product_25 * exp) + -(product_71 * square_10 * product_25 * exp)
        negated_28 = -(wide.constant(4) * a * product_50 * product_25 * exp_10)
        added_195 = added_194 + product_86 * square_12 * product_25 * exp_9 + negated_28
        added_196 = added_193 + product_83 + (added_195 + product_212 * exp_10)
        ratio_42 = (added_189 + product_274 + added_192 + added_196) / product_91
        added_197 = wide.absolute(-ratio_41) + wide.absolute(-ratio_42)
        mask_92 = mask_8 & mask_17 & mask_9 & mask_18 & mask_19 & mask_10 & mask_11 & mask_12 & mask_16 & (wide.absolute(-(b * exp_27 / a)) <= wide.constant(1, 8)) & mask_7 & mask_13 & (added_197 <= wide.constant(1, 1048576))
        difference_30 = product_125 - product_a_2 * scale * square - product_217 * exp_27
        difference_31 = wide.constant(1) - (difference_30 + product_126) / product_127
        added_198 = negated_18 + product_19 * scale * square_5 + product_178 * product_20 * square
        product_276 = wide.constant(3) * a * square_13 * scale * square_5 * exp_28
        added_199 = added_198 + -product_276 + -(product_112 * product_48 * scale * square_5 * exp_27)
        product_277 = wide.constant(2) * product_41 * scale * square_5 * exp_27
        added_200 = product_277 + product_213 * exp_27 + product_215 * exp + negated_19
        added_201 = added_200 + product_a_2 * product_41 * product_12 * exp_10
        blur_10 = wide.blur(difference_31 - (added_199 + added_201) / product_132, added_197)
        chosen_31 = wide.where(mask_92, square_b * scale * exp_13 * blur_10 / difference, wide.of([np.nan]))
        best_10 = wide.best(best_9, chosen_31)
        chosen_32 = wide.where(mask_4, -(wide.constant(1, 2) * best_10), wide.constant(0))
        chosen_33 = wide.where(mask_70, chosen_32, wide.where(mask_82, -best_10, wide.constant(0)))
        mask_93 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_64 | mask_72 | mask_73 | (mask_54 & mask_55 & mask_85 & mask_71)
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_33, mask_93), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad loc" in call.want:
        product_278 = cotangent * (wide.where(mask_77, best_6, wide.constant(0)) + ratio_30)
        cleared_4 = wide.cleared(wide.void(product_278, mask_81), mask_cotangent)
        results["grad loc"] = cleared_4
    if "grad scale" in call.want:
        mask_94 = wide.equal(-(difference / square_scale), wide.constant(0))
        mask_95 = ~mask_94
        mask_96 = mask_56 & mask_95 & mask_57 & mask_58
        mask_97 = ~mask_96
        mask_98 = mask_61 & mask_95 & mask_62 & mask_63
        mask_99 = ~mask_98
        product_279 = sqrt * difference * exp_19
        product_280 = square_scale * sqrt_2 * chosen_10
        chosen_34 = wide.where(mask_74, a * difference * exp_16 * blur_6 / square_scale, wide.of([np.nan]))
        chosen_35 = wide.where(mask_75, -(product_202 * exp_13 * blur_7 / square_scale), wide.of([np.nan]))
        best_11 = wide.best(wide.best(product_279 / product_280, chosen_34), chosen_35)
        chosen_36 = wide.where(mask_5 & mask_4 & mask_97 & mask_99, best_11, wide.constant(0))
        chosen_37 = wide.where(mask_5 & mask_56 & mask_95 & mask_57 & mask_58, wide.constant(1, 2), wide.constant(0))
        ratio_43 = product_279 * wide.where(mask_98, chosen_20, chosen_37) / product_280
        mask_100 = mask_61 & mask_95 & mask_65 & mask_62 & mask_63
        mask_101 = mask_56 & mask_95 & mask_60 & mask_57 & mask_58
        mask_102 = mask_54 & (mask_96 | mask_101) & (mask_49 | mask_50 | mask_52 | mask_101) & mask_99
        mask_103 = mask_41 | mask_42 | mask_49 | mask_50 | mask_48 | mask_52 | mask_100 | mask_101
        mask_104 = mask_54 & mask_55 & mask_103 & (mask_101 | mask_97) & (mask_100 | mask_99)
        mask_105 = mask_scale_2 | mask_2 | mask_3 | (mask_56 & mask_94) | (mask_61 & mask_94) | (mask_56 & mask_61 & mask_95) | mask_53 | mask_59 | mask_64 | mask_100 | (mask_61 & mask_95 & mask_66 & mask_62 & mask_63) | (mask_5 & mask_4 & mask_53 & mask_97 & mask_99) | mask_102 | mask_104
        cleared_5 = wide.cleared(wide.void(cotangent * (chosen_36 + ratio_43), mask_105), mask_cotangent)
        results["grad scale"] = cleared_5
    if "assumptions" in call.want:
        chosen_38 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_38
    results["required"] = ~(mask_2 | mask_3)
    return results


_truncnorm_sf.for_series = __truncnorm_sf_for_series
_truncnorm_sf.with_alternatives = __truncnorm_sf_with_alternatives
_truncnorm_sf.report = rt.Report(
    rewrites=("erfc", "series", "differences", "erfcx"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1817,
            46.0,
            0.18,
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
            1817,
            850.0,
            0.33,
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
            5.97,
            88,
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
            1.39,
            12,
            worst_input={
                "x": 2.3526e+19,
                "a": 7.0405273,
                "b": 2.404204e+19,
                "loc": -3.322501e-11,
                "scale": 8812307.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            262,
            4290000000.0,
            3.49,
            55,
            worst_input={
                "x": 5.872161,
                "a": 6.9319944,
                "b": 44.817757,
                "loc": -0.9594398,
                "scale": 200.6069,
            },
        ),
    ),
    careful_share=0.052,
)
