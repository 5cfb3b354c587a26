# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

from ... import _runtime as rt


def adagrad(gradient: rt.Balls, squares: rt.Balls, learning_rate: rt.Balls, epsilon: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = squares + gradient ** 2
    mask_squares = squares < wide.constant(0)
    if call.want & {"value 0", "grad gradient", "grad squares", "grad learning_rate", "grad epsilon"}:
        sqrt = wide.sqrt(added)
        added_2 = epsilon + sqrt
        mask_epsilon = epsilon < wide.constant(0)
        mask_learning_rate = learning_rate < wide.constant(0)
    if call.want & {"value 0", "grad gradient", "grad squares", "grad epsilon"}:
        mask = mask_epsilon | mask_squares | mask_learning_rate
    if call.want & {"grad gradient", "grad squares", "grad learning_rate", "grad epsilon"}:
        mask_2 = wide.equal(cotangent_1, wide.constant(0)) & wide.equal(cotangent_0, wide.constant(0))
    if call.want & {"grad gradient", "grad squares", "grad epsilon"}:
        square = added_2 ** 2
    if call.want & {"grad gradient", "grad squares"}:
        product = wide.constant(1, 2) * cotangent_0 * gradient * learning_rate
        added_3 = cotangent_1 + product / (sqrt * square)
    if call.want & {"grad learning_rate", "grad epsilon"}:
        product_2 = cotangent_0 * gradient
    if "value 0" in call.want:
        results["value 0"] = wide.void(-(gradient * learning_rate / added_2), mask)
    if "value 1" in call.want:
        results["value 1"] = wide.void(added, mask_squares)
    if "grad gradient" in call.want:
        difference = wide.constant(2) * gradient * added_3 - cotangent_0 * learning_rate / added_2
        results["grad gradient"] = wide.cleared(wide.void(difference, mask), mask_2)
    if "grad squares" in call.want:
        results["grad squares"] = wide.cleared(wide.void(added_3, mask), mask_2)
    if "grad learning_rate" in call.want:
        mask_3 = mask_epsilon | mask_squares | wide.isnan(learning_rate) | mask_learning_rate
        cleared = wide.cleared(wide.void(-(product_2 / added_2), mask_3), mask_2)
        results["grad learning_rate"] = cleared
    if "grad epsilon" in call.want:
        cleared_2 = wide.cleared(wide.void(product_2 * learning_rate / square, mask), mask_2)
        results["grad epsilon"] = cleared_2
    return results


def _adagrad_for_series(gradient: rt.Balls, squares: rt.Balls, learning_rate: rt.Balls, epsilon: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = squares + gradient ** 2
    if call.want & {"value 0", "grad gradient", "grad squares", "grad learning_rate", "grad epsilon"}:
        sqrt = wide.sqrt(added)
        added_2 = epsilon + sqrt
    if call.want & {"grad gradient", "grad squares", "grad learning_rate", "grad epsilon"}:
        mask_cotangent_0 = wide.equal(cotangent_0, wide.constant(0))
    if call.want & {"grad gradient", "grad squares", "grad epsilon"}:
        square = added_2 ** 2
    if call.want & {"grad gradient", "grad squares"}:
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
        chosen_4 = wide.where(mask, wide.constant(2) * gradient * added_3, wide.constant(0))
        results["grad gradient"] = chosen_3 + chosen_4
    if "grad squares" in call.want:
        results["grad squares"] = wide.where(mask, added_3, wide.constant(0))
    if "grad learning_rate" in call.want:
        chosen_5 = wide.where(mask_cotangent_0, wide.constant(0), -(product_2 / added_2))
        results["grad learning_rate"] = chosen_5
    if "grad epsilon" in call.want:
        chosen_6 = wide.where(mask_cotangent_0, wide.constant(0), product_2 * learning_rate / square)
        results["grad epsilon"] = chosen_6
    return results


def _adagrad_with_alternatives(gradient: rt.Balls, squares: rt.Balls, learning_rate: rt.Balls, epsilon: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    square_gradient = gradient ** 2
    added = squares + square_gradient
    mask_squares = squares < wide.constant(0)
    if call.want & {"value 0", "grad gradient", "grad squares", "grad learning_rate", "grad epsilon"}:
        sqrt = wide.sqrt(added)
        added_2 = epsilon + sqrt
        mask_epsilon = epsilon < wide.constant(0)
        mask_learning_rate = learning_rate < wide.constant(0)
    if call.want & {"value 0", "grad gradient", "grad squares", "grad epsilon"}:
        mask = mask_epsilon | mask_squares | mask_learning_rate
    if call.want & {"grad gradient", "grad squares", "grad learning_rate", "grad epsilon"}:
        mask_2 = wide.equal(cotangent_1, wide.constant(0)) & wide.equal(cotangent_0, wide.constant(0))
    if call.want & {"grad gradient", "grad squares", "grad epsilon"}:
        square = added_2 ** 2
    if call.want & {"grad gradient", "grad squares"}:
        product = wide.constant(1, 2) * cotangent_0 * gradient * learning_rate
        added_3 = cotangent_1 + product / (sqrt * square)
    if call.want & {"grad learning_rate", "grad epsilon"}:
        product_2 = cotangent_0 * gradient
    if "value 0" in call.want:
        results["value 0"] = wide.void(-(gradient * learning_rate / added_2), mask)
    if "value 1" in call.want:
        results["value 1"] = wide.void(added, mask_squares)
    if "grad gradient" in call.want:
        product_3 = cotangent_0 * learning_rate
        difference = wide.constant(2) * gradient * added_3 - product_3 / added_2
        product_cotangent_1 = wide.constant(2) * cotangent_1
        square_squares = squares ** 2
        square_2 = square_gradient ** 2
        added_4 = -(product_cotangent_1 * gradient * square_squares) + -(product_cotangent_1 * (square_2 * gradient))
        added_5 = added_4 + cotangent_0 * epsilon * square_gradient * learning_rate
        product_4 = wide.constant(2) * cotangent_0 * epsilon * learning_rate * squares
        product_5 = square_gradient * gradient
        added_6 = added_5 + product_4 + -(wide.constant(4) * cotangent_1 * product_5 * squares)
        product_cotangent_1_2 = wide.constant(6) * cotangent_1
        square_epsilon = epsilon ** 2
        product_6 = product_cotangent_1_2 * square_epsilon
        product_7 = product_cotangent_1_2 * epsilon
        added_7 = -(product_6 * product_5) + -(product_7 * product_5 * sqrt)
        added_8 = added_7 + cotangent_0 * square_epsilon * learning_rate * sqrt
        added_9 = added_8 + -(product_7 * gradient * squares * sqrt) + product_3 * squares * sqrt
        product_8 = square_epsilon * epsilon
        added_10 = added_9 + -(product_cotangent_1 * product_8 * gradient * sqrt)
        product_9 = wide.constant(3) * square_epsilon
        added_11 = product_9 * square_gradient + product_9 * squares + square_2
        added_12 = added_11 + wide.constant(2) * square_gradient * squares + square_squares
        product_epsilon = wide.constant(3) * epsilon
        added_13 = added_12 + product_epsilon * square_gradient * sqrt + product_8 * sqrt
        ratio = (added_6 + -(product_6 * gradient * squares) + added_10) / (added_13 + product_epsilon * squares * sqrt)
        cleared = wide.cleared(wide.void(wide.best(difference, -ratio), mask), mask_2)
        results["grad gradient"] = cleared
    if "grad squares" in call.want:
        results["grad squares"] = wide.cleared(wide.void(added_3, mask), mask_2)
    if "grad learning_rate" in call.want:
        mask_3 = mask_epsilon | mask_squares | wide.isnan(learning_rate) | mask_learning_rate
        cleared_2 = wide.cleared(wide.void(-(product_2 / added_2), mask_3), mask_2)
        results["grad learning_rate"] = cleared_2
    if "grad epsilon" in call.want:
        cleared_3 = wide.cleared(wide.void(product_2 * learning_rate / square, mask), mask_2)
        results["grad epsilon"] = cleared_3
    return results


adagrad.for_series = _adagrad_for_series
adagrad.with_alternatives = _adagrad_with_alternatives
adagrad.report = rt.Report(
    rewrites=("common denominator",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.21,
            0,
            worst_input={
                "gradient": -2.8624534975548124,
                "squares": 3.5614483694668557,
                "learning_rate": 1.3060151354329368,
                "epsilon": 0.8936289689945452,
                "cotangent_0": 0.3793930537424813,
                "cotangent_1": -0.950669718893742,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            20.0,
            0.33,
            0,
            worst_input={
                "gradient": -0.5301955866430378,
                "squares": 6.391039002043118e-06,
                "learning_rate": 215.74288597453202,
                "epsilon": 0.10374394490458799,
                "cotangent_0": 1.0,
                "cotangent_1": 0.0,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.22,
            0,
            worst_input={
                "gradient": 0.34906405,
                "squares": 1.0320814,
                "learning_rate": 0.4759741,
                "epsilon": 1.9570841,
                "cotangent_0": -0.34294426,
                "cotangent_1": -0.7155336,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            35.0,
            0.34,
            0,
            worst_input={
                "gradient": -0.5638209,
                "squares": 2.2814388,
                "learning_rate": 109.78758,
                "epsilon": 2.5965092,
                "cotangent_0": -1.0448376,
                "cotangent_1": -1.0829785,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            2.77,
            38,
            worst_input={
                "gradient": 2.7599468314449542e+290,
                "squares": 1.5200663267792658e+41,
                "learning_rate": 4.707438935321841e+64,
                "epsilon": 8.781499027627794e-206,
                "cotangent_0": 1.0,
                "cotangent_1": 0.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            3.48,
            53,
            worst_input={
                "gradient": 2.7599468314449542e+290,
                "squares": 1.5200663267792658e+41,
                "learning_rate": 4.707438935321841e+64,
                "epsilon": 8.781499027627794e-206,
                "cotangent_0": 1.0,
                "cotangent_1": 0.0,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            1.28,
            18,
            worst_input={
                "gradient": -1.4327474e+31,
                "squares": 525336800000000.0,
                "learning_rate": 7152229000000000.0,
                "epsilon": 5.566633e-12,
                "cotangent_0": -0.93571866,
                "cotangent_1": -1.0038532,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            1.61,
            24,
            worst_input={
                "gradient": -1.5417059e-25,
                "squares": 1.0116429e-33,
                "learning_rate": 2.832663e-35,
                "epsilon": 5.432858e-33,
                "cotangent_0": 0.54192823,
                "cotangent_1": 0.9181817,
            },
        ),
    ),
    careful_share=0.024,
)
