# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "poisson.logpmf",
        (
            rt.Argument("k", domain=rt.Domain(ends="()", integers=True)),
            rt.Argument("mu", domain=rt.Domain(lo=0.0, ends="[)")),
            rt.Argument("loc", domain=rt.Domain(ends="()", integers=True), default=0.0),
        ),
    ),
    rt.Built("numpy", "scipy.stats", "_poisson_logpmf"),
)
def _poisson_logpmf(k: rt.Array, mu: rt.Array, loc: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-probability of the Poisson distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        mu: shape (...), in [0, inf)
        loc: shape (...), in integers (-inf, inf), default 0

    Returns:
        shape (...), in [-inf, 0]
    """
    results: dict[str, object] = {}
    difference = k - loc
    mask = difference >= 0.0
    floor = np.floor(difference)
    mask_2 = difference == floor
    mask_3 = mask & mask_2
    mask_k = np.isnan(k)
    mask_mu = mu < 0.0
    mask_mu_2 = np.isnan(mu)
    mask_loc = np.isnan(loc)
    chosen = arrays.where(call.full_precision, 4503599627370496.0, 8388608.0 * call.slack)
    magnitude_k = np.abs(k)
    magnitude_loc = np.abs(loc)
    mask_4 = chosen < magnitude_k + magnitude_loc
    mask_5 = mask_4 | ~(np.abs(difference) < np.inf) | ~(np.abs(floor) < np.inf)
    mask_6 = (mask | mask_4) & mask_5
    if "value" in call.want:
        weighted = arrays.weighted(difference, np.log(mu))
        lgamma = arrays.lgamma(1.0 + k - loc)
        difference_2 = weighted - mu - lgamma
        magnitude = np.abs(difference_2)
        maximum = arrays.maximum(arrays.maximum(mu, np.abs(weighted)), np.abs(lgamma))
        mask_7 = mask & mask_2 & (mask_4 | (3.0 * call.slack * magnitude < maximum))
        mask_8 = mask_k | mask_mu | mask_mu_2 | mask_loc | mask_6 | (mask & mask_2 & ~(magnitude < np.inf)) | mask_7
        checked = arrays.void(arrays.where(mask_3, difference_2, -np.inf), mask_8)
        results["value"] = checked
    if "grad mu" in call.want:
        mask_9 = ~(mu > 0.0)
        mask_10 = mask_9 & (difference == 0.0)
        added = loc - k + mu
        chosen_2 = arrays.where(mask_3, arrays.where(mask_10, -1.0, -(added / np.add(mu, 0.0))), 0.0)
        maximum_2 = arrays.maximum(arrays.maximum(mu, magnitude_k), magnitude_loc)
        mask_11 = call.full_precision & ~mask_10 & (np.abs(added) * (16777216.0 * call.slack) < maximum_2)
        mask_12 = mask_k | mask_mu | mask_mu_2 | mask_loc | mask_6 | (mask & mask_2 & ((mask_9 & mask_4) | mask_11)) | ~(np.abs(chosen_2) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_2, mask_12), cotangent == 0.0)
        results["grad mu"] = cleared
    return results


@_poisson_logpmf.tries_first()
def _(k: rt.Array, mu: rt.Array, loc: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = k - loc
    mask = difference >= 0.0
    floor = np.floor(difference)
    mask_2 = difference == floor
    mask_3 = mask & mask_2
    arrays.expect_at_least(k, -np.inf)
    arrays.expect_at_least(mu, 0.0)
    arrays.expect_at_least(mu, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    magnitude_k = np.abs(k)
    magnitude_loc = np.abs(loc)
    arrays.expect_at_most(magnitude_k + magnitude_loc, 1048576.0)
    arrays.expect_finite(difference)
    arrays.expect_finite(floor)
    if "value" in call.want:
        product = difference * np.log(mu)
        only = arrays.only(mask_3, "lgamma", 1.0 + k - loc)
        difference_2 = product - mu - only
        maximum = arrays.maximum(arrays.maximum(mu, np.abs(product)), np.abs(only))
        mask_4 = mask & mask_2 & (3.0 * call.slack * np.abs(difference_2) < maximum)
        checked = arrays.void(arrays.where(mask_3, difference_2, -np.inf), mask_4)
        arrays.expect_finite(only)
        results["value"] = checked
    if "grad mu" in call.want:
        mask_5 = ~(mu > 0.0) & (difference == 0.0)
        added = loc - k + mu
        chosen = arrays.where(mask_3, arrays.where(mask_5, -1.0, -(added / mu)), 0.0)
        maximum_2 = arrays.maximum(arrays.maximum(mu, magnitude_k), magnitude_loc)
        mask_6 = call.full_precision & mask & mask_2 & ~mask_5 & (np.abs(added) * (16777216.0 * call.slack) < maximum_2)
        cleared = arrays.cleared(arrays.void(cotangent * chosen, mask_6), cotangent == 0.0)
        results["grad mu"] = cleared
    return results
