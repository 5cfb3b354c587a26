# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _nbinom_logpmf(k: rt.Balls, n: rt.Balls, p: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_p = p > wide.constant(0)
    mask_n = n > wide.constant(0)
    mask = ~mask_p
    mask_2 = ~mask_n
    if call.want & {"value", "grad n", "grad p"}:
        difference = k - loc
        mask_3 = (difference >= wide.constant(0)) & wide.equal(difference, wide.floor(difference))
        mask_4 = (p < wide.constant(0)) | wide.isnan(k) | (n < wide.constant(0)) | wide.isnan(n) | wide.isnan(loc) | (p > wide.constant(1)) | wide.isnan(p) | mask | mask_2
    if call.want & {"value", "grad n"}:
        log_p = wide.log(p)
        added = difference + n
    if call.want & {"value", "grad p"}:
        negated_p = -p
    if call.want & {"grad n", "grad p"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        added_2 = wide.weighted(n, log_p) - wide.lgamma(n) + wide.weighted(difference, wide.log1p(negated_p))
        added_3 = added_2 - wide.lgamma(wide.constant(1) + k - loc) + wide.lgamma(added)
        checked = wide.void(wide.where(mask_3, added_3, -wide.of([np.inf])), mask_4)
        results["value"] = checked
    if "grad n" in call.want:
        added_4 = log_p - wide.polygamma(wide.plus_zero(n), 0) + wide.polygamma(wide.plus_zero(added), 0)
        product = cotangent * wide.where(mask_3, added_4, wide.constant(0))
        results["grad n"] = wide.cleared(wide.void(product, mask_4), mask_cotangent)
    if "grad p" in call.want:
        chosen = wide.where(wide.equal(n, wide.constant(0)) & mask, wide.constant(0), n / wide.plus_zero(p))
        mask_5 = wide.equal(difference, wide.constant(0)) & ~(negated_p > wide.constant(-1))
        chosen_2 = wide.where(mask_5, wide.constant(0), -(difference / (wide.constant(1) - p)))
        product_2 = cotangent * wide.where(mask_3, chosen + chosen_2, wide.constant(0))
        cleared = wide.cleared(wide.void(product_2, mask_4), mask_cotangent)
        results["grad p"] = cleared
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_n, wide.where(mask_p, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_3
    results["required"] = ~(mask | mask_2)
    return results


def __nbinom_logpmf_for_series(k: rt.Balls, n: rt.Balls, p: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        product = gamma_n * gamma_2
        chosen = wide.where(mask & mask_2, power * gamma * power_2 / product, wide.constant(0))
    if call.want & {"grad n", "grad p"}:
        mask_3 = mask & ~wide.equal(cotangent, wide.constant(0)) & mask_2
    if "value" in call.want:
        results["value"] = wide.log(chosen)
    if "grad n" in call.want:
        product_2 = cotangent * power * wide.polygamma(added, 0) * gamma * power_2
        product_3 = product * chosen
        product_4 = cotangent * wide.polygamma(n, 0) * power * gamma * power_2
        product_5 = cotangent * wide.weighted(power, wide.log(p)) * gamma * power_2
        added_2 = product_2 / product_3 - product_4 / product_3 + product_5 / product_3
        results["grad n"] = wide.where(mask_3, added_2, wide.constant(0))
    if "grad p" in call.want:
        ratio = cotangent * n * power * gamma * power_2 / (p * gamma_n * gamma_2 * chosen)
        ratio_2 = cotangent * difference * power * gamma * power_2 / (gamma_n * difference_p * gamma_2 * chosen)
        results["grad p"] = wide.where(mask_3, ratio - ratio_2, wide.constant(0))
    results["admitted"] = ~((p < wide.constant(0)) | (n < wide.constant(0)))
    return results


def __nbinom_logpmf_with_alternatives(k: rt.Balls, n: rt.Balls, p: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_p = p > wide.constant(0)
    mask_n = n > wide.constant(0)
    mask = ~mask_p
    mask_2 = ~mask_n
    if call.want & {"value", "grad n", "grad p"}:
        difference = k - loc
        mask_3 = (difference >= wide.constant(0)) & wide.equal(difference, wide.floor(difference))
        mask_4 = (p < wide.constant(0)) | wide.isnan(k) | (n < wide.constant(0)) | wide.isnan(n) | wide.isnan(loc) | (p > wide.constant(1)) | wide.isnan(p) | mask | mask_2
    if call.want & {"value", "grad n"}:
        log_p = wide.log(p)
        added = difference + n
        mask_5 = wide.absolute(difference) < n / wide.constant(12)
        product = wide.constant(1, 2) * difference
        added_2 = n + product
        product_2 = wide.constant(13) * wide.sqrt(wide.constant(70))
        added_3 = wide.constant(322) + product_2
        product_3 = wide.constant(2) * wide.sqrt(wide.constant(10, 7))
        ratio = wide.sqrt(wide.constant(5) - product_3) / wide.constant(3)
        difference_2 = wide.constant(1) - ratio
        added_4 = n + product * difference_2
        added_5 = wide.constant(1) + ratio
        added_6 = n + product * added_5
        difference_3 = wide.constant(322) - product_2
        ratio_2 = wide.sqrt(wide.constant(5) + product_3) / wide.constant(3)
        difference_4 = wide.constant(1) - ratio_2
        added_7 = n + product * difference_4
        added_8 = wide.constant(1) + ratio_2
        added_9 = n + product * added_8
    if call.want & {"value", "grad p"}:
        negated_p = -p
    if call.want & {"grad n", "grad p"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        weighted = wide.weighted(n, log_p)
        lgamma_n = wide.lgamma(n)
        weighted_2 = wide.weighted(difference, wide.log1p(negated_p))
        added_10 = weighted - lgamma_n + weighted_2
        difference_5 = wide.constant(1) + k - loc
        lgamma = wide.lgamma(difference_5)
        lgamma_2 = wide.lgamma(added)
        ratio_3 = wide.constant(128) * wide.polygamma(added_2, 0) / wide.constant(225)
        ratio_4 = added_3 * wide.polygamma(added_4, 0) / wide.constant(900)
        ratio_5 = added_3 * wide.polygamma(added_6, 0) / wide.constant(900)
        ratio_6 = difference_3 * wide.polygamma(added_7, 0) / wide.constant(900)
        ratio_7 = difference_3 * wide.polygamma(added_9, 0) / wide.constant(900)
        product_4 = product * (ratio_3 + ratio_4 + ratio_5 + ratio_6 + ratio_7)
        added_11 = weighted + weighted_2 - lgamma + wide.where(mask_5, product_4, lgamma_2 - lgamma_n)
        difference_6 = difference_5 - added
        product_5 = wide.constant(1, 2) * difference_6
        product_6 = wide.constant(128) * wide.polygamma(added + product_5, 0)
        ratio_8 = added_3 * wide.polygamma(added + product_5 * added_5, 0) / wide.constant(900)
        added_12 = added + wide.constant(1, 2) * difference_4 * difference_6
        ratio_9 = difference_3 * wide.polygamma(added_12, 0) / wide.constant(900)
        added_13 = added + wide.constant(1, 2) * difference_2 * difference_6
        ratio_10 = added_3 * wide.polygamma(added_13, 0) / wide.constant(900)
        added_14 = product_6 / wide.constant(225) + ratio_8 + ratio_9 + ratio_10
        polygamma = wide.polygamma(added + wide.constant(1, 2) * added_8 * difference_6, 0)
        product_7 = product_5 * (added_14 + difference_3 * polygamma / wide.constant(900))
        chosen = wide.where(wide.absolute(difference_6) < added / wide.constant(12), product_7, lgamma - lgamma_2)
        best = wide.best(wide.best(added_10 - lgamma + lgamma_2, added_11), added_10 - chosen)
        difference_n = n - wide.constant(1)
        mask_6 = wide.absolute(difference_n) < difference_5 / wide.constant(12)
        product_8 = wide.constant(1, 2) * difference_n
        product_9 = wide.constant(128) * wide.polygamma(product_8 + difference_5, 0)
        polygamma_2 = wide.polygamma(difference_5 + product_8 * difference_4, 0)
        added_15 = product_9 / wide.constant(225) + difference_3 * polygamma_2 / wide.constant(900)
        polygamma_3 = wide.polygamma(difference_5 + product_8 * difference_2, 0)
        product_10 = difference_3 * wide.polygamma(difference_5 + product_8 * added_8, 0)
        added_16 = added_15 + added_3 * polygamma_3 / wide.constant(900) + product_10 / wide.constant(900)
        product_11 = added_3 * wide.polygamma(difference_5 + product_8 * added_5, 0)
        chosen_2 = wide.where(mask_6, product_8 * (added_16 + product_11 / wide.constant(900)), lgamma_2 - lgamma)
        chosen_3 = wide.where(mask_3, wide.best(best, added_10 + chosen_2), -wide.of([np.inf]))
        results["value"] = wide.void(chosen_3, mask_4)
    if "grad n" in call.want:
        polygamma_4 = wide.polygamma(wide.plus_zero(n), 0)
        polygamma_5 = wide.polygamma(wide.plus_zero(added), 0)
        ratio_11 = wide.constant(128) * wide.polygamma(added_2, 1) / wide.constant(225)
        ratio_12 = difference_3 * wide.polygamma(added_7, 1) / wide.constant(900)
        ratio_13 = difference_3 * wide.polygamma(added_9, 1) / wide.constant(900)
        ratio_14 = added_3 * wide.polygamma(added_4, 1) / wide.constant(900)
        ratio_15 = added_3 * wide.polygamma(added_6, 1) / wide.constant(900)
        product_12 = product * (ratio_11 + ratio_12 + ratio_13 + ratio_14 + ratio_15)
        chosen_4 = wide.where(mask_5, product_12, polygamma_5 - polygamma_4)
        best_2 = wide.best(log_p - polygamma_4 + polygamma_5, log_p + chosen_4)
        checked = wide.void(cotangent * wide.where(mask_3, best_2, wide.constant(0)), mask_4)
        results["grad n"] = wide.cleared(checked, mask_cotangent)
    if "grad p" in call.want:
        chosen_5 = wide.where(wide.equal(n, wide.constant(0)) & mask, wide.constant(0), n / wide.plus_zero(p))
        mask_7 = wide.equal(difference, wide.constant(0)) & ~(negated_p > wide.constant(-1))
        chosen_6 = wide.where(mask_7, wide.constant(0), -(difference / (wide.constant(1) - p)))
        chosen_7 = wide.where(mask_3, chosen_5 + chosen_6, wide.constant(0))
        cleared = wide.cleared(wide.void(cotangent * chosen_7, mask_4), mask_cotangent)
        results["grad p"] = cleared
    if "assumptions" in call.want:
        chosen_8 = wide.where(mask_n, wide.where(mask_p, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_8
    results["required"] = ~(mask | mask_2)
    return results


_nbinom_logpmf.for_series = __nbinom_logpmf_for_series
_nbinom_logpmf.with_alternatives = __nbinom_logpmf_with_alternatives
_nbinom_logpmf.report = rt.Report(
    rewrites=("log space", "log1p", "xlogy", "differences", "polynomial"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            8.0,
            0.24,
            0,
            worst_input={"k": 5.0, "n": 0.6193958237569628, "p": 0.02081117886370575, "loc": 0.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            6080.0,
            0.23,
            0,
            worst_input={"k": 0.0, "n": 4.30181587721243e-49, "p": 4.302009444658088e-49, "loc": -1.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            8.0,
            0.34,
            0,
            worst_input={"k": 2.0, "n": 45.9929, "p": 0.07013548, "loc": 0.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            28800.0,
            0.34,
            0,
            worst_input={"k": 0.0, "n": 2.3425851e-05, "p": 2.3425846e-05, "loc": -1.0},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            18.36,
            137,
            worst_input={"k": 327.0, "n": 0.020614686854784407, "p": 0.022117124915594852, "loc": 0.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            18.25,
            145,
            worst_input={"k": 29.0, "n": 68.99964458862749, "p": 4.5675253876503667e-07, "loc": 0.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            10.45,
            89,
            worst_input={"k": 0.0, "n": 1.2898844, "p": 0.8399568, "loc": -214.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            11.13,
            99,
            worst_input={"k": 0.0, "n": 1.2898844, "p": 0.8399568, "loc": -214.0},
        ),
    ),
    careful_share=0.24,
)
