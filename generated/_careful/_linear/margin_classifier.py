# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def margin_classifier(w: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad w", "grad x", "grad b"}:
        product_cotangent = cotangent * wide.constant(0)
        mask_b = wide.isnan(b)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad w", "grad x"}:
        checked = wide.void(product_cotangent, wide.isnan(w) | wide.isnan(x) | mask_b)
        cleared = wide.cleared(checked, mask_cotangent)
    if "value" in call.want:
        product = w * x
        total = wide.total(product, -1)
        added = b + total
        mask = wide.equal(wide.absolute(x), wide.of([np.inf])).any(-1, keepdims=True)
        mask_2 = wide.equal(wide.absolute(w), wide.of([np.inf])).any(-1, keepdims=True)
        mask_3 = wide.equal(wide.absolute(product), wide.of([np.inf])).any(-1, keepdims=True)
        mask_4 = wide.equal(wide.absolute(b), wide.of([np.inf])) | mask | mask_2 | wide.equal(wide.absolute(total), wide.of([np.inf])) | mask_3
        mask_5 = wide.is_unsure(added) | wide.isnan(added) | (wide.equal(added, wide.constant(0)) & mask_4)
        results["value"] = wide.void(wide.sign(added), mask_5)
    if "grad w" in call.want:
        results["grad w"] = cleared
    if "grad x" in call.want:
        results["grad x"] = cleared
    if "grad b" in call.want:
        cleared_2 = wide.cleared(wide.void(product_cotangent, mask_b), mask_cotangent)
        results["grad b"] = cleared_2
    return results


def _margin_classifier_for_series(w: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if "value" in call.want:
        results["value"] = wide.sign(b + wide.total(w * x, -1))
    if "grad w" in call.want:
        results["grad w"] = wide.constant(0)
    if "grad x" in call.want:
        results["grad x"] = wide.constant(0)
    if "grad b" in call.want:
        results["grad b"] = wide.constant(0)
    return results


margin_classifier.for_series = _margin_classifier_for_series
margin_classifier.report = rt.Report(
    accuracy=(
        rt.Accuracy("value", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy("value", "float32", 1056, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            0.56,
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
            0.12,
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
