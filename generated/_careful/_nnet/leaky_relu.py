# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def leaky_relu(x: rt.Balls, alpha: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_x = x > wide.constant(0)
    mask_alpha = wide.isnan(alpha)
    if call.want & {"value", "grad x"}:
        product = alpha * x
    if call.want & {"grad x", "grad alpha"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.void(wide.where(mask_x, x, product), mask_alpha)
    if "grad x" in call.want:
        mask_x_2 = wide.equal(x, wide.constant(0))
        added = wide.absolute(x) + wide.absolute(product)
        product_2 = x * (wide.constant(1) - alpha)
        mask = wide.absolute(product_2) <= wide.constant(1, 262144) * added
        chosen = wide.where(mask_x_2 & (added < wide.of([np.inf])) & mask, wide.constant(1, 2) + wide.constant(1, 2) * alpha, wide.where(mask_x, wide.constant(1), alpha))
        mask_2 = mask_alpha | wide.isnan(x) | (mask_x_2 & wide.isnan(product_2))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_2), mask_cotangent)
        results["grad x"] = cleared
    if "grad alpha" in call.want:
        checked = wide.void(cotangent * wide.where(mask_x, wide.constant(0), x), mask_alpha)
        results["grad alpha"] = wide.cleared(checked, mask_cotangent)
    return results


def _leaky_relu_for_series(x: rt.Balls, alpha: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_x = x > wide.constant(0)
    if call.want & {"grad x", "grad alpha"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.where(mask_x, x, alpha * x)
    if "grad x" in call.want:
        added = wide.where(mask_x, cotangent, wide.constant(0)) + wide.where(mask_x, wide.constant(0), alpha * cotangent)
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), added)
    if "grad alpha" in call.want:
        chosen = wide.where(~mask_cotangent & ~mask_x, cotangent * x, wide.constant(0))
        results["grad alpha"] = chosen
    return results


leaky_relu.for_series = _leaky_relu_for_series
leaky_relu.report = rt.Report(
    accuracy=(
        rt.Accuracy("value", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy("value", "float32", 1056, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy("value", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy("value", "float32", 264, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)
