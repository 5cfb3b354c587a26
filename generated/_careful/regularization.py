# Written by formgen. Change the spec and build again, rather than editing this file.
"""The careful paths of regularization."""

from __future__ import annotations

from .. import _runtime as rt


def l1(w: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = w - target
    if call.want & {"grad w", "grad target"}:
        mask = wide.equal(difference, wide.constant(0))
        sign = wide.sign(difference)
    if "value" in call.want:
        results["value"] = wide.total(wide.absolute(difference), -1)
    if "grad w" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, wide.constant(0), sign))
        results["grad w"] = weighted
    if "grad target" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, wide.constant(0), -sign))
        results["grad target"] = weighted_2
    return results


l1.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.18,
            0,
            worst_input={
                "w": [-3.9233143873275735, 0.4311974851933834, -3.0824537110948684],
                "target": [-0.9380124127219888, 0.9489328940638475, -0.24866180386160197],
            },
        ),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            1.0,
            0.18,
            0,
            worst_input={
                "w": [0.22846283, -0.70459956, -1.5495937],
                "target": [0.23326865, 3.8296359, -0.81591064],
            },
        ),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.0,
            0.19,
            0,
            worst_input={
                "w": [-3.9233143873275735, 0.4311974851933834, -3.0824537110948684],
                "target": [-0.9380124127219888, 0.9489328940638475, -0.24866180386160197],
            },
        ),
        rt.Accuracy("gradient", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1.0,
            0.19,
            0,
            worst_input={
                "w": [-0.16621646, 0.22355358, 0.16289936],
                "target": [0.23684008, -0.31797644, 0.99333894],
            },
        ),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)


def l2(w: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = w - target
    if call.want & {"grad w", "grad target"}:
        product = wide.constant(2) * difference
    if "value" in call.want:
        results["value"] = wide.total(difference ** 2, -1)
    if "grad w" in call.want:
        results["grad w"] = wide.weighted(cotangent, product)
    if "grad target" in call.want:
        results["grad target"] = wide.weighted(cotangent, -product)
    return results


l2.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.33,
            0,
            worst_input={
                "w": [-2.5480967772274363, -0.5035459143015831, -3.2914417911498957],
                "target": [-2.4047163371835634, 0.13650145293660304, 0.5690114933034358],
            },
        ),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.34,
            0,
            worst_input={
                "w": [-3.3792603, 0.18754455, 0.13463548],
                "target": [0.32437983, 0.17340331, -0.58401865],
            },
        ),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            2.0,
            0.32,
            0,
            worst_input={
                "w": [-2.5480967772274363, -0.5035459143015831, -3.2914417911498957],
                "target": [-2.4047163371835634, 0.13650145293660304, 0.5690114933034358],
            },
        ),
        rt.Accuracy("gradient", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            264,
            2.0,
            0.33,
            0,
            worst_input={
                "w": [11.232619, 3.5986605, -0.005495759],
                "target": [-1.2379561e-06, -0.18676127, 87.10273],
            },
        ),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)


def elastic_net(w: rt.Balls, ratio: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_ratio = ratio < wide.constant(0)
    mask_ratio_2 = ratio > wide.constant(1)
    if call.want & {"value", "grad ratio"}:
        total = wide.total(wide.absolute(w), -1)
        total_2 = wide.total(w ** 2, -1)
    if call.want & {"value", "grad w"}:
        difference_ratio = wide.constant(1) - ratio
        mask = mask_ratio | mask_ratio_2
    if "value" in call.want:
        added = ratio * total + wide.constant(1, 2) * difference_ratio * total_2
        results["value"] = wide.void(added, mask)
    if "grad w" in call.want:
        chosen = wide.where(wide.equal(w, wide.constant(0)), wide.constant(0), ratio * wide.sign(w))
        checked = wide.void(wide.weighted(cotangent, difference_ratio * w + chosen), mask)
        results["grad w"] = checked
    if "grad ratio" in call.want:
        weighted = wide.weighted(cotangent, total - wide.constant(1, 2) * total_2)
        checked_2 = wide.void(weighted, mask_ratio | mask_ratio_2 | wide.isnan(ratio))
        results["grad ratio"] = checked_2
    return results


elastic_net.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.28,
            0,
            worst_input={
                "w": [-0.01343554798864385, 60.57069151248382, 40.93560795052183],
                "ratio": 0.33735675309354474,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            4380000.0,
            0.26,
            0,
            worst_input={
                "w": [-2.000001125979463, -2.0000000000000013, -1.9999993473545634],
                "ratio": 0.5840587798632694,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.28,
            0,
            worst_input={"w": [-3.4398189, 0.45889232, -0.32046947], "ratio": 0.21070556},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            262000.0,
            0.31,
            0,
            worst_input={"w": [2.0000093, 2.0000002, 2.0000007], "ratio": 0.9037955},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            2.0,
            0.27,
            0,
            worst_input={
                "w": [507.64132335701424, 74.38511339139095, 3.5687081179513545],
                "ratio": 2.695479692681651e-06,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            393000000000.0,
            0.28,
            0,
            worst_input={
                "w": [-1.9999999999999765, -4.051762093029021e-208, 4.569280808074443e-13],
                "ratio": 0.9999999999999997,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1.0,
            0.27,
            0,
            worst_input={"w": [-0.25989822, 0.19107366, -0.18241699], "ratio": 0.30756184},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            262000.0,
            0.32,
            0,
            worst_input={"w": [2.0000093, 2.0000002, 2.0000007], "ratio": 0.9037955},
        ),
    ),
)


def group_lasso(W: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    sqrt = wide.sqrt(wide.of(call.size("n_k")))
    total = wide.total(W ** 2, -1)
    sqrt_2 = wide.sqrt(total)
    if "value" in call.want:
        results["value"] = sqrt * wide.total(sqrt_2, -2)
    if "grad W" in call.want:
        chosen = wide.where(total > wide.constant(0), cotangent * sqrt / sqrt_2 * W, wide.constant(0))
        results["grad W"] = wide.void(chosen, wide.isnan(W))
    return results


group_lasso.report = rt.Report(
    rewrites=("hypot",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.35,
            0,
            worst_input={
                "W": [
                    [0.7559108123501284, 3.9009273926518704, 0.28603990317990846],
                    [-0.48716236178431094, 1.3118314520104855, -1.4233264489725757],
                    [0.2284628242275552, -0.17614989204614517, -1.5495936876730596],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            3.0,
            0.39,
            0,
            worst_input={
                "W": [
                    [-0.47005834384364326, 15.656228711257707, 0.4248423966813214],
                    [0.31479519993570526, -24.637237473160482, -4.513464479780476],
                    [1.0915713677085188e-08, -2.2617554570044502, 46.329017494902274],
                ],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            3.0,
            0.32,
            0,
            worst_input={
                "W": [
                    [5.839038, 0.0001517417, 5.5847874],
                    [58.251114, 529.87134, -3.4594461e-06],
                    [-0.028159505, 3.0924792, -0.0020033612],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            3.0,
            0.35,
            0,
            worst_input={
                "W": [
                    [3.4964359, -0.1803486, 0.30232027],
                    [0.23812532, 0.1271034, 0.32587722],
                    [0.999513, 0.15776835, 0.46226114],
                ],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            2.3e+18,
            18.07,
            137,
            worst_input={
                "W": [
                    [-0.199325572605026, -0.0032559723673047276, 2.1004640181801202e-306],
                    [-3.871175686916534e+154, 0.16611253721936092, -6.794716526834704e-100],
                    [7.449832155180938e-11, 1.5207052270654695, -6.471776530605341],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            6.36e+18,
            8.29,
            137,
            worst_input={
                "W": [
                    [-2.3909390068795838e+83, -1.9164112601630184e+101, 6.963051822295888e+143],
                    [1.282067402590676e+196, 3.877212718850055, 2.7234265927268344e+197],
                    [-1.0769231759431056e-297, 9.859013792882829e-181, -1.3102086846208731e-211],
                ],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            520000000.0,
            7.14,
            66,
            worst_input={
                "W": [
                    [0.22475013, 1.0859252, -3.7317874],
                    [7.650613e+17, -5.88109e-19, -1.7289314e-20],
                    [7.455338e+16, 7.295556e-27, -4.360392e+19],
                ],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            1070000000.0,
            3.64,
            67,
            worst_input={
                "W": [
                    [-5.9802315e-20, 2.0590248e+22, -0.055706684],
                    [-3.422476e-26, 9.311787e+32, 4.654432e+23],
                    [-1.5606181e-34, 48340628.0, 104.14118],
                ],
            },
        ),
    ),
)


def kl_sparsity(activation: rt.Balls, rho: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    ratio = rho / activation
    difference_rho = wide.constant(1) - rho
    ratio_2 = difference_rho / (wide.constant(1) - activation)
    mask_rho = rho < wide.constant(0)
    mask_rho_2 = rho > wide.constant(1)
    mask_activation = activation < wide.constant(0)
    mask_activation_2 = activation > wide.constant(1)
    if call.want & {"value", "grad rho"}:
        log = wide.log(ratio)
        log_2 = wide.log(ratio_2)
        mask = (mask_activation | mask_activation_2).any(-1, keepdims=True)
        mask_2 = mask_rho | mask_rho_2 | mask
    if call.want & {"grad activation", "grad rho"}:
        mask_3 = wide.equal(difference_rho, wide.constant(0))
        mask_rho_3 = wide.equal(rho, wide.constant(0))
    if "value" in call.want:
        added = wide.weighted(rho, log) + wide.weighted(difference_rho, log_2)
        results["value"] = wide.void(wide.total(added, -1), mask_2)
    if "grad activation" in call.want:
        added_2 = wide.where(mask_3, wide.constant(0), ratio_2) + wide.where(mask_rho_3, wide.constant(0), -ratio)
        mask_4 = mask_rho | wide.isnan(activation) | mask_activation | mask_rho_2 | mask_activation_2
        results["grad activation"] = wide.void(wide.weighted(cotangent, added_2), mask_4)
    if "grad rho" in call.want:
        chosen = wide.where(mask_rho_3, wide.constant(0), wide.of(call.size("n_k")))
        chosen_2 = wide.where(mask_3, wide.constant(0), wide.of(call.size("n_k")))
        difference = chosen - chosen_2 + wide.total(log, -1) - wide.total(log_2, -1)
        results["grad rho"] = wide.void(wide.weighted(cotangent, difference), mask_2)
    return results


def _kl_sparsity_with_alternatives(activation: rt.Balls, rho: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    ratio = rho / activation
    difference_rho = wide.constant(1) - rho
    difference_activation = wide.constant(1) - activation
    ratio_2 = difference_rho / difference_activation
    mask_rho = rho < wide.constant(0)
    mask_rho_2 = rho > wide.constant(1)
    mask_activation = activation < wide.constant(0)
    mask_activation_2 = activation > wide.constant(1)
    if call.want & {"value", "grad rho"}:
        log = wide.log(ratio)
        log_2 = wide.log(ratio_2)
        difference = activation - rho
        mask = wide.absolute(difference / difference_activation) < wide.constant(1, 2)
        chosen = wide.where(mask, wide.log1p(-(difference / -difference_activation)), log_2)
        best = wide.best(log_2, chosen)
        mask_2 = (mask_activation | mask_activation_2).any(-1, keepdims=True)
        mask_3 = mask_rho | mask_rho_2 | mask_2
    if call.want & {"grad activation", "grad rho"}:
        mask_4 = wide.equal(difference_rho, wide.constant(0))
        mask_rho_3 = wide.equal(rho, wide.constant(0))
    if "value" in call.want:
        added = wide.weighted(rho, log) + wide.weighted(difference_rho, best)
        results["value"] = wide.void(wide.total(added, -1), mask_3)
    if "grad activation" in call.want:
        added_2 = wide.where(mask_4, wide.constant(0), ratio_2) + wide.where(mask_rho_3, wide.constant(0), -ratio)
        mask_5 = mask_rho | wide.isnan(activation) | mask_activation | mask_rho_2 | mask_activation_2
        results["grad activation"] = wide.void(wide.weighted(cotangent, added_2), mask_5)
    if "grad rho" in call.want:
        chosen_2 = wide.where(mask_rho_3, wide.constant(0), wide.of(call.size("n_k")))
        chosen_3 = wide.where(mask_4, wide.constant(0), wide.of(call.size("n_k")))
        difference_2 = chosen_2 - chosen_3 + wide.total(log, -1) - wide.total(best, -1)
        checked = wide.void(wide.weighted(cotangent, difference_2), mask_3)
        results["grad rho"] = checked
    return results


kl_sparsity.with_alternatives = _kl_sparsity_with_alternatives
kl_sparsity.report = rt.Report(
    rewrites=("xlogy", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1819,
            6.0,
            0.39,
            0,
            worst_input={
                "activation": [0.5000000089583222, 0.5000000089932762, 0.500007566673472],
                "rho": 0.4611387681492245,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            35200000000000.0,
            0.41,
            0,
            worst_input={
                "activation": [0.49999999999999295, 0.49999999503818526, 0.15014520034981826],
                "rho": 0.500000000000001,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1052,
            11.0,
            0.45,
            0,
            worst_input={"activation": [0.22409189, 0.22409198, 0.23189291], "rho": 0.24247035},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            8920.0,
            0.43,
            0,
            worst_input={"activation": [0.99942976, 3.0379724e-18, 0.53286827], "rho": 0.9999999},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            454,
            1.84e+19,
            11.65,
            100,
            worst_input={
                "activation": [0.5359566977373669, 0.6811834984210919, 0.4753283115883488],
                "rho": 1.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            0.45,
            2,
            worst_input={"activation": [1.0, 0.5, 0.02074305017738907], "rho": 1.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            262,
            4290000000.0,
            4.25,
            47,
            worst_input={"activation": [0.80643785, 0.9999998, 0.041026995], "rho": 0.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            0.48,
            2,
            worst_input={"activation": [1.0, 0.804465, 0.19191943], "rho": 1.0},
        ),
    ),
    careful_share=0.031,
)


def soft_threshold(x: rt.Balls, threshold: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = x - threshold
    negated = -(threshold + x)
    mask_threshold = threshold < wide.constant(0)
    if call.want & {"grad x", "grad threshold"}:
        chosen = wide.where(wide.equal(negated, wide.constant(0)), wide.constant(1, 2), wide.constant(1))
        chosen_2 = wide.where(negated >= wide.constant(0), chosen, wide.constant(0))
        mask = difference >= wide.constant(0)
        chosen_3 = wide.where(wide.equal(difference, wide.constant(0)), wide.constant(1, 2), wide.constant(1))
        mask_2 = mask_threshold | wide.isnan(threshold) | wide.isnan(x)
    if "value" in call.want:
        difference_2 = wide.maximum(wide.constant(0), difference) - wide.maximum(wide.constant(0), negated)
        results["value"] = wide.void(difference_2, mask_threshold)
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, chosen_2 + wide.where(mask, chosen_3, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad threshold" in call.want:
        weighted_2 = wide.weighted(cotangent, chosen_2 + wide.where(mask, -chosen_3, wide.constant(0)))
        results["grad threshold"] = wide.void(weighted_2, mask_2)
    return results


soft_threshold.report = rt.Report(
    accuracy=(
        rt.Accuracy("value", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy("value", "float32", 1056, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy("value", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy("value", "float32", 264, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)
