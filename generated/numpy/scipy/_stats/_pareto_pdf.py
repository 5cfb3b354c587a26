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
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        mask = ratio >= 1.0
        plus_zero = np.add(ratio, 0.0)
        negated = -(1.0 + b)
        power = np.power(plus_zero, negated)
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
        magnitude_2 = np.abs(plus_zero_scale)
        added = np.abs(difference) / magnitude_2 + magnitude + call.tiny
        chosen = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        product = 4.0 * chosen
        mask_6 = ~(added <= np.abs(1.0 - ratio) / product)
        magnitude_3 = np.abs(negated)
        mask_7 = ~(magnitude_3 < np.inf)
        mask_8 = difference == 0.0
        mask_9 = ~mask_8
        magnitude_4 = np.abs(plus_zero)
        mask_10 = mask_9 & (magnitude_4 < call.tiny)
        mask_11 = ~(magnitude_4 < np.inf)
        magnitude_5 = np.abs(power)
        mask_12 = magnitude_5 < call.tiny
        mask_b_4 = b == 0.0
        product_2 = call.tiny * 256.0
        magnitude_6 = np.abs(negated * arrays.weighted(power, np.log(ratio)))
        magnitude_7 = np.abs(scale * negated * ratio * power / difference)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_3 = b * power
        ratio_2 = product_3 / plus_zero_scale
        mask_13 = ~(mask_b_4 | mask_8)
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_14 = magnitude_5 > 256.0
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_15 = ratio == 1.0
        mask_16 = ratio_2 < np.inf
        mask_17 = ratio_2 <= 3.814697265625e-06 * b * power / plus_zero_scale
        mask_18 = mask_15 & np.isnan(ratio_2)
        mask_19 = ~(added <= np.abs(ratio - 1.0) / product)
        mask_20 = ~mask_b_4
        product_4 = 64.0 * call.slack
        product_5 = product_4 * magnitude_5
        mask_21 = ~(magnitude_7 <= product_5)
        mask_22 = ~(magnitude_6 <= product_5)
    if call.want & {"grad x", "grad b", "grad loc"}:
        product_6 = call.tiny * 65536.0
    if call.want & {"value", "grad b"}:
        mask_23 = np.abs(b) > 256.0
        product_7 = 16.0 * call.slack * magnitude_5
        mask_24 = ~(magnitude_6 <= product_7)
        mask_25 = ~(magnitude_7 <= product_7)
    if call.want & {"grad x", "grad loc"}:
        mask_26 = mask_15 & mask_16 & mask_17
        product_b = 0.5 * b
        product_8 = product_b * negated
        product_9 = product_8 * power
        product_10 = plus_zero_scale * difference
        ratio_3 = product_9 / product_10
        product_11 = b * negated
        product_12 = product_11 * power
        ratio_4 = product_12 / product_10
        mask_27 = mask_15 & mask_16 & mask_17 & mask_19
        mask_28 = mask_20 & (np.abs(product_b) < call.tiny) & (magnitude_3 > 256.0)
        magnitude_8 = np.abs(product_10)
        mask_29 = ~(magnitude_8 < np.inf)
        mask_30 = ~((plus_zero_scale == 0.0) | mask_8) & (magnitude_8 < call.tiny)
        mask_31 = mask_8 & ((ratio <= 0.0) | (ratio - 1.0 == 0.0))
        magnitude_9 = np.abs(product_8)
        mask_32 = mask_28 | mask_7 | mask_29 | mask_30 | mask_31 | mask_10 | mask_11 | (mask_9 & (magnitude_9 > 256.0) & mask_12) | (mask_20 & (magnitude_9 < product_2) & mask_14) | (mask_13 & (np.abs(product_9) < product_6)) | mask_21 | mask_22
        mask_33 = mask_15 & mask_16 & mask_17 & mask_32
        magnitude_10 = np.abs(product_11)
        mask_34 = (magnitude_8 < 0.00390625) & mask_13 & (np.abs(product_12) < product_2)
        mask_35 = mask_7 | mask_29 | mask_30 | mask_31 | mask_10 | mask_11 | (mask_9 & (magnitude_10 > 256.0) & mask_12) | (mask_20 & (magnitude_10 < call.tiny) & mask_14) | mask_34 | mask_21 | mask_22
        mask_36 = ~mask_26 & (mask_4 | mask_5 | mask_6 | (mask & mask_35))
    if "value" in call.want:
        chosen_2 = arrays.where(mask, ratio_2, 0.0)
        mask_37 = (magnitude_2 < 0.00390625) & mask_13 & (np.abs(product_3) < product_2)
        mask_38 = mask_7 | mask_10 | mask_11 | (mask_23 & mask_9 & mask_12) | mask_37 | mask_24 | mask_25
        mask_39 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | ~(np.abs(chosen_2) < np.inf) | (mask & mask_38)
        results["value"] = arrays.void(chosen_2, mask_39)
    if "grad x" in call.want:
        chosen_3 = arrays.where(mask_26, ratio_3, arrays.where(mask, ratio_4, 0.0))
        mask_40 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_18 | mask_27 | mask_33 | ~(np.abs(chosen_3) < np.inf) | mask_36
        cleared = arrays.cleared(arrays.void(cotangent * chosen_3, mask_40), mask_cotangent)
        results["grad x"] = cleared
    if "grad b" in call.want:
        difference_2 = loc + scale - x
        negated_2 = -(difference_2 / plus_zero_scale)
        log1p = arrays.log1p(negated_2)
        weighted = arrays.weighted(power, log1p)
        difference_3 = power - b * weighted
        chosen_4 = arrays.where(mask, difference_3 / plus_zero_scale, 0.0)
        product_13 = 16777216.0 * call.slack
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_41 = call.full_precision & (np.abs(difference_2) * product_13 < maximum)
        mask_42 = call.full_precision & (negated_2 < 2.9802322387695312e-08 / call.slack - 1.0)
        magnitude_11 = np.abs(log1p)
        mask_43 = difference_2 == 0.0
        mask_44 = mask_23 & ~(mask_8 | mask_43) & (np.abs(weighted) < product_2)
        magnitude_12 = np.abs(difference_3)
        mask_45 = call.full_precision & (product_13 * magnitude_12 < power)
        mask_46 = (call.tiny * 1048576.0 < magnitude_5) & (difference_3 == 0.0)
        mask_47 = (magnitude_12 < product_6) & ~((mask_8 & (mask_b_4 | mask_8 | mask_43)) | mask_46)
        mask_48 = mask_7 | mask_41 | mask_42 | mask_10 | mask_11 | (mask_9 & (magnitude_11 > 256.0) & mask_12) | (~mask_43 & (magnitude_11 < call.tiny) & mask_14) | mask_44 | mask_24 | mask_25 | mask_45 | mask_47
        mask_49 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | ~(np.abs(chosen_4) < np.inf) | (mask & mask_48)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_4, mask_49), mask_cotangent)
        results["grad b"] = cleared_2
    if "grad loc" in call.want:
        chosen_5 = arrays.where(mask_26, -ratio_3, arrays.where(mask, -ratio_4, 0.0))
        mask_50 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_18 | mask_27 | mask_33 | ~(np.abs(chosen_5) < np.inf) | mask_36
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_5, mask_50), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        square_scale = np.square(scale)
        mask_51 = -(difference / square_scale) == 0.0
        mask_52 = ~mask_51
        mask_53 = mask_15 & mask_52 & mask_16 & mask_17
        product_14 = 0.5 * negated
        negated_3 = -(0.5 + product_14)
        product_15 = b * negated_3
        product_16 = product_15 * power
        square_b = np.square(b)
        product_17 = square_b * power
        chosen_6 = arrays.where(mask_53, product_16 / square_scale, arrays.where(mask, product_17 / square_scale, 0.0))
        magnitude_13 = np.abs(square_scale)
        mask_54 = ~(magnitude_13 < np.inf)
        mask_55 = ~(scale == 0.0) & (magnitude_13 < call.tiny)
        product_18 = arrays.where(call.full_precision, 4096.0, product_4) * np.abs(negated_3)
        magnitude_14 = np.abs(product_15)
        mask_56 = negated_3 == 0.0
        mask_57 = mask_14 & (magnitude_14 < call.tiny) & ~(mask_b_4 | mask_56)
        mask_58 = magnitude_13 < 0.00390625
        mask_59 = mask_58 & ~(mask_b_4 | mask_8 | mask_56) & (np.abs(product_16) < product_2)
        mask_60 = mask_54 | mask_55 | mask_7 | mask_10 | mask_11 | (product_18 < np.abs(product_14)) | mask_57 | (mask_9 & mask_12 & (magnitude_14 > 256.0)) | mask_21 | mask_22 | mask_59
        magnitude_15 = np.abs(square_b)
        mask_61 = mask_54 | mask_55 | mask_7 | mask_10 | mask_11 | ((magnitude_15 > 256.0) & mask_9 & mask_12) | (mask_20 & (magnitude_15 < call.tiny) & mask_14) | (mask_58 & mask_13 & (np.abs(product_17) < product_2)) | mask_21 | mask_22
        mask_62 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | (mask_15 & mask_51) | mask_18 | (mask_15 & mask_52 & mask_16 & mask_17 & mask_19) | (mask_15 & mask_52 & mask_16 & mask_17 & mask_60) | ~(np.abs(chosen_6) < np.inf) | (~mask_53 & (mask_4 | mask_5 | mask_6 | (mask & mask_61)))
        cleared_4 = arrays.cleared(arrays.void(cotangent * chosen_6, mask_62), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_7 = arrays.where(mask_b, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_7
    return results


@_pareto_pdf.tries_first(minds_underflow=True)
def _(x: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio >= 1.0
    negated = -(1.0 + b)
    power = np.power(ratio, negated)
    added = np.abs(difference) / np.abs(scale) + np.abs(ratio) + call.tiny
    chosen = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
    mask_2 = ~(added <= np.abs(1.0 - ratio) / (4.0 * chosen))
    magnitude = np.abs(negated * (power * np.log(ratio)))
    magnitude_2 = np.abs(power)
    magnitude_3 = np.abs(scale * negated * ratio * power / difference)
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
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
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
        checked_2 = arrays.void(cotangent * arrays.where(mask, ratio_2, 0.0), mask_4)
        results["grad x"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad b" in call.want:
        difference_2 = loc + scale - x
        negated_2 = -(difference_2 / scale)
        difference_3 = power - b * (power * arrays.log1p(negated_2))
        product_3 = cotangent * arrays.where(mask, difference_3 / scale, 0.0)
        product_4 = 16777216.0 * call.slack
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_7 = call.full_precision & (np.abs(difference_2) * product_4 < maximum)
        mask_8 = call.full_precision & (negated_2 < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_9 = call.full_precision & (product_4 * np.abs(difference_3) < power)
        mask_10 = mask_2 | (mask & (mask_7 | mask_8 | mask_5 | mask_6 | mask_9))
        cleared = arrays.cleared(arrays.void(product_3, mask_10), mask_cotangent)
        results["grad b"] = cleared
    if "grad loc" in call.want:
        checked_3 = arrays.void(cotangent * arrays.where(mask, -ratio_2, 0.0), mask_4)
        results["grad loc"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad scale" in call.want:
        chosen_2 = arrays.where(mask, np.square(b) * power / np.square(scale), 0.0)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_2, mask_4), mask_cotangent)
        results["grad scale"] = cleared_2
    return results
