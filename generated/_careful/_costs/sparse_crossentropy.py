# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def sparse_crossentropy(z: rt.Balls, label: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask = (label >= wide.constant(0)) & (label < wide.of(call.size("n_k"))) & (label <= wide.floor(label))
    if call.want & {"value", "grad z"}:
        mask_2 = wide.equal(z, wide.of([np.inf]))
        mask_3 = wide.equal(wide.total(wide.of((mask_2) * 1.0), -1), wide.constant(1))
        chosen = wide.where(mask_2 & mask_3, wide.constant(0), z - wide.largest(z, -1))
        mask_4 = wide.equal(chosen, wide.constant(0))
        exp = wide.exp(chosen)
        total = wide.total(wide.where(mask_4, wide.constant(0), exp), -1)
        total_2 = wide.total(wide.of((mask_4) * 1.0), -1)
        added = total + (total_2 - wide.constant(1))
        mask_label = label < wide.constant(0)
        mask_z = wide.isnan(z)
        mask_5 = ~mask
    if "value" in call.want:
        checked = wide.void(-wide.pick(chosen - wide.log1p(added), label, -1), mask_label | mask_z.any(-1, keepdims=True) | mask_5)
        results["value"] = checked
    if "grad z" in call.want:
        ratio = wide.constant(1) / (wide.constant(1) + added)
        chosen_2 = wide.where(wide.equal(label, wide.of(call.index("k"))), wide.constant(-1), wide.constant(0))
        picked = wide.pick(wide.where(mask_4, wide.constant(-1), wide.constant(0)), label, -1)
        picked_2 = wide.pick(wide.where(mask_4, wide.constant(0), wide.constant(-1)), label, -1)
        added_2 = total_2 * chosen_2 - picked + (total * chosen_2 - picked_2)
        chosen_3 = wide.where(mask_4, ratio * added_2, chosen_2 - (picked_2 + picked) * ratio * exp)
        checked_2 = wide.void(cotangent * chosen_3, mask_label | mask_z | mask_5)
        cleared = wide.cleared(checked_2, wide.equal(cotangent, wide.constant(0)))
        results["grad z"] = cleared
    results["required"] = mask
    return results


def _sparse_crossentropy_for_series(z: rt.Balls, label: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask = wide.equal(label, wide.of(call.index("k")))
    exp_z = wide.exp(z)
    total = wide.total(exp_z, -1)
    if "value" in call.want:
        weighted = wide.weighted(wide.of((mask) * 1.0), wide.log(exp_z / total))
        results["value"] = -wide.total(weighted, -1)
    if "grad z" in call.want:
        mask_2 = ~wide.equal(cotangent, wide.constant(0))
        mask_3 = mask.any(-1, keepdims=True)
        chosen = wide.where(mask & mask_2, cotangent / total, wide.constant(0))
        chosen_2 = wide.where(mask_3, wide.total(chosen, -1), wide.constant(0))
        added = chosen_2 + wide.where(mask, -(cotangent / exp_z), wide.constant(0))
        chosen_3 = wide.where(mask_2 & (mask | mask_3), exp_z * added, wide.constant(0))
        results["grad z"] = chosen_3
    return results


sparse_crossentropy.for_series = _sparse_crossentropy_for_series
sparse_crossentropy.report = rt.Report(
    rewrites=("softmax", "log-softmax"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            201.0,
            0.3,
            0,
            worst_input={
                "z": [580.0559210954716, -0.4042084578878481, 0.1587585143233214],
                "label": 0.0,
                "repeats along n_k": [1, 499, 500],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            357.0,
            0.57,
            0,
            worst_input={"z": [-0.9120161083812746, -404.3411894920288, 201.83057655355248], "label": 0.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            32.0,
            0.34,
            0,
            worst_input={"z": [0.010760593, 0.00020774944, 67.49908], "label": 2.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            42.0,
            0.56,
            0,
            worst_input={"z": [-0.009829918, 1.433097e-05, 65.41241], "label": 2.0},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            19.77,
            148,
            worst_input={
                "z": [3.4785789875609634e+254, 3.4785789875609634e+254, 3.4785789875609634e+254],
                "label": 0.0,
                "repeats along n_k": [1, 0, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            8.25,
            121,
            worst_input={
                "z": [3.4785789875609634e+254, 3.4785789875609634e+254, 3.4785789875609634e+254],
                "label": 0.0,
                "repeats along n_k": [1, 0, 0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            13.53,
            116,
            worst_input={"z": [-664.33234, 0.0008911784, -0.13021743], "label": 1.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            5.92,
            102,
            worst_input={
                "z": [824.04333, -0.05988648, -1.5768443],
                "label": 0.0,
                "repeats along n_k": [1, 499, 500],
            },
        ),
    ),
)
