# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt


def relu(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if "value" in call.want:
        results["value"] = wide.maximum(wide.constant(0), x)
    if "grad x" in call.want:
        chosen = wide.where(wide.equal(x, wide.constant(0)), wide.constant(1, 2), wide.constant(1))
        chosen_2 = wide.where(x >= wide.constant(0), chosen, wide.constant(0))
        cleared = wide.cleared(wide.void(cotangent * chosen_2, wide.isnan(x)), wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


def _relu_for_series(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if "value" in call.want:
        results["value"] = wide.maximum(wide.constant(0), x)
    if "grad x" in call.want:
        mask = (x >= wide.constant(0)) & ~wide.equal(cotangent, wide.constant(0))
        chosen = wide.where(wide.equal(x, wide.constant(0)), wide.constant(1, 2), wide.constant(1))
        results["grad x"] = wide.where(mask, cotangent * chosen, wide.constant(0))
    return results


relu.for_series = _relu_for_series
relu.report = rt.Report(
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
