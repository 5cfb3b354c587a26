# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt


def squared_error(output: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = output - target
    if call.want & {"grad output", "grad target"}:
        product = wide.constant(2) * difference
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = difference ** 2
    if "grad output" in call.want:
        results["grad output"] = wide.cleared(cotangent * product, mask_cotangent)
    if "grad target" in call.want:
        results["grad target"] = wide.cleared(cotangent * -product, mask_cotangent)
    return results


def _squared_error_for_series(output: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = output - target
    if call.want & {"grad output", "grad target"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        product = wide.constant(2) * cotangent * difference
    if "value" in call.want:
        results["value"] = difference ** 2
    if "grad output" in call.want:
        results["grad output"] = wide.where(mask_cotangent, wide.constant(0), product)
    if "grad target" in call.want:
        results["grad target"] = wide.where(mask_cotangent, wide.constant(0), -product)
    return results


squared_error.for_series = _squared_error_for_series
squared_error.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.31,
            0,
            worst_input={"output": 1.9486494471372438, "target": -0.8069474978015185},
        ),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.36,
            0,
            worst_input={"output": 0.81174487, "target": -0.28600073},
        ),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            2.0,
            0.3,
            0,
            worst_input={"output": -2.8060949080223434, "target": -0.005541187305716101},
        ),
        rt.Accuracy("gradient", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            264,
            2.0,
            0.37,
            0,
            worst_input={"output": 0.81174487, "target": -0.28600073},
        ),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)
