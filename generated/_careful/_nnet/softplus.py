# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt


def softplus(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-wide.absolute(x))
    if "value" in call.want:
        results["value"] = wide.maximum(wide.constant(0), x) + wide.log1p(exp)
    if "grad x" in call.want:
        ratio = wide.maximum(wide.of((x > wide.constant(0)) * 1.0), exp) / (wide.constant(1) + exp)
        cleared = wide.cleared(cotangent * ratio, wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


def _softplus_for_series(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp_x = wide.exp(x)
    added = wide.constant(1) + exp_x
    if "value" in call.want:
        results["value"] = wide.log(added)
    if "grad x" in call.want:
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), cotangent * exp_x / added)
        results["grad x"] = chosen
    return results


softplus.for_series = _softplus_for_series
softplus.report = rt.Report(
    rewrites=("log-sum-exp", "log space", "softplus"),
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
            1.0,
            0.22,
            0,
            worst_input={"x": -1.9504636963259352},
        ),
        rt.Accuracy("value", "float32", 1056, 1.0, 0.13, 0, worst_input={"x": -0.9752318}),
        rt.Accuracy("gradient", "float32", 1056, 1.0, 0.28, 0, worst_input={"x": 1.9486494}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.57e+18,
            7.18,
            55,
            worst_input={"x": 786.218647438898},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            5.22,
            36,
            worst_input={"x": 786.218647438898},
        ),
        rt.Accuracy("value", "float32", 264, 1020000000.0, 2.99, 28, worst_input={"x": 90.2733}),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            2.52,
            19,
            worst_input={"x": 90.2733},
        ),
    ),
)
