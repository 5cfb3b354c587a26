# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("log_cosh", (rt.Argument("output"), rt.Argument("target"))),
    rt.Built("numpy", "costs", "log_cosh"),
)
def log_cosh(output: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """A smooth cost that is quadratic for small errors and linear for large ones.

    Arguments:
        output: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    difference = output - target
    if call.want & {"grad output", "grad target"}:
        cosh = np.cosh(difference)
        ratio = np.sinh(difference) / cosh
        mask = ~(np.abs(cosh) < np.inf)
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        magnitude = np.abs(difference)
        mask_2 = magnitude < 2.0
        product = 0.5 * difference
        product_2 = 2.0 * magnitude
        added = arrays.maximum(0.0, -product_2) + arrays.log1p(np.exp(-np.abs(product_2)))
        added_2 = magnitude - 0.6931471805599453 + added
        chosen = arrays.where(mask_2, arrays.log1p(2.0 * np.square(np.sinh(product))), added_2)
        chosen_2 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        maximum = arrays.maximum(arrays.maximum(0.6931471805599453, magnitude), added)
        mask_3 = (mask_2 & ~(np.abs(product) < np.inf)) | ~(np.abs(chosen) < np.inf) | (~mask_2 & (chosen_2 * np.abs(added_2) < maximum))
        results["value"] = arrays.void(chosen, mask_3)
    if "grad output" in call.want:
        checked = arrays.void(cotangent * ratio, mask | ~(np.abs(ratio) < np.inf))
        results["grad output"] = arrays.cleared(checked, mask_cotangent)
    if "grad target" in call.want:
        negated = -ratio
        checked_2 = arrays.void(cotangent * negated, mask | ~(np.abs(negated) < np.inf))
        results["grad target"] = arrays.cleared(checked_2, mask_cotangent)
    return results


@log_cosh.tries_first()
def _(output: rt.Array, target: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = output - target
    if call.want & {"grad output", "grad target"}:
        sinh = np.sinh(difference)
        cosh = np.cosh(difference)
        ratio = sinh / cosh
        mask_cotangent = cotangent == 0.0
        arrays.expect_finite(sinh)
        arrays.expect_finite(cosh, sign=1)
    if "value" in call.want:
        magnitude = np.abs(difference)
        mask = magnitude < 2.0
        sinh_2 = np.sinh(0.5 * difference)
        product = -2.0 * magnitude
        added = arrays.maximum(0.0, product) + arrays.log1p(np.exp(product))
        added_2 = magnitude - 0.6931471805599453 + added
        chosen = arrays.where(mask, arrays.log1p(2.0 * np.square(sinh_2)), added_2)
        chosen_2 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        maximum = arrays.maximum(arrays.maximum(0.6931471805599453, magnitude), added)
        checked = arrays.void(chosen, ~mask & (chosen_2 * np.abs(added_2) < maximum))
        arrays.expect_finite(sinh_2)
        results["value"] = checked
    if "grad output" in call.want:
        results["grad output"] = arrays.cleared(cotangent * ratio, mask_cotangent)
    if "grad target" in call.want:
        results["grad target"] = arrays.cleared(cotangent * -ratio, mask_cotangent)
    return results
