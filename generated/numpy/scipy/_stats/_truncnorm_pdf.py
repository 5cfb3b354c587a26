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
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        mask_2 = a <= ratio
        mask_3 = ratio <= b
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
        mask_4 = arrays.minimum(negated_3, negated_4) > 0.5
        erfc = arrays.erfc(negated_3)
        mask_5 = negated_4 > 1.0
        product_3 = 0.5 * np.square(a)
        square_2 = np.square(chosen)
        negated_5 = -(product_3 * square_2)
        erfc_2 = arrays.erfc(negated_4)
        chosen_2 = arrays.where(mask_5, np.exp(negated_5) * arrays.erfcx(np.abs(negated_4)), erfc_2)
        difference_2 = erfc - chosen_2
        erf = arrays.erf(-product_a)
        difference_3 = erf - arrays.erf(negated_2)
        chosen_3 = arrays.where(mask_4, chosen * difference_2, difference_3)
        product_4 = plus_zero_scale * chosen_3
        ratio_2 = product_2 / product_4
        mask_scale_2 = scale < 0.0
        mask_6 = ~mask_scale
        mask_7 = ~mask
        mask_8 = np.isnan(ratio)
        mask_9 = difference == 0.0
        mask_10 = ~mask_9
        magnitude = np.abs(ratio)
        mask_11 = mask_10 & (magnitude < call.tiny)
        mask_12 = ~(magnitude < np.inf)
        magnitude_2 = np.abs(plus_zero_scale)
        added = np.abs(difference) / magnitude_2 + magnitude + call.tiny
        chosen_4 = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        product_5 = 4.0 * chosen_4
        mask_13 = ~(added <= np.abs(ratio - b) / product_5)
        mask_14 = mask_3 | mask_8 | mask_11 | mask_12 | mask_13
        mask_15 = ~(added <= np.abs(a - ratio) / product_5)
        mask_16 = mask_2 | mask_8 | mask_11 | mask_12 | mask_15
        magnitude_3 = np.abs(square_scale)
        mask_17 = ~(magnitude_3 < np.inf)
        mask_scale_3 = scale == 0.0
        mask_18 = ~mask_scale_3 & (magnitude_3 < call.tiny)
        mask_19 = ~(b == 0.0) & (np.abs(negated_2) < call.tiny)
        mask_20 = magnitude_3 < 0.00390625
        mask_21 = mask_20 & mask_10 & (np.abs(product) < call.tiny)
        mask_22 = ~(np.abs(negated) < np.inf)
        product_6 = call.tiny * 524288.0
        chosen_5 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        magnitude_4 = np.abs(erf)
        mask_23 = ~mask_4
        mask_24 = (chosen_5 * np.abs(difference_3) < magnitude_4) & mask_23
        mask_25 = chosen == 0.0
        mask_26 = (np.abs(product_3) > 256.0) & ~mask_25 & (np.abs(square_2) < call.tiny)
        product_7 = 16777216.0 * call.slack
        mask_27 = call.full_precision & (product_7 * np.abs(difference_2) < erfc)
        mask_28 = (mask_5 & (mask_26 | ~(np.abs(negated_5) < np.inf))) | mask_27
        mask_29 = mask_4 & mask_28
        product_8 = call.tiny * 65536.0
        product_9 = call.tiny * 1048576.0
        mask_30 = (difference_3 == 0.0) & (product_9 < magnitude_4) & mask_23
        mask_31 = mask_25 | ((product_9 < np.abs(erfc)) & (difference_2 == 0.0))
        mask_32 = mask_4 & mask_31
        product_10 = call.tiny * 256.0
        mask_33 = ~(mask_30 | mask_32)
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc"}:
        mask_34 = ~((plus_zero_scale == 0.0) | mask_30 | mask_32)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        chosen_6 = arrays.where(mask_4, chosen * (erfc - erfc_2), difference_3)
        ratio_3 = product_2 / (plus_zero_scale * chosen_6)
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        mask_35 = chosen_3 == 0.0
        mask_36 = np.abs(chosen_3) < product_10
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_37 = ratio == b
        chosen_7 = arrays.where(mask_2, ratio_2, 0.0)
        magnitude_5 = np.abs(chosen_7)
        mask_38 = magnitude_5 < np.inf
        mask_39 = np.abs(-chosen_7) <= 3.814697265625e-06 * magnitude_5
        mask_40 = mask_37 & np.isnan(-arrays.where(mask_2, ratio_3, 0.0))
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_41 = ratio == a
        magnitude_6 = np.abs(arrays.where(mask_3, ratio_2, 0.0))
        mask_42 = magnitude_6 < np.inf
        mask_43 = magnitude_6 <= 3.814697265625e-06 * magnitude_6
        mask_44 = mask_41 & np.isnan(arrays.where(mask_3, ratio_3, 0.0))
        mask_45 = ~(added <= np.abs(ratio - a) / product_5)
    if call.want & {"value", "grad a", "grad b"}:
        mask_46 = mask_2 & mask_3
        mask_a = np.isnan(a)
        mask_loc = np.isnan(loc)
        mask_b = np.isnan(b)
        mask_scale_4 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_47 = mask_14 & (mask_8 | mask_11 | mask_12 | mask_15 | mask_13) & mask_16
        mask_48 = magnitude_2 > 256.0
    if call.want & {"grad x", "grad b", "grad loc"}:
        mask_49 = mask_37 & mask_38 & mask_39
        mask_50 = ~mask_49
        mask_51 = mask_37 & mask_13 & mask_38 & mask_39
    if call.want & {"grad x", "grad a", "grad loc"}:
        mask_52 = mask_41 & mask_42 & mask_43
        mask_53 = ~mask_52
        mask_54 = mask_41 & mask_45 & mask_42 & mask_43
    if call.want & {"grad x", "grad loc", "grad scale"}:
        chosen_8 = arrays.where(mask_3, call.real(0.5), call.real(0.0))
        mask_55 = np.abs(exp) < product_6
        mask_56 = mask_8 | mask_11 | mask_12 | mask_13
        product_11 = 262144.0 * call.slack
    if call.want & {"grad a", "grad b", "grad scale"}:
        product_12 = call.tiny * 262144.0
    if call.want & {"grad x", "grad loc"}:
        mask_57 = mask_2 & mask_3 & mask_50 & mask_53
        product_13 = 0.7978845608028654 * difference * exp
        product_14 = np.square(plus_zero_scale) * plus_zero_scale
        product_15 = product_14 * chosen_3
        ratio_4 = product_13 / product_15
        chosen_9 = arrays.where(mask_2 & mask_37 & mask_38 & mask_39, call.real(0.5), call.real(0.0))
        chosen_10 = arrays.where(mask_52, chosen_8, chosen_9)
        product_16 = product_13 * chosen_10
        ratio_5 = product_16 / product_15
        mask_58 = mask_41 & mask_37
        magnitude_7 = np.abs(product_15)
        mask_59 = ~(magnitude_7 < np.inf)
        mask_60 = (np.abs(product_14) > 256.0) & mask_36 & mask_33
        mask_61 = (magnitude_7 < product_8) & mask_34
        mask_62 = mask_41 & mask_56 & mask_42 & mask_43
        mask_63 = mask_16 & mask_53 & (mask_8 | mask_11 | mask_12 | mask_15 | mask_51) & (mask_51 | mask_49)
        mask_64 = magnitude_7 < 0.00390625
        mask_65 = mask_17 | mask_18 | mask_19 | mask_21 | mask_22 | mask_55 | mask_24 | mask_35 | mask_29 | (mask_10 & (np.abs(product_13) < call.tiny) & mask_64) | mask_59 | mask_60 | mask_61
        mask_66 = mask_2 & mask_3 & mask_65 & mask_50 & mask_53
        mask_67 = mask_8 | mask_11 | mask_12 | mask_15 | mask_13 | mask_51 | mask_54
        mask_68 = mask_14 & mask_16 & mask_67 & (mask_51 | mask_50) & (mask_54 | mask_53)
        mask_69 = mask_64 & ~(mask_9 | (chosen_10 == 0.0)) & (np.abs(product_16) < call.tiny)
    if call.want & {"grad a", "grad b"}:
        square_3 = np.square(chosen_3)
        product_17 = plus_zero_scale * square_3
        mask_70 = (np.abs(product_17) < product_8) & mask_34
        mask_71 = mask_48 & (np.abs(square_3) < product_10) & mask_33
    if "value" in call.want:
        mask_72 = mask_17 | mask_18 | mask_19 | mask_21 | mask_22 | (np.abs(product_2) < product_6) | mask_24 | mask_35 | mask_29 | ((np.abs(product_4) < product_8) & mask_34) | (mask_48 & mask_36 & mask_33)
        mask_73 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_4 | mask_x | mask_6 | mask_7 | mask_47 | (mask_2 & mask_3 & mask_72)
        checked = arrays.void(arrays.where(mask_46, ratio_2, 0.0), mask_73)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_11 = arrays.where(mask_57, -ratio_4, 0.0)
        difference_4 = chosen_11 - ratio_5
        magnitude_8 = np.abs(difference_4)
        mask_74 = mask_scale_2 | mask_6 | mask_7 | mask_17 | mask_58 | mask_18 | mask_19 | mask_21 | mask_22 | mask_55 | mask_24 | mask_35 | mask_44 | mask_40 | mask_29 | mask_59 | mask_60 | mask_61 | mask_62 | mask_54 | mask_63 | mask_66 | mask_68 | mask_69 | ~(magnitude_8 < np.inf) | (product_11 * magnitude_8 < np.abs(chosen_11))
        cleared = arrays.cleared(arrays.void(cotangent * difference_4, mask_74), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        negated_6 = -product_3
        exp_2 = np.exp(negated_6)
        product_18 = 0.3183098861837907 * exp_2 * exp
        product_19 = 0.6366197723675814 * exp_2 * exp
        chosen_12 = arrays.where(mask_52, arrays.where(mask_3, product_18 / product_17, 0.0), arrays.where(mask_46, product_19 / product_17, 0.0))
        mask_75 = ~(np.abs(negated_6) < np.inf)
        mask_76 = mask_17 | mask_18 | mask_19 | mask_75 | mask_21 | mask_22 | (np.abs(product_19) < product_6) | mask_24 | mask_29 | mask_70 | mask_71
        mask_77 = mask_17 | mask_18 | mask_19 | mask_75 | mask_21 | mask_22 | (np.abs(product_18) < product_12) | mask_24 | mask_29 | mask_70 | mask_71
        mask_78 = mask_8 | mask_11 | mask_12 | mask_13 | (mask_3 & mask_77)
        mask_79 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_4 | mask_x | mask_6 | mask_7 | mask_44 | mask_54 | (mask_53 & (mask_47 | (mask_2 & mask_3 & mask_76))) | (mask_41 & mask_42 & mask_43 & mask_78)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_12, mask_79), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        negated_7 = -(0.5 * np.square(b))
        exp_3 = np.exp(negated_7)
        product_20 = 0.3183098861837907 * exp_3 * exp
        product_21 = 0.6366197723675814 * exp_3 * exp
        chosen_13 = arrays.where(mask_49, arrays.where(mask_2, -(product_20 / product_17), 0.0), arrays.where(mask_46, -(product_21 / product_17), 0.0))
        mask_80 = ~(np.abs(negated_7) < np.inf)
        mask_81 = mask_17 | mask_18 | mask_19 | mask_80 | mask_21 | mask_22 | (np.abs(product_20) < product_12) | mask_24 | mask_29 | mask_70 | mask_71
        mask_82 = mask_8 | mask_11 | mask_12 | mask_15 | (mask_2 & mask_81)
        mask_83 = mask_17 | mask_18 | mask_19 | mask_80 | mask_21 | mask_22 | (np.abs(product_21) < product_6) | mask_24 | mask_29 | mask_70 | mask_71
        mask_84 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_4 | mask_x | mask_6 | mask_7 | mask_40 | mask_51 | (mask_37 & mask_38 & mask_39 & mask_82) | (mask_50 & (mask_47 | (mask_2 & mask_3 & mask_83)))
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_13, mask_84), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad loc" in call.want:
        chosen_14 = arrays.where(mask_57, ratio_4, 0.0)
        added_2 = chosen_14 + ratio_5
        magnitude_9 = np.abs(added_2)
        mask_85 = mask_scale_2 | mask_6 | mask_7 | mask_17 | mask_58 | mask_18 | mask_19 | mask_21 | mask_22 | mask_55 | mask_24 | mask_35 | mask_44 | mask_40 | mask_29 | mask_59 | mask_60 | mask_61 | mask_62 | mask_54 | mask_63 | mask_66 | mask_68 | mask_69 | (product_11 * magnitude_9 < np.abs(chosen_14)) | ~(magnitude_9 < np.inf)
        cleared_4 = arrays.cleared(arrays.void(cotangent * added_2, mask_85), mask_cotangent)
        results["grad loc"] = cleared_4
    if "grad scale" in call.want:
        mask_86 = -(difference / square_scale) == 0.0
        mask_87 = ~mask_86
        mask_88 = mask_37 & mask_87 & mask_38 & mask_39
        mask_89 = ~mask_88
        mask_90 = mask_41 & mask_87 & mask_42 & mask_43
        mask_91 = ~mask_90
        ratio_6 = square / square_scale
        difference_5 = ratio_6 - 1.0
        product_22 = 0.7978845608028654 * difference_5 * exp
        product_23 = square_scale * chosen_3
        chosen_15 = arrays.where(mask_2 & mask_3 & mask_89 & mask_91, product_22 / product_23, 0.0)
        chosen_16 = arrays.where(mask_2 & mask_37 & mask_87 & mask_38 & mask_39, call.real(0.5), call.real(0.0))
        chosen_17 = arrays.where(mask_90, chosen_8, chosen_16)
        product_24 = 0.7978845608028654 * square * exp * chosen_17
        square_4 = np.square(square_scale)
        product_25 = square_4 * chosen_3
        ratio_7 = product_24 / product_25
        product_26 = product_2 * chosen_17
        ratio_8 = product_26 / product_23
        difference_6 = chosen_15 + ratio_7 - ratio_8
        magnitude_10 = np.abs(product_25)
        magnitude_11 = np.abs(product_23)
        mask_92 = ~(magnitude_11 < np.inf)
        mask_93 = ~(mask_scale_3 | mask_30 | mask_32)
        mask_94 = (magnitude_3 > 256.0) & mask_36 & mask_33
        mask_95 = (magnitude_11 < product_8) & mask_93
        mask_96 = mask_41 & mask_87 & mask_45 & mask_42 & mask_43
        mask_97 = call.full_precision & (product_7 * np.abs(difference_5) < ratio_6)
        mask_98 = ~((difference_5 == 0.0) & (product_9 < np.abs(ratio_6))) & (np.abs(product_22) < product_6)
        mask_99 = mask_17 | mask_18 | mask_19 | (mask_20 & mask_10 & (np.abs(square) < call.tiny)) | mask_21 | mask_22 | mask_55 | mask_97 | mask_24 | mask_98 | mask_35 | mask_92 | mask_29 | mask_94 | mask_95
        mask_100 = mask_37 & mask_87 & mask_13 & mask_38 & mask_39
        mask_101 = mask_16 & (mask_100 | mask_88) & mask_91 & (mask_8 | mask_11 | mask_12 | mask_15 | mask_100)
        mask_102 = mask_8 | mask_11 | mask_12 | mask_15 | mask_13 | mask_100 | mask_96
        mask_103 = mask_14 & mask_16 & mask_102 & (mask_100 | mask_89) & (mask_96 | mask_91)
        mask_104 = chosen_17 == 0.0
        mask_105 = (magnitude_10 < 0.00390625) & ~(mask_9 | mask_104) & (np.abs(product_24) < call.tiny)
        magnitude_12 = np.abs(difference_6)
        maximum = arrays.maximum(arrays.maximum(np.abs(chosen_15), np.abs(ratio_7)), np.abs(ratio_8))
        mask_106 = mask_scale_2 | mask_6 | mask_7 | mask_17 | mask_18 | mask_19 | (mask_41 & mask_86) | (mask_37 & mask_86) | (mask_41 & mask_37 & mask_87) | mask_21 | mask_22 | mask_55 | mask_24 | mask_35 | mask_44 | mask_40 | ~(magnitude_10 < np.inf) | mask_92 | mask_29 | ((magnitude_10 < product_8) & mask_93) | mask_94 | ((np.abs(square_4) > 256.0) & mask_36 & mask_33) | mask_95 | (mask_41 & mask_87 & mask_56 & mask_42 & mask_43) | mask_96 | (mask_2 & mask_3 & mask_99 & mask_89 & mask_91) | mask_101 | mask_103 | mask_105 | (~mask_104 & (np.abs(product_26) < product_12)) | (product_11 * magnitude_12 < maximum) | ~(magnitude_12 < np.inf)
        cleared_5 = arrays.cleared(arrays.void(cotangent * difference_6, mask_106), mask_cotangent)
        results["grad scale"] = cleared_5
    if "assumptions" in call.want:
        chosen_18 = arrays.where(mask_scale, arrays.where(mask, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_18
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
    product = 0.7071067811865476 * a * chosen
    negated_2 = -product
    mask_4 = arrays.minimum(negated, negated_2) > 0.5
    only = arrays.only(mask_4, "erfc", negated)
    square_a = np.square(a)
    exp_2 = np.exp(-(0.5 * square_a * np.square(chosen)))
    only_2 = arrays.only(mask_4, "erfc", negated_2)
    chosen_2 = arrays.where(negated_2 > 1.0, exp_2 * arrays.only(mask_4, "erfcx", np.abs(product)), only_2)
    difference_2 = only - chosen_2
    mask_5 = ~mask_4
    only_3 = arrays.only(mask_5, "erf", -0.7071067811865476 * a)
    difference_3 = only_3 - arrays.only(mask_5, "erf", product_b)
    chosen_3 = arrays.where(mask_4, chosen * difference_2, difference_3)
    added = np.abs(difference) / np.abs(scale) + np.abs(ratio) + call.tiny
    chosen_4 = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
    product_2 = 4.0 * chosen_4
    mask_6 = ~(added <= np.abs(ratio - b) / product_2)
    mask_7 = ~(added <= np.abs(a - ratio) / product_2)
    mask_8 = (mask_6 | mask_7) & (mask | mask_6) & (mask_2 | mask_7)
    chosen_5 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
    mask_9 = mask_5 & (chosen_5 * np.abs(difference_3) < np.abs(only_3))
    product_3 = 16777216.0 * call.slack
    mask_10 = call.full_precision & mask_4 & (product_3 * np.abs(difference_2) < only)
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    arrays.never(~(a < b))
    arrays.expect_finite(ratio)
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_at_least(exp_2, call.tiny)
    arrays.expect_at_least(only_2, call.tiny)
    arrays.expect_at_least(only, call.tiny)
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc"}:
        mask_11 = mask & mask_2 & (mask_9 | mask_10)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        arrays.never(ratio == b)
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        arrays.never(ratio == a)
    if call.want & {"value", "grad a", "grad b"}:
        mask_12 = mask_8 | mask_11
        arrays.expect_at_least(a, -np.inf)
        arrays.expect_at_least(loc, -np.inf)
        arrays.expect_at_least(b, -np.inf)
        arrays.expect_at_least(scale, -np.inf)
        arrays.expect_at_least(x, -np.inf)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_4 = 262144.0 * call.slack
    if call.want & {"value", "grad scale"}:
        product_5 = 0.7978845608028654 * exp
    if call.want & {"grad x", "grad loc"}:
        product_6 = 0.7978845608028654 * difference * exp
        product_7 = square_scale * scale * chosen_3
        ratio_2 = product_6 / product_7
        ratio_3 = product_6 * 0.0 / product_7
    if call.want & {"grad a", "grad b"}:
        product_8 = scale * np.square(chosen_3)
    if "value" in call.want:
        chosen_6 = arrays.where(mask_3, product_5 / (scale * chosen_3), 0.0)
        results["value"] = arrays.void(chosen_6, mask_12)
    if "grad x" in call.want:
        chosen_7 = arrays.where(mask_3, -ratio_2, 0.0)
        difference_4 = chosen_7 - ratio_3
        mask_13 = mask_8 | mask_9 | mask_10 | mask_11 | (product_4 * np.abs(difference_4) < np.abs(chosen_7))
        cleared = arrays.cleared(arrays.void(cotangent * difference_4, mask_13), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        exp_3 = np.exp(-0.5 * square_a)
        chosen_8 = arrays.where(mask_3, 0.6366197723675814 * exp_3 * exp / product_8, 0.0)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_8, mask_12), mask_cotangent)
        arrays.expect_at_least(exp_3, call.tiny)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        exp_4 = np.exp(-0.5 * np.square(b))
        chosen_9 = arrays.where(mask_3, -(0.6366197723675814 * exp_4 * exp / product_8), 0.0)
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_9, mask_12), mask_cotangent)
        arrays.expect_at_least(exp_4, call.tiny)
        results["grad b"] = cleared_3
    if "grad loc" in call.want:
        chosen_10 = arrays.where(mask_3, ratio_2, 0.0)
        added_2 = chosen_10 + ratio_3
        mask_14 = mask_8 | mask_9 | mask_10 | mask_11 | (product_4 * np.abs(added_2) < np.abs(chosen_10))
        cleared_4 = arrays.cleared(arrays.void(cotangent * added_2, mask_14), mask_cotangent)
        results["grad loc"] = cleared_4
    if "grad scale" in call.want:
        ratio_4 = square / square_scale
        difference_5 = ratio_4 - 1.0
        product_9 = square_scale * chosen_3
        chosen_11 = arrays.where(mask_3, 0.7978845608028654 * difference_5 * exp / product_9, 0.0)
        ratio_5 = 0.7978845608028654 * square * exp * 0.0 / (np.square(square_scale) * chosen_3)
        ratio_6 = product_5 * 0.0 / product_9
        difference_6 = chosen_11 + ratio_5 - ratio_6
        mask_15 = call.full_precision & (product_3 * np.abs(difference_5) < ratio_4)
        maximum = arrays.maximum(arrays.maximum(np.abs(chosen_11), np.abs(ratio_5)), np.abs(ratio_6))
        mask_16 = mask_8 | mask_9 | mask_10 | (mask & mask_2 & (mask_15 | mask_9 | mask_10)) | (product_4 * np.abs(difference_6) < maximum)
        cleared_5 = arrays.cleared(arrays.void(cotangent * difference_6, mask_16), mask_cotangent)
        results["grad scale"] = cleared_5
    return results
