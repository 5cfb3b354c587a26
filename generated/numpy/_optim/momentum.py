# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "momentum",
        (
            rt.Argument("gradient"),
            rt.Argument("velocity"),
            rt.Argument("learning_rate", domain=rt.Domain(lo=0.0, ends="[)"), default=0.01),
            rt.Argument("decay", domain=rt.Domain(lo=0.0, hi=1.0, ends="[)"), default=0.9),
        ),
        outputs=((), ()),
        returns_tuple=True,
    ),
    rt.Built("numpy", "optim", "momentum"),
)
def momentum(gradient: rt.Array, velocity: rt.Array, learning_rate: rt.Array, decay: rt.Array, cotangent_0: rt.Array, cotangent_1: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """A step along a decaying sum of gradients, and that sum.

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
    if call.want & {"grad gradient", "grad velocity", "grad learning_rate", "grad decay"}:
        mask_cotangent_1 = cotangent_1 == 0.0
        mask_cotangent_0 = cotangent_0 == 0.0
        mask = mask_cotangent_1 & mask_cotangent_0
    if call.want & {"value 0", "value 1", "grad learning_rate"}:
        product = decay * velocity
        added = gradient + product
        magnitude = np.abs(added)
        mask_2 = call.full_precision & (16777216.0 * call.slack * magnitude < np.abs(product))
    if call.want & {"value 0", "grad learning_rate", "grad decay"}:
        product_2 = call.tiny * 1048576.0
    if call.want & {"grad gradient", "grad velocity", "grad decay"}:
        product_3 = cotangent_0 * learning_rate
        difference = cotangent_1 - product_3
        mask_gradient = np.isnan(gradient)
        magnitude_2 = np.abs(difference)
        mask_3 = 262144.0 * call.slack * magnitude_2 < np.abs(product_3)
    if call.want & {"value 0", "grad learning_rate"}:
        mask_4 = magnitude < call.tiny
        mask_5 = ((gradient == 0.0) & ((velocity == 0.0) | (decay == 0.0))) | ((product_2 < np.abs(gradient)) & (added == 0.0))
        mask_6 = ~mask_5
    if call.want & {"grad gradient", "grad decay"}:
        mask_decay_3 = np.isnan(decay)
    if call.want & {"grad gradient", "grad velocity"}:
        mask_velocity = np.isnan(velocity)
    if "value 0" in call.want:
        negated = -(learning_rate * added)
        mask_7 = mask_decay | mask_decay_2 | mask_learning_rate | mask_2 | ~(np.abs(negated) < np.inf) | ((np.abs(learning_rate) > 256.0) & mask_4 & mask_6)
        results["value 0"] = arrays.void(negated, mask_7)
    if "value 1" in call.want:
        results["value 1"] = arrays.void(added, mask_decay | mask_decay_2 | mask_2)
    if "grad gradient" in call.want:
        mask_8 = mask_decay | mask_decay_3 | mask_velocity | mask_decay_2 | mask_learning_rate | mask_gradient | mask_3 | ~(magnitude_2 < np.inf)
        results["grad gradient"] = arrays.cleared(arrays.void(difference, mask_8), mask)
    if "grad velocity" in call.want:
        product_4 = decay * difference
        mask_9 = mask_decay | mask_velocity | mask_decay_2 | mask_learning_rate | mask_gradient | mask_3 | ~(np.abs(product_4) < np.inf)
        results["grad velocity"] = arrays.cleared(arrays.void(product_4, mask_9), mask)
    if "grad learning_rate" in call.want:
        negated_2 = -(cotangent_0 * added)
        mask_10 = mask_decay | mask_decay_2 | np.isnan(learning_rate) | mask_learning_rate | mask_2 | ((np.abs(cotangent_0) > 256.0) & mask_4 & mask_6) | ~(np.abs(negated_2) < np.inf)
        results["grad learning_rate"] = arrays.cleared(arrays.void(negated_2, mask_10), mask)
    if "grad decay" in call.want:
        product_5 = velocity * difference
        mask_11 = mask_cotangent_1 & ((learning_rate == 0.0) | mask_cotangent_0)
        mask_12 = mask_11 | ((product_2 < np.abs(cotangent_1)) & (difference == 0.0))
        mask_13 = (np.abs(velocity) > 256.0) & (magnitude_2 < call.tiny) & ~mask_12
        mask_14 = mask_decay | mask_decay_3 | mask_decay_2 | mask_learning_rate | mask_gradient | mask_3 | ~(np.abs(product_5) < np.inf) | mask_13
        results["grad decay"] = arrays.cleared(arrays.void(product_5, mask_14), mask)
    return results


@momentum.tries_first(minds_underflow=True)
def _(gradient: rt.Array, velocity: rt.Array, learning_rate: rt.Array, decay: rt.Array, cotangent_0: rt.Array, cotangent_1: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(decay, 0.0)
    arrays.expect_at_most(decay, 1.0)
    if call.want & {"value 0", "grad gradient", "grad velocity", "grad learning_rate", "grad decay"}:
        arrays.expect_at_least(learning_rate, 0.0)
    if call.want & {"grad gradient", "grad velocity", "grad learning_rate", "grad decay"}:
        mask = (cotangent_1 == 0.0) & (cotangent_0 == 0.0)
    if call.want & {"value 0", "value 1", "grad learning_rate"}:
        product = decay * velocity
        added = gradient + product
        mask_2 = 16777216.0 * call.slack * np.abs(added) < np.abs(product)
        mask_3 = call.full_precision & mask_2
    if call.want & {"grad gradient", "grad velocity", "grad decay"}:
        product_2 = cotangent_0 * learning_rate
        difference = cotangent_1 - product_2
        mask_4 = 262144.0 * call.slack * np.abs(difference) < np.abs(product_2)
        arrays.expect_at_least(gradient, -np.inf)
    if call.want & {"grad gradient", "grad decay"}:
        arrays.expect_at_least(decay, -np.inf)
    if call.want & {"grad gradient", "grad velocity"}:
        arrays.expect_at_least(velocity, -np.inf)
    if "value 0" in call.want:
        results["value 0"] = arrays.void(-(learning_rate * added), mask_3)
    if "value 1" in call.want:
        results["value 1"] = arrays.void(added, mask_3)
    if "grad gradient" in call.want:
        results["grad gradient"] = arrays.cleared(arrays.void(difference, mask_4), mask)
    if "grad velocity" in call.want:
        cleared = arrays.cleared(arrays.void(decay * difference, mask_4), mask)
        results["grad velocity"] = cleared
    if "grad learning_rate" in call.want:
        cleared_2 = arrays.cleared(arrays.void(-(cotangent_0 * added), mask_3), mask)
        arrays.expect_at_least(learning_rate, -np.inf)
        results["grad learning_rate"] = cleared_2
    if "grad decay" in call.want:
        cleared_3 = arrays.cleared(arrays.void(velocity * difference, mask_4), mask)
        results["grad decay"] = cleared_3
    return results
