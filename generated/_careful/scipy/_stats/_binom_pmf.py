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
        plus_zero_p = wide.plus_zero(p)
        product = wide.gamma(wide.constant(1) + n) * wide.strict_power(plus_zero_p, difference)
        difference_p = wide.constant(1) - p
        added = loc - k + n
        product_2 = product * wide.strict_power(difference_p, added)
        product_3 = wide.gamma(wide.constant(1) + k - loc) * wide.gamma(wide.constant(1) - k + loc + n)
        mask_3 = (p < wide.constant(0)) | (n < wide.constant(0)) | wide.isnan(n) | wide.isnan(k) | wide.isnan(loc) | (p > wide.constant(1)) | wide.isnan(p) | ~mask
    if "value" in call.want:
        chosen = wide.where(mask_2, product_2 / product_3, wide.constant(0))
        results["value"] = wide.void(chosen, mask_3)
    if "grad p" in call.want:
        product_4 = product_2 * (difference / plus_zero_p - added / difference_p)
        chosen_2 = wide.where(mask_2, product_4 / product_3, wide.constant(0))
        cleared = wide.cleared(wide.void(cotangent * chosen_2, mask_3), wide.equal(cotangent, wide.constant(0)))
        results["grad p"] = cleared
    if "assumptions" in call.want:
        results["assumptions"] = wide.where(mask, wide.constant(0), wide.constant(1))
    results["required"] = mask
    return results


def __binom_pmf_for_series(k: rt.Balls, n: rt.Balls, p: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
    if "value" in call.want:
        chosen = wide.where(mask & mask_2 & mask_3, gamma * power * power_2 / (gamma_2 * gamma_3), wide.constant(0))
        results["value"] = chosen
    if "grad p" in call.want:
        mask_4 = mask & mask_2 & ~wide.equal(cotangent, wide.constant(0)) & mask_3
        ratio = cotangent * difference * gamma * power * power_2 / (p * gamma_2 * gamma_3)
        ratio_2 = cotangent * added * gamma * power * power_2 / (difference_p * gamma_2 * gamma_3)
        results["grad p"] = wide.where(mask_4, ratio - ratio_2, wide.constant(0))
    results["admitted"] = ~(wide.floor(n) < n)
    return results


def __binom_pmf_with_alternatives(k: rt.Balls, n: rt.Balls, p: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask = n <= wide.floor(n)
    if call.want & {"value", "grad p"}:
        difference = k - loc
        mask_2 = (difference >= wide.constant(0)) & (difference <= n) & wide.equal(difference, wide.floor(difference))
        added_n = wide.constant(1) + n
        plus_zero_p = wide.plus_zero(p)
        product = wide.gamma(added_n) * wide.strict_power(plus_zero_p, difference)
        difference_p = wide.constant(1) - p
        difference_2 = loc - k
        added = difference_2 + n
        product_2 = product * wide.strict_power(difference_p, added)
        difference_3 = wide.constant(1) + k - loc
        added_2 = wide.constant(1) - k + loc + n
        product_3 = wide.gamma(difference_3) * wide.gamma(added_2)
        weighted = wide.weighted(difference, wide.log(p))
        lgamma = wide.lgamma(added_n)
        weighted_2 = wide.weighted(added, wide.log1p(-p))
        lgamma_2 = wide.lgamma(difference_3)
        lgamma_3 = wide.lgamma(added_2)
        mask_3 = wide.absolute(difference_2) < added_n / wide.constant(12)
        product_4 = wide.constant(1, 2) * difference_2
        product_5 = wide.constant(128) * wide.polygamma(added_n + product_4, 0)
        product_6 = wide.constant(13) * wide.sqrt(wide.constant(70))
        difference_4 = wide.constant(322) - product_6
        product_7 = wide.constant(2) * wide.sqrt(wide.constant(10, 7))
        ratio = wide.sqrt(wide.constant(5) + product_7) / wide.constant(3)
        polygamma = wide.polygamma(added_n + product_4 * (wide.constant(1) - ratio), 0)
        added_3 = product_5 / wide.constant(225) + difference_4 * polygamma / wide.constant(900)
        polygamma_2 = wide.polygamma(added_n + product_4 * (wide.constant(1) + ratio), 0)
        added_4 = added_3 + difference_4 * polygamma_2 / wide.constant(900)
        added_5 = wide.constant(322) + product_6
        ratio_2 = wide.sqrt(wide.constant(5) - product_7) / wide.constant(3)
        polygamma_3 = wide.polygamma(added_n + product_4 * (wide.constant(1) - ratio_2), 0)
        polygamma_4 = wide.polygamma(added_n + product_4 * (wide.constant(1) + ratio_2), 0)
        added_6 = added_4 + added_5 * polygamma_3 / wide.constant(900) + added_5 * polygamma_4 / wide.constant(900)
        chosen = wide.where(mask_3, product_4 * added_6, lgamma_3 - lgamma)
        best = wide.best(weighted + lgamma + weighted_2 - lgamma_2 - lgamma_3, weighted + weighted_2 - lgamma_2 - chosen)
        exp = wide.exp(best)
        mask_4 = (p < wide.constant(0)) | (n < wide.constant(0)) | wide.isnan(n) | wide.isnan(k) | wide.isnan(loc) | (p > wide.constant(1)) | wide.isnan(p) | ~mask
    if "value" in call.want:
        chosen_2 = wide.where(mask_2, wide.best(product_2 / product_3, exp), wide.constant(0))
        results["value"] = wide.void(chosen_2, mask_4)
    if "grad p" in call.want:
        difference_5 = difference / plus_zero_p - added / difference_p
        best_2 = wide.best(product_2 * difference_5 / product_3, difference_5 * exp)
        checked = wide.void(cotangent * wide.where(mask_2, best_2, wide.constant(0)), mask_4)
        cleared = wide.cleared(checked, wide.equal(cotangent, wide.constant(0)))
        results["grad p"] = cleared
    if "assumptions" in call.want:
        results["assumptions"] = wide.where(mask, wide.constant(0), wide.constant(1))
    results["required"] = mask
    return results


_binom_pmf.for_series = __binom_pmf_for_series
_binom_pmf.with_alternatives = __binom_pmf_with_alternatives
_binom_pmf.report = rt.Report(
    rewrites=("differences", "log space", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            83.0,
            0.25,
            0,
            worst_input={"k": 0.0, "n": 120.0, "p": 0.4736418181747585, "loc": 0.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1804,
            73.0,
            0.32,
            0,
            worst_input={"k": 0.0, "n": 120.0, "p": 0.4736418181747585, "loc": 0.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            14.0,
            0.17,
            0,
            worst_input={"k": 0.0, "n": 29.0, "p": 0.46366644, "loc": -11.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1028,
            41.0,
            0.35,
            0,
            worst_input={"k": 0.0, "n": 2.0, "p": 0.4946233, "loc": -1.0},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            5.54,
            37,
            worst_input={"k": 1.0, "n": 223.0, "p": 5.46216316689206e-05, "loc": -2.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            453,
            1.84e+19,
            5.63,
            37,
            worst_input={"k": 1.0, "n": 223.0, "p": 5.46216316689206e-05, "loc": -2.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            3.16,
            24,
            worst_input={"k": 25.0, "n": 198.0, "p": 2.1735394e-07, "loc": -4.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            257,
            4290000000.0,
            3.42,
            25,
            worst_input={"k": 25.0, "n": 198.0, "p": 2.1735394e-07, "loc": -4.0},
        ),
    ),
)
