# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def denoising_cost(W: rt.Balls, x: rt.Balls, b: rt.Balls, c: rt.Balls, corrupted: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(corrupted * W, -1)
    negated = -added
    exp = wide.exp(-wide.absolute(negated))
    maximum = wide.maximum(wide.of((added > wide.constant(0)) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    added_3 = c + wide.total(ratio * W, -2)
    mask = ((x < wide.constant(0)) | (x > wide.constant(1))).any(-1, keepdims=True)
    if call.want & {"value", "grad W", "grad b", "grad c", "grad corrupted"}:
        negated_2 = -added_3
        exp_2 = wide.exp(-wide.absolute(added_3))
        difference_x = wide.constant(1) - x
    if call.want & {"grad W", "grad x", "grad b", "grad c", "grad corrupted"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad W", "grad b", "grad c", "grad corrupted"}:
        maximum_2 = wide.maximum(wide.of((added_3 > wide.constant(0)) * 1.0), exp_2)
        added_4 = wide.constant(1) + exp_2
        maximum_3 = wide.maximum(wide.of((negated_2 > wide.constant(0)) * 1.0), exp_2)
        difference = difference_x * (maximum_2 / added_4) - x * (maximum_3 / added_4)
        product = cotangent * difference
    if call.want & {"grad W", "grad b", "grad corrupted"}:
        maximum_4 = wide.maximum(wide.of((negated > wide.constant(0)) * 1.0), exp)
        ratio_2 = maximum_4 / added_2
        dot = wide.total(product * W, -1)
    if call.want & {"grad b", "grad corrupted"}:
        product_2 = ratio * ratio_2 * dot
    if "value" in call.want:
        log1p = wide.log1p(exp_2)
        weighted = wide.weighted(x, wide.maximum(wide.constant(0), negated_2) + log1p)
        weighted_2 = wide.weighted(difference_x, wide.maximum(wide.constant(0), added_3) + log1p)
        results["value"] = wide.void(wide.total(weighted + weighted_2, -1), mask)
    if "grad W" in call.want:
        added_5 = cotangent * ratio * difference + corrupted * ratio * ratio_2 * dot
        results["grad W"] = wide.cleared(wide.void(added_5, mask), mask_cotangent)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(-(cotangent * added_3), wide.isnan(x) | mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad b" in call.want:
        results["grad b"] = wide.cleared(wide.void(product_2, mask), mask_cotangent)
    if "grad c" in call.want:
        results["grad c"] = wide.cleared(wide.void(product, mask), mask_cotangent)
    if "grad corrupted" in call.want:
        cleared_2 = wide.cleared(wide.void(wide.total(product_2 * W, -2), mask), mask_cotangent)
        results["grad corrupted"] = cleared_2
    return results


def _denoising_cost_for_series(W: rt.Balls, x: rt.Balls, b: rt.Balls, c: rt.Balls, corrupted: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-(b + wide.total(corrupted * W, -1)))
    added = wide.constant(1) + exp
    exp_2 = wide.exp(-(c + wide.total((wide.constant(1) / added) * W, -2)))
    added_2 = wide.constant(1) + exp_2
    ratio = wide.constant(1) / added_2
    difference = wide.constant(1) - ratio
    if call.want & {"value", "grad W", "grad b", "grad c", "grad corrupted"}:
        difference_x = wide.constant(1) - x
    if call.want & {"grad W", "grad x", "grad b", "grad c", "grad corrupted"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad W", "grad b", "grad c", "grad corrupted"}:
        difference_2 = cotangent * difference_x / difference - cotangent * x * added_2
        product = exp_2 * difference_2
        square = added_2 ** 2
    if call.want & {"grad W", "grad b", "grad corrupted"}:
        total = wide.total(-(product / (added ** 2 * square) * W), -1)
    if call.want & {"value", "grad x"}:
        log = wide.log(ratio)
        log_2 = wide.log(difference)
    if call.want & {"grad b", "grad corrupted"}:
        negated = -(exp * total)
    if "value" in call.want:
        added_3 = wide.weighted(x, log) + wide.weighted(difference_x, log_2)
        results["value"] = wide.total(-added_3, -1)
    if "grad W" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), product / (added * square) - corrupted * exp * total)
        results["grad W"] = chosen
    if "grad x" in call.want:
        difference_3 = wide.weighted(cotangent, log_2) - wide.weighted(cotangent, log)
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), difference_3)
        results["grad x"] = chosen_2
    if "grad b" in call.want:
        results["grad b"] = wide.where(mask_cotangent, wide.constant(0), negated)
    if "grad c" in call.want:
        chosen_3 = wide.where(mask_cotangent, wide.constant(0), product / square)
        results["grad c"] = chosen_3
    if "grad corrupted" in call.want:
        chosen_4 = wide.where(mask_cotangent, wide.constant(0), wide.total(negated * W, -2))
        results["grad corrupted"] = chosen_4
    return results


def _denoising_cost_with_alternatives(W: rt.Balls, x: rt.Balls, b: rt.Balls, c: rt.Balls, corrupted: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(corrupted * W, -1)
    negated = -added
    exp = wide.exp(-wide.absolute(negated))
    maximum = wide.maximum(wide.of((added > wide.constant(0)) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    dot = wide.total(ratio * W, -2)
    added_3 = c + dot
    mask = ((x < wide.constant(0)) | (x > wide.constant(1))).any(-1, keepdims=True)
    if call.want & {"value", "grad W", "grad b", "grad c", "grad corrupted"}:
        negated_2 = -added_3
        magnitude = wide.absolute(added_3)
        exp_2 = wide.exp(-magnitude)
        difference_x = wide.constant(1) - x
    if call.want & {"grad W", "grad x", "grad b", "grad c", "grad corrupted"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad W", "grad b", "grad c", "grad corrupted"}:
        maximum_2 = wide.maximum(wide.of((added_3 > wide.constant(0)) * 1.0), exp_2)
        added_4 = wide.constant(1) + exp_2
        maximum_3 = wide.maximum(wide.of((negated_2 > wide.constant(0)) * 1.0), exp_2)
        difference = difference_x * (maximum_2 / added_4) - x * (maximum_3 / added_4)
        square = added_3 ** 2
        difference_2 = wide.constant(4) * x - wide.constant(2) - c - dot
        ratio_2 = square ** 2 * added_3 / (wide.constant(120) * difference_2)
        magnitude_2 = wide.absolute(-ratio_2)
        mask_2 = (magnitude <= wide.constant(1, 8)) & (wide.absolute(negated_2) <= wide.constant(1, 8)) & (magnitude_2 <= wide.constant(1, 1048576))
        added_5 = wide.constant(1) + square * added_3 / (wide.constant(12) * difference_2)
        product = wide.constant(1, 4) * difference_2 * wide.blur(added_5, magnitude_2)
        best = wide.best(difference, wide.where(mask_2, -product, wide.of([np.nan])))
        product_2 = cotangent * best
    if call.want & {"grad W", "grad b", "grad corrupted"}:
        maximum_4 = wide.maximum(wide.of((negated > wide.constant(0)) * 1.0), exp)
        ratio_3 = maximum_4 / added_2
        dot_2 = wide.total(product_2 * W, -1)
    if call.want & {"grad b", "grad corrupted"}:
        product_3 = ratio * ratio_3 * dot_2
    if "value" in call.want:
        log1p = wide.log1p(exp_2)
        weighted = wide.weighted(x, wide.maximum(wide.constant(0), negated_2) + log1p)
        weighted_2 = wide.weighted(difference_x, wide.maximum(wide.constant(0), added_3) + log1p)
        results["value"] = wide.void(wide.total(weighted + weighted_2, -1), mask)
    if "grad W" in call.want:
        added_6 = cotangent * ratio * best + corrupted * ratio * ratio_3 * dot_2
        results["grad W"] = wide.cleared(wide.void(added_6, mask), mask_cotangent)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(-(cotangent * added_3), wide.isnan(x) | mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad b" in call.want:
        results["grad b"] = wide.cleared(wide.void(product_3, mask), mask_cotangent)
    if "grad c" in call.want:
        results["grad c"] = wide.cleared(wide.void(product_2, mask), mask_cotangent)
    if "grad corrupted" in call.want:
        cleared_2 = wide.cleared(wide.void(wide.total(product_3 * W, -2), mask), mask_cotangent)
        results["grad corrupted"] = cleared_2
    return results


denoising_cost.for_series = _denoising_cost_for_series
denoising_cost.with_alternatives = _denoising_cost_with_alternatives
denoising_cost.report = rt.Report(
    rewrites=("sigmoid", "softplus", "xlogy", "series"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            50.0,
            0.26,
            0,
            worst_input={
                "W": [
                    [-1.9999973798226947, -1.9999973798226947, -1.9999973798226947],
                    [-2.532298789835296, -2.532298789835296, -2.532298789835296],
                    [-55.04165467171934, -55.04165467171934, -55.04165467171934],
                ],
                "x": [1.8269588004128383e-205, 1.8269588004128383e-205, 1.8269588004128383e-205],
                "b": [1.0000000000000004, 5.72863844667698, -5.920871261823972e-33],
                "c": [2.230740420893584, 2.230740420893584, 2.230740420893584],
                "corrupted": [-0.15622715686521416, -0.15622715686521416, -0.15622715686521416],
                "repeats along n_j": [1, 0, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            315000.0,
            0.67,
            0,
            worst_input={
                "W": [
                    [5.074569742683745e-213, 5.074575635812434e-213, 3.894627000870776e-213],
                    [5.074575635812641e-213, -5.0745756358124336e-213, 5.074575635812436e-213],
                    [5.0745756358128946e-213, 5.069378056825118e-213, 5.074575635812436e-213],
                ],
                "x": [0.9999999997772071, 1.5465415222726362e-198, 0.6886621818973963],
                "b": [15.366862326430955, 13.163623755674314, -13.16362375652035],
                "c": [-10536.814669976358, -1.498291428461213e-224, -1.083039337030288e-08],
                "corrupted": [31186016237955.27, 5.602982720864301e+71, -0.13000490726591246],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            13.0,
            0.27,
            0,
            worst_input={
                "W": [
                    [-25.590807, -25.590807, -25.590807],
                    [-0.96872604, -0.96872604, -0.96872604],
                    [31.71434, 31.71434, 31.71434],
                ],
                "x": [1.0, 1.0, 1.0],
                "b": [-13.729324, -23.365808, 0.0011496814],
                "c": [-0.2120491, -0.2120491, -0.2120491],
                "corrupted": [0.3297104, 0.3297104, 0.3297104],
                "repeats along n_j": [1, 0, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            32800.0,
            0.58,
            0,
            worst_input={
                "W": [
                    [-1.6752008e-07, -1.6752e-07, 1.6753913e-07],
                    [-1.6751886e-07, -1.6752001e-07, -1.6799927e-07],
                    [-1.6772178e-07, -1.6797597e-07, -1.6751986e-07],
                ],
                "x": [0.34500703, 0.4999949, 1.1729502e-17],
                "b": [19.517097, 1.0581957, -1.3007205e+17],
                "c": [0.28998023, -2.0445773e-32, -0.90737766],
                "corrupted": [84518560000.0, 1.638349, 0.2862698],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            1.84e+19,
            37.9,
            147,
            worst_input={
                "W": [
                    [2.1788802636239768e+156, 0.4958558657691173, -1.0170263910291994e-236],
                    [-22.34582671634224, -9.644471746367497e-19, -2.415982309391785e-192],
                    [0.8722200085182575, -0.738972683707313, 0.2938872414748497],
                ],
                "x": [1.0, 3.2976645877828673e-229, 2.223309682606623e-24],
                "b": [2.9486126081663103e-24, -2.9486126081663048e-24, -2.9486126080001927e-24],
                "c": [0.001811667078909634, -2.6744212327092665e+132, 0.4714791036883492],
                "corrupted": [1.0000000000125753, 3.2976675598628194e-229, 2.2233096826066226e-24],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            39.71,
            186,
            worst_input={
                "W": [
                    [0.38513085782454515, -0.8404300053030251, 3.3270006498099476],
                    [1.1617440893680422, 0.9660737021967807, 1.8457827604988672],
                    [-0.28649674400362724, -0.19619535766748128, 0.38198319969765265],
                ],
                "x": [0.060605710307007676, 0.8293430908014905, 0.9141421968439559],
                "b": [2.677071018275453, -3.748789616203543, -3.1913936274695045],
                "c": [2.830256591353935, 0.7344471938340367, 2.6485207036189538],
                "corrupted": [-0.5842880495867269, -0.7261895193033185, -2.750341652560704],
                "repeats along n_j": [1, 499, 500],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            4290000000.0,
            17.99,
            85,
            worst_input={
                "W": [
                    [0.23355383, 0.71675956, 0.37701604],
                    [-0.9781555, -0.86118907, 1.1304603],
                    [-1.280871, -0.4326765, 2.3317862],
                ],
                "x": [0.58491707, 0.24626574, 1.0],
                "b": [-0.15272865, -1.2157384, 0.8391771],
                "c": [1.0116513, -0.5648759, 19.754875],
                "corrupted": [-0.0112487795, 0.57064956, 0.51296735],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            19.16,
            104,
            worst_input={
                "W": [
                    [-0.83667195, -0.6384609, -1.9249947],
                    [0.2003498, -0.53780496, 1.1547654],
                    [0.14290686, 0.18200058, 3.820518],
                ],
                "x": [0.41487128, 0.6381259, 0.9643584],
                "b": [-3.6318903, 3.9083304, 1.6887025],
                "c": [-0.17671114, 3.6365182, 0.53682566],
                "corrupted": [2.8467693, -0.889672, -3.9365203],
                "repeats along n_j": [1, 1, 998],
            },
        ),
    ),
    careful_share=0.059,
)
