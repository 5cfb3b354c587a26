# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

from ... import _runtime as rt


def gini(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total = wide.total(counts ** 2, -1)
    total_counts = wide.total(counts, -1)
    square = total_counts ** 2
    mask = (counts < wide.constant(0)).any(-1, keepdims=True)
    if "value" in call.want:
        results["value"] = wide.void(wide.constant(1) - total / square, mask)
    if "grad counts" in call.want:
        difference = wide.constant(2) * total / wide.plus_zero(total_counts) - wide.constant(2) * counts
        cleared = wide.cleared(wide.void(cotangent * (difference / square), mask), wide.equal(cotangent, wide.constant(0)))
        results["grad counts"] = cleared
    return results


def _gini_for_series(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    square_counts = counts ** 2
    total_counts = wide.total(counts, -1)
    square = total_counts ** 2
    if "value" in call.want:
        difference = wide.constant(1) - wide.total(square_counts / square, -1)
        results["value"] = difference
    if "grad counts" in call.want:
        product_cotangent = wide.constant(2) * cotangent
        product = product_cotangent / (square * total_counts) * square_counts
        difference_2 = wide.total(product, -1) - product_cotangent / square * counts
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), difference_2)
        results["grad counts"] = chosen
    return results


def _gini_with_alternatives(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    square_counts = counts ** 2
    total = wide.total(square_counts, -1)
    total_counts = wide.total(counts, -1)
    square = total_counts ** 2
    chosen = wide.where(wide.equal(counts, wide.largest(counts, -1)), wide.of(call.index("k")), wide.constant(-1))
    largest = wide.largest(chosen, -1)
    picked = wide.pick(counts, largest, -1)
    mask = wide.equal(wide.of(call.index("k")), largest)
    total_2 = wide.total(wide.where(mask, wide.constant(0), counts), -1)
    total_3 = wide.total(wide.where(mask, wide.constant(0), square_counts), -1)
    added = picked + total_2
    mask_2 = (counts < wide.constant(0)).any(-1, keepdims=True)
    if "value" in call.want:
        best = wide.best(wide.constant(1) - total / square, (square - total) / square)
        added_2 = wide.constant(2) * picked * total_2 - total_3 + total_2 ** 2
        results["value"] = wide.void(wide.best(best, added_2 / added ** 2), mask_2)
    if "grad counts" in call.want:
        plus_zero = wide.plus_zero(total_counts)
        difference = wide.constant(2) * total / plus_zero - wide.constant(2) * counts
        plus_zero_2 = wide.plus_zero(added)
        ratio = wide.constant(2) * (picked * total_2 - total_3) / plus_zero_2
        added_3 = total_2 * counts - total_3 - picked ** 2 + picked * counts
        chosen_2 = wide.where(mask, -ratio, -(wide.constant(2) / plus_zero_2 * added_3))
        product = wide.constant(2) / plus_zero * (total_counts * counts - total)
        ratio_2 = wide.best(wide.best(difference, chosen_2), -product) / square
        cleared = wide.cleared(wide.void(cotangent * ratio_2, mask_2), wide.equal(cotangent, wide.constant(0)))
        results["grad counts"] = cleared
    return results


gini.for_series = _gini_for_series
gini.with_alternatives = _gini_with_alternatives
gini.report = rt.Report(
    rewrites=("common denominator", "largest element"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1566,
            10.0,
            0.38,
            0,
            worst_input={"counts": [0.5781804064525882, 3.4610720804821558, 1.2484903048471007e-06]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1655,
            1300000000000.0,
            0.85,
            0,
            worst_input={
                "counts": [0.5000000000036031, 0.5000000000036072, 0.5000000000034782],
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1025,
            11.0,
            0.37,
            0,
            worst_input={"counts": [34.039288, 3.902551, 0.62612325]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1049,
            828000000.0,
            0.8,
            0,
            worst_input={"counts": [0.1984443, 0.19844423, 0.19844435], "repeats along n_k": [1, 5, 6]},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            389,
            1.84e+19,
            15.41,
            116,
            worst_input={
                "counts": [9.17461115577143e+44, 1.4657666123777873e+55, 1.8215205522365985e+195],
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            412,
            1.84e+19,
            15.86,
            131,
            worst_input={
                "counts": [9.17461115577143e+44, 1.4657666123777873e+55, 1.8215205522365985e+195],
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            254,
            4290000000.0,
            7.47,
            65,
            worst_input={"counts": [3.4563355e-26, 5.3558797e+26, 2.3314339e-17]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            262,
            4290000000.0,
            8.44,
            88,
            worst_input={"counts": [3.4563355e-26, 5.3558797e+26, 2.3314339e-17]},
        ),
    ),
    careful_share=0.17,
)
