# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def exprel(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    ratio = wide.expm1(x) / x
    if "value" in call.want:
        results["value"] = ratio
    if "grad x" in call.want:
        cleared = wide.cleared(cotangent * ((wide.exp(x) - ratio) / x), wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


def _exprel_for_series(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp_x = wide.exp(x)
    difference = exp_x - wide.constant(1)
    if "value" in call.want:
        results["value"] = difference / x
    if "grad x" in call.want:
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), cotangent * exp_x / x - cotangent * difference / x ** 2)
        results["grad x"] = chosen
    return results


def _exprel_with_alternatives(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    ratio = wide.expm1(x) / x
    if "value" in call.want:
        results["value"] = ratio
    if "grad x" in call.want:
        exp_x = wide.exp(x)
        square_x = x ** 2
        square = square_x ** 2
        added = wide.absolute(square / wide.constant(72)) + wide.absolute(square * x / wide.constant(420))
        mask = (wide.absolute(x) <= wide.constant(1, 8)) & (added <= wide.constant(1, 1048576))
        added_2 = wide.constant(1) + wide.constant(2) * x / wide.constant(3)
        added_3 = added_2 + square_x * x / wide.constant(15) + wide.constant(1, 4) * square_x
        chosen = wide.where(mask, wide.constant(1, 2) * x * wide.blur(added_3, added), wide.of([np.nan]))
        exp = wide.exp(-x)
        ratio_x = wide.constant(1) / x
        magnitude = wide.absolute(exp / x)
        mask_2 = (exp <= wide.constant(1, 8)) & (wide.absolute(-ratio_x) <= wide.constant(1, 8)) & (magnitude <= wide.constant(1, 1048576))
        chosen_2 = wide.where(mask_2, exp_x * wide.blur(wide.constant(1) - ratio_x, magnitude), wide.of([np.nan]))
        ratio_2 = wide.best(wide.best(exp_x - ratio, chosen), chosen_2) / x
        cleared = wide.cleared(cotangent * ratio_2, wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


exprel.for_series = _exprel_for_series
exprel.with_alternatives = _exprel_with_alternatives
exprel.report = rt.Report(
    rewrites=("expm1", "series", "polynomial"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1818,
            1.0,
            0.18,
            0,
            worst_input={"x": 0.5720798063598169},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1818,
            3.0,
            0.23,
            0,
            worst_input={"x": -1.2465916182867702},
        ),
        rt.Accuracy("value", "float32", 1056, 1.0, 0.25, 0, worst_input={"x": -0.9752318}),
        rt.Accuracy("gradient", "float32", 1056, 3.0, 0.26, 0, worst_input={"x": -1.4831693}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            455,
            4.61e+18,
            10.83,
            107,
            worst_input={"x": 6.97085100069342e-150},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            455,
            1.84e+19,
            18.38,
            161,
            worst_input={"x": 786.218647438898},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1070000000.0,
            4.64,
            48,
            worst_input={"x": 3.4029878e-08},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            8.2,
            78,
            worst_input={"x": 90.2733},
        ),
    ),
)
