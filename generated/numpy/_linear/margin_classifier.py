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
        product_cotangent = cotangent * 0.0
        mask_b = np.isnan(b)
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad w", "grad x"}:
        checked = arrays.void(product_cotangent, np.isnan(w) | np.isnan(x) | mask_b)
        cleared = arrays.cleared(checked, mask_cotangent)
    if "value" in call.want:
        product = w * x
        total = arrays.total(product, -1)
        added = b + total
        magnitude = np.abs(added)
        mask = call.full_precision & (16777216.0 * call.slack * magnitude < np.abs(total))
        magnitude_2 = np.abs(product)
        added_2 = arrays.total(magnitude_2 + call.tiny + magnitude_2, -1) + magnitude
        chosen = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        product_2 = call.tiny * 1048576.0
        mask_2 = (total == 0.0) & (product_2 < magnitude_2).any(-1, keepdims=True)
        mask_3 = mask_2 | ~((~((x == 0.0) | (w == 0.0))).any(-1, keepdims=True))
        mask_4 = ((product_2 < np.abs(b)) & (added == 0.0)) | ((b == 0.0) & mask_3)
        mask_5 = ~(magnitude < np.inf) | mask | ~(added_2 <= magnitude / (4.0 * chosen)) | ((magnitude < call.tiny) & ~mask_4)
        results["value"] = arrays.void(arrays.sign(added), mask_5)
    if "grad w" in call.want:
        results["grad w"] = cleared
    if "grad x" in call.want:
        results["grad x"] = cleared
    if "grad b" in call.want:
        cleared_2 = arrays.cleared(arrays.void(product_cotangent, mask_b), mask_cotangent)
        results["grad b"] = cleared_2
    return results


@margin_classifier.tries_first(minds_underflow=True)
def _(w: rt.Array, x: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if call.want & {"grad w", "grad x", "grad b"}:
        cleared = arrays.cleared(cotangent * 0.0, cotangent == 0.0)
        arrays.expect_at_least(b, -np.inf)
    if call.want & {"grad w", "grad x"}:
        arrays.expect_at_least(w, -np.inf)
        arrays.expect_at_least(x, -np.inf)
    if "value" in call.want:
        product = w * x
        total = arrays.total(product, -1)
        added = b + total
        magnitude = np.abs(added)
        mask = call.full_precision & (16777216.0 * call.slack * magnitude < np.abs(total))
        magnitude_2 = np.abs(product)
        added_2 = arrays.total(magnitude_2 + call.tiny + magnitude_2, -1) + magnitude
        chosen = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        checked = arrays.void(arrays.sign(added), mask | ~(added_2 <= magnitude / (4.0 * chosen)))
        results["value"] = checked
    if "grad w" in call.want:
        results["grad w"] = cleared
    if "grad x" in call.want:
        results["grad x"] = cleared
    if "grad b" in call.want:
        results["grad b"] = cleared
    return results
