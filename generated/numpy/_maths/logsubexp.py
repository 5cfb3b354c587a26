# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt
from ..._runtime import arrays


@rt.numpy_kernel(
    rt.Signature("logsubexp", (rt.Argument("a"), rt.Argument("b")), assumptions=("a > b",)),
    rt.careful_twin("..._careful.maths", "logsubexp", __package__),
)
def logsubexp(a: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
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
    if call.want & {"value", "grad b"}:
        exp_b = np.exp(b)
        exp_a = np.exp(a)
        product = exp_a * expm1
        mask_2 = (np.abs(exp_a) < call.tiny) & (np.abs(expm1) > 256.0)
        mask_3 = ~(expm1 == 0.0)
        product_2 = call.tiny * 256.0
    if "value" in call.want:
        expm1_a = np.expm1(a)
        difference = expm1_a - exp_b
        magnitude = np.abs(difference)
        mask_4 = magnitude < 0.5
        negated = -product
        log = np.log(negated)
        chosen = arrays.where(mask_4, arrays.log1p(difference), log)
        mask_5 = call.full_precision & (difference < 2.9802322387695312e-08 / call.slack - 1.0) & mask_4
        mask_6 = call.full_precision & (16777216.0 * call.slack * magnitude < np.abs(expm1_a))
        mask_7 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        mask_8 = mask_2 | (mask_3 & (np.abs(negated) < product_2)) | mask_7
        mask_9 = mask | mask_5 | mask_6 | ~(np.abs(magnitude) < np.inf) | ~(np.abs(chosen) < np.inf) | (~mask_4 & mask_8)
        results["value"] = arrays.void(chosen, mask_9)
    if "grad a" in call.want:
        checked = arrays.void(arrays.weighted(cotangent, -(1.0 / expm1)), mask)
        results["grad a"] = checked
    if "grad b" in call.want:
        ratio = exp_b / product
        magnitude_2 = np.abs(product)
        mask_10 = mask | mask_2 | ((np.abs(exp_b) < call.tiny) & (magnitude_2 < 0.00390625)) | ~(magnitude_2 < np.inf) | (mask_3 & (magnitude_2 < product_2)) | ~(np.abs(ratio) < np.inf)
        results["grad b"] = arrays.void(arrays.weighted(cotangent, ratio), mask_10)
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(b < a, call.real(0.0), call.real(1.0))
    return results


@logsubexp.tries_first
def _(a: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    results: dict[str, object] = {}
    finite = arrays.finite(np.expm1(b - a))
    mask = a < b
    if call.want & {"value", "grad b"}:
        normal = arrays.normal(np.exp(b))
        product = arrays.normal(np.exp(a)) * finite
    if "value" in call.want:
        finite_2 = arrays.finite(np.expm1(a))
        difference = finite_2 - normal
        magnitude = np.abs(difference)
        mask_2 = magnitude < 0.5
        finite_3 = arrays.finite(np.log(-product))
        chosen = arrays.where(mask_2, arrays.finite(arrays.log1p(difference)), finite_3)
        mask_3 = ((((difference < call.real(2.9802322387695312e-08) - call.real(1.0)) & mask_2) | (16777216.0 * magnitude < np.abs(finite_2)) | (~mask_2 & (np.abs(finite_3) < 5.960464477539063e-08))) if call.full_precision else np.False_)
        results["value"] = arrays.void(chosen, mask | mask_3)
    if "grad a" in call.want:
        checked = arrays.void(arrays.weighted(cotangent, -(1.0 / finite)), mask)
        results["grad a"] = checked
    if "grad b" in call.want:
        checked_2 = arrays.void(arrays.weighted(cotangent, normal / product), mask)
        results["grad b"] = checked_2
    return results
