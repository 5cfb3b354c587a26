# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "exponential_loss",
        (
            rt.Argument("score"),
            rt.Argument("target", domain=rt.Domain(lo=-1.0, hi=1.0, members=(-1.0, 1.0))),
        ),
    ),
    rt.Built("numpy", "boosting", "exponential_loss"),
)
def exponential_loss(score: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The loss that AdaBoost minimises.

    Arguments:
        score: shape (...), in [-inf, inf]
        target: shape (...), in {-1, 1}

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    exp = np.exp(-(score * target))
    mask_target = target > 1.0
    mask_target_2 = target < -1.0
    if "value" in call.want:
        results["value"] = arrays.void(exp, mask_target | mask_target_2)
    if "grad score" in call.want:
        negated = -(target * exp)
        mask = mask_target | mask_target_2 | ~(np.abs(negated) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * negated, mask), cotangent == 0.0)
        results["grad score"] = cleared
    return results


@exponential_loss.tries_first()
def _(score: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    exp = np.exp(-(score * target))
    arrays.expect_at_most(target, 1.0)
    arrays.expect_at_least(target, -1.0)
    if "value" in call.want:
        results["value"] = exp
    if "grad score" in call.want:
        cleared = arrays.cleared(cotangent * -(target * exp), cotangent == 0.0)
        arrays.expect_finite(exp, sign=1)
        results["grad score"] = cleared
    return results
