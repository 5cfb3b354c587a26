# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt


def exponential_newton(score: rt.Balls, target: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-(score * target))
    mask = (target > wide.constant(1)) | (target < wide.constant(-1))
    if call.want & {"value 1", "grad score"}:
        square_target = target ** 2
    if "value 0" in call.want:
        results["value 0"] = wide.void(-(target * exp), mask)
    if "value 1" in call.want:
        results["value 1"] = wide.void(square_target * exp, mask)
    if "grad score" in call.want:
        product = square_target * (cotangent_1 * target - cotangent_0) * exp
        mask_2 = wide.equal(cotangent_1, wide.constant(0)) & wide.equal(cotangent_0, wide.constant(0))
        results["grad score"] = wide.cleared(wide.void(-product, mask), mask_2)
    return results


def _exponential_newton_for_series(score: rt.Balls, target: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-(score * target))
    if call.want & {"value 0", "grad score"}:
        product = target * exp
    if call.want & {"value 1", "grad score"}:
        square_target = target ** 2
    if "value 0" in call.want:
        results["value 0"] = -product
    if "value 1" in call.want:
        results["value 1"] = square_target * exp
    if "grad score" in call.want:
        mask_cotangent_0 = wide.equal(cotangent_0, wide.constant(0))
        mask_cotangent_1 = wide.equal(cotangent_1, wide.constant(0))
        chosen = wide.where(mask_cotangent_1, wide.constant(0), cotangent_1 * square_target)
        chosen_2 = wide.where(mask_cotangent_0, wide.constant(0), -(cotangent_0 * target))
        chosen_3 = wide.where(~mask_cotangent_0 | ~mask_cotangent_1, -(product * (chosen + chosen_2)), wide.constant(0))
        results["grad score"] = chosen_3
    return results


exponential_newton.for_series = _exponential_newton_for_series
exponential_newton.report = rt.Report(
    accuracy=(
        rt.Accuracy("value", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2.0,
            0.19,
            0,
            worst_input={
                "score": 3.264270235000334,
                "target": 1.0,
                "cotangent_0": -0.4011671770522118,
                "cotangent_1": 0.3128945468941766,
            },
        ),
        rt.Accuracy("value", "float32", 1056, 0.0, 0.0, 0),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            2.0,
            0.26,
            0,
            worst_input={
                "score": -0.94076884,
                "target": -1.0,
                "cotangent_0": -0.73566025,
                "cotangent_1": 1.9288758,
            },
        ),
    ),
    as_written=(
        rt.Accuracy("value", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            2.0,
            0.19,
            0,
            worst_input={
                "score": -0.3889405493210074,
                "target": -1.0,
                "cotangent_0": 0.9619736712046334,
                "cotangent_1": 0.3203649886980787,
            },
        ),
        rt.Accuracy("value", "float32", 264, 0.0, 0.0, 0),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            2.0,
            0.26,
            0,
            worst_input={
                "score": -0.94076884,
                "target": -1.0,
                "cotangent_0": -0.73566025,
                "cotangent_1": 1.9288758,
            },
        ),
    ),
)
