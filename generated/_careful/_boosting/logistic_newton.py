# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt


def logistic_newton(score: rt.Balls, target: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product = score * target
    exp = wide.exp(-wide.absolute(product))
    maximum = wide.maximum(exp, wide.of((-product > wide.constant(0)) * 1.0))
    added = wide.constant(1) + exp
    ratio = maximum / added
    mask = (target > wide.constant(1)) | (target < wide.constant(-1))
    if call.want & {"value 1", "grad score"}:
        maximum_2 = wide.maximum(wide.of((product > wide.constant(0)) * 1.0), exp)
        product_2 = target ** 2 * (maximum_2 / added) * ratio
    if "value 0" in call.want:
        results["value 0"] = wide.void(-(target * ratio), mask)
    if "value 1" in call.want:
        results["value 1"] = wide.void(product_2, mask)
    if "grad score" in call.want:
        product_3 = cotangent_1 * target * wide.tanh(-(wide.constant(1, 2) * score * target))
        mask_2 = wide.equal(cotangent_1, wide.constant(0)) & wide.equal(cotangent_0, wide.constant(0))
        cleared = wide.cleared(wide.void(product_2 * (cotangent_0 + product_3), mask), mask_2)
        results["grad score"] = cleared
    return results


def _logistic_newton_for_series(score: rt.Balls, target: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product = score * target
    exp = wide.exp(product)
    added = wide.constant(1) + exp
    if call.want & {"value 1", "grad score"}:
        square_target = target ** 2
        exp_2 = wide.exp(-product)
        added_2 = wide.constant(1) + exp_2
    if "value 0" in call.want:
        results["value 0"] = -(target / added)
    if "value 1" in call.want:
        results["value 1"] = square_target / (added * added_2)
    if "grad score" in call.want:
        mask_cotangent_0 = wide.equal(cotangent_0, wide.constant(0))
        mask_cotangent_1 = wide.equal(cotangent_1, wide.constant(0))
        mask = ~mask_cotangent_0 | ~mask_cotangent_1
        product_2 = cotangent_1 * square_target
        chosen = wide.where(mask_cotangent_1, wide.constant(0), product_2 * exp_2 / (added * added_2 ** 2))
        square = added ** 2
        chosen_2 = wide.where(mask_cotangent_0, wide.constant(0), cotangent_0 * target / square)
        chosen_3 = wide.where(mask_cotangent_1, wide.constant(0), -(product_2 / (square * added_2)))
        chosen_4 = wide.where(mask, exp * (chosen_2 + chosen_3), wide.constant(0))
        chosen_5 = wide.where(mask, target * (chosen + chosen_4), wide.constant(0))
        results["grad score"] = chosen_5
    return results


logistic_newton.for_series = _logistic_newton_for_series
logistic_newton.report = rt.Report(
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
            15.0,
            0.59,
            0,
            worst_input={
                "score": -1.055924916283753,
                "target": -1.0,
                "cotangent_0": -0.5458597580907015,
                "cotangent_1": 1.0715921675920939,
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
            52.0,
            0.71,
            0,
            worst_input={
                "score": -29.535505,
                "target": 1.0,
                "cotangent_0": -1.8520523,
                "cotangent_1": 1.8221371,
            },
        ),
    ),
)
