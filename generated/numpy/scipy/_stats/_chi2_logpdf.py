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
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        mask = ratio >= 0.0
        product_df = 0.5 * df
        mask_scale_2 = scale < 0.0
        mask_df_2 = df < 0.0
        mask_loc = np.isnan(loc)
        mask_df_3 = np.isnan(df)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_scale
        mask_3 = ~mask_df
        magnitude_scale = np.abs(scale)
        mask_4 = magnitude_scale == np.inf
        mask_5 = np.isnan(ratio)
        mask_6 = difference == 0.0
        mask_7 = ~mask_6
        magnitude = np.abs(ratio)
        mask_8 = mask_7 & (magnitude < call.tiny)
        mask_9 = ~(magnitude < np.inf)
        product = 16777216.0 * call.slack
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_2 = 0.5 * difference
        ratio_2 = product_2 / plus_zero_scale
        difference_2 = product_df - 1.0
        magnitude_2 = np.abs(product_df)
        mask_10 = np.abs(plus_zero_scale) < 0.00390625
        mask_11 = mask_10 & mask_7 & (np.abs(product_2) < call.tiny)
        magnitude_3 = np.abs(ratio_2)
        product_3 = call.tiny * 256.0
        mask_12 = mask_7 & (magnitude_3 < product_3)
        mask_13 = np.abs(difference_2) < call.tiny
        mask_14 = difference_2 == 0.0
        product_4 = call.tiny * 1048576.0
        mask_15 = mask_14 & (product_4 < magnitude_2)
        mask_16 = ~mask_15
    if call.want & {"grad x", "grad df", "grad loc", "grad scale"}:
        plus_zero = np.add(product_df, 0.0)
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_17 = mask_14 & ~(ratio_2 > 0.0)
        product_5 = scale * difference_2
        ratio_3 = product_5 / difference
        difference_3 = ratio_3 - 0.5
        chosen = arrays.where(mask_17, -0.5, difference_3)
        mask_18 = mask_14 & (mask_11 | mask_12 | ~(magnitude_3 < np.inf))
        magnitude_4 = np.abs(ratio_3)
        mask_19 = ~mask_17
        mask_20 = (product_4 < magnitude_4) & (difference_3 == 0.0) & mask_19
        mask_21 = ~mask_20 & (np.abs(chosen) < call.tiny * 524288.0)
        magnitude_5 = np.abs(difference)
        mask_22 = (magnitude_5 < 0.00390625) & (np.abs(product_5) < product_3) & ~((scale == 0.0) | mask_15)
        mask_23 = call.full_precision & (product * np.abs(difference_3) < magnitude_4)
        ratio_4 = 0.5 * np.exp(-ratio_2) * np.power(ratio_2, difference_2) / (plus_zero_scale * arrays.gamma(plus_zero))
        mask_24 = (ratio == 0.0) | (ratio_2 <= 0.0) | (arrays.where(mask, ratio_4, 0.0) <= 0.0)
        mask_25 = ~(magnitude_5 < np.inf) | ((magnitude_scale > 256.0) & mask_13 & mask_16) | mask_22 | mask_23 | (mask_6 & mask_24)
        mask_26 = mask_19 & mask_25
    if call.want & {"value", "grad df"}:
        mask_27 = ~(df == 0.0)
        ratio_5 = 5.960464477539063e-08 / call.slack
        product_6 = 3.0 * call.slack
    if call.want & {"grad x", "grad loc"}:
        ratio_6 = chosen / plus_zero_scale
        mask_28 = mask & (mask_18 | mask_21 | mask_26)
    if "value" in call.want:
        ratio_7 = 0.5 / plus_zero_scale
        log = np.log(ratio_7)
        lgamma = arrays.lgamma(product_df)
        log_2 = np.log(ratio_2)
        weighted = arrays.weighted(difference_2, log_2)
        added = log - lgamma - ratio_2 + weighted
        magnitude_6 = np.abs(added)
        magnitude_7 = np.abs(log_2)
        magnitude_8 = np.abs(log)
        maximum = arrays.maximum(arrays.maximum(np.abs(lgamma), magnitude_3), magnitude_8)
        mask_29 = product_6 * magnitude_6 < arrays.maximum(maximum, np.abs(weighted))
        mask_30 = call.full_precision & (magnitude_8 < ratio_5) & (product * magnitude_6 < 2.0)
        mask_31 = (mask_27 & (magnitude_2 < call.tiny)) | (np.abs(ratio_7) < call.tiny) | mask_11 | mask_12 | (call.full_precision & (magnitude_7 < ratio_5)) | (mask_13 & mask_16 & (magnitude_7 > 256.0)) | mask_29 | mask_30
        mask_32 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | (mask & ~(magnitude_6 < np.inf)) | (mask & mask_31)
        results["value"] = arrays.void(arrays.where(mask, added, -np.inf), mask_32)
    if "grad x" in call.want:
        chosen_2 = arrays.where(mask, ratio_6, 0.0)
        mask_33 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | ~(np.abs(chosen_2) < np.inf) | mask_28
        cleared = arrays.cleared(arrays.void(cotangent * chosen_2, mask_33), mask_cotangent)
        results["grad x"] = cleared
    if "grad df" in call.want:
        log_scale = np.log(scale)
        log_3 = np.log(difference)
        polygamma = arrays.polygamma(plus_zero, 0)
        added_2 = 0.6931471805599453 + log_scale - log_3 + polygamma
        negated = -(0.5 * added_2)
        chosen_3 = arrays.where(mask, negated, 0.0)
        magnitude_9 = np.abs(log_3)
        magnitude_10 = np.abs(negated)
        mask_34 = call.full_precision & (magnitude_9 < ratio_5) & (product * magnitude_10 < 1.0)
        maximum_2 = arrays.maximum(arrays.maximum(0.6931471805599453, np.abs(log_scale)), magnitude_9)
        maximum_3 = arrays.maximum(maximum_2, np.abs(polygamma))
        mask_35 = (product_6 * np.abs(added_2) < maximum_3) & (product_6 * magnitude_10 < maximum_3)
        mask_36 = (mask_27 & (np.abs(plus_zero) < call.tiny)) | mask_34 | mask_35
        mask_37 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | ~(np.abs(chosen_3) < np.inf) | (mask & mask_36)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_3, mask_37), mask_cotangent)
        results["grad df"] = cleared_2
    if "grad loc" in call.want:
        chosen_4 = arrays.where(mask, -ratio_6, 0.0)
        mask_38 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | ~(np.abs(chosen_4) < np.inf) | mask_28
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_4, mask_38), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        product_7 = difference * chosen
        ratio_8 = product_7 / plus_zero_scale
        added_3 = 1.0 + ratio_8
        negated_2 = -added_3
        chosen_5 = arrays.where(mask, negated_2 / plus_zero_scale, 0.0)
        mask_39 = mask_10 & ~(mask_6 | mask_20) & (np.abs(product_7) < call.tiny)
        mask_40 = ~((product_4 < np.abs(call.real(1.0))) & (added_3 == 0.0))
        magnitude_11 = np.abs(negated_2)
        mask_41 = mask_18 | mask_21 | mask_39 | (mask_10 & mask_40 & (magnitude_11 < product_3)) | mask_26 | (16.0 * call.slack * magnitude_11 < np.abs(ratio_8))
        mask_42 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | ~(np.abs(chosen_5) < np.inf) | (mask & mask_41)
        cleared_4 = arrays.cleared(arrays.void(cotangent * chosen_5, mask_42), mask_cotangent)
        results["grad scale"] = cleared_4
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
    product_df = 0.5 * df
    mask_2 = scale == np.inf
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
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        ratio_2 = 0.5 * difference / scale
        difference_2 = product_df - 1.0
    if call.want & {"grad x", "grad df", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = (difference_2 == 0.0) & ~(ratio_2 > 0.0)
        ratio_3 = scale * difference_2 / difference
        difference_3 = ratio_3 - 0.5
        chosen = arrays.where(mask_3, -0.5, difference_3)
        mask_4 = ~mask_3
        mask_5 = product * np.abs(difference_3) < np.abs(ratio_3)
        arrays.expect_finite(ratio_2)
    if call.want & {"value", "grad df"}:
        ratio_4 = 5.960464477539063e-08 / call.slack
        product_2 = 3.0 * call.slack
    if call.want & {"grad x", "grad loc"}:
        ratio_5 = chosen / scale
        mask_6 = mask_2 | (call.full_precision & mask & mask_4 & mask_5)
    if "value" in call.want:
        log = np.log(0.5 / scale)
        only = arrays.only(mask, "lgamma", product_df)
        log_2 = np.log(ratio_2)
        product_3 = difference_2 * log_2
        added = log - only - ratio_2 + product_3
        magnitude = np.abs(added)
        magnitude_2 = np.abs(log)
        maximum = arrays.maximum(arrays.maximum(np.abs(only), np.abs(ratio_2)), magnitude_2)
        mask_7 = product_2 * magnitude < arrays.maximum(maximum, np.abs(product_3))
        mask_8 = call.full_precision & (magnitude_2 < ratio_4) & (product * magnitude < 2.0)
        mask_9 = (call.full_precision & (np.abs(log_2) < ratio_4)) | mask_7 | mask_8
        checked = arrays.void(arrays.where(mask, added, -np.inf), mask_2 | (mask & mask_9))
        arrays.expect_finite(only)
        results["value"] = checked
    if "grad x" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask, ratio_5, 0.0), mask_6)
        results["grad x"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad df" in call.want:
        log_scale = np.log(scale)
        log_3 = np.log(difference)
        polygamma = arrays.polygamma(np.add(product_df, 0.0), 0)
        added_2 = 0.6931471805599453 + log_scale - log_3 + polygamma
        product_4 = -0.5 * added_2
        magnitude_3 = np.abs(log_3)
        maximum_2 = arrays.maximum(arrays.maximum(0.6931471805599453, np.abs(log_scale)), magnitude_3)
        maximum_3 = arrays.maximum(maximum_2, np.abs(polygamma))
        magnitude_4 = np.abs(product_4)
        mask_10 = (product_2 * np.abs(added_2) < maximum_3) & (product_2 * magnitude_4 < maximum_3)
        mask_11 = call.full_precision & (magnitude_3 < ratio_4) & (product * magnitude_4 < 1.0)
        checked_3 = arrays.void(cotangent * arrays.where(mask, product_4, 0.0), mask_2 | (mask & (mask_10 | mask_11)))
        arrays.expect_finite(polygamma)
        results["grad df"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad loc" in call.want:
        checked_4 = arrays.void(cotangent * arrays.where(mask, -ratio_5, 0.0), mask_6)
        results["grad loc"] = arrays.cleared(checked_4, mask_cotangent)
    if "grad scale" in call.want:
        ratio_6 = difference * chosen / scale
        added_3 = 1.0 + ratio_6
        mask_12 = (call.full_precision & mask_4 & mask_5) | (16.0 * call.slack * np.abs(added_3) < np.abs(ratio_6))
        checked_5 = arrays.void(cotangent * arrays.where(mask, -added_3 / scale, 0.0), mask_2 | (mask & mask_12))
        results["grad scale"] = arrays.cleared(checked_5, mask_cotangent)
    return results
