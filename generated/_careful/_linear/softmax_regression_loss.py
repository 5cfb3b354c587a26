# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def softmax_regression_loss(W: rt.Balls, x: rt.Balls, b: rt.Balls, label: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(x * W, -1)
    difference = added - wide.largest(added, -2)
    mask = wide.equal(difference, wide.constant(0))
    exp = wide.exp(difference)
    total = wide.total(wide.where(mask, wide.constant(0), exp), -2)
    total_2 = wide.total(wide.of(mask * 1.0), -2)
    added_2 = total + (total_2 - wide.constant(1))
    mask_2 = (label >= wide.constant(0)) & (label < wide.of(call.size("n_k"))) & (label <= wide.floor(label))
    mask_3 = (label < wide.constant(0)) | ~mask_2
    if call.want & {"grad W", "grad x", "grad b"}:
        ratio = wide.constant(1) / (wide.constant(1) + added_2)
        negated_cotangent = -cotangent
        chosen = wide.where(wide.equal(label, wide.of(call.index("k"))), negated_cotangent, wide.constant(0))
        picked = wide.pick(wide.where(mask, wide.constant(0), negated_cotangent), label, -2)
        picked_2 = wide.pick(wide.where(mask, negated_cotangent, wide.constant(0)), label, -2)
        product = ratio * (total * chosen - picked + (total_2 * chosen - picked_2))
        chosen_2 = wide.where(mask, product, chosen - (picked + picked_2) * ratio * exp)
    if "value" in call.want:
        checked = wide.void(-wide.pick(difference - wide.log1p(added_2), label, -2), mask_3)
        results["value"] = checked
    if "grad W" in call.want:
        results["grad W"] = wide.void(x * chosen_2, mask_3)
    if "grad x" in call.want:
        results["grad x"] = wide.void(wide.total(chosen_2 * W, -2), mask_3)
    if "grad b" in call.want:
        results["grad b"] = wide.void(chosen_2, mask_3)
    return results


def _softmax_regression_loss_with_alternatives(W: rt.Balls, x: rt.Balls, b: rt.Balls, label: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(x * W, -1)
    largest = wide.largest(added, -2)
    difference = added - largest
    mask = wide.equal(added, largest) & (wide.absolute(largest) < wide.of([np.inf]))
    best = wide.best(difference, wide.where(mask, wide.constant(0), difference))
    mask_2 = wide.equal(best, wide.constant(0))
    exp = wide.exp(best)
    total = wide.total(wide.where(mask_2, wide.constant(0), exp), -2)
    total_2 = wide.total(wide.of(mask_2 * 1.0), -2)
    added_2 = total + (total_2 - wide.constant(1))
    mask_3 = (label >= wide.constant(0)) & (label < wide.of(call.size("n_k"))) & (label <= wide.floor(label))
    mask_4 = (label < wide.constant(0)) | ~mask_3
    if call.want & {"grad W", "grad x", "grad b"}:
        ratio = wide.constant(1) / (wide.constant(1) + added_2)
        negated_cotangent = -cotangent
        chosen = wide.where(wide.equal(label, wide.of(call.index("k"))), negated_cotangent, wide.constant(0))
        picked = wide.pick(wide.where(mask_2, negated_cotangent, wide.constant(0)), label, -2)
        picked_2 = wide.pick(wide.where(mask_2, wide.constant(0), negated_cotangent), label, -2)
        product = ratio * (total_2 * chosen - picked + (total * chosen - picked_2))
        chosen_2 = wide.where(mask_2, product, chosen - (picked_2 + picked) * ratio * exp)
    if "value" in call.want:
        checked = wide.void(-wide.pick(best - wide.log1p(added_2), label, -2), mask_4)
        results["value"] = checked
    if "grad W" in call.want:
        results["grad W"] = wide.void(x * chosen_2, mask_4)
    if "grad x" in call.want:
        results["grad x"] = wide.void(wide.total(chosen_2 * W, -2), mask_4)
    if "grad b" in call.want:
        results["grad b"] = wide.void(chosen_2, mask_4)
    return results


softmax_regression_loss.with_alternatives = _softmax_regression_loss_with_alternatives
softmax_regression_loss.report = rt.Report(
    rewrites=("softmax", "log-softmax"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            4000.0,
            0.63,
            0,
            worst_input={
                "W": [
                    [-1.649905440976666e-08, -7.158268993309727e-05, -0.3095145793223115],
                    [7.707433545291144, -2.967821979153239, -2.00004451660096e-05],
                    [8.174101402569185, 11.209483213458586, 0.053059238925892906],
                ],
                "x": [953.2907807743857, -2.7099367667438004, -15.848022721968556],
                "b": [101.63300992537191, 0.7343294951577453, -0.7411022436550235],
                "label": 2.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            936000000000000.0,
            0.81,
            0,
            worst_input={
                "W": [
                    [-0.46076941464882853, -0.46084369033177985, -0.46084369033177996],
                    [0.4608436903317802, -0.46084369033177985, 0.4608436903317954],
                    [0.47261593270373564, -0.46084369033177996, -0.44931724753762303],
                ],
                "x": [-13.583385754036266, -13.58338575404092, 13.583385754036273],
                "b": [-13.583385754036266, -13.583385754040924, 13.583385754036277],
                "label": 1.0,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            3580.0,
            0.51,
            0,
            worst_input={
                "W": [
                    [-61850.97, 61850.816, -61850.223],
                    [-61851.02, -61850.8, -61831.676],
                    [-61850.99, -61851.84, -61850.984],
                ],
                "x": [-9.072874e-17, -0.44031397, -0.3367311],
                "b": [0.63504255, -0.6348048, 0.6719985],
                "label": 1.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            855000000.0,
            0.57,
            0,
            worst_input={
                "W": [
                    [-0.48309538, 0.57969844, -0.48307398],
                    [-0.48307395, -0.4830739, 0.4830445],
                    [-0.4391501, -0.48307398, -0.48307398],
                ],
                "x": [-2.767589, 3.0200536, 2.2267197e-16],
                "b": [-0.16131997, -2.8513176e+18, -1.6247429e-19],
                "label": 2.0,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            1.84e+19,
            40.8,
            147,
            worst_input={
                "W": [
                    [-1.4510902925642038e-07, -0.44330848459508065, -18.124848640113456],
                    [-2.8149029738357567e-05, 392.41012115785196, -0.23722809509628917],
                    [-14.978128944031514, 19.777794978436674, 0.49604927410570904],
                ],
                "x": [-0.7888397802840024, -3.6486982858924892, 2.5429917653661],
                "b": [910.4063278145109, 307.348954239258, 3.3781340397819794e-06],
                "label": 0.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            24.91,
            135,
            worst_input={
                "W": [
                    [-1.4510902925642038e-07, -0.44330848459508065, -18.124848640113456],
                    [-2.8149029738357567e-05, 392.41012115785196, -0.23722809509628917],
                    [-14.978128944031514, 19.777794978436674, 0.49604927410570904],
                ],
                "x": [-0.7888397802840024, -3.6486982858924892, 2.5429917653661],
                "b": [910.4063278145109, 307.348954239258, 3.3781340397819794e-06],
                "label": 0.0,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            4290000000.0,
            20.11,
            86,
            worst_input={
                "W": [
                    [0.0054493737, -15.764497, 0.0058148913],
                    [0.12886183, 3.6212747, 5.0447575e-08],
                    [-3.307773, -14.493093, -102.60809],
                ],
                "x": [-0.0042881113, 3.045937e-06, 118.94209],
                "b": [24.85475, -0.22926542, -5.8009133],
                "label": 0.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            11.41,
            74,
            worst_input={
                "W": [
                    [28.977625, 0.6396158, -0.18105343],
                    [-0.0028432745, 0.0004028898, -95.928116],
                    [0.22095382, -3.0416255, -77.90758],
                ],
                "x": [-14.675703, 0.036752664, 3.806471e-06],
                "b": [-1.8009852e-06, -0.6619515, 1.4055482],
                "label": 0.0,
            },
        ),
    ),
)
