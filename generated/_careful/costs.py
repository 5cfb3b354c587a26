# Written by formgen. Change the spec and build again, rather than editing this file.
"""The careful paths of costs."""

from __future__ import annotations

from .. import _runtime as rt
from .._runtime import careful, wide


def binary_crossentropy(output: wide.Wide, target: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    mask_target = target < wide.constant(0)
    mask_output = output < wide.constant(0)
    mask_output_2 = output > wide.constant(1)
    mask_target_2 = target > wide.constant(1)
    if call.want & {"value", "grad target"}:
        log_output = wide.log(output)
        log1p = wide.log1p(-output)
    if call.want & {"value", "grad output"}:
        difference_target = wide.constant(1) - target
    if "value" in call.want:
        added = careful.weighted(target, log_output) + careful.weighted(difference_target, log1p)
        mask = mask_target | mask_output | mask_output_2 | mask_target_2
        results["value"] = careful.void(-added, mask)
    if "grad output" in call.want:
        chosen = wide.where(wide.equal(target, wide.constant(0)), wide.constant(0), -(target / output))
        ratio = (target - wide.constant(1)) / (wide.constant(1) - output)
        chosen_2 = wide.where(wide.equal(difference_target, wide.constant(0)), wide.constant(0), -ratio)
        mask_2 = mask_target | mask_output | mask_output_2 | wide.isnan(output) | mask_target_2
        checked = careful.void(careful.weighted(cotangent, chosen + chosen_2), mask_2)
        results["grad output"] = checked
    if "grad target" in call.want:
        mask_3 = mask_target | mask_output | mask_output_2 | mask_target_2 | wide.isnan(target)
        checked_2 = careful.void(careful.weighted(cotangent, log1p - log_output), mask_3)
        results["grad target"] = checked_2
    return results


def _binary_crossentropy_with_alternatives(output: wide.Wide, target: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    mask_target = target < wide.constant(0)
    mask_output = output < wide.constant(0)
    mask_output_2 = output > wide.constant(1)
    mask_target_2 = target > wide.constant(1)
    if call.want & {"value", "grad target"}:
        log_output = wide.log(output)
        log1p = wide.log1p(-output)
    if call.want & {"value", "grad output"}:
        difference_target = wide.constant(1) - target
    if "value" in call.want:
        added = careful.weighted(target, log_output) + careful.weighted(difference_target, log1p)
        mask = mask_target | mask_output | mask_output_2 | mask_target_2
        results["value"] = careful.void(-added, mask)
    if "grad output" in call.want:
        mask_target_3 = wide.equal(target, wide.constant(0))
        chosen = wide.where(mask_target_3, wide.constant(0), -(target / output))
        mask_2 = wide.equal(difference_target, wide.constant(0))
        ratio = (target - wide.constant(1)) / (wide.constant(1) - output)
        added_2 = chosen + wide.where(mask_2, wide.constant(0), -ratio)
        ratio_2 = (output - target) / (output * (output - wide.constant(1)))
        best = wide.best(added_2, wide.where(~mask_target_3 & ~mask_2, -ratio_2, added_2))
        mask_3 = mask_target | mask_output | mask_output_2 | wide.isnan(output) | mask_target_2
        results["grad output"] = careful.void(careful.weighted(cotangent, best), mask_3)
    if "grad target" in call.want:
        log1p_2 = wide.log1p((wide.constant(1) - wide.constant(2) * output) / output)
        weighted = careful.weighted(cotangent, wide.best(log1p - log_output, log1p_2))
        mask_4 = mask_target | mask_output | mask_output_2 | mask_target_2 | wide.isnan(target)
        results["grad target"] = careful.void(weighted, mask_4)
    return results


binary_crossentropy.with_alternatives = _binary_crossentropy_with_alternatives
binary_crossentropy.report = rt.Report(
    rewrites=("log1p", "xlogy", "common denominator", "differences"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.25,
            0,
            worst_input={"output": 0.7382360921493729, "target": 0.4242211350679194},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            52200.0,
            0.28,
            0,
            worst_input={"output": 0.9999998905919101, "target": 0.9999997414440145},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.28,
            0,
            worst_input={"output": 0.9739844, "target": 0.29171613},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            102.0,
            0.35,
            0,
            worst_input={"output": 0.9997999, "target": 0.99980074},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            8.19,
            79,
            worst_input={"output": 1.0, "target": 1.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            1.48,
            4,
            worst_input={"output": 1.0, "target": 1.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            693000000.0,
            2.71,
            31,
            worst_input={"output": 9.778714e-12, "target": 5.079434e-38},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4950000.0,
            0.59,
            0,
            worst_input={"output": 6.4530775e-13, "target": 6.453078e-13},
        ),
    ),
)


def sigmoid_crossentropy(x: wide.Wide, target: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    exp = wide.exp(-wide.absolute(x))
    negated_x = -x
    mask_target = target < wide.constant(0)
    mask_target_2 = target > wide.constant(1)
    if call.want & {"value", "grad x"}:
        difference_target = wide.constant(1) - target
        mask = mask_target | mask_target_2
    if call.want & {"value", "grad target"}:
        log1p = wide.log1p(exp)
        added = wide.maximum(wide.constant(0), x) + log1p
        added_2 = wide.maximum(wide.constant(0), negated_x) + log1p
    if "value" in call.want:
        added_3 = careful.weighted(difference_target, added) + careful.weighted(target, added_2)
        results["value"] = careful.void(added_3, mask)
    if "grad x" in call.want:
        maximum = wide.maximum(wide.Wide.of(x > wide.constant(0) * 1.0), exp)
        added_4 = wide.constant(1) + exp
        maximum_2 = wide.maximum(exp, wide.Wide.of(negated_x > wide.constant(0) * 1.0))
        difference = maximum / added_4 * difference_target - target * (maximum_2 / added_4)
        checked = careful.void(careful.weighted(cotangent, difference), mask)
        results["grad x"] = checked
    if "grad target" in call.want:
        checked_2 = careful.void(careful.weighted(cotangent, added_2 - added), mask_target | mask_target_2 | wide.isnan(target))
        results["grad target"] = checked_2
    return results


def _sigmoid_crossentropy_with_alternatives(x: wide.Wide, target: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    exp = wide.exp(-wide.absolute(x))
    negated_x = -x
    mask_target = target < wide.constant(0)
    mask_target_2 = target > wide.constant(1)
    if call.want & {"value", "grad x"}:
        difference_target = wide.constant(1) - target
        mask = mask_target | mask_target_2
    if call.want & {"value", "grad target"}:
        log1p = wide.log1p(exp)
        added = wide.maximum(wide.constant(0), x) + log1p
        added_2 = wide.maximum(wide.constant(0), negated_x) + log1p
    if "value" in call.want:
        added_3 = careful.weighted(difference_target, added) + careful.weighted(target, added_2)
        results["value"] = careful.void(added_3, mask)
    if "grad x" in call.want:
        maximum = wide.maximum(wide.Wide.of(x > wide.constant(0) * 1.0), exp)
        added_4 = wide.constant(1) + exp
        maximum_2 = wide.maximum(exp, wide.Wide.of(negated_x > wide.constant(0) * 1.0))
        difference = maximum / added_4 * difference_target - target * (maximum_2 / added_4)
        checked = careful.void(careful.weighted(cotangent, difference), mask)
        results["grad x"] = checked
    if "grad target" in call.want:
        weighted = careful.weighted(cotangent, wide.best(added_2 - added, negated_x))
        checked_2 = careful.void(weighted, mask_target | mask_target_2 | wide.isnan(target))
        results["grad target"] = checked_2
    return results


sigmoid_crossentropy.with_alternatives = _sigmoid_crossentropy_with_alternatives
sigmoid_crossentropy.report = rt.Report(
    rewrites=("sigmoid", "softplus", "xlogy", "laws of exp and log"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.26,
            0,
            worst_input={"x": 0.6648658582495461, "target": 0.30756183029200757},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            84000.0,
            0.29,
            0,
            worst_input={"x": -6.565754980903183e-07, "target": 0.4999999999999999},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.27,
            0,
            worst_input={"x": 0.3705531, "target": 0.36118534},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            116.0,
            0.32,
            0,
            worst_input={"x": 0.95304596, "target": 0.7226245},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            8.61e+18,
            9.82,
            80,
            worst_input={"x": -3.888490475556998e+40, "target": 1.945241429700191e-308},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            16.11,
            207,
            worst_input={"x": -489.3743974156632, "target": 0.5384913831989061},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1600000000.0,
            5.11,
            45,
            worst_input={"x": -1625839600000000.0, "target": 1.0248026e-34},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            9.15,
            125,
            worst_input={"x": -897.0512, "target": 0.42175484},
        ),
    ),
)


def categorical_crossentropy(z: wide.Wide, target: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    difference = z - wide.largest(z, -1)
    mask = wide.equal(difference, wide.constant(0))
    exp = wide.exp(difference)
    total = wide.total(wide.where(mask, wide.constant(0), exp), -1)
    total_2 = wide.total(wide.Wide.of(mask * 1.0), -1)
    added = total + (total_2 - wide.constant(1))
    mask_2 = (target < wide.constant(0)) | (target > wide.constant(1))
    mask_3 = mask_2.any(-1, keepdims=True)
    if call.want & {"value", "grad target"}:
        log1p = wide.log1p(added)
    if "value" in call.want:
        total_3 = wide.total(careful.weighted(target, difference - log1p), -1)
        results["value"] = careful.void(-total_3, mask_3)
    if "grad z" in call.want:
        ratio = wide.constant(1) / (wide.constant(1) + added)
        total_4 = wide.total(wide.where(mask, target, wide.constant(0)), -1)
        total_5 = wide.total(wide.where(mask, wide.constant(0), target), -1)
        product = ratio * (total_2 * target - total_4 + (total * target - total_5))
        chosen = wide.where(mask, product, target - (total_4 + total_5) * ratio * exp)
        checked = careful.void(careful.weighted(cotangent, -chosen), mask_3)
        results["grad z"] = checked
    if "grad target" in call.want:
        checked_2 = careful.void(careful.weighted(cotangent, log1p - difference), wide.isnan(target) | mask_3)
        results["grad target"] = checked_2
    return results


categorical_crossentropy.report = rt.Report(
    rewrites=("softmax", "log-softmax", "xlogy"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.32,
            0,
            worst_input={
                "z": [0.6829217645902586, 0.2646056124059504, 0.4100026395794192],
                "target": [0.19362441742556802, 0.5036283345830826, 0.13141980519867213],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            183000000000.0,
            0.44,
            0,
            worst_input={
                "z": [-8.175376044391618e-22, -8.175376044391547e-22, 8.175376044323184e-22],
                "target": [8.17537604439162e-22, 8.175376044391547e-22, 8.175376044323184e-22],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.31,
            0,
            worst_input={
                "z": [1.2832049e-05, 4.378315e-07, 0.023687726],
                "target": [0.35004777, 0.5994734, 0.7275851],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            41500.0,
            0.41,
            0,
            worst_input={
                "z": [-1.5975119e-06, 1.5974665e-06, 1.5977215e-06],
                "target": [1.5975121e-06, 1.5974663e-06, 1.5977215e-06],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            18.82,
            134,
            worst_input={
                "z": [0.3590937561026903, 989.4145511801876, -0.5719049602311598],
                "target": [2.1455812746062058e-05, 0.12592617211097848, 0.9222462606985816],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            13.93,
            208,
            worst_input={
                "z": [0.3590937561026903, 989.4145511801876, -0.5719049602311598],
                "target": [2.1455812746062058e-05, 0.12592617211097848, 0.9222462606985816],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            8.97,
            74,
            worst_input={
                "z": [-3.333164e-08, 126.32149, -1.3286767],
                "target": [0.32987154, 0.8077319, 0.45295537],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            6.67,
            116,
            worst_input={
                "z": [-3.333164e-08, 126.32149, -1.3286767],
                "target": [0.32987154, 0.8077319, 0.45295537],
            },
        ),
    ),
)


def squared_error(output: wide.Wide, target: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    difference = output - target
    if call.want & {"grad output", "grad target"}:
        product = wide.constant(2) * difference
    if "value" in call.want:
        results["value"] = difference ** 2
    if "grad output" in call.want:
        results["grad output"] = careful.weighted(cotangent, product)
    if "grad target" in call.want:
        results["grad target"] = careful.weighted(cotangent, -product)
    return results


squared_error.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.31,
            0,
            worst_input={"output": 1.9486494471372438, "target": -0.8069474978015185},
        ),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.36,
            0,
            worst_input={"output": 0.81174487, "target": -0.28600073},
        ),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            2.0,
            0.3,
            0,
            worst_input={"output": -2.8060949080223434, "target": -0.005541187305716101},
        ),
        rt.Accuracy("gradient", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            264,
            2.0,
            0.37,
            0,
            worst_input={"output": 0.81174487, "target": -0.28600073},
        ),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)
