# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "nesterov_momentum",
        (
            rt.Argument("gradient"),
            rt.Argument("velocity"),
            rt.Argument("learning_rate", domain=rt.Domain(lo=0.0, ends="[)"), default=0.01),
            rt.Argument("decay", domain=rt.Domain(lo=0.0, hi=1.0, ends="[)"), default=0.9),
        ),
        outputs=((), ()),
        returns_tuple=True,
    ),
    rt.Built("numpy", "optim", "nesterov_momentum"),
)
def nesterov_momentum(gradient: rt.Array, velocity: rt.Array, learning_rate: rt.Array, decay: rt.Array, cotangent_0: rt.Array, cotangent_1: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """As momentum, with the step looking one update ahead.

    Arguments:
        gradient: shape (...), in [-inf, inf]
        velocity: shape (...), in [-inf, inf]
        learning_rate: shape (...), in [0, inf), default 0.01
        decay: shape (...), in [0, 1), default 0.9

    Returns:
        shape (...)
        shape (...)
    """
    results: dict[str, object] = {}
    mask_decay = decay < 0.0
    mask_decay_2 = decay > 1.0
    if call.want & {"value 0", "grad gradient", "grad velocity", "grad learning_rate", "grad decay"}:
        mask_learning_rate = learning_rate < 0.0
        product = 262144.0 * call.slack
        mask_decay_3 = decay == 0.0
    if call.want & {"value 0", "value 1", "grad learning_rate", "grad decay"}:
        product_2 = decay * velocity
        added = gradient + product_2
        magnitude = np.abs(added)
        mask = call.full_precision & (16777216.0 * call.slack * magnitude < np.abs(product_2))
    if call.want & {"value 0", "grad gradient", "grad velocity", "grad decay"}:
        mask_2 = np.abs(learning_rate) > 256.0
    if call.want & {"grad gradient", "grad velocity", "grad learning_rate", "grad decay"}:
        mask_cotangent_0 = cotangent_0 == 0.0
        mask_cotangent_1 = cotangent_1 == 0.0
        mask_3 = mask_cotangent_1 & mask_cotangent_0
    if call.want & {"value 0", "grad learning_rate", "grad decay"}:
        product_3 = call.tiny * 1048576.0
        mask_4 = product_3 < np.abs(gradient)
        mask_gradient = gradient == 0.0
        mask_5 = mask_gradient & ((velocity == 0.0) | mask_decay_3)
        mask_6 = mask_4 & (added == 0.0)
    if call.want & {"grad gradient", "grad velocity", "grad decay"}:
        product_4 = cotangent_0 * decay
        product_5 = product_4 * learning_rate
        mask_7 = mask_2 & (np.abs(product_4) < call.tiny) & ~(mask_decay_3 | mask_cotangent_0)
        magnitude_2 = np.abs(product_5)
    if call.want & {"value 0", "grad learning_rate"}:
        product_6 = decay * added
        added_2 = gradient + product_6
        magnitude_3 = np.abs(added_2)
        mask_8 = product * magnitude_3 < np.abs(product_6)
        mask_9 = magnitude_3 < call.tiny
        mask_10 = (mask_4 & (added_2 == 0.0)) | (mask_gradient & (mask_decay_3 | mask_5 | mask_6))
        mask_11 = ~mask_10
    if call.want & {"grad gradient", "grad decay"}:
        product_7 = cotangent_0 * learning_rate
        magnitude_cotangent_1 = np.abs(cotangent_1)
        magnitude_4 = np.abs(product_7)
    if call.want & {"grad gradient", "grad velocity"}:
        mask_velocity = np.isnan(velocity)
        mask_gradient_2 = np.isnan(gradient)
    if call.want & {"grad velocity", "grad decay"}:
        difference = cotangent_1 - product_5
        magnitude_5 = np.abs(difference)
        mask_12 = product * magnitude_5 < magnitude_2
    if "value 0" in call.want:
        negated = -(learning_rate * added_2)
        mask_13 = mask_decay | mask_decay_2 | mask_learning_rate | mask | mask_8 | (mask_2 & mask_9 & mask_11) | ~(np.abs(negated) < np.inf)
        results["value 0"] = arrays.void(negated, mask_13)
    if "value 1" in call.want:
        results["value 1"] = arrays.void(added, mask_decay | mask_decay_2 | mask)
    if "grad gradient" in call.want:
        difference_2 = cotangent_1 - product_7 - product_5
        magnitude_6 = np.abs(difference_2)
        maximum = arrays.maximum(arrays.maximum(magnitude_cotangent_1, magnitude_2), magnitude_4)
        mask_14 = mask_decay | mask_velocity | mask_decay_2 | mask_learning_rate | mask_gradient_2 | mask_7 | (product * magnitude_6 < maximum) | ~(magnitude_6 < np.inf)
        cleared = arrays.cleared(arrays.void(difference_2, mask_14), mask_3)
        results["grad gradient"] = cleared
    if "grad velocity" in call.want:
        product_8 = decay * difference
        mask_15 = mask_decay | mask_velocity | mask_decay_2 | mask_learning_rate | mask_gradient_2 | mask_7 | mask_12 | ~(np.abs(product_8) < np.inf)
        results["grad velocity"] = arrays.cleared(arrays.void(product_8, mask_15), mask_3)
    if "grad learning_rate" in call.want:
        negated_2 = -(cotangent_0 * added_2)
        mask_16 = mask_decay | mask_decay_2 | np.isnan(learning_rate) | mask_learning_rate | mask | mask_8 | ~(np.abs(negated_2) < np.inf) | ((np.abs(cotangent_0) > 256.0) & mask_9 & mask_11)
        results["grad learning_rate"] = arrays.cleared(arrays.void(negated_2, mask_16), mask_3)
    if "grad decay" in call.want:
        product_9 = product_7 * added
        difference_3 = velocity * difference - product_9
        mask_learning_rate_2 = learning_rate == 0.0
        mask_17 = ~(mask_learning_rate_2 | mask_cotangent_0) & (magnitude_4 < call.tiny) & (magnitude > 256.0)
        mask_18 = (magnitude_4 > 256.0) & (magnitude < call.tiny) & ~(mask_5 | mask_6)
        mask_19 = mask_cotangent_1 & (mask_decay_3 | mask_learning_rate_2 | mask_cotangent_0)
        mask_20 = (product_3 < magnitude_cotangent_1) & (difference == 0.0)
        mask_21 = (np.abs(velocity) > 256.0) & (magnitude_5 < call.tiny * 256.0) & ~(mask_19 | mask_20)
        magnitude_7 = np.abs(difference_3)
        mask_22 = mask_decay | mask_decay_2 | mask_learning_rate | mask_7 | mask_17 | mask | mask_12 | mask_18 | mask_21 | (product * magnitude_7 < np.abs(product_9)) | ~(magnitude_7 < np.inf)
        cleared_2 = arrays.cleared(arrays.void(difference_3, mask_22), mask_3)
        results["grad decay"] = cleared_2
    return results


@nesterov_momentum.tries_first(minds_underflow=True)
def _(gradient: rt.Array, velocity: rt.Array, learning_rate: rt.Array, decay: rt.Array, cotangent_0: rt.Array, cotangent_1: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(decay, 0.0)
    arrays.expect_at_most(decay, 1.0)
    if call.want & {"value 0", "grad gradient", "grad velocity", "grad learning_rate", "grad decay"}:
        product = 262144.0 * call.slack
        arrays.expect_at_least(learning_rate, 0.0)
    if call.want & {"value 0", "value 1", "grad learning_rate", "grad decay"}:
        product_2 = decay * velocity
        added = gradient + product_2
        mask = 16777216.0 * call.slack * np.abs(added) < np.abs(product_2)
        mask_2 = call.full_precision & mask
    if call.want & {"grad gradient", "grad velocity", "grad learning_rate", "grad decay"}:
        mask_3 = (cotangent_1 == 0.0) & (cotangent_0 == 0.0)
    if call.want & {"grad gradient", "grad velocity", "grad decay"}:
        product_3 = cotangent_0 * decay * learning_rate
        magnitude = np.abs(product_3)
    if call.want & {"value 0", "grad learning_rate"}:
        product_4 = decay * added
        added_2 = gradient + product_4
        mask_4 = mask_2 | (product * np.abs(added_2) < np.abs(product_4))
    if call.want & {"grad gradient", "grad decay"}:
        product_5 = cotangent_0 * learning_rate
    if call.want & {"grad gradient", "grad velocity"}:
        arrays.expect_at_least(velocity, -np.inf)
        arrays.expect_at_least(gradient, -np.inf)
    if call.want & {"grad velocity", "grad decay"}:
        difference = cotangent_1 - product_3
        mask_5 = product * np.abs(difference) < magnitude
    if "value 0" in call.want:
        results["value 0"] = arrays.void(-(learning_rate * added_2), mask_4)
    if "value 1" in call.want:
        results["value 1"] = arrays.void(added, mask_2)
    if "grad gradient" in call.want:
        difference_2 = cotangent_1 - product_5 - product_3
        maximum = arrays.maximum(arrays.maximum(np.abs(cotangent_1), magnitude), np.abs(product_5))
        checked = arrays.void(difference_2, product * np.abs(difference_2) < maximum)
        results["grad gradient"] = arrays.cleared(checked, mask_3)
    if "grad velocity" in call.want:
        cleared = arrays.cleared(arrays.void(decay * difference, mask_5), mask_3)
        results["grad velocity"] = cleared
    if "grad learning_rate" in call.want:
        cleared_2 = arrays.cleared(arrays.void(-(cotangent_0 * added_2), mask_4), mask_3)
        arrays.expect_at_least(learning_rate, -np.inf)
        results["grad learning_rate"] = cleared_2
    if "grad decay" in call.want:
        product_6 = product_5 * added
        difference_3 = velocity * difference - product_6
        mask_6 = mask_2 | mask_5 | (product * np.abs(difference_3) < np.abs(product_6))
        cleared_3 = arrays.cleared(arrays.void(difference_3, mask_6), mask_3)
        results["grad decay"] = cleared_3
    return results
