# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("leaky_relu", (rt.Argument("x"), rt.Argument("alpha", default=0.01))),
    rt.Built("numpy", "nnet", "leaky_relu"),
)
def leaky_relu(x: rt.Array, alpha: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """A rectifier with the slope alpha below 0.

    Arguments:
        x: shape (...), in [-inf, inf]
        alpha: shape (...), in [-inf, inf], default 0.01

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_x = x > 0.0
    mask_alpha = np.isnan(alpha)
    if call.want & {"value", "grad x"}:
        product = alpha * x
    if call.want & {"grad x", "grad alpha"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        checked = arrays.void(arrays.where(mask_x, x, product), mask_alpha)
        results["value"] = checked
    if "grad x" in call.want:
        mask_x_2 = x == 0.0
        added = np.abs(x) + np.abs(product)
        product_2 = x * (1.0 - alpha)
        mask = mask_x_2 & (added < np.inf) & (np.abs(product_2) <= 3.814697265625e-06 * added)
        chosen = arrays.where(mask, 0.5 + 0.5 * alpha, arrays.where(mask_x, 1.0, alpha))
        mask_2 = mask_alpha | np.isnan(x) | (mask_x_2 & np.isnan(product_2))
        cleared = arrays.cleared(arrays.void(cotangent * chosen, mask_2), mask_cotangent)
        results["grad x"] = cleared
    if "grad alpha" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask_x, 0.0, x), mask_alpha)
        results["grad alpha"] = arrays.cleared(checked_2, mask_cotangent)
    return results


@leaky_relu.tries_first()
def _(x: rt.Array, alpha: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    mask_x = x > 0.0
    arrays.expect_at_least(alpha, -np.inf)
    if call.want & {"grad x", "grad alpha"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        results["value"] = arrays.where(mask_x, x, alpha * x)
    if "grad x" in call.want:
        cleared = arrays.cleared(cotangent * arrays.where(mask_x, 1.0, alpha), mask_cotangent)
        arrays.never(x == 0.0)
        arrays.expect_at_least(x, -np.inf)
        results["grad x"] = cleared
    if "grad alpha" in call.want:
        cleared_2 = arrays.cleared(cotangent * arrays.where(mask_x, 0.0, x), mask_cotangent)
        results["grad alpha"] = cleared_2
    return results
