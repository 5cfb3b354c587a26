# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "reconstruction_cost",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("x", axes=("j",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("c", axes=("j",)),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("numpy", "ae", "reconstruction_cost"),
    contracts=True,
)
def reconstruction_cost(W: rt.Array, x: rt.Array, b: rt.Array, c: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The cross-entropy between an input and its reconstruction.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [0, 1]
        b: shape (..., k), in [-inf, inf]
        c: shape (..., j), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    dot = arrays.contract(x, W, -1)
    added = b + dot
    magnitude = np.abs(added)
    negated = -magnitude
    exp = np.exp(negated)
    added_2 = 1.0 + exp
    ratio = arrays.maximum((added > 0.0).astype(call.real), exp) / added_2
    dot_2 = arrays.contract(ratio, W, -2)
    added_3 = c + dot_2
    negated_2 = -added_3
    magnitude_2 = np.abs(negated_2)
    negated_3 = -magnitude_2
    exp_2 = np.exp(negated_3)
    difference_x = 1.0 - x
    mask_x = x < 0.0
    mask_x_2 = x > 1.0
    mask = (mask_x | mask_x_2).any(-1, keepdims=True)
    mask_2 = ~(magnitude < np.inf)
    magnitude_3 = np.abs(dot)
    mask_3 = 262144.0 * (1.0 + magnitude) < magnitude_3
    mask_4 = ~(np.abs(negated) < np.inf)
    mask_5 = (mask_2 | mask_3 | mask_4).any(-2, keepdims=True)
    mask_6 = (np.abs(W) > 256.0).any(-2, keepdims=True)
    mask_7 = np.abs(ratio) < call.tiny
    mask_8 = mask_6 & mask_7.any(-2, keepdims=True)
    magnitude_4 = np.abs(added_3)
    mask_9 = ~(magnitude_4 < np.inf)
    mask_10 = ~(magnitude_2 < np.inf)
    magnitude_5 = np.abs(dot_2)
    mask_11 = 262144.0 * (1.0 + magnitude_4) < magnitude_5
    mask_12 = 262144.0 * (1.0 + magnitude_2) < magnitude_5
    mask_13 = ~(np.abs(negated_3) < np.inf)
    if call.want & {"grad W", "grad x", "grad b", "grad c"}:
        mask_14 = np.abs(cotangent) > 256.0
        added_4 = 1.0 + exp_2
        ratio_2 = arrays.maximum((added_3 > 0.0).astype(call.real), exp_2) / added_4
        product = difference_x * ratio_2
        maximum = arrays.maximum((negated_2 > 0.0).astype(call.real), exp_2)
        difference = product - x * (maximum / added_4)
        product_2 = call.tiny * 256.0
        mask_15 = np.abs(difference) < product_2
        mask_16 = (x == 0.0) & (difference_x == 0.0)
        product_3 = call.tiny * 1048576.0
        mask_17 = (product_3 < np.abs(product)) & (difference == 0.0)
        mask_18 = ~(mask_16 | mask_17)
        mask_cotangent = cotangent == 0.0
        product_4 = cotangent * difference
        mask_19 = mask_14 & mask_15 & mask_18
    if call.want & {"grad W", "grad x", "grad b"}:
        negated_4 = -added
        ratio_3 = arrays.maximum((negated_4 > 0.0).astype(call.real), exp) / added_2
        product_5 = ratio * ratio_3
        dot_3 = arrays.contract(product_4, W, -1)
        product_6 = product_5 * dot_3
        magnitude_6 = np.abs(product_6)
        mask_20 = ~(magnitude_6 < np.inf)
        magnitude_7 = np.abs(negated_4)
        mask_21 = ~(magnitude_7 < np.inf)
        mask_22 = 262144.0 * (1.0 + magnitude_7) < magnitude_3
        mask_23 = (np.abs(product_5) < call.tiny) & (np.abs(dot_3) > 256.0)
        mask_24 = (np.abs(product_4) < call.tiny * 65536.0) & ~(mask_cotangent | mask_16 | mask_17)
        mask_25 = mask_24.any(-1, keepdims=True)
        mask_26 = mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_19
        mask_27 = mask_26.any(-1, keepdims=True)
    if call.want & {"grad W", "grad x"}:
        mask_28 = mask_20.any(-2, keepdims=True)
    if "value" in call.want:
        log1p = arrays.log1p(exp_2)
        added_5 = x * (arrays.maximum(0.0, negated_2) + log1p) + difference_x * (arrays.maximum(0.0, added_3) + log1p)
        total = arrays.total(added_5, -1)
        mask_29 = (mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13).any(-1, keepdims=True)
        checked = arrays.void(total, mask | mask_5 | mask_29 | ~(np.abs(total) < np.inf))
        results["value"] = checked
    if "grad W" in call.want:
        product_7 = cotangent * ratio
        mask_30 = (np.abs(product_7) > 256.0) & (mask_15 & mask_18).any(-1, keepdims=True)
        mask_31 = mask | mask_2 | mask_3 | mask_4 | (mask_14 & mask_7) | mask_30
        cleared = arrays.cleared(arrays.void(product_7, mask_31), mask_cotangent)
        mask_32 = mask | mask_5 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13
        cleared_2 = arrays.cleared(arrays.void(difference, mask_32), mask_cotangent)
        checked_2 = arrays.void(x, mask_x | mask_x_2 | np.isnan(c) | mask_28)
        mask_33 = mask | mask_2 | mask_21 | mask_3 | mask_4 | mask_22 | mask_5 | mask_23 | mask_25 | mask_27
        cleared_3 = arrays.cleared(arrays.void(product_6, mask_33), mask_cotangent)
        outer = arrays.Outer(arrays.cleared(checked_2, mask_cotangent), cleared_3)
        results["grad W"] = (arrays.Outer(cleared, cleared_2), outer,)
    if "grad x" in call.want:
        added_6 = cotangent * negated_2 + arrays.contract(product_6, W, -2)
        mask_34 = mask_14 & (magnitude_2 < product_2) & ~((product_3 < np.abs(c)) & (added_3 == 0.0))
        mask_35 = mask_6 & (magnitude_6 < product_2).any(-2, keepdims=True)
        mask_36 = (mask_2 | mask_21 | mask_3 | mask_4 | mask_22 | mask_23).any(-2, keepdims=True)
        mask_37 = mask | mask_5 | mask_8 | mask_34 | mask_11 | mask_12 | mask_25 | mask_35 | mask_36 | mask_28 | mask_27 | ~(np.abs(added_6) < np.inf)
        cleared_4 = arrays.cleared(arrays.void(added_6, mask_37), mask_cotangent)
        results["grad x"] = cleared_4
    if "grad b" in call.want:
        mask_38 = mask | mask_2 | mask_21 | mask_3 | mask_4 | mask_22 | mask_5 | mask_23 | mask_25 | mask_20 | mask_27
        cleared_5 = arrays.cleared(arrays.void(product_6, mask_38), mask_cotangent)
        results["grad b"] = cleared_5
    if "grad c" in call.want:
        mask_39 = mask | mask_5 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_19
        cleared_6 = arrays.cleared(arrays.void(product_4, mask_39), mask_cotangent)
        results["grad c"] = cleared_6
    return results


@reconstruction_cost.tries_first(minds_underflow=True)
def _(W: rt.Array, x: rt.Array, b: rt.Array, c: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    dot = arrays.contract(x, W, -1)
    exp = np.exp(-(b + dot))
    added = 1.0 + exp
    ratio = 1.0 / added
    dot_2 = arrays.contract(ratio, W, -2)
    added_2 = c + dot_2
    exp_2 = np.exp(-np.abs(added_2))
    difference_x = 1.0 - x
    arrays.expect_at_least(x, 0.0)
    arrays.expect_at_most(x, 1.0)
    magnitude = np.abs(dot)
    arrays.expect_at_least(magnitude, call.tiny)
    arrays.expect_at_most(magnitude, 262144.0)
    arrays.expect_finite(dot)
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_finite(exp, sign=1)
    magnitude_2 = np.abs(dot_2)
    arrays.expect_at_most(magnitude_2, 262144.0)
    arrays.expect_finite(dot_2)
    if call.want & {"grad W", "grad x", "grad b", "grad c"}:
        mask_cotangent = cotangent == 0.0
        added_3 = 1.0 + exp_2
        ratio_2 = arrays.maximum((added_2 > 0.0).astype(call.real), exp_2) / added_3
        ratio_3 = arrays.maximum((added_2 < 0.0).astype(call.real), exp_2) / added_3
        difference = difference_x * ratio_2 - x * ratio_3
        product = cotangent * difference
        arrays.expect_at_least(magnitude_2, call.tiny)
        arrays.expect_finite(added_2)
        arrays.expect_at_least(exp_2, call.tiny)
    if call.want & {"grad W", "grad x", "grad b"}:
        dot_3 = arrays.contract(product, W, -1)
        product_2 = ratio * (exp / added) * dot_3
        arrays.expect_finite(dot_3)
    if call.want & {"value", "grad x"}:
        negated = -added_2
    if call.want & {"grad W", "grad b"}:
        cleared = arrays.cleared(product_2, mask_cotangent)
    if "value" in call.want:
        log1p = arrays.log1p(exp_2)
        added_4 = x * (arrays.maximum(0.0, negated) + log1p) + difference_x * (arrays.maximum(0.0, added_2) + log1p)
        results["value"] = arrays.total(added_4, -1)
    if "grad W" in call.want:
        outer = arrays.Outer(arrays.cleared(cotangent * ratio, mask_cotangent), arrays.cleared(difference, mask_cotangent))
        parts = (outer, arrays.Outer(arrays.cleared(x, mask_cotangent), cleared),)
        arrays.expect_at_least(c, -np.inf)
        results["grad W"] = parts
    if "grad x" in call.want:
        dot_4 = arrays.contract(product_2, W, -2)
        cleared_2 = arrays.cleared(cotangent * negated + dot_4, mask_cotangent)
        arrays.expect_at_least(np.abs(dot_3), call.tiny)
        arrays.expect_finite(dot_4)
        results["grad x"] = cleared_2
    if "grad b" in call.want:
        results["grad b"] = cleared
    if "grad c" in call.want:
        results["grad c"] = arrays.cleared(product, mask_cotangent)
    return results
