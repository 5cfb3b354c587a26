# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _nbinom_pmf(k: rt.Balls, n: rt.Balls, p: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_p = p > wide.constant(0)
    mask_n = n > wide.constant(0)
    mask = ~mask_p
    mask_2 = ~mask_n
    if call.want & {"value", "grad n", "grad p"}:
        difference = k - loc
        mask_3 = (difference >= wide.constant(0)) & wide.equal(difference, wide.floor(difference))
        plus_zero_p = wide.plus_zero(p)
        power = wide.strict_power(plus_zero_p, n)
        difference_p = wide.constant(1) - p
        power_2 = wide.strict_power(difference_p, difference)
        plus_zero = wide.plus_zero(difference + n)
        gamma = wide.gamma(plus_zero)
        plus_zero_n = wide.plus_zero(n)
        product = wide.gamma(plus_zero_n) * wide.gamma(wide.constant(1) + k - loc)
        mask_4 = (p < wide.constant(0)) | wide.isnan(k) | (n < wide.constant(0)) | wide.isnan(n) | wide.isnan(loc) | (p > wide.constant(1)) | wide.isnan(p) | mask | mask_2
    if call.want & {"value", "grad p"}:
        product_2 = power * power_2
    if call.want & {"grad n", "grad p"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        chosen = wide.where(mask_3, product_2 * gamma / product, wide.constant(0))
        results["value"] = wide.void(chosen, mask_4)
    if "grad n" in call.want:
        difference_2 = wide.weighted(power, wide.log(p)) - wide.polygamma(plus_zero_n, 0) * power
        product_3 = power_2 * gamma * (difference_2 + power * wide.polygamma(plus_zero, 0))
        chosen_2 = wide.where(mask_3, product_3 / product, wide.constant(0))
        cleared = wide.cleared(wide.void(cotangent * chosen_2, mask_4), mask_cotangent)
        results["grad n"] = cleared
    if "grad p" in call.want:
        product_4 = product_2 * (n / plus_zero_p - difference / difference_p)
        chosen_3 = wide.where(mask_3, product_4 * gamma / product, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_3, mask_4), mask_cotangent)
        results["grad p"] = cleared_2
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_n, wide.where(mask_p, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_4
    results["required"] = ~(mask | mask_2)
    return results


def __nbinom_pmf_for_series(k: rt.Balls, n: rt.Balls, p: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad n", "grad p"}:
        difference = k - loc
        mask = difference >= wide.constant(0)
        mask_2 = wide.equal(difference, wide.floor(difference))
        power = wide.strict_power(p, n)
        added = difference + n
        gamma = wide.gamma(added)
        difference_p = wide.constant(1) - p
        power_2 = wide.strict_power(difference_p, difference)
        gamma_n = wide.gamma(n)
        gamma_2 = wide.gamma(wide.constant(1) + k - loc)
    if call.want & {"value", "grad n"}:
        product = gamma_n * gamma_2
    if call.want & {"grad n", "grad p"}:
        mask_3 = mask & ~wide.equal(cotangent, wide.constant(0)) & mask_2
    if "value" in call.want:
        chosen = wide.where(mask & mask_2, power * gamma * power_2 / product, wide.constant(0))
        results["value"] = chosen
    if "grad n" in call.want:
        product_2 = cotangent * wide.weighted(power, wide.log(p)) * gamma * power_2
        product_3 = cotangent * wide.polygamma(n, 0) * power * gamma * power_2
        product_4 = cotangent * power * wide.polygamma(added, 0) * gamma * power_2
        added_2 = product_2 / product - product_3 / product + product_4 / product
        results["grad n"] = wide.where(mask_3, added_2, wide.constant(0))
    if "grad p" in call.want:
        ratio = cotangent * n * power * gamma * power_2 / (p * gamma_n * gamma_2)
        ratio_2 = cotangent * difference * power * gamma * power_2 / (gamma_n * difference_p * gamma_2)
        results["grad p"] = wide.where(mask_3, ratio - ratio_2, wide.constant(0))
    results["admitted"] = ~((p < wide.constant(0)) | (n < wide.constant(0)))
    return results


def __nbinom_pmf_with_alternatives(k: rt.Balls, n: rt.Balls, p: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_p = p > wide.constant(0)
    mask_n = n > wide.constant(0)
    mask = ~mask_p
    mask_2 = ~mask_n
    if call.want & {"value", "grad n", "grad p"}:
        difference = k - loc
        mask_3 = (difference >= wide.constant(0)) & wide.equal(difference, wide.floor(difference))
        plus_zero_p = wide.plus_zero(p)
        power = wide.strict_power(plus_zero_p, n)
        difference_p = wide.constant(1) - p
        power_2 = wide.strict_power(difference_p, difference)
        added = difference + n
        plus_zero = wide.plus_zero(added)
        gamma = wide.gamma(plus_zero)
        plus_zero_n = wide.plus_zero(n)
        difference_2 = wide.constant(1) + k - loc
        product = wide.gamma(plus_zero_n) * wide.gamma(difference_2)
        log_p = wide.log(p)
        lgamma_n = wide.lgamma(n)
        weighted = wide.weighted(difference, wide.log1p(-p))
        lgamma = wide.lgamma(difference_2)
        lgamma_2 = wide.lgamma(added)
        difference_3 = difference_2 - added
        product_2 = wide.constant(1, 2) * difference_3
        product_3 = wide.constant(128) * wide.polygamma(added + product_2, 0)
        product_4 = wide.constant(13) * wide.sqrt(wide.constant(70))
        added_2 = wide.constant(322) + product_4
        product_5 = wide.constant(2) * wide.sqrt(wide.constant(10, 7))
        ratio = wide.sqrt(wide.constant(5) - product_5) / wide.constant(3)
        added_3 = wide.constant(1) + ratio
        ratio_2 = added_2 * wide.polygamma(added + product_2 * added_3, 0) / wide.constant(900)
        difference_4 = wide.constant(322) - product_4
        ratio_3 = wide.sqrt(wide.constant(5) + product_5) / wide.constant(3)
        difference_5 = wide.constant(1) - ratio_3
        added_4 = added + wide.constant(1, 2) * difference_5 * difference_3
        ratio_4 = difference_4 * wide.polygamma(added_4, 0) / wide.constant(900)
        difference_6 = wide.constant(1) - ratio
        added_5 = added + wide.constant(1, 2) * difference_6 * difference_3
        ratio_5 = added_2 * wide.polygamma(added_5, 0) / wide.constant(900)
        added_6 = product_3 / wide.constant(225) + ratio_2 + ratio_4 + ratio_5
        added_7 = wide.constant(1) + ratio_3
        polygamma = wide.polygamma(added + wide.constant(1, 2) * added_7 * difference_3, 0)
        product_6 = product_2 * (added_6 + difference_4 * polygamma / wide.constant(900))
        chosen = wide.where(wide.absolute(difference_3) < added / wide.constant(12), product_6, lgamma - lgamma_2)
        difference_n = n - wide.constant(1)
        mask_4 = wide.absolute(difference_n) < difference_2 / wide.constant(12)
        product_7 = wide.constant(1, 2) * difference_n
        product_8 = wide.constant(128) * wide.polygamma(product_7 + difference_2, 0)
        polygamma_2 = wide.polygamma(difference_2 + product_7 * difference_5, 0)
        added_8 = product_8 / wide.constant(225) + difference_4 * polygamma_2 / wide.constant(900)
        polygamma_3 = wide.polygamma(difference_2 + product_7 * difference_6, 0)
        product_9 = difference_4 * wide.polygamma(difference_2 + product_7 * added_7, 0)
        added_9 = added_8 + added_2 * polygamma_3 / wide.constant(900) + product_9 / wide.constant(900)
        product_10 = added_2 * wide.polygamma(difference_2 + product_7 * added_3, 0)
        chosen_2 = wide.where(mask_4, product_7 * (added_9 + product_10 / wide.constant(900)), lgamma_2 - lgamma)
        mask_5 = (p < wide.constant(0)) | wide.isnan(k) | (n < wide.constant(0)) | wide.isnan(n) | wide.isnan(loc) | (p > wide.constant(1)) | wide.isnan(p) | mask | mask_2
    if call.want & {"value", "grad p"}:
        product_11 = power * power_2
        added_10 = wide.weighted(n, log_p) - lgamma_n + weighted
        best = wide.best(added_10 - lgamma + lgamma_2, added_10 - chosen)
        exp = wide.exp(wide.best(best, added_10 + chosen_2))
    if call.want & {"value", "grad n"}:
        mask_p_2 = p <= wide.constant(1, 8)
        mask_k = k >= wide.constant(0)
        mask_6 = wide.absolute(n / k) <= wide.constant(1, 8)
        mask_7 = wide.absolute(wide.constant(1) / k) <= wide.constant(1, 8)
        product_12 = k * p
        mask_8 = wide.absolute(-(wide.constant(1, 2) / k)) <= wide.constant(1, 8)
        mask_9 = wide.absolute(-(loc / k)) <= wide.constant(1, 8)
        product_13 = wide.constant(1, 2) * (wide.log(wide.constant(2)) + wide.log(wide.pi()))
        log_k = wide.log(k)
        mask_10 = wide.absolute(product_13 / (k * log_k)) <= wide.constant(1, 8)
        square_k = k ** 2
        product_14 = wide.constant(12) * square_k
        difference_7 = log_k - wide.constant(1)
        magnitude = wide.absolute(wide.constant(1) / (product_14 * difference_7))
        mask_11 = magnitude <= wide.constant(1, 8)
        product_k = wide.constant(6) * k
        product_15 = product_k * n
        product_k_2 = wide.constant(24) * k
        added_11 = wide.constant(1) + -product_k_2 + -(wide.constant(2) * n)
        square_n = n ** 2
        product_16 = square_n * n
        added_12 = added_11 + -(wide.constant(120) * square_k * product_16)
        product_17 = square_k * k
        square = product_17 ** 2
        square_p = p ** 2
        product_18 = wide.constant(72) * k * loc
        product_19 = wide.constant(432) * square_k
        product_20 = product_19 * loc * square_n
        product_21 = wide.constant(48) * k * square_n
        square_loc = loc ** 2
        negated = -(product_19 * square_loc * n)
        product_k_3 = wide.constant(12) * k
        negated_2 = -(product_k_3 * product_16)
        product_22 = wide.constant(144) * square_k
        negated_3 = -(product_22 * loc * product_16)
        product_23 = wide.constant(288) * square_k
        product_24 = product_23 * square_loc
        product_25 = product_k_2 * loc * square_n
        product_26 = wide.constant(24) * square_k
        negated_4 = -product_26
        product_27 = product_22 * square_loc * square_n
        square_2 = square_k ** 2
        product_28 = wide.constant(144) * square_2
        product_29 = wide.constant(288) * square_2
        negated_5 = -(product_23 * loc * n)
        product_30 = square_2 * k
        product_31 = wide.constant(144) * product_30
        negated_6 = -(wide.constant(96) * k * loc * n)
        negated_7 = -(product_k_3 * n)
        product_32 = wide.constant(108) * square_k * square_n
        product_33 = wide.constant(36) * square_k * square_n ** 2
        product_34 = product_k_3 * loc
        added_13 = wide.constant(1) - n + product_34
        product_35 = product_k * square_n
        product_36 = wide.constant(12) * product_17
        product_37 = product_34 * n
        product_38 = n * log_k
    if call.want & {"grad n", "grad p"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        product_39 = product_k * loc
        product_40 = (loc - wide.constant(1)) * (wide.constant(1) + product_39)
        mask_12 = wide.absolute(product_40 / product_14) <= wide.constant(1, 8)
        product_41 = (n - loc) * (product_15 - wide.constant(1) - product_k - product_39)
        mask_13 = wide.absolute(product_41 / product_14) <= wide.constant(1, 8)
        added_14 = added_12 + wide.constant(144) * square * square_p + product_18
        product_42 = wide.constant(24) * product_17
        added_15 = product_20 + product_21 + negated + negated_2 + product_42 * n * p
        added_16 = product_25 + square_n + negated_4 + product_27 + product_28 * n * p
        added_17 = -(product_42 * p) + -(product_31 * square_p) + negated_6 + negated_7
        added_18 = added_17 + product_32 + -(product_28 * square_n * p) + product_33
        added_19 = added_16 + product_29 * loc * n * p + negated_5 + added_18
        added_20 = added_14 + (added_15 + negated_3 + product_24) + added_19
        difference_8 = added_13 + product_35 - product_36 * p - product_37 - product_15
        added_21 = wide.absolute(added_20 / product_29) + wide.absolute(difference_8 / product_14)
        mask_14 = mask_p_2 & mask_k & mask_6 & mask_7 & (wide.absolute(-product_12) <= wide.constant(1, 8)) & mask_8 & mask_9 & mask_10 & mask_11 & mask_12 & mask_13 & (added_21 <= wide.constant(1, 1048576))
        product_43 = wide.exp(n * log_p - lgamma_n + product_38) * wide.blur(wide.constant(1), added_21)
        best_2 = wide.best(wide.best(product_11 * gamma / product, exp), wide.where(mask_14, product_43 / k, wide.of([np.nan])))
        chosen_3 = wide.where(mask_3, wide.best(best_2, exp), wide.constant(0))
        results["value"] = wide.void(chosen_3, mask_5)
    if "grad n" in call.want:
        weighted_2 = wide.weighted(power, log_p)
        polygamma_4 = wide.polygamma(plus_zero_n, 0)
        polygamma_5 = wide.polygamma(plus_zero, 0)
        mask_15 = wide.absolute(difference) < n / wide.constant(12)
        product_44 = wide.constant(1, 2) * difference
        added_22 = n + product_44
        ratio_6 = wide.constant(128) * wide.polygamma(added_22, 1) / wide.constant(225)
        added_23 = n + product_44 * difference_5
        ratio_7 = difference_4 * wide.polygamma(added_23, 1) / wide.constant(900)
        added_24 = n + product_44 * added_7
        ratio_8 = difference_4 * wide.polygamma(added_24, 1) / wide.constant(900)
        added_25 = n + product_44 * difference_6
        ratio_9 = added_2 * wide.polygamma(added_25, 1) / wide.constant(900)
        added_26 = n + product_44 * added_3
        ratio_10 = added_2 * wide.polygamma(added_26, 1) / wide.constant(900)
        product_45 = product_44 * (ratio_6 + ratio_7 + ratio_8 + ratio_9 + ratio_10)
        chosen_4 = wide.where(mask_15, product_45, polygamma_5 - polygamma_4)
        best_3 = wide.best(weighted_2 - polygamma_4 * power + power * polygamma_5, weighted_2 + power * chosen_4)
        best_4 = wide.best(best_3, power * (log_p - polygamma_4 + polygamma_5))
        difference_9 = weighted - lgamma_n
        best_5 = wide.best(difference_9 - lgamma + lgamma_2, difference_9 - chosen)
        ratio_11 = wide.constant(128) * wide.polygamma(added_22, 0) / wide.constant(225)
        ratio_12 = added_2 * wide.polygamma(added_25, 0) / wide.constant(900)
        ratio_13 = added_2 * wide.polygamma(added_26, 0) / wide.constant(900)
        ratio_14 = difference_4 * wide.polygamma(added_23, 0) / wide.constant(900)
        ratio_15 = difference_4 * wide.polygamma(added_24, 0) / wide.constant(900)
        product_46 = product_44 * (ratio_11 + ratio_12 + ratio_13 + ratio_14 + ratio_15)
        added_27 = weighted - lgamma + wide.where(mask_15, product_46, lgamma_2 - lgamma_n)
        best_6 = wide.best(wide.best(best_5, added_27), difference_9 + chosen_2)
        mask_16 = wide.absolute(lgamma_n / (k * difference_7)) <= wide.constant(1, 8)
        difference_10 = added_13 + product_14 * loc * p + product_35 - wide.constant(6) * product_17 * square_p
        magnitude_2 = wide.absolute((difference_10 - product_37 - product_15) / product_14)
        product_47 = product_26 * loc
        added_28 = added_12 + product_18 + product_20 + product_47 * p + product_21
        product_48 = square_p * p
        added_29 = negated + -(wide.constant(96) * product_30 * product_48) + negated_2
        product_49 = wide.constant(72) * square_2
        added_30 = -(product_47 * n * p) + negated_3 + product_49 * n * square_p
        added_31 = added_29 + product_28 * loc * n * square_p + (added_30 + product_24 + product_25)
        product_50 = wide.constant(144) * product_17 * loc
        added_32 = square_n + -(product_50 * n * p) + negated_4 + product_36 * n * square_p
        product_51 = wide.constant(288) * product_17 * square_loc
        added_33 = product_27 + -(product_49 * square_n * square_p) + product_51 * p
        added_34 = added_32 + (added_33 + negated_5 + -(product_51 * n * p))
        added_35 = -(product_36 * square_p) + negated_6 + negated_7 + product_32
        added_36 = product_33 + product_50 * square_n * p + product_28 * square_loc * square_p
        added_37 = added_36 + -(product_31 * loc * product_48) + wide.constant(36) * square * square_p ** 2
        ratio_16 = (added_28 + added_31 + (added_34 + (added_35 + added_37))) / product_29
        added_38 = wide.absolute(ratio_16) + magnitude_2
        mask_17 = mask_p_2 & mask_k & mask_6 & mask_7 & mask_8 & mask_9 & (wide.absolute(p / difference_7) <= wide.constant(1, 8)) & mask_16 & mask_10 & mask_11 & (magnitude_2 <= wide.constant(1, 8)) & (added_38 <= wide.constant(1, 1048576))
        product_52 = wide.exp(product_38 - product_12 - lgamma_n) * wide.blur(wide.constant(1), added_38)
        best_7 = wide.best(wide.exp(best_6), wide.where(mask_17, product_52 / k, wide.of([np.nan])))
        product_53 = best_4 * best_7
        best_8 = wide.best(power_2 * gamma * best_4 / product, product_53)
        best_9 = wide.best(wide.best(wide.best(best_8, product_53), product_53), product_53)
        checked = wide.void(cotangent * wide.where(mask_3, best_9, wide.constant(0)), mask_5)
        results["grad n"] = wide.cleared(checked, mask_cotangent)
    if "grad p" in call.want:
        difference_11 = n / plus_zero_p - difference / difference_p
        best_10 = wide.best(product_11 * difference_11 * gamma / product, difference_11 * exp)
        product_54 = cotangent * wide.where(mask_3, best_10, wide.constant(0))
        cleared = wide.cleared(wide.void(product_54, mask_5), mask_cotangent)
        results["grad p"] = cleared
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_n, wide.where(mask_p, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_5
    results["required"] = ~(mask | mask_2)
    return results


_nbinom_pmf.for_series = __nbinom_pmf_for_series
_nbinom_pmf.with_alternatives = __nbinom_pmf_with_alternatives
_nbinom_pmf.report = rt.Report(
    rewrites=("differences", "log space", "series", "common denominator", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            9.0,
            0.35,
            0,
            worst_input={"k": 4.0, "n": 0.05532402605963192, "p": 5.606638197370103e-07, "loc": 0.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            15.0,
            0.38,
            0,
            worst_input={"k": 4.0, "n": 0.05189488315677393, "p": 5.606638197370105e-07, "loc": 0.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            8.0,
            0.46,
            0,
            worst_input={"k": 3.0, "n": 1.2578652, "p": 0.99999905, "loc": 0.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            426.0,
            0.54,
            0,
            worst_input={"k": 1.0, "n": 1.01793285e-08, "p": 1.0187218e-08, "loc": 0.0},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            11.52,
            78,
            worst_input={"k": 1.0, "n": 222.66411638572453, "p": 5.46216316689206e-05, "loc": -2.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            13.67,
            114,
            worst_input={"k": 1.0, "n": 222.66411638572453, "p": 5.46216316689206e-05, "loc": -2.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            6.03,
            45,
            worst_input={"k": 0.0, "n": 0.27080503, "p": 0.8095902, "loc": -733.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            7.2,
            64,
            worst_input={"k": 0.0, "n": 0.27080503, "p": 0.8095902, "loc": -733.0},
        ),
    ),
    careful_share=0.184,
)
