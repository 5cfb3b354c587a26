# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt


def abs_tanh(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    tanh_x = wide.tanh(x)
    if "value" in call.want:
        results["value"] = wide.absolute(tanh_x)
    if "grad x" in call.want:
        product_x = wide.constant(2) * x
        exp = wide.exp(-wide.absolute(product_x))
        maximum = wide.maximum(wide.of((-product_x > wide.constant(0)) * 1.0), exp)
        added = wide.constant(1) + exp
        maximum_2 = wide.maximum(wide.of((product_x > wide.constant(0)) * 1.0), exp)
        product = wide.constant(4) * (maximum / added) * wide.sign(tanh_x) * (maximum_2 / added)
        cleared = wide.cleared(cotangent * product, wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


def _abs_tanh_for_series(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    tanh_x = wide.tanh(x)
    if "value" in call.want:
        results["value"] = wide.absolute(tanh_x)
    if "grad x" in call.want:
        product_x = wide.constant(2) * x
        exp = wide.exp(-wide.absolute(product_x))
        maximum = wide.maximum(wide.of((-product_x > wide.constant(0)) * 1.0), exp)
        added = wide.constant(1) + exp
        product = wide.constant(4) * cotangent * (maximum / added) * wide.sign(tanh_x)
        maximum_2 = wide.maximum(wide.of((product_x > wide.constant(0)) * 1.0), exp)
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), product * (maximum_2 / added))
        results["grad x"] = chosen
    return results


abs_tanh.for_series = _abs_tanh_for_series
abs_tanh.report = rt.Report(
    accuracy=(
        rt.Accuracy("value", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            3.0,
            0.53,
            0,
            worst_input={"x": 1.332429391469057},
        ),
        rt.Accuracy("value", "float32", 1056, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float32", 1056, 3.0, 0.58, 0, worst_input={"x": -3.5060604}),
    ),
    as_written=(
        rt.Accuracy("value", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            3.0,
            0.51,
            0,
            worst_input={"x": -2.4833514281886897},
        ),
        rt.Accuracy("value", "float32", 264, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float32", 264, 3.0, 0.55, 0, worst_input={"x": -0.90059096}),
    ),
)
