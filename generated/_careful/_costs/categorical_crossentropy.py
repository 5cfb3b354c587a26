# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def categorical_crossentropy(z: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask = wide.equal(z, wide.of([np.inf]))
    mask_2 = wide.equal(wide.total(wide.of((mask) * 1.0), -1), wide.constant(1))
    chosen = wide.where(mask & mask_2, wide.constant(0), z - wide.largest(z, -1))
    mask_3 = wide.equal(chosen, wide.constant(0))
    exp = wide.exp(chosen)
    total = wide.total(wide.where(mask_3, wide.constant(0), exp), -1)
    total_2 = wide.total(wide.of((mask_3) * 1.0), -1)
    added = total + (total_2 - wide.constant(1))
    mask_z = wide.isnan(z)
    mask_4 = (target > wide.constant(1)) | (target < wide.constant(0))
    mask_5 = mask_4.any(-1, keepdims=True)
    if call.want & {"value", "grad target"}:
        log1p = wide.log1p(added)
    if call.want & {"grad z", "grad target"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        checked = wide.void(-wide.total(wide.weighted(target, chosen - log1p), -1), mask_z.any(-1, keepdims=True) | mask_5)
        results["value"] = checked
    if "grad z" in call.want:
        ratio = wide.constant(1) / (wide.constant(1) + added)
        total_3 = wide.total(wide.where(mask_3, wide.constant(0), target), -1)
        total_4 = wide.total(wide.where(mask_3, target, wide.constant(0)), -1)
        product = ratio * (total * target - total_3 + (total_2 * target - total_4))
        chosen_2 = wide.where(mask_3, product, target - (total_3 + total_4) * ratio * exp)
        cleared = wide.cleared(wide.void(cotangent * -chosen_2, mask_z | mask_5), mask_cotangent)
        results["grad z"] = cleared
    if "grad target" in call.want:
        checked_2 = wide.void(cotangent * (log1p - chosen), wide.isnan(target) | mask_z | mask_5)
        results["grad target"] = wide.cleared(checked_2, mask_cotangent)
    return results


def _categorical_crossentropy_for_series(z: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp_z = wide.exp(z)
    total = wide.total(exp_z, -1)
    if call.want & {"value", "grad target"}:
        log = wide.log(exp_z / total)
    if call.want & {"grad z", "grad target"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = -wide.total(wide.weighted(target, log), -1)
    if "grad z" in call.want:
        difference = wide.total(cotangent / total * target, -1) - cotangent * target / exp_z
        chosen = wide.where(mask_cotangent, wide.constant(0), exp_z * difference)
        results["grad z"] = chosen
    if "grad target" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), -wide.weighted(cotangent, log))
        results["grad target"] = chosen_2
    return results


categorical_crossentropy.for_series = _categorical_crossentropy_for_series
categorical_crossentropy.report = rt.Report(
    rewrites=("softmax", "log-softmax", "xlogy"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            3.0,
            0.3,
            0,
            worst_input={
                "z": [0.6288972423837087, 12.453192792449629, 0.6288972423837087],
                "target": [1.6973828285339795e-07, 0.7394514104986244, 1.6973828285339795e-07],
                "repeats along n_k": [1, 1, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            22400000.0,
            0.43,
            0,
            worst_input={
                "z": [-7.039875519083055e-36, 7.039875520681519e-36, 7.039875519083052e-36],
                "target": [6.7442657997768045e-195, 6.744266006959883e-195, 6.744266006959883e-195],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.3,
            0,
            worst_input={
                "z": [-7.001473e-08, -1.4120241e-06, -4.5657427e-05],
                "target": [1.2701488e-08, 0.14790036, 0.06791355],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            1050000.0,
            0.39,
            0,
            worst_input={
                "z": [7.532677e-15, -7.532682e-15, 7.532677e-15],
                "target": [7.532677e-15, 7.532684e-15, 7.532677e-15],
                "repeats along n_k": [1, 1, 0],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            18.06,
            131,
            worst_input={
                "z": [-0.9947794566844785, 843.8228424363274, -0.9947794566844785],
                "target": [1.8788128940714897e-05, 0.22344940184720707, 1.8788128940714897e-05],
                "repeats along n_k": [1, 1, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            13.01,
            189,
            worst_input={
                "z": [-0.9947794566844785, 843.8228424363274, -0.9947794566844785],
                "target": [1.8788128940714897e-05, 0.22344940184720707, 1.8788128940714897e-05],
                "repeats along n_k": [1, 1, 0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            9.67,
            81,
            worst_input={
                "z": [-124.46099, 1.2973425, 92.94516],
                "target": [0.6856192, 6.6421514e-08, 0.00027278473],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            7.0,
            109,
            worst_input={
                "z": [35.85405, -7.058131, -124.15634],
                "target": [0.61134034, 0.008975612, 0.0041527967],
            },
        ),
    ),
)
