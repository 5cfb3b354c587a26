# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "poisson.pmf",
        (
            rt.Argument("k", domain=rt.Domain(ends="()", integers=True)),
            rt.Argument("mu", domain=rt.Domain(lo=0.0, ends="[)")),
            rt.Argument("loc", domain=rt.Domain(ends="()", integers=True), default=0.0),
        ),
    ),
    rt.Built("numpy", "scipy.stats", "_poisson_pmf"),
)
def _poisson_pmf(k: rt.Array, mu: rt.Array, loc: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The probability of the Poisson distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        mu: shape (...), in [0, inf)
        loc: shape (...), in integers (-inf, inf), default 0

    Returns:
        shape (...), in [0, 1]
    """
    results: dict[str, object] = {}
    difference = k - loc
    mask = difference >= 0.0
    floor = np.floor(difference)
    mask_2 = difference == floor
    mask_3 = mask & mask_2
    power = np.power(mu, difference)
    exp = np.exp(-mu)
    gamma = arrays.gamma(1.0 + k - loc)
    ratio = power * exp / gamma
    mask_k = np.isnan(k)
    mask_mu = mu < 0.0
    mask_mu_2 = np.isnan(mu)
    mask_loc = np.isnan(loc)
    chosen = arrays.where(call.full_precision, 4503599627370496.0, 8388608.0 * call.slack)
    mask_4 = chosen < np.abs(k) + np.abs(loc)
    magnitude = np.abs(difference)
    mask_5 = ~(magnitude < np.inf)
    mask_6 = ~(np.abs(floor) < np.inf)
    mask_7 = ~(np.abs(mu) < np.inf)
    magnitude_2 = np.abs(power)
    mask_8 = np.abs(exp) < call.tiny
    mask_9 = (magnitude_2 > 256.0) & mask_8
    mask_10 = ~(np.abs(gamma) < np.inf)
    if "value" in call.want:
        chosen_2 = arrays.where(mask_3, ratio, 0.0)
        mask_11 = mask_k | mask_mu | mask_mu_2 | mask_loc | mask_4 | mask_5 | mask_6 | ~(np.abs(chosen_2) < np.inf) | (mask & mask_2 & (mask_7 | mask_9 | mask_10))
        results["value"] = arrays.void(chosen_2, mask_11)
    if "grad mu" in call.want:
        mask_12 = difference == 0.0
        product = difference * power
        product_2 = product * exp
        product_3 = mu * gamma
        difference_2 = arrays.where(mask_12, 0.0, product_2 / product_3) - ratio
        chosen_3 = arrays.where(mask_3, difference_2, 0.0)
        mask_mu_3 = mu == 0.0
        mask_13 = ~mask_mu_3
        mask_14 = mask_13 & (magnitude > 256.0) & (magnitude_2 < call.tiny)
        magnitude_3 = np.abs(product_3)
        mask_15 = ~(mask_mu_3 | mask_12) & (np.abs(product_2) < call.tiny * 256.0) & (magnitude_3 < 0.00390625)
        mask_16 = mask_7 | mask_5 | mask_14 | (mask_8 & (np.abs(product) > 256.0)) | ~(magnitude_3 < np.inf) | mask_15 | (mask_13 & (magnitude_3 < call.tiny))
        mask_17 = mask_7 | mask_9 | mask_10 | (~mask_12 & mask_16) | (262144.0 * call.slack * np.abs(difference_2) < ratio)
        mask_18 = mask_k | mask_mu | mask_mu_2 | mask_loc | mask_4 | mask_5 | mask_6 | ~(np.abs(chosen_3) < np.inf) | (mask & mask_2 & mask_17)
        checked = arrays.void(arrays.weighted(cotangent, chosen_3), mask_18)
        results["grad mu"] = checked
    return results


@_poisson_pmf.tries_first(minds_underflow=True)
def _(k: rt.Array, mu: rt.Array, loc: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = k - loc
    mask = difference >= 0.0
    floor = np.floor(difference)
    mask_2 = difference == floor
    mask_3 = mask & mask_2
    power = np.power(mu, difference)
    exp = np.exp(-mu)
    only = arrays.only(mask_3, "gamma", 1.0 + k - loc)
    ratio = power * exp / only
    arrays.expect_at_least(k, -np.inf)
    arrays.expect_at_least(mu, 0.0)
    arrays.expect_at_least(mu, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_most(np.abs(k) + np.abs(loc), 1048576.0)
    arrays.expect_finite(mu, sign=1)
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_finite(difference)
    arrays.expect_finite(floor)
    arrays.expect_finite(power, sign=1)
    arrays.expect_finite(only)
    if "value" in call.want:
        results["value"] = arrays.where(mask_3, ratio, 0.0)
    if "grad mu" in call.want:
        difference_2 = difference * power * exp / (mu * only) - ratio
        weighted = arrays.weighted(cotangent, arrays.where(mask_3, difference_2, 0.0))
        mask_4 = mask & mask_2 & (262144.0 * call.slack * np.abs(difference_2) < ratio)
        arrays.expect_at_least(power, call.tiny)
        results["grad mu"] = arrays.void(weighted, mask_4)
    return results
