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
    mask_target = target > 1.0
    mask_output = output > 1.0
    mask_output_2 = output < 0.0
    mask_target_2 = target < 0.0
    if call.want & {"value", "grad output"}:
        difference_target = 1.0 - target
    if "value" in call.want:
        weighted = arrays.weighted(difference_target, arrays.log1p(-output))
        mask = mask_target | mask_output | mask_output_2 | mask_target_2
        checked = arrays.void(-(arrays.weighted(target, np.log(output)) + weighted), mask)
        results["value"] = checked
    if "grad output" in call.want:
        mask_2 = difference_target == 0.0
        chosen = arrays.where(target == 0.0, 0.0, -(target / output))
        difference_output = 1.0 - output
        chosen_2 = arrays.where(mask_2, 0.0, -(-difference_target / difference_output))
        added = chosen + chosen_2
        negated = -difference_output
        product = output * negated
        chosen_3 = arrays.where(mask_2, added, -((output - target) / product))
        mask_3 = ~mask_2 & ~((output == 0.0) | (negated == 0.0)) & (np.abs(product) < call.tiny)
        mask_4 = call.full_precision & mask_2 & (16777216.0 * call.slack * np.abs(added) < np.abs(chosen))
        mask_5 = mask_target | mask_output | np.isnan(output) | mask_output_2 | mask_target_2 | mask_3 | mask_4 | ~(np.abs(chosen_3) < np.inf)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_3), mask_5)
        results["grad output"] = checked_2
    if "grad target" in call.want:
        ratio = (1.0 - 2.0 * output) / output
        log1p = arrays.log1p(ratio)
        mask_6 = call.full_precision & (ratio < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_7 = mask_target | mask_output | np.isnan(target) | mask_output_2 | mask_target_2 | mask_6 | ~(np.abs(log1p) < np.inf)
        results["grad target"] = arrays.void(arrays.weighted(cotangent, log1p), mask_7)
    return results


@binary_crossentropy.tries_first(minds_underflow=True)
def _(output: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_most(target, 1.0)
    arrays.expect_at_most(output, 1.0)
    arrays.expect_at_least(output, 0.0)
    arrays.expect_at_least(target, 0.0)
    if call.want & {"value", "grad output"}:
        difference_target = 1.0 - target
    if "value" in call.want:
        added = target * np.log(output) + difference_target * arrays.log1p(-output)
        results["value"] = -added
    if "grad output" in call.want:
        mask = difference_target == 0.0
        ratio = target / output
        difference_output = 1.0 - output
        difference = -ratio - -difference_target / difference_output
        chosen = arrays.where(mask, difference, -((output - target) / (output * -difference_output)))
        mask_2 = call.full_precision & mask & (16777216.0 * call.slack * np.abs(difference) < ratio)
        results["grad output"] = arrays.void(arrays.weighted(cotangent, chosen), mask_2)
    if "grad target" in call.want:
        ratio_2 = (1.0 - 2.0 * output) / output
        mask_3 = call.full_precision & (ratio_2 < 2.9802322387695312e-08 / call.slack - 1.0)
        checked = arrays.void(arrays.weighted(cotangent, arrays.log1p(ratio_2)), mask_3)
        arrays.expect_at_least(target, -np.inf)
        results["grad target"] = checked
    return results
