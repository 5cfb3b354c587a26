# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def samme_update(w: rt.Balls, wrong: rt.Balls, alpha: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product = alpha * wrong
    chosen = wide.where(wide.equal(w, wide.constant(0)), -wide.of([np.inf]), product)
    exp = wide.exp(product - wide.largest(chosen, -1))
    weighted = wide.weighted(w, exp)
    plus_zero = wide.plus_zero(wide.total(weighted, -1))
    mask = ((wrong > wide.constant(1)) | (wrong < wide.constant(0))).any(-1, keepdims=True)
    mask_2 = (w < wide.constant(0)).any(-1, keepdims=True) | mask
    if call.want & {"grad w", "grad alpha"}:
        difference = cotangent - wide.total(cotangent * weighted, -1) / plus_zero
        mask_3 = (~wide.equal(cotangent, wide.constant(0))).any(-1, keepdims=True)
        mask_4 = ~mask_3
    if "value" in call.want:
        results["value"] = wide.void(weighted / plus_zero, mask_2)
    if "grad w" in call.want:
        cleared = wide.cleared(wide.void(exp * difference / plus_zero, mask_2), mask_4)
        results["grad w"] = cleared
    if "grad alpha" in call.want:
        checked = wide.void(wide.total(w * wrong * exp * difference / plus_zero, -1), mask_2)
        results["grad alpha"] = wide.cleared(checked, mask_4)
    return results


def _samme_update_for_series(w: rt.Balls, wrong: rt.Balls, alpha: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(alpha * wrong)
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
        chosen_4 = wide.where(mask | mask_2, wrong * exp * added_2, wide.constant(0))
        chosen_5 = wide.where(mask_2, wide.total(chosen_4, -1), wide.constant(0))
        results["grad alpha"] = chosen_5
    return results


def _samme_update_with_alternatives(w: rt.Balls, wrong: rt.Balls, alpha: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product = alpha * wrong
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
        product_5 = wide.pick(exp, largest, -1) * wide.pick(w, largest, -1)
        added = total_3 + product_5
        plus_zero_2 = wide.plus_zero(added)
        product_6 = product_5 * picked
        added_2 = product_5 * cotangent - total_4 - product_6 + total_3 * cotangent
        chosen_3 = wide.where(mask_4, (picked * total_3 - total_4) / plus_zero_2, added_2 / plus_zero_2)
        chosen_4 = wide.where(wide.equal(wrong, wide.largest(wrong, -1)), wide.of(call.index("i")), wide.constant(-1))
        largest_2 = wide.largest(chosen_4, -1)
        mask_5 = wide.equal(wide.of(call.index("i")), largest_2)
        picked_2 = wide.pick(cotangent, largest_2, -1)
        total_5 = wide.total(wide.where(mask_5, wide.constant(0), product_2), -1)
        total_6 = wide.total(wide.where(mask_5, wide.constant(0), product_4), -1)
        picked_3 = wide.pick(w, largest_2, -1)
        picked_4 = wide.pick(exp, largest_2, -1)
        product_7 = picked_3 * picked_4
        plus_zero_3 = wide.plus_zero(product_7 + total_5)
        difference = product_7 * cotangent - picked_3 * picked_2 * picked_4 - total_6
        chosen_5 = wide.where(mask_5, (picked_2 * total_5 - total_6) / plus_zero_3, (difference + total_5 * cotangent) / plus_zero_3)
        best = wide.best(wide.best(cotangent - total_2 / plus_zero, chosen_3), chosen_5)
        chosen_6 = wide.where(wide.equal(w, wide.largest(w, -1)), wide.of(call.index("i")), wide.constant(-1))
        largest_3 = wide.largest(chosen_6, -1)
        mask_6 = wide.equal(wide.of(call.index("i")), largest_3)
        picked_5 = wide.pick(cotangent, largest_3, -1)
        total_7 = wide.total(wide.where(mask_6, wide.constant(0), product_2), -1)
        total_8 = wide.total(wide.where(mask_6, wide.constant(0), product_4), -1)
        picked_6 = wide.pick(w, largest_3, -1)
        picked_7 = wide.pick(exp, largest_3, -1)
        product_8 = picked_6 * picked_7
        plus_zero_4 = wide.plus_zero(total_7 + product_8)
        difference_2 = product_8 * cotangent - picked_6 * picked_5 * picked_7 - total_8
        chosen_7 = wide.where(mask_6, (picked_5 * total_7 - total_8) / plus_zero_4, (difference_2 + total_7 * cotangent) / plus_zero_4)
        best_2 = wide.best(wide.best(best, chosen_7), (total * cotangent - total_2) / plus_zero)
        mask_7 = (~wide.equal(cotangent, wide.constant(0))).any(-1, keepdims=True)
        mask_8 = ~mask_7
    if "value" in call.want:
        results["value"] = wide.void(weighted / plus_zero, mask_2)
    if "grad w" in call.want:
        cleared = wide.cleared(wide.void(exp * best_2 / plus_zero, mask_2), mask_8)
        results["grad w"] = cleared
    if "grad alpha" in call.want:
        product_9 = w * wrong * exp
        chosen_8 = wide.where(mask_4, wide.constant(0), product_3 * wrong * exp)
        total_9 = wide.total(chosen_8, -1)
        total_10 = wide.total(wide.where(mask_4, wide.constant(0), product_9), -1)
        added_3 = product_5 * total_9 - total_10 * total_4 + total_3 * total_9
        product_10 = product_5 * wide.pick(wrong, largest, -1)
        added_4 = added_3 - product_10 * total_4 - product_6 * total_10 + product_10 * picked * total_3
        best_3 = wide.best(wide.total(product_9 * best_2 / plus_zero, -1), added_4 / added ** 2)
        results["grad alpha"] = wide.cleared(wide.void(best_3, mask_2), mask_8)
    return results


samme_update.for_series = _samme_update_for_series
samme_update.with_alternatives = _samme_update_with_alternatives
samme_update.report = rt.Report(
    rewrites=("largest exponential", "largest element", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.25,
            0,
            worst_input={
                "w": [1.203829290762322, 1.2219649379154935, 0.22565712387518327],
                "wrong": [0.0, 0.0, 1.0],
                "alpha": 0.7110252211631725,
                "cotangent": [-0.4965541241334562, -1.643703690045084, 0.6996752126687238],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1775,
            156.0,
            0.47,
            0,
            worst_input={
                "w": [0.8178380528461476, 0.43334129323589693, 0.7039593712681933],
                "wrong": [1.0, 0.0, 1.0],
                "alpha": -0.36956319583518177,
                "cotangent": [1.1936244174255681, 0.37590708364577063, 0.28285495129966803],
                "repeats along n_i": [1, 1, 10],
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
                "w": [2.5923, 0.24089587, 3.5691297],
                "wrong": [1.0, 0.0, 1.0],
                "alpha": -0.13882008,
                "cotangent": [1.1195378, -0.47433695, -0.5083873],
                "repeats along n_i": [1, 1, 998],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1054,
            244.0,
            0.52,
            0,
            worst_input={
                "w": [9608235000.0, 3.7908274e-25, 2.5268741e+23],
                "wrong": [0.0, 0.0, 0.0],
                "alpha": 954791230.0,
                "cotangent": [1.8302077, -0.2765452, 1.822933],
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
            3.65,
            38,
            worst_input={
                "w": [4.380611105305693e-196, 4.380611105305693e-196, 4.380611105305693e-196],
                "wrong": [1.0, 1.0, 1.0],
                "alpha": -856567813975920.9,
                "cotangent": [0.33468211215605065, 0.33468211215605065, 0.33468211215605065],
                "repeats along n_i": [1, 0, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            442,
            1.84e+19,
            10.92,
            140,
            worst_input={
                "w": [12.8887297177677, 0.004003924077622963, 42.62876263913581],
                "wrong": [0.0, 1.0, 0.0],
                "alpha": 963.3008310218494,
                "cotangent": [0.0, 0.0, 1.0],
                "repeats along n_i": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            1.82,
            18,
            worst_input={
                "w": [2.6072525e-15, 2.6072525e-15, 2.6072525e-15],
                "wrong": [1.0, 1.0, 1.0],
                "alpha": 4.796623e+16,
                "cotangent": [0.92021316, 0.92021316, 0.92021316],
                "repeats along n_i": [1, 0, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            263,
            4290000000.0,
            6.27,
            90,
            worst_input={
                "w": [2.6072525e-15, 2.6072525e-15, 2.6072525e-15],
                "wrong": [1.0, 1.0, 1.0],
                "alpha": 4.796623e+16,
                "cotangent": [0.92021316, 0.92021316, 0.92021316],
                "repeats along n_i": [1, 0, 0],
            },
        ),
    ),
    careful_share=0.358,
)
