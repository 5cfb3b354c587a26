# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _binom_pmf(k: rt.Balls, n: rt.Balls, p: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask = n <= wide.floor(n)
    if call.want & {"value", "grad p"}:
        difference = k - loc
        mask_2 = (difference >= wide.constant(0)) & (difference <= n) & wide.equal(difference, wide.floor(difference))
        gamma = wide.gamma(wide.constant(1) + n)
        power = wide.strict_power(p, difference)
        difference_p = wide.constant(1) - p
        added = loc - k + n
        power_2 = wide.strict_power(difference_p, added)
        gamma_2 = wide.gamma(wide.constant(1) + k - loc)
        gamma_3 = wide.gamma(wide.constant(1) - k + loc + n)
        mask_3 = (p < wide.constant(0)) | (n < wide.constant(0)) | wide.isnan(n) | wide.isnan(k) | wide.isnan(loc) | (p > wide.constant(1)) | wide.isnan(p) | ~mask
    if "value" in call.want:
        chosen = wide.where(mask_2, gamma * power * power_2 / (gamma_2 * gamma_3), wide.constant(0))
        results["value"] = wide.void(chosen, mask_3)
    if "grad p" in call.want:
        ratio = difference * gamma * power * power_2 / (p * gamma_2 * gamma_3)
        chosen_2 = wide.where(wide.equal(difference, wide.constant(0)), wide.constant(0), ratio)
        ratio_2 = added * gamma * power * power_2 / (difference_p * gamma_2 * gamma_3)
        chosen_3 = wide.where(wide.equal(added, wide.constant(0)), wide.constant(0), -ratio_2)
        chosen_4 = wide.where(mask_2, chosen_2 + chosen_3, wide.constant(0))
        results["grad p"] = wide.void(wide.weighted(cotangent, chosen_4), mask_3)
    if "assumptions" in call.want:
        results["assumptions"] = wide.where(mask, wide.constant(0), wide.constant(1))
    results["required"] = mask
    return results


def __binom_pmf_with_alternatives(k: rt.Balls, n: rt.Balls, p: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask = n <= wide.floor(n)
    if call.want & {"value", "grad p"}:
        difference = k - loc
        mask_2 = (difference >= wide.constant(0)) & (difference <= n) & wide.equal(difference, wide.floor(difference))
        added_n = wide.constant(1) + n
        gamma = wide.gamma(added_n)
        power = wide.strict_power(p, difference)
        difference_p = wide.constant(1) - p
        difference_2 = loc - k
        added = difference_2 + n
        power_2 = wide.strict_power(difference_p, added)
        difference_3 = wide.constant(1) + k - loc
        gamma_2 = wide.gamma(difference_3)
        added_2 = wide.constant(1) - k + loc + n
        gamma_3 = wide.gamma(added_2)
        weighted = wide.weighted(difference, wide.log(p))
        lgamma = wide.lgamma(added_n)
        weighted_2 = wide.weighted(added, wide.log1p(-p))
        lgamma_2 = wide.lgamma(difference_3)
        lgamma_3 = wide.lgamma(added_2)
        mask_3 = wide.absolute(difference_2) < added_n / wide.constant(12)
        product = wide.constant(1, 2) * difference_2
        product_2 = wide.constant(128, 225) * wide.polygamma(added_n + product, 0)
        product_3 = wide.constant(13) * wide.sqrt(wide.constant(70))
        difference_4 = wide.constant(322) - product_3
        product_4 = wide.constant(2) * wide.sqrt(wide.constant(10, 7))
        ratio = wide.sqrt(wide.constant(5) + product_4) / wide.constant(3)
        polygamma = wide.polygamma(added_n + product * (wide.constant(1) - ratio), 0)
        added_3 = product_2 + difference_4 * polygamma / wide.constant(900)
        polygamma_2 = wide.polygamma(added_n + product * (wide.constant(1) + ratio), 0)
        added_4 = added_3 + difference_4 * polygamma_2 / wide.constant(900)
        added_5 = wide.constant(322) + product_3
        ratio_2 = wide.sqrt(wide.constant(5) - product_4) / wide.constant(3)
        polygamma_3 = wide.polygamma(added_n + product * (wide.constant(1) - ratio_2), 0)
        polygamma_4 = wide.polygamma(added_n + product * (wide.constant(1) + ratio_2), 0)
        added_6 = added_4 + added_5 * polygamma_3 / wide.constant(900) + added_5 * polygamma_4 / wide.constant(900)
        difference_5 = weighted + weighted_2 - lgamma_2 - wide.where(mask_3, product * added_6, lgamma_3 - lgamma)
        best = wide.best(weighted + lgamma + weighted_2 - lgamma_2 - lgamma_3, difference_5)
        exp = wide.exp(best)
        mask_4 = (p < wide.constant(0)) | (n < wide.constant(0)) | wide.isnan(n) | wide.isnan(k) | wide.isnan(loc) | (p > wide.constant(1)) | wide.isnan(p) | ~mask
    if "value" in call.want:
        best_2 = wide.best(gamma * power * power_2 / (gamma_2 * gamma_3), exp)
        checked = wide.void(wide.where(mask_2, best_2, wide.constant(0)), mask_4)
        results["value"] = checked
    if "grad p" in call.want:
        ratio_3 = difference * gamma * power * power_2 / (p * gamma_2 * gamma_3)
        chosen = wide.where(wide.equal(difference, wide.constant(0)), wide.constant(0), wide.best(ratio_3, difference * exp / p))
        ratio_4 = added * gamma * power * power_2 / (difference_p * gamma_2 * gamma_3)
        chosen_2 = wide.where(wide.equal(added, wide.constant(0)), wide.constant(0), -wide.best(ratio_4, added * exp / difference_p))
        weighted_3 = wide.weighted(cotangent, wide.where(mask_2, chosen + chosen_2, wide.constant(0)))
        results["grad p"] = wide.void(weighted_3, mask_4)
    if "assumptions" in call.want:
        results["assumptions"] = wide.where(mask, wide.constant(0), wide.constant(1))
    results["required"] = mask
    return results


_binom_pmf.with_alternatives = __binom_pmf_with_alternatives
_binom_pmf.report = rt.Report(
    rewrites=("differences", "log space", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            83.0,
            0.26,
            0,
            worst_input={"k": 0.0, "n": 120.0, "p": 0.4736418181747585, "loc": 0.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1806,
            168.0,
            0.32,
            0,
            worst_input={"k": 2.0, "n": 7.0, "p": 0.2867584710545653, "loc": 0.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            23.0,
            0.22,
            0,
            worst_input={"k": -1.0, "n": 30.0, "p": 0.48895168, "loc": -2.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1031,
            56.0,
            0.32,
            0,
            worst_input={"k": -18.0, "n": 21.0, "p": 0.18775167, "loc": -22.0},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            5.57,
            37,
            worst_input={"k": 1.0, "n": 223.0, "p": 5.46216316689206e-05, "loc": -2.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            451,
            1.84e+19,
            5.7,
            37,
            worst_input={"k": 1.0, "n": 223.0, "p": 5.46216316689206e-05, "loc": -2.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            3.17,
            24,
            worst_input={"k": 25.0, "n": 198.0, "p": 2.1735394e-07, "loc": -4.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            258,
            4290000000.0,
            3.39,
            25,
            worst_input={"k": 25.0, "n": 198.0, "p": 2.1735394e-07, "loc": -4.0},
        ),
    ),
)
