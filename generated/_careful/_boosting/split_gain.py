# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def split_gain(G_L: rt.Balls, H_L: rt.Balls, G_R: rt.Balls, H_R: rt.Balls, lmbda: rt.Balls, gamma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_gamma = gamma < wide.constant(0)
    mask_lmbda = lmbda < wide.constant(0)
    mask_H_R = H_R < wide.constant(0)
    mask_H_L = H_L < wide.constant(0)
    if call.want & {"value", "grad G_L", "grad H_L", "grad G_R", "grad H_R", "grad lmbda"}:
        added = G_L + G_R
        added_2 = H_L + H_R + lmbda
    if call.want & {"grad G_L", "grad H_L", "grad G_R", "grad H_R", "grad lmbda", "grad gamma"}:
        mask_gamma_2 = wide.isnan(gamma)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad G_L", "grad H_L", "grad G_R", "grad H_R", "grad lmbda"}:
        mask = mask_gamma | mask_lmbda | mask_H_R | mask_gamma_2 | mask_H_L
    if call.want & {"value", "grad H_L", "grad H_R", "grad lmbda"}:
        square = added ** 2
    if call.want & {"value", "grad G_R", "grad H_R", "grad lmbda"}:
        added_3 = H_R + lmbda
    if call.want & {"value", "grad G_L", "grad H_L", "grad lmbda"}:
        added_4 = H_L + lmbda
    if call.want & {"value", "grad H_R", "grad lmbda"}:
        square_G_R = G_R ** 2
    if call.want & {"value", "grad G_L", "grad G_R"}:
        plus_zero = wide.plus_zero(added_2)
    if call.want & {"value", "grad H_L", "grad lmbda"}:
        square_G_L = G_L ** 2
    if call.want & {"grad H_L", "grad H_R", "grad lmbda"}:
        ratio = wide.constant(1, 2) * square / added_2 ** 2
    if call.want & {"value", "grad G_R"}:
        plus_zero_2 = wide.plus_zero(added_3)
    if call.want & {"value", "grad G_L"}:
        plus_zero_3 = wide.plus_zero(added_4)
    if call.want & {"grad G_L", "grad G_R"}:
        ratio_2 = added / plus_zero
    if call.want & {"grad H_L", "grad lmbda"}:
        ratio_3 = wide.constant(1, 2) * square_G_L / added_4 ** 2
    if call.want & {"grad H_R", "grad lmbda"}:
        difference = ratio - wide.constant(1, 2) * square_G_R / added_3 ** 2
    if "value" in call.want:
        added_5 = square_G_R / plus_zero_2 - square / plus_zero + square_G_L / plus_zero_3
        checked = wide.void(wide.constant(1, 2) * added_5 - gamma, mask_gamma | mask_lmbda | mask_H_R | mask_H_L)
        results["value"] = checked
    if "grad G_L" in call.want:
        checked_2 = wide.void(cotangent * (G_L / plus_zero_3 - ratio_2), mask)
        results["grad G_L"] = wide.cleared(checked_2, mask_cotangent)
    if "grad H_L" in call.want:
        cleared = wide.cleared(wide.void(cotangent * (ratio - ratio_3), mask), mask_cotangent)
        results["grad H_L"] = cleared
    if "grad G_R" in call.want:
        checked_3 = wide.void(cotangent * (G_R / plus_zero_2 - ratio_2), mask)
        results["grad G_R"] = wide.cleared(checked_3, mask_cotangent)
    if "grad H_R" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * difference, mask), mask_cotangent)
        results["grad H_R"] = cleared_2
    if "grad lmbda" in call.want:
        cleared_3 = wide.cleared(wide.void(cotangent * (difference - ratio_3), mask), mask_cotangent)
        results["grad lmbda"] = cleared_3
    if "grad gamma" in call.want:
        mask_2 = wide.isnan(G_L) | mask_gamma | mask_lmbda | wide.isnan(H_R) | wide.isnan(lmbda) | wide.isnan(H_L) | mask_H_R | mask_gamma_2 | mask_H_L | wide.isnan(G_R)
        cleared_4 = wide.cleared(wide.void(cotangent * wide.constant(-1), mask_2), mask_cotangent)
        results["grad gamma"] = cleared_4
    return results


def _split_gain_for_series(G_L: rt.Balls, H_L: rt.Balls, G_R: rt.Balls, H_R: rt.Balls, lmbda: rt.Balls, gamma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad G_L", "grad H_L", "grad G_R", "grad H_R", "grad lmbda"}:
        added = G_L + G_R
        added_2 = H_L + H_R + lmbda
    if call.want & {"grad G_L", "grad H_L", "grad G_R", "grad H_R", "grad lmbda", "grad gamma"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad H_L", "grad H_R", "grad lmbda"}:
        square = added ** 2
    if call.want & {"value", "grad G_R", "grad H_R", "grad lmbda"}:
        added_3 = H_R + lmbda
    if call.want & {"value", "grad G_L", "grad H_L", "grad lmbda"}:
        added_4 = H_L + lmbda
    if call.want & {"value", "grad H_R", "grad lmbda"}:
        square_G_R = G_R ** 2
    if call.want & {"value", "grad H_L", "grad lmbda"}:
        square_G_L = G_L ** 2
    if call.want & {"grad H_L", "grad H_R", "grad lmbda"}:
        ratio = wide.constant(1, 2) * cotangent * square / added_2 ** 2
    if call.want & {"grad G_L", "grad G_R"}:
        ratio_2 = cotangent * added / added_2
    if call.want & {"grad H_L", "grad lmbda"}:
        ratio_3 = wide.constant(1, 2) * square_G_L * cotangent / added_4 ** 2
        difference = ratio - ratio_3
    if call.want & {"grad H_R", "grad lmbda"}:
        ratio_4 = wide.constant(1, 2) * square_G_R * cotangent / added_3 ** 2
    if "value" in call.want:
        added_5 = square_G_R / added_3 - square / added_2 + square_G_L / added_4
        results["value"] = wide.constant(1, 2) * added_5 - gamma
    if "grad G_L" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), G_L * cotangent / added_4 - ratio_2)
        results["grad G_L"] = chosen
    if "grad H_L" in call.want:
        results["grad H_L"] = wide.where(mask_cotangent, wide.constant(0), difference)
    if "grad G_R" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), G_R * cotangent / added_3 - ratio_2)
        results["grad G_R"] = chosen_2
    if "grad H_R" in call.want:
        chosen_3 = wide.where(mask_cotangent, wide.constant(0), ratio - ratio_4)
        results["grad H_R"] = chosen_3
    if "grad lmbda" in call.want:
        chosen_4 = wide.where(mask_cotangent, wide.constant(0), difference - ratio_4)
        results["grad lmbda"] = chosen_4
    if "grad gamma" in call.want:
        results["grad gamma"] = wide.where(mask_cotangent, wide.constant(0), -cotangent)
    return results


def _split_gain_with_alternatives(G_L: rt.Balls, H_L: rt.Balls, G_R: rt.Balls, H_R: rt.Balls, lmbda: rt.Balls, gamma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_gamma = gamma < wide.constant(0)
    mask_lmbda = lmbda < wide.constant(0)
    mask_H_R = H_R < wide.constant(0)
    mask_H_L = H_L < wide.constant(0)
    if call.want & {"value", "grad G_L", "grad H_L", "grad G_R", "grad H_R", "grad lmbda"}:
        added = G_L + G_R
        added_2 = H_L + H_R + lmbda
    if call.want & {"grad G_L", "grad H_L", "grad G_R", "grad H_R", "grad lmbda", "grad gamma"}:
        mask_gamma_2 = wide.isnan(gamma)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad G_L", "grad H_L", "grad G_R", "grad H_R", "grad lmbda"}:
        mask = mask_gamma | mask_lmbda | mask_H_R | mask_gamma_2 | mask_H_L
    if call.want & {"value", "grad H_L", "grad H_R", "grad lmbda"}:
        square_G_R = G_R ** 2
        square = added ** 2
    if call.want & {"value", "grad G_R", "grad H_R", "grad lmbda"}:
        added_3 = H_R + lmbda
    if call.want & {"value", "grad G_L", "grad H_L", "grad lmbda"}:
        added_4 = H_L + lmbda
    if call.want & {"grad G_L", "grad H_L", "grad G_R", "grad H_R"}:
        product = G_L * H_R
        product_2 = G_R * H_L
    if call.want & {"value", "grad G_L", "grad G_R"}:
        plus_zero = wide.plus_zero(added_2)
    if call.want & {"value", "grad H_L", "grad lmbda"}:
        square_G_L = G_L ** 2
        product_G_L = wide.constant(2) * G_L
        product_3 = product_G_L * G_R
        square_H_R = H_R ** 2
    if call.want & {"value", "grad G_L", "grad H_L"}:
        plus_zero_2 = wide.plus_zero(added_4)
    if call.want & {"grad H_L", "grad H_R", "grad lmbda"}:
        square_2 = added_2 ** 2
        ratio = wide.constant(1, 2) * square / square_2
    if call.want & {"value", "grad G_R"}:
        plus_zero_3 = wide.plus_zero(added_3)
    if call.want & {"value", "grad H_L"}:
        product_4 = product_3 * H_L
        product_5 = square_G_R * H_L
    if call.want & {"value", "grad lmbda"}:
        square_lmbda = lmbda ** 2
        square_H_L = H_L ** 2
    if call.want & {"grad G_L", "grad G_R"}:
        ratio_2 = added / plus_zero
    if call.want & {"grad G_L", "grad H_L"}:
        product_6 = G_R * lmbda
        difference = product - product_2 - product_6
    if call.want & {"grad H_L", "grad lmbda"}:
        square_3 = added_4 ** 2
        ratio_3 = wide.constant(1, 2) * square_G_L / square_3
        square_4 = square_H_R ** 2
        product_7 = wide.constant(4) * G_L * G_R
        product_8 = product_7 * H_R
        product_9 = wide.constant(2) * square_G_R
        product_10 = wide.constant(2) * square_G_L
        product_11 = product_10 * H_R
        product_12 = square_H_R * H_R
    if call.want & {"grad G_R", "grad H_R"}:
        product_13 = G_L * lmbda
        difference_2 = product_2 - product - product_13
    if call.want & {"grad H_R", "grad lmbda"}:
        square_5 = added_3 ** 2
        difference_3 = ratio - wide.constant(1, 2) * square_G_R / square_5
    if "value" in call.want:
        added_5 = square_G_R / plus_zero_3 - square / plus_zero + square_G_L / plus_zero_2
        difference_4 = square_G_L * H_R * lmbda - product_4 * H_R - product_3 * square_lmbda
        added_6 = difference_4 + product_5 * lmbda + square_G_L * square_H_R
        difference_5 = added_6 + square_G_R * square_H_L - product_3 * H_R * lmbda
        ratio_4 = (difference_5 - product_4 * lmbda) / (plus_zero_3 * plus_zero_2 * plus_zero)
        difference_6 = wide.constant(1, 2) * wide.best(added_5, ratio_4) - gamma
        checked = wide.void(difference_6, mask_gamma | mask_lmbda | mask_H_R | mask_H_L)
        results["value"] = checked
    if "grad G_L" in call.want:
        best = wide.best(G_L / plus_zero_2 - ratio_2, difference / (plus_zero_2 * plus_zero))
        cleared = wide.cleared(wide.void(cotangent * best, mask), mask_cotangent)
        results["grad G_L"] = cleared
    if "grad H_L" in call.want:
        added_7 = product + product_2 + product_6 + product_G_L * H_L + product_G_L * lmbda
        ratio_5 = wide.constant(1, 2) * difference * added_7 / (square_3 * square_2)
        product_14 = plus_zero_2 ** 2 * plus_zero_2
        difference_7 = product_8 + product_9 * H_R - product_4 - product_3 * lmbda
        difference_8 = difference_7 - square_G_R * lmbda + product_11 - product_5
        ratio_6 = wide.constant(5) * square_4 * square / (product_14 * difference_8)
        ratio_7 = wide.constant(6) * (square_4 * H_R) * square / (square_3 ** 2 * difference_8)
        added_8 = wide.absolute(-ratio_6) + wide.absolute(ratio_7)
        mask_2 = (H_R / wide.plus_zero(lmbda) <= wide.constant(1, 8)) & (added_8 <= wide.constant(1, 1048576))
        ratio_8 = wide.constant(3) * square_H_R * square / (plus_zero_2 * difference_8)
        ratio_9 = wide.constant(4) * product_12 * square / (square_3 * difference_8)
        product_15 = wide.constant(1, 2) * difference_8 * wide.blur(wide.constant(1) - ratio_8 + ratio_9, added_8)
        chosen = wide.where(mask_2, -(product_15 / product_14), wide.of([np.nan]))
        product_16 = cotangent * wide.best(wide.best(ratio - ratio_3, -ratio_5), chosen)
        cleared_2 = wide.cleared(wide.void(product_16, mask), mask_cotangent)
        results["grad H_L"] = cleared_2
    if "grad G_R" in call.want:
        best_2 = wide.best(G_R / plus_zero_3 - ratio_2, difference_2 / (plus_zero_3 * plus_zero))
        cleared_3 = wide.cleared(wide.void(cotangent * best_2, mask), mask_cotangent)
        results["grad G_R"] = cleared_3
    if "grad H_R" in call.want:
        product_G_R = wide.constant(2) * G_R
        added_9 = product_G_R * H_R + product + product_2 + product_G_R * lmbda
        product_17 = wide.constant(1, 2) * (added_9 + product_13) * difference_2
        best_3 = wide.best(difference_3, -(product_17 / (square_5 * square_2)))
        cleared_4 = wide.cleared(wide.void(cotangent * best_3, mask), mask_cotangent)
        results["grad H_R"] = cleared_4
    if "grad lmbda" in call.want:
        product_18 = wide.constant(5) * square_G_L * square_H_R * square_lmbda
        product_19 = product_10 * H_L
        product_20 = square_H_L * H_L
        added_10 = product_18 + product_19 * product_12 + product_9 * product_20 * H_R
        product_21 = wide.constant(4) * square_G_R
        added_11 = added_10 + product_21 * product_20 * lmbda + square_G_L * square_4
        product_22 = product_3 * square_H_L
        added_12 = -(product_22 * square_H_R) + -(product_7 * square_H_L * H_R * lmbda)
        negated = -(wide.constant(8) * G_L * G_R * H_L * H_R * square_lmbda)
        added_13 = added_12 + square_G_R * square_H_L ** 2 + negated + product_21 * square_H_L * H_R * lmbda
        product_23 = wide.constant(5) * square_G_R * square_H_L * square_lmbda
        product_24 = square_lmbda * lmbda
        added_14 = -(product_22 * square_lmbda) + -(product_8 * product_24) + -(product_3 * square_lmbda ** 2)
        product_25 = wide.constant(4) * square_G_L
        added_15 = added_14 + product_25 * product_12 * lmbda + product_11 * product_24
        product_26 = product_7 * H_L
        added_16 = product_19 * H_R * square_lmbda + -(product_26 * square_H_R * lmbda)
        added_17 = added_16 + product_25 * H_L * square_H_R * lmbda + -(product_3 * square_H_R * square_lmbda)
        product_27 = product_9 * H_L
        added_18 = added_17 + product_27 * product_24 + product_27 * H_R * square_lmbda
        added_19 = added_11 + (added_13 + product_23) + (added_15 + -(product_26 * product_24) + added_18)
        ratio_10 = wide.constant(1, 2) * added_19 / (square_5 * square_3 * square_2)
        checked_2 = wide.void(cotangent * wide.best(difference_3 - ratio_3, -ratio_10), mask)
        results["grad lmbda"] = wide.cleared(checked_2, mask_cotangent)
    if "grad gamma" in call.want:
        mask_3 = wide.isnan(G_L) | mask_gamma | mask_lmbda | wide.isnan(H_R) | wide.isnan(lmbda) | wide.isnan(H_L) | mask_H_R | mask_gamma_2 | mask_H_L | wide.isnan(G_R)
        cleared_5 = wide.cleared(wide.void(cotangent * wide.constant(-1), mask_3), mask_cotangent)
        results["grad gamma"] = cleared_5
    return results


split_gain.for_series = _split_gain_for_series
split_gain.with_alternatives = _split_gain_with_alternatives
split_gain.report = rt.Report(
    rewrites=("common denominator", "series"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2390.0,
            0.38,
            0,
            worst_input={
                "G_L": -3.76261434547538,
                "H_L": 2.613014435061404,
                "G_R": 0.5812217213541777,
                "H_R": 0.5260606629064246,
                "lmbda": 0.20024980484642121,
                "gamma": 1.231540862737774,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            53200.0,
            0.49,
            0,
            worst_input={
                "G_L": 0.4999999999999999,
                "H_L": 0.3427518771814465,
                "G_R": 0.5,
                "H_R": 2.465141662902252e-06,
                "lmbda": 0.3427518771814463,
                "gamma": 0.3427366716547163,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            991.0,
            0.34,
            0,
            worst_input={
                "G_L": -4.495263e-06,
                "H_L": 37.28748,
                "G_R": -2.6319478,
                "H_R": 2.6572814,
                "lmbda": 1.2518227,
                "gamma": 0.80211586,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            5970000.0,
            0.5,
            0,
            worst_input={
                "G_L": 0.20266412,
                "H_L": 0.20266415,
                "G_R": 0.20266418,
                "H_R": 0.20266418,
                "lmbda": 1.2653514e-37,
                "gamma": 0.029249435,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            8.7,
            67,
            worst_input={
                "G_L": -3.857370015171749e-72,
                "H_L": 9.36898252481837e-49,
                "G_R": 4.362152238465093e+170,
                "H_R": 7.0483283442557e-175,
                "lmbda": 1.509378383892742e+97,
                "gamma": 6.983746993974143e+227,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            7.11,
            135,
            worst_input={
                "G_L": -3.857370015171749e-72,
                "H_L": 9.36898252481837e-49,
                "G_R": 4.362152238465093e+170,
                "H_R": 7.0483283442557e-175,
                "lmbda": 1.509378383892742e+97,
                "gamma": 6.983746993974143e+227,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            4.45,
            37,
            worst_input={
                "G_L": 2.4090963e+32,
                "H_L": 6.739871e-14,
                "G_R": 0.004673209,
                "H_R": 3.8851893e-32,
                "lmbda": 2.402335e-30,
                "gamma": 5.2145843e-15,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.71,
            75,
            worst_input={
                "G_L": 2.4090963e+32,
                "H_L": 6.739871e-14,
                "G_R": 0.004673209,
                "H_R": 3.8851893e-32,
                "lmbda": 2.402335e-30,
                "gamma": 5.2145843e-15,
            },
        ),
    ),
    careful_share=0.01,
)
