# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of features."""

from __future__ import annotations

from ... import _runtime as rt


def zscore(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = x - wide.total(x, -1) / wide.of(call.size("n_k"))
    total = wide.total(difference ** 2, -1)
    ratio = total / wide.of(call.size("n_k"))
    sqrt = wide.sqrt(ratio)
    if "value" in call.want:
        results["value"] = difference / sqrt
    if "grad x" in call.want:
        product = wide.constant(2) * wide.total(cotangent * difference, -1)
        chosen = wide.where(ratio > wide.constant(0), wide.constant(1, 2) / sqrt, wide.constant(0))
        product_2 = product * chosen / total * difference
        ratio_2 = cotangent / sqrt
        ratio_3 = wide.total(product_2 - ratio_2, -1) / wide.of(call.size("n_k"))
        mask = (~wide.equal(cotangent, wide.constant(0))).any(-1, keepdims=True)
        results["grad x"] = wide.cleared(ratio_3 + ratio_2 - product_2, ~mask)
    return results


def _zscore_for_series(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_x = wide.total(x, -1)
    difference = x - total_x / wide.of(call.size("n_k"))
    square = wide.of(call.size("n_k")) ** 2
    difference_2 = wide.total(x ** 2, -1) / wide.of(call.size("n_k")) - total_x ** 2 / square
    sqrt = wide.sqrt(difference_2)
    if "value" in call.want:
        results["value"] = difference / sqrt
    if "grad x" in call.want:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        ratio = cotangent / sqrt
        total = wide.total(wide.where(mask_cotangent, wide.constant(0), -ratio), -1)
        chosen = wide.where(mask_cotangent, wide.constant(0), -(cotangent * difference / difference_2))
        total_2 = wide.total(chosen, -1)
        difference_3 = total / wide.of(call.size("n_k")) - total_x * total_2 / (square * sqrt)
        added = difference_3 + total_2 / (wide.of(call.size("n_k")) * sqrt) * x
        chosen_2 = wide.where((~mask_cotangent).any(-1, keepdims=True), added, wide.constant(0))
        added_2 = wide.where(mask_cotangent, wide.constant(0), ratio) + chosen_2
        results["grad x"] = added_2
    return results


def _zscore_with_alternatives(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_x = wide.total(x, -1)
    ratio = (wide.of(call.size("n_k")) * x - total_x) / wide.of(call.size("n_k"))
    best = wide.best(x - total_x / wide.of(call.size("n_k")), ratio)
    total = wide.total(best ** 2, -1)
    ratio_2 = total / wide.of(call.size("n_k"))
    sqrt = wide.sqrt(ratio_2)
    if "value" in call.want:
        results["value"] = best / sqrt
    if "grad x" in call.want:
        mask = ratio_2 > wide.constant(0)
        chosen = wide.where(mask, wide.constant(1, 2) / sqrt, wide.constant(0))
        product = wide.constant(2) * wide.total(cotangent * best, -1) * chosen
        product_2 = product / total * best
        ratio_3 = cotangent / sqrt
        ratio_4 = wide.total(product_2 - ratio_3, -1) / wide.of(call.size("n_k"))
        difference = ratio_4 + ratio_3 - product_2
        magnitude_x = wide.absolute(x)
        chosen_2 = wide.where(wide.equal(magnitude_x, wide.largest(magnitude_x, -1)), wide.of(call.index("k")), wide.constant(-1))
        largest = wide.largest(chosen_2, -1)
        mask_2 = wide.equal(wide.of(call.index("k")), largest)
        picked = wide.pick(cotangent, largest, -1)
        total_2 = wide.total(wide.where(mask_2, wide.constant(0), x), -1)
        square = total_2 ** 2
        product_3 = wide.of(call.size("n_k")) * picked
        total_3 = wide.total(wide.where(mask_2, wide.constant(0), x ** 2), -1)
        total_4 = wide.total(wide.where(mask_2, wide.constant(0), cotangent * x), -1)
        product_4 = total_4 * total_2
        picked_2 = wide.pick(x, largest, -1)
        product_5 = total_4 * picked_2
        difference_2 = picked * square - product_3 * total_3 - product_4 - product_5
        product_6 = picked * total_3
        product_7 = wide.of(call.size("n_k")) * total_4
        total_5 = wide.total(wide.where(mask_2, wide.constant(0), cotangent), -1)
        product_8 = total_5 * picked_2
        difference_3 = difference_2 + product_6 + product_7 * picked_2 - product_8 * total_2
        product_9 = total_5 * total_3
        square_2 = picked_2 ** 2
        product_10 = wide.of(call.size("n_k")) * square_2
        product_11 = wide.constant(2) * picked_2 * total_2
        product_12 = wide.of(call.size("n_k")) * total_3
        product_13 = sqrt * (product_10 - square - square_2 - product_11 + product_12)
        added = product_4 + product_5 + -(total_5 * square_2) + -product_6
        product_14 = picked * picked_2
        added_2 = added + product_14 * total_2 + -product_9 + total_5 * total_2 * x
        added_3 = product_8 * x + product_14 * x + -(square_2 * cotangent) + -(product_11 * cotangent)
        added_4 = product_12 * cotangent + -(product_7 * x) + -(product_3 * picked_2 * x)
        added_5 = added_3 + (added_4 + picked * total_2 * x + product_10 * cotangent)
        chosen_3 = wide.where(mask_2, -((difference_3 + product_9) / product_13), (added_2 + -(square * cotangent) + added_5) / product_13)
        best_2 = wide.best(difference, wide.where(mask, chosen_3, difference))
        mask_3 = (~wide.equal(cotangent, wide.constant(0))).any(-1, keepdims=True)
        results["grad x"] = wide.cleared(best_2, ~mask_3)
    return results


zscore.for_series = _zscore_for_series
zscore.with_alternatives = _zscore_with_alternatives
zscore.report = rt.Report(
    rewrites=("centred variance", "hypot", "common denominator", "largest element"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1680,
            322000000000000.0,
            0.46,
            0,
            worst_input={
                "x": [-1.187987326366959e-15, -1.0000000000000002, 0.9999999999999999],
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1531,
            1580000000000.0,
            0.6,
            0,
            worst_input={
                "x": [1.9998799154951699, 1.9998799154955216, 1.9998799154951687],
                "cotangent": [0.0, 0.0, 1.0],
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            986,
            692.0,
            0.43,
            0,
            worst_input={
                "x": [1.7955925, 1.7964876, 1.7896091],
                "cotangent": [-0.698122, 0.32058793, -0.4045411],
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            903,
            78.0,
            0.58,
            0,
            worst_input={
                "x": [1.7955925, 1.7964876, 1.7896091],
                "cotangent": [-0.698122, 0.32058793, -0.4045411],
                "repeats along n_k": [1, 5, 6],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            422,
            1.84e+19,
            11.51,
            87,
            worst_input={
                "x": [-1.2874682807619078e+305, 4.216340119099116e-111, -1.2109982163050238e-282],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            391,
            1.84e+19,
            17.37,
            175,
            worst_input={
                "x": [-1.2874682807619078e+305, 4.216340119099116e-111, -1.2109982163050238e-282],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            240,
            4290000000.0,
            5.86,
            51,
            worst_input={
                "x": [-10552985.0, 2.2582691e+21, 59769708.0],
                "cotangent": [1.6335269, 1.1719776, 0.72591954],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            223,
            4290000000.0,
            9.28,
            100,
            worst_input={
                "x": [-10552985.0, 2.2582691e+21, 59769708.0],
                "cotangent": [1.6335269, 1.1719776, 0.72591954],
            },
        ),
    ),
    careful_share=0.434,
)
