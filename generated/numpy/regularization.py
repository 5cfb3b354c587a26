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
    if "value" in call.want:
        results["value"] = arrays.total(np.abs(difference), -1)
    if "grad w" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask, 0.0, sign))
        results["grad w"] = weighted
    if "grad target" in call.want:
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask, 0.0, -sign))
        results["grad target"] = weighted_2
    return results


@l1.tries_first()
def _(w: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = w - target
    if call.want & {"grad w", "grad target"}:
        sign = arrays.sign(difference)
    if "value" in call.want:
        results["value"] = arrays.total(np.abs(difference), -1)
    if "grad w" in call.want:
        results["grad w"] = arrays.weighted(cotangent, sign)
    if "grad target" in call.want:
        results["grad target"] = arrays.weighted(cotangent, -sign)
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
    if "value" in call.want:
        results["value"] = arrays.total(np.square(difference), -1)
    if "grad w" in call.want:
        results["grad w"] = arrays.weighted(cotangent, product)
    if "grad target" in call.want:
        results["grad target"] = arrays.weighted(cotangent, -product)
    return results


@l2.tries_first()
def _(w: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = w - target
    if "value" in call.want:
        results["value"] = arrays.total(np.square(difference), -1)
    if "grad w" in call.want:
        results["grad w"] = arrays.weighted(cotangent, 2.0 * difference)
    if "grad target" in call.want:
        results["grad target"] = arrays.weighted(cotangent, -2.0 * difference)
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
    if "value" in call.want:
        product = 0.5 * difference_ratio
        added = ratio * total + product * total_2
        mask = ~(difference_ratio == 0.0) & (np.abs(total_2) > 256.0) & (np.abs(product) < call.tiny)
        mask_2 = mask_ratio | mask_ratio_2 | mask | ~(np.abs(added) < np.inf)
        results["value"] = arrays.void(added, mask_2)
    if "grad w" in call.want:
        added_2 = difference_ratio * w + arrays.where(w == 0.0, 0.0, ratio * arrays.sign(w))
        checked = arrays.void(arrays.weighted(cotangent, added_2), mask_ratio | mask_ratio_2)
        results["grad w"] = checked
    if "grad ratio" in call.want:
        difference = total - 0.5 * total_2
        magnitude = np.abs(difference)
        mask_3 = call.full_precision & (16777216.0 * call.slack * magnitude < total)
        mask_4 = mask_ratio | mask_ratio_2 | np.isnan(ratio) | ~(magnitude < np.inf) | mask_3
        checked_2 = arrays.void(arrays.weighted(cotangent, difference), mask_4)
        results["grad ratio"] = checked_2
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
    if "value" in call.want:
        results["value"] = ratio * total + 0.5 * difference_ratio * total_2
    if "grad w" in call.want:
        weighted = arrays.weighted(cotangent, difference_ratio * w + ratio * arrays.sign(w))
        results["grad w"] = weighted
    if "grad ratio" in call.want:
        difference = total - 0.5 * total_2
        mask = call.full_precision & (16777216.0 * call.slack * np.abs(difference) < total)
        checked = arrays.void(arrays.weighted(cotangent, difference), mask)
        arrays.expect_at_least(ratio, -np.inf)
        results["grad ratio"] = checked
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
        mask_6 = ~(cotangent == 0.0)
        mask_7 = mask_6 & (np.abs(product_2) < call.tiny) & (magnitude < 0.00390625)
        mask_8 = ~(magnitude < np.inf) | mask_7 | (mask_6 & (np.abs(ratio) < call.tiny * 524288.0))
        mask_9 = np.isnan(W) | mask_3 | (mask_5 & mask_8) | ~(np.abs(chosen) < np.inf)
        results["grad W"] = arrays.void(chosen, mask_9)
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
        results["grad W"] = chosen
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
    ratio = rho / activation
    mask_rho = rho < 0.0
    mask_rho_2 = rho > 1.0
    mask_activation = activation < 0.0
    mask_activation_2 = activation > 1.0
    mask_rho_3 = rho == 0.0
    if call.want & {"value", "grad rho"}:
        difference = activation - rho
        log1p = arrays.log1p(-(difference / -difference_activation))
        mask = np.abs(ratio - 1.0) < 0.5
        chosen = arrays.where(mask, arrays.log1p(-(difference / activation)), np.log(ratio))
        mask_2 = (mask_activation | mask_activation_2).any(-1, keepdims=True)
        mask_3 = ((np.abs(ratio) < call.tiny) & ~mask).any(-1, keepdims=True)
        mask_4 = ~mask_rho_3 & mask_3
    if call.want & {"grad activation", "grad rho"}:
        mask_5 = difference_rho == 0.0
    if "value" in call.want:
        added = arrays.weighted(difference_rho, log1p) + arrays.weighted(rho, chosen)
        total = arrays.total(added, -1)
        mask_6 = mask_rho | mask_rho_2 | mask_2 | mask_4 | ~(np.abs(total) < np.inf)
        results["value"] = arrays.void(total, mask_6)
    if "grad activation" in call.want:
        chosen_2 = arrays.where(mask_5, 0.0, difference_rho / difference_activation)
        added_2 = chosen_2 + arrays.where(mask_rho_3, 0.0, -ratio)
        mask_7 = mask_rho | np.isnan(activation) | mask_activation | mask_rho_2 | mask_activation_2 | ~(np.abs(added_2) < np.inf)
        results["grad activation"] = arrays.void(arrays.weighted(cotangent, added_2), mask_7)
    if "grad rho" in call.want:
        chosen_3 = arrays.where(mask_rho_3, 0.0, call.size("n_k"))
        chosen_4 = arrays.where(mask_5, 0.0, call.size("n_k"))
        total_2 = arrays.total(log1p, -1)
        total_3 = arrays.total(chosen, -1)
        added_3 = chosen_3 - chosen_4 - total_2 + total_3
        magnitude = np.abs(total_3)
        mask_8 = 8.0 * call.slack * magnitude < arrays.total(np.abs(chosen), -1)
        magnitude_2 = np.abs(added_3)
        maximum = arrays.maximum(arrays.maximum(chosen_3, chosen_4), np.abs(total_2))
        mask_9 = 16777216.0 * call.slack * magnitude_2 < arrays.maximum(maximum, magnitude)
        mask_10 = mask_rho | mask_rho_2 | mask_2 | mask_4 | mask_8 | ~(magnitude_2 < np.inf) | (call.full_precision & mask_9)
        checked = arrays.void(arrays.weighted(cotangent, added_3), mask_10)
        results["grad rho"] = checked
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
    if "value" in call.want:
        results["value"] = arrays.total(difference_rho * log1p + rho * chosen, -1)
    if "grad activation" in call.want:
        weighted = arrays.weighted(cotangent, difference_rho / difference_activation - ratio)
        results["grad activation"] = weighted
    if "grad rho" in call.want:
        chosen_2 = arrays.where(rho == 0.0, 0.0, call.size("n_k"))
        chosen_3 = arrays.where(difference_rho == 0.0, 0.0, call.size("n_k"))
        total = arrays.total(log1p, -1)
        total_2 = arrays.total(chosen, -1)
        added = chosen_2 - chosen_3 - total + total_2
        magnitude = np.abs(total_2)
        mask = 8.0 * call.slack * magnitude < arrays.total(np.abs(chosen), -1)
        maximum = arrays.maximum(arrays.maximum(chosen_2, chosen_3), np.abs(total))
        mask_2 = 16777216.0 * call.slack * np.abs(added) < arrays.maximum(maximum, magnitude)
        checked = arrays.void(arrays.weighted(cotangent, added), mask | (call.full_precision & mask_2))
        results["grad rho"] = checked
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
    if "value" in call.want:
        maximum = arrays.maximum(0.0, negated)
        difference_2 = arrays.maximum(0.0, difference) - maximum
        magnitude = np.abs(difference_2)
        mask_3 = mask_threshold | (262144.0 * call.slack * magnitude < maximum) | ~(magnitude < np.inf)
        results["value"] = arrays.void(difference_2, mask_3)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, chosen_2 + arrays.where(mask, chosen_3, 0.0))
        results["grad x"] = arrays.void(weighted, mask_2)
    if "grad threshold" in call.want:
        weighted_2 = arrays.weighted(cotangent, chosen_2 + arrays.where(mask, -chosen_3, 0.0))
        results["grad threshold"] = arrays.void(weighted_2, mask_2)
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
        arrays.expect_at_least(threshold, -np.inf)
        arrays.expect_at_least(x, -np.inf)
    if "value" in call.want:
        maximum = arrays.maximum(0.0, -added)
        difference_2 = arrays.maximum(0.0, difference) - maximum
        checked = arrays.void(difference_2, 262144.0 * call.slack * np.abs(difference_2) < maximum)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, chosen_2 + arrays.where(mask, chosen_3, 0.0))
        results["grad x"] = weighted
    if "grad threshold" in call.want:
        weighted_2 = arrays.weighted(cotangent, chosen_2 + arrays.where(mask, -chosen_3, 0.0))
        results["grad threshold"] = weighted_2
    return results


lasso = l1
ridge = l2
weight_decay = l2
shrinkage = soft_threshold
softshrink = soft_threshold
