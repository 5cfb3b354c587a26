# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "contrastive_divergence",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("a", axes=("j",)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("v", axes=("j",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("sample", axes=("j",), domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("numpy", "rbm", "contrastive_divergence"),
    contracts=True,
)
def contrastive_divergence(W: rt.Array, a: rt.Array, b: rt.Array, v: rt.Array, sample: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The cost whose gradient is the contrastive-divergence update. The sample ends a Gibbs chain that began at v.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [0, 1]
        sample: shape (..., j), in [0, 1]

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_v = v < 0.0
    mask_v_2 = v > 1.0
    mask_sample = sample < 0.0
    mask_sample_2 = sample > 1.0
    if call.want & {"value", "grad W", "grad b", "grad v", "grad sample"}:
        mask = (mask_v | mask_v_2).any(-1, keepdims=True)
        mask_2 = (mask_sample | mask_sample_2).any(-1, keepdims=True)
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad sample"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad W", "grad b", "grad v"}:
        dot = arrays.contract(v, W, -1)
        added = b + dot
        magnitude = np.abs(added)
        mask_3 = ~(magnitude < np.inf)
        magnitude_2 = np.abs(dot)
    if call.want & {"value", "grad W", "grad b", "grad sample"}:
        dot_2 = arrays.contract(sample, W, -1)
        added_2 = b + dot_2
        magnitude_3 = np.abs(added_2)
        mask_4 = ~(magnitude_3 < np.inf)
    if call.want & {"value", "grad W", "grad v"}:
        negated = -np.abs(-added)
        exp = np.exp(negated)
        mask_5 = 262144.0 * (1.0 + magnitude) < magnitude_2
        mask_6 = ~(np.abs(negated) < np.inf)
        ratio = arrays.maximum((added > 0.0).astype(call.real), exp) / (1.0 + exp)
    if call.want & {"value", "grad W", "grad sample"}:
        negated_2 = -np.abs(-added_2)
        exp_2 = np.exp(negated_2)
        mask_7 = 262144.0 * (1.0 + magnitude_3) < np.abs(dot_2)
        mask_8 = ~(np.abs(negated_2) < np.inf)
        ratio_2 = arrays.maximum((added_2 > 0.0).astype(call.real), exp_2) / (1.0 + exp_2)
    if call.want & {"grad b", "grad v", "grad sample"}:
        product = call.tiny * 1048576.0
    if call.want & {"value", "grad v"}:
        mask_9 = (mask_3 | mask_5 | mask_6).any(-2, keepdims=True)
    if call.want & {"value", "grad sample"}:
        mask_10 = (mask_4 | mask_7 | mask_8).any(-2, keepdims=True)
        added_3 = a + arrays.contract(ratio_2, W, -2)
    if call.want & {"value", "grad b"}:
        product_2 = 8.0 * call.slack
    if call.want & {"value", "grad a"}:
        difference = sample - v
    if call.want & {"grad W", "grad sample"}:
        mask_v_3 = np.isnan(v)
        mask_11 = (np.abs(ratio_2) < call.tiny).any(-2, keepdims=True)
    if call.want & {"grad W", "grad a"}:
        mask_a = np.isnan(a)
    if call.want & {"grad W", "grad v"}:
        mask_sample_3 = np.isnan(sample)
        mask_12 = (np.abs(ratio) < call.tiny).any(-2, keepdims=True)
    if call.want & {"grad v", "grad sample"}:
        mask_13 = (np.abs(W) > 256.0).any(-2, keepdims=True)
        mask_14 = np.abs(cotangent) > 256.0
        product_3 = call.tiny * 256.0
        mask_15 = product < np.abs(a)
    if "value" in call.want:
        total = arrays.total(a * sample, -1)
        total_2 = arrays.total(a * v, -1)
        total_3 = arrays.total(arrays.maximum(0.0, added) + arrays.log1p(exp), -2)
        total_4 = arrays.total(arrays.maximum(0.0, added_2) + arrays.log1p(exp_2), -2)
        added_4 = total - total_2 - total_3 + total_4
        chosen = arrays.where(call.full_precision, 4294967296.0, 16777216.0 * call.slack)
        magnitude_4 = np.abs(added_4)
        maximum = arrays.maximum(arrays.maximum(np.abs(total_2), np.abs(total)), total_3)
        maximum_2 = arrays.maximum(maximum, total_4)
        added_5 = arrays.total(np.abs(a * difference), -1) + arrays.total(np.abs(b * (ratio_2 - ratio)), -2)
        total_5 = arrays.total(np.abs(W * (sample * ratio_2 - v * ratio)), -1)
        added_6 = added_5 + arrays.total(np.abs(sample * added_3), -1) + arrays.total(total_5, -2)
        total_6 = arrays.total(np.abs(v * (arrays.contract(-ratio, W, -2) - a)), -1)
        added_7 = added_6 + total_6
        mask_16 = (call.size("n_k") > 12.0) & (call.size("n_j") > 12.0) & (added_7 < np.inf)
        product_4 = product_2 * (magnitude_4 + arrays.where(mask_16, added_7, 0.0))
        mask_17 = mask | mask_2 | mask_9 | mask_10 | (chosen * magnitude_4 < maximum_2) | ~(magnitude_4 < np.inf) | (product_4 < maximum_2)
        results["value"] = arrays.void(added_4, mask_17)
    if "grad W" in call.want:
        product_5 = cotangent * sample
        mask_18 = mask_v_3 | mask_sample | mask_sample_2 | mask_v | mask_a | mask_v_2 | ((np.abs(product_5) > 256.0) & mask_11)
        cleared = arrays.cleared(arrays.void(product_5, mask_18), mask_cotangent)
        mask_19 = (added_2 < -(16.0 * call.slack)) | mask_2 | mask_4 | mask_7 | mask_8
        cleared_2 = arrays.cleared(arrays.void(ratio_2, mask_19), mask_cotangent)
        negated_3 = -(cotangent * v)
        mask_20 = mask_sample | mask_sample_2 | mask_v | mask_sample_3 | mask_a | mask_v_2 | ((np.abs(negated_3) > 256.0) & mask_12)
        cleared_3 = arrays.cleared(arrays.void(negated_3, mask_20), mask_cotangent)
        mask_21 = mask | (added < -(512.0 * call.slack)) | mask_3 | mask_5 | mask_6
        cleared_4 = arrays.cleared(arrays.void(ratio, mask_21), mask_cotangent)
        parts = (arrays.Outer(cleared, cleared_2), arrays.Outer(cleared_3, cleared_4),)
        results["grad W"] = parts
    if "grad a" in call.want:
        checked = arrays.void(cotangent * difference, mask_sample | mask_sample_2 | mask_v | mask_a | mask_v_2)
        results["grad a"] = arrays.cleared(checked, mask_cotangent)
    if "grad b" in call.want:
        difference_2 = dot - dot_2
        product_6 = cotangent * arrays.sign(difference_2)
        maximum_3 = arrays.maximum(added_2, added)
        exp_3 = np.exp(-np.abs(maximum_3))
        maximum_4 = arrays.maximum((maximum_3 > 0.0).astype(call.real), exp_3)
        ratio_3 = maximum_4 / (1.0 + exp_3)
        product_7 = product_6 * ratio_3
        magnitude_5 = np.abs(difference_2)
        negated_4 = -magnitude_5
        expm1 = np.expm1(negated_4)
        product_8 = product_7 * expm1
        minimum = arrays.minimum(added_2, added)
        exp_4 = np.exp(-np.abs(minimum))
        maximum_5 = arrays.maximum((-minimum > 0.0).astype(call.real), exp_4)
        ratio_4 = maximum_5 / (1.0 + exp_4)
        mask_22 = ~((product < magnitude_2) & (difference_2 == 0.0))
        mask_23 = (np.abs(product_6) > 256.0) & (np.abs(ratio_3) < call.tiny)
        mask_24 = mask_22 & (np.abs(expm1) < call.tiny) & (np.abs(product_7) > 256.0)
        mask_25 = (np.abs(ratio_4) < call.tiny) & (np.abs(product_8) > 256.0)
        mask_26 = mask | mask_2 | mask_4 | ~(magnitude_5 < np.inf) | mask_3 | (product_2 * magnitude_5 < magnitude_2) | ((magnitude_5 < call.tiny) & mask_22) | ~(np.abs(negated_4) < np.inf) | mask_23 | mask_24 | mask_25
        cleared_5 = arrays.cleared(arrays.void(product_8 * ratio_4, mask_26), mask_cotangent)
        results["grad b"] = cleared_5
    if "grad v" in call.want:
        added_8 = a + arrays.contract(ratio, W, -2)
        negated_5 = -added_8
        product_9 = cotangent * negated_5
        mask_27 = mask_14 & (np.abs(negated_5) < product_3) & ~(mask_15 & (added_8 == 0.0))
        mask_28 = mask_sample_3 | mask | mask_2 | mask_9 | (mask_13 & mask_12) | mask_27 | ~(np.abs(product_9) < np.inf)
        cleared_6 = arrays.cleared(arrays.void(product_9, mask_28), mask_cotangent)
        results["grad v"] = cleared_6
    if "grad sample" in call.want:
        product_10 = cotangent * added_3
        mask_29 = mask_14 & (np.abs(added_3) < product_3) & ~(mask_15 & (added_3 == 0.0))
        mask_30 = mask_v_3 | mask | mask_2 | mask_10 | (mask_13 & mask_11) | ~(np.abs(product_10) < np.inf) | mask_29
        cleared_7 = arrays.cleared(arrays.void(product_10, mask_30), mask_cotangent)
        results["grad sample"] = cleared_7
    return results


@contrastive_divergence.tries_first(minds_underflow=True)
def _(W: rt.Array, a: rt.Array, b: rt.Array, v: rt.Array, sample: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(v, 0.0)
    arrays.expect_at_most(v, 1.0)
    arrays.expect_at_least(sample, 0.0)
    arrays.expect_at_most(sample, 1.0)
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad sample"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad W", "grad b", "grad v"}:
        dot = arrays.contract(v, W, -1)
        added = b + dot
        magnitude = np.abs(dot)
        arrays.expect_finite(dot)
    if call.want & {"value", "grad W", "grad b", "grad sample"}:
        dot_2 = arrays.contract(sample, W, -1)
        added_2 = b + dot_2
        magnitude_2 = np.abs(dot_2)
        arrays.expect_finite(dot_2)
    if call.want & {"value", "grad W", "grad v"}:
        exp = np.exp(added)
        ratio = exp / (1.0 + exp)
        arrays.expect_at_most(magnitude, 262144.0)
        arrays.expect_finite(exp, sign=1)
    if call.want & {"value", "grad W", "grad sample"}:
        exp_2 = np.exp(added_2)
        ratio_2 = exp_2 / (1.0 + exp_2)
        arrays.expect_at_most(magnitude_2, 262144.0)
        arrays.expect_finite(exp_2, sign=1)
    if call.want & {"grad W", "grad b", "grad v"}:
        arrays.expect_at_least(magnitude, call.tiny)
    if call.want & {"grad W", "grad b", "grad sample"}:
        arrays.expect_at_least(magnitude_2, call.tiny)
    if call.want & {"value", "grad b"}:
        product = 8.0 * call.slack
    if call.want & {"value", "grad a"}:
        difference = sample - v
    if call.want & {"value", "grad sample"}:
        dot_3 = arrays.contract(ratio_2, W, -2)
        added_3 = a + dot_3
    if call.want & {"grad W", "grad sample"}:
        arrays.expect_at_least(v, -np.inf)
        arrays.expect_at_least(exp_2, call.tiny)
    if call.want & {"grad W", "grad v"}:
        arrays.expect_at_least(sample, -np.inf)
        arrays.expect_at_least(exp, call.tiny)
    if call.want & {"grad W", "grad a"}:
        arrays.expect_at_least(a, -np.inf)
    if "value" in call.want:
        total = arrays.total(a * sample, -1)
        total_2 = arrays.total(a * v, -1)
        total_3 = arrays.total(arrays.log1p(exp), -2)
        total_4 = arrays.total(arrays.log1p(exp_2), -2)
        added_4 = total - total_2 - total_3 + total_4
        chosen = arrays.where(call.full_precision, 4294967296.0, 16777216.0 * call.slack)
        magnitude_3 = np.abs(added_4)
        maximum = arrays.maximum(arrays.maximum(np.abs(total_2), np.abs(total)), total_3)
        maximum_2 = arrays.maximum(maximum, total_4)
        added_5 = arrays.total(np.abs(a * difference), -1) + arrays.total(np.abs(b * (ratio_2 - ratio)), -2)
        total_5 = arrays.total(np.abs(W * (sample * ratio_2 - v * ratio)), -1)
        added_6 = added_5 + arrays.total(np.abs(sample * added_3), -1) + arrays.total(total_5, -2)
        total_6 = arrays.total(np.abs(v * (arrays.contract(-ratio, W, -2) - a)), -1)
        added_7 = added_6 + total_6
        mask = (call.size("n_k") > 12.0) & (call.size("n_j") > 12.0) & (added_7 < np.inf)
        product_2 = product * (magnitude_3 + arrays.where(mask, added_7, 0.0))
        mask_2 = (chosen * magnitude_3 < maximum_2) | (product_2 < maximum_2)
        results["value"] = arrays.void(added_4, mask_2)
    if "grad W" in call.want:
        cleared = arrays.cleared(arrays.void(ratio_2, added_2 < -16.0 * call.slack), mask_cotangent)
        outer = arrays.Outer(arrays.cleared(cotangent * sample, mask_cotangent), cleared)
        cleared_2 = arrays.cleared(arrays.void(ratio, added < -512.0 * call.slack), mask_cotangent)
        outer_2 = arrays.Outer(arrays.cleared(-(cotangent * v), mask_cotangent), cleared_2)
        results["grad W"] = (outer, outer_2,)
    if "grad a" in call.want:
        results["grad a"] = arrays.cleared(cotangent * difference, mask_cotangent)
    if "grad b" in call.want:
        difference_2 = dot - dot_2
        exp_3 = np.exp(-arrays.maximum(added_2, added))
        product_3 = cotangent * arrays.sign(difference_2) * (1.0 / (1.0 + exp_3))
        magnitude_4 = np.abs(difference_2)
        exp_4 = np.exp(arrays.minimum(added_2, added))
        product_4 = product_3 * np.expm1(-magnitude_4) * (1.0 / (1.0 + exp_4))
        checked = arrays.void(product_4, product * magnitude_4 < magnitude)
        arrays.expect_at_least(exp_4, call.tiny)
        arrays.expect_at_least(exp_3, call.tiny)
        results["grad b"] = arrays.cleared(checked, mask_cotangent)
    if "grad v" in call.want:
        dot_4 = arrays.contract(ratio, W, -2)
        arrays.expect_at_least(np.abs(dot_4), call.tiny)
        arrays.expect_finite(dot_4)
        results["grad v"] = arrays.cleared(cotangent * -(a + dot_4), mask_cotangent)
    if "grad sample" in call.want:
        arrays.expect_at_least(np.abs(dot_3), call.tiny)
        arrays.expect_finite(dot_3)
        results["grad sample"] = arrays.cleared(cotangent * added_3, mask_cotangent)
    return results
