# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt


def norm(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total = wide.total(x ** 2, -1)
    sqrt = wide.sqrt(total)
    if "value" in call.want:
        results["value"] = sqrt
    if "grad x" in call.want:
        chosen = wide.where(total > wide.constant(0), x / sqrt, wide.constant(0))
        cleared = wide.cleared(wide.void(cotangent * chosen, wide.isnan(x)), wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


def _norm_for_series(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    sqrt = wide.sqrt(wide.total(x ** 2, -1))
    if "value" in call.want:
        results["value"] = sqrt
    if "grad x" in call.want:
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), cotangent / sqrt * x)
        results["grad x"] = chosen
    return results


norm.for_series = _norm_for_series
norm.report = rt.Report(
    rewrites=("hypot",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.13,
            0,
            worst_input={"x": [-0.6384456020226854, -1.1606520087751269, 1.9699254132161326]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2.0,
            0.23,
            0,
            worst_input={"x": [2.775538231311908, -0.4479140513975851, 0.4012841473193786]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            1.0,
            0.13,
            0,
            worst_input={"x": [0.36337447, -0.56702083, -0.17538913], "repeats along n_k": [1, 499, 500]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            2.0,
            0.24,
            0,
            worst_input={"x": [3.9273417, -0.1438156, -1.4822124]},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            2.17e+18,
            8.88,
            67,
            worst_input={
                "x": [1.3016455138365105e-163, 1.3016455138365105e-163, 1.3016455138365105e-163],
                "repeats along n_k": [1, 0, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            6.26e+18,
            6.93,
            66,
            worst_input={"x": [2.179705807022131e-277, 8.612421016057678e-232, -4.080489839213925e-167]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            525000000.0,
            3.52,
            33,
            worst_input={"x": [-5.10633e+19, -5.10633e+19, -5.10633e+19], "repeats along n_k": [1, 0, 0]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            1080000000.0,
            2.94,
            32,
            worst_input={"x": [-3.8252768e-25, -3.831058e-25, 3.8310537e-25]},
        ),
    ),
)
