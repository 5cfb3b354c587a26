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
    negated_2 = -picked
    exp_4 = wide.exp(negated_2)
    product_3 = wide.constant(2) * picked_2
    negated_3 = -product_3
    exp_5 = wide.exp(negated_3)
    added_4 = wide.constant(2) + wide.constant(2) * wide.exp(product_3 - picked)
    difference = picked - product_3
    exp_6 = wide.exp(-(wide.constant(4) * difference))
    exp_7 = wide.exp(-(wide.constant(3) * difference))
    product_4 = wide.constant(2) * exp_7
    exp_8 = wide.exp(-(wide.constant(2) * difference))
    product_5 = wide.constant(2) * exp_8
    difference_2 = product_3 - picked_3
    added_5 = added_4 + exp_6 + product_4 + product_5 + c * wide.exp(wide.constant(4) * difference_2)
    difference_3 = wide.constant(1) + c - wide.constant(2) * exp_5 - exp_4 - c * exp_3
    ratio_3 = wide.exp(-(wide.constant(8) * picked_2)) * added_5 / difference_3
    added_6 = added_4 + wide.exp(-(wide.constant(5) * difference)) + wide.constant(2) * exp_6
    added_7 = added_6 + product_4 + product_5 + c * wide.exp(wide.constant(5) * difference_2)
    ratio_4 = wide.exp(-(wide.constant(10) * picked_2)) * added_7 / difference_3
    added_8 = wide.absolute(ratio_3) + wide.absolute(-ratio_4)
    mask = (exp_3 <= wide.constant(1, 8)) & (exp_4 <= wide.constant(1, 8)) & (exp_5 <= wide.constant(1, 8)) & (added_8 <= wide.constant(1, 1048576))
    added_9 = added_4 + exp_8 + c * wide.exp(wide.constant(2) * difference_2)
    ratio_5 = wide.exp(-(wide.constant(4) * picked_2)) * added_9 / difference_3
    added_10 = added_4 + exp_7 + product_5 + c * wide.exp(wide.constant(3) * difference_2)
    ratio_6 = wide.exp(-(wide.constant(6) * picked_2)) * added_10 / difference_3
    product_6 = difference_3 * wide.blur(wide.constant(1) + ratio_5 - ratio_6, added_8)
    best = wide.best(product + product_2, wide.where(mask, product_6, wide.of([np.nan])))
    if call.want & {"value 0", "grad W", "grad U", "grad b", "grad x", "grad h", "grad c"}:
        picked_4 = wide.pick(added, wide.constant(3), -4)
        exp_9 = wide.exp(-wide.absolute(picked_4))
        maximum_3 = wide.maximum(wide.of(picked_4 > wide.constant(0) * 1.0), exp_9)
        added_11 = wide.constant(1) + exp_9
        ratio_7 = maximum_3 / added_11
    if call.want & {"value 0", "grad W", "grad U", "grad b", "grad x", "grad h"}:
        tanh = wide.tanh(best)
    if call.want & {"grad W", "grad U", "grad b", "grad x", "grad h", "grad c"}:
        product_7 = wide.constant(2) * best
        exp_10 = wide.exp(-wide.absolute(product_7))
        maximum_4 = wide.maximum(wide.of(product_7 > wide.constant(0) * 1.0), exp_10)
        added_12 = wide.constant(1) + exp_10
        product_8 = wide.constant(4) * cotangent_0 * ratio_7 * (maximum_4 / added_12)
        maximum_5 = wide.maximum(wide.of(-product_7 > wide.constant(0) * 1.0), exp_10)
        added_13 = cotangent_1 + product_8 * (maximum_5 / added_12)
    if call.want & {"grad W", "grad U", "grad b", "grad x", "grad h"}:
        mask_2 = wide.equal(wide.constant(3), wide.of(call.index("g")))
        mask_3 = wide.equal(wide.constant(0), wide.of(call.index("g")))
        mask_4 = wide.equal(wide.constant(1), wide.of(call.index("g")))
        mask_5 = wide.equal(wide.constant(2), wide.of(call.index("g")))
        mask_6 = mask_2 | mask_3 | mask_4 | mask_5
        maximum_6 = wide.maximum(exp_9, wide.of(-picked_4 > wide.constant(0) * 1.0))
        chosen = wide.where(mask_2, cotangent_0 * ratio_7 * (maximum_6 / added_11) * tanh, wide.constant(0))
        maximum_7 = wide.maximum(exp, wide.of(negated_2 > wide.constant(0) * 1.0))
        chosen_2 = wide.where(mask_3, product * (maximum_7 / added_2) * added_13, wide.constant(0))
        maximum_8 = wide.maximum(exp_2, wide.of(negated > wide.constant(0) * 1.0))
        chosen_3 = wide.where(mask_4, product_2 * (maximum_8 / added_3) * added_13, wide.constant(0))
        exp_11 = wide.exp(-wide.absolute(product_3))
        maximum_9 = wide.maximum(wide.of(negated_3 > wide.constant(0) * 1.0), exp_11)
        added_14 = wide.constant(1) + exp_11
        maximum_10 = wide.maximum(wide.of(product_3 > wide.constant(0) * 1.0), exp_11)
        product_9 = wide.constant(4) * ratio * (maximum_9 / added_14) * (maximum_10 / added_14)
        chosen_4 = wide.where(mask_5, product_9 * added_13, wide.constant(0))
        added_15 = chosen + chosen_2 + chosen_3 + chosen_4
        mask_b = wide.isnan(b)
        mask_c = wide.isnan(c)
        mask_x = wide.isnan(x)
        mask_W = wide.isnan(W)
        mask_U = wide.isnan(U)
        mask_h = wide.isnan(h)
    if call.want & {"grad W", "grad b", "grad x"}:
        mask_7 = mask_h.any(-1, keepdims=True)
    if call.want & {"grad U", "grad b", "grad h"}:
        mask_8 = mask_x.any(-2, keepdims=True)
    if call.want & {"grad W", "grad b"}:
        mask_9 = mask_U.any(-1, keepdims=True)
    if call.want & {"grad U", "grad b"}:
        mask_10 = mask_W.any(-2, keepdims=True)
    if call.want & {"grad x", "grad h"}:
        mask_11 = mask_6.any(-4, keepdims=True)
        mask_12 = mask_c.any(-3, keepdims=True)
        mask_13 = (mask_b.any(-4, keepdims=True)).any(-3, keepdims=True)
        mask_14 = mask_W.any(-4, keepdims=True)
        mask_15 = (mask_U.any(-4, keepdims=True)).any(-3, keepdims=True)
    if "value 0" in call.want:
        results["value 0"] = ratio_7 * tanh
    if "value 1" in call.want:
        results["value 1"] = best
    if "grad W" in call.want:
        checked = wide.void(wide.where(mask_6, x * added_15, wide.constant(0)), mask_b | mask_c | mask_x | mask_W | mask_9 | mask_7)
        results["grad W"] = checked
    if "grad U" in call.want:
        checked_2 = wide.void(wide.where(mask_6, h * added_15, wide.constant(0)), mask_b | mask_c | mask_U | mask_h | mask_10 | mask_8)
        results["grad U"] = checked_2
    if "grad b" in call.want:
        checked_3 = wide.void(wide.where(mask_6, added_15, wide.constant(0)), mask_b | mask_c | mask_10 | mask_9 | mask_7 | mask_8)
        results["grad b"] = checked_3
    if "grad x" in call.want:
        total = wide.total(wide.where(mask_6, added_15 * W, wide.constant(0)), -4)
        chosen_5 = wide.where(mask_11, wide.total(total, -3), wide.constant(0))
        mask_16 = mask_x | mask_12 | mask_7 | mask_13 | mask_14.any(-3, keepdims=True) | mask_15.any(-1, keepdims=True)
        results["grad x"] = wide.void(chosen_5, mask_16)
    if "grad h" in call.want:
        total_2 = wide.total(wide.where(mask_6, added_15 * U, wide.constant(0)), -4)
        chosen_6 = wide.where(mask_11, wide.total(total_2, -3), wide.constant(0))
        mask_17 = mask_h | mask_12 | mask_8 | mask_13 | mask_15 | (mask_14.any(-2, keepdims=True)).any(-3, keepdims=True)
        results["grad h"] = wide.void(chosen_6, mask_17)
    if "grad c" in call.want:
        results["grad c"] = ratio_2 * added_13
    return results


lstm_cell.with_alternatives = _lstm_cell_with_alternatives
lstm_cell.report = rt.Report(
    rewrites=("sigmoid", "series"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            764,
            4420000.0,
            0.69,
            0,
            worst_input={
                "W": [
                    [
                        [-2.0176935452393456e-07, 2.0, -9.345310790508441e+237],
                        [-1.3427730567383043e-170, -0.5619515850613139, 0.30161964479074166],
                        [3.3892153486056174e-06, -1.400761843554815e+25, -45077141452.25899],
                    ],
                    [
                        [1.4352106695352783e+170, 1.0147944345652, -1.0072756765547126],
                        [-1.9999999999999996, 3.591745823194208e+159, -2.351419831047709e-275],
                        [3.3053037585975162, 2.999999956676878, -4.033965531586965e-19],
                    ],
                    [
                        [-2.7937282647427057, -2.3796311815389887e-08, -6.508085188155504],
                        [1.9999999999999998, -1.6172191961110627, 1.9938645152826453],
                        [6.460889010313637e-20, -0.4754686029356808, -1.0143438870655087e-107],
                    ],
                    [
                        [0.13200931278913164, -0.5, -1.9443530904929172],
                        [2.5619192832407447, -2.0, -0.9999317412581706],
                        [0.15739410971353385, -4.709345539620086, -2.986117971555413e+245],
                    ],
                ],
                "U": [
                    [
                        [-2.138861355016805e-07, 2.00000000152344, -9.345310790508447e+237],
                        [1.3427730567383047e-170, -0.5618901358841203, 0.3016196447907416],
                        [3.3892153486056174e-06, -1.4007618435549258e+25, -45077142090.67927],
                    ],
                    [
                        [-1.4352106695352783e+170, 1.0147944352036218, 1.0072756765547133],
                        [-2.0, -3.591745823194211e+159, -2.3514198310201005e-275],
                        [3.305303758597517, 2.9322913809837146, -4.0348651539275925e-19],
                    ],
                    [
                        [-2.7937289039138706, 2.3796311815389887e-08, -6.508085188635069],
                        [2.0000007793962657, -1.6172191961110622, 1.9938645152826457],
                        [6.460889010313637e-20, -0.47546860296147025, -1.0143438870655552e-107],
                    ],
                    [
                        [-0.13200931278913164, 0.5, 1.944353090492918],
                        [2.5619192832407447, -1.9999999999997338, 0.9999317410577282],
                        [0.157394109713534, -4.709345539620087, -2.9861179715554157e+245],
                    ],
                ],
                "b": [
                    [-1.1237846360107948, 1.3288911810898327e+142, -5.720941982846076],
                    [-0.018957245859987433, 0.00010238495026436267, 0.23134772606290432],
                    [-2.000000000000001, 6.226024148988228e-23, -1.503204037573303],
                    [-0.2951255914317943, 1.9999999999999993, 4.459044444353492e+249],
                ],
                "x": [0.13015243929418419, -1.9999999992055184, -0.4254961243861165],
                "h": [55.39537142610208, -55.39537749041123, 55.39537749041131],
                "c": [1.2918517024384908, -2.5612537007450474e-07, -1.0],
                "cotangent_0": [-0.3583179883240941, -0.831928216093158, -0.2791903674471524],
                "cotangent_1": [-1.3125790275660671, 0.4132618567571299, -0.43138592474153575],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            764,
            2160.0,
            0.67,
            0,
            worst_input={
                "W": [
                    [
                        [51.17917282270963, 3.761860721557451e-07, -0.000465417175979512],
                        [-0.8080732323947676, -26.86542696054005, -22.768786177680646],
                        [1.1893664184607038, -0.0018795444891831366, 0.8522440848339775],
                    ],
                    [
                        [90.29609283686932, -0.17581577162271586, -41.655231141104416],
                        [-13.174178989126782, 13.356061030181372, 174.3579536632405],
                        [1.5803116496170155e-07, 7.3040937805438535, 6.270887223289158e-08],
                    ],
                    [
                        [94.46766805705452, 0.23767333615981545, 6.418037360352418e-07],
                        [11.983659708346947, -0.0031855969667918937, 0.24136685240640543],
                        [-0.0003802194878274528, -8.738378918922901e-06, 5.763355797859992],
                    ],
                    [
                        [-100.80157370927765, 35.41615994762445, 0.00023702198133047475],
                        [0.9130169235734715, -0.07590315481900668, -1.7107022311719216],
                        [-0.015234741245210227, -0.028859385891497513, 5.981797133454682],
                    ],
                ],
                "U": [
                    [
                        [22.936867545366738, -45.01453040730124, -0.7204963633579134],
                        [31.73126551383305, 1.4079351773109344e-08, -2.7763607505731164e-05],
                        [2.0317950294491167e-07, 28.32124137303341, -4.450616974950818e-07],
                    ],
                    [
                        [-7.902954220893656e-08, 6.360925061500261, 22.504056435093062],
                        [-0.21742402051440302, -2.069503515985833, -32.68560022180179],
                        [0.0007122677303002072, -0.06110421959158088, -7.99011378150587e-09],
                    ],
                    [
                        [1.7937905692591549e-06, -0.0008644101950031549, 0.22172800437753887],
                        [1.002279675788243, -0.0014351297363565294, 66.84647675711867],
                        [-7.521107033830195, -3.2569715028527932, -0.49511779818653534],
                    ],
                    [
                        [1.4866085012059858e-08, 9.224007834533528e-07, -0.30341153047256664],
                        [0.4295501846788352, 0.0004989177943995557, -1.2675567859015754e-05],
                        [-1.9561810212087143, 1.2972148756822892, -1.176523371320557e-05],
                    ],
                ],
                "b": [
                    [2.64244314809536e-08, 0.9132032608303635, 1.4754568044852991],
                    [-20.937980484054222, 13.774658978586588, -1.0651192215701744],
                    [-14.963708604589112, -2.615185246972432e-08, -0.0006026755040505175],
                    [28.757983304977905, -14.499762293786372, -29.666731408405226],
                ],
                "x": [1.0015134288855378, -0.00033096690557357156, 57.71909473228507],
                "h": [39.2794878445073, 2.705635297894622, -0.26466648251031744],
                "c": [-1.5221528924412213e-08, 22.958458482744007, 1.3008050704948508],
                "cotangent_0": [-0.6876577565241628, 1.5388086602656221, -0.3813117190261208],
                "cotangent_1": [0.4014157953282572, 0.483494814550949, 1.6870070192201234],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            440,
            106.0,
            0.44,
            0,
            worst_input={
                "W": [
                    [
                        [-0.7342863, -27.821571, -2.3255546],
                        [2.737179, 4.4973454, 0.5596853],
                        [1.393535e-05, 29.434557, 4.096657],
                    ],
                    [
                        [32.193733, -4.9822197, 1.3745468],
                        [4.4547253, 0.7970802, 104.59608],
                        [1.577877e-05, 0.45780066, 0.00039370742],
                    ],
                    [
                        [-1.739995e-07, 0.40460265, 0.5257874],
                        [-0.07573852, -1.1710852e-06, 6.407776],
                        [-108.14089, 0.6999363, -36.90734],
                    ],
                    [
                        [0.0024776736, -17.355387, -0.7381242],
                        [4.885602e-07, 2.3650891e-08, 1.0948177e-07],
                        [0.14575367, -0.44438133, -54.295513],
                    ],
                ],
                "U": [
                    [
                        [-4.3104393e-08, -3.5297253, -0.22609174],
                        [0.0015180429, 0.8195717, 0.64702356],
                        [-3.4659698e-07, 27.114883, 5.4164826e-08],
                    ],
                    [
                        [-0.73316544, -0.39599216, 2.0785794e-06],
                        [-89.60855, 44.08604, -1.5844617],
                        [27.384802, -52.140312, -0.00022463776],
                    ],
                    [
                        [0.6419445, -1.7490761, 157.01332],
                        [4.691651, 13.133049, 0.027152196],
                        [1.7826412e-08, 0.00019696637, 5.903548],
                    ],
                    [
                        [-0.0032603617, 0.22776584, 0.7744534],
                        [2.920929, -0.011199658, 40.334667],
                        [0.9214102, -2.661938e-08, -13.487628],
                    ],
                ],
                "b": [
                    [-0.90119463, -1.4904112e-05, 0.2222749],
                    [-1.435748, 1.8100971, -1.8292103],
                    [-1.5524355, -16.127825, 0.70766675],
                    [-31.161331, 30.82145, 0.007706905],
                ],
                "x": [23.83732, -6.426166, -0.6360822],
                "h": [8.12435e-08, 5.0991554, 0.053675592],
                "c": [-19.431002, 0.82681644, 0.418291],
                "cotangent_0": [0.64945865, 0.8434693, 1.5192915],
                "cotangent_1": [-0.9606301, -0.35560963, 1.1702533],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            440,
            459.0,
            0.36,
            0,
            worst_input={
                "W": [
                    [
                        [-0.7342863, -0.45504385, -22.252924],
                        [0.30437496, 0.56216794, 0.40732545],
                        [1.393535e-05, 29.259417, 0.17615835],
                    ],
                    [
                        [32.193733, -1.0663159, 0.6872734],
                        [2.3386178, 25.506567, 1.6562693],
                        [0.68074995, 0.91560286, 6.1516785e-06],
                    ],
                    [
                        [-6.900002e-08, 0.8092053, 14.0486765],
                        [-0.60590816, -4.586532e-07, 6.407776],
                        [-6.7588058, 0.7264111, -4.6294],
                    ],
                    [
                        [0.0023688106, -9.786741, -0.7381241],
                        [4.885602e-07, 1.2183817e-08, 0.00089687464],
                        [0.023343148, -0.88876253, -1.5192397],
                    ],
                ],
                "U": [
                    [
                        [-6.992979e-08, -28.237804, -0.22609174],
                        [0.0015180429, 13.113143, 8.591551],
                        [-3.2523994e-07, 46.896835, 6.615554e-09],
                    ],
                    [
                        [-0.73316544, -1.4028819, 0.13799396],
                        [-2933.009, 44.08604, -1.3051488],
                        [27.193996, -46.553127, -0.23002906],
                    ],
                    [
                        [0.20171842, -1.5368305, 150.9486],
                        [5.043992, 2.2448869, 0.35882238],
                        [1.8537254e-08, 0.00016496277, 3.6379993],
                    ],
                    [
                        [-0.0032603617, 0.22776584, 0.7744534],
                        [2.894345, -2.0012149e-05, 75.870674],
                        [0.4905553, -2.2383361e-07, -13.487628],
                    ],
                ],
                "b": [
                    [-3.8822117, -1.4904112e-05, 0.8890996],
                    [-0.717874, 1.8100971, -1.825478],
                    [-1.4972633, -16.126438, 2.830667],
                    [-598.00964, 30.821447, 0.00037066554],
                ],
                "x": [14.263362, -6.426167, -2.8420649e-08],
                "h": [1.3667672e-07, 0.20624581, 1.2330521],
                "c": [-611.9816, 0.103352055, 0.418291],
                "cotangent_0": [0.64945865, 0.8434693, 1.5192915],
                "cotangent_1": [-0.9606301, -0.35560963, 1.1702533],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            24,
            1.84e+19,
            14.09,
            5,
            worst_input={
                "W": [
                    [
                        [
                            1.9013852101324575e-233,
                            -6.407031002483823e+163,
                            -2.8752236142305563e-155,
                        ],
                        [
                            2.4264005701577538e+244,
                            -1.3108685624880113e+303,
                            -3.352969457190403e-61,
                        ],
                        [
                            1.3569094938468474e-304,
                            2.724969942696462e+201,
                            -3.1433253795245692e-99,
                        ],
                    ],
                    [
                        [4.598623452693275e+163, -439852385.0094322, 4.180070382753417e+245],
                        [
                            -7.4316458673361e-187,
                            -2.5114209237011487e+20,
                            1.4316309619144397e-121,
                        ],
                        [
                            1.7664327038323207e+250,
                            7.120391552520798e+133,
                            -2.3116952258306377e-307,
                        ],
                    ],
                    [
                        [
                            -2.3173950254118347e+210,
                            4.513912332782997e+73,
                            -7.586456745985786e-118,
                        ],
                        [
                            -1.730746553342207e+302,
                            9.063049913045756e-98,
                            7.7752212316742605e+115,
                        ],
                        [5.294453906054835e+213, 1.835293264320472e-250, -6.079293456985677e-19],
                    ],
                    [
                        [1.30270250899371e+96, -4.1635895545590216e+93, -8.450146923985203e+43],
                        [
                            2.2243649968353444e-294,
                            -5.176107313868402e-15,
                            5.391987001089194e+306,
                        ],
                        [
                            -3.1797119359011464e+150,
                            1.6560405655059504e-43,
                            2.2660218782621479e-184,
                        ],
                    ],
                ],
                "U": [
                    [
                        [
                            3.541992283544066e+83,
                            -1.262492166679287e-177,
                            2.5974349982846044e-211,
                        ],
                        [
                            -3.4127409167612133e+151,
                            8.525469956462589e+178,
                            -5.1835589312537604e-12,
                        ],
                        [-7.330217444625454e-254, -112471130099.01244, -4.735522930327406e-60],
                    ],
                    [
                        [
                            -9.383934423181916e-284,
                            2.5412192113358196e-265,
                            9.972952822904428e+146,
                        ],
                        [-1.339424022399638e-35, -1927566004.2685902, -4031080753.4430795],
                        [
                            0.0007948032743194723,
                            4.477488147998662e-202,
                            -2.3084724336014783e-118,
                        ],
                    ],
                    [
                        [
                            -2.3923426699698282e-145,
                            -3.6444301750963734e+36,
                            -5.594981343447348e-115,
                        ],
                        [
                            -1.578437002827183e-224,
                            -3.0779600427202726e-288,
                            -5.133081679144685e-162,
                        ],
                        [-6.605898618560049e-127, -1288.3965198268872, 7.792657676582914e-114],
                    ],
                    [
                        [9.116097708497831e-294, 1.8516980346182027e+85, -4.605442619925557e-25],
                        [
                            5.913756541023672e-264,
                            -8.209208359158586e-272,
                            8.906815949602773e-113,
                        ],
                        [-786.5244523691721, 6.529026494707001e-267, -1.7894372156771255e+59],
                    ],
                ],
                "b": [
                    [2.33518102521715e-38, -1.8775891794506776e-122, -2.7438244430703945e-174],
                    [-4.713877293033999e+73, -3.125183658817163e-254, 9.093856247205944e+237],
                    [3.5111769948576253e-44, -6.90379540440795e+161, 1.678121850119441e+182],
                    [1.840023145059254e+229, 1.1836017639189452e-262, -3.3867286268607135e-261],
                ],
                "x": [-5.2239720093130084e+271, -2.2333244295121405e-33, 2.3430496340887127e+200],
                "h": [-4.518425660515756e-39, -7.564835093565276e+232, -5.610434502645007e-295],
                "c": [9.04248880800487e+106, -1.0875247594153335e+302, -5.127516980906378e-152],
                "cotangent_0": [0.9762756875931232, 1.2233802045430178, 1.3896838160692124],
                "cotangent_1": [1.2086877502954878, -0.992325239652618, -0.9075529272724392],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            24,
            1.84e+19,
            23.09,
            18,
            worst_input={
                "W": [
                    [
                        [1.417693449566001, -0.4486988244893562, 0.00015252286602264432],
                        [2.7189062644723556e-05, -0.40122793705987053, 21.088458484722807],
                        [-0.6352864256515105, 0.34934654307595947, 1.3830508931358793e-06],
                    ],
                    [
                        [81.7151511902091, 0.352229518769815, 0.003134483375552577],
                        [-0.00097743003979509, 98.50345706772165, 0.0054245542748260715],
                        [-7.85154464943504, 5.362926192132823, -3.176651911763606],
                    ],
                    [
                        [-2.3532475520676037, -7.485104382737019, -14.248974283206273],
                        [24.481248181444776, -1.5733251998698636, 24.945067616856427],
                        [739.7759174429015, 0.0037735987368545257, -0.027567929394730357],
                    ],
                    [
                        [-10.75644866455768, -74.89229291015289, 15.863091415591008],
                        [-1.2978371787678133, -2.2386162368087694e-08, -0.0015909989135360551],
                        [-6.697098435425963, -0.00022476369260803617, -0.016538412231223383],
                    ],
                ],
                "U": [
                    [
                        [4.457449610838876, -0.4379905611588678, -1.2302032469961586],
                        [-1.8105040651422257e-07, 0.11271486531387927, -24.66517597418858],
                        [-199.4170040416298, -75.28357964505408, -62.94381226330192],
                    ],
                    [
                        [-51.40599414744909, -37.45554913118128, 109.31967348345376],
                        [-0.22218326739815855, 1.8444524773837085e-05, 12.114934650425639],
                        [8.816798685994954e-08, -9.039601355674344e-07, -0.002537019849811059],
                    ],
                    [
                        [-3.4824981942612454e-06, -8.031895724801391, -3.8732797432634515e-06],
                        [-0.0010671746797128955, 0.01167957832949274, 1.5420929884902141],
                        [2.0862763585312198e-08, -6.770269127706756, -14.625624358115463],
                    ],
                    [
                        [-13.690015063472268, -6.042755915266471e-07, -1.1314552051192697e-07],
                        [0.008537684834162569, 1.5484517753245364, 0.02185409617764325],
                        [-29.128388080930478, -0.18011796410984787, -0.16301273732328908],
                    ],
                ],
                "b": [
                    [2.9464586408916755, 8.455947163947548e-08, 781.2829564040745],
                    [116.52667875411471, -1.0252447152283261e-07, -1.123502133151298],
                    [-6.952911662292588, -9.147489079620819, 0.15572397649731548],
                    [0.3246955168263971, 0.06646931652557353, -24.785636516898073],
                ],
                "x": [18.99652082753299, -0.00010710878087944037, 3.561461709924707e-06],
                "h": [1.4533139990425568, -7.763002857516486, -79.1174412942081],
                "c": [-0.02096356236665701, 29.11640291553001, -7.994299856587382e-05],
                "cotangent_0": [0.6178369175880729, -0.6446182165794885, 0.9494465963260996],
                "cotangent_1": [-1.268819898456317, 0.45606991802392327, -0.6016070080838143],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            14,
            4290000000.0,
            7.89,
            4,
            worst_input={
                "W": [
                    [
                        [1.2643587e+34, -4.4952379e+21, 2.375069e+19],
                        [5.888331e+33, -123130.63, 527947250000000.0],
                        [-4190843.2, 2.2895085e+27, 2.6512355e-25],
                    ],
                    [
                        [3.857493e-38, -1.4837e+19, -0.0003286421],
                        [-7.7479997e+27, 8566644700000.0, -1.7974827e+20],
                        [2.9312984e+33, 822185000.0, -4.877974e-33],
                    ],
                    [
                        [-8.080687e-06, 4.7583115e-22, 2.597882e+29],
                        [29798170.0, -30743620000.0, 1.5797566e+37],
                        [-5.8097377e-37, -1147588000000.0, -0.004844007],
                    ],
                    [
                        [927.9455, -2.7937647e-18, -276347750000.0],
                        [0.0004868353, 7.8513e-38, -1.0470058e+37],
                        [-6.6612447e+25, 1.3338975e+16, -1.0010473e-23],
                    ],
                ],
                "U": [
                    [
                        [-0.35752758, 10363367.0, 2.1242726e+16],
                        [21.98052, 2.1553871e+35, -1.2232166e-33],
                        [-3952905.2, -5.912204e-34, 9.273623e-30],
                    ],
                    [
                        [-1.73372e+31, -4.1660027e-05, 3.0372855e+35],
                        [-2.5369127e+32, -4.8556253e-11, 5.5226323e-32],
                        [-5.455551e+26, 5.6778928e+29, 1.7074997e+22],
                    ],
                    [
                        [7.062706e+31, 4.4231885e+24, -4.9371957e-31],
                        [-18669760000.0, 1.1772118e+27, 6.969365e+19],
                        [441441740000000.0, -0.5739099, 2.0249457e+37],
                    ],
                    [
                        [-30820534.0, 2.9039516e-11, 7.9809865e+20],
                        [-7.706015e-08, 0.1690404, 1.01234144e-19],
                        [-1.2831224e-16, -1.8737799e+31, 2.8187306e+16],
                    ],
                ],
                "b": [
                    [-1589541000.0, -30280935000000.0, 3.1918731e+35],
                    [-3.907516e-17, -1.20645135e-11, -1334649500000000.0],
                    [785.80414, -127704020.0, 3.2984313e+23],
                    [1.8659358e-19, -213582750000000.0, 367.4035],
                ],
                "x": [1.8803448e-23, -9.85629e+23, 2.8315282e-27],
                "h": [-0.0007102097, -0.9842953, 3.2302951e-19],
                "c": [2.0421917e+27, 1.4577471e-34, 8.4404335e-18],
                "cotangent_0": [1.8852208, -1.3806185, -0.39060757],
                "cotangent_1": [1.1109389, 0.35702324, 1.2645596],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            14,
            4290000000.0,
            13.76,
            11,
            worst_input={
                "W": [
                    [
                        [-13.808167, -30.719862, 2.4006902e-06],
                        [0.29452395, -0.00067119935, -51.305725],
                        [-0.00070131355, -0.7304709, -1.8436894],
                    ],
                    [
                        [0.0065971776, 0.51354635, -0.46064034],
                        [0.8701883, 0.6850162, -0.0002830373],
                        [6.446914, -0.0019463823, 0.1527664],
                    ],
                    [
                        [0.9385056, 6.355177, -89.39425],
                        [-0.02421428, 0.00024645022, 0.012676055],
                        [-1.311674, -3.2056212, 46.812893],
                    ],
                    [
                        [-27.513496, -0.1705886, 0.7582103],
                        [0.5535814, -1.4522647, -1.5798448],
                        [0.014334687, -60.19077, 3.9492214],
                    ],
                ],
                "U": [
                    [
                        [-4.7353456e-07, 4.991771, 1.0728919e-07],
                        [-48.102776, 0.0031867272, -191.60213],
                        [1.8733108, 5.153092e-08, -64.42778],
                    ],
                    [
                        [-0.26447865, 19.696735, 2.753664],
                        [0.007305691, 3.675535e-06, 2.4171904e-08],
                        [-19.66917, -1.6676858e-06, -6.8062887],
                    ],
                    [
                        [21.969152, -56.438824, -4.8487127e-06],
                        [6.750267, -0.005201013, -0.4537762],
                        [-2.7844262, -7.0760226, 5.860461e-06],
                    ],
                    [
                        [-1.1542233e-08, 2.9098896e-08, 0.00010458475],
                        [0.12604174, -2.763843e-05, 42.289864],
                        [-0.26667336, 13.739178, -0.8771158],
                    ],
                ],
                "b": [
                    [-0.0398106, 0.001627733, -11.55331],
                    [-0.5349336, 4.5811453, -81.572205],
                    [4.26758, 18.495996, 6.2753816e-07],
                    [0.1323715, 7.336424, -4.395604],
                ],
                "x": [1.5716952e-06, -389.10098, 0.7519839],
                "h": [-26.484737, -5.4684093e-05, 6.090947],
                "c": [-0.007421787, -0.76792234, 1.9873542],
                "cotangent_0": [1.5702127, 0.37662286, -0.35311946],
                "cotangent_1": [-0.4467603, 0.86456, -1.1428342],
            },
        ),
    ),
)
