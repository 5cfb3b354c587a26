# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "binary_crossentropy",
        (
            rt.Argument("output", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("target", domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
    ),
    rt.Built("numpy", "costs", "binary_crossentropy"),
)
def binary_crossentropy(output: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The cross-entropy between a binary target and the probability predicted for it.

    Arguments:
        output: shape (...), in [0, 1]
        target: shape (...), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    negated_output = -output
    mask_target = target > 1.0
    mask_output = output > 1.0
    mask_output_2 = output < 0.0
    mask_target_2 = target < 0.0
    if call.want & {"value", "grad target"}:
        log_output = np.log(output)
        log1p = arrays.log1p(negated_output)
    if call.want & {"value", "grad output"}:
        difference_target = 1.0 - target
    if call.want & {"grad output", "grad target"}:
        mask_target_3 = np.isnan(target)
        product = 16777216.0 * call.slack
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        added = arrays.weighted(target, log_output) + arrays.weighted(difference_target, log1p)
        mask = mask_target | mask_output | mask_output_2 | mask_target_2
        results["value"] = arrays.void(-added, mask)
    if "grad output" in call.want:
        mask_2 = (target == 0.0) & ~(output > 0.0)
        mask_3 = ~mask_2
        mask_4 = (difference_target == 0.0) & ~(negated_output > -1.0)
        mask_5 = ~mask_4
        mask_6 = mask_3 & mask_5
        plus_zero_output = np.add(output, 0.0)
        difference_output = 1.0 - output
        negated = -difference_output
        product_2 = plus_zero_output * negated
        chosen = arrays.where(mask_2, 0.0, -(target / plus_zero_output))
        chosen_2 = arrays.where(mask_4, 0.0, -((target - 1.0) / difference_output))
        added_2 = chosen + chosen_2
        chosen_3 = arrays.where(mask_6, -((output - target) / product_2), added_2)
        mask_7 = mask_3 & (np.abs(product_2) < call.tiny) & ~((plus_zero_output == 0.0) | (negated == 0.0)) & mask_5
        mask_8 = call.full_precision & ~mask_6 & (product * np.abs(added_2) < np.abs(chosen))
        mask_9 = mask_target | mask_output | mask_target_3 | np.isnan(output) | mask_output_2 | mask_target_2 | mask_7 | ~(np.abs(chosen_3) < np.inf) | mask_8
        cleared = arrays.cleared(arrays.void(cotangent * chosen_3, mask_9), mask_cotangent)
        results["grad output"] = cleared
    if "grad target" in call.want:
        difference_output_2 = output - 0.5
        mask_10 = np.abs(difference_output_2) < 0.25
        square = np.square(difference_output_2)
        polynomial = arrays.polynomial(square, (
                    (
                        -4.000000004972316,
                        -5.333325677451227,
                        -12.80191349130962,
                        -36.393705708643786,
                        -121.51560931816482,
                        -204.7438437244729,
                        -2922.4666449681913,
                    ),
                    (
                        -4.0,
                        -5.333333333333489,
                        -12.799999999839454,
                        -36.57142863638347,
                        -113.77776409463388,
                        -372.36535810913875,
                        -1260.1678592871856,
                        -4376.73674511934,
                        -15129.076191179804,
                        -62895.67092155845,
                        -58797.609717023624,
                        -2452095.7581496546,
                        10369200.59655039,
                        -60592499.48510172,
                    ),
                ))
        difference = log1p - log_output
        chosen_4 = arrays.where(mask_10, difference_output_2 * polynomial, difference)
        mask_11 = ~(difference_output_2 == 0.0) & mask_10 & (np.abs(square) < call.tiny)
        mask_12 = call.full_precision & ~mask_10 & (product * np.abs(difference) < np.abs(log_output))
        mask_13 = mask_target | mask_output | mask_target_3 | mask_output_2 | mask_target_2 | mask_11 | mask_12
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_4, mask_13), mask_cotangent)
        results["grad target"] = cleared_2
    return results


@binary_crossentropy.tries_first(minds_underflow=True)
def _(output: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    negated_output = -output
    arrays.expect_at_most(target, 1.0)
    arrays.expect_at_most(output, 1.0)
    arrays.expect_at_least(output, 0.0)
    arrays.expect_at_least(target, 0.0)
    if call.want & {"value", "grad target"}:
        log_output = np.log(output)
        log1p = arrays.log1p(negated_output)
    if call.want & {"value", "grad output"}:
        difference_target = 1.0 - target
    if call.want & {"grad output", "grad target"}:
        product = 16777216.0 * call.slack
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        results["value"] = -(target * log_output + difference_target * log1p)
    if "grad output" in call.want:
        mask = (difference_target == 0.0) & ~(negated_output > -1.0)
        mask_2 = ~((target == 0.0) & ~(output > 0.0)) & ~mask
        difference_output = 1.0 - output
        chosen = arrays.where(mask, 0.0, -((target - 1.0) / difference_output))
        ratio = target / output
        difference = chosen - ratio
        chosen_2 = arrays.where(mask_2, -((output - target) / (output * -difference_output)), difference)
        mask_3 = call.full_precision & ~mask_2 & (product * np.abs(difference) < ratio)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_2, mask_3), mask_cotangent)
        results["grad output"] = cleared
    if "grad target" in call.want:
        difference_output_2 = output - 0.5
        mask_4 = np.abs(difference_output_2) < 0.25
        polynomial = arrays.polynomial(np.square(difference_output_2), (
                    (
                        -4.000000004972316,
                        -5.333325677451227,
                        -12.80191349130962,
                        -36.393705708643786,
                        -121.51560931816482,
                        -204.7438437244729,
                        -2922.4666449681913,
                    ),
                    (
                        -4.0,
                        -5.333333333333489,
                        -12.799999999839454,
                        -36.57142863638347,
                        -113.77776409463388,
                        -372.36535810913875,
                        -1260.1678592871856,
                        -4376.73674511934,
                        -15129.076191179804,
                        -62895.67092155845,
                        -58797.609717023624,
                        -2452095.7581496546,
                        10369200.59655039,
                        -60592499.48510172,
                    ),
                ))
        difference_2 = log1p - log_output
        chosen_3 = arrays.where(mask_4, difference_output_2 * polynomial, difference_2)
        mask_5 = call.full_precision & ~mask_4 & (product * np.abs(difference_2) < -log_output)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_3, mask_5), mask_cotangent)
        arrays.expect_at_least(target, -np.inf)
        results["grad target"] = cleared_2
    return results
