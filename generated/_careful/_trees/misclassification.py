# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

from ... import _runtime as rt


def misclassification(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    largest_counts = wide.largest(counts, -1)
    total_counts = wide.total(counts, -1)
    plus_zero = wide.plus_zero(total_counts)
    mask = (counts < wide.constant(0)).any(-1, keepdims=True)
    if "value" in call.want:
        checked = wide.void(wide.constant(1) - largest_counts / plus_zero, mask)
        results["value"] = checked
    if "grad counts" in call.want:
        mask_2 = wide.equal(counts, largest_counts)
        ratio = wide.constant(1) / (plus_zero * wide.total(wide.of((mask_2) * 1.0), -1))
        added = largest_counts / total_counts ** 2 + wide.where(mask_2, -ratio, wide.constant(0))
        cleared = wide.cleared(wide.void(cotangent * added, mask), wide.equal(cotangent, wide.constant(0)))
        results["grad counts"] = cleared
    return results


def _misclassification_for_series(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    largest_counts = wide.largest(counts, -1)
    total_counts = wide.total(counts, -1)
    if "value" in call.want:
        results["value"] = wide.constant(1) - largest_counts / total_counts
    if "grad counts" in call.want:
        mask = wide.equal(counts, largest_counts)
        ratio = cotangent / (total_counts * wide.total(wide.of((mask) * 1.0), -1))
        added = cotangent * largest_counts / total_counts ** 2 + wide.where(mask, -ratio, wide.constant(0))
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), added)
        results["grad counts"] = chosen
    return results


def _misclassification_with_alternatives(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    largest_counts = wide.largest(counts, -1)
    total_counts = wide.total(counts, -1)
    plus_zero = wide.plus_zero(total_counts)
    mask = wide.equal(counts, largest_counts)
    chosen = wide.where(mask, wide.of(call.index("k")), wide.constant(-1))
    largest = wide.largest(chosen, -1)
    picked = wide.pick(counts, largest, -1)
    mask_2 = wide.equal(wide.of(call.index("k")), largest)
    total = wide.total(wide.where(mask_2, wide.constant(0), counts), -1)
    added = picked + total
    mask_3 = (counts < wide.constant(0)).any(-1, keepdims=True)
    if "value" in call.want:
        ratio = (largest_counts - picked - total) / wide.plus_zero(added)
        best = wide.best(wide.constant(1) - largest_counts / plus_zero, -ratio)
        results["value"] = wide.void(best, mask_3)
    if "grad counts" in call.want:
        square = total_counts ** 2
        indicator = wide.of((mask) * 1.0)
        total_2 = wide.total(indicator, -1)
        chosen_2 = wide.where(mask, -(wide.constant(1) / (plus_zero * total_2)), wide.constant(0))
        added_2 = largest_counts / square + chosen_2
        ratio_2 = (largest_counts * total_2 - total_counts) / (square * total_2)
        best_2 = wide.best(added_2, wide.where(mask, ratio_2, added_2))
        picked_2 = wide.pick(indicator, largest, -1)
        total_3 = wide.total(wide.where(mask_2, wide.constant(0), indicator), -1)
        added_3 = largest_counts * picked_2 - picked - total + largest_counts * total_3
        ratio_3 = added_3 / (wide.plus_zero(total_3 + picked_2) * added ** 2)
        product = cotangent * wide.best(best_2, wide.where(mask, ratio_3, best_2))
        cleared = wide.cleared(wide.void(product, mask_3), wide.equal(cotangent, wide.constant(0)))
        results["grad counts"] = cleared
    return results


misclassification.for_series = _misclassification_for_series
misclassification.with_alternatives = _misclassification_with_alternatives
misclassification.report = rt.Report(
    rewrites=("largest element", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1710,
            10.0,
            0.3,
            0,
            worst_input={"counts": [3.690046183136693, 0.24234397855998557, 0.25565443222175066]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1673,
            18.0,
            0.48,
            0,
            worst_input={"counts": [3.7769797738229993, 0.40787287931540417, 0.16954556829707143]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1033,
            8.0,
            0.4,
            0,
            worst_input={"counts": [3.8084457, 9.241888e-09, 0.5]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1001,
            10.0,
            0.52,
            0,
            worst_input={"counts": [78.54767, 0.19258817, 15.200672]},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            428,
            4.33e+18,
            11.87,
            105,
            worst_input={
                "counts": [2.437107573717392e-292, 1.5000069031135288e-260, 2.733952357783673e-242],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            419,
            1.72e+19,
            11.11,
            129,
            worst_input={
                "counts": [2.437107573717392e-292, 1.5000069031135288e-260, 2.733952357783673e-242],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            259,
            826000000.0,
            5.01,
            50,
            worst_input={"counts": [3.866923e-08, 5.439321e-08, 33.335663]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            251,
            1840000000.0,
            5.02,
            60,
            worst_input={"counts": [2.921473e-36, 1.2927645e-08, 1.0193581e-27]},
        ),
    ),
    careful_share=0.076,
)
