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
        checked = wide.void(wide.weighted(cotangent, -(target * exp)), mask)
        results["grad score"] = checked
    return results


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
