# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "gaussian_energy",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("a", axes=("j",)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("v", axes=("j",)),
            rt.Argument("h", axes=("k",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("sigma", axes=("j",), domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("numpy", "rbm", "gaussian_energy"),
    contracts=True,
)
def gaussian_energy(W: rt.Array, a: rt.Array, b: rt.Array, v: rt.Array, h: rt.Array, sigma: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The energy of a joint state with Gaussian visible units.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [-inf, inf]
        h: shape (..., k), in [0, 1]
        sigma: shape (..., j), in (0, inf), default 1

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    if call.want & {"value", "grad W", "grad a", "grad v", "grad h", "grad sigma"}:
        mask_sigma = sigma < 0.0
    if call.want & {"value", "grad W", "grad b", "grad v", "grad h", "grad sigma"}:
        mask_h = h > 1.0
        mask_h_2 = h < 0.0
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad h", "grad sigma"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad W", "grad v", "grad h", "grad sigma"}:
        plus_zero_sigma = np.add(sigma, 0.0)
    if call.want & {"value", "grad a", "grad v", "grad sigma"}:
        difference = v - a
    if call.want & {"value", "grad v", "grad h", "grad sigma"}:
        mask = mask_sigma.any(-1, keepdims=True)
        mask_2 = (mask_h | mask_h_2).any(-2, keepdims=True)
    if call.want & {"value", "grad W", "grad h", "grad sigma"}:
        mask_v = v == 0.0
    if call.want & {"value", "grad a", "grad sigma"}:
        square_sigma = np.square(sigma)
        magnitude = np.abs(square_sigma)
        mask_3 = ~(magnitude < np.inf)
        mask_4 = ~(sigma == 0.0) & (magnitude < call.tiny)
        mask_5 = difference == 0.0
    if call.want & {"value", "grad W", "grad h"}:
        ratio = v / plus_zero_sigma
        magnitude_2 = np.abs(ratio)
        mask_6 = (~(magnitude_2 < np.inf)).any(-1, keepdims=True)
        mask_7 = ~mask_v
        mask_8 = magnitude_2 < call.tiny
    if call.want & {"grad v", "grad h", "grad sigma"}:
        mask_9 = np.abs(cotangent) > 256.0
        product = call.tiny * 1048576.0
        product_2 = call.tiny * 256.0
    if call.want & {"value", "grad sigma"}:
        square = np.square(difference)
        mask_10 = ~mask_5
        mask_11 = np.abs(square) < call.tiny
    if call.want & {"value", "grad h"}:
        added = b + arrays.contract(ratio, W, -1)
        mask_12 = (np.abs(W) > 256.0).any(-1, keepdims=True)
        mask_13 = (mask_7 & mask_8).any(-1, keepdims=True)
    if call.want & {"value", "grad a"}:
        mask_14 = magnitude < 0.00390625
    if call.want & {"grad W", "grad b"}:
        negated = -(cotangent * h)
        mask_b = np.isnan(b)
    if call.want & {"grad v", "grad sigma"}:
        dot = arrays.contract(h, W, -2)
        mask_15 = np.abs(plus_zero_sigma) < 0.00390625
    if "value" in call.want:
        product_3 = 0.5 * arrays.total(square / square_sigma, -1)
        difference_2 = product_3 - arrays.total(h * added, -2)
        mask_16 = (mask_3 | mask_4 | (mask_14 & mask_10 & mask_11)).any(-1, keepdims=True)
        magnitude_3 = np.abs(difference_2)
        mask_17 = mask | mask_2 | mask_6 | (mask_12.any(-2, keepdims=True) & mask_13) | mask_16 | ~(magnitude_3 < np.inf) | (262144.0 * call.slack * magnitude_3 < product_3)
        results["value"] = arrays.void(difference_2, mask_17)
    if "grad W" in call.want:
        magnitude_4 = np.abs(negated)
        mask_18 = ~((h == 0.0) | mask_cotangent) & (magnitude_2 > 256.0) & (magnitude_4 < call.tiny)
        mask_19 = (mask_18 | (mask_7 & (magnitude_4 > 256.0) & mask_8)).any(-1, keepdims=True)
        checked = arrays.void(negated, mask_h | mask_b | mask_h_2 | mask_6 | mask_19)
        cleared = arrays.cleared(arrays.void(ratio, np.isnan(a) | mask_sigma), mask_cotangent)
        outer = arrays.Outer(arrays.cleared(checked, mask_cotangent), cleared)
        results["grad W"] = (outer,)
    if "grad a" in call.want:
        product_4 = cotangent * difference
        negated_2 = -(product_4 / square_sigma)
        mask_20 = mask_14 & (np.abs(product_4) < call.tiny) & ~(mask_cotangent | mask_5)
        mask_21 = mask_sigma | mask_3 | mask_4 | mask_20 | ~(np.abs(negated_2) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(negated_2, mask_21), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        cleared_3 = arrays.cleared(arrays.void(negated, mask_h | mask_b | mask_h_2), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad v" in call.want:
        ratio_2 = difference / plus_zero_sigma
        difference_3 = ratio_2 - dot
        product_5 = cotangent * difference_3
        ratio_3 = product_5 / plus_zero_sigma
        mask_22 = (difference_3 == 0.0) & (product < np.abs(ratio_2))
        mask_23 = mask_15 & (np.abs(product_5) < product_2) & ~(mask_cotangent | mask_22)
        mask_24 = mask | mask_2 | (mask_9 & (np.abs(difference_3) < call.tiny) & ~mask_22) | mask_23 | ~(np.abs(ratio_3) < np.inf)
        cleared_4 = arrays.cleared(arrays.void(ratio_3, mask_24), mask_cotangent)
        results["grad v"] = cleared_4
    if "grad h" in call.want:
        negated_3 = -(cotangent * added)
        mask_25 = mask_9 & (np.abs(added) < product_2) & ~((product < np.abs(b)) & (added == 0.0))
        mask_26 = np.isnan(h) | mask | mask_2 | mask_6 | (mask_12 & mask_13) | mask_25 | ~(np.abs(negated_3) < np.inf)
        cleared_5 = arrays.cleared(arrays.void(negated_3, mask_26), mask_cotangent)
        results["grad h"] = cleared_5
    if "grad sigma" in call.want:
        product_6 = v * dot
        difference_4 = product_6 - square / plus_zero_sigma
        product_7 = cotangent * difference_4
        ratio_4 = product_7 / square_sigma
        mask_27 = mask_v & mask_5
        mask_28 = (product < np.abs(product_6)) & (difference_4 == 0.0)
        mask_29 = (np.abs(product_7) < call.tiny * 65536.0) & ~(mask_cotangent | mask_27 | mask_28)
        mask_30 = mask_9 & (np.abs(difference_4) < product_2) & ~(mask_27 | mask_28)
        mask_31 = mask | mask_2 | mask_3 | ((np.abs(v) > 256.0) & (np.abs(dot) < call.tiny)) | mask_4 | (mask_15 & mask_10 & mask_11) | mask_29 | ~(np.abs(ratio_4) < np.inf) | mask_30
        cleared_6 = arrays.cleared(arrays.void(ratio_4, mask_31), mask_cotangent)
        results["grad sigma"] = cleared_6
    return results


@gaussian_energy.tries_first(minds_underflow=True)
def _(W: rt.Array, a: rt.Array, b: rt.Array, v: rt.Array, h: rt.Array, sigma: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if call.want & {"value", "grad W", "grad a", "grad v", "grad h", "grad sigma"}:
        arrays.expect_at_least(sigma, 0.0)
    if call.want & {"value", "grad W", "grad b", "grad v", "grad h", "grad sigma"}:
        arrays.expect_at_most(h, 1.0)
        arrays.expect_at_least(h, 0.0)
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad h", "grad sigma"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad a", "grad v", "grad sigma"}:
        difference = v - a
    if call.want & {"value", "grad a", "grad sigma"}:
        square_sigma = np.square(sigma)
    if call.want & {"value", "grad W", "grad h"}:
        ratio = v / sigma
    if call.want & {"value", "grad sigma"}:
        square = np.square(difference)
    if call.want & {"value", "grad h"}:
        dot = arrays.contract(ratio, W, -1)
        added = b + dot
        arrays.expect_finite(dot)
    if call.want & {"grad W", "grad b"}:
        cleared = arrays.cleared(-(cotangent * h), mask_cotangent)
        arrays.expect_at_least(b, -np.inf)
    if call.want & {"grad v", "grad sigma"}:
        dot_2 = arrays.contract(h, W, -2)
        arrays.expect_at_least(np.abs(dot_2), call.tiny)
        arrays.expect_finite(dot_2)
    if "value" in call.want:
        product = 0.5 * arrays.total(square / square_sigma, -1)
        difference_2 = product - arrays.total(h * added, -2)
        checked = arrays.void(difference_2, 262144.0 * call.slack * np.abs(difference_2) < product)
        results["value"] = checked
    if "grad W" in call.want:
        outer = arrays.Outer(cleared, arrays.cleared(ratio, mask_cotangent))
        arrays.expect_at_least(a, -np.inf)
        results["grad W"] = (outer,)
    if "grad a" in call.want:
        cleared_2 = arrays.cleared(-(cotangent * difference / square_sigma), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        results["grad b"] = cleared
    if "grad v" in call.want:
        cleared_3 = arrays.cleared(cotangent * (difference / sigma - dot_2) / sigma, mask_cotangent)
        results["grad v"] = cleared_3
    if "grad h" in call.want:
        arrays.expect_at_least(h, -np.inf)
        arrays.expect_at_least(np.abs(dot), call.tiny)
        results["grad h"] = arrays.cleared(-(cotangent * added), mask_cotangent)
    if "grad sigma" in call.want:
        cleared_4 = arrays.cleared(cotangent * (v * dot_2 - square / sigma) / square_sigma, mask_cotangent)
        results["grad sigma"] = cleared_4
    return results
