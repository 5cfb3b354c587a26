# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def logsubexp(a: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask = a < b
    if call.want & {"value", "grad a", "grad b"}:
        exp_a = wide.exp(a)
        exp_b = wide.exp(b)
        difference = exp_a - exp_b
    if call.want & {"grad a", "grad b"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.void(wide.log(difference), mask)
    if "grad a" in call.want:
        cleared = wide.cleared(wide.void(cotangent * (exp_a / difference), mask), mask_cotangent)
        results["grad a"] = cleared
    if "grad b" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * -(exp_b / difference), mask), mask_cotangent)
        results["grad b"] = cleared_2
    if "assumptions" in call.want:
        results["assumptions"] = wide.where(b < a, wide.constant(0), wide.constant(1))
    results["required"] = ~mask
    return results


def _logsubexp_for_series(a: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad a", "grad b"}:
        exp_a = wide.exp(a)
        exp_b = wide.exp(b)
        difference = exp_a - exp_b
    if call.want & {"grad a", "grad b"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.log(difference)
    if "grad a" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), cotangent * exp_a / difference)
        results["grad a"] = chosen
    if "grad b" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), -(cotangent * exp_b / difference))
        results["grad b"] = chosen_2
    results["admitted"] = ~(a < b)
    return results


def _logsubexp_with_alternatives(a: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask = a < b
    if call.want & {"value", "grad a", "grad b"}:
        exp_a = wide.exp(a)
        exp_b = wide.exp(b)
        difference = b - a
        best = wide.best(exp_a - exp_b, -(exp_a * wide.expm1(difference)))
        exp = wide.exp(difference)
        mask_2 = exp <= wide.constant(1, 8)
    if call.want & {"value", "grad a"}:
        difference_2 = a - b
        exp_2 = wide.exp(-(wide.constant(5) * difference_2))
        exp_3 = wide.exp(-(wide.constant(4) * difference_2))
        exp_4 = wide.exp(-(wide.constant(2) * difference_2))
        exp_5 = wide.exp(-(wide.constant(3) * difference_2))
    if call.want & {"grad a", "grad b"}:
        added = wide.constant(1) + exp
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        added_2 = wide.absolute(-(exp_2 / (wide.constant(5) * a))) + wide.absolute(-(wide.constant(1, 4) * exp_3 / a))
        difference_3 = wide.constant(1) - exp / a - wide.constant(1, 2) * exp_4 / a
        blur = wide.blur(difference_3 - exp_5 / (wide.constant(3) * a), added_2)
        chosen = wide.where(mask_2 & (added_2 <= wide.constant(1, 1048576)), a * blur, wide.of([np.nan]))
        results["value"] = wide.void(wide.best(wide.log(best), chosen), mask)
    if "grad a" in call.want:
        added_3 = wide.absolute(exp_3) + wide.absolute(exp_2)
        chosen_2 = wide.where(mask_2 & (added_3 <= wide.constant(1, 1048576)), wide.blur(added + exp_4 + exp_5, added_3), wide.of([np.nan]))
        checked = wide.void(cotangent * wide.best(exp_a / best, chosen_2), mask)
        results["grad a"] = wide.cleared(checked, mask_cotangent)
    if "grad b" in call.want:
        added_4 = wide.absolute(wide.exp(wide.constant(4) * difference)) + wide.absolute(wide.exp(wide.constant(5) * difference))
        added_5 = added + wide.exp(wide.constant(3) * difference) + wide.exp(wide.constant(2) * difference)
        chosen_3 = wide.where(mask_2 & (added_4 <= wide.constant(1, 1048576)), exp * wide.blur(added_5, added_4), wide.of([np.nan]))
        checked_2 = wide.void(cotangent * -wide.best(exp_b / best, chosen_3), mask)
        results["grad b"] = wide.cleared(checked_2, mask_cotangent)
    if "assumptions" in call.want:
        results["assumptions"] = wide.where(b < a, wide.constant(0), wide.constant(1))
    results["required"] = ~mask
    return results


logsubexp.for_series = _logsubexp_for_series
logsubexp.with_alternatives = _logsubexp_with_alternatives
logsubexp.report = rt.Report(
    rewrites=("differences", "series", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1817,
            175.0,
            0.37,
            0,
            worst_input={"a": 0.5, "b": -0.4304869685750524},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1817,
            3.0,
            0.24,
            0,
            worst_input={"a": 0.06734113044466566, "b": 3.1133841384355837e-06},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1037,
            29.0,
            0.32,
            0,
            worst_input={"a": 0.20764469, "b": -1.4773793},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1037,
            3.0,
            0.29,
            0,
            worst_input={"a": 2.8055732e-07, "b": -1.4525014e-08},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            455,
            1.84e+19,
            19.4,
            148,
            worst_input={"a": 1.1100660190493307e+229, "b": 721600461218880.5},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            455,
            1.84e+19,
            12.2,
            117,
            worst_input={"a": 3.8955587452907645e+96, "b": 3.556926344788023e-244},
        ),
        rt.Accuracy(
            "value",
            "float32",
            259,
            4290000000.0,
            9.15,
            86,
            worst_input={"a": 1.5049593e+21, "b": 2.5080815e+19},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            259,
            4290000000.0,
            5.52,
            62,
            worst_input={"a": 93.63725, "b": 7.807956e-08},
        ),
    ),
)
