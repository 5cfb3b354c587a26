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
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        mask_2 = a < ratio
        mask_3 = ratio < b
        product_a = 0.7071067811865476 * a
        negated = -product_a
        chosen = arrays.where(negated < 0.0, call.real(-1.0), call.real(1.0))
        product = product_a * chosen
        negated_2 = -product
        product_2 = 0.7071067811865476 * difference
        product_3 = product_2 * chosen
        negated_3 = -(product_3 / plus_zero_scale)
        mask_4 = arrays.minimum(negated_2, negated_3) > 0.5
        chosen_2 = arrays.where(negated_2 < 0.0, call.real(-1.0), call.real(1.0))
        product_4 = product_3 * chosen_2
        negated_4 = -(product_4 / plus_zero_scale)
        negated_5 = -(product * chosen_2)
        mask_5 = arrays.minimum(negated_4, negated_5) > 0.5
        erfc = arrays.erfc(negated_5)
        erfc_2 = arrays.erfc(negated_4)
        difference_2 = erfc - erfc_2
        erf = arrays.erf(negated_3)
        difference_3 = erf - arrays.erf(negated_2)
        chosen_3 = arrays.where(mask_5, chosen_2 * difference_2, difference_3)
        negated_6 = -(product_2 / plus_zero_scale)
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
        mask_9 = np.isnan(ratio)
        mask_10 = difference == 0.0
        mask_11 = ~mask_10
        magnitude = np.abs(ratio)
        mask_12 = mask_11 & (magnitude < call.tiny)
        mask_13 = ~(magnitude < np.inf)
        magnitude_2 = np.abs(plus_zero_scale)
        added = np.abs(difference) / magnitude_2 + magnitude + call.tiny
        chosen_7 = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        product_5 = 4.0 * chosen_7
        mask_14 = ~(added <= np.abs(a - ratio) / product_5)
        mask_15 = ~(added <= np.abs(ratio - b) / product_5)
        magnitude_3 = np.abs(erf_3)
        product_6 = 16777216.0 * call.slack
        product_7 = call.tiny * 1048576.0
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        negated_10 = -(chosen_4 / chosen_6)
        log = np.log(negated_10)
        negated_11 = -np.inf
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        mask_a_2 = a == 0.0
        mask_16 = ~mask_a_2 & (np.abs(negated) < call.tiny)
        mask_17 = magnitude_2 < 0.00390625
        mask_18 = chosen == 0.0
        mask_19 = mask_17 & ~(mask_10 | mask_18) & (np.abs(product_3) < call.tiny)
        mask_20 = ~(np.abs(negated_3) < np.inf)
        mask_21 = ~mask_4
        mask_22 = call.full_precision & (product_6 * np.abs(difference_4) < magnitude_3)
        mask_23 = (mask_17 & mask_11 & (np.abs(product_2) < call.tiny)) | ~(np.abs(negated_6) < np.inf) | mask_22
        mask_24 = mask_21 & mask_23
        mask_25 = ~(mask_a_2 | mask_18) & (np.abs(negated_2) < call.tiny)
        mask_26 = chosen_2 == 0.0
        mask_27 = mask_17 & ~(mask_10 | mask_18 | mask_26) & (np.abs(product_4) < call.tiny)
        mask_28 = ~(np.abs(negated_4) < np.inf)
        magnitude_4 = np.abs(erf)
        mask_29 = call.full_precision & (product_6 * np.abs(difference_3) < magnitude_4)
        mask_30 = ~mask_5
        mask_31 = (mask_19 | mask_20 | mask_29) & mask_30
        magnitude_5 = np.abs(difference_2)
        mask_32 = (difference_4 == 0.0) & (product_7 < np.abs(erf_2)) & mask_21
        mask_33 = (product_7 < magnitude_4) & (difference_3 == 0.0) & mask_30
        mask_34 = mask_26 | ((product_7 < np.abs(erfc)) & (difference_2 == 0.0))
        mask_35 = mask_4 & (mask_18 | mask_33 | (mask_5 & mask_34))
        mask_36 = ~(mask_32 | mask_35)
        mask_37 = np.abs(chosen_4) < call.tiny * 256.0
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_38 = mask_3 & mask_2
        mask_39 = (mask_2 | mask_9 | mask_12 | mask_13 | mask_14) & (mask_9 | mask_12 | mask_13 | mask_14 | mask_15) & (mask_3 | mask_9 | mask_12 | mask_13 | mask_15)
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        mask_40 = product_6 * magnitude_5 < erfc_2
        product_8 = call.tiny * 65536.0
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_41 = ratio == b
        chosen_8 = arrays.where(mask_2, log, negated_11)
        chosen_9 = arrays.where(mask_2, call.real(0.0), call.real(negated_11))
        difference_7 = np.abs(chosen_8) - chosen_9
        mask_42 = difference_7 < np.inf
        mask_43 = np.abs(chosen_9 - chosen_8) <= 3.814697265625e-06 * difference_7
        product_9 = chosen * (arrays.erfc(negated_2) - arrays.erfc(negated_3))
        negated_12 = -(arrays.where(mask_4, product_9, difference_4) / chosen_6)
        difference_8 = chosen_9 - arrays.where(mask_2, np.log(negated_12), negated_11)
        mask_44 = mask_41 & np.isnan(difference_8)
        product_10 = 16.0 * call.slack
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_45 = chosen_4 == 0.0
    if call.want & {"value", "grad a", "grad b"}:
        mask_46 = ~(b == 0.0) & (np.abs(negated_7) < call.tiny)
        product_11 = 64.0 * call.slack
        product_12 = arrays.where(call.full_precision, 4096.0, product_11) * np.abs(difference_6)
        mask_47 = ~mask_6
        mask_48 = (product_12 < magnitude_3) & mask_47
        mask_49 = chosen_6 == 0.0
        magnitude_6 = np.abs(difference_5)
        magnitude_7 = np.abs(chosen_6)
        mask_50 = (difference_6 == 0.0) & (product_7 < magnitude_3) & mask_47
        magnitude_8 = np.abs(erfc_3)
        mask_51 = (chosen_5 == 0.0) | ((product_7 < magnitude_8) & (difference_5 == 0.0))
        mask_52 = (magnitude_7 < call.tiny) & ~(mask_50 | (mask_6 & mask_51))
    if call.want & {"grad x", "grad b", "grad loc"}:
        mask_53 = mask_41 & mask_42 & mask_43
        mask_54 = mask_41 & mask_15 & mask_42 & mask_43
        mask_55 = ~mask_53
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_13 = 0.5 * np.square(difference)
        square_scale = np.square(scale)
        negated_13 = -(product_13 / square_scale)
        exp = np.exp(negated_13)
        mask_56 = ratio == a
        magnitude_9 = np.abs(square_scale)
        mask_57 = ~(magnitude_9 < np.inf)
        mask_scale_4 = scale == 0.0
        mask_58 = ~mask_scale_4 & (magnitude_9 < call.tiny)
        mask_59 = (magnitude_9 < 0.00390625) & mask_11 & (np.abs(product_13) < call.tiny)
        mask_60 = ~(np.abs(negated_13) < np.inf)
        product_14 = call.tiny * 524288.0
        product_15 = 1.1283791670955126 * negated_4 * np.exp(-np.square(negated_4))
        mask_61 = (call.full_precision & mask_40) | ~(np.abs(-product_15) <= product_10 * np.abs(erfc_2))
        mask_62 = mask_25 | mask_27 | mask_28 | mask_31 | (mask_5 & mask_61)
        mask_63 = mask_4 & mask_62
    if call.want & {"value", "grad b"}:
        mask_64 = product_6 * magnitude_6 < erfc_4
        mask_65 = magnitude_7 < 0.00390625
    if call.want & {"grad x", "grad loc"}:
        product_16 = 0.3989422804014327 * exp
        product_17 = plus_zero_scale * chosen_4
        ratio_2 = product_16 / product_17
        product_18 = 0.7978845608028654 * exp
        ratio_3 = product_18 / product_17
        mask_66 = (magnitude_2 > 256.0) & mask_37 & mask_36
        mask_67 = (np.abs(product_17) < product_8) & ~((plus_zero_scale == 0.0) | mask_32 | mask_35)
        mask_68 = mask_57 | mask_58 | mask_16 | mask_59 | mask_60 | mask_19 | (np.abs(product_18) < product_14) | mask_20 | mask_24 | mask_45 | mask_66 | mask_67 | mask_63
        mask_69 = mask_57 | mask_58 | mask_16 | mask_59 | mask_60 | mask_19 | (np.abs(product_16) < call.tiny * 262144.0) | mask_20 | mask_24 | mask_45 | mask_66 | mask_67 | mask_63
        mask_70 = mask_9 | mask_12 | mask_13 | mask_14 | (mask_2 & mask_69)
        mask_71 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | (mask_56 & mask_41) | mask_44 | mask_54 | ((mask_39 | (mask_3 & mask_2 & mask_68)) & mask_55) | (mask_41 & mask_42 & mask_43 & mask_70)
    if "value" in call.want:
        chosen_10 = arrays.where(mask_3, log, 0.0)
        mask_72 = mask_25 | mask_27 | mask_28 | mask_31 | (call.full_precision & mask_5 & mask_40)
        mask_73 = mask_46 | mask_16 | mask_19 | mask_20 | mask_48 | mask_49 | mask_24 | (call.full_precision & mask_6 & mask_64) | mask_52 | (mask_4 & mask_72) | (mask_36 & (np.abs(negated_10) < product_8)) | (np.abs(log) < 0.0625 / call.slack) | (mask_65 & mask_37 & mask_36)
        mask_74 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_9 | mask_12 | mask_13 | mask_14 | (mask_2 & ~(np.abs(chosen_10) < np.inf)) | (mask_2 & (mask_15 | (mask_3 & mask_73)))
        checked = arrays.void(arrays.where(mask_2, chosen_10, negated_11), mask_74)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_11 = arrays.where(mask_53, arrays.where(mask_2, -ratio_2, 0.0), arrays.where(mask_38, -ratio_3, 0.0))
        cleared = arrays.cleared(arrays.void(cotangent * chosen_11, mask_71), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        negated_14 = -(0.5 * np.square(a))
        product_19 = 0.3989422804014327 * np.exp(negated_14)
        ratio_4 = 2.0 / chosen_6
        negated_15 = -(ratio_4 + 2.0 / chosen_4)
        chosen_12 = arrays.where(mask_38, -(product_19 * negated_15), 0.0)
        product_20 = 262144.0 * call.slack
        mask_75 = mask_25 | mask_27 | mask_28 | mask_31 | (mask_5 & (product_20 * magnitude_5 < erfc_2))
        magnitude_10 = np.abs(negated_15)
        mask_76 = (np.abs(product_19) < call.tiny) & (magnitude_10 > 256.0)
        mask_77 = mask_46 | mask_16 | ~(np.abs(negated_14) < np.inf) | mask_19 | mask_20 | mask_48 | mask_49 | mask_24 | (mask_6 & (product_20 * magnitude_6 < erfc_4)) | mask_52 | mask_45 | (mask_4 & mask_75) | (mask_37 & mask_36) | (product_11 * magnitude_10 < np.abs(ratio_4)) | mask_76
        mask_78 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_39 | (mask_3 & mask_2 & mask_77) | ~(np.abs(chosen_12) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_12, mask_78), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        negated_16 = -(0.5 * np.square(b))
        exp_2 = np.exp(negated_16)
        product_21 = 0.3989422804014327 * exp_2
        product_22 = 0.7978845608028654 * exp_2
        chosen_13 = arrays.where(mask_53, arrays.where(mask_2, -(product_21 / chosen_6), 0.0), arrays.where(mask_38, -(product_22 / chosen_6), 0.0))
        magnitude_11 = np.abs(negated_16)
        mask_79 = product_10 < magnitude_11
        mask_80 = ~(magnitude_11 < np.inf)
        product_23 = 1.1283791670955126 * negated_8 * np.exp(-np.square(negated_8))
        mask_81 = (call.full_precision & mask_64) | ~(np.abs(-product_23) <= product_11 * magnitude_8)
        mask_82 = mask_6 & mask_81
        mask_83 = mask_46 | mask_79 | mask_80 | mask_48 | mask_49 | ((np.abs(product_21) < call.tiny) & mask_65) | mask_52 | mask_82
        mask_84 = mask_9 | mask_12 | mask_13 | mask_14 | (mask_2 & mask_83)
        mask_85 = mask_46 | mask_79 | mask_80 | mask_48 | mask_49 | ((np.abs(product_22) < call.tiny) & mask_65) | mask_52 | mask_82
        mask_86 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_44 | mask_54 | (mask_41 & mask_84 & mask_42 & mask_43) | ((mask_39 | (mask_3 & mask_2 & mask_85)) & mask_55)
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_13, mask_86), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad loc" in call.want:
        chosen_14 = arrays.where(mask_53, arrays.where(mask_2, ratio_2, 0.0), arrays.where(mask_38, ratio_3, 0.0))
        cleared_4 = arrays.cleared(arrays.void(cotangent * chosen_14, mask_71), mask_cotangent)
        results["grad loc"] = cleared_4
    if "grad scale" in call.want:
        mask_87 = -(difference / square_scale) == 0.0
        mask_88 = ~mask_87
        mask_89 = mask_41 & mask_88 & mask_42 & mask_43
        product_24 = 0.3989422804014327 * difference * exp
        product_25 = square_scale * chosen_4
        product_26 = 0.7978845608028654 * difference * exp
        chosen_15 = arrays.where(mask_89, arrays.where(mask_2, product_24 / product_25, 0.0), arrays.where(mask_38, product_26 / product_25, 0.0))
        mask_90 = np.abs(exp) < product_14
        magnitude_12 = np.abs(product_25)
        mask_91 = magnitude_12 < 0.00390625
        mask_92 = ~(magnitude_12 < np.inf)
        mask_93 = (magnitude_12 < product_8) & ~(mask_scale_4 | mask_32 | mask_35)
        mask_94 = (magnitude_9 > 256.0) & mask_37 & mask_36
        mask_95 = mask_57 | mask_58 | mask_16 | mask_59 | mask_60 | mask_19 | mask_90 | mask_20 | mask_24 | mask_45 | (mask_11 & (np.abs(product_26) < call.tiny) & mask_91) | mask_92 | mask_93 | mask_94 | mask_63
        mask_96 = mask_57 | mask_58 | mask_16 | mask_59 | mask_60 | mask_19 | mask_90 | mask_20 | mask_24 | mask_45 | (mask_11 & (np.abs(product_24) < call.tiny) & mask_91) | mask_92 | mask_93 | mask_94 | mask_63
        mask_97 = mask_9 | mask_12 | mask_13 | mask_14 | (mask_2 & mask_96)
        mask_98 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | (mask_56 & mask_87) | (mask_41 & mask_87) | (mask_56 & mask_41 & mask_88) | mask_44 | (mask_41 & mask_88 & mask_15 & mask_42 & mask_43) | ((mask_39 | (mask_3 & mask_2 & mask_95)) & ~mask_89) | (mask_41 & mask_88 & mask_42 & mask_43 & mask_97) | ~(np.abs(chosen_15) < np.inf)
        cleared_5 = arrays.cleared(arrays.void(cotangent * chosen_15, mask_98), mask_cotangent)
        results["grad scale"] = cleared_5
    if "assumptions" in call.want:
        chosen_16 = arrays.where(mask_scale, arrays.where(mask, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_16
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
    added = np.abs(difference) / np.abs(scale) + np.abs(ratio) + call.tiny
    chosen = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
    product = 4.0 * chosen
    mask_3 = ~(added <= np.abs(a - ratio) / product)
    mask_4 = ~(added <= np.abs(ratio - b) / product)
    product_2 = 16777216.0 * call.slack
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
        product_3 = product_a * chosen_2
        negated = -product_3
        product_4 = 0.7071067811865476 * difference
        product_5 = product_4 * chosen_2
        negated_2 = -(product_5 / scale)
        mask_5 = arrays.minimum(negated, negated_2) > 0.5
        chosen_3 = arrays.where(product_3 > 0.0, call.real(-1.0), call.real(1.0))
        negated_3 = -(product_5 * chosen_3 / scale)
        negated_4 = -(product_3 * chosen_3)
        mask_6 = arrays.minimum(negated_3, negated_4) > 0.5
        only = arrays.only(mask_5, "erfc", negated_4)
        only_2 = arrays.only(mask_5, "erfc", negated_3)
        difference_2 = only - only_2
        only_3 = arrays.only(mask_5, "erf", negated_2)
        difference_3 = only_3 - arrays.only(mask_5, "erf", negated)
        chosen_4 = arrays.where(mask_6, chosen_3 * difference_2, difference_3)
        mask_7 = ~mask_5
        difference_4 = arrays.only(mask_7, "erf", -(product_4 / scale)) - erf
        chosen_5 = arrays.where(mask_5, chosen_2 * chosen_4, difference_4)
        mask_8 = call.full_precision & mask_7 & (product_2 * np.abs(difference_4) < magnitude)
        mask_9 = call.full_precision & ~mask_6 & (product_2 * np.abs(difference_3) < np.abs(only_3))
        magnitude_2 = np.abs(difference_2)
        arrays.expect_at_least(only, call.tiny)
        arrays.expect_at_least(only_2, call.tiny)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_10 = mask_2 & mask
        mask_11 = (mask_4 | mask_3) & (mask_2 | mask_4) & (mask | mask_3)
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        mask_12 = product_2 * magnitude_2 < only_2
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        product_6 = 16.0 * call.slack
        arrays.never(ratio == b)
    if call.want & {"value", "grad a", "grad b"}:
        product_b = -0.7071067811865476 * b
        chosen_6 = arrays.where(product_b < 0.0, call.real(-1.0), call.real(1.0))
        negated_5 = -(0.7071067811865476 * b * chosen_6)
        negated_6 = -(product_a * chosen_6)
        mask_13 = arrays.minimum(negated_5, negated_6) > 0.5
        only_4 = arrays.only(mask_13, "erfc", negated_5)
        only_5 = arrays.only(mask_13, "erfc", negated_6)
        difference_5 = only_4 - only_5
        mask_14 = ~mask_13
        difference_6 = erf - arrays.only(mask_14, "erf", product_b)
        chosen_7 = arrays.where(mask_13, chosen_6 * difference_5, difference_6)
        magnitude_3 = np.abs(difference_5)
        product_7 = 64.0 * call.slack
        product_8 = arrays.where(call.full_precision, 4096.0, product_7) * np.abs(difference_6)
        mask_15 = mask_14 & (product_8 < magnitude)
        arrays.expect_at_least(only_5, call.tiny)
        arrays.expect_at_least(only_4, call.tiny)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = np.square(scale)
        exp = np.exp(-(0.5 * np.square(difference) / square_scale))
        product_9 = 1.1283791670955126 * negated_3 * np.exp(-np.square(negated_3))
        mask_16 = (call.full_precision & mask_12) | ~(np.abs(product_9) <= product_6 * np.abs(only_2))
        mask_17 = mask_2 & mask & (mask_8 | (mask_5 & (mask_9 | (mask_6 & mask_16))))
        mask_18 = mask_11 | mask_17
        arrays.never(ratio == a)
        arrays.expect_at_least(exp, call.tiny)
    if call.want & {"value", "grad b"}:
        mask_19 = product_2 * magnitude_3 < only_5
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = 0.7978845608028654 * exp / (scale * chosen_5)
    if "value" in call.want:
        log = np.log(-(chosen_5 / chosen_7))
        chosen_8 = arrays.where(mask, arrays.where(mask_2, log, 0.0), -np.inf)
        mask_20 = mask_5 & (mask_9 | (call.full_precision & mask_6 & mask_12))
        mask_21 = (call.full_precision & mask_13 & mask_19) | mask_15 | mask_8 | mask_20 | (np.abs(log) < 0.0625 / call.slack)
        checked = arrays.void(chosen_8, mask_3 | (mask & (mask_4 | (mask_2 & mask_21))))
        results["value"] = checked
    if "grad x" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask_10, -ratio_2, 0.0), mask_18)
        results["grad x"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad a" in call.want:
        exp_2 = np.exp(-0.5 * np.square(a))
        ratio_3 = 2.0 / chosen_7
        added_2 = ratio_3 + 2.0 / chosen_5
        chosen_9 = arrays.where(mask_10, -(0.3989422804014327 * exp_2 * -added_2), 0.0)
        product_10 = 262144.0 * call.slack
        mask_22 = mask_5 & (mask_9 | (mask_6 & (product_10 * magnitude_2 < only_2)))
        mask_23 = (mask_13 & (product_10 * magnitude_3 < only_5)) | mask_15 | mask_8 | mask_22 | (product_7 * np.abs(added_2) < np.abs(ratio_3))
        checked_3 = arrays.void(cotangent * chosen_9, mask_11 | (mask_2 & mask & mask_23))
        arrays.expect_at_least(exp_2, call.tiny)
        results["grad a"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad b" in call.want:
        square_b = np.square(b)
        exp_3 = np.exp(-0.5 * square_b)
        chosen_10 = arrays.where(mask_10, -(0.7978845608028654 * exp_3 / chosen_7), 0.0)
        product_11 = 1.1283791670955126 * negated_5 * np.exp(-np.square(negated_5))
        mask_24 = (call.full_precision & mask_19) | ~(np.abs(product_11) <= product_7 * np.abs(only_4))
        mask_25 = (product_6 < 0.5 * square_b) | mask_15 | (mask_13 & mask_24)
        checked_4 = arrays.void(cotangent * chosen_10, mask_11 | (mask_2 & mask & mask_25))
        arrays.expect_at_least(exp_3, call.tiny)
        results["grad b"] = arrays.cleared(checked_4, mask_cotangent)
    if "grad loc" in call.want:
        checked_5 = arrays.void(cotangent * arrays.where(mask_10, ratio_2, 0.0), mask_18)
        results["grad loc"] = arrays.cleared(checked_5, mask_cotangent)
    if "grad scale" in call.want:
        ratio_4 = 0.7978845608028654 * difference * exp / (square_scale * chosen_5)
        checked_6 = arrays.void(cotangent * arrays.where(mask_10, ratio_4, 0.0), mask_18)
        results["grad scale"] = arrays.cleared(checked_6, mask_cotangent)
    return results
