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
    if "value" in call.want:
        checked = arrays.void(arrays.where(mask_x, x, product), mask_alpha)
        results["value"] = checked
    if "grad x" in call.want:
        mask_x_2 = x >= 0.0
        magnitude = np.abs(product)
        mask = magnitude < np.inf
        mask_2 = np.abs(x * (1.0 - alpha)) <= 3.814697265625e-06 * magnitude
        mask_3 = mask_x_2 & ~mask_x & mask & mask_2
        chosen = arrays.where(mask_x | mask_3, arrays.where(mask_3, call.real(0.5), call.real(1.0)), 0.0)
        chosen_2 = arrays.where(mask_x_2 & mask & mask_2, call.real(0.5), call.real(1.0))
        chosen_3 = arrays.where(mask_x, 0.0, alpha * chosen_2)
        added = chosen + chosen_3
        mask_4 = mask_alpha | np.isnan(x) | (262144.0 * call.slack * np.abs(added) < np.abs(chosen_3))
        results["grad x"] = arrays.void(arrays.weighted(cotangent, added), mask_4)
    if "grad alpha" in call.want:
        checked_2 = arrays.void(arrays.weighted(cotangent, arrays.where(mask_x, 0.0, x)), mask_alpha)
        results["grad alpha"] = checked_2
    return results


@leaky_relu.tries_first()
def _(x: rt.Array, alpha: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    mask_x = x > 0.0
    arrays.expect_at_least(alpha, -np.inf)
    if "value" in call.want:
        results["value"] = arrays.where(mask_x, x, alpha * x)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_x, 1.0, alpha))
        arrays.never(x == 0.0)
        arrays.expect_at_least(x, -np.inf)
        results["grad x"] = weighted
    if "grad alpha" in call.want:
        results["grad alpha"] = arrays.weighted(cotangent, arrays.where(mask_x, 0.0, x))
    return results
