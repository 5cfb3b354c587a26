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
        plus_zero_p = np.add(p, 0.0)
        power = np.power(plus_zero_p, difference)
        product = gamma * power
        mask_p = p < 0.5
        added = loc - k + n
        weighted = arrays.weighted(added, arrays.log1p(-p))
        difference_p = 1.0 - p
        power_2 = np.power(difference_p, added)
        chosen = arrays.where(mask_p, np.exp(weighted), power_2)
        added_2 = 1.0 - k + loc + n
        product_2 = arrays.gamma(1.0 + k - loc) * arrays.gamma(added_2)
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
        mask_9 = (mask_2 | mask_7) & (mask_3 | mask_7) & (mask_7 | mask_8 | ~(np.abs(floor) < np.inf))
        magnitude_n = np.abs(n)
        mask_10 = chosen_2 < magnitude_n
        mask_11 = chosen_2 < magnitude_k + magnitude_n + magnitude_loc
        mask_12 = plus_zero_p == 0.0
        mask_13 = ~mask_12
        mask_14 = mask_13 & (np.abs(power) < call.tiny) & (np.abs(gamma) > 256.0)
        mask_15 = mask_p & ~(np.abs(weighted) < np.inf)
        mask_16 = ~(np.abs(added_2) < np.inf)
        mask_17 = ~mask_p
        mask_18 = ~(mask_17 & (difference_p == 0.0))
        magnitude = np.abs(product)
        mask_19 = magnitude > 256.0
        magnitude_2 = np.abs(chosen)
        mask_20 = magnitude_2 < call.tiny
        mask_21 = magnitude < call.tiny * 256.0
        mask_22 = ~(np.abs(product_2) < np.inf)
        mask_23 = ~(np.abs(added) < np.inf)
        magnitude_3 = np.abs(added * power_2)
        magnitude_4 = np.abs(power_2)
    if "value" in call.want:
        chosen_3 = arrays.where(mask_5, product * chosen / product_2, 0.0)
        mask_24 = call.full_precision & ~(magnitude_3 <= 16777216.0 * call.slack * magnitude_4)
        mask_25 = mask_10 | mask_7 | mask_11 | mask_8 | mask_14 | mask_15 | mask_16 | (mask_18 & mask_19 & mask_20) | (mask_13 & mask_21 & (magnitude_2 > 256.0)) | mask_22 | (mask_17 & (mask_23 | mask_24))
        mask_26 = mask_p_2 | mask_n | mask_n_2 | mask_k | mask_loc | mask_p_3 | mask_p_4 | mask_6 | mask_9 | ~(np.abs(chosen_3) < np.inf) | (mask_2 & mask_3 & mask_4 & mask_25)
        results["value"] = arrays.void(chosen_3, mask_26)
    if "grad p" in call.want:
        ratio = difference / plus_zero_p
        ratio_2 = added / difference_p
        difference_2 = ratio - ratio_2
        product_3 = product * difference_2
        chosen_4 = arrays.where(mask_5, product_3 * chosen / product_2, 0.0)
        magnitude_5 = np.abs(difference_2)
        product_4 = 262144.0 * call.slack
        magnitude_6 = np.abs(product_3)
        mask_27 = (difference == 0.0) & (added == 0.0)
        mask_28 = (call.tiny * 1048576.0 < np.abs(ratio)) & (difference_2 == 0.0)
        mask_29 = mask_19 & (magnitude_5 < call.tiny) & ~(mask_27 | mask_28)
        mask_30 = (magnitude_6 < call.tiny * 65536.0) & ~(mask_12 | mask_27 | mask_28)
        mask_31 = mask_17 & (mask_23 | ~(magnitude_3 <= product_4 * magnitude_4))
        mask_32 = mask_10 | mask_7 | mask_11 | mask_8 | mask_14 | mask_15 | (mask_13 & mask_21 & (magnitude_5 > 256.0)) | mask_16 | (product_4 * magnitude_5 < np.abs(ratio_2)) | (mask_18 & (magnitude_6 > 256.0) & mask_20) | mask_22 | mask_29 | mask_30 | mask_31
        mask_33 = mask_p_2 | mask_n | mask_n_2 | mask_k | mask_loc | mask_p_3 | mask_p_4 | mask_6 | mask_9 | (mask_2 & mask_3 & mask_4 & mask_32) | ~(np.abs(chosen_4) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_4, mask_33), cotangent == 0.0)
        results["grad p"] = cleared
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
    product = only * power
    mask_p = p < 0.5
    added = loc - k + n
    exp = np.exp(added * arrays.log1p(-p))
    difference_p = 1.0 - p
    power_2 = np.power(difference_p, added)
    chosen = arrays.where(mask_p, exp, power_2)
    only_2 = arrays.only(mask_4, "gamma", 1.0 + k - loc)
    only_3 = arrays.only(mask_4, "gamma", 1.0 - k + loc + n)
    product_2 = only_2 * only_3
    mask_5 = ~mask_p
    magnitude = np.abs(added * power_2)
    magnitude_2 = np.abs(power_2)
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
        mask_6 = call.full_precision & mask_5 & mask & mask_2 & mask_3 & ~(magnitude <= 16777216.0 * call.slack * magnitude_2)
        checked = arrays.void(arrays.where(mask_4, product * chosen / product_2, 0.0), mask_6)
        results["value"] = checked
    if "grad p" in call.want:
        ratio = added / difference_p
        difference_2 = difference / p - ratio
        chosen_2 = arrays.where(mask_4, product * difference_2 * chosen / product_2, 0.0)
        product_3 = 262144.0 * call.slack
        mask_7 = (product_3 * np.abs(difference_2) < np.abs(ratio)) | (mask_5 & ~(magnitude <= product_3 * magnitude_2))
        checked_2 = arrays.void(cotangent * chosen_2, mask & mask_2 & mask_3 & mask_7)
        results["grad p"] = arrays.cleared(checked_2, cotangent == 0.0)
    return results
