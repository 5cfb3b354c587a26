# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "linear_regression_loss",
        (
            rt.Argument("w", axes=("j",)),
            rt.Argument("x", axes=("j",)),
            rt.Argument("b"),
            rt.Argument("target"),
        ),
        sizes={"j": "n_j"},
    ),
    rt.Built("numpy", "linear", "linear_regression_loss"),
)
def linear_regression_loss(w: rt.Array, x: rt.Array, b: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The squared error of linear regression.

    Arguments:
        w: shape (..., j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    difference = b - target
    product = w * x
    total = arrays.total(product, -1)
    added = difference + total
    product_2 = 16777216.0 * call.slack
    maximum = arrays.maximum(arrays.maximum(np.abs(target), np.abs(b)), np.abs(total))
    mask = product_2 * np.abs(added) < maximum
    if call.want & {"grad w", "grad x", "grad b", "grad target"}:
        product_3 = 2.0 * added
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad w", "grad x"}:
        mask_2 = call.full_precision & mask
    if call.want & {"grad w", "grad x", "grad b"}:
        magnitude = np.abs(product_3)
    if call.want & {"grad w", "grad x"}:
        mask_3 = magnitude < call.tiny * 2.0
        product_4 = call.tiny * 1048576.0
        mask_4 = (total == 0.0) & (product_4 < np.abs(product)).any(-1, keepdims=True)
        mask_5 = mask_4 | ~((~((x == 0.0) | (w == 0.0))).any(-1, keepdims=True))
        mask_6 = ((product_4 < np.abs(difference)) & (added == 0.0)) | ((difference == 0.0) & mask_5)
        mask_7 = ~mask_6
    if call.want & {"grad b", "grad target"}:
        product_5 = 4.0 * maximum
    if "value" in call.want:
        square = np.square(added)
        results["value"] = arrays.void(square, ~(np.abs(square) < np.inf) | mask_2)
    if "grad w" in call.want:
        product_6 = product_3 * x
        mask_8 = mask_2 | ~(np.abs(product_6) < np.inf) | ((np.abs(x) > 256.0) & mask_3 & mask_7)
        cleared = arrays.cleared(arrays.void(cotangent * product_6, mask_8), mask_cotangent)
        results["grad w"] = cleared
    if "grad x" in call.want:
        product_7 = product_3 * w
        mask_9 = mask_2 | ~(np.abs(product_7) < np.inf) | ((np.abs(w) > 256.0) & mask_3 & mask_7)
        cleared_2 = arrays.cleared(arrays.void(cotangent * product_7, mask_9), mask_cotangent)
        results["grad x"] = cleared_2
    if "grad b" in call.want:
        mask_10 = call.full_precision & mask & (product_2 * magnitude < product_5)
        checked = arrays.void(cotangent * product_3, ~(magnitude < np.inf) | mask_10)
        results["grad b"] = arrays.cleared(checked, mask_cotangent)
    if "grad target" in call.want:
        negated = -product_3
        magnitude_2 = np.abs(negated)
        mask_11 = call.full_precision & mask & (product_2 * magnitude_2 < product_5)
        checked_2 = arrays.void(cotangent * negated, ~(magnitude_2 < np.inf) | mask_11)
        results["grad target"] = arrays.cleared(checked_2, mask_cotangent)
    return results


@linear_regression_loss.tries_first(minds_underflow=True)
def _(w: rt.Array, x: rt.Array, b: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    total = arrays.total(w * x, -1)
    added = b - target + total
    product = 16777216.0 * call.slack
    maximum = arrays.maximum(arrays.maximum(np.abs(target), np.abs(b)), np.abs(total))
    mask = product * np.abs(added) < maximum
    if call.want & {"grad w", "grad x", "grad b", "grad target"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad w", "grad x"}:
        mask_2 = call.full_precision & mask
    if call.want & {"grad w", "grad x", "grad b"}:
        product_2 = 2.0 * added
    if call.want & {"grad b", "grad target"}:
        product_3 = 4.0 * maximum
    if "value" in call.want:
        results["value"] = arrays.void(np.square(added), mask_2)
    if "grad w" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * (product_2 * x), mask_2), mask_cotangent)
        results["grad w"] = cleared
    if "grad x" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * (product_2 * w), mask_2), mask_cotangent)
        results["grad x"] = cleared_2
    if "grad b" in call.want:
        mask_3 = call.full_precision & mask & (product * np.abs(product_2) < product_3)
        cleared_3 = arrays.cleared(arrays.void(cotangent * product_2, mask_3), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad target" in call.want:
        product_4 = -2.0 * added
        mask_4 = call.full_precision & mask & (product * np.abs(product_4) < product_3)
        cleared_4 = arrays.cleared(arrays.void(cotangent * product_4, mask_4), mask_cotangent)
        results["grad target"] = cleared_4
    return results
