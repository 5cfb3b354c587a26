# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

from ... import _runtime as rt


def momentum(gradient: rt.Balls, velocity: rt.Balls, learning_rate: rt.Balls, decay: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_decay = decay < wide.constant(0)
    mask_decay_2 = decay > wide.constant(1)
    if call.want & {"value 0", "grad gradient", "grad velocity", "grad learning_rate", "grad decay"}:
        mask_learning_rate = learning_rate < wide.constant(0)
    if call.want & {"grad gradient", "grad velocity", "grad learning_rate", "grad decay"}:
        mask = wide.equal(cotangent_1, wide.constant(0)) & wide.equal(cotangent_0, wide.constant(0))
    if call.want & {"value 0", "value 1", "grad learning_rate"}:
        added = gradient + decay * velocity
    if call.want & {"grad gradient", "grad velocity", "grad decay"}:
        difference = cotangent_1 - cotangent_0 * learning_rate
        mask_gradient = wide.isnan(gradient)
    if call.want & {"grad gradient", "grad decay"}:
        mask_decay_3 = wide.isnan(decay)
    if call.want & {"grad gradient", "grad velocity"}:
        mask_velocity = wide.isnan(velocity)
    if "value 0" in call.want:
        checked = wide.void(-(learning_rate * added), mask_decay | mask_decay_2 | mask_learning_rate)
        results["value 0"] = checked
    if "value 1" in call.want:
        results["value 1"] = wide.void(added, mask_decay | mask_decay_2)
    if "grad gradient" in call.want:
        mask_2 = mask_decay | mask_decay_3 | mask_velocity | mask_decay_2 | mask_learning_rate | mask_gradient
        results["grad gradient"] = wide.cleared(wide.void(difference, mask_2), mask)
    if "grad velocity" in call.want:
        mask_3 = mask_decay | mask_velocity | mask_decay_2 | mask_learning_rate | mask_gradient
        cleared = wide.cleared(wide.void(decay * difference, mask_3), mask)
        results["grad velocity"] = cleared
    if "grad learning_rate" in call.want:
        mask_4 = mask_decay | mask_decay_2 | wide.isnan(learning_rate) | mask_learning_rate
        cleared_2 = wide.cleared(wide.void(-(cotangent_0 * added), mask_4), mask)
        results["grad learning_rate"] = cleared_2
    if "grad decay" in call.want:
        mask_5 = mask_decay | mask_decay_3 | mask_decay_2 | mask_learning_rate | mask_gradient
        cleared_3 = wide.cleared(wide.void(velocity * difference, mask_5), mask)
        results["grad decay"] = cleared_3
    return results


def _momentum_for_series(gradient: rt.Balls, velocity: rt.Balls, learning_rate: rt.Balls, decay: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad gradient", "grad velocity", "grad learning_rate", "grad decay"}:
        mask_cotangent_0 = wide.equal(cotangent_0, wide.constant(0))
    if call.want & {"value 0", "value 1", "grad learning_rate"}:
        added = gradient + decay * velocity
    if call.want & {"grad gradient", "grad velocity", "grad decay"}:
        mask_cotangent_1 = wide.equal(cotangent_1, wide.constant(0))
        mask = ~mask_cotangent_0 | ~mask_cotangent_1
        chosen = wide.where(mask_cotangent_1, wide.constant(0), cotangent_1)
        chosen_2 = wide.where(mask_cotangent_0, wide.constant(0), -(cotangent_0 * learning_rate))
        added_2 = chosen + chosen_2
    if "value 0" in call.want:
        results["value 0"] = -(learning_rate * added)
    if "value 1" in call.want:
        results["value 1"] = added
    if "grad gradient" in call.want:
        results["grad gradient"] = wide.where(mask, added_2, wide.constant(0))
    if "grad velocity" in call.want:
        results["grad velocity"] = wide.where(mask, decay * added_2, wide.constant(0))
    if "grad learning_rate" in call.want:
        chosen_3 = wide.where(mask_cotangent_0, wide.constant(0), -(cotangent_0 * added))
        results["grad learning_rate"] = chosen_3
    if "grad decay" in call.want:
        results["grad decay"] = wide.where(mask, velocity * added_2, wide.constant(0))
    return results


momentum.for_series = _momentum_for_series
momentum.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1630.0,
            0.25,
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
            1570.0,
            0.2,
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
            "value",
            "float32",
            1056,
            262000.0,
            0.27,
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
            180000.0,
            0.23,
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
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            58.0,
            0.26,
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
            56.0,
            0.19,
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
            "value",
            "float32",
            264,
            25.0,
            0.25,
            0,
            worst_input={
                "gradient": 0.6423437,
                "velocity": -0.8863246,
                "learning_rate": 1.6806864,
                "decay": 0.7362338,
                "cotangent_0": 0.0,
                "cotangent_1": 1.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            12.0,
            0.23,
            0,
            worst_input={
                "gradient": 0.5000002,
                "velocity": 0.5000001,
                "learning_rate": 0.5000001,
                "decay": 5.2954487e-08,
                "cotangent_0": -0.97692835,
                "cotangent_1": -0.4848454,
            },
        ),
    ),
)
