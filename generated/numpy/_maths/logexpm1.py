# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt
from ..._runtime import arrays


@rt.numpy_kernel(
    rt.Signature("logexpm1", (rt.Argument("x", domain=rt.Domain(lo=0.0, ends="[)")),)),
    rt.careful_twin("..._careful.maths", "logexpm1", __package__),
)
def logexpm1(x: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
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
        ratio = np.exp(x) / expm1_x
        mask_2 = mask_x | ~(np.abs(expm1_x) < np.inf) | ~(np.abs(ratio) < np.inf)
        results["grad x"] = arrays.void(arrays.weighted(cotangent, ratio), mask_2)
    return results


@logexpm1.tries_first
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    results: dict[str, object] = {}
    finite = arrays.finite(np.expm1(x))
    if "value" in call.want:
        finite_2 = arrays.finite(np.log(finite))
        mask = ((np.abs(finite_2) < 5.960464477539063e-08) if call.full_precision else np.False_)
        results["value"] = arrays.void(finite_2, mask)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.finite(np.exp(x)) / finite)
        results["grad x"] = weighted
    return results
