# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "margin_classifier",
        (rt.Argument("w", axes=("j",)), rt.Argument("x", axes=("j",)), rt.Argument("b")),
        sizes={"j": "n_j"},
    ),
    rt.Built("numpy", "linear", "margin_classifier"),
)
def margin_classifier(w: rt.Array, x: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The side of a hyperplane that the features lie on.

    Arguments:
        w: shape (..., j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (...), in [-inf, inf]

    Returns:
        shape (...), in {-1, 0, 1}
    """
    results: dict[str, object] = {}
    if call.want & {"grad w", "grad x", "grad b"}:
        weighted_cotangent = arrays.weighted(cotangent, call.real(0.0))
        mask_b = np.isnan(b)
    if call.want & {"grad w", "grad x"}:
        checked = arrays.void(weighted_cotangent, np.isnan(w) | np.isnan(x) | mask_b)
    if "value" in call.want:
        product = w * x
        total = arrays.total(product, -1)
        added = b + total
        magnitude = np.abs(added)
        mask = call.full_precision & (16777216.0 * call.slack * magnitude < np.abs(total))
        product_2 = call.tiny * 1048576.0
        mask_2 = (total == 0.0) & (product_2 < np.abs(product)).any(-1, keepdims=True)
        mask_3 = mask_2 | ~((~((x == 0.0) | (w == 0.0))).any(-1, keepdims=True))
        mask_4 = ((product_2 < np.abs(b)) & (added == 0.0)) | ((b == 0.0) & mask_3)
        mask_5 = ~(magnitude < np.inf) | mask | ((magnitude < call.tiny) & ~mask_4)
        results["value"] = arrays.void(arrays.sign(added), mask_5)
    if "grad w" in call.want:
        results["grad w"] = checked
    if "grad x" in call.want:
        results["grad x"] = checked
    if "grad b" in call.want:
        results["grad b"] = arrays.void(weighted_cotangent, mask_b)
    return results


@margin_classifier.tries_first(minds_underflow=True)
def _(w: rt.Array, x: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if call.want & {"grad w", "grad x", "grad b"}:
        weighted_cotangent = arrays.weighted(cotangent, call.real(0.0))
        arrays.expect_at_least(b, -np.inf)
    if call.want & {"grad w", "grad x"}:
        arrays.expect_at_least(w, -np.inf)
        arrays.expect_at_least(x, -np.inf)
    if "value" in call.want:
        total = arrays.total(w * x, -1)
        added = b + total
        mask = call.full_precision & (16777216.0 * call.slack * np.abs(added) < np.abs(total))
        results["value"] = arrays.void(arrays.sign(added), mask)
    if "grad w" in call.want:
        results["grad w"] = weighted_cotangent
    if "grad x" in call.want:
        results["grad x"] = weighted_cotangent
    if "grad b" in call.want:
        results["grad b"] = weighted_cotangent
    return results
