# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def log_softmax(z: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
    if "value" in call.want:
        results["value"] = wide.void(chosen - wide.log1p(added), mask_z)
    if "grad z" in call.want:
        ratio = wide.constant(1) / (wide.constant(1) + added)
        total_3 = wide.total(wide.where(mask_3, cotangent, wide.constant(0)), -1)
        total_4 = wide.total(wide.where(mask_3, wide.constant(0), cotangent), -1)
        added_2 = total_2 * cotangent - total_3 + (total * cotangent - total_4)
        chosen_2 = wide.where(mask_3, ratio * added_2, cotangent - (total_4 + total_3) * ratio * exp)
        mask_4 = (~wide.equal(cotangent, wide.constant(0))).any(-1, keepdims=True)
        results["grad z"] = wide.cleared(wide.void(chosen_2, mask_z), ~mask_4)
    return results


def _log_softmax_for_series(z: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp_z = wide.exp(z)
    total = wide.total(exp_z, -1)
    if "value" in call.want:
        results["value"] = wide.log(exp_z / total)
    if "grad z" in call.want:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        mask = ~mask_cotangent
        mask_2 = mask.any(-1, keepdims=True)
        chosen = wide.where(mask_cotangent, wide.constant(0), -(cotangent / total))
        chosen_2 = wide.where(mask_2, wide.total(chosen, -1), wide.constant(0))
        chosen_3 = wide.where(mask_cotangent, wide.constant(0), cotangent / exp_z)
        chosen_4 = wide.where(mask | mask_2, exp_z * (chosen_2 + chosen_3), wide.constant(0))
        results["grad z"] = chosen_4
    return results


log_softmax.for_series = _log_softmax_for_series
log_softmax.report = rt.Report(
    rewrites=("softmax", "log-softmax"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            7.0,
            0.18,
            0,
            worst_input={
                "z": [0.001067844274233626, 16.152085187455242, 7.969888908089131e-07],
                "cotangent": [0.0, 1.0, 0.0],
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            428.0,
            0.54,
            0,
            worst_input={
                "z": [547.4142286856568, 0.15372402227746834, -2.3510946213911597],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            7.0,
            0.2,
            0,
            worst_input={
                "z": [-116.69101, -5.6500506, -17.665112],
                "cotangent": [0.73804474, 1.8330767, -1.4557717],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            1130.0,
            0.49,
            0,
            worst_input={
                "z": [1.5924148e-07, -21.73315, -0.76725304],
                "cotangent": [-0.40500975, 1.8665507, 0.6773864],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            17.69,
            200,
            worst_input={
                "z": [886.1307357374881, 0.1165818498674921, -1.8530676440224765],
                "cotangent": [-0.9587927411560797, 0.545426115949676, 1.4215633922701205],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            11.59,
            141,
            worst_input={
                "z": [886.1307357374881, 0.1165818498674921, -1.8530676440224765],
                "cotangent": [-0.9587927411560797, 0.545426115949676, 1.4215633922701205],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            7.91,
            104,
            worst_input={
                "z": [21.873627, 99.71775, -4.0324416],
                "cotangent": [0.0, 0.0, 1.0],
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            5.97,
            85,
            worst_input={
                "z": [21.873627, 99.71775, -4.0324416],
                "cotangent": [0.0, 0.0, 1.0],
                "repeats along n_k": [1, 1, 10],
            },
        ),
    ),
    careful_share=0.087,
)
