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
        product_6 = a * scale
        added = loc - x + product_6
        magnitude = wide.absolute(product * added * chosen / plus_zero_scale)
        added_2 = wide.constant(6) + wide.constant(4) * wide.absolute(negated_2)
        product_7 = wide.constant(2) * chosen ** 2
        product_8 = wide.constant(1, 4) * added
        product_a = wide.constant(1, 2) * a
        product_9 = product_7 * (product_8 / plus_zero_scale - product_a) ** 2
        ratio_2 = wide.constant(256) * wide.exp(-product_9) / wide.constant(225)
        product_10 = wide.constant(13) * wide.sqrt(wide.constant(70))
        added_3 = wide.constant(322) + product_10
        product_11 = wide.constant(2) * wide.sqrt(wide.constant(10, 7))
        ratio_3 = wide.sqrt(wide.constant(5) - product_11) / wide.constant(3)
        ratio_4 = product_8 * (wide.constant(1) + ratio_3) / plus_zero_scale
        product_12 = added_3 * wide.exp(-(product_7 * (ratio_4 - product_a) ** 2))
        difference_2 = wide.constant(322) - product_10
        ratio_5 = wide.sqrt(wide.constant(5) + product_11) / wide.constant(3)
        ratio_6 = product_8 * (wide.constant(1) - ratio_5) / plus_zero_scale
        product_13 = difference_2 * wide.exp(-(product_7 * (ratio_6 - product_a) ** 2))
        added_4 = ratio_2 + product_12 / wide.constant(450) + product_13 / wide.constant(450)
        ratio_7 = product_8 * (wide.constant(1) - ratio_3) / plus_zero_scale
        product_14 = added_3 * wide.exp(-(product_7 * (ratio_7 - product_a) ** 2))
        ratio_8 = product_8 * (wide.constant(1) + ratio_5) / plus_zero_scale
        product_15 = difference_2 * wide.exp(-(product_7 * (ratio_8 - product_a) ** 2))
        added_5 = added_4 + product_14 / wide.constant(450) + product_15 / wide.constant(450)
        sqrt_2 = wide.sqrt(wide.pi())
        product_16 = plus_zero_scale * sqrt_2
        ratio_9 = wide.constant(1, 4) * sqrt * added * chosen * -added_5 / product_16
        chosen_2 = wide.where(negated_2 < wide.constant(0), wide.constant(-1), wide.constant(1))
        negated_4 = -(product_5 * chosen_2 / plus_zero_scale)
        negated_5 = -(product_3 * chosen_2)
        chosen_3 = wide.where(wide.minimum(negated_4, negated_5) > wide.constant(1, 2), chosen_2 * (wide.erfc(negated_5) - wide.erfc(negated_4)), wide.erf(negated_3) - wide.erf(negated_2))
        chosen_4 = wide.where(magnitude < wide.constant(1) / added_2, ratio_9, -chosen_3)
        best = wide.best(wide.erfc(negated_2) - wide.erfc(negated_3), -chosen_4)
        square_a = a ** 2
        mask_8 = wide.constant(2) / square_a <= wide.constant(1, 8)
        mask_9 = negated >= wide.constant(0)
        square_scale = scale ** 2
        square = difference ** 2
        mask_10 = wide.constant(2) * square_scale / square <= wide.constant(1, 8)
        mask_11 = ~mask_6
        ratio_10 = product * difference / plus_zero_scale
        negated_6 = -ratio_10
        mask_12 = negated_6 >= wide.constant(0)
        product_17 = wide.constant(1, 2) * (difference - product_6) * (product_6 + difference)
        ratio_11 = product_17 / square_scale
        exp = wide.exp(ratio_11)
        product_18 = a * plus_zero_scale
        mask_13 = wide.absolute(-(difference * exp / product_18)) <= wide.constant(1, 8)
        square_2 = square_a ** 2
        square_3 = square_2 ** 2
        product_19 = square_3 * a
        product_20 = wide.constant(9) * product_19
        square_4 = square_scale ** 2
        product_21 = square_4 * scale
        square_5 = square ** 2
        product_22 = square_5 * difference
        square_6 = product_22 ** 2
        added_6 = product_20 * (product_21 ** 2 * scale) + square_6 * difference * exp
        ratio_12 = wide.constant(105) * added_6 / (product_19 * plus_zero_scale * square_6)
        product_23 = square_a * a
        square_7 = product_23 ** 2
        product_24 = square_7 * a
        product_25 = wide.constant(7) * product_24
        product_26 = square_4 ** 2 * scale
        square_8 = square_5 ** 2
        product_27 = square_8 * difference
        product_28 = wide.constant(15) * (product_25 * product_26 + product_27 * exp)
        magnitude_2 = wide.absolute(product_28 / (product_24 * plus_zero_scale * square_8))
        added_7 = wide.absolute(-ratio_12) + magnitude_2
        mask_14 = mask_8 & mask_9 & mask_10 & mask_11 & mask_12 & mask_13 & (added_7 <= wide.constant(1, 1048576))
        exp_2 = wide.exp(-(wide.constant(1, 2) * square / square_scale))
        product_29 = wide.constant(3) * product_23
        ratio_13 = (product_29 * product_21 + product_22 * exp) / (product_23 * plus_zero_scale * square_5)
        product_30 = square_scale * scale
        product_31 = square * difference
        ratio_14 = (a * product_30 + product_31 * exp) / (product_18 * square)
        product_32 = square_2 * a
        product_33 = wide.constant(5) * product_32
        product_34 = product_30 ** 2 * scale
        square_9 = product_31 ** 2
        product_35 = square_9 * difference
        product_36 = wide.constant(3) * (product_33 * product_34 + product_35 * exp)
        difference_3 = wide.constant(1) + ratio_13 - ratio_14 - product_36 / (product_32 * plus_zero_scale * square_9)
        product_37 = wide.constant(2) * scale * exp_2 * wide.blur(difference_3, added_7)
        chosen_5 = wide.where(mask_14, product_37 / (sqrt * sqrt_2 * difference), wide.of([np.nan]))
        erf = wide.erf(negated)
        chosen_6 = wide.where(mask_7, chosen * wide.best(best, chosen_5), wide.erf(-(product_4 / plus_zero_scale)) - erf)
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
        product_43 = product_19 * square_11
        ratio_15 = wide.constant(105) * (product_20 + product_42 * exp_3) / product_43
        square_12 = square_10 ** 2
        product_44 = square_12 * b
        product_45 = product_24 * square_12
        ratio_16 = wide.constant(15) * (product_25 + product_44 * exp_3) / product_45
        added_9 = wide.absolute(-ratio_15) + wide.absolute(ratio_16)
        mask_21 = mask_8 & mask_17 & mask_9 & mask_18 & mask_19 & mask_20 & (added_9 <= wide.constant(1, 1048576))
        exp_4 = wide.exp(-(wide.constant(1, 2) * square_b))
        product_46 = product_41 * exp_3
        product_47 = product_23 * square_10
        added_10 = wide.constant(1) + (product_29 + product_46) / product_47
        product_48 = square_b * b
        product_49 = a * square_b
        ratio_17 = (a + product_48 * exp_3) / product_49
        square_13 = product_48 ** 2
        product_50 = square_13 * b
        product_51 = product_32 * square_13
        ratio_18 = wide.constant(3) * (product_33 + product_50 * exp_3) / product_51
        product_52 = wide.constant(2) * exp_4 * wide.blur(added_10 - ratio_17 - ratio_18, added_9)
        product_53 = sqrt * b
        chosen_8 = wide.where(mask_21, -(product_52 / (product_53 * sqrt_2)), wide.of([np.nan]))
        best_2 = wide.best(wide.erfc(negated_8) - wide.erfc(negated_9), chosen_8)
        mask_22 = product_38 >= wide.constant(0)
        mask_23 = product_2 >= wide.constant(0)
        exp_5 = wide.exp(product_40)
        mask_24 = wide.absolute(-(a * exp_5 / b)) <= wide.constant(1, 8)
        square_14 = product_32 ** 2
        product_54 = square_14 * a
        product_55 = wide.constant(105) * (wide.constant(9) * product_44 + product_54 * exp_5)
        product_56 = square_14 * product_44
        product_57 = wide.constant(15) * (wide.constant(7) * product_50 + product_19 * exp_5)
        product_58 = square_3 * product_50
        added_11 = wide.absolute(-(product_55 / product_56)) + wide.absolute(product_57 / product_58)
        mask_25 = mask_22 & mask_8 & mask_17 & mask_23 & mask_15 & mask_24 & (added_11 <= wide.constant(1, 1048576))
        exp_6 = wide.exp(-(wide.constant(1, 2) * square_a))
        product_59 = product_32 * exp_5
        product_60 = square_2 * product_48
        ratio_19 = (wide.constant(3) * product_48 + product_59) / product_60
        product_61 = square_a * b
        ratio_20 = (b + product_23 * exp_5) / product_61
        product_62 = wide.constant(3) * (wide.constant(5) * product_41 + product_24 * exp_5)
        product_63 = square_7 * product_41
        difference_5 = wide.constant(1) + ratio_19 - ratio_20 - product_62 / product_63
        product_64 = wide.constant(2) * exp_6 * wide.blur(difference_5, added_11)
        chosen_9 = wide.where(mask_25, -(product_64 / (sqrt * a * sqrt_2)), wide.of([np.nan]))
        chosen_10 = wide.where(mask_16, chosen_7 * wide.best(best_2, chosen_9), erf - wide.erf(negated_7))
        mask_26 = ratio_10 >= wide.constant(0)
        exp_7 = wide.exp(-ratio_11)
        mask_27 = wide.absolute(-(product_6 * exp_7 / difference)) <= wide.constant(1, 8)
        product_65 = wide.constant(3) * square_2
        product_66 = product_65 * product_41
        negated_10 = -(product_66 * product_21)
        product_67 = wide.constant(2) * product_41 * scale * square_5
        product_68 = square_a * product_41 * product_30 * square
        product_69 = added_8 * difference_4
        exp_8 = wide.exp(product_69)
        added_12 = negated_10 + product_67 + product_68 + -(square_7 * product_48 * scale * square_5 * exp_8)
        added_13 = added_12 + product_32 * square_b * scale * square_5 * exp_5
        product_70 = wide.constant(2) * product_23
        added_14 = added_13 + -(product_70 * square_10 * scale * square_5 * exp_5)
        product_71 = b * scale
        difference_6 = difference - product_71
        product_72 = wide.constant(1, 2) * difference_6 * (product_71 + difference)
        ratio_21 = product_72 / square_scale
        exp_9 = wide.exp(ratio_21)
        product_73 = product_65 * product_22 * exp_9
        added_15 = product_32 * square_10 * product_30 * square * exp_5 + product_73
        added_16 = added_15 + -(wide.constant(2) * square_10 * product_22 * exp_9)
        product_74 = square_a * square_b
        product_75 = product_74 * product_22
        product_76 = wide.constant(2) * product_32
        product_77 = square_a * square_scale
        product_78 = wide.constant(2) * square_b
        product_79 = product_78 * square_scale
        ratio_22 = wide.constant(1, 2) * (product_77 - product_79 + square) / square_scale
        exp_10 = wide.exp(ratio_22)
        added_17 = added_16 + -(product_75 * exp_9) + -(product_76 * b * product_22 * exp_10)
        product_80 = wide.constant(2) * square_a
        product_81 = product_80 * square_scale
        product_82 = wide.constant(3) * square_b * square_scale
        ratio_23 = wide.constant(1, 2) * (product_81 - product_82 + square) / square_scale
        exp_11 = wide.exp(ratio_23)
        product_83 = product_70 * product_48
        added_18 = added_17 + square_7 * square_b * product_22 * exp_11 + product_83 * product_22 * exp_10
        ratio_24 = exp_7 * (added_14 + added_18) / (product_23 * product_41 * product_22)
        product_84 = wide.constant(15) * square_7
        product_85 = product_84 * product_50 * product_34
        product_86 = product_80 * product_50 * product_30 * square_5
        product_87 = product_65 * product_50 * product_21 * square
        added_19 = product_85 + -product_86 + -product_87 + -(wide.constant(10) * product_50 * scale * square_9)
        added_20 = added_19 + square_3 * product_41 * product_30 * square_5 * exp_8
        product_88 = wide.constant(3) * square_7
        product_89 = product_88 * product_41
        product_90 = wide.constant(2) * square_3
        product_91 = wide.constant(3) * product_24
        added_21 = product_90 * product_48 * scale * square_9 * exp_8 + -(product_91 * square_13 * product_21 * square * exp_5)
        added_22 = added_21 + -(product_91 * square_b * scale * square_9 * exp_5)
        negated_11 = -(product_24 * square_10 * product_30 * square_5 * exp_5)
        product_92 = wide.constant(3, 2) * added_8
        product_93 = product_92 * difference_4
        exp_12 = wide.exp(product_93)
        added_23 = added_22 + negated_11 + -(product_19 * square_10 * scale * square_9 * exp_12)
        added_24 = added_23 + product_76 * square_13 * product_30 * square_5 * exp_5
        added_25 = added_20 + -(product_89 * scale * square_9 * exp_8) + added_24
        product_94 = product_76 * square_10
        product_95 = product_29 * square_13
        product_96 = product_95 * scale * square_9
        added_26 = product_94 * scale * square_9 * exp_5 + product_96 * exp_5
        added_27 = added_26 + wide.constant(10) * square_13 * product_35 * exp_9
        product_97 = product_80 * square_10 * product_35
        negated_12 = -(product_84 * product_35 * exp_9)
        product_98 = product_65 * square_b * product_35
        added_28 = added_27 + product_97 * exp_9 + negated_12 + product_98 * exp_9
        product_99 = wide.constant(4) * product_32
        added_29 = -(product_99 * product_48 * product_35 * exp_10) + product_25 * b * product_35 * exp_10
        product_100 = product_29 * product_41
        added_30 = added_29 + -(product_100 * product_35 * exp_10) + product_88 * square_10 * product_35 * exp_11
        product_101 = wide.constant(3) * square_a
        product_102 = product_101 * square_scale
        added_31 = product_102 - wide.constant(4) * square_b * square_scale + square
        exp_13 = wide.exp(wide.constant(1, 2) * added_31 / square_scale)
        product_103 = wide.constant(3) * square_3
        added_32 = added_30 + product_19 * product_48 * product_35 * exp_13 + -(product_103 * square_b * product_35 * exp_11)
        ratio_25 = exp_7 * (added_25 + (added_28 + added_32)) / (product_32 * product_50 * product_35)
        added_33 = wide.absolute(ratio_24) + wide.absolute(ratio_25)
        mask_28 = mask_22 & mask_8 & mask_17 & mask_23 & mask_15 & mask_6 & mask_10 & mask_26 & mask_16 & mask_24 & mask_7 & mask_27 & (added_33 <= wide.constant(1, 1048576))
        product_104 = a * exp_7
        difference_7 = difference * exp_9 - product_71
        product_105 = b * difference
        added_34 = wide.constant(1) + product_104 * difference_7 / product_105
        product_106 = square_a * product_48 * product_30
        product_107 = product_48 * scale * square
        product_108 = product_23 * square_b
        difference_8 = product_106 - product_107 - product_108 * scale * square * exp_5
        product_109 = square_b * product_31
        product_110 = square_a * product_31 * exp_9
        product_111 = product_23 * b
        added_35 = difference_8 + product_109 * exp_9 - product_110 + product_111 * product_31 * exp_10
        added_36 = added_34 + exp_7 * added_35 / (a * product_48 * product_31)
        chosen_11 = wide.where(mask_28, -wide.blur(added_36, added_33), wide.of([np.nan]))
        product_112 = wide.constant(15) * product_32 * square_13 * product_34
        product_113 = wide.constant(10) * product_32
        product_114 = wide.constant(3) * product_32
        product_115 = product_114 * square_10
        added_37 = -product_112 + product_113 * scale * square_9 + product_115 * product_21 * square
        product_116 = product_76 * square_b
        product_117 = product_80 * product_41
        added_38 = added_37 + product_116 * product_30 * square_5 + -(product_117 * scale * square_9 * exp_3)
        product_a_2 = wide.constant(2) * a
        product_118 = product_a_2 * square_12
        exp_14 = wide.exp(-product_69)
        added_39 = product_87 * exp_3 + -(product_118 * scale * square_9 * exp_14)
        product_119 = square_a * product_44
        exp_15 = wide.exp(-product_93)
        added_40 = added_39 + product_119 * scale * square_9 * exp_15 + product_96 * exp_14
        product_120 = product_65 * product_48
        added_41 = added_38 + (added_40 + -(product_120 * scale * square_9 * exp_3))
        product_121 = wide.constant(2) * square_2
        negated_13 = -(product_121 * product_41 * product_30 * square_5 * exp_3)
        added_42 = square_a * product_50 * product_30 * square_5 * exp_3 + negated_13
        product_122 = wide.constant(3) * product_50
        negated_14 = -(product_23 * square_12 * product_30 * square_5 * exp_14)
        added_43 = added_42 + product_122 * scale * square_9 * exp_3 + negated_14
        product_123 = wide.constant(3) * square_13 * product_35 * exp
        added_44 = product_121 * square_b * product_35 * exp + square_a * square_10 * product_35 * exp
        product_124 = wide.constant(1, 2) * (product_79 - product_102 + square)
        ratio_26 = product_124 / square_scale
        exp_16 = wide.exp(ratio_26)
        product_125 = square_b * square_scale
        product_126 = wide.constant(1, 2) * (product_125 - product_81 + square)
        ratio_27 = product_126 / square_scale
        exp_17 = wide.exp(ratio_27)
        added_45 = added_44 + -(square_a * square_12 * product_35 * exp_16) + product_a_2 * product_50 * product_35 * exp_17
        added_46 = added_45 + -(product_70 * product_41 * product_35 * exp_17)
        product_127 = product_51 * plus_zero_scale * square_9
        ratio_28 = (added_41 + (added_43 + -product_123 + added_46)) / product_127
        negated_15 = -(wide.constant(105) * product_24 * square_12 * product_26)
        product_128 = wide.constant(10) * product_24 * square_b * product_30 * square_9
        product_129 = wide.constant(74) * product_24
        added_47 = negated_15 + product_128 + product_129 * scale * square_8
        product_130 = wide.constant(15) * product_24 * square_13 * product_34 * square
        product_131 = wide.constant(6) * product_24
        added_48 = added_47 + product_130 + product_131 * square_10 * product_21 * square_5
        added_49 = added_48 + product_84 * product_44 * product_34 * square * exp_3
        product_132 = wide.constant(4) * square_2
        product_133 = product_132 * product_44
        added_50 = added_49 + -(product_89 * product_30 * square_9 * exp_3) + -(product_133 * scale * square_8 * exp_15)
        product_134 = wide.constant(6) * square_7
        negated_16 = -(product_134 * product_50 * product_21 * square_5 * exp_3)
        product_135 = wide.constant(6) * product_23
        product_136 = product_135 * square_12
        product_137 = product_101 * product_42
        added_51 = negated_16 + product_136 * scale * square_8 * exp_14 + product_137 * scale * square_8 * exp_15
        negated_17 = -(product_114 * square_11 * product_21 * square_5 * exp_14)
        added_52 = product_65 * product_44 * product_21 * square_5 * exp_3 + negated_17
        product_a_3 = wide.constant(7) * a
        product_138 = product_a_3 * square_11
        negated_18 = -(product_70 * square_11 * product_30 * square_9 * exp_14)
        added_53 = added_52 + -(product_138 * scale * square_8 * exp_14) + negated_18
        product_139 = wide.constant(15) * product_44
        added_54 = added_51 + -(product_66 * scale * square_8 * exp_3) + (added_53 + product_139 * scale * square_8 * exp_3)
        product_140 = product_114 * square_13
        added_55 = product_140 * scale * square_8 * exp_14 + product_101 * product_44 * product_30 * square_9 * exp_3
        square_15 = square_13 ** 2
        product_141 = product_23 * square_15
        product_142 = wide.constant(2) * added_8
        product_143 = product_142 * difference_4
        exp_18 = wide.exp(-product_143)
        added_56 = added_55 + -(product_141 * scale * square_8 * exp_18) + square_2 * product_42 * product_30 * square_9 * exp_15
        product_144 = wide.constant(6) * square_a
        product_145 = product_144 * product_50
        added_57 = product_114 * square_12 * product_30 * square_9 * exp_14 + -(product_145 * scale * square_8 * exp_3)
        product_146 = wide.constant(16) * square_7
        product_147 = product_146 * product_48
        negated_19 = -(product_121 * product_50 * product_30 * square_9 * exp_3)
        added_58 = added_57 + -(product_147 * scale * square_8 * exp_3) + negated_19
        product_148 = wide.constant(10) * square_7
        product_149 = product_148 * square_b
        negated_20 = -(wide.constant(15) * square_12 * product_27 * exp)
        added_59 = product_101 * square_13 * product_27 * exp + negated_20 + product_121 * square_10 * product_27 * exp
        added_60 = added_59 + -(product_114 * product_41 * product_27 * exp_17)
        added_61 = product_65 * square_12 * product_27 * exp_16 + product_a_3 * product_44 * product_27 * exp_17
        added_62 = added_61 + -(product_101 * square_11 * product_27 * exp_16)
        product_150 = wide.constant(4) * product_23
        added_63 = added_62 + -(product_150 * product_50 * product_27 * exp_17)
        product_151 = wide.constant(4) * square_a
        product_152 = wide.constant(1, 2) * (product_82 - product_151 * square_scale + square)
        ratio_29 = product_152 / square_scale
        exp_19 = wide.exp(ratio_29)
        added_64 = added_60 + (added_63 + product_23 * product_42 * product_27 * exp_19)
        added_65 = added_56 + (added_58 + product_149 * product_27 * exp) + added_64
        product_153 = product_45 * plus_zero_scale * square_8
        magnitude_3 = wide.absolute(-((added_50 + added_54 + added_65) / product_153))
        added_66 = wide.absolute(ratio_28) + magnitude_3
        mask_29 = mask_8 & mask_17 & mask_9 & mask_18 & mask_19 & mask_10 & mask_11 & mask_12 & mask_16 & mask_7 & mask_20 & mask_13 & (added_66 <= wide.constant(1, 1048576))
        exp_20 = wide.exp(-ratio_21)
        product_154 = product_49 * product_30
        product_155 = product_109 * exp
        added_67 = product_154 - product_6 * square - product_107 * exp_3 + product_155
        product_156 = product_49 * plus_zero_scale * square
        product_157 = product_29 * square_10
        negated_21 = -(product_157 * product_21)
        added_68 = negated_21 + product_70 * scale * square_5 + product_108 * product_30 * square
        product_158 = product_80 * product_48
        product_159 = a * square_13
        added_69 = added_68 + -(product_158 * scale * square_5 * exp_3) + -(product_159 * scale * square_5 * exp_14)
        added_70 = product_68 * exp_3 + product_41 * scale * square_5 * exp_3
        negated_22 = -(square_10 * product_22 * exp)
        added_71 = added_70 + product_75 * exp + negated_22 + a * product_41 * product_22 * exp_17
        product_160 = product_47 * plus_zero_scale * square_5
        difference_9 = wide.constant(1) - added_67 / product_156 - (added_69 + added_71) / product_160
        ratio_30 = product_71 * exp_20 * wide.blur(difference_9, added_66) / difference
        best_3 = wide.best(wide.best(chosen_6 / chosen_10, chosen_11), wide.where(mask_29, -ratio_30, wide.of([np.nan])))
        negated_23 = -best_3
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
        chosen_12 = wide.where(mask_5, negated_23, wide.constant(1))
        mask_42 = wide.equal(chosen_10, wide.constant(0))
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        product_161 = wide.constant(6) * square_3
        product_162 = wide.constant(4) * product_19
        product_163 = wide.constant(2) * product_48
        product_164 = product_70 * square_b
        product_165 = wide.constant(6) * product_32
        mask_43 = mask_5 | mask_38 | mask_39 | mask_41
        mask_44 = mask_4 | mask_30 | mask_31 | mask_37
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_45 = wide.equal(ratio, a)
        magnitude_4 = wide.absolute(chosen_12)
        mask_46 = magnitude_4 < wide.of([np.inf])
        mask_47 = magnitude_4 <= wide.constant(1, 262144) * magnitude_4
        product_166 = product_161 * product_48
        exp_21 = wide.exp(product_143)
        product_167 = product_162 * square_10
        product_168 = product_131 * square_b
        product_169 = product_88 * product_48
        product_170 = wide.constant(9) * square_2
        mask_48 = mask_45 & wide.isnan(chosen_12)
        difference_12 = a - ratio
        mask_49 = wide.isnan(difference_12) | wide.is_unsure(difference_12) | (wide.equal(difference_12, wide.constant(0)) & mask_36)
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_50 = wide.equal(ratio, b)
        indicator = wide.of((mask_4) * 1.0)
        chosen_13 = wide.where(mask_4, negated_23, wide.constant(0))
        added_72 = indicator + wide.absolute(chosen_13)
        mask_51 = added_72 < wide.of([np.inf])
        difference_13 = indicator - chosen_13
        mask_52 = wide.absolute(difference_13) <= wide.constant(1, 262144) * added_72
        product_171 = wide.constant(74) * product_50
        product_172 = wide.constant(16) * product_23
        product_173 = wide.constant(3) * product_54
        square_16 = square_7 ** 2
        product_174 = wide.constant(15) * product_19
        product_175 = wide.constant(21) * square_14
        product_176 = wide.constant(12) * product_54
        product_177 = wide.constant(16) * product_32
        product_178 = wide.constant(30) * product_19
        product_179 = wide.constant(9) * product_24 * square_10
        product_180 = wide.constant(5) * square_16
        product_181 = wide.constant(10) * product_41
        product_182 = wide.constant(12) * square_2
        product_183 = wide.constant(2) * square_7
        product_184 = wide.constant(12) * square_a
        mask_53 = mask_50 & wide.isnan(difference_13)
        mask_54 = mask_38 | mask_39 | mask_41
        mask_55 = mask_30 | mask_31 | mask_37
    if call.want & {"value", "grad a", "grad b"}:
        mask_a = wide.isnan(a)
        mask_loc = wide.isnan(loc)
        mask_b = wide.isnan(b)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
    if call.want & {"grad x", "grad a", "grad loc"}:
        mask_56 = mask_45 & mask_46 & mask_47
        mask_57 = ~mask_56
        mask_58 = mask_45 & mask_49 & mask_46 & mask_47
    if call.want & {"grad x", "grad b", "grad loc"}:
        mask_59 = mask_50 & mask_51 & mask_52
        mask_60 = ~mask_59
        mask_61 = mask_50 & mask_54 & mask_51 & mask_52
        mask_62 = mask_50 & mask_55 & mask_51 & mask_52
    if call.want & {"grad x", "grad loc", "grad scale"}:
        exp_22 = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
        added_73 = -product_171 + -(product_166 * exp_8) + -(product_89 * exp_8)
        added_74 = added_73 + wide.constant(7) * square_14 * b * exp_8 + product_172 * square_13 * exp_5
        added_75 = -(product_173 * square_b * exp_12) + product_115 * exp_5 + square_16 * product_48 * exp_21
        added_76 = added_75 + product_167 * exp_12 + product_168 * exp_5 + -(product_174 * exp_5)
        added_77 = wide.constant(706) * product_44 + product_161 * product_41 * exp_8
        added_78 = added_77 + product_175 * product_48 * exp_8 + -(wide.constant(36) * square_16 * b * exp_8)
        added_79 = added_78 + wide.constant(19) * square_7 * product_50 * exp_8
        added_80 = added_79 + wide.constant(105) * product_54 * exp_5 + -(wide.constant(124) * product_23 * square_12 * exp_5)
        square_17 = product_24 ** 2
        product_185 = wide.constant(5, 2) * added_8 * difference_4
        added_81 = square_17 * a * square_10 * wide.exp(product_185) + -(product_177 * square_13 * exp_5)
        added_82 = added_81 + -(product_178 * square_b * exp_5) + -(product_179 * exp_5)
        added_83 = added_82 + -(wide.constant(4) * square_17 * product_48 * exp_21)
        added_84 = added_83 + product_180 * product_41 * exp_21 + wide.constant(12) * (square_16 * a) * square_b * exp_12
        added_85 = added_84 + -(wide.constant(2) * product_19 * square_13 * exp_12)
        added_86 = added_80 + -(product_176 * square_10 * exp_12) + added_85
        added_87 = wide.absolute((added_74 + added_76) / product_58) + wide.absolute(added_86 / product_56)
        mask_63 = mask_22 & mask_8 & mask_17 & mask_23 & mask_15 & mask_16 & mask_24 & (added_87 <= wide.constant(1, 1048576))
        added_88 = product_181 - product_90 * b * exp_8 + product_169 * exp_8
        added_89 = added_88 - product_157 * exp_5 - product_116 * exp_5 + product_91 * exp_5
        added_90 = wide.constant(1) + (added_89 + product_19 * square_b * exp_12) / product_63
        difference_14 = square_7 * b * exp_8 - product_163 + product_164 * exp_5 - product_59
        blur = wide.blur(added_90 + ratio_20 + difference_14 / product_60, added_87)
        added_91 = wide.constant(706) * product_19 + -(wide.constant(36) * a * square_15 * exp_14)
        added_92 = added_91 + -(wide.constant(30) * square_a * product_44 * exp_3)
        added_93 = added_92 + wide.constant(105) * product_42 * exp_3 + product_165 * square_12 * exp_14
        added_94 = added_93 + -(product_170 * product_50 * exp_3) + -(product_182 * product_42 * exp_15)
        square_18 = product_50 ** 2
        added_95 = square_2 * (square_18 * b) * wide.exp(-product_185) + wide.constant(21) * product_23 * square_11 * exp_14
        added_96 = added_95 + wide.constant(19) * product_24 * square_13 * exp_14
        added_97 = added_96 + -(product_146 * product_41 * exp_3) + -(wide.constant(124) * square_3 * product_48 * exp_3)
        added_98 = added_97 + -(product_183 * product_44 * exp_15) + -(product_150 * square_18 * exp_18)
        added_99 = added_94 + product_33 * square_15 * exp_18 + (added_98 + product_184 * (square_15 * b) * exp_15)
        added_100 = product_129 + product_140 * exp_14 + product_137 * exp_15
        added_101 = added_100 + -(product_147 * exp_3) + -(product_141 * exp_18)
        added_102 = -(product_133 * exp_15) + product_136 * exp_14 + -(product_138 * exp_14)
        added_103 = added_102 + -(product_66 * exp_3) + product_139 * exp_3 + -(product_145 * exp_3)
        added_104 = wide.absolute(added_99 / product_43) + wide.absolute(-((added_101 + added_103) / product_45))
        mask_64 = mask_8 & mask_17 & mask_9 & mask_18 & mask_19 & mask_16 & mask_20 & (added_104 <= wide.constant(1, 1048576))
        difference_15 = product_70 - product_158 * exp_3 + product_46 - product_159 * exp_14
        difference_16 = product_113 + product_122 * exp_3 - product_117 * exp_3 - product_118 * exp_14
        added_105 = difference_16 - product_120 * exp_3 + product_119 * exp_15
        added_106 = wide.constant(1) + ratio_17 - difference_15 / product_47 + (added_105 + product_95 * exp_14) / product_51
        blur_2 = wide.blur(added_106, added_104)
        chosen_14 = wide.where(mask_4, wide.constant(1, 2), wide.constant(0))
    if call.want & {"value", "grad a"}:
        mask_65 = mask_38 | mask_39 | mask_41 | (mask_5 & mask_42)
    if call.want & {"grad x", "grad loc"}:
        mask_66 = mask_5 & mask_4 & mask_57 & mask_60
        product_186 = sqrt * exp_22
        product_187 = product_16 * chosen_10
        chosen_15 = wide.where(mask_63, product_104 * blur / plus_zero_scale, wide.of([np.nan]))
        chosen_16 = wide.where(mask_64, -(b * exp_20 * blur_2 / plus_zero_scale), wide.of([np.nan]))
        best_4 = wide.best(wide.best(product_186 / product_187, chosen_15), chosen_16)
        chosen_17 = wide.where(mask_5 & mask_45 & mask_46 & mask_47, wide.constant(1, 2), wide.constant(0))
        ratio_31 = product_186 * wide.where(mask_59, chosen_14, chosen_17) / product_187
        mask_67 = mask_43 & (mask_38 | mask_39 | mask_41 | mask_58) & (mask_58 | mask_56) & mask_60
        mask_68 = mask_30 | mask_31 | mask_38 | mask_39 | mask_37 | mask_41 | mask_58 | mask_61
        mask_69 = mask_43 & mask_44 & mask_68 & (mask_58 | mask_57) & (mask_61 | mask_60)
        mask_70 = mask_scale_2 | mask_2 | mask_3 | (mask_45 & mask_50) | mask_42 | mask_48 | mask_53 | mask_61 | mask_62 | mask_67 | (mask_5 & mask_4 & mask_42 & mask_57 & mask_60) | mask_69
    if call.want & {"grad a", "grad b"}:
        mask_71 = mask_5 & mask_4
        product_188 = product_80 * square_b
        product_189 = wide.constant(6) * square_2
        product_190 = product_189 * product_50
        product_191 = product_190 * product_21 * square
        product_192 = product_165 * square_13
        product_193 = product_165 * square_10
        product_194 = wide.constant(12) * product_32
        product_195 = product_135 * product_41 * product_35
        product_196 = product_117 * product_30 * square
        product_197 = product_135 * square_10
        product_198 = product_188 * product_22
        product_199 = product_163 * scale * square
        mask_72 = mask_30 | mask_31 | mask_38 | mask_39 | mask_37 | mask_41
    if "value" in call.want:
        mask_73 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_30 | mask_31 | mask_37 | (mask_4 & mask_65)
        checked = wide.void(wide.where(mask_4, chosen_12, wide.constant(0)), mask_73)
        results["value"] = checked
    if "grad x" in call.want:
        product_200 = cotangent * (wide.where(mask_66, best_4, wide.constant(0)) + ratio_31)
        cleared = wide.cleared(wide.void(product_200, mask_70), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        product_201 = sqrt_2 * chosen_10
        ratio_32 = product * exp_6 * (wide.constant(1) + best_3) / product_201
        erfcx = wide.erfcx(product_38)
        erfcx_2 = wide.erfcx(product_2)
        plus_zero = wide.plus_zero(erfcx_2)
        ratio_33 = erfcx * exp_5 / plus_zero
        square_19 = erfcx ** 2
        product_202 = square_19 * erfcx
        magnitude_5 = wide.absolute(product_202 * exp_12 / (plus_zero ** 2 * plus_zero))
        square_20 = square_19 ** 2
        square_21 = erfcx_2 ** 2
        added_107 = magnitude_5 + wide.absolute(square_20 * exp_21 / square_21 ** 2)
        erfcx_3 = wide.erfcx(ratio_10)
        mask_74 = mask_15 & mask_6 & (ratio_33 <= wide.constant(1, 8)) & mask_16 & (added_107 <= wide.constant(1, 1048576)) & mask_7 & (erfcx_3 * exp_7 / plus_zero <= wide.constant(1, 8))
        added_108 = wide.constant(1) + square_19 * exp_8 / square_21 + ratio_33
        product_203 = wide.constant(2) * exp_7 * wide.blur(added_108, added_107)
        product_204 = erfcx * exp_9
        chosen_18 = wide.where(mask_74, product_203 * (erfcx_3 - product_204) / plus_zero, wide.of([np.nan]))
        best_5 = wide.best(wide.constant(2) + wide.constant(2) * best_3, chosen_18)
        mask_75 = wide.constant(1, 2) * erfcx * exp_4 <= wide.constant(1, 8)
        mask_76 = wide.constant(1, 2) * exp_2 * erfcx_3 <= wide.constant(1, 8)
        product_205 = product_202 * wide.exp(-(wide.constant(3, 2) * square_b))
        erfc = wide.erfc(product_2)
        square_22 = erfc ** 2
        magnitude_6 = wide.absolute(square_20 * wide.exp(-product_78) / square_22 ** 2)
        added_109 = wide.absolute(product_205 / (square_22 * erfc)) + magnitude_6
        mask_77 = ~mask_16
        mask_78 = ~mask_7
        mask_79 = mask_75 & mask_76 & (added_109 <= wide.constant(1, 1048576)) & mask_77 & mask_78
        added_110 = wide.constant(1) + square_19 * wide.exp(-square_b) / square_22
        product_206 = wide.constant(2) * exp_2 * wide.blur(added_110 + erfcx * exp_4 / erfc, added_109)
        chosen_19 = wide.where(mask_79, -(product_206 * (product_204 - erfcx_3) / erfc), wide.of([np.nan]))
        mask_80 = wide.absolute(product_38) <= wide.constant(1, 8)
        mask_81 = wide.absolute(ratio_10) <= wide.constant(1, 8)
        erfc_2 = wide.erfc(negated)
        difference_17 = erfc_2 - wide.constant(1)
        mask_82 = wide.absolute(-(product_53 / (sqrt_2 * difference_17))) <= wide.constant(1, 8)
        product_207 = product_16 * difference_17
        mask_83 = wide.absolute(-(sqrt * difference / product_207)) <= wide.constant(1, 8)
        negated_24 = -(wide.constant(12) * square_b * square_scale)
        product_208 = wide.constant(2) * wide.pi()
        product_209 = product_208 * square_b * square_scale
        product_210 = wide.pi() * square
        product_211 = wide.pi() * b * scale * difference
        negated_25 = -(product_208 * square * erfc_2)
        added_111 = negated_24 + product_209 + product_210 + product_211 + negated_25
        square_23 = erfc_2 ** 2
        product_212 = product_211 * square_23
        negated_26 = -(product_208 * b * scale * difference * erfc_2)
        product_213 = wide.constant(4) * wide.pi() * square_b * square_scale * erfc_2
        added_112 = product_209 * square_23 + product_212 + negated_26 + -product_213
        product_214 = product_210 * square_23
        square_24 = wide.pi() ** 2
        product_215 = wide.constant(3) * square_24
        square_25 = difference_17 ** 2
        product_216 = product_215 * sqrt * square_scale * (square_25 * difference_17)
        ratio_34 = b * sqrt_2 * (added_111 + (added_112 + product_214)) / product_216
        product_217 = wide.constant(120) * wide.pi() * square_10 * square_4
        product_218 = product_215 * square_10 * square_4
        added_113 = wide.constant(480) * square_10 * square_4 + -product_217 + product_218
        product_219 = product_215 * product_48 * product_30 * difference
        product_220 = product_215 * b * scale * product_31
        product_221 = wide.constant(40) * wide.pi()
        product_222 = product_221 * product_48 * product_30 * difference
        product_223 = product_215 * square_b * square_scale * square
        added_114 = added_113 + product_219 + product_220 + -product_222 + product_223
        product_224 = product_221 * square_b * square_scale * square
        product_225 = product_215 * square_5
        product_226 = wide.constant(18) * square_24
        product_227 = product_226 * square_b * square_scale * square * square_23
        added_115 = product_225 + product_227 + product_226 * b * scale * product_31 * square_23
        product_228 = wide.constant(12) * square_24
        product_229 = product_228 * b * scale * product_31
        square_26 = square_23 ** 2
        added_116 = product_226 * square_10 * square_4 * square_23 + product_218 * square_26
        product_230 = wide.constant(80) * wide.pi()
        product_231 = product_230 * product_48 * product_30 * difference * erfc_2
        added_117 = added_116 + product_231 + product_223 * square_26 + -(product_217 * square_23)
        added_118 = added_114 + -product_224 + (added_115 + -(product_229 * erfc_2) + added_117)
        product_232 = product_228 * square_b * square_scale * square
        product_233 = wide.constant(240) * wide.pi() * square_10 * square_4 * erfc_2
        added_119 = -(product_232 * erfc_2) + product_220 * square_26 + product_233
        product_234 = square_23 * erfc_2
        product_235 = product_228 * product_48 * product_30 * difference
        product_236 = product_228 * square_5
        added_120 = -(product_235 * product_234) + -(product_236 * product_234)
        added_121 = added_120 + product_230 * square_b * square_scale * square * erfc_2
        product_237 = product_228 * square_10 * square_4
        added_122 = added_121 + product_226 * square_5 * square_23 + -(product_237 * product_234)
        product_238 = product_226 * product_48 * product_30 * difference * square_23
        added_123 = -(product_224 * square_23) + product_219 * square_26 + product_238
        added_124 = product_225 * square_26 + -(product_229 * product_234) + -(product_236 * erfc_2)
        added_125 = added_124 + -(product_222 * square_23) + -(product_237 * erfc_2)
        added_126 = added_119 + -(product_232 * product_234) + added_122 + (added_123 + -(product_235 * erfc_2) + added_125)
        product_239 = wide.constant(120) * square_24 * square_4 * square_25 ** 2
        added_127 = wide.absolute(-ratio_34) + wide.absolute((added_118 + added_126) / product_239)
        mask_84 = mask_80 & mask_81 & mask_77 & mask_82 & mask_83 & mask_78 & (added_127 <= wide.constant(1, 1048576))
        product_b = wide.constant(2) * b
        added_128 = wide.constant(1) + product_b * sqrt_2 / (wide.pi() * sqrt * difference_17)
        product_240 = wide.pi() * square_b * square_scale
        added_129 = negated_24 + product_240 + product_210 + product_211 + negated_25
        added_130 = product_240 * square_23 + product_212 + negated_26 + -(product_209 * erfc_2)
        ratio_35 = (added_129 + (added_130 + product_214)) / (wide.constant(6) * wide.pi() * square_scale * square_25)
        product_241 = wide.constant(2) * sqrt * difference_6 * wide.blur(added_128 - ratio_35, added_127)
        chosen_20 = wide.where(mask_84, product_241 / product_207, wide.of([np.nan]))
        mask_85 = wide.absolute(negated) <= wide.constant(1, 8)
        mask_86 = wide.absolute(-(difference / product_18)) <= wide.constant(1, 8)
        product_242 = a * added_8
        product_243 = product_242 * (square_a + wide.constant(10) * a * b + square_b)
        product_244 = difference * (square - a * b * square_scale - product_125 - product_77)
        product_245 = wide.constant(6) * b * (plus_zero_scale ** 2 * plus_zero_scale)
        added_131 = wide.absolute(product_243 / wide.constant(360)) + wide.absolute(product_244 / product_245)
        mask_87 = mask_80 & mask_85 & mask_86 & mask_81 & mask_77 & (added_131 <= wide.constant(1, 1048576)) & mask_78
        difference_18 = wide.constant(1) + product_242 / wide.constant(6) - difference / (b * plus_zero_scale)
        ratio_36 = product_b * wide.blur(difference_18, added_131) / difference_4
        best_6 = wide.best(wide.best(wide.best(best_5, chosen_19), chosen_20), wide.where(mask_87, -ratio_36, wide.of([np.nan])))
        ratio_37 = b / a
        product_246 = wide.constant(360) * square_10 * square_4
        added_132 = product_246 + -(wide.constant(180) * square_a * square_10 * square_4)
        added_133 = added_132 + product_170 * square_10 * square_4 + square_3 * square_4
        added_134 = added_133 + wide.constant(180) * square_2 * square_b * square_4
        product_247 = wide.constant(60) * square_a
        negated_27 = -(product_247 * product_48 * product_30 * difference)
        added_135 = -(product_148 * b * product_30 * difference) + product_170 * product_48 * product_30 * difference
        product_248 = product_170 * square_5
        added_136 = added_135 + product_248 + -(product_148 * square_scale * square)
        product_249 = product_170 * b * scale * product_31
        added_137 = added_136 + product_249 + product_170 * square_b * square_scale * square
        negated_28 = -(product_247 * square_b * square_scale * square)
        added_138 = added_134 + -(product_149 * square_4) + negated_27 + (added_137 + negated_28)
        magnitude_7 = wide.absolute(added_138 / (wide.constant(360) * square_2 * square_4))
        added_139 = product_246 + -(wide.constant(240) * square_a * square_10 * square_4)
        added_140 = added_139 + wide.constant(28) * square_2 * square_10 * square_4
        added_141 = added_140 + wide.constant(12) * square_3 * square_4 + wide.constant(240) * square_2 * square_b * square_4
        added_142 = added_141 + -(wide.constant(40) * square_7 * square_b * square_4)
        product_250 = wide.constant(20) * square_7
        product_251 = wide.constant(19) * square_2
        added_143 = -(product_250 * b * product_30 * difference) + product_251 * product_48 * product_30 * difference
        added_144 = added_143 + product_248 + -(product_250 * square_scale * square)
        added_145 = added_144 + product_249 + product_251 * square_b * square_scale * square
        ratio_38 = b * (added_142 + negated_27 + (added_145 + negated_28)) / (wide.constant(360) * product_32 * square_4)
        added_146 = magnitude_7 + wide.absolute(ratio_38)
        mask_88 = mask_80 & (wide.absolute(-ratio_37) <= wide.constant(1, 8)) & mask_85 & mask_86 & (wide.absolute(negated_6) <= wide.constant(1, 8)) & mask_77 & mask_78 & (added_146 <= wide.constant(1, 1048576))
        product_252 = wide.constant(6) * square_b * square_scale
        difference_19 = product_74 * square_scale - product_252 - square_2 * square_scale
        product_253 = product_61 * scale * difference
        product_254 = square_a * square
        ratio_39 = (difference_19 + product_253 + product_254) / (product_144 * square_scale)
        difference_20 = product_188 * square_scale - product_252 - product_121 * square_scale
        ratio_40 = b * (difference_20 + product_253 + product_254) / (product_135 * square_scale)
        blur_3 = wide.blur(wide.constant(1) + ratio_37 - ratio_39 - ratio_40, added_146)
        chosen_21 = wide.where(mask_88, wide.constant(2) * difference_6 * blur_3 / product_18, wide.of([np.nan]))
        ratio_41 = sqrt * exp_6 * wide.best(best_6, chosen_21) / product_201
        added_147 = product_85 + -(product_101 * product_50 * product_30 * square_5)
        added_148 = added_147 + -product_191 + -(wide.constant(16) * product_50 * scale * square_9)
        added_149 = added_148 + product_103 * product_41 * product_30 * square_5 * exp_8
        product_255 = wide.constant(12) * square_7
        added_150 = added_149 + -(product_255 * product_41 * scale * square_9 * exp_8)
        added_151 = product_166 * scale * square_9 * exp_8 + -(product_131 * square_13 * product_21 * square * exp_5)
        product_256 = wide.constant(2) * product_24 * square_10 * product_30 * square_5
        added_152 = added_151 + -(product_168 * scale * square_9 * exp_5) + -(product_256 * exp_5)
        added_153 = added_152 + -(product_167 * scale * square_9 * exp_12) + product_192 * product_30 * square_5 * exp_5
        added_154 = product_193 * scale * square_9 * exp_5 + product_135 * square_13 * scale * square_9 * exp_5
        added_155 = added_154 + wide.constant(16) * square_13 * product_35 * exp_9
        added_156 = added_155 + product_101 * square_10 * product_35 * exp_9 + negated_12
        added_157 = -(product_194 * product_48 * product_35 * exp_10) + wide.constant(14) * product_24 * b * product_35 * exp_10
        added_158 = added_157 + -(product_195 * exp_10) + product_255 * square_10 * product_35 * exp_11
        added_159 = added_158 + product_162 * product_48 * product_35 * exp_13
        product_257 = wide.constant(9) * square_3 * square_b * product_35 * exp_11
        added_160 = added_156 + product_189 * square_b * product_35 * exp_9 + (added_159 + -product_257)
        ratio_42 = (added_150 + added_153 + added_160) / (square_7 * square_13 * square_9 * difference_7)
        added_161 = negated_10 + wide.constant(3) * product_41 * scale * square_5
        added_162 = added_161 + product_196 + -(product_169 * scale * square_5 * exp_8)
        added_163 = added_162 + product_116 * scale * square_5 * exp_5 + -(product_197 * scale * square_5 * exp_5)
        added_164 = product_94 * product_30 * square * exp_5 + product_73 + -(wide.constant(3) * square_10 * product_22 * exp_9)
        added_165 = added_164 + -(product_198 * exp_9) + -(product_99 * b * product_22 * exp_10)
        added_166 = added_165 + product_88 * square_b * product_22 * exp_11 + product_135 * product_48 * product_22 * exp_10
        ratio_43 = (added_163 + added_166) / (square_2 * square_10 * square_5 * difference_7)
        added_167 = wide.absolute(ratio_42) + wide.absolute(ratio_43)
        mask_89 = mask_22 & mask_8 & mask_17 & mask_23 & mask_15 & mask_6 & mask_10 & mask_26 & mask_16 & mask_24 & mask_7 & mask_27 & (added_167 <= wide.constant(1, 1048576))
        difference_21 = product_106 - product_199 - product_164 * scale * square * exp_5
        difference_22 = difference_21 + product_78 * product_31 * exp_9 - product_110
        ratio_44 = (difference_22 + product_70 * b * product_31 * exp_10) / (product_74 * square * difference_7)
        product_258 = product_80 * exp_7 * difference_7 * wide.blur(wide.constant(1) + ratio_44, added_167)
        chosen_22 = wide.where(mask_89, -(product_258 / product_105), wide.of([np.nan]))
        chosen_23 = wide.where(mask_71, -(wide.constant(1, 2) * wide.best(ratio_41, chosen_22)), wide.constant(0))
        chosen_24 = wide.where(mask_56, wide.where(mask_5, -ratio_32, wide.constant(0)), chosen_23)
        mask_90 = (mask_43 & mask_44 & mask_72) | (mask_5 & mask_4 & mask_42)
        mask_91 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_48 | (mask_45 & mask_65 & mask_46 & mask_47) | mask_58 | (mask_90 & mask_57)
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_24, mask_91), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        difference_23 = b - a
        product_259 = product_39 * difference_23
        exp_23 = wide.exp(-product_259)
        product_260 = a * exp_23
        product_261 = added_8 * difference_23
        exp_24 = wide.exp(-product_261)
        added_168 = product_181 * product_22 + -(product_161 * b * product_22 * exp_24)
        added_169 = added_168 + -(product_99 * square_b * product_22 * exp_23)
        added_170 = added_169 + product_131 * product_22 * exp_23 + -(product_197 * product_22 * exp_23)
        product_262 = product_92 * difference_23
        exp_25 = wide.exp(-product_262)
        product_263 = wide.constant(9) * square_7
        added_171 = added_170 + product_162 * square_b * product_22 * exp_25 + product_263 * product_48 * product_22 * exp_24
        added_172 = product_100 * scale * square_5 * exp_7 + -(product_91 * product_41 * product_21 * exp_7)
        added_173 = added_172 + product_76 * product_41 * product_30 * square * exp_7
        product_264 = wide.constant(3) * product_19 * product_48 * scale * square_5
        exp_26 = wide.exp(-ratio_26)
        exp_27 = wide.exp(-ratio_27)
        added_174 = added_173 + -(product_264 * exp_26) + product_90 * square_b * scale * square_5 * exp_27
        added_175 = added_174 + -(product_134 * square_10 * scale * square_5 * exp_27)
        added_176 = added_175 + product_90 * square_10 * product_30 * square * exp_27
        magnitude_8 = wide.absolute((added_171 + added_176) / (product_63 * product_22))
        added_177 = product_171 * product_35 + product_263 * product_41 * product_35 * exp_24
        added_178 = added_177 + product_176 * square_b * product_35 * exp_25 + -(product_193 * product_35 * exp_23)
        added_179 = added_178 + product_178 * product_35 * exp_23 + -(product_175 * b * product_35 * exp_24)
        product_265 = wide.constant(32) * product_23 * square_13 * product_35 * exp_23
        product_266 = product_142 * difference_23
        product_267 = product_180 * product_48 * product_35 * wide.exp(-product_266)
        product_268 = wide.constant(16) * product_19 * square_10 * product_35 * exp_25
        product_269 = wide.constant(18) * square_3 * product_48 * product_35 * exp_24
        product_270 = wide.constant(12) * product_24 * square_b * product_35 * exp_23
        added_180 = -product_265 + -product_267 + -product_268 + product_269 + -product_270
        added_181 = added_180 + product_114 * product_50 * product_30 * square_5 * exp_7
        added_182 = product_131 * product_50 * product_21 * square * exp_7 + -(product_174 * product_50 * product_34 * exp_7)
        added_183 = added_182 + product_172 * product_50 * scale * square_9 * exp_7
        added_184 = added_183 + -(product_161 * square_10 * scale * square_9 * exp_27)
        added_185 = added_184 + -(product_134 * square_13 * scale * square_9 * exp_27)
        product_271 = wide.constant(4) * square_16 * square_10 * scale * square_9
        product_272 = wide.constant(6) * square_14
        product_273 = wide.constant(6) * product_54 * product_48 * scale * square_9
        added_186 = product_272 * square_b * scale * square_9 * exp_27 + -(product_273 * exp_26)
        product_274 = wide.constant(2) * square_14 * square_10 * product_30 * square_5
        product_275 = wide.constant(12) * product_19 * product_41 * scale * square_9
        negated_29 = -(product_161 * square_13 * product_30 * square_5 * exp_27)
        added_187 = added_186 + product_274 * exp_27 + product_275 * exp_26 + negated_29
        product_276 = product_173 * product_41 * product_30 * square_5 * exp_26
        added_188 = added_187 + -product_276 + product_272 * square_13 * product_21 * square * exp_27
        added_189 = added_185 + product_271 * wide.exp(-ratio_29) + added_188
        ratio_45 = (added_179 + added_181 + added_189) / (product_58 * product_35)
        added_190 = magnitude_8 + wide.absolute(-ratio_45)
        mask_92 = mask_22 & mask_8 & mask_17 & mask_23 & mask_15 & mask_6 & mask_10 & mask_26 & mask_16 & (wide.absolute(-(product_260 / b)) <= wide.constant(1, 8)) & mask_7 & mask_27 & (added_190 <= wide.constant(1, 1048576))
        difference_24 = product_105 + product_70 * difference * exp_23 - product_111 * scale * exp_7
        added_191 = wide.constant(1) + difference_24 / (product_61 * difference)
        difference_25 = product_163 * product_31 - product_150 * square_b * product_31 * exp_23
        difference_26 = difference_25 + product_76 * product_31 * exp_23 - product_88 * b * product_31 * exp_24
        difference_27 = difference_26 + product_83 * scale * square * exp_7 - product_32 * product_48 * product_30 * exp_7
        added_192 = difference_27 + product_183 * square_b * scale * square * exp_27
        blur_4 = wide.blur(added_191 - added_192 / (product_60 * product_31), added_190)
        chosen_25 = wide.where(mask_92, -(product_260 * blur_4), wide.of([np.nan]))
        best_7 = wide.best(sqrt * exp_4 * chosen_6 / (sqrt_2 * chosen_10 ** 2), chosen_25)
        exp_28 = wide.exp(product_259)
        product_277 = wide.constant(16) * product_24 * square_b * product_30 * square_9
        added_193 = negated_15 + product_277 + wide.constant(124) * product_24 * scale * square_8
        product_278 = wide.constant(30) * product_24 * square_13 * product_34 * square
        added_194 = added_193 + product_278 + product_179 * product_21 * square_5
        product_279 = wide.constant(9) * product_32 * square_11 * product_21 * square_5
        exp_29 = wide.exp(product_261)
        product_280 = wide.constant(21) * a * square_11 * scale * square_8 * exp_29
        negated_30 = -(product_135 * square_11 * product_30 * square_9 * exp_29)
        added_195 = added_194 + -(product_279 * exp_29) + -product_280 + negated_30
        added_196 = product_192 * scale * square_8 * exp_29 + product_194 * square_12 * product_30 * square_9 * exp_29
        product_281 = wide.constant(24) * product_23 * square_12 * scale * square_8
        product_282 = product_189 * product_41
        added_197 = added_196 + product_281 * exp_29 + -(product_282 * scale * square_8 * exp_28)
        product_283 = wide.constant(38) * square_7 * product_48 * scale * square_8
        added_198 = -(product_283 * exp_28) + -(product_190 * product_30 * square_9 * exp_28)
        product_284 = product_134 * product_41 * product_30 * square_9 * exp_28
        exp_30 = wide.exp(product_262)
        product_285 = product_132 * product_42 * product_30 * square_9 * exp_30
        product_286 = wide.constant(18) * square_a * product_50 * scale * square_8
        added_199 = added_198 + -product_284 + product_285 + -(product_286 * exp_28)
        product_287 = wide.constant(18) * square_7 * product_50 * product_21 * square_5
        product_288 = wide.constant(5) * product_23 * square_15 * scale * square_8
        added_200 = -(product_287 * exp_28) + -(product_288 * wide.exp(product_266))
        product_289 = wide.constant(30) * square_7 * product_44 * product_34 * square
        added_201 = added_200 + product_289 * exp_28 + product_184 * product_42 * scale * square_8 * exp_30
        product_290 = product_189 * product_44 * product_21 * square_5 * exp_28
        product_291 = wide.constant(30) * product_44 * scale * square_8 * exp_28
        product_292 = product_144 * product_44 * product_30 * square_9 * exp_28
        product_293 = wide.constant(20) * square_2 * product_44 * scale * square_8
        added_202 = product_290 + product_291 + product_292 + -(product_293 * exp_30)
        added_203 = added_201 + (added_202 + product_146 * square_b * product_27 * exp)
        added_204 = product_144 * square_13 * product_27 * exp + negated_20 + product_65 * square_10 * product_27 * exp
        added_205 = added_204 + -(product_165 * product_41 * product_27 * exp_17)
        added_206 = product_182 * square_12 * product_27 * exp_16 + wide.constant(14) * a * product_44 * product_27 * exp_17
        product_294 = wide.constant(9) * square_a * square_11 * product_27 * exp_16
        product_295 = wide.constant(12) * product_23
        added_207 = added_206 + -product_294 + -(product_295 * product_50 * product_27 * exp_17)
        added_208 = added_207 + product_150 * product_42 * product_27 * exp_19
        added_209 = added_195 + (added_197 + added_199) + (added_203 + (added_205 + added_208))
        added_210 = product_112 + -(product_177 * scale * square_9) + -(product_193 * product_21 * square)
        added_211 = added_210 + -(product_114 * square_b * product_30 * square_5)
        product_296 = wide.constant(6) * a * square_12 * scale * square_9 * exp_29
        added_212 = product_29 * square_12 * product_30 * square_5 * exp_29 + -(product_295 * square_13 * scale * square_9 * exp_29)
        added_213 = added_212 + product_282 * product_30 * square_5 * exp_28 + product_189 * product_48 * scale * square_9 * exp_28
        added_214 = added_213 + product_144 * product_41 * scale * square_9 * exp_28
        product_297 = wide.constant(6) * product_50 * scale * square_9 * exp_28
        added_215 = -product_297 + -(product_191 * exp_28) + -(product_86 * exp_28)
        added_216 = added_215 + -(product_151 * product_44 * scale * square_9 * exp_30)
        added_217 = -(product_98 * exp) + -(product_97 * exp) + product_101 * square_12 * product_35 * exp_16
        negated_31 = -(wide.constant(4) * a * product_50 * product_35 * exp_17)
        added_218 = added_216 + product_123 + (added_217 + negated_31 + product_195 * exp_17)
        ratio_46 = (added_211 + product_296 + added_214 + added_218) / product_127
        added_219 = wide.absolute(-(added_209 / product_153)) + wide.absolute(-ratio_46)
        mask_93 = mask_8 & mask_17 & mask_9 & mask_18 & mask_19 & mask_10 & mask_11 & mask_12 & mask_16 & (wide.absolute(-(b * exp_28 / a)) <= wide.constant(1, 8)) & mask_7 & mask_13 & (added_219 <= wide.constant(1, 1048576))
        difference_28 = product_154 - product_a_2 * scale * square - product_199 * exp_28
        difference_29 = wide.constant(1) - (difference_28 + product_155) / product_156
        added_220 = negated_21 + product_29 * scale * square_5 + product_164 * product_30 * square
        product_298 = wide.constant(3) * a * square_13 * scale * square_5 * exp_29
        added_221 = added_220 + -product_298 + -(product_144 * product_48 * scale * square_5 * exp_28)
        added_222 = product_67 * exp_28 + product_196 * exp_28 + product_198 * exp
        added_223 = added_222 + negated_22 + product_a_2 * product_41 * product_22 * exp_17
        blur_5 = wide.blur(difference_29 - (added_221 + added_223) / product_160, added_219)
        chosen_26 = wide.where(mask_93, square_b * scale * exp_20 * blur_5 / difference, wide.of([np.nan]))
        best_8 = wide.best(best_7, chosen_26)
        chosen_27 = wide.where(mask_4, wide.constant(1, 2) * best_8, wide.constant(0))
        chosen_28 = wide.where(mask_59, chosen_27, wide.where(mask_71, best_8, wide.constant(0)))
        mask_94 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_53 | mask_61 | mask_62 | (mask_43 & mask_44 & mask_72 & mask_60)
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_28, mask_94), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad loc" in call.want:
        difference_30 = wide.where(mask_66, -best_4, wide.constant(0)) - ratio_31
        cleared_4 = wide.cleared(wide.void(cotangent * difference_30, mask_70), mask_cotangent)
        results["grad loc"] = cleared_4
    if "grad scale" in call.want:
        mask_95 = wide.equal(-(difference / square_scale), wide.constant(0))
        mask_96 = ~mask_95
        mask_97 = mask_45 & mask_96 & mask_46 & mask_47
        mask_98 = ~mask_97
        mask_99 = mask_50 & mask_96 & mask_51 & mask_52
        mask_100 = ~mask_99
        product_299 = sqrt * difference * exp_22
        product_300 = square_scale * sqrt_2 * chosen_10
        chosen_29 = wide.where(mask_63, a * difference * exp_7 * blur / square_scale, wide.of([np.nan]))
        chosen_30 = wide.where(mask_64, -(product_105 * exp_20 * blur_2 / square_scale), wide.of([np.nan]))
        best_9 = wide.best(wide.best(product_299 / product_300, chosen_29), chosen_30)
        chosen_31 = wide.where(mask_5 & mask_4 & mask_98 & mask_100, -best_9, wide.constant(0))
        chosen_32 = wide.where(mask_5 & mask_45 & mask_96 & mask_46 & mask_47, wide.constant(1, 2), wide.constant(0))
        ratio_47 = product_299 * wide.where(mask_99, chosen_14, chosen_32) / product_300
        mask_101 = mask_50 & mask_96 & mask_54 & mask_51 & mask_52
        mask_102 = mask_45 & mask_96 & mask_49 & mask_46 & mask_47
        mask_103 = mask_43 & (mask_102 | mask_97) & (mask_38 | mask_39 | mask_41 | mask_102) & mask_100
        mask_104 = mask_30 | mask_31 | mask_38 | mask_39 | mask_37 | mask_41 | mask_102 | mask_101
        mask_105 = mask_43 & mask_44 & mask_104 & (mask_102 | mask_98) & (mask_101 | mask_100)
        mask_106 = mask_scale_2 | mask_2 | mask_3 | (mask_45 & mask_95) | (mask_50 & mask_95) | (mask_45 & mask_50 & mask_96) | mask_42 | mask_48 | mask_53 | mask_101 | (mask_50 & mask_96 & mask_55 & mask_51 & mask_52) | mask_103 | (mask_5 & mask_4 & mask_42 & mask_98 & mask_100) | mask_105
        cleared_5 = wide.cleared(wide.void(cotangent * (chosen_31 - ratio_47), mask_106), mask_cotangent)
        results["grad scale"] = cleared_5
    if "assumptions" in call.want:
        chosen_33 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_33
    results["required"] = ~(mask_2 | mask_3)
    return results


_truncnorm_cdf.for_series = __truncnorm_cdf_for_series
_truncnorm_cdf.with_alternatives = __truncnorm_cdf_with_alternatives
_truncnorm_cdf.report = rt.Report(
    rewrites=("erfc", "differences", "series", "erfcx"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1817,
            1240.0,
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
            "gradient",
            "float64",
            1817,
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
            1050,
            29.0,
            0.33,
            0,
            worst_input={
                "x": 0.6981281,
                "a": -0.5160407,
                "b": -0.2870121,
                "loc": 1.8564229,
                "scale": 2.4894204,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1050,
            57.0,
            0.35,
            0,
            worst_input={
                "x": 0.7378739,
                "a": 0.09643038,
                "b": 12703266.0,
                "loc": -0.9953404,
                "scale": 0.7413196,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            455,
            1.84e+19,
            2.39,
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
            5.95,
            85,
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
            0.63,
            4,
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
            3.17,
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
    careful_share=0.035,
)
