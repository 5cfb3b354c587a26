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
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        mask = ratio > 1.0
        plus_zero = np.add(ratio, 0.0)
        negated_b = -b
        power = np.power(plus_zero, negated_b)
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
        magnitude_3 = np.abs(plus_zero_scale)
        chosen = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        mask_6 = magnitude_2 / magnitude_3 + magnitude + call.tiny <= np.abs(1.0 - ratio) / (4.0 * chosen)
        mask_7 = ~mask_6
        mask_8 = ~(np.abs(negated_b) < np.inf)
        mask_9 = difference == 0.0
        mask_10 = ~mask_9
        magnitude_4 = np.abs(plus_zero)
        mask_11 = mask_10 & (magnitude_4 < call.tiny)
        mask_12 = ~(magnitude_4 < np.inf)
        product = 16777216.0 * call.slack
        magnitude_5 = np.abs(power)
        mask_13 = np.abs(scale * negated_b * ratio * power / difference) <= product * magnitude_5
        mask_14 = call.full_precision & ~mask_13
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        difference_2 = loc + scale - x
        negated = -(difference_2 / plus_zero_scale)
        log1p = arrays.log1p(negated)
        negated_2 = -arrays.weighted(b, log1p)
        expm1 = np.expm1(negated_2)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_15 = call.full_precision & (np.abs(difference_2) * product < maximum)
        mask_16 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_17 = np.abs(b) > 256.0
        mask_18 = difference_2 == 0.0
        mask_19 = ~mask_18
        magnitude_6 = np.abs(log1p)
        mask_20 = magnitude_6 < call.tiny
        mask_21 = mask_17 & mask_19 & mask_20
        mask_22 = magnitude_5 < call.tiny
        mask_23 = expm1 == 0.0
        mask_24 = ~(np.abs(negated_2) < np.inf)
        mask_b_4 = b == 0.0
        mask_25 = ~(mask_b_4 | mask_18)
        magnitude_7 = np.abs(expm1)
        product_2 = call.tiny * 256.0
        mask_26 = magnitude_7 < product_2
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_3 = b * power
        mask_27 = mask_17 & mask_10 & mask_22
        product_4 = call.tiny * 65536.0
        mask_28 = ~(mask_b_4 | mask_9)
        mask_29 = np.abs(product_3) < product_2
    if call.want & {"grad x", "grad loc"}:
        product_5 = difference * expm1
        ratio_2 = product_3 / product_5
        chosen_2 = arrays.where(mask, 1.0 - np.power(ratio, negated_b), 0.0)
        mask_30 = (ratio <= 0.0) | (ratio - 1.0 == 0.0) | (chosen_2 <= 0.0)
        magnitude_8 = np.abs(product_5)
        mask_31 = ~(mask_b_4 | mask_9 | mask_18) & (magnitude_8 < product_4)
        mask_32 = mask_8 | mask_15 | mask_16 | mask_11 | mask_12 | (mask_9 & mask_30) | mask_21 | mask_27 | mask_23 | mask_24 | mask_14 | ((magnitude_2 > 256.0) & mask_25 & mask_26) | ~(magnitude_8 < np.inf) | mask_31 | (mask_28 & mask_29 & (magnitude_8 < 0.00390625))
        mask_33 = mask & mask_32
    if "value" in call.want:
        negated_3 = -power
        log1p_2 = arrays.log1p(negated_3)
        mask_34 = mask_8 | (negated_3 < 0.03125 / call.slack - 1.0) | mask_11 | mask_12 | mask_14
        mask_35 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_7 | (mask & ~(np.abs(log1p_2) < np.inf)) | (mask & mask_34)
        checked = arrays.void(arrays.where(mask, log1p_2, -np.inf), mask_35)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_3 = arrays.where(mask, -ratio_2, 0.0)
        mask_36 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_7 | mask_33 | ~(np.abs(chosen_3) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_3, mask_36), mask_cotangent)
        results["grad x"] = cleared
    if "grad b" in call.want:
        weighted = arrays.weighted(power, log1p)
        chosen_4 = arrays.where(mask, -(weighted / expm1), 0.0)
        mask_37 = ~(mask_9 | mask_18) & (np.abs(weighted) < product_2) & (magnitude_7 < 0.00390625)
        mask_38 = mask_8 | mask_15 | mask_16 | mask_11 | mask_12 | (mask_19 & mask_20 & (magnitude_5 > 256.0)) | mask_21 | (mask_10 & (magnitude_6 > 256.0) & mask_22) | mask_23 | mask_24 | ~(magnitude_7 < np.inf) | (mask_25 & mask_26) | mask_14 | mask_37
        mask_39 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_7 | (mask & mask_38) | ~(np.abs(chosen_4) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_4, mask_39), mask_cotangent)
        results["grad b"] = cleared_2
    if "grad loc" in call.want:
        chosen_5 = arrays.where(mask, ratio_2, 0.0)
        mask_40 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_7 | ~(np.abs(chosen_5) < np.inf) | mask_33
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_5, mask_40), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        product_6 = plus_zero_scale * expm1
        chosen_6 = arrays.where(mask, product_3 / product_6, 0.0)
        mask_41 = (ratio == 1.0) & (-(difference / np.square(scale)) == 0.0)
        magnitude_9 = np.abs(product_6)
        mask_42 = ~(mask_b_4 | (plus_zero_scale == 0.0) | mask_18) & (magnitude_9 < product_4)
        mask_43 = mask_8 | mask_15 | mask_16 | mask_11 | mask_12 | mask_21 | mask_27 | mask_23 | mask_24 | ((magnitude_3 > 256.0) & mask_25 & mask_26) | mask_14 | mask_42 | ~(magnitude_9 < np.inf) | (mask_28 & mask_29 & (magnitude_9 < 0.00390625))
        mask_44 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_41 | mask_5 | mask_7 | ~(np.abs(chosen_6) < np.inf) | (mask & mask_43)
        cleared_4 = arrays.cleared(arrays.void(cotangent * chosen_6, mask_44), mask_cotangent)
        results["grad scale"] = cleared_4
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
    added = np.abs(difference) / np.abs(scale) + np.abs(ratio) + call.tiny
    chosen = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
    mask_2 = ~(added <= np.abs(1.0 - ratio) / (4.0 * chosen))
    product = 16777216.0 * call.slack
    mask_3 = np.abs(scale * negated_b * ratio * power / difference) <= product * np.abs(power)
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
        only = arrays.only(mask, "expm1", -(b * log1p))
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_5 = call.full_precision & (np.abs(difference_2) * product < maximum)
        mask_6 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_7 = mask_2 | (mask & (mask_5 | mask_6 | mask_4))
        mask_cotangent = cotangent == 0.0
        arrays.expect_at_least(power, call.tiny)
        arrays.expect_finite(only)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_2 = b * power
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_2 / (difference * only)
    if "value" in call.want:
        negated_2 = -power
        mask_8 = mask & ((negated_2 < 0.03125 / call.slack - 1.0) | mask_4)
        checked = arrays.void(arrays.where(mask, arrays.log1p(negated_2), -np.inf), mask_2 | mask_8)
        results["value"] = checked
    if "grad x" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask, -ratio_2, 0.0), mask_7)
        results["grad x"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad b" in call.want:
        product_3 = cotangent * arrays.where(mask, -(power * log1p / only), 0.0)
        cleared = arrays.cleared(arrays.void(product_3, mask_7), mask_cotangent)
        results["grad b"] = cleared
    if "grad loc" in call.want:
        checked_3 = arrays.void(cotangent * arrays.where(mask, ratio_2, 0.0), mask_7)
        results["grad loc"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad scale" in call.want:
        product_4 = cotangent * arrays.where(mask, product_2 / (scale * only), 0.0)
        cleared_2 = arrays.cleared(arrays.void(product_4, mask_7), mask_cotangent)
        arrays.never(ratio == 1.0)
        results["grad scale"] = cleared_2
    return results
