# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _chi2_logpdf(x: rt.Balls, df: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_df = df > wide.constant(0)
    mask = ~mask_scale
    mask_2 = ~mask_df
    if call.want & {"value", "grad x", "grad df", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_3 = ratio >= wide.constant(0)
        product_df = wide.constant(1, 2) * df
        ratio_2 = wide.constant(1, 2) * difference / plus_zero_scale
        mask_scale_2 = scale < wide.constant(0)
        mask_df_2 = df < wide.constant(0)
        mask_loc = wide.isnan(loc)
        mask_df_3 = wide.isnan(df)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_4 = wide.is_unsure(ratio)
        mask_5 = wide.isnan(ratio)
        mask_6 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_7 = wide.equal(ratio, wide.constant(0)) & mask_6
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference_2 = product_df - wide.constant(1)
    if call.want & {"grad x", "grad df", "grad loc", "grad scale"}:
        plus_zero = wide.plus_zero(product_df)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = wide.equal(difference_2, wide.constant(0)) & ~(ratio_2 > wide.constant(0))
        chosen = wide.where(mask_8, wide.constant(-1, 2), scale * difference_2 / difference - wide.constant(1, 2))
        product = wide.constant(1, 2) * wide.exp(-ratio_2) * wide.strict_power(ratio_2, difference_2)
        chosen_2 = wide.where(mask_3, product / (plus_zero_scale * wide.gamma(plus_zero)), wide.constant(0))
        mask_9 = wide.equal(ratio, wide.constant(0)) | (ratio_2 <= wide.constant(0)) | (chosen_2 <= wide.constant(0))
        mask_10 = wide.equal(difference, wide.constant(0)) & mask_3 & ~mask_8 & mask_9
        mask_11 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7 | mask_10
    if call.want & {"value", "grad df"}:
        log = wide.log(ratio_2)
        mask_12 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = chosen / plus_zero_scale
    if "value" in call.want:
        difference_3 = wide.log(wide.constant(1, 2) / plus_zero_scale) - wide.lgamma(product_df)
        added = difference_3 - ratio_2 + wide.weighted(difference_2, log)
        checked = wide.void(wide.where(mask_3, added, -wide.of([np.inf])), mask_12)
        results["value"] = checked
    if "grad x" in call.want:
        product_2 = cotangent * wide.where(mask_3, ratio_3, wide.constant(0))
        cleared = wide.cleared(wide.void(product_2, mask_11), mask_cotangent)
        results["grad x"] = cleared
    if "grad df" in call.want:
        difference_4 = wide.constant(1, 2) * log - wide.constant(1, 2) * wide.polygamma(plus_zero, 0)
        product_3 = cotangent * wide.where(mask_3, difference_4, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(product_3, mask_12), mask_cotangent)
        results["grad df"] = cleared_2
    if "grad loc" in call.want:
        product_4 = cotangent * wide.where(mask_3, -ratio_3, wide.constant(0))
        cleared_3 = wide.cleared(wide.void(product_4, mask_11), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        negated = -(wide.constant(1) + difference * chosen / plus_zero_scale)
        chosen_3 = wide.where(mask_3, negated / plus_zero_scale, wide.constant(0))
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_3, mask_11), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_df, chosen_4, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


def __chi2_logpdf_for_series(x: rt.Balls, df: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad df", "grad loc", "grad scale"}:
        difference = x - loc
        mask = difference / scale >= wide.constant(0)
        ratio = wide.constant(1, 2) * difference / scale
        exp = wide.exp(-ratio)
        product_df = wide.constant(1, 2) * df
        difference_2 = product_df - wide.constant(1)
        power = wide.strict_power(ratio, difference_2)
        gamma = wide.gamma(product_df)
        product = scale * gamma
        chosen = wide.where(mask, wide.constant(1, 2) * exp * power / product, wide.constant(0))
    if call.want & {"grad x", "grad df", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & mask
        product_cotangent = wide.constant(1, 4) * cotangent
        product_2 = product_cotangent * exp
        product_3 = product * chosen
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_cotangent_2 = wide.constant(1, 2) * cotangent
        ratio_2 = product_cotangent_2 * difference_2 * exp * power / (difference * gamma * chosen)
        difference_3 = ratio_2 - product_2 * power / product_3
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = difference_3 / scale
    if "value" in call.want:
        results["value"] = wide.log(chosen)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, ratio_3, wide.constant(0))
    if "grad df" in call.want:
        ratio_4 = product_2 * wide.weighted(power, wide.log(ratio)) / product_3
        product_4 = product_cotangent * wide.polygamma(product_df, 0) * exp * power
        chosen_2 = wide.where(mask_2, ratio_4 - product_4 / product_3, wide.constant(0))
        results["grad df"] = chosen_2
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, -ratio_3, wide.constant(0))
    if "grad scale" in call.want:
        square_scale = scale ** 2
        ratio_5 = product_cotangent_2 * exp * power / (square_scale * gamma * chosen)
        chosen_3 = wide.where(mask_2, -(ratio_5 + difference * difference_3 / square_scale), wide.constant(0))
        results["grad scale"] = chosen_3
    results["admitted"] = ~((scale < wide.constant(0)) | (df < wide.constant(0)))
    return results


def __chi2_logpdf_with_alternatives(x: rt.Balls, df: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_df = df > wide.constant(0)
    mask = ~mask_scale
    mask_2 = ~mask_df
    if call.want & {"value", "grad x", "grad df", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_3 = ratio >= wide.constant(0)
        product_df = wide.constant(1, 2) * df
        ratio_2 = wide.constant(1, 2) * difference / plus_zero_scale
        mask_scale_2 = scale < wide.constant(0)
        mask_df_2 = df < wide.constant(0)
        mask_loc = wide.isnan(loc)
        mask_df_3 = wide.isnan(df)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_4 = wide.is_unsure(ratio)
        mask_5 = wide.isnan(ratio)
        mask_6 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_7 = wide.equal(ratio, wide.constant(0)) & mask_6
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference_2 = product_df - wide.constant(1)
    if call.want & {"grad x", "grad df", "grad loc", "grad scale"}:
        plus_zero = wide.plus_zero(product_df)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = wide.equal(difference_2, wide.constant(0)) & ~(ratio_2 > wide.constant(0))
        chosen = wide.where(mask_8, wide.constant(-1, 2), scale * difference_2 / difference - wide.constant(1, 2))
        mask_9 = ~mask_8
        product = wide.constant(1, 2) * wide.exp(-ratio_2) * wide.strict_power(ratio_2, difference_2)
        chosen_2 = wide.where(mask_3, product / (plus_zero_scale * wide.gamma(plus_zero)), wide.constant(0))
        mask_10 = wide.equal(ratio, wide.constant(0)) | (ratio_2 <= wide.constant(0)) | (chosen_2 <= wide.constant(0))
        mask_11 = wide.equal(difference, wide.constant(0)) & mask_3 & mask_9 & mask_10
        mask_12 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7 | mask_11
    if call.want & {"value", "grad df"}:
        log = wide.log(ratio_2)
        mask_13 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = chosen / plus_zero_scale
    if "value" in call.want:
        difference_3 = wide.log(wide.constant(1, 2) / plus_zero_scale) - wide.lgamma(product_df)
        added = difference_3 - ratio_2 + wide.weighted(difference_2, log)
        checked = wide.void(wide.where(mask_3, added, -wide.of([np.inf])), mask_13)
        results["value"] = checked
    if "grad x" in call.want:
        product_2 = cotangent * wide.where(mask_3, ratio_3, wide.constant(0))
        cleared = wide.cleared(wide.void(product_2, mask_12), mask_cotangent)
        results["grad x"] = cleared
    if "grad df" in call.want:
        difference_4 = wide.constant(1, 2) * log - wide.constant(1, 2) * wide.polygamma(plus_zero, 0)
        product_3 = cotangent * wide.where(mask_3, difference_4, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(product_3, mask_13), mask_cotangent)
        results["grad df"] = cleared_2
    if "grad loc" in call.want:
        product_4 = cotangent * wide.where(mask_3, -ratio_3, wide.constant(0))
        cleared_3 = wide.cleared(wide.void(product_4, mask_12), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        negated = -(wide.constant(1) + difference * chosen / plus_zero_scale)
        magnitude = wide.absolute(wide.constant(1, 2) * difference / plus_zero_scale)
        mask_14 = (product_df <= wide.constant(1, 8)) & (magnitude <= wide.constant(1, 8)) & mask_9
        ratio_4 = wide.constant(1, 2) * (difference - df * scale) / plus_zero_scale
        best = wide.best(negated, wide.where(mask_14, ratio_4, wide.of([np.nan])))
        mask_15 = wide.constant(2) / wide.plus_zero(df) <= wide.constant(1, 8)
        best_2 = wide.best(best, wide.where(mask_15 & mask_9, ratio_4, wide.of([np.nan])))
        chosen_3 = wide.where(mask_3, best_2 / plus_zero_scale, wide.constant(0))
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_3, mask_12), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_df, chosen_4, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


_chi2_logpdf.for_series = __chi2_logpdf_for_series
_chi2_logpdf.with_alternatives = __chi2_logpdf_with_alternatives
_chi2_logpdf.report = rt.Report(
    rewrites=("log space", "xlogy", "series", "laws of exp and log"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            11.0,
            0.38,
            0,
            worst_input={
                "x": 1.276201480908366e-168,
                "df": 4.64469219288475e-245,
                "loc": -1.0087163842612113e-141,
                "scale": 1.0830661347395607e+118,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            19.0,
            0.28,
            0,
            worst_input={
                "x": -0.2502871034359744,
                "df": 3.7514582737900044,
                "loc": -0.8539899093159751,
                "scale": 0.3556751241959041,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            11.0,
            0.51,
            0,
            worst_input={
                "x": 88841590000.0,
                "df": 3.7809463e+32,
                "loc": -6.408982e-14,
                "scale": 2.1733287e-10,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            29.0,
            0.32,
            0,
            worst_input={"x": -0.8118464, "df": 2.472934, "loc": -1.5673342, "scale": 1.6684517},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            17.99,
            130,
            worst_input={
                "x": 0.011208053825834851,
                "df": 179.1484413359147,
                "loc": -83.4367368209852,
                "scale": 0.00010270444383896624,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            20.14,
            154,
            worst_input={
                "x": 0.011208053825834851,
                "df": 179.1484413359147,
                "loc": -83.4367368209852,
                "scale": 0.00010270444383896624,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            7.09,
            60,
            worst_input={"x": 8.752936, "df": 154.84833, "loc": -26.609915, "scale": 3.387176e-06},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            7.97,
            79,
            worst_input={"x": 9.024067, "df": 1008.2173, "loc": -101.67, "scale": 176.80226},
        ),
    ),
    careful_share=0.108,
)
