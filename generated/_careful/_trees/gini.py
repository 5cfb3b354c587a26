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
        difference = wide.constant(2) * total / total_counts - wide.constant(2) * counts
        checked = wide.void(wide.weighted(cotangent, difference / square), mask)
        results["grad counts"] = checked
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
        added_2 = wide.constant(2) * picked * total_2 - total_3 + total_2 ** 2
        best = wide.best(wide.constant(1) - total / square, added_2 / added ** 2)
        results["value"] = wide.void(best, mask_2)
    if "grad counts" in call.want:
        difference = wide.constant(2) * total / total_counts - wide.constant(2) * counts
        product = wide.constant(2) / total_counts * (total_counts * counts - total)
        negated = -(wide.constant(2) * (picked * total_2 - total_3) / added)
        added_3 = total_2 * counts - total_3 - picked ** 2 + picked * counts
        chosen_2 = wide.where(mask, negated, -(wide.constant(2) / added * added_3))
        ratio = wide.best(wide.best(difference, -product), chosen_2) / square
        results["grad counts"] = wide.void(wide.weighted(cotangent, ratio), mask_2)
    return results


gini.with_alternatives = _gini_with_alternatives
gini.report = rt.Report(
    rewrites=("largest element", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            10.0,
            0.4,
            0,
            worst_input={"counts": [0.1341487590488707, 4.296280856010197, 0.44014308010086495]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            17.0,
            0.63,
            0,
            worst_input={"counts": [0.7041348375422741, 0.5, 0.00010202985222792404]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            11.0,
            0.48,
            0,
            worst_input={"counts": [3.0009594, 1.0527241, 29.041594]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            13.0,
            0.73,
            0,
            worst_input={"counts": [0.15544413, 0.38158718, 0.3561117]},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            20.11,
            181,
            worst_input={"counts": [1.2435064956927602e-82, 3.605278050444894e+266, 3.125710950572065e-304]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            17.67,
            183,
            worst_input={"counts": [1.2435064956927602e-82, 3.605278050444894e+266, 3.125710950572065e-304]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            8.93,
            86,
            worst_input={"counts": [4.802193e-34, 3.275935e-09, 4.930921e+20]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            8.09,
            92,
            worst_input={"counts": [4.802193e-34, 3.275935e-09, 4.930921e+20]},
        ),
    ),
    careful_share=0.267,
)
