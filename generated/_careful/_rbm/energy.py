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
            169.0,
            0.45,
            0,
            worst_input={
                "W": [
                    [4.883544471365272e-22, 1.64429638553184e-24, 1.957802210879844e+17],
                    [157.1212162257819, -2.0, -1.0028361573762051e-180],
                    [-4.5122373368539724e-20, 0.42140395389242974, -0.5629560834805247],
                ],
                "a": [2.638639857700214, 2.4681962687582444, 2.6386362225767006],
                "b": [0.20189411138854943, 3.796429731361929e-24, 0.0],
                "v": [1.0751783384860852e-09, 0.9857042503529356, 6.7242905095812885e-264],
                "h": [1.141242484225075e-05, 0.500613412067306, 1.0],
                "repeats along n_k": [1, 5, 6],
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
            189.0,
            0.5,
            0,
            worst_input={
                "W": [
                    [-414952800000000.0, -14591323.0, 1.0839254],
                    [0.9942344, -0.2411061, -2.5065193],
                    [0.51375496, -1.23317265e-20, -0.31039008],
                ],
                "a": [0.18572171, -0.48866028, -1.036897],
                "b": [-1.8587105, 3.7603576, -3.7174203],
                "v": [0.1857216, 0.24803942, 0.2523947],
                "h": [2.0637235e-16, 0.57216954, 0.40862232],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            189.0,
            0.06,
            0,
            worst_input={
                "W": [
                    [-0.41308725, 0.31213358, 0.4835715],
                    [0.29078376, -3.5471125, -0.75046897],
                    [0.59167814, -0.03397033, 0.7872054],
                ],
                "a": [-0.6659147, -0.62928885, 0.5483867],
                "b": [-0.6568431, 0.58091325, -0.34125257],
                "v": [0.5589352, 0.061957717, 0.017030383],
                "h": [0.020267244, 0.57344675, 0.6456867],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            120.0,
            0.45,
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
            0.05,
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
            0.47,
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
            0.05,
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
