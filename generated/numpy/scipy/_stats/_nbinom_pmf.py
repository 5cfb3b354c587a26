# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "nbinom.pmf",
        (
            rt.Argument("k", domain=rt.Domain(ends="()", integers=True)),
            rt.Argument("n", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("p", domain=rt.Domain(lo=0.0, hi=1.0, ends="(]")),
            rt.Argument("loc", domain=rt.Domain(ends="()", integers=True), default=0.0),
        ),
        assumptions=("n > 0", "p > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_nbinom_pmf"),
)
def _nbinom_pmf(k: rt.Array, n: rt.Array, p: rt.Array, loc: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The probability of the negative binomial distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        n: shape (...), in (0, inf)
        p: shape (...), in (0, 1]
        loc: shape (...), in integers (-inf, inf), default 0

    Assumes: n > 0; p > 0

    Returns:
        shape (...), in [0, 1]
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
        plus_zero_p = np.add(p, 0.0)
        power = np.power(plus_zero_p, n)
        added = difference + n
        plus_zero = np.add(added, 0.0)
        gamma = arrays.gamma(plus_zero)
        mask_p_2 = p < 0.5
        weighted = arrays.weighted(difference, arrays.log1p(-p))
        difference_p = 1.0 - p
        power_2 = np.power(difference_p, difference)
        chosen = arrays.where(mask_p_2, np.exp(weighted), power_2)
        plus_zero_n = np.add(n, 0.0)
        product = arrays.gamma(plus_zero_n) * arrays.gamma(1.0 + k - loc)
        mask_p_3 = p < 0.0
        mask_k = np.isnan(k)
        mask_n_2 = n < 0.0
        mask_n_3 = np.isnan(n)
        mask_loc = np.isnan(loc)
        mask_p_4 = p > 1.0
        mask_p_5 = np.isnan(p)
        mask_4 = ~mask_p
        mask_5 = ~mask_n
        chosen_2 = arrays.where(call.full_precision, 4503599627370496.0, 8388608.0 * call.slack)
        magnitude_k = np.abs(k)
        magnitude_loc = np.abs(loc)
        mask_6 = chosen_2 < magnitude_k + magnitude_loc
        mask_7 = ~(np.abs(difference) < np.inf)
        mask_8 = (mask | mask_6) & (mask_6 | mask_7 | ~(np.abs(floor) < np.inf))
        mask_9 = ~(np.abs(n) < np.inf)
        product_2 = 16777216.0 * call.slack
        maximum = arrays.maximum(arrays.maximum(n, magnitude_k), magnitude_loc)
        mask_10 = call.full_precision & (np.abs(added) * product_2 < maximum)
        mask_11 = mask_p_2 & ~(np.abs(weighted) < np.inf)
        mask_12 = ~(np.abs(plus_zero) < np.inf)
        mask_13 = plus_zero_p == 0.0
        mask_14 = ~mask_13
        mask_15 = np.abs(power) < call.tiny
        magnitude = np.abs(gamma)
        mask_16 = magnitude > 256.0
        mask_17 = ~(np.abs(product) < np.inf)
        magnitude_2 = np.abs(chosen)
        product_3 = call.tiny * 256.0
        mask_18 = ~mask_p_2
        mask_19 = ~(mask_18 & (difference_p == 0.0))
        mask_20 = magnitude_2 < call.tiny
        mask_21 = np.abs(power_2 * difference) <= product_2 * np.abs(power_2)
        mask_22 = mask_18 & (mask_7 | (call.full_precision & ~mask_21))
        polygamma = arrays.polygamma(plus_zero, 0)
        mask_23 = np.abs(added * polygamma * gamma) <= 8.0 * call.slack * magnitude
        mask_24 = ~mask_23
    if call.want & {"grad n", "grad p"}:
        product_4 = call.tiny * 1048576.0
        product_5 = call.tiny * 65536.0
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        product_6 = power * gamma
        chosen_3 = arrays.where(mask_3, product_6 * chosen / product, 0.0)
        magnitude_3 = np.abs(product_6)
        mask_25 = mask_14 & (magnitude_2 > 256.0) & (magnitude_3 < product_3)
        mask_26 = mask_9 | mask_6 | mask_10 | mask_11 | mask_12 | (mask_14 & mask_15 & mask_16) | mask_17 | mask_25 | (mask_19 & mask_20 & (magnitude_3 > 256.0)) | mask_22 | mask_24
        mask_27 = mask_p_3 | mask_k | mask_n_2 | mask_n_3 | mask_loc | mask_p_4 | mask_p_5 | mask_4 | mask_5 | mask_8 | ~(np.abs(chosen_3) < np.inf) | (mask & mask_2 & mask_26)
        results["value"] = arrays.void(chosen_3, mask_27)
    if "grad n" in call.want:
        log_p = np.log(p)
        weighted_2 = arrays.weighted(power, log_p)
        polygamma_2 = arrays.polygamma(plus_zero_n, 0)
        product_7 = polygamma_2 * power
        difference_2 = weighted_2 - product_7
        product_8 = power * polygamma
        added_2 = difference_2 + product_8
        product_9 = gamma * added_2
        chosen_4 = arrays.where(mask_3, product_9 * chosen / product, 0.0)
        magnitude_4 = np.abs(polygamma)
        mask_28 = np.abs(added * arrays.polygamma(plus_zero, 1)) <= product_2 * magnitude_4
        magnitude_5 = np.abs(added_2)
        magnitude_6 = np.abs(weighted_2)
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(product_7), magnitude_6), np.abs(product_8))
        magnitude_7 = np.abs(product_9)
        mask_29 = (mask_13 & (mask_13 | (log_p == 0.0))) | ((difference_2 == 0.0) & (product_4 < magnitude_6))
        mask_30 = (mask_13 & mask_29) | ((product_4 < np.abs(difference_2)) & (added_2 == 0.0))
        mask_31 = ~mask_30
        mask_32 = mask_9 | mask_6 | (mask_14 & mask_15 & (np.abs(polygamma_2) > 256.0)) | ((np.abs(log_p) > 256.0) & mask_14 & mask_15) | mask_10 | mask_11 | mask_12 | mask_17 | (mask_14 & mask_15 & (magnitude_4 > 256.0)) | mask_22 | (call.full_precision & ~mask_28) | (4.0 * call.slack * magnitude_5 < maximum_2) | mask_24 | (mask_19 & mask_20 & (magnitude_7 > 256.0)) | (mask_16 & (magnitude_5 < product_3) & mask_31) | ((magnitude_7 < product_5) & mask_31)
        mask_33 = mask_p_3 | mask_k | mask_n_2 | mask_n_3 | mask_loc | mask_p_4 | mask_p_5 | mask_4 | mask_5 | mask_8 | (mask & mask_2 & mask_32) | ~(np.abs(chosen_4) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_4, mask_33), mask_cotangent)
        results["grad n"] = cleared
    if "grad p" in call.want:
        ratio = n / plus_zero_p
        difference_3 = ratio - difference / difference_p
        product_10 = power * difference_3
        product_11 = product_10 * gamma
        chosen_5 = arrays.where(mask_3, product_11 * chosen / product, 0.0)
        magnitude_8 = np.abs(difference_3)
        mask_34 = mask_13 | ((n == 0.0) & (difference == 0.0)) | ((difference_3 == 0.0) & (product_4 < np.abs(ratio)))
        mask_35 = ~mask_34
        magnitude_9 = np.abs(product_11)
        mask_36 = mask_9 | mask_6 | (mask_14 & mask_15 & (magnitude_8 > 256.0)) | (262144.0 * call.slack * magnitude_8 < ratio) | mask_10 | mask_11 | mask_12 | mask_17 | ((np.abs(product_10) < product_3) & mask_35 & mask_16) | (mask_19 & mask_20 & (magnitude_9 > 256.0)) | mask_22 | (mask_35 & (magnitude_9 < product_5)) | mask_24
        mask_37 = mask_p_3 | mask_k | mask_n_2 | mask_n_3 | mask_loc | mask_p_4 | mask_p_5 | mask_4 | mask_5 | mask_8 | (mask & mask_2 & mask_36) | ~(np.abs(chosen_5) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_5, mask_37), mask_cotangent)
        results["grad p"] = cleared_2
    if "assumptions" in call.want:
        chosen_6 = arrays.where(mask_n, arrays.where(mask_p, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_6
    return results


@_nbinom_pmf.tries_first(minds_underflow=True)
def _(k: rt.Array, n: rt.Array, p: rt.Array, loc: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = k - loc
    mask = difference >= 0.0
    floor = np.floor(difference)
    mask_2 = difference == floor
    mask_3 = mask & mask_2
    power = np.power(p, n)
    added = difference + n
    plus_zero = np.add(added, 0.0)
    only = arrays.only(mask_3, "gamma", plus_zero)
    mask_p = p < 0.5
    exp = np.exp(difference * arrays.log1p(-p))
    difference_p = 1.0 - p
    power_2 = np.power(difference_p, difference)
    chosen = arrays.where(mask_p, exp, power_2)
    plus_zero_n = np.add(n, 0.0)
    only_2 = arrays.only(mask_3, "gamma", plus_zero_n)
    only_3 = arrays.only(mask_3, "gamma", 1.0 + k - loc)
    product = only_2 * only_3
    product_2 = 16777216.0 * call.slack
    magnitude_k = np.abs(k)
    magnitude_loc = np.abs(loc)
    maximum = arrays.maximum(arrays.maximum(n, magnitude_k), magnitude_loc)
    mask_4 = call.full_precision & (np.abs(added) * product_2 < maximum)
    mask_5 = np.abs(power_2 * difference) <= product_2 * np.abs(power_2)
    mask_6 = call.full_precision & ~mask_p & ~mask_5
    polygamma = arrays.polygamma(plus_zero, 0)
    mask_7 = np.abs(added * polygamma * only) <= 8.0 * call.slack * np.abs(only)
    mask_8 = ~mask_7
    arrays.expect_at_least(p, 0.0)
    arrays.expect_at_least(k, -np.inf)
    arrays.expect_at_least(n, 0.0)
    arrays.expect_at_least(n, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_most(p, 1.0)
    arrays.expect_at_least(p, -np.inf)
    arrays.never(~(p > 0.0))
    arrays.never(~(n > 0.0))
    arrays.expect_at_least(power, call.tiny)
    arrays.expect_at_least(power_2, call.tiny)
    arrays.expect_at_most(magnitude_k + magnitude_loc, 1048576.0)
    arrays.expect_finite(n, sign=1)
    arrays.expect_finite(difference)
    arrays.expect_finite(power_2, sign=1)
    arrays.expect_finite(floor)
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_finite(exp, sign=1)
    arrays.expect_finite(only)
    arrays.expect_finite(only_2)
    arrays.expect_finite(only_3)
    if call.want & {"grad n", "grad p"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        chosen_2 = arrays.where(mask_3, power * only * chosen / product, 0.0)
        checked = arrays.void(chosen_2, mask & mask_2 & (mask_4 | mask_6 | mask_8))
        results["value"] = checked
    if "grad n" in call.want:
        product_3 = power * np.log(p)
        polygamma_2 = arrays.polygamma(plus_zero_n, 0)
        product_4 = polygamma_2 * power
        product_5 = power * polygamma
        added_2 = product_3 - product_4 + product_5
        chosen_3 = arrays.where(mask_3, only * added_2 * chosen / product, 0.0)
        magnitude = np.abs(polygamma)
        mask_9 = added * arrays.polygamma(plus_zero, 1) <= product_2 * magnitude
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(product_4), np.abs(product_3)), np.abs(product_5))
        mask_10 = mask_4 | mask_6 | mask_8 | (call.full_precision & ~mask_9) | (4.0 * call.slack * np.abs(added_2) < maximum_2)
        checked_2 = arrays.void(cotangent * chosen_3, mask & mask_2 & mask_10)
        arrays.expect_at_least(np.abs(polygamma_2), call.tiny)
        arrays.expect_finite(polygamma_2)
        arrays.expect_finite(plus_zero, sign=1)
        arrays.expect_at_least(magnitude, call.tiny)
        arrays.expect_finite(polygamma)
        results["grad n"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad p" in call.want:
        ratio = n / p
        difference_2 = ratio - difference / difference_p
        chosen_4 = arrays.where(mask_3, power * difference_2 * only * chosen / product, 0.0)
        mask_11 = mask_4 | (262144.0 * call.slack * np.abs(difference_2) < ratio) | mask_6 | mask_8
        checked_3 = arrays.void(cotangent * chosen_4, mask & mask_2 & mask_11)
        results["grad p"] = arrays.cleared(checked_3, mask_cotangent)
    return results
