# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def multiclass_hinge(z: rt.Balls, label: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask = wide.equal(wide.of(call.index("k")), label)
    chosen = wide.where(mask, -wide.of([np.inf]), z)
    largest = wide.largest(chosen, -1)
    added = wide.constant(1) - wide.pick(z, label, -1) + largest
    mask_label = label < wide.constant(0)
    mask_2 = (label >= wide.constant(0)) & (label < wide.of(call.size("n_k"))) & (label <= wide.floor(label))
    mask_3 = ~mask_2
    if "value" in call.want:
        checked = wide.void(wide.maximum(wide.constant(0), added), mask_label | mask_3)
        results["value"] = checked
    if "grad z" in call.want:
        chosen_2 = wide.where(wide.equal(added, wide.constant(0)), wide.constant(1, 2), wide.constant(1))
        chosen_3 = wide.where(wide.equal(label, wide.of(call.index("k"))), -chosen_2, wide.constant(0))
        mask_4 = wide.equal(chosen, largest)
        chosen_4 = wide.where(~mask & mask_4, chosen_2 / wide.total(wide.of(mask_4 * 1.0), -1), wide.constant(0))
        chosen_5 = wide.where(added >= wide.constant(0), chosen_3 + chosen_4, wide.constant(0))
        checked_2 = wide.void(wide.weighted(cotangent, chosen_5), mask_label | wide.isnan(z) | wide.isnan(label) | mask_3)
        results["grad z"] = checked_2
    return results


multiclass_hinge.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            16.0,
            0.12,
            0,
            worst_input={"z": [-47.979334960001445, -2.603879490256915, -1.6779823118019788], "label": 2.0},
        ),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            8.0,
            0.19,
            0,
            worst_input={"z": [-1.8518485, -0.92129034, -1.8426121], "label": 1.0},
        ),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            2.0,
            0.08,
            0,
            worst_input={"z": [3.012129845058746, 1.7850852925969591, 2.590012885611039], "label": 2.0},
        ),
        rt.Accuracy("gradient", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            264,
            2.0,
            0.14,
            0,
            worst_input={"z": [-0.27648032, 3.26632, 2.7608485], "label": 2.0},
        ),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)
