# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

from ... import _runtime as rt


def rmsprop(gradient: rt.Balls, squares: rt.Balls, learning_rate: rt.Balls, decay: rt.Balls, epsilon: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    square_gradient = gradient ** 2
    difference_decay = wide.constant(1) - decay
    added = decay * squares + square_gradient * difference_decay
    mask_decay = decay < wide.constant(0)
    mask_squares = squares < wide.constant(0)
    mask_decay_2 = decay > wide.constant(1)
    if call.want & {"value 0", "grad gradient", "grad squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        sqrt = wide.sqrt(added)
        added_2 = epsilon + sqrt
        mask_epsilon = epsilon < wide.constant(0)
        mask_learning_rate = learning_rate < wide.constant(0)
    if call.want & {"value 0", "grad gradient", "grad squares", "grad decay", "grad epsilon"}:
        mask = mask_decay | mask_epsilon | mask_squares | mask_decay_2 | mask_learning_rate
    if call.want & {"grad gradient", "grad squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        mask_2 = wide.equal(cotangent_1, wide.constant(0)) & wide.equal(cotangent_0, wide.constant(0))
    if call.want & {"grad gradient", "grad squares", "grad decay", "grad epsilon"}:
        square = added_2 ** 2
    if call.want & {"grad gradient", "grad squares", "grad decay"}:
        product = wide.constant(1, 2) * cotangent_0 * gradient * learning_rate
        added_3 = cotangent_1 + product / (sqrt * square)
    if call.want & {"grad learning_rate", "grad epsilon"}:
        product_2 = cotangent_0 * gradient
    if "value 0" in call.want:
        results["value 0"] = wide.void(-(gradient * learning_rate / added_2), mask)
    if "value 1" in call.want:
        checked = wide.void(added, mask_decay | mask_squares | mask_decay_2)
        results["value 1"] = checked
    if "grad gradient" in call.want:
        difference = wide.constant(2) * gradient * difference_decay * added_3 - cotangent_0 * learning_rate / added_2
        results["grad gradient"] = wide.cleared(wide.void(difference, mask), mask_2)
    if "grad squares" in call.want:
        results["grad squares"] = wide.cleared(wide.void(decay * added_3, mask), mask_2)
    if "grad learning_rate" in call.want:
        mask_3 = mask_decay | mask_epsilon | mask_squares | mask_decay_2 | wide.isnan(learning_rate) | mask_learning_rate
        cleared = wide.cleared(wide.void(-(product_2 / added_2), mask_3), mask_2)
        results["grad learning_rate"] = cleared
    if "grad decay" in call.want:
        cleared_2 = wide.cleared(wide.void((squares - square_gradient) * added_3, mask), mask_2)
        results["grad decay"] = cleared_2
    if "grad epsilon" in call.want:
        cleared_3 = wide.cleared(wide.void(product_2 * learning_rate / square, mask), mask_2)
        results["grad epsilon"] = cleared_3
    return results


def _rmsprop_for_series(gradient: rt.Balls, squares: rt.Balls, learning_rate: rt.Balls, decay: rt.Balls, epsilon: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    square_gradient = gradient ** 2
    difference_decay = wide.constant(1) - decay
    added = decay * squares + square_gradient * difference_decay
    if call.want & {"value 0", "grad gradient", "grad squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        sqrt = wide.sqrt(added)
        added_2 = epsilon + sqrt
    if call.want & {"grad gradient", "grad squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        mask_cotangent_0 = wide.equal(cotangent_0, wide.constant(0))
    if call.want & {"grad gradient", "grad squares", "grad decay", "grad epsilon"}:
        square = added_2 ** 2
    if call.want & {"grad gradient", "grad squares", "grad decay"}:
        mask_cotangent_1 = wide.equal(cotangent_1, wide.constant(0))
        mask = ~mask_cotangent_0 | ~mask_cotangent_1
        chosen = wide.where(mask_cotangent_1, wide.constant(0), cotangent_1)
        product = wide.constant(1, 2) * cotangent_0 * gradient * learning_rate
        chosen_2 = wide.where(mask_cotangent_0, wide.constant(0), product / (sqrt * square))
        added_3 = chosen + chosen_2
    if call.want & {"grad learning_rate", "grad epsilon"}:
        product_2 = cotangent_0 * gradient
    if "value 0" in call.want:
        results["value 0"] = -(gradient * learning_rate / added_2)
    if "value 1" in call.want:
        results["value 1"] = added
    if "grad gradient" in call.want:
        chosen_3 = wide.where(mask_cotangent_0, wide.constant(0), -(cotangent_0 * learning_rate / added_2))
        chosen_4 = wide.where(mask, wide.constant(2) * gradient * difference_decay * added_3, wide.constant(0))
        results["grad gradient"] = chosen_3 + chosen_4
    if "grad squares" in call.want:
        results["grad squares"] = wide.where(mask, decay * added_3, wide.constant(0))
    if "grad learning_rate" in call.want:
        chosen_5 = wide.where(mask_cotangent_0, wide.constant(0), -(product_2 / added_2))
        results["grad learning_rate"] = chosen_5
    if "grad decay" in call.want:
        chosen_6 = wide.where(mask, squares * added_3 - square_gradient * added_3, wide.constant(0))
        results["grad decay"] = chosen_6
    if "grad epsilon" in call.want:
        chosen_7 = wide.where(mask_cotangent_0, wide.constant(0), product_2 * learning_rate / square)
        results["grad epsilon"] = chosen_7
    return results


def _rmsprop_with_alternatives(gradient: rt.Balls, squares: rt.Balls, learning_rate: rt.Balls, decay: rt.Balls, epsilon: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    square_gradient = gradient ** 2
    difference_decay = wide.constant(1) - decay
    added = decay * squares + square_gradient * difference_decay
    mask_decay = decay < wide.constant(0)
    mask_squares = squares < wide.constant(0)
    mask_decay_2 = decay > wide.constant(1)
    if call.want & {"value 0", "grad gradient", "grad squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        sqrt = wide.sqrt(added)
        added_2 = epsilon + sqrt
        mask_epsilon = epsilon < wide.constant(0)
        mask_learning_rate = learning_rate < wide.constant(0)
    if call.want & {"value 0", "grad gradient", "grad squares", "grad decay", "grad epsilon"}:
        mask = mask_decay | mask_epsilon | mask_squares | mask_decay_2 | mask_learning_rate
    if call.want & {"grad gradient", "grad squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        mask_2 = wide.equal(cotangent_1, wide.constant(0)) & wide.equal(cotangent_0, wide.constant(0))
    if call.want & {"grad gradient", "grad squares", "grad decay", "grad epsilon"}:
        square = added_2 ** 2
    if call.want & {"grad gradient", "grad squares", "grad decay"}:
        product = wide.constant(1, 2) * cotangent_0 * gradient * learning_rate
        added_3 = cotangent_1 + product / (sqrt * square)
    if call.want & {"grad learning_rate", "grad epsilon"}:
        product_2 = cotangent_0 * gradient
    if "value 0" in call.want:
        results["value 0"] = wide.void(-(gradient * learning_rate / added_2), mask)
    if "value 1" in call.want:
        checked = wide.void(added, mask_decay | mask_squares | mask_decay_2)
        results["value 1"] = checked
    if "grad gradient" in call.want:
        difference = wide.constant(2) * gradient * difference_decay * added_3 - cotangent_0 * learning_rate / added_2
        product_cotangent_1 = wide.constant(2) * cotangent_1
        square_2 = square_gradient ** 2
        product_3 = square_2 * gradient
        square_decay = decay ** 2
        square_squares = squares ** 2
        product_4 = product_cotangent_1 * square_decay * gradient * square_squares
        product_5 = square_gradient * gradient
        product_6 = wide.constant(8) * cotangent_1 * square_decay * product_5
        added_4 = -(product_cotangent_1 * product_3) + -product_4 + product_6 * squares
        product_cotangent_1_2 = wide.constant(6) * cotangent_1
        product_7 = product_cotangent_1_2 * decay
        square_epsilon = epsilon ** 2
        added_5 = added_4 + -(product_7 * square_epsilon * gradient * squares)
        added_6 = added_5 + cotangent_0 * epsilon * square_gradient * learning_rate
        product_8 = product_cotangent_1_2 * square_decay
        product_9 = product_8 * square_epsilon
        product_10 = wide.constant(2) * cotangent_0 * decay * epsilon * learning_rate
        product_cotangent_1_3 = wide.constant(4) * cotangent_1
        product_11 = square_decay * decay
        negated = -(product_cotangent_1_3 * product_11 * product_5 * squares)
        added_7 = product_10 * squares + negated + product_9 * gradient * squares
        product_12 = product_cotangent_1 * product_11
        added_8 = added_7 + product_12 * gradient * square_squares + -(product_8 * product_3)
        added_9 = added_8 + -(product_cotangent_1_3 * decay * product_5 * squares)
        added_10 = added_6 + -(product_9 * product_5) + (added_9 + product_7 * product_3)
        product_13 = wide.constant(12) * cotangent_1 * decay
        added_11 = product_13 * square_epsilon * product_5 + -(product_cotangent_1_2 * square_epsilon * product_5)
        product_14 = cotangent_0 * decay
        negated_2 = -(product_14 * epsilon * square_gradient * learning_rate)
        product_15 = product_8 * epsilon
        added_12 = added_11 + negated_2 + product_12 * product_3 + -(product_15 * product_5 * sqrt)
        added_13 = added_12 + -(product_7 * epsilon * gradient * squares * sqrt)
        added_14 = -(product_cotangent_1_2 * epsilon * product_5 * sqrt) + product_15 * gradient * squares * sqrt
        product_16 = square_epsilon * epsilon
        added_15 = added_14 + product_14 * learning_rate * squares * sqrt + -(product_cotangent_1 * product_16 * gradient * sqrt)
        product_17 = product_cotangent_1 * decay * product_16 * gradient * sqrt
        added_16 = added_15 + product_13 * epsilon * product_5 * sqrt + product_17
        added_17 = added_16 + cotangent_0 * square_epsilon * learning_rate * sqrt
        added_18 = wide.constant(3) * square_epsilon * square_gradient + square_2
        product_18 = wide.constant(2) * square_decay * square_gradient * squares
        added_19 = added_18 + square_decay * square_2 + -product_18 + square_decay * square_squares
        product_decay = wide.constant(3) * decay
        product_19 = product_decay * square_epsilon
        product_decay_2 = wide.constant(2) * decay
        added_20 = product_decay_2 * square_gradient * squares + -(product_19 * square_gradient)
        product_20 = product_decay * epsilon
        added_21 = added_20 + -(product_decay_2 * square_2) + -(product_20 * square_gradient * sqrt)
        added_22 = added_21 + product_16 * sqrt + product_20 * squares * sqrt
        added_23 = added_22 + wide.constant(3) * epsilon * square_gradient * sqrt
        ratio = (added_10 + (added_13 + added_17)) / (added_19 + product_19 * squares + added_23)
        cleared = wide.cleared(wide.void(wide.best(difference, -ratio), mask), mask_2)
        results["grad gradient"] = cleared
    if "grad squares" in call.want:
        results["grad squares"] = wide.cleared(wide.void(decay * added_3, mask), mask_2)
    if "grad learning_rate" in call.want:
        mask_3 = mask_decay | mask_epsilon | mask_squares | mask_decay_2 | wide.isnan(learning_rate) | mask_learning_rate
        cleared_2 = wide.cleared(wide.void(-(product_2 / added_2), mask_3), mask_2)
        results["grad learning_rate"] = cleared_2
    if "grad decay" in call.want:
        cleared_3 = wide.cleared(wide.void((squares - square_gradient) * added_3, mask), mask_2)
        results["grad decay"] = cleared_3
    if "grad epsilon" in call.want:
        cleared_4 = wide.cleared(wide.void(product_2 * learning_rate / square, mask), mask_2)
        results["grad epsilon"] = cleared_4
    return results


rmsprop.for_series = _rmsprop_for_series
rmsprop.with_alternatives = _rmsprop_with_alternatives
rmsprop.report = rt.Report(
    rewrites=("common denominator",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.27,
            0,
            worst_input={
                "gradient": 0.15722538987459206,
                "squares": 3.746960546682751,
                "learning_rate": 2.424332366899601,
                "decay": 0.6087880351081262,
                "epsilon": 0.14919289053734136,
                "cotangent_0": -0.5988222949797004,
                "cotangent_1": -0.25899118743051314,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            124000.0,
            0.36,
            0,
            worst_input={
                "gradient": -0.9999987269956614,
                "squares": 0.9999999999559196,
                "learning_rate": 0.9999999999559178,
                "decay": 0.4757590951883455,
                "epsilon": 1.0028253671705984,
                "cotangent_0": 0.0,
                "cotangent_1": 1.0,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            3.0,
            0.28,
            0,
            worst_input={
                "gradient": 1.9978411,
                "squares": 0.9999998,
                "learning_rate": 0.5000002,
                "decay": 0.99999964,
                "epsilon": 8.671728e-05,
                "cotangent_0": 0.0,
                "cotangent_1": 1.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            147.0,
            0.4,
            0,
            worst_input={
                "gradient": 0.24443454,
                "squares": 0.00063716946,
                "learning_rate": 0.19473934,
                "decay": 0.15524438,
                "epsilon": 7.10303e-06,
                "cotangent_0": 0.7346781,
                "cotangent_1": -1.518515,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            2.13,
            27,
            worst_input={
                "gradient": 6.861216302748486e+160,
                "squares": 7.781238612960687e+32,
                "learning_rate": 1.244515952633613e+196,
                "decay": 1.1604656335077129e-97,
                "epsilon": 2.607279154752713e-220,
                "cotangent_0": 1.0,
                "cotangent_1": 0.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            3.83,
            56,
            worst_input={
                "gradient": -4.618098603828068e-237,
                "squares": 9.754686329599207e-274,
                "learning_rate": 5.8448920810914315e+65,
                "decay": 3.339080816363439e-142,
                "epsilon": 1.2929180424873514e+181,
                "cotangent_0": -0.5640279867804004,
                "cotangent_1": 0.470883557013836,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            1.12,
            14,
            worst_input={
                "gradient": -7.605708e+34,
                "squares": 2.2832163e-29,
                "learning_rate": 3.6561163e+25,
                "decay": 4.965756e-29,
                "epsilon": 2.0054952e-07,
                "cotangent_0": 1.0,
                "cotangent_1": 0.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            1.94,
            33,
            worst_input={
                "gradient": 1.6048464e+34,
                "squares": 2.9291414e-25,
                "learning_rate": 6.444917e-11,
                "decay": 9.34718e-22,
                "epsilon": 1.2569148e-34,
                "cotangent_0": 1.0,
                "cotangent_1": 0.0,
            },
        ),
    ),
    careful_share=0.031,
)
