# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("absolute_error", (rt.Argument("output"), rt.Argument("target"))),
    rt.Built("numpy", "costs", "absolute_error"),
)
def absolute_error(output: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The magnitude of the difference.

    Arguments:
        output: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    difference = output - target
    if call.want & {"grad output", "grad target"}:
        mask = difference == 0.0
        sign = arrays.sign(difference)
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        results["value"] = np.abs(difference)
    if "grad output" in call.want:
        cleared = arrays.cleared(cotangent * arrays.where(mask, 0.0, sign), mask_cotangent)
        results["grad output"] = cleared
    if "grad target" in call.want:
        cleared_2 = arrays.cleared(cotangent * arrays.where(mask, 0.0, -sign), mask_cotangent)
        results["grad target"] = cleared_2
    return results


@absolute_error.tries_first()
def _(output: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = output - target
    if call.want & {"grad output", "grad target"}:
        sign = arrays.sign(difference)
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        results["value"] = np.abs(difference)
    if "grad output" in call.want:
        results["grad output"] = arrays.cleared(cotangent * sign, mask_cotangent)
    if "grad target" in call.want:
        results["grad target"] = arrays.cleared(cotangent * -sign, mask_cotangent)
    return results
