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
        added = magnitude_2 / magnitude_3 + magnitude + call.tiny
        chosen = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        product = 4.0 * chosen
        mask_6 = ~(added <= np.abs(1.0 - ratio) / product)
        mask_7 = ~(np.abs(negated_b) < np.inf)
        mask_8 = difference == 0.0
        mask_9 = ~mask_8
        magnitude_4 = np.abs(plus_zero)
        mask_10 = mask_9 & (magnitude_4 < call.tiny)
        mask_11 = ~(magnitude_4 < np.inf)
        product_2 = 16777216.0 * call.slack
        magnitude_5 = np.abs(power)
        mask_12 = np.abs(scale * negated_b * ratio * power / difference) <= product_2 * magnitude_5
        mask_13 = call.full_precision & ~mask_12
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_14 = magnitude_5 > 256.0
        mask_15 = magnitude_5 < call.tiny
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_16 = ratio == 1.0
        added_2 = 1.0 + power
        mask_17 = added_2 < np.inf
        difference_2 = power - 1.0
        mask_18 = np.abs(difference_2) <= 3.814697265625e-06 * added_2
        product_b = 0.5 * b
        product_3 = product_b * power
        product_4 = b * power
        mask_19 = mask_16 & np.isnan(difference_2)
        mask_20 = ~(added <= np.abs(ratio - 1.0) / product)
        mask_b_4 = b == 0.0
        magnitude_6 = np.abs(product_b)
        mask_21 = ~mask_b_4 & (magnitude_6 < call.tiny) & mask_14
        mask_22 = mask_9 & (magnitude_6 > 256.0) & mask_15
        mask_23 = ~(mask_b_4 | mask_8)
        product_5 = call.tiny * 256.0
        mask_24 = np.abs(product_3) < product_5
        mask_25 = (np.abs(b) > 256.0) & mask_9 & mask_15
        mask_26 = np.abs(product_4) < product_5
    if call.want & {"grad x", "grad loc"}:
        mask_27 = mask_16 & mask_17 & mask_18
        ratio_2 = product_3 / difference
        ratio_3 = product_4 / difference
        mask_28 = mask_16 & mask_17 & mask_18 & mask_20
        mask_29 = ~(magnitude_2 < np.inf)
        mask_30 = mask_8 & ((ratio <= 0.0) | (ratio - 1.0 == 0.0))
        mask_31 = magnitude_2 < 0.00390625
        mask_32 = mask_29 | mask_7 | mask_30 | mask_10 | mask_11 | mask_21 | mask_22 | (mask_31 & mask_23 & mask_24) | mask_13
        mask_33 = mask_16 & mask_17 & mask_18 & mask_32
        mask_34 = mask_29 | mask_7 | mask_30 | mask_10 | mask_11 | mask_25 | (mask_31 & mask_23 & mask_26) | mask_13
        mask_35 = ~mask_27 & (mask_4 | mask_5 | mask_6 | (mask & mask_34))
    if "value" in call.want:
        mask_36 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | (mask & (mask_7 | mask_10 | mask_11 | mask_13))
        results["value"] = arrays.void(arrays.where(mask, power, 1.0), mask_36)
    if "grad x" in call.want:
        chosen_2 = arrays.where(mask_27, -ratio_2, arrays.where(mask, -ratio_3, 0.0))
        mask_37 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_19 | mask_28 | mask_33 | ~(np.abs(chosen_2) < np.inf) | mask_35
        cleared = arrays.cleared(arrays.void(cotangent * chosen_2, mask_37), mask_cotangent)
        results["grad x"] = cleared
    if "grad b" in call.want:
        difference_3 = loc + scale - x
        negated = -(difference_3 / plus_zero_scale)
        log1p = arrays.log1p(negated)
        chosen_3 = arrays.where(mask, -arrays.weighted(power, log1p), 0.0)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_38 = call.full_precision & (np.abs(difference_3) * product_2 < maximum)
        mask_39 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        magnitude_7 = np.abs(log1p)
        mask_40 = ~(difference_3 == 0.0) & (magnitude_7 < call.tiny) & mask_14
        mask_41 = mask_7 | mask_38 | mask_39 | mask_10 | mask_11 | mask_40 | (mask_9 & (magnitude_7 > 256.0) & mask_15) | mask_13
        mask_42 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | ~(np.abs(chosen_3) < np.inf) | (mask & mask_41)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_3, mask_42), mask_cotangent)
        results["grad b"] = cleared_2
    if "grad loc" in call.want:
        chosen_4 = arrays.where(mask_27, ratio_2, arrays.where(mask, ratio_3, 0.0))
        mask_43 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_19 | mask_28 | ~(np.abs(chosen_4) < np.inf) | mask_33 | mask_35
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_4, mask_43), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        mask_44 = -(difference / np.square(scale)) == 0.0
        mask_45 = ~mask_44
        mask_46 = mask_16 & mask_45 & mask_17 & mask_18
        chosen_5 = arrays.where(mask_46, product_3 / plus_zero_scale, arrays.where(mask, product_4 / plus_zero_scale, 0.0))
        mask_47 = magnitude_3 < 0.00390625
        mask_48 = mask_7 | mask_10 | mask_11 | mask_21 | mask_22 | (mask_47 & mask_23 & mask_24) | mask_13
        mask_49 = mask_7 | mask_10 | mask_11 | mask_25 | (mask_47 & mask_23 & mask_26) | mask_13
        mask_50 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | (mask_16 & mask_44) | mask_19 | (mask_16 & mask_45 & mask_17 & mask_18 & mask_20) | ~(np.abs(chosen_5) < np.inf) | (mask_16 & mask_45 & mask_17 & mask_18 & mask_48) | (~mask_46 & (mask_4 | mask_5 | mask_6 | (mask & mask_49)))
        cleared_4 = arrays.cleared(arrays.void(cotangent * chosen_5, mask_50), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_6 = arrays.where(mask_b, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_6
    return results


@_pareto_sf.tries_first(minds_underflow=True)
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
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        mask_5 = mask_2 | (call.full_precision & mask & mask_4)
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
        arrays.expect_at_least(power, call.tiny)
        arrays.expect_finite(power, sign=1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_2 = b * power
        arrays.never(ratio == 1.0)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_2 / difference
    if "value" in call.want:
        results["value"] = arrays.void(arrays.where(mask, power, 1.0), mask_5)
    if "grad x" in call.want:
        checked = arrays.void(cotangent * arrays.where(mask, -ratio_2, 0.0), mask_5)
        results["grad x"] = arrays.cleared(checked, mask_cotangent)
    if "grad b" in call.want:
        difference_2 = loc + scale - x
        negated = -(difference_2 / scale)
        chosen_2 = arrays.where(mask, -(power * arrays.log1p(negated)), 0.0)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_6 = call.full_precision & (np.abs(difference_2) * product < maximum)
        mask_7 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_8 = mask & (mask_6 | mask_7 | (call.full_precision & mask_4))
        cleared = arrays.cleared(arrays.void(cotangent * chosen_2, mask_2 | mask_8), mask_cotangent)
        results["grad b"] = cleared
    if "grad loc" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask, ratio_2, 0.0), mask_5)
        results["grad loc"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad scale" in call.want:
        checked_3 = arrays.void(cotangent * arrays.where(mask, product_2 / scale, 0.0), mask_5)
        results["grad scale"] = arrays.cleared(checked_3, mask_cotangent)
    return results
