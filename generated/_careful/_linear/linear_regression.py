# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt


def linear_regression(w: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad w", "grad x", "grad b"}:
        mask_b = wide.isnan(b)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = b + wide.total(w * x, -1)
    if "grad w" in call.want:
        cleared = wide.cleared(wide.void(cotangent * x, wide.isnan(w) | mask_b), mask_cotangent)
        results["grad w"] = cleared
    if "grad x" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * w, wide.isnan(x) | mask_b), mask_cotangent)
        results["grad x"] = cleared_2
    if "grad b" in call.want:
        cleared_3 = wide.cleared(wide.void(cotangent * wide.constant(1), mask_b), mask_cotangent)
        results["grad b"] = cleared_3
    return results


def _linear_regression_for_series(w: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad w", "grad x", "grad b"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = b + wide.total(w * x, -1)
    if "grad w" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), cotangent * x)
        results["grad w"] = chosen
    if "grad x" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), cotangent * w)
        results["grad x"] = chosen_2
    if "grad b" in call.want:
        results["grad b"] = wide.where(mask_cotangent, wide.constant(0), cotangent)
    return results


linear_regression.for_series = _linear_regression_for_series
linear_regression.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            138.0,
            0.32,
            0,
            worst_input={
                "w": [0.43998281733397043, 0.07062966533283366, -1.8834187336335624],
                "x": [-0.956542262590892, 0.7993191440310693, -1.0981818921763766],
                "b": -1.7163273542004074,
            },
        ),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            53.0,
            0.33,
            0,
            worst_input={
                "w": [0.7503182, 2.1932273, 3.405875e-08],
                "x": [0.14238715, 1.9829094, -23.482521],
                "b": -4.408832,
            },
        ),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            0.92,
            4,
            worst_input={
                "w": [-4.193007957711155e+132, 6.573251371282841e-301, 1.1791084075166814e+305],
                "x": [1.8585070616762996e+280, -1.5667628581254444e-75, 6.421403341281384e+51],
                "b": -5.825612493426178e+206,
            },
        ),
        rt.Accuracy("gradient", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            0.43,
            1,
            worst_input={
                "w": [-1.106742e+32, 3.973077e+30, -1.106742e+32],
                "x": [13206624.0, 3.009389e+28, 13206624.0],
                "b": 974467800000000.0,
                "repeats along n_j": [1, 1, 0],
            },
        ),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)
