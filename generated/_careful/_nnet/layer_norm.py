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
        results["grad x"] = checked
    if "grad gain" in call.want:
        checked_2 = wide.void(cotangent * difference / sqrt, mask_bias | mask_eps | mask_gain)
        results["grad gain"] = checked_2
    if "grad bias" in call.want:
        mask = wide.isnan(eps) | mask_bias | wide.isnan(x) | mask_eps | mask_gain
        results["grad bias"] = wide.void(cotangent, mask)
    if "grad eps" in call.want:
        checked_3 = wide.void(-(wide.constant(1, 2) * total / (added * sqrt)), mask_eps)
        results["grad eps"] = checked_3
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
        magnitude_gain = wide.absolute(gain)
        mask = wide.equal(magnitude_gain, wide.largest(magnitude_gain, -1))
        chosen = wide.where(mask, wide.of(call.index("k")), wide.constant(-1))
        largest = wide.largest(chosen, -1)
        mask_2 = wide.equal(wide.of(call.index("k")), largest)
        square_x = x ** 2
        total_3 = wide.total(wide.where(mask_2, wide.constant(0), square_x), -1)
        total_4 = wide.total(wide.where(mask_2, wide.constant(0), product), -1)
        product_3 = wide.of(call.size("n_k")) * eps
        added_2 = -(total_3 * total_4) + -(product_3 * total_4)
        total_5 = wide.total(wide.where(mask_2, wide.constant(0), x), -1)
        square = total_5 ** 2
        picked = wide.pick(gain, largest, -1)
        picked_2 = wide.pick(cotangent, largest, -1)
        product_4 = product * x
        total_6 = wide.total(wide.where(mask_2, wide.constant(0), product_4), -1)
        picked_3 = wide.pick(x, largest, -1)
        product_5 = total_6 * picked_3
        added_3 = added_2 + -(square * picked * picked_2) + product_5 + total_5 * picked_3 * total_4
        product_6 = wide.of(call.size("n_k")) * total_6
        product_7 = wide.of(call.size("n_k")) ** 2 * eps
        product_8 = wide.of(call.size("n_k")) * picked * picked_2
        added_4 = -(product_6 * picked_3) + product_7 * picked * picked_2 + product_8 * total_3
        product_9 = total_5 * total_6
        negated = -(product_3 * picked * picked_2)
        product_10 = picked * picked_2
        negated_2 = -(product_10 * total_3)
        product_11 = wide.constant(2) * total_5 * picked_3
        square_2 = picked_3 ** 2
        product_12 = wide.of(call.size("n_k")) * total_3
        product_13 = wide.of(call.size("n_k")) * square_2
        added_5 = product_7 - product_11 - square_2 - square + product_12 + product_13
        product_14 = sqrt * added_5
        ratio_2 = (added_3 + (added_4 + product_9 + negated + negated_2)) / product_14
        product_15 = total_5 * picked * picked_2
        product_16 = product_7 * cotangent * gain
        added_6 = -(square_2 * total_4) + negated + negated_2 + product_16 + -(square * cotangent * gain)
        added_7 = added_2 + product_5 + product_9 + product_15 * picked_3 + added_6
        added_8 = product_12 * cotangent * gain + -(product_11 * cotangent * gain)
        added_9 = added_8 + -(square_2 * cotangent * gain) + product_13 * cotangent * gain
        added_10 = -(product_8 * picked_3 * x) + product_15 * x + product_10 * picked_3 * x
        added_11 = added_10 + total_5 * total_4 * x + picked_3 * total_4 * x
        ratio_3 = (added_7 + (added_9 + -(product_6 * x) + added_11)) / product_14
        best_2 = wide.best(difference, wide.where(mask_2, ratio_2, ratio_3))
        magnitude_cotangent = wide.absolute(cotangent)
        mask_3 = wide.equal(magnitude_cotangent, wide.largest(magnitude_cotangent, -1))
        chosen_2 = wide.where(mask_3, wide.of(call.index("k")), wide.constant(-1))
        largest_2 = wide.largest(chosen_2, -1)
        mask_4 = wide.equal(wide.of(call.index("k")), largest_2)
        total_7 = wide.total(wide.where(mask_4, wide.constant(0), product_4), -1)
        product_17 = wide.of(call.size("n_k")) * total_7
        picked_4 = wide.pick(x, largest_2, -1)
        total_8 = wide.total(wide.where(mask_4, wide.constant(0), product), -1)
        total_9 = wide.total(wide.where(mask_4, wide.constant(0), square_x), -1)
        negated_3 = -(total_8 * total_9)
        picked_5 = wide.pick(cotangent, largest_2, -1)
        picked_6 = wide.pick(gain, largest_2, -1)
        added_12 = -(product_17 * picked_4) + negated_3 + product_7 * picked_5 * picked_6
        total_10 = wide.total(wide.where(mask_4, wide.constant(0), x), -1)
        product_18 = total_7 * total_10
        product_19 = total_8 * total_10
        product_20 = wide.of(call.size("n_k")) * total_9
        product_21 = total_7 * picked_4
        negated_4 = -(product_3 * total_8)
        added_13 = product_20 * picked_5 * picked_6 + product_21 + negated_4
        negated_5 = -(total_9 * picked_5 * picked_6)
        square_3 = total_10 ** 2
        negated_6 = -(product_3 * picked_5 * picked_6)
        added_14 = added_13 + negated_5 + -(picked_5 * square_3 * picked_6) + negated_6
        square_4 = picked_4 ** 2
        product_22 = wide.constant(2) * total_10 * picked_4
        difference_2 = product_7 - square_4 - product_22 + product_20 - square_3
        product_23 = wide.of(call.size("n_k")) * square_4
        product_24 = sqrt * (difference_2 + product_23)
        ratio_4 = (added_12 + product_18 + product_19 * picked_4 + added_14) / product_24
        added_15 = negated_3 + product_18 + product_21 + negated_4 + negated_5
        product_25 = picked_5 * total_10 * picked_6
        added_16 = -(total_8 * square_4) + product_25 * picked_4 + negated_6
        product_26 = wide.of(call.size("n_k")) * picked_5 * picked_6 * picked_4
        added_17 = product_20 * cotangent * gain + -(product_26 * x) + -(square_4 * cotangent * gain)
        added_18 = added_17 + total_8 * picked_4 * x + -(square_3 * cotangent * gain)
        added_19 = product_25 * x + product_19 * x + -(product_22 * cotangent * gain)
        added_20 = added_19 + product_23 * cotangent * gain + picked_5 * picked_6 * picked_4 * x
        added_21 = added_15 + (added_16 + product_16 + -(product_17 * x)) + (added_18 + added_20)
        best_3 = wide.best(best_2, wide.where(mask_4, ratio_4, added_21 / product_24))
        magnitude_x = wide.absolute(x)
        chosen_3 = wide.where(wide.equal(magnitude_x, wide.largest(magnitude_x, -1)), wide.of(call.index("k")), wide.constant(-1))
        largest_3 = wide.largest(chosen_3, -1)
        mask_5 = wide.equal(wide.of(call.index("k")), largest_3)
        picked_7 = wide.pick(cotangent, largest_3, -1)
        picked_8 = wide.pick(gain, largest_3, -1)
        negated_7 = -(product_3 * picked_7 * picked_8)
        total_11 = wide.total(wide.where(mask_5, wide.constant(0), product), -1)
        total_12 = wide.total(wide.where(mask_5, wide.constant(0), square_x), -1)
        negated_8 = -(total_11 * total_12)
        picked_9 = wide.pick(x, largest_3, -1)
        product_27 = total_11 * picked_9
        total_13 = wide.total(wide.where(mask_5, wide.constant(0), x), -1)
        negated_9 = -(picked_7 * total_12 * picked_8)
        added_22 = negated_7 + negated_8 + product_27 * total_13 + negated_9
        product_28 = picked_7 * picked_8
        square_5 = total_13 ** 2
        total_14 = wide.total(wide.where(mask_5, wide.constant(0), product_4), -1)
        product_29 = wide.of(call.size("n_k")) * total_14
        product_30 = total_14 * total_13
        negated_10 = -(product_3 * total_11)
        product_31 = wide.of(call.size("n_k")) * picked_7
        added_23 = -(product_29 * picked_9) + product_30 + negated_10 + product_31 * total_12 * picked_8
        product_32 = total_14 * picked_9
        added_24 = added_22 + -(product_28 * square_5) + (added_23 + product_32 + product_7 * picked_7 * picked_8)
        square_6 = picked_9 ** 2
        product_33 = wide.of(call.size("n_k")) * square_6
        product_34 = wide.constant(2) * picked_9 * total_13
        difference_3 = product_7 + product_33 - square_5 - square_6 - product_34
        product_35 = wide.of(call.size("n_k")) * total_12
        product_36 = sqrt * (difference_3 + product_35)
        added_25 = negated_7 + -(total_11 * square_6) + negated_8 + negated_9
        product_37 = product_28 * picked_9
        added_26 = negated_10 + product_32 + product_37 * total_13 + product_16
        added_27 = added_25 + product_30 + (added_26 + -(product_34 * cotangent * gain))
        added_28 = product_33 * cotangent * gain + -(product_31 * picked_8 * picked_9 * x)
        added_29 = added_28 + -(product_29 * x) + total_11 * total_13 * x + product_27 * x
        added_30 = -(square_5 * cotangent * gain) + -(square_6 * cotangent * gain)
        added_31 = added_30 + product_28 * total_13 * x + product_37 * x + product_35 * cotangent * gain
        chosen_4 = wide.where(mask_5, added_24 / product_36, (added_27 + (added_29 + added_31)) / product_36)
        checked = wide.void(wide.best(best_3, chosen_4), mask_bias | mask_eps)
        results["grad x"] = checked
    if "grad gain" in call.want:
        checked_2 = wide.void(cotangent * best / sqrt, mask_bias | mask_eps | mask_gain)
        results["grad gain"] = checked_2
    if "grad bias" in call.want:
        mask_6 = wide.isnan(eps) | mask_bias | wide.isnan(x) | mask_eps | mask_gain
        results["grad bias"] = wide.void(cotangent, mask_6)
    if "grad eps" in call.want:
        checked_3 = wide.void(-(wide.constant(1, 2) * total / (added * sqrt)), mask_eps)
        results["grad eps"] = checked_3
    return results


layer_norm.with_alternatives = _layer_norm_with_alternatives
layer_norm.report = rt.Report(
    rewrites=("largest element", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1220.0,
            0.33,
            0,
            worst_input={
                "x": [-0.6434194430722672, -3.7341600113273156e-08, 1.748181541996268],
                "gain": [-0.28974593649228186, 0.6020522132055809, 1.0837538165872382],
                "bias": [-0.2897459364922801, 0.6024616782614871, 1.0837538165815634],
                "eps": 1.0915383181583975e-12,
                "cotangent": [-0.4736948918096269, 0.602263520879268, 0.31845848302794694],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            4.47e+18,
            0.39,
            0,
            worst_input={
                "x": [-27.577429757963827, -27.577429757963817, -27.577429757963824],
                "gain": [-27.577429757818283, -27.57742975796334, 27.577429757963834],
                "bias": [-228407.00400322216, -1.474982850794975, 0.9904021250381507],
                "eps": 0.0011837803962034528,
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            308.0,
            0.34,
            0,
            worst_input={
                "x": [0.6441849, 0.79306155, 80.70285],
                "gain": [-1.1988323, -0.4823779, 0.5008668],
                "bias": [-0.85445666, 0.06893769, 0.69502515],
                "eps": 0.73905265,
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            1780000000.0,
            0.38,
            0,
            worst_input={
                "x": [-3.3701825, -3.3701823, -3.3701828],
                "gain": [-3.3701818, -3.3452523, 3.3701828],
                "bias": [-1.9999998, 2.3344273e+30, -1.1065553],
                "eps": 0.61992395,
                "cotangent": [0.77195907, 0.43516314, -0.6918868],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            6.5,
            71,
            worst_input={
                "x": [1.449396256215344e+19, -8.679178109003984e+251, 5.36416206879449e-152],
                "gain": [9.229136697902966e+253, -5.233290560825851e+50, -2.7402046583640985e-272],
                "bias": [-2.092536435163893e+25, -2.6490886945461342e-213, -5.3086937641556085e-149],
                "eps": 1.3332749855207542e+251,
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            6.23,
            159,
            worst_input={
                "x": [1.449396256215344e+19, -8.679178109003984e+251, 5.36416206879449e-152],
                "gain": [9.229136697902966e+253, -5.233290560825851e+50, -2.7402046583640985e-272],
                "bias": [-2.092536435163893e+25, -2.6490886945461342e-213, -5.3086937641556085e-149],
                "eps": 1.3332749855207542e+251,
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            3.93,
            47,
            worst_input={
                "x": [-1.019053e+21, 0.00031204615, -0.0009602616],
                "gain": [-3.0823393e-30, 1.2948275e+22, -10162.466],
                "bias": [-3.4562695e-34, 7.5817016e+36, 3.1647078e-18],
                "eps": 1.7662144e+27,
                "cotangent": [-0.39704666, -1.2778221, 1.7711751],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.57,
            83,
            worst_input={
                "x": [-1.019053e+21, 0.00031204615, -0.0009602616],
                "gain": [-3.0823393e-30, 1.2948275e+22, -10162.466],
                "bias": [-3.4562695e-34, 7.5817016e+36, 3.1647078e-18],
                "eps": 1.7662144e+27,
                "cotangent": [-0.39704666, -1.2778221, 1.7711751],
            },
        ),
    ),
    careful_share=0.271,
)
