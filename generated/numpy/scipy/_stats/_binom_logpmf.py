# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt
from ...._runtime import arrays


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
    rt.careful_twin("...._careful.scipy.stats", "_binom_logpmf", __package__),
)
def _binom_logpmf(k: rt.Array, n: rt.Array, p: rt.Array, loc: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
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
        mask_8 = ~(np.abs(difference) < np.inf)
        mask_9 = ~(np.abs(floor) < np.inf)
        magnitude_n = np.abs(n)
        mask_10 = chosen < magnitude_k + magnitude_n + magnitude_loc
        product = 262144.0 * call.slack
    if "value" in call.want:
        weighted = arrays.weighted(difference, np.log(p))
        weighted_2 = arrays.weighted(added, arrays.log1p(-p))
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
        maximum = np.maximum(np.maximum(np.abs(weighted), np.abs(weighted_2)), np.abs(lgamma))
        mask_14 = 2.0 * call.slack * magnitude < np.maximum(maximum, np.abs(chosen_2))
        magnitude_2 = np.abs(added_7)
        maximum_n = np.maximum(1.0, n)
        mask_15 = product * magnitude_2 < np.maximum(maximum_n, np.abs(product_10))
        magnitude_3 = np.abs(added_5)
        magnitude_4 = np.abs(added_3)
        magnitude_5 = np.abs(added_2)
        magnitude_6 = np.abs(added_4)
        product_12 = call.tiny * 1048576.0
        mask_16 = product_12 < np.abs(added_n)
        mask_17 = (magnitude_5 < call.tiny) & ~(mask_16 & (added_2 == 0.0))
        mask_18 = (magnitude_2 < call.tiny) & ~(mask_16 & (added_7 == 0.0))
        product_13 = 16777216.0 * call.slack
        mask_19 = product_13 * magnitude_4 < np.maximum(maximum_n, np.abs(product_4))
        mask_20 = (magnitude_3 < call.tiny) & ~(mask_16 & (added_5 == 0.0))
        mask_21 = product_13 * magnitude_6 < np.maximum(maximum_n, np.abs(product_6))
        mask_22 = (magnitude_4 < call.tiny) & ~(mask_16 & (added_3 == 0.0))
        mask_23 = (magnitude_6 < call.tiny) & ~(mask_16 & (added_4 == 0.0))
        magnitude_7 = np.abs(product_2)
        mask_24 = product_13 * magnitude_5 < np.maximum(maximum_n, magnitude_7)
        mask_25 = product_13 * magnitude_3 < np.maximum(maximum_n, np.abs(product_8))
        mask_26 = np.abs(added_3 * arrays.polygamma(added_3, 1)) <= product_13 * np.abs(polygamma_2)
        mask_27 = np.abs(added_7 * arrays.polygamma(added_7, 1)) <= product_13 * np.abs(polygamma_5)
        mask_28 = np.abs(added_5 * arrays.polygamma(added_5, 1)) <= product_13 * np.abs(polygamma_4)
        mask_29 = np.abs(added_4 * arrays.polygamma(added_4, 1)) <= product_13 * np.abs(polygamma_3)
        mask_30 = np.abs(added_2 * arrays.polygamma(added_2, 1)) <= product_13 * np.abs(polygamma)
        magnitude_8 = np.abs(added_8)
        mask_31 = ~(difference_2 == 0.0) & (magnitude_7 < call.tiny) & (magnitude_8 > 256.0)
        maximum_2 = np.maximum(np.maximum(np.abs(product_3), np.abs(product_5)), np.abs(product_9))
        maximum_3 = np.maximum(np.maximum(maximum_2, np.abs(product_7)), np.abs(product_11))
        mask_32 = call.full_precision & (product_13 * magnitude_8 < maximum_3)
        mask_33 = (magnitude_7 > 256.0) & (magnitude_8 < call.tiny) & ~((added_8 == 0.0) & (product_12 < np.abs(added_6)))
        mask_34 = mask_15 | ~(magnitude_3 < np.inf) | ~(magnitude_4 < np.inf) | ~(magnitude_5 < np.inf) | ~(magnitude_2 < np.inf) | ~(magnitude_6 < np.inf) | mask_17 | mask_18 | (call.full_precision & mask_19) | mask_20 | (call.full_precision & mask_21) | mask_22 | mask_23 | (call.full_precision & mask_24) | (call.full_precision & mask_25) | (call.full_precision & ~mask_26) | (call.full_precision & ~mask_27) | (call.full_precision & ~mask_28) | (call.full_precision & ~mask_29) | (call.full_precision & ~mask_30) | mask_31 | mask_32 | mask_33
        mask_35 = (chosen < magnitude_n) | mask_10 | mask_13 | mask_14 | (mask_11 & mask_34)
        mask_36 = mask_p | mask_n | mask_n_2 | mask_k | mask_loc | mask_p_2 | mask_p_3 | mask_6 | mask_7 | mask_8 | mask_9 | (mask_2 & mask_3 & mask_4 & ~(magnitude < np.inf)) | (mask_2 & mask_3 & mask_4 & mask_35)
        checked = arrays.void(arrays.where(mask_5, difference_4, -np.inf), mask_36)
        results["value"] = checked
    if "grad p" in call.want:
        chosen_3 = arrays.where(difference == 0.0, 0.0, difference / p)
        added_10 = chosen_3 + arrays.where(added == 0.0, 0.0, -(added / (1.0 - p)))
        chosen_4 = arrays.where(mask_5, added_10, 0.0)
        mask_37 = mask_10 | ~(np.abs(added) < np.inf) | (product * np.abs(added_10) < np.abs(chosen_3))
        mask_38 = mask_p | mask_n | mask_n_2 | mask_k | mask_loc | mask_p_2 | mask_p_3 | mask_6 | mask_7 | mask_8 | mask_9 | ~(np.abs(chosen_4) < np.inf) | (mask_2 & mask_3 & mask_4 & mask_37)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_4), mask_38)
        results["grad p"] = checked_2
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask, call.real(0.0), call.real(1.0))
    return results


@_binom_logpmf.tries_first
def _(k: rt.Array, n: rt.Array, p: rt.Array, loc: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = k - loc
    mask = difference >= 0.0
    mask_2 = difference <= n
    mask_3 = difference == np.floor(difference)
    mask_4 = mask & mask_2 & mask_3
    difference_2 = loc - k
    added = difference_2 + n
    mask_5 = ~(n <= np.floor(n))
    if "value" in call.want:
        product = difference * np.log(p)
        product_2 = added * arrays.log1p(-p)
        finite = arrays.finite(arrays.only(mask_4, arrays.lgamma, 1.0 + k - loc))
        added_n = 1.0 + n
        mask_6 = np.abs(difference_2) < added_n / 12.0
        product_3 = 0.5 * difference_2
        added_2 = added_n + product_3
        normal = arrays.normal(arrays.polygamma(added_2, 0))
        product_4 = 0.5688888888888889 * normal
        product_5 = 0.046910077030668004 * difference_2
        added_3 = added_n + product_5
        normal_2 = arrays.normal(arrays.polygamma(added_3, 0))
        product_6 = 0.23692688505618908 * normal_2
        product_7 = 0.953089922969332 * difference_2
        added_4 = added_n + product_7
        normal_3 = arrays.normal(arrays.polygamma(added_4, 0))
        product_8 = 0.23692688505618908 * normal_3
        product_9 = 0.23076534494715845 * difference_2
        added_5 = added_n + product_9
        normal_4 = arrays.normal(arrays.polygamma(added_5, 0))
        product_10 = 0.47862867049936647 * normal_4
        product_11 = 0.7692346550528415 * difference_2
        added_6 = added_n + product_11
        normal_5 = arrays.normal(arrays.polygamma(added_6, 0))
        product_12 = 0.47862867049936647 * normal_5
        added_7 = product_4 + product_6 + product_8 + product_10 + product_12
        finite_2 = arrays.finite(arrays.only(mask_4, arrays.lgamma, 1.0 - k + loc + n))
        finite_3 = arrays.finite(arrays.only(mask_4, arrays.lgamma, added_n))
        difference_3 = finite_2 - finite_3
        chosen = arrays.where(mask_6, product_3 * added_7, difference_3)
        difference_4 = product + product_2 - finite - chosen
        mask_7 = (((np.abs(k) + np.abs(loc) > 4503599627370496.0) | (mask & mask_2 & mask_3 & ((np.abs(n) > 4503599627370496.0) | (np.abs(k) + np.abs(n) + np.abs(loc) > 4503599627370496.0) | (~mask_6 & ((np.abs(k) + np.abs(n) + np.abs(loc) > 4503599627370496.0) | (1.5 * np.abs(difference_3) < np.abs(finite_3)))) | (mask_6 & ((16777216.0 * np.abs(added_4) < np.maximum(np.maximum(1.0, n), np.abs(product_7))) | (262144.0 * np.abs(added_6) < np.maximum(np.maximum(1.0, n), np.abs(product_11))) | (16777216.0 * np.abs(added_2) < np.maximum(np.maximum(1.0, n), np.abs(product_3))) | (16777216.0 * np.abs(added_5) < np.maximum(np.maximum(1.0, n), np.abs(product_9))) | (16777216.0 * np.abs(added_3) < np.maximum(np.maximum(1.0, n), np.abs(product_5))) | ~(np.abs(added_2 * arrays.polygamma(added_2, 1)) <= 16777216.0 * np.abs(normal)) | ~(np.abs(added_6 * arrays.polygamma(added_6, 1)) <= 16777216.0 * np.abs(normal_5)) | ~(np.abs(added_5 * arrays.polygamma(added_5, 1)) <= 16777216.0 * np.abs(normal_4)) | ~(np.abs(added_4 * arrays.polygamma(added_4, 1)) <= 16777216.0 * np.abs(normal_3)) | ~(np.abs(added_3 * arrays.polygamma(added_3, 1)) <= 16777216.0 * np.abs(normal_2)) | (16777216.0 * np.abs(added_7) < np.maximum(np.maximum(np.maximum(np.maximum(np.abs(product_4), np.abs(product_6)), np.abs(product_10)), np.abs(product_8)), np.abs(product_12))))) | (2.0 * np.abs(difference_4) < np.maximum(np.maximum(np.maximum(np.abs(product), np.abs(product_2)), np.abs(finite)), np.abs(chosen)))))) if call.full_precision else ((np.abs(k) + np.abs(loc) > 8388608.0) | (mask & mask_2 & mask_3 & ((np.abs(n) > 8388608.0) | (np.abs(k) + np.abs(n) + np.abs(loc) > 8388608.0) | (mask_6 & (262144.0 * np.abs(added_6) < np.maximum(np.maximum(1.0, n), np.abs(product_11)))) | (~mask_6 & ((np.abs(k) + np.abs(n) + np.abs(loc) > 8388608.0) | (1.5 * np.abs(difference_3) < np.abs(finite_3)))) | (2.0 * np.abs(difference_4) < np.maximum(np.maximum(np.maximum(np.abs(product), np.abs(product_2)), np.abs(finite)), np.abs(chosen)))))))
        checked = arrays.void(arrays.where(mask_4, difference_4, -np.inf), mask_5 | mask_7)
        results["value"] = checked
    if "grad p" in call.want:
        chosen_2 = arrays.where(difference == 0.0, 0.0, difference / p)
        added_8 = chosen_2 + arrays.where(added == 0.0, 0.0, -(added / (1.0 - p)))
        weighted = arrays.weighted(cotangent, arrays.where(mask_4, added_8, 0.0))
        mask_8 = (((np.abs(k) + np.abs(loc) > 4503599627370496.0) | (mask & mask_2 & mask_3 & ((np.abs(k) + np.abs(n) + np.abs(loc) > 4503599627370496.0) | (262144.0 * np.abs(added_8) < np.abs(chosen_2))))) if call.full_precision else ((np.abs(k) + np.abs(loc) > 8388608.0) | (mask & mask_2 & mask_3 & ((np.abs(k) + np.abs(n) + np.abs(loc) > 8388608.0) | (262144.0 * np.abs(added_8) < np.abs(chosen_2))))))
        results["grad p"] = arrays.void(weighted, mask_5 | mask_8)
    return results
