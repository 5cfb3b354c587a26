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
        ratio = difference / scale
        mask = ratio > 1.0
        difference_2 = loc + scale - x
        negated = -(difference_2 / scale)
        log1p = arrays.log1p(negated)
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
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        negated_2 = -arrays.weighted(b, log1p)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_6 = ~(b == 0.0)
        mask_7 = (ratio >= 1.0) & ~mask & (negated_2 == 0.0)
        mask_8 = mask | mask_7
        mask_9 = mask_6 & mask_8
        product = b * arrays.where(mask_7, call.real(0.5), call.real(1.0))
        mask_10 = np.abs(product) < call.tiny
    if call.want & {"value", "grad b"}:
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_11 = np.abs(difference_2) * (16777216.0 * call.slack) < maximum
        mask_12 = call.full_precision & mask_11
        mask_13 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product / difference
        magnitude = np.abs(difference)
        mask_14 = ~(magnitude < np.inf) | (mask_6 & (magnitude < 0.00390625) & mask_10)
        mask_15 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | (mask_6 & mask_8 & mask_14)
    if "value" in call.want:
        chosen_2 = arrays.where(mask, negated_2, 0.0)
        mask_16 = (np.abs(b) > 256.0) & ~(difference_2 == 0.0) & (np.abs(log1p) < call.tiny)
        mask_17 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | (mask & (mask_12 | mask_13 | mask_16)) | ~(np.abs(chosen_2) < np.inf)
        results["value"] = arrays.void(chosen_2, mask_17)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_9, -ratio_2, 0.0))
        results["grad x"] = arrays.void(weighted, mask_15)
    if "grad b" in call.want:
        chosen_3 = arrays.where(mask, -log1p, 0.0)
        mask_18 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | (mask & (mask_12 | mask_13)) | ~(np.abs(chosen_3) < np.inf)
        checked = arrays.void(arrays.weighted(cotangent, chosen_3), mask_18)
        results["grad b"] = checked
    if "grad loc" in call.want:
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask_9, ratio_2, 0.0))
        results["grad loc"] = arrays.void(weighted_2, mask_15)
    if "grad scale" in call.want:
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask_9, product / scale, 0.0))
        mask_19 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | (mask_6 & (np.abs(scale) < 0.00390625) & mask_8 & mask_10)
        results["grad scale"] = arrays.void(weighted_3, mask_19)
    if "assumptions" in call.want:
        chosen_4 = arrays.where(mask_b, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_4
    return results


@_pareto_logsf.tries_first(minds_underflow=True)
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
    if call.want & {"grad x", "grad loc", "grad scale"}:
        arrays.never(ratio == 1.0)
    if call.want & {"value", "grad b"}:
        difference_2 = loc + scale - x
        negated = -(difference_2 / scale)
        log1p = arrays.log1p(negated)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_3 = np.abs(difference_2) * (16777216.0 * call.slack) < maximum
        mask_4 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_5 = mask_2 | (mask & ((call.full_precision & mask_3) | mask_4))
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = b / difference
    if "value" in call.want:
        checked = arrays.void(arrays.where(mask, -(b * log1p), 0.0), mask_5)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask, -ratio_2, 0.0))
        results["grad x"] = arrays.void(weighted, mask_2)
    if "grad b" in call.want:
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask, -log1p, 0.0))
        results["grad b"] = arrays.void(weighted_2, mask_5)
    if "grad loc" in call.want:
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask, ratio_2, 0.0))
        results["grad loc"] = arrays.void(weighted_3, mask_2)
    if "grad scale" in call.want:
        weighted_4 = arrays.weighted(cotangent, arrays.where(mask, b / scale, 0.0))
        results["grad scale"] = arrays.void(weighted_4, mask_2)
    return results
