# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def log1pmx(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_x = x < wide.constant(-1)
    if "value" in call.want:
        results["value"] = wide.void(wide.log1p(x) - x, mask_x)
    if "grad x" in call.want:
        checked = wide.void(cotangent * -(x / (wide.constant(1) + x)), mask_x)
        cleared = wide.cleared(checked, wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


def _log1pmx_for_series(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added_x = wide.constant(1) + x
    if "value" in call.want:
        results["value"] = wide.log(added_x) - x
    if "grad x" in call.want:
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), cotangent / added_x - cotangent)
        results["grad x"] = chosen
    return results


def _log1pmx_with_alternatives(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_x = x < wide.constant(-1)
    if "value" in call.want:
        square_x = x ** 2
        square = square_x ** 2
        magnitude = wide.absolute(-(wide.constant(2) * (square * x) / wide.constant(7)))
        added = magnitude + wide.absolute(square / wide.constant(3))
        mask = (wide.absolute(x) <= wide.constant(1, 8)) & (added <= wide.constant(1, 1048576))
        product = wide.constant(1, 2) * square_x
        difference = wide.constant(1) - wide.constant(2) * x / wide.constant(3)
        difference_2 = difference - wide.constant(2) * (square_x * x) / wide.constant(5)
        chosen = wide.where(mask, -(product * wide.blur(difference_2 + product, added)), wide.of([np.nan]))
        results["value"] = wide.void(wide.best(wide.log1p(x) - x, chosen), mask_x)
    if "grad x" in call.want:
        checked = wide.void(cotangent * -(x / (wide.constant(1) + x)), mask_x)
        cleared = wide.cleared(checked, wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


log1pmx.for_series = _log1pmx_for_series
log1pmx.with_alternatives = _log1pmx_with_alternatives
log1pmx.report = rt.Report(
    rewrites=("log1p", "common denominator", "series", "polynomial"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            4.0,
            0.41,
            0,
            worst_input={"x": 0.2656794806426921},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1.0,
            0.11,
            0,
            worst_input={"x": -0.1889777030875321},
        ),
        rt.Accuracy("value", "float32", 1056, 4.0, 0.49, 0, worst_input={"x": 0.37737396}),
        rt.Accuracy("gradient", "float32", 1056, 1.0, 0.15, 0, worst_input={"x": 3.0236433}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            8.47e+18,
            14.09,
            126,
            worst_input={"x": -2.971171604290064e-17},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            4.36e+18,
            12.14,
            119,
            worst_input={"x": -2.971171604290064e-17},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1620000000.0,
            7.03,
            65,
            worst_input={"x": 5.9154168e-06},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            863000000.0,
            5.62,
            57,
            worst_input={"x": 5.702421e-08},
        ),
    ),
)
