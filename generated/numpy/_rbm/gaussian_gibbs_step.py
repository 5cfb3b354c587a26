# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "gaussian_gibbs_step",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("a", axes=("j",)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("v", axes=("j",)),
            rt.Argument("u_h", axes=("k",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("epsilon", axes=("j",)),
            rt.Argument("sigma", axes=("j",), domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        outputs=(("j",),),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("numpy", "rbm", "gaussian_gibbs_step"),
    contracts=True,
)
def gaussian_gibbs_step(W: rt.Array, a: rt.Array, b: rt.Array, v: rt.Array, u_h: rt.Array, epsilon: rt.Array, sigma: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The next state of a Gibbs chain with Gaussian visible units.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [-inf, inf]
        u_h: shape (..., k), in [0, 1]
        epsilon: shape (..., j), in [-inf, inf]
        sigma: shape (..., j), in (0, inf), default 1

    Returns:
        shape (..., j)
    """
    results: dict[str, object] = {}
    if call.want & {"value", "grad W", "grad a", "grad v", "grad epsilon", "grad sigma"}:
        mask_v = np.isnan(v)
        mask_sigma = sigma < 0.0
    if call.want & {"value", "grad W", "grad b", "grad u_h", "grad sigma"}:
        mask_b = np.isnan(b)
        mask_u_h = np.isnan(u_h)
        mask_u_h_2 = u_h < 0.0
        mask_u_h_3 = u_h > 1.0
    if call.want & {"grad W", "grad a", "grad v", "grad epsilon", "grad sigma"}:
        mask_a = np.isnan(a)
    if call.want & {"grad W", "grad a", "grad v", "grad sigma"}:
        mask_sigma_2 = np.isnan(sigma)
    if call.want & {"grad W", "grad a", "grad v", "grad epsilon"}:
        mask_epsilon = np.isnan(epsilon)
    if call.want & {"value", "grad W", "grad sigma"}:
        ratio = v / sigma
        dot = arrays.contract(ratio, W, -1)
        added = b + dot
        negated = -np.abs(-added)
        exp = np.exp(negated)
        ratio_2 = arrays.maximum((added > 0.0).astype(call.real), exp) / (1.0 + exp)
        mask = u_h < ratio_2
        mask_W = np.isnan(W)
        mask_2 = mask_sigma.any(-1, keepdims=True)
        mask_3 = (mask_u_h_2 | mask_u_h_3).any(-2, keepdims=True)
        magnitude = np.abs(ratio)
        mask_4 = (~(magnitude < np.inf)).any(-1, keepdims=True)
        magnitude_2 = np.abs(added)
        mask_5 = ~(magnitude_2 < np.inf)
        mask_6 = (~(v == 0.0) & (magnitude < call.tiny)).any(-1, keepdims=True)
        mask_7 = (np.abs(W) > 256.0).any(-1, keepdims=True) & mask_6
        mask_8 = 262144.0 * (1.0 + magnitude_2) < np.abs(dot)
        mask_9 = ~(np.abs(negated) < np.inf)
        mask_10 = np.abs(ratio_2) < call.tiny * 256.0
        chosen = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
        mask_11 = chosen * np.abs(u_h - ratio_2) < np.abs(u_h)
    if call.want & {"value", "grad sigma"}:
        total = arrays.total(arrays.where(mask, W, 0.0), -2)
        mask_12 = mask_b.any(-2, keepdims=True)
        mask_13 = mask_u_h.any(-2, keepdims=True)
        mask_14 = mask_W.any(-2, keepdims=True)
        mask_15 = (mask_5 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11).any(-2, keepdims=True)
    if call.want & {"grad W", "grad epsilon"}:
        product = cotangent * sigma
    if call.want & {"grad a", "grad v"}:
        mask_16 = mask_v | mask_a | mask_sigma | mask_sigma_2 | mask_epsilon
    if call.want & {"grad b", "grad u_h"}:
        checked = arrays.void(call.real(0.0), mask_u_h_2 | mask_b | mask_u_h | mask_u_h_3)
    if "value" in call.want:
        added_2 = a + epsilon * sigma + sigma * total
        mask_17 = mask_v | mask_12 | mask_13 | mask_14 | mask_2 | mask_3 | mask_4 | mask_15 | ~(np.abs(added_2) < np.inf)
        results["value"] = arrays.void(added_2, mask_17)
    if "grad W" in call.want:
        mask_18 = (W == 0.0) & (u_h <= ratio_2) & ~mask
        product_2 = product * arrays.where(mask_18, call.real(0.5), call.real(1.0))
        chosen_2 = arrays.where(mask | mask_18, product_2, 0.0)
        mask_19 = mask_v | mask_a | mask_sigma_2 | mask_b | mask_W | mask_u_h | mask_epsilon | mask_2 | mask_3 | mask_4 | mask_5 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | ~(np.abs(chosen_2) < np.inf)
        results["grad W"] = arrays.void(chosen_2, mask_19)
    if "grad a" in call.want:
        results["grad a"] = arrays.void(cotangent, mask_16)
    if "grad b" in call.want:
        results["grad b"] = checked
    if "grad v" in call.want:
        results["grad v"] = arrays.void(call.real(0.0), mask_16)
    if "grad u_h" in call.want:
        results["grad u_h"] = checked
    if "grad epsilon" in call.want:
        checked_2 = arrays.void(product, mask_v | mask_a | mask_sigma | mask_epsilon)
        results["grad epsilon"] = checked_2
    if "grad sigma" in call.want:
        product_3 = cotangent * (epsilon + total)
        mask_20 = mask_v | mask_a | mask_sigma_2 | mask_12 | mask_13 | mask_14 | mask_2 | mask_3 | mask_4 | mask_15 | ~(np.abs(product_3) < np.inf)
        results["grad sigma"] = arrays.void(product_3, mask_20)
    return results


@gaussian_gibbs_step.tries_first(minds_underflow=True)
def _(W: rt.Array, a: rt.Array, b: rt.Array, v: rt.Array, u_h: rt.Array, epsilon: rt.Array, sigma: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if call.want & {"value", "grad W", "grad a", "grad v", "grad epsilon", "grad sigma"}:
        arrays.expect_at_least(v, -np.inf)
        arrays.expect_at_least(sigma, 0.0)
    if call.want & {"value", "grad W", "grad b", "grad u_h", "grad sigma"}:
        arrays.expect_at_least(b, -np.inf)
        arrays.expect_at_least(u_h, -np.inf)
        arrays.expect_at_least(u_h, 0.0)
        arrays.expect_at_most(u_h, 1.0)
    if call.want & {"grad W", "grad a", "grad v", "grad epsilon", "grad sigma"}:
        arrays.expect_at_least(a, -np.inf)
    if call.want & {"grad W", "grad a", "grad v", "grad sigma"}:
        arrays.expect_at_least(sigma, -np.inf)
    if call.want & {"grad W", "grad a", "grad v", "grad epsilon"}:
        arrays.expect_at_least(epsilon, -np.inf)
    if call.want & {"value", "grad W", "grad sigma"}:
        dot = arrays.contract(v / sigma, W, -1)
        exp = np.exp(-(b + dot))
        ratio = 1.0 / (1.0 + exp)
        mask = u_h < ratio
        chosen = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
        mask_2 = chosen * np.abs(u_h - ratio) < u_h
        magnitude = np.abs(dot)
        arrays.expect_at_least(magnitude, call.tiny)
        arrays.expect_at_most(magnitude, 262144.0)
        arrays.expect_finite(dot)
        arrays.expect_at_least(exp, call.tiny)
    if call.want & {"value", "grad sigma"}:
        total = arrays.total(mask.astype(call.real) * W, -2)
        mask_3 = mask_2.any(-2, keepdims=True)
        arrays.expect_finite(exp, sign=1)
    if call.want & {"grad W", "grad epsilon"}:
        product = cotangent * sigma
    if "value" in call.want:
        results["value"] = arrays.void(a + epsilon * sigma + sigma * total, mask_3)
    if "grad W" in call.want:
        arrays.expect_at_least(W, -np.inf)
        arrays.never(u_h == ratio)
        results["grad W"] = arrays.void(arrays.where(mask, product, 0.0), mask_2)
    if "grad a" in call.want:
        results["grad a"] = cotangent
    if "grad b" in call.want:
        results["grad b"] = call.real(0.0)
    if "grad v" in call.want:
        results["grad v"] = call.real(0.0)
    if "grad u_h" in call.want:
        results["grad u_h"] = call.real(0.0)
    if "grad epsilon" in call.want:
        results["grad epsilon"] = product
    if "grad sigma" in call.want:
        results["grad sigma"] = arrays.void(cotangent * (epsilon + total), mask_3)
    return results
