# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

from ... import _runtime as rt


def gain_ratio(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_counts = wide.total(counts, -1)
    total = wide.total(total_counts, -2)
    total_counts_2 = wide.total(counts, -2)
    total_2 = wide.total(total_counts_2, -1)
    log = wide.log(total_counts_2 / total_2)
    total_3 = wide.total(wide.weighted(total_counts_2, log), -1)
    product = wide.constant(0x5c551d94ae0bf85ddf43ff68348e9f, 0x400000000000000000000000000000, exact=False) * total_3
    log_2 = wide.log(counts / total_counts)
    product_2 = wide.constant(0x5c551d94ae0bf85ddf43ff68348e9f, 0x400000000000000000000000000000, exact=False) * wide.total(wide.weighted(counts, log_2), -1)
    chosen = wide.where(total_counts > wide.constant(0), -product_2, wide.constant(0))
    total_4 = wide.total(chosen, -2)
    negated = -(product / total_2 + total_4 / total)
    weighted = wide.weighted(total * negated, wide.constant(0x58b90bfbe8e7bcd5e4f1d9cc01f97b, 0x800000000000000000000000000000, exact=False))
    log_3 = wide.log(total_counts / total)
    total_5 = wide.total(wide.weighted(total_counts, log_3), -2)
    mask = ((counts < wide.constant(0)).any(-1, keepdims=True)).any(-2, keepdims=True)
    if "value" in call.want:
        results["value"] = wide.void(-(weighted / total_5), mask)
    if "grad counts" in call.want:
        product_3 = cotangent * total
        product_4 = total_2 ** 2 * total_5
        mask_2 = wide.equal(total_counts_2, wide.constant(0))
        chosen_2 = wide.where(mask_2, wide.constant(0), -(product_3 / product_4 * total_counts_2))
        chosen_3 = wide.where((~mask_2).any(-1, keepdims=True), wide.total(chosen_2, -1), wide.constant(0))
        weighted_2 = wide.weighted(cotangent * total_4, wide.constant(0x58b90bfbe8e7bcd5e4f1d9cc01f97b, 0x800000000000000000000000000000, exact=False))
        added = -(product_3 * total_3 / product_4) + chosen_3 + -(weighted_2 / (total * total_5))
        weighted_3 = wide.weighted(cotangent * negated, wide.constant(0x58b90bfbe8e7bcd5e4f1d9cc01f97b, 0x800000000000000000000000000000, exact=False))
        mask_3 = wide.equal(total_counts, wide.constant(0))
        product_5 = cotangent * weighted
        square = total_5 ** 2
        chosen_4 = wide.where(mask_3, wide.constant(0), -(product_5 / (total * square) * total_counts))
        chosen_5 = wide.where((~mask_3).any(-2, keepdims=True), wide.total(chosen_4, -2), wide.constant(0))
        product_6 = total_2 * total_5
        added_2 = added + -(weighted_3 / total_5) + chosen_5 + wide.weighted(product_3, log) / product_6
        chosen_6 = wide.where(mask_2, wide.constant(0), product_3 / product_6)
        mask_counts = wide.equal(counts, wide.constant(0))
        ratio = cotangent / total_5
        chosen_7 = wide.where(mask_counts, wide.constant(0), ratio / total_counts * counts)
        chosen_8 = wide.where((~mask_counts).any(-1, keepdims=True), wide.total(chosen_7, -1), wide.constant(0))
        added_3 = chosen_6 + chosen_8 + wide.where(mask_3, wide.constant(0), product_5 / square)
        added_4 = added_3 + wide.weighted(product_5, log_3) / square + -(wide.weighted(cotangent, log_2) / total_5)
        added_5 = added_4 + wide.where(mask_counts, wide.constant(0), -ratio)
        results["grad counts"] = wide.void(added_2 + added_5, mask)
    return results


def _gain_ratio_with_alternatives(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_counts = wide.total(counts, -1)
    total = wide.total(total_counts, -2)
    log = wide.log(counts / total_counts)
    log_2 = wide.log(wide.constant(2))
    chosen = wide.where(total_counts > wide.constant(0), -(wide.total(wide.weighted(counts, log), -1) / log_2), wide.constant(0))
    total_2 = wide.total(chosen, -2)
    total_counts_2 = wide.total(counts, -2)
    total_3 = wide.total(total_counts_2, -1)
    ratio = total_counts_2 / total_3
    log_3 = wide.log(ratio)
    mask = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
    chosen_2 = wide.where(mask, wide.log1p((total_counts_2 - total_3) / total_3), log_3)
    best = wide.best(log_3, chosen_2)
    total_4 = wide.total(wide.weighted(total_counts_2, best), -1)
    negated = -(total_2 / total + total_4 / (log_2 * total_3))
    weighted = wide.weighted(total * negated, log_2)
    log_4 = wide.log(total_counts / total)
    total_5 = wide.total(wide.weighted(total_counts, log_4), -2)
    mask_2 = ((counts < wide.constant(0)).any(-1, keepdims=True)).any(-2, keepdims=True)
    if "value" in call.want:
        results["value"] = wide.void(-(weighted / total_5), mask_2)
    if "grad counts" in call.want:
        mask_3 = wide.equal(total_counts_2, wide.constant(0))
        product = cotangent * total
        product_2 = total_3 ** 2 * total_5
        chosen_3 = wide.where(mask_3, wide.constant(0), -(product / product_2 * total_counts_2))
        chosen_4 = wide.where((~mask_3).any(-1, keepdims=True), wide.total(chosen_3, -1), wide.constant(0))
        ratio_2 = wide.weighted(cotangent * total_2, log_2) / (total * total_5)
        added = chosen_4 + -(product * total_4 / product_2) + -ratio_2 + -(wide.weighted(cotangent * negated, log_2) / total_5)
        mask_4 = wide.equal(total_counts, wide.constant(0))
        product_3 = cotangent * weighted
        square = total_5 ** 2
        chosen_5 = wide.where(mask_4, wide.constant(0), -(product_3 / (total * square) * total_counts))
        chosen_6 = wide.where((~mask_4).any(-2, keepdims=True), wide.total(chosen_5, -2), wide.constant(0))
        product_4 = total_3 * total_5
        chosen_7 = wide.where(mask_3, wide.constant(0), product / product_4)
        mask_counts = wide.equal(counts, wide.constant(0))
        ratio_3 = cotangent / total_5
        chosen_8 = wide.where(mask_counts, wide.constant(0), ratio_3 / total_counts * counts)
        chosen_9 = wide.where((~mask_counts).any(-1, keepdims=True), wide.total(chosen_8, -1), wide.constant(0))
        added_2 = wide.weighted(product, best) / product_4 + chosen_9 + wide.where(mask_4, wide.constant(0), product_3 / square)
        added_3 = added_2 + wide.weighted(product_3, log_4) / square + -(wide.weighted(cotangent, log) / total_5)
        added_4 = added_3 + wide.where(mask_counts, wide.constant(0), -ratio_3)
        results["grad counts"] = wide.void(added + chosen_6 + chosen_7 + added_4, mask_2)
    return results


gain_ratio.with_alternatives = _gain_ratio_with_alternatives
gain_ratio.report = rt.Report(
    rewrites=("xlogy", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1554,
            11.0,
            0.17,
            0,
            worst_input={
                "counts": [
                    [19.962695113060416, 2.025179574153078e-06, 6.236809690478247],
                    [13.689982745880911, 97.91765499992455, 105.22902840665816],
                    [3.3923614431223745, 60.5168966410464, 820.1661288249716],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1679,
            27.0,
            0.0,
            0,
            worst_input={
                "counts": [
                    [0.2048003654969476, 3.6473709588509267, 0.29000212454323154],
                    [0.438658851762712, 0.006798221675682448, 0.38373040958569155],
                    [3.8259491373647787, 0.009327707164855419, 0.5895313437914967],
                ],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            987,
            11.0,
            0.22,
            0,
            worst_input={
                "counts": [
                    [2.3836968, 1.7180096e-28, 0.3251708],
                    [1.2711047e-24, 3.3349001, 6.3169293],
                    [0.62210524, 0.2400182, 0.61966366],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1023,
            15.0,
            0.0,
            0,
            worst_input={
                "counts": [
                    [0.159336, 13.24228, 1.9668423],
                    [0.11814894, 0.6590088, 4.0518236],
                    [20.442976, 0.1530571, 3.0850673],
                ],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            390,
            1.84e+19,
            16.45,
            141,
            worst_input={
                "counts": [
                    [3.908885254775189e-199, 7.829497846186249e-41, 5.358625533976783e-205],
                    [6.872379637555904e+72, 1.9681059497591897e-248, 1.26274991059746e-57],
                    [5.490659083192585e-242, 4.729531107866245e-93, 3.7495807194127715e+287],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            423,
            1.84e+19,
            16.96,
            204,
            worst_input={
                "counts": [
                    [3.908885254775189e-199, 7.829497846186249e-41, 5.358625533976783e-205],
                    [6.872379637555904e+72, 1.9681059497591897e-248, 1.26274991059746e-57],
                    [5.490659083192585e-242, 4.729531107866245e-93, 3.7495807194127715e+287],
                ],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            249,
            4290000000.0,
            9.1,
            80,
            worst_input={
                "counts": [
                    [6.097139e+37, 6.8911556e+18, 5.740319e-34],
                    [67.574486, 8.91487e+29, 4.3544216e-14],
                    [2.6670343e-11, 1.2004817e+34, 6.3460763e-21],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            258,
            4290000000.0,
            9.45,
            121,
            worst_input={
                "counts": [
                    [106733700000000.0, 185662050.0, 1.3893492e-20],
                    [1.8502894e-37, 9.257307e-17, 0.0032649238],
                    [6.3389274e+21, 1.3464394e+29, 8.198754e-33],
                ],
            },
        ),
    ),
    careful_share=1.0,
)
