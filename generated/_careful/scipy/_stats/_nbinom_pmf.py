# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _nbinom_pmf(k: rt.Balls, n: rt.Balls, p: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_p = p > wide.constant(0)
    mask_n = n > wide.constant(0)
    if call.want & {"value", "grad n", "grad p"}:
        difference = k - loc
        mask = (difference >= wide.constant(0)) & wide.equal(difference, wide.floor(difference))
        power = wide.strict_power(p, n)
        difference_p = wide.constant(1) - p
        power_2 = wide.strict_power(difference_p, difference)
        added = difference + n
        gamma = wide.gamma(added)
        gamma_n = wide.gamma(n)
        gamma_2 = wide.gamma(wide.constant(1) + k - loc)
        mask_2 = (p < wide.constant(0)) | wide.isnan(k) | (n < wide.constant(0)) | wide.isnan(n) | wide.isnan(loc) | (p > wide.constant(1)) | wide.isnan(p) | ~mask_p | ~mask_n
    if call.want & {"value", "grad n"}:
        product = gamma_n * gamma_2
    if "value" in call.want:
        chosen = wide.where(mask, power * power_2 * gamma / product, wide.constant(0))
        results["value"] = wide.void(chosen, mask_2)
    if "grad n" in call.want:
        difference_2 = wide.weighted(power, wide.log(p)) - wide.polygamma(n, 0) * power
        product_2 = power_2 * gamma * (difference_2 + power * wide.polygamma(added, 0))
        weighted = wide.weighted(cotangent, wide.where(mask, product_2 / product, wide.constant(0)))
        results["grad n"] = wide.void(weighted, mask_2)
    if "grad p" in call.want:
        chosen_2 = wide.where(wide.equal(n, wide.constant(0)), wide.constant(0), n * power * power_2 * gamma / (p * gamma_n * gamma_2))
        ratio = difference * power * power_2 * gamma / (gamma_n * difference_p * gamma_2)
        chosen_3 = wide.where(wide.equal(difference, wide.constant(0)), wide.constant(0), -ratio)
        weighted_2 = wide.weighted(cotangent, wide.where(mask, chosen_2 + chosen_3, wide.constant(0)))
        results["grad p"] = wide.void(weighted_2, mask_2)
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_n, wide.where(mask_p, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_4
    results["required"] = mask_n & mask_p
    return results


def __nbinom_pmf_with_alternatives(k: rt.Balls, n: rt.Balls, p: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_p = p > wide.constant(0)
    mask_n = n > wide.constant(0)
    if call.want & {"value", "grad n", "grad p"}:
        difference = k - loc
        mask = (difference >= wide.constant(0)) & wide.equal(difference, wide.floor(difference))
        power = wide.strict_power(p, n)
        difference_p = wide.constant(1) - p
        power_2 = wide.strict_power(difference_p, difference)
        added = difference + n
        gamma = wide.gamma(added)
        gamma_n = wide.gamma(n)
        difference_2 = wide.constant(1) + k - loc
        gamma_2 = wide.gamma(difference_2)
        log_p = wide.log(p)
        lgamma_n = wide.lgamma(n)
        weighted = wide.weighted(difference, wide.log1p(-p))
        lgamma = wide.lgamma(difference_2)
        lgamma_2 = wide.lgamma(added)
        difference_3 = difference_2 - added
        product = wide.constant(1, 2) * difference_3
        product_2 = wide.constant(128, 225) * wide.polygamma(added + product, 0)
        product_3 = wide.constant(13) * wide.sqrt(wide.constant(70))
        added_2 = wide.constant(322) + product_3
        product_4 = wide.constant(2) * wide.sqrt(wide.constant(10, 7))
        ratio = wide.sqrt(wide.constant(5) - product_4) / wide.constant(3)
        added_3 = wide.constant(1) + ratio
        ratio_2 = added_2 * wide.polygamma(added + product * added_3, 0) / wide.constant(900)
        difference_4 = wide.constant(322) - product_3
        ratio_3 = wide.sqrt(wide.constant(5) + product_4) / wide.constant(3)
        difference_5 = wide.constant(1) - ratio_3
        added_4 = added + wide.constant(1, 2) * difference_5 * difference_3
        ratio_4 = difference_4 * wide.polygamma(added_4, 0) / wide.constant(900)
        difference_6 = wide.constant(1) - ratio
        added_5 = added + wide.constant(1, 2) * difference_6 * difference_3
        ratio_5 = added_2 * wide.polygamma(added_5, 0) / wide.constant(900)
        added_6 = wide.constant(1) + ratio_3
        polygamma = wide.polygamma(added + wide.constant(1, 2) * added_6 * difference_3, 0)
        added_7 = product_2 + ratio_2 + ratio_4 + ratio_5 + difference_4 * polygamma / wide.constant(900)
        chosen = wide.where(wide.absolute(difference_3) < added / wide.constant(12), product * added_7, lgamma - lgamma_2)
        difference_n = n - wide.constant(1)
        mask_2 = wide.absolute(difference_n) < difference_2 / wide.constant(12)
        product_5 = wide.constant(1, 2) * difference_n
        product_6 = wide.constant(128, 225) * wide.polygamma(product_5 + difference_2, 0)
        polygamma_2 = wide.polygamma(difference_2 + product_5 * difference_5, 0)
        added_8 = product_6 + difference_4 * polygamma_2 / wide.constant(900)
        polygamma_3 = wide.polygamma(difference_2 + product_5 * difference_6, 0)
        product_7 = difference_4 * wide.polygamma(difference_2 + product_5 * added_6, 0)
        added_9 = added_8 + added_2 * polygamma_3 / wide.constant(900) + product_7 / wide.constant(900)
        product_8 = added_2 * wide.polygamma(difference_2 + product_5 * added_3, 0)
        chosen_2 = wide.where(mask_2, product_5 * (added_9 + product_8 / wide.constant(900)), lgamma_2 - lgamma)
        mask_3 = (p < wide.constant(0)) | wide.isnan(k) | (n < wide.constant(0)) | wide.isnan(n) | wide.isnan(loc) | (p > wide.constant(1)) | wide.isnan(p) | ~mask_p | ~mask_n
    if call.want & {"value", "grad n"}:
        product_9 = gamma_n * gamma_2
        mask_p_2 = p <= wide.constant(1, 8)
        mask_k = k >= wide.constant(0)
        mask_4 = wide.absolute(n / k) <= wide.constant(1, 8)
        mask_5 = wide.absolute(wide.constant(1) / k) <= wide.constant(1, 8)
        product_10 = k * p
        mask_6 = wide.absolute(-(wide.constant(1, 2) / k)) <= wide.constant(1, 8)
        mask_7 = wide.absolute(-(loc / k)) <= wide.constant(1, 8)
        product_11 = wide.constant(1, 2) * (wide.log(wide.constant(2)) + wide.log(wide.pi()))
        log_k = wide.log(k)
        mask_8 = wide.absolute(product_11 / (k * log_k)) <= wide.constant(1, 8)
        square_k = k ** 2
        product_12 = wide.constant(12) * square_k
        difference_7 = log_k - wide.constant(1)
        magnitude = wide.absolute(wide.constant(1) / (product_12 * difference_7))
        mask_9 = magnitude <= wide.constant(1, 8)
        product_k = wide.constant(6) * k
        product_13 = product_k * n
        product_k_2 = wide.constant(24) * k
        added_10 = wide.constant(1) + -product_k_2 + -(wide.constant(2) * n)
        square_n = n ** 2
        product_14 = square_n * n
        added_11 = added_10 + -(wide.constant(120) * square_k * product_14)
        product_15 = square_k * k
        square = product_15 ** 2
        square_p = p ** 2
        product_16 = wide.constant(72) * k * loc
        product_17 = wide.constant(432) * square_k
        product_18 = product_17 * loc * square_n
        product_19 = wide.constant(48) * k * square_n
        square_loc = loc ** 2
        negated = -(product_17 * square_loc * n)
        product_k_3 = wide.constant(12) * k
        negated_2 = -(product_k_3 * product_14)
        product_20 = wide.constant(144) * square_k
        negated_3 = -(product_20 * loc * product_14)
        product_21 = wide.constant(288) * square_k
        product_22 = product_21 * square_loc
        product_23 = product_k_2 * loc * square_n
        product_24 = wide.constant(24) * square_k
        negated_4 = -product_24
        product_25 = product_20 * square_loc * square_n
        square_2 = square_k ** 2
        product_26 = wide.constant(144) * square_2
        product_27 = wide.constant(288) * square_2
        negated_5 = -(product_21 * loc * n)
        product_28 = square_2 * k
        product_29 = wide.constant(144) * product_28
        negated_6 = -(wide.constant(96) * k * loc * n)
        negated_7 = -(product_k_3 * n)
        product_30 = wide.constant(108) * square_k * square_n
        product_31 = wide.constant(36) * square_k * square_n ** 2
        product_32 = product_k_3 * loc
        added_12 = wide.constant(1) - n + product_32
        product_33 = product_k * square_n
        product_34 = wide.constant(12) * product_15
        product_35 = product_32 * n
        product_36 = n * log_k
    if call.want & {"value", "grad p"}:
        added_13 = wide.weighted(n, log_p) - lgamma_n + weighted
        best = wide.best(added_13 - lgamma + lgamma_2, added_13 - chosen)
        exp = wide.exp(wide.best(best, added_13 + chosen_2))
    if "value" in call.want:
        product_37 = product_k * loc
        product_38 = (loc - wide.constant(1)) * (wide.constant(1) + product_37)
        mask_10 = wide.absolute(product_38 / product_12) <= wide.constant(1, 8)
        product_39 = (n - loc) * (product_13 - wide.constant(1) - product_k - product_37)
        mask_11 = wide.absolute(product_39 / product_12) <= wide.constant(1, 8)
        added_14 = added_11 + wide.constant(144) * square * square_p + product_16
        product_40 = wide.constant(24) * product_15
        added_15 = product_18 + product_19 + negated + negated_2 + product_40 * n * p
        added_16 = product_23 + square_n + negated_4 + product_25 + product_26 * n * p
        added_17 = -(product_40 * p) + -(product_29 * square_p) + negated_6 + negated_7
        added_18 = added_17 + product_30 + -(product_26 * square_n * p) + product_31
        added_19 = added_16 + product_27 * loc * n * p + negated_5 + added_18
        added_20 = added_14 + (added_15 + negated_3 + product_22) + added_19
        difference_8 = added_12 + product_33 - product_34 * p - product_35 - product_13
        added_21 = wide.absolute(added_20 / product_27) + wide.absolute(difference_8 / product_12)
        mask_12 = mask_p_2 & mask_k & mask_4 & mask_5 & (wide.absolute(-product_10) <= wide.constant(1, 8)) & mask_6 & mask_7 & mask_8 & mask_9 & mask_10 & mask_11 & (added_21 <= wide.constant(1, 1048576))
        product_41 = wide.exp(n * log_p - lgamma_n + product_36) * wide.blur(wide.constant(1), added_21)
        best_2 = wide.best(wide.best(power * power_2 * gamma / product_9, exp), wide.where(mask_12, product_41 / k, wide.of([np.nan])))
        chosen_3 = wide.where(mask, wide.best(best_2, exp), wide.constant(0))
        results["value"] = wide.void(chosen_3, mask_3)
    if "grad n" in call.want:
        weighted_2 = wide.weighted(power, log_p)
        polygamma_n = wide.polygamma(n, 0)
        polygamma_4 = wide.polygamma(added, 0)
        mask_13 = wide.absolute(difference) < n / wide.constant(12)
        product_42 = wide.constant(1, 2) * difference
        added_22 = n + product_42
        added_23 = n + product_42 * difference_5
        ratio_6 = difference_4 * wide.polygamma(added_23, 1) / wide.constant(900)
        added_24 = wide.constant(128, 225) * wide.polygamma(added_22, 1) + ratio_6
        added_25 = n + product_42 * added_6
        ratio_7 = difference_4 * wide.polygamma(added_25, 1) / wide.constant(900)
        added_26 = n + product_42 * difference_6
        ratio_8 = added_2 * wide.polygamma(added_26, 1) / wide.constant(900)
        added_27 = n + product_42 * added_3
        ratio_9 = added_2 * wide.polygamma(added_27, 1) / wide.constant(900)
        chosen_4 = wide.where(mask_13, product_42 * (added_24 + ratio_7 + ratio_8 + ratio_9), polygamma_4 - polygamma_n)
        best_3 = wide.best(weighted_2 - polygamma_n * power + power * polygamma_4, weighted_2 + power * chosen_4)
        best_4 = wide.best(best_3, power * (log_p - polygamma_n + polygamma_4))
        difference_9 = weighted - lgamma_n
        best_5 = wide.best(difference_9 - lgamma + lgamma_2, difference_9 - chosen)
        ratio_10 = added_2 * wide.polygamma(added_26, 0) / wide.constant(900)
        added_28 = wide.constant(128, 225) * wide.polygamma(added_22, 0) + ratio_10
        ratio_11 = added_2 * wide.polygamma(added_27, 0) / wide.constant(900)
        ratio_12 = difference_4 * wide.polygamma(added_23, 0) / wide.constant(900)
        ratio_13 = difference_4 * wide.polygamma(added_25, 0) / wide.constant(900)
        chosen_5 = wide.where(mask_13, product_42 * (added_28 + ratio_11 + ratio_12 + ratio_13), lgamma_2 - lgamma_n)
        best_6 = wide.best(wide.best(best_5, weighted - lgamma + chosen_5), difference_9 + chosen_2)
        mask_14 = wide.absolute(lgamma_n / (k * difference_7)) <= wide.constant(1, 8)
        difference_10 = added_12 + product_12 * loc * p + product_33 - wide.constant(6) * product_15 * square_p
        magnitude_2 = wide.absolute((difference_10 - product_35 - product_13) / product_12)
        product_43 = product_24 * loc
        added_29 = added_11 + product_16 + product_18 + product_43 * p + product_19
        product_44 = square_p * p
        added_30 = negated + -(wide.constant(96) * product_28 * product_44) + negated_2
        product_45 = wide.constant(72) * square_2
        added_31 = -(product_43 * n * p) + negated_3 + product_45 * n * square_p
        added_32 = added_30 + product_26 * loc * n * square_p + (added_31 + product_22 + product_23)
        product_46 = wide.constant(144) * product_15 * loc
        added_33 = square_n + -(product_46 * n * p) + negated_4 + product_34 * n * square_p
        product_47 = wide.constant(288) * product_15 * square_loc
        added_34 = product_25 + -(product_45 * square_n * square_p) + product_47 * p
        added_35 = added_33 + (added_34 + negated_5 + -(product_47 * n * p))
        added_36 = -(product_34 * square_p) + negated_6 + negated_7 + product_30
        added_37 = product_31 + product_46 * square_n * p + product_26 * square_loc * square_p
        added_38 = added_37 + -(product_29 * loc * product_44) + wide.constant(36) * square * square_p ** 2
        ratio_14 = (added_29 + added_32 + (added_35 + (added_36 + added_38))) / product_27
        added_39 = wide.absolute(ratio_14) + magnitude_2
        mask_15 = mask_p_2 & mask_k & mask_4 & mask_5 & mask_6 & mask_7 & (wide.absolute(p / difference_7) <= wide.constant(1, 8)) & mask_14 & mask_8 & mask_9 & (magnitude_2 <= wide.constant(1, 8)) & (added_39 <= wide.constant(1, 1048576))
        product_48 = wide.exp(product_36 - product_10 - lgamma_n) * wide.blur(wide.constant(1), added_39)
        best_7 = wide.best(wide.exp(best_6), wide.where(mask_15, product_48 / k, wide.of([np.nan])))
        product_49 = best_4 * best_7
        best_8 = wide.best(power_2 * gamma * best_4 / product_9, product_49)
        best_9 = wide.best(wide.best(wide.best(best_8, product_49), product_49), product_49)
        weighted_3 = wide.weighted(cotangent, wide.where(mask, best_9, wide.constant(0)))
        results["grad n"] = wide.void(weighted_3, mask_3)
    if "grad p" in call.want:
        best_10 = wide.best(n * power * power_2 * gamma / (p * gamma_n * gamma_2), n * exp / p)
        chosen_6 = wide.where(wide.equal(n, wide.constant(0)), wide.constant(0), best_10)
        ratio_15 = difference * power * power_2 * gamma / (gamma_n * difference_p * gamma_2)
        chosen_7 = wide.where(wide.equal(difference, wide.constant(0)), wide.constant(0), -wide.best(ratio_15, difference * exp / difference_p))
        weighted_4 = wide.weighted(cotangent, wide.where(mask, chosen_6 + chosen_7, wide.constant(0)))
        results["grad p"] = wide.void(weighted_4, mask_3)
    if "assumptions" in call.want:
        chosen_8 = wide.where(mask_n, wide.where(mask_p, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_8
    results["required"] = mask_n & mask_p
    return results


_nbinom_pmf.with_alternatives = __nbinom_pmf_with_alternatives
_nbinom_pmf.report = rt.Report(
    rewrites=("differences", "log space", "series", "common denominator", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            10.0,
            0.33,
            0,
            worst_input={"k": 1.0, "n": 3.2501608707767775, "p": 0.5583132448961218, "loc": 0.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            25.0,
            0.39,
            0,
            worst_input={"k": 1.0, "n": 0.7363739892640777, "p": 0.43583477946261906, "loc": 0.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            9.0,
            0.42,
            0,
            worst_input={"k": 2.0, "n": 0.98022294, "p": 0.95674354, "loc": -2.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            224.0,
            0.52,
            0,
            worst_input={"k": 1.0, "n": 1.01793285e-08, "p": 1.0187781e-08, "loc": 0.0},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            11.53,
            78,
            worst_input={"k": 1.0, "n": 222.66411638572453, "p": 5.46216316689206e-05, "loc": -2.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            13.7,
            114,
            worst_input={"k": 1.0, "n": 222.66411638572453, "p": 5.46216316689206e-05, "loc": -2.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            6.2,
            47,
            worst_input={"k": 0.0, "n": 0.27080503, "p": 0.8095902, "loc": -733.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            7.41,
            66,
            worst_input={"k": 0.0, "n": 0.27080503, "p": 0.8095902, "loc": -733.0},
        ),
    ),
    careful_share=0.184,
)
