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
    total = arrays.total(arrays.where(mask, 0.0, exp), -1)
    total_2 = arrays.total(mask.astype(call.real), -1)
    added = total + (total_2 - 1.0)
    mask_2 = ((target > 1.0) | (target < 0.0)).any(-1, keepdims=True)
    if call.want & {"value", "grad target"}:
        log1p = arrays.log1p(added)
    if call.want & {"grad z", "grad target"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        total_3 = arrays.total(arrays.weighted(target, difference - log1p), -1)
        negated = -total_3
        checked = arrays.void(negated, mask_2 | ~(np.abs(negated) < np.inf))
        results["value"] = checked
    if "grad z" in call.want:
        ratio = 1.0 / (1.0 + added)
        total_4 = arrays.total(arrays.where(mask, target, 0.0), -1)
        total_5 = arrays.total(arrays.where(mask, 0.0, target), -1)
        product = ratio * (total_2 * target - total_4 + (total * target - total_5))
        product_2 = (total_5 + total_4) * ratio
        product_3 = cotangent * -arrays.where(mask, product, target - product_2 * exp)
        mask_3 = ~mask & (np.abs(exp) < call.tiny) & (np.abs(product_2) > 256.0)
        cleared = arrays.cleared(arrays.void(product_3, mask_2 | mask_3), mask_cotangent)
        results["grad z"] = cleared
    if "grad target" in call.want:
        checked_2 = arrays.void(cotangent * (log1p - difference), np.isnan(target) | mask_2)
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
    added = total + (total_2 - 1.0)
    arrays.expect_at_most(target, 1.0)
    arrays.expect_at_least(target, 0.0)
    if call.want & {"value", "grad target"}:
        log1p = arrays.log1p(added)
    if call.want & {"grad z", "grad target"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        results["value"] = -arrays.total(target * (difference - log1p), -1)
    if "grad z" in call.want:
        ratio = 1.0 / (1.0 + added)
        total_3 = arrays.total(indicator_2 * target, -1)
        total_4 = arrays.total(indicator * target, -1)
        product = ratio * (total_2 * target - total_3 + (total * target - total_4))
        chosen = arrays.where(mask, product, target - (total_4 + total_3) * ratio * exp)
        arrays.expect_at_least(exp, call.tiny)
        results["grad z"] = arrays.cleared(cotangent * -chosen, mask_cotangent)
    if "grad target" in call.want:
        cleared = arrays.cleared(cotangent * (log1p - difference), mask_cotangent)
        arrays.expect_at_least(target, -np.inf)
        results["grad target"] = cleared
    return results
