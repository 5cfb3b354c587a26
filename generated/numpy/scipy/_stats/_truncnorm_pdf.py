# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "truncnorm.pdf",
        (
            rt.Argument("x"),
            rt.Argument("a"),
            rt.Argument("b"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0", "a < b"),
    ),
    rt.Built("numpy", "scipy.stats", "_truncnorm_pdf"),
)
def _truncnorm_pdf(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The density of the normal distribution cut to the standardised interval from a to b.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0; a < b

    Returns:
        shape (...), in [0, inf]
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
        square = np.square(difference)
        product = 0.5 * square
        square_scale = np.square(scale)
        negated = -(product / square_scale)
        exp = np.exp(negated)
        product_2 = 0.7978845608028654 * exp
        product_b = 0.7071067811865476 * b
        negated_2 = -product_b
        chosen = arrays.where(negated_2 < 0.0, call.real(-1.0), call.real(1.0))
        negated_3 = -(product_b * chosen)
        product_a = 0.7071067811865476 * a
        negated_4 = -(product_a * chosen)
        mask_5 = arrays.minimum(negated_3, negated_4) > 0.5
        erfc = arrays.erfc(negated_3)
        erfc_2 = arrays.erfc(negated_4)
        difference_2 = erfc - erfc_2
        erf = arrays.erf(-product_a)
        difference_3 = erf - arrays.erf(negated_2)
        chosen_2 = arrays.where(mask_5, chosen * difference_2, difference_3)
        product_3 = scale * chosen_2
        ratio_2 = product_2 / product_3
        mask_scale_2 = scale < 0.0
        mask_a = np.isnan(a)
        mask_loc = np.isnan(loc)
        mask_b = np.isnan(b)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_6 = ~mask_scale
        mask_7 = ~mask
        magnitude = np.abs(ratio)
        mask_8 = ~(magnitude < np.inf)
        mask_9 = ~(difference == 0.0)
        mask_10 = mask_9 & (magnitude < call.tiny)
        chosen_3 = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
        mask_11 = chosen_3 * np.abs(ratio - b) < np.abs(b)
        mask_12 = chosen_3 * np.abs(a - ratio) < np.abs(a)
        magnitude_2 = np.abs(square_scale)
        mask_13 = ~(magnitude_2 < np.inf)
        mask_scale_4 = scale == 0.0
        mask_14 = ~mask_scale_4 & (magnitude_2 < call.tiny)
        mask_15 = ~(b == 0.0) & (np.abs(negated_2) < call.tiny)
        mask_16 = magnitude_2 < 0.00390625
        mask_17 = mask_16 & mask_9 & (np.abs(product) < call.tiny)
        mask_18 = ~(np.abs(negated) < np.inf)
        product_4 = call.tiny * 524288.0
        chosen_4 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        magnitude_3 = np.abs(erf)
        mask_19 = ~mask_5
        mask_20 = (chosen_4 * np.abs(difference_3) < magnitude_3) & mask_19
        product_5 = 16777216.0 * call.slack
        mask_21 = call.full_precision & mask_5 & (product_5 * np.abs(difference_2) < erfc_2)
        product_6 = call.tiny * 256.0
        product_7 = call.tiny * 1048576.0
        mask_22 = (difference_3 == 0.0) & (product_7 < magnitude_3) & mask_19
        mask_23 = (chosen == 0.0) | ((product_7 < np.abs(erfc)) & (difference_2 == 0.0))
        mask_24 = mask_5 & mask_23
        mask_25 = ~(mask_scale_4 | mask_22 | mask_24)
        mask_26 = ~(mask_22 | mask_24)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_27 = ratio_2 == 0.0
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        mask_28 = np.abs(chosen_2) < call.tiny
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_29 = ratio < b
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_30 = a < ratio
    if call.want & {"value", "grad a", "grad b"}:
        mask_31 = np.abs(scale) > 256.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        chosen_5 = arrays.where(~(mask_29 & mask_30) & mask_27, call.real(0.5), call.real(1.0))
        mask_32 = np.abs(exp) < product_4
    if call.want & {"grad x", "grad loc"}:
        product_8 = 0.7978845608028654 * difference * exp * chosen_5
        product_9 = square_scale * scale
        product_10 = product_9 * chosen_2
        ratio_3 = product_8 / product_10
        magnitude_4 = np.abs(product_10)
        mask_33 = mask_9 & (magnitude_4 < 0.00390625) & (np.abs(product_8) < call.tiny)
        mask_34 = mask_13 | mask_14 | mask_15 | mask_17 | mask_18 | mask_32 | mask_20 | mask_21 | ~(magnitude_4 < np.inf) | ((np.abs(product_9) > 256.0) & mask_28 & mask_26) | ((magnitude_4 < product_6) & mask_25) | mask_33
        mask_35 = mask_2 & mask_3 & mask_34
    if call.want & {"grad a", "grad b"}:
        square_2 = np.square(chosen_2)
        product_11 = scale * square_2
        mask_36 = mask_25 & (np.abs(product_11) < product_6)
        mask_37 = mask_31 & (np.abs(square_2) < call.tiny) & mask_26
    if "value" in call.want:
        mask_38 = mask_13 | mask_14 | mask_15 | mask_17 | mask_18 | (np.abs(product_2) < product_4) | mask_20 | mask_21 | ((np.abs(product_3) < product_6) & mask_25) | (mask_31 & mask_28 & mask_26)
        mask_39 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_6 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | (mask_2 & mask_3 & mask_38)
        results["value"] = arrays.void(arrays.where(mask_4, ratio_2, 0.0), mask_39)
    if "grad x" in call.want:
        chosen_6 = arrays.where(mask_4, -ratio_3, 0.0)
        mask_40 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_6 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | mask_35 | ~(np.abs(chosen_6) < np.inf)
        checked = arrays.void(arrays.weighted(cotangent, chosen_6), mask_40)
        results["grad x"] = checked
    if "grad a" in call.want:
        negated_5 = -(0.5 * np.square(a))
        chosen_7 = arrays.where(~mask_30 & mask_27, call.real(0.5), call.real(1.0))
        product_12 = 0.6366197723675814 * np.exp(negated_5) * exp * chosen_7
        weighted = arrays.weighted(cotangent, arrays.where(mask_4, product_12 / product_11, 0.0))
        mask_41 = mask_13 | mask_14 | mask_15 | ~(np.abs(negated_5) < np.inf) | mask_17 | mask_18 | mask_20 | mask_21 | mask_36 | mask_37 | (np.abs(product_12) < product_4)
        mask_42 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_6 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | (mask_2 & mask_3 & mask_41)
        results["grad a"] = arrays.void(weighted, mask_42)
    if "grad b" in call.want:
        negated_6 = -(0.5 * np.square(b))
        chosen_8 = arrays.where(~mask_29 & mask_27, call.real(0.5), call.real(1.0))
        product_13 = 0.6366197723675814 * np.exp(negated_6) * exp * chosen_8
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask_4, -(product_13 / product_11), 0.0))
        mask_43 = mask_13 | mask_14 | mask_15 | ~(np.abs(negated_6) < np.inf) | mask_17 | mask_18 | mask_20 | mask_21 | mask_36 | mask_37 | (np.abs(product_13) < product_4)
        mask_44 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_6 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | (mask_2 & mask_3 & mask_43)
        results["grad b"] = arrays.void(weighted_2, mask_44)
    if "grad loc" in call.want:
        chosen_9 = arrays.where(mask_4, ratio_3, 0.0)
        mask_45 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_6 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | ~(np.abs(chosen_9) < np.inf) | mask_35
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_9), mask_45)
        results["grad loc"] = checked_2
    if "grad scale" in call.want:
        ratio_4 = square / square_scale
        difference_4 = ratio_4 - 1.0
        product_14 = 0.7978845608028654 * difference_4 * exp * chosen_5
        product_15 = square_scale * chosen_2
        chosen_10 = arrays.where(mask_4, product_14 / product_15, 0.0)
        mask_46 = call.full_precision & (product_5 * np.abs(difference_4) < ratio_4)
        magnitude_5 = np.abs(product_15)
        mask_47 = ~((difference_4 == 0.0) & (product_7 < np.abs(ratio_4))) & (np.abs(product_14) < product_4)
        mask_48 = mask_13 | mask_14 | mask_15 | (mask_16 & mask_9 & (np.abs(square) < call.tiny)) | mask_17 | mask_18 | mask_32 | mask_46 | mask_20 | mask_21 | ~(magnitude_5 < np.inf) | ((magnitude_2 > 256.0) & mask_28 & mask_26) | ((magnitude_5 < product_6) & mask_25) | mask_47
        mask_49 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_6 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | ~(np.abs(chosen_10) < np.inf) | (mask_2 & mask_3 & mask_48)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_10), mask_49)
        results["grad scale"] = checked_3
    if "assumptions" in call.want:
        chosen_11 = arrays.where(mask_scale, arrays.where(mask, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_11
    return results


@_truncnorm_pdf.tries_first(minds_underflow=True)
def _(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio <= b
    mask_2 = a <= ratio
    mask_3 = mask & mask_2
    square = np.square(difference)
    square_scale = np.square(scale)
    exp = np.exp(-(0.5 * square / square_scale))
    product_b = -0.7071067811865476 * b
    chosen = arrays.where(product_b < 0.0, call.real(-1.0), call.real(1.0))
    negated = -(0.7071067811865476 * b * chosen)
    negated_2 = -(0.7071067811865476 * a * chosen)
    mask_4 = arrays.minimum(negated, negated_2) > 0.5
    only = arrays.only(mask_3, "erfc", negated)
    only_2 = arrays.only(mask_3, "erfc", negated_2)
    difference_2 = only - only_2
    only_3 = arrays.only(mask_3, "erf", -0.7071067811865476 * a)
    difference_3 = only_3 - arrays.only(mask_3, "erf", product_b)
    chosen_2 = arrays.where(mask_4, chosen * difference_2, difference_3)
    chosen_3 = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
    mask_5 = chosen_3 * np.abs(ratio - b) < np.abs(b)
    mask_6 = chosen_3 * np.abs(a - ratio) < np.abs(a)
    chosen_4 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
    mask_7 = ~mask_4 & (chosen_4 * np.abs(difference_3) < np.abs(only_3))
    product = 16777216.0 * call.slack
    mask_8 = call.full_precision & mask_4 & (product * np.abs(difference_2) < only_2)
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(a, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(b, -np.inf)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(scale > 0.0))
    arrays.never(~(a < b))
    arrays.expect_finite(ratio)
    arrays.expect_at_least(only, call.tiny)
    arrays.expect_at_least(only_2, call.tiny)
    arrays.expect_at_least(exp, call.tiny)
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc"}:
        mask_9 = mask_5 | mask_6 | (mask & mask_2 & (mask_7 | mask_8))
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        arrays.never(ratio == b)
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        arrays.never(a == ratio)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = 0.7978845608028654 * difference * exp / (square_scale * scale * chosen_2)
    if call.want & {"grad a", "grad b"}:
        product_2 = scale * np.square(chosen_2)
    if "value" in call.want:
        chosen_5 = arrays.where(mask_3, 0.7978845608028654 * exp / (scale * chosen_2), 0.0)
        results["value"] = arrays.void(chosen_5, mask_9)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_3, -ratio_2, 0.0))
        results["grad x"] = arrays.void(weighted, mask_9)
    if "grad a" in call.want:
        exp_2 = np.exp(-0.5 * np.square(a))
        chosen_6 = arrays.where(mask_3, 0.6366197723675814 * exp_2 * exp / product_2, 0.0)
        checked = arrays.void(arrays.weighted(cotangent, chosen_6), mask_9)
        arrays.expect_at_least(exp_2, call.tiny)
        results["grad a"] = checked
    if "grad b" in call.want:
        exp_3 = np.exp(-0.5 * np.square(b))
        chosen_7 = arrays.where(mask_3, -(0.6366197723675814 * exp_3 * exp / product_2), 0.0)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_7), mask_9)
        arrays.expect_at_least(exp_3, call.tiny)
        results["grad b"] = checked_2
    if "grad loc" in call.want:
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask_3, ratio_2, 0.0))
        results["grad loc"] = arrays.void(weighted_2, mask_9)
    if "grad scale" in call.want:
        ratio_3 = square / square_scale
        difference_4 = ratio_3 - 1.0
        ratio_4 = 0.7978845608028654 * difference_4 * exp / (square_scale * chosen_2)
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask_3, ratio_4, 0.0))
        mask_10 = call.full_precision & (product * np.abs(difference_4) < ratio_3)
        mask_11 = mask_5 | mask_6 | (mask & mask_2 & (mask_10 | mask_7 | mask_8))
        results["grad scale"] = arrays.void(weighted_3, mask_11)
    return results
