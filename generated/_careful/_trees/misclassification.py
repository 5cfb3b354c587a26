# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

from ... import _runtime as rt


def misclassification(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    largest_counts = wide.largest(counts, -1)
    total_counts = wide.total(counts, -1)
    mask = (counts < wide.constant(0)).any(-1, keepdims=True)
    if "value" in call.want:
        checked = wide.void(wide.constant(1) - largest_counts / total_counts, mask)
        results["value"] = checked
    if "grad counts" in call.want:
        mask_2 = wide.equal(counts, largest_counts)
        ratio = wide.constant(1) / (total_counts * wide.total(wide.of(mask_2 * 1.0), -1))
        added = largest_counts / total_counts ** 2 + wide.where(mask_2, -ratio, wide.constant(0))
        results["grad counts"] = wide.void(wide.weighted(cotangent, added), mask)
    return results


def _misclassification_with_alternatives(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    largest_counts = wide.largest(counts, -1)
    total_counts = wide.total(counts, -1)
    mask = wide.equal(counts, largest_counts)
    chosen = wide.where(mask, wide.of(call.index("k")), wide.constant(-1))
    largest = wide.largest(chosen, -1)
    picked = wide.pick(counts, largest, -1)
    mask_2 = wide.equal(wide.of(call.index("k")), largest)
    total = wide.total(wide.where(mask_2, wide.constant(0), counts), -1)
    added = picked + total
    mask_3 = (counts < wide.constant(0)).any(-1, keepdims=True)
    if "value" in call.want:
        best = wide.best(wide.constant(1) - largest_counts / total_counts, -((largest_counts - picked - total) / added))
        results["value"] = wide.void(best, mask_3)
    if "grad counts" in call.want:
        indicator = wide.of(mask * 1.0)
        ratio = wide.constant(1) / (total_counts * wide.total(indicator, -1))
        added_2 = largest_counts / total_counts ** 2 + wide.where(mask, -ratio, wide.constant(0))
        picked_2 = wide.pick(indicator, largest, -1)
        total_2 = wide.total(wide.where(mask_2, wide.constant(0), indicator), -1)
        added_3 = largest_counts * picked_2 - picked - total + largest_counts * total_2
        chosen_2 = wide.where(mask, added_3 / ((total_2 + picked_2) * added ** 2), added_2)
        checked = wide.void(wide.weighted(cotangent, wide.best(added_2, chosen_2)), mask_3)
        results["grad counts"] = checked
    return results


misclassification.with_alternatives = _misclassification_with_alternatives
misclassification.report = rt.Report(
    rewrites=("largest element",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            15.0,
            0.38,
            0,
            worst_input={"counts": [0.37599631072804085, 3.860484798150032, 0.15410017474305204]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            15.0,
            0.48,
            0,
            worst_input={"counts": [3.6943423339425846e-19, 14.17406058407239, 1.9999999999999993]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            8.0,
            0.45,
            0,
            worst_input={"counts": [43.74434, 318.85785, 0.0011095366]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            11.0,
            0.52,
            0,
            worst_input={"counts": [5.0211964, 0.42029586, 35.227795]},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.36e+18,
            17.12,
            163,
            worst_input={"counts": [2.8029249324930867, 1.7786983224630504e-16, 1.7754605237682016e-156]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.82e+19,
            13.41,
            178,
            worst_input={
                "counts": [1.1278549170450523e-297, 1.1278549170450525e-297, 1.1278549170450525e-297],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            831000000.0,
            7.51,
            81,
            worst_input={"counts": [0.00044637555, 1786178500000000.0, 4.5683938e+23]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            3980000000.0,
            5.51,
            88,
            worst_input={"counts": [2.3565128e-29, 2.1574371e-29, 2.35675e-29]},
        ),
    ),
    careful_share=0.007,
)
