# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _gamma_pdf(x: rt.Balls, a: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_a = a > wide.constant(0)
    mask = ~mask_scale
    mask_2 = ~mask_a
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_3 = ratio >= wide.constant(0)
        exp = wide.exp(-ratio)
        difference_a = a - wide.constant(1)
        power = wide.strict_power(wide.plus_zero(ratio), difference_a)
        plus_zero_a = wide.plus_zero(a)
        gamma = wide.gamma(plus_zero_a)
        product = plus_zero_scale * gamma
        mask_scale_2 = scale < wide.constant(0)
        mask_a_2 = wide.isnan(a)
        mask_a_3 = a < wide.constant(0)
        mask_loc = wide.isnan(loc)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_4 = wide.is_unsure(ratio)
        mask_5 = wide.isnan(ratio)
        mask_6 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_7 = wide.equal(ratio, wide.constant(0)) & mask_6
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_2 = exp * power
        ratio_2 = product_2 / product
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = wide.equal(x, loc)
        difference_2 = difference_a / difference - wide.constant(1) / plus_zero_scale
        mask_9 = wide.equal(difference, wide.constant(0))
        mask_10 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0))
        mask_11 = mask_8 & wide.isnan(ratio_2)
        mask_12 = mask_9 & mask_3 & mask_10
    if call.want & {"value", "grad a"}:
        mask_13 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if call.want & {"grad x", "grad loc"}:
        mask_14 = ratio_2 <= wide.constant(1, 262144) * exp * power / product
        mask_15 = ratio_2 < wide.of([np.inf])
        mask_16 = mask_8 & mask_14 & mask_15
        difference_3 = wide.constant(1, 2) * difference_a / difference - wide.constant(1, 2) / plus_zero_scale
        ratio_3 = difference_3 * exp * power / product
        ratio_4 = difference_2 * exp * power / product
        mask_17 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | (mask_8 & mask_9 & mask_10 & mask_14 & mask_15) | mask_11 | ((mask_4 | mask_5 | mask_12 | mask_7) & ~mask_16)
    if "value" in call.want:
        checked = wide.void(wide.where(mask_3, ratio_2, wide.constant(0)), mask_13)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_16, ratio_3, wide.where(mask_3, ratio_4, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_17), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        difference_4 = wide.weighted(power, wide.log(ratio)) - wide.polygamma(plus_zero_a, 0) * power
        chosen_2 = wide.where(mask_3, exp * difference_4 / product, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_2, mask_13), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad loc" in call.want:
        chosen_3 = wide.where(mask_16, -ratio_3, wide.where(mask_3, -ratio_4, wide.constant(0)))
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_3, mask_17), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        product_3 = product_2 * -(wide.constant(1) + difference * difference_2)
        chosen_4 = wide.where(mask_3, product_3 / (scale ** 2 * gamma), wide.constant(0))
        mask_18 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_12 | mask_7 | mask_11
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_4, mask_18), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_a, chosen_5, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


def __gamma_pdf_for_series(x: rt.Balls, a: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        difference_a = a - wide.constant(1)
        power = wide.strict_power(ratio, difference_a)
        exp = wide.exp(-ratio)
        gamma_a = wide.gamma(a)
        product = scale * gamma_a
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & mask
    if call.want & {"grad x", "grad loc", "grad scale"}:
        ratio_2 = cotangent * difference_a * power * exp / (gamma_a * difference)
        product_2 = cotangent * power * exp
        difference_2 = ratio_2 - product_2 / product
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = difference_2 / scale
    if "value" in call.want:
        chosen = wide.where(mask, power * exp / product, wide.constant(0))
        results["value"] = chosen
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, ratio_3, wide.constant(0))
    if "grad a" in call.want:
        ratio_4 = cotangent * wide.weighted(power, wide.log(ratio)) * exp / product
        difference_3 = ratio_4 - cotangent * wide.polygamma(a, 0) * power * exp / product
        results["grad a"] = wide.where(mask_2, difference_3, wide.constant(0))
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, -ratio_3, wide.constant(0))
    if "grad scale" in call.want:
        square_scale = scale ** 2
        added = product_2 / (square_scale * gamma_a) + difference * difference_2 / square_scale
        results["grad scale"] = wide.where(mask_2, -added, wide.constant(0))
    results["admitted"] = ~((scale < wide.constant(0)) | (a < wide.constant(0)))
    return results


def __gamma_pdf_with_alternatives(x: rt.Balls, a: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_a = a > wide.constant(0)
    mask = ~mask_scale
    mask_2 = ~mask_a
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_3 = ratio >= wide.constant(0)
        exp = wide.exp(-ratio)
        difference_a = a - wide.constant(1)
        power = wide.strict_power(wide.plus_zero(ratio), difference_a)
        plus_zero_a = wide.plus_zero(a)
        gamma = wide.gamma(plus_zero_a)
        product = plus_zero_scale * gamma
        product_2 = a * scale
        log_scale = wide.log(scale)
        log = wide.log(difference)
        difference_2 = difference + wide.weighted(product_2, log_scale) - wide.weighted(product_2, log)
        exp_2 = wide.exp(-(difference_2 / plus_zero_scale))
        difference_3 = loc - x
        product_3 = difference_3 * gamma
        mask_scale_2 = scale < wide.constant(0)
        mask_a_2 = wide.isnan(a)
        mask_a_3 = a < wide.constant(0)
        mask_loc = wide.isnan(loc)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_4 = wide.is_unsure(ratio)
        mask_5 = wide.isnan(ratio)
        mask_6 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_7 = wide.equal(ratio, wide.constant(0)) & mask_6
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_4 = exp * power
        best = wide.best(product_4 / product, -(exp_2 / product_3))
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = wide.equal(x, loc)
        difference_4 = difference_a / difference - wide.constant(1) / plus_zero_scale
        mask_9 = mask_8 & wide.isnan(best)
        mask_10 = wide.equal(difference, wide.constant(0))
        mask_11 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0))
        mask_12 = mask_10 & mask_3 & mask_11
    if call.want & {"value", "grad a"}:
        mask_13 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if call.want & {"grad x", "grad loc"}:
        mask_14 = best < wide.of([np.inf])
        mask_15 = best <= wide.constant(1, 262144) * best
        mask_16 = mask_8 & mask_14 & mask_15
        difference_5 = wide.constant(1, 2) * difference_a / difference - wide.constant(1, 2) / plus_zero_scale
        ratio_2 = difference_5 * exp * power / product
        ratio_3 = (loc - scale - x + product_2) * exp_2 / (plus_zero_scale * difference_3 ** 2 * gamma)
        best_2 = wide.best(difference_4 * exp * power / product, ratio_3)
        mask_17 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_9 | (mask_8 & mask_10 & mask_11 & mask_14 & mask_15) | ((mask_4 | mask_5 | mask_12 | mask_7) & ~mask_16)
    if "value" in call.want:
        checked = wide.void(wide.where(mask_3, best, wide.constant(0)), mask_13)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_16, ratio_2, wide.where(mask_3, best_2, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_17), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        log_2 = wide.log(ratio)
        polygamma = wide.polygamma(plus_zero_a, 0)
        best_3 = wide.best(wide.weighted(power, log_2) - polygamma * power, (log_2 - polygamma) * power)
        best_4 = wide.best(exp * best_3 / product, (polygamma + log_scale - log) * exp_2 / product_3)
        checked_2 = wide.void(cotangent * wide.where(mask_3, best_4, wide.constant(0)), mask_13)
        results["grad a"] = wide.cleared(checked_2, mask_cotangent)
    if "grad loc" in call.want:
        chosen_2 = wide.where(mask_16, -ratio_2, wide.where(mask_3, -best_2, wide.constant(0)))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_2, mask_17), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_5 = product_4 * -(wide.constant(1) + difference * difference_4)
        chosen_3 = wide.where(mask_3, product_5 / (scale ** 2 * gamma), wide.constant(0))
        mask_18 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_12 | mask_7 | mask_9
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_3, mask_18), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_a, chosen_4, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


_gamma_pdf.for_series = __gamma_pdf_for_series
_gamma_pdf.with_alternatives = __gamma_pdf_with_alternatives
_gamma_pdf.report = rt.Report(
    rewrites=("laws of exp and log", "common denominator", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1822,
            398.0,
            0.51,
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
            1822,
            91100.0,
            0.56,
            0,
            worst_input={
                "x": 0.9999977151095505,
                "a": 0.9999977151095507,
                "loc": 3.926279441092532e-24,
                "scale": 0.999997715103153,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            44.0,
            0.54,
            0,
            worst_input={"x": 0.19968046, "a": 0.5000002, "loc": -0.0031026702, "scale": 0.0031026544},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            84.0,
            0.6,
            0,
            worst_input={"x": -16.426193, "a": 5.4210787, "loc": -62.874073, "scale": 9.153649},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            3.43,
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
            3.35,
            34,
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
            3.78,
            26,
            worst_input={"x": -2.1902549e-08, "a": 57.880516, "loc": -14.85923, "scale": 0.00034328902},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            4.06,
            36,
            worst_input={"x": -2.1902549e-08, "a": 57.880516, "loc": -14.85923, "scale": 0.00034328902},
        ),
    ),
)
