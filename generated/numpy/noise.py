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
        mask_cotangent = cotangent == 0.0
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
        checked_2 = arrays.void(cotangent * 1.0, mask_epsilon | mask_sigma_2 | mask_sigma | mask_x)
        results["grad x"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad epsilon" in call.want:
        checked_3 = arrays.void(cotangent * sigma, mask_epsilon | mask_sigma | mask_x)
        results["grad epsilon"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad sigma" in call.want:
        checked_4 = arrays.void(cotangent * epsilon, mask_sigma_2 | mask_sigma | mask_x)
        results["grad sigma"] = arrays.cleared(checked_4, mask_cotangent)
    return results


@gaussian.tries_first()
def _(x: rt.Array, epsilon: rt.Array, sigma: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(sigma, 0.0)
    if call.want & {"grad x", "grad epsilon", "grad sigma"}:
        mask_cotangent = cotangent == 0.0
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
        results["grad x"] = arrays.cleared(cotangent, mask_cotangent)
    if "grad epsilon" in call.want:
        results["grad epsilon"] = arrays.cleared(cotangent * sigma, mask_cotangent)
    if "grad sigma" in call.want:
        results["grad sigma"] = arrays.cleared(cotangent * epsilon, mask_cotangent)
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
    mask_u = u < 0.0
    mask_rate = np.isnan(rate)
    mask_rate_2 = rate < 0.0
    mask_rate_3 = rate > 1.0
    mask_u_2 = np.isnan(u)
    mask_u_3 = u > 1.0
    mask_x = np.isnan(x)
    if call.want & {"grad x", "grad u", "grad rate"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad x"}:
        mask = u < rate
        mask_2 = mask_u | mask_rate | mask_rate_2 | mask_rate_3 | mask_u_2 | mask_u_3 | mask_x
    if call.want & {"grad u", "grad rate"}:
        mask_3 = mask_u | mask_rate | mask_rate_2 | mask_rate_3 | mask_u_2 | mask_u_3 | mask_x | ((u == rate) & mask_x)
        cleared = arrays.cleared(arrays.void(cotangent * 0.0, mask_3), mask_cotangent)
    if "value" in call.want:
        results["value"] = arrays.void(arrays.where(mask, 0.0, x), mask_2)
    if "grad x" in call.want:
        product = cotangent * arrays.where(mask, call.real(0.0), call.real(1.0))
        cleared_2 = arrays.cleared(arrays.void(product, mask_2), mask_cotangent)
        results["grad x"] = cleared_2
    if "grad u" in call.want:
        results["grad u"] = cleared
    if "grad rate" in call.want:
        results["grad rate"] = cleared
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
    if call.want & {"grad x", "grad u", "grad rate"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad x"}:
        mask = u < rate
    if call.want & {"grad u", "grad rate"}:
        cleared = arrays.cleared(cotangent * 0.0, mask_cotangent)
        arrays.never(u == rate)
    if "value" in call.want:
        results["value"] = arrays.where(mask, 0.0, x)
    if "grad x" in call.want:
        product = cotangent * arrays.where(mask, call.real(0.0), call.real(1.0))
        results["grad x"] = arrays.cleared(product, mask_cotangent)
    if "grad u" in call.want:
        results["grad u"] = cleared
    if "grad rate" in call.want:
        results["grad rate"] = cleared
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
    mask = 2.0 * u < rate
    mask_2 = u < rate
    mask_u = u < 0.0
    mask_rate = np.isnan(rate)
    mask_rate_2 = rate < 0.0
    mask_rate_3 = rate > 1.0
    mask_u_2 = np.isnan(u)
    mask_u_3 = u > 1.0
    mask_x = np.isnan(x)
    if call.want & {"value", "grad u", "grad rate"}:
        chosen = arrays.where(mask_2, 1.0, x)
    if call.want & {"grad x", "grad u", "grad rate"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad x"}:
        mask_3 = mask_u | mask_rate | mask_rate_2 | mask_rate_3 | mask_u_2 | mask_u_3 | mask_x
    if call.want & {"grad u", "grad rate"}:
        mask_4 = u == rate
        mask_5 = u == 0.5 * rate
        difference = arrays.where(mask, 0.0, x) - arrays.where(mask, call.real(0.0), call.real(1.0))
        mask_6 = mask_u | mask_rate | mask_rate_2 | mask_rate_3 | mask_u_2 | mask_u_3 | mask_x | (mask_4 & mask_5) | (mask_5 & np.isnan(chosen)) | (mask_4 & np.isnan(difference))
        cleared = arrays.cleared(arrays.void(cotangent * 0.0, mask_6), mask_cotangent)
    if "value" in call.want:
        results["value"] = arrays.void(arrays.where(mask, 0.0, chosen), mask_3)
    if "grad x" in call.want:
        checked = arrays.void(cotangent * (~mask_2 & ~mask).astype(call.real), mask_3)
        results["grad x"] = arrays.cleared(checked, mask_cotangent)
    if "grad u" in call.want:
        results["grad u"] = cleared
    if "grad rate" in call.want:
        results["grad rate"] = cleared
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
    if call.want & {"grad x", "grad u", "grad rate"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad x"}:
        mask = 2.0 * u < rate
        mask_2 = u < rate
    if call.want & {"grad u", "grad rate"}:
        cleared = arrays.cleared(cotangent * 0.0, mask_cotangent)
        arrays.never(u == rate)
        arrays.never(u == 0.5 * rate)
    if "value" in call.want:
        results["value"] = arrays.where(mask, 0.0, arrays.where(mask_2, 1.0, x))
    if "grad x" in call.want:
        cleared_2 = arrays.cleared(cotangent * (~mask_2 & ~mask).astype(call.real), mask_cotangent)
        results["grad x"] = cleared_2
    if "grad u" in call.want:
        results["grad u"] = cleared
    if "grad rate" in call.want:
        results["grad rate"] = cleared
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
    difference_rate = 1.0 - rate
    mask_u = u < 0.0
    mask_rate = rate < 0.0
    mask_rate_2 = rate > 1.0
    mask_u_2 = np.isnan(u)
    mask_u_3 = u > 1.0
    mask_x = np.isnan(x)
    if call.want & {"value", "grad x", "grad rate"}:
        mask = u < rate
    if call.want & {"value", "grad u", "grad rate"}:
        ratio = x / difference_rate
    if call.want & {"grad x", "grad u", "grad rate"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad x"}:
        mask_2 = mask_u | mask_rate | mask_rate_2 | mask_u_2 | mask_u_3 | mask_x
    if call.want & {"grad u", "grad rate"}:
        mask_3 = u == rate
        mask_4 = mask_3 & np.isnan(ratio)
    if "value" in call.want:
        results["value"] = arrays.void(arrays.where(mask, 0.0, ratio), mask_2)
    if "grad x" in call.want:
        product = cotangent * arrays.where(mask, 0.0, 1.0 / difference_rate)
        cleared = arrays.cleared(arrays.void(product, mask_2), mask_cotangent)
        results["grad x"] = cleared
    if "grad u" in call.want:
        mask_5 = mask_u | np.isnan(rate) | mask_rate | mask_rate_2 | mask_u_2 | mask_u_3 | mask_x | mask_4
        cleared_2 = arrays.cleared(arrays.void(cotangent * 0.0, mask_5), mask_cotangent)
        results["grad u"] = cleared_2
    if "grad rate" in call.want:
        magnitude = np.abs(ratio)
        mask_6 = magnitude < np.inf
        mask_7 = magnitude <= 3.814697265625e-06 * magnitude
        mask_8 = mask_3 & mask_6 & mask_7
        product_x = 0.5 * x
        square = np.square(difference_rate)
        chosen = arrays.where(mask_8, product_x / square, arrays.where(mask, 0.0, x / square))
        magnitude_2 = np.abs(square)
        mask_9 = ~(x == 0.0) & (np.abs(product_x) < call.tiny) & (magnitude_2 < 0.00390625)
        mask_10 = ~(difference_rate == 0.0)
        mask_11 = magnitude_2 < call.tiny
        mask_12 = mask_3 & mask_6 & mask_7 & (mask_9 | (mask_10 & mask_11))
        mask_13 = mask_u | mask_rate | mask_rate_2 | mask_u_2 | mask_u_3 | mask_x | mask_4 | mask_12 | (~mask & mask_10 & mask_11 & ~mask_8)
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen, mask_13), mask_cotangent)
        results["grad rate"] = cleared_3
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
    if call.want & {"grad x", "grad u", "grad rate"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad u", "grad rate"}:
        arrays.never(u == rate)
    if "value" in call.want:
        results["value"] = arrays.where(mask, 0.0, x / difference_rate)
    if "grad x" in call.want:
        product = cotangent * arrays.where(mask, 0.0, 1.0 / difference_rate)
        results["grad x"] = arrays.cleared(product, mask_cotangent)
    if "grad u" in call.want:
        arrays.expect_at_least(rate, -np.inf)
        results["grad u"] = arrays.cleared(cotangent * 0.0, mask_cotangent)
    if "grad rate" in call.want:
        product_2 = cotangent * arrays.where(mask, 0.0, x / np.square(difference_rate))
        results["grad rate"] = arrays.cleared(product_2, mask_cotangent)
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
        negated = -np.log(u)
    if call.want & {"grad x", "grad u"}:
        mask_x = np.isnan(x)
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        log = np.log(negated)
        difference = x - log
        product = 16777216.0 * call.slack * np.abs(difference)
        magnitude = np.abs(log)
        mask = call.full_precision & (magnitude < 5.960464477539063e-08 / call.slack) & (product < 2.0)
        mask_2 = mask_u | mask_u_2 | (call.full_precision & (product < magnitude)) | mask
        results["value"] = arrays.void(difference, mask_2)
    if "grad x" in call.want:
        checked = arrays.void(cotangent * 1.0, mask_u | np.isnan(u) | mask_u_2 | mask_x)
        results["grad x"] = arrays.cleared(checked, mask_cotangent)
    if "grad u" in call.want:
        plus_zero_u = np.add(u, 0.0)
        negated_2 = -np.add(negated, 0.0)
        product_2 = plus_zero_u * negated_2
        mask_3 = (np.abs(product_2) < call.tiny) & ~((plus_zero_u == 0.0) | (negated_2 == 0.0))
        checked_2 = arrays.void(cotangent * -(1.0 / product_2), mask_u | mask_u_2 | mask_x | mask_3)
        results["grad u"] = arrays.cleared(checked_2, mask_cotangent)
    return results


@gumbel.tries_first(minds_underflow=True)
def _(x: rt.Array, u: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(u, 0.0)
    arrays.expect_at_most(u, 1.0)
    if call.want & {"value", "grad u"}:
        log_u = np.log(u)
    if call.want & {"grad x", "grad u"}:
        mask_cotangent = cotangent == 0.0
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
        results["grad x"] = arrays.cleared(cotangent, mask_cotangent)
    if "grad u" in call.want:
        cleared = arrays.cleared(cotangent * -(1.0 / (u * log_u)), mask_cotangent)
        results["grad u"] = cleared
    return results


gaussian_noise = gaussian
binomial = masking
masking_noise = masking
impulse_noise = salt_and_pepper
inverted_dropout = dropout
gumbel_noise = gumbel
