# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "sigmoid_focal",
        (
            rt.Argument("x"),
            rt.Argument("target", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("gamma", domain=rt.Domain(lo=0.0, ends="[)"), default=2.0),
        ),
    ),
    rt.Built("numpy", "costs", "sigmoid_focal"),
)
def sigmoid_focal(x: rt.Array, target: rt.Array, gamma: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The focal cost of a score, which is the log-odds of the prediction.

    Arguments:
        x: shape (...), in [-inf, inf]
        target: shape (...), in [0, 1]
        gamma: shape (...), in [0, inf), default 2

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    exp = np.exp(-np.abs(x))
    log1p = arrays.log1p(exp)
    maximum_x = arrays.maximum(0.0, x)
    added = maximum_x + log1p
    negated = -arrays.weighted(gamma, added)
    exp_2 = np.exp(negated)
    mask_gamma = gamma < 0.0
    mask_target = target > 1.0
    mask_target_2 = target < 0.0
    mask = np.abs(gamma) > 256.0
    magnitude = np.abs(added)
    mask_2 = magnitude < call.tiny
    product = call.tiny * 1048576.0
    mask_3 = (product < np.abs(maximum_x)) & (added == 0.0)
    mask_4 = ~mask_3
    mask_5 = mask & mask_2 & mask_4
    product_2 = call.tiny * 256.0
    if call.want & {"value", "grad x", "grad gamma"}:
        negated_x = -x
        maximum = arrays.maximum(0.0, negated_x)
        added_2 = maximum + log1p
        exp_3 = np.exp(-arrays.weighted(gamma, added_2))
        magnitude_2 = np.abs(added_2)
        mask_6 = magnitude_2 < call.tiny
        mask_7 = (product < np.abs(maximum)) & (added_2 == 0.0)
        mask_8 = ~mask_7
        mask_9 = mask & mask_6 & mask_8
    if call.want & {"value", "grad x", "grad target"}:
        mask_10 = np.abs(exp_2) < product_2
    if call.want & {"grad x", "grad target", "grad gamma"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad x"}:
        weighted = arrays.weighted(target, added_2)
        difference_target = 1.0 - target
        weighted_2 = arrays.weighted(difference_target, added)
        magnitude_3 = np.abs(weighted)
        mask_11 = magnitude_3 > 256.0
        magnitude_4 = np.abs(weighted_2)
        mask_12 = np.abs(exp_3) < product_2
    if call.want & {"grad x", "grad target"}:
        mask_gamma_2 = gamma == 0.0
        product_3 = 16.0 * call.slack
    if call.want & {"grad x", "grad gamma"}:
        mask_target_3 = target == 0.0
    if call.want & {"grad target", "grad gamma"}:
        mask_13 = magnitude > 256.0
    if "value" in call.want:
        mask_14 = mask_gamma | mask_target | mask_target_2 | mask_5 | mask_9 | (mask_11 & mask_10) | ((magnitude_4 > 256.0) & mask_12)
        checked = arrays.void(weighted * exp_2 + weighted_2 * exp_3, mask_14)
        results["value"] = checked
    if "grad x" in call.want:
        product_4 = gamma * weighted_2
        added_3 = 1.0 + exp
        ratio = arrays.maximum(exp, (negated_x > 0.0).astype(call.real)) / added_3
        product_5 = product_4 * ratio
        product_6 = product_5 * exp_3
        product_7 = target * ratio * exp_2
        ratio_2 = arrays.maximum((x > 0.0).astype(call.real), exp) / added_3
        product_8 = gamma * ratio_2
        product_9 = product_8 * weighted
        product_10 = product_9 * exp_2
        product_11 = difference_target * ratio_2 * exp_3
        added_4 = product_6 - product_7 - product_10 + product_11
        magnitude_5 = np.abs(product_8)
        mask_15 = mask & (magnitude_4 < call.tiny) & ~((difference_target == 0.0) | mask_3)
        mask_16 = (np.abs(ratio) < call.tiny) & (np.abs(product_4) > 256.0)
        mask_17 = (magnitude_3 < call.tiny) & (magnitude_5 > 256.0) & ~(mask_target_3 | mask_7)
        magnitude_6 = np.abs(added_4)
        maximum_2 = arrays.maximum(arrays.maximum(product_7, product_10), product_6)
        mask_18 = product_3 * magnitude_6 < arrays.maximum(maximum_2, product_11)
        mask_19 = mask_gamma | mask_target | mask_target_2 | mask_5 | mask_9 | (mask & (np.abs(ratio_2) < call.tiny)) | (~mask_gamma_2 & mask_11 & (magnitude_5 < product_2)) | mask_15 | mask_16 | mask_17 | ((np.abs(product_9) > 256.0) & mask_10) | (mask_12 & (np.abs(product_5) > 256.0)) | ~(magnitude_6 < np.inf) | mask_18
        cleared = arrays.cleared(arrays.void(cotangent * added_4, mask_19), mask_cotangent)
        results["grad x"] = cleared
    if "grad target" in call.want:
        product_12 = gamma * x
        expm1 = np.expm1(product_12)
        product_13 = added * expm1
        added_5 = x + product_13
        negated_2 = -(added_5 * exp_2)
        magnitude_7 = np.abs(expm1)
        mask_20 = ~((x == 0.0) | mask_gamma_2) & (magnitude_7 < call.tiny) & mask_13
        magnitude_8 = np.abs(added_5)
        mask_21 = mask_gamma | mask_target | np.isnan(target) | mask_target_2 | (8.0 * call.slack < product_12) | mask_20 | mask_5 | (product_3 < np.abs(negated)) | ((magnitude_7 > 256.0) & mask_2 & mask_4) | (262144.0 * call.slack * magnitude_8 < np.abs(product_13)) | ((magnitude_8 > 256.0) & mask_10) | ~(np.abs(negated_2) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * negated_2, mask_21), mask_cotangent)
        results["grad target"] = cleared_2
    if "grad gamma" in call.want:
        product_14 = added * added_2
        product_15 = target * exp_2
        added_6 = product_15 + exp_3
        product_16 = target * exp_3
        difference = added_6 - product_16
        negated_3 = -(product_14 * difference)
        chosen = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        magnitude_9 = np.abs(difference)
        maximum_3 = arrays.maximum(arrays.maximum(product_15, exp_3), product_16)
        mask_22 = mask_target_3 & (added_6 == 0.0) & (product < np.abs(product_15))
        mask_23 = mask_22 | ((product < np.abs(added_6)) & (difference == 0.0))
        mask_24 = (np.abs(product_14) > 256.0) & (magnitude_9 < product_2) & ~mask_23
        mask_25 = mask_gamma | mask_target | mask_target_2 | mask_5 | (mask_2 & (magnitude_2 > 256.0) & mask_4) | mask_9 | (mask_6 & mask_13 & mask_8) | (chosen * magnitude_9 < maximum_3) | mask_24 | ~(np.abs(negated_3) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * negated_3, mask_25), mask_cotangent)
        results["grad gamma"] = cleared_3
    return results


@sigmoid_focal.tries_first(minds_underflow=True)
def _(x: rt.Array, target: rt.Array, gamma: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    exp = np.exp(-np.abs(x))
    log1p = arrays.log1p(exp)
    added = arrays.maximum(0.0, x) + log1p
    product = gamma * added
    exp_2 = np.exp(-product)
    arrays.expect_at_least(gamma, 0.0)
    arrays.expect_at_most(target, 1.0)
    arrays.expect_at_least(target, 0.0)
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_at_least(exp_2, call.tiny)
    if call.want & {"value", "grad x", "grad gamma"}:
        added_2 = arrays.maximum(0.0, -x) + log1p
        exp_3 = np.exp(-(gamma * added_2))
        arrays.expect_at_least(exp_3, call.tiny)
    if call.want & {"grad x", "grad target", "grad gamma"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad x"}:
        product_2 = target * added_2
        difference_target = 1.0 - target
        product_3 = difference_target * added
    if call.want & {"grad x", "grad target"}:
        product_4 = 16.0 * call.slack
    if "value" in call.want:
        results["value"] = product_2 * exp_2 + product_3 * exp_3
    if "grad x" in call.want:
        added_3 = 1.0 + exp
        ratio = arrays.maximum(exp, (x < 0.0).astype(call.real)) / added_3
        product_5 = gamma * product_3 * ratio * exp_3
        product_6 = target * ratio * exp_2
        ratio_2 = arrays.maximum((x > 0.0).astype(call.real), exp) / added_3
        product_7 = gamma * ratio_2 * product_2 * exp_2
        product_8 = difference_target * ratio_2 * exp_3
        added_4 = product_5 - product_6 - product_7 + product_8
        maximum = arrays.maximum(arrays.maximum(product_6, product_7), product_5)
        mask = product_4 * np.abs(added_4) < arrays.maximum(maximum, product_8)
        cleared = arrays.cleared(arrays.void(cotangent * added_4, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad target" in call.want:
        product_9 = gamma * x
        expm1 = np.expm1(product_9)
        product_10 = added * expm1
        added_5 = x + product_10
        mask_2 = 262144.0 * call.slack * np.abs(added_5) < np.abs(product_10)
        mask_3 = (8.0 * call.slack < product_9) | (product_4 < product) | mask_2
        cleared_2 = arrays.cleared(arrays.void(cotangent * -(added_5 * exp_2), mask_3), mask_cotangent)
        arrays.expect_at_least(target, -np.inf)
        arrays.expect_finite(expm1)
        results["grad target"] = cleared_2
    if "grad gamma" in call.want:
        product_11 = target * exp_2
        product_12 = target * exp_3
        difference = product_11 + exp_3 - product_12
        chosen = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        maximum_2 = arrays.maximum(arrays.maximum(product_11, exp_3), product_12)
        checked = arrays.void(cotangent * -(added * added_2 * difference), chosen * np.abs(difference) < maximum_2)
        results["grad gamma"] = arrays.cleared(checked, mask_cotangent)
    return results
