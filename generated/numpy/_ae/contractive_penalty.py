# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "contractive_penalty",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("x", axes=("j",)),
            rt.Argument("b", axes=("k",)),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("numpy", "ae", "contractive_penalty"),
    contracts=True,
)
def contractive_penalty(W: rt.Array, x: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The squared Frobenius norm of the encoder's Jacobian.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    square_W = np.square(W)
    total = arrays.total(square_W, -1)
    dot = arrays.contract(x, W, -1)
    added = b + dot
    negated = -added
    magnitude = np.abs(negated)
    negated_2 = -magnitude
    exp = np.exp(negated_2)
    added_2 = 1.0 + exp
    ratio = arrays.maximum((negated > 0.0).astype(call.real), exp) / added_2
    square = np.square(ratio)
    ratio_2 = arrays.maximum((added > 0.0).astype(call.real), exp) / added_2
    square_2 = np.square(ratio_2)
    magnitude_2 = np.abs(added)
    mask = ~(magnitude_2 < np.inf)
    mask_2 = ~(magnitude < np.inf)
    magnitude_3 = np.abs(dot)
    mask_3 = 262144.0 * (1.0 + magnitude_2) < magnitude_3
    mask_4 = ~(np.abs(negated_2) < np.inf)
    mask_5 = 262144.0 * (1.0 + magnitude) < magnitude_3
    magnitude_4 = np.abs(total)
    mask_6 = np.abs(square) < call.tiny
    mask_7 = np.abs(square_2) < call.tiny
    if call.want & {"value", "grad W", "grad x"}:
        product = total * square
        product_2 = product * square_2
        mask_8 = (magnitude_4 > 256.0) & mask_6
        mask_9 = mask_7 & (np.abs(product) > 256.0)
    if call.want & {"grad W", "grad x", "grad b"}:
        product_cotangent = 2.0 * cotangent
        product_3 = 0.5 * added
        tanh = np.tanh(product_3)
        product_4 = call.tiny * 1048576.0
        mask_10 = (product_4 < np.abs(b)) & (added == 0.0)
        mask_11 = ~((~(W == 0.0)).any(-1, keepdims=True))
        mask_12 = (total == 0.0) & (product_4 < np.abs(square_W)).any(-1, keepdims=True)
        mask_cotangent = cotangent == 0.0
        mask_13 = ~(np.abs(product_3) < np.inf)
        mask_14 = ~mask_10
        mask_15 = np.abs(tanh) < call.tiny
    if call.want & {"grad W", "grad x"}:
        product_5 = product_2 * tanh
        magnitude_5 = np.abs(product_5)
        mask_16 = (~(magnitude_5 < np.inf)).any(-2, keepdims=True)
        mask_17 = ~(mask_10 | mask_11 | mask_12)
        product_6 = call.tiny * 256.0
        mask_18 = magnitude_5 < product_6
        mask_19 = mask | mask_13 | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | (mask_14 & mask_15 & (np.abs(product_2) > 256.0))
        mask_20 = np.abs(W) > 256.0
    if call.want & {"grad W", "grad b"}:
        mask_21 = np.abs(product_cotangent) > 256.0
    if "value" in call.want:
        total_2 = arrays.total(product_2, -2)
        mask_22 = mask | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9
        mask_23 = mask_22.any(-2, keepdims=True) | ~(np.abs(total_2) < np.inf)
        results["value"] = arrays.void(total_2, mask_23)
    if "grad W" in call.want:
        negated_3 = -(product_cotangent * x)
        magnitude_6 = np.abs(negated_3)
        mask_24 = product_cotangent == 0.0
        mask_25 = ~((x == 0.0) | mask_24) & (magnitude_6 < call.tiny) & (magnitude_5 > 256.0)
        mask_26 = (mask_25 | ((magnitude_6 > 256.0) & mask_17 & mask_18)).any(-2, keepdims=True)
        checked = arrays.void(negated_3, ~(magnitude_6 < np.inf) | mask_16 | mask_26)
        cleared = arrays.cleared(arrays.void(product_5, mask_19), mask_cotangent)
        outer = arrays.Outer(arrays.cleared(checked, mask_cotangent), cleared)
        product_7 = product_cotangent * square
        product_8 = product_7 * square_2
        product_9 = product_8 * W
        mask_27 = mask | mask_2 | mask_3 | mask_4 | mask_5 | (mask_21 & mask_6) | (mask_7 & (np.abs(product_7) > 256.0)) | (mask_20 & ~mask_24 & (np.abs(product_8) < product_6)) | ~(np.abs(product_9) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(product_9, mask_27), mask_cotangent)
        results["grad W"] = (outer, cleared_2,)
    if "grad x" in call.want:
        dot_2 = arrays.contract(product_5, W, -2)
        negated_4 = -(product_cotangent * dot_2)
        mask_28 = mask_20.any(-2, keepdims=True) & (mask_17 & mask_18).any(-2, keepdims=True)
        mask_29 = (np.abs(dot_2) < call.tiny * 65536.0) | mask_19.any(-2, keepdims=True) | mask_16 | mask_28 | ~(np.abs(negated_4) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(negated_4, mask_29), mask_cotangent)
        results["grad x"] = cleared_3
    if "grad b" in call.want:
        product_10 = product_cotangent * total
        product_11 = product_10 * square
        product_12 = product_11 * square_2
        negated_5 = -(product_12 * tanh)
        mask_30 = mask_21 & (magnitude_4 < call.tiny) & ~(mask_11 | mask_12)
        mask_31 = mask | mask_13 | mask_2 | mask_3 | mask_30 | mask_4 | mask_5 | ((np.abs(product_10) > 256.0) & mask_6) | (mask_7 & (np.abs(product_11) > 256.0)) | (mask_14 & mask_15 & (np.abs(product_12) > 256.0)) | ~(np.abs(negated_5) < np.inf)
        cleared_4 = arrays.cleared(arrays.void(negated_5, mask_31), mask_cotangent)
        results["grad b"] = cleared_4
    return results


@contractive_penalty.tries_first(minds_underflow=True)
def _(W: rt.Array, x: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    total = arrays.total(np.square(W), -1)
    dot = arrays.contract(x, W, -1)
    added = b + dot
    exp = np.exp(added)
    added_2 = 1.0 + exp
    square = np.square(1.0 / added_2)
    square_2 = np.square(exp / added_2)
    magnitude = np.abs(dot)
    arrays.expect_at_least(magnitude, call.tiny)
    arrays.expect_at_most(magnitude, 262144.0)
    arrays.expect_finite(dot)
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_finite(exp, sign=1)
    if call.want & {"value", "grad W", "grad x"}:
        product = total * square * square_2
    if call.want & {"grad W", "grad x", "grad b"}:
        product_cotangent = 2.0 * cotangent
        mask_cotangent = cotangent == 0.0
        tanh = np.tanh(0.5 * added)
    if call.want & {"grad W", "grad x"}:
        product_2 = product * tanh
    if "value" in call.want:
        results["value"] = arrays.total(product, -2)
    if "grad W" in call.want:
        outer = arrays.Outer(arrays.cleared(-(product_cotangent * x), mask_cotangent), arrays.cleared(product_2, mask_cotangent))
        cleared = arrays.cleared(product_cotangent * square * square_2 * W, mask_cotangent)
        results["grad W"] = (outer, cleared,)
    if "grad x" in call.want:
        dot_2 = arrays.contract(product_2, W, -2)
        cleared_2 = arrays.cleared(-(product_cotangent * dot_2), mask_cotangent)
        arrays.expect_at_least(np.abs(dot_2), call.tiny)
        arrays.expect_finite(dot_2)
        results["grad x"] = cleared_2
    if "grad b" in call.want:
        cleared_3 = arrays.cleared(-(product_cotangent * total * square * square_2 * tanh), mask_cotangent)
        results["grad b"] = cleared_3
    return results
