# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt
from ...._runtime import arrays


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
    rt.careful_twin("...._careful.scipy.stats", "_weibull_min_pdf", __package__),
)
def _weibull_min_pdf(x: rt.Array, c: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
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
        ratio = difference / scale
        mask = ratio >= 0.0
        difference_c = c - 1.0
        power = np.power(ratio, difference_c)
        product = c * power
        power_2 = np.power(ratio, c)
        exp = np.exp(-power_2)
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
        mask_9 = ~(np.abs(difference_c) < np.inf)
        magnitude_2 = np.abs(ratio)
        mask_10 = magnitude_2 < call.tiny
        mask_11 = mask_6 & mask_10
        mask_12 = ~(magnitude_2 < np.inf)
        magnitude_3 = np.abs(power)
        mask_13 = magnitude_3 < call.tiny
        mask_14 = np.abs(exp) < call.tiny
        log = np.log(ratio)
        product_2 = 16.0 * call.slack * magnitude_3
        mask_15 = np.abs(difference_c * arrays.weighted(power, log)) <= product_2
        mask_16 = ~mask_15
        mask_c_4 = c == 0.0
        mask_17 = mask_c_4 | mask_5
        mask_18 = ~mask_17
        product_3 = call.tiny * 256.0
        chosen = np.where(difference_c == 0.0, 0.0, difference_c * power / ratio)
        mask_19 = ~(np.abs(ratio * chosen) <= product_2)
        magnitude_4 = np.abs(ratio * np.where(mask_c_4, 0.0, c * power_2 / ratio))
        product_4 = 16777216.0 * call.slack
        magnitude_5 = np.abs(power_2)
        mask_20 = call.full_precision & ~(magnitude_4 <= product_4 * magnitude_5)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_5 = product * exp
        ratio_2 = product_5 / scale
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        mask_21 = magnitude_3 > 256.0
        product_6 = call.tiny * 65536.0
        product_7 = call.tiny * 1048576.0
    if call.want & {"value", "grad x", "grad loc"}:
        magnitude_scale = np.abs(scale)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_22 = ~mask_c_4
        chosen_2 = np.where(~(ratio > 0.0) & (ratio_2 == 0.0), call.real(0.5), call.real(1.0))
        square_c = np.square(c)
        mask_scale_4 = scale == 0.0
        magnitude_6 = np.abs(square_c)
        mask_23 = magnitude_6 > 256.0
        mask_24 = magnitude_6 < call.tiny
    if call.want & {"grad x", "grad c", "grad loc"}:
        mask_25 = magnitude_5 < call.tiny
        mask_26 = magnitude_5 > 256.0
        product_8 = 262144.0 * call.slack
    if call.want & {"value", "grad c"}:
        mask_27 = magnitude_c > 256.0
        mask_28 = mask_27 & mask_6 & mask_13
        magnitude_7 = np.abs(product)
        mask_29 = magnitude_7 > 256.0
    if call.want & {"grad x", "grad loc"}:
        mask_30 = difference_c == 0.0
        mask_31 = ~mask_30
        mask_32 = mask_22 | mask_31
        mask_33 = mask & mask_32
        product_9 = c * difference_c
        product_10 = product_9 * power
        product_11 = product_10 * exp * chosen_2
        product_12 = scale * ratio
        chosen_3 = np.where(mask_30, 0.0, product_11 / product_12)
        product_13 = square_c * power_2
        product_14 = product_13 * power
        product_15 = product_14 * exp * chosen_2
        added = chosen_3 + np.where(mask_c_4, 0.0, -(product_15 / product_12))
        ratio_3 = added / scale
        mask_34 = (magnitude_scale > 256.0) & mask_6 & mask_10
        magnitude_8 = np.abs(product_9)
        mask_35 = (magnitude_8 < call.tiny) & ~(mask_c_4 | mask_30) & mask_21
        magnitude_9 = np.abs(product_12)
        mask_36 = ~(magnitude_9 < np.inf)
        mask_37 = ~(mask_scale_4 | mask_5) & (magnitude_9 < product_3)
        mask_38 = mask_c_4 | mask_5 | mask_30
        mask_39 = ~mask_38 & (magnitude_9 < 0.00390625) & (np.abs(product_11) < product_3)
        mask_40 = mask_8 | mask_9 | mask_4 | mask_7 | mask_11 | mask_12 | mask_34 | mask_35 | mask_36 | mask_37 | (mask_6 & (magnitude_8 > 256.0) & mask_13) | ((np.abs(product_10) > 256.0) & mask_14) | mask_16 | mask_19 | mask_20 | mask_39
        magnitude_10 = np.abs(product_13)
        mask_41 = mask_8 | mask_9 | mask_4 | mask_7 | mask_11 | mask_12 | mask_34 | mask_36 | mask_37 | (mask_23 & mask_6 & mask_25) | (mask_22 & mask_24 & mask_26) | (mask_18 & mask_21 & (magnitude_10 < product_3)) | (mask_6 & mask_13 & (magnitude_10 > 256.0)) | ((np.abs(product_14) > 256.0) & mask_14) | mask_16 | mask_19 | mask_20 | (mask_18 & (np.abs(product_15) < product_6))
        magnitude_11 = np.abs(added)
        magnitude_12 = np.abs(chosen_3)
        mask_42 = (mask_30 | (mask_38 & mask_31)) & (mask_c_4 | (mask_22 & mask_17))
        mask_43 = ~(mask_42 | ((product_7 < magnitude_12) & (added == 0.0)))
        mask_44 = (mask_31 & mask_40) | (mask_22 & mask_41) | (product_8 * magnitude_11 < magnitude_12) | ((magnitude_11 < call.tiny * 524288.0) & mask_43)
        mask_45 = mask & mask_32 & mask_44
    if "value" in call.want:
        chosen_4 = np.where(mask, ratio_2, 0.0)
        mask_46 = (magnitude_scale < 0.00390625) & mask_18 & (np.abs(product_5) < product_3)
        mask_47 = mask_8 | mask_9 | mask_11 | mask_12 | mask_28 | (mask_29 & mask_14) | mask_16 | mask_46 | mask_19 | mask_20
        mask_48 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_4) < np.inf) | (mask & mask_47)
        results["value"] = arrays.void(chosen_4, mask_48)
    if "grad x" in call.want:
        chosen_5 = np.where(mask_33, ratio_3, 0.0)
        mask_49 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_5) < np.inf) | mask_45
        checked = arrays.void(arrays.weighted(cotangent, chosen_5), mask_49)
        results["grad x"] = checked
    if "grad c" in call.want:
        magnitude_13 = np.abs(ratio - 1.0)
        mask_50 = magnitude_13 < 0.5
        difference_2 = loc + scale - x
        negated = -(difference_2 / scale)
        chosen_6 = np.where(mask_50, np.log1p(negated), log)
        weighted = arrays.weighted(power_2, chosen_6)
        product_16 = product * weighted
        difference_3 = power - product_16
        weighted_2 = arrays.weighted(power, chosen_6)
        product_17 = c * weighted_2
        added_2 = difference_3 + product_17
        product_18 = exp * added_2
        chosen_7 = np.where(mask, product_18 / scale, 0.0)
        mask_51 = np.abs(difference_2) * product_4 < np.maximum(np.maximum(scale, np.abs(loc)), np.abs(x))
        mask_52 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_53 = ~mask_50
        mask_54 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        magnitude_14 = np.abs(chosen_6)
        mask_55 = magnitude_14 > 256.0
        mask_56 = (difference_2 == 0.0) & mask_50
        mask_57 = (log == 0.0) & mask_53
        mask_58 = ~(mask_5 | mask_56 | mask_57)
        mask_59 = magnitude_14 < call.tiny
        mask_60 = ~(mask_56 | mask_57)
        magnitude_15 = np.abs(weighted)
        mask_61 = mask_18 & (magnitude_7 < product_3) & (magnitude_15 > 256.0)
        magnitude_16 = np.abs(added_2)
        maximum = np.maximum(np.maximum(power, np.abs(product_17)), np.abs(product_16))
        mask_62 = mask_c_4 | mask_5 | mask_56 | mask_57
        mask_63 = (mask_5 & mask_62) | ((product_7 < magnitude_3) & (difference_3 == 0.0))
        mask_64 = ((added_2 == 0.0) & (product_7 < np.abs(difference_3))) | (mask_62 & mask_63)
        mask_65 = mask_8 | mask_9 | mask_11 | mask_12 | mask_28 | (mask_50 & ((call.full_precision & mask_51) | mask_52)) | (call.full_precision & (product_4 * magnitude_13 < ratio)) | ~(np.abs(magnitude_13) < np.inf) | mask_16 | (mask_53 & (mask_11 | mask_54)) | (mask_6 & mask_13 & mask_55) | (mask_6 & mask_25 & mask_55) | (mask_27 & mask_58 & (np.abs(weighted_2) < product_3)) | (mask_26 & mask_59 & mask_60) | mask_19 | (mask_21 & mask_59 & mask_60) | (mask_29 & mask_58 & (magnitude_15 < product_3)) | mask_61 | mask_20 | (product_8 * magnitude_16 < maximum) | (mask_14 & (magnitude_16 > 256.0)) | ((np.abs(product_18) < product_6) & ~mask_64)
        mask_66 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_7) < np.inf) | (mask & mask_65)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_7), mask_66)
        results["grad c"] = checked_2
    if "grad loc" in call.want:
        chosen_8 = np.where(mask_33, -ratio_3, 0.0)
        mask_67 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_8) < np.inf) | mask_45
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_8), mask_67)
        results["grad loc"] = checked_3
    if "grad scale" in call.want:
        product_19 = square_c * power
        difference_4 = power_2 - 1.0
        product_20 = product_19 * difference_4
        product_21 = product_20 * exp * chosen_2
        square_scale = np.square(scale)
        chosen_9 = np.where(mask, product_21 / square_scale, 0.0)
        magnitude_17 = np.abs(square_scale)
        magnitude_18 = np.abs(product_19)
        magnitude_19 = np.abs(difference_4)
        mask_68 = mask_18 & (magnitude_18 < product_3) & (magnitude_19 > 256.0)
        mask_69 = (product_7 < magnitude_5) & (difference_4 == 0.0)
        mask_70 = (magnitude_18 > 256.0) & (magnitude_19 < call.tiny) & ~mask_69
        mask_71 = ~(mask_c_4 | mask_5 | mask_69) & (np.abs(product_21) < product_6)
        mask_72 = mask_8 | ~(magnitude_17 < np.inf) | (~mask_scale_4 & (magnitude_17 < call.tiny)) | mask_9 | mask_4 | mask_7 | mask_11 | mask_12 | (mask_23 & mask_6 & mask_13) | (mask_22 & mask_24 & mask_21) | mask_68 | (64.0 * call.slack * magnitude_19 < power_2) | ((np.abs(product_20) > 256.0) & mask_14) | mask_16 | mask_70 | mask_19 | mask_20 | mask_71
        mask_73 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_9) < np.inf) | (mask & mask_72)
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_9), mask_73)
        results["grad scale"] = checked_4
    if "assumptions" in call.want:
        chosen_10 = np.where(mask_c, np.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_10
    return results
