# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt


def logaddexp(a: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = a - b
    exp = wide.exp(-wide.absolute(difference))
    if call.want & {"grad a", "grad b"}:
        added = wide.constant(1) + exp
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.maximum(a, b) + wide.log1p(exp)
    if "grad a" in call.want:
        maximum = wide.maximum(wide.of((difference > wide.constant(0)) * 1.0), exp)
        cleared = wide.cleared(cotangent * (maximum / added), mask_cotangent)
        results["grad a"] = cleared
    if "grad b" in call.want:
        maximum_2 = wide.maximum(wide.of((b - a > wide.constant(0)) * 1.0), exp)
        cleared_2 = wide.cleared(cotangent * (maximum_2 / added), mask_cotangent)
        results["grad b"] = cleared_2
    return results


def _logaddexp_for_series(a: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp_a = wide.exp(a)
    exp_b = wide.exp(b)
    added = exp_a + exp_b
    if call.want & {"grad a", "grad b"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.log(added)
    if "grad a" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), cotangent * exp_a / added)
        results["grad a"] = chosen
    if "grad b" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), cotangent * exp_b / added)
        results["grad b"] = chosen_2
    return results


logaddexp.for_series = _logaddexp_for_series
logaddexp.report = rt.Report(
    rewrites=("log-sum-exp", "log space"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            41.0,
            0.15,
            0,
            worst_input={"a": -12.04258398695495, "b": -6.7706998222269725e-06},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            348.0,
            0.55,
            0,
            worst_input={"a": 1.0733358248227711, "b": 665.3800768386126},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            39.0,
            0.14,
            0,
            worst_input={"a": -0.61968464, "b": -0.74063027},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            48.0,
            0.5,
            0,
            worst_input={"a": 70.67601, "b": -0.24374743},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.55e+18,
            13.99,
            113,
            worst_input={"a": 12510.787773559266, "b": 0.9999999999999997},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            6.92,
            77,
            worst_input={"a": 6.224035032714829e+182, "b": 1.8830288535145444e-191},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1020000000.0,
            5.86,
            54,
            worst_input={"a": -9.213567, "b": 98.846886},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            2.93,
            36,
            worst_input={"a": 166.35873, "b": 0.1742158},
        ),
    ),
)
