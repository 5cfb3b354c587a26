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
        product = cotangent * difference
        mask_a = wide.isnan(a)
    if call.want & {"grad W", "grad b"}:
        difference_2 = dot - dot_2
    if "value" in call.want:
        product_2 = a * sample
        product_3 = a * v
        total = wide.total(wide.maximum(wide.constant(0), added) + wide.log1p(exp), -2)
        difference_3 = wide.total(product_2, -1) - wide.total(product_3, -1) - total
        added_5 = wide.maximum(wide.constant(0), added_2) + wide.log1p(exp_2)
        total_2 = wide.total(added_5, -2)
        magnitude_a = wide.absolute(a)
        chosen = wide.where(wide.equal(magnitude_a, wide.largest(magnitude_a, -1)), wide.of(call.index("j")), wide.constant(-1))
        largest = wide.largest(chosen, -1)
        mask_4 = wide.equal(wide.of(call.index("j")), largest)
        total_3 = wide.total(wide.where(mask_4, wide.constant(0), product_3), -1)
        total_4 = wide.total(wide.where(mask_4, wide.constant(0), product_2), -1)
        picked = wide.pick(a, largest, -1)
        difference_4 = total_2 - total - total_3 + total_4 - picked * wide.pick(v, largest, -1)
        best = wide.best(difference_3 + total_2, difference_4 + picked * wide.pick(sample, largest, -1))
        results["value"] = wide.void(best, mask_3)
    if "grad W" in call.want:
        mask_5 = wide.equal(v, sample)
        mask_cotangent = wide.equal(cotangent, wide.constant(1))
        exp_3 = wide.exp(-b)
        mask_6 = wide.absolute(dot_2 / b) <= wide.constant(1, 8)
        mask_7 = wide.absolute(-dot_2) <= wide.constant(1, 8)
        mask_8 = wide.absolute(dot / b) <= wide.constant(1, 8)
        mask_9 = wide.absolute(-dot) <= wide.constant(1, 8)
        exp_4 = wide.exp(-(wide.constant(4) * b))
        exp_5 = wide.exp(-(wide.constant(2) * b))
        square = dot_2 ** 2
        added_6 = wide.constant(600) * exp_4 + wide.constant(540) * exp_5 * square
        square_2 = square ** 2
        exp_6 = wide.exp(-(wide.constant(3) * b))
        product_4 = wide.constant(960) * exp_6
        square_3 = dot ** 2
        added_7 = added_6 + square_2 + product_4 * dot_2 + square_3 * square
        product_5 = square_3 * dot
        product_6 = square * dot_2
        added_8 = added_7 + wide.constant(80) * product_5 * exp_3 + dot * product_6
        added_9 = product_5 * dot_2 + wide.constant(540) * dot * exp_5 * dot_2
        added_10 = added_9 + product_4 * dot + wide.constant(540) * square_3 * exp_5
        added_11 = added_10 + wide.constant(80) * product_6 * exp_3 + wide.constant(80) * square_3 * dot_2 * exp_3
        square_4 = square_3 ** 2
        added_12 = added_11 + square_4 + wide.constant(80) * dot * square * exp_3
        added_13 = wide.constant(4320) * wide.exp(-(wide.constant(5) * b)) + wide.constant(192) * product_5 * dot_2 * exp_3
        product_7 = wide.constant(7680) * exp_6
        added_14 = added_13 + product_7 * dot * dot_2 + wide.constant(2430) * square_3 * exp_5 * dot_2
        product_8 = wide.constant(9000) * exp_4
        added_15 = wide.constant(192) * square_3 * square * exp_3 + product_5 * square
        product_9 = square_2 * dot_2
        added_16 = added_15 + product_9 + square_4 * dot_2 + product_7 * square_3
        added_17 = square_3 * product_6 + wide.constant(192) * dot * product_6 * exp_3
        added_18 = added_17 + dot * square_2 + wide.constant(2430) * dot * exp_5 * square
        added_19 = wide.constant(2430) * exp_5 * product_6 + wide.constant(2430) * product_5 * exp_5
        product_10 = square_4 * dot
        added_20 = added_19 + product_8 * dot + product_10 + wide.constant(192) * square_4 * exp_3
        added_21 = added_18 + wide.constant(192) * square_2 * exp_3 + (added_20 + product_7 * square)
        ratio_3 = (added_14 + product_8 * dot_2 + added_16 + added_21) / wide.constant(720)
        added_22 = wide.absolute((added_8 + added_12) / wide.constant(120)) + wide.absolute(-ratio_3)
        mask_10 = mask_5 & mask_cotangent & (exp_3 <= wide.constant(1, 8)) & mask_6 & mask_7 & mask_8 & mask_9 & (added_22 <= wide.constant(1, 1048576))
        difference_5 = dot_2 - dot
        product_11 = wide.constant(4) * exp_3
        difference_6 = wide.constant(1) - wide.constant(1, 2) * (dot + dot_2 + product_11)
        added_23 = wide.constant(96) * exp_6 + wide.constant(108) * dot * exp_5
        added_24 = added_23 + wide.constant(32) * square * exp_3 + dot * square
        added_25 = wide.constant(32) * dot * dot_2 * exp_3 + wide.constant(32) * square_3 * exp_3
        added_26 = added_25 + product_6 + wide.constant(108) * exp_5 * dot_2
        ratio_4 = (added_24 + product_5 + (added_26 + square_3 * dot_2)) / wide.constant(24)
        added_27 = wide.constant(18) * exp_5 + wide.constant(12) * dot * exp_3
        added_28 = added_27 + square_3 + dot * dot_2 + square + wide.constant(12) * dot_2 * exp_3
        blur = wide.blur(difference_6 - ratio_4 + added_28 / wide.constant(6), added_22)
        chosen_2 = wide.where(mask_10, sample * exp_3 * difference_5 * blur, wide.of([np.nan]))
        best_2 = wide.best(cotangent * sample * ratio - cotangent * v * ratio_2, chosen_2)
        exp_7 = wide.exp(negated_2)
        mask_11 = exp_7 <= wide.constant(1, 8)
        exp_8 = wide.exp(negated)
        mask_12 = exp_8 <= wide.constant(1, 8)
        product_12 = wide.constant(4) * difference_5
        product_13 = wide.exp(-(wide.constant(4) * added_2)) * (sample - v * wide.exp(product_12))
        difference_7 = difference + v * exp_8 - sample * exp_7
        product_14 = wide.exp(-(wide.constant(5) * added_2)) * (sample - v * wide.exp(wide.constant(5) * difference_5))
        added_29 = wide.absolute(product_13 / difference_7) + wide.absolute(-(product_14 / difference_7))
        mask_13 = mask_11 & mask_12 & (added_29 <= wide.constant(1, 1048576))
        product_15 = wide.constant(2) * difference_5
        product_16 = wide.exp(-(wide.constant(2) * added_2)) * (sample - v * wide.exp(product_15))
        product_17 = wide.constant(3) * difference_5
        product_18 = wide.exp(-(wide.constant(3) * added_2)) * (sample - v * wide.exp(product_17))
        difference_8 = wide.constant(1) + product_16 / difference_7 - product_18 / difference_7
        product_19 = cotangent * difference_7 * wide.blur(difference_8, added_29)
        best_3 = wide.best(best_2, wide.where(mask_13, product_19, wide.of([np.nan])))
        exp_9 = wide.exp(difference_2)
        added_30 = wide.constant(1) + exp_9
        exp_10 = wide.exp(-product_15)
        added_31 = added_30 + wide.exp(-product_17) + exp_10 + wide.exp(-product_12)
        magnitude = wide.absolute(wide.exp(-(wide.constant(4) * added)) * added_31)
        product_20 = wide.exp(-(wide.constant(3) * added)) * added_30 * (wide.constant(1) + exp_10)
        added_32 = magnitude + wide.absolute(-product_20)
        mask_14 = added_32 <= wide.constant(1, 1048576)
        mask_15 = mask_5 & mask_cotangent & mask_6 & mask_8 & mask_11 & mask_12 & mask_14
        product_21 = wide.exp(-(wide.constant(2) * added)) * (added_30 + exp_10)
        blur_2 = wide.blur(wide.constant(1) - exp_8 * added_30 + product_21, added_32)
        product_22 = sample * exp_8 * (wide.constant(1) - exp_9) * blur_2
        best_4 = wide.best(best_3, wide.where(mask_15, product_22, wide.of([np.nan])))
        mask_16 = mask_5 & mask_cotangent & (wide.absolute(b / dot) <= wide.constant(1, 8)) & (wide.absolute(b / dot_2) <= wide.constant(1, 8)) & mask_11 & mask_12 & mask_14
        best_5 = wide.best(best_4, wide.where(mask_16, product_22, wide.of([np.nan])))
        added_33 = wide.constant(1) + exp_4 - wide.constant(26) * exp_6 + wide.constant(66) * exp_5
        added_34 = wide.constant(1) + exp_3
        square_5 = added_34 ** 2
        square_6 = square_5 ** 2
        ratio_5 = exp_3 * (added_33 - wide.constant(26) * exp_3) / (wide.constant(120) * difference * (square_6 * added_34))
        magnitude_2 = wide.absolute(ratio_5 * (sample * product_9 - v * product_10))
        added_35 = wide.constant(1) + exp_5
        difference_9 = wide.constant(1) - exp_3
        product_23 = exp_3 * (added_35 - wide.constant(10) * exp_3) * difference_9
        product_24 = product_23 / (wide.constant(24) * difference * square_6) * (sample * square_2 - v * square_4)
        added_36 = magnitude_2 + wide.absolute(-product_24)
        mask_17 = mask_6 & mask_7 & mask_8 & mask_9 & (added_36 <= wide.constant(1, 1048576))
        ratio_6 = wide.constant(1, 2) * exp_3 * difference_9 / (difference * square_5)
        difference_10 = wide.constant(1) - ratio_6 * (sample * square - v * square_3)
        product_25 = exp_3 / (difference * added_34) * (sample * dot_2 - v * dot)
        ratio_7 = exp_3 * (added_35 - product_11) / (wide.constant(6) * difference * (square_5 * added_34))
        added_37 = difference_10 + product_25 + ratio_7 * (sample * product_6 - v * product_5)
        chosen_3 = wide.where(mask_17, product / added_34 * wide.blur(added_37, added_36), wide.of([np.nan]))
        checked = wide.void(wide.best(best_5, chosen_3), mask_a | mask | mask_2)
        results["grad W"] = checked
    if "grad a" in call.want:
        checked_2 = wide.void(product, mask_sample | mask_sample_2 | mask_v | mask_a | mask_v_2)
        results["grad a"] = checked_2
    if "grad b" in call.want:
        maximum_3 = wide.maximum(wide.of(negated_2 > wide.constant(0) * 1.0), exp_2)
        product_26 = wide.exp(b) * (maximum_3 / added_3) * (wide.exp(dot) - wide.exp(dot_2))
        maximum_4 = wide.maximum(wide.of(negated > wide.constant(0) * 1.0), exp)
        best_6 = wide.best(ratio - ratio_2, -(product_26 * (maximum_4 / added_4)))
        maximum_5 = wide.maximum(added_2, added)
        exp_11 = wide.exp(-wide.absolute(maximum_5))
        maximum_6 = wide.maximum(wide.of(maximum_5 > wide.constant(0) * 1.0), exp_11)
        product_27 = wide.sign(difference_2) * (maximum_6 / (wide.constant(1) + exp_11))
        minimum = wide.minimum(added_2, added)
        exp_12 = wide.exp(-wide.absolute(minimum))
        maximum_7 = wide.maximum(wide.of(-minimum > wide.constant(0) * 1.0), exp_12)
        product_28 = product_27 * wide.expm1(-wide.absolute(difference_2)) * (maximum_7 / (wide.constant(1) + exp_12))
        checked_3 = wide.void(cotangent * wide.best(best_6, product_28), mask_3)
        results["grad b"] = checked_3
    if "grad v" in call.want:
        checked_4 = wide.void(cotangent * -(a + wide.total(ratio_2 * W, -2)), wide.isnan(sample) | mask | mask_2)
        results["grad v"] = checked_4
    if "grad sample" in call.want:
        checked_5 = wide.void(cotangent * (a + wide.total(ratio * W, -2)), wide.isnan(v) | mask | mask_2)
        results["grad sample"] = checked_5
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
            1777,
            1.6e+18,
            0.58,
            0,
            worst_input={
                "W": [
                    [0.28130249688464704, -1.3988518718257376e-06, 0.04801954298481075],
                    [0.9999999999735341, 3.1891655371457344e+20, -0.40969664884060897],
                    [-8.291129546177064e-10, 5.081230819143326e+211, -4.596620403064168e-07],
                ],
                "a": [-0.48624887345836254, 0.4862488734583631, 0.4862488734577008],
                "b": [2.3456740834202487, 7.591444526072262e+193, 2.8914126905174014],
                "v": [2.9485935976781544e-55, 0.760184871523144, 7.721952766049146e-192],
                "sample": [2.9485935976781544e-55, 0.760184871523144, 7.721952748637305e-192],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            4.21e+18,
            0.5,
            0,
            worst_input={
                "W": [
                    [-2.931333490087514, 5.685708136365612e-227, 1.2222712237869295],
                    [0.4999999999999996, 0.5740787140514303, -1.463210683814076],
                    [-16121363.435453106, 0.0003440965146900676, 0.1342756759787438],
                ],
                "a": [14.825637085532392, -4.997260297391236e+142, -0.3377069566864753],
                "b": [-6.807561656064604e-211, -22.539328514645295, 0.9999999975226153],
                "v": [0.8600049641367629, 8.245634237057739e-122, 0.7029009204377165],
                "sample": [0.8600049641367624, 8.245634237054328e-122, 0.7029009204377163],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1041,
            10.0,
            0.58,
            0,
            worst_input={
                "W": [
                    [-2.7670407, 0.18873587, 0.45732316],
                    [-3.493487, -0.26602983, -0.30313253],
                    [-0.93385243, -0.18663499, 3.3154557],
                ],
                "a": [-3.1324894, 0.31184798, 0.18378885],
                "b": [2.4733152, -3.1859496, 0.43342003],
                "v": [0.5608478, 0.0008909564, 0.54838026],
                "sample": [0.8942825, 0.040399328, 0.8580318],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            836000000.0,
            0.48,
            0,
            worst_input={
                "W": [
                    [-2.841429, -3.0199757, -2.8417292],
                    [-2.8399646, -2.8540401, -2.8411794],
                    [-2.8411784, 2.8411808, -2.8413503],
                ],
                "a": [1.48421e-18, -0.86065316, 841399800000000.0],
                "b": [1.8090665e-26, 1.1875647, 5.363932e-07],
                "v": [0.38376433, 0.19368696, 0.7026092],
                "sample": [0.38376442, 0.1936869, 0.7026092],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            222,
            1.84e+19,
            20.48,
            68,
            worst_input={
                "W": [
                    [-31.624215848603022, -0.00038219979650352205, -0.38070562300404864],
                    [7.638519708203001, 0.00022896706911521407, 949.2881943769157],
                    [1.2985673219997258, -0.001370058334926926, 0.0004295383632586849],
                ],
                "a": [-9.517658385407495e-09, -0.23737593520394273, 0.0055307464339747914],
                "b": [-102.4830007989743, 93.51184899978, 14.49136861817747],
                "v": [0.014326931330060848, 0.9542949442793027, 0.8939015138874957],
                "sample": [2.308708391351705e-06, 0.7656589761392474, 0.8290696214823396],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            18.25,
            129,
            worst_input={
                "W": [
                    [-31.624215848603022, -0.00038219979650352205, -0.38070562300404864],
                    [7.638519708203001, 0.00022896706911521407, 949.2881943769157],
                    [1.2985673219997258, -0.001370058334926926, 0.0004295383632586849],
                ],
                "a": [-9.517658385407495e-09, -0.23737593520394273, 0.0055307464339747914],
                "b": [-102.4830007989743, 93.51184899978, 14.49136861817747],
                "v": [0.014326931330060848, 0.9542949442793027, 0.8939015138874957],
                "sample": [2.308708391351705e-06, 0.7656589761392474, 0.8290696214823396],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            129,
            4290000000.0,
            14.14,
            55,
            worst_input={
                "W": [
                    [1.0333704, 0.50935143, 29.746391],
                    [0.42224622, -3.512624e-05, -0.000102088234],
                    [-7.554662e-09, -1.952472e-06, -4.5951725e-05],
                ],
                "a": [0.4609821, -0.010369957, -5.3490834],
                "b": [-54.908195, 110.93613, -56.71878],
                "v": [0.6093646, 0.8425742, 0.22024882],
                "sample": [0.19227034, 0.24994352, 0.064851105],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            12.41,
            82,
            worst_input={
                "W": [
                    [1.0333704, 0.50935143, 29.746391],
                    [0.42224622, -3.512624e-05, -0.000102088234],
                    [-7.554662e-09, -1.952472e-06, -4.5951725e-05],
                ],
                "a": [0.4609821, -0.010369957, -5.3490834],
                "b": [-54.908195, 110.93613, -56.71878],
                "v": [0.6093646, 0.8425742, 0.22024882],
                "sample": [0.19227034, 0.24994352, 0.064851105],
            },
        ),
    ),
    careful_share=0.333,
)
