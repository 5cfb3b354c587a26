# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _beta_logpdf(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        mask_6 = mask_4 & mask_5
        added = a + b
        mask_scale_2 = scale < wide.constant(0)
        mask_a_2 = wide.isnan(a)
        mask_b_2 = wide.isnan(b)
        mask_a_3 = a < wide.constant(0)
        mask_loc = wide.isnan(loc)
        mask_b_3 = b < wide.constant(0)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_7 = wide.is_unsure(ratio)
        mask_8 = wide.isnan(ratio)
        mask_9 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_10 = wide.equal(ratio, wide.constant(0)) & mask_9
        mask_11 = mask_4 | mask_7 | mask_8 | mask_10
        difference_2 = wide.constant(1) - ratio
        mask_12 = wide.is_unsure(difference_2)
        mask_13 = wide.isnan(difference_2)
        mask_14 = wide.equal(difference_2, wide.constant(0)) & mask_9
        mask_15 = mask_5 | mask_12 | mask_13 | mask_14
        mask_16 = mask_7 | mask_8 | mask_12 | mask_13 | mask_10 | mask_14
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        negated = -ratio
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        plus_zero = wide.plus_zero(added)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference_a = a - wide.constant(1)
        difference_b = b - wide.constant(1)
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        mask_17 = mask_11 & mask_15 & mask_16
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        plus_zero_a = wide.plus_zero(a)
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        plus_zero_b = wide.plus_zero(b)
    if call.want & {"value", "grad a", "grad b"}:
        mask_18 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_3 | mask_17
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_19 = wide.equal(difference_a, wide.constant(0)) & ~(ratio > wide.constant(0))
        mask_20 = ~mask_19
        mask_21 = wide.equal(difference_b, wide.constant(0)) & ~(negated > wide.constant(-1))
        mask_22 = ~mask_21
        mask_23 = mask_20 | mask_22
        chosen = wide.where(mask_19, wide.constant(0), scale * difference_a / difference)
        difference_3 = wide.constant(1) - ratio
        chosen_2 = wide.where(mask_21, wide.constant(0), -(difference_b / difference_3))
        added_2 = chosen + chosen_2
        mask_24 = wide.equal(difference_3, wide.constant(0))
        product = wide.gamma(plus_zero) * wide.strict_power(ratio, difference_a)
        product_2 = plus_zero_scale * wide.gamma(plus_zero_a) * wide.gamma(plus_zero_b)
        ratio_2 = product * wide.strict_power(difference_3, difference_b) / product_2
        mask_25 = wide.where(mask_6, ratio_2, wide.constant(0)) <= wide.constant(0)
        mask_26 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0)) | (difference_3 <= wide.constant(0)) | mask_24 | mask_25
        mask_27 = wide.equal(difference, wide.constant(0)) & mask_20 & mask_26
        mask_28 = mask_4 & mask_5 & mask_23 & ((mask_24 & mask_22) | mask_27)
    if call.want & {"value", "grad a"}:
        log = wide.log(ratio)
    if call.want & {"value", "grad b"}:
        log1p = wide.log1p(negated)
    if call.want & {"grad x", "grad loc"}:
        mask_29 = mask_4 & mask_5 & mask_23
        ratio_3 = added_2 / plus_zero_scale
        mask_30 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_3 | (mask_11 & mask_15 & mask_16 & mask_23) | mask_28
    if call.want & {"grad a", "grad b"}:
        polygamma = wide.polygamma(plus_zero, 0)
    if "value" in call.want:
        difference_4 = wide.lgamma(added) - wide.lgamma(a) - wide.lgamma(b) - wide.log(scale)
        added_3 = difference_4 + wide.weighted(difference_a, log) + wide.weighted(difference_b, log1p)
        checked = wide.void(wide.where(mask_6, added_3, -wide.of([np.inf])), mask_18)
        results["value"] = checked
    if "grad x" in call.want:
        product_3 = cotangent * wide.where(mask_29, ratio_3, wide.constant(0))
        cleared = wide.cleared(wide.void(product_3, mask_30), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        chosen_3 = wide.where(mask_6, polygamma - wide.polygamma(plus_zero_a, 0) + log, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_3, mask_18), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        chosen_4 = wide.where(mask_6, polygamma - wide.polygamma(plus_zero_b, 0) + log1p, wide.constant(0))
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_4, mask_18), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad loc" in call.want:
        product_4 = cotangent * wide.where(mask_29, -ratio_3, wide.constant(0))
        cleared_4 = wide.cleared(wide.void(product_4, mask_30), mask_cotangent)
        results["grad loc"] = cleared_4
    if "grad scale" in call.want:
        square_scale = scale ** 2
        chosen_5 = wide.where(mask_23, -(difference * added_2 / square_scale), wide.constant(0))
        chosen_6 = wide.where(mask_6, chosen_5 - wide.constant(1) / plus_zero_scale, wide.constant(0))
        mask_31 = wide.equal(-(difference / square_scale), wide.constant(0))
        mask_32 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_3 | (wide.equal(ratio, wide.constant(1)) & mask_31) | mask_17 | mask_28
        cleared_5 = wide.cleared(wide.void(cotangent * chosen_6, mask_32), mask_cotangent)
        results["grad scale"] = cleared_5
    if "assumptions" in call.want:
        chosen_7 = wide.where(mask_scale, wide.constant(0), wide.constant(3))
        chosen_8 = wide.where(mask_a, wide.where(mask_b, chosen_7, wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_8
    results["required"] = ~(mask | mask_2 | mask_3)
    return results


def __beta_logpdf_for_series(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        chosen = wide.where(mask & mask_2, gamma * power * power_2 / product, wide.constant(0))
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_3 = ~wide.equal(cotangent, wide.constant(0)) & mask & mask_2
    if call.want & {"grad x", "grad loc", "grad scale"}:
        ratio_2 = cotangent * difference_a * gamma * power * power_2 / (gamma_a * gamma_b * difference * chosen)
        ratio_3 = cotangent * difference_b * gamma * power * power_2 / (product * difference_2 * chosen)
        difference_3 = ratio_2 - ratio_3
    if call.want & {"grad a", "grad b", "grad scale"}:
        product_2 = cotangent * gamma
    if call.want & {"grad x", "grad loc"}:
        ratio_4 = difference_3 / scale
    if call.want & {"grad a", "grad b"}:
        product_3 = product * chosen
        product_4 = cotangent * wide.polygamma(added, 0) * gamma * power * power_2
        ratio_5 = product_4 / product_3
    if call.want & {"grad b", "grad scale"}:
        product_5 = product_2 * power
    if "value" in call.want:
        results["value"] = wide.log(chosen)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_3, ratio_4, wide.constant(0))
    if "grad a" in call.want:
        product_6 = product_2 * power_2 * wide.weighted(power, wide.log(ratio))
        product_7 = cotangent * wide.polygamma(a, 0) * gamma * power * power_2
        chosen_2 = wide.where(mask_3, product_6 / product_3 + ratio_5 - product_7 / product_3, wide.constant(0))
        results["grad a"] = chosen_2
    if "grad b" in call.want:
        product_8 = product_5 * wide.weighted(power_2, wide.log(difference_2))
        product_9 = cotangent * wide.polygamma(b, 0) * gamma * power * power_2
        chosen_3 = wide.where(mask_3, product_8 / product_3 - product_9 / product_3 + ratio_5, wide.constant(0))
        results["grad b"] = chosen_3
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_3, -ratio_4, wide.constant(0))
    if "grad scale" in call.want:
        square_scale = scale ** 2
        ratio_6 = product_5 * power_2 / (square_scale * gamma_a * gamma_b * chosen)
        chosen_4 = wide.where(mask_3, -(ratio_6 + difference * difference_3 / square_scale), wide.constant(0))
        results["grad scale"] = chosen_4
    mask_4 = (scale < wide.constant(0)) | (a < wide.constant(0)) | (b < wide.constant(0))
    results["admitted"] = ~mask_4
    return results


def __beta_logpdf_with_alternatives(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        mask_6 = mask_4 & mask_5
        added = a + b
        mask_scale_2 = scale < wide.constant(0)
        mask_a_2 = wide.isnan(a)
        mask_b_2 = wide.isnan(b)
        mask_a_3 = a < wide.constant(0)
        mask_loc = wide.isnan(loc)
        mask_b_3 = b < wide.constant(0)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_7 = wide.is_unsure(ratio)
        mask_8 = wide.isnan(ratio)
        mask_9 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_10 = wide.equal(ratio, wide.constant(0)) & mask_9
        mask_11 = mask_4 | mask_7 | mask_8 | mask_10
        difference_2 = wide.constant(1) - ratio
        mask_12 = wide.is_unsure(difference_2)
        mask_13 = wide.isnan(difference_2)
        mask_14 = wide.equal(difference_2, wide.constant(0)) & mask_9
        mask_15 = mask_5 | mask_12 | mask_13 | mask_14
        mask_16 = mask_7 | mask_8 | mask_12 | mask_13 | mask_10 | mask_14
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        negated = -ratio
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        plus_zero = wide.plus_zero(added)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference_a = a - wide.constant(1)
        difference_b = b - wide.constant(1)
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        mask_17 = mask_11 & mask_15 & mask_16
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        plus_zero_a = wide.plus_zero(a)
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        plus_zero_b = wide.plus_zero(b)
    if call.want & {"value", "grad a", "grad b"}:
        product = wide.constant(13) * wide.sqrt(wide.constant(70))
        added_2 = wide.constant(322) + product
        product_2 = wide.constant(2) * wide.sqrt(wide.constant(10, 7))
        ratio_2 = wide.sqrt(wide.constant(5) - product_2) / wide.constant(3)
        added_3 = wide.constant(1) + ratio_2
        difference_3 = wide.constant(322) - product
        ratio_3 = wide.sqrt(wide.constant(5) + product_2) / wide.constant(3)
        added_4 = wide.constant(1) + ratio_3
        difference_4 = wide.constant(1) - ratio_3
        difference_5 = wide.constant(1) - ratio_2
        mask_18 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_3 | mask_17
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_19 = wide.equal(difference_a, wide.constant(0)) & ~(ratio > wide.constant(0))
        mask_20 = ~mask_19
        mask_21 = wide.equal(difference_b, wide.constant(0)) & ~(negated > wide.constant(-1))
        mask_22 = ~mask_21
        mask_23 = mask_20 | mask_22
        chosen = wide.where(mask_19, wide.constant(0), scale * difference_a / difference)
        difference_6 = loc + scale - x
        best = wide.best(wide.constant(1) - ratio, difference_6 / plus_zero_scale)
        chosen_2 = wide.where(mask_21, wide.constant(0), -(difference_b / best))
        added_5 = chosen + chosen_2
        mask_24 = wide.equal(best, wide.constant(0))
        product_3 = wide.gamma(plus_zero) * wide.strict_power(ratio, difference_a)
        product_4 = plus_zero_scale * wide.gamma(plus_zero_a) * wide.gamma(plus_zero_b)
        ratio_4 = product_3 * wide.strict_power(best, difference_b) / product_4
        mask_25 = wide.where(mask_6, ratio_4, wide.constant(0)) <= wide.constant(0)
        mask_26 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0)) | mask_24 | (best <= wide.constant(0)) | mask_25
        mask_27 = wide.equal(difference, wide.constant(0)) & mask_20 & mask_26
        mask_28 = (mask_24 & mask_22) | mask_27
    if call.want & {"value", "grad a"}:
        log = wide.log(ratio)
    if call.want & {"value", "grad b"}:
        log1p = wide.log1p(negated)
        mask_29 = a < b / wide.constant(12)
        product_a = wide.constant(1, 2) * a
        plus_zero_2 = wide.plus_zero(product_a + b)
        plus_zero_3 = wide.plus_zero(b + product_a * added_3)
        plus_zero_4 = wide.plus_zero(b + product_a * added_4)
        plus_zero_5 = wide.plus_zero(b + product_a * difference_4)
        plus_zero_6 = wide.plus_zero(b + product_a * difference_5)
    if call.want & {"grad x", "grad loc"}:
        mask_30 = mask_4 & mask_5 & mask_23
        ratio_5 = added_5 / plus_zero_scale
        mask_31 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_3 | (mask_11 & mask_15 & mask_16 & mask_23) | (mask_4 & mask_5 & mask_23 & mask_28)
    if call.want & {"grad a", "grad b"}:
        polygamma = wide.polygamma(plus_zero, 0)
    if "value" in call.want:
        lgamma = wide.lgamma(added)
        lgamma_a = wide.lgamma(a)
        lgamma_b = wide.lgamma(b)
        log_scale = wide.log(scale)
        weighted = wide.weighted(difference_a, log)
        weighted_2 = wide.weighted(difference_b, log1p)
        added_6 = lgamma - lgamma_a - lgamma_b - log_scale + weighted + weighted_2
        ratio_6 = wide.constant(128) * wide.polygamma(plus_zero_2, 0) / wide.constant(225)
        ratio_7 = added_2 * wide.polygamma(plus_zero_3, 0) / wide.constant(900)
        ratio_8 = difference_3 * wide.polygamma(plus_zero_4, 0) / wide.constant(900)
        ratio_9 = difference_3 * wide.polygamma(plus_zero_5, 0) / wide.constant(900)
        ratio_10 = added_2 * wide.polygamma(plus_zero_6, 0) / wide.constant(900)
        product_5 = product_a * (ratio_6 + ratio_7 + ratio_8 + ratio_9 + ratio_10)
        added_7 = weighted - lgamma_a - log_scale + weighted_2 + wide.where(mask_29, product_5, lgamma - lgamma_b)
        chosen_3 = wide.where(mask_6, wide.best(added_6, added_7), -wide.of([np.inf]))
        results["value"] = wide.void(chosen_3, mask_18)
    if "grad x" in call.want:
        product_6 = cotangent * wide.where(mask_30, ratio_5, wide.constant(0))
        cleared = wide.cleared(wide.void(product_6, mask_31), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        difference_7 = polygamma - wide.polygamma(plus_zero_a, 0)
        product_b = wide.constant(1, 2) * b
        product_7 = wide.constant(128) * wide.polygamma(wide.plus_zero(a + product_b), 1)
        polygamma_2 = wide.polygamma(wide.plus_zero(a + product_b * difference_4), 1)
        added_8 = product_7 / wide.constant(225) + difference_3 * polygamma_2 / wide.constant(900)
        polygamma_3 = wide.polygamma(wide.plus_zero(a + product_b * added_4), 1)
        added_9 = added_8 + difference_3 * polygamma_3 / wide.constant(900)
        polygamma_4 = wide.polygamma(wide.plus_zero(a + product_b * added_3), 1)
        polygamma_5 = wide.polygamma(wide.plus_zero(a + product_b * difference_5), 1)
        added_10 = added_9 + added_2 * polygamma_4 / wide.constant(900) + added_2 * polygamma_5 / wide.constant(900)
        chosen_4 = wide.where(b < a / wide.constant(12), product_b * added_10, difference_7)
        chosen_5 = wide.where(mask_6, wide.best(difference_7 + log, log + chosen_4), wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_5, mask_18), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        difference_8 = polygamma - wide.polygamma(plus_zero_b, 0)
        ratio_11 = wide.constant(128) * wide.polygamma(plus_zero_2, 1) / wide.constant(225)
        ratio_12 = difference_3 * wide.polygamma(plus_zero_5, 1) / wide.constant(900)
        ratio_13 = added_2 * wide.polygamma(plus_zero_6, 1) / wide.constant(900)
        ratio_14 = added_2 * wide.polygamma(plus_zero_3, 1) / wide.constant(900)
        ratio_15 = difference_3 * wide.polygamma(plus_zero_4, 1) / wide.constant(900)
        product_8 = product_a * (ratio_11 + ratio_12 + ratio_13 + ratio_14 + ratio_15)
        best_2 = wide.best(difference_8 + log1p, log1p + wide.where(mask_29, product_8, difference_8))
        checked = wide.void(cotangent * wide.where(mask_6, best_2, wide.constant(0)), mask_18)
        results["grad b"] = wide.cleared(checked, mask_cotangent)
    if "grad loc" in call.want:
        product_9 = cotangent * wide.where(mask_30, -ratio_5, wide.constant(0))
        cleared_3 = wide.cleared(wide.void(product_9, mask_31), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        square_scale = scale ** 2
        ratio_16 = difference * added_5 / square_scale
        ratio_17 = wide.constant(1) / plus_zero_scale
        difference_9 = wide.where(mask_23, -ratio_16, wide.constant(0)) - ratio_17
        mask_32 = mask_20 & mask_22
        added_11 = difference + a * scale - a * x + a * loc - b * x + b * loc
        chosen_6 = wide.where(mask_32, -(added_11 / (plus_zero_scale * difference_6)), -(ratio_17 + ratio_16))
        best_3 = wide.best(difference_9, wide.where(mask_23, chosen_6, difference_9))
        mask_33 = wide.equal(-(difference / square_scale), wide.constant(0))
        mask_34 = (mask_23 & ~mask_32 & mask_28) | (mask_23 & ~mask_23 & mask_28) | (mask_23 & mask_28)
        mask_35 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_3 | (wide.equal(ratio, wide.constant(1)) & mask_33) | mask_17 | (mask_4 & mask_5 & mask_34)
        checked_2 = wide.void(cotangent * wide.where(mask_6, best_3, wide.constant(0)), mask_35)
        results["grad scale"] = wide.cleared(checked_2, mask_cotangent)
    if "assumptions" in call.want:
        chosen_7 = wide.where(mask_scale, wide.constant(0), wide.constant(3))
        chosen_8 = wide.where(mask_a, wide.where(mask_b, chosen_7, wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_8
    results["required"] = ~(mask | mask_2 | mask_3)
    return results


_beta_logpdf.for_series = __beta_logpdf_for_series
_beta_logpdf.with_alternatives = __beta_logpdf_with_alternatives
_beta_logpdf.report = rt.Report(
    rewrites=("log space", "log1p", "xlogy", "differences", "common denominator", "polynomial"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            58.0,
            0.19,
            0,
            worst_input={
                "x": -3.2077904022554895,
                "a": 0.6458497243419772,
                "b": 0.7283900271165797,
                "loc": -3.9414078937217427,
                "scale": 0.7430406484376195,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            240.0,
            0.17,
            0,
            worst_input={
                "x": -3.3143972039639595,
                "a": 0.4594345620422663,
                "b": 0.7283900271165797,
                "loc": -3.8119760216060334,
                "scale": 0.7430406484376195,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            10.0,
            0.26,
            0,
            worst_input={
                "x": -7.2288486e-09,
                "a": 3.8150323e-09,
                "b": 3.2816136e-08,
                "loc": -0.019769154,
                "scale": 1.0573142,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            355000.0,
            0.21,
            0,
            worst_input={
                "x": -2.2192286e-17,
                "a": 2.2192286e-17,
                "b": 2117.8481,
                "loc": -2.2192293e-17,
                "scale": 2.654183e-08,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            3.06,
            19,
            worst_input={
                "x": 0.00010727959461682548,
                "a": 916.0272413286843,
                "b": 0.022497021674762013,
                "loc": -1.221312339384217e-07,
                "scale": 0.3483909257511363,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            20.55,
            339,
            worst_input={
                "x": 1.0856491671436244,
                "a": 2.7408698264715547,
                "b": 3.421874352419736,
                "loc": 2.61175087381121,
                "scale": 0.21162340342807562,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            6.28,
            50,
            worst_input={
                "x": -0.002161812,
                "a": 0.21474864,
                "b": 53.071312,
                "loc": -0.24073204,
                "scale": 6.6837654,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            14.25,
            222,
            worst_input={
                "x": -2.1712983,
                "a": 0.46910772,
                "b": 0.68521744,
                "loc": 0.7367656,
                "scale": 0.21386714,
            },
        ),
    ),
    careful_share=0.163,
)
