# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def lstm_cell(W: rt.Balls, U: rt.Balls, b: rt.Balls, x: rt.Balls, h: rt.Balls, c: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(h * U, -1) + wide.total(x * W, -2)
    picked = wide.pick(added, wide.constant(0), -4)
    exp = wide.exp(-wide.absolute(picked))
    maximum = wide.maximum(wide.of((picked > wide.constant(0)) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    picked_2 = wide.pick(added, wide.constant(2), -4)
    product = ratio * wide.tanh(picked_2)
    picked_3 = wide.pick(added, wide.constant(1), -4)
    exp_2 = wide.exp(-wide.absolute(picked_3))
    maximum_2 = wide.maximum(wide.of((picked_3 > wide.constant(0)) * 1.0), exp_2)
    added_3 = wide.constant(1) + exp_2
    ratio_2 = maximum_2 / added_3
    product_2 = c * ratio_2
    added_4 = product + product_2
    if call.want & {"value 0", "grad W", "grad U", "grad b", "grad x", "grad h", "grad c"}:
        picked_4 = wide.pick(added, wide.constant(3), -4)
        exp_3 = wide.exp(-wide.absolute(picked_4))
        maximum_3 = wide.maximum(wide.of((picked_4 > wide.constant(0)) * 1.0), exp_3)
        added_5 = wide.constant(1) + exp_3
        ratio_3 = maximum_3 / added_5
    if call.want & {"value 0", "grad W", "grad U", "grad b", "grad x", "grad h"}:
        tanh = wide.tanh(added_4)
    if call.want & {"grad W", "grad U", "grad b", "grad x", "grad h", "grad c"}:
        product_3 = wide.constant(2) * added_4
        exp_4 = wide.exp(-wide.absolute(product_3))
        maximum_4 = wide.maximum(wide.of((-product_3 > wide.constant(0)) * 1.0), exp_4)
        added_6 = wide.constant(1) + exp_4
        product_4 = wide.constant(4) * cotangent_0 * ratio_3 * (maximum_4 / added_6)
        maximum_5 = wide.maximum(wide.of((product_3 > wide.constant(0)) * 1.0), exp_4)
        added_7 = cotangent_1 + product_4 * (maximum_5 / added_6)
        mask = (~wide.equal(cotangent_0, wide.constant(0))).any(-3, keepdims=True)
        mask_2 = (~wide.equal(cotangent_1, wide.constant(0))).any(-3, keepdims=True)
        mask_3 = ~mask & ~mask_2
    if call.want & {"grad W", "grad U", "grad b", "grad x", "grad h"}:
        mask_4 = wide.equal(wide.constant(3), wide.of(call.index("g")))
        mask_5 = wide.equal(wide.constant(0), wide.of(call.index("g")))
        mask_6 = wide.equal(wide.constant(1), wide.of(call.index("g")))
        mask_7 = wide.equal(wide.constant(2), wide.of(call.index("g")))
        mask_8 = mask_4 | mask_5 | mask_6 | mask_7
        maximum_6 = wide.maximum(exp_3, wide.of((-picked_4 > wide.constant(0)) * 1.0))
        chosen = wide.where(mask_4, cotangent_0 * ratio_3 * (maximum_6 / added_5) * tanh, wide.constant(0))
        maximum_7 = wide.maximum(exp, wide.of((-picked > wide.constant(0)) * 1.0))
        chosen_2 = wide.where(mask_5, product * (maximum_7 / added_2) * added_7, wide.constant(0))
        maximum_8 = wide.maximum(exp_2, wide.of((-picked_3 > wide.constant(0)) * 1.0))
        chosen_3 = wide.where(mask_6, product_2 * (maximum_8 / added_3) * added_7, wide.constant(0))
        product_5 = wide.constant(2) * picked_2
        exp_5 = wide.exp(-wide.absolute(product_5))
        maximum_9 = wide.maximum(wide.of((-product_5 > wide.constant(0)) * 1.0), exp_5)
        added_8 = wide.constant(1) + exp_5
        maximum_10 = wide.maximum(wide.of((product_5 > wide.constant(0)) * 1.0), exp_5)
        product_6 = wide.constant(4) * ratio * (maximum_9 / added_8) * (maximum_10 / added_8)
        chosen_4 = wide.where(mask_7, product_6 * added_7, wide.constant(0))
        added_9 = chosen + chosen_2 + chosen_3 + chosen_4
        mask_b = wide.isnan(b)
        mask_c = wide.isnan(c)
        mask_x = wide.isnan(x)
        mask_W = wide.isnan(W)
        mask_U = wide.isnan(U)
        mask_h = wide.isnan(h)
    if call.want & {"grad W", "grad b", "grad x"}:
        mask_9 = mask_h.any(-1, keepdims=True)
    if call.want & {"grad U", "grad b", "grad h"}:
        mask_10 = mask_x.any(-2, keepdims=True)
    if call.want & {"grad W", "grad b"}:
        mask_11 = mask_U.any(-1, keepdims=True)
    if call.want & {"grad U", "grad b"}:
        mask_12 = mask_W.any(-2, keepdims=True)
    if call.want & {"grad x", "grad h"}:
        mask_13 = mask_8.any(-4, keepdims=True)
        mask_14 = mask_c.any(-3, keepdims=True)
        mask_15 = (mask_b.any(-4, keepdims=True)).any(-3, keepdims=True)
        mask_16 = mask_W.any(-4, keepdims=True)
        mask_17 = (mask_U.any(-4, keepdims=True)).any(-3, keepdims=True)
    if "value 0" in call.want:
        results["value 0"] = ratio_3 * tanh
    if "value 1" in call.want:
        results["value 1"] = added_4
    if "grad W" in call.want:
        checked = wide.void(wide.where(mask_8, x * added_9, wide.constant(0)), mask_b | mask_c | mask_x | mask_W | mask_11 | mask_9)
        results["grad W"] = wide.cleared(checked, mask_3)
    if "grad U" in call.want:
        checked_2 = wide.void(wide.where(mask_8, h * added_9, wide.constant(0)), mask_b | mask_c | mask_U | mask_h | mask_12 | mask_10)
        results["grad U"] = wide.cleared(checked_2, mask_3)
    if "grad b" in call.want:
        checked_3 = wide.void(wide.where(mask_8, added_9, wide.constant(0)), mask_b | mask_c | mask_12 | mask_11 | mask_9 | mask_10)
        results["grad b"] = wide.cleared(checked_3, mask_3)
    if "grad x" in call.want:
        total = wide.total(wide.where(mask_8, added_9 * W, wide.constant(0)), -4)
        chosen_5 = wide.where(mask_13, wide.total(total, -3), wide.constant(0))
        mask_18 = mask_x | mask_14 | mask_9 | mask_15 | mask_16.any(-3, keepdims=True) | mask_17.any(-1, keepdims=True)
        results["grad x"] = wide.cleared(wide.void(chosen_5, mask_18), mask_3)
    if "grad h" in call.want:
        total_2 = wide.total(wide.where(mask_8, added_9 * U, wide.constant(0)), -4)
        chosen_6 = wide.where(mask_13, wide.total(total_2, -3), wide.constant(0))
        mask_19 = mask_h | mask_14 | mask_10 | mask_15 | mask_17 | (mask_16.any(-2, keepdims=True)).any(-3, keepdims=True)
        results["grad h"] = wide.cleared(wide.void(chosen_6, mask_19), mask_3)
    if "grad c" in call.want:
        results["grad c"] = wide.cleared(ratio_2 * added_7, mask_3)
    return results


def _lstm_cell_for_series(W: rt.Balls, U: rt.Balls, b: rt.Balls, x: rt.Balls, h: rt.Balls, c: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask = wide.equal(wide.constant(1), wide.of(call.index("g")))
    added = b + wide.total(h * U, -1) + wide.total(x * W, -2)
    exp = wide.exp(-wide.total(wide.of((mask) * 1.0) * added, -4))
    added_2 = wide.constant(1) + exp
    mask_2 = wide.equal(wide.constant(2), wide.of(call.index("g")))
    dot = wide.total(wide.of((mask_2) * 1.0) * added, -4)
    tanh = wide.tanh(dot)
    mask_3 = wide.equal(wide.constant(0), wide.of(call.index("g")))
    exp_2 = wide.exp(-wide.total(wide.of((mask_3) * 1.0) * added, -4))
    added_3 = wide.constant(1) + exp_2
    added_4 = c / added_2 + tanh / added_3
    if call.want & {"value 0", "grad W", "grad U", "grad b", "grad x", "grad h", "grad c"}:
        mask_4 = wide.equal(wide.constant(3), wide.of(call.index("g")))
        exp_3 = wide.exp(-wide.total(wide.of((mask_4) * 1.0) * added, -4))
        added_5 = wide.constant(1) + exp_3
    if call.want & {"value 0", "grad W", "grad U", "grad b", "grad x", "grad h"}:
        tanh_2 = wide.tanh(added_4)
    if call.want & {"grad W", "grad U", "grad b", "grad x", "grad h", "grad c"}:
        mask_cotangent_0 = wide.equal(cotangent_0, wide.constant(0))
        mask_5 = ~mask_cotangent_0
        mask_cotangent_1 = wide.equal(cotangent_1, wide.constant(0))
        mask_6 = ~mask_cotangent_1 | mask_5
        chosen = wide.where(mask_cotangent_1, wide.constant(0), cotangent_1)
        product = wide.constant(2) * added_4
        exp_4 = wide.exp(-wide.absolute(product))
        maximum = wide.maximum(wide.of((product > wide.constant(0)) * 1.0), exp_4)
        added_6 = wide.constant(1) + exp_4
        maximum_2 = wide.maximum(wide.of((-product > wide.constant(0)) * 1.0), exp_4)
        product_2 = wide.constant(4) * cotangent_0 * (maximum / added_6) * (maximum_2 / added_6)
        chosen_2 = wide.where(mask_cotangent_0, wide.constant(0), product_2 / added_5)
        added_7 = chosen + chosen_2
    if call.want & {"grad W", "grad U", "grad b", "grad x", "grad h"}:
        mask_7 = mask_4 & mask_5
        mask_8 = mask_3 & mask_6
        mask_9 = mask_2 & mask_6
        mask_10 = mask & mask_6
        mask_11 = mask_7 | mask_8 | mask_9 | mask_10
        chosen_3 = wide.where(mask_7, cotangent_0 * exp_3 * tanh_2 / added_5 ** 2, wide.constant(0))
        chosen_4 = wide.where(mask_8, tanh * exp_2 * added_7 / added_3 ** 2, wide.constant(0))
        chosen_5 = wide.where(mask_10, c * exp * added_7 / added_2 ** 2, wide.constant(0))
        product_3 = wide.constant(2) * dot
        exp_5 = wide.exp(-wide.absolute(product_3))
        maximum_3 = wide.maximum(wide.of((product_3 > wide.constant(0)) * 1.0), exp_5)
        added_8 = wide.constant(1) + exp_5
        maximum_4 = wide.maximum(wide.of((-product_3 > wide.constant(0)) * 1.0), exp_5)
        product_4 = wide.constant(4) * (maximum_3 / added_8) * (maximum_4 / added_8)
        chosen_6 = wide.where(mask_9, product_4 * added_7 / added_3, wide.constant(0))
        added_9 = chosen_3 + chosen_4 + chosen_5 + chosen_6
    if call.want & {"grad x", "grad h"}:
        mask_12 = (mask_11.any(-4, keepdims=True)).any(-3, keepdims=True)
    if "value 0" in call.want:
        results["value 0"] = tanh_2 / added_5
    if "value 1" in call.want:
        results["value 1"] = added_4
    if "grad W" in call.want:
        results["grad W"] = wide.where(mask_11, x * added_9, wide.constant(0))
    if "grad U" in call.want:
        results["grad U"] = wide.where(mask_11, h * added_9, wide.constant(0))
    if "grad b" in call.want:
        results["grad b"] = wide.where(mask_11, added_9, wide.constant(0))
    if "grad x" in call.want:
        total = wide.total(wide.where(mask_11, added_9 * W, wide.constant(0)), -4)
        chosen_7 = wide.where(mask_12, wide.total(total, -3), wide.constant(0))
        results["grad x"] = chosen_7
    if "grad h" in call.want:
        total_2 = wide.total(wide.where(mask_11, added_9 * U, wide.constant(0)), -4)
        chosen_8 = wide.where(mask_12, wide.total(total_2, -3), wide.constant(0))
        results["grad h"] = chosen_8
    if "grad c" in call.want:
        results["grad c"] = wide.where(mask_6, added_7 / added_2, wide.constant(0))
    return results


def _lstm_cell_with_alternatives(W: rt.Balls, U: rt.Balls, b: rt.Balls, x: rt.Balls, h: rt.Balls, c: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(h * U, -1) + wide.total(x * W, -2)
    picked = wide.pick(added, wide.constant(0), -4)
    exp = wide.exp(-wide.absolute(picked))
    maximum = wide.maximum(wide.of((picked > wide.constant(0)) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    picked_2 = wide.pick(added, wide.constant(2), -4)
    product = ratio * wide.tanh(picked_2)
    picked_3 = wide.pick(added, wide.constant(1), -4)
    exp_2 = wide.exp(-wide.absolute(picked_3))
    maximum_2 = wide.maximum(wide.of((picked_3 > wide.constant(0)) * 1.0), exp_2)
    added_3 = wide.constant(1) + exp_2
    ratio_2 = maximum_2 / added_3
    product_2 = c * ratio_2
    negated = -picked_3
    exp_3 = wide.exp(negated)
    negated_2 = -picked
    exp_4 = wide.exp(negated_2)
    product_3 = wide.constant(2) * picked_2
    negated_3 = -product_3
    exp_5 = wide.exp(negated_3)
    difference = picked - product_3
    added_4 = wide.constant(1) + wide.constant(2) * wide.exp(difference)
    product_4 = wide.constant(2) * wide.exp(wide.constant(4) * difference)
    added_5 = added_4 + product_4
    product_5 = wide.constant(2) * wide.exp(wide.constant(2) * difference)
    product_6 = wide.constant(2) * wide.exp(wide.constant(3) * difference)
    difference_2 = picked - picked_3
    added_6 = added_5 + product_5 + product_6 + c * wide.exp(wide.constant(4) * difference_2)
    difference_3 = wide.constant(1) + c - wide.constant(2) * exp_5 - exp_4 - c * exp_3
    ratio_3 = wide.exp(-(wide.constant(4) * picked)) * added_6 / difference_3
    product_7 = wide.constant(2) * wide.exp(wide.constant(5) * difference)
    added_7 = added_5 + product_7 + product_5 + product_6 + c * wide.exp(wide.constant(5) * difference_2)
    ratio_4 = wide.exp(-(wide.constant(5) * picked)) * added_7 / difference_3
    added_8 = wide.absolute(ratio_3) + wide.absolute(-ratio_4)
    mask = (exp_3 <= wide.constant(1, 8)) & (exp_4 <= wide.constant(1, 8)) & (exp_5 <= wide.constant(1, 8)) & (added_8 <= wide.constant(1, 1048576))
    added_9 = added_4 + product_5
    added_10 = added_9 + product_6 + c * wide.exp(wide.constant(3) * difference_2)
    ratio_5 = wide.exp(-(wide.constant(3) * picked)) * added_10 / difference_3
    product_8 = wide.exp(-(wide.constant(2) * picked)) * (added_9 + c * wide.exp(wide.constant(2) * difference_2))
    blur = wide.blur(wide.constant(1) - ratio_5 + product_8 / difference_3, added_8)
    best = wide.best(product + product_2, wide.where(mask, difference_3 * blur, wide.of([np.nan])))
    if call.want & {"value 0", "grad W", "grad U", "grad b", "grad x", "grad h", "grad c"}:
        picked_4 = wide.pick(added, wide.constant(3), -4)
        exp_6 = wide.exp(-wide.absolute(picked_4))
        maximum_3 = wide.maximum(wide.of((picked_4 > wide.constant(0)) * 1.0), exp_6)
        added_11 = wide.constant(1) + exp_6
        ratio_6 = maximum_3 / added_11
    if call.want & {"value 0", "grad W", "grad U", "grad b", "grad x", "grad h"}:
        tanh = wide.tanh(best)
    if call.want & {"grad W", "grad U", "grad b", "grad x", "grad h", "grad c"}:
        product_9 = wide.constant(2) * best
        exp_7 = wide.exp(-wide.absolute(product_9))
        maximum_4 = wide.maximum(wide.of((-product_9 > wide.constant(0)) * 1.0), exp_7)
        added_12 = wide.constant(1) + exp_7
        product_10 = wide.constant(4) * cotangent_0 * ratio_6 * (maximum_4 / added_12)
        maximum_5 = wide.maximum(wide.of((product_9 > wide.constant(0)) * 1.0), exp_7)
        added_13 = cotangent_1 + product_10 * (maximum_5 / added_12)
        mask_2 = (~wide.equal(cotangent_0, wide.constant(0))).any(-3, keepdims=True)
        mask_3 = (~wide.equal(cotangent_1, wide.constant(0))).any(-3, keepdims=True)
        mask_4 = ~mask_2 & ~mask_3
    if call.want & {"grad W", "grad U", "grad b", "grad x", "grad h"}:
        mask_5 = wide.equal(wide.constant(3), wide.of(call.index("g")))
        mask_6 = wide.equal(wide.constant(0), wide.of(call.index("g")))
        mask_7 = wide.equal(wide.constant(1), wide.of(call.index("g")))
        mask_8 = wide.equal(wide.constant(2), wide.of(call.index("g")))
        mask_9 = mask_5 | mask_6 | mask_7 | mask_8
        maximum_6 = wide.maximum(exp_6, wide.of((-picked_4 > wide.constant(0)) * 1.0))
        chosen = wide.where(mask_5, cotangent_0 * ratio_6 * (maximum_6 / added_11) * tanh, wide.constant(0))
        maximum_7 = wide.maximum(exp, wide.of((negated_2 > wide.constant(0)) * 1.0))
        chosen_2 = wide.where(mask_6, product * (maximum_7 / added_2) * added_13, wide.constant(0))
        maximum_8 = wide.maximum(exp_2, wide.of((negated > wide.constant(0)) * 1.0))
        chosen_3 = wide.where(mask_7, product_2 * (maximum_8 / added_3) * added_13, wide.constant(0))
        exp_8 = wide.exp(-wide.absolute(product_3))
        maximum_9 = wide.maximum(wide.of((negated_3 > wide.constant(0)) * 1.0), exp_8)
        added_14 = wide.constant(1) + exp_8
        maximum_10 = wide.maximum(wide.of((product_3 > wide.constant(0)) * 1.0), exp_8)
        product_11 = wide.constant(4) * ratio * (maximum_9 / added_14) * (maximum_10 / added_14)
        chosen_4 = wide.where(mask_8, product_11 * added_13, wide.constant(0))
        added_15 = chosen + chosen_2 + chosen_3 + chosen_4
        mask_b = wide.isnan(b)
        mask_c = wide.isnan(c)
        mask_x = wide.isnan(x)
        mask_W = wide.isnan(W)
        mask_U = wide.isnan(U)
        mask_h = wide.isnan(h)
    if call.want & {"grad W", "grad b", "grad x"}:
        mask_10 = mask_h.any(-1, keepdims=True)
    if call.want & {"grad U", "grad b", "grad h"}:
        mask_11 = mask_x.any(-2, keepdims=True)
    if call.want & {"grad W", "grad b"}:
        mask_12 = mask_U.any(-1, keepdims=True)
    if call.want & {"grad U", "grad b"}:
        mask_13 = mask_W.any(-2, keepdims=True)
    if call.want & {"grad x", "grad h"}:
        mask_14 = mask_9.any(-4, keepdims=True)
        mask_15 = mask_c.any(-3, keepdims=True)
        mask_16 = (mask_b.any(-4, keepdims=True)).any(-3, keepdims=True)
        mask_17 = mask_W.any(-4, keepdims=True)
        mask_18 = (mask_U.any(-4, keepdims=True)).any(-3, keepdims=True)
    if "value 0" in call.want:
        results["value 0"] = ratio_6 * tanh
    if "value 1" in call.want:
        results["value 1"] = best
    if "grad W" in call.want:
        checked = wide.void(wide.where(mask_9, x * added_15, wide.constant(0)), mask_b | mask_c | mask_x | mask_W | mask_12 | mask_10)
        results["grad W"] = wide.cleared(checked, mask_4)
    if "grad U" in call.want:
        checked_2 = wide.void(wide.where(mask_9, h * added_15, wide.constant(0)), mask_b | mask_c | mask_U | mask_h | mask_13 | mask_11)
        results["grad U"] = wide.cleared(checked_2, mask_4)
    if "grad b" in call.want:
        checked_3 = wide.void(wide.where(mask_9, added_15, wide.constant(0)), mask_b | mask_c | mask_13 | mask_12 | mask_10 | mask_11)
        results["grad b"] = wide.cleared(checked_3, mask_4)
    if "grad x" in call.want:
        total = wide.total(wide.where(mask_9, added_15 * W, wide.constant(0)), -4)
        chosen_5 = wide.where(mask_14, wide.total(total, -3), wide.constant(0))
        mask_19 = mask_x | mask_15 | mask_10 | mask_16 | mask_17.any(-3, keepdims=True) | mask_18.any(-1, keepdims=True)
        results["grad x"] = wide.cleared(wide.void(chosen_5, mask_19), mask_4)
    if "grad h" in call.want:
        total_2 = wide.total(wide.where(mask_9, added_15 * U, wide.constant(0)), -4)
        chosen_6 = wide.where(mask_14, wide.total(total_2, -3), wide.constant(0))
        mask_20 = mask_h | mask_15 | mask_11 | mask_16 | mask_18 | (mask_17.any(-2, keepdims=True)).any(-3, keepdims=True)
        results["grad h"] = wide.cleared(wide.void(chosen_6, mask_20), mask_4)
    if "grad c" in call.want:
        results["grad c"] = wide.cleared(ratio_2 * added_13, mask_4)
    return results


lstm_cell.for_series = _lstm_cell_for_series
lstm_cell.with_alternatives = _lstm_cell_with_alternatives
lstm_cell.report = rt.Report(
    rewrites=("sigmoid", "series"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            764,
            1330.0,
            0.63,
            0,
            worst_input={
                "W": [
                    [
                        [-0.2621910715988674, -10.453220526815418, -8.860701271525062e-09],
                        [-2.1539965784779476, 3.456185900144363, 0.00020146288274681468],
                        [-1.8290782861075956, -0.1940472619312596, -0.14121602001213174],
                    ],
                    [
                        [-898.9810645601651, -613.0430762483882, -3.1625664111969496e-07],
                        [60.117425683338055, -18.13210912759544, 0.1582802991847213],
                        [1.7136217847178596e-05, 27.323698383092008, -0.014528612710517644],
                    ],
                    [
                        [-0.324868819775478, 100.20093199905509, -1.1784141129156446e-07],
                        [-94.10522772586108, 0.0018627681814630632, -7.140573465724211],
                        [7.462093212083126, -0.21537233712833262, 12.129178508067348],
                    ],
                    [
                        [-0.45969585508728206, -82.69304295596353, -0.0014443371374623613],
                        [-25.267258837359876, -45.39862307170285, 1.249467968830393],
                        [0.09787755657453483, 0.1351195437635605, -0.0008903204524844555],
                    ],
                ],
                "U": [
                    [
                        [-3.6833817289721287, 0.49780781285572745, -1.283005781167525],
                        [12.521971418101185, -3.4073738568269736, 31.403412602970036],
                        [364.621768605242, 3.371737593261857, 0.004599651859428367],
                    ],
                    [
                        [7.750047215436294e-08, -41.384369168264826, -3.7903555710268346],
                        [5.8941359554876165, -6.98662478317978e-08, 0.4840485054822783],
                        [1.467791106681629, -2.1441419701241254e-08, -0.5884972924617748],
                    ],
                    [
                        [0.009309374428259938, -8.557754221099284e-08, 0.3684783124549911],
                        [1.1399729708997888, -7.117371838247792, -3.686637859770307e-07],
                        [1.311041345231096e-05, -2.628942776580896, -0.0008121565738092437],
                    ],
                    [
                        [2.2524661463203727e-06, 1.8670880623538813, 3.5649541728947645],
                        [1.690825890900352e-07, -648.3422023868061, 0.2190279620292248],
                        [234.44516402274138, -74.84480055859432, 42.52743487958076],
                    ],
                ],
                "b": [
                    [-28.704746340275655, 1.9981770771604073, -3.193670926337283e-05],
                    [-3.7407789208106386, -8.638579677678312e-08, -1.2352988297104772e-07],
                    [-2.2404404529059674, -1.3141441026536453, -3.823865529801216e-06],
                    [28.51399357997664, -33.12875632963477, -973.8805246221481],
                ],
                "x": [-894.0149161986453, -19.710613632246886, 23.857173858526615],
                "h": [-4.6763667903955835, 2.5754843729397415e-05, -95.47650783762782],
                "c": [-7.8724098724632405, 0.00012302113047228544, -4.174731382620709e-08],
                "cotangent_0": [-1.1200702273292245, 0.27860211287754416, 0.3809619085213942],
                "cotangent_1": [0.4791467298878085, -0.2750004489138088, 0.4227017010853342],
                "repeats along n_j": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            764,
            1920.0,
            0.54,
            0,
            worst_input={
                "W": [
                    [
                        [-81.48796176198326, -3.905556691662773, 42.59512143223689],
                        [1.5446358460967527e-05, -1.1406969494177276e-05, -0.449033495932245],
                        [-24.795908232591827, 0.5263275368960281, 727.3664257086984],
                    ],
                    [
                        [46.94755058487, 0.47164898144326883, -3.752010133990789],
                        [-0.2303883447766374, -4.789150640748369, 28.628172959333774],
                        [5.801294932304361e-06, -50.49232603293723, 152.73802755059313],
                    ],
                    [
                        [2.288121028977727e-06, 109.02473914064133, 7.138706950116667],
                        [0.00019284184720716062, -3.247978293220278e-05, 5.927904294234532],
                        [0.003351191820377823, -53.66390234855061, 151.2087655290563],
                    ],
                    [
                        [0.008328772465910855, 3.339564721538082, -9.600660119733424e-05],
                        [-0.7968082940061856, 8.341375378461959e-08, -18.89366525948619],
                        [58.52941789703907, -72.36701795051789, -2.4015401531549467],
                    ],
                ],
                "U": [
                    [
                        [-0.00019027613387669312, -10.907177997069812, -6.046174074193046],
                        [-9.494186985026081, 2.1857425383445818e-08, 14.937966261037237],
                        [23.618422334142263, 100.62350808086758, -6.405271154528508],
                    ],
                    [
                        [-0.013414967348567813, 0.00019942044323177977, 0.4348628858257548],
                        [-805.7509053801982, -1.2689354154646006e-06, 0.457821702795277],
                        [-12.4699407182286, -2.8113542959121007, 112.40649041570589],
                    ],
                    [
                        [-0.32386482361755287, -4.4695182069167204e-08, -1.203655781776496],
                        [-0.169136769301244, 13.655965849776155, 4.530546637130795e-05],
                        [5.6198446095373376, 9.173899013964057e-06, 0.006965865259219057],
                    ],
                    [
                        [-823.792409808076, 4.968346866042653, 49.861908683957125],
                        [-0.31556301909619094, 47.02115236672056, 3.101909857735519],
                        [1.9196397086658425e-08, -81.25375446737306, -111.25383826012387],
                    ],
                ],
                "b": [
                    [231.37860000824008, 1.3315419660320573e-05, -0.5318752244402345],
                    [5.387406567350829, -16.026029956992318, 0.052258563902608135],
                    [2.9334965292938806, -0.5711983725568369, 0.015313533192458366],
                    [0.13075144506890576, -92.73146395786331, -0.001296623976139743],
                ],
                "x": [-7.57959318478878e-09, -23.323897662175867, 3.227228332129796],
                "h": [-15.504388056792596, -26.099121397923025, -0.6738847328316352],
                "c": [0.023666502211574136, 14.768327758224583, -0.6833942296328246],
                "cotangent_0": [-0.3741067017241878, -1.7832101078036864, -1.2483555362874421],
                "cotangent_1": [0.8100282407007684, -0.4270677056495471, 0.5007388198498715],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            440,
            55.0,
            0.42,
            0,
            worst_input={
                "W": [
                    [
                        [-120.64249, 1.8315125, -0.010694357],
                        [-4.7254574e-08, 0.00021133455, 15.615529],
                        [-1.9590596, -26.631693, 0.40278444],
                    ],
                    [
                        [0.5153264, -0.0013851882, -0.3977389],
                        [-0.89564115, -109.417404, 34.609585],
                        [7.0559134, -0.016148865, -6.542687],
                    ],
                    [
                        [2.5130827e-08, 1.8670801, 60.01863],
                        [0.15804547, -1.8120345e-07, -7.0539875e-07],
                        [-3.8996936e-06, 9.0038855e-05, 1.0002654e-08],
                    ],
                    [
                        [-0.029603109, -0.0049308734, 0.6854988],
                        [-9.409317, 0.6512139, 6.2096505],
                        [-1.5762365, -5.0617957, -33.077663],
                    ],
                ],
                "U": [
                    [
                        [11.54609, -1.1529934, -1.9671179e-05],
                        [-8.963632e-06, 0.012821162, -6.91248],
                        [-0.00015363879, 0.8996, -0.67070544],
                    ],
                    [
                        [-5.7349653, 14.392979, 3.0417652],
                        [-2.1223696e-06, -4.4008564e-05, 17.692211],
                        [-27.174623, 2.8802125e-07, -0.13958117],
                    ],
                    [
                        [-0.04066744, 4.0322003, -0.19837666],
                        [-0.20354785, 0.332554, -114.055115],
                        [1.3388188, -97.00117, -0.38524124],
                    ],
                    [
                        [2.2322554e-05, 0.42338052, -0.22098278],
                        [-0.50213933, -0.0019051007, 0.9044571],
                        [0.18046062, -3.9994416, -376.07635],
                    ],
                ],
                "b": [
                    [-1.3708297, -493.15558, 0.005409307],
                    [-40.70974, 37.173134, 1.6760923e-06],
                    [127.64877, 47.005775, -127.391556],
                    [-0.39765638, 49.863544, -42.62419],
                ],
                "x": [0.00036397905, -24.443815, -0.21719474],
                "h": [-0.4519534, -33.732567, 0.92112345],
                "c": [-1.2027503e-05, -27.197824, -13.02049],
                "cotangent_0": [0.3998403, -1.7961503, 1.668772],
                "cotangent_1": [0.32889044, -0.556329, 0.8069429],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            440,
            3700.0,
            0.34,
            0,
            worst_input={
                "W": [
                    [
                        [-0.51767606, -1.7429636, -3.9211433],
                        [0.49128276, 1.8804069, -1.8128116],
                        [0.44327956, -2.7804306, 0.23757003],
                    ],
                    [
                        [2.5032363, 3.9868565, 1.0378487],
                        [-4.3984857, -0.74033886, 0.85947543],
                        [3.8529878, 0.23090893, -0.9852567],
                    ],
                    [
                        [0.72067934, -0.7031577, 0.79120654],
                        [-3.383898, -1.666025, -0.19889346],
                        [0.69887626, 0.7078392, -0.44283962],
                    ],
                    [
                        [-0.062797256, 0.1349747, 3.414488],
                        [0.23789498, 0.91648006, -0.23409483],
                        [0.04591684, 0.35157523, 2.1786265],
                    ],
                ],
                "U": [
                    [
                        [-1.2980071, 0.28254488, 0.5727598],
                        [-0.8700475, -0.84771395, 0.8875092],
                        [-0.23412879, 1.3079336, -1.7151554],
                    ],
                    [
                        [0.45285106, 0.15663885, -1.4892968],
                        [0.21604325, 1.0982972, 0.23253702],
                        [0.055732135, 2.0216093, 0.70029515],
                    ],
                    [
                        [-1.8179154, 0.24482226, -0.31128767],
                        [-0.9759782, 0.73376864, -0.5247638],
                        [0.50734514, 4.285308, 4.638297],
                    ],
                    [
                        [-0.99667567, 0.13983655, -0.98305625],
                        [-0.9651908, 0.9478095, -1.8133098],
                        [0.53104436, 0.2116366, 0.48648798],
                    ],
                ],
                "b": [
                    [0.62531924, -0.11202666, 3.8031127],
                    [-2.9851801, -0.14449507, -0.5545984],
                    [-0.6030697, 0.4991821, 1.2670568],
                    [0.93943584, 0.21727379, 0.41969356],
                ],
                "x": [-0.73999727, -0.3560913, -0.20629343],
                "h": [-1.984262, 0.867199, -0.7863555],
                "c": [-0.4644186, -1.1420993, -0.4047824],
                "cotangent_0": [0.0, 0.0, 0.0],
                "cotangent_1": [1.0, 0.0, 0.0],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            24,
            1.84e+19,
            13.87,
            6,
            worst_input={
                "W": [
                    [
                        [
                            -2.6864641719602733e+157,
                            -4.899393394560117e-288,
                            -6.662583278119388e-138,
                        ],
                        [3.544606008684351e-62, 3.3893691214910935e+168, 6.947786021951687e-199],
                        [3.0212049220872e-256, -4.307414767746546e-87, 1.0195930114302088e+109],
                    ],
                    [
                        [
                            -5.171187763069993e+204,
                            6.71341927330714e+171,
                            -1.1984740494457386e+56,
                        ],
                        [
                            1.2779936961157475e+196,
                            9.037525858637933e-245,
                            1.4884603482508514e-145,
                        ],
                        [1.1746367617277304e+88, -9.421668902790318e-99, -0.7641120361508638],
                    ],
                    [
                        [
                            4.596647193456868e+142,
                            -1.7704092876227784e+308,
                            -6.871102907305554e-115,
                        ],
                        [-0.28845840947675766, -8.144864570315216e-40, 2.2304042464765675e+286],
                        [
                            -5.256811654390761e-281,
                            5.2621054112353904e-73,
                            -1.7299460896245328e-286,
                        ],
                    ],
                    [
                        [
                            -6.162064302529592e+185,
                            2.0100847843126643e-23,
                            -8.824171669943865e-184,
                        ],
                        [
                            -1.4657834828967973e+155,
                            3.021823248658283e+220,
                            9.105896766432178e-104,
                        ],
                        [
                            2.186103923778149e+77,
                            -3.2746990978065985e+193,
                            -1.7429535626286718e-74,
                        ],
                    ],
                ],
                "U": [
                    [
                        [
                            -8.632833237785987e-102,
                            -1.0444246742116659e+176,
                            -1.5850453344913314e-80,
                        ],
                        [
                            5.814088235541367e-63,
                            -2.784452233128805e+123,
                            -5.904387802367788e-108,
                        ],
                        [9.362029277961352e+201, 1.2722579038894404e-39, -3.395508417978023e-36],
                    ],
                    [
                        [
                            1.7727241751508283e-106,
                            -2.2434859161595026e-243,
                            -3.707855868187503e-175,
                        ],
                        [
                            -2.2477685438292297e-144,
                            1.7145005164329634e-62,
                            -1.8734223347234424e-192,
                        ],
                        [
                            2.2982403746297045e-169,
                            -1.314639471345623e-126,
                            -1.5071196056202284e-230,
                        ],
                    ],
                    [
                        [
                            2.7686267916474825e-103,
                            -1.5845239041637816e+292,
                            2.028786474029162e-202,
                        ],
                        [
                            -3.5126481818732117e-152,
                            1.6993337651129407e+182,
                            -1.274352572844628e-194,
                        ],
                        [
                            9.176905414503152e+297,
                            -9.190676088664405e-106,
                            9.377310708902011e+145,
                        ],
                    ],
                    [
                        [
                            -3.385976735006289e-268,
                            1.2581969607428753e-70,
                            -4.389290263742795e+32,
                        ],
                        [2.1165238041532948e-277, 6.161509056744706e-250, -1.9011928275454e-253],
                        [
                            4.0403375735663514e+223,
                            -1.696553913680694e-195,
                            1.9385001580845165e-118,
                        ],
                    ],
                ],
                "b": [
                    [-3.384339394808349e+253, -2.2155196095881498e+32, -1.6452400741461885e-57],
                    [-420.81310116526896, -100703990683.74928, 5.700887205162279e+35],
                    [-1.0985392926462633e-161, -5.191785381555992e-73, 1.0915601820727352e-11],
                    [-2.9327717665405023e-52, -1.1729760253415283e-237, -9.563491573818123e-234],
                ],
                "x": [-7.564835093565276e+232, -5.610434502645007e-295, -2.4801555160105284e-27],
                "h": [-1.0875247594153335e+302, -5.127516980906378e-152, -4.988427468573291e+228],
                "c": [-1.162547602447314e+137, -3.1446481719407068e+32, 5.680993487212162e-96],
                "cotangent_0": [-0.38395933695401824, 0.8840075654255319, 1.380453924228016],
                "cotangent_1": [-0.5625303019892967, 0.9745080182344459, 0.5497678786444498],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            24,
            1.84e+19,
            25.96,
            19,
            worst_input={
                "W": [
                    [
                        [-11.610456326963085, -6.879453155486672, -460.8195198956121],
                        [1.2752755265671156, 8.123443282809932, -18.774846942820226],
                        [0.17565308803682256, -45.174490096905565, -2.746328870351601],
                    ],
                    [
                        [-1.9805748514691552, -10.29046750621707, 0.00571464819821067],
                        [-0.02566427898256885, 0.8257729808490784, 32.01818599682561],
                        [-43.403663445449496, 0.1194399406695934, -0.2560531080674843],
                    ],
                    [
                        [0.0003711243000606213, -1.381972614407215e-05, 0.007272132958552035],
                        [0.17516644807751922, 4.420318867285964e-05, 102.2513621150037],
                        [1.1916851413060927, 0.0016445355693081552, -0.9695644627267734],
                    ],
                    [
                        [0.008221277512134414, 0.747202310559244, -56.05842297851071],
                        [-0.41580105331607, 0.432070521662604, -1.0184490203640315e-08],
                        [166.2593224225309, -0.0021789236916994964, -1.760410971210533],
                    ],
                ],
                "U": [
                    [
                        [-0.22226446679687217, 0.4658485240222803, 0.21126286250073528],
                        [31.543486591639606, -1.7439982882159393, -1.458329074918285e-07],
                        [0.6257141188257185, 3.7060604484830164, -0.23776023458800083],
                    ],
                    [
                        [6.399689169381565e-06, 6.0906488804966165e-05, 0.015800426762623568],
                        [91.0167100794002, 0.37357812304429155, -2.766934578787408e-07],
                        [0.00014227879083196347, 0.8561944788013083, 0.21475316631780006],
                    ],
                    [
                        [17.55768469778388, -1.443812107198568, 49.04109128898211],
                        [33.747294012006634, 1.1948183187507726, 8.785739090931829e-06],
                        [-0.01303859726337728, 130.7816393692715, 25.672190854732783],
                    ],
                    [
                        [104.8663064609387, -1.8889421159939517, 0.717524070410259],
                        [-35.8283704553354, -0.4260658382541741, 0.23167957961589586],
                        [4.056448146818965, 22.692081135129047, 7.359723463971028],
                    ],
                ],
                "b": [
                    [-2.1424909661353313, -0.005837939437563035, 0.23343786148956897],
                    [45.74313500099305, -0.14221666214801637, -0.4836644736598845],
                    [-0.014685593540484383, 5.757085510730395, -0.2113671142931507],
                    [0.041429468130716844, 0.680409421921972, -850.6409710926171],
                ],
                "x": [-0.180292648543042, 9.003998449081678, 154.79690793921918],
                "h": [-4.12039269059803, 0.9841179955922965, -0.4107558612500094],
                "c": [0.16431479717426667, -7.252670829286786, 0.00030306889400370644],
                "cotangent_0": [0.0, 0.0, 0.0],
                "cotangent_1": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            14,
            4290000000.0,
            7.66,
            3,
            worst_input={
                "W": [
                    [
                        [1.7176058e-10, 2.2811164e+26, -3.2715677e+28],
                        [1.922901e-05, 2.9593246e+34, -4.2080503e-26],
                        [-6.4591403e-16, 2.7871374e-06, -3.5733176e+33],
                    ],
                    [
                        [0.001943337, 3.230086e-19, 3.7226487e+37],
                        [3.5438086e+31, -8.099597e-16, 730581700.0],
                        [-1.4011923e-19, 7.422076e-22, -7.0072944e-28],
                    ],
                    [
                        [3.992541e-09, 7844.4307, 1.4401191e-30],
                        [4.0730115e-22, -1.01440825e-16, 1817.4276],
                        [8.866333e+25, 2.6506882e-07, 1.9446102e+34],
                    ],
                    [
                        [-5.374134e-29, -7.137599, 1.5758883e-30],
                        [2.2315924e+22, -2.8100954e+17, 4.4497904e+19],
                        [2.587805e+22, 9.819201e+25, -0.5146761],
                    ],
                ],
                "U": [
                    [
                        [6.61389e-26, 6.0877e-27, 1.7430422e-12],
                        [3.410343e+33, -5.8710462e+20, -236526890000000.0],
                        [7559955500.0, -1.3968014e+28, 1.1837742e-18],
                    ],
                    [
                        [2.4135158e-34, 2.3866712e+17, 0.014964197],
                        [-2.9557152e-36, 5.815262e-29, 1.1085332e+19],
                        [6.523417e+34, -7818793000000000.0, -1.8542944e+24],
                    ],
                    [
                        [2.3886135e-21, -4.7301268e+33, -1.0293819e-06],
                        [1140176200000.0, 23359924.0, 3.513282e-39],
                        [-6.3291307e+35, -3382938.0, 442808340000.0],
                    ],
                    [
                        [2.8683618e-35, 1.0005755e+36, 2.1506508e+33],
                        [2.2143395e-10, -1.8357914e-33, 2.9094646e-28],
                        [-1.6152306e-07, -5.2767044e-29, -2.4692851e+31],
                    ],
                ],
                "b": [
                    [2.0052544e-24, 2.3318104e-13, -123157380.0],
                    [-38.36009, 2.4938697e-20, -655541900000000.0],
                    [2.7625855e+38, 4.7597063e-26, -6663.407],
                    [8.154606e-28, -2.1568335e-10, 2.5529268e-28],
                ],
                "x": [-258924320000000.0, 2.0421917e+27, 1.4577471e-34],
                "h": [4.5273766e-20, 2.2010465e+21, -2.2767866e+26],
                "c": [2.3355279e+21, 1075.7173, 1.4904295e+26],
                "cotangent_0": [1.3552624, -1.5419888, 0.50628775],
                "cotangent_1": [-1.7311275, 1.4012506, -0.72722095],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            14,
            4290000000.0,
            11.9,
            10,
            worst_input={
                "W": [
                    [
                        [0.28981656, 5.0589433, -0.013779963],
                        [-0.9903309, -1.7244513e-06, -0.022659464],
                        [2.5577421e-05, 13.003662, -2.4577405],
                    ],
                    [
                        [0.20061241, 0.30652288, -1.0391958],
                        [-0.00038279666, -0.15232912, -226.96806],
                        [3.9086532e-07, 0.77559716, -102.1422],
                    ],
                    [
                        [-0.12106626, 2.7314918e-06, 0.00289803],
                        [-15.033911, -9.866956, 7.478266e-08],
                        [6.2860847, -1.0389843, -0.2858716],
                    ],
                    [
                        [1.8662055e-06, -2.8018672, -0.24145325],
                        [0.7652121, -1.5289861, -112.066154],
                        [0.9994459, 6.8312554, -3.5534284],
                    ],
                ],
                "U": [
                    [
                        [1.3445619, -18.89564, -0.0005735313],
                        [245.4782, -13.321332, 1.1305035],
                        [-0.00033834015, -0.79957217, 45.28578],
                    ],
                    [
                        [6.804582, -0.22341108, -0.0013270486],
                        [13.18131, -20.628384, -0.20161219],
                        [15.919019, 54.026917, -1.3044593],
                    ],
                    [
                        [-23.216423, -0.21336515, -14.788816],
                        [2.2047222, 124.33669, 246.57428],
                        [1.0724449, -45.05591, 0.006166767],
                    ],
                    [
                        [27.961483, 0.16623244, 55.728462],
                        [-818.82996, 19.577324, 0.22956893],
                        [2.0901072, -1.1947657e-08, -0.0013376811],
                    ],
                ],
                "b": [
                    [8.987031e-08, 0.8562726, 2.1599884e-07],
                    [108.133514, 2.4014192, 1.3851968],
                    [-19.584763, -3.783492e-08, -3.876595],
                    [7.376213e-05, 2.327635e-08, 105.0291],
                ],
                "x": [2.2307694, 27.36481, -795.60175],
                "h": [-53.222916, -0.22485445, -768.1969],
                "c": [-12.884568, -0.00016411215, -0.17131184],
                "cotangent_0": [-0.4030149, -0.5094477, -1.9688244],
                "cotangent_1": [-0.34198833, -0.32402545, -1.9274487],
            },
        ),
    ),
    careful_share=0.107,
)
