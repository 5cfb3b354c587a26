# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

from ... import _runtime as rt


def hidden_given_visible(W: rt.Balls, b: rt.Balls, v: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(v * W, -1)
    negated = -added
    exp = wide.exp(-wide.absolute(negated))
    maximum = wide.maximum(wide.of((added > wide.constant(0)) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    if call.want & {"grad W", "grad b", "grad v"}:
        maximum_2 = wide.maximum(wide.of((negated > wide.constant(0)) * 1.0), exp)
        ratio_2 = maximum_2 / added_2
        mask = (~wide.equal(cotangent, wide.constant(0))).any(-2, keepdims=True)
        mask_2 = ~mask
    if call.want & {"grad b", "grad v"}:
        product = cotangent * ratio * ratio_2
    if "value" in call.want:
        results["value"] = ratio
    if "grad W" in call.want:
        results["grad W"] = wide.cleared(cotangent * v * ratio * ratio_2, mask_2)
    if "grad b" in call.want:
        results["grad b"] = wide.cleared(product, mask_2)
    if "grad v" in call.want:
        results["grad v"] = wide.cleared(wide.total(product * W, -2), mask_2)
    return results


def _hidden_given_visible_for_series(W: rt.Balls, b: rt.Balls, v: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-(b + wide.total(v * W, -1)))
    added = wide.constant(1) + exp
    if call.want & {"grad W", "grad b", "grad v"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        square = added ** 2
    if call.want & {"grad b", "grad v"}:
        ratio = cotangent * exp / square
    if "value" in call.want:
        results["value"] = wide.constant(1) / added
    if "grad W" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), cotangent * v * exp / square)
        results["grad W"] = chosen
    if "grad b" in call.want:
        results["grad b"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad v" in call.want:
        total = wide.total(wide.where(mask_cotangent, wide.constant(0), ratio * W), -2)
        chosen_2 = wide.where((~mask_cotangent).any(-2, keepdims=True), total, wide.constant(0))
        results["grad v"] = chosen_2
    return results


hidden_given_visible.for_series = _hidden_given_visible_for_series
hidden_given_visible.report = rt.Report(
    rewrites=("sigmoid",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            402.0,
            0.57,
            0,
            worst_input={
                "W": [
                    [5.553465007123828, 0.00018174186996610956, 45.96208531782409],
                    [-0.5854496228311012, -0.004629179982313686, -85.9762465945987],
                    [-2.773484187222075, 15.59387319414048, 39.84875640687447],
                ],
                "b": [11.958143336304607, -8.173097933988018, 120.3302225075873],
                "v": [903.584265587839, 2.150338640989804, 0.35901716357942437],
                "cotangent": [1.0197396021763954, -1.0093080200656008, -1.8886124659827697],
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            5940.0,
            0.82,
            0,
            worst_input={
                "W": [
                    [-0.6051327983676609, 0.606745362478047, -0.6067453624780478],
                    [0.606742035229511, -0.6067453624780473, -0.6067453624553271],
                    [-0.6067453624780471, -0.606745362475653, -0.6067453624780469],
                ],
                "b": [-3.624240458879852, 3.6242404588798554, 3.624240467804103],
                "v": [-127.57945035326561, -0.3812792058489023, 9.780573063439716e-14],
                "cotangent": [-1.5617864044600198, -1.9338294640393119, 0.4413551398450474],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            90.0,
            0.45,
            0,
            worst_input={
                "W": [
                    [-45.4139, -45.4139, -45.4139],
                    [-1.0203537, -1.0203537, -1.0203537],
                    [-5.843444, -5.843444, -5.843444],
                ],
                "b": [76.27479, 84.45225, -1.859803],
                "v": [3.1313534, 3.1313534, 3.1313534],
                "cotangent": [0.0, 0.0, 1.0],
                "repeats along n_j": [1, 0, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            98.0,
            0.55,
            0,
            worst_input={
                "W": [
                    [1.6823894, -2.7228754e-05, -3.490714],
                    [0.05385581, 2.0027523, 0.00028384724],
                    [-8.516465e-08, 0.6485542, -412.74405],
                ],
                "b": [-0.0018921556, 1.4322877e-07, 3.7817326e-06],
                "v": [1.7285262e-06, 100.37469, 2.669349e-07],
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            379.0,
            0.59,
            0,
            worst_input={
                "W": [
                    [0.0002759919015472477, -0.8028841614727804, 0.22352644208555864],
                    [0.3793367600655465, 0.002329248004001333, -7.0842255631377855e-06],
                    [14.591951853911247, 1.3110040919037045, -44.172440136038084],
                ],
                "b": [0.9156873180182683, 0.010024966417341222, 7.70127996521425e-08],
                "v": [0.1091980528500413, 1.2905327887034905, 11.897675332269547],
                "cotangent": [-0.6636289550975784, 0.36291700294153967, 0.2889291550146512],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            15.91,
            92,
            worst_input={
                "W": [
                    [47.04993858096119, -26.89682633833401, 44.66695697273943],
                    [-0.04946282777475236, 2.0214972172093947e-08, 28.83339230970536],
                    [59.55519821281743, 85.62672075172432, -0.834013496868744],
                ],
                "b": [-1.0721431554593433e-05, 0.13335460186594345, 0.7029426829841208],
                "v": [-62.2139175807952, 675.715109126698, 21.090839558659397],
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            48.0,
            0.51,
            0,
            worst_input={
                "W": [
                    [-1.9445618e-07, 0.91203463, 3.652828],
                    [0.00012992848, -8.645707e-07, -22.417837],
                    [0.005616645, -3.7395067, 1.7458737],
                ],
                "b": [-3.547836, -1.5216593e-05, -70.543205],
                "v": [-6.4750643, -23.878418, -13.134651],
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            10.55,
            69,
            worst_input={
                "W": [
                    [0.75303245, 3.5701706, 2.5900128],
                    [-0.44219294, -0.19070369, 0.287262],
                    [-0.24562097, -0.35040906, -0.32380855],
                ],
                "b": [-2.084463, 0.20460492, -3.4724064],
                "v": [1.6686059, -0.16564168, 3.7596056],
                "cotangent": [-0.29560745, -0.47380275, -0.47291043],
                "repeats along n_j": [1, 499, 500],
            },
        ),
    ),
)
