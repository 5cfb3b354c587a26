# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _chi2_pdf(x: rt.Balls, df: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        ratio_2 = wide.constant(1, 2) * difference / plus_zero_scale
        exp = wide.exp(-ratio_2)
        product_df = wide.constant(1, 2) * df
        difference_2 = product_df - wide.constant(1)
        power = wide.strict_power(wide.plus_zero(ratio_2), difference_2)
        plus_zero = wide.plus_zero(product_df)
        gamma = wide.gamma(plus_zero)
        product = plus_zero_scale * gamma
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
        ratio_3 = wide.constant(1, 2) * exp * power / product
    if call.want & {"grad x", "grad df", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = wide.equal(x, loc)
        difference_3 = wide.constant(1, 2) * difference_2 / difference - wide.constant(1, 4) / plus_zero_scale
        mask_9 = mask_8 & wide.isnan(ratio_3)
        mask_10 = wide.equal(difference, wide.constant(0))
        mask_11 = wide.equal(ratio, wide.constant(0)) | (ratio_2 <= wide.constant(0))
        mask_12 = mask_10 & mask_3 & mask_11
    if call.want & {"value", "grad df"}:
        mask_13 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if call.want & {"grad x", "grad loc"}:
        mask_14 = ratio_3 < wide.of([np.inf])
        mask_15 = ratio_3 <= wide.constant(1, 524288) * exp * power / product
        mask_16 = mask_8 & mask_14 & mask_15
        difference_4 = wide.constant(1, 4) * difference_2 / difference - wide.constant(1, 8) / plus_zero_scale
        ratio_4 = difference_4 * exp * power / product
        ratio_5 = difference_3 * exp * power / product
        mask_17 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_9 | (mask_8 & mask_10 & mask_11 & mask_14 & mask_15) | ((mask_4 | mask_5 | mask_7 | mask_12) & ~mask_16)
    if "value" in call.want:
        checked = wide.void(wide.where(mask_3, ratio_3, wide.constant(0)), mask_13)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_16, ratio_4, wide.where(mask_3, ratio_5, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_17), mask_cotangent)
        results["grad x"] = cleared
    if "grad df" in call.want:
        product_2 = wide.constant(1, 4) * wide.weighted(power, wide.log(ratio_2))
        product_3 = wide.constant(1, 4) * wide.polygamma(plus_zero, 0) * power
        chosen_2 = wide.where(mask_3, exp * (product_2 - product_3) / product, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_2, mask_13), mask_cotangent)
        results["grad df"] = cleared_2
    if "grad loc" in call.want:
        chosen_3 = wide.where(mask_16, -ratio_4, wide.where(mask_3, -ratio_5, wide.constant(0)))
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_3, mask_17), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        product_4 = exp * power * -(wide.constant(1, 2) + difference * difference_3)
        chosen_4 = wide.where(mask_3, product_4 / (scale ** 2 * gamma), wide.constant(0))
        mask_18 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7 | mask_12 | mask_9
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_4, mask_18), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_df, chosen_5, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


def __chi2_pdf_for_series(x: rt.Balls, df: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
    if call.want & {"grad x", "grad df", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & mask
        product_cotangent = wide.constant(1, 4) * cotangent
        product_2 = product_cotangent * exp
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_cotangent_2 = wide.constant(1, 2) * cotangent
        ratio_2 = product_cotangent_2 * difference_2 * exp * power / (difference * gamma)
        difference_3 = ratio_2 - product_2 * power / product
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = difference_3 / scale
    if "value" in call.want:
        chosen = wide.where(mask, wide.constant(1, 2) * exp * power / product, wide.constant(0))
        results["value"] = chosen
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, ratio_3, wide.constant(0))
    if "grad df" in call.want:
        ratio_4 = product_2 * wide.weighted(power, wide.log(ratio)) / product
        product_3 = product_cotangent * wide.polygamma(product_df, 0) * exp * power
        chosen_2 = wide.where(mask_2, ratio_4 - product_3 / product, wide.constant(0))
        results["grad df"] = chosen_2
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, -ratio_3, wide.constant(0))
    if "grad scale" in call.want:
        square_scale = scale ** 2
        ratio_5 = product_cotangent_2 * exp * power / (square_scale * gamma)
        chosen_3 = wide.where(mask_2, -(ratio_5 + difference * difference_3 / square_scale), wide.constant(0))
        results["grad scale"] = chosen_3
    results["admitted"] = ~((scale < wide.constant(0)) | (df < wide.constant(0)))
    return results


def __chi2_pdf_with_alternatives(x: rt.Balls, df: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        ratio_2 = wide.constant(1, 2) * difference / plus_zero_scale
        exp = wide.exp(-ratio_2)
        product_df = wide.constant(1, 2) * df
        difference_2 = product_df - wide.constant(1)
        power = wide.strict_power(wide.plus_zero(ratio_2), difference_2)
        plus_zero = wide.plus_zero(product_df)
        gamma = wide.gamma(plus_zero)
        product = plus_zero_scale * gamma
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
        product_2 = exp * power
        product_3 = df * scale
        added = difference + wide.weighted(product_3, wide.log(scale)) + wide.weighted(product_3, wide.log(wide.constant(2)))
        product_4 = wide.constant(1, 2) * (added - wide.weighted(product_3, wide.log(difference)))
        product_5 = wide.constant(2) * wide.exp(-(product_4 / plus_zero_scale))
        best = wide.best(product_2 / product, -(product_5 / ((loc - x) * gamma)))
        product_6 = wide.constant(1, 2) * best
    if call.want & {"grad x", "grad df", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = wide.equal(x, loc)
        difference_3 = wide.constant(1, 2) * difference_2 / difference - wide.constant(1, 4) / plus_zero_scale
        mask_9 = mask_8 & wide.isnan(product_6)
        mask_10 = wide.equal(difference, wide.constant(0))
        mask_11 = wide.equal(ratio, wide.constant(0)) | (ratio_2 <= wide.constant(0))
        mask_12 = mask_10 & mask_3 & mask_11
    if call.want & {"value", "grad df"}:
        mask_13 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if call.want & {"grad x", "grad loc"}:
        mask_14 = product_6 <= wide.constant(1, 524288) * best
        mask_15 = product_6 < wide.of([np.inf])
        mask_16 = mask_8 & mask_14 & mask_15
        difference_4 = wide.constant(1, 4) * difference_2 / difference - wide.constant(1, 8) / plus_zero_scale
        ratio_3 = difference_4 * exp * power / product
        ratio_4 = difference_3 * exp * power / product
        mask_17 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_9 | (mask_8 & mask_10 & mask_11 & mask_14 & mask_15) | ((mask_4 | mask_5 | mask_7 | mask_12) & ~mask_16)
    if "value" in call.want:
        checked = wide.void(wide.where(mask_3, product_6, wide.constant(0)), mask_13)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_16, ratio_3, wide.where(mask_3, ratio_4, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_17), mask_cotangent)
        results["grad x"] = cleared
    if "grad df" in call.want:
        log = wide.log(ratio_2)
        polygamma = wide.polygamma(plus_zero, 0)
        difference_5 = wide.constant(1, 4) * wide.weighted(power, log) - wide.constant(1, 4) * polygamma * power
        best_2 = wide.best(difference_5, wide.constant(1, 4) * power * (log - polygamma))
        chosen_2 = wide.where(mask_3, exp * best_2 / product, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_2, mask_13), mask_cotangent)
        results["grad df"] = cleared_2
    if "grad loc" in call.want:
        chosen_3 = wide.where(mask_16, -ratio_3, wide.where(mask_3, -ratio_4, wide.constant(0)))
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_3, mask_17), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        product_7 = product_2 * -(wide.constant(1, 2) + difference * difference_3)
        chosen_4 = wide.where(mask_3, product_7 / (scale ** 2 * gamma), wide.constant(0))
        mask_18 = mask_scale_2 | mask_df_2 | mask_loc | mask_df_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7 | mask_12 | mask_9
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_4, mask_18), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_df, chosen_5, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


_chi2_pdf.for_series = __chi2_pdf_for_series
_chi2_pdf.with_alternatives = __chi2_pdf_with_alternatives
_chi2_pdf.report = rt.Report(
    rewrites=("laws of exp and log", "common denominator", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1822,
            416.0,
            0.56,
            0,
            worst_input={
                "x": 299.3440493536318,
                "df": 2.8200614322164084,
                "loc": -4.990819981418417e-05,
                "scale": 0.3702783372949011,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1820,
            60000.0,
            0.58,
            0,
            worst_input={
                "x": 0.9999977151095505,
                "df": 0.9999977151095507,
                "loc": 3.926279441092532e-24,
                "scale": 0.999997715103153,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            68.0,
            0.57,
            0,
            worst_input={"x": 0.22782114, "df": 0.52952963, "loc": -4.1937013, "scale": 0.041602917},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            92.0,
            0.61,
            0,
            worst_input={"x": 3.4222858, "df": 5.3750196, "loc": -0.60853356, "scale": 0.89065266},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            3.35,
            21,
            worst_input={
                "x": -1.6021733516695056e-142,
                "df": 2.692193706563064e+47,
                "loc": -9.98641977046889e+306,
                "scale": 2.2950357479291918e-66,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            3.29,
            36,
            worst_input={
                "x": -1.6021733516695056e-142,
                "df": 2.692193706563064e+47,
                "loc": -9.98641977046889e+306,
                "scale": 2.2950357479291918e-66,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            3.02,
            21,
            worst_input={"x": -2.1902549e-08, "df": 57.880516, "loc": -14.85923, "scale": 0.00034328902},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.34,
            34,
            worst_input={"x": -2.1902549e-08, "df": 57.880516, "loc": -14.85923, "scale": 0.00034328902},
        ),
    ),
)
