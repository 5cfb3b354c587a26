# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

from ... import _runtime as rt


def reconstruction_cost(W: rt.Balls, x: rt.Balls, b: rt.Balls, c: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(x * W, -1)
    exp = wide.exp(-wide.absolute(added))
    maximum = wide.maximum(wide.of(added > wide.constant(0) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    added_3 = c + wide.total(ratio * W, -2)
    negated = -added_3
    exp_2 = wide.exp(-wide.absolute(negated))
    difference_x = wide.constant(1) - x
    mask = ((x < wide.constant(0)) | (x > wide.constant(1))).any(-1, keepdims=True)
    if call.want & {"grad W", "grad x", "grad b", "grad c"}:
        maximum_2 = wide.maximum(wide.of(added_3 > wide.constant(0) * 1.0), exp_2)
        added_4 = wide.constant(1) + exp_2
        maximum_3 = wide.maximum(wide.of(negated > wide.constant(0) * 1.0), exp_2)
        difference = difference_x * (maximum_2 / added_4) - x * (maximum_3 / added_4)
        product = cotangent * difference
    if call.want & {"grad W", "grad x", "grad b"}:
        maximum_4 = wide.maximum(wide.of(-added > wide.constant(0) * 1.0), exp)
        ratio_2 = maximum_4 / added_2
        dot = wide.total(product * W, -1)
    if call.want & {"grad x", "grad b"}:
        product_2 = ratio * ratio_2 * dot
    if "value" in call.want:
        log1p = wide.log1p(exp_2)
        product_3 = difference_x * (wide.maximum(wide.constant(0), added_3) + log1p)
        added_5 = x * (wide.maximum(wide.constant(0), negated) + log1p) + product_3
        results["value"] = wide.void(wide.total(added_5, -1), mask)
    if "grad W" in call.want:
        added_6 = cotangent * ratio * difference + x * ratio * ratio_2 * dot
        results["grad W"] = wide.void(added_6, mask)
    if "grad x" in call.want:
        checked = wide.void(cotangent * negated + wide.total(product_2 * W, -2), mask)
        results["grad x"] = checked
    if "grad b" in call.want:
        results["grad b"] = wide.void(product_2, mask)
    if "grad c" in call.want:
        results["grad c"] = wide.void(product, mask)
    return results


reconstruction_cost.report = rt.Report(
    rewrites=("sigmoid", "softplus"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            7.0,
            0.27,
            0,
            worst_input={
                "W": [
                    [-7.675942614774375e-08, -0.00017655478732326235, 0.9210918703383145],
                    [1.7602648278810658e-07, 7.59271690950707, -1.9348191104966008],
                    [57.466461916519954, -23.19506966455704, -1.0120253281169773],
                ],
                "x": [0.0008415516830921013, 0.784121103066117, 1.0],
                "b": [-0.2782988483200408, -0.2756461568051888, 18.47631107422955],
                "c": [-0.3712253576481985, -0.061106103064406364, 6.101144801848953e-07],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1000.0,
            0.75,
            0,
            worst_input={
                "W": [
                    [0.4299773458771733, 0.22944615206253427, 0.16023472842056777],
                    [2.430436334325947, -0.20491642250832348, -0.2256318541431262],
                    [-0.24545885910562137, 2.301049660842355, 0.37055309704983413],
                ],
                "x": [0.6888089062772412, 0.25961933090419365, 0.20596976231917352],
                "b": [0.8047848342120466, -0.39605037675159516, -0.22010218705702864],
                "c": [-3.9717144729496034, -0.45732417199547665, 3.41571678347505],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            26.0,
            0.29,
            0,
            worst_input={
                "W": [
                    [1.9006613, 2.0648658e-22, -0.49999943],
                    [0.5, -0.029130973, -301247.9],
                    [-698.5258, 0.220805, -0.46783954],
                ],
                "x": [0.24334423, 0.9999995, 2.308428e-15],
                "b": [-1.0027337, 9.337053, 169.89606],
                "c": [0.0, 2.4201214e-11, 19.920876],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            376000.0,
            0.62,
            0,
            worst_input={
                "W": [
                    [-5.334397e-06, 5.3178237e-06, -5.3181448e-06],
                    [-5.318052e-06, 5.191607e-06, -5.3179315e-06],
                    [5.3179115e-06, -5.317932e-06, -5.317252e-06],
                ],
                "x": [5.543411e-20, 0.5, 0.014497943],
                "b": [0.4137464, 0.4137465, -0.40998563],
                "c": [-5.771284e-12, -3.423853e-29, 486562350000000.0],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            1.84e+19,
            37.52,
            147,
            worst_input={
                "W": [
                    [-2.9639089981543808e-08, 4.040628776040011, 0.8245620328367458],
                    [0.3717726503108164, -3.184002382474575, 82.11625124311445],
                    [-0.271384291216472, 15.460039485240701, -8.187223872017958],
                ],
                "x": [0.714013170050193, 0.29824649995595204, 1.0],
                "b": [2.853164735841556, 143.4305423632085, 53.81059049120712],
                "c": [-388.31920588925345, -5.984800661037419, 7.179108158626031e-09],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            38.78,
            172,
            worst_input={
                "W": [
                    [-0.28217714811582495, -7.807764550002389, 0.009592147554867772],
                    [-53.263385716100835, 122.87687561985317, 0.7241362847632025],
                    [-0.6751638213391432, -0.39773889666228873, 0.22391028109744704],
                ],
                "x": [0.00017822467240609754, 0.40615059755257743, 0.8964829056287429],
                "b": [6.13082876384507, 0.8450633481415953, -0.03297739698309786],
                "c": [1.917757003376759e-07, 95.56104339889535, -2.883020084922411],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            4290000000.0,
            20.13,
            92,
            worst_input={
                "W": [
                    [51.59576, -0.5938638, 0.35140166],
                    [654.55347, 0.8906137, 0.01052684],
                    [17.515009, -9.4237544e-07, 0.23435605],
                ],
                "x": [1.0, 1.0, 3.638802e-10],
                "b": [3.5066645, -3.0565088, 2.4796896],
                "c": [-1.8278655e-07, -0.29783672, -0.8042995],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            22.13,
            108,
            worst_input={
                "W": [
                    [1.1071512e-06, 0.013306596, -3.7386112],
                    [-2.9387235e-07, 273.09717, 0.6405517],
                    [13.710956, 10.553195, -5.030626],
                ],
                "x": [0.18792933, 0.21470766, 2.0464053e-05],
                "b": [2.7328468e-08, -4.3092527e-07, -3.95361],
                "c": [0.0011794616, 100.141045, 0.6701897],
            },
        ),
    ),
)
