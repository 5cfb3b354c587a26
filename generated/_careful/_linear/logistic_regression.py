# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt


def logistic_regression(w: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(w * x, -1)
    negated = -added
    exp = wide.exp(-wide.absolute(negated))
    maximum = wide.maximum(wide.of((added > wide.constant(0)) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    if call.want & {"grad w", "grad x", "grad b"}:
        maximum_2 = wide.maximum(wide.of((negated > wide.constant(0)) * 1.0), exp)
        product = maximum_2 / added_2 * ratio
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = ratio
    if "grad w" in call.want:
        results["grad w"] = wide.cleared(cotangent * (product * x), mask_cotangent)
    if "grad x" in call.want:
        results["grad x"] = wide.cleared(cotangent * (product * w), mask_cotangent)
    if "grad b" in call.want:
        results["grad b"] = wide.cleared(cotangent * product, mask_cotangent)
    return results


def _logistic_regression_for_series(w: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-(b + wide.total(w * x, -1)))
    added = wide.constant(1) + exp
    if call.want & {"grad w", "grad x", "grad b"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        ratio = cotangent * exp / added ** 2
    if "value" in call.want:
        results["value"] = wide.constant(1) / added
    if "grad w" in call.want:
        results["grad w"] = wide.where(mask_cotangent, wide.constant(0), ratio * x)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), ratio * w)
    if "grad b" in call.want:
        results["grad b"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    return results


logistic_regression.for_series = _logistic_regression_for_series
logistic_regression.report = rt.Report(
    rewrites=("sigmoid",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            681.0,
            0.71,
            0,
            worst_input={
                "w": [-83.02572735843268, 0.00022447132438275006, -7.154910307251662],
                "x": [7.384414167684363, -114.00862457204994, -70.43764708927065],
                "b": 0.008137580496990756,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            884.0,
            1.32,
            0,
            worst_input={
                "w": [-83.02572735843268, 0.00022447132438275006, -7.154910307251662],
                "x": [7.384414167684363, -114.00862457204994, -70.43764708927065],
                "b": 0.008137580496990756,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            84.0,
            0.5,
            0,
            worst_input={
                "w": [0.0036818366, -0.0041286126, 46.044193],
                "x": [2.2267605e-07, 5.2329206, -1.6695333],
                "b": 10.54221,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            120.0,
            0.93,
            0,
            worst_input={
                "w": [0.0036818366, -0.0041286126, 46.044193],
                "x": [2.2267605e-07, 5.2329206, -1.6695333],
                "b": 10.54221,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            1.35,
            4,
            worst_input={
                "w": [-4.193007957711155e+132, 6.573251371282841e-301, 1.1791084075166814e+305],
                "x": [1.8585070616762996e+280, -1.5667628581254444e-75, 6.421403341281384e+51],
                "b": -5.825612493426178e+206,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            13.75,
            89,
            worst_input={
                "w": [0.18972604068954324, -1.1285840147994692, 0.7624973244414048],
                "x": [1.236617438211074, 1.8100134516481061, 0.27725555313103123],
                "b": -1.1708834652946238,
                "repeats along n_j": [1, 499, 500],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            0.64,
            1,
            worst_input={
                "w": [-1.106742e+32, 3.973077e+30, -1.106742e+32],
                "x": [13206624.0, 3.009389e+28, 13206624.0],
                "b": 974467800000000.0,
                "repeats along n_j": [1, 1, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            10.67,
            82,
            worst_input={
                "w": [-0.24646124, -1.7746642, -3.582268],
                "x": [0.16671656, 0.65936995, 3.5866876],
                "b": -0.13788596,
                "repeats along n_j": [1, 1, 998],
            },
        ),
    ),
)
