# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt


def layer_norm(x: rt.Balls, gain: rt.Balls, bias: rt.Balls, eps: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_eps = eps < wide.constant(0)
    if call.want & {"value", "grad x", "grad gain", "grad eps"}:
        difference = x - wide.total(x, -1) / wide.of(call.size("n_k"))
        ratio = wide.total(difference ** 2, -1) / wide.of(call.size("n_k"))
        added = eps + ratio
        sqrt = wide.sqrt(added)
    if call.want & {"grad x", "grad gain", "grad bias", "grad eps"}:
        mask = (~wide.equal(cotangent, wide.constant(0))).any(-1, keepdims=True)
        mask_2 = ~mask
    if call.want & {"grad x", "grad gain", "grad bias"}:
        mask_bias = wide.isnan(bias)
    if call.want & {"grad x", "grad eps"}:
        product = cotangent * gain
        total = wide.total(product * difference, -1)
    if call.want & {"grad gain", "grad bias"}:
        mask_gain = wide.isnan(gain)
    if "value" in call.want:
        results["value"] = wide.void(bias + gain * difference / sqrt, mask_eps)
    if "grad x" in call.want:
        product_2 = wide.of(call.size("n_k")) * added
        total_2 = wide.total((total / product_2 * difference - product) / sqrt, -1)
        difference_2 = total_2 / wide.of(call.size("n_k")) - total / (product_2 * sqrt) * difference
        checked = wide.void(difference_2 + product / sqrt, mask_bias | mask_eps)
        results["grad x"] = wide.cleared(checked, mask_2)
    if "grad gain" in call.want:
        checked_2 = wide.void(cotangent * difference / sqrt, mask_bias | mask_eps | mask_gain)
        results["grad gain"] = wide.cleared(checked_2, mask_2)
    if "grad bias" in call.want:
        mask_3 = wide.isnan(eps) | mask_bias | wide.isnan(x) | mask_eps | mask_gain
        results["grad bias"] = wide.cleared(wide.void(cotangent, mask_3), mask_2)
    if "grad eps" in call.want:
        checked_3 = wide.void(-(wide.constant(1, 2) * total / (added * sqrt)), mask_eps)
        results["grad eps"] = wide.cleared(checked_3, mask_2)
    return results


def _layer_norm_for_series(x: rt.Balls, gain: rt.Balls, bias: rt.Balls, eps: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad gain", "grad eps"}:
        difference = x - wide.total(x, -1) / wide.of(call.size("n_k"))
        ratio = wide.total(difference ** 2, -1) / wide.of(call.size("n_k"))
        added = eps + ratio
        sqrt = wide.sqrt(added)
    if call.want & {"grad x", "grad gain", "grad bias", "grad eps"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad eps"}:
        mask = ~mask_cotangent
        mask_2 = mask.any(-1, keepdims=True)
        product = cotangent * gain
        chosen = wide.where(mask_cotangent, wide.constant(0), -(product * difference / added))
        total = wide.total(chosen, -1)
    if "value" in call.want:
        results["value"] = bias + gain * difference / sqrt
    if "grad x" in call.want:
        mask_3 = mask | mask_2
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), product / sqrt)
        chosen_3 = wide.where(mask_2, total / (wide.of(call.size("n_k")) * sqrt) * difference, wide.constant(0))
        added_2 = chosen_2 + chosen_3
        total_2 = wide.total(wide.where(mask_3, -added_2, wide.constant(0)), -1)
        chosen_4 = wide.where(mask_2, total_2 / wide.of(call.size("n_k")), wide.constant(0))
        results["grad x"] = chosen_4 + wide.where(mask_3, added_2, wide.constant(0))
    if "grad gain" in call.want:
        chosen_5 = wide.where(mask_cotangent, wide.constant(0), cotangent * difference / sqrt)
        results["grad gain"] = chosen_5
    if "grad bias" in call.want:
        results["grad bias"] = wide.where(mask_cotangent, wide.constant(0), cotangent)
    if "grad eps" in call.want:
        chosen_6 = wide.where(mask_2, wide.constant(1, 2) * total / sqrt, wide.constant(0))
        results["grad eps"] = chosen_6
    return results


def _layer_norm_with_alternatives(x: rt.Balls, gain: rt.Balls, bias: rt.Balls, eps: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_eps = eps < wide.constant(0)
    if call.want & {"value", "grad x", "grad gain", "grad eps"}:
        total_x = wide.total(x, -1)
        ratio = (wide.of(call.size("n_k")) * x - total_x) / wide.of(call.size("n_k"))
        best = wide.best(x - total_x / wide.of(call.size("n_k")), ratio)
        added = eps + wide.total(best ** 2, -1) / wide.of(call.size("n_k"))
        sqrt = wide.sqrt(added)
    if call.want & {"grad x", "grad gain", "grad bias", "grad eps"}:
        mask = (~wide.equal(cotangent, wide.constant(0))).any(-1, keepdims=True)
        mask_2 = ~mask
    if call.want & {"grad x", "grad gain", "grad bias"}:
        mask_bias = wide.isnan(bias)
    if call.want & {"grad x", "grad eps"}:
        product = cotangent * gain
        total = wide.total(product * best, -1)
    if call.want & {"grad gain", "grad bias"}:
        mask_gain = wide.isnan(gain)
    if "value" in call.want:
        results["value"] = wide.void(bias + gain * best / sqrt, mask_eps)
    if "grad x" in call.want:
        product_2 = wide.of(call.size("n_k")) * added
        total_2 = wide.total((total / product_2 * best - product) / sqrt, -1)
        difference = total_2 / wide.of(call.size("n_k")) + product / sqrt - total / (product_2 * sqrt) * best
        magnitude_x = wide.absolute(x)
        chosen = wide.where(wide.equal(magnitude_x, wide.largest(magnitude_x, -1)), wide.of(call.index("k")), wide.constant(-1))
        largest = wide.largest(chosen, -1)
        mask_3 = wide.equal(wide.of(call.index("k")), largest)
        product_3 = wide.of(call.size("n_k")) * eps
        picked = wide.pick(cotangent, largest, -1)
        picked_2 = wide.pick(gain, largest, -1)
        negated = -(product_3 * picked * picked_2)
        total_3 = wide.total(wide.where(mask_3, wide.constant(0), product), -1)
        total_4 = wide.total(wide.where(mask_3, wide.constant(0), x ** 2), -1)
        negated_2 = -(total_3 * total_4)
        picked_3 = wide.pick(x, largest, -1)
        product_4 = total_3 * picked_3
        total_5 = wide.total(wide.where(mask_3, wide.constant(0), x), -1)
        negated_3 = -(picked * total_4 * picked_2)
        product_5 = picked * picked_2
        square = total_5 ** 2
        added_2 = negated + negated_2 + product_4 * total_5 + negated_3 + -(product_5 * square)
        total_6 = wide.total(wide.where(mask_3, wide.constant(0), product * x), -1)
        product_6 = wide.of(call.size("n_k")) * total_6
        product_7 = total_6 * total_5
        negated_4 = -(product_3 * total_3)
        product_8 = wide.of(call.size("n_k")) * picked
        added_3 = -(product_6 * picked_3) + product_7 + negated_4 + product_8 * total_4 * picked_2
        product_9 = total_6 * picked_3
        product_10 = wide.of(call.size("n_k")) ** 2 * eps
        added_4 = added_2 + (added_3 + product_9 + product_10 * picked * picked_2)
        square_2 = picked_3 ** 2
        product_11 = wide.of(call.size("n_k")) * square_2
        product_12 = wide.constant(2) * picked_3 * total_5
        product_13 = wide.of(call.size("n_k")) * total_4
        added_5 = product_10 + product_11 - square - square_2 - product_12 + product_13
        product_14 = sqrt * added_5
        added_6 = negated + -(total_3 * square_2) + negated_2 + negated_3 + product_7
        product_15 = product_5 * picked_3
        added_7 = negated_4 + product_9 + product_15 * total_5 + product_10 * cotangent * gain
        added_8 = product_11 * cotangent * gain + -(product_8 * picked_2 * picked_3 * x)
        added_9 = added_8 + -(product_6 * x) + total_3 * total_5 * x + product_4 * x
        added_10 = -(square * cotangent * gain) + -(square_2 * cotangent * gain)
        added_11 = added_10 + product_5 * total_5 * x + product_15 * x + product_13 * cotangent * gain
        added_12 = added_6 + (added_7 + -(product_12 * cotangent * gain)) + (added_9 + added_11)
        chosen_2 = wide.where(mask_3, added_4 / product_14, added_12 / product_14)
        checked = wide.void(wide.best(difference, chosen_2), mask_bias | mask_eps)
        results["grad x"] = wide.cleared(checked, mask_2)
    if "grad gain" in call.want:
        checked_2 = wide.void(cotangent * best / sqrt, mask_bias | mask_eps | mask_gain)
        results["grad gain"] = wide.cleared(checked_2, mask_2)
    if "grad bias" in call.want:
        mask_4 = wide.isnan(eps) | mask_bias | wide.isnan(x) | mask_eps | mask_gain
        results["grad bias"] = wide.cleared(wide.void(cotangent, mask_4), mask_2)
    if "grad eps" in call.want:
        checked_3 = wide.void(-(wide.constant(1, 2) * total / (added * sqrt)), mask_eps)
        results["grad eps"] = wide.cleared(checked_3, mask_2)
    return results


layer_norm.for_series = _layer_norm_for_series
layer_norm.with_alternatives = _layer_norm_with_alternatives
layer_norm.report = rt.Report(
    rewrites=("common denominator", "largest element"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            345000000000000.0,
            0.34,
            0,
            worst_input={
                "x": [-274230865595.47745, -274230865595.4774, -274230865595.4778],
                "gain": [2892.375549299104, -4.80204711047313e-119, 6.587435449106638e+117],
                "bias": [2.0, -0.22485649655438417, -0.61222823228169],
                "eps": 0.2298695965532677,
                "cotangent": [0.0, 0.0, 1.0],
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1040000000000000.0,
            0.36,
            0,
            worst_input={
                "x": [-274230865595.47745, -274230865595.4774, -274230865595.4778],
                "gain": [2892.375549299104, -4.80204711047313e-119, 6.587435449106638e+117],
                "bias": [2.0, -0.22485649655438417, -0.61222823228169],
                "eps": 0.2298695965532677,
                "cotangent": [0.0, 0.0, 1.0],
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            225.0,
            0.38,
            0,
            worst_input={
                "x": [78.3783, 0.17272685, 0.33138648],
                "gain": [2.4244518, 4.5927453, 0.56271565],
                "bias": [-0.3196868, 3.240276, 3.0161934],
                "eps": 0.6314129,
                "cotangent": [0.34078965, 1.45045, -0.651348],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            616000.0,
            0.35,
            0,
            worst_input={
                "x": [7.076027, 7.0760503, 7.076028],
                "gain": [-7.076027, 13.180188, -5.409145],
                "bias": [0.7926997, -5.6764514e+17, -0.9999984],
                "eps": 1.7928082,
                "cotangent": [-1.3039556, 0.968263, -1.1442719],
                "repeats along n_k": [1, 499, 500],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            7.22,
            71,
            worst_input={
                "x": [-1.3363138443223272e-248, 7.441360692967804e+227, 1.4143171083823603e-11],
                "gain": [-1.53417373523781e-238, 4.621942831476937e+143, -2.5277526047477714e+267],
                "bias": [-2.2857982876770533e+122, -1.186542401024813e+43, 2.494366017713038e+74],
                "eps": 1.1041123044309713e-97,
                "cotangent": [0.0, 0.0, 1.0],
                "repeats along n_k": [1, 1, 998],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            5.92,
            141,
            worst_input={
                "x": [-1.4514235977089618e-65, -3.778018370148761e-133, -1.478459133025711e+193],
                "gain": [-6.458415014140178e-90, 8.813409261835048e+153, 2.3160449892622515e+234],
                "bias": [-5.935003493897305e+294, 3.0515685527389274e+148, -2.331139379430371e+20],
                "eps": 6.6809242885417345e+90,
                "cotangent": [-0.37408886011049614, -0.48191694902995974, -0.6886376279341355],
                "repeats along n_k": [1, 499, 500],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            3.48,
            40,
            worst_input={
                "x": [1.9989151e-25, -1.3877802e+23, 1.9989151e-25],
                "gain": [-3.886009e+29, -475589.0, -3.886009e+29],
                "bias": [9.619195e-27, 0.0062673893, 9.619195e-27],
                "eps": 6.4394077e-24,
                "cotangent": [0.2600281, -0.4069992, 0.2600281],
                "repeats along n_k": [1, 1, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.25,
            68,
            worst_input={
                "x": [1.9989151e-25, -1.3877802e+23, 1.9989151e-25],
                "gain": [-3.886009e+29, -475589.0, -3.886009e+29],
                "bias": [9.619195e-27, 0.0062673893, 9.619195e-27],
                "eps": 6.4394077e-24,
                "cotangent": [0.2600281, -0.4069992, 0.2600281],
                "repeats along n_k": [1, 1, 0],
            },
        ),
    ),
    careful_share=0.351,
)
