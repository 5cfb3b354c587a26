# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "adagrad",
        (
            rt.Argument("gradient"),
            rt.Argument("squares", domain=rt.Domain(lo=0.0, ends="[)")),
            rt.Argument("learning_rate", domain=rt.Domain(lo=0.0, ends="[)"), default=0.01),
            rt.Argument("epsilon", domain=rt.Domain(lo=0.0, ends="()"), default=1e-10),
        ),
        outputs=((), ()),
        returns_tuple=True,
    ),
    rt.Built("numpy", "optim", "adagrad"),
)
def adagrad(gradient: rt.Array, squares: rt.Array, learning_rate: rt.Array, epsilon: rt.Array, cotangent_0: rt.Array, cotangent_1: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """A step scaled by the root of the sum of all squared gradients, and that sum.

    Arguments:
        gradient: shape (...), in [-inf, inf]
        squares: shape (...), in [0, inf)
        learning_rate: shape (...), in [0, inf), default 0.01
        epsilon: shape (...), in (0, inf), default 1e-10

    Returns:
        shape (...)
        shape (...)
    """
    results: dict[str, object] = {}
    added = squares + np.square(gradient)
    mask_squares = squares < 0.0
    if call.want & {"value 0", "grad gradient", "grad squares", "grad learning_rate", "grad epsilon"}:
        sqrt = np.sqrt(added)
        added_2 = epsilon + sqrt
        mask_epsilon = epsilon < 0.0
        mask_learning_rate = learning_rate < 0.0
        mask_gradient = gradient == 0.0
        product = call.tiny * 1048576.0
        mask = ((squares == 0.0) & mask_gradient) | ((product < np.abs(squares)) & (added == 0.0))
        mask_2 = (np.abs(added) < call.tiny) & ~mask
    if call.want & {"value 0", "grad gradient", "grad squares", "grad epsilon"}:
        mask_learning_rate_2 = learning_rate == 0.0
    if call.want & {"grad gradient", "grad squares", "grad learning_rate", "grad epsilon"}:
        mask_cotangent_0 = cotangent_0 == 0.0
        mask_3 = ~(mask_gradient | mask_cotangent_0)
        mask_cotangent_1 = cotangent_1 == 0.0
        mask_4 = mask_cotangent_1 & mask_cotangent_0
    if call.want & {"value 0", "grad gradient", "grad learning_rate"}:
        magnitude = np.abs(added_2)
        mask_5 = magnitude < 0.00390625
        mask_6 = ~(magnitude < np.inf)
    if call.want & {"grad gradient", "grad squares", "grad epsilon"}:
        square = np.square(added_2)
        mask_7 = np.abs(learning_rate) > 256.0
        product_2 = call.tiny * 256.0
        mask_8 = mask_learning_rate_2 | mask_gradient | mask_cotangent_0
        mask_9 = ~mask_8
        mask_10 = added_2 == 0.0
        mask_11 = ~mask_10
        magnitude_2 = np.abs(square)
        mask_12 = magnitude_2 < call.tiny
    if call.want & {"grad gradient", "grad squares"}:
        product_cotangent_0 = 0.5 * cotangent_0
        product_3 = product_cotangent_0 * gradient
        product_4 = product_3 * learning_rate
        product_5 = sqrt * square
        ratio = product_4 / product_5
        added_3 = cotangent_1 + ratio
        mask_13 = (np.abs(gradient) > 256.0) & ~mask_cotangent_0 & (np.abs(product_cotangent_0) < call.tiny)
        mask_14 = mask_7 & mask_3 & (np.abs(product_3) < product_2)
        mask_15 = mask_9 & (np.abs(product_4) < call.tiny * 65536.0)
        mask_16 = (np.abs(sqrt) > 256.0) & mask_11 & mask_12
        magnitude_3 = np.abs(product_5)
        mask_17 = ~((sqrt == 0.0) | mask_10) & (magnitude_3 < product_2)
        mask_18 = ~(magnitude_3 < np.inf)
        magnitude_4 = np.abs(added_3)
        mask_19 = 262144.0 * call.slack * magnitude_4 < np.abs(ratio)
    if call.want & {"grad learning_rate", "grad epsilon"}:
        product_6 = cotangent_0 * gradient
        mask_20 = np.abs(product_6) < call.tiny
    if "value 0" in call.want:
        product_7 = gradient * learning_rate
        negated = -(product_7 / added_2)
        mask_21 = (np.abs(product_7) < call.tiny) & ~(mask_learning_rate_2 | mask_gradient) & mask_5
        mask_22 = mask_epsilon | mask_squares | mask_learning_rate | mask_21 | mask_2 | mask_6 | ~(np.abs(negated) < np.inf)
        results["value 0"] = arrays.void(negated, mask_22)
    if "value 1" in call.want:
        results["value 1"] = arrays.void(added, mask_squares)
    if "grad gradient" in call.want:
        product_8 = cotangent_0 * learning_rate
        ratio_2 = product_8 / added_2
        difference = 2.0 * gradient * added_3 - ratio_2
        mask_23 = ~(mask_learning_rate_2 | mask_cotangent_0) & (np.abs(product_8) < call.tiny) & mask_5
        magnitude_5 = np.abs(difference)
        mask_24 = (mask_cotangent_1 & mask_8) | ((product < np.abs(cotangent_1)) & (added_3 == 0.0))
        mask_25 = mask_epsilon | mask_squares | mask_learning_rate | mask_13 | mask_14 | mask_15 | mask_2 | mask_23 | mask_6 | mask_16 | mask_17 | mask_18 | mask_19 | ~(magnitude_5 < np.inf) | ((magnitude_4 < call.tiny * 524288.0) & ~mask_24) | (8.0 * call.slack * magnitude_5 < np.abs(ratio_2))
        results["grad gradient"] = arrays.cleared(arrays.void(difference, mask_25), mask_4)
    if "grad squares" in call.want:
        mask_26 = mask_epsilon | mask_squares | mask_learning_rate | mask_13 | mask_14 | mask_15 | mask_2 | mask_16 | mask_17 | mask_18 | ~(magnitude_4 < np.inf) | mask_19
        results["grad squares"] = arrays.cleared(arrays.void(added_3, mask_26), mask_4)
    if "grad learning_rate" in call.want:
        negated_2 = -(product_6 / added_2)
        mask_27 = mask_epsilon | mask_squares | np.isnan(learning_rate) | mask_learning_rate | (mask_3 & mask_20 & mask_5) | mask_2 | mask_6 | ~(np.abs(negated_2) < np.inf)
        results["grad learning_rate"] = arrays.cleared(arrays.void(negated_2, mask_27), mask_4)
    if "grad epsilon" in call.want:
        product_9 = product_6 * learning_rate
        ratio_3 = product_9 / square
        mask_28 = mask_9 & (np.abs(product_9) < product_2) & (magnitude_2 < 0.00390625)
        mask_29 = mask_epsilon | mask_squares | mask_learning_rate | (mask_7 & mask_3 & mask_20) | mask_2 | (mask_11 & mask_12) | mask_28 | ~(magnitude_2 < np.inf) | ~(np.abs(ratio_3) < np.inf)
        results["grad epsilon"] = arrays.cleared(arrays.void(ratio_3, mask_29), mask_4)
    return results


@adagrad.tries_first(minds_underflow=True)
def _(gradient: rt.Array, squares: rt.Array, learning_rate: rt.Array, epsilon: rt.Array, cotangent_0: rt.Array, cotangent_1: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    added = squares + np.square(gradient)
    arrays.expect_at_least(squares, 0.0)
    if call.want & {"value 0", "grad gradient", "grad squares", "grad learning_rate", "grad epsilon"}:
        sqrt = np.sqrt(added)
        added_2 = epsilon + sqrt
        arrays.expect_at_least(epsilon, 0.0)
        arrays.expect_at_least(learning_rate, 0.0)
    if call.want & {"grad gradient", "grad squares", "grad learning_rate", "grad epsilon"}:
        mask = (cotangent_1 == 0.0) & (cotangent_0 == 0.0)
    if call.want & {"grad gradient", "grad squares", "grad epsilon"}:
        square = np.square(added_2)
    if call.want & {"grad gradient", "grad squares"}:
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
        difference = 2.0 * gradient * added_3 - ratio_2
        mask_3 = mask_2 | (8.0 * call.slack * np.abs(difference) < np.abs(ratio_2))
        results["grad gradient"] = arrays.cleared(arrays.void(difference, mask_3), mask)
    if "grad squares" in call.want:
        results["grad squares"] = arrays.cleared(arrays.void(added_3, mask_2), mask)
    if "grad learning_rate" in call.want:
        arrays.expect_at_least(learning_rate, -np.inf)
        results["grad learning_rate"] = arrays.cleared(-(product / added_2), mask)
    if "grad epsilon" in call.want:
        results["grad epsilon"] = arrays.cleared(product * learning_rate / square, mask)
    return results
