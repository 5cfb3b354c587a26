# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

from ... import _runtime as rt


def sgd(gradient: rt.Balls, learning_rate: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_learning_rate = learning_rate < wide.constant(0)
    if call.want & {"grad gradient", "grad learning_rate"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        checked = wide.void(-(gradient * learning_rate), mask_learning_rate)
        results["value"] = checked
    if "grad gradient" in call.want:
        checked_2 = wide.void(cotangent * -learning_rate, mask_learning_rate | wide.isnan(gradient))
        results["grad gradient"] = wide.cleared(checked_2, mask_cotangent)
    if "grad learning_rate" in call.want:
        checked_3 = wide.void(cotangent * -gradient, wide.isnan(learning_rate) | mask_learning_rate)
        results["grad learning_rate"] = wide.cleared(checked_3, mask_cotangent)
    return results


def _sgd_for_series(gradient: rt.Balls, learning_rate: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad gradient", "grad learning_rate"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = -(gradient * learning_rate)
    if "grad gradient" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), -(cotangent * learning_rate))
        results["grad gradient"] = chosen
    if "grad learning_rate" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), -(cotangent * gradient))
        results["grad learning_rate"] = chosen_2
    return results


sgd.for_series = _sgd_for_series
sgd.report = rt.Report(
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
