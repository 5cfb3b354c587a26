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
            1970000000.0,
            0.34,
            0,
            worst_input={
                "x": [1.1448113265381155, -1.5786469404205004, 2.5884779597550074e+17],
                "gain": [-0.5194918451720737, 7.392762839568144e-21, 2.0181385523784491e+267],
                "bias": [-0.5194918448733197, 7.392762839568146e-21, -2.0181385523784491e+267],
                "eps": 2.604716925961945,
                "cotangent": [0.3252964469045274, 0.4977432628780508, 1.5354544734844722],
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            389000.0,
            0.33,
            0,
            worst_input={
                "x": [-20.87327549595367, -20.87327549589313, -20.87336480330351],
                "gain": [20.87327549595367, -20.87327549589313, -20.873364803303502],
                "bias": [-2.2515436070301384, 1.7396796550825973, -3.195230301840662e+199],
                "eps": 90.53168344915406,
                "cotangent": [1.5138648816572071, 0.6202246680252674, -0.31557016985128516],
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            167.0,
            0.37,
            0,
            worst_input={
                "x": [0.04715297, 1.5, 46.09853],
                "gain": [1.5, 1.3560131, 0.5],
                "bias": [1.1068391, 0.43138498, 0.589911],
                "eps": 1e-45,
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            112.0,
            0.32,
            0,
            worst_input={
                "x": [-5.1326933, 0.97729516, -0.37497395],
                "gain": [-0.6581109, 1.376706, 0.7470996],
                "bias": [-1.2529783, 0.21188648, 1.4381944],
                "eps": 1.3245553,
                "cotangent": [1.5837877, -0.71718895, -1.6009017],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            6.97,
            69,
            worst_input={
                "x": [-1.3363138443223272e-248, 7.441360692967804e+227, 1.4143171083823603e-11],
                "gain": [-1.53417373523781e-238, 4.621942831476937e+143, -2.5277526047477714e+267],
                "bias": [-2.2857982876770533e+122, -1.186542401024813e+43, 2.494366017713038e+74],
                "eps": 1.1041123044309713e-97,
                "cotangent": [0.0, 0.0, 1.0],
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            5.84,
            130,
            worst_input={
                "x": [-1.4514235977089618e-65, -3.778018370148761e-133, -1.478459133025711e+193],
                "gain": [-6.458415014140178e-90, 8.813409261835048e+153, 2.3160449892622515e+234],
                "bias": [-5.935003493897305e+294, 3.0515685527389274e+148, -2.331139379430371e+20],
                "eps": 6.6809242885417345e+90,
                "cotangent": [-0.37408886011049614, -0.48191694902995974, -0.6886376279341355],
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            3.11,
            36,
            worst_input={
                "x": [-1.9931087e+24, -0.11215469, -1.9931087e+24],
                "gain": [-1.116476e+25, -8.328268e-21, -1.116476e+25],
                "bias": [0.0019946068, -9.618772e+32, 0.0019946068],
                "eps": 1.3395038e+22,
                "cotangent": [0.0, 1.0, 0.0],
                "repeats along n_k": [1, 1, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.04,
            67,
            worst_input={
                "x": [6.200531e-05, 170882060000.0, 1.4539499e-36],
                "gain": [6.4817574e-12, -779463750000000.0, 3.0936562e+31],
                "bias": [-3.197311e-38, 2.3621274e-13, 1.5743105e-22],
                "eps": 4.4528766e-05,
                "cotangent": [0.0, 0.0, 1.0],
                "repeats along n_k": [1, 5, 6],
            },
        ),
    ),
    careful_share=0.344,
)
