# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt
from ..._runtime import arrays


@rt.numpy_kernel(
    rt.Signature(
        "huber",
        (
            rt.Argument("output"),
            rt.Argument("target"),
            rt.Argument("delta", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
    ),
    rt.careful_twin("..._careful.costs", "huber", __package__),
)
def huber(output: rt.Array, target: rt.Array, delta: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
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
    product_3 = 262144.0 * call.slack
    chosen = np.where(call.full_precision, 70368744177664.0, product_3)
    difference_3 = magnitude - delta
    magnitude_2 = np.abs(difference_3)
    magnitude_delta = np.abs(delta)
    mask_2 = chosen * magnitude_2 < magnitude_delta
    mask_3 = ~mask
    if call.want & {"grad output", "grad target", "grad delta"}:
        mask_4 = ~(magnitude < delta)
        magnitude_3 = np.abs(product_2)
        mask_5 = np.abs(product - product_2) <= 3.814697265625e-06 * magnitude_3
        mask_6 = (magnitude_3 < np.inf) & mask_5
        mask_7 = mask & mask_4 & mask_6
        mask_8 = mask_3 | mask_7
        chosen_2 = np.where(mask_7, call.real(0.5), call.real(1.0))
        mask_output = np.isnan(output)
        mask_delta_2 = np.isnan(delta)
        mask_target = np.isnan(target)
    if call.want & {"value", "grad delta"}:
        product_4 = 16777216.0 * call.slack
    if call.want & {"grad output", "grad target"}:
        mask_9 = ~(difference == 0.0)
        mask_10 = mask_9 & mask_8
        mask_11 = mask | mask_10
        chosen_3 = np.where(mask_4 & mask_6, call.real(0.5), call.real(1.0))
        chosen_4 = np.where(mask, difference * chosen_3, 0.0)
        chosen_5 = np.where(mask_10, delta * np.sign(difference) * chosen_2, 0.0)
        added = chosen_4 + chosen_5
        mask_12 = mask & mask_2
        mask_13 = mask_9 & mask_2 & mask_8
        magnitude_4 = np.abs(chosen_4)
    if "value" in call.want:
        chosen_6 = np.where(mask, product, product_2)
        magnitude_5 = np.abs(difference_2)
        mask_14 = call.full_precision & (product_4 * magnitude_5 < magnitude)
        mask_15 = (difference_2 == 0.0) & (call.tiny * 1048576.0 < np.abs(magnitude))
        mask_16 = (magnitude_delta > 256.0) & (magnitude_5 < call.tiny) & ~(((delta == 0.0) & (magnitude == 0.0)) | mask_15)
        mask_17 = mask_delta | mask_2 | ~(np.abs(chosen_6) < np.inf) | (mask_3 & (mask_14 | mask_16))
        results["value"] = arrays.void(chosen_6, mask_17)
    if "grad output" in call.want:
        chosen_7 = np.where(mask_11, added, 0.0)
        mask_18 = mask_2 | mask_12 | mask_13 | (product_3 * np.abs(added) < magnitude_4)
        mask_19 = mask_delta | mask_output | mask_delta_2 | mask_target | mask_2 | ~(np.abs(chosen_7) < np.inf) | (mask_11 & mask_18)
        checked = arrays.void(arrays.weighted(cotangent, chosen_7), mask_19)
        results["grad output"] = checked
    if "grad target" in call.want:
        negated = -added
        chosen_8 = np.where(mask_11, negated, 0.0)
        mask_20 = mask_2 | mask_12 | mask_13 | (product_3 * np.abs(negated) < magnitude_4)
        mask_21 = mask_delta | mask_output | mask_delta_2 | mask_target | mask_2 | ~(np.abs(chosen_8) < np.inf) | (mask_11 & mask_20)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_8), mask_21)
        results["grad target"] = checked_2
    if "grad delta" in call.want:
        chosen_9 = np.where(mask_8, difference_3 * chosen_2, 0.0)
        mask_22 = call.full_precision & (product_4 * magnitude_2 < magnitude)
        mask_23 = mask_delta | mask_output | mask_delta_2 | mask_target | mask_2 | ((mask_2 | mask_22) & mask_8) | ~(np.abs(chosen_9) < np.inf)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_9), mask_23)
        results["grad delta"] = checked_3
    return results
