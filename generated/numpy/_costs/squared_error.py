# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("squared_error", (rt.Argument("output"), rt.Argument("target"))),
    rt.Built("numpy", "costs", "squared_error"),
)
def squared_error(output: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The square of the difference.

    Arguments:
        output: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    difference = output - target
    if call.want & {"grad output", "grad target"}:
        product = 2.0 * difference
    if "value" in call.want:
        results["value"] = np.square(difference)
    if "grad output" in call.want:
        results["grad output"] = arrays.weighted(cotangent, product)
    if "grad target" in call.want:
        results["grad target"] = arrays.weighted(cotangent, -product)
    return results


@squared_error.tries_first()
def _(output: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = output - target
    if "value" in call.want:
        results["value"] = np.square(difference)
    if "grad output" in call.want:
        results["grad output"] = arrays.weighted(cotangent, 2.0 * difference)
    if "grad target" in call.want:
        results["grad target"] = arrays.weighted(cotangent, -2.0 * difference)
    return results
