# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np
from scipy import special

from ... import _runtime as rt
from ..._runtime import arrays


@rt.numpy_kernel(
    rt.Signature("ndtr", (rt.Argument("x"),)),
    rt.careful_twin("..._careful.maths", "ndtr", __package__),
)
def ndtr(x: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """The standard normal distribution function.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, 1]
    """
    results: dict[str, object] = {}
    if "value" in call.want:
        results["value"] = 0.5 * special.erfc(-(0.7071067811865476 * x))
    if "grad x" in call.want:
        negated = -(0.5 * np.square(x))
        weighted = arrays.weighted(cotangent, 0.3989422804014327 * np.exp(negated))
        results["grad x"] = arrays.void(weighted, ~(np.abs(negated) < np.inf))
    return results


@ndtr.tries_first
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    results: dict[str, object] = {}
    if "value" in call.want:
        results["value"] = 0.5 * special.erfc(-(0.7071067811865476 * x))
    if "grad x" in call.want:
        product = 0.3989422804014327 * arrays.normal(np.exp(-(0.5 * np.square(x))))
        results["grad x"] = arrays.weighted(cotangent, product)
    return results
