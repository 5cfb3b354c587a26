# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np
from scipy import special

from .... import _runtime as rt
from ...._runtime import arrays


@rt.numpy_kernel(
    rt.Signature(
        "truncnorm.logcdf",
        (
            rt.Argument("x"),
            rt.Argument("a"),
            rt.Argument("b"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0", "a < b"),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_truncnorm_logcdf", __package__),
)
def _truncnorm_logcdf(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """The log-distribution function of the normal distribution cut to the standardised interval from a to b.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0; a < b

    Returns:
        shape (...), in [-inf, 0]
    """
    results: dict[str, object] = {}
    mask_scale = scale > 0.0
    mask = a < b
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask_2 = a < ratio
        mask_3 = ratio < b
        product_a = 0.7071067811865476 * a
        negated = -product_a
        chosen = np.where(negated < 0.0, call.real(-1.0), call.real(1.0))
        product = product_a * chosen
        negated_2 = -product
        product_2 = 0.7071067811865476 * difference
        product_3 = product_2 * chosen
        negated_3 = -(product_3 / scale)
        mask_4 = np.minimum(negated_2, negated_3) > 0.5
        chosen_2 = np.where(negated_2 < 0.0, call.real(-1.0), call.real(1.0))
        product_4 = product_3 * chosen_2
        negated_4 = -(product_4 / scale)
        negated_5 = -(product * chosen_2)
        mask_5 = np.minimum(negated_4, negated_5) > 0.5
        erfc = special.erfc(negated_5)
        erfc_2 = special.erfc(negated_4)
        difference_2 = erfc - erfc_2
        erf = special.erf(negated_3)
        difference_3 = erf - special.erf(negated_2)
        product_5 = chosen * np.where(mask_5, chosen_2 * difference_2, difference_3)
        negated_6 = -(product_2 / scale)
        erf_2 = special.erf(negated_6)
        erf_3 = special.erf(negated)
        difference_4 = erf_2 - erf_3
        chosen_3 = np.where(mask_4, product_5, difference_4)
        product_b = 0.7071067811865476 * b
        negated_7 = -product_b
        chosen_4 = np.where(negated_7 < 0.0, call.real(-1.0), call.real(1.0))
        negated_8 = -(product_b * chosen_4)
        negated_9 = -(product_a * chosen_4)
        mask_6 = np.minimum(negated_8, negated_9) > 0.5
        erfc_3 = special.erfc(negated_8)
        erfc_4 = special.erfc(negated_9)
        difference_5 = erfc_3 - erfc_4
        difference_6 = erf_3 - special.erf(negated_7)
        chosen_5 = np.where(mask_6, chosen_4 * difference_5, difference_6)
        mask_scale_2 = scale < 0.0
        mask_a = np.isnan(a)
        mask_loc = np.isnan(loc)
        mask_b = np.isnan(b)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_7 = ~mask_scale
        mask_8 = ~mask
        magnitude = np.abs(ratio)
        mask_9 = ~(magnitude < np.inf)
        mask_10 = difference == 0.0
        mask_11 = ~mask_10
        mask_12 = mask_11 & (magnitude < call.tiny)
        product_6 = 262144.0 * call.slack
        chosen_6 = np.where(call.full_precision, 70368744177664.0, product_6)
        mask_13 = chosen_6 * np.abs(a - ratio) < np.abs(a)
        mask_14 = chosen_6 * np.abs(ratio - b) < np.abs(b)
        magnitude_2 = np.abs(erf_3)
        product_7 = 16777216.0 * call.slack
        product_8 = call.tiny * 1048576.0
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        negated_10 = -(chosen_3 / chosen_5)
        log = np.log(negated_10)
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        mask_a_2 = a == 0.0
        mask_15 = ~mask_a_2 & (np.abs(negated) < call.tiny)
        magnitude_scale = np.abs(scale)
        mask_16 = magnitude_scale < 0.00390625
        mask_17 = chosen == 0.0
        mask_18 = mask_16 & ~(mask_10 | mask_17) & (np.abs(product_3) < call.tiny)
        mask_19 = ~(np.abs(negated_3) < np.inf)
        mask_20 = ~mask_4
        mask_21 = call.full_precision & (product_7 * np.abs(difference_4) < magnitude_2)
        mask_22 = (mask_16 & mask_11 & (np.abs(product_2) < call.tiny)) | ~(np.abs(negated_6) < np.inf) | mask_21
        mask_23 = mask_20 & mask_22
        mask_24 = ~(mask_a_2 | mask_17) & (np.abs(negated_2) < call.tiny)
        mask_25 = chosen_2 == 0.0
        mask_26 = mask_16 & ~(mask_10 | mask_17 | mask_25) & (np.abs(product_4) < call.tiny)
        mask_27 = ~(np.abs(negated_4) < np.inf)
        magnitude_3 = np.abs(erf)
        mask_28 = call.full_precision & (product_7 * np.abs(difference_3) < magnitude_3)
        mask_29 = ~mask_5
        mask_30 = (mask_18 | mask_19 | mask_28) & mask_29
        magnitude_4 = np.abs(difference_2)
        mask_31 = np.abs(chosen_3) < call.tiny * 256.0
        mask_32 = (product_8 < np.abs(erf_2)) & (difference_4 == 0.0) & mask_20
        mask_33 = (product_8 < magnitude_3) & (difference_3 == 0.0) & mask_29
        mask_34 = mask_25 | ((product_8 < np.abs(erfc)) & (difference_2 == 0.0))
        mask_35 = mask_4 & (mask_17 | mask_33 | (mask_5 & mask_34))
        mask_36 = ~(mask_32 | mask_35)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        mask_37 = call.full_precision & (product_7 * magnitude_4 < erfc_2)
        product_9 = call.tiny * 65536.0
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_38 = (ratio <= b) & ~mask_3 & (log == 0.0)
        mask_39 = mask_3 | mask_38
        mask_40 = mask_2 & mask_39
        chosen_7 = np.where(mask_38, call.real(0.5), call.real(1.0))
        product_10 = 16.0 * call.slack
    if call.want & {"value", "grad a", "grad b"}:
        mask_41 = ~(b == 0.0) & (np.abs(negated_7) < call.tiny)
        product_11 = 64.0 * call.slack
        product_12 = np.where(call.full_precision, 4096.0, product_11) * np.abs(difference_6)
        mask_42 = ~mask_6
        mask_43 = (product_12 < magnitude_2) & mask_42
        magnitude_5 = np.abs(difference_5)
        magnitude_6 = np.abs(chosen_5)
        mask_44 = (difference_6 == 0.0) & (product_8 < magnitude_2) & mask_42
        magnitude_7 = np.abs(erfc_3)
        mask_45 = (chosen_4 == 0.0) | ((product_8 < magnitude_7) & (difference_5 == 0.0))
        mask_46 = (magnitude_6 < call.tiny) & ~(mask_44 | (mask_6 & mask_45))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_13 = 0.5 * np.square(difference)
        square_scale = np.square(scale)
        negated_11 = -(product_13 / square_scale)
        exp = np.exp(negated_11)
        magnitude_8 = np.abs(square_scale)
        mask_47 = ~(magnitude_8 < np.inf)
        mask_scale_4 = scale == 0.0
        mask_48 = ~mask_scale_4 & (magnitude_8 < call.tiny)
        mask_49 = (magnitude_8 < 0.00390625) & mask_11 & (np.abs(product_13) < call.tiny)
        mask_50 = ~(np.abs(negated_11) < np.inf)
        mask_51 = ~(mask_scale_4 | mask_32 | mask_35)
        product_14 = 1.1283791670955126 * negated_4 * np.exp(-np.square(negated_4))
        mask_52 = mask_24 | mask_26 | mask_27 | mask_37 | ~(np.abs(-product_14) <= product_10 * np.abs(erfc_2))
        mask_53 = mask_15 | mask_24 | mask_26 | mask_27 | mask_30 | (mask_5 & mask_52)
        mask_54 = mask_4 & mask_53
        product_15 = call.tiny * 524288.0
    if call.want & {"value", "grad b"}:
        mask_55 = call.full_precision & (product_7 * magnitude_5 < erfc_4)
        mask_56 = magnitude_6 < 0.00390625
    if call.want & {"grad x", "grad loc"}:
        product_16 = 0.7978845608028654 * exp * chosen_7
        product_17 = scale * chosen_3
        ratio_2 = product_16 / product_17
        mask_57 = mask_47 | mask_48 | mask_15 | mask_9 | mask_12 | mask_49 | mask_14 | mask_50 | mask_18 | mask_19 | mask_23 | ((magnitude_scale > 256.0) & mask_31 & mask_36) | ((np.abs(product_17) < product_9) & mask_51) | mask_54 | (np.abs(product_16) < product_15)
        mask_58 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | (mask_2 & mask_39 & mask_57)
    if "value" in call.want:
        chosen_8 = np.where(mask_3, log, 0.0)
        mask_59 = mask_15 | mask_24 | mask_26 | mask_27 | mask_30 | (mask_5 & (mask_24 | mask_26 | mask_27 | mask_37))
        mask_60 = mask_41 | mask_15 | mask_18 | mask_19 | mask_43 | mask_23 | (mask_6 & (mask_41 | mask_55)) | mask_46 | (mask_4 & mask_59) | (mask_56 & mask_31 & mask_36) | (np.abs(log) < 0.0625 / call.slack) | ((np.abs(negated_10) < product_9) & mask_36)
        mask_61 = mask_2 & (mask_9 | mask_12 | mask_14 | (mask_3 & mask_60))
        mask_62 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_9 | mask_12 | mask_13 | (mask_2 & ~(np.abs(chosen_8) < np.inf)) | mask_61
        checked = arrays.void(np.where(mask_2, chosen_8, -np.inf), mask_62)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, np.where(mask_40, -ratio_2, 0.0))
        results["grad x"] = arrays.void(weighted, mask_58)
    if "grad a" in call.want:
        negated_12 = -(0.5 * np.square(a))
        product_18 = 0.3989422804014327 * np.exp(negated_12)
        ratio_3 = 2.0 / chosen_5
        negated_13 = -(ratio_3 + 2.0 / chosen_3)
        chosen_9 = np.where(mask_3 & mask_2, -(product_18 * negated_13), 0.0)
        mask_63 = mask_24 | mask_26 | mask_27 | (product_6 * magnitude_4 < erfc_2)
        mask_64 = mask_15 | mask_24 | mask_26 | mask_27 | mask_30 | (mask_5 & mask_63)
        magnitude_9 = np.abs(negated_13)
        mask_65 = mask_41 | mask_15 | ~(np.abs(negated_12) < np.inf) | mask_18 | mask_19 | mask_43 | mask_23 | (mask_6 & (mask_41 | (product_6 * magnitude_5 < erfc_4))) | mask_46 | (mask_4 & mask_64) | (mask_31 & mask_36) | (product_11 * magnitude_9 < np.abs(ratio_3)) | ((np.abs(product_18) < call.tiny) & (magnitude_9 > 256.0))
        mask_66 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | (mask_3 & mask_2 & mask_65) | ~(np.abs(chosen_9) < np.inf)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_9), mask_66)
        results["grad a"] = checked_2
    if "grad b" in call.want:
        negated_14 = -(0.5 * np.square(b))
        product_19 = 0.7978845608028654 * np.exp(negated_14) * chosen_7
        weighted_2 = arrays.weighted(cotangent, np.where(mask_40, -(product_19 / chosen_5), 0.0))
        magnitude_10 = np.abs(negated_14)
        product_20 = 1.1283791670955126 * negated_8 * np.exp(-np.square(negated_8))
        mask_67 = mask_41 | mask_55 | ~(np.abs(-product_20) <= product_11 * magnitude_7)
        mask_68 = mask_41 | (product_10 < magnitude_10) | mask_9 | mask_12 | ~(magnitude_10 < np.inf) | mask_14 | mask_43 | mask_46 | (mask_6 & mask_67) | (mask_56 & (np.abs(product_19) < call.tiny))
        mask_69 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | (mask_2 & mask_39 & mask_68)
        results["grad b"] = arrays.void(weighted_2, mask_69)
    if "grad loc" in call.want:
        weighted_3 = arrays.weighted(cotangent, np.where(mask_40, ratio_2, 0.0))
        results["grad loc"] = arrays.void(weighted_3, mask_58)
    if "grad scale" in call.want:
        product_21 = 0.7978845608028654 * difference * exp * chosen_7
        product_22 = square_scale * chosen_3
        chosen_10 = np.where(mask_40, product_21 / product_22, 0.0)
        magnitude_11 = np.abs(product_22)
        mask_70 = mask_11 & (magnitude_11 < 0.00390625) & (np.abs(product_21) < call.tiny)
        mask_71 = mask_47 | mask_48 | mask_15 | mask_9 | mask_12 | mask_49 | mask_14 | mask_50 | mask_18 | (np.abs(exp) < product_15) | mask_19 | mask_23 | ~(magnitude_11 < np.inf) | ((magnitude_8 > 256.0) & mask_31 & mask_36) | ((magnitude_11 < product_9) & mask_51) | mask_54 | mask_70
        mask_72 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | (mask_2 & mask_39 & mask_71) | ~(np.abs(chosen_10) < np.inf)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_10), mask_72)
        results["grad scale"] = checked_3
    if "assumptions" in call.want:
        chosen_11 = np.where(mask_scale, np.where(mask, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_11
    return results
