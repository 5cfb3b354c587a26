# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def gaussian_gibbs_step(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, u_h: rt.Balls, epsilon: rt.Balls, sigma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad u_h", "grad epsilon", "grad sigma"}:
        mask = (~wide.equal(cotangent, wide.constant(0))).any(-1, keepdims=True)
        mask_2 = ~mask
    if call.want & {"value", "grad W", "grad a", "grad v", "grad epsilon", "grad sigma"}:
        mask_v = wide.isnan(v)
        mask_sigma = sigma < wide.constant(0)
    if call.want & {"value", "grad W", "grad b", "grad v", "grad u_h", "grad sigma"}:
        plus_zero_sigma = wide.plus_zero(sigma)
        ratio = v / plus_zero_sigma
        dot = wide.total(ratio * W, -1)
        added = b + dot
        negated = -added
        exp = wide.exp(-wide.absolute(negated))
        maximum = wide.maximum(wide.of((added > wide.constant(0)) * 1.0), exp)
        added_2 = wide.constant(1) + exp
        ratio_2 = maximum / added_2
        maximum_2 = wide.maximum(wide.of((negated > wide.constant(0)) * 1.0), exp)
        ratio_3 = maximum_2 / added_2
        mask_W = wide.isnan(W)
    if call.want & {"value", "grad W", "grad b", "grad u_h", "grad sigma"}:
        mask_b = wide.isnan(b)
        mask_u_h = wide.isnan(u_h)
        mask_u_h_2 = u_h < wide.constant(0)
        mask_u_h_3 = u_h > wide.constant(1)
    if call.want & {"grad W", "grad b", "grad v", "grad u_h", "grad sigma"}:
        difference = u_h - ratio_2
        best = wide.best(difference, u_h - wide.constant(1) + ratio_3)
        mask_3 = wide.equal(wide.constant(0), best)
    if call.want & {"grad W", "grad a", "grad v", "grad epsilon", "grad sigma"}:
        mask_a = wide.isnan(a)
    if call.want & {"grad W", "grad a", "grad v", "grad sigma"}:
        mask_sigma_2 = wide.isnan(sigma)
    if call.want & {"grad W", "grad a", "grad v", "grad epsilon"}:
        mask_epsilon = wide.isnan(epsilon)
    if call.want & {"value", "grad W", "grad sigma"}:
        difference_2 = ratio_2 - u_h
        best_2 = wide.best(difference_2, wide.constant(1) - u_h - ratio_3)
        mask_4 = best_2 > wide.constant(0)
        mask_5 = mask_sigma.any(-1, keepdims=True)
        mask_6 = (mask_u_h_2 | mask_u_h_3).any(-2, keepdims=True)
        mask_7 = wide.equal(wide.absolute(sigma), wide.of([np.inf])).any(-1, keepdims=True)
        mask_8 = wide.equal(wide.absolute(v), wide.of([np.inf])).any(-1, keepdims=True)
        magnitude_W = wide.absolute(W)
        mask_9 = wide.equal(magnitude_W, wide.of([np.inf])).any(-1, keepdims=True)
        mask_10 = wide.equal(wide.absolute(ratio * W), wide.of([np.inf])).any(-1, keepdims=True)
        mask_11 = wide.equal(wide.absolute(b), wide.of([np.inf])) | mask_7 | mask_8 | mask_9 | wide.equal(wide.absolute(dot), wide.of([np.inf])) | mask_10
        mask_12 = wide.isnan(difference_2) | wide.is_unsure(best_2) | (mask_11 & wide.equal(difference_2, wide.constant(0)))
    if call.want & {"grad W", "grad v", "grad sigma"}:
        product = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x2000000000000000000000000000000, exact=False) * ratio_2
        mask_13 = mask_W & mask_3
    if call.want & {"value", "grad sigma"}:
        chosen = wide.where(mask_4, W, wide.constant(0))
        mask_14 = mask_b.any(-2, keepdims=True)
        mask_15 = mask_u_h.any(-2, keepdims=True)
        mask_16 = mask_W.any(-2, keepdims=True)
    if call.want & {"grad W", "grad sigma"}:
        mask_17 = magnitude_W < wide.of([np.inf])
        mask_18 = magnitude_W <= wide.constant(1, 262144) * magnitude_W
        product_2 = product * ratio_3
        mask_19 = wide.isnan(difference) | wide.is_unsure(best) | (mask_11 & wide.equal(difference, wide.constant(0)))
    if call.want & {"grad W", "grad b"}:
        added_3 = wide.constant(1) + wide.of(call.index("k"))
    if call.want & {"grad W", "grad epsilon"}:
        product_3 = cotangent * sigma
    if call.want & {"grad b", "grad u_h"}:
        mask_20 = mask_W.any(-1, keepdims=True) & mask_3
    if call.want & {"grad v", "grad sigma"}:
        mask_21 = mask_13.any(-2, keepdims=True)
        added_4 = wide.constant(1) + wide.of(call.index("j"))
    if "value" in call.want:
        mask_22 = mask_v | mask_14 | mask_15 | mask_16 | mask_5 | mask_6 | mask_12.any(-2, keepdims=True)
        checked = wide.void(a + epsilon * sigma + sigma * wide.total(chosen, -2), mask_22)
        results["value"] = checked
    if "grad W" in call.want:
        product_4 = wide.constant(0x3243f6a8885a308d313198a2e03707, 0x100000000000000000000000000000, exact=False) * wide.of(call.index("j"))
        total = wide.total(wide.absolute(ratio * (added_3 + product_4)), -1)
        mask_23 = wide.equal(product_2 * total, wide.constant(0))
        mask_24 = ~mask_23
        mask_25 = mask_17 & mask_18 & mask_3 & mask_24
        chosen_2 = wide.where(mask_25, wide.constant(1, 2) * cotangent * sigma, wide.where(mask_4, product_3, wide.constant(0)))
        mask_26 = mask_v | mask_a | mask_sigma_2 | mask_b | mask_W | mask_u_h | mask_epsilon | mask_5 | mask_6 | mask_13 | (mask_3 & mask_23) | (mask_17 & mask_18 & mask_3 & mask_19 & mask_24) | (mask_12 & ~mask_25)
        results["grad W"] = wide.cleared(wide.void(chosen_2, mask_26), mask_2)
    if "grad a" in call.want:
        mask_27 = mask_v | mask_a | mask_sigma | mask_sigma_2 | mask_epsilon
        results["grad a"] = wide.cleared(wide.void(cotangent, mask_27), mask_2)
    if "grad b" in call.want:
        mask_28 = wide.equal(added_3 * ratio_2 * ratio_3, wide.constant(0))
        mask_29 = mask_u_h_2 | mask_b | mask_u_h | mask_u_h_3 | (mask_28 & mask_3) | mask_20
        cleared = wide.cleared(wide.void(wide.constant(0), mask_29), mask_2)
        results["grad b"] = cleared
    if "grad v" in call.want:
        total_2 = wide.total(wide.absolute(added_4 / plus_zero_sigma * W), -1)
        mask_30 = wide.equal(product * total_2 * ratio_3, wide.constant(0))
        mask_31 = mask_v | mask_a | mask_sigma | mask_sigma_2 | mask_epsilon | mask_21 | (mask_3 & mask_30).any(-2, keepdims=True)
        cleared_2 = wide.cleared(wide.void(wide.constant(0), mask_31), mask_2)
        results["grad v"] = cleared_2
    if "grad u_h" in call.want:
        checked_2 = wide.void(wide.constant(0), mask_u_h_2 | mask_b | mask_u_h | mask_u_h_3 | mask_20)
        results["grad u_h"] = wide.cleared(checked_2, mask_2)
    if "grad epsilon" in call.want:
        checked_3 = wide.void(product_3, mask_v | mask_a | mask_sigma | mask_epsilon)
        results["grad epsilon"] = wide.cleared(checked_3, mask_2)
    if "grad sigma" in call.want:
        total_3 = wide.total(wide.absolute(-(v * added_4 / sigma ** 2 * W)), -1)
        mask_32 = wide.equal(product_2 * total_3, wide.constant(0))
        mask_33 = ~mask_32
        mask_34 = mask_17 & mask_18 & mask_3 & mask_33
        total_4 = wide.total(wide.where(mask_34, wide.constant(1, 2) * W, chosen), -2)
        mask_35 = (mask_17 & mask_18 & mask_3 & mask_19 & mask_33) | (mask_12 & ~mask_34)
        mask_36 = mask_v | mask_a | mask_sigma_2 | mask_14 | mask_15 | mask_16 | mask_5 | mask_6 | mask_21 | (mask_3 & mask_32).any(-2, keepdims=True) | mask_35.any(-2, keepdims=True)
        cleared_3 = wide.cleared(wide.void(cotangent * (epsilon + total_4), mask_36), mask_2)
        results["grad sigma"] = cleared_3
    return results


def _gaussian_gibbs_step_for_series(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, u_h: rt.Balls, epsilon: rt.Balls, sigma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad W", "grad a", "grad epsilon", "grad sigma"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad W", "grad sigma"}:
        added = wide.constant(1) + wide.exp(-(b + wide.total((v / sigma) * W, -1)))
        mask = u_h < wide.constant(1) / added
    if call.want & {"value", "grad sigma"}:
        dot = wide.total(wide.of((mask) * 1.0) * W, -2)
    if call.want & {"grad W", "grad epsilon"}:
        product = cotangent * sigma
    if "value" in call.want:
        results["value"] = a + epsilon * sigma + sigma * dot
    if "grad W" in call.want:
        chosen = wide.where(~mask_cotangent & mask, product, wide.constant(0))
        results["grad W"] = chosen
    if "grad a" in call.want:
        results["grad a"] = wide.where(mask_cotangent, wide.constant(0), cotangent)
    if "grad b" in call.want:
        results["grad b"] = wide.constant(0)
    if "grad v" in call.want:
        results["grad v"] = wide.constant(0)
    if "grad u_h" in call.want:
        results["grad u_h"] = wide.constant(0)
    if "grad epsilon" in call.want:
        results["grad epsilon"] = wide.where(mask_cotangent, wide.constant(0), product)
    if "grad sigma" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), cotangent * epsilon + cotangent * dot)
        results["grad sigma"] = chosen_2
    return results


def _gaussian_gibbs_step_with_alternatives(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, u_h: rt.Balls, epsilon: rt.Balls, sigma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad u_h", "grad epsilon", "grad sigma"}:
        mask = (~wide.equal(cotangent, wide.constant(0))).any(-1, keepdims=True)
        mask_2 = ~mask
    if call.want & {"value", "grad W", "grad a", "grad v", "grad epsilon", "grad sigma"}:
        mask_v = wide.isnan(v)
        mask_sigma = sigma < wide.constant(0)
    if call.want & {"value", "grad W", "grad b", "grad v", "grad u_h", "grad sigma"}:
        plus_zero_sigma = wide.plus_zero(sigma)
        ratio = v / plus_zero_sigma
        dot = wide.total(ratio * W, -1)
        added = b + dot
        negated = -added
        exp = wide.exp(-wide.absolute(negated))
        maximum = wide.maximum(wide.of((added > wide.constant(0)) * 1.0), exp)
        added_2 = wide.constant(1) + exp
        ratio_2 = maximum / added_2
        maximum_2 = wide.maximum(wide.of((negated > wide.constant(0)) * 1.0), exp)
        ratio_3 = maximum_2 / added_2
        mask_W = wide.isnan(W)
    if call.want & {"value", "grad W", "grad b", "grad u_h", "grad sigma"}:
        mask_b = wide.isnan(b)
        mask_u_h = wide.isnan(u_h)
        mask_u_h_2 = u_h < wide.constant(0)
        mask_u_h_3 = u_h > wide.constant(1)
    if call.want & {"grad W", "grad b", "grad v", "grad u_h", "grad sigma"}:
        difference = u_h - ratio_2
        best = wide.best(difference, u_h - wide.constant(1) + ratio_3)
        mask_3 = wide.equal(wide.constant(0), best)
    if call.want & {"grad W", "grad a", "grad v", "grad epsilon", "grad sigma"}:
        mask_a = wide.isnan(a)
    if call.want & {"grad W", "grad a", "grad v", "grad sigma"}:
        mask_sigma_2 = wide.isnan(sigma)
    if call.want & {"grad W", "grad a", "grad v", "grad epsilon"}:
        mask_epsilon = wide.isnan(epsilon)
    if call.want & {"value", "grad W", "grad sigma"}:
        difference_2 = ratio_2 - u_h
        best_2 = wide.best(difference_2, wide.constant(1) - u_h - ratio_3)
        mask_4 = best_2 > wide.constant(0)
        mask_5 = mask_sigma.any(-1, keepdims=True)
        mask_6 = (mask_u_h_2 | mask_u_h_3).any(-2, keepdims=True)
        mask_7 = wide.equal(wide.absolute(sigma), wide.of([np.inf])).any(-1, keepdims=True)
        mask_8 = wide.equal(wide.absolute(v), wide.of([np.inf])).any(-1, keepdims=True)
        magnitude_W = wide.absolute(W)
        mask_9 = wide.equal(magnitude_W, wide.of([np.inf])).any(-1, keepdims=True)
        mask_10 = wide.equal(wide.absolute(ratio * W), wide.of([np.inf])).any(-1, keepdims=True)
        mask_11 = wide.equal(wide.absolute(b), wide.of([np.inf])) | mask_7 | mask_8 | mask_9 | wide.equal(wide.absolute(dot), wide.of([np.inf])) | mask_10
        mask_12 = wide.isnan(difference_2) | wide.is_unsure(best_2) | (mask_11 & wide.equal(difference_2, wide.constant(0)))
    if call.want & {"grad W", "grad v", "grad sigma"}:
        mask_13 = mask_W & mask_3
    if call.want & {"value", "grad sigma"}:
        chosen = wide.where(mask_4, W, wide.constant(0))
        mask_14 = mask_b.any(-2, keepdims=True)
        mask_15 = mask_u_h.any(-2, keepdims=True)
        mask_16 = mask_W.any(-2, keepdims=True)
    if call.want & {"grad W", "grad sigma"}:
        mask_17 = magnitude_W < wide.of([np.inf])
        mask_18 = magnitude_W <= wide.constant(1, 262144) * magnitude_W
        product = ratio_2 * ratio_3
        mask_19 = wide.isnan(difference) | wide.is_unsure(best) | (mask_11 & wide.equal(difference, wide.constant(0)))
    if call.want & {"grad W", "grad b"}:
        added_3 = wide.constant(1) + wide.of(call.index("k"))
    if call.want & {"grad W", "grad epsilon"}:
        product_2 = cotangent * sigma
    if call.want & {"grad b", "grad u_h"}:
        mask_20 = mask_W.any(-1, keepdims=True) & mask_3
    if call.want & {"grad v", "grad sigma"}:
        mask_21 = mask_13.any(-2, keepdims=True)
        added_4 = wide.constant(1) + wide.of(call.index("j"))
    if "value" in call.want:
        mask_22 = mask_v | mask_14 | mask_15 | mask_16 | mask_5 | mask_6 | mask_12.any(-2, keepdims=True)
        checked = wide.void(a + epsilon * sigma + sigma * wide.total(chosen, -2), mask_22)
        results["value"] = checked
    if "grad W" in call.want:
        magnitude = wide.absolute(ratio * (added_3 + wide.pi() * wide.of(call.index("j"))))
        mask_23 = wide.equal(product * wide.total(magnitude, -1) / wide.pi(), wide.constant(0))
        mask_24 = ~mask_23
        mask_25 = mask_17 & mask_18 & mask_3 & mask_24
        chosen_2 = wide.where(mask_25, wide.constant(1, 2) * cotangent * sigma, wide.where(mask_4, product_2, wide.constant(0)))
        mask_26 = mask_v | mask_a | mask_sigma_2 | mask_b | mask_W | mask_u_h | mask_epsilon | mask_5 | mask_6 | mask_13 | (mask_3 & mask_23) | (mask_17 & mask_18 & mask_3 & mask_19 & mask_24) | (mask_12 & ~mask_25)
        results["grad W"] = wide.cleared(wide.void(chosen_2, mask_26), mask_2)
    if "grad a" in call.want:
        mask_27 = mask_v | mask_a | mask_sigma | mask_sigma_2 | mask_epsilon
        results["grad a"] = wide.cleared(wide.void(cotangent, mask_27), mask_2)
    if "grad b" in call.want:
        mask_28 = wide.equal(added_3 * ratio_2 * ratio_3, wide.constant(0))
        mask_29 = mask_u_h_2 | mask_b | mask_u_h | mask_u_h_3 | (mask_28 & mask_3) | mask_20
        cleared = wide.cleared(wide.void(wide.constant(0), mask_29), mask_2)
        results["grad b"] = cleared
    if "grad v" in call.want:
        total = wide.total(wide.absolute(added_4 / plus_zero_sigma * W), -1)
        mask_30 = wide.equal(ratio_2 * total * ratio_3 / wide.pi(), wide.constant(0))
        mask_31 = mask_v | mask_a | mask_sigma | mask_sigma_2 | mask_epsilon | mask_21 | (mask_3 & mask_30).any(-2, keepdims=True)
        cleared_2 = wide.cleared(wide.void(wide.constant(0), mask_31), mask_2)
        results["grad v"] = cleared_2
    if "grad u_h" in call.want:
        checked_2 = wide.void(wide.constant(0), mask_u_h_2 | mask_b | mask_u_h | mask_u_h_3 | mask_20)
        results["grad u_h"] = wide.cleared(checked_2, mask_2)
    if "grad epsilon" in call.want:
        checked_3 = wide.void(product_2, mask_v | mask_a | mask_sigma | mask_epsilon)
        results["grad epsilon"] = wide.cleared(checked_3, mask_2)
    if "grad sigma" in call.want:
        total_2 = wide.total(wide.absolute(-(v * added_4 / sigma ** 2 * W)), -1)
        mask_32 = wide.equal(product * total_2 / wide.pi(), wide.constant(0))
        mask_33 = ~mask_32
        mask_34 = mask_17 & mask_18 & mask_3 & mask_33
        total_3 = wide.total(wide.where(mask_34, wide.constant(1, 2) * W, chosen), -2)
        mask_35 = (mask_17 & mask_18 & mask_3 & mask_19 & mask_33) | (mask_12 & ~mask_34)
        mask_36 = mask_v | mask_a | mask_sigma_2 | mask_14 | mask_15 | mask_16 | mask_5 | mask_6 | mask_21 | (mask_3 & mask_32).any(-2, keepdims=True) | mask_35.any(-2, keepdims=True)
        cleared_3 = wide.cleared(wide.void(cotangent * (epsilon + total_3), mask_36), mask_2)
        results["grad sigma"] = cleared_3
    return results


gaussian_gibbs_step.for_series = _gaussian_gibbs_step_for_series
gaussian_gibbs_step.with_alternatives = _gaussian_gibbs_step_with_alternatives
gaussian_gibbs_step.report = rt.Report(
    rewrites=("sigmoid",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            139.0,
            0.2,
            0,
            worst_input={
                "W": [
                    [-1.000000001671901, -1.0000000016718016, 1.000000001671591],
                    [1.000000001671888, 1.0000000016718877, -1.0000000016718875],
                    [-0.9999998270929276, -1.0000000016718875, -0.9990638426617431],
                ],
                "a": [-5.260250423209865e-77, 1.2606019510405804, 0.21854654806188717],
                "b": [0.4999993624169882, 0.9999999999461421, -2.0000000000000004],
                "v": [-2.000000083934699, -0.49999999999999345, -1.404959197671858e-19],
                "u_h": [0.4999993624169911, 0.9861055399872186, 0.8503237584863266],
                "epsilon": [-0.49999936241699106, 0.9861055399872186, 0.8503237584863265],
                "sigma": [3.1218319385196245, 18052.25114050557, 9.201383079992785e+83],
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            32.0,
            0.01,
            0,
            worst_input={
                "W": [
                    [-0.3573660361597194, -0.8426017949499214, -0.5781733249517932],
                    [-2.7713156893151014, -2.039668290939874, -2.163715994154484],
                    [0.3041133949997635, 0.1768312701426561, 2.9264800725747597],
                ],
                "a": [0.9529320962513088, 2.1021543012980075, 2.6375493437802318],
                "b": [0.2081384590138926, -0.432411219610359, -1.283705352205387],
                "v": [-3.599994687995112, 0.49347914919775526, 0.34048948025336784],
                "u_h": [0.8455855716060232, 0.2732785170723384, 0.28590551581322177],
                "epsilon": [0.9808360533500664, 1.8804468550344993, -1.6832803897503263],
                "sigma": [1.3734336169734993, 3.8779944358487066, 0.26027231712189425],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            359.0,
            0.23,
            0,
            worst_input={
                "W": [
                    [4.6527366e-05, 461990670000000.0, 45.150032],
                    [0.42740822, -1.174859e-11, -0.0070365537],
                    [9.6613204e-29, -1.9994533, 0.0057646628],
                ],
                "a": [6.4253014e+23, -99.75065, 3.2555547],
                "b": [-437.00433, -0.49997976, 0.5000022],
                "v": [0.20180984, 0.99998915, 0.4495112],
                "u_h": [0.22164173, 0.4454839, 0.07242823],
                "epsilon": [-6.4253014e+23, -99.75066, 3.6398058],
                "sigma": [0.9987642, 1.0, 1624121100.0],
                "cotangent": [0.7928438, -0.96974623, -1.1014487],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            193.0,
            0.01,
            0,
            worst_input={
                "W": [
                    [0.963712, -2.5586188, 0.12546565],
                    [0.46591002, -0.99059755, 0.9786051],
                    [0.25589103, 0.24657919, 1.8899356],
                ],
                "a": [-0.15602352, -61.113094, -0.17512016],
                "b": [2.3063111, 0.93915355, -4.3927813],
                "v": [-0.53376853, 0.20860474, 1.8238965],
                "u_h": [0.071821116, 0.86281383, 0.14537226],
                "epsilon": [-3.132169, 1.0961492, -1.5028106],
                "sigma": [0.14708644, 0.82903725, 0.14731751],
                "cotangent": [0.50341177, -1.2101436, -0.9711823],
                "repeats along n_k": [1, 1, 10],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            152,
            1.84e+19,
            0.8,
            3,
            worst_input={
                "W": [
                    [9.194029678842714e-150, -8.747283971419501e-237, 1.1088816598160312e-299],
                    [1.5124309245187187e+189, -7.90331699889769e+53, 6.4587948151851176e-226],
                    [
                        -4.6444385613949824e+259,
                        -1.2445585667036089e+148,
                        -9.580952794377365e-283,
                    ],
                ],
                "a": [-1.5215952932566872e+124, -4.086017473764925e+274, 1.7544617708989106e+240],
                "b": [8.91827028211633e-173, 2.7769254044826583e-162, -0.0013458895628230667],
                "v": [8.03927033379447e-105, -8.07468316259119e+27, 1.0928745774829825e-90],
                "u_h": [4.716070558964656e-184, 4.0420927649292775e-285, 2.7136204628792977e-230],
                "epsilon": [5.965025408533924e+156, -8.648529119317328e-234, -3.0642110878407266e-65],
                "sigma": [2.5268777569598344e+302, 3.4308188897468033e-230, 2.454460579611396e+226],
                "cotangent": [1.0, 0.0, 0.0],
                "repeats along n_j": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            152,
            1.06e+19,
            0.24,
            4,
            worst_input={
                "W": [
                    [-3.102757029302003e-297, 8.97647895411916e-165, 1.352261864586728e+55],
                    [-2.9787616099877164e+183, 1.513890637539414e-90, 9.53445501492183e-50],
                    [1.627248838080545e-231, 1.5372580804820527e+193, -1.1277183190574562e-155],
                ],
                "a": [2.8991436023131425e+294, -6.567764269009198e+84, -2.562239446462941e-264],
                "b": [1.3459820553138667e+36, -7.506803444996782e+188, -5.51739116823394e+261],
                "v": [2.319711422297148e+300, -2.724212672151876e-127, -1.1550299153203852e+157],
                "u_h": [2.2393957291354527e-261, 1.911496718789466e-205, 2.105369227565287e-192],
                "epsilon": [-1.2716469832398448e-191, -2.7991853184497487e-105, -4.8736351838240636e-179],
                "sigma": [7.394079286726321e-48, 1.936558129482677e+259, 7.32999077861505e-249],
                "cotangent": [0.0, 1.0, 0.0],
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            88,
            2100000.0,
            0.47,
            1,
            worst_input={
                "W": [
                    [-8.0498564e-17, 1.0827186e-24, 1.9999999],
                    [-3.0455186, -2291.1167, 0.2867589],
                    [-1.2396444e-14, 5502.7974, -0.57031614],
                ],
                "a": [1.0086966e-17, -1.3988868e+19, -2.8172472],
                "b": [-0.19835413, 0.008250582, 0.12884916],
                "v": [0.39260986, -3.7507598, -0.6451955],
                "u_h": [2.5890319e-12, 0.4655011, 0.0],
                "epsilon": [-581429360000.0, -3.176196e+19, 1.4944285],
                "sigma": [7.773961e-08, 2.8664258, 0.43910766],
                "cotangent": [1.8799449, -1.600013, 0.44629297],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            88,
            1080000000.0,
            0.08,
            1,
            worst_input={
                "W": [
                    [-8.0498564e-17, 1.0827186e-24, 1.9999999],
                    [-3.0455186, -2291.1167, 0.2867589],
                    [-1.2396444e-14, 5502.7974, -0.57031614],
                ],
                "a": [1.0086966e-17, -1.3988868e+19, -2.8172472],
                "b": [-0.19835413, 0.008250582, 0.12884916],
                "v": [0.39260986, -3.7507598, -0.6451955],
                "u_h": [2.5890319e-12, 0.4655011, 0.0],
                "epsilon": [-581429360000.0, -3.176196e+19, 1.4944285],
                "sigma": [7.773961e-08, 2.8664258, 0.43910766],
                "cotangent": [1.8799449, -1.600013, 0.44629297],
            },
        ),
    ),
    careful_share=0.073,
)
