# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "huber",
        (
            rt.Argument("output"),
            rt.Argument("target"),
            rt.Argument("delta", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
    ),
    rt.Built("numpy", "costs", "huber"),
)
def huber(output: rt.Array, target: rt.Array, delta: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """Half the squared error up to an error of delta, and a straight line beyond.

    Arguments:
        output: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]
        delta: shape (...), in (0, inf), default 1

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    difference = output - target
    magnitude = np.abs(difference)
    mask = magnitude <= delta
    product = 0.5 * np.square(difference)
    product_delta = 0.5 * delta
    difference_2 = magnitude - product_delta
    product_2 = delta * difference_2
    mask_delta = delta < 0.0
    mask_2 = np.isnan(magnitude)
    mask_3 = ~mask
    if call.want & {"grad output", "grad target", "grad delta"}:
        mask_4 = magnitude == delta
        added = product + np.abs(product_2)
        mask_5 = added < np.inf
        difference_3 = product_2 - product
        mask_6 = np.abs(difference_3) <= 3.814697265625e-06 * added
        mask_7 = mask_4 & np.isnan(difference_3)
        difference_4 = magnitude - delta
        magnitude_2 = np.abs(difference_4)
        chosen = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        mask_8 = ~(magnitude <= magnitude_2 / (4.0 * chosen))
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad delta"}:
        product_3 = 16777216.0 * call.slack
        magnitude_3 = np.abs(difference_2)
        mask_9 = call.full_precision & (product_3 * magnitude_3 < magnitude)
    if call.want & {"grad output", "grad target"}:
        sign = arrays.sign(difference)
        product_4 = 0.5 * difference
        mask_10 = difference == 0.0
        added_2 = product_4 + arrays.where(mask_10, 0.0, product_delta * sign)
        mask_11 = ~mask_10
        mask_12 = mask_11 & mask_3
        mask_13 = mask | mask_12
        chosen_2 = arrays.where(mask, difference, 0.0)
        added_3 = chosen_2 + arrays.where(mask_12, delta * sign, 0.0)
        mask_output = np.isnan(output)
        mask_delta_2 = np.isnan(delta)
        mask_target = np.isnan(target)
        mask_14 = target == output
        mask_15 = mask_14 & mask_4
        product_5 = 262144.0 * call.slack
        magnitude_4 = np.abs(product_4)
        mask_16 = mask_2 & mask_11
        mask_17 = (mask_2 | mask_3) & (mask_2 | mask_16) & (mask_16 | ~mask_12)
        magnitude_5 = np.abs(chosen_2)
    if "value" in call.want:
        chosen_3 = arrays.where(mask, product, product_2)
        mask_18 = (difference_2 == 0.0) & (call.tiny * 1048576.0 < np.abs(magnitude))
        mask_19 = (np.abs(delta) > 256.0) & (magnitude_3 < call.tiny) & ~(((delta == 0.0) & (magnitude == 0.0)) | mask_18)
        mask_20 = mask_delta | mask_2 | ~(np.abs(chosen_3) < np.inf) | (mask_3 & (mask_9 | mask_19))
        results["value"] = arrays.void(chosen_3, mask_20)
    if "grad output" in call.want:
        mask_21 = ~(sign == 0.0)
        mask_22 = mask_4 & mask_21 & mask_5 & mask_6
        chosen_4 = arrays.where(mask_22, added_2, arrays.where(mask_13, added_3, 0.0))
        mask_23 = mask_4 & mask_21 & mask_5 & (product_5 * np.abs(added_2) < magnitude_4) & mask_6
        mask_24 = mask_2 | mask_16 | (product_5 * np.abs(added_3) < magnitude_5)
        mask_25 = mask_delta | mask_output | mask_delta_2 | mask_target | mask_15 | (mask_14 & mask_4 & mask_21) | mask_7 | mask_23 | (mask_4 & mask_21 & mask_5 & mask_8 & mask_6) | ~(np.abs(chosen_4) < np.inf) | (~mask_22 & (mask_17 | (mask_13 & mask_24)))
        cleared = arrays.cleared(arrays.void(cotangent * chosen_4, mask_25), mask_cotangent)
        results["grad output"] = cleared
    if "grad target" in call.want:
        mask_26 = ~(-sign == 0.0)
        mask_27 = mask_4 & mask_26 & mask_5 & mask_6
        negated = -added_2
        negated_2 = -added_3
        chosen_5 = arrays.where(mask_27, negated, arrays.where(mask_13, negated_2, 0.0))
        mask_28 = mask_4 & mask_26 & mask_5 & mask_6 & (product_5 * np.abs(negated) < magnitude_4)
        mask_29 = mask_2 | mask_16 | (product_5 * np.abs(negated_2) < magnitude_5)
        mask_30 = mask_delta | mask_output | mask_delta_2 | mask_target | mask_15 | (mask_14 & mask_4 & mask_26) | mask_7 | (mask_4 & mask_26 & mask_5 & mask_8 & mask_6) | mask_28 | ~(np.abs(chosen_5) < np.inf) | (~mask_27 & (mask_17 | (mask_13 & mask_29)))
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_5, mask_30), mask_cotangent)
        results["grad target"] = cleared_2
    if "grad delta" in call.want:
        mask_31 = mask_4 & mask_5 & mask_6
        product_6 = 0.5 * difference_2
        difference_5 = product_6 - 0.25 * delta
        chosen_6 = arrays.where(mask_31, difference_5, arrays.where(mask, 0.0, difference_4))
        mask_32 = call.full_precision & mask_3 & (product_3 * magnitude_2 < magnitude)
        mask_33 = call.full_precision & (product_3 * np.abs(difference_5) < np.abs(product_6))
        mask_34 = mask_delta | mask_7 | (mask_4 & mask_5 & mask_8 & mask_6) | ((mask_2 | mask_32 | mask_8) & ~mask_31) | (mask_4 & mask_5 & mask_6 & (mask_9 | mask_33)) | ~(np.abs(chosen_6) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_6, mask_34), mask_cotangent)
        results["grad delta"] = cleared_3
    return results


@huber.tries_first(minds_underflow=True)
def _(output: rt.Array, target: rt.Array, delta: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = output - target
    magnitude = np.abs(difference)
    mask = magnitude <= delta
    arrays.expect_at_least(delta, 0.0)
    if call.want & {"grad output", "grad target", "grad delta"}:
        mask_cotangent = cotangent == 0.0
        arrays.never(magnitude == delta)
    if call.want & {"value", "grad delta"}:
        mask_2 = ~mask
        product = 16777216.0 * call.slack
    if call.want & {"grad output", "grad target"}:
        chosen = arrays.where(mask, difference, delta * arrays.sign(difference))
    if "value" in call.want:
        difference_2 = magnitude - 0.5 * delta
        chosen_2 = arrays.where(mask, 0.5 * np.square(difference), delta * difference_2)
        mask_3 = call.full_precision & mask_2 & (product * np.abs(difference_2) < magnitude)
        results["value"] = arrays.void(chosen_2, mask_3)
    if "grad output" in call.want:
        results["grad output"] = arrays.cleared(cotangent * chosen, mask_cotangent)
    if "grad target" in call.want:
        results["grad target"] = arrays.cleared(cotangent * -chosen, mask_cotangent)
    if "grad delta" in call.want:
        difference_3 = magnitude - delta
        magnitude_2 = np.abs(difference_3)
        mask_4 = call.full_precision & mask_2 & (product * magnitude_2 < magnitude)
        chosen_3 = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        checked = arrays.void(cotangent * arrays.where(mask, 0.0, difference_3), mask_4 | ~(magnitude <= magnitude_2 / (4.0 * chosen_3)))
        results["grad delta"] = arrays.cleared(checked, mask_cotangent)
    return results
