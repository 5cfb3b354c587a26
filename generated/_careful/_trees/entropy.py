# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

from ... import _runtime as rt


def entropy(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_counts = wide.total(counts, -1)
    log = wide.log(counts / total_counts)
    product = wide.constant(0x5c551d94ae0bf85ddf43ff68348e9f, 0x400000000000000000000000000000, exact=False) * wide.total(wide.weighted(counts, log), -1)
    mask = (counts < wide.constant(0)).any(-1, keepdims=True)
    if "value" in call.want:
        results["value"] = wide.void(-(product / total_counts), mask)
    if "grad counts" in call.want:
        mask_counts = wide.equal(counts, wide.constant(0))
        square = total_counts ** 2
        ratio = wide.constant(0x5c551d94ae0bf85ddf43ff68348e9f, 0x400000000000000000000000000000, exact=False) / square
        chosen = wide.where(mask_counts, wide.constant(0), ratio * counts)
        chosen_2 = wide.where((~mask_counts).any(-1, keepdims=True), wide.total(chosen, -1), wide.constant(0))
        ratio_2 = wide.constant(0x5c551d94ae0bf85ddf43ff68348e9f, 0x400000000000000000000000000000, exact=False) / total_counts
        added = chosen_2 + product / square - ratio_2 * log + wide.where(mask_counts, wide.constant(0), -ratio_2)
        results["grad counts"] = wide.void(wide.weighted(cotangent, added), mask)
    return results


def _entropy_with_alternatives(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_counts = wide.total(counts, -1)
    log = wide.log(counts / total_counts)
    total = wide.total(wide.weighted(counts, log), -1)
    log_2 = wide.log(wide.constant(2))
    product = log_2 * total_counts
    mask = (counts < wide.constant(0)).any(-1, keepdims=True)
    if "value" in call.want:
        results["value"] = wide.void(-(total / product), mask)
    if "grad counts" in call.want:
        mask_counts = wide.equal(counts, wide.constant(0))
        product_2 = log_2 * total_counts ** 2
        chosen = wide.where(mask_counts, wide.constant(0), counts / product_2)
        chosen_2 = wide.where((~mask_counts).any(-1, keepdims=True), wide.total(chosen, -1), wide.constant(0))
        chosen_3 = wide.where(mask_counts, wide.constant(0), -(wide.constant(1) / product))
        weighted = wide.weighted(cotangent, chosen_2 + total / product_2 - log / product + chosen_3)
        results["grad counts"] = wide.void(weighted, mask)
    return results


entropy.with_alternatives = _entropy_with_alternatives
entropy.report = rt.Report(
    rewrites=("xlogy",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1788,
            10.0,
            0.41,
            0,
            worst_input={"counts": [3.094354215327529e-07, 0.0079409366290621, 0.4697817215471771]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1811,
            48000.0,
            0.9,
            0,
            worst_input={"counts": [0.1371094941486645, 0.13709668695562868, 0.1371094941486645]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            9.0,
            0.45,
            0,
            worst_input={"counts": [0.20090836, 3.5845467e-06, 12.129839]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            23200.0,
            1.06,
            0,
            worst_input={"counts": [1.7736137e-09, 1.7737712e-09, 1.7736604e-09]},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            446,
            1.84e+19,
            14.15,
            152,
            worst_input={"counts": [0.0, 154.64025959737165, 3.7128532274946645e-134]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            449,
            1.84e+19,
            10.91,
            109,
            worst_input={"counts": [6.443856520249276e-37, 1.646733451464631e+162, 1.1391276360677194e-162]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            6.41,
            78,
            worst_input={"counts": [8.0422176e-13, 0.0, 0.21811657]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            5.34,
            59,
            worst_input={"counts": [7.8492035e+20, 2.042248e-29, 3.228126e-22]},
        ),
    ),
)
