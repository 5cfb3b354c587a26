# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "pareto.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("b", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("b > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_pareto_logpdf"),
)
def _pareto_logpdf(x: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-density of the Pareto distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: b > 0; scale > 0

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_b = b > 0.0
    mask_scale = scale > 0.0
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        mask = ratio >= 1.0
        mask_scale_2 = scale < 0.0
        mask_b_2 = np.isnan(b)
        mask_loc = np.isnan(loc)
        mask_b_3 = b < 0.0
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_b
        mask_3 = ~mask_scale
        mask_4 = np.isnan(ratio)
        magnitude = np.abs(ratio)
        mask_5 = ~(magnitude < np.inf)
        magnitude_2 = np.abs(difference)
        added = magnitude_2 / np.abs(plus_zero_scale) + magnitude + call.tiny
        chosen = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        mask_6 = ~(added <= np.abs(1.0 - ratio) / (4.0 * chosen))
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad b"}:
        log = np.log(difference)
        weighted = arrays.weighted(b, np.log(scale))
        weighted_2 = arrays.weighted(b, log)
        magnitude_3 = np.abs(log)
        mask_7 = call.full_precision & (magnitude_3 < 5.960464477539063e-08 / call.slack)
        product = 8.0 * call.slack
        magnitude_4 = np.abs(weighted)
        magnitude_5 = np.abs(weighted_2)
    if call.want & {"grad x", "grad loc"}:
        negated = -(1.0 + b)
        ratio_2 = negated / difference
        chosen_2 = arrays.where(mask, b * np.power(ratio, negated) / plus_zero_scale, 0.0)
        mask_8 = (ratio <= 0.0) | (ratio - 1.0 == 0.0) | (chosen_2 <= 0.0)
        mask_9 = mask & (~(magnitude_2 < np.inf) | ((difference == 0.0) & mask_8))
        mask_10 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | mask_9
    if "value" in call.want:
        log_b = np.log(b)
        difference_2 = log_b - log + weighted - weighted_2
        magnitude_6 = np.abs(difference_2)
        maximum = arrays.maximum(arrays.maximum(np.abs(log_b), magnitude_3), magnitude_4)
        mask_11 = product * magnitude_6 < arrays.maximum(maximum, magnitude_5)
        mask_12 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | (mask & ~(magnitude_6 < np.inf)) | (mask & (mask_7 | mask_11))
        checked = arrays.void(arrays.where(mask, difference_2, -np.inf), mask_12)
        results["value"] = checked
    if "grad x" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask, ratio_2, 0.0), mask_10)
        results["grad x"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad b" in call.want:
        added_2 = 1.0 + weighted
        difference_3 = added_2 - weighted_2
        plus_zero_b = np.add(b, 0.0)
        chosen_3 = arrays.where(mask, difference_3 / plus_zero_b, 0.0)
        magnitude_7 = np.abs(difference_3)
        maximum_2 = arrays.maximum(arrays.maximum(1.0, magnitude_4), magnitude_5)
        product_2 = call.tiny * 1048576.0
        mask_13 = (product_2 < np.abs(call.real(1.0))) & ((b == 0.0) | (log == 0.0)) & (added_2 == 0.0)
        mask_14 = mask_13 | ((product_2 < np.abs(added_2)) & (difference_3 == 0.0))
        mask_15 = (np.abs(plus_zero_b) < 0.00390625) & (magnitude_7 < call.tiny) & ~mask_14
        mask_16 = mask & (mask_7 | (product * magnitude_7 < maximum_2) | mask_15)
        mask_17 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | ~(np.abs(chosen_3) < np.inf) | mask_16
        cleared = arrays.cleared(arrays.void(cotangent * chosen_3, mask_17), mask_cotangent)
        results["grad b"] = cleared
    if "grad loc" in call.want:
        checked_3 = arrays.void(cotangent * arrays.where(mask, -ratio_2, 0.0), mask_10)
        results["grad loc"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad scale" in call.want:
        mask_18 = (ratio == 1.0) & (-(difference / np.square(scale)) == 0.0)
        mask_19 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_18 | mask_5 | mask_6
        checked_4 = arrays.void(cotangent * arrays.where(mask, b / plus_zero_scale, 0.0), mask_19)
        results["grad scale"] = arrays.cleared(checked_4, mask_cotangent)
    if "assumptions" in call.want:
        chosen_4 = arrays.where(mask_b, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_4
    return results


@_pareto_logpdf.tries_first(minds_underflow=True)
def _(x: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio >= 1.0
    added = np.abs(difference) / np.abs(scale) + np.abs(ratio) + call.tiny
    chosen = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
    mask_2 = ~(added <= np.abs(1.0 - ratio) / (4.0 * chosen))
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(b, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(b, 0.0)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(b > 0.0))
    arrays.never(~(scale > 0.0))
    arrays.expect_finite(ratio)
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad b"}:
        log = np.log(difference)
        product = b * np.log(scale)
        product_2 = b * log
        magnitude = np.abs(log)
        mask_3 = call.full_precision & (magnitude < 5.960464477539063e-08 / call.slack)
        product_3 = 8.0 * call.slack
        magnitude_2 = np.abs(product)
        magnitude_3 = np.abs(product_2)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = -(1.0 + b) / difference
    if "value" in call.want:
        log_b = np.log(b)
        difference_2 = log_b - log + product - product_2
        maximum = arrays.maximum(arrays.maximum(np.abs(log_b), magnitude), magnitude_2)
        mask_4 = product_3 * np.abs(difference_2) < arrays.maximum(maximum, magnitude_3)
        checked = arrays.void(arrays.where(mask, difference_2, -np.inf), mask_2 | (mask & (mask_3 | mask_4)))
        results["value"] = checked
    if "grad x" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask, ratio_2, 0.0), mask_2)
        results["grad x"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad b" in call.want:
        difference_3 = 1.0 + product - product_2
        maximum_2 = arrays.maximum(arrays.maximum(1.0, magnitude_2), magnitude_3)
        mask_5 = mask & (mask_3 | (product_3 * np.abs(difference_3) < maximum_2))
        checked_3 = arrays.void(cotangent * arrays.where(mask, difference_3 / b, 0.0), mask_2 | mask_5)
        results["grad b"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad loc" in call.want:
        checked_4 = arrays.void(cotangent * arrays.where(mask, -ratio_2, 0.0), mask_2)
        results["grad loc"] = arrays.cleared(checked_4, mask_cotangent)
    if "grad scale" in call.want:
        checked_5 = arrays.void(cotangent * arrays.where(mask, b / scale, 0.0), mask_2)
        arrays.never(ratio == 1.0)
        results["grad scale"] = arrays.cleared(checked_5, mask_cotangent)
    return results
