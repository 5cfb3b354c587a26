# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np
from scipy import special

from .... import _runtime as rt
from ...._runtime import arrays


@rt.numpy_kernel(
    rt.Signature(
        "poisson.pmf",
        (
            rt.Argument("k", domain=rt.Domain(ends="()", integers=True)),
            rt.Argument("mu", domain=rt.Domain(lo=0.0, ends="[)")),
            rt.Argument("loc", domain=rt.Domain(ends="()", integers=True), default=0.0),
        ),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_poisson_pmf", __package__),
)
def _poisson_pmf(k: rt.Array, mu: rt.Array, loc: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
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
    gamma = special.gamma(1.0 + k - loc)
    ratio = power * exp / gamma
    mask_k = np.isnan(k)
    mask_mu = mu < 0.0
    mask_mu_2 = np.isnan(mu)
    mask_loc = np.isnan(loc)
    chosen = np.where(call.full_precision, 4503599627370496.0, 8388608.0 * call.slack)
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
        chosen_2 = np.where(mask_3, ratio, 0.0)
        mask_11 = mask & mask_2 & (mask_7 | mask_4 | mask_5 | mask_9 | mask_10)
        mask_12 = mask_k | mask_mu | mask_mu_2 | mask_loc | mask_4 | mask_5 | mask_6 | ~(np.abs(chosen_2) < np.inf) | mask_11
        results["value"] = arrays.void(chosen_2, mask_12)
    if "grad mu" in call.want:
        mask_13 = difference == 0.0
        product = difference * power
        product_2 = product * exp
        product_3 = mu * gamma
        difference_2 = np.where(mask_13, 0.0, product_2 / product_3) - ratio
        chosen_3 = np.where(mask_3, difference_2, 0.0)
        mask_mu_3 = mu == 0.0
        mask_14 = ~mask_mu_3
        mask_15 = mask_14 & (magnitude > 256.0) & (magnitude_2 < call.tiny)
        magnitude_3 = np.abs(product_3)
        mask_16 = ~(mask_mu_3 | mask_13) & (np.abs(product_2) < call.tiny * 256.0) & (magnitude_3 < 0.00390625)
        mask_17 = mask_7 | mask_4 | mask_5 | mask_15 | (mask_8 & (np.abs(product) > 256.0)) | ~(magnitude_3 < np.inf) | mask_16 | (mask_14 & (magnitude_3 < call.tiny))
        mask_18 = call.full_precision & (16777216.0 * call.slack * np.abs(difference_2) < ratio)
        mask_19 = mask_7 | mask_4 | mask_5 | mask_9 | mask_10 | (~mask_13 & mask_17) | mask_18
        mask_20 = mask_k | mask_mu | mask_mu_2 | mask_loc | mask_4 | mask_5 | mask_6 | ~(np.abs(chosen_3) < np.inf) | (mask & mask_2 & mask_19)
        checked = arrays.void(arrays.weighted(cotangent, chosen_3), mask_20)
        results["grad mu"] = checked
    return results
