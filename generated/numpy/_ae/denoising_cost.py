# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "denoising_cost",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("x", axes=("j",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("c", axes=("j",)),
            rt.Argument("corrupted", axes=("j",)),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("numpy", "ae", "denoising_cost"),
    contracts=True,
)
def denoising_cost(W: rt.Array, x: rt.Array, b: rt.Array, c: rt.Array, corrupted: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The cross-entropy between an input and the reconstruction of a corrupted copy.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [0, 1]
        b: shape (..., k), in [-inf, inf]
        c: shape (..., j), in [-inf, inf]
        corrupted: shape (..., j), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    dot = arrays.contract(corrupted, W, -1)
    added = b + dot
    negated = -added
    magnitude = np.abs(negated)
    negated_2 = -magnitude
    exp = np.exp(negated_2)
    added_2 = 1.0 + exp
    ratio = arrays.maximum((added > 0.0).astype(call.real), exp) / added_2
    dot_2 = arrays.contract(ratio, W, -2)
    added_3 = c + dot_2
    magnitude_2 = np.abs(added_3)
    mask_x = x < 0.0
    mask_x_2 = x > 1.0
    mask = (mask_x | mask_x_2).any(-1, keepdims=True)
    magnitude_3 = np.abs(added)
    mask_2 = ~(magnitude_3 < np.inf)
    magnitude_4 = np.abs(dot)
    mask_3 = 262144.0 * (1.0 + magnitude_3) < magnitude_4
    mask_4 = ~(np.abs(negated_2) < np.inf)
    mask_5 = (np.abs(W) > 256.0).any(-2, keepdims=True)
    mask_6 = np.abs(ratio) < call.tiny
    mask_7 = mask_5 & mask_6.any(-2, keepdims=True)
    if call.want & {"value", "grad W", "grad b", "grad c", "grad corrupted"}:
        negated_3 = -added_3
        negated_4 = -magnitude_2
        exp_2 = np.exp(negated_4)
        difference_x = 1.0 - x
        mask_8 = ~(magnitude_2 < np.inf)
        magnitude_5 = np.abs(negated_3)
        mask_9 = ~(magnitude_5 < np.inf)
        magnitude_6 = np.abs(dot_2)
        mask_10 = 262144.0 * (1.0 + magnitude_2) < magnitude_6
        mask_11 = ~(np.abs(negated_4) < np.inf)
        mask_12 = 262144.0 * (1.0 + magnitude_5) < magnitude_6
    if call.want & {"grad W", "grad x", "grad b", "grad c", "grad corrupted"}:
        mask_13 = np.abs(cotangent) > 256.0
        product = call.tiny * 256.0
        product_2 = call.tiny * 1048576.0
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad W", "grad b", "grad c", "grad corrupted"}:
        added_4 = 1.0 + exp_2
        ratio_2 = arrays.maximum((added_3 > 0.0).astype(call.real), exp_2) / added_4
        product_3 = difference_x * ratio_2
        maximum = arrays.maximum((negated_3 > 0.0).astype(call.real), exp_2)
        difference = product_3 - x * (maximum / added_4)
        mask_14 = np.abs(difference) < product
        mask_15 = (x == 0.0) & (difference_x == 0.0)
        mask_16 = (product_2 < np.abs(product_3)) & (difference == 0.0)
        mask_17 = ~(mask_15 | mask_16)
        product_4 = cotangent * difference
        mask_18 = mask_13 & mask_14 & mask_17
    if call.want & {"value", "grad x", "grad c"}:
        mask_19 = (mask_2 | mask_3 | mask_4).any(-2, keepdims=True)
    if call.want & {"grad W", "grad b", "grad corrupted"}:
        mask_20 = 262144.0 * (1.0 + magnitude) < magnitude_4
        mask_21 = (mask_2 | mask_3 | mask_20 | mask_4).any(-2, keepdims=True)
        ratio_3 = arrays.maximum((negated > 0.0).astype(call.real), exp) / added_2
        product_5 = ratio * ratio_3
        dot_3 = arrays.contract(product_4, W, -1)
        product_6 = product_5 * dot_3
        magnitude_7 = np.abs(product_6)
        mask_22 = ~(magnitude_7 < np.inf)
        mask_23 = ~(magnitude < np.inf)
        mask_24 = (np.abs(product_5) < call.tiny) & (np.abs(dot_3) > 256.0)
        mask_25 = (np.abs(product_4) < call.tiny * 65536.0) & ~(mask_cotangent | mask_15 | mask_16)
        mask_26 = mask_25.any(-1, keepdims=True)
        mask_27 = mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_18
        mask_28 = mask_27.any(-1, keepdims=True)
    if call.want & {"grad W", "grad x"}:
        mask_x_3 = np.isnan(x)
    if call.want & {"grad W", "grad corrupted"}:
        mask_29 = mask_22.any(-2, keepdims=True)
        mask_30 = (magnitude_7 < product).any(-2, keepdims=True)
    if "value" in call.want:
        log1p = arrays.log1p(exp_2)
        weighted = arrays.weighted(x, arrays.maximum(0.0, negated_3) + log1p)
        weighted_2 = arrays.weighted(difference_x, arrays.maximum(0.0, added_3) + log1p)
        total = arrays.total(weighted + weighted_2, -1)
        mask_31 = (mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12).any(-1, keepdims=True)
        checked = arrays.void(total, mask | mask_19 | mask_31 | ~(np.abs(total) < np.inf))
        results["value"] = checked
    if "grad W" in call.want:
        product_7 = cotangent * ratio
        mask_32 = (np.abs(product_7) > 256.0) & (mask_14 & mask_17).any(-1, keepdims=True)
        mask_33 = mask_2 | mask_3 | mask_20 | mask_4 | (mask_13 & mask_6) | mask_32
        cleared = arrays.cleared(arrays.void(product_7, mask_33), mask_cotangent)
        mask_34 = mask | mask_21 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12
        cleared_2 = arrays.cleared(arrays.void(difference, mask_34), mask_cotangent)
        mask_35 = mask_x | mask_x_2 | mask_x_3 | np.isnan(c) | mask_29 | ((np.abs(corrupted) > 256.0) & mask_30)
        cleared_3 = arrays.cleared(arrays.void(corrupted, mask_35), mask_cotangent)
        mask_36 = mask | mask_2 | mask_23 | mask_3 | mask_20 | mask_4 | mask_21 | mask_24 | mask_26 | mask_28
        cleared_4 = arrays.cleared(arrays.void(product_6, mask_36), mask_cotangent)
        parts = (arrays.Outer(cleared, cleared_2), arrays.Outer(cleared_3, cleared_4),)
        results["grad W"] = parts
    if "grad x" in call.want:
        negated_5 = -(cotangent * added_3)
        mask_37 = mask_13 & (magnitude_2 < product) & ~((product_2 < np.abs(c)) & (added_3 == 0.0))
        mask_38 = mask_x_3 | mask | mask_19 | mask_7 | mask_37 | ~(np.abs(negated_5) < np.inf)
        cleared_5 = arrays.cleared(arrays.void(negated_5, mask_38), mask_cotangent)
        results["grad x"] = cleared_5
    if "grad b" in call.want:
        mask_39 = mask | mask_2 | mask_23 | mask_3 | mask_20 | mask_4 | mask_21 | mask_24 | mask_26 | mask_22 | mask_28
        cleared_6 = arrays.cleared(arrays.void(product_6, mask_39), mask_cotangent)
        results["grad b"] = cleared_6
    if "grad c" in call.want:
        mask_40 = mask | mask_19 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_18
        cleared_7 = arrays.cleared(arrays.void(product_4, mask_40), mask_cotangent)
        results["grad c"] = cleared_7
    if "grad corrupted" in call.want:
        dot_4 = arrays.contract(product_6, W, -2)
        mask_41 = (mask_2 | mask_23 | mask_3 | mask_20 | mask_4 | mask_24).any(-2, keepdims=True)
        mask_42 = mask | mask_21 | mask_26 | ~(np.abs(dot_4) < np.inf) | mask_41 | (mask_5 & mask_30) | mask_29 | mask_28
        cleared_8 = arrays.cleared(arrays.void(dot_4, mask_42), mask_cotangent)
        results["grad corrupted"] = cleared_8
    return results


@denoising_cost.tries_first(minds_underflow=True)
def _(W: rt.Array, x: rt.Array, b: rt.Array, c: rt.Array, corrupted: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    dot = arrays.contract(corrupted, W, -1)
    exp = np.exp(-(b + dot))
    added = 1.0 + exp
    ratio = 1.0 / added
    dot_2 = arrays.contract(ratio, W, -2)
    added_2 = c + dot_2
    arrays.expect_at_least(x, 0.0)
    arrays.expect_at_most(x, 1.0)
    magnitude = np.abs(dot)
    arrays.expect_at_least(magnitude, call.tiny)
    arrays.expect_at_most(magnitude, 262144.0)
    arrays.expect_finite(dot)
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_finite(exp, sign=1)
    magnitude_2 = np.abs(dot_2)
    arrays.expect_finite(dot_2)
    if call.want & {"value", "grad W", "grad b", "grad c", "grad corrupted"}:
        exp_2 = np.exp(-np.abs(added_2))
        difference_x = 1.0 - x
        arrays.expect_at_most(magnitude_2, 262144.0)
    if call.want & {"grad W", "grad x", "grad b", "grad c", "grad corrupted"}:
        mask_cotangent = cotangent == 0.0
        arrays.expect_at_least(magnitude_2, call.tiny)
    if call.want & {"grad W", "grad b", "grad c", "grad corrupted"}:
        added_3 = 1.0 + exp_2
        ratio_2 = arrays.maximum((added_2 > 0.0).astype(call.real), exp_2) / added_3
        ratio_3 = arrays.maximum((added_2 < 0.0).astype(call.real), exp_2) / added_3
        difference = difference_x * ratio_2 - x * ratio_3
        product = cotangent * difference
        arrays.expect_finite(added_2)
        arrays.expect_at_least(exp_2, call.tiny)
    if call.want & {"grad W", "grad b", "grad corrupted"}:
        dot_3 = arrays.contract(product, W, -1)
        product_2 = ratio * (exp / added) * dot_3
        arrays.expect_finite(dot_3)
    if call.want & {"grad W", "grad b"}:
        cleared = arrays.cleared(product_2, mask_cotangent)
    if call.want & {"grad W", "grad x"}:
        arrays.expect_at_least(x, -np.inf)
    if call.want & {"grad W", "grad corrupted"}:
        arrays.expect_at_least(np.abs(dot_3), call.tiny)
    if "value" in call.want:
        log1p = arrays.log1p(exp_2)
        added_4 = x * (arrays.maximum(0.0, -added_2) + log1p) + difference_x * (arrays.maximum(0.0, added_2) + log1p)
        results["value"] = arrays.total(added_4, -1)
    if "grad W" in call.want:
        outer = arrays.Outer(arrays.cleared(cotangent * ratio, mask_cotangent), arrays.cleared(difference, mask_cotangent))
        outer_2 = arrays.Outer(arrays.cleared(corrupted, mask_cotangent), cleared)
        arrays.expect_at_least(c, -np.inf)
        results["grad W"] = (outer, outer_2,)
    if "grad x" in call.want:
        results["grad x"] = arrays.cleared(-(cotangent * added_2), mask_cotangent)
    if "grad b" in call.want:
        results["grad b"] = cleared
    if "grad c" in call.want:
        results["grad c"] = arrays.cleared(product, mask_cotangent)
    if "grad corrupted" in call.want:
        dot_4 = arrays.contract(product_2, W, -2)
        arrays.expect_finite(dot_4)
        results["grad corrupted"] = arrays.cleared(dot_4, mask_cotangent)
    return results
