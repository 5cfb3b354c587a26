# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "rmsprop",
        (
            rt.Argument("gradient"),
            rt.Argument("squares", domain=rt.Domain(lo=0.0, ends="[)")),
            rt.Argument("learning_rate", domain=rt.Domain(lo=0.0, ends="[)"), default=0.01),
            rt.Argument("decay", domain=rt.Domain(lo=0.0, hi=1.0, ends="[)"), default=0.99),
            rt.Argument("epsilon", domain=rt.Domain(lo=0.0, ends="()"), default=1e-08),
        ),
        outputs=((), ()),
        returns_tuple=True,
    ),
    rt.Built("numpy", "optim", "rmsprop"),
)
def rmsprop(gradient: rt.Array, squares: rt.Array, learning_rate: rt.Array, decay: rt.Array, epsilon: rt.Array, cotangent_0: rt.Array, cotangent_1: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """A step scaled by the root of a running mean of squared gradients, and that mean.

    Arguments:
        gradient: shape (...), in [-inf, inf]
        squares: shape (...), in [0, inf)
        learning_rate: shape (...), in [0, inf), default 0.01
        decay: shape (...), in [0, 1), default 0.99
        epsilon: shape (...), in (0, inf), default 1e-08

    Returns:
        shape (...)
        shape (...)
    """
    results: dict[str, object] = {}
    product = decay * squares
    square_gradient = np.square(gradient)
    difference_decay = 1.0 - decay
    added = product + square_gradient * difference_decay
    mask_decay = decay < 0.0
    mask_squares = squares < 0.0
    mask_decay_2 = decay > 1.0
    magnitude = np.abs(added)
    if call.want & {"value 0", "grad gradient", "grad squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        sqrt = np.sqrt(added)
        added_2 = epsilon + sqrt
        mask_epsilon = epsilon < 0.0
        mask_learning_rate = learning_rate < 0.0
        mask_gradient = gradient == 0.0
        mask_squares_2 = squares == 0.0
        mask = difference_decay == 0.0
        mask_2 = ((decay == 0.0) | mask_squares_2) & (mask_gradient | mask)
        product_2 = call.tiny * 1048576.0
        mask_3 = mask_2 | ((product_2 < np.abs(product)) & (added == 0.0))
        mask_4 = (magnitude < call.tiny) & ~mask_3
    if call.want & {"value 0", "grad gradient", "grad squares", "grad decay", "grad epsilon"}:
        mask_learning_rate_2 = learning_rate == 0.0
    if call.want & {"grad gradient", "grad squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        mask_cotangent_0 = cotangent_0 == 0.0
        mask_5 = ~(mask_gradient | mask_cotangent_0)
        mask_cotangent_1 = cotangent_1 == 0.0
        mask_6 = mask_cotangent_1 & mask_cotangent_0
    if call.want & {"grad gradient", "grad squares", "grad decay", "grad epsilon"}:
        square = np.square(added_2)
        mask_7 = np.abs(learning_rate) > 256.0
        product_3 = call.tiny * 256.0
        mask_8 = mask_learning_rate_2 | mask_gradient | mask_cotangent_0
        mask_9 = ~mask_8
        mask_10 = added_2 == 0.0
        mask_11 = ~mask_10
        magnitude_2 = np.abs(square)
        mask_12 = magnitude_2 < call.tiny
    if call.want & {"value 0", "grad gradient", "grad learning_rate"}:
        magnitude_3 = np.abs(added_2)
        mask_13 = magnitude_3 < 0.00390625
        mask_14 = ~(magnitude_3 < np.inf)
    if call.want & {"grad gradient", "grad squares", "grad decay"}:
        product_cotangent_0 = 0.5 * cotangent_0
        product_4 = product_cotangent_0 * gradient
        product_5 = product_4 * learning_rate
        product_6 = sqrt * square
        ratio = product_5 / product_6
        added_3 = cotangent_1 + ratio
        mask_15 = (np.abs(gradient) > 256.0) & ~mask_cotangent_0 & (np.abs(product_cotangent_0) < call.tiny)
        mask_16 = mask_7 & mask_5 & (np.abs(product_4) < product_3)
        mask_17 = mask_9 & (np.abs(product_5) < call.tiny * 65536.0)
        mask_18 = (np.abs(sqrt) > 256.0) & mask_11 & mask_12
        magnitude_4 = np.abs(product_6)
        mask_19 = ~((sqrt == 0.0) | mask_10) & (magnitude_4 < product_3)
        mask_20 = ~(magnitude_4 < np.inf)
        magnitude_5 = np.abs(added_3)
        mask_21 = 262144.0 * call.slack * magnitude_5 < np.abs(ratio)
    if call.want & {"grad gradient", "grad decay"}:
        mask_22 = magnitude_5 > 256.0
        mask_23 = (mask_cotangent_1 & mask_8) | ((product_2 < np.abs(cotangent_1)) & (added_3 == 0.0))
        mask_24 = (magnitude_5 < call.tiny * 524288.0) & ~mask_23
    if call.want & {"grad learning_rate", "grad epsilon"}:
        product_7 = cotangent_0 * gradient
        mask_25 = np.abs(product_7) < call.tiny
    if "value 0" in call.want:
        product_8 = gradient * learning_rate
        negated = -(product_8 / added_2)
        mask_26 = (np.abs(product_8) < call.tiny) & ~(mask_learning_rate_2 | mask_gradient) & mask_13
        mask_27 = mask_decay | mask_epsilon | mask_squares | mask_decay_2 | mask_learning_rate | mask_26 | mask_14 | mask_4 | ~(np.abs(negated) < np.inf)
        results["value 0"] = arrays.void(negated, mask_27)
    if "value 1" in call.want:
        mask_28 = mask_decay | mask_squares | mask_decay_2 | ~(magnitude < np.inf)
        results["value 1"] = arrays.void(added, mask_28)
    if "grad gradient" in call.want:
        product_gradient = 2.0 * gradient
        product_9 = product_gradient * difference_decay
        product_10 = cotangent_0 * learning_rate
        ratio_2 = product_10 / added_2
        difference = product_9 * added_3 - ratio_2
        mask_29 = ~(mask_learning_rate_2 | mask_cotangent_0) & (np.abs(product_10) < call.tiny) & mask_13
        mask_30 = ~(mask | (product_gradient == 0.0)) & (np.abs(product_9) < call.tiny) & mask_22
        magnitude_6 = np.abs(difference)
        mask_31 = mask_decay | mask_epsilon | mask_squares | mask_decay_2 | mask_learning_rate | mask_15 | mask_16 | mask_17 | mask_29 | mask_14 | mask_4 | mask_18 | mask_19 | mask_20 | mask_30 | mask_21 | (8.0 * call.slack * magnitude_6 < np.abs(ratio_2)) | ~(magnitude_6 < np.inf) | mask_24
        results["grad gradient"] = arrays.cleared(arrays.void(difference, mask_31), mask_6)
    if "grad squares" in call.want:
        product_11 = decay * added_3
        mask_32 = mask_decay | mask_epsilon | mask_squares | mask_decay_2 | mask_learning_rate | mask_15 | mask_16 | mask_17 | mask_4 | mask_18 | mask_19 | mask_20 | mask_21 | ~(np.abs(product_11) < np.inf)
        results["grad squares"] = arrays.cleared(arrays.void(product_11, mask_32), mask_6)
    if "grad learning_rate" in call.want:
        negated_2 = -(product_7 / added_2)
        mask_33 = mask_decay | mask_epsilon | mask_squares | mask_decay_2 | np.isnan(learning_rate) | mask_learning_rate | (mask_5 & mask_25 & mask_13) | mask_14 | mask_4 | ~(np.abs(negated_2) < np.inf)
        results["grad learning_rate"] = arrays.cleared(arrays.void(negated_2, mask_33), mask_6)
    if "grad decay" in call.want:
        difference_2 = squares - square_gradient
        product_12 = difference_2 * added_3
        magnitude_7 = np.abs(difference_2)
        mask_34 = call.full_precision & (16777216.0 * call.slack * magnitude_7 < square_gradient)
        mask_35 = (mask_squares_2 & mask_gradient) | ((product_2 < np.abs(squares)) & (difference_2 == 0.0))
        mask_36 = mask_decay | mask_epsilon | mask_squares | mask_decay_2 | mask_learning_rate | mask_15 | mask_16 | mask_34 | mask_17 | mask_4 | mask_18 | mask_19 | mask_20 | mask_21 | ((magnitude_7 < call.tiny) & ~mask_35 & mask_22) | ~(np.abs(product_12) < np.inf) | mask_24
        results["grad decay"] = arrays.cleared(arrays.void(product_12, mask_36), mask_6)
    if "grad epsilon" in call.want:
        product_13 = product_7 * learning_rate
        ratio_3 = product_13 / square
        mask_37 = mask_9 & (np.abs(product_13) < product_3) & (magnitude_2 < 0.00390625)
        mask_38 = mask_decay | mask_epsilon | mask_squares | mask_decay_2 | mask_learning_rate | (mask_7 & mask_5 & mask_25) | mask_4 | ~(magnitude_2 < np.inf) | (mask_11 & mask_12) | mask_37 | ~(np.abs(ratio_3) < np.inf)
        results["grad epsilon"] = arrays.cleared(arrays.void(ratio_3, mask_38), mask_6)
    return results


@rmsprop.tries_first(minds_underflow=True)
def _(gradient: rt.Array, squares: rt.Array, learning_rate: rt.Array, decay: rt.Array, epsilon: rt.Array, cotangent_0: rt.Array, cotangent_1: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    square_gradient = np.square(gradient)
    difference_decay = 1.0 - decay
    added = decay * squares + square_gradient * difference_decay
    arrays.expect_at_least(decay, 0.0)
    arrays.expect_at_least(squares, 0.0)
    arrays.expect_at_most(decay, 1.0)
    if call.want & {"value 0", "grad gradient", "grad squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        sqrt = np.sqrt(added)
        added_2 = epsilon + sqrt
        arrays.expect_at_least(epsilon, 0.0)
        arrays.expect_at_least(learning_rate, 0.0)
    if call.want & {"grad gradient", "grad squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        mask = (cotangent_1 == 0.0) & (cotangent_0 == 0.0)
    if call.want & {"grad gradient", "grad squares", "grad decay", "grad epsilon"}:
        square = np.square(added_2)
    if call.want & {"grad gradient", "grad squares", "grad decay"}:
        ratio = 0.5 * cotangent_0 * gradient * learning_rate / (sqrt * square)
        added_3 = cotangent_1 + ratio
        mask_2 = 262144.0 * call.slack * np.abs(added_3) < np.abs(ratio)
    if call.want & {"grad learning_rate", "grad epsilon"}:
        product = cotangent_0 * gradient
    if "value 0" in call.want:
        results["value 0"] = -(gradient * learning_rate / added_2)
    if "value 1" in call.want:
        results["value 1"] = added
    if "grad gradient" in call.want:
        ratio_2 = cotangent_0 * learning_rate / added_2
        difference = 2.0 * gradient * difference_decay * added_3 - ratio_2
        mask_3 = mask_2 | (8.0 * call.slack * np.abs(difference) < np.abs(ratio_2))
        results["grad gradient"] = arrays.cleared(arrays.void(difference, mask_3), mask)
    if "grad squares" in call.want:
        cleared = arrays.cleared(arrays.void(decay * added_3, mask_2), mask)
        results["grad squares"] = cleared
    if "grad learning_rate" in call.want:
        arrays.expect_at_least(learning_rate, -np.inf)
        results["grad learning_rate"] = arrays.cleared(-(product / added_2), mask)
    if "grad decay" in call.want:
        difference_2 = squares - square_gradient
        mask_4 = 16777216.0 * call.slack * np.abs(difference_2) < square_gradient
        checked = arrays.void(difference_2 * added_3, (call.full_precision & mask_4) | mask_2)
        results["grad decay"] = arrays.cleared(checked, mask)
    if "grad epsilon" in call.want:
        results["grad epsilon"] = arrays.cleared(product * learning_rate / square, mask)
    return results
