# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

from ... import _runtime as rt


def energy(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, h: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad W", "grad a", "grad v", "grad h"}:
        mask_v = v < wide.constant(0)
        mask_v_2 = v > wide.constant(1)
    if call.want & {"value", "grad W", "grad b", "grad v", "grad h"}:
        mask_h = h > wide.constant(1)
        mask_h_2 = h < wide.constant(0)
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad h"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad v", "grad h"}:
        mask = (mask_v | mask_v_2).any(-1, keepdims=True)
        mask_2 = (mask_h | mask_h_2).any(-2, keepdims=True)
    if call.want & {"value", "grad h"}:
        added = b + wide.total(v * W, -1)
    if call.want & {"grad W", "grad b"}:
        product = cotangent * h
        mask_b = wide.isnan(b)
    if call.want & {"grad W", "grad a"}:
        mask_a = wide.isnan(a)
    if "value" in call.want:
        checked = wide.void(-(wide.total(a * v, -1) + wide.total(h * added, -2)), mask | mask_2)
        results["value"] = checked
    if "grad W" in call.want:
        mask_3 = mask_v | mask_h | mask_a | mask_b | wide.isnan(W) | mask_v_2 | mask_h_2
        cleared = wide.cleared(wide.void(-(product * v), mask_3), mask_cotangent)
        results["grad W"] = cleared
    if "grad a" in call.want:
        cleared_2 = wide.cleared(wide.void(-(cotangent * v), mask_v | mask_a | mask_v_2), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        cleared_3 = wide.cleared(wide.void(-product, mask_h | mask_b | mask_h_2), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad v" in call.want:
        checked_2 = wide.void(cotangent * -(a + wide.total(h * W, -2)), wide.isnan(v) | mask | mask_2)
        results["grad v"] = wide.cleared(checked_2, mask_cotangent)
    if "grad h" in call.want:
        checked_3 = wide.void(-(cotangent * added), wide.isnan(h) | mask | mask_2)
        results["grad h"] = wide.cleared(checked_3, mask_cotangent)
    return results


def _energy_for_series(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, h: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad h"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad W", "grad b", "grad v"}:
        product = cotangent * h
    if call.want & {"value", "grad h"}:
        added = b + wide.total(v * W, -1)
    if call.want & {"grad b", "grad v"}:
        negated = -product
    if "value" in call.want:
        results["value"] = -(wide.total(a * v, -1) + wide.total(h * added, -2))
    if "grad W" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), -(product * v))
        results["grad W"] = chosen
    if "grad a" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), -(cotangent * v))
        results["grad a"] = chosen_2
    if "grad b" in call.want:
        results["grad b"] = wide.where(mask_cotangent, wide.constant(0), negated)
    if "grad v" in call.want:
        chosen_3 = wide.where(mask_cotangent, wide.constant(0), wide.total(negated * W, -2) - cotangent * a)
        results["grad v"] = chosen_3
    if "grad h" in call.want:
        chosen_4 = wide.where(mask_cotangent, wide.constant(0), -(cotangent * added))
        results["grad h"] = chosen_4
    return results


energy.for_series = _energy_for_series
energy.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            389.0,
            0.46,
            0,
            worst_input={
                "W": [
                    [0.13006383889855433, -0.1984202999608976, -1.6143732469489966],
                    [-0.5141826825567606, -0.8596098864133701, -0.5079958647617859],
                    [0.8789755011782141, 0.18909484040775976, 0.9645521103985031],
                ],
                "a": [0.32386737927066517, -3.7103208868881232, 0.8689504134110536],
                "b": [1.793405923726557, -0.6601374170939065, 2.5483488977500377],
                "v": [0.706538097997379, 0.797923120190999, 0.7251820649885685],
                "h": [0.7101220888078694, 0.35630860981521384, 0.6075198562642189],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1450.0,
            0.05,
            0,
            worst_input={
                "W": [
                    [-5.535724153586498, 0.9999999989747758, -2.0000219773679926],
                    [1.9025396682611807e-187, 0.5001872558852765, 0.4852027479801725],
                    [-3.625687546081231e+69, -0.5000000000000059, -9.960270817179724e+195],
                ],
                "a": [0.011057046282512981, -0.011057046283768973, -0.011057046282512981],
                "b": [1.971196029930888, -0.13768800297471429, 2.770543202319131],
                "v": [0.23193224831657033, 3.159466221628222e-51, 0.4538949723288118],
                "h": [0.01105704628251298, 0.011057046283768955, 0.01105704628251298],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            209.0,
            0.51,
            0,
            worst_input={
                "W": [
                    [-120072.4, 7.0101977e-22, -9.5973515e-18],
                    [1.9658743e-26, -3.5143443e+17, 0.0008765615],
                    [1.6289024e-25, -1.7341804e-26, -15997.317],
                ],
                "a": [1.6685766e-30, 1.0582022e-13, 412.83453],
                "b": [-1.1976265e-28, 3379264.0, 1.8748444e-23],
                "v": [5.1754033e-26, 9.6324025e-12, 1.0340802e-27],
                "h": [5.233716e-18, 6.470441e-12, 2.0201972e-24],
                "repeats along n_j": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            235.0,
            0.06,
            0,
            worst_input={
                "W": [
                    [-120072.4, 7.0101977e-22, -9.5973515e-18],
                    [1.9658743e-26, -3.5143443e+17, 0.0008765615],
                    [1.6289024e-25, -1.7341804e-26, -15997.317],
                ],
                "a": [1.6685766e-30, 1.0582022e-13, 412.83453],
                "b": [-1.1976265e-28, 3379264.0, 1.8748444e-23],
                "v": [5.1754033e-26, 9.6324025e-12, 1.0340802e-27],
                "h": [5.233716e-18, 6.470441e-12, 2.0201972e-24],
                "repeats along n_j": [1, 1, 10],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            120.0,
            0.47,
            0,
            worst_input={
                "W": [
                    [0.4497839227514696, -0.9455636436865628, -0.2472638984625517],
                    [-0.3419311557146407, 1.2516651775815242, -1.1108207735463091],
                    [-2.8724638345988183, -1.8070271602470545, 0.6173223938122588],
                ],
                "a": [0.3926080429985779, -0.7513329632394611, -0.25072182480013117],
                "b": [0.8656380427557672, 0.8177683371218294, 0.23552548073134458],
                "v": [0.25258735478810024, 0.7315088755806247, 0.45803163789099344],
                "h": [0.08735833374022839, 0.8998917342088067, 0.496400629254923],
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            467.0,
            0.06,
            0,
            worst_input={
                "W": [
                    [0.2710011919441937, 0.164081240623508, -1.2552124382766046],
                    [1.7461008968986407, 0.3397649572940794, 0.13589853012359399],
                    [-1.3704421018161166, -0.3317074691796704, -0.21462767091492468],
                ],
                "a": [-0.3807364409351216, -0.22714323173524043, 0.21620835425878704],
                "b": [-0.3508741985495887, 0.4771779796497626, -0.7821261697928403],
                "v": [0.19016867119998637, 0.17083064878489596, 0.3962071879897403],
                "h": [0.11633275130898568, 0.9415310177155815, 0.9228293563760656],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            10.0,
            0.48,
            0,
            worst_input={
                "W": [
                    [-3.5413697, -0.5544928, -1.9459307],
                    [-0.4186427, -2.1249914, 3.6748729],
                    [-0.49297592, -0.22971846, 2.0195699],
                ],
                "a": [-1.7725284, -1.6866847, -0.76836514],
                "b": [3.865058, -0.1762931, 2.4304566],
                "v": [0.58670706, 0.53399456, 0.038804002],
                "h": [0.7116122, 0.7691133, 0.8606114],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            22.0,
            0.06,
            0,
            worst_input={
                "W": [
                    [0.82665765, 0.37102586, -3.3617378e-15],
                    [-2.9034797e+20, 0.969871, 0.26933974],
                    [0.5, -1.3017627, 0.6535075],
                ],
                "a": [16.14695, -0.64601564, -5.3962648e-08],
                "b": [-0.80037767, 2.437617e-13, 1.0287662],
                "v": [0.92011523, 0.06650873, 0.200949],
                "h": [6.103495e-38, 0.53171605, 1.2686924e-05],
            },
        ),
    ),
)
