# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "gaussian_nll",
        (
            rt.Argument("mean"),
            rt.Argument("target"),
            rt.Argument("variance", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
    ),
    rt.Built("numpy", "costs", "gaussian_nll"),
)
def gaussian_nll(mean: rt.Array, target: rt.Array, variance: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The negative log-likelihood of a target under a normal distribution.

    Arguments:
        mean: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]
        variance: shape (...), in (0, inf), default 1

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    difference = mean - target
    plus_zero_variance = np.add(variance, 0.0)
    mask_variance = variance < 0.0
    if call.want & {"grad mean", "grad target", "grad variance"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad variance"}:
        product = 0.5 * np.square(difference)
        ratio = product / plus_zero_variance
        mask = np.abs(plus_zero_variance) < 0.00390625
        mask_2 = mask & ~(difference == 0.0) & (np.abs(product) < call.tiny)
        product_2 = 16777216.0 * call.slack
    if call.want & {"grad mean", "grad target"}:
        ratio_2 = difference / plus_zero_variance
    if "value" in call.want:
        log_variance = np.log(variance)
        added = 1.8378770664093456 + log_variance
        added_2 = ratio + 0.5 * added
        magnitude = np.abs(added_2)
        maximum = arrays.maximum(call.real(0.6931471805599453), call.real(1.1447298858494002))
        maximum_2 = arrays.maximum(maximum, np.abs(log_variance))
        mask_3 = call.full_precision & (product_2 * np.abs(added) < maximum_2) & (product_2 * magnitude < maximum_2)
        mask_4 = mask_variance | mask_2 | ~(magnitude < np.inf) | (262144.0 * call.slack * magnitude < ratio) | mask_3
        results["value"] = arrays.void(added_2, mask_4)
    if "grad mean" in call.want:
        checked = arrays.void(cotangent * ratio_2, mask_variance | ~(np.abs(ratio_2) < np.inf))
        results["grad mean"] = arrays.cleared(checked, mask_cotangent)
    if "grad target" in call.want:
        negated = -ratio_2
        checked_2 = arrays.void(cotangent * negated, mask_variance | ~(np.abs(negated) < np.inf))
        results["grad target"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad variance" in call.want:
        difference_2 = 0.5 - ratio
        ratio_3 = difference_2 / plus_zero_variance
        magnitude_2 = np.abs(difference_2)
        mask_5 = (call.tiny * 1048576.0 < np.abs(call.real(0.5))) & (difference_2 == 0.0)
        mask_6 = mask_variance | mask_2 | ~(np.abs(ratio_3) < np.inf) | (mask & (magnitude_2 < call.tiny * 256.0) & ~mask_5) | (call.full_precision & (product_2 * magnitude_2 < ratio))
        cleared = arrays.cleared(arrays.void(cotangent * ratio_3, mask_6), mask_cotangent)
        results["grad variance"] = cleared
    return results


@gaussian_nll.tries_first(minds_underflow=True)
def _(mean: rt.Array, target: rt.Array, variance: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = mean - target
    arrays.expect_at_least(variance, 0.0)
    if call.want & {"grad mean", "grad target", "grad variance"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad variance"}:
        ratio = 0.5 * np.square(difference) / variance
        product = 16777216.0 * call.slack
    if call.want & {"grad mean", "grad target"}:
        ratio_2 = difference / variance
    if "value" in call.want:
        log_variance = np.log(variance)
        added = 1.8378770664093456 + log_variance
        product_2 = 0.5 * added
        added_2 = ratio + product_2
        maximum = arrays.maximum(1.1447298858494002, np.abs(log_variance))
        magnitude = np.abs(added_2)
        mask = call.full_precision & (product * np.abs(added) < maximum) & (product * magnitude < maximum)
        mask_2 = (product_2 < 0.0) & (262144.0 * call.slack * magnitude < ratio)
        results["value"] = arrays.void(added_2, mask | mask_2)
    if "grad mean" in call.want:
        results["grad mean"] = arrays.cleared(cotangent * ratio_2, mask_cotangent)
    if "grad target" in call.want:
        results["grad target"] = arrays.cleared(cotangent * -ratio_2, mask_cotangent)
    if "grad variance" in call.want:
        difference_2 = 0.5 - ratio
        mask_3 = call.full_precision & (product * np.abs(difference_2) < ratio)
        checked = arrays.void(cotangent * (difference_2 / variance), mask_3)
        results["grad variance"] = arrays.cleared(checked, mask_cotangent)
    return results
