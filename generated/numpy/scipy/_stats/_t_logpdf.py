# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "t.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("df", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("df > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_t_logpdf"),
)
def _t_logpdf(x: rt.Array, df: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-density of Student's t distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        df: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: df > 0; scale > 0

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_scale = scale > 0.0
    mask_df = df > 0.0
    if call.want & {"value", "grad x", "grad df", "grad loc", "grad scale"}:
        difference = x - loc
        square = np.square(difference)
        square_scale = np.square(scale)
        mask_scale_2 = scale < 0.0
        mask_df_2 = df < 0.0
        mask = ~mask_scale
        mask_2 = ~mask_df
        mask_scale_3 = scale == 0.0
        mask_3 = ~mask_scale_3
        magnitude = np.abs(square_scale)
        mask_4 = magnitude < call.tiny
        product = call.tiny * 256.0
        mask_5 = difference == 0.0
    if call.want & {"value", "grad x", "grad df", "grad loc"}:
        added_df = 1.0 + df
        plus_zero_df = np.add(df, 0.0)
        product_2 = plus_zero_df * square_scale
        ratio = square / product_2
        mask_6 = mask_3 & (np.abs(plus_zero_df) > 256.0) & mask_4
        magnitude_2 = np.abs(product_2)
        mask_7 = magnitude_2 < product
        mask_8 = ~(mask_scale_3 | (plus_zero_df == 0.0))
        mask_9 = mask_7 & mask_8
        mask_10 = ~(magnitude_2 < np.inf)
        mask_11 = ~mask_5
        mask_12 = np.abs(square) < call.tiny
        mask_13 = mask_11 & mask_12 & (magnitude_2 < 0.00390625)
    if call.want & {"grad x", "grad df", "grad loc", "grad scale"}:
        product_3 = call.tiny * 65536.0
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad df", "grad scale"}:
        mask_df_3 = df == 0.0
    if call.want & {"grad x", "grad df", "grad loc"}:
        added = 1.0 + ratio
        mask_14 = np.abs(added) > 256.0
    if call.want & {"value", "grad df"}:
        product_4 = 0.5 * added_df
        product_df = 0.5 * df
        log1p = arrays.log1p(ratio)
        mask_15 = ~mask_df_3
    if call.want & {"value", "grad scale"}:
        product_5 = 16777216.0 * call.slack
    if call.want & {"grad x", "grad loc"}:
        product_6 = added_df * difference
        product_7 = product_2 * added
        ratio_2 = product_6 / product_7
        mask_16 = mask_7 & mask_8 & mask_14
        magnitude_3 = np.abs(product_7)
        mask_17 = ~(magnitude_3 < np.inf)
        mask_18 = mask_8 & (magnitude_3 < product_3)
        mask_19 = mask_11 & (np.abs(product_6) < call.tiny) & (magnitude_3 < 0.00390625)
    if call.want & {"grad df", "grad scale"}:
        mask_20 = mask_scale_3 | mask_df_3
    if "value" in call.want:
        difference_df = df - 1.0
        mask_21 = np.abs(difference_df) < 0.5
        polynomial = arrays.polynomial(difference_df, (
                    (
                        -0.2886078325490736,
                        0.20561674306325192,
                        -0.05008568475295254,
                        0.01691210957571721,
                        -0.006481418410451669,
                        0.002637835946669644,
                        -0.0011185478010392305,
                        0.0005499561282983115,
                        -0.0002478220098193372,
                    ),
                    (
                        -0.28860783245076643,
                        0.20561675835602833,
                        -0.05008570429831647,
                        0.01691130052673232,
                        -0.006480798469640174,
                        0.002649330890879676,
                        -0.0011253898188066857,
                        0.0004902721371888416,
                        -0.00021744973027071278,
                        9.775353805469114e-05,
                        -4.4411256094390254e-05,
                        2.0348430747864978e-05,
                        -9.390143106450001e-06,
                        4.369783592035326e-06,
                        -2.040286015894642e-06,
                        9.185468422591367e-07,
                        -4.298712283677721e-07,
                        2.786384364723311e-07,
                        -1.34105609049153e-07,
                    ),
                ))
        lgamma = arrays.lgamma(product_4)
        chosen = arrays.where(mask_21, difference_df * polynomial, lgamma)
        log_df = np.log(df)
        log_scale = np.log(scale)
        product_8 = 2.0 * log_scale
        added_2 = 1.1447298858494002 + log_df + product_8
        product_9 = 0.5 * added_2
        lgamma_2 = arrays.lgamma(product_df)
        product_10 = product_4 * log1p
        difference_2 = chosen - product_9 - lgamma_2 - product_10
        mask_22 = np.abs(product_4 * arrays.polygamma(product_4, 0)) <= product_5 * np.abs(lgamma)
        magnitude_4 = np.abs(difference_2)
        maximum = arrays.maximum(arrays.maximum(np.abs(lgamma_2), np.abs(product_9)), product_10)
        mask_23 = 2.0 * call.slack * magnitude_4 < arrays.maximum(maximum, np.abs(chosen))
        magnitude_5 = np.abs(log_df)
        maximum_2 = arrays.maximum(arrays.maximum(1.1447298858494002, magnitude_5), np.abs(product_8))
        maximum_3 = arrays.maximum(arrays.maximum(magnitude_5, 1.1447298858494002), 2.0 * np.abs(log_scale))
        mask_24 = call.full_precision & (product_5 * np.abs(added_2) < maximum_2) & (product_5 * magnitude_4 < maximum_3)
        mask_25 = mask_scale_2 | mask_df_2 | mask | mask_2 | (mask_15 & (np.abs(product_df) < call.tiny)) | mask_6 | mask_9 | mask_10 | mask_13 | (mask_11 & (np.abs(log1p) < call.tiny * 524288.0)) | (call.full_precision & ~mask_21 & ~mask_22) | mask_23 | ~(magnitude_4 < np.inf) | mask_24
        results["value"] = arrays.void(difference_2, mask_25)
    if "grad x" in call.want:
        negated = -ratio_2
        mask_26 = mask_scale_2 | mask_df_2 | mask | mask_2 | mask_6 | mask_9 | mask_10 | mask_13 | mask_16 | mask_17 | mask_18 | mask_19 | ~(np.abs(negated) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * negated, mask_26), mask_cotangent)
        results["grad x"] = cleared
    if "grad df" in call.want:
        polygamma = arrays.polygamma(product_4, 0)
        product_11 = 0.5 * polygamma
        ratio_3 = 0.5 / plus_zero_df
        plus_zero = np.add(product_df, 0.0)
        product_12 = 0.5 * arrays.polygamma(plus_zero, 0)
        product_13 = 0.5 * log1p
        product_14 = product_4 * square
        square_df = np.square(df)
        product_15 = square_df * square_scale
        product_16 = product_15 * added
        ratio_4 = product_14 / product_16
        added_3 = product_11 - ratio_3 - product_12 - product_13 + ratio_4
        magnitude_6 = np.abs(square_df)
        mask_27 = mask_15 & (magnitude > 256.0) & (magnitude_6 < call.tiny)
        mask_28 = ~mask_20
        mask_29 = np.abs(product_4 * arrays.polygamma(product_4, 1)) <= 64.0 * call.slack * np.abs(polygamma)
        magnitude_7 = np.abs(product_16)
        mask_30 = mask_11 & (np.abs(product_14) < product) & (magnitude_7 < 0.00390625)
        magnitude_8 = np.abs(added_3)
        maximum_4 = arrays.maximum(arrays.maximum(ratio_3, product_13), np.abs(product_12))
        maximum_5 = arrays.maximum(arrays.maximum(maximum_4, np.abs(product_11)), ratio_4)
        mask_31 = mask_scale_2 | mask_df_2 | mask | mask_2 | (mask_3 & (magnitude_6 > 256.0) & mask_4) | mask_6 | mask_27 | (mask_15 & (np.abs(plus_zero) < call.tiny)) | mask_9 | mask_10 | mask_13 | (mask_11 & mask_12 & (np.abs(product_4) > 256.0)) | (mask_28 & (np.abs(product_15) < product) & mask_14) | ~mask_29 | ~(magnitude_7 < np.inf) | mask_30 | (mask_28 & (magnitude_7 < product_3)) | ~(magnitude_8 < np.inf) | (8.0 * call.slack * magnitude_8 < maximum_5)
        cleared_2 = arrays.cleared(arrays.void(cotangent * added_3, mask_31), mask_cotangent)
        results["grad df"] = cleared_2
    if "grad loc" in call.want:
        mask_32 = mask_scale_2 | mask_df_2 | mask | mask_2 | mask_6 | mask_9 | mask_10 | mask_13 | mask_16 | mask_17 | mask_18 | mask_19 | ~(np.abs(ratio_2) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * ratio_2, mask_32), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        added_4 = scale - loc + x
        product_17 = df * added_4
        difference_3 = loc + scale - x
        product_18 = product_17 * difference_3
        plus_zero_scale = np.add(scale, 0.0)
        product_19 = df * square_scale
        added_5 = product_19 + square
        product_20 = plus_zero_scale * added_5
        negated_2 = -(product_18 / product_20)
        maximum_6 = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        magnitude_9 = np.abs(difference_3)
        mask_33 = call.full_precision & (magnitude_9 * product_5 < maximum_6)
        mask_34 = added_4 == 0.0
        mask_35 = (magnitude_9 > 256.0) & ~(mask_df_3 | mask_34) & (np.abs(product_17) < call.tiny)
        magnitude_10 = np.abs(product_20)
        mask_36 = ~(mask_df_3 | mask_34 | (difference_3 == 0.0)) & (np.abs(product_18) < product) & (magnitude_10 < 0.00390625)
        mask_37 = mask_20 & mask_5
        mask_38 = (added_5 == 0.0) & (call.tiny * 1048576.0 < np.abs(product_19))
        mask_39 = (np.abs(plus_zero_scale) > 256.0) & (np.abs(added_5) < product) & ~(mask_37 | mask_38)
        mask_40 = (magnitude_10 < product_3) & ~((plus_zero_scale == 0.0) | mask_37 | mask_38)
        mask_41 = mask_scale_2 | mask_df_2 | mask | mask_2 | ((np.abs(df) > 256.0) & mask_3 & mask_4) | (16.0 * call.slack * np.abs(added_4) < maximum_6) | mask_33 | mask_35 | ~(magnitude_10 < np.inf) | mask_36 | mask_39 | mask_40 | ~(np.abs(negated_2) < np.inf)
        cleared_4 = arrays.cleared(arrays.void(cotangent * negated_2, mask_41), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_2 = arrays.where(mask_df, arrays.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_2
    return results


@_t_logpdf.tries_first(minds_underflow=True)
def _(x: rt.Array, df: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    square = np.square(difference)
    square_scale = np.square(scale)
    product = df * square_scale
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(df, 0.0)
    arrays.never(~(scale > 0.0))
    arrays.never(~(df > 0.0))
    if call.want & {"value", "grad x", "grad df", "grad loc"}:
        added_df = 1.0 + df
        ratio = square / product
    if call.want & {"grad x", "grad df", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad df", "grad loc"}:
        added = 1.0 + ratio
    if call.want & {"value", "grad df"}:
        product_2 = 0.5 * added_df
        product_df = 0.5 * df
        log1p = arrays.log1p(ratio)
    if call.want & {"value", "grad scale"}:
        product_3 = 16777216.0 * call.slack
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = added_df * difference / (product * added)
    if "value" in call.want:
        difference_df = df - 1.0
        mask = np.abs(difference_df) < 0.5
        polynomial = arrays.polynomial(difference_df, (
                    (
                        -0.2886078325490736,
                        0.20561674306325192,
                        -0.05008568475295254,
                        0.01691210957571721,
                        -0.006481418410451669,
                        0.002637835946669644,
                        -0.0011185478010392305,
                        0.0005499561282983115,
                        -0.0002478220098193372,
                    ),
                    (
                        -0.28860783245076643,
                        0.20561675835602833,
                        -0.05008570429831647,
                        0.01691130052673232,
                        -0.006480798469640174,
                        0.002649330890879676,
                        -0.0011253898188066857,
                        0.0004902721371888416,
                        -0.00021744973027071278,
                        9.775353805469114e-05,
                        -4.4411256094390254e-05,
                        2.0348430747864978e-05,
                        -9.390143106450001e-06,
                        4.369783592035326e-06,
                        -2.040286015894642e-06,
                        9.185468422591367e-07,
                        -4.298712283677721e-07,
                        2.786384364723311e-07,
                        -1.34105609049153e-07,
                    ),
                ))
        mask_2 = ~mask
        only = arrays.only(mask_2, "lgamma", product_2)
        chosen = arrays.where(mask, difference_df * polynomial, only)
        log_df = np.log(df)
        log_scale = np.log(scale)
        product_4 = 2.0 * log_scale
        added_2 = 1.1447298858494002 + log_df + product_4
        product_5 = 0.5 * added_2
        lgamma = arrays.lgamma(product_df)
        product_6 = product_2 * log1p
        difference_2 = chosen - product_5 - lgamma - product_6
        mask_3 = np.abs(product_2 * arrays.polygamma(product_2, 0)) <= product_3 * np.abs(only)
        magnitude = np.abs(difference_2)
        maximum = arrays.maximum(arrays.maximum(np.abs(lgamma), np.abs(product_5)), product_6)
        mask_4 = 2.0 * call.slack * magnitude < arrays.maximum(maximum, np.abs(chosen))
        magnitude_2 = np.abs(log_df)
        maximum_2 = arrays.maximum(arrays.maximum(1.1447298858494002, magnitude_2), np.abs(product_4))
        maximum_3 = arrays.maximum(arrays.maximum(magnitude_2, 1.1447298858494002), 2.0 * np.abs(log_scale))
        mask_5 = call.full_precision & (product_3 * np.abs(added_2) < maximum_2) & (product_3 * magnitude < maximum_3)
        mask_6 = (call.full_precision & mask_2 & ~mask_3) | mask_4 | mask_5
        arrays.expect_finite(lgamma)
        arrays.expect_finite(only)
        results["value"] = arrays.void(difference_2, mask_6)
    if "grad x" in call.want:
        results["grad x"] = arrays.cleared(cotangent * -ratio_2, mask_cotangent)
    if "grad df" in call.want:
        polygamma = arrays.polygamma(product_2, 0)
        product_7 = 0.5 * polygamma
        ratio_df = 0.5 / df
        polygamma_2 = arrays.polygamma(np.add(product_df, 0.0), 0)
        product_8 = 0.5 * polygamma_2
        product_9 = 0.5 * log1p
        ratio_3 = product_2 * square / (np.square(df) * square_scale * added)
        added_3 = product_7 - ratio_df - product_8 - product_9 + ratio_3
        mask_7 = product_2 * arrays.polygamma(product_2, 1) <= 64.0 * call.slack * np.abs(polygamma)
        maximum_4 = arrays.maximum(arrays.maximum(ratio_df, product_9), np.abs(product_8))
        maximum_5 = arrays.maximum(arrays.maximum(maximum_4, np.abs(product_7)), ratio_3)
        mask_8 = ~mask_7 | (8.0 * call.slack * np.abs(added_3) < maximum_5)
        cleared = arrays.cleared(arrays.void(cotangent * added_3, mask_8), mask_cotangent)
        arrays.expect_finite(polygamma)
        arrays.expect_finite(polygamma_2)
        results["grad df"] = cleared
    if "grad loc" in call.want:
        results["grad loc"] = arrays.cleared(cotangent * ratio_2, mask_cotangent)
    if "grad scale" in call.want:
        added_4 = scale - loc + x
        difference_3 = loc + scale - x
        ratio_4 = df * added_4 * difference_3 / (scale * (product + square))
        maximum_6 = arrays.maximum(arrays.maximum(scale, np.abs(loc)), np.abs(x))
        mask_9 = call.full_precision & (np.abs(difference_3) * product_3 < maximum_6)
        mask_10 = (16.0 * call.slack * np.abs(added_4) < maximum_6) | mask_9
        cleared_2 = arrays.cleared(arrays.void(cotangent * -ratio_4, mask_10), mask_cotangent)
        results["grad scale"] = cleared_2
    return results
