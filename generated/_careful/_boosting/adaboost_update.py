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
    plus_zero = wide.plus_zero(wide.total(weighted, -1))
    mask = ((wrong > wide.constant(1)) | (wrong < wide.constant(0))).any(-1, keepdims=True)
    mask_2 = (w < wide.constant(0)).any(-1, keepdims=True) | mask
    if call.want & {"grad w", "grad alpha"}:
        difference_2 = cotangent - wide.total(cotangent * weighted, -1) / plus_zero
        mask_3 = (~wide.equal(cotangent, wide.constant(0))).any(-1, keepdims=True)
        mask_4 = ~mask_3
    if "value" in call.want:
        results["value"] = wide.void(weighted / plus_zero, mask_2)
    if "grad w" in call.want:
        cleared = wide.cleared(wide.void(exp * difference_2 / plus_zero, mask_2), mask_4)
        results["grad w"] = cleared
    if "grad alpha" in call.want:
        total = wide.total(w * difference * exp * difference_2 / plus_zero, -1)
        results["grad alpha"] = wide.cleared(wide.void(total, mask_2), mask_4)
    return results


def _adaboost_update_for_series(w: rt.Balls, wrong: rt.Balls, alpha: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = wide.constant(2) * wrong - wide.constant(1)
    exp = wide.exp(alpha * difference)
    product = w * exp
    total = wide.total(product, -1)
    if call.want & {"grad w", "grad alpha"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        mask = ~mask_cotangent
        mask_2 = mask.any(-1, keepdims=True)
        product_2 = cotangent * w
        chosen = wide.where(mask_cotangent, wide.constant(0), -(product_2 * exp / total ** 2))
        total_2 = wide.total(chosen, -1)
    if "value" in call.want:
        results["value"] = product / total
    if "grad w" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), cotangent * exp / total)
        added = chosen_2 + wide.where(mask_2, total_2 * exp, wide.constant(0))
        results["grad w"] = added
    if "grad alpha" in call.want:
        chosen_3 = wide.where(mask_cotangent, wide.constant(0), product_2 / total)
        added_2 = chosen_3 + wide.where(mask_2, total_2 * w, wide.constant(0))
        chosen_4 = wide.where(mask | mask_2, difference * exp * added_2, wide.constant(0))
        chosen_5 = wide.where(mask_2, wide.total(chosen_4, -1), wide.constant(0))
        results["grad alpha"] = chosen_5
    return results


def _adaboost_update_with_alternatives(w: rt.Balls, wrong: rt.Balls, alpha: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = wide.constant(2) * wrong - wide.constant(1)
    product = alpha * difference
    chosen = wide.where(wide.equal(w, wide.constant(0)), -wide.of([np.inf]), product)
    exp = wide.exp(product - wide.largest(chosen, -1))
    weighted = wide.weighted(w, exp)
    total = wide.total(weighted, -1)
    plus_zero = wide.plus_zero(total)
    mask = ((wrong > wide.constant(1)) | (wrong < wide.constant(0))).any(-1, keepdims=True)
    mask_2 = (w < wide.constant(0)).any(-1, keepdims=True) | mask
    if call.want & {"grad w", "grad alpha"}:
        total_2 = wide.total(cotangent * weighted, -1)
        magnitude_cotangent = wide.absolute(cotangent)
        mask_3 = wide.equal(magnitude_cotangent, wide.largest(magnitude_cotangent, -1))
        chosen_2 = wide.where(mask_3, wide.of(call.index("i")), wide.constant(-1))
        largest = wide.largest(chosen_2, -1)
        mask_4 = wide.equal(wide.of(call.index("i")), largest)
        picked = wide.pick(cotangent, largest, -1)
        product_2 = w * exp
        total_3 = wide.total(wide.where(mask_4, wide.constant(0), product_2), -1)
        product_3 = cotangent * w
        product_4 = product_3 * exp
        total_4 = wide.total(wide.where(mask_4, wide.constant(0), product_4), -1)
        picked_2 = wide.pick(w, largest, -1)
        picked_3 = wide.pick(exp, largest, -1)
        product_5 = picked_2 * picked_3
        added = total_3 + product_5
        plus_zero_2 = wide.plus_zero(added)
        product_6 = picked_2 * picked * picked_3
        added_2 = product_5 * cotangent - product_6 - total_4 + total_3 * cotangent
        chosen_3 = wide.where(mask_4, (picked * total_3 - total_4) / plus_zero_2, added_2 / plus_zero_2)
        chosen_4 = wide.where(wide.equal(wrong, wide.largest(wrong, -1)), wide.of(call.index("i")), wide.constant(-1))
        largest_2 = wide.largest(chosen_4, -1)
        mask_5 = wide.equal(wide.of(call.index("i")), largest_2)
        picked_4 = wide.pick(cotangent, largest_2, -1)
        total_5 = wide.total(wide.where(mask_5, wide.constant(0), product_2), -1)
        total_6 = wide.total(wide.where(mask_5, wide.constant(0), product_4), -1)
        picked_5 = wide.pick(w, largest_2, -1)
        picked_6 = wide.pick(exp, largest_2, -1)
        product_7 = picked_5 * picked_6
        plus_zero_3 = wide.plus_zero(total_5 + product_7)
        difference_2 = product_7 * cotangent - picked_5 * picked_4 * picked_6 - total_6
        chosen_5 = wide.where(mask_5, (picked_4 * total_5 - total_6) / plus_zero_3, (difference_2 + total_5 * cotangent) / plus_zero_3)
        best = wide.best(wide.best(cotangent - total_2 / plus_zero, chosen_3), chosen_5)
        chosen_6 = wide.where(wide.equal(w, wide.largest(w, -1)), wide.of(call.index("i")), wide.constant(-1))
        largest_3 = wide.largest(chosen_6, -1)
        mask_6 = wide.equal(wide.of(call.index("i")), largest_3)
        picked_7 = wide.pick(cotangent, largest_3, -1)
        total_7 = wide.total(wide.where(mask_6, wide.constant(0), product_2), -1)
        total_8 = wide.total(wide.where(mask_6, wide.constant(0), product_4), -1)
        picked_8 = wide.pick(w, largest_3, -1)
        picked_9 = wide.pick(exp, largest_3, -1)
        product_8 = picked_8 * picked_9
        plus_zero_4 = wide.plus_zero(total_7 + product_8)
        difference_3 = product_8 * cotangent - picked_8 * picked_7 * picked_9 - total_8
        chosen_7 = wide.where(mask_6, (picked_7 * total_7 - total_8) / plus_zero_4, (difference_3 + total_7 * cotangent) / plus_zero_4)
        best_2 = wide.best(wide.best(best, chosen_7), (total * cotangent - total_2) / plus_zero)
        mask_7 = (~wide.equal(cotangent, wide.constant(0))).any(-1, keepdims=True)
        mask_8 = ~mask_7
    if "value" in call.want:
        results["value"] = wide.void(weighted / plus_zero, mask_2)
    if "grad w" in call.want:
        cleared = wide.cleared(wide.void(exp * best_2 / plus_zero, mask_2), mask_8)
        results["grad w"] = cleared
    if "grad alpha" in call.want:
        total_9 = wide.total(w * difference * exp * best_2 / plus_zero, -1)
        chosen_8 = wide.where(mask_4, wide.constant(0), product_3 * wrong * exp)
        total_10 = wide.total(chosen_8, -1)
        product_9 = picked_2 * wide.pick(wrong, largest, -1)
        added_3 = product_5 * total_10 - product_9 * picked_3 * total_4 + product_9 * picked * picked_3 * total_3
        total_11 = wide.total(wide.where(mask_4, wide.constant(0), w * wrong * exp), -1)
        difference_4 = added_3 + total_3 * total_10 - total_11 * total_4 - product_6 * total_11
        best_3 = wide.best(total_9, wide.constant(2) * difference_4 / added ** 2)
        results["grad alpha"] = wide.cleared(wide.void(best_3, mask_2), mask_8)
    return results


adaboost_update.for_series = _adaboost_update_for_series
adaboost_update.with_alternatives = _adaboost_update_with_alternatives
adaboost_update.report = rt.Report(
    rewrites=("largest exponential", "largest element", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.24,
            0,
            worst_input={
                "w": [1.392970443955209, 0.6744257885757783, 1.3480197353582561],
                "wrong": [1.0, 1.0, 0.0],
                "alpha": -2.111498580097968,
                "cotangent": [1.217451820716437, 0.30243814398841895, -0.9273985474951957],
                "repeats along n_i": [1, 499, 500],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1736,
            30.0,
            0.44,
            0,
            worst_input={
                "w": [5.878418066580059, 0.6479505271097519, 0.9481870417661992],
                "wrong": [1.0, 0.0, 0.0],
                "alpha": 0.22888309708821636,
                "cotangent": [-0.7303829944880638, -0.4656478247526834, -0.38930937883861033],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.27,
            0,
            worst_input={
                "w": [0.19312283, 1.7059591, 0.52594125],
                "wrong": [1.0, 0.0, 0.0],
                "alpha": -0.13719171,
                "cotangent": [0.8682681, -1.9603314, 0.5204227],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1051,
            240.0,
            0.49,
            0,
            worst_input={
                "w": [1117206800000000.0, 1090652100000000.0, 1090652050000000.0],
                "wrong": [1.0, 1.0, 0.0],
                "alpha": 3.4195377e-06,
                "cotangent": [0.3811785, -0.39318222, -0.4742349],
                "repeats along n_i": [1, 1, 10],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            7.52,
            76,
            worst_input={
                "w": [29.422077261515476, 1.486776459106603, 5.6079298496708934e-05],
                "wrong": [0.0, 1.0, 0.0],
                "alpha": 768.9372885691573,
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            438,
            1.84e+19,
            20.3,
            222,
            worst_input={
                "w": [29.422077261515476, 1.486776459106603, 5.6079298496708934e-05],
                "wrong": [0.0, 1.0, 0.0],
                "alpha": 768.9372885691573,
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            2.83,
            32,
            worst_input={
                "w": [3.282285e-07, 41.937305, 0.0028736787],
                "wrong": [1.0, 1.0, 1.0],
                "alpha": 116.412384,
                "cotangent": [0.9059927, 1.0447801, 1.6224056],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            262,
            4290000000.0,
            9.71,
            132,
            worst_input={
                "w": [3.282285e-07, 41.937305, 0.0028736787],
                "wrong": [1.0, 1.0, 1.0],
                "alpha": 116.412384,
                "cotangent": [0.9059927, 1.0447801, 1.6224056],
            },
        ),
    ),
    careful_share=0.59,
)
