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
        ratio = difference / scale
        mask = ratio >= 0.0
        negated = -ratio
        exp = np.exp(negated)
        difference_a = a - 1.0
        power = np.power(ratio, difference_a)
        gamma_a = arrays.gamma(a)
        product = scale * gamma_a
        mask_scale_2 = scale < 0.0
        mask_a_2 = np.isnan(a)
        mask_a_3 = a < 0.0
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_scale
        mask_3 = ~mask_a
        magnitude = np.abs(ratio)
        mask_4 = ~(magnitude < np.inf)
        mask_5 = difference == 0.0
        mask_6 = ~mask_5
        mask_7 = mask_6 & (magnitude < call.tiny)
        magnitude_2 = np.abs(difference_a)
        mask_8 = ~(magnitude_2 < np.inf)
        mask_9 = ~(scale == 0.0)
        magnitude_3 = np.abs(product)
        mask_10 = mask_9 & (magnitude_3 < call.tiny)
        mask_11 = ~(magnitude_3 < np.inf)
        magnitude_4 = np.abs(ratio)
        mask_12 = mask_6 & (magnitude_4 < call.tiny)
        mask_13 = ~(np.abs(negated) < np.inf)
        mask_14 = ~(magnitude_4 < np.inf)
        magnitude_5 = np.abs(power)
        mask_15 = magnitude_5 < call.tiny
        magnitude_6 = np.abs(exp)
        mask_16 = magnitude_6 > 256.0
        mask_17 = magnitude_6 < call.tiny
        mask_18 = magnitude_5 > 256.0
        product_2 = call.tiny * 256.0
        log = np.log(ratio)
        magnitude_7 = np.abs(difference_a * arrays.weighted(power, log))
        product_3 = 16.0 * call.slack
        chosen = arrays.where(difference_a == 0.0, 0.0, scale * difference_a * power / difference)
        magnitude_8 = np.abs(ratio * chosen)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_4 = exp * power
        ratio_2 = product_4 / product
        mask_19 = mask_6 & mask_15 & mask_16
        mask_20 = mask_17 & mask_18
        mask_21 = magnitude_3 < 0.00390625
    if call.want & {"value", "grad x", "grad a", "grad loc"}:
        product_5 = product_3 * magnitude_5
        mask_22 = ~(magnitude_7 <= product_5)
        mask_23 = ~(magnitude_8 <= product_5)
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        product_6 = call.tiny * 65536.0
        product_7 = 16777216.0 * call.slack
        product_8 = call.tiny * 1048576.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_24 = difference_a == 0.0
        product_9 = difference_a * exp
        chosen_2 = arrays.where(~(ratio > 0.0) & (ratio_2 == 0.0), call.real(0.5), call.real(1.0))
        product_10 = product_9 * power * chosen_2
        product_11 = gamma_a * difference
        chosen_3 = arrays.where(mask_24, 0.0, product_10 / product_11)
        product_12 = product_4 * chosen_2
        ratio_3 = product_12 / product
        difference_2 = chosen_3 - ratio_3
        mask_25 = mask_6 & mask_21 & (np.abs(product_12) < product_2)
        mask_26 = ~mask_24
        magnitude_9 = np.abs(product_11)
        mask_27 = mask_6 & (magnitude_9 < call.tiny)
        mask_28 = ~(magnitude_9 < np.inf)
        mask_29 = (magnitude_2 > 256.0) & mask_17
        magnitude_10 = np.abs(product_9)
        mask_30 = mask_6 & mask_15 & (magnitude_10 > 256.0)
        mask_31 = mask_26 & mask_18 & (magnitude_10 < product_2)
        mask_32 = mask_5 | mask_24
        mask_33 = ~mask_32 & (np.abs(product_10) < product_6)
        magnitude_11 = np.abs(difference_2)
        mask_34 = call.full_precision & (product_7 * magnitude_11 < ratio_3)
        product_13 = call.tiny * 524288.0
        mask_35 = mask_5 & (mask_24 | (mask_26 & mask_32))
        mask_36 = (difference_2 == 0.0) & (product_8 < np.abs(chosen_3))
        mask_37 = (magnitude_11 < product_13) & ~(mask_35 | mask_36)
    if call.want & {"grad x", "grad loc"}:
        ratio_4 = difference_2 / scale
        mask_38 = mask_8 | mask_4 | mask_7 | mask_27 | mask_28 | mask_12 | mask_13 | mask_14 | mask_29 | mask_30 | mask_31 | mask_22 | mask_23 | mask_33
        mask_39 = mask_8 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_19 | mask_20 | mask_22 | mask_23 | mask_25 | (mask_26 & mask_38) | mask_34 | mask_37
        mask_40 = mask & mask_39
    if "value" in call.want:
        chosen_4 = arrays.where(mask, ratio_2, 0.0)
        mask_41 = mask_8 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_19 | mask_20 | (mask_6 & mask_21 & (np.abs(product_4) < product_2)) | mask_22 | mask_23
        mask_42 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_4) < np.inf) | (mask & mask_41)
        results["value"] = arrays.void(chosen_4, mask_42)
    if "grad x" in call.want:
        chosen_5 = arrays.where(mask, ratio_4, 0.0)
        mask_43 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_5) < np.inf) | mask_40
        checked = arrays.void(arrays.weighted(cotangent, chosen_5), mask_43)
        results["grad x"] = checked
    if "grad a" in call.want:
        magnitude_12 = np.abs(ratio - 1.0)
        mask_44 = magnitude_12 < 0.5
        difference_3 = loc + scale - x
        negated_2 = -(difference_3 / scale)
        chosen_6 = arrays.where(mask_44, arrays.log1p(negated_2), log)
        weighted = arrays.weighted(power, chosen_6)
        polygamma_a = arrays.polygamma(a, 0)
        product_14 = polygamma_a * power
        difference_4 = weighted - product_14
        product_15 = exp * difference_4
        chosen_7 = arrays.where(mask, product_15 / product, 0.0)
        magnitude_13 = np.abs(polygamma_a)
        mask_45 = call.full_precision & (product_7 * magnitude_12 < magnitude)
        mask_46 = ~mask_44
        mask_47 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_48 = call.full_precision & (np.abs(difference_3) * product_7 < maximum)
        mask_49 = call.full_precision & (negated_2 < 2.9802322387695312e-08 / call.slack - 1.0)
        magnitude_14 = np.abs(chosen_6)
        mask_50 = (difference_3 == 0.0) & mask_44
        mask_51 = (log == 0.0) & mask_46
        mask_52 = mask_18 & (magnitude_14 < call.tiny) & ~(mask_50 | mask_51)
        magnitude_15 = np.abs(difference_4)
        mask_53 = call.full_precision & (product_7 * magnitude_15 < np.abs(product_14))
        mask_54 = (mask_5 & (mask_5 | mask_50 | mask_51)) | ((difference_4 == 0.0) & (product_8 < np.abs(weighted)))
        mask_55 = ~mask_54
        mask_56 = mask_8 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | ((magnitude_13 > 256.0) & mask_6 & mask_15) | mask_45 | ((magnitude_13 < call.tiny) & mask_18) | ~(np.abs(magnitude_12) < np.inf) | (mask_46 & (mask_7 | mask_47)) | (mask_44 & (mask_48 | mask_49)) | (mask_6 & mask_15 & (magnitude_14 > 256.0)) | mask_22 | mask_52 | mask_23 | (mask_17 & (magnitude_15 > 256.0)) | mask_53 | ((np.abs(product_15) < product_6) & mask_55) | (mask_16 & (magnitude_15 < product_2) & mask_55)
        mask_57 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_7) < np.inf) | (mask & mask_56)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_7), mask_57)
        results["grad a"] = checked_2
    if "grad loc" in call.want:
        chosen_8 = arrays.where(mask, -ratio_4, 0.0)
        mask_58 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_8) < np.inf) | mask_40
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_8), mask_58)
        results["grad loc"] = checked_3
    if "grad scale" in call.want:
        ratio_5 = product_12 / gamma_a
        added = ratio_5 + difference * difference_2
        negated_3 = -added
        square_scale = np.square(scale)
        chosen_9 = arrays.where(mask, negated_3 / square_scale, 0.0)
        magnitude_16 = np.abs(square_scale)
        product_16 = product_7 * magnitude_5
        mask_59 = ~(magnitude_7 <= product_16) | ~(magnitude_8 <= product_16)
        mask_60 = call.full_precision & mask_59
        mask_61 = mask_8 | mask_4 | mask_7 | mask_27 | mask_28 | mask_12 | mask_13 | mask_14 | mask_29 | mask_30 | mask_31 | mask_33 | mask_60
        magnitude_17 = np.abs(negated_3)
        mask_62 = ((product_8 < np.abs(ratio_5)) & (added == 0.0)) | (mask_5 & (mask_5 | mask_35 | mask_36))
        mask_63 = ~(np.abs(gamma_a) < np.inf) | ~(magnitude_16 < np.inf) | mask_8 | (mask_9 & (magnitude_16 < call.tiny)) | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_19 | mask_20 | mask_60 | mask_25 | (mask_26 & mask_61) | mask_34 | mask_37 | (product_3 * magnitude_17 < ratio_5) | ((magnitude_17 < product_13) & ~mask_62)
        mask_64 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_9) < np.inf) | (mask & mask_63)
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_9), mask_64)
        results["grad scale"] = checked_4
    if "assumptions" in call.want:
        chosen_10 = arrays.where(mask_a, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_10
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
    only = arrays.only(mask, "gamma", a)
    product = scale * only
    log = np.log(ratio)
    magnitude = np.abs(difference_a * (power * log))
    product_2 = 16.0 * call.slack
    magnitude_2 = np.abs(power)
    magnitude_3 = np.abs(ratio * (scale * difference_a * power / difference))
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
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_3 = exp * power
        ratio_2 = product_3 / product
    if call.want & {"value", "grad x", "grad a", "grad loc"}:
        product_4 = product_2 * magnitude_2
        mask_2 = ~(magnitude <= product_4)
        mask_3 = ~(magnitude_3 <= product_4)
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        product_5 = 16777216.0 * call.slack
    if call.want & {"value", "grad x", "grad loc"}:
        mask_4 = mask_2 | mask_3
    if call.want & {"grad x", "grad loc", "grad scale"}:
        difference_2 = difference_a * exp * power / (only * difference) - ratio_2
        mask_5 = ~(difference_a == 0.0)
        mask_6 = call.full_precision & (product_5 * np.abs(difference_2) < ratio_2)
        arrays.never(ratio == 0.0)
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = difference_2 / scale
        mask_7 = mask & (mask_2 | mask_3 | (mask_5 & mask_4) | mask_6)
    if "value" in call.want:
        checked = arrays.void(arrays.where(mask, ratio_2, 0.0), mask & mask_4)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask, ratio_3, 0.0))
        results["grad x"] = arrays.void(weighted, mask_7)
    if "grad a" in call.want:
        magnitude_4 = np.abs(ratio - 1.0)
        mask_8 = magnitude_4 < 0.5
        difference_3 = loc + scale - x
        negated = -(difference_3 / scale)
        polygamma_a = arrays.polygamma(a, 0)
        product_6 = polygamma_a * power
        difference_4 = power * arrays.where(mask_8, arrays.log1p(negated), log) - product_6
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask, exp * difference_4 / product, 0.0))
        mask_9 = call.full_precision & (product_5 * magnitude_4 < np.abs(ratio))
        mask_10 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack) & ~mask_8
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_11 = call.full_precision & (np.abs(difference_3) * product_5 < maximum)
        mask_12 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_13 = call.full_precision & (product_5 * np.abs(difference_4) < np.abs(product_6))
        mask_14 = mask_9 | mask_10 | (mask_8 & (mask_11 | mask_12)) | mask_2 | mask_3 | mask_13
        arrays.expect_at_least(np.abs(polygamma_a), call.tiny)
        arrays.expect_finite(polygamma_a)
        arrays.expect_finite(magnitude_4, sign=1)
        results["grad a"] = arrays.void(weighted_2, mask & mask_14)
    if "grad loc" in call.want:
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask, -ratio_3, 0.0))
        results["grad loc"] = arrays.void(weighted_3, mask_7)
    if "grad scale" in call.want:
        ratio_4 = product_3 / only
        added = ratio_4 + difference * difference_2
        weighted_4 = arrays.weighted(cotangent, arrays.where(mask, -added / np.square(scale), 0.0))
        product_7 = product_5 * magnitude_2
        mask_15 = ~(magnitude <= product_7) | ~(magnitude_3 <= product_7)
        mask_16 = (call.full_precision & mask_5 & mask_15) | mask_6 | (call.full_precision & mask_15) | (product_2 * np.abs(added) < ratio_4)
        results["grad scale"] = arrays.void(weighted_4, mask & mask_16)
    return results
