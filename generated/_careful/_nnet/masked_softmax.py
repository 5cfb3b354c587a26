# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def masked_softmax(z: rt.Balls, mask: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_mask = mask > wide.constant(0)
    negated = -wide.of([np.inf])
    chosen = wide.where(mask_mask, z, negated)
    largest = wide.largest(chosen, -1)
    difference = chosen - largest
    exp = wide.exp(difference)
    mask_2 = wide.equal(difference, wide.constant(0))
    total = wide.total(wide.where(mask_2, wide.constant(0), exp), -1)
    added = total + (wide.total(wide.of(mask_2 * 1.0), -1) - wide.constant(1))
    ratio = exp / (wide.constant(1) + added)
    mask_3 = ((mask > wide.constant(1)) | (mask < wide.constant(0))).any(-1, keepdims=True)
    mask_4 = wide.isnan(z) | wide.isnan(mask) | mask_3
    if "value" in call.want:
        checked = wide.void(wide.where(mask_mask, ratio, wide.constant(0)), mask_4)
        results["value"] = checked
    if "grad z" in call.want:
        chosen_2 = wide.where(mask_mask, cotangent, wide.constant(0))
        chosen_3 = wide.where(wide.equal(chosen, largest), chosen_2, negated)
        largest_2 = wide.largest(chosen_3, -1)
        total_2 = wide.total(wide.weighted(ratio, chosen_2 - largest_2), -1)
        chosen_4 = wide.where(mask_mask & mask_mask.any(-1, keepdims=True), wide.weighted(ratio, cotangent - largest_2 - total_2), wide.constant(0))
        results["grad z"] = wide.void(chosen_4, mask_4)
    return results


masked_softmax.report = rt.Report(
    rewrites=("masked scores", "softmax"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            482.0,
            0.28,
            0,
            worst_input={
                "z": [-2.1443866596164902e-06, 417.67438014457025, -117.49515634222058],
                "mask": [0.0, 1.0, 1.0],
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            318.0,
            0.39,
            0,
            worst_input={
                "z": [617.8995219572955, -0.40867999993683723, 6.321405969433039e-05],
                "mask": [1.0, 1.0, 1.0],
                "cotangent": [-1.1989932442003663, 0.32197231762211087, 0.9978938246081426],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            49.0,
            0.3,
            0,
            worst_input={
                "z": [8.7959736e-05, -67.45975, -0.23576434],
                "mask": [1.0, 1.0, 0.0],
                "cotangent": [-1.690699, -1.001651, -0.73568654],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            358.0,
            0.44,
            0,
            worst_input={
                "z": [0.29836044, 11.60288, 1.4777852],
                "mask": [1.0, 1.0, 1.0],
                "cotangent": [0.93243575, -0.46085924, -0.8985753],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            3.75,
            65,
            worst_input={
                "z": [2.8699845621481035e-157, 1.390984165986364e-126, 5.15518347465863e+273],
                "mask": [1.0, 1.0, 1.0],
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            7.87,
            138,
            worst_input={
                "z": [2.8699845621481035e-157, 1.390984165986364e-126, 5.15518347465863e+273],
                "mask": [1.0, 1.0, 1.0],
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            1.81,
            36,
            worst_input={
                "z": [21.873627, 99.71775, -4.0324416],
                "mask": [1.0, 1.0, 1.0],
                "cotangent": [-1.1511326, -1.8082834, 0.6519417],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            4.55,
            83,
            worst_input={
                "z": [21.873627, 99.71775, -4.0324416],
                "mask": [1.0, 1.0, 1.0],
                "cotangent": [-1.1511326, -1.8082834, 0.6519417],
            },
        ),
    ),
)
