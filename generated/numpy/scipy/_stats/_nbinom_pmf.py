# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np
from scipy import special

from .... import _runtime as rt
from ...._runtime import arrays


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
    rt.careful_twin("...._careful.scipy.stats", "_nbinom_pmf", __package__),
)
def _nbinom_pmf(k: rt.Array, n: rt.Array, p: rt.Array, loc: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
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
        gamma = special.gamma(added)
        mask_p_2 = p < 0.5
        weighted = arrays.weighted(difference, arrays.log1p(-p))
        difference_p = 1.0 - p
        power_2 = np.power(difference_p, difference)
        chosen = arrays.where(mask_p_2, np.exp(weighted), power_2)
        gamma_n = special.gamma(n)
        gamma_2 = special.gamma(1.0 + k - loc)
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
        mask_11 = np.abs(added) * product < np.maximum(np.maximum(n, magnitude_k), magnitude_loc)
        mask_12 = call.full_precision & mask_11
        mask_13 = mask_p_2 & ~(np.abs(weighted) < np.inf)
        mask_p_6 = p == 0.0
        mask_14 = ~mask_p_6
        mask_15 = np.abs(power) < call.tiny
        magnitude_2 = np.abs(gamma)
        mask_16 = magnitude_2 > 256.0
        mask_17 = ~mask_p_2
        mask_18 = difference_p == 0.0
        mask_19 = mask_17 & mask_18
        mask_20 = ~mask_19
        magnitude_3 = np.abs(chosen)
        mask_21 = magnitude_3 < call.tiny
        product_2 = call.tiny * 256.0
        polygamma = arrays.polygamma(added, 0)
        mask_22 = np.abs(added * polygamma * gamma) <= 8.0 * call.slack * magnitude_2
        mask_23 = ~mask_22
        chosen_3 = arrays.where(difference == 0.0, 0.0, power_2 * difference / difference_p)
        mask_24 = np.abs(difference_p * chosen_3) <= product * np.abs(power_2)
        mask_25 = mask_17 & (mask_7 | (call.full_precision & ~mask_24))
    if call.want & {"value", "grad n"}:
        product_3 = gamma_n * gamma_2
        mask_26 = ~(np.abs(product_3) < np.inf)
    if call.want & {"grad n", "grad p"}:
        product_4 = call.tiny * 65536.0
    if "value" in call.want:
        product_5 = power * gamma
        chosen_4 = arrays.where(mask_3, product_5 * chosen / product_3, 0.0)
        magnitude_4 = np.abs(product_5)
        mask_27 = mask_14 & (magnitude_4 < product_2) & (magnitude_3 > 256.0)
        mask_28 = mask_9 | mask_10 | mask_12 | mask_13 | (mask_14 & mask_15 & mask_16) | (mask_20 & (magnitude_4 > 256.0) & mask_21) | mask_27 | mask_26 | mask_23 | mask_25
        mask_29 = mask_p_3 | mask_k | mask_n_2 | mask_n_3 | mask_loc | mask_p_4 | mask_p_5 | mask_4 | mask_5 | mask_6 | mask_7 | mask_8 | ~(np.abs(chosen_4) < np.inf) | (mask & mask_2 & mask_28)
        results["value"] = arrays.void(chosen_4, mask_29)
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
        maximum = np.maximum(np.maximum(np.abs(product_6), magnitude_7), np.abs(product_7))
        mask_30 = np.abs(added * arrays.polygamma(added, 1)) <= product * magnitude_5
        magnitude_8 = np.abs(product_8)
        product_9 = call.tiny * 1048576.0
        mask_31 = (mask_p_6 & (mask_p_6 | (log_p == 0.0))) | ((product_9 < magnitude_7) & (difference_2 == 0.0))
        mask_32 = (mask_p_6 & mask_31) | ((product_9 < np.abs(difference_2)) & (added_2 == 0.0))
        mask_33 = ~mask_32
        mask_34 = mask_9 | (mask_14 & (np.abs(polygamma_n) > 256.0) & mask_15) | (mask_14 & (np.abs(log_p) > 256.0) & mask_15) | mask_10 | mask_12 | (mask_14 & mask_15 & (magnitude_5 > 256.0)) | mask_13 | mask_26 | (4.0 * call.slack * magnitude_6 < maximum) | (call.full_precision & ~mask_30) | mask_23 | (mask_20 & mask_21 & (magnitude_8 > 256.0)) | (mask_16 & (magnitude_6 < product_2) & mask_33) | ((magnitude_8 < product_4) & mask_33) | mask_25
        mask_35 = mask_p_3 | mask_k | mask_n_2 | mask_n_3 | mask_loc | mask_p_4 | mask_p_5 | mask_4 | mask_5 | mask_6 | mask_7 | mask_8 | ~(np.abs(chosen_5) < np.inf) | (mask & mask_2 & mask_34)
        checked = arrays.void(arrays.weighted(cotangent, chosen_5), mask_35)
        results["grad n"] = checked
    if "grad p" in call.want:
        mask_n_4 = n == 0.0
        product_10 = n * power
        product_11 = product_10 * gamma
        product_12 = product_11 * chosen
        product_13 = p * gamma_n
        product_14 = product_13 * gamma_2
        chosen_6 = arrays.where(mask_n_4, 0.0, product_12 / product_14)
        mask_36 = difference == 0.0
        product_15 = difference * power
        product_16 = product_15 * gamma
        product_17 = product_16 * chosen
        product_18 = gamma_n * difference_p
        product_19 = product_18 * gamma_2
        added_3 = chosen_6 + arrays.where(mask_36, 0.0, -(product_17 / product_19))
        chosen_7 = arrays.where(mask_3, added_3, 0.0)
        mask_37 = ~(mask_p_6 | mask_n_4)
        mask_38 = np.abs(gamma_2) > 256.0
        magnitude_9 = np.abs(product_14)
        magnitude_10 = np.abs(product_11)
        mask_39 = ~(mask_p_6 | mask_n_4 | mask_19) & (magnitude_9 < 0.00390625) & (np.abs(product_12) < product_2)
        mask_40 = mask_9 | mask_6 | (mask_14 & (magnitude_n > 256.0) & mask_15) | mask_10 | mask_12 | mask_13 | (mask_37 & (np.abs(product_10) < product_2) & mask_16) | (mask_14 & (np.abs(product_13) < call.tiny) & mask_38) | (mask_14 & (magnitude_9 < product_2)) | ~(magnitude_9 < np.inf) | (mask_20 & (magnitude_10 > 256.0) & mask_21) | (mask_37 & (magnitude_10 < product_4)) | mask_39 | mask_23 | mask_25
        mask_41 = ~(mask_p_6 | mask_36)
        mask_42 = ~mask_18
        magnitude_11 = np.abs(product_19)
        magnitude_12 = np.abs(product_16)
        mask_43 = ~(mask_p_6 | mask_36 | mask_19) & (magnitude_11 < 0.00390625) & (np.abs(product_17) < product_2)
        mask_44 = mask_9 | (mask_14 & (magnitude > 256.0) & mask_15) | mask_10 | mask_12 | mask_13 | ((np.abs(product_15) < product_2) & mask_41 & mask_16) | (mask_42 & (np.abs(product_18) < call.tiny) & mask_38) | (mask_42 & (magnitude_11 < product_2)) | ~(magnitude_11 < np.inf) | (mask_20 & (magnitude_12 > 256.0) & mask_21) | (mask_41 & (magnitude_12 < product_4)) | mask_23 | mask_43 | mask_25
        mask_45 = (262144.0 * call.slack * np.abs(added_3) < chosen_6) | (~mask_n_4 & mask_40) | (~mask_36 & mask_44)
        mask_46 = mask_p_3 | mask_k | mask_n_2 | mask_n_3 | mask_loc | mask_p_4 | mask_p_5 | mask_4 | mask_5 | mask_6 | mask_7 | mask_8 | ~(np.abs(chosen_7) < np.inf) | (mask & mask_2 & mask_45)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_7), mask_46)
        results["grad p"] = checked_2
    if "assumptions" in call.want:
        chosen_8 = arrays.where(mask_n, arrays.where(mask_p, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_8
    return results


@_nbinom_pmf.tries_first
def _(k: rt.Array, n: rt.Array, p: rt.Array, loc: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = k - loc
    mask = difference >= 0.0
    mask_2 = difference == np.floor(difference)
    mask_3 = mask & mask_2
    normal = arrays.normal(np.power(p, n))
    added = difference + n
    finite = arrays.finite(arrays.only(mask_3, special.gamma, added))
    mask_p = p < 0.5
    difference_p = 1.0 - p
    normal_2 = arrays.normal(np.power(difference_p, difference))
    chosen = arrays.where(mask_p, arrays.normal(np.exp(difference * arrays.log1p(-p))), normal_2)
    finite_2 = arrays.finite(arrays.only(mask_3, special.gamma, n))
    finite_3 = arrays.finite(arrays.only(mask_3, special.gamma, 1.0 + k - loc))
    mask_4 = ~(p > 0.0)
    mask_5 = ~(n > 0.0)
    normal_3 = arrays.normal(arrays.polygamma(added, 0))
    if call.want & {"value", "grad n"}:
        product = finite_2 * finite_3
    if "value" in call.want:
        chosen_2 = arrays.where(mask_3, normal * finite * chosen / product, 0.0)
        mask_6 = (((np.abs(k) + np.abs(loc) > 4503599627370496.0) | (mask & mask_2 & ((np.abs(added) * 16777216.0 < np.maximum(np.maximum(n, np.abs(k)), np.abs(loc))) | ~(np.abs(added * normal_3 * finite) <= 8.0 * np.abs(finite)) | (~mask_p & ~(np.abs(difference_p * arrays.where(difference == 0.0, 0.0, normal_2 * difference / difference_p)) <= 16777216.0 * np.abs(normal_2)))))) if call.full_precision else ((np.abs(k) + np.abs(loc) > 8388608.0) | (mask & mask_2 & ~(np.abs(added * normal_3 * finite) <= 8.0 * np.abs(finite)))))
        results["value"] = arrays.void(chosen_2, mask_4 | mask_5 | mask_6)
    if "grad n" in call.want:
        product_2 = normal * np.log(p)
        product_3 = arrays.normal(arrays.polygamma(n, 0)) * normal
        product_4 = normal * normal_3
        added_2 = product_2 - product_3 + product_4
        chosen_3 = arrays.where(mask_3, finite * added_2 * chosen / product, 0.0)
        mask_7 = (((np.abs(k) + np.abs(loc) > 4503599627370496.0) | (mask & mask_2 & ((np.abs(added) * 16777216.0 < np.maximum(np.maximum(n, np.abs(k)), np.abs(loc))) | ~(np.abs(added * arrays.polygamma(added, 1)) <= 16777216.0 * np.abs(normal_3)) | (4.0 * np.abs(added_2) < np.maximum(np.maximum(np.abs(product_3), np.abs(product_2)), np.abs(product_4))) | ~(np.abs(added * normal_3 * finite) <= 8.0 * np.abs(finite)) | (~mask_p & ~(np.abs(difference_p * arrays.where(difference == 0.0, 0.0, normal_2 * difference / difference_p)) <= 16777216.0 * np.abs(normal_2)))))) if call.full_precision else ((np.abs(k) + np.abs(loc) > 8388608.0) | (mask & mask_2 & ((4.0 * np.abs(added_2) < np.maximum(np.maximum(np.abs(product_3), np.abs(product_2)), np.abs(product_4))) | ~(np.abs(added * normal_3 * finite) <= 8.0 * np.abs(finite))))))
        checked = arrays.void(arrays.weighted(cotangent, chosen_3), mask_4 | mask_5 | mask_7)
        results["grad n"] = checked
    if "grad p" in call.want:
        mask_n = n == 0.0
        chosen_4 = arrays.where(mask_n, 0.0, n * normal * finite * chosen / (p * finite_2 * finite_3))
        mask_8 = difference == 0.0
        ratio = difference * normal * finite * chosen / (finite_2 * difference_p * finite_3)
        added_3 = chosen_4 + arrays.where(mask_8, 0.0, -ratio)
        weighted = arrays.weighted(cotangent, arrays.where(mask_3, added_3, 0.0))
        mask_9 = (((np.abs(k) + np.abs(loc) > 4503599627370496.0) | (mask & mask_2 & ((~mask_8 & ((np.abs(added) * 16777216.0 < np.maximum(np.maximum(n, np.abs(k)), np.abs(loc))) | ~(np.abs(added * normal_3 * finite) <= 8.0 * np.abs(finite)) | (~mask_p & ~(np.abs(difference_p * arrays.where(difference == 0.0, 0.0, normal_2 * difference / difference_p)) <= 16777216.0 * np.abs(normal_2))))) | (~mask_n & ((np.abs(k) + np.abs(loc) > 4503599627370496.0) | (np.abs(added) * 16777216.0 < np.maximum(np.maximum(n, np.abs(k)), np.abs(loc))) | ~(np.abs(added * normal_3 * finite) <= 8.0 * np.abs(finite)) | (~mask_p & ~(np.abs(difference_p * arrays.where(difference == 0.0, 0.0, normal_2 * difference / difference_p)) <= 16777216.0 * np.abs(normal_2))))) | (262144.0 * np.abs(added_3) < chosen_4)))) if call.full_precision else ((np.abs(k) + np.abs(loc) > 8388608.0) | (mask & mask_2 & ((~mask_8 & ~(np.abs(added * normal_3 * finite) <= 8.0 * np.abs(finite))) | (~mask_n & ((np.abs(k) + np.abs(loc) > 8388608.0) | ~(np.abs(added * normal_3 * finite) <= 8.0 * np.abs(finite)))) | (262144.0 * np.abs(added_3) < chosen_4)))))
        results["grad p"] = arrays.void(weighted, mask_4 | mask_5 | mask_9)
    return results
