# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def gaussian_contrastive_divergence(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, sample: rt.Balls, sigma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_sigma = sigma < wide.constant(0)
    if call.want & {"value", "grad W", "grad b", "grad v", "grad sample", "grad sigma"}:
        mask = mask_sigma.any(-1, keepdims=True)
    if call.want & {"value", "grad W", "grad b", "grad sample", "grad sigma"}:
        added = b + wide.total(sample / sigma * W, -1)
        exp = wide.exp(-wide.absolute(-added))
    if call.want & {"value", "grad W", "grad b", "grad v", "grad sigma"}:
        added_2 = b + wide.total(v / sigma * W, -1)
        exp_2 = wide.exp(-wide.absolute(-added_2))
    if call.want & {"grad W", "grad b", "grad sample", "grad sigma"}:
        maximum = wide.maximum(wide.of(added > wide.constant(0) * 1.0), exp)
        ratio = maximum / (wide.constant(1) + exp)
    if call.want & {"grad W", "grad b", "grad v", "grad sigma"}:
        maximum_2 = wide.maximum(wide.of(added_2 > wide.constant(0) * 1.0), exp_2)
        ratio_2 = maximum_2 / (wide.constant(1) + exp_2)
    if call.want & {"value", "grad v", "grad sigma"}:
        difference = v - a
    if call.want & {"value", "grad a", "grad sigma"}:
        square_sigma = sigma ** 2
    if call.want & {"value", "grad sample", "grad sigma"}:
        difference_2 = sample - a
    if call.want & {"value", "grad sigma"}:
        square = difference ** 2
        square_2 = difference_2 ** 2
    if call.want & {"grad W", "grad a"}:
        mask_a = wide.isnan(a)
    if call.want & {"grad v", "grad sigma"}:
        dot = wide.total(ratio_2 * W, -2)
    if call.want & {"grad sample", "grad sigma"}:
        dot_2 = wide.total(ratio * W, -2)
    if "value" in call.want:
        product = wide.constant(1, 2) * wide.total(square / square_sigma, -1)
        product_2 = wide.constant(1, 2) * wide.total(square_2 / square_sigma, -1)
        total = wide.total(wide.maximum(wide.constant(0), added) + wide.log1p(exp), -2)
        added_3 = wide.maximum(wide.constant(0), added_2) + wide.log1p(exp_2)
        checked = wide.void(product - product_2 + total - wide.total(added_3, -2), mask)
        results["value"] = checked
    if "grad W" in call.want:
        difference_3 = cotangent * sample * ratio / sigma - cotangent * v * ratio_2 / sigma
        results["grad W"] = wide.void(difference_3, mask_a | mask)
    if "grad a" in call.want:
        checked_2 = wide.void(cotangent * (sample - v) / square_sigma, mask_a | mask_sigma)
        results["grad a"] = checked_2
    if "grad b" in call.want:
        results["grad b"] = wide.void(cotangent * (ratio - ratio_2), mask)
    if "grad v" in call.want:
        checked_3 = wide.void(cotangent * (difference / sigma - dot) / sigma, wide.isnan(sample) | mask)
        results["grad v"] = checked_3
    if "grad sample" in call.want:
        checked_4 = wide.void(cotangent * (dot_2 - difference_2 / sigma) / sigma, wide.isnan(v) | mask)
        results["grad sample"] = checked_4
    if "grad sigma" in call.want:
        added_4 = square_2 / sigma - square / sigma - sample * dot_2 + v * dot
        results["grad sigma"] = wide.void(cotangent * added_4 / square_sigma, mask)
    return results


def _gaussian_contrastive_divergence_with_alternatives(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, sample: rt.Balls, sigma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_sigma = sigma < wide.constant(0)
    if call.want & {"value", "grad W", "grad b", "grad v", "grad sample", "grad sigma"}:
        mask = mask_sigma.any(-1, keepdims=True)
    if call.want & {"value", "grad W", "grad b", "grad sample", "grad sigma"}:
        dot = wide.total(sample / sigma * W, -1)
        added = b + dot
        negated = -added
        magnitude = wide.absolute(negated)
        exp = wide.exp(-magnitude)
    if call.want & {"value", "grad W", "grad b", "grad v", "grad sigma"}:
        dot_2 = wide.total(v / sigma * W, -1)
        added_2 = b + dot_2
        negated_2 = -added_2
        magnitude_2 = wide.absolute(negated_2)
        exp_2 = wide.exp(-magnitude_2)
    if call.want & {"grad W", "grad b", "grad sample", "grad sigma"}:
        maximum = wide.maximum(wide.of(added > wide.constant(0) * 1.0), exp)
        added_3 = wide.constant(1) + exp
        ratio = maximum / added_3
    if call.want & {"grad W", "grad b", "grad v", "grad sigma"}:
        maximum_2 = wide.maximum(wide.of(added_2 > wide.constant(0) * 1.0), exp_2)
        added_4 = wide.constant(1) + exp_2
        ratio_2 = maximum_2 / added_4
    if call.want & {"value", "grad v", "grad sigma"}:
        difference = v - a
    if call.want & {"value", "grad a", "grad sigma"}:
        square_sigma = sigma ** 2
    if call.want & {"value", "grad sample", "grad sigma"}:
        difference_2 = sample - a
    if call.want & {"value", "grad sigma"}:
        square = difference ** 2
        square_2 = difference_2 ** 2
    if call.want & {"grad W", "grad b"}:
        difference_3 = dot - dot_2
        exp_3 = wide.exp(dot)
    if call.want & {"grad W", "grad a"}:
        mask_a = wide.isnan(a)
    if call.want & {"grad v", "grad sigma"}:
        dot_3 = wide.total(ratio_2 * W, -2)
    if call.want & {"grad sample", "grad sigma"}:
        dot_4 = wide.total(ratio * W, -2)
    if "value" in call.want:
        ratio_3 = square / square_sigma
        ratio_4 = square_2 / square_sigma
        difference_4 = wide.constant(1, 2) * wide.total(ratio_3, -1) - wide.constant(1, 2) * wide.total(ratio_4, -1)
        total = wide.total(wide.maximum(wide.constant(0), added) + wide.log1p(exp), -2)
        added_5 = wide.maximum(wide.constant(0), added_2) + wide.log1p(exp_2)
        total_2 = wide.total(added_5, -2)
        magnitude_a = wide.absolute(a)
        chosen = wide.where(wide.equal(magnitude_a, wide.largest(magnitude_a, -1)), wide.of(call.index("j")), wide.constant(-1))
        largest = wide.largest(chosen, -1)
        mask_2 = wide.equal(wide.of(call.index("j")), largest)
        total_3 = wide.total(wide.where(mask_2, wide.constant(0), ratio_4), -1)
        square_3 = wide.pick(sigma, largest, -1) ** 2
        picked = wide.pick(v, largest, -1)
        total_4 = wide.total(wide.where(mask_2, wide.constant(0), ratio_3), -1)
        picked_2 = wide.pick(a, largest, -1)
        added_6 = total_3 * square_3 - picked ** 2 - total_4 * square_3 + wide.constant(2) * picked * picked_2
        picked_3 = wide.pick(sample, largest, -1)
        added_7 = added_6 - wide.constant(2) * total * square_3 + picked_3 ** 2
        difference_5 = added_7 + wide.constant(2) * total_2 * square_3 - wide.constant(2) * picked_2 * picked_3
        best = wide.best(difference_4 + total - total_2, -(wide.constant(1, 2) * difference_5 / square_3))
        results["value"] = wide.void(best, mask)
    if "grad W" in call.want:
        difference_6 = cotangent * sample * ratio / sigma - cotangent * v * ratio_2 / sigma
        mask_cotangent = wide.equal(cotangent, wide.constant(1))
        exp_4 = wide.exp(negated)
        mask_3 = exp_4 <= wide.constant(1, 8)
        exp_5 = wide.exp(negated_2)
        mask_4 = exp_5 <= wide.constant(1, 8)
        exp_6 = wide.exp(-(wide.constant(4) * added_2))
        difference_7 = dot_2 - dot
        exp_7 = wide.exp(difference_7)
        added_8 = wide.constant(1) + exp_7
        exp_8 = wide.exp(wide.constant(2) * difference_7)
        added_9 = added_8 + exp_8
        exp_9 = wide.exp(wide.constant(3) * difference_7)
        exp_10 = wide.exp(wide.constant(4) * difference_7)
        exp_11 = wide.exp(-(wide.constant(3) * added_2))
        magnitude_3 = wide.absolute(-(added_8 * exp_11 * (wide.constant(1) + exp_8)))
        added_10 = wide.absolute(exp_6 * (added_9 + exp_9 + exp_10)) + magnitude_3
        mask_5 = mask_cotangent & wide.equal(v, sample) & (wide.absolute(dot_2 / b) <= wide.constant(1, 8)) & (wide.absolute(dot / b) <= wide.constant(1, 8)) & mask_3 & mask_4 & (added_10 <= wide.constant(1, 1048576))
        exp_12 = wide.exp(-(wide.constant(2) * added_2))
        blur = wide.blur(wide.constant(1) - exp_5 * added_8 + exp_12 * added_9, added_10)
        ratio_5 = sample * exp_5 * (exp_7 - wide.constant(1)) * blur / sigma
        best_2 = wide.best(difference_6, wide.where(mask_5, -ratio_5, wide.of([np.nan])))
        difference_8 = v - sample
        difference_9 = difference_8 + sample * exp_4 - v * exp_5
        magnitude_4 = wide.absolute(exp_6 * (v - sample * exp_10) / difference_9)
        product = wide.exp(-(wide.constant(5) * added_2)) * (v - sample * wide.exp(wide.constant(5) * difference_7))
        added_11 = magnitude_4 + wide.absolute(-(product / difference_9))
        mask_6 = mask_3 & mask_4 & (added_11 <= wide.constant(1, 1048576))
        difference_10 = wide.constant(1) - exp_11 * (v - sample * exp_9) / difference_9
        added_12 = difference_10 + exp_12 * (v - sample * exp_8) / difference_9
        product_2 = cotangent / sigma * difference_9 * wide.blur(added_12, added_11)
        best_3 = wide.best(best_2, wide.where(mask_6, -product_2, wide.of([np.nan])))
        mask_7 = wide.absolute(difference_8 / sample) <= wide.constant(1, 8)
        square_b = b ** 2
        exp_13 = wide.exp(-dot_2)
        added_13 = wide.constant(1) + exp_13
        square_4 = added_13 ** 2
        exp_14 = wide.exp(-dot)
        added_14 = wide.constant(1) + exp_14
        square_5 = added_14 ** 2
        product_3 = b * sample
        product_4 = wide.constant(18) * difference_8
        added_15 = dot_2 + dot
        exp_15 = wide.exp(-added_15)
        exp_16 = wide.exp(difference_3)
        negated_3 = -(product_3 * exp_16)
        product_5 = wide.constant(3) * difference_8
        product_6 = wide.constant(3) * dot_2
        exp_17 = wide.exp(dot - product_6)
        added_16 = product_3 + product_4 * exp_15 + negated_3 + -(product_5 * exp_17)
        product_7 = wide.constant(2) * dot
        product_8 = wide.constant(12) * difference_8
        added_17 = added_16 + product_3 * wide.exp(-product_7) + -(product_8 * wide.exp(-(product_6 + product_7)))
        product_9 = wide.constant(4) * b * sample
        product_10 = wide.constant(4) * dot_2
        product_11 = wide.constant(3) * dot
        exp_18 = wide.exp(-(dot_2 + product_11))
        added_18 = -(product_9 * wide.exp(-(product_10 + dot))) + product_5 * exp_18
        exp_19 = wide.exp(-(product_6 + dot))
        exp_20 = wide.exp(-product_6)
        added_19 = added_18 + -(product_4 * exp_19) + -(product_8 * exp_20) + product_3 * wide.exp(-product_10)
        product_12 = wide.constant(2) * dot_2
        exp_21 = wide.exp(dot - product_12)
        added_20 = added_17 + (added_19 + -(product_9 * exp_14) + product_9 * exp_21)
        exp_22 = wide.exp(-(dot_2 + product_7))
        product_13 = wide.constant(22) * b * sample
        added_21 = product_8 * exp_22 + -(product_3 * exp_18) + -(product_13 * exp_19)
        added_22 = added_21 + product_9 * wide.exp(-(product_12 + product_11))
        exp_23 = wide.exp(-product_12)
        added_23 = product_13 * exp_23 + -(product_3 * exp_17) + product_8 * exp_13
        added_24 = product_12 + dot
        added_25 = added_23 + product_3 * wide.exp(-(wide.constant(2) * added_24))
        exp_24 = wide.exp(-(wide.constant(3) * added_15))
        exp_25 = wide.exp(-(wide.constant(2) * added_15))
        added_26 = added_25 + -(product_3 * exp_24) + -(product_5 * exp_24) + product_13 * exp_25
        added_27 = added_22 + product_5 * exp_16 + -(product_13 * exp_15) + added_26
        product_14 = square_b / (wide.constant(6) * square_4 * square_5) * (added_20 + added_27)
        product_15 = wide.constant(2) * difference_8
        added_28 = -sample + -product_15 + product_3 + -(difference_8 * exp_3)
        added_29 = added_28 + -(difference_8 * exp_15) + sample * exp_16 + negated_3
        added_30 = -(sample * exp_14) + sample * exp_21 + -(difference_8 * exp_16)
        added_31 = added_30 + -(sample * exp_15) + -(product_3 * exp_15) + sample * exp_23
        added_32 = added_29 + -(difference_8 * exp_14) + (added_31 + product_3 * exp_23 + -(product_15 * exp_13))
        product_16 = wide.constant(6) * difference_8
        added_33 = product_3 + product_16 * exp_15 + product_16 * exp_23 + negated_3
        added_34 = product_3 * exp_20 + product_16 * wide.exp(-added_24) + -(product_3 * exp_22)
        added_35 = added_33 + (added_34 + -(product_3 * exp_14) + product_3 * exp_21)
        added_36 = product_15 * exp_22 + product_15 * exp_21 + -(product_3 * exp_19)
        product_17 = wide.constant(6) * b * sample
        added_37 = -(product_17 * exp_15) + product_17 * exp_23 + product_16 * exp_13
        added_38 = added_36 + product_15 * exp_16 + (added_37 + product_15 * exp_25 + product_3 * exp_25)
        product_18 = wide.constant(1, 2) * b / (added_13 * added_14) * (added_35 + added_38)
        added_39 = wide.absolute(product_14 / added_32) + wide.absolute(-(product_18 / added_32))
        mask_8 = mask_cotangent & (wide.absolute(-b) <= wide.constant(1, 8)) & (wide.absolute(b / dot_2) <= wide.constant(1, 8)) & mask_7 & (wide.absolute(b / dot) <= wide.constant(1, 8)) & (added_39 <= wide.constant(1, 1048576))
        product_19 = exp_14 / (sigma * square_4 * square_5) * added_32 * wide.blur(wide.constant(1), added_39)
        best_4 = wide.best(best_3, wide.where(mask_8, product_19, wide.of([np.nan])))
        square_6 = square_b ** 2
        product_20 = square_6 * b
        product_21 = wide.constant(10) * square_b
        square_7 = dot ** 2
        product_22 = square_7 * dot
        added_40 = -(product_20 * sample) + product_20 * v + -(product_21 * sample * product_22)
        product_23 = square_b * b
        product_24 = wide.constant(10) * product_23
        square_8 = dot_2 ** 2
        square_9 = square_8 ** 2
        added_41 = added_40 + product_24 * v * square_8 + v * (square_9 * dot_2)
        product_b = wide.constant(5) * b
        product_25 = wide.constant(5) * square_6
        added_42 = product_25 * v * dot_2 + -(product_24 * sample * square_7)
        product_26 = square_8 * dot_2
        square_10 = square_7 ** 2
        added_43 = added_42 + product_21 * v * product_26 + -(product_b * sample * square_10)
        added_44 = added_43 + -(product_25 * sample * dot) + -(sample * (square_10 * dot))
        ratio_6 = (added_41 + product_b * v * square_9 + added_44) / (wide.constant(240) * difference_8)
        magnitude_5 = wide.absolute(ratio_6)
        mask_9 = (magnitude_2 <= wide.constant(1, 8)) & (magnitude <= wide.constant(1, 8)) & (magnitude_5 <= wide.constant(1, 1048576))
        product_27 = wide.constant(1, 2) / difference_8 * (b * v - product_3 + v * dot_2 - sample * dot)
        product_28 = wide.constant(3) * square_b
        added_45 = product_23 * v - product_23 * sample + product_28 * v * dot_2
        product_b_2 = wide.constant(3) * b
        added_46 = added_45 - sample * product_22 + product_b_2 * v * square_8
        added_47 = added_46 - product_b_2 * sample * square_7 + v * product_26
        ratio_7 = (added_47 - product_28 * sample * dot) / (wide.constant(24) * difference_8)
        blur_2 = wide.blur(wide.constant(1) + product_27 - ratio_7, magnitude_5)
        product_29 = wide.constant(1, 2) * cotangent * difference_8 / sigma * blur_2
        best_5 = wide.best(best_4, wide.where(mask_9, -product_29, wide.of([np.nan])))
        results["grad W"] = wide.void(best_5, mask_a | mask)
    if "grad a" in call.want:
        checked = wide.void(cotangent * (sample - v) / square_sigma, mask_a | mask_sigma)
        results["grad a"] = checked
    if "grad b" in call.want:
        maximum_3 = wide.maximum(wide.of(negated > wide.constant(0) * 1.0), exp)
        product_30 = wide.exp(b) * (maximum_3 / added_3) * (wide.exp(dot_2) - exp_3)
        maximum_4 = wide.maximum(wide.of(negated_2 > wide.constant(0) * 1.0), exp_2)
        best_6 = wide.best(ratio - ratio_2, -(product_30 * (maximum_4 / added_4)))
        maximum_5 = wide.maximum(added_2, added)
        exp_26 = wide.exp(-wide.absolute(maximum_5))
        maximum_6 = wide.maximum(wide.of(maximum_5 > wide.constant(0) * 1.0), exp_26)
        product_31 = wide.sign(difference_3) * (maximum_6 / (wide.constant(1) + exp_26))
        minimum = wide.minimum(added_2, added)
        exp_27 = wide.exp(-wide.absolute(minimum))
        maximum_7 = wide.maximum(exp_27, wide.of(-minimum > wide.constant(0) * 1.0))
        product_32 = product_31 * (maximum_7 / (wide.constant(1) + exp_27)) * wide.expm1(-wide.absolute(difference_3))
        checked_2 = wide.void(cotangent * wide.best(best_6, -product_32), mask)
        results["grad b"] = checked_2
    if "grad v" in call.want:
        checked_3 = wide.void(cotangent * (difference / sigma - dot_3) / sigma, wide.isnan(sample) | mask)
        results["grad v"] = checked_3
    if "grad sample" in call.want:
        checked_4 = wide.void(cotangent * (dot_4 - difference_2 / sigma) / sigma, wide.isnan(v) | mask)
        results["grad sample"] = checked_4
    if "grad sigma" in call.want:
        added_48 = square_2 / sigma - square / sigma - sample * dot_4 + v * dot_3
        product_a = wide.constant(2) * a
        added_49 = product_a * v - product_a * sample - v ** 2 + sample ** 2
        ratio_8 = (added_49 - sample * sigma * dot_4 + sigma * v * dot_3) / sigma
        checked_5 = wide.void(cotangent * wide.best(added_48, ratio_8) / square_sigma, mask)
        results["grad sigma"] = checked_5
    return results


gaussian_contrastive_divergence.with_alternatives = _gaussian_contrastive_divergence_with_alternatives
gaussian_contrastive_divergence.report = rt.Report(
    rewrites=(
        "log space",
        "log-sum-exp",
        "softplus",
        "largest element",
        "series",
        "laws of exp and log",
        "differences",
        "common denominator",
    ),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1785,
            1.17e+19,
            0.54,
            0,
            worst_input={
                "W": [
                    [0.0, -0.2326961515515028, 3.342119492138967],
                    [89.33729936612087, 2.6562438188852364, 68.06087879181362],
                    [0.47198726665091795, -0.5000000000000001, -7.438628459186222e+36],
                ],
                "a": [-6.286712249667895e-47, -6.2868427098779785e-47, -6.286842709895338e-47],
                "b": [-3.0526562485992776e-06, 3.0527515600336313e-06, -3.0526560718199398e-06],
                "v": [-1.4384439633866524e-08, 0.3408644327948337, -2.2501519892681157e+136],
                "sample": [-1.4384439633866517e-08, 0.34086435599174403, -2.2501519892681157e+136],
                "sigma": [1.19850998319518e-06, 2.0, 0.7345923511373814],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            4.27e+18,
            0.39,
            0,
            worst_input={
                "W": [
                    [0.15823142222627723, -1.3298096290897516, -231950215188.54913],
                    [1.9999999999999993, -0.853443404599532, 1.0269615493146222],
                    [-0.42903073758132737, -1.7408917916435026e+23, -1.7135565789013995e-08],
                ],
                "a": [-1.221449327608416e+176, -1.221448589891016e+176, 1.2216795723064143e+176],
                "b": [2.0974752395214363e-09, 1.335586744139722e+141, 2.1668820057952773e-06],
                "v": [-1.1188108672772565, -0.4999999999999996, 460.1878176491199],
                "sample": [-1.1188108672772565, -0.4999999999999996, 460.18781764912],
                "sigma": [1.1171141617901879, 1.6554200697771904, 1.1287730885732896e+20],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1033,
            13.0,
            0.53,
            0,
            worst_input={
                "W": [
                    [-0.89386374, 3.243556, -0.1546881],
                    [-0.3764733, -2.1428363, 0.21251091],
                    [0.19084068, 0.42616197, -0.54408467],
                ],
                "a": [-0.40248314, -0.40624505, 0.169789],
                "b": [-1.9719446, -0.38451517, -0.26901174],
                "v": [-1.3678511, 1.356342, 0.32386988],
                "sample": [0.64850664, -1.4814317, 3.1357763],
                "sigma": [3.5423532, 0.4076966, 1.8327588],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            3760000.0,
            0.34,
            0,
            worst_input={
                "W": [
                    [2.0000052, -1.9997268, 1.9999924],
                    [2.0891523, -2.0166314, -2.0000007],
                    [2.2447305, 1.9999998, 1.9999992],
                ],
                "a": [1.9999996, -1.9970009, -1.9372116],
                "b": [99.81172, -0.5000002, 1.7715373e+17],
                "v": [-0.0077157016, -5.846297e-21, 3.5268023],
                "sample": [-0.007715718, -5.846297e-21, 3.5268028],
                "sigma": [0.6276938, 2.240535e-21, 1.8126644],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            226,
            1.84e+19,
            42.45,
            151,
            worst_input={
                "W": [
                    [-27.372358492877005, 4.100848728240078, -172.42517888881918],
                    [-0.9194085905169742, 21.73922457717584, -18.466445961857097],
                    [-3.391884195720864, 0.08495412610743283, -305.90538484331717],
                ],
                "a": [-1.2716236587030559e-06, -83.30144483466991, -3.846747938393073],
                "b": [638.752454869403, 0.0008250653214198395, -0.20309836194294648],
                "v": [-0.3135700810163896, 0.8990078423664031, 4.446192359988987e-07],
                "sample": [-7.05318198359227e-05, 58.61393940757523, -0.03091376718543786],
                "sigma": [4.2292798311531144e-07, 22.539363398083648, 1.8135711014752926e-06],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            36.72,
            173,
            worst_input={
                "W": [
                    [-1.298879938354163e-06, 65.47938939157217, -0.025059686823027928],
                    [45.76569263444085, -52.35464766849586, -1.9633626837393772],
                    [744.8053043622806, 1.6449176466596491, 0.0020739444982064027],
                ],
                "a": [0.4745880687958692, 101.67304577796119, -52.904069018588075],
                "b": [0.00013589777962812324, 0.47540724578212035, -0.30711619347835384],
                "v": [20.48990158998953, 0.020316724232981725, 2.8179350133054997],
                "sample": [0.18990727741241553, 7.881791831673963, 1.9800901847727799],
                "sigma": [113.07225233259408, 0.006042320142083255, 2.166093805004735],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            128,
            4290000000.0,
            24.11,
            96,
            worst_input={
                "W": [
                    [-10.587768, -3.0031624, -943.8552],
                    [0.019277034, 46.93113, 3.134723e-07],
                    [0.010486438, -10.049722, -0.9653068],
                ],
                "a": [-1.074621e-08, -0.833233, 2.20729],
                "b": [-4.8172827, 57.807667, 0.0005356892],
                "v": [291.8444, -0.14235684, 0.05952674],
                "sample": [27.911127, -0.3561155, 0.07276759],
                "sigma": [1.8742382e-08, 0.32307982, 0.0009775303],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            20.61,
            108,
            worst_input={
                "W": [
                    [-10.587768, -3.0031624, -943.8552],
                    [0.019277034, 46.93113, 3.134723e-07],
                    [0.010486438, -10.049722, -0.9653068],
                ],
                "a": [-1.074621e-08, -0.833233, 2.20729],
                "b": [-4.8172827, 57.807667, 0.0005356892],
                "v": [291.8444, -0.14235684, 0.05952674],
                "sample": [27.911127, -0.3561155, 0.07276759],
                "sigma": [1.8742382e-08, 0.32307982, 0.0009775303],
            },
        ),
    ),
    careful_share=0.115,
)
