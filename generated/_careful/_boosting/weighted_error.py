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
                "w": [178.31140648253654, 43.16070551029377, 0.21388895953224396],
                "wrong": [0.0, 1.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1740,
            10.0,
            0.36,
            0,
            worst_input={
                "w": [0.1714711589831135, 0.3001174840195776, 0.8004805543172637],
                "wrong": [0.0, 1.0, 1.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.25,
            0,
            worst_input={
                "w": [0.3808702, 2.013571, 0.57398146],
                "wrong": [0.0, 1.0, 1.0],
                "repeats along n_i": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1043,
            8.0,
            0.43,
            0,
            worst_input={
                "w": [15.189794, 0.43184322, 0.17254087],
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
            0.17,
            0,
            worst_input={
                "w": [0.27100641327393116, 1.788006633195586, 0.015019938899157492],
                "wrong": [0.0, 1.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            437,
            1.84e+19,
            8.46,
            77,
            worst_input={
                "w": [2.769848709180496e-249, 2.769848709180496e-249, 2.769848709180496e-249],
                "wrong": [0.0, 0.0, 0.0],
                "repeats along n_i": [1, 0, 0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            2.0,
            0.27,
            0,
            worst_input={
                "w": [0.3808702, 2.013571, 0.57398146],
                "wrong": [0.0, 1.0, 1.0],
                "repeats along n_i": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            262,
            2140000000.0,
            4.18,
            42,
            worst_input={"w": [8.102905e-28, 6.1388367e-28, 8.1481275e-25], "wrong": [1.0, 1.0, 1.0]},
        ),
    ),
    careful_share=0.233,
)
