# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "clipped",
        (
            rt.Argument("gradient"),
            rt.Argument("norm", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("limit", domain=rt.Domain(lo=0.0, ends="()")),
        ),
    ),
    rt.Built("numpy", "optim", "clipped"),
)
def clipped(gradient: rt.Array, norm: rt.Array, limit: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """An element of a gradient, scaled so that the norm of the whole is at most the limit.

    Arguments:
        gradient: shape (...), in [-inf, inf]
        norm: shape (...), in (0, inf)
        limit: shape (...), in (0, inf)

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    plus_zero_norm = np.add(norm, 0.0)
    ratio = limit / plus_zero_norm
    mask_limit = limit < 0.0
    mask_norm = norm < 0.0
    if call.want & {"grad gradient", "grad norm", "grad limit"}:
        mask_gradient = np.isnan(gradient)
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad gradient"}:
        minimum = arrays.minimum(1.0, ratio)
    if call.want & {"grad norm", "grad limit"}:
        mask = ratio <= 1.0
        chosen = arrays.where(ratio == 1.0, call.real(0.5), call.real(1.0))
        mask_limit_2 = np.isnan(limit)
        mask_norm_2 = np.isnan(norm)
        mask_2 = np.isnan(ratio)
        chosen_2 = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
        mask_3 = chosen_2 * np.abs(ratio - 1.0) < 1.0
        mask_gradient_2 = gradient == 0.0
    if "value" in call.want:
        mask_4 = (np.abs(gradient) > 256.0) & (np.abs(minimum) < call.tiny)
        checked = arrays.void(gradient * minimum, mask_limit | mask_norm | mask_4)
        results["value"] = checked
    if "grad gradient" in call.want:
        checked_2 = arrays.void(cotangent * minimum, mask_limit | mask_norm | mask_gradient)
        results["grad gradient"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad norm" in call.want:
        product = gradient * limit * chosen
        square_norm = np.square(norm)
        chosen_3 = arrays.where(mask, -(product / square_norm), 0.0)
        magnitude = np.abs(square_norm)
        mask_5 = (magnitude < 0.00390625) & ~((limit == 0.0) | mask_gradient_2) & (np.abs(product) < call.tiny)
        mask_6 = (~(norm == 0.0) & (magnitude < call.tiny)) | ~(magnitude < np.inf) | mask_5
        mask_7 = mask_limit | mask_limit_2 | mask_norm | mask_gradient | mask_norm_2 | mask_2 | mask_3 | (mask & mask_6) | ~(np.abs(chosen_3) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_3, mask_7), mask_cotangent)
        results["grad norm"] = cleared
    if "grad limit" in call.want:
        product_2 = gradient * chosen
        product_3 = cotangent * arrays.where(mask, product_2 / plus_zero_norm, 0.0)
        mask_8 = ~mask_gradient_2 & mask & (np.abs(plus_zero_norm) < 0.00390625) & (np.abs(product_2) < call.tiny)
        mask_9 = mask_limit | mask_limit_2 | mask_norm | mask_gradient | mask_norm_2 | mask_2 | mask_3 | mask_8
        cleared_2 = arrays.cleared(arrays.void(product_3, mask_9), mask_cotangent)
        results["grad limit"] = cleared_2
    return results


@clipped.tries_first(minds_underflow=True)
def _(gradient: rt.Array, norm: rt.Array, limit: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    ratio = limit / norm
    arrays.expect_at_least(limit, 0.0)
    arrays.expect_at_least(norm, 0.0)
    if call.want & {"grad gradient", "grad norm", "grad limit"}:
        mask_cotangent = cotangent == 0.0
        arrays.expect_at_least(gradient, -np.inf)
    if call.want & {"value", "grad gradient"}:
        minimum = arrays.minimum(1.0, ratio)
    if call.want & {"grad norm", "grad limit"}:
        mask = ratio <= 1.0
        chosen = arrays.where(ratio == 1.0, call.real(0.5), call.real(1.0))
        chosen_2 = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
        mask_2 = chosen_2 * np.abs(ratio - 1.0) < 1.0
        arrays.expect_at_least(limit, -np.inf)
        arrays.expect_at_least(norm, -np.inf)
    if "value" in call.want:
        results["value"] = gradient * minimum
    if "grad gradient" in call.want:
        results["grad gradient"] = arrays.cleared(cotangent * minimum, mask_cotangent)
    if "grad norm" in call.want:
        chosen_3 = arrays.where(mask, -(gradient * limit * chosen / np.square(norm)), 0.0)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_3, mask_2), mask_cotangent)
        results["grad norm"] = cleared
    if "grad limit" in call.want:
        product = cotangent * arrays.where(mask, gradient * chosen / norm, 0.0)
        cleared_2 = arrays.cleared(arrays.void(product, mask_2), mask_cotangent)
        results["grad limit"] = cleared_2
    return results
