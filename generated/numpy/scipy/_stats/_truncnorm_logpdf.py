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
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        mask_2 = a <= ratio
        mask_3 = ratio <= b
        mask_4 = mask_2 & mask_3
        mask_scale_2 = scale < 0.0
        mask_a = np.isnan(a)
        mask_loc = np.isnan(loc)
        mask_b = np.isnan(b)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_5 = ~mask_scale
        mask_6 = ~mask
        mask_7 = np.isnan(ratio)
        mask_8 = ~(difference == 0.0)
        magnitude = np.abs(ratio)
        mask_9 = mask_8 & (magnitude < call.tiny)
        mask_10 = ~(magnitude < np.inf)
        magnitude_2 = np.abs(plus_zero_scale)
        added = np.abs(difference) / magnitude_2 + magnitude + call.tiny
        chosen = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        product = 4.0 * chosen
        mask_11 = ~(added <= np.abs(ratio - b) / product)
        mask_12 = ~(added <= np.abs(a - ratio) / product)
        mask_13 = (mask_3 | mask_7 | mask_9 | mask_10 | mask_11) & (mask_7 | mask_9 | mask_10 | mask_12 | mask_11) & (mask_2 | mask_7 | mask_9 | mask_10 | mask_12)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        square_scale = np.square(scale)
        magnitude_3 = np.abs(square_scale)
        mask_14 = ~(magnitude_3 < np.inf)
        mask_15 = ~(scale == 0.0) & (magnitude_3 < call.tiny)
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        product_2 = 16777216.0 * call.slack
        product_3 = call.tiny * 1048576.0
    if call.want & {"value", "grad a", "grad b"}:
        product_b = 0.7071067811865476 * b
        negated = -product_b
        chosen_2 = arrays.where(negated < 0.0, call.real(-1.0), call.real(1.0))
        negated_2 = -(product_b * chosen_2)
        product_a = 0.7071067811865476 * a
        negated_3 = -(product_a * chosen_2)
        mask_16 = arrays.minimum(negated_2, negated_3) > 0.5
        erfc = arrays.erfc(negated_2)
        erfc_2 = arrays.erfc(negated_3)
        difference_2 = erfc - erfc_2
        erf = arrays.erf(-product_a)
        difference_3 = erf - arrays.erf(negated)
        chosen_3 = arrays.where(mask_16, chosen_2 * difference_2, difference_3)
        mask_17 = ~(b == 0.0) & (np.abs(negated) < call.tiny)
        chosen_4 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        magnitude_4 = np.abs(erf)
        mask_18 = ~mask_16
        mask_19 = (chosen_4 * np.abs(difference_3) < magnitude_4) & mask_18
        mask_20 = chosen_3 == 0.0
        mask_21 = product_2 * np.abs(difference_2) < erfc_2
        magnitude_5 = np.abs(chosen_3)
        mask_22 = magnitude_5 < call.tiny
        mask_23 = (difference_3 == 0.0) & (product_3 < magnitude_4) & mask_18
        magnitude_6 = np.abs(erfc)
        mask_24 = (chosen_2 == 0.0) | ((product_3 < magnitude_6) & (difference_2 == 0.0))
        mask_25 = mask_16 & mask_24
        mask_26 = ~(mask_23 | mask_25)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        ratio_2 = difference / square_scale
        mask_27 = ratio == a
        mask_28 = ratio == b
    if call.want & {"value", "grad scale"}:
        square = np.square(difference)
        mask_29 = magnitude_3 < 0.00390625
        product_4 = call.tiny * 524288.0
    if call.want & {"value", "grad a"}:
        mask_30 = call.full_precision & mask_16 & mask_21
    if call.want & {"grad x", "grad scale"}:
        negated_4 = -ratio_2
    if call.want & {"grad x", "grad loc"}:
        mask_31 = mask_27 & mask_28
        mask_32 = mask_2 & mask_3 & (mask_14 | mask_15)
    if call.want & {"grad a", "grad b"}:
        product_5 = 16.0 * call.slack
        mask_33 = magnitude_5 < 0.00390625
        mask_34 = mask_22 & mask_26
    if "value" in call.want:
        product_6 = plus_zero_scale * chosen_3
        ratio_3 = 0.7978845608028654 / product_6
        log = np.log(ratio_3)
        product_7 = 0.5 * square
        ratio_4 = product_7 / square_scale
        difference_4 = log - ratio_4
        magnitude_7 = np.abs(difference_4)
        mask_35 = (np.abs(product_6) < call.tiny * 256.0) & ~((plus_zero_scale == 0.0) | mask_23 | mask_25)
        mask_36 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack) & (product_2 * magnitude_7 < 2.0)
        mask_37 = mask_14 | mask_15 | mask_17 | (mask_29 & mask_8 & (np.abs(product_7) < call.tiny)) | mask_19 | mask_20 | mask_30 | (np.abs(ratio_3) < product_4) | ((magnitude_2 > 256.0) & mask_22 & mask_26) | mask_35 | (262144.0 * call.slack * magnitude_7 < ratio_4) | mask_36
        mask_38 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_5 | mask_6 | mask_13 | (mask_2 & mask_3 & ~(magnitude_7 < np.inf)) | (mask_2 & mask_3 & mask_37)
        checked = arrays.void(arrays.where(mask_4, difference_4, -np.inf), mask_38)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_5 = arrays.where(mask_4, negated_4, 0.0)
        mask_39 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_5 | mask_6 | mask_31 | mask_32 | ~(np.abs(chosen_5) < np.inf) | mask_13
        cleared = arrays.cleared(arrays.void(cotangent * chosen_5, mask_39), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        negated_5 = -(0.5 * np.square(a))
        product_8 = 0.7978845608028654 * np.exp(negated_5)
        product_9 = cotangent * arrays.where(mask_4, product_8 / chosen_3, 0.0)
        magnitude_8 = np.abs(negated_5)
        mask_40 = mask_17 | (product_5 < magnitude_8) | ~(magnitude_8 < np.inf) | mask_19 | mask_20 | mask_30 | ((np.abs(product_8) < call.tiny) & mask_33) | mask_34
        mask_41 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_5 | mask_6 | mask_13 | (mask_2 & mask_3 & mask_40)
        cleared_2 = arrays.cleared(arrays.void(product_9, mask_41), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        negated_6 = -(0.5 * np.square(b))
        product_10 = 0.7978845608028654 * np.exp(negated_6)
        product_11 = cotangent * arrays.where(mask_4, -(product_10 / chosen_3), 0.0)
        magnitude_9 = np.abs(negated_6)
        product_12 = 1.1283791670955126 * negated_2 * np.exp(-np.square(negated_2))
        mask_42 = (call.full_precision & mask_21) | ~(np.abs(-product_12) <= product_5 * magnitude_6)
        mask_43 = mask_17 | (product_5 < magnitude_9) | ~(magnitude_9 < np.inf) | mask_19 | mask_20 | ((np.abs(product_10) < call.tiny) & mask_33) | mask_34 | (mask_16 & mask_42)
        mask_44 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_5 | mask_6 | mask_13 | (mask_2 & mask_3 & mask_43)
        cleared_3 = arrays.cleared(arrays.void(product_11, mask_44), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad loc" in call.want:
        chosen_6 = arrays.where(mask_4, ratio_2, 0.0)
        mask_45 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_5 | mask_6 | mask_31 | mask_32 | ~(np.abs(chosen_6) < np.inf) | mask_13
        cleared_4 = arrays.cleared(arrays.void(cotangent * chosen_6, mask_45), mask_cotangent)
        results["grad loc"] = cleared_4
    if "grad scale" in call.want:
        ratio_5 = square / square_scale
        difference_5 = ratio_5 - 1.0
        chosen_7 = arrays.where(mask_4, difference_5 / plus_zero_scale, 0.0)
        mask_46 = negated_4 == 0.0
        magnitude_10 = np.abs(difference_5)
        mask_47 = call.full_precision & (product_2 * magnitude_10 < ratio_5)
        mask_48 = (magnitude_10 < product_4) & ~((difference_5 == 0.0) & (product_3 < np.abs(ratio_5)))
        mask_49 = mask_14 | mask_15 | (mask_29 & mask_8 & (np.abs(square) < call.tiny)) | mask_47 | mask_48
        mask_50 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_5 | mask_6 | (mask_27 & mask_46) | (mask_28 & mask_46) | (mask_27 & mask_28 & ~mask_46) | ~(np.abs(chosen_7) < np.inf) | mask_13 | (mask_2 & mask_3 & mask_49)
        cleared_5 = arrays.cleared(arrays.void(cotangent * chosen_7, mask_50), mask_cotangent)
        results["grad scale"] = cleared_5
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
    added = np.abs(difference) / np.abs(scale) + np.abs(ratio) + call.tiny
    chosen = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
    product = 4.0 * chosen
    mask_4 = ~(added <= np.abs(ratio - b) / product)
    mask_5 = ~(added <= np.abs(a - ratio) / product)
    mask_6 = (mask_4 | mask_5) & (mask | mask_4) & (mask_2 | mask_5)
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(a, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(b, -np.inf)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(scale > 0.0))
    arrays.never(~(a < b))
    arrays.expect_finite(ratio)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        product_2 = 16777216.0 * call.slack
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        square_scale = np.square(scale)
    if call.want & {"value", "grad a", "grad b"}:
        product_b = -0.7071067811865476 * b
        chosen_2 = arrays.where(product_b < 0.0, call.real(-1.0), call.real(1.0))
        negated = -(0.7071067811865476 * b * chosen_2)
        negated_2 = -(0.7071067811865476 * a * chosen_2)
        mask_7 = arrays.minimum(negated, negated_2) > 0.5
        only = arrays.only(mask_3, "erfc", negated)
        only_2 = arrays.only(mask_3, "erfc", negated_2)
        difference_2 = only - only_2
        only_3 = arrays.only(mask_3, "erf", -0.7071067811865476 * a)
        difference_3 = only_3 - arrays.only(mask_3, "erf", product_b)
        chosen_3 = arrays.where(mask_7, chosen_2 * difference_2, difference_3)
        chosen_4 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        mask_8 = ~mask_7 & (chosen_4 * np.abs(difference_3) < np.abs(only_3))
        mask_9 = product_2 * np.abs(difference_2) < only_2
        arrays.expect_at_least(only, call.tiny)
        arrays.expect_at_least(only_2, call.tiny)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        arrays.never(ratio == b)
        arrays.never(ratio == a)
    if call.want & {"value", "grad scale"}:
        square = np.square(difference)
    if call.want & {"value", "grad a"}:
        mask_10 = call.full_precision & mask_7 & mask_9
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = difference / square_scale
    if call.want & {"grad a", "grad b"}:
        product_3 = 16.0 * call.slack
    if "value" in call.want:
        log = np.log(0.7978845608028654 / (scale * chosen_3))
        ratio_3 = 0.5 * square / square_scale
        difference_4 = log - ratio_3
        magnitude = np.abs(difference_4)
        mask_11 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack) & (product_2 * magnitude < 2.0)
        mask_12 = mask_8 | mask_10 | (262144.0 * call.slack * magnitude < ratio_3) | mask_11
        checked = arrays.void(arrays.where(mask_3, difference_4, -np.inf), mask_6 | (mask & mask_2 & mask_12))
        results["value"] = checked
    if "grad x" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask_3, -ratio_2, 0.0), mask_6)
        results["grad x"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad a" in call.want:
        square_a = np.square(a)
        exp = np.exp(-0.5 * square_a)
        chosen_5 = arrays.where(mask_3, 0.7978845608028654 * exp / chosen_3, 0.0)
        mask_13 = mask & mask_2 & ((product_3 < 0.5 * square_a) | mask_8 | mask_10)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_5, mask_6 | mask_13), mask_cotangent)
        arrays.expect_at_least(exp, call.tiny)
        results["grad a"] = cleared
    if "grad b" in call.want:
        square_b = np.square(b)
        exp_2 = np.exp(-0.5 * square_b)
        chosen_6 = arrays.where(mask_3, -(0.7978845608028654 * exp_2 / chosen_3), 0.0)
        product_4 = 1.1283791670955126 * negated * np.exp(-np.square(negated))
        mask_14 = (call.full_precision & mask_9) | ~(np.abs(product_4) <= product_3 * np.abs(only))
        mask_15 = (product_3 < 0.5 * square_b) | mask_8 | (mask_7 & mask_14)
        checked_3 = arrays.void(cotangent * chosen_6, mask_6 | (mask & mask_2 & mask_15))
        arrays.expect_at_least(exp_2, call.tiny)
        results["grad b"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad loc" in call.want:
        checked_4 = arrays.void(cotangent * arrays.where(mask_3, ratio_2, 0.0), mask_6)
        results["grad loc"] = arrays.cleared(checked_4, mask_cotangent)
    if "grad scale" in call.want:
        ratio_4 = square / square_scale
        difference_5 = ratio_4 - 1.0
        product_5 = cotangent * arrays.where(mask_3, difference_5 / scale, 0.0)
        mask_16 = call.full_precision & mask & mask_2 & (product_2 * np.abs(difference_5) < ratio_4)
        cleared_2 = arrays.cleared(arrays.void(product_5, mask_16 | mask_6), mask_cotangent)
        results["grad scale"] = cleared_2
    return results
