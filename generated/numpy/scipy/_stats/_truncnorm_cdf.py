# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "truncnorm.cdf",
        (
            rt.Argument("x"),
            rt.Argument("a"),
            rt.Argument("b"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0", "a < b"),
    ),
    rt.Built("numpy", "scipy.stats", "_truncnorm_cdf"),
)
def _truncnorm_cdf(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The distribution function of the normal distribution cut to the standardised interval from a to b.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0; a < b

    Returns:
        shape (...), in [0, 1]
    """
    results: dict[str, object] = {}
    mask_scale = scale > 0.0
    mask = a < b
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask_2 = a < ratio
        mask_3 = ratio < b
        product_a = 0.7071067811865476 * a
        negated = -product_a
        chosen = arrays.where(negated < 0.0, call.real(-1.0), call.real(1.0))
        negated_2 = -(product_a * chosen)
        product = 0.7071067811865476 * difference
        product_2 = product * chosen
        negated_3 = -(product_2 / scale)
        mask_4 = arrays.minimum(negated_2, negated_3) > 0.5
        mask_5 = negated_2 > 1.0
        product_3 = 0.5 * np.square(a)
        square = np.square(chosen)
        negated_4 = -(product_3 * square)
        chosen_2 = arrays.where(mask_5, np.exp(negated_4) * arrays.erfcx(np.abs(negated_2)), arrays.erfc(negated_2))
        erfc = arrays.erfc(negated_3)
        difference_2 = chosen_2 - erfc
        negated_5 = -(product / scale)
        erf = arrays.erf(negated_5)
        erf_2 = arrays.erf(negated)
        difference_3 = erf - erf_2
        chosen_3 = arrays.where(mask_4, chosen * difference_2, difference_3)
        product_b = 0.7071067811865476 * b
        negated_6 = -product_b
        chosen_4 = arrays.where(negated_6 < 0.0, call.real(-1.0), call.real(1.0))
        negated_7 = -(product_b * chosen_4)
        negated_8 = -(product_a * chosen_4)
        mask_6 = arrays.minimum(negated_7, negated_8) > 0.5
        erfc_2 = arrays.erfc(negated_7)
        mask_7 = negated_8 > 1.0
        square_2 = np.square(chosen_4)
        negated_9 = -(product_3 * square_2)
        chosen_5 = arrays.where(mask_7, np.exp(negated_9) * arrays.erfcx(np.abs(negated_8)), arrays.erfc(negated_8))
        difference_4 = erfc_2 - chosen_5
        difference_5 = erf_2 - arrays.erf(negated_6)
        chosen_6 = arrays.where(mask_6, chosen_4 * difference_4, difference_5)
        ratio_2 = chosen_3 / chosen_6
        mask_scale_2 = scale < 0.0
        mask_a = np.isnan(a)
        mask_loc = np.isnan(loc)
        mask_b = np.isnan(b)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_8 = ~mask_scale
        mask_9 = ~mask
        magnitude = np.abs(ratio)
        mask_10 = ~(magnitude < np.inf)
        mask_11 = difference == 0.0
        mask_12 = ~mask_11
        mask_13 = mask_12 & (magnitude < call.tiny)
        chosen_7 = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
        mask_14 = chosen_7 * np.abs(a - ratio) < np.abs(a)
        mask_15 = chosen_7 * np.abs(ratio - b) < np.abs(b)
        mask_16 = ~(b == 0.0) & (np.abs(negated_6) < call.tiny)
        product_4 = 64.0 * call.slack
        product_5 = arrays.where(call.full_precision, 4096.0, product_4) * np.abs(difference_5)
        magnitude_2 = np.abs(erf_2)
        mask_17 = ~mask_6
        mask_18 = (product_5 < magnitude_2) & mask_17
        product_6 = 16777216.0 * call.slack
        mask_19 = np.abs(product_3) > 256.0
        mask_20 = chosen_4 == 0.0
        mask_21 = (mask_19 & ~mask_20 & (np.abs(square_2) < call.tiny)) | ~(np.abs(negated_9) < np.inf)
        mask_22 = call.full_precision & (product_6 * np.abs(difference_4) < erfc_2)
        mask_23 = mask_6 & ((mask_7 & mask_21) | mask_22)
        product_7 = call.tiny * 256.0
        product_8 = call.tiny * 1048576.0
        mask_24 = (difference_5 == 0.0) & (product_8 < magnitude_2) & mask_17
        mask_25 = mask_20 | ((product_8 < np.abs(erfc_2)) & (difference_4 == 0.0))
        mask_26 = mask_6 & mask_25
        mask_27 = ~(mask_24 | mask_26)
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        negated_10 = -ratio_2
        chosen_8 = arrays.where(mask_3, negated_10, 1.0)
        magnitude_3 = np.abs(chosen_6)
        mask_28 = magnitude_3 < product_7
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc"}:
        magnitude_scale = np.abs(scale)
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_29 = a <= ratio
        mask_30 = ~mask_2
        mask_31 = mask_29 & mask_30 & (chosen_8 == 0.0)
        mask_32 = mask_2 | mask_31
        product_9 = call.tiny * 65536.0
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_33 = (ratio <= b) & ~mask_3 & (np.abs(-(1.0 + ratio_2)) <= 3.814697265625e-06)
        mask_34 = mask_3 | mask_33
        chosen_9 = arrays.where(mask_33, call.real(0.5), call.real(1.0))
    if call.want & {"value", "grad a", "grad b"}:
        mask_35 = ~(a == 0.0) & (np.abs(negated) < call.tiny)
        mask_36 = magnitude_scale < 0.00390625
        mask_37 = chosen == 0.0
        mask_38 = mask_36 & ~(mask_11 | mask_37) & (np.abs(product_2) < call.tiny)
        mask_39 = ~(np.abs(negated_3) < np.inf)
        mask_40 = ~mask_4
        mask_41 = call.full_precision & (product_6 * np.abs(difference_3) < magnitude_2)
        mask_42 = (mask_36 & mask_12 & (np.abs(product) < call.tiny)) | ~(np.abs(negated_5) < np.inf) | mask_41
        mask_43 = mask_40 & mask_42
        mask_44 = (mask_19 & ~mask_37 & (np.abs(square) < call.tiny)) | ~(np.abs(negated_4) < np.inf)
        mask_45 = call.full_precision & (product_6 * np.abs(difference_2) < erfc)
        mask_46 = mask_4 & ((mask_5 & mask_44) | mask_45)
        mask_47 = (product_8 < np.abs(erf)) & (difference_3 == 0.0) & mask_40
        mask_48 = mask_37 | ((product_8 < np.abs(chosen_2)) & (difference_2 == 0.0))
        mask_49 = ~(mask_47 | (mask_4 & mask_48))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_50 = mask_32 & mask_34
        product_10 = 0.5 * np.square(difference)
        square_scale = np.square(scale)
        negated_11 = -(product_10 / square_scale)
        exp = np.exp(negated_11)
        chosen_10 = arrays.where(mask_31, call.real(0.5), call.real(1.0))
        magnitude_4 = np.abs(square_scale)
        mask_51 = ~(magnitude_4 < np.inf)
        mask_scale_4 = scale == 0.0
        mask_52 = ~mask_scale_4 & (magnitude_4 < call.tiny)
        mask_53 = (magnitude_4 < 0.00390625) & mask_12 & (np.abs(product_10) < call.tiny)
        mask_54 = ~(np.abs(negated_11) < np.inf)
        mask_55 = ~(mask_scale_4 | mask_24 | mask_26)
        product_11 = call.tiny * 524288.0
    if call.want & {"value", "grad a"}:
        mask_56 = magnitude_3 < 0.00390625
        mask_57 = mask_28 & mask_27
    if call.want & {"grad x", "grad loc"}:
        product_12 = 0.7978845608028654 * exp * chosen_9 * chosen_10
        product_13 = scale * chosen_6
        ratio_3 = product_12 / product_13
        mask_58 = mask_51 | mask_52 | mask_16 | mask_53 | mask_54 | mask_18 | mask_23 | ((magnitude_scale > 256.0) & mask_28 & mask_27) | ((np.abs(product_13) < product_9) & mask_55) | (np.abs(product_12) < product_11)
        mask_59 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_8 | mask_9 | mask_10 | mask_13 | mask_15 | mask_14 | (mask_32 & mask_34 & mask_58)
    if "value" in call.want:
        mask_60 = mask_16 | mask_35 | mask_38 | mask_39 | mask_18 | mask_43 | mask_23 | mask_46 | ((np.abs(chosen_3) < product_7) & mask_56 & mask_49) | mask_57
        mask_61 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_8 | mask_9 | mask_10 | mask_13 | mask_14 | (mask_2 & (mask_15 | (mask_3 & mask_60)))
        checked = arrays.void(arrays.where(mask_2, chosen_8, 0.0), mask_61)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_50, ratio_3, 0.0))
        results["grad x"] = arrays.void(weighted, mask_59)
    if "grad a" in call.want:
        negated_12 = -product_3
        product_14 = 0.3989422804014327 * np.exp(negated_12)
        product_15 = 2.0 * chosen_3
        ratio_4 = product_15 / chosen_6
        added = 2.0 + ratio_4
        chosen_11 = arrays.where(mask_29 & mask_30 & (negated_10 == 0.0), call.real(0.5), call.real(1.0))
        product_16 = product_14 * added * chosen_11
        chosen_12 = arrays.where(mask_3 & mask_32, -(product_16 / chosen_6), 0.0)
        mask_62 = mask_56 & (np.abs(product_15) < call.tiny * 512.0) & mask_49
        magnitude_5 = np.abs(added)
        mask_63 = ~((product_8 < np.abs(call.real(2.0))) & (added == 0.0)) & (np.abs(product_16) < product_9)
        mask_64 = mask_16 | mask_35 | ~(np.abs(negated_12) < np.inf) | mask_38 | mask_39 | mask_18 | mask_43 | mask_23 | mask_46 | mask_57 | mask_62 | ((np.abs(product_14) < call.tiny) & (magnitude_5 > 256.0)) | (product_4 * magnitude_5 < np.abs(ratio_4)) | mask_63
        mask_65 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_8 | mask_9 | mask_10 | mask_13 | mask_15 | mask_14 | (mask_3 & mask_32 & mask_64) | ~(np.abs(chosen_12) < np.inf)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_12), mask_65)
        results["grad a"] = checked_2
    if "grad b" in call.want:
        negated_13 = -(0.5 * np.square(b))
        product_17 = 0.7978845608028654 * np.exp(negated_13) * chosen_3 * chosen_9
        square_3 = np.square(chosen_6)
        chosen_13 = arrays.where(mask_2 & mask_34, product_17 / square_3, 0.0)
        magnitude_6 = np.abs(square_3)
        mask_66 = (magnitude_6 < 0.00390625) & mask_49 & (np.abs(product_17) < product_7)
        mask_67 = mask_16 | mask_35 | ~(np.abs(negated_13) < np.inf) | mask_38 | mask_39 | mask_18 | mask_43 | mask_23 | mask_46 | ((magnitude_6 < product_7) & mask_27) | mask_66
        mask_68 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_8 | mask_9 | mask_10 | mask_13 | mask_15 | mask_14 | (mask_2 & mask_34 & mask_67)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_13), mask_68)
        results["grad b"] = checked_3
    if "grad loc" in call.want:
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask_50, -ratio_3, 0.0))
        results["grad loc"] = arrays.void(weighted_2, mask_59)
    if "grad scale" in call.want:
        product_18 = 0.7978845608028654 * difference * exp * chosen_9 * chosen_10
        product_19 = square_scale * chosen_6
        chosen_14 = arrays.where(mask_50, -(product_18 / product_19), 0.0)
        magnitude_7 = np.abs(product_19)
        mask_69 = mask_12 & (magnitude_7 < 0.00390625) & (np.abs(product_18) < call.tiny)
        mask_70 = mask_51 | mask_52 | mask_16 | mask_53 | mask_54 | (np.abs(exp) < product_11) | mask_18 | ~(magnitude_7 < np.inf) | mask_23 | ((magnitude_4 > 256.0) & mask_28 & mask_27) | ((magnitude_7 < product_9) & mask_55) | mask_69
        mask_71 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_8 | mask_9 | mask_10 | mask_13 | mask_15 | mask_14 | (mask_32 & mask_34 & mask_70) | ~(np.abs(chosen_14) < np.inf)
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_14), mask_71)
        results["grad scale"] = checked_4
    if "assumptions" in call.want:
        chosen_15 = arrays.where(mask_scale, arrays.where(mask, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_15
    return results


@_truncnorm_cdf.tries_first(minds_underflow=True)
def _(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = a < ratio
    mask_2 = ratio < b
    product_a = 0.7071067811865476 * a
    product_a_2 = -0.7071067811865476 * a
    square_a = np.square(a)
    product = 0.5 * square_a
    erf = arrays.erf(product_a_2)
    product_b = -0.7071067811865476 * b
    chosen = arrays.where(product_b < 0.0, call.real(-1.0), call.real(1.0))
    negated = -(0.7071067811865476 * b * chosen)
    product_2 = product_a * chosen
    negated_2 = -product_2
    mask_3 = arrays.minimum(negated, negated_2) > 0.5
    only = arrays.only(mask_3, "erfc", negated)
    exp = np.exp(-(product * np.square(chosen)))
    only_2 = arrays.only(mask_3, "erfc", negated_2)
    chosen_2 = arrays.where(negated_2 > 1.0, exp * arrays.only(mask_3, "erfcx", np.abs(product_2)), only_2)
    difference_2 = only - chosen_2
    mask_4 = ~mask_3
    difference_3 = erf - arrays.only(mask_4, "erf", product_b)
    chosen_3 = arrays.where(mask_3, chosen * difference_2, difference_3)
    chosen_4 = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
    mask_5 = chosen_4 * np.abs(a - ratio) < np.abs(a)
    mask_6 = chosen_4 * np.abs(ratio - b) < np.abs(b)
    product_3 = 64.0 * call.slack
    product_4 = arrays.where(call.full_precision, 4096.0, product_3) * np.abs(difference_3)
    magnitude = np.abs(erf)
    mask_7 = mask_4 & (product_4 < magnitude)
    product_5 = 16777216.0 * call.slack
    mask_8 = call.full_precision & mask_3 & (product_5 * np.abs(difference_2) < only)
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(a, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(b, -np.inf)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(scale > 0.0))
    arrays.never(~(a < b))
    arrays.expect_finite(ratio)
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_at_least(only_2, call.tiny)
    arrays.expect_at_least(only, call.tiny)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_9 = mask_2 & mask
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        arrays.never(ratio == b)
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        arrays.never(a == ratio)
    if call.want & {"value", "grad a", "grad b"}:
        chosen_5 = arrays.where(product_a_2 < 0.0, call.real(-1.0), call.real(1.0))
        product_6 = product_a * chosen_5
        negated_3 = -product_6
        product_7 = 0.7071067811865476 * difference
        negated_4 = -(product_7 * chosen_5 / scale)
        mask_10 = arrays.minimum(negated_3, negated_4) > 0.5
        exp_2 = np.exp(-(product * np.square(chosen_5)))
        only_3 = arrays.only(mask_10, "erfc", negated_3)
        chosen_6 = arrays.where(negated_3 > 1.0, exp_2 * arrays.only(mask_10, "erfcx", np.abs(product_6)), only_3)
        only_4 = arrays.only(mask_10, "erfc", negated_4)
        difference_4 = chosen_6 - only_4
        mask_11 = ~mask_10
        difference_5 = arrays.only(mask_11, "erf", -(product_7 / scale)) - erf
        chosen_7 = arrays.where(mask_10, chosen_5 * difference_4, difference_5)
        mask_12 = call.full_precision & mask_11 & (product_5 * np.abs(difference_5) < magnitude)
        mask_13 = call.full_precision & mask_10 & (product_5 * np.abs(difference_4) < only_4)
        arrays.expect_at_least(exp_2, call.tiny)
        arrays.expect_at_least(only_3, call.tiny)
        arrays.expect_at_least(only_4, call.tiny)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = np.square(scale)
        exp_3 = np.exp(-(0.5 * np.square(difference) / square_scale))
        mask_14 = mask_6 | mask_5 | (mask_2 & mask & (mask_7 | mask_8))
        arrays.expect_at_least(exp_3, call.tiny)
    if call.want & {"value", "grad b"}:
        mask_15 = mask_7 | mask_8 | mask_12 | mask_13
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = 0.7978845608028654 * exp_3 / (scale * chosen_3)
    if "value" in call.want:
        chosen_8 = arrays.where(mask, arrays.where(mask_2, -(chosen_7 / chosen_3), 1.0), 0.0)
        checked = arrays.void(chosen_8, mask_5 | (mask & (mask_6 | (mask_2 & mask_15))))
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_9, ratio_2, 0.0))
        results["grad x"] = arrays.void(weighted, mask_14)
    if "grad a" in call.want:
        exp_4 = np.exp(-0.5 * square_a)
        ratio_3 = 2.0 * chosen_7 / chosen_3
        added = 2.0 + ratio_3
        chosen_9 = arrays.where(mask_9, -(0.3989422804014327 * exp_4 * added / chosen_3), 0.0)
        mask_16 = mask_7 | mask_8 | mask_12 | mask_13 | (product_3 * np.abs(added) < np.abs(ratio_3))
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_9), mask_6 | mask_5 | (mask_2 & mask & mask_16))
        arrays.expect_at_least(exp_4, call.tiny)
        results["grad a"] = checked_2
    if "grad b" in call.want:
        exp_5 = np.exp(-0.5 * np.square(b))
        ratio_4 = 0.7978845608028654 * exp_5 * chosen_7 / np.square(chosen_3)
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask_9, ratio_4, 0.0))
        checked_3 = arrays.void(weighted_2, mask_6 | mask_5 | (mask_2 & mask & mask_15))
        arrays.expect_at_least(exp_5, call.tiny)
        results["grad b"] = checked_3
    if "grad loc" in call.want:
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask_9, -ratio_2, 0.0))
        results["grad loc"] = arrays.void(weighted_3, mask_14)
    if "grad scale" in call.want:
        ratio_5 = 0.7978845608028654 * difference * exp_3 / (square_scale * chosen_3)
        weighted_4 = arrays.weighted(cotangent, arrays.where(mask_9, -ratio_5, 0.0))
        results["grad scale"] = arrays.void(weighted_4, mask_14)
    return results
