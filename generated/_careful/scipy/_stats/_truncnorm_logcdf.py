# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _truncnorm_logcdf(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        mask_scale_2 = scale < wide.constant(0)
        mask_a = wide.isnan(a)
        mask_loc = wide.isnan(loc)
        mask_b = wide.isnan(b)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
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
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        log = wide.log(-(chosen_2 / chosen_4))
        negated_7 = -wide.of([np.inf])
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_18 = mask_5 & mask_4
        mask_19 = (mask_5 | mask_14 | mask_15 | mask_17) & (mask_4 | mask_6 | mask_7 | mask_13) & (mask_6 | mask_7 | mask_14 | mask_15 | mask_13 | mask_17)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_20 = wide.equal(ratio, b)
        chosen_5 = wide.where(mask_4, log, negated_7)
        chosen_6 = wide.where(mask_4, wide.constant(0), negated_7)
        difference_4 = wide.absolute(chosen_5) - chosen_6
        mask_21 = difference_4 < wide.of([np.inf])
        difference_5 = chosen_6 - chosen_5
        mask_22 = wide.absolute(difference_5) <= wide.constant(1, 262144) * difference_4
        mask_23 = mask_20 & wide.isnan(difference_5)
        mask_24 = mask_14 | mask_15 | mask_17
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_25 = wide.equal(chosen_2, wide.constant(0))
    if call.want & {"value", "grad a", "grad b"}:
        mask_26 = wide.equal(chosen_4, wide.constant(0))
    if call.want & {"grad x", "grad b", "grad loc"}:
        mask_27 = mask_20 & mask_21 & mask_22
        mask_28 = mask_20 & mask_24 & mask_21 & mask_22
        mask_29 = ~mask_27
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = scale ** 2
        exp = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
        mask_30 = wide.equal(ratio, a)
        mask_31 = mask_6 | mask_7 | mask_13 | (mask_4 & mask_25)
        mask_32 = mask_19 | (mask_5 & mask_4 & mask_25)
    if call.want & {"grad x", "grad loc"}:
        product_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * exp
        product_3 = plus_zero_scale * chosen_2
        ratio_2 = product_2 / product_3
        product_4 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * exp
        ratio_3 = product_4 / product_3
        mask_33 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | (mask_30 & mask_20) | mask_23 | (mask_20 & mask_31 & mask_21 & mask_22) | mask_28 | (mask_32 & mask_29)
    if "value" in call.want:
        chosen_7 = wide.where(mask_4, wide.where(mask_5, log, wide.constant(0)), negated_7)
        mask_34 = mask_4 & (mask_14 | mask_15 | mask_17 | (mask_5 & mask_26))
        mask_35 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_6 | mask_7 | mask_13 | mask_34
        results["value"] = wide.void(chosen_7, mask_35)
    if "grad x" in call.want:
        chosen_8 = wide.where(mask_27, wide.where(mask_4, -ratio_2, wide.constant(0)), wide.where(mask_18, -ratio_3, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen_8, mask_33), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        product_5 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * wide.exp(-(wide.constant(1, 2) * a ** 2))
        added = wide.constant(2) / chosen_2 + wide.constant(2) / chosen_4
        chosen_9 = wide.where(mask_18, -(product_5 * -added), wide.constant(0))
        mask_36 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_19 | (mask_5 & mask_4 & (mask_26 | mask_25))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_9, mask_36), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        exp_2 = wide.exp(-(wide.constant(1, 2) * b ** 2))
        product_6 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * exp_2
        chosen_10 = wide.where(mask_4, -(product_6 / chosen_4), wide.constant(0))
        product_7 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * exp_2
        chosen_11 = wide.where(mask_18, -(product_7 / chosen_4), wide.constant(0))
        mask_37 = mask_20 & (mask_6 | mask_7 | mask_13 | (mask_4 & mask_26)) & mask_21 & mask_22
        mask_38 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_23 | mask_37 | mask_28 | ((mask_19 | (mask_5 & mask_4 & mask_26)) & mask_29)
        checked = wide.void(cotangent * wide.where(mask_27, chosen_10, chosen_11), mask_38)
        results["grad b"] = wide.cleared(checked, mask_cotangent)
    if "grad loc" in call.want:
        chosen_12 = wide.where(mask_27, wide.where(mask_4, ratio_2, wide.constant(0)), wide.where(mask_18, ratio_3, wide.constant(0)))
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_12, mask_33), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        mask_39 = wide.equal(-(difference / square_scale), wide.constant(0))
        mask_40 = ~mask_39
        mask_41 = mask_20 & mask_40 & mask_21 & mask_22
        product_8 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * difference
        product_9 = square_scale * chosen_2
        chosen_13 = wide.where(mask_4, product_8 * exp / product_9, wide.constant(0))
        product_10 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * difference
        chosen_14 = wide.where(mask_18, product_10 * exp / product_9, wide.constant(0))
        mask_42 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | (mask_30 & mask_39) | (mask_20 & mask_39) | (mask_30 & mask_20 & mask_40) | mask_23 | (mask_20 & mask_40 & mask_31 & mask_21 & mask_22) | (mask_20 & mask_40 & mask_24 & mask_21 & mask_22) | (mask_32 & ~mask_41)
        checked_2 = wide.void(cotangent * wide.where(mask_41, chosen_13, chosen_14), mask_42)
        results["grad scale"] = wide.cleared(checked_2, mask_cotangent)
    if "assumptions" in call.want:
        chosen_15 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_15
    results["required"] = ~(mask_2 | mask_3)
    return results


def __truncnorm_logcdf_for_series(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        chosen_2 = wide.where(mask, chosen, wide.constant(0))
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_3 = ~wide.equal(cotangent, wide.constant(0)) & mask_2 & mask
        sqrt_2 = wide.sqrt(wide.pi())
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        product_4 = product * cotangent
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = scale ** 2
        exp = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_4 * exp / (scale * sqrt_2 * difference_3 * chosen_2)
    if call.want & {"grad a", "grad b"}:
        square = difference_3 ** 2
    if "value" in call.want:
        results["value"] = wide.log(chosen_2)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_3, ratio_2, wide.constant(0))
    if "grad a" in call.want:
        product_cotangent = wide.constant(1, 2) * cotangent
        difference_4 = product_cotangent * difference_2 / (square * chosen_2) - product_cotangent / (difference_3 * chosen_2)
        product_5 = sqrt * wide.exp(-(wide.constant(1, 2) * a ** 2)) * difference_4
        results["grad a"] = wide.where(mask_3, product_5 / sqrt_2, wide.constant(0))
    if "grad b" in call.want:
        product_6 = product_4 * wide.exp(-(wide.constant(1, 2) * b ** 2)) * difference_2
        chosen_3 = wide.where(mask_3, -(product_6 / (sqrt_2 * square * chosen_2)), wide.constant(0))
        results["grad b"] = chosen_3
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_3, -ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        ratio_3 = product_4 * difference * exp / (square_scale * sqrt_2 * difference_3 * chosen_2)
        results["grad scale"] = wide.where(mask_3, -ratio_3, wide.constant(0))
    results["admitted"] = ~((b < a) | (scale < wide.constant(0)))
    return results


def __truncnorm_logcdf_with_alternatives(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        difference_2 = difference - product_5
        added = product_5 + difference
        ratio_3 = wide.constant(1, 2) * difference_2 * added / square_scale
        exp = wide.exp(ratio_3)
        product_6 = a * plus_zero_scale
        mask_13 = wide.absolute(-(difference * exp / product_6)) <= wide.constant(1, 8)
        square_2 = square_a ** 2
        square_3 = square_2 ** 2
        product_7 = square_3 * a
        product_8 = wide.constant(9) * product_7
        square_4 = square_scale ** 2
        product_9 = square_4 * scale
        square_5 = product_9 ** 2
        square_6 = square ** 2
        product_10 = square_6 * difference
        square_7 = product_10 ** 2
        product_11 = square_7 * difference
        product_12 = wide.constant(105) * (product_8 * (square_5 * scale) + product_11 * exp)
        magnitude = wide.absolute(-(product_12 / (product_7 * plus_zero_scale * square_7)))
        product_13 = square_a * a
        square_8 = product_13 ** 2
        product_14 = square_8 * a
        product_15 = wide.constant(7) * product_14
        square_9 = square_4 ** 2
        product_16 = square_9 * scale
        square_10 = square_6 ** 2
        product_17 = square_10 * difference
        product_18 = wide.constant(15) * (product_15 * product_16 + product_17 * exp)
        magnitude_2 = wide.absolute(product_18 / (product_14 * plus_zero_scale * square_10))
        added_2 = magnitude + magnitude_2
        mask_14 = mask_8 & mask_9 & mask_10 & mask_11 & mask_12 & mask_13 & (added_2 <= wide.constant(1, 1048576))
        product_scale = wide.constant(2) * scale
        ratio_4 = wide.constant(1, 2) * square / square_scale
        exp_2 = wide.exp(-ratio_4)
        product_19 = product_scale * exp_2
        product_20 = wide.constant(3) * product_13
        ratio_5 = (product_20 * product_9 + product_10 * exp) / (product_13 * plus_zero_scale * square_6)
        product_21 = square_scale * scale
        product_22 = a * product_21
        product_23 = square * difference
        product_24 = product_23 * exp
        product_25 = product_6 * square
        ratio_6 = (product_22 + product_24) / product_25
        product_26 = square_2 * a
        product_27 = wide.constant(5) * product_26
        square_11 = product_21 ** 2
        product_28 = square_11 * scale
        square_12 = product_23 ** 2
        product_29 = square_12 * difference
        product_30 = wide.constant(3) * (product_27 * product_28 + product_29 * exp)
        difference_3 = wide.constant(1) + ratio_5 - ratio_6 - product_30 / (product_26 * plus_zero_scale * square_12)
        sqrt_2 = wide.sqrt(wide.pi())
        product_31 = sqrt * sqrt_2 * difference
        ratio_7 = product_19 * wide.blur(difference_3, added_2) / product_31
        best = wide.best(wide.erfc(negated_2) - wide.erfc(negated_3), wide.where(mask_14, ratio_7, wide.of([np.nan])))
        erf = wide.erf(negated)
        chosen_2 = wide.where(mask_7, chosen * best, wide.erf(-(product_3 / plus_zero_scale)) - erf)
        product_32 = product * b
        negated_4 = -product_32
        mask_15 = negated_4 < wide.constant(0)
        chosen_3 = wide.where(mask_15, wide.constant(-1), wide.constant(1))
        negated_5 = -(product_32 * chosen_3)
        negated_6 = -(product_2 * chosen_3)
        mask_16 = wide.minimum(negated_5, negated_6) > wide.constant(1, 2)
        square_b = b ** 2
        mask_17 = wide.constant(2) / square_b <= wide.constant(1, 8)
        mask_18 = negated_4 >= wide.constant(0)
        mask_19 = ~mask_15
        added_3 = a + b
        product_33 = wide.constant(1, 2) * added_3
        difference_4 = a - b
        product_34 = product_33 * difference_4
        exp_3 = wide.exp(-product_34)
        mask_20 = wide.absolute(-(b * exp_3 / a)) <= wide.constant(1, 8)
        square_13 = square_b ** 2
        product_35 = square_13 * b
        square_14 = product_35 ** 2
        product_36 = square_14 * b
        product_37 = product_7 * square_14
        ratio_8 = wide.constant(105) * (product_8 + product_36 * exp_3) / product_37
        square_15 = square_13 ** 2
        product_38 = square_15 * b
        product_39 = product_14 * square_15
        ratio_9 = wide.constant(15) * (product_15 + product_38 * exp_3) / product_39
        added_4 = wide.absolute(-ratio_8) + wide.absolute(ratio_9)
        mask_21 = mask_8 & mask_17 & mask_9 & mask_18 & mask_19 & mask_20 & (added_4 <= wide.constant(1, 1048576))
        exp_4 = wide.exp(-(wide.constant(1, 2) * square_b))
        product_40 = product_13 * square_13
        added_5 = wide.constant(1) + (product_20 + product_35 * exp_3) / product_40
        product_41 = square_b * b
        product_42 = a * square_b
        square_16 = product_41 ** 2
        product_43 = square_16 * b
        product_44 = product_26 * square_16
        ratio_10 = wide.constant(3) * (product_27 + product_43 * exp_3) / product_44
        difference_5 = added_5 - (a + product_41 * exp_3) / product_42 - ratio_10
        product_45 = wide.constant(2) * exp_4 * wide.blur(difference_5, added_4)
        product_46 = sqrt * b
        chosen_4 = wide.where(mask_21, -(product_45 / (product_46 * sqrt_2)), wide.of([np.nan]))
        best_2 = wide.best(wide.erfc(negated_5) - wide.erfc(negated_6), chosen_4)
        chosen_5 = wide.where(mask_16, chosen_3 * best_2, erf - wide.erf(negated_4))
        erfcx = wide.erfcx(product_32)
        erfcx_2 = wide.erfcx(product_2)
        plus_zero = wide.plus_zero(erfcx_2)
        mask_22 = erfcx * wide.exp(product_34) / plus_zero <= wide.constant(1, 8)
        erfcx_3 = wide.erfcx(ratio_2)
        exp_5 = wide.exp(-ratio_3)
        mask_23 = erfcx_3 * exp_5 / plus_zero <= wide.constant(1, 8)
        ratio_11 = wide.constant(2) * difference_2 * added / square_scale
        exp_6 = wide.exp(-ratio_11)
        square_17 = erfcx_3 ** 2
        product_47 = square_17 ** 2 * erfcx_3
        square_18 = erfcx ** 2
        product_48 = b * scale
        difference_6 = difference - product_48
        added_6 = product_48 + difference
        ratio_12 = wide.constant(5, 2) * difference_6 * added_6 / square_scale
        product_49 = square_18 ** 2 * erfcx * wide.exp(ratio_12)
        product_50 = exp_6 * (product_47 - product_49)
        square_19 = erfcx_2 ** 2
        square_20 = square_19 ** 2
        ratio_13 = wide.constant(1, 2) * difference_6 * added_6 / square_scale
        product_51 = erfcx * wide.exp(ratio_13)
        difference_7 = erfcx_3 - product_51
        ratio_14 = wide.constant(3, 2) * difference_2 * added / square_scale
        exp_7 = wide.exp(-ratio_14)
        product_52 = square_18 * wide.exp(difference_6 * added_6 / square_scale)
        added_7 = square_17 + product_52
        difference_8 = square_17 - product_52
        product_53 = plus_zero ** 2 * plus_zero * difference_7
        product_54 = plus_zero * difference_7
        ratio_15 = difference_2 * added / square_scale
        exp_8 = wide.exp(-ratio_15)
        product_55 = square_17 * erfcx_3
        ratio_16 = wide.constant(3, 2) * difference_6 * added_6 / square_scale
        product_56 = square_18 * erfcx * wide.exp(ratio_16)
        product_57 = exp_8 * (product_55 - product_56)
        mask_24 = wide.constant(1, 2) * erfcx * exp_4 <= wide.constant(1, 8)
        product_58 = wide.constant(1, 2) * exp_2
        mask_25 = product_58 * erfcx_3 <= wide.constant(1, 8)
        mask_26 = ~mask_16
        mask_27 = ~mask_7
        product_59 = wide.constant(2) * square
        product_60 = wide.exp(-(product_59 / square_scale)) * (product_49 - product_47)
        erfc = wide.erfc(product_2)
        square_21 = erfc ** 2
        square_22 = square_21 ** 2
        difference_9 = product_51 - erfcx_3
        exp_9 = wide.exp(-(wide.constant(3, 2) * square / square_scale))
        difference_10 = product_52 - square_17
        product_61 = square_21 * erfc * difference_9
        product_62 = erfc * difference_9
        product_63 = wide.exp(-(square / square_scale)) * (product_56 - product_55)
        exp_10 = wide.exp(-(wide.constant(1, 2) * square_a))
        product_64 = wide.constant(2) * exp_10
        product_65 = sqrt * a
        product_66 = product_65 * sqrt_2
        mask_28 = wide.absolute(product_64 / product_66) <= wide.constant(1, 8)
        product_67 = wide.constant(2) * sqrt
        product_a = wide.constant(2) * a
        product_68 = wide.constant(4) * sqrt
        exp_11 = wide.exp(ratio_15)
        product_69 = wide.pi() * a
        product_70 = product_69 * square_12
        product_71 = wide.constant(2) * wide.pi()
        product_72 = product_71 * square_a
        product_73 = product_72 * product_21 * product_23
        product_74 = wide.pi() * product_13
        square_23 = wide.pi() ** 2
        product_75 = wide.constant(6) * wide.pi()
        product_76 = wide.constant(12) * wide.pi()
        product_77 = wide.constant(3) * square_23
        product_78 = product_77 * product_13 * product_21 * square_12
        exp_12 = wide.exp(ratio_14)
        product_79 = square_23 * square_a * product_17
        product_80 = product_77 * square_a
        product_81 = wide.constant(6) * square_23
        product_82 = product_81 * square_a
        product_83 = product_77 * product_26
        square_24 = square_11 ** 2
        product_84 = wide.constant(4) * product_13
        square_25 = square_12 ** 2
        product_85 = square_23 * product_13 * square_25
        exp_13 = wide.exp(ratio_11)
        product_86 = wide.constant(4) * square_23
        product_87 = product_86 * square_2 * product_21 * product_17
        product_88 = wide.constant(40) * square_23
        product_89 = square_23 * product_14
        product_90 = square_b * square_scale
        product_91 = square_23 * wide.pi()
        product_92 = product_28 ** 2 * scale
        product_93 = wide.constant(40) * wide.pi()
        product_94 = wide.constant(5) * product_91
        square_26 = product_29 ** 2
        product_95 = square_25 * difference
        product_96 = square_26 * difference
        product_97 = product_91 * square_2 * product_96
        ratio_17 = wide.constant(5, 2) * difference_2 * added / square_scale
        exp_14 = wide.exp(ratio_17)
        product_98 = product_94 * product_26 * product_21 * square_25
        product_99 = wide.constant(30) * product_91
        square_27 = plus_zero_scale ** 2
        product_100 = square_27 * plus_zero_scale
        mask_29 = wide.absolute(product_32) <= wide.constant(1, 8)
        mask_30 = wide.absolute(ratio_2) <= wide.constant(1, 8)
        erfc_2 = wide.erfc(negated)
        difference_11 = erfc_2 - wide.constant(1)
        mask_31 = wide.absolute(-(product_46 / (sqrt_2 * difference_11))) <= wide.constant(1, 8)
        product_101 = plus_zero_scale * sqrt_2
        product_102 = product_101 * difference_11
        mask_32 = wide.absolute(-(sqrt * difference / product_102)) <= wide.constant(1, 8)
        added_8 = square_13 * square_4 + product_41 * product_21 * difference
        added_9 = added_8 + product_90 * square + square_6 + product_48 * product_23
        negated_7 = -product_93
        square_28 = erfc_2 ** 2
        negated_8 = -(product_93 * square_28)
        product_103 = wide.constant(80) * wide.pi() * erfc_2
        product_104 = square_28 * erfc_2
        square_29 = square_28 ** 2
        square_30 = difference_11 ** 2
        square_31 = square_30 ** 2
        added_10 = product_90 + square
        product_105 = wide.pi() * square_28
        product_106 = product_71 * erfc_2
        product_107 = product_77 * sqrt * product_100 * (square_30 * difference_11)
        product_108 = wide.pi() * sqrt * plus_zero_scale * difference_11
        added_11 = product_90 + product_48 * difference + square
        product_109 = product_75 * square_scale * square_30
        mask_33 = wide.absolute(negated) <= wide.constant(1, 8)
        mask_34 = wide.absolute(-(difference / product_6)) <= wide.constant(1, 8)
        product_110 = wide.constant(30) * square_a
        product_111 = wide.constant(180) * product_26
        product_112 = square_27 ** 2 * plus_zero_scale
        product_113 = wide.constant(9) * square_2
        product_114 = wide.constant(360) * square_2
        product_115 = wide.constant(2) * square_b * square_scale
        product_b = wide.constant(2) * b
        product_116 = square_a * square
        product_117 = wide.constant(6) * square_a
        product_118 = wide.constant(2) * square_a
        product_119 = wide.constant(3) * square_b * square_scale
        product_120 = wide.constant(2) * square_2
        product_121 = product_120 * square_scale
        mask_scale_2 = scale < wide.constant(0)
        mask_a = wide.isnan(a)
        mask_loc = wide.isnan(loc)
        mask_b = wide.isnan(b)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        difference_12 = ratio - a
        mask_35 = wide.isnan(difference_12)
        mask_36 = wide.is_unsure(difference_12)
        mask_37 = wide.equal(wide.absolute(x), wide.of([np.inf]))
        mask_38 = wide.equal(wide.absolute(scale), wide.of([np.inf]))
        mask_39 = wide.equal(wide.absolute(loc), wide.of([np.inf]))
        mask_40 = wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_41 = mask_37 | wide.equal(wide.absolute(a), wide.of([np.inf])) | mask_38 | mask_39 | mask_40
        mask_42 = wide.equal(difference_12, wide.constant(0)) & mask_41
        difference_13 = b - ratio
        mask_43 = wide.isnan(difference_13)
        mask_44 = wide.is_unsure(difference_13)
        mask_45 = mask_37 | mask_38 | mask_39 | wide.equal(wide.absolute(b), wide.of([np.inf])) | mask_40
        mask_46 = wide.equal(difference_13, wide.constant(0)) & mask_45
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        ratio_18 = product_50 / (wide.constant(5) * square_20 * difference_7)
        ratio_19 = wide.constant(1, 4) * exp_7 * added_7 * difference_8 / product_53
        added_12 = wide.absolute(ratio_18) + wide.absolute(ratio_19)
        mask_47 = mask_15 & mask_6 & mask_22 & mask_16 & mask_7 & mask_23 & (added_12 <= wide.constant(1, 1048576))
        added_13 = wide.constant(1) + wide.constant(1, 2) * exp_5 * difference_8 / product_54
        ratio_20 = product_57 / (wide.constant(3) * square_19 * difference_7)
        product_122 = exp_5 * difference_7 * wide.blur(added_13 + ratio_20, added_12)
        chosen_6 = wide.where(mask_47, -(product_122 / plus_zero), wide.of([np.nan]))
        ratio_21 = product_60 / (wide.constant(5) * square_22 * difference_9)
        ratio_22 = wide.constant(1, 4) * exp_9 * added_7 * difference_10 / product_61
        added_14 = wide.absolute(ratio_21) + wide.absolute(ratio_22)
        mask_48 = mask_24 & mask_25 & mask_26 & mask_27 & (added_14 <= wide.constant(1, 1048576))
        added_15 = wide.constant(1) + product_58 * difference_10 / product_62
        ratio_23 = product_63 / (wide.constant(3) * square_21 * difference_9)
        product_123 = exp_2 * difference_9 * wide.blur(added_15 + ratio_23, added_14)
        chosen_7 = wide.where(mask_48, product_123 / erfc, wide.of([np.nan]))
        best_3 = wide.best(wide.best(wide.log(-(chosen_2 / chosen_5)), chosen_6), chosen_7)
        negated_9 = -difference
        mask_49 = negated_9 >= wide.constant(0)
        product_124 = wide.constant(20) * wide.pi() * product_13
        product_125 = product_124 * square_11
        product_126 = product_67 * square_scale * sqrt_2 * square_6
        erfc_3 = wide.erfc(product_32)
        product_127 = wide.constant(5) * wide.pi() * product_13 * square_11
        square_32 = erfc_3 ** 2
        added_16 = -product_125 + product_126 * erfc_3 * exp_10 + -(product_127 * square_32)
        product_128 = product_a * square_scale * square_6
        exp_15 = wide.exp(-square_a)
        added_17 = added_16 + product_125 * erfc_3 + -(product_128 * exp_15)
        negated_10 = -(product_68 * square_scale * sqrt_2 * square_6 * exp_10)
        product_129 = wide.constant(4) * wide.pi() * a * square_12
        product_130 = wide.constant(8) * wide.pi()
        product_131 = product_130 * square_a * product_21 * product_23
        added_18 = product_129 * exp_11 + product_70 * square_32 * exp_11 + -(product_131 * erfc_3 * exp)
        product_132 = product_130 * scale * product_10
        product_133 = product_71 * scale * product_10
        added_19 = added_18 + product_132 * erfc_3 * exp + -(product_133 * square_32 * exp)
        added_20 = added_19 + -(product_132 * exp) + product_73 * square_32 * exp
        added_21 = added_17 + negated_10 + -(product_129 * erfc_3 * exp_11) + (added_20 + product_131 * exp)
        product_134 = product_74 * square_6
        product_135 = square_scale * wide.log(wide.pi())
        product_136 = wide.log(wide.constant(2)) * square_scale
        product_137 = product_4 * wide.log(scale)
        product_138 = product_4 * wide.log(negated_9)
        added_22 = product_135 - product_136 - product_137 + square + product_138
        difference_14 = wide.constant(2) - erfc_3
        added_23 = added_22 + product_4 * wide.log(difference_14)
        product_139 = product_134 * (erfc_3 - wide.constant(2)) ** 2 * added_23
        negated_11 = -(wide.constant(296) * square_23 * product_26 * product_16)
        product_140 = wide.constant(444) * square_23 * product_26 * product_16 * erfc_3
        product_141 = wide.constant(37) * square_23 * product_26 * product_16
        product_142 = square_32 * erfc_3
        product_143 = wide.constant(9) * wide.pi() * sqrt * product_21 * sqrt_2
        product_144 = product_143 * square_12
        added_24 = negated_11 + product_140 + product_141 * product_142 + -(product_144 * square_32 * exp_10)
        product_145 = product_75 * a * product_21 * square_12
        product_146 = wide.constant(36) * wide.pi() * sqrt * product_21 * sqrt_2
        product_147 = product_146 * square_12
        added_25 = added_24 + product_145 * erfc_3 * exp_15 + -(product_147 * exp_10)
        added_26 = added_25 + -(product_76 * a * product_21 * square_12 * exp_15)
        product_148 = wide.constant(222) * square_23 * product_26 * product_16 * square_32
        product_149 = product_67 * square_a * product_21 * sqrt_2 * square_12
        product_150 = product_149 * wide.exp(-(wide.constant(3, 2) * square_a))
        product_151 = wide.constant(18) * square_23
        added_27 = -product_150 + product_147 * erfc_3 * exp_10 + product_151 * a * scale * square_10 * square_32 * exp_11
        product_152 = product_77 * a * scale * square_10
        product_153 = wide.constant(24) * square_23
        added_28 = product_78 * product_142 * exp_11 + product_153 * a * scale * square_10 * exp_11
        product_154 = product_151 * product_13 * product_21 * square_12 * square_32
        product_155 = wide.constant(36) * square_23
        product_156 = product_155 * product_13 * product_21 * square_12 * erfc_3
        added_29 = added_28 + -(product_154 * exp_11) + product_156 * exp_11
        product_157 = product_153 * product_13 * product_21 * square_12 * exp_11
        added_30 = added_27 + -(product_152 * product_142 * exp_11) + (added_29 + -product_157)
        product_158 = wide.constant(72) * square_23
        added_31 = -(product_155 * a * scale * square_10 * erfc_3 * exp_11) + -(product_158 * square_scale * product_29 * exp)
        product_159 = wide.constant(48) * square_23 * square_2 * square_11 * product_23
        product_160 = wide.constant(108) * square_23 * square_scale * product_29
        added_32 = added_31 + product_159 * exp + product_160 * erfc_3 * exp
        product_161 = wide.constant(8) * square_23
        added_33 = added_32 + -(product_161 * square_a * product_17 * exp_12)
        product_162 = product_151 * square_a * square_4 * product_10 * square_32
        product_163 = wide.constant(54) * square_23 * square_scale * product_29
        added_34 = added_33 + product_162 * exp + -(product_163 * square_32 * exp)
        product_164 = wide.constant(9) * square_23 * square_scale * product_29
        product_165 = wide.constant(12) * square_23
        product_166 = product_165 * square_a
        added_35 = product_79 * product_142 * exp_12 + product_166 * product_17 * erfc_3 * exp_12
        product_167 = product_80 * square_4 * product_10
        product_168 = product_155 * square_2 * square_11 * product_23 * square_32
        added_36 = added_35 + -(product_167 * product_142 * exp) + product_168 * exp
        product_169 = product_81 * square_2 * square_11 * product_23
        product_170 = product_155 * square_a * square_4 * product_10 * erfc_3 * exp
        added_37 = -(product_169 * product_142 * exp) + -product_170 + product_153 * square_a * square_4 * product_10 * exp
        added_38 = added_37 + -(product_82 * product_17 * square_32 * exp_12)
        product_171 = product_158 * square_2 * square_11 * product_23 * erfc_3 * exp
        added_39 = added_34 + product_164 * product_142 * exp + (added_36 + (added_38 + -product_171))
        product_172 = wide.constant(2) * (added_26 + -product_148 + added_30 + added_39)
        product_173 = product_83 * plus_zero_scale * square_12
        negated_12 = -difference_14
        ratio_24 = product_172 / (product_173 * (negated_12 ** 2 * negated_12) * added_23)
        added_40 = wide.absolute(added_21 / product_139) + wide.absolute(ratio_24)
        mask_50 = mask_8 & mask_9 & mask_49 & mask_10 & mask_11 & mask_12 & mask_28 & mask_7 & mask_26 & mask_13 & (added_40 <= wide.constant(1, 1048576))
        product_174 = product_69 * product_21
        product_175 = sqrt * scale * sqrt_2 * square
        difference_15 = product_174 * erfc_3 - product_71 * a * product_21 - product_175 * exp_10
        product_176 = wide.pi() * product_23
        added_41 = difference_15 - product_71 * product_23 * exp + product_176 * erfc_3 * exp
        product_177 = product_69 * square
        ratio_25 = product_scale * added_41 / (product_177 * negated_12 * added_23)
        product_178 = wide.constant(1, 2) * added_23 * wide.blur(wide.constant(1) + ratio_25, added_40)
        chosen_8 = wide.where(mask_50, -(product_178 / square_scale), wide.of([np.nan]))
        erfcx_4 = wide.erfcx(negated_4)
        plus_zero_2 = wide.plus_zero(erfcx_4)
        magnitude_3 = wide.absolute(wide.constant(2) * exp_3 / (product_66 * plus_zero_2))
        square_33 = erfcx_4 ** 2
        square_34 = square_33 ** 2
        product_179 = wide.constant(353) * square_23 * product_14 * square_24 * square_34
        product_180 = wide.constant(8) * sqrt * square_a * square_4 * sqrt_2 * square_10
        product_181 = wide.constant(3, 2) * added_3
        exp_16 = wide.exp(-(product_181 * difference_4))
        product_182 = wide.constant(60) * wide.pi() * sqrt * square_4 * sqrt_2 * square_10
        product_183 = square_33 * erfcx_4
        added_42 = -product_179 + -(product_180 * erfcx_4 * exp_16) + -(product_182 * product_183 * exp_3)
        product_184 = wide.constant(28) * wide.pi() * a * square_4 * square_10 * square_33
        exp_17 = wide.exp(-(added_3 * difference_4))
        product_185 = wide.constant(2) * added_3
        exp_18 = wide.exp(-(product_185 * difference_4))
        added_43 = added_42 + -(product_184 * exp_17) + -(product_84 * square_4 * square_10 * exp_18)
        product_186 = product_81 * product_26 * square_11 * square_12 * square_34
        product_187 = product_161 * product_13 * square_4 * square_10 * square_34
        added_44 = added_43 + -(product_186 * exp_11) + -(product_187 * exp_11)
        product_188 = wide.constant(14) * square_23 * a * square_scale * square_7
        added_45 = product_188 * square_34 * exp_11 + product_85 * square_34 * exp_13
        product_189 = product_86 * square_a * scale * product_11 * square_34 * exp_12
        added_46 = added_45 + product_87 * square_34 * exp_12 + -product_189
        product_190 = wide.constant(60) * square_23 * product_21 * product_17 * square_34
        added_47 = added_46 + -(product_190 * exp) + product_166 * product_9 * product_29 * square_34 * exp
        product_191 = product_88 * square_8 * product_16 * product_23 * square_34
        product_192 = product_161 * square_2 * product_28 * product_10 * square_34
        added_48 = added_44 + (added_47 + product_191 * exp + product_192 * exp)
        added_49 = product_135 - product_90 - product_136 - product_137 + square
        added_50 = added_49 + product_138 + product_4 * wide.log(erfcx_4)
        product_193 = product_89 * square_scale * square_10 * square_34 * added_50
        magnitude_4 = wide.absolute(wide.constant(1, 2) * added_48 / product_193)
        product_194 = wide.constant(4081) * product_91 * product_7 * product_92
        product_195 = square_34 * erfcx_4
        product_196 = wide.constant(525) * square_23 * sqrt * product_9 * sqrt_2
        added_51 = product_194 * product_195 + product_196 * square_7 * square_34 * exp_3
        product_197 = product_93 * sqrt * square_a * (product_9 * sqrt_2 * square_7 * square_33 * exp_16)
        product_198 = wide.constant(180) * square_23 * a * product_9 * square_7
        added_52 = added_51 + product_197 + product_198 * product_183 * exp_17
        added_53 = added_52 + product_124 * product_9 * square_7 * erfcx_4 * exp_18
        product_199 = wide.constant(5, 2) * added_3
        product_200 = product_68 * square_2 * product_9 * sqrt_2 * square_7 * wide.exp(-(product_199 * difference_4))
        product_201 = wide.constant(35) * product_91 * product_13 * product_9 * square_7
        product_202 = wide.constant(90) * product_91 * a * product_21 * square_25
        added_54 = product_200 + product_201 * product_195 * exp_11 + -(product_202 * product_195 * exp_11)
        product_203 = wide.constant(40) * product_91 * product_14 * product_16 * square_12
        product_204 = wide.constant(15) * product_91
        product_205 = product_204 * product_26 * product_28 * square_10 * product_195
        added_55 = added_54 + product_203 * product_195 * exp_11 + product_205 * exp_11
        product_206 = product_94 * product_13 * scale * square_26 * product_195
        product_207 = wide.constant(20) * product_91 * square_a * square_scale * product_95
        added_56 = -(product_206 * exp_13) + product_207 * product_195 * exp_12
        product_208 = wide.constant(75) * product_91 * square_a * square_11 * product_17
        product_209 = wide.constant(50) * product_91 * square_8 * square_5 * product_10
        added_57 = added_56 + -(product_208 * product_195 * exp) + -(product_209 * product_195 * exp)
        product_210 = wide.constant(370) * product_91 * square_3 * square_24 * product_23
        added_58 = product_98 * product_195 * exp_13 + -(product_210 * product_195 * exp)
        product_211 = product_204 * square_2 * square_4 * product_11 * product_195
        product_212 = product_99 * square_2 * square_9 * product_29 * product_195
        added_59 = added_58 + -(product_211 * exp_12) + -(product_212 * exp)
        product_213 = wide.constant(525) * product_91 * square_4 * product_11 * product_195
        product_214 = product_94 * square_8 * square_11 * product_17 * product_195
        added_60 = added_57 + product_97 * product_195 * exp_14 + (added_59 + product_213 * exp + -(product_214 * exp_12))
        square_35 = plus_zero_2 ** 2
        product_215 = product_94 * product_7 * product_100 * square_7 * (square_35 ** 2 * plus_zero_2)
        ratio_26 = wide.constant(2) * (added_53 + added_55 + added_60) / (product_215 * added_50)
        added_61 = magnitude_4 + wide.absolute(ratio_26)
        mask_51 = mask_8 & mask_9 & mask_49 & mask_19 & mask_10 & mask_11 & mask_12 & mask_16 & (magnitude_3 <= wide.constant(1, 8)) & mask_7 & mask_13 & (added_61 <= wide.constant(1, 1048576))
        added_62 = product_141 * product_183 + product_144 * square_33 * exp_3
        added_63 = added_62 + product_149 * exp_16 + product_145 * erfcx_4 * exp_17
        added_64 = product_78 * product_183 * exp_11 + -(product_169 * product_183 * exp)
        added_65 = added_64 + product_79 * product_183 * exp_12 + -(product_167 * product_183 * exp)
        added_66 = added_63 + -(product_152 * product_183 * exp_11) + (added_65 + product_164 * product_183 * exp)
        ratio_27 = wide.constant(2) * added_66 / (product_173 * (square_35 * plus_zero_2) * added_50)
        difference_16 = product_70 * square_33 * exp_11 - product_127 * square_33
        difference_17 = difference_16 - product_128 * exp_17 - product_126 * erfcx_4 * exp_3
        added_67 = difference_17 - product_133 * square_33 * exp + product_73 * square_33 * exp
        added_68 = wide.constant(1) + ratio_27 + added_67 / (product_134 * square_33 * added_50)
        added_69 = product_174 * erfcx_4 + product_175 * exp_3 + product_176 * erfcx_4 * exp
        ratio_28 = product_scale * added_69 / (product_177 * plus_zero_2 * added_50)
        product_216 = wide.constant(1, 2) * added_50 * wide.blur(added_68 + ratio_28, added_61)
        chosen_9 = wide.where(mask_51, -(product_216 / square_scale), wide.of([np.nan]))
        added_70 = product_151 * square_28 + product_103 + -(product_165 * product_104)
        added_71 = added_70 + -(product_165 * erfc_2) + product_77 * square_29
        added_72 = wide.constant(96) + negated_7 + product_77 + negated_8 + added_71
        ratio_29 = added_9 * added_72 / (wide.constant(120) * square_23 * square_4 * square_31)
        product_217 = sqrt_2 * added_6
        product_218 = product_217 * added_10 * (wide.pi() - wide.constant(3) + product_105 - product_106)
        added_73 = wide.absolute(ratio_29) + wide.absolute(-(product_218 / product_107))
        mask_52 = mask_29 & mask_30 & mask_26 & mask_31 & mask_32 & mask_27 & (added_73 <= wide.constant(1, 1048576))
        product_219 = added_11 * (wide.pi() - wide.constant(4) + product_105 - product_106)
        difference_18 = wide.constant(1) + product_217 / product_108 - product_219 / product_109
        ratio_30 = sqrt * difference_6 * wide.blur(difference_18, added_73) / product_102
        best_4 = wide.best(wide.best(wide.best(best_3, chosen_8), chosen_9), wide.where(mask_52, -ratio_30, wide.of([np.nan])))
        added_74 = wide.constant(30) * square_13 * square_4 + -(product_110 * square_13 * square_4)
        product_220 = wide.constant(7) * square_2
        added_75 = added_74 + product_220 * square_13 * square_4 + wide.constant(3) * square_3 * square_4
        product_221 = wide.constant(30) * square_2
        product_222 = wide.constant(10) * square_8
        negated_13 = -(product_222 * square_b * square_4)
        added_76 = added_75 + product_221 * square_b * square_4 + negated_13
        added_77 = added_76 + wide.constant(30) * square_b * square_scale * square
        added_78 = product_220 * square_6 + -(product_110 * square_6) + product_221 * square_scale * square
        negated_14 = -(product_222 * square_scale * square)
        added_79 = added_78 + negated_14 + wide.constant(30) * square_6 + product_220 * square_b * square_scale * square
        added_80 = added_79 + -(product_110 * square_b * square_scale * square)
        ratio_31 = added_6 * (added_77 + added_80) / (product_111 * product_112)
        product_223 = wide.constant(60) * square_a
        added_81 = wide.constant(72) * square_13 * square_4 + -(product_223 * square_13 * square_4)
        added_82 = added_81 + product_113 * square_13 * square_4 + square_3 * square_4
        product_224 = wide.constant(60) * square_2
        added_83 = negated_13 + -(product_223 * product_41 * product_21 * difference)
        added_84 = added_83 + wide.constant(72) * product_41 * product_21 * difference
        added_85 = added_84 + -(product_222 * b * product_21 * difference) + wide.constant(72) * square_b * square_scale * square
        added_86 = added_85 + product_113 * product_41 * product_21 * difference
        added_87 = product_224 * b * product_21 * difference + product_113 * square_6
        added_88 = added_87 + -(product_223 * square_6) + product_224 * square_scale * square
        added_89 = wide.constant(72) * square_6 + -(product_223 * b * scale * product_23)
        added_90 = added_89 + product_113 * b * scale * product_23 + wide.constant(72) * b * scale * product_23
        added_91 = added_90 + product_113 * square_b * square_scale * square
        added_92 = added_91 + -(product_223 * square_b * square_scale * square)
        added_93 = added_82 + product_224 * square_b * square_4 + added_86 + (added_88 + negated_14 + added_92)
        added_94 = wide.absolute(ratio_31) + wide.absolute(added_93 / (product_114 * square_4))
        mask_53 = mask_29 & (wide.absolute(-(b / a)) <= wide.constant(1, 8)) & mask_33 & mask_34 & mask_30 & mask_26 & mask_27 & (added_94 <= wide.constant(1, 1048576))
        added_95 = wide.constant(1) + wide.constant(1, 2) * added_6 / product_6
        difference_19 = square_a * square_b * square_scale - product_115 - square_2 * square_scale
        product_225 = square_a * b
        difference_20 = difference_19 + product_225 * scale * difference - product_b * scale * difference
        ratio_32 = (difference_20 + product_116 - product_59) / (product_117 * square_scale)
        difference_21 = product_118 * square_b * square_scale - product_119 - product_121
        difference_22 = difference_21 + product_118 * square - wide.constant(3) * square
        ratio_33 = added_6 * difference_22 / (wide.constant(12) * product_13 * product_100)
        product_226 = difference_6 * wide.blur(added_95 - ratio_32 - ratio_33, added_94)
        chosen_10 = wide.where(mask_53, -(product_226 / product_6), wide.of([np.nan]))
        best_5 = wide.best(best_4, chosen_10)
        negated_15 = -wide.of([np.inf])
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        product_227 = wide.constant(706) * product_7
        product_a_2 = wide.constant(36) * a
        product_228 = wide.constant(19) * product_14
        product_229 = wide.constant(21) * product_13
        product_230 = wide.constant(6) * product_26
        product_231 = wide.constant(12) * square_2
        product_232 = wide.constant(16) * square_8
        product_233 = wide.constant(12) * square_a
        product_234 = wide.constant(124) * square_3
        product_235 = wide.constant(2) * square_8
        product_236 = wide.constant(74) * product_14
        product_a_3 = wide.constant(7) * a
        product_237 = wide.constant(3) * product_26
        product_238 = wide.constant(6) * product_13
        product_239 = wide.constant(3) * square_a
        product_240 = wide.constant(4) * square_2
        product_241 = wide.constant(3) * square_2
        product_242 = wide.constant(10) * product_26
        product_243 = wide.constant(2) * product_13
        product_244 = wide.constant(3) * square_8
        product_245 = wide.constant(3) * product_14
        product_246 = wide.constant(2) * product_26
        mask_54 = mask_5 & mask_4
        mask_55 = mask_35 | mask_36 | mask_43 | mask_44 | mask_42 | mask_46
        mask_56 = (mask_5 | mask_43 | mask_44 | mask_46) & (mask_4 | mask_35 | mask_36 | mask_42) & mask_55
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_57 = wide.equal(ratio, b)
        chosen_11 = wide.where(mask_4, best_5, negated_15)
        chosen_12 = wide.where(mask_4, wide.constant(0), negated_15)
        difference_23 = wide.absolute(chosen_11) - chosen_12
        mask_58 = difference_23 < wide.of([np.inf])
        difference_24 = chosen_12 - chosen_11
        mask_59 = wide.absolute(difference_24) <= wide.constant(1, 262144) * difference_23
        mask_60 = product_2 >= wide.constant(0)
        square_36 = square_8 ** 2
        product_247 = wide.constant(36) * square_36
        square_37 = product_26 ** 2
        product_248 = square_37 * a
        product_249 = wide.constant(12) * product_248
        product_250 = wide.constant(16) * product_26
        product_251 = wide.constant(9) * product_14
        product_252 = wide.constant(124) * product_13
        product_253 = wide.constant(19) * square_8
        square_38 = product_14 ** 2
        product_254 = wide.constant(4) * square_38
        product_255 = wide.constant(5) * square_36
        product_256 = wide.constant(30) * product_7
        product_257 = wide.constant(2) * product_7
        product_258 = wide.constant(105) * product_248
        product_259 = wide.constant(6) * square_3
        product_260 = wide.constant(21) * square_37
        product_261 = wide.constant(12) * (square_36 * a)
        product_262 = square_38 * a
        product_263 = wide.constant(4) * product_7
        product_264 = wide.constant(15) * product_7
        product_265 = wide.constant(6) * product_14
        product_266 = wide.constant(7) * square_37
        product_267 = wide.constant(3) * product_248
        product_268 = wide.constant(16) * product_13
        product_269 = wide.constant(2) * square_3
        mask_61 = mask_57 & wide.isnan(difference_24)
        mask_62 = mask_43 | mask_44 | mask_46
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        product_270 = product_118 * product_21 * product_23
        mask_63 = wide.equal(chosen_2, wide.constant(0))
    if call.want & {"value", "grad a", "grad b"}:
        mask_64 = wide.equal(chosen_5, wide.constant(0))
    if call.want & {"grad x", "grad b", "grad loc"}:
        mask_65 = mask_57 & mask_58 & mask_59
        mask_66 = mask_57 & mask_62 & mask_58 & mask_59
        mask_67 = ~mask_65
    if call.want & {"grad x", "grad loc", "grad scale"}:
        exp_19 = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
        added_96 = product_227 * product_92 + -(product_a_2 * product_21 * square_25 * exp_11)
        added_97 = added_96 + product_228 * product_16 * square_12 * exp_11 + product_229 * product_9 * square_7 * exp_11
        added_98 = added_97 + product_230 * product_28 * square_10 * exp_11 + -(product_110 * square_11 * product_17 * exp)
        added_99 = added_98 + product_27 * product_21 * square_25 * exp_13 + -(product_231 * square_4 * product_11 * exp_12)
        added_100 = -(product_84 * scale * square_26 * exp_13) + -(product_232 * square_5 * product_10 * exp)
        added_101 = added_100 + -(product_113 * square_9 * product_29 * exp) + product_233 * square_scale * product_95 * exp_12
        added_102 = added_101 + square_2 * product_96 * exp_14 + wide.constant(105) * square_4 * product_11 * exp
        added_103 = added_102 + -(product_234 * square_24 * product_23 * exp)
        added_104 = added_103 + -(product_235 * square_11 * product_17 * exp_12)
        ratio_34 = (added_99 + added_104) / (product_7 * product_112 * square_7)
        added_105 = -(product_236 * square_24) + product_a_3 * square_scale * square_7 * exp_11
        added_106 = added_105 + -(product_237 * square_11 * square_12 * exp_11)
        added_107 = added_106 + -(product_238 * square_4 * square_10 * exp_11)
        added_108 = added_107 + -(wide.constant(15) * product_21 * product_17 * exp)
        added_109 = product_232 * product_16 * product_23 * exp + product_117 * product_9 * product_29 * exp
        added_110 = added_109 + -(product_239 * scale * product_11 * exp_12) + product_13 * square_25 * exp_13
        added_111 = added_110 + product_240 * product_21 * product_17 * exp_12
        added_112 = added_108 + (added_111 + product_241 * product_28 * product_10 * exp)
        magnitude_5 = wide.absolute(added_112 / (product_14 * square_4 * square_10))
        added_113 = wide.absolute(ratio_34) + magnitude_5
        mask_68 = mask_8 & mask_9 & mask_10 & mask_11 & mask_12 & mask_7 & mask_13 & (added_113 <= wide.constant(1, 1048576))
        added_114 = product_242 * product_16 + product_20 * product_21 * square_12 * exp_11
        added_115 = added_114 - product_a * scale * square_10 * exp_11 + square_a * product_17 * exp_12
        added_116 = added_115 + wide.constant(3) * square_scale * product_29 * exp
        difference_25 = added_116 - product_241 * square_11 * product_23 * exp - product_118 * square_4 * product_10 * exp
        added_117 = wide.constant(1) + difference_25 / (product_26 * product_100 * square_12)
        difference_26 = a * square_12 * exp_11 - product_243 * square_11 - scale * product_10 * exp
        ratio_35 = (difference_26 + product_270 * exp) / (product_13 * square_scale * square_6)
        blur = wide.blur(added_117 + ratio_35 + ratio_6, added_113)
        mask_69 = wide.absolute(-(product_5 * exp_5 / difference)) <= wide.constant(1, 8)
        added_118 = wide.constant(706) * product_17 + -(product_247 * square_9 * difference * exp_8)
        added_119 = added_118 + -(product_249 * product_9 * square_6 * exp_7)
        added_120 = added_119 + -(product_250 * product_21 * square_12 * exp_5)
        added_121 = added_120 + -(product_251 * product_9 * square_6 * exp_5)
        added_122 = added_121 + -(product_252 * scale * square_10 * exp_5) + product_253 * square_scale * product_29 * exp_8
        added_123 = added_122 + -(product_254 * square_11 * product_23 * exp_6)
        added_124 = product_255 * square_4 * product_10 * exp_6 + -(product_256 * product_28 * square * exp_5)
        added_125 = added_124 + -(product_257 * product_21 * square_12 * exp_7)
        product_271 = product_259 * square_4
        added_126 = added_125 + product_258 * product_16 * exp_5 + product_271 * product_10 * exp_8
        added_127 = added_126 + product_260 * square_11 * product_23 * exp_8 + product_261 * product_28 * square * exp_7
        added_128 = added_127 + product_262 * product_9 * square_6 * wide.exp(-ratio_17)
        magnitude_6 = wide.absolute((added_123 + added_128) / (square_37 * product_17))
        added_129 = wide.constant(74) * product_29 + product_271 * product_23 * exp_8
        added_130 = added_129 + -(product_263 * product_21 * square_6 * exp_7)
        added_131 = added_130 + product_264 * product_28 * exp_5 + -(product_265 * product_9 * square * exp_5)
        added_132 = -(product_266 * square_11 * difference * exp_8) + -(square_36 * square_4 * product_23 * exp_6)
        product_272 = product_244 * square_scale
        added_133 = added_132 + product_272 * product_10 * exp_8 + -(product_237 * product_21 * square_6 * exp_5)
        added_134 = added_133 + product_267 * product_9 * square * exp_7 + -(product_268 * scale * square_12 * exp_5)
        magnitude_7 = wide.absolute(-((added_131 + added_134) / (square_3 * product_29)))
        added_135 = magnitude_6 + magnitude_7
        mask_70 = mask_8 & mask_60 & mask_6 & mask_10 & (ratio_2 >= wide.constant(0)) & mask_7 & mask_69 & (added_135 <= wide.constant(1, 1048576))
        ratio_36 = (difference + product_13 * scale * exp_5) / (square_a * difference)
        added_136 = wide.constant(2) * product_23 + product_26 * product_21 * exp_5
        difference_27 = added_136 - square_8 * square_scale * difference * exp_8 - product_243 * scale * square * exp_5
        difference_28 = wide.constant(1) + ratio_36 - difference_27 / (square_2 * product_23)
        added_137 = wide.constant(10) * product_10 + product_245 * product_9 * exp_5
        added_138 = added_137 - product_269 * square_4 * difference * exp_8 + product_272 * product_23 * exp_8
        difference_29 = added_138 + product_7 * product_21 * square * exp_7 - product_246 * product_21 * square * exp_5
        ratio_37 = (difference_29 - product_20 * scale * square_6 * exp_5) / (square_8 * product_10)
        blur_2 = wide.blur(difference_28 + ratio_37, added_135)
        mask_71 = wide.equal(ratio, a)
        mask_72 = mask_35 | mask_36 | mask_42 | (mask_4 & mask_63)
        mask_73 = mask_56 | (mask_5 & mask_4 & mask_63)
    if call.want & {"grad x", "grad loc"}:
        chosen_13 = wide.where(mask_68, difference * blur / square_scale, wide.of([np.nan]))
        best_6 = wide.best(sqrt * exp_19 / (product_101 * chosen_2), chosen_13)
        chosen_14 = wide.where(mask_70, -(a * exp_5 * blur_2 / plus_zero_scale), wide.of([np.nan]))
        best_7 = wide.best(best_6, chosen_14)
        product_273 = wide.constant(1, 2) * best_7
        mask_74 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | (mask_71 & mask_57) | mask_61 | (mask_57 & mask_72 & mask_58 & mask_59) | mask_66 | (mask_73 & mask_67)
    if call.want & {"grad a", "grad b"}:
        product_274 = product_113 * product_43
        product_275 = product_244 * product_35
        product_276 = product_230 * square_15
        square_39 = square_16 ** 2
        product_277 = product_232 * product_35
        product_278 = product_241 * product_35
        product_279 = product_237 * square_16
        product_280 = product_244 * product_41
        product_281 = product_118 * product_41
        product_282 = product_241 * product_41
    if "value" in call.want:
        chosen_15 = wide.where(mask_4, wide.where(mask_5, best_5, wide.constant(0)), negated_15)
        mask_75 = mask_4 & (mask_43 | mask_44 | mask_46 | (mask_5 & mask_64))
        mask_76 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_35 | mask_36 | mask_42 | mask_75
        results["value"] = wide.void(chosen_15, mask_76)
    if "grad x" in call.want:
        chosen_16 = wide.where(mask_65, wide.where(mask_4, -product_273, wide.constant(0)), wide.where(mask_54, -best_7, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen_16, mask_74), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        added_139 = wide.constant(2) / chosen_5 + wide.constant(2) / chosen_2
        magnitude_8 = wide.absolute(exp_7 * added_7 * difference_8 / product_53)
        added_140 = wide.absolute(product_50 / (square_20 * difference_7)) + magnitude_8
        mask_77 = mask_15 & mask_6 & mask_22 & mask_16 & mask_7 & mask_23 & (added_140 <= wide.constant(1, 1048576))
        product_283 = product_118 * square_scale
        ratio_38 = wide.constant(1, 2) * (square - product_283) / square_scale
        added_141 = wide.constant(1) + exp_5 * difference_8 / product_54 + product_57 / (square_19 * difference_7)
        product_284 = wide.constant(2) * wide.exp(-ratio_38) * difference_7 * wide.blur(added_141, added_140)
        chosen_17 = wide.where(mask_77, product_284 / square_19, wide.of([np.nan]))
        magnitude_9 = wide.absolute(exp_9 * added_7 * difference_10 / product_61)
        added_142 = magnitude_9 + wide.absolute(product_60 / (square_22 * difference_9))
        mask_78 = mask_24 & mask_25 & mask_26 & mask_27 & (added_142 <= wide.constant(1, 1048576))
        added_143 = wide.constant(1) + exp_2 * difference_10 / product_62 + product_63 / (square_21 * difference_9)
        product_285 = wide.constant(2) * exp_2 * difference_9 * wide.blur(added_143, added_142)
        chosen_18 = wide.where(mask_78, -(product_285 / square_21), wide.of([np.nan]))
        added_144 = product_81 * square_28 + product_103 + -(product_86 * product_104)
        added_145 = added_144 + -(product_86 * erfc_2) + square_23 * square_29
        added_146 = wide.constant(160) + negated_7 + square_23 + negated_8 + added_145
        ratio_39 = added_9 * added_146 / (product_88 * square_4 * square_31)
        product_286 = wide.constant(2) * sqrt_2 * added_6
        product_287 = product_286 * added_10 * (wide.pi() - wide.constant(6) + product_105 - product_106)
        added_147 = wide.absolute(ratio_39) + wide.absolute(-(product_287 / product_107))
        mask_79 = mask_29 & mask_30 & mask_26 & mask_31 & mask_32 & mask_27 & (added_147 <= wide.constant(1, 1048576))
        difference_30 = wide.pi() - wide.constant(12) + product_105 - product_106
        difference_31 = wide.constant(1) + product_286 / product_108 - added_11 * difference_30 / product_109
        product_288 = product_67 * difference_6 * wide.blur(difference_31, added_147)
        chosen_19 = wide.where(mask_79, -(product_288 / (product_101 * square_30)), wide.of([np.nan]))
        best_8 = wide.best(wide.best(wide.best(-added_139, chosen_17), chosen_18), chosen_19)
        product_289 = difference_4 * difference
        product_290 = product_289 * (product_116 - product_121 - wide.constant(6) * square)
        magnitude_10 = wide.absolute(product_290 / (product_238 * b * product_100))
        added_148 = wide.constant(21) * product_14 * square_b * square_4 + wide.constant(12) * square_3 * b * square_4
        added_149 = added_148 + wide.constant(11) * square_8 * product_41 * square_4
        added_150 = added_149 + product_26 * square_13 * square_4 + -(wide.constant(360) * a * square_6)
        product_291 = wide.constant(180) * square_2 * b * square_scale * square
        added_151 = product_291 + -(wide.constant(120) * square_a * b * square_6)
        added_152 = added_151 + wide.constant(120) * product_13 * square_6 + wide.constant(360) * b * square_6
        added_153 = added_150 + (added_152 + -(product_111 * square_scale * square))
        added_154 = magnitude_10 + wide.absolute(added_153 / (product_114 * b * square_4))
        mask_80 = mask_29 & mask_33 & mask_34 & mask_30 & mask_26 & mask_27 & (added_154 <= wide.constant(1, 1048576))
        product_292 = a * b
        difference_32 = wide.constant(1) - product_289 / (product_292 * plus_zero_scale)
        difference_33 = wide.constant(6) * a * square - product_13 * square_b * square_scale
        difference_34 = difference_33 - product_120 * b * square_scale - wide.constant(6) * b * square
        difference_35 = difference_32 - difference_34 / (product_117 * b * square_scale)
        ratio_40 = product_b * sqrt_2 * wide.blur(difference_35, added_154) / (product_65 * difference_4)
        best_9 = wide.best(best_8, wide.where(mask_80, ratio_40, wide.of([np.nan])))
        exp_20 = wide.exp(-ratio_13)
        mask_81 = wide.absolute(-(product_48 * exp_20 / difference)) <= wide.constant(1, 8)
        product_293 = product_228 * product_43 * product_16 * square_12 * exp_11
        product_294 = product_a_2 * product_43 * product_21 * square_25 * exp_11
        added_155 = product_227 * product_43 * product_92 + product_293 + -product_294
        added_156 = added_155 + product_229 * product_43 * product_9 * square_7 * exp_11
        product_295 = product_230 * product_43 * product_28 * square_10 * exp_11
        product_296 = wide.constant(105) * product_43 * square_4 * product_11 * exp
        product_297 = product_27 * product_43 * product_21 * square_25 * exp_13
        negated_16 = -(product_110 * product_43 * square_11 * product_17 * exp)
        negated_17 = -(product_234 * product_43 * square_24 * product_23 * exp)
        added_157 = product_297 + negated_16 + negated_17 + -(product_274 * square_9 * product_29 * exp)
        negated_18 = -(product_232 * product_43 * square_5 * product_10 * exp)
        product_298 = product_231 * product_43 * square_4 * product_11 * exp_12
        product_299 = product_235 * product_43 * square_11 * product_17 * exp_12
        added_158 = added_156 + product_295 + product_296 + (added_157 + negated_18 + -product_298 + -product_299)
        product_300 = product_233 * product_43 * square_scale * product_95 * exp_12
        added_159 = product_300 + -(product_84 * product_43 * scale * square_26 * exp_13)
        product_301 = wide.constant(74) * product_7 * square_11 * product_17 * exp_20
        added_160 = added_159 + square_2 * product_43 * product_96 * exp_14 + product_301
        product_302 = wide.constant(7) * product_13 * square_14 * square_11 * product_17
        product_303 = wide.constant(1, 2) * (product_283 - product_119 + square)
        exp_21 = wide.exp(-(product_303 / square_scale))
        product_304 = wide.constant(6) * square_2 * product_43 * square_11 * product_17
        product_305 = square_a * square_scale
        product_306 = wide.constant(1, 2) * (product_305 - product_115 + square)
        exp_22 = wide.exp(-(product_306 / square_scale))
        added_161 = added_160 + -(product_302 * exp_21) + -(product_304 * exp_22)
        product_307 = wide.constant(15) * square_a * product_38 * square_11 * product_17
        product_308 = product_245 * square_16 * square_11 * product_17 * exp_21
        added_162 = -(product_275 * square_11 * product_17 * exp_22) + product_308
        product_309 = wide.constant(16) * square_3 * product_41 * square_11 * product_17
        added_163 = added_162 + -(product_309 * exp_22) + product_276 * square_11 * product_17 * exp_21
        product_310 = product_239 * square_scale
        added_164 = product_310 - wide.constant(4) * square_b * square_scale + square
        exp_23 = wide.exp(-(wide.constant(1, 2) * added_164 / square_scale))
        product_311 = product_241 * product_36 * square_11 * product_17 * exp_23
        product_312 = wide.constant(4) * square_8 * product_38 * square_11 * product_17
        product_313 = wide.constant(4) * square_a * square_scale
        added_165 = product_313 - wide.constant(5) * square_b * square_scale + square
        exp_24 = wide.exp(-(wide.constant(1, 2) * added_165 / square_scale))
        negated_19 = -(product_26 * square_39 * square_11 * product_17 * exp_24)
        added_166 = added_163 + product_311 + -(product_312 * exp_23) + negated_19
        added_167 = added_158 + (added_161 + product_307 * exp_22 + added_166)
        ratio_41 = added_167 / (product_7 * product_43 * product_112 * square_7)
        product_314 = product_a_3 * product_35 * square_scale * square_7 * exp_11
        negated_20 = -(product_238 * product_35 * square_4 * square_10 * exp_11)
        added_168 = -(product_236 * product_35 * square_24) + product_314 + negated_20
        product_315 = product_237 * product_35 * square_11 * square_12 * exp_11
        product_316 = wide.constant(15) * product_35 * product_21 * product_17 * exp
        added_169 = product_13 * product_35 * square_25 * exp_13 + -product_316
        added_170 = added_169 + product_277 * product_16 * product_23 * exp + product_278 * product_28 * product_10 * exp
        product_317 = wide.constant(10) * product_14 * product_9 * product_29 * exp_20
        negated_21 = -(product_239 * product_35 * scale * product_11 * exp_12)
        added_171 = negated_21 + product_117 * product_35 * product_9 * product_29 * exp
        product_318 = product_240 * product_35 * product_21 * product_17 * exp_12
        product_319 = product_120 * product_35 * product_9 * product_29 * exp_22
        negated_22 = -(square_2 * product_38 * product_9 * product_29 * exp_23)
        added_172 = negated_22 + -(product_279 * product_9 * product_29 * exp_21)
        added_173 = added_172 + product_280 * product_9 * product_29 * exp_22
        product_320 = product_239 * product_43 * product_9 * product_29 * exp_22
        product_321 = product_243 * square_15 * product_9 * product_29 * exp_21
        added_174 = added_171 + product_318 + product_319 + (added_173 + -product_320 + product_321)
        added_175 = added_168 + -product_315 + (added_170 + -product_317) + added_174
        ratio_42 = added_175 / (product_14 * product_35 * square_4 * square_10)
        added_176 = wide.absolute(ratio_41) + wide.absolute(ratio_42)
        mask_82 = mask_8 & mask_17 & mask_9 & mask_18 & mask_19 & mask_10 & mask_11 & mask_12 & mask_16 & mask_7 & mask_20 & mask_13 & mask_81 & (added_176 <= wide.constant(1, 1048576))
        difference_36 = product_22 - product_292 * square_scale * difference * exp_20
        added_177 = wide.constant(1) + (difference_36 + product_24) / product_25
        added_178 = product_242 * product_41 * product_16 + -(product_a * product_41 * scale * square_10 * exp_11)
        product_322 = product_20 * product_41 * product_21 * square_12 * exp_11
        added_179 = added_178 + product_322 + -(product_281 * square_4 * product_10 * exp)
        product_323 = wide.constant(3) * product_41 * square_scale * product_29
        product_324 = square_a * product_41
        added_180 = product_246 * square_4 * product_10 * exp_20 + product_324 * product_17 * exp_12
        added_181 = added_180 + -(product_282 * square_11 * product_23 * exp)
        product_325 = product_120 * product_41 * square_4 * product_10 * exp_22
        negated_23 = -(product_13 * square_16 * square_4 * product_10 * exp_21)
        added_182 = added_181 + -product_325 + negated_23 + square_a * product_35 * square_4 * product_10 * exp_22
        ratio_43 = (added_179 + product_323 * exp + added_182) / (product_26 * product_41 * product_100 * square_12)
        difference_37 = product_292 * square_12 * exp_11 - product_243 * b * square_11
        added_183 = difference_37 - product_48 * product_10 * exp + product_118 * b * product_21 * product_23 * exp
        difference_38 = added_183 - product_13 * product_21 * product_23 * exp_20
        difference_39 = difference_38 - product_324 * product_21 * product_23 * exp_22
        ratio_44 = difference_39 / (product_13 * b * square_scale * square_6)
        blur_3 = wide.blur(added_177 + ratio_43 + ratio_44, added_176)
        ratio_45 = product_31 * wide.exp(ratio_4) * blur_3 / plus_zero_scale
        best_10 = wide.best(best_9, wide.where(mask_82, -ratio_45, wide.of([np.nan])))
        erfc_4 = wide.erfc(negated_4)
        mask_83 = wide.absolute(product_19 / (product_31 * erfc_4)) <= wide.constant(1, 8)
        square_40 = erfc_4 ** 2
        square_41 = square_40 ** 2
        product_326 = wide.constant(74) * square_23 * product_14 * square_24 * square_41
        product_327 = product_81 * product_13 * square_4 * square_10 * square_41
        negated_24 = -(product_83 * square_11 * square_12 * square_41 * exp_11)
        product_328 = wide.constant(7) * square_23 * a * square_scale * square_7
        added_184 = -product_326 + -(product_327 * exp_11) + negated_24 + product_328 * square_41 * exp_11
        added_185 = added_184 + product_82 * product_9 * product_29 * square_41 * exp
        added_186 = added_185 + -(product_80 * scale * product_11 * square_41 * exp_12)
        product_329 = wide.constant(16) * square_23 * square_8 * product_16 * product_23
        product_330 = wide.constant(15) * square_23 * product_21 * product_17 * square_41
        product_331 = product_77 * square_2
        added_187 = product_329 * square_41 * exp + -(product_330 * exp) + product_331 * product_28 * product_10 * square_41 * exp
        product_332 = product_68 * product_13 * product_9 * sqrt_2 * product_29
        ratio_46 = wide.constant(1, 2) * (product_283 + square) / square_scale
        exp_25 = wide.exp(-ratio_46)
        added_188 = added_187 + product_85 * square_41 * exp_13 + -(product_332 * erfc_4 * exp_25)
        ratio_47 = wide.constant(1, 2) * (product_310 + square) / square_scale
        exp_26 = wide.exp(-ratio_47)
        added_189 = added_188 + -(product_240 * product_9 * product_29 * exp_26)
        product_333 = product_75 * square_a * product_9 * product_29 * square_40
        ratio_48 = wide.constant(1, 2) * (product_305 + square) / square_scale
        exp_27 = wide.exp(-ratio_48)
        added_190 = added_186 + product_87 * square_41 * exp_12 + (added_189 + -(product_333 * exp_27))
        ratio_49 = added_190 / (product_89 * square_4 * square_10 * square_41)
        product_334 = square_41 * erfc_4
        product_335 = wide.constant(706) * product_91 * product_7 * product_92 * product_334
        product_336 = wide.constant(19) * product_91 * product_14 * product_16 * square_12
        product_337 = wide.constant(21) * product_91 * product_13 * product_9 * square_7
        added_191 = product_335 + product_336 * product_334 * exp_11 + product_337 * product_334 * exp_11
        product_338 = wide.constant(6) * product_91 * product_26 * product_28 * square_10
        product_339 = wide.constant(36) * product_91 * a * product_21 * square_25
        added_192 = added_191 + product_338 * product_334 * exp_11 + -(product_339 * product_334 * exp_11)
        product_340 = wide.constant(12) * product_91
        product_341 = product_340 * square_2 * square_4 * product_11 * product_334
        product_342 = wide.constant(9) * product_91 * square_2 * square_9 * product_29
        added_193 = -(product_341 * exp_12) + -(product_342 * product_334 * exp)
        product_343 = wide.constant(2) * product_91 * square_8 * square_11 * product_17
        product_344 = wide.constant(16) * product_91 * square_8 * square_5 * product_10
        added_194 = added_193 + -(product_343 * product_334 * exp_12) + -(product_344 * product_334 * exp)
        product_345 = product_340 * square_a * square_scale * product_95 * product_334
        added_195 = product_98 * product_334 * exp_13 + product_97 * product_334 * exp_14
        product_346 = wide.constant(105) * product_91 * square_4 * product_11 * product_334
        product_347 = wide.constant(4) * product_91 * product_13 * scale * square_26
        added_196 = added_195 + product_346 * exp + -(product_347 * product_334 * exp_13)
        product_348 = product_99 * square_a * square_11 * product_17 * product_334
        product_349 = wide.constant(124) * product_91 * square_3 * square_24 * product_23
        product_350 = product_68 * product_26 * square_11 * sqrt_2 * product_17
        ratio_50 = wide.constant(1, 2) * (product_313 + square) / square_scale
        added_197 = -(product_349 * product_334 * exp) + product_350 * wide.exp(-ratio_50)
        product_351 = wide.constant(14) * wide.pi() * sqrt * product_13 * (square_11 * sqrt_2 * product_17 * square_40 * exp_25)
        product_352 = product_76 * square_2 * square_11 * product_17 * erfc_4 * exp_26
        product_353 = wide.constant(30) * square_23 * square_a * square_11 * product_17
        product_354 = square_40 * erfc_4
        added_198 = added_197 + product_351 + product_352 + product_353 * product_354 * exp_27
        added_199 = added_192 + (added_194 + product_345 * exp_12) + (added_196 + -(product_348 * exp) + added_198)
        product_355 = product_91 * product_7 * product_112 * square_7 * product_334
        added_200 = wide.absolute(ratio_49) + wide.absolute(added_199 / product_355)
        mask_84 = added_200 <= wide.constant(1, 1048576)
        mask_85 = mask_8 & mask_9 & mask_10 & mask_11 & mask_12 & mask_28 & mask_7 & mask_26 & mask_83 & mask_13 & mask_84
        product_356 = wide.constant(2) * difference * exp
        added_201 = product_22 * sqrt_2 * erfc_4 + product_65 * square_scale * difference * exp_2
        ratio_51 = (added_201 + sqrt_2 * product_23 * erfc_4 * exp) / (product_6 * sqrt_2 * square * erfc_4)
        difference_40 = product_70 * square_40 * exp_11 - product_71 * product_13 * square_11 * square_40
        difference_41 = difference_40 - wide.pi() * scale * product_10 * square_40 * exp
        difference_42 = difference_41 + product_73 * square_40 * exp - product_270 * exp_27
        ratio_52 = difference_42 / (product_74 * square_scale * square_6 * square_40)
        product_357 = wide.constant(10) * square_23 * product_26 * product_16 * product_354
        product_358 = wide.constant(2) * square_23
        product_359 = product_358 * a * scale * square_10 * product_354 * exp_11
        added_202 = product_357 + product_78 * product_354 * exp_11 + -product_359
        negated_25 = -(product_331 * square_11 * product_23 * product_354 * exp)
        product_360 = product_358 * square_a * square_4 * product_10 * product_354
        product_361 = product_77 * square_scale * product_29 * product_354 * exp
        product_362 = product_67 * product_13 * square_4 * sqrt_2 * product_10 * exp_25
        added_203 = negated_25 + -(product_360 * exp) + product_361 + product_362
        added_204 = added_203 + product_72 * square_4 * product_10 * erfc_4 * exp_27
        added_205 = added_202 + product_79 * product_354 * exp_12 + added_204
        product_363 = square_23 * product_26 * product_100 * square_12 * product_354
        added_206 = wide.constant(1) + ratio_51 + ratio_52 + added_205 / product_363
        ratio_53 = product_356 * wide.blur(added_206, added_200) / plus_zero_scale
        negated_26 = -ratio_53
        best_11 = wide.best(sqrt * exp_10 * best_10 / sqrt_2, wide.where(mask_85, negated_26, wide.of([np.nan])))
        mask_86 = wide.absolute(product_64 / (product_66 * erfc_4)) <= wide.constant(1, 8)
        mask_87 = mask_8 & mask_9 & mask_19 & mask_10 & mask_11 & mask_12 & mask_86 & mask_16 & mask_7 & mask_83 & mask_13 & mask_84
        best_12 = wide.best(best_11, wide.where(mask_87, negated_26, wide.of([np.nan])))
        chosen_20 = wide.where(mask_82, -(product_356 * blur_3 / plus_zero_scale), wide.of([np.nan]))
        chosen_21 = wide.where(mask_54, -(wide.constant(1, 2) * wide.best(best_12, chosen_20)), wide.constant(0))
        mask_88 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_56 | (mask_5 & mask_4 & (mask_64 | mask_63))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_21, mask_88), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        difference_43 = b - a
        product_364 = product_33 * difference_43
        exp_28 = wide.exp(product_364)
        product_365 = added_3 * difference_43
        exp_29 = wide.exp(product_365)
        added_207 = -product_236 + -(product_238 * square_15 * exp_29) + product_a_3 * square_14 * exp_29
        product_366 = product_181 * difference_43
        exp_30 = wide.exp(product_366)
        added_208 = added_207 + -(product_279 * exp_29) + product_240 * product_38 * exp_30
        added_209 = product_117 * product_43 * exp_28 + -(product_239 * product_36 * exp_30)
        added_210 = added_209 + product_278 * exp_28 + -(wide.constant(15) * product_38 * exp_28)
        product_367 = product_185 * difference_43
        exp_31 = wide.exp(product_367)
        added_211 = added_210 + product_232 * product_41 * exp_28 + product_13 * square_39 * exp_31
        added_212 = product_227 + product_229 * square_14 * exp_29 + -(product_a_2 * square_39 * exp_29)
        added_213 = added_212 + product_276 * exp_29 + product_228 * square_16 * exp_29
        square_42 = product_43 ** 2
        added_214 = added_213 + -(product_110 * product_38 * exp_28) + -(product_84 * square_42 * exp_31)
        added_215 = product_233 * (square_39 * b) * exp_30 + -(product_235 * product_38 * exp_30)
        added_216 = added_215 + -(product_274 * exp_28) + -(product_277 * exp_28)
        product_368 = product_199 * difference_43
        added_217 = added_216 + square_2 * (square_42 * b) * wide.exp(product_368)
        added_218 = added_217 + -(product_234 * product_41 * exp_28) + product_27 * square_39 * exp_31
        added_219 = added_214 + wide.constant(105) * product_36 * exp_28 + (added_218 + -(product_231 * product_36 * exp_30))
        added_220 = wide.absolute((added_208 + added_211) / product_39) + wide.absolute(added_219 / product_37)
        mask_89 = mask_8 & mask_17 & mask_9 & mask_18 & mask_19 & mask_16 & (wide.absolute(-(b * exp_28 / a)) <= wide.constant(1, 8)) & (added_220 <= wide.constant(1, 1048576))
        added_221 = wide.constant(1) + (a + product_41 * exp_28) / product_42
        difference_44 = product_242 + product_20 * square_16 * exp_29 - product_a * square_15 * exp_29
        difference_45 = difference_44 + wide.constant(3) * product_43 * exp_28 - product_118 * product_35 * exp_28
        added_222 = difference_45 - product_282 * exp_28 + square_a * product_38 * exp_30
        added_223 = a * square_16 * exp_29 - product_243 + product_281 * exp_28
        added_224 = added_221 + added_222 / product_44 + (added_223 - product_35 * exp_28) / product_40
        chosen_22 = wide.where(mask_89, -(b * wide.blur(added_224, added_220)), wide.of([np.nan]))
        exp_32 = wide.exp(-product_364)
        product_369 = a * exp_32
        exp_33 = wide.exp(-product_367)
        added_225 = wide.constant(706) * product_38 + -(product_254 * product_41 * exp_33)
        exp_34 = wide.exp(-product_365)
        added_226 = added_225 + -(product_247 * b * exp_34) + -(product_252 * square_15 * exp_32)
        added_227 = added_226 + product_255 * product_35 * exp_33 + -(product_256 * square_b * exp_32)
        added_228 = added_227 + product_253 * product_43 * exp_34 + -(product_250 * square_16 * exp_32)
        added_229 = -(product_251 * square_13 * exp_32) + product_262 * square_13 * wide.exp(-product_368)
        exp_35 = wide.exp(-product_366)
        added_230 = added_229 + -(product_249 * square_13 * exp_35) + product_261 * square_b * exp_35
        added_231 = added_230 + product_259 * product_35 * exp_34 + -(product_257 * square_16 * exp_35)
        added_232 = added_231 + product_260 * product_41 * exp_34 + product_258 * exp_32
        magnitude_11 = wide.absolute((added_228 + added_232) / (square_37 * product_38))
        added_233 = wide.constant(74) * product_43 + product_259 * product_41 * exp_34
        added_234 = added_233 + -(product_237 * square_13 * exp_32) + product_275 * exp_34
        added_235 = product_267 * square_b * exp_35 + -(product_266 * b * exp_34)
        added_236 = added_235 + -(product_263 * square_13 * exp_35) + product_264 * exp_32
        added_237 = added_236 + -(product_268 * square_16 * exp_32) + -(square_36 * product_41 * exp_33)
        added_238 = added_234 + -(product_265 * square_b * exp_32) + added_237
        added_239 = magnitude_11 + wide.absolute(-(added_238 / (square_3 * product_43)))
        mask_90 = (product_32 >= wide.constant(0)) & mask_8 & mask_17 & mask_60 & mask_15 & mask_16 & (wide.absolute(-(product_369 / b)) <= wide.constant(1, 8)) & (added_239 <= wide.constant(1, 1048576))
        added_240 = wide.constant(10) * product_35 + product_7 * square_b * exp_35
        difference_46 = added_240 - product_246 * square_b * exp_32 - product_20 * square_13 * exp_32
        added_241 = difference_46 + product_280 * exp_34 + product_245 * exp_32
        ratio_54 = (added_241 - product_269 * b * exp_34) / (square_8 * product_35)
        added_242 = wide.constant(1) + ratio_54 + (b + product_13 * exp_32) / product_225
        difference_47 = wide.constant(2) * product_41 - product_243 * square_b * exp_32
        difference_48 = difference_47 + product_26 * exp_32 - square_8 * b * exp_34
        blur_4 = wide.blur(added_242 - difference_48 / (square_2 * product_41), added_239)
        chosen_23 = wide.where(mask_90, product_369 * blur_4, wide.of([np.nan]))
        best_13 = wide.best(wide.best(sqrt * exp_4 / (sqrt_2 * chosen_5), chosen_22), chosen_23)
        chosen_24 = wide.where(mask_4, -(wide.constant(1, 2) * best_13), wide.constant(0))
        chosen_25 = wide.where(mask_65, chosen_24, wide.where(mask_54, -best_13, wide.constant(0)))
        mask_91 = mask_57 & (mask_35 | mask_36 | mask_42 | (mask_4 & mask_64)) & mask_58 & mask_59
        mask_92 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_61 | mask_91 | mask_66 | ((mask_56 | (mask_5 & mask_4 & mask_64)) & mask_67)
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_25, mask_92), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad loc" in call.want:
        chosen_26 = wide.where(mask_65, wide.where(mask_4, product_273, wide.constant(0)), wide.where(mask_54, best_7, wide.constant(0)))
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_26, mask_74), mask_cotangent)
        results["grad loc"] = cleared_4
    if "grad scale" in call.want:
        mask_93 = wide.equal(-(difference / square_scale), wide.constant(0))
        mask_94 = ~mask_93
        mask_95 = mask_57 & mask_94 & mask_58 & mask_59
        ratio_55 = sqrt * difference * exp_19 / (square_scale * sqrt_2 * chosen_2)
        chosen_27 = wide.where(mask_68, square * blur / product_100, wide.of([np.nan]))
        chosen_28 = wide.where(mask_70, -(a * difference * exp_5 * blur_2 / square_scale), wide.of([np.nan]))
        best_14 = wide.best(wide.best(ratio_55, chosen_27), chosen_28)
        chosen_29 = wide.where(mask_4, wide.constant(1, 2) * best_14, wide.constant(0))
        chosen_30 = wide.where(mask_95, chosen_29, wide.where(mask_54, best_14, wide.constant(0)))
        mask_96 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_2 | mask_3 | (mask_71 & mask_93) | (mask_57 & mask_93) | (mask_71 & mask_57 & mask_94) | mask_61 | (mask_57 & mask_94 & mask_62 & mask_58 & mask_59) | (mask_57 & mask_94 & mask_72 & mask_58 & mask_59) | (mask_73 & ~mask_95)
        cleared_5 = wide.cleared(wide.void(cotangent * chosen_30, mask_96), mask_cotangent)
        results["grad scale"] = cleared_5
    if "assumptions" in call.want:
        chosen_31 = wide.where(mask_scale, wide.where(mask, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_31
    results["required"] = ~(mask_2 | mask_3)
    return results


_truncnorm_logcdf.for_series = __truncnorm_logcdf_for_series
_truncnorm_logcdf.with_alternatives = __truncnorm_logcdf_with_alternatives
_truncnorm_logcdf.report = rt.Report(
    rewrites=("erfc", "series", "erfcx", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1822,
            164.0,
            0.3,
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
            1822,
            1200.0,
            0.33,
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
            20.0,
            0.32,
            0,
            worst_input={
                "x": 0.6279195,
                "a": -10.774012,
                "b": 0.50945693,
                "loc": 0.07788362,
                "scale": 1.7016878,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1053,
            76.0,
            0.37,
            0,
            worst_input={
                "x": -7.138106e-07,
                "a": -0.45722014,
                "b": 276652280000000.0,
                "loc": -0.51657903,
                "scale": 0.23388486,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            5.1,
            44,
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
            456,
            1.84e+19,
            8.5,
            112,
            worst_input={
                "x": -667.8089503789527,
                "a": -28.65163332482438,
                "b": 0.9071442039543084,
                "loc": -0.0006009791954864851,
                "scale": 33.560389368231434,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            263,
            4290000000.0,
            2.86,
            29,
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
            263,
            4290000000.0,
            4.64,
            71,
            worst_input={
                "x": -92.33756,
                "a": -63.107525,
                "b": -25.912092,
                "loc": -12.696965,
                "scale": 7.380042e-08,
            },
        ),
    ),
    careful_share=0.031,
)
