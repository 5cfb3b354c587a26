# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt


def sigmoid_focal(x: rt.Balls, target: rt.Balls, gamma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-wide.absolute(x))
    negated_x = -x
    maximum = wide.maximum(exp, wide.of((negated_x > wide.constant(0)) * 1.0))
    added = wide.constant(1) + exp
    ratio = maximum / added
    power = wide.strict_power(wide.plus_zero(ratio), gamma)
    log1p = wide.log1p(exp)
    added_2 = wide.maximum(wide.constant(0), negated_x) + log1p
    added_3 = wide.maximum(wide.constant(0), x) + log1p
    power_2 = wide.strict_power(wide.constant(1) + wide.exp(negated_x), -gamma)
    mask_gamma = gamma < wide.constant(0)
    mask_target = target > wide.constant(1)
    mask_target_2 = target < wide.constant(0)
    if call.want & {"value", "grad x", "grad gamma"}:
        weighted = wide.weighted(target, added_2)
        difference_target = wide.constant(1) - target
        weighted_2 = wide.weighted(difference_target, added_3)
    if call.want & {"value", "grad target", "grad gamma"}:
        mask_gamma_2 = wide.isnan(gamma)
    if call.want & {"grad x", "grad target", "grad gamma"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad gamma"}:
        mask = mask_gamma | mask_target | mask_gamma_2 | mask_target_2
    if "value" in call.want:
        results["value"] = wide.void(power * weighted + weighted_2 * power_2, mask)
    if "grad x" in call.want:
        ratio_2 = wide.maximum(wide.of((x > wide.constant(0)) * 1.0), exp) / added
        difference = difference_target * ratio_2 * power_2 - gamma * ratio_2 * power * weighted
        added_4 = difference - target * ratio * power + gamma * weighted_2 * ratio * power_2
        checked = wide.void(cotangent * added_4, mask_gamma | mask_target | mask_target_2)
        results["grad x"] = wide.cleared(checked, mask_cotangent)
    if "grad target" in call.want:
        mask_2 = mask_gamma | mask_target | wide.isnan(target) | mask_gamma_2 | mask_target_2
        checked_2 = wide.void(cotangent * (added_2 * power - added_3 * power_2), mask_2)
        results["grad target"] = wide.cleared(checked_2, mask_cotangent)
    if "grad gamma" in call.want:
        difference_2 = weighted * wide.weighted(power, -added_3) - weighted_2 * wide.weighted(power_2, added_2)
        cleared = wide.cleared(wide.void(cotangent * difference_2, mask), mask_cotangent)
        results["grad gamma"] = cleared
    return results


def _sigmoid_focal_for_series(x: rt.Balls, target: rt.Balls, gamma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-x)
    added = wide.constant(1) + exp
    power = wide.strict_power(added, -gamma)
    ratio = wide.constant(1) / added
    difference = wide.constant(1) - ratio
    log = wide.log(difference)
    power_2 = wide.strict_power(difference, gamma)
    log_2 = wide.log(ratio)
    if call.want & {"value", "grad x", "grad gamma"}:
        difference_target = wide.constant(1) - target
    if call.want & {"grad x", "grad target", "grad gamma"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad gamma"}:
        product = cotangent * difference_target
        product_2 = cotangent * target
    if "value" in call.want:
        added_2 = wide.weighted(difference_target * power, log) + wide.weighted(target * power_2, log_2)
        results["value"] = -added_2
    if "grad x" in call.want:
        product_3 = cotangent * gamma
        weighted = wide.weighted(product_3 * difference_target * power, log)
        difference_2 = product * power / difference - product_2 * added * power_2
        ratio_2 = wide.weighted(product_3 * target * power_2, log_2) / difference
        product_4 = exp * (weighted / added - (difference_2 + ratio_2) / added ** 2)
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), -product_4)
    if "grad target" in call.want:
        difference_3 = wide.weighted(cotangent * power, log) - wide.weighted(cotangent * power_2, log_2)
        chosen = wide.where(mask_cotangent, wide.constant(0), difference_3)
        results["grad target"] = chosen
    if "grad gamma" in call.want:
        weighted_2 = wide.weighted(product * wide.weighted(power, wide.log(added)), log)
        weighted_3 = wide.weighted(product_2 * wide.weighted(power_2, log), log_2)
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), weighted_2 - weighted_3)
        results["grad gamma"] = chosen_2
    return results


def _sigmoid_focal_with_alternatives(x: rt.Balls, target: rt.Balls, gamma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    negated_x = -x
    exp = wide.exp(-wide.absolute(x))
    log1p = wide.log1p(exp)
    added = wide.maximum(wide.constant(0), negated_x) + log1p
    maximum = wide.maximum(exp, wide.of((negated_x > wide.constant(0)) * 1.0))
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    added_3 = wide.maximum(wide.constant(0), x) + log1p
    exp_2 = wide.exp(-wide.weighted(gamma, added_3))
    best = wide.best(wide.strict_power(wide.plus_zero(ratio), gamma), exp_2)
    power = wide.strict_power(wide.constant(1) + wide.exp(negated_x), -gamma)
    best_2 = wide.best(power, wide.exp(-wide.weighted(gamma, added)))
    mask_gamma = gamma < wide.constant(0)
    mask_target = target > wide.constant(1)
    mask_target_2 = target < wide.constant(0)
    if call.want & {"value", "grad x", "grad gamma"}:
        weighted = wide.weighted(target, added)
        difference_target = wide.constant(1) - target
        weighted_2 = wide.weighted(difference_target, added_3)
        mask = mask_gamma | mask_target | mask_target_2
    if call.want & {"grad x", "grad target", "grad gamma"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.void(weighted * best + weighted_2 * best_2, mask)
    if "grad x" in call.want:
        difference = gamma * weighted_2 * ratio * best_2 - target * ratio * best
        ratio_2 = wide.maximum(wide.of((x > wide.constant(0)) * 1.0), exp) / added_2
        added_4 = difference - gamma * ratio_2 * weighted * best + difference_target * ratio_2 * best_2
        cleared = wide.cleared(wide.void(cotangent * added_4, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad target" in call.want:
        best_3 = wide.best(added * best - added_3 * best_2, -((x + added_3 * wide.expm1(gamma * x)) * exp_2))
        mask_2 = mask_gamma | mask_target | wide.isnan(target) | mask_target_2
        cleared_2 = wide.cleared(wide.void(cotangent * best_3, mask_2), mask_cotangent)
        results["grad target"] = cleared_2
    if "grad gamma" in call.want:
        difference_2 = weighted * wide.weighted(best, -added_3) - weighted_2 * wide.weighted(best_2, added)
        cleared_3 = wide.cleared(wide.void(cotangent * difference_2, mask), mask_cotangent)
        results["grad gamma"] = cleared_3
    return results


sigmoid_focal.for_series = _sigmoid_focal_for_series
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
            352.0,
            0.53,
            0,
            worst_input={"x": 0.7878759197343289, "target": 1.0, "gamma": 434.12518944188713},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            411.0,
            0.61,
            0,
            worst_input={"x": 0.7878759197343289, "target": 1.0, "gamma": 434.12518944188713},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            47.0,
            0.57,
            0,
            worst_input={"x": 6.617353e-08, "target": 0.1556037, "gamma": 100.13925},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            64.0,
            0.66,
            0,
            worst_input={"x": 6.617353e-08, "target": 0.1556037, "gamma": 100.13925},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            13.38,
            99,
            worst_input={"x": 9.335112716201932e+191, "target": 1.0, "gamma": 0.3070476334818141},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            16.92,
            209,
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
            6.4,
            51,
            worst_input={"x": -18169160.0, "target": 3.6394435e-34, "gamma": 52037685000.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            8.76,
            114,
            worst_input={"x": -561.42554, "target": 7.546508e-08, "gamma": 0.3782062},
        ),
    ),
    careful_share=0.035,
)
