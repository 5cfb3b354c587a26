# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "weibull_min.pdf",
        (
            rt.Argument("x"),
            rt.Argument("c", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("c > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_weibull_min_pdf"),
)
def _weibull_min_pdf(x: rt.Array, c: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The density of the Weibull distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        c: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: c > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    mask_c = c > 0.0
    mask_scale = scale > 0.0
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        mask = ratio >= 0.0
        plus_zero = np.add(ratio, 0.0)
        difference_c = c - 1.0
        power = np.power(plus_zero, difference_c)
        product = c * power
        power_2 = np.power(plus_zero, c)
        exp = np.exp(-power_2)
        mask_scale_2 = scale < 0.0
        mask_c_2 = c < 0.0
        mask_c_3 = np.isnan(c)
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_c
        mask_3 = ~mask_scale
        mask_4 = np.abs(scale) == np.inf
        mask_5 = np.isnan(ratio)
        mask_6 = difference == 0.0
        mask_7 = ~mask_6
        magnitude = np.abs(ratio)
        mask_8 = mask_7 & (magnitude < call.tiny)
        mask_9 = ~(magnitude < np.inf)
        magnitude_c = np.abs(c)
        mask_10 = ~(magnitude_c < np.inf)
        magnitude_2 = np.abs(difference_c)
        mask_11 = ~(magnitude_2 < np.inf)
        magnitude_3 = np.abs(plus_zero)
        mask_12 = mask_7 & (magnitude_3 < call.tiny)
        mask_13 = ~(magnitude_3 < np.inf)
        mask_14 = magnitude_c > 256.0
        magnitude_4 = np.abs(power)
        mask_15 = magnitude_4 < call.tiny
        mask_16 = mask_14 & mask_7 & mask_15
        log = np.log(ratio)
        magnitude_5 = np.abs(difference_c * arrays.weighted(power, log))
        magnitude_6 = np.abs(scale * difference_c * ratio * power / difference)
        magnitude_7 = np.abs(product)
        mask_17 = magnitude_7 > 256.0
        mask_18 = np.abs(exp) < call.tiny
        product_2 = 16777216.0 * call.slack
        magnitude_8 = np.abs(power_2)
        mask_19 = np.abs(c * scale * ratio * power_2 / difference) <= product_2 * magnitude_8
        mask_20 = call.full_precision & ~mask_19
        mask_c_4 = c == 0.0
        mask_21 = mask_c_4 | mask_6
        mask_22 = ~mask_21
        product_3 = call.tiny * 256.0
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_4 = product * exp
        ratio_2 = product_4 / plus_zero_scale
    if call.want & {"value", "grad x", "grad c", "grad loc"}:
        product_5 = 16.0 * call.slack * magnitude_4
        mask_23 = ~(magnitude_5 <= product_5)
        mask_24 = ~(magnitude_6 <= product_5)
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        mask_25 = magnitude_8 < call.tiny
        product_6 = call.tiny * 1048576.0
        product_7 = call.tiny * 65536.0
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_26 = x == loc
        product_8 = c * power_2
        mask_27 = mask_26 & np.isnan(ratio_2)
        mask_28 = mask_14 & mask_7 & mask_25
    if call.want & {"grad x", "grad c", "grad loc"}:
        mask_29 = magnitude_8 > 256.0
        mask_30 = magnitude_7 < product_3
    if call.want & {"value", "grad scale"}:
        mask_31 = mask_17 & mask_18
        mask_32 = np.abs(product_4) < product_3
    if call.want & {"grad x", "grad loc"}:
        mask_33 = ratio_2 < np.inf
        mask_34 = ratio_2 <= 3.814697265625e-06 * c * power * exp / plus_zero_scale
        mask_35 = mask_26 & mask_33 & mask_34
        product_9 = 0.5 * difference_c
        product_c = 0.5 * c
        difference_2 = product_9 - product_c * power_2
        product_10 = product * difference_2
        product_11 = product_10 * exp
        product_12 = plus_zero_scale * difference
        ratio_3 = product_11 / product_12
        difference_3 = difference_c - product_8
        product_13 = product * difference_3
        product_14 = product_13 * exp
        ratio_4 = product_14 / product_12
        mask_36 = mask_6 & ((ratio <= 0.0) | (ratio == 0.0))
        magnitude_9 = np.abs(product_12)
        mask_37 = ~(magnitude_9 < np.inf)
        mask_38 = ~((plus_zero_scale == 0.0) | mask_6) & (magnitude_9 < call.tiny)
        magnitude_10 = np.abs(product_c)
        magnitude_11 = np.abs(difference_2)
        magnitude_12 = np.abs(product_9)
        mask_39 = (difference_c == 0.0) & mask_21
        mask_40 = (product_6 < magnitude_12) & (difference_2 == 0.0)
        mask_41 = ~(mask_c_4 | mask_6 | mask_39 | mask_40) & (np.abs(product_11) < product_7)
        mask_42 = mask_17 & (magnitude_11 < product_3) & ~(mask_39 | mask_40)
        mask_43 = mask_10 | mask_11 | mask_36 | mask_37 | mask_38 | mask_12 | mask_13 | mask_16 | (~mask_c_4 & (magnitude_10 < call.tiny) & mask_29) | ((magnitude_10 > 256.0) & mask_7 & mask_25) | mask_23 | mask_24 | (mask_22 & mask_30 & (magnitude_11 > 256.0)) | (262144.0 * call.slack * magnitude_11 < magnitude_12) | mask_20 | (mask_18 & (np.abs(product_10) > 256.0)) | mask_41 | mask_42
        mask_44 = mask_26 & mask_33 & mask_34 & mask_43
        magnitude_13 = np.abs(difference_3)
        mask_45 = product_2 * magnitude_13 < arrays.maximum(arrays.maximum(1.0, c), product_8)
        mask_46 = (product_6 < magnitude_2) & (difference_3 == 0.0)
        mask_47 = mask_17 & (magnitude_13 < product_3) & ~(mask_39 | mask_46)
        mask_48 = ~(mask_c_4 | mask_6 | mask_39 | mask_46) & (np.abs(product_14) < product_7)
        mask_49 = mask_10 | mask_11 | mask_36 | mask_37 | mask_38 | mask_12 | mask_13 | mask_16 | mask_28 | mask_23 | mask_24 | (mask_22 & mask_30 & (magnitude_13 > 256.0)) | mask_20 | (call.full_precision & mask_45) | (mask_18 & (np.abs(product_13) > 256.0)) | mask_47 | mask_48
        mask_50 = ~mask_35 & (mask_4 | mask_5 | mask_8 | mask_9 | (mask & mask_49))
    if call.want & {"grad c", "grad scale"}:
        magnitude_14 = np.abs(ratio - 1.0)
        mask_51 = magnitude_14 < 0.5
        difference_4 = loc + scale - x
        negated = -(difference_4 / plus_zero_scale)
        chosen = arrays.where(mask_51, arrays.log1p(negated), log)
        mask_52 = ~(np.abs(magnitude_14) < np.inf)
        mask_53 = call.full_precision & (product_2 * magnitude_14 < magnitude)
        mask_54 = ~mask_51
        mask_55 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        mask_56 = mask_54 & (mask_8 | mask_55)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_57 = call.full_precision & (np.abs(difference_4) * product_2 < maximum)
        mask_58 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_59 = mask_51 & (mask_57 | mask_58)
        magnitude_15 = np.abs(chosen)
        mask_60 = magnitude_15 < call.tiny
        mask_61 = (difference_4 == 0.0) & mask_51
        mask_62 = (log == 0.0) & mask_54
        mask_63 = ~(mask_61 | mask_62)
    if "value" in call.want:
        chosen_2 = arrays.where(mask, ratio_2, 0.0)
        mask_64 = (np.abs(plus_zero_scale) < 0.00390625) & mask_22 & mask_32
        mask_65 = mask_10 | mask_11 | mask_12 | mask_13 | mask_16 | mask_23 | mask_24 | mask_31 | mask_20 | mask_64
        mask_66 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | ~(np.abs(chosen_2) < np.inf) | (mask & mask_65)
        results["value"] = arrays.void(chosen_2, mask_66)
    if "grad x" in call.want:
        chosen_3 = arrays.where(mask_35, ratio_3, arrays.where(mask, ratio_4, 0.0))
        mask_67 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_27 | mask_44 | ~(np.abs(chosen_3) < np.inf) | mask_50
        cleared = arrays.cleared(arrays.void(cotangent * chosen_3, mask_67), mask_cotangent)
        results["grad x"] = cleared
    if "grad c" in call.want:
        weighted = arrays.weighted(power, chosen)
        product_15 = c * weighted
        added = power + product_15
        weighted_2 = arrays.weighted(power_2, chosen)
        product_16 = product * weighted_2
        difference_5 = added - product_16
        product_17 = exp * difference_5
        chosen_4 = arrays.where(mask, product_17 / plus_zero_scale, 0.0)
        mask_68 = magnitude_15 > 256.0
        magnitude_16 = np.abs(weighted_2)
        mask_69 = ~(mask_6 | mask_61 | mask_62)
        magnitude_17 = np.abs(difference_5)
        maximum_2 = arrays.maximum(arrays.maximum(power, np.abs(product_16)), np.abs(product_15))
        mask_70 = call.full_precision & (product_2 * magnitude_17 < maximum_2)
        mask_71 = mask_c_4 | mask_6 | mask_61 | mask_62
        mask_72 = (mask_6 & mask_71) | ((product_6 < magnitude_4) & (added == 0.0))
        mask_73 = ((difference_5 == 0.0) & (product_6 < np.abs(added))) | (mask_71 & mask_72)
        mask_74 = mask_10 | mask_11 | mask_52 | mask_12 | mask_13 | mask_53 | mask_16 | mask_56 | mask_59 | (mask_7 & mask_25 & mask_68) | (mask_7 & mask_15 & mask_68) | ((magnitude_4 > 256.0) & mask_60 & mask_63) | mask_23 | mask_24 | (mask_22 & mask_30 & (magnitude_16 > 256.0)) | (mask_29 & mask_60 & mask_63) | (mask_14 & mask_69 & (np.abs(weighted) < product_3)) | (mask_17 & mask_69 & (magnitude_16 < product_3)) | mask_20 | (mask_18 & (magnitude_17 > 256.0)) | mask_70 | ((np.abs(product_17) < product_7) & ~mask_73)
        mask_75 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | ~(np.abs(chosen_4) < np.inf) | (mask & mask_74)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_4, mask_75), mask_cotangent)
        results["grad c"] = cleared_2
    if "grad loc" in call.want:
        chosen_5 = arrays.where(mask_35, -ratio_3, arrays.where(mask, -ratio_4, 0.0))
        mask_76 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_27 | mask_44 | mask_50 | ~(np.abs(chosen_5) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_5, mask_76), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        difference_6 = product_8 - c
        magnitude_18 = np.abs(difference_6)
        product_18 = 1.5 * magnitude_18
        mask_77 = product_18 < c
        weighted_3 = arrays.weighted(c, chosen)
        expm1 = np.expm1(weighted_3)
        chosen_6 = arrays.where(mask_77, c * expm1, difference_6)
        product_19 = product_4 * chosen_6
        square_scale = np.square(scale)
        chosen_7 = arrays.where(mask, product_19 / square_scale, 0.0)
        magnitude_19 = np.abs(square_scale)
        product_20 = 64.0 * call.slack * magnitude_4
        mask_78 = call.full_precision & (product_2 * magnitude_18 < product_8)
        magnitude_20 = np.abs(product_18)
        mask_79 = (mask_c_4 & mask_21) | ((difference_6 == 0.0) & (product_6 < np.abs(product_8)))
        mask_80 = mask_c_4 | mask_61 | mask_62
        mask_81 = mask_52 | mask_53 | mask_56 | mask_59 | ~(np.abs(weighted_3) < np.inf) | (mask_14 & mask_60 & mask_63) | (mask_14 & ~mask_80 & (np.abs(expm1) < product_3))
        magnitude_21 = np.abs(chosen_6)
        mask_82 = mask_80 & mask_77
        mask_83 = mask_79 & ~mask_77
        mask_84 = ~(mask_c_4 | mask_6 | mask_82 | mask_83) & (np.abs(product_19) < product_7)
        mask_85 = mask_10 | ~(magnitude_19 < np.inf) | (~(scale == 0.0) & (magnitude_19 < call.tiny)) | mask_11 | mask_12 | mask_13 | mask_16 | mask_28 | ~(magnitude_6 <= product_20) | ~(magnitude_5 <= product_20) | mask_31 | mask_20 | mask_78 | ~(magnitude_20 < np.inf) | ((magnitude_20 < call.tiny * 512.0) & ~mask_79) | (mask_77 & mask_81) | (mask_22 & mask_32 & (magnitude_21 > 256.0)) | mask_84 | ((magnitude_21 < product_7) & ~(mask_82 | mask_83))
        mask_86 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | mask_27 | ~(np.abs(chosen_7) < np.inf) | (mask & mask_85)
        cleared_4 = arrays.cleared(arrays.void(cotangent * chosen_7, mask_86), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_8 = arrays.where(mask_c, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_8
    return results


@_weibull_min_pdf.tries_first(minds_underflow=True)
def _(x: rt.Array, c: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio >= 0.0
    difference_c = c - 1.0
    power = np.power(ratio, difference_c)
    product = c * power
    power_2 = np.power(ratio, c)
    exp = np.exp(-power_2)
    mask_2 = scale == np.inf
    magnitude = np.abs(scale * difference_c * ratio * power / difference)
    magnitude_2 = np.abs(power)
    log = np.log(ratio)
    magnitude_3 = np.abs(difference_c * (power * log))
    product_2 = 16777216.0 * call.slack
    mask_3 = np.abs(c * scale * ratio * power_2 / difference) <= product_2 * np.abs(power_2)
    mask_4 = call.full_precision & ~mask_3
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(c, 0.0)
    arrays.expect_at_least(c, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(c > 0.0))
    arrays.never(~(scale > 0.0))
    arrays.expect_finite(c, sign=1)
    arrays.expect_finite(difference_c)
    arrays.expect_at_least(power_2, call.tiny)
    arrays.expect_at_least(power, call.tiny)
    arrays.expect_finite(ratio)
    arrays.expect_finite(ratio, sign=1)
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_finite(power_2, sign=1)
    arrays.expect_finite(power, sign=1)
    if call.want & {"value", "grad x", "grad c", "grad loc"}:
        product_3 = 16.0 * call.slack * magnitude_2
        mask_5 = ~(magnitude <= product_3)
        mask_6 = ~(magnitude_3 <= product_3)
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_4 = c * power_2
        arrays.never(x == loc)
    if call.want & {"value", "grad scale"}:
        product_5 = product * exp
    if call.want & {"grad x", "grad loc"}:
        difference_2 = difference_c - product_4
        ratio_2 = product * difference_2 * exp / (scale * difference)
        mask_7 = product_2 * np.abs(difference_2) < arrays.maximum(arrays.maximum(1.0, c), product_4)
        mask_8 = mask_5 | mask_6 | mask_4 | (call.full_precision & mask_7)
        mask_9 = mask_2 | (mask & mask_8)
    if call.want & {"grad c", "grad scale"}:
        magnitude_4 = np.abs(ratio - 1.0)
        mask_10 = magnitude_4 < 0.5
        difference_3 = loc + scale - x
        negated = -(difference_3 / scale)
        chosen = arrays.where(mask_10, arrays.log1p(negated), log)
        mask_11 = call.full_precision & (product_2 * magnitude_4 < np.abs(ratio))
        mask_12 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack) & ~mask_10
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_13 = call.full_precision & (np.abs(difference_3) * product_2 < maximum)
        mask_14 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_15 = mask_10 & (mask_13 | mask_14)
        arrays.expect_finite(magnitude_4, sign=1)
    if "value" in call.want:
        checked = arrays.void(arrays.where(mask, product_5 / scale, 0.0), mask_2 | (mask & (mask_5 | mask_6 | mask_4)))
        results["value"] = checked
    if "grad x" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask, ratio_2, 0.0), mask_9)
        results["grad x"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad c" in call.want:
        product_6 = c * (power * chosen)
        product_7 = product * (power_2 * chosen)
        difference_4 = power + product_6 - product_7
        product_8 = cotangent * arrays.where(mask, exp * difference_4 / scale, 0.0)
        maximum_2 = arrays.maximum(arrays.maximum(power, np.abs(product_7)), np.abs(product_6))
        mask_16 = call.full_precision & (product_2 * np.abs(difference_4) < maximum_2)
        mask_17 = mask_11 | mask_12 | mask_15 | mask_5 | mask_6 | mask_4 | mask_16
        cleared = arrays.cleared(arrays.void(product_8, mask_2 | (mask & mask_17)), mask_cotangent)
        results["grad c"] = cleared
    if "grad loc" in call.want:
        checked_3 = arrays.void(cotangent * arrays.where(mask, -ratio_2, 0.0), mask_9)
        results["grad loc"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad scale" in call.want:
        difference_5 = product_4 - c
        magnitude_5 = np.abs(difference_5)
        product_9 = 1.5 * magnitude_5
        mask_18 = product_9 < c
        only = arrays.only(mask, "expm1", c * chosen)
        product_10 = product_5 * arrays.where(mask_18, c * only, difference_5)
        product_11 = cotangent * arrays.where(mask, product_10 / np.square(scale), 0.0)
        product_12 = 64.0 * call.slack * magnitude_2
        mask_19 = call.full_precision & (product_2 * magnitude_5 < product_4)
        mask_20 = ~(magnitude_3 <= product_12) | ~(magnitude <= product_12) | ((mask_11 | mask_12 | mask_15) & mask_18) | mask_4 | mask_19
        cleared_2 = arrays.cleared(arrays.void(product_11, mask_2 | (mask & mask_20)), mask_cotangent)
        arrays.expect_finite(only)
        arrays.expect_finite(product_9, sign=1)
        results["grad scale"] = cleared_2
    return results
