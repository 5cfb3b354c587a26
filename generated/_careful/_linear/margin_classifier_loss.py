# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def margin_classifier_loss(w: rt.Balls, x: rt.Balls, b: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product = w * x
    total = wide.total(product, -1)
    product_2 = target * (b + total)
    difference = wide.constant(1) - product_2
    mask_target = target > wide.constant(1)
    mask_target_2 = target < wide.constant(-1)
    if call.want & {"grad w", "grad x", "grad b"}:
        mask = difference >= wide.constant(0)
        chosen = wide.where(wide.equal(difference, wide.constant(0)), wide.constant(1, 2), wide.constant(1))
        product_3 = target * chosen
        mask_w = wide.isnan(w)
        mask_x = wide.isnan(x)
        mask_b = wide.isnan(b)
        mask_target_3 = wide.isnan(target)
        mask_2 = wide.isnan(difference)
        mask_3 = wide.isnan(difference)
        mask_4 = wide.is_unsure(difference)
        mask_5 = wide.equal(wide.absolute(x), wide.of([np.inf])).any(-1, keepdims=True)
        mask_6 = wide.equal(wide.absolute(w), wide.of([np.inf])).any(-1, keepdims=True)
        mask_7 = wide.equal(wide.absolute(product), wide.of([np.inf])).any(-1, keepdims=True)
        mask_8 = wide.equal(wide.absolute(b), wide.of([np.inf])) | mask_5 | mask_6 | wide.equal(wide.absolute(total), wide.of([np.inf])) | mask_7 | wide.equal(wide.absolute(product_2), wide.of([np.inf]))
        mask_9 = mask_8 & wide.equal(difference, wide.constant(0))
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad w", "grad x"}:
        mask_10 = mask_w | mask_x | mask_b | mask_target | mask_target_2 | mask_target_3 | mask_2 | mask_3 | mask_4 | mask_9
    if "value" in call.want:
        checked = wide.void(wide.maximum(wide.constant(0), difference), mask_target | mask_target_2)
        results["value"] = checked
    if "grad w" in call.want:
        product_4 = cotangent * wide.where(mask, -(product_3 * x), wide.constant(0))
        cleared = wide.cleared(wide.void(product_4, mask_10), mask_cotangent)
        results["grad w"] = cleared
    if "grad x" in call.want:
        product_5 = cotangent * wide.where(mask, -(product_3 * w), wide.constant(0))
        cleared_2 = wide.cleared(wide.void(product_5, mask_10), mask_cotangent)
        results["grad x"] = cleared_2
    if "grad b" in call.want:
        product_6 = cotangent * wide.where(mask, -product_3, wide.constant(0))
        mask_11 = mask_b | mask_target | mask_target_2 | mask_target_3 | mask_w.any(-1, keepdims=True) | mask_x.any(-1, keepdims=True) | mask_2 | mask_3 | mask_4 | mask_9
        cleared_3 = wide.cleared(wide.void(product_6, mask_11), mask_cotangent)
        results["grad b"] = cleared_3
    return results


def _margin_classifier_loss_for_series(w: rt.Balls, x: rt.Balls, b: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = wide.constant(1) - target * (b + wide.total(w * x, -1))
    if call.want & {"grad w", "grad x", "grad b"}:
        mask = ~wide.equal(cotangent, wide.constant(0)) & (difference >= wide.constant(0))
        chosen = wide.where(wide.equal(difference, wide.constant(0)), wide.constant(1, 2), wide.constant(1))
        product = cotangent * target * chosen
    if "value" in call.want:
        results["value"] = wide.maximum(wide.constant(0), difference)
    if "grad w" in call.want:
        results["grad w"] = wide.where(mask, -(product * x), wide.constant(0))
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask, -(product * w), wide.constant(0))
    if "grad b" in call.want:
        results["grad b"] = wide.where(mask, -product, wide.constant(0))
    return results


margin_classifier_loss.for_series = _margin_classifier_loss_for_series
margin_classifier_loss.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            367000.0,
            0.2,
            0,
            worst_input={
                "w": [-7.726804728516449e+19, 7.726805880215085e+19, -7.726804728516449e+19],
                "x": [-7.726804728500899e+19, -7.726805880215087e+19, -7.726804728500899e+19],
                "b": -0.4762740650854946,
                "target": 1.0,
                "repeats along n_j": [1, 1, 0],
            },
        ),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            72.0,
            0.22,
            0,
            worst_input={
                "w": [0.4163032, 0.4163032, 0.4163032],
                "x": [-0.004724626, -0.004724626, -0.004724626],
                "b": 1.0000008,
                "target": 1.0,
                "repeats along n_j": [1, 0, 0],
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
            0.82,
            4,
            worst_input={
                "w": [-4.193007957711155e+132, 6.573251371282841e-301, 1.1791084075166814e+305],
                "x": [1.8585070616762996e+280, -1.5667628581254444e-75, 6.421403341281384e+51],
                "b": -9.692671528133043e+300,
                "target": 1.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            9.17e+18,
            0.48,
            3,
            worst_input={
                "w": [-4.193007957711155e+132, 6.573251371282841e-301, 1.1791084075166814e+305],
                "x": [1.8585070616762996e+280, -1.5667628581254444e-75, 6.421403341281384e+51],
                "b": -9.692671528133043e+300,
                "target": 1.0,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            0.35,
            1,
            worst_input={
                "w": [-2.5516927e+37, -3.584889e+27, -3.7567862e+37],
                "x": [6.968441e+17, -9.219414e+23, 1.8335741e+33],
                "b": 2.9660687e-27,
                "target": 1.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            2110000000.0,
            0.15,
            1,
            worst_input={
                "w": [-2.5516927e+37, -3.584889e+27, -3.7567862e+37],
                "x": [6.968441e+17, -9.219414e+23, 1.8335741e+33],
                "b": 2.9660687e-27,
                "target": 1.0,
            },
        ),
    ),
)
