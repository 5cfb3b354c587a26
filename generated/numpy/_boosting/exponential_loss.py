# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt
from ..._runtime import arrays


@rt.numpy_kernel(
    rt.Signature(
        "exponential_loss",
        (
            rt.Argument("score"),
            rt.Argument("target", domain=rt.Domain(lo=-1.0, hi=1.0, members=(-1.0, 1.0))),
        ),
    ),
    rt.careful_twin("..._careful.boosting", "exponential_loss", __package__),
)
def exponential_loss(score: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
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
        results["grad score"] = arrays.void(arrays.weighted(cotangent, negated), mask)
    return results


@exponential_loss.tries_first
def _(score: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    results: dict[str, object] = {}
    normal = arrays.normal(np.exp(-(score * target)))
    if "value" in call.want:
        results["value"] = normal
    if "grad score" in call.want:
        results["grad score"] = arrays.weighted(cotangent, -(target * normal))
    return results
