# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt


def sigmoid_focal(x: rt.Balls, target: rt.Balls, gamma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-wide.absolute(x))
    negated_x = -x
    maximum = wide.maximum(exp, wide.of(negated_x > wide.constant(0) * 1.0))
    added = wide.constant(1) + exp
    ratio = maximum / added
    power = wide.strict_power(ratio, gamma)
    log1p = wide.log1p(exp)
    added_2 = wide.maximum(wide.constant(0), negated_x) + log1p
    added_3 = wide.maximum(wide.constant(0), x) + log1p
    negated_gamma = -gamma
    power_2 = wide.strict_power(wide.constant(1) + wide.exp(negated_x), negated_gamma)
    mask_gamma = gamma < wide.constant(0)
    mask_target = target > wide.constant(1)
    mask_target_2 = target < wide.constant(0)
    if call.want & {"value", "grad x", "grad gamma"}:
        weighted = wide.weighted(target, added_2)
        difference_target = wide.constant(1) - target
        weighted_2 = wide.weighted(difference_target, added_3)
    if call.want & {"value", "grad target", "grad gamma"}:
        mask_gamma_2 = wide.isnan(gamma)
    if call.want & {"value", "grad gamma"}:
        mask = mask_gamma | mask_target | mask_gamma_2 | mask_target_2
    if "value" in call.want:
        results["value"] = wide.void(power * weighted + weighted_2 * power_2, mask)
    if "grad x" in call.want:
        ratio_2 = wide.maximum(wide.of(x > wide.constant(0) * 1.0), exp) / added
        difference = difference_target * ratio_2 * power_2 - target * ratio * power
        chosen = wide.where(wide.equal(gamma, wide.constant(0)), wide.constant(0), gamma * ratio_2 * power * weighted)
        chosen_2 = wide.where(wide.equal(negated_gamma, wide.constant(0)), wide.constant(0), -(gamma * weighted_2 * ratio * power_2))
        checked = wide.void(wide.weighted(cotangent, difference - chosen - chosen_2), mask_gamma | mask_target | mask_target_2)
        results["grad x"] = checked
    if "grad target" in call.want:
        weighted_3 = wide.weighted(cotangent, added_2 * power - added_3 * power_2)
        mask_2 = mask_gamma | mask_target | wide.isnan(target) | mask_gamma_2 | mask_target_2
        results["grad target"] = wide.void(weighted_3, mask_2)
    if "grad gamma" in call.want:
        difference_2 = weighted * wide.weighted(power, -added_3) - weighted_2 * wide.weighted(power_2, added_2)
        results["grad gamma"] = wide.void(wide.weighted(cotangent, difference_2), mask)
    return results


def _sigmoid_focal_with_alternatives(x: rt.Balls, target: rt.Balls, gamma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    negated_x = -x
    exp = wide.exp(-wide.absolute(x))
    log1p = wide.log1p(exp)
    added = wide.maximum(wide.constant(0), negated_x) + log1p
    maximum = wide.maximum(exp, wide.of(negated_x > wide.constant(0) * 1.0))
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    added_3 = wide.maximum(wide.constant(0), x) + log1p
    exp_2 = wide.exp(-wide.weighted(gamma, added_3))
    best = wide.best(wide.strict_power(ratio, gamma), exp_2)
    negated_gamma = -gamma
    power = wide.strict_power(wide.constant(1) + wide.exp(negated_x), negated_gamma)
    best_2 = wide.best(power, wide.exp(-wide.weighted(gamma, added)))
    mask_gamma = gamma < wide.constant(0)
    mask_target = target > wide.constant(1)
    mask_target_2 = target < wide.constant(0)
    if call.want & {"value", "grad x", "grad gamma"}:
        weighted = wide.weighted(target, added)
        difference_target = wide.constant(1) - target
        weighted_2 = wide.weighted(difference_target, added_3)
        mask = mask_gamma | mask_target | mask_target_2
    if "value" in call.want:
        results["value"] = wide.void(weighted * best + weighted_2 * best_2, mask)
    if "grad x" in call.want:
        ratio_2 = wide.maximum(wide.of(x > wide.constant(0) * 1.0), exp) / added_2
        difference = difference_target * ratio_2 * best_2 - target * ratio * best
        chosen = wide.where(wide.equal(gamma, wide.constant(0)), wide.constant(0), gamma * ratio_2 * weighted * best)
        chosen_2 = wide.where(wide.equal(negated_gamma, wide.constant(0)), wide.constant(0), -(gamma * weighted_2 * ratio * best_2))
        checked = wide.void(wide.weighted(cotangent, difference - chosen - chosen_2), mask)
        results["grad x"] = checked
    if "grad target" in call.want:
        best_3 = wide.best(added * best - added_3 * best_2, -((x + added_3 * wide.expm1(gamma * x)) * exp_2))
        mask_2 = mask_gamma | mask_target | wide.isnan(target) | mask_target_2
        results["grad target"] = wide.void(wide.weighted(cotangent, best_3), mask_2)
    if "grad gamma" in call.want:
        difference_2 = weighted * wide.weighted(best, -added_3) - weighted_2 * wide.weighted(best_2, added)
        results["grad gamma"] = wide.void(wide.weighted(cotangent, difference_2), mask)
    return results


sigmoid_focal.with_alternatives = _sigmoid_focal_with_alternatives
sigmoid_focal.report = rt.Report(
    rewrites=(
        "sigmoid",
        "softplus",
        "log-sum-exp",
        "log space",
        "xlogy",
        "laws of exp and log",
        "common denominator",
    ),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            195.0,
            0.53,
            0,
            worst_input={"x": 0.5000000000713072, "target": 0.602641756553044, "gamma": 1332.1589129288552},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            213.0,
            0.61,
            0,
            worst_input={
                "x": 0.006836768621628031,
                "target": 0.9792890518808363,
                "gamma": 449.43764551612946,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            52.0,
            0.57,
            0,
            worst_input={"x": 0.048192117, "target": 0.22650048, "gamma": 97.33292},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            77.0,
            0.66,
            0,
            worst_input={"x": 0.048192117, "target": 0.22650048, "gamma": 97.33292},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            13.76,
            102,
            worst_input={"x": 9.335112716201932e+191, "target": 1.0, "gamma": 0.3070476334818141},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            17.23,
            208,
            worst_input={
                "x": 57.239884292064595,
                "target": 0.5749818777799106,
                "gamma": 9.421770965564152e-09,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1800000000.0,
            6.37,
            53,
            worst_input={"x": -18169160.0, "target": 3.6394435e-34, "gamma": 52037685000.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            8.82,
            116,
            worst_input={"x": -561.42554, "target": 7.546508e-08, "gamma": 0.3782062},
        ),
    ),
    careful_share=0.035,
)
