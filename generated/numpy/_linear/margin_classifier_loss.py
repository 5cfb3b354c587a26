# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "margin_classifier_loss",
        (
            rt.Argument("w", axes=("j",)),
            rt.Argument("x", axes=("j",)),
            rt.Argument("b"),
            rt.Argument("target", domain=rt.Domain(lo=-1.0, hi=1.0, members=(-1.0, 1.0))),
        ),
        sizes={"j": "n_j"},
    ),
    rt.Built("numpy", "linear", "margin_classifier_loss"),
)
def margin_classifier_loss(w: rt.Array, x: rt.Array, b: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The hinge loss of a linear score.

    Arguments:
        w: shape (..., j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        target: shape (...), in {-1, 1}

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    total = arrays.total(w * x, -1)
    added = b + total
    product = target * added
    difference = 1.0 - product
    mask_target = target > 1.0
    mask_target_2 = target < -1.0
    product_2 = 16777216.0 * call.slack
    mask = call.full_precision & (product_2 * np.abs(added) < np.abs(total))
    magnitude = np.abs(difference)
    mask_2 = ~(magnitude < np.inf)
    mask_3 = call.full_precision & (product_2 * magnitude < np.abs(product))
    if call.want & {"grad w", "grad x", "grad b"}:
        mask_4 = difference >= 0.0
        chosen = arrays.where(difference == 0.0, call.real(0.5), call.real(1.0))
        product_3 = target * chosen
        mask_w = np.isnan(w)
        mask_x = np.isnan(x)
        mask_b = np.isnan(b)
        mask_target_3 = np.isnan(target)
        mask_5 = np.isnan(difference)
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad w", "grad x"}:
        mask_6 = ~(target == 0.0)
        mask_7 = np.abs(product_3) < call.tiny
    if "value" in call.want:
        checked = arrays.void(arrays.maximum(0.0, difference), mask_target | mask_target_2 | mask | mask_2 | mask_3)
        results["value"] = checked
    if "grad w" in call.want:
        mask_8 = mask_w | mask_x | mask_b | mask_target | mask_target_2 | mask_target_3 | mask_5 | mask | mask_2 | mask_3 | (mask_6 & (np.abs(x) > 256.0) & mask_4 & mask_7)
        checked_2 = arrays.void(cotangent * arrays.where(mask_4, -(product_3 * x), 0.0), mask_8)
        results["grad w"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad x" in call.want:
        mask_9 = mask_w | mask_x | mask_b | mask_target | mask_target_2 | mask_target_3 | mask_5 | mask | mask_2 | mask_3 | (mask_6 & (np.abs(w) > 256.0) & mask_4 & mask_7)
        checked_3 = arrays.void(cotangent * arrays.where(mask_4, -(product_3 * w), 0.0), mask_9)
        results["grad x"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad b" in call.want:
        mask_10 = mask_b | mask_target | mask_target_2 | mask_target_3 | mask_w.any(-1, keepdims=True) | mask_x.any(-1, keepdims=True) | mask_5 | mask | mask_2 | mask_3
        checked_4 = arrays.void(cotangent * arrays.where(mask_4, -product_3, 0.0), mask_10)
        results["grad b"] = arrays.cleared(checked_4, mask_cotangent)
    return results


@margin_classifier_loss.tries_first(minds_underflow=True)
def _(w: rt.Array, x: rt.Array, b: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    total = arrays.total(w * x, -1)
    added = b + total
    product = target * added
    difference = 1.0 - product
    product_2 = 16777216.0 * call.slack
    mask = call.full_precision & (product_2 * np.abs(added) < np.abs(total))
    mask_2 = call.full_precision & (product_2 * np.abs(difference) < np.abs(product))
    mask_3 = mask | mask_2
    arrays.expect_at_most(target, 1.0)
    arrays.expect_at_least(target, -1.0)
    if call.want & {"grad w", "grad x", "grad b"}:
        mask_4 = difference >= 0.0
        chosen = arrays.where(difference == 0.0, call.real(0.5), call.real(1.0))
        product_3 = target * chosen
        mask_cotangent = cotangent == 0.0
        arrays.expect_at_least(b, -np.inf)
        arrays.expect_at_least(target, -np.inf)
        arrays.expect_at_least(w, -np.inf)
        arrays.expect_at_least(x, -np.inf)
        arrays.expect_finite(difference)
    if "value" in call.want:
        results["value"] = arrays.void(arrays.maximum(0.0, difference), mask_3)
    if "grad w" in call.want:
        checked = arrays.void(cotangent * arrays.where(mask_4, -(product_3 * x), 0.0), mask_3)
        results["grad w"] = arrays.cleared(checked, mask_cotangent)
    if "grad x" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask_4, -(product_3 * w), 0.0), mask_3)
        results["grad x"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad b" in call.want:
        checked_3 = arrays.void(cotangent * arrays.where(mask_4, -product_3, 0.0), mask_3)
        results["grad b"] = arrays.cleared(checked_3, mask_cotangent)
    return results
