# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def gain_ratio(counts: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_counts = wide.total(counts, -1)
    mask = total_counts > wide.constant(0)
    indicator = wide.of((mask) * 1.0)
    mask_2 = wide.equal(wide.total(indicator, -2), wide.constant(1))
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
    chosen = wide.where(mask, negated, wide.constant(0))
    plus_zero_3 = wide.plus_zero(total)
    ratio_4 = total_counts / plus_zero_3
    log_3 = wide.log(ratio_4)
    total_4 = wide.total(wide.weighted(total_counts, log_3), -2)
    mask_3 = ((counts < wide.constant(0)).any(-1, keepdims=True)).any(-2, keepdims=True)
    mask_counts = wide.isnan(counts)
    mask_4 = wide.is_unsure(total_counts)
    mask_5 = wide.isnan(total_counts)
    mask_6 = wide.equal(total_counts, wide.constant(0))
    mask_7 = wide.equal(wide.absolute(counts), wide.of([np.inf])).any(-1, keepdims=True)
    mask_8 = wide.equal(wide.absolute(total_counts), wide.of([np.inf]))
    mask_9 = mask_7 | mask_8
    mask_10 = mask_6 & mask_9
    mask_11 = wide.equal(total_4, wide.constant(0))
    if "value" in call.want:
        product_3 = total * -(ratio_2 + wide.total(chosen, -2) / plus_zero_3)
        weighted = wide.weighted(product_3, wide.constant(0x58b90bfbe8e7bcd5e4f1d9cc01f97b, 0x800000000000000000000000000000, exact=False))
        chosen_2 = wide.where(mask_2, wide.constant(0), -(weighted / total_4))
        mask_12 = (mask_counts.any(-1, keepdims=True)).any(-2, keepdims=True)
        mask_13 = mask_3 | mask_12 | (mask_4 | mask_5 | mask_10).any(-2, keepdims=True) | (~mask_2 & mask_11)
        results["value"] = wide.void(chosen_2, mask_13)
    if "grad counts" in call.want:
        product_4 = wide.constant(0x3243f6a8885a308d313198a2e03707, 0x100000000000000000000000000000, exact=False) * wide.of(call.index("k"))
        total_5 = wide.total(wide.constant(1) + wide.of(call.index("m")) + product_4, -1)
        product_5 = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x2000000000000000000000000000000, exact=False) * total_5
        mask_14 = wide.equal(product_5, wide.constant(0))
        mask_15 = mask_6 & mask_14
        chosen_3 = wide.where(mask_15, wide.constant(0), wide.constant(1))
        mask_16 = ~wide.equal(indicator, chosen_3)
        mask_17 = mask_6 & mask_16
        chosen_4 = wide.where(mask_17, indicator - chosen_3, wide.constant(0))
        mask_18 = wide.equal(wide.total(chosen_3 + chosen_4, -2), wide.constant(1))
        product_6 = cotangent * total
        product_7 = total_2 ** 2 * total_4
        mask_19 = wide.equal(total_counts_2, wide.constant(0)) & ~(ratio > wide.constant(0))
        mask_20 = ~mask_19
        mask_21 = mask_20.any(-1, keepdims=True)
        chosen_5 = wide.where(mask_19, wide.constant(0), -(product_6 / product_7 * total_counts_2))
        chosen_6 = wide.where(mask_21, wide.total(chosen_5, -1), wide.constant(0))
        chosen_7 = wide.where(mask_15, wide.constant(0), negated)
        mask_22 = ~wide.equal(chosen, chosen_7)
        mask_23 = mask_6 & mask_22
        added = chosen_7 + wide.where(mask_23, chosen - chosen_7, wide.constant(0))
        total_6 = wide.total(added, -2)
        weighted_2 = wide.weighted(cotangent * total_6, wide.constant(0x58b90bfbe8e7bcd5e4f1d9cc01f97b, 0x800000000000000000000000000000, exact=False))
        added_2 = -(product_6 * total_3 / product_7) + chosen_6 + -(weighted_2 / (plus_zero_3 * total_4))
        negated_2 = -(ratio_2 + total_6 / plus_zero_3)
        weighted_3 = wide.weighted(cotangent * negated_2, wide.constant(0x58b90bfbe8e7bcd5e4f1d9cc01f97b, 0x800000000000000000000000000000, exact=False))
        mask_24 = mask_6 & ~(ratio_4 > wide.constant(0))
        mask_25 = ~mask_24
        mask_26 = mask_25.any(-2, keepdims=True)
        weighted_4 = wide.weighted(total * negated_2, wide.constant(0x58b90bfbe8e7bcd5e4f1d9cc01f97b, 0x800000000000000000000000000000, exact=False))
        product_8 = cotangent * weighted_4
        square = total_4 ** 2
        chosen_8 = wide.where(mask_24, wide.constant(0), -(product_8 / (plus_zero_3 * square) * total_counts))
        chosen_9 = wide.where(mask_26, wide.total(chosen_8, -2), wide.constant(0))
        product_9 = plus_zero * total_4
        added_3 = added_2 + -(weighted_3 / total_4) + chosen_9 + wide.weighted(product_6, log) / product_9
        chosen_10 = wide.where(mask_19, wide.constant(0), product_6 / product_9)
        mask_27 = ~mask_15
        mask_28 = wide.equal(counts, wide.constant(0)) & ~(ratio_3 > wide.constant(0))
        mask_29 = ~mask_28
        mask_30 = mask_29.any(-1, keepdims=True)
        ratio_5 = cotangent / total_4
        chosen_11 = wide.where(mask_28, wide.constant(0), ratio_5 / plus_zero_2 * counts)
        chosen_12 = wide.where(mask_27 & mask_30, wide.total(chosen_11, -1), wide.constant(0))
        chosen_13 = wide.where(mask_24, wide.constant(0), product_8 / square)
        added_4 = chosen_10 + chosen_12 + chosen_13 + wide.weighted(product_8, log_3) / square
        chosen_14 = wide.where(mask_15, wide.constant(0), -(wide.weighted(cotangent, log_2) / total_4))
        chosen_15 = wide.where(mask_27 & mask_29, -ratio_5, wide.constant(0))
        chosen_16 = wide.where(mask_18, wide.constant(0), added_3 + (added_4 + chosen_14 + chosen_15))
        negated_3 = -total_counts
        mask_31 = wide.isnan(negated_3) | wide.is_unsure(negated_3) | (wide.equal(negated_3, wide.constant(0)) & mask_9)
        mask_32 = mask_6 & mask_14 & mask_31
        mask_33 = mask_4 | mask_5 | mask_10 | mask_32
        mask_34 = mask_32 | (mask_6 & mask_31 & mask_16) | (mask_6 & mask_33 & mask_16)
        mask_35 = mask_6 & mask_22 & ~(wide.absolute(chosen_7) < wide.of([np.inf]))
        mask_36 = mask_32 | (mask_6 & mask_31 & mask_22) | (mask_6 & mask_33 & mask_22)
        mask_37 = mask_36.any(-2, keepdims=True)
        mask_38 = mask_32 | (mask_6 & mask_14 & mask_31 & mask_29) | mask_11 | (mask_27 & mask_11) | (mask_20 & mask_11) | (mask_6 & mask_14 & mask_31 & mask_30) | (mask_27 & mask_29 & mask_11) | (mask_27 & mask_30 & mask_11) | (mask_11 & mask_21) | mask_37 | (mask_26 & mask_37) | (mask_25 & mask_37)
        mask_39 = mask_counts | mask_3 | mask_2 | mask_17.any(-2, keepdims=True) | mask_34.any(-2, keepdims=True) | mask_23.any(-2, keepdims=True) | mask_35.any(-2, keepdims=True) | (mask_38 & ~mask_18)
        cleared = wide.cleared(wide.void(chosen_16, mask_39), wide.equal(cotangent, wide.constant(0)))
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
    mask = total_counts > wide.constant(0)
    indicator = wide.of((mask) * 1.0)
    mask_2 = wide.equal(wide.total(indicator, -2), wide.constant(1))
    total = wide.total(total_counts, -2)
    plus_zero = wide.plus_zero(total_counts)
    ratio = counts / plus_zero
    log = wide.log(ratio)
    log_2 = wide.log(wide.constant(2))
    negated = -(wide.total(wide.weighted(counts, log), -1) / log_2)
    chosen = wide.where(mask, negated, wide.constant(0))
    plus_zero_2 = wide.plus_zero(total)
    total_counts_2 = wide.total(counts, -2)
    total_2 = wide.total(total_counts_2, -1)
    plus_zero_3 = wide.plus_zero(total_2)
    ratio_2 = total_counts_2 / plus_zero_3
    log_3 = wide.log(ratio_2)
    mask_3 = wide.absolute(ratio_2 - wide.constant(1)) < wide.constant(1, 2)
    chosen_2 = wide.where(mask_3, wide.log1p((total_counts_2 - total_2) / plus_zero_3), log_3)
    best = wide.best(log_3, chosen_2)
    total_3 = wide.total(wide.weighted(total_counts_2, best), -1)
    ratio_3 = total_3 / (log_2 * plus_zero_3)
    ratio_4 = total_counts / plus_zero_2
    log_4 = wide.log(ratio_4)
    total_4 = wide.total(wide.weighted(total_counts, log_4), -2)
    mask_4 = ((counts < wide.constant(0)).any(-1, keepdims=True)).any(-2, keepdims=True)
    mask_counts = wide.isnan(counts)
    mask_5 = wide.is_unsure(total_counts)
    mask_6 = wide.isnan(total_counts)
    mask_7 = wide.equal(total_counts, wide.constant(0))
    mask_8 = wide.equal(wide.absolute(counts), wide.of([np.inf])).any(-1, keepdims=True)
    mask_9 = wide.equal(wide.absolute(total_counts), wide.of([np.inf]))
    mask_10 = mask_8 | mask_9
    mask_11 = mask_7 & mask_10
    mask_12 = wide.equal(total_4, wide.constant(0))
    if "value" in call.want:
        product = total * -(wide.total(chosen, -2) / plus_zero_2 + ratio_3)
        chosen_3 = wide.where(mask_2, wide.constant(0), -(wide.weighted(product, log_2) / total_4))
        mask_13 = (mask_counts.any(-1, keepdims=True)).any(-2, keepdims=True)
        mask_14 = mask_4 | mask_13 | (mask_5 | mask_6 | mask_11).any(-2, keepdims=True) | (~mask_2 & mask_12)
        results["value"] = wide.void(chosen_3, mask_14)
    if "grad counts" in call.want:
        added = wide.constant(1) + wide.of(call.index("m")) + wide.pi() * wide.of(call.index("k"))
        mask_15 = wide.equal(wide.total(added, -1) / wide.pi(), wide.constant(0))
        mask_16 = mask_7 & mask_15
        chosen_4 = wide.where(mask_16, wide.constant(0), wide.constant(1))
        mask_17 = ~wide.equal(indicator, chosen_4)
        mask_18 = mask_7 & mask_17
        chosen_5 = wide.where(mask_18, indicator - chosen_4, wide.constant(0))
        mask_19 = wide.equal(wide.total(chosen_4 + chosen_5, -2), wide.constant(1))
        mask_20 = wide.equal(total_counts_2, wide.constant(0)) & ~(ratio_2 > wide.constant(0))
        mask_21 = ~mask_20
        mask_22 = mask_21.any(-1, keepdims=True)
        product_2 = cotangent * total
        product_3 = total_2 ** 2 * total_4
        chosen_6 = wide.where(mask_20, wide.constant(0), -(product_2 / product_3 * total_counts_2))
        chosen_7 = wide.where(mask_22, wide.total(chosen_6, -1), wide.constant(0))
        chosen_8 = wide.where(mask_16, wide.constant(0), negated)
        mask_23 = ~wide.equal(chosen, chosen_8)
        mask_24 = mask_7 & mask_23
        added_2 = chosen_8 + wide.where(mask_24, chosen - chosen_8, wide.constant(0))
        total_5 = wide.total(added_2, -2)
        ratio_5 = wide.weighted(cotangent * total_5, log_2) / (plus_zero_2 * total_4)
        negated_2 = -(ratio_3 + total_5 / plus_zero_2)
        added_3 = chosen_7 + -(product_2 * total_3 / product_3) + -ratio_5 + -(wide.weighted(cotangent * negated_2, log_2) / total_4)
        mask_25 = mask_7 & ~(ratio_4 > wide.constant(0))
        mask_26 = ~mask_25
        mask_27 = mask_26.any(-2, keepdims=True)
        product_4 = cotangent * wide.weighted(total * negated_2, log_2)
        square = total_4 ** 2
        chosen_9 = wide.where(mask_25, wide.constant(0), -(product_4 / (plus_zero_2 * square) * total_counts))
        chosen_10 = wide.where(mask_27, wide.total(chosen_9, -2), wide.constant(0))
        product_5 = plus_zero_3 * total_4
        chosen_11 = wide.where(mask_20, wide.constant(0), product_2 / product_5)
        mask_28 = ~mask_16
        mask_29 = wide.equal(counts, wide.constant(0)) & ~(ratio > wide.constant(0))
        mask_30 = ~mask_29
        mask_31 = mask_30.any(-1, keepdims=True)
        ratio_6 = cotangent / total_4
        chosen_12 = wide.where(mask_29, wide.constant(0), ratio_6 / plus_zero * counts)
        chosen_13 = wide.where(mask_28 & mask_31, wide.total(chosen_12, -1), wide.constant(0))
        chosen_14 = wide.where(mask_25, wide.constant(0), product_4 / square)
        added_4 = wide.weighted(product_2, best) / product_5 + chosen_13 + chosen_14
        chosen_15 = wide.where(mask_16, wide.constant(0), -(wide.weighted(cotangent, log) / total_4))
        added_5 = added_4 + wide.weighted(product_4, log_4) / square + chosen_15
        chosen_16 = wide.where(mask_28 & mask_30, -ratio_6, wide.constant(0))
        chosen_17 = wide.where(mask_19, wide.constant(0), added_3 + chosen_10 + chosen_11 + (added_5 + chosen_16))
        negated_3 = -total_counts
        mask_32 = wide.isnan(negated_3) | wide.is_unsure(negated_3) | (wide.equal(negated_3, wide.constant(0)) & mask_10)
        mask_33 = mask_7 & mask_15 & mask_32
        mask_34 = mask_5 | mask_6 | mask_11 | mask_33
        mask_35 = mask_33 | (mask_7 & mask_32 & mask_17) | (mask_7 & mask_34 & mask_17)
        mask_36 = mask_7 & mask_23 & ~(wide.absolute(chosen_8) < wide.of([np.inf]))
        mask_37 = mask_33 | (mask_7 & mask_32 & mask_23) | (mask_7 & mask_34 & mask_23)
        mask_38 = mask_37.any(-2, keepdims=True)
        mask_39 = mask_33 | (mask_7 & mask_15 & mask_32 & mask_30) | mask_12 | (mask_21 & mask_12) | (mask_7 & mask_15 & mask_32 & mask_31) | (mask_28 & mask_31 & mask_12) | (mask_28 & mask_12) | (mask_28 & mask_30 & mask_12) | (mask_12 & mask_22) | mask_38 | (mask_26 & mask_38) | (mask_27 & mask_38)
        mask_40 = mask_counts | mask_4 | mask_2 | mask_18.any(-2, keepdims=True) | mask_35.any(-2, keepdims=True) | mask_24.any(-2, keepdims=True) | mask_36.any(-2, keepdims=True) | (~mask_19 & mask_39)
        cleared = wide.cleared(wide.void(chosen_17, mask_40), wide.equal(cotangent, wide.constant(0)))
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
            1473,
            8.0,
            0.13,
            0,
            worst_input={
                "counts": [
                    [0.6914190044489275, 0.044353463637352195, 1.4794660935672053],
                    [2.1743061999948936, 0.715957303974306, 0.27033092254369473],
                    [0.9138695229531721, 0.8126624107194452, 0.014117200609660437],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1596,
            18.0,
            0.01,
            0,
            worst_input={
                "counts": [
                    [1.3513407300008808, 3.3150732969652723, 8.322033240825208e-07],
                    [9.528747616854359e-39, 0.9995080206772751, 1.2599868829883114],
                    [1.0680580863193074, 0.08064829829104889, 0.5036365212566256],
                ],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            952,
            12.0,
            0.18,
            0,
            worst_input={
                "counts": [
                    [0.500095, 4.162334, 0.45795187],
                    [0.20357847, 2.576625, 0.6048899],
                    [0.35841653, 0.20604233, 1.9732097],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            969,
            29.0,
            0.01,
            0,
            worst_input={
                "counts": [
                    [0.646315, 1.581914e-07, 0.69612986],
                    [0.25045556, 0.15222736, 1.5712992e-08],
                    [2.3617639e-26, 1.0533806, 0.50000024],
                ],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            375,
            1.84e+19,
            14.68,
            133,
            worst_input={
                "counts": [
                    [1.2695997876357006e-204, 6.736714098033387e-241, 5.7234371738776884e-285],
                    [1.3651254508000256e+169, 5.934565076366844e-300, 6.72370453384716e-221],
                    [1.738762631410043e+98, 7.702627485995865e-170, 1.440503051780594e+123],
                ],
                "repeats along n_m": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            406,
            1.84e+19,
            17.42,
            184,
            worst_input={
                "counts": [
                    [0.32440488740963536, 1.7252082462632354, 0.8188026221679393],
                    [0.32440488740963536, 1.7252082462632354, 0.8188026221679393],
                    [0.32440488740963536, 1.7252082462632354, 0.8188026221679393],
                ],
                "repeats along n_m": [1, 0, 0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            242,
            4290000000.0,
            9.22,
            87,
            worst_input={
                "counts": [
                    [1.0001812e-09, 6.4707996e-28, 1.8171043e-37],
                    [5.593566e+26, 2.1541329e+32, 7.789429e-16],
                    [3.6003318e-28, 6.303081e+26, 3.884071e-21],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            246,
            4290000000.0,
            10.3,
            106,
            worst_input={
                "counts": [
                    [1.2748009, 3.4124146, 2.6967828],
                    [1.2748009, 3.4124146, 2.6967828],
                    [1.2748009, 3.4124146, 2.6967828],
                ],
                "repeats along n_m": [1, 0, 0],
            },
        ),
    ),
    careful_share=0.983,
)
