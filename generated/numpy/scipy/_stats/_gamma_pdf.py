# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "gamma.pdf",
        (
            rt.Argument("x"),
            rt.Argument("a", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("a > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_gamma_pdf"),
)
def _gamma_pdf(x: rt.Array, a: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The density of the gamma distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: a > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    mask_scale = scale > 0.0
    mask_a = a > 0.0
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        mask = ratio >= 0.0
        negated = -ratio
        exp = np.exp(negated)
        plus_zero = np.add(ratio, 0.0)
        difference_a = a - 1.0
        power = np.power(plus_zero, difference_a)
        plus_zero_a = np.add(a, 0.0)
        gamma = arrays.gamma(plus_zero_a)
        product = plus_zero_scale * gamma
        mask_scale_2 = scale < 0.0
        mask_a_2 = np.isnan(a)
        mask_a_3 = a < 0.0
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_scale
        mask_3 = ~mask_a
        mask_4 = np.abs(scale) == np.inf
        mask_5 = np.isnan(ratio)
        mask_6 = difference == 0.0
        mask_7 = ~mask_6
        magnitude = np.abs(ratio)
        mask_8 = mask_7 & (magnitude < call.tiny)
        mask_9 = ~(magnitude < np.inf)
        mask_10 = ~(np.abs(difference_a) < np.inf)
        mask_11 = ~(np.abs(negated) < np.inf)
        mask_12 = ~(plus_zero_scale == 0.0)
        magnitude_2 = np.abs(plus_zero)
        mask_13 = mask_7 & (magnitude_2 < call.tiny)
        mask_14 = ~(magnitude_2 < np.inf)
        magnitude_3 = np.abs(exp)
        mask_15 = magnitude_3 < call.tiny
        magnitude_4 = np.abs(power)
        mask_16 = magnitude_4 > 256.0
        mask_17 = magnitude_4 < call.tiny
        product_2 = call.tiny * 256.0
        log = np.log(ratio)
        magnitude_5 = np.abs(difference_a * arrays.weighted(power, log))
        magnitude_6 = np.abs(scale * difference_a * ratio * power / difference)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_3 = exp * power
        ratio_2 = product_3 / product
    if call.want & {"value", "grad x", "grad a", "grad loc"}:
        magnitude_7 = np.abs(product)
        mask_18 = ~(magnitude_7 < np.inf)
        mask_19 = mask_12 & (magnitude_7 < call.tiny)
        product_4 = 16.0 * call.slack * magnitude_4
        mask_20 = ~(magnitude_5 <= product_4)
        mask_21 = ~(magnitude_6 <= product_4)
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        product_5 = call.tiny * 1048576.0
        product_6 = 16777216.0 * call.slack
        product_7 = call.tiny * 65536.0
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad a", "grad scale"}:
        mask_22 = magnitude_3 > 256.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_23 = x == loc
        mask_24 = mask_23 & np.isnan(ratio_2)
    if call.want & {"grad x", "grad loc"}:
        mask_25 = ratio_2 <= 3.814697265625e-06 * exp * power / product
        mask_26 = ratio_2 < np.inf
        mask_27 = mask_23 & mask_25 & mask_26
        product_8 = 0.5 * difference_a
        ratio_3 = product_8 / difference
        ratio_4 = 0.5 / plus_zero_scale
        difference_2 = ratio_3 - ratio_4
        product_9 = difference_2 * exp
        product_10 = product_9 * power
        ratio_5 = product_10 / product
        ratio_6 = difference_a / difference
        ratio_7 = 1.0 / plus_zero_scale
        difference_3 = ratio_6 - ratio_7
        product_11 = difference_3 * exp
        product_12 = product_11 * power
        ratio_8 = product_12 / product
        magnitude_8 = np.abs(difference)
        mask_28 = ~(magnitude_8 < np.inf)
        mask_29 = ~(difference_a == 0.0) & (magnitude_8 < 0.00390625) & (np.abs(product_8) < call.tiny)
        mask_30 = mask_6 & ((ratio <= 0.0) | (ratio == 0.0))
        magnitude_9 = np.abs(difference_2)
        product_13 = call.tiny * 524288.0
        mask_31 = (difference_2 == 0.0) & (product_5 < np.abs(ratio_3))
        mask_32 = ~mask_31
        magnitude_10 = np.abs(product_9)
        mask_33 = call.full_precision & (product_6 * magnitude_9 < ratio_4)
        mask_34 = mask_28 | mask_10 | mask_29 | mask_30 | mask_11 | mask_18 | mask_19 | (mask_15 & (magnitude_9 > 256.0)) | mask_13 | mask_14 | ((magnitude_9 < product_13) & mask_32) | (mask_16 & (magnitude_10 < product_2) & mask_32) | (mask_7 & (magnitude_10 > 256.0) & mask_17) | mask_33 | (~(mask_6 | mask_31) & (np.abs(product_10) < product_7)) | mask_20 | mask_21
        mask_35 = mask_23 & mask_25 & mask_26 & mask_34
        magnitude_11 = np.abs(difference_3)
        mask_36 = call.full_precision & (product_6 * magnitude_11 < ratio_7)
        mask_37 = (product_5 < np.abs(ratio_6)) & (difference_3 == 0.0)
        mask_38 = ~mask_37
        magnitude_12 = np.abs(product_11)
        mask_39 = mask_28 | mask_10 | mask_30 | mask_11 | mask_18 | mask_19 | mask_36 | ((magnitude_11 < product_13) & mask_38) | ((magnitude_11 > 256.0) & mask_15) | mask_13 | mask_14 | (mask_38 & (magnitude_12 < product_2) & mask_16) | (mask_7 & (magnitude_12 > 256.0) & mask_17) | (~(mask_6 | mask_37) & (np.abs(product_12) < product_7)) | mask_20 | mask_21
        mask_40 = ~mask_27 & (mask_4 | mask_5 | mask_8 | mask_9 | (mask & mask_39))
    if call.want & {"grad a", "grad scale"}:
        magnitude_loc = np.abs(loc)
        magnitude_x = np.abs(x)
    if "value" in call.want:
        chosen = arrays.where(mask, ratio_2, 0.0)
        mask_41 = mask_7 & (magnitude_7 < 0.00390625) & (np.abs(product_3) < product_2)
        mask_42 = mask_10 | mask_11 | mask_18 | mask_19 | mask_13 | mask_14 | (mask_15 & mask_16) | (mask_7 & mask_22 & mask_17) | mask_41 | mask_20 | mask_21
        mask_43 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | ~(np.abs(chosen) < np.inf) | (mask & mask_42)
        results["value"] = arrays.void(chosen, mask_43)
    if "grad x" in call.want:
        chosen_2 = arrays.where(mask_27, ratio_5, arrays.where(mask, ratio_8, 0.0))
        mask_44 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_24 | mask_35 | ~(np.abs(chosen_2) < np.inf) | mask_40
        cleared = arrays.cleared(arrays.void(cotangent * chosen_2, mask_44), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        magnitude_13 = np.abs(ratio - 1.0)
        mask_45 = magnitude_13 < 0.5
        difference_4 = loc + scale - x
        negated_2 = -(difference_4 / plus_zero_scale)
        chosen_3 = arrays.where(mask_45, arrays.log1p(negated_2), log)
        weighted = arrays.weighted(power, chosen_3)
        polygamma = arrays.polygamma(plus_zero_a, 0)
        product_14 = polygamma * power
        difference_5 = weighted - product_14
        product_15 = exp * difference_5
        chosen_4 = arrays.where(mask, product_15 / product, 0.0)
        mask_46 = call.full_precision & (product_6 * magnitude_13 < magnitude)
        magnitude_14 = np.abs(polygamma)
        mask_47 = ~mask_45
        mask_48 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        maximum = arrays.maximum(arrays.maximum(scale, magnitude_loc), magnitude_x)
        mask_49 = call.full_precision & (np.abs(difference_4) * product_6 < maximum)
        mask_50 = call.full_precision & (negated_2 < 2.9802322387695312e-08 / call.slack - 1.0)
        magnitude_15 = np.abs(chosen_3)
        mask_51 = (difference_4 == 0.0) & mask_45
        mask_52 = (log == 0.0) & mask_47
        mask_53 = mask_16 & (magnitude_15 < call.tiny) & ~(mask_51 | mask_52)
        magnitude_16 = np.abs(difference_5)
        mask_54 = call.full_precision & (product_6 * magnitude_16 < np.abs(product_14))
        mask_55 = (mask_6 & (mask_6 | mask_51 | mask_52)) | ((product_5 < np.abs(weighted)) & (difference_5 == 0.0))
        mask_56 = ~mask_55
        mask_57 = mask_10 | mask_11 | mask_18 | mask_19 | ~(np.abs(magnitude_13) < np.inf) | mask_13 | mask_14 | mask_46 | ((magnitude_14 < call.tiny) & mask_16) | (mask_7 & (magnitude_14 > 256.0) & mask_17) | (mask_47 & (mask_8 | mask_48)) | (mask_45 & (mask_49 | mask_50)) | (mask_7 & mask_17 & (magnitude_15 > 256.0)) | mask_20 | mask_21 | mask_53 | (mask_15 & (magnitude_16 > 256.0)) | mask_54 | (mask_22 & (magnitude_16 < product_2) & mask_56) | ((np.abs(product_15) < product_7) & mask_56)
        mask_58 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | ~(np.abs(chosen_4) < np.inf) | (mask & mask_57)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_4, mask_58), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad loc" in call.want:
        chosen_5 = arrays.where(mask_27, -ratio_5, arrays.where(mask, -ratio_8, 0.0))
        mask_59 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_24 | mask_35 | ~(np.abs(chosen_5) < np.inf) | mask_40
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_5, mask_59), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        difference_6 = loc - x
        product_16 = a * scale
        added = difference_6 + product_16
        product_17 = added * exp
        product_18 = product_17 * power
        product_19 = np.square(plus_zero_scale) * plus_zero_scale
        product_20 = product_19 * gamma
        chosen_6 = arrays.where(mask, -(product_18 / product_20), 0.0)
        magnitude_17 = np.abs(added)
        maximum_2 = arrays.maximum(arrays.maximum(product_16, magnitude_loc), magnitude_x)
        mask_60 = call.full_precision & (product_6 * magnitude_17 < maximum_2)
        mask_61 = mask_12 & (np.abs(gamma) > 256.0) & (np.abs(product_19) < call.tiny)
        magnitude_18 = np.abs(product_20)
        mask_62 = (difference_6 == 0.0) & ((scale == 0.0) | (a == 0.0))
        mask_63 = (product_5 < np.abs(difference_6)) & (added == 0.0)
        mask_64 = ~(mask_62 | mask_63)
        magnitude_19 = np.abs(product_17)
        mask_65 = ~(mask_6 | mask_62 | mask_63) & (np.abs(product_18) < product_7)
        product_21 = 64.0 * call.slack * magnitude_4
        mask_66 = mask_10 | mask_60 | mask_11 | mask_61 | (mask_12 & (magnitude_18 < product_2)) | ((magnitude_17 > 256.0) & mask_15) | ((magnitude_17 < call.tiny) & mask_64 & mask_22) | mask_13 | ~(magnitude_18 < np.inf) | mask_14 | (mask_7 & (magnitude_19 > 256.0) & mask_17) | (mask_64 & (magnitude_19 < product_2) & mask_16) | mask_65 | ~(magnitude_5 <= product_21) | ~(magnitude_6 <= product_21)
        mask_67 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | mask_24 | ~(np.abs(chosen_6) < np.inf) | (mask & mask_66)
        cleared_4 = arrays.cleared(arrays.void(cotangent * chosen_6, mask_67), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_7 = arrays.where(mask_a, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_7
    return results


@_gamma_pdf.tries_first(minds_underflow=True)
def _(x: rt.Array, a: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio >= 0.0
    exp = np.exp(-ratio)
    difference_a = a - 1.0
    power = np.power(ratio, difference_a)
    plus_zero_a = np.add(a, 0.0)
    only = arrays.only(mask, "gamma", plus_zero_a)
    mask_2 = scale == np.inf
    magnitude = np.abs(scale * difference_a * ratio * power / difference)
    magnitude_2 = np.abs(power)
    log = np.log(ratio)
    magnitude_3 = np.abs(difference_a * (power * log))
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(a, -np.inf)
    arrays.expect_at_least(a, 0.0)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(scale > 0.0))
    arrays.never(~(a > 0.0))
    arrays.expect_finite(difference_a)
    arrays.expect_finite(ratio)
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_at_least(power, call.tiny)
    arrays.expect_finite(ratio, sign=1)
    arrays.expect_finite(power, sign=1)
    arrays.expect_finite(exp, sign=1)
    arrays.expect_finite(only)
    if call.want & {"value", "grad x", "grad a", "grad loc"}:
        product = scale * only
        product_2 = 16.0 * call.slack * magnitude_2
        mask_3 = ~(magnitude <= product_2)
        mask_4 = ~(magnitude_3 <= product_2)
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        product_3 = 16777216.0 * call.slack
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        arrays.never(x == loc)
    if call.want & {"grad x", "grad loc"}:
        ratio_scale = 1.0 / scale
        difference_2 = difference_a / difference - ratio_scale
        ratio_2 = difference_2 * exp * power / product
        mask_5 = call.full_precision & (product_3 * np.abs(difference_2) < ratio_scale)
        mask_6 = mask_2 | (mask & (mask_5 | mask_3 | mask_4))
    if call.want & {"grad a", "grad scale"}:
        magnitude_loc = np.abs(loc)
        magnitude_x = np.abs(x)
    if "value" in call.want:
        checked = arrays.void(arrays.where(mask, exp * power / product, 0.0), mask_2 | (mask & (mask_3 | mask_4)))
        results["value"] = checked
    if "grad x" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask, ratio_2, 0.0), mask_6)
        results["grad x"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad a" in call.want:
        magnitude_4 = np.abs(ratio - 1.0)
        mask_7 = magnitude_4 < 0.5
        difference_3 = loc + scale - x
        negated = -(difference_3 / scale)
        polygamma = arrays.polygamma(plus_zero_a, 0)
        product_4 = polygamma * power
        difference_4 = power * arrays.where(mask_7, arrays.log1p(negated), log) - product_4
        product_5 = cotangent * arrays.where(mask, exp * difference_4 / product, 0.0)
        mask_8 = call.full_precision & (product_3 * magnitude_4 < np.abs(ratio))
        mask_9 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack) & ~mask_7
        maximum = arrays.maximum(arrays.maximum(scale, magnitude_loc), magnitude_x)
        mask_10 = call.full_precision & (np.abs(difference_3) * product_3 < maximum)
        mask_11 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_12 = call.full_precision & (product_3 * np.abs(difference_4) < np.abs(product_4))
        mask_13 = mask_8 | mask_9 | (mask_7 & (mask_10 | mask_11)) | mask_3 | mask_4 | mask_12
        cleared = arrays.cleared(arrays.void(product_5, mask_2 | (mask & mask_13)), mask_cotangent)
        arrays.expect_at_least(np.abs(polygamma), call.tiny)
        arrays.expect_finite(polygamma)
        arrays.expect_finite(magnitude_4, sign=1)
        results["grad a"] = cleared
    if "grad loc" in call.want:
        checked_3 = arrays.void(cotangent * arrays.where(mask, -ratio_2, 0.0), mask_6)
        results["grad loc"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad scale" in call.want:
        product_6 = a * scale
        added = loc - x + product_6
        negated_2 = -(added * exp * power / (np.square(scale) * scale * only))
        maximum_2 = arrays.maximum(arrays.maximum(product_6, magnitude_loc), magnitude_x)
        mask_14 = call.full_precision & (product_3 * np.abs(added) < maximum_2)
        product_7 = 64.0 * call.slack * magnitude_2
        mask_15 = mask_14 | ~(magnitude <= product_7) | ~(magnitude_3 <= product_7)
        checked_4 = arrays.void(cotangent * arrays.where(mask, negated_2, 0.0), mask_2 | (mask & mask_15))
        results["grad scale"] = arrays.cleared(checked_4, mask_cotangent)
    return results
