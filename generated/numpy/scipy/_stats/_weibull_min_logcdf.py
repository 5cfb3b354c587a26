# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt
from ...._runtime import arrays


@rt.numpy_kernel(
    rt.Signature(
        "weibull_min.logcdf",
        (
            rt.Argument("x"),
            rt.Argument("c", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("c > 0", "scale > 0"),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_weibull_min_logcdf", __package__),
)
def _weibull_min_logcdf(x: rt.Array, c: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """The log-distribution function of the Weibull distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        c: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: c > 0; scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """
    results: dict[str, object] = {}
    mask_c = c > 0.0
    mask_scale = scale > 0.0
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > 0.0
        power = np.power(ratio, c)
        negated = -power
        exp = np.exp(negated)
        expm1 = np.expm1(negated)
        mask_scale_2 = scale < 0.0
        mask_c_2 = c < 0.0
        mask_c_3 = np.isnan(c)
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_c
        mask_3 = ~mask_scale
        magnitude = np.abs(ratio)
        mask_4 = ~(magnitude < np.inf)
        mask_5 = difference == 0.0
        mask_6 = ~mask_5
        mask_7 = mask_6 & (magnitude < call.tiny)
        magnitude_c = np.abs(c)
        mask_8 = ~(magnitude_c < np.inf)
        magnitude_2 = np.abs(ratio)
        mask_9 = mask_6 & (magnitude_2 < call.tiny)
        mask_10 = ~(magnitude_2 < np.inf)
        mask_c_4 = c == 0.0
        product = ratio * np.where(mask_c_4, 0.0, c * scale * power / difference)
        product_2 = 16777216.0 * call.slack
        magnitude_3 = np.abs(power)
        mask_11 = call.full_precision & ~(np.abs(product) <= product_2 * magnitude_3)
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        mask_12 = magnitude_3 < call.tiny
        mask_13 = np.abs(exp) < call.tiny
        magnitude_4 = np.abs(expm1)
        mask_14 = magnitude_4 < call.tiny
        product_3 = call.tiny * 256.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_15 = ~mask_c_4
        mask_16 = mask_15 & mask
        product_4 = c * power
        product_5 = product_4 * exp
        mask_17 = (magnitude_c > 256.0) & mask_6 & mask_12
        mask_18 = (np.abs(product_4) > 256.0) & mask_13
        mask_19 = ~(mask_c_4 | mask_5)
        mask_20 = np.abs(product_5) < product_3
    if call.want & {"value", "grad c"}:
        difference_2 = 2.9802322387695312e-08 / call.slack - 1.0
        ratio_2 = 5.960464477539063e-08 / call.slack
    if call.want & {"grad x", "grad loc"}:
        product_6 = difference * expm1
        ratio_3 = product_5 / product_6
        magnitude_5 = np.abs(product_6)
        mask_21 = mask_8 | mask_9 | mask_10 | mask_17 | mask_18 | ((np.abs(difference) > 256.0) & mask_6 & mask_14) | (mask_6 & (magnitude_5 < product_3)) | (mask_19 & (magnitude_5 < 0.00390625) & mask_20) | ~(magnitude_5 < np.inf) | mask_11
        mask_22 = mask_15 & mask & mask_21
    if "value" in call.want:
        mask_23 = negated < -0.75
        negated_2 = -exp
        negated_3 = -expm1
        log = np.log(negated_3)
        chosen = np.where(mask, np.where(mask_23, np.log1p(negated_2), log), -np.inf)
        mask_24 = call.full_precision & mask_23 & (negated_2 < difference_2)
        mask_25 = (mask_6 & (np.abs(negated_3) < call.tiny)) | (call.full_precision & (np.abs(log) < ratio_2))
        mask_26 = mask_8 | mask_9 | mask_10 | mask_24 | mask_11 | (~mask_23 & mask_25)
        mask_27 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | (mask & mask_26)
        results["value"] = arrays.void(chosen, mask_27)
    if "grad x" in call.want:
        chosen_2 = np.where(mask_16, -ratio_3, 0.0)
        mask_28 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_2) < np.inf) | mask_22
        checked = arrays.void(arrays.weighted(cotangent, chosen_2), mask_28)
        results["grad x"] = checked
    if "grad c" in call.want:
        magnitude_6 = np.abs(ratio - 1.0)
        mask_29 = magnitude_6 < 0.5
        difference_3 = loc + scale - x
        negated_4 = -(difference_3 / scale)
        log_2 = np.log(ratio)
        chosen_3 = np.where(mask_29, np.log1p(negated_4), log_2)
        weighted = arrays.weighted(power, chosen_3)
        product_7 = exp * weighted
        chosen_4 = np.where(mask, -(product_7 / expm1), 0.0)
        mask_30 = call.full_precision & (product_2 * magnitude_6 < magnitude)
        mask_31 = ~mask_29
        mask_32 = mask_7 | (call.full_precision & (np.abs(log_2) < ratio_2))
        mask_33 = np.abs(difference_3) * product_2 < np.maximum(np.maximum(scale, np.abs(loc)), np.abs(x))
        mask_34 = (call.full_precision & mask_33) | (call.full_precision & (negated_4 < difference_2))
        magnitude_7 = np.abs(chosen_3)
        mask_35 = (difference_3 == 0.0) & mask_29
        mask_36 = (log_2 == 0.0) & mask_31
        mask_37 = (magnitude_3 > 256.0) & (magnitude_7 < call.tiny) & ~(mask_35 | mask_36)
        mask_38 = (magnitude_4 < 0.00390625) & ~(mask_5 | mask_35 | mask_36) & (np.abs(product_7) < product_3)
        mask_39 = mask_8 | mask_9 | mask_10 | mask_30 | ~(np.abs(magnitude_6) < np.inf) | (mask_31 & mask_32) | (mask_29 & mask_34) | (mask_6 & mask_14) | (mask_6 & mask_12 & (magnitude_7 > 256.0)) | mask_37 | (mask_13 & (np.abs(weighted) > 256.0)) | mask_38 | mask_11
        mask_40 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | (mask & mask_39) | ~(np.abs(chosen_4) < np.inf)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_4), mask_40)
        results["grad c"] = checked_2
    if "grad loc" in call.want:
        chosen_5 = np.where(mask_16, ratio_3, 0.0)
        mask_41 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_5) < np.inf) | mask_22
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_5), mask_41)
        results["grad loc"] = checked_3
    if "grad scale" in call.want:
        product_8 = scale * expm1
        chosen_6 = np.where(mask_16, product_5 / product_8, 0.0)
        magnitude_8 = np.abs(product_8)
        mask_42 = mask_8 | mask_9 | mask_10 | mask_17 | mask_18 | ((np.abs(scale) > 256.0) & mask_6 & mask_14) | (~((scale == 0.0) | mask_5) & (magnitude_8 < product_3)) | (mask_19 & (magnitude_8 < 0.00390625) & mask_20) | mask_11
        mask_43 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_6) < np.inf) | (mask_15 & mask & mask_42)
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_6), mask_43)
        results["grad scale"] = checked_4
    if "assumptions" in call.want:
        chosen_7 = np.where(mask_c, np.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_7
    return results
