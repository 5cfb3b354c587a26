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
            343.0,
            0.33,
            0,
            worst_input={
                "z": [0.4173621875798432, -3.651169530789005e+20, -656.3433715884046],
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            428.0,
            0.49,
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
            31.0,
            0.27,
            0,
            worst_input={
                "z": [16.882563, -885.04944, -22.636791],
                "cotangent": [0.99616796, 0.25048622, 0.7503591],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            61.0,
            0.47,
            0,
            worst_input={
                "z": [0.32418248, 9.292855e-18, 1.9031594e-07],
                "cotangent": [0.6840224, 0.52850515, 0.47794548],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            18.23,
            207,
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
            12.01,
            146,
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
            8.54,
            113,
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
            5.93,
            85,
            worst_input={
                "z": [21.873627, 99.71775, -4.0324416],
                "cotangent": [0.0, 0.0, 1.0],
                "repeats along n_k": [1, 1, 10],
            },
        ),
    ),
)
