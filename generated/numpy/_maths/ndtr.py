# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("ndtr", (rt.Argument("x"),)),
    rt.Built("numpy", "maths", "ndtr"),
)
def ndtr(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The standard normal distribution function.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, 1]
    """
    results: dict[str, object] = {}
    if "value" in call.want:
        results["value"] = 0.5 * arrays.erfc(-(0.7071067811865476 * x))
    if "grad x" in call.want:
        negated = -(0.5 * np.square(x))
        checked = arrays.void(cotangent * (0.3989422804014327 * np.exp(negated)), ~(np.abs(negated) < np.inf))
        results["grad x"] = arrays.cleared(checked, cotangent == 0.0)
    return results


@ndtr.tries_first()
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if "value" in call.want:
        results["value"] = 0.5 * arrays.erfc(-0.7071067811865476 * x)
    if "grad x" in call.want:
        product = cotangent * (0.3989422804014327 * np.exp(-0.5 * np.square(x)))
        results["grad x"] = arrays.cleared(product, cotangent == 0.0)
    return results
