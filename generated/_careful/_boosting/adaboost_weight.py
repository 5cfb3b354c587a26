# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt


def adaboost_weight(error: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference_error = wide.constant(1) - error
    plus_zero_error = wide.plus_zero(error)
    mask = (error < wide.constant(0)) | (error > wide.constant(1))
    if "value" in call.want:
        product = wide.constant(1, 2) * wide.log(difference_error / plus_zero_error)
        results["value"] = wide.void(product, mask)
    if "grad error" in call.want:
        added = wide.constant(1, 2) / plus_zero_error + wide.constant(1, 2) / difference_error
        cleared = wide.cleared(wide.void(cotangent * -added, mask), wide.equal(cotangent, wide.constant(0)))
        results["grad error"] = cleared
    return results


def _adaboost_weight_for_series(error: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference_error = wide.constant(1) - error
    if "value" in call.want:
        results["value"] = wide.constant(1, 2) * wide.log(difference_error / error)
    if "grad error" in call.want:
        product_cotangent = wide.constant(1, 2) * cotangent
        added = product_cotangent / error + product_cotangent / difference_error
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), -added)
        results["grad error"] = chosen
    return results


def _adaboost_weight_with_alternatives(error: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference_error = wide.constant(1) - error
    plus_zero_error = wide.plus_zero(error)
    mask = (error < wide.constant(0)) | (error > wide.constant(1))
    if "value" in call.want:
        ratio = difference_error / plus_zero_error
        log = wide.log(ratio)
        mask_2 = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        ratio_2 = (wide.constant(2) * error - wide.constant(1)) / plus_zero_error
        best = wide.best(log, wide.where(mask_2, wide.log1p(-ratio_2), log))
        results["value"] = wide.void(wide.constant(1, 2) * best, mask)
    if "grad error" in call.want:
        added = wide.constant(1, 2) / plus_zero_error + wide.constant(1, 2) / difference_error
        cleared = wide.cleared(wide.void(cotangent * -added, mask), wide.equal(cotangent, wide.constant(0)))
        results["grad error"] = cleared
    return results


adaboost_weight.for_series = _adaboost_weight_for_series
adaboost_weight.with_alternatives = _adaboost_weight_with_alternatives
adaboost_weight.report = rt.Report(
    rewrites=("laws of exp and log", "polynomial", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.22,
            0,
            worst_input={"error": 0.8639086910066307},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1.0,
            0.16,
            0,
            worst_input={"error": 0.9070404149247793},
        ),
        rt.Accuracy("value", "float32", 1056, 2.0, 0.27, 0, worst_input={"error": 0.13168034}),
        rt.Accuracy("gradient", "float32", 1056, 1.0, 0.18, 0, worst_input={"error": 0.7147772}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            744000.0,
            0.37,
            0,
            worst_input={"error": 0.49999999993067856},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.0,
            0.14,
            0,
            worst_input={"error": 0.8270687653581447},
        ),
        rt.Accuracy("value", "float32", 264, 856.0, 0.4, 0, worst_input={"error": 0.5000279}),
        rt.Accuracy("gradient", "float32", 264, 1.0, 0.22, 0, worst_input={"error": 0.7147772}),
    ),
)
