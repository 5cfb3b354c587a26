# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt
from ..._runtime import arrays


@rt.numpy_kernel(
    rt.Signature("logaddexp", (rt.Argument("a"), rt.Argument("b"))),
    rt.careful_twin("..._careful.maths", "logaddexp", __package__),
)
def logaddexp(a: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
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
    if "value" in call.want:
        log1p = arrays.log1p(exp)
        added_2 = np.maximum(a, b) + log1p
        checked = arrays.void(added_2, 262144.0 * call.slack * np.abs(added_2) < log1p)
        results["value"] = checked
    if "grad a" in call.want:
        ratio = np.maximum((difference > 0.0).astype(call.real), exp) / added
        results["grad a"] = arrays.weighted(cotangent, ratio)
    if "grad b" in call.want:
        weighted = arrays.weighted(cotangent, np.maximum((b - a > 0.0).astype(call.real), exp) / added)
        results["grad b"] = weighted
    return results


@logaddexp.tries_first
def _(a: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = a - b
    exp = np.exp(-np.abs(difference))
    if call.want & {"grad a", "grad b"}:
        added = 1.0 + exp
    if "value" in call.want:
        log1p = arrays.log1p(exp)
        added_2 = np.maximum(a, b) + log1p
        results["value"] = arrays.void(added_2, 262144.0 * np.abs(added_2) < log1p)
    if "grad a" in call.want:
        ratio = np.maximum((difference > 0.0).astype(call.real), exp) / added
        results["grad a"] = arrays.weighted(cotangent, ratio)
    if "grad b" in call.want:
        weighted = arrays.weighted(cotangent, np.maximum((b - a > 0.0).astype(call.real), exp) / added)
        results["grad b"] = weighted
    return results
