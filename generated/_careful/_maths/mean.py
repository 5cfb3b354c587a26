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
            1130000000000000.0,
            0.37,
            0,
            worst_input={
                "x": [6.8158664355599, 6.815866435559864, -6.8158664355598635],
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            842000000.0,
            0.37,
            0,
            worst_input={"x": [-0.25802606, -0.25802603, 0.5160521]},
        ),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            21.0,
            0.34,
            0,
            worst_input={"x": [0.5261778980898433, 2.990045809649695, -3.4466796409292493]},
        ),
        rt.Accuracy("gradient", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            264,
            8.0,
            0.34,
            0,
            worst_input={"x": [1.8019843, 0.4808825, -2.1760178]},
        ),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)
