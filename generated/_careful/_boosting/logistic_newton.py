# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt


def logistic_newton(score: rt.Balls, target: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product = score * target
    exp = wide.exp(-wide.absolute(product))
    maximum = wide.maximum(exp, wide.of(-product > wide.constant(0) * 1.0))
    added = wide.constant(1) + exp
    ratio = maximum / added
    mask = (target > wide.constant(1)) | (target < wide.constant(-1))
    if call.want & {"value 1", "grad score"}:
        maximum_2 = wide.maximum(wide.of(product > wide.constant(0) * 1.0), exp)
        ratio_2 = maximum_2 / added
        product_2 = target ** 2 * ratio_2 * ratio
    if "value 0" in call.want:
        results["value 0"] = wide.void(-(target * ratio), mask)
    if "value 1" in call.want:
        results["value 1"] = wide.void(product_2, mask)
    if "grad score" in call.want:
        product_3 = cotangent_1 * target
        product_4 = product_2 * (cotangent_0 - product_3 * ratio_2 + product_3 * ratio)
        results["grad score"] = wide.void(product_4, mask)
    return results


def _logistic_newton_with_alternatives(score: rt.Balls, target: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product = score * target
    exp = wide.exp(-wide.absolute(product))
    maximum = wide.maximum(exp, wide.of(-product > wide.constant(0) * 1.0))
    added = wide.constant(1) + exp
    ratio = maximum / added
    mask = (target > wide.constant(1)) | (target < wide.constant(-1))
    if call.want & {"value 1", "grad score"}:
        maximum_2 = wide.maximum(wide.of(product > wide.constant(0) * 1.0), exp)
        ratio_2 = maximum_2 / added
        product_2 = target ** 2 * ratio_2 * ratio
    if "value 0" in call.want:
        results["value 0"] = wide.void(-(target * ratio), mask)
    if "value 1" in call.want:
        results["value 1"] = wide.void(product_2, mask)
    if "grad score" in call.want:
        product_3 = cotangent_1 * target
        added_2 = cotangent_0 - product_3 * wide.expm1(product) + cotangent_0 * wide.exp(product)
        best = wide.best(cotangent_0 - product_3 * ratio_2 + product_3 * ratio, ratio * added_2)
        results["grad score"] = wide.void(product_2 * best, mask)
    return results


logistic_newton.with_alternatives = _logistic_newton_with_alternatives
logistic_newton.report = rt.Report(
    rewrites=("laws of exp and log", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            3.0,
            0.38,
            0,
            worst_input={
                "score": 0.3507782466117823,
                "target": -1.0,
                "cotangent_0": 1.0,
                "cotangent_1": 0.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            61.0,
            0.6,
            0,
            worst_input={
                "score": 0.6714873317796468,
                "target": 1.0,
                "cotangent_0": 0.4855994932297999,
                "cotangent_1": 1.4775835942059916,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            3.0,
            0.39,
            0,
            worst_input={
                "score": -0.5814108,
                "target": 1.0,
                "cotangent_0": 0.3381697,
                "cotangent_1": 1.5383261,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            13.0,
            0.63,
            0,
            worst_input={
                "score": -1.7830594,
                "target": 1.0,
                "cotangent_0": 0.35647428,
                "cotangent_1": -0.5319061,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            3.0,
            0.41,
            0,
            worst_input={"score": 1.7705703551273733, "target": 1.0, "cotangent_0": 0.0, "cotangent_1": 1.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            4.33e+18,
            3.53,
            35,
            worst_input={
                "score": 3.511631965501906e-18,
                "target": 1.0,
                "cotangent_0": 0.0,
                "cotangent_1": 1.0,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            2.0,
            0.37,
            0,
            worst_input={
                "score": -0.94735795,
                "target": -1.0,
                "cotangent_0": 0.70684785,
                "cotangent_1": 0.42170325,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            786000000.0,
            2.78,
            21,
            worst_input={"score": -7.76012e-10, "target": 1.0, "cotangent_0": 0.0, "cotangent_1": 1.0},
        ),
    ),
)
