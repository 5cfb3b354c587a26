# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

from ... import _runtime as rt


def moved(weight: rt.Balls, step: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad weight", "grad step"}:
        checked = wide.void(cotangent * wide.constant(1), wide.isnan(weight) | wide.isnan(step))
        cleared = wide.cleared(checked, wide.equal(cotangent, wide.constant(0)))
    if "value" in call.want:
        results["value"] = step + weight
    if "grad weight" in call.want:
        results["grad weight"] = cleared
    if "grad step" in call.want:
        results["grad step"] = cleared
    return results


def _moved_for_series(weight: rt.Balls, step: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad weight", "grad step"}:
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), cotangent)
    if "value" in call.want:
        results["value"] = step + weight
    if "grad weight" in call.want:
        results["grad weight"] = chosen
    if "grad step" in call.want:
        results["grad step"] = chosen
    return results


moved.for_series = _moved_for_series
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
