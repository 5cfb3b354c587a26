# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

from ... import _runtime as rt


def gaussian_free_energy(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, sigma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_sigma = sigma < wide.constant(0)
    if call.want & {"value", "grad W", "grad b", "grad v", "grad sigma"}:
        added = b + wide.total(v / sigma * W, -1)
        exp = wide.exp(-wide.absolute(-added))
        mask = mask_sigma.any(-1, keepdims=True)
    if call.want & {"value", "grad a", "grad v", "grad sigma"}:
        difference = v - a
    if call.want & {"grad W", "grad b", "grad v", "grad sigma"}:
        maximum = wide.maximum(wide.of(added > wide.constant(0) * 1.0), exp)
        ratio = maximum / (wide.constant(1) + exp)
    if call.want & {"value", "grad a", "grad sigma"}:
        square_sigma = sigma ** 2
    if call.want & {"value", "grad sigma"}:
        square = difference ** 2
    if call.want & {"grad v", "grad sigma"}:
        dot = wide.total(ratio * W, -2)
    if "value" in call.want:
        product = wide.constant(1, 2) * wide.total(square / square_sigma, -1)
        total = wide.total(wide.maximum(wide.constant(0), added) + wide.log1p(exp), -2)
        results["value"] = wide.void(product - total, mask)
    if "grad W" in call.want:
        checked = wide.void(-(cotangent * v * ratio / sigma), wide.isnan(a) | mask)
        results["grad W"] = checked
    if "grad a" in call.want:
        checked_2 = wide.void(-(cotangent * difference / square_sigma), mask_sigma)
        results["grad a"] = checked_2
    if "grad b" in call.want:
        results["grad b"] = wide.void(-(cotangent * ratio), mask)
    if "grad v" in call.want:
        checked_3 = wide.void(cotangent * (difference / sigma - dot) / sigma, mask)
        results["grad v"] = checked_3
    if "grad sigma" in call.want:
        checked_4 = wide.void(cotangent * (v * dot - square / sigma) / square_sigma, mask)
        results["grad sigma"] = checked_4
    return results


gaussian_free_energy.report = rt.Report(
    rewrites=("log space", "log-sum-exp", "softplus"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            26.0,
            0.46,
            0,
            worst_input={
                "W": [
                    [3.5393719498358406e-05, -0.3501293376610001, 0.002303768858580321],
                    [-3.674388820962025e-06, -21.609600282927126, -23.151581027692693],
                    [-31.029327314481137, 1.0884364708217476e-08, 2.8885916678819403],
                ],
                "a": [6.737028776807933, -0.8897315299607775, 0.0003931837441009733],
                "b": [-65.85766848337276, 75.55736219644584, 114.38660623296464],
                "v": [-2.976686819674024e-08, -151.184537549197, 62.74012956361403],
                "sigma": [0.25624086813802194, 12.925662346129386, 55.74808831527155],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            495.0,
            0.44,
            0,
            worst_input={
                "W": [
                    [4.791248464767179, -9.866436976542092, 0.7170879056302826],
                    [2.0709699955903095e-05, 0.5640804774412069, -0.17861854117372827],
                    [11.649272782984394, -0.00020931791264489167, 45.00677184626514],
                ],
                "a": [-1.809525590685991, -10.821282757857812, 0.4517258415115192],
                "b": [127.73958187692405, -10.343875593177085, -1.11863531031787],
                "v": [-58.9141950258492, 1.2869578164981594e-05, 0.6039074485037428],
                "sigma": [0.4915426588367212, 2.950993076899131e-05, 0.01210028173034992],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            43.0,
            0.48,
            0,
            worst_input={
                "W": [
                    [0.96688443, -0.8420252, -0.22530778],
                    [1.8968012, -0.79166, -0.5201091],
                    [0.8557434, 0.78451294, -0.9129786],
                ],
                "a": [2.852075, 3.712615, -0.83877283],
                "b": [-0.4811672, 2.4787514, 0.54645485],
                "v": [0.71063644, -0.5795096, -2.8064868],
                "sigma": [1.3274747, 1.1490911, 1.3207506],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            6980.0,
            0.39,
            0,
            worst_input={
                "W": [
                    [-0.41308725, 0.31213942, 0.6806573],
                    [0.15811281, -0.8867781, -1.5009384],
                    [0.14791954, -0.27769145, 2.529861],
                ],
                "a": [-0.6659147, -0.62928885, 0.3135123],
                "b": [-0.47363478, 0.4161721, -0.34125257],
                "v": [-0.13262936, -0.85769546, 0.77373856],
                "sigma": [3.1178684, 0.26489666, 1.3911152],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            1.84e+19,
            36.54,
            130,
            worst_input={
                "W": [
                    [
                        -1.3060820964474021e+210,
                        -2.8386339520124405e+154,
                        1.0028035659434393e+219,
                    ],
                    [5.751793369688313e-168, 5.155009867765909e-240, -4.847973305801141e+116],
                    [-1.4553991219147581e+293, -3.3666672679596446e+103, 2.302202523773623e-33],
                ],
                "a": [2.056564240005559e-264, -5.817387716060729e-202, 1.091954453757384e+175],
                "b": [3.1187257936902267e+117, -3.933029176368868e-128, 1.3833896418366796e+277],
                "v": [-2.258122927738368e+241, 1.0496909902299549e+304, 4.481024571124652e+86],
                "sigma": [1.000753343486575e-178, 4.6960757833139555e-107, 5.8619230238497805e-140],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            31.28,
            134,
            worst_input={
                "W": [
                    [0.1589719349661019, 109.16496888984281, -0.7414029985607566],
                    [-123.26811363917061, 916.5472920395018, -48.64540201691203],
                    [2.052136148126188e-08, -0.2735662124597628, -5.411197696362722e-07],
                ],
                "a": [-2.855731993138705e-06, -3.006946324745942, -7.417384415903867e-08],
                "b": [-0.0012498508227923252, 0.20982846810841482, -8.49555110065601e-08],
                "v": [0.38480701376964277, 4.230388431334207, 5.5672192336700626],
                "sigma": [0.12082592106530501, 0.1661863108796346, 2.5699348272554277],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            4290000000.0,
            16.66,
            68,
            worst_input={
                "W": [
                    [2.4240988e+29, 1.5721655e+29, 0.0027209003],
                    [25.932838, -2.98787e-34, -1646474.0],
                    [-6.4868547e+22, -1.0802484e+22, -2.2183593e-05],
                ],
                "a": [1.139965e-25, -2.5841184e-27, -3.3967486e-37],
                "b": [-7.8619326e-27, -4.50843e-31, -1.4287462e+28],
                "v": [-0.00011405841, -7.1055265e-17, -1.633656e-37],
                "sigma": [3.1392414e-23, 8.863826e-18, 2.4092696e-36],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            14.61,
            76,
            worst_input={
                "W": [
                    [927.2951, 8.644042, -0.48799658],
                    [-11.230024, 0.0036618942, -4.176882],
                    [-168.72823, 100.98424, 0.0014849174],
                ],
                "a": [3.4278783e-05, -0.003642175, 55.504593],
                "b": [-0.00630999, 1.5253153e-05, -3.78178],
                "v": [-1.227775, 61.536148, 0.07007326],
                "sigma": [0.17854984, 1.0780992e-05, 1.5509671e-06],
            },
        ),
    ),
)
