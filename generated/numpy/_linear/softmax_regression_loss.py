# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "softmax_regression_loss",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("x", axes=("j",)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("label", domain=rt.Domain(lo=0.0, ends="[)", integers=True)),
        ),
        sizes={"k": "n_k", "j": "n_j"},
        counts=True,
    ),
    rt.Built("numpy", "linear", "softmax_regression_loss"),
    contracts=True,
)
def softmax_regression_loss(W: rt.Array, x: rt.Array, b: rt.Array, label: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The cross-entropy of softmax regression against the number of the right class.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        label: shape (...), in integers [0, inf)

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    added = b + arrays.contract(x, W, -1)
    largest = arrays.largest(added, -2)
    difference = added - largest
    mask = difference == 0.0
    exp = np.exp(difference)
    chosen = arrays.where(mask, 0.0, exp)
    total = arrays.total(chosen, -2)
    total_2 = arrays.total(mask.astype(call.real), -2)
    added_2 = total + (total_2 - 1.0)
    mask_label = label < 0.0
    mask_2 = (label >= 0.0) & (label < call.size("n_k")) & (label <= np.floor(label))
    mask_3 = ~mask_2
    product = 262144.0 * call.slack
    mask_4 = product < np.abs(largest)
    mask_5 = (~(np.abs(added) < np.inf)).any(-2, keepdims=True)
    mask_6 = ~(np.abs(difference) < np.inf)
    mask_7 = mask_6.any(-2, keepdims=True)
    if call.want & {"grad W", "grad x", "grad b"}:
        ratio = 1.0 / (1.0 + added_2)
        negated_cotangent = -cotangent
        chosen_2 = arrays.where(label == call.index("k"), negated_cotangent, 0.0)
        product_2 = total * chosen_2
        picked = arrays.pick(arrays.where(mask, 0.0, negated_cotangent), label, -2)
        difference_2 = product_2 - picked
        product_3 = total_2 * chosen_2
        picked_2 = arrays.pick(arrays.where(mask, negated_cotangent, 0.0), label, -2)
        difference_3 = product_3 - picked_2
        added_3 = difference_2 + difference_3
        added_4 = picked + picked_2
        product_4 = added_4 * ratio
        difference_4 = chosen_2 - product_4 * exp
        chosen_3 = arrays.where(mask, ratio * added_3, difference_4)
        magnitude = np.abs(chosen_3)
        mask_8 = ~(magnitude < np.inf)
        product_5 = call.tiny * 1048576.0
        mask_9 = ~mask
        mask_10 = ~(mask_9.any(-2, keepdims=True))
        mask_11 = (total == 0.0) & (product_5 < np.abs(chosen)).any(-2, keepdims=True)
        magnitude_2 = np.abs(chosen_2)
        mask_cotangent = cotangent == 0.0
        mask_12 = (magnitude_2 > 256.0) & mask & (np.abs(total) < call.tiny) & ~(mask_10 | mask_11)
        mask_13 = (product * np.abs(added_4) < np.abs(picked)) | ((np.abs(exp) < call.tiny) & (np.abs(product_4) > 256.0))
        mask_14 = mask_9 & mask_13
    if call.want & {"grad W", "grad x"}:
        mask_15 = mask_8.any(-2, keepdims=True)
        mask_16 = chosen_2 == 0.0
        mask_17 = ((picked_2 == 0.0) & (mask_16 | (total_2 == 0.0))) | ((product_5 < np.abs(product_3)) & (difference_3 == 0.0))
        mask_18 = ((product_5 < np.abs(product_2)) & (difference_2 == 0.0)) | ((picked == 0.0) & (mask_16 | mask_10 | mask_11))
        mask_19 = ((added_3 == 0.0) & (product_5 < np.abs(difference_2))) | (mask_17 & mask_18)
        mask_20 = (mask_16 & (added_4 == 0.0)) | ((product_5 < magnitude_2) & (difference_4 == 0.0))
        mask_21 = (magnitude < call.tiny * 256.0) & ~((mask & mask_19) | (mask_9 & mask_20))
        mask_22 = mask_21.any(-2, keepdims=True)
    if "value" in call.want:
        picked_3 = arrays.pick(difference - arrays.log1p(added_2), label, -2)
        negated = -picked_3
        mask_23 = mask_label | mask_3 | mask_4 | mask_5 | mask_7 | ~(np.abs(negated) < np.inf)
        results["value"] = arrays.void(negated, mask_23)
    if "grad W" in call.want:
        mask_24 = mask_label | np.isnan(label) | mask_3 | mask_15 | ((np.abs(x) > 256.0) & mask_22)
        mask_25 = mask_label | mask_3 | mask_4 | mask_5 | mask_6 | mask_7 | mask_12 | mask_14
        cleared = arrays.cleared(arrays.void(chosen_3, mask_25), mask_cotangent)
        outer = arrays.Outer(arrays.cleared(arrays.void(x, mask_24), mask_cotangent), cleared)
        results["grad W"] = (outer,)
    if "grad x" in call.want:
        dot = arrays.contract(chosen_3, W, -2)
        mask_26 = mask_label | mask_3 | mask_4 | mask_5 | mask_7 | (mask_6 | mask_12 | mask_14).any(-2, keepdims=True) | mask_15 | ~(np.abs(dot) < np.inf) | ((np.abs(W) > 256.0).any(-2, keepdims=True) & mask_22)
        cleared_2 = arrays.cleared(arrays.void(dot, mask_26), mask_cotangent)
        results["grad x"] = cleared_2
    if "grad b" in call.want:
        mask_27 = mask_label | mask_3 | mask_4 | mask_5 | mask_6 | mask_7 | mask_12 | mask_14 | mask_8
        cleared_3 = arrays.cleared(arrays.void(chosen_3, mask_27), mask_cotangent)
        results["grad b"] = cleared_3
    return results


@softmax_regression_loss.tries_first(minds_underflow=True)
def _(W: rt.Array, x: rt.Array, b: rt.Array, label: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    dot = arrays.contract(x, W, -1)
    added = b + dot
    largest = arrays.largest(added, -2)
    difference = added - largest
    mask = difference == 0.0
    mask_2 = ~mask
    exp = np.exp(difference)
    total = arrays.total(mask_2.astype(call.real) * exp, -2)
    total_2 = arrays.total(mask.astype(call.real), -2)
    added_2 = total + (total_2 - 1.0)
    arrays.expect_at_least(label, 0.0)
    mask_3 = (label >= 0.0) & (label < call.size("n_k")) & (label <= np.floor(label))
    arrays.never(~mask_3)
    arrays.expect_at_most(np.abs(largest), 262144.0)
    arrays.expect_finite(dot)
    arrays.expect_finite(difference, sign=-1)
    if call.want & {"grad W", "grad x", "grad b"}:
        mask_cotangent = cotangent == 0.0
        ratio = 1.0 / (1.0 + added_2)
        negated_cotangent = -cotangent
        chosen = arrays.where(label == call.index("k"), negated_cotangent, 0.0)
        picked = arrays.pick(arrays.where(mask, 0.0, negated_cotangent), label, -2)
        picked_2 = arrays.pick(arrays.where(mask, negated_cotangent, 0.0), label, -2)
        product = ratio * (total * chosen - picked + (total_2 * chosen - picked_2))
        added_3 = picked + picked_2
        chosen_2 = arrays.where(mask, product, chosen - added_3 * ratio * exp)
        mask_4 = 262144.0 * call.slack * np.abs(added_3) < np.abs(picked)
        arrays.expect_at_least(np.abs(dot), call.tiny)
        arrays.expect_at_least(exp, call.tiny)
    if call.want & {"grad W", "grad b"}:
        cleared = arrays.cleared(arrays.void(chosen_2, mask_2 & mask_4), mask_cotangent)
    if "value" in call.want:
        picked_3 = arrays.pick(difference - arrays.log1p(added_2), label, -2)
        results["value"] = -picked_3
    if "grad W" in call.want:
        parts = (arrays.Outer(arrays.cleared(x, mask_cotangent), cleared),)
        arrays.expect_at_least(label, -np.inf)
        results["grad W"] = parts
    if "grad x" in call.want:
        dot_2 = arrays.contract(chosen_2, W, -2)
        checked = arrays.void(dot_2, mask_2.any(-2, keepdims=True) & mask_4)
        arrays.expect_finite(dot_2)
        results["grad x"] = arrays.cleared(checked, mask_cotangent)
    if "grad b" in call.want:
        results["grad b"] = cleared
    return results
