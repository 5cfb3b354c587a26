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
    total = wide.total(weighted, -1)
    mask = ((wrong > wide.constant(1)) | (wrong < wide.constant(0))).any(-1, keepdims=True)
    mask_2 = (w < wide.constant(0)).any(-1, keepdims=True) | mask
    if call.want & {"grad w", "grad alpha"}:
        difference = cotangent - wide.total(cotangent * weighted, -1) / total
    if "value" in call.want:
        results["value"] = wide.void(weighted / total, mask_2)
    if "grad w" in call.want:
        results["grad w"] = wide.void(exp * difference / total, mask_2)
    if "grad alpha" in call.want:
        checked = wide.void(wide.total(w * wrong * exp * difference / total, -1), mask_2)
        results["grad alpha"] = checked
    return results


def _samme_update_with_alternatives(w: rt.Balls, wrong: rt.Balls, alpha: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product = alpha * wrong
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
        added = product_5 + total_2
        difference = product_5 * cotangent - picked_2 * picked * picked_3 - total_3
        chosen_3 = wide.where(mask_3, (picked * total_2 - total_3) / added, (difference + total_2 * cotangent) / added)
        best = wide.best(cotangent - wide.total(cotangent * weighted, -1) / total, chosen_3)
        magnitude_cotangent = wide.absolute(cotangent)
        mask_4 = wide.equal(magnitude_cotangent, wide.largest(magnitude_cotangent, -1))
        chosen_4 = wide.where(mask_4, wide.of(call.index("i")), wide.constant(-1))
        largest_2 = wide.largest(chosen_4, -1)
        mask_5 = wide.equal(wide.of(call.index("i")), largest_2)
        picked_4 = wide.pick(cotangent, largest_2, -1)
        total_4 = wide.total(wide.where(mask_5, wide.constant(0), product_2), -1)
        total_5 = wide.total(wide.where(mask_5, wide.constant(0), product_4), -1)
        product_6 = wide.pick(exp, largest_2, -1) * wide.pick(w, largest_2, -1)
        added_2 = total_4 + product_6
        product_7 = product_6 * picked_4
        added_3 = product_6 * cotangent - total_5 - product_7 + total_4 * cotangent
        chosen_5 = wide.where(mask_5, (picked_4 * total_4 - total_5) / added_2, added_3 / added_2)
        chosen_6 = wide.where(wide.equal(w, wide.largest(w, -1)), wide.of(call.index("i")), wide.constant(-1))
        largest_3 = wide.largest(chosen_6, -1)
        mask_6 = wide.equal(wide.of(call.index("i")), largest_3)
        picked_5 = wide.pick(cotangent, largest_3, -1)
        total_6 = wide.total(wide.where(mask_6, wide.constant(0), product_2), -1)
        total_7 = wide.total(wide.where(mask_6, wide.constant(0), product_4), -1)
        picked_6 = wide.pick(w, largest_3, -1)
        picked_7 = wide.pick(exp, largest_3, -1)
        product_8 = picked_6 * picked_7
        added_4 = total_6 + product_8
        difference_2 = product_8 * cotangent - picked_6 * picked_5 * picked_7 - total_7
        chosen_7 = wide.where(mask_6, (picked_5 * total_6 - total_7) / added_4, (difference_2 + total_6 * cotangent) / added_4)
        best_2 = wide.best(wide.best(best, chosen_5), chosen_7)
    if "value" in call.want:
        results["value"] = wide.void(weighted / total, mask_2)
    if "grad w" in call.want:
        results["grad w"] = wide.void(exp * best_2 / total, mask_2)
    if "grad alpha" in call.want:
        product_9 = w * wrong * exp
        chosen_8 = wide.where(mask_5, wide.constant(0), product_3 * wrong * exp)
        total_8 = wide.total(chosen_8, -1)
        total_9 = wide.total(wide.where(mask_5, wide.constant(0), product_9), -1)
        added_5 = product_6 * total_8 - total_9 * total_5 + total_4 * total_8
        product_10 = product_6 * wide.pick(wrong, largest_2, -1)
        added_6 = added_5 - product_10 * total_5 - product_7 * total_9 + product_10 * picked_4 * total_4
        best_3 = wide.best(wide.total(product_9 * best_2 / total, -1), added_6 / added_2 ** 2)
        results["grad alpha"] = wide.void(best_3, mask_2)
    return results


samme_update.with_alternatives = _samme_update_with_alternatives
samme_update.report = rt.Report(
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
            42.0,
            0.42,
            0,
            worst_input={
                "w": [13.60237137251444, 0.5432186596425419, 10.541352463488062],
                "wrong": [1.0, 0.0, 1.0],
                "alpha": -0.001001438202031186,
                "cotangent": [0.351822334000084, 0.7637929313045203, 0.46209089634361566],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.29,
            0,
            worst_input={
                "w": [2.0551183, 0.21918914, 0.19226791],
                "wrong": [1.0, 1.0, 0.0],
                "alpha": 1.3907233,
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            14.0,
            0.47,
            0,
            worst_input={
                "w": [59.981853, 0.008005735, 0.100976005],
                "wrong": [1.0, 0.0, 1.0],
                "alpha": -17.549217,
                "cotangent": [-0.362686, -0.4342304, -0.30312267],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            2.94,
            29,
            worst_input={
                "w": [3.049023209449593e+204, 2.8945255421304244e+57, 1.1201570289865931e+242],
                "wrong": [0.0, 1.0, 0.0],
                "alpha": 7.742023108182924e+241,
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            12.18,
            185,
            worst_input={
                "w": [0.024358582328736934, 115.69484196008396, 0.18161942235165063],
                "wrong": [1.0, 1.0, 1.0],
                "alpha": -426.106346464754,
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            2.42,
            25,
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
            7.66,
            116,
            worst_input={
                "w": [117.84807, 1.345471, 0.97653073],
                "wrong": [0.0, 1.0, 1.0],
                "alpha": 330.69925,
                "cotangent": [1.8111233, 0.48814023, 1.8991182],
            },
        ),
    ),
    careful_share=0.372,
)
