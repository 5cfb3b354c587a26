# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def multiclass_hinge(z: rt.Balls, label: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask = (label >= wide.constant(0)) & (label < wide.of(call.size("n_k"))) & (label <= wide.floor(label))
    if call.want & {"value", "grad z"}:
        picked = wide.pick(z, label, -1)
        mask_2 = wide.equal(wide.of(call.index("k")), label)
        chosen = wide.where(mask_2, -wide.of([np.inf]), z)
        largest = wide.largest(chosen, -1)
        added = wide.constant(1) - picked + largest
        mask_label = label < wide.constant(0)
        mask_3 = ~mask
    if "value" in call.want:
        checked = wide.void(wide.maximum(wide.constant(0), added), mask_label | mask_3)
        results["value"] = checked
    if "grad z" in call.want:
        mask_4 = added >= wide.constant(0)
        mask_5 = wide.equal(label, wide.of(call.index("k")))
        mask_6 = wide.equal(added, wide.constant(0))
        chosen_2 = wide.where(mask_6, wide.constant(1, 2), wide.constant(1))
        mask_7 = ~mask_2
        mask_8 = wide.equal(chosen, largest)
        total = wide.total(wide.of((mask_8) * 1.0), -1)
        chosen_3 = wide.where(mask_7 & mask_8, chosen_2 / total, wide.constant(0))
        added_2 = wide.where(mask_5, -chosen_2, wide.constant(0)) + chosen_3
        product = cotangent * wide.where(mask_4, added_2, wide.constant(0))
        mask_9 = wide.isnan(added)
        mask_10 = wide.equal(wide.absolute(wide.of([np.inf])), wide.of([np.inf]))
        mask_11 = wide.equal(wide.absolute(z), wide.of([np.inf])).any(-1, keepdims=True)
        mask_12 = wide.equal(wide.absolute(wide.where(mask_5, z, wide.constant(0))), wide.of([np.inf]))
        mask_13 = wide.equal(wide.absolute(chosen), wide.of([np.inf])).any(-1, keepdims=True)
        mask_14 = wide.equal(wide.absolute(label), wide.of([np.inf])) | mask_10 | wide.equal(wide.absolute(picked), wide.of([np.inf])) | mask_11 | wide.equal(wide.absolute(largest), wide.of([np.inf])) | mask_12.any(-1, keepdims=True) | mask_13
        mask_15 = wide.equal(chosen, wide.of([np.inf]))
        mask_16 = wide.equal(wide.total(wide.of((mask_15) * 1.0), -1), wide.constant(1))
        chosen_4 = wide.where(mask_15 & mask_16, wide.constant(0), chosen - largest)
        mask_17 = wide.isnan(chosen_4)
        mask_18 = mask_7 & mask_8 & (mask_9 | mask_17.any(-1, keepdims=True))
        mask_19 = mask_4 & ((mask_5 & mask_9) | (mask_7 & mask_17) | mask_18)
        mask_20 = mask_label | wide.isnan(z) | wide.isnan(label) | mask_3 | mask_9 | wide.isnan(added) | wide.is_unsure(added) | (mask_14 & wide.equal(added, wide.constant(0))) | (mask_6 & (total > wide.constant(1))) | mask_19
        cleared = wide.cleared(wide.void(product, mask_20), wide.equal(cotangent, wide.constant(0)))
        results["grad z"] = cleared
    results["required"] = mask
    return results


def _multiclass_hinge_for_series(z: rt.Balls, label: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask = wide.equal(wide.of(call.index("k")), label)
    chosen = wide.where(mask, -wide.of([np.inf]), z)
    largest = wide.largest(chosen, -1)
    mask_2 = wide.equal(label, wide.of(call.index("k")))
    difference = wide.constant(1) + largest - wide.total(z * wide.of((mask_2) * 1.0), -1)
    if "value" in call.want:
        results["value"] = wide.maximum(wide.constant(0), difference)
    if "grad z" in call.want:
        mask_3 = ~wide.equal(cotangent, wide.constant(0)) & (difference >= wide.constant(0))
        mask_4 = wide.equal(chosen, largest)
        chosen_2 = wide.where(wide.equal(difference, wide.constant(0)), wide.constant(1, 2), wide.constant(1))
        product = cotangent * chosen_2
        chosen_3 = wide.where(~mask & mask_4, product / wide.total(wide.of((mask_4) * 1.0), -1), wide.constant(0))
        added = chosen_3 + wide.where(mask_2, -product, wide.constant(0))
        results["grad z"] = wide.where(mask_3, added, wide.constant(0))
    return results


multiclass_hinge.for_series = _multiclass_hinge_for_series
multiclass_hinge.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            32.0,
            0.13,
            0,
            worst_input={
                "z": [-0.9190745750634516, -1.8931327251342935, -15220.31421580744],
                "label": 0.0,
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            6.0,
            0.18,
            0,
            worst_input={"z": [2.2922395e-08, -0.962999, -1.6576535], "label": 0.0},
        ),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.0,
            0.12,
            0,
            worst_input={
                "z": [0.5169461252582531, -0.5933968396769043, -0.41867234885869437],
                "label": 0.0,
                "repeats along n_k": [1, 1, 998],
            },
        ),
        rt.Accuracy("gradient", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4.0,
            0.13,
            0,
            worst_input={
                "z": [1.8527632, 1.2736484, 6.116057e-11],
                "label": 0.0,
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)
