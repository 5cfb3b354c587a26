# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def adaboost_update(w: rt.Balls, wrong: rt.Balls, alpha: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = wide.constant(2) * wrong - wide.constant(1)
    product = alpha * difference
    chosen = wide.where(wide.equal(w, wide.constant(0)), -wide.of([np.inf]), product)
    exp = wide.exp(product - wide.largest(chosen, -1))
    weighted = wide.weighted(w, exp)
    total = wide.total(weighted, -1)
    mask = ((wrong > wide.constant(1)) | (wrong < wide.constant(0))).any(-1, keepdims=True)
    mask_2 = (w < wide.constant(0)).any(-1, keepdims=True) | mask
    if call.want & {"grad w", "grad alpha"}:
        difference_2 = cotangent - wide.total(cotangent * weighted, -1) / total
    if "value" in call.want:
        results["value"] = wide.void(weighted / total, mask_2)
    if "grad w" in call.want:
        results["grad w"] = wide.void(exp * difference_2 / total, mask_2)
    if "grad alpha" in call.want:
        total_2 = wide.total(w * difference * exp * difference_2 / total, -1)
        results["grad alpha"] = wide.void(total_2, mask_2)
    return results


def _adaboost_update_with_alternatives(w: rt.Balls, wrong: rt.Balls, alpha: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = wide.constant(2) * wrong - wide.constant(1)
    product = alpha * difference
    chosen = wide.where(wide.equal(w, wide.constant(0)), -wide.of([np.inf]), product)
    exp = wide.exp(product - wide.largest(chosen, -1))
    weighted = wide.weighted(w, exp)
    total = wide.total(weighted, -1)
    mask = ((wrong > wide.constant(1)) | (wrong < wide.constant(0))).any(-1, keepdims=True)
    mask_2 = (w < wide.constant(0)).any(-1, keepdims=True) | mask
    if call.want & {"grad w", "grad alpha"}:
        chosen_2 = wide.where(wide.equal(wrong, wide.largest(wrong, -1)), wide.of(call.index("i")), wide.constant(-1))
        largest = wide.largest(chosen_2, -1)
        mask_3 = wide.equal(wide.of(call.index("i")), largest)
        picked = wide.pick(cotangent, largest, -1)
        product_2 = w * exp
        total_2 = wide.total(wide.where(mask_3, wide.constant(0), product_2), -1)
        product_3 = cotangent * w
        product_4 = product_3 * exp
        total_3 = wide.total(wide.where(mask_3, wide.constant(0), product_4), -1)
        picked_2 = wide.pick(w, largest, -1)
        picked_3 = wide.pick(exp, largest, -1)
        product_5 = picked_2 * picked_3
        added = total_2 + product_5
        difference_2 = product_5 * cotangent - picked_2 * picked * picked_3 - total_3
        chosen_3 = wide.where(mask_3, (picked * total_2 - total_3) / added, (difference_2 + total_2 * cotangent) / added)
        best = wide.best(cotangent - wide.total(cotangent * weighted, -1) / total, chosen_3)
        magnitude_cotangent = wide.absolute(cotangent)
        mask_4 = wide.equal(magnitude_cotangent, wide.largest(magnitude_cotangent, -1))
        chosen_4 = wide.where(mask_4, wide.of(call.index("i")), wide.constant(-1))
        largest_2 = wide.largest(chosen_4, -1)
        mask_5 = wide.equal(wide.of(call.index("i")), largest_2)
        picked_4 = wide.pick(cotangent, largest_2, -1)
        total_4 = wide.total(wide.where(mask_5, wide.constant(0), product_2), -1)
        total_5 = wide.total(wide.where(mask_5, wide.constant(0), product_4), -1)
        picked_5 = wide.pick(w, largest_2, -1)
        picked_6 = wide.pick(exp, largest_2, -1)
        product_6 = picked_5 * picked_6
        added_2 = total_4 + product_6
        product_7 = picked_5 * picked_4 * picked_6
        added_3 = product_6 * cotangent - product_7 - total_5 + total_4 * cotangent
        chosen_5 = wide.where(mask_5, (picked_4 * total_4 - total_5) / added_2, added_3 / added_2)
        chosen_6 = wide.where(wide.equal(w, wide.largest(w, -1)), wide.of(call.index("i")), wide.constant(-1))
        largest_3 = wide.largest(chosen_6, -1)
        mask_6 = wide.equal(wide.of(call.index("i")), largest_3)
        picked_7 = wide.pick(cotangent, largest_3, -1)
        total_6 = wide.total(wide.where(mask_6, wide.constant(0), product_2), -1)
        total_7 = wide.total(wide.where(mask_6, wide.constant(0), product_4), -1)
        picked_8 = wide.pick(w, largest_3, -1)
        picked_9 = wide.pick(exp, largest_3, -1)
        product_8 = picked_8 * picked_9
        added_4 = total_6 + product_8
        difference_3 = product_8 * cotangent - picked_8 * picked_7 * picked_9 - total_7
        chosen_7 = wide.where(mask_6, (picked_7 * total_6 - total_7) / added_4, (difference_3 + total_6 * cotangent) / added_4)
        best_2 = wide.best(wide.best(best, chosen_5), chosen_7)
    if "value" in call.want:
        results["value"] = wide.void(weighted / total, mask_2)
    if "grad w" in call.want:
        results["grad w"] = wide.void(exp * best_2 / total, mask_2)
    if "grad alpha" in call.want:
        chosen_8 = wide.where(mask_5, wide.constant(0), product_3 * wrong * exp)
        total_8 = wide.total(chosen_8, -1)
        product_9 = picked_5 * wide.pick(wrong, largest_2, -1)
        added_5 = product_6 * total_8 - product_9 * picked_6 * total_5 + product_9 * picked_4 * picked_6 * total_4
        total_9 = wide.total(wide.where(mask_5, wide.constant(0), w * wrong * exp), -1)
        difference_4 = added_5 + total_4 * total_8 - total_9 * total_5 - product_7 * total_9
        best_3 = wide.best(wide.total(w * difference * exp * best_2 / total, -1), wide.constant(2) * difference_4 / added_2 ** 2)
        results["grad alpha"] = wide.void(best_3, mask_2)
    return results


adaboost_update.with_alternatives = _adaboost_update_with_alternatives
adaboost_update.report = rt.Report(
    rewrites=("largest exponential", "largest element"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.25,
            0,
            worst_input={
                "w": [2.0551182264861367, 1.7535131086748066, 0.3845358283048196],
                "wrong": [1.0, 1.0, 1.0],
                "alpha": 0.18446031072465138,
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            41.0,
            0.42,
            0,
            worst_input={
                "w": [0.41903890090730195, 0.19673803100808485, 0.04444528376858881],
                "wrong": [1.0, 0.0, 0.0],
                "alpha": -2.000000074108677,
                "cotangent": [-0.338248550273393, -1.0235857038477276, -1.5850644556936504],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.28,
            0,
            worst_input={
                "w": [2.3290145, 0.6875735, 2.6334763],
                "wrong": [1.0, 0.0, 1.0],
                "alpha": 1.971914,
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            43.0,
            0.44,
            0,
            worst_input={
                "w": [0.65081835, 0.669774, 0.8079534],
                "wrong": [1.0, 1.0, 0.0],
                "alpha": 2.0608683,
                "cotangent": [0.76208127, 1.094259, -0.4347825],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            5.21,
            54,
            worst_input={
                "w": [90.55536499707242, 1.0570807830280308e-07, 68.41407329049028],
                "wrong": [0.0, 0.0, 1.0],
                "alpha": -983.7035477155353,
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            17.76,
            241,
            worst_input={
                "w": [90.55536499707242, 1.0570807830280308e-07, 68.41407329049028],
                "wrong": [0.0, 0.0, 1.0],
                "alpha": -983.7035477155353,
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            3.72,
            39,
            worst_input={
                "w": [117.84807, 1.345471, 0.97653073],
                "wrong": [0.0, 1.0, 1.0],
                "alpha": 330.69925,
                "cotangent": [1.8111233, 0.48814023, 1.8991182],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            10.35,
            152,
            worst_input={
                "w": [117.84807, 1.345471, 0.97653073],
                "wrong": [0.0, 1.0, 1.0],
                "alpha": 330.69925,
                "cotangent": [1.8111233, 0.48814023, 1.8991182],
            },
        ),
    ),
    careful_share=0.569,
)
