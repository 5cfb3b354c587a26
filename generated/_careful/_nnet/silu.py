# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt


def silu(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-wide.absolute(x))
    added = wide.constant(1) + exp
    ratio = wide.maximum(wide.of((x > wide.constant(0)) * 1.0), exp) / added
    if "value" in call.want:
        results["value"] = x * ratio
    if "grad x" in call.want:
        maximum = wide.maximum(exp, wide.of((-x > wide.constant(0)) * 1.0))
        product = cotangent * (ratio * (wide.constant(1) + x * (maximum / added)))
        cleared = wide.cleared(product, wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


def _silu_for_series(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-x)
    added = wide.constant(1) + exp
    if "value" in call.want:
        results["value"] = x / added
    if "grad x" in call.want:
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), cotangent * x * exp / added ** 2 + cotangent / added)
        results["grad x"] = chosen
    return results


silu.for_series = _silu_for_series
silu.report = rt.Report(
    rewrites=("sigmoid",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.27,
            0,
            worst_input={"x": -1.88865766647724},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            257.0,
            0.53,
            0,
            worst_input={"x": -1.2808862908000014},
        ),
        rt.Accuracy("value", "float32", 1056, 2.0, 0.33, 0, worst_input={"x": 0.35077825}),
        rt.Accuracy("gradient", "float32", 1056, 373.0, 0.58, 0, worst_input={"x": -1.2797343}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.0,
            0.19,
            0,
            worst_input={"x": -0.1889777030875321},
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
        rt.Accuracy("value", "float32", 264, 2.0, 0.2, 0, worst_input={"x": -2.0000005}),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.4,
            24,
            worst_input={"x": -107.17876},
        ),
    ),
)
