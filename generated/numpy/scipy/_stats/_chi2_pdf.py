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
        ratio = difference / scale
        mask = ratio >= 0.0
        product = 0.5 * difference
        ratio_2 = product / scale
        negated = -ratio_2
        exp = np.exp(negated)
        product_df = 0.5 * df
        difference_2 = product_df - 1.0
        power = np.power(ratio_2, difference_2)
        gamma = arrays.gamma(product_df)
        product_2 = scale * gamma
        mask_scale_2 = scale < 0.0
        mask_df_2 = df < 0.0
        mask_loc = np.isnan(loc)
        mask_df_3 = np.isnan(df)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_scale
        mask_3 = ~mask_df
        magnitude = np.abs(ratio)
        mask_4 = ~(magnitude < np.inf)
        mask_5 = difference == 0.0
        mask_6 = ~mask_5
        mask_7 = mask_6 & (magnitude < call.tiny)
        magnitude_2 = np.abs(product_df)
        mask_8 = ~(df == 0.0) & (magnitude_2 < call.tiny)
        magnitude_3 = np.abs(difference_2)
        mask_9 = ~(magnitude_3 < np.inf)
        mask_10 = np.abs(scale) < 0.00390625
        mask_11 = mask_10 & mask_6 & (np.abs(product) < call.tiny)
        mask_12 = ~(scale == 0.0)
        magnitude_4 = np.abs(product_2)
        mask_13 = mask_12 & (magnitude_4 < call.tiny)
        mask_14 = ~(magnitude_4 < np.inf)
        mask_15 = difference_2 == 0.0
        product_3 = call.tiny * 1048576.0
        mask_16 = mask_15 & (product_3 < magnitude_2)
        mask_17 = ~mask_16
        mask_18 = (magnitude_3 < call.tiny) & mask_17
        mask_19 = ~(np.abs(negated) < np.inf)
        magnitude_5 = np.abs(ratio_2)
        mask_20 = ~(magnitude_5 < np.inf)
        product_4 = call.tiny * 256.0
        mask_21 = mask_6 & (magnitude_5 < product_4)
        magnitude_6 = np.abs(power)
        mask_22 = magnitude_6 < call.tiny
        mask_23 = magnitude_6 > 256.0
        log = np.log(ratio_2)
        magnitude_7 = np.abs(difference_2 * arrays.weighted(power, log))
        product_scale = 2.0 * scale
        chosen = arrays.where(difference_2 == 0.0, 0.0, product_scale * difference_2 * power / difference)
        magnitude_8 = np.abs(ratio_2 * chosen)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_5 = 0.5 * exp
        product_6 = product_5 * power
        ratio_3 = product_6 / product_2
    if call.want & {"grad x", "grad df", "grad loc", "grad scale"}:
        product_7 = call.tiny * 16384.0
        magnitude_9 = np.abs(exp)
        mask_24 = magnitude_9 < product_4
        product_8 = call.tiny * 65536.0
    if call.want & {"value", "grad x", "grad loc"}:
        product_9 = 64.0 * call.slack * magnitude_6
        mask_25 = ~(magnitude_7 <= product_9)
        mask_26 = ~(magnitude_8 <= product_9)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_10 = 0.5 * difference_2
        product_11 = product_10 * exp
        chosen_2 = arrays.where(~(ratio > 0.0) & (ratio_3 == 0.0), call.real(0.5), call.real(1.0))
        product_12 = product_11 * power * chosen_2
        product_13 = difference * gamma
        chosen_3 = arrays.where(mask_15, 0.0, product_12 / product_13)
        product_14 = 0.25 * exp
        product_15 = product_14 * power * chosen_2
        ratio_4 = product_15 / product_2
        difference_3 = chosen_3 - ratio_4
        magnitude_10 = np.abs(product_14)
        mask_27 = mask_23 & (magnitude_10 < call.tiny * 64.0)
        mask_28 = mask_6 & mask_22 & (magnitude_10 > 256.0)
        mask_29 = mask_6 & (np.abs(product_15) < product_7)
        mask_30 = ~mask_15
        magnitude_11 = np.abs(product_13)
        mask_31 = mask_6 & (magnitude_11 < call.tiny)
        mask_32 = ~(magnitude_11 < np.inf)
        magnitude_12 = np.abs(product_10)
        mask_33 = (magnitude_12 > 256.0) & mask_24
        mask_34 = (magnitude_12 < call.tiny) & mask_17 & (magnitude_9 > 256.0)
        magnitude_13 = np.abs(product_11)
        mask_35 = mask_17 & (magnitude_13 < product_8)
        mask_36 = mask_6 & mask_22 & (magnitude_13 > 256.0)
        mask_37 = mask_5 | mask_16
        mask_38 = (magnitude_11 < 0.00390625) & ~mask_37 & (np.abs(product_12) < product_4)
        magnitude_14 = np.abs(difference_3)
        mask_39 = 262144.0 * call.slack * magnitude_14 < ratio_4
        product_16 = call.tiny * 524288.0
        mask_40 = mask_5 & (mask_15 | (mask_30 & mask_37))
        mask_41 = (product_3 < np.abs(chosen_3)) & (difference_3 == 0.0)
        mask_42 = (magnitude_14 < product_16) & ~(mask_40 | mask_41)
    if call.want & {"value", "grad scale"}:
        magnitude_15 = np.abs(product_5)
        mask_43 = mask_6 & mask_22 & (magnitude_15 > 256.0)
        mask_44 = mask_23 & (magnitude_15 < call.tiny * 128.0)
    if call.want & {"grad x", "grad loc"}:
        ratio_5 = difference_3 / scale
        mask_45 = mask_8 | mask_9 | mask_4 | mask_7 | mask_11 | mask_31 | mask_32 | mask_18 | mask_19 | mask_20 | mask_21 | mask_33 | mask_34 | mask_35 | mask_36 | mask_25 | mask_26 | mask_38
        mask_46 = mask_8 | mask_9 | mask_11 | mask_13 | mask_14 | mask_18 | mask_19 | mask_20 | mask_21 | mask_27 | mask_28 | mask_25 | mask_26 | mask_29 | (mask_30 & mask_45) | mask_39 | mask_42
        mask_47 = mask & mask_46
    if call.want & {"grad df", "grad scale"}:
        product_17 = 16777216.0 * call.slack
        product_18 = 16.0 * call.slack
    if "value" in call.want:
        chosen_4 = arrays.where(mask, ratio_3, 0.0)
        mask_48 = mask_8 | mask_9 | mask_11 | mask_13 | mask_14 | mask_18 | mask_19 | mask_20 | mask_21 | mask_43 | mask_44 | mask_25 | (mask_6 & (np.abs(product_6) < call.tiny * 32768.0)) | mask_26
        mask_49 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_4) < np.inf) | (mask & mask_48)
        results["value"] = arrays.void(chosen_4, mask_49)
    if "grad x" in call.want:
        chosen_5 = arrays.where(mask, ratio_5, 0.0)
        mask_50 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_5) < np.inf) | mask_47
        checked = arrays.void(arrays.weighted(cotangent, chosen_5), mask_50)
        results["grad x"] = checked
    if "grad df" in call.want:
        magnitude_16 = np.abs(ratio_2 - 1.0)
        mask_51 = magnitude_16 < 0.5
        difference_4 = loc + product_scale - x
        product_19 = 0.5 * difference_4
        negated_2 = -(product_19 / scale)
        chosen_6 = arrays.where(mask_51, arrays.log1p(negated_2), log)
        product_20 = 0.25 * arrays.weighted(power, chosen_6)
        product_21 = 0.25 * arrays.polygamma(product_df, 0)
        product_22 = product_21 * power
        difference_5 = product_20 - product_22
        product_23 = exp * difference_5
        chosen_7 = arrays.where(mask, product_23 / product_2, 0.0)
        magnitude_17 = np.abs(product_21)
        magnitude_18 = np.abs(ratio_2)
        mask_52 = call.full_precision & (product_17 * magnitude_16 < magnitude_18)
        mask_53 = ~mask_51
        mask_54 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        mask_55 = mask_53 & ((mask_6 & (magnitude_18 < product_4)) | mask_54)
        maximum = arrays.maximum(arrays.maximum(np.abs(loc), product_scale), np.abs(x))
        mask_56 = call.full_precision & (np.abs(difference_4) * product_17 < maximum)
        mask_57 = difference_4 == 0.0
        mask_58 = call.full_precision & (negated_2 < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_59 = mask_56 | (mask_10 & ~mask_57 & (np.abs(product_19) < call.tiny)) | mask_58
        product_24 = product_18 * magnitude_6
        magnitude_19 = np.abs(chosen_6)
        mask_60 = mask_57 & mask_51
        mask_61 = (log == 0.0) & mask_53
        mask_62 = mask_23 & ~(mask_60 | mask_61) & (magnitude_19 < product_4)
        magnitude_20 = np.abs(difference_5)
        mask_63 = (mask_5 & (mask_5 | mask_60 | mask_61)) | ((difference_5 == 0.0) & (product_3 < np.abs(product_20)))
        mask_64 = ~mask_63
        mask_65 = mask_8 | mask_9 | mask_11 | mask_13 | mask_14 | mask_18 | mask_19 | mask_20 | mask_21 | ((magnitude_17 < call.tiny) & mask_23) | (mask_6 & (magnitude_17 > 256.0) & mask_22) | mask_52 | ~(np.abs(magnitude_16) < np.inf) | mask_55 | (mask_51 & mask_59) | ~(magnitude_7 <= product_24) | (mask_6 & mask_22 & (magnitude_19 > 256.0)) | mask_62 | ~(magnitude_8 <= product_24) | (4.0 * call.slack * magnitude_20 < np.abs(product_22)) | (mask_24 & (magnitude_20 > 256.0)) | ((magnitude_20 < product_7) & mask_64) | ((np.abs(product_23) < product_8) & mask_64)
        mask_66 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_7) < np.inf) | (mask & mask_65)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_7), mask_66)
        results["grad df"] = checked_2
    if "grad loc" in call.want:
        chosen_8 = arrays.where(mask, -ratio_5, 0.0)
        mask_67 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_8) < np.inf) | mask_47
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_8), mask_67)
        results["grad loc"] = checked_3
    if "grad scale" in call.want:
        ratio_6 = product_6 * chosen_2 / gamma
        added = ratio_6 + difference * difference_3
        negated_3 = -added
        square_scale = np.square(scale)
        chosen_9 = arrays.where(mask, negated_3 / square_scale, 0.0)
        magnitude_21 = np.abs(square_scale)
        product_25 = product_17 * magnitude_6
        mask_68 = ~(magnitude_7 <= product_25) | ~(magnitude_8 <= product_25)
        mask_69 = call.full_precision & mask_68
        mask_70 = mask_8 | mask_9 | mask_4 | mask_7 | mask_11 | mask_31 | mask_32 | mask_18 | mask_19 | mask_20 | mask_21 | mask_33 | mask_34 | mask_35 | mask_36 | mask_69 | mask_38
        magnitude_22 = np.abs(negated_3)
        mask_71 = ((product_3 < np.abs(ratio_6)) & (added == 0.0)) | (mask_5 & (mask_5 | mask_40 | mask_41))
        mask_72 = mask_8 | ~(magnitude_21 < np.inf) | (mask_12 & (magnitude_21 < call.tiny)) | mask_9 | ~(np.abs(gamma) < np.inf) | mask_11 | mask_13 | mask_14 | mask_18 | mask_19 | mask_20 | mask_21 | mask_27 | mask_43 | mask_44 | mask_28 | mask_69 | mask_29 | (mask_30 & mask_70) | mask_39 | mask_42 | (product_18 * magnitude_22 < ratio_6) | ((magnitude_22 < product_16) & ~mask_71)
        mask_73 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_9) < np.inf) | (mask & mask_72)
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_9), mask_73)
        results["grad scale"] = checked_4
    if "assumptions" in call.want:
        chosen_10 = arrays.where(mask_df, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_10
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
    only = arrays.only(mask, "gamma", product_df)
    product = scale * only
    log = np.log(ratio_2)
    magnitude = np.abs(difference_2 * (power * log))
    magnitude_2 = np.abs(power)
    product_scale = 2.0 * scale
    product_2 = ratio_2 * (product_scale * difference_2 * power / difference)
    magnitude_3 = np.abs(product_2)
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
    arrays.expect_finite(ratio_2, sign=1)
    arrays.expect_finite(only)
    arrays.expect_finite(power, sign=1)
    arrays.expect_finite(exp, sign=1)
    if call.want & {"value", "grad x", "grad loc"}:
        product_3 = 64.0 * call.slack * magnitude_2
        mask_2 = ~(magnitude <= product_3)
        mask_3 = ~(magnitude_3 <= product_3)
        mask_4 = mask_2 | mask_3
    if call.want & {"grad x", "grad loc", "grad scale"}:
        ratio_3 = 0.25 * exp * power / product
        difference_3 = 0.5 * difference_2 * exp * power / (difference * only) - ratio_3
        mask_5 = 262144.0 * call.slack * np.abs(difference_3) < ratio_3
        mask_6 = ~(difference_2 == 0.0)
        arrays.never(ratio == 0.0)
    if call.want & {"value", "grad scale"}:
        product_4 = 0.5 * exp * power
    if call.want & {"grad x", "grad loc"}:
        ratio_4 = difference_3 / scale
        mask_7 = mask & (mask_2 | mask_3 | mask_5 | (mask_6 & mask_4))
    if call.want & {"grad df", "grad scale"}:
        product_5 = 16777216.0 * call.slack
        product_6 = 16.0 * call.slack
    if "value" in call.want:
        checked = arrays.void(arrays.where(mask, product_4 / product, 0.0), mask & mask_4)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask, ratio_4, 0.0))
        results["grad x"] = arrays.void(weighted, mask_7)
    if "grad df" in call.want:
        magnitude_4 = np.abs(ratio_2 - 1.0)
        mask_8 = magnitude_4 < 0.5
        difference_4 = loc + product_scale - x
        negated = -(0.5 * difference_4 / scale)
        product_7 = 0.25 * (power * arrays.where(mask_8, arrays.log1p(negated), log))
        polygamma = arrays.polygamma(product_df, 0)
        product_8 = 0.25 * polygamma * power
        difference_5 = product_7 - product_8
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask, exp * difference_5 / product, 0.0))
        mask_9 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack) & ~mask_8
        mask_10 = call.full_precision & (product_5 * magnitude_4 < np.abs(ratio_2))
        product_9 = product_6 * magnitude_2
        maximum = arrays.maximum(arrays.maximum(np.abs(loc), product_scale), np.abs(x))
        mask_11 = call.full_precision & (np.abs(difference_4) * product_5 < maximum)
        mask_12 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_13 = 4.0 * call.slack * np.abs(difference_5) < np.abs(product_8)
        mask_14 = mask_9 | mask_10 | ~(magnitude <= product_9) | (mask_8 & (mask_11 | mask_12)) | ~(magnitude_3 <= product_9) | mask_13
        arrays.expect_at_least(np.abs(polygamma), call.tiny)
        arrays.expect_finite(polygamma)
        arrays.expect_finite(magnitude_4, sign=1)
        results["grad df"] = arrays.void(weighted_2, mask & mask_14)
    if "grad loc" in call.want:
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask, -ratio_4, 0.0))
        results["grad loc"] = arrays.void(weighted_3, mask_7)
    if "grad scale" in call.want:
        ratio_5 = product_4 / only
        added = ratio_5 + difference * difference_3
        weighted_4 = arrays.weighted(cotangent, arrays.where(mask, -added / np.square(scale), 0.0))
        product_10 = product_5 * magnitude_2
        mask_15 = ~(magnitude <= product_10) | ~(magnitude_3 <= product_10)
        mask_16 = mask_5 | (call.full_precision & mask_15) | (call.full_precision & mask_6 & mask_15) | (product_6 * np.abs(added) < ratio_5)
        results["grad scale"] = arrays.void(weighted_4, mask & mask_16)
    return results
