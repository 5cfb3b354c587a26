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
    maximum = wide.maximum(wide.of(picked > wide.constant(0) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    picked_2 = wide.pick(added, wide.constant(2), -4)
    product = ratio * wide.tanh(picked_2)
    picked_3 = wide.pick(added, wide.constant(1), -4)
    exp_2 = wide.exp(-wide.absolute(picked_3))
    maximum_2 = wide.maximum(wide.of(picked_3 > wide.constant(0) * 1.0), exp_2)
    added_3 = wide.constant(1) + exp_2
    ratio_2 = maximum_2 / added_3
    product_2 = c * ratio_2
    added_4 = product + product_2
    if call.want & {"value 0", "grad W", "grad U", "grad b", "grad x", "grad h", "grad c"}:
        picked_4 = wide.pick(added, wide.constant(3), -4)
        exp_3 = wide.exp(-wide.absolute(picked_4))
        maximum_3 = wide.maximum(wide.of(picked_4 > wide.constant(0) * 1.0), exp_3)
        added_5 = wide.constant(1) + exp_3
        ratio_3 = maximum_3 / added_5
    if call.want & {"value 0", "grad W", "grad U", "grad b", "grad x", "grad h"}:
        tanh = wide.tanh(added_4)
    if call.want & {"grad W", "grad U", "grad b", "grad x", "grad h", "grad c"}:
        product_3 = wide.constant(2) * added_4
        exp_4 = wide.exp(-wide.absolute(product_3))
        maximum_4 = wide.maximum(wide.of(-product_3 > wide.constant(0) * 1.0), exp_4)
        added_6 = wide.constant(1) + exp_4
        product_4 = wide.constant(4) * cotangent_0 * ratio_3 * (maximum_4 / added_6)
        maximum_5 = wide.maximum(wide.of(product_3 > wide.constant(0) * 1.0), exp_4)
        added_7 = cotangent_1 + product_4 * (maximum_5 / added_6)
    if call.want & {"grad W", "grad U", "grad b", "grad x", "grad h"}:
        mask = wide.equal(wide.constant(3), wide.of(call.index("g")))
        mask_2 = wide.equal(wide.constant(0), wide.of(call.index("g")))
        mask_3 = wide.equal(wide.constant(1), wide.of(call.index("g")))
        mask_4 = wide.equal(wide.constant(2), wide.of(call.index("g")))
        mask_5 = mask | mask_2 | mask_3 | mask_4
        maximum_6 = wide.maximum(exp_3, wide.of(-picked_4 > wide.constant(0) * 1.0))
        chosen = wide.where(mask, cotangent_0 * ratio_3 * (maximum_6 / added_5) * tanh, wide.constant(0))
        maximum_7 = wide.maximum(exp, wide.of(-picked > wide.constant(0) * 1.0))
        chosen_2 = wide.where(mask_2, product * (maximum_7 / added_2) * added_7, wide.constant(0))
        maximum_8 = wide.maximum(exp_2, wide.of(-picked_3 > wide.constant(0) * 1.0))
        chosen_3 = wide.where(mask_3, product_2 * (maximum_8 / added_3) * added_7, wide.constant(0))
        product_5 = wide.constant(2) * picked_2
        exp_5 = wide.exp(-wide.absolute(product_5))
        maximum_9 = wide.maximum(wide.of(-product_5 > wide.constant(0) * 1.0), exp_5)
        added_8 = wide.constant(1) + exp_5
        maximum_10 = wide.maximum(wide.of(product_5 > wide.constant(0) * 1.0), exp_5)
        product_6 = wide.constant(4) * ratio * (maximum_9 / added_8) * (maximum_10 / added_8)
        chosen_4 = wide.where(mask_4, product_6 * added_7, wide.constant(0))
        added_9 = chosen + chosen_2 + chosen_3 + chosen_4
        mask_b = wide.isnan(b)
        mask_c = wide.isnan(c)
        mask_x = wide.isnan(x)
        mask_W = wide.isnan(W)
        mask_U = wide.isnan(U)
        mask_h = wide.isnan(h)
    if call.want & {"grad W", "grad b", "grad x"}:
        mask_6 = mask_h.any(-1, keepdims=True)
    if call.want & {"grad U", "grad b", "grad h"}:
        mask_7 = mask_x.any(-2, keepdims=True)
    if call.want & {"grad W", "grad b"}:
        mask_8 = mask_U.any(-1, keepdims=True)
    if call.want & {"grad U", "grad b"}:
        mask_9 = mask_W.any(-2, keepdims=True)
    if call.want & {"grad x", "grad h"}:
        mask_10 = mask_5.any(-4, keepdims=True)
        mask_11 = mask_c.any(-3, keepdims=True)
        mask_12 = (mask_b.any(-4, keepdims=True)).any(-3, keepdims=True)
        mask_13 = mask_W.any(-4, keepdims=True)
        mask_14 = (mask_U.any(-4, keepdims=True)).any(-3, keepdims=True)
    if "value 0" in call.want:
        results["value 0"] = ratio_3 * tanh
    if "value 1" in call.want:
        results["value 1"] = added_4
    if "grad W" in call.want:
        checked = wide.void(wide.where(mask_5, x * added_9, wide.constant(0)), mask_b | mask_c | mask_x | mask_W | mask_8 | mask_6)
        results["grad W"] = checked
    if "grad U" in call.want:
        checked_2 = wide.void(wide.where(mask_5, h * added_9, wide.constant(0)), mask_b | mask_c | mask_U | mask_h | mask_9 | mask_7)
        results["grad U"] = checked_2
    if "grad b" in call.want:
        checked_3 = wide.void(wide.where(mask_5, added_9, wide.constant(0)), mask_b | mask_c | mask_9 | mask_8 | mask_6 | mask_7)
        results["grad b"] = checked_3
    if "grad x" in call.want:
        total = wide.total(wide.where(mask_5, added_9 * W, wide.constant(0)), -4)
        chosen_5 = wide.where(mask_10, wide.total(total, -3), wide.constant(0))
        mask_15 = mask_x | mask_11 | mask_6 | mask_12 | mask_13.any(-3, keepdims=True) | mask_14.any(-1, keepdims=True)
        results["grad x"] = wide.void(chosen_5, mask_15)
    if "grad h" in call.want:
        total_2 = wide.total(wide.where(mask_5, added_9 * U, wide.constant(0)), -4)
        chosen_6 = wide.where(mask_10, wide.total(total_2, -3), wide.constant(0))
        mask_16 = mask_h | mask_11 | mask_7 | mask_12 | mask_14 | (mask_13.any(-2, keepdims=True)).any(-3, keepdims=True)
        results["grad h"] = wide.void(chosen_6, mask_16)
    if "grad c" in call.want:
        results["grad c"] = ratio_2 * added_7
    return results


def _lstm_cell_with_alternatives(W: rt.Balls, U: rt.Balls, b: rt.Balls, x: rt.Balls, h: rt.Balls, c: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(h * U, -1) + wide.total(x * W, -2)
    picked = wide.pick(added, wide.constant(0), -4)
    exp = wide.exp(-wide.absolute(picked))
    maximum = wide.maximum(wide.of(picked > wide.constant(0) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    picked_2 = wide.pick(added, wide.constant(2), -4)
    product = ratio * wide.tanh(picked_2)
    picked_3 = wide.pick(added, wide.constant(1), -4)
    exp_2 = wide.exp(-wide.absolute(picked_3))
    maximum_2 = wide.maximum(wide.of(picked_3 > wide.constant(0) * 1.0), exp_2)
    added_3 = wide.constant(1) + exp_2
    ratio_2 = maximum_2 / added_3
    product_2 = c * ratio_2
    negated = -picked_3
    exp_3 = wide.exp(negated)
    mask = exp_3 <= wide.constant(1, 8)
    negated_2 = -picked
    exp_4 = wide.exp(negated_2)
    mask_2 = exp_4 <= wide.constant(1, 8)
    product_3 = wide.constant(2) * picked_2
    negated_3 = -product_3
    exp_5 = wide.exp(negated_3)
    product_4 = wide.constant(4) * picked_3
    exp_6 = wide.exp(-product_4)
    difference = product_4 - picked
    product_5 = wide.constant(6) * picked_2
    product_6 = wide.constant(3) * picked
    difference_2 = product_4 - product_6
    added_4 = c + wide.constant(2) * wide.exp(difference - product_5) + wide.constant(2) * wide.exp(difference_2 - product_3)
    product_7 = wide.constant(2) * picked_3
    difference_3 = picked - product_7
    exp_7 = wide.exp(-(wide.constant(2) * (difference_3 + product_3)))
    difference_4 = product_3 - picked_3
    product_8 = wide.constant(2) * wide.exp(-(wide.constant(4) * difference_4))
    difference_5 = picked - picked_3
    exp_8 = wide.exp(-(wide.constant(4) * difference_5))
    product_9 = exp_6 * (added_4 + wide.constant(2) * exp_7 + product_8 + exp_8)
    product_10 = c * exp_3
    difference_6 = wide.constant(1) + c - wide.constant(2) * exp_5 - exp_4 - product_10
    product_11 = wide.constant(5) * picked_3
    exp_9 = wide.exp(-product_11)
    difference_7 = product_11 - picked
    product_12 = wide.constant(8) * picked_2
    added_5 = c + wide.constant(2) * wide.exp(difference_7 - product_12)
    difference_8 = product_11 - product_6
    product_13 = wide.constant(4) * picked_2
    added_6 = added_5 + wide.constant(2) * wide.exp(difference_8 - product_13)
    product_14 = wide.constant(2) * picked
    difference_9 = product_11 - product_14
    added_7 = added_6 + wide.constant(2) * wide.exp(difference_9 - product_5)
    difference_10 = product_11 - wide.constant(4) * picked
    added_8 = added_7 + wide.constant(2) * wide.exp(difference_10 - product_3)
    product_15 = wide.constant(2) * wide.exp(-(wide.constant(5) * difference_4))
    exp_10 = wide.exp(-(wide.constant(5) * difference_5))
    negated_4 = -(exp_9 * (added_8 + product_15 + exp_10) / difference_6)
    added_9 = wide.absolute(product_9 / difference_6) + wide.absolute(negated_4)
    mask_3 = mask & mask_2 & (exp_5 <= wide.constant(1, 8)) & (added_9 <= wide.constant(1, 1048576))
    exp_11 = wide.exp(-product_7)
    difference_11 = product_7 - picked
    added_10 = c + wide.constant(2) * wide.exp(difference_11 - product_3)
    exp_12 = wide.exp(-(wide.constant(2) * difference_5))
    product_16 = wide.constant(2) * wide.exp(-(wide.constant(2) * difference_4))
    added_11 = wide.constant(1) + exp_11 * (added_10 + exp_12 + product_16) / difference_6
    product_17 = wide.constant(3) * picked_3
    exp_13 = wide.exp(-product_17)
    difference_12 = product_17 - product_14
    added_12 = c + wide.constant(2) * wide.exp(difference_12 - product_3)
    difference_13 = product_17 - picked
    added_13 = added_12 + wide.constant(2) * wide.exp(difference_13 - product_13)
    product_18 = wide.constant(2) * wide.exp(-(wide.constant(3) * difference_4))
    exp_14 = wide.exp(-(wide.constant(3) * difference_5))
    difference_14 = added_11 - exp_13 * (added_13 + product_18 + exp_14) / difference_6
    chosen = wide.where(mask_3, difference_6 * wide.blur(difference_14, added_9), wide.of([np.nan]))
    exp_15 = wide.exp(product_3)
    difference_15 = wide.constant(2) * wide.exp(difference_7 + product_12) - c
    added_14 = difference_15 + wide.constant(2) * wide.exp(difference_8 + product_13)
    added_15 = added_14 + wide.constant(2) * wide.exp(difference_9 + product_5)
    added_16 = added_15 + wide.constant(2) * wide.exp(difference_10 + product_3)
    added_17 = picked_3 + product_3
    added_18 = added_16 + exp_10 + wide.constant(2) * wide.exp(wide.constant(5) * added_17)
    difference_16 = c - wide.constant(1) + wide.constant(2) * exp_15 + exp_4 - product_10
    added_19 = wide.constant(2) * wide.exp(difference + product_5) - c + wide.constant(2) * wide.exp(difference_2 + product_3)
    exp_16 = wide.exp(-(wide.constant(2) * (difference_3 - product_3)))
    added_20 = added_19 + wide.constant(2) * exp_16 + wide.constant(2) * wide.exp(wide.constant(4) * added_17)
    magnitude = wide.absolute(-(exp_6 * (added_20 + exp_8) / difference_16))
    added_21 = wide.absolute(exp_9 * added_18 / difference_16) + magnitude
    mask_4 = (exp_15 <= wide.constant(1, 8)) & mask & mask_2 & (added_21 <= wide.constant(1, 1048576))
    difference_17 = wide.constant(2) * wide.exp(difference_12 + product_3) - c
    added_22 = difference_17 + wide.constant(2) * wide.exp(difference_13 + product_13)
    added_23 = added_22 + wide.constant(2) * wide.exp(wide.constant(3) * added_17)
    added_24 = wide.constant(1) + exp_13 * (added_23 + exp_14) / difference_16
    difference_18 = wide.constant(2) * wide.exp(difference_11 + product_3) - c
    added_25 = difference_18 + exp_12 + wide.constant(2) * wide.exp(wide.constant(2) * added_17)
    blur = wide.blur(added_24 - exp_11 * added_25 / difference_16, added_21)
    chosen_2 = wide.where(mask_4, difference_16 * blur, wide.of([np.nan]))
    best = wide.best(wide.best(product + product_2, chosen), chosen_2)
    if call.want & {"value 0", "grad W", "grad U", "grad b", "grad x", "grad h", "grad c"}:
        picked_4 = wide.pick(added, wide.constant(3), -4)
        exp_17 = wide.exp(-wide.absolute(picked_4))
        maximum_3 = wide.maximum(wide.of(picked_4 > wide.constant(0) * 1.0), exp_17)
        added_26 = wide.constant(1) + exp_17
        ratio_3 = maximum_3 / added_26
    if call.want & {"value 0", "grad W", "grad U", "grad b", "grad x", "grad h"}:
        tanh = wide.tanh(best)
    if call.want & {"grad W", "grad U", "grad b", "grad x", "grad h", "grad c"}:
        product_19 = wide.constant(2) * best
        exp_18 = wide.exp(-wide.absolute(product_19))
        maximum_4 = wide.maximum(wide.of(-product_19 > wide.constant(0) * 1.0), exp_18)
        added_27 = wide.constant(1) + exp_18
        product_20 = wide.constant(4) * cotangent_0 * ratio_3 * (maximum_4 / added_27)
        maximum_5 = wide.maximum(wide.of(product_19 > wide.constant(0) * 1.0), exp_18)
        added_28 = cotangent_1 + product_20 * (maximum_5 / added_27)
    if call.want & {"grad W", "grad U", "grad b", "grad x", "grad h"}:
        mask_5 = wide.equal(wide.constant(3), wide.of(call.index("g")))
        mask_6 = wide.equal(wide.constant(0), wide.of(call.index("g")))
        mask_7 = wide.equal(wide.constant(1), wide.of(call.index("g")))
        mask_8 = wide.equal(wide.constant(2), wide.of(call.index("g")))
        mask_9 = mask_5 | mask_6 | mask_7 | mask_8
        maximum_6 = wide.maximum(exp_17, wide.of(-picked_4 > wide.constant(0) * 1.0))
        chosen_3 = wide.where(mask_5, cotangent_0 * ratio_3 * (maximum_6 / added_26) * tanh, wide.constant(0))
        maximum_7 = wide.maximum(exp_2, wide.of(negated > wide.constant(0) * 1.0))
        chosen_4 = wide.where(mask_7, product_2 * (maximum_7 / added_3) * added_28, wide.constant(0))
        maximum_8 = wide.maximum(exp, wide.of(negated_2 > wide.constant(0) * 1.0))
        chosen_5 = wide.where(mask_6, product * (maximum_8 / added_2) * added_28, wide.constant(0))
        exp_19 = wide.exp(-wide.absolute(product_3))
        maximum_9 = wide.maximum(wide.of(negated_3 > wide.constant(0) * 1.0), exp_19)
        added_29 = wide.constant(1) + exp_19
        maximum_10 = wide.maximum(wide.of(product_3 > wide.constant(0) * 1.0), exp_19)
        product_21 = wide.constant(4) * ratio * (maximum_9 / added_29) * (maximum_10 / added_29)
        chosen_6 = wide.where(mask_8, product_21 * added_28, wide.constant(0))
        added_30 = chosen_3 + chosen_4 + chosen_5 + chosen_6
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
        results["value 0"] = ratio_3 * tanh
    if "value 1" in call.want:
        results["value 1"] = best
    if "grad W" in call.want:
        checked = wide.void(wide.where(mask_9, x * added_30, wide.constant(0)), mask_b | mask_c | mask_x | mask_W | mask_12 | mask_10)
        results["grad W"] = checked
    if "grad U" in call.want:
        checked_2 = wide.void(wide.where(mask_9, h * added_30, wide.constant(0)), mask_b | mask_c | mask_U | mask_h | mask_13 | mask_11)
        results["grad U"] = checked_2
    if "grad b" in call.want:
        checked_3 = wide.void(wide.where(mask_9, added_30, wide.constant(0)), mask_b | mask_c | mask_13 | mask_12 | mask_10 | mask_11)
        results["grad b"] = checked_3
    if "grad x" in call.want:
        total = wide.total(wide.where(mask_9, added_30 * W, wide.constant(0)), -4)
        chosen_7 = wide.where(mask_14, wide.total(total, -3), wide.constant(0))
        mask_19 = mask_x | mask_15 | mask_10 | mask_16 | mask_17.any(-3, keepdims=True) | mask_18.any(-1, keepdims=True)
        results["grad x"] = wide.void(chosen_7, mask_19)
    if "grad h" in call.want:
        total_2 = wide.total(wide.where(mask_9, added_30 * U, wide.constant(0)), -4)
        chosen_8 = wide.where(mask_14, wide.total(total_2, -3), wide.constant(0))
        mask_20 = mask_h | mask_15 | mask_11 | mask_16 | mask_18 | (mask_17.any(-2, keepdims=True)).any(-3, keepdims=True)
        results["grad h"] = wide.void(chosen_8, mask_20)
    if "grad c" in call.want:
        results["grad c"] = ratio_2 * added_28
    return results


lstm_cell.with_alternatives = _lstm_cell_with_alternatives
lstm_cell.report = rt.Report(
    rewrites=("sigmoid", "series"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            46300000.0,
            0.62,
            0,
            worst_input={
                "W": [
                    [
                        [5.668361642312903e-12, -1.0, -3.3885986401978355e-07],
                        [4.68588061910572e-18, 0.1549654544336278, 3.0487390708120447e-05],
                        [-1.20903829799685e+20, 0.38439552463113946, -66832.9028227866],
                    ],
                    [
                        [1.2038132902707523, 3.1264779539714382, 0.6246289048271678],
                        [0.5, -2520322547.888376, 1.71381023101579],
                        [1.4781130246449395e-07, 0.869458045695499, 30.411194905090152],
                    ],
                    [
                        [-0.5000292364184088, -2.535897229241205, -1.0],
                        [-1.49142595781005e-160, 1.3818772577380531e+26, 4.41163770991303e-11],
                        [0.49990916200810315, -1.9586430480420158, -5.364621438196923e+83],
                    ],
                    [
                        [-2.9994564948226543, -0.5406917893047544, -297694526.2792966],
                        [0.4188083072938015, -1.7409153762685374, -0.2374094932910909],
                        [-0.9759161100826724, 1.5076656650927524e-15, 3.3089758298022725],
                    ],
                ],
                "U": [
                    [
                        [5.668361642308467e-12, -0.9999999999999736, 3.388598640201323e-07],
                        [4.682132625618448e-18, -0.15496527262116105, -3.0487390708120437e-05],
                        [-1.1583836059118659e+20, 0.3843955246311438, -66832.90282278662],
                    ],
                    [
                        [1.2038132902625445, 3.1264779539714382, 0.6246289048271676],
                        [0.5, -2520322547.88907, 1.7138102309681946],
                        [1.4781489610120852e-07, 0.8694580456954987, -30.35582682052346],
                    ],
                    [
                        [-0.5000292362207842, -2.5354057376289028, -1.0008276478082836],
                        [1.491425957810049e-160, 1.3818772598011712e+26, 4.411637682584378e-11],
                        [-0.4999091620081029, -1.9586430480420163, -5.364621439075555e+83],
                    ],
                    [
                        [-2.998164937295884, -0.5406917893047544, -297694526.2605948],
                        [-0.4188083080260687, -1.740915376264182, -0.23676422422509583],
                        [-0.9759161100826724, -1.5186562488270488e-15, 3.308975831333815],
                    ],
                ],
                "b": [
                    [-442363805851.69073, -0.24870334162177124, 1.7870531326273968],
                    [-2.917759121736739e-08, 1.979471943908052, -1.9999999999999996],
                    [-0.4345476921418488, -1.432991230985018e-10, -1.366993865618205],
                    [-2.8541466427261746, 4401819492455655.0, -1.4495281051419857e-146],
                ],
                "x": [-1.0000000238684519, -3.493425125969286e-306, 3.8930767848106473],
                "h": [-1.0000000254541108, -3.493425125969286e-306, -3.8930767848106482],
                "c": [2.0, -6.4911954015371675e-06, -59.171277351830426],
                "cotangent_0": [0.0, 0.0, 0.0],
                "cotangent_1": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2540.0,
            0.62,
            0,
            worst_input={
                "W": [
                    [
                        [11.525339718087032, 0.0007008887096044622, 1.5187256867204664],
                        [19.466996012090316, 2.2359674555106996e-07, 0.10444701690617489],
                        [5.253519257454828e-07, -0.3508548823392658, 10.227635862293656],
                    ],
                    [
                        [-8.017185873462307e-09, -0.3385843802222396, 4.636263800296373],
                        [-0.023543095201083077, -2.6961165508882852e-05, 54.42422356798485],
                        [1.8733076364469234, 3.6012392085389515, 4.947817913239028],
                    ],
                    [
                        [-0.23169472580933614, 101.86652759147765, 7.616472802308286],
                        [3.375738877299578, 7.841484428528634, -10.008719672041483],
                        [-2.785031303562353, -40.092222425548684, -0.011281056968049846],
                    ],
                    [
                        [-4.44045418390847, 0.9617090392634337, -116.3514987570614],
                        [-13.456379733446388, 272.6318820107641, -5.317528921753309],
                        [-0.4430374600358752, -6.086127895280772e-06, 7.614993803363323],
                    ],
                ],
                "U": [
                    [
                        [-15.303756482095782, -0.0006053255032202937, -0.2876768665968322],
                        [-1.0773985886347815e-05, 110.40256778686478, -24.14853133739326],
                        [1.105569213715948, -0.7931599444303907, 23.393228540647534],
                    ],
                    [
                        [-0.00016846639207699268, -2.3488330054259554e-05, 2.794636918216651],
                        [-8.02795717589212, 0.004688798559120268, -2.924260379978737],
                        [0.002480166110958568, 1.9385565512271348e-08, -0.22614320275929647],
                    ],
                    [
                        [-0.6491181034996443, 22.011532657917193, 3.2580124106236736],
                        [118.55213526405966, 2.3950865976083078e-05, 0.0015033613804724423],
                        [-1.4263176204845218, -0.44332853549320306, 5.712998782490429e-06],
                    ],
                    [
                        [0.8521869299908083, -84.47179368292447, -3.6654993037445044e-08],
                        [-0.8346672155580812, -6.119787393574702, -0.053038452392753004],
                        [-2.162699367019785, -1.0089136910702212, -9.786726803734752e-05],
                    ],
                ],
                "b": [
                    [-71.90384860419596, 0.03031312221145813, -3.736172519161635e-05],
                    [-8.976596675755384e-06, -3.933622228426678e-07, -0.000762068002907832],
                    [-5.523223199022894, -7.221118898263333e-06, 28.08642202211916],
                    [2.5432880597163473e-05, -1.2615349042317507e-05, -0.04677358201222616],
                ],
                "x": [1020.7669132240705, 20.645311026196666, -104.94658598419113],
                "h": [-33.345096464742014, -34.48961070469228, 8.206750619073675e-07],
                "c": [0.0017859658184765969, -7.808062612628152e-07, 67.22178544753284],
                "cotangent_0": [0.0, 0.0, 0.0],
                "cotangent_1": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            180.0,
            0.44,
            0,
            worst_input={
                "W": [
                    [
                        [-0.3535955, -119586.44, -0.34485045],
                        [-6.1853033e+17, -0.63202006, -4.3763545e+19],
                        [51.892483, 2.1240544, -0.0033202586],
                    ],
                    [
                        [1.19145916e-07, -2.761631, -9.765193e-13],
                        [73.82777, -0.49935958, -0.14502206],
                        [-4.3348403e-17, -0.87381107, -67.25249],
                    ],
                    [
                        [-3.0356336e-32, -2.0000532, 12657380.0],
                        [-0.0025304665, -1.5161091, -6.316387e-24],
                        [-1.2750299e-05, 0.55644846, 7.73585],
                    ],
                    [
                        [-0.8861472, -0.27506, 2.000002],
                        [-1.7604789, -0.35881066, -6.262714],
                        [-2.169619, 8.8492015e-05, -4231869200.0],
                    ],
                ],
                "U": [
                    [
                        [-0.46053547, 1.9999994, 0.13469937],
                        [-0.2716206, 5.9377407e-18, 3.9348094],
                        [0.22655283, 85888.16, 61.674393],
                    ],
                    [
                        [-4.0587654e-08, -3.1419166e-19, -0.4999984],
                        [-3.7023752e-11, -7.411645e-34, 1.0014547e+16],
                        [-3.3900493e-29, -0.3191233, -0.27836227],
                    ],
                    [
                        [-0.003124304, 208290030000000.0, 1.4639868],
                        [-0.48101395, 1503864600.0, 1750694500000.0],
                        [0.3123601, -1.5637797e-10, -1.0268277e+17],
                    ],
                    [
                        [-4.2584417e-36, 8.1769684e+32, 1.5816561e-22],
                        [-1.3285559e+17, -0.21211344, -1.9091659],
                        [0.2659338, 1.1420896, -0.12912157],
                    ],
                ],
                "b": [
                    [-0.9132296, -0.907646, -0.90775317],
                    [-0.90812516, 0.9034213, -0.9077544],
                    [0.9078244, -0.8945603, -0.9119821],
                    [-0.90775293, -0.90184844, -0.90775436],
                ],
                "x": [1.777755, -0.1816643, 3.0000005],
                "h": [0.60103095, 0.5971339, 0.5948686],
                "c": [-2.9992783, -1.958284, 2.0000005],
                "cotangent_0": [0.0, 0.0, 0.0],
                "cotangent_1": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            659.0,
            0.37,
            0,
            worst_input={
                "W": [
                    [
                        [1.2693268, 98.35454, 13.2349415],
                        [-3.07681e-05, 0.010821891, -4.619115],
                        [3.5325884e-05, -6.0001635e-06, 2.8813895e-07],
                    ],
                    [
                        [0.3285733, 4.1758856e-08, 29.080786],
                        [-4.2053385, 1.2586769, 0.0049304953],
                        [0.74120295, -1.2972854, 144.24324],
                    ],
                    [
                        [-1.4472717e-08, -59.532864, 0.103661016],
                        [3.662916, 2.8699426e-06, 0.0020301624],
                        [0.22961156, -358.86893, 12.968388],
                    ],
                    [
                        [3.7231045, -1.5531714e-06, -0.74753934],
                        [0.6607111, 1.4903592, -7.09992e-08],
                        [3.220677e-05, -3.461078e-06, 32.780903],
                    ],
                ],
                "U": [
                    [
                        [-61.416016, -0.9666575, 0.004529356],
                        [-7.464687e-06, -10.073783, -22.227945],
                        [9.879457, 99.0638, -0.18123703],
                    ],
                    [
                        [0.0006895629, -764.2305, 2.0234365],
                        [-13.460744, -0.9738599, 5.67889],
                        [0.15690309, 3.7636714, -3.8025205],
                    ],
                    [
                        [0.8197913, -7.2599115, 148.49931],
                        [-0.00014377324, -0.13729368, -5.887853],
                        [0.00038676723, 0.012169293, 2.5058446],
                    ],
                    [
                        [-0.034801576, 7.678395e-07, 3.5995536e-06],
                        [84.11465, 166.8997, -14.538935],
                        [43.9121, 26.176523, 90.40939],
                    ],
                ],
                "b": [
                    [0.6292377, -89.22363, -0.12855674],
                    [-6.7351656, -2.1689911e-07, -2.8217303e-07],
                    [7.6175575, 69.23493, 0.16288117],
                    [2.5128093, 420.1079, 0.006842562],
                ],
                "x": [62.67174, -661.6283, 32.11883],
                "h": [88.63244, 1.2183709, -2.079697e-06],
                "c": [-3.2200742e-06, -8.782525, 3.1942648e-08],
                "cotangent_0": [-0.5702399, 1.0832494, -0.40096587],
                "cotangent_1": [-0.41271505, -0.53556603, -0.6789097],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            57,
            1.84e+19,
            14.57,
            14,
            worst_input={
                "W": [
                    [
                        [
                            8.767183378767397e+166,
                            3.2990157205379715e-119,
                            3.9469543321633467e-112,
                        ],
                        [
                            8.629397797335243e-243,
                            8.533652858684664e+177,
                            -1.018359801612147e-110,
                        ],
                        [
                            -2.0570685721970174e+126,
                            -6.398271124270099e-80,
                            -2.387941433648641e-269,
                        ],
                    ],
                    [
                        [
                            2.486761814700236e-229,
                            3.1783393109835027e+296,
                            -2.150004061970757e+227,
                        ],
                        [6.438737169255729e+116, 6.898628139422591e-28, -7.377947330055967e+124],
                        [
                            1.0805739520607186e-09,
                            -1.2408989607869402e-24,
                            -1.452405352029952e+304,
                        ],
                    ],
                    [
                        [
                            4.673800801540138e-59,
                            -1.0573702448498368e-225,
                            -1.975144967684099e-195,
                        ],
                        [
                            -4.0516354408188656e-76,
                            -2.886714427958787e-301,
                            6.426773340142825e+63,
                        ],
                        [
                            -4.721439536675833e+150,
                            4.968649983424032e+254,
                            4.8763992044221725e-166,
                        ],
                    ],
                    [
                        [
                            -1.0804461523385451e+87,
                            -4.346611022745378e-204,
                            5.059603973921181e-99,
                        ],
                        [
                            1.5629485888604798e-222,
                            -2.176551834624373e-113,
                            -1.5819494424556614e+168,
                        ],
                        [
                            -4.231495237991376e-181,
                            2.2905863823127822e-108,
                            8.026160408351681e+17,
                        ],
                    ],
                ],
                "U": [
                    [
                        [
                            -8.293247815618376e-101,
                            7.856796367462871e-103,
                            -4.1701673650027095e-152,
                        ],
                        [
                            9.088330918385032e-104,
                            -1.074234205337277e-291,
                            6.879038768250211e-236,
                        ],
                        [
                            -4.0159549054182006e+126,
                            -3.621543417450606e+56,
                            -3.1204662626345778e+221,
                        ],
                    ],
                    [
                        [1.806891693190208e-191, 2.35034714295524e+185, 1.3188649840227195e-186],
                        [
                            -1.9048278656016876e+247,
                            -9.685075868133564e-283,
                            8.401862221450749e-140,
                        ],
                        [-1.7004644718749695, 3.7432332424716866e+59, 5.347621287010146e-82],
                    ],
                    [
                        [
                            1.7428676056691608e+229,
                            -3.6608711538083525e+78,
                            -3.771386594287364e+244,
                        ],
                        [
                            7.367314967313389e-139,
                            -5.336010178425493e+129,
                            -4.2696520690998734e-259,
                        ],
                        [-5.24336342535719e+250, 5.222304925763035e-121, 6.192016933204081e-75],
                    ],
                    [
                        [
                            4.156250185278209e-146,
                            -6.800892131140523e-16,
                            3.6939192215179963e-261,
                        ],
                        [
                            9.241435046410328e+116,
                            1.8769543239231082e-134,
                            3.0189508146429584e+113,
                        ],
                        [
                            1.7729289076730123e-161,
                            -2.6117072640487735e-44,
                            -1.0291380052514984e+116,
                        ],
                    ],
                ],
                "b": [
                    [-4.4665183264779223e-97, -6.86861985757891e-254, -8.072999393396439e-200],
                    [
                        -1.6713524258977385e-183,
                        -1.0955159662519404e-129,
                        -7.483529559752102e+192,
                    ],
                    [2.587158135880971e+96, 2.83519735704251e+273, -1.24198159755531e+176],
                    [-9.615122888404929e-306, 3.824962621398916e-39, -2.1701789182191097e-202],
                ],
                "x": [6.825555206965088e+256, 4.091024931465111e-239, 1.7188774637054885e-62],
                "h": [7.7251916374269295e-28, 2.1622023577006776e-176, 1.4721384657827233e+165],
                "c": [4.647398410165139e+258, -1.4408294319691012e-113, -8.404771764029803e-155],
                "cotangent_0": [-0.3856742376667297, -0.32371114359676717, -1.269957612506807],
                "cotangent_1": [-0.3994683002119046, 1.1698823225474042, -0.34306692666504357],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            57,
            1.84e+19,
            24.19,
            46,
            worst_input={
                "W": [
                    [
                        [0.37549344287098574, -5.809930824440448, -0.005278123730814561],
                        [-6.1535165253222335, -20.395523526639032, 110.03595208729853],
                        [-808.3401756332762, -2.943301466756723e-07, -57.43677584745371],
                    ],
                    [
                        [116.83241104643878, -44.100289555631825, 2.378534443884836e-05],
                        [-0.010353710441241443, 11.302863053170855, 36.09096461747064],
                        [-20.57419494216833, -7.417783392035778, 18.281135440205258],
                    ],
                    [
                        [254.30010206594184, -30.38797602965593, 1.353522242015026e-06],
                        [23.164624881756026, -0.496082588242468, -29.688879764190894],
                        [0.2214562273446961, -11.55939998481676, 4.237904397200805e-07],
                    ],
                    [
                        [
                            -4.793622835584356e-07,
                            -0.0010895961735263833,
                            -1.3989300174826763e-07,
                        ],
                        [-26.715415200654792, -0.6272604799103223, -8.928209966690979],
                        [0.6525841883917048, 0.4264132883001732, 0.004822320964362456],
                    ],
                ],
                "U": [
                    [
                        [-0.1499856838456493, -9.855635535362539e-08, -0.0007945686376757749],
                        [0.03839185491753415, 36.76052569603222, 0.023786892343229803],
                        [91.52756354159288, -1.0249588790865113e-05, 0.007000269273470857],
                    ],
                    [
                        [4.684335222847084, 7.6222179518696755, 1.0354526929121016e-08],
                        [5.986352341393443, 0.030319647067354277, 0.0015780250169565601],
                        [0.254525158212073, -1.4174534982599916, 35.15876237561434],
                    ],
                    [
                        [0.20269576329349775, -5.3072494249113326e-05, 0.8416665179164877],
                        [-19.0622395957137, 31.29577510846645, 100.51381435476262],
                        [-1.3417113199692452, 2.6299753550957363e-08, -0.012490695444865101],
                    ],
                    [
                        [1.4420539066123978e-06, 0.3772882106067568, -0.38946387994042964],
                        [-6.5863334357547885, -0.5406633488447257, -3.7825825732433636e-08],
                        [-0.41505106668403613, 0.8019688937037128, -0.33161061330068187],
                    ],
                ],
                "b": [
                    [-0.2893909761567837, -27.480246669396422, 91.06412878138687],
                    [13.72004399996051, -6.372300483524516, -21.127265477214586],
                    [0.9313487182413158, -0.2735819314324851, 2.251636465718666],
                    [0.5684929756903281, -0.4609309218336135, -0.007681728398518191],
                ],
                "x": [15.43900122329945, 0.004918100054477199, 0.3093013193099231],
                "h": [0.00011037722733880966, 5.8777583073661255, 0.004945952710282821],
                "c": [-34.811205224560574, -125.93148481196965, 2.8793915340295495],
                "cotangent_0": [1.2230819815239609, -0.43034106146069834, -0.46388203834965425],
                "cotangent_1": [0.3359946881442022, 0.8348047174674358, 0.48605634370529527],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            33,
            4290000000.0,
            7.11,
            8,
            worst_input={
                "W": [
                    [
                        [15258.296, -3.4873103e-35, 3.6576402e-08],
                        [-0.061625045, -1.8861276e+28, 513710160000.0],
                        [-5.0841084e-27, 906929800000.0, -6.7138806e-37],
                    ],
                    [
                        [9.416964e+33, -4.409653e+28, -44981.094],
                        [1.6961825e+27, -1.1997324e+29, 2.1075865e-37],
                        [132051810000000.0, 9344.716, 807787700.0],
                    ],
                    [
                        [-1.2262077e-10, -3.6880074e-23, -2.944369e+36],
                        [1.5060954e-17, -3395816200.0, -3.6949985e+23],
                        [1.1459433e-36, -9.495499e-32, -6.338136e-08],
                    ],
                    [
                        [1.5336162e+17, 11.506549, 3.3668883e-31],
                        [2691392700000000.0, -1.1139125e-23, 4.2127347e-05],
                        [1.1822092e+29, 2.853229e-27, -20144510.0],
                    ],
                ],
                "U": [
                    [
                        [-8.818777, 4.7623834e+30, -1.02764014e-22],
                        [-4.823733e-27, -463209500000000.0, -8.044965e-08],
                        [18573840000000.0, -4.3794894e-06, 2672905.8],
                    ],
                    [
                        [11739116.0, 0.96957994, -2313022.2],
                        [-0.30801603, 3.6499474e+16, -2.2472046e-26],
                        [48.87231, -69024520.0, -2.3892823e-11],
                    ],
                    [
                        [3.4879679e+16, 0.0035919696, -44939790000.0],
                        [8.09497e-24, 7033912500000000.0, 11143.778],
                        [-5.7695564e-36, 2.2082073e+19, 8.432998e+23],
                    ],
                    [
                        [-8.131909e-25, -127413550000.0, 12344080000.0],
                        [7.2624374e-19, -45.344707, 2.613312e-08],
                        [-8.38374e-28, 1.1162534e+31, 7304994000.0],
                    ],
                ],
                "b": [
                    [3.4014463e+34, -5.961525e+17, -66638.54],
                    [7.542153e-05, 504122180000.0, -5.085609e+35],
                    [-204135270000000.0, -0.03188284, 5.1202086e+32],
                    [4.8109895e-21, 1.05172126e+21, -2.5025332e-16],
                ],
                "x": [1.4226165e+24, -15006674000000.0, -2.833505e-26],
                "h": [-0.00012531516, 0.001160768, 1.61520445e-27],
                "c": [-2.9221543e-21, -1.8655475e+33, -1.2797902e+18],
                "cotangent_0": [0.5926119, -1.0722206, 1.4757223],
                "cotangent_1": [0.462551, 1.8758911, 0.76777804],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            33,
            4290000000.0,
            13.87,
            29,
            worst_input={
                "W": [
                    [
                        [7.9876957, 0.42140087, -52.007362],
                        [-0.76800466, 6.6769535e-06, 1.5475484e-06],
                        [0.0011328956, -35.334427, 2.38611],
                    ],
                    [
                        [0.75862634, -0.24057448, -0.00029766385],
                        [-0.3419554, 0.00031030548, 0.6471955],
                        [-663.4905, -1.5727223, 28.35214],
                    ],
                    [
                        [-0.09107275, -5.596275e-05, 1.5444243],
                        [-0.8337, 1.234697, -13.324171],
                        [13.456426, -11.691085, 0.41336364],
                    ],
                    [
                        [-103.39898, 13.50638, -0.042690825],
                        [-0.0030809662, -64.63344, 5.1128488],
                        [-1.2283338, 596.78064, 1.1961791e-05],
                    ],
                ],
                "U": [
                    [
                        [-7.69259, -0.0012881246, 6.530618e-06],
                        [-2.6056648e-08, -39.501305, 9.319404e-07],
                        [-0.72051436, -1.4037921e-05, 3.95549],
                    ],
                    [
                        [2.2890327, 13.600445, 53.44202],
                        [-5.4694605, -1.2499434e-08, -4.3136495e-07],
                        [-0.14140388, -5.1072666e-06, 0.0006832575],
                    ],
                    [
                        [3.0989072, 15.278856, -0.3093936],
                        [6.8164825, 4.761202e-08, 33.053677],
                        [-2.1126034, 82.92359, 15.698395],
                    ],
                    [
                        [-3.342298e-08, 0.003078264, 0.38872975],
                        [0.4591543, -22.778572, -24.229261],
                        [52.394814, 0.0013376893, -57.859356],
                    ],
                ],
                "b": [
                    [-1.184123, -5.750973, 0.34698144],
                    [0.0002115256, 190.29819, -0.8856667],
                    [-0.85385436, 1.7249705, -24.69044],
                    [0.017508548, -35.680832, 2.1815243],
                ],
                "x": [23.432468, 0.5690802, -20.223051],
                "h": [25.284464, 0.16110116, 2.607241e-06],
                "c": [-10.004259, -1.2642555, 28.978846],
                "cotangent_0": [0.0, 1.0, 0.0],
                "cotangent_1": [0.0, 0.0, 0.0],
            },
        ),
    ),
)
