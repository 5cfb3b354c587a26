# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "pareto.cdf",
        (
            rt.Argument("x"),
            rt.Argument("b", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("b > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_pareto_cdf"),
)
def _pareto_cdf(x: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The distribution function of the Pareto distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: b > 0; scale > 0

    Returns:
        shape (...), in [0, 1]
    """
    results: dict[str, object] = {}
    mask_b = b > 0.0
    mask_scale = scale > 0.0
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > 1.0
        mask_scale_2 = scale < 0.0
        mask_b_2 = np.isnan(b)
        mask_loc = np.isnan(loc)
        mask_b_3 = b < 0.0
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_b
        mask_3 = ~mask_scale
        magnitude = np.abs(ratio)
        mask_4 = ~(magnitude < np.inf)
        chosen = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
        mask_5 = chosen * np.abs(1.0 - ratio) < 1.0
        mask_6 = difference == 0.0
        mask_7 = ~mask_6
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        log = np.log(ratio)
        negated = -arrays.weighted(b, log)
        negated_2 = -np.expm1(negated)
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        negated_b = -b
        power = np.power(ratio, negated_b)
        mask_8 = ~(np.abs(negated_b) < np.inf)
        magnitude_2 = np.abs(ratio)
        mask_9 = mask_7 & (magnitude_2 < call.tiny)
        mask_10 = ~(magnitude_2 < np.inf)
        magnitude_3 = np.abs(power)
        mask_11 = magnitude_3 < call.tiny
        chosen_2 = arrays.where(negated_b == 0.0, 0.0, scale * negated_b * power / difference)
        product = 16777216.0 * call.slack
        mask_12 = call.full_precision & ~(np.abs(ratio * chosen_2) <= product * magnitude_3)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_13 = ~(negated_b == 0.0)
        mask_14 = (ratio >= 1.0) & ~mask & (negated_2 == 0.0)
        mask_15 = mask | mask_14
        mask_16 = mask_13 & mask_15
        product_2 = b * power * arrays.where(mask_14, call.real(0.5), call.real(1.0))
        mask_17 = (np.abs(b) > 256.0) & mask_7 & mask_11
        mask_18 = ~((b == 0.0) | mask_6)
        mask_19 = np.abs(product_2) < call.tiny * 256.0
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_2 / difference
        magnitude_4 = np.abs(difference)
        mask_20 = ~(magnitude_4 < np.inf) | mask_8 | mask_9 | mask_10 | mask_17 | mask_12 | ((magnitude_4 < 0.00390625) & mask_18 & mask_19)
        mask_21 = mask_13 & mask_15 & mask_20
    if "value" in call.want:
        mask_22 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        mask_23 = (mask_7 & (magnitude < call.tiny)) | mask_22 | ~(np.abs(negated) < np.inf)
        mask_24 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | (mask & mask_23)
        results["value"] = arrays.void(arrays.where(mask, negated_2, 0.0), mask_24)
    if "grad x" in call.want:
        chosen_3 = arrays.where(mask_16, ratio_2, 0.0)
        mask_25 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_21 | ~(np.abs(chosen_3) < np.inf)
        checked = arrays.void(arrays.weighted(cotangent, chosen_3), mask_25)
        results["grad x"] = checked
    if "grad b" in call.want:
        difference_2 = loc + scale - x
        negated_3 = -(difference_2 / scale)
        log1p = arrays.log1p(negated_3)
        chosen_4 = arrays.where(mask, arrays.weighted(power, log1p), 0.0)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_26 = call.full_precision & (np.abs(difference_2) * product < maximum)
        mask_27 = call.full_precision & (negated_3 < 2.9802322387695312e-08 / call.slack - 1.0)
        magnitude_5 = np.abs(log1p)
        mask_28 = ~(difference_2 == 0.0) & (magnitude_3 > 256.0) & (magnitude_5 < call.tiny)
        mask_29 = mask_8 | mask_9 | mask_10 | mask_26 | mask_27 | (mask_7 & mask_11 & (magnitude_5 > 256.0)) | mask_28 | mask_12
        mask_30 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | ~(np.abs(chosen_4) < np.inf) | (mask & mask_29)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_4), mask_30)
        results["grad b"] = checked_2
    if "grad loc" in call.want:
        chosen_5 = arrays.where(mask_16, -ratio_2, 0.0)
        mask_31 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_21 | ~(np.abs(chosen_5) < np.inf)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_5), mask_31)
        results["grad loc"] = checked_3
    if "grad scale" in call.want:
        chosen_6 = arrays.where(mask_16, -(product_2 / scale), 0.0)
        mask_32 = mask_8 | mask_9 | mask_10 | mask_17 | mask_12 | ((np.abs(scale) < 0.00390625) & mask_18 & mask_19)
        mask_33 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | (mask_13 & mask_15 & mask_32) | ~(np.abs(chosen_6) < np.inf)
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_6), mask_33)
        results["grad scale"] = checked_4
    if "assumptions" in call.want:
        chosen_7 = arrays.where(mask_b, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_7
    return results


@_pareto_cdf.tries_first(minds_underflow=True)
def _(x: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio > 1.0
    chosen = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
    mask_2 = chosen * np.abs(1.0 - ratio) < 1.0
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
        negated_b = -b
        power = np.power(ratio, negated_b)
        product = 16777216.0 * call.slack
        mask_3 = np.abs(ratio * (scale * negated_b * power / difference)) <= product * np.abs(power)
        mask_4 = ~mask_3
        arrays.expect_finite(negated_b, sign=-1)
        arrays.expect_at_least(power, call.tiny)
        arrays.expect_finite(ratio, sign=1)
        arrays.expect_finite(power, sign=1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_5 = ~(b == 0.0)
        mask_6 = mask_5 & mask
        product_2 = b * power
        mask_7 = mask_2 | (call.full_precision & mask_5 & mask & mask_4)
        arrays.never(ratio == 1.0)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_2 / difference
    if "value" in call.want:
        log = np.log(ratio)
        chosen_2 = arrays.where(mask, -arrays.only(mask, "expm1", -(b * log)), 0.0)
        mask_8 = call.full_precision & mask & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        results["value"] = arrays.void(chosen_2, mask_8 | mask_2)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_6, ratio_2, 0.0))
        results["grad x"] = arrays.void(weighted, mask_7)
    if "grad b" in call.want:
        difference_2 = loc + scale - x
        negated = -(difference_2 / scale)
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask, power * arrays.log1p(negated), 0.0))
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_9 = call.full_precision & (np.abs(difference_2) * product < maximum)
        mask_10 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_11 = mask & (mask_9 | mask_10 | (call.full_precision & mask_4))
        results["grad b"] = arrays.void(weighted_2, mask_2 | mask_11)
    if "grad loc" in call.want:
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask_6, -ratio_2, 0.0))
        results["grad loc"] = arrays.void(weighted_3, mask_7)
    if "grad scale" in call.want:
        weighted_4 = arrays.weighted(cotangent, arrays.where(mask_6, -(product_2 / scale), 0.0))
        results["grad scale"] = arrays.void(weighted_4, mask_7)
    return results
