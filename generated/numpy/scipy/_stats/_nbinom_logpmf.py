# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "nbinom.logpmf",
        (
            rt.Argument("k", domain=rt.Domain(ends="()", integers=True)),
            rt.Argument("n", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("p", domain=rt.Domain(lo=0.0, hi=1.0, ends="(]")),
            rt.Argument("loc", domain=rt.Domain(ends="()", integers=True), default=0.0),
        ),
        assumptions=("n > 0", "p > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_nbinom_logpmf"),
)
def _nbinom_logpmf(k: rt.Array, n: rt.Array, p: rt.Array, loc: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-probability of the negative binomial distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        n: shape (...), in (0, inf)
        p: shape (...), in (0, 1]
        loc: shape (...), in integers (-inf, inf), default 0

    Assumes: n > 0; p > 0

    Returns:
        shape (...), in [-inf, 0]
    """
    results: dict[str, object] = {}
    mask_p = p > 0.0
    mask_n = n > 0.0
    if call.want & {"value", "grad n", "grad p"}:
        difference = k - loc
        mask = difference >= 0.0
        floor = np.floor(difference)
        mask_2 = difference == floor
        mask_3 = mask & mask_2
        mask_p_2 = p < 0.0
        mask_k = np.isnan(k)
        mask_n_2 = n < 0.0
        mask_n_3 = np.isnan(n)
        mask_loc = np.isnan(loc)
        mask_p_3 = p > 1.0
        mask_p_4 = np.isnan(p)
        mask_4 = ~mask_p
        mask_5 = ~mask_n
        chosen = arrays.where(call.full_precision, 4503599627370496.0, 8388608.0 * call.slack)
        magnitude_k = np.abs(k)
        magnitude_loc = np.abs(loc)
        mask_6 = chosen < magnitude_k + magnitude_loc
        mask_7 = mask_6 | ~(np.abs(difference) < np.inf) | ~(np.abs(floor) < np.inf)
        mask_8 = (mask | mask_6) & mask_7
    if call.want & {"value", "grad n"}:
        log_p = np.log(p)
        added = difference + n
        product = 16777216.0 * call.slack
        maximum = arrays.maximum(arrays.maximum(n, magnitude_k), magnitude_loc)
        mask_9 = call.full_precision & (np.abs(added) * product < maximum)
        plus_zero = np.add(added, 0.0)
        polygamma = arrays.polygamma(plus_zero, 0)
    if call.want & {"value", "grad p"}:
        negated_p = -p
    if call.want & {"grad n", "grad p"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        weighted = arrays.weighted(n, log_p)
        lgamma_n = arrays.lgamma(n)
        weighted_2 = arrays.weighted(difference, arrays.log1p(negated_p))
        lgamma = arrays.lgamma(1.0 + k - loc)
        added_2 = k - 1.0 - loc + n
        magnitude = np.abs(added_2)
        mask_10 = magnitude < 0.25
        polynomial = arrays.polynomial(added_2, (
                    (
                        -0.5772156650981471,
                        0.8224669722530077,
                        -0.4006854780236203,
                        0.2705937532114754,
                        -0.20740538913445342,
                        0.16882150058685721,
                        -0.1431741185330215,
                        0.14078876884436775,
                        -0.12688486902750065,
                    ),
                    (
                        -0.5772156649015329,
                        0.8224670334241133,
                        -0.40068563438653176,
                        0.27058080842771715,
                        -0.20738555102848558,
                        0.16955717701629927,
                        -0.14404989680725577,
                        0.12550966712034345,
                        -0.11133426189860494,
                        0.10009962296800373,
                        -0.09095425248131124,
                        0.08334717234325495,
                        -0.07692405232803841,
                        0.07159453437190678,
                        -0.06685609216883563,
                        0.06019788585429478,
                        -0.056344081644620625,
                        0.07304339429060276,
                        -0.07030996155716233,
                    ),
                ))
        added_3 = k - 2.0 - loc + n
        magnitude_2 = np.abs(added_3)
        mask_11 = magnitude_2 < 0.5
        polynomial_2 = arrays.polynomial(added_3, (
                    (
                        0.4227843349991114,
                        0.32246701788359344,
                        -0.06735228129865486,
                        0.020581630642947785,
                        -0.007386177637204783,
                        0.002878826909956992,
                        -0.0011858376980732241,
                        0.0005703469213916325,
                        -0.0002538618465087723,
                    ),
                    (
                        0.42278433509846713,
                        0.32246703342411326,
                        -0.06735230105319814,
                        0.020580808427780335,
                        -0.007385551028668096,
                        0.002890510331036772,
                        -0.0011927539120033873,
                        0.0005096695153484373,
                        -0.00022315475069647703,
                        9.945767440096764e-05,
                        -4.492635166770342e-05,
                        2.0505584372896933e-05,
                        -9.438454884054723e-06,
                        4.3847319318293745e-06,
                        -2.044935323180052e-06,
                        9.199898075671394e-07,
                        -4.303234692956732e-07,
                        2.7880013392491846e-07,
                        -1.341570273460026e-07,
                    ),
                ))
        lgamma_2 = arrays.lgamma(added)
        chosen_2 = arrays.where(mask_10, added_2 * polynomial, arrays.where(mask_11, added_3 * polynomial_2, lgamma_2))
        added_4 = weighted - lgamma_n + weighted_2 - lgamma + chosen_2
        magnitude_3 = np.abs(added_4)
        maximum_2 = arrays.maximum(arrays.maximum(arrays.maximum(1.0, n), magnitude_k), magnitude_loc)
        mask_12 = call.full_precision & (np.abs(added_2) * product < maximum_2)
        maximum_3 = arrays.maximum(arrays.maximum(np.abs(lgamma_n), np.abs(weighted)), np.abs(weighted_2))
        maximum_4 = arrays.maximum(arrays.maximum(maximum_3, np.abs(lgamma)), np.abs(chosen_2))
        maximum_5 = arrays.maximum(arrays.maximum(arrays.maximum(2.0, n), magnitude_k), magnitude_loc)
        mask_13 = call.full_precision & (np.abs(added_3) * product < maximum_5)
        mask_14 = ~(np.abs(added * polygamma) <= product * np.abs(lgamma_2))
        mask_15 = mask_6 | ~(np.abs(added) < np.inf) | mask_9 | (call.full_precision & mask_14)
        mask_16 = mask_13 | ~(np.abs(magnitude_2) < np.inf) | (~mask_11 & mask_15)
        mask_17 = mask_6 | mask_12 | ~(np.abs(magnitude) < np.inf) | (1.5 * call.slack * magnitude_3 < maximum_4) | (~mask_10 & mask_16)
        mask_18 = mask_p_2 | mask_k | mask_n_2 | mask_n_3 | mask_loc | mask_p_3 | mask_p_4 | mask_4 | mask_5 | mask_8 | (mask & mask_2 & ~(magnitude_3 < np.inf)) | (mask & mask_2 & mask_17)
        checked = arrays.void(arrays.where(mask_3, added_4, -np.inf), mask_18)
        results["value"] = checked
    if "grad n" in call.want:
        polygamma_2 = arrays.polygamma(np.add(n, 0.0), 0)
        added_5 = log_p - polygamma_2 + polygamma
        chosen_3 = arrays.where(mask_3, added_5, 0.0)
        magnitude_4 = np.abs(polygamma)
        maximum_6 = arrays.maximum(arrays.maximum(np.abs(log_p), np.abs(polygamma_2)), magnitude_4)
        mask_19 = np.abs(added * arrays.polygamma(plus_zero, 1)) <= product * magnitude_4
        mask_20 = mask_6 | mask_9 | ~(np.abs(plus_zero) < np.inf) | (2.0 * call.slack * np.abs(added_5) < maximum_6) | (call.full_precision & ~mask_19)
        mask_21 = mask_p_2 | mask_k | mask_n_2 | mask_n_3 | mask_loc | mask_p_3 | mask_p_4 | mask_4 | mask_5 | mask_8 | ~(np.abs(chosen_3) < np.inf) | (mask & mask_2 & mask_20)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_3, mask_21), mask_cotangent)
        results["grad n"] = cleared
    if "grad p" in call.want:
        chosen_4 = arrays.where((n == 0.0) & mask_4, 0.0, n / np.add(p, 0.0))
        mask_22 = ~(negated_p > -1.0)
        mask_23 = (difference == 0.0) & mask_22
        added_6 = chosen_4 + arrays.where(mask_23, 0.0, -(difference / (1.0 - p)))
        chosen_5 = arrays.where(mask_3, added_6, 0.0)
        mask_24 = (mask_22 & mask_6) | (mask_6 & ~mask_23) | (262144.0 * call.slack * np.abs(added_6) < chosen_4)
        mask_25 = mask_p_2 | mask_k | mask_n_2 | mask_n_3 | mask_loc | mask_p_3 | mask_p_4 | mask_4 | mask_5 | mask_8 | ~(np.abs(chosen_5) < np.inf) | (mask & mask_2 & mask_24)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_5, mask_25), mask_cotangent)
        results["grad p"] = cleared_2
    if "assumptions" in call.want:
        chosen_6 = arrays.where(mask_n, arrays.where(mask_p, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_6
    return results


@_nbinom_logpmf.tries_first()
def _(k: rt.Array, n: rt.Array, p: rt.Array, loc: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = k - loc
    mask = difference >= 0.0
    floor = np.floor(difference)
    mask_2 = difference == floor
    mask_3 = mask & mask_2
    magnitude_k = np.abs(k)
    magnitude_loc = np.abs(loc)
    arrays.expect_at_least(p, 0.0)
    arrays.expect_at_least(k, -np.inf)
    arrays.expect_at_least(n, 0.0)
    arrays.expect_at_least(n, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_most(p, 1.0)
    arrays.expect_at_least(p, -np.inf)
    arrays.never(~(p > 0.0))
    arrays.never(~(n > 0.0))
    arrays.expect_at_most(magnitude_k + magnitude_loc, 1048576.0)
    arrays.expect_finite(difference)
    arrays.expect_finite(floor)
    if call.want & {"value", "grad n"}:
        log_p = np.log(p)
        added = difference + n
        product = 16777216.0 * call.slack
        maximum = arrays.maximum(arrays.maximum(n, magnitude_k), magnitude_loc)
        mask_4 = call.full_precision & (np.abs(added) * product < maximum)
        plus_zero = np.add(added, 0.0)
        polygamma = arrays.polygamma(plus_zero, 0)
    if call.want & {"grad n", "grad p"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        product_2 = n * log_p
        only = arrays.only(mask_3, "lgamma", n)
        product_3 = difference * arrays.log1p(-p)
        only_2 = arrays.only(mask_3, "lgamma", 1.0 + k - loc)
        added_2 = k - 1.0 - loc + n
        magnitude = np.abs(added_2)
        mask_5 = magnitude < 0.25
        polynomial = arrays.polynomial(added_2, (
                    (
                        -0.5772156650981471,
                        0.8224669722530077,
                        -0.4006854780236203,
                        0.2705937532114754,
                        -0.20740538913445342,
                        0.16882150058685721,
                        -0.1431741185330215,
                        0.14078876884436775,
                        -0.12688486902750065,
                    ),
                    (
                        -0.5772156649015329,
                        0.8224670334241133,
                        -0.40068563438653176,
                        0.27058080842771715,
                        -0.20738555102848558,
                        0.16955717701629927,
                        -0.14404989680725577,
                        0.12550966712034345,
                        -0.11133426189860494,
                        0.10009962296800373,
                        -0.09095425248131124,
                        0.08334717234325495,
                        -0.07692405232803841,
                        0.07159453437190678,
                        -0.06685609216883563,
                        0.06019788585429478,
                        -0.056344081644620625,
                        0.07304339429060276,
                        -0.07030996155716233,
                    ),
                ))
        added_3 = k - 2.0 - loc + n
        magnitude_2 = np.abs(added_3)
        mask_6 = magnitude_2 < 0.5
        polynomial_2 = arrays.polynomial(added_3, (
                    (
                        0.4227843349991114,
                        0.32246701788359344,
                        -0.06735228129865486,
                        0.020581630642947785,
                        -0.007386177637204783,
                        0.002878826909956992,
                        -0.0011858376980732241,
                        0.0005703469213916325,
                        -0.0002538618465087723,
                    ),
                    (
                        0.42278433509846713,
                        0.32246703342411326,
                        -0.06735230105319814,
                        0.020580808427780335,
                        -0.007385551028668096,
                        0.002890510331036772,
                        -0.0011927539120033873,
                        0.0005096695153484373,
                        -0.00022315475069647703,
                        9.945767440096764e-05,
                        -4.492635166770342e-05,
                        2.0505584372896933e-05,
                        -9.438454884054723e-06,
                        4.3847319318293745e-06,
                        -2.044935323180052e-06,
                        9.199898075671394e-07,
                        -4.303234692956732e-07,
                        2.7880013392491846e-07,
                        -1.341570273460026e-07,
                    ),
                ))
        only_3 = arrays.only(mask_3, "lgamma", added)
        chosen = arrays.where(mask_5, added_2 * polynomial, arrays.where(mask_6, added_3 * polynomial_2, only_3))
        added_4 = product_2 - only + product_3 - only_2 + chosen
        maximum_2 = arrays.maximum(arrays.maximum(arrays.maximum(1.0, n), magnitude_k), magnitude_loc)
        mask_7 = call.full_precision & (np.abs(added_2) * product < maximum_2)
        maximum_3 = arrays.maximum(arrays.maximum(np.abs(only), np.abs(product_2)), np.abs(product_3))
        maximum_4 = arrays.maximum(arrays.maximum(maximum_3, np.abs(only_2)), np.abs(chosen))
        maximum_5 = arrays.maximum(arrays.maximum(arrays.maximum(2.0, n), magnitude_k), magnitude_loc)
        mask_8 = call.full_precision & (np.abs(added_3) * product < maximum_5)
        mask_9 = call.full_precision & ~(np.abs(added * polygamma) <= product * np.abs(only_3))
        mask_10 = mask_7 | (1.5 * call.slack * np.abs(added_4) < maximum_4) | (~mask_5 & (mask_8 | (~mask_6 & (mask_4 | mask_9))))
        checked = arrays.void(arrays.where(mask_3, added_4, -np.inf), mask & mask_2 & mask_10)
        arrays.expect_finite(only)
        arrays.expect_finite(only_2)
        arrays.expect_finite(magnitude, sign=1)
        arrays.expect_finite(magnitude_2, sign=1)
        arrays.expect_finite(only_3)
        results["value"] = checked
    if "grad n" in call.want:
        polygamma_2 = arrays.polygamma(np.add(n, 0.0), 0)
        added_5 = log_p - polygamma_2 + polygamma
        magnitude_3 = np.abs(polygamma)
        maximum_6 = arrays.maximum(arrays.maximum(np.abs(log_p), np.abs(polygamma_2)), magnitude_3)
        mask_11 = added * arrays.polygamma(plus_zero, 1) <= product * magnitude_3
        mask_12 = mask_4 | (2.0 * call.slack * np.abs(added_5) < maximum_6) | (call.full_precision & ~mask_11)
        checked_2 = arrays.void(cotangent * arrays.where(mask_3, added_5, 0.0), mask & mask_2 & mask_12)
        arrays.expect_finite(polygamma_2)
        arrays.expect_finite(plus_zero, sign=1)
        arrays.expect_finite(polygamma)
        results["grad n"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad p" in call.want:
        ratio = n / p
        difference_2 = ratio - difference / (1.0 - p)
        mask_13 = mask & mask_2 & (262144.0 * call.slack * np.abs(difference_2) < ratio)
        checked_3 = arrays.void(cotangent * arrays.where(mask_3, difference_2, 0.0), mask_13)
        results["grad p"] = arrays.cleared(checked_3, mask_cotangent)
    return results
