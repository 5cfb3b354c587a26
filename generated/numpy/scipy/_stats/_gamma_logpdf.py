# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "gamma.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("a", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("a > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_gamma_logpdf"),
)
def _gamma_logpdf(x: rt.Array, a: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-density of the gamma distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: a > 0; scale > 0

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_scale = scale > 0.0
    mask_a = a > 0.0
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        mask = ratio >= 0.0
        mask_scale_2 = scale < 0.0
        mask_a_2 = np.isnan(a)
        mask_a_3 = a < 0.0
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_scale
        mask_3 = ~mask_a
        mask_4 = np.abs(scale) == np.inf
        mask_5 = np.isnan(ratio)
        mask_6 = difference == 0.0
        magnitude = np.abs(ratio)
        mask_7 = ~mask_6 & (magnitude < call.tiny)
        mask_8 = ~(magnitude < np.inf)
        product = 16777216.0 * call.slack
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference_a = a - 1.0
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        plus_zero_a = np.add(a, 0.0)
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_9 = difference_a == 0.0
        mask_10 = mask_9 & ~(ratio > 0.0)
        product_2 = scale * difference_a
        ratio_2 = product_2 / difference
        difference_2 = ratio_2 - 1.0
        chosen = arrays.where(mask_10, -1.0, difference_2)
        mask_11 = mask_9 & (mask_7 | mask_8)
        product_3 = call.tiny * 1048576.0
        magnitude_2 = np.abs(ratio_2)
        mask_12 = ~mask_10
        mask_13 = (difference_2 == 0.0) & (product_3 < magnitude_2) & mask_12
        mask_14 = (np.abs(chosen) < call.tiny * 524288.0) & ~mask_13
        magnitude_3 = np.abs(difference)
        mask_15 = (magnitude_3 < 0.00390625) & ~((scale == 0.0) | mask_9) & (np.abs(product_2) < call.tiny)
        mask_16 = call.full_precision & (product * np.abs(difference_2) < magnitude_2)
        ratio_3 = np.power(ratio, difference_a) * np.exp(-ratio) / (plus_zero_scale * arrays.gamma(plus_zero_a))
        mask_17 = (ratio <= 0.0) | (ratio == 0.0) | (arrays.where(mask, ratio_3, 0.0) <= 0.0)
        mask_18 = ~(magnitude_3 < np.inf) | mask_15 | mask_16 | (mask_6 & mask_17)
        mask_19 = mask_12 & mask_18
    if call.want & {"value", "grad a"}:
        log_scale = np.log(scale)
        ratio_4 = 5.960464477539063e-08 / call.slack
        magnitude_4 = np.abs(log_scale)
    if call.want & {"grad x", "grad loc"}:
        ratio_5 = chosen / plus_zero_scale
        mask_20 = mask & (mask_11 | mask_14 | mask_19)
    if "value" in call.want:
        magnitude_5 = np.abs(ratio - 1.0)
        mask_21 = magnitude_5 < 0.5
        difference_3 = loc + scale - x
        negated = -(difference_3 / plus_zero_scale)
        log = np.log(ratio)
        chosen_2 = arrays.where(mask_21, arrays.log1p(negated), log)
        weighted = arrays.weighted(difference_a, chosen_2)
        lgamma_a = arrays.lgamma(a)
        difference_4 = weighted - lgamma_a - log_scale - ratio
        magnitude_6 = np.abs(difference_4)
        mask_22 = call.full_precision & (product * magnitude_5 < magnitude)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_23 = call.full_precision & (np.abs(difference_3) * product < maximum)
        mask_24 = (negated < 1.9073486328125e-06 / call.slack - 1.0) | mask_23
        mask_25 = ~mask_21
        mask_26 = mask_25 & (mask_7 | (call.full_precision & (np.abs(log) < ratio_4)))
        mask_27 = ((difference_3 == 0.0) & mask_21) | ((log == 0.0) & mask_25)
        mask_28 = (np.abs(difference_a) > 256.0) & (np.abs(chosen_2) < call.tiny) & ~mask_27
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(lgamma_a), magnitude_4), magnitude)
        mask_29 = 4.0 * call.slack * magnitude_6 < arrays.maximum(maximum_2, np.abs(weighted))
        mask_30 = ~(np.abs(magnitude_5) < np.inf) | mask_22 | (mask_21 & mask_24) | mask_26 | mask_28 | mask_29
        mask_31 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_7 | mask_8 | (mask & ~(magnitude_6 < np.inf)) | (mask & mask_30)
        checked = arrays.void(arrays.where(mask, difference_4, -np.inf), mask_31)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_3 = arrays.where(mask, ratio_5, 0.0)
        mask_32 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_7 | mask_8 | ~(np.abs(chosen_3) < np.inf) | mask_20
        cleared = arrays.cleared(arrays.void(cotangent * chosen_3, mask_32), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        log_2 = np.log(difference)
        polygamma = arrays.polygamma(plus_zero_a, 0)
        difference_5 = log_2 - polygamma - log_scale
        chosen_4 = arrays.where(mask, difference_5, 0.0)
        magnitude_7 = np.abs(difference_5)
        magnitude_8 = np.abs(log_2)
        maximum_3 = arrays.maximum(arrays.maximum(magnitude_4, np.abs(polygamma)), magnitude_8)
        mask_33 = call.full_precision & (magnitude_8 < ratio_4) & (product * magnitude_7 < 2.0)
        mask_34 = mask & ((3.0 * call.slack * magnitude_7 < maximum_3) | mask_33)
        mask_35 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_7 | mask_8 | ~(np.abs(chosen_4) < np.inf) | mask_34
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_4, mask_35), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad loc" in call.want:
        chosen_5 = arrays.where(mask, -ratio_5, 0.0)
        mask_36 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_7 | mask_8 | ~(np.abs(chosen_5) < np.inf) | mask_20
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_5, mask_36), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        product_4 = difference * chosen
        ratio_6 = product_4 / plus_zero_scale
        added = 1.0 + ratio_6
        negated_2 = -added
        chosen_6 = arrays.where(mask, negated_2 / plus_zero_scale, 0.0)
        mask_37 = np.abs(plus_zero_scale) < 0.00390625
        mask_38 = mask_37 & ~(mask_6 | mask_13) & (np.abs(product_4) < call.tiny)
        magnitude_9 = np.abs(negated_2)
        mask_39 = mask_37 & (magnitude_9 < call.tiny * 256.0) & ~((product_3 < np.abs(call.real(1.0))) & (added == 0.0))
        mask_40 = mask_11 | mask_14 | mask_38 | mask_19 | (16.0 * call.slack * magnitude_9 < np.abs(ratio_6)) | mask_39
        mask_41 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_7 | mask_8 | (mask & mask_40) | ~(np.abs(chosen_6) < np.inf)
        cleared_4 = arrays.cleared(arrays.void(cotangent * chosen_6, mask_41), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_7 = arrays.where(mask_a, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_7
    return results


@_gamma_logpdf.tries_first(minds_underflow=True)
def _(x: rt.Array, a: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio >= 0.0
    mask_2 = scale == np.inf
    product = 16777216.0 * call.slack
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(a, -np.inf)
    arrays.expect_at_least(a, 0.0)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(scale > 0.0))
    arrays.never(~(a > 0.0))
    arrays.expect_finite(ratio)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference_a = a - 1.0
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = (difference_a == 0.0) & ~(ratio > 0.0)
        ratio_2 = scale * difference_a / difference
        difference_2 = ratio_2 - 1.0
        chosen = arrays.where(mask_3, -1.0, difference_2)
        mask_4 = ~mask_3
        mask_5 = product * np.abs(difference_2) < np.abs(ratio_2)
    if call.want & {"value", "grad a"}:
        log_scale = np.log(scale)
        ratio_3 = 5.960464477539063e-08 / call.slack
        magnitude = np.abs(log_scale)
    if call.want & {"grad x", "grad loc"}:
        ratio_4 = chosen / scale
        mask_6 = mask_2 | (call.full_precision & mask & mask_4 & mask_5)
    if "value" in call.want:
        magnitude_2 = np.abs(ratio - 1.0)
        mask_7 = magnitude_2 < 0.5
        difference_3 = loc + scale - x
        negated = -(difference_3 / scale)
        log = np.log(ratio)
        product_2 = difference_a * arrays.where(mask_7, arrays.log1p(negated), log)
        only = arrays.only(mask, "lgamma", a)
        difference_4 = product_2 - only - log_scale - ratio
        magnitude_3 = np.abs(ratio)
        mask_8 = call.full_precision & (product * magnitude_2 < magnitude_3)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_9 = call.full_precision & (np.abs(difference_3) * product < maximum)
        mask_10 = (negated < 1.9073486328125e-06 / call.slack - 1.0) | mask_9
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(only), magnitude), magnitude_3)
        mask_11 = 4.0 * call.slack * np.abs(difference_4) < arrays.maximum(maximum_2, np.abs(product_2))
        mask_12 = mask_8 | (call.full_precision & (np.abs(log) < ratio_3) & ~mask_7) | (mask_7 & mask_10) | mask_11
        checked = arrays.void(arrays.where(mask, difference_4, -np.inf), mask_2 | (mask & mask_12))
        arrays.expect_finite(magnitude_2, sign=1)
        arrays.expect_finite(only)
        results["value"] = checked
    if "grad x" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask, ratio_4, 0.0), mask_6)
        results["grad x"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad a" in call.want:
        log_2 = np.log(difference)
        polygamma = arrays.polygamma(np.add(a, 0.0), 0)
        difference_5 = log_2 - polygamma - log_scale
        magnitude_4 = np.abs(difference_5)
        magnitude_5 = np.abs(log_2)
        maximum_3 = arrays.maximum(arrays.maximum(magnitude, np.abs(polygamma)), magnitude_5)
        mask_13 = call.full_precision & (magnitude_5 < ratio_3) & (product * magnitude_4 < 2.0)
        mask_14 = mask & ((3.0 * call.slack * magnitude_4 < maximum_3) | mask_13)
        checked_3 = arrays.void(cotangent * arrays.where(mask, difference_5, 0.0), mask_2 | mask_14)
        arrays.expect_finite(polygamma)
        results["grad a"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad loc" in call.want:
        checked_4 = arrays.void(cotangent * arrays.where(mask, -ratio_4, 0.0), mask_6)
        results["grad loc"] = arrays.cleared(checked_4, mask_cotangent)
    if "grad scale" in call.want:
        ratio_5 = difference * chosen / scale
        added = 1.0 + ratio_5
        mask_15 = (call.full_precision & mask_4 & mask_5) | (16.0 * call.slack * np.abs(added) < np.abs(ratio_5))
        checked_5 = arrays.void(cotangent * arrays.where(mask, -added / scale, 0.0), mask_2 | (mask & mask_15))
        results["grad scale"] = arrays.cleared(checked_5, mask_cotangent)
    return results
