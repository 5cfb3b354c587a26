# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def softmax(z: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask = wide.equal(z, wide.of([np.inf]))
    mask_2 = wide.equal(wide.total(wide.of((mask) * 1.0), -1), wide.constant(1))
    largest_z = wide.largest(z, -1)
    chosen = wide.where(mask & mask_2, wide.constant(0), z - largest_z)
    exp = wide.exp(chosen)
    mask_3 = wide.equal(chosen, wide.constant(0))
    total = wide.total(wide.where(mask_3, wide.constant(0), exp), -1)
    difference = wide.total(wide.of((mask_3) * 1.0), -1) - wide.constant(1)
    ratio = exp / (wide.constant(1) + (total + difference))
    mask_z = wide.isnan(z)
    if "value" in call.want:
        results["value"] = wide.void(ratio, mask_z)
    if "grad z" in call.want:
        chosen_2 = wide.where(wide.equal(z, largest_z), cotangent, -wide.of([np.inf]))
        difference_2 = cotangent - wide.largest(chosen_2, -1)
        difference_3 = difference_2 - wide.total(wide.weighted(ratio, difference_2), -1)
        mask_4 = (~wide.equal(cotangent, wide.constant(0))).any(-1, keepdims=True)
        cleared = wide.cleared(wide.void(wide.weighted(ratio, difference_3), mask_z), ~mask_4)
        results["grad z"] = cleared
    return results


def _softmax_for_series(z: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp_z = wide.exp(z)
    total = wide.total(exp_z, -1)
    if "value" in call.want:
        results["value"] = exp_z / total
    if "grad z" in call.want:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        mask = ~mask_cotangent
        mask_2 = mask.any(-1, keepdims=True)
        chosen = wide.where(mask_cotangent, wide.constant(0), -(cotangent * exp_z / total ** 2))
        chosen_2 = wide.where(mask_2, wide.total(chosen, -1), wide.constant(0))
        chosen_3 = wide.where(mask_cotangent, wide.constant(0), cotangent / total)
        chosen_4 = wide.where(mask | mask_2, exp_z * (chosen_2 + chosen_3), wide.constant(0))
        results["grad z"] = chosen_4
    return results


softmax.for_series = _softmax_for_series
softmax.report = rt.Report(
    rewrites=("softmax",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            428.0,
            0.64,
            0,
            worst_input={
                "z": [547.4142286856568, 0.15372402227746834, -2.3510946213911597],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            666.0,
            0.98,
            0,
            worst_input={
                "z": [98.54694446349441, -0.861730996705836, 0.0002981895722899405],
                "cotangent": [-0.4265373247850657, 0.2723329748919072, -0.7338143748577648],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            54.0,
            0.55,
            0,
            worst_input={
                "z": [8.7959736e-05, -67.45975, -0.23576434],
                "cotangent": [0.4639099, -0.4581335, 0.27409744],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            100.0,
            0.85,
            0,
            worst_input={
                "z": [-0.9451207, -1.0888346, -0.038741823],
                "cotangent": [1.8144143, -1.0896932, 0.47813648],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            6.2,
            80,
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
            15.39,
            148,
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
            2.95,
            42,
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
            7.72,
            77,
            worst_input={
                "z": [21.873627, 99.71775, -4.0324416],
                "cotangent": [0.0, 0.0, 1.0],
                "repeats along n_k": [1, 1, 10],
            },
        ),
    ),
    careful_share=0.007,
)
