# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt


def linear_regression_loss(w: rt.Balls, x: rt.Balls, b: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b - target + wide.total(w * x, -1)
    if call.want & {"grad w", "grad x", "grad b", "grad target"}:
        product = wide.constant(2) * added
    if "value" in call.want:
        results["value"] = added ** 2
    if "grad w" in call.want:
        results["grad w"] = wide.weighted(cotangent, product * x)
    if "grad x" in call.want:
        results["grad x"] = wide.weighted(cotangent, product * w)
    if "grad b" in call.want:
        results["grad b"] = wide.weighted(cotangent, product)
    if "grad target" in call.want:
        results["grad target"] = wide.weighted(cotangent, -product)
    return results


linear_regression_loss.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            196.0,
            0.65,
            0,
            worst_input={
                "w": [-0.9858449878098774, -3.549328269847464, 3.5822678963456105],
                "x": [0.29052305297820513, 0.13772739298660933, -0.16910858758232183],
                "b": 1.7899085260994683,
                "target": 0.40031353110311224,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            159.0,
            0.39,
            0,
            worst_input={
                "w": [-0.9858449878098774, -3.549328269847464, 3.5822678963456105],
                "x": [0.29052305297820513, 0.13772739298660933, -0.16910858758232183],
                "b": 1.7899085260994683,
                "target": 0.40031353110311224,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            280.0,
            0.71,
            0,
            worst_input={
                "w": [-1.8947159, -1.4227169, -0.79475105],
                "x": [0.44978392, -3.7822545, -0.2472639],
                "b": -3.7520497,
                "target": 0.9861495,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            171.0,
            0.43,
            0,
            worst_input={
                "w": [-1.8947159, -1.4227169, -0.79475105],
                "x": [0.44978392, -3.7822545, -0.2472639],
                "b": -3.7520497,
                "target": 0.9861495,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            0.93,
            2,
            worst_input={
                "w": [1.0390612708403654e-219, -1.3818022906641804e+170, 8.047312990055639e+135],
                "x": [2.137592663593364e-23, 3.9487673114196076e+185, 1.5340450796952732e+251],
                "b": 2.0907522856437367e-284,
                "target": -8.616467235441732e+201,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            1.39,
            28,
            worst_input={
                "w": [1.0390612708403654e-219, -1.3818022906641804e+170, 8.047312990055639e+135],
                "x": [2.137592663593364e-23, 3.9487673114196076e+185, 1.5340450796952732e+251],
                "b": 2.0907522856437367e-284,
                "target": -8.616467235441732e+201,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            1.0,
            2,
            worst_input={
                "w": [3.445102e+33, -3.326677e+25, -1.12555384e-32],
                "x": [-622954560.0, -9.7978924e+17, -2.41995e-22],
                "b": -4.828498e+36,
                "target": 3515902000.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            1.03,
            13,
            worst_input={
                "w": [3.445102e+33, -3.326677e+25, -1.12555384e-32],
                "x": [-622954560.0, -9.7978924e+17, -2.41995e-22],
                "b": -4.828498e+36,
                "target": 3515902000.0,
            },
        ),
    ),
)
