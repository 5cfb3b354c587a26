# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of regularization."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def soft_threshold(x: rt.Balls, threshold: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = x - threshold
    negated = -(threshold + x)
    mask_threshold = threshold < wide.constant(0)
    if call.want & {"grad x", "grad threshold"}:
        chosen = wide.where(wide.equal(negated, wide.constant(0)), wide.constant(1, 2), wide.constant(1))
        chosen_2 = wide.where(negated >= wide.constant(0), chosen, wide.constant(0))
        mask = difference >= wide.constant(0)
        chosen_3 = wide.where(wide.equal(difference, wide.constant(0)), wide.constant(1, 2), wide.constant(1))
        mask_2 = wide.equal(wide.absolute(threshold), wide.of([np.inf])) | wide.equal(wide.absolute(x), wide.of([np.inf]))
        mask_3 = mask_threshold | wide.isnan(threshold) | wide.isnan(x) | wide.isnan(difference) | wide.isnan(difference) | wide.isnan(negated) | wide.is_unsure(difference) | (mask_2 & wide.equal(difference, wide.constant(0))) | wide.isnan(negated) | wide.is_unsure(negated) | (mask_2 & wide.equal(negated, wide.constant(0)))
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        difference_2 = wide.maximum(wide.constant(0), difference) - wide.maximum(wide.constant(0), negated)
        results["value"] = wide.void(difference_2, mask_threshold)
    if "grad x" in call.want:
        product = cotangent * (chosen_2 + wide.where(mask, chosen_3, wide.constant(0)))
        results["grad x"] = wide.cleared(wide.void(product, mask_3), mask_cotangent)
    if "grad threshold" in call.want:
        product_2 = cotangent * (chosen_2 + wide.where(mask, -chosen_3, wide.constant(0)))
        cleared = wide.cleared(wide.void(product_2, mask_3), mask_cotangent)
        results["grad threshold"] = cleared
    return results


def _soft_threshold_for_series(x: rt.Balls, threshold: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = x - threshold
    negated = -(threshold + x)
    if call.want & {"grad x", "grad threshold"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        chosen = wide.where(wide.equal(negated, wide.constant(0)), wide.constant(1, 2), wide.constant(1))
        chosen_2 = wide.where(negated >= wide.constant(0), cotangent * chosen, wide.constant(0))
        mask = difference >= wide.constant(0)
        chosen_3 = wide.where(wide.equal(difference, wide.constant(0)), wide.constant(1, 2), wide.constant(1))
        product = cotangent * chosen_3
    if "value" in call.want:
        difference_2 = wide.maximum(wide.constant(0), difference) - wide.maximum(wide.constant(0), negated)
        results["value"] = difference_2
    if "grad x" in call.want:
        chosen_4 = wide.where(mask_cotangent, wide.constant(0), chosen_2 + wide.where(mask, product, wide.constant(0)))
        results["grad x"] = chosen_4
    if "grad threshold" in call.want:
        chosen_5 = wide.where(mask_cotangent, wide.constant(0), chosen_2 + wide.where(mask, -product, wide.constant(0)))
        results["grad threshold"] = chosen_5
    return results


soft_threshold.for_series = _soft_threshold_for_series
soft_threshold.report = rt.Report(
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
