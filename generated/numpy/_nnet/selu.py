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
    expm1_x = np.expm1(x)
    if "value" in call.want:
        product = 1.0507009873554805 * arrays.where(mask_x, x, 1.6732632423543772 * expm1_x)
        results["value"] = product
    if "grad x" in call.want:
        mask_x_2 = x == 0.0
        added = 1.0507009873554805 * np.abs(x) + 1.7580993408473766 * np.abs(expm1_x)
        difference = 1.0507009873554805 * x - 1.7580993408473766 * expm1_x
        mask = mask_x_2 & (added < np.inf) & (np.abs(difference) <= 3.814697265625e-06 * added)
        exp_x = np.exp(x)
        chosen = arrays.where(mask_x, 1.0507009873554805, 1.7580993408473766 * exp_x)
        chosen_2 = arrays.where(mask, 0.5253504936777402 + 0.8790496704236883 * exp_x, chosen)
        mask_2 = (mask_x_2 & np.isnan(difference)) | ~(np.abs(chosen_2) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_2, mask_2), cotangent == 0.0)
        results["grad x"] = cleared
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
        results["grad x"] = arrays.cleared(cotangent * chosen_2, cotangent == 0.0)
    return results
