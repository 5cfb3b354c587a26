# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "sigmoid_crossentropy",
        (rt.Argument("x"), rt.Argument("target", domain=rt.Domain(lo=0.0, hi=1.0))),
    ),
    rt.Built("numpy", "costs", "sigmoid_crossentropy"),
)
def sigmoid_crossentropy(x: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """Binary cross-entropy of a score, which is the log-odds of the prediction.

    Arguments:
        x: shape (...), in [-inf, inf]
        target: shape (...), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    negated_x = -x
    mask_target = target > 1.0
    mask_target_2 = target < 0.0
    if call.want & {"value", "grad x"}:
        difference_target = 1.0 - target
        exp = np.exp(-np.abs(x))
    if call.want & {"grad x", "grad target"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        log1p = arrays.log1p(exp)
        weighted = arrays.weighted(difference_target, arrays.maximum(0.0, x) + log1p)
        weighted_2 = arrays.weighted(target, arrays.maximum(0.0, negated_x) + log1p)
        checked = arrays.void(weighted + weighted_2, mask_target | mask_target_2)
        results["value"] = checked
    if "grad x" in call.want:
        added = 1.0 + exp
        product = difference_target * (arrays.maximum((x > 0.0).astype(call.real), exp) / added)
        ratio = arrays.maximum(exp, (negated_x > 0.0).astype(call.real)) / added
        difference = product - target * ratio
        mask = call.full_precision & (16777216.0 * call.slack * np.abs(difference) < product)
        checked_2 = arrays.void(cotangent * difference, mask_target | mask_target_2 | mask)
        results["grad x"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad target" in call.want:
        checked_3 = arrays.void(cotangent * negated_x, mask_target | np.isnan(target) | mask_target_2)
        results["grad target"] = arrays.cleared(checked_3, mask_cotangent)
    return results


@sigmoid_crossentropy.tries_first()
def _(x: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_most(target, 1.0)
    arrays.expect_at_least(target, 0.0)
    if call.want & {"value", "grad x"}:
        difference_target = 1.0 - target
        exp = np.exp(-np.abs(x))
    if call.want & {"value", "grad target"}:
        negated_x = -x
    if call.want & {"grad x", "grad target"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        log1p = arrays.log1p(exp)
        added = difference_target * (arrays.maximum(0.0, x) + log1p) + target * (arrays.maximum(0.0, negated_x) + log1p)
        results["value"] = added
    if "grad x" in call.want:
        added_2 = 1.0 + exp
        ratio = arrays.maximum((x > 0.0).astype(call.real), exp) / added_2
        product = difference_target * ratio
        ratio_2 = arrays.maximum(exp, (x < 0.0).astype(call.real)) / added_2
        difference = product - target * ratio_2
        mask = call.full_precision & (16777216.0 * call.slack * np.abs(difference) < product)
        cleared = arrays.cleared(arrays.void(cotangent * difference, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad target" in call.want:
        arrays.expect_at_least(target, -np.inf)
        results["grad target"] = arrays.cleared(cotangent * negated_x, mask_cotangent)
    return results
