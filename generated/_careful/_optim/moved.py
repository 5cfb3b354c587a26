# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

from ... import _runtime as rt


def moved(weight: rt.Balls, step: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad weight", "grad step"}:
        checked = wide.void(wide.weighted(cotangent, wide.constant(1)), wide.isnan(weight) | wide.isnan(step))
    if "value" in call.want:
        results["value"] = step + weight
    if "grad weight" in call.want:
        results["grad weight"] = checked
    if "grad step" in call.want:
        results["grad step"] = checked
    return results


moved.report = rt.Report(
    accuracy=(
        rt.Accuracy("value", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy("value", "float32", 1056, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy("value", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy("value", "float32", 264, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)
