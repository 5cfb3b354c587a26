# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt


def mean(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if "value" in call.want:
        results["value"] = wide.total(x, -1) / wide.of(call.size("n_k"))
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.constant(1) / wide.of(call.size("n_k")))
        results["grad x"] = wide.void(weighted, wide.isnan(x))
    return results


mean.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            66500.0,
            0.32,
            0,
            worst_input={"x": [2.5927344074816087e-06, -0.5, 0.5000000150759419]},
        ),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            22.0,
            0.32,
            0,
            worst_input={"x": [39.219265, 39.36483, -76.16182]},
        ),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            10.0,
            0.26,
            0,
            worst_input={"x": [-43.99567973225117, -1.3740415682730305, 43.995679732239104]},
        ),
        rt.Accuracy("gradient", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            264,
            9.0,
            0.3,
            0,
            worst_input={"x": [-1.4116069, 0.056510042, 1.2904426]},
        ),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)
