# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "linear_regression",
        (rt.Argument("w", axes=("j",)), rt.Argument("x", axes=("j",)), rt.Argument("b")),
        sizes={"j": "n_j"},
    ),
    rt.Built("numpy", "linear", "linear_regression"),
)
def linear_regression(w: rt.Array, x: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """A weighted sum of the features, plus a bias.

    Arguments:
        w: shape (..., j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (...), in [-inf, inf]

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    if call.want & {"grad w", "grad x", "grad b"}:
        mask_b = np.isnan(b)
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        total = arrays.total(w * x, -1)
        added = b + total
        magnitude = np.abs(added)
        mask = call.full_precision & (16777216.0 * call.slack * magnitude < np.abs(total))
        results["value"] = arrays.void(added, ~(magnitude < np.inf) | mask)
    if "grad w" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * x, np.isnan(w) | mask_b), mask_cotangent)
        results["grad w"] = cleared
    if "grad x" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * w, np.isnan(x) | mask_b), mask_cotangent)
        results["grad x"] = cleared_2
    if "grad b" in call.want:
        cleared_3 = arrays.cleared(arrays.void(cotangent * 1.0, mask_b), mask_cotangent)
        results["grad b"] = cleared_3
    return results


@linear_regression.tries_first()
def _(w: rt.Array, x: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if call.want & {"grad w", "grad x", "grad b"}:
        mask_cotangent = cotangent == 0.0
        arrays.expect_at_least(b, -np.inf)
    if "value" in call.want:
        total = arrays.total(w * x, -1)
        added = b + total
        mask = call.full_precision & (16777216.0 * call.slack * np.abs(added) < np.abs(total))
        results["value"] = arrays.void(added, mask)
    if "grad w" in call.want:
        arrays.expect_at_least(w, -np.inf)
        results["grad w"] = arrays.cleared(cotangent * x, mask_cotangent)
    if "grad x" in call.want:
        arrays.expect_at_least(x, -np.inf)
        results["grad x"] = arrays.cleared(cotangent * w, mask_cotangent)
    if "grad b" in call.want:
        results["grad b"] = arrays.cleared(cotangent, mask_cotangent)
    return results
