# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _t_logpdf(x: rt.Balls, df: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_df = df > wide.constant(0)
    mask = ~mask_scale
    mask_2 = ~mask_df
    if call.want & {"value", "grad x", "grad df", "grad loc", "grad scale"}:
        added_df = wide.constant(1) + df
        difference = x - loc
        square = difference ** 2
        plus_zero_df = wide.plus_zero(df)
        square_scale = scale ** 2
        product = plus_zero_df * square_scale
        ratio = square / product
        mask_3 = (scale < wide.constant(0)) | (df < wide.constant(0)) | mask | mask_2
    if call.want & {"grad x", "grad df", "grad loc", "grad scale"}:
        added = wide.constant(1) + ratio
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_2 = product * added
    if call.want & {"value", "grad scale"}:
        plus_zero_scale = wide.plus_zero(scale)
    if call.want & {"value", "grad df"}:
        product_df = wide.constant(1, 2) * df
        product_3 = wide.constant(1, 2) * added_df
        log1p = wide.log1p(ratio)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = added_df * difference / product_2
    if "value" in call.want:
        ratio_3 = wide.constant(0x906eba8214db688d71d48a7f6bfec3, 0x1000000000000000000000000000000, exact=False) / (plus_zero_scale * wide.plus_zero(wide.sqrt(df)))
        added_2 = wide.log(ratio_3) - wide.lgamma(product_df) + wide.lgamma(product_3)
        results["value"] = wide.void(added_2 - product_3 * log1p, mask_3)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio_2, mask_3), mask_cotangent)
        results["grad x"] = cleared
    if "grad df" in call.want:
        difference_2 = wide.constant(1, 2) * wide.polygamma(product_3, 0) - wide.constant(1, 2) / plus_zero_df
        product_4 = wide.constant(1, 2) * wide.polygamma(wide.plus_zero(product_df), 0)
        added_3 = difference_2 - product_4 - wide.constant(1, 2) * log1p + product_3 * square / (df ** 2 * square_scale * added)
        cleared_2 = wide.cleared(wide.void(cotangent * added_3, mask_3), mask_cotangent)
        results["grad df"] = cleared_2
    if "grad loc" in call.want:
        cleared_3 = wide.cleared(wide.void(cotangent * ratio_2, mask_3), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        ratio_4 = (added_df * square / product_2 - wide.constant(1)) / plus_zero_scale
        cleared_4 = wide.cleared(wide.void(cotangent * ratio_4, mask_3), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_df, chosen, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


def __t_logpdf_for_series(x: rt.Balls, df: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad df", "grad loc", "grad scale"}:
        added_df = wide.constant(1) + df
        difference = x - loc
        square = difference ** 2
        square_scale = scale ** 2
        product = df * square_scale
        added = wide.constant(1) + square / product
    if call.want & {"grad x", "grad df", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_2 = cotangent * added_df
    if call.want & {"value", "grad df"}:
        product_3 = wide.constant(1, 2) * added_df
        power = wide.strict_power(added, -product_3)
        product_df = wide.constant(1, 2) * df
    if call.want & {"grad x", "grad loc"}:
        ratio = product_2 * difference / (product * added)
    if "value" in call.want:
        product_4 = scale * wide.sqrt(df) * wide.sqrt(wide.pi()) * wide.gamma(product_df)
        results["value"] = wide.log(wide.gamma(product_3) * power / product_4)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad df" in call.want:
        product_cotangent = wide.constant(1, 2) * cotangent
        ratio_2 = product_cotangent * added_df * square / (df ** 2 * square_scale * added)
        difference_2 = ratio_2 - product_cotangent / df - product_cotangent * wide.polygamma(product_df, 0)
        added_2 = difference_2 + product_cotangent * wide.polygamma(product_3, 0)
        product_5 = product_cotangent * wide.weighted(power, wide.log(added))
        chosen = wide.where(mask_cotangent, wide.constant(0), added_2 - product_5 / power)
        results["grad df"] = chosen
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad scale" in call.want:
        ratio_3 = product_2 * square / (df * (square_scale * scale) * added)
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), ratio_3 - cotangent / scale)
        results["grad scale"] = chosen_2
    results["admitted"] = ~((scale < wide.constant(0)) | (df < wide.constant(0)))
    return results


def __t_logpdf_with_alternatives(x: rt.Balls, df: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_df = df > wide.constant(0)
    mask = ~mask_scale
    mask_2 = ~mask_df
    if call.want & {"value", "grad x", "grad df", "grad loc", "grad scale"}:
        added_df = wide.constant(1) + df
        difference = x - loc
        square = difference ** 2
        plus_zero_df = wide.plus_zero(df)
        square_scale = scale ** 2
        product = plus_zero_df * square_scale
        ratio = square / product
        mask_3 = (scale < wide.constant(0)) | (df < wide.constant(0)) | mask | mask_2
    if call.want & {"grad x", "grad df", "grad loc", "grad scale"}:
        added = wide.constant(1) + ratio
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_2 = product * added
    if call.want & {"value", "grad scale"}:
        plus_zero_scale = wide.plus_zero(scale)
    if call.want & {"value", "grad df"}:
        product_df = wide.constant(1, 2) * df
        product_3 = wide.constant(1, 2) * added_df
        log1p = wide.log1p(ratio)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = added_df * difference / product_2
    if "value" in call.want:
        product_4 = plus_zero_scale * wide.plus_zero(wide.sqrt(df)) * wide.sqrt(wide.pi())
        log = wide.log(wide.constant(1) / product_4)
        lgamma = wide.lgamma(product_df)
        lgamma_2 = wide.lgamma(product_3)
        product_5 = product_3 * log1p
        product_6 = wide.constant(128) * wide.polygamma(wide.constant(1, 4) + product_df, 0)
        product_7 = wide.constant(13) * wide.sqrt(wide.constant(70))
        added_2 = wide.constant(322) + product_7
        product_8 = wide.constant(2) * wide.sqrt(wide.constant(10, 7))
        ratio_3 = wide.sqrt(wide.constant(5) - product_8) / wide.constant(3)
        added_3 = product_df + wide.constant(1, 4) * (wide.constant(1) + ratio_3)
        ratio_4 = added_2 * wide.polygamma(added_3, 0) / wide.constant(900)
        added_4 = product_df + wide.constant(1, 4) * (wide.constant(1) - ratio_3)
        ratio_5 = added_2 * wide.polygamma(added_4, 0) / wide.constant(900)
        difference_2 = wide.constant(322) - product_7
        ratio_6 = wide.sqrt(wide.constant(5) + product_8) / wide.constant(3)
        added_5 = product_df + wide.constant(1, 4) * (wide.constant(1) - ratio_6)
        ratio_7 = difference_2 * wide.polygamma(added_5, 0) / wide.constant(900)
        added_6 = product_6 / wide.constant(225) + ratio_4 + ratio_5 + ratio_7
        added_7 = product_df + wide.constant(1, 4) * (wide.constant(1) + ratio_6)
        ratio_8 = difference_2 * wide.polygamma(added_7, 0) / wide.constant(900)
        chosen = wide.where(df / wide.constant(24) > wide.constant(1, 2), wide.constant(1, 4) * (added_6 + ratio_8), lgamma_2 - lgamma)
        best = wide.best(log - lgamma + lgamma_2 - product_5, log - product_5 + chosen)
        results["value"] = wide.void(best, mask_3)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio_2, mask_3), mask_cotangent)
        results["grad x"] = cleared
    if "grad df" in call.want:
        difference_3 = wide.constant(1, 2) * wide.polygamma(product_3, 0) - wide.constant(1, 2) / plus_zero_df
        product_9 = wide.constant(1, 2) * wide.polygamma(wide.plus_zero(product_df), 0)
        square_df = df ** 2
        added_8 = difference_3 - product_9 - wide.constant(1, 2) * log1p + product_3 * square / (square_df * square_scale * added)
        square_2 = difference ** 2
        difference_4 = wide.log(df) - wide.log(wide.constant(2))
        ratio_9 = wide.constant(1) / (plus_zero_df * difference_4)
        ratio_10 = square_2 / (product * difference_4)
        square_3 = ((square_2 * difference) ** 2) ** 2
        difference_5 = wide.constant(6) * square_2 - wide.constant(7) * square_scale
        square_4 = plus_zero_df ** 2
        square_5 = square_scale ** 2
        product_10 = wide.constant(7) * (square_4 ** 2 * plus_zero_df) * (square_5 * scale) ** 2
        square_6 = square_2 ** 2
        product_11 = wide.constant(2) * square_scale * square_2
        difference_6 = square_6 - square_5 - product_11
        ratio_11 = wide.constant(2) * square_3 * difference_5 / (product_10 * difference_6)
        square_7 = (square_scale * scale) ** 2
        difference_7 = wide.constant(5) * square_3 - wide.constant(3) * square_7 ** 2
        product_12 = wide.constant(6) * square_scale * (square_6 * difference) ** 2
        product_13 = wide.constant(3) * square_df ** 2 * square_5 ** 2 * difference_6
        added_9 = wide.absolute(-ratio_11) + wide.absolute((difference_7 - product_12) / product_13)
        mask_4 = (wide.constant(1) / plus_zero_df <= wide.constant(1, 8)) & (wide.constant(2) / plus_zero_df <= wide.constant(1, 8)) & (square_2 / product <= wide.constant(1, 8)) & (wide.absolute(ratio_9) <= wide.constant(1, 8)) & (wide.absolute(ratio_10) <= wide.constant(1, 8)) & (wide.absolute(-ratio_10) <= wide.constant(1, 8)) & (wide.absolute(-ratio_9) <= wide.constant(1, 8)) & (added_9 <= wide.constant(1, 1048576))
        product_14 = wide.constant(1, 2) * (difference - scale) ** 2 * (scale + difference) ** 2
        product_15 = product_14 * (square_5 + product_11 + wide.constant(3) * square_6)
        product_16 = square_df * square_5
        added_10 = wide.constant(1) + product_15 / (product_16 * difference_6)
        difference_8 = wide.constant(2) * square_2 - wide.constant(3) * square_scale
        product_17 = wide.constant(3) * plus_zero_df * square_scale * difference_6
        difference_9 = added_10 - wide.constant(2) * square_6 * difference_8 / product_17
        difference_10 = wide.constant(4) * square_2 - wide.constant(5) * square_scale
        product_18 = wide.constant(5) * (square_4 * plus_zero_df) * square_7 * difference_6
        ratio_12 = wide.constant(2) * square_6 ** 2 * difference_10 / product_18
        product_19 = wide.constant(1, 4) * difference_6 * wide.blur(difference_9 - ratio_12, added_9)
        chosen_2 = wide.where(mask_4, -(product_19 / product_16), wide.of([np.nan]))
        checked = wide.void(cotangent * wide.best(added_8, chosen_2), mask_3)
        results["grad df"] = wide.cleared(checked, mask_cotangent)
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio_2, mask_3), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        ratio_13 = df * (scale - loc + x) * (loc + scale - x) / (df * square_scale + square)
        best_2 = wide.best(added_df * square / product_2 - wide.constant(1), -ratio_13)
        checked_2 = wide.void(cotangent * (best_2 / plus_zero_scale), mask_3)
        results["grad scale"] = wide.cleared(checked_2, mask_cotangent)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_df, chosen_3, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


_t_logpdf.for_series = __t_logpdf_for_series
_t_logpdf.with_alternatives = __t_logpdf_with_alternatives
_t_logpdf.report = rt.Report(
    rewrites=(
        "log space",
        "log1p",
        "differences",
        "series",
        "common denominator",
        "laws of exp and log",
        "polynomial",
    ),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            6.0,
            0.45,
            0,
            worst_input={
                "x": 0.0031363602388831653,
                "df": 35.03809356323585,
                "loc": 97.49282100390296,
                "scale": 12.399778784973494,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            220.0,
            0.6,
            0,
            worst_input={
                "x": 589.4051432666406,
                "df": 0.19316768071055015,
                "loc": 1.4159311745517655,
                "scale": 589.4051432666431,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            5.0,
            0.41,
            0,
            worst_input={"x": -0.0009335102, "df": 2.1952684, "loc": -1.02516555e-08, "scale": 0.39945906},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            854000000.0,
            0.65,
            0,
            worst_input={"x": 0.6546534, "df": 153638.08, "loc": 6.536679e-08, "scale": 0.6546533},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            17.78,
            125,
            worst_input={
                "x": 0.2304279670456996,
                "df": 790.632965252229,
                "loc": -5.255347849238313,
                "scale": 0.0010473150351168836,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            14.98,
            189,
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
            9.36,
            75,
            worst_input={"x": 9.024067, "df": 1008.2173, "loc": -101.67, "scale": 176.80226},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            7.59,
            100,
            worst_input={"x": 8.752936, "df": 154.84833, "loc": -26.609915, "scale": 3.387176e-06},
        ),
    ),
    careful_share=0.226,
)
