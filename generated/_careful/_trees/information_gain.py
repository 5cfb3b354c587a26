# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def information_gain(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_counts = wide.total(counts, -2)
    total = wide.total(total_counts, -1)
    plus_zero = wide.plus_zero(total)
    ratio = total_counts / plus_zero
    log = wide.log(ratio)
    total_2 = wide.total(wide.weighted(total_counts, log), -1)
    total_counts_2 = wide.total(counts, -1)
    plus_zero_2 = wide.plus_zero(total_counts_2)
    ratio_2 = counts / plus_zero_2
    log_2 = wide.log(ratio_2)
    product = wide.constant(0x5c551d94ae0bf85ddf43ff68348e9f, 0x400000000000000000000000000000, exact=False) * wide.total(wide.weighted(counts, log_2), -1)
    negated = -product
    chosen = wide.where(total_counts_2 > wide.constant(0), negated, wide.constant(0))
    total_3 = wide.total(total_counts_2, -2)
    plus_zero_3 = wide.plus_zero(total_3)
    mask = ((counts < wide.constant(0)).any(-1, keepdims=True)).any(-2, keepdims=True)
    mask_2 = wide.is_unsure(total_counts_2)
    mask_3 = wide.isnan(total_counts_2)
    mask_4 = wide.equal(total_counts_2, wide.constant(0))
    mask_5 = wide.equal(wide.absolute(counts), wide.of([np.inf])).any(-1, keepdims=True)
    mask_6 = wide.equal(wide.absolute(total_counts_2), wide.of([np.inf]))
    mask_7 = mask_5 | mask_6
    mask_8 = mask_4 & mask_7
    if "value" in call.want:
        product_2 = wide.constant(0x5c551d94ae0bf85ddf43ff68348e9f, 0x400000000000000000000000000000, exact=False) * total_2
        added = product_2 / plus_zero + wide.total(chosen, -2) / plus_zero_3
        checked = wide.void(-added, mask | (mask_2 | mask_3 | mask_8).any(-2, keepdims=True))
        results["value"] = checked
    if "grad counts" in call.want:
        product_cotangent = wide.constant(0x5c551d94ae0bf85ddf43ff68348e9f, 0x400000000000000000000000000000, exact=False) * cotangent
        square = total ** 2
        mask_9 = wide.equal(total_counts, wide.constant(0)) & ~(ratio > wide.constant(0))
        chosen_2 = wide.where(mask_9, wide.constant(0), product_cotangent / square * total_counts)
        chosen_3 = wide.where((~mask_9).any(-1, keepdims=True), wide.total(chosen_2, -1), wide.constant(0))
        product_3 = wide.constant(0x3243f6a8885a308d313198a2e03707, 0x100000000000000000000000000000, exact=False) * wide.of(call.index("k"))
        total_4 = wide.total(wide.constant(1) + wide.of(call.index("m")) + product_3, -1)
        product_4 = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x2000000000000000000000000000000, exact=False) * total_4
        mask_10 = wide.equal(product_4, wide.constant(0))
        mask_11 = mask_4 & mask_10
        chosen_4 = wide.where(mask_11, wide.constant(0), negated)
        mask_12 = ~wide.equal(chosen, chosen_4)
        mask_13 = mask_4 & mask_12
        added_2 = chosen_4 + wide.where(mask_13, chosen - chosen_4, wide.constant(0))
        added_3 = product_cotangent * total_2 / square + chosen_3 + cotangent * wide.total(added_2, -2) / total_3 ** 2
        ratio_3 = wide.constant(0x5c551d94ae0bf85ddf43ff68348e9f, 0x400000000000000000000000000000, exact=False) / plus_zero
        chosen_5 = wide.where(mask_9, wide.constant(0), -(product_cotangent / plus_zero))
        added_4 = added_3 - ratio_3 * wide.weighted(cotangent, log) + chosen_5
        mask_14 = ~mask_11
        mask_15 = wide.equal(counts, wide.constant(0)) & ~(ratio_2 > wide.constant(0))
        mask_16 = ~mask_15
        mask_17 = mask_16.any(-1, keepdims=True)
        ratio_4 = product_cotangent / plus_zero_3
        chosen_6 = wide.where(mask_15, wide.constant(0), -(ratio_4 / plus_zero_2 * counts))
        chosen_7 = wide.where(mask_14 & mask_17, wide.total(chosen_6, -1), wide.constant(0))
        ratio_5 = wide.constant(0x5c551d94ae0bf85ddf43ff68348e9f, 0x400000000000000000000000000000, exact=False) / plus_zero_3
        chosen_8 = wide.where(mask_11, wide.constant(0), ratio_5 * wide.weighted(cotangent, log_2))
        added_5 = added_4 + chosen_7 + chosen_8 + wide.where(mask_14 & mask_16, ratio_4, wide.constant(0))
        negated_2 = -total_counts_2
        mask_18 = wide.isnan(negated_2) | wide.is_unsure(negated_2) | (wide.equal(negated_2, wide.constant(0)) & mask_7)
        mask_19 = mask_4 & mask_10 & mask_18
        mask_20 = mask_4 & mask_12 & ~(wide.absolute(chosen_4) < wide.of([np.inf]))
        mask_21 = mask_19 | (mask_4 & mask_18 & mask_12) | (mask_4 & (mask_2 | mask_3 | mask_8 | mask_19) & mask_12)
        mask_22 = mask | mask_19 | (mask_4 & mask_10 & mask_18 & mask_16) | (mask_4 & mask_10 & mask_18 & mask_17) | mask_13.any(-2, keepdims=True) | mask_20.any(-2, keepdims=True) | mask_21.any(-2, keepdims=True)
        cleared = wide.cleared(wide.void(added_5, mask_22), wide.equal(cotangent, wide.constant(0)))
        results["grad counts"] = cleared
    return results


def _information_gain_for_series(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_counts = wide.total(counts, -2)
    total = wide.total(total_counts, -1)
    log = wide.log(total_counts / total)
    weighted = wide.weighted(total_counts, log)
    log_2 = wide.log(wide.constant(2))
    total_counts_2 = wide.total(counts, -1)
    mask = total_counts_2 > wide.constant(0)
    log_3 = wide.log(counts / total_counts_2)
    weighted_2 = wide.weighted(counts, log_3)
    total_2 = wide.total(weighted_2 / total_counts_2, -1)
    chosen = wide.where(mask, -(total_counts_2 * total_2 / log_2), wide.constant(0))
    total_3 = wide.total(chosen, -2)
    total_4 = wide.total(total_counts_2, -2)
    if "value" in call.want:
        added = wide.total(weighted / total, -1) / log_2 + total_3 / total_4
        results["value"] = -added
    if "grad counts" in call.want:
        ratio = cotangent / (log_2 * total ** 2)
        product = log_2 * total
        difference = wide.total(ratio * total_counts, -1) - cotangent / product
        added_2 = difference + wide.total(ratio * weighted, -1) + cotangent * total_3 / total_4 ** 2
        product_2 = log_2 * total_4
        ratio_2 = cotangent / product_2
        ratio_3 = ratio_2 / total_counts_2
        added_3 = wide.total(-(ratio_3 * counts), -1) + wide.total(-(ratio_3 * weighted_2), -1)
        chosen_2 = wide.where(mask, added_3 + ratio_2 * total_2, wide.constant(0))
        added_4 = added_2 - wide.weighted(cotangent, log) / product + chosen_2
        chosen_3 = wide.where(mask, ratio_2 + wide.weighted(cotangent, log_3) / product_2, wide.constant(0))
        chosen_4 = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), added_4 + chosen_3)
        results["grad counts"] = chosen_4
    return results


def _information_gain_with_alternatives(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_counts = wide.total(counts, -1)
    plus_zero = wide.plus_zero(total_counts)
    ratio = counts / plus_zero
    log = wide.log(ratio)
    log_2 = wide.log(wide.constant(2))
    negated = -(wide.total(wide.weighted(counts, log), -1) / log_2)
    chosen = wide.where(total_counts > wide.constant(0), negated, wide.constant(0))
    total = wide.total(total_counts, -2)
    plus_zero_2 = wide.plus_zero(total)
    total_counts_2 = wide.total(counts, -2)
    total_2 = wide.total(total_counts_2, -1)
    plus_zero_3 = wide.plus_zero(total_2)
    ratio_2 = total_counts_2 / plus_zero_3
    log_3 = wide.log(ratio_2)
    mask = wide.absolute(ratio_2 - wide.constant(1)) < wide.constant(1, 2)
    chosen_2 = wide.where(mask, wide.log1p((total_counts_2 - total_2) / plus_zero_3), log_3)
    best = wide.best(log_3, chosen_2)
    total_3 = wide.total(wide.weighted(total_counts_2, best), -1)
    product = log_2 * plus_zero_3
    mask_2 = ((counts < wide.constant(0)).any(-1, keepdims=True)).any(-2, keepdims=True)
    mask_3 = wide.is_unsure(total_counts)
    mask_4 = wide.isnan(total_counts)
    mask_5 = wide.equal(total_counts, wide.constant(0))
    mask_6 = wide.equal(wide.absolute(counts), wide.of([np.inf])).any(-1, keepdims=True)
    mask_7 = wide.equal(wide.absolute(total_counts), wide.of([np.inf]))
    mask_8 = mask_6 | mask_7
    mask_9 = mask_5 & mask_8
    if "value" in call.want:
        negated_2 = -(wide.total(chosen, -2) / plus_zero_2 + total_3 / product)
        mask_10 = mask_2 | (mask_3 | mask_4 | mask_9).any(-2, keepdims=True)
        results["value"] = wide.void(negated_2, mask_10)
    if "grad counts" in call.want:
        mask_11 = wide.equal(total_counts_2, wide.constant(0)) & ~(ratio_2 > wide.constant(0))
        product_2 = log_2 * total_2 ** 2
        chosen_3 = wide.where(mask_11, wide.constant(0), cotangent / product_2 * total_counts_2)
        chosen_4 = wide.where((~mask_11).any(-1, keepdims=True), wide.total(chosen_3, -1), wide.constant(0))
        added = wide.constant(1) + wide.of(call.index("m")) + wide.pi() * wide.of(call.index("k"))
        mask_12 = wide.equal(wide.total(added, -1) / wide.pi(), wide.constant(0))
        mask_13 = mask_5 & mask_12
        chosen_5 = wide.where(mask_13, wide.constant(0), negated)
        mask_14 = ~wide.equal(chosen, chosen_5)
        mask_15 = mask_5 & mask_14
        added_2 = chosen_5 + wide.where(mask_15, chosen - chosen_5, wide.constant(0))
        added_3 = chosen_4 + cotangent * total_3 / product_2 + cotangent * wide.total(added_2, -2) / total ** 2
        chosen_6 = wide.where(mask_11, wide.constant(0), -(cotangent / product))
        difference = added_3 + chosen_6 - wide.weighted(cotangent, best) / product
        mask_16 = ~mask_13
        mask_17 = wide.equal(counts, wide.constant(0)) & ~(ratio > wide.constant(0))
        mask_18 = ~mask_17
        mask_19 = mask_18.any(-1, keepdims=True)
        product_3 = log_2 * plus_zero_2
        ratio_3 = cotangent / product_3
        chosen_7 = wide.where(mask_17, wide.constant(0), -(ratio_3 / plus_zero * counts))
        chosen_8 = wide.where(mask_16 & mask_19, wide.total(chosen_7, -1), wide.constant(0))
        chosen_9 = wide.where(mask_13, wide.constant(0), wide.weighted(cotangent, log) / product_3)
        added_4 = difference + chosen_8 + chosen_9 + wide.where(mask_16 & mask_18, ratio_3, wide.constant(0))
        negated_3 = -total_counts
        mask_20 = wide.isnan(negated_3) | wide.is_unsure(negated_3) | (wide.equal(negated_3, wide.constant(0)) & mask_8)
        mask_21 = mask_5 & mask_12 & mask_20
        mask_22 = mask_21 | (mask_5 & mask_20 & mask_14) | (mask_5 & (mask_3 | mask_4 | mask_9 | mask_21) & mask_14)
        mask_23 = mask_5 & mask_14 & ~(wide.absolute(chosen_5) < wide.of([np.inf]))
        mask_24 = mask_2 | mask_21 | (mask_5 & mask_12 & mask_20 & mask_18) | (mask_5 & mask_12 & mask_20 & mask_19) | mask_15.any(-2, keepdims=True) | mask_22.any(-2, keepdims=True) | mask_23.any(-2, keepdims=True)
        cleared = wide.cleared(wide.void(added_4, mask_24), wide.equal(cotangent, wide.constant(0)))
        results["grad counts"] = cleared
    return results


information_gain.for_series = _information_gain_for_series
information_gain.with_alternatives = _information_gain_with_alternatives
information_gain.report = rt.Report(
    rewrites=("xlogy", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1400,
            4.0,
            0.03,
            0,
            worst_input={
                "counts": [
                    [0.31766124187390266, 1.846140805882551, 0.39489109179534243],
                    [0.21237085418872623, 2.0000000000000004, 3.966288717132901e-223],
                    [1.9999999999999998, 0.5, 6.933602208445998e-20],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1685,
            33.0,
            0.35,
            0,
            worst_input={
                "counts": [
                    [1.2820135684768486, 0.48989728543165856, 4.496761087359001],
                    [2.803760266172458, 5.482800803429497, 3.131222667577542],
                    [1.7226391617324424, 0.8438170383777825, 0.12589844736701564],
                ],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            940,
            5.0,
            0.04,
            0,
            worst_input={
                "counts": [
                    [7.749073e-06, 0.54518884, 0.9680057],
                    [0.00066425494, 0.5692707, 8.322265],
                    [15.630576, 14.799657, 0.0056281476],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            982,
            26.0,
            0.4,
            0,
            worst_input={
                "counts": [
                    [1.8469983, 0.0073418254, 0.86679524],
                    [1.8508109, 1.3924918, 0.662945],
                    [0.36367887, 0.6950373, 0.4936732],
                ],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            362,
            1.84e+19,
            17.16,
            150,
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
            423,
            1.84e+19,
            15.71,
            150,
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
            238,
            4290000000.0,
            9.49,
            95,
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
            244,
            4290000000.0,
            7.88,
            82,
            worst_input={
                "counts": [
                    [4.9026674e+16, 2.7636173e+33, 5.9404054e-31],
                    [3.132476e-19, 3.9382183e-29, 8558806000000.0],
                    [9.586834e+28, 4.2862497e+26, 1.050182e-24],
                ],
                "repeats along n_m": [1, 5, 6],
            },
        ),
    ),
    careful_share=0.938,
)
