# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def attention(query: rt.Balls, key: rt.Balls, value: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    sqrt = wide.sqrt(wide.of(call.size("n_j")))
    ratio = wide.total(key * query, -3) / sqrt
    largest = wide.largest(ratio, -2)
    difference = ratio - largest
    exp = wide.exp(difference)
    mask = wide.equal(difference, wide.constant(0))
    added = wide.total(wide.where(mask, wide.constant(0), exp), -2) + (wide.total(wide.of(mask * 1.0), -2) - wide.constant(1))
    ratio_2 = exp / (wide.constant(1) + added)
    if call.want & {"grad query", "grad key"}:
        dot = wide.total(cotangent * value, -1)
        chosen = wide.where(wide.equal(ratio, largest), dot, -wide.of([np.inf]))
        difference_2 = dot - wide.largest(chosen, -2)
        difference_3 = difference_2 - wide.total(wide.weighted(ratio_2, difference_2), -2)
        weighted = wide.weighted(ratio_2, difference_3)
    if "value" in call.want:
        results["value"] = wide.total(value * ratio_2, -2)
    if "grad query" in call.want:
        results["grad query"] = wide.total(key * weighted, -2) / sqrt
    if "grad key" in call.want:
        results["grad key"] = wide.total(query * weighted, -4) / sqrt
    if "grad value" in call.want:
        checked = wide.void(wide.total(cotangent * ratio_2, -4), wide.isnan(value))
        results["grad value"] = checked
    return results


def _attention_with_alternatives(query: rt.Balls, key: rt.Balls, value: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    sqrt = wide.sqrt(wide.of(call.size("n_j")))
    ratio = wide.total(key * query, -3) / sqrt
    largest = wide.largest(ratio, -2)
    difference = ratio - largest
    mask = wide.equal(ratio, largest) & (wide.absolute(largest) < wide.of([np.inf]))
    best = wide.best(difference, wide.where(mask, wide.constant(0), difference))
    exp = wide.exp(best)
    mask_2 = wide.equal(best, wide.constant(0))
    total = wide.total(wide.where(mask_2, wide.constant(0), exp), -2)
    added = total + (wide.total(wide.of(mask_2 * 1.0), -2) - wide.constant(1))
    ratio_2 = exp / (wide.constant(1) + added)
    if call.want & {"grad query", "grad key"}:
        dot = wide.total(cotangent * value, -1)
        chosen = wide.where(wide.equal(ratio, largest), dot, -wide.of([np.inf]))
        largest_2 = wide.largest(chosen, -2)
        difference_2 = dot - largest_2
        mask_3 = wide.equal(dot, largest_2) & (wide.absolute(largest_2) < wide.of([np.inf]))
        best_2 = wide.best(difference_2, wide.where(mask_3, wide.constant(0), difference_2))
        weighted = wide.weighted(ratio_2, best_2 - wide.total(wide.weighted(ratio_2, best_2), -2))
    if "value" in call.want:
        results["value"] = wide.total(value * ratio_2, -2)
    if "grad query" in call.want:
        results["grad query"] = wide.total(key * weighted, -2) / sqrt
    if "grad key" in call.want:
        results["grad key"] = wide.total(query * weighted, -4) / sqrt
    if "grad value" in call.want:
        checked = wide.void(wide.total(cotangent * ratio_2, -4), wide.isnan(value))
        results["grad value"] = checked
    return results


attention.with_alternatives = _attention_with_alternatives
attention.report = rt.Report(
    rewrites=("softmax",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.15e+19,
            0.31,
            0,
            worst_input={
                "query": [
                    [-0.2478009353304617, -9.117405435363408e+154, 6.776957133842791e+199],
                    [-0.2772510123468637, 3.317210450172522e-33, 0.21988141655662424],
                    [7.303189440943136, -0.04791132019565034, 119020796599799.55],
                ],
                "key": [
                    [-0.9821470593914842, -3.9285882269272827, -246.42246274479513],
                    [-1.9642941134619312, -0.5629428816934359, -3.928588226923865],
                    [-3.92858822691887, -6.546064902269428, -3.928588226923865],
                ],
                "value": [
                    [1.7642827090865043, 1.2421189951991095e-54, -0.845986196085008],
                    [1.2012477759970004, -0.002391116499257051, -1.0695064246174364e+154],
                    [4.706919268035689e-22, -1.8890848006724035, 0.28903094853695543],
                ],
                "cotangent": [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 1.0]],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            8340000000000000.0,
            0.69,
            0,
            worst_input={
                "query": [
                    [-0.5000000000000002, 1.3144541530882687, 0.04282090676394087],
                    [0.43800943202249953, -0.45444251475214337, -0.5],
                    [-8.068755104975067e-05, -0.1625246063621254, -1.4997773601469226e-05],
                ],
                "key": [
                    [2.589283468216505e-18, 2.589283468216506e-18, 2.5892834682185407e-18],
                    [-2.5899604418582948e-18, 2.5892834682165057e-18, -2.5903889882131324e-18],
                    [2.589283468216506e-18, 2.589283468216506e-18, 2.589283468216506e-18],
                ],
                "value": [
                    [-41241470.85191892, 2.586738313653146e-140, 5.606672346339341e-44],
                    [-0.21703137442937642, 0.01905837783210968, 0.999999997491188],
                    [1.5224385763519248e+195, -3.4182000408660433e+261, -0.5379566707542589],
                ],
                "cotangent": [
                    [0.32619230064237936, 1.511908274507229, 1.7309480476140164],
                    [1.6901115294895954, 0.36649562507801964, 1.9118700789081036],
                    [-0.7543378483753997, -0.2721467109093244, 0.651996021471593],
                ],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            120000.0,
            0.31,
            0,
            worst_input={
                "query": [
                    [-1.381339e-24, -8.0194735e-07, -7861089300.0],
                    [-500.6735, 7.621612e-23, 1.9999996],
                    [-19.882366, -0.500001, 0.9020938],
                ],
                "key": [
                    [-2.8135408e-05, 2.960795e-05, -2.9607954e-05],
                    [-2.9186216e-05, 3.1537562e-05, -2.9607943e-05],
                    [2.9613691e-05, -2.9618035e-05, -2.9603225e-05],
                ],
                "value": [
                    [29.30998, -2.0831113e-26, -0.3561851],
                    [0.1831251, 5.0207567e-17, 3.830941],
                    [-7.935957e+19, 5.009293e-06, -0.5003956],
                ],
                "cotangent": [[0.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 0.0]],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            1180000000.0,
            0.52,
            0,
            worst_input={
                "query": [
                    [-0.732984, -0.73363304, -0.7329842],
                    [-0.73186785, 0.73074055, -0.73298424],
                    [-0.7329839, -0.73313355, -0.73298377],
                ],
                "key": [
                    [-3.9916432, 3.994194, 3.9942384],
                    [4.375846, 3.994194, -3.994194],
                    [3.9941938, 3.994194, -3.961079],
                ],
                "value": [
                    [3.922212e-12, 1.9684828e-08, 0.46304685],
                    [-1.0000002, -2546456300000.0, 0.37758502],
                    [0.22059692, -0.18183626, 0.19068916],
                ],
                "cotangent": [
                    [-0.70371985, -1.2494216, -1.6450704],
                    [-0.6624535, 0.45393834, -0.8700513],
                    [-0.30937508, -0.4547908, 0.33095488],
                ],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            152,
            1.84e+19,
            27.77,
            92,
            worst_input={
                "query": [
                    [0.0022591647039248578, 1.0142643326624804e-08, -484.06782637718766],
                    [-0.5721464481092973, 1.916100399968084, 1.682593220440916e-08],
                    [-9.015716597813827e-06, -486.5776999472845, 484.85357474223554],
                ],
                "key": [
                    [-1.1563264767001015e-05, 3.9549733135235505e-06, 0.012003809042573286],
                    [-6.953966646138623, -1.505292957623564e-06, 115.20059052493158],
                    [-0.22644236156685887, 1.9525036289931084, -88.66853529651951],
                ],
                "value": [
                    [-0.05165950013295779, -0.000819448610826672, 2.7133820913210874e-06],
                    [-29.25234737267657, 0.47042873833134613, 4.3463983541705604e-08],
                    [-252.9556678250442, -5.02778232468344e-07, 0.3123231280051063],
                ],
                "cotangent": [
                    [-0.672080851537189, 1.3632308426974842, 0.4335670964308801],
                    [-0.34108918876402716, -0.4241007645737609, 0.9604244456011757],
                    [0.650925316509074, 0.3078172519685841, 1.1580629136271388],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            152,
            1.84e+19,
            33.56,
            116,
            worst_input={
                "query": [
                    [0.0022591647039248578, 1.0142643326624804e-08, -484.06782637718766],
                    [-0.5721464481092973, 1.916100399968084, 1.682593220440916e-08],
                    [-9.015716597813827e-06, -486.5776999472845, 484.85357474223554],
                ],
                "key": [
                    [-1.1563264767001015e-05, 3.9549733135235505e-06, 0.012003809042573286],
                    [-6.953966646138623, -1.505292957623564e-06, 115.20059052493158],
                    [-0.22644236156685887, 1.9525036289931084, -88.66853529651951],
                ],
                "value": [
                    [-0.05165950013295779, -0.000819448610826672, 2.7133820913210874e-06],
                    [-29.25234737267657, 0.47042873833134613, 4.3463983541705604e-08],
                    [-252.9556678250442, -5.02778232468344e-07, 0.3123231280051063],
                ],
                "cotangent": [
                    [-0.672080851537189, 1.3632308426974842, 0.4335670964308801],
                    [-0.34108918876402716, -0.4241007645737609, 0.9604244456011757],
                    [0.650925316509074, 0.3078172519685841, 1.1580629136271388],
                ],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            88,
            4290000000.0,
            14.96,
            60,
            worst_input={
                "query": [
                    [2.9172486e-06, 13.808188, -100.82292],
                    [0.9796615, 1.4994339, -5.0220087e-06],
                    [5.5038286e-06, -25.349384, -0.00018950553],
                ],
                "key": [
                    [-0.909821, 62.819904, -102.985855],
                    [-3.010283, 7.880875, 0.6850737],
                    [-2.302202, -11.780077, -122.77263],
                ],
                "value": [
                    [7.6176602e-06, -15.395737, 32.16398],
                    [0.36905143, -0.109395206, 0.20284027],
                    [1.7701494e-05, -0.0007211295, -8.979559e-09],
                ],
                "cotangent": [
                    [0.97074574, 1.6140392, -1.8684286],
                    [0.43904784, 1.6752459, 0.2994475],
                    [0.45663267, 0.5297507, 1.4709055],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            88,
            4290000000.0,
            17.83,
            62,
            worst_input={
                "query": [
                    [2.9172486e-06, 13.808188, -100.82292],
                    [0.9796615, 1.4994339, -5.0220087e-06],
                    [5.5038286e-06, -25.349384, -0.00018950553],
                ],
                "key": [
                    [-0.909821, 62.819904, -102.985855],
                    [-3.010283, 7.880875, 0.6850737],
                    [-2.302202, -11.780077, -122.77263],
                ],
                "value": [
                    [7.6176602e-06, -15.395737, 32.16398],
                    [0.36905143, -0.109395206, 0.20284027],
                    [1.7701494e-05, -0.0007211295, -8.979559e-09],
                ],
                "cotangent": [
                    [0.97074574, 1.6140392, -1.8684286],
                    [0.43904784, 1.6752459, 0.2994475],
                    [0.45663267, 0.5297507, 1.4709055],
                ],
            },
        ),
    ),
)
