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
    if call.want & {"grad x", "grad y"}:
        mask_x = np.isnan(x)
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        results["value"] = arrays.void(arrays.weighted(x, log_y), mask_y)
    if "grad x" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * log_y, mask_y | mask_x), mask_cotangent)
        results["grad x"] = cleared
    if "grad y" in call.want:
        chosen = arrays.where((x == 0.0) & ~(y > 0.0), 0.0, x / np.add(y, 0.0))
        checked = arrays.void(cotangent * chosen, mask_y | mask_x | np.isnan(y))
        results["grad y"] = arrays.cleared(checked, mask_cotangent)
    return results


@xlogy.tries_first()
def _(x: rt.Array, y: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(y, 0.0)
    if call.want & {"value", "grad x"}:
        log_y = np.log(y)
    if call.want & {"grad x", "grad y"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        results["value"] = x * log_y
    if "grad x" in call.want:
        arrays.expect_at_least(x, -np.inf)
        results["grad x"] = arrays.cleared(cotangent * log_y, mask_cotangent)
    if "grad y" in call.want:
        results["grad y"] = arrays.cleared(cotangent * (x / y), mask_cotangent)
    return results
