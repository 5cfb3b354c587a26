# Written by formgen. Change the spec and build again, rather than editing this file.
"""The careful paths of nnet."""

from __future__ import annotations

import numpy as np

from .. import _runtime as rt
from .._runtime import careful, wide


def sigmoid(x: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    exp = wide.exp(-wide.absolute(x))
    maximum = wide.maximum(wide.Wide.of(x > wide.constant(0) * 1.0), exp)
    added = wide.constant(1) + exp
    ratio = maximum / added
    if "value" in call.want:
        results["value"] = ratio
    if "grad x" in call.want:
        maximum_2 = wide.maximum(exp, wide.Wide.of(-x > wide.constant(0) * 1.0))
        results["grad x"] = careful.weighted(cotangent, ratio * (maximum_2 / added))
    return results


sigmoid.report = rt.Report(
    rewrites=("sigmoid",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.23,
            0,
            worst_input={"x": -1.9504636963259352},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            3.0,
            0.52,
            0,
            worst_input={"x": 0.3507782466117823},
        ),
        rt.Accuracy("value", "float32", 1056, 1.0, 0.28, 0, worst_input={"x": 1.9486494}),
        rt.Accuracy("gradient", "float32", 1056, 2.0, 0.57, 0, worst_input={"x": -0.19226791}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            2.0,
            0.24,
            0,
            worst_input={"x": -1.0907716962799603e-05},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            5.66,
            37,
            worst_input={"x": -805.012062352911},
        ),
        rt.Accuracy("value", "float32", 264, 1.0, 0.23, 0, worst_input={"x": 2.623663}),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.26,
            23,
            worst_input={"x": -107.17876},
        ),
    ),
)


def softplus(x: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    exp = wide.exp(-wide.absolute(x))
    if "value" in call.want:
        results["value"] = wide.maximum(wide.constant(0), x) + wide.log1p(exp)
    if "grad x" in call.want:
        maximum = wide.maximum(wide.Wide.of(x > wide.constant(0) * 1.0), exp)
        weighted = careful.weighted(cotangent, maximum / (wide.constant(1) + exp))
        results["grad x"] = weighted
    return results


softplus.report = rt.Report(
    rewrites=("log-sum-exp", "log space", "softplus"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.15,
            0,
            worst_input={"x": -0.1889777030875321},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1.0,
            0.22,
            0,
            worst_input={"x": -1.9504636963259352},
        ),
        rt.Accuracy("value", "float32", 1056, 1.0, 0.13, 0, worst_input={"x": -0.9752318}),
        rt.Accuracy("gradient", "float32", 1056, 1.0, 0.28, 0, worst_input={"x": 1.9486494}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.57e+18,
            7.18,
            55,
            worst_input={"x": 786.218647438898},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            5.22,
            36,
            worst_input={"x": 786.218647438898},
        ),
        rt.Accuracy("value", "float32", 264, 1020000000.0, 2.99, 28, worst_input={"x": 90.2733}),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            2.52,
            19,
            worst_input={"x": 90.2733},
        ),
    ),
)


def gelu(x: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    product_x = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * x
    erfc = wide.erfc(-product_x)
    if "value" in call.want:
        results["value"] = wide.constant(1, 2) * x * erfc
    if "grad x" in call.want:
        product_x_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * x
        added = wide.constant(1, 2) * erfc + product_x_2 * wide.exp(-(wide.constant(1, 2) * x ** 2))
        results["grad x"] = careful.weighted(cotangent, added)
    return results


gelu.report = rt.Report(
    rewrites=("erfc", "erfcx"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            219.0,
            0.83,
            0,
            worst_input={"x": -33.705180608445175},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            8100.0,
            1.02,
            0,
            worst_input={"x": -0.7519014750972648},
        ),
        rt.Accuracy("value", "float32", 1056, 18.0, 0.86, 0, worst_input={"x": -9.549698}),
        rt.Accuracy("gradient", "float32", 1056, 242.0, 1.08, 0, worst_input={"x": -0.74291766}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.37e+18,
            2.67,
            31,
            worst_input={"x": -8.379974849579234},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            92900000000000.0,
            2.27,
            23,
            worst_input={"x": -8.973823913962242},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            875000000.0,
            2.79,
            26,
            worst_input={"x": -5.428877},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            503000.0,
            2.02,
            20,
            worst_input={"x": -5.669796},
        ),
    ),
)


def mish(x: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    exp = wide.exp(-wide.absolute(x))
    added = wide.maximum(wide.constant(0), x) + wide.log1p(exp)
    tanh = wide.tanh(added)
    if "value" in call.want:
        results["value"] = x * tanh
    if "grad x" in call.want:
        maximum = wide.maximum(wide.Wide.of(x > wide.constant(0) * 1.0), exp)
        product = wide.constant(4) * x * (maximum / (wide.constant(1) + exp))
        product_2 = wide.constant(2) * added
        exp_2 = wide.exp(-wide.absolute(product_2))
        maximum_2 = wide.maximum(wide.Wide.of(-product_2 > wide.constant(0) * 1.0), exp_2)
        added_2 = wide.constant(1) + exp_2
        maximum_3 = wide.maximum(wide.Wide.of(product_2 > wide.constant(0) * 1.0), exp_2)
        added_3 = tanh + product * (maximum_2 / added_2) * (maximum_3 / added_2)
        results["grad x"] = careful.weighted(cotangent, added_3)
    return results


mish.report = rt.Report(
    rewrites=("log-sum-exp", "log space", "softplus"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.24,
            0,
            worst_input={"x": -5.982472489117729},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            113.0,
            0.57,
            0,
            worst_input={"x": -1.1762511945621},
        ),
        rt.Accuracy("value", "float32", 1056, 2.0, 0.3, 0, worst_input={"x": -0.22944616}),
        rt.Accuracy("gradient", "float32", 1056, 114.0, 0.74, 0, worst_input={"x": -1.2034552}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.35e+18,
            2.54,
            21,
            worst_input={"x": -43.55125848056052},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            7.39,
            57,
            worst_input={"x": 786.218647438898},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            784000000.0,
            1.39,
            9,
            worst_input={"x": -26.499565},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.75,
            28,
            worst_input={"x": 90.2733},
        ),
    ),
)


def softmax(z: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    largest_z = wide.largest(z, -1)
    difference = z - largest_z
    exp = wide.exp(difference)
    mask = wide.equal(difference, wide.constant(0))
    difference_2 = wide.total(wide.Wide.of(mask * 1.0), -1) - wide.constant(1)
    added = wide.total(wide.where(mask, wide.constant(0), exp), -1) + difference_2
    ratio = exp / (wide.constant(1) + added)
    if "value" in call.want:
        results["value"] = ratio
    if "grad z" in call.want:
        chosen = wide.where(wide.equal(z, largest_z), cotangent, -wide.Wide.of([np.inf]))
        difference_3 = cotangent - wide.largest(chosen, -1)
        difference_4 = difference_3 - wide.total(careful.weighted(ratio, difference_3), -1)
        results["grad z"] = careful.weighted(ratio, difference_4)
    return results


softmax.report = rt.Report(
    rewrites=("softmax",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            451.0,
            0.7,
            0,
            worst_input={
                "z": [-0.0023288594582714546, -158.24538039724024, 363.8213771804586],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            496.0,
            1.06,
            0,
            worst_input={
                "z": [480.24761906618687, 0.00024629921061188726, -84.11943885720763],
                "cotangent": [0.4178899422868144, -0.46098291722493445, 0.4880828196829694],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            37.0,
            0.5,
            0,
            worst_input={
                "z": [0.00070433604, -65.95958, 3.4320684e-23],
                "cotangent": [-0.73439294, 1.3930223, -0.45130756],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            77.0,
            0.8,
            0,
            worst_input={
                "z": [3.1640277, -3.1640096, -3.1630664],
                "cotangent": [0.547273, 1.4748589, -0.36226714],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            5.75,
            90,
            worst_input={
                "z": [-1.0963865432490035e-07, 8.3650457043038, 826.0162214090303],
                "cotangent": [1.9851319449784648, 0.34029754817682356, -1.3727717112723032],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            15.22,
            159,
            worst_input={
                "z": [-1.0963865432490035e-07, 8.3650457043038, 826.0162214090303],
                "cotangent": [1.9851319449784648, 0.34029754817682356, -1.3727717112723032],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            3.08,
            55,
            worst_input={"z": [1.057862e-05, 105.55256, 1.8641335], "cotangent": [0.0, 0.0, 1.0]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            8.72,
            92,
            worst_input={"z": [1.057862e-05, 105.55256, 1.8641335], "cotangent": [0.0, 0.0, 1.0]},
        ),
    ),
)


def log_softmax(z: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    difference = z - wide.largest(z, -1)
    mask = wide.equal(difference, wide.constant(0))
    exp = wide.exp(difference)
    total = wide.total(wide.where(mask, wide.constant(0), exp), -1)
    total_2 = wide.total(wide.Wide.of(mask * 1.0), -1)
    added = total + (total_2 - wide.constant(1))
    if "value" in call.want:
        results["value"] = difference - wide.log1p(added)
    if "grad z" in call.want:
        ratio = wide.constant(1) / (wide.constant(1) + added)
        total_3 = wide.total(wide.where(mask, cotangent, wide.constant(0)), -1)
        total_4 = wide.total(wide.where(mask, wide.constant(0), cotangent), -1)
        added_2 = total_2 * cotangent - total_3 + (total * cotangent - total_4)
        chosen = wide.where(mask, ratio * added_2, cotangent - (total_4 + total_3) * ratio * exp)
        results["grad z"] = chosen
    return results


log_softmax.report = rt.Report(
    rewrites=("softmax", "log-softmax"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            362.0,
            0.34,
            0,
            worst_input={
                "z": [0.9286337534232838, 565.58822956004, -0.0023572996706831585],
                "cotangent": [-1.7140692369272128, -1.0236377086696002, 1.2551561703332428],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            325.0,
            0.5,
            0,
            worst_input={
                "z": [0.028119080176202176, -615.6489615309058, 3.5099881193140856],
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            39.0,
            0.27,
            0,
            worst_input={
                "z": [3.9224744e-08, 1.5448194, 69.831215],
                "cotangent": [0.31979364, 0.42087674, -0.37180278],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            86.0,
            0.48,
            0,
            worst_input={
                "z": [-3.3455465e-06, -462.34735, -0.20520538],
                "cotangent": [-0.66681087, 0.34729102, -0.8930644],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            18.01,
            237,
            worst_input={
                "z": [-1.0963865432490035e-07, 8.3650457043038, 826.0162214090303],
                "cotangent": [1.9851319449784648, 0.34029754817682356, -1.3727717112723032],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            11.03,
            167,
            worst_input={
                "z": [-1.0963865432490035e-07, 8.3650457043038, 826.0162214090303],
                "cotangent": [1.9851319449784648, 0.34029754817682356, -1.3727717112723032],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            9.55,
            130,
            worst_input={"z": [1.057862e-05, 105.55256, 1.8641335], "cotangent": [0.0, 0.0, 1.0]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            6.2,
            100,
            worst_input={"z": [-0.58849674, -242.96375, 8.897801], "cotangent": [0.0, 0.0, 1.0]},
        ),
    ),
)


def layer_norm(x: wide.Wide, gain: wide.Wide, bias: wide.Wide, eps: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    mask_eps = eps < wide.constant(0)
    if call.want & {"value", "grad x", "grad gain", "grad eps"}:
        difference = x - wide.total(x, -1) / wide.Wide.of(call.size("n_k"))
        ratio = wide.total(difference ** 2, -1) / wide.Wide.of(call.size("n_k"))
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
        results["value"] = careful.void(bias + gain * difference / sqrt, mask_eps)
    if "grad x" in call.want:
        product_2 = wide.Wide.of(call.size("n_k")) * added
        total_2 = wide.total((total / product_2 * difference - product) / sqrt, -1)
        difference_2 = total_2 / wide.Wide.of(call.size("n_k")) - total / (product_2 * sqrt) * difference
        checked = careful.void(difference_2 + product / sqrt, mask_eps | mask_bias)
        results["grad x"] = checked
    if "grad gain" in call.want:
        checked_2 = careful.void(cotangent * difference / sqrt, mask_eps | mask_gain | mask_bias)
        results["grad gain"] = checked_2
    if "grad bias" in call.want:
        mask = mask_eps | mask_gain | wide.isnan(eps) | wide.isnan(x) | mask_bias
        results["grad bias"] = careful.void(cotangent, mask)
    if "grad eps" in call.want:
        checked_3 = careful.void(-(wide.constant(1, 2) * total / (added * sqrt)), mask_eps)
        results["grad eps"] = checked_3
    return results


def _layer_norm_with_alternatives(x: wide.Wide, gain: wide.Wide, bias: wide.Wide, eps: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    mask_eps = eps < wide.constant(0)
    if call.want & {"value", "grad x", "grad gain", "grad eps"}:
        total_x = wide.total(x, -1)
        ratio = (wide.Wide.of(call.size("n_k")) * x - total_x) / wide.Wide.of(call.size("n_k"))
        best = wide.best(x - total_x / wide.Wide.of(call.size("n_k")), ratio)
        ratio_2 = wide.total(best ** 2, -1) / wide.Wide.of(call.size("n_k"))
        added = eps + ratio_2
        sqrt = wide.sqrt(added)
    if call.want & {"grad x", "grad gain", "grad bias"}:
        mask_bias = wide.isnan(bias)
    if call.want & {"grad x", "grad eps"}:
        product = cotangent * gain
        total = wide.total(product * best, -1)
    if call.want & {"grad gain", "grad bias"}:
        mask_gain = wide.isnan(gain)
    if "value" in call.want:
        results["value"] = careful.void(bias + gain * best / sqrt, mask_eps)
    if "grad x" in call.want:
        product_2 = wide.Wide.of(call.size("n_k")) * added
        total_2 = wide.total((total / product_2 * best - product) / sqrt, -1)
        difference = total_2 / wide.Wide.of(call.size("n_k")) - total / (product_2 * sqrt) * best
        magnitude_gain = wide.absolute(gain)
        mask = wide.equal(magnitude_gain, wide.largest(magnitude_gain, -1))
        chosen = wide.where(mask, wide.Wide.of(call.index("k")), wide.constant(-1))
        largest = wide.largest(chosen, -1)
        mask_2 = wide.equal(wide.Wide.of(call.index("k")), largest)
        product_3 = product * x
        total_3 = wide.total(wide.where(mask_2, wide.constant(0), product_3), -1)
        total_4 = wide.total(wide.where(mask_2, wide.constant(0), x), -1)
        product_4 = total_3 * total_4
        picked = careful.pick(gain, largest, -1)
        picked_2 = careful.pick(cotangent, largest, -1)
        product_5 = picked * picked_2
        square_x = x ** 2
        total_5 = wide.total(wide.where(mask_2, wide.constant(0), square_x), -1)
        negated = -(product_5 * total_5)
        product_6 = wide.Wide.of(call.size("n_k")) * eps
        negated_2 = -(product_6 * picked * picked_2)
        picked_3 = careful.pick(x, largest, -1)
        product_7 = total_3 * picked_3
        product_8 = wide.Wide.of(call.size("n_k")) * total_3
        added_2 = product_4 + negated + negated_2 + product_7 + -(product_8 * picked_3)
        product_9 = wide.Wide.of(call.size("n_k")) ** 2 * eps
        square = total_4 ** 2
        total_6 = wide.total(wide.where(mask_2, wide.constant(0), product), -1)
        negated_3 = -(total_6 * total_5)
        added_3 = product_9 * picked * picked_2 + -(product_5 * square) + negated_3
        product_10 = total_6 * total_4
        negated_4 = -(product_6 * total_6)
        product_11 = wide.Wide.of(call.size("n_k")) * picked * picked_2
        added_4 = added_3 + product_10 * picked_3 + negated_4 + product_11 * total_5
        product_12 = wide.Wide.of(call.size("n_k")) * total_5
        square_2 = picked_3 ** 2
        product_13 = wide.Wide.of(call.size("n_k")) * square_2
        product_14 = wide.constant(2) * total_4 * picked_3
        difference_2 = product_9 + product_12 - square + product_13 - square_2 - product_14
        product_15 = sqrt * difference_2
        product_16 = product_5 * total_4
        added_5 = product_16 * picked_3 + product_4 + negated + negated_2 + product_7
        product_17 = product_9 * cotangent * gain
        added_6 = negated_3 + negated_4 + -(total_6 * square_2) + product_17
        added_7 = product_16 * x + -(product_8 * x) + product_13 * cotangent * gain
        added_8 = added_7 + -(square_2 * cotangent * gain) + product_10 * x
        added_9 = product_5 * picked_3 * x + total_6 * picked_3 * x + product_12 * cotangent * gain
        added_10 = added_9 + -(product_14 * cotangent * gain) + -(product_11 * picked_3 * x)
        added_11 = added_5 + (added_6 + -(square * cotangent * gain)) + (added_8 + added_10)
        chosen_2 = wide.where(mask_2, (added_2 + added_4) / product_15, added_11 / product_15)
        magnitude_cotangent = wide.absolute(cotangent)
        mask_3 = wide.equal(magnitude_cotangent, wide.largest(magnitude_cotangent, -1))
        chosen_3 = wide.where(mask_3, wide.Wide.of(call.index("k")), wide.constant(-1))
        largest_2 = wide.largest(chosen_3, -1)
        mask_4 = wide.equal(wide.Wide.of(call.index("k")), largest_2)
        picked_4 = careful.pick(cotangent, largest_2, -1)
        picked_5 = careful.pick(gain, largest_2, -1)
        product_18 = picked_4 * picked_5
        total_7 = wide.total(wide.where(mask_4, wide.constant(0), square_x), -1)
        total_8 = wide.total(wide.where(mask_4, wide.constant(0), product_3), -1)
        total_9 = wide.total(wide.where(mask_4, wide.constant(0), x), -1)
        added_12 = -(product_18 * total_7) + total_8 * total_9
        square_3 = total_9 ** 2
        total_10 = wide.total(wide.where(mask_4, wide.constant(0), product), -1)
        negated_5 = -(product_6 * total_10)
        added_13 = added_12 + -(product_18 * square_3) + negated_5 + product_9 * picked_4 * picked_5
        negated_6 = -(total_10 * total_7)
        negated_7 = -(product_6 * picked_4 * picked_5)
        product_19 = wide.Wide.of(call.size("n_k")) * total_8
        picked_6 = careful.pick(x, largest_2, -1)
        product_20 = total_8 * picked_6
        added_14 = negated_6 + negated_7 + -(product_19 * picked_6) + product_20
        product_21 = total_10 * picked_6
        product_22 = wide.Wide.of(call.size("n_k")) * picked_4 * picked_5
        added_15 = added_13 + (added_14 + product_21 * total_9 + product_22 * total_7)
        product_23 = wide.constant(2) * picked_6 * total_9
        square_4 = picked_6 ** 2
        product_24 = wide.Wide.of(call.size("n_k")) * square_4
        product_25 = wide.Wide.of(call.size("n_k")) * total_7
        difference_3 = product_9 - product_23 + product_24 + product_25 - square_3
        product_26 = sqrt * (difference_3 - square_4)
        product_27 = product_18 * picked_6
        added_16 = -(total_10 * square_4) + product_20 + product_27 * total_9
        added_17 = added_12 + negated_5 + negated_6 + negated_7 + (added_16 + product_17 + product_27 * x)
        added_18 = product_24 * cotangent * gain + -(product_23 * cotangent * gain)
        added_19 = added_18 + product_18 * total_9 * x + -(square_3 * cotangent * gain)
        added_20 = total_10 * total_9 * x + product_25 * cotangent * gain + product_21 * x
        added_21 = added_20 + -(product_19 * x) + -(product_22 * picked_6 * x)
        added_22 = added_17 + (added_19 + -(square_4 * cotangent * gain) + added_21)
        chosen_4 = wide.where(mask_4, added_15 / product_26, added_22 / product_26)
        best_2 = wide.best(wide.best(difference + product / sqrt, chosen_2), chosen_4)
        magnitude_x = wide.absolute(x)
        chosen_5 = wide.where(wide.equal(magnitude_x, wide.largest(magnitude_x, -1)), wide.Wide.of(call.index("k")), wide.constant(-1))
        largest_3 = wide.largest(chosen_5, -1)
        mask_5 = wide.equal(wide.Wide.of(call.index("k")), largest_3)
        total_11 = wide.total(wide.where(mask_5, wide.constant(0), product_3), -1)
        picked_7 = careful.pick(x, largest_3, -1)
        total_12 = wide.total(wide.where(mask_5, wide.constant(0), product), -1)
        added_23 = total_11 * picked_7 + -(product_6 * total_12)
        total_13 = wide.total(wide.where(mask_5, wide.constant(0), square_x), -1)
        negated_8 = -(total_13 * total_12)
        picked_8 = careful.pick(cotangent, largest_3, -1)
        picked_9 = careful.pick(gain, largest_3, -1)
        product_28 = picked_8 * picked_9
        negated_9 = -(product_28 * total_13)
        total_14 = wide.total(wide.where(mask_5, wide.constant(0), x), -1)
        product_29 = total_11 * total_14
        square_5 = total_14 ** 2
        negated_10 = -(product_6 * picked_8 * picked_9)
        product_30 = wide.Wide.of(call.size("n_k")) * total_11
        added_24 = -(product_28 * square_5) + negated_10 + -(product_30 * picked_7)
        product_31 = wide.Wide.of(call.size("n_k")) * picked_8 * picked_9
        added_25 = added_24 + product_31 * total_13 + total_14 * picked_7 * total_12
        added_26 = added_23 + negated_8 + negated_9 + product_29 + (added_25 + product_9 * picked_8 * picked_9)
        square_6 = picked_7 ** 2
        product_32 = wide.constant(2) * total_14 * picked_7
        product_33 = wide.Wide.of(call.size("n_k")) * total_13
        added_27 = product_9 - square_6 - square_5 - product_32 + product_33
        product_34 = wide.Wide.of(call.size("n_k")) * square_6
        product_35 = sqrt * (added_27 + product_34)
        product_36 = product_28 * total_14
        added_28 = added_23 + -(square_6 * total_12) + negated_8 + product_36 * picked_7
        added_29 = negated_9 + product_29 + negated_10 + product_17 + -(square_6 * cotangent * gain)
        added_30 = product_34 * cotangent * gain + -(product_30 * x) + product_28 * picked_7 * x
        added_31 = added_30 + -(product_32 * cotangent * gain) + -(square_5 * cotangent * gain)
        added_32 = product_36 * x + total_14 * total_12 * x + product_33 * cotangent * gain
        added_33 = added_32 + picked_7 * total_12 * x + -(product_31 * picked_7 * x)
        ratio_3 = (added_28 + added_29 + (added_31 + added_33)) / product_35
        best_3 = wide.best(best_2, wide.where(mask_5, added_26 / product_35, ratio_3))
        results["grad x"] = careful.void(best_3, mask_eps | mask_bias)
    if "grad gain" in call.want:
        checked = careful.void(cotangent * best / sqrt, mask_eps | mask_gain | mask_bias)
        results["grad gain"] = checked
    if "grad bias" in call.want:
        mask_6 = mask_eps | mask_gain | wide.isnan(eps) | wide.isnan(x) | mask_bias
        results["grad bias"] = careful.void(cotangent, mask_6)
    if "grad eps" in call.want:
        checked_2 = careful.void(-(wide.constant(1, 2) * total / (added * sqrt)), mask_eps)
        results["grad eps"] = checked_2
    return results


layer_norm.with_alternatives = _layer_norm_with_alternatives
layer_norm.report = rt.Report(
    rewrites=("largest element", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1230.0,
            0.3,
            0,
            worst_input={
                "x": [0.15897314141285995, -0.3940895169991626, 0.9027243088154269],
                "gain": [2.823703132321135, -1.475406182769067, -0.2230577853950418],
                "bias": [3.621386863049171, -1.1216145605188, -0.7734940093682745],
                "eps": 0.37527698836896317,
                "cotangent": [-0.44062072390985374, 0.6407248059485053, 0.8898253586784943],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            6120.0,
            0.32,
            0,
            worst_input={
                "x": [-28561640875.043007, -28561640875.043015, 28639848052.93958],
                "gain": [0.7647741216681925, -3.6766891890533078, -3086285042331.429],
                "bias": [-1.0448364820765198e-25, -0.5000000000000001, -0.5000000000076613],
                "eps": 2.4361721043813986,
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            135.0,
            0.33,
            0,
            worst_input={
                "x": [-2.595648, 2.1287532, -0.999872],
                "gain": [-2.5956478, 2.1287532, -1.0023141],
                "bias": [-2.7909415, -2.0302812e+19, 2182.9045],
                "eps": 2.5011523e-05,
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            176.0,
            0.34,
            0,
            worst_input={
                "x": [-0.0055854325, -0.00068400597, -0.004216352],
                "gain": [-103.316055, 107.98149, 8.23963e-07],
                "bias": [-5.508327e-07, -3.910172, -11.842272],
                "eps": 0.015657665,
                "cotangent": [-0.90299934, 0.65421116, 0.43465075],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            7.77,
            88,
            worst_input={
                "x": [6.572090315589316e+149, 1.9721709289440738e-261, 1.613602166528207e+253],
                "gain": [-2.6179382193092115e+267, 1.1931849008400198e-281, -9.903808658612613e-236],
                "bias": [-2.2036421598151344e+16, 1.115884348265302e+173, -3.935764108175115e+150],
                "eps": 6.756601210171827e-37,
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            7.11,
            175,
            worst_input={
                "x": [-1.3199611845494553e-116, -4.3758911479829704e+108, 1.256049399639187e-06],
                "gain": [-3.507671962198682e+274, 3.1505810809393548e+302, -1.9682373487640312e+68],
                "bias": [-1.9967836582865463e-13, 5.336694464072492e+91, 1.784622149616475e-20],
                "eps": 1.293719250020243e-81,
                "cotangent": [1.4604835796502753, 1.8724534857020774, 0.3963016752675918],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            3.6,
            42,
            worst_input={
                "x": [3.7681163e+30, -3.0942043e-18, -264479.97],
                "gain": [6.955426e+20, 5.4629238e-36, -8.8007384e+23],
                "bias": [7.363321e-22, -5.6947585e+20, -3.8198538e-32],
                "eps": 1.7646644e-10,
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.05,
            84,
            worst_input={
                "x": [-3.326831e-13, 521466900.0, -1015387240000000.0],
                "gain": [-5.3109303e+36, 8.947871e-06, 1.5089218e-37],
                "bias": [17104041000.0, -1.2290983, -0.16988091],
                "eps": 2392482500000000.0,
                "cotangent": [1.6969872, -1.9607197, 0.6907075],
            },
        ),
    ),
    careful_share=0.319,
)
