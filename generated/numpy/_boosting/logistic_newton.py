# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "logistic_newton",
        (
            rt.Argument("score"),
            rt.Argument("target", domain=rt.Domain(lo=-1.0, hi=1.0, members=(-1.0, 1.0))),
        ),
        outputs=((), ()),
        returns_tuple=True,
    ),
    rt.Built("numpy", "boosting", "logistic_newton"),
)
def logistic_newton(score: rt.Array, target: rt.Array, cotangent_0: rt.Array, cotangent_1: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The first and second derivatives of the logistic loss in the score.

    Arguments:
        score: shape (...), in [-inf, inf]
        target: shape (...), in {-1, 1}

    Returns:
        shape (...), in [-1, 1]
        shape (...), in [0, 0.25]
    """
    results: dict[str, object] = {}
    product = score * target
    magnitude = np.abs(product)
    exp = np.exp(-magnitude)
    negated = -product
    added = 1.0 + exp
    ratio = arrays.maximum(exp, (negated > 0.0).astype(call.real)) / added
    mask_target = target > 1.0
    mask_target_2 = target < -1.0
    mask_target_3 = target == 0.0
    mask = ~((score == 0.0) | mask_target_3)
    mask_2 = mask & (np.abs(negated) < call.tiny)
    if call.want & {"value 1", "grad score"}:
        ratio_2 = arrays.maximum((product > 0.0).astype(call.real), exp) / added
        product_2 = np.square(target) * ratio_2 * ratio
        mask_3 = mask & (magnitude < call.tiny)
    if "value 0" in call.want:
        checked = arrays.void(-(target * ratio), mask_target | mask_target_2 | mask_2)
        results["value 0"] = checked
    if "value 1" in call.want:
        checked_2 = arrays.void(product_2, mask_target | mask_target_2 | mask_3 | mask_2)
        results["value 1"] = checked_2
    if "grad score" in call.want:
        product_3 = cotangent_1 * target
        tanh = np.tanh(-(0.5 * score * target))
        product_4 = product_3 * tanh
        added_2 = cotangent_0 + product_4
        product_5 = product_2 * added_2
        mask_4 = (np.abs(product_3) > 256.0) & mask & (np.abs(tanh) < call.tiny)
        magnitude_2 = np.abs(added_2)
        mask_5 = 16777216.0 * call.slack * magnitude_2 < np.abs(product_4)
        mask_6 = ~mask_target_3 & (magnitude_2 > 256.0) & (np.abs(product_2) < call.tiny)
        mask_7 = mask_target | mask_target_2 | mask_3 | mask_2 | mask_4 | (call.full_precision & mask_5) | mask_6 | ~(np.abs(product_5) < np.inf)
        cleared = arrays.cleared(arrays.void(product_5, mask_7), (cotangent_1 == 0.0) & (cotangent_0 == 0.0))
        results["grad score"] = cleared
    return results


@logistic_newton.tries_first(minds_underflow=True)
def _(score: rt.Array, target: rt.Array, cotangent_0: rt.Array, cotangent_1: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    exp = np.exp(score * target)
    added = 1.0 + exp
    ratio = 1.0 / added
    arrays.expect_at_most(target, 1.0)
    arrays.expect_at_least(target, -1.0)
    if call.want & {"value 1", "grad score"}:
        product = np.square(target) * (exp / added) * ratio
        arrays.expect_finite(exp, sign=1)
    if "value 0" in call.want:
        results["value 0"] = -(target * ratio)
    if "value 1" in call.want:
        results["value 1"] = product
    if "grad score" in call.want:
        product_2 = cotangent_1 * target * np.tanh(-(0.5 * score * target))
        added_2 = cotangent_0 + product_2
        mask = 16777216.0 * call.slack * np.abs(added_2) < np.abs(product_2)
        checked = arrays.void(product * added_2, call.full_precision & mask)
        cleared = arrays.cleared(checked, (cotangent_1 == 0.0) & (cotangent_0 == 0.0))
        arrays.expect_at_least(exp, call.tiny)
        results["grad score"] = cleared
    return results
