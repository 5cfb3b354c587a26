# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

from ... import _runtime as rt


def visible_given_hidden(W: rt.Balls, a: rt.Balls, h: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = a + wide.total(h * W, -2)
    negated = -added
    exp = wide.exp(-wide.absolute(negated))
    maximum = wide.maximum(wide.of((added > wide.constant(0)) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    if call.want & {"grad W", "grad a", "grad h"}:
        maximum_2 = wide.maximum(wide.of((negated > wide.constant(0)) * 1.0), exp)
        ratio_2 = maximum_2 / added_2
        mask = (~wide.equal(cotangent, wide.constant(0))).any(-1, keepdims=True)
        mask_2 = ~mask
    if call.want & {"grad a", "grad h"}:
        product = cotangent * ratio * ratio_2
    if "value" in call.want:
        results["value"] = ratio
    if "grad W" in call.want:
        results["grad W"] = wide.cleared(cotangent * h * ratio * ratio_2, mask_2)
    if "grad a" in call.want:
        results["grad a"] = wide.cleared(product, mask_2)
    if "grad h" in call.want:
        results["grad h"] = wide.cleared(wide.total(product * W, -1), mask_2)
    return results


def _visible_given_hidden_for_series(W: rt.Balls, a: rt.Balls, h: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-(a + wide.total(h * W, -2)))
    added = wide.constant(1) + exp
    if call.want & {"grad W", "grad a", "grad h"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        square = added ** 2
    if call.want & {"grad a", "grad h"}:
        ratio = cotangent * exp / square
    if "value" in call.want:
        results["value"] = wide.constant(1) / added
    if "grad W" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), cotangent * h * exp / square)
        results["grad W"] = chosen
    if "grad a" in call.want:
        results["grad a"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad h" in call.want:
        total = wide.total(wide.where(mask_cotangent, wide.constant(0), ratio * W), -1)
        chosen_2 = wide.where((~mask_cotangent).any(-1, keepdims=True), total, wide.constant(0))
        results["grad h"] = chosen_2
    return results


visible_given_hidden.for_series = _visible_given_hidden_for_series
visible_given_hidden.report = rt.Report(
    rewrites=("sigmoid",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            773.0,
            0.63,
            0,
            worst_input={
                "W": [
                    [0.22646632697378025, -7.600716117293162, -1.9156532982120272e-05],
                    [92.25311555603089, -110.76288706213403, 2.835396813394794e-06],
                    [-84.60168449330445, 12.758457800373847, -103.11179977942838],
                ],
                "a": [5.1020861258176655, 2.36967310622873e-07, 2.3548520751745712e-07],
                "h": [12.792588898989859, -0.020335827718056938, -0.23699049405137684],
                "cotangent": [0.0, 0.0, 1.0],
                "repeats along n_k": [1, 499, 500],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            5580.0,
            0.85,
            0,
            worst_input={
                "W": [
                    [-0.6051327983676609, 0.606745362478047, -0.6067453624780478],
                    [0.606742035229511, -0.6067453624780473, -0.6067453624553271],
                    [-0.6067453624780471, -0.606745362475653, -0.6067453624780469],
                ],
                "a": [-3.624240458879852, 3.6242404588798554, 3.624240467804103],
                "h": [-127.57945035326561, -0.3812792058489023, 9.780573063439716e-14],
                "cotangent": [-1.5617864044600198, -1.9338294640393119, 0.4413551398450474],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            74.0,
            0.41,
            0,
            worst_input={
                "W": [
                    [0.8880158, 0.91531575, -7.7419395],
                    [125.73828, 0.29982597, 0.6688328],
                    [0.37803727, -2.389219, 0.5860033],
                ],
                "a": [-1.7202396, -0.91419894, -1.7433],
                "h": [2.282525, -0.5422201, -0.6187826],
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            227.0,
            0.56,
            0,
            worst_input={
                "W": [
                    [-0.83515334, 0.21160778, -0.14546771],
                    [-2.0477777, -0.1331954, 0.49111533],
                    [-1.6457213, 0.97345334, -0.33734608],
                ],
                "a": [-0.89698756, -0.42369503, -1.1770514],
                "h": [-0.4561098, 0.7455656, -0.14678831],
                "cotangent": [-0.40903112, 1.943171, -0.42439306],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            676.0,
            0.72,
            0,
            worst_input={
                "W": [
                    [25.091123133944713, 1.4824057003435432e-05, 7.612912232654303e-06],
                    [629.3118452489296, -478.7402391298979, -51.140788087166946],
                    [-9.559634842936772e-09, -0.2148152696330185, 0.14336165181725297],
                ],
                "a": [-1.007915153272367, 4.1650677345725725e-07, -29.846695319180228],
                "h": [0.3106974497999205, 10.357998992189058, -0.00012803275765355246],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            17.26,
            100,
            worst_input={
                "W": [
                    [47.04993858096119, -26.89682633833401, 44.66695697273943],
                    [-0.04946282777475236, 2.0214972172093947e-08, 28.83339230970536],
                    [59.55519821281743, 85.62672075172432, -0.834013496868744],
                ],
                "a": [-1.0721431554593433e-05, 0.13335460186594345, 0.7029426829841208],
                "h": [-62.2139175807952, 675.715109126698, 21.090839558659397],
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            67.0,
            0.49,
            0,
            worst_input={
                "W": [
                    [2.4170992, 3.135309, 3.067088],
                    [-3.1815758, 3.0670886, 2.3080115],
                    [3.0670886, 3.0670888, -3.0670972],
                ],
                "a": [-1.3943611, -7.977349e-08, 2.6898947],
                "h": [-1.7908208, -1.7912233, -1.7921363],
                "cotangent": [1.0, 0.0, 0.0],
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            9.39,
            61,
            worst_input={
                "W": [
                    [-8.478013, -2.4291797, -71.01477],
                    [-1.4736633e-05, 7.415331e-07, 9.611775e-06],
                    [0.09740305, 1.3951524e-06, -44.009506],
                ],
                "a": [0.0016187064, -3.1404278, 0.14879489],
                "h": [4.571801, -0.017308386, -42.650913],
                "cotangent": [1.1287086, -0.48798528, -0.9795298],
                "repeats along n_k": [1, 1, 998],
            },
        ),
    ),
)
