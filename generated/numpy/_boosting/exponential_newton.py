# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "exponential_newton",
        (
            rt.Argument("score"),
            rt.Argument("target", domain=rt.Domain(lo=-1.0, hi=1.0, members=(-1.0, 1.0))),
        ),
        outputs=((), ()),
        returns_tuple=True,
    ),
    rt.Built("numpy", "boosting", "exponential_newton"),
)
def exponential_newton(score: rt.Array, target: rt.Array, cotangent_0: rt.Array, cotangent_1: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The first and second derivatives of the exponential loss in the score.

    Arguments:
        score: shape (...), in [-inf, inf]
        target: shape (...), in {-1, 1}

    Returns:
        shape (...), in [-inf, inf]
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    exp = np.exp(-(score * target))
    mask_target = target > 1.0
    mask_target_2 = target < -1.0
    if call.want & {"value 1", "grad score"}:
        square_target = np.square(target)
        mask_target_3 = target == 0.0
        mask = ~mask_target_3
        mask_2 = np.abs(square_target) < call.tiny
        magnitude = np.abs(exp)
        mask_3 = magnitude > 256.0
    if "value 0" in call.want:
        negated = -(target * exp)
        mask_4 = mask_target | mask_target_2 | ~(np.abs(negated) < np.inf)
        results["value 0"] = arrays.void(negated, mask_4)
    if "value 1" in call.want:
        product = square_target * exp
        mask_5 = mask_target | mask_target_2 | (mask & mask_2 & mask_3) | ~(np.abs(product) < np.inf)
        results["value 1"] = arrays.void(product, mask_5)
    if "grad score" in call.want:
        product_2 = cotangent_1 * target
        difference = product_2 - cotangent_0
        product_3 = square_target * difference
        negated_2 = -(product_3 * exp)
        magnitude_2 = np.abs(difference)
        magnitude_3 = np.abs(product_2)
        mask_6 = call.full_precision & (16777216.0 * call.slack * magnitude_2 < magnitude_3)
        magnitude_4 = np.abs(product_3)
        mask_cotangent_0 = cotangent_0 == 0.0
        mask_cotangent_1 = cotangent_1 == 0.0
        mask_7 = (call.tiny * 1048576.0 < magnitude_3) & (difference == 0.0)
        mask_8 = mask_target_3 | (mask_cotangent_0 & (mask_target_3 | mask_cotangent_1)) | mask_7
        mask_9 = mask_target | mask_target_2 | (mask & mask_2 & (magnitude_2 > 256.0)) | mask_6 | ((magnitude < call.tiny) & (magnitude_4 > 256.0)) | ((magnitude_4 < call.tiny * 256.0) & mask_3 & ~mask_8) | ~(np.abs(negated_2) < np.inf)
        cleared = arrays.cleared(arrays.void(negated_2, mask_9), mask_cotangent_1 & mask_cotangent_0)
        results["grad score"] = cleared
    return results


@exponential_newton.tries_first(minds_underflow=True)
def _(score: rt.Array, target: rt.Array, cotangent_0: rt.Array, cotangent_1: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    exp = np.exp(-(score * target))
    arrays.expect_at_most(target, 1.0)
    arrays.expect_at_least(target, -1.0)
    arrays.expect_finite(exp, sign=1)
    if call.want & {"value 1", "grad score"}:
        square_target = np.square(target)
    if "value 0" in call.want:
        results["value 0"] = -(target * exp)
    if "value 1" in call.want:
        results["value 1"] = square_target * exp
    if "grad score" in call.want:
        product = cotangent_1 * target
        difference = product - cotangent_0
        mask = 16777216.0 * call.slack * np.abs(difference) < np.abs(product)
        checked = arrays.void(-(square_target * difference * exp), call.full_precision & mask)
        cleared = arrays.cleared(checked, (cotangent_1 == 0.0) & (cotangent_0 == 0.0))
        arrays.expect_at_least(exp, call.tiny)
        results["grad score"] = cleared
    return results
