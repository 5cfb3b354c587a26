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
        checked = wide.void(wide.weighted(cotangent, chosen), wide.isnan(x))
        results["grad x"] = checked
    return results


norm.report = rt.Report(
    rewrites=("hypot",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.12,
            0,
            worst_input={"x": [-0.6384456020226854, -1.1606520087751269, 1.9699254132161326]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2.0,
            0.24,
            0,
            worst_input={"x": [2.775538231311908, -0.4479140513975851, 0.4012841473193786]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            1.0,
            0.15,
            0,
            worst_input={"x": [-0.64020437, 0.7425955, -0.24759215]},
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
            2.25e+18,
            9.57,
            73,
            worst_input={"x": [1.0271646829121777e-15, -1.020088643719656e+158, -8.086766684543645e-195]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            4.95e+18,
            7.61,
            73,
            worst_input={"x": [-2.2415472422146913e-221, 4.249859616910768e-224, -5.7923105933927454e-244]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            535000000.0,
            3.51,
            32,
            worst_input={"x": [2.2245282e+19, -2.5570453e-05, -1.89064e-28]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            1080000000.0,
            2.76,
            32,
            worst_input={"x": [1.3393227e-24, 1.3080983e-24, 1.3080898e-24]},
        ),
    ),
)
