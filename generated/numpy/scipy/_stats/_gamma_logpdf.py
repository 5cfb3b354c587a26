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
        ratio = difference / scale
        mask = ratio >= 0.0
        mask_scale_2 = scale < 0.0
        mask_a_2 = np.isnan(a)
        mask_a_3 = a < 0.0
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_scale
        mask_3 = ~mask_a
        magnitude = np.abs(ratio)
        mask_4 = ~(magnitude < np.inf)
        mask_5 = ~(difference == 0.0) & (magnitude < call.tiny)
        product = 16777216.0 * call.slack
    if call.want & {"value", "grad x", "grad loc"}:
        difference_a = a - 1.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_scale_4 = scale == 0.0
        product_2 = call.tiny * 1048576.0
    if call.want & {"value", "grad a"}:
        log_scale = np.log(scale)
        ratio_2 = 5.960464477539063e-08 / call.slack
        magnitude_2 = np.abs(log_scale)
    if call.want & {"value", "grad scale"}:
        magnitude_loc = np.abs(loc)
        magnitude_x = np.abs(x)
    if call.want & {"grad x", "grad loc"}:
        mask_6 = difference_a == 0.0
        product_3 = scale * difference_a
        chosen = arrays.where(mask_6, 0.0, product_3 / difference)
        difference_2 = chosen - 1.0
        ratio_3 = difference_2 / scale
        magnitude_3 = np.abs(difference)
        mask_7 = (magnitude_3 < 0.00390625) & ~(mask_scale_4 | mask_6) & (np.abs(product_3) < call.tiny)
        magnitude_4 = np.abs(difference_2)
        magnitude_5 = np.abs(chosen)
        mask_8 = (magnitude_4 < call.tiny * 524288.0) & ~((product_2 < magnitude_5) & (difference_2 == 0.0))
        mask_9 = call.full_precision & (product * magnitude_4 < magnitude_5)
        mask_10 = (~mask_6 & (~(magnitude_3 < np.inf) | mask_7)) | mask_8 | mask_9
        mask_11 = mask & mask_10
    if "value" in call.want:
        magnitude_6 = np.abs(ratio - 1.0)
        mask_12 = magnitude_6 < 0.5
        difference_3 = loc + scale - x
        negated = -(difference_3 / scale)
        log = np.log(ratio)
        chosen_2 = arrays.where(mask_12, arrays.log1p(negated), log)
        weighted = arrays.weighted(difference_a, chosen_2)
        lgamma_a = arrays.lgamma(a)
        difference_4 = weighted - lgamma_a - log_scale - ratio
        magnitude_7 = np.abs(difference_4)
        mask_13 = call.full_precision & (product * magnitude_6 < magnitude)
        mask_14 = ~mask_12
        mask_15 = mask_14 & (mask_5 | (call.full_precision & (np.abs(log) < ratio_2)))
        maximum = arrays.maximum(arrays.maximum(scale, magnitude_loc), magnitude_x)
        mask_16 = call.full_precision & (np.abs(difference_3) * product < maximum)
        mask_17 = (negated < 1.9073486328125e-06 / call.slack - 1.0) | mask_16
        mask_18 = ((difference_3 == 0.0) & mask_12) | ((log == 0.0) & mask_14)
        mask_19 = (np.abs(difference_a) > 256.0) & (np.abs(chosen_2) < call.tiny) & ~mask_18
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(lgamma_a), magnitude_2), magnitude)
        mask_20 = 4.0 * call.slack * magnitude_7 < arrays.maximum(maximum_2, np.abs(weighted))
        mask_21 = mask_13 | ~(np.abs(magnitude_6) < np.inf) | mask_15 | (mask_12 & mask_17) | mask_19 | mask_20
        mask_22 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | (mask & ~(magnitude_7 < np.inf)) | (mask & mask_21)
        checked = arrays.void(arrays.where(mask, difference_4, -np.inf), mask_22)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_3 = arrays.where(mask, ratio_3, 0.0)
        mask_23 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | ~(np.abs(chosen_3) < np.inf) | mask_11
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_3), mask_23)
        results["grad x"] = checked_2
    if "grad a" in call.want:
        log_2 = np.log(difference)
        polygamma_a = arrays.polygamma(a, 0)
        difference_5 = log_2 - polygamma_a - log_scale
        chosen_4 = arrays.where(mask, difference_5, 0.0)
        magnitude_8 = np.abs(difference_5)
        magnitude_9 = np.abs(log_2)
        maximum_3 = arrays.maximum(arrays.maximum(magnitude_2, np.abs(polygamma_a)), magnitude_9)
        mask_24 = call.full_precision & (magnitude_9 < ratio_2) & (product * magnitude_8 < 2.0)
        mask_25 = mask & ((3.0 * call.slack * magnitude_8 < maximum_3) | mask_24)
        mask_26 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | ~(np.abs(chosen_4) < np.inf) | mask_25
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_4), mask_26)
        results["grad a"] = checked_3
    if "grad loc" in call.want:
        chosen_5 = arrays.where(mask, -ratio_3, 0.0)
        mask_27 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | ~(np.abs(chosen_5) < np.inf) | mask_11
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_5), mask_27)
        results["grad loc"] = checked_4
    if "grad scale" in call.want:
        difference_6 = loc - x
        product_4 = a * scale
        added = difference_6 + product_4
        square_scale = np.square(scale)
        chosen_6 = arrays.where(mask, -(added / square_scale), 0.0)
        magnitude_10 = np.abs(square_scale)
        magnitude_11 = np.abs(added)
        maximum_4 = arrays.maximum(arrays.maximum(product_4, magnitude_loc), magnitude_x)
        mask_28 = call.full_precision & (product * magnitude_11 < maximum_4)
        mask_29 = ((difference_6 == 0.0) & (mask_scale_4 | (a == 0.0))) | ((product_2 < np.abs(difference_6)) & (added == 0.0))
        mask_30 = (magnitude_10 < 0.00390625) & (magnitude_11 < call.tiny) & ~mask_29
        mask_31 = ~(magnitude_10 < np.inf) | (~mask_scale_4 & (magnitude_10 < call.tiny)) | mask_28 | mask_30
        mask_32 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | ~(np.abs(chosen_6) < np.inf) | (mask & mask_31)
        checked_5 = arrays.void(arrays.weighted(cotangent, chosen_6), mask_32)
        results["grad scale"] = checked_5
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
    if call.want & {"value", "grad x", "grad loc"}:
        difference_a = a - 1.0
    if call.want & {"value", "grad a"}:
        log_scale = np.log(scale)
        ratio_2 = 5.960464477539063e-08 / call.slack
        magnitude = np.abs(log_scale)
    if call.want & {"value", "grad scale"}:
        magnitude_loc = np.abs(loc)
        magnitude_x = np.abs(x)
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = scale * difference_a / difference
        difference_2 = ratio_3 - 1.0
        ratio_4 = difference_2 / scale
        mask_2 = call.full_precision & mask & (product * np.abs(difference_2) < np.abs(ratio_3))
    if "value" in call.want:
        magnitude_2 = np.abs(ratio - 1.0)
        mask_3 = magnitude_2 < 0.5
        difference_3 = loc + scale - x
        negated = -(difference_3 / scale)
        log = np.log(ratio)
        product_2 = difference_a * arrays.where(mask_3, arrays.log1p(negated), log)
        only = arrays.only(mask, "lgamma", a)
        difference_4 = product_2 - only - log_scale - ratio
        magnitude_3 = np.abs(ratio)
        mask_4 = call.full_precision & (product * magnitude_2 < magnitude_3)
        maximum = arrays.maximum(arrays.maximum(scale, magnitude_loc), magnitude_x)
        mask_5 = call.full_precision & (np.abs(difference_3) * product < maximum)
        mask_6 = (negated < 1.9073486328125e-06 / call.slack - 1.0) | mask_5
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(only), magnitude), magnitude_3)
        mask_7 = 4.0 * call.slack * np.abs(difference_4) < arrays.maximum(maximum_2, np.abs(product_2))
        mask_8 = mask_4 | (call.full_precision & (np.abs(log) < ratio_2) & ~mask_3) | (mask_3 & mask_6) | mask_7
        checked = arrays.void(arrays.where(mask, difference_4, -np.inf), mask & mask_8)
        arrays.expect_finite(magnitude_2, sign=1)
        arrays.expect_finite(only)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask, ratio_4, 0.0))
        results["grad x"] = arrays.void(weighted, mask_2)
    if "grad a" in call.want:
        log_2 = np.log(difference)
        polygamma_a = arrays.polygamma(a, 0)
        difference_5 = log_2 - polygamma_a - log_scale
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask, difference_5, 0.0))
        magnitude_4 = np.abs(difference_5)
        magnitude_5 = np.abs(log_2)
        maximum_3 = arrays.maximum(arrays.maximum(magnitude, np.abs(polygamma_a)), magnitude_5)
        mask_9 = call.full_precision & (magnitude_5 < ratio_2) & (product * magnitude_4 < 2.0)
        mask_10 = mask & ((3.0 * call.slack * magnitude_4 < maximum_3) | mask_9)
        arrays.expect_finite(polygamma_a)
        results["grad a"] = arrays.void(weighted_2, mask_10)
    if "grad loc" in call.want:
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask, -ratio_4, 0.0))
        results["grad loc"] = arrays.void(weighted_3, mask_2)
    if "grad scale" in call.want:
        product_3 = a * scale
        added = loc - x + product_3
        weighted_4 = arrays.weighted(cotangent, arrays.where(mask, -(added / np.square(scale)), 0.0))
        maximum_4 = arrays.maximum(arrays.maximum(product_3, magnitude_loc), magnitude_x)
        mask_11 = call.full_precision & mask & (product * np.abs(added) < maximum_4)
        results["grad scale"] = arrays.void(weighted_4, mask_11)
    return results
