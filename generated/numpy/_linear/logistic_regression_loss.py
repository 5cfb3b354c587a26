# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "logistic_regression_loss",
        (
            rt.Argument("w", axes=("j",)),
            rt.Argument("x", axes=("j",)),
            rt.Argument("b"),
            rt.Argument("target", domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
        sizes={"j": "n_j"},
    ),
    rt.Built("numpy", "linear", "logistic_regression_loss"),
)
def logistic_regression_loss(w: rt.Array, x: rt.Array, b: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The cross-entropy of logistic regression.

    Arguments:
        w: shape (..., j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        target: shape (...), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    total = arrays.total(w * x, -1)
    added = b + total
    negated = -added
    magnitude = np.abs(negated)
    mask_target = target > 1.0
    mask_target_2 = target < 0.0
    mask = ~(magnitude < np.inf)
    product = 16777216.0 * call.slack
    magnitude_2 = np.abs(total)
    mask_2 = call.full_precision & (product * magnitude < magnitude_2)
    if call.want & {"value", "grad w", "grad x", "grad b"}:
        difference_target = 1.0 - target
        negated_2 = -magnitude
        exp = np.exp(negated_2)
        magnitude_3 = np.abs(added)
        mask_3 = ~(magnitude_3 < np.inf)
        mask_4 = call.full_precision & (product * magnitude_3 < magnitude_2)
        mask_5 = ~(np.abs(negated_2) < np.inf)
    if call.want & {"grad w", "grad x", "grad b", "grad target"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad w", "grad x", "grad b"}:
        added_2 = 1.0 + exp
        ratio = arrays.maximum((added > 0.0).astype(call.real), exp) / added_2
        product_2 = difference_target * ratio
        ratio_2 = arrays.maximum((negated > 0.0).astype(call.real), exp) / added_2
        difference = product_2 - target * ratio_2
        magnitude_4 = np.abs(difference)
        mask_6 = 262144.0 * call.slack * magnitude_4 < product_2
    if call.want & {"grad w", "grad x"}:
        mask_7 = magnitude_4 < call.tiny
        mask_8 = (call.tiny * 1048576.0 < np.abs(product_2)) & (difference == 0.0)
        mask_9 = ~(((target == 0.0) & (difference_target == 0.0)) | mask_8)
    if "value" in call.want:
        log1p = arrays.log1p(exp)
        weighted = arrays.weighted(difference_target, arrays.maximum(0.0, added) + log1p)
        weighted_2 = arrays.weighted(target, arrays.maximum(0.0, negated) + log1p)
        added_3 = weighted + weighted_2
        mask_10 = mask_target | mask_target_2 | mask_3 | mask | mask_4 | mask_2 | mask_5 | ~(np.abs(added_3) < np.inf)
        results["value"] = arrays.void(added_3, mask_10)
    if "grad w" in call.want:
        mask_11 = mask_target | mask_target_2 | mask_3 | mask | mask_4 | mask_2 | mask_5 | mask_6 | ((np.abs(x) > 256.0) & mask_7 & mask_9)
        cleared = arrays.cleared(arrays.void(cotangent * (difference * x), mask_11), mask_cotangent)
        results["grad w"] = cleared
    if "grad x" in call.want:
        mask_12 = mask_target | mask_target_2 | mask_3 | mask | mask_4 | mask_2 | mask_5 | mask_6 | ((np.abs(w) > 256.0) & mask_7 & mask_9)
        cleared_2 = arrays.cleared(arrays.void(cotangent * (difference * w), mask_12), mask_cotangent)
        results["grad x"] = cleared_2
    if "grad b" in call.want:
        mask_13 = mask_target | mask_target_2 | mask_3 | mask | mask_4 | mask_2 | mask_5 | mask_6
        cleared_3 = arrays.cleared(arrays.void(cotangent * difference, mask_13), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad target" in call.want:
        mask_14 = mask_target | np.isnan(target) | mask_target_2 | mask | mask_2
        cleared_4 = arrays.cleared(arrays.void(cotangent * negated, mask_14), mask_cotangent)
        results["grad target"] = cleared_4
    return results


@logistic_regression_loss.tries_first(minds_underflow=True)
def _(w: rt.Array, x: rt.Array, b: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    total = arrays.total(w * x, -1)
    added = b + total
    magnitude = np.abs(added)
    mask = call.full_precision & (16777216.0 * call.slack * magnitude < np.abs(total))
    arrays.expect_at_most(target, 1.0)
    arrays.expect_at_least(target, 0.0)
    if call.want & {"value", "grad w", "grad x", "grad b"}:
        difference_target = 1.0 - target
        exp = np.exp(-magnitude)
    if call.want & {"grad w", "grad x", "grad b", "grad target"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad w", "grad x", "grad b"}:
        added_2 = 1.0 + exp
        ratio = arrays.maximum((added > 0.0).astype(call.real), exp) / added_2
        product = difference_target * ratio
        ratio_2 = arrays.maximum((added < 0.0).astype(call.real), exp) / added_2
        difference = product - target * ratio_2
        mask_2 = mask | (262144.0 * call.slack * np.abs(difference) < product)
        arrays.expect_finite(added)
    if call.want & {"value", "grad target"}:
        negated = -added
    if call.want & {"grad w", "grad x"}:
        arrays.expect_at_least(exp, call.tiny)
    if "value" in call.want:
        log1p = arrays.log1p(exp)
        added_3 = difference_target * (arrays.maximum(0.0, added) + log1p) + target * (arrays.maximum(0.0, negated) + log1p)
        results["value"] = arrays.void(added_3, mask)
    if "grad w" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * (difference * x), mask_2), mask_cotangent)
        results["grad w"] = cleared
    if "grad x" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * (difference * w), mask_2), mask_cotangent)
        results["grad x"] = cleared_2
    if "grad b" in call.want:
        cleared_3 = arrays.cleared(arrays.void(cotangent * difference, mask_2), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad target" in call.want:
        cleared_4 = arrays.cleared(arrays.void(cotangent * negated, mask), mask_cotangent)
        arrays.expect_at_least(target, -np.inf)
        results["grad target"] = cleared_4
    return results
