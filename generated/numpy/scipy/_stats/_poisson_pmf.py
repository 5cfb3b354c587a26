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
    plus_zero_mu = np.add(mu, 0.0)
    power = np.power(plus_zero_mu, difference)
    exp = np.exp(-mu)
    gamma = arrays.gamma(1.0 + k - loc)
    mask_k = np.isnan(k)
    mask_mu = mu < 0.0
    mask_mu_2 = np.isnan(mu)
    mask_loc = np.isnan(loc)
    chosen = arrays.where(call.full_precision, 4503599627370496.0, 8388608.0 * call.slack)
    magnitude_k = np.abs(k)
    magnitude_loc = np.abs(loc)
    mask_4 = chosen < magnitude_k + magnitude_loc
    mask_5 = ~(np.abs(difference) < np.inf)
    mask_6 = (mask | mask_4) & (mask_4 | mask_5 | ~(np.abs(floor) < np.inf))
    mask_7 = ~(np.abs(plus_zero_mu) < np.inf)
    magnitude = np.abs(power)
    mask_8 = np.abs(exp) < call.tiny
    if "value" in call.want:
        chosen_2 = arrays.where(mask_3, power * exp / gamma, 0.0)
        mask_9 = mask_4 | mask_7 | mask_5 | ((magnitude > 256.0) & mask_8) | ~(np.abs(gamma) < np.inf)
        mask_10 = mask_k | mask_mu | mask_mu_2 | mask_loc | mask_6 | (mask & mask_2 & mask_9) | ~(np.abs(chosen_2) < np.inf)
        results["value"] = arrays.void(chosen_2, mask_10)
    if "grad mu" in call.want:
        added = loc - k + mu
        product = added * power
        product_2 = product * exp
        product_3 = plus_zero_mu * gamma
        chosen_3 = arrays.where(mask_3, -(product_2 / product_3), 0.0)
        mask_11 = plus_zero_mu == 0.0
        mask_12 = ~mask_11
        magnitude_2 = np.abs(added)
        mask_13 = mask_12 & (magnitude_2 > 256.0) & (magnitude < call.tiny)
        maximum = arrays.maximum(arrays.maximum(mu, magnitude_k), magnitude_loc)
        mask_14 = call.full_precision & (magnitude_2 * (16777216.0 * call.slack) < maximum)
        magnitude_3 = np.abs(product_3)
        mask_15 = ~(mask_11 | (added == 0.0)) & (np.abs(product_2) < call.tiny * 256.0) & (magnitude_3 < 0.00390625)
        mask_16 = mask_4 | mask_7 | mask_5 | mask_13 | mask_14 | (mask_8 & (np.abs(product) > 256.0)) | (mask_12 & (magnitude_3 < call.tiny)) | mask_15 | ~(magnitude_3 < np.inf)
        mask_17 = mask_k | mask_mu | mask_mu_2 | mask_loc | mask_6 | (mask & mask_2 & mask_16) | ~(np.abs(chosen_3) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_3, mask_17), cotangent == 0.0)
        results["grad mu"] = cleared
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
    arrays.expect_at_least(k, -np.inf)
    arrays.expect_at_least(mu, 0.0)
    arrays.expect_at_least(mu, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    magnitude_k = np.abs(k)
    magnitude_loc = np.abs(loc)
    arrays.expect_at_most(magnitude_k + magnitude_loc, 1048576.0)
    arrays.expect_finite(mu, sign=1)
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_finite(difference)
    arrays.expect_finite(floor)
    arrays.expect_finite(power, sign=1)
    arrays.expect_finite(only)
    if "value" in call.want:
        results["value"] = arrays.where(mask_3, power * exp / only, 0.0)
    if "grad mu" in call.want:
        added = loc - k + mu
        chosen = arrays.where(mask_3, -(added * power * exp / (mu * only)), 0.0)
        maximum = arrays.maximum(arrays.maximum(mu, magnitude_k), magnitude_loc)
        mask_4 = call.full_precision & mask & mask_2 & (np.abs(added) * (16777216.0 * call.slack) < maximum)
        cleared = arrays.cleared(arrays.void(cotangent * chosen, mask_4), cotangent == 0.0)
        arrays.expect_at_least(power, call.tiny)
        results["grad mu"] = cleared
    return results
