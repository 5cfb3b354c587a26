# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _t_pdf(x: rt.Balls, df: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_df = df > wide.constant(0)
    mask = ~mask_scale
    mask_2 = ~mask_df
    if call.want & {"value", "grad x", "grad df", "grad loc", "grad scale"}:
        added_df = wide.constant(1) + df
        product = wide.constant(1, 2) * added_df
        gamma = wide.gamma(product)
        difference = x - loc
        square = difference ** 2
        plus_zero_df = wide.plus_zero(df)
        square_scale = scale ** 2
        product_2 = plus_zero_df * square_scale
        ratio = square / product_2
        added = wide.constant(1) + ratio
        power = wide.strict_power(added, -product)
        plus_zero = wide.plus_zero(wide.sqrt(df))
        plus_zero_2 = wide.plus_zero(wide.constant(1, 2) * df)
        gamma_2 = wide.gamma(plus_zero_2)
        mask_scale_2 = scale < wide.constant(0)
        mask_df_2 = df < wide.constant(0)
    if call.want & {"value", "grad x", "grad df", "grad loc"}:
        plus_zero_scale = wide.plus_zero(scale)
    if call.want & {"grad x", "grad df", "grad loc", "grad scale"}:
        mask_3 = mask_scale_2 | mask_df_2 | mask | mask_2
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad df", "grad scale"}:
        product_3 = wide.constant(0x906eba8214db688d71d48a7f6bfec3, 0x1000000000000000000000000000000, exact=False) * gamma
    if call.want & {"value", "grad scale"}:
        product_4 = product_3 * power
    if call.want & {"value", "grad df"}:
        product_5 = plus_zero_scale * plus_zero * gamma_2
    if call.want & {"grad x", "grad loc"}:
        product_6 = wide.constant(0x906eba8214db688d71d48a7f6bfec3, 0x1000000000000000000000000000000, exact=False) * added_df
        product_7 = plus_zero_df * (plus_zero_scale ** 2 * plus_zero_scale) * plus_zero
        ratio_2 = product_6 * difference * gamma * power / (product_7 * gamma_2 * added)
    if "value" in call.want:
        mask_4 = mask_scale_2 | mask_df_2 | wide.isnan(loc) | wide.isnan(x) | mask | mask_2
        results["value"] = wide.void(product_4 / product_5, mask_4)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio_2, mask_3), mask_cotangent)
        results["grad x"] = cleared
    if "grad df" in call.want:
        product_8 = wide.constant(1, 2) * wide.polygamma(plus_zero_2, 0) * power
        difference_2 = wide.constant(1, 2) * wide.polygamma(product, 0) * power - product_8
        product_9 = wide.constant(1, 2) * wide.weighted(power, wide.log1p(ratio))
        ratio_3 = product * square * power / (df ** 2 * square_scale * added)
        difference_3 = difference_2 - product_9 + ratio_3 - wide.constant(1, 2) * power / plus_zero_df
        checked = wide.void(cotangent * (product_3 * difference_3 / product_5), mask_3)
        results["grad df"] = wide.cleared(checked, mask_cotangent)
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio_2, mask_3), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        difference_4 = added_df * square / (product_2 * added) - wide.constant(1)
        ratio_4 = product_4 * difference_4 / (square_scale * plus_zero * gamma_2)
        cleared_3 = wide.cleared(wide.void(cotangent * ratio_4, mask_3), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_df, chosen, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


def __t_pdf_for_series(x: rt.Balls, df: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad df", "grad loc", "grad scale"}:
        added_df = wide.constant(1) + df
        product = wide.constant(1, 2) * added_df
        gamma = wide.gamma(product)
        difference = x - loc
        square = difference ** 2
        square_scale = scale ** 2
        added = wide.constant(1) + square / (df * square_scale)
        power = wide.strict_power(added, -product)
        sqrt_df = wide.sqrt(df)
        sqrt = wide.sqrt(wide.pi())
        product_df = wide.constant(1, 2) * df
        gamma_2 = wide.gamma(product_df)
    if call.want & {"grad x", "grad df", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_2 = cotangent * added_df
    if call.want & {"grad x", "grad df", "grad loc"}:
        product_3 = square_scale * scale
    if call.want & {"value", "grad df"}:
        product_4 = scale * sqrt_df * sqrt * gamma_2
    if call.want & {"grad x", "grad loc"}:
        ratio = product_2 * difference * gamma * power / (df * product_3 * sqrt_df * sqrt * gamma_2 * added)
    if "value" in call.want:
        results["value"] = gamma * power / product_4
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad df" in call.want:
        product_cotangent = wide.constant(1, 2) * cotangent
        ratio_2 = product_cotangent * added_df * square * gamma * power / (df ** 2 * product_3 * sqrt_df * sqrt * gamma_2 * added)
        product_5 = product_cotangent * gamma
        ratio_3 = product_5 * power / (df * scale * sqrt_df * sqrt * gamma_2)
        product_6 = product_cotangent * wide.polygamma(product_df, 0) * gamma
        ratio_4 = product_5 * wide.polygamma(product, 0) * power / product_4
        added_2 = ratio_2 - ratio_3 - product_6 * power / product_4 + ratio_4
        ratio_5 = product_5 * wide.weighted(power, wide.log(added)) / product_4
        chosen = wide.where(mask_cotangent, wide.constant(0), added_2 - ratio_5)
        results["grad df"] = chosen
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad scale" in call.want:
        product_7 = df * square_scale ** 2 * sqrt_df * sqrt * gamma_2 * added
        ratio_6 = cotangent * gamma * power / (square_scale * sqrt_df * sqrt * gamma_2)
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), product_2 * square * gamma * power / product_7 - ratio_6)
        results["grad scale"] = chosen_2
    results["admitted"] = ~((scale < wide.constant(0)) | (df < wide.constant(0)))
    return results


def __t_pdf_with_alternatives(x: rt.Balls, df: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_df = df > wide.constant(0)
    mask = ~mask_scale
    mask_2 = ~mask_df
    if call.want & {"value", "grad x", "grad df", "grad loc", "grad scale"}:
        added_df = wide.constant(1) + df
        product = wide.constant(1, 2) * added_df
        gamma = wide.gamma(product)
        difference = x - loc
        square = difference ** 2
        plus_zero_df = wide.plus_zero(df)
        square_scale = scale ** 2
        product_2 = plus_zero_df * square_scale
        ratio = square / product_2
        added = wide.constant(1) + ratio
        power = wide.strict_power(added, -product)
        log1p = wide.log1p(ratio)
        product_3 = product * log1p
        chosen = wide.where(ratio < wide.constant(1, 2), wide.exp(-product_3), power)
        best = wide.best(power, chosen)
        plus_zero = wide.plus_zero(wide.sqrt(df))
        sqrt = wide.sqrt(wide.pi())
        product_df = wide.constant(1, 2) * df
        plus_zero_2 = wide.plus_zero(product_df)
        gamma_2 = wide.gamma(plus_zero_2)
        difference_2 = wide.lgamma(product) - wide.lgamma(product_df)
        product_4 = wide.constant(128) * wide.polygamma(wide.constant(1, 4) + product_df, 0)
        product_5 = wide.constant(13) * wide.sqrt(wide.constant(70))
        added_2 = wide.constant(322) + product_5
        product_6 = wide.constant(2) * wide.sqrt(wide.constant(10, 7))
        ratio_2 = wide.sqrt(wide.constant(5) - product_6) / wide.constant(3)
        added_3 = product_df + wide.constant(1, 4) * (wide.constant(1) + ratio_2)
        ratio_3 = added_2 * wide.polygamma(added_3, 0) / wide.constant(900)
        added_4 = product_df + wide.constant(1, 4) * (wide.constant(1) - ratio_2)
        ratio_4 = added_2 * wide.polygamma(added_4, 0) / wide.constant(900)
        difference_3 = wide.constant(322) - product_5
        ratio_5 = wide.sqrt(wide.constant(5) + product_6) / wide.constant(3)
        added_5 = product_df + wide.constant(1, 4) * (wide.constant(1) - ratio_5)
        ratio_6 = difference_3 * wide.polygamma(added_5, 0) / wide.constant(900)
        added_6 = product_4 / wide.constant(225) + ratio_3 + ratio_4 + ratio_6
        added_7 = product_df + wide.constant(1, 4) * (wide.constant(1) + ratio_5)
        ratio_7 = difference_3 * wide.polygamma(added_7, 0) / wide.constant(900)
        chosen_2 = wide.where(df / wide.constant(24) > wide.constant(1, 2), wide.constant(1, 4) * (added_6 + ratio_7), difference_2)
        mask_3 = (scale < wide.constant(0)) | (df < wide.constant(0)) | mask | mask_2
    if call.want & {"value", "grad x", "grad df", "grad loc"}:
        plus_zero_scale = wide.plus_zero(scale)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        best_2 = wide.best(difference_2 - product_3, chosen_2 - product_3)
        exp = wide.exp(best_2)
    if call.want & {"grad x", "grad df", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad df"}:
        product_7 = plus_zero_scale * plus_zero * sqrt
        product_8 = product_7 * gamma_2
    if call.want & {"grad x", "grad loc"}:
        product_9 = added_df * difference
        product_10 = plus_zero_df * (plus_zero_scale ** 2 * plus_zero_scale) * plus_zero
        product_11 = product_10 * sqrt
        ratio_8 = product_9 * gamma * best / (product_11 * gamma_2 * added)
        best_3 = wide.best(ratio_8, product_9 * exp / (product_11 * added))
    if "value" in call.want:
        checked = wide.void(wide.best(gamma * best / product_8, exp / product_7), mask_3)
        results["value"] = checked
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -best_3, mask_3), mask_cotangent)
        results["grad x"] = cleared
    if "grad df" in call.want:
        product_12 = wide.constant(1, 2) * wide.polygamma(plus_zero_2, 0) * best
        difference_4 = wide.constant(1, 2) * wide.polygamma(product, 0) * best - product_12
        difference_5 = difference_4 - wide.constant(1, 2) * wide.weighted(best, log1p)
        square_df = df ** 2
        ratio_9 = product * square * best / (square_df * square_scale * added)
        difference_6 = difference_5 + ratio_9 - wide.constant(1, 2) * best / plus_zero_df
        square_2 = difference ** 2
        difference_7 = wide.log(df) - wide.log(wide.constant(2))
        ratio_10 = wide.constant(1) / (plus_zero_df * difference_7)
        ratio_11 = square_2 / (product_2 * difference_7)
        product_13 = wide.constant(2) * square_scale
        square_3 = square_scale ** 2
        ratio_12 = wide.constant(1, 4) * square_2 * (square_2 - product_13) / (plus_zero_df * square_3)
        square_4 = (square_scale * scale) ** 2
        square_5 = (square_4 * scale) ** 2
        square_6 = square_4 ** 2
        square_7 = square_2 ** 2
        square_8 = square_7 ** 2
        square_9 = square_8 ** 2
        added_8 = wide.constant(789626880) * square_5 ** 2 + wide.constant(1500835392) * square_6 * square_9
        square_10 = square_3 ** 2
        square_11 = (square_7 * difference) ** 2
        square_12 = square_11 ** 2
        added_9 = added_8 + wide.constant(104472004) * square_10 * square_12
        square_13 = (square_2 * difference) ** 2
        square_14 = square_13 ** 2
        added_10 = added_9 + wide.constant(380373) * square_3 * square_14 ** 2
        square_15 = (square_13 * difference) ** 2
        square_16 = (square_3 * scale) ** 2
        square_17 = square_16 ** 2
        added_11 = added_10 + wide.constant(63) * square_15 ** 2 + wide.constant(19595520) * square_17 * square_8
        square_18 = (square_8 * difference) ** 2
        added_12 = added_11 + -(wide.constant(607225024) * square_16 * square_18)
        square_19 = square_10 ** 2
        square_20 = square_6 ** 2
        added_13 = -(wide.constant(34695360) * square_19 * square_14) + -(wide.constant(69672960) * square_20 * square_7)
        added_14 = added_13 + -(wide.constant(1035198144) * square_5 * square_15)
        square_21 = (square_16 * scale) ** 2
        added_15 = added_14 + wide.constant(54190080) * square_21 * square_13
        square_22 = (square_11 * difference) ** 2
        added_16 = added_15 + -(wide.constant(8826356) * square_4 * square_22)
        product_14 = wide.constant(7938) * square_scale * (square_14 * difference) ** 2
        square_23 = (square_10 * scale) ** 2
        added_17 = added_16 + -product_14 + -(wide.constant(28159488) * square_23 * square_11)
        product_15 = wide.constant(185794560) * (square_df * df) ** 2 * square_20
        difference_8 = square_7 - square_3 - product_13 * square_2
        magnitude = wide.absolute((added_12 + added_17) / (product_15 * difference_8))
        added_18 = wide.constant(3870720) * square_21 + wide.constant(192717) * square_3 * square_18
        added_19 = added_18 + -(wide.constant(1935360) * square_17 * square_2)
        added_20 = added_19 + wide.constant(1683360) * square_5 * square_8 + wide.constant(63) * square_22
        added_21 = added_20 + -(wide.constant(54409200) * square_16 * square_14)
        added_22 = wide.constant(19743528) * square_10 * square_15 + wide.constant(39595248) * square_6 * square_11
        added_23 = added_22 + -(wide.constant(2887178) * square_4 * square_9)
        added_24 = added_23 + -(wide.constant(1209600) * square_23 * square_7)
        added_25 = added_24 + wide.constant(1169280) * square_19 * square_13
        added_26 = added_25 + -(wide.constant(5796) * square_scale * square_12)
        square_24 = plus_zero_df ** 2
        product_16 = wide.constant(7741440) * (square_24 ** 2 * plus_zero_df) * square_17
        ratio_13 = square_2 * (added_21 + added_26) / (product_16 * difference_8)
        added_27 = magnitude + wide.absolute(ratio_13)
        mask_4 = (wide.constant(1) / plus_zero_df <= wide.constant(1, 8)) & (wide.constant(2) / plus_zero_df <= wide.constant(1, 8)) & (square_2 / product_2 <= wide.constant(1, 8)) & (wide.absolute(ratio_10) <= wide.constant(1, 8)) & (wide.absolute(ratio_11) <= wide.constant(1, 8)) & (wide.absolute(-ratio_11) <= wide.constant(1, 8)) & (wide.absolute(-ratio_10) <= wide.constant(1, 8)) & (wide.absolute(ratio_12) <= wide.constant(1, 8)) & (added_27 <= wide.constant(1, 1048576))
        exp_2 = wide.exp(-(wide.constant(1, 2) * square_2 / square_scale))
        difference_9 = wide.constant(6) * square_4 - wide.constant(28) * square_scale * square_7
        added_28 = difference_9 + wide.constant(33) * square_3 * square_2 + wide.constant(3) * square_13
        product_17 = wide.constant(12) * plus_zero_df * square_3 * difference_8
        added_29 = -(wide.constant(92160) * square_17) + wide.constant(547000) * square_10 * square_14
        added_30 = added_29 + -(wide.constant(13440) * square_5 * square_13)
        added_31 = added_30 + wide.constant(15) * square_12 + -(wide.constant(950) * square_scale * square_18)
        added_32 = -(wide.constant(23760) * square_6 * square_8) + -(wide.constant(172280) * square_4 * square_15)
        added_33 = added_32 + -(wide.constant(425664) * square_16 * square_11)
        added_34 = added_33 + wide.constant(20185) * square_3 * square_9 + wide.constant(17280) * square_19 * square_7
        product_18 = wide.constant(92160) * square_df ** 2 * square_19 * difference_8
        added_35 = wide.constant(1) + square_2 * added_28 / product_17 + (added_31 + added_34) / product_18
        difference_10 = wide.constant(23460) * square_10 * square_13 - wide.constant(1440) * square_5
        difference_11 = difference_10 - wide.constant(600) * square_scale * square_14
        added_36 = difference_11 + wide.constant(15) * square_15 + wide.constant(720) * square_6 * square_2
        added_37 = added_36 + wide.constant(7145) * square_3 * square_11 + wide.constant(1800) * square_16 * square_7
        product_19 = square_2 * (added_37 - wide.constant(27606) * square_4 * square_8)
        product_20 = wide.constant(5760) * (square_24 * plus_zero_df) * square_6
        added_38 = wide.constant(48) * square_6 + wide.constant(345) * square_3 * square_8
        difference_12 = added_38 + wide.constant(3) * square_14 - wide.constant(66) * square_scale * square_11
        difference_13 = difference_12 - wide.constant(332) * square_4 * square_13
        ratio_14 = (difference_13 - wide.constant(36) * square_10 * square_7) / (wide.constant(96) * square_df * square_10 * difference_8)
        added_39 = added_35 + product_19 / (product_20 * difference_8) + ratio_14
        product_21 = wide.constant(1, 4) * difference_8 * exp_2 * wide.blur(added_39, added_27)
        chosen_3 = wide.where(mask_4, -(product_21 / (square_df * square_3)), wide.of([np.nan]))
        best_4 = wide.best(difference_6, chosen_3)
        ratio_15 = wide.exp(wide.best(difference_2, chosen_2)) * best_4 / product_7
        product_22 = cotangent * wide.best(gamma * best_4 / product_8, ratio_15)
        cleared_2 = wide.cleared(wide.void(product_22, mask_3), mask_cotangent)
        results["grad df"] = cleared_2
    if "grad loc" in call.want:
        cleared_3 = wide.cleared(wide.void(cotangent * best_3, mask_3), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        difference_14 = added_df * square / (product_2 * added) - wide.constant(1)
        ratio_16 = df * (scale - loc + x) * (loc + scale - x) / (df * square_scale + square)
        best_5 = wide.best(difference_14, -ratio_16)
        product_23 = square_scale * plus_zero * sqrt
        best_6 = wide.best(gamma * best_5 * best / (product_23 * gamma_2), best_5 * exp / product_23)
        cleared_4 = wide.cleared(wide.void(cotangent * best_6, mask_3), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_df, chosen_4, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


_t_pdf.for_series = __t_pdf_for_series
_t_pdf.with_alternatives = __t_pdf_with_alternatives
_t_pdf.report = rt.Report(
    rewrites=("log1p", "differences", "log space", "series", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            10.0,
            0.69,
            0,
            worst_input={
                "x": 0.8416434530016286,
                "df": 0.4107375284668998,
                "loc": -0.16765186454713302,
                "scale": 0.1296235432969092,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            236.0,
            0.87,
            0,
            worst_input={
                "x": 0.05083928808745795,
                "df": 0.4927749508382782,
                "loc": 4.3831568151347896e-05,
                "scale": 0.05083928808745795,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            8.0,
            0.67,
            0,
            worst_input={"x": -8.605977, "df": 5.82831e-08, "loc": 3.8568811, "scale": 28.075125},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            188.0,
            0.98,
            0,
            worst_input={"x": 0.50000006, "df": 2.6056345, "loc": -1.136384e-12, "scale": 0.5000001},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            14.02,
            95,
            worst_input={
                "x": -36.88164799257362,
                "df": 647.4667557728735,
                "loc": 11.072246233283286,
                "scale": 3.2512049782513888,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            17.65,
            199,
            worst_input={
                "x": -36.88164799257362,
                "df": 647.4667557728735,
                "loc": 11.072246233283286,
                "scale": 3.2512049782513888,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            8.56,
            61,
            worst_input={"x": -7.3619933, "df": 102.126144, "loc": 2.2758365, "scale": 0.9830792},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            11.14,
            128,
            worst_input={"x": -7.3619933, "df": 102.126144, "loc": 2.2758365, "scale": 0.9830792},
        ),
    ),
    careful_share=0.153,
)
