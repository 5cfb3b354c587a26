# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def attention(query: rt.Balls, key: rt.Balls, value: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    sqrt = wide.sqrt(wide.of(call.size("n_j")))
    ratio = wide.total(key * query, -3) / sqrt
    mask = wide.equal(ratio, wide.of([np.inf]))
    mask_2 = wide.equal(wide.total(wide.of((mask) * 1.0), -2), wide.constant(1))
    largest = wide.largest(ratio, -2)
    chosen = wide.where(mask & mask_2, wide.constant(0), ratio - largest)
    exp = wide.exp(chosen)
    mask_3 = wide.equal(chosen, wide.constant(0))
    total = wide.total(wide.where(mask_3, wide.constant(0), exp), -2)
    difference = wide.total(wide.of((mask_3) * 1.0), -2) - wide.constant(1)
    ratio_2 = exp / (wide.constant(1) + (total + difference))
    if call.want & {"value", "grad query", "grad value"}:
        mask_query = wide.isnan(query)
    if call.want & {"value", "grad key", "grad value"}:
        mask_key = wide.isnan(key)
    if call.want & {"grad query", "grad key", "grad value"}:
        mask_4 = (~wide.equal(cotangent, wide.constant(0))).any(-4, keepdims=True)
        mask_5 = ~(mask_4.any(-1, keepdims=True))
    if call.want & {"value", "grad value"}:
        mask_6 = mask_key.any(-3, keepdims=True)
    if call.want & {"grad query", "grad key"}:
        dot = wide.total(cotangent * value, -1)
        chosen_2 = wide.where(wide.equal(ratio, largest), dot, -wide.of([np.inf]))
        difference_2 = dot - wide.largest(chosen_2, -2)
        difference_3 = difference_2 - wide.total(wide.weighted(ratio_2, difference_2), -2)
        weighted = wide.weighted(ratio_2, difference_3)
    if "value" in call.want:
        mask_7 = mask_query.any(-3, keepdims=True) | mask_6.any(-2, keepdims=True)
        results["value"] = wide.void(wide.total(value * ratio_2, -2), mask_7)
    if "grad query" in call.want:
        checked = wide.void(wide.total(key * weighted, -2) / sqrt, mask_query)
        results["grad query"] = wide.cleared(checked, mask_5)
    if "grad key" in call.want:
        checked_2 = wide.void(wide.total(query * weighted, -4) / sqrt, mask_key)
        results["grad key"] = wide.cleared(checked_2, mask_5)
    if "grad value" in call.want:
        mask_8 = (mask_query.any(-4, keepdims=True)).any(-3, keepdims=True)
        checked_3 = wide.void(wide.total(cotangent * ratio_2, -4), wide.isnan(value) | mask_6 | mask_8)
        results["grad value"] = wide.cleared(checked_3, mask_5)
    return results


def _attention_for_series(query: rt.Balls, key: rt.Balls, value: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    sqrt = wide.sqrt(wide.of(call.size("n_j")))
    exp = wide.exp(wide.total(key * query, -3) / sqrt)
    total = wide.total(exp, -2)
    if call.want & {"grad query", "grad key", "grad value"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        mask = ~mask_cotangent
    if call.want & {"grad query", "grad key"}:
        mask_2 = mask.any(-1, keepdims=True)
        product = cotangent * value
        chosen = wide.where(mask_cotangent, wide.constant(0), -(product * exp / total ** 2))
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), product / total)
        added = wide.total(wide.total(chosen, -1), -2) + wide.total(chosen_2, -1)
        product_2 = exp * added
    if "value" in call.want:
        results["value"] = wide.total(value * exp / total, -2)
    if "grad query" in call.want:
        chosen_3 = wide.where(mask_2, wide.total(key / sqrt * product_2, -2), wide.constant(0))
        results["grad query"] = chosen_3
    if "grad key" in call.want:
        dot = wide.total(query / sqrt * wide.where(mask_2, product_2, wide.constant(0)), -4)
        chosen_4 = wide.where(mask_2.any(-4, keepdims=True), dot, wide.constant(0))
        results["grad key"] = chosen_4
    if "grad value" in call.want:
        chosen_5 = wide.where(mask_cotangent, wide.constant(0), cotangent * exp / total)
        chosen_6 = wide.where(mask.any(-4, keepdims=True), wide.total(chosen_5, -4), wide.constant(0))
        results["grad value"] = chosen_6
    return results


def _attention_with_alternatives(query: rt.Balls, key: rt.Balls, value: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    sqrt = wide.sqrt(wide.of(call.size("n_j")))
    ratio = wide.total(key * query, -3) / sqrt
    mask = wide.equal(ratio, wide.of([np.inf]))
    mask_2 = wide.equal(wide.total(wide.of((mask) * 1.0), -2), wide.constant(1))
    largest = wide.largest(ratio, -2)
    chosen = wide.where(mask & mask_2, wide.constant(0), ratio - largest)
    mask_3 = wide.equal(ratio, largest) & (wide.absolute(largest) < wide.of([np.inf]))
    best = wide.best(chosen, wide.where(mask_3, wide.constant(0), chosen))
    exp = wide.exp(best)
    mask_4 = wide.equal(best, wide.constant(0))
    total = wide.total(wide.where(mask_4, wide.constant(0), exp), -2)
    difference = wide.total(wide.of((mask_4) * 1.0), -2) - wide.constant(1)
    ratio_2 = exp / (wide.constant(1) + (total + difference))
    if call.want & {"value", "grad query", "grad value"}:
        mask_query = wide.isnan(query)
    if call.want & {"value", "grad key", "grad value"}:
        mask_key = wide.isnan(key)
    if call.want & {"grad query", "grad key", "grad value"}:
        mask_5 = (~wide.equal(cotangent, wide.constant(0))).any(-4, keepdims=True)
        mask_6 = ~(mask_5.any(-1, keepdims=True))
    if call.want & {"value", "grad value"}:
        mask_7 = mask_key.any(-3, keepdims=True)
    if call.want & {"grad query", "grad key"}:
        dot = wide.total(cotangent * value, -1)
        chosen_2 = wide.where(wide.equal(ratio, largest), dot, -wide.of([np.inf]))
        largest_2 = wide.largest(chosen_2, -2)
        difference_2 = dot - largest_2
        mask_8 = wide.equal(dot, largest_2) & (wide.absolute(largest_2) < wide.of([np.inf]))
        best_2 = wide.best(difference_2, wide.where(mask_8, wide.constant(0), difference_2))
        weighted = wide.weighted(ratio_2, best_2 - wide.total(wide.weighted(ratio_2, best_2), -2))
    if "value" in call.want:
        mask_9 = mask_query.any(-3, keepdims=True) | mask_7.any(-2, keepdims=True)
        results["value"] = wide.void(wide.total(value * ratio_2, -2), mask_9)
    if "grad query" in call.want:
        checked = wide.void(wide.total(key * weighted, -2) / sqrt, mask_query)
        results["grad query"] = wide.cleared(checked, mask_6)
    if "grad key" in call.want:
        checked_2 = wide.void(wide.total(query * weighted, -4) / sqrt, mask_key)
        results["grad key"] = wide.cleared(checked_2, mask_6)
    if "grad value" in call.want:
        mask_10 = (mask_query.any(-4, keepdims=True)).any(-3, keepdims=True)
        checked_3 = wide.void(wide.total(cotangent * ratio_2, -4), wide.isnan(value) | mask_7 | mask_10)
        results["grad value"] = wide.cleared(checked_3, mask_6)
    return results


attention.for_series = _attention_for_series
attention.with_alternatives = _attention_with_alternatives
attention.report = rt.Report(
    rewrites=("softmax",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1485,
            861.0,
            0.33,
            0,
            worst_input={
                "query": [
                    [0.5000152489052737, 0.4999999996180041, 0.4999999253823453],
                    [0.4999999996180046, 0.5001082056649864, 0.4999999996180044],
                    [0.49999999961800423, -0.49999999961800495, 0.4999999996180044],
                ],
                "key": [
                    [1.0000000000291236, 1.0056703354334622, 1.0000000000291243],
                    [1.0000000041398878, 1.0000000000291247, 1.0000000000291243],
                    [-1.0000000000291236, 1.0000000000291243, 0.9997564751414252],
                ],
                "value": [
                    [0.9686903679672508, -9.312732464117878e-78, -1.0000000052035323],
                    [1.0596700045260845, 1.3620049583941354, 1.0000000018989568],
                    [0.3634241940060044, -2.377379236867456e-240, 5.215775722931352e-187],
                ],
                "cotangent": [[0.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 0.0]],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1625,
            3.98e+18,
            0.66,
            0,
            worst_input={
                "query": [
                    [1.1909093153115778e+255, 2.6185632006037537e+20, 1.9999567379055057],
                    [4821838549.293425, -1.8782660431314278e-06, 0.7669686689941673],
                    [-2.0, 1.8236134872556495e+22, 0.6695325201446969],
                ],
                "key": [
                    [3.021690647391403e-27, 3.0216906473913872e-27, 3.0216906473914008e-27],
                    [3.02175372764402e-27, 3.0216906473914008e-27, 3.0216906473914008e-27],
                    [-3.0216906473913994e-27, 3.0216906473913836e-27, 3.0216906473914008e-27],
                ],
                "value": [
                    [2.7825362299314456e-05, -0.541028965931289, -8.095841289712251e-24],
                    [-3.111864012352605, -0.9800775323597871, -0.49999999999658],
                    [-48.056801235964116, -100.89774822423527, 1.082228673217489],
                ],
                "cotangent": [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [1.0, 0.0, 0.0]],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            901,
            18600.0,
            0.3,
            0,
            worst_input={
                "query": [
                    [0.99998033, -6.760281e-05, -8396.337],
                    [-1.9112139, 5.4636945e-05, 2.0000408],
                    [4286288000.0, -2.5044127e+30, -0.5230305],
                ],
                "key": [
                    [3.6249495, -3.6249506, 3.6249502],
                    [3.6249511, 3.6254969, 3.6249504],
                    [3.6249497, 3.624951, -3.6249504],
                ],
                "value": [
                    [-2.8434222, -2.8434217, -2.8474638],
                    [-2.860296, -2.843579, 2.8434424],
                    [-2.8452387, -2.8433607, -2.8434222],
                ],
                "cotangent": [
                    [-0.5068532, -1.7680658, -0.3007545],
                    [-0.29317623, 0.6593133, 1.3157398],
                    [-1.3889472, -1.9402554, -1.4993402],
                ],
                "repeats along n_j": [1, 1, 998],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            946,
            5040000.0,
            0.53,
            0,
            worst_input={
                "query": [
                    [5.038777e-20, 6.2774814e-07, -0.5000994],
                    [6.914298e-19, 0.40207013, -0.41743433],
                    [0.76942897, -2.6073294, -1.0028081e-21],
                ],
                "key": [
                    [-2.0814855, -2.1840963, 2.0757072],
                    [-2.081486, -2.0814865, -2.081486],
                    [-2.0814881, 2.081186, 2.0814824],
                ],
                "value": [
                    [-2.0814853, -2.184099, 2.0757062],
                    [-2.081557, -2.0814798, 1.6563274],
                    [2.0814888, 2.0814297, 2.0753617],
                ],
                "cotangent": [
                    [0.35551658, 1.5151753, -0.5922381],
                    [-1.1765989, 0.3829529, 1.2636012],
                    [-0.2503588, -0.78479105, -0.68884856],
                ],
                "repeats along n_k": [1, 1, 998],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            119,
            1.84e+19,
            21.89,
            59,
            worst_input={
                "query": [
                    [-0.11513721415107898, -65.88073697770642, -1.400789959209264],
                    [-1.859793868883831, 0.011863641293631256, -3.7490960126321835],
                    [-103.5561695859009, 57.847789434614974, -3.344107744778707],
                ],
                "key": [
                    [0.23625003503096065, 660.1266486013212, -0.2808605852033438],
                    [-14.866743204907248, 63.33970268911858, 7.5242054247122e-06],
                    [-2.5959255084839488e-08, 27.882540303879136, -6.844200835070701],
                ],
                "value": [
                    [7.792739913121358e-07, 1.677501205972624e-05, 0.5117864318403991],
                    [-3.055726889239544e-07, -426.9975544638802, -0.6867105099278863],
                    [-2.6125232820268473e-07, 1.7634154826525737e-07, 0.14144509882489587],
                ],
                "cotangent": [[0.0, 0.0, 0.0], [0.0, 0.0, 1.0], [0.0, 0.0, 0.0]],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            135,
            1.84e+19,
            31.12,
            97,
            worst_input={
                "query": [
                    [-0.11513721415107898, -65.88073697770642, -1.400789959209264],
                    [-1.859793868883831, 0.011863641293631256, -3.7490960126321835],
                    [-103.5561695859009, 57.847789434614974, -3.344107744778707],
                ],
                "key": [
                    [0.23625003503096065, 660.1266486013212, -0.2808605852033438],
                    [-14.866743204907248, 63.33970268911858, 7.5242054247122e-06],
                    [-2.5959255084839488e-08, 27.882540303879136, -6.844200835070701],
                ],
                "value": [
                    [7.792739913121358e-07, 1.677501205972624e-05, 0.5117864318403991],
                    [-3.055726889239544e-07, -426.9975544638802, -0.6867105099278863],
                    [-2.6125232820268473e-07, 1.7634154826525737e-07, 0.14144509882489587],
                ],
                "cotangent": [[0.0, 0.0, 0.0], [0.0, 0.0, 1.0], [0.0, 0.0, 0.0]],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            74,
            4290000000.0,
            13.1,
            43,
            worst_input={
                "query": [
                    [-0.69492745, 0.4266631, -0.1360166],
                    [1.1689582, -0.37814936, -1.4045937],
                    [-1.6653466, 0.33321416, -2.3944376],
                ],
                "key": [
                    [-0.98758304, 1.0434991, 0.63559633],
                    [-1.6142738, -3.2645164, -1.1895877],
                    [-0.15852912, -2.8052435, -0.24722466],
                ],
                "value": [
                    [1.6394066, -0.14383729, 2.5227268],
                    [0.19364412, 2.4143767, 0.18116446],
                    [-0.34398848, 0.19266546, 0.29291356],
                ],
                "cotangent": [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 1.0, 0.0]],
                "repeats along n_j": [1, 1, 998],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            79,
            4290000000.0,
            17.1,
            57,
            worst_input={
                "query": [
                    [-0.69492745, 0.4266631, -0.1360166],
                    [1.1689582, -0.37814936, -1.4045937],
                    [-1.6653466, 0.33321416, -2.3944376],
                ],
                "key": [
                    [-0.98758304, 1.0434991, 0.63559633],
                    [-1.6142738, -3.2645164, -1.1895877],
                    [-0.15852912, -2.8052435, -0.24722466],
                ],
                "value": [
                    [1.6394066, -0.14383729, 2.5227268],
                    [0.19364412, 2.4143767, 0.18116446],
                    [-0.34398848, 0.19266546, 0.29291356],
                ],
                "cotangent": [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 1.0, 0.0]],
                "repeats along n_j": [1, 1, 998],
            },
        ),
    ),
    careful_share=0.027,
)
