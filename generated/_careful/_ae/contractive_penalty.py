# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

from ... import _runtime as rt


def contractive_penalty(W: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total = wide.total(W ** 2, -1)
    added = b + wide.total(x * W, -1)
    negated = -added
    exp = wide.exp(-wide.absolute(negated))
    maximum = wide.maximum(wide.of((negated > wide.constant(0)) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    square = (maximum / added_2) ** 2
    maximum_2 = wide.maximum(wide.of((added > wide.constant(0)) * 1.0), exp)
    square_2 = (maximum_2 / added_2) ** 2
    if call.want & {"grad W", "grad x", "grad b"}:
        product_cotangent = wide.constant(2) * cotangent
        tanh = wide.tanh(wide.constant(1, 2) * added)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad x"}:
        product = total * square * square_2
    if "value" in call.want:
        results["value"] = wide.total(product, -2)
    if "grad W" in call.want:
        difference = product_cotangent * square * square_2 * W - product_cotangent * x * total * square * square_2 * tanh
        results["grad W"] = wide.cleared(difference, mask_cotangent)
    if "grad x" in call.want:
        negated_2 = -(product_cotangent * wide.total((product * tanh) * W, -2))
        results["grad x"] = wide.cleared(negated_2, mask_cotangent)
    if "grad b" in call.want:
        cleared = wide.cleared(-(product_cotangent * total * square * square_2 * tanh), mask_cotangent)
        results["grad b"] = cleared
    return results


def _contractive_penalty_for_series(W: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total = wide.total(W ** 2, -1)
    exp = wide.exp(-(b + wide.total(x * W, -1)))
    added = wide.constant(1) + exp
    difference = wide.constant(1) - wide.constant(1) / added
    square = difference ** 2
    square_2 = added ** 2
    if call.want & {"grad W", "grad x", "grad b"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        product_cotangent = wide.constant(2) * cotangent
        product = product_cotangent * total
        difference_2 = product * difference / square_2 ** 2 - product * square / (square_2 * added)
    if call.want & {"grad x", "grad b"}:
        negated = -(exp * difference_2)
    if "value" in call.want:
        results["value"] = wide.total(total * square / square_2, -2)
    if "grad W" in call.want:
        difference_3 = product_cotangent * square / square_2 * W - x * exp * difference_2
        chosen = wide.where(mask_cotangent, wide.constant(0), difference_3)
        results["grad W"] = chosen
    if "grad x" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), wide.total(negated * W, -2))
        results["grad x"] = chosen_2
    if "grad b" in call.want:
        results["grad b"] = wide.where(mask_cotangent, wide.constant(0), negated)
    return results


contractive_penalty.for_series = _contractive_penalty_for_series
contractive_penalty.report = rt.Report(
    rewrites=("sigmoid",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            347.0,
            0.64,
            0,
            worst_input={
                "W": [
                    [0.9922486209585568, 0.006928637551005716, 93.62964499103427],
                    [0.9922486209585568, 0.006928637551005716, 93.62964499103427],
                    [0.9922486209585568, 0.006928637551005716, 93.62964499103427],
                ],
                "x": [-15.598226516647873, -0.0013601734455400188, -3.4571192955203385],
                "b": [0.021024235212767296, 0.021024235212767296, 0.021024235212767296],
                "repeats along n_k": [1, 0, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            538000.0,
            1.18,
            0,
            worst_input={
                "W": [
                    [0.6516261069520278, -0.6516261069520282, 0.6517071816716986],
                    [0.651626111814229, 0.6516261069331029, -0.6516261069520278],
                    [0.6516261069520282, 0.6516261069520208, -0.6516260973929855],
                ],
                "x": [-59.70328433321099, -1.3215851015455616e-05, -1.174987826476988e-08],
                "b": [-1.6216071762734817e-12, 2.6291278205909963e-35, -4.411105343199809e+201],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            39.0,
            0.48,
            0,
            worst_input={
                "W": [
                    [0.0074252505, 0.64747643, -15.982413],
                    [0.72118396, -54.278145, 0.0032954197],
                    [0.3616989, -0.0008665443, -13.804034],
                ],
                "x": [0.1397218, 0.5801305, -0.9090622],
                "b": [-79.993935, -9.548144e-05, 11.525369],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            445.0,
            0.84,
            0,
            worst_input={
                "W": [
                    [-2.0162784e-24, 3.1150785e-12, -3.7809837],
                    [-10.870035, -0.17976587, -3.5373825e-25],
                    [-2514.036, 0.0, -39.618923],
                ],
                "x": [-0.38385367, 154.34334, -1.9205557],
                "b": [-7.2675576, 6.3905854e+28, -3.4600518],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            1.84e+19,
            21.36,
            83,
            worst_input={
                "W": [
                    [1.706170285294263e-215, -2.216482511589104e+301, 3.805181913848995e-118],
                    [5.370380191251821e-108, -5.710539702754178e+72, -1.1571767494110938e+144],
                    [-1.8866921947224854e+60, 6.728254083577195e+287, 7.3304715937591665e-121],
                ],
                "x": [7.063122383293805e-304, -2.4652174872532284e-175, -8.445502177423739e+98],
                "b": [-5.375547233104681e-117, -0.0003546987424943698, -2.508363048151951e+188],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            26.19,
            154,
            worst_input={
                "W": [
                    [-109.09579718458933, 7.115135789743469e-07, 0.19884254363444137],
                    [-1.995742187625152e-05, -0.2528386710912552, 21.510229388640667],
                    [13.491707745835111, -0.26798458611768383, -3.2452460883652794],
                ],
                "x": [-414.9200060363487, 7.631800424460453, -2.922314359847182e-07],
                "b": [-4.151529893326252e-08, 0.01410336173755765, 3.4550345044553383],
                "repeats along n_j": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            4290000000.0,
            11.72,
            49,
            worst_input={
                "W": [
                    [45025.8, -1.9313811e-29, -1.50288e-31],
                    [4.08722e+32, -3.2024538e-29, -0.46728486],
                    [-6.905922e+16, 3.9431562, -2.76524e+36],
                ],
                "x": [0.028694145, -5.004822e-05, -128.7428],
                "b": [-3.6451093e-15, 5.3790777e+31, 8.9968354e-35],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            13.18,
            88,
            worst_input={
                "W": [
                    [31.885757, -241.8485, 0.29163876],
                    [2.1927615e-08, 0.02253138, 1.384796e-07],
                    [8.267026e-05, 11.248296, -0.02883918],
                ],
                "x": [-35.5505, 0.00017107696, -0.00047031319],
                "b": [-4.0774717, 0.05079168, -0.03559828],
                "repeats along n_k": [1, 1, 998],
            },
        ),
    ),
    careful_share=0.059,
)
