# Written by formgen. Change the spec and build again, rather than editing this file.
"""Corruption processes.

A formula has no state, so the random draws are arguments: u is uniform on [0, 1), and epsilon is standard normal.
"""

from __future__ import annotations

import numpy as np

from .. import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "gaussian",
        (
            rt.Argument("x"),
            rt.Argument("epsilon"),
            rt.Argument("sigma", domain=rt.Domain(lo=0.0, ends="[)"), default=1.0),
        ),
    ),
    rt.Built("numpy", "noise", "gaussian"),
)
def gaussian(x: rt.Array, epsilon: rt.Array, sigma: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """x with normal noise of standard deviation sigma.

    Arguments:
        x: shape (...), in [-inf, inf]
        epsilon: shape (...), in [-inf, inf]
        sigma: shape (...), in [0, inf), default 1

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_sigma = sigma < 0.0
    if call.want & {"grad x", "grad epsilon", "grad sigma"}:
        mask_x = np.isnan(x)
    if call.want & {"grad x", "grad epsilon"}:
        mask_epsilon = np.isnan(epsilon)
    if call.want & {"grad x", "grad sigma"}:
        mask_sigma_2 = np.isnan(sigma)
    if "value" in call.want:
        product = epsilon * sigma
        added = x + product
        magnitude = np.abs(added)
        mask = call.full_precision & (16777216.0 * call.slack * magnitude < np.abs(product))
        checked = arrays.void(added, mask_sigma | ~(magnitude < np.inf) | mask)
        results["value"] = checked
    if "grad x" in call.want:
        checked_2 = arrays.void(arrays.weighted(cotangent, call.real(1.0)), mask_epsilon | mask_sigma_2 | mask_sigma | mask_x)
        results["grad x"] = checked_2
    if "grad epsilon" in call.want:
        checked_3 = arrays.void(arrays.weighted(cotangent, sigma), mask_epsilon | mask_sigma | mask_x)
        results["grad epsilon"] = checked_3
    if "grad sigma" in call.want:
        checked_4 = arrays.void(arrays.weighted(cotangent, epsilon), mask_sigma_2 | mask_sigma | mask_x)
        results["grad sigma"] = checked_4
    return results


@gaussian.tries_first()
def _(x: rt.Array, epsilon: rt.Array, sigma: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(sigma, 0.0)
    if call.want & {"grad x", "grad epsilon", "grad sigma"}:
        arrays.expect_at_least(x, -np.inf)
    if call.want & {"grad x", "grad epsilon"}:
        arrays.expect_at_least(epsilon, -np.inf)
    if call.want & {"grad x", "grad sigma"}:
        arrays.expect_at_least(sigma, -np.inf)
    if "value" in call.want:
        product = epsilon * sigma
        added = x + product
        mask = 16777216.0 * call.slack * np.abs(added) < np.abs(product)
        results["value"] = arrays.void(added, call.full_precision & mask)
    if "grad x" in call.want:
        results["grad x"] = arrays.weighted(cotangent, call.real(1.0))
    if "grad epsilon" in call.want:
        results["grad epsilon"] = arrays.weighted(cotangent, sigma)
    if "grad sigma" in call.want:
        results["grad sigma"] = arrays.weighted(cotangent, epsilon)
    return results


@rt.numpy_kernel(
    rt.Signature(
        "masking",
        (
            rt.Argument("x"),
            rt.Argument("u", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("rate", domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
    ),
    rt.Built("numpy", "noise", "masking"),
)
def masking(x: rt.Array, u: rt.Array, rate: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """x, or 0 with probability rate.

    Arguments:
        x: shape (...), in [-inf, inf]
        u: shape (...), in [0, 1]
        rate: shape (...), in [0, 1]

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask = (u < 0.0) | np.isnan(rate) | (rate < 0.0) | (rate > 1.0) | np.isnan(u) | (u > 1.0) | np.isnan(x)
    if call.want & {"value", "grad x"}:
        mask_2 = u < rate
    if call.want & {"grad u", "grad rate"}:
        checked = arrays.void(arrays.weighted(cotangent, call.real(0.0)), mask)
    if "value" in call.want:
        results["value"] = arrays.void(arrays.where(mask_2, 0.0, x), mask)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_2, call.real(0.0), call.real(1.0)))
        results["grad x"] = arrays.void(weighted, mask)
    if "grad u" in call.want:
        results["grad u"] = checked
    if "grad rate" in call.want:
        results["grad rate"] = checked
    return results


@masking.tries_first()
def _(x: rt.Array, u: rt.Array, rate: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(u, 0.0)
    arrays.expect_at_least(rate, -np.inf)
    arrays.expect_at_least(rate, 0.0)
    arrays.expect_at_most(rate, 1.0)
    arrays.expect_at_least(u, -np.inf)
    arrays.expect_at_most(u, 1.0)
    arrays.expect_at_least(x, -np.inf)
    if call.want & {"value", "grad x"}:
        mask = u < rate
    if call.want & {"grad u", "grad rate"}:
        weighted_cotangent = arrays.weighted(cotangent, call.real(0.0))
    if "value" in call.want:
        results["value"] = arrays.where(mask, 0.0, x)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask, call.real(0.0), call.real(1.0)))
        results["grad x"] = weighted
    if "grad u" in call.want:
        results["grad u"] = weighted_cotangent
    if "grad rate" in call.want:
        results["grad rate"] = weighted_cotangent
    return results


@rt.numpy_kernel(
    rt.Signature(
        "salt_and_pepper",
        (
            rt.Argument("x"),
            rt.Argument("u", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("rate", domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
    ),
    rt.Built("numpy", "noise", "salt_and_pepper"),
)
def salt_and_pepper(x: rt.Array, u: rt.Array, rate: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """x, or with probability rate a fair choice between 0 and 1.

    Arguments:
        x: shape (...), in [-inf, inf]
        u: shape (...), in [0, 1]
        rate: shape (...), in [0, 1]

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask = (u < 0.0) | np.isnan(rate) | (rate < 0.0) | (rate > 1.0) | np.isnan(u) | (u > 1.0) | np.isnan(x)
    if call.want & {"value", "grad x"}:
        mask_2 = 2.0 * u < rate
        mask_3 = u < rate
    if call.want & {"grad u", "grad rate"}:
        checked = arrays.void(arrays.weighted(cotangent, call.real(0.0)), mask)
    if "value" in call.want:
        checked_2 = arrays.void(arrays.where(mask_2, 0.0, arrays.where(mask_3, 1.0, x)), mask)
        results["value"] = checked_2
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, (~mask_3 & ~mask_2).astype(call.real))
        results["grad x"] = arrays.void(weighted, mask)
    if "grad u" in call.want:
        results["grad u"] = checked
    if "grad rate" in call.want:
        results["grad rate"] = checked
    return results


@salt_and_pepper.tries_first()
def _(x: rt.Array, u: rt.Array, rate: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(u, 0.0)
    arrays.expect_at_least(rate, -np.inf)
    arrays.expect_at_least(rate, 0.0)
    arrays.expect_at_most(rate, 1.0)
    arrays.expect_at_least(u, -np.inf)
    arrays.expect_at_most(u, 1.0)
    arrays.expect_at_least(x, -np.inf)
    if call.want & {"value", "grad x"}:
        mask = 2.0 * u < rate
        mask_2 = u < rate
    if call.want & {"grad u", "grad rate"}:
        weighted_cotangent = arrays.weighted(cotangent, call.real(0.0))
    if "value" in call.want:
        results["value"] = arrays.where(mask, 0.0, arrays.where(mask_2, 1.0, x))
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, (~mask_2 & ~mask).astype(call.real))
        results["grad x"] = weighted
    if "grad u" in call.want:
        results["grad u"] = weighted_cotangent
    if "grad rate" in call.want:
        results["grad rate"] = weighted_cotangent
    return results


@rt.numpy_kernel(
    rt.Signature(
        "dropout",
        (
            rt.Argument("x"),
            rt.Argument("u", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("rate", domain=rt.Domain(lo=0.0, hi=1.0), default=0.5),
        ),
    ),
    rt.Built("numpy", "noise", "dropout"),
)
def dropout(x: rt.Array, u: rt.Array, rate: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """Masking noise, scaled so that the mean stays x.

    Arguments:
        x: shape (...), in [-inf, inf]
        u: shape (...), in [0, 1]
        rate: shape (...), in [0, 1], default 0.5

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_u = u < 0.0
    mask_rate = rate < 0.0
    mask_rate_2 = rate > 1.0
    mask_u_2 = np.isnan(u)
    mask_u_3 = u > 1.0
    mask_x = np.isnan(x)
    if call.want & {"value", "grad x", "grad rate"}:
        mask = u < rate
        difference_rate = 1.0 - rate
    if call.want & {"value", "grad rate"}:
        ratio = x / difference_rate
    if call.want & {"value", "grad x"}:
        mask_2 = mask_u | mask_rate | mask_rate_2 | mask_u_2 | mask_u_3 | mask_x
    if "value" in call.want:
        results["value"] = arrays.void(arrays.where(mask, 0.0, ratio), mask_2)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask, 0.0, 1.0 / difference_rate))
        results["grad x"] = arrays.void(weighted, mask_2)
    if "grad u" in call.want:
        mask_3 = mask_u | np.isnan(rate) | mask_rate | mask_rate_2 | mask_u_2 | mask_u_3 | mask_x
        checked = arrays.void(arrays.weighted(cotangent, call.real(0.0)), mask_3)
        results["grad u"] = checked
    if "grad rate" in call.want:
        magnitude = np.abs(ratio)
        mask_4 = (u <= rate) & (magnitude < np.inf) & (np.abs(-ratio) <= 3.814697265625e-06 * magnitude)
        product = x * arrays.where(mask_4, call.real(0.5), call.real(1.0))
        square = np.square(difference_rate)
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask, 0.0, product / square))
        magnitude_2 = np.abs(square)
        mask_5 = ~(x == 0.0) & (magnitude_2 < 0.00390625) & (np.abs(product) < call.tiny)
        mask_6 = (~(difference_rate == 0.0) & (magnitude_2 < call.tiny)) | mask_5
        mask_7 = mask_u | mask_rate | mask_rate_2 | mask_u_2 | mask_u_3 | mask_x | (~mask & mask_6)
        results["grad rate"] = arrays.void(weighted_2, mask_7)
    return results


@dropout.tries_first(minds_underflow=True)
def _(x: rt.Array, u: rt.Array, rate: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(u, 0.0)
    arrays.expect_at_least(rate, 0.0)
    arrays.expect_at_most(rate, 1.0)
    arrays.expect_at_least(u, -np.inf)
    arrays.expect_at_most(u, 1.0)
    arrays.expect_at_least(x, -np.inf)
    if call.want & {"value", "grad x", "grad rate"}:
        mask = u < rate
        difference_rate = 1.0 - rate
    if "value" in call.want:
        results["value"] = arrays.where(mask, 0.0, x / difference_rate)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask, 0.0, 1.0 / difference_rate))
        results["grad x"] = weighted
    if "grad u" in call.want:
        arrays.expect_at_least(rate, -np.inf)
        results["grad u"] = arrays.weighted(cotangent, call.real(0.0))
    if "grad rate" in call.want:
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask, 0.0, x / np.square(difference_rate)))
        arrays.never(u == rate)
        results["grad rate"] = weighted_2
    return results


@rt.numpy_kernel(
    rt.Signature(
        "gumbel",
        (rt.Argument("x"), rt.Argument("u", domain=rt.Domain(lo=0.0, hi=1.0))),
    ),
    rt.Built("numpy", "noise", "gumbel"),
)
def gumbel(x: rt.Array, u: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """x with standard Gumbel noise. The largest of such scores is a draw from their softmax.

    Arguments:
        x: shape (...), in [-inf, inf]
        u: shape (...), in [0, 1]

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_u = u < 0.0
    mask_u_2 = u > 1.0
    if call.want & {"value", "grad u"}:
        log_u = np.log(u)
    if call.want & {"grad x", "grad u"}:
        mask_x = np.isnan(x)
    if "value" in call.want:
        log = np.log(-log_u)
        difference = x - log
        product = 16777216.0 * call.slack * np.abs(difference)
        magnitude = np.abs(log)
        mask = call.full_precision & (magnitude < 5.960464477539063e-08 / call.slack) & (product < 2.0)
        mask_2 = mask_u | mask_u_2 | (call.full_precision & (product < magnitude)) | mask
        results["value"] = arrays.void(difference, mask_2)
    if "grad x" in call.want:
        checked = arrays.void(arrays.weighted(cotangent, call.real(1.0)), mask_u | np.isnan(u) | mask_u_2 | mask_x)
        results["grad x"] = checked
    if "grad u" in call.want:
        product_2 = u * log_u
        mask_3 = (np.abs(product_2) < call.tiny) & ~((u == 0.0) | (log_u == 0.0))
        checked_2 = arrays.void(arrays.weighted(cotangent, -(1.0 / product_2)), mask_u | mask_u_2 | mask_x | mask_3)
        results["grad u"] = checked_2
    return results


@gumbel.tries_first(minds_underflow=True)
def _(x: rt.Array, u: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(u, 0.0)
    arrays.expect_at_most(u, 1.0)
    if call.want & {"value", "grad u"}:
        log_u = np.log(u)
    if call.want & {"grad x", "grad u"}:
        arrays.expect_at_least(x, -np.inf)
    if "value" in call.want:
        log = np.log(-log_u)
        difference = x - log
        product = 16777216.0 * call.slack * np.abs(difference)
        magnitude = np.abs(log)
        mask = call.full_precision & (magnitude < 5.960464477539063e-08 / call.slack) & (product < 2.0)
        checked = arrays.void(difference, (call.full_precision & (product < magnitude)) | mask)
        results["value"] = checked
    if "grad x" in call.want:
        arrays.expect_at_least(u, -np.inf)
        results["grad x"] = arrays.weighted(cotangent, call.real(1.0))
    if "grad u" in call.want:
        results["grad u"] = arrays.weighted(cotangent, -(1.0 / (u * log_u)))
    return results


gaussian_noise = gaussian
binomial = masking
masking_noise = masking
impulse_noise = salt_and_pepper
inverted_dropout = dropout
gumbel_noise = gumbel
