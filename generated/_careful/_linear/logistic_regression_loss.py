# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt


def logistic_regression_loss(w: rt.Balls, x: rt.Balls, b: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(w * x, -1)
    negated = -added
    mask_target = target > wide.constant(1)
    mask_target_2 = target < wide.constant(0)
    if call.want & {"value", "grad w", "grad x", "grad b"}:
        difference_target = wide.constant(1) - target
        exp = wide.exp(-wide.absolute(negated))
        mask = mask_target | mask_target_2
    if call.want & {"grad w", "grad x", "grad b", "grad target"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad w", "grad x", "grad b"}:
        maximum = wide.maximum(wide.of((added > wide.constant(0)) * 1.0), exp)
        added_2 = wide.constant(1) + exp
        maximum_2 = wide.maximum(wide.of((negated > wide.constant(0)) * 1.0), exp)
        difference = difference_target * (maximum / added_2) - target * (maximum_2 / added_2)
    if "value" in call.want:
        log1p = wide.log1p(exp)
        weighted = wide.weighted(difference_target, wide.maximum(wide.constant(0), added) + log1p)
        weighted_2 = wide.weighted(target, wide.maximum(wide.constant(0), negated) + log1p)
        results["value"] = wide.void(weighted + weighted_2, mask)
    if "grad w" in call.want:
        cleared = wide.cleared(wide.void(cotangent * (difference * x), mask), mask_cotangent)
        results["grad w"] = cleared
    if "grad x" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * (difference * w), mask), mask_cotangent)
        results["grad x"] = cleared_2
    if "grad b" in call.want:
        cleared_3 = wide.cleared(wide.void(cotangent * difference, mask), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad target" in call.want:
        checked = wide.void(cotangent * negated, mask_target | wide.isnan(target) | mask_target_2)
        results["grad target"] = wide.cleared(checked, mask_cotangent)
    return results


def _logistic_regression_loss_for_series(w: rt.Balls, x: rt.Balls, b: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-(b + wide.total(w * x, -1)))
    added = wide.constant(1) + exp
    ratio = wide.constant(1) / added
    difference = wide.constant(1) - ratio
    if call.want & {"value", "grad w", "grad x", "grad b"}:
        difference_target = wide.constant(1) - target
    if call.want & {"grad w", "grad x", "grad b", "grad target"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad w", "grad x", "grad b"}:
        difference_2 = cotangent * difference_target / difference - cotangent * target * added
        ratio_2 = exp * difference_2 / added ** 2
    if call.want & {"value", "grad target"}:
        log = wide.log(ratio)
        log_2 = wide.log(difference)
    if "value" in call.want:
        added_2 = wide.weighted(target, log) + wide.weighted(difference_target, log_2)
        results["value"] = -added_2
    if "grad w" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), ratio_2 * x)
        results["grad w"] = chosen
    if "grad x" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), ratio_2 * w)
        results["grad x"] = chosen_2
    if "grad b" in call.want:
        results["grad b"] = wide.where(mask_cotangent, wide.constant(0), ratio_2)
    if "grad target" in call.want:
        difference_3 = wide.weighted(cotangent, log_2) - wide.weighted(cotangent, log)
        chosen_3 = wide.where(mask_cotangent, wide.constant(0), difference_3)
        results["grad target"] = chosen_3
    return results


logistic_regression_loss.for_series = _logistic_regression_loss_for_series
logistic_regression_loss.report = rt.Report(
    rewrites=("sigmoid", "softplus", "xlogy"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            3100.0,
            0.38,
            0,
            worst_input={
                "w": [0.0007552236195019596, 0.0007550894070018844, -0.0007550848602956974],
                "x": [3.725173795338305e+49, 3.725173795338308e+49, 3.7251737953379503e+49],
                "b": -2.2399219810209923e-09,
                "target": 0.7018521381338759,
                "repeats along n_j": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2600.0,
            0.37,
            0,
            worst_input={
                "w": [0.0007552236195019596, 0.0007550894070018844, -0.0007550848602956974],
                "x": [3.725173795338305e+49, 3.725173795338308e+49, 3.7251737953379503e+49],
                "b": -2.2399219810209923e-09,
                "target": 0.7018521381338759,
                "repeats along n_j": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            45.0,
            0.45,
            0,
            worst_input={
                "w": [-0.75, 1.9999689, -14.763469],
                "x": [5.890082, -1.8534333, 2.0000002],
                "b": -0.749999,
                "target": 0.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            27000.0,
            0.47,
            0,
            worst_input={
                "w": [1.085771e-08, 1.0899299e-08, 1.0857776e-08],
                "x": [-129.63483, -0.4999999, -3.0829961],
                "b": 6.3851116e-19,
                "target": 0.5000016,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            8.95e+18,
            28.75,
            228,
            worst_input={
                "w": [-6.098115678833963e-263, -8.577095427964254e-271, 9.64368412744287e-293],
                "x": [6.76112346374193e+58, 2.3866450416184313e+285, -2.25821900430436e-05],
                "b": 3.617389544936512e-57,
                "target": 4.586435465695227e-306,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            31.97,
            275,
            worst_input={
                "w": [0.6829217645902586, 0.2646056124059504, 0.4100026395794192],
                "x": [3.5792645142429604, -0.14888512495599066, -3.646347602299315],
                "b": 1.4478209969175158,
                "target": 0.6886117898087819,
                "repeats along n_j": [1, 499, 500],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            14.25,
            128,
            worst_input={
                "w": [3.3927938e+19, -2.1986492e-34, -4.7364893e+34],
                "x": [1.2415132e+32, 1.7313958e+35, 89128.68],
                "b": 0.0002947102,
                "target": 1.4999976e-07,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            16.63,
            151,
            worst_input={
                "w": [-0.5590526, -0.170033, -0.5467934],
                "x": [-0.27692628, -0.21689183, -0.67060745],
                "b": -0.7671294,
                "target": 0.25708985,
                "repeats along n_j": [1, 1, 998],
            },
        ),
    ),
)
