# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "bernoulli.pmf",
        (
            rt.Argument("k", domain=rt.Domain(ends="()", integers=True)),
            rt.Argument("p", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("loc", domain=rt.Domain(ends="()", integers=True), default=0.0),
        ),
    ),
    rt.Built("numpy", "scipy.stats", "_bernoulli_pmf"),
)
def _bernoulli_pmf(k: rt.Array, p: rt.Array, loc: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The probability of the Bernoulli distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        p: shape (...), in [0, 1]
        loc: shape (...), in integers (-inf, inf), default 0

    Returns:
        shape (...), in [0, 1]
    """
    results: dict[str, object] = {}
    difference = k - loc
    mask = difference >= 0.0
    mask_2 = difference <= 1.0
    floor = np.floor(difference)
    mask_3 = difference == floor
    mask_4 = mask & mask_2 & mask_3
    difference_p = 1.0 - p
    added = 1.0 - k + loc
    power = np.power(difference_p, added)
    plus_zero_p = np.add(p, 0.0)
    power_2 = np.power(plus_zero_p, difference)
    product = power * power_2
    mask_p = p < 0.0
    mask_k = np.isnan(k)
    mask_loc = np.isnan(loc)
    mask_p_2 = p > 1.0
    mask_p_3 = np.isnan(p)
    chosen = arrays.where(call.full_precision, 4503599627370496.0, 8388608.0 * call.slack)
    mask_5 = chosen < np.abs(k) + np.abs(loc)
    mask_6 = ~(np.abs(difference) < np.inf)
    mask_7 = (mask | mask_5) & (mask_2 | mask_5) & (mask_5 | mask_6 | ~(np.abs(floor) < np.inf))
    mask_8 = ~(np.abs(added) < np.inf)
    mask_9 = plus_zero_p == 0.0
    magnitude = np.abs(power_2)
    magnitude_2 = np.abs(power)
    mask_10 = ~mask_9 & (magnitude < call.tiny) & (magnitude_2 > 256.0)
    mask_11 = difference_p == 0.0
    mask_12 = ~mask_11 & (magnitude > 256.0) & (magnitude_2 < call.tiny)
    mask_13 = np.abs(power * added) <= 16777216.0 * call.slack * magnitude_2
    mask_14 = call.full_precision & ~mask_13
    if "value" in call.want:
        chosen_2 = arrays.where(mask_4, product, 0.0)
        mask_15 = mask & mask_2 & mask_3 & (mask_5 | mask_6 | mask_8 | mask_10 | mask_12 | mask_14)
        mask_16 = mask_p | mask_k | mask_loc | mask_p_2 | mask_p_3 | mask_7 | ~(np.abs(chosen_2) < np.inf) | mask_15
        results["value"] = arrays.void(chosen_2, mask_16)
    if "grad p" in call.want:
        ratio = difference / plus_zero_p
        ratio_2 = added / difference_p
        difference_2 = ratio - ratio_2
        chosen_3 = arrays.where(mask_4, product * difference_2, 0.0)
        magnitude_3 = np.abs(difference_2)
        magnitude_4 = np.abs(product)
        mask_17 = ~(mask_9 | mask_11) & (magnitude_3 > 256.0) & (magnitude_4 < call.tiny * 256.0)
        mask_18 = (call.tiny * 1048576.0 < np.abs(ratio)) & (difference_2 == 0.0)
        mask_19 = (magnitude_4 > 256.0) & (magnitude_3 < call.tiny) & ~(((difference == 0.0) & (added == 0.0)) | mask_18)
        mask_20 = mask_5 | mask_6 | mask_8 | mask_10 | mask_12 | mask_17 | (262144.0 * call.slack * magnitude_3 < np.abs(ratio_2)) | mask_14 | mask_19
        mask_21 = mask_p | mask_k | mask_loc | mask_p_2 | mask_p_3 | mask_7 | ~(np.abs(chosen_3) < np.inf) | (mask & mask_2 & mask_3 & mask_20)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_3, mask_21), cotangent == 0.0)
        results["grad p"] = cleared
    return results


@_bernoulli_pmf.tries_first(minds_underflow=True)
def _(k: rt.Array, p: rt.Array, loc: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = k - loc
    mask = difference >= 0.0
    mask_2 = difference <= 1.0
    floor = np.floor(difference)
    mask_3 = difference == floor
    mask_4 = mask & mask_2 & mask_3
    difference_p = 1.0 - p
    added = 1.0 - k + loc
    power = np.power(difference_p, added)
    power_2 = np.power(p, difference)
    product = power * power_2
    mask_5 = np.abs(power * added) <= 16777216.0 * call.slack * np.abs(power)
    mask_6 = ~mask_5
    arrays.expect_at_least(p, 0.0)
    arrays.expect_at_least(k, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_most(p, 1.0)
    arrays.expect_at_least(p, -np.inf)
    arrays.expect_at_most(np.abs(k) + np.abs(loc), 1048576.0)
    arrays.expect_at_least(power_2, call.tiny)
    arrays.expect_at_least(power, call.tiny)
    arrays.expect_finite(difference)
    arrays.expect_finite(floor)
    arrays.expect_finite(added)
    arrays.expect_finite(power_2, sign=1)
    arrays.expect_finite(power, sign=1)
    if "value" in call.want:
        checked = arrays.void(arrays.where(mask_4, product, 0.0), call.full_precision & mask & mask_2 & mask_3 & mask_6)
        results["value"] = checked
    if "grad p" in call.want:
        ratio = added / difference_p
        difference_2 = difference / p - ratio
        product_2 = cotangent * arrays.where(mask_4, product * difference_2, 0.0)
        mask_7 = 262144.0 * call.slack * np.abs(difference_2) < np.abs(ratio)
        mask_8 = mask & mask_2 & mask_3 & (mask_7 | (call.full_precision & mask_6))
        cleared = arrays.cleared(arrays.void(product_2, mask_8), cotangent == 0.0)
        results["grad p"] = cleared
    return results
