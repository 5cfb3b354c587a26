# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "logistic_regression",
        (rt.Argument("w", axes=("j",)), rt.Argument("x", axes=("j",)), rt.Argument("b")),
        sizes={"j": "n_j"},
    ),
    rt.Built("numpy", "linear", "logistic_regression"),
)
def logistic_regression(w: rt.Array, x: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The probability of class 1, whose log-odds is linear in the features.

    Arguments:
        w: shape (..., j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, 1]
    """
    results: dict[str, object] = {}
    total = arrays.total(w * x, -1)
    added = b + total
    negated = -added
    magnitude = np.abs(negated)
    negated_2 = -magnitude
    exp = np.exp(negated_2)
    added_2 = 1.0 + exp
    ratio = arrays.maximum((added > 0.0).astype(call.real), exp) / added_2
    magnitude_2 = np.abs(added)
    mask = ~(magnitude_2 < np.inf)
    product = 16777216.0 * call.slack
    magnitude_3 = np.abs(total)
    mask_2 = call.full_precision & (product * magnitude_2 < magnitude_3)
    mask_3 = ~(np.abs(negated_2) < np.inf)
    if call.want & {"grad w", "grad x", "grad b"}:
        ratio_2 = arrays.maximum((negated > 0.0).astype(call.real), exp) / added_2
        product_2 = ratio_2 * ratio
        mask_4 = ~(magnitude < np.inf)
        mask_5 = call.full_precision & (product * magnitude < magnitude_3)
    if call.want & {"grad w", "grad x"}:
        mask_6 = np.abs(product_2) < call.tiny
    if "value" in call.want:
        results["value"] = arrays.void(ratio, mask | mask_2 | mask_3)
    if "grad w" in call.want:
        mask_7 = mask | mask_4 | mask_2 | mask_5 | mask_3 | ((np.abs(x) > 256.0) & mask_6)
        checked = arrays.void(arrays.weighted(cotangent, product_2 * x), mask_7)
        results["grad w"] = checked
    if "grad x" in call.want:
        mask_8 = mask | mask_4 | mask_2 | mask_5 | mask_3 | ((np.abs(w) > 256.0) & mask_6)
        checked_2 = arrays.void(arrays.weighted(cotangent, product_2 * w), mask_8)
        results["grad x"] = checked_2
    if "grad b" in call.want:
        checked_3 = arrays.void(arrays.weighted(cotangent, product_2), mask | mask_4 | mask_2 | mask_5 | mask_3)
        results["grad b"] = checked_3
    return results


@logistic_regression.tries_first(minds_underflow=True)
def _(w: rt.Array, x: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    total = arrays.total(w * x, -1)
    added = b + total
    exp = np.exp(-added)
    added_2 = 1.0 + exp
    ratio = 1.0 / added_2
    mask = call.full_precision & (16777216.0 * call.slack * np.abs(added) < np.abs(total))
    if call.want & {"grad w", "grad x", "grad b"}:
        product = exp / added_2 * ratio
        arrays.expect_finite(exp, sign=1)
    if call.want & {"grad w", "grad x"}:
        arrays.expect_at_least(exp, call.tiny)
    if "value" in call.want:
        results["value"] = arrays.void(ratio, mask)
    if "grad w" in call.want:
        checked = arrays.void(arrays.weighted(cotangent, product * x), mask)
        results["grad w"] = checked
    if "grad x" in call.want:
        checked_2 = arrays.void(arrays.weighted(cotangent, product * w), mask)
        results["grad x"] = checked_2
    if "grad b" in call.want:
        results["grad b"] = arrays.void(arrays.weighted(cotangent, product), mask)
    return results
