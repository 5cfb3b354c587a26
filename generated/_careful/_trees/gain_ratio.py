# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def gain_ratio(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_counts = wide.total(counts, -1)
    total = wide.total(total_counts, -2)
    total_counts_2 = wide.total(counts, -2)
    total_2 = wide.total(total_counts_2, -1)
    plus_zero = wide.plus_zero(total_2)
    ratio = total_counts_2 / plus_zero
    log = wide.log(ratio)
    total_3 = wide.total(wide.weighted(total_counts_2, log), -1)
    product = wide.constant(0x5c551d94ae0bf85ddf43ff68348e9f, 0x400000000000000000000000000000, exact=False) * total_3
    ratio_2 = product / plus_zero
    plus_zero_2 = wide.plus_zero(total_counts)
    ratio_3 = counts / plus_zero_2
    log_2 = wide.log(ratio_3)
    product_2 = wide.constant(0x5c551d94ae0bf85ddf43ff68348e9f, 0x400000000000000000000000000000, exact=False) * wide.total(wide.weighted(counts, log_2), -1)
    negated = -product_2
    plus_zero_3 = wide.plus_zero(total)
    ratio_4 = total_counts / plus_zero_3
    log_3 = wide.log(ratio_4)
    total_4 = wide.total(wide.weighted(total_counts, log_3), -2)
    mask = ((counts < wide.constant(0)).any(-1, keepdims=True)).any(-2, keepdims=True)
    mask_counts = wide.isnan(counts)
    mask_2 = wide.equal(total_counts, wide.constant(0))
    mask_3 = wide.equal(total_4, wide.constant(0))
    if "value" in call.want:
        mask_4 = total_counts > wide.constant(0)
        mask_5 = wide.equal(wide.total(wide.of((mask_4) * 1.0), -2), wide.constant(1))
        total_5 = wide.total(wide.where(mask_4, negated, wide.constant(0)), -2)
        weighted = wide.weighted(total * -(ratio_2 + total_5 / plus_zero_3), wide.constant(0x58b90bfbe8e7bcd5e4f1d9cc01f97b, 0x800000000000000000000000000000, exact=False))
        chosen = wide.where(mask_5, wide.constant(0), -(weighted / total_4))
        mask_6 = (mask_counts.any(-1, keepdims=True)).any(-2, keepdims=True)
        mask_7 = wide.equal(wide.absolute(counts), wide.of([np.inf])).any(-1, keepdims=True)
        mask_8 = wide.equal(wide.absolute(total_counts), wide.of([np.inf]))
        mask_9 = wide.is_unsure(total_counts) | wide.isnan(total_counts) | (mask_2 & (mask_7 | mask_8))
        mask_10 = mask | mask_6 | mask_9.any(-2, keepdims=True) | (~mask_5 & mask_3)
        results["value"] = wide.void(chosen, mask_10)
    if "grad counts" in call.want:
        product_3 = wide.constant(0x3243f6a8885a308d313198a2e03707, 0x100000000000000000000000000000, exact=False) * wide.of(call.index("k"))
        total_6 = wide.total(wide.constant(1) + wide.of(call.index("m")) + product_3, -1)
        product_4 = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x2000000000000000000000000000000, exact=False) * total_6
        mask_11 = mask_2 & wide.equal(product_4, wide.constant(0))
        total_7 = wide.total(wide.where(mask_11, wide.constant(0), wide.constant(1)), -2)
        mask_12 = wide.equal(total_7, wide.constant(1))
        product_5 = cotangent * total
        product_6 = total_2 ** 2 * total_4
        mask_13 = wide.equal(total_counts_2, wide.constant(0)) & ~(ratio > wide.constant(0))
        mask_14 = ~mask_13
        mask_15 = mask_14.any(-1, keepdims=True)
        chosen_2 = wide.where(mask_13, wide.constant(0), -(product_5 / product_6 * total_counts_2))
        chosen_3 = wide.where(mask_15, wide.total(chosen_2, -1), wide.constant(0))
        total_8 = wide.total(wide.where(mask_11, wide.constant(0), negated), -2)
        weighted_2 = wide.weighted(cotangent * total_8, wide.constant(0x58b90bfbe8e7bcd5e4f1d9cc01f97b, 0x800000000000000000000000000000, exact=False))
        added = -(product_5 * total_3 / product_6) + chosen_3 + -(weighted_2 / (plus_zero_3 * total_4))
        negated_2 = -(ratio_2 + total_8 / plus_zero_3)
        weighted_3 = wide.weighted(cotangent * negated_2, wide.constant(0x58b90bfbe8e7bcd5e4f1d9cc01f97b, 0x800000000000000000000000000000, exact=False))
        mask_16 = mask_2 & ~(ratio_4 > wide.constant(0))
        weighted_4 = wide.weighted(total * negated_2, wide.constant(0x58b90bfbe8e7bcd5e4f1d9cc01f97b, 0x800000000000000000000000000000, exact=False))
        product_7 = cotangent * weighted_4
        square = total_4 ** 2
        chosen_4 = wide.where(mask_16, wide.constant(0), -(product_7 / (plus_zero_3 * square) * total_counts))
        chosen_5 = wide.where((~mask_16).any(-2, keepdims=True), wide.total(chosen_4, -2), wide.constant(0))
        product_8 = plus_zero * total_4
        added_2 = added + -(weighted_3 / total_4) + chosen_5 + wide.weighted(product_5, log) / product_8
        chosen_6 = wide.where(mask_13, wide.constant(0), product_5 / product_8)
        mask_17 = ~mask_11
        mask_18 = wide.equal(counts, wide.constant(0)) & ~(ratio_3 > wide.constant(0))
        mask_19 = ~mask_18
        mask_20 = mask_19.any(-1, keepdims=True)
        ratio_5 = cotangent / total_4
        chosen_7 = wide.where(mask_18, wide.constant(0), ratio_5 / plus_zero_2 * counts)
        chosen_8 = wide.where(mask_17 & mask_20, wide.total(chosen_7, -1), wide.constant(0))
        chosen_9 = wide.where(mask_16, wide.constant(0), product_7 / square)
        added_3 = chosen_6 + chosen_8 + chosen_9 + wide.weighted(product_7, log_3) / square
        chosen_10 = wide.where(mask_11, wide.constant(0), -(wide.weighted(cotangent, log_2) / total_4))
        chosen_11 = wide.where(mask_17 & mask_19, -ratio_5, wide.constant(0))
        chosen_12 = wide.where(mask_12, wide.constant(0), added_2 + (added_3 + chosen_10 + chosen_11))
        mask_21 = mask_3 | (mask_17 & mask_3) | (mask_14 & mask_3) | (mask_17 & mask_19 & mask_3) | (mask_17 & mask_20 & mask_3) | (mask_3 & mask_15)
        checked = wide.void(chosen_12, mask_counts | mask | (~mask_12 & mask_21))
        cleared = wide.cleared(checked, wide.equal(cotangent, wide.constant(0)))
        results["grad counts"] = cleared
    return results


def _gain_ratio_for_series(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_counts = wide.total(counts, -1)
    mask = total_counts > wide.constant(0)
    mask_2 = wide.equal(wide.total(wide.of((mask) * 1.0), -2), wide.constant(1))
    total_counts_2 = wide.total(counts, -2)
    total = wide.total(total_counts_2, -1)
    log = wide.log(total_counts_2 / total)
    weighted = wide.weighted(total_counts_2, log)
    log_2 = wide.log(wide.constant(2))
    log_3 = wide.log(counts / total_counts)
    weighted_2 = wide.weighted(counts, log_3)
    total_2 = wide.total(weighted_2 / total_counts, -1)
    chosen = wide.where(mask, -(total_counts * total_2 / log_2), wide.constant(0))
    total_3 = wide.total(chosen, -2)
    total_4 = wide.total(total_counts, -2)
    added = wide.total(weighted / total, -1) / log_2 + total_3 / total_4
    weighted_3 = wide.weighted(-added, log_2)
    log_4 = wide.log(total_counts / total_4)
    weighted_4 = wide.weighted(total_counts, log_4)
    total_5 = wide.total(weighted_4 / total_4, -2)
    if "value" in call.want:
        chosen_2 = wide.where(mask_2, wide.constant(0), -(weighted_3 / total_5))
        results["value"] = chosen_2
    if "grad counts" in call.want:
        product = total * total_5
        ratio = cotangent / (total ** 2 * total_5)
        added_2 = cotangent / product + wide.total(-(ratio * weighted), -1)
        square = total_4 ** 2
        ratio_2 = wide.weighted(cotangent * total_3, log_2) / (square * total_5)
        added_3 = added_2 + wide.total(-(ratio * total_counts_2), -1) + -ratio_2
        product_2 = cotangent * weighted_3
        square_2 = total_5 ** 2
        product_3 = total_4 * square_2
        ratio_3 = product_2 / (square * square_2)
        added_4 = wide.total(-(ratio_3 * weighted_4), -2) + wide.total(-(ratio_3 * total_counts), -2)
        product_4 = total_4 * total_5
        ratio_4 = cotangent / product_4
        ratio_5 = ratio_4 / total_counts
        added_5 = wide.total(ratio_5 * weighted_2, -1) - ratio_4 * total_2 + wide.total(ratio_5 * counts, -1)
        added_6 = added_4 + wide.weighted(cotangent, log) / product + wide.where(mask, added_5, wide.constant(0))
        chosen_3 = wide.where(mask, -(ratio_4 + wide.weighted(cotangent, log_3) / product_4), wide.constant(0))
        added_7 = added_6 + wide.weighted(product_2, log_4) / product_3 + chosen_3
        chosen_4 = wide.where(~wide.equal(cotangent, wide.constant(0)) & ~mask_2, added_3 + product_2 / product_3 + added_7, wide.constant(0))
        results["grad counts"] = chosen_4
    return results


def _gain_ratio_with_alternatives(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_counts = wide.total(counts, -1)
    total = wide.total(total_counts, -2)
    plus_zero = wide.plus_zero(total_counts)
    ratio = counts / plus_zero
    log = wide.log(ratio)
    log_2 = wide.log(wide.constant(2))
    negated = -(wide.total(wide.weighted(counts, log), -1) / log_2)
    plus_zero_2 = wide.plus_zero(total)
    total_counts_2 = wide.total(counts, -2)
    total_2 = wide.total(total_counts_2, -1)
    plus_zero_3 = wide.plus_zero(total_2)
    ratio_2 = total_counts_2 / plus_zero_3
    log_3 = wide.log(ratio_2)
    mask = wide.absolute(ratio_2 - wide.constant(1)) < wide.constant(1, 2)
    chosen = wide.where(mask, wide.log1p((total_counts_2 - total_2) / plus_zero_3), log_3)
    best = wide.best(log_3, chosen)
    total_3 = wide.total(wide.weighted(total_counts_2, best), -1)
    ratio_3 = total_3 / (log_2 * plus_zero_3)
    ratio_4 = total_counts / plus_zero_2
    log_4 = wide.log(ratio_4)
    total_4 = wide.total(wide.weighted(total_counts, log_4), -2)
    mask_2 = ((counts < wide.constant(0)).any(-1, keepdims=True)).any(-2, keepdims=True)
    mask_counts = wide.isnan(counts)
    mask_3 = wide.equal(total_counts, wide.constant(0))
    mask_4 = wide.equal(total_4, wide.constant(0))
    if "value" in call.want:
        mask_5 = total_counts > wide.constant(0)
        mask_6 = wide.equal(wide.total(wide.of((mask_5) * 1.0), -2), wide.constant(1))
        total_5 = wide.total(wide.where(mask_5, negated, wide.constant(0)), -2)
        weighted = wide.weighted(total * -(total_5 / plus_zero_2 + ratio_3), log_2)
        chosen_2 = wide.where(mask_6, wide.constant(0), -(weighted / total_4))
        mask_7 = (mask_counts.any(-1, keepdims=True)).any(-2, keepdims=True)
        mask_8 = wide.equal(wide.absolute(counts), wide.of([np.inf])).any(-1, keepdims=True)
        mask_9 = wide.equal(wide.absolute(total_counts), wide.of([np.inf]))
        mask_10 = wide.is_unsure(total_counts) | wide.isnan(total_counts) | (mask_3 & (mask_8 | mask_9))
        mask_11 = mask_2 | mask_7 | mask_10.any(-2, keepdims=True) | (~mask_6 & mask_4)
        results["value"] = wide.void(chosen_2, mask_11)
    if "grad counts" in call.want:
        added = wide.constant(1) + wide.of(call.index("m")) + wide.pi() * wide.of(call.index("k"))
        mask_12 = wide.equal(wide.total(added, -1) / wide.pi(), wide.constant(0))
        mask_13 = mask_3 & mask_12
        total_6 = wide.total(wide.where(mask_13, wide.constant(0), wide.constant(1)), -2)
        mask_14 = wide.equal(total_6, wide.constant(1))
        mask_15 = wide.equal(total_counts_2, wide.constant(0)) & ~(ratio_2 > wide.constant(0))
        mask_16 = ~mask_15
        mask_17 = mask_16.any(-1, keepdims=True)
        product = cotangent * total
        product_2 = total_2 ** 2 * total_4
        chosen_3 = wide.where(mask_15, wide.constant(0), -(product / product_2 * total_counts_2))
        chosen_4 = wide.where(mask_17, wide.total(chosen_3, -1), wide.constant(0))
        total_7 = wide.total(wide.where(mask_13, wide.constant(0), negated), -2)
        ratio_5 = wide.weighted(cotangent * total_7, log_2) / (plus_zero_2 * total_4)
        negated_2 = -(total_7 / plus_zero_2 + ratio_3)
        added_2 = chosen_4 + -(product * total_3 / product_2) + -ratio_5 + -(wide.weighted(cotangent * negated_2, log_2) / total_4)
        mask_18 = mask_3 & ~(ratio_4 > wide.constant(0))
        product_3 = cotangent * wide.weighted(total * negated_2, log_2)
        square = total_4 ** 2
        chosen_5 = wide.where(mask_18, wide.constant(0), -(product_3 / (plus_zero_2 * square) * total_counts))
        chosen_6 = wide.where((~mask_18).any(-2, keepdims=True), wide.total(chosen_5, -2), wide.constant(0))
        product_4 = plus_zero_3 * total_4
        chosen_7 = wide.where(mask_15, wide.constant(0), product / product_4)
        mask_19 = ~mask_13
        mask_20 = wide.equal(counts, wide.constant(0)) & ~(ratio > wide.constant(0))
        mask_21 = ~mask_20
        mask_22 = mask_21.any(-1, keepdims=True)
        ratio_6 = cotangent / total_4
        chosen_8 = wide.where(mask_20, wide.constant(0), ratio_6 / plus_zero * counts)
        chosen_9 = wide.where(mask_19 & mask_22, wide.total(chosen_8, -1), wide.constant(0))
        chosen_10 = wide.where(mask_18, wide.constant(0), product_3 / square)
        added_3 = wide.weighted(product, best) / product_4 + chosen_9 + chosen_10
        chosen_11 = wide.where(mask_13, wide.constant(0), -(wide.weighted(cotangent, log) / total_4))
        added_4 = added_3 + wide.weighted(product_3, log_4) / square + chosen_11
        chosen_12 = wide.where(mask_19 & mask_21, -ratio_6, wide.constant(0))
        chosen_13 = wide.where(mask_14, wide.constant(0), added_2 + chosen_6 + chosen_7 + (added_4 + chosen_12))
        mask_23 = mask_4 | (mask_16 & mask_4) | (mask_19 & mask_22 & mask_4) | (mask_19 & mask_4) | (mask_19 & mask_21 & mask_4) | (mask_4 & mask_17)
        checked = wide.void(chosen_13, mask_counts | mask_2 | (~mask_14 & mask_23))
        cleared = wide.cleared(checked, wide.equal(cotangent, wide.constant(0)))
        results["grad counts"] = cleared
    return results


gain_ratio.for_series = _gain_ratio_for_series
gain_ratio.with_alternatives = _gain_ratio_with_alternatives
gain_ratio.report = rt.Report(
    rewrites=("xlogy", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1457,
            8.0,
            0.12,
            0,
            worst_input={
                "counts": [
                    [0.12621395437101818, 1.4134529084031922, 0.6343622640754641],
                    [0.8956718441748781, 0.6934254892300645, 0.46450270345530165],
                    [0.16344522878650095, 0.1684271753255136, 2.3809566436774996],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1609,
            37.0,
            0.08,
            0,
            worst_input={
                "counts": [
                    [5.371063000752906e-07, 0.37487776735810296, 2.7311375728078233],
                    [3.0317964132625135, 24.333004500458955, 0.23787865368583525],
                    [3.2826602112990715, 0.0020301703152734558, 6.390863933287154],
                ],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            970,
            7.0,
            0.18,
            0,
            worst_input={
                "counts": [
                    [2.3349262e-08, 7.3594213, 29.244408],
                    [0.22438495, 4.5898027, 25.96689],
                    [1.7285885e-05, 103.045074, 28.41504],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            985,
            45.0,
            0.08,
            0,
            worst_input={
                "counts": [
                    [0.017760737, 3.33188, 0.6101505],
                    [3.1528418, 0.5675445, 0.66590697],
                    [0.017760737, 3.33188, 0.6101505],
                ],
                "repeats along n_m": [1, 1, 0],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            374,
            1.84e+19,
            15.42,
            140,
            worst_input={
                "counts": [
                    [9.394332339532498e-302, 3.238084498255297e-49, 1.5864135353551734e-90],
                    [7.728522552777958e+275, 1.819069770822345e-61, 6.477897704443658e-257],
                    [4.816987412974899e+119, 1.5754585741784644e-307, 7.5386960621919145e+84],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            408,
            1.84e+19,
            15.57,
            181,
            worst_input={
                "counts": [
                    [9.394332339532498e-302, 3.238084498255297e-49, 1.5864135353551734e-90],
                    [7.728522552777958e+275, 1.819069770822345e-61, 6.477897704443658e-257],
                    [4.816987412974899e+119, 1.5754585741784644e-307, 7.5386960621919145e+84],
                ],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            251,
            4290000000.0,
            9.53,
            93,
            worst_input={
                "counts": [
                    [4.0602916e+27, 78039450000000.0, 2.7537124e-31],
                    [1.3458564e-09, 4.718471e+28, 9.956565e-32],
                    [2.2068341e+30, 1.5510739e-16, 2.1917128e-35],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            253,
            4290000000.0,
            9.37,
            104,
            worst_input={
                "counts": [
                    [4.9026674e+16, 2.7636173e+33, 5.9404054e-31],
                    [3.132476e-19, 3.9382183e-29, 8558806000000.0],
                    [9.586834e+28, 4.2862497e+26, 1.050182e-24],
                ],
                "repeats along n_m": [1, 499, 500],
            },
        ),
    ),
    careful_share=0.938,
)
