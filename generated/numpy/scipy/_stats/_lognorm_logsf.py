# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np
from scipy import special

from .... import _runtime as rt
from ...._runtime import arrays


@rt.numpy_kernel(
    rt.Signature(
        "lognorm.logsf",
        (
            rt.Argument("x"),
            rt.Argument("s", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("s > 0", "scale > 0"),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_lognorm_logsf", __package__),
)
def _lognorm_logsf(x: rt.Array, s: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """The log-survival function of the log-normal distribution.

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
        ratio_2 = product / s
        magnitude_2 = np.abs(ratio_2)
        square_s = np.square(s)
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
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        mask_20 = ratio_2 > 0.0
        erfcx = special.erfcx(magnitude_2)
        product_4 = 0.5 * erfcx
        log_2 = np.log(product_4)
        product_5 = 0.5 * np.square(chosen)
        ratio_3 = product_5 / square_s
        difference_3 = log_2 - ratio_3
        negated_2 = -ratio_3
        negated_3 = -(0.5 * np.exp(negated_2) * erfcx)
        chosen_2 = np.where(mask_20, difference_3, np.log1p(negated_3))
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        erfcx_2 = special.erfcx(ratio_2)
        magnitude_4 = np.abs(erfcx_2)
        mask_21 = magnitude_4 < product_3
        mask_22 = magnitude_4 > 256.0
        product_6 = call.tiny * 65536.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_23 = (ratio >= 0.0) & ~mask & (chosen_2 == 0.0)
        mask_24 = mask | mask_23
        product_7 = 0.7978845608028654 * np.where(mask_23, call.real(0.5), call.real(1.0))
    if call.want & {"value", "grad s"}:
        magnitude_5 = np.abs(square_s)
        mask_25 = ~mask_s_4
        mask_26 = magnitude_5 < call.tiny
    if call.want & {"grad x", "grad loc"}:
        product_8 = s * difference
        product_9 = product_8 * erfcx_2
        ratio_4 = product_7 / product_9
        magnitude_6 = np.abs(product_8)
        mask_27 = ~(mask_s_4 | mask_6)
        magnitude_7 = np.abs(product_9)
        mask_28 = mask_5 | mask_7 | mask_8 | mask_9 | mask_12 | mask_15 | mask_18 | mask_19 | ((magnitude_6 > 256.0) & mask_21) | (mask_27 & (magnitude_6 < call.tiny) & mask_22) | ~(magnitude_7 < np.inf) | (mask_27 & (magnitude_7 < product_6))
        mask_29 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_7 | (mask_28 & mask_24)
    if "value" in call.want:
        chosen_3 = np.where(mask, chosen_2, 0.0)
        mask_30 = (magnitude_5 < 0.00390625) & mask_17 & (np.abs(product_5) < call.tiny)
        mask_31 = ~(np.abs(negated_2) < np.inf) | (negated_3 < 1.9073486328125e-06 / call.slack - 1.0)
        mask_32 = (np.abs(log_2) < 3.814697265625e-06 / call.slack) & (262144.0 * call.slack * np.abs(difference_3) < 2.0)
        mask_33 = mask_20 & ((np.abs(product_4) < call.tiny * 128.0) | mask_32)
        mask_34 = ~(magnitude_5 < np.inf) | (mask_25 & mask_26) | mask_8 | mask_9 | mask_12 | mask_15 | mask_18 | mask_30 | mask_19 | (mask_17 & (magnitude_2 < product_3)) | ~(np.abs(magnitude_2) < np.inf) | (~mask_20 & mask_31) | mask_33
        mask_35 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_7 | ~(np.abs(chosen_3) < np.inf) | (mask & mask_34)
        results["value"] = arrays.void(chosen_3, mask_35)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, np.where(mask_24, -ratio_4, 0.0))
        results["grad x"] = arrays.void(weighted, mask_29)
    if "grad s" in call.want:
        product_10 = 0.7978845608028654 * chosen
        product_11 = square_s * erfcx_2
        chosen_4 = np.where(mask, product_10 / product_11, 0.0)
        magnitude_8 = np.abs(product_11)
        mask_36 = mask_17 & (np.abs(product_10) < call.tiny) & (magnitude_8 < 0.00390625)
        mask_37 = mask_8 | mask_9 | mask_12 | mask_15 | mask_18 | mask_19 | (mask_25 & mask_26 & mask_22) | ((magnitude_5 > 256.0) & mask_21) | (mask_25 & (magnitude_8 < product_6)) | mask_36 | ~(magnitude_8 < np.inf)
        mask_38 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_7 | ~(np.abs(chosen_4) < np.inf) | (mask & mask_37)
        checked = arrays.void(arrays.weighted(cotangent, chosen_4), mask_38)
        results["grad s"] = checked
    if "grad loc" in call.want:
        weighted_2 = arrays.weighted(cotangent, np.where(mask_24, ratio_4, 0.0))
        results["grad loc"] = arrays.void(weighted_2, mask_29)
    if "grad scale" in call.want:
        product_12 = s * scale
        product_13 = product_12 * erfcx_2
        weighted_3 = arrays.weighted(cotangent, np.where(mask_24, product_7 / product_13, 0.0))
        mask_39 = ~(mask_s_4 | (scale == 0.0))
        magnitude_9 = np.abs(product_12)
        magnitude_10 = np.abs(product_13)
        mask_40 = mask_5 | mask_7 | mask_8 | mask_9 | mask_12 | mask_15 | mask_18 | mask_19 | (mask_39 & (magnitude_9 < call.tiny) & mask_22) | ((magnitude_9 > 256.0) & mask_21) | (mask_39 & (magnitude_10 < product_6)) | ~(magnitude_10 < np.inf)
        mask_41 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_7 | (mask_40 & mask_24)
        results["grad scale"] = arrays.void(weighted_3, mask_41)
    if "assumptions" in call.want:
        chosen_5 = np.where(mask_s, np.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_5
    return results
