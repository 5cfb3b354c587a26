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
    if call.want & {"grad gradient", "grad velocity", "grad decay"}:
        product = cotangent_0 * decay * learning_rate
    if call.want & {"value 0", "grad learning_rate"}:
        added_2 = gradient + decay * added
    if call.want & {"value 0", "grad decay"}:
        mask = mask_decay | mask_decay_2 | mask_learning_rate
    if call.want & {"grad gradient", "grad decay"}:
        product_2 = cotangent_0 * learning_rate
    if call.want & {"grad gradient", "grad velocity"}:
        mask_2 = mask_decay | wide.isnan(velocity) | mask_decay_2 | mask_learning_rate | wide.isnan(gradient)
    if call.want & {"grad velocity", "grad decay"}:
        difference = cotangent_1 - product
    if "value 0" in call.want:
        results["value 0"] = wide.void(-(learning_rate * added_2), mask)
    if "value 1" in call.want:
        results["value 1"] = wide.void(added, mask_decay | mask_decay_2)
    if "grad gradient" in call.want:
        results["grad gradient"] = wide.void(cotangent_1 - product_2 - product, mask_2)
    if "grad velocity" in call.want:
        results["grad velocity"] = wide.void(decay * difference, mask_2)
    if "grad learning_rate" in call.want:
        mask_3 = mask_decay | mask_decay_2 | wide.isnan(learning_rate) | mask_learning_rate
        results["grad learning_rate"] = wide.void(-(cotangent_0 * added_2), mask_3)
    if "grad decay" in call.want:
        checked = wide.void(velocity * difference - product_2 * added, mask)
        results["grad decay"] = checked
    return results


nesterov_momentum.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            894.0,
            0.22,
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
            115.0,
            0.24,
            0,
            worst_input={
                "gradient": 0.8249181467532898,
                "velocity": 0.8249181467532898,
                "learning_rate": 1.6498362934935475,
                "decay": 0.9578462726214169,
                "cotangent_0": -0.5665334072363943,
                "cotangent_1": -0.8900478859985377,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            177000.0,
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
            16.0,
            0.24,
            0,
            worst_input={
                "gradient": 1.682518431528744,
                "velocity": 3.490410716413028,
                "learning_rate": 3.490410716414402,
                "decay": 0.41473773881972403,
                "cotangent_0": 1.244667588912082,
                "cotangent_1": 1.8462861866696803,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            563.0,
            0.26,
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
            0.26,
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
