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
    if "value" in call.want:
        results["value"] = wide.void(wide.where(mask_x, x, product), mask_alpha)
    if "grad x" in call.want:
        mask_x_2 = x >= wide.constant(0)
        magnitude = wide.absolute(product)
        mask = magnitude < wide.of([np.inf])
        mask_2 = wide.absolute(x * (wide.constant(1) - alpha)) <= wide.constant(1, 262144) * magnitude
        mask_3 = mask_x_2 & ~mask_x & mask & mask_2
        chosen = wide.where(mask_3, wide.constant(1, 2), wide.constant(1))
        chosen_2 = wide.where(mask_x_2 & mask & mask_2, wide.constant(1, 2), wide.constant(1))
        added = wide.where(mask_x | mask_3, chosen, wide.constant(0)) + wide.where(mask_x, wide.constant(0), alpha * chosen_2)
        checked = wide.void(wide.weighted(cotangent, added), mask_alpha | wide.isnan(x))
        results["grad x"] = checked
    if "grad alpha" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_x, wide.constant(0), x))
        results["grad alpha"] = wide.void(weighted, mask_alpha)
    return results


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
