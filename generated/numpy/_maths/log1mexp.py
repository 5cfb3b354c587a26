# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("log1mexp", (rt.Argument("x", domain=rt.Domain(hi=0.0, ends="(]")),)),
    rt.Built("numpy", "maths", "log1mexp"),
)
def log1mexp(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-probability of an event's complement, from that of the event.

    Arguments:
        x: shape (...), in (-inf, 0]

    Returns:
        shape (...), in [-inf, 0]
    """
    results: dict[str, object] = {}
    exp_x = np.exp(x)
    negated = -np.expm1(x)
    mask_x = x > 0.0
    if "value" in call.want:
        mask_x_2 = x < -0.75
        negated_2 = -exp_x
        log = np.log(negated)
        mask = call.full_precision & mask_x_2 & (negated_2 < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_2 = call.full_precision & ~mask_x_2 & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        checked = arrays.void(arrays.where(mask_x_2, arrays.log1p(negated_2), log), mask_x | mask | mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        negated_3 = -np.add(negated, 0.0)
        mask_3 = (np.abs(exp_x) < call.tiny) & (np.abs(negated_3) < 0.00390625)
        checked_2 = arrays.void(cotangent * (exp_x / negated_3), mask_x | mask_3)
        results["grad x"] = arrays.cleared(checked_2, cotangent == 0.0)
    return results


@log1mexp.tries_first(minds_underflow=True)
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    exp_x = np.exp(x)
    expm1_x = np.expm1(x)
    arrays.expect_at_most(x, 0.0)
    if "value" in call.want:
        mask_x = x < -0.75
        negated = -exp_x
        log = np.log(-expm1_x)
        mask = call.full_precision & mask_x & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_2 = call.full_precision & ~mask_x & (-log < 5.960464477539063e-08 / call.slack)
        checked = arrays.void(arrays.where(mask_x, arrays.log1p(negated), log), mask | mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        cleared = arrays.cleared(cotangent * (exp_x / expm1_x), cotangent == 0.0)
        arrays.expect_at_least(exp_x, call.tiny)
        results["grad x"] = cleared
    return results
