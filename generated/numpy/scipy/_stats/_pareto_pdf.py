# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "pareto.pdf",
        (
            rt.Argument("x"),
            rt.Argument("b", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("b > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_pareto_pdf"),
)
def _pareto_pdf(x: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The density of the Pareto distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: b > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    mask_b = b > 0.0
    mask_scale = scale > 0.0
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= 1.0
        negated = -(1.0 + b)
        power = np.power(ratio, negated)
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
        mask_6 = ~(np.abs(negated) < np.inf)
        mask_7 = difference == 0.0
        mask_8 = ~mask_7
        magnitude = np.abs(ratio)
        mask_9 = mask_8 & (magnitude < call.tiny)
        mask_10 = ~(magnitude < np.inf)
        magnitude_2 = np.abs(power)
        mask_11 = magnitude_2 < call.tiny
        mask_b_4 = b == 0.0
        product = call.tiny * 256.0
        magnitude_3 = np.abs(negated * arrays.weighted(power, np.log(ratio)))
        chosen_2 = arrays.where(negated == 0.0, 0.0, scale * negated * power / difference)
        magnitude_4 = np.abs(ratio * chosen_2)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_2 = b * power
        ratio_2 = product_2 / scale
        mask_12 = ~(mask_b_4 | mask_7)
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_13 = magnitude_2 > 256.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        chosen_3 = arrays.where(~(ratio > 1.0) & (ratio_2 == 0.0), call.real(0.5), call.real(1.0))
        mask_scale_4 = scale == 0.0
        mask_14 = ~mask_b_4
        product_3 = 64.0 * call.slack * magnitude_2
        mask_15 = ~(magnitude_3 <= product_3)
        mask_16 = ~(magnitude_4 <= product_3)
    if call.want & {"value", "grad b"}:
        mask_17 = np.abs(b) > 256.0
        product_4 = 16.0 * call.slack * magnitude_2
        mask_18 = ~(magnitude_3 <= product_4)
        mask_19 = ~(magnitude_4 <= product_4)
    if call.want & {"grad x", "grad loc"}:
        product_5 = b * negated
        product_6 = product_5 * power * chosen_3
        product_7 = scale * difference
        ratio_3 = product_6 / product_7
        magnitude_5 = np.abs(product_7)
        magnitude_6 = np.abs(product_5)
        mask_20 = (magnitude_5 < 0.00390625) & mask_12 & (np.abs(product_6) < product)
        mask_21 = ~(magnitude_5 < np.inf) | (~(mask_scale_4 | mask_7) & (magnitude_5 < call.tiny)) | mask_6 | mask_9 | mask_10 | (mask_14 & (magnitude_6 < call.tiny) & mask_13) | (mask_8 & (magnitude_6 > 256.0) & mask_11) | mask_15 | mask_16 | mask_20
        mask_22 = mask & mask_21
    if "value" in call.want:
        chosen_4 = arrays.where(mask, ratio_2, 0.0)
        mask_23 = (np.abs(scale) < 0.00390625) & mask_12 & (np.abs(product_2) < product)
        mask_24 = mask_6 | mask_9 | mask_10 | (mask_17 & mask_8 & mask_11) | mask_23 | mask_18 | mask_19
        mask_25 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | ~(np.abs(chosen_4) < np.inf) | (mask & mask_24)
        results["value"] = arrays.void(chosen_4, mask_25)
    if "grad x" in call.want:
        chosen_5 = arrays.where(mask, ratio_3, 0.0)
        mask_26 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | ~(np.abs(chosen_5) < np.inf) | mask_22
        checked = arrays.void(arrays.weighted(cotangent, chosen_5), mask_26)
        results["grad x"] = checked
    if "grad b" in call.want:
        difference_2 = loc + scale - x
        negated_2 = -(difference_2 / scale)
        log1p = arrays.log1p(negated_2)
        weighted = arrays.weighted(power, log1p)
        difference_3 = power - b * weighted
        chosen_6 = arrays.where(mask, difference_3 / scale, 0.0)
        product_8 = 16777216.0 * call.slack
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_27 = call.full_precision & (np.abs(difference_2) * product_8 < maximum)
        mask_28 = call.full_precision & (negated_2 < 2.9802322387695312e-08 / call.slack - 1.0)
        magnitude_7 = np.abs(log1p)
        mask_29 = difference_2 == 0.0
        mask_30 = mask_17 & ~(mask_7 | mask_29) & (np.abs(weighted) < product)
        magnitude_8 = np.abs(difference_3)
        mask_31 = (call.tiny * 1048576.0 < magnitude_2) & (difference_3 == 0.0)
        mask_32 = (magnitude_8 < call.tiny * 65536.0) & ~((mask_7 & (mask_b_4 | mask_7 | mask_29)) | mask_31)
        mask_33 = mask_6 | mask_9 | mask_10 | mask_27 | mask_28 | (mask_8 & mask_11 & (magnitude_7 > 256.0)) | (~mask_29 & mask_13 & (magnitude_7 < call.tiny)) | mask_18 | mask_30 | mask_19 | (call.full_precision & (product_8 * magnitude_8 < power)) | mask_32
        mask_34 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | ~(np.abs(chosen_6) < np.inf) | (mask & mask_33)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_6), mask_34)
        results["grad b"] = checked_2
    if "grad loc" in call.want:
        chosen_7 = arrays.where(mask, -ratio_3, 0.0)
        mask_35 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_22 | ~(np.abs(chosen_7) < np.inf)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_7), mask_35)
        results["grad loc"] = checked_3
    if "grad scale" in call.want:
        square_b = np.square(b)
        product_9 = square_b * power * chosen_3
        square_scale = np.square(scale)
        chosen_8 = arrays.where(mask, product_9 / square_scale, 0.0)
        magnitude_9 = np.abs(square_scale)
        magnitude_10 = np.abs(square_b)
        mask_36 = (magnitude_9 < 0.00390625) & mask_12 & (np.abs(product_9) < product)
        mask_37 = ~(magnitude_9 < np.inf) | (~mask_scale_4 & (magnitude_9 < call.tiny)) | mask_6 | mask_9 | mask_10 | (mask_14 & (magnitude_10 < call.tiny) & mask_13) | ((magnitude_10 > 256.0) & mask_8 & mask_11) | mask_15 | mask_16 | mask_36
        mask_38 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | (mask & mask_37) | ~(np.abs(chosen_8) < np.inf)
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_8), mask_38)
        results["grad scale"] = checked_4
    if "assumptions" in call.want:
        chosen_9 = arrays.where(mask_b, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_9
    return results


@_pareto_pdf.tries_first(minds_underflow=True)
def _(x: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio >= 1.0
    negated = -(1.0 + b)
    power = np.power(ratio, negated)
    chosen = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
    mask_2 = chosen * np.abs(1.0 - ratio) < 1.0
    magnitude = np.abs(negated * (power * np.log(ratio)))
    magnitude_2 = np.abs(power)
    magnitude_3 = np.abs(ratio * (scale * negated * power / difference))
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(b, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(b, 0.0)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(b > 0.0))
    arrays.never(~(scale > 0.0))
    arrays.expect_finite(ratio)
    arrays.expect_at_least(power, call.tiny)
    arrays.expect_finite(negated, sign=-1)
    arrays.expect_finite(ratio, sign=1)
    arrays.expect_finite(power, sign=1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product = 64.0 * call.slack * magnitude_2
        mask_3 = mask & (~(magnitude <= product) | ~(magnitude_3 <= product))
        mask_4 = mask_2 | mask_3
        arrays.never(ratio == 1.0)
    if call.want & {"value", "grad b"}:
        product_2 = 16.0 * call.slack * magnitude_2
        mask_5 = ~(magnitude <= product_2)
        mask_6 = ~(magnitude_3 <= product_2)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = b * negated * power / (scale * difference)
    if "value" in call.want:
        checked = arrays.void(arrays.where(mask, b * power / scale, 0.0), mask_2 | (mask & (mask_5 | mask_6)))
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask, ratio_2, 0.0))
        results["grad x"] = arrays.void(weighted, mask_4)
    if "grad b" in call.want:
        difference_2 = loc + scale - x
        negated_2 = -(difference_2 / scale)
        difference_3 = power - b * (power * arrays.log1p(negated_2))
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask, difference_3 / scale, 0.0))
        product_3 = 16777216.0 * call.slack
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_7 = call.full_precision & (np.abs(difference_2) * product_3 < maximum)
        mask_8 = call.full_precision & (negated_2 < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_9 = call.full_precision & (product_3 * np.abs(difference_3) < power)
        mask_10 = mask_2 | (mask & (mask_7 | mask_8 | mask_5 | mask_6 | mask_9))
        results["grad b"] = arrays.void(weighted_2, mask_10)
    if "grad loc" in call.want:
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask, -ratio_2, 0.0))
        results["grad loc"] = arrays.void(weighted_3, mask_4)
    if "grad scale" in call.want:
        chosen_2 = arrays.where(mask, np.square(b) * power / np.square(scale), 0.0)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_2), mask_4)
        results["grad scale"] = checked_2
    return results
