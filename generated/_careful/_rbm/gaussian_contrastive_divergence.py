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
        exp = wide.exp(-wide.absolute(negated))
    if call.want & {"value", "grad W", "grad b", "grad v", "grad sigma"}:
        dot_2 = wide.total(v / sigma * W, -1)
        added_2 = b + dot_2
        negated_2 = -added_2
        exp_2 = wide.exp(-wide.absolute(negated_2))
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
    if call.want & {"grad W", "grad a"}:
        mask_a = wide.isnan(a)
    if call.want & {"grad v", "grad sigma"}:
        dot_3 = wide.total(ratio_2 * W, -2)
    if call.want & {"grad sample", "grad sigma"}:
        dot_4 = wide.total(ratio * W, -2)
    if "value" in call.want:
        ratio_3 = square / square_sigma
        ratio_4 = square_2 / square_sigma
        difference_3 = wide.constant(1, 2) * wide.total(ratio_3, -1) - wide.constant(1, 2) * wide.total(ratio_4, -1)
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
        difference_4 = added_7 + wide.constant(2) * total_2 * square_3 - wide.constant(2) * picked_2 * picked_3
        best = wide.best(difference_3 + total - total_2, -(wide.constant(1, 2) * difference_4 / square_3))
        results["value"] = wide.void(best, mask)
    if "grad W" in call.want:
        difference_5 = cotangent * sample * ratio / sigma - cotangent * v * ratio_2 / sigma
        exp_3 = wide.exp(negated)
        mask_3 = exp_3 <= wide.constant(1, 8)
        exp_4 = wide.exp(negated_2)
        mask_4 = exp_4 <= wide.constant(1, 8)
        exp_5 = wide.exp(-(wide.constant(4) * added_2))
        difference_6 = dot_2 - dot
        exp_6 = wide.exp(difference_6)
        added_8 = wide.constant(1) + exp_6
        exp_7 = wide.exp(wide.constant(2) * difference_6)
        added_9 = added_8 + exp_7
        exp_8 = wide.exp(wide.constant(3) * difference_6)
        exp_9 = wide.exp(wide.constant(4) * difference_6)
        exp_10 = wide.exp(-(wide.constant(3) * added_2))
        magnitude = wide.absolute(-(added_8 * exp_10 * (wide.constant(1) + exp_7)))
        added_10 = wide.absolute(exp_5 * (added_9 + exp_8 + exp_9)) + magnitude
        mask_5 = wide.equal(cotangent, wide.constant(1)) & wide.equal(v, sample) & (wide.absolute(dot_2 / b) <= wide.constant(1, 8)) & (wide.absolute(dot / b) <= wide.constant(1, 8)) & mask_3 & mask_4 & (added_10 <= wide.constant(1, 1048576))
        exp_11 = wide.exp(-(wide.constant(2) * added_2))
        blur = wide.blur(wide.constant(1) - exp_4 * added_8 + exp_11 * added_9, added_10)
        ratio_5 = sample * exp_4 * (exp_6 - wide.constant(1)) * blur / sigma
        best_2 = wide.best(difference_5, wide.where(mask_5, -ratio_5, wide.of([np.nan])))
        difference_7 = v - sample + sample * exp_3 - v * exp_4
        magnitude_2 = wide.absolute(exp_5 * (v - sample * exp_9) / difference_7)
        product = wide.exp(-(wide.constant(5) * added_2)) * (v - sample * wide.exp(wide.constant(5) * difference_6))
        added_11 = magnitude_2 + wide.absolute(-(product / difference_7))
        mask_6 = mask_3 & mask_4 & (added_11 <= wide.constant(1, 1048576))
        difference_8 = wide.constant(1) - exp_10 * (v - sample * exp_8) / difference_7
        added_12 = difference_8 + exp_11 * (v - sample * exp_7) / difference_7
        product_2 = cotangent / sigma * difference_7 * wide.blur(added_12, added_11)
        best_3 = wide.best(best_2, wide.where(mask_6, -product_2, wide.of([np.nan])))
        results["grad W"] = wide.void(best_3, mask_a | mask)
    if "grad a" in call.want:
        checked = wide.void(cotangent * (sample - v) / square_sigma, mask_a | mask_sigma)
        results["grad a"] = checked
    if "grad b" in call.want:
        maximum_3 = wide.maximum(wide.of(negated > wide.constant(0) * 1.0), exp)
        product_3 = wide.exp(b) * (maximum_3 / added_3) * (wide.exp(dot_2) - wide.exp(dot))
        maximum_4 = wide.maximum(wide.of(negated_2 > wide.constant(0) * 1.0), exp_2)
        best_4 = wide.best(ratio - ratio_2, -(product_3 * (maximum_4 / added_4)))
        difference_9 = dot - dot_2
        maximum_5 = wide.maximum(added_2, added)
        exp_12 = wide.exp(-wide.absolute(maximum_5))
        maximum_6 = wide.maximum(wide.of(maximum_5 > wide.constant(0) * 1.0), exp_12)
        product_4 = wide.sign(difference_9) * (maximum_6 / (wide.constant(1) + exp_12))
        minimum = wide.minimum(added_2, added)
        exp_13 = wide.exp(-wide.absolute(minimum))
        maximum_7 = wide.maximum(exp_13, wide.of(-minimum > wide.constant(0) * 1.0))
        product_5 = product_4 * (maximum_7 / (wide.constant(1) + exp_13)) * wide.expm1(-wide.absolute(difference_9))
        checked_2 = wide.void(cotangent * wide.best(best_4, -product_5), mask)
        results["grad b"] = checked_2
    if "grad v" in call.want:
        checked_3 = wide.void(cotangent * (difference / sigma - dot_3) / sigma, wide.isnan(sample) | mask)
        results["grad v"] = checked_3
    if "grad sample" in call.want:
        checked_4 = wide.void(cotangent * (dot_4 - difference_2 / sigma) / sigma, wide.isnan(v) | mask)
        results["grad sample"] = checked_4
    if "grad sigma" in call.want:
        added_13 = square_2 / sigma - square / sigma - sample * dot_4 + v * dot_3
        product_a = wide.constant(2) * a
        added_14 = product_a * v - product_a * sample - v ** 2 + sample ** 2
        ratio_6 = (added_14 - sample * sigma * dot_4 + sigma * v * dot_3) / sigma
        checked_5 = wide.void(cotangent * wide.best(added_13, ratio_6) / square_sigma, mask)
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
