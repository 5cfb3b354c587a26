# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _gamma_pdf(x: rt.Balls, a: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_a = a > wide.constant(0)
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        exp = wide.exp(-ratio)
        difference_a = a - wide.constant(1)
        power = wide.strict_power(ratio, difference_a)
        gamma_a = wide.gamma(a)
        product = scale * gamma_a
        mask_2 = (scale < wide.constant(0)) | wide.isnan(a) | (a < wide.constant(0)) | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask_a
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_2 = exp * power
        ratio_2 = product_2 / product
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = ~(ratio > wide.constant(0)) & wide.equal(ratio_2, wide.constant(0))
        chosen = wide.where(mask_3, wide.constant(1, 2), wide.constant(1))
        ratio_3 = difference_a * exp * power * chosen / (gamma_a * difference)
        chosen_2 = wide.where(wide.equal(difference_a, wide.constant(0)), wide.constant(0), ratio_3)
        product_3 = product_2 * chosen
        difference_2 = chosen_2 - product_3 / product
    if call.want & {"grad x", "grad loc"}:
        ratio_4 = difference_2 / scale
    if "value" in call.want:
        checked = wide.void(wide.where(mask, ratio_2, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, ratio_4, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad a" in call.want:
        difference_3 = wide.weighted(power, wide.log(ratio)) - wide.polygamma(a, 0) * power
        chosen_3 = wide.where(mask, exp * difference_3 / product, wide.constant(0))
        results["grad a"] = wide.void(wide.weighted(cotangent, chosen_3), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, -ratio_4, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        ratio_5 = -(product_3 / gamma_a + difference * difference_2) / scale ** 2
        weighted_3 = wide.weighted(cotangent, wide.where(mask, ratio_5, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_3, mask_2)
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_a, chosen_4, wide.constant(1))
    results["required"] = mask_a & mask_scale
    return results


def __gamma_pdf_with_alternatives(x: rt.Balls, a: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_a = a > wide.constant(0)
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        exp = wide.exp(-ratio)
        difference_a = a - wide.constant(1)
        power = wide.strict_power(ratio, difference_a)
        gamma_a = wide.gamma(a)
        product = scale * gamma_a
        mask_2 = (scale < wide.constant(0)) | wide.isnan(a) | (a < wide.constant(0)) | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask_a
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_2 = exp * power
        product_3 = a * scale
        difference_2 = difference + wide.weighted(product_3, wide.log(scale)) - wide.weighted(product_3, wide.log(difference))
        ratio_2 = wide.exp(-(difference_2 / scale)) / ((loc - x) * gamma_a)
        best = wide.best(product_2 / product, -ratio_2)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = ~(ratio > wide.constant(0)) & wide.equal(best, wide.constant(0))
        chosen = wide.where(mask_3, wide.constant(1, 2), wide.constant(1))
        ratio_3 = difference_a * exp * power * chosen / (gamma_a * difference)
        chosen_2 = wide.where(wide.equal(difference_a, wide.constant(0)), wide.constant(0), ratio_3)
        product_4 = product_2 * chosen
        difference_3 = chosen_2 - product_4 / product
    if call.want & {"grad x", "grad loc"}:
        ratio_4 = difference_3 / scale
    if "value" in call.want:
        checked = wide.void(wide.where(mask, best, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, ratio_4, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad a" in call.want:
        log = wide.log(ratio)
        polygamma_a = wide.polygamma(a, 0)
        best_2 = wide.best(wide.weighted(power, log) - polygamma_a * power, (log - polygamma_a) * power)
        chosen_3 = wide.where(mask, exp * best_2 / product, wide.constant(0))
        results["grad a"] = wide.void(wide.weighted(cotangent, chosen_3), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, -ratio_4, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        ratio_5 = -(product_4 / gamma_a + difference * difference_3) / scale ** 2
        weighted_3 = wide.weighted(cotangent, wide.where(mask, ratio_5, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_3, mask_2)
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_a, chosen_4, wide.constant(1))
    results["required"] = mask_a & mask_scale
    return results


_gamma_pdf.with_alternatives = __gamma_pdf_with_alternatives
_gamma_pdf.report = rt.Report(
    rewrites=("laws of exp and log", "common denominator", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1822,
            398.0,
            0.49,
            0,
            worst_input={
                "x": 144.85593838014438,
                "a": 1.7799529869627153,
                "loc": 0.20510262126669235,
                "scale": 0.22791966972984806,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1820,
            603.0,
            0.57,
            0,
            worst_input={
                "x": 2.6362731369410763,
                "a": 0.014807768323067842,
                "loc": -82.58156411660202,
                "scale": 0.13697137966378276,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            44.0,
            0.55,
            0,
            worst_input={"x": 0.19968046, "a": 0.5000002, "loc": -0.0031026702, "scale": 0.0031026544},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            78.0,
            0.59,
            0,
            worst_input={"x": -28.296967, "a": 5.8802543, "loc": -125.358, "scale": 17.511854},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            3.47,
            21,
            worst_input={
                "x": -1.6021733516695056e-142,
                "a": 2.692193706563064e+47,
                "loc": -9.98641977046889e+306,
                "scale": 2.2950357479291918e-66,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            3.38,
            33,
            worst_input={
                "x": -1.6021733516695056e-142,
                "a": 2.692193706563064e+47,
                "loc": -9.98641977046889e+306,
                "scale": 2.2950357479291918e-66,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            3.44,
            24,
            worst_input={"x": -2.1902549e-08, "a": 57.880516, "loc": -14.85923, "scale": 0.00034328902},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.71,
            34,
            worst_input={"x": -2.1902549e-08, "a": 57.880516, "loc": -14.85923, "scale": 0.00034328902},
        ),
    ),
    careful_share=0.014,
)
