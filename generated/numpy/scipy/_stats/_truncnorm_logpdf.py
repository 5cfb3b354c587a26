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
        mask_17 = negated_3 > 1.0
        product_4 = 0.5 * np.square(a)
        square = np.square(chosen_2)
        negated_4 = -(product_4 * square)
        chosen_3 = arrays.where(mask_17, np.exp(negated_4) * arrays.erfcx(np.abs(negated_3)), arrays.erfc(negated_3))
        difference_2 = erfc - chosen_3
        erf = arrays.erf(-product_a)
        difference_3 = erf - arrays.erf(negated)
        chosen_4 = arrays.where(mask_16, chosen_2 * difference_2, difference_3)
        mask_18 = ~(b == 0.0) & (np.abs(negated) < call.tiny)
        chosen_5 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        magnitude_4 = np.abs(erf)
        mask_19 = ~mask_16
        mask_20 = (chosen_5 * np.abs(difference_3) < magnitude_4) & mask_19
        mask_21 = chosen_4 == 0.0
        mask_22 = chosen_2 == 0.0
        mask_23 = (np.abs(product_4) > 256.0) & ~mask_22 & (np.abs(square) < call.tiny)
        mask_24 = mask_17 & (mask_23 | ~(np.abs(negated_4) < np.inf))
        mask_25 = call.full_precision & (product_2 * np.abs(difference_2) < erfc)
        mask_26 = (difference_3 == 0.0) & (product_3 < magnitude_4) & mask_19
        magnitude_5 = np.abs(erfc)
        mask_27 = mask_22 | ((product_3 < magnitude_5) & (difference_2 == 0.0))
        mask_28 = mask_16 & mask_27
        magnitude_6 = np.abs(chosen_4)
        mask_29 = magnitude_6 < call.tiny * 256.0
        mask_30 = ~(mask_26 | mask_28)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        ratio_2 = difference / square_scale
        mask_31 = ratio == a
        mask_32 = ratio == b
    if call.want & {"value", "grad scale"}:
        square_2 = np.square(difference)
        mask_33 = magnitude_3 < 0.00390625
        product_5 = call.tiny * 524288.0
    if call.want & {"value", "grad a"}:
        mask_34 = mask_16 & (mask_24 | mask_25)
    if call.want & {"grad x", "grad scale"}:
        negated_5 = -ratio_2
    if call.want & {"grad x", "grad loc"}:
        mask_35 = mask_31 & mask_32
        mask_36 = mask_2 & mask_3 & (mask_14 | mask_15)
    if call.want & {"grad a", "grad b"}:
        mask_37 = magnitude_6 < 0.00390625
        mask_38 = mask_29 & mask_30
    if "value" in call.want:
        product_6 = plus_zero_scale * chosen_4
        ratio_3 = 0.7978845608028654 / product_6
        log = np.log(ratio_3)
        product_7 = 0.5 * square_2
        ratio_4 = product_7 / square_scale
        difference_4 = log - ratio_4
        magnitude_7 = np.abs(difference_4)
        mask_39 = (np.abs(product_6) < call.tiny * 65536.0) & ~((plus_zero_scale == 0.0) | mask_26 | mask_28)
        mask_40 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack) & (product_2 * magnitude_7 < 2.0)
        mask_41 = mask_14 | mask_15 | mask_18 | (mask_33 & mask_8 & (np.abs(product_7) < call.tiny)) | mask_20 | mask_21 | mask_34 | (np.abs(ratio_3) < product_5) | mask_39 | ((magnitude_2 > 256.0) & mask_29 & mask_30) | (262144.0 * call.slack * magnitude_7 < ratio_4) | mask_40
        mask_42 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_5 | mask_6 | mask_13 | (mask_2 & mask_3 & ~(magnitude_7 < np.inf)) | (mask_2 & mask_3 & mask_41)
        checked = arrays.void(arrays.where(mask_4, difference_4, -np.inf), mask_42)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_6 = arrays.where(mask_4, negated_5, 0.0)
        mask_43 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_5 | mask_6 | mask_35 | mask_36 | ~(np.abs(chosen_6) < np.inf) | mask_13
        cleared = arrays.cleared(arrays.void(cotangent * chosen_6, mask_43), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        negated_6 = -product_4
        product_8 = 0.7978845608028654 * np.exp(negated_6)
        product_9 = cotangent * arrays.where(mask_4, product_8 / chosen_4, 0.0)
        mask_44 = mask_18 | ~(np.abs(negated_6) < np.inf) | mask_20 | mask_21 | ((np.abs(product_8) < call.tiny) & mask_37) | mask_34 | mask_38
        mask_45 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_5 | mask_6 | mask_13 | (mask_2 & mask_3 & mask_44)
        cleared_2 = arrays.cleared(arrays.void(product_9, mask_45), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        negated_7 = -(0.5 * np.square(b))
        product_10 = 0.7978845608028654 * np.exp(negated_7)
        product_11 = cotangent * arrays.where(mask_4, -(product_10 / chosen_4), 0.0)
        product_12 = 16.0 * call.slack
        magnitude_8 = np.abs(negated_7)
        product_13 = 1.1283791670955126 * negated_2 * np.exp(-np.square(negated_2))
        mask_46 = mask_24 | ~(np.abs(-product_13) <= product_12 * magnitude_5) | mask_25
        mask_47 = mask_18 | (product_12 < magnitude_8) | ~(magnitude_8 < np.inf) | mask_20 | mask_21 | ((np.abs(product_10) < call.tiny) & mask_37) | (mask_16 & mask_46) | mask_38
        mask_48 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_5 | mask_6 | mask_13 | (mask_2 & mask_3 & mask_47)
        cleared_3 = arrays.cleared(arrays.void(product_11, mask_48), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad loc" in call.want:
        chosen_7 = arrays.where(mask_4, ratio_2, 0.0)
        mask_49 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_5 | mask_6 | mask_35 | mask_36 | ~(np.abs(chosen_7) < np.inf) | mask_13
        cleared_4 = arrays.cleared(arrays.void(cotangent * chosen_7, mask_49), mask_cotangent)
        results["grad loc"] = cleared_4
    if "grad scale" in call.want:
        ratio_5 = square_2 / square_scale
        difference_5 = ratio_5 - 1.0
        chosen_8 = arrays.where(mask_4, difference_5 / plus_zero_scale, 0.0)
        mask_50 = negated_5 == 0.0
        magnitude_9 = np.abs(difference_5)
        mask_51 = call.full_precision & (product_2 * magnitude_9 < ratio_5)
        mask_52 = (magnitude_9 < product_5) & ~((difference_5 == 0.0) & (product_3 < np.abs(ratio_5)))
        mask_53 = mask_14 | mask_15 | (mask_33 & mask_8 & (np.abs(square_2) < call.tiny)) | mask_51 | mask_52
        mask_54 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_5 | mask_6 | (mask_31 & mask_50) | (mask_32 & mask_50) | (mask_31 & mask_32 & ~mask_50) | ~(np.abs(chosen_8) < np.inf) | mask_13 | (mask_2 & mask_3 & mask_53)
        cleared_5 = arrays.cleared(arrays.void(cotangent * chosen_8, mask_54), mask_cotangent)
        results["grad scale"] = cleared_5
    if "assumptions" in call.want:
        chosen_9 = arrays.where(mask_scale, arrays.where(mask, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_9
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
        product_3 = 0.7071067811865476 * a * chosen_2
        negated_2 = -product_3
        mask_7 = arrays.minimum(negated, negated_2) > 0.5
        only = arrays.only(mask_3, "erfc", negated)
        square_a = np.square(a)
        exp = np.exp(-(0.5 * square_a * np.square(chosen_2)))
        only_2 = arrays.only(mask_3, "erfc", negated_2)
        chosen_3 = arrays.where(negated_2 > 1.0, exp * arrays.only(mask_3, "erfcx", np.abs(product_3)), only_2)
        difference_2 = only - chosen_3
        only_3 = arrays.only(mask_3, "erf", -0.7071067811865476 * a)
        difference_3 = only_3 - arrays.only(mask_3, "erf", product_b)
        chosen_4 = arrays.where(mask_7, chosen_2 * difference_2, difference_3)
        chosen_5 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        mask_8 = ~mask_7 & (chosen_5 * np.abs(difference_3) < np.abs(only_3))
        mask_9 = product_2 * np.abs(difference_2) < only
        arrays.expect_at_least(only, call.tiny)
        arrays.expect_at_least(only_2, call.tiny)
        arrays.expect_at_least(exp, call.tiny)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        arrays.never(ratio == b)
        arrays.never(ratio == a)
    if call.want & {"value", "grad scale"}:
        square = np.square(difference)
    if call.want & {"value", "grad a"}:
        mask_10 = call.full_precision & mask_7 & mask_9
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = difference / square_scale
    if "value" in call.want:
        log = np.log(0.7978845608028654 / (scale * chosen_4))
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
        exp_2 = np.exp(-0.5 * square_a)
        chosen_6 = arrays.where(mask_3, 0.7978845608028654 * exp_2 / chosen_4, 0.0)
        checked_3 = arrays.void(cotangent * chosen_6, mask_6 | (mask & mask_2 & (mask_8 | mask_10)))
        arrays.expect_at_least(exp_2, call.tiny)
        results["grad a"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad b" in call.want:
        square_b = np.square(b)
        exp_3 = np.exp(-0.5 * square_b)
        chosen_7 = arrays.where(mask_3, -(0.7978845608028654 * exp_3 / chosen_4), 0.0)
        product_4 = 16.0 * call.slack
        product_5 = 1.1283791670955126 * negated * np.exp(-np.square(negated))
        mask_13 = ~(np.abs(product_5) <= product_4 * np.abs(only)) | (call.full_precision & mask_9)
        mask_14 = (product_4 < 0.5 * square_b) | mask_8 | (mask_7 & mask_13)
        checked_4 = arrays.void(cotangent * chosen_7, mask_6 | (mask & mask_2 & mask_14))
        arrays.expect_at_least(exp_3, call.tiny)
        results["grad b"] = arrays.cleared(checked_4, mask_cotangent)
    if "grad loc" in call.want:
        checked_5 = arrays.void(cotangent * arrays.where(mask_3, ratio_2, 0.0), mask_6)
        results["grad loc"] = arrays.cleared(checked_5, mask_cotangent)
    if "grad scale" in call.want:
        ratio_4 = square / square_scale
        difference_5 = ratio_4 - 1.0
        product_6 = cotangent * arrays.where(mask_3, difference_5 / scale, 0.0)
        mask_15 = call.full_precision & mask & mask_2 & (product_2 * np.abs(difference_5) < ratio_4)
        cleared = arrays.cleared(arrays.void(product_6, mask_15 | mask_6), mask_cotangent)
        results["grad scale"] = cleared
    return results
