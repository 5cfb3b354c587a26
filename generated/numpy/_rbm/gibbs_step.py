# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "gibbs_step",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("a", axes=("j",)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("v", axes=("j",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("u_h", axes=("k",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("u_v", axes=("j",), domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
        outputs=(("j",),),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("numpy", "rbm", "gibbs_step"),
    contracts=True,
)
def gibbs_step(W: rt.Array, a: rt.Array, b: rt.Array, v: rt.Array, u_h: rt.Array, u_v: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The next visible state of a Gibbs chain: draw the hidden units, then the visible ones.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [0, 1]
        u_h: shape (..., k), in [0, 1]
        u_v: shape (..., j), in [0, 1]

    Returns:
        shape (..., j), in {0, 1}
    """
    results: dict[str, object] = {}
    if call.want & {"value", "grad W", "grad a", "grad b", "grad v", "grad u_h"}:
        dot = arrays.contract(v, W, -1)
        added = b + dot
        indicator = (added > 0.0).astype(call.real)
        negated = -added
        negated_2 = -np.abs(negated)
        exp = np.exp(negated_2)
        maximum = arrays.maximum(indicator, exp)
        added_2 = 1.0 + exp
        ratio = maximum / added_2
        mask = u_h < ratio
        chosen = arrays.where(mask, W, 0.0)
        total = arrays.total(chosen, -2)
        added_3 = a + total
        indicator_2 = (added_3 > 0.0).astype(call.real)
        negated_3 = -added_3
        negated_4 = -np.abs(negated_3)
        exp_2 = np.exp(negated_4)
        maximum_2 = arrays.maximum(indicator_2, exp_2)
        added_4 = 1.0 + exp_2
        ratio_2 = maximum_2 / added_4
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad u_h", "grad u_v"}:
        mask_2 = ~((~(cotangent == 0.0)).any(-1, keepdims=True))
    if call.want & {"value", "grad W", "grad a", "grad v", "grad u_v"}:
        mask_v = np.isnan(v)
        mask_u_v = np.isnan(u_v)
        mask_a = np.isnan(a)
        mask_v_2 = v < 0.0
        mask_v_3 = v > 1.0
        mask_u_v_2 = u_v > 1.0
        mask_u_v_3 = u_v < 0.0
    if call.want & {"value", "grad W", "grad b", "grad v", "grad u_h"}:
        mask_W = np.isnan(W)
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad u_h"}:
        mask_3 = ratio_2 == u_v
    if call.want & {"value", "grad W", "grad b", "grad u_h"}:
        mask_b = np.isnan(b)
        mask_u_h = np.isnan(u_h)
        mask_u_h_2 = u_h < 0.0
        mask_u_h_3 = u_h > 1.0
    if call.want & {"grad W", "grad b", "grad v", "grad u_h"}:
        mask_4 = ratio == u_h
        mask_5 = mask_3.any(-1, keepdims=True)
    if call.want & {"grad W", "grad b", "grad v"}:
        ratio_3 = arrays.maximum((negated > 0.0).astype(call.real), exp) / added_2
    if call.want & {"grad W", "grad v"}:
        mask_6 = mask_W & mask_4
        product = 0.3183098861837907 * ratio
    if call.want & {"grad W", "grad b"}:
        added_5 = 1.0 + call.index("k")
    if call.want & {"grad W", "grad a"}:
        maximum_3 = arrays.maximum((negated_3 > 0.0).astype(call.real), exp_2)
        ratio_4 = maximum_3 / added_4
    if call.want & {"grad a", "grad v"}:
        added_6 = 1.0 + call.index("j")
    if call.want & {"grad b", "grad u_h"}:
        mask_7 = mask_W.any(-1, keepdims=True) & mask_4
    if "value" in call.want:
        magnitude = np.abs(added_3)
        magnitude_2 = np.abs(added)
        magnitude_3 = np.abs(ratio)
        magnitude_v = np.abs(v)
        magnitude_W = np.abs(W)
        added_7 = arrays.contract(magnitude_v, magnitude_W, -1) + arrays.contract(magnitude_W, magnitude_v, -1)
        added_8 = (added_7 + magnitude_2) * exp + exp + call.tiny
        chosen_2 = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        chosen_3 = arrays.where(added_8 * chosen_2 < np.abs(indicator - exp), arrays.where(maximum == indicator, 0.0, added_8), added_8)
        magnitude_4 = np.abs(added_2)
        ratio_5 = (chosen_3 + (added_8 + magnitude_4) * magnitude_3) / magnitude_4
        product_2 = 4.0 * chosen_2
        mask_8 = ratio_5 + magnitude_3 + call.tiny <= np.abs(u_h - ratio) / product_2
        mask_9 = ~(magnitude_2 < np.inf) | (262144.0 * (1.0 + magnitude_2) < np.abs(dot)) | ~(np.abs(negated_2) < np.inf) | np.isnan(ratio) | (magnitude_3 < call.tiny) | ~mask_8
        magnitude_5 = np.abs(ratio_2)
        added_9 = (arrays.total(np.abs(chosen), -2) + magnitude) * exp_2 + exp_2
        added_10 = added_9 + call.tiny
        chosen_4 = arrays.where(added_10 * chosen_2 < np.abs(indicator_2 - exp_2), arrays.where(maximum_2 == indicator_2, 0.0, added_10), added_10)
        magnitude_6 = np.abs(added_4)
        ratio_6 = (chosen_4 + (added_10 + magnitude_6) * magnitude_5) / magnitude_6
        mask_10 = ratio_6 + magnitude_5 + call.tiny <= np.abs(u_v - ratio_2) / product_2
        mask_11 = mask_v | mask_u_v | mask_a | mask_b.any(-2, keepdims=True) | mask_u_h.any(-2, keepdims=True) | mask_W.any(-2, keepdims=True) | (mask_v_2 | mask_v_3).any(-1, keepdims=True) | (mask_u_v_2 | mask_u_v_3).any(-1, keepdims=True) | (mask_u_h_2 | mask_u_h_3).any(-2, keepdims=True) | ~(magnitude < np.inf) | (262144.0 * (1.0 + magnitude) < np.abs(total)) | ~(np.abs(negated_4) < np.inf) | mask_9.any(-2, keepdims=True) | np.isnan(ratio_2) | (magnitude_5 < call.tiny) | ~mask_10
        results["value"] = arrays.void((u_v < ratio_2).astype(call.real), mask_11)
    if "grad W" in call.want:
        added_11 = added_5 + 3.141592653589793 * call.index("j")
        mask_12 = product * arrays.contract(v, added_11, -1) * ratio_3 == 0.0
        product_3 = 0.3183098861837907 * arrays.total(arrays.where(mask, added_11, 0.0), -2)
        mask_13 = product_3 * ratio_2 * ratio_4 == 0.0
        mask_14 = mask_4 & ~mask_12 & (mask_3 & ~mask_13).any(-1, keepdims=True)
        mask_15 = mask_v | mask_u_v_2 | mask_v_2 | mask_u_v | mask_u_v_3 | mask_u_h_2 | mask_a | mask_b | mask_W | mask_v_3 | mask_u_h | mask_u_h_3 | mask_6 | (mask_4 & mask_12) | mask_5 | (mask_3 & mask_13).any(-1, keepdims=True) | mask_14
        cleared = arrays.cleared(arrays.void(call.real(0.0), mask_15), mask_2)
        results["grad W"] = cleared
    if "grad a" in call.want:
        mask_16 = mask_v | mask_u_v_2 | mask_v_2 | mask_u_v | mask_u_v_3 | mask_a | mask_v_3 | (mask_3 & (added_6 * ratio_2 * ratio_4 == 0.0))
        cleared_2 = arrays.cleared(arrays.void(call.real(0.0), mask_16), mask_2)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        mask_17 = mask_u_h_2 | mask_b | mask_u_h | mask_u_h_3 | mask_7 | (mask_4 & (added_5 * ratio * ratio_3 == 0.0)) | mask_5
        cleared_3 = arrays.cleared(arrays.void(call.real(0.0), mask_17), mask_2)
        results["grad b"] = cleared_3
    if "grad v" in call.want:
        product_4 = product * ratio_3 * arrays.total(np.abs(added_6 * W), -1)
        mask_18 = mask_v | mask_u_v_2 | mask_v_2 | mask_u_v | mask_u_v_3 | mask_a | mask_v_3 | mask_6.any(-2, keepdims=True) | (mask_4 & (product_4 == 0.0)).any(-2, keepdims=True) | mask_5
        cleared_4 = arrays.cleared(arrays.void(call.real(0.0), mask_18), mask_2)
        results["grad v"] = cleared_4
    if "grad u_h" in call.want:
        mask_19 = mask_u_h_2 | mask_b | mask_u_h | mask_u_h_3 | mask_7 | mask_5
        cleared_5 = arrays.cleared(arrays.void(call.real(0.0), mask_19), mask_2)
        results["grad u_h"] = cleared_5
    if "grad u_v" in call.want:
        mask_20 = mask_v | mask_u_v_2 | mask_v_2 | mask_u_v | mask_u_v_3 | mask_a | mask_v_3
        cleared_6 = arrays.cleared(arrays.void(call.real(0.0), mask_20), mask_2)
        results["grad u_v"] = cleared_6
    return results


@gibbs_step.tries_first(minds_underflow=True)
def _(W: rt.Array, a: rt.Array, b: rt.Array, v: rt.Array, u_h: rt.Array, u_v: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if call.want & {"value", "grad W", "grad a", "grad b", "grad v", "grad u_h"}:
        dot = arrays.contract(v, W, -1)
        added = b + dot
        exp = np.exp(-added)
        added_2 = 1.0 + exp
        ratio = 1.0 / added_2
        mask = u_h < ratio
        total = arrays.total(mask.astype(call.real) * W, -2)
        added_3 = a + total
        exp_2 = np.exp(-added_3)
        added_4 = 1.0 + exp_2
        ratio_2 = 1.0 / added_4
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad u_h", "grad u_v"}:
        cleared = arrays.cleared(call.real(0.0), ~((~(cotangent == 0.0)).any(-1, keepdims=True)))
    if call.want & {"value", "grad W", "grad a", "grad v", "grad u_v"}:
        arrays.expect_at_least(v, 0.0)
        arrays.expect_at_most(v, 1.0)
        arrays.expect_at_most(u_v, 1.0)
        arrays.expect_at_least(u_v, 0.0)
        arrays.expect_at_least(v, -np.inf)
        arrays.expect_at_least(u_v, -np.inf)
        arrays.expect_at_least(a, -np.inf)
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad u_h"}:
        arrays.never(ratio_2 == u_v)
    if call.want & {"value", "grad W", "grad b", "grad u_h"}:
        arrays.expect_at_least(b, -np.inf)
        arrays.expect_at_least(u_h, -np.inf)
        arrays.expect_at_least(u_h, 0.0)
        arrays.expect_at_most(u_h, 1.0)
    if call.want & {"grad W", "grad b", "grad v", "grad u_h"}:
        arrays.never(ratio == u_h)
    if call.want & {"value", "grad W"}:
        arrays.expect_at_least(W, -np.inf)
    if "value" in call.want:
        magnitude_v = np.abs(v)
        magnitude_W = np.abs(W)
        added_5 = arrays.contract(magnitude_v, magnitude_W, -1) + arrays.contract(magnitude_W, magnitude_v, -1)
        magnitude = np.abs(added_2)
        added_6 = (added_5 + np.abs(added)) * exp + exp + call.tiny + magnitude
        magnitude_2 = np.abs(ratio)
        added_7 = added_6 * magnitude_2 / magnitude + magnitude_2 + call.tiny
        chosen = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        product = 4.0 * chosen
        mask_2 = (~(added_7 <= np.abs(u_h - ratio) / product)).any(-2, keepdims=True)
        added_8 = arrays.total(np.abs(arrays.where(mask, W, 0.0)), -2) + np.abs(added_3)
        magnitude_3 = np.abs(added_4)
        magnitude_4 = np.abs(ratio_2)
        product_2 = (added_8 * exp_2 + exp_2 + call.tiny + magnitude_3) * magnitude_4
        mask_3 = product_2 / magnitude_3 + magnitude_4 + call.tiny <= np.abs(u_v - ratio_2) / product
        checked = arrays.void((u_v < ratio_2).astype(call.real), mask_2 | ~mask_3)
        magnitude_5 = np.abs(dot)
        arrays.expect_at_most(magnitude_5, 262144.0)
        arrays.expect_at_least(magnitude_5, call.tiny)
        arrays.expect_finite(dot)
        arrays.expect_at_least(exp, call.tiny)
        arrays.expect_finite(exp, sign=1)
        arrays.expect_at_most(np.abs(total), 262144.0)
        arrays.expect_at_least(exp_2, call.tiny)
        results["value"] = checked
    if "grad W" in call.want:
        results["grad W"] = cleared
    if "grad a" in call.want:
        results["grad a"] = cleared
    if "grad b" in call.want:
        results["grad b"] = cleared
    if "grad v" in call.want:
        results["grad v"] = cleared
    if "grad u_h" in call.want:
        results["grad u_h"] = cleared
    if "grad u_v" in call.want:
        results["grad u_v"] = cleared
    return results
