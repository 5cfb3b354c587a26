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
        ratio_3 = difference_a * gamma * power * power_2 * chosen / (product * ratio)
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
        added_3 = polygamma * power_2 + wide.weighted(power_2, wide.log(difference_2))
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
        difference_2 = wide.constant(1) - ratio
        difference_b = b - wide.constant(1)
        power_2 = wide.strict_power(difference_2, difference_b)
        gamma_a = wide.gamma(a)
        gamma_b = wide.gamma(b)
        product = scale * gamma_a * gamma_b
        lgamma = wide.lgamma(added)
        lgamma_a = wide.lgamma(a)
        lgamma_b = wide.lgamma(b)
        difference_3 = lgamma - lgamma_a - lgamma_b
        log = wide.log(ratio)
        log_2 = wide.log(difference_2)
        mask_3 = a < b / wide.constant(12)
        product_a = wide.constant(1, 2) * a
        added_2 = product_a + b
        product_2 = wide.constant(13) * wide.sqrt(wide.constant(70))
        added_3 = wide.constant(322) + product_2
        product_3 = wide.constant(2) * wide.sqrt(wide.constant(10, 7))
        ratio_2 = wide.sqrt(wide.constant(5) - product_3) / wide.constant(3)
        added_4 = wide.constant(1) + ratio_2
        added_5 = b + product_a * added_4
        ratio_3 = added_3 * wide.polygamma(added_5, 0) / wide.constant(900)
        added_6 = wide.constant(128, 225) * wide.polygamma(added_2, 0) + ratio_3
        difference_4 = wide.constant(322) - product_2
        ratio_4 = wide.sqrt(wide.constant(5) + product_3) / wide.constant(3)
        added_7 = wide.constant(1) + ratio_4
        added_8 = b + product_a * added_7
        ratio_5 = difference_4 * wide.polygamma(added_8, 0) / wide.constant(900)
        difference_5 = wide.constant(1) - ratio_4
        added_9 = b + product_a * difference_5
        ratio_6 = difference_4 * wide.polygamma(added_9, 0) / wide.constant(900)
        difference_6 = wide.constant(1) - ratio_2
        added_10 = b + product_a * difference_6
        ratio_7 = added_3 * wide.polygamma(added_10, 0) / wide.constant(900)
        chosen = wide.where(mask_3, product_a * (added_6 + ratio_5 + ratio_6 + ratio_7), lgamma - lgamma_b)
        mask_4 = (scale < wide.constant(0)) | wide.isnan(a) | wide.isnan(b) | (a < wide.constant(0)) | wide.isnan(loc) | (b < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_b | ~mask_scale | ~mask_a
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        product_4 = gamma * power
        weighted = wide.weighted(difference_a, log)
        added_11 = difference_3 + weighted
        difference_7 = weighted - lgamma_a
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        weighted_2 = wide.weighted(difference_b, log_2)
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        mask_5 = mask & mask_2
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_5 = product_4 * power_2
        best = wide.best(added_11 + weighted_2, difference_7 + weighted_2 + chosen)
        exp = wide.exp(best)
        best_2 = wide.best(product_5 / product, exp / scale)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_6 = wide.equal(difference_a, wide.constant(0))
        mask_7 = ~mask_6
        mask_8 = wide.equal(difference_b, wide.constant(0))
        mask_9 = ~mask_8
        mask_10 = mask_7 | mask_9
        mask_11 = ~((ratio > wide.constant(0)) & (ratio < wide.constant(1)))
        mask_12 = mask_11 & wide.equal(best_2, wide.constant(0))
        chosen_2 = wide.where(mask_12, wide.constant(1, 2), wide.constant(1))
        ratio_8 = difference_a * gamma * power * power_2 * chosen_2 / (product * ratio)
        best_3 = wide.best(ratio_8, difference_a * exp * chosen_2 / (scale * ratio))
        ratio_9 = difference_b * gamma * power * power_2 * chosen_2 / (product * difference_2)
        best_4 = wide.best(ratio_9, difference_b * exp * chosen_2 / (scale * difference_2))
        added_12 = wide.where(mask_6, wide.constant(0), best_3) + wide.where(mask_8, wide.constant(0), -best_4)
    if call.want & {"grad x", "grad loc"}:
        mask_13 = mask & mask_2 & mask_10
        ratio_10 = added_12 / scale
    if call.want & {"grad a", "grad b"}:
        polygamma = wide.polygamma(added, 0)
    if call.want & {"grad b", "grad scale"}:
        mask_14 = a / b <= wide.constant(1, 8)
        mask_15 = wide.absolute(-(difference / scale)) <= wide.constant(1, 8)
        square_a = a ** 2
        square = square_a ** 2
        square_scale = scale ** 2
        square_2 = difference ** 2
        product_6 = square_a * a
        product_7 = square_scale * scale
        square_b = b ** 2
        product_8 = square_b * b
        product_9 = square_2 * difference
        product_10 = a * scale
        product_11 = square * a
        square_3 = square_b ** 2
        product_12 = wide.constant(60) * square_a
        product_a_2 = wide.constant(6) * a
        mask_16 = wide.constant(1) / b <= wide.constant(1, 8)
        log_b = wide.log(b)
        product_13 = b * log_b
        product_14 = b * difference
        square_4 = square_3 ** 2
        product_a_3 = wide.constant(360) * a
        square_5 = product_8 ** 2
        product_15 = square_5 * b
        product_16 = square_3 * b
        product_17 = square_4 * b
        difference_8 = product_14 - product_10
        ratio_11 = product_14 / scale
        negated = -ratio_11
        product_18 = a * product_7
        product_19 = b * square_scale
        product_20 = b * scale
    if "value" in call.want:
        checked = wide.void(wide.where(mask_5, best_2, wide.constant(0)), mask_4)
        results["value"] = checked
    if "grad x" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask_13, ratio_10, wide.constant(0)))
        results["grad x"] = wide.void(weighted_3, mask_4)
    if "grad a" in call.want:
        weighted_4 = wide.weighted(power, log)
        polygamma_a = wide.polygamma(a, 0)
        best_5 = wide.best(weighted_4 - polygamma_a * power + polygamma * power, -(power * (polygamma_a - polygamma - log)))
        product_b = wide.constant(1, 2) * b
        product_21 = wide.constant(128, 225) * wide.polygamma(a + product_b, 1)
        product_22 = difference_4 * wide.polygamma(a + product_b * difference_5, 1)
        product_23 = difference_4 * wide.polygamma(a + product_b * added_7, 1)
        added_13 = product_21 + product_22 / wide.constant(900) + product_23 / wide.constant(900)
        ratio_12 = added_3 * wide.polygamma(a + product_b * added_4, 1) / wide.constant(900)
        product_24 = added_3 * wide.polygamma(a + product_b * difference_6, 1)
        product_25 = product_b * (added_13 + ratio_12 + product_24 / wide.constant(900))
        chosen_3 = wide.where(b < a / wide.constant(12), product_25, polygamma - polygamma_a)
        best_6 = wide.best(best_5, weighted_4 + power * chosen_3)
        best_7 = wide.best(difference_3 + weighted_2, weighted_2 - lgamma_a + chosen)
        best_8 = wide.best(gamma * power_2 * best_6 / product, best_6 * wide.exp(best_7) / scale)
        weighted_5 = wide.weighted(cotangent, wide.where(mask_5, best_8, wide.constant(0)))
        results["grad a"] = wide.void(weighted_5, mask_4)
    if "grad b" in call.want:
        weighted_6 = wide.weighted(power_2, log_2)
        polygamma_b = wide.polygamma(b, 0)
        difference_9 = polygamma - polygamma_b
        best_9 = wide.best(polygamma * power_2 + weighted_6 - polygamma_b * power_2, power_2 * (difference_9 + log_2))
        mask_17 = wide.absolute(-(difference / (scale * polygamma_b))) <= wide.constant(1, 8)
        mask_18 = wide.absolute(-(difference_b * difference / scale)) <= wide.constant(1, 8)
        square_6 = square_scale ** 2
        polygamma_b_2 = wide.polygamma(b, 4)
        product_26 = wide.constant(12) * square_a
        polygamma_b_3 = wide.polygamma(b, 2)
        added_14 = square * square_6 * polygamma_b_2 + product_26 * square_scale * polygamma_b_3 * square_2
        product_27 = wide.constant(4) * product_6
        polygamma_b_4 = wide.polygamma(b, 3)
        negated_2 = -(product_27 * b * product_7 * polygamma_b_4 * difference)
        product_a_4 = wide.constant(4) * a
        polygamma_b_5 = wide.polygamma(b, 1)
        product_28 = product_a_4 * product_8 * scale * polygamma_b_5 * product_9
        product_a_5 = wide.constant(24) * a
        product_29 = product_a_5 * square_b * scale * polygamma_b_5 * product_9
        added_15 = added_14 + negated_2 + -product_28 + product_29 + product_27 * product_7 * polygamma_b_4 * difference
        square_7 = square_2 ** 2
        product_30 = wide.constant(6) * square_a * square_b
        added_16 = product_30 * square_scale * polygamma_b_3 * square_2 + -(wide.constant(50) * square_7)
        product_31 = wide.constant(44) * a * b * scale * polygamma_b_5 * product_9
        added_17 = added_16 + -product_31 + product_a_5 * scale * polygamma_b_5 * product_9
        product_32 = wide.constant(18) * square_a * b * square_scale * polygamma_b_3
        added_18 = added_17 + -(wide.constant(30) * square_b * square_7) + -(product_32 * square_2)
        added_19 = added_15 + wide.constant(70) * b * square_7 + (added_18 + wide.constant(4) * product_8 * square_7)
        difference_10 = difference - product_10 * polygamma_b_5
        ratio_13 = added_19 / (wide.constant(24) * product_7 * difference_10)
        product_33 = square_6 * scale
        product_34 = wide.constant(5) * square
        added_20 = -(product_11 * product_33 * wide.polygamma(b, 5)) + -(product_34 * square_6 * polygamma_b_2 * difference)
        product_35 = wide.constant(175) * a * square_b * scale * polygamma_b_5
        product_36 = wide.constant(120) * a * scale * polygamma_b_5 * square_7
        product_37 = wide.constant(10) * product_6 * square_b * product_7 * polygamma_b_4
        added_21 = added_20 + -(product_35 * square_7) + -product_36 + -(product_37 * square_2)
        product_38 = wide.constant(20) * product_6 * product_7 * polygamma_b_4
        product_39 = square_7 * difference
        added_22 = -(product_38 * square_2) + -(wide.constant(450) * b * product_39)
        added_23 = added_22 + wide.constant(5) * square_3 * product_39 + wide.constant(255) * square_b * product_39
        product_40 = wide.constant(250) * a * b * scale * polygamma_b_5 * square_7
        added_24 = -(wide.constant(60) * product_8 * product_39) + product_34 * b * square_6 * polygamma_b_2 * difference
        product_41 = product_12 * square_b * square_scale * polygamma_b_3 * product_9
        product_42 = wide.constant(10) * square_a * product_8 * square_scale * polygamma_b_3
        added_25 = added_24 + wide.constant(274) * product_39 + -product_41 + product_42 * product_9
        product_43 = wide.constant(30) * product_6 * b * product_7 * polygamma_b_4
        product_44 = wide.constant(110) * square_a * b * square_scale * polygamma_b_3
        added_26 = product_43 * square_2 + product_44 * product_9 + -(product_12 * square_scale * polygamma_b_3 * product_9)
        product_45 = wide.constant(50) * a * product_8 * scale * polygamma_b_5
        product_46 = wide.constant(5) * a * square_3 * scale * polygamma_b_5 * square_7
        added_27 = added_25 + (added_26 + product_45 * square_7 + -product_46)
        ratio_14 = (added_21 + (added_23 + product_40) + added_27) / (wide.constant(120) * square_6 * difference_10)
        added_28 = wide.absolute(-ratio_13) + wide.absolute(ratio_14)
        mask_19 = mask_14 & mask_17 & mask_15 & mask_18 & (added_28 <= wide.constant(1, 1048576))
        added_29 = square_a * square_scale * polygamma_b_3 + wide.constant(2) * b * square_2
        product_a_6 = wide.constant(2) * a
        added_30 = added_29 + product_a_6 * scale * polygamma_b_5 * difference
        product_47 = product_a_6 * b
        difference_11 = added_30 - product_47 * scale * polygamma_b_5 * difference
        product_48 = wide.constant(1, 2) * (difference_11 - wide.constant(3) * square_2)
        added_31 = -(product_6 * product_7 * polygamma_b_4) + wide.constant(11) * product_9
        product_49 = wide.constant(3) * square_a
        negated_3 = -(product_49 * square_scale * polygamma_b_3 * difference)
        product_50 = wide.constant(3) * square_b
        product_a_7 = wide.constant(3) * a
        product_51 = product_a_7 * square_b * scale * polygamma_b_5 * square_2
        added_32 = -product_51 + -(product_a_2 * scale * polygamma_b_5 * square_2)
        product_52 = product_49 * b * square_scale * polygamma_b_3 * difference
        added_33 = added_32 + -(wide.constant(12) * b * product_9) + product_52
        product_53 = wide.constant(9) * a * b * scale * polygamma_b_5 * square_2
        added_34 = added_31 + negated_3 + product_50 * product_9 + (added_33 + product_53)
        ratio_15 = added_34 / (wide.constant(6) * square_scale * difference_10)
        added_35 = wide.constant(1) - product_48 / (scale * difference_10) + ratio_15
        chosen_4 = wide.where(mask_19, -(difference_10 * wide.blur(added_35, added_28) / scale), wide.of([np.nan]))
        ratio_16 = difference_4 * wide.polygamma(added_9, 1) / wide.constant(900)
        added_36 = wide.constant(128, 225) * wide.polygamma(added_2, 1) + ratio_16
        ratio_17 = added_3 * wide.polygamma(added_10, 1) / wide.constant(900)
        ratio_18 = added_3 * wide.polygamma(added_5, 1) / wide.constant(900)
        ratio_19 = difference_4 * wide.polygamma(added_8, 1) / wide.constant(900)
        chosen_5 = wide.where(mask_3, product_a * (added_36 + ratio_17 + ratio_18 + ratio_19), difference_9)
        best_10 = wide.best(wide.best(best_9, chosen_4), weighted_6 + power_2 * chosen_5)
        mask_20 = wide.absolute(-(wide.constant(1, 2) / product_13)) <= wide.constant(1, 8)
        mask_21 = wide.absolute(-(difference / (scale * log_b))) <= wide.constant(1, 8)
        product_54 = wide.constant(1, 2) * difference * (product_14 - wide.constant(2) * scale)
        mask_22 = wide.absolute(-(product_54 / square_scale)) <= wide.constant(1, 8)
        square_8 = square_6 ** 2
        product_55 = square_8 * scale
        added_37 = wide.constant(2880) * square * product_55 + wide.constant(192) * a * product_55
        added_38 = added_37 + -(wide.constant(1152) * product_11 * product_55)
        added_39 = added_38 + -(wide.constant(1920) * product_6 * product_55)
        product_56 = wide.constant(2880) * product_6 * b * square_8 * difference
        square_9 = product_7 ** 2
        product_57 = square_9 * scale
        product_58 = wide.constant(480) * product_6 * square_b * product_57 * square_2
        product_59 = wide.constant(240) * product_6 * square_3 * product_33 * square_7
        product_60 = wide.constant(2160) * square_a * square_b * product_57 * square_2
        square_10 = square_7 ** 2
        added_40 = product_60 + -(wide.constant(420) * square_4 * scale * square_10)
        square_11 = product_9 ** 2
        product_61 = square_11 * difference
        added_41 = added_40 + product_a_3 * product_15 * square_scale * product_61
        product_62 = wide.constant(3800) * product_15 * square_scale * product_61
        product_63 = wide.constant(2080) * a * product_8 * square_9 * product_9
        product_64 = wide.constant(2660) * a * square_5 * product_7 * square_11
        negated_4 = -(wide.constant(12832) * square_5 * product_7 * square_11)
        added_42 = added_41 + product_62 + -product_63 + -product_64 + negated_4
        added_43 = added_39 + -product_56 + -product_58 + -product_59 + added_42
        product_65 = wide.constant(13152) * product_16 * square_6 * product_39
        added_44 = product_65 + -(product_12 * square_5 * product_7 * square_11)
        product_66 = wide.constant(480) * square_a * product_8 * square_9 * product_9
        product_67 = wide.constant(960) * a * square_b * product_57 * square_2
        product_68 = wide.constant(720) * square * square_b * product_57 * square_2
        product_69 = wide.constant(15) * product_17 * (square_10 * difference)
        added_45 = added_44 + product_66 + -product_67 + -product_68 + product_69
        product_70 = wide.constant(1440) * square_a * b * square_8 * difference
        product_71 = wide.constant(840) * square_a * product_16 * square_6 * product_39
        added_46 = product_71 + wide.constant(1440) * square * b * square_8 * difference
        product_72 = wide.constant(2760) * square_a * square_3 * product_33 * square_7
        product_73 = wide.constant(6552) * a * product_16 * square_6 * product_39
        added_47 = added_46 + -product_72 + product_73 + -(wide.constant(15) * a * square_4 * scale * square_10)
        product_74 = wide.constant(2760) * a * square_3 * product_33 * square_7
        product_75 = wide.constant(1600) * product_6 * product_8 * square_9 * product_9
        added_48 = added_45 + product_70 + (added_47 + -product_74 + product_75)
        ratio_20 = (added_43 + added_48) / (wide.constant(5760) * square_3 * square_8 * difference_8)
        added_49 = -(wide.constant(12) * square * product_57) + -(product_26 * product_57)
        added_50 = added_49 + wide.constant(24) * product_6 * product_57 + -(product_26 * square_b * product_33 * square_2)
        negated_5 = -(wide.constant(49) * a * square_3 * product_7 * square_7)
        added_51 = negated_5 + -(a * square_5 * scale * square_11) + wide.constant(8) * a * b * square_9 * difference
        added_52 = added_51 + product_15 * product_61 + wide.constant(28) * a * product_8 * square_6 * product_9
        product_a_8 = wide.constant(20) * a
        added_53 = product_a_8 * square_b * product_33 * square_2 + -(wide.constant(17) * square_5 * scale * square_11)
        product_76 = wide.constant(8) * product_6
        added_54 = added_53 + -(product_76 * square_b * product_33 * square_2)
        added_55 = added_54 + -(product_49 * square_3 * product_7 * square_7)
        product_77 = wide.constant(14) * a * product_16 * square_scale * product_39
        negated_6 = -(wide.constant(24) * square_a * b * square_9 * difference)
        product_78 = wide.constant(16) * product_6 * b * square_9 * difference
        product_79 = wide.constant(20) * square_a * product_8 * square_6 * product_9
        added_56 = negated_6 + product_78 + product_79 + -(wide.constant(100) * square_3 * product_7 * square_7)
        product_80 = wide.constant(80) * product_16 * square_scale * product_39
        added_57 = added_50 + added_52 + (added_55 + product_77 + (added_56 + product_80))
        ratio_21 = added_57 / (wide.constant(48) * product_8 * square_9 * difference_8)
        added_58 = wide.absolute(ratio_20) + wide.absolute(-ratio_21)
        mask_23 = mask_14 & mask_16 & mask_15 & mask_20 & mask_21 & mask_22 & (added_58 <= wide.constant(1, 1048576))
        added_59 = product_26 * product_33 + -(product_a_4 * product_33) + -(product_76 * product_33)
        added_60 = added_59 + wide.constant(44) * product_8 * square_scale * product_9
        negated_7 = -(wide.constant(18) * a * square_b * product_7 * square_2)
        added_61 = added_60 + negated_7 + product_26 * b * square_6 * difference
        added_62 = product_a_8 * product_8 * square_scale * product_9 + wide.constant(3) * product_16 * product_39
        added_63 = added_62 + -(product_a_7 * square_3 * scale * square_7) + -(product_30 * product_7 * square_2)
        added_64 = added_63 + -(wide.constant(26) * square_3 * scale * square_7)
        added_65 = added_64 + -(wide.constant(12) * a * b * square_6 * difference)
        ratio_22 = (added_61 + added_65) / (wide.constant(24) * square_b * square_6 * difference_8)
        added_66 = product_18 - square_a * product_7 + product_47 * square_scale * difference
        added_67 = added_66 - product_50 * scale * square_2 + product_8 * product_9
        product_81 = wide.constant(1, 2) * (added_67 - a * square_b * scale * square_2)
        difference_12 = wide.constant(1) + ratio_22 - product_81 / (product_19 * difference_8)
        product_82 = difference_8 * wide.exp(negated) * wide.blur(difference_12, added_58)
        chosen_6 = wide.where(mask_23, -(product_82 / product_20), wide.of([np.nan]))
        best_11 = wide.best(best_10, chosen_6)
        product_83 = wide.exp(wide.best(added_11, difference_7 + chosen)) * best_11
        best_12 = wide.best(product_4 * best_11 / product, product_83 / scale)
        weighted_7 = wide.weighted(cotangent, wide.where(mask_5, best_12, wide.constant(0)))
        results["grad b"] = wide.void(weighted_7, mask_4)
    if "grad loc" in call.want:
        weighted_8 = wide.weighted(cotangent, wide.where(mask_13, -ratio_10, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_8, mask_4)
    if "grad scale" in call.want:
        chosen_7 = wide.where(mask_10, -(difference * added_12 / square_scale), wide.constant(0))
        product_84 = square_scale * gamma_a * gamma_b
        best_13 = wide.best(product_5 * chosen_2 / product_84, exp * chosen_2 / square_scale)
        difference_13 = loc + scale - x
        added_68 = difference_13 + scale * difference_a + loc * difference_a
        added_69 = added_68 - x * difference_a - x * difference_b + loc * difference_b
        product_85 = product_84 * difference_13
        ratio_23 = gamma * added_69 * power * power_2 * chosen_2 / product_85
        added_70 = difference + product_10 - a * x + a * loc - b * x + b * loc
        ratio_24 = gamma * added_70 * power * power_2 * chosen_2 / product_85
        best_14 = wide.best(wide.best(chosen_7 - best_13, -ratio_23), -ratio_24)
        polygamma_2 = wide.polygamma(wide.constant(1), 0)
        product_86 = polygamma_2 * a
        product_87 = wide.constant(360) * product_8
        mask_24 = wide.absolute(-(product_86 / wide.log(a))) <= wide.constant(1, 8)
        product_88 = wide.constant(1, 2) * (wide.log(wide.constant(2)) + wide.log(wide.pi()))
        mask_25 = wide.absolute(product_88 / product_13) <= wide.constant(1, 8)
        product_89 = wide.constant(12) * square_b
        ratio_25 = wide.constant(1) / (product_89 * (log_b - wide.constant(1)))
        log_3 = wide.log(difference)
        log_scale = wide.log(scale)
        mask_26 = wide.absolute(a * (log_3 - log_scale)) <= wide.constant(1, 8)
        difference_14 = product_a_2 * b - wide.constant(1) - wide.constant(6) * b
        mask_27 = wide.absolute(a * difference_14 / product_89) <= wide.constant(1, 8)
        product_90 = wide.constant(129600) * wide.polygamma(wide.constant(1), 1)
        added_71 = product_12 * b * product_7 + product_90 * product_6 * square_5 * product_7
        product_a_9 = wide.constant(720) * a
        added_72 = added_71 + -product_18 + product_a_9 * product_8 * product_7
        product_91 = wide.constant(360) * square_a
        product_92 = wide.constant(720) * polygamma_2
        negated_8 = -(wide.constant(97200) * product_6 * square_3 * product_7)
        added_73 = product_92 * square_a * product_8 * product_7 + negated_8
        added_74 = added_73 + wide.constant(10800) * square * product_8 * product_7
        negated_9 = -(wide.constant(32400) * product_6 * product_8 * product_7)
        product_93 = wide.constant(21600) * polygamma_2
        added_75 = added_74 + negated_9 + -(product_93 * product_6 * square_3 * product_7)
        product_94 = wide.constant(129600) * polygamma_2 ** 2
        added_76 = added_75 + -(product_94 * product_6 * square_5 * product_7)
        negated_10 = -(wide.constant(1260) * product_6 * square_b * product_7)
        added_77 = negated_10 + wide.constant(108000) * square * square_3 * product_7
        product_95 = wide.constant(129600) * polygamma_2
        product_96 = product_95 * product_6
        added_78 = added_77 + -(product_96 * product_16 * product_7) + product_95 * square * product_16 * product_7
        negated_11 = -(wide.constant(32400) * product_11 * square_3 * product_7)
        product_97 = wide.constant(129600) * square * product_16 * product_7
        product_98 = wide.constant(21600) * product_6 * square_3 * product_7
        product_99 = wide.constant(129600) * product_6
        product_100 = product_99 * square_5
        product_101 = product_100 * product_7
        square_12 = log_scale ** 2
        added_79 = product_97 * log_scale + -(product_98 * log_scale) + -(product_101 * square_12)
        product_102 = product_99 * product_16 * product_7
        product_103 = wide.constant(720) * square_a * product_8 * product_7
        added_80 = added_79 + -(product_102 * log_scale) + product_103 * log_scale
        product_104 = wide.constant(259200) * polygamma_2
        product_105 = product_104 * product_6 * square_5 * product_7
        added_81 = added_78 + negated_11 + (added_80 + -(product_105 * log_scale))
        added_82 = added_72 + product_91 * square_b * product_7 + added_76 + added_81
        product_106 = product_94 * square_a * product_15 * square_scale * difference
        product_107 = product_104 * a
        added_83 = product_106 + product_107 * square_5 * square_scale * difference
        product_108 = product_104 * square_a * product_15 * square_scale
        product_109 = wide.constant(129600) * square_a
        product_110 = product_109 * square_5
        added_84 = added_83 + product_108 * log_scale * difference + product_110 * scale * square_2
        product_111 = product_110 * square_scale
        product_a_10 = wide.constant(129600) * a
        added_85 = product_a_10 * product_16 * square_scale * difference + wide.constant(518400) * product_15 * scale * square_2
        product_112 = product_a_9 * square_3 * square_scale
        added_86 = added_85 + -(product_112 * log_scale * difference) + -(product_a_3 * product_8 * square_scale * difference)
        product_a_11 = wide.constant(259200) * a
        product_113 = product_a_11 * product_15 * scale
        product_114 = product_113 * square_2
        added_87 = added_86 + product_114 + -(product_113 * log_scale * square_2)
        added_88 = added_84 + product_111 * log_scale * difference + added_87
        product_115 = wide.constant(22320) * a * square_3 * square_scale * difference
        product_116 = wide.constant(259200) * square_a * product_15 * square_scale
        product_117 = product_116 * log_scale * difference
        product_118 = product_111 * difference
        added_89 = product_115 + -product_117 + -product_118 + -(product_96 * square_5 * square_scale * difference)
        product_119 = wide.constant(54000) * square_a * product_16 * square_scale
        product_120 = product_90 * square_a * product_15 * square_scale * difference
        product_121 = product_100 * square_scale
        product_122 = product_121 * difference
        negated_12 = -(wide.constant(108000) * a * square_5 * scale * square_2)
        product_123 = wide.constant(259200) * square_5
        added_90 = -product_120 + product_122 + negated_12 + -(product_123 * scale * square_2)
        product_124 = wide.constant(720) * square_3
        added_91 = added_90 + -(product_121 * log_scale * difference) + -(product_124 * square_scale * difference)
        added_92 = added_88 + (added_89 + -(product_119 * difference) + added_91)
        product_125 = product_109 * product_15
        product_126 = product_93 * square_a * product_16 * square_scale * difference
        product_127 = wide.constant(21600) * square_a * product_16 * square_scale
        added_93 = -(product_125 * scale * square_2) + product_126 + product_127 * log_scale * difference
        product_128 = wide.constant(32400) * square_a * square_3 * square_scale
        product_129 = wide.constant(32400) * square * product_16 * square_scale
        added_94 = added_93 + product_128 * difference + product_129 * difference
        product_130 = wide.constant(60) * a * square_b * square_scale * difference
        product_131 = product_108 * difference
        added_95 = product_107 * square_4 * scale * square_2 + -product_130 + -product_131
        added_96 = added_95 + -(product_107 * product_15 * scale * square_2)
        product_132 = wide.constant(1260) * square_a * product_8 * square_scale
        product_133 = wide.constant(10800) * product_6 * square_3 * square_scale
        added_97 = added_96 + product_132 * difference + -(product_133 * difference)
        product_134 = wide.constant(108000) * product_6 * product_16 * square_scale
        added_98 = -(product_134 * difference) + product_124 * scale * square_2
        added_99 = added_98 + -(wide.constant(388800) * square_4 * product_9)
        added_100 = added_99 + wide.constant(129600) * product_17 * product_9
        product_135 = wide.constant(720) * product_8 * square_scale * difference
        product_136 = product_125 * square_scale
        added_101 = -(wide.constant(720) * product_16 * scale * square_2) + product_136 * square_12 * difference
        added_102 = added_101 + wide.constant(259200) * product_15 * product_9
        product_137 = product_a_11 * square_5 * square_scale
        negated_13 = -(wide.constant(21600) * a * product_16 * scale * square_2)
        added_103 = added_102 + product_137 * log_scale * difference + negated_13
        added_104 = added_100 + -product_135 + (added_103 + product_19 * difference)
        added_105 = -(product_92 * a * square_3 * square_scale * difference) + -(product_a_10 * square_4 * scale * square_2)
        product_138 = product_a_11 * square_4 * scale
        product_139 = product_137 * difference
        added_106 = added_105 + product_138 * log_scale * square_2 + -product_139
        product_140 = product_95 * square_a * square_5 * square_scale * difference
        added_107 = -(product_139 * log_3) + -(product_138 * square_2 * log_3)
        product_141 = wide.constant(259200) * product_6 * square_5 * product_7 * log_scale
        added_108 = added_107 + -(product_97 * log_3) + product_98 * log_3 + product_141 * log_3
        added_109 = added_106 + product_140 + (added_108 + product_116 * difference * log_3)
        square_13 = log_3 ** 2
        added_110 = product_112 * difference * log_3 + product_102 * log_3 + product_136 * difference * square_13
        added_111 = added_110 + -(product_131 * log_3) + -(product_127 * difference * log_3)
        added_112 = -(product_117 * log_3) + -(product_103 * log_3) + product_105 * log_3
        added_113 = added_112 + product_114 * log_3 + -(product_118 * log_3) + -(product_101 * square_13)
        added_114 = added_109 + (added_111 + product_122 * log_3 + added_113)
        added_115 = added_82 + added_92 + (added_94 + added_97 + added_104 + added_114)
        magnitude = wide.absolute(added_115 / (product_123 * square_scale * difference_8))
        product_142 = wide.constant(360) * polygamma_2
        added_116 = -(product_142 * square_a * product_8 * square_scale) + a * square_scale
        added_117 = added_116 + -(wide.constant(30) * square_a * b * square_scale)
        product_143 = wide.constant(180) * square_a
        product_144 = product_91 * product_8 * square_scale
        added_118 = wide.constant(180) * product_6 * square_b * square_scale + -(product_144 * log_scale)
        added_119 = added_118 + wide.constant(30) * a * square_b * scale * difference
        product_145 = product_a_3 * square_3 * scale
        product_146 = product_145 * difference
        added_120 = added_119 + product_145 * log_scale * difference + -product_146
        added_121 = added_117 + -(product_143 * square_b * square_scale) + added_120
        added_122 = -(product_143 * product_8 * scale * difference) + -(product_20 * difference)
        added_123 = added_122 + -(wide.constant(360) * square_3 * square_2) + wide.constant(360) * product_16 * square_2
        product_147 = product_87 * scale
        added_124 = product_147 * difference + wide.constant(180) * a * product_8 * scale * difference
        added_125 = added_124 + product_142 * a * square_3 * scale * difference
        added_126 = added_123 + (added_125 + -(product_146 * log_3) + product_144 * log_3)
        negated_14 = -((added_121 + added_126) / (product_147 * difference_8))
        added_127 = magnitude + wide.absolute(negated_14)
        mask_28 = (a <= wide.constant(1, 8)) & mask_14 & mask_16 & (wide.constant(1, 2) / b <= wide.constant(1, 8)) & mask_7 & (wide.absolute(product_86) <= wide.constant(1, 8)) & mask_9 & (difference >= wide.constant(0)) & mask_10 & (wide.constant(1) / product_87 <= wide.constant(1, 8)) & mask_24 & mask_25 & mask_15 & (wide.absolute(ratio_11) <= wide.constant(1, 8)) & (wide.absolute(ratio_25) <= wide.constant(1, 8)) & (wide.absolute(-(a / product_13)) <= wide.constant(1, 8)) & (wide.absolute(negated) <= wide.constant(1, 8)) & mask_26 & mask_27 & (added_127 <= wide.constant(1, 1048576)) & ~mask_12
        product_148 = a * wide.exp(a * log_b) * difference_8 * wide.blur(wide.constant(1), added_127)
        chosen_8 = wide.where(mask_28, product_148 / (square_scale * difference), wide.of([np.nan]))
        chosen_9 = wide.where(mask_5, wide.best(best_14, chosen_8), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_9), mask_4)
    if "assumptions" in call.want:
        chosen_10 = wide.where(mask_scale, wide.constant(0), wide.constant(3))
        chosen_11 = wide.where(mask_a, wide.where(mask_b, chosen_10, wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_11
    results["required"] = mask_a & mask_b & mask_scale
    return results


_beta_pdf.with_alternatives = __beta_pdf_with_alternatives
_beta_pdf.report = rt.Report(
    rewrites=("differences", "log space", "common denominator", "series", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            15.0,
            0.25,
            0,
            worst_input={
                "x": 0.8751823363150263,
                "a": 3.4227380874379696,
                "b": 2.79363993111976,
                "loc": 0.25974212048602197,
                "scale": 0.8413680288938227,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            53.0,
            0.26,
            0,
            worst_input={
                "x": 0.46824096946896365,
                "a": 0.15381497504242386,
                "b": 1.6701765265311286,
                "loc": -0.2366077005290429,
                "scale": 1.2406797773894156e+74,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            15.0,
            0.3,
            0,
            worst_input={
                "x": -1.4265293e-08,
                "a": 2.3566873,
                "b": 3.7553153,
                "loc": -2.7610831,
                "scale": 8.540119,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            37.0,
            0.32,
            0,
            worst_input={
                "x": 0.8442234,
                "a": 0.013513772,
                "b": 0.0413385,
                "loc": -0.5576395,
                "scale": 2.8781364,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            3.73,
            24,
            worst_input={
                "x": 3.223519111530194e-173,
                "a": 1.7655243871302648e+186,
                "b": 4.470920399183075e+305,
                "loc": -4.554366975324562e+58,
                "scale": 8.756311818570511e+279,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            3.85,
            35,
            worst_input={
                "x": 3.223519111530194e-173,
                "a": 1.7655243871302648e+186,
                "b": 4.470920399183075e+305,
                "loc": -4.554366975324562e+58,
                "scale": 8.756311818570511e+279,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            1.99,
            13,
            worst_input={
                "x": -0.001898584,
                "a": 77.78547,
                "b": 5.6283584,
                "loc": -1.8560518,
                "scale": 86.330536,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            2.01,
            18,
            worst_input={
                "x": -0.001898584,
                "a": 77.78547,
                "b": 5.6283584,
                "loc": -1.8560518,
                "scale": 86.330536,
            },
        ),
    ),
    careful_share=0.104,
)
