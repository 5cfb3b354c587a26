# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt


def samme_weight(error: rt.Balls, classes: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference_error = wide.constant(1) - error
    mask_error = error < wide.constant(0)
    mask_error_2 = error > wide.constant(1)
    mask_classes = classes < wide.constant(2)
    if "value" in call.want:
        added = wide.log(classes - wide.constant(1)) + wide.log(difference_error / error)
        checked = wide.void(added, mask_error | mask_error_2 | mask_classes)
        results["value"] = checked
    if "grad error" in call.want:
        added_2 = wide.constant(1) / error + wide.constant(1) / difference_error
        mask = wide.isnan(classes) | mask_error | mask_error_2 | mask_classes
        results["grad error"] = wide.void(wide.weighted(cotangent, -added_2), mask)
    return results


def _samme_weight_with_alternatives(error: rt.Balls, classes: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference_error = wide.constant(1) - error
    mask_error = error < wide.constant(0)
    mask_error_2 = error > wide.constant(1)
    mask_classes = classes < wide.constant(2)
    if "value" in call.want:
        ratio = difference_error / error
        log = wide.log(ratio)
        mask = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        log1p = wide.log1p(-((wide.constant(2) * error - wide.constant(1)) / error))
        added = wide.log(classes - wide.constant(1)) + wide.best(log, wide.where(mask, log1p, log))
        checked = wide.void(added, mask_error | mask_error_2 | mask_classes)
        results["value"] = checked
    if "grad error" in call.want:
        added_2 = wide.constant(1) / error + wide.constant(1) / difference_error
        mask_2 = wide.isnan(classes) | mask_error | mask_error_2 | mask_classes
        results["grad error"] = wide.void(wide.weighted(cotangent, -added_2), mask_2)
    return results


samme_weight.with_alternatives = _samme_weight_with_alternatives
samme_weight.report = rt.Report(
    rewrites=("log1p",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            121.0,
            0.5,
            0,
            worst_input={"error": 0.6663265456737516, "classes": 3.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1.0,
            0.17,
            0,
            worst_input={"error": 0.9070404149247793, "classes": 5.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            26.0,
            0.63,
            0,
            worst_input={"error": 0.6677462, "classes": 3.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            1.0,
            0.15,
            0,
            worst_input={"error": 0.7147772, "classes": 3.0},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            134.0,
            0.6,
            0,
            worst_input={"error": 0.6651425192558381, "classes": 3.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.0,
            0.18,
            0,
            worst_input={"error": 0.8270687653581447, "classes": 3.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            30.0,
            0.74,
            0,
            worst_input={"error": 0.65998065, "classes": 3.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            1.0,
            0.15,
            0,
            worst_input={"error": 0.7147772, "classes": 3.0},
        ),
    ),
)
