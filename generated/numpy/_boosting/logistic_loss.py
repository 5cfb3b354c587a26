# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "logistic_loss",
        (
            rt.Argument("score"),
            rt.Argument("target", domain=rt.Domain(lo=-1.0, hi=1.0, members=(-1.0, 1.0))),
        ),
    ),
    rt.Built("numpy", "boosting", "logistic_loss"),
)
def logistic_loss(score: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The loss that LogitBoost minimises. The score is the log-odds of the target 1.

    Arguments:
        score: shape (...), in [-inf, inf]
        target: shape (...), in {-1, 1}

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    product = score * target
    negated = -product
    exp = np.exp(-np.abs(product))
    mask_target = target > 1.0
    mask_target_2 = target < -1.0
    if "value" in call.want:
        checked = arrays.void(arrays.maximum(0.0, negated) + arrays.log1p(exp), mask_target | mask_target_2)
        results["value"] = checked
    if "grad score" in call.want:
        ratio = arrays.maximum(exp, (negated > 0.0).astype(call.real)) / (1.0 + exp)
        mask = ~((score == 0.0) | (target == 0.0)) & (np.abs(negated) < call.tiny)
        checked_2 = arrays.void(cotangent * -(target * ratio), mask_target | mask_target_2 | mask)
        results["grad score"] = arrays.cleared(checked_2, cotangent == 0.0)
    return results


@logistic_loss.tries_first()
def _(score: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    exp = np.exp(-(score * target))
    arrays.expect_at_most(target, 1.0)
    arrays.expect_at_least(target, -1.0)
    arrays.expect_finite(exp, sign=1)
    if "value" in call.want:
        results["value"] = arrays.log1p(exp)
    if "grad score" in call.want:
        cleared = arrays.cleared(cotangent * -(target * (exp / (1.0 + exp))), cotangent == 0.0)
        results["grad score"] = cleared
    return results
