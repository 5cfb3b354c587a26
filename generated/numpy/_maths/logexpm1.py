# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("logexpm1", (rt.Argument("x", domain=rt.Domain(lo=0.0, ends="[)")),)),
    rt.Built("numpy", "maths", "logexpm1"),
)
def logexpm1(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The inverse of softplus.

    Arguments:
        x: shape (...), in [0, inf)

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    expm1_x = np.expm1(x)
    mask_x = x < 0.0
    if "value" in call.want:
        log = np.log(expm1_x)
        magnitude = np.abs(log)
        mask = call.full_precision & (magnitude < 5.960464477539063e-08 / call.slack)
        results["value"] = arrays.void(log, mask_x | ~(magnitude < np.inf) | mask)
    if "grad x" in call.want:
        plus_zero = np.add(expm1_x, 0.0)
        ratio = np.exp(x) / plus_zero
        mask_2 = mask_x | ~(np.abs(plus_zero) < np.inf) | ~(np.abs(ratio) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * ratio, mask_2), cotangent == 0.0)
        results["grad x"] = cleared
    return results


@logexpm1.tries_first()
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    expm1_x = np.expm1(x)
    arrays.expect_at_least(x, 0.0)
    arrays.expect_finite(expm1_x, sign=1)
    if "value" in call.want:
        log = np.log(expm1_x)
        mask = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        results["value"] = arrays.void(log, mask)
    if "grad x" in call.want:
        exp_x = np.exp(x)
        cleared = arrays.cleared(cotangent * (exp_x / expm1_x), cotangent == 0.0)
        arrays.expect_finite(exp_x, sign=1)
        results["grad x"] = cleared
    return results
