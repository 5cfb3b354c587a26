# Written by formgen. Change the spec and build again, rather than editing this file.
"""Penalties on parameters and activations."""

from __future__ import annotations

import numpy as np

from .. import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "l1",
        (rt.Argument("w", axes=("k",)), rt.Argument("target", axes=("k",), default=0.0)),
        sizes={"k": "n_k"},
    ),
    rt.Built("numpy", "regularization", "l1"),
)
def l1(w: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The sum of the weights' distances from a target.

    Arguments:
        w: shape (..., k), in [-inf, inf]
        target: shape (..., k), in [-inf, inf], default 0

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    difference = w - target
    if call.want & {"grad w", "grad target"}:
        mask = difference == 0.0
        sign = arrays.sign(difference)
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        results["value"] = arrays.total(np.abs(difference), -1)
    if "grad w" in call.want:
        cleared = arrays.cleared(cotangent * arrays.where(mask, 0.0, sign), mask_cotangent)
        results["grad w"] = cleared
    if "grad target" in call.want:
        cleared_2 = arrays.cleared(cotangent * arrays.where(mask, 0.0, -sign), mask_cotangent)
        results["grad target"] = cleared_2
    return results


@l1.tries_first()
def _(w: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = w - target
    if call.want & {"grad w", "grad target"}:
        sign = arrays.sign(difference)
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        results["value"] = arrays.total(np.abs(difference), -1)
    if "grad w" in call.want:
        results["grad w"] = arrays.cleared(cotangent * sign, mask_cotangent)
    if "grad target" in call.want:
        results["grad target"] = arrays.cleared(cotangent * -sign, mask_cotangent)
    return results


@rt.numpy_kernel(
    rt.Signature(
        "l2",
        (rt.Argument("w", axes=("k",)), rt.Argument("target", axes=("k",), default=0.0)),
        sizes={"k": "n_k"},
    ),
    rt.Built("numpy", "regularization", "l2"),
)
def l2(w: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The sum of the weights' squared distances from a target.

    Arguments:
        w: shape (..., k), in [-inf, inf]
        target: shape (..., k), in [-inf, inf], default 0

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    difference = w - target
    if call.want & {"grad w", "grad target"}:
        product = 2.0 * difference
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        results["value"] = arrays.total(np.square(difference), -1)
    if "grad w" in call.want:
        results["grad w"] = arrays.cleared(cotangent * product, mask_cotangent)
    if "grad target" in call.want:
        results["grad target"] = arrays.cleared(cotangent * -product, mask_cotangent)
    return results


@l2.tries_first()
def _(w: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = w - target
    if call.want & {"grad w", "grad target"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        results["value"] = arrays.total(np.square(difference), -1)
    if "grad w" in call.want:
        cleared = arrays.cleared(cotangent * (2.0 * difference), mask_cotangent)
        results["grad w"] = cleared
    if "grad target" in call.want:
        cleared_2 = arrays.cleared(cotangent * (-2.0 * difference), mask_cotangent)
        results["grad target"] = cleared_2
    return results


@rt.numpy_kernel(
    rt.Signature(
        "elastic_net",
        (
            rt.Argument("w", axes=("k",)),
            rt.Argument("ratio", domain=rt.Domain(lo=0.0, hi=1.0), default=0.5),
        ),
        sizes={"k": "n_k"},
    ),
    rt.Built("numpy", "regularization", "elastic_net"),
)
def elastic_net(w: rt.Array, ratio: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """A blend of l1, whose share is the ratio, and half of l2.

    Arguments:
        w: shape (..., k), in [-inf, inf]
        ratio: shape (...), in [0, 1], default 0.5

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    mask_ratio = ratio < 0.0
    mask_ratio_2 = ratio > 1.0
    if call.want & {"value", "grad ratio"}:
        total = arrays.total(np.abs(w), -1)
        total_2 = arrays.total(np.square(w), -1)
    if call.want & {"value", "grad w"}:
        difference_ratio = 1.0 - ratio
    if call.want & {"grad w", "grad ratio"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        product = 0.5 * difference_ratio
        added = ratio * total + product * total_2
        mask = ~(difference_ratio == 0.0) & (np.abs(total_2) > 256.0) & (np.abs(product) < call.tiny)
        mask_2 = mask_ratio | mask_ratio_2 | mask | ~(np.abs(added) < np.inf)
        results["value"] = arrays.void(added, mask_2)
    if "grad w" in call.want:
        added_2 = difference_ratio * w + arrays.where(w == 0.0, 0.0, ratio * arrays.sign(w))
        checked = arrays.void(cotangent * added_2, mask_ratio | mask_ratio_2)
        results["grad w"] = arrays.cleared(checked, mask_cotangent)
    if "grad ratio" in call.want:
        difference = total - 0.5 * total_2
        magnitude = np.abs(difference)
        mask_3 = call.full_precision & (16777216.0 * call.slack * magnitude < total)
        mask_4 = mask_ratio | mask_ratio_2 | np.isnan(ratio) | ~(magnitude < np.inf) | mask_3
        cleared = arrays.cleared(arrays.void(cotangent * difference, mask_4), mask_cotangent)
        results["grad ratio"] = cleared
    return results


@elastic_net.tries_first(minds_underflow=True)
def _(w: rt.Array, ratio: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(ratio, 0.0)
    arrays.expect_at_most(ratio, 1.0)
    if call.want & {"value", "grad ratio"}:
        total = arrays.total(np.abs(w), -1)
        total_2 = arrays.total(np.square(w), -1)
    if call.want & {"value", "grad w"}:
        difference_ratio = 1.0 - ratio
    if call.want & {"grad w", "grad ratio"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        results["value"] = ratio * total + 0.5 * difference_ratio * total_2
    if "grad w" in call.want:
        product = cotangent * (difference_ratio * w + ratio * arrays.sign(w))
        results["grad w"] = arrays.cleared(product, mask_cotangent)
    if "grad ratio" in call.want:
        difference = total - 0.5 * total_2
        mask = call.full_precision & (16777216.0 * call.slack * np.abs(difference) < total)
        cleared = arrays.cleared(arrays.void(cotangent * difference, mask), mask_cotangent)
        arrays.expect_at_least(ratio, -np.inf)
        results["grad ratio"] = cleared
    return results


@rt.numpy_kernel(
    rt.Signature(
        "group_lasso",
        (rt.Argument("W", axes=("m", "k")),),
        sizes={"m": "n_m", "k": "n_k"},
    ),
    rt.Built("numpy", "regularization", "group_lasso"),
)
def group_lasso(W: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The sum of the lengths of the rows, each weighted by the root of its size. It drives whole rows to 0.

    Arguments:
        W: shape (..., m, k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    sqrt = np.sqrt(call.size("n_k"))
    square_W = np.square(W)
    total = arrays.total(square_W, -1)
    sqrt_2 = np.sqrt(total)
    mask = (call.tiny * 1048576.0 < np.abs(square_W)).any(-1, keepdims=True)
    mask_2 = ~((~(W == 0.0)).any(-1, keepdims=True)) | ((total == 0.0) & mask)
    mask_3 = (np.abs(total) < call.tiny) & ~mask_2
    if "value" in call.want:
        product = sqrt * arrays.total(sqrt_2, -2)
        mask_4 = ~(np.abs(product) < np.inf) | mask_3.any(-2, keepdims=True)
        results["value"] = arrays.void(product, mask_4)
    if "grad W" in call.want:
        mask_5 = total > 0.0
        product_2 = cotangent * sqrt
        ratio = product_2 / sqrt_2
        product_3 = ratio * W
        chosen = arrays.where(mask_5, product_3, 0.0)
        magnitude = np.abs(sqrt_2)
        mask_cotangent = cotangent == 0.0
        mask_6 = ~mask_cotangent
        magnitude_2 = np.abs(product_2)
        mask_7 = mask_6 & (magnitude_2 < call.tiny) & (magnitude < 0.00390625)
        magnitude_3 = np.abs(ratio)
        product_4 = call.tiny * 524288.0
        mask_8 = ~(magnitude < np.inf) | mask_7 | (mask_6 & (magnitude_3 < product_4))
        magnitude_4 = np.abs(chosen)
        added = (sqrt + call.tiny) * np.abs(cotangent) + magnitude_2 + call.tiny
        product_5 = arrays.total(square_W + call.tiny + square_W, -1) * np.abs(0.5 / np.add(sqrt_2, 0.0))
        ratio_2 = (added + (product_5 + sqrt_2 + call.tiny) * magnitude_3) / sqrt_2
        added_2 = (ratio_2 + magnitude_3 + call.tiny) * np.abs(W) + np.abs(product_3)
        mask_9 = arrays.where(mask_5, added_2 + call.tiny, 0.0) < 32.0 * call.slack * magnitude_4 + product_4
        mask_10 = np.isnan(W) | mask_3 | (mask_5 & mask_8) | ~(magnitude_4 < np.inf) | ~mask_9
        cleared = arrays.cleared(arrays.void(chosen, mask_10), mask_cotangent)
        results["grad W"] = cleared
    return results


@group_lasso.tries_first(minds_underflow=True)
def _(W: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    sqrt = np.sqrt(call.size("n_k"))
    square_W = np.square(W)
    total = arrays.total(square_W, -1)
    sqrt_2 = np.sqrt(total)
    if "value" in call.want:
        results["value"] = sqrt * arrays.total(sqrt_2, -2)
    if "grad W" in call.want:
        mask = total > 0.0
        product = cotangent * sqrt
        ratio = product / sqrt_2
        product_2 = ratio * W
        chosen = arrays.where(mask, product_2, 0.0)
        added = (sqrt + call.tiny) * np.abs(cotangent) + np.abs(product) + call.tiny
        product_3 = arrays.total(square_W + call.tiny + square_W, -1) * np.abs(0.5 / sqrt_2)
        magnitude = np.abs(ratio)
        ratio_2 = (added + (product_3 + sqrt_2 + call.tiny) * magnitude) / sqrt_2
        added_2 = (ratio_2 + magnitude + call.tiny) * np.abs(W) + np.abs(product_2)
        added_3 = 32.0 * call.slack * np.abs(chosen) + call.tiny * 524288.0
        mask_2 = ~(arrays.where(mask, added_2 + call.tiny, 0.0) < added_3)
        cleared = arrays.cleared(arrays.void(chosen, mask_2), cotangent == 0.0)
        arrays.expect_at_least(W, -np.inf)
        results["grad W"] = cleared
    return results


@rt.numpy_kernel(
    rt.Signature(
        "kl_sparsity",
        (
            rt.Argument("activation", axes=("k",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("rho", domain=rt.Domain(lo=0.0, hi=1.0), default=0.05),
        ),
        sizes={"k": "n_k"},
    ),
    rt.Built("numpy", "regularization", "kl_sparsity"),
)
def kl_sparsity(activation: rt.Array, rho: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The divergence of the wanted firing rate rho from each unit's mean activation, summed over the units.

    Arguments:
        activation: shape (..., k), in [0, 1]
        rho: shape (...), in [0, 1], default 0.05

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    ratio = rho / np.add(activation, 0.0)
    difference_rho = 1.0 - rho
    difference_activation = 1.0 - activation
    mask_rho = rho < 0.0
    mask_rho_2 = rho > 1.0
    mask_activation = activation < 0.0
    mask_activation_2 = activation > 1.0
    mask_rho_3 = rho == 0.0
    mask = ~mask_rho_3
    mask_2 = np.abs(ratio) < call.tiny
    if call.want & {"value", "grad rho"}:
        log = np.log(ratio)
        log1p = arrays.log1p(-((activation - rho) / -difference_activation))
        mask_3 = (mask_activation | mask_activation_2).any(-1, keepdims=True)
        magnitude = np.abs(log)
    if call.want & {"grad activation", "grad rho"}:
        mask_4 = mask_rho_3 & ~(ratio > 0.0)
        mask_5 = difference_rho == 0.0
        ratio_2 = difference_rho / difference_activation
        mask_6 = mask_5 & ~(ratio_2 > 0.0)
        mask_7 = ~mask_5
        mask_8 = np.abs(ratio_2) < call.tiny
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        weighted = arrays.weighted(rho, log)
        weighted_2 = arrays.weighted(difference_rho, log1p)
        added = weighted + weighted_2
        total = arrays.total(added, -1)
        mask_9 = ((magnitude < 0.015625 / call.slack) | (mask & mask_2)).any(-1, keepdims=True)
        magnitude_2 = np.abs(total)
        product = 16.0 * call.slack
        magnitude_3 = np.abs(weighted)
        largest = arrays.largest(arrays.maximum(magnitude_3, np.abs(weighted_2)), -1)
        mask_10 = (product * np.abs(added) < magnitude_3).any(-1, keepdims=True)
        mask_11 = mask_rho | mask_rho_2 | mask_3 | mask_9 | ~(magnitude_2 < np.inf) | ((product * magnitude_2 < 2.0 * largest) & mask_10)
        results["value"] = arrays.void(total, mask_11)
    if "grad activation" in call.want:
        added_2 = arrays.where(mask_4, 0.0, -ratio) + arrays.where(mask_6, 0.0, ratio_2)
        mask_12 = mask_rho | np.isnan(activation) | mask_activation | mask_rho_2 | np.isnan(rho) | mask_activation_2 | (mask_rho_3 & mask & mask_2) | (mask_5 & mask_7 & mask_8) | ~(np.abs(added_2) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * added_2, mask_12), mask_cotangent)
        results["grad activation"] = cleared
    if "grad rho" in call.want:
        total_2 = arrays.total(log, -1)
        total_3 = arrays.total(log1p, -1)
        total_4 = arrays.total(arrays.where(mask_4, call.real(0.0), call.real(1.0)), -1)
        chosen = arrays.where((~mask_4).any(-1, keepdims=True), total_4, 0.0)
        total_5 = arrays.total(arrays.where(mask_6, call.real(0.0), call.real(1.0)), -1)
        chosen_2 = arrays.where((~mask_6).any(-1, keepdims=True), total_5, 0.0)
        difference = total_2 - total_3 + chosen - chosen_2
        mask_13 = mask_2.any(-1, keepdims=True)
        magnitude_4 = np.abs(total_2)
        mask_14 = 8.0 * call.slack * magnitude_4 < arrays.total(magnitude, -1)
        magnitude_5 = np.abs(difference)
        maximum = arrays.maximum(arrays.maximum(magnitude_4, np.abs(total_3)), chosen)
        mask_15 = 16777216.0 * call.slack * magnitude_5 < arrays.maximum(maximum, chosen_2)
        mask_16 = mask_rho | mask_rho_2 | mask_3 | (mask & mask_13) | (mask_rho_3 & mask & mask_13) | (mask_5 & mask_7 & mask_8.any(-1, keepdims=True)) | mask_14 | ~(magnitude_5 < np.inf) | (call.full_precision & mask_15)
        cleared_2 = arrays.cleared(arrays.void(cotangent * difference, mask_16), mask_cotangent)
        results["grad rho"] = cleared_2
    return results


@kl_sparsity.tries_first(minds_underflow=True)
def _(activation: rt.Array, rho: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    ratio = rho / activation
    difference_rho = 1.0 - rho
    difference_activation = 1.0 - activation
    arrays.expect_at_least(rho, 0.0)
    arrays.expect_at_most(rho, 1.0)
    arrays.expect_at_least(activation, 0.0)
    arrays.expect_at_most(activation, 1.0)
    if call.want & {"value", "grad rho"}:
        log = np.log(ratio)
        log1p = arrays.log1p(-((activation - rho) / -difference_activation))
        magnitude = np.abs(log)
    if call.want & {"grad activation", "grad rho"}:
        ratio_2 = difference_rho / difference_activation
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        product = rho * log
        product_2 = difference_rho * log1p
        added = product + product_2
        total = arrays.total(added, -1)
        mask = (magnitude < 0.015625 / call.slack).any(-1, keepdims=True)
        product_3 = 16.0 * call.slack
        magnitude_2 = np.abs(product)
        mask_2 = (product_3 * np.abs(added) < magnitude_2).any(-1, keepdims=True)
        largest = arrays.largest(arrays.maximum(magnitude_2, np.abs(product_2)), -1)
        mask_3 = mask | (mask_2 & (product_3 * np.abs(total) < 2.0 * largest))
        results["value"] = arrays.void(total, mask_3)
    if "grad activation" in call.want:
        cleared = arrays.cleared(cotangent * (ratio_2 - ratio), mask_cotangent)
        results["grad activation"] = cleared
    if "grad rho" in call.want:
        total_2 = arrays.total(log, -1)
        total_3 = arrays.total(log1p, -1)
        mask_4 = ~((rho == 0.0) & ~(ratio > 0.0))
        chosen = arrays.where(mask_4.any(-1, keepdims=True), arrays.total(mask_4.astype(call.real) * 1.0, -1), 0.0)
        mask_5 = ~((difference_rho == 0.0) & ~(ratio_2 > 0.0))
        chosen_2 = arrays.where(mask_5.any(-1, keepdims=True), arrays.total(mask_5.astype(call.real) * 1.0, -1), 0.0)
        difference = total_2 - total_3 + chosen - chosen_2
        magnitude_3 = np.abs(total_2)
        mask_6 = 8.0 * call.slack * magnitude_3 < arrays.total(magnitude, -1)
        maximum = arrays.maximum(arrays.maximum(magnitude_3, np.abs(total_3)), chosen)
        mask_7 = 16777216.0 * call.slack * np.abs(difference) < arrays.maximum(maximum, chosen_2)
        checked = arrays.void(cotangent * difference, mask_6 | (call.full_precision & mask_7))
        results["grad rho"] = arrays.cleared(checked, mask_cotangent)
    return results


@rt.numpy_kernel(
    rt.Signature(
        "soft_threshold",
        (rt.Argument("x"), rt.Argument("threshold", domain=rt.Domain(lo=0.0, ends="[)"))),
    ),
    rt.Built("numpy", "regularization", "soft_threshold"),
)
def soft_threshold(x: rt.Array, threshold: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """x moved towards 0 by the threshold, and no further: the proximal step of l1.

    Arguments:
        x: shape (...), in [-inf, inf]
        threshold: shape (...), in [0, inf)

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    difference = x - threshold
    negated = -(threshold + x)
    mask_threshold = threshold < 0.0
    if call.want & {"grad x", "grad threshold"}:
        chosen = arrays.where(negated == 0.0, call.real(0.5), call.real(1.0))
        chosen_2 = arrays.where(negated >= 0.0, chosen, 0.0)
        mask = difference >= 0.0
        chosen_3 = arrays.where(difference == 0.0, call.real(0.5), call.real(1.0))
        mask_2 = mask_threshold | np.isnan(threshold) | np.isnan(x)
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        maximum = arrays.maximum(0.0, negated)
        difference_2 = arrays.maximum(0.0, difference) - maximum
        magnitude = np.abs(difference_2)
        mask_3 = mask_threshold | (262144.0 * call.slack * magnitude < maximum) | ~(magnitude < np.inf)
        results["value"] = arrays.void(difference_2, mask_3)
    if "grad x" in call.want:
        product = cotangent * (chosen_2 + arrays.where(mask, chosen_3, 0.0))
        cleared = arrays.cleared(arrays.void(product, mask_2), mask_cotangent)
        results["grad x"] = cleared
    if "grad threshold" in call.want:
        product_2 = cotangent * (chosen_2 + arrays.where(mask, -chosen_3, 0.0))
        cleared_2 = arrays.cleared(arrays.void(product_2, mask_2), mask_cotangent)
        results["grad threshold"] = cleared_2
    return results


@soft_threshold.tries_first()
def _(x: rt.Array, threshold: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - threshold
    added = threshold + x
    arrays.expect_at_least(threshold, 0.0)
    if call.want & {"grad x", "grad threshold"}:
        chosen = arrays.where(added == 0.0, call.real(0.5), call.real(1.0))
        chosen_2 = arrays.where(added <= 0.0, chosen, 0.0)
        mask = difference >= 0.0
        chosen_3 = arrays.where(difference == 0.0, call.real(0.5), call.real(1.0))
        mask_cotangent = cotangent == 0.0
        arrays.expect_at_least(threshold, -np.inf)
        arrays.expect_at_least(x, -np.inf)
    if "value" in call.want:
        maximum = arrays.maximum(0.0, -added)
        difference_2 = arrays.maximum(0.0, difference) - maximum
        checked = arrays.void(difference_2, 262144.0 * call.slack * np.abs(difference_2) < maximum)
        results["value"] = checked
    if "grad x" in call.want:
        product = cotangent * (chosen_2 + arrays.where(mask, chosen_3, 0.0))
        results["grad x"] = arrays.cleared(product, mask_cotangent)
    if "grad threshold" in call.want:
        product_2 = cotangent * (chosen_2 + arrays.where(mask, -chosen_3, 0.0))
        results["grad threshold"] = arrays.cleared(product_2, mask_cotangent)
    return results


lasso = l1
ridge = l2
weight_decay = l2
shrinkage = soft_threshold
softshrink = soft_threshold
