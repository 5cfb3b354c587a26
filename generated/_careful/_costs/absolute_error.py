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
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.absolute(difference)
    if "grad output" in call.want:
        cleared = wide.cleared(cotangent * wide.where(mask, wide.constant(0), sign), mask_cotangent)
        results["grad output"] = cleared
    if "grad target" in call.want:
        cleared_2 = wide.cleared(cotangent * wide.where(mask, wide.constant(0), -sign), mask_cotangent)
        results["grad target"] = cleared_2
    return results


def _absolute_error_for_series(output: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = output - target
    if call.want & {"grad output", "grad target"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        product = cotangent * wide.sign(difference)
    if "value" in call.want:
        results["value"] = wide.absolute(difference)
    if "grad output" in call.want:
        results["grad output"] = wide.where(mask_cotangent, wide.constant(0), product)
    if "grad target" in call.want:
        results["grad target"] = wide.where(mask_cotangent, wide.constant(0), -product)
    return results


absolute_error.for_series = _absolute_error_for_series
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
