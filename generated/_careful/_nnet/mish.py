# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt


def mish(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-wide.absolute(x))
    added = wide.maximum(wide.constant(0), x) + wide.log1p(exp)
    tanh = wide.tanh(added)
    if "value" in call.want:
        results["value"] = x * tanh
    if "grad x" in call.want:
        ratio = wide.maximum(wide.of((x > wide.constant(0)) * 1.0), exp) / (wide.constant(1) + exp)
        product = wide.constant(2) * added
        exp_2 = wide.exp(-wide.absolute(product))
        maximum = wide.maximum(wide.of((-product > wide.constant(0)) * 1.0), exp_2)
        added_2 = wide.constant(1) + exp_2
        maximum_2 = wide.maximum(wide.of((product > wide.constant(0)) * 1.0), exp_2)
        product_2 = wide.constant(4) * x * ratio * (maximum / added_2) * (maximum_2 / added_2)
        cleared = wide.cleared(cotangent * (tanh + product_2), wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


def _mish_for_series(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp_x = wide.exp(x)
    added = wide.constant(1) + exp_x
    log = wide.log(added)
    tanh = wide.tanh(log)
    if "value" in call.want:
        results["value"] = x * tanh
    if "grad x" in call.want:
        product = wide.constant(2) * log
        exp = wide.exp(-wide.absolute(product))
        maximum = wide.maximum(wide.of((-product > wide.constant(0)) * 1.0), exp)
        added_2 = wide.constant(1) + exp
        product_2 = wide.constant(4) * cotangent * x * exp_x * (maximum / added_2)
        maximum_2 = wide.maximum(wide.of((product > wide.constant(0)) * 1.0), exp)
        added_3 = cotangent * tanh + product_2 * (maximum_2 / added_2) / added
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), added_3)
        results["grad x"] = chosen
    return results


mish.for_series = _mish_for_series
mish.report = rt.Report(
    rewrites=("log-sum-exp", "log space", "softplus"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.24,
            0,
            worst_input={"x": -5.982472489117729},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            113.0,
            0.57,
            0,
            worst_input={"x": -1.1762511945621},
        ),
        rt.Accuracy("value", "float32", 1056, 2.0, 0.3, 0, worst_input={"x": -0.22944616}),
        rt.Accuracy("gradient", "float32", 1056, 114.0, 0.74, 0, worst_input={"x": -1.2034552}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.35e+18,
            2.54,
            21,
            worst_input={"x": -43.55125848056052},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            7.39,
            57,
            worst_input={"x": 786.218647438898},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            784000000.0,
            1.39,
            9,
            worst_input={"x": -26.499565},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.73,
            28,
            worst_input={"x": 90.2733},
        ),
    ),
)
