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
        mask_7 = negated_9 > 1.0
        product_5 = 0.5 * np.square(a)
        square = np.square(chosen_5)
        negated_10 = -(product_5 * square)
        erfc_4 = arrays.erfc(negated_9)
        chosen_6 = arrays.where(mask_7, np.exp(negated_10) * arrays.erfcx(np.abs(negated_9)), erfc_4)
        difference_5 = erfc_3 - chosen_6
        difference_6 = erf_3 - arrays.erf(negated_7)
        chosen_7 = arrays.where(mask_6, chosen_5 * difference_5, difference_6)
        mask_scale_2 = scale < 0.0
        mask_a = np.isnan(a)
        mask_loc = np.isnan(loc)
        mask_b = np.isnan(b)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_8 = ~mask_scale
        mask_9 = ~mask
        mask_10 = np.isnan(ratio)
        mask_11 = difference == 0.0
        mask_12 = ~mask_11
        magnitude = np.abs(ratio)
        mask_13 = mask_12 & (magnitude < call.tiny)
        mask_14 = ~(magnitude < np.inf)
        magnitude_2 = np.abs(plus_zero_scale)
        added = np.abs(difference) / magnitude_2 + magnitude + call.tiny
        chosen_8 = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        product_6 = 4.0 * chosen_8
        mask_15 = ~(added <= np.abs(a - ratio) / product_6)
        mask_16 = ~(added <= np.abs(ratio - b) / product_6)
        magnitude_3 = np.abs(erf_3)
        product_7 = 16777216.0 * call.slack
        product_8 = call.tiny * 256.0
        product_9 = call.tiny * 1048576.0
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        negated_11 = -(chosen_4 / chosen_7)
        log = np.log(negated_11)
        negated_12 = -np.inf
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        mask_a_2 = a == 0.0
        mask_17 = ~mask_a_2 & (np.abs(negated) < call.tiny)
        mask_18 = magnitude_2 < 0.00390625
        mask_19 = chosen == 0.0
        mask_20 = mask_18 & ~(mask_11 | mask_19) & (np.abs(product_3) < call.tiny)
        mask_21 = ~(np.abs(negated_3) < np.inf)
        mask_22 = ~mask_4
        mask_23 = call.full_precision & (product_7 * np.abs(difference_4) < magnitude_3)
        mask_24 = (mask_18 & mask_12 & (np.abs(product_2) < call.tiny)) | ~(np.abs(negated_6) < np.inf) | mask_23
        mask_25 = mask_22 & mask_24
        mask_26 = ~(mask_a_2 | mask_19) & (np.abs(negated_2) < call.tiny)
        mask_27 = chosen_2 == 0.0
        mask_28 = mask_18 & ~(mask_11 | mask_19 | mask_27) & (np.abs(product_4) < call.tiny)
        mask_29 = ~(np.abs(negated_4) < np.inf)
        magnitude_4 = np.abs(erf)
        mask_30 = call.full_precision & (product_7 * np.abs(difference_3) < magnitude_4)
        mask_31 = ~mask_5
        mask_32 = (mask_20 | mask_21 | mask_30) & mask_31
        mask_33 = product_7 * np.abs(difference_2) < erfc_2
        mask_34 = (difference_4 == 0.0) & (product_9 < np.abs(erf_2)) & mask_22
        mask_35 = (product_9 < magnitude_4) & (difference_3 == 0.0) & mask_31
        mask_36 = mask_27 | ((product_9 < np.abs(erfc)) & (difference_2 == 0.0))
        mask_37 = mask_4 & (mask_19 | mask_35 | (mask_5 & mask_36))
        mask_38 = ~(mask_34 | mask_37)
        mask_39 = np.abs(chosen_4) < product_8
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_40 = mask_3 & mask_2
        mask_41 = (mask_2 | mask_10 | mask_13 | mask_14 | mask_15) & (mask_10 | mask_13 | mask_14 | mask_15 | mask_16) & (mask_3 | mask_10 | mask_13 | mask_14 | mask_16)
        product_10 = 16.0 * call.slack
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_11 = call.tiny * 65536.0
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_42 = ratio == b
        chosen_9 = arrays.where(mask_2, log, negated_12)
        chosen_10 = arrays.where(mask_2, call.real(0.0), call.real(negated_12))
        difference_7 = np.abs(chosen_9) - chosen_10
        mask_43 = difference_7 < np.inf
        mask_44 = np.abs(chosen_10 - chosen_9) <= 3.814697265625e-06 * difference_7
        product_12 = chosen * (arrays.erfc(negated_2) - arrays.erfc(negated_3))
        chosen_11 = arrays.where(mask_6, chosen_5 * (erfc_3 - erfc_4), difference_6)
        ratio_2 = arrays.where(mask_4, product_12, difference_4) / chosen_11
        difference_8 = chosen_10 - arrays.where(mask_2, np.log(-ratio_2), negated_12)
        mask_45 = mask_42 & np.isnan(difference_8)
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_46 = chosen_4 == 0.0
    if call.want & {"value", "grad a", "grad b"}:
        mask_47 = ~(b == 0.0) & (np.abs(negated_7) < call.tiny)
        product_13 = 64.0 * call.slack
        product_14 = arrays.where(call.full_precision, 4096.0, product_13) * np.abs(difference_6)
        mask_48 = ~mask_6
        mask_49 = (product_14 < magnitude_3) & mask_48
        mask_50 = chosen_7 == 0.0
        mask_51 = chosen_5 == 0.0
        mask_52 = (np.abs(product_5) > 256.0) & ~mask_51 & (np.abs(square) < call.tiny)
        mask_53 = mask_7 & (mask_52 | ~(np.abs(negated_10) < np.inf))
        mask_54 = call.full_precision & (product_7 * np.abs(difference_5) < erfc_3)
        magnitude_5 = np.abs(chosen_7)
        mask_55 = (difference_6 == 0.0) & (product_9 < magnitude_3) & mask_48
        magnitude_6 = np.abs(erfc_3)
        mask_56 = mask_51 | ((product_9 < magnitude_6) & (difference_5 == 0.0))
        mask_57 = (magnitude_5 < product_8) & ~(mask_55 | (mask_6 & mask_56))
    if call.want & {"grad x", "grad b", "grad loc"}:
        mask_58 = mask_42 & mask_43 & mask_44
        mask_59 = mask_42 & mask_16 & mask_43 & mask_44
        mask_60 = ~mask_58
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_15 = 0.5 * np.square(difference)
        square_scale = np.square(scale)
        negated_13 = -(product_15 / square_scale)
        exp = np.exp(negated_13)
        mask_61 = ratio == a
        magnitude_7 = np.abs(square_scale)
        mask_62 = ~(magnitude_7 < np.inf)
        mask_scale_4 = scale == 0.0
        mask_63 = ~mask_scale_4 & (magnitude_7 < call.tiny)
        mask_64 = (magnitude_7 < 0.00390625) & mask_12 & (np.abs(product_15) < call.tiny)
        mask_65 = ~(np.abs(negated_13) < np.inf)
        product_16 = call.tiny * 524288.0
        product_17 = 1.1283791670955126 * negated_4 * np.exp(-np.square(negated_4))
        mask_66 = (call.full_precision & mask_33) | ~(np.abs(-product_17) <= product_10 * np.abs(erfc_2))
        mask_67 = mask_26 | mask_28 | mask_29 | mask_32 | (mask_5 & mask_66)
        mask_68 = mask_4 & mask_67
    if call.want & {"value", "grad a"}:
        mask_69 = mask_6 & (mask_53 | mask_54)
        mask_70 = mask_26 | mask_28 | mask_29 | mask_32 | (call.full_precision & mask_5 & mask_33)
        mask_71 = mask_4 & mask_70
    if call.want & {"value", "grad b"}:
        mask_72 = magnitude_5 < 0.00390625
    if call.want & {"grad x", "grad loc"}:
        product_18 = 0.3989422804014327 * exp
        product_19 = plus_zero_scale * chosen_4
        ratio_3 = product_18 / product_19
        product_20 = 0.7978845608028654 * exp
        ratio_4 = product_20 / product_19
        mask_73 = (magnitude_2 > 256.0) & mask_39 & mask_38
        mask_74 = (np.abs(product_19) < product_11) & ~((plus_zero_scale == 0.0) | mask_34 | mask_37)
        mask_75 = mask_62 | mask_63 | mask_17 | mask_64 | mask_65 | mask_20 | (np.abs(product_20) < product_16) | mask_21 | mask_25 | mask_46 | mask_73 | mask_74 | mask_68
        mask_76 = mask_62 | mask_63 | mask_17 | mask_64 | mask_65 | mask_20 | (np.abs(product_18) < call.tiny * 262144.0) | mask_21 | mask_25 | mask_46 | mask_73 | mask_74 | mask_68
        mask_77 = mask_10 | mask_13 | mask_14 | mask_15 | (mask_2 & mask_76)
        mask_78 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_8 | mask_9 | (mask_61 & mask_42) | mask_45 | mask_59 | ((mask_41 | (mask_3 & mask_2 & mask_75)) & mask_60) | (mask_42 & mask_43 & mask_44 & mask_77)
    if "value" in call.want:
        chosen_12 = arrays.where(mask_3, log, 0.0)
        mask_79 = mask_47 | mask_17 | mask_20 | mask_21 | mask_49 | mask_25 | mask_50 | mask_69 | mask_57 | mask_71 | (np.abs(log) < 0.0625 / call.slack) | (mask_38 & (np.abs(negated_11) < product_11)) | (mask_72 & mask_39 & mask_38)
        mask_80 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_8 | mask_9 | mask_10 | mask_13 | mask_14 | mask_15 | (mask_2 & ~(np.abs(chosen_12) < np.inf)) | (mask_2 & (mask_16 | (mask_3 & mask_79)))
        checked = arrays.void(arrays.where(mask_2, chosen_12, negated_12), mask_80)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_13 = arrays.where(mask_58, arrays.where(mask_2, -ratio_3, 0.0), arrays.where(mask_40, -ratio_4, 0.0))
        cleared = arrays.cleared(arrays.void(cotangent * chosen_13, mask_78), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        negated_14 = -product_5
        product_21 = 0.3989422804014327 * np.exp(negated_14)
        ratio_5 = 2.0 / chosen_7
        negated_15 = -(ratio_5 + 2.0 / chosen_4)
        chosen_14 = arrays.where(mask_40, -(product_21 * negated_15), 0.0)
        magnitude_8 = np.abs(negated_15)
        mask_81 = mask_47 | mask_17 | ~(np.abs(negated_14) < np.inf) | mask_20 | mask_21 | mask_49 | mask_25 | mask_50 | mask_69 | mask_46 | mask_57 | mask_71 | (mask_39 & mask_38) | (product_10 * magnitude_8 < np.abs(ratio_5)) | ((np.abs(product_21) < call.tiny) & (magnitude_8 > 256.0))
        mask_82 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_8 | mask_9 | mask_41 | (mask_3 & mask_2 & mask_81) | ~(np.abs(chosen_14) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_14, mask_82), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        negated_16 = -(0.5 * np.square(b))
        exp_2 = np.exp(negated_16)
        product_22 = 0.3989422804014327 * exp_2
        product_23 = 0.7978845608028654 * exp_2
        chosen_15 = arrays.where(mask_58, arrays.where(mask_2, -(product_22 / chosen_7), 0.0), arrays.where(mask_40, -(product_23 / chosen_7), 0.0))
        magnitude_9 = np.abs(negated_16)
        mask_83 = product_10 < magnitude_9
        mask_84 = ~(magnitude_9 < np.inf)
        product_24 = 1.1283791670955126 * negated_8 * np.exp(-np.square(negated_8))
        mask_85 = mask_53 | mask_54 | ~(np.abs(-product_24) <= product_13 * magnitude_6)
        mask_86 = mask_6 & mask_85
        mask_87 = mask_47 | mask_83 | mask_84 | mask_49 | mask_50 | ((np.abs(product_22) < call.tiny) & mask_72) | mask_86 | mask_57
        mask_88 = mask_10 | mask_13 | mask_14 | mask_15 | (mask_2 & mask_87)
        mask_89 = mask_47 | mask_83 | mask_84 | mask_49 | mask_50 | ((np.abs(product_23) < call.tiny) & mask_72) | mask_86 | mask_57
        mask_90 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_8 | mask_9 | mask_45 | mask_59 | (mask_42 & mask_88 & mask_43 & mask_44) | ((mask_41 | (mask_3 & mask_2 & mask_89)) & mask_60)
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_15, mask_90), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad loc" in call.want:
        chosen_16 = arrays.where(mask_58, arrays.where(mask_2, ratio_3, 0.0), arrays.where(mask_40, ratio_4, 0.0))
        cleared_4 = arrays.cleared(arrays.void(cotangent * chosen_16, mask_78), mask_cotangent)
        results["grad loc"] = cleared_4
    if "grad scale" in call.want:
        mask_91 = -(difference / square_scale) == 0.0
        mask_92 = ~mask_91
        mask_93 = mask_42 & mask_92 & mask_43 & mask_44
        product_25 = 0.3989422804014327 * difference * exp
        product_26 = square_scale * chosen_4
        product_27 = 0.7978845608028654 * difference * exp
        chosen_17 = arrays.where(mask_93, arrays.where(mask_2, product_25 / product_26, 0.0), arrays.where(mask_40, product_27 / product_26, 0.0))
        mask_94 = np.abs(exp) < product_16
        magnitude_10 = np.abs(product_26)
        mask_95 = magnitude_10 < 0.00390625
        mask_96 = ~(magnitude_10 < np.inf)
        mask_97 = (magnitude_10 < product_11) & ~(mask_scale_4 | mask_34 | mask_37)
        mask_98 = (magnitude_7 > 256.0) & mask_39 & mask_38
        mask_99 = mask_62 | mask_63 | mask_17 | mask_64 | mask_65 | mask_20 | mask_94 | mask_21 | mask_25 | mask_46 | (mask_12 & (np.abs(product_25) < call.tiny) & mask_95) | mask_96 | mask_97 | mask_98 | mask_68
        mask_100 = mask_10 | mask_13 | mask_14 | mask_15 | (mask_2 & mask_99)
        mask_101 = mask_62 | mask_63 | mask_17 | mask_64 | mask_65 | mask_20 | mask_94 | mask_21 | mask_25 | mask_46 | (mask_12 & (np.abs(product_27) < call.tiny) & mask_95) | mask_96 | mask_97 | mask_98 | mask_68
        mask_102 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_8 | mask_9 | (mask_61 & mask_91) | (mask_42 & mask_91) | (mask_61 & mask_42 & mask_92) | mask_45 | (mask_42 & mask_92 & mask_16 & mask_43 & mask_44) | (mask_42 & mask_92 & mask_43 & mask_44 & mask_100) | ((mask_41 | (mask_3 & mask_2 & mask_101)) & ~mask_93) | ~(np.abs(chosen_17) < np.inf)
        cleared_5 = arrays.cleared(arrays.void(cotangent * chosen_17, mask_102), mask_cotangent)
        results["grad scale"] = cleared_5
    if "assumptions" in call.want:
        chosen_18 = arrays.where(mask_scale, arrays.where(mask, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_18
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
    magnitude = np.abs(erf)
    product_2 = 16777216.0 * call.slack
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
        mask_10 = product_2 * np.abs(difference_2) < only_2
        arrays.expect_at_least(only, call.tiny)
        arrays.expect_at_least(only_2, call.tiny)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_11 = mask_2 & mask
        mask_12 = (mask_4 | mask_3) & (mask_2 | mask_4) & (mask | mask_3)
        product_6 = 16.0 * call.slack
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        arrays.never(ratio == b)
    if call.want & {"value", "grad a", "grad b"}:
        product_b = -0.7071067811865476 * b
        chosen_6 = arrays.where(product_b < 0.0, call.real(-1.0), call.real(1.0))
        negated_5 = -(0.7071067811865476 * b * chosen_6)
        product_7 = product_a * chosen_6
        negated_6 = -product_7
        mask_13 = arrays.minimum(negated_5, negated_6) > 0.5
        only_4 = arrays.only(mask_13, "erfc", negated_5)
        square_a = np.square(a)
        exp = np.exp(-(0.5 * square_a * np.square(chosen_6)))
        only_5 = arrays.only(mask_13, "erfc", negated_6)
        chosen_7 = arrays.where(negated_6 > 1.0, exp * arrays.only(mask_13, "erfcx", np.abs(product_7)), only_5)
        difference_5 = only_4 - chosen_7
        mask_14 = ~mask_13
        difference_6 = erf - arrays.only(mask_14, "erf", product_b)
        chosen_8 = arrays.where(mask_13, chosen_6 * difference_5, difference_6)
        product_8 = 64.0 * call.slack
        product_9 = arrays.where(call.full_precision, 4096.0, product_8) * np.abs(difference_6)
        mask_15 = mask_14 & (product_9 < magnitude)
        mask_16 = product_2 * np.abs(difference_5) < only_4
        arrays.expect_at_least(exp, call.tiny)
        arrays.expect_at_least(only_5, call.tiny)
        arrays.expect_at_least(only_4, call.tiny)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = np.square(scale)
        exp_2 = np.exp(-(0.5 * np.square(difference) / square_scale))
        product_10 = 1.1283791670955126 * negated_3 * np.exp(-np.square(negated_3))
        mask_17 = (call.full_precision & mask_10) | ~(np.abs(product_10) <= product_6 * np.abs(only_2))
        mask_18 = mask_2 & mask & (mask_8 | (mask_5 & (mask_9 | (mask_6 & mask_17))))
        mask_19 = mask_12 | mask_18
        arrays.never(ratio == a)
        arrays.expect_at_least(exp_2, call.tiny)
    if call.want & {"value", "grad a"}:
        mask_20 = call.full_precision & mask_13 & mask_16
        mask_21 = mask_5 & (mask_9 | (call.full_precision & mask_6 & mask_10))
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = 0.7978845608028654 * exp_2 / (scale * chosen_5)
    if "value" in call.want:
        log = np.log(-(chosen_5 / chosen_8))
        chosen_9 = arrays.where(mask, arrays.where(mask_2, log, 0.0), -np.inf)
        mask_22 = mask_15 | mask_20 | mask_8 | mask_21 | (np.abs(log) < 0.0625 / call.slack)
        checked = arrays.void(chosen_9, mask_3 | (mask & (mask_4 | (mask_2 & mask_22))))
        results["value"] = checked
    if "grad x" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask_11, -ratio_2, 0.0), mask_19)
        results["grad x"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad a" in call.want:
        exp_3 = np.exp(-0.5 * square_a)
        ratio_3 = 2.0 / chosen_8
        added_2 = ratio_3 + 2.0 / chosen_5
        chosen_10 = arrays.where(mask_11, -(0.3989422804014327 * exp_3 * -added_2), 0.0)
        mask_23 = mask_15 | mask_20 | mask_8 | mask_21 | (product_6 * np.abs(added_2) < np.abs(ratio_3))
        checked_3 = arrays.void(cotangent * chosen_10, mask_12 | (mask_2 & mask & mask_23))
        arrays.expect_at_least(exp_3, call.tiny)
        results["grad a"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad b" in call.want:
        square_b = np.square(b)
        exp_4 = np.exp(-0.5 * square_b)
        chosen_11 = arrays.where(mask_11, -(0.7978845608028654 * exp_4 / chosen_8), 0.0)
        product_11 = 1.1283791670955126 * negated_5 * np.exp(-np.square(negated_5))
        mask_24 = ~(np.abs(product_11) <= product_8 * np.abs(only_4)) | (call.full_precision & mask_16)
        mask_25 = (product_6 < 0.5 * square_b) | mask_15 | (mask_13 & mask_24)
        checked_4 = arrays.void(cotangent * chosen_11, mask_12 | (mask_2 & mask & mask_25))
        arrays.expect_at_least(exp_4, call.tiny)
        results["grad b"] = arrays.cleared(checked_4, mask_cotangent)
    if "grad loc" in call.want:
        checked_5 = arrays.void(cotangent * arrays.where(mask_11, ratio_2, 0.0), mask_19)
        results["grad loc"] = arrays.cleared(checked_5, mask_cotangent)
    if "grad scale" in call.want:
        ratio_4 = 0.7978845608028654 * difference * exp_2 / (square_scale * chosen_5)
        checked_6 = arrays.void(cotangent * arrays.where(mask_11, ratio_4, 0.0), mask_19)
        results["grad scale"] = arrays.cleared(checked_6, mask_cotangent)
    return results
