# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np
from scipy import special

from .... import _runtime as rt
from ...._runtime import arrays


@rt.numpy_kernel(
    rt.Signature(
        "lognorm.logcdf",
        (
            rt.Argument("x"),
            rt.Argument("s", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("s > 0", "scale > 0"),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_lognorm_logcdf", __package__),
)
def _lognorm_logcdf(x: rt.Array, s: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """The log-distribution function of the log-normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        s: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: s > 0; scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """
    results: dict[str, object] = {}
    mask_scale = scale > 0.0
    mask_s = s > 0.0
    if call.want & {"value", "grad x", "grad s", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > 0.0
        magnitude = np.abs(ratio - 1.0)
        mask_2 = magnitude < 0.5
        difference_2 = loc + scale - x
        negated = -(difference_2 / scale)
        log = np.log(ratio)
        chosen = np.where(mask_2, np.log1p(negated), log)
        product = 0.7071067811865476 * chosen
        negated_2 = -(product / s)
        magnitude_2 = np.abs(negated_2)
        mask_scale_2 = scale < 0.0
        mask_s_2 = np.isnan(s)
        mask_loc = np.isnan(loc)
        mask_s_3 = s < 0.0
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_3 = ~mask_scale
        mask_4 = ~mask_s
        magnitude_3 = np.abs(ratio)
        mask_5 = ~(magnitude_3 < np.inf)
        mask_6 = difference == 0.0
        mask_7 = ~mask_6 & (magnitude_3 < call.tiny)
        mask_s_4 = s == 0.0
        product_2 = 16777216.0 * call.slack
        mask_8 = call.full_precision & (product_2 * magnitude < magnitude_3)
        mask_9 = ~(np.abs(magnitude) < np.inf)
        mask_10 = ~mask_2
        mask_11 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        mask_12 = mask_10 & (mask_7 | mask_11)
        mask_13 = np.abs(difference_2) * product_2 < np.maximum(np.maximum(scale, np.abs(loc)), np.abs(x))
        mask_14 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_15 = mask_2 & ((call.full_precision & mask_13) | mask_14)
        mask_16 = ((difference_2 == 0.0) & mask_2) | ((log == 0.0) & mask_10)
        mask_17 = ~mask_16
        mask_18 = (np.abs(s) < 0.00390625) & mask_17 & (np.abs(product) < call.tiny)
        mask_19 = ~(magnitude_2 < np.inf)
        product_3 = call.tiny * 256.0
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        erfcx = special.erfcx(negated_2)
        magnitude_4 = np.abs(erfcx)
        mask_20 = magnitude_4 > 256.0
        mask_21 = magnitude_4 < product_3
        product_4 = call.tiny * 65536.0
    if call.want & {"value", "grad s"}:
        square_s = np.square(s)
        magnitude_5 = np.abs(square_s)
        mask_22 = ~mask_s_4
        mask_23 = magnitude_5 < call.tiny
    if call.want & {"grad x", "grad loc"}:
        product_5 = s * difference
        product_6 = product_5 * erfcx
        ratio_2 = 0.7978845608028654 / product_6
        mask_24 = ~(mask_s_4 | mask_6)
        magnitude_6 = np.abs(product_5)
        magnitude_7 = np.abs(product_6)
        mask_25 = mask_8 | mask_9 | mask_12 | mask_15 | mask_18 | mask_19 | (mask_24 & (magnitude_6 < call.tiny) & mask_20) | ((magnitude_6 > 256.0) & mask_21) | ~(magnitude_7 < np.inf) | (mask_24 & (magnitude_7 < product_4))
        mask_26 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_7 | (mask & mask_25)
    if "value" in call.want:
        mask_27 = negated_2 > 0.0
        erfcx_2 = special.erfcx(magnitude_2)
        product_7 = 0.5 * erfcx_2
        log_2 = np.log(product_7)
        product_8 = 0.5 * np.square(chosen)
        ratio_3 = product_8 / square_s
        difference_3 = log_2 - ratio_3
        negated_3 = -ratio_3
        negated_4 = -(0.5 * np.exp(negated_3) * erfcx_2)
        chosen_2 = np.where(mask_27, difference_3, np.log1p(negated_4))
        mask_28 = (magnitude_5 < 0.00390625) & mask_17 & (np.abs(product_8) < call.tiny)
        mask_29 = ~(np.abs(negated_3) < np.inf) | (negated_4 < 1.9073486328125e-06 / call.slack - 1.0)
        mask_30 = (np.abs(log_2) < 3.814697265625e-06 / call.slack) & (262144.0 * call.slack * np.abs(difference_3) < 2.0)
        mask_31 = mask_27 & ((np.abs(product_7) < call.tiny * 128.0) | mask_30)
        mask_32 = ~(magnitude_5 < np.inf) | (mask_22 & mask_23) | mask_8 | mask_9 | mask_12 | mask_15 | mask_18 | mask_28 | mask_19 | (mask_17 & (magnitude_2 < product_3)) | ~(np.abs(magnitude_2) < np.inf) | (~mask_27 & mask_29) | mask_31
        mask_33 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_7 | (mask & ~(np.abs(chosen_2) < np.inf)) | (mask & mask_32)
        results["value"] = arrays.void(np.where(mask, chosen_2, -np.inf), mask_33)
    if "grad x" in call.want:
        checked = arrays.void(arrays.weighted(cotangent, np.where(mask, ratio_2, 0.0)), mask_26)
        results["grad x"] = checked
    if "grad s" in call.want:
        product_9 = 0.7978845608028654 * chosen
        product_10 = square_s * erfcx
        chosen_3 = np.where(mask, -(product_9 / product_10), 0.0)
        magnitude_8 = np.abs(product_10)
        mask_34 = mask_17 & (np.abs(product_9) < call.tiny) & (magnitude_8 < 0.00390625)
        mask_35 = mask_8 | mask_9 | mask_12 | mask_15 | mask_18 | mask_19 | ((magnitude_5 > 256.0) & mask_21) | (mask_22 & mask_23 & mask_20) | mask_34 | (mask_22 & (magnitude_8 < product_4)) | ~(magnitude_8 < np.inf)
        mask_36 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_7 | (mask & mask_35) | ~(np.abs(chosen_3) < np.inf)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_3), mask_36)
        results["grad s"] = checked_2
    if "grad loc" in call.want:
        weighted = arrays.weighted(cotangent, np.where(mask, -ratio_2, 0.0))
        results["grad loc"] = arrays.void(weighted, mask_26)
    if "grad scale" in call.want:
        product_11 = s * scale
        product_12 = product_11 * erfcx
        weighted_2 = arrays.weighted(cotangent, np.where(mask, -(0.7978845608028654 / product_12), 0.0))
        mask_37 = ~(mask_s_4 | (scale == 0.0))
        magnitude_9 = np.abs(product_11)
        magnitude_10 = np.abs(product_12)
        mask_38 = mask_8 | mask_9 | mask_12 | mask_15 | mask_18 | mask_19 | (mask_37 & (magnitude_9 < call.tiny) & mask_20) | ((magnitude_9 > 256.0) & mask_21) | ~(magnitude_10 < np.inf) | (mask_37 & (magnitude_10 < product_4))
        mask_39 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_7 | (mask & mask_38)
        results["grad scale"] = arrays.void(weighted_2, mask_39)
    if "assumptions" in call.want:
        chosen_4 = np.where(mask_s, np.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_4
    return results
