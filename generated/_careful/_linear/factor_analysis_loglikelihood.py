# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt


def factor_analysis_loglikelihood(W: rt.Balls, h: rt.Balls, mu: rt.Balls, psi: rt.Balls, x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = mu - x + wide.total(h * W, -2)
    mask = (psi < wide.constant(0)).any(-1, keepdims=True)
    if call.want & {"value", "grad psi"}:
        ratio = wide.constant(1, 2) * added ** 2 / psi
    if call.want & {"grad mu", "grad x"}:
        ratio_2 = cotangent * added / psi
    if "value" in call.want:
        ratio_3 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) / wide.sqrt(psi)
        checked = wide.void(-wide.total(ratio - wide.log(ratio_3), -1), mask)
        results["value"] = checked
    if "grad W" in call.want:
        results["grad W"] = wide.void(-(cotangent * h * added / psi), mask)
    if "grad h" in call.want:
        checked_2 = wide.void(-(cotangent * wide.total(added / psi * W, -1)), mask)
        results["grad h"] = checked_2
    if "grad mu" in call.want:
        results["grad mu"] = wide.void(-ratio_2, mask)
    if "grad psi" in call.want:
        checked_3 = wide.void(cotangent * (ratio - wide.constant(1, 2)) / psi, mask)
        results["grad psi"] = checked_3
    if "grad x" in call.want:
        results["grad x"] = wide.void(ratio_2, mask)
    return results


def _factor_analysis_loglikelihood_with_alternatives(W: rt.Balls, h: rt.Balls, mu: rt.Balls, psi: rt.Balls, x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = mu - x + wide.total(h * W, -2)
    mask = (psi < wide.constant(0)).any(-1, keepdims=True)
    if call.want & {"value", "grad psi"}:
        ratio = wide.constant(1, 2) * added ** 2 / psi
    if call.want & {"grad mu", "grad x"}:
        ratio_2 = cotangent * added / psi
    if "value" in call.want:
        ratio_3 = wide.constant(1, 2) * wide.sqrt(wide.constant(2)) / wide.sqrt(wide.pi())
        total = wide.total(ratio - wide.log(ratio_3 / wide.sqrt(psi)), -1)
        results["value"] = wide.void(-total, mask)
    if "grad W" in call.want:
        results["grad W"] = wide.void(-(cotangent * h * added / psi), mask)
    if "grad h" in call.want:
        checked = wide.void(-(cotangent * wide.total(added / psi * W, -1)), mask)
        results["grad h"] = checked
    if "grad mu" in call.want:
        results["grad mu"] = wide.void(-ratio_2, mask)
    if "grad psi" in call.want:
        checked_2 = wide.void(cotangent * (ratio - wide.constant(1, 2)) / psi, mask)
        results["grad psi"] = checked_2
    if "grad x" in call.want:
        results["grad x"] = wide.void(ratio_2, mask)
    return results


factor_analysis_loglikelihood.with_alternatives = _factor_analysis_loglikelihood_with_alternatives
factor_analysis_loglikelihood.report = rt.Report(
    rewrites=("log space",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            187.0,
            0.41,
            0,
            worst_input={
                "W": [
                    [-5.382688725337464, 12.196002784535247, 88.72530242636078],
                    [4.954432322294025e-18, -6.740977518699833e-289, -0.42575227181592945],
                    [-0.9999991930859474, -0.027989478777098308, 0.9273020074667517],
                ],
                "h": [-1.0812613889066774e-54, 0.05672274812672926, -0.9876342881755168],
                "mu": [-11.663366345312584, -7.607999306719828e-279, 0.9362240131455055],
                "psi": [2.5664721671952098, 0.49999999999997286, 2.3047649539414462e-11],
                "x": [2.25611208805457, 0.4737912539095565, -2.3047645799932826e-11],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2850.0,
            0.38,
            0,
            worst_input={
                "W": [
                    [1.0202634807373288, 0.4866025144225141, 2.302180706205601],
                    [-0.7767279552929067, 0.8413239283944189, -0.2232882641452607],
                    [0.7711115898054226, -3.2782217580602797, 0.9135546797496332],
                ],
                "h": [1.205098245787939, 2.9832443937658732, 0.3171741135715349],
                "mu": [-0.3639391257089508, -0.4125591487099793, -0.24984169623979144],
                "psi": [2.540257926249737, 0.23830904351218216, 0.23686537144667813],
                "x": [0.18322386186202644, 0.7890077116347869, -1.506718660875681],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            18.0,
            0.42,
            0,
            worst_input={
                "W": [
                    [-1.9218512, 1.9257892, -1.9259931],
                    [-1.9259857, -1.9259926, -1.9259851],
                    [-1.9259931, -1.9259924, 1.8947922],
                ],
                "h": [-0.50000006, 0.49972773, 0.49997562],
                "mu": [1.0, -1.6804072, 0.50000006],
                "psi": [9.03682e-19, 97.226776, 0.23480529],
                "x": [-0.0002838335, -3.8210332, -3.4376767],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            830.0,
            0.4,
            0,
            worst_input={
                "W": [
                    [0.29225034, 1.7130736, -0.14965233],
                    [-1.0000005, -95.99686, -9.671405e-12],
                    [-0.4999996, -0.39213428, -1.3185972],
                ],
                "h": [-0.20092005, 0.20092039, 0.2009189],
                "mu": [1.05152786e-07, 6.6360724e-37, -3.5299399e-37],
                "psi": [0.02328037, 11.016085, 3.1629116e-16],
                "x": [-0.20755605, 0.43861157, 9.420631e-06],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            4.56e+18,
            26.35,
            97,
            worst_input={
                "W": [
                    [0.036127081111365915, 0.9447439171745001, 0.9996387694862571],
                    [-2.5602229954707947, 0.6406279212839643, -0.11549035546374697],
                    [0.7971500150998484, 2.6758224510142665, -0.6958095002640806],
                ],
                "h": [9.78754004534643, 17.86704018790976, 1.1041113616088678],
                "mu": [0.5288822476930797, 0.41468669583695694, 11.40994710990703],
                "psi": [0.705676623962177, 2.8461360228581207, 1.890456892914149],
                "x": [2.905464635763491, -0.43955974784879975, 5.963788447984034],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            3.4,
            53,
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
                "h": [2.056564240005559e-264, -5.817387716060729e-202, 1.091954453757384e+175],
                "mu": [3.1187257936902267e+117, -3.933029176368868e-128, 1.3833896418366796e+277],
                "psi": [3.331305874437369e-275, 1.3740261145527633e+306, 2.8420768001094295e+197],
                "x": [-1.6015103903282736e+301, -3.839419768079815e+294, -2.5660296963794488e+48],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            1020000000.0,
            12.19,
            54,
            worst_input={
                "W": [
                    [124.92311, 1.2617087, -21.230774],
                    [1.0280008e-06, 0.6600755, -0.83221],
                    [-2.934728e-06, 0.0034773578, 0.44597903],
                ],
                "h": [-0.47812438, 0.63388044, -0.23157683],
                "mu": [0.18060477, -0.08416613, -1.3622284],
                "psi": [4.662181, 0.78862214, 224.49098],
                "x": [-27.40595, 0.6832537, 6.9001284],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            1.94,
            37,
            worst_input={
                "W": [
                    [-29.732964, -461867780.0, -8.170886e-07],
                    [1.1650298e+38, 4.8003813e-26, 3.2165874e-11],
                    [-14008012000000.0, 8239583000000.0, 7.3382256e-17],
                ],
                "h": [1.3782838e-19, -1.2911733e-22, 3.5695483e+32],
                "mu": [-7.0476694e+33, 2.7637722e-31, -1.1558477e+30],
                "psi": [8.383006e-10, 6.7204046e+31, 352634460000000.0],
                "x": [-3.796788e+31, -5.395028e-36, -6.5459706e+25],
            },
        ),
    ),
)
