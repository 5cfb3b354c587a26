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
    mask_2 = wide.equal(chosen, wide.of([np.inf]))
    mask_3 = wide.equal(wide.total(wide.of((mask_2) * 1.0), -1), wide.constant(1))
    largest = wide.largest(chosen, -1)
    chosen_2 = wide.where(mask_2 & mask_3, wide.constant(0), chosen - largest)
    exp = wide.exp(chosen_2)
    mask_4 = wide.equal(chosen_2, wide.constant(0))
    total = wide.total(wide.where(mask_4, wide.constant(0), exp), -1)
    difference = wide.total(wide.of((mask_4) * 1.0), -1) - wide.constant(1)
    ratio = exp / (wide.constant(1) + (total + difference))
    mask_5 = ((mask > wide.constant(1)) | (mask < wide.constant(0))).any(-1, keepdims=True)
    mask_6 = wide.isnan(z) | wide.isnan(mask) | mask_5
    if "value" in call.want:
        checked = wide.void(wide.where(mask_mask, ratio, wide.constant(0)), mask_6)
        results["value"] = checked
    if "grad z" in call.want:
        chosen_3 = wide.where(mask_mask, cotangent, wide.constant(0))
        chosen_4 = wide.where(wide.equal(chosen, largest), chosen_3, negated)
        largest_2 = wide.largest(chosen_4, -1)
        total_2 = wide.total(wide.weighted(ratio, chosen_3 - largest_2), -1)
        chosen_5 = wide.where(mask_mask & mask_mask.any(-1, keepdims=True), wide.weighted(ratio, cotangent - largest_2 - total_2), wide.constant(0))
        mask_7 = (~wide.equal(cotangent, wide.constant(0))).any(-1, keepdims=True)
        results["grad z"] = wide.cleared(wide.void(chosen_5, mask_6), ~mask_7)
    return results


def _masked_softmax_for_series(z: rt.Balls, mask: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_mask = mask > wide.constant(0)
    exp_z = wide.exp(z)
    chosen = wide.where(mask_mask, exp_z, wide.constant(0))
    total = wide.total(chosen, -1)
    if "value" in call.want:
        results["value"] = wide.where(mask_mask, chosen / total, wide.constant(0))
    if "grad z" in call.want:
        mask_2 = mask_mask & ~wide.equal(cotangent, wide.constant(0))
        mask_3 = mask_2.any(-1, keepdims=True)
        chosen_2 = wide.where(mask_2, -(cotangent * chosen / total ** 2), wide.constant(0))
        chosen_3 = wide.where(mask_3, wide.total(chosen_2, -1), wide.constant(0))
        added = chosen_3 + wide.where(mask_2, cotangent / total, wide.constant(0))
        chosen_4 = wide.where(mask_mask & (mask_2 | mask_3), exp_z * added, wide.constant(0))
        results["grad z"] = chosen_4
    return results


masked_softmax.for_series = _masked_softmax_for_series
masked_softmax.report = rt.Report(
    rewrites=("masked scores", "softmax"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            335.0,
            0.32,
            0,
            worst_input={
                "z": [-122.12614325719797, 7.624946454278481, -533.9773367764012],
                "mask": [1.0, 1.0, 1.0],
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            451.0,
            0.5,
            0,
            worst_input={
                "z": [1.638810584230523, 321.770751349189, 0.000493496119843489],
                "mask": [1.0, 1.0, 1.0],
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            53.0,
            0.36,
            0,
            worst_input={
                "z": [-3.2288e+19, 0.540852, -68.16381],
                "mask": [0.0, 1.0, 1.0],
                "cotangent": [-0.42926064, 1.5508298, 0.5204499],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            54.0,
            0.54,
            0,
            worst_input={
                "z": [-3.2288e+19, 0.540852, -68.16381],
                "mask": [0.0, 1.0, 1.0],
                "cotangent": [-0.42926064, 1.5508298, 0.5204499],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            3.74,
            59,
            worst_input={
                "z": [927.5988421754366, 885.346159046295, -3.3771552023856295e-07],
                "mask": [0.0, 1.0, 1.0],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            7.76,
            122,
            worst_input={
                "z": [927.5988421754366, 885.346159046295, -3.3771552023856295e-07],
                "mask": [0.0, 1.0, 1.0],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            1.88,
            34,
            worst_input={
                "z": [115.17703, 0.007698391, 3.2963028],
                "mask": [1.0, 1.0, 0.0],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            4.47,
            69,
            worst_input={
                "z": [-17.355991, -90.40394, -17.355991],
                "mask": [0.0, 1.0, 0.0],
                "cotangent": [-0.28749093, -0.5736231, -0.28749093],
                "repeats along n_k": [1, 1, 0],
            },
        ),
    ),
    careful_share=0.007,
)
