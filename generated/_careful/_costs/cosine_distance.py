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
            1701,
            10.0,
            0.25,
            0,
            worst_input={
                "a": [0.2445334068545123, -2.5684023274975827, 3.29709441415965],
                "b": [2.168023761341943, 0.3020187751014052, 1.485433091402247],
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1720,
            116000.0,
            0.51,
            0,
            worst_input={
                "a": [0.20686495768228064, 5.420188584178577e+23, -0.22834231701313762],
                "b": [0.20686495768228083, 5.420264611967229e+23, -0.22834231701313767],
                "repeats along n_k": [1, 499, 500],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1036,
            12.0,
            0.27,
            0,
            worst_input={"a": [3.3723018, 0.7804893, 0.41593575], "b": [3.8679461, -0.93798184, 1.2384367]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            999,
            2130000.0,
            0.56,
            0,
            worst_input={
                "a": [-1.7746035e-29, 0.86808455, 0.96909434],
                "b": [-1.7746032e-29, 0.86808735, 0.9690947],
                "repeats along n_k": [1, 1, 10],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            421,
            1.84e+19,
            8.62,
            71,
            worst_input={
                "a": [7207.971583279763, -3.6625327306067113e-211, 1.513862606864189e+161],
                "b": [1.7750484968673845e-192, 7.528678864117801e-60, -4.7758776260490214e+232],
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            427,
            1.84e+19,
            14.37,
            200,
            worst_input={
                "a": [7207.971583279763, -3.6625327306067113e-211, 1.513862606864189e+161],
                "b": [1.7750484968673845e-192, 7.528678864117801e-60, -4.7758776260490214e+232],
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            260,
            4290000000.0,
            4.58,
            43,
            worst_input={
                "a": [445692.28, -1.6262184e+31, 1.006495e+19],
                "b": [-7.177272e-23, 1.7232644e-17, 2.6468406e+20],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            243,
            4290000000.0,
            7.41,
            112,
            worst_input={
                "a": [445692.28, -1.6262184e+31, 1.006495e+19],
                "b": [-7.177272e-23, 1.7232644e-17, 2.6468406e+20],
            },
        ),
    ),
    careful_share=0.351,
)
