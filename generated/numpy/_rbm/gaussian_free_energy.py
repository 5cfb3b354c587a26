# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "gaussian_free_energy",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("a", axes=("j",)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("v", axes=("j",)),
            rt.Argument("sigma", axes=("j",), domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("numpy", "rbm", "gaussian_free_energy"),
    contracts=True,
)
def gaussian_free_energy(W: rt.Array, a: rt.Array, b: rt.Array, v: rt.Array, sigma: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The energy of a Gaussian visible state, with the hidden units summed out.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [-inf, inf]
        sigma: shape (..., j), in (0, inf), default 1

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_sigma = sigma < 0.0
    if call.want & {"value", "grad W", "grad b", "grad v", "grad sigma"}:
        plus_zero_sigma = np.add(sigma, 0.0)
        ratio = v / plus_zero_sigma
        dot = arrays.contract(ratio, W, -1)
        added = b + dot
        negated = -np.abs(-added)
        exp = np.exp(negated)
        mask = mask_sigma.any(-1, keepdims=True)
        magnitude = np.abs(ratio)
        mask_2 = (~(magnitude < np.inf)).any(-1, keepdims=True)
        mask_3 = np.abs(W) > 256.0
        mask_v = v == 0.0
        mask_4 = (~mask_v & (magnitude < call.tiny)).any(-1, keepdims=True)
        mask_5 = mask_3.any(-1, keepdims=True) & mask_4
        magnitude_2 = np.abs(added)
        mask_6 = ~(magnitude_2 < np.inf)
        mask_7 = 262144.0 * (1.0 + magnitude_2) < np.abs(dot)
        mask_8 = ~(np.abs(negated) < np.inf)
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad sigma"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad a", "grad v", "grad sigma"}:
        difference = v - a
    if call.want & {"grad W", "grad b", "grad v", "grad sigma"}:
        ratio_2 = arrays.maximum((added > 0.0).astype(call.real), exp) / (1.0 + exp)
        product = call.tiny * 256.0
        mask_9 = np.abs(ratio_2) < product
    if call.want & {"value", "grad a", "grad sigma"}:
        square_sigma = np.square(sigma)
        magnitude_3 = np.abs(square_sigma)
        mask_10 = ~(magnitude_3 < np.inf)
        mask_11 = ~(sigma == 0.0) & (magnitude_3 < call.tiny)
        mask_12 = difference == 0.0
    if call.want & {"value", "grad v", "grad sigma"}:
        mask_13 = (mask_5 | mask_6 | mask_7 | mask_8).any(-2, keepdims=True)
    if call.want & {"grad W", "grad v", "grad sigma"}:
        mask_14 = np.abs(plus_zero_sigma) < 0.00390625
        mask_15 = mask_9.any(-2, keepdims=True)
    if call.want & {"value", "grad sigma"}:
        square = np.square(difference)
        mask_16 = ~mask_12
        mask_17 = np.abs(square) < call.tiny
    if call.want & {"value", "grad a"}:
        mask_18 = magnitude_3 < 0.00390625
    if call.want & {"grad b", "grad sigma"}:
        mask_19 = np.abs(cotangent) > 256.0
    if call.want & {"grad v", "grad sigma"}:
        dot_2 = arrays.contract(ratio_2, W, -2)
        mask_20 = mask_3.any(-2, keepdims=True) & mask_15
        product_2 = call.tiny * 65536.0
        product_3 = call.tiny * 1048576.0
    if "value" in call.want:
        product_4 = 0.5 * arrays.total(square / square_sigma, -1)
        total = arrays.total(arrays.maximum(0.0, added) + arrays.log1p(exp), -2)
        difference_2 = product_4 - total
        mask_21 = (mask_10 | mask_11 | (mask_18 & mask_16 & mask_17)).any(-1, keepdims=True)
        magnitude_4 = np.abs(difference_2)
        mask_22 = call.full_precision & (16777216.0 * call.slack * magnitude_4 < product_4)
        mask_23 = mask | mask_2 | mask_21 | mask_13 | ~(magnitude_4 < np.inf) | mask_22
        results["value"] = arrays.void(difference_2, mask_23)
    if "grad W" in call.want:
        product_5 = cotangent * v
        negated_2 = -(product_5 / plus_zero_sigma)
        mask_24 = ~(mask_cotangent | mask_v) & mask_14 & (np.abs(product_5) < call.tiny)
        magnitude_5 = np.abs(negated_2)
        mask_25 = np.isnan(a) | mask_sigma | mask_24 | ~(magnitude_5 < np.inf) | ((magnitude_5 > 256.0) & mask_15)
        cleared = arrays.cleared(arrays.void(negated_2, mask_25), mask_cotangent)
        checked = arrays.void(ratio_2, mask | mask_2 | mask_5 | mask_6 | mask_7 | mask_8)
        outer = arrays.Outer(cleared, arrays.cleared(checked, mask_cotangent))
        results["grad W"] = (outer,)
    if "grad a" in call.want:
        product_6 = cotangent * difference
        negated_3 = -(product_6 / square_sigma)
        mask_26 = mask_18 & (np.abs(product_6) < call.tiny) & ~(mask_cotangent | mask_12)
        mask_27 = mask_sigma | mask_10 | mask_11 | mask_26 | ~(np.abs(negated_3) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(negated_3, mask_27), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        mask_28 = mask | mask_2 | mask_5 | mask_6 | mask_7 | mask_8 | (mask_19 & mask_9)
        cleared_3 = arrays.cleared(arrays.void(-(cotangent * ratio_2), mask_28), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad v" in call.want:
        ratio_3 = difference / plus_zero_sigma
        difference_3 = ratio_3 - dot_2
        product_7 = cotangent * difference_3
        ratio_4 = product_7 / plus_zero_sigma
        mask_29 = (product_3 < np.abs(ratio_3)) & (difference_3 == 0.0)
        mask_30 = mask_14 & (np.abs(product_7) < call.tiny) & ~(mask_cotangent | mask_29)
        mask_31 = mask | mask_2 | mask_13 | mask_20 | ((np.abs(difference_3) < product_2) & ~mask_29) | ~(np.abs(ratio_4) < np.inf) | mask_30
        cleared_4 = arrays.cleared(arrays.void(ratio_4, mask_31), mask_cotangent)
        results["grad v"] = cleared_4
    if "grad sigma" in call.want:
        product_8 = v * dot_2
        difference_4 = product_8 - square / plus_zero_sigma
        product_9 = cotangent * difference_4
        ratio_5 = product_9 / square_sigma
        mask_32 = mask_v & mask_12
        mask_33 = (product_3 < np.abs(product_8)) & (difference_4 == 0.0)
        mask_34 = (np.abs(product_9) < product_2) & ~(mask_cotangent | mask_32 | mask_33)
        mask_35 = mask_19 & (np.abs(difference_4) < product) & ~(mask_32 | mask_33)
        mask_36 = mask | mask_10 | mask_11 | (mask_14 & mask_16 & mask_17) | mask_2 | mask_13 | (np.abs(dot_2) < product_2) | mask_20 | mask_34 | ~(np.abs(ratio_5) < np.inf) | mask_35
        cleared_5 = arrays.cleared(arrays.void(ratio_5, mask_36), mask_cotangent)
        results["grad sigma"] = cleared_5
    return results


@gaussian_free_energy.tries_first(minds_underflow=True)
def _(W: rt.Array, a: rt.Array, b: rt.Array, v: rt.Array, sigma: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(sigma, 0.0)
    if call.want & {"value", "grad W", "grad b", "grad v", "grad sigma"}:
        dot = arrays.contract(v / sigma, W, -1)
        exp = np.exp(b + dot)
        magnitude = np.abs(dot)
        arrays.expect_at_most(magnitude, 262144.0)
        arrays.expect_finite(dot)
        arrays.expect_finite(exp, sign=1)
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad sigma"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad a", "grad v", "grad sigma"}:
        difference = v - a
    if call.want & {"grad W", "grad b", "grad v", "grad sigma"}:
        ratio = exp / (1.0 + exp)
        arrays.expect_at_least(magnitude, call.tiny)
        arrays.expect_at_least(exp, call.tiny)
    if call.want & {"value", "grad a", "grad sigma"}:
        square_sigma = np.square(sigma)
    if call.want & {"value", "grad sigma"}:
        square = np.square(difference)
    if call.want & {"grad v", "grad sigma"}:
        dot_2 = arrays.contract(ratio, W, -2)
        arrays.expect_at_least(np.abs(dot_2), call.tiny)
        arrays.expect_finite(dot_2)
    if "value" in call.want:
        product = 0.5 * arrays.total(square / square_sigma, -1)
        difference_2 = product - arrays.total(arrays.log1p(exp), -2)
        mask = call.full_precision & (16777216.0 * call.slack * np.abs(difference_2) < product)
        results["value"] = arrays.void(difference_2, mask)
    if "grad W" in call.want:
        outer = arrays.Outer(arrays.cleared(-(cotangent * v / sigma), mask_cotangent), arrays.cleared(ratio, mask_cotangent))
        arrays.expect_at_least(a, -np.inf)
        results["grad W"] = (outer,)
    if "grad a" in call.want:
        cleared = arrays.cleared(-(cotangent * difference / square_sigma), mask_cotangent)
        results["grad a"] = cleared
    if "grad b" in call.want:
        results["grad b"] = arrays.cleared(-(cotangent * ratio), mask_cotangent)
    if "grad v" in call.want:
        cleared_2 = arrays.cleared(cotangent * (difference / sigma - dot_2) / sigma, mask_cotangent)
        results["grad v"] = cleared_2
    if "grad sigma" in call.want:
        cleared_3 = arrays.cleared(cotangent * (v * dot_2 - square / sigma) / square_sigma, mask_cotangent)
        results["grad sigma"] = cleared_3
    return results
