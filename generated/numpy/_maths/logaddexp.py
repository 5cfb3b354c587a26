# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("logaddexp", (rt.Argument("a"), rt.Argument("b"))),
    rt.Built("numpy", "maths", "logaddexp"),
)
def logaddexp(a: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The sum of two numbers that are held as logarithms.

    Arguments:
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    difference = a - b
    exp = np.exp(-np.abs(difference))
    if call.want & {"grad a", "grad b"}:
        added = 1.0 + exp
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        log1p = arrays.log1p(exp)
        added_2 = arrays.maximum(a, b) + log1p
        checked = arrays.void(added_2, 262144.0 * call.slack * np.abs(added_2) < log1p)
        results["value"] = checked
    if "grad a" in call.want:
        maximum = arrays.maximum((difference > 0.0).astype(call.real), exp)
        cleared = arrays.cleared(cotangent * (maximum / added), mask_cotangent)
        results["grad a"] = cleared
    if "grad b" in call.want:
        ratio = arrays.maximum((b - a > 0.0).astype(call.real), exp) / added
        results["grad b"] = arrays.cleared(cotangent * ratio, mask_cotangent)
    return results


@logaddexp.tries_first()
def _(a: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if call.want & {"grad a", "grad b"}:
        exp = np.exp(b - a)
        added = 1.0 + exp
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        log1p = arrays.log1p(np.exp(-np.abs(a - b)))
        added_2 = arrays.maximum(a, b) + log1p
        checked = arrays.void(added_2, 262144.0 * call.slack * np.abs(added_2) < log1p)
        results["value"] = checked
    if "grad a" in call.want:
        cleared = arrays.cleared(cotangent * (1.0 / added), mask_cotangent)
        results["grad a"] = cleared
    if "grad b" in call.want:
        cleared_2 = arrays.cleared(cotangent * (exp / added), mask_cotangent)
        arrays.expect_finite(exp, sign=1)
        results["grad b"] = cleared_2
    return results
