# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "contractive_cost",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("x", axes=("j",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("c", axes=("j",)),
            rt.Argument("strength", domain=rt.Domain(lo=0.0, ends="[)"), default=0.1),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("numpy", "ae", "contractive_cost"),
    contracts=True,
)
def contractive_cost(W: rt.Array, x: rt.Array, b: rt.Array, c: rt.Array, strength: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The reconstruction cost, plus a penalty on how much the code moves with the input.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [0, 1]
        b: shape (..., k), in [-inf, inf]
        c: shape (..., j), in [-inf, inf]
        strength: shape (...), in [0, inf), default 0.1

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
    mask_strength = strength < 0.0
    mask_x = x < 0.0
    mask_x_2 = x > 1.0
    mask = (mask_x | mask_x_2).any(-1, keepdims=True)
    mask_2 = ~(magnitude < np.inf)
    magnitude_2 = np.abs(dot)
    mask_3 = 262144.0 * (1.0 + magnitude) < magnitude_2
    mask_4 = ~(np.abs(negated) < np.inf)
    product = call.tiny * 256.0
    product_2 = call.tiny * 1048576.0
    if call.want & {"value", "grad W", "grad x", "grad b", "grad strength"}:
        square_W = np.square(W)
        total = arrays.total(square_W, -1)
        negated_2 = -added
        ratio_2 = arrays.maximum((negated_2 > 0.0).astype(call.real), exp) / added_2
        magnitude_3 = np.abs(negated_2)
        mask_5 = ~(magnitude_3 < np.inf)
        mask_6 = 262144.0 * (1.0 + magnitude_3) < magnitude_2
        magnitude_4 = np.abs(total)
        mask_7 = magnitude_4 > 256.0
        mask_8 = (total == 0.0) & (product_2 < np.abs(square_W)).any(-1, keepdims=True)
        mask_9 = ~(~((~(W == 0.0)).any(-1, keepdims=True)) | mask_8)
    if call.want & {"value", "grad W", "grad x", "grad b", "grad c"}:
        dot_2 = arrays.contract(ratio, W, -2)
        added_3 = c + dot_2
        negated_3 = -added_3
        magnitude_5 = np.abs(negated_3)
        negated_4 = -magnitude_5
        exp_2 = np.exp(negated_4)
        difference_x = 1.0 - x
        mask_10 = (mask_2 | mask_3 | mask_4).any(-2, keepdims=True)
        mask_11 = np.abs(W) > 256.0
        mask_12 = mask_11.any(-2, keepdims=True)
        mask_13 = np.abs(ratio) < call.tiny
        mask_14 = mask_12 & mask_13.any(-2, keepdims=True)
        magnitude_6 = np.abs(added_3)
        mask_15 = ~(magnitude_6 < np.inf)
        mask_16 = ~(magnitude_5 < np.inf)
        magnitude_7 = np.abs(dot_2)
        mask_17 = 262144.0 * (1.0 + magnitude_6) < magnitude_7
        mask_18 = 262144.0 * (1.0 + magnitude_5) < magnitude_7
        mask_19 = ~(np.abs(negated_4) < np.inf)
    if call.want & {"grad W", "grad x", "grad b", "grad c", "grad strength"}:
        mask_20 = np.abs(cotangent) > 256.0
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad W", "grad x", "grad b", "grad c"}:
        added_4 = 1.0 + exp_2
        ratio_3 = arrays.maximum((added_3 > 0.0).astype(call.real), exp_2) / added_4
        product_3 = difference_x * ratio_3
        maximum = arrays.maximum((negated_3 > 0.0).astype(call.real), exp_2)
        difference = product_3 - x * (maximum / added_4)
        mask_21 = np.abs(difference) < product
        mask_22 = (x == 0.0) & (difference_x == 0.0)
        mask_23 = (product_2 < np.abs(product_3)) & (difference == 0.0)
        mask_24 = ~(mask_22 | mask_23)
        product_4 = cotangent * difference
        mask_25 = mask_20 & mask_21 & mask_24
    if call.want & {"value", "grad W", "grad strength"}:
        square = np.square(ratio)
        square_2 = np.square(ratio_2)
        mask_26 = np.abs(square) < call.tiny
        mask_27 = np.abs(square_2) < call.tiny
    if call.want & {"grad W", "grad c", "grad strength"}:
        mask_strength_2 = np.isnan(strength)
    if call.want & {"grad W", "grad x", "grad b"}:
        product_5 = ratio * ratio_2
        product_cotangent = 2.0 * cotangent
        product_6 = product_cotangent * strength
        product_7 = product_6 * total
        product_8 = product_7 * ratio
        product_9 = product_8 * ratio_2
        product_10 = 0.5 * negated_2
        tanh = np.tanh(product_10)
        product_11 = product_9 * tanh
        added_5 = product_11 + arrays.contract(product_4, W, -1)
        product_12 = product_5 * added_5
        magnitude_8 = np.abs(product_12)
        mask_28 = ~(magnitude_8 < np.inf)
        magnitude_9 = np.abs(product_6)
        mask_29 = ~((strength == 0.0) | (product_cotangent == 0.0))
        mask_30 = (magnitude_9 < call.tiny) & mask_7 & mask_29
        mask_31 = ~(np.abs(product_10) < np.inf)
        mask_32 = magnitude_9 > 256.0
        mask_33 = (magnitude_4 < call.tiny) & mask_32 & mask_9
        mask_34 = (np.abs(product_7) > 256.0) & mask_13
        mask_35 = (np.abs(ratio_2) < call.tiny) & (np.abs(product_8) > 256.0)
        mask_36 = ~((product_2 < np.abs(b)) & (added == 0.0)) & (np.abs(tanh) < call.tiny) & (np.abs(product_9) > 256.0)
        mask_37 = (np.abs(product_5) < call.tiny) & (np.abs(added_5) > 256.0)
        mask_38 = (np.abs(product_4) < call.tiny * 65536.0) & ~(mask_cotangent | mask_22 | mask_23)
        mask_39 = mask_38.any(-1, keepdims=True)
        mask_40 = mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | mask_19 | mask_25
        mask_41 = mask_40.any(-1, keepdims=True)
    if call.want & {"value", "grad strength"}:
        product_13 = total * square
        product_14 = product_13 * square_2
        total_2 = arrays.total(product_14, -2)
        mask_42 = mask_2 | mask_5 | mask_3 | mask_4 | mask_6 | (mask_7 & mask_26) | (mask_27 & (np.abs(product_13) > 256.0))
        mask_43 = mask_42.any(-2, keepdims=True)
        mask_44 = np.abs(total_2) < product
        mask_45 = (total_2 == 0.0) & (product_2 < np.abs(product_14)).any(-2, keepdims=True)
        mask_46 = ~(~(mask_9.any(-2, keepdims=True)) | mask_45)
    if call.want & {"grad W", "grad x"}:
        mask_47 = mask_28.any(-2, keepdims=True)
    if "value" in call.want:
        log1p = arrays.log1p(exp_2)
        added_6 = x * (arrays.maximum(0.0, negated_3) + log1p) + difference_x * (arrays.maximum(0.0, added_3) + log1p)
        added_7 = strength * total_2 + arrays.total(added_6, -1)
        mask_48 = mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | mask_19
        mask_49 = mask_strength | mask | mask_10 | mask_43 | mask_48.any(-1, keepdims=True) | ((np.abs(strength) > 256.0) & mask_44 & mask_46) | ~(np.abs(added_7) < np.inf)
        results["value"] = arrays.void(added_7, mask_49)
    if "grad W" in call.want:
        product_15 = cotangent * ratio
        mask_50 = (np.abs(product_15) > 256.0) & (mask_21 & mask_24).any(-1, keepdims=True)
        mask_51 = mask_strength_2 | mask_strength | mask | mask_2 | mask_3 | mask_4 | (mask_20 & mask_13) | mask_50
        cleared = arrays.cleared(arrays.void(product_15, mask_51), mask_cotangent)
        mask_52 = mask_strength_2 | mask_strength | mask | mask_10 | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | mask_19
        cleared_2 = arrays.cleared(arrays.void(difference, mask_52), mask_cotangent)
        mask_c = np.isnan(c)
        mask_53 = mask_x | mask_x_2 | mask_strength_2 | mask_strength | mask_c | mask_47
        mask_54 = mask_strength | mask | mask_2 | mask_30 | mask_5 | mask_3 | mask_4 | mask_31 | mask_6 | mask_33 | mask_10 | mask_34 | mask_35 | mask_36 | mask_37 | mask_39 | mask_41
        cleared_3 = arrays.cleared(arrays.void(product_12, mask_54), mask_cotangent)
        outer = arrays.Outer(arrays.cleared(arrays.void(x, mask_53), mask_cotangent), cleared_3)
        product_16 = product_6 * square
        product_17 = product_16 * square_2
        product_18 = product_17 * W
        mask_55 = mask_strength | mask_c | mask | mask_2 | mask_5 | mask_3 | mask_4 | mask_6 | (mask_32 & mask_26) | (mask_27 & (np.abs(product_16) > 256.0)) | (mask_11 & mask_29 & (np.abs(product_17) < product)) | ~(np.abs(product_18) < np.inf)
        cleared_4 = arrays.cleared(arrays.void(product_18, mask_55), mask_cotangent)
        results["grad W"] = (arrays.Outer(cleared, cleared_2), outer, cleared_4,)
    if "grad x" in call.want:
        added_8 = cotangent * negated_3 + arrays.contract(product_12, W, -2)
        mask_56 = mask_20 & (magnitude_5 < product) & ~((product_2 < np.abs(c)) & (added_3 == 0.0))
        mask_57 = mask_2 | mask_30 | mask_5 | mask_3 | mask_4 | mask_31 | mask_6 | mask_33 | mask_34 | mask_35 | mask_36 | mask_37
        mask_58 = ~((product_2 < np.abs(product_11)) & (added_5 == 0.0)) & (magnitude_8 < product)
        mask_59 = mask_strength | mask | mask_10 | mask_14 | mask_56 | mask_17 | mask_18 | mask_39 | mask_41 | mask_57.any(-2, keepdims=True) | mask_47 | (mask_12 & mask_58.any(-2, keepdims=True)) | ~(np.abs(added_8) < np.inf)
        cleared_5 = arrays.cleared(arrays.void(added_8, mask_59), mask_cotangent)
        results["grad x"] = cleared_5
    if "grad b" in call.want:
        mask_60 = mask_strength | mask | mask_2 | mask_30 | mask_5 | mask_3 | mask_4 | mask_31 | mask_6 | mask_33 | mask_10 | mask_34 | mask_35 | mask_36 | mask_37 | mask_39 | mask_41 | mask_28
        cleared_6 = arrays.cleared(arrays.void(product_12, mask_60), mask_cotangent)
        results["grad b"] = cleared_6
    if "grad c" in call.want:
        mask_61 = mask_strength_2 | mask_strength | mask | mask_10 | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | mask_19 | mask_25
        cleared_7 = arrays.cleared(arrays.void(product_4, mask_61), mask_cotangent)
        results["grad c"] = cleared_7
    if "grad strength" in call.want:
        product_19 = cotangent * total_2
        mask_62 = mask_strength_2 | mask_strength | mask | mask_43 | ~(np.abs(product_19) < np.inf) | (mask_20 & mask_44 & mask_46)
        cleared_8 = arrays.cleared(arrays.void(product_19, mask_62), mask_cotangent)
        results["grad strength"] = cleared_8
    return results


@contractive_cost.tries_first(minds_underflow=True)
def _(W: rt.Array, x: rt.Array, b: rt.Array, c: rt.Array, strength: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    dot = arrays.contract(x, W, -1)
    negated = -(b + dot)
    exp = np.exp(negated)
    added = 1.0 + exp
    ratio = 1.0 / added
    arrays.expect_at_least(strength, 0.0)
    arrays.expect_at_least(x, 0.0)
    arrays.expect_at_most(x, 1.0)
    magnitude = np.abs(dot)
    arrays.expect_at_least(magnitude, call.tiny)
    arrays.expect_at_most(magnitude, 262144.0)
    arrays.expect_finite(dot)
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_finite(exp, sign=1)
    if call.want & {"value", "grad W", "grad x", "grad b", "grad strength"}:
        total = arrays.total(np.square(W), -1)
        ratio_2 = exp / added
    if call.want & {"value", "grad W", "grad x", "grad b", "grad c"}:
        dot_2 = arrays.contract(ratio, W, -2)
        added_2 = c + dot_2
        exp_2 = np.exp(-np.abs(added_2))
        difference_x = 1.0 - x
        magnitude_2 = np.abs(dot_2)
        arrays.expect_at_most(magnitude_2, 262144.0)
        arrays.expect_finite(dot_2)
    if call.want & {"grad W", "grad x", "grad b", "grad c", "grad strength"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad W", "grad x", "grad b", "grad c"}:
        added_3 = 1.0 + exp_2
        ratio_3 = arrays.maximum((added_2 > 0.0).astype(call.real), exp_2) / added_3
        ratio_4 = arrays.maximum((added_2 < 0.0).astype(call.real), exp_2) / added_3
        difference = difference_x * ratio_3 - x * ratio_4
        product = cotangent * difference
        arrays.expect_at_least(magnitude_2, call.tiny)
        arrays.expect_finite(added_2)
        arrays.expect_at_least(exp_2, call.tiny)
    if call.want & {"value", "grad W", "grad strength"}:
        square = np.square(ratio)
        square_2 = np.square(ratio_2)
    if call.want & {"grad W", "grad x", "grad b"}:
        product_2 = 2.0 * cotangent * strength
        product_3 = product_2 * total * ratio * ratio_2 * np.tanh(0.5 * negated)
        dot_3 = arrays.contract(product, W, -1)
        product_4 = ratio * ratio_2 * (product_3 + dot_3)
        arrays.expect_finite(dot_3)
    if call.want & {"grad W", "grad c", "grad strength"}:
        arrays.expect_at_least(strength, -np.inf)
    if call.want & {"value", "grad strength"}:
        total_2 = arrays.total(total * square * square_2, -2)
    if call.want & {"value", "grad x"}:
        negated_2 = -added_2
    if call.want & {"grad W", "grad b"}:
        cleared = arrays.cleared(product_4, mask_cotangent)
    if "value" in call.want:
        log1p = arrays.log1p(exp_2)
        added_4 = x * (arrays.maximum(0.0, negated_2) + log1p) + difference_x * (arrays.maximum(0.0, added_2) + log1p)
        results["value"] = strength * total_2 + arrays.total(added_4, -1)
    if "grad W" in call.want:
        outer = arrays.Outer(arrays.cleared(cotangent * ratio, mask_cotangent), arrays.cleared(difference, mask_cotangent))
        cleared_2 = arrays.cleared(product_2 * square * square_2 * W, mask_cotangent)
        parts = (outer, arrays.Outer(arrays.cleared(x, mask_cotangent), cleared), cleared_2,)
        arrays.expect_at_least(c, -np.inf)
        results["grad W"] = parts
    if "grad x" in call.want:
        dot_4 = arrays.contract(product_4, W, -2)
        cleared_3 = arrays.cleared(cotangent * negated_2 + dot_4, mask_cotangent)
        arrays.expect_at_least(np.abs(dot_3), call.tiny)
        arrays.expect_finite(dot_4)
        results["grad x"] = cleared_3
    if "grad b" in call.want:
        results["grad b"] = cleared
    if "grad c" in call.want:
        results["grad c"] = arrays.cleared(product, mask_cotangent)
    if "grad strength" in call.want:
        results["grad strength"] = arrays.cleared(cotangent * total_2, mask_cotangent)
    return results
