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
    if call.want & {"value", "grad W", "grad a", "grad v", "grad u_v"}:
        mask_v = np.isnan(v)
        mask_u_v = np.isnan(u_v)
        mask_a = np.isnan(a)
        mask_v_2 = v < 0.0
        mask_v_3 = v > 1.0
        mask_u_v_2 = u_v > 1.0
        mask_u_v_3 = u_v < 0.0
    if call.want & {"value", "grad W", "grad b", "grad u_h"}:
        mask_b = np.isnan(b)
        mask_u_h = np.isnan(u_h)
        mask_u_h_2 = u_h < 0.0
        mask_u_h_3 = u_h > 1.0
    if call.want & {"grad a", "grad v", "grad u_v"}:
        mask = mask_v | mask_u_v_2 | mask_v_2 | mask_u_v | mask_u_v_3 | mask_a | mask_v_3
        checked = arrays.void(call.real(0.0), mask)
    if call.want & {"value", "grad W"}:
        mask_W = np.isnan(W)
    if call.want & {"grad b", "grad u_h"}:
        checked_2 = arrays.void(call.real(0.0), mask_u_h_2 | mask_b | mask_u_h | mask_u_h_3)
    if "value" in call.want:
        dot = arrays.contract(v, W, -1)
        added = b + dot
        negated = -np.abs(-added)
        exp = np.exp(negated)
        ratio = arrays.maximum((added > 0.0).astype(call.real), exp) / (1.0 + exp)
        total = arrays.total(arrays.where(u_h < ratio, W, 0.0), -2)
        added_2 = a + total
        negated_2 = -np.abs(-added_2)
        exp_2 = np.exp(negated_2)
        ratio_2 = arrays.maximum((added_2 > 0.0).astype(call.real), exp_2) / (1.0 + exp_2)
        magnitude = np.abs(added)
        chosen = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
        mask_2 = ~(magnitude < np.inf) | (262144.0 * (1.0 + magnitude) < np.abs(dot)) | ~(np.abs(negated) < np.inf) | (np.abs(ratio) < call.tiny) | (chosen * np.abs(u_h - ratio) < np.abs(u_h))
        magnitude_2 = np.abs(added_2)
        mask_3 = mask_v | mask_u_v | mask_a | mask_b.any(-2, keepdims=True) | mask_u_h.any(-2, keepdims=True) | mask_W.any(-2, keepdims=True) | (mask_v_2 | mask_v_3).any(-1, keepdims=True) | (mask_u_v_2 | mask_u_v_3).any(-1, keepdims=True) | (mask_u_h_2 | mask_u_h_3).any(-2, keepdims=True) | mask_2.any(-2, keepdims=True) | ~(magnitude_2 < np.inf) | (262144.0 * (1.0 + magnitude_2) < np.abs(total)) | ~(np.abs(negated_2) < np.inf) | (np.abs(ratio_2) < call.tiny) | (chosen * np.abs(u_v - ratio_2) < np.abs(u_v))
        results["value"] = arrays.void((u_v < ratio_2).astype(call.real), mask_3)
    if "grad W" in call.want:
        mask_4 = mask_v | mask_u_v_2 | mask_v_2 | mask_u_v | mask_u_v_3 | mask_u_h_2 | mask_a | mask_b | mask_W | mask_v_3 | mask_u_h | mask_u_h_3
        results["grad W"] = arrays.void(call.real(0.0), mask_4)
    if "grad a" in call.want:
        results["grad a"] = checked
    if "grad b" in call.want:
        results["grad b"] = checked_2
    if "grad v" in call.want:
        results["grad v"] = checked
    if "grad u_h" in call.want:
        results["grad u_h"] = checked_2
    if "grad u_v" in call.want:
        results["grad u_v"] = checked
    return results


@gibbs_step.tries_first(minds_underflow=True)
def _(W: rt.Array, a: rt.Array, b: rt.Array, v: rt.Array, u_h: rt.Array, u_v: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if call.want & {"value", "grad W", "grad a", "grad v", "grad u_v"}:
        arrays.expect_at_least(v, 0.0)
        arrays.expect_at_most(v, 1.0)
        arrays.expect_at_most(u_v, 1.0)
        arrays.expect_at_least(u_v, 0.0)
        arrays.expect_at_least(v, -np.inf)
        arrays.expect_at_least(u_v, -np.inf)
        arrays.expect_at_least(a, -np.inf)
    if call.want & {"value", "grad W", "grad b", "grad u_h"}:
        arrays.expect_at_least(b, -np.inf)
        arrays.expect_at_least(u_h, -np.inf)
        arrays.expect_at_least(u_h, 0.0)
        arrays.expect_at_most(u_h, 1.0)
    if call.want & {"value", "grad W"}:
        arrays.expect_at_least(W, -np.inf)
    if "value" in call.want:
        dot = arrays.contract(v, W, -1)
        exp = np.exp(-(b + dot))
        ratio = 1.0 / (1.0 + exp)
        total = arrays.total((u_h < ratio).astype(call.real) * W, -2)
        exp_2 = np.exp(-(a + total))
        ratio_2 = 1.0 / (1.0 + exp_2)
        chosen = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
        mask = (chosen * np.abs(u_h - ratio) < u_h).any(-2, keepdims=True)
        checked = arrays.void((u_v < ratio_2).astype(call.real), mask | (chosen * np.abs(u_v - ratio_2) < u_v))
        magnitude = np.abs(dot)
        arrays.expect_at_most(magnitude, 262144.0)
        arrays.expect_at_least(magnitude, call.tiny)
        arrays.expect_finite(dot)
        arrays.expect_at_least(exp, call.tiny)
        arrays.expect_finite(exp, sign=1)
        arrays.expect_at_most(np.abs(total), 262144.0)
        arrays.expect_at_least(exp_2, call.tiny)
        results["value"] = checked
    if "grad W" in call.want:
        results["grad W"] = call.real(0.0)
    if "grad a" in call.want:
        results["grad a"] = call.real(0.0)
    if "grad b" in call.want:
        results["grad b"] = call.real(0.0)
    if "grad v" in call.want:
        results["grad v"] = call.real(0.0)
    if "grad u_h" in call.want:
        results["grad u_h"] = call.real(0.0)
    if "grad u_v" in call.want:
        results["grad u_v"] = call.real(0.0)
    return results
