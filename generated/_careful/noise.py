# Written by formgen. Change the spec and build again, rather than editing this file.
"""The careful paths of noise."""

from __future__ import annotations

import numpy as np

from .. import _runtime as rt


def gaussian(x: rt.Balls, epsilon: rt.Balls, sigma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_sigma = sigma < wide.constant(0)
    if call.want & {"grad x", "grad epsilon", "grad sigma"}:
        mask_x = wide.isnan(x)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad epsilon"}:
        mask_epsilon = wide.isnan(epsilon)
    if call.want & {"grad x", "grad sigma"}:
        mask_sigma_2 = wide.isnan(sigma)
    if "value" in call.want:
        results["value"] = wide.void(x + epsilon * sigma, mask_sigma)
    if "grad x" in call.want:
        checked = wide.void(cotangent * wide.constant(1), mask_epsilon | mask_sigma_2 | mask_sigma | mask_x)
        results["grad x"] = wide.cleared(checked, mask_cotangent)
    if "grad epsilon" in call.want:
        checked_2 = wide.void(cotangent * sigma, mask_epsilon | mask_sigma | mask_x)
        results["grad epsilon"] = wide.cleared(checked_2, mask_cotangent)
    if "grad sigma" in call.want:
        checked_3 = wide.void(cotangent * epsilon, mask_sigma_2 | mask_sigma | mask_x)
        results["grad sigma"] = wide.cleared(checked_3, mask_cotangent)
    return results


def _gaussian_for_series(x: rt.Balls, epsilon: rt.Balls, sigma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad x", "grad epsilon", "grad sigma"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = x + epsilon * sigma
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), cotangent)
    if "grad epsilon" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), cotangent * sigma)
        results["grad epsilon"] = chosen
    if "grad sigma" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), cotangent * epsilon)
        results["grad sigma"] = chosen_2
    return results


gaussian.for_series = _gaussian_for_series
gaussian.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            67.0,
            0.18,
            0,
            worst_input={
                "x": -1.2623133404418496,
                "epsilon": 2.5575359533495274,
                "sigma": 0.4914949001321758,
            },
        ),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            57.0,
            0.19,
            0,
            worst_input={"x": -0.54537654, "epsilon": 0.7427676, "sigma": 0.7432602},
        ),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            13.0,
            0.16,
            0,
            worst_input={
                "x": -2.181506091238244,
                "epsilon": 2.9730408666063095,
                "sigma": 0.7730631689331912,
            },
        ),
        rt.Accuracy("gradient", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            264,
            6.0,
            0.14,
            0,
            worst_input={"x": -0.6551209, "epsilon": 1.1635435, "sigma": 0.5434684},
        ),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)


def masking(x: rt.Balls, u: rt.Balls, rate: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_u = u < wide.constant(0)
    mask_rate = wide.isnan(rate)
    mask_rate_2 = rate < wide.constant(0)
    mask_rate_3 = rate > wide.constant(1)
    mask_u_2 = wide.isnan(u)
    mask_u_3 = u > wide.constant(1)
    mask_x = wide.isnan(x)
    if call.want & {"grad x", "grad u", "grad rate"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad x"}:
        mask = u < rate
        mask_2 = mask_u | mask_rate | mask_rate_2 | mask_rate_3 | mask_u_2 | mask_u_3 | mask_x
    if call.want & {"grad u", "grad rate"}:
        mask_3 = mask_u | mask_rate | mask_rate_2 | mask_rate_3 | mask_u_2 | mask_u_3 | mask_x | (wide.equal(u, rate) & mask_x)
        cleared = wide.cleared(wide.void(cotangent * wide.constant(0), mask_3), mask_cotangent)
    if "value" in call.want:
        results["value"] = wide.void(wide.where(mask, wide.constant(0), x), mask_2)
    if "grad x" in call.want:
        product = cotangent * wide.where(mask, wide.constant(0), wide.constant(1))
        results["grad x"] = wide.cleared(wide.void(product, mask_2), mask_cotangent)
    if "grad u" in call.want:
        results["grad u"] = cleared
    if "grad rate" in call.want:
        results["grad rate"] = cleared
    return results


def _masking_for_series(x: rt.Balls, u: rt.Balls, rate: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x"}:
        mask = u < rate
    if "value" in call.want:
        results["value"] = wide.where(mask, wide.constant(0), x)
    if "grad x" in call.want:
        chosen = wide.where(~mask & ~wide.equal(cotangent, wide.constant(0)), cotangent, wide.constant(0))
        results["grad x"] = chosen
    if "grad u" in call.want:
        results["grad u"] = wide.constant(0)
    if "grad rate" in call.want:
        results["grad rate"] = wide.constant(0)
    return results


masking.for_series = _masking_for_series
masking.report = rt.Report(
    accuracy=(
        rt.Accuracy("value", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy("value", "float32", 1056, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy("value", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy("value", "float32", 264, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)


def salt_and_pepper(x: rt.Balls, u: rt.Balls, rate: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask = wide.constant(2) * u < rate
    mask_2 = u < rate
    mask_u = u < wide.constant(0)
    mask_rate = wide.isnan(rate)
    mask_rate_2 = rate < wide.constant(0)
    mask_rate_3 = rate > wide.constant(1)
    mask_u_2 = wide.isnan(u)
    mask_u_3 = u > wide.constant(1)
    mask_x = wide.isnan(x)
    if call.want & {"value", "grad u", "grad rate"}:
        chosen = wide.where(mask_2, wide.constant(1), x)
    if call.want & {"grad x", "grad u", "grad rate"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad x"}:
        mask_3 = mask_u | mask_rate | mask_rate_2 | mask_rate_3 | mask_u_2 | mask_u_3 | mask_x
    if call.want & {"grad u", "grad rate"}:
        mask_4 = wide.equal(u, rate)
        mask_5 = wide.equal(u, wide.constant(1, 2) * rate)
        difference = wide.where(mask, wide.constant(0), x) - wide.where(mask, wide.constant(0), wide.constant(1))
        mask_6 = mask_u | mask_rate | mask_rate_2 | mask_rate_3 | mask_u_2 | mask_u_3 | mask_x | (mask_4 & mask_5) | (mask_5 & wide.isnan(chosen)) | (mask_4 & wide.isnan(difference))
        cleared = wide.cleared(wide.void(cotangent * wide.constant(0), mask_6), mask_cotangent)
    if "value" in call.want:
        checked = wide.void(wide.where(mask, wide.constant(0), chosen), mask_3)
        results["value"] = checked
    if "grad x" in call.want:
        checked_2 = wide.void(cotangent * wide.of((~mask_2 & ~mask) * 1.0), mask_3)
        results["grad x"] = wide.cleared(checked_2, mask_cotangent)
    if "grad u" in call.want:
        results["grad u"] = cleared
    if "grad rate" in call.want:
        results["grad rate"] = cleared
    return results


def _salt_and_pepper_for_series(x: rt.Balls, u: rt.Balls, rate: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x"}:
        mask = wide.constant(2) * u < rate
        mask_2 = u < rate
    if "value" in call.want:
        chosen = wide.where(mask, wide.constant(0), wide.where(mask_2, wide.constant(1), x))
        results["value"] = chosen
    if "grad x" in call.want:
        mask_3 = ~mask_2 & ~wide.equal(cotangent, wide.constant(0)) & ~mask
        results["grad x"] = wide.where(mask_3, cotangent, wide.constant(0))
    if "grad u" in call.want:
        results["grad u"] = wide.constant(0)
    if "grad rate" in call.want:
        results["grad rate"] = wide.constant(0)
    return results


salt_and_pepper.for_series = _salt_and_pepper_for_series
salt_and_pepper.report = rt.Report(
    accuracy=(
        rt.Accuracy("value", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy("value", "float32", 1056, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy("value", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy("value", "float32", 264, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)


def dropout(x: rt.Balls, u: rt.Balls, rate: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference_rate = wide.constant(1) - rate
    mask_u = u < wide.constant(0)
    mask_rate = rate < wide.constant(0)
    mask_rate_2 = rate > wide.constant(1)
    mask_u_2 = wide.isnan(u)
    mask_u_3 = u > wide.constant(1)
    mask_x = wide.isnan(x)
    if call.want & {"value", "grad x", "grad rate"}:
        mask = u < rate
    if call.want & {"value", "grad u", "grad rate"}:
        ratio = x / difference_rate
    if call.want & {"grad x", "grad u", "grad rate"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad x"}:
        mask_2 = mask_u | mask_rate | mask_rate_2 | mask_u_2 | mask_u_3 | mask_x
    if call.want & {"grad u", "grad rate"}:
        mask_3 = wide.equal(u, rate)
        mask_4 = mask_3 & wide.isnan(ratio)
    if "value" in call.want:
        checked = wide.void(wide.where(mask, wide.constant(0), ratio), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask, wide.constant(0), wide.constant(1) / difference_rate)
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_2), mask_cotangent)
        results["grad x"] = cleared
    if "grad u" in call.want:
        mask_5 = mask_u | wide.isnan(rate) | mask_rate | mask_rate_2 | mask_u_2 | mask_u_3 | mask_x | mask_4
        cleared_2 = wide.cleared(wide.void(cotangent * wide.constant(0), mask_5), mask_cotangent)
        results["grad u"] = cleared_2
    if "grad rate" in call.want:
        magnitude = wide.absolute(ratio)
        mask_6 = mask_3 & (magnitude < wide.of([np.inf])) & (magnitude <= wide.constant(1, 262144) * magnitude)
        square = difference_rate ** 2
        chosen_2 = wide.where(mask_6, wide.constant(1, 2) * x / square, wide.where(mask, wide.constant(0), x / square))
        mask_7 = mask_u | mask_rate | mask_rate_2 | mask_u_2 | mask_u_3 | mask_x | mask_4
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_2, mask_7), mask_cotangent)
        results["grad rate"] = cleared_3
    return results


def _dropout_for_series(x: rt.Balls, u: rt.Balls, rate: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad rate"}:
        mask = u < rate
        difference_rate = wide.constant(1) - rate
    if call.want & {"grad x", "grad rate"}:
        mask_2 = ~mask & ~wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.where(mask, wide.constant(0), x / difference_rate)
    if "grad x" in call.want:
        chosen = wide.where(mask_2, cotangent / difference_rate, wide.constant(0))
        results["grad x"] = chosen
    if "grad u" in call.want:
        results["grad u"] = wide.constant(0)
    if "grad rate" in call.want:
        chosen_2 = wide.where(mask_2, cotangent * x / difference_rate ** 2, wide.constant(0))
        results["grad rate"] = chosen_2
    return results


dropout.for_series = _dropout_for_series
dropout.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.04,
            0,
            worst_input={
                "x": -0.00010593231105771348,
                "u": 0.23845599515322574,
                "rate": 2.165810849853229e-07,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2.0,
            0.06,
            0,
            worst_input={"x": 0.2110624905785834, "u": 0.6356918064436893, "rate": 0.3231111575649401},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            1.0,
            0.1,
            0,
            worst_input={"x": 3.0236433, "u": 0.19739425, "rate": 0.132906},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            3.0,
            0.12,
            0,
            worst_input={"x": 8.0, "u": 0.70088273, "rate": 0.48919478},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.0,
            0.03,
            0,
            worst_input={"x": 3.182725099320483, "u": 0.1604013182022675, "rate": 7.139481936330563e-08},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            2.0,
            0.06,
            0,
            worst_input={"x": 0.14920305217819602, "u": 0.8959450474569203, "rate": 0.4293344905890249},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1.0,
            0.11,
            0,
            worst_input={"x": 3.0236433, "u": 0.19739425, "rate": 0.132906},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            3.0,
            0.12,
            0,
            worst_input={"x": -118.387634, "u": 0.49121746, "rate": 0.49121734},
        ),
    ),
)


def gumbel(x: rt.Balls, u: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_u = u < wide.constant(0)
    mask_u_2 = u > wide.constant(1)
    if call.want & {"value", "grad u"}:
        negated = -wide.log(u)
    if call.want & {"grad x", "grad u"}:
        mask_x = wide.isnan(x)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.void(x - wide.log(negated), mask_u | mask_u_2)
    if "grad x" in call.want:
        checked = wide.void(cotangent * wide.constant(1), mask_u | wide.isnan(u) | mask_u_2 | mask_x)
        results["grad x"] = wide.cleared(checked, mask_cotangent)
    if "grad u" in call.want:
        ratio = wide.constant(1) / (wide.plus_zero(u) * -wide.plus_zero(negated))
        checked_2 = wide.void(cotangent * -ratio, mask_u | mask_u_2 | mask_x)
        results["grad u"] = wide.cleared(checked_2, mask_cotangent)
    return results


def _gumbel_for_series(x: rt.Balls, u: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad u"}:
        negated = -wide.log(u)
    if call.want & {"grad x", "grad u"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = x - wide.log(negated)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), cotangent)
    if "grad u" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), -(cotangent / (u * -negated)))
        results["grad u"] = chosen
    return results


gumbel.for_series = _gumbel_for_series
gumbel.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            336.0,
            0.45,
            0,
            worst_input={"x": -0.0480228232001433, "u": 0.38589453403290563},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2.0,
            0.17,
            0,
            worst_input={"x": 2.6334763331139284, "u": 0.015983247172232207},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            68.0,
            0.49,
            0,
            worst_input={"x": 1.592377, "u": 0.0070191273},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            2.0,
            0.19,
            0,
            worst_input={"x": -1.1797289e-32, "u": 8.683896e-15},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            110.0,
            0.47,
            0,
            worst_input={"x": 1.6741482188313082, "u": 0.004993686600548015},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            2.0,
            0.17,
            0,
            worst_input={"x": -9.5655083800457e-53, "u": 7.518288795269018e-52},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            68.0,
            0.45,
            0,
            worst_input={"x": 1.592377, "u": 0.0070191273},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            2.0,
            0.18,
            0,
            worst_input={"x": -1.1797289e-32, "u": 8.683896e-15},
        ),
    ),
)
