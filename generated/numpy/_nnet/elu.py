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
    if call.want & {"grad x", "grad alpha"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        chosen = arrays.where(mask_x, x, product)
        checked = arrays.void(chosen, mask_alpha | ~(np.abs(chosen) < np.inf))
        results["value"] = checked
    if "grad x" in call.want:
        mask_x_2 = x == 0.0
        added = np.abs(x) + np.abs(product)
        mask = added < np.inf
        difference = x - product
        mask_2 = np.abs(difference) <= 3.814697265625e-06 * added
        mask_3 = mask_x_2 & mask & mask_2
        product_alpha = 0.5 * alpha
        exp_x = np.exp(x)
        product_2 = product_alpha * exp_x
        added_2 = 0.5 + product_2
        chosen_2 = arrays.where(mask_3, added_2, arrays.where(mask_x, 1.0, alpha * exp_x))
        magnitude = np.abs(exp_x)
        mask_4 = magnitude < call.tiny
        magnitude_2 = np.abs(product_alpha)
        mask_5 = ~(alpha == 0.0) & (magnitude_2 < call.tiny) & (magnitude > 256.0)
        mask_6 = 16777216.0 * call.slack * np.abs(added_2) < np.abs(product_2)
        mask_7 = (mask_4 & (magnitude_2 > 256.0)) | mask_5 | (call.full_precision & mask_6)
        mask_8 = mask_alpha | (mask_x_2 & np.isnan(difference)) | ((np.abs(alpha) > 256.0) & ~mask_x & mask_4 & ~mask_3) | (mask_x_2 & mask & mask_2 & mask_7) | ~(np.abs(chosen_2) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_2, mask_8), mask_cotangent)
        results["grad x"] = cleared
    if "grad alpha" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask_x, 0.0, expm1_x), mask_alpha)
        results["grad alpha"] = arrays.cleared(checked_2, mask_cotangent)
    return results


@elu.tries_first(minds_underflow=True)
def _(x: rt.Array, alpha: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    mask_x = x > 0.0
    arrays.expect_at_least(alpha, -np.inf)
    if call.want & {"value", "grad alpha"}:
        only = arrays.only(~mask_x, "expm1", x)
    if call.want & {"grad x", "grad alpha"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        arrays.expect_finite(only)
        results["value"] = arrays.where(mask_x, x, alpha * only)
    if "grad x" in call.want:
        exp_x = np.exp(x)
        cleared = arrays.cleared(cotangent * arrays.where(mask_x, 1.0, alpha * exp_x), mask_cotangent)
        arrays.never(x == 0.0)
        arrays.expect_at_least(exp_x, call.tiny)
        arrays.expect_finite(exp_x, sign=1)
        results["grad x"] = cleared
    if "grad alpha" in call.want:
        cleared_2 = arrays.cleared(cotangent * arrays.where(mask_x, 0.0, only), mask_cotangent)
        results["grad alpha"] = cleared_2
    return results
