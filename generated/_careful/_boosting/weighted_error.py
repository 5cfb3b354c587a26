# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def weighted_error(w: rt.Balls, wrong: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    plus_zero = wide.plus_zero(wide.total(w, -1))
    ratio = wide.total(w * wrong, -1) / plus_zero
    mask = ((wrong > wide.constant(1)) | (wrong < wide.constant(0))).any(-1, keepdims=True)
    mask_2 = (w < wide.constant(0)).any(-1, keepdims=True) | mask
    if "value" in call.want:
        results["value"] = wide.void(ratio, mask_2)
    if "grad w" in call.want:
        checked = wide.void(cotangent * ((wrong - ratio) / plus_zero), mask_2)
        cleared = wide.cleared(checked, wide.equal(cotangent, wide.constant(0)))
        results["grad w"] = cleared
    return results


def _weighted_error_for_series(w: rt.Balls, wrong: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total = wide.total(w * wrong, -1)
    total_w = wide.total(w, -1)
    if "value" in call.want:
        results["value"] = total / total_w
    if "grad w" in call.want:
        difference = cotangent / total_w * wrong - cotangent * total / total_w ** 2
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), difference)
        results["grad w"] = chosen
    return results


def _weighted_error_with_alternatives(w: rt.Balls, wrong: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product = w * wrong
    total = wide.total(product, -1)
    total_w = wide.total(w, -1)
    plus_zero = wide.plus_zero(total_w)
    ratio = total / plus_zero
    mask = ((wrong > wide.constant(1)) | (wrong < wide.constant(0))).any(-1, keepdims=True)
    mask_2 = (w < wide.constant(0)).any(-1, keepdims=True) | mask
    if "value" in call.want:
        results["value"] = wide.void(ratio, mask_2)
    if "grad w" in call.want:
        chosen = wide.where(wide.equal(wrong, wide.constant(1)), (total_w - total) / plus_zero, wide.of([np.nan]))
        chosen_2 = wide.where(wide.equal(w, wide.largest(w, -1)), wide.of(call.index("i")), wide.constant(-1))
        largest = wide.largest(chosen_2, -1)
        mask_3 = wide.equal(wide.of(call.index("i")), largest)
        total_2 = wide.total(wide.where(mask_3, wide.constant(0), w), -1)
        picked = wide.pick(wrong, largest, -1)
        total_3 = wide.total(wide.where(mask_3, wide.constant(0), product), -1)
        picked_2 = wide.pick(w, largest, -1)
        plus_zero_2 = wide.plus_zero(total_2 + picked_2)
        added = total_2 * wrong - total_3 - picked_2 * picked + picked_2 * wrong
        chosen_3 = wide.where(mask_3, (total_2 * picked - total_3) / plus_zero_2, added / plus_zero_2)
        ratio_2 = wide.best(wide.best(wrong - ratio, chosen), chosen_3) / plus_zero
        cleared = wide.cleared(wide.void(cotangent * ratio_2, mask_2), wide.equal(cotangent, wide.constant(0)))
        results["grad w"] = cleared
    return results


weighted_error.for_series = _weighted_error_for_series
weighted_error.with_alternatives = _weighted_error_with_alternatives
weighted_error.report = rt.Report(
    rewrites=("series", "largest element"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.2,
            0,
            worst_input={
                "w": [0.1714711589831135, 0.3001174840195776, 0.8004805543172637],
                "wrong": [0.0, 1.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1737,
            47.0,
            0.39,
            0,
            worst_input={
                "w": [1.3580723602638285, 16.009008524215556, 0.25811467096253043],
                "wrong": [1.0, 1.0, 0.0],
                "repeats along n_i": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.23,
            0,
            worst_input={"w": [2.3932587e-06, 0.00013409305, 4.8982264e-07], "wrong": [1.0, 0.0, 1.0]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1023,
            22.0,
            0.5,
            0,
            worst_input={
                "w": [0.015551051, 0.15761933, 5.254713],
                "wrong": [1.0, 0.0, 1.0],
                "repeats along n_i": [1, 5, 6],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            2.0,
            0.18,
            0,
            worst_input={
                "w": [1.483227985173452, 0.2037081202112483, 0.5727843374373005],
                "wrong": [1.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            429,
            1.84e+19,
            8.99,
            89,
            worst_input={
                "w": [2.9061206364359395e-273, 3.710878805832196e-305, 3.90687951059504e-180],
                "wrong": [0.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            0.49,
            2,
            worst_input={
                "w": [2.1734279e-09, 5.689193e+37, 171711400000.0],
                "wrong": [1.0, 1.0, 1.0],
                "repeats along n_i": [1, 499, 500],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            257,
            1610000000.0,
            3.63,
            43,
            worst_input={"w": [66.70281, 1.5610117e-06, 0.1085127], "wrong": [1.0, 0.0, 1.0]},
        ),
    ),
    careful_share=0.191,
)
