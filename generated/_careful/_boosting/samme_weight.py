# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt


def samme_weight(error: rt.Balls, classes: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference_error = wide.constant(1) - error
    plus_zero_error = wide.plus_zero(error)
    mask_error = error < wide.constant(0)
    mask_error_2 = error > wide.constant(1)
    mask_classes = classes < wide.constant(2)
    if "value" in call.want:
        added = wide.log(classes - wide.constant(1)) + wide.log(difference_error / plus_zero_error)
        checked = wide.void(added, mask_error | mask_error_2 | mask_classes)
        results["value"] = checked
    if "grad error" in call.want:
        added_2 = wide.constant(1) / plus_zero_error + wide.constant(1) / difference_error
        mask = wide.isnan(classes) | mask_error | mask_error_2 | mask_classes
        cleared = wide.cleared(wide.void(cotangent * -added_2, mask), wide.equal(cotangent, wide.constant(0)))
        results["grad error"] = cleared
    return results


def _samme_weight_for_series(error: rt.Balls, classes: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference_error = wide.constant(1) - error
    if "value" in call.want:
        added = wide.log(classes - wide.constant(1)) + wide.log(difference_error / error)
        results["value"] = added
    if "grad error" in call.want:
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), -(cotangent / error + cotangent / difference_error))
        results["grad error"] = chosen
    return results


def _samme_weight_with_alternatives(error: rt.Balls, classes: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference_error = wide.constant(1) - error
    plus_zero_error = wide.plus_zero(error)
    mask_error = error < wide.constant(0)
    mask_error_2 = error > wide.constant(1)
    mask_classes = classes < wide.constant(2)
    if "value" in call.want:
        ratio = difference_error / plus_zero_error
        log = wide.log(ratio)
        mask = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        ratio_2 = (wide.constant(2) * error - wide.constant(1)) / plus_zero_error
        best = wide.best(log, wide.where(mask, wide.log1p(-ratio_2), log))
        checked = wide.void(wide.log(classes - wide.constant(1)) + best, mask_error | mask_error_2 | mask_classes)
        results["value"] = checked
    if "grad error" in call.want:
        added = wide.constant(1) / plus_zero_error + wide.constant(1) / difference_error
        mask_2 = wide.isnan(classes) | mask_error | mask_error_2 | mask_classes
        cleared = wide.cleared(wide.void(cotangent * -added, mask_2), wide.equal(cotangent, wide.constant(0)))
        results["grad error"] = cleared
    return results


samme_weight.for_series = _samme_weight_for_series
samme_weight.with_alternatives = _samme_weight_with_alternatives
samme_weight.report = rt.Report(
    rewrites=("laws of exp and log", "polynomial", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            134.0,
            0.55,
            0,
            worst_input={"error": 0.6651425192558381, "classes": 3.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1.0,
            0.12,
            0,
            worst_input={"error": 0.9070404149247793, "classes": 5.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            118.0,
            0.65,
            0,
            worst_input={"error": 0.831677, "classes": 6.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            1.0,
            0.13,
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
            0.64,
            0,
            worst_input={"error": 0.6651425192558381, "classes": 3.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.0,
            0.13,
            0,
            worst_input={"error": 0.8270687653581447, "classes": 3.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            26.0,
            0.6,
            0,
            worst_input={"error": 0.6677462, "classes": 3.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            1.0,
            0.14,
            0,
            worst_input={"error": 0.7147772, "classes": 3.0},
        ),
    ),
)
