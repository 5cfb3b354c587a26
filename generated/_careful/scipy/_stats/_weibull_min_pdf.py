# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _weibull_min_pdf(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_c = c > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        difference_c = c - wide.constant(1)
        power = wide.strict_power(ratio, difference_c)
        product = c * power
        power_2 = wide.strict_power(ratio, c)
        exp = wide.exp(-power_2)
        mask_2 = (scale < wide.constant(0)) | (c < wide.constant(0)) | wide.isnan(c) | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | ~mask_c | ~mask_scale
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_2 = product * exp
        ratio_2 = product_2 / scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_c_2 = wide.equal(c, wide.constant(0))
        mask_3 = wide.equal(difference_c, wide.constant(0))
        mask_4 = ~mask_c_2 | ~mask_3
        mask_5 = ~(ratio > wide.constant(0)) & wide.equal(ratio_2, wide.constant(0))
        chosen = wide.where(mask_5, wide.constant(1, 2), wide.constant(1))
        chosen_2 = wide.where(mask_3, wide.constant(0), c * difference_c * power * exp * chosen / difference)
        chosen_3 = wide.where(mask_c_2, wide.constant(0), -(c ** 2 * power_2 * power * exp * chosen / difference))
        added = chosen_2 + chosen_3
    if call.want & {"grad x", "grad loc"}:
        mask_6 = mask & mask_4
        ratio_3 = added / scale
    if "value" in call.want:
        checked = wide.void(wide.where(mask, ratio_2, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_6, ratio_3, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad c" in call.want:
        log = wide.log(ratio)
        difference_2 = power + c * wide.weighted(power, log) - product * wide.weighted(power_2, log)
        chosen_4 = wide.where(mask, exp * difference_2 / scale, wide.constant(0))
        results["grad c"] = wide.void(wide.weighted(cotangent, chosen_4), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_6, -ratio_3, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        square_scale = scale ** 2
        chosen_5 = wide.where(mask_4, -(difference * added / square_scale), wide.constant(0))
        chosen_6 = wide.where(mask, chosen_5 - product_2 * chosen / square_scale, wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_6), mask_2)
    if "assumptions" in call.want:
        chosen_7 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_c, chosen_7, wide.constant(1))
    results["required"] = mask_c & mask_scale
    return results


def __weibull_min_pdf_with_alternatives(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_c = c > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        difference_c = c - wide.constant(1)
        power = wide.strict_power(ratio, difference_c)
        product = c * power
        power_2 = wide.strict_power(ratio, c)
        exp = wide.exp(-power_2)
        log = wide.log(ratio)
        mask_2 = (scale < wide.constant(0)) | (c < wide.constant(0)) | wide.isnan(c) | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | ~mask_c | ~mask_scale
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_2 = product * exp
        log_scale = wide.log(scale)
        weighted = wide.weighted(c, log_scale)
        exp_2 = wide.exp(-weighted)
        log_2 = wide.log(difference)
        exp_3 = wide.exp(wide.weighted(c, log_2))
        product_3 = c * wide.exp(weighted)
        weighted_2 = wide.weighted(product_3, log_2)
        weighted_3 = wide.weighted(product_3, log_scale)
        exp_4 = wide.exp(-(exp_2 * (exp_3 - weighted_2 + weighted_3)))
        product_4 = c * exp_4
        difference_2 = loc - x
        best = wide.best(product_2 / scale, -(product_4 / difference_2))
        weighted_4 = wide.weighted(difference_c, log)
        exp_5 = wide.exp(weighted_4 - power_2)
        product_5 = c * exp_5
        best_2 = wide.best(best, product_5 / scale)
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        weighted_5 = wide.weighted(c, log)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_c_2 = wide.equal(c, wide.constant(0))
        mask_3 = ~mask_c_2
        mask_4 = wide.equal(difference_c, wide.constant(0))
        mask_5 = ~mask_4
        mask_6 = mask_3 | mask_5
        product_6 = c * difference_c
        mask_7 = ~(ratio > wide.constant(0)) & wide.equal(best_2, wide.constant(0))
        chosen = wide.where(mask_7, wide.constant(1, 2), wide.constant(1))
        square = difference_2 ** 2
        best_3 = wide.best(product_6 * power * exp * chosen / difference, c * scale * difference_c * exp_4 * chosen / square)
        best_4 = wide.best(best_3, product_6 * exp_5 * chosen / difference)
        square_c = c ** 2
        added = exp_3 - wide.constant(2) * weighted_2 + wide.constant(2) * weighted_3
        ratio_2 = square_c * scale * wide.exp(-(exp_2 * added)) * chosen / square
        best_5 = wide.best(square_c * power_2 * power * exp * chosen / difference, ratio_2)
        product_7 = square_c * wide.exp(weighted_5 - power_2 + weighted_4) * chosen
        chosen_2 = wide.where(mask_c_2, wide.constant(0), -wide.best(best_5, product_7 / difference))
        added_2 = wide.where(mask_4, wide.constant(0), best_4) + chosen_2
    if call.want & {"grad x", "grad loc"}:
        mask_8 = mask & mask_6
        ratio_3 = added_2 / scale
    if call.want & {"grad c", "grad scale"}:
        product_8 = c * power_2
    if "value" in call.want:
        checked = wide.void(wide.where(mask, best_2, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted_6 = wide.weighted(cotangent, wide.where(mask_8, ratio_3, wide.constant(0)))
        results["grad x"] = wide.void(weighted_6, mask_2)
    if "grad c" in call.want:
        difference_3 = power + c * wide.weighted(power, log) - product * wide.weighted(power_2, log)
        difference_4 = wide.weighted(product_8, log) - wide.constant(1) - weighted_5
        ratio_4 = exp * wide.best(difference_3, -(power * difference_4)) / scale
        weighted_7 = wide.weighted(cotangent, wide.where(mask, ratio_4, wide.constant(0)))
        results["grad c"] = wide.void(weighted_7, mask_2)
    if "grad loc" in call.want:
        weighted_8 = wide.weighted(cotangent, wide.where(mask_8, -ratio_3, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_8, mask_2)
    if "grad scale" in call.want:
        square_scale = scale ** 2
        chosen_3 = wide.where(mask_6, -(difference * added_2 / square_scale), wide.constant(0))
        best_6 = wide.best(product_2 * chosen / square_scale, -(product_4 * chosen / (scale * difference_2)))
        difference_5 = chosen_3 - wide.best(best_6, product_5 * chosen / square_scale)
        best_7 = wide.best(difference_5, -(product_2 * (c - product_8) * chosen / square_scale))
        difference_6 = wide.log(difference) - log_scale
        product_9 = c * difference_6
        square_2 = square_c ** 2
        square_3 = difference_6 ** 2
        square_4 = square_3 ** 2
        magnitude = wide.absolute(-(wide.constant(3, 40) * square_2 * square_4))
        product_10 = wide.constant(5, 72) * (square_2 * c) * (square_4 * difference_6)
        added_3 = magnitude + wide.absolute(product_10)
        mask_9 = (c <= wide.constant(1, 8)) & mask_3 & (difference >= wide.constant(0)) & mask_5 & mask_6 & (wide.absolute(product_9) <= wide.constant(1, 8)) & (wide.absolute(-product_9) <= wide.constant(1, 8)) & (added_3 <= wide.constant(1, 1048576)) & ~mask_7
        product_11 = square_c * c
        difference_7 = wide.constant(1) - square_c * square_3 / wide.constant(3)
        product_12 = wide.constant(3, 8) * product_11 * (square_3 * difference_6)
        difference_8 = difference_7 + wide.constant(1, 2) * c * difference_6 - product_12
        product_13 = wide.exp(wide.constant(-1)) * product_11 * difference_6 * wide.blur(difference_8, added_3)
        chosen_4 = wide.where(mask_9, product_13 / (scale * difference), wide.of([np.nan]))
        chosen_5 = wide.where(mask, wide.best(best_7, chosen_4), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_5), mask_2)
    if "assumptions" in call.want:
        chosen_6 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_c, chosen_6, wide.constant(1))
    results["required"] = mask_c & mask_scale
    return results


_weibull_min_pdf.with_alternatives = __weibull_min_pdf_with_alternatives
_weibull_min_pdf.report = rt.Report(
    rewrites=("laws of exp and log", "common denominator", "series", "log1p", "log space"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1750.0,
            0.37,
            0,
            worst_input={
                "x": 2.4038148950589004,
                "c": 3.7637342849707993,
                "loc": 0.34247909799024984,
                "scale": 0.3668887854300621,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1821,
            2890.0,
            0.37,
            0,
            worst_input={
                "x": 2.4038148950589004,
                "c": 3.7637342849707993,
                "loc": 0.34247909799024984,
                "scale": 0.3668887854300621,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            135.0,
            0.45,
            0,
            worst_input={"x": 0.55360365, "c": 2.8653347, "loc": -0.26215956, "scale": 0.20028007},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1054,
            163.0,
            0.5,
            0,
            worst_input={"x": 3.3009186, "c": 3.372006, "loc": 0.82809865, "scale": 0.7931321},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            4.31,
            29,
            worst_input={
                "x": 1.6883854265155,
                "c": 76.79093177894238,
                "loc": -0.7062521761423892,
                "scale": 5.478561336662115e-08,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            6.51,
            93,
            worst_input={
                "x": 1.6883854265155,
                "c": 76.79093177894238,
                "loc": -0.7062521761423892,
                "scale": 5.478561336662115e-08,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            3.17,
            23,
            worst_input={"x": -7.746, "c": 10.990082, "loc": -65.76099, "scale": 4.2805902e-07},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            5.32,
            56,
            worst_input={"x": 0.04489642, "c": 23.055145, "loc": -50.98179, "scale": 3.1577942},
        ),
    ),
    careful_share=0.038,
)
