# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "weibull_min.logsf",
        (
            rt.Argument("x"),
            rt.Argument("c", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("c > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_weibull_min_logsf"),
)
def _weibull_min_logsf(x: rt.Array, c: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-survival function of the Weibull distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        c: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: c > 0; scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """
    results: dict[str, object] = {}
    mask_c = c > 0.0
    mask_scale = scale > 0.0
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        mask = ratio > 0.0
        plus_zero = np.add(ratio, 0.0)
        power = np.power(plus_zero, c)
        mask_scale_2 = scale < 0.0
        mask_c_2 = c < 0.0
        mask_c_3 = np.isnan(c)
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_c
        mask_3 = ~mask_scale
        mask_4 = np.abs(scale) == np.inf
        mask_5 = np.isnan(ratio)
        mask_6 = difference == 0.0
        mask_7 = ~mask_6
        magnitude = np.abs(ratio)
        mask_8 = mask_7 & (magnitude < call.tiny)
        mask_9 = ~(magnitude < np.inf)
        magnitude_c = np.abs(c)
        mask_10 = ~(magnitude_c < np.inf)
        magnitude_2 = np.abs(plus_zero)
        mask_11 = mask_7 & (magnitude_2 < call.tiny)
        mask_12 = ~(magnitude_2 < np.inf)
        product = 16777216.0 * call.slack
        magnitude_3 = np.abs(power)
        mask_13 = np.abs(c * scale * ratio * power / difference) <= product * magnitude_3
        mask_14 = call.full_precision & ~mask_13
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        negated = -power
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        mask_15 = magnitude_3 < call.tiny
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_16 = x == loc
        product_2 = c * power
        mask_17 = mask_16 & np.isnan(negated)
        mask_c_4 = c == 0.0
        mask_18 = ~(mask_c_4 | mask_6)
        product_3 = call.tiny * 256.0
        mask_19 = (magnitude_c > 256.0) & mask_7 & mask_15
        mask_20 = np.abs(product_2) < product_3
    if call.want & {"grad x", "grad c", "grad loc"}:
        mask_21 = magnitude_3 > 256.0
    if call.want & {"grad x", "grad loc"}:
        mask_22 = power < np.inf
        mask_23 = power <= 3.814697265625e-06 * power
        mask_24 = mask_16 & mask_22 & mask_23
        product_c = 0.5 * c
        product_4 = product_c * power
        ratio_2 = product_4 / difference
        ratio_3 = product_2 / difference
        magnitude_4 = np.abs(difference)
        mask_25 = ~(magnitude_4 < np.inf)
        mask_26 = mask_6 & ((ratio <= 0.0) | (ratio == 0.0))
        magnitude_5 = np.abs(product_c)
        mask_27 = magnitude_4 < 0.00390625
        mask_28 = mask_10 | mask_25 | mask_26 | mask_11 | mask_12 | (~mask_c_4 & (magnitude_5 < call.tiny) & mask_21) | ((magnitude_5 > 256.0) & mask_7 & mask_15) | (mask_27 & mask_18 & (np.abs(product_4) < product_3)) | mask_14
        mask_29 = mask_16 & mask_22 & mask_23 & mask_28
        mask_30 = mask_10 | mask_25 | mask_26 | mask_11 | mask_12 | mask_19 | (mask_27 & mask_18 & mask_20) | mask_14
        mask_31 = ~mask_24 & (mask_4 | mask_5 | mask_8 | mask_9 | (mask & mask_30))
    if "value" in call.want:
        mask_32 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | (mask & (mask_10 | mask_11 | mask_12 | mask_14))
        results["value"] = arrays.void(arrays.where(mask, negated, 0.0), mask_32)
    if "grad x" in call.want:
        chosen = arrays.where(mask_24, -ratio_2, arrays.where(mask, -ratio_3, 0.0))
        mask_33 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_17 | ~(np.abs(chosen) < np.inf) | mask_29 | mask_31
        cleared = arrays.cleared(arrays.void(cotangent * chosen, mask_33), mask_cotangent)
        results["grad x"] = cleared
    if "grad c" in call.want:
        magnitude_6 = np.abs(ratio - 1.0)
        mask_34 = magnitude_6 < 0.5
        difference_2 = loc + scale - x
        negated_2 = -(difference_2 / plus_zero_scale)
        log = np.log(ratio)
        chosen_2 = arrays.where(mask_34, arrays.log1p(negated_2), log)
        chosen_3 = arrays.where(mask, -arrays.weighted(power, chosen_2), 0.0)
        mask_35 = call.full_precision & (product * magnitude_6 < magnitude)
        mask_36 = ~mask_34
        mask_37 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_38 = call.full_precision & (np.abs(difference_2) * product < maximum)
        mask_39 = call.full_precision & (negated_2 < 2.9802322387695312e-08 / call.slack - 1.0)
        magnitude_7 = np.abs(chosen_2)
        mask_40 = ((difference_2 == 0.0) & mask_34) | ((log == 0.0) & mask_36)
        mask_41 = mask_10 | ~(np.abs(magnitude_6) < np.inf) | mask_11 | mask_12 | mask_35 | (mask_36 & (mask_8 | mask_37)) | (mask_34 & (mask_38 | mask_39)) | (mask_7 & mask_15 & (magnitude_7 > 256.0)) | (mask_21 & (magnitude_7 < call.tiny) & ~mask_40) | mask_14
        mask_42 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | ~(np.abs(chosen_3) < np.inf) | (mask & mask_41)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_3, mask_42), mask_cotangent)
        results["grad c"] = cleared_2
    if "grad loc" in call.want:
        chosen_4 = arrays.where(mask_24, ratio_2, arrays.where(mask, ratio_3, 0.0))
        mask_43 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_17 | ~(np.abs(chosen_4) < np.inf) | mask_29 | mask_31
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_4, mask_43), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        chosen_5 = arrays.where(mask, product_2 / plus_zero_scale, 0.0)
        mask_44 = (np.abs(plus_zero_scale) < 0.00390625) & mask_18 & mask_20
        mask_45 = mask_10 | mask_11 | mask_12 | mask_19 | mask_44 | mask_14
        mask_46 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | mask_17 | ~(np.abs(chosen_5) < np.inf) | (mask & mask_45)
        cleared_4 = arrays.cleared(arrays.void(cotangent * chosen_5, mask_46), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_6 = arrays.where(mask_c, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_6
    return results


@_weibull_min_logsf.tries_first(minds_underflow=True)
def _(x: rt.Array, c: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio > 0.0
    power = np.power(ratio, c)
    mask_2 = scale == np.inf
    product = 16777216.0 * call.slack
    mask_3 = np.abs(c * scale * ratio * power / difference) <= product * np.abs(power)
    mask_4 = ~mask_3
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(c, 0.0)
    arrays.expect_at_least(c, -np.inf)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(c > 0.0))
    arrays.never(~(scale > 0.0))
    arrays.expect_finite(c, sign=1)
    arrays.expect_finite(ratio)
    arrays.expect_finite(ratio, sign=1)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        mask_5 = mask_2 | (call.full_precision & mask & mask_4)
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
        arrays.expect_at_least(power, call.tiny)
        arrays.expect_finite(power, sign=1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_2 = c * power
        arrays.never(x == loc)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_2 / difference
    if "value" in call.want:
        results["value"] = arrays.void(arrays.where(mask, -power, 0.0), mask_5)
    if "grad x" in call.want:
        checked = arrays.void(cotangent * arrays.where(mask, -ratio_2, 0.0), mask_5)
        results["grad x"] = arrays.cleared(checked, mask_cotangent)
    if "grad c" in call.want:
        magnitude = np.abs(ratio - 1.0)
        mask_6 = magnitude < 0.5
        difference_2 = loc + scale - x
        negated = -(difference_2 / scale)
        log = np.log(ratio)
        negated_2 = -(power * arrays.where(mask_6, arrays.log1p(negated), log))
        mask_7 = call.full_precision & (product * magnitude < np.abs(ratio))
        mask_8 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack) & ~mask_6
        maximum = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_9 = call.full_precision & (np.abs(difference_2) * product < maximum)
        mask_10 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_11 = mask_7 | mask_8 | (mask_6 & (mask_9 | mask_10)) | (call.full_precision & mask_4)
        checked_2 = arrays.void(cotangent * arrays.where(mask, negated_2, 0.0), mask_2 | (mask & mask_11))
        arrays.expect_finite(magnitude, sign=1)
        results["grad c"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad loc" in call.want:
        checked_3 = arrays.void(cotangent * arrays.where(mask, ratio_2, 0.0), mask_5)
        results["grad loc"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad scale" in call.want:
        checked_4 = arrays.void(cotangent * arrays.where(mask, product_2 / scale, 0.0), mask_5)
        results["grad scale"] = arrays.cleared(checked_4, mask_cotangent)
    return results
