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
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad u_h", "grad epsilon", "grad sigma"}:
        mask = ~(cotangent == 0.0)
        mask_2 = ~(mask.any(-1, keepdims=True))
    if call.want & {"value", "grad W", "grad a", "grad v", "grad epsilon", "grad sigma"}:
        mask_v = np.isnan(v)
        mask_sigma = sigma < 0.0
    if call.want & {"value", "grad W", "grad b", "grad v", "grad u_h", "grad sigma"}:
        plus_zero_sigma = np.add(sigma, 0.0)
        ratio = v / plus_zero_sigma
        dot = arrays.contract(ratio, W, -1)
        added = b + dot
        indicator = (added > 0.0).astype(call.real)
        negated = -added
        magnitude = np.abs(negated)
        negated_2 = -magnitude
        exp = np.exp(negated_2)
        maximum = arrays.maximum(indicator, exp)
        added_2 = 1.0 + exp
        ratio_2 = maximum / added_2
        mask_W = np.isnan(W)
    if call.want & {"value", "grad W", "grad b", "grad u_h", "grad sigma"}:
        mask_b = np.isnan(b)
        mask_u_h = np.isnan(u_h)
        mask_u_h_2 = u_h < 0.0
        mask_u_h_3 = u_h > 1.0
    if call.want & {"grad W", "grad b", "grad v", "grad u_h", "grad sigma"}:
        mask_3 = ratio_2 == u_h
    if call.want & {"grad W", "grad a", "grad v", "grad epsilon", "grad sigma"}:
        mask_a = np.isnan(a)
    if call.want & {"grad W", "grad b", "grad v", "grad sigma"}:
        ratio_3 = arrays.maximum((negated > 0.0).astype(call.real), exp) / added_2
    if call.want & {"grad W", "grad a", "grad v", "grad sigma"}:
        mask_sigma_2 = np.isnan(sigma)
    if call.want & {"grad W", "grad a", "grad v", "grad epsilon"}:
        mask_epsilon = np.isnan(epsilon)
    if call.want & {"value", "grad W", "grad sigma"}:
        mask_4 = u_h < ratio_2
        mask_5 = mask_sigma.any(-1, keepdims=True)
        mask_6 = (mask_u_h_2 | mask_u_h_3).any(-2, keepdims=True)
        magnitude_2 = np.abs(ratio)
        mask_7 = (~(magnitude_2 < np.inf)).any(-1, keepdims=True)
        magnitude_W = np.abs(W)
        mask_8 = (~(v == 0.0) & (magnitude_2 < call.tiny)).any(-1, keepdims=True)
        mask_9 = (magnitude_W > 256.0).any(-1, keepdims=True) & mask_8
        magnitude_3 = np.abs(added)
        mask_10 = ~(magnitude_3 < np.inf)
        magnitude_4 = np.abs(dot)
        mask_11 = 262144.0 * (1.0 + magnitude_3) < magnitude_4
        mask_12 = ~(np.abs(negated_2) < np.inf)
        mask_13 = np.isnan(ratio_2)
        magnitude_5 = np.abs(ratio_2)
        mask_14 = magnitude_5 < call.tiny * 256.0
        dot_2 = arrays.contract(magnitude_2 + call.tiny + magnitude_2, magnitude_W, -1)
        added_3 = dot_2 + arrays.contract(magnitude_W, magnitude_2, -1) + magnitude_3
        added_4 = added_3 * exp + exp + call.tiny
        chosen = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        chosen_2 = arrays.where(added_4 * chosen < np.abs(indicator - exp), arrays.where(maximum == indicator, 0.0, added_4), added_4)
        magnitude_6 = np.abs(added_2)
        ratio_4 = (chosen_2 + (added_4 + magnitude_6) * magnitude_5) / magnitude_6
        added_5 = ratio_4 + magnitude_5 + call.tiny
        product = 4.0 * chosen
        mask_15 = ~(added_5 <= np.abs(u_h - ratio_2) / product)
    if call.want & {"grad W", "grad v", "grad sigma"}:
        product_2 = 0.3183098861837907 * ratio_2
        mask_16 = mask_W & mask_3
    if call.want & {"value", "grad sigma"}:
        chosen_3 = arrays.where(mask_4, W, 0.0)
        mask_17 = mask_b.any(-2, keepdims=True)
        mask_18 = mask_u_h.any(-2, keepdims=True)
        mask_19 = mask_W.any(-2, keepdims=True)
    if call.want & {"grad W", "grad sigma"}:
        mask_20 = magnitude_W < np.inf
        mask_21 = magnitude_W <= 3.814697265625e-06 * magnitude_W
        product_3 = product_2 * ratio_3
        mask_22 = ~(added_5 <= np.abs(ratio_2 - u_h) / product)
        mask_23 = mask_7 | mask_9 | mask_10 | mask_11 | (262144.0 * (1.0 + magnitude) < magnitude_4) | mask_12 | mask_13 | mask_14 | mask_15
    if call.want & {"grad W", "grad b"}:
        added_6 = 1.0 + call.index("k")
    if call.want & {"grad W", "grad epsilon"}:
        product_4 = cotangent * sigma
    if call.want & {"grad b", "grad u_h"}:
        mask_24 = mask_W.any(-1, keepdims=True) & mask_3
    if call.want & {"grad v", "grad sigma"}:
        mask_25 = mask_16.any(-2, keepdims=True)
        added_7 = 1.0 + call.index("j")
    if "value" in call.want:
        added_8 = a + epsilon * sigma + sigma * arrays.total(chosen_3, -2)
        mask_26 = mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_15
        mask_27 = mask_v | mask_17 | mask_18 | mask_19 | mask_5 | mask_6 | mask_7 | ~(np.abs(added_8) < np.inf) | mask_26.any(-2, keepdims=True)
        results["value"] = arrays.void(added_8, mask_27)
    if "grad W" in call.want:
        magnitude_7 = np.abs(ratio * (added_6 + 3.141592653589793 * call.index("j")))
        mask_28 = product_3 * arrays.total(magnitude_7, -1) == 0.0
        mask_29 = ~mask_28
        mask_30 = mask_20 & mask_21 & mask_3 & mask_29
        product_cotangent = 0.5 * cotangent
        chosen_4 = arrays.where(mask_30, product_cotangent * sigma, arrays.where(mask_4, product_4, 0.0))
        mask_31 = mask & (np.abs(sigma) > 256.0) & mask_20 & (np.abs(product_cotangent) < call.tiny) & mask_21 & mask_3 & mask_29
        mask_32 = mask_v | mask_a | mask_sigma_2 | mask_b | mask_W | mask_u_h | mask_epsilon | mask_5 | mask_6 | mask_16 | (mask_3 & mask_28) | mask_31 | (mask_20 & mask_21 & mask_3 & mask_29 & mask_22) | (~mask_30 & mask_23)
        results["grad W"] = arrays.cleared(arrays.void(chosen_4, mask_32), mask_2)
    if "grad a" in call.want:
        mask_33 = mask_v | mask_a | mask_sigma | mask_sigma_2 | mask_epsilon
        results["grad a"] = arrays.cleared(arrays.void(cotangent, mask_33), mask_2)
    if "grad b" in call.want:
        mask_34 = mask_u_h_2 | mask_b | mask_u_h | mask_u_h_3 | mask_24 | (mask_3 & (added_6 * ratio_2 * ratio_3 == 0.0))
        cleared = arrays.cleared(arrays.void(call.real(0.0), mask_34), mask_2)
        results["grad b"] = cleared
    if "grad v" in call.want:
        product_5 = product_2 * arrays.total(np.abs(added_7 / plus_zero_sigma * W), -1)
        mask_35 = (mask_3 & (product_5 * ratio_3 == 0.0)).any(-2, keepdims=True)
        mask_36 = mask_v | mask_a | mask_sigma | mask_sigma_2 | mask_epsilon | mask_25 | mask_35
        cleared_2 = arrays.cleared(arrays.void(call.real(0.0), mask_36), mask_2)
        results["grad v"] = cleared_2
    if "grad u_h" in call.want:
        checked = arrays.void(call.real(0.0), mask_u_h_2 | mask_b | mask_u_h | mask_u_h_3 | mask_24)
        results["grad u_h"] = arrays.cleared(checked, mask_2)
    if "grad epsilon" in call.want:
        checked_2 = arrays.void(product_4, mask_v | mask_a | mask_sigma | mask_epsilon)
        results["grad epsilon"] = arrays.cleared(checked_2, mask_2)
    if "grad sigma" in call.want:
        total = arrays.total(np.abs(-(v * added_7 / np.square(sigma) * W)), -1)
        mask_37 = product_3 * total == 0.0
        mask_38 = ~mask_37
        mask_39 = mask_20 & mask_21 & mask_3 & mask_38
        chosen_5 = arrays.where(mask_39, 0.5 * W, chosen_3)
        total_2 = arrays.total(chosen_5, -2)
        added_9 = epsilon + total_2
        product_6 = cotangent * added_9
        mask_40 = ~mask_39
        mask_41 = (mask_20 & mask_21 & mask_3 & mask_38 & mask_22) | (mask_40 & mask_23)
        product_7 = call.tiny * 1048576.0
        mask_42 = (total_2 == 0.0) & (product_7 < np.abs(chosen_5)).any(-2, keepdims=True)
        mask_43 = ((W == 0.0) & mask_20 & mask_21 & mask_3 & mask_38) | ((chosen_3 == 0.0) & mask_40)
        mask_44 = (epsilon == 0.0) & (mask_42 | ~((~mask_43).any(-2, keepdims=True)))
        mask_45 = ((product_7 < np.abs(epsilon)) & (added_9 == 0.0)) | mask_44
        mask_46 = (np.abs(cotangent) > 256.0) & (np.abs(added_9) < call.tiny) & ~mask_45
        mask_47 = mask_v | mask_a | mask_sigma_2 | mask_17 | mask_18 | mask_19 | mask_5 | mask_6 | mask_25 | (mask_3 & mask_37).any(-2, keepdims=True) | mask_41.any(-2, keepdims=True) | ~(np.abs(product_6) < np.inf) | mask_46
        results["grad sigma"] = arrays.cleared(arrays.void(product_6, mask_47), mask_2)
    return results


@gaussian_gibbs_step.tries_first(minds_underflow=True)
def _(W: rt.Array, a: rt.Array, b: rt.Array, v: rt.Array, u_h: rt.Array, epsilon: rt.Array, sigma: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad u_h", "grad epsilon", "grad sigma"}:
        mask = ~((~(cotangent == 0.0)).any(-1, keepdims=True))
    if call.want & {"value", "grad W", "grad a", "grad v", "grad epsilon", "grad sigma"}:
        arrays.expect_at_least(v, -np.inf)
        arrays.expect_at_least(sigma, 0.0)
    if call.want & {"value", "grad W", "grad b", "grad v", "grad u_h", "grad sigma"}:
        ratio = v / sigma
        dot = arrays.contract(ratio, W, -1)
        added = b + dot
        exp = np.exp(-added)
        added_2 = 1.0 + exp
        ratio_2 = 1.0 / added_2
    if call.want & {"value", "grad W", "grad b", "grad u_h", "grad sigma"}:
        arrays.expect_at_least(b, -np.inf)
        arrays.expect_at_least(u_h, -np.inf)
        arrays.expect_at_least(u_h, 0.0)
        arrays.expect_at_most(u_h, 1.0)
    if call.want & {"grad W", "grad a", "grad v", "grad epsilon", "grad sigma"}:
        arrays.expect_at_least(a, -np.inf)
    if call.want & {"grad W", "grad b", "grad v", "grad u_h", "grad sigma"}:
        arrays.never(ratio_2 == u_h)
    if call.want & {"grad W", "grad a", "grad v", "grad sigma"}:
        arrays.expect_at_least(sigma, -np.inf)
    if call.want & {"grad W", "grad a", "grad v", "grad epsilon"}:
        arrays.expect_at_least(epsilon, -np.inf)
    if call.want & {"value", "grad W", "grad sigma"}:
        mask_2 = u_h < ratio_2
        magnitude = np.abs(ratio)
        magnitude_W = np.abs(W)
        dot_2 = arrays.contract(magnitude + call.tiny + magnitude, magnitude_W, -1)
        added_3 = dot_2 + arrays.contract(magnitude_W, magnitude, -1) + np.abs(added)
        magnitude_2 = np.abs(added_2)
        magnitude_3 = np.abs(ratio_2)
        product = (added_3 * exp + exp + call.tiny + magnitude_2) * magnitude_3
        chosen = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        mask_3 = product / magnitude_2 + magnitude_3 + call.tiny <= np.abs(u_h - ratio_2) / (4.0 * chosen)
        mask_4 = ~mask_3
        magnitude_4 = np.abs(dot)
        arrays.expect_at_least(magnitude_4, call.tiny)
        arrays.expect_at_most(magnitude_4, 262144.0)
        arrays.expect_finite(dot)
        arrays.expect_at_least(exp, call.tiny)
    if call.want & {"grad b", "grad v", "grad u_h"}:
        cleared = arrays.cleared(call.real(0.0), mask)
    if call.want & {"value", "grad sigma"}:
        total = arrays.total(mask_2.astype(call.real) * W, -2)
        mask_5 = mask_4.any(-2, keepdims=True)
        arrays.expect_finite(exp, sign=1)
    if call.want & {"grad W", "grad epsilon"}:
        product_2 = cotangent * sigma
    if "value" in call.want:
        results["value"] = arrays.void(a + epsilon * sigma + sigma * total, mask_5)
    if "grad W" in call.want:
        checked = arrays.void(arrays.where(mask_2, product_2, 0.0), mask_4)
        arrays.expect_at_least(W, -np.inf)
        results["grad W"] = arrays.cleared(checked, mask)
    if "grad a" in call.want:
        results["grad a"] = arrays.cleared(cotangent, mask)
    if "grad b" in call.want:
        results["grad b"] = cleared
    if "grad v" in call.want:
        results["grad v"] = cleared
    if "grad u_h" in call.want:
        results["grad u_h"] = cleared
    if "grad epsilon" in call.want:
        results["grad epsilon"] = arrays.cleared(product_2, mask)
    if "grad sigma" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * (epsilon + total), mask_5), mask)
        results["grad sigma"] = cleared_2
    return results
