# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt


def mean(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if "value" in call.want:
        results["value"] = wide.total(x, -1) / wide.of(call.size("n_k"))
    if "grad x" in call.want:
        product = cotangent * (wide.constant(1) / wide.of(call.size("n_k")))
        cleared = wide.cleared(wide.void(product, wide.isnan(x)), wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


def _mean_for_series(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if "value" in call.want:
        results["value"] = wide.total(x, -1) / wide.of(call.size("n_k"))
    if "grad x" in call.want:
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), cotangent / wide.of(call.size("n_k")))
        results["grad x"] = chosen
    return results


mean.for_series = _mean_for_series
mean.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            4.32e+18,
            0.43,
            0,
            worst_input={
                "x": [0.3111990623808823, 0.31119906238088224, -0.31119906238088224],
                "repeats along n_k": [1, 499, 500],
            },
        ),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            1400000.0,
            0.41,
            0,
            worst_input={"x": [0.40152204, 0.4015222, -0.40152213], "repeats along n_k": [1, 5, 6]},
        ),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            2.05e+16,
            0.54,
            1,
            worst_input={
                "x": [-2.681185467579631e-245, 1.3824549756583783e+280, -1.6163644289577834e+307],
                "repeats along n_k": [1, 499, 500],
            },
        ),
        rt.Accuracy("gradient", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1040.0,
            0.41,
            0,
            worst_input={"x": [3.2409832, 3.3886402, -3.3862455], "repeats along n_k": [1, 499, 500]},
        ),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)
