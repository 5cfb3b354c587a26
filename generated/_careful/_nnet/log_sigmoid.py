# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt


def log_sigmoid(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    negated_x = -x
    exp = wide.exp(-wide.absolute(x))
    if "value" in call.want:
        added = wide.maximum(wide.constant(0), negated_x) + wide.log1p(exp)
        results["value"] = -added
    if "grad x" in call.want:
        maximum = wide.maximum(exp, wide.of((negated_x > wide.constant(0)) * 1.0))
        cleared = wide.cleared(cotangent * (maximum / (wide.constant(1) + exp)), wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


def _log_sigmoid_for_series(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-x)
    added = wide.constant(1) + exp
    if "value" in call.want:
        results["value"] = wide.log(wide.constant(1) / added)
    if "grad x" in call.want:
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), cotangent * exp / added)
        results["grad x"] = chosen
    return results


log_sigmoid.for_series = _log_sigmoid_for_series
log_sigmoid.report = rt.Report(
    rewrites=("sigmoid", "softplus"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.15,
            0,
            worst_input={"x": -0.1889777030875321},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2.0,
            0.24,
            0,
            worst_input={"x": 1.9486494471372438},
        ),
        rt.Accuracy("value", "float32", 1056, 1.0, 0.16, 0, worst_input={"x": 3.0236433}),
        rt.Accuracy("gradient", "float32", 1056, 2.0, 0.25, 0, worst_input={"x": 7.157701}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.57e+18,
            6.96,
            53,
            worst_input={"x": -805.012062352911},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            5.23,
            36,
            worst_input={"x": -805.012062352911},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1020000000.0,
            4.29,
            35,
            worst_input={"x": -100.2089},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            2.95,
            23,
            worst_input={"x": -107.17876},
        ),
    ),
)
