# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def weighted_error(w: rt.Balls, wrong: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_w = wide.total(w, -1)
    ratio = wide.total(w * wrong, -1) / total_w
    mask = ((wrong > wide.constant(1)) | (wrong < wide.constant(0))).any(-1, keepdims=True)
    mask_2 = (w < wide.constant(0)).any(-1, keepdims=True) | mask
    if "value" in call.want:
        results["value"] = wide.void(ratio, mask_2)
    if "grad w" in call.want:
        checked = wide.void(wide.weighted(cotangent, (wrong - ratio) / total_w), mask_2)
        results["grad w"] = checked
    return results


def _weighted_error_with_alternatives(w: rt.Balls, wrong: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product = w * wrong
    total = wide.total(product, -1)
    total_w = wide.total(w, -1)
    ratio = total / total_w
    mask = ((wrong > wide.constant(1)) | (wrong < wide.constant(0))).any(-1, keepdims=True)
    mask_2 = (w < wide.constant(0)).any(-1, keepdims=True) | mask
    if "value" in call.want:
        results["value"] = wide.void(ratio, mask_2)
    if "grad w" in call.want:
        chosen = wide.where(wide.equal(wrong, wide.constant(1)), (total_w - total) / total_w, wide.of([np.nan]))
        chosen_2 = wide.where(wide.equal(w, wide.largest(w, -1)), wide.of(call.index("i")), wide.constant(-1))
        largest = wide.largest(chosen_2, -1)
        mask_3 = wide.equal(wide.of(call.index("i")), largest)
        total_2 = wide.total(wide.where(mask_3, wide.constant(0), w), -1)
        picked = wide.pick(wrong, largest, -1)
        total_3 = wide.total(wide.where(mask_3, wide.constant(0), product), -1)
        picked_2 = wide.pick(w, largest, -1)
        added = total_2 + picked_2
        added_2 = total_2 * wrong - total_3 - picked_2 * picked + picked_2 * wrong
        chosen_3 = wide.where(mask_3, (total_2 * picked - total_3) / added, added_2 / added)
        ratio_2 = wide.best(wide.best(wrong - ratio, chosen), chosen_3) / total_w
        results["grad w"] = wide.void(wide.weighted(cotangent, ratio_2), mask_2)
    return results


weighted_error.with_alternatives = _weighted_error_with_alternatives
weighted_error.report = rt.Report(
    rewrites=("series", "largest element"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.21,
            0,
            worst_input={
                "w": [1.8911112970002526e-06, 1.1622673967404835, 0.22304425737195965],
                "wrong": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1809,
            12.0,
            0.36,
            0,
            worst_input={
                "w": [0.10374278396303838, 0.014218472480710972, 1.1743292579880489],
                "wrong": [0.0, 1.0, 1.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.26,
            0,
            worst_input={"w": [0.06491256, 5.53093, 1.6355902e-07], "wrong": [0.0, 0.0, 1.0]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1043,
            15.0,
            0.49,
            0,
            worst_input={"w": [0.8119264, 2.6001952, 38.950516], "wrong": [1.0, 0.0, 1.0]},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            2.0,
            0.21,
            0,
            worst_input={
                "w": [1.8911112970002526e-06, 1.1622673967404835, 0.22304425737195965],
                "wrong": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            454,
            1.84e+19,
            9.14,
            105,
            worst_input={
                "w": [2.437107573717392e-292, 1.5000069031135288e-260, 2.733952357783673e-242],
                "wrong": [0.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            2.0,
            0.26,
            0,
            worst_input={"w": [0.468472, 3.1115603, 2.3925436], "wrong": [0.0, 1.0, 1.0]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            262,
            1090000000.0,
            3.06,
            37,
            worst_input={"w": [2.921473e-36, 1.2927645e-08, 1.0193581e-27], "wrong": [1.0, 1.0, 1.0]},
        ),
    ),
    careful_share=0.177,
)
