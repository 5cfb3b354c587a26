# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "hinge",
        (
            rt.Argument("output"),
            rt.Argument("target", domain=rt.Domain(lo=-1.0, hi=1.0, members=(-1.0, 1.0))),
        ),
    ),
    rt.Built("numpy", "costs", "hinge"),
)
def hinge(output: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """How far a score falls short of a margin of 1 on its target's side.

    Arguments:
        output: shape (...), in [-inf, inf]
        target: shape (...), in {-1, 1}

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    product = output * target
    difference = 1.0 - product
    mask_target = target > 1.0
    mask_target_2 = target < -1.0
    mask = 16777216.0 * call.slack * np.abs(difference) < np.abs(product)
    mask_2 = call.full_precision & mask
    if "value" in call.want:
        checked = arrays.void(arrays.maximum(0.0, difference), mask_target | mask_target_2 | mask_2)
        results["value"] = checked
    if "grad output" in call.want:
        chosen = arrays.where(difference == 0.0, call.real(0.5), call.real(1.0))
        product_2 = cotangent * arrays.where(difference >= 0.0, -(target * chosen), 0.0)
        mask_3 = np.isnan(output) | mask_target | mask_target_2 | np.isnan(target) | np.isnan(difference) | mask_2
        cleared = arrays.cleared(arrays.void(product_2, mask_3), cotangent == 0.0)
        results["grad output"] = cleared
    return results


@hinge.tries_first()
def _(output: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    product = output * target
    difference = 1.0 - product
    mask = 16777216.0 * call.slack * np.abs(difference) < np.abs(product)
    mask_2 = call.full_precision & mask
    arrays.expect_at_most(target, 1.0)
    arrays.expect_at_least(target, -1.0)
    if "value" in call.want:
        results["value"] = arrays.void(arrays.maximum(0.0, difference), mask_2)
    if "grad output" in call.want:
        chosen = arrays.where(difference == 0.0, call.real(0.5), call.real(1.0))
        product_2 = cotangent * arrays.where(difference >= 0.0, -(target * chosen), 0.0)
        cleared = arrays.cleared(arrays.void(product_2, mask_2), cotangent == 0.0)
        arrays.expect_at_least(output, -np.inf)
        arrays.expect_at_least(target, -np.inf)
        results["grad output"] = cleared
    return results
