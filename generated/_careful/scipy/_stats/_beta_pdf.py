# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _beta_pdf(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_b = b > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    mask_a = a > wide.constant(0)
    mask = ~mask_b
    mask_2 = ~mask_scale
    mask_3 = ~mask_a
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_4 = ratio >= wide.constant(0)
        mask_5 = ratio <= wide.constant(1)
        plus_zero = wide.plus_zero(a + b)
        gamma = wide.gamma(plus_zero)
        difference_a = a - wide.constant(1)
        power = wide.strict_power(wide.plus_zero(ratio), difference_a)
        difference_2 = wide.constant(1) - ratio
        difference_b = b - wide.constant(1)
        power_2 = wide.strict_power(difference_2, difference_b)
        plus_zero_a = wide.plus_zero(a)
        gamma_2 = wide.gamma(plus_zero_a)
        plus_zero_b = wide.plus_zero(b)
        gamma_3 = wide.gamma(plus_zero_b)
        product = plus_zero_scale * gamma_2 * gamma_3
        mask_scale_2 = scale < wide.constant(0)
        mask_a_2 = a < wide.constant(0)
        mask_b_2 = b < wide.constant(0)
        mask_6 = wide.is_unsure(ratio)
        mask_7 = wide.isnan(ratio)
        mask_8 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_9 = wide.equal(ratio, wide.constant(0)) & mask_8
        mask_10 = mask_4 | mask_6 | mask_7 | mask_9
        difference_3 = wide.constant(1) - ratio
        mask_11 = wide.is_unsure(difference_3)
        mask_12 = wide.isnan(difference_3)
        mask_13 = wide.equal(difference_3, wide.constant(0)) & mask_8
        mask_14 = mask_5 | mask_11 | mask_12 | mask_13
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        product_2 = gamma * power
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        mask_15 = mask_4 & mask_5
        mask_a_3 = wide.isnan(a)
        mask_b_3 = wide.isnan(b)
        mask_loc = wide.isnan(loc)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_16 = mask_10 & mask_14 & (mask_6 | mask_7 | mask_11 | mask_12 | mask_9 | mask_13)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_3 = product_2 * power_2
        ratio_2 = product_3 / product
    if call.want & {"value", "grad a", "grad b"}:
        mask_17 = mask_scale_2 | mask_a_3 | mask_b_3 | mask_a_2 | mask_loc | mask_b_2 | mask_scale_3 | mask_x | mask | mask_2 | mask_3 | mask_16
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_18 = wide.equal(ratio, wide.constant(1))
        chosen = wide.where(mask_4, ratio_2, wide.constant(0))
        mask_19 = chosen < wide.of([np.inf])
        mask_20 = chosen <= wide.constant(1, 262144) * chosen
        mask_21 = wide.equal(x, loc)
        chosen_2 = wide.where(mask_5, ratio_2, wide.constant(0))
        product_4 = plus_zero_scale * difference_2
        difference_4 = difference_a / difference - difference_b / product_4
        mask_22 = wide.equal(difference_2, wide.constant(0))
        mask_23 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0)) | (difference_2 <= wide.constant(0)) | mask_22
        mask_24 = wide.equal(difference, wide.constant(0)) & mask_23
        mask_25 = mask_21 & wide.isnan(chosen_2)
        mask_26 = mask_18 & wide.isnan(-chosen)
        mask_27 = mask_11 | mask_12 | mask_13
        mask_28 = mask_22 | mask_24
    if call.want & {"grad x", "grad loc"}:
        mask_29 = mask_18 & mask_19 & mask_20
        mask_30 = ~mask_29
        mask_31 = chosen_2 < wide.of([np.inf])
        mask_32 = chosen_2 <= wide.constant(1, 262144) * chosen_2
        mask_33 = mask_21 & mask_31 & mask_32
        mask_34 = ~mask_33
        mask_35 = mask_4 & mask_5 & mask_30 & mask_34
        product_5 = product_2 * difference_4 * power_2
        ratio_3 = product_5 / product
        chosen_3 = wide.where(mask_5, wide.constant(1, 2), wide.constant(0))
        chosen_4 = wide.where(mask_18 & mask_4 & mask_19 & mask_20, wide.constant(1, 2), wide.constant(0))
        ratio_4 = product_5 * wide.where(mask_33, chosen_3, chosen_4) / product
        mask_36 = mask_18 & mask_27 & mask_19 & mask_20
        mask_37 = mask_10 & mask_34 & (mask_6 | mask_7 | mask_9 | mask_36) & (mask_29 | mask_36)
        mask_38 = mask_6 | mask_7 | mask_11 | mask_12 | mask_9 | mask_13 | mask_36
        mask_39 = mask_10 & mask_14 & mask_34 & mask_38 & (mask_36 | mask_30)
        mask_40 = mask_scale_2 | mask_a_2 | mask_b_2 | mask | mask_2 | mask_3 | mask_22 | mask_24 | mask_25 | mask_26 | (mask_21 & mask_27 & mask_31 & mask_32) | mask_37 | (mask_4 & mask_5 & mask_28 & mask_30 & mask_34) | mask_39
    if call.want & {"grad a", "grad b"}:
        polygamma = wide.polygamma(plus_zero, 0)
    if "value" in call.want:
        checked = wide.void(wide.where(mask_15, ratio_2, wide.constant(0)), mask_17)
        results["value"] = checked
    if "grad x" in call.want:
        product_6 = cotangent * (wide.where(mask_35, ratio_3, wide.constant(0)) + ratio_4)
        cleared = wide.cleared(wide.void(product_6, mask_40), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        difference_5 = wide.weighted(power, wide.log(ratio)) - wide.polygamma(plus_zero_a, 0) * power
        ratio_5 = gamma * power_2 * (difference_5 + polygamma * power) / product
        product_7 = cotangent * wide.where(mask_15, ratio_5, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(product_7, mask_17), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        added = polygamma * power_2 + wide.weighted(power_2, wide.log1p(-ratio))
        product_8 = product_2 * (added - wide.polygamma(plus_zero_b, 0) * power_2)
        chosen_5 = wide.where(mask_15, product_8 / product, wide.constant(0))
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_5, mask_17), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad loc" in call.want:
        difference_6 = wide.where(mask_35, -ratio_3, wide.constant(0)) - ratio_4
        cleared_4 = wide.cleared(wide.void(cotangent * difference_6, mask_40), mask_cotangent)
        results["grad loc"] = cleared_4
    if "grad scale" in call.want:
        square_scale = scale ** 2
        mask_41 = wide.equal(-(difference / square_scale), wide.constant(0))
        mask_42 = ~mask_41
        mask_43 = mask_18 & mask_42 & mask_19 & mask_20
        difference_7 = wide.constant(1, 2) * difference_a / difference - wide.constant(1, 2) * difference_b / product_4
        product_9 = product_3 * -(wide.constant(1, 2) + difference * difference_7)
        product_10 = square_scale * gamma_2 * gamma_3
        chosen_6 = wide.where(mask_4, product_9 / product_10, wide.constant(0))
        product_11 = product_3 * -(wide.constant(1) + difference * difference_4)
        chosen_7 = wide.where(mask_15, product_11 / product_10, wide.constant(0))
        mask_44 = mask_18 & mask_42 & (mask_6 | mask_7 | mask_9 | (mask_4 & mask_28)) & mask_19 & mask_20
        mask_45 = mask_scale_2 | mask_a_3 | mask_b_3 | mask_a_2 | mask_loc | mask_b_2 | mask_scale_3 | mask_x | mask | mask_2 | mask_3 | (mask_18 & mask_41) | mask_25 | (mask_18 & mask_42 & mask_27 & mask_19 & mask_20) | mask_26 | mask_44 | (((mask_4 & mask_5 & mask_28) | mask_16) & ~mask_43)
        checked_2 = wide.void(cotangent * wide.where(mask_43, chosen_6, chosen_7), mask_45)
        results["grad scale"] = wide.cleared(checked_2, mask_cotangent)
    if "assumptions" in call.want:
        chosen_8 = wide.where(mask_scale, wide.constant(0), wide.constant(3))
        chosen_9 = wide.where(mask_a, wide.where(mask_b, chosen_8, wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_9
    results["required"] = ~(mask | mask_2 | mask_3)
    return results


def __beta_pdf_for_series(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        mask_2 = ratio <= wide.constant(1)
        added = a + b
        gamma = wide.gamma(added)
        difference_a = a - wide.constant(1)
        power = wide.strict_power(ratio, difference_a)
        difference_2 = wide.constant(1) - ratio
        difference_b = b - wide.constant(1)
        power_2 = wide.strict_power(difference_2, difference_b)
        gamma_a = wide.gamma(a)
        gamma_b = wide.gamma(b)
        product = scale * gamma_a * gamma_b
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_3 = ~wide.equal(cotangent, wide.constant(0)) & mask & mask_2
    if call.want & {"grad x", "grad loc", "grad scale"}:
        ratio_2 = cotangent * difference_a * gamma * power * power_2 / (gamma_a * gamma_b * difference)
        ratio_3 = cotangent * difference_b * gamma * power * power_2 / (product * difference_2)
        difference_3 = ratio_2 - ratio_3
    if call.want & {"grad a", "grad b", "grad scale"}:
        product_2 = cotangent * gamma
    if call.want & {"grad x", "grad loc"}:
        ratio_4 = difference_3 / scale
    if call.want & {"grad a", "grad b"}:
        product_3 = cotangent * wide.polygamma(added, 0) * gamma * power * power_2
        ratio_5 = product_3 / product
    if call.want & {"grad b", "grad scale"}:
        product_4 = product_2 * power
    if "value" in call.want:
        chosen = wide.where(mask & mask_2, gamma * power * power_2 / product, wide.constant(0))
        results["value"] = chosen
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_3, ratio_4, wide.constant(0))
    if "grad a" in call.want:
        product_5 = product_2 * power_2 * wide.weighted(power, wide.log(ratio))
        product_6 = cotangent * wide.polygamma(a, 0) * gamma * power * power_2
        chosen_2 = wide.where(mask_3, product_5 / product - product_6 / product + ratio_5, wide.constant(0))
        results["grad a"] = chosen_2
    if "grad b" in call.want:
        product_7 = cotangent * wide.polygamma(b, 0) * gamma * power * power_2
        product_8 = product_4 * wide.weighted(power_2, wide.log(difference_2))
        chosen_3 = wide.where(mask_3, ratio_5 - product_7 / product + product_8 / product, wide.constant(0))
        results["grad b"] = chosen_3
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_3, -ratio_4, wide.constant(0))
    if "grad scale" in call.want:
        square_scale = scale ** 2
        added_2 = product_4 * power_2 / (square_scale * gamma_a * gamma_b) + difference * difference_3 / square_scale
        results["grad scale"] = wide.where(mask_3, -added_2, wide.constant(0))
    mask_4 = (scale < wide.constant(0)) | (a < wide.constant(0)) | (b < wide.constant(0))
    results["admitted"] = ~mask_4
    return results


def __beta_pdf_with_alternatives(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_b = b > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    mask_a = a > wide.constant(0)
    mask = ~mask_b
    mask_2 = ~mask_scale
    mask_3 = ~mask_a
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_4 = ratio >= wide.constant(0)
        mask_5 = ratio <= wide.constant(1)
        added = a + b
        plus_zero = wide.plus_zero(added)
        gamma = wide.gamma(plus_zero)
        difference_a = a - wide.constant(1)
        power = wide.strict_power(wide.plus_zero(ratio), difference_a)
        difference_2 = loc + scale - x
        best = wide.best(wide.constant(1) - ratio, difference_2 / plus_zero_scale)
        difference_b = b - wide.constant(1)
        plus_zero_b = wide.plus_zero(b)
        mask_6 = wide.absolute(-(difference / plus_zero_scale)) <= wide.constant(1, 8)
        product = b * difference
        product_2 = wide.constant(1, 2) * difference * (product - wide.constant(2) * scale)
        square_scale = scale ** 2
        ratio_2 = product_2 / square_scale
        square = difference ** 2
        product_3 = square * difference
        difference_3 = wide.constant(12) * square_scale - wide.constant(10) * b * scale * difference
        square_b = b ** 2
        product_4 = product_3 * (product - wide.constant(4) * scale) * (difference_3 + square_b * square)
        product_5 = square_scale * scale
        magnitude = wide.absolute(-(product_4 / (wide.constant(48) * product_5 ** 2)))
        square_2 = square ** 2
        square_3 = square_scale ** 2
        difference_4 = wide.constant(5760) * square_3 - wide.constant(360) * (square_b * b) * scale * product_3
        added_2 = difference_4 + wide.constant(15) * square_b ** 2 * square_2
        difference_5 = added_2 - wide.constant(7392) * b * product_5 * difference
        added_3 = difference_5 + wide.constant(2720) * square_b * square_scale * square
        ratio_3 = square_2 * added_3 / (wide.constant(5760) * square_3 ** 2)
        added_4 = magnitude + wide.absolute(ratio_3)
        mask_7 = (wide.constant(1) / plus_zero_b <= wide.constant(1, 8)) & mask_6 & (wide.absolute(-ratio_2) <= wide.constant(1, 8)) & (added_4 <= wide.constant(1, 1048576))
        difference_6 = wide.constant(24) * square_scale - wide.constant(20) * b * scale * difference
        product_6 = square * (difference_6 + wide.constant(3) * square_b * square)
        added_5 = wide.constant(1) - ratio_2 + product_6 / (wide.constant(24) * square_3)
        product_7 = wide.exp(-(product / plus_zero_scale)) * wide.blur(added_5, added_4)
        best_2 = wide.best(wide.strict_power(wide.plus_zero(best), difference_b), wide.where(mask_7, product_7, wide.of([np.nan])))
        plus_zero_a = wide.plus_zero(a)
        gamma_2 = wide.gamma(plus_zero_a)
        gamma_3 = wide.gamma(plus_zero_b)
        product_8 = plus_zero_scale * gamma_2 * gamma_3
        lgamma = wide.lgamma(added)
        lgamma_a = wide.lgamma(a)
        difference_7 = lgamma - lgamma_a
        lgamma_b = wide.lgamma(b)
        difference_8 = difference_7 - lgamma_b
        log = wide.log(ratio)
        log1p = wide.log1p(-ratio)
        mask_8 = a < b / wide.constant(12)
        product_a = wide.constant(1, 2) * a
        plus_zero_2 = wide.plus_zero(product_a + b)
        ratio_4 = wide.constant(128) * wide.polygamma(plus_zero_2, 0) / wide.constant(225)
        product_9 = wide.constant(13) * wide.sqrt(wide.constant(70))
        added_6 = wide.constant(322) + product_9
        product_10 = wide.constant(2) * wide.sqrt(wide.constant(10, 7))
        ratio_5 = wide.sqrt(wide.constant(5) - product_10) / wide.constant(3)
        added_7 = wide.constant(1) + ratio_5
        plus_zero_3 = wide.plus_zero(b + product_a * added_7)
        ratio_6 = added_6 * wide.polygamma(plus_zero_3, 0) / wide.constant(900)
        difference_9 = wide.constant(322) - product_9
        ratio_7 = wide.sqrt(wide.constant(5) + product_10) / wide.constant(3)
        added_8 = wide.constant(1) + ratio_7
        plus_zero_4 = wide.plus_zero(b + product_a * added_8)
        ratio_8 = difference_9 * wide.polygamma(plus_zero_4, 0) / wide.constant(900)
        difference_10 = wide.constant(1) - ratio_7
        plus_zero_5 = wide.plus_zero(b + product_a * difference_10)
        ratio_9 = difference_9 * wide.polygamma(plus_zero_5, 0) / wide.constant(900)
        difference_11 = wide.constant(1) - ratio_5
        plus_zero_6 = wide.plus_zero(b + product_a * difference_11)
        ratio_10 = added_6 * wide.polygamma(plus_zero_6, 0) / wide.constant(900)
        product_11 = product_a * (ratio_4 + ratio_6 + ratio_8 + ratio_9 + ratio_10)
        chosen = wide.where(mask_8, product_11, lgamma - lgamma_b)
        mask_scale_2 = scale < wide.constant(0)
        mask_a_2 = a < wide.constant(0)
        mask_b_2 = b < wide.constant(0)
        mask_9 = wide.is_unsure(ratio)
        mask_10 = wide.isnan(ratio)
        mask_11 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_12 = wide.equal(ratio, wide.constant(0)) & mask_11
        mask_13 = mask_4 | mask_9 | mask_10 | mask_12
        difference_12 = wide.constant(1) - ratio
        mask_14 = wide.is_unsure(difference_12)
        mask_15 = wide.isnan(difference_12)
        mask_16 = wide.equal(difference_12, wide.constant(0)) & mask_11
        mask_17 = mask_5 | mask_14 | mask_15 | mask_16
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        product_12 = gamma * power
        weighted = wide.weighted(difference_a, log)
        added_9 = difference_8 + weighted
        difference_13 = weighted - lgamma_a
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        weighted_2 = wide.weighted(difference_b, log1p)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        mask_18 = mask_4 & mask_5
        mask_a_3 = wide.isnan(a)
        mask_b_3 = wide.isnan(b)
        mask_loc = wide.isnan(loc)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_19 = mask_13 & mask_17 & (mask_9 | mask_10 | mask_14 | mask_15 | mask_12 | mask_16)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        best_3 = wide.best(added_9 + weighted_2, difference_13 + weighted_2 + chosen)
        exp = wide.exp(best_3)
        best_4 = wide.best(product_12 * best_2 / product_8, exp / plus_zero_scale)
    if call.want & {"value", "grad a", "grad b"}:
        mask_20 = mask_scale_2 | mask_a_3 | mask_b_3 | mask_a_2 | mask_loc | mask_b_2 | mask_scale_3 | mask_x | mask | mask_2 | mask_3 | mask_19
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_21 = wide.equal(x, loc)
        chosen_2 = wide.where(mask_5, best_4, wide.constant(0))
        mask_22 = wide.equal(ratio, wide.constant(1))
        chosen_3 = wide.where(mask_4, best_4, wide.constant(0))
        mask_23 = chosen_3 < wide.of([np.inf])
        mask_24 = chosen_3 <= wide.constant(1, 262144) * chosen_3
        product_13 = plus_zero_scale * best
        difference_14 = difference_a / difference - difference_b / product_13
        mask_25 = wide.equal(best, wide.constant(0))
        mask_26 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0)) | mask_25 | (best <= wide.constant(0))
        mask_27 = wide.equal(difference, wide.constant(0)) & mask_26
        mask_28 = mask_21 & wide.isnan(chosen_2)
        mask_29 = mask_22 & wide.isnan(-chosen_3)
        mask_30 = mask_14 | mask_15 | mask_16
        mask_31 = mask_25 | mask_27
    if call.want & {"grad x", "grad loc"}:
        mask_32 = chosen_2 < wide.of([np.inf])
        mask_33 = chosen_2 <= wide.constant(1, 262144) * chosen_2
        mask_34 = mask_21 & mask_32 & mask_33
        mask_35 = ~mask_34
        mask_36 = mask_22 & mask_23 & mask_24
        mask_37 = ~mask_36
        mask_38 = mask_4 & mask_5 & mask_35 & mask_37
        product_14 = product_12 * difference_14 * best_2
        best_5 = wide.best(product_14 / product_8, difference_14 * exp / plus_zero_scale)
        chosen_4 = wide.where(mask_5, wide.constant(1, 2), wide.constant(0))
        chosen_5 = wide.where(mask_22 & mask_4 & mask_23 & mask_24, wide.constant(1, 2), wide.constant(0))
        ratio_11 = product_14 * wide.where(mask_34, chosen_4, chosen_5) / product_8
        mask_39 = mask_22 & mask_30 & mask_23 & mask_24
        mask_40 = mask_13 & mask_35 & (mask_36 | mask_39) & (mask_9 | mask_10 | mask_12 | mask_39)
        mask_41 = mask_9 | mask_10 | mask_14 | mask_15 | mask_12 | mask_16 | mask_39
        mask_42 = mask_13 & mask_17 & mask_35 & mask_41 & (mask_39 | mask_37)
        mask_43 = mask_scale_2 | mask_a_2 | mask_b_2 | mask | mask_2 | mask_3 | mask_25 | mask_27 | mask_28 | mask_29 | (mask_21 & mask_30 & mask_32 & mask_33) | mask_40 | (mask_4 & mask_5 & mask_31 & mask_35 & mask_37) | mask_42
    if call.want & {"grad a", "grad b"}:
        polygamma = wide.polygamma(plus_zero, 0)
    if "value" in call.want:
        checked = wide.void(wide.where(mask_18, best_4, wide.constant(0)), mask_20)
        results["value"] = checked
    if "grad x" in call.want:
        product_15 = cotangent * (wide.where(mask_38, best_5, wide.constant(0)) + ratio_11)
        cleared = wide.cleared(wide.void(product_15, mask_43), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        weighted_3 = wide.weighted(power, log)
        polygamma_2 = wide.polygamma(plus_zero_a, 0)
        difference_15 = polygamma - polygamma_2
        best_6 = wide.best(weighted_3 - polygamma_2 * power + polygamma * power, (difference_15 + log) * power)
        mask_44 = b < a / wide.constant(12)
        product_b = wide.constant(1, 2) * b
        plus_zero_7 = wide.plus_zero(a + product_b)
        ratio_12 = wide.constant(128) * wide.polygamma(plus_zero_7, 1) / wide.constant(225)
        plus_zero_8 = wide.plus_zero(a + product_b * difference_10)
        ratio_13 = difference_9 * wide.polygamma(plus_zero_8, 1) / wide.constant(900)
        plus_zero_9 = wide.plus_zero(a + product_b * added_8)
        ratio_14 = difference_9 * wide.polygamma(plus_zero_9, 1) / wide.constant(900)
        plus_zero_10 = wide.plus_zero(a + product_b * added_7)
        ratio_15 = added_6 * wide.polygamma(plus_zero_10, 1) / wide.constant(900)
        plus_zero_11 = wide.plus_zero(a + product_b * difference_11)
        ratio_16 = added_6 * wide.polygamma(plus_zero_11, 1) / wide.constant(900)
        product_16 = product_b * (ratio_12 + ratio_13 + ratio_14 + ratio_15 + ratio_16)
        added_10 = weighted_3 + power * wide.where(mask_44, product_16, difference_15)
        best_7 = wide.best(best_6, added_10)
        best_8 = wide.best(difference_8 + weighted_2, weighted_2 - lgamma_a + chosen)
        ratio_17 = wide.constant(128) * wide.polygamma(plus_zero_7, 0) / wide.constant(225)
        ratio_18 = difference_9 * wide.polygamma(plus_zero_8, 0) / wide.constant(900)
        ratio_19 = difference_9 * wide.polygamma(plus_zero_9, 0) / wide.constant(900)
        ratio_20 = added_6 * wide.polygamma(plus_zero_11, 0) / wide.constant(900)
        ratio_21 = added_6 * wide.polygamma(plus_zero_10, 0) / wide.constant(900)
        product_17 = product_b * (ratio_17 + ratio_18 + ratio_19 + ratio_20 + ratio_21)
        added_11 = weighted_2 - lgamma_b + wide.where(mask_44, product_17, difference_7)
        ratio_22 = best_7 * wide.exp(wide.best(best_8, added_11)) / plus_zero_scale
        best_9 = wide.best(wide.best(gamma * best_2 * best_7 / product_8, ratio_22), ratio_22)
        product_18 = cotangent * wide.where(mask_18, best_9, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(product_18, mask_20), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        weighted_4 = wide.weighted(best_2, log1p)
        polygamma_3 = wide.polygamma(plus_zero_b, 0)
        difference_16 = polygamma - polygamma_3
        best_10 = wide.best(weighted_4 - polygamma_3 * best_2 + polygamma * best_2, (difference_16 + log1p) * best_2)
        ratio_23 = wide.constant(128) * wide.polygamma(plus_zero_2, 1) / wide.constant(225)
        ratio_24 = difference_9 * wide.polygamma(plus_zero_5, 1) / wide.constant(900)
        ratio_25 = added_6 * wide.polygamma(plus_zero_6, 1) / wide.constant(900)
        ratio_26 = added_6 * wide.polygamma(plus_zero_3, 1) / wide.constant(900)
        ratio_27 = difference_9 * wide.polygamma(plus_zero_4, 1) / wide.constant(900)
        product_19 = product_a * (ratio_23 + ratio_24 + ratio_25 + ratio_26 + ratio_27)
        added_12 = weighted_4 + wide.where(mask_8, product_19, difference_16) * best_2
        best_11 = wide.best(best_10, added_12)
        product_20 = wide.exp(wide.best(added_9, difference_13 + chosen)) * best_11
        best_12 = wide.best(product_12 * best_11 / product_8, product_20 / plus_zero_scale)
        product_21 = cotangent * wide.where(mask_18, best_12, wide.constant(0))
        cleared_3 = wide.cleared(wide.void(product_21, mask_20), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad loc" in call.want:
        difference_17 = wide.where(mask_38, -best_5, wide.constant(0)) - ratio_11
        cleared_4 = wide.cleared(wide.void(cotangent * difference_17, mask_43), mask_cotangent)
        results["grad loc"] = cleared_4
    if "grad scale" in call.want:
        mask_45 = wide.equal(-(difference / square_scale), wide.constant(0))
        mask_46 = ~mask_45
        mask_47 = mask_22 & mask_46 & mask_23 & mask_24
        difference_18 = wide.constant(1, 2) * difference_a / difference - wide.constant(1, 2) * difference_b / product_13
        product_22 = product_12 * -(wide.constant(1, 2) + difference * difference_18)
        product_23 = square_scale * gamma_2 * gamma_3
        chosen_6 = wide.where(mask_4, product_22 * best_2 / product_23, wide.constant(0))
        added_13 = difference + a * scale - a * x + a * loc - b * x + b * loc
        best_13 = wide.best(-(wide.constant(1) + difference * difference_14), -(added_13 / difference_2))
        best_14 = wide.best(product_12 * best_13 * best_2 / product_23, best_13 * exp / square_scale)
        chosen_7 = wide.where(mask_47, chosen_6, wide.where(mask_18, best_14, wide.constant(0)))
        mask_48 = mask_22 & mask_46 & (mask_9 | mask_10 | mask_12 | (mask_4 & mask_31)) & mask_23 & mask_24
        mask_49 = mask_scale_2 | mask_a_3 | mask_b_3 | mask_a_2 | mask_loc | mask_b_2 | mask_scale_3 | mask_x | mask | mask_2 | mask_3 | (mask_22 & mask_45) | mask_28 | mask_29 | mask_48 | (mask_22 & mask_46 & mask_30 & mask_23 & mask_24) | ((mask_19 | (mask_4 & mask_5 & mask_31)) & ~mask_47)
        cleared_5 = wide.cleared(wide.void(cotangent * chosen_7, mask_49), mask_cotangent)
        results["grad scale"] = cleared_5
    if "assumptions" in call.want:
        chosen_8 = wide.where(mask_scale, wide.constant(0), wide.constant(3))
        chosen_9 = wide.where(mask_a, wide.where(mask_b, chosen_8, wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_9
    results["required"] = ~(mask | mask_2 | mask_3)
    return results


_beta_pdf.for_series = __beta_pdf_for_series
_beta_pdf.with_alternatives = __beta_pdf_with_alternatives
_beta_pdf.report = rt.Report(
    rewrites=("log1p", "differences", "log space", "common denominator", "series"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            10.0,
            0.26,
            0,
            worst_input={
                "x": 0.5725845667364586,
                "a": 9.701239323684636e-06,
                "b": 0.22776812251974138,
                "loc": 0.2273940339563311,
                "scale": 53.77844608836299,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            185.0,
            0.37,
            0,
            worst_input={
                "x": -0.12514996044835358,
                "a": 0.22989253099051107,
                "b": 0.14517336334291306,
                "loc": -0.8682728164410698,
                "scale": 1.5718531643095084,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            14.0,
            0.38,
            0,
            worst_input={"x": 3.9880493, "a": 3.98805, "b": 0.615097, "loc": 0.5551529, "scale": 3.5389464},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            79.0,
            0.54,
            0,
            worst_input={"x": 3.9880493, "a": 3.98805, "b": 0.615097, "loc": 0.5551529, "scale": 3.5389464},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            3.98,
            26,
            worst_input={
                "x": 12.440049569358466,
                "a": 6.627674221918302e-05,
                "b": 290.86129840401225,
                "loc": 2.266720985213238e-05,
                "scale": 27.15535638243496,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            9.36,
            90,
            worst_input={
                "x": 12.440049569358466,
                "a": 6.627674221918302e-05,
                "b": 290.86129840401225,
                "loc": 2.266720985213238e-05,
                "scale": 27.15535638243496,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            1.96,
            13,
            worst_input={
                "x": 1.5185235,
                "a": 397.50647,
                "b": 0.0018349383,
                "loc": 6.545412e-07,
                "scale": 7.3245,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            4.24,
            44,
            worst_input={
                "x": 1.5185235,
                "a": 397.50647,
                "b": 0.0018349383,
                "loc": 6.545412e-07,
                "scale": 7.3245,
            },
        ),
    ),
    careful_share=0.038,
)
