# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _binom_logpmf(k: rt.Balls, n: rt.Balls, p: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask = n <= wide.floor(n)
    if call.want & {"value", "grad p"}:
        difference = k - loc
        mask_2 = (difference >= wide.constant(0)) & (difference <= n) & wide.equal(difference, wide.floor(difference))
        added = loc - k + n
        negated_p = -p
        mask_3 = (p < wide.constant(0)) | (n < wide.constant(0)) | wide.isnan(n) | wide.isnan(k) | wide.isnan(loc) | (p > wide.constant(1)) | wide.isnan(p) | ~mask
    if "value" in call.want:
        added_2 = wide.weighted(difference, wide.log(p)) + wide.lgamma(wide.constant(1) + n)
        difference_2 = added_2 + wide.weighted(added, wide.log1p(negated_p)) - wide.lgamma(wide.constant(1) + k - loc)
        difference_3 = difference_2 - wide.lgamma(wide.constant(1) - k + loc + n)
        checked = wide.void(wide.where(mask_2, difference_3, -wide.of([np.inf])), mask_3)
        results["value"] = checked
    if "grad p" in call.want:
        mask_4 = ~(p > wide.constant(0)) & wide.equal(difference, wide.constant(0))
        chosen = wide.where(mask_4, wide.constant(0), difference / wide.plus_zero(p))
        mask_5 = ~(negated_p > wide.constant(-1)) & wide.equal(added, wide.constant(0))
        chosen_2 = wide.where(mask_5, wide.constant(0), -(added / (wide.constant(1) - p)))
        product = cotangent * wide.where(mask_2, chosen + chosen_2, wide.constant(0))
        cleared = wide.cleared(wide.void(product, mask_3), wide.equal(cotangent, wide.constant(0)))
        results["grad p"] = cleared
    if "assumptions" in call.want:
        results["assumptions"] = wide.where(mask, wide.constant(0), wide.constant(1))
    results["required"] = mask
    return results


def __binom_logpmf_for_series(k: rt.Balls, n: rt.Balls, p: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad p"}:
        difference = k - loc
        mask = difference >= wide.constant(0)
        mask_2 = difference <= n
        mask_3 = wide.equal(difference, wide.floor(difference))
        gamma = wide.gamma(wide.constant(1) + n)
        power = wide.strict_power(p, difference)
        difference_p = wide.constant(1) - p
        added = loc - k + n
        power_2 = wide.strict_power(difference_p, added)
        gamma_2 = wide.gamma(wide.constant(1) - k + loc + n)
        gamma_3 = wide.gamma(wide.constant(1) + k - loc)
        chosen = wide.where(mask & mask_2 & mask_3, gamma * power * power_2 / (gamma_2 * gamma_3), wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.log(chosen)
    if "grad p" in call.want:
        mask_4 = mask & mask_2 & ~wide.equal(cotangent, wide.constant(0)) & mask_3
        ratio = cotangent * difference * gamma * power * power_2 / (p * gamma_2 * gamma_3 * chosen)
        ratio_2 = cotangent * added * gamma * power * power_2 / (difference_p * gamma_2 * gamma_3 * chosen)
        results["grad p"] = wide.where(mask_4, ratio - ratio_2, wide.constant(0))
    results["admitted"] = ~(wide.floor(n) < n)
    return results


def __binom_logpmf_with_alternatives(k: rt.Balls, n: rt.Balls, p: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask = n <= wide.floor(n)
    if call.want & {"value", "grad p"}:
        difference = k - loc
        mask_2 = (difference >= wide.constant(0)) & (difference <= n) & wide.equal(difference, wide.floor(difference))
        difference_2 = loc - k
        added = difference_2 + n
        negated_p = -p
        mask_3 = (p < wide.constant(0)) | (n < wide.constant(0)) | wide.isnan(n) | wide.isnan(k) | wide.isnan(loc) | (p > wide.constant(1)) | wide.isnan(p) | ~mask
    if "value" in call.want:
        weighted = wide.weighted(difference, wide.log(p))
        added_n = wide.constant(1) + n
        lgamma = wide.lgamma(added_n)
        weighted_2 = wide.weighted(added, wide.log1p(negated_p))
        lgamma_2 = wide.lgamma(wide.constant(1) + k - loc)
        lgamma_3 = wide.lgamma(wide.constant(1) - k + loc + n)
        added_2 = weighted + weighted_2
        ratio = added_n / wide.constant(12)
        product = wide.constant(1, 2) * difference_2
        product_2 = wide.constant(128) * wide.polygamma(added_n + product, 0)
        product_3 = wide.constant(13) * wide.sqrt(wide.constant(70))
        difference_3 = wide.constant(322) - product_3
        product_4 = wide.constant(2) * wide.sqrt(wide.constant(10, 7))
        ratio_2 = wide.sqrt(wide.constant(5) + product_4) / wide.constant(3)
        difference_4 = wide.constant(1) - ratio_2
        product_5 = difference_3 * wide.polygamma(added_n + product * difference_4, 0)
        added_3 = product_2 / wide.constant(225) + product_5 / wide.constant(900)
        added_4 = wide.constant(1) + ratio_2
        product_6 = difference_3 * wide.polygamma(added_n + product * added_4, 0)
        added_5 = wide.constant(322) + product_3
        ratio_3 = wide.sqrt(wide.constant(5) - product_4) / wide.constant(3)
        difference_5 = wide.constant(1) - ratio_3
        product_7 = added_5 * wide.polygamma(added_n + product * difference_5, 0)
        added_6 = added_3 + product_6 / wide.constant(900) + product_7 / wide.constant(900)
        added_7 = wide.constant(1) + ratio_3
        ratio_4 = added_5 * wide.polygamma(added_n + product * added_7, 0) / wide.constant(900)
        chosen = wide.where(wide.absolute(difference_2) < ratio, product * (added_6 + ratio_4), lgamma_3 - lgamma)
        best = wide.best(weighted + lgamma + weighted_2 - lgamma_2 - lgamma_3, added_2 - lgamma_2 - chosen)
        difference_6 = difference - n
        product_8 = wide.constant(1, 2) * difference_6
        product_9 = wide.constant(128) * wide.polygamma(added_n + product_8, 0)
        product_10 = difference_3 * wide.polygamma(added_n + product_8 * difference_4, 0)
        added_8 = product_9 / wide.constant(225) + product_10 / wide.constant(900)
        product_11 = difference_3 * wide.polygamma(added_n + product_8 * added_4, 0)
        product_12 = added_5 * wide.polygamma(added_n + product_8 * added_7, 0)
        added_9 = added_8 + product_11 / wide.constant(900) + product_12 / wide.constant(900)
        product_13 = added_5 * wide.polygamma(added_n + product_8 * difference_5, 0)
        chosen_2 = wide.where(wide.absolute(difference_6) < ratio, product_8 * (added_9 + product_13 / wide.constant(900)), lgamma_2 - lgamma)
        chosen_3 = wide.where(mask_2, wide.best(best, added_2 - lgamma_3 - chosen_2), -wide.of([np.inf]))
        results["value"] = wide.void(chosen_3, mask_3)
    if "grad p" in call.want:
        mask_4 = ~(p > wide.constant(0)) & wide.equal(difference, wide.constant(0))
        chosen_4 = wide.where(mask_4, wide.constant(0), difference / wide.plus_zero(p))
        mask_5 = ~(negated_p > wide.constant(-1)) & wide.equal(added, wide.constant(0))
        chosen_5 = wide.where(mask_5, wide.constant(0), -(added / (wide.constant(1) - p)))
        chosen_6 = wide.where(mask_2, chosen_4 + chosen_5, wide.constant(0))
        cleared = wide.cleared(wide.void(cotangent * chosen_6, mask_3), wide.equal(cotangent, wide.constant(0)))
        results["grad p"] = cleared
    if "assumptions" in call.want:
        results["assumptions"] = wide.where(mask, wide.constant(0), wide.constant(1))
    results["required"] = mask
    return results


_binom_logpmf.for_series = __binom_logpmf_for_series
_binom_logpmf.with_alternatives = __binom_logpmf_with_alternatives
_binom_logpmf.report = rt.Report(
    rewrites=("log space", "log1p", "xlogy", "differences"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            6.0,
            0.13,
            0,
            worst_input={"k": 26.0, "n": 47.0, "p": 0.004908917288647837, "loc": 0.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            30.0,
            0.16,
            0,
            worst_input={"k": 1.0, "n": 2.0, "p": 0.48501764566190647, "loc": 0.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            6.0,
            0.12,
            0,
            worst_input={"k": 0.0, "n": 53.0, "p": 0.05069322, "loc": -38.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            44.0,
            0.41,
            0,
            worst_input={"k": -2.0, "n": 2.0, "p": 0.49623647, "loc": -3.0},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            6.69,
            49,
            worst_input={"k": -11.0, "n": 461.0, "p": 0.230279717842861, "loc": -124.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            7.81,
            54,
            worst_input={"k": -11.0, "n": 461.0, "p": 0.230279717842861, "loc": -124.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            5.45,
            45,
            worst_input={"k": 0.0, "n": 556.0, "p": 2.7535916e-06, "loc": 0.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            6.29,
            49,
            worst_input={"k": 0.0, "n": 556.0, "p": 2.7535916e-06, "loc": 0.0},
        ),
    ),
    careful_share=0.066,
)
