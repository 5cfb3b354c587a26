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
    plus_zero_output = np.add(output, 0.0)
    power = np.power(plus_zero_output, gamma)
    negated_output = -output
    log1p = arrays.log1p(negated_output)
    mask_output = output < 0.5
    difference_output = 1.0 - output
    power_2 = np.power(difference_output, gamma)
    chosen = arrays.where(mask_output, np.exp(arrays.weighted(gamma, log1p)), power_2)
    log_output = np.log(output)
    mask_gamma = gamma < 0.0
    mask_target = target > 1.0
    mask_output_2 = output > 1.0
    mask_output_3 = output < 0.0
    mask_target_2 = target < 0.0
    magnitude_gamma = np.abs(gamma)
    mask = ~(magnitude_gamma < np.inf)
    mask_2 = np.abs(log1p) > 256.0
    mask_3 = plus_zero_output == 0.0
    mask_4 = np.abs(log_output) > 256.0
    mask_5 = difference_output == 0.0
    mask_6 = ~mask_output
    mask_7 = mask_5 & mask_6
    product = 16777216.0 * call.slack
    mask_8 = call.full_precision & ~(np.abs(gamma * power_2) <= product * np.abs(power_2))
    mask_9 = mask_6 & (mask | mask_8)
    if call.want & {"value", "grad output", "grad gamma"}:
        difference_target = 1.0 - target
        mask_10 = difference_target == 0.0
        mask_target_3 = target == 0.0
    if call.want & {"value", "grad target", "grad gamma"}:
        mask_gamma_2 = np.isnan(gamma)
    if call.want & {"grad output", "grad target", "grad gamma"}:
        mask_11 = ~mask_3
        mask_12 = np.abs(power) < call.tiny
        mask_13 = ~mask_7
        mask_14 = np.abs(chosen) < call.tiny
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad output"}:
        product_2 = power * difference_target
        product_3 = target * chosen
        mask_15 = ~(mask_10 | mask_3)
        mask_16 = np.abs(product_2) < call.tiny
        mask_17 = ~(mask_target_3 | mask_7)
        mask_18 = np.abs(product_3) < call.tiny
    if call.want & {"grad output", "grad gamma"}:
        product_4 = call.tiny * 256.0
        mask_19 = log1p == 0.0
        mask_20 = log_output == 0.0
    if "value" in call.want:
        added = arrays.weighted(product_2, log1p) + arrays.weighted(product_3, log_output)
        mask_21 = mask_gamma | mask_target | mask_output_2 | mask_output_3 | mask_gamma_2 | mask_target_2 | mask | (mask_2 & mask_15 & mask_16) | (mask_4 & mask_17 & mask_18) | mask_9
        results["value"] = arrays.void(-added, mask_21)
    if "grad output" in call.want:
        mask_22 = ~(negated_output > -1.0)
        mask_23 = mask_22 & (product_2 == 0.0)
        mask_24 = ~mask_23
        mask_25 = ~(output > 0.0)
        mask_26 = mask_25 & (product_3 == 0.0)
        mask_27 = ~mask_26
        mask_28 = mask_24 & mask_27
        product_5 = gamma * power * difference_target
        product_6 = product_5 * difference_output
        weighted = arrays.weighted(product_6, log1p)
        product_7 = output * power * difference_target
        difference = weighted - product_7
        product_8 = target * difference_output * chosen
        added_2 = difference + product_8
        product_9 = gamma * output * target
        product_10 = product_9 * chosen
        weighted_2 = arrays.weighted(product_10, log_output)
        difference_2 = added_2 - weighted_2
        product_11 = plus_zero_output * difference_output
        chosen_2 = arrays.where(mask_23, 0.0, product_2 / difference_output)
        weighted_3 = arrays.weighted(product_5, log1p)
        ratio = weighted_3 / plus_zero_output
        product_12 = gamma * target
        product_13 = product_12 * chosen
        weighted_4 = arrays.weighted(product_13, log_output)
        ratio_2 = weighted_4 / difference_output
        chosen_3 = arrays.where(mask_26, 0.0, -(product_3 / plus_zero_output))
        added_3 = chosen_2 - ratio + ratio_2 + chosen_3
        chosen_4 = arrays.where(mask_28, -(difference_2 / product_11), added_3)
        mask_29 = mask_22 & (mask | (mask_15 & mask_16))
        mask_30 = mask_25 & ((mask_17 & mask_18) | mask_9)
        mask_31 = (mask_24 | mask_29) & (mask_29 | mask_30) & (mask_27 | mask_30)
        mask_gamma_3 = gamma == 0.0
        mask_32 = mask_2 & ~(mask_gamma_3 | mask_10 | mask_3) & (np.abs(product_5) < product_4)
        product_14 = call.tiny * 65536.0
        mask_33 = ~(mask_gamma_3 | mask_10 | mask_3 | mask_19) & (np.abs(weighted_3) < product_14)
        mask_34 = (np.abs(difference_output) < 0.00390625) & mask_15 & mask_16
        mask_35 = mask_4 & ~(mask_target_3 | mask_gamma_3 | mask_7) & (np.abs(product_13) < product_4)
        mask_36 = ~(mask_target_3 | mask_gamma_3 | mask_20 | mask_7) & (np.abs(weighted_4) < product_14)
        mask_37 = (np.abs(plus_zero_output) < 0.00390625) & mask_17 & mask_18
        maximum = arrays.maximum(arrays.maximum(np.abs(ratio), chosen_2), np.abs(ratio_2))
        mask_38 = product * np.abs(added_3) < arrays.maximum(maximum, np.abs(chosen_3))
        mask_39 = mask_32 | mask_29 | mask_33 | (mask_24 & (mask | mask_34)) | ((np.abs(product_12) > 256.0) & mask_13 & mask_14) | mask_35 | mask_36 | (mask_27 & (mask_37 | mask_9)) | mask_30 | (call.full_precision & mask_38)
        mask_40 = mask_2 & ~(mask_gamma_3 | mask_5 | mask_10 | mask_3) & (np.abs(product_6) < product_4)
        mask_output_4 = output == 0.0
        mask_41 = mask_4 & ~(mask_target_3 | mask_output_4 | mask_gamma_3 | mask_7) & (np.abs(product_10) < product_4)
        magnitude = np.abs(difference_2)
        magnitude_2 = np.abs(weighted)
        maximum_2 = arrays.maximum(arrays.maximum(product_7, magnitude_2), product_8)
        mask_42 = product * magnitude < arrays.maximum(maximum_2, np.abs(weighted_2))
        product_15 = call.tiny * 1048576.0
        mask_43 = mask_target_3 | mask_output_4 | mask_gamma_3 | mask_20 | mask_7
        mask_44 = (mask_output_4 | mask_10 | mask_3) & (mask_gamma_3 | mask_5 | mask_10 | mask_3 | mask_19)
        mask_45 = mask_44 | ((product_15 < magnitude_2) & (difference == 0.0))
        mask_46 = ((product_15 < np.abs(difference)) & (added_2 == 0.0)) | ((mask_target_3 | mask_5 | mask_7) & mask_45)
        mask_47 = ((product_15 < np.abs(added_2)) & (difference_2 == 0.0)) | (mask_43 & mask_46)
        mask_48 = (~(mask_5 | mask_3) & (np.abs(product_11) < call.tiny)) | mask_40 | ((np.abs(product_9) > 256.0) & mask_13 & mask_14) | mask_41 | (call.full_precision & mask_42) | ((magnitude < product_14) & ~mask_47)
        mask_49 = mask_gamma | mask_target | mask_output_2 | mask_output_3 | mask_target_2 | mask | ((magnitude_gamma > 256.0) & mask_11 & mask_12) | mask_9 | mask_31 | ~(np.abs(chosen_4) < np.inf) | (~mask_28 & mask_39) | (mask_24 & mask_27 & mask_48)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_4, mask_49), mask_cotangent)
        results["grad output"] = cleared
    if "grad target" in call.want:
        weighted_5 = arrays.weighted(power, log1p)
        difference_3 = weighted_5 - arrays.weighted(chosen, log_output)
        mask_50 = 262144.0 * call.slack * np.abs(difference_3) < np.abs(weighted_5)
        mask_51 = mask_gamma | mask_target | mask_output_2 | np.isnan(target) | mask_output_3 | mask_gamma_2 | mask_target_2 | mask | (mask_11 & mask_2 & mask_12) | (mask_4 & mask_13 & mask_14) | mask_9 | mask_50
        cleared_2 = arrays.cleared(arrays.void(cotangent * difference_3, mask_51), mask_cotangent)
        results["grad target"] = cleared_2
    if "grad gamma" in call.want:
        product_16 = difference_target * arrays.weighted(power, log_output)
        product_17 = target * arrays.weighted(chosen, log1p)
        added_4 = arrays.weighted(product_16, log1p) + arrays.weighted(product_17, log_output)
        mask_52 = mask_2 & ~(mask_20 | mask_10 | mask_3) & (np.abs(product_16) < product_4)
        mask_53 = mask_4 & ~(mask_target_3 | mask_19 | mask_7) & (np.abs(product_17) < product_4)
        mask_54 = mask_gamma | mask_target | mask_output_2 | mask_output_3 | mask_gamma_2 | mask_target_2 | mask | (mask_11 & mask_4 & mask_12) | mask_52 | (mask_2 & mask_13 & mask_14) | mask_9 | mask_53
        cleared_3 = arrays.cleared(arrays.void(cotangent * -added_4, mask_54), mask_cotangent)
        results["grad gamma"] = cleared_3
    return results


@focal.tries_first(minds_underflow=True)
def _(output: rt.Array, target: rt.Array, gamma: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    power = np.power(output, gamma)
    negated_output = -output
    log1p = arrays.log1p(negated_output)
    mask_output = output < 0.5
    exp = np.exp(gamma * log1p)
    difference_output = 1.0 - output
    power_2 = np.power(difference_output, gamma)
    chosen = arrays.where(mask_output, exp, power_2)
    log_output = np.log(output)
    mask = ~mask_output
    product = 16777216.0 * call.slack
    mask_2 = ~(gamma * power_2 <= product * np.abs(power_2))
    mask_3 = call.full_precision & mask & mask_2
    arrays.expect_at_least(gamma, 0.0)
    arrays.expect_at_most(target, 1.0)
    arrays.expect_at_most(output, 1.0)
    arrays.expect_at_least(output, 0.0)
    arrays.expect_at_least(target, 0.0)
    arrays.expect_at_least(power, call.tiny)
    arrays.expect_at_least(power_2, call.tiny)
    arrays.expect_finite(gamma, sign=1)
    arrays.expect_at_least(exp, call.tiny)
    if call.want & {"value", "grad output", "grad gamma"}:
        difference_target = 1.0 - target
    if call.want & {"value", "grad target", "grad gamma"}:
        arrays.expect_at_least(gamma, -np.inf)
    if call.want & {"grad output", "grad target", "grad gamma"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad output"}:
        product_2 = power * difference_target
        product_3 = target * chosen
    if "value" in call.want:
        checked = arrays.void(-(product_2 * log1p + product_3 * log_output), mask_3)
        results["value"] = checked
    if "grad output" in call.want:
        mask_4 = ~(~(negated_output > -1.0) & (product_2 == 0.0))
        mask_5 = ~(output > 0.0)
        mask_6 = ~(mask_5 & (product_3 == 0.0))
        mask_7 = mask_4 & mask_6
        product_4 = gamma * power * difference_target
        product_5 = product_4 * difference_output * log1p
        product_6 = output * power * difference_target
        product_7 = target * difference_output * chosen
        product_8 = gamma * output * target * chosen * log_output
        difference = product_5 - product_6 + product_7 - product_8
        ratio = product_2 / difference_output
        ratio_2 = product_4 * log1p / output
        ratio_3 = gamma * target * chosen * log_output / difference_output
        ratio_4 = product_3 / output
        difference_2 = ratio - ratio_2 + ratio_3 - ratio_4
        chosen_2 = arrays.where(mask_7, -(difference / (output * difference_output)), difference_2)
        maximum = arrays.maximum(arrays.maximum(product_6, np.abs(product_5)), product_7)
        mask_8 = product * np.abs(difference) < arrays.maximum(maximum, np.abs(product_8))
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(ratio_2), ratio), np.abs(ratio_3))
        mask_9 = product * np.abs(difference_2) < arrays.maximum(maximum_2, np.abs(ratio_4))
        mask_10 = (call.full_precision & mask_5 & mask & mask_2) | (call.full_precision & mask & mask_2 & mask_6) | (call.full_precision & mask_9)
        mask_11 = (call.full_precision & mask_5 & mask & mask_4 & mask_2) | mask_3 | (call.full_precision & mask_4 & mask_6 & mask_8) | (~mask_7 & mask_10)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_2, mask_11), mask_cotangent)
        results["grad output"] = cleared
    if "grad target" in call.want:
        product_9 = power * log1p
        difference_3 = product_9 - chosen * log_output
        mask_12 = 262144.0 * call.slack * np.abs(difference_3) < -product_9
        cleared_2 = arrays.cleared(arrays.void(cotangent * difference_3, mask_3 | mask_12), mask_cotangent)
        arrays.expect_at_least(target, -np.inf)
        results["grad target"] = cleared_2
    if "grad gamma" in call.want:
        added = difference_target * (power * log_output) * log1p + target * (chosen * log1p) * log_output
        cleared_3 = arrays.cleared(arrays.void(cotangent * -added, mask_3), mask_cotangent)
        results["grad gamma"] = cleared_3
    return results
