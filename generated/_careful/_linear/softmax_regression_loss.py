# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def softmax_regression_loss(W: rt.Balls, x: rt.Balls, b: rt.Balls, label: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask = (label >= wide.constant(0)) & (label < wide.of(call.size("n_k"))) & (label <= wide.floor(label))
    if call.want & {"value", "grad W", "grad x", "grad b"}:
        added = b + wide.total(x * W, -1)
        mask_2 = wide.equal(added, wide.of([np.inf]))
        mask_3 = wide.equal(wide.total(wide.of((mask_2) * 1.0), -2), wide.constant(1))
        chosen = wide.where(mask_2 & mask_3, wide.constant(0), added - wide.largest(added, -2))
        mask_4 = wide.equal(chosen, wide.constant(0))
        exp = wide.exp(chosen)
        total = wide.total(wide.where(mask_4, wide.constant(0), exp), -2)
        total_2 = wide.total(wide.of((mask_4) * 1.0), -2)
        added_2 = total + (total_2 - wide.constant(1))
        mask_label = label < wide.constant(0)
        mask_b = wide.isnan(b)
        mask_5 = ~mask
    if call.want & {"value", "grad x", "grad b"}:
        mask_x = wide.isnan(x)
    if call.want & {"value", "grad W", "grad b"}:
        mask_W = wide.isnan(W)
    if call.want & {"grad W", "grad x", "grad b"}:
        ratio = wide.constant(1) / (wide.constant(1) + added_2)
        negated_cotangent = -cotangent
        chosen_2 = wide.where(wide.equal(label, wide.of(call.index("k"))), negated_cotangent, wide.constant(0))
        picked = wide.pick(wide.where(mask_4, wide.constant(0), negated_cotangent), label, -2)
        picked_2 = wide.pick(wide.where(mask_4, negated_cotangent, wide.constant(0)), label, -2)
        added_3 = total * chosen_2 - picked + (total_2 * chosen_2 - picked_2)
        chosen_3 = wide.where(mask_4, ratio * added_3, chosen_2 - (picked + picked_2) * ratio * exp)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad x"}:
        mask_6 = mask_b.any(-2, keepdims=True)
    if call.want & {"value", "grad b"}:
        mask_7 = mask_x.any(-1, keepdims=True)
        mask_8 = mask_W.any(-1, keepdims=True)
    if "value" in call.want:
        mask_9 = mask_label | mask_6 | mask_7 | mask_8.any(-2, keepdims=True) | mask_5
        checked = wide.void(-wide.pick(chosen - wide.log1p(added_2), label, -2), mask_9)
        results["value"] = checked
    if "grad W" in call.want:
        checked_2 = wide.void(x * chosen_3, mask_label | mask_b | mask_W | mask_5)
        results["grad W"] = wide.cleared(checked_2, mask_cotangent)
    if "grad x" in call.want:
        checked_3 = wide.void(wide.total(chosen_3 * W, -2), mask_label | mask_x | mask_6 | mask_5)
        results["grad x"] = wide.cleared(checked_3, mask_cotangent)
    if "grad b" in call.want:
        checked_4 = wide.void(chosen_3, mask_label | mask_b | mask_8 | mask_7 | mask_5)
        results["grad b"] = wide.cleared(checked_4, mask_cotangent)
    results["required"] = mask
    return results


def _softmax_regression_loss_for_series(W: rt.Balls, x: rt.Balls, b: rt.Balls, label: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask = wide.equal(label, wide.of(call.index("k")))
    exp = wide.exp(b + wide.total(x * W, -1))
    total = wide.total(exp, -2)
    if call.want & {"grad W", "grad x", "grad b"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0))
        mask_3 = mask.any(-2, keepdims=True)
        mask_4 = mask_2 & (mask | mask_3)
        chosen = wide.where(mask & mask_2, cotangent / total, wide.constant(0))
        chosen_2 = wide.where(mask_3, wide.total(chosen, -2), wide.constant(0))
        added = chosen_2 + wide.where(mask, -(cotangent / exp), wide.constant(0))
    if call.want & {"grad x", "grad b"}:
        product = exp * added
    if "value" in call.want:
        weighted = wide.weighted(wide.of((mask) * 1.0), wide.log(exp / total))
        results["value"] = -wide.total(weighted, -2)
    if "grad W" in call.want:
        results["grad W"] = wide.where(mask_4, x * exp * added, wide.constant(0))
    if "grad x" in call.want:
        total_2 = wide.total(wide.where(mask_4, product * W, wide.constant(0)), -2)
        results["grad x"] = wide.where(mask_2 & mask_3, total_2, wide.constant(0))
    if "grad b" in call.want:
        results["grad b"] = wide.where(mask_4, product, wide.constant(0))
    return results


def _softmax_regression_loss_with_alternatives(W: rt.Balls, x: rt.Balls, b: rt.Balls, label: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask = (label >= wide.constant(0)) & (label < wide.of(call.size("n_k"))) & (label <= wide.floor(label))
    if call.want & {"value", "grad W", "grad x", "grad b"}:
        added = b + wide.total(x * W, -1)
        mask_2 = wide.equal(added, wide.of([np.inf]))
        mask_3 = wide.equal(wide.total(wide.of((mask_2) * 1.0), -2), wide.constant(1))
        largest = wide.largest(added, -2)
        chosen = wide.where(mask_2 & mask_3, wide.constant(0), added - largest)
        mask_4 = wide.equal(added, largest) & (wide.absolute(largest) < wide.of([np.inf]))
        best = wide.best(chosen, wide.where(mask_4, wide.constant(0), chosen))
        mask_5 = wide.equal(best, wide.constant(0))
        exp = wide.exp(best)
        total = wide.total(wide.where(mask_5, wide.constant(0), exp), -2)
        total_2 = wide.total(wide.of((mask_5) * 1.0), -2)
        added_2 = total + (total_2 - wide.constant(1))
        mask_label = label < wide.constant(0)
        mask_b = wide.isnan(b)
        mask_6 = ~mask
    if call.want & {"value", "grad x", "grad b"}:
        mask_x = wide.isnan(x)
    if call.want & {"value", "grad W", "grad b"}:
        mask_W = wide.isnan(W)
    if call.want & {"grad W", "grad x", "grad b"}:
        ratio = wide.constant(1) / (wide.constant(1) + added_2)
        negated_cotangent = -cotangent
        chosen_2 = wide.where(wide.equal(label, wide.of(call.index("k"))), negated_cotangent, wide.constant(0))
        picked = wide.pick(wide.where(mask_5, wide.constant(0), negated_cotangent), label, -2)
        picked_2 = wide.pick(wide.where(mask_5, negated_cotangent, wide.constant(0)), label, -2)
        added_3 = total * chosen_2 - picked + (total_2 * chosen_2 - picked_2)
        chosen_3 = wide.where(mask_5, ratio * added_3, chosen_2 - (picked + picked_2) * ratio * exp)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad x"}:
        mask_7 = mask_b.any(-2, keepdims=True)
    if call.want & {"value", "grad b"}:
        mask_8 = mask_x.any(-1, keepdims=True)
        mask_9 = mask_W.any(-1, keepdims=True)
    if "value" in call.want:
        mask_10 = mask_label | mask_7 | mask_8 | mask_9.any(-2, keepdims=True) | mask_6
        checked = wide.void(-wide.pick(best - wide.log1p(added_2), label, -2), mask_10)
        results["value"] = checked
    if "grad W" in call.want:
        checked_2 = wide.void(x * chosen_3, mask_label | mask_b | mask_W | mask_6)
        results["grad W"] = wide.cleared(checked_2, mask_cotangent)
    if "grad x" in call.want:
        checked_3 = wide.void(wide.total(chosen_3 * W, -2), mask_label | mask_x | mask_7 | mask_6)
        results["grad x"] = wide.cleared(checked_3, mask_cotangent)
    if "grad b" in call.want:
        checked_4 = wide.void(chosen_3, mask_label | mask_b | mask_9 | mask_8 | mask_6)
        results["grad b"] = wide.cleared(checked_4, mask_cotangent)
    results["required"] = mask
    return results


softmax_regression_loss.for_series = _softmax_regression_loss_for_series
softmax_regression_loss.with_alternatives = _softmax_regression_loss_with_alternatives
softmax_regression_loss.report = rt.Report(
    rewrites=("softmax", "log-softmax"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1618,
            5740.0,
            0.57,
            0,
            worst_input={
                "W": [
                    [4.732794991896381e-18, -4.732794991894852e-18, 4.7327949916749214e-18],
                    [4.732794991896415e-18, -4.7327949918964064e-18, -4.7327949918964064e-18],
                    [4.732794991896407e-18, -4.7327949918964064e-18, 4.732794991763871e-18],
                ],
                "x": [-2.314865711483973, 3.848176406895449e+21, 5.246148943282408e-26],
                "b": [5.0077950279345564e-06, -6.242575473703445e-140, -5.94027673402432e+288],
                "label": 1.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            4.36e+18,
            0.77,
            0,
            worst_input={
                "W": [
                    [-0.999999999999453, -0.9999999999994528, -0.9995651066280374],
                    [-0.9999999999994523, -0.9999999999994528, -0.9999999999994528],
                    [-1.0000000000002072, -0.9999999999994528, -0.9999999999994504],
                ],
                "x": [0.15599739060446804, 0.745312630160393, 2.5856052411124146],
                "b": [-0.16976388562353495, 0.9637625182984447, 1.8262751651084657e-68],
                "label": 0.0,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1009,
            111.0,
            0.47,
            0,
            worst_input={
                "W": [
                    [3.4964359, -0.1803486, 0.30232027],
                    [0.23812532, 0.1271034, 0.32587722],
                    [0.999513, 0.15776835, 0.46226114],
                ],
                "x": [0.13005744, -3.6296368, -3.0528224],
                "b": [-0.5892789, 1.9864765, -0.7901335],
                "label": 0.0,
                "repeats along n_j": [1, 1, 998],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            1650000.0,
            0.54,
            0,
            worst_input={
                "W": [
                    [0.19722956, -0.19722968, -0.19722956],
                    [0.19722968, -0.19722968, -0.19722968],
                    [0.20309973, -0.19723046, -0.19685607],
                ],
                "x": [0.37329632, 1.23828285e-23, -3.2920163],
                "b": [0.37146878, 1.2363448e-23, -2.7200954],
                "label": 0.0,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            201,
            1.84e+19,
            34.7,
            110,
            worst_input={
                "W": [
                    [18.3979163702042, -5.927920832298374, 18.3979163702042],
                    [-0.007379118489694303, 120.32467075853847, -0.007379118489694303],
                    [9.385523104347818e-06, 1.244169550192088, 9.385523104347818e-06],
                ],
                "x": [0.021062869976042405, 28.165507248326705, 0.021062869976042405],
                "b": [-1.1222495769350038, -0.0001036369648431376, -880.7728756824273],
                "label": 0.0,
                "repeats along n_j": [1, 1, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            24.22,
            126,
            worst_input={
                "W": [
                    [18.3979163702042, -5.927920832298374, 18.3979163702042],
                    [-0.007379118489694303, 120.32467075853847, -0.007379118489694303],
                    [9.385523104347818e-06, 1.244169550192088, 9.385523104347818e-06],
                ],
                "x": [0.021062869976042405, 28.165507248326705, 0.021062869976042405],
                "b": [-1.1222495769350038, -0.0001036369648431376, -880.7728756824273],
                "label": 0.0,
                "repeats along n_j": [1, 1, 0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            127,
            4290000000.0,
            21.53,
            86,
            worst_input={
                "W": [
                    [0.00048573216, -0.43464452, -3.5398352],
                    [-22.149406, -0.0043081203, -0.5550285],
                    [12.975374, 77.527824, 22.583368],
                ],
                "x": [-0.00018950876, 30.063293, -88.16131],
                "b": [0.2517579, -1.3617339e-05, -121.13836],
                "label": 0.0,
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            13.41,
            85,
            worst_input={
                "W": [
                    [0.00048573216, -0.43464452, -3.5398352],
                    [-22.149406, -0.0043081203, -0.5550285],
                    [12.975374, 77.527824, 22.583368],
                ],
                "x": [-0.00018950876, 30.063293, -88.16131],
                "b": [0.2517579, -1.3617339e-05, -121.13836],
                "label": 0.0,
                "repeats along n_k": [1, 5, 6],
            },
        ),
    ),
)
