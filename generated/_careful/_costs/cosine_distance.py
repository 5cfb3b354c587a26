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
    if "value" in call.want:
        results["value"] = wide.constant(1) - total / product
    if "grad a" in call.want:
        chosen = wide.where(total_3 > wide.constant(0), total / (total_3 * sqrt * sqrt_2) * a, wide.constant(0))
        results["grad a"] = wide.weighted(cotangent, chosen - b / product)
    if "grad b" in call.want:
        chosen_2 = wide.where(total_2 > wide.constant(0), total / (total_2 * sqrt * sqrt_2) * b, wide.constant(0))
        results["grad b"] = wide.weighted(cotangent, chosen_2 - a / product)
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
        mask_2 = wide.equal(b, a)
    if "value" in call.want:
        results["value"] = wide.constant(1) - total / product_2
    if "grad a" in call.want:
        mask_3 = total_3 > wide.constant(0)
        product_4 = total_3 * sqrt * sqrt_2
        chosen_2 = wide.where(mask_3, total / product_4 * a, wide.constant(0))
        difference = chosen_2 - b / product_2
        total_5 = wide.total(wide.where(mask, wide.constant(0), square_a), -1)
        square = picked_2 ** 2
        product_5 = product_2 * (total_5 + square)
        ratio = (square * b - total_4 * a - product_3 * a + total_5 * b) / product_5
        chosen_3 = wide.where(mask, -((picked * total_5 - total_4 * picked_2) / product_5), -ratio)
        best = wide.best(difference, wide.where(mask_3, chosen_3, difference))
        chosen_4 = wide.where(mask_2 & mask_3, -((total_3 - total) / product_4 * a), wide.of([np.nan]))
        results["grad a"] = wide.weighted(cotangent, wide.best(best, chosen_4))
    if "grad b" in call.want:
        mask_4 = total_2 > wide.constant(0)
        product_6 = total_2 * sqrt * sqrt_2
        chosen_5 = wide.where(mask_4, total / product_6 * b, wide.constant(0))
        difference_2 = chosen_5 - a / product_2
        total_6 = wide.total(wide.where(mask, wide.constant(0), square_b), -1)
        square_2 = picked ** 2
        product_7 = product_2 * (total_6 + square_2)
        ratio_2 = (total_6 * a - product_3 * b + square_2 * a - total_4 * b) / product_7
        chosen_6 = wide.where(mask, (picked * total_4 - total_6 * picked_2) / product_7, -ratio_2)
        best_2 = wide.best(difference_2, wide.where(mask_4, chosen_6, difference_2))
        magnitude_b = wide.absolute(b)
        chosen_7 = wide.where(wide.equal(magnitude_b, wide.largest(magnitude_b, -1)), wide.of(call.index("k")), wide.constant(-1))
        largest_2 = wide.largest(chosen_7, -1)
        mask_5 = wide.equal(wide.of(call.index("k")), largest_2)
        picked_3 = wide.pick(b, largest_2, -1)
        total_7 = wide.total(wide.where(mask_5, wide.constant(0), product), -1)
        picked_4 = wide.pick(a, largest_2, -1)
        total_8 = wide.total(wide.where(mask_5, wide.constant(0), square_b), -1)
        square_3 = picked_3 ** 2
        product_8 = product_2 * (total_8 + square_3)
        added = square_3 * a - picked_4 * picked_3 * b - total_7 * b + total_8 * a
        chosen_8 = wide.where(mask_5, (picked_3 * total_7 - picked_4 * total_8) / product_8, -(added / product_8))
        chosen_9 = wide.where(mask_2 & mask_4, -((total_2 - total) / product_6 * a), wide.of([np.nan]))
        best_3 = wide.best(wide.best(best_2, wide.where(mask_4, chosen_8, best_2)), chosen_9)
        results["grad b"] = wide.weighted(cotangent, best_3)
    return results


cosine_distance.with_alternatives = _cosine_distance_with_alternatives
cosine_distance.report = rt.Report(
    rewrites=("hypot", "largest element", "series"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1755,
            10.0,
            0.27,
            0,
            worst_input={
                "a": [-2.8596620122593412, -0.36086123326163505, -0.8547173965111591],
                "b": [-1.7823205436515983, 0.6376155868525248, -0.18270108967884197],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1823,
            23.0,
            0.47,
            0,
            worst_input={
                "a": [-2.51097809334487, -0.5819431023988944, 0.9481870417661992],
                "b": [-0.3219773516954406, 0.5624207232854168, 1.7646059223508983],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1025,
            10.0,
            0.31,
            0,
            worst_input={"a": [0.9111872, 1.479988, -0.11756772], "b": [-2.055631, 56.93193, -0.14741917]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            19.0,
            0.5,
            0,
            worst_input={
                "a": [0.14449848, 0.10545392, -2.0429277],
                "b": [-0.45667124, -1.1810035, 0.64389116],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            441,
            1.84e+19,
            9.18,
            75,
            worst_input={
                "a": [4.254840895044625e+283, 5.662925886824866e+183, -2.745846023653323e+174],
                "b": [-7.370206680174812e+167, 3.318114400157686e-261, -1.0201570219534209e+155],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            15.35,
            240,
            worst_input={
                "a": [4.5574806859735434e-201, -1.342698728606917e-204, 5.787245919056004e-168],
                "b": [-1.9178973645008544e+68, 6.692754425825215e-149, 4.69165043224078e+56],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            260,
            4290000000.0,
            4.61,
            43,
            worst_input={
                "a": [1.2928668e+18, -1.7088797e+29, 1.8435843e-09],
                "b": [4.2123046e+23, -4369140300000000.0, 8.919167e+29],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            6.95,
            122,
            worst_input={
                "a": [1.2928668e+18, -1.7088797e+29, 1.8435843e-09],
                "b": [4.2123046e+23, -4369140300000000.0, 8.919167e+29],
            },
        ),
    ),
    careful_share=0.326,
)
