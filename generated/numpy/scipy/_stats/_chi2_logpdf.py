# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt
from ...._runtime import arrays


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
    rt.careful_twin("...._careful.scipy.stats", "_chi2_logpdf", __package__),
)
def _chi2_logpdf(x: rt.Array, df: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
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
        maximum = np.maximum(np.maximum(np.abs(lgamma), magnitude_7), magnitude_9)
        mask_18 = product_4 * magnitude_6 < np.maximum(maximum, np.abs(weighted))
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
        maximum_2 = np.maximum(np.maximum(0.6931471805599453, np.abs(log_scale)), magnitude_10)
        maximum_3 = np.maximum(maximum_2, np.abs(polygamma))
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
        maximum_4 = np.maximum(np.maximum(np.abs(loc), np.abs(x)), product_7)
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


@_chi2_logpdf.tries_first
def _(x: rt.Array, df: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    mask = difference / scale >= 0.0
    mask_2 = ~(scale > 0.0)
    mask_3 = ~(df > 0.0)
    if call.want & {"value", "grad x", "grad df", "grad loc"}:
        product_df = 0.5 * df
    if call.want & {"value", "grad x", "grad loc"}:
        difference_2 = product_df - 1.0
    if call.want & {"grad x", "grad loc"}:
        chosen = arrays.where(difference_2 == 0.0, 0.0, scale * difference_2 / difference)
        difference_3 = chosen - 0.5
        ratio = difference_3 / scale
        mask_4 = ((mask & (16777216.0 * np.abs(difference_3) < np.abs(chosen))) if call.full_precision else np.False_)
        mask_5 = mask_2 | mask_3 | mask_4
    if "value" in call.want:
        finite = arrays.finite(np.log(0.5 / scale))
        finite_2 = arrays.finite(arrays.only(mask, arrays.lgamma, product_df))
        ratio_2 = 0.5 * difference / scale
        finite_3 = arrays.finite(np.log(ratio_2))
        product = difference_2 * finite_3
        added = finite - finite_2 - ratio_2 + product
        mask_6 = ((mask & ((np.abs(finite_3) < 5.960464477539063e-08) | (3.0 * np.abs(added) < np.maximum(np.maximum(np.maximum(np.abs(finite_2), np.abs(ratio_2)), np.abs(finite)), np.abs(product))) | ((np.abs(finite) < 5.960464477539063e-08) & (16777216.0 * np.abs(added) < 2.0)))) if call.full_precision else (mask & (3.0 * np.abs(added) < np.maximum(np.maximum(np.maximum(np.abs(finite_2), np.abs(ratio_2)), np.abs(finite)), np.abs(product)))))
        checked = arrays.void(arrays.where(mask, added, -np.inf), mask_2 | mask_3 | mask_6)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask, ratio, 0.0))
        results["grad x"] = arrays.void(weighted, mask_5)
    if "grad df" in call.want:
        log_scale = np.log(scale)
        finite_4 = arrays.finite(np.log(difference))
        normal = arrays.normal(arrays.polygamma(product_df, 0))
        added_2 = 0.6931471805599453 + log_scale - finite_4 + normal
        negated = -(0.5 * added_2)
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask, negated, 0.0))
        mask_7 = ((mask & (((np.abs(finite_4) < 5.960464477539063e-08) & (16777216.0 * np.abs(negated) < 1.0)) | ((3.0 * np.abs(added_2) < np.maximum(np.maximum(np.maximum(0.6931471805599453, np.abs(log_scale)), np.abs(finite_4)), np.abs(normal))) & (3.0 * np.abs(negated) < np.maximum(np.maximum(np.maximum(0.6931471805599453, np.abs(log_scale)), np.abs(finite_4)), np.abs(normal)))))) if call.full_precision else (mask & (3.0 * np.abs(added_2) < np.maximum(np.maximum(np.maximum(0.6931471805599453, np.abs(log_scale)), np.abs(finite_4)), np.abs(normal))) & (3.0 * np.abs(negated) < np.maximum(np.maximum(np.maximum(0.6931471805599453, np.abs(log_scale)), np.abs(finite_4)), np.abs(normal)))))
        results["grad df"] = arrays.void(weighted_2, mask_2 | mask_3 | mask_7)
    if "grad loc" in call.want:
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask, -ratio, 0.0))
        results["grad loc"] = arrays.void(weighted_3, mask_5)
    if "grad scale" in call.want:
        product_2 = df * scale
        added_3 = loc - x + product_2
        chosen_2 = arrays.where(mask, -(0.5 * added_3 / np.square(scale)), 0.0)
        mask_8 = ((mask & (16777216.0 * np.abs(added_3) < np.maximum(np.maximum(np.abs(loc), np.abs(x)), product_2))) if call.full_precision else np.False_)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_2), mask_2 | mask_3 | mask_8)
        results["grad scale"] = checked_2
    return results
