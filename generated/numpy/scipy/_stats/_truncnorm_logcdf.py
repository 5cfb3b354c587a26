# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "truncnorm.logcdf",
        (
            rt.Argument("x"),
            rt.Argument("a"),
            rt.Argument("b"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0", "a < b"),
    ),
    rt.Built("numpy", "scipy.stats", "_truncnorm_logcdf"),
)
def _truncnorm_logcdf(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-distribution function of the normal distribution cut to the standardised interval from a to b.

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
        product = product_a * chosen
        negated_2 = -product
        product_2 = 0.7071067811865476 * difference
        product_3 = product_2 * chosen
        negated_3 = -(product_3 / scale)
        mask_4 = arrays.minimum(negated_2, negated_3) > 0.5
        chosen_2 = arrays.where(negated_2 < 0.0, call.real(-1.0), call.real(1.0))
        product_4 = product_3 * chosen_2
        negated_4 = -(product_4 / scale)
        negated_5 = -(product * chosen_2)
        mask_5 = arrays.minimum(negated_4, negated_5) > 0.5
        erfc = arrays.erfc(negated_5)
        erfc_2 = arrays.erfc(negated_4)
        difference_2 = erfc - erfc_2
        erf = arrays.erf(negated_3)
        difference_3 = erf - arrays.erf(negated_2)
        chosen_3 = arrays.where(mask_5, chosen_2 * difference_2, difference_3)
        negated_6 = -(product_2 / scale)
        erf_2 = arrays.erf(negated_6)
        erf_3 = arrays.erf(negated)
        difference_4 = erf_2 - erf_3
        chosen_4 = arrays.where(mask_4, chosen * chosen_3, difference_4)
        product_b = 0.7071067811865476 * b
        negated_7 = -product_b
        chosen_5 = arrays.where(negated_7 < 0.0, call.real(-1.0), call.real(1.0))
        negated_8 = -(product_b * chosen_5)
        negated_9 = -(product_a * chosen_5)
        mask_6 = arrays.minimum(negated_8, negated_9) > 0.5
        erfc_3 = arrays.erfc(negated_8)
        erfc_4 = arrays.erfc(negated_9)
        difference_5 = erfc_3 - erfc_4
        difference_6 = erf_3 - arrays.erf(negated_7)
        chosen_6 = arrays.where(mask_6, chosen_5 * difference_5, difference_6)
        mask_scale_2 = scale < 0.0
        mask_a = np.isnan(a)
        mask_loc = np.isnan(loc)
        mask_b = np.isnan(b)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_7 = ~mask_scale
        mask_8 = ~mask
        magnitude = np.abs(ratio)
        mask_9 = ~(magnitude < np.inf)
        mask_10 = difference == 0.0
        mask_11 = ~mask_10
        mask_12 = mask_11 & (magnitude < call.tiny)
        chosen_7 = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
        mask_13 = chosen_7 * np.abs(a - ratio) < np.abs(a)
        mask_14 = chosen_7 * np.abs(ratio - b) < np.abs(b)
        magnitude_2 = np.abs(erf_3)
        product_5 = 16777216.0 * call.slack
        product_6 = call.tiny * 1048576.0
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        negated_10 = -(chosen_4 / chosen_6)
        log = np.log(negated_10)
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        mask_a_2 = a == 0.0
        mask_15 = ~mask_a_2 & (np.abs(negated) < call.tiny)
        magnitude_scale = np.abs(scale)
        mask_16 = magnitude_scale < 0.00390625
        mask_17 = chosen == 0.0
        mask_18 = mask_16 & ~(mask_10 | mask_17) & (np.abs(product_3) < call.tiny)
        mask_19 = ~(np.abs(negated_3) < np.inf)
        mask_20 = ~mask_4
        mask_21 = call.full_precision & (product_5 * np.abs(difference_4) < magnitude_2)
        mask_22 = (mask_16 & mask_11 & (np.abs(product_2) < call.tiny)) | ~(np.abs(negated_6) < np.inf) | mask_21
        mask_23 = mask_20 & mask_22
        mask_24 = ~(mask_a_2 | mask_17) & (np.abs(negated_2) < call.tiny)
        mask_25 = chosen_2 == 0.0
        mask_26 = mask_16 & ~(mask_10 | mask_17 | mask_25) & (np.abs(product_4) < call.tiny)
        mask_27 = ~(np.abs(negated_4) < np.inf)
        magnitude_3 = np.abs(erf)
        mask_28 = call.full_precision & (product_5 * np.abs(difference_3) < magnitude_3)
        mask_29 = ~mask_5
        mask_30 = (mask_18 | mask_19 | mask_28) & mask_29
        magnitude_4 = np.abs(difference_2)
        mask_31 = np.abs(chosen_4) < call.tiny * 256.0
        mask_32 = (product_6 < np.abs(erf_2)) & (difference_4 == 0.0) & mask_20
        mask_33 = (product_6 < magnitude_3) & (difference_3 == 0.0) & mask_29
        mask_34 = mask_25 | ((product_6 < np.abs(erfc)) & (difference_2 == 0.0))
        mask_35 = mask_4 & (mask_17 | mask_33 | (mask_5 & mask_34))
        mask_36 = ~(mask_32 | mask_35)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        mask_37 = product_5 * magnitude_4 < erfc_2
        product_7 = call.tiny * 65536.0
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_38 = (ratio <= b) & ~mask_3 & (log == 0.0)
        mask_39 = mask_3 | mask_38
        mask_40 = mask_2 & mask_39
        chosen_8 = arrays.where(mask_38, call.real(0.5), call.real(1.0))
        product_8 = 16.0 * call.slack
    if call.want & {"value", "grad a", "grad b"}:
        mask_41 = ~(b == 0.0) & (np.abs(negated_7) < call.tiny)
        product_9 = 64.0 * call.slack
        product_10 = arrays.where(call.full_precision, 4096.0, product_9) * np.abs(difference_6)
        mask_42 = ~mask_6
        mask_43 = (product_10 < magnitude_2) & mask_42
        magnitude_5 = np.abs(difference_5)
        magnitude_6 = np.abs(chosen_6)
        mask_44 = (difference_6 == 0.0) & (product_6 < magnitude_2) & mask_42
        magnitude_7 = np.abs(erfc_3)
        mask_45 = (chosen_5 == 0.0) | ((product_6 < magnitude_7) & (difference_5 == 0.0))
        mask_46 = (magnitude_6 < call.tiny) & ~(mask_44 | (mask_6 & mask_45))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_11 = 0.5 * np.square(difference)
        square_scale = np.square(scale)
        negated_11 = -(product_11 / square_scale)
        exp = np.exp(negated_11)
        magnitude_8 = np.abs(square_scale)
        mask_47 = ~(magnitude_8 < np.inf)
        mask_scale_4 = scale == 0.0
        mask_48 = ~mask_scale_4 & (magnitude_8 < call.tiny)
        mask_49 = (magnitude_8 < 0.00390625) & mask_11 & (np.abs(product_11) < call.tiny)
        mask_50 = ~(np.abs(negated_11) < np.inf)
        mask_51 = ~(mask_scale_4 | mask_32 | mask_35)
        product_12 = 1.1283791670955126 * negated_4 * np.exp(-np.square(negated_4))
        mask_52 = (call.full_precision & mask_37) | ~(np.abs(-product_12) <= product_8 * np.abs(erfc_2))
        mask_53 = mask_24 | mask_26 | mask_27 | mask_30 | (mask_5 & mask_52)
        mask_54 = mask_4 & mask_53
        product_13 = call.tiny * 524288.0
    if call.want & {"value", "grad b"}:
        mask_55 = product_5 * magnitude_5 < erfc_4
        mask_56 = magnitude_6 < 0.00390625
    if call.want & {"grad x", "grad loc"}:
        product_14 = 0.7978845608028654 * exp * chosen_8
        product_15 = scale * chosen_4
        ratio_2 = product_14 / product_15
        mask_57 = mask_47 | mask_48 | mask_15 | mask_49 | mask_50 | mask_18 | mask_19 | mask_23 | ((magnitude_scale > 256.0) & mask_31 & mask_36) | ((np.abs(product_15) < product_7) & mask_51) | mask_54 | (np.abs(product_14) < product_13)
        mask_58 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | (mask_2 & mask_39 & mask_57)
    if "value" in call.want:
        chosen_9 = arrays.where(mask_3, log, 0.0)
        mask_59 = mask_24 | mask_26 | mask_27 | mask_30 | (call.full_precision & mask_5 & mask_37)
        mask_60 = mask_41 | mask_15 | mask_18 | mask_19 | mask_43 | mask_23 | (call.full_precision & mask_6 & mask_55) | mask_46 | (mask_4 & mask_59) | (mask_56 & mask_31 & mask_36) | (np.abs(log) < 0.0625 / call.slack) | ((np.abs(negated_10) < product_7) & mask_36)
        mask_61 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_9 | mask_12 | mask_13 | (mask_2 & ~(np.abs(chosen_9) < np.inf)) | (mask_2 & (mask_14 | (mask_3 & mask_60)))
        checked = arrays.void(arrays.where(mask_2, chosen_9, -np.inf), mask_61)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_40, -ratio_2, 0.0))
        results["grad x"] = arrays.void(weighted, mask_58)
    if "grad a" in call.want:
        negated_12 = -(0.5 * np.square(a))
        product_16 = 0.3989422804014327 * np.exp(negated_12)
        ratio_3 = 2.0 / chosen_6
        negated_13 = -(ratio_3 + 2.0 / chosen_4)
        chosen_10 = arrays.where(mask_3 & mask_2, -(product_16 * negated_13), 0.0)
        product_17 = 262144.0 * call.slack
        mask_62 = mask_24 | mask_26 | mask_27 | mask_30 | (mask_5 & (product_17 * magnitude_4 < erfc_2))
        magnitude_9 = np.abs(negated_13)
        mask_63 = mask_41 | mask_15 | ~(np.abs(negated_12) < np.inf) | mask_18 | mask_19 | mask_43 | mask_23 | (mask_6 & (product_17 * magnitude_5 < erfc_4)) | mask_46 | (mask_4 & mask_62) | (mask_31 & mask_36) | (product_9 * magnitude_9 < np.abs(ratio_3)) | ((np.abs(product_16) < call.tiny) & (magnitude_9 > 256.0))
        mask_64 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | (mask_3 & mask_2 & mask_63) | ~(np.abs(chosen_10) < np.inf)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_10), mask_64)
        results["grad a"] = checked_2
    if "grad b" in call.want:
        negated_14 = -(0.5 * np.square(b))
        product_18 = 0.7978845608028654 * np.exp(negated_14) * chosen_8
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask_40, -(product_18 / chosen_6), 0.0))
        magnitude_10 = np.abs(negated_14)
        product_19 = 1.1283791670955126 * negated_8 * np.exp(-np.square(negated_8))
        mask_65 = (call.full_precision & mask_55) | ~(np.abs(-product_19) <= product_9 * magnitude_7)
        mask_66 = mask_41 | (product_8 < magnitude_10) | ~(magnitude_10 < np.inf) | mask_43 | mask_46 | (mask_6 & mask_65) | (mask_56 & (np.abs(product_18) < call.tiny))
        mask_67 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | (mask_2 & mask_39 & mask_66)
        results["grad b"] = arrays.void(weighted_2, mask_67)
    if "grad loc" in call.want:
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask_40, ratio_2, 0.0))
        results["grad loc"] = arrays.void(weighted_3, mask_58)
    if "grad scale" in call.want:
        product_20 = 0.7978845608028654 * difference * exp * chosen_8
        product_21 = square_scale * chosen_4
        chosen_11 = arrays.where(mask_40, product_20 / product_21, 0.0)
        magnitude_11 = np.abs(product_21)
        mask_68 = mask_11 & (magnitude_11 < 0.00390625) & (np.abs(product_20) < call.tiny)
        mask_69 = mask_47 | mask_48 | mask_15 | mask_49 | mask_50 | mask_18 | (np.abs(exp) < product_13) | mask_19 | mask_23 | ~(magnitude_11 < np.inf) | ((magnitude_8 > 256.0) & mask_31 & mask_36) | ((magnitude_11 < product_7) & mask_51) | mask_54 | mask_68
        mask_70 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | ~(np.abs(chosen_11) < np.inf) | (mask_2 & mask_39 & mask_69)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_11), mask_70)
        results["grad scale"] = checked_3
    if "assumptions" in call.want:
        chosen_12 = arrays.where(mask_scale, arrays.where(mask, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_12
    return results


@_truncnorm_logcdf.tries_first(minds_underflow=True)
def _(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = a < ratio
    mask_2 = ratio < b
    product_a = 0.7071067811865476 * a
    product_a_2 = -0.7071067811865476 * a
    erf = arrays.erf(product_a_2)
    chosen = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
    mask_3 = chosen * np.abs(a - ratio) < np.abs(a)
    mask_4 = chosen * np.abs(ratio - b) < np.abs(b)
    product = 16777216.0 * call.slack
    magnitude = np.abs(erf)
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(a, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(b, -np.inf)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(scale > 0.0))
    arrays.never(~(a < b))
    arrays.expect_finite(ratio)
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        chosen_2 = arrays.where(product_a_2 < 0.0, call.real(-1.0), call.real(1.0))
        product_2 = product_a * chosen_2
        negated = -product_2
        product_3 = 0.7071067811865476 * difference
        product_4 = product_3 * chosen_2
        negated_2 = -(product_4 / scale)
        mask_5 = arrays.minimum(negated, negated_2) > 0.5
        chosen_3 = arrays.where(product_2 > 0.0, call.real(-1.0), call.real(1.0))
        negated_3 = -(product_4 * chosen_3 / scale)
        negated_4 = -(product_2 * chosen_3)
        mask_6 = arrays.minimum(negated_3, negated_4) > 0.5
        only = arrays.only(mask_5, "erfc", negated_4)
        only_2 = arrays.only(mask_5, "erfc", negated_3)
        difference_2 = only - only_2
        only_3 = arrays.only(mask_5, "erf", negated_2)
        difference_3 = only_3 - arrays.only(mask_5, "erf", negated)
        chosen_4 = arrays.where(mask_6, chosen_3 * difference_2, difference_3)
        mask_7 = ~mask_5
        difference_4 = arrays.only(mask_7, "erf", -(product_3 / scale)) - erf
        chosen_5 = arrays.where(mask_5, chosen_2 * chosen_4, difference_4)
        mask_8 = call.full_precision & mask_7 & (product * np.abs(difference_4) < magnitude)
        mask_9 = call.full_precision & ~mask_6 & (product * np.abs(difference_3) < np.abs(only_3))
        magnitude_2 = np.abs(difference_2)
        arrays.expect_at_least(only, call.tiny)
        arrays.expect_at_least(only_2, call.tiny)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_10 = mask_2 & mask
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        mask_11 = product * magnitude_2 < only_2
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        product_5 = 16.0 * call.slack
        arrays.never(ratio == b)
    if call.want & {"value", "grad a", "grad b"}:
        product_b = -0.7071067811865476 * b
        chosen_6 = arrays.where(product_b < 0.0, call.real(-1.0), call.real(1.0))
        negated_5 = -(0.7071067811865476 * b * chosen_6)
        negated_6 = -(product_a * chosen_6)
        mask_12 = arrays.minimum(negated_5, negated_6) > 0.5
        only_4 = arrays.only(mask_12, "erfc", negated_5)
        only_5 = arrays.only(mask_12, "erfc", negated_6)
        difference_5 = only_4 - only_5
        mask_13 = ~mask_12
        difference_6 = erf - arrays.only(mask_13, "erf", product_b)
        chosen_7 = arrays.where(mask_12, chosen_6 * difference_5, difference_6)
        magnitude_3 = np.abs(difference_5)
        product_6 = 64.0 * call.slack
        product_7 = arrays.where(call.full_precision, 4096.0, product_6) * np.abs(difference_6)
        mask_14 = mask_13 & (product_7 < magnitude)
        arrays.expect_at_least(only_5, call.tiny)
        arrays.expect_at_least(only_4, call.tiny)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = np.square(scale)
        exp = np.exp(-(0.5 * np.square(difference) / square_scale))
        product_8 = 1.1283791670955126 * negated_3 * np.exp(-np.square(negated_3))
        mask_15 = (call.full_precision & mask_11) | ~(np.abs(product_8) <= product_5 * np.abs(only_2))
        mask_16 = mask_2 & mask & (mask_8 | (mask_5 & (mask_9 | (mask_6 & mask_15))))
        mask_17 = mask_4 | mask_3 | mask_16
        arrays.expect_at_least(exp, call.tiny)
    if call.want & {"value", "grad b"}:
        mask_18 = product * magnitude_3 < only_5
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = 0.7978845608028654 * exp / (scale * chosen_5)
    if "value" in call.want:
        log = np.log(-(chosen_5 / chosen_7))
        chosen_8 = arrays.where(mask, arrays.where(mask_2, log, 0.0), -np.inf)
        mask_19 = mask_5 & (mask_9 | (call.full_precision & mask_6 & mask_11))
        mask_20 = (call.full_precision & mask_12 & mask_18) | mask_14 | mask_8 | mask_19 | (np.abs(log) < 0.0625 / call.slack)
        checked = arrays.void(chosen_8, mask_3 | (mask & (mask_4 | (mask_2 & mask_20))))
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_10, -ratio_2, 0.0))
        results["grad x"] = arrays.void(weighted, mask_17)
    if "grad a" in call.want:
        exp_2 = np.exp(-0.5 * np.square(a))
        ratio_3 = 2.0 / chosen_7
        added = ratio_3 + 2.0 / chosen_5
        chosen_9 = arrays.where(mask_10, -(0.3989422804014327 * exp_2 * -added), 0.0)
        product_9 = 262144.0 * call.slack
        mask_21 = mask_5 & (mask_9 | (mask_6 & (product_9 * magnitude_2 < only_2)))
        mask_22 = (mask_12 & (product_9 * magnitude_3 < only_5)) | mask_14 | mask_8 | mask_21 | (product_6 * np.abs(added) < np.abs(ratio_3))
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_9), mask_4 | mask_3 | (mask_2 & mask & mask_22))
        arrays.expect_at_least(exp_2, call.tiny)
        results["grad a"] = checked_2
    if "grad b" in call.want:
        square_b = np.square(b)
        exp_3 = np.exp(-0.5 * square_b)
        chosen_10 = arrays.where(mask_10, -(0.7978845608028654 * exp_3 / chosen_7), 0.0)
        product_10 = 1.1283791670955126 * negated_5 * np.exp(-np.square(negated_5))
        mask_23 = (call.full_precision & mask_18) | ~(np.abs(product_10) <= product_6 * np.abs(only_4))
        mask_24 = (product_5 < 0.5 * square_b) | mask_14 | (mask_12 & mask_23)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_10), mask_4 | mask_3 | (mask_2 & mask & mask_24))
        arrays.expect_at_least(exp_3, call.tiny)
        results["grad b"] = checked_3
    if "grad loc" in call.want:
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask_10, ratio_2, 0.0))
        results["grad loc"] = arrays.void(weighted_2, mask_17)
    if "grad scale" in call.want:
        ratio_4 = 0.7978845608028654 * difference * exp / (square_scale * chosen_5)
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask_10, ratio_4, 0.0))
        results["grad scale"] = arrays.void(weighted_3, mask_17)
    return results
