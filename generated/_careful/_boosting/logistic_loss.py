# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt


def logistic_loss(score: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product = score * target
    negated = -product
    exp = wide.exp(-wide.absolute(product))
    mask = (target > wide.constant(1)) | (target < wide.constant(-1))
    if "value" in call.want:
        added = wide.maximum(wide.constant(0), negated) + wide.log1p(exp)
        results["value"] = wide.void(added, mask)
    if "grad score" in call.want:
        maximum = wide.maximum(exp, wide.of((negated > wide.constant(0)) * 1.0))
        product_2 = cotangent * -(target * (maximum / (wide.constant(1) + exp)))
        cleared = wide.cleared(wide.void(product_2, mask), wide.equal(cotangent, wide.constant(0)))
        results["grad score"] = cleared
    return results


def _logistic_loss_for_series(score: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-(score * target))
    added = wide.constant(1) + exp
    if "value" in call.want:
        results["value"] = wide.log(added)
    if "grad score" in call.want:
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), -(cotangent * target * exp / added))
        results["grad score"] = chosen
    return results


logistic_loss.for_series = _logistic_loss_for_series
logistic_loss.report = rt.Report(
    rewrites=("log-sum-exp", "log space", "softplus"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.14,
            0,
            worst_input={"score": -0.1889777030875321, "target": -1.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2.0,
            0.24,
            0,
            worst_input={"score": 5.740150515052359, "target": 1.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            1.0,
            0.15,
            0,
            worst_input={"score": -0.9752318, "target": -1.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            2.0,
            0.25,
            0,
            worst_input={"score": -3.4791367, "target": -1.0},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.57e+18,
            5.72,
            45,
            worst_input={"score": -822.9206469666618, "target": 1.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            3.73,
            25,
            worst_input={"score": -822.9206469666618, "target": 1.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1020000000.0,
            4.19,
            37,
            worst_input={"score": 90.2733, "target": -1.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.38,
            26,
            worst_input={"score": -106.57464, "target": 1.0},
        ),
    ),
)
