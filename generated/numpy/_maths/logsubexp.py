# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("logsubexp", (rt.Argument("a"), rt.Argument("b")), assumptions=("a > b",)),
    rt.Built("numpy", "maths", "logsubexp"),
)
def logsubexp(a: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The difference of two numbers that are held as logarithms.

    Arguments:
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]

    Assumes: a > b

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    if call.want & {"value", "grad a", "grad b"}:
        expm1 = np.expm1(b - a)
        mask = a < b
        mask_2 = expm1 == 0.0
    if call.want & {"value", "grad b"}:
        exp_b = np.exp(b)
        exp_a = np.exp(a)
        product = exp_a * expm1
        mask_3 = (np.abs(exp_a) < call.tiny) & (np.abs(expm1) > 256.0)
        mask_4 = ~mask_2
        product_2 = call.tiny * 256.0
    if call.want & {"grad a", "grad b"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        expm1_a = np.expm1(a)
        difference = expm1_a - exp_b
        magnitude = np.abs(difference)
        mask_5 = magnitude < 0.5
        negated = -product
        log = np.log(negated)
        chosen = arrays.where(mask_5, arrays.log1p(difference), log)
        mask_6 = call.full_precision & (difference < 2.9802322387695312e-08 / call.slack - 1.0) & mask_5
        mask_7 = call.full_precision & (16777216.0 * call.slack * magnitude < np.abs(expm1_a))
        mask_8 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        mask_9 = mask_3 | (mask_4 & (np.abs(negated) < product_2)) | mask_8
        mask_10 = mask | mask_6 | mask_7 | ~(np.abs(magnitude) < np.inf) | ~(np.abs(chosen) < np.inf) | (~mask_5 & mask_9)
        results["value"] = arrays.void(chosen, mask_10)
    if "grad a" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * -(1.0 / expm1), mask | mask_2), mask_cotangent)
        results["grad a"] = cleared
    if "grad b" in call.want:
        ratio = exp_b / product
        magnitude_2 = np.abs(product)
        mask_11 = mask | mask_2 | mask_3 | ((np.abs(exp_b) < call.tiny) & (magnitude_2 < 0.00390625)) | ~(magnitude_2 < np.inf) | (mask_4 & (magnitude_2 < product_2)) | ~(np.abs(ratio) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * ratio, mask_11), mask_cotangent)
        results["grad b"] = cleared_2
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(b < a, call.real(0.0), call.real(1.0))
    return results


@logsubexp.tries_first(minds_underflow=True)
def _(a: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    expm1 = np.expm1(b - a)
    arrays.never(a < b)
    if call.want & {"value", "grad b"}:
        exp_b = np.exp(b)
        exp_a = np.exp(a)
        product = exp_a * expm1
        arrays.expect_at_least(exp_a, call.tiny)
        arrays.expect_finite(exp_b, sign=1)
        arrays.expect_finite(exp_a, sign=1)
        arrays.expect_finite(expm1)
    if call.want & {"grad a", "grad b"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        expm1_a = np.expm1(a)
        difference = expm1_a - exp_b
        magnitude = np.abs(difference)
        mask = magnitude < 0.5
        log = np.log(-product)
        mask_2 = call.full_precision & (difference < 2.9802322387695312e-08 / call.slack - 1.0) & mask
        mask_3 = call.full_precision & (16777216.0 * call.slack * magnitude < np.abs(expm1_a))
        mask_4 = call.full_precision & ~mask & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        checked = arrays.void(arrays.where(mask, arrays.log1p(difference), log), mask_2 | mask_3 | mask_4)
        arrays.expect_finite(expm1_a)
        arrays.expect_finite(magnitude, sign=1)
        results["value"] = checked
    if "grad a" in call.want:
        cleared = arrays.cleared(cotangent * -(1.0 / expm1), mask_cotangent)
        results["grad a"] = cleared
    if "grad b" in call.want:
        cleared_2 = arrays.cleared(cotangent * (exp_b / product), mask_cotangent)
        arrays.expect_at_least(exp_b, call.tiny)
        results["grad b"] = cleared_2
    return results
