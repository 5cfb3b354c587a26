# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "chi2.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("df", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("df > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_chi2_logpdf"),
)
def _chi2_logpdf(x: rt.Array, df: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-density of the chi-squared distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        df: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: df > 0; scale > 0

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_scale = scale > 0.0
    mask_df = df > 0.0
    if call.want & {"value", "grad x", "grad df", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= 0.0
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
        mask_5 = ~(difference == 0.0)
        mask_6 = mask_5 & (magnitude < call.tiny)
        product = 16777216.0 * call.slack
    if call.want & {"value", "grad x", "grad df", "grad loc"}:
        product_df = 0.5 * df
        magnitude_2 = np.abs(product_df)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_2 = call.tiny * 1048576.0
    if call.want & {"value", "grad x", "grad loc"}:
        difference_2 = product_df - 1.0
        magnitude_scale = np.abs(scale)
        product_3 = call.tiny * 256.0
        mask_7 = np.abs(difference_2) < call.tiny
        mask_8 = difference_2 == 0.0
        mask_9 = mask_8 & (product_2 < magnitude_2)
        mask_10 = ~mask_9
    if call.want & {"value", "grad df", "grad scale"}:
        mask_df_4 = df == 0.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_scale_4 = scale == 0.0
    if call.want & {"value", "grad df"}:
        mask_11 = ~mask_df_4 & (magnitude_2 < call.tiny)
        ratio_2 = 5.960464477539063e-08 / call.slack
        product_4 = 3.0 * call.slack
    if call.want & {"grad x", "grad loc"}:
        product_5 = scale * difference_2
        chosen = arrays.where(mask_8, 0.0, product_5 / difference)
        difference_3 = chosen - 0.5
        ratio_3 = difference_3 / scale
        magnitude_3 = np.abs(difference)
        mask_12 = (magnitude_3 < 0.00390625) & (np.abs(product_5) < product_3) & ~(mask_scale_4 | mask_9)
        mask_13 = ~(magnitude_3 < np.inf) | ((magnitude_scale > 256.0) & mask_7 & mask_10) | mask_12
        magnitude_4 = np.abs(difference_3)
        magnitude_5 = np.abs(chosen)
        mask_14 = (magnitude_4 < call.tiny * 524288.0) & ~((difference_3 == 0.0) & (product_2 < magnitude_5))
        mask_15 = call.full_precision & (product * magnitude_4 < magnitude_5)
        mask_16 = mask & ((~mask_8 & mask_13) | mask_14 | mask_15)
    if "value" in call.want:
        ratio_scale = 0.5 / scale
        log = np.log(ratio_scale)
        lgamma = arrays.lgamma(product_df)
        product_6 = 0.5 * difference
        ratio_4 = product_6 / scale
        log_2 = np.log(ratio_4)
        weighted = arrays.weighted(difference_2, log_2)
        added = log - lgamma - ratio_4 + weighted
        magnitude_6 = np.abs(added)
        mask_17 = (magnitude_scale < 0.00390625) & mask_5 & (np.abs(product_6) < call.tiny)
        magnitude_7 = np.abs(ratio_4)
        magnitude_8 = np.abs(log_2)
        magnitude_9 = np.abs(log)
        maximum = arrays.maximum(arrays.maximum(np.abs(lgamma), magnitude_7), magnitude_9)
        mask_18 = product_4 * magnitude_6 < arrays.maximum(maximum, np.abs(weighted))
        mask_19 = call.full_precision & (magnitude_9 < ratio_2) & (product * magnitude_6 < 2.0)
        mask_20 = (np.abs(ratio_scale) < call.tiny) | mask_11 | mask_17 | (mask_5 & (magnitude_7 < product_3)) | (call.full_precision & (magnitude_8 < ratio_2)) | (mask_7 & mask_10 & (magnitude_8 > 256.0)) | mask_18 | mask_19
        mask_21 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_6 | (mask & ~(magnitude_6 < np.inf)) | (mask & mask_20)
        results["value"] = arrays.void(arrays.where(mask, added, -np.inf), mask_21)
    if "grad x" in call.want:
        chosen_2 = arrays.where(mask, ratio_3, 0.0)
        mask_22 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_6 | ~(np.abs(chosen_2) < np.inf) | mask_16
        checked = arrays.void(arrays.weighted(cotangent, chosen_2), mask_22)
        results["grad x"] = checked
    if "grad df" in call.want:
        log_scale = np.log(scale)
        log_3 = np.log(difference)
        polygamma = arrays.polygamma(product_df, 0)
        added_2 = 0.6931471805599453 + log_scale - log_3 + polygamma
        negated = -(0.5 * added_2)
        chosen_3 = arrays.where(mask, negated, 0.0)
        magnitude_10 = np.abs(log_3)
        magnitude_11 = np.abs(negated)
        mask_23 = call.full_precision & (magnitude_10 < ratio_2) & (product * magnitude_11 < 1.0)
        maximum_2 = arrays.maximum(arrays.maximum(0.6931471805599453, np.abs(log_scale)), magnitude_10)
        maximum_3 = arrays.maximum(maximum_2, np.abs(polygamma))
        mask_24 = (product_4 * np.abs(added_2) < maximum_3) & (product_4 * magnitude_11 < maximum_3)
        mask_25 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_6 | ~(np.abs(chosen_3) < np.inf) | (mask & (mask_11 | mask_23 | mask_24))
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_3), mask_25)
        results["grad df"] = checked_2
    if "grad loc" in call.want:
        chosen_4 = arrays.where(mask, -ratio_3, 0.0)
        mask_26 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_6 | ~(np.abs(chosen_4) < np.inf) | mask_16
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_4), mask_26)
        results["grad loc"] = checked_3
    if "grad scale" in call.want:
        difference_4 = loc - x
        product_7 = df * scale
        added_3 = difference_4 + product_7
        product_8 = 0.5 * added_3
        square_scale = np.square(scale)
        chosen_5 = arrays.where(mask, -(product_8 / square_scale), 0.0)
        magnitude_12 = np.abs(square_scale)
        maximum_4 = arrays.maximum(arrays.maximum(np.abs(loc), np.abs(x)), product_7)
        mask_27 = call.full_precision & (product * np.abs(added_3) < maximum_4)
        mask_28 = ((difference_4 == 0.0) & (mask_scale_4 | mask_df_4)) | ((product_2 < np.abs(difference_4)) & (added_3 == 0.0))
        mask_29 = (magnitude_12 < 0.00390625) & (np.abs(product_8) < call.tiny) & ~mask_28
        mask_30 = ~(magnitude_12 < np.inf) | (~mask_scale_4 & (magnitude_12 < call.tiny)) | mask_27 | mask_29
        mask_31 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_6 | (mask & mask_30) | ~(np.abs(chosen_5) < np.inf)
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_5), mask_31)
        results["grad scale"] = checked_4
    if "assumptions" in call.want:
        chosen_6 = arrays.where(mask_df, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_6
    return results


@_chi2_logpdf.tries_first(minds_underflow=True)
def _(x: rt.Array, df: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio >= 0.0
    product = 16777216.0 * call.slack
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(df, 0.0)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(df, -np.inf)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(scale > 0.0))
    arrays.never(~(df > 0.0))
    arrays.expect_finite(ratio)
    if call.want & {"value", "grad x", "grad df", "grad loc"}:
        product_df = 0.5 * df
    if call.want & {"value", "grad x", "grad loc"}:
        difference_2 = product_df - 1.0
    if call.want & {"value", "grad df"}:
        ratio_2 = 5.960464477539063e-08 / call.slack
        product_2 = 3.0 * call.slack
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = scale * difference_2 / difference
        difference_3 = ratio_3 - 0.5
        ratio_4 = difference_3 / scale
        mask_2 = call.full_precision & mask & (product * np.abs(difference_3) < np.abs(ratio_3))
    if "value" in call.want:
        log = np.log(0.5 / scale)
        only = arrays.only(mask, "lgamma", product_df)
        ratio_5 = 0.5 * difference / scale
        log_2 = np.log(ratio_5)
        product_3 = difference_2 * log_2
        added = log - only - ratio_5 + product_3
        magnitude = np.abs(added)
        magnitude_2 = np.abs(log)
        maximum = arrays.maximum(arrays.maximum(np.abs(only), np.abs(ratio_5)), magnitude_2)
        mask_3 = product_2 * magnitude < arrays.maximum(maximum, np.abs(product_3))
        mask_4 = call.full_precision & (magnitude_2 < ratio_2) & (product * magnitude < 2.0)
        mask_5 = (call.full_precision & (np.abs(log_2) < ratio_2)) | mask_3 | mask_4
        checked = arrays.void(arrays.where(mask, added, -np.inf), mask & mask_5)
        arrays.expect_finite(only)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask, ratio_4, 0.0))
        results["grad x"] = arrays.void(weighted, mask_2)
    if "grad df" in call.want:
        log_scale = np.log(scale)
        log_3 = np.log(difference)
        polygamma = arrays.polygamma(product_df, 0)
        added_2 = 0.6931471805599453 + log_scale - log_3 + polygamma
        product_4 = -0.5 * added_2
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask, product_4, 0.0))
        magnitude_3 = np.abs(log_3)
        maximum_2 = arrays.maximum(arrays.maximum(0.6931471805599453, np.abs(log_scale)), magnitude_3)
        maximum_3 = arrays.maximum(maximum_2, np.abs(polygamma))
        magnitude_4 = np.abs(product_4)
        mask_6 = (product_2 * np.abs(added_2) < maximum_3) & (product_2 * magnitude_4 < maximum_3)
        mask_7 = call.full_precision & (magnitude_3 < ratio_2) & (product * magnitude_4 < 1.0)
        arrays.expect_finite(polygamma)
        results["grad df"] = arrays.void(weighted_2, mask & (mask_6 | mask_7))
    if "grad loc" in call.want:
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask, -ratio_4, 0.0))
        results["grad loc"] = arrays.void(weighted_3, mask_2)
    if "grad scale" in call.want:
        product_5 = df * scale
        added_3 = loc - x + product_5
        chosen = arrays.where(mask, -(0.5 * added_3 / np.square(scale)), 0.0)
        maximum_4 = arrays.maximum(arrays.maximum(np.abs(loc), np.abs(x)), product_5)
        mask_8 = call.full_precision & mask & (product * np.abs(added_3) < maximum_4)
        results["grad scale"] = arrays.void(arrays.weighted(cotangent, chosen), mask_8)
    return results
