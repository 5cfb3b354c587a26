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
    ratio = limit / norm
    mask_limit = limit < 0.0
    mask_norm = norm < 0.0
    if call.want & {"grad gradient", "grad norm", "grad limit"}:
        mask_gradient = np.isnan(gradient)
    if call.want & {"value", "grad gradient"}:
        minimum = arrays.minimum(1.0, ratio)
    if call.want & {"grad norm", "grad limit"}:
        mask = ratio <= 1.0
        chosen = arrays.where(ratio == 1.0, call.real(0.5), call.real(1.0))
        mask_limit_2 = np.isnan(limit)
        mask_norm_2 = np.isnan(norm)
        chosen_2 = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
        mask_2 = chosen_2 * np.abs(ratio - 1.0) < 1.0
        mask_gradient_2 = gradient == 0.0
    if "value" in call.want:
        mask_3 = (np.abs(gradient) > 256.0) & (np.abs(minimum) < call.tiny)
        checked = arrays.void(gradient * minimum, mask_limit | mask_norm | mask_3)
        results["value"] = checked
    if "grad gradient" in call.want:
        checked_2 = arrays.void(arrays.weighted(cotangent, minimum), mask_limit | mask_norm | mask_gradient)
        results["grad gradient"] = checked_2
    if "grad norm" in call.want:
        product = gradient * limit * chosen
        square_norm = np.square(norm)
        chosen_3 = arrays.where(mask, -(product / square_norm), 0.0)
        magnitude = np.abs(square_norm)
        mask_4 = (magnitude < 0.00390625) & ~((limit == 0.0) | mask_gradient_2) & (np.abs(product) < call.tiny)
        mask_5 = (~(norm == 0.0) & (magnitude < call.tiny)) | ~(magnitude < np.inf) | mask_4
        mask_6 = mask_limit | mask_limit_2 | mask_norm | mask_gradient | mask_norm_2 | mask_2 | (mask & mask_5) | ~(np.abs(chosen_3) < np.inf)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_3), mask_6)
        results["grad norm"] = checked_3
    if "grad limit" in call.want:
        product_2 = gradient * chosen
        weighted = arrays.weighted(cotangent, arrays.where(mask, product_2 / norm, 0.0))
        mask_7 = (np.abs(norm) < 0.00390625) & mask & ~mask_gradient_2 & (np.abs(product_2) < call.tiny)
        mask_8 = mask_limit | mask_limit_2 | mask_norm | mask_gradient | mask_norm_2 | mask_2 | mask_7
        results["grad limit"] = arrays.void(weighted, mask_8)
    return results


@clipped.tries_first(minds_underflow=True)
def _(gradient: rt.Array, norm: rt.Array, limit: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    ratio = limit / norm
    arrays.expect_at_least(limit, 0.0)
    arrays.expect_at_least(norm, 0.0)
    if call.want & {"grad gradient", "grad norm", "grad limit"}:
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
        results["grad gradient"] = arrays.weighted(cotangent, minimum)
    if "grad norm" in call.want:
        chosen_3 = arrays.where(mask, -(gradient * limit * chosen / np.square(norm)), 0.0)
        checked = arrays.void(arrays.weighted(cotangent, chosen_3), mask_2)
        results["grad norm"] = checked
    if "grad limit" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask, gradient * chosen / norm, 0.0))
        results["grad limit"] = arrays.void(weighted, mask_2)
    return results
