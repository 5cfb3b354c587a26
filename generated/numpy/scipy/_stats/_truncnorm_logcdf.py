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
        chosen = arrays.where(negated < 0.0, call.real(-1.0), call.real(1.0))
        product = product_a * chosen
        negated_2 = -product
        product_2 = 0.7071067811865476 * difference
        product_3 = product_2 * chosen
        negated_3 = -(product_3 / scale)
        mask_4 = np.minimum(negated_2, negated_3) > 0.5
        chosen_2 = arrays.where(negated_2 < 0.0, call.real(-1.0), call.real(1.0))
        product_4 = product_3 * chosen_2
        negated_4 = -(product_4 / scale)
        negated_5 = -(product * chosen_2)
        mask_5 = np.minimum(negated_4, negated_5) > 0.5
        erfc = special.erfc(negated_5)
        erfc_2 = special.erfc(negated_4)
        difference_2 = erfc - erfc_2
        erf = special.erf(negated_3)
        difference_3 = erf - special.erf(negated_2)
        chosen_3 = arrays.where(mask_5, chosen_2 * difference_2, difference_3)
        negated_6 = -(product_2 / scale)
        erf_2 = special.erf(negated_6)
        erf_3 = special.erf(negated)
        difference_4 = erf_2 - erf_3
        chosen_4 = arrays.where(mask_4, chosen * chosen_3, difference_4)
        product_b = 0.7071067811865476 * b
        negated_7 = -product_b
        chosen_5 = arrays.where(negated_7 < 0.0, call.real(-1.0), call.real(1.0))
        negated_8 = -(product_b * chosen_5)
        negated_9 = -(product_a * chosen_5)
        mask_6 = np.minimum(negated_8, negated_9) > 0.5
        erfc_3 = special.erfc(negated_8)
        erfc_4 = special.erfc(negated_9)
        difference_5 = erfc_3 - erfc_4
        difference_6 = erf_3 - special.erf(negated_7)
        chosen_6 = arrays.where(mask_6, chosen_5 * difference_5, difference_6)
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
        chosen_7 = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
        mask_13 = chosen_7 * np.abs(a - ratio) < np.abs(a)
        mask_14 = chosen_7 * np.abs(ratio - b) < np.abs(b)
        magnitude_2 = np.abs(erf_3)
        product_5 = 16777216.0 * call.slack
        product_6 = call.tiny * 1048576.0
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        negated_10 = -(chosen_4 / chosen_6)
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
        mask_21 = call.full_precision & (product_5 * np.abs(difference_4) < magnitude_2)
        mask_22 = (mask_16 & mask_11 & (np.abs(product_2) < call.tiny)) | ~(np.abs(negated_6) < np.inf) | mask_21
        mask_23 = mask_20 & mask_22
        mask_24 = ~(mask_a_2 | mask_17) & (np.abs(negated_2) < call.tiny)
        mask_25 = chosen_2 == 0.0
        mask_26 = mask_16 & ~(mask_10 | mask_17 | mask_25) & (np.abs(product_4) < call.tiny)
        mask_27 = ~(np.abs(negated_4) < np.inf)
        magnitude_3 = np.abs(erf)
        mask_28 = call.full_precision & (product_5 * np.abs(difference_3) < magnitude_3)
        mask_29 = ~mask_5
        mask_30 = (mask_18 | mask_19 | mask_28) & mask_29
        magnitude_4 = np.abs(difference_2)
        mask_31 = np.abs(chosen_4) < call.tiny * 256.0
        mask_32 = (product_6 < np.abs(erf_2)) & (difference_4 == 0.0) & mask_20
        mask_33 = (product_6 < magnitude_3) & (difference_3 == 0.0) & mask_29
        mask_34 = mask_25 | ((product_6 < np.abs(erfc)) & (difference_2 == 0.0))
        mask_35 = mask_4 & (mask_17 | mask_33 | (mask_5 & mask_34))
        mask_36 = ~(mask_32 | mask_35)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        mask_37 = product_5 * magnitude_4 < erfc_2
        product_7 = call.tiny * 65536.0
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_38 = (ratio <= b) & ~mask_3 & (log == 0.0)
        mask_39 = mask_3 | mask_38
        mask_40 = mask_2 & mask_39
        chosen_8 = arrays.where(mask_38, call.real(0.5), call.real(1.0))
        product_8 = 16.0 * call.slack
    if call.want & {"value", "grad a", "grad b"}:
        mask_41 = ~(b == 0.0) & (np.abs(negated_7) < call.tiny)
        product_9 = 64.0 * call.slack
        product_10 = arrays.where(call.full_precision, 4096.0, product_9) * np.abs(difference_6)
        mask_42 = ~mask_6
        mask_43 = (product_10 < magnitude_2) & mask_42
        magnitude_5 = np.abs(difference_5)
        magnitude_6 = np.abs(chosen_6)
        mask_44 = (difference_6 == 0.0) & (product_6 < magnitude_2) & mask_42
        magnitude_7 = np.abs(erfc_3)
        mask_45 = (chosen_5 == 0.0) | ((product_6 < magnitude_7) & (difference_5 == 0.0))
        mask_46 = (magnitude_6 < call.tiny) & ~(mask_44 | (mask_6 & mask_45))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_11 = 0.5 * np.square(difference)
        square_scale = np.square(scale)
        negated_11 = -(product_11 / square_scale)
        exp = np.exp(negated_11)
        magnitude_8 = np.abs(square_scale)
        mask_47 = ~(magnitude_8 < np.inf)
        mask_scale_4 = scale == 0.0
        mask_48 = ~mask_scale_4 & (magnitude_8 < call.tiny)
        mask_49 = (magnitude_8 < 0.00390625) & mask_11 & (np.abs(product_11) < call.tiny)
        mask_50 = ~(np.abs(negated_11) < np.inf)
        mask_51 = ~(mask_scale_4 | mask_32 | mask_35)
        product_12 = 1.1283791670955126 * negated_4 * np.exp(-np.square(negated_4))
        mask_52 = (call.full_precision & mask_37) | ~(np.abs(-product_12) <= product_8 * np.abs(erfc_2))
        mask_53 = mask_24 | mask_26 | mask_27 | mask_30 | (mask_5 & mask_52)
        mask_54 = mask_4 & mask_53
        product_13 = call.tiny * 524288.0
    if call.want & {"value", "grad b"}:
        mask_55 = product_5 * magnitude_5 < erfc_4
        mask_56 = magnitude_6 < 0.00390625
    if call.want & {"grad x", "grad loc"}:
        product_14 = 0.7978845608028654 * exp * chosen_8
        product_15 = scale * chosen_4
        ratio_2 = product_14 / product_15
        mask_57 = mask_47 | mask_48 | mask_15 | mask_49 | mask_50 | mask_18 | mask_19 | mask_23 | ((magnitude_scale > 256.0) & mask_31 & mask_36) | ((np.abs(product_15) < product_7) & mask_51) | mask_54 | (np.abs(product_14) < product_13)
        mask_58 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | (mask_2 & mask_39 & mask_57)
    if "value" in call.want:
        chosen_9 = arrays.where(mask_3, log, 0.0)
        mask_59 = mask_24 | mask_26 | mask_27 | mask_30 | (call.full_precision & mask_5 & mask_37)
        mask_60 = mask_41 | mask_15 | mask_18 | mask_19 | mask_43 | mask_23 | (call.full_precision & mask_6 & mask_55) | mask_46 | (mask_4 & mask_59) | (mask_56 & mask_31 & mask_36) | (np.abs(log) < 0.0625 / call.slack) | ((np.abs(negated_10) < product_7) & mask_36)
        mask_61 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_9 | mask_12 | mask_13 | (mask_2 & ~(np.abs(chosen_9) < np.inf)) | (mask_2 & (mask_14 | (mask_3 & mask_60)))
        checked = arrays.void(arrays.where(mask_2, chosen_9, -np.inf), mask_61)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_40, -ratio_2, 0.0))
        results["grad x"] = arrays.void(weighted, mask_58)
    if "grad a" in call.want:
        negated_12 = -(0.5 * np.square(a))
        product_16 = 0.3989422804014327 * np.exp(negated_12)
        ratio_3 = 2.0 / chosen_6
        negated_13 = -(ratio_3 + 2.0 / chosen_4)
        chosen_10 = arrays.where(mask_3 & mask_2, -(product_16 * negated_13), 0.0)
        product_17 = 262144.0 * call.slack
        mask_62 = mask_24 | mask_26 | mask_27 | mask_30 | (mask_5 & (product_17 * magnitude_4 < erfc_2))
        magnitude_9 = np.abs(negated_13)
        mask_63 = mask_41 | mask_15 | ~(np.abs(negated_12) < np.inf) | mask_18 | mask_19 | mask_43 | mask_23 | (mask_6 & (product_17 * magnitude_5 < erfc_4)) | mask_46 | (mask_4 & mask_62) | (mask_31 & mask_36) | (product_9 * magnitude_9 < np.abs(ratio_3)) | ((np.abs(product_16) < call.tiny) & (magnitude_9 > 256.0))
        mask_64 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | (mask_3 & mask_2 & mask_63) | ~(np.abs(chosen_10) < np.inf)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_10), mask_64)
        results["grad a"] = checked_2
    if "grad b" in call.want:
        negated_14 = -(0.5 * np.square(b))
        product_18 = 0.7978845608028654 * np.exp(negated_14) * chosen_8
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask_40, -(product_18 / chosen_6), 0.0))
        magnitude_10 = np.abs(negated_14)
        product_19 = 1.1283791670955126 * negated_8 * np.exp(-np.square(negated_8))
        mask_65 = (call.full_precision & mask_55) | ~(np.abs(-product_19) <= product_9 * magnitude_7)
        mask_66 = mask_41 | (product_8 < magnitude_10) | ~(magnitude_10 < np.inf) | mask_43 | mask_46 | (mask_6 & mask_65) | (mask_56 & (np.abs(product_18) < call.tiny))
        mask_67 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | (mask_2 & mask_39 & mask_66)
        results["grad b"] = arrays.void(weighted_2, mask_67)
    if "grad loc" in call.want:
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask_40, ratio_2, 0.0))
        results["grad loc"] = arrays.void(weighted_3, mask_58)
    if "grad scale" in call.want:
        product_20 = 0.7978845608028654 * difference * exp * chosen_8
        product_21 = square_scale * chosen_4
        chosen_11 = arrays.where(mask_40, product_20 / product_21, 0.0)
        magnitude_11 = np.abs(product_21)
        mask_68 = mask_11 & (magnitude_11 < 0.00390625) & (np.abs(product_20) < call.tiny)
        mask_69 = mask_47 | mask_48 | mask_15 | mask_49 | mask_50 | mask_18 | (np.abs(exp) < product_13) | mask_19 | mask_23 | ~(magnitude_11 < np.inf) | ((magnitude_8 > 256.0) & mask_31 & mask_36) | ((magnitude_11 < product_7) & mask_51) | mask_54 | mask_68
        mask_70 = mask_scale_2 | mask_a | mask_loc | mask_b | mask_scale_3 | mask_x | mask_7 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | ~(np.abs(chosen_11) < np.inf) | (mask_2 & mask_39 & mask_69)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_11), mask_70)
        results["grad scale"] = checked_3
    if "assumptions" in call.want:
        chosen_12 = arrays.where(mask_scale, arrays.where(mask, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_12
    return results


@_truncnorm_logcdf.tries_first
def _(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = a < ratio
    mask_2 = ratio < b
    product_a = 0.7071067811865476 * a
    negated = -product_a
    erf = special.erf(negated)
    mask_3 = ~(scale > 0.0)
    mask_4 = ~(a < b)
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        chosen = arrays.where(negated < 0.0, call.real(-1.0), call.real(1.0))
        product = product_a * chosen
        negated_2 = -product
        product_2 = 0.7071067811865476 * difference
        product_3 = product_2 * chosen
        negated_3 = -(product_3 / scale)
        mask_5 = np.minimum(negated_2, negated_3) > 0.5
        chosen_2 = arrays.where(negated_2 < 0.0, call.real(-1.0), call.real(1.0))
        negated_4 = -(product_3 * chosen_2 / scale)
        negated_5 = -(product * chosen_2)
        mask_6 = np.minimum(negated_4, negated_5) > 0.5
        normal = arrays.normal(arrays.only(mask_5, special.erfc, negated_5))
        normal_2 = arrays.normal(arrays.only(mask_5, special.erfc, negated_4))
        difference_2 = normal - normal_2
        only = arrays.only(mask_5, special.erf, negated_3)
        difference_3 = only - arrays.only(mask_5, special.erf, negated_2)
        chosen_3 = arrays.where(mask_6, chosen_2 * difference_2, difference_3)
        mask_7 = ~mask_5
        difference_4 = arrays.only(mask_7, special.erf, -(product_2 / scale)) - erf
        chosen_4 = arrays.where(mask_5, chosen * chosen_3, difference_4)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_8 = mask_2 & mask
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_9 = arrays.never(ratio == b)
    if call.want & {"value", "grad a", "grad b"}:
        product_b = 0.7071067811865476 * b
        negated_6 = -product_b
        chosen_5 = arrays.where(negated_6 < 0.0, call.real(-1.0), call.real(1.0))
        negated_7 = -(product_b * chosen_5)
        negated_8 = -(product_a * chosen_5)
        mask_10 = np.minimum(negated_7, negated_8) > 0.5
        normal_3 = arrays.normal(arrays.only(mask_10, special.erfc, negated_7))
        normal_4 = arrays.normal(arrays.only(mask_10, special.erfc, negated_8))
        difference_5 = normal_3 - normal_4
        mask_11 = ~mask_10
        difference_6 = erf - arrays.only(mask_11, special.erf, negated_6)
        chosen_6 = arrays.where(mask_10, chosen_5 * difference_5, difference_6)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = np.square(scale)
        normal_5 = arrays.normal(np.exp(-(0.5 * np.square(difference) / square_scale)))
        mask_12 = (((281474976710656.0 * np.abs(ratio - b) < np.abs(b)) | (281474976710656.0 * np.abs(a - ratio) < np.abs(a)) | (mask_2 & mask & (((16777216.0 * np.abs(difference_4) < np.abs(erf)) & mask_7) | (mask_5 & (((16777216.0 * np.abs(difference_3) < np.abs(only)) & ~mask_6) | (mask_6 & ((16777216.0 * np.abs(difference_2) < normal_2) | ~(np.abs(-(1.1283791670955126 * negated_4 * np.exp(-np.square(negated_4)))) <= 16.0 * np.abs(normal_2))))))))) if call.full_precision else ((1048576.0 * np.abs(ratio - b) < np.abs(b)) | (1048576.0 * np.abs(a - ratio) < np.abs(a)) | (mask_2 & mask & mask_5 & mask_6 & ~(np.abs(-(1.1283791670955126 * negated_4 * np.exp(-np.square(negated_4)))) <= 16.0 * np.abs(normal_2)))))
        mask_13 = mask_3 | mask_4 | mask_9 | mask_12
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = 0.7978845608028654 * normal_5 / (scale * chosen_4)
    if "value" in call.want:
        finite = arrays.finite(np.log(-(chosen_4 / chosen_6)))
        chosen_7 = arrays.where(mask, arrays.where(mask_2, finite, 0.0), -np.inf)
        mask_14 = (((281474976710656.0 * np.abs(a - ratio) < np.abs(a)) | (mask & ((281474976710656.0 * np.abs(ratio - b) < np.abs(b)) | (mask_2 & (((4096.0 * np.abs(difference_6) < np.abs(erf)) & mask_11) | ((16777216.0 * np.abs(difference_4) < np.abs(erf)) & mask_7) | (mask_10 & (16777216.0 * np.abs(difference_5) < normal_4)) | (mask_5 & (((16777216.0 * np.abs(difference_3) < np.abs(only)) & ~mask_6) | (mask_6 & (16777216.0 * np.abs(difference_2) < normal_2)))) | (np.abs(finite) < 0.0625)))))) if call.full_precision else ((1048576.0 * np.abs(a - ratio) < np.abs(a)) | (mask & ((1048576.0 * np.abs(ratio - b) < np.abs(b)) | (mask_2 & (((64.0 * np.abs(difference_6) < np.abs(erf)) & mask_11) | (np.abs(finite) < 0.0625)))))))
        results["value"] = arrays.void(chosen_7, mask_3 | mask_4 | mask_14)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_8, -ratio_2, 0.0))
        results["grad x"] = arrays.void(weighted, mask_13)
    if "grad a" in call.want:
        product_4 = 0.3989422804014327 * arrays.normal(np.exp(-(0.5 * np.square(a))))
        ratio_3 = 2.0 / chosen_6
        negated_9 = -(ratio_3 + 2.0 / chosen_4)
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask_8, -(product_4 * negated_9), 0.0))
        mask_15 = (((281474976710656.0 * np.abs(ratio - b) < np.abs(b)) | (281474976710656.0 * np.abs(a - ratio) < np.abs(a)) | (mask_2 & mask & (((4096.0 * np.abs(difference_6) < np.abs(erf)) & mask_11) | ((16777216.0 * np.abs(difference_4) < np.abs(erf)) & mask_7) | (mask_10 & (262144.0 * np.abs(difference_5) < normal_4)) | (mask_5 & (((16777216.0 * np.abs(difference_3) < np.abs(only)) & ~mask_6) | (mask_6 & (262144.0 * np.abs(difference_2) < normal_2)))) | (64.0 * np.abs(negated_9) < np.abs(ratio_3))))) if call.full_precision else ((1048576.0 * np.abs(ratio - b) < np.abs(b)) | (1048576.0 * np.abs(a - ratio) < np.abs(a)) | (mask_2 & mask & (((64.0 * np.abs(difference_6) < np.abs(erf)) & mask_11) | (mask_10 & (262144.0 * np.abs(difference_5) < normal_4)) | (mask_5 & mask_6 & (262144.0 * np.abs(difference_2) < normal_2)) | (64.0 * np.abs(negated_9) < np.abs(ratio_3))))))
        results["grad a"] = arrays.void(weighted_2, mask_3 | mask_4 | mask_15)
    if "grad b" in call.want:
        negated_10 = -(0.5 * np.square(b))
        ratio_4 = 0.7978845608028654 * arrays.normal(np.exp(negated_10)) / chosen_6
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask_8, -ratio_4, 0.0))
        mask_16 = (((281474976710656.0 * np.abs(ratio - b) < np.abs(b)) | (281474976710656.0 * np.abs(a - ratio) < np.abs(a)) | (mask_2 & mask & ((np.abs(negated_10) > 16.0) | ((4096.0 * np.abs(difference_6) < np.abs(erf)) & mask_11) | (mask_10 & ((16777216.0 * np.abs(difference_5) < normal_4) | ~(np.abs(-(1.1283791670955126 * negated_7 * np.exp(-np.square(negated_7)))) <= 64.0 * np.abs(normal_3))))))) if call.full_precision else ((1048576.0 * np.abs(ratio - b) < np.abs(b)) | (1048576.0 * np.abs(a - ratio) < np.abs(a)) | (mask_2 & mask & ((np.abs(negated_10) > 16.0) | ((64.0 * np.abs(difference_6) < np.abs(erf)) & mask_11) | (mask_10 & ~(np.abs(-(1.1283791670955126 * negated_7 * np.exp(-np.square(negated_7)))) <= 64.0 * np.abs(normal_3)))))))
        checked = arrays.void(weighted_3, mask_3 | mask_4 | mask_9 | mask_16)
        results["grad b"] = checked
    if "grad loc" in call.want:
        weighted_4 = arrays.weighted(cotangent, arrays.where(mask_8, ratio_2, 0.0))
        results["grad loc"] = arrays.void(weighted_4, mask_13)
    if "grad scale" in call.want:
        ratio_5 = 0.7978845608028654 * difference * normal_5 / (square_scale * chosen_4)
        weighted_5 = arrays.weighted(cotangent, arrays.where(mask_8, ratio_5, 0.0))
        results["grad scale"] = arrays.void(weighted_5, mask_13)
    return results
