# Written by formgen. Change the spec and build again, rather than editing this file.
"""Costs: how far a prediction is from its target."""

from __future__ import annotations

import numpy as np

from .. import _runtime as rt
from .._runtime import arrays


@rt.numpy_kernel(
    rt.Signature(
        "binary_crossentropy",
        (
            rt.Argument("output", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("target", domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
    ),
    rt.careful_twin(".._careful.costs", "binary_crossentropy", __package__),
)
def binary_crossentropy(output: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """The cross-entropy between a binary target and the probability predicted for it.

    Arguments:
        output: shape (...), in [0, 1]
        target: shape (...), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    mask_target = target < 0.0
    mask_output = output < 0.0
    mask_output_2 = output > 1.0
    mask_target_2 = target > 1.0
    if call.want & {"value", "grad output"}:
        difference_target = 1.0 - target
    if "value" in call.want:
        added = arrays.weighted(target, np.log(output)) + arrays.weighted(difference_target, np.log1p(-output))
        mask = mask_target | mask_output | mask_output_2 | mask_target_2
        results["value"] = arrays.void(-added, mask)
    if "grad output" in call.want:
        mask_target_3 = target == 0.0
        mask_2 = ~mask_target_3
        mask_3 = difference_target == 0.0
        mask_4 = ~mask_3
        mask_5 = mask_2 & mask_4
        difference_output = output - 1.0
        product = output * difference_output
        chosen = np.where(mask_target_3, 0.0, -(target / output))
        chosen_2 = np.where(mask_3, 0.0, -((target - 1.0) / (1.0 - output)))
        added_2 = chosen + chosen_2
        chosen_3 = np.where(mask_5, -((output - target) / product), added_2)
        mask_6 = mask_2 & mask_4 & ~((output == 0.0) | (difference_output == 0.0)) & (np.abs(product) < call.tiny)
        mask_7 = call.full_precision & ~mask_5 & (16777216.0 * np.abs(added_2) < np.abs(chosen))
        mask_8 = mask_target | mask_output | mask_output_2 | np.isnan(output) | mask_target_2 | mask_6 | mask_7 | ~(np.abs(chosen_3) < np.inf)
        checked = arrays.void(arrays.weighted(cotangent, chosen_3), mask_8)
        results["grad output"] = checked
    if "grad target" in call.want:
        ratio = (1.0 - 2.0 * output) / output
        log1p = np.log1p(ratio)
        mask_9 = mask_target | mask_output | mask_output_2 | mask_target_2 | np.isnan(target) | (call.full_precision & (ratio < -0.9999999701976776)) | ~(np.abs(log1p) < np.inf)
        results["grad target"] = arrays.void(arrays.weighted(cotangent, log1p), mask_9)
    return results


@rt.numpy_kernel(
    rt.Signature(
        "sigmoid_crossentropy",
        (rt.Argument("x"), rt.Argument("target", domain=rt.Domain(lo=0.0, hi=1.0))),
    ),
    rt.careful_twin(".._careful.costs", "sigmoid_crossentropy", __package__),
)
def sigmoid_crossentropy(x: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """Binary cross-entropy of a score, which is the log-odds of the prediction.

    Arguments:
        x: shape (...), in [-inf, inf]
        target: shape (...), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    negated_x = -x
    mask_target = target < 0.0
    mask_target_2 = target > 1.0
    if call.want & {"value", "grad x"}:
        difference_target = 1.0 - target
        exp = np.exp(-np.abs(x))
    if "value" in call.want:
        log1p = np.log1p(exp)
        weighted = arrays.weighted(difference_target, np.maximum(0.0, x) + log1p)
        weighted_2 = arrays.weighted(target, np.maximum(0.0, negated_x) + log1p)
        checked = arrays.void(weighted + weighted_2, mask_target | mask_target_2)
        results["value"] = checked
    if "grad x" in call.want:
        added = 1.0 + exp
        product = np.maximum((x > 0.0).astype(call.real), exp) / added * difference_target
        ratio = np.maximum(exp, (negated_x > 0.0).astype(call.real)) / added
        difference = product - target * ratio
        mask = call.full_precision & (16777216.0 * np.abs(difference) < product)
        checked_2 = arrays.void(arrays.weighted(cotangent, difference), mask_target | mask_target_2 | mask)
        results["grad x"] = checked_2
    if "grad target" in call.want:
        checked_3 = arrays.void(arrays.weighted(cotangent, negated_x), mask_target | mask_target_2 | np.isnan(target))
        results["grad target"] = checked_3
    return results


@rt.numpy_kernel(
    rt.Signature(
        "categorical_crossentropy",
        (
            rt.Argument("z", axes=("k",)),
            rt.Argument("target", axes=("k",), domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
        sizes={"k": "n_k"},
    ),
    rt.careful_twin(".._careful.costs", "categorical_crossentropy", __package__),
)
def categorical_crossentropy(z: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """The cross-entropy between a target distribution and the softmax of some scores.

    Arguments:
        z: shape (..., k), in [-inf, inf]
        target: shape (..., k), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    difference = z - arrays.largest(z, -1)
    mask = difference == 0.0
    exp = np.exp(difference)
    total = arrays.total(np.where(mask, 0.0, exp), -1)
    total_2 = arrays.total(mask.astype(call.real), -1)
    added = total + (total_2 - 1.0)
    mask_2 = ((target < 0.0) | (target > 1.0)).any(-1, keepdims=True)
    if call.want & {"value", "grad target"}:
        log1p = np.log1p(added)
    if "value" in call.want:
        total_3 = arrays.total(arrays.weighted(target, difference - log1p), -1)
        negated = -total_3
        checked = arrays.void(negated, mask_2 | ~(np.abs(negated) < np.inf))
        results["value"] = checked
    if "grad z" in call.want:
        ratio = 1.0 / (1.0 + added)
        total_4 = arrays.total(np.where(mask, target, 0.0), -1)
        total_5 = arrays.total(np.where(mask, 0.0, target), -1)
        product = ratio * (total_2 * target - total_4 + (total * target - total_5))
        product_2 = (total_4 + total_5) * ratio
        weighted = arrays.weighted(cotangent, -np.where(mask, product, target - product_2 * exp))
        mask_3 = ~mask & (np.abs(exp) < call.tiny) & (np.abs(product_2) > 256.0)
        results["grad z"] = arrays.void(weighted, mask_2 | mask_3)
    if "grad target" in call.want:
        checked_2 = arrays.void(arrays.weighted(cotangent, log1p - difference), np.isnan(target) | mask_2)
        results["grad target"] = checked_2
    return results


@rt.numpy_kernel(
    rt.Signature("squared_error", (rt.Argument("output"), rt.Argument("target"))),
    rt.careful_twin(".._careful.costs", "squared_error", __package__),
)
def squared_error(output: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """The square of the difference.

    Arguments:
        output: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    difference = output - target
    if call.want & {"grad output", "grad target"}:
        product = 2.0 * difference
    if "value" in call.want:
        results["value"] = np.square(difference)
    if "grad output" in call.want:
        results["grad output"] = arrays.weighted(cotangent, product)
    if "grad target" in call.want:
        results["grad target"] = arrays.weighted(cotangent, -product)
    return results


log_loss = binary_crossentropy
binary_crossentropy_with_logits = sigmoid_crossentropy
softmax_crossentropy = categorical_crossentropy
