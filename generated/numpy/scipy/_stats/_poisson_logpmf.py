# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt
from ...._runtime import arrays


@rt.numpy_kernel(
    rt.Signature(
        "poisson.logpmf",
        (
            rt.Argument("k", domain=rt.Domain(ends="()", integers=True)),
            rt.Argument("mu", domain=rt.Domain(lo=0.0, ends="[)")),
            rt.Argument("loc", domain=rt.Domain(ends="()", integers=True), default=0.0),
        ),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_poisson_logpmf", __package__),
)
def _poisson_logpmf(k: rt.Array, mu: rt.Array, loc: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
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
    mask_5 = ~(np.abs(difference) < np.inf)
    mask_6 = ~(np.abs(floor) < np.inf)
    if "value" in call.want:
        weighted = arrays.weighted(difference, np.log(mu))
        lgamma = arrays.lgamma(1.0 + k - loc)
        difference_2 = weighted - mu - lgamma
        magnitude = np.abs(difference_2)
        maximum = np.maximum(np.maximum(mu, np.abs(weighted)), np.abs(lgamma))
        mask_7 = mask_k | mask_mu | mask_mu_2 | mask_loc | mask_4 | mask_5 | mask_6 | (mask & mask_2 & ~(magnitude < np.inf)) | (mask & mask_2 & (3.0 * call.slack * magnitude < maximum))
        checked = arrays.void(arrays.where(mask_3, difference_2, -np.inf), mask_7)
        results["value"] = checked
    if "grad mu" in call.want:
        added = loc - k + mu
        chosen_2 = arrays.where(mask_3, -(added / mu), 0.0)
        mask_8 = np.abs(added) * (16777216.0 * call.slack) < np.maximum(np.maximum(mu, magnitude_k), magnitude_loc)
        mask_9 = mask_k | mask_mu | mask_mu_2 | mask_loc | mask_4 | mask_5 | mask_6 | (call.full_precision & mask & mask_2 & mask_8) | ~(np.abs(chosen_2) < np.inf)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_2), mask_9)
        results["grad mu"] = checked_2
    return results


@_poisson_logpmf.tries_first
def _(k: rt.Array, mu: rt.Array, loc: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = k - loc
    mask = difference >= 0.0
    mask_2 = difference == np.floor(difference)
    mask_3 = mask & mask_2
    if "value" in call.want:
        product = difference * np.log(mu)
        finite = arrays.finite(arrays.only(mask_3, arrays.lgamma, 1.0 + k - loc))
        difference_2 = product - mu - finite
        mask_4 = ((np.abs(k) + np.abs(loc) > 4503599627370496.0) if call.full_precision else (np.abs(k) + np.abs(loc) > 8388608.0))
        maximum = np.maximum(np.maximum(mu, np.abs(product)), np.abs(finite))
        mask_5 = mask_4 | (mask & mask_2 & (3.0 * np.abs(difference_2) < maximum))
        checked = arrays.void(arrays.where(mask_3, difference_2, -np.inf), mask_5)
        results["value"] = checked
    if "grad mu" in call.want:
        added = loc - k + mu
        weighted = arrays.weighted(cotangent, arrays.where(mask_3, -(added / mu), 0.0))
        mask_6 = (((np.abs(k) + np.abs(loc) > 4503599627370496.0) | (mask & mask_2 & (np.abs(added) * 16777216.0 < np.maximum(np.maximum(mu, np.abs(k)), np.abs(loc))))) if call.full_precision else (np.abs(k) + np.abs(loc) > 8388608.0))
        results["grad mu"] = arrays.void(weighted, mask_6)
    return results
