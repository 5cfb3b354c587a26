# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "reconstruction",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("x", axes=("j",)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("c", axes=("j",)),
        ),
        outputs=(("j",),),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("numpy", "ae", "reconstruction"),
    contracts=True,
)
def reconstruction(W: rt.Array, x: rt.Array, b: rt.Array, c: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """An input encoded and decoded again, with tied weights.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        c: shape (..., j), in [-inf, inf]

    Returns:
        shape (..., j), in [0, 1]
    """
    results: dict[str, object] = {}
    dot = arrays.contract(x, W, -1)
    added = b + dot
    negated = -added
    magnitude = np.abs(negated)
    negated_2 = -magnitude
    exp = np.exp(negated_2)
    added_2 = 1.0 + exp
    ratio = arrays.maximum((added > 0.0).astype(call.real), exp) / added_2
    dot_2 = arrays.contract(ratio, W, -2)
    added_3 = c + dot_2
    magnitude_2 = np.abs(added_3)
    negated_3 = -magnitude_2
    exp_2 = np.exp(negated_3)
    added_4 = 1.0 + exp_2
    ratio_2 = arrays.maximum((added_3 > 0.0).astype(call.real), exp_2) / added_4
    magnitude_3 = np.abs(added)
    mask = ~(magnitude_3 < np.inf)
    magnitude_4 = np.abs(dot)
    mask_2 = 262144.0 * (1.0 + magnitude_3) < magnitude_4
    mask_3 = ~(np.abs(negated_2) < np.inf)
    mask_4 = (np.abs(W) > 256.0).any(-2, keepdims=True)
    mask_5 = (np.abs(ratio) < call.tiny).any(-2, keepdims=True)
    mask_6 = mask_4 & mask_5
    mask_7 = ~(magnitude_2 < np.inf)
    magnitude_5 = np.abs(dot_2)
    mask_8 = 262144.0 * (1.0 + magnitude_2) < magnitude_5
    mask_9 = ~(np.abs(negated_3) < np.inf)
    if call.want & {"grad W", "grad x", "grad b", "grad c"}:
        negated_4 = -added_3
        maximum = arrays.maximum((negated_4 > 0.0).astype(call.real), exp_2)
        ratio_3 = maximum / added_4
        product = cotangent * ratio_3
        product_2 = product * ratio_2
        magnitude_6 = np.abs(negated_4)
        mask_10 = ~(magnitude_6 < np.inf)
        mask_11 = 262144.0 * (1.0 + magnitude_6) < magnitude_5
        product_3 = call.tiny * 256.0
        mask_12 = (np.abs(cotangent) > 256.0) & (np.abs(ratio_3) < product_3)
        mask_13 = (np.abs(ratio_2) < product_3) & (np.abs(product) > 256.0)
        mask_14 = ~(cotangent == 0.0)
        mask_15 = ~(mask_14.any(-1, keepdims=True))
    if call.want & {"grad W", "grad x", "grad b"}:
        mask_16 = 262144.0 * (1.0 + magnitude) < magnitude_4
        mask_17 = mask | mask_2 | mask_3 | mask_16
        mask_18 = mask_17.any(-2, keepdims=True)
        magnitude_7 = np.abs(product_2)
        ratio_4 = arrays.maximum((negated > 0.0).astype(call.real), exp) / added_2
        product_4 = ratio_4 * ratio
        dot_3 = arrays.contract(product_2, W, -1)
        product_5 = product_4 * dot_3
        magnitude_8 = np.abs(product_5)
        mask_19 = ~(magnitude_8 < np.inf)
        mask_20 = ~(magnitude < np.inf)
        mask_21 = (mask_14 & (magnitude_7 < call.tiny * 65536.0)).any(-1, keepdims=True)
        mask_22 = (np.abs(product_4) < call.tiny) & (np.abs(dot_3) > 256.0)
        mask_23 = mask_6 | mask_7 | mask_10 | mask_8 | mask_9 | mask_11 | mask_12 | mask_13
        mask_24 = mask_23.any(-1, keepdims=True)
    if call.want & {"value", "grad c"}:
        mask_25 = (mask | mask_2 | mask_3).any(-2, keepdims=True)
    if call.want & {"grad W", "grad x"}:
        mask_26 = mask_19.any(-2, keepdims=True)
        mask_27 = (magnitude_8 < product_3).any(-2, keepdims=True)
    if "value" in call.want:
        checked = arrays.void(ratio_2, mask_25 | mask_6 | mask_7 | mask_8 | mask_9)
        results["value"] = checked
    if "grad W" in call.want:
        mask_28 = mask_18 | mask_6 | mask_7 | mask_10 | mask_8 | mask_9 | mask_11 | mask_12 | mask_13 | (mask_5 & (magnitude_7 > 256.0))
        outer = arrays.Outer(arrays.cleared(arrays.void(product_2, mask_28), mask_15), arrays.cleared(arrays.void(ratio, mask_17), mask_15))
        checked_2 = arrays.void(x, np.isnan(c) | mask_26 | ((np.abs(x) > 256.0) & mask_27))
        mask_29 = mask | mask_20 | mask_2 | mask_3 | mask_16 | mask_18 | mask_21 | mask_22 | mask_24
        outer_2 = arrays.Outer(arrays.cleared(checked_2, mask_15), arrays.cleared(arrays.void(product_5, mask_29), mask_15))
        results["grad W"] = (outer, outer_2,)
    if "grad x" in call.want:
        dot_4 = arrays.contract(product_5, W, -2)
        mask_30 = (mask | mask_20 | mask_2 | mask_3 | mask_16 | mask_22).any(-2, keepdims=True)
        mask_31 = mask_18 | mask_21 | mask_24 | mask_30 | mask_26 | ~(np.abs(dot_4) < np.inf) | (mask_4 & mask_27)
        results["grad x"] = arrays.cleared(arrays.void(dot_4, mask_31), mask_15)
    if "grad b" in call.want:
        mask_32 = mask | mask_20 | mask_2 | mask_3 | mask_16 | mask_18 | mask_21 | mask_22 | mask_24 | mask_19
        results["grad b"] = arrays.cleared(arrays.void(product_5, mask_32), mask_15)
    if "grad c" in call.want:
        mask_33 = mask_25 | mask_6 | mask_7 | mask_10 | mask_8 | mask_9 | mask_11 | mask_12 | mask_13
        results["grad c"] = arrays.cleared(arrays.void(product_2, mask_33), mask_15)
    return results


@reconstruction.tries_first(minds_underflow=True)
def _(W: rt.Array, x: rt.Array, b: rt.Array, c: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    dot = arrays.contract(x, W, -1)
    exp = np.exp(-(b + dot))
    added = 1.0 + exp
    ratio = 1.0 / added
    dot_2 = arrays.contract(ratio, W, -2)
    exp_2 = np.exp(-(c + dot_2))
    added_2 = 1.0 + exp_2
    ratio_2 = 1.0 / added_2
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
        product = cotangent * (exp_2 / added_2) * ratio_2
        mask = ~((~(cotangent == 0.0)).any(-1, keepdims=True))
        arrays.expect_at_least(magnitude_2, call.tiny)
        arrays.expect_at_least(exp_2, call.tiny)
        arrays.expect_finite(exp_2, sign=1)
    if call.want & {"grad W", "grad x", "grad b"}:
        dot_3 = arrays.contract(product, W, -1)
        product_2 = exp / added * ratio * dot_3
        arrays.expect_finite(dot_3)
    if call.want & {"grad W", "grad c"}:
        cleared = arrays.cleared(product, mask)
    if call.want & {"grad W", "grad b"}:
        cleared_2 = arrays.cleared(product_2, mask)
    if call.want & {"grad W", "grad x"}:
        arrays.expect_at_least(np.abs(dot_3), call.tiny)
    if "value" in call.want:
        results["value"] = ratio_2
    if "grad W" in call.want:
        parts = (arrays.Outer(cleared, arrays.cleared(ratio, mask)), arrays.Outer(arrays.cleared(x, mask), cleared_2),)
        arrays.expect_at_least(c, -np.inf)
        results["grad W"] = parts
    if "grad x" in call.want:
        dot_4 = arrays.contract(product_2, W, -2)
        arrays.expect_finite(dot_4)
        results["grad x"] = arrays.cleared(dot_4, mask)
    if "grad b" in call.want:
        results["grad b"] = cleared_2
    if "grad c" in call.want:
        results["grad c"] = cleared
    return results
