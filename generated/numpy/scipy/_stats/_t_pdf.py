# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "t.pdf",
        (
            rt.Argument("x"),
            rt.Argument("df", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("df > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_t_pdf"),
)
def _t_pdf(x: rt.Array, df: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The density of Student's t distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        df: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: df > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    mask_scale = scale > 0.0
    mask_df = df > 0.0
    if call.want & {"value", "grad x", "grad df", "grad loc", "grad scale"}:
        added_df = 1.0 + df
        product = 0.5 * added_df
        gamma = arrays.gamma(product)
        difference = x - loc
        square = np.square(difference)
        plus_zero_df = np.add(df, 0.0)
        square_scale = np.square(scale)
        product_2 = plus_zero_df * square_scale
        ratio = square / product_2
        added = 1.0 + ratio
        negated = -product
        power = np.power(added, negated)
        plus_zero = np.add(np.sqrt(df), 0.0)
        plus_zero_2 = np.add(0.5 * df, 0.0)
        gamma_2 = arrays.gamma(plus_zero_2)
        mask_scale_2 = scale < 0.0
        mask_df_2 = df < 0.0
        mask = ~mask_scale
        mask_2 = ~mask_df
        mask_scale_3 = scale == 0.0
        mask_3 = ~mask_scale_3
        magnitude = np.abs(plus_zero_df)
        mask_4 = magnitude > 256.0
        magnitude_2 = np.abs(square_scale)
        mask_5 = magnitude_2 < call.tiny
        mask_6 = mask_3 & mask_4 & mask_5
        mask_df_3 = df == 0.0
        mask_7 = ~mask_df_3
        mask_8 = mask_7 & (np.abs(plus_zero_2) < call.tiny)
        magnitude_3 = np.abs(product_2)
        product_3 = call.tiny * 256.0
        mask_9 = plus_zero_df == 0.0
        mask_10 = (magnitude_3 < product_3) & ~(mask_scale_3 | mask_9)
        mask_11 = ~(magnitude_3 < np.inf)
        mask_12 = difference == 0.0
        mask_13 = ~mask_12
        mask_14 = np.abs(square) < call.tiny
        mask_15 = mask_13 & mask_14 & (magnitude_3 < 0.00390625)
        mask_16 = ~(np.abs(negated) < np.inf)
        mask_17 = plus_zero == 0.0
        magnitude_4 = np.abs(added)
        mask_18 = ~(magnitude_4 < np.inf)
        magnitude_5 = np.abs(power)
        mask_19 = magnitude_5 < call.tiny
        magnitude_6 = np.abs(gamma * product * arrays.polygamma(product, 0))
        magnitude_7 = np.abs(gamma)
        magnitude_8 = np.abs(negated * power)
        magnitude_9 = np.abs(negated * arrays.weighted(power, np.log(added)))
    if call.want & {"value", "grad x", "grad df", "grad loc"}:
        plus_zero_scale = np.add(scale, 0.0)
        mask_20 = plus_zero_scale == 0.0
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_4 = 64.0 * call.slack
        mask_21 = ~(magnitude_6 <= product_4 * magnitude_7)
    if call.want & {"grad x", "grad df", "grad loc", "grad scale"}:
        product_5 = call.tiny * 65536.0
        product_6 = 16.0 * call.slack
        product_7 = product_6 * magnitude_5
        mask_22 = ~(magnitude_8 <= product_7)
        mask_23 = ~(magnitude_9 <= product_7)
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad df", "grad scale"}:
        mask_24 = np.abs(gamma_2) > 256.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_25 = np.abs(plus_zero) > 256.0
    if call.want & {"grad x", "grad df", "grad loc"}:
        mask_26 = magnitude_4 > 256.0
    if call.want & {"value", "grad df"}:
        product_8 = 0.5641895835477563 * gamma
        product_9 = plus_zero_scale * plus_zero
        product_10 = product_9 * gamma_2
        mask_27 = ~(mask_20 | mask_17)
        mask_28 = mask_27 & mask_24 & (np.abs(product_9) < call.tiny)
        magnitude_10 = np.abs(product_10)
        mask_29 = mask_27 & (magnitude_10 < product_3)
        mask_30 = ~(magnitude_10 < np.inf)
        mask_31 = magnitude_10 < 0.00390625
        product_11 = 8.0 * call.slack
    if call.want & {"grad x", "grad loc"}:
        product_12 = 0.5641895835477563 * added_df * difference
        product_13 = product_12 * gamma
        product_14 = product_13 * power
        product_15 = np.square(plus_zero_scale) * plus_zero_scale
        product_16 = plus_zero_df * product_15
        product_17 = product_16 * plus_zero
        product_18 = product_17 * gamma_2
        product_19 = product_18 * added
        ratio_2 = product_14 / product_19
        mask_32 = mask_13 & (magnitude_7 > 256.0) & (np.abs(product_12) < call.tiny)
        mask_33 = ~mask_20 & mask_4 & (np.abs(product_15) < call.tiny)
        mask_34 = mask_25 & ~(mask_9 | mask_20) & (np.abs(product_16) < product_3)
        mask_35 = (np.abs(product_13) > 256.0) & mask_19
        mask_36 = ~(mask_9 | mask_20 | mask_17)
        mask_37 = mask_36 & (np.abs(product_17) < product_5)
        mask_38 = mask_36 & mask_26 & (np.abs(product_18) < call.tiny)
        magnitude_11 = np.abs(product_19)
        mask_39 = mask_13 & (np.abs(product_14) < product_3) & (magnitude_11 < 0.00390625)
        mask_40 = ~(magnitude_11 < np.inf)
        mask_41 = mask_36 & (magnitude_11 < product_3)
    if call.want & {"grad df", "grad scale"}:
        mask_42 = mask_scale_3 | mask_df_3
        product_20 = call.tiny * 1048576.0
    if "value" in call.want:
        product_21 = product_8 * power
        ratio_3 = product_21 / product_10
        product_22 = product_11 * magnitude_5
        mask_43 = mask_scale_2 | mask_df_2 | np.isnan(loc) | np.isnan(x) | mask | mask_2 | mask_6 | mask_8 | mask_10 | mask_11 | mask_15 | mask_16 | mask_28 | mask_18 | mask_29 | mask_30 | ((np.abs(product_8) > 256.0) & mask_19) | mask_21 | (mask_31 & (np.abs(product_21) < product_3)) | ~(magnitude_8 <= product_22) | ~(np.abs(ratio_3) < np.inf) | ~(magnitude_9 <= product_22)
        results["value"] = arrays.void(ratio_3, mask_43)
    if "grad x" in call.want:
        negated_2 = -ratio_2
        mask_44 = mask_scale_2 | mask_df_2 | mask | mask_2 | mask_6 | mask_8 | mask_10 | mask_11 | mask_15 | mask_16 | mask_32 | mask_33 | mask_18 | mask_34 | mask_35 | mask_37 | mask_21 | mask_22 | mask_38 | mask_39 | mask_40 | mask_41 | mask_23 | ~(np.abs(negated_2) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * negated_2, mask_44), mask_cotangent)
        results["grad x"] = cleared
    if "grad df" in call.want:
        polygamma = arrays.polygamma(product, 0)
        product_23 = 0.5 * polygamma
        product_24 = product_23 * power
        product_25 = 0.5 * arrays.polygamma(plus_zero_2, 0)
        product_26 = product_25 * power
        log1p = arrays.log1p(ratio)
        product_27 = 0.5 * arrays.weighted(power, log1p)
        product_28 = product * square
        product_29 = product_28 * power
        square_df = np.square(df)
        product_30 = square_df * square_scale
        product_31 = product_30 * added
        ratio_4 = product_29 / product_31
        added_2 = product_24 - product_26 - product_27 + ratio_4
        product_32 = 0.5 * power
        ratio_5 = product_32 / plus_zero_df
        difference_2 = added_2 - ratio_5
        product_33 = product_8 * difference_2
        ratio_6 = product_33 / product_10
        magnitude_12 = np.abs(square_df)
        mask_45 = mask_7 & (magnitude_2 > 256.0) & (magnitude_12 < call.tiny)
        mask_46 = ~mask_42
        magnitude_13 = np.abs(product_31)
        mask_47 = np.abs(product * arrays.polygamma(product, 1)) <= 262144.0 * call.slack * np.abs(polygamma)
        mask_48 = (magnitude < 0.00390625) & (np.abs(product_32) < call.tiny)
        mask_49 = mask_13 & (magnitude_13 < 0.00390625) & (np.abs(product_29) < product_3)
        magnitude_14 = np.abs(difference_2)
        maximum = arrays.maximum(arrays.maximum(product_27, ratio_4), ratio_5)
        maximum_2 = arrays.maximum(arrays.maximum(maximum, np.abs(product_26)), np.abs(product_24))
        mask_50 = ~((product_20 < np.abs(added_2)) & (difference_2 == 0.0))
        mask_51 = mask_scale_2 | mask_df_2 | mask | mask_2 | (mask_3 & (magnitude_12 > 256.0) & mask_5) | mask_6 | mask_45 | mask_8 | mask_10 | mask_11 | mask_15 | (mask_13 & mask_14 & (np.abs(product) > 256.0)) | mask_16 | mask_28 | (mask_46 & (np.abs(product_30) < product_3) & mask_26) | mask_18 | mask_29 | mask_30 | ((np.abs(product_28) > 256.0) & mask_19) | ((np.abs(log1p) > 256.0) & mask_19) | ((np.abs(product_25) > 256.0) & mask_19) | ~(magnitude_13 < np.inf) | ((np.abs(product_23) > 256.0) & mask_19) | (mask_46 & (magnitude_13 < product_5)) | ~(magnitude_6 <= product_6 * magnitude_7) | ~mask_47 | mask_48 | mask_22 | mask_49 | mask_23 | (product_11 * magnitude_14 < maximum_2) | ((magnitude_14 < call.tiny * 524288.0) & mask_50) | (mask_31 & (np.abs(product_33) < call.tiny) & mask_50) | ~(np.abs(ratio_6) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * ratio_6, mask_51), mask_cotangent)
        results["grad df"] = cleared_2
    if "grad loc" in call.want:
        mask_52 = mask_scale_2 | mask_df_2 | mask | mask_2 | mask_6 | mask_8 | mask_10 | mask_11 | mask_15 | mask_16 | mask_32 | mask_33 | mask_18 | mask_34 | mask_35 | mask_37 | mask_21 | mask_22 | mask_38 | mask_39 | mask_40 | mask_41 | ~(np.abs(ratio_2) < np.inf) | mask_23
        cleared_3 = arrays.cleared(arrays.void(cotangent * ratio_2, mask_52), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        product_df = 0.5641895835477563 * df
        added_3 = scale - loc + x
        product_34 = product_df * added_3
        difference_3 = loc + scale - x
        product_35 = product_34 * difference_3
        product_36 = product_35 * gamma
        product_37 = product_36 * power
        product_38 = square_scale * plus_zero
        product_39 = product_38 * gamma_2
        product_40 = df * square_scale
        added_4 = product_40 + square
        product_41 = product_39 * added_4
        negated_3 = -(product_37 / product_41)
        magnitude_15 = np.abs(added_3)
        maximum_3 = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_53 = mask_7 & (np.abs(product_df) < call.tiny) & (magnitude_15 > 256.0)
        magnitude_16 = np.abs(difference_3)
        mask_54 = call.full_precision & (magnitude_16 * (16777216.0 * call.slack) < maximum_3)
        mask_55 = ~(mask_scale_3 | mask_17)
        mask_56 = added_3 == 0.0
        mask_57 = (magnitude_16 > 256.0) & (np.abs(product_34) < product_3) & ~(mask_df_3 | mask_56)
        mask_58 = ~(mask_df_3 | mask_56 | (difference_3 == 0.0))
        magnitude_17 = np.abs(product_39)
        mask_59 = mask_42 & mask_12
        mask_60 = (added_4 == 0.0) & (product_20 < np.abs(product_40))
        magnitude_18 = np.abs(product_41)
        mask_61 = ~(mask_scale_3 | mask_17 | mask_59 | mask_60) & (magnitude_18 < product_5)
        mask_62 = (np.abs(added_4) < product_3) & (magnitude_17 > 256.0) & ~(mask_59 | mask_60)
        mask_63 = mask_58 & (magnitude_18 < 0.00390625) & (np.abs(product_37) < product_3)
        mask_64 = mask_scale_2 | mask_df_2 | mask | mask_2 | ((np.abs(df) > 256.0) & mask_3 & mask_5) | mask_6 | mask_8 | (product_4 * magnitude_15 < maximum_3) | mask_10 | (mask_3 & mask_5 & mask_25) | mask_11 | mask_15 | mask_53 | mask_54 | ((np.abs(product_38) < product_3) & mask_24 & mask_55) | mask_57 | mask_16 | mask_18 | (mask_58 & (np.abs(product_35) < product_5)) | (mask_55 & (magnitude_17 < product_5)) | mask_61 | mask_62 | mask_21 | ~(magnitude_18 < np.inf) | (mask_19 & (np.abs(product_36) > 256.0)) | mask_22 | mask_63 | mask_23 | ~(np.abs(negated_3) < np.inf)
        cleared_4 = arrays.cleared(arrays.void(cotangent * negated_3, mask_64), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen = arrays.where(mask_df, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen
    return results


@_t_pdf.tries_first(minds_underflow=True)
def _(x: rt.Array, df: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    added_df = 1.0 + df
    product = 0.5 * added_df
    gamma = arrays.gamma(product)
    difference = x - loc
    square = np.square(difference)
    square_scale = np.square(scale)
    product_2 = df * square_scale
    ratio = square / product_2
    added = 1.0 + ratio
    product_3 = -0.5 * added_df
    power = np.power(added, product_3)
    sqrt_df = np.sqrt(df)
    plus_zero = np.add(0.5 * df, 0.0)
    gamma_2 = arrays.gamma(plus_zero)
    magnitude = np.abs(gamma * product * arrays.polygamma(product, 0))
    magnitude_2 = np.abs(gamma)
    negated = -(product_3 * power)
    magnitude_3 = np.abs(power)
    negated_2 = -(product_3 * (power * np.log(added)))
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(df, 0.0)
    arrays.never(~(scale > 0.0))
    arrays.never(~(df > 0.0))
    arrays.expect_finite(product_3, sign=-1)
    arrays.expect_finite(gamma, sign=1)
    arrays.expect_at_least(power, call.tiny)
    arrays.expect_finite(gamma_2, sign=1)
    arrays.expect_finite(added, sign=1)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_4 = 64.0 * call.slack
        mask = ~(magnitude <= product_4 * magnitude_2)
    if call.want & {"grad x", "grad df", "grad loc", "grad scale"}:
        product_5 = 16.0 * call.slack
        product_6 = product_5 * magnitude_3
        mask_2 = ~(negated <= product_6)
        mask_3 = ~(negated_2 <= product_6)
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad df"}:
        product_7 = 0.5641895835477563 * gamma
        product_8 = scale * sqrt_df * gamma_2
        product_9 = 8.0 * call.slack
    if call.want & {"grad x", "grad loc"}:
        product_10 = 0.5641895835477563 * added_df * difference * gamma * power
        ratio_2 = product_10 / (df * (square_scale * scale) * sqrt_df * gamma_2 * added)
        mask_4 = mask | mask_2 | mask_3
    if "value" in call.want:
        product_11 = product_9 * magnitude_3
        mask_5 = mask | ~(negated <= product_11) | ~(negated_2 <= product_11)
        arrays.expect_at_least(loc, -np.inf)
        arrays.expect_at_least(x, -np.inf)
        results["value"] = arrays.void(product_7 * power / product_8, mask_5)
    if "grad x" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * -ratio_2, mask_4), mask_cotangent)
        results["grad x"] = cleared
    if "grad df" in call.want:
        polygamma = arrays.polygamma(product, 0)
        product_12 = 0.5 * polygamma * power
        polygamma_2 = arrays.polygamma(plus_zero, 0)
        product_13 = 0.5 * polygamma_2 * power
        product_14 = 0.5 * (power * arrays.log1p(ratio))
        ratio_3 = product * square * power / (np.square(df) * square_scale * added)
        ratio_4 = 0.5 * power / df
        difference_2 = product_12 - product_13 - product_14 + ratio_3 - ratio_4
        magnitude_4 = np.abs(polygamma)
        mask_6 = product * arrays.polygamma(product, 1) <= 262144.0 * call.slack * magnitude_4
        maximum = arrays.maximum(arrays.maximum(product_14, ratio_3), ratio_4)
        maximum_2 = arrays.maximum(arrays.maximum(maximum, np.abs(product_13)), np.abs(product_12))
        mask_7 = ~mask_6 | ~(magnitude <= product_5 * magnitude_2) | mask_2 | mask_3 | (product_9 * np.abs(difference_2) < maximum_2)
        checked = arrays.void(cotangent * (product_7 * difference_2 / product_8), mask_7)
        arrays.expect_at_least(magnitude_4, call.tiny)
        arrays.expect_at_least(np.abs(polygamma_2), call.tiny)
        arrays.expect_finite(polygamma)
        arrays.expect_finite(polygamma_2)
        results["grad df"] = arrays.cleared(checked, mask_cotangent)
    if "grad loc" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * ratio_2, mask_4), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        added_2 = scale - loc + x
        difference_3 = loc + scale - x
        product_15 = 0.5641895835477563 * df * added_2 * difference_3 * gamma * power
        ratio_5 = product_15 / (square_scale * sqrt_df * gamma_2 * (product_2 + square))
        maximum_3 = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_8 = np.abs(difference_3) * (16777216.0 * call.slack) < maximum_3
        mask_9 = (product_4 * np.abs(added_2) < maximum_3) | (call.full_precision & mask_8) | mask | mask_2 | mask_3
        cleared_3 = arrays.cleared(arrays.void(cotangent * -ratio_5, mask_9), mask_cotangent)
        results["grad scale"] = cleared_3
    return results
