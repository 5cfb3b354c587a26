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
    difference_2 = magnitude - 0.5 * delta
    product_2 = delta * difference_2
    mask_delta = delta < 0.0
    mask_2 = ~mask
    if call.want & {"grad output", "grad target", "grad delta"}:
        mask_3 = ~(magnitude < delta)
        magnitude_2 = np.abs(product_2)
        mask_4 = magnitude_2 < np.inf
        mask_5 = np.abs(product - product_2) <= 3.814697265625e-06 * magnitude_2
        mask_6 = mask & mask_3 & mask_4 & mask_5
        mask_7 = mask_2 | mask_6
        chosen = arrays.where(mask_6, call.real(0.5), call.real(1.0))
        mask_output = np.isnan(output)
        mask_delta_2 = np.isnan(delta)
        mask_target = np.isnan(target)
    if call.want & {"value", "grad delta"}:
        product_3 = 16777216.0 * call.slack
        magnitude_delta = np.abs(delta)
    if call.want & {"grad output", "grad target"}:
        mask_8 = ~(difference == 0.0) & mask_7
        mask_9 = mask | mask_8
        chosen_2 = arrays.where(mask_3 & mask_4 & mask_5, call.real(0.5), call.real(1.0))
        chosen_3 = arrays.where(mask, difference * chosen_2, 0.0)
        chosen_4 = arrays.where(mask_8, delta * arrays.sign(difference) * chosen, 0.0)
        added = chosen_3 + chosen_4
        product_4 = 262144.0 * call.slack
        magnitude_3 = np.abs(chosen_3)
    if "value" in call.want:
        chosen_5 = arrays.where(mask, product, product_2)
        magnitude_4 = np.abs(difference_2)
        mask_10 = call.full_precision & (product_3 * magnitude_4 < magnitude)
        mask_11 = (difference_2 == 0.0) & (call.tiny * 1048576.0 < np.abs(magnitude))
        mask_12 = (magnitude_delta > 256.0) & (magnitude_4 < call.tiny) & ~(((delta == 0.0) & (magnitude == 0.0)) | mask_11)
        mask_13 = mask_delta | ~(np.abs(chosen_5) < np.inf) | (mask_2 & (mask_10 | mask_12))
        results["value"] = arrays.void(chosen_5, mask_13)
    if "grad output" in call.want:
        chosen_6 = arrays.where(mask_9, added, 0.0)
        mask_14 = mask_delta | mask_output | mask_delta_2 | mask_target | (mask_9 & (product_4 * np.abs(added) < magnitude_3)) | ~(np.abs(chosen_6) < np.inf)
        checked = arrays.void(arrays.weighted(cotangent, chosen_6), mask_14)
        results["grad output"] = checked
    if "grad target" in call.want:
        negated = -added
        chosen_7 = arrays.where(mask_9, negated, 0.0)
        mask_15 = mask_delta | mask_output | mask_delta_2 | mask_target | ~(np.abs(chosen_7) < np.inf) | (mask_9 & (product_4 * np.abs(negated) < magnitude_3))
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_7), mask_15)
        results["grad target"] = checked_2
    if "grad delta" in call.want:
        difference_3 = magnitude - delta
        chosen_8 = arrays.where(mask_7, difference_3 * chosen, 0.0)
        chosen_9 = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
        magnitude_5 = np.abs(difference_3)
        mask_16 = call.full_precision & (product_3 * magnitude_5 < magnitude) & mask_7
        mask_17 = mask_delta | mask_output | mask_delta_2 | mask_target | (chosen_9 * magnitude_5 < magnitude_delta) | mask_16 | ~(np.abs(chosen_8) < np.inf)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_8), mask_17)
        results["grad delta"] = checked_3
    return results


@huber.tries_first(minds_underflow=True)
def _(output: rt.Array, target: rt.Array, delta: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = output - target
    magnitude = np.abs(difference)
    mask = magnitude <= delta
    arrays.expect_at_least(delta, 0.0)
    if call.want & {"grad output", "grad target", "grad delta"}:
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
        results["grad output"] = arrays.weighted(cotangent, chosen)
    if "grad target" in call.want:
        results["grad target"] = arrays.weighted(cotangent, -chosen)
    if "grad delta" in call.want:
        difference_3 = magnitude - delta
        weighted = arrays.weighted(cotangent, arrays.where(mask, 0.0, difference_3))
        chosen_3 = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
        magnitude_2 = np.abs(difference_3)
        mask_4 = call.full_precision & mask_2 & (product * magnitude_2 < magnitude)
        checked = arrays.void(weighted, (chosen_3 * magnitude_2 < delta) | mask_4)
        results["grad delta"] = checked
    return results
