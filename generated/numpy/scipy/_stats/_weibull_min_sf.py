# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt
from ...._runtime import arrays


@rt.numpy_kernel(
    rt.Signature(
        "weibull_min.sf",
        (
            rt.Argument("x"),
            rt.Argument("c", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("c > 0", "scale > 0"),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_weibull_min_sf", __package__),
)
def _weibull_min_sf(x: rt.Array, c: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """The survival function of the Weibull distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        c: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: c > 0; scale > 0

    Returns:
        shape (...), in [0, 1]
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
        mask_9 = magnitude_2 < call.tiny
        mask_10 = mask_6 & mask_9
        mask_11 = ~(magnitude_2 < np.inf)
        mask_c_4 = c == 0.0
        product = c * power
        product_2 = 16777216.0 * call.slack
        magnitude_3 = np.abs(power)
        mask_12 = np.abs(ratio * np.where(mask_c_4, 0.0, product / ratio)) <= product_2 * magnitude_3
        mask_13 = call.full_precision & ~mask_12
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        mask_14 = magnitude_3 < call.tiny
        mask_15 = np.abs(exp) < call.tiny
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_16 = ~mask_c_4
        mask_17 = (ratio >= 0.0) & ~mask & (-np.expm1(negated) <= 3.814697265625e-06)
        mask_18 = mask | mask_17
        mask_19 = mask_16 & mask_18
        chosen = np.where(mask_17, call.real(0.5), call.real(1.0))
        mask_scale_4 = scale == 0.0
        mask_20 = ~(mask_scale_4 | mask_5)
        product_3 = call.tiny * 256.0
        mask_21 = ~(mask_c_4 | mask_5)
    if call.want & {"grad x", "grad loc"}:
        product_4 = product * exp * chosen
        product_5 = scale * ratio
        ratio_2 = product_4 / product_5
        magnitude_4 = np.abs(product_5)
        mask_22 = mask_21 & (magnitude_4 < 0.00390625) & (np.abs(product_4) < product_3)
        mask_23 = mask_8 | mask_4 | mask_7 | mask_10 | mask_11 | ((np.abs(scale) > 256.0) & mask_6 & mask_9) | ~(magnitude_4 < np.inf) | (mask_20 & (magnitude_4 < product_3)) | ((magnitude_c > 256.0) & mask_6 & mask_14) | ((np.abs(product) > 256.0) & mask_15) | mask_13 | mask_22
        mask_24 = mask_16 & mask_18 & mask_23
    if call.want & {"grad c", "grad scale"}:
        mask_25 = magnitude_3 > 256.0
    if "value" in call.want:
        mask_26 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | (mask & (mask_8 | mask_10 | mask_11 | mask_13))
        results["value"] = arrays.void(np.where(mask, exp, 1.0), mask_26)
    if "grad x" in call.want:
        chosen_2 = np.where(mask_19, -ratio_2, 0.0)
        mask_27 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | mask_24 | ~(np.abs(chosen_2) < np.inf)
        checked = arrays.void(arrays.weighted(cotangent, chosen_2), mask_27)
        results["grad x"] = checked
    if "grad c" in call.want:
        magnitude_5 = np.abs(ratio - 1.0)
        mask_28 = magnitude_5 < 0.5
        difference_2 = loc + scale - x
        negated_2 = -(difference_2 / scale)
        log = np.log(ratio)
        chosen_3 = np.where(mask_28, np.log1p(negated_2), log)
        weighted = arrays.weighted(power, chosen_3)
        chosen_4 = np.where(mask, -(exp * weighted), 0.0)
        mask_29 = np.abs(difference_2) * product_2 < np.maximum(np.maximum(scale, np.abs(loc)), np.abs(x))
        mask_30 = call.full_precision & (negated_2 < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_31 = ~mask_28
        mask_32 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        magnitude_6 = np.abs(chosen_3)
        mask_33 = ((difference_2 == 0.0) & mask_28) | ((log == 0.0) & mask_31)
        mask_34 = mask_8 | mask_10 | mask_11 | (mask_28 & ((call.full_precision & mask_29) | mask_30)) | (call.full_precision & (product_2 * magnitude_5 < ratio)) | ~(np.abs(magnitude_5) < np.inf) | (mask_31 & (mask_10 | mask_32)) | (mask_6 & mask_14 & (magnitude_6 > 256.0)) | (mask_25 & (magnitude_6 < call.tiny) & ~mask_33) | (mask_15 & (np.abs(weighted) > 256.0)) | mask_13
        mask_35 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | (mask & mask_34) | ~(np.abs(chosen_4) < np.inf)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_4), mask_35)
        results["grad c"] = checked_2
    if "grad loc" in call.want:
        chosen_5 = np.where(mask_19, ratio_2, 0.0)
        mask_36 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_5) < np.inf) | mask_24
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_5), mask_36)
        results["grad loc"] = checked_3
    if "grad scale" in call.want:
        product_6 = c * difference
        product_7 = product_6 * power
        product_8 = product_7 * exp * chosen
        square_scale = np.square(scale)
        product_9 = square_scale * ratio
        chosen_6 = np.where(mask_19, product_8 / product_9, 0.0)
        magnitude_7 = np.abs(square_scale)
        mask_37 = ~mask_scale_4 & (magnitude_7 < call.tiny) & (magnitude_2 > 256.0)
        magnitude_8 = np.abs(product_9)
        magnitude_9 = np.abs(product_6)
        mask_38 = mask_21 & (magnitude_8 < 0.00390625) & (np.abs(product_8) < product_3)
        mask_39 = mask_8 | mask_4 | mask_7 | mask_10 | mask_11 | ((magnitude_7 > 256.0) & mask_6 & mask_9) | mask_37 | (mask_20 & (magnitude_8 < product_3)) | ~(magnitude_8 < np.inf) | ((magnitude_9 < call.tiny) & mask_21 & mask_25) | (mask_6 & (magnitude_9 > 256.0) & mask_14) | ((np.abs(product_7) > 256.0) & mask_15) | mask_13 | mask_38
        mask_40 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | (mask_16 & mask_18 & mask_39) | ~(np.abs(chosen_6) < np.inf)
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_6), mask_40)
        results["grad scale"] = checked_4
    if "assumptions" in call.want:
        chosen_7 = np.where(mask_c, np.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_7
    return results
