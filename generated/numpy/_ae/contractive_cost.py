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
        square = np.square(ratio)
        negated_2 = -added
        ratio_2 = arrays.maximum((negated_2 > 0.0).astype(call.real), exp) / added_2
        square_2 = np.square(ratio_2)
        magnitude_3 = np.abs(negated_2)
        mask_5 = ~(magnitude_3 < np.inf)
        mask_6 = 262144.0 * (1.0 + magnitude_3) < magnitude_2
        magnitude_4 = np.abs(total)
        mask_7 = magnitude_4 > 256.0
        mask_8 = np.abs(square) < call.tiny
        mask_9 = np.abs(square_2) < call.tiny
        magnitude_5 = np.abs(square_W)
        mask_10 = (total == 0.0) & (product_2 < magnitude_5).any(-1, keepdims=True)
        mask_11 = ~(~((~(W == 0.0)).any(-1, keepdims=True)) | mask_10)
    if call.want & {"value", "grad W", "grad x", "grad b", "grad c"}:
        dot_2 = arrays.contract(ratio, W, -2)
        added_3 = c + dot_2
        negated_3 = -added_3
        magnitude_6 = np.abs(negated_3)
        negated_4 = -magnitude_6
        exp_2 = np.exp(negated_4)
        difference_x = 1.0 - x
        mask_12 = np.abs(W) > 256.0
        mask_13 = mask_12.any(-2, keepdims=True)
        mask_14 = np.abs(ratio) < call.tiny
        mask_15 = mask_13 & mask_14.any(-2, keepdims=True)
        magnitude_7 = np.abs(added_3)
        mask_16 = ~(magnitude_7 < np.inf)
        mask_17 = ~(magnitude_6 < np.inf)
        magnitude_8 = np.abs(dot_2)
        mask_18 = 262144.0 * (1.0 + magnitude_7) < magnitude_8
        mask_19 = 262144.0 * (1.0 + magnitude_6) < magnitude_8
        mask_20 = ~(np.abs(negated_4) < np.inf)
    if call.want & {"grad W", "grad x", "grad b", "grad c", "grad strength"}:
        mask_21 = np.abs(cotangent) > 256.0
    if call.want & {"grad W", "grad x", "grad b", "grad c"}:
        added_4 = 1.0 + exp_2
        ratio_3 = arrays.maximum((added_3 > 0.0).astype(call.real), exp_2) / added_4
        product_3 = difference_x * ratio_3
        maximum = arrays.maximum((negated_3 > 0.0).astype(call.real), exp_2)
        difference = product_3 - x * (maximum / added_4)
        mask_22 = np.abs(difference) < product
        mask_23 = (x == 0.0) & (difference_x == 0.0)
        mask_24 = (product_2 < np.abs(product_3)) & (difference == 0.0)
        mask_25 = ~(mask_23 | mask_24)
        product_4 = cotangent * difference
        mask_26 = mask_21 & mask_22 & mask_25
    if call.want & {"value", "grad x", "grad c"}:
        mask_27 = (mask_2 | mask_3 | mask_4).any(-2, keepdims=True)
    if call.want & {"grad W", "grad c", "grad strength"}:
        mask_strength_2 = np.isnan(strength)
    if call.want & {"grad W", "grad x", "grad b"}:
        mask_28 = magnitude_4 <= 4.0 * arrays.largest(magnitude_5, -1)
        product_5 = ratio * ratio_2
        product_cotangent = 2.0 * cotangent
        product_6 = product_cotangent * strength
        product_7 = product_6 * total
        product_8 = product_7 * ratio
        product_9 = product_8 * square_2
        product_10 = product_7 * square
        product_11 = product_10 * ratio_2
        difference_2 = product_9 - product_11
        dot_3 = arrays.contract(product_4, W, -1)
        added_5 = difference_2 + dot_3
        product_12 = product_5 * added_5
        magnitude_9 = np.abs(product_12)
        mask_29 = ~(magnitude_9 < np.inf)
        magnitude_10 = np.abs(product_6)
        mask_30 = ~((strength == 0.0) | (product_cotangent == 0.0))
        mask_31 = (magnitude_10 < call.tiny) & mask_7 & mask_30
        mask_32 = magnitude_10 > 256.0
        mask_33 = (magnitude_4 < call.tiny) & mask_32 & mask_11
        mask_34 = np.abs(product_7) > 256.0
        mask_35 = mask_34 & mask_14
        mask_36 = mask_34 & mask_8
        mask_37 = mask_9 & (np.abs(product_8) > 256.0)
        mask_38 = (np.abs(ratio_2) < call.tiny) & (np.abs(product_10) > 256.0)
        magnitude_11 = np.abs(added_5)
        mask_39 = (np.abs(product_5) < call.tiny) & (magnitude_11 > 256.0)
        mask_40 = (np.abs(product_4) < call.tiny * 65536.0) & ~((cotangent == 0.0) | mask_23 | mask_24)
        mask_41 = mask_40.any(-1, keepdims=True)
        mask_42 = mask_15 | mask_16 | mask_17 | mask_18 | mask_19 | mask_20 | mask_26
        mask_43 = mask_42.any(-1, keepdims=True)
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(product_11), np.abs(product_9)), np.abs(dot_3))
    if call.want & {"value", "grad strength"}:
        product_13 = total * square
        product_14 = product_13 * square_2
        total_2 = arrays.total(product_14, -2)
        mask_44 = mask_2 | mask_5 | mask_3 | mask_4 | mask_6 | (mask_7 & mask_8) | (mask_9 & (np.abs(product_13) > 256.0))
        mask_45 = mask_44.any(-2, keepdims=True)
        mask_46 = np.abs(total_2) < product
        mask_47 = (total_2 == 0.0) & (product_2 < np.abs(product_14)).any(-2, keepdims=True)
        mask_48 = ~(~(mask_11.any(-2, keepdims=True)) | mask_47)
    if call.want & {"grad W", "grad b"}:
        mask_49 = (added < -(512.0 * call.slack)) & mask_28
        mask_50 = (mask_2 | mask_49 | mask_3 | mask_4).any(-2, keepdims=True)
        mask_51 = mask_28 & (8.0 * call.slack * magnitude_11 < maximum_2)
    if call.want & {"grad W", "grad x"}:
        mask_52 = mask_29.any(-2, keepdims=True)
    if "value" in call.want:
        log1p = arrays.log1p(exp_2)
        added_6 = x * (arrays.maximum(0.0, negated_3) + log1p) + difference_x * (arrays.maximum(0.0, added_3) + log1p)
        added_7 = strength * total_2 + arrays.total(added_6, -1)
        mask_53 = mask_15 | mask_16 | mask_17 | mask_18 | mask_19 | mask_20
        mask_54 = mask_strength | mask | mask_27 | mask_45 | mask_53.any(-1, keepdims=True) | ((np.abs(strength) > 256.0) & mask_46 & mask_48) | ~(np.abs(added_7) < np.inf)
        results["value"] = arrays.void(added_7, mask_54)
    if "grad W" in call.want:
        product_15 = cotangent * ratio
        mask_55 = (np.abs(product_15) > 256.0) & (mask_22 & mask_25).any(-1, keepdims=True)
        mask_56 = mask_strength_2 | mask_strength | mask | mask_2 | mask_49 | mask_3 | mask_4 | (mask_21 & mask_14) | mask_55
        mask_57 = mask_strength_2 | mask_strength | mask | mask_50 | mask_15 | mask_16 | mask_17 | mask_18 | mask_19 | mask_20
        outer = arrays.Outer(arrays.void(product_15, mask_56), arrays.void(difference, mask_57))
        mask_c = np.isnan(c)
        mask_58 = mask_x | mask_x_2 | mask_strength_2 | mask_strength | mask_c | mask_52
        mask_59 = mask_strength | mask | mask_2 | mask_31 | mask_5 | mask_49 | mask_3 | mask_4 | mask_6 | mask_33 | mask_50 | mask_35 | mask_36 | mask_37 | mask_38 | mask_39 | mask_41 | mask_43 | mask_51
        outer_2 = arrays.Outer(arrays.void(x, mask_58), arrays.void(product_12, mask_59))
        product_16 = product_6 * square
        product_17 = product_16 * square_2
        product_18 = product_17 * W
        mask_60 = mask_strength | mask_c | mask | mask_2 | mask_5 | mask_49 | mask_3 | mask_4 | mask_6 | (mask_32 & mask_8) | (mask_9 & (np.abs(product_16) > 256.0)) | (mask_12 & mask_30 & (np.abs(product_17) < product)) | ~(np.abs(product_18) < np.inf)
        results["grad W"] = (outer, outer_2, arrays.void(product_18, mask_60),)
    if "grad x" in call.want:
        added_8 = cotangent * negated_3 + arrays.contract(product_12, W, -2)
        mask_61 = mask_21 & (magnitude_6 < product) & ~((product_2 < np.abs(c)) & (added_3 == 0.0))
        mask_62 = mask_28.any(-2, keepdims=True) & (16.0 * call.slack * magnitude_11 < maximum_2)
        mask_63 = mask_2 | mask_31 | mask_5 | mask_3 | mask_4 | mask_6 | mask_33 | mask_35 | mask_36 | mask_37 | mask_38 | mask_39 | mask_62
        mask_64 = ~((product_2 < np.abs(difference_2)) & (added_5 == 0.0)) & (magnitude_9 < product)
        mask_65 = mask_strength | mask | mask_27 | mask_15 | mask_61 | mask_18 | mask_19 | mask_41 | mask_43 | mask_52 | mask_63.any(-2, keepdims=True) | ~(np.abs(added_8) < np.inf) | (mask_13 & mask_64.any(-2, keepdims=True))
        results["grad x"] = arrays.void(added_8, mask_65)
    if "grad b" in call.want:
        mask_66 = mask_strength | mask | mask_2 | mask_31 | mask_5 | mask_49 | mask_3 | mask_4 | mask_6 | mask_33 | mask_50 | mask_35 | mask_36 | mask_37 | mask_38 | mask_39 | mask_41 | mask_29 | mask_43 | mask_51
        results["grad b"] = arrays.void(product_12, mask_66)
    if "grad c" in call.want:
        mask_67 = mask_strength_2 | mask_strength | mask | mask_27 | mask_15 | mask_16 | mask_17 | mask_18 | mask_19 | mask_20 | mask_26
        results["grad c"] = arrays.void(product_4, mask_67)
    if "grad strength" in call.want:
        product_19 = cotangent * total_2
        mask_68 = mask_strength_2 | mask_strength | mask | mask_45 | ~(np.abs(product_19) < np.inf) | (mask_21 & mask_46 & mask_48)
        results["grad strength"] = arrays.void(product_19, mask_68)
    return results


@contractive_cost.tries_first(minds_underflow=True)
def _(W: rt.Array, x: rt.Array, b: rt.Array, c: rt.Array, strength: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    dot = arrays.contract(x, W, -1)
    added = b + dot
    exp = np.exp(-added)
    added_2 = 1.0 + exp
    ratio = 1.0 / added_2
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
        square_W = np.square(W)
        total = arrays.total(square_W, -1)
        square = np.square(ratio)
        ratio_2 = exp / added_2
        square_2 = np.square(ratio_2)
    if call.want & {"value", "grad W", "grad x", "grad b", "grad c"}:
        dot_2 = arrays.contract(ratio, W, -2)
        added_3 = c + dot_2
        exp_2 = np.exp(-np.abs(added_3))
        difference_x = 1.0 - x
        magnitude_2 = np.abs(dot_2)
        arrays.expect_at_most(magnitude_2, 262144.0)
        arrays.expect_finite(dot_2)
    if call.want & {"grad W", "grad x", "grad b", "grad c"}:
        added_4 = 1.0 + exp_2
        ratio_3 = arrays.maximum((added_3 > 0.0).astype(call.real), exp_2) / added_4
        ratio_4 = arrays.maximum((added_3 < 0.0).astype(call.real), exp_2) / added_4
        difference = difference_x * ratio_3 - x * ratio_4
        product = cotangent * difference
        arrays.expect_at_least(magnitude_2, call.tiny)
        arrays.expect_finite(added_3)
        arrays.expect_at_least(exp_2, call.tiny)
    if call.want & {"grad W", "grad x", "grad b"}:
        mask = total <= 4.0 * arrays.largest(np.abs(square_W), -1)
        product_2 = 2.0 * cotangent * strength
        product_3 = product_2 * total
        product_4 = product_3 * ratio * square_2
        product_5 = product_3 * square * ratio_2
        dot_3 = arrays.contract(product, W, -1)
        added_5 = product_4 - product_5 + dot_3
        product_6 = ratio * ratio_2 * added_5
        magnitude_3 = np.abs(added_5)
        magnitude_4 = np.abs(dot_3)
        maximum = arrays.maximum(arrays.maximum(np.abs(product_5), np.abs(product_4)), magnitude_4)
        arrays.expect_finite(dot_3)
    if call.want & {"grad W", "grad c", "grad strength"}:
        arrays.expect_at_least(strength, -np.inf)
    if call.want & {"value", "grad strength"}:
        total_2 = arrays.total(total * square * square_2, -2)
    if call.want & {"value", "grad x"}:
        negated = -added_3
    if call.want & {"grad W", "grad b"}:
        mask_2 = (added < -512.0 * call.slack) & mask
        mask_3 = mask_2.any(-2, keepdims=True)
        mask_4 = mask_2 | mask_3 | (mask & (8.0 * call.slack * magnitude_3 < maximum))
        checked = arrays.void(product_6, mask_4)
    if "value" in call.want:
        log1p = arrays.log1p(exp_2)
        added_6 = x * (arrays.maximum(0.0, negated) + log1p) + difference_x * (arrays.maximum(0.0, added_3) + log1p)
        results["value"] = strength * total_2 + arrays.total(added_6, -1)
    if "grad W" in call.want:
        outer = arrays.Outer(arrays.void(cotangent * ratio, mask_2), arrays.void(difference, mask_3))
        parts = (outer, arrays.Outer(x, checked), arrays.void(product_2 * square * square_2 * W, mask_2),)
        arrays.expect_at_least(c, -np.inf)
        results["grad W"] = parts
    if "grad x" in call.want:
        dot_4 = arrays.contract(product_6, W, -2)
        mask_5 = (16.0 * call.slack * magnitude_3 < maximum).any(-2, keepdims=True)
        checked_2 = arrays.void(cotangent * negated + dot_4, mask.any(-2, keepdims=True) & mask_5)
        arrays.expect_at_least(magnitude_4, call.tiny)
        arrays.expect_finite(dot_4)
        results["grad x"] = checked_2
    if "grad b" in call.want:
        results["grad b"] = checked
    if "grad c" in call.want:
        results["grad c"] = product
    if "grad strength" in call.want:
        results["grad strength"] = cotangent * total_2
    return results
