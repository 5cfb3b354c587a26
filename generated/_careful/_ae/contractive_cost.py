# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

from ... import _runtime as rt


def contractive_cost(W: rt.Balls, x: rt.Balls, b: rt.Balls, c: rt.Balls, strength: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(x * W, -1)
    exp = wide.exp(-wide.absolute(added))
    maximum = wide.maximum(wide.of((added > wide.constant(0)) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    mask_strength = strength < wide.constant(0)
    mask = ((x < wide.constant(0)) | (x > wide.constant(1))).any(-1, keepdims=True)
    if call.want & {"value", "grad W", "grad x", "grad b", "grad strength"}:
        total = wide.total(W ** 2, -1)
        negated = -added
        maximum_2 = wide.maximum(wide.of((negated > wide.constant(0)) * 1.0), exp)
        ratio_2 = maximum_2 / added_2
    if call.want & {"value", "grad W", "grad x", "grad b", "grad c"}:
        added_3 = c + wide.total(ratio * W, -2)
        negated_2 = -added_3
        exp_2 = wide.exp(-wide.absolute(negated_2))
        difference_x = wide.constant(1) - x
    if call.want & {"grad W", "grad x", "grad b", "grad c", "grad strength"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad W", "grad x", "grad b"}:
        mask_2 = mask_strength | mask
    if call.want & {"grad W", "grad x", "grad b", "grad c"}:
        maximum_3 = wide.maximum(wide.of((added_3 > wide.constant(0)) * 1.0), exp_2)
        added_4 = wide.constant(1) + exp_2
        maximum_4 = wide.maximum(wide.of((negated_2 > wide.constant(0)) * 1.0), exp_2)
        difference = difference_x * (maximum_3 / added_4) - x * (maximum_4 / added_4)
        product = cotangent * difference
    if call.want & {"value", "grad W", "grad strength"}:
        square = ratio ** 2
        square_2 = ratio_2 ** 2
    if call.want & {"grad W", "grad x", "grad b"}:
        product_2 = wide.constant(2) * cotangent * strength
        product_3 = product_2 * total * ratio * ratio_2 * wide.tanh(wide.constant(1, 2) * negated)
        added_5 = product_3 + wide.total(product * W, -1)
    if call.want & {"value", "grad strength"}:
        total_2 = wide.total(total * square * square_2, -2)
    if call.want & {"grad x", "grad b"}:
        product_4 = ratio * ratio_2 * added_5
    if call.want & {"grad c", "grad strength"}:
        mask_3 = wide.isnan(strength) | mask_strength | mask
    if "value" in call.want:
        log1p = wide.log1p(exp_2)
        product_5 = difference_x * (wide.maximum(wide.constant(0), added_3) + log1p)
        added_6 = x * (wide.maximum(wide.constant(0), negated_2) + log1p) + product_5
        checked = wide.void(strength * total_2 + wide.total(added_6, -1), mask_2)
        results["value"] = checked
    if "grad W" in call.want:
        added_7 = product_2 * square * square_2 * W + cotangent * ratio * difference
        checked_2 = wide.void(added_7 + x * ratio * ratio_2 * added_5, mask_2)
        results["grad W"] = wide.cleared(checked_2, mask_cotangent)
    if "grad x" in call.want:
        checked_3 = wide.void(cotangent * negated_2 + wide.total(product_4 * W, -2), mask_2)
        results["grad x"] = wide.cleared(checked_3, mask_cotangent)
    if "grad b" in call.want:
        cleared = wide.cleared(wide.void(product_4, mask_2), mask_cotangent)
        results["grad b"] = cleared
    if "grad c" in call.want:
        results["grad c"] = wide.cleared(wide.void(product, mask_3), mask_cotangent)
    if "grad strength" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * total_2, mask_3), mask_cotangent)
        results["grad strength"] = cleared_2
    return results


def _contractive_cost_for_series(W: rt.Balls, x: rt.Balls, b: rt.Balls, c: rt.Balls, strength: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-(b + wide.total(x * W, -1)))
    added = wide.constant(1) + exp
    ratio = wide.constant(1) / added
    if call.want & {"value", "grad W", "grad x", "grad b", "grad strength"}:
        total = wide.total(W ** 2, -1)
        difference = wide.constant(1) - ratio
        square = difference ** 2
        square_2 = added ** 2
    if call.want & {"value", "grad W", "grad x", "grad b", "grad c"}:
        exp_2 = wide.exp(-(c + wide.total(ratio * W, -2)))
        added_2 = wide.constant(1) + exp_2
        ratio_2 = wide.constant(1) / added_2
        difference_x = wide.constant(1) - x
        difference_2 = wide.constant(1) - ratio_2
    if call.want & {"grad W", "grad x", "grad b", "grad c", "grad strength"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad W", "grad x", "grad b", "grad c"}:
        difference_3 = cotangent * difference_x / difference_2 - cotangent * x * added_2
        product = exp_2 * difference_3
        square_3 = added_2 ** 2
    if call.want & {"grad W", "grad x", "grad b"}:
        product_2 = wide.constant(2) * cotangent * strength
        product_3 = product_2 * total
        difference_4 = product_3 * difference / square_2 ** 2 - product_3 * square / (square_2 * added)
        added_3 = difference_4 + wide.total(-(product / (square_2 * square_3) * W), -1)
    if call.want & {"value", "grad strength"}:
        total_2 = wide.total(total * square / square_2, -2)
    if call.want & {"value", "grad x"}:
        log = wide.log(ratio_2)
        log_2 = wide.log(difference_2)
    if call.want & {"grad x", "grad b"}:
        negated = -(exp * added_3)
    if "value" in call.want:
        added_4 = wide.weighted(x, log) + wide.weighted(difference_x, log_2)
        results["value"] = strength * total_2 + wide.total(-added_4, -1)
    if "grad W" in call.want:
        added_5 = product_2 * square / square_2 * W + product / (added * square_3)
        chosen = wide.where(mask_cotangent, wide.constant(0), added_5 - x * exp * added_3)
        results["grad W"] = chosen
    if "grad x" in call.want:
        difference_5 = wide.weighted(cotangent, log_2) - wide.weighted(cotangent, log)
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), difference_5 + wide.total(negated * W, -2))
        results["grad x"] = chosen_2
    if "grad b" in call.want:
        results["grad b"] = wide.where(mask_cotangent, wide.constant(0), negated)
    if "grad c" in call.want:
        chosen_3 = wide.where(mask_cotangent, wide.constant(0), product / square_3)
        results["grad c"] = chosen_3
    if "grad strength" in call.want:
        chosen_4 = wide.where(mask_cotangent, wide.constant(0), cotangent * total_2)
        results["grad strength"] = chosen_4
    return results


contractive_cost.for_series = _contractive_cost_for_series
contractive_cost.report = rt.Report(
    rewrites=("sigmoid", "softplus"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            75.0,
            0.34,
            0,
            worst_input={
                "W": [
                    [127.08116018552761, -0.21462458344413385, -5.507776002357803e+118],
                    [127.08116018552761, -0.21462458344413385, -5.507776002357803e+118],
                    [127.08116018552761, -0.21462458344413385, -5.507776002357803e+118],
                ],
                "x": [0.9136492985601335, 0.5805069031527892, 3.880718028889668e-190],
                "b": [0.9136492985601355, 0.9136492985601355, 0.9136492985601355],
                "c": [-6362785917767.063, -6362786012749.46, 6362785917767.06],
                "strength": 3.9748098581603767e-20,
                "repeats along n_k": [1, 0, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1400.0,
            0.76,
            0,
            worst_input={
                "W": [
                    [1.0001900016073435, 1.0001900016073435, 1.0001900016073435],
                    [-0.8143139618800762, -0.8143139618800762, -0.8143139618800762],
                    [0.8130801934027675, 0.8130801934027675, 0.8130801934027675],
                ],
                "x": [1.0, 1.0, 1.0],
                "b": [0.7109292656680901, 0.843074279536742, 0.9165925027429691],
                "c": [3.2447753827910684, 3.2447753827910684, 3.2447753827910684],
                "strength": 1.0341912072651633,
                "repeats along n_j": [1, 0, 0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            36.0,
            0.27,
            0,
            worst_input={
                "W": [
                    [8.573366, 8.573366, 8.573366],
                    [-0.021734605, -0.021734605, -0.021734605],
                    [-42.543343, -42.543343, -42.543343],
                ],
                "x": [0.7710078, 0.7710078, 0.7710078],
                "b": [4.9810624e-06, -0.63707316, 28.4669],
                "c": [-36.699795, -36.699795, -36.699795],
                "strength": 336.84927,
                "repeats along n_j": [1, 0, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            1800.0,
            0.67,
            0,
            worst_input={
                "W": [
                    [-0.21476552, 0.6437495, -1.9999998],
                    [-3.3221624, 3.0881836e-06, 1.9999993],
                    [-0.49999988, -0.68760765, -6.3129533e-09],
                ],
                "x": [0.00048859464, 0.49714983, 0.6663552],
                "b": [0.0004885944, -0.49714988, -0.6664009],
                "c": [4.459944e+18, 3.984053e-08, -0.32971698],
                "strength": 0.985908,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            1.84e+19,
            36.3,
            142,
            worst_input={
                "W": [
                    [
                        -2.3116232778623785e+252,
                        -4.522781513405594e-267,
                        -2.3116232778623785e+252,
                    ],
                    [-1.0320306409741781e-27, -6.9267790204243095e+62, -1.0320306409741781e-27],
                    [-7.392581028227121e+42, -2.24047054372164e-219, -7.392581028227121e+42],
                ],
                "x": [1.5387914538746216e-232, 9.14359367029017e-198, 1.5387914538746216e-232],
                "b": [-7.719599187185561e-196, 1.4674653319623467e+127, 5.840071643210382e+210],
                "c": [-1.4537572947787654e-163, -4.2737354596283274e-237, -1.4537572947787654e-163],
                "strength": 1.0410902811805767e+284,
                "repeats along n_j": [1, 1, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            36.75,
            176,
            worst_input={
                "W": [
                    [106.66565059546633, 31.857400971448534, 5.084819228271256],
                    [-0.16655106715529472, -3.2502995671202743, 0.007831410210542553],
                    [0.14137682092811052, 14.308648644639785, 40.42317929401426],
                ],
                "x": [0.45247260384488874, 0.3044977664727112, 0.10097131460461939],
                "b": [-1.5599743831123767, -0.007332021552864436, -122.86672089881121],
                "c": [2.468159261835643, -8.0168247417341e-07, 1.214603328511793],
                "strength": 700.9492307184172,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            4290000000.0,
            20.53,
            91,
            worst_input={
                "W": [
                    [-9.8566597e+27, 1.3657935e+29, -9.8566597e+27],
                    [-9.6715e-40, -2.4919215e-35, -9.6715e-40],
                    [1.3484765e-06, -333009300.0, 1.3484765e-06],
                ],
                "x": [3.52564e-28, 2.1908063e-10, 3.52564e-28],
                "b": [-4.3145447e+24, 3.303414e-07, 9.5635223e+27],
                "c": [-2.3776612e-23, -452.32846, -2.3776612e-23],
                "strength": 8.941058e-10,
                "repeats along n_j": [1, 1, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            21.1,
            111,
            worst_input={
                "W": [
                    [0.75303245, 3.5701706, 2.5900128],
                    [-0.44219294, -0.19070369, 0.287262],
                    [-0.24562097, -0.35040906, -0.32380855],
                ],
                "x": [0.6686059, 0.32513344, 0.8798028],
                "b": [-0.24696009, -2.290467, 0.2512433],
                "c": [-2.3175492, -0.84528035, -0.60724443],
                "strength": 0.62221205,
                "repeats along n_j": [1, 1, 998],
            },
        ),
    ),
    careful_share=0.062,
)
