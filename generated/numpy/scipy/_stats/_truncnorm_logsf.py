# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np
from scipy import special

from .... import _runtime as rt
from ...._runtime import arrays


@rt.numpy_kernel(
    rt.Signature(
        "truncnorm.logsf",
        (
            rt.Argument("x"),
            rt.Argument("a"),
            rt.Argument("b"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0", "a < b"),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_truncnorm_logsf", __package__),
)
def _truncnorm_logsf(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """The log-survival function of the normal distribution cut to the standardised interval from a to b.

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
        negated_2 = -(product_a * chosen)
        product = 0.7071067811865476 * difference
        product_2 = product * chosen
        negated_3 = -(product_2 / scale)
        mask_4 = np.minimum(negated_2, negated_3) > 0.5
        erfc = special.erfc(negated_2)
        difference_2 = erfc - special.erfc(negated_3)
        negated_4 = -(product / scale)
        erf = special.erf(negated_4)
        erf_2 = special.erf(negated)
        difference_3 = erf - erf_2
        chosen_2 = np.where(mask_4, chosen * difference_2, difference_3)
        product_b = 0.7071067811865476 * b
        negated_5 = -product_b
        chosen_3 = np.where(negated_5 < 0.0, call.real(-1.0), call.real(1.0))
        negated_6 = -(product_b * chosen_3)
        negated_7 = -(product_a * chosen_3)
        mask_5 = np.minimum(negated_6, negated_7) > 0.5
        erfc_2 = special.erfc(negated_6)
        erfc_3 = special.erfc(negated_7)
        difference_4 = erfc_2 - erfc_3
        difference_5 = erf_2 - special.erf(negated_5)
        chosen_4 = np.where(mask_5, chosen_3 * difference_4, difference_5)
        ratio_2 = chosen_2 / chosen_4
        mask_scale_2 = scale < 0.0
        mask_a = np.isnan(a)
        mask_loc = np.isnan(loc)
        mask_b = np.isnan(b)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_6 = ~mask_scale
        mask_7 = ~mask
        magnitude = np.abs(ratio)
        mask_8 = ~(magnitude < np.inf)
        mask_9 = difference == 0.0
        mask_10 = ~mask_9
        mask_11 = mask_10 & (magnitude < call.tiny)
        chosen_5 = np.where(call.full_precision, 70368744177664.0, 262144.0 * call.slack)
        mask_12 = chosen_5 * np.abs(a - ratio) < np.abs(a)
        mask_13 = chosen_5 * np.abs(ratio - b) < np.abs(b)
        mask_14 = ~(b == 0.0) & (np.abs(negated_5) < call.tiny)
        mask_15 = ~(a == 0.0) & (np.abs(negated) < call.tiny)
        magnitude_scale = np.abs(scale)
        mask_16 = magnitude_scale < 0.00390625
        mask_17 = chosen == 0.0
        mask_18 = mask_16 & ~(mask_9 | mask_17) & (np.abs(product_2) < call.tiny)
        mask_19 = ~(np.abs(negated_3) < np.inf)
        product_3 = 64.0 * call.slack
        product_4 = np.where(call.full_precision, 4096.0, product_3) * np.abs(difference_5)
        magnitude_2 = np.abs(erf_2)
        mask_20 = ~mask_5
        mask_21 = (product_4 < magnitude_2) & mask_20
        mask_22 = ~mask_4
        product_5 = 16777216.0 * call.slack
        mask_23 = call.full_precision & (product_5 * np.abs(difference_3) < magnitude_2)
        mask_24 = (mask_16 & mask_10 & (np.abs(product) < call.tiny)) | ~(np.abs(negated_4) < np.inf) | mask_23
        mask_25 = mask_22 & mask_24
        mask_26 = call.full_precision & (product_5 * np.abs(difference_4) < erfc_3)
        mask_27 = mask_5 & (mask_14 | mask_26)
        mask_28 = call.full_precision & (product_5 * np.abs(difference_2) < erfc)
        mask_29 = mask_4 & (mask_15 | mask_18 | mask_19 | mask_28)
        magnitude_3 = np.abs(chosen_4)
        mask_30 = magnitude_3 < call.tiny
        product_6 = call.tiny * 1048576.0
        mask_31 = (difference_5 == 0.0) & (product_6 < magnitude_2) & mask_20
        mask_32 = (chosen_3 == 0.0) | ((product_6 < np.abs(erfc_2)) & (difference_4 == 0.0))
        mask_33 = mask_5 & mask_32
        mask_34 = ~(mask_31 | mask_33)
        mask_35 = mask_30 & mask_34
        mask_36 = magnitude_3 < 0.00390625
        product_7 = call.tiny * 256.0
        mask_37 = (product_6 < np.abs(erf)) & (difference_3 == 0.0) & mask_22
        mask_38 = mask_17 | ((product_6 < np.abs(erfc)) & (difference_2 == 0.0))
        mask_39 = ~(mask_37 | (mask_4 & mask_38))
        mask_40 = mask_36 & (np.abs(chosen_2) < product_7) & mask_39
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        log1p = np.log1p(ratio_2)
        chosen_6 = np.where(mask_3, log1p, -np.inf)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        added = 1.0 + ratio_2
        magnitude_4 = np.abs(added)
        mask_41 = magnitude_4 > 256.0
        magnitude_5 = np.abs(ratio_2)
        mask_42 = (product_6 < np.abs(call.real(1.0))) & (added == 0.0)
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_43 = a <= ratio
        mask_44 = ~mask_2
        mask_45 = mask_2 | (mask_43 & mask_44 & (chosen_6 == 0.0))
        mask_46 = mask_3 & mask_45
        chosen_7 = np.where(mask_43 & mask_44 & (log1p == 0.0), call.real(0.5), call.real(1.0))
        product_8 = call.tiny * 65536.0
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_47 = 16.0 * call.slack * magnitude_4 < magnitude_5
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_9 = 0.5 * np.square(difference)
        square_scale = np.square(scale)
        negated_8 = -(product_9 / square_scale)
        exp = np.exp(negated_8)
        magnitude_6 = np.abs(square_scale)
        mask_48 = ~(magnitude_6 < np.inf)
        mask_scale_4 = scale == 0.0
        mask_49 = ~mask_scale_4 & (magnitude_6 < call.tiny)
        mask_50 = (magnitude_6 < 0.00390625) & mask_10 & (np.abs(product_9) < call.tiny)
        mask_51 = ~(np.abs(negated_8) < np.inf)
        mask_52 = ~(mask_scale_4 | mask_31 | mask_33)
        mask_53 = (magnitude_4 < product_8) & ~mask_42
        mask_54 = ~(mask_scale_4 | mask_31 | mask_33 | mask_42)
        product_10 = call.tiny * 524288.0
    if call.want & {"grad x", "grad loc"}:
        product_11 = 0.7978845608028654 * exp * chosen_7
        product_12 = scale * chosen_4
        product_13 = product_12 * added
        ratio_3 = product_11 / product_13
        magnitude_7 = np.abs(product_13)
        mask_55 = mask_48 | mask_49 | mask_14 | mask_15 | mask_8 | mask_11 | mask_50 | mask_12 | mask_51 | mask_18 | mask_19 | mask_21 | mask_25 | mask_27 | ((magnitude_scale > 256.0) & mask_30 & mask_34) | mask_29 | mask_35 | ((np.abs(product_12) < product_7) & mask_52 & mask_41) | mask_47 | mask_40 | mask_53 | ~(magnitude_7 < np.inf) | ((magnitude_7 < product_8) & mask_54) | (np.abs(product_11) < product_10)
        mask_56 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_6 | mask_7 | mask_8 | mask_11 | mask_13 | mask_12 | (mask_3 & mask_45 & mask_55)
    if call.want & {"grad a", "grad b"}:
        mask_57 = ~(mask_31 | mask_33 | mask_42)
    if "value" in call.want:
        chosen_8 = np.where(mask_2, chosen_6, 0.0)
        mask_58 = mask_14 | mask_15 | mask_18 | mask_19 | mask_21 | mask_25 | (ratio_2 < 0.0625 / call.slack - 1.0) | mask_27 | mask_29 | mask_35 | mask_40
        mask_59 = mask_2 & (mask_8 | mask_11 | mask_13 | (mask_3 & mask_58))
        mask_60 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_6 | mask_7 | mask_8 | mask_11 | mask_12 | ~(np.abs(chosen_8) < np.inf) | mask_59
        results["value"] = arrays.void(chosen_8, mask_60)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, np.where(mask_46, -ratio_3, 0.0))
        results["grad x"] = arrays.void(weighted, mask_56)
    if "grad a" in call.want:
        negated_9 = -(0.5 * np.square(a))
        product_14 = 0.3989422804014327 * np.exp(negated_9)
        product_15 = 2.0 * chosen_2
        ratio_4 = product_15 / chosen_4
        added_2 = 2.0 + ratio_4
        negated_10 = -added_2
        product_16 = product_14 * negated_10 * chosen_7
        product_17 = chosen_4 * added
        chosen_9 = np.where(mask_46, -(product_16 / product_17), 0.0)
        mask_61 = mask_36 & (np.abs(product_15) < call.tiny * 512.0) & mask_39
        mask_62 = call.full_precision & (product_5 * magnitude_4 < magnitude_5)
        magnitude_8 = np.abs(product_17)
        magnitude_9 = np.abs(negated_10)
        mask_63 = ~((product_6 < np.abs(call.real(2.0))) & (added_2 == 0.0))
        mask_64 = mask_14 | mask_15 | mask_8 | mask_11 | ~(np.abs(negated_9) < np.inf) | mask_12 | mask_18 | mask_19 | mask_21 | mask_25 | mask_27 | mask_29 | mask_35 | (mask_30 & mask_34 & mask_41) | mask_40 | mask_61 | mask_62 | ~(magnitude_8 < np.inf) | (product_3 * magnitude_9 < np.abs(ratio_4)) | ((np.abs(product_14) < call.tiny) & (magnitude_9 > 256.0)) | ((magnitude_8 < call.tiny * 131072.0) & mask_57) | (mask_63 & (np.abs(product_16) < product_8))
        mask_65 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_6 | mask_7 | mask_8 | mask_11 | mask_13 | mask_12 | (mask_3 & mask_45 & mask_64) | ~(np.abs(chosen_9) < np.inf)
        checked = arrays.void(arrays.weighted(cotangent, chosen_9), mask_65)
        results["grad a"] = checked
    if "grad b" in call.want:
        negated_11 = -(0.5 * np.square(b))
        product_18 = 0.7978845608028654 * np.exp(negated_11) * chosen_2
        square = np.square(chosen_4)
        product_19 = square * added
        chosen_10 = np.where(mask_3 & mask_2, -(product_18 / product_19), 0.0)
        magnitude_10 = np.abs(product_19)
        mask_66 = (np.abs(product_18) < product_7) & mask_39 & (magnitude_10 < 0.00390625)
        mask_67 = mask_14 | mask_15 | ~(np.abs(negated_11) < np.inf) | mask_18 | mask_19 | mask_21 | mask_25 | mask_27 | mask_29 | mask_35 | mask_47 | mask_40 | ((np.abs(square) < call.tiny) & mask_34 & mask_41) | mask_66 | ~(magnitude_10 < np.inf) | ((magnitude_10 < call.tiny * 262144.0) & mask_57)
        mask_68 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_6 | mask_7 | mask_8 | mask_11 | mask_13 | mask_12 | (mask_3 & mask_2 & mask_67)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_10), mask_68)
        results["grad b"] = checked_2
    if "grad loc" in call.want:
        weighted_2 = arrays.weighted(cotangent, np.where(mask_46, ratio_3, 0.0))
        results["grad loc"] = arrays.void(weighted_2, mask_56)
    if "grad scale" in call.want:
        product_20 = 0.7978845608028654 * difference * exp * chosen_7
        product_21 = square_scale * chosen_4
        product_22 = product_21 * added
        chosen_11 = np.where(mask_46, product_20 / product_22, 0.0)
        magnitude_11 = np.abs(product_22)
        mask_69 = mask_10 & (magnitude_11 < 0.00390625) & (np.abs(product_20) < call.tiny)
        mask_70 = mask_48 | mask_49 | mask_14 | mask_15 | mask_8 | mask_11 | mask_50 | mask_12 | mask_51 | mask_18 | (np.abs(exp) < product_10) | mask_19 | mask_21 | mask_25 | mask_27 | ((magnitude_6 > 256.0) & mask_30 & mask_34) | mask_29 | mask_35 | mask_47 | mask_40 | ((np.abs(product_21) < product_7) & mask_52 & mask_41) | mask_53 | ~(magnitude_11 < np.inf) | ((magnitude_11 < product_8) & mask_54) | mask_69
        mask_71 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_6 | mask_7 | mask_8 | mask_11 | mask_13 | mask_12 | ~(np.abs(chosen_11) < np.inf) | (mask_3 & mask_45 & mask_70)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_11), mask_71)
        results["grad scale"] = checked_3
    if "assumptions" in call.want:
        chosen_12 = np.where(mask_scale, np.where(mask, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_12
    return results
