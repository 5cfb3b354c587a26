# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt


def linear_regression_loss(w: rt.Balls, x: rt.Balls, b: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b - target + wide.total(w * x, -1)
    if call.want & {"grad w", "grad x", "grad b", "grad target"}:
        product = wide.constant(2) * added
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = added ** 2
    if "grad w" in call.want:
        results["grad w"] = wide.cleared(cotangent * (product * x), mask_cotangent)
    if "grad x" in call.want:
        results["grad x"] = wide.cleared(cotangent * (product * w), mask_cotangent)
    if "grad b" in call.want:
        results["grad b"] = wide.cleared(cotangent * product, mask_cotangent)
    if "grad target" in call.want:
        results["grad target"] = wide.cleared(cotangent * -product, mask_cotangent)
    return results


def _linear_regression_loss_for_series(w: rt.Balls, x: rt.Balls, b: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b - target + wide.total(w * x, -1)
    if call.want & {"grad w", "grad x", "grad b", "grad target"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        product = wide.constant(2) * cotangent * added
    if "value" in call.want:
        results["value"] = added ** 2
    if "grad w" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), product * x)
        results["grad w"] = chosen
    if "grad x" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), product * w)
        results["grad x"] = chosen_2
    if "grad b" in call.want:
        results["grad b"] = wide.where(mask_cotangent, wide.constant(0), product)
    if "grad target" in call.want:
        results["grad target"] = wide.where(mask_cotangent, wide.constant(0), -product)
    return results


linear_regression_loss.for_series = _linear_regression_loss_for_series
linear_regression_loss.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            196.0,
            0.61,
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
            0.36,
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
            593.0,
            0.68,
            0,
            worst_input={
                "w": [0.19343205, -1.9999998, 1.9999999],
                "x": [-0.19343205, 2.0869477, 2.1096475],
                "b": 3.2683494,
                "target": 3.2683501,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            449.0,
            0.42,
            0,
            worst_input={
                "w": [0.19343205, -1.9999998, 1.9999999],
                "x": [-0.19343205, 2.0869477, 2.1096475],
                "b": 3.2683494,
                "target": 3.2683501,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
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
            456,
            3.34e+18,
            0.85,
            18,
            worst_input={
                "w": [8.961708920266734e+286, -2.376499138092803e-150, -1.4992250445603712e+138],
                "x": [-3.4658729970405775e-308, -5.5044152972530605e+273, 4.728258277962468e+253],
                "b": 3.9837519892859214e-48,
                "target": 2.4739023537482153e+259,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            1.16,
            4,
            worst_input={
                "w": [6.967762e-21, -2.8131262e+33, 119667640000.0],
                "x": [-1447780.2, 14606481000000.0, 8.617487e+27],
                "b": 5202593.5,
                "target": 15.149264,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            1.2,
            11,
            worst_input={
                "w": [6.967762e-21, -2.8131262e+33, 119667640000.0],
                "x": [-1447780.2, 14606481000000.0, 8.617487e+27],
                "b": 5202593.5,
                "target": 15.149264,
            },
        ),
    ),
)
