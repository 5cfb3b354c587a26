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
        power = np.power(p, n)
        added = difference + n
        gamma = arrays.gamma(added)
        mask_p_2 = p < 0.5
        weighted = arrays.weighted(difference, arrays.log1p(-p))
        difference_p = 1.0 - p
        power_2 = np.power(difference_p, difference)
        chosen = arrays.where(mask_p_2, np.exp(weighted), power_2)
        gamma_n = arrays.gamma(n)
        gamma_2 = arrays.gamma(1.0 + k - loc)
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
        magnitude = np.abs(difference)
        mask_7 = ~(magnitude < np.inf)
        mask_8 = ~(np.abs(floor) < np.inf)
        magnitude_n = np.abs(n)
        mask_9 = ~(magnitude_n < np.inf)
        mask_10 = ~(np.abs(added) < np.inf)
        product = 16777216.0 * call.slack
        maximum = arrays.maximum(arrays.maximum(n, magnitude_k), magnitude_loc)
        mask_11 = call.full_precision & (np.abs(added) * product < maximum)
        mask_12 = mask_p_2 & ~(np.abs(weighted) < np.inf)
        mask_p_6 = p == 0.0
        mask_13 = ~mask_p_6
        mask_14 = np.abs(power) < call.tiny
        magnitude_2 = np.abs(gamma)
        mask_15 = magnitude_2 > 256.0
        mask_16 = ~mask_p_2
        mask_17 = difference_p == 0.0
        mask_18 = mask_16 & mask_17
        mask_19 = ~mask_18
        magnitude_3 = np.abs(chosen)
        mask_20 = magnitude_3 < call.tiny
        product_2 = call.tiny * 256.0
        polygamma = arrays.polygamma(added, 0)
        mask_21 = np.abs(added * polygamma * gamma) <= 8.0 * call.slack * magnitude_2
        mask_22 = ~mask_21
        chosen_3 = arrays.where(difference == 0.0, 0.0, power_2 * difference / difference_p)
        mask_23 = np.abs(difference_p * chosen_3) <= product * np.abs(power_2)
        mask_24 = mask_16 & (mask_7 | (call.full_precision & ~mask_23))
    if call.want & {"value", "grad n"}:
        product_3 = gamma_n * gamma_2
        mask_25 = ~(np.abs(product_3) < np.inf)
    if call.want & {"grad n", "grad p"}:
        product_4 = call.tiny * 65536.0
    if "value" in call.want:
        product_5 = power * gamma
        chosen_4 = arrays.where(mask_3, product_5 * chosen / product_3, 0.0)
        magnitude_4 = np.abs(product_5)
        mask_26 = mask_13 & (magnitude_4 < product_2) & (magnitude_3 > 256.0)
        mask_27 = mask_9 | mask_10 | mask_11 | mask_12 | (mask_13 & mask_14 & mask_15) | (mask_19 & (magnitude_4 > 256.0) & mask_20) | mask_26 | mask_25 | mask_22 | mask_24
        mask_28 = mask_p_3 | mask_k | mask_n_2 | mask_n_3 | mask_loc | mask_p_4 | mask_p_5 | mask_4 | mask_5 | mask_6 | mask_7 | mask_8 | ~(np.abs(chosen_4) < np.inf) | (mask & mask_2 & mask_27)
        results["value"] = arrays.void(chosen_4, mask_28)
    if "grad n" in call.want:
        log_p = np.log(p)
        weighted_2 = arrays.weighted(power, log_p)
        polygamma_n = arrays.polygamma(n, 0)
        product_6 = polygamma_n * power
        difference_2 = weighted_2 - product_6
        product_7 = power * polygamma
        added_2 = difference_2 + product_7
        product_8 = gamma * added_2
        chosen_5 = arrays.where(mask_3, product_8 * chosen / product_3, 0.0)
        magnitude_5 = np.abs(polygamma)
        magnitude_6 = np.abs(added_2)
        magnitude_7 = np.abs(weighted_2)
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(product_6), magnitude_7), np.abs(product_7))
        mask_29 = np.abs(added * arrays.polygamma(added, 1)) <= product * magnitude_5
        magnitude_8 = np.abs(product_8)
        product_9 = call.tiny * 1048576.0
        mask_30 = (mask_p_6 & (mask_p_6 | (log_p == 0.0))) | ((product_9 < magnitude_7) & (difference_2 == 0.0))
        mask_31 = (mask_p_6 & mask_30) | ((product_9 < np.abs(difference_2)) & (added_2 == 0.0))
        mask_32 = ~mask_31
        mask_33 = mask_9 | (mask_13 & (np.abs(polygamma_n) > 256.0) & mask_14) | (mask_13 & (np.abs(log_p) > 256.0) & mask_14) | mask_10 | mask_11 | (mask_13 & mask_14 & (magnitude_5 > 256.0)) | mask_12 | mask_25 | (4.0 * call.slack * magnitude_6 < maximum_2) | (call.full_precision & ~mask_29) | mask_22 | (mask_19 & mask_20 & (magnitude_8 > 256.0)) | (mask_15 & (magnitude_6 < product_2) & mask_32) | ((magnitude_8 < product_4) & mask_32) | mask_24
        mask_34 = mask_p_3 | mask_k | mask_n_2 | mask_n_3 | mask_loc | mask_p_4 | mask_p_5 | mask_4 | mask_5 | mask_6 | mask_7 | mask_8 | ~(np.abs(chosen_5) < np.inf) | (mask & mask_2 & mask_33)
        checked = arrays.void(arrays.weighted(cotangent, chosen_5), mask_34)
        results["grad n"] = checked
    if "grad p" in call.want:
        mask_n_4 = n == 0.0
        product_10 = n * power
        product_11 = product_10 * gamma
        product_12 = product_11 * chosen
        product_13 = p * gamma_n
        product_14 = product_13 * gamma_2
        chosen_6 = arrays.where(mask_n_4, 0.0, product_12 / product_14)
        mask_35 = difference == 0.0
        product_15 = difference * power
        product_16 = product_15 * gamma
        product_17 = product_16 * chosen
        product_18 = gamma_n * difference_p
        product_19 = product_18 * gamma_2
        added_3 = chosen_6 + arrays.where(mask_35, 0.0, -(product_17 / product_19))
        chosen_7 = arrays.where(mask_3, added_3, 0.0)
        mask_36 = ~(mask_p_6 | mask_n_4)
        mask_37 = np.abs(gamma_2) > 256.0
        magnitude_9 = np.abs(product_14)
        magnitude_10 = np.abs(product_11)
        mask_38 = ~(mask_p_6 | mask_n_4 | mask_18) & (magnitude_9 < 0.00390625) & (np.abs(product_12) < product_2)
        mask_39 = mask_9 | mask_6 | (mask_13 & (magnitude_n > 256.0) & mask_14) | mask_10 | mask_11 | mask_12 | (mask_36 & (np.abs(product_10) < product_2) & mask_15) | (mask_13 & (np.abs(product_13) < call.tiny) & mask_37) | (mask_13 & (magnitude_9 < product_2)) | ~(magnitude_9 < np.inf) | (mask_19 & (magnitude_10 > 256.0) & mask_20) | (mask_36 & (magnitude_10 < product_4)) | mask_38 | mask_22 | mask_24
        mask_40 = ~(mask_p_6 | mask_35)
        mask_41 = ~mask_17
        magnitude_11 = np.abs(product_19)
        magnitude_12 = np.abs(product_16)
        mask_42 = ~(mask_p_6 | mask_35 | mask_18) & (magnitude_11 < 0.00390625) & (np.abs(product_17) < product_2)
        mask_43 = mask_9 | (mask_13 & (magnitude > 256.0) & mask_14) | mask_10 | mask_11 | mask_12 | ((np.abs(product_15) < product_2) & mask_40 & mask_15) | (mask_41 & (np.abs(product_18) < call.tiny) & mask_37) | (mask_41 & (magnitude_11 < product_2)) | ~(magnitude_11 < np.inf) | (mask_19 & (magnitude_12 > 256.0) & mask_20) | (mask_40 & (magnitude_12 < product_4)) | mask_22 | mask_42 | mask_24
        mask_44 = (262144.0 * call.slack * np.abs(added_3) < chosen_6) | (~mask_n_4 & mask_39) | (~mask_35 & mask_43)
        mask_45 = mask_p_3 | mask_k | mask_n_2 | mask_n_3 | mask_loc | mask_p_4 | mask_p_5 | mask_4 | mask_5 | mask_6 | mask_7 | mask_8 | ~(np.abs(chosen_7) < np.inf) | (mask & mask_2 & mask_44)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_7), mask_45)
        results["grad p"] = checked_2
    if "assumptions" in call.want:
        chosen_8 = arrays.where(mask_n, arrays.where(mask_p, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_8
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
    only = arrays.only(mask_3, "gamma", added)
    mask_p = p < 0.5
    exp = np.exp(difference * arrays.log1p(-p))
    difference_p = 1.0 - p
    power_2 = np.power(difference_p, difference)
    chosen = arrays.where(mask_p, exp, power_2)
    only_2 = arrays.only(mask_3, "gamma", n)
    only_3 = arrays.only(mask_3, "gamma", 1.0 + k - loc)
    product = 16777216.0 * call.slack
    magnitude_k = np.abs(k)
    magnitude_loc = np.abs(loc)
    maximum = arrays.maximum(arrays.maximum(n, magnitude_k), magnitude_loc)
    mask_4 = call.full_precision & (np.abs(added) * product < maximum)
    polygamma = arrays.polygamma(added, 0)
    mask_5 = np.abs(added * polygamma * only) <= 8.0 * call.slack * np.abs(only)
    mask_6 = ~mask_5
    magnitude = np.abs(difference_p * (power_2 * difference / difference_p))
    mask_7 = call.full_precision & ~mask_p & ~(magnitude <= product * np.abs(power_2))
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
    if call.want & {"value", "grad n"}:
        product_2 = only_2 * only_3
    if call.want & {"value", "grad p"}:
        mask_8 = mask_4 | mask_6 | mask_7
    if "value" in call.want:
        chosen_2 = arrays.where(mask_3, power * only * chosen / product_2, 0.0)
        results["value"] = arrays.void(chosen_2, mask & mask_2 & mask_8)
    if "grad n" in call.want:
        product_3 = power * np.log(p)
        polygamma_n = arrays.polygamma(n, 0)
        product_4 = polygamma_n * power
        product_5 = power * polygamma
        added_2 = product_3 - product_4 + product_5
        chosen_3 = arrays.where(mask_3, only * added_2 * chosen / product_2, 0.0)
        magnitude_2 = np.abs(polygamma)
        mask_9 = added * arrays.polygamma(added, 1) <= product * magnitude_2
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(product_4), np.abs(product_3)), np.abs(product_5))
        mask_10 = mask_4 | (call.full_precision & ~mask_9) | mask_6 | (4.0 * call.slack * np.abs(added_2) < maximum_2) | mask_7
        checked = arrays.void(arrays.weighted(cotangent, chosen_3), mask & mask_2 & mask_10)
        arrays.expect_at_least(np.abs(polygamma_n), call.tiny)
        arrays.expect_finite(polygamma_n)
        arrays.expect_finite(added, sign=1)
        arrays.expect_at_least(magnitude_2, call.tiny)
        arrays.expect_finite(polygamma)
        results["grad n"] = checked
    if "grad p" in call.want:
        ratio = n * power * only * chosen / (p * only_2 * only_3)
        ratio_2 = difference * power * only * chosen / (only_2 * difference_p * only_3)
        difference_2 = ratio - ratio_2
        weighted = arrays.weighted(cotangent, arrays.where(mask_3, difference_2, 0.0))
        mask_11 = (~(difference == 0.0) & mask_8) | (~(n == 0.0) & mask_8) | (262144.0 * call.slack * np.abs(difference_2) < ratio)
        results["grad p"] = arrays.void(weighted, mask & mask_2 & mask_11)
    return results
