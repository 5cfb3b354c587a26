# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _chi2_pdf(x: rt.Balls, df: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_df = df > wide.constant(0)
    if call.want & {"value", "grad x", "grad df", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        ratio_2 = wide.constant(1, 2) * difference / scale
        exp = wide.exp(-ratio_2)
        product_df = wide.constant(1, 2) * df
        difference_2 = product_df - wide.constant(1)
        power = wide.strict_power(ratio_2, difference_2)
        gamma = wide.gamma(product_df)
        product = scale * gamma
        mask_2 = (scale < wide.constant(0)) | (df < wide.constant(0)) | wide.isnan(loc) | wide.isnan(df) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask_df
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_2 = wide.constant(1, 2) * exp * power
        ratio_3 = product_2 / product
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = ~(ratio > wide.constant(0)) & wide.equal(ratio_3, wide.constant(0))
        chosen = wide.where(mask_3, wide.constant(1, 2), wide.constant(1))
        product_3 = wide.constant(1, 2) * difference_2 * exp * power * chosen
        chosen_2 = wide.where(wide.equal(difference_2, wide.constant(0)), wide.constant(0), product_3 / (difference * gamma))
        difference_3 = chosen_2 - wide.constant(1, 4) * exp * power * chosen / product
    if call.want & {"grad x", "grad loc"}:
        ratio_4 = difference_3 / scale
    if "value" in call.want:
        checked = wide.void(wide.where(mask, ratio_3, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, ratio_4, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad df" in call.want:
        product_4 = wide.constant(1, 4) * wide.weighted(power, wide.log(ratio_2))
        product_5 = wide.constant(1, 4) * wide.polygamma(product_df, 0) * power
        chosen_3 = wide.where(mask, exp * (product_4 - product_5) / product, wide.constant(0))
        results["grad df"] = wide.void(wide.weighted(cotangent, chosen_3), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, -ratio_4, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        negated = -(product_2 * chosen / gamma + difference * difference_3)
        weighted_3 = wide.weighted(cotangent, wide.where(mask, negated / scale ** 2, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_3, mask_2)
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_df, chosen_4, wide.constant(1))
    results["required"] = mask_scale & mask_df
    return results


def __chi2_pdf_with_alternatives(x: rt.Balls, df: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_df = df > wide.constant(0)
    if call.want & {"value", "grad x", "grad df", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        ratio_2 = wide.constant(1, 2) * difference / scale
        exp = wide.exp(-ratio_2)
        product_df = wide.constant(1, 2) * df
        difference_2 = product_df - wide.constant(1)
        power = wide.strict_power(ratio_2, difference_2)
        gamma = wide.gamma(product_df)
        product = scale * gamma
        mask_2 = (scale < wide.constant(0)) | (df < wide.constant(0)) | wide.isnan(loc) | wide.isnan(df) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask_df
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_2 = df * scale
        added = difference + wide.weighted(product_2, wide.log(scale)) + wide.weighted(product_2, wide.log(wide.constant(2)))
        product_3 = wide.constant(1, 2) * (added - wide.weighted(product_2, wide.log(difference)))
        ratio_3 = wide.constant(2) * wide.exp(-(product_3 / scale)) / ((loc - x) * gamma)
        product_4 = wide.constant(1, 2) * wide.best(exp * power / product, -ratio_3)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = ~(ratio > wide.constant(0)) & wide.equal(product_4, wide.constant(0))
        chosen = wide.where(mask_3, wide.constant(1, 2), wide.constant(1))
        product_5 = wide.constant(1, 2) * difference_2 * exp * power * chosen
        chosen_2 = wide.where(wide.equal(difference_2, wide.constant(0)), wide.constant(0), product_5 / (difference * gamma))
        difference_3 = chosen_2 - wide.constant(1, 4) * exp * power * chosen / product
    if call.want & {"grad x", "grad loc"}:
        ratio_4 = difference_3 / scale
    if "value" in call.want:
        checked = wide.void(wide.where(mask, product_4, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, ratio_4, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad df" in call.want:
        log = wide.log(ratio_2)
        polygamma = wide.polygamma(product_df, 0)
        difference_4 = wide.constant(1, 4) * wide.weighted(power, log) - wide.constant(1, 4) * polygamma * power
        best = wide.best(difference_4, wide.constant(1, 4) * power * (log - polygamma))
        weighted_2 = wide.weighted(cotangent, wide.where(mask, exp * best / product, wide.constant(0)))
        results["grad df"] = wide.void(weighted_2, mask_2)
    if "grad loc" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask, -ratio_4, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_3, mask_2)
    if "grad scale" in call.want:
        added_2 = wide.constant(1, 2) * exp * power * chosen / gamma + difference * difference_3
        chosen_3 = wide.where(mask, -added_2 / scale ** 2, wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_3), mask_2)
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_df, chosen_4, wide.constant(1))
    results["required"] = mask_scale & mask_df
    return results


_chi2_pdf.with_alternatives = __chi2_pdf_with_alternatives
_chi2_pdf.report = rt.Report(
    rewrites=("laws of exp and log", "common denominator", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            200.0,
            0.52,
            0,
            worst_input={
                "x": -0.025239888232651695,
                "df": 7.657083258093687,
                "loc": -79.4526348959899,
                "scale": 0.07568235674206722,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1821,
            181.0,
            0.54,
            0,
            worst_input={
                "x": 903.8993242828849,
                "df": 0.8136393585770711,
                "loc": 2.889443556886368e-07,
                "scale": 1.376421713166092,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            43.0,
            0.57,
            0,
            worst_input={"x": -2.2405715e-05, "df": 0.6680901, "loc": -9.428419, "scale": 0.0655645},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            68.0,
            0.6,
            0,
            worst_input={"x": 63.67753, "df": 0.23011437, "loc": -124.84688, "scale": 1.3456684},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            3.57,
            21,
            worst_input={
                "x": -3.43924016633913e-295,
                "df": 9.83543174510475e-256,
                "loc": 2.0010620733448134e-176,
                "scale": 6.486566245805229e+303,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            4.29,
            45,
            worst_input={
                "x": 1.6060873702194998e+59,
                "df": 4.932705441155885e-189,
                "loc": -2.1453347764952884e-265,
                "scale": 1.4189189410526078e+280,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            2.75,
            18,
            worst_input={"x": -7.1618214, "df": 248.73795, "loc": -101.35039, "scale": 0.19270065},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.08,
            30,
            worst_input={"x": -7.1618214, "df": 248.73795, "loc": -101.35039, "scale": 0.19270065},
        ),
    ),
    careful_share=0.045,
)
