# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt


def sigmoid_crossentropy(x: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    negated_x = -x
    mask_target = target > wide.constant(1)
    mask_target_2 = target < wide.constant(0)
    if call.want & {"value", "grad x"}:
        difference_target = wide.constant(1) - target
        exp = wide.exp(-wide.absolute(x))
        mask = mask_target | mask_target_2
    if call.want & {"grad x", "grad target"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        log1p = wide.log1p(exp)
        weighted = wide.weighted(difference_target, wide.maximum(wide.constant(0), x) + log1p)
        weighted_2 = wide.weighted(target, wide.maximum(wide.constant(0), negated_x) + log1p)
        results["value"] = wide.void(weighted + weighted_2, mask)
    if "grad x" in call.want:
        added = wide.constant(1) + exp
        ratio = wide.maximum(wide.of((x > wide.constant(0)) * 1.0), exp) / added
        maximum = wide.maximum(exp, wide.of((negated_x > wide.constant(0)) * 1.0))
        product = cotangent * (difference_target * ratio - target * (maximum / added))
        results["grad x"] = wide.cleared(wide.void(product, mask), mask_cotangent)
    if "grad target" in call.want:
        checked = wide.void(cotangent * negated_x, mask_target | wide.isnan(target) | mask_target_2)
        results["grad target"] = wide.cleared(checked, mask_cotangent)
    return results


def _sigmoid_crossentropy_for_series(x: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-x)
    added = wide.constant(1) + exp
    ratio = wide.constant(1) / added
    difference = wide.constant(1) - ratio
    if call.want & {"value", "grad x"}:
        difference_target = wide.constant(1) - target
    if call.want & {"value", "grad target"}:
        log = wide.log(ratio)
        log_2 = wide.log(difference)
    if call.want & {"grad x", "grad target"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        added_2 = wide.weighted(target, log) + wide.weighted(difference_target, log_2)
        results["value"] = -added_2
    if "grad x" in call.want:
        difference_2 = cotangent * difference_target / difference - cotangent * target * added
        chosen = wide.where(mask_cotangent, wide.constant(0), exp * difference_2 / added ** 2)
        results["grad x"] = chosen
    if "grad target" in call.want:
        difference_3 = wide.weighted(cotangent, log_2) - wide.weighted(cotangent, log)
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), difference_3)
        results["grad target"] = chosen_2
    return results


sigmoid_crossentropy.for_series = _sigmoid_crossentropy_for_series
sigmoid_crossentropy.report = rt.Report(
    rewrites=("sigmoid", "softplus", "xlogy"),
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
