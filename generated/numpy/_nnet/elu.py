# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("elu", (rt.Argument("x"), rt.Argument("alpha", default=1.0))),
    rt.Built("numpy", "nnet", "elu"),
)
def elu(x: rt.Array, alpha: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The exponential linear unit, which levels off at -alpha.

    Arguments:
        x: shape (...), in [-inf, inf]
        alpha: shape (...), in [-inf, inf], default 1

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_x = x > 0.0
    expm1_x = np.expm1(x)
    mask_alpha = np.isnan(alpha)
    if call.want & {"value", "grad x"}:
        product = alpha * expm1_x
    if "value" in call.want:
        chosen = arrays.where(mask_x, x, product)
        checked = arrays.void(chosen, mask_alpha | ~(np.abs(chosen) < np.inf))
        results["value"] = checked
    if "grad x" in call.want:
        mask_x_2 = x >= 0.0
        mask = ~mask_x
        magnitude = np.abs(product)
        mask_2 = magnitude < np.inf
        mask_3 = np.abs(x - product) <= 3.814697265625e-06 * magnitude
        mask_4 = mask_x_2 & mask & mask_2 & mask_3
        chosen_2 = arrays.where(mask_x | mask_4, arrays.where(mask_4, call.real(0.5), call.real(1.0)), 0.0)
        exp_x = np.exp(x)
        chosen_3 = arrays.where(mask_x_2 & mask_2 & mask_3, call.real(0.5), call.real(1.0))
        chosen_4 = arrays.where(mask_x, 0.0, alpha * exp_x * chosen_3)
        added = chosen_2 + chosen_4
        mask_5 = (np.abs(alpha) > 256.0) & mask & (np.abs(exp_x) < call.tiny)
        magnitude_2 = np.abs(added)
        mask_6 = mask_alpha | mask_5 | ~(magnitude_2 < np.inf) | (262144.0 * call.slack * magnitude_2 < np.abs(chosen_4))
        results["grad x"] = arrays.void(arrays.weighted(cotangent, added), mask_6)
    if "grad alpha" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_x, 0.0, expm1_x))
        results["grad alpha"] = arrays.void(weighted, mask_alpha)
    return results


@elu.tries_first(minds_underflow=True)
def _(x: rt.Array, alpha: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    mask_x = x > 0.0
    arrays.expect_at_least(alpha, -np.inf)
    if call.want & {"value", "grad alpha"}:
        only = arrays.only(~mask_x, "expm1", x)
    if "value" in call.want:
        arrays.expect_finite(only)
        results["value"] = arrays.where(mask_x, x, alpha * only)
    if "grad x" in call.want:
        exp_x = np.exp(x)
        weighted = arrays.weighted(cotangent, arrays.where(mask_x, 1.0, alpha * exp_x))
        arrays.never(x == 0.0)
        arrays.expect_at_least(exp_x, call.tiny)
        arrays.expect_finite(exp_x, sign=1)
        results["grad x"] = weighted
    if "grad alpha" in call.want:
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask_x, 0.0, only))
        results["grad alpha"] = weighted_2
    return results
