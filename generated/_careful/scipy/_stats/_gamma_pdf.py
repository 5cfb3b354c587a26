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
        chosen_2 = wide.where(wide.equal(difference_a, wide.constant(0)), wide.constant(0), difference_a * exp * power * chosen / (product * ratio))
        product_3 = product_2 * chosen
        difference_2 = chosen_2 - product_3 / product
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = difference_2 / scale
    if "value" in call.want:
        checked = wide.void(wide.where(mask, ratio_2, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, ratio_3, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad a" in call.want:
        difference_3 = wide.weighted(power, wide.log(ratio)) - wide.polygamma(a, 0) * power
        chosen_3 = wide.where(mask, exp * difference_3 / product, wide.constant(0))
        results["grad a"] = wide.void(wide.weighted(cotangent, chosen_3), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, -ratio_3, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        ratio_4 = -(product_3 / gamma_a + difference * difference_2) / scale ** 2
        weighted_3 = wide.weighted(cotangent, wide.where(mask, ratio_4, wide.constant(0)))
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
        chosen_2 = wide.where(wide.equal(difference_a, wide.constant(0)), wide.constant(0), difference_a * exp * power * chosen / (product * ratio))
        product_4 = product_2 * chosen
        difference_3 = chosen_2 - product_4 / product
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = difference_3 / scale
    if "value" in call.want:
        checked = wide.void(wide.where(mask, best, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, ratio_3, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad a" in call.want:
        log = wide.log(ratio)
        polygamma_a = wide.polygamma(a, 0)
        best_2 = wide.best(wide.weighted(power, log) - polygamma_a * power, -(power * (polygamma_a - log)))
        chosen_3 = wide.where(mask, exp * best_2 / product, wide.constant(0))
        results["grad a"] = wide.void(wide.weighted(cotangent, chosen_3), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, -ratio_3, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        ratio_4 = -(product_4 / gamma_a + difference * difference_3) / scale ** 2
        weighted_3 = wide.weighted(cotangent, wide.where(mask, ratio_4, wide.constant(0)))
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
            1824,
            322.0,
            0.52,
            0,
            worst_input={
                "x": 5.6804205715321375e-06,
                "a": 0.46844557179775514,
                "loc": -0.019035222445827386,
                "scale": 5.8073762428509796e-05,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1821,
            722.0,
            0.59,
            0,
            worst_input={
                "x": 1.0,
                "a": 0.5000767879341765,
                "loc": -1.7557981806815358e-08,
                "scale": 7.155502274009696,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            46.0,
            0.59,
            0,
            worst_input={"x": -0.00060964597, "a": 0.6476612, "loc": -0.745096, "scale": 0.011484189},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            71.0,
            0.64,
            0,
            worst_input={"x": -3.157616e-05, "a": 0.23683235, "loc": -50.640804, "scale": 3401.6125},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            4.08,
            25,
            worst_input={
                "x": 1.6883854265155,
                "a": 76.79093177894238,
                "loc": -0.7062521761423892,
                "scale": 5.478561336662115e-08,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            4.79,
            46,
            worst_input={
                "x": 1.6883854265155,
                "a": 76.79093177894238,
                "loc": -0.7062521761423892,
                "scale": 5.478561336662115e-08,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            3.26,
            22,
            worst_input={"x": -7.746, "a": 10.990082, "loc": -65.76099, "scale": 4.2805902e-07},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.47,
            33,
            worst_input={"x": -7.746, "a": 10.990082, "loc": -65.76099, "scale": 4.2805902e-07},
        ),
    ),
    careful_share=0.014,
)
