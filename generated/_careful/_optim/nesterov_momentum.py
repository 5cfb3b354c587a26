# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

from ... import _runtime as rt


def nesterov_momentum(gradient: rt.Balls, velocity: rt.Balls, learning_rate: rt.Balls, decay: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_decay = decay < wide.constant(0)
    mask_decay_2 = decay > wide.constant(1)
    if call.want & {"value 0", "grad gradient", "grad velocity", "grad learning_rate", "grad decay"}:
        mask_learning_rate = learning_rate < wide.constant(0)
    if call.want & {"value 0", "value 1", "grad learning_rate", "grad decay"}:
        added = gradient + decay * velocity
    if call.want & {"grad gradient", "grad velocity", "grad learning_rate", "grad decay"}:
        mask = wide.equal(cotangent_1, wide.constant(0)) & wide.equal(cotangent_0, wide.constant(0))
    if call.want & {"grad gradient", "grad velocity", "grad decay"}:
        product = cotangent_0 * decay * learning_rate
    if call.want & {"value 0", "grad learning_rate"}:
        added_2 = gradient + decay * added
    if call.want & {"value 0", "grad decay"}:
        mask_2 = mask_decay | mask_decay_2 | mask_learning_rate
    if call.want & {"grad gradient", "grad decay"}:
        product_2 = cotangent_0 * learning_rate
    if call.want & {"grad gradient", "grad velocity"}:
        mask_3 = mask_decay | wide.isnan(velocity) | mask_decay_2 | mask_learning_rate | wide.isnan(gradient)
    if call.want & {"grad velocity", "grad decay"}:
        difference = cotangent_1 - product
    if "value 0" in call.want:
        results["value 0"] = wide.void(-(learning_rate * added_2), mask_2)
    if "value 1" in call.want:
        results["value 1"] = wide.void(added, mask_decay | mask_decay_2)
    if "grad gradient" in call.want:
        cleared = wide.cleared(wide.void(cotangent_1 - product_2 - product, mask_3), mask)
        results["grad gradient"] = cleared
    if "grad velocity" in call.want:
        cleared_2 = wide.cleared(wide.void(decay * difference, mask_3), mask)
        results["grad velocity"] = cleared_2
    if "grad learning_rate" in call.want:
        mask_4 = mask_decay | mask_decay_2 | wide.isnan(learning_rate) | mask_learning_rate
        cleared_3 = wide.cleared(wide.void(-(cotangent_0 * added_2), mask_4), mask)
        results["grad learning_rate"] = cleared_3
    if "grad decay" in call.want:
        checked = wide.void(velocity * difference - product_2 * added, mask_2)
        results["grad decay"] = wide.cleared(checked, mask)
    return results


def _nesterov_momentum_for_series(gradient: rt.Balls, velocity: rt.Balls, learning_rate: rt.Balls, decay: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value 0", "value 1", "grad learning_rate", "grad decay"}:
        added = gradient + decay * velocity
    if call.want & {"grad gradient", "grad velocity", "grad learning_rate", "grad decay"}:
        mask_cotangent_0 = wide.equal(cotangent_0, wide.constant(0))
    if call.want & {"grad gradient", "grad velocity", "grad decay"}:
        mask_cotangent_1 = wide.equal(cotangent_1, wide.constant(0))
        mask = ~mask_cotangent_0 | ~mask_cotangent_1
        chosen = wide.where(mask_cotangent_1, wide.constant(0), cotangent_1)
        chosen_2 = wide.where(mask_cotangent_0, wide.constant(0), -(cotangent_0 * decay * learning_rate))
        added_2 = chosen + chosen_2
    if call.want & {"value 0", "grad learning_rate"}:
        added_3 = gradient + decay * added
    if call.want & {"grad gradient", "grad decay"}:
        product = cotangent_0 * learning_rate
    if "value 0" in call.want:
        results["value 0"] = -(learning_rate * added_3)
    if "value 1" in call.want:
        results["value 1"] = added
    if "grad gradient" in call.want:
        added_4 = wide.where(mask_cotangent_0, wide.constant(0), -product) + wide.where(mask, added_2, wide.constant(0))
        results["grad gradient"] = added_4
    if "grad velocity" in call.want:
        results["grad velocity"] = wide.where(mask, decay * added_2, wide.constant(0))
    if "grad learning_rate" in call.want:
        chosen_3 = wide.where(mask_cotangent_0, wide.constant(0), -(cotangent_0 * added_3))
        results["grad learning_rate"] = chosen_3
    if "grad decay" in call.want:
        chosen_4 = wide.where(mask_cotangent_0, wide.constant(0), -(product * added))
        added_5 = chosen_4 + wide.where(mask, velocity * added_2, wide.constant(0))
        results["grad decay"] = added_5
    return results


nesterov_momentum.for_series = _nesterov_momentum_for_series
nesterov_momentum.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            894.0,
            0.23,
            0,
            worst_input={
                "gradient": 0.7882231088064374,
                "velocity": -0.78868447349542,
                "learning_rate": 5.429381044815087e-08,
                "decay": 0.9992563925406703,
                "cotangent_0": 1.7521618626747189,
                "cotangent_1": -0.2767714110833698,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            190.0,
            0.24,
            0,
            worst_input={
                "gradient": 0.0,
                "velocity": -0.017430868283367523,
                "learning_rate": 1.2816183026627535,
                "decay": 0.588984885816675,
                "cotangent_0": 0.33655643701476495,
                "cotangent_1": 0.5097999249907834,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            177000.0,
            0.28,
            0,
            worst_input={
                "gradient": 3.7754436,
                "velocity": -3.775442,
                "learning_rate": 0.7418915,
                "decay": 0.9999998,
                "cotangent_0": -0.5087931,
                "cotangent_1": 0.47351226,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            563.0,
            0.27,
            0,
            worst_input={
                "gradient": 1.0000008,
                "velocity": -1.9999993,
                "learning_rate": 2.0000002,
                "decay": 0.99991006,
                "cotangent_0": 1.0,
                "cotangent_1": 0.0,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            56.0,
            0.21,
            0,
            worst_input={
                "gradient": -0.4736789655490434,
                "velocity": 3.1074492919355547,
                "learning_rate": 0.1302239517254156,
                "decay": 0.15134592873901484,
                "cotangent_0": 1.0,
                "cotangent_1": 0.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            190.0,
            0.23,
            0,
            worst_input={
                "gradient": 0.0,
                "velocity": -0.017430868283367523,
                "learning_rate": 1.2816183026627535,
                "decay": 0.588984885816675,
                "cotangent_0": 0.33655643701476495,
                "cotangent_1": 0.5097999249907834,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            563.0,
            0.29,
            0,
            worst_input={
                "gradient": 1.0000008,
                "velocity": -1.9999993,
                "learning_rate": 2.0000002,
                "decay": 0.99991006,
                "cotangent_0": 1.0,
                "cotangent_1": 0.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            563.0,
            0.27,
            0,
            worst_input={
                "gradient": 1.0000008,
                "velocity": -1.9999993,
                "learning_rate": 2.0000002,
                "decay": 0.99991006,
                "cotangent_0": 1.0,
                "cotangent_1": 0.0,
            },
        ),
    ),
)
