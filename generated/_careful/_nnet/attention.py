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
        results["value"] = wide.total(value * (exp / total), -2)
    if "grad query" in call.want:
        chosen_3 = wide.where(mask_2, wide.total((key / sqrt) * product_2, -2), wide.constant(0))
        results["grad query"] = chosen_3
    if "grad key" in call.want:
        dot = wide.total((query / sqrt) * wide.where(mask_2, product_2, wide.constant(0)), -4)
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
            1513,
            3060.0,
            0.32,
            0,
            worst_input={
                "query": [
                    [-2.1964237270697398, -2.1964237232317334, -2.1964237270697398],
                    [2.1964237232317316, -2.196423723231733, 2.1964237232317316],
                    [-2.196423723231732, -2.1964237232317325, -2.196423723231732],
                ],
                "key": [
                    [-2.196423727069739, -2.196423723231734, -2.196423727069739],
                    [2.1964237232338024, -2.1964237138672544, 2.1964237232338024],
                    [2.1973564381628097, -2.1960794830481745, 2.1973564381628097],
                ],
                "value": [
                    [-2.1964237270761315, -2.196423754040688, 2.196423723574792],
                    [2.1964237232317325, -2.196423359446318, -2.1964320439745855],
                    [-2.196423496878483, -2.1964237232317325, 2.1964237232317325],
                ],
                "cotangent": [[1.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]],
                "repeats along n_j": [1, 1, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1621,
            4830000000000000.0,
            0.67,
            0,
            worst_input={
                "query": [
                    [0.7158389847552177, -0.7960155842918181, 0.7841673958683588],
                    [-0.7841673958208842, 0.7841673958683588, -0.7841673958683586],
                    [0.7841673958683588, 0.7841673958683588, -0.7841673958683588],
                ],
                "key": [
                    [-0.2072155276890835, -0.2043596361053129, -0.204359636149176],
                    [-0.20187538704120758, -0.2043596361053129, 0.20435963610531285],
                    [-0.2042765558402409, -0.20435963610531283, -0.20435963199722534],
                ],
                "value": [
                    [1.0440841403610858e+287, 0.451741554395904, 3.485059972190296e-11],
                    [-3.5638206039104072, -1.0172555915143085e-162, 1.3990914782210546e-274],
                    [-2.0000000000030216, -2.0000000000000004, -3.3678616402799363e-21],
                ],
                "cotangent": [[0.0, 0.0, 0.0], [0.0, 0.0, 1.0], [0.0, 0.0, 0.0]],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            893,
            6510.0,
            0.31,
            0,
            worst_input={
                "query": [
                    [-3.0444144e-10, 0.2851423, -0.9999904],
                    [-0.45494238, -5.3370682e-17, 1.1692836e-06],
                    [-0.33184463, -2.034431e+28, 19167080000.0],
                ],
                "key": [
                    [-2.8125562e-13, 1.4670535, -1.0001988],
                    [-5.4182337e-27, 202178140.0, 1.220858],
                    [1.110657, 1.9999553, -5.8199625e+28],
                ],
                "value": [
                    [-1.9350429, -1.9350436, 1.9350438],
                    [-1.9371171, -1.934953, -1.9350504],
                    [-1.9354864, -1.9425249, -1.9350443],
                ],
                "cotangent": [
                    [-1.2713827, 0.42342448, 0.5369987],
                    [0.5790358, 1.2367288, 0.75926495],
                    [-0.2600115, -1.171206, -0.41175258],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            946,
            1280000000.0,
            0.55,
            0,
            worst_input={
                "query": [
                    [-0.9683383, -2.0000007, 0.0033473838],
                    [-0.16638605, -2.5726259, -0.0013548811],
                    [-4.2858776e-26, -0.65363383, 0.49999994],
                ],
                "key": [
                    [0.4373638, -0.4402905, 0.44029063],
                    [0.44029045, 0.44029057, 0.4402905],
                    [-0.42940295, 0.4402914, 0.4402905],
                ],
                "value": [
                    [2.2325447e-07, 2.2325173e-07, 2.2325447e-07],
                    [-2.2325436e-07, -2.2325449e-07, -2.2325436e-07],
                    [2.2325452e-07, -2.2325337e-07, 2.2325452e-07],
                ],
                "cotangent": [
                    [-0.42805162, 0.78133774, -0.42805162],
                    [-0.92843944, 0.33426657, -0.92843944],
                    [-1.5780164, -0.29754317, -1.5780164],
                ],
                "repeats along n_k": [1, 1, 0],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            125,
            1.84e+19,
            23.2,
            56,
            worst_input={
                "query": [
                    [4.792530399728257, 0.0007598901441381372, -0.8210282197556455],
                    [40.170821249261785, -1.6411882079469697, 8.469739593842338],
                    [-1.533112044360238e-06, 0.45279494551467325, -0.31217433472426404],
                ],
                "key": [
                    [59.916675207429385, -57.70532885045829, -0.3736324359645734],
                    [-125.41852350543681, 59.013486265235834, -8.691487616598419e-07],
                    [-27.93054532102084, -4.334518334865757, 33.59225057570471],
                ],
                "value": [
                    [-1.964886666508582, 0.16436148662651553, 1.3873719872849364],
                    [20.860571182339136, 30.09095231414122, 0.48579366858794426],
                    [-0.020991174421672934, -70.37744782071562, 4.174114956728216e-05],
                ],
                "cotangent": [
                    [-0.6076984993181322, -0.2666540204205816, -0.9804846493483428],
                    [-0.4633938691265184, -1.431605635325857, -0.4994312075122846],
                    [-0.41729411788820114, -0.9702974568004805, -0.8526119424105476],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            135,
            1.84e+19,
            30.14,
            96,
            worst_input={
                "query": [
                    [4.792530399728257, 0.0007598901441381372, -0.8210282197556455],
                    [40.170821249261785, -1.6411882079469697, 8.469739593842338],
                    [-1.533112044360238e-06, 0.45279494551467325, -0.31217433472426404],
                ],
                "key": [
                    [59.916675207429385, -57.70532885045829, -0.3736324359645734],
                    [-125.41852350543681, 59.013486265235834, -8.691487616598419e-07],
                    [-27.93054532102084, -4.334518334865757, 33.59225057570471],
                ],
                "value": [
                    [-1.964886666508582, 0.16436148662651553, 1.3873719872849364],
                    [20.860571182339136, 30.09095231414122, 0.48579366858794426],
                    [-0.020991174421672934, -70.37744782071562, 4.174114956728216e-05],
                ],
                "cotangent": [
                    [-0.6076984993181322, -0.2666540204205816, -0.9804846493483428],
                    [-0.4633938691265184, -1.431605635325857, -0.4994312075122846],
                    [-0.41729411788820114, -0.9702974568004805, -0.8526119424105476],
                ],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            74,
            4290000000.0,
            12.19,
            44,
            worst_input={
                "query": [
                    [-3.3907123, -0.0004050018, -116.70129],
                    [-1.2657387, 0.7997866, -0.8683814],
                    [-3.8050048, 0.24041721, -393.72733],
                ],
                "key": [
                    [1.8245652e-07, 3.3847941e-06, -0.725942],
                    [-3.0292873, 5.2301413e-05, -0.5988423],
                    [-84.38969, -0.20654495, 5.259898e-06],
                ],
                "value": [
                    [-3.8878968, 28.893496, 5.842252e-08],
                    [30.388863, 269.75345, 3.2752094],
                    [-3.5930588, 1.6059842, -1.232571e-07],
                ],
                "cotangent": [[1.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            79,
            4290000000.0,
            17.21,
            58,
            worst_input={
                "query": [
                    [-3.3907123, -0.0004050018, -116.70129],
                    [-1.2657387, 0.7997866, -0.8683814],
                    [-3.8050048, 0.24041721, -393.72733],
                ],
                "key": [
                    [1.8245652e-07, 3.3847941e-06, -0.725942],
                    [-3.0292873, 5.2301413e-05, -0.5988423],
                    [-84.38969, -0.20654495, 5.259898e-06],
                ],
                "value": [
                    [-3.8878968, 28.893496, 5.842252e-08],
                    [30.388863, 269.75345, 3.2752094],
                    [-3.5930588, 1.6059842, -1.232571e-07],
                ],
                "cotangent": [[1.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]],
            },
        ),
    ),
    careful_share=0.038,
)
