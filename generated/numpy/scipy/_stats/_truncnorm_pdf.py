# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np
from scipy import special

from .... import _runtime as rt
from ...._runtime import arrays


@rt.numpy_kernel(
    rt.Signature(
        "truncnorm.pdf",
        (
            rt.Argument("x"),
            rt.Argument("a"),
            rt.Argument("b"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0", "a < b"),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_truncnorm_pdf", __package__),
)
def _truncnorm_pdf(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """The density of the normal distribution cut to the standardised interval from a to b.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0; a < b

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    mask_scale = scale > 0.0
    mask = a < b
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask_2 = ratio <= b
        mask_3 = a <= ratio
        mask_4 = mask_2 & mask_3
        square = np.square(difference)
        product = 0.5 * square
        square_scale = np.square(scale)
        negated = -(product / square_scale)
        exp = np.exp(negated)
        product_2 = 0.7978845608028654 * exp
        product_b = 0.7071067811865476 * b
        negated_2 = -product_b
        chosen = np.where(negated_2 < 0.0, call.real(-1.0), call.real(1.0))
        negated_3 = -(product_b * chosen)
        product_a = 0.7071067811865476 * a
        negated_4 = -(product_a * chosen)
        mask_5 = np.minimum(negated_3, negated_4) > 0.5
        erfc = special.erfc(negated_3)
        erfc_2 = special.erfc(negated_4)
        difference_2 = erfc - erfc_2
        erf = special.erf(-product_a)
        difference_3 = erf - special.erf(negated_2)
        chosen_2 = np.where(mask_5, chosen * difference_2, difference_3)
        product_3 = scale * chosen_2
        ratio_2 = product_2 / product_3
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
        mask_9 = ~(difference == 0.0)
        mask_10 = mask_9 & (magnitude < call.tiny)
        chosen_3 = np.where(call.full_precision, 70368744177664.0, 262144.0 * call.slack)
        mask_11 = chosen_3 * np.abs(ratio - b) < np.abs(b)
        mask_12 = chosen_3 * np.abs(a - ratio) < np.abs(a)
        magnitude_2 = np.abs(square_scale)
        mask_13 = ~(magnitude_2 < np.inf)
        mask_scale_4 = scale == 0.0
        mask_14 = ~mask_scale_4 & (magnitude_2 < call.tiny)
        mask_15 = ~(b == 0.0) & (np.abs(negated_2) < call.tiny)
        mask_16 = magnitude_2 < 0.00390625
        mask_17 = mask_16 & mask_9 & (np.abs(product) < call.tiny)
        mask_18 = ~(np.abs(negated) < np.inf)
        product_4 = call.tiny * 524288.0
        product_5 = np.where(call.full_precision, 4096.0, 64.0 * call.slack) * np.abs(difference_3)
        magnitude_3 = np.abs(erf)
        mask_19 = ~mask_5
        mask_20 = (product_5 < magnitude_3) & mask_19
        product_6 = 16777216.0 * call.slack
        mask_21 = call.full_precision & (product_6 * np.abs(difference_2) < erfc_2)
        mask_22 = mask_5 & (mask_15 | mask_21)
        product_7 = call.tiny * 256.0
        product_8 = call.tiny * 1048576.0
        mask_23 = (difference_3 == 0.0) & (product_8 < magnitude_3) & mask_19
        mask_24 = (chosen == 0.0) | ((product_8 < np.abs(erfc)) & (difference_2 == 0.0))
        mask_25 = mask_5 & mask_24
        mask_26 = ~(mask_scale_4 | mask_23 | mask_25)
        mask_27 = ~(mask_23 | mask_25)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_28 = ratio_2 == 0.0
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        mask_29 = np.abs(chosen_2) < call.tiny
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_30 = ratio < b
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_31 = a < ratio
    if call.want & {"value", "grad a", "grad b"}:
        mask_32 = np.abs(scale) > 256.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        chosen_4 = np.where(~(mask_30 & mask_31) & mask_28, call.real(0.5), call.real(1.0))
        mask_33 = np.abs(exp) < product_4
    if call.want & {"grad x", "grad loc"}:
        product_9 = 0.7978845608028654 * difference * exp * chosen_4
        product_10 = square_scale * scale
        product_11 = product_10 * chosen_2
        ratio_3 = product_9 / product_11
        magnitude_4 = np.abs(product_11)
        mask_34 = mask_9 & (magnitude_4 < 0.00390625) & (np.abs(product_9) < call.tiny)
        mask_35 = mask_13 | mask_14 | mask_15 | mask_8 | mask_10 | mask_17 | mask_11 | mask_12 | mask_18 | mask_33 | mask_20 | ~(magnitude_4 < np.inf) | mask_22 | ((np.abs(product_10) > 256.0) & mask_29 & mask_27) | ((magnitude_4 < product_7) & mask_26) | mask_34
        mask_36 = mask_2 & mask_3 & mask_35
    if call.want & {"grad a", "grad b"}:
        square_2 = np.square(chosen_2)
        product_12 = scale * square_2
        mask_37 = mask_26 & (np.abs(product_12) < product_7)
        mask_38 = mask_32 & (np.abs(square_2) < call.tiny) & mask_27
    if "value" in call.want:
        mask_39 = mask_13 | mask_14 | mask_15 | mask_17 | mask_18 | (np.abs(product_2) < product_4) | mask_20 | mask_22 | ((np.abs(product_3) < product_7) & mask_26) | (mask_32 & mask_29 & mask_27)
        mask_40 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_6 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | (mask_2 & mask_3 & mask_39)
        results["value"] = arrays.void(np.where(mask_4, ratio_2, 0.0), mask_40)
    if "grad x" in call.want:
        chosen_5 = np.where(mask_4, -ratio_3, 0.0)
        mask_41 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_6 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | mask_36 | ~(np.abs(chosen_5) < np.inf)
        checked = arrays.void(arrays.weighted(cotangent, chosen_5), mask_41)
        results["grad x"] = checked
    if "grad a" in call.want:
        negated_5 = -(0.5 * np.square(a))
        chosen_6 = np.where(~mask_31 & mask_28, call.real(0.5), call.real(1.0))
        product_13 = 0.6366197723675814 * np.exp(negated_5) * exp * chosen_6
        weighted = arrays.weighted(cotangent, np.where(mask_4, product_13 / product_12, 0.0))
        mask_42 = mask_13 | mask_14 | mask_15 | mask_8 | mask_10 | ~(np.abs(negated_5) < np.inf) | mask_17 | mask_12 | mask_18 | mask_20 | mask_22 | mask_37 | mask_38 | (np.abs(product_13) < product_4)
        mask_43 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_6 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | (mask_2 & mask_3 & mask_42)
        results["grad a"] = arrays.void(weighted, mask_43)
    if "grad b" in call.want:
        negated_6 = -(0.5 * np.square(b))
        chosen_7 = np.where(~mask_30 & mask_28, call.real(0.5), call.real(1.0))
        product_14 = 0.6366197723675814 * np.exp(negated_6) * exp * chosen_7
        weighted_2 = arrays.weighted(cotangent, np.where(mask_4, -(product_14 / product_12), 0.0))
        mask_44 = mask_13 | mask_14 | mask_15 | mask_8 | mask_10 | ~(np.abs(negated_6) < np.inf) | mask_17 | mask_11 | mask_18 | mask_20 | mask_22 | mask_37 | mask_38 | (np.abs(product_14) < product_4)
        mask_45 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_6 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | (mask_2 & mask_3 & mask_44)
        results["grad b"] = arrays.void(weighted_2, mask_45)
    if "grad loc" in call.want:
        chosen_8 = np.where(mask_4, ratio_3, 0.0)
        mask_46 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_6 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | ~(np.abs(chosen_8) < np.inf) | mask_36
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_8), mask_46)
        results["grad loc"] = checked_2
    if "grad scale" in call.want:
        ratio_4 = square / square_scale
        difference_4 = ratio_4 - 1.0
        product_15 = 0.7978845608028654 * difference_4 * exp * chosen_4
        product_16 = square_scale * chosen_2
        chosen_9 = np.where(mask_4, product_15 / product_16, 0.0)
        mask_47 = call.full_precision & (product_6 * np.abs(difference_4) < ratio_4)
        magnitude_5 = np.abs(product_16)
        mask_48 = ~((difference_4 == 0.0) & (product_8 < np.abs(ratio_4))) & (np.abs(product_15) < product_4)
        mask_49 = mask_13 | mask_14 | mask_15 | mask_8 | mask_10 | (mask_16 & mask_9 & (np.abs(square) < call.tiny)) | mask_17 | mask_11 | mask_12 | mask_18 | mask_33 | mask_47 | mask_20 | ~(magnitude_5 < np.inf) | mask_22 | ((magnitude_2 > 256.0) & mask_29 & mask_27) | ((magnitude_5 < product_7) & mask_26) | mask_48
        mask_50 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_6 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | ~(np.abs(chosen_9) < np.inf) | (mask_2 & mask_3 & mask_49)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_9), mask_50)
        results["grad scale"] = checked_3
    if "assumptions" in call.want:
        chosen_10 = np.where(mask_scale, np.where(mask, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_10
    return results
