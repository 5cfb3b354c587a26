# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _truncnorm_logsf(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        log1p = wide.log1p(ratio_2)
        negated_7 = -wide.of([np.inf])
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
        mask_18 = wide.equal(chosen_4, wide.constant(0))
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        chosen_5 = wide.where(mask_5, log1p, negated_7)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        added = wide.constant(1) + ratio_2
        mask_19 = wide.equal(added, wide.constant(0))
        mask_20 = mask_5 | mask_14 | mask_15 | mask_17
        mask_21 = mask_18 | mask_19
        mask_22 = mask_4 | mask_6 | mask_7 | mask_13
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_23 = wide.equal(ratio, a)
        magnitude = wide.absolute(chosen_5)
        mask_24 = magnitude < wide.of([np.inf])
        mask_25 = magnitude <= wide.constant(1, 262144) * magnitude
        mask_26 = mask_23 & wide.isnan(chosen_5)
        difference_4 = a - ratio
        mask_27 = wide.isnan(difference_4) | wide.is_unsure(difference_4) | (wide.equal(difference_4, wide.constant(0)) & mask_12)
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_28 = wide.equal(ratio, b)
        chosen_6 = wide.where(mask_4, log1p, wide.constant(0))
        chosen_7 = wide.where(mask_4, negated_7, wide.constant(0))
        difference_5 = wide.absolute(chosen_6) - chosen_7
        mask_29 = difference_5 < wide.of([np.inf])
        difference_6 = chosen_7 - chosen_6
        mask_30 = wide.absolute(difference_6) <= wide.constant(1, 262144) * difference_5
        mask_31 = mask_28 & wide.isnan(difference_6)
        mask_32 = mask_14 | mask_15 | mask_17
    if call.want & {"value", "grad a", "grad b"}:
        mask_a = wide.isnan(a)
        mask_loc = wide.isnan(loc)
        mask_b = wide.isnan(b)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
    if call.want & {"grad x", "grad a", "grad loc"}:
        mask_33 = mask_23 & mask_24 & mask_25
        mask_34 = ~mask_33
        mask_35 = mask_23 & mask_27 & mask_24 & mask_25
    if call.want & {"grad x", "grad b", "grad loc"}:
        mask_36 = mask_28 & mask_29 & mask_30
        mask_37 = ~mask_36
        mask_38 = mask_28 & mask_32 & mask_29 & mask_30
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = scale ** 2
        exp = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
        chosen_8 = wide.where(mask_4, wide.constant(1, 2), wide.constant(0))
        mask_39 = mask_6 | mask_7 | mask_13
    if call.want & {"grad x", "grad loc"}:
        mask_40 = mask_5 & mask_4 & mask_34 & mask_37
        product_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * exp
        product_3 = plus_zero_scale * chosen_4 * added
        ratio_3 = product_2 / product_3
        chosen_9 = wide.where(mask_5 & mask_23 & mask_24 & mask_25, wide.constant(1, 2), wide.constant(0))
        ratio_4 = product_2 * wide.where(mask_36, chosen_8, chosen_9) / product_3
        mask_41 = mask_20 & (mask_33 | mask_35) & (mask_14 | mask_15 | mask_17 | mask_35) & mask_37
        mask_42 = mask_6 | mask_7 | mask_14 | mask_15 | mask_13 | mask_17 | mask_35 | mask_38
        mask_43 = mask_20 & mask_22 & mask_42 & (mask_35 | mask_34) & (mask_38 | mask_37)
        mask_44 = mask_scale_2 | mask_2 | mask_3 | (mask_23 & mask_28) | mask_18 | mask_19 | mask_26 | mask_31 | mask_38 | (mask_28 & mask_39 & mask_29 & mask_30) | mask_41 | (mask_5 & mask_4 & mask_21 & mask_34 & mask_37) | mask_43
    if call.want & {"grad a", "grad b"}:
        mask_45 = mask_5 & mask_4
        mask_46 = mask_20 & mask_22 & (mask_6 | mask_7 | mask_14 | mask_15 | mask_13 | mask_17)
        mask_47 = mask_46 | (mask_5 & mask_4 & mask_21)
    if "value" in call.want:
        mask_48 = mask_4 & (mask_14 | mask_15 | mask_17 | (mask_5 & mask_18))
        mask_49 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_6 | mask_7 | mask_13 | mask_48
        checked = wide.void(wide.where(mask_4, chosen_5, wide.constant(0)), mask_49)
        results["value"] = checked
    if "grad x" in call.want:
        difference_7 = wide.where(mask_40, -ratio_3, wide.constant(0)) - ratio_4
        cleared = wide.cleared(wide.void(cotangent * difference_7, mask_44), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        product_4 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * wide.exp(-(wide.constant(1, 2) * a ** 2))
        product_5 = chosen_4 * added
        chosen_10 = wide.where(mask_5, -(product_4 * -added / product_5), wide.constant(0))
        added_2 = wide.constant(2) + wide.constant(2) * chosen_2 / chosen_4
        chosen_11 = wide.where(mask_45, -(product_4 * -added_2 / product_5), wide.constant(0))
        mask_50 = mask_23 & mask_24 & (mask_14 | mask_15 | mask_17 | (mask_5 & mask_21)) & mask_25
        mask_51 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_26 | mask_50 | mask_35 | (mask_47 & mask_34)
        checked_2 = wide.void(cotangent * wide.where(mask_33, chosen_10, chosen_11), mask_51)
        results["grad a"] = wide.cleared(checked_2, mask_cotangent)
    if "grad b" in call.want:
        exp_2 = wide.exp(-(wide.constant(1, 2) * b ** 2))
        product_6 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * exp_2
        product_7 = chosen_4 ** 2 * added
        chosen_12 = wide.where(mask_4, -(product_6 * chosen_2 / product_7), wide.constant(0))
        product_8 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * exp_2
        chosen_13 = wide.where(mask_45, -(product_8 * chosen_2 / product_7), wide.constant(0))
        mask_52 = mask_28 & (mask_6 | mask_7 | mask_13 | (mask_4 & mask_21)) & mask_29 & mask_30
        mask_53 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_31 | mask_38 | mask_52 | (mask_47 & mask_37)
        checked_3 = wide.void(cotangent * wide.where(mask_36, chosen_12, chosen_13), mask_53)
        results["grad b"] = wide.cleared(checked_3, mask_cotangent)
    if "grad loc" in call.want:
        product_9 = cotangent * (ratio_4 + wide.where(mask_40, ratio_3, wide.constant(0)))
        cleared_2 = wide.cleared(wide.void(product_9, mask_44), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        mask_54 = wide.equal(-(difference / square_scale), wide.constant(0))
        mask_55 = ~mask_54
        mask_56 = mask_23 & mask_55 & mask_24 & mask_25
        mask_57 = ~mask_56
        mask_58 = mask_28 & mask_55 & mask_29 & mask_30
        mask_59 = ~mask_58
        product_10 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * difference
        product_11 = product_10 * exp
        product_12 = square_scale * chosen_4 * added
        chosen_14 = wide.where(mask_5 & mask_4 & mask_57 & mask_59, product_11 / product_12, wide.constant(0))
        chosen_15 = wide.where(mask_5 & mask_23 & mask_55 & mask_24 & mask_25, wide.constant(1, 2), wide.constant(0))
        ratio_5 = product_11 * wide.where(mask_58, chosen_8, chosen_15) / product_12
        mask_60 = mask_28 & mask_55 & mask_32 & mask_29 & mask_30
        mask_61 = mask_23 & mask_55 & mask_27 & mask_24 & mask_25
        mask_62 = mask_20 & (mask_61 | mask_56) & (mask_14 | mask_15 | mask_17 | mask_61) & mask_59
        mask_63 = mask_6 | mask_7 | mask_14 | mask_15 | mask_13 | mask_17 | mask_61 | mask_60
        mask_64 = mask_20 & mask_22 & mask_63 & (mask_61 | mask_57) & (mask_60 | mask_59)
        mask_65 = mask_scale_2 | mask_2 | mask_3 | (mask_23 & mask_54) | (mask_28 & mask_54) | (mask_23 & mask_28 & mask_55) | mask_18 | mask_19 | mask_26 | mask_31 | (mask_28 & mask_55 & mask_39 & mask_29 & mask_30) | mask_60 | (mask_5 & mask_4 & mask_21 & mask_57 & mask_59) | mask_62 | mask_64
        cleared_3 = wide.cleared(wide.void(cotangent * (chosen_14 + ratio_5), mask_65), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen_16 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_16
    results["required"] = ~(mask_2 | mask_3)
    return results


def __truncnorm_logsf_for_series(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = a < ratio
        mask_2 = ratio < b
        sqrt = wide.sqrt(wide.constant(2))
        product = wide.constant(1, 2) * sqrt
        added = wide.constant(1) + wide.erf(product * difference / scale)
        product_2 = wide.constant(1, 2) * (wide.constant(1) + wide.erf(product * a))
        difference_2 = wide.constant(1, 2) * added - product_2
        product_3 = wide.constant(1, 2) * (wide.constant(1) + wide.erf(product * b))
        difference_3 = product_3 - product_2
        chosen = wide.where(mask_2, difference_2 / difference_3, wide.constant(1))
        difference_4 = wide.constant(1) - wide.where(mask, chosen, wide.constant(0))
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_3 = ~wide.equal(cotangent, wide.constant(0)) & mask_2 & mask
        sqrt_2 = wide.sqrt(wide.pi())
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        product_4 = product * cotangent
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = scale ** 2
        exp = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_4 * exp / (scale * sqrt_2 * difference_3 * difference_4)
    if call.want & {"grad a", "grad b"}:
        square = difference_3 ** 2
    if "value" in call.want:
        results["value"] = wide.log(difference_4)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_3, -ratio_2, wide.constant(0))
    if "grad a" in call.want:
        product_cotangent = wide.constant(1, 2) * cotangent
        ratio_3 = product_cotangent * difference_2 / (square * difference_4)
        difference_5 = product_cotangent / (difference_3 * difference_4) - ratio_3
        product_5 = sqrt * wide.exp(-(wide.constant(1, 2) * a ** 2)) * difference_5
        results["grad a"] = wide.where(mask_3, product_5 / sqrt_2, wide.constant(0))
    if "grad b" in call.want:
        product_6 = product_4 * wide.exp(-(wide.constant(1, 2) * b ** 2)) * difference_2
        chosen_2 = wide.where(mask_3, product_6 / (sqrt_2 * square * difference_4), wide.constant(0))
        results["grad b"] = chosen_2
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_3, ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        ratio_4 = product_4 * difference * exp / (square_scale * sqrt_2 * difference_3 * difference_4)
        results["grad scale"] = wide.where(mask_3, ratio_4, wide.constant(0))
    results["admitted"] = ~((b < a) | (scale < wide.constant(0)))
    return results


def __truncnorm_logsf_with_alternatives(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        negated_2 = -(product_2 * chosen)
        product_3 = product * difference
        negated_3 = -(product_3 * chosen / plus_zero_scale)
        mask_7 = wide.minimum(negated_2, negated_3) > wide.constant(1, 2)
        erfc = wide.erfc(negated_2)
        square_a = a ** 2
        mask_8 = wide.constant(2) / square_a <= wide.constant(1, 8)
        mask_9 = negated >= wide.constant(0)
        square_scale = scale ** 2
        product_4 = wide.constant(2) * square_scale
        square = difference ** 2
        mask_10 = product_4 / square <= wide.constant(1, 8)
        mask_11 = ~mask_6
        ratio_2 = product * difference / plus_zero_scale
        mask_12 = -ratio_2 >= wide.constant(0)
        product_5 = a * scale
        product_6 = wide.constant(1, 2) * (difference - product_5) * (product_5 + difference)
        ratio_3 = product_6 / square_scale
        exp = wide.exp(ratio_3)
        product_7 = a * plus_zero_scale
        mask_13 = wide.absolute(-(difference * exp / product_7)) <= wide.constant(1, 8)
        square_2 = square_a ** 2
        product_8 = square_2 ** 2 * a
        product_9 = wide.constant(9) * product_8
        square_3 = square_scale ** 2
        product_10 = square_3 * scale
        square_4 = square ** 2
        product_11 = square_4 * difference
        square_5 = product_11 ** 2
        added = product_9 * (product_10 ** 2 * scale) + square_5 * difference * exp
        ratio_4 = wide.constant(105) * added / (product_8 * plus_zero_scale * square_5)
        product_12 = square_a * a
        square_6 = product_12 ** 2
        product_13 = square_6 * a
        product_14 = wide.constant(7) * product_13
        product_15 = square_3 ** 2 * scale
        square_7 = square_4 ** 2
        product_16 = square_7 * difference
        product_17 = wide.constant(15) * (product_14 * product_15 + product_16 * exp)
        magnitude = wide.absolute(product_17 / (product_13 * plus_zero_scale * square_7))
        added_2 = wide.absolute(-ratio_4) + magnitude
        mask_14 = mask_8 & mask_9 & mask_10 & mask_11 & mask_12 & mask_13 & (added_2 <= wide.constant(1, 1048576))
        product_scale = wide.constant(2) * scale
        exp_2 = wide.exp(-(wide.constant(1, 2) * square / square_scale))
        product_18 = wide.constant(3) * product_12
        ratio_5 = (product_18 * product_10 + product_11 * exp) / (product_12 * plus_zero_scale * square_4)
        product_19 = square_scale * scale
        product_20 = square * difference
        ratio_6 = (a * product_19 + product_20 * exp) / (product_7 * square)
        product_21 = square_2 * a
        product_22 = wide.constant(5) * product_21
        product_23 = product_19 ** 2 * scale
        square_8 = product_20 ** 2
        product_24 = square_8 * difference
        product_25 = wide.constant(3) * (product_22 * product_23 + product_24 * exp)
        difference_2 = wide.constant(1) + ratio_5 - ratio_6 - product_25 / (product_21 * plus_zero_scale * square_8)
        sqrt_2 = wide.sqrt(wide.pi())
        product_26 = sqrt * sqrt_2
        product_27 = product_26 * difference
        ratio_7 = product_scale * exp_2 * wide.blur(difference_2, added_2) / product_27
        best = wide.best(erfc - wide.erfc(negated_3), wide.where(mask_14, ratio_7, wide.of([np.nan])))
        erf = wide.erf(negated)
        chosen_2 = wide.where(mask_7, chosen * best, wide.erf(-(product_3 / plus_zero_scale)) - erf)
        product_28 = product * b
        negated_4 = -product_28
        mask_15 = negated_4 < wide.constant(0)
        chosen_3 = wide.where(mask_15, wide.constant(-1), wide.constant(1))
        product_29 = product_28 * chosen_3
        negated_5 = -product_29
        product_30 = product_2 * chosen_3
        negated_6 = -product_30
        mask_16 = wide.minimum(negated_5, negated_6) > wide.constant(1, 2)
        square_b = b ** 2
        mask_17 = wide.constant(2) / square_b <= wide.constant(1, 8)
        mask_18 = negated_4 >= wide.constant(0)
        mask_19 = ~mask_15
        added_3 = a + b
        difference_3 = a - b
        product_31 = wide.constant(1, 2) * added_3 * difference_3
        exp_3 = wide.exp(-product_31)
        mask_20 = wide.absolute(-(b * exp_3 / a)) <= wide.constant(1, 8)
        square_9 = square_b ** 2
        product_32 = square_9 * b
        square_10 = product_32 ** 2
        product_33 = square_10 * b
        ratio_8 = wide.constant(105) * (product_9 + product_33 * exp_3) / (product_8 * square_10)
        square_11 = square_9 ** 2
        product_34 = square_11 * b
        product_35 = product_13 * square_11
        ratio_9 = wide.constant(15) * (product_14 + product_34 * exp_3) / product_35
        added_4 = wide.absolute(-ratio_8) + wide.absolute(ratio_9)
        mask_21 = mask_8 & mask_17 & mask_9 & mask_18 & mask_19 & mask_20 & (added_4 <= wide.constant(1, 1048576))
        exp_4 = wide.exp(-(wide.constant(1, 2) * square_b))
        product_36 = product_12 * square_9
        added_5 = wide.constant(1) + (product_18 + product_32 * exp_3) / product_36
        product_37 = square_b * b
        product_38 = a * square_b
        square_12 = product_37 ** 2
        product_39 = square_12 * b
        product_40 = product_21 * square_12
        ratio_10 = wide.constant(3) * (product_22 + product_39 * exp_3) / product_40
        difference_4 = added_5 - (a + product_37 * exp_3) / product_38 - ratio_10
        product_41 = wide.constant(2) * exp_4 * wide.blur(difference_4, added_4)
        product_42 = sqrt * b
        chosen_4 = wide.where(mask_21, -(product_41 / (product_42 * sqrt_2)), wide.of([np.nan]))
        best_2 = wide.best(wide.erfc(negated_5) - wide.erfc(negated_6), chosen_4)
        erf_2 = wide.erf(negated_4)
        chosen_5 = wide.where(mask_16, chosen_3 * best_2, erf - erf_2)
        negated_7 = -(wide.constant(15) * product_21 * square_12 * product_23)
        added_6 = negated_7 + wide.constant(10) * product_21 * scale * square_8
        product_43 = wide.constant(3) * product_21
        product_44 = wide.constant(2) * product_21 * square_b * product_19 * square_4
        added_7 = added_6 + product_43 * square_9 * product_10 * square + product_44
        product_45 = wide.constant(2) * square_a
        added_8 = added_7 + -(product_45 * product_32 * scale * square_8 * exp_3)
        product_46 = wide.constant(3) * square_2
        product_a = wide.constant(2) * a
        product_47 = added_3 * difference_3
        exp_5 = wide.exp(-product_47)
        added_9 = product_46 * product_39 * product_10 * square * exp_3 + -(product_a * square_11 * scale * square_8 * exp_5)
        product_48 = wide.constant(3, 2) * added_3 * difference_3
        exp_6 = wide.exp(-product_48)
        added_10 = added_9 + square_a * product_34 * scale * square_8 * exp_6
        added_11 = added_10 + product_18 * square_12 * scale * square_8 * exp_5
        added_12 = added_11 + -(product_46 * product_37 * scale * square_8 * exp_3)
        product_49 = wide.constant(2) * square_2
        negated_8 = -(product_49 * product_32 * product_19 * square_4 * exp_3)
        added_13 = square_a * product_39 * product_19 * square_4 * exp_3 + negated_8
        added_14 = added_13 + wide.constant(3) * product_39 * scale * square_8 * exp_3
        negated_9 = -(product_12 * square_11 * product_19 * square_4 * exp_5)
        added_15 = added_14 + negated_9 + -(wide.constant(3) * square_12 * product_24 * exp)
        added_16 = product_49 * square_b * product_24 * exp + square_a * square_9 * product_24 * exp
        product_50 = wide.constant(2) * square_b
        product_51 = product_50 * square_scale
        product_52 = wide.constant(3) * square_a
        product_53 = product_52 * square_scale
        ratio_11 = wide.constant(1, 2) * (product_51 - product_53 + square) / square_scale
        exp_7 = wide.exp(ratio_11)
        product_54 = product_45 * square_scale
        product_55 = wide.constant(1, 2) * (square_b * square_scale - product_54 + square)
        ratio_12 = product_55 / square_scale
        exp_8 = wide.exp(ratio_12)
        added_17 = added_16 + -(square_a * square_11 * product_24 * exp_7) + product_a * product_39 * product_24 * exp_8
        product_56 = wide.constant(2) * product_12
        added_18 = added_17 + -(product_56 * product_32 * product_24 * exp_8)
        ratio_13 = (added_8 + added_12 + (added_15 + added_18)) / (product_40 * plus_zero_scale * square_8)
        negated_10 = -(wide.constant(105) * product_13 * square_11 * product_15)
        product_57 = wide.constant(10) * product_13 * square_b * product_19 * square_8
        added_19 = negated_10 + product_57 + wide.constant(74) * product_13 * scale * square_7
        product_58 = wide.constant(15) * product_13 * square_12 * product_23 * square
        product_59 = wide.constant(6) * product_13 * square_9 * product_10 * square_4
        product_60 = wide.constant(15) * square_6 * product_34 * product_23 * square
        product_61 = wide.constant(3) * square_6 * product_32 * product_19 * square_8
        added_20 = added_19 + product_58 + product_59 + product_60 * exp_3 + -(product_61 * exp_3)
        product_62 = wide.constant(4) * square_2 * product_34 * scale * square_7
        product_63 = wide.constant(6) * square_6 * product_39 * product_10 * square_4
        product_64 = wide.constant(6) * product_12 * square_11 * scale * square_7
        added_21 = -(product_63 * exp_3) + product_64 * exp_5 + product_52 * product_33 * scale * square_7 * exp_6
        added_22 = added_21 + -(product_46 * product_32 * scale * square_7 * exp_3)
        negated_11 = -(product_43 * square_10 * product_10 * square_4 * exp_5)
        added_23 = product_46 * product_34 * product_10 * square_4 * exp_3 + negated_11
        product_a_2 = wide.constant(7) * a
        added_24 = added_23 + -(product_a_2 * square_10 * scale * square_7 * exp_5)
        negated_12 = -(product_56 * square_10 * product_19 * square_8 * exp_5)
        product_65 = wide.constant(15) * product_34 * scale * square_7 * exp_3
        added_25 = added_20 + -(product_62 * exp_6) + (added_22 + (added_24 + negated_12 + product_65))
        added_26 = product_43 * square_12 * scale * square_7 * exp_5 + product_52 * product_34 * product_19 * square_8 * exp_3
        product_66 = wide.constant(2) * added_3 * difference_3
        product_67 = product_12 * square_12 ** 2 * scale * square_7 * wide.exp(-product_66)
        added_27 = added_26 + -product_67 + square_2 * product_33 * product_19 * square_8 * exp_6
        product_68 = wide.constant(6) * square_a * product_39 * scale * square_7
        added_28 = product_43 * square_11 * product_19 * square_8 * exp_5 + -(product_68 * exp_3)
        product_69 = wide.constant(16) * square_6 * product_37 * scale * square_7
        negated_13 = -(product_49 * product_39 * product_19 * square_8 * exp_3)
        product_70 = wide.constant(10) * square_6 * square_b * product_16 * exp
        added_29 = added_28 + -(product_69 * exp_3) + negated_13 + product_70
        added_30 = product_52 * square_12 * product_16 * exp + -(wide.constant(15) * square_11 * product_16 * exp)
        added_31 = added_30 + product_49 * square_9 * product_16 * exp + -(product_43 * product_32 * product_16 * exp_8)
        added_32 = product_46 * square_11 * product_16 * exp_7 + product_a_2 * product_34 * product_16 * exp_8
        added_33 = added_32 + -(product_52 * square_10 * product_16 * exp_7)
        product_71 = wide.constant(4) * product_12 * product_39 * product_16 * exp_8
        product_72 = wide.constant(3) * square_b * square_scale
        product_73 = wide.constant(4) * square_a * square_scale
        ratio_14 = wide.constant(1, 2) * (product_72 - product_73 + square) / square_scale
        product_74 = product_12 * product_33 * product_16 * wide.exp(ratio_14)
        added_34 = added_27 + added_29 + (added_31 + (added_33 + -product_71 + product_74))
        ratio_15 = (added_25 + added_34) / (product_35 * plus_zero_scale * square_7)
        added_35 = wide.absolute(ratio_13) + wide.absolute(-ratio_15)
        mask_22 = mask_8 & mask_17 & mask_9 & mask_18 & mask_19 & mask_10 & mask_11 & mask_12 & mask_16 & mask_7 & mask_20 & mask_13 & (added_35 <= wide.constant(1, 1048576))
        product_75 = b * scale
        product_76 = wide.constant(1, 2) * (difference - product_75) * (product_75 + difference)
        ratio_16 = product_76 / square_scale
        exp_9 = wide.exp(-ratio_16)
        difference_5 = product_38 * product_19 - product_5 * square - product_37 * scale * square * exp_3
        ratio_17 = (difference_5 + square_b * product_20 * exp) / (product_38 * plus_zero_scale * square)
        added_36 = -(product_18 * square_9 * product_10) + product_56 * scale * square_4
        added_37 = added_36 + product_12 * square_b * product_19 * square + -(product_45 * product_37 * scale * square_4 * exp_3)
        added_38 = square_a * product_32 * product_19 * square * exp_3 + product_32 * scale * square_4 * exp_3
        added_39 = added_38 + square_a * square_b * product_11 * exp + -(square_9 * product_11 * exp)
        added_40 = added_37 + -(a * square_12 * scale * square_4 * exp_5) + (added_39 + a * product_32 * product_11 * exp_8)
        difference_6 = wide.constant(1) - ratio_17 - added_40 / (product_36 * plus_zero_scale * square_4)
        ratio_18 = product_75 * exp_9 * wide.blur(difference_6, added_35) / difference
        best_3 = wide.best(chosen_2 / chosen_5, wide.where(mask_22, -ratio_18, wide.of([np.nan])))
        erfcx = wide.erfcx(product_28)
        exp_10 = wide.exp(product_31)
        erfcx_2 = wide.erfcx(product_2)
        plus_zero = wide.plus_zero(erfcx_2)
        ratio_19 = erfcx * exp_10 / plus_zero
        mask_23 = ratio_19 <= wide.constant(1, 8)
        erfcx_3 = wide.erfcx(ratio_2)
        product_77 = erfcx * wide.exp(ratio_16)
        difference_7 = erfcx_3 - product_77
        mask_24 = difference_7 >= wide.constant(0)
        exp_11 = wide.exp(-ratio_3)
        mask_25 = erfcx_3 * exp_11 / plus_zero <= wide.constant(1, 8)
        square_13 = erfcx ** 2
        square_14 = square_13 ** 2
        product_78 = wide.constant(1, 2) * square_scale * square_14
        exp_12 = wide.exp(product_66)
        square_15 = erfcx_2 ** 2
        square_16 = square_15 ** 2
        product_79 = square_a * square_scale
        product_80 = product_4 * wide.log(difference_7)
        difference_8 = square - product_79 + product_4 * wide.log(erfcx_2) - product_80
        magnitude_2 = wide.absolute(-(product_78 * exp_12 / (square_16 * difference_8)))
        product_81 = square_13 * erfcx
        product_82 = product_4 * product_81
        exp_13 = wide.exp(product_48)
        product_83 = plus_zero ** 2 * plus_zero
        ratio_20 = product_82 * exp_13 / (wide.constant(3) * product_83 * difference_8)
        added_41 = magnitude_2 + wide.absolute(-ratio_20)
        mask_26 = mask_15 & mask_6 & mask_23 & mask_16 & mask_24 & mask_7 & mask_25 & (added_41 <= wide.constant(1, 1048576))
        product_84 = product_4 * erfcx
        difference_9 = wide.constant(1) - product_84 * exp_10 / (plus_zero * difference_8)
        product_85 = square_scale * square_13
        exp_14 = wide.exp(product_47)
        difference_10 = difference_9 - product_85 * exp_14 / (square_15 * difference_8)
        product_86 = wide.constant(1, 2) * difference_8 * wide.blur(difference_10, added_41)
        chosen_6 = wide.where(mask_26, -(product_86 / square_scale), wide.of([np.nan]))
        mask_27 = wide.constant(1, 2) * erfcx * exp_4 <= wide.constant(1, 8)
        mask_28 = wide.constant(1, 2) * exp_2 * erfcx_3 <= wide.constant(1, 8)
        mask_29 = ~mask_16
        mask_30 = ~mask_7
        exp_15 = wide.exp(-product_50)
        erfc_2 = wide.erfc(product_2)
        square_17 = erfc_2 ** 2
        square_18 = square_17 ** 2
        difference_11 = square + product_4 * wide.log(erfc_2) - product_80
        magnitude_3 = wide.absolute(-(product_78 * exp_15 / (square_18 * difference_11)))
        exp_16 = wide.exp(-(wide.constant(3, 2) * square_b))
        product_87 = square_17 * erfc_2
        ratio_21 = product_82 * exp_16 / (wide.constant(3) * product_87 * difference_11)
        added_42 = magnitude_3 + wide.absolute(-ratio_21)
        mask_31 = mask_27 & mask_24 & mask_28 & mask_29 & mask_30 & (added_42 <= wide.constant(1, 1048576))
        difference_12 = wide.constant(1) - product_84 * exp_4 / (erfc_2 * difference_11)
        exp_17 = wide.exp(-square_b)
        difference_13 = difference_12 - product_85 * exp_17 / (square_17 * difference_11)
        product_88 = wide.constant(1, 2) * difference_11 * wide.blur(difference_13, added_42)
        chosen_7 = wide.where(mask_31, -(product_88 / square_scale), wide.of([np.nan]))
        best_4 = wide.best(wide.best(wide.log1p(best_3), chosen_6), chosen_7)
        difference_14 = product_75 - difference
        erfc_3 = wide.erfc(negated)
        difference_15 = wide.constant(1) - erfc_3
        difference_16 = erfc_3 - wide.constant(1)
        mask_32 = wide.absolute(-(product_42 / (sqrt_2 * difference_16))) <= wide.constant(1, 8)
        product_89 = plus_zero_scale * sqrt_2
        magnitude_4 = wide.absolute(-(sqrt * difference / (product_89 * difference_16)))
        product_90 = wide.constant(120) * wide.pi() * square_9 * square_3
        square_19 = wide.pi() ** 2
        product_91 = wide.constant(4) * square_19
        product_92 = product_91 * square_9 * square_3
        added_43 = wide.constant(360) * square_9 * square_3 + -product_90 + product_92
        product_93 = square_19 * product_37 * product_19 * difference
        product_94 = square_19 * b * scale * product_20
        product_95 = wide.constant(6) * square_19
        product_96 = product_95 * square_b * square_scale * square
        product_97 = product_91 * square_4
        added_44 = added_43 + -product_93 + -product_94 + -product_96 + product_97
        product_98 = wide.constant(36) * square_19 * square_b * square_scale * square
        square_20 = erfc_3 ** 2
        added_45 = -(product_98 * square_20) + -(product_95 * b * scale * product_20 * square_20)
        product_99 = product_91 * b * scale * product_20
        product_100 = wide.constant(24) * square_19
        added_46 = added_45 + product_99 * erfc_3 + product_100 * square_9 * square_3 * square_20
        square_21 = square_20 ** 2
        added_47 = added_46 + product_92 * square_21 + -(product_96 * square_21)
        product_101 = product_100 * square_b * square_scale * square
        product_102 = wide.constant(240) * wide.pi() * square_9 * square_3 * erfc_3
        added_48 = product_101 * erfc_3 + -(product_94 * square_21) + product_102
        product_103 = square_20 * erfc_3
        product_104 = product_91 * product_37 * product_19 * difference
        added_49 = added_48 + product_101 * product_103 + product_104 * product_103
        product_105 = wide.constant(16) * square_19
        product_106 = product_105 * square_4
        added_50 = added_49 + -(product_106 * product_103) + product_100 * square_4 * square_20
        product_107 = product_105 * square_9 * square_3
        product_108 = product_95 * product_37 * product_19 * difference * square_20
        added_51 = -(product_107 * product_103) + -(product_93 * square_21) + -product_108
        added_52 = added_51 + product_104 * erfc_3 + product_97 * square_21 + product_99 * product_103
        added_53 = added_52 + -(product_106 * erfc_3) + -(product_107 * erfc_3)
        added_54 = added_44 + (added_47 + -(product_90 * square_20)) + (added_50 + added_53)
        square_22 = difference_16 ** 2
        product_109 = wide.constant(180) * square_19 * square_3 * square_22 ** 2
        difference_17 = wide.log(wide.constant(2)) - wide.log(wide.pi()) - wide.constant(2) * wide.log(scale)
        added_55 = difference_17 + wide.constant(2) * wide.log(difference_14)
        difference_18 = added_55 - wide.constant(2) * wide.log(difference_15)
        product_110 = wide.constant(2) * wide.pi()
        difference_19 = wide.pi() - wide.constant(4) + wide.pi() * square_20 - product_110 * erfc_3
        product_111 = wide.constant(3) * square_19 * sqrt * (square_22 * difference_16)
        ratio_22 = wide.constant(2) * product_37 * sqrt_2 * difference_19 / (product_111 * difference_18)
        added_56 = wide.absolute(added_54 / (product_109 * difference_18)) + wide.absolute(-ratio_22)
        mask_33 = (wide.absolute(product_28) <= wide.constant(1, 8)) & (difference_14 >= wide.constant(0)) & (difference_15 >= wide.constant(0)) & (wide.absolute(ratio_2) <= wide.constant(1, 8)) & mask_29 & mask_32 & (magnitude_4 <= wide.constant(1, 8)) & mask_30 & (added_56 <= wide.constant(1, 1048576))
        ratio_23 = wide.constant(4) * b * sqrt_2 / (wide.pi() * sqrt * difference_16 * difference_18)
        product_112 = wide.pi() * square_b * square_scale
        added_57 = -(wide.constant(6) * square_b * square_scale) + product_112
        product_113 = wide.pi() * square
        product_114 = wide.pi() * b * scale * difference
        added_58 = added_57 + product_113 + product_114 + -(product_110 * square * erfc_3)
        added_59 = product_112 * square_20 + product_114 * square_20 + -(product_110 * b * scale * difference * erfc_3)
        added_60 = added_59 + -(product_110 * square_b * square_scale * erfc_3)
        product_115 = wide.constant(3) * wide.pi() * square_scale * square_22 * difference_18
        ratio_24 = (added_58 + (added_60 + product_113 * square_20)) / product_115
        blur = wide.blur(wide.constant(1) + ratio_23 - ratio_24, added_56)
        chosen_8 = wide.where(mask_33, wide.constant(1, 2) * difference_18 * blur, wide.of([np.nan]))
        best_5 = wide.best(best_4, chosen_8)
        negated_14 = -wide.of([np.inf])
        mask_scale_2 = scale < wide.constant(0)
        difference_20 = ratio - a
        mask_34 = wide.isnan(difference_20)
        mask_35 = wide.is_unsure(difference_20)
        mask_36 = wide.equal(wide.absolute(x), wide.of([np.inf]))
        mask_37 = wide.equal(wide.absolute(scale), wide.of([np.inf]))
        mask_38 = wide.equal(wide.absolute(loc), wide.of([np.inf]))
        mask_39 = wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_40 = mask_36 | wide.equal(wide.absolute(a), wide.of([np.inf])) | mask_37 | mask_38 | mask_39
        mask_41 = wide.equal(difference_20, wide.constant(0)) & mask_40
        difference_21 = b - ratio
        mask_42 = wide.isnan(difference_21)
        mask_43 = wide.is_unsure(difference_21)
        mask_44 = mask_36 | mask_37 | mask_38 | wide.equal(wide.absolute(b), wide.of([np.inf])) | mask_39
        mask_45 = wide.equal(difference_21, wide.constant(0)) & mask_44
        mask_46 = wide.equal(chosen_5, wide.constant(0))
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        chosen_9 = wide.where(mask_5, best_5, negated_14)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        added_61 = wide.constant(1) + best_3
        erfcx_4 = wide.erfcx(negated)
        exp_18 = wide.exp(-(wide.constant(1, 2) * square_a))
        square_23 = erfcx_4 ** 2
        square_24 = square_23 ** 2
        added_62 = wide.constant(6) * product_81 * exp_14 * square_23 + erfcx * square_24
        product_116 = square_23 * erfcx_4
        added_63 = added_62 + wide.constant(4) * square_13 * product_116 * exp_10
        product_117 = square_14 * erfcx
        added_64 = added_63 + product_117 * exp_12 + wide.constant(4) * square_14 * erfcx_4 * exp_13
        product_118 = wide.constant(4) * erfcx * product_116 * erfcx_3 * exp_11
        exp_19 = wide.exp(-ratio_11)
        product_119 = wide.constant(4) * product_81 * erfcx_4 * erfcx_3 * exp_19
        added_65 = -product_118 + -(square_24 * erfcx_3 * exp_9) + -product_119
        exp_20 = wide.exp(-ratio_12)
        product_120 = wide.constant(6) * square_13 * square_23 * erfcx_3 * exp_20
        added_66 = added_65 + -(square_14 * erfcx_3 * wide.exp(-ratio_14)) + -product_120
        product_121 = wide.constant(1, 16) * wide.exp(-product_45) * (added_64 + added_66)
        difference_22 = erfcx - erfcx_3 * exp_9
        product_122 = wide.constant(1, 8) * wide.exp(-(wide.constant(3, 2) * square_a))
        added_67 = wide.constant(3) * product_81 * exp_14 * erfcx_4 + erfcx * product_116
        product_123 = wide.constant(3) * square_13
        added_68 = added_67 + square_14 * exp_13 + product_123 * square_23 * exp_10
        difference_23 = added_68 - wide.constant(3) * erfcx * square_23 * erfcx_3 * exp_11
        difference_24 = difference_23 - product_116 * erfcx_3 * exp_9 - product_123 * erfcx_4 * erfcx_3 * exp_20
        product_124 = product_122 * (difference_24 - product_81 * erfcx_3 * exp_19)
        added_69 = wide.absolute(product_121 / difference_22) + wide.absolute(product_124 / difference_22)
        mask_47 = mask_27 & (erfcx_4 * exp_18 <= wide.constant(1, 8)) & mask_28 & mask_29 & mask_30 & (added_69 <= wide.constant(1, 1048576))
        difference_25 = erfcx * erfcx_4 + square_13 * exp_10 - erfcx * erfcx_3 * exp_11
        product_125 = wide.constant(1, 2) * exp_18 * (difference_25 - erfcx_4 * erfcx_3 * exp_9)
        added_70 = erfcx * square_23 + product_81 * exp_14 + wide.constant(2) * square_13 * erfcx_4 * exp_10
        difference_26 = added_70 - square_23 * erfcx_3 * exp_9 - wide.constant(2) * erfcx * erfcx_4 * erfcx_3 * exp_11
        product_126 = wide.constant(1, 4) * wide.exp(-square_a) * (difference_26 - square_13 * erfcx_3 * exp_20)
        added_71 = wide.constant(1) + product_125 / difference_22 + product_126 / difference_22
        product_127 = wide.constant(1, 2) * exp_4 * difference_22 * wide.blur(added_71, added_69)
        best_6 = wide.best(added_61, wide.where(mask_47, -product_127, wide.of([np.nan])))
        added_72 = wide.absolute(product_81 * exp_13 / product_83) + wide.absolute(square_14 * exp_12 / square_16)
        mask_48 = mask_15 & mask_6 & mask_23 & mask_16 & (added_72 <= wide.constant(1, 1048576)) & mask_7 & mask_25
        added_73 = wide.constant(1) + square_13 * exp_14 / square_15 + ratio_19
        blur_2 = wide.blur(added_73, added_72)
        chosen_10 = wide.where(mask_48, exp_11 * blur_2 * difference_7 / plus_zero, wide.of([np.nan]))
        added_74 = wide.absolute(product_81 * exp_16 / product_87) + wide.absolute(square_14 * exp_15 / square_18)
        mask_49 = mask_27 & mask_28 & (added_74 <= wide.constant(1, 1048576)) & mask_29 & mask_30
        added_75 = wide.constant(1) + square_13 * exp_17 / square_17 + erfcx * exp_4 / erfc_2
        blur_3 = wide.blur(added_75, added_74)
        difference_27 = product_77 - erfcx_3
        chosen_11 = wide.where(mask_49, -(exp_2 * blur_3 * difference_27 / erfc_2), wide.of([np.nan]))
        mask_50 = ratio_2 >= wide.constant(0)
        product_128 = product_27 * plus_zero
        mask_51 = wide.absolute(-(product_scale * exp_11 / product_128)) <= wide.constant(1, 8)
        product_129 = product_26 * product_24 * square_14
        product_130 = product_scale * square_8 * product_81 * exp_9
        product_131 = wide.constant(6) * product_10
        product_132 = product_131 * square * erfcx
        ratio_25 = wide.constant(1, 2) * (product_54 - product_72 + square) / square_scale
        exp_21 = wide.exp(-ratio_25)
        difference_28 = product_129 - product_130 - product_132 * square_15 * exp_21
        product_133 = wide.constant(2) * product_19
        product_134 = product_133 * square_4 * square_13
        ratio_26 = wide.constant(1, 2) * (product_79 - product_51 + square) / square_scale
        exp_22 = wide.exp(-ratio_26)
        product_135 = wide.constant(30) * product_23
        product_136 = square_15 * erfcx_2
        added_76 = product_53 - wide.constant(4) * square_b * square_scale + square
        exp_23 = wide.exp(-(wide.constant(1, 2) * added_76 / square_scale))
        added_77 = difference_28 + product_134 * erfcx_2 * exp_22 + product_135 * product_136 * exp_23
        difference_29 = product_27 * erfcx - product_scale * exp_9
        ratio_27 = exp_13 * added_77 / (square_8 * product_83 * difference_29)
        product_137 = product_26 * product_16 * product_117
        product_138 = product_scale * square_7 * square_14 * exp_9
        product_139 = product_133 * square_8 * product_81
        added_78 = product_137 - product_138 + product_139 * erfcx_2 * exp_22
        product_140 = product_131 * square_4 * square_13
        product_141 = product_135 * square * erfcx
        added_79 = added_78 - product_140 * square_15 * exp_21 + product_141 * product_136 * exp_23
        product_142 = wide.constant(210) * product_15
        product_143 = wide.constant(5) * square_b * square_scale
        product_144 = wide.constant(1, 2) * (product_73 - product_143 + square)
        product_145 = product_142 * square_16 * wide.exp(-(product_144 / square_scale))
        ratio_28 = exp_12 * (added_79 - product_145) / (square_7 * square_16 * difference_29)
        added_80 = wide.absolute(ratio_27) + wide.absolute(ratio_28)
        mask_52 = mask_15 & mask_6 & mask_10 & mask_50 & mask_23 & mask_16 & mask_7 & mask_51 & (added_80 <= wide.constant(1, 1048576))
        difference_30 = product_26 * product_20 * square_13 - product_scale * square * erfcx * exp_9
        product_146 = exp_10 * (difference_30 + product_133 * erfcx_2 * exp_22)
        added_81 = wide.constant(1) + product_146 / (square * plus_zero * difference_29)
        difference_31 = product_26 * product_11 * product_81 - product_scale * square_4 * square_13 * exp_9
        product_147 = product_133 * square * erfcx
        difference_32 = difference_31 + product_147 * erfcx_2 * exp_22 - product_131 * square_15 * exp_21
        ratio_29 = exp_14 * difference_32 / (square_4 * square_15 * difference_29)
        product_148 = exp_10 * difference_29 * wide.blur(added_81 + ratio_29, added_80)
        chosen_12 = wide.where(mask_52, -(product_148 / product_128), wide.of([np.nan]))
        best_7 = wide.best(wide.best(wide.best(best_6, chosen_10), chosen_11), chosen_12)
        mask_53 = wide.absolute(-(scale * exp_2 / product_27)) <= wide.constant(1, 8)
        product_149 = wide.constant(180) * product_23
        product_150 = wide.constant(2) * b * scale
        product_151 = wide.constant(1, 2) * (product_150 + difference) * (difference - product_150)
        exp_24 = wide.exp(-(product_151 / square_scale))
        added_82 = product_137 + product_149 * square * erfcx * square_20 * exp_24
        product_152 = wide.constant(360) * product_23
        added_83 = added_82 + -(product_152 * square * erfcx * erfc_3 * exp_24)
        added_84 = added_83 + -product_138 + -(product_141 * product_103 * exp_24)
        product_153 = wide.constant(240) * product_23
        ratio_30 = wide.constant(1, 2) * (square - product_72) / square_scale
        exp_25 = wide.exp(-ratio_30)
        added_85 = added_84 + product_153 * square * erfcx * exp_24 + -(product_140 * square_20 * exp_25)
        ratio_31 = wide.constant(1, 2) * (square - product_143) / square_scale
        exp_26 = wide.exp(-ratio_31)
        product_154 = wide.constant(4) * product_19
        ratio_32 = wide.constant(1, 2) * (square - product_51) / square_scale
        exp_27 = wide.exp(-ratio_32)
        added_86 = product_154 * square_8 * product_81 * exp_27 + wide.constant(6720) * product_15 * erfc_3 * exp_26
        added_87 = added_86 + -(product_142 * square_21 * exp_26) + wide.constant(1680) * product_15 * product_103 * exp_26
        product_155 = wide.constant(24) * product_10
        product_156 = product_155 * square_4 * square_13
        added_88 = added_87 + product_156 * erfc_3 * exp_25 + -(product_156 * exp_25)
        added_89 = added_88 + -(product_139 * erfc_3 * exp_27) + -(wide.constant(5040) * product_15 * square_20 * exp_26)
        added_90 = added_85 + -(wide.constant(3360) * product_15 * exp_26) + added_89
        square_25 = (erfc_3 - wide.constant(2)) ** 2
        ratio_33 = exp_15 * added_90 / (square_7 * square_25 ** 2 * difference_29)
        added_91 = product_129 + -(product_152 * erfc_3 * exp_24) + -(product_135 * product_103 * exp_24)
        added_92 = product_149 * square_20 * exp_24 + product_154 * square_4 * square_13 * exp_27
        product_157 = product_155 * square * erfcx
        added_93 = added_92 + -(product_132 * square_20 * exp_25) + product_157 * erfc_3 * exp_25
        added_94 = added_93 + -(product_157 * exp_25) + -(product_134 * erfc_3 * exp_27)
        added_95 = added_91 + product_153 * exp_24 + -product_130 + added_94
        negated_15 = -(wide.constant(2) - erfc_3)
        product_158 = square_8 * (negated_15 ** 2 * negated_15) * difference_29
        added_96 = wide.absolute(ratio_33) + wide.absolute(-(exp_16 * added_95 / product_158))
        mask_54 = mask_10 & mask_50 & mask_27 & mask_29 & mask_30 & mask_53 & (added_96 <= wide.constant(1, 1048576))
        added_97 = difference_31 - product_131 * square_20 * exp_25 + product_154 * square * erfcx * exp_27
        difference_33 = added_97 + product_155 * erfc_3 * exp_25 - product_147 * erfc_3 * exp_27
        ratio_34 = exp_17 * (difference_33 - product_155 * exp_25) / (square_4 * square_25 * difference_29)
        added_98 = difference_30 - product_133 * erfc_3 * exp_27 + product_154 * exp_27
        difference_34 = wide.constant(1) + ratio_34 - exp_4 * added_98 / (square * negated_15 * difference_29)
        product_159 = exp_4 * difference_29 * wide.blur(difference_34, added_96)
        chosen_13 = wide.where(mask_54, product_159 / (product_27 * negated_15), wide.of([np.nan]))
        best_8 = wide.best(best_7, chosen_13)
        mask_55 = wide.equal(best_8, wide.constant(0))
        mask_56 = mask_5 | mask_42 | mask_43 | mask_45
        mask_57 = mask_46 | mask_55
        mask_58 = mask_4 | mask_34 | mask_35 | mask_41
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_59 = wide.equal(ratio, a)
        magnitude_5 = wide.absolute(chosen_9)
        mask_60 = magnitude_5 < wide.of([np.inf])
        mask_61 = magnitude_5 <= wide.constant(1, 262144) * magnitude_5
        mask_62 = mask_59 & wide.isnan(chosen_9)
        difference_35 = a - ratio
        mask_63 = wide.isnan(difference_35) | wide.is_unsure(difference_35) | (wide.equal(difference_35, wide.constant(0)) & mask_40)
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_64 = wide.equal(ratio, b)
        chosen_14 = wide.where(mask_4, best_5, wide.constant(0))
        chosen_15 = wide.where(mask_4, negated_14, wide.constant(0))
        difference_36 = wide.absolute(chosen_14) - chosen_15
        mask_65 = difference_36 < wide.of([np.inf])
        difference_37 = chosen_15 - chosen_14
        mask_66 = wide.absolute(difference_37) <= wide.constant(1, 262144) * difference_36
        mask_67 = mask_64 & wide.isnan(difference_37)
        mask_68 = mask_42 | mask_43 | mask_45
    if call.want & {"value", "grad a", "grad b"}:
        mask_a = wide.isnan(a)
        mask_loc = wide.isnan(loc)
        mask_b = wide.isnan(b)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
    if call.want & {"grad x", "grad a", "grad loc"}:
        mask_69 = mask_59 & mask_60 & mask_61
        mask_70 = ~mask_69
        mask_71 = mask_59 & mask_63 & mask_60 & mask_61
    if call.want & {"grad x", "grad b", "grad loc"}:
        mask_72 = mask_64 & mask_65 & mask_66
        mask_73 = ~mask_72
        mask_74 = mask_64 & mask_68 & mask_65 & mask_66
    if call.want & {"grad x", "grad loc", "grad scale"}:
        exp_28 = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
        chosen_16 = wide.where(mask_4, wide.constant(1, 2), wide.constant(0))
        mask_75 = mask_34 | mask_35 | mask_41
    if call.want & {"grad x", "grad loc"}:
        mask_76 = mask_5 & mask_4 & mask_70 & mask_73
        product_160 = sqrt * exp_28
        product_161 = product_89 * chosen_5 * best_8
        ratio_35 = product_160 / product_161
        chosen_17 = wide.where(mask_5 & mask_59 & mask_60 & mask_61, wide.constant(1, 2), wide.constant(0))
        ratio_36 = product_160 * wide.where(mask_72, chosen_16, chosen_17) / product_161
        mask_77 = mask_56 & (mask_71 | mask_69) & (mask_42 | mask_43 | mask_45 | mask_71) & mask_73
        mask_78 = mask_34 | mask_35 | mask_42 | mask_43 | mask_41 | mask_45 | mask_71 | mask_74
        mask_79 = mask_56 & mask_58 & mask_78 & (mask_71 | mask_70) & (mask_74 | mask_73)
        mask_80 = mask_scale_2 | mask_2 | mask_3 | (mask_59 & mask_64) | mask_46 | mask_55 | mask_62 | mask_67 | mask_74 | (mask_64 & mask_75 & mask_65 & mask_66) | mask_77 | (mask_5 & mask_4 & mask_57 & mask_70 & mask_73) | mask_79
    if call.want & {"grad a", "grad b"}:
        mask_81 = mask_5 & mask_4
        mask_82 = mask_34 | mask_35 | mask_42 | mask_43 | mask_41 | mask_45
        mask_83 = (mask_56 & mask_58 & mask_82) | (mask_5 & mask_4 & mask_57)
    if "value" in call.want:
        mask_84 = mask_4 & (mask_42 | mask_43 | mask_45 | (mask_5 & mask_46))
        mask_85 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_34 | mask_35 | mask_41 | mask_84
        checked = wide.void(wide.where(mask_4, chosen_9, wide.constant(0)), mask_85)
        results["value"] = checked
    if "grad x" in call.want:
        difference_38 = wide.where(mask_76, -ratio_35, wide.constant(0)) - ratio_36
        cleared = wide.cleared(wide.void(cotangent * difference_38, mask_80), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        product_162 = sqrt_2 * chosen_5 * best_8
        chosen_18 = wide.where(mask_5, -(product * exp_18 * -added_61 / product_162), wide.constant(0))
        ratio_37 = wide.constant(2) * exp_11 * blur_2 * difference_7 / plus_zero
        best_9 = wide.best(-(wide.constant(2) + wide.constant(2) * best_3), wide.where(mask_48, -ratio_37, wide.of([np.nan])))
        ratio_38 = wide.constant(2) * exp_2 * blur_3 * difference_27 / erfc_2
        best_10 = wide.best(best_9, wide.where(mask_49, ratio_38, wide.of([np.nan])))
        chosen_19 = wide.where(negated_6 < wide.constant(0), wide.constant(-1), wide.constant(1))
        negated_16 = -(product_30 * chosen_19)
        negated_17 = -(product_29 * chosen_19)
        mask_86 = wide.minimum(negated_16, negated_17) > wide.constant(1, 2)
        product_163 = chosen_19 * (wide.erfc(negated_16) - wide.erfc(negated_17))
        chosen_20 = wide.where(mask_86, product_163, wide.erf(negated_5) - wide.erf(negated_6))
        negated_18 = -(product_28 * chosen)
        mask_87 = wide.minimum(negated_18, negated_2) > wide.constant(1, 2)
        chosen_21 = wide.where(mask_87, chosen * (erfc - wide.erfc(negated_18)), erf_2 - erf)
        product_164 = sqrt_2 * wide.where(mask_16, -(chosen_3 * chosen_20), -chosen_21)
        best_11 = wide.best(sqrt * exp_18 * best_10 / product_162, -(wide.constant(2) * sqrt * exp_18 / product_164))
        chosen_22 = wide.where(mask_81, -(wide.constant(1, 2) * best_11), wide.constant(0))
        mask_88 = mask_59 & mask_60 & mask_61 & (mask_42 | mask_43 | mask_45 | (mask_5 & mask_57))
        mask_89 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_62 | mask_71 | mask_88 | (mask_70 & mask_83)
        checked_2 = wide.void(cotangent * wide.where(mask_69, chosen_18, chosen_22), mask_89)
        results["grad a"] = wide.cleared(checked_2, mask_cotangent)
    if "grad b" in call.want:
        product_165 = sqrt_2 * chosen_5 ** 2 * best_8
        chosen_23 = wide.where(mask_4, -(product * exp_4 * chosen_2 / product_165), wide.constant(0))
        chosen_24 = wide.where(mask_81, -(sqrt * exp_4 * chosen_2 / product_165), wide.constant(0))
        mask_90 = mask_64 & mask_65 & mask_66 & (mask_34 | mask_35 | mask_41 | (mask_4 & mask_57))
        mask_91 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_67 | mask_74 | mask_90 | (mask_83 & mask_73)
        checked_3 = wide.void(cotangent * wide.where(mask_72, chosen_23, chosen_24), mask_91)
        results["grad b"] = wide.cleared(checked_3, mask_cotangent)
    if "grad loc" in call.want:
        added_99 = ratio_36 + wide.where(mask_76, ratio_35, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * added_99, mask_80), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_166 = sqrt * difference * exp_28
        mask_92 = wide.equal(-(difference / square_scale), wide.constant(0))
        mask_93 = ~mask_92
        mask_94 = mask_64 & mask_93 & mask_65 & mask_66
        chosen_25 = wide.where(mask_5 & mask_59 & mask_93 & mask_60 & mask_61, wide.constant(1, 2), wide.constant(0))
        product_167 = square_scale * sqrt_2 * chosen_5 * best_8
        ratio_39 = product_166 * wide.where(mask_94, chosen_16, chosen_25) / product_167
        mask_95 = mask_59 & mask_93 & mask_60 & mask_61
        mask_96 = ~mask_95
        mask_97 = ~mask_94
        chosen_26 = wide.where(mask_5 & mask_4 & mask_96 & mask_97, product_166 / product_167, wide.constant(0))
        mask_98 = mask_64 & mask_93 & mask_68 & mask_65 & mask_66
        mask_99 = mask_59 & mask_93 & mask_63 & mask_60 & mask_61
        mask_100 = mask_56 & (mask_95 | mask_99) & (mask_42 | mask_43 | mask_45 | mask_99) & mask_97
        mask_101 = mask_34 | mask_35 | mask_42 | mask_43 | mask_41 | mask_45 | mask_99 | mask_98
        mask_102 = mask_56 & mask_58 & mask_101 & (mask_99 | mask_96) & (mask_98 | mask_97)
        mask_103 = mask_scale_2 | mask_2 | mask_3 | (mask_59 & mask_92) | (mask_64 & mask_92) | (mask_59 & mask_64 & mask_93) | mask_46 | mask_55 | mask_62 | mask_67 | (mask_64 & mask_93 & mask_75 & mask_65 & mask_66) | mask_98 | mask_100 | (mask_5 & mask_4 & mask_57 & mask_96 & mask_97) | mask_102
        cleared_3 = wide.cleared(wide.void(cotangent * (ratio_39 + chosen_26), mask_103), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen_27 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_27
    results["required"] = ~(mask_2 | mask_3)
    return results


_truncnorm_logsf.for_series = __truncnorm_logsf_for_series
_truncnorm_logsf.with_alternatives = __truncnorm_logsf_with_alternatives
_truncnorm_logsf.report = rt.Report(
    rewrites=("erfc", "log1p", "series", "common denominator", "erfcx"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1821,
            1240.0,
            0.39,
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
            1820,
            850.0,
            0.38,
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
            1045,
            83.0,
            0.41,
            0,
            worst_input={
                "x": 0.4063258,
                "a": -0.67520356,
                "b": 0.04503885,
                "loc": 0.74427193,
                "scale": 0.5185345,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1045,
            74.0,
            0.38,
            0,
            worst_input={
                "x": -10.607771,
                "a": -0.48913273,
                "b": -0.37045473,
                "loc": 0.22744909,
                "scale": 25.028585,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            4.4,
            36,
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
            5.52,
            82,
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
            261,
            4290000000.0,
            1.51,
            13,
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
            261,
            4290000000.0,
            3.22,
            46,
            worst_input={
                "x": 5.872161,
                "a": 6.9319944,
                "b": 44.817757,
                "loc": -0.9594398,
                "scale": 200.6069,
            },
        ),
    ),
    careful_share=0.427,
)
