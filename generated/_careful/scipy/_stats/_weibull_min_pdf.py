# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _weibull_min_pdf(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_c = c > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    mask = ~mask_c
    mask_2 = ~mask_scale
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_3 = ratio >= wide.constant(0)
        plus_zero = wide.plus_zero(ratio)
        difference_c = c - wide.constant(1)
        power = wide.strict_power(plus_zero, difference_c)
        product = c * power
        power_2 = wide.strict_power(plus_zero, c)
        exp = wide.exp(-power_2)
        mask_scale_2 = scale < wide.constant(0)
        mask_c_2 = c < wide.constant(0)
        mask_c_3 = wide.isnan(c)
        mask_loc = wide.isnan(loc)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_4 = wide.is_unsure(ratio)
        mask_5 = wide.isnan(ratio)
        mask_6 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_7 = wide.equal(ratio, wide.constant(0)) & mask_6
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        ratio_2 = product * exp / plus_zero_scale
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = wide.equal(x, loc)
        product_2 = c * power_2
        mask_9 = mask_8 & wide.isnan(ratio_2)
    if call.want & {"value", "grad c"}:
        mask_10 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if call.want & {"grad x", "grad loc"}:
        mask_11 = ratio_2 < wide.of([np.inf])
        ratio_3 = wide.constant(1, 262144) * c * power * exp / plus_zero_scale
        mask_12 = ratio_2 <= ratio_3
        mask_13 = mask_8 & mask_11 & mask_12
        difference_2 = wide.constant(1, 2) * difference_c - wide.constant(1, 2) * c * power_2
        product_3 = plus_zero_scale * difference
        ratio_4 = product * difference_2 * exp / product_3
        ratio_5 = product * (difference_c - product_2) * exp / product_3
        mask_14 = wide.equal(difference, wide.constant(0))
        mask_15 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0))
        mask_16 = (mask_4 | mask_5 | (mask_14 & mask_3 & mask_15) | mask_7) & ~mask_13
        mask_17 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_9 | (mask_8 & mask_14 & mask_15 & mask_11 & mask_12) | mask_16
    if "value" in call.want:
        checked = wide.void(wide.where(mask_3, ratio_2, wide.constant(0)), mask_10)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_13, ratio_4, wide.where(mask_3, ratio_5, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_17), mask_cotangent)
        results["grad x"] = cleared
    if "grad c" in call.want:
        log = wide.log(ratio)
        difference_3 = power + c * wide.weighted(power, log) - product * wide.weighted(power_2, log)
        chosen_2 = wide.where(mask_3, exp * difference_3 / plus_zero_scale, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_2, mask_10), mask_cotangent)
        results["grad c"] = cleared_2
    if "grad loc" in call.want:
        chosen_3 = wide.where(mask_13, -ratio_4, wide.where(mask_3, -ratio_5, wide.constant(0)))
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_3, mask_17), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        chosen_4 = wide.where(mask_3, product * (product_2 - c) * exp / scale ** 2, wide.constant(0))
        mask_18 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7 | mask_9
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_4, mask_18), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_c, chosen_5, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


def __weibull_min_pdf_for_series(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        difference_c = c - wide.constant(1)
        power = wide.strict_power(ratio, difference_c)
        power_2 = wide.strict_power(ratio, c)
        exp = wide.exp(-power_2)
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & mask
        product = c * cotangent
    if call.want & {"grad x", "grad loc", "grad scale"}:
        difference_2 = product * difference_c * power * exp / difference - c ** 2 * cotangent * power * power_2 * exp / difference
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = difference_2 / scale
    if call.want & {"grad c", "grad scale"}:
        product_2 = product * power
    if "value" in call.want:
        chosen = wide.where(mask, c * power * exp / scale, wide.constant(0))
        results["value"] = chosen
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad c" in call.want:
        log = wide.log(ratio)
        difference_3 = product * wide.weighted(power, log) * exp / scale - product_2 * wide.weighted(power_2, log) * exp / scale
        chosen_2 = wide.where(mask_2, difference_3 + cotangent * power * exp / scale, wide.constant(0))
        results["grad c"] = chosen_2
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        square_scale = scale ** 2
        added = product_2 * exp / square_scale + difference * difference_2 / square_scale
        results["grad scale"] = wide.where(mask_2, -added, wide.constant(0))
    results["admitted"] = ~((scale < wide.constant(0)) | (c < wide.constant(0)))
    return results


def __weibull_min_pdf_with_alternatives(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_c = c > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    mask = ~mask_c
    mask_2 = ~mask_scale
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_3 = ratio >= wide.constant(0)
        plus_zero = wide.plus_zero(ratio)
        difference_c = c - wide.constant(1)
        power = wide.strict_power(plus_zero, difference_c)
        product = c * power
        power_2 = wide.strict_power(plus_zero, c)
        exp = wide.exp(-power_2)
        mask_scale_2 = scale < wide.constant(0)
        mask_c_2 = c < wide.constant(0)
        mask_c_3 = wide.isnan(c)
        mask_loc = wide.isnan(loc)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_4 = wide.is_unsure(ratio)
        mask_5 = wide.isnan(ratio)
        mask_6 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_7 = wide.equal(ratio, wide.constant(0)) & mask_6
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        log_scale = wide.log(scale)
        weighted = wide.weighted(c, log_scale)
        log = wide.log(difference)
        product_2 = c * wide.exp(weighted)
        difference_2 = wide.exp(wide.weighted(c, log)) - wide.weighted(product_2, log)
        product_3 = wide.exp(-weighted) * (difference_2 + wide.weighted(product_2, log_scale))
        best = wide.best(product * exp / plus_zero_scale, -(c * wide.exp(-product_3) / (loc - x)))
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        product_4 = c * power_2
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = wide.equal(x, loc)
        mask_9 = mask_8 & wide.isnan(best)
    if call.want & {"value", "grad c"}:
        mask_10 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if call.want & {"grad x", "grad loc"}:
        mask_11 = best < wide.of([np.inf])
        mask_12 = best <= wide.constant(1, 262144) * best
        mask_13 = mask_8 & mask_11 & mask_12
        difference_3 = wide.constant(1, 2) * difference_c - wide.constant(1, 2) * c * power_2
        product_5 = plus_zero_scale * difference
        ratio_2 = product * difference_3 * exp / product_5
        ratio_3 = product * (difference_c - product_4) * exp / product_5
        mask_14 = wide.equal(difference, wide.constant(0))
        mask_15 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0))
        mask_16 = (mask_4 | mask_5 | (mask_14 & mask_3 & mask_15) | mask_7) & ~mask_13
        mask_17 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_9 | (mask_8 & mask_14 & mask_15 & mask_11 & mask_12) | mask_16
    if "value" in call.want:
        checked = wide.void(wide.where(mask_3, best, wide.constant(0)), mask_10)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_13, ratio_2, wide.where(mask_3, ratio_3, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_17), mask_cotangent)
        results["grad x"] = cleared
    if "grad c" in call.want:
        log_2 = wide.log(ratio)
        difference_4 = power + c * wide.weighted(power, log_2) - product * wide.weighted(power_2, log_2)
        difference_5 = wide.weighted(product_4, log_2) - wide.constant(1) - wide.weighted(c, log_2)
        ratio_4 = exp * wide.best(difference_4, -(power * difference_5)) / plus_zero_scale
        product_6 = cotangent * wide.where(mask_3, ratio_4, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(product_6, mask_10), mask_cotangent)
        results["grad c"] = cleared_2
    if "grad loc" in call.want:
        chosen_2 = wide.where(mask_13, -ratio_2, wide.where(mask_3, -ratio_3, wide.constant(0)))
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_2, mask_17), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        chosen_3 = wide.where(mask_3, product * (product_4 - c) * exp / scale ** 2, wide.constant(0))
        mask_18 = mask_scale_2 | mask_c_2 | mask_c_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7 | mask_9
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_3, mask_18), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_c, chosen_4, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


_weibull_min_pdf.for_series = __weibull_min_pdf_for_series
_weibull_min_pdf.with_alternatives = __weibull_min_pdf_with_alternatives
_weibull_min_pdf.report = rt.Report(
    rewrites=("laws of exp and log", "common denominator", "log1p", "expm1"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1821,
            467.0,
            0.34,
            0,
            worst_input={
                "x": 0.8184808436607272,
                "c": 3.7041321283985336,
                "loc": -2.916818822130295,
                "scale": 0.7734173985563704,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1813,
            486.0,
            0.4,
            0,
            worst_input={
                "x": 0.8184808436607272,
                "c": 3.7041321283985336,
                "loc": -2.916818822130295,
                "scale": 0.7734173985563704,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            68.0,
            0.37,
            0,
            worst_input={"x": -0.5662864, "c": 1.8684491, "loc": -1.8222759, "scale": 0.17714693},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            693.0,
            0.44,
            0,
            worst_input={"x": 0.35077825, "c": 0.6256338, "loc": -3.9234736, "scale": 1.1803237},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            2.71,
            18,
            worst_input={
                "x": -1.6021733516695056e-142,
                "c": 2.692193706563064e+47,
                "loc": -9.98641977046889e+306,
                "scale": 2.2950357479291918e-66,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            5.62,
            88,
            worst_input={
                "x": 4.450323144356838e-162,
                "c": 2.1218467136860063e+282,
                "loc": -8.054922044723945e+90,
                "scale": 1.5820328868399663e+91,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            3.32,
            24,
            worst_input={"x": -2.1902549e-08, "c": 57.880516, "loc": -14.85923, "scale": 0.00034328902},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            4.91,
            59,
            worst_input={"x": -2.1902549e-08, "c": 57.880516, "loc": -14.85923, "scale": 0.00034328902},
        ),
    ),
    careful_share=0.017,
)
