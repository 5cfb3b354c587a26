# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "free_energy",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("a", axes=("j",)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("v", axes=("j",), domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("numpy", "rbm", "free_energy"),
    contracts=True,
)
def free_energy(W: rt.Array, a: rt.Array, b: rt.Array, v: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The energy of a visible state, with the hidden units summed out.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [0, 1]

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_v = v < 0.0
    mask_v_2 = v > 1.0
    if call.want & {"value", "grad W", "grad b", "grad v"}:
        dot = arrays.contract(v, W, -1)
        added = b + dot
        negated = -np.abs(-added)
        exp = np.exp(negated)
        mask = (mask_v | mask_v_2).any(-1, keepdims=True)
        magnitude = np.abs(added)
        mask_2 = ~(magnitude < np.inf)
        mask_3 = 262144.0 * (1.0 + magnitude) < np.abs(dot)
        mask_4 = ~(np.abs(negated) < np.inf)
    if call.want & {"grad W", "grad a", "grad b", "grad v"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad W", "grad b", "grad v"}:
        ratio = arrays.maximum((added > 0.0).astype(call.real), exp) / (1.0 + exp)
        mask_5 = np.abs(ratio) < call.tiny
    if call.want & {"value", "grad v"}:
        mask_6 = (mask_2 | mask_3 | mask_4).any(-2, keepdims=True)
    if call.want & {"grad W", "grad a"}:
        negated_2 = -(cotangent * v)
        mask_a = np.isnan(a)
    if call.want & {"grad W", "grad v"}:
        mask_7 = mask_5.any(-2, keepdims=True)
    if call.want & {"grad b", "grad v"}:
        mask_8 = np.abs(cotangent) > 256.0
    if "value" in call.want:
        total = arrays.total(a * v, -1)
        total_2 = arrays.total(arrays.maximum(0.0, added) + arrays.log1p(exp), -2)
        negated_3 = -(total + total_2)
        magnitude_2 = np.abs(negated_3)
        mask_9 = mask | mask_6 | (262144.0 * call.slack * magnitude_2 < np.abs(total)) | ~(magnitude_2 < np.inf)
        results["value"] = arrays.void(negated_3, mask_9)
    if "grad W" in call.want:
        mask_10 = mask_v | mask_a | mask_v_2 | ((np.abs(negated_2) > 256.0) & mask_7)
        cleared = arrays.cleared(arrays.void(negated_2, mask_10), mask_cotangent)
        cleared_2 = arrays.cleared(arrays.void(ratio, mask | mask_2 | mask_3 | mask_4), mask_cotangent)
        results["grad W"] = (arrays.Outer(cleared, cleared_2),)
    if "grad a" in call.want:
        cleared_3 = arrays.cleared(arrays.void(negated_2, mask_v | mask_a | mask_v_2), mask_cotangent)
        results["grad a"] = cleared_3
    if "grad b" in call.want:
        checked = arrays.void(-(cotangent * ratio), mask | mask_2 | mask_3 | mask_4 | (mask_8 & mask_5))
        results["grad b"] = arrays.cleared(checked, mask_cotangent)
    if "grad v" in call.want:
        added_2 = a + arrays.contract(ratio, W, -2)
        negated_4 = -added_2
        product = cotangent * negated_4
        mask_11 = ~((call.tiny * 1048576.0 < np.abs(a)) & (added_2 == 0.0))
        mask_12 = mask_8 & (np.abs(negated_4) < call.tiny * 256.0) & mask_11
        mask_13 = mask | mask_6 | ((np.abs(W) > 256.0).any(-2, keepdims=True) & mask_7) | mask_12 | ~(np.abs(product) < np.inf)
        cleared_4 = arrays.cleared(arrays.void(product, mask_13), mask_cotangent)
        results["grad v"] = cleared_4
    return results


@free_energy.tries_first(minds_underflow=True)
def _(W: rt.Array, a: rt.Array, b: rt.Array, v: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(v, 0.0)
    arrays.expect_at_most(v, 1.0)
    if call.want & {"value", "grad W", "grad b", "grad v"}:
        dot = arrays.contract(v, W, -1)
        exp = np.exp(b + dot)
        magnitude = np.abs(dot)
        arrays.expect_at_most(magnitude, 262144.0)
        arrays.expect_finite(dot)
        arrays.expect_finite(exp, sign=1)
    if call.want & {"grad W", "grad a", "grad b", "grad v"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad W", "grad b", "grad v"}:
        ratio = exp / (1.0 + exp)
        arrays.expect_at_least(magnitude, call.tiny)
        arrays.expect_at_least(exp, call.tiny)
    if call.want & {"grad W", "grad a"}:
        cleared = arrays.cleared(-(cotangent * v), mask_cotangent)
        arrays.expect_at_least(a, -np.inf)
    if "value" in call.want:
        total = arrays.total(a * v, -1)
        added = total + arrays.total(arrays.log1p(exp), -2)
        checked = arrays.void(-added, 262144.0 * call.slack * np.abs(added) < np.abs(total))
        results["value"] = checked
    if "grad W" in call.want:
        outer = arrays.Outer(cleared, arrays.cleared(ratio, mask_cotangent))
        results["grad W"] = (outer,)
    if "grad a" in call.want:
        results["grad a"] = cleared
    if "grad b" in call.want:
        results["grad b"] = arrays.cleared(-(cotangent * ratio), mask_cotangent)
    if "grad v" in call.want:
        dot_2 = arrays.contract(ratio, W, -2)
        arrays.expect_at_least(np.abs(dot_2), call.tiny)
        arrays.expect_finite(dot_2)
        results["grad v"] = arrays.cleared(cotangent * -(a + dot_2), mask_cotangent)
    return results
