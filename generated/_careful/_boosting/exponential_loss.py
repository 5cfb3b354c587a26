# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt


def exponential_loss(score: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-(score * target))
    mask = (target > wide.constant(1)) | (target < wide.constant(-1))
    if "value" in call.want:
        results["value"] = wide.void(exp, mask)
    if "grad score" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -(target * exp), mask), wide.equal(cotangent, wide.constant(0)))
        results["grad score"] = cleared
    return results


def _exponential_loss_for_series(score: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-(score * target))
    if "value" in call.want:
        results["value"] = exp
    if "grad score" in call.want:
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), -(cotangent * target * exp))
        results["grad score"] = chosen
    return results


exponential_loss.for_series = _exponential_loss_for_series
exponential_loss.report = rt.Report(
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
