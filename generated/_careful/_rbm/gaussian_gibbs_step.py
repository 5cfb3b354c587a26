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
        mask_W = wide.isnan(W)
    if call.want & {"value", "grad W", "grad b", "grad u_h", "grad sigma"}:
        mask_b = wide.isnan(b)
        mask_u_h = wide.isnan(u_h)
        mask_u_h_2 = u_h < wide.constant(0)
        mask_u_h_3 = u_h > wide.constant(1)
    if call.want & {"grad W", "grad b", "grad v", "grad u_h", "grad sigma"}:
        mask_3 = wide.equal(ratio_2, u_h)
    if call.want & {"grad W", "grad a", "grad v", "grad epsilon", "grad sigma"}:
        mask_a = wide.isnan(a)
    if call.want & {"grad W", "grad b", "grad v", "grad sigma"}:
        maximum_2 = wide.maximum(wide.of((negated > wide.constant(0)) * 1.0), exp)
        ratio_3 = maximum_2 / added_2
    if call.want & {"grad W", "grad a", "grad v", "grad sigma"}:
        mask_sigma_2 = wide.isnan(sigma)
    if call.want & {"grad W", "grad a", "grad v", "grad epsilon"}:
        mask_epsilon = wide.isnan(epsilon)
    if call.want & {"value", "grad W", "grad sigma"}:
        mask_4 = u_h < ratio_2
        mask_5 = mask_sigma.any(-1, keepdims=True)
        mask_6 = (mask_u_h_2 | mask_u_h_3).any(-2, keepdims=True)
        difference = ratio_2 - u_h
        mask_7 = wide.equal(wide.absolute(sigma), wide.of([np.inf])).any(-1, keepdims=True)
        mask_8 = wide.equal(wide.absolute(v), wide.of([np.inf])).any(-1, keepdims=True)
        magnitude_W = wide.absolute(W)
        mask_9 = wide.equal(magnitude_W, wide.of([np.inf])).any(-1, keepdims=True)
        mask_10 = wide.equal(wide.absolute(ratio * W), wide.of([np.inf])).any(-1, keepdims=True)
        mask_11 = wide.equal(wide.absolute(b), wide.of([np.inf])) | mask_7 | mask_8 | mask_9 | wide.equal(wide.absolute(dot), wide.of([np.inf])) | mask_10
        mask_12 = wide.isnan(difference) | wide.is_unsure(difference) | (mask_11 & wide.equal(difference, wide.constant(0)))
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
    if call.want & {"grad W", "grad b"}:
        added_3 = wide.constant(1) + wide.of(call.index("k"))
    if call.want & {"grad W", "grad epsilon"}:
        product_3 = cotangent * sigma
    if call.want & {"grad b", "grad u_h"}:
        mask_19 = mask_W.any(-1, keepdims=True) & mask_3
    if call.want & {"grad v", "grad sigma"}:
        mask_20 = mask_13.any(-2, keepdims=True)
        added_4 = wide.constant(1) + wide.of(call.index("j"))
    if "value" in call.want:
        mask_21 = mask_v | mask_14 | mask_15 | mask_16 | mask_5 | mask_6 | mask_12.any(-2, keepdims=True)
        checked = wide.void(a + epsilon * sigma + sigma * wide.total(chosen, -2), mask_21)
        results["value"] = checked
    if "grad W" in call.want:
        product_4 = wide.constant(0x3243f6a8885a308d313198a2e03707, 0x100000000000000000000000000000, exact=False) * wide.of(call.index("j"))
        total = wide.total(wide.absolute(ratio * (added_3 + product_4)), -1)
        mask_22 = wide.equal(product_2 * total, wide.constant(0))
        mask_23 = mask_17 & mask_18 & mask_3 & ~mask_22
        chosen_2 = wide.where(mask_23, wide.constant(1, 2) * cotangent * sigma, wide.where(mask_4, product_3, wide.constant(0)))
        mask_24 = mask_v | mask_a | mask_sigma_2 | mask_b | mask_W | mask_u_h | mask_epsilon | mask_5 | mask_6 | mask_13 | (mask_3 & mask_22) | (mask_12 & ~mask_23)
        results["grad W"] = wide.cleared(wide.void(chosen_2, mask_24), mask_2)
    if "grad a" in call.want:
        mask_25 = mask_v | mask_a | mask_sigma | mask_sigma_2 | mask_epsilon
        results["grad a"] = wide.cleared(wide.void(cotangent, mask_25), mask_2)
    if "grad b" in call.want:
        mask_26 = wide.equal(added_3 * ratio_2 * ratio_3, wide.constant(0))
        mask_27 = mask_u_h_2 | mask_b | mask_u_h | mask_u_h_3 | mask_19 | (mask_3 & mask_26)
        cleared = wide.cleared(wide.void(wide.constant(0), mask_27), mask_2)
        results["grad b"] = cleared
    if "grad v" in call.want:
        total_2 = wide.total(wide.absolute(added_4 / plus_zero_sigma * W), -1)
        mask_28 = wide.equal(product * total_2 * ratio_3, wide.constant(0))
        mask_29 = mask_v | mask_a | mask_sigma | mask_sigma_2 | mask_epsilon | mask_20 | (mask_3 & mask_28).any(-2, keepdims=True)
        cleared_2 = wide.cleared(wide.void(wide.constant(0), mask_29), mask_2)
        results["grad v"] = cleared_2
    if "grad u_h" in call.want:
        checked_2 = wide.void(wide.constant(0), mask_u_h_2 | mask_b | mask_u_h | mask_u_h_3 | mask_19)
        results["grad u_h"] = wide.cleared(checked_2, mask_2)
    if "grad epsilon" in call.want:
        checked_3 = wide.void(product_3, mask_v | mask_a | mask_sigma | mask_epsilon)
        results["grad epsilon"] = wide.cleared(checked_3, mask_2)
    if "grad sigma" in call.want:
        total_3 = wide.total(wide.absolute(-(v * added_4 / sigma ** 2 * W)), -1)
        mask_30 = wide.equal(product_2 * total_3, wide.constant(0))
        mask_31 = mask_17 & mask_18 & mask_3 & ~mask_30
        total_4 = wide.total(wide.where(mask_31, wide.constant(1, 2) * W, chosen), -2)
        mask_32 = mask_v | mask_a | mask_sigma_2 | mask_14 | mask_15 | mask_16 | mask_5 | mask_6 | mask_20 | (mask_3 & mask_30).any(-2, keepdims=True) | (mask_12 & ~mask_31).any(-2, keepdims=True)
        cleared_3 = wide.cleared(wide.void(cotangent * (epsilon + total_4), mask_32), mask_2)
        results["grad sigma"] = cleared_3
    return results


def _gaussian_gibbs_step_for_series(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, u_h: rt.Balls, epsilon: rt.Balls, sigma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad W", "grad a", "grad epsilon", "grad sigma"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad W", "grad sigma"}:
        added = wide.constant(1) + wide.exp(-(b + wide.total(v / sigma * W, -1)))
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
        mask_W = wide.isnan(W)
    if call.want & {"value", "grad W", "grad b", "grad u_h", "grad sigma"}:
        mask_b = wide.isnan(b)
        mask_u_h = wide.isnan(u_h)
        mask_u_h_2 = u_h < wide.constant(0)
        mask_u_h_3 = u_h > wide.constant(1)
    if call.want & {"grad W", "grad b", "grad v", "grad u_h", "grad sigma"}:
        mask_3 = wide.equal(ratio_2, u_h)
    if call.want & {"grad W", "grad a", "grad v", "grad epsilon", "grad sigma"}:
        mask_a = wide.isnan(a)
    if call.want & {"grad W", "grad b", "grad v", "grad sigma"}:
        maximum_2 = wide.maximum(wide.of((negated > wide.constant(0)) * 1.0), exp)
        ratio_3 = maximum_2 / added_2
    if call.want & {"grad W", "grad a", "grad v", "grad sigma"}:
        mask_sigma_2 = wide.isnan(sigma)
    if call.want & {"grad W", "grad a", "grad v", "grad epsilon"}:
        mask_epsilon = wide.isnan(epsilon)
    if call.want & {"value", "grad W", "grad sigma"}:
        mask_4 = u_h < ratio_2
        mask_5 = mask_sigma.any(-1, keepdims=True)
        mask_6 = (mask_u_h_2 | mask_u_h_3).any(-2, keepdims=True)
        difference = ratio_2 - u_h
        mask_7 = wide.equal(wide.absolute(sigma), wide.of([np.inf])).any(-1, keepdims=True)
        mask_8 = wide.equal(wide.absolute(v), wide.of([np.inf])).any(-1, keepdims=True)
        magnitude_W = wide.absolute(W)
        mask_9 = wide.equal(magnitude_W, wide.of([np.inf])).any(-1, keepdims=True)
        mask_10 = wide.equal(wide.absolute(ratio * W), wide.of([np.inf])).any(-1, keepdims=True)
        mask_11 = wide.equal(wide.absolute(b), wide.of([np.inf])) | mask_7 | mask_8 | mask_9 | wide.equal(wide.absolute(dot), wide.of([np.inf])) | mask_10
        mask_12 = wide.isnan(difference) | wide.is_unsure(difference) | (mask_11 & wide.equal(difference, wide.constant(0)))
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
    if call.want & {"grad W", "grad b"}:
        added_3 = wide.constant(1) + wide.of(call.index("k"))
    if call.want & {"grad W", "grad epsilon"}:
        product_2 = cotangent * sigma
    if call.want & {"grad b", "grad u_h"}:
        mask_19 = mask_W.any(-1, keepdims=True) & mask_3
    if call.want & {"grad v", "grad sigma"}:
        mask_20 = mask_13.any(-2, keepdims=True)
        added_4 = wide.constant(1) + wide.of(call.index("j"))
    if "value" in call.want:
        mask_21 = mask_v | mask_14 | mask_15 | mask_16 | mask_5 | mask_6 | mask_12.any(-2, keepdims=True)
        checked = wide.void(a + epsilon * sigma + sigma * wide.total(chosen, -2), mask_21)
        results["value"] = checked
    if "grad W" in call.want:
        magnitude = wide.absolute(ratio * (added_3 + wide.pi() * wide.of(call.index("j"))))
        mask_22 = wide.equal(product * wide.total(magnitude, -1) / wide.pi(), wide.constant(0))
        mask_23 = mask_17 & mask_18 & mask_3 & ~mask_22
        chosen_2 = wide.where(mask_23, wide.constant(1, 2) * cotangent * sigma, wide.where(mask_4, product_2, wide.constant(0)))
        mask_24 = mask_v | mask_a | mask_sigma_2 | mask_b | mask_W | mask_u_h | mask_epsilon | mask_5 | mask_6 | mask_13 | (mask_3 & mask_22) | (mask_12 & ~mask_23)
        results["grad W"] = wide.cleared(wide.void(chosen_2, mask_24), mask_2)
    if "grad a" in call.want:
        mask_25 = mask_v | mask_a | mask_sigma | mask_sigma_2 | mask_epsilon
        results["grad a"] = wide.cleared(wide.void(cotangent, mask_25), mask_2)
    if "grad b" in call.want:
        mask_26 = wide.equal(added_3 * ratio_2 * ratio_3, wide.constant(0))
        mask_27 = mask_u_h_2 | mask_b | mask_u_h | mask_u_h_3 | mask_19 | (mask_3 & mask_26)
        cleared = wide.cleared(wide.void(wide.constant(0), mask_27), mask_2)
        results["grad b"] = cleared
    if "grad v" in call.want:
        total = wide.total(wide.absolute(added_4 / plus_zero_sigma * W), -1)
        mask_28 = wide.equal(ratio_2 * total * ratio_3 / wide.pi(), wide.constant(0))
        mask_29 = mask_v | mask_a | mask_sigma | mask_sigma_2 | mask_epsilon | mask_20 | (mask_3 & mask_28).any(-2, keepdims=True)
        cleared_2 = wide.cleared(wide.void(wide.constant(0), mask_29), mask_2)
        results["grad v"] = cleared_2
    if "grad u_h" in call.want:
        checked_2 = wide.void(wide.constant(0), mask_u_h_2 | mask_b | mask_u_h | mask_u_h_3 | mask_19)
        results["grad u_h"] = wide.cleared(checked_2, mask_2)
    if "grad epsilon" in call.want:
        checked_3 = wide.void(product_2, mask_v | mask_a | mask_sigma | mask_epsilon)
        results["grad epsilon"] = wide.cleared(checked_3, mask_2)
    if "grad sigma" in call.want:
        total_2 = wide.total(wide.absolute(-(v * added_4 / sigma ** 2 * W)), -1)
        mask_30 = wide.equal(product * total_2 / wide.pi(), wide.constant(0))
        mask_31 = mask_17 & mask_18 & mask_3 & ~mask_30
        total_3 = wide.total(wide.where(mask_31, wide.constant(1, 2) * W, chosen), -2)
        mask_32 = mask_v | mask_a | mask_sigma_2 | mask_14 | mask_15 | mask_16 | mask_5 | mask_6 | mask_20 | (mask_3 & mask_30).any(-2, keepdims=True) | (mask_12 & ~mask_31).any(-2, keepdims=True)
        cleared_3 = wide.cleared(wide.void(cotangent * (epsilon + total_3), mask_32), mask_2)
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
            666.0,
            0.2,
            0,
            worst_input={
                "W": [
                    [0.478271131295446, 0.3996595723162281, -1.09818213524504],
                    [1.5514973182975635, 0.22827072406050208, 0.2264048287347061],
                    [-0.7795031445810615, -0.6006718982257964, 3.939856876922309],
                ],
                "a": [2.5233506768579184, -0.7436865755879745, 0.48394466676219183],
                "b": [-0.1480283471928722, 0.233540855545544, 0.14883237218472048],
                "v": [-0.18867585352626282, 3.4365207953922443, -0.844040890558682],
                "u_h": [0.3869990902718224, 1.0, 0.9034243275754225],
                "epsilon": [-0.999596591794467, 1.2782271054398984, 0.7356417337975945],
                "sigma": [0.7688080038621045, 0.31690248652468955, 1.3302085890382795],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            11200000.0,
            0.01,
            0,
            worst_input={
                "W": [
                    [-0.999999985528184, 0.9999999855893466, -0.999999985589586],
                    [-0.9999999859810239, 0.9999999855896019, -0.9999999855896017],
                    [-0.9999999855896017, -0.9999999855896017, 0.9999999855896017],
                ],
                "a": [-3.6221381406220097, -0.5000015240897527, 1.2629786497692798e+92],
                "b": [0.7588651026088635, -2.4166073718890964, 6878507741.257878],
                "v": [-1.9719231577976063e+21, 0.1517087607635081, 0.3649281155870329],
                "u_h": [4.5014543254990705e-153, 0.6223790951667934, 9.235589110115836e-286],
                "epsilon": [1.2344335966939317e+86, -6.761823323668817e-07, -0.6669854330165548],
                "sigma": [1.6372552687599964e-18, 0.4999999999999998, 2.995908119313345e-08],
                "cotangent": [1.6553578573341248, 1.3388029302814979, -0.9206387460708567],
                "repeats along n_k": [1, 5, 6],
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
            0.98,
            4,
            worst_input={
                "W": [
                    [-6.0141518504643335e+113, 3.577442342134767e-136, -6.0141518504643335e+113],
                    [-4.686844126271152e+217, 1.0850152171353754e+217, -4.686844126271152e+217],
                    [5.518246734387791e-293, -8.702919901969366e-42, 5.518246734387791e-293],
                ],
                "a": [9.105346076085936e+41, 3.680808641856656e+118, 9.105346076085936e+41],
                "b": [-6.347751606862189e+91, -4.11821382010577e+133, -5.936264075803482e-136],
                "v": [-7.156498116455552e-184, 7.078454809266868e+178, -7.156498116455552e-184],
                "u_h": [6.296501622746485e-24, 9.861096753772888e-74, 1.4402514314186368e-264],
                "epsilon": [1.0122761225019983e-224, -7.915381739520844e+245, 1.0122761225019983e-224],
                "sigma": [1.8421760887997805e+73, 1.3028265500979733e+253, 1.8421760887997805e+73],
                "cotangent": [0.0, 1.0, 0.0],
                "repeats along n_j": [1, 1, 0],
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
                "repeats along n_k": [1, 1, 998],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            88,
            2100000.0,
            0.46,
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
            0.07,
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
    careful_share=1.0,
)
