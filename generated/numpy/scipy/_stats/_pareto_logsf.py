# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "pareto.logsf",
        (
            rt.Argument("x"),
            rt.Argument("b", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("b > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_pareto_logsf"),
)
def _pareto_logsf(x: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-survival function of the Pareto distribution.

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
        difference_2 = loc + scale - x
        negated = -(difference_2 / plus_zero_scale)
        log1p = arrays.log1p(negated)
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
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        weighted = arrays.weighted(b, log1p)
        negated_2 = -weighted
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_7 = ratio == 1.0
        magnitude_4 = np.abs(weighted)
        mask_8 = magnitude_4 < np.inf
        mask_9 = np.abs(negated_2) <= 3.814697265625e-06 * magnitude_4
        mask_b_4 = b == 0.0
        mask_10 = mask_b_4 & ~(ratio > 0.0)
        product_b = 0.5 * b
        mask_11 = ~mask_10
        mask_12 = mask & mask_11
        mask_13 = mask_7 & np.isnan(-arrays.weighted(b, np.log(ratio)))
        mask_14 = ~(added <= np.abs(ratio - 1.0) / product)
        mask_15 = difference == 0.0
        mask_16 = mask_b_4 & ((~mask_15 & (magnitude < call.tiny)) | mask_5)
        mask_17 = mask_11 | mask_16
        mask_18 = mask | mask_4 | mask_5 | mask_6
        mask_19 = mask_4 | mask_5 | mask_16 | mask_6
        mask_20 = ~mask_b_4
        mask_21 = np.abs(product_b) < call.tiny
    if call.want & {"value", "grad b"}:
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_22 = np.abs(difference_2) * (16777216.0 * call.slack) < maximum
        mask_23 = call.full_precision & mask_22
        mask_24 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
    if call.want & {"grad x", "grad loc"}:
        mask_25 = mask_7 & mask_8 & mask_9
        ratio_2 = product_b / difference
        ratio_3 = b / difference
        mask_26 = ~(magnitude_2 < np.inf)
        mask_27 = 1.0 - arrays.where(mask, 1.0 - np.power(ratio, -b), 0.0) <= 0.0
        mask_28 = mask_15 & ((ratio <= 0.0) | (ratio - 1.0 == 0.0) | mask_27)
        mask_29 = (mask_17 & mask_18 & mask_19) | (mask & mask_11 & (mask_26 | mask_28))
        mask_30 = mask_26 | (mask_20 & (magnitude_2 < 0.00390625) & mask_21) | mask_28
        mask_31 = mask_7 & mask_8 & mask_9 & (mask_16 | (mask_11 & mask_30))
        mask_32 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_13 | (mask_7 & mask_14 & mask_8 & mask_9) | (~mask_25 & mask_29) | mask_31
    if "value" in call.want:
        chosen_2 = arrays.where(mask, negated_2, 0.0)
        mask_33 = (np.abs(b) > 256.0) & ~(difference_2 == 0.0) & (np.abs(log1p) < call.tiny)
        mask_34 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | (mask & (mask_23 | mask_24 | mask_33)) | ~(np.abs(chosen_2) < np.inf)
        results["value"] = arrays.void(chosen_2, mask_34)
    if "grad x" in call.want:
        chosen_3 = arrays.where(mask_25, arrays.where(mask_10, 0.0, -ratio_2), arrays.where(mask_12, -ratio_3, 0.0))
        cleared = arrays.cleared(arrays.void(cotangent * chosen_3, mask_32), mask_cotangent)
        results["grad x"] = cleared
    if "grad b" in call.want:
        chosen_4 = arrays.where(mask, -log1p, 0.0)
        mask_35 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | (mask & (mask_23 | mask_24)) | mask_6 | ~(np.abs(chosen_4) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_4, mask_35), mask_cotangent)
        results["grad b"] = cleared_2
    if "grad loc" in call.want:
        chosen_5 = arrays.where(mask_25, arrays.where(mask_10, 0.0, ratio_2), arrays.where(mask_12, ratio_3, 0.0))
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_5, mask_32), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        mask_36 = -(difference / np.square(scale)) == 0.0
        mask_37 = ~mask_36
        mask_38 = mask_7 & mask_37 & mask_8 & mask_9
        chosen_6 = arrays.where(mask_38, arrays.where(mask_10, 0.0, product_b / plus_zero_scale), arrays.where(mask_12, b / plus_zero_scale, 0.0))
        mask_39 = mask_16 | (mask_20 & (magnitude_3 < 0.00390625) & mask_21 & mask_11)
        mask_40 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | (mask_7 & mask_36) | mask_13 | (mask_7 & mask_37 & mask_14 & mask_8 & mask_9) | (mask_7 & mask_37 & mask_8 & mask_39 & mask_9) | (mask_17 & mask_18 & mask_19 & ~mask_38)
        cleared_4 = arrays.cleared(arrays.void(cotangent * chosen_6, mask_40), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_7 = arrays.where(mask_b, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_7
    return results


@_pareto_logsf.tries_first(minds_underflow=True)
def _(x: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio > 1.0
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
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = ~((b == 0.0) & ~(ratio > 0.0)) & mask_2
        arrays.never(ratio == 1.0)
    if call.want & {"value", "grad b"}:
        difference_2 = loc + scale - x
        negated = -(difference_2 / scale)
        log1p = arrays.log1p(negated)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_4 = np.abs(difference_2) * (16777216.0 * call.slack) < maximum
        mask_5 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_6 = (mask & ((call.full_precision & mask_4) | mask_5)) | mask_2
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = b / difference
    if "value" in call.want:
        checked = arrays.void(arrays.where(mask, -(b * log1p), 0.0), mask_6)
        results["value"] = checked
    if "grad x" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask, -ratio_2, 0.0), mask_3)
        results["grad x"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad b" in call.want:
        checked_3 = arrays.void(cotangent * arrays.where(mask, -log1p, 0.0), mask_6)
        results["grad b"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad loc" in call.want:
        checked_4 = arrays.void(cotangent * arrays.where(mask, ratio_2, 0.0), mask_3)
        results["grad loc"] = arrays.cleared(checked_4, mask_cotangent)
    if "grad scale" in call.want:
        checked_5 = arrays.void(cotangent * arrays.where(mask, b / scale, 0.0), mask_3)
        results["grad scale"] = arrays.cleared(checked_5, mask_cotangent)
    return results
