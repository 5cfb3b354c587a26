# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "truncnorm.logsf",
        (
            rt.Argument("x"),
            rt.Argument("a"),
            rt.Argument("b"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0", "a < b"),
    ),
    rt.Built("numpy", "scipy.stats", "_truncnorm_logsf"),
)
def _truncnorm_logsf(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-survival function of the normal distribution cut to the standardised interval from a to b.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0; a < b

    Returns:
        shape (...), in [-inf, 0]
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
        erfc = arrays.erfc(negated_2)
        difference_2 = erfc - arrays.erfc(negated_3)
        negated_4 = -(product / scale)
        erf = arrays.erf(negated_4)
        erf_2 = arrays.erf(negated)
        difference_3 = erf - erf_2
        chosen_2 = arrays.where(mask_4, chosen * difference_2, difference_3)
        product_b = 0.7071067811865476 * b
        negated_5 = -product_b
        chosen_3 = arrays.where(negated_5 < 0.0, call.real(-1.0), call.real(1.0))
        negated_6 = -(product_b * chosen_3)
        negated_7 = -(product_a * chosen_3)
        mask_5 = arrays.minimum(negated_6, negated_7) > 0.5
        erfc_2 = arrays.erfc(negated_6)
        erfc_3 = arrays.erfc(negated_7)
        difference_4 = erfc_2 - erfc_3
        difference_5 = erf_2 - arrays.erf(negated_5)
        chosen_4 = arrays.where(mask_5, chosen_3 * difference_4, difference_5)
        ratio_2 = chosen_2 / chosen_4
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
        mask_9 = difference == 0.0
        mask_10 = ~mask_9
        mask_11 = mask_10 & (magnitude < call.tiny)
        chosen_5 = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
        mask_12 = chosen_5 * np.abs(a - ratio) < np.abs(a)
        mask_13 = chosen_5 * np.abs(ratio - b) < np.abs(b)
        mask_14 = ~(b == 0.0) & (np.abs(negated_5) < call.tiny)
        mask_15 = ~(a == 0.0) & (np.abs(negated) < call.tiny)
        magnitude_scale = np.abs(scale)
        mask_16 = magnitude_scale < 0.00390625
        mask_17 = chosen == 0.0
        mask_18 = mask_16 & ~(mask_9 | mask_17) & (np.abs(product_2) < call.tiny)
        mask_19 = ~(np.abs(negated_3) < np.inf)
        product_3 = 64.0 * call.slack
        product_4 = arrays.where(call.full_precision, 4096.0, product_3) * np.abs(difference_5)
        magnitude_2 = np.abs(erf_2)
        mask_20 = ~mask_5
        mask_21 = (product_4 < magnitude_2) & mask_20
        mask_22 = ~mask_4
        product_5 = 16777216.0 * call.slack
        mask_23 = call.full_precision & (product_5 * np.abs(difference_3) < magnitude_2)
        mask_24 = (mask_16 & mask_10 & (np.abs(product) < call.tiny)) | ~(np.abs(negated_4) < np.inf) | mask_23
        mask_25 = mask_22 & mask_24
        mask_26 = call.full_precision & mask_5 & (product_5 * np.abs(difference_4) < erfc_3)
        mask_27 = call.full_precision & mask_4 & (product_5 * np.abs(difference_2) < erfc)
        magnitude_3 = np.abs(chosen_4)
        mask_28 = magnitude_3 < call.tiny
        product_6 = call.tiny * 1048576.0
        mask_29 = (difference_5 == 0.0) & (product_6 < magnitude_2) & mask_20
        mask_30 = (chosen_3 == 0.0) | ((product_6 < np.abs(erfc_2)) & (difference_4 == 0.0))
        mask_31 = mask_5 & mask_30
        mask_32 = ~(mask_29 | mask_31)
        mask_33 = mask_28 & mask_32
        mask_34 = magnitude_3 < 0.00390625
        product_7 = call.tiny * 256.0
        mask_35 = (product_6 < np.abs(erf)) & (difference_3 == 0.0) & mask_22
        mask_36 = mask_17 | ((product_6 < np.abs(erfc)) & (difference_2 == 0.0))
        mask_37 = ~(mask_35 | (mask_4 & mask_36))
        mask_38 = mask_34 & (np.abs(chosen_2) < product_7) & mask_37
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        log1p = arrays.log1p(ratio_2)
        chosen_6 = arrays.where(mask_3, log1p, -np.inf)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        added = 1.0 + ratio_2
        magnitude_4 = np.abs(added)
        mask_39 = magnitude_4 > 256.0
        magnitude_5 = np.abs(ratio_2)
        mask_40 = (product_6 < np.abs(call.real(1.0))) & (added == 0.0)
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_41 = a <= ratio
        mask_42 = ~mask_2
        mask_43 = mask_2 | (mask_41 & mask_42 & (chosen_6 == 0.0))
        mask_44 = mask_3 & mask_43
        chosen_7 = arrays.where(mask_41 & mask_42 & (log1p == 0.0), call.real(0.5), call.real(1.0))
        product_8 = call.tiny * 65536.0
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_45 = 16.0 * call.slack * magnitude_4 < magnitude_5
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_9 = 0.5 * np.square(difference)
        square_scale = np.square(scale)
        negated_8 = -(product_9 / square_scale)
        exp = np.exp(negated_8)
        magnitude_6 = np.abs(square_scale)
        mask_46 = ~(magnitude_6 < np.inf)
        mask_scale_4 = scale == 0.0
        mask_47 = ~mask_scale_4 & (magnitude_6 < call.tiny)
        mask_48 = (magnitude_6 < 0.00390625) & mask_10 & (np.abs(product_9) < call.tiny)
        mask_49 = ~(np.abs(negated_8) < np.inf)
        mask_50 = ~(mask_scale_4 | mask_29 | mask_31)
        mask_51 = (magnitude_4 < product_8) & ~mask_40
        mask_52 = ~(mask_scale_4 | mask_29 | mask_31 | mask_40)
        product_10 = call.tiny * 524288.0
    if call.want & {"grad x", "grad loc"}:
        product_11 = 0.7978845608028654 * exp * chosen_7
        product_12 = scale * chosen_4
        product_13 = product_12 * added
        ratio_3 = product_11 / product_13
        magnitude_7 = np.abs(product_13)
        mask_53 = mask_46 | mask_47 | mask_14 | mask_15 | mask_48 | mask_49 | mask_18 | mask_19 | mask_21 | mask_25 | mask_26 | mask_27 | ((magnitude_scale > 256.0) & mask_28 & mask_32) | mask_33 | ((np.abs(product_12) < product_7) & mask_50 & mask_39) | mask_45 | mask_38 | mask_51 | ~(magnitude_7 < np.inf) | ((magnitude_7 < product_8) & mask_52) | (np.abs(product_11) < product_10)
        mask_54 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_6 | mask_7 | mask_8 | mask_11 | mask_13 | mask_12 | (mask_3 & mask_43 & mask_53)
    if call.want & {"grad a", "grad b"}:
        mask_55 = ~(mask_29 | mask_31 | mask_40)
    if "value" in call.want:
        chosen_8 = arrays.where(mask_2, chosen_6, 0.0)
        mask_56 = mask_14 | mask_15 | mask_18 | mask_19 | mask_21 | mask_25 | mask_26 | (ratio_2 < 0.0625 / call.slack - 1.0) | mask_27 | mask_33 | mask_38
        mask_57 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_6 | mask_7 | mask_8 | mask_11 | mask_12 | ~(np.abs(chosen_8) < np.inf) | (mask_2 & (mask_13 | (mask_3 & mask_56)))
        results["value"] = arrays.void(chosen_8, mask_57)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_44, -ratio_3, 0.0))
        results["grad x"] = arrays.void(weighted, mask_54)
    if "grad a" in call.want:
        negated_9 = -(0.5 * np.square(a))
        product_14 = 0.3989422804014327 * np.exp(negated_9)
        product_15 = 2.0 * chosen_2
        ratio_4 = product_15 / chosen_4
        added_2 = 2.0 + ratio_4
        negated_10 = -added_2
        product_16 = product_14 * negated_10 * chosen_7
        product_17 = chosen_4 * added
        chosen_9 = arrays.where(mask_44, -(product_16 / product_17), 0.0)
        mask_58 = mask_34 & (np.abs(product_15) < call.tiny * 512.0) & mask_37
        mask_59 = call.full_precision & (product_5 * magnitude_4 < magnitude_5)
        magnitude_8 = np.abs(product_17)
        magnitude_9 = np.abs(negated_10)
        mask_60 = ~((product_6 < np.abs(call.real(2.0))) & (added_2 == 0.0))
        mask_61 = mask_14 | mask_15 | ~(np.abs(negated_9) < np.inf) | mask_18 | mask_19 | mask_21 | mask_25 | mask_26 | mask_27 | mask_33 | (mask_28 & mask_32 & mask_39) | mask_38 | mask_58 | mask_59 | ~(magnitude_8 < np.inf) | (product_3 * magnitude_9 < np.abs(ratio_4)) | ((np.abs(product_14) < call.tiny) & (magnitude_9 > 256.0)) | ((magnitude_8 < call.tiny * 131072.0) & mask_55) | (mask_60 & (np.abs(product_16) < product_8))
        mask_62 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_6 | mask_7 | mask_8 | mask_11 | mask_13 | mask_12 | (mask_3 & mask_43 & mask_61) | ~(np.abs(chosen_9) < np.inf)
        checked = arrays.void(arrays.weighted(cotangent, chosen_9), mask_62)
        results["grad a"] = checked
    if "grad b" in call.want:
        negated_11 = -(0.5 * np.square(b))
        product_18 = 0.7978845608028654 * np.exp(negated_11) * chosen_2
        square = np.square(chosen_4)
        product_19 = square * added
        chosen_10 = arrays.where(mask_3 & mask_2, -(product_18 / product_19), 0.0)
        magnitude_10 = np.abs(product_19)
        mask_63 = (np.abs(product_18) < product_7) & mask_37 & (magnitude_10 < 0.00390625)
        mask_64 = mask_14 | mask_15 | ~(np.abs(negated_11) < np.inf) | mask_18 | mask_19 | mask_21 | mask_25 | mask_26 | mask_27 | mask_33 | mask_45 | mask_38 | ((np.abs(square) < call.tiny) & mask_32 & mask_39) | mask_63 | ~(magnitude_10 < np.inf) | ((magnitude_10 < call.tiny * 262144.0) & mask_55)
        mask_65 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_6 | mask_7 | mask_8 | mask_11 | mask_13 | mask_12 | (mask_3 & mask_2 & mask_64)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_10), mask_65)
        results["grad b"] = checked_2
    if "grad loc" in call.want:
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask_44, ratio_3, 0.0))
        results["grad loc"] = arrays.void(weighted_2, mask_54)
    if "grad scale" in call.want:
        product_20 = 0.7978845608028654 * difference * exp * chosen_7
        product_21 = square_scale * chosen_4
        product_22 = product_21 * added
        chosen_11 = arrays.where(mask_44, product_20 / product_22, 0.0)
        magnitude_11 = np.abs(product_22)
        mask_66 = mask_10 & (magnitude_11 < 0.00390625) & (np.abs(product_20) < call.tiny)
        mask_67 = mask_46 | mask_47 | mask_14 | mask_15 | mask_48 | mask_49 | mask_18 | (np.abs(exp) < product_10) | mask_19 | mask_21 | mask_25 | mask_26 | mask_27 | ((magnitude_6 > 256.0) & mask_28 & mask_32) | mask_33 | mask_45 | mask_38 | ((np.abs(product_21) < product_7) & mask_50 & mask_39) | mask_51 | ~(magnitude_11 < np.inf) | ((magnitude_11 < product_8) & mask_52) | mask_66
        mask_68 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_6 | mask_7 | mask_8 | mask_11 | mask_13 | mask_12 | (mask_3 & mask_43 & mask_67) | ~(np.abs(chosen_11) < np.inf)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_11), mask_68)
        results["grad scale"] = checked_3
    if "assumptions" in call.want:
        chosen_12 = arrays.where(mask_scale, arrays.where(mask, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_12
    return results


@_truncnorm_logsf.tries_first(minds_underflow=True)
def _(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = a < ratio
    mask_2 = ratio < b
    product_a = 0.7071067811865476 * a
    product_a_2 = -0.7071067811865476 * a
    chosen = arrays.where(product_a_2 < 0.0, call.real(-1.0), call.real(1.0))
    negated = -(product_a * chosen)
    product = 0.7071067811865476 * difference
    negated_2 = -(product * chosen / scale)
    mask_3 = arrays.minimum(negated, negated_2) > 0.5
    only = arrays.only(mask_3, "erfc", negated)
    only_2 = arrays.only(mask_3, "erfc", negated_2)
    difference_2 = only - only_2
    mask_4 = ~mask_3
    erf = arrays.erf(product_a_2)
    difference_3 = arrays.only(mask_4, "erf", -(product / scale)) - erf
    chosen_2 = arrays.where(mask_3, chosen * difference_2, difference_3)
    product_b = -0.7071067811865476 * b
    chosen_3 = arrays.where(product_b < 0.0, call.real(-1.0), call.real(1.0))
    negated_3 = -(0.7071067811865476 * b * chosen_3)
    negated_4 = -(product_a * chosen_3)
    mask_5 = arrays.minimum(negated_3, negated_4) > 0.5
    only_3 = arrays.only(mask_5, "erfc", negated_3)
    only_4 = arrays.only(mask_5, "erfc", negated_4)
    difference_4 = only_3 - only_4
    mask_6 = ~mask_5
    difference_5 = erf - arrays.only(mask_6, "erf", product_b)
    chosen_4 = arrays.where(mask_5, chosen_3 * difference_4, difference_5)
    ratio_2 = chosen_2 / chosen_4
    chosen_5 = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
    mask_7 = chosen_5 * np.abs(a - ratio) < np.abs(a)
    mask_8 = chosen_5 * np.abs(ratio - b) < np.abs(b)
    product_2 = 16777216.0 * call.slack
    mask_9 = call.full_precision & mask_5 & (product_2 * np.abs(difference_4) < only_4)
    mask_10 = call.full_precision & mask_3 & (product_2 * np.abs(difference_2) < only)
    product_3 = 64.0 * call.slack
    product_4 = arrays.where(call.full_precision, 4096.0, product_3) * np.abs(difference_5)
    magnitude = np.abs(erf)
    mask_11 = mask_6 & (product_4 < magnitude)
    mask_12 = call.full_precision & mask_4 & (product_2 * np.abs(difference_3) < magnitude)
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(a, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(b, -np.inf)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(scale > 0.0))
    arrays.never(~(a < b))
    arrays.expect_finite(ratio)
    arrays.expect_at_least(only_4, call.tiny)
    arrays.expect_at_least(only_3, call.tiny)
    arrays.expect_at_least(only, call.tiny)
    arrays.expect_at_least(only_2, call.tiny)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_13 = mask_2 & mask
        added = 1.0 + ratio_2
        magnitude_2 = np.abs(added)
        magnitude_3 = np.abs(ratio_2)
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_14 = mask_9 | mask_10 | mask_11 | mask_12 | (16.0 * call.slack * magnitude_2 < magnitude_3)
        mask_15 = mask_8 | mask_7 | (mask_2 & mask & mask_14)
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        arrays.never(a == ratio)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = np.square(scale)
        exp = np.exp(-(0.5 * np.square(difference) / square_scale))
        arrays.expect_at_least(exp, call.tiny)
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = 0.7978845608028654 * exp / (scale * chosen_4 * added)
    if "value" in call.want:
        chosen_6 = arrays.where(mask, arrays.where(mask_2, arrays.log1p(ratio_2), -np.inf), 0.0)
        mask_16 = mask_9 | mask_10 | mask_11 | (ratio_2 < 0.0625 / call.slack - 1.0) | mask_12
        checked = arrays.void(chosen_6, mask_7 | (mask & (mask_8 | (mask_2 & mask_16))))
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_13, -ratio_3, 0.0))
        results["grad x"] = arrays.void(weighted, mask_15)
    if "grad a" in call.want:
        exp_2 = np.exp(-0.5 * np.square(a))
        ratio_4 = 2.0 * chosen_2 / chosen_4
        added_2 = 2.0 + ratio_4
        ratio_5 = 0.3989422804014327 * exp_2 * -added_2 / (chosen_4 * added)
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask_13, -ratio_5, 0.0))
        mask_17 = call.full_precision & (product_2 * magnitude_2 < magnitude_3)
        mask_18 = mask_9 | mask_10 | mask_11 | mask_12 | mask_17 | (product_3 * np.abs(added_2) < np.abs(ratio_4))
        checked_2 = arrays.void(weighted_2, mask_8 | mask_7 | (mask_2 & mask & mask_18))
        arrays.expect_at_least(exp_2, call.tiny)
        results["grad a"] = checked_2
    if "grad b" in call.want:
        exp_3 = np.exp(-0.5 * np.square(b))
        ratio_6 = 0.7978845608028654 * exp_3 * chosen_2 / (np.square(chosen_4) * added)
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask_13, -ratio_6, 0.0))
        arrays.expect_at_least(exp_3, call.tiny)
        results["grad b"] = arrays.void(weighted_3, mask_15)
    if "grad loc" in call.want:
        weighted_4 = arrays.weighted(cotangent, arrays.where(mask_13, ratio_3, 0.0))
        results["grad loc"] = arrays.void(weighted_4, mask_15)
    if "grad scale" in call.want:
        ratio_7 = 0.7978845608028654 * difference * exp / (square_scale * chosen_4 * added)
        weighted_5 = arrays.weighted(cotangent, arrays.where(mask_13, ratio_7, 0.0))
        results["grad scale"] = arrays.void(weighted_5, mask_15)
    return results
