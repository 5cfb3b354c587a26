# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "pareto.sf",
        (
            rt.Argument("x"),
            rt.Argument("b", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("b > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_pareto_sf"),
)
def _pareto_sf(x: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The survival function of the Pareto distribution.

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
        mask_12 = magnitude_2 < call.tiny
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_13 = ~(negated_b == 0.0)
        mask_14 = (ratio >= 1.0) & ~mask & (np.abs(power - 1.0) <= 3.814697265625e-06)
        mask_15 = mask | mask_14
        mask_16 = mask_13 & mask_15
        product_2 = b * power * arrays.where(mask_14, call.real(0.5), call.real(1.0))
        mask_17 = (np.abs(b) > 256.0) & mask_8 & mask_12
        mask_18 = ~((b == 0.0) | mask_7)
        mask_19 = np.abs(product_2) < call.tiny * 256.0
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_2 / difference
        magnitude_3 = np.abs(difference)
        mask_20 = ~(magnitude_3 < np.inf) | mask_6 | mask_9 | mask_10 | mask_17 | mask_11 | ((magnitude_3 < 0.00390625) & mask_18 & mask_19)
        mask_21 = mask_13 & mask_15 & mask_20
    if "value" in call.want:
        mask_22 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | (mask & (mask_6 | mask_9 | mask_10 | mask_11))
        results["value"] = arrays.void(arrays.where(mask, power, 1.0), mask_22)
    if "grad x" in call.want:
        chosen_3 = arrays.where(mask_16, -ratio_2, 0.0)
        mask_23 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_21 | ~(np.abs(chosen_3) < np.inf)
        checked = arrays.void(arrays.weighted(cotangent, chosen_3), mask_23)
        results["grad x"] = checked
    if "grad b" in call.want:
        difference_2 = loc + scale - x
        negated = -(difference_2 / scale)
        log1p = arrays.log1p(negated)
        chosen_4 = arrays.where(mask, -arrays.weighted(power, log1p), 0.0)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_24 = call.full_precision & (np.abs(difference_2) * product < maximum)
        mask_25 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        magnitude_4 = np.abs(log1p)
        mask_26 = ~(difference_2 == 0.0) & (magnitude_2 > 256.0) & (magnitude_4 < call.tiny)
        mask_27 = mask_6 | mask_9 | mask_10 | mask_24 | mask_25 | (mask_8 & mask_12 & (magnitude_4 > 256.0)) | mask_26 | mask_11
        mask_28 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | ~(np.abs(chosen_4) < np.inf) | (mask & mask_27)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_4), mask_28)
        results["grad b"] = checked_2
    if "grad loc" in call.want:
        chosen_5 = arrays.where(mask_16, ratio_2, 0.0)
        mask_29 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | ~(np.abs(chosen_5) < np.inf) | mask_21
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_5), mask_29)
        results["grad loc"] = checked_3
    if "grad scale" in call.want:
        chosen_6 = arrays.where(mask_16, product_2 / scale, 0.0)
        mask_30 = mask_6 | mask_9 | mask_10 | mask_17 | mask_11 | ((np.abs(scale) < 0.00390625) & mask_18 & mask_19)
        mask_31 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | (mask_13 & mask_15 & mask_30) | ~(np.abs(chosen_6) < np.inf)
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_6), mask_31)
        results["grad scale"] = checked_4
    if "assumptions" in call.want:
        chosen_7 = arrays.where(mask_b, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_7
    return results


@_pareto_sf.tries_first(minds_underflow=True)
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
    mask_4 = ~mask_3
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
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        arrays.expect_at_least(power, call.tiny)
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
        checked = arrays.void(arrays.where(mask, power, 1.0), mask_2 | (call.full_precision & mask & mask_4))
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_6, -ratio_2, 0.0))
        results["grad x"] = arrays.void(weighted, mask_7)
    if "grad b" in call.want:
        difference_2 = loc + scale - x
        negated = -(difference_2 / scale)
        chosen_2 = arrays.where(mask, -(power * arrays.log1p(negated)), 0.0)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_8 = call.full_precision & (np.abs(difference_2) * product < maximum)
        mask_9 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_10 = mask & (mask_8 | mask_9 | (call.full_precision & mask_4))
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_2), mask_2 | mask_10)
        results["grad b"] = checked_2
    if "grad loc" in call.want:
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask_6, ratio_2, 0.0))
        results["grad loc"] = arrays.void(weighted_2, mask_7)
    if "grad scale" in call.want:
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask_6, product_2 / scale, 0.0))
        results["grad scale"] = arrays.void(weighted_3, mask_7)
    return results
