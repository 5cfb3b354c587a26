# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt


def margin_classifier_loss(w: rt.Balls, x: rt.Balls, b: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = wide.constant(1) - target * (b + wide.total(w * x, -1))
    mask_target = target > wide.constant(1)
    mask_target_2 = target < wide.constant(-1)
    if call.want & {"grad w", "grad x", "grad b"}:
        mask = difference >= wide.constant(0)
        chosen = wide.where(wide.equal(difference, wide.constant(0)), wide.constant(1, 2), wide.constant(1))
        product = target * chosen
        mask_w = wide.isnan(w)
        mask_x = wide.isnan(x)
        mask_b = wide.isnan(b)
        mask_target_3 = wide.isnan(target)
    if call.want & {"grad w", "grad x"}:
        mask_2 = mask_w | mask_x | mask_b | mask_target | mask_target_2 | mask_target_3
    if "value" in call.want:
        checked = wide.void(wide.maximum(wide.constant(0), difference), mask_target | mask_target_2)
        results["value"] = checked
    if "grad w" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, -(product * x), wide.constant(0)))
        results["grad w"] = wide.void(weighted, mask_2)
    if "grad x" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, -(product * w), wide.constant(0)))
        results["grad x"] = wide.void(weighted_2, mask_2)
    if "grad b" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask, -product, wide.constant(0)))
        mask_3 = mask_b | mask_target | mask_target_2 | mask_target_3 | mask_w.any(-1, keepdims=True) | mask_x.any(-1, keepdims=True)
        results["grad b"] = wide.void(weighted_3, mask_3)
    return results


def _margin_classifier_loss_with_alternatives(w: rt.Balls, x: rt.Balls, b: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total = wide.total(w * x, -1)
    best = wide.best(wide.constant(1) - target * (b + total), wide.constant(1) - b * target - target * total)
    mask_target = target > wide.constant(1)
    mask_target_2 = target < wide.constant(-1)
    if call.want & {"grad w", "grad x", "grad b"}:
        mask = best >= wide.constant(0)
        chosen = wide.where(wide.equal(best, wide.constant(0)), wide.constant(1, 2), wide.constant(1))
        product = target * chosen
        mask_w = wide.isnan(w)
        mask_x = wide.isnan(x)
        mask_b = wide.isnan(b)
        mask_target_3 = wide.isnan(target)
    if call.want & {"grad w", "grad x"}:
        mask_2 = mask_w | mask_x | mask_b | mask_target | mask_target_2 | mask_target_3
    if "value" in call.want:
        checked = wide.void(wide.maximum(wide.constant(0), best), mask_target | mask_target_2)
        results["value"] = checked
    if "grad w" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, -(product * x), wide.constant(0)))
        results["grad w"] = wide.void(weighted, mask_2)
    if "grad x" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, -(product * w), wide.constant(0)))
        results["grad x"] = wide.void(weighted_2, mask_2)
    if "grad b" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask, -product, wide.constant(0)))
        mask_3 = mask_b | mask_target | mask_target_2 | mask_target_3 | mask_w.any(-1, keepdims=True) | mask_x.any(-1, keepdims=True)
        results["grad b"] = wide.void(weighted_3, mask_3)
    return results


margin_classifier_loss.with_alternatives = _margin_classifier_loss_with_alternatives
margin_classifier_loss.report = rt.Report(
    rewrites=("common denominator",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1930.0,
            0.2,
            0,
            worst_input={
                "w": [-0.00010936314866773789, 0.00010936314866774403, 0.00010936315229288752],
                "x": [1.2178272174676765, -1.0, -4.0598999248431226e-22],
                "b": 0.9999999999999998,
                "target": 1.0,
            },
        ),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            23.0,
            0.18,
            0,
            worst_input={
                "w": [2.7059894, 0.19644123, 1.3218694],
                "x": [0.34436586, 0.42712492, 0.61546105],
                "b": -0.8514798,
                "target": 1.0,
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
            0.32,
            1,
            worst_input={
                "w": [-4.365976604290769e+149, 1.1160374365573008e+249, 6.679193324424017e+257],
                "x": [-2.701650158183252e+227, -2.295387764151315e+114, -1.0573274937171771e-57],
                "b": -0.011516614812615785,
                "target": 1.0,
            },
        ),
        rt.Accuracy("gradient", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            264,
            6.0,
            0.19,
            0,
            worst_input={
                "w": [0.74291766, 1.8894879, -1.9340435],
                "x": [2.2379303, 0.1783697, 3.2472434],
                "b": 3.757264,
                "target": -1.0,
            },
        ),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)
