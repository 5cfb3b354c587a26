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
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad w", "grad x"}:
        mask_6 = np.abs(product_2) < call.tiny
    if "value" in call.want:
        results["value"] = arrays.void(ratio, mask | mask_2 | mask_3)
    if "grad w" in call.want:
        mask_7 = mask | mask_4 | mask_2 | mask_5 | mask_3 | ((np.abs(x) > 256.0) & mask_6)
        cleared = arrays.cleared(arrays.void(cotangent * (product_2 * x), mask_7), mask_cotangent)
        results["grad w"] = cleared
    if "grad x" in call.want:
        mask_8 = mask | mask_4 | mask_2 | mask_5 | mask_3 | ((np.abs(w) > 256.0) & mask_6)
        cleared_2 = arrays.cleared(arrays.void(cotangent * (product_2 * w), mask_8), mask_cotangent)
        results["grad x"] = cleared_2
    if "grad b" in call.want:
        checked = arrays.void(cotangent * product_2, mask | mask_4 | mask_2 | mask_5 | mask_3)
        results["grad b"] = arrays.cleared(checked, mask_cotangent)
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
        mask_cotangent = cotangent == 0.0
        arrays.expect_finite(exp, sign=1)
    if call.want & {"grad w", "grad x"}:
        arrays.expect_at_least(exp, call.tiny)
    if "value" in call.want:
        results["value"] = arrays.void(ratio, mask)
    if "grad w" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * (product * x), mask), mask_cotangent)
        results["grad w"] = cleared
    if "grad x" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * (product * w), mask), mask_cotangent)
        results["grad x"] = cleared_2
    if "grad b" in call.want:
        cleared_3 = arrays.cleared(arrays.void(cotangent * product, mask), mask_cotangent)
        results["grad b"] = cleared_3
    return results
