# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def gaussian_contrastive_divergence(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, sample: rt.Balls, sigma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_sigma = sigma < wide.constant(0)
    if call.want & {"value", "grad W", "grad b", "grad v", "grad sample", "grad sigma"}:
        plus_zero_sigma = wide.plus_zero(sigma)
        mask = mask_sigma.any(-1, keepdims=True)
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad sample", "grad sigma"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad W", "grad b", "grad sample", "grad sigma"}:
        added = b + wide.total((sample / plus_zero_sigma) * W, -1)
        exp = wide.exp(-wide.absolute(-added))
    if call.want & {"value", "grad W", "grad b", "grad v", "grad sigma"}:
        added_2 = b + wide.total((v / plus_zero_sigma) * W, -1)
        exp_2 = wide.exp(-wide.absolute(-added_2))
    if call.want & {"grad W", "grad b", "grad sample", "grad sigma"}:
        maximum = wide.maximum(wide.of((added > wide.constant(0)) * 1.0), exp)
        ratio = maximum / (wide.constant(1) + exp)
    if call.want & {"grad W", "grad b", "grad v", "grad sigma"}:
        maximum_2 = wide.maximum(wide.of((added_2 > wide.constant(0)) * 1.0), exp_2)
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
        difference_3 = cotangent * sample * ratio / plus_zero_sigma - cotangent * v * ratio_2 / plus_zero_sigma
        cleared = wide.cleared(wide.void(difference_3, mask_a | mask), mask_cotangent)
        results["grad W"] = cleared
    if "grad a" in call.want:
        checked_2 = wide.void(cotangent * (sample - v) / square_sigma, mask_a | mask_sigma)
        results["grad a"] = wide.cleared(checked_2, mask_cotangent)
    if "grad b" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * (ratio - ratio_2), mask), mask_cotangent)
        results["grad b"] = cleared_2
    if "grad v" in call.want:
        ratio_3 = cotangent * (difference / plus_zero_sigma - dot) / plus_zero_sigma
        cleared_3 = wide.cleared(wide.void(ratio_3, wide.isnan(sample) | mask), mask_cotangent)
        results["grad v"] = cleared_3
    if "grad sample" in call.want:
        ratio_4 = cotangent * (dot_2 - difference_2 / plus_zero_sigma) / plus_zero_sigma
        cleared_4 = wide.cleared(wide.void(ratio_4, wide.isnan(v) | mask), mask_cotangent)
        results["grad sample"] = cleared_4
    if "grad sigma" in call.want:
        difference_4 = square_2 / plus_zero_sigma - square / plus_zero_sigma - sample * dot_2
        checked_3 = wide.void(cotangent * (difference_4 + v * dot) / square_sigma, mask)
        results["grad sigma"] = wide.cleared(checked_3, mask_cotangent)
    return results


def _gaussian_contrastive_divergence_for_series(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, sample: rt.Balls, sigma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad sample", "grad sigma"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad a", "grad v", "grad sample", "grad sigma"}:
        square_sigma = sigma ** 2
    if call.want & {"value", "grad W", "grad b", "grad sample", "grad sigma"}:
        exp = wide.exp(b + wide.total((sample / sigma) * W, -1))
        added = wide.constant(1) + exp
    if call.want & {"value", "grad W", "grad b", "grad v", "grad sigma"}:
        exp_2 = wide.exp(b + wide.total((v / sigma) * W, -1))
        added_2 = wide.constant(1) + exp_2
    if call.want & {"value", "grad a", "grad v", "grad sigma"}:
        difference = v - a
    if call.want & {"value", "grad a", "grad sample", "grad sigma"}:
        difference_2 = sample - a
    if call.want & {"value", "grad sigma"}:
        square = difference ** 2
        square_2 = difference_2 ** 2
    if call.want & {"grad W", "grad sigma"}:
        product = cotangent * sample * exp
        product_2 = cotangent * v * exp_2
    if call.want & {"grad W", "grad sample"}:
        product_3 = sigma * added
    if call.want & {"grad W", "grad v"}:
        product_4 = sigma * added_2
    if call.want & {"grad a", "grad sample"}:
        ratio = cotangent * difference_2 / square_sigma
    if call.want & {"grad a", "grad v"}:
        ratio_2 = cotangent * difference / square_sigma
    if call.want & {"grad b", "grad sample"}:
        product_5 = cotangent * exp
    if call.want & {"grad b", "grad v"}:
        product_6 = cotangent * exp_2
    if "value" in call.want:
        total = wide.total(wide.constant(1, 2) * square / square_sigma, -1)
        total_2 = wide.total(wide.constant(1, 2) * square_2 / square_sigma, -1)
        difference_3 = total - total_2 + wide.log(wide.product(added, -2)) - wide.log(wide.product(added_2, -2))
        results["value"] = difference_3
    if "grad W" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), product / product_3 - product_2 / product_4)
        results["grad W"] = chosen
    if "grad a" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), ratio - ratio_2)
        results["grad a"] = chosen_2
    if "grad b" in call.want:
        chosen_3 = wide.where(mask_cotangent, wide.constant(0), product_5 / added - product_6 / added_2)
        results["grad b"] = chosen_3
    if "grad v" in call.want:
        chosen_4 = wide.where(mask_cotangent, wide.constant(0), ratio_2 + wide.total(-(product_6 / product_4 * W), -2))
        results["grad v"] = chosen_4
    if "grad sample" in call.want:
        chosen_5 = wide.where(mask_cotangent, wide.constant(0), wide.total(product_5 / product_3 * W, -2) - ratio)
        results["grad sample"] = chosen_5
    if "grad sigma" in call.want:
        product_7 = square_sigma * sigma
        difference_4 = cotangent * square_2 / product_7 - cotangent * square / product_7
        added_3 = difference_4 + wide.total(product_2 / (square_sigma * added_2) * W, -2)
        added_4 = added_3 + wide.total(-(product / (square_sigma * added) * W), -2)
        results["grad sigma"] = wide.where(mask_cotangent, wide.constant(0), added_4)
    return results


def _gaussian_contrastive_divergence_with_alternatives(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, sample: rt.Balls, sigma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_sigma = sigma < wide.constant(0)
    if call.want & {"value", "grad W", "grad b", "grad v", "grad sample", "grad sigma"}:
        plus_zero_sigma = wide.plus_zero(sigma)
        mask = mask_sigma.any(-1, keepdims=True)
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad sample", "grad sigma"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad W", "grad b", "grad sample", "grad sigma"}:
        dot = wide.total((sample / plus_zero_sigma) * W, -1)
        added = b + dot
        negated = -added
        exp = wide.exp(-wide.absolute(negated))
    if call.want & {"value", "grad W", "grad b", "grad v", "grad sigma"}:
        dot_2 = wide.total((v / plus_zero_sigma) * W, -1)
        added_2 = b + dot_2
        negated_2 = -added_2
        exp_2 = wide.exp(-wide.absolute(negated_2))
    if call.want & {"grad W", "grad b", "grad sample", "grad sigma"}:
        maximum = wide.maximum(wide.of((added > wide.constant(0)) * 1.0), exp)
        added_3 = wide.constant(1) + exp
        ratio = maximum / added_3
    if call.want & {"grad W", "grad b", "grad v", "grad sigma"}:
        maximum_2 = wide.maximum(wide.of((added_2 > wide.constant(0)) * 1.0), exp_2)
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
        difference_6 = cotangent * sample * ratio / plus_zero_sigma - cotangent * v * ratio_2 / plus_zero_sigma
        mask_cotangent_2 = wide.equal(cotangent, wide.constant(1))
        mask_3 = wide.equal(v, sample)
        mask_4 = wide.equal(sigma, sample)
        exp_3 = wide.exp(added_2)
        exp_4 = wide.exp(difference_3)
        difference_7 = wide.constant(1) - exp_4
        product = (wide.constant(1) + exp_3) * (wide.constant(1) + wide.exp(added))
        chosen_2 = wide.where(mask_cotangent_2 & mask_3 & mask_4, -(exp_3 * difference_7 / product), wide.of([np.nan]))
        exp_5 = wide.exp(negated)
        added_8 = wide.constant(1) + exp_4
        difference_8 = dot_2 - dot
        added_9 = added_8 + wide.exp(-(wide.constant(3) * difference_8)) + wide.exp(-(wide.constant(4) * difference_8))
        exp_6 = wide.exp(-(wide.constant(2) * difference_8))
        product_2 = wide.exp(-(wide.constant(4) * added)) * (added_9 + exp_6)
        product_3 = added_8 * wide.exp(-(wide.constant(3) * added)) * (wide.constant(1) + exp_6)
        added_10 = wide.absolute(product_2) + wide.absolute(-product_3)
        mask_5 = mask_cotangent_2 & mask_3 & (wide.absolute(b / dot) <= wide.constant(1, 8)) & (wide.absolute(b / dot_2) <= wide.constant(1, 8)) & (exp_5 <= wide.constant(1, 8)) & (wide.exp(negated_2) <= wide.constant(1, 8)) & (added_10 <= wide.constant(1, 1048576))
        product_4 = wide.exp(-(wide.constant(2) * added)) * (added_8 + exp_6)
        blur = wide.blur(wide.constant(1) - exp_5 * added_8 + product_4, added_10)
        negated_3 = -(sample * exp_5 * difference_7 * blur / plus_zero_sigma)
        best_2 = wide.best(wide.best(difference_6, chosen_2), wide.where(mask_5, negated_3, wide.of([np.nan])))
        added_b = wide.constant(2) + b
        exp_7 = wide.exp(wide.constant(2) - dot_2)
        mask_6 = wide.absolute(-(wide.constant(1, 2) * added_b)) <= wide.constant(1, 8)
        exp_8 = wide.exp(wide.constant(2) - dot)
        mask_7 = wide.absolute(-(wide.constant(2) / dot)) <= wide.constant(1, 8)
        mask_8 = wide.absolute(-(wide.constant(2) / dot_2)) <= wide.constant(1, 8)
        square_4 = added_b ** 2
        product_5 = square_4 * added_b
        exp_9 = wide.exp(wide.constant(6) - wide.constant(2) * dot_2 - dot)
        exp_10 = wide.exp(wide.constant(6) - dot_2 - wide.constant(2) * dot)
        added_11 = product_5 + wide.constant(6) * exp_9 + wide.constant(6) * exp_10
        difference_9 = dot_2 - wide.constant(2)
        exp_11 = wide.exp(-(wide.constant(3) * difference_9))
        product_6 = wide.constant(12) * square_4
        product_7 = wide.constant(18) * added_b
        exp_12 = wide.exp(wide.constant(4) - dot_2 - dot)
        difference_10 = dot - wide.constant(2)
        exp_13 = wide.exp(-(wide.constant(3) * difference_10))
        added_12 = product_7 * exp_12 + product_6 * exp_7 + wide.constant(6) * exp_13
        exp_14 = wide.exp(-(wide.constant(2) * difference_10))
        exp_15 = wide.exp(-(wide.constant(2) * difference_9))
        added_13 = added_11 + wide.constant(6) * exp_11 + product_6 * exp_8 + (added_12 + product_7 * exp_14 + product_7 * exp_15)
        exp_16 = wide.exp(wide.constant(8) - dot_2 - wide.constant(3) * dot)
        exp_17 = wide.exp(wide.constant(8) - wide.constant(3) * dot_2 - dot)
        added_14 = square_4 ** 2 + wide.constant(24) * exp_16 + wide.constant(24) * exp_17
        product_8 = wide.constant(24) * wide.exp(-(wide.constant(4) * difference_10))
        product_9 = wide.constant(96) * added_b
        product_10 = wide.constant(32) * product_5
        added_15 = added_14 + product_8 + product_9 * exp_9 + product_10 * exp_7
        product_11 = wide.constant(108) * square_4
        exp_18 = wide.exp(-(wide.constant(2) * (dot_2 - wide.constant(4) + dot)))
        added_16 = wide.constant(24) * exp_18 + product_10 * exp_8 + product_9 * exp_10
        product_12 = wide.constant(24) * wide.exp(-(wide.constant(4) * difference_9))
        added_17 = added_16 + product_12 + product_11 * exp_14 + product_11 * exp_15
        added_18 = added_15 + product_11 * exp_12 + (added_17 + product_9 * exp_13 + product_9 * exp_11)
        added_19 = wide.absolute(-(added_13 / wide.constant(6))) + wide.absolute(added_18 / wide.constant(24))
        mask_9 = mask_cotangent_2 & mask_3 & mask_4 & (wide.absolute(-added_b) <= wide.constant(1, 8)) & (exp_7 <= wide.constant(1, 8)) & mask_6 & (exp_8 <= wide.constant(1, 8)) & mask_7 & mask_8 & (added_19 <= wide.constant(1, 1048576))
        added_20 = square_4 + wide.constant(2) * exp_12 + wide.constant(2) * exp_14
        product_13 = wide.constant(4) * added_b
        added_21 = added_20 + product_13 * exp_7 + wide.constant(2) * exp_15
        added_22 = wide.constant(1) - added_b - exp_7 - exp_8 + wide.constant(1, 2) * (added_21 + product_13 * exp_8)
        product_14 = exp_7 * (wide.exp(difference_8) - wide.constant(1)) * wide.blur(added_22, added_19)
        best_3 = wide.best(best_2, wide.where(mask_9, -product_14, wide.of([np.nan])))
        cleared = wide.cleared(wide.void(best_3, mask_a | mask), mask_cotangent)
        results["grad W"] = cleared
    if "grad a" in call.want:
        checked = wide.void(cotangent * (sample - v) / square_sigma, mask_a | mask_sigma)
        results["grad a"] = wide.cleared(checked, mask_cotangent)
    if "grad b" in call.want:
        maximum_3 = wide.maximum(wide.of((negated > wide.constant(0)) * 1.0), exp)
        product_15 = wide.exp(b) * (maximum_3 / added_3) * (wide.exp(dot_2) - wide.exp(dot))
        maximum_4 = wide.maximum(wide.of((negated_2 > wide.constant(0)) * 1.0), exp_2)
        best_4 = wide.best(ratio - ratio_2, -(product_15 * (maximum_4 / added_4)))
        maximum_5 = wide.maximum(added_2, added)
        exp_19 = wide.exp(-wide.absolute(maximum_5))
        maximum_6 = wide.maximum(wide.of((maximum_5 > wide.constant(0)) * 1.0), exp_19)
        product_16 = wide.sign(difference_3) * (maximum_6 / (wide.constant(1) + exp_19))
        minimum = wide.minimum(added_2, added)
        exp_20 = wide.exp(-wide.absolute(minimum))
        maximum_7 = wide.maximum(exp_20, wide.of((-minimum > wide.constant(0)) * 1.0))
        product_17 = product_16 * (maximum_7 / (wide.constant(1) + exp_20)) * wide.expm1(-wide.absolute(difference_3))
        checked_2 = wide.void(cotangent * wide.best(best_4, -product_17), mask)
        results["grad b"] = wide.cleared(checked_2, mask_cotangent)
    if "grad v" in call.want:
        ratio_5 = cotangent * (difference / plus_zero_sigma - dot_3) / plus_zero_sigma
        cleared_2 = wide.cleared(wide.void(ratio_5, wide.isnan(sample) | mask), mask_cotangent)
        results["grad v"] = cleared_2
    if "grad sample" in call.want:
        ratio_6 = cotangent * (dot_4 - difference_2 / plus_zero_sigma) / plus_zero_sigma
        cleared_3 = wide.cleared(wide.void(ratio_6, wide.isnan(v) | mask), mask_cotangent)
        results["grad sample"] = cleared_3
    if "grad sigma" in call.want:
        difference_11 = square_2 / plus_zero_sigma - square / plus_zero_sigma - sample * dot_4
        difference_12 = square - square_2 + sample * sigma * dot_4 - sigma * v * dot_3
        best_5 = wide.best(difference_11 + v * dot_3, -(difference_12 / plus_zero_sigma))
        cleared_4 = wide.cleared(wide.void(cotangent * best_5 / square_sigma, mask), mask_cotangent)
        results["grad sigma"] = cleared_4
    return results


gaussian_contrastive_divergence.for_series = _gaussian_contrastive_divergence_for_series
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
            1686,
            13.0,
            0.49,
            0,
            worst_input={
                "W": [
                    [5.819167342377112e-05, -0.0005329146730491808, -0.004081722075642253],
                    [25.438289176062135, 0.14258099381105463, 6.7078337353973305],
                    [49.37442877301457, -3.422792166591971, -0.0005884158357748334],
                ],
                "a": [-24.058474996283188, -550.4554950078866, 1.9099585014610871],
                "b": [608.8010545087709, -5.804630416040112, 0.00148929805676307],
                "v": [10.737900667782185, 3.838915695660304e-07, -4.5581795531365853e-07],
                "sample": [39.489771573607584, 66.74264406244103, -0.0009314267463757183],
                "sigma": [32.867898757892156, 9.465034510800937, 14.455907796879728],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1000.0,
            0.34,
            0,
            worst_input={
                "W": [
                    [0.5869869554216016, 0.329236517030136, 0.4192547568462071],
                    [0.5073850024597251, -1.1383952476761443, 0.9040540606852917],
                    [-4.3697158952781825, 0.7795779571129331, 0.011631746779569912],
                ],
                "a": [-2.4584272533745506, 3.7069000028077768, 1.1183148596349963],
                "b": [0.9612077901266516, 3.947427381292421, -4.056100166240982],
                "v": [-0.9308982315053189, -0.5865829421895284, 3.3228758944853443],
                "sample": [-0.9249630043518311, 4.031953001669588, -0.8880999904256306],
                "sigma": [3.0978351794780448, 43.7836269416046, 0.8081993794633588],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1022,
            13.0,
            0.49,
            0,
            worst_input={
                "W": [
                    [22.770592, -6.7103686, 12.069808],
                    [-375.95853, -8.859142, 9.934835],
                    [-2.4064588e-05, 14.969793, -0.41323534],
                ],
                "a": [0.24287269, -53.92686, 38.26541],
                "b": [118.4846, -3.284321e-08, -0.0029553159],
                "v": [-4.698958e-07, -5.7583623, -0.009954238],
                "sample": [-18.813148, -0.94521487, 0.00025151874],
                "sigma": [0.018857853, 0.39493504, 35.277668],
                "repeats along n_j": [1, 499, 500],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            11300.0,
            0.34,
            0,
            worst_input={
                "W": [
                    [26.680449, 9053501000000000.0, 0.41517445],
                    [-0.1326376, -0.3303666, 0.005322776],
                    [-0.1997218, 2.38204, 1.3766126e-18],
                ],
                "a": [-0.0014264757, -0.421981, -0.57511234],
                "b": [-0.0014264755, -0.42211443, -0.5751112],
                "v": [-0.3236683, 3.6193853e-20, 0.9999996],
                "sample": [-0.32368717, -3.620144e-20, 1.0012565],
                "sigma": [0.18980674, 7.577325e+17, 0.14696854],
                "repeats along n_k": [1, 1, 10],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            214,
            1.84e+19,
            44.42,
            149,
            worst_input={
                "W": [
                    [-0.22913684610106672, 0.262918484779849, 1.8275951638592103],
                    [0.22659370542709703, 3.8479662505751238, -0.20805013014394158],
                    [0.14507795426316883, 0.36048235286350944, 2.878865320340941],
                ],
                "a": [3.409789569789684, 0.2744094790665764, -0.20778211945146216],
                "b": [-0.36105078932563756, -0.2216859078288801, 1.9537679656279106],
                "v": [0.20182370275414807, 3.231474068842668, 0.28075960303781355],
                "sample": [0.7074637890396283, -0.3245507739674239, 0.13362123689548883],
                "sigma": [0.7772034834479316, 3.6104253185495088, 1.3370168632988593],
                "repeats along n_k": [1, 499999, 500000],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            38.35,
            181,
            worst_input={
                "W": [
                    [-0.22913684610106672, 0.262918484779849, 1.8275951638592103],
                    [0.22659370542709703, 3.8479662505751238, -0.20805013014394158],
                    [0.14507795426316883, 0.36048235286350944, 2.878865320340941],
                ],
                "a": [3.409789569789684, 0.2744094790665764, -0.20778211945146216],
                "b": [-0.36105078932563756, -0.2216859078288801, 1.9537679656279106],
                "v": [0.20182370275414807, 3.231474068842668, 0.28075960303781355],
                "sample": [0.7074637890396283, -0.3245507739674239, 0.13362123689548883],
                "sigma": [0.7772034834479316, 3.6104253185495088, 1.3370168632988593],
                "repeats along n_k": [1, 499999, 500000],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            128,
            4290000000.0,
            25.12,
            101,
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
                "repeats along n_k": [1, 499, 500],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            20.71,
            109,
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
                "repeats along n_k": [1, 499, 500],
            },
        ),
    ),
    careful_share=0.333,
)
