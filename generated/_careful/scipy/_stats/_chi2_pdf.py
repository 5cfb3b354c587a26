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
        product_3 = wide.constant(1, 4) * difference_2 * exp * power * chosen
        chosen_2 = wide.where(wide.equal(difference_2, wide.constant(0)), wide.constant(0), product_3 / (product * ratio_2))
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
        product_5 = wide.constant(1, 4) * difference_2 * exp * power * chosen
        chosen_2 = wide.where(wide.equal(difference_2, wide.constant(0)), wide.constant(0), product_5 / (product * ratio_2))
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
            1822,
            416.0,
            0.54,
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
            473.0,
            0.58,
            0,
            worst_input={
                "x": 116.65619546958831,
                "df": 1.876979069268992e-08,
                "loc": -92.47246386405149,
                "scale": 0.19184032008133506,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            33.0,
            0.56,
            0,
            worst_input={"x": -0.3095196, "df": 1.7391654, "loc": -32.092392, "scale": 0.2458836},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            52.0,
            0.61,
            0,
            worst_input={"x": 0.264642, "df": 1.2478974, "loc": -1.2867692, "scale": 3.5030794},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            3.4,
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
            3.32,
            35,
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
            3.03,
            21,
            worst_input={"x": -2.1902549e-08, "df": 57.880516, "loc": -14.85923, "scale": 0.00034328902},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.34,
            32,
            worst_input={"x": -2.1902549e-08, "df": 57.880516, "loc": -14.85923, "scale": 0.00034328902},
        ),
    ),
    careful_share=0.035,
)
