# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _nbinom_logpmf(k: rt.Balls, n: rt.Balls, p: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_p = p > wide.constant(0)
    mask_n = n > wide.constant(0)
    if call.want & {"value", "grad n", "grad p"}:
        difference = k - loc
        mask = (difference >= wide.constant(0)) & wide.equal(difference, wide.floor(difference))
        mask_2 = (p < wide.constant(0)) | wide.isnan(k) | (n < wide.constant(0)) | wide.isnan(n) | wide.isnan(loc) | (p > wide.constant(1)) | wide.isnan(p) | ~mask_p | ~mask_n
    if call.want & {"value", "grad n"}:
        log_p = wide.log(p)
        added = difference + n
    if "value" in call.want:
        added_2 = wide.weighted(n, log_p) - wide.lgamma(n) + wide.weighted(difference, wide.log1p(-p))
        added_3 = added_2 - wide.lgamma(wide.constant(1) + k - loc) + wide.lgamma(added)
        checked = wide.void(wide.where(mask, added_3, -wide.of([np.inf])), mask_2)
        results["value"] = checked
    if "grad n" in call.want:
        chosen = wide.where(mask, log_p - wide.polygamma(n, 0) + wide.polygamma(added, 0), wide.constant(0))
        results["grad n"] = wide.void(wide.weighted(cotangent, chosen), mask_2)
    if "grad p" in call.want:
        chosen_2 = wide.where(wide.equal(n, wide.constant(0)), wide.constant(0), n / p)
        chosen_3 = wide.where(wide.equal(difference, wide.constant(0)), wide.constant(0), -(difference / (wide.constant(1) - p)))
        weighted = wide.weighted(cotangent, wide.where(mask, chosen_2 + chosen_3, wide.constant(0)))
        results["grad p"] = wide.void(weighted, mask_2)
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_n, wide.where(mask_p, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_4
    results["required"] = mask_n & mask_p
    return results


def __nbinom_logpmf_with_alternatives(k: rt.Balls, n: rt.Balls, p: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_p = p > wide.constant(0)
    mask_n = n > wide.constant(0)
    if call.want & {"value", "grad n", "grad p"}:
        difference = k - loc
        mask = (difference >= wide.constant(0)) & wide.equal(difference, wide.floor(difference))
        mask_2 = (p < wide.constant(0)) | wide.isnan(k) | (n < wide.constant(0)) | wide.isnan(n) | wide.isnan(loc) | (p > wide.constant(1)) | wide.isnan(p) | ~mask_p | ~mask_n
    if call.want & {"value", "grad n"}:
        log_p = wide.log(p)
        added = difference + n
        mask_3 = wide.absolute(difference) < n / wide.constant(12)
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
    if "value" in call.want:
        weighted = wide.weighted(n, log_p)
        lgamma_n = wide.lgamma(n)
        weighted_2 = wide.weighted(difference, wide.log1p(-p))
        added_10 = weighted - lgamma_n + weighted_2
        difference_5 = wide.constant(1) + k - loc
        lgamma = wide.lgamma(difference_5)
        lgamma_2 = wide.lgamma(added)
        ratio_3 = added_3 * wide.polygamma(added_4, 0) / wide.constant(900)
        added_11 = wide.constant(128, 225) * wide.polygamma(added_2, 0) + ratio_3
        ratio_4 = added_3 * wide.polygamma(added_6, 0) / wide.constant(900)
        ratio_5 = difference_3 * wide.polygamma(added_7, 0) / wide.constant(900)
        ratio_6 = difference_3 * wide.polygamma(added_9, 0) / wide.constant(900)
        chosen = wide.where(mask_3, product * (added_11 + ratio_4 + ratio_5 + ratio_6), lgamma_2 - lgamma_n)
        best = wide.best(added_10 - lgamma + lgamma_2, weighted + weighted_2 - lgamma + chosen)
        difference_6 = difference_5 - added
        product_4 = wide.constant(1, 2) * difference_6
        product_5 = wide.constant(128, 225) * wide.polygamma(added + product_4, 0)
        ratio_7 = added_3 * wide.polygamma(added + product_4 * added_5, 0) / wide.constant(900)
        added_12 = added + wide.constant(1, 2) * difference_4 * difference_6
        ratio_8 = difference_3 * wide.polygamma(added_12, 0) / wide.constant(900)
        added_13 = added + wide.constant(1, 2) * difference_2 * difference_6
        ratio_9 = added_3 * wide.polygamma(added_13, 0) / wide.constant(900)
        polygamma = wide.polygamma(added + wide.constant(1, 2) * added_8 * difference_6, 0)
        added_14 = product_5 + ratio_7 + ratio_8 + ratio_9 + difference_3 * polygamma / wide.constant(900)
        chosen_2 = wide.where(wide.absolute(difference_6) < added / wide.constant(12), product_4 * added_14, lgamma - lgamma_2)
        difference_n = n - wide.constant(1)
        mask_4 = wide.absolute(difference_n) < difference_5 / wide.constant(12)
        product_6 = wide.constant(1, 2) * difference_n
        product_7 = wide.constant(128, 225) * wide.polygamma(product_6 + difference_5, 0)
        polygamma_2 = wide.polygamma(difference_5 + product_6 * difference_4, 0)
        added_15 = product_7 + difference_3 * polygamma_2 / wide.constant(900)
        polygamma_3 = wide.polygamma(difference_5 + product_6 * difference_2, 0)
        product_8 = difference_3 * wide.polygamma(difference_5 + product_6 * added_8, 0)
        added_16 = added_15 + added_3 * polygamma_3 / wide.constant(900) + product_8 / wide.constant(900)
        product_9 = added_3 * wide.polygamma(difference_5 + product_6 * added_5, 0)
        chosen_3 = wide.where(mask_4, product_6 * (added_16 + product_9 / wide.constant(900)), lgamma_2 - lgamma)
        best_2 = wide.best(wide.best(best, added_10 - chosen_2), added_10 + chosen_3)
        checked = wide.void(wide.where(mask, best_2, -wide.of([np.inf])), mask_2)
        results["value"] = checked
    if "grad n" in call.want:
        polygamma_n = wide.polygamma(n, 0)
        polygamma_4 = wide.polygamma(added, 0)
        ratio_10 = difference_3 * wide.polygamma(added_7, 1) / wide.constant(900)
        added_17 = wide.constant(128, 225) * wide.polygamma(added_2, 1) + ratio_10
        ratio_11 = difference_3 * wide.polygamma(added_9, 1) / wide.constant(900)
        ratio_12 = added_3 * wide.polygamma(added_4, 1) / wide.constant(900)
        ratio_13 = added_3 * wide.polygamma(added_6, 1) / wide.constant(900)
        chosen_4 = wide.where(mask_3, product * (added_17 + ratio_11 + ratio_12 + ratio_13), polygamma_4 - polygamma_n)
        best_3 = wide.best(log_p - polygamma_n + polygamma_4, log_p + chosen_4)
        weighted_3 = wide.weighted(cotangent, wide.where(mask, best_3, wide.constant(0)))
        results["grad n"] = wide.void(weighted_3, mask_2)
    if "grad p" in call.want:
        chosen_5 = wide.where(wide.equal(n, wide.constant(0)), wide.constant(0), n / p)
        chosen_6 = wide.where(wide.equal(difference, wide.constant(0)), wide.constant(0), -(difference / (wide.constant(1) - p)))
        weighted_4 = wide.weighted(cotangent, wide.where(mask, chosen_5 + chosen_6, wide.constant(0)))
        results["grad p"] = wide.void(weighted_4, mask_2)
    if "assumptions" in call.want:
        chosen_7 = wide.where(mask_n, wide.where(mask_p, wide.constant(0), wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_7
    results["required"] = mask_n & mask_p
    return results


_nbinom_logpmf.with_alternatives = __nbinom_logpmf_with_alternatives
_nbinom_logpmf.report = rt.Report(
    rewrites=("log space", "log1p", "xlogy", "differences", "polynomial"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            9.0,
            0.24,
            0,
            worst_input={"k": 5.0, "n": 0.6193958237569628, "p": 0.02081117886370576, "loc": 0.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            6080.0,
            0.24,
            0,
            worst_input={"k": 0.0, "n": 4.30181587721243e-49, "p": 4.302009444658088e-49, "loc": -1.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            8.0,
            0.33,
            0,
            worst_input={"k": 2.0, "n": 45.9929, "p": 0.07013548, "loc": 0.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            28800.0,
            0.33,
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
            17.51,
            131,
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
            12.13,
            104,
            worst_input={"k": 0.0, "n": 1.2898844, "p": 0.8399568, "loc": -214.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            13.51,
            119,
            worst_input={"k": 0.0, "n": 1.2898844, "p": 0.8399568, "loc": -214.0},
        ),
    ),
    careful_share=0.24,
)
