# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "bernoulli.logpmf",
        (
            rt.Argument("k", domain=rt.Domain(ends="()", integers=True)),
            rt.Argument("p", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("loc", domain=rt.Domain(ends="()", integers=True), default=0.0),
        ),
    ),
    rt.Built("numpy", "scipy.stats", "_bernoulli_logpmf"),
)
def _bernoulli_logpmf(k: rt.Array, p: rt.Array, loc: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-probability of the Bernoulli distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        p: shape (...), in [0, 1]
        loc: shape (...), in integers (-inf, inf), default 0

    Returns:
        shape (...), in [-inf, 0]
    """
    results: dict[str, object] = {}
    difference = k - loc
    mask = difference >= 0.0
    mask_2 = difference <= 1.0
    floor = np.floor(difference)
    mask_3 = difference == floor
    mask_4 = mask & mask_2 & mask_3
    added = 1.0 - k + loc
    negated_p = -p
    mask_p = p < 0.0
    mask_k = np.isnan(k)
    mask_loc = np.isnan(loc)
    mask_p_2 = p > 1.0
    mask_p_3 = np.isnan(p)
    chosen = arrays.where(call.full_precision, 4503599627370496.0, 8388608.0 * call.slack)
    mask_5 = chosen < np.abs(k) + np.abs(loc)
    mask_6 = mask_5 | ~(np.abs(difference) < np.inf) | ~(np.abs(floor) < np.inf)
    mask_7 = (mask | mask_5) & (mask_2 | mask_5) & mask_6
    if "value" in call.want:
        weighted = arrays.weighted(difference, np.log(p))
        added_2 = weighted + arrays.weighted(added, arrays.log1p(negated_p))
        magnitude = np.abs(added_2)
        mask_8 = call.full_precision & (16777216.0 * call.slack * magnitude < np.abs(weighted))
        mask_9 = mask_p | mask_k | mask_loc | mask_p_2 | mask_p_3 | mask_7 | (mask & mask_2 & mask_3 & ~(magnitude < np.inf)) | (mask & mask_2 & mask_3 & (mask_5 | mask_8))
        checked = arrays.void(arrays.where(mask_4, added_2, -np.inf), mask_9)
        results["value"] = checked
    if "grad p" in call.want:
        mask_10 = ~(p > 0.0)
        mask_11 = mask_10 & (difference == 0.0)
        chosen_2 = arrays.where(mask_11, 0.0, difference / np.add(p, 0.0))
        mask_12 = ~(negated_p > -1.0)
        mask_13 = mask_12 & (added == 0.0)
        added_3 = chosen_2 + arrays.where(mask_13, 0.0, -(added / (1.0 - p)))
        chosen_3 = arrays.where(mask_4, added_3, 0.0)
        mask_14 = 262144.0 * call.slack * np.abs(added_3) < np.abs(chosen_2)
        mask_15 = (mask_10 & mask_5) | (mask_12 & mask_5) | (mask_5 & ~mask_11) | (mask_5 & ~mask_13) | mask_14
        mask_16 = mask_p | mask_k | mask_loc | mask_p_2 | mask_p_3 | mask_7 | ~(np.abs(chosen_3) < np.inf) | (mask & mask_2 & mask_3 & mask_15)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_3, mask_16), cotangent == 0.0)
        results["grad p"] = cleared
    return results


@_bernoulli_logpmf.tries_first()
def _(k: rt.Array, p: rt.Array, loc: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = k - loc
    mask = difference >= 0.0
    mask_2 = difference <= 1.0
    floor = np.floor(difference)
    mask_3 = difference == floor
    mask_4 = mask & mask_2 & mask_3
    added = 1.0 - k + loc
    arrays.expect_at_least(p, 0.0)
    arrays.expect_at_least(k, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_most(p, 1.0)
    arrays.expect_at_least(p, -np.inf)
    arrays.expect_at_most(np.abs(k) + np.abs(loc), 1048576.0)
    arrays.expect_finite(difference)
    arrays.expect_finite(floor)
    if "value" in call.want:
        product = difference * np.log(p)
        added_2 = product + added * arrays.log1p(-p)
        mask_5 = 16777216.0 * call.slack * np.abs(added_2) < np.abs(product)
        checked = arrays.void(arrays.where(mask_4, added_2, -np.inf), call.full_precision & mask & mask_2 & mask_3 & mask_5)
        results["value"] = checked
    if "grad p" in call.want:
        ratio = difference / p
        difference_2 = ratio - added / (1.0 - p)
        mask_6 = 262144.0 * call.slack * np.abs(difference_2) < np.abs(ratio)
        checked_2 = arrays.void(cotangent * arrays.where(mask_4, difference_2, 0.0), mask & mask_2 & mask_3 & mask_6)
        results["grad p"] = arrays.cleared(checked_2, cotangent == 0.0)
    return results
