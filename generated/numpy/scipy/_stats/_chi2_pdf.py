# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "chi2.pdf",
        (
            rt.Argument("x"),
            rt.Argument("df", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("df > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_chi2_pdf"),
)
def _chi2_pdf(x: rt.Array, df: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The density of the chi-squared distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        df: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: df > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    mask_scale = scale > 0.0
    mask_df = df > 0.0
    if call.want & {"value", "grad x", "grad df", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        mask = ratio >= 0.0
        product = 0.5 * difference
        ratio_2 = product / plus_zero_scale
        negated = -ratio_2
        exp = np.exp(negated)
        plus_zero = np.add(ratio_2, 0.0)
        product_df = 0.5 * df
        difference_2 = product_df - 1.0
        power = np.power(plus_zero, difference_2)
        plus_zero_2 = np.add(product_df, 0.0)
        gamma = arrays.gamma(plus_zero_2)
        product_2 = plus_zero_scale * gamma
        mask_scale_2 = scale < 0.0
        mask_df_2 = df < 0.0
        mask_loc = np.isnan(loc)
        mask_df_3 = np.isnan(df)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_scale
        mask_3 = ~mask_df
        mask_4 = np.abs(scale) == np.inf
        mask_5 = np.isnan(ratio)
        mask_6 = difference == 0.0
        mask_7 = ~mask_6
        magnitude = np.abs(ratio)
        mask_8 = mask_7 & (magnitude < call.tiny)
        mask_9 = ~(magnitude < np.inf)
        mask_df_4 = df == 0.0
        mask_10 = ~mask_df_4 & (np.abs(plus_zero_2) < call.tiny)
        magnitude_2 = np.abs(difference_2)
        mask_11 = ~(magnitude_2 < np.inf)
        mask_12 = np.abs(plus_zero_scale) < 0.00390625
        mask_13 = mask_12 & mask_7 & (np.abs(product) < call.tiny)
        product_3 = call.tiny * 1048576.0
        mask_14 = ~((difference_2 == 0.0) & (product_3 < np.abs(product_df)))
        mask_15 = (magnitude_2 < call.tiny) & mask_14
        mask_16 = ~(np.abs(negated) < np.inf)
        mask_17 = ~(plus_zero_scale == 0.0)
        magnitude_3 = np.abs(plus_zero)
        mask_18 = ~(magnitude_3 < np.inf)
        product_4 = call.tiny * 256.0
        mask_19 = mask_7 & (magnitude_3 < product_4)
        magnitude_4 = np.abs(power)
        mask_20 = magnitude_4 < call.tiny
        product_scale = 2.0 * scale
        ratio_3 = product_scale * difference_2 * ratio_2 * power / difference
        magnitude_5 = np.abs(ratio_3)
        log = np.log(ratio_2)
        magnitude_6 = np.abs(difference_2 * arrays.weighted(power, log))
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_5 = 0.5 * exp
        product_6 = product_5 * power
        ratio_4 = product_6 / product_2
        product_7 = 64.0 * call.slack * magnitude_4
        mask_21 = ~(magnitude_5 <= product_7)
        mask_22 = ~(magnitude_6 <= product_7)
    if call.want & {"value", "grad x", "grad df", "grad loc"}:
        magnitude_7 = np.abs(product_2)
        mask_23 = ~(magnitude_7 < np.inf)
        mask_24 = mask_17 & (magnitude_7 < call.tiny)
    if call.want & {"grad x", "grad df", "grad loc", "grad scale"}:
        magnitude_8 = np.abs(exp)
        mask_25 = magnitude_8 < product_4
        product_8 = 16777216.0 * call.slack
        product_9 = call.tiny * 65536.0
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_26 = x == loc
        mask_27 = mask_26 & np.isnan(ratio_4)
    if call.want & {"value", "grad df"}:
        mask_28 = magnitude_4 > 256.0
    if call.want & {"grad x", "grad loc"}:
        mask_29 = ratio_4 < np.inf
        mask_30 = ratio_4 <= 1.9073486328125e-06 * exp * power / product_2
        mask_31 = mask_26 & mask_29 & mask_30
        product_10 = 0.25 * difference_2
        ratio_5 = product_10 / difference
        ratio_6 = 0.125 / plus_zero_scale
        difference_3 = ratio_5 - ratio_6
        product_11 = difference_3 * exp
        product_12 = product_11 * power
        ratio_7 = product_12 / product_2
        product_13 = 0.5 * difference_2
        ratio_8 = product_13 / difference
        ratio_9 = 0.25 / plus_zero_scale
        difference_4 = ratio_8 - ratio_9
        product_14 = difference_4 * exp
        product_15 = product_14 * power
        ratio_10 = product_15 / product_2
        magnitude_9 = np.abs(difference)
        mask_32 = ~(magnitude_9 < np.inf)
        mask_33 = mask_6 & ((ratio == 0.0) | (ratio_2 <= 0.0))
        mask_34 = magnitude_9 < 0.00390625
        magnitude_10 = np.abs(difference_3)
        mask_35 = call.full_precision & (product_8 * magnitude_10 < ratio_6)
        mask_36 = (difference_3 == 0.0) & (product_3 < np.abs(ratio_5))
        mask_37 = ~mask_36
        magnitude_11 = np.abs(product_11)
        product_16 = call.tiny * 524288.0
        mask_38 = magnitude_7 < 0.00390625
        mask_39 = mask_38 & ~(mask_6 | mask_36) & (np.abs(product_12) < product_4)
        mask_40 = mask_32 | mask_10 | mask_11 | mask_13 | mask_33 | mask_15 | (mask_34 & (np.abs(product_10) < call.tiny) & mask_14) | mask_23 | mask_16 | mask_24 | mask_18 | ((magnitude_10 > 256.0) & mask_25) | mask_19 | mask_35 | (mask_37 & (magnitude_11 < product_9)) | (mask_7 & mask_20 & (magnitude_11 > 256.0)) | ((magnitude_10 < product_16) & mask_37) | mask_39 | mask_21 | mask_22
        mask_41 = mask_26 & mask_29 & mask_30 & mask_40
        magnitude_12 = np.abs(difference_4)
        mask_42 = call.full_precision & (product_8 * magnitude_12 < ratio_9)
        mask_43 = (product_3 < np.abs(ratio_8)) & (difference_4 == 0.0)
        mask_44 = ~mask_43
        magnitude_13 = np.abs(product_14)
        mask_45 = mask_38 & ~(mask_6 | mask_43) & (np.abs(product_15) < product_4)
        mask_46 = mask_32 | mask_10 | mask_11 | mask_13 | mask_33 | mask_15 | (mask_34 & (np.abs(product_13) < call.tiny) & mask_14) | mask_23 | mask_16 | mask_24 | ((magnitude_12 > 256.0) & mask_25) | mask_18 | mask_19 | mask_42 | ((magnitude_12 < product_16) & mask_44) | ((magnitude_13 < product_9) & mask_44) | (mask_7 & mask_20 & (magnitude_13 > 256.0)) | mask_45 | mask_21 | mask_22
        mask_47 = ~mask_31 & (mask_4 | mask_5 | mask_8 | mask_9 | (mask & mask_46))
    if call.want & {"grad df", "grad scale"}:
        magnitude_loc = np.abs(loc)
        magnitude_x = np.abs(x)
    if "value" in call.want:
        chosen = arrays.where(mask, ratio_4, 0.0)
        magnitude_14 = np.abs(product_5)
        mask_48 = mask_10 | mask_11 | mask_13 | mask_15 | mask_23 | mask_16 | mask_24 | mask_18 | mask_19 | (mask_7 & mask_20 & (magnitude_14 > 256.0)) | (mask_28 & (magnitude_14 < call.tiny * 128.0)) | (mask_7 & (np.abs(product_6) < call.tiny * 32768.0)) | mask_21 | mask_22
        mask_49 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | ~(np.abs(chosen) < np.inf) | (mask & mask_48)
        results["value"] = arrays.void(chosen, mask_49)
    if "grad x" in call.want:
        chosen_2 = arrays.where(mask_31, ratio_7, arrays.where(mask, ratio_10, 0.0))
        mask_50 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_27 | mask_41 | ~(np.abs(chosen_2) < np.inf) | mask_47
        cleared = arrays.cleared(arrays.void(cotangent * chosen_2, mask_50), mask_cotangent)
        results["grad x"] = cleared
    if "grad df" in call.want:
        magnitude_15 = np.abs(ratio_2 - 1.0)
        mask_51 = magnitude_15 < 0.5
        difference_5 = loc + product_scale - x
        product_17 = 0.5 * difference_5
        negated_2 = -(product_17 / plus_zero_scale)
        chosen_3 = arrays.where(mask_51, arrays.log1p(negated_2), log)
        product_18 = 0.25 * arrays.weighted(power, chosen_3)
        product_19 = 0.25 * arrays.polygamma(plus_zero_2, 0)
        product_20 = product_19 * power
        difference_6 = product_18 - product_20
        product_21 = exp * difference_6
        chosen_4 = arrays.where(mask, product_21 / product_2, 0.0)
        magnitude_16 = np.abs(ratio_2)
        mask_52 = call.full_precision & (product_8 * magnitude_15 < magnitude_16)
        mask_53 = ~mask_51
        mask_54 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        mask_55 = mask_53 & ((mask_7 & (magnitude_16 < product_4)) | mask_54)
        magnitude_17 = np.abs(product_19)
        mask_56 = difference_5 == 0.0
        maximum = arrays.maximum(arrays.maximum(magnitude_loc, product_scale), magnitude_x)
        mask_57 = call.full_precision & (np.abs(difference_5) * product_8 < maximum)
        mask_58 = call.full_precision & (negated_2 < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_59 = (mask_12 & ~mask_56 & (np.abs(product_17) < call.tiny)) | mask_57 | mask_58
        magnitude_18 = np.abs(chosen_3)
        product_22 = 16.0 * call.slack * magnitude_4
        mask_60 = mask_56 & mask_51
        mask_61 = (log == 0.0) & mask_53
        mask_62 = mask_28 & (magnitude_18 < product_4) & ~(mask_60 | mask_61)
        magnitude_19 = np.abs(difference_6)
        mask_63 = 262144.0 * call.slack * magnitude_19 < np.abs(product_20)
        mask_64 = (mask_6 & (mask_6 | mask_60 | mask_61)) | ((product_3 < np.abs(product_18)) & (difference_6 == 0.0))
        mask_65 = ~mask_64
        mask_66 = mask_10 | mask_11 | mask_13 | mask_15 | mask_23 | mask_16 | mask_24 | ~(np.abs(magnitude_15) < np.inf) | mask_18 | mask_19 | mask_52 | mask_55 | ((magnitude_17 < call.tiny) & mask_28) | (mask_7 & (magnitude_17 > 256.0) & mask_20) | (mask_51 & mask_59) | (mask_7 & mask_20 & (magnitude_18 > 256.0)) | ~(magnitude_5 <= product_22) | ~(magnitude_6 <= product_22) | mask_62 | (mask_25 & (magnitude_19 > 256.0)) | mask_63 | ((np.abs(product_21) < product_9) & mask_65) | ((magnitude_19 < call.tiny * 16384.0) & mask_65)
        mask_67 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | ~(np.abs(chosen_4) < np.inf) | (mask & mask_66)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_4, mask_67), mask_cotangent)
        results["grad df"] = cleared_2
    if "grad loc" in call.want:
        chosen_5 = arrays.where(mask_31, -ratio_7, arrays.where(mask, -ratio_10, 0.0))
        mask_68 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_27 | mask_41 | ~(np.abs(chosen_5) < np.inf) | mask_47
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_5, mask_68), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        difference_7 = loc - x
        product_23 = df * scale
        added = difference_7 + product_23
        product_24 = 0.25 * added
        product_25 = product_24 * exp
        product_26 = product_25 * power
        product_27 = np.square(plus_zero_scale) * plus_zero_scale
        product_28 = product_27 * gamma
        chosen_6 = arrays.where(mask, -(product_26 / product_28), 0.0)
        maximum_2 = arrays.maximum(arrays.maximum(magnitude_loc, magnitude_x), product_23)
        mask_69 = call.full_precision & (product_8 * np.abs(added) < maximum_2)
        mask_70 = mask_17 & (np.abs(gamma) > 256.0) & (np.abs(product_27) < call.tiny)
        magnitude_20 = np.abs(product_28)
        magnitude_21 = np.abs(product_24)
        mask_71 = (difference_7 == 0.0) & ((scale == 0.0) | mask_df_4)
        mask_72 = (product_3 < np.abs(difference_7)) & (added == 0.0)
        mask_73 = ~(mask_71 | mask_72)
        mask_74 = (magnitude_21 < call.tiny) & mask_73 & (magnitude_8 > 256.0)
        magnitude_22 = np.abs(product_25)
        mask_75 = ~(mask_6 | mask_71 | mask_72) & (magnitude_20 < 0.00390625) & (np.abs(product_26) < product_4)
        mask_76 = mask_10 | mask_11 | mask_13 | mask_69 | mask_70 | mask_15 | (mask_17 & (magnitude_20 < product_4)) | mask_16 | ~(magnitude_20 < np.inf) | mask_74 | mask_18 | ((magnitude_21 > 256.0) & mask_25) | mask_19 | (mask_73 & (magnitude_22 < product_9)) | (mask_7 & mask_20 & (magnitude_22 > 256.0)) | mask_75 | mask_21 | mask_22
        mask_77 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | mask_27 | ~(np.abs(chosen_6) < np.inf) | (mask & mask_76)
        cleared_4 = arrays.cleared(arrays.void(cotangent * chosen_6, mask_77), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_7 = arrays.where(mask_df, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_7
    return results


@_chi2_pdf.tries_first(minds_underflow=True)
def _(x: rt.Array, df: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio >= 0.0
    ratio_2 = 0.5 * difference / scale
    exp = np.exp(-ratio_2)
    product_df = 0.5 * df
    difference_2 = product_df - 1.0
    power = np.power(ratio_2, difference_2)
    plus_zero = np.add(product_df, 0.0)
    only = arrays.only(mask, "gamma", plus_zero)
    mask_2 = scale == np.inf
    log = np.log(ratio_2)
    magnitude = np.abs(difference_2 * (power * log))
    magnitude_2 = np.abs(power)
    product_scale = 2.0 * scale
    ratio_3 = product_scale * difference_2 * ratio_2 * power / difference
    magnitude_3 = np.abs(ratio_3)
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(df, 0.0)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(df, -np.inf)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(scale > 0.0))
    arrays.never(~(df > 0.0))
    arrays.expect_finite(difference_2)
    arrays.expect_finite(ratio)
    arrays.expect_at_least(power, call.tiny)
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_finite(only)
    arrays.expect_finite(ratio_2, sign=1)
    arrays.expect_finite(power, sign=1)
    arrays.expect_finite(exp, sign=1)
    if call.want & {"value", "grad x", "grad df", "grad loc"}:
        product = scale * only
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_2 = 64.0 * call.slack * magnitude_2
        mask_3 = ~(magnitude <= product_2)
        mask_4 = ~(magnitude_3 <= product_2)
    if call.want & {"grad x", "grad df", "grad loc", "grad scale"}:
        product_3 = 16777216.0 * call.slack
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        arrays.never(x == loc)
    if call.want & {"grad x", "grad loc"}:
        ratio_scale = 0.25 / scale
        difference_3 = 0.5 * difference_2 / difference - ratio_scale
        ratio_4 = difference_3 * exp * power / product
        mask_5 = call.full_precision & (product_3 * np.abs(difference_3) < ratio_scale)
        mask_6 = mask_2 | (mask & (mask_5 | mask_3 | mask_4))
    if call.want & {"grad df", "grad scale"}:
        magnitude_loc = np.abs(loc)
        magnitude_x = np.abs(x)
    if "value" in call.want:
        checked = arrays.void(arrays.where(mask, 0.5 * exp * power / product, 0.0), mask_2 | (mask & (mask_3 | mask_4)))
        results["value"] = checked
    if "grad x" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask, ratio_4, 0.0), mask_6)
        results["grad x"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad df" in call.want:
        magnitude_4 = np.abs(ratio_2 - 1.0)
        mask_7 = magnitude_4 < 0.5
        difference_4 = loc + product_scale - x
        negated = -(0.5 * difference_4 / scale)
        product_4 = 0.25 * (power * arrays.where(mask_7, arrays.log1p(negated), log))
        polygamma = arrays.polygamma(plus_zero, 0)
        product_5 = 0.25 * polygamma * power
        difference_5 = product_4 - product_5
        product_6 = cotangent * arrays.where(mask, exp * difference_5 / product, 0.0)
        mask_8 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack) & ~mask_7
        mask_9 = call.full_precision & (product_3 * magnitude_4 < np.abs(ratio_2))
        product_7 = 16.0 * call.slack * magnitude_2
        maximum = arrays.maximum(arrays.maximum(magnitude_loc, product_scale), magnitude_x)
        mask_10 = call.full_precision & (np.abs(difference_4) * product_3 < maximum)
        mask_11 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_12 = 262144.0 * call.slack * np.abs(difference_5) < np.abs(product_5)
        mask_13 = mask_8 | mask_9 | ~(magnitude <= product_7) | (mask_7 & (mask_10 | mask_11)) | ~(magnitude_3 <= product_7) | mask_12
        cleared = arrays.cleared(arrays.void(product_6, mask_2 | (mask & mask_13)), mask_cotangent)
        arrays.expect_at_least(np.abs(polygamma), call.tiny)
        arrays.expect_finite(polygamma)
        arrays.expect_finite(magnitude_4, sign=1)
        results["grad df"] = cleared
    if "grad loc" in call.want:
        checked_3 = arrays.void(cotangent * arrays.where(mask, -ratio_4, 0.0), mask_6)
        results["grad loc"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad scale" in call.want:
        product_8 = df * scale
        added = loc - x + product_8
        ratio_5 = 0.25 * added * exp * power / (np.square(scale) * scale * only)
        maximum_2 = arrays.maximum(arrays.maximum(magnitude_loc, magnitude_x), product_8)
        mask_14 = call.full_precision & (product_3 * np.abs(added) < maximum_2)
        checked_4 = arrays.void(cotangent * arrays.where(mask, -ratio_5, 0.0), mask_2 | (mask & (mask_14 | mask_3 | mask_4)))
        results["grad scale"] = arrays.cleared(checked_4, mask_cotangent)
    return results
