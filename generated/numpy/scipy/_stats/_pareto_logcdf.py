# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "pareto.logcdf",
        (
            rt.Argument("x"),
            rt.Argument("b", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("b > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_pareto_logcdf"),
)
def _pareto_logcdf(x: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-distribution function of the Pareto distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: b > 0; scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """
    results: dict[str, object] = {}
    mask_b = b > 0.0
    mask_scale = scale > 0.0
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > 1.0
        negated_b = -b
        power = np.power(ratio, negated_b)
        mask_scale_2 = scale < 0.0
        mask_b_2 = np.isnan(b)
        mask_loc = np.isnan(loc)
        mask_b_3 = b < 0.0
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_b
        mask_3 = ~mask_scale
        mask_4 = ~(np.abs(ratio) < np.inf)
        chosen = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
        mask_5 = chosen * np.abs(1.0 - ratio) < 1.0
        mask_6 = ~(np.abs(negated_b) < np.inf)
        mask_7 = difference == 0.0
        mask_8 = ~mask_7
        magnitude = np.abs(ratio)
        mask_9 = mask_8 & (magnitude < call.tiny)
        mask_10 = ~(magnitude < np.inf)
        chosen_2 = arrays.where(negated_b == 0.0, 0.0, scale * negated_b * power / difference)
        product = 16777216.0 * call.slack
        magnitude_2 = np.abs(power)
        mask_11 = call.full_precision & ~(np.abs(ratio * chosen_2) <= product * magnitude_2)
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        difference_2 = loc + scale - x
        negated = -(difference_2 / scale)
        log1p = arrays.log1p(negated)
        negated_2 = -arrays.weighted(b, log1p)
        expm1 = np.expm1(negated_2)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_12 = call.full_precision & (np.abs(difference_2) * product < maximum)
        mask_13 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_14 = np.abs(b) > 256.0
        mask_15 = magnitude_2 < call.tiny
        mask_16 = difference_2 == 0.0
        mask_17 = ~mask_16
        magnitude_3 = np.abs(log1p)
        mask_18 = magnitude_3 < call.tiny
        mask_19 = mask_14 & mask_17 & mask_18
        mask_20 = ~(np.abs(negated_2) < np.inf)
        mask_b_4 = b == 0.0
        mask_21 = ~(mask_b_4 | mask_16)
        magnitude_4 = np.abs(expm1)
        product_2 = call.tiny * 256.0
        mask_22 = magnitude_4 < product_2
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_23 = ~(negated_b == 0.0)
        mask_24 = mask_23 & mask
        product_3 = b * power
        mask_25 = mask_14 & mask_8 & mask_15
        product_4 = call.tiny * 65536.0
        mask_26 = ~(mask_b_4 | mask_7)
        mask_27 = np.abs(product_3) < product_2
    if call.want & {"grad x", "grad loc"}:
        product_5 = difference * expm1
        ratio_2 = product_3 / product_5
        magnitude_5 = np.abs(product_5)
        mask_28 = ~(mask_b_4 | mask_7 | mask_16) & (magnitude_5 < product_4)
        mask_29 = mask_6 | mask_9 | mask_10 | mask_12 | mask_13 | mask_25 | mask_19 | mask_20 | ((np.abs(difference) > 256.0) & mask_21 & mask_22) | mask_28 | ~(magnitude_5 < np.inf) | (mask_26 & mask_27 & (magnitude_5 < 0.00390625)) | mask_11
        mask_30 = mask_23 & mask & mask_29
    if "value" in call.want:
        negated_3 = -power
        log1p_2 = arrays.log1p(negated_3)
        mask_31 = mask_6 | mask_9 | mask_10 | (negated_3 < 0.03125 / call.slack - 1.0) | mask_11
        mask_32 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | (mask & ~(np.abs(log1p_2) < np.inf)) | (mask & mask_31)
        checked = arrays.void(arrays.where(mask, log1p_2, -np.inf), mask_32)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_3 = arrays.where(mask_24, -ratio_2, 0.0)
        mask_33 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_30 | ~(np.abs(chosen_3) < np.inf)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_3), mask_33)
        results["grad x"] = checked_2
    if "grad b" in call.want:
        weighted = arrays.weighted(power, log1p)
        chosen_4 = arrays.where(mask, -(weighted / expm1), 0.0)
        mask_34 = ~(mask_7 | mask_16) & (np.abs(weighted) < product_2) & (magnitude_4 < 0.00390625)
        mask_35 = mask_6 | mask_9 | mask_10 | mask_12 | mask_13 | (mask_8 & mask_15 & (magnitude_3 > 256.0)) | (mask_17 & (magnitude_2 > 256.0) & mask_18) | mask_19 | mask_20 | mask_34 | ~(magnitude_4 < np.inf) | (mask_21 & mask_22) | mask_11
        mask_36 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | (mask & mask_35) | ~(np.abs(chosen_4) < np.inf)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_4), mask_36)
        results["grad b"] = checked_3
    if "grad loc" in call.want:
        chosen_5 = arrays.where(mask_24, ratio_2, 0.0)
        mask_37 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_30 | ~(np.abs(chosen_5) < np.inf)
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_5), mask_37)
        results["grad loc"] = checked_4
    if "grad scale" in call.want:
        product_6 = scale * expm1
        chosen_6 = arrays.where(mask_24, product_3 / product_6, 0.0)
        magnitude_6 = np.abs(product_6)
        mask_38 = ~((scale == 0.0) | mask_b_4 | mask_16) & (magnitude_6 < product_4)
        mask_39 = mask_6 | mask_9 | mask_10 | mask_12 | mask_13 | mask_25 | mask_19 | mask_20 | ((np.abs(scale) > 256.0) & mask_21 & mask_22) | (mask_26 & mask_27 & (magnitude_6 < 0.00390625)) | ~(magnitude_6 < np.inf) | mask_38 | mask_11
        mask_40 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | ~(np.abs(chosen_6) < np.inf) | (mask_23 & mask & mask_39)
        checked_5 = arrays.void(arrays.weighted(cotangent, chosen_6), mask_40)
        results["grad scale"] = checked_5
    if "assumptions" in call.want:
        chosen_7 = arrays.where(mask_b, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_7
    return results


@_pareto_logcdf.tries_first(minds_underflow=True)
def _(x: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio > 1.0
    negated_b = -b
    power = np.power(ratio, negated_b)
    chosen = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
    mask_2 = chosen * np.abs(1.0 - ratio) < 1.0
    product = 16777216.0 * call.slack
    mask_3 = np.abs(ratio * (scale * negated_b * power / difference)) <= product * np.abs(power)
    mask_4 = call.full_precision & ~mask_3
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(b, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(b, 0.0)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(b > 0.0))
    arrays.never(~(scale > 0.0))
    arrays.expect_finite(negated_b, sign=-1)
    arrays.expect_finite(ratio)
    arrays.expect_finite(ratio, sign=1)
    arrays.expect_finite(power, sign=1)
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        difference_2 = loc + scale - x
        negated = -(difference_2 / scale)
        log1p = arrays.log1p(negated)
        expm1 = np.expm1(-(b * log1p))
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_5 = call.full_precision & (np.abs(difference_2) * product < maximum)
        mask_6 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_7 = mask_5 | mask_6 | mask_4
        arrays.expect_at_least(power, call.tiny)
        arrays.expect_finite(expm1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = ~(b == 0.0)
        mask_9 = mask_8 & mask
        product_2 = b * power
        mask_10 = mask_2 | (mask_8 & mask & mask_7)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_2 / (difference * expm1)
    if "value" in call.want:
        negated_2 = -power
        mask_11 = mask & ((negated_2 < 0.03125 / call.slack - 1.0) | mask_4)
        checked = arrays.void(arrays.where(mask, arrays.log1p(negated_2), -np.inf), mask_2 | mask_11)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_9, -ratio_2, 0.0))
        results["grad x"] = arrays.void(weighted, mask_10)
    if "grad b" in call.want:
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask, -(power * log1p / expm1), 0.0))
        results["grad b"] = arrays.void(weighted_2, mask_2 | (mask & mask_7))
    if "grad loc" in call.want:
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask_9, ratio_2, 0.0))
        results["grad loc"] = arrays.void(weighted_3, mask_10)
    if "grad scale" in call.want:
        weighted_4 = arrays.weighted(cotangent, arrays.where(mask_9, product_2 / (scale * expm1), 0.0))
        results["grad scale"] = arrays.void(weighted_4, mask_10)
    return results
