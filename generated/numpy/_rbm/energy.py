# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "energy",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("a", axes=("j",)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("v", axes=("j",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("h", axes=("k",), domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("numpy", "rbm", "energy"),
    contracts=True,
)
def energy(W: rt.Array, a: rt.Array, b: rt.Array, v: rt.Array, h: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The energy of a joint state.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [0, 1]
        h: shape (..., k), in [0, 1]

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    if call.want & {"value", "grad W", "grad a", "grad v", "grad h"}:
        mask_v = v < 0.0
        mask_v_2 = v > 1.0
    if call.want & {"value", "grad W", "grad b", "grad v", "grad h"}:
        mask_h = h > 1.0
        mask_h_2 = h < 0.0
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad h"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad v", "grad h"}:
        mask = (mask_v | mask_v_2).any(-1, keepdims=True)
        mask_2 = (mask_h | mask_h_2).any(-2, keepdims=True)
    if call.want & {"value", "grad h"}:
        added = b + arrays.contract(v, W, -1)
    if call.want & {"grad W", "grad b"}:
        checked = arrays.void(-(cotangent * h), mask_h | np.isnan(b) | mask_h_2)
        cleared = arrays.cleared(checked, mask_cotangent)
    if call.want & {"grad W", "grad a"}:
        mask_3 = mask_v | np.isnan(a) | mask_v_2
    if call.want & {"grad v", "grad h"}:
        mask_4 = np.abs(cotangent) > 256.0
        product = call.tiny * 1048576.0
    if "value" in call.want:
        total = arrays.total(a * v, -1)
        negated = -(total + arrays.total(h * added, -2))
        magnitude = np.abs(negated)
        mask_5 = call.full_precision & (16777216.0 * call.slack * magnitude < np.abs(total))
        checked_2 = arrays.void(negated, mask | mask_2 | ~(magnitude < np.inf) | mask_5)
        results["value"] = checked_2
    if "grad W" in call.want:
        outer = arrays.Outer(cleared, arrays.cleared(arrays.void(v, mask_3), mask_cotangent))
        results["grad W"] = (outer,)
    if "grad a" in call.want:
        cleared_2 = arrays.cleared(arrays.void(-(cotangent * v), mask_3), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        results["grad b"] = cleared
    if "grad v" in call.want:
        added_2 = a + arrays.contract(h, W, -2)
        negated_2 = -added_2
        product_2 = cotangent * negated_2
        mask_6 = mask_4 & ~((product < np.abs(a)) & (added_2 == 0.0)) & (np.abs(negated_2) < call.tiny)
        mask_7 = np.isnan(v) | mask | mask_2 | mask_6 | ~(np.abs(product_2) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(product_2, mask_7), mask_cotangent)
        results["grad v"] = cleared_3
    if "grad h" in call.want:
        negated_3 = -(cotangent * added)
        mask_8 = mask_4 & (np.abs(added) < call.tiny) & ~((product < np.abs(b)) & (added == 0.0))
        mask_9 = np.isnan(h) | mask | mask_2 | mask_8 | ~(np.abs(negated_3) < np.inf)
        cleared_4 = arrays.cleared(arrays.void(negated_3, mask_9), mask_cotangent)
        results["grad h"] = cleared_4
    return results


@energy.tries_first(minds_underflow=True)
def _(W: rt.Array, a: rt.Array, b: rt.Array, v: rt.Array, h: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if call.want & {"value", "grad W", "grad a", "grad v", "grad h"}:
        arrays.expect_at_least(v, 0.0)
        arrays.expect_at_most(v, 1.0)
    if call.want & {"value", "grad W", "grad b", "grad v", "grad h"}:
        arrays.expect_at_most(h, 1.0)
        arrays.expect_at_least(h, 0.0)
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad h"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad h"}:
        dot = arrays.contract(v, W, -1)
        added = b + dot
        arrays.expect_finite(dot)
    if call.want & {"grad W", "grad b"}:
        cleared = arrays.cleared(-(cotangent * h), mask_cotangent)
        arrays.expect_at_least(b, -np.inf)
    if call.want & {"grad W", "grad a"}:
        arrays.expect_at_least(a, -np.inf)
    if "value" in call.want:
        total = arrays.total(a * v, -1)
        added_2 = total + arrays.total(h * added, -2)
        mask = 16777216.0 * call.slack * np.abs(added_2) < np.abs(total)
        results["value"] = arrays.void(-added_2, call.full_precision & mask)
    if "grad W" in call.want:
        parts = (arrays.Outer(cleared, arrays.cleared(v, mask_cotangent)),)
        results["grad W"] = parts
    if "grad a" in call.want:
        results["grad a"] = arrays.cleared(-(cotangent * v), mask_cotangent)
    if "grad b" in call.want:
        results["grad b"] = cleared
    if "grad v" in call.want:
        dot_2 = arrays.contract(h, W, -2)
        arrays.expect_at_least(v, -np.inf)
        arrays.expect_at_least(np.abs(dot_2), call.tiny)
        arrays.expect_finite(dot_2)
        results["grad v"] = arrays.cleared(cotangent * -(a + dot_2), mask_cotangent)
    if "grad h" in call.want:
        arrays.expect_at_least(h, -np.inf)
        arrays.expect_at_least(np.abs(dot), call.tiny)
        results["grad h"] = arrays.cleared(-(cotangent * added), mask_cotangent)
    return results
