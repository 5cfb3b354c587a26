# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of regularization."""

from __future__ import annotations

from ... import _runtime as rt


def kl_sparsity(activation: rt.Balls, rho: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    ratio = rho / wide.plus_zero(activation)
    difference_rho = wide.constant(1) - rho
    ratio_2 = difference_rho / (wide.constant(1) - activation)
    mask_rho = rho < wide.constant(0)
    mask_rho_2 = rho > wide.constant(1)
    mask_activation = activation < wide.constant(0)
    mask_activation_2 = activation > wide.constant(1)
    if call.want & {"value", "grad rho"}:
        log = wide.log(ratio)
        log_2 = wide.log(ratio_2)
        mask = (mask_activation | mask_activation_2).any(-1, keepdims=True)
        mask_2 = mask_rho | mask_rho_2 | mask
    if call.want & {"grad activation", "grad rho"}:
        mask_3 = wide.equal(rho, wide.constant(0)) & ~(ratio > wide.constant(0))
        mask_4 = wide.equal(difference_rho, wide.constant(0)) & ~(ratio_2 > wide.constant(0))
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        added = wide.weighted(rho, log) + wide.weighted(difference_rho, log_2)
        results["value"] = wide.void(wide.total(added, -1), mask_2)
    if "grad activation" in call.want:
        added_2 = wide.where(mask_3, wide.constant(0), -ratio) + wide.where(mask_4, wide.constant(0), ratio_2)
        mask_5 = mask_rho | wide.isnan(activation) | mask_activation | mask_rho_2 | wide.isnan(rho) | mask_activation_2
        cleared = wide.cleared(wide.void(cotangent * added_2, mask_5), mask_cotangent)
        results["grad activation"] = cleared
    if "grad rho" in call.want:
        total = wide.total(wide.where(mask_3, wide.constant(0), wide.constant(1)), -1)
        chosen = wide.where((~mask_3).any(-1, keepdims=True), total, wide.constant(0))
        total_2 = wide.total(wide.where(mask_4, wide.constant(0), wide.constant(1)), -1)
        chosen_2 = wide.where((~mask_4).any(-1, keepdims=True), total_2, wide.constant(0))
        difference = wide.total(log, -1) - wide.total(log_2, -1) + chosen - chosen_2
        cleared_2 = wide.cleared(wide.void(cotangent * difference, mask_2), mask_cotangent)
        results["grad rho"] = cleared_2
    return results


def _kl_sparsity_for_series(activation: rt.Balls, rho: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference_rho = wide.constant(1) - rho
    difference_activation = wide.constant(1) - activation
    if call.want & {"value", "grad rho"}:
        log = wide.log(rho / activation)
        log_2 = wide.log(difference_rho / difference_activation)
    if call.want & {"grad activation", "grad rho"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        added = wide.weighted(rho, log) + wide.weighted(difference_rho, log_2)
        results["value"] = wide.total(added, -1)
    if "grad activation" in call.want:
        difference = cotangent * difference_rho / difference_activation - cotangent * rho / activation
        results["grad activation"] = wide.where(mask_cotangent, wide.constant(0), difference)
    if "grad rho" in call.want:
        difference_2 = wide.total(wide.weighted(cotangent, log), -1) - wide.total(wide.weighted(cotangent, log_2), -1)
        chosen = wide.where(mask_cotangent, wide.constant(0), difference_2)
        results["grad rho"] = chosen
    return results


def _kl_sparsity_with_alternatives(activation: rt.Balls, rho: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    ratio = rho / wide.plus_zero(activation)
    difference_rho = wide.constant(1) - rho
    difference_activation = wide.constant(1) - activation
    ratio_2 = difference_rho / difference_activation
    mask_rho = rho < wide.constant(0)
    mask_rho_2 = rho > wide.constant(1)
    mask_activation = activation < wide.constant(0)
    mask_activation_2 = activation > wide.constant(1)
    if call.want & {"value", "grad rho"}:
        log = wide.log(ratio)
        log_2 = wide.log(ratio_2)
        difference = activation - rho
        mask = wide.absolute(difference / difference_activation) < wide.constant(1, 2)
        chosen = wide.where(mask, wide.log1p(-(difference / -difference_activation)), log_2)
        best = wide.best(log_2, chosen)
        mask_2 = (mask_activation | mask_activation_2).any(-1, keepdims=True)
        mask_3 = mask_rho | mask_rho_2 | mask_2
    if call.want & {"grad activation", "grad rho"}:
        mask_4 = wide.equal(rho, wide.constant(0)) & ~(ratio > wide.constant(0))
        mask_5 = wide.equal(difference_rho, wide.constant(0)) & ~(ratio_2 > wide.constant(0))
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        added = wide.weighted(rho, log) + wide.weighted(difference_rho, best)
        results["value"] = wide.void(wide.total(added, -1), mask_3)
    if "grad activation" in call.want:
        added_2 = wide.where(mask_4, wide.constant(0), -ratio) + wide.where(mask_5, wide.constant(0), ratio_2)
        mask_6 = mask_rho | wide.isnan(activation) | mask_activation | mask_rho_2 | wide.isnan(rho) | mask_activation_2
        cleared = wide.cleared(wide.void(cotangent * added_2, mask_6), mask_cotangent)
        results["grad activation"] = cleared
    if "grad rho" in call.want:
        total = wide.total(wide.where(mask_4, wide.constant(0), wide.constant(1)), -1)
        chosen_2 = wide.where((~mask_4).any(-1, keepdims=True), total, wide.constant(0))
        total_2 = wide.total(wide.where(mask_5, wide.constant(0), wide.constant(1)), -1)
        chosen_3 = wide.where((~mask_5).any(-1, keepdims=True), total_2, wide.constant(0))
        difference_2 = wide.total(log, -1) - wide.total(best, -1) + chosen_2 - chosen_3
        cleared_2 = wide.cleared(wide.void(cotangent * difference_2, mask_3), mask_cotangent)
        results["grad rho"] = cleared_2
    return results


kl_sparsity.for_series = _kl_sparsity_for_series
kl_sparsity.with_alternatives = _kl_sparsity_with_alternatives
kl_sparsity.report = rt.Report(
    rewrites=("xlogy", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1724,
            280.0,
            0.49,
            0,
            worst_input={
                "activation": [0.3003441131169919, 0.3003441131169919, 0.3003441131169919],
                "rho": 0.29680184766853945,
                "repeats along n_k": [1, 0, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            13000000000000.0,
            0.43,
            0,
            worst_input={
                "activation": [0.08844749532322685, 0.08844065075723824, 0.08844065075723893],
                "rho": 0.9999999999999993,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1036,
            9.0,
            0.45,
            0,
            worst_input={
                "activation": [0.21116944, 0.23524109, 0.23371029],
                "rho": 0.26043722,
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            317000.0,
            0.45,
            0,
            worst_input={
                "activation": [0.08474162, 0.08474162, 0.08474162],
                "rho": 0.99999994,
                "repeats along n_k": [1, 0, 0],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            431,
            1.84e+19,
            10.62,
            92,
            worst_input={
                "activation": [3.6379814321133357e-06, 0.3163904337669583, 3.0058003169219533e-174],
                "rho": 1.0,
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            0.42,
            2,
            worst_input={
                "activation": [0.1059423925424019, 1.0, 0.430793166003792],
                "rho": 1.0,
                "repeats along n_k": [1, 1, 998],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            259,
            4290000000.0,
            4.77,
            52,
            worst_input={
                "activation": [9.7307116e-23, 0.0027187294, 0.9999996],
                "rho": 1.0,
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            0.47,
            1,
            worst_input={"activation": [0.98913896, 1.0, 0.84615016], "rho": 1.0},
        ),
    ),
    careful_share=0.031,
)
