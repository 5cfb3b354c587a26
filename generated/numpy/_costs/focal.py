# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "focal",
        (
            rt.Argument("output", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("target", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("gamma", domain=rt.Domain(lo=0.0, ends="[)"), default=2.0),
        ),
    ),
    rt.Built("numpy", "costs", "focal"),
)
def focal(output: rt.Array, target: rt.Array, gamma: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """Binary cross-entropy of a probability, with less weight on the examples that are already predicted well.

    Arguments:
        output: shape (...), in [0, 1]
        target: shape (...), in [0, 1]
        gamma: shape (...), in [0, inf), default 2

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    log1p = arrays.log1p(-output)
    exp = np.exp(arrays.weighted(gamma, log1p))
    log_output = np.log(output)
    mask_gamma = gamma < 0.0
    mask_target = target > 1.0
    mask_output = output > 1.0
    mask_output_2 = output < 0.0
    mask_target_2 = target < 0.0
    mask = np.abs(log1p) > 256.0
    mask_2 = np.abs(log_output) > 256.0
    if call.want & {"value", "grad output", "grad target"}:
        power = np.power(output, gamma)
        mask_output_3 = output < 0.5
        difference_output = 1.0 - output
        power_2 = np.power(difference_output, gamma)
        chosen = arrays.where(mask_output_3, exp, power_2)
        magnitude_gamma = np.abs(gamma)
        mask_3 = ~(magnitude_gamma < np.inf)
        mask_output_4 = output == 0.0
        mask_4 = ~mask_output_3
        mask_5 = (difference_output == 0.0) & mask_4
        mask_gamma_2 = gamma == 0.0
        chosen_2 = arrays.where(mask_gamma_2, 0.0, gamma * power_2 / difference_output)
        product = 16777216.0 * call.slack
        mask_6 = np.abs(difference_output * chosen_2) <= product * np.abs(power_2)
        mask_7 = mask_4 & (mask_3 | (call.full_precision & ~mask_6))
    if call.want & {"value", "grad output", "grad gamma"}:
        mask_target_3 = target == 0.0
    if call.want & {"value", "grad output"}:
        difference_target = 1.0 - target
        product_2 = power * difference_target
        product_3 = target * chosen
        mask_8 = np.abs(product_2) < call.tiny
        mask_9 = difference_target == 0.0
        mask_10 = ~(mask_output_4 | mask_9)
        mask_11 = ~(mask_target_3 | mask_5)
        mask_12 = np.abs(product_3) < call.tiny
    if call.want & {"value", "grad target"}:
        mask_gamma_3 = np.isnan(gamma)
    if call.want & {"grad output", "grad target"}:
        mask_13 = ~mask_output_4
        mask_14 = np.abs(power) < call.tiny
        mask_15 = ~mask_5
        mask_16 = np.abs(chosen) < call.tiny
        product_4 = 262144.0 * call.slack
    if call.want & {"grad output", "grad gamma"}:
        product_5 = call.tiny * 256.0
        mask_17 = log_output == 0.0
    if "value" in call.want:
        added = arrays.weighted(product_2, log1p) + arrays.weighted(product_3, log_output)
        mask_18 = mask_gamma | mask_target | mask_output | mask_output_2 | mask_gamma_3 | mask_target_2 | mask_3 | (mask_8 & mask & mask_10) | (mask_2 & mask_11 & mask_12) | mask_7
        results["value"] = arrays.void(-added, mask_18)
    if "grad output" in call.want:
        mask_19 = product_2 == 0.0
        chosen_3 = arrays.where(mask_19, 0.0, product_2 / difference_output)
        mask_20 = product_3 == 0.0
        chosen_4 = arrays.where(mask_20, 0.0, -(product_3 / output))
        product_6 = gamma * target
        product_7 = product_6 * chosen
        weighted = arrays.weighted(product_7, log_output)
        product_8 = gamma * power * difference_target
        weighted_2 = arrays.weighted(product_8, log1p)
        ratio = weighted_2 / output
        difference = weighted / difference_output - ratio
        chosen_5 = arrays.where(mask_gamma_2, 0.0, difference)
        added_2 = chosen_3 + chosen_4 + chosen_5
        mask_21 = (np.abs(difference_output) < 0.00390625) & mask_8 & ~mask_19 & mask_10
        mask_22 = (np.abs(output) < 0.00390625) & mask_11 & ~mask_20 & mask_12
        mask_23 = mask & ~(mask_output_4 | mask_gamma_2 | mask_9) & (np.abs(product_8) < product_5)
        mask_24 = ~(mask_output_4 | mask_gamma_2 | mask_9 | (log1p == 0.0))
        product_9 = call.tiny * 65536.0
        mask_25 = mask_2 & ~(mask_target_3 | mask_gamma_2 | mask_5) & (np.abs(product_7) < product_5)
        mask_26 = ~(mask_target_3 | mask_gamma_2 | mask_17 | mask_5) & (np.abs(weighted) < product_9)
        mask_27 = mask_3 | (mask_13 & (magnitude_gamma > 256.0) & mask_14) | mask_23 | (mask_24 & (np.abs(weighted_2) < product_9)) | ((np.abs(product_6) > 256.0) & mask_15 & mask_16) | mask_25 | mask_26 | mask_7 | (product_4 * np.abs(difference) < np.abs(ratio))
        magnitude = np.abs(added_2)
        maximum = arrays.maximum(arrays.maximum(chosen_3, np.abs(chosen_4)), np.abs(chosen_5))
        mask_28 = mask_gamma | mask_target | mask_output | np.isnan(output) | mask_output_2 | mask_target_2 | mask_3 | (mask_8 & mask_10) | mask_21 | (mask_11 & mask_12) | mask_22 | mask_7 | (~mask_gamma_2 & mask_27) | ~(magnitude < np.inf) | (call.full_precision & (product * magnitude < maximum))
        checked = arrays.void(arrays.weighted(cotangent, added_2), mask_28)
        results["grad output"] = checked
    if "grad target" in call.want:
        weighted_3 = arrays.weighted(power, log1p)
        difference_2 = weighted_3 - arrays.weighted(chosen, log_output)
        mask_29 = mask_gamma | mask_target | mask_output | np.isnan(target) | mask_output_2 | mask_gamma_3 | mask_target_2 | mask_3 | (mask_13 & mask_14 & mask) | (mask_2 & mask_15 & mask_16) | (product_4 * np.abs(difference_2) < np.abs(weighted_3)) | mask_7
        checked_2 = arrays.void(arrays.weighted(cotangent, difference_2), mask_29)
        results["grad target"] = checked_2
    if "grad gamma" in call.want:
        exp_2 = np.exp(arrays.weighted(gamma, log_output))
        product_10 = target * exp_2
        difference_3 = product_10 - exp_2
        product_11 = target * exp
        difference_4 = difference_3 - product_11
        weighted_4 = arrays.weighted(difference_4, log_output)
        weighted_5 = arrays.weighted(weighted_4, log1p)
        chosen_6 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        magnitude_2 = np.abs(difference_4)
        maximum_2 = arrays.maximum(arrays.maximum(exp_2, product_10), product_11)
        product_12 = call.tiny * 1048576.0
        mask_30 = mask_target_3 & (product_12 < np.abs(product_10)) & (difference_3 == 0.0)
        mask_31 = (product_12 < np.abs(difference_3)) & (difference_4 == 0.0)
        mask_32 = mask & (np.abs(weighted_4) < product_5) & ~(mask_17 | mask_30 | mask_31)
        mask_33 = mask_2 & (magnitude_2 < call.tiny) & ~(mask_30 | mask_31)
        mask_34 = mask_gamma | mask_target | mask_output | mask_output_2 | mask_target_2 | (chosen_6 * magnitude_2 < maximum_2) | mask_32 | mask_33 | ~(np.abs(weighted_5) < np.inf)
        checked_3 = arrays.void(arrays.weighted(cotangent, weighted_5), mask_34)
        results["grad gamma"] = checked_3
    return results


@focal.tries_first(minds_underflow=True)
def _(output: rt.Array, target: rt.Array, gamma: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    log1p = arrays.log1p(-output)
    exp = np.exp(gamma * log1p)
    log_output = np.log(output)
    arrays.expect_at_least(gamma, 0.0)
    arrays.expect_at_most(target, 1.0)
    arrays.expect_at_most(output, 1.0)
    arrays.expect_at_least(output, 0.0)
    arrays.expect_at_least(target, 0.0)
    arrays.expect_at_least(exp, call.tiny)
    if call.want & {"value", "grad output", "grad target"}:
        power = np.power(output, gamma)
        mask_output = output < 0.5
        difference_output = 1.0 - output
        power_2 = np.power(difference_output, gamma)
        chosen = arrays.where(mask_output, exp, power_2)
        product = difference_output * (gamma * power_2 / difference_output)
        product_2 = 16777216.0 * call.slack
        mask = call.full_precision & ~mask_output & ~(product <= product_2 * np.abs(power_2))
        arrays.expect_at_least(power, call.tiny)
        arrays.expect_at_least(power_2, call.tiny)
        arrays.expect_finite(gamma, sign=1)
    if call.want & {"value", "grad output"}:
        difference_target = 1.0 - target
        product_3 = power * difference_target
        product_4 = target * chosen
    if call.want & {"value", "grad target"}:
        arrays.expect_at_least(gamma, -np.inf)
    if call.want & {"grad output", "grad target"}:
        product_5 = 262144.0 * call.slack
    if "value" in call.want:
        checked = arrays.void(-(product_3 * log1p + product_4 * log_output), mask)
        results["value"] = checked
    if "grad output" in call.want:
        ratio = product_3 / difference_output
        ratio_2 = product_4 / output
        ratio_3 = gamma * power * difference_target * log1p / output
        difference = gamma * target * chosen * log_output / difference_output - ratio_3
        added = ratio - ratio_2 + difference
        magnitude = np.abs(difference)
        mask_2 = ~(gamma == 0.0) & (mask | (product_5 * magnitude < -ratio_3))
        maximum = arrays.maximum(arrays.maximum(ratio, np.abs(ratio_2)), magnitude)
        mask_3 = call.full_precision & (product_2 * np.abs(added) < maximum)
        checked_2 = arrays.void(arrays.weighted(cotangent, added), mask | mask_2 | mask_3)
        results["grad output"] = checked_2
    if "grad target" in call.want:
        product_6 = power * log1p
        difference_2 = product_6 - chosen * log_output
        checked_3 = arrays.void(arrays.weighted(cotangent, difference_2), mask | (product_5 * np.abs(difference_2) < -product_6))
        arrays.expect_at_least(target, -np.inf)
        results["grad target"] = checked_3
    if "grad gamma" in call.want:
        exp_2 = np.exp(gamma * log_output)
        product_7 = target * exp_2
        product_8 = target * exp
        difference_3 = product_7 - exp_2 - product_8
        weighted = arrays.weighted(cotangent, difference_3 * log_output * log1p)
        chosen_2 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        maximum_2 = arrays.maximum(arrays.maximum(exp_2, product_7), product_8)
        checked_4 = arrays.void(weighted, chosen_2 * np.abs(difference_3) < maximum_2)
        arrays.expect_at_least(exp_2, call.tiny)
        results["grad gamma"] = checked_4
    return results
