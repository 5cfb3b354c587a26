# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt


def sigmoid(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-wide.absolute(x))
    added = wide.constant(1) + exp
    ratio = wide.maximum(wide.of((x > wide.constant(0)) * 1.0), exp) / added
    if "value" in call.want:
        results["value"] = ratio
    if "grad x" in call.want:
        maximum = wide.maximum(exp, wide.of((-x > wide.constant(0)) * 1.0))
        cleared = wide.cleared(cotangent * (ratio * (maximum / added)), wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


def _sigmoid_for_series(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-x)
    added = wide.constant(1) + exp
    if "value" in call.want:
        results["value"] = wide.constant(1) / added
    if "grad x" in call.want:
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), cotangent * exp / added ** 2)
        results["grad x"] = chosen
    return results


sigmoid.for_series = _sigmoid_for_series
sigmoid.report = rt.Report(
    rewrites=("sigmoid",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.23,
            0,
            worst_input={"x": -1.9504636963259352},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            3.0,
            0.52,
            0,
            worst_input={"x": 0.3507782466117823},
        ),
        rt.Accuracy("value", "float32", 1056, 1.0, 0.28, 0, worst_input={"x": 1.9486494}),
        rt.Accuracy("gradient", "float32", 1056, 2.0, 0.57, 0, worst_input={"x": -0.19226791}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            2.0,
            0.24,
            0,
            worst_input={"x": -1.0907716962799603e-05},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            5.66,
            37,
            worst_input={"x": -805.012062352911},
        ),
        rt.Accuracy("value", "float32", 264, 1.0, 0.23, 0, worst_input={"x": 2.623663}),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.26,
            23,
            worst_input={"x": -107.17876},
        ),
    ),
)
