# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt


def adaboost_weight(error: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference_error = wide.constant(1) - error
    mask = (error < wide.constant(0)) | (error > wide.constant(1))
    if "value" in call.want:
        checked = wide.void(wide.constant(1, 2) * wide.log(difference_error / error), mask)
        results["value"] = checked
    if "grad error" in call.want:
        added = wide.constant(1, 2) / error + wide.constant(1, 2) / difference_error
        results["grad error"] = wide.void(wide.weighted(cotangent, -added), mask)
    return results


def _adaboost_weight_with_alternatives(error: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference_error = wide.constant(1) - error
    mask = (error < wide.constant(0)) | (error > wide.constant(1))
    if "value" in call.want:
        ratio = difference_error / error
        log = wide.log(ratio)
        mask_2 = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        log1p = wide.log1p(-((wide.constant(2) * error - wide.constant(1)) / error))
        product = wide.constant(1, 2) * wide.best(log, wide.where(mask_2, log1p, log))
        results["value"] = wide.void(product, mask)
    if "grad error" in call.want:
        added = wide.constant(1, 2) / error + wide.constant(1, 2) / difference_error
        results["grad error"] = wide.void(wide.weighted(cotangent, -added), mask)
    return results


adaboost_weight.with_alternatives = _adaboost_weight_with_alternatives
adaboost_weight.report = rt.Report(
    rewrites=("log1p",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            3.0,
            0.23,
            0,
            worst_input={"error": 0.37913902602269717},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1.0,
            0.15,
            0,
            worst_input={"error": 0.9070404149247793},
        ),
        rt.Accuracy("value", "float32", 1056, 3.0, 0.25, 0, worst_input={"error": 0.3949825}),
        rt.Accuracy("gradient", "float32", 1056, 1.0, 0.14, 0, worst_input={"error": 0.7147772}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            744000.0,
            0.42,
            0,
            worst_input={"error": 0.49999999993067856},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.0,
            0.12,
            0,
            worst_input={"error": 0.8270687653581447},
        ),
        rt.Accuracy("value", "float32", 264, 856.0, 0.53, 0, worst_input={"error": 0.5000279}),
        rt.Accuracy("gradient", "float32", 264, 1.0, 0.14, 0, worst_input={"error": 0.7147772}),
    ),
)
