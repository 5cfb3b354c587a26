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
        mask_3 = (scale < wide.constant(0)) | wide.isnan(a) | wide.isnan(b) | (a < wide.constant(0)) | wide.isnan(loc) | (b < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_b | ~mask_scale | ~mask_a
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        product_2 = gamma * power
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        mask_4 = mask & mask_2
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_3 = product_2 * power_2
        ratio_2 = product_3 / product
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_5 = wide.equal(difference_a, wide.constant(0))
        mask_6 = wide.equal(difference_b, wide.constant(0))
        mask_7 = ~mask_5 | ~mask_6
        mask_8 = ~((ratio > wide.constant(0)) & (ratio < wide.constant(1)))
        chosen = wide.where(mask_8 & wide.equal(ratio_2, wide.constant(0)), wide.constant(1, 2), wide.constant(1))
        ratio_3 = difference_a * gamma * power * power_2 * chosen / (gamma_a * gamma_b * difference)
        ratio_4 = difference_b * gamma * power * power_2 * chosen / (product * difference_2)
        added_2 = wide.where(mask_5, wide.constant(0), ratio_3) + wide.where(mask_6, wide.constant(0), -ratio_4)
    if call.want & {"grad x", "grad loc"}:
        mask_9 = mask & mask_2 & mask_7
        ratio_5 = added_2 / scale
    if call.want & {"grad a", "grad b"}:
        polygamma = wide.polygamma(added, 0)
    if "value" in call.want:
        checked = wide.void(wide.where(mask_4, ratio_2, wide.constant(0)), mask_3)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_9, ratio_5, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_3)
    if "grad a" in call.want:
        difference_3 = wide.weighted(power, wide.log(ratio)) - wide.polygamma(a, 0) * power
        ratio_6 = gamma * power_2 * (difference_3 + polygamma * power) / product
        weighted_2 = wide.weighted(cotangent, wide.where(mask_4, ratio_6, wide.constant(0)))
        results["grad a"] = wide.void(weighted_2, mask_3)
    if "grad b" in call.want:
        added_3 = polygamma * power_2 + wide.weighted(power_2, wide.log1p(-ratio))
        ratio_7 = product_2 * (added_3 - wide.polygamma(b, 0) * power_2) / product
        weighted_3 = wide.weighted(cotangent, wide.where(mask_4, ratio_7, wide.constant(0)))
        results["grad b"] = wide.void(weighted_3, mask_3)
    if "grad loc" in call.want:
        weighted_4 = wide.weighted(cotangent, wide.where(mask_9, -ratio_5, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_4, mask_3)
    if "grad scale" in call.want:
        square_scale = scale ** 2
        chosen_2 = wide.where(mask_7, -(difference * added_2 / square_scale), wide.constant(0))
        difference_4 = chosen_2 - product_3 * chosen / (square_scale * gamma_a * gamma_b)
        weighted_5 = wide.weighted(cotangent, wide.where(mask_4, difference_4, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_5, mask_3)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(3))
        chosen_4 = wide.where(mask_a, wide.where(mask_b, chosen_3, wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_4
    results["required"] = mask_a & mask_b & mask_scale
    return results


def __beta_pdf_with_alternatives(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_b = b > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    mask_a = a > wide.constant(0)
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        mask_2 = ratio <= wide.constant(1)
        added = a + b
        gamma = wide.gamma(added)
        difference_a = a - wide.constant(1)
        power = wide.strict_power(ratio, difference_a)
        difference_2 = loc + scale - x
        best = wide.best(wide.constant(1) - ratio, difference_2 / scale)
        difference_b = b - wide.constant(1)
        mask_3 = wide.constant(1) / b <= wide.constant(1, 8)
        mask_4 = wide.absolute(-(difference / scale)) <= wide.constant(1, 8)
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
        product_6 = square_b * b
        product_7 = wide.constant(360) * product_6
        product_8 = product_7 * scale
        square_4 = square_b ** 2
        added_2 = wide.constant(5760) * square_3 - product_8 * product_3 + wide.constant(15) * square_4 * square_2
        difference_4 = added_2 - wide.constant(7392) * b * product_5 * difference
        added_3 = difference_4 + wide.constant(2720) * square_b * square_scale * square
        ratio_3 = square_2 * added_3 / (wide.constant(5760) * square_3 ** 2)
        added_4 = magnitude + wide.absolute(ratio_3)
        mask_5 = mask_3 & mask_4 & (wide.absolute(-ratio_2) <= wide.constant(1, 8)) & (added_4 <= wide.constant(1, 1048576))
        ratio_4 = product / scale
        negated = -ratio_4
        difference_5 = wide.constant(24) * square_scale - wide.constant(20) * b * scale * difference
        product_9 = square * (difference_5 + wide.constant(3) * square_b * square)
        added_5 = wide.constant(1) - ratio_2 + product_9 / (wide.constant(24) * square_3)
        chosen = wide.where(mask_5, wide.exp(negated) * wide.blur(added_5, added_4), wide.of([np.nan]))
        best_2 = wide.best(wide.strict_power(best, difference_b), chosen)
        gamma_a = wide.gamma(a)
        gamma_b = wide.gamma(b)
        product_10 = scale * gamma_a * gamma_b
        lgamma = wide.lgamma(added)
        lgamma_a = wide.lgamma(a)
        difference_6 = lgamma - lgamma_a
        lgamma_b = wide.lgamma(b)
        difference_7 = difference_6 - lgamma_b
        log = wide.log(ratio)
        log1p = wide.log1p(-ratio)
        mask_6 = a < b / wide.constant(12)
        product_a = wide.constant(1, 2) * a
        added_6 = product_a + b
        product_11 = wide.constant(13) * wide.sqrt(wide.constant(70))
        added_7 = wide.constant(322) + product_11
        product_12 = wide.constant(2) * wide.sqrt(wide.constant(10, 7))
        ratio_5 = wide.sqrt(wide.constant(5) - product_12) / wide.constant(3)
        added_8 = wide.constant(1) + ratio_5
        added_9 = b + product_a * added_8
        ratio_6 = added_7 * wide.polygamma(added_9, 0) / wide.constant(900)
        added_10 = wide.constant(128, 225) * wide.polygamma(added_6, 0) + ratio_6
        difference_8 = wide.constant(322) - product_11
        ratio_7 = wide.sqrt(wide.constant(5) + product_12) / wide.constant(3)
        added_11 = wide.constant(1) + ratio_7
        added_12 = b + product_a * added_11
        ratio_8 = difference_8 * wide.polygamma(added_12, 0) / wide.constant(900)
        difference_9 = wide.constant(1) - ratio_7
        added_13 = b + product_a * difference_9
        ratio_9 = difference_8 * wide.polygamma(added_13, 0) / wide.constant(900)
        difference_10 = wide.constant(1) - ratio_5
        added_14 = b + product_a * difference_10
        ratio_10 = added_7 * wide.polygamma(added_14, 0) / wide.constant(900)
        chosen_2 = wide.where(mask_6, product_a * (added_10 + ratio_8 + ratio_9 + ratio_10), lgamma - lgamma_b)
        mask_7 = (scale < wide.constant(0)) | wide.isnan(a) | wide.isnan(b) | (a < wide.constant(0)) | wide.isnan(loc) | (b < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_b | ~mask_scale | ~mask_a
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        product_13 = gamma * power
        weighted = wide.weighted(difference_a, log)
        added_15 = difference_7 + weighted
        difference_11 = weighted - lgamma_a
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        weighted_2 = wide.weighted(difference_b, log1p)
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        mask_8 = mask & mask_2
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_14 = product_13 * best_2
        best_3 = wide.best(added_15 + weighted_2, difference_11 + weighted_2 + chosen_2)
        exp = wide.exp(best_3)
        best_4 = wide.best(product_14 / product_10, exp / scale)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_9 = wide.equal(difference_a, wide.constant(0))
        mask_10 = ~mask_9
        mask_11 = wide.equal(difference_b, wide.constant(0))
        mask_12 = ~mask_11
        mask_13 = mask_10 | mask_12
        mask_14 = ~((ratio > wide.constant(0)) & (ratio < wide.constant(1)))
        mask_15 = mask_14 & wide.equal(best_4, wide.constant(0))
        chosen_3 = wide.where(mask_15, wide.constant(1, 2), wide.constant(1))
        ratio_11 = difference_a * gamma * power * best_2 * chosen_3 / (gamma_a * gamma_b * difference)
        best_5 = wide.best(ratio_11, difference_a * exp * chosen_3 / difference)
        ratio_12 = difference_b * gamma * power * best_2 * chosen_3 / (product_10 * best)
        best_6 = wide.best(ratio_12, difference_b * exp * chosen_3 / (scale * best))
        added_16 = wide.where(mask_9, wide.constant(0), best_5) + wide.where(mask_11, wide.constant(0), -best_6)
    if call.want & {"grad x", "grad loc"}:
        mask_16 = mask & mask_2 & mask_13
        ratio_13 = added_16 / scale
    if call.want & {"grad a", "grad b"}:
        polygamma = wide.polygamma(added, 0)
    if "value" in call.want:
        checked = wide.void(wide.where(mask_8, best_4, wide.constant(0)), mask_7)
        results["value"] = checked
    if "grad x" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask_16, ratio_13, wide.constant(0)))
        results["grad x"] = wide.void(weighted_3, mask_7)
    if "grad a" in call.want:
        weighted_4 = wide.weighted(power, log)
        polygamma_a = wide.polygamma(a, 0)
        difference_12 = polygamma - polygamma_a
        best_7 = wide.best(weighted_4 - polygamma_a * power + polygamma * power, (difference_12 + log) * power)
        mask_17 = b < a / wide.constant(12)
        product_b = wide.constant(1, 2) * b
        added_17 = a + product_b
        added_18 = a + product_b * difference_9
        ratio_14 = difference_8 * wide.polygamma(added_18, 1) / wide.constant(900)
        added_19 = wide.constant(128, 225) * wide.polygamma(added_17, 1) + ratio_14
        added_20 = a + product_b * added_11
        ratio_15 = difference_8 * wide.polygamma(added_20, 1) / wide.constant(900)
        added_21 = a + product_b * added_8
        ratio_16 = added_7 * wide.polygamma(added_21, 1) / wide.constant(900)
        added_22 = a + product_b * difference_10
        ratio_17 = added_7 * wide.polygamma(added_22, 1) / wide.constant(900)
        chosen_4 = wide.where(mask_17, product_b * (added_19 + ratio_15 + ratio_16 + ratio_17), difference_12)
        best_8 = wide.best(best_7, weighted_4 + power * chosen_4)
        best_9 = wide.best(difference_7 + weighted_2, weighted_2 - lgamma_a + chosen_2)
        ratio_18 = difference_8 * wide.polygamma(added_18, 0) / wide.constant(900)
        added_23 = wide.constant(128, 225) * wide.polygamma(added_17, 0) + ratio_18
        ratio_19 = difference_8 * wide.polygamma(added_20, 0) / wide.constant(900)
        ratio_20 = added_7 * wide.polygamma(added_22, 0) / wide.constant(900)
        ratio_21 = added_7 * wide.polygamma(added_21, 0) / wide.constant(900)
        chosen_5 = wide.where(mask_17, product_b * (added_23 + ratio_19 + ratio_20 + ratio_21), difference_6)
        exp_2 = wide.exp(wide.best(best_9, weighted_2 - lgamma_b + chosen_5))
        ratio_22 = best_8 * exp_2 / scale
        best_10 = wide.best(gamma * best_2 * best_8 / product_10, ratio_22)
        chosen_6 = wide.where(mask_8, wide.best(best_10, ratio_22), wide.constant(0))
        results["grad a"] = wide.void(wide.weighted(cotangent, chosen_6), mask_7)
    if "grad b" in call.want:
        weighted_5 = wide.weighted(best_2, log1p)
        polygamma_b = wide.polygamma(b, 0)
        difference_13 = polygamma - polygamma_b
        best_11 = wide.best(weighted_5 - polygamma_b * best_2 + polygamma * best_2, (difference_13 + log1p) * best_2)
        ratio_23 = difference_8 * wide.polygamma(added_13, 1) / wide.constant(900)
        added_24 = wide.constant(128, 225) * wide.polygamma(added_6, 1) + ratio_23
        ratio_24 = added_7 * wide.polygamma(added_14, 1) / wide.constant(900)
        ratio_25 = added_7 * wide.polygamma(added_9, 1) / wide.constant(900)
        ratio_26 = difference_8 * wide.polygamma(added_12, 1) / wide.constant(900)
        chosen_7 = wide.where(mask_6, product_a * (added_24 + ratio_24 + ratio_25 + ratio_26), difference_13)
        best_12 = wide.best(best_11, weighted_5 + chosen_7 * best_2)
        product_15 = wide.exp(wide.best(added_15, difference_11 + chosen_2)) * best_12
        best_13 = wide.best(product_13 * best_12 / product_10, product_15 / scale)
        weighted_6 = wide.weighted(cotangent, wide.where(mask_8, best_13, wide.constant(0)))
        results["grad b"] = wide.void(weighted_6, mask_7)
    if "grad loc" in call.want:
        weighted_7 = wide.weighted(cotangent, wide.where(mask_16, -ratio_13, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_7, mask_7)
    if "grad scale" in call.want:
        chosen_8 = wide.where(mask_13, -(difference * added_16 / square_scale), wide.constant(0))
        product_16 = square_scale * gamma_a * gamma_b
        best_14 = wide.best(product_14 * chosen_3 / product_16, exp * chosen_3 / square_scale)
        product_17 = a * scale
        added_25 = difference + product_17 - a * x + a * loc - b * x + b * loc
        ratio_27 = gamma * added_25 * power * best_2 * chosen_3 / (product_16 * difference_2)
        polygamma_2 = wide.polygamma(wide.constant(1), 0)
        product_18 = polygamma_2 * a
        mask_18 = wide.absolute(-(product_18 / wide.log(a))) <= wide.constant(1, 8)
        product_19 = wide.constant(1, 2) * (wide.log(wide.constant(2)) + wide.log(wide.pi()))
        log_b = wide.log(b)
        product_20 = b * log_b
        mask_19 = wide.absolute(product_19 / product_20) <= wide.constant(1, 8)
        product_21 = wide.constant(12) * square_b
        ratio_28 = wide.constant(1) / (product_21 * (log_b - wide.constant(1)))
        log_2 = wide.log(difference)
        log_scale = wide.log(scale)
        mask_20 = wide.absolute(a * (log_2 - log_scale)) <= wide.constant(1, 8)
        difference_14 = wide.constant(6) * a * b - wide.constant(1) - wide.constant(6) * b
        mask_21 = wide.absolute(a * difference_14 / product_21) <= wide.constant(1, 8)
        square_a = a ** 2
        product_22 = wide.constant(129600) * wide.polygamma(wide.constant(1), 1)
        product_23 = square_a * a
        square_5 = product_6 ** 2
        added_26 = wide.constant(60) * square_a * b * product_5 + product_22 * product_23 * square_5 * product_5
        product_a_2 = wide.constant(720) * a
        added_27 = added_26 + -(a * product_5) + product_a_2 * product_6 * product_5
        product_24 = wide.constant(360) * square_a
        product_25 = wide.constant(720) * polygamma_2
        negated_2 = -(wide.constant(97200) * product_23 * square_4 * product_5)
        added_28 = product_25 * square_a * product_6 * product_5 + negated_2
        square_6 = square_a ** 2
        added_29 = added_28 + wide.constant(10800) * square_6 * product_6 * product_5
        product_26 = wide.constant(32400) * product_23 * product_6 * product_5
        product_27 = wide.constant(21600) * polygamma_2
        added_30 = added_29 + -product_26 + -(product_27 * product_23 * square_4 * product_5)
        product_28 = wide.constant(129600) * polygamma_2 ** 2
        added_31 = added_30 + -(product_28 * product_23 * square_5 * product_5)
        negated_3 = -(wide.constant(1260) * product_23 * square_b * product_5)
        added_32 = negated_3 + wide.constant(108000) * square_6 * square_4 * product_5
        product_29 = wide.constant(129600) * polygamma_2
        product_30 = product_29 * product_23
        product_31 = square_4 * b
        added_33 = added_32 + -(product_30 * product_31 * product_5) + product_29 * square_6 * product_31 * product_5
        product_32 = wide.constant(32400) * (square_6 * a) * square_4 * product_5
        product_33 = wide.constant(129600) * square_6 * product_31 * product_5
        product_34 = wide.constant(21600) * product_23 * square_4 * product_5
        product_35 = wide.constant(129600) * product_23
        product_36 = product_35 * square_5
        product_37 = product_36 * product_5
        square_7 = log_scale ** 2
        added_34 = product_33 * log_scale + -(product_34 * log_scale) + -(product_37 * square_7)
        product_38 = product_35 * product_31 * product_5
        product_39 = wide.constant(720) * square_a * product_6 * product_5
        added_35 = added_34 + -(product_38 * log_scale) + product_39 * log_scale
        product_40 = wide.constant(259200) * polygamma_2
        product_41 = product_40 * product_23 * square_5 * product_5
        added_36 = added_33 + -product_32 + (added_35 + -(product_41 * log_scale))
        added_37 = added_27 + product_24 * square_b * product_5 + added_31 + added_36
        product_42 = square_5 * b
        product_43 = product_28 * square_a * product_42 * square_scale * difference
        product_44 = product_40 * a
        added_38 = product_43 + product_44 * square_5 * square_scale * difference
        product_45 = product_40 * square_a * product_42 * square_scale
        product_46 = wide.constant(129600) * square_a
        product_47 = product_46 * square_5
        added_39 = added_38 + product_45 * log_scale * difference + product_47 * scale * square
        product_48 = product_47 * square_scale
        product_a_3 = wide.constant(129600) * a
        added_40 = product_a_3 * product_31 * square_scale * difference + wide.constant(518400) * product_42 * scale * square
        product_49 = product_a_2 * square_4 * square_scale
        product_a_4 = wide.constant(360) * a
        added_41 = added_40 + -(product_49 * log_scale * difference) + -(product_a_4 * product_6 * square_scale * difference)
        product_a_5 = wide.constant(259200) * a
        product_50 = product_a_5 * product_42 * scale
        product_51 = product_50 * square
        added_42 = added_41 + product_51 + -(product_50 * log_scale * square)
        added_43 = added_39 + product_48 * log_scale * difference + added_42
        product_52 = wide.constant(22320) * a * square_4 * square_scale * difference
        product_53 = wide.constant(259200) * square_a * product_42 * square_scale
        product_54 = product_53 * log_scale * difference
        product_55 = product_48 * difference
        added_44 = product_52 + -product_54 + -product_55 + -(product_30 * square_5 * square_scale * difference)
        product_56 = wide.constant(54000) * square_a * product_31 * square_scale
        product_57 = product_22 * square_a * product_42 * square_scale * difference
        product_58 = product_36 * square_scale
        product_59 = product_58 * difference
        added_45 = -product_57 + product_59 + -(wide.constant(108000) * a * square_5 * scale * square)
        product_60 = wide.constant(259200) * square_5
        added_46 = added_45 + -(product_60 * scale * square) + -(product_58 * log_scale * difference)
        product_61 = wide.constant(720) * square_4
        added_47 = added_44 + -(product_56 * difference) + (added_46 + -(product_61 * square_scale * difference))
        product_62 = product_46 * product_42
        product_63 = product_27 * square_a * product_31 * square_scale * difference
        product_64 = wide.constant(21600) * square_a * product_31 * square_scale
        added_48 = -(product_62 * scale * square) + product_63 + product_64 * log_scale * difference
        product_65 = wide.constant(32400) * square_a * square_4 * square_scale
        product_66 = wide.constant(32400) * square_6 * product_31 * square_scale
        added_49 = added_48 + product_65 * difference + product_66 * difference
        square_8 = square_4 ** 2
        product_67 = wide.constant(60) * a * square_b * square_scale * difference
        product_68 = product_45 * difference
        added_50 = product_44 * square_8 * scale * square + -product_67 + -product_68
        product_69 = wide.constant(1260) * square_a * product_6 * square_scale
        added_51 = added_50 + -(product_44 * product_42 * scale * square) + product_69 * difference
        product_70 = wide.constant(10800) * product_23 * square_4 * square_scale
        product_71 = wide.constant(108000) * product_23 * product_31 * square_scale
        added_52 = -(product_71 * difference) + product_61 * scale * square + -(wide.constant(388800) * square_8 * product_3)
        added_53 = added_52 + wide.constant(129600) * (square_8 * b) * product_3
        product_72 = wide.constant(720) * product_6 * square_scale * difference
        product_73 = product_62 * square_scale
        added_54 = -(wide.constant(720) * product_31 * scale * square) + product_73 * square_7 * difference
        added_55 = added_54 + wide.constant(259200) * product_42 * product_3
        product_74 = product_a_5 * square_5 * square_scale
        negated_4 = -(wide.constant(21600) * a * product_31 * scale * square)
        added_56 = added_55 + product_74 * log_scale * difference + negated_4
        added_57 = added_53 + -product_72 + (added_56 + b * square_scale * difference)
        added_58 = added_49 + (added_51 + -(product_70 * difference)) + added_57
        added_59 = -(product_25 * a * square_4 * square_scale * difference) + -(product_a_3 * square_8 * scale * square)
        product_75 = product_a_5 * square_8 * scale
        product_76 = product_74 * difference
        product_77 = product_29 * square_a * square_5 * square_scale * difference
        added_60 = added_59 + product_75 * log_scale * square + -product_76 + product_77
        added_61 = -(product_76 * log_2) + -(product_75 * square * log_2) + -(product_33 * log_2)
        product_78 = wide.constant(259200) * product_23 * square_5 * product_5
        added_62 = added_61 + product_34 * log_2 + product_78 * log_scale * log_2
        square_9 = log_2 ** 2
        added_63 = product_49 * difference * log_2 + product_38 * log_2 + product_73 * difference * square_9
        added_64 = added_63 + -(product_68 * log_2) + -(product_64 * difference * log_2)
        added_65 = -(product_54 * log_2) + -(product_39 * log_2) + product_41 * log_2
        added_66 = added_65 + product_51 * log_2 + -(product_55 * log_2) + -(product_37 * square_9)
        added_67 = added_60 + (added_62 + product_53 * difference * log_2) + (added_64 + product_59 * log_2 + added_66)
        difference_15 = product - product_17
        ratio_29 = (added_37 + (added_43 + added_47) + (added_58 + added_67)) / (product_60 * square_scale * difference_15)
        product_79 = wide.constant(360) * polygamma_2
        added_68 = -(product_79 * square_a * product_6 * square_scale) + a * square_scale
        added_69 = added_68 + -(wide.constant(30) * square_a * b * square_scale)
        product_80 = wide.constant(180) * square_a
        product_81 = wide.constant(180) * product_23 * square_b * square_scale
        product_82 = product_24 * product_6 * square_scale
        added_70 = product_81 + -(product_82 * log_scale) + wide.constant(30) * a * square_b * scale * difference
        product_83 = product_a_4 * square_4 * scale
        product_84 = product_83 * difference
        added_71 = added_70 + product_83 * log_scale * difference + -product_84
        added_72 = added_69 + -(product_80 * square_b * square_scale) + added_71
        added_73 = -(product_80 * product_6 * scale * difference) + -(b * scale * difference)
        added_74 = added_73 + -(wide.constant(360) * square_4 * square) + wide.constant(360) * product_31 * square
        added_75 = product_8 * difference + wide.constant(180) * a * product_6 * scale * difference
        added_76 = added_75 + product_79 * a * square_4 * scale * difference
        added_77 = added_74 + (added_76 + -(product_84 * log_2) + product_82 * log_2)
        magnitude_2 = wide.absolute(-((added_72 + added_77) / (product_8 * difference_15)))
        added_78 = wide.absolute(ratio_29) + magnitude_2
        mask_22 = (a <= wide.constant(1, 8)) & (a / b <= wide.constant(1, 8)) & mask_3 & (wide.constant(1, 2) / b <= wide.constant(1, 8)) & mask_10 & (wide.absolute(product_18) <= wide.constant(1, 8)) & mask_12 & (difference >= wide.constant(0)) & mask_13 & (wide.constant(1) / product_7 <= wide.constant(1, 8)) & mask_18 & mask_19 & mask_4 & (wide.absolute(ratio_4) <= wide.constant(1, 8)) & (wide.absolute(ratio_28) <= wide.constant(1, 8)) & (wide.absolute(-(a / product_20)) <= wide.constant(1, 8)) & (wide.absolute(negated) <= wide.constant(1, 8)) & mask_20 & mask_21 & (added_78 <= wide.constant(1, 1048576)) & ~mask_15
        product_85 = a * wide.exp(a * log_b) * difference_15 * wide.blur(wide.constant(1), added_78)
        chosen_9 = wide.where(mask_22, product_85 / (square_scale * difference), wide.of([np.nan]))
        best_15 = wide.best(wide.best(chosen_8 - best_14, -ratio_27), chosen_9)
        weighted_8 = wide.weighted(cotangent, wide.where(mask_8, best_15, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_8, mask_7)
    if "assumptions" in call.want:
        chosen_10 = wide.where(mask_scale, wide.constant(0), wide.constant(3))
        chosen_11 = wide.where(mask_a, wide.where(mask_b, chosen_10, wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_11
    results["required"] = mask_a & mask_b & mask_scale
    return results


_beta_pdf.with_alternatives = __beta_pdf_with_alternatives
_beta_pdf.report = rt.Report(
    rewrites=("log1p", "differences", "log space", "common denominator", "series"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            10.0,
            0.25,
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
            198.0,
            0.24,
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
            21.0,
            0.42,
            0,
            worst_input={
                "x": 0.9756822,
                "a": 0.9647185,
                "b": 0.15209618,
                "loc": -0.22361456,
                "scale": 1.2107055,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            54.0,
            0.38,
            0,
            worst_input={
                "x": 0.8354162,
                "a": 0.09479194,
                "b": 0.61708534,
                "loc": -0.0042332867,
                "scale": 1.183013,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            4.05,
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
            4.33,
            43,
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
            2.0,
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
            2.11,
            18,
            worst_input={
                "x": 1.5185235,
                "a": 397.50647,
                "b": 0.0018349383,
                "loc": 6.545412e-07,
                "scale": 7.3245,
            },
        ),
    ),
    careful_share=0.076,
)
