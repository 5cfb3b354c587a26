# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "gaussian_contrastive_divergence",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("a", axes=("j",)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("v", axes=("j",)),
            rt.Argument("sample", axes=("j",)),
            rt.Argument("sigma", axes=("j",), domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("numpy", "rbm", "gaussian_contrastive_divergence"),
    contracts=True,
)
def gaussian_contrastive_divergence(W: rt.Array, a: rt.Array, b: rt.Array, v: rt.Array, sample: rt.Array, sigma: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The contrastive-divergence cost with Gaussian visible units.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [-inf, inf]
        sample: shape (..., j), in [-inf, inf]
        sigma: shape (..., j), in (0, inf), default 1

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_sigma = sigma < 0.0
    if call.want & {"value", "grad W", "grad b", "grad v", "grad sample", "grad sigma"}:
        plus_zero_sigma = np.add(sigma, 0.0)
        mask = mask_sigma.any(-1, keepdims=True)
        mask_2 = np.abs(W) > 256.0
        mask_3 = mask_2.any(-1, keepdims=True)
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad sample", "grad sigma"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad W", "grad b", "grad sample", "grad sigma"}:
        ratio = sample / plus_zero_sigma
        dot = arrays.contract(ratio, W, -1)
        added = b + dot
        magnitude = np.abs(ratio)
        mask_4 = (~(magnitude < np.inf)).any(-1, keepdims=True)
        magnitude_2 = np.abs(added)
        mask_5 = ~(magnitude_2 < np.inf)
        mask_sample = sample == 0.0
        mask_6 = (~mask_sample & (magnitude < call.tiny)).any(-1, keepdims=True)
        mask_7 = mask_3 & mask_6
        magnitude_3 = np.abs(dot)
    if call.want & {"value", "grad W", "grad b", "grad v", "grad sigma"}:
        ratio_2 = v / plus_zero_sigma
        dot_2 = arrays.contract(ratio_2, W, -1)
        added_2 = b + dot_2
        magnitude_4 = np.abs(ratio_2)
        mask_8 = (~(magnitude_4 < np.inf)).any(-1, keepdims=True)
        mask_v = v == 0.0
        mask_9 = (~mask_v & (magnitude_4 < call.tiny)).any(-1, keepdims=True)
        mask_10 = mask_3 & mask_9
        magnitude_5 = np.abs(added_2)
        mask_11 = ~(magnitude_5 < np.inf)
        magnitude_6 = np.abs(dot_2)
    if call.want & {"grad W", "grad b", "grad v", "grad sample", "grad sigma"}:
        product = call.tiny * 256.0
    if call.want & {"value", "grad W", "grad sample", "grad sigma"}:
        negated = -np.abs(-added)
        exp = np.exp(negated)
        mask_12 = 262144.0 * (1.0 + magnitude_2) < magnitude_3
        mask_13 = ~(np.abs(negated) < np.inf)
    if call.want & {"value", "grad W", "grad v", "grad sigma"}:
        negated_2 = -np.abs(-added_2)
        exp_2 = np.exp(negated_2)
        mask_14 = 262144.0 * (1.0 + magnitude_5) < magnitude_6
        mask_15 = ~(np.abs(negated_2) < np.inf)
    if call.want & {"grad b", "grad v", "grad sample", "grad sigma"}:
        product_2 = call.tiny * 1048576.0
    if call.want & {"value", "grad a", "grad sigma"}:
        mask_sigma_2 = sigma == 0.0
    if call.want & {"value", "grad v", "grad sigma"}:
        mask_16 = (mask_10 | mask_11 | mask_14 | mask_15).any(-2, keepdims=True)
    if call.want & {"value", "grad sample", "grad sigma"}:
        mask_17 = (mask_5 | mask_7 | mask_12 | mask_13).any(-2, keepdims=True)
    if call.want & {"grad W", "grad v", "grad sample"}:
        mask_18 = np.abs(plus_zero_sigma) < 0.00390625
    if call.want & {"grad W", "grad v", "grad sigma"}:
        ratio_3 = arrays.maximum((added_2 > 0.0).astype(call.real), exp_2) / (1.0 + exp_2)
        mask_19 = (np.abs(ratio_3) < product).any(-2, keepdims=True)
    if call.want & {"grad W", "grad sample", "grad sigma"}:
        ratio_4 = arrays.maximum((added > 0.0).astype(call.real), exp) / (1.0 + exp)
        mask_20 = (np.abs(ratio_4) < product).any(-2, keepdims=True)
    if call.want & {"grad v", "grad sample", "grad sigma"}:
        mask_21 = mask_2.any(-2, keepdims=True)
        product_3 = call.tiny * 65536.0
    if call.want & {"value", "grad v"}:
        difference = v - a
    if call.want & {"value", "grad a"}:
        square_sigma = np.square(sigma)
        magnitude_7 = np.abs(square_sigma)
        mask_22 = ~(magnitude_7 < np.inf)
        mask_23 = ~mask_sigma_2 & (magnitude_7 < call.tiny)
        mask_24 = magnitude_7 < 0.00390625
    if call.want & {"value", "grad sample"}:
        difference_2 = sample - a
    if call.want & {"value", "grad sigma"}:
        product_4 = 8.0 * call.slack
    if call.want & {"grad W", "grad a"}:
        mask_a = np.isnan(a)
    if call.want & {"grad W", "grad v"}:
        mask_sample_2 = np.isnan(sample)
    if call.want & {"grad W", "grad sample"}:
        mask_v_2 = np.isnan(v)
    if call.want & {"grad v", "grad sigma"}:
        dot_3 = arrays.contract(ratio_3, W, -2)
        mask_25 = mask_21 & mask_19
    if call.want & {"grad sample", "grad sigma"}:
        dot_4 = arrays.contract(ratio_4, W, -2)
        mask_26 = mask_21 & mask_20
        magnitude_8 = np.abs(dot_4)
    if "value" in call.want:
        square = np.square(difference)
        product_5 = 0.5 * arrays.total(square / square_sigma, -1)
        square_2 = np.square(difference_2)
        product_6 = 0.5 * arrays.total(square_2 / square_sigma, -1)
        total = arrays.total(arrays.maximum(0.0, added) + arrays.log1p(exp), -2)
        total_2 = arrays.total(arrays.maximum(0.0, added_2) + arrays.log1p(exp_2), -2)
        difference_3 = product_5 - product_6 + total - total_2
        mask_27 = mask_24 & ~(difference == 0.0) & (np.abs(square) < call.tiny)
        mask_28 = mask_24 & ~(difference_2 == 0.0) & (np.abs(square_2) < call.tiny)
        magnitude_9 = np.abs(difference_3)
        maximum = arrays.maximum(arrays.maximum(product_6, product_5), total)
        mask_29 = product_4 * magnitude_9 < arrays.maximum(maximum, total_2)
        mask_30 = mask | mask_4 | mask_8 | (mask_22 | mask_23 | mask_27).any(-1, keepdims=True) | (mask_22 | mask_23 | mask_28).any(-1, keepdims=True) | mask_16 | mask_17 | ~(magnitude_9 < np.inf) | mask_29
        results["value"] = arrays.void(difference_3, mask_30)
    if "grad W" in call.want:
        product_7 = cotangent * v
        negated_3 = -(product_7 / plus_zero_sigma)
        mask_31 = ~(mask_cotangent | mask_v) & mask_18 & (np.abs(product_7) < call.tiny)
        magnitude_10 = np.abs(negated_3)
        mask_32 = mask_a | mask_sigma | mask_sample_2 | mask_31 | ~(magnitude_10 < np.inf) | ((magnitude_10 > 256.0) & mask_19)
        cleared = arrays.cleared(arrays.void(negated_3, mask_32), mask_cotangent)
        checked = arrays.void(ratio_3, mask | mask_8 | mask_10 | mask_11 | mask_14 | mask_15)
        outer = arrays.Outer(cleared, arrays.cleared(checked, mask_cotangent))
        product_8 = cotangent * sample
        ratio_5 = product_8 / plus_zero_sigma
        mask_33 = mask_18 & (np.abs(product_8) < call.tiny) & ~(mask_sample | mask_cotangent)
        magnitude_11 = np.abs(ratio_5)
        mask_34 = mask_v_2 | mask_a | mask_sigma | mask_33 | ~(magnitude_11 < np.inf) | ((magnitude_11 > 256.0) & mask_20)
        cleared_2 = arrays.cleared(arrays.void(ratio_5, mask_34), mask_cotangent)
        checked_2 = arrays.void(ratio_4, mask | mask_4 | mask_5 | mask_7 | mask_12 | mask_13)
        outer_2 = arrays.Outer(cleared_2, arrays.cleared(checked_2, mask_cotangent))
        results["grad W"] = (outer, outer_2,)
    if "grad a" in call.want:
        difference_4 = sample - v
        product_9 = cotangent * difference_4
        ratio_6 = product_9 / square_sigma
        mask_35 = mask_24 & (np.abs(product_9) < call.tiny) & ~(mask_cotangent | (difference_4 == 0.0))
        mask_36 = mask_a | mask_sigma | mask_22 | mask_23 | mask_35 | ~(np.abs(ratio_6) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(ratio_6, mask_36), mask_cotangent)
        results["grad a"] = cleared_3
    if "grad b" in call.want:
        difference_5 = dot - dot_2
        product_10 = cotangent * arrays.sign(difference_5)
        maximum_2 = arrays.maximum(added_2, added)
        exp_3 = np.exp(-np.abs(maximum_2))
        maximum_3 = arrays.maximum((maximum_2 > 0.0).astype(call.real), exp_3)
        ratio_7 = maximum_3 / (1.0 + exp_3)
        product_11 = product_10 * ratio_7
        minimum = arrays.minimum(added_2, added)
        exp_4 = np.exp(-np.abs(minimum))
        maximum_4 = arrays.maximum(exp_4, (-minimum > 0.0).astype(call.real))
        ratio_8 = maximum_4 / (1.0 + exp_4)
        product_12 = product_11 * ratio_8
        magnitude_12 = np.abs(difference_5)
        negated_4 = -magnitude_12
        expm1 = np.expm1(negated_4)
        mask_37 = ~((difference_5 == 0.0) & (product_2 < magnitude_3))
        mask_38 = (np.abs(product_10) > 256.0) & (np.abs(ratio_7) < product)
        mask_39 = (np.abs(ratio_8) < product) & (np.abs(product_11) > 256.0)
        mask_40 = mask_37 & (np.abs(expm1) < product) & (np.abs(product_12) > 256.0)
        mask_41 = mask | mask_4 | mask_8 | (16.0 * call.slack * magnitude_12 < magnitude_6) | ~(magnitude_12 < np.inf) | mask_10 | mask_11 | mask_5 | mask_7 | ((magnitude_12 < product) & mask_37) | ~(np.abs(negated_4) < np.inf) | mask_38 | mask_39 | mask_40
        cleared_4 = arrays.cleared(arrays.void(-(product_12 * expm1), mask_41), mask_cotangent)
        results["grad b"] = cleared_4
    if "grad v" in call.want:
        ratio_9 = difference / plus_zero_sigma
        difference_6 = ratio_9 - dot_3
        product_13 = cotangent * difference_6
        ratio_10 = product_13 / plus_zero_sigma
        mask_42 = (product_2 < np.abs(ratio_9)) & (difference_6 == 0.0)
        mask_43 = mask_18 & (np.abs(product_13) < call.tiny) & ~(mask_cotangent | mask_42)
        mask_44 = mask_sample_2 | mask | mask_8 | mask_16 | mask_25 | ((np.abs(difference_6) < product_3) & ~mask_42) | ~(np.abs(ratio_10) < np.inf) | mask_43
        cleared_5 = arrays.cleared(arrays.void(ratio_10, mask_44), mask_cotangent)
        results["grad v"] = cleared_5
    if "grad sample" in call.want:
        difference_7 = dot_4 - difference_2 / plus_zero_sigma
        product_14 = cotangent * difference_7
        ratio_11 = product_14 / plus_zero_sigma
        mask_45 = (product_2 < magnitude_8) & (difference_7 == 0.0)
        mask_46 = mask_18 & (np.abs(product_14) < call.tiny) & ~(mask_cotangent | mask_45)
        mask_47 = mask_v_2 | mask | mask_4 | mask_17 | mask_26 | ((np.abs(difference_7) < product_3) & ~mask_45) | mask_46 | ~(np.abs(ratio_11) < np.inf)
        cleared_6 = arrays.cleared(arrays.void(ratio_11, mask_47), mask_cotangent)
        results["grad sample"] = cleared_6
    if "grad sigma" in call.want:
        product_a = 2.0 * a
        product_15 = product_a * v
        product_16 = product_a * sample
        difference_8 = product_15 - product_16
        square_v = np.square(v)
        difference_9 = difference_8 - square_v
        square_sample = np.square(sample)
        added_3 = difference_9 + square_sample
        product_17 = sample * sigma
        product_18 = product_17 * dot_4
        difference_10 = added_3 - product_18
        product_19 = sigma * v
        product_20 = product_19 * dot_3
        added_4 = difference_10 + product_20
        product_21 = cotangent * added_4
        product_22 = np.square(plus_zero_sigma) * plus_zero_sigma
        ratio_12 = product_21 / product_22
        magnitude_13 = np.abs(product_22)
        magnitude_14 = np.abs(dot_3)
        mask_48 = mask_sample | mask_sigma_2
        mask_49 = ~mask_48 & (np.abs(product_17) < call.tiny) & (magnitude_8 > 256.0)
        mask_50 = mask_sigma_2 | mask_v
        mask_51 = ~mask_50 & (np.abs(product_19) < call.tiny) & (magnitude_14 > 256.0)
        magnitude_15 = np.abs(added_4)
        maximum_5 = arrays.maximum(arrays.maximum(square_v, square_sample), np.abs(product_16))
        magnitude_16 = np.abs(product_15)
        maximum_6 = arrays.maximum(arrays.maximum(maximum_5, magnitude_16), np.abs(product_18))
        mask_52 = product_4 * magnitude_15 < arrays.maximum(maximum_6, np.abs(product_20))
        mask_53 = (added_4 == 0.0) & (product_2 < np.abs(difference_10))
        mask_54 = (product_2 < np.abs(difference_8)) & (difference_9 == 0.0)
        mask_55 = product_a == 0.0
        mask_56 = ((mask_sample | mask_55) & (mask_v | mask_55)) | ((product_2 < magnitude_16) & (difference_8 == 0.0))
        mask_57 = ((product_2 < np.abs(difference_9)) & (added_3 == 0.0)) | (mask_sample & (mask_54 | (mask_v & mask_56)))
        mask_58 = (mask_48 & mask_57) | ((product_2 < np.abs(added_3)) & (difference_10 == 0.0))
        mask_59 = mask_50 & mask_58
        mask_60 = (np.abs(cotangent) > 256.0) & (magnitude_15 < product) & ~(mask_53 | mask_59)
        mask_61 = (np.abs(product_21) < product_3) & ~(mask_cotangent | mask_53 | mask_59)
        mask_62 = mask | mask_4 | (~(plus_zero_sigma == 0.0) & (magnitude_13 < call.tiny)) | ~(magnitude_13 < np.inf) | mask_8 | mask_16 | mask_17 | (magnitude_14 < product_3) | (magnitude_8 < product_3) | mask_49 | mask_51 | mask_26 | mask_25 | mask_52 | ~(np.abs(ratio_12) < np.inf) | mask_60 | mask_61
        cleared_7 = arrays.cleared(arrays.void(ratio_12, mask_62), mask_cotangent)
        results["grad sigma"] = cleared_7
    return results


@gaussian_contrastive_divergence.tries_first(minds_underflow=True)
def _(W: rt.Array, a: rt.Array, b: rt.Array, v: rt.Array, sample: rt.Array, sigma: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(sigma, 0.0)
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad sample", "grad sigma"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad W", "grad b", "grad sample", "grad sigma"}:
        dot = arrays.contract(sample / sigma, W, -1)
        added = b + dot
        magnitude = np.abs(dot)
        arrays.expect_finite(dot)
    if call.want & {"value", "grad W", "grad b", "grad v", "grad sigma"}:
        dot_2 = arrays.contract(v / sigma, W, -1)
        added_2 = b + dot_2
        magnitude_2 = np.abs(dot_2)
        arrays.expect_finite(dot_2)
    if call.want & {"value", "grad W", "grad sample", "grad sigma"}:
        exp = np.exp(added)
        arrays.expect_at_most(magnitude, 262144.0)
        arrays.expect_finite(exp, sign=1)
    if call.want & {"value", "grad W", "grad v", "grad sigma"}:
        exp_2 = np.exp(added_2)
        arrays.expect_at_most(magnitude_2, 262144.0)
        arrays.expect_finite(exp_2, sign=1)
    if call.want & {"grad W", "grad b", "grad sample", "grad sigma"}:
        arrays.expect_at_least(magnitude, call.tiny)
    if call.want & {"grad W", "grad b", "grad v", "grad sigma"}:
        arrays.expect_at_least(magnitude_2, call.tiny)
    if call.want & {"value", "grad a", "grad sigma"}:
        square_sigma = np.square(sigma)
    if call.want & {"grad W", "grad v", "grad sigma"}:
        ratio = exp_2 / (1.0 + exp_2)
        arrays.expect_at_least(exp_2, call.tiny)
    if call.want & {"grad W", "grad sample", "grad sigma"}:
        ratio_2 = exp / (1.0 + exp)
        arrays.expect_at_least(exp, call.tiny)
    if call.want & {"value", "grad v"}:
        difference = v - a
    if call.want & {"value", "grad sample"}:
        difference_2 = sample - a
    if call.want & {"value", "grad sigma"}:
        product = 8.0 * call.slack
    if call.want & {"grad W", "grad sample"}:
        arrays.expect_at_least(v, -np.inf)
    if call.want & {"grad W", "grad a"}:
        arrays.expect_at_least(a, -np.inf)
    if call.want & {"grad W", "grad v"}:
        arrays.expect_at_least(sample, -np.inf)
    if call.want & {"grad v", "grad sigma"}:
        dot_3 = arrays.contract(ratio, W, -2)
        arrays.expect_at_least(np.abs(dot_3), call.tiny)
        arrays.expect_finite(dot_3)
    if call.want & {"grad sample", "grad sigma"}:
        dot_4 = arrays.contract(ratio_2, W, -2)
        arrays.expect_at_least(np.abs(dot_4), call.tiny)
        arrays.expect_finite(dot_4)
    if "value" in call.want:
        product_2 = 0.5 * arrays.total(np.square(difference) / square_sigma, -1)
        product_3 = 0.5 * arrays.total(np.square(difference_2) / square_sigma, -1)
        total = arrays.total(arrays.log1p(exp), -2)
        total_2 = arrays.total(arrays.log1p(exp_2), -2)
        difference_3 = product_2 - product_3 + total - total_2
        maximum = arrays.maximum(arrays.maximum(product_3, product_2), total)
        mask = product * np.abs(difference_3) < arrays.maximum(maximum, total_2)
        results["value"] = arrays.void(difference_3, mask)
    if "grad W" in call.want:
        outer = arrays.Outer(arrays.cleared(-(cotangent * v / sigma), mask_cotangent), arrays.cleared(ratio, mask_cotangent))
        cleared = arrays.cleared(cotangent * sample / sigma, mask_cotangent)
        outer_2 = arrays.Outer(cleared, arrays.cleared(ratio_2, mask_cotangent))
        results["grad W"] = (outer, outer_2,)
    if "grad a" in call.want:
        cleared_2 = arrays.cleared(cotangent * (sample - v) / square_sigma, mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        difference_4 = dot - dot_2
        exp_3 = np.exp(-arrays.maximum(added_2, added))
        product_4 = cotangent * arrays.sign(difference_4) * (1.0 / (1.0 + exp_3))
        exp_4 = np.exp(arrays.minimum(added_2, added))
        magnitude_3 = np.abs(difference_4)
        product_5 = product_4 * (1.0 / (1.0 + exp_4)) * np.expm1(-magnitude_3)
        checked = arrays.void(-product_5, 16.0 * call.slack * magnitude_3 < magnitude_2)
        arrays.expect_at_least(exp_4, call.tiny)
        arrays.expect_at_least(exp_3, call.tiny)
        results["grad b"] = arrays.cleared(checked, mask_cotangent)
    if "grad v" in call.want:
        cleared_3 = arrays.cleared(cotangent * (difference / sigma - dot_3) / sigma, mask_cotangent)
        results["grad v"] = cleared_3
    if "grad sample" in call.want:
        cleared_4 = arrays.cleared(cotangent * (dot_4 - difference_2 / sigma) / sigma, mask_cotangent)
        results["grad sample"] = cleared_4
    if "grad sigma" in call.want:
        product_a = 2.0 * a
        product_6 = product_a * v
        product_7 = product_a * sample
        square_v = np.square(v)
        square_sample = np.square(sample)
        product_8 = sample * sigma * dot_4
        difference_5 = product_6 - product_7 - square_v + square_sample - product_8
        product_9 = sigma * v * dot_3
        added_3 = difference_5 + product_9
        maximum_2 = arrays.maximum(arrays.maximum(square_v, square_sample), np.abs(product_7))
        maximum_3 = arrays.maximum(arrays.maximum(maximum_2, np.abs(product_6)), np.abs(product_8))
        mask_2 = product * np.abs(added_3) < arrays.maximum(maximum_3, np.abs(product_9))
        checked_2 = arrays.void(cotangent * added_3 / (square_sigma * sigma), mask_2)
        results["grad sigma"] = arrays.cleared(checked_2, mask_cotangent)
    return results
