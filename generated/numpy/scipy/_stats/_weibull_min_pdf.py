# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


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
    rt.Built("numpy", "scipy.stats", "_weibull_min_pdf"),
)
def _weibull_min_pdf(x: rt.Array, c: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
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
        mask_10 = mask_6 & (magnitude_2 < call.tiny)
        mask_11 = ~(magnitude_2 < np.inf)
        magnitude_3 = np.abs(power)
        mask_12 = magnitude_3 < call.tiny
        log = np.log(ratio)
        magnitude_4 = np.abs(difference_c * arrays.weighted(power, log))
        mask_13 = np.abs(exp) < call.tiny
        mask_c_4 = c == 0.0
        mask_14 = mask_c_4 | mask_5
        mask_15 = ~mask_14
        product_2 = call.tiny * 256.0
        chosen = arrays.where(difference_c == 0.0, 0.0, scale * difference_c * power / difference)
        magnitude_5 = np.abs(ratio * chosen)
        chosen_2 = arrays.where(mask_c_4, 0.0, c * scale * power_2 / difference)
        product_3 = 16777216.0 * call.slack
        magnitude_6 = np.abs(power_2)
        mask_16 = call.full_precision & ~(np.abs(ratio * chosen_2) <= product_3 * magnitude_6)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_4 = product * exp
        ratio_2 = product_4 / scale
        product_5 = 16.0 * call.slack * magnitude_3
        mask_17 = ~(magnitude_4 <= product_5)
        mask_18 = ~(magnitude_5 <= product_5)
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        mask_19 = magnitude_3 > 256.0
        product_6 = call.tiny * 65536.0
        product_7 = call.tiny * 1048576.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_20 = ~mask_c_4
        chosen_3 = arrays.where(~(ratio > 0.0) & (ratio_2 == 0.0), call.real(0.5), call.real(1.0))
        square_c = np.square(c)
        magnitude_7 = np.abs(square_c)
        mask_21 = magnitude_7 > 256.0
        mask_22 = magnitude_7 < call.tiny
    if call.want & {"grad x", "grad c", "grad loc"}:
        mask_23 = magnitude_6 < call.tiny
        mask_24 = magnitude_6 > 256.0
        product_8 = 262144.0 * call.slack
    if call.want & {"value", "grad c"}:
        mask_25 = magnitude_c > 256.0
        mask_26 = mask_25 & mask_6 & mask_12
        magnitude_8 = np.abs(product)
        mask_27 = magnitude_8 > 256.0
    if call.want & {"grad x", "grad loc"}:
        mask_28 = difference_c == 0.0
        mask_29 = ~mask_28
        mask_30 = mask_20 | mask_29
        mask_31 = mask & mask_30
        product_9 = c * difference_c
        product_10 = product_9 * power
        product_11 = product_10 * exp * chosen_3
        chosen_4 = arrays.where(mask_28, 0.0, product_11 / difference)
        product_12 = square_c * power_2
        product_13 = product_12 * power
        product_14 = product_13 * exp * chosen_3
        added = chosen_4 + arrays.where(mask_c_4, 0.0, -(product_14 / difference))
        ratio_3 = added / scale
        magnitude_9 = np.abs(difference)
        mask_32 = ~(magnitude_9 < np.inf)
        magnitude_10 = np.abs(product_12)
        mask_33 = mask_8 | mask_32 | mask_9 | mask_4 | mask_7 | mask_10 | mask_11 | (mask_21 & mask_6 & mask_23) | (mask_20 & mask_22 & mask_24) | (mask_15 & mask_19 & (magnitude_10 < product_2)) | (mask_6 & mask_12 & (magnitude_10 > 256.0)) | mask_17 | ((np.abs(product_13) > 256.0) & mask_13) | mask_18 | mask_16 | (mask_15 & (np.abs(product_14) < product_6))
        magnitude_11 = np.abs(product_9)
        mask_34 = (magnitude_11 < call.tiny) & ~(mask_c_4 | mask_28) & mask_19
        mask_35 = mask_c_4 | mask_5 | mask_28
        mask_36 = (magnitude_9 < 0.00390625) & ~mask_35 & (np.abs(product_11) < product_2)
        mask_37 = mask_8 | mask_32 | mask_9 | mask_4 | mask_7 | mask_10 | mask_11 | mask_34 | (mask_6 & (magnitude_11 > 256.0) & mask_12) | mask_17 | ((np.abs(product_10) > 256.0) & mask_13) | mask_18 | mask_16 | mask_36
        magnitude_12 = np.abs(added)
        magnitude_13 = np.abs(chosen_4)
        mask_38 = (mask_28 | (mask_35 & mask_29)) & (mask_c_4 | (mask_20 & mask_14))
        mask_39 = ~(mask_38 | ((product_7 < magnitude_13) & (added == 0.0)))
        mask_40 = (mask_20 & mask_33) | (mask_29 & mask_37) | (product_8 * magnitude_12 < magnitude_13) | ((magnitude_12 < call.tiny * 524288.0) & mask_39)
        mask_41 = mask & mask_30 & mask_40
    if "value" in call.want:
        chosen_5 = arrays.where(mask, ratio_2, 0.0)
        mask_42 = (np.abs(scale) < 0.00390625) & mask_15 & (np.abs(product_4) < product_2)
        mask_43 = mask_8 | mask_9 | mask_10 | mask_11 | mask_26 | mask_17 | (mask_27 & mask_13) | mask_42 | mask_18 | mask_16
        mask_44 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_5) < np.inf) | (mask & mask_43)
        results["value"] = arrays.void(chosen_5, mask_44)
    if "grad x" in call.want:
        chosen_6 = arrays.where(mask_31, ratio_3, 0.0)
        mask_45 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_6) < np.inf) | mask_41
        checked = arrays.void(arrays.weighted(cotangent, chosen_6), mask_45)
        results["grad x"] = checked
    if "grad c" in call.want:
        magnitude_14 = np.abs(ratio - 1.0)
        mask_46 = magnitude_14 < 0.5
        difference_2 = loc + scale - x
        negated = -(difference_2 / scale)
        chosen_7 = arrays.where(mask_46, arrays.log1p(negated), log)
        weighted = arrays.weighted(power, chosen_7)
        product_15 = c * weighted
        added_2 = power + product_15
        weighted_2 = arrays.weighted(power_2, chosen_7)
        product_16 = product * weighted_2
        difference_3 = added_2 - product_16
        product_17 = exp * difference_3
        chosen_8 = arrays.where(mask, product_17 / scale, 0.0)
        mask_47 = call.full_precision & (product_3 * magnitude_14 < magnitude)
        mask_48 = ~mask_46
        mask_49 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_50 = call.full_precision & (np.abs(difference_2) * product_3 < maximum)
        mask_51 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        product_18 = 8.0 * call.slack * magnitude_3
        magnitude_15 = np.abs(chosen_7)
        mask_52 = magnitude_15 > 256.0
        magnitude_16 = np.abs(weighted_2)
        mask_53 = mask_15 & (magnitude_8 < product_2) & (magnitude_16 > 256.0)
        mask_54 = (difference_2 == 0.0) & mask_46
        mask_55 = (log == 0.0) & mask_48
        mask_56 = ~(mask_5 | mask_54 | mask_55)
        mask_57 = magnitude_15 < call.tiny
        mask_58 = ~(mask_54 | mask_55)
        magnitude_17 = np.abs(difference_3)
        maximum_2 = arrays.maximum(arrays.maximum(power, np.abs(product_16)), np.abs(product_15))
        mask_59 = mask_c_4 | mask_5 | mask_54 | mask_55
        mask_60 = (mask_5 & mask_59) | ((product_7 < magnitude_3) & (added_2 == 0.0))
        mask_61 = ((product_7 < np.abs(added_2)) & (difference_3 == 0.0)) | (mask_59 & mask_60)
        mask_62 = mask_8 | mask_9 | mask_10 | mask_11 | mask_47 | mask_26 | ~(np.abs(magnitude_14) < np.inf) | (mask_48 & (mask_7 | mask_49)) | (mask_46 & (mask_50 | mask_51)) | ~(magnitude_4 <= product_18) | (mask_6 & mask_12 & mask_52) | (mask_6 & mask_23 & mask_52) | mask_53 | (mask_27 & mask_56 & (magnitude_16 < product_2)) | (mask_24 & mask_57 & mask_58) | (mask_25 & mask_56 & (np.abs(weighted) < product_2)) | (mask_19 & mask_57 & mask_58) | ~(magnitude_5 <= product_18) | mask_16 | (product_8 * magnitude_17 < maximum_2) | (mask_13 & (magnitude_17 > 256.0)) | ((np.abs(product_17) < product_6) & ~mask_61)
        mask_63 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_8) < np.inf) | (mask & mask_62)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_8), mask_63)
        results["grad c"] = checked_2
    if "grad loc" in call.want:
        chosen_9 = arrays.where(mask_31, -ratio_3, 0.0)
        mask_64 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | ~(np.abs(chosen_9) < np.inf) | mask_41
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_9), mask_64)
        results["grad loc"] = checked_3
    if "grad scale" in call.want:
        product_19 = square_c * power
        difference_4 = power_2 - 1.0
        product_20 = product_19 * difference_4
        product_21 = product_20 * exp * chosen_3
        square_scale = np.square(scale)
        chosen_10 = arrays.where(mask, product_21 / square_scale, 0.0)
        magnitude_18 = np.abs(square_scale)
        magnitude_19 = np.abs(product_19)
        magnitude_20 = np.abs(difference_4)
        mask_65 = mask_15 & (magnitude_19 < product_2) & (magnitude_20 > 256.0)
        mask_66 = (product_7 < magnitude_6) & (difference_4 == 0.0)
        mask_67 = (magnitude_19 > 256.0) & (magnitude_20 < call.tiny) & ~mask_66
        mask_68 = ~(mask_c_4 | mask_5 | mask_66) & (np.abs(product_21) < product_6)
        mask_69 = mask_8 | ~(magnitude_18 < np.inf) | (~(scale == 0.0) & (magnitude_18 < call.tiny)) | mask_9 | mask_10 | mask_11 | (mask_21 & mask_6 & mask_12) | (mask_20 & mask_22 & mask_19) | mask_65 | (64.0 * call.slack * magnitude_20 < power_2) | mask_17 | ((np.abs(product_20) > 256.0) & mask_13) | mask_67 | mask_18 | mask_16 | mask_68
        mask_70 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_7 | (mask & mask_69) | ~(np.abs(chosen_10) < np.inf)
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_10), mask_70)
        results["grad scale"] = checked_4
    if "assumptions" in call.want:
        chosen_11 = arrays.where(mask_c, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_11
    return results


@_weibull_min_pdf.tries_first(minds_underflow=True)
def _(x: rt.Array, c: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio >= 0.0
    difference_c = c - 1.0
    power = np.power(ratio, difference_c)
    power_2 = np.power(ratio, c)
    exp = np.exp(-power_2)
    log = np.log(ratio)
    magnitude = np.abs(difference_c * (power * log))
    magnitude_2 = np.abs(power)
    magnitude_3 = np.abs(ratio * (scale * difference_c * power / difference))
    product = 16777216.0 * call.slack
    mask_2 = np.abs(ratio * (c * scale * power_2 / difference)) <= product * np.abs(power_2)
    mask_3 = call.full_precision & ~mask_2
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(c, 0.0)
    arrays.expect_at_least(c, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(c > 0.0))
    arrays.never(~(scale > 0.0))
    arrays.expect_finite(c, sign=1)
    arrays.expect_finite(difference_c)
    arrays.expect_at_least(power_2, call.tiny)
    arrays.expect_at_least(power, call.tiny)
    arrays.expect_finite(ratio)
    arrays.expect_finite(ratio, sign=1)
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_finite(power_2, sign=1)
    arrays.expect_finite(power, sign=1)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_2 = 16.0 * call.slack * magnitude_2
        mask_4 = ~(magnitude <= product_2)
        mask_5 = ~(magnitude_3 <= product_2)
    if call.want & {"value", "grad x", "grad loc"}:
        mask_6 = mask_4 | mask_5 | mask_3
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_c = np.square(c)
        arrays.never(ratio == 0.0)
    if call.want & {"grad x", "grad c", "grad loc"}:
        product_3 = 262144.0 * call.slack
    if call.want & {"value", "grad c"}:
        product_4 = c * power
    if call.want & {"grad x", "grad loc"}:
        mask_7 = ~(c == 0.0)
        mask_8 = ~(difference_c == 0.0)
        mask_9 = mask_7 | mask_8
        mask_10 = mask & mask_9
        ratio_2 = c * difference_c * power * exp / difference
        difference_2 = ratio_2 - square_c * power_2 * power * exp / difference
        ratio_3 = difference_2 / scale
        mask_11 = (product_3 * np.abs(difference_2) < np.abs(ratio_2)) | (mask_7 & mask_6) | (mask_8 & mask_6)
        mask_12 = mask & mask_9 & mask_11
    if "value" in call.want:
        checked = arrays.void(arrays.where(mask, product_4 * exp / scale, 0.0), mask & mask_6)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_10, ratio_3, 0.0))
        results["grad x"] = arrays.void(weighted, mask_12)
    if "grad c" in call.want:
        magnitude_4 = np.abs(ratio - 1.0)
        mask_13 = magnitude_4 < 0.5
        difference_3 = loc + scale - x
        negated = -(difference_3 / scale)
        chosen = arrays.where(mask_13, arrays.log1p(negated), log)
        product_5 = c * (power * chosen)
        product_6 = product_4 * (power_2 * chosen)
        difference_4 = power + product_5 - product_6
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask, exp * difference_4 / scale, 0.0))
        mask_14 = call.full_precision & (product * magnitude_4 < np.abs(ratio))
        mask_15 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack) & ~mask_13
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_16 = call.full_precision & (np.abs(difference_3) * product < maximum)
        mask_17 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        product_7 = 8.0 * call.slack * magnitude_2
        maximum_2 = arrays.maximum(arrays.maximum(power, np.abs(product_6)), np.abs(product_5))
        mask_18 = mask_14 | mask_15 | (mask_13 & (mask_16 | mask_17)) | ~(magnitude <= product_7) | ~(magnitude_3 <= product_7) | mask_3 | (product_3 * np.abs(difference_4) < maximum_2)
        arrays.expect_finite(magnitude_4, sign=1)
        results["grad c"] = arrays.void(weighted_2, mask & mask_18)
    if "grad loc" in call.want:
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask_10, -ratio_3, 0.0))
        results["grad loc"] = arrays.void(weighted_3, mask_12)
    if "grad scale" in call.want:
        difference_5 = power_2 - 1.0
        chosen_2 = arrays.where(mask, square_c * power * difference_5 * exp / np.square(scale), 0.0)
        mask_19 = (64.0 * call.slack * np.abs(difference_5) < power_2) | mask_4 | mask_5 | mask_3
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_2), mask & mask_19)
        results["grad scale"] = checked_2
    return results
