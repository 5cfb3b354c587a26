# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "pareto.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("b", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("b > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_pareto_logpdf"),
)
def _pareto_logpdf(x: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-density of the Pareto distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: b > 0; scale > 0

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_b = b > 0.0
    mask_scale = scale > 0.0
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= 1.0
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
    if call.want & {"value", "grad b"}:
        log = np.log(difference)
        weighted = arrays.weighted(b, np.log(scale))
        weighted_2 = arrays.weighted(b, log)
        magnitude = np.abs(log)
        mask_6 = call.full_precision & (magnitude < 5.960464477539063e-08 / call.slack)
        product = 8.0 * call.slack
        magnitude_2 = np.abs(weighted)
        magnitude_3 = np.abs(weighted_2)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = -(1.0 + b) / difference
        mask_7 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | (mask & ~(np.abs(difference) < np.inf)) | mask_5
    if "value" in call.want:
        log_b = np.log(b)
        difference_2 = log_b - log + weighted - weighted_2
        magnitude_4 = np.abs(difference_2)
        maximum = arrays.maximum(arrays.maximum(np.abs(log_b), magnitude), magnitude_2)
        mask_8 = product * magnitude_4 < arrays.maximum(maximum, magnitude_3)
        mask_9 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | (mask & ~(magnitude_4 < np.inf)) | (mask & (mask_6 | mask_8))
        checked = arrays.void(arrays.where(mask, difference_2, -np.inf), mask_9)
        results["value"] = checked
    if "grad x" in call.want:
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask, ratio_2, 0.0))
        results["grad x"] = arrays.void(weighted_3, mask_7)
    if "grad b" in call.want:
        added = 1.0 + weighted
        difference_3 = added - weighted_2
        chosen_2 = arrays.where(mask, difference_3 / b, 0.0)
        magnitude_5 = np.abs(difference_3)
        maximum_2 = arrays.maximum(arrays.maximum(1.0, magnitude_2), magnitude_3)
        product_2 = call.tiny * 1048576.0
        mask_10 = (product_2 < np.abs(call.real(1.0))) & ((b == 0.0) | (log == 0.0)) & (added == 0.0)
        mask_11 = mask_10 | ((product_2 < np.abs(added)) & (difference_3 == 0.0))
        mask_12 = (np.abs(b) < 0.00390625) & (magnitude_5 < call.tiny) & ~mask_11
        mask_13 = mask & (mask_6 | (product * magnitude_5 < maximum_2) | mask_12)
        mask_14 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | ~(np.abs(chosen_2) < np.inf) | mask_13
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_2), mask_14)
        results["grad b"] = checked_2
    if "grad loc" in call.want:
        weighted_4 = arrays.weighted(cotangent, arrays.where(mask, -ratio_2, 0.0))
        results["grad loc"] = arrays.void(weighted_4, mask_7)
    if "grad scale" in call.want:
        weighted_5 = arrays.weighted(cotangent, arrays.where(mask, b / scale, 0.0))
        mask_15 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5
        results["grad scale"] = arrays.void(weighted_5, mask_15)
    if "assumptions" in call.want:
        chosen_3 = arrays.where(mask_b, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_3
    return results


@_pareto_logpdf.tries_first(minds_underflow=True)
def _(x: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio >= 1.0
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
    if call.want & {"value", "grad b"}:
        log = np.log(difference)
        product = b * np.log(scale)
        product_2 = b * log
        magnitude = np.abs(log)
        mask_3 = call.full_precision & (magnitude < 5.960464477539063e-08 / call.slack)
        product_3 = 8.0 * call.slack
        magnitude_2 = np.abs(product)
        magnitude_3 = np.abs(product_2)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = -(1.0 + b) / difference
    if "value" in call.want:
        log_b = np.log(b)
        difference_2 = log_b - log + product - product_2
        maximum = arrays.maximum(arrays.maximum(np.abs(log_b), magnitude), magnitude_2)
        mask_4 = product_3 * np.abs(difference_2) < arrays.maximum(maximum, magnitude_3)
        checked = arrays.void(arrays.where(mask, difference_2, -np.inf), mask_2 | (mask & (mask_3 | mask_4)))
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask, ratio_2, 0.0))
        results["grad x"] = arrays.void(weighted, mask_2)
    if "grad b" in call.want:
        difference_3 = 1.0 + product - product_2
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask, difference_3 / b, 0.0))
        maximum_2 = arrays.maximum(arrays.maximum(1.0, magnitude_2), magnitude_3)
        mask_5 = mask & (mask_3 | (product_3 * np.abs(difference_3) < maximum_2))
        results["grad b"] = arrays.void(weighted_2, mask_2 | mask_5)
    if "grad loc" in call.want:
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask, -ratio_2, 0.0))
        results["grad loc"] = arrays.void(weighted_3, mask_2)
    if "grad scale" in call.want:
        weighted_4 = arrays.weighted(cotangent, arrays.where(mask, b / scale, 0.0))
        results["grad scale"] = arrays.void(weighted_4, mask_2)
    return results
