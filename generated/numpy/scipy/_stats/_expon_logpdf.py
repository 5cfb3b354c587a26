# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "expon.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_expon_logpdf"),
)
def _expon_logpdf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-density of the exponential distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_scale = scale > 0.0
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        mask = ratio >= 0.0
        mask_scale_2 = scale < 0.0
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_scale
        mask_3 = np.abs(scale) == np.inf
        mask_4 = np.isnan(ratio)
        magnitude = np.abs(ratio)
        mask_5 = ~(difference == 0.0) & (magnitude < call.tiny)
        mask_6 = ~(magnitude < np.inf)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad scale"}:
        product = 16777216.0 * call.slack
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = 1.0 / plus_zero_scale
        mask_7 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_6
    if "value" in call.want:
        log_scale = np.log(scale)
        negated = -(log_scale + ratio)
        magnitude_2 = np.abs(negated)
        mask_8 = call.full_precision & mask & (product * magnitude_2 < np.abs(log_scale))
        mask_9 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | (mask & ~(magnitude_2 < np.inf)) | mask_8
        checked = arrays.void(arrays.where(mask, negated, -np.inf), mask_9)
        results["value"] = checked
    if "grad x" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask, -ratio_2, 0.0), mask_7)
        results["grad x"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad loc" in call.want:
        checked_3 = arrays.void(cotangent * arrays.where(mask, ratio_2, 0.0), mask_7)
        results["grad loc"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad scale" in call.want:
        difference_2 = ratio - 1.0
        magnitude_3 = np.abs(difference_2)
        product_2 = 1.5 * magnitude_3
        mask_10 = product_2 < 1.0
        difference_3 = loc + scale - x
        chosen = arrays.where(mask_10, -(difference_3 / plus_zero_scale), difference_2)
        chosen_2 = arrays.where(mask, chosen / plus_zero_scale, 0.0)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_11 = call.full_precision & (np.abs(difference_3) * product < maximum) & mask_10
        mask_12 = call.full_precision & (product * magnitude_3 < magnitude)
        mask_13 = (call.tiny * 1048576.0 < magnitude) & (difference_2 == 0.0) & ~mask_10
        mask_14 = (np.abs(plus_zero_scale) < 0.00390625) & (np.abs(chosen) < call.tiny) & ~(((difference_3 == 0.0) & mask_10) | mask_13)
        mask_15 = mask_11 | mask_12 | ~(np.abs(product_2) < np.inf) | mask_14
        mask_16 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | ~(np.abs(chosen_2) < np.inf) | (mask & mask_15)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_2, mask_16), mask_cotangent)
        results["grad scale"] = cleared
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_expon_logpdf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    ratio = (x - loc) / scale
    mask = ratio >= 0.0
    mask_2 = scale == np.inf
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(scale > 0.0))
    arrays.expect_finite(ratio)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad scale"}:
        product = 16777216.0 * call.slack
    if call.want & {"grad x", "grad loc"}:
        ratio_scale = 1.0 / scale
    if "value" in call.want:
        log_scale = np.log(scale)
        added = log_scale + ratio
        mask_3 = call.full_precision & mask & (product * np.abs(added) < np.abs(log_scale))
        checked = arrays.void(arrays.where(mask, -added, -np.inf), mask_2 | mask_3)
        results["value"] = checked
    if "grad x" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask, -ratio_scale, 0.0), mask_2)
        results["grad x"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad loc" in call.want:
        checked_3 = arrays.void(cotangent * arrays.where(mask, ratio_scale, 0.0), mask_2)
        results["grad loc"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad scale" in call.want:
        difference = ratio - 1.0
        magnitude = np.abs(difference)
        product_2 = 1.5 * magnitude
        mask_4 = product_2 < 1.0
        difference_2 = loc + scale - x
        chosen = arrays.where(mask_4, -(difference_2 / scale), difference)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_5 = call.full_precision & (np.abs(difference_2) * product < maximum) & mask_4
        mask_6 = call.full_precision & (product * magnitude < np.abs(ratio))
        checked_4 = arrays.void(cotangent * arrays.where(mask, chosen / scale, 0.0), mask_2 | (mask & (mask_5 | mask_6)))
        arrays.expect_finite(product_2, sign=1)
        results["grad scale"] = arrays.cleared(checked_4, mask_cotangent)
    return results
