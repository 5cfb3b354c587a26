# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

from ... import _runtime as rt


def entropy(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_counts = wide.total(counts, -1)
    plus_zero = wide.plus_zero(total_counts)
    ratio = counts / plus_zero
    log = wide.log(ratio)
    product = wide.constant(0x5c551d94ae0bf85ddf43ff68348e9f, 0x400000000000000000000000000000, exact=False) * wide.total(wide.weighted(counts, log), -1)
    mask = (counts < wide.constant(0)).any(-1, keepdims=True)
    if "value" in call.want:
        results["value"] = wide.void(-(product / plus_zero), mask)
    if "grad counts" in call.want:
        square = total_counts ** 2
        mask_2 = wide.equal(counts, wide.constant(0)) & ~(ratio > wide.constant(0))
        ratio_2 = wide.constant(0x5c551d94ae0bf85ddf43ff68348e9f, 0x400000000000000000000000000000, exact=False) / square
        total = wide.total(wide.where(mask_2, wide.constant(0), ratio_2 * counts), -1)
        chosen = wide.where((~mask_2).any(-1, keepdims=True), total, wide.constant(0))
        ratio_3 = wide.constant(0x5c551d94ae0bf85ddf43ff68348e9f, 0x400000000000000000000000000000, exact=False) / plus_zero
        added = product / square + chosen - ratio_3 * log + wide.where(mask_2, wide.constant(0), -ratio_3)
        cleared = wide.cleared(wide.void(cotangent * added, mask), wide.equal(cotangent, wide.constant(0)))
        results["grad counts"] = cleared
    return results


def _entropy_for_series(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_counts = wide.total(counts, -1)
    log = wide.log(counts / total_counts)
    weighted = wide.weighted(counts, log)
    log_2 = wide.log(wide.constant(2))
    if "value" in call.want:
        results["value"] = -(wide.total(weighted / total_counts, -1) / log_2)
    if "grad counts" in call.want:
        ratio = cotangent / (log_2 * total_counts ** 2)
        product = log_2 * total_counts
        added = wide.total(ratio * counts, -1) - cotangent / product + wide.total(ratio * weighted, -1)
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), added - wide.weighted(cotangent, log) / product)
        results["grad counts"] = chosen
    return results


def _entropy_with_alternatives(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_counts = wide.total(counts, -1)
    plus_zero = wide.plus_zero(total_counts)
    ratio = counts / plus_zero
    log = wide.log(ratio)
    total = wide.total(wide.weighted(counts, log), -1)
    log_2 = wide.log(wide.constant(2))
    product = log_2 * plus_zero
    mask = (counts < wide.constant(0)).any(-1, keepdims=True)
    if "value" in call.want:
        results["value"] = wide.void(-(total / product), mask)
    if "grad counts" in call.want:
        product_2 = log_2 * total_counts ** 2
        mask_2 = wide.equal(counts, wide.constant(0)) & ~(ratio > wide.constant(0))
        total_2 = wide.total(wide.where(mask_2, wide.constant(0), counts / product_2), -1)
        chosen = wide.where((~mask_2).any(-1, keepdims=True), total_2, wide.constant(0))
        chosen_2 = wide.where(mask_2, wide.constant(0), -(wide.constant(1) / product))
        product_3 = cotangent * (total / product_2 + chosen - log / product + chosen_2)
        cleared = wide.cleared(wide.void(product_3, mask), wide.equal(cotangent, wide.constant(0)))
        results["grad counts"] = cleared
    return results


entropy.for_series = _entropy_for_series
entropy.with_alternatives = _entropy_with_alternatives
entropy.report = rt.Report(
    rewrites=("xlogy",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1786,
            4.0,
            0.33,
            0,
            worst_input={"counts": [0.00011639230157211184, 2.098634398515535, 0.20327559925564398]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1654,
            30300000000000.0,
            0.95,
            0,
            worst_input={
                "counts": [2.0290321153596958e+77, 2.0290321153596308e+77, 2.0290321153595827e+77],
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            5.0,
            0.37,
            0,
            worst_input={"counts": [0.0019018012, 1.3972315, 0.13254254]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1001,
            136000.0,
            0.94,
            0,
            worst_input={
                "counts": [537835000000.0, 537839140000.0, 537838750000.0],
                "repeats along n_k": [1, 5, 6],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            447,
            1.84e+19,
            12.59,
            121,
            worst_input={"counts": [0.0, 4.0246668502963495e-07, 0.22239592405431877]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            417,
            1.84e+19,
            10.25,
            83,
            worst_input={"counts": [9.79031023831467e+292, 4.3360571778656454e-10, 5.56802825962131e-37]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            5.39,
            58,
            worst_input={"counts": [6.4293733, 0.0, 1.1984671]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            251,
            4290000000.0,
            5.99,
            43,
            worst_input={
                "counts": [2244833000.0, 2.720595e+20, 4.4578995e-26],
                "repeats along n_k": [1, 1, 10],
            },
        ),
    ),
    careful_share=0.094,
)
