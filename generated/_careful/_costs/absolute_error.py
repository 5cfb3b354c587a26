# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt


def absolute_error(output: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = output - target
    if call.want & {"grad output", "grad target"}:
        mask = wide.equal(difference, wide.constant(0))
        sign = wide.sign(difference)
    if "value" in call.want:
        results["value"] = wide.absolute(difference)
    if "grad output" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, wide.constant(0), sign))
        results["grad output"] = weighted
    if "grad target" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, wide.constant(0), -sign))
        results["grad target"] = weighted_2
    return results


absolute_error.report = rt.Report(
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
