# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

from ... import _runtime as rt


def denoising_cost(W: rt.Balls, x: rt.Balls, b: rt.Balls, c: rt.Balls, corrupted: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(corrupted * W, -1)
    negated = -added
    exp = wide.exp(-wide.absolute(negated))
    maximum = wide.maximum(wide.of(added > wide.constant(0) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    added_3 = c + wide.total(ratio * W, -2)
    mask = ((x < wide.constant(0)) | (x > wide.constant(1))).any(-1, keepdims=True)
    if call.want & {"value", "grad W", "grad b", "grad c", "grad corrupted"}:
        negated_2 = -added_3
        exp_2 = wide.exp(-wide.absolute(added_3))
        difference_x = wide.constant(1) - x
    if call.want & {"grad W", "grad b", "grad c", "grad corrupted"}:
        maximum_2 = wide.maximum(wide.of(added_3 > wide.constant(0) * 1.0), exp_2)
        added_4 = wide.constant(1) + exp_2
        maximum_3 = wide.maximum(wide.of(negated_2 > wide.constant(0) * 1.0), exp_2)
        difference = difference_x * (maximum_2 / added_4) - x * (maximum_3 / added_4)
        product = cotangent * difference
    if call.want & {"grad W", "grad b", "grad corrupted"}:
        maximum_4 = wide.maximum(wide.of(negated > wide.constant(0) * 1.0), exp)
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
        results["grad W"] = wide.void(added_5, mask)
    if "grad x" in call.want:
        results["grad x"] = wide.void(-(cotangent * added_3), wide.isnan(x) | mask)
    if "grad b" in call.want:
        results["grad b"] = wide.void(product_2, mask)
    if "grad c" in call.want:
        results["grad c"] = wide.void(product, mask)
    if "grad corrupted" in call.want:
        results["grad corrupted"] = wide.void(wide.total(product_2 * W, -2), mask)
    return results


denoising_cost.report = rt.Report(
    rewrites=("sigmoid", "softplus", "xlogy"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.22,
            0,
            worst_input={
                "W": [
                    [3.89401233747138, 0.41221268850298726, -3.169932496824589],
                    [1.065298710519841, 1.0521762576431477, -0.6056992239160324],
                    [0.14222784698107913, -0.9918749646366438, 1.0027471476026641],
                ],
                "x": [0.48682369134329084, 0.8883158335726428, 0.8056520494654776],
                "b": [-1.994193282914035, -0.7582365058377276, -0.1253150667681112],
                "c": [-2.4783355486773724, 1.5495539806348022, 1.2882513375666313],
                "corrupted": [3.5627459288641994, 0.3934900645665367, -0.7156451079384696],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            31000.0,
            0.68,
            0,
            worst_input={
                "W": [
                    [-2.77500845448665e-12, -6.056698429228516e+80, -1.3975428249167137],
                    [1.999999999999999, 0.6674579155256387, 2.1564422394842738e-36],
                    [-2.000000000000001, -2.2423888700586936, 8.51986656474943e+54],
                ],
                "x": [9.678700147597636e-51, 4.111414504023883e-47, 0.38089387282183074],
                "b": [1.0343469575756274, -1010688603528.9923, 8.42358816757032e-244],
                "c": [1.9999711716277848, 83.48322101458513, -0.17078533416391922],
                "corrupted": [-1.2017770816448134, -0.20960278674578126, 1.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            7.0,
            0.25,
            0,
            worst_input={
                "W": [
                    [0.026454069, -28.090174, -1.416283e-05],
                    [58.228313, -98.72744, -2.8291712e-08],
                    [0.427817, -0.44684604, -0.21415026],
                ],
                "x": [0.98279876, 8.971572e-05, 0.10984127],
                "b": [-16.332201, 1.7028235, -0.00047668934],
                "c": [-58.630135, -34.167377, -0.0065168315],
                "corrupted": [6.328363e-07, -853.4658, 0.097318485],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            2420.0,
            0.58,
            0,
            worst_input={
                "W": [
                    [-1.5588418e-24, -2.2681867e-23, 1.6861838e-10],
                    [-2.9594524, 0.8846362, 1.6817364e-31],
                    [-2.0, -1.0000005, 3.0046816],
                ],
                "x": [0.6367294, 0.638677, 0.63673586],
                "b": [-3474368.8, -0.66235346, 0.9652305],
                "c": [0.20970197, 6.783773e+24, -4.1331054e-38],
                "corrupted": [-7.6163736e-16, -1.238451, -0.5318617],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            1.84e+19,
            36.97,
            149,
            worst_input={
                "W": [
                    [
                        -2.3510731813888555e+249,
                        -2.351073181388589e+249,
                        -2.3510732097775394e+249,
                    ],
                    [-2.351073181388588e+249, -2.351073181388588e+249, -2.3510731813885876e+249],
                    [
                        2.3510731813885884e+249,
                        -2.3510731813885868e+249,
                        -2.3510731813885884e+249,
                    ],
                ],
                "x": [0.5000000000001686, 0.9695194258758694, 0.0],
                "b": [1.4009692714168762e+136, -1.9999710259140897, 0.19081503986185375],
                "c": [-0.14202961772490486, -1.4724152793867487, -3913961196322.0547],
                "corrupted": [3.239936544507569, -1.0000000000000004, -31.519702735660545],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            38.02,
            183,
            worst_input={
                "W": [
                    [-38.64859633339087, -8.448747401720359e-07, -2.680758688959674],
                    [-8.105212229837978, 479.745699178118, 763.8243327947891],
                    [2.5476038443146227, -0.3981048582762574, -78.67226972757497],
                ],
                "x": [0.13903735002491047, 0.7244447375226558, 0.33783142314499004],
                "b": [-69.67333319117378, 0.1944699228714933, 2.9360691136926045],
                "c": [19.795318719436366, 64.22347217144537, 0.42293698112542233],
                "corrupted": [-4.181474166579644, -0.1832814276975951, 0.00015935909008765273],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            4290000000.0,
            18.75,
            87,
            worst_input={
                "W": [
                    [-2.286004, 0.08056705, 2.8677814],
                    [0.1559021, 187.66441, -0.6620732],
                    [0.85862046, -1.3705932, 0.39251462],
                ],
                "x": [0.33507496, 1.0, 0.026879387],
                "b": [1.4300737, 0.18680792, -0.06582007],
                "c": [119.70416, -3.7367787, -0.24680918],
                "corrupted": [1.8013805, 1.1799906, 0.88624334],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            19.72,
            102,
            worst_input={
                "W": [
                    [7.2410035e-06, 1.4881265e-06, 2.5178075e-08],
                    [-0.9772506, 7.91216, 56.979362],
                    [-0.22282496, 79.93573, 13.037226],
                ],
                "x": [0.060489435, 0.48812827, 0.9795256],
                "b": [-3.3411114, -0.7699056, 0.40163466],
                "c": [1.1958709, 0.022719253, -1.9790447e-07],
                "corrupted": [124.07515, 95.98968, -234.24194],
            },
        ),
    ),
)
