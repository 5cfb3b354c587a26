# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("selu", (rt.Argument("x"),)),
    rt.Built("numpy", "nnet", "selu"),
)
def selu(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The exponential linear unit, scaled so that a standard normal input leaves with mean 0 and variance 1.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-1.76, inf]
    """
    results: dict[str, object] = {}
    mask_x = x > 0.0
    product = 1.6732632423543772 * np.expm1(x)
    if "value" in call.want:
        results["value"] = 1.0507009873554805 * arrays.where(mask_x, x, product)
    if "grad x" in call.want:
        mask_x_2 = x >= 0.0
        magnitude = np.abs(product)
        mask = magnitude < np.inf
        mask_2 = np.abs(x - product) <= 3.814697265625e-06 * magnitude
        mask_3 = mask_x_2 & ~mask_x & mask & mask_2
        product_2 = 1.0507009873554805 * arrays.where(mask_3, call.real(0.5), call.real(1.0))
        chosen = arrays.where(mask_x_2 & mask & mask_2, call.real(0.5), call.real(1.0))
        chosen_2 = arrays.where(mask_x, 0.0, 1.7580993408473766 * np.exp(x) * chosen)
        added = arrays.where(mask_x | mask_3, product_2, 0.0) + chosen_2
        checked = arrays.void(arrays.weighted(cotangent, added), ~(np.abs(added) < np.inf))
        results["grad x"] = checked
    return results


@selu.tries_first()
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    mask_x = x > 0.0
    if "value" in call.want:
        chosen = arrays.where(mask_x, x, 1.6732632423543772 * arrays.only(~mask_x, "expm1", x))
        results["value"] = 1.0507009873554805 * chosen
    if "grad x" in call.want:
        chosen_2 = arrays.where(mask_x, 1.0507009873554805, 1.7580993408473766 * np.exp(x))
        arrays.never(x == 0.0)
        results["grad x"] = arrays.weighted(cotangent, chosen_2)
    return results
