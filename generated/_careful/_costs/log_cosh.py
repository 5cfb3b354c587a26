# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def log_cosh(output: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = output - target
    cosh = wide.cosh(difference)
    if call.want & {"grad output", "grad target"}:
        ratio = wide.sinh(difference) / cosh
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.log(cosh)
    if "grad output" in call.want:
        results["grad output"] = wide.cleared(cotangent * ratio, mask_cotangent)
    if "grad target" in call.want:
        results["grad target"] = wide.cleared(cotangent * -ratio, mask_cotangent)
    return results


def _log_cosh_for_series(output: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = output - target
    cosh = wide.cosh(difference)
    if call.want & {"grad output", "grad target"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        ratio = cotangent * wide.sinh(difference) / cosh
    if "value" in call.want:
        results["value"] = wide.log(cosh)
    if "grad output" in call.want:
        results["grad output"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad target" in call.want:
        results["grad target"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    return results


def _log_cosh_with_alternatives(output: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = output - target
    cosh = wide.cosh(difference)
    if call.want & {"grad output", "grad target"}:
        added = difference + difference
        exp = wide.exp(added)
        mask = exp <= wide.constant(1, 8)
        product = wide.constant(3) * added
        product_2 = wide.constant(2) * wide.exp(product)
        product_3 = wide.constant(4) * added
        magnitude = wide.absolute(wide.constant(2) * wide.exp(product_3))
        added_2 = wide.absolute(-product_2) + magnitude
        mask_2 = (wide.absolute(-(output / target)) <= wide.constant(1, 8)) & mask & (added_2 <= wide.constant(1, 1048576))
        product_4 = wide.constant(2) * added
        added_3 = wide.constant(1) - wide.constant(2) * exp + wide.constant(2) * wide.exp(product_4)
        chosen = wide.where(mask_2, -wide.blur(added_3, added_2), wide.of([np.nan]))
        exp_output = wide.exp(output)
        exp_target = wide.exp(target)
        added_4 = wide.exp(wide.constant(2) * output) + wide.exp(wide.constant(2) * target)
        ratio = (exp_output - exp_target) * (exp_output + exp_target) / added_4
        best = wide.best(wide.best(wide.sinh(difference) / cosh, chosen), ratio)
        exp_2 = wide.exp(target - output - difference)
        mask_3 = exp_2 <= wide.constant(1, 8)
        product_5 = wide.constant(5) * added
        magnitude_2 = wide.absolute(-(wide.constant(2) * wide.exp(-product_5)))
        added_5 = wide.absolute(wide.constant(2) * wide.exp(-product_3)) + magnitude_2
        mask_4 = added_5 <= wide.constant(1, 1048576)
        mask_5 = (wide.absolute(-(target / output)) <= wide.constant(1, 8)) & mask_3 & mask_4
        difference_2 = wide.constant(1) - wide.constant(2) * exp_2 - wide.constant(2) * wide.exp(-product)
        blur = wide.blur(difference_2 + wide.constant(2) * wide.exp(-product_4), added_5)
        best_2 = wide.best(best, wide.where(mask_5, blur, wide.of([np.nan])))
        best_3 = wide.best(best_2, wide.where(mask_3 & mask_4, blur, wide.of([np.nan])))
        added_6 = wide.absolute(-(wide.constant(2) * wide.exp(product_5))) + magnitude
        chosen_2 = wide.where(mask & (added_6 <= wide.constant(1, 1048576)), -wide.blur(added_3 - product_2, added_6), wide.of([np.nan]))
        best_4 = wide.best(best_3, chosen_2)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        magnitude_3 = wide.absolute(difference)
        product_6 = wide.constant(2) * wide.sinh(wide.constant(1, 2) * difference) ** 2
        product_7 = wide.constant(2) * magnitude_3
        added_7 = wide.maximum(wide.constant(0), -product_7) + wide.log1p(wide.exp(-wide.absolute(product_7)))
        chosen_3 = wide.where(magnitude_3 < wide.constant(2), wide.log1p(product_6), magnitude_3 - wide.log(wide.constant(2)) + added_7)
        results["value"] = wide.best(wide.log(cosh), chosen_3)
    if "grad output" in call.want:
        results["grad output"] = wide.cleared(cotangent * best_4, mask_cotangent)
    if "grad target" in call.want:
        results["grad target"] = wide.cleared(cotangent * -best_4, mask_cotangent)
    return results


log_cosh.for_series = _log_cosh_for_series
log_cosh.with_alternatives = _log_cosh_with_alternatives
log_cosh.report = rt.Report(
    rewrites=("log space", "series", "laws of exp and log"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            3.0,
            0.35,
            0,
            worst_input={"output": 0.4999999964303165, "target": -3.740325926779078e-07},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            3.0,
            0.25,
            0,
            worst_input={"output": -0.7030640720629615, "target": -0.18155402088414546},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            4.0,
            0.37,
            0,
            worst_input={"output": -0.25093368, "target": 6.897756e-08},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            2.0,
            0.25,
            0,
            worst_input={"output": 0.00039461468, "target": 2.2557344e-07},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.57e+18,
            21.38,
            169,
            worst_input={"output": 504908878841582.75, "target": 504908878840701.2},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            15.97,
            112,
            worst_input={"output": -985.2901606799924, "target": -0.3644551721071142},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1020000000.0,
            10.39,
            87,
            worst_input={"output": -9.213567, "target": 98.846886},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            7.77,
            62,
            worst_input={"output": 166.35873, "target": 0.1742158},
        ),
    ),
)
