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
            1777,
            1.06e+18,
            0.55,
            0,
            worst_input={
                "W": [
                    [2.604142369262122e-93, 2.3689564470334133e-93, 2.6041423692621227e-93],
                    [2.6041424478867107e-93, 2.604142369262124e-93, 2.563097806682482e-93],
                    [-2.6041423702167535e-93, -2.6040601614471224e-93, 2.604142369262123e-93],
                ],
                "a": [0.37562844534457374, 8.470538712589053e+28, 2.000000000000025],
                "b": [-1.99999999651821, -1.9285854357811407, -0.0004201157426244944],
                "v": [-2.8059525368337422e-18, 3.7799591812768965, -1.2364594023265895e-242],
                "sample": [-2.8059525368337422e-18, 3.7799591812768965, 1.2364594361819313e-242],
                "sigma": [2.000000001604992, 0.448679078533606, 0.008181613288256343],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            4.78e+18,
            0.44,
            0,
            worst_input={
                "W": [
                    [-6.704641315120439, 0.9999999999999999, -938970877.0133655],
                    [1.0519639049684035, 0.055849327480383015, -98511250.4645852],
                    [-1.983449706641024e-53, -3.4164831913449137e-276, 0.001041410662488995],
                ],
                "a": [11738.49294153361, 0.7940116574172, 3.7687305122342605e+112],
                "b": [-3.60337095995585, 0.43585254440725735, 1.1792794076530161e-23],
                "v": [0.7345065454699642, -0.47025554441762535, -0.0014045868322803408],
                "sample": [0.7345065454699642, -0.47025554441762535, 0.0014045883427192384],
                "sigma": [36984634870.70732, 6.86365344452682e-33, 171711739293811.22],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1036,
            17.0,
            0.5,
            0,
            worst_input={
                "W": [
                    [1.3222867, 2.0509715, 0.008917261],
                    [0.34057698, -2.8348966, -1.3071488],
                    [-0.2890376, -0.7034739, -0.25007516],
                ],
                "a": [-0.5089334, 1.3820026, -0.3281397],
                "b": [0.34464204, 1.3651359, 1.437512],
                "v": [0.08059852, -0.53172237, -2.9623246],
                "sample": [-0.17747414, 0.25689113, 0.028416889],
                "sigma": [5.3298244, 2.9453866, 0.9541852],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            666000000.0,
            0.41,
            0,
            worst_input={
                "W": [
                    [-1.0704403e-19, -1.0671595e-19, 1.0705588e-19],
                    [1.07042264e-19, 1.0705198e-19, 1.0721537e-19],
                    [1.07045753e-19, 1.07043685e-19, 1.07044067e-19],
                ],
                "a": [2.2343322e+16, -0.00040175387, -2.8499734e-13],
                "b": [-1.063601e-15, 1.2218843e+21, -1.1260166],
                "v": [61.48945, -0.9730508, -0.23638824],
                "sample": [61.50422, -0.973051, -0.23638824],
                "sigma": [6.15633, 2.7383157e-06, 1.05154314e-07],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            217,
            1.84e+19,
            42.71,
            145,
            worst_input={
                "W": [
                    [-8.569695263961267e-06, -477.38716616722377, 0.0006219811468201517],
                    [0.8933839822775841, 250.6219819347886, -0.4149412920734402],
                    [6.561493295061283e-05, 1.5336426435455066, -0.43522287820289907],
                ],
                "a": [-0.00032607716437269604, 0.5654089636664832, 2.190317942455854],
                "b": [-91.38999862767555, -1.3223059274102393, -1.9459718921105877],
                "v": [1.5914081152541382, -5.0928070139185467e-08, 0.0009345565149390387],
                "sample": [0.0032538670209790012, 1.1104777160259768e-07, 1.760297045324887],
                "sigma": [2.6096118392864345e-08, 0.0031452115818574504, 0.9054311231222028],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            36.29,
            181,
            worst_input={
                "W": [
                    [-0.298967715337645, -23.264514735504704, 0.00016371241792396707],
                    [-1.1789952327562867, -121.76976507900933, -3.6995405853435193],
                    [0.4961243104792784, -1.353249521680804e-05, 5.851852811939642],
                ],
                "a": [2.484804475160679e-06, -2.021904447332462, 0.017084375571434773],
                "b": [-81.40909150394664, -0.7179936310521399, -0.006318139980405315],
                "v": [4.0661128008504676e-07, 2.2361467318098476e-08, -0.1863572684516488],
                "sample": [2.4422232737651948, 6.495977991370811e-06, -695.6221898171724],
                "sigma": [0.0045210857781562905, 0.3797884348132074, 0.7067141017122995],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            128,
            4290000000.0,
            23.01,
            93,
            worst_input={
                "W": [
                    [-2.229917, 18.398174, -6.1949005],
                    [-6.8858824, 2.6946259, -0.00095124036],
                    [-107.06347, -2.477719e-06, 1.6725656],
                ],
                "a": [-10.3244, 3.0633276, 0.18127854],
                "b": [-71.93987, -87.36769, 2.1863376e-05],
                "v": [0.01751591, -0.014555923, 0.81539255],
                "sample": [0.024540983, 8.4717854e-08, -0.30785766],
                "sigma": [45.17864, 0.0018890337, 2.6490765e-08],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            19.87,
            104,
            worst_input={
                "W": [
                    [-0.45827368, 1.0516739, -0.45689878],
                    [0.2265937, 3.8479662, 3.328802],
                    [2.3212473, -0.7209647, 0.7197163],
                ],
                "a": [-0.9708779, 0.36495948, -0.14041565],
                "b": [0.23295382, -0.16973351, 1.2112459],
                "v": [0.27881676, 3.7571948, 0.16241737],
                "sample": [0.8524474, 0.27440947, -1.662257],
                "sigma": [0.3612788, 0.17469917, 0.44741324],
            },
        ),
    ),
    careful_share=0.215,
)
