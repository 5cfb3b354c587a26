# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def contrastive_divergence(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, sample: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_v = v < wide.constant(0)
    mask_v_2 = v > wide.constant(1)
    mask_sample = sample < wide.constant(0)
    mask_sample_2 = sample > wide.constant(1)
    if call.want & {"value", "grad W", "grad b", "grad v", "grad sample"}:
        mask = (mask_v | mask_v_2).any(-1, keepdims=True)
        mask_2 = (mask_sample | mask_sample_2).any(-1, keepdims=True)
    if call.want & {"value", "grad W", "grad b", "grad v"}:
        added = b + wide.total(v * W, -1)
        exp = wide.exp(-wide.absolute(-added))
    if call.want & {"value", "grad W", "grad b", "grad sample"}:
        added_2 = b + wide.total(sample * W, -1)
        exp_2 = wide.exp(-wide.absolute(-added_2))
    if call.want & {"grad W", "grad b", "grad sample"}:
        maximum = wide.maximum(wide.of(added_2 > wide.constant(0) * 1.0), exp_2)
        ratio = maximum / (wide.constant(1) + exp_2)
    if call.want & {"grad W", "grad b", "grad v"}:
        maximum_2 = wide.maximum(wide.of(added > wide.constant(0) * 1.0), exp)
        ratio_2 = maximum_2 / (wide.constant(1) + exp)
    if call.want & {"value", "grad b"}:
        mask_3 = mask | mask_2
    if call.want & {"grad W", "grad a"}:
        mask_a = wide.isnan(a)
    if "value" in call.want:
        total = wide.total(wide.maximum(wide.constant(0), added) + wide.log1p(exp), -2)
        difference = wide.total(a * sample, -1) - wide.total(a * v, -1) - total
        added_3 = wide.maximum(wide.constant(0), added_2) + wide.log1p(exp_2)
        results["value"] = wide.void(difference + wide.total(added_3, -2), mask_3)
    if "grad W" in call.want:
        checked = wide.void(cotangent * sample * ratio - cotangent * v * ratio_2, mask_a | mask | mask_2)
        results["grad W"] = checked
    if "grad a" in call.want:
        checked_2 = wide.void(cotangent * (sample - v), mask_sample | mask_sample_2 | mask_v | mask_a | mask_v_2)
        results["grad a"] = checked_2
    if "grad b" in call.want:
        results["grad b"] = wide.void(cotangent * (ratio - ratio_2), mask_3)
    if "grad v" in call.want:
        checked_3 = wide.void(cotangent * -(a + wide.total(ratio_2 * W, -2)), wide.isnan(sample) | mask | mask_2)
        results["grad v"] = checked_3
    if "grad sample" in call.want:
        checked_4 = wide.void(cotangent * (a + wide.total(ratio * W, -2)), wide.isnan(v) | mask | mask_2)
        results["grad sample"] = checked_4
    return results


def _contrastive_divergence_with_alternatives(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, sample: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_v = v < wide.constant(0)
    mask_v_2 = v > wide.constant(1)
    mask_sample = sample < wide.constant(0)
    mask_sample_2 = sample > wide.constant(1)
    if call.want & {"value", "grad W", "grad b", "grad v", "grad sample"}:
        mask = (mask_v | mask_v_2).any(-1, keepdims=True)
        mask_2 = (mask_sample | mask_sample_2).any(-1, keepdims=True)
    if call.want & {"value", "grad W", "grad b", "grad v"}:
        dot = wide.total(v * W, -1)
        added = b + dot
        negated = -added
        exp = wide.exp(-wide.absolute(negated))
    if call.want & {"value", "grad W", "grad b", "grad sample"}:
        dot_2 = wide.total(sample * W, -1)
        added_2 = b + dot_2
        negated_2 = -added_2
        exp_2 = wide.exp(-wide.absolute(negated_2))
    if call.want & {"grad W", "grad b", "grad sample"}:
        maximum = wide.maximum(wide.of(added_2 > wide.constant(0) * 1.0), exp_2)
        added_3 = wide.constant(1) + exp_2
        ratio = maximum / added_3
    if call.want & {"grad W", "grad b", "grad v"}:
        maximum_2 = wide.maximum(wide.of(added > wide.constant(0) * 1.0), exp)
        added_4 = wide.constant(1) + exp
        ratio_2 = maximum_2 / added_4
    if call.want & {"value", "grad b"}:
        mask_3 = mask | mask_2
    if call.want & {"grad W", "grad a"}:
        difference = sample - v
        mask_a = wide.isnan(a)
    if "value" in call.want:
        product = a * sample
        product_2 = a * v
        total = wide.total(wide.maximum(wide.constant(0), added) + wide.log1p(exp), -2)
        difference_2 = wide.total(product, -1) - wide.total(product_2, -1) - total
        added_5 = wide.maximum(wide.constant(0), added_2) + wide.log1p(exp_2)
        total_2 = wide.total(added_5, -2)
        magnitude_a = wide.absolute(a)
        chosen = wide.where(wide.equal(magnitude_a, wide.largest(magnitude_a, -1)), wide.of(call.index("j")), wide.constant(-1))
        largest = wide.largest(chosen, -1)
        mask_4 = wide.equal(wide.of(call.index("j")), largest)
        total_3 = wide.total(wide.where(mask_4, wide.constant(0), product_2), -1)
        total_4 = wide.total(wide.where(mask_4, wide.constant(0), product), -1)
        picked = wide.pick(a, largest, -1)
        difference_3 = total_2 - total - total_3 + total_4 - picked * wide.pick(v, largest, -1)
        best = wide.best(difference_2 + total_2, difference_3 + picked * wide.pick(sample, largest, -1))
        results["value"] = wide.void(best, mask_3)
    if "grad W" in call.want:
        exp_3 = wide.exp(-b)
        exp_4 = wide.exp(-(wide.constant(4) * b))
        exp_5 = wide.exp(-(wide.constant(2) * b))
        square = dot_2 ** 2
        added_6 = wide.constant(600) * exp_4 + wide.constant(540) * exp_5 * square
        square_2 = square ** 2
        exp_6 = wide.exp(-(wide.constant(3) * b))
        product_3 = wide.constant(960) * exp_6
        square_3 = dot ** 2
        added_7 = added_6 + square_2 + product_3 * dot_2 + square_3 * square
        product_4 = square_3 * dot
        product_5 = square * dot_2
        added_8 = added_7 + wide.constant(80) * product_4 * exp_3 + dot * product_5
        added_9 = product_4 * dot_2 + wide.constant(540) * dot * exp_5 * dot_2
        added_10 = added_9 + product_3 * dot + wide.constant(540) * square_3 * exp_5
        added_11 = added_10 + wide.constant(80) * product_5 * exp_3 + wide.constant(80) * square_3 * dot_2 * exp_3
        square_4 = square_3 ** 2
        added_12 = added_11 + square_4 + wide.constant(80) * dot * square * exp_3
        added_13 = wide.constant(4320) * wide.exp(-(wide.constant(5) * b)) + wide.constant(192) * product_4 * dot_2 * exp_3
        product_6 = wide.constant(7680) * exp_6
        added_14 = added_13 + product_6 * dot * dot_2 + wide.constant(2430) * square_3 * exp_5 * dot_2
        product_7 = wide.constant(9000) * exp_4
        added_15 = wide.constant(192) * square_3 * square * exp_3 + product_4 * square
        added_16 = added_15 + square_2 * dot_2 + square_4 * dot_2 + product_6 * square_3
        added_17 = square_3 * product_5 + wide.constant(192) * dot * product_5 * exp_3
        added_18 = added_17 + dot * square_2 + wide.constant(2430) * dot * exp_5 * square
        added_19 = wide.constant(2430) * exp_5 * product_5 + wide.constant(2430) * product_4 * exp_5
        added_20 = added_19 + product_7 * dot + square_4 * dot + wide.constant(192) * square_4 * exp_3
        added_21 = added_18 + wide.constant(192) * square_2 * exp_3 + (added_20 + product_6 * square)
        ratio_3 = (added_14 + product_7 * dot_2 + added_16 + added_21) / wide.constant(720)
        added_22 = wide.absolute((added_8 + added_12) / wide.constant(120)) + wide.absolute(-ratio_3)
        mask_5 = wide.equal(v, sample) & wide.equal(cotangent, wide.constant(1)) & (exp_3 <= wide.constant(1, 8)) & (wide.absolute(dot_2 / b) <= wide.constant(1, 8)) & (wide.absolute(-dot_2) <= wide.constant(1, 8)) & (wide.absolute(dot / b) <= wide.constant(1, 8)) & (wide.absolute(-dot) <= wide.constant(1, 8)) & (added_22 <= wide.constant(1, 1048576))
        difference_4 = dot_2 - dot
        product_8 = wide.constant(1, 2) * (dot + dot_2 + wide.constant(4) * exp_3)
        added_23 = wide.constant(96) * exp_6 + wide.constant(108) * dot * exp_5
        added_24 = added_23 + wide.constant(32) * square * exp_3 + dot * square
        added_25 = wide.constant(32) * dot * dot_2 * exp_3 + wide.constant(32) * square_3 * exp_3
        added_26 = added_25 + product_5 + wide.constant(108) * exp_5 * dot_2
        ratio_4 = (added_24 + product_4 + (added_26 + square_3 * dot_2)) / wide.constant(24)
        added_27 = wide.constant(18) * exp_5 + wide.constant(12) * dot * exp_3
        added_28 = added_27 + square_3 + dot * dot_2 + square + wide.constant(12) * dot_2 * exp_3
        added_29 = wide.constant(1) - product_8 - ratio_4 + added_28 / wide.constant(6)
        product_9 = sample * exp_3 * difference_4 * wide.blur(added_29, added_22)
        best_2 = wide.best(cotangent * sample * ratio - cotangent * v * ratio_2, wide.where(mask_5, product_9, wide.of([np.nan])))
        exp_7 = wide.exp(negated_2)
        exp_8 = wide.exp(negated)
        product_10 = wide.exp(-(wide.constant(4) * added_2)) * (sample - v * wide.exp(wide.constant(4) * difference_4))
        difference_5 = difference + v * exp_8 - sample * exp_7
        product_11 = wide.exp(-(wide.constant(5) * added_2)) * (sample - v * wide.exp(wide.constant(5) * difference_4))
        added_30 = wide.absolute(product_10 / difference_5) + wide.absolute(-(product_11 / difference_5))
        mask_6 = (exp_7 <= wide.constant(1, 8)) & (exp_8 <= wide.constant(1, 8)) & (added_30 <= wide.constant(1, 1048576))
        product_12 = wide.exp(-(wide.constant(2) * added_2)) * (sample - v * wide.exp(wide.constant(2) * difference_4))
        product_13 = wide.exp(-(wide.constant(3) * added_2)) * (sample - v * wide.exp(wide.constant(3) * difference_4))
        difference_6 = wide.constant(1) + product_12 / difference_5 - product_13 / difference_5
        product_14 = cotangent * difference_5 * wide.blur(difference_6, added_30)
        best_3 = wide.best(best_2, wide.where(mask_6, product_14, wide.of([np.nan])))
        results["grad W"] = wide.void(best_3, mask_a | mask | mask_2)
    if "grad a" in call.want:
        checked = wide.void(cotangent * difference, mask_sample | mask_sample_2 | mask_v | mask_a | mask_v_2)
        results["grad a"] = checked
    if "grad b" in call.want:
        maximum_3 = wide.maximum(wide.of(negated_2 > wide.constant(0) * 1.0), exp_2)
        product_15 = wide.exp(b) * (maximum_3 / added_3) * (wide.exp(dot) - wide.exp(dot_2))
        maximum_4 = wide.maximum(wide.of(negated > wide.constant(0) * 1.0), exp)
        best_4 = wide.best(ratio - ratio_2, -(product_15 * (maximum_4 / added_4)))
        difference_7 = dot - dot_2
        maximum_5 = wide.maximum(added_2, added)
        exp_9 = wide.exp(-wide.absolute(maximum_5))
        maximum_6 = wide.maximum(wide.of(maximum_5 > wide.constant(0) * 1.0), exp_9)
        product_16 = wide.sign(difference_7) * (maximum_6 / (wide.constant(1) + exp_9))
        minimum = wide.minimum(added_2, added)
        exp_10 = wide.exp(-wide.absolute(minimum))
        maximum_7 = wide.maximum(wide.of(-minimum > wide.constant(0) * 1.0), exp_10)
        product_17 = product_16 * wide.expm1(-wide.absolute(difference_7)) * (maximum_7 / (wide.constant(1) + exp_10))
        checked_2 = wide.void(cotangent * wide.best(best_4, product_17), mask_3)
        results["grad b"] = checked_2
    if "grad v" in call.want:
        checked_3 = wide.void(cotangent * -(a + wide.total(ratio_2 * W, -2)), wide.isnan(sample) | mask | mask_2)
        results["grad v"] = checked_3
    if "grad sample" in call.want:
        checked_4 = wide.void(cotangent * (a + wide.total(ratio * W, -2)), wide.isnan(v) | mask | mask_2)
        results["grad sample"] = checked_4
    return results


contrastive_divergence.with_alternatives = _contrastive_divergence_with_alternatives
contrastive_divergence.report = rt.Report(
    rewrites=(
        "log space",
        "log-sum-exp",
        "softplus",
        "largest element",
        "series",
        "laws of exp and log",
        "differences",
    ),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1760,
            13.0,
            0.57,
            0,
            worst_input={
                "W": [
                    [1.854214070203502, 0.5402800671448195, -1.8873187478815363],
                    [-0.707794790111204, -0.8589732700418751, 1.9034604331486493],
                    [-1.0872270462766167e-08, 8.450679000823954e-06, -8.919549630265707e-08],
                ],
                "a": [1.197477043762349, 0.2643083478699948, 0.019545248653342902],
                "b": [-0.0008377410143403108, 1.5724506699943523, -9.352287463706137],
                "v": [2.675895860044091e-05, 0.01642635953872129, 0.30159287645028854],
                "sample": [0.00021138196470627506, 0.6049202659024712, 0.8307859583397394],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            4510000000000000.0,
            0.47,
            0,
            worst_input={
                "W": [
                    [0.9999999999999999, 1.9999999999999996, 1.0000000000000002],
                    [18.474587776512003, 0.0827975210740614, 1.2702379697751414e-73],
                    [-1.3719531014726756e-08, 0.3748398560514904, -1.0000000000000002],
                ],
                "a": [-8.854010240012503e-44, -8.854010450022179e-44, -8.8540102400125e-44],
                "b": [8.858646242359984e-44, 8.854010459734808e-44, -8.854010240012639e-44],
                "v": [0.23300523222501623, 0.012632766167328224, 0.622359314335146],
                "sample": [3.484049306063632e-228, 7.485819435791262e-131, 5.2246663138434734e-251],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1035,
            11.0,
            0.54,
            0,
            worst_input={
                "W": [
                    [-0.38234147, -0.13491012, -1.1304903],
                    [3.3050747, 3.499669, 0.20211925],
                    [-1.4497948, 0.45923197, 0.23220626],
                ],
                "a": [-0.39485097, 1.979078, -1.7987672],
                "b": [0.24325173, -0.93592006, -0.7126636],
                "v": [0.9950167, 0.40074128, 0.9582063],
                "sample": [0.046889566, 0.6579353, 0.09262978],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            1010.0,
            0.45,
            0,
            worst_input={
                "W": [
                    [2.4662716, -2.0000024, 3.304531e-15],
                    [-1.0000095, -5.859321e-08, 6.771227e+23],
                    [-1.0662009e+36, -14.91988, 3.9569204],
                ],
                "a": [1.9998966, 2.000727, 1.9998959],
                "b": [18042.264, -7225138400000000.0, 0.49999988],
                "v": [0.53079706, 0.79263276, 0.17993167],
                "sample": [0.59723145, 0.44491133, 0.49999985],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            219,
            1.84e+19,
            21.38,
            70,
            worst_input={
                "W": [
                    [0.0012236028069303054, 7.2442308204722545, -0.334812694720728],
                    [-19.713971057458913, -0.1586661197594467, -71.28845224925331],
                    [-0.02542978087154575, -1.8813624366960026e-07, -25.619818166474325],
                ],
                "a": [-0.0001201546033264794, 46.29276819534813, -2.3547529910324163e-07],
                "b": [830.5602609650748, 0.7821949297675481, -6.766215009163691e-06],
                "v": [0.9659953506037255, 0.8805495724386121, 6.199689752535828e-08],
                "sample": [0.0009511534599778875, 0.8578964339876457, 0.3044100841874755],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            19.37,
            128,
            worst_input={
                "W": [
                    [-1.298879938354163e-06, 65.47938939157217, -0.025059686823027928],
                    [45.76569263444085, -52.35464766849586, -1.9633626837393772],
                    [744.8053043622806, 1.6449176466596491, 0.0020739444982064027],
                ],
                "a": [0.4745880687958692, 101.67304577796119, -52.904069018588075],
                "b": [0.00013589777962812324, 0.47540724578212035, -0.30711619347835384],
                "v": [0.9364129941967343, 0.020316724232981725, 0.7538371020080489],
                "sample": [0.42504742186501343, 0.5468339563733134, 0.0037630107386943243],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            130,
            4290000000.0,
            12.59,
            49,
            worst_input={
                "W": [
                    [4.6768355e-07, 0.4767984, 0.18227473],
                    [1.716534e-08, -0.28113744, -5.02548],
                    [0.0007805529, -0.0019427271, -0.33824223],
                ],
                "a": [1.1097323e-05, 5.91943, -0.8678743],
                "b": [7.608374, 707.30176, -77.053856],
                "v": [0.004632995, 0.48446363, 0.02732007],
                "sample": [8.171157e-07, 0.18366244, 0.6906114],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            11.02,
            74,
            worst_input={
                "W": [
                    [4.6768355e-07, 0.4767984, 0.18227473],
                    [1.716534e-08, -0.28113744, -5.02548],
                    [0.0007805529, -0.0019427271, -0.33824223],
                ],
                "a": [1.1097323e-05, 5.91943, -0.8678743],
                "b": [7.608374, 707.30176, -77.053856],
                "v": [0.004632995, 0.48446363, 0.02732007],
                "sample": [8.171157e-07, 0.18366244, 0.6906114],
            },
        ),
    ),
    careful_share=0.458,
)
