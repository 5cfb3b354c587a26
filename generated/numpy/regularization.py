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
        chosen = arrays.where(mask_5, ratio * W, 0.0)
        magnitude = np.abs(sqrt_2)
        mask_cotangent = cotangent == 0.0
        mask_6 = ~mask_cotangent
        mask_7 = mask_6 & (np.abs(product_2) < call.tiny) & (magnitude < 0.00390625)
        mask_8 = ~(magnitude < np.inf) | mask_7 | (mask_6 & (np.abs(ratio) < call.tiny * 524288.0))
        mask_9 = np.isnan(W) | mask_3 | (mask_5 & mask_8) | ~(np.abs(chosen) < np.inf)
        cleared = arrays.cleared(arrays.void(chosen, mask_9), mask_cotangent)
        results["grad W"] = cleared
    return results


@group_lasso.tries_first(minds_underflow=True)
def _(W: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    sqrt = np.sqrt(call.size("n_k"))
    total = arrays.total(np.square(W), -1)
    sqrt_2 = np.sqrt(total)
    if "value" in call.want:
        results["value"] = sqrt * arrays.total(sqrt_2, -2)
    if "grad W" in call.want:
        chosen = arrays.where(total > 0.0, cotangent * sqrt / sqrt_2 * W, 0.0)
        arrays.expect_at_least(W, -np.inf)
        results["grad W"] = arrays.cleared(chosen, cotangent == 0.0)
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
    difference_rho = 1.0 - rho
    difference_activation = 1.0 - activation
    plus_zero_activation = np.add(activation, 0.0)
    ratio = rho / plus_zero_activation
    mask_rho = rho < 0.0
    mask_rho_2 = rho > 1.0
    mask_activation = activation < 0.0
    mask_activation_2 = activation > 1.0
    mask_rho_3 = rho == 0.0
    mask = ~mask_rho_3
    mask_2 = np.abs(ratio) < call.tiny
    if call.want & {"value", "grad rho"}:
        difference = activation - rho
        log1p = arrays.log1p(-(difference / -difference_activation))
        mask_3 = np.abs(ratio - 1.0) < 0.5
        chosen = arrays.where(mask_3, arrays.log1p(-(difference / plus_zero_activation)), np.log(ratio))
        mask_4 = (mask_activation | mask_activation_2).any(-1, keepdims=True)
        mask_5 = mask & (mask_2 & ~mask_3).any(-1, keepdims=True)
    if call.want & {"grad activation", "grad rho"}:
        mask_6 = mask_rho_3 & ~(ratio > 0.0)
        mask_7 = difference_rho == 0.0
        ratio_2 = difference_rho / difference_activation
        mask_8 = mask_7 & ~(ratio_2 > 0.0)
        mask_9 = ~mask_7
        mask_10 = np.abs(ratio_2) < call.tiny
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        added = arrays.weighted(difference_rho, log1p) + arrays.weighted(rho, chosen)
        total = arrays.total(added, -1)
        mask_11 = mask_rho | mask_rho_2 | mask_4 | mask_5 | ~(np.abs(total) < np.inf)
        results["value"] = arrays.void(total, mask_11)
    if "grad activation" in call.want:
        added_2 = arrays.where(mask_6, 0.0, -ratio) + arrays.where(mask_8, 0.0, ratio_2)
        mask_12 = mask_rho | np.isnan(activation) | mask_activation | mask_rho_2 | np.isnan(rho) | mask_activation_2 | (mask_rho_3 & mask & mask_2) | (mask_7 & mask_9 & mask_10) | ~(np.abs(added_2) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * added_2, mask_12), mask_cotangent)
        results["grad activation"] = cleared
    if "grad rho" in call.want:
        total_2 = arrays.total(chosen, -1)
        total_3 = arrays.total(log1p, -1)
        total_4 = arrays.total(arrays.where(mask_6, call.real(0.0), call.real(1.0)), -1)
        chosen_2 = arrays.where((~mask_6).any(-1, keepdims=True), total_4, 0.0)
        total_5 = arrays.total(arrays.where(mask_8, call.real(0.0), call.real(1.0)), -1)
        chosen_3 = arrays.where((~mask_8).any(-1, keepdims=True), total_5, 0.0)
        difference_2 = total_2 - total_3 + chosen_2 - chosen_3
        magnitude = np.abs(total_2)
        mask_13 = 8.0 * call.slack * magnitude < arrays.total(np.abs(chosen), -1)
        magnitude_2 = np.abs(difference_2)
        maximum = arrays.maximum(arrays.maximum(np.abs(total_3), chosen_2), magnitude)
        mask_14 = 16777216.0 * call.slack * magnitude_2 < arrays.maximum(maximum, chosen_3)
        mask_15 = mask_rho | mask_rho_2 | mask_4 | (mask_rho_3 & mask & mask_2.any(-1, keepdims=True)) | (mask_7 & mask_9 & mask_10.any(-1, keepdims=True)) | mask_5 | mask_13 | ~(magnitude_2 < np.inf) | (call.full_precision & mask_14)
        cleared_2 = arrays.cleared(arrays.void(cotangent * difference_2, mask_15), mask_cotangent)
        results["grad rho"] = cleared_2
    return results


@kl_sparsity.tries_first(minds_underflow=True)
def _(activation: rt.Array, rho: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference_rho = 1.0 - rho
    difference_activation = 1.0 - activation
    ratio = rho / activation
    arrays.expect_at_least(rho, 0.0)
    arrays.expect_at_most(rho, 1.0)
    arrays.expect_at_least(activation, 0.0)
    arrays.expect_at_most(activation, 1.0)
    if call.want & {"value", "grad rho"}:
        difference = activation - rho
        log1p = arrays.log1p(-(difference / -difference_activation))
        chosen = arrays.where(np.abs(ratio - 1.0) < 0.5, arrays.log1p(-(difference / activation)), np.log(ratio))
    if call.want & {"grad activation", "grad rho"}:
        ratio_2 = difference_rho / difference_activation
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        results["value"] = arrays.total(difference_rho * log1p + rho * chosen, -1)
    if "grad activation" in call.want:
        cleared = arrays.cleared(cotangent * (ratio_2 - ratio), mask_cotangent)
        results["grad activation"] = cleared
    if "grad rho" in call.want:
        total = arrays.total(chosen, -1)
        total_2 = arrays.total(log1p, -1)
        mask = ~((rho == 0.0) & ~(ratio > 0.0))
        chosen_2 = arrays.where(mask.any(-1, keepdims=True), arrays.total(mask.astype(call.real) * 1.0, -1), 0.0)
        mask_2 = ~((difference_rho == 0.0) & ~(ratio_2 > 0.0))
        chosen_3 = arrays.where(mask_2.any(-1, keepdims=True), arrays.total(mask_2.astype(call.real) * 1.0, -1), 0.0)
        difference_2 = total - total_2 + chosen_2 - chosen_3
        magnitude = np.abs(total)
        mask_3 = 8.0 * call.slack * magnitude < arrays.total(np.abs(chosen), -1)
        maximum = arrays.maximum(arrays.maximum(np.abs(total_2), chosen_2), magnitude)
        mask_4 = 16777216.0 * call.slack * np.abs(difference_2) < arrays.maximum(maximum, chosen_3)
        checked = arrays.void(cotangent * difference_2, mask_3 | (call.full_precision & mask_4))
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
        mask_2 = mask_threshold | np.isnan(threshold) | np.isnan(x) | np.isnan(difference) | np.isnan(negated)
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
