# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def logexpm1(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    expm1_x = wide.expm1(x)
    mask_x = x < wide.constant(0)
    if "value" in call.want:
        results["value"] = wide.void(wide.log(expm1_x), mask_x)
    if "grad x" in call.want:
        checked = wide.void(cotangent * (wide.exp(x) / wide.plus_zero(expm1_x)), mask_x)
        cleared = wide.cleared(checked, wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


def _logexpm1_for_series(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp_x = wide.exp(x)
    difference = exp_x - wide.constant(1)
    if "value" in call.want:
        results["value"] = wide.log(difference)
    if "grad x" in call.want:
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), cotangent * exp_x / difference)
        results["grad x"] = chosen
    return results


def _logexpm1_with_alternatives(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    expm1_x = wide.expm1(x)
    exp = wide.exp(-x)
    mask = exp <= wide.constant(1, 8)
    exp_2 = wide.exp(-(wide.constant(5) * x))
    exp_3 = wide.exp(-(wide.constant(4) * x))
    exp_4 = wide.exp(-(wide.constant(2) * x))
    exp_5 = wide.exp(-(wide.constant(3) * x))
    mask_x = x < wide.constant(0)
    if "value" in call.want:
        plus_zero_x = wide.plus_zero(x)
        magnitude = wide.absolute(-(exp_2 / (wide.constant(5) * plus_zero_x)))
        magnitude_2 = wide.absolute(-(wide.constant(1, 4) * exp_3 / plus_zero_x))
        added = magnitude + magnitude_2
        difference = wide.constant(1) - exp / plus_zero_x - wide.constant(1, 2) * exp_4 / plus_zero_x
        blur = wide.blur(difference - exp_5 / (wide.constant(3) * plus_zero_x), added)
        chosen = wide.where(mask & (added <= wide.constant(1, 1048576)), x * blur, wide.of([np.nan]))
        results["value"] = wide.void(wide.best(wide.log(expm1_x), chosen), mask_x)
    if "grad x" in call.want:
        added_2 = wide.absolute(exp_2) + wide.absolute(exp_3)
        blur_2 = wide.blur(wide.constant(1) + exp_5 + exp + exp_4, added_2)
        chosen_2 = wide.where(mask & (added_2 <= wide.constant(1, 1048576)), blur_2, wide.of([np.nan]))
        best = wide.best(wide.exp(x) / wide.plus_zero(expm1_x), chosen_2)
        cleared = wide.cleared(wide.void(cotangent * best, mask_x), wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


logexpm1.for_series = _logexpm1_for_series
logexpm1.with_alternatives = _logexpm1_with_alternatives
logexpm1.report = rt.Report(
    rewrites=("expm1", "series"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            37.0,
            0.36,
            0,
            worst_input={"x": 0.6904907696465438},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2.0,
            0.21,
            0,
            worst_input={"x": 0.7104606973087315},
        ),
        rt.Accuracy("value", "float32", 1056, 105.0, 0.43, 0, worst_input={"x": 0.69435155}),
        rt.Accuracy("gradient", "float32", 1056, 2.0, 0.22, 0, worst_input={"x": 0.7394972}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.59e+18,
            21.19,
            184,
            worst_input={"x": 2.5288444993445254e-22},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            21.5,
            185,
            worst_input={"x": 805.012062352911},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1040000000.0,
            9.64,
            89,
            worst_input={"x": 5.702421e-08},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            9.87,
            91,
            worst_input={"x": 90.2733},
        ),
    ),
)
