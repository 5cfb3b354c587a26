# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "truncnorm.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("a"),
            rt.Argument("b"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0", "a < b"),
    ),
    rt.Built("numpy", "scipy.stats", "_truncnorm_logpdf"),
)
def _truncnorm_logpdf(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-density of the normal distribution cut to the standardised interval from a to b.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0; a < b

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_scale = scale > 0.0
    mask = a < b
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask_2 = ratio <= b
        mask_3 = a <= ratio
        mask_4 = mask_2 & mask_3
        mask_scale_2 = scale < 0.0
        mask_a = np.isnan(a)
        mask_loc = np.isnan(loc)
        mask_b = np.isnan(b)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_5 = ~mask_scale
        mask_6 = ~mask
        magnitude = np.abs(ratio)
        mask_7 = ~(magnitude < np.inf)
        mask_8 = ~(difference == 0.0)
        mask_9 = mask_8 & (magnitude < call.tiny)
        chosen = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
        mask_10 = chosen * np.abs(ratio - b) < np.abs(b)
        mask_11 = chosen * np.abs(a - ratio) < np.abs(a)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        square_scale = np.square(scale)
        magnitude_2 = np.abs(square_scale)
        mask_12 = ~(magnitude_2 < np.inf)
        mask_scale_4 = scale == 0.0
        mask_13 = ~mask_scale_4 & (magnitude_2 < call.tiny)
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        product = 16777216.0 * call.slack
        product_2 = call.tiny * 1048576.0
    if call.want & {"value", "grad a", "grad b"}:
        product_b = 0.7071067811865476 * b
        negated = -product_b
        chosen_2 = arrays.where(negated < 0.0, call.real(-1.0), call.real(1.0))
        negated_2 = -(product_b * chosen_2)
        product_a = 0.7071067811865476 * a
        negated_3 = -(product_a * chosen_2)
        mask_14 = arrays.minimum(negated_2, negated_3) > 0.5
        erfc = arrays.erfc(negated_2)
        erfc_2 = arrays.erfc(negated_3)
        difference_2 = erfc - erfc_2
        erf = arrays.erf(-product_a)
        difference_3 = erf - arrays.erf(negated)
        chosen_3 = arrays.where(mask_14, chosen_2 * difference_2, difference_3)
        mask_15 = ~(b == 0.0) & (np.abs(negated) < call.tiny)
        chosen_4 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        magnitude_3 = np.abs(erf)
        mask_16 = ~mask_14
        mask_17 = (chosen_4 * np.abs(difference_3) < magnitude_3) & mask_16
        mask_18 = product * np.abs(difference_2) < erfc_2
        mask_19 = (difference_3 == 0.0) & (product_2 < magnitude_3) & mask_16
        magnitude_4 = np.abs(erfc)
        mask_20 = (chosen_2 == 0.0) | ((product_2 < magnitude_4) & (difference_2 == 0.0))
        mask_21 = mask_14 & mask_20
        magnitude_5 = np.abs(chosen_3)
        mask_22 = magnitude_5 < call.tiny
        mask_23 = ~(mask_19 | mask_21)
    if call.want & {"value", "grad scale"}:
        square = np.square(difference)
        mask_24 = magnitude_2 < 0.00390625
        product_3 = call.tiny * 524288.0
    if call.want & {"value", "grad a"}:
        mask_25 = call.full_precision & mask_14 & mask_18
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = difference / square_scale
        mask_26 = mask_2 & mask_3 & (mask_12 | mask_13)
    if call.want & {"grad a", "grad b"}:
        mask_27 = magnitude_5 < 0.00390625
        mask_28 = mask_22 & mask_23
    if "value" in call.want:
        product_4 = scale * chosen_3
        ratio_3 = 0.7978845608028654 / product_4
        log = np.log(ratio_3)
        product_5 = 0.5 * square
        ratio_4 = product_5 / square_scale
        difference_4 = log - ratio_4
        magnitude_6 = np.abs(difference_4)
        mask_29 = (np.abs(product_4) < call.tiny * 256.0) & ~(mask_scale_4 | mask_19 | mask_21)
        product_6 = product * magnitude_6
        mask_30 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack) & (product_6 < 2.0)
        mask_31 = mask_12 | mask_13 | mask_15 | (mask_24 & mask_8 & (np.abs(product_5) < call.tiny)) | mask_17 | mask_25 | (np.abs(ratio_3) < product_3) | mask_29 | ((np.abs(scale) > 256.0) & mask_22 & mask_23) | (call.full_precision & (product_6 < ratio_4)) | mask_30
        mask_32 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_5 | mask_6 | mask_7 | mask_9 | mask_10 | mask_11 | (mask_2 & mask_3 & ~(magnitude_6 < np.inf)) | (mask_2 & mask_3 & mask_31)
        checked = arrays.void(arrays.where(mask_4, difference_4, -np.inf), mask_32)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_5 = arrays.where(mask_4, -ratio_2, 0.0)
        mask_33 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_5 | mask_6 | mask_7 | mask_9 | mask_26 | mask_10 | mask_11 | ~(np.abs(chosen_5) < np.inf)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_5), mask_33)
        results["grad x"] = checked_2
    if "grad a" in call.want:
        negated_4 = -(0.5 * np.square(a))
        product_7 = 0.7978845608028654 * np.exp(negated_4)
        weighted = arrays.weighted(cotangent, arrays.where(mask_4, product_7 / chosen_3, 0.0))
        magnitude_7 = np.abs(negated_4)
        mask_34 = mask_15 | (8.0 * call.slack < magnitude_7) | ~(magnitude_7 < np.inf) | mask_17 | mask_25 | ((np.abs(product_7) < call.tiny) & mask_27) | mask_28
        mask_35 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_5 | mask_6 | mask_7 | mask_9 | mask_10 | mask_11 | (mask_2 & mask_3 & mask_34)
        results["grad a"] = arrays.void(weighted, mask_35)
    if "grad b" in call.want:
        negated_5 = -(0.5 * np.square(b))
        product_8 = 0.7978845608028654 * np.exp(negated_5)
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask_4, -(product_8 / chosen_3), 0.0))
        product_9 = 16.0 * call.slack
        magnitude_8 = np.abs(negated_5)
        product_10 = 1.1283791670955126 * negated_2 * np.exp(-np.square(negated_2))
        mask_36 = (call.full_precision & mask_18) | ~(np.abs(-product_10) <= product_9 * magnitude_4)
        mask_37 = mask_15 | (product_9 < magnitude_8) | ~(magnitude_8 < np.inf) | mask_17 | ((np.abs(product_8) < call.tiny) & mask_27) | mask_28 | (mask_14 & mask_36)
        mask_38 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_5 | mask_6 | mask_7 | mask_9 | mask_10 | mask_11 | (mask_2 & mask_3 & mask_37)
        results["grad b"] = arrays.void(weighted_2, mask_38)
    if "grad loc" in call.want:
        chosen_6 = arrays.where(mask_4, ratio_2, 0.0)
        mask_39 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_5 | mask_6 | mask_7 | mask_9 | mask_26 | mask_10 | mask_11 | ~(np.abs(chosen_6) < np.inf)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_6), mask_39)
        results["grad loc"] = checked_3
    if "grad scale" in call.want:
        ratio_5 = square / square_scale
        difference_5 = ratio_5 - 1.0
        chosen_7 = arrays.where(mask_4, difference_5 / scale, 0.0)
        magnitude_9 = np.abs(difference_5)
        mask_40 = (magnitude_9 < product_3) & ~((difference_5 == 0.0) & (product_2 < np.abs(ratio_5)))
        mask_41 = mask_12 | mask_13 | (mask_24 & mask_8 & (np.abs(square) < call.tiny)) | (call.full_precision & (product * magnitude_9 < ratio_5)) | mask_40
        mask_42 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_5 | mask_6 | mask_7 | mask_9 | mask_10 | mask_11 | ~(np.abs(chosen_7) < np.inf) | (mask_2 & mask_3 & mask_41)
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_7), mask_42)
        results["grad scale"] = checked_4
    if "assumptions" in call.want:
        chosen_8 = arrays.where(mask_scale, arrays.where(mask, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_8
    return results


@_truncnorm_logpdf.tries_first(minds_underflow=True)
def _(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio <= b
    mask_2 = a <= ratio
    mask_3 = mask & mask_2
    chosen = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
    mask_4 = chosen * np.abs(ratio - b) < np.abs(b)
    mask_5 = chosen * np.abs(a - ratio) < np.abs(a)
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(a, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(b, -np.inf)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(scale > 0.0))
    arrays.never(~(a < b))
    arrays.expect_finite(ratio)
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        product = 16777216.0 * call.slack
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        square_scale = np.square(scale)
    if call.want & {"value", "grad a", "grad b"}:
        product_b = -0.7071067811865476 * b
        chosen_2 = arrays.where(product_b < 0.0, call.real(-1.0), call.real(1.0))
        negated = -(0.7071067811865476 * b * chosen_2)
        negated_2 = -(0.7071067811865476 * a * chosen_2)
        mask_6 = arrays.minimum(negated, negated_2) > 0.5
        only = arrays.only(mask_3, "erfc", negated)
        only_2 = arrays.only(mask_3, "erfc", negated_2)
        difference_2 = only - only_2
        only_3 = arrays.only(mask_3, "erf", -0.7071067811865476 * a)
        difference_3 = only_3 - arrays.only(mask_3, "erf", product_b)
        chosen_3 = arrays.where(mask_6, chosen_2 * difference_2, difference_3)
        chosen_4 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        mask_7 = ~mask_6 & (chosen_4 * np.abs(difference_3) < np.abs(only_3))
        mask_8 = product * np.abs(difference_2) < only_2
        arrays.expect_at_least(only, call.tiny)
        arrays.expect_at_least(only_2, call.tiny)
    if call.want & {"value", "grad scale"}:
        square = np.square(difference)
    if call.want & {"value", "grad a"}:
        mask_9 = call.full_precision & mask_6 & mask_8
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = difference / square_scale
        mask_10 = mask_4 | mask_5
    if "value" in call.want:
        log = np.log(0.7978845608028654 / (scale * chosen_3))
        ratio_3 = 0.5 * square / square_scale
        difference_4 = log - ratio_3
        product_2 = product * np.abs(difference_4)
        mask_11 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack) & (product_2 < 2.0)
        mask_12 = mask_7 | mask_9 | (call.full_precision & (product_2 < ratio_3)) | mask_11
        checked = arrays.void(arrays.where(mask_3, difference_4, -np.inf), mask_4 | mask_5 | (mask & mask_2 & mask_12))
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_3, -ratio_2, 0.0))
        results["grad x"] = arrays.void(weighted, mask_10)
    if "grad a" in call.want:
        square_a = np.square(a)
        exp = np.exp(-0.5 * square_a)
        chosen_5 = arrays.where(mask_3, 0.7978845608028654 * exp / chosen_3, 0.0)
        mask_13 = mask & mask_2 & ((8.0 * call.slack < 0.5 * square_a) | mask_7 | mask_9)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_5), mask_4 | mask_5 | mask_13)
        arrays.expect_at_least(exp, call.tiny)
        results["grad a"] = checked_2
    if "grad b" in call.want:
        square_b = np.square(b)
        exp_2 = np.exp(-0.5 * square_b)
        chosen_6 = arrays.where(mask_3, -(0.7978845608028654 * exp_2 / chosen_3), 0.0)
        product_3 = 16.0 * call.slack
        product_4 = 1.1283791670955126 * negated * np.exp(-np.square(negated))
        mask_14 = (call.full_precision & mask_8) | ~(np.abs(product_4) <= product_3 * np.abs(only))
        mask_15 = (product_3 < 0.5 * square_b) | mask_7 | (mask_6 & mask_14)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_6), mask_4 | mask_5 | (mask & mask_2 & mask_15))
        arrays.expect_at_least(exp_2, call.tiny)
        results["grad b"] = checked_3
    if "grad loc" in call.want:
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask_3, ratio_2, 0.0))
        results["grad loc"] = arrays.void(weighted_2, mask_10)
    if "grad scale" in call.want:
        ratio_4 = square / square_scale
        difference_5 = ratio_4 - 1.0
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask_3, difference_5 / scale, 0.0))
        mask_16 = call.full_precision & mask & mask_2 & (product * np.abs(difference_5) < ratio_4)
        results["grad scale"] = arrays.void(weighted_3, mask_4 | mask_5 | mask_16)
    return results
