# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "lstm_cell",
        (
            rt.Argument("W", axes=("g", "k", "j")),
            rt.Argument("U", axes=("g", "k", "l")),
            rt.Argument("b", axes=("g", "k")),
            rt.Argument("x", axes=("j",)),
            rt.Argument("h", axes=("l",)),
            rt.Argument("c", axes=("k",)),
        ),
        outputs=(("k",), ("k",)),
        sizes={"g": 4, "k": "n_k", "j": "n_j", "l": "n_k"},
        returns_tuple=True,
        counts=True,
    ),
    rt.Built("numpy", "nnet", "lstm_cell"),
    contracts=True,
)
def lstm_cell(W: rt.Array, U: rt.Array, b: rt.Array, x: rt.Array, h: rt.Array, c: rt.Array, cotangent_0: rt.Array, cotangent_1: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """One step of a long short-term memory: the new hidden state and the new cell.

    The weights are stacked along g in PyTorch's order: input gate, forget gate, candidate, output gate.

    Arguments:
        W: shape (..., g, k, j), in [-inf, inf]
        U: shape (..., g, k, l), in [-inf, inf]
        b: shape (..., g, k), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        h: shape (..., l), in [-inf, inf]
        c: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., k), in [-1, 1]
        shape (..., k), in [-inf, inf]
    """
    results: dict[str, object] = {}
    added = b + arrays.contract(h, U, -1) + arrays.contract(x, W, -2)
    picked = arrays.pick(added, call.real(0.0), -4)
    magnitude = np.abs(picked)
    negated = -magnitude
    exp = np.exp(negated)
    added_2 = 1.0 + exp
    ratio = arrays.maximum((picked > 0.0).astype(call.real), exp) / added_2
    picked_2 = arrays.pick(added, call.real(2.0), -4)
    product = ratio * np.tanh(picked_2)
    picked_3 = arrays.pick(added, call.real(1.0), -4)
    magnitude_2 = np.abs(picked_3)
    negated_2 = -magnitude_2
    exp_2 = np.exp(negated_2)
    maximum = arrays.maximum((picked_3 > 0.0).astype(call.real), exp_2)
    added_3 = 1.0 + exp_2
    ratio_2 = maximum / added_3
    product_2 = c * ratio_2
    added_4 = product + product_2
    mask = ~(np.abs(picked_2) < np.inf)
    mask_2 = ~(magnitude < np.inf)
    mask_3 = ~(magnitude_2 < np.inf)
    mask_4 = ~(np.abs(negated_2) < np.inf)
    mask_5 = ~(np.abs(negated) < np.inf)
    mask_6 = np.abs(ratio_2) < call.tiny
    mask_7 = (np.abs(c) > 256.0) & mask_6
    if call.want & {"value 0", "grad W", "grad U", "grad b", "grad x", "grad h", "grad c"}:
        picked_4 = arrays.pick(added, call.real(3.0), -4)
        magnitude_3 = np.abs(picked_4)
        negated_3 = -magnitude_3
        exp_3 = np.exp(negated_3)
        maximum_2 = arrays.maximum((picked_4 > 0.0).astype(call.real), exp_3)
        added_5 = 1.0 + exp_3
        ratio_3 = maximum_2 / added_5
        mask_8 = ~(magnitude_3 < np.inf)
        mask_9 = ~(np.abs(negated_3) < np.inf)
        magnitude_4 = np.abs(product)
        mask_10 = 262144.0 * (1.0 + np.abs(added_4)) < magnitude_4
    if call.want & {"value 0", "grad W", "grad U", "grad b", "grad x", "grad h"}:
        tanh = np.tanh(added_4)
    if call.want & {"grad W", "grad U", "grad b", "grad x", "grad h", "grad c"}:
        product_cotangent_0 = 4.0 * cotangent_0
        product_3 = product_cotangent_0 * ratio_3
        product_4 = 2.0 * added_4
        negated_4 = -product_4
        magnitude_5 = np.abs(product_4)
        exp_4 = np.exp(-magnitude_5)
        maximum_3 = arrays.maximum((negated_4 > 0.0).astype(call.real), exp_4)
        added_6 = 1.0 + exp_4
        ratio_4 = maximum_3 / added_6
        product_5 = product_3 * ratio_4
        maximum_4 = arrays.maximum((product_4 > 0.0).astype(call.real), exp_4)
        ratio_5 = maximum_4 / added_6
        added_7 = cotangent_1 + product_5 * ratio_5
        mask_11 = np.abs(ratio_3) < call.tiny
        product_6 = call.tiny * 1048576.0
        mask_12 = (added_4 == 0.0) & (product_6 < magnitude_4)
        mask_13 = ~mask_12
        mask_14 = (np.abs(product_cotangent_0) > 256.0) & mask_11
        product_7 = call.tiny * 512.0
        mask_15 = (magnitude_5 < product_7) & mask_13
        mask_16 = mask_13 & (np.abs(negated_4) < product_7)
        mask_17 = (np.abs(product_3) > 256.0) & (np.abs(ratio_4) < product_7)
        mask_18 = (np.abs(ratio_5) < product_7) & (np.abs(product_5) > 256.0)
        magnitude_6 = np.abs(added_7)
        mask_19 = magnitude_6 > 256.0
        mask_cotangent_1 = cotangent_1 == 0.0
        mask_cotangent_0 = cotangent_0 == 0.0
        mask_20 = ~((~mask_cotangent_0).any(-3, keepdims=True)) & ~((~mask_cotangent_1).any(-3, keepdims=True))
    if call.want & {"grad W", "grad U", "grad b", "grad x", "grad h"}:
        mask_21 = call.index("g") == 3.0
        mask_22 = call.index("g") == 0.0
        mask_23 = call.index("g") == 1.0
        mask_24 = call.index("g") == 2.0
        mask_25 = mask_21 | mask_22 | mask_23 | mask_24
        product_8 = cotangent_0 * ratio_3
        negated_5 = -picked_4
        maximum_5 = arrays.maximum(exp_3, (negated_5 > 0.0).astype(call.real))
        ratio_6 = maximum_5 / added_5
        product_9 = product_8 * ratio_6
        chosen = arrays.where(mask_21, product_9 * tanh, 0.0)
        negated_6 = -picked
        ratio_7 = arrays.maximum(exp, (negated_6 > 0.0).astype(call.real)) / added_2
        product_10 = product * ratio_7
        added_8 = chosen + arrays.where(mask_22, product_10 * added_7, 0.0)
        negated_7 = -picked_3
        maximum_6 = arrays.maximum(exp_2, (negated_7 > 0.0).astype(call.real))
        ratio_8 = maximum_6 / added_3
        product_11 = product_2 * ratio_8
        added_9 = added_8 + arrays.where(mask_23, product_11 * added_7, 0.0)
        product_12 = 2.0 * picked_2
        negated_8 = -product_12
        magnitude_7 = np.abs(product_12)
        negated_9 = -magnitude_7
        exp_5 = np.exp(negated_9)
        maximum_7 = arrays.maximum((negated_8 > 0.0).astype(call.real), exp_5)
        added_10 = 1.0 + exp_5
        maximum_8 = arrays.maximum((product_12 > 0.0).astype(call.real), exp_5)
        product_13 = 4.0 * ratio * (maximum_7 / added_10) * (maximum_8 / added_10)
        added_11 = added_9 + arrays.where(mask_24, product_13 * added_7, 0.0)
        mask_b = np.isnan(b)
        mask_c = np.isnan(c)
        mask_x = np.isnan(x)
        mask_W = np.isnan(W)
        mask_U = np.isnan(U)
        mask_h = np.isnan(h)
        mask_26 = (np.abs(ratio_6) < call.tiny) & (np.abs(product_8) > 256.0)
        product_14 = call.tiny * 256.0
        mask_27 = (np.abs(product_9) > 256.0) & (np.abs(tanh) < product_14) & mask_13
        mask_28 = mask | mask_2 | mask_3 | mask_8 | ~(np.abs(negated_5) < np.inf) | mask_9 | mask_4 | mask_5 | mask_7 | ((np.abs(cotangent_0) > 256.0) & mask_11) | mask_26 | mask_27 | mask_10
        mask_29 = mask_21 & mask_28
        mask_30 = mask | mask_2 | mask_3 | mask_8 | ~(np.abs(negated_6) < np.inf) | mask_9 | mask_4 | mask_5 | mask_14 | mask_7 | mask_15 | mask_16 | mask_10 | mask_17 | mask_18 | ((np.abs(product_10) < call.tiny) & mask_19)
        mask_31 = mask_22 & mask_30
        product_15 = call.tiny * 2.0
        magnitude_8 = np.abs(negated_8)
        mask_32 = mask | mask_2 | mask_3 | mask_8 | (magnitude_7 < product_15) | (magnitude_8 < product_15) | ~(magnitude_7 < np.inf) | mask_9 | mask_4 | ~(magnitude_8 < np.inf) | mask_5 | ~(np.abs(negated_9) < np.inf) | mask_14 | mask_7 | mask_15 | mask_16 | mask_10 | mask_17 | mask_18 | ((np.abs(product_13) < call.tiny * 8.0) & mask_19)
        mask_33 = mask_24 & mask_32
        mask_34 = (np.abs(ratio_8) < call.tiny) & (np.abs(product_2) > 256.0)
        mask_c_2 = c == 0.0
        mask_35 = mask_cotangent_1 & (product_cotangent_0 == 0.0)
        mask_36 = (product_6 < np.abs(cotangent_1)) & (added_7 == 0.0)
        mask_37 = mask_35 | mask_36
        mask_38 = mask | mask_2 | mask_3 | mask_8 | ~(np.abs(negated_7) < np.inf) | mask_9 | mask_4 | mask_5 | mask_14 | mask_7 | mask_34 | mask_15 | mask_16 | mask_10 | mask_17 | mask_18 | (~mask_c_2 & (np.abs(product_11) < product_14) & mask_19) | ((magnitude_6 < call.tiny * 131072.0) & ~mask_37)
        mask_39 = mask_23 & mask_38
    if call.want & {"grad W", "grad U", "grad x", "grad h"}:
        mask_40 = (~mask_21 | (mask_21 & (mask_cotangent_0 | mask_12))) & (~mask_22 | (mask_22 & mask_37))
        mask_41 = ((product_6 < np.abs(chosen)) & (added_8 == 0.0)) | mask_40
        mask_42 = (~mask_23 | (mask_23 & (mask_c_2 | mask_35 | mask_36))) & mask_41
        mask_43 = ((added_9 == 0.0) & (product_6 < np.abs(added_8))) | mask_42
        mask_44 = ((added_11 == 0.0) & (product_6 < np.abs(added_9))) | ((~mask_24 | (mask_24 & mask_37)) & mask_43)
        mask_45 = mask_29 | mask_31 | mask_33 | mask_39 | ((np.abs(added_11) < call.tiny * 524288.0) & ~mask_44)
        mask_46 = mask_25 & mask_45
    if call.want & {"grad W", "grad b", "grad x"}:
        mask_47 = mask_h.any(-1, keepdims=True)
    if call.want & {"grad U", "grad b", "grad h"}:
        mask_48 = mask_x.any(-2, keepdims=True)
    if call.want & {"grad W", "grad b"}:
        mask_49 = mask_U.any(-1, keepdims=True)
    if call.want & {"grad U", "grad b"}:
        mask_50 = mask_W.any(-2, keepdims=True)
    if call.want & {"grad x", "grad h"}:
        mask_51 = mask_25.any(-4, keepdims=True)
        mask_52 = mask_c.any(-3, keepdims=True)
        mask_53 = (mask_b.any(-4, keepdims=True)).any(-3, keepdims=True)
        mask_54 = mask_W.any(-4, keepdims=True)
        mask_55 = (mask_U.any(-4, keepdims=True)).any(-3, keepdims=True)
        mask_56 = mask_51 & (mask_46.any(-4, keepdims=True)).any(-3, keepdims=True)
    if "value 0" in call.want:
        mask_57 = mask | mask_2 | mask_3 | mask_8 | mask_9 | mask_4 | mask_5 | mask_7 | mask_10
        results["value 0"] = arrays.void(ratio_3 * tanh, mask_57)
    if "value 1" in call.want:
        checked = arrays.void(added_4, mask | mask_2 | mask_3 | mask_4 | mask_5 | mask_7)
        results["value 1"] = checked
    if "grad W" in call.want:
        chosen_2 = arrays.where(mask_25, x * added_11, 0.0)
        mask_58 = mask_b | mask_c | mask_x | mask_W | mask_49 | mask_47 | ~(np.abs(chosen_2) < np.inf) | mask_46
        results["grad W"] = arrays.cleared(arrays.void(chosen_2, mask_58), mask_20)
    if "grad U" in call.want:
        chosen_3 = arrays.where(mask_25, h * added_11, 0.0)
        mask_59 = mask_b | mask_c | mask_U | mask_h | mask_50 | mask_48 | ~(np.abs(chosen_3) < np.inf) | mask_46
        results["grad U"] = arrays.cleared(arrays.void(chosen_3, mask_59), mask_20)
    if "grad b" in call.want:
        chosen_4 = arrays.where(mask_25, added_11, 0.0)
        mask_60 = mask_b | mask_c | mask_50 | mask_49 | mask_47 | mask_48 | ~(np.abs(chosen_4) < np.inf) | (mask_25 & (mask_29 | mask_31 | mask_33 | mask_39))
        results["grad b"] = arrays.cleared(arrays.void(chosen_4, mask_60), mask_20)
    if "grad x" in call.want:
        total = arrays.total(arrays.where(mask_25, added_11 * W, 0.0), -4)
        chosen_5 = arrays.where(mask_51, arrays.total(total, -3), 0.0)
        mask_61 = mask_x | mask_52 | mask_47 | mask_53 | mask_54.any(-3, keepdims=True) | mask_55.any(-1, keepdims=True) | ~(np.abs(chosen_5) < np.inf) | mask_56
        results["grad x"] = arrays.cleared(arrays.void(chosen_5, mask_61), mask_20)
    if "grad h" in call.want:
        total_2 = arrays.total(arrays.where(mask_25, added_11 * U, 0.0), -4)
        chosen_6 = arrays.where(mask_51, arrays.total(total_2, -3), 0.0)
        mask_62 = mask_h | mask_52 | mask_48 | mask_53 | mask_55 | (mask_54.any(-2, keepdims=True)).any(-3, keepdims=True) | ~(np.abs(chosen_6) < np.inf) | mask_56
        results["grad h"] = arrays.cleared(arrays.void(chosen_6, mask_62), mask_20)
    if "grad c" in call.want:
        product_16 = ratio_2 * added_7
        mask_63 = mask | mask_2 | mask_3 | mask_8 | mask_9 | mask_4 | mask_5 | mask_14 | mask_7 | mask_15 | mask_16 | mask_10 | mask_17 | mask_18 | (mask_6 & mask_19) | ~(np.abs(product_16) < np.inf)
        cleared = arrays.cleared(arrays.void(product_16, mask_63), mask_20)
        results["grad c"] = cleared
    return results


@lstm_cell.tries_first(minds_underflow=True)
def _(W: rt.Array, U: rt.Array, b: rt.Array, x: rt.Array, h: rt.Array, c: rt.Array, cotangent_0: rt.Array, cotangent_1: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    dot = arrays.contract(h, U, -1)
    dot_2 = arrays.contract(x, W, -2)
    added = b + dot + dot_2
    exp = np.exp(-arrays.pick(added, call.real(0.0), -4))
    added_2 = 1.0 + exp
    ratio = 1.0 / added_2
    picked = arrays.pick(added, call.real(2.0), -4)
    product = ratio * np.tanh(picked)
    exp_2 = np.exp(-arrays.pick(added, call.real(1.0), -4))
    added_3 = 1.0 + exp_2
    ratio_2 = 1.0 / added_3
    product_2 = c * ratio_2
    added_4 = product + product_2
    arrays.expect_at_least(np.abs(dot_2), call.tiny)
    arrays.expect_at_least(np.abs(dot), call.tiny)
    arrays.expect_finite(dot)
    arrays.expect_finite(dot_2)
    arrays.expect_at_least(exp_2, call.tiny)
    if call.want & {"value 0", "grad W", "grad U", "grad b", "grad x", "grad h", "grad c"}:
        exp_3 = np.exp(-arrays.pick(added, call.real(3.0), -4))
        added_5 = 1.0 + exp_3
        ratio_3 = 1.0 / added_5
        arrays.expect_at_most(np.abs(product), 262144.0)
    if call.want & {"value 0", "grad W", "grad U", "grad b", "grad x", "grad h"}:
        tanh = np.tanh(added_4)
    if call.want & {"grad W", "grad U", "grad b", "grad x", "grad h", "grad c"}:
        exp_4 = np.exp(2.0 * added_4)
        added_6 = 1.0 + exp_4
        product_3 = 4.0 * cotangent_0 * ratio_3 * (1.0 / added_6) * (exp_4 / added_6)
        added_7 = cotangent_1 + product_3
        mask = ~((~(cotangent_0 == 0.0)).any(-3, keepdims=True)) & ~((~(cotangent_1 == 0.0)).any(-3, keepdims=True))
        arrays.expect_at_least(exp_3, call.tiny)
        arrays.expect_at_least(exp, call.tiny)
        arrays.expect_finite(exp_3, sign=1)
        arrays.expect_finite(exp, sign=1)
        arrays.expect_finite(exp_2, sign=1)
        arrays.expect_at_least(exp_4, call.tiny)
        arrays.expect_finite(exp_4, sign=1)
    if call.want & {"grad W", "grad U", "grad b", "grad x", "grad h"}:
        mask_2 = call.index("g") == 3.0
        chosen = arrays.where(mask_2, cotangent_0 * ratio_3 * (exp_3 / added_5) * tanh, 0.0)
        mask_3 = call.index("g") == 0.0
        chosen_2 = arrays.where(mask_3, product * (exp / added_2) * added_7, 0.0)
        mask_4 = call.index("g") == 1.0
        chosen_3 = arrays.where(mask_4, product_2 * (exp_2 / added_3) * added_7, 0.0)
        mask_5 = call.index("g") == 2.0
        exp_5 = np.exp(2.0 * picked)
        added_8 = 1.0 + exp_5
        product_4 = 4.0 * ratio * (1.0 / added_8) * (exp_5 / added_8) * added_7
        added_9 = chosen + chosen_2 + chosen_3 + arrays.where(mask_5, product_4, 0.0)
        arrays.expect_at_least(c, -np.inf)
        arrays.expect_at_least(W, -np.inf)
        arrays.expect_at_least(b, -np.inf)
        arrays.expect_at_least(U, -np.inf)
        arrays.expect_at_least(exp_5, call.tiny)
        arrays.expect_finite(exp_5, sign=1)
    if call.want & {"grad W", "grad b", "grad x", "grad h"}:
        arrays.expect_at_least(h, -np.inf)
    if call.want & {"grad U", "grad b", "grad x", "grad h"}:
        arrays.expect_at_least(x, -np.inf)
    if call.want & {"grad x", "grad h"}:
        mask_6 = (mask_2 | mask_3 | mask_4 | mask_5).any(-4, keepdims=True)
    if "value 0" in call.want:
        results["value 0"] = ratio_3 * tanh
    if "value 1" in call.want:
        results["value 1"] = added_4
    if "grad W" in call.want:
        results["grad W"] = arrays.cleared(x * added_9, mask)
    if "grad U" in call.want:
        results["grad U"] = arrays.cleared(h * added_9, mask)
    if "grad b" in call.want:
        results["grad b"] = arrays.cleared(added_9, mask)
    if "grad x" in call.want:
        chosen_4 = arrays.where(mask_6, arrays.total(arrays.total(added_9 * W, -4), -3), 0.0)
        results["grad x"] = arrays.cleared(chosen_4, mask)
    if "grad h" in call.want:
        chosen_5 = arrays.where(mask_6, arrays.total(arrays.total(added_9 * U, -4), -3), 0.0)
        results["grad h"] = arrays.cleared(chosen_5, mask)
    if "grad c" in call.want:
        results["grad c"] = arrays.cleared(ratio_2 * added_7, mask)
    return results
