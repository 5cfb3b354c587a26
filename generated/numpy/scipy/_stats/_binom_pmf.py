# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "binom.pmf",
        (
            rt.Argument("k", domain=rt.Domain(ends="()", integers=True)),
            rt.Argument("n", domain=rt.Domain(lo=0.0, ends="[)", integers=True)),
            rt.Argument("p", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("loc", domain=rt.Domain(ends="()", integers=True), default=0.0),
        ),
        assumptions=("n <= floor(n)",),
    ),
    rt.Built("numpy", "scipy.stats", "_binom_pmf"),
)
def _binom_pmf(k: rt.Array, n: rt.Array, p: rt.Array, loc: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The probability of the binomial distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        n: shape (...), in integers [0, inf)
        p: shape (...), in [0, 1]
        loc: shape (...), in integers (-inf, inf), default 0

    Assumes: n <= floor(n)

    Returns:
        shape (...), in [0, 1]
    """
    results: dict[str, object] = {}
    mask = n <= np.floor(n)
    if call.want & {"value", "grad p"}:
        difference = k - loc
        mask_2 = difference >= 0.0
        mask_3 = difference <= n
        floor = np.floor(difference)
        mask_4 = difference == floor
        mask_5 = mask_2 & mask_3 & mask_4
        gamma = arrays.gamma(1.0 + n)
        power = np.power(p, difference)
        mask_p = p < 0.5
        added = loc - k + n
        weighted = arrays.weighted(added, arrays.log1p(-p))
        difference_p = 1.0 - p
        power_2 = np.power(difference_p, added)
        chosen = arrays.where(mask_p, np.exp(weighted), power_2)
        gamma_2 = arrays.gamma(1.0 + k - loc)
        added_2 = 1.0 - k + loc + n
        gamma_3 = arrays.gamma(added_2)
        mask_p_2 = p < 0.0
        mask_n = n < 0.0
        mask_n_2 = np.isnan(n)
        mask_k = np.isnan(k)
        mask_loc = np.isnan(loc)
        mask_p_3 = p > 1.0
        mask_p_4 = np.isnan(p)
        mask_6 = ~mask
        chosen_2 = arrays.where(call.full_precision, 4503599627370496.0, 8388608.0 * call.slack)
        magnitude_k = np.abs(k)
        magnitude_loc = np.abs(loc)
        mask_7 = chosen_2 < magnitude_k + magnitude_loc
        mask_8 = ~(np.abs(difference) < np.inf)
        mask_9 = ~(np.abs(floor) < np.inf)
        magnitude_n = np.abs(n)
        mask_10 = chosen_2 < magnitude_n
        mask_11 = chosen_2 < magnitude_k + magnitude_n + magnitude_loc
        mask_p_5 = p == 0.0
        mask_12 = ~mask_p_5
        magnitude = np.abs(power)
        mask_13 = magnitude < call.tiny
        mask_14 = mask_p & ~(np.abs(weighted) < np.inf)
        mask_15 = ~(np.abs(added_2) < np.inf)
        mask_16 = ~mask_p
        mask_17 = difference_p == 0.0
        mask_18 = mask_16 & mask_17
        mask_19 = ~mask_18
        magnitude_2 = np.abs(chosen)
        mask_20 = magnitude_2 < call.tiny
        product = call.tiny * 256.0
        mask_21 = magnitude_2 > 256.0
        mask_22 = ~(np.abs(added) < np.inf)
        chosen_3 = arrays.where(added == 0.0, 0.0, added * power_2 / difference_p)
        mask_23 = np.abs(difference_p * chosen_3) <= 16777216.0 * call.slack * np.abs(power_2)
        mask_24 = mask_16 & (mask_22 | (call.full_precision & ~mask_23))
    if "value" in call.want:
        product_2 = gamma * power
        product_3 = gamma_2 * gamma_3
        chosen_4 = arrays.where(mask_5, product_2 * chosen / product_3, 0.0)
        magnitude_3 = np.abs(product_2)
        mask_25 = mask_10 | mask_11 | (mask_12 & mask_13 & (np.abs(gamma) > 256.0)) | mask_14 | mask_15 | (mask_19 & (magnitude_3 > 256.0) & mask_20) | (mask_12 & (magnitude_3 < product) & mask_21) | ~(np.abs(product_3) < np.inf) | mask_24
        mask_26 = mask_p_2 | mask_n | mask_n_2 | mask_k | mask_loc | mask_p_3 | mask_p_4 | mask_6 | mask_7 | mask_8 | mask_9 | ~(np.abs(chosen_4) < np.inf) | (mask_2 & mask_3 & mask_4 & mask_25)
        results["value"] = arrays.void(chosen_4, mask_26)
    if "grad p" in call.want:
        mask_27 = difference == 0.0
        product_4 = difference * gamma
        product_5 = product_4 * power
        product_6 = product_5 * chosen
        product_7 = p * gamma_2
        product_8 = product_7 * gamma_3
        chosen_5 = arrays.where(mask_27, 0.0, product_6 / product_8)
        mask_28 = added == 0.0
        product_9 = added * gamma
        product_10 = product_9 * power
        product_11 = product_10 * chosen
        product_12 = difference_p * gamma_2
        product_13 = product_12 * gamma_3
        added_3 = chosen_5 + arrays.where(mask_28, 0.0, -(product_11 / product_13))
        chosen_6 = arrays.where(mask_5, added_3, 0.0)
        mask_29 = 262144.0 * call.slack * np.abs(added_3) < np.abs(chosen_5)
        mask_30 = ~mask_28
        mask_31 = magnitude > 256.0
        magnitude_4 = np.abs(product_9)
        mask_32 = ~mask_17
        mask_33 = np.abs(gamma_3) > 256.0
        magnitude_5 = np.abs(product_10)
        mask_34 = ~(mask_p_5 | mask_28) & (magnitude_5 < product) & mask_21
        product_14 = call.tiny * 65536.0
        mask_35 = ~(mask_p_5 | mask_18 | mask_28) & (np.abs(product_11) < product_14)
        magnitude_6 = np.abs(product_13)
        mask_36 = mask_10 | mask_7 | mask_8 | (mask_31 & mask_30 & (magnitude_4 < call.tiny)) | (mask_12 & mask_13 & (magnitude_4 > 256.0)) | mask_14 | mask_15 | (mask_32 & (np.abs(product_12) < call.tiny) & mask_33) | (mask_19 & (magnitude_5 > 256.0) & mask_20) | mask_34 | mask_35 | ~(magnitude_6 < np.inf) | (mask_32 & (magnitude_6 < product)) | mask_24
        mask_37 = ~mask_27
        magnitude_7 = np.abs(product_4)
        magnitude_8 = np.abs(product_5)
        mask_38 = ~(mask_p_5 | mask_27) & (magnitude_8 < product) & mask_21
        magnitude_9 = np.abs(product_8)
        mask_39 = ~(mask_p_5 | mask_27 | mask_18) & (np.abs(product_6) < product_14)
        mask_40 = mask_10 | mask_11 | mask_8 | (mask_12 & mask_13 & (magnitude_7 > 256.0)) | (mask_37 & mask_31 & (magnitude_7 < call.tiny)) | mask_14 | mask_15 | (mask_19 & (magnitude_8 > 256.0) & mask_20) | (mask_12 & mask_33 & (np.abs(product_7) < call.tiny)) | mask_38 | ~(magnitude_9 < np.inf) | mask_39 | (mask_12 & (magnitude_9 < product)) | mask_24
        mask_41 = mask_11 | mask_22 | mask_29 | (mask_30 & mask_36) | (mask_37 & mask_40)
        mask_42 = mask_p_2 | mask_n | mask_n_2 | mask_k | mask_loc | mask_p_3 | mask_p_4 | mask_6 | mask_7 | mask_8 | mask_9 | ~(np.abs(chosen_6) < np.inf) | (mask_2 & mask_3 & mask_4 & mask_41)
        checked = arrays.void(arrays.weighted(cotangent, chosen_6), mask_42)
        results["grad p"] = checked
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask, call.real(0.0), call.real(1.0))
    return results


@_binom_pmf.tries_first(minds_underflow=True)
def _(k: rt.Array, n: rt.Array, p: rt.Array, loc: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = k - loc
    mask = difference >= 0.0
    mask_2 = difference <= n
    floor = np.floor(difference)
    mask_3 = difference == floor
    mask_4 = mask & mask_2 & mask_3
    only = arrays.only(mask_4, "gamma", 1.0 + n)
    power = np.power(p, difference)
    mask_p = p < 0.5
    added = loc - k + n
    exp = np.exp(added * arrays.log1p(-p))
    difference_p = 1.0 - p
    power_2 = np.power(difference_p, added)
    chosen = arrays.where(mask_p, exp, power_2)
    only_2 = arrays.only(mask_4, "gamma", 1.0 + k - loc)
    only_3 = arrays.only(mask_4, "gamma", 1.0 - k + loc + n)
    mask_5 = ~mask_p
    mask_6 = np.abs(difference_p * (added * power_2 / difference_p)) <= 16777216.0 * call.slack * np.abs(power_2)
    mask_7 = ~mask_6
    arrays.expect_at_least(p, 0.0)
    arrays.expect_at_least(n, 0.0)
    arrays.expect_at_least(n, -np.inf)
    arrays.expect_at_least(k, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_most(p, 1.0)
    arrays.expect_at_least(p, -np.inf)
    magnitude_n = np.abs(n)
    arrays.expect_at_most(magnitude_n, 1048576.0)
    magnitude_k = np.abs(k)
    magnitude_loc = np.abs(loc)
    arrays.expect_at_most(magnitude_k + magnitude_loc, 1048576.0)
    arrays.never(~(n <= np.floor(n)))
    arrays.expect_at_least(power, call.tiny)
    arrays.expect_at_most(magnitude_k + magnitude_n + magnitude_loc, 1048576.0)
    arrays.expect_finite(difference)
    arrays.expect_at_least(power_2, call.tiny)
    arrays.expect_finite(floor)
    arrays.expect_finite(added)
    arrays.expect_finite(power, sign=1)
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_finite(power_2, sign=1)
    arrays.expect_finite(exp, sign=1)
    arrays.expect_finite(only_3)
    arrays.expect_finite(only)
    arrays.expect_finite(only_2)
    if "value" in call.want:
        chosen_2 = arrays.where(mask_4, only * power * chosen / (only_2 * only_3), 0.0)
        mask_8 = call.full_precision & mask_5 & mask & mask_2 & mask_3 & mask_7
        results["value"] = arrays.void(chosen_2, mask_8)
    if "grad p" in call.want:
        ratio = difference * only * power * chosen / (p * only_2 * only_3)
        ratio_2 = added * only * power * chosen / (difference_p * only_2 * only_3)
        difference_2 = ratio - ratio_2
        weighted = arrays.weighted(cotangent, arrays.where(mask_4, difference_2, 0.0))
        mask_9 = call.full_precision & mask_5 & ~(difference == 0.0) & mask_7
        mask_10 = 262144.0 * call.slack * np.abs(difference_2) < np.abs(ratio)
        mask_11 = mask_9 | (call.full_precision & mask_5 & ~(added == 0.0) & mask_7) | mask_10
        results["grad p"] = arrays.void(weighted, mask & mask_2 & mask_3 & mask_11)
    return results
