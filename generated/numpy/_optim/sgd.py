# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "sgd",
        (
            rt.Argument("gradient"),
            rt.Argument("learning_rate", domain=rt.Domain(lo=0.0, ends="[)"), default=0.1),
        ),
    ),
    rt.Built("numpy", "optim", "sgd"),
)
def sgd(gradient: rt.Array, learning_rate: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """A step straight down the gradient.

    Arguments:
        gradient: shape (...), in [-inf, inf]
        learning_rate: shape (...), in [0, inf), default 0.1

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_learning_rate = learning_rate < 0.0
    if call.want & {"grad gradient", "grad learning_rate"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        checked = arrays.void(-(gradient * learning_rate), mask_learning_rate)
        results["value"] = checked
    if "grad gradient" in call.want:
        checked_2 = arrays.void(cotangent * -learning_rate, mask_learning_rate | np.isnan(gradient))
        results["grad gradient"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad learning_rate" in call.want:
        checked_3 = arrays.void(cotangent * -gradient, np.isnan(learning_rate) | mask_learning_rate)
        results["grad learning_rate"] = arrays.cleared(checked_3, mask_cotangent)
    return results


@sgd.tries_first()
def _(gradient: rt.Array, learning_rate: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(learning_rate, 0.0)
    if call.want & {"grad gradient", "grad learning_rate"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        results["value"] = -(gradient * learning_rate)
    if "grad gradient" in call.want:
        cleared = arrays.cleared(cotangent * -learning_rate, mask_cotangent)
        arrays.expect_at_least(gradient, -np.inf)
        results["grad gradient"] = cleared
    if "grad learning_rate" in call.want:
        arrays.expect_at_least(learning_rate, -np.inf)
        results["grad learning_rate"] = arrays.cleared(cotangent * -gradient, mask_cotangent)
    return results
