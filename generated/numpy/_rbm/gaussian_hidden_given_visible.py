# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "gaussian_hidden_given_visible",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("b", axes=("k",)),
            rt.Argument("v", axes=("j",)),
            rt.Argument("sigma", axes=("j",), domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        outputs=(("k",),),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("numpy", "rbm", "gaussian_hidden_given_visible"),
    contracts=True,
)
def gaussian_hidden_given_visible(W: rt.Array, b: rt.Array, v: rt.Array, sigma: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The probability that each hidden unit is on, given Gaussian visible units.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [-inf, inf]
        sigma: shape (..., j), in (0, inf), default 1

    Returns:
        shape (..., k), in [0, 1]
    """
    results: dict[str, object] = {}
    plus_zero_sigma = np.add(sigma, 0.0)
    ratio = v / plus_zero_sigma
    dot = arrays.contract(ratio, W, -1)
    added = b + dot
    negated = -added
    magnitude = np.abs(negated)
    negated_2 = -magnitude
    exp = np.exp(negated_2)
    added_2 = 1.0 + exp
    ratio_2 = arrays.maximum((added > 0.0).astype(call.real), exp) / added_2
    mask_sigma = sigma < 0.0
    mask = mask_sigma.any(-1, keepdims=True)
    magnitude_2 = np.abs(ratio)
    mask_2 = (~(magnitude_2 < np.inf)).any(-1, keepdims=True)
    mask_3 = ~(v == 0.0)
    mask_4 = (mask_3 & (magnitude_2 < call.tiny)).any(-1, keepdims=True)
    mask_5 = (np.abs(W) > 256.0).any(-1, keepdims=True) & mask_4
    magnitude_3 = np.abs(added)
    mask_6 = ~(magnitude_3 < np.inf)
    magnitude_4 = np.abs(dot)
    mask_7 = 262144.0 * (1.0 + magnitude_3) < magnitude_4
    mask_8 = ~(np.abs(negated_2) < np.inf)
    if call.want & {"grad W", "grad b", "grad v", "grad sigma"}:
        product = cotangent * ratio_2
        ratio_3 = arrays.maximum((negated > 0.0).astype(call.real), exp) / added_2
        product_2 = product * ratio_3
        mask_9 = ~(magnitude < np.inf)
        mask_10 = 262144.0 * (1.0 + magnitude) < magnitude_4
        product_3 = call.tiny * 256.0
        mask_11 = (np.abs(cotangent) > 256.0) & (np.abs(ratio_2) < product_3)
        mask_12 = (np.abs(ratio_3) < product_3) & (np.abs(product) > 256.0)
        mask_13 = ~(cotangent == 0.0)
        mask_14 = ~(mask_13.any(-2, keepdims=True))
    if call.want & {"grad W", "grad v", "grad sigma"}:
        magnitude_5 = np.abs(product_2)
        mask_15 = mask_13 & (magnitude_5 < call.tiny * 65536.0)
    if call.want & {"grad v", "grad sigma"}:
        dot_2 = arrays.contract(product_2, W, -2)
        mask_16 = mask_15.any(-2, keepdims=True)
        mask_17 = np.abs(dot_2) < call.tiny
        mask_18 = mask_5 | mask_6 | mask_9 | mask_7 | mask_10 | mask_8 | mask_11 | mask_12
        mask_19 = mask_18.any(-2, keepdims=True)
    if "value" in call.want:
        checked = arrays.void(ratio_2, mask | mask_2 | mask_5 | mask_6 | mask_7 | mask_8)
        results["value"] = checked
    if "grad W" in call.want:
        mask_20 = mask | mask_2 | mask_5 | mask_6 | mask_9 | mask_7 | mask_10 | mask_8 | mask_11 | mask_12 | (mask_4 & (magnitude_5 > 256.0)) | mask_15
        outer = arrays.Outer(arrays.cleared(arrays.void(product_2, mask_20), mask_14), arrays.cleared(arrays.void(ratio, mask_sigma), mask_14))
        results["grad W"] = (outer,)
    if "grad b" in call.want:
        mask_21 = mask | mask_2 | mask_5 | mask_6 | mask_9 | mask_7 | mask_10 | mask_8 | mask_11 | mask_12
        results["grad b"] = arrays.cleared(arrays.void(product_2, mask_21), mask_14)
    if "grad v" in call.want:
        ratio_4 = dot_2 / plus_zero_sigma
        mask_22 = mask | mask_2 | mask_16 | ((np.abs(plus_zero_sigma) < 0.00390625) & mask_17) | mask_19 | ~(np.abs(ratio_4) < np.inf)
        results["grad v"] = arrays.cleared(arrays.void(ratio_4, mask_22), mask_14)
    if "grad sigma" in call.want:
        product_4 = v * dot_2
        square_sigma = np.square(sigma)
        negated_3 = -(product_4 / square_sigma)
        magnitude_6 = np.abs(square_sigma)
        mask_23 = mask_3 & (magnitude_6 < 0.00390625) & (np.abs(product_4) < product_3)
        mask_24 = mask | ~(magnitude_6 < np.inf) | (~(sigma == 0.0) & (magnitude_6 < call.tiny)) | mask_2 | ((np.abs(v) > 256.0) & mask_17) | mask_16 | mask_19 | mask_23 | ~(np.abs(negated_3) < np.inf)
        results["grad sigma"] = arrays.cleared(arrays.void(negated_3, mask_24), mask_14)
    return results


@gaussian_hidden_given_visible.tries_first(minds_underflow=True)
def _(W: rt.Array, b: rt.Array, v: rt.Array, sigma: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    ratio = v / sigma
    dot = arrays.contract(ratio, W, -1)
    exp = np.exp(-(b + dot))
    added = 1.0 + exp
    ratio_2 = 1.0 / added
    arrays.expect_at_least(sigma, 0.0)
    magnitude = np.abs(dot)
    arrays.expect_at_most(magnitude, 262144.0)
    arrays.expect_finite(dot)
    if call.want & {"grad W", "grad b", "grad v", "grad sigma"}:
        product = cotangent * ratio_2 * (exp / added)
        mask = ~((~(cotangent == 0.0)).any(-2, keepdims=True))
        arrays.expect_at_least(magnitude, call.tiny)
        arrays.expect_at_least(exp, call.tiny)
        arrays.expect_finite(exp, sign=1)
    if call.want & {"grad W", "grad b"}:
        cleared = arrays.cleared(product, mask)
    if call.want & {"grad v", "grad sigma"}:
        dot_2 = arrays.contract(product, W, -2)
        arrays.expect_at_least(np.abs(dot_2), call.tiny)
        arrays.expect_finite(dot_2)
    if "value" in call.want:
        results["value"] = ratio_2
    if "grad W" in call.want:
        results["grad W"] = (arrays.Outer(cleared, arrays.cleared(ratio, mask)),)
    if "grad b" in call.want:
        results["grad b"] = cleared
    if "grad v" in call.want:
        results["grad v"] = arrays.cleared(dot_2 / sigma, mask)
    if "grad sigma" in call.want:
        results["grad sigma"] = arrays.cleared(-(v * dot_2 / np.square(sigma)), mask)
    return results
