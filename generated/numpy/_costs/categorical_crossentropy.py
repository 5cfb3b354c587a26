# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "categorical_crossentropy",
        (
            rt.Argument("z", axes=("k",)),
            rt.Argument("target", axes=("k",), domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
        sizes={"k": "n_k"},
    ),
    rt.Built("numpy", "costs", "categorical_crossentropy"),
)
def categorical_crossentropy(z: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The cross-entropy between a target distribution and the softmax of some scores.

    Arguments:
        z: shape (..., k), in [-inf, inf]
        target: shape (..., k), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    difference = z - arrays.largest(z, -1)
    mask = difference == 0.0
    exp = np.exp(difference)
    chosen = arrays.where(mask, 0.0, exp)
    total = arrays.total(chosen, -1)
    total_2 = arrays.total(mask.astype(call.real), -1)
    difference_2 = total_2 - 1.0
    added = total + difference_2
    mask_2 = ((target > 1.0) | (target < 0.0)).any(-1, keepdims=True)
    if call.want & {"value", "grad target"}:
        log1p = arrays.log1p(added)
    if call.want & {"grad z", "grad target"}:
        ratio = 1.0 / (1.0 + added)
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        total_3 = arrays.total(arrays.weighted(target, difference - log1p), -1)
        negated = -total_3
        checked = arrays.void(negated, mask_2 | ~(np.abs(negated) < np.inf))
        results["value"] = checked
    if "grad z" in call.want:
        total_4 = arrays.total(arrays.where(mask, target, 0.0), -1)
        total_5 = arrays.total(arrays.where(mask, 0.0, target), -1)
        product = ratio * (total_2 * target - total_4 + (total * target - total_5))
        product_2 = (total_5 + total_4) * ratio
        product_3 = cotangent * -arrays.where(mask, product, target - product_2 * exp)
        mask_3 = ~mask & (np.abs(exp) < call.tiny) & (np.abs(product_2) > 256.0)
        cleared = arrays.cleared(arrays.void(product_3, mask_2 | mask_3), mask_cotangent)
        results["grad z"] = cleared
    if "grad target" in call.want:
        difference_3 = log1p - difference
        magnitude = np.abs(difference)
        chosen_2 = arrays.where(mask, 0.0, magnitude * exp + exp + call.tiny)
        added_2 = arrays.total(chosen_2 + np.abs(chosen), -1) + (total_2 + np.abs(difference_2))
        added_3 = (added_2 + np.abs(added)) * np.abs(ratio) + np.abs(log1p)
        magnitude_2 = np.abs(difference_3)
        added_4 = 1048576.0 * call.slack * magnitude_2 + call.tiny * 524288.0
        mask_4 = ~(added_3 + call.tiny + magnitude + magnitude_2 < added_4)
        checked_2 = arrays.void(cotangent * difference_3, np.isnan(target) | mask_2 | mask_4)
        results["grad target"] = arrays.cleared(checked_2, mask_cotangent)
    return results


@categorical_crossentropy.tries_first(minds_underflow=True)
def _(z: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = z - arrays.largest(z, -1)
    mask = difference == 0.0
    indicator = (~mask).astype(call.real)
    exp = np.exp(difference)
    total = arrays.total(indicator * exp, -1)
    indicator_2 = mask.astype(call.real)
    total_2 = arrays.total(indicator_2, -1)
    difference_2 = total_2 - 1.0
    added = total + difference_2
    arrays.expect_at_most(target, 1.0)
    arrays.expect_at_least(target, 0.0)
    if call.want & {"value", "grad target"}:
        log1p = arrays.log1p(added)
    if call.want & {"grad z", "grad target"}:
        ratio = 1.0 / (1.0 + added)
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        results["value"] = -arrays.total(target * (difference - log1p), -1)
    if "grad z" in call.want:
        total_3 = arrays.total(indicator_2 * target, -1)
        total_4 = arrays.total(indicator * target, -1)
        product = ratio * (total_2 * target - total_3 + (total * target - total_4))
        chosen = arrays.where(mask, product, target - (total_4 + total_3) * ratio * exp)
        arrays.expect_at_least(exp, call.tiny)
        results["grad z"] = arrays.cleared(cotangent * -chosen, mask_cotangent)
    if "grad target" in call.want:
        difference_3 = log1p - difference
        magnitude = np.abs(difference)
        chosen_2 = arrays.where(mask, 0.0, magnitude * exp + exp + call.tiny)
        total_5 = arrays.total(chosen_2 + np.abs(arrays.where(mask, 0.0, exp)), -1)
        added_2 = total_5 + (total_2 + np.abs(difference_2)) + np.abs(added)
        added_3 = added_2 * np.abs(ratio) + np.abs(log1p) + call.tiny + magnitude
        magnitude_2 = np.abs(difference_3)
        added_4 = 1048576.0 * call.slack * magnitude_2 + call.tiny * 524288.0
        checked = arrays.void(cotangent * difference_3, ~(added_3 + magnitude_2 < added_4))
        arrays.expect_at_least(target, -np.inf)
        results["grad target"] = arrays.cleared(checked, mask_cotangent)
    return results
