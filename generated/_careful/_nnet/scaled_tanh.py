# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt


def scaled_tanh(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if "value" in call.want:
        product = wide.constant(17159, 10000) * wide.tanh(wide.constant(2, 3) * x)
        results["value"] = product
    if "grad x" in call.want:
        product_x = wide.constant(4, 3) * x
        exp = wide.exp(-wide.absolute(product_x))
        maximum = wide.maximum(wide.of((-product_x > wide.constant(0)) * 1.0), exp)
        added = wide.constant(1) + exp
        maximum_2 = wide.maximum(wide.of((product_x > wide.constant(0)) * 1.0), exp)
        product_2 = wide.constant(17159, 3750) * (maximum / added) * (maximum_2 / added)
        cleared = wide.cleared(cotangent * product_2, wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


def _scaled_tanh_for_series(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if "value" in call.want:
        product = wide.constant(17159) * wide.tanh(wide.constant(2) * x / wide.constant(3))
        results["value"] = product / wide.constant(10000)
    if "grad x" in call.want:
        ratio = wide.constant(4) * x / wide.constant(3)
        exp = wide.exp(-wide.absolute(ratio))
        maximum = wide.maximum(wide.of((-ratio > wide.constant(0)) * 1.0), exp)
        added = wide.constant(1) + exp
        maximum_2 = wide.maximum(wide.of((ratio > wide.constant(0)) * 1.0), exp)
        product_2 = wide.constant(17159) * cotangent * (maximum / added) * (maximum_2 / added)
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), product_2 / wide.constant(3750))
        results["grad x"] = chosen
    return results


def _scaled_tanh_with_alternatives(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if "value" in call.want:
        product = wide.constant(17159) * wide.tanh(wide.constant(2) * x / wide.constant(3))
        results["value"] = product / wide.constant(10000)
    if "grad x" in call.want:
        ratio = wide.constant(4) * x / wide.constant(3)
        exp = wide.exp(-wide.absolute(ratio))
        maximum = wide.maximum(wide.of((-ratio > wide.constant(0)) * 1.0), exp)
        added = wide.constant(1) + exp
        maximum_2 = wide.maximum(wide.of((ratio > wide.constant(0)) * 1.0), exp)
        product_2 = wide.constant(17159) * (maximum / added) * (maximum_2 / added)
        cleared = wide.cleared(cotangent * (product_2 / wide.constant(3750)), wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


scaled_tanh.for_series = _scaled_tanh_for_series
scaled_tanh.with_alternatives = _scaled_tanh_with_alternatives
scaled_tanh.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.31,
            0,
            worst_input={"x": 0.43837827716870165},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            571.0,
            0.85,
            0,
            worst_input={"x": 400.0075069738357},
        ),
        rt.Accuracy("value", "float32", 1056, 2.0, 0.25, 0, worst_input={"x": 0.19504325}),
        rt.Accuracy("gradient", "float32", 1056, 41.0, 0.95, 0, worst_input={"x": -25.084383}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            2.0,
            0.29,
            0,
            worst_input={"x": 0.40763249793218315},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            129.0,
            0.84,
            0,
            worst_input={"x": 126.1142877053264},
        ),
        rt.Accuracy("value", "float32", 264, 2.0, 0.25, 0, worst_input={"x": 0.19613737}),
        rt.Accuracy("gradient", "float32", 264, 35.0, 1.02, 0, worst_input={"x": 33.5238}),
    ),
)
