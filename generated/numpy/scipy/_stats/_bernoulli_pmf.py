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
    power_2 = np.power(p, difference)
    mask_p = p < 0.0
    mask_k = np.isnan(k)
    mask_loc = np.isnan(loc)
    mask_p_2 = p > 1.0
    mask_p_3 = np.isnan(p)
    chosen = arrays.where(call.full_precision, 4503599627370496.0, 8388608.0 * call.slack)
    mask_5 = chosen < np.abs(k) + np.abs(loc)
    magnitude = np.abs(difference)
    mask_6 = ~(magnitude < np.inf)
    mask_7 = ~(np.abs(floor) < np.inf)
    magnitude_2 = np.abs(added)
    mask_8 = ~(magnitude_2 < np.inf)
    mask_p_4 = p == 0.0
    mask_9 = ~mask_p_4
    magnitude_3 = np.abs(power_2)
    mask_10 = magnitude_3 < call.tiny
    magnitude_4 = np.abs(power)
    mask_11 = difference_p == 0.0
    mask_12 = ~mask_11
    mask_13 = magnitude_3 > 256.0
    mask_14 = magnitude_4 < call.tiny
    chosen_2 = arrays.where(added == 0.0, 0.0, power * added / difference_p)
    mask_15 = np.abs(difference_p * chosen_2) <= 16777216.0 * call.slack * magnitude_4
    mask_16 = call.full_precision & ~mask_15
    if "value" in call.want:
        chosen_3 = arrays.where(mask_4, power * power_2, 0.0)
        mask_17 = mask_8 | (mask_9 & mask_10 & (magnitude_4 > 256.0)) | (mask_12 & mask_13 & mask_14) | mask_16
        mask_18 = mask_p | mask_k | mask_loc | mask_p_2 | mask_p_3 | mask_5 | mask_6 | mask_7 | ~(np.abs(chosen_3) < np.inf) | (mask & mask_2 & mask_3 & mask_17)
        results["value"] = arrays.void(chosen_3, mask_18)
    if "grad p" in call.want:
        mask_19 = difference == 0.0
        product = difference * power
        product_2 = product * power_2
        chosen_4 = arrays.where(mask_19, 0.0, product_2 / p)
        mask_20 = added == 0.0
        product_3 = added * power
        product_4 = product_3 * power_2
        added_2 = chosen_4 + arrays.where(mask_20, 0.0, -(product_4 / difference_p))
        chosen_5 = arrays.where(mask_4, added_2, 0.0)
        mask_21 = 262144.0 * call.slack * np.abs(added_2) < np.abs(chosen_4)
        magnitude_5 = np.abs(product)
        product_5 = call.tiny * 256.0
        mask_22 = mask_13 & ~(mask_19 | mask_11) & (magnitude_5 < product_5)
        product_6 = call.tiny * 65536.0
        mask_23 = ~(mask_p_4 | mask_19 | mask_11) & (np.abs(product_2) < product_6)
        mask_24 = mask_6 | mask_8 | ((magnitude > 256.0) & mask_12 & mask_14) | (mask_9 & mask_10 & (magnitude_5 > 256.0)) | mask_22 | mask_23 | mask_16
        magnitude_6 = np.abs(product_3)
        mask_25 = mask_13 & ~(mask_11 | mask_20) & (magnitude_6 < product_5)
        mask_26 = ~(mask_p_4 | mask_11 | mask_20) & (np.abs(product_4) < product_6)
        mask_27 = mask_6 | mask_8 | (mask_12 & (magnitude_2 > 256.0) & mask_14) | mask_25 | (mask_9 & mask_10 & (magnitude_6 > 256.0)) | mask_26 | mask_16
        mask_28 = mask & mask_2 & mask_3 & (mask_21 | (~mask_19 & mask_24) | (~mask_20 & mask_27))
        mask_29 = mask_p | mask_k | mask_loc | mask_p_2 | mask_p_3 | mask_5 | mask_6 | mask_7 | ~(np.abs(chosen_5) < np.inf) | mask_28
        checked = arrays.void(arrays.weighted(cotangent, chosen_5), mask_29)
        results["grad p"] = checked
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
    mask_5 = np.abs(difference_p * (power * added / difference_p)) <= 16777216.0 * call.slack * np.abs(power)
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
        checked = arrays.void(arrays.where(mask_4, power * power_2, 0.0), call.full_precision & mask & mask_2 & mask_3 & mask_6)
        results["value"] = checked
    if "grad p" in call.want:
        ratio = difference * power * power_2 / p
        difference_2 = ratio - added * power * power_2 / difference_p
        weighted = arrays.weighted(cotangent, arrays.where(mask_4, difference_2, 0.0))
        mask_7 = 262144.0 * call.slack * np.abs(difference_2) < np.abs(ratio)
        mask_8 = mask_7 | (call.full_precision & ~(difference == 0.0) & mask_6) | (call.full_precision & ~(added == 0.0) & mask_6)
        results["grad p"] = arrays.void(weighted, mask & mask_2 & mask_3 & mask_8)
    return results
