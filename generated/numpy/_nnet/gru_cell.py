# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "gru_cell",
        (
            rt.Argument("W", axes=("g", "k", "j")),
            rt.Argument("U", axes=("g", "k", "l")),
            rt.Argument("b", axes=("g", "k")),
            rt.Argument("x", axes=("j",)),
            rt.Argument("h", axes=("l",)),
            rt.Argument("d", axes=("g", "k"), default=0.0),
        ),
        outputs=(("k",),),
        sizes={"g": 3, "k": "n_k", "j": "n_j", "l": "n_k"},
        counts=True,
    ),
    rt.Built("numpy", "nnet", "gru_cell"),
    contracts=True,
)
def gru_cell(W: rt.Array, U: rt.Array, b: rt.Array, x: rt.Array, h: rt.Array, d: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """One step of a gated recurrent unit: the new hidden state. b is the bias of the input, and d of the state.

    The weights are stacked along g in PyTorch's order: reset gate, update gate, candidate.

    Arguments:
        W: shape (..., g, k, j), in [-inf, inf]
        U: shape (..., g, k, l), in [-inf, inf]
        b: shape (..., g, k), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        h: shape (..., l), in [-inf, inf]
        d: shape (..., g, k), in [-inf, inf], default 0

    Returns:
        shape (..., k)
    """
    results: dict[str, object] = {}
    added = d + arrays.contract(h, U, -1)
    picked = arrays.pick(added, call.real(1.0), -4)
    added_2 = b + arrays.contract(x, W, -2)
    added_3 = picked + arrays.pick(added_2, call.real(1.0), -4)
    negated = -added_3
    magnitude = np.abs(negated)
    negated_2 = -magnitude
    exp = np.exp(negated_2)
    added_4 = 1.0 + exp
    ratio = arrays.maximum((added_3 > 0.0).astype(call.real), exp) / added_4
    ratio_2 = arrays.maximum((negated > 0.0).astype(call.real), exp) / added_4
    picked_2 = arrays.pick(added_2, call.real(2.0), -4)
    picked_3 = arrays.pick(added, call.real(2.0), -4)
    picked_4 = arrays.pick(added_2, call.real(0.0), -4)
    added_5 = picked_4 + arrays.pick(added, call.real(0.0), -4)
    magnitude_2 = np.abs(added_5)
    negated_3 = -magnitude_2
    exp_2 = np.exp(negated_3)
    added_6 = 1.0 + exp_2
    ratio_3 = arrays.maximum((added_5 > 0.0).astype(call.real), exp_2) / added_6
    added_7 = picked_2 + picked_3 * ratio_3
    tanh = np.tanh(added_7)
    mask = ~(magnitude_2 < np.inf)
    magnitude_3 = np.abs(added_3)
    mask_2 = ~(magnitude_3 < np.inf)
    mask_3 = ~(magnitude < np.inf)
    magnitude_4 = np.abs(picked)
    mask_4 = 262144.0 * (1.0 + magnitude_3) < magnitude_4
    mask_5 = ~(np.abs(negated_3) < np.inf)
    magnitude_5 = np.abs(picked_4)
    mask_6 = 262144.0 * (1.0 + magnitude_2) < magnitude_5
    mask_7 = ~(np.abs(negated_2) < np.inf)
    mask_8 = 262144.0 * (1.0 + magnitude) < magnitude_4
    magnitude_6 = np.abs(picked_3)
    mask_9 = np.abs(ratio_3) < call.tiny
    mask_10 = (magnitude_6 > 256.0) & mask_9
    magnitude_h = np.abs(call.view(h, ("l",), ("k",)))
    mask_11 = np.abs(ratio) < call.tiny
    magnitude_7 = np.abs(added_7)
    mask_12 = ~(magnitude_7 < np.inf)
    magnitude_8 = np.abs(picked_2)
    mask_13 = 262144.0 * (1.0 + magnitude_7) < magnitude_8
    if call.want & {"grad W", "grad U", "grad b", "grad x", "grad h", "grad d"}:
        mask_14 = call.index("g") == 2.0
        mask_15 = call.index("g") == 1.0
        mask_16 = call.index("g") == 0.0
        mask_17 = mask_14 | mask_15 | mask_16
        product = cotangent * ratio_2
        product_2 = product * ratio
        difference = call.view(h, ("l",), ("k",)) - tanh
        chosen = arrays.where(mask_15, product_2 * difference, 0.0)
        product_cotangent = 4.0 * cotangent
        product_3 = product_cotangent * picked_3
        product_4 = product_3 * ratio_2
        product_5 = product_4 * ratio_3
        negated_4 = -added_5
        maximum = arrays.maximum((negated_4 > 0.0).astype(call.real), exp_2)
        ratio_4 = maximum / added_6
        product_6 = product_5 * ratio_4
        product_7 = 2.0 * added_7
        negated_5 = -product_7
        magnitude_9 = np.abs(product_7)
        negated_6 = -magnitude_9
        exp_3 = np.exp(negated_6)
        maximum_2 = arrays.maximum((negated_5 > 0.0).astype(call.real), exp_3)
        added_8 = 1.0 + exp_3
        ratio_5 = maximum_2 / added_8
        product_8 = product_6 * ratio_5
        maximum_3 = arrays.maximum((product_7 > 0.0).astype(call.real), exp_3)
        ratio_6 = maximum_3 / added_8
        added_9 = chosen + arrays.where(mask_16, product_8 * ratio_6, 0.0)
        product_9 = product_cotangent * ratio_2
        mask_d = np.isnan(d)
        mask_b = np.isnan(b)
        mask_W = np.isnan(W)
        mask_U = np.isnan(U)
        mask_h = np.isnan(h)
        mask_18 = np.abs(ratio_2) < call.tiny
        mask_cotangent = cotangent == 0.0
        mask_19 = ~mask_cotangent
        magnitude_10 = np.abs(product_2)
        product_10 = call.tiny * 256.0
        magnitude_11 = np.abs(difference)
        mask_20 = mask_19 & (magnitude_10 < product_10) & (magnitude_11 > 256.0)
        product_11 = call.tiny * 1048576.0
        mask_21 = product_11 < magnitude_8
        mask_22 = added_7 == 0.0
        mask_23 = (call.view(h, ("l",), ("k",)) == 0.0) & mask_21 & mask_22
        mask_24 = (product_11 < magnitude_h) & (difference == 0.0)
        mask_25 = (magnitude_10 > 256.0) & (magnitude_11 < product_10) & ~(mask_23 | mask_24)
        mask_26 = mask | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | mask_7 | mask_8 | mask_10 | ((np.abs(cotangent) > 256.0) & mask_18) | (mask_11 & (np.abs(product) > 256.0)) | mask_12 | mask_20 | mask_13 | mask_25
        mask_27 = mask_15 & mask_26
        mask_28 = np.abs(product_cotangent) > 256.0
        magnitude_12 = np.abs(negated_4)
        mask_29 = ~(mask_21 & mask_22)
        product_12 = call.tiny * 512.0
        mask_30 = mask_29 & (magnitude_9 < product_12)
        mask_31 = (np.abs(ratio_4) < call.tiny) & (np.abs(product_5) > 256.0)
        mask_32 = ~(magnitude_9 < np.inf)
        magnitude_13 = np.abs(negated_5)
        mask_33 = ~(magnitude_13 < np.inf)
        mask_34 = mask_29 & (magnitude_13 < product_12)
        mask_35 = ~(np.abs(negated_6) < np.inf)
        mask_36 = np.abs(ratio_5) < product_12
        mask_37 = np.abs(ratio_6) < product_12
        mask_38 = (mask_28 & (magnitude_6 < call.tiny)) | mask | ~(magnitude_12 < np.inf) | mask_3 | mask_4 | mask_5 | mask_6 | (262144.0 * (1.0 + magnitude_12) < magnitude_5) | mask_7 | mask_8 | mask_10 | ((np.abs(product_3) > 256.0) & mask_18) | (mask_9 & (np.abs(product_4) > 256.0)) | mask_30 | mask_31 | mask_32 | mask_33 | mask_34 | mask_13 | mask_35 | ((np.abs(product_6) > 256.0) & mask_36) | (mask_37 & (np.abs(product_8) > 256.0))
        mask_39 = mask_16 & mask_38
        mask_40 = mask_28 & mask_18
        mask_41 = np.abs(product_9) > 256.0
        mask_42 = ~(mask_19.any(-3, keepdims=True))
    if call.want & {"grad W", "grad U", "grad b", "grad x", "grad d"}:
        mask_x = np.isnan(x)
        mask_h_2 = np.isnan(call.view(h, ("l",), ("k",)))
    if call.want & {"grad W", "grad b", "grad x", "grad d"}:
        mask_43 = mask_h.any(-1, keepdims=True)
    if call.want & {"grad W", "grad U", "grad x", "grad h"}:
        product_13 = call.tiny * 131072.0
        mask_44 = product_11 < np.abs(added_9)
        mask_45 = product_cotangent == 0.0
        mask_46 = ~mask_15 | (mask_15 & (mask_cotangent | mask_23 | mask_24))
        mask_47 = ((~mask_16 | (mask_16 & mask_45)) & mask_46) | ((product_11 < np.abs(chosen)) & (added_9 == 0.0))
        mask_48 = (~mask_14 | (mask_14 & mask_45)) & mask_47
    if call.want & {"grad W", "grad b", "grad x"}:
        product_14 = product_9 * ratio_5
        added_10 = added_9 + arrays.where(mask_14, product_14 * ratio_6, 0.0)
        mask_49 = mask | mask_3 | mask_4 | mask_5 | mask_6 | mask_7 | mask_8 | mask_10 | mask_40 | mask_30 | mask_32 | mask_33 | mask_34 | mask_13 | mask_35 | (mask_41 & mask_36) | (mask_37 & (np.abs(product_14) > 256.0))
        mask_50 = mask_14 & mask_49
    if call.want & {"grad W", "grad b", "grad d"}:
        mask_51 = mask_U.any(-1, keepdims=True)
    if call.want & {"grad U", "grad h", "grad d"}:
        product_15 = product_9 * ratio_3
        product_16 = product_15 * ratio_5
        added_11 = added_9 + arrays.where(mask_14, product_16 * ratio_6, 0.0)
        mask_52 = mask | mask_3 | mask_4 | mask_5 | mask_6 | mask_7 | mask_8 | mask_10 | mask_40 | (mask_9 & mask_41) | mask_30 | mask_32 | mask_33 | mask_34 | mask_13 | mask_35 | ((np.abs(product_15) > 256.0) & mask_36) | (mask_37 & (np.abs(product_16) > 256.0))
        mask_53 = mask_14 & mask_52
    if call.want & {"grad U", "grad b", "grad d"}:
        mask_54 = mask_W.any(-2, keepdims=True)
        mask_55 = mask_x.any(-2, keepdims=True)
    if call.want & {"grad W", "grad x"}:
        mask_56 = (np.abs(added_10) < product_13) & ~(((added_10 == 0.0) & mask_44) | mask_48)
        mask_57 = mask_17 & (mask_27 | mask_39 | mask_50 | mask_56)
    if call.want & {"grad U", "grad h"}:
        mask_58 = (np.abs(added_11) < product_13) & ~((mask_44 & (added_11 == 0.0)) | mask_48)
        mask_59 = mask_17 & (mask_27 | mask_53 | mask_39 | mask_58)
    if call.want & {"grad x", "grad h"}:
        mask_60 = mask_17.any(-4, keepdims=True)
        mask_61 = mask_W.any(-4, keepdims=True)
        mask_62 = (mask_b.any(-4, keepdims=True)).any(-3, keepdims=True)
        mask_63 = (mask_d.any(-4, keepdims=True)).any(-3, keepdims=True)
        mask_64 = (mask_U.any(-4, keepdims=True)).any(-3, keepdims=True)
    if "value" in call.want:
        mask_65 = mask | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | mask_7 | mask_8 | mask_10 | ((magnitude_h > 256.0) & mask_11) | mask_12 | mask_13
        checked = arrays.void(call.view(h, ("l",), ("k",)) * ratio + ratio_2 * tanh, mask_65)
        results["value"] = checked
    if "grad W" in call.want:
        chosen_2 = arrays.where(mask_17, x * added_10, 0.0)
        mask_66 = mask_d | mask_x | mask_b | mask_W | mask_h_2 | mask_51 | mask_43 | ~(np.abs(chosen_2) < np.inf) | mask_57
        results["grad W"] = arrays.cleared(arrays.void(chosen_2, mask_66), mask_42)
    if "grad U" in call.want:
        chosen_3 = arrays.where(mask_17, h * added_11, 0.0)
        mask_67 = mask_d | mask_U | mask_b | mask_h | mask_h_2 | mask_54 | mask_55 | ~(np.abs(chosen_3) < np.inf) | mask_59
        results["grad U"] = arrays.cleared(arrays.void(chosen_3, mask_67), mask_42)
    if "grad b" in call.want:
        chosen_4 = arrays.where(mask_17, added_10, 0.0)
        mask_68 = mask_d | mask_b | mask_h_2 | mask_51 | mask_54 | mask_43 | mask_55 | (mask_17 & (mask_27 | mask_39 | mask_50)) | ~(np.abs(chosen_4) < np.inf)
        results["grad b"] = arrays.cleared(arrays.void(chosen_4, mask_68), mask_42)
    if "grad x" in call.want:
        total = arrays.total(arrays.where(mask_17, added_10 * W, 0.0), -4)
        chosen_5 = arrays.where(mask_60, arrays.total(total, -3), 0.0)
        mask_69 = mask_60 & (mask_57.any(-4, keepdims=True)).any(-3, keepdims=True)
        mask_70 = mask_x | mask_h_2.any(-3, keepdims=True) | mask_43 | mask_61.any(-3, keepdims=True) | mask_62 | mask_63 | mask_64.any(-1, keepdims=True) | ~(np.abs(chosen_5) < np.inf) | mask_69
        results["grad x"] = arrays.cleared(arrays.void(chosen_5, mask_70), mask_42)
    if "grad h" in call.want:
        dot = arrays.contract(call.view(h, ("l",), ("k",)), call.view(U, ("g", "k", "l"), ("g", "l", "k")), -3)
        picked_5 = arrays.pick(call.view(d, ("g", "k"), ("g", "l")) + dot, call.real(1.0), -4)
        dot_2 = arrays.contract(x, call.view(W, ("g", "k", "j"), ("g", "l", "j")), -2)
        picked_6 = arrays.pick(call.view(b, ("g", "k"), ("g", "l")) + dot_2, call.real(1.0), -4)
        added_12 = picked_5 + picked_6
        negated_7 = -np.abs(-added_12)
        exp_4 = np.exp(negated_7)
        maximum_4 = arrays.maximum((added_12 > 0.0).astype(call.real), exp_4)
        ratio_7 = maximum_4 / (1.0 + exp_4)
        total_2 = arrays.total(arrays.where(mask_17, added_11 * U, 0.0), -4)
        added_13 = call.view(cotangent, ("k",), ("l",)) * ratio_7 + arrays.where(mask_60, arrays.total(total_2, -3), 0.0)
        magnitude_14 = np.abs(added_12)
        mask_71 = (np.abs(call.view(cotangent, ("k",), ("l",))) > 256.0) & (np.abs(ratio_7) < call.tiny)
        mask_72 = mask_60 & (mask_59.any(-4, keepdims=True)).any(-3, keepdims=True)
        mask_73 = mask_h | mask_64 | mask_62 | mask_63 | (mask_61.any(-2, keepdims=True)).any(-3, keepdims=True) | ~(magnitude_14 < np.inf) | (262144.0 * (1.0 + magnitude_14) < np.abs(picked_5)) | ~(np.abs(negated_7) < np.inf) | mask_71 | ~(np.abs(added_13) < np.inf) | mask_72
        results["grad h"] = arrays.cleared(arrays.void(added_13, mask_73), mask_42)
    if "grad d" in call.want:
        chosen_6 = arrays.where(mask_17, added_11, 0.0)
        mask_74 = mask_d | mask_b | mask_h_2 | mask_51 | mask_54 | mask_43 | mask_55 | (mask_17 & (mask_27 | mask_53 | mask_39)) | ~(np.abs(chosen_6) < np.inf)
        results["grad d"] = arrays.cleared(arrays.void(chosen_6, mask_74), mask_42)
    return results


@gru_cell.tries_first(minds_underflow=True)
def _(W: rt.Array, U: rt.Array, b: rt.Array, x: rt.Array, h: rt.Array, d: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    dot = arrays.contract(h, U, -1)
    added = d + dot
    picked = arrays.pick(added, call.real(1.0), -4)
    dot_2 = arrays.contract(x, W, -2)
    added_2 = b + dot_2
    exp = np.exp(-(picked + arrays.pick(added_2, call.real(1.0), -4)))
    added_3 = 1.0 + exp
    ratio = 1.0 / added_3
    ratio_2 = exp / added_3
    picked_2 = arrays.pick(added_2, call.real(2.0), -4)
    picked_3 = arrays.pick(added, call.real(2.0), -4)
    picked_4 = arrays.pick(added_2, call.real(0.0), -4)
    exp_2 = np.exp(-(picked_4 + arrays.pick(added, call.real(0.0), -4)))
    added_4 = 1.0 + exp_2
    ratio_3 = 1.0 / added_4
    added_5 = picked_2 + picked_3 * ratio_3
    tanh = np.tanh(added_5)
    arrays.expect_at_most(np.abs(picked_2), 262144.0)
    arrays.expect_at_most(np.abs(picked_4), 262144.0)
    arrays.expect_at_most(np.abs(picked), 262144.0)
    arrays.expect_at_least(np.abs(dot_2), call.tiny)
    arrays.expect_at_least(np.abs(dot), call.tiny)
    arrays.expect_finite(dot_2)
    arrays.expect_finite(dot)
    arrays.expect_at_least(exp_2, call.tiny)
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_finite(exp, sign=1)
    arrays.expect_finite(exp_2, sign=1)
    if call.want & {"grad W", "grad U", "grad b", "grad x", "grad h", "grad d"}:
        mask = call.index("g") == 1.0
        product = cotangent * ratio_2 * ratio * (call.view(h, ("l",), ("k",)) - tanh)
        mask_2 = call.index("g") == 0.0
        product_cotangent = 4.0 * cotangent
        product_2 = product_cotangent * picked_3 * ratio_2 * ratio_3 * (exp_2 / added_4)
        exp_3 = np.exp(2.0 * added_5)
        added_6 = 1.0 + exp_3
        ratio_4 = 1.0 / added_6
        ratio_5 = exp_3 / added_6
        added_7 = arrays.where(mask, product, 0.0) + arrays.where(mask_2, product_2 * ratio_4 * ratio_5, 0.0)
        mask_3 = call.index("g") == 2.0
        product_3 = product_cotangent * ratio_2
        mask_4 = ~((~(cotangent == 0.0)).any(-3, keepdims=True))
        arrays.expect_at_least(W, -np.inf)
        arrays.expect_at_least(d, -np.inf)
        arrays.expect_at_least(b, -np.inf)
        arrays.expect_at_least(U, -np.inf)
        arrays.expect_at_least(exp_3, call.tiny)
        arrays.expect_finite(exp_3, sign=1)
    if call.want & {"grad W", "grad b", "grad x", "grad h", "grad d"}:
        arrays.expect_at_least(h, -np.inf)
    if call.want & {"grad W", "grad U", "grad b", "grad x", "grad d"}:
        arrays.expect_at_least(call.view(h, ("l",), ("k",)), -np.inf)
    if call.want & {"grad U", "grad b", "grad x", "grad d"}:
        arrays.expect_at_least(x, -np.inf)
    if call.want & {"grad W", "grad b", "grad x"}:
        added_8 = added_7 + arrays.where(mask_3, product_3 * ratio_4 * ratio_5, 0.0)
    if call.want & {"grad U", "grad h", "grad d"}:
        chosen = arrays.where(mask_3, product_3 * ratio_3 * ratio_4 * ratio_5, 0.0)
        added_9 = added_7 + chosen
    if call.want & {"grad x", "grad h"}:
        mask_5 = (mask_3 | mask | mask_2).any(-4, keepdims=True)
    if "value" in call.want:
        results["value"] = call.view(h, ("l",), ("k",)) * ratio + ratio_2 * tanh
    if "grad W" in call.want:
        results["grad W"] = arrays.cleared(x * added_8, mask_4)
    if "grad U" in call.want:
        results["grad U"] = arrays.cleared(h * added_9, mask_4)
    if "grad b" in call.want:
        results["grad b"] = arrays.cleared(added_8, mask_4)
    if "grad x" in call.want:
        chosen_2 = arrays.where(mask_5, arrays.total(arrays.total(added_8 * W, -4), -3), 0.0)
        results["grad x"] = arrays.cleared(chosen_2, mask_4)
    if "grad h" in call.want:
        dot_3 = arrays.contract(call.view(h, ("l",), ("k",)), call.view(U, ("g", "k", "l"), ("g", "l", "k")), -3)
        picked_5 = arrays.pick(call.view(d, ("g", "k"), ("g", "l")) + dot_3, call.real(1.0), -4)
        dot_4 = arrays.contract(x, call.view(W, ("g", "k", "j"), ("g", "l", "j")), -2)
        picked_6 = arrays.pick(call.view(b, ("g", "k"), ("g", "l")) + dot_4, call.real(1.0), -4)
        exp_4 = np.exp(-(picked_5 + picked_6))
        product_4 = call.view(cotangent, ("k",), ("l",)) * (1.0 / (1.0 + exp_4))
        chosen_3 = arrays.where(mask_5, arrays.total(arrays.total(added_9 * U, -4), -3), 0.0)
        arrays.expect_at_most(np.abs(picked_5), 262144.0)
        arrays.expect_at_least(np.abs(dot_3), call.tiny)
        arrays.expect_at_least(np.abs(dot_4), call.tiny)
        arrays.expect_finite(dot_4)
        arrays.expect_finite(dot_3)
        arrays.expect_at_least(exp_4, call.tiny)
        arrays.expect_finite(exp_4, sign=1)
        results["grad h"] = arrays.cleared(product_4 + chosen_3, mask_4)
    if "grad d" in call.want:
        results["grad d"] = arrays.cleared(added_9, mask_4)
    return results
