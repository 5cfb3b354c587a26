# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "xlogy",
        (rt.Argument("x"), rt.Argument("y", domain=rt.Domain(lo=0.0, ends="[)"))),
    ),
    rt.Built("numpy", "maths", "xlogy"),
)
def xlogy(x: rt.Array, y: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """x times the logarithm of y, which is 0 where x is.

    Arguments:
        x: shape (...), in [-inf, inf]
        y: shape (...), in [0, inf)

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_y = y < 0.0
    if call.want & {"value", "grad x"}:
        log_y = np.log(y)
    if "value" in call.want:
        results["value"] = arrays.void(arrays.weighted(x, log_y), mask_y)
    if "grad x" in call.want:
        checked = arrays.void(arrays.weighted(cotangent, log_y), mask_y | np.isnan(x))
        results["grad x"] = checked
    if "grad y" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(x == 0.0, 0.0, x / y))
        results["grad y"] = arrays.void(weighted, mask_y | np.isnan(y))
    return results


@xlogy.tries_first()
def _(x: rt.Array, y: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(y, 0.0)
    if call.want & {"value", "grad x"}:
        log_y = np.log(y)
    if "value" in call.want:
        results["value"] = x * log_y
    if "grad x" in call.want:
        arrays.expect_at_least(x, -np.inf)
        results["grad x"] = arrays.weighted(cotangent, log_y)
    if "grad y" in call.want:
        results["grad y"] = arrays.weighted(cotangent, x / y)
    return results
