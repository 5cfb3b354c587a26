# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "binom.logpmf",
        (
            rt.Argument("k", domain=rt.Domain(ends="()", integers=True)),
            rt.Argument("n", domain=rt.Domain(lo=0.0, ends="[)", integers=True)),
            rt.Argument("p", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("loc", domain=rt.Domain(ends="()", integers=True), default=0.0),
        ),
        assumptions=("n <= floor(n)",),
    ),
    rt.Built("numpy", "scipy.stats", "_binom_logpmf"),
)
def _binom_logpmf(k: rt.Array, n: rt.Array, p: rt.Array, loc: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-probability of the binomial distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        n: shape (...), in integers [0, inf)
        p: shape (...), in [0, 1]
        loc: shape (...), in integers (-inf, inf), default 0

    Assumes: n <= floor(n)

    Returns:
        shape (...), in [-inf, 0]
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
        difference_2 = loc - k
        added = difference_2 + n
        negated_p = -p
        mask_p = p < 0.0
        mask_n = n < 0.0
        mask_n_2 = np.isnan(n)
        mask_k = np.isnan(k)
        mask_loc = np.isnan(loc)
        mask_p_2 = p > 1.0
        mask_p_3 = np.isnan(p)
        mask_6 = ~mask
        chosen = arrays.where(call.full_precision, 4503599627370496.0, 8388608.0 * call.slack)
        magnitude_k = np.abs(k)
        magnitude_loc = np.abs(loc)
        mask_7 = chosen < magnitude_k + magnitude_loc
        mask_8 = mask_7 | ~(np.abs(difference) < np.inf) | ~(np.abs(floor) < np.inf)
        mask_9 = (mask_2 | mask_7) & (mask_3 | mask_7) & mask_8
        magnitude_n = np.abs(n)
        mask_10 = chosen < magnitude_k + magnitude_n + magnitude_loc
        product = 262144.0 * call.slack
    if "value" in call.want:
        weighted = arrays.weighted(difference, np.log(p))
        weighted_2 = arrays.weighted(added, arrays.log1p(negated_p))
        lgamma = arrays.lgamma(1.0 + k - loc)
        added_n = 1.0 + n
        mask_11 = np.abs(difference_2) < added_n / 12.0
        product_2 = 0.5 * difference_2
        added_2 = added_n + product_2
        polygamma = arrays.polygamma(added_2, 0)
        product_3 = 0.5688888888888889 * polygamma
        product_4 = 0.046910077030668004 * difference_2
        added_3 = added_n + product_4
        polygamma_2 = arrays.polygamma(added_3, 0)
        product_5 = 0.23692688505618908 * polygamma_2
        product_6 = 0.953089922969332 * difference_2
        added_4 = added_n + product_6
        polygamma_3 = arrays.polygamma(added_4, 0)
        product_7 = 0.23692688505618908 * polygamma_3
        product_8 = 0.23076534494715845 * difference_2
        added_5 = added_n + product_8
        polygamma_4 = arrays.polygamma(added_5, 0)
        product_9 = 0.47862867049936647 * polygamma_4
        added_6 = product_3 + product_5 + product_7 + product_9
        product_10 = 0.7692346550528415 * difference_2
        added_7 = added_n + product_10
        polygamma_5 = arrays.polygamma(added_7, 0)
        product_11 = 0.47862867049936647 * polygamma_5
        added_8 = added_6 + product_11
        added_9 = 1.0 - k + loc + n
        lgamma_2 = arrays.lgamma(added_n)
        difference_3 = arrays.lgamma(added_9) - lgamma_2
        chosen_2 = arrays.where(mask_11, product_2 * added_8, difference_3)
        difference_4 = weighted + weighted_2 - lgamma - chosen_2
        magnitude = np.abs(difference_4)
        mask_12 = 1.5 * call.slack * np.abs(difference_3) < np.abs(lgamma_2)
        mask_13 = ~mask_11 & (mask_10 | ~(np.abs(added_9) < np.inf) | mask_12)
        maximum = arrays.maximum(arrays.maximum(np.abs(weighted), np.abs(weighted_2)), np.abs(lgamma))
        mask_14 = 2.0 * call.slack * magnitude < arrays.maximum(maximum, np.abs(chosen_2))
        magnitude_2 = np.abs(added_7)
        maximum_n = arrays.maximum(1.0, n)
        mask_15 = product * magnitude_2 < arrays.maximum(maximum_n, np.abs(product_10))
        magnitude_3 = np.abs(added_5)
        magnitude_4 = np.abs(added_3)
        magnitude_5 = np.abs(added_2)
        magnitude_6 = np.abs(added_4)
        product_12 = call.tiny * 1048576.0
        mask_16 = product_12 < np.abs(added_n)
        mask_17 = (magnitude_5 < call.tiny) & ~(mask_16 & (added_2 == 0.0))
        mask_18 = (magnitude_2 < call.tiny) & ~(mask_16 & (added_7 == 0.0))
        product_13 = 16777216.0 * call.slack
        mask_19 = product_13 * magnitude_4 < arrays.maximum(maximum_n, np.abs(product_4))
        mask_20 = (magnitude_3 < call.tiny) & ~(mask_16 & (added_5 == 0.0))
        mask_21 = product_13 * magnitude_6 < arrays.maximum(maximum_n, np.abs(product_6))
        mask_22 = (magnitude_4 < call.tiny) & ~(mask_16 & (added_3 == 0.0))
        mask_23 = (magnitude_6 < call.tiny) & ~(mask_16 & (added_4 == 0.0))
        magnitude_7 = np.abs(product_2)
        mask_24 = product_13 * magnitude_5 < arrays.maximum(maximum_n, magnitude_7)
        mask_25 = product_13 * magnitude_3 < arrays.maximum(maximum_n, np.abs(product_8))
        mask_26 = np.abs(added_3 * arrays.polygamma(added_3, 1)) <= product_13 * np.abs(polygamma_2)
        mask_27 = np.abs(added_7 * arrays.polygamma(added_7, 1)) <= product_13 * np.abs(polygamma_5)
        mask_28 = np.abs(added_5 * arrays.polygamma(added_5, 1)) <= product_13 * np.abs(polygamma_4)
        mask_29 = np.abs(added_4 * arrays.polygamma(added_4, 1)) <= product_13 * np.abs(polygamma_3)
        mask_30 = np.abs(added_2 * arrays.polygamma(added_2, 1)) <= product_13 * np.abs(polygamma)
        magnitude_8 = np.abs(added_8)
        mask_31 = ~(difference_2 == 0.0) & (magnitude_7 < call.tiny) & (magnitude_8 > 256.0)
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(product_3), np.abs(product_5)), np.abs(product_9))
        maximum_3 = arrays.maximum(arrays.maximum(maximum_2, np.abs(product_7)), np.abs(product_11))
        mask_32 = call.full_precision & (product_13 * magnitude_8 < maximum_3)
        mask_33 = (magnitude_7 > 256.0) & (magnitude_8 < call.tiny) & ~((added_8 == 0.0) & (product_12 < np.abs(added_6)))
        mask_34 = mask_15 | ~(magnitude_3 < np.inf) | ~(magnitude_4 < np.inf) | ~(magnitude_5 < np.inf) | ~(magnitude_2 < np.inf) | ~(magnitude_6 < np.inf) | mask_17 | mask_18 | (call.full_precision & mask_19) | mask_20 | (call.full_precision & mask_21) | mask_22 | mask_23 | (call.full_precision & mask_24) | (call.full_precision & mask_25) | (call.full_precision & ~mask_26) | (call.full_precision & ~mask_27) | (call.full_precision & ~mask_28) | (call.full_precision & ~mask_29) | (call.full_precision & ~mask_30) | mask_31 | mask_32 | mask_33
        mask_35 = (chosen < magnitude_n) | mask_7 | mask_10 | mask_13 | mask_14 | (mask_11 & mask_34)
        mask_36 = mask_p | mask_n | mask_n_2 | mask_k | mask_loc | mask_p_2 | mask_p_3 | mask_6 | mask_9 | (mask_2 & mask_3 & mask_4 & ~(magnitude < np.inf)) | (mask_2 & mask_3 & mask_4 & mask_35)
        checked = arrays.void(arrays.where(mask_5, difference_4, -np.inf), mask_36)
        results["value"] = checked
    if "grad p" in call.want:
        mask_37 = ~(p > 0.0)
        mask_38 = mask_37 & (difference == 0.0)
        chosen_3 = arrays.where(mask_38, 0.0, difference / np.add(p, 0.0))
        mask_39 = ~(negated_p > -1.0)
        mask_40 = mask_39 & (added == 0.0)
        added_10 = chosen_3 + arrays.where(mask_40, 0.0, -(added / (1.0 - p)))
        chosen_4 = arrays.where(mask_5, added_10, 0.0)
        mask_41 = (mask_37 & mask_7) | (mask_7 & ~mask_38) | (mask_10 & ~mask_40) | (mask_39 & (mask_10 | ~(np.abs(added) < np.inf))) | (product * np.abs(added_10) < np.abs(chosen_3))
        mask_42 = mask_p | mask_n | mask_n_2 | mask_k | mask_loc | mask_p_2 | mask_p_3 | mask_6 | mask_9 | ~(np.abs(chosen_4) < np.inf) | (mask_2 & mask_3 & mask_4 & mask_41)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_4, mask_42), cotangent == 0.0)
        results["grad p"] = cleared
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask, call.real(0.0), call.real(1.0))
    return results


@_binom_logpmf.tries_first(minds_underflow=True)
def _(k: rt.Array, n: rt.Array, p: rt.Array, loc: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = k - loc
    mask = difference >= 0.0
    mask_2 = difference <= n
    floor = np.floor(difference)
    mask_3 = difference == floor
    mask_4 = mask & mask_2 & mask_3
    difference_2 = loc - k
    added = difference_2 + n
    product = 262144.0 * call.slack
    arrays.expect_at_least(p, 0.0)
    arrays.expect_at_least(n, 0.0)
    arrays.expect_at_least(n, -np.inf)
    arrays.expect_at_least(k, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_most(p, 1.0)
    arrays.expect_at_least(p, -np.inf)
    magnitude_n = np.abs(n)
    magnitude_k = np.abs(k)
    magnitude_loc = np.abs(loc)
    arrays.expect_at_most(magnitude_k + magnitude_loc, 1048576.0)
    arrays.never(~(n <= np.floor(n)))
    arrays.expect_at_most(magnitude_k + magnitude_n + magnitude_loc, 1048576.0)
    arrays.expect_finite(difference)
    arrays.expect_finite(floor)
    if "value" in call.want:
        product_2 = difference * np.log(p)
        product_3 = added * arrays.log1p(-p)
        only = arrays.only(mask_4, "lgamma", 1.0 + k - loc)
        added_n = 1.0 + n
        mask_5 = np.abs(difference_2) < added_n / 12.0
        product_4 = 0.5 * difference_2
        added_2 = added_n + product_4
        polygamma = arrays.polygamma(added_2, 0)
        product_5 = 0.5688888888888889 * polygamma
        product_6 = 0.046910077030668004 * difference_2
        added_3 = added_n + product_6
        polygamma_2 = arrays.polygamma(added_3, 0)
        product_7 = 0.23692688505618908 * polygamma_2
        product_8 = 0.953089922969332 * difference_2
        added_4 = added_n + product_8
        polygamma_3 = arrays.polygamma(added_4, 0)
        product_9 = 0.23692688505618908 * polygamma_3
        product_10 = 0.23076534494715845 * difference_2
        added_5 = added_n + product_10
        polygamma_4 = arrays.polygamma(added_5, 0)
        product_11 = 0.47862867049936647 * polygamma_4
        product_12 = 0.7692346550528415 * difference_2
        added_6 = added_n + product_12
        polygamma_5 = arrays.polygamma(added_6, 0)
        product_13 = 0.47862867049936647 * polygamma_5
        added_7 = product_5 + product_7 + product_9 + product_11 + product_13
        only_2 = arrays.only(mask_4, "lgamma", 1.0 - k + loc + n)
        only_3 = arrays.only(mask_4, "lgamma", added_n)
        difference_3 = only_2 - only_3
        chosen = arrays.where(mask_5, product_4 * added_7, difference_3)
        difference_4 = product_2 + product_3 - only - chosen
        mask_6 = ~mask_5 & (1.5 * call.slack * np.abs(difference_3) < np.abs(only_3))
        maximum_n = arrays.maximum(1.0, n)
        mask_7 = product * np.abs(added_6) < arrays.maximum(maximum_n, np.abs(product_12))
        product_14 = 16777216.0 * call.slack
        mask_8 = product_14 * np.abs(added_3) < arrays.maximum(maximum_n, np.abs(product_6))
        mask_9 = product_14 * np.abs(added_4) < arrays.maximum(maximum_n, np.abs(product_8))
        mask_10 = product_14 * np.abs(added_2) < arrays.maximum(maximum_n, np.abs(product_4))
        mask_11 = product_14 * np.abs(added_5) < arrays.maximum(maximum_n, np.abs(product_10))
        magnitude = np.abs(polygamma_2)
        mask_12 = np.abs(added_3 * arrays.polygamma(added_3, 1)) <= product_14 * magnitude
        magnitude_2 = np.abs(polygamma_5)
        mask_13 = np.abs(added_6 * arrays.polygamma(added_6, 1)) <= product_14 * magnitude_2
        magnitude_3 = np.abs(polygamma_4)
        mask_14 = np.abs(added_5 * arrays.polygamma(added_5, 1)) <= product_14 * magnitude_3
        magnitude_4 = np.abs(polygamma_3)
        mask_15 = np.abs(added_4 * arrays.polygamma(added_4, 1)) <= product_14 * magnitude_4
        magnitude_5 = np.abs(polygamma)
        mask_16 = np.abs(added_2 * arrays.polygamma(added_2, 1)) <= product_14 * magnitude_5
        maximum = arrays.maximum(arrays.maximum(np.abs(product_5), np.abs(product_7)), np.abs(product_11))
        maximum_2 = arrays.maximum(arrays.maximum(maximum, np.abs(product_9)), np.abs(product_13))
        mask_17 = call.full_precision & (product_14 * np.abs(added_7) < maximum_2)
        mask_18 = mask_7 | (call.full_precision & mask_8) | (call.full_precision & mask_9) | (call.full_precision & mask_10) | (call.full_precision & mask_11) | (call.full_precision & ~mask_12) | (call.full_precision & ~mask_13) | (call.full_precision & ~mask_14) | (call.full_precision & ~mask_15) | (call.full_precision & ~mask_16) | mask_17
        maximum_3 = arrays.maximum(arrays.maximum(np.abs(product_2), np.abs(product_3)), np.abs(only))
        mask_19 = 2.0 * call.slack * np.abs(difference_4) < arrays.maximum(maximum_3, np.abs(chosen))
        mask_20 = mask & mask_2 & mask_3 & (mask_6 | (mask_5 & mask_18) | mask_19)
        checked = arrays.void(arrays.where(mask_4, difference_4, -np.inf), mask_20)
        arrays.expect_at_most(magnitude_n, 1048576.0)
        arrays.expect_at_least(magnitude_2, call.tiny)
        arrays.expect_at_least(magnitude, call.tiny)
        arrays.expect_finite(added_5)
        arrays.expect_at_least(magnitude_5, call.tiny)
        arrays.expect_finite(added_3)
        arrays.expect_finite(added_2)
        arrays.expect_at_least(magnitude_4, call.tiny)
        arrays.expect_finite(added_6)
        arrays.expect_finite(added_4)
        arrays.expect_at_least(magnitude_3, call.tiny)
        arrays.expect_finite(polygamma_3)
        arrays.expect_finite(polygamma)
        arrays.expect_finite(polygamma_2)
        arrays.expect_finite(polygamma_4)
        arrays.expect_finite(polygamma_5)
        arrays.expect_finite(only_2)
        arrays.expect_finite(only_3)
        arrays.expect_finite(only)
        results["value"] = checked
    if "grad p" in call.want:
        ratio = difference / p
        difference_5 = ratio - added / (1.0 - p)
        mask_21 = mask & mask_2 & mask_3 & (product * np.abs(difference_5) < np.abs(ratio))
        checked_2 = arrays.void(cotangent * arrays.where(mask_4, difference_5, 0.0), mask_21)
        results["grad p"] = arrays.cleared(checked_2, cotangent == 0.0)
    return results
