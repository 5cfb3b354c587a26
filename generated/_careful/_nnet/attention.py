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
            1641,
            581.0,
            0.27,
            0,
            worst_input={
                "query": [
                    [-0.1286206308712378, 0.662347917926914, 4.769993107126332e-247],
                    [9.894440085596888e+165, -0.274167751334227, 0.6922881982073836],
                    [-0.5, 2.858596438606862e-287, 0.3747172886485002],
                ],
                "key": [
                    [-6.731565444623176e-08, -0.07091151559404413, 0.49999987955091474],
                    [-2.0942752979142796, -0.5977178115407402, 3.399430962050784e+89],
                    [1.586578029682055e+40, -0.9999999999131435, -0.17018438037934241],
                ],
                "value": [
                    [-241485360.63684028, 1.7020484545346735, 9.317010234269768e+160],
                    [6.554197039955244e+103, -1.7782106238551398, 9.735192196537752e-241],
                    [3.810745393109749, 3.3124996480545805, -1.0516317221715707],
                ],
                "cotangent": [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 1.0, 0.0]],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1641,
            1220000000000000.0,
            0.62,
            0,
            worst_input={
                "query": [
                    [1.000006654080947, 1.0000066540809531, 1.0000066540527803],
                    [1.2088095214675216, -1.0000066540804269, 1.0000080808656753],
                    [1.0000066540809553, -1.000006654080953, 1.0000066540809525],
                ],
                "key": [
                    [-0.2340126755157268, -0.23401267551581326, -0.23400441629831403],
                    [-0.234012675515727, -0.23401267551572644, -0.2340255498001874],
                    [-0.23401267551572705, -0.22600342755436711, 0.2340126755157271],
                ],
                "value": [
                    [-3.586977434214692e+19, 417072360520527.56, 0.9999999999999982],
                    [-0.7888720021322728, -1.2212472076031867e+17, -0.2566785446231162],
                    [1.9366099432349126, -0.13916549736915285, -3.6332859802734937e-143],
                ],
                "cotangent": [
                    [-0.3814468134532337, 0.2827968971207399, 0.388038452827307],
                    [-0.3176821706003521, 1.6458089928332305, -1.9225166703515217],
                    [-0.9840799169257972, 0.39335844563781397, 0.48149599114217523],
                ],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            948,
            49600.0,
            0.31,
            0,
            worst_input={
                "query": [
                    [4.8460273e-19, 5.0273563e-10, -0.16011672],
                    [0.0, -27.330143, 1599991.8],
                    [-0.5004495, 0.46123785, 0.17216034],
                ],
                "key": [
                    [0.2700553, -0.2700643, -0.27006432],
                    [-0.27006418, 0.26981607, -0.27006423],
                    [0.27006435, -0.2700643, -0.27006453],
                ],
                "value": [
                    [-0.007226934, 0.18851162, 1.5975672e-31],
                    [1.2812834e+17, -0.5841678, 423331700000.0],
                    [-0.001616848, 0.5337345, -4.0890924e-19],
                ],
                "cotangent": [
                    [-1.584625, 0.7193157, 0.8939325],
                    [0.48586494, 1.9295834, -0.8773614],
                    [1.4052448, 0.4701907, 1.0727748],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            948,
            1770000000.0,
            0.48,
            0,
            worst_input={
                "query": [
                    [-5.635471e+29, -342984680000000.0, -1.9999995],
                    [-1.1393382e+31, -0.43351656, 4.9118977e-18],
                    [2.3344066, -0.46086735, -3.41654],
                ],
                "key": [
                    [-0.40412596, 0.4041258, 0.40412644],
                    [0.40412596, 0.404126, 0.40412596],
                    [-0.4041258, 0.40412596, -0.4041255],
                ],
                "value": [
                    [-8.867929e-09, -0.50000006, -0.64888906],
                    [-0.37174147, -0.46171203, 8.844698e-29],
                    [-3.964552, 7.5179405, 54.99221],
                ],
                "cotangent": [
                    [0.86945873, 1.7918906, 0.9887201],
                    [-0.26592925, -1.6704899, 0.7751819],
                    [0.2555476, -0.83198833, 1.8071862],
                ],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            137,
            1.84e+19,
            29.87,
            88,
            worst_input={
                "query": [
                    [211.84100634361005, -0.00041168283568943467, -97.76011138869929],
                    [5.973173417616127, 0.3819010393054666, 2.263895348746698],
                    [0.00010879186223731491, 0.0005112058010230322, 3.655615179853975],
                ],
                "key": [
                    [-4.936312159580172, -0.018262898254654613, 0.2489278866549282],
                    [0.43774879841689185, -0.023289062899880475, -0.4705996908615062],
                    [8.843939859332776, 36.85588418387949, 2.967299619394055],
                ],
                "value": [
                    [-2.835319767051426, 4.332516102998115e-08, -1.2151670189081094],
                    [0.7843924026435856, 0.6396060227618621, 13.020788956789938],
                    [-52.91261534999232, -5.4258919696737354e-05, 28.54522711052656],
                ],
                "cotangent": [
                    [-1.7595614850794945, -0.34228170941856184, -0.30050585654689965],
                    [1.972439990793907, -1.1598047051119074, 0.524271919754839],
                    [0.34374932131091374, -1.5586322558234698, 1.4902146335214026],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            137,
            1.84e+19,
            35.82,
            107,
            worst_input={
                "query": [
                    [211.84100634361005, -0.00041168283568943467, -97.76011138869929],
                    [5.973173417616127, 0.3819010393054666, 2.263895348746698],
                    [0.00010879186223731491, 0.0005112058010230322, 3.655615179853975],
                ],
                "key": [
                    [-4.936312159580172, -0.018262898254654613, 0.2489278866549282],
                    [0.43774879841689185, -0.023289062899880475, -0.4705996908615062],
                    [8.843939859332776, 36.85588418387949, 2.967299619394055],
                ],
                "value": [
                    [-2.835319767051426, 4.332516102998115e-08, -1.2151670189081094],
                    [0.7843924026435856, 0.6396060227618621, 13.020788956789938],
                    [-52.91261534999232, -5.4258919696737354e-05, 28.54522711052656],
                ],
                "cotangent": [
                    [-1.7595614850794945, -0.34228170941856184, -0.30050585654689965],
                    [1.972439990793907, -1.1598047051119074, 0.524271919754839],
                    [0.34374932131091374, -1.5586322558234698, 1.4902146335214026],
                ],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            79,
            4290000000.0,
            15.37,
            55,
            worst_input={
                "query": [
                    [-9.380842, -418.93253, 0.78330684],
                    [0.00024224937, 3.569486, -3.5147889],
                    [-32.675632, -4.8160543, 3.341174],
                ],
                "key": [
                    [7.3518004e-07, 0.000954994, 4.604958e-08],
                    [2.2914026, -58.265015, -2.1710098e-07],
                    [-140.89117, 2.7140512, -0.13879107],
                ],
                "value": [
                    [-4.3359947, 0.013233895, -1.0479953],
                    [2.4986102e-05, 4.1652193e-06, 3.413135],
                    [-27.78035, 3.81512e-07, -0.7339361],
                ],
                "cotangent": [
                    [-1.695898, -1.491798, 0.3811143],
                    [-0.71655214, -0.38281193, 1.4474971],
                    [-0.6188375, 0.4795169, -1.7760868],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            79,
            4290000000.0,
            19.29,
            60,
            worst_input={
                "query": [
                    [-9.380842, -418.93253, 0.78330684],
                    [0.00024224937, 3.569486, -3.5147889],
                    [-32.675632, -4.8160543, 3.341174],
                ],
                "key": [
                    [7.3518004e-07, 0.000954994, 4.604958e-08],
                    [2.2914026, -58.265015, -2.1710098e-07],
                    [-140.89117, 2.7140512, -0.13879107],
                ],
                "value": [
                    [-4.3359947, 0.013233895, -1.0479953],
                    [2.4986102e-05, 4.1652193e-06, 3.413135],
                    [-27.78035, 3.81512e-07, -0.7339361],
                ],
                "cotangent": [
                    [-1.695898, -1.491798, 0.3811143],
                    [-0.71655214, -0.38281193, 1.4474971],
                    [-0.6188375, 0.4795169, -1.7760868],
                ],
            },
        ),
    ),
)
