# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def hinge(output: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product = output * target
    difference = wide.constant(1) - product
    mask_target = target > wide.constant(1)
    mask_target_2 = target < wide.constant(-1)
    if "value" in call.want:
        checked = wide.void(wide.maximum(wide.constant(0), difference), mask_target | mask_target_2)
        results["value"] = checked
    if "grad output" in call.want:
        chosen = wide.where(wide.equal(difference, wide.constant(0)), wide.constant(1, 2), wide.constant(1))
        chosen_2 = wide.where(difference >= wide.constant(0), -(target * chosen), wide.constant(0))
        mask = wide.equal(wide.absolute(output), wide.of([np.inf])) | wide.equal(wide.absolute(product), wide.of([np.inf]))
        mask_2 = wide.isnan(output) | mask_target | mask_target_2 | wide.isnan(target) | wide.isnan(difference) | wide.is_unsure(difference) | wide.isnan(difference) | (wide.equal(difference, wide.constant(0)) & mask)
        cleared = wide.cleared(wide.void(cotangent * chosen_2, mask_2), wide.equal(cotangent, wide.constant(0)))
        results["grad output"] = cleared
    return results


def _hinge_for_series(output: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = wide.constant(1) - output * target
    if "value" in call.want:
        results["value"] = wide.maximum(wide.constant(0), difference)
    if "grad output" in call.want:
        mask = ~wide.equal(cotangent, wide.constant(0)) & (difference >= wide.constant(0))
        chosen = wide.where(wide.equal(difference, wide.constant(0)), wide.constant(1, 2), wide.constant(1))
        chosen_2 = wide.where(mask, -(cotangent * target * chosen), wide.constant(0))
        results["grad output"] = chosen_2
    return results


hinge.for_series = _hinge_for_series
hinge.report = rt.Report(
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
