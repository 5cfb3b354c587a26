# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def cosine_distance(a: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total = wide.total(a * b, -1)
    total_2 = wide.total(b ** 2, -1)
    sqrt = wide.sqrt(total_2)
    total_3 = wide.total(a ** 2, -1)
    sqrt_2 = wide.sqrt(total_3)
    product = sqrt * sqrt_2
    if call.want & {"grad a", "grad b"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.constant(1) - total / product
    if "grad a" in call.want:
        chosen = wide.where(total_3 > wide.constant(0), total / (total_3 * sqrt * sqrt_2) * a, wide.constant(0))
        cleared = wide.cleared(cotangent * (chosen - b / product), mask_cotangent)
        results["grad a"] = cleared
    if "grad b" in call.want:
        chosen_2 = wide.where(total_2 > wide.constant(0), total / (total_2 * sqrt * sqrt_2) * b, wide.constant(0))
        cleared_2 = wide.cleared(cotangent * (chosen_2 - a / product), mask_cotangent)
        results["grad b"] = cleared_2
    return results


def _cosine_distance_for_series(a: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total = wide.total(a * b, -1)
    total_2 = wide.total(b ** 2, -1)
    sqrt = wide.sqrt(total_2)
    total_3 = wide.total(a ** 2, -1)
    sqrt_2 = wide.sqrt(total_3)
    product = sqrt * sqrt_2
    if call.want & {"grad a", "grad b"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        product_2 = cotangent * total
        ratio = cotangent / product
    if "value" in call.want:
        results["value"] = wide.constant(1) - total / product
    if "grad a" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), product_2 / (total_3 * sqrt * sqrt_2) * a - ratio * b)
        results["grad a"] = chosen
    if "grad b" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), product_2 / (total_2 * sqrt * sqrt_2) * b - ratio * a)
        results["grad b"] = chosen_2
    return results


def _cosine_distance_with_alternatives(a: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product = a * b
    total = wide.total(product, -1)
    square_b = b ** 2
    total_2 = wide.total(square_b, -1)
    sqrt = wide.sqrt(total_2)
    square_a = a ** 2
    total_3 = wide.total(square_a, -1)
    sqrt_2 = wide.sqrt(total_3)
    product_2 = sqrt * sqrt_2
    if call.want & {"grad a", "grad b"}:
        magnitude_a = wide.absolute(a)
        chosen = wide.where(wide.equal(magnitude_a, wide.largest(magnitude_a, -1)), wide.of(call.index("k")), wide.constant(-1))
        largest = wide.largest(chosen, -1)
        mask = wide.equal(wide.of(call.index("k")), largest)
        picked = wide.pick(b, largest, -1)
        total_4 = wide.total(wide.where(mask, wide.constant(0), product), -1)
        picked_2 = wide.pick(a, largest, -1)
        product_3 = picked * picked_2
        difference_b = b - wide.constant(1, 2)
        mask_2 = wide.absolute(wide.constant(2) * difference_b) <= wide.constant(1, 8)
        difference_a = a - wide.constant(1, 2)
        mask_3 = wide.absolute(wide.constant(2) * difference_a) <= wide.constant(1, 8)
        product_4 = wide.constant(2) * total
        mask_4 = wide.equal(b, a)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.constant(1) - total / product_2
    if "grad a" in call.want:
        mask_5 = total_3 > wide.constant(0)
        product_5 = total_3 * sqrt * sqrt_2
        chosen_2 = wide.where(mask_5, total / product_5 * a, wide.constant(0))
        difference = chosen_2 - b / product_2
        total_5 = wide.total(wide.where(mask, wide.constant(0), square_a), -1)
        square = picked_2 ** 2
        product_6 = product_2 * (total_5 + square)
        ratio = (square * b - total_4 * a - product_3 * a + total_5 * b) / product_6
        chosen_3 = wide.where(mask, -((picked * total_5 - total_4 * picked_2) / product_6), -ratio)
        best = wide.best(difference, wide.where(mask_5, chosen_3, difference))
        difference_2 = total - total_3 + product_4 * difference_a - wide.constant(2) * total_3 * difference_b
        chosen_4 = wide.where(mask_5 & mask_2 & mask_3, wide.constant(1, 2) / product_5 * difference_2, wide.of([np.nan]))
        chosen_5 = wide.where(mask_4 & mask_5, -((total_3 - total) / product_5 * a), wide.of([np.nan]))
        product_7 = cotangent * wide.best(wide.best(best, chosen_4), chosen_5)
        results["grad a"] = wide.cleared(product_7, mask_cotangent)
    if "grad b" in call.want:
        mask_6 = total_2 > wide.constant(0)
        product_8 = total_2 * sqrt * sqrt_2
        chosen_6 = wide.where(mask_6, total / product_8 * b, wide.constant(0))
        difference_3 = chosen_6 - a / product_2
        total_6 = wide.total(wide.where(mask, wide.constant(0), square_b), -1)
        square_2 = picked ** 2
        product_9 = product_2 * (total_6 + square_2)
        ratio_2 = (total_6 * a - product_3 * b + square_2 * a - total_4 * b) / product_9
        chosen_7 = wide.where(mask, (picked * total_4 - total_6 * picked_2) / product_9, -ratio_2)
        best_2 = wide.best(difference_3, wide.where(mask_6, chosen_7, difference_3))
        magnitude_b = wide.absolute(b)
        chosen_8 = wide.where(wide.equal(magnitude_b, wide.largest(magnitude_b, -1)), wide.of(call.index("k")), wide.constant(-1))
        largest_2 = wide.largest(chosen_8, -1)
        mask_7 = wide.equal(wide.of(call.index("k")), largest_2)
        picked_3 = wide.pick(b, largest_2, -1)
        total_7 = wide.total(wide.where(mask_7, wide.constant(0), product), -1)
        picked_4 = wide.pick(a, largest_2, -1)
        total_8 = wide.total(wide.where(mask_7, wide.constant(0), square_b), -1)
        square_3 = picked_3 ** 2
        product_10 = product_2 * (total_8 + square_3)
        added = square_3 * a - picked_4 * picked_3 * b - total_7 * b + total_8 * a
        chosen_9 = wide.where(mask_7, (picked_3 * total_7 - picked_4 * total_8) / product_10, -(added / product_10))
        difference_4 = total_2 - total
        added_2 = difference_4 - product_4 * difference_b + wide.constant(2) * total_2 * difference_a
        chosen_10 = wide.where(mask_6 & mask_2 & mask_3, -(wide.constant(1, 2) / product_8 * added_2), wide.of([np.nan]))
        best_3 = wide.best(wide.best(best_2, wide.where(mask_6, chosen_9, best_2)), chosen_10)
        chosen_11 = wide.where(mask_4 & mask_6, -(difference_4 / product_8 * a), wide.of([np.nan]))
        cleared = wide.cleared(cotangent * wide.best(best_3, chosen_11), mask_cotangent)
        results["grad b"] = cleared
    return results


cosine_distance.for_series = _cosine_distance_for_series
cosine_distance.with_alternatives = _cosine_distance_with_alternatives
cosine_distance.report = rt.Report(
    rewrites=("hypot", "largest element", "series"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1686,
            11.0,
            0.26,
            0,
            worst_input={
                "a": [0.4712043723780951, 0.26099692301409927, 0.19255201110719117],
                "b": [62.356479597053365, 1.0305226284429776, 1.218662886406321],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1686,
            5770.0,
            0.51,
            0,
            worst_input={
                "a": [-2.311119078344382e-306, 0.29193697439409994, -1.4220603874226554],
                "b": [-2.3111190783480012e-306, 0.29193697439409994, -1.4216838855061857],
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1036,
            12.0,
            0.26,
            0,
            worst_input={"a": [3.3723018, 0.7804893, 0.41593575], "b": [3.8679461, -0.93798184, 1.2384367]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            979,
            471000.0,
            0.55,
            0,
            worst_input={
                "a": [-1.7746035e-29, 0.86808455, 0.96909434],
                "b": [-1.7746032e-29, 0.86808735, 0.9690947],
                "repeats along n_k": [1, 5, 6],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            416,
            1.84e+19,
            8.34,
            69,
            worst_input={
                "a": [-1.7684051567314744e-54, -2.2004753491673275e-277, 4.260626899360113e+191],
                "b": [-7.514702474867386e-136, 8.992152235932677e+274, -2.8085182481034003e+261],
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            418,
            1.84e+19,
            13.88,
            190,
            worst_input={
                "a": [-1.7684051567314744e-54, -2.2004753491673275e-277, 4.260626899360113e+191],
                "b": [-7.514702474867386e-136, 8.992152235932677e+274, -2.8085182481034003e+261],
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            261,
            4290000000.0,
            4.66,
            44,
            worst_input={
                "a": [445692.28, -1.6262184e+31, 1.006495e+19],
                "b": [-7.177272e-23, 1.7232644e-17, 2.6468406e+20],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            240,
            4290000000.0,
            7.29,
            106,
            worst_input={
                "a": [445692.28, -1.6262184e+31, 1.006495e+19],
                "b": [-7.177272e-23, 1.7232644e-17, 2.6468406e+20],
            },
        ),
    ),
    careful_share=0.351,
)
