# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

from ... import _runtime as rt


def variance_reduction(y: rt.Balls, left: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = y - wide.total(y, -1) / wide.of(call.size("n_i"))
    total_left = wide.total(left, -1)
    mask = total_left > wide.constant(0)
    plus_zero = wide.plus_zero(total_left)
    difference_2 = y - wide.total(left * y, -1) / plus_zero
    difference_left = wide.constant(1) - left
    total = wide.total(difference_left, -1)
    mask_2 = total > wide.constant(0)
    difference_3 = y - wide.total(y * difference_left, -1) / total
    mask_left = wide.isnan(left)
    mask_3 = ((left > wide.constant(1)) | (left < wide.constant(0))).any(-1, keepdims=True)
    if "value" in call.want:
        chosen = wide.where(mask, wide.total(left * difference_2 ** 2, -1), wide.constant(0))
        chosen_2 = wide.where(mask_2, wide.total(difference_left * difference_3 ** 2, -1), wide.constant(0))
        ratio = (wide.total(difference ** 2, -1) - chosen - chosen_2) / wide.of(call.size("n_i"))
        checked = wide.void(ratio, mask_left.any(-1, keepdims=True) | mask_3)
        results["value"] = checked
    if "grad y" in call.want:
        product = wide.constant(2) / wide.of(call.size("n_i")) * difference
        ratio_2 = wide.constant(2) * wide.total(difference, -1) / wide.of(call.size("n_i")) ** 2
        ratio_3 = wide.constant(2) * wide.total(left * difference_2, -1) / plus_zero
        ratio_4 = left * (ratio_3 - wide.constant(2) * difference_2) / wide.of(call.size("n_i"))
        added = product - ratio_2 + wide.where(mask, ratio_4, wide.constant(0))
        product_2 = wide.constant(2) * wide.total(difference_left * difference_3, -1)
        product_3 = difference_left * (product_2 / total - wide.constant(2) * difference_3)
        chosen_3 = wide.where(mask_2, product_3 / wide.of(call.size("n_i")), wide.constant(0))
        checked_2 = wide.void(cotangent * (added + chosen_3), mask_left | mask_3)
        cleared = wide.cleared(checked_2, wide.equal(cotangent, wide.constant(0)))
        results["grad y"] = cleared
    return results


def _variance_reduction_for_series(y: rt.Balls, left: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_y = wide.total(y, -1)
    square = wide.of(call.size("n_i")) ** 2
    total_left = wide.total(left, -1)
    mask = total_left > wide.constant(0)
    difference = y - wide.total(left * y, -1) / total_left
    difference_left = wide.constant(1) - left
    total = wide.total(difference_left, -1)
    mask_2 = total > wide.constant(0)
    difference_2 = y - wide.total(y * difference_left, -1) / total
    if "value" in call.want:
        difference_3 = wide.total(y ** 2, -1) / wide.of(call.size("n_i")) - total_y ** 2 / square
        chosen = wide.where(mask, wide.total(left * difference ** 2, -1), wide.constant(0))
        chosen_2 = wide.where(mask_2, wide.total(difference_left * difference_2 ** 2, -1), wide.constant(0))
        difference_4 = difference_3 - (chosen + chosen_2) / wide.of(call.size("n_i"))
        results["value"] = difference_4
    if "grad y" in call.want:
        product_cotangent = wide.constant(2) * cotangent
        ratio = product_cotangent / wide.of(call.size("n_i"))
        product = ratio * left * difference
        chosen_3 = wide.where(mask, wide.total(product, -1) / total_left * left - product, wide.constant(0))
        added = ratio * y - product_cotangent * total_y / square + chosen_3
        product_2 = ratio * difference_left * difference_2
        difference_5 = wide.total(product_2, -1) / total * difference_left - product_2
        added_2 = added + wide.where(mask_2, difference_5, wide.constant(0))
        chosen_4 = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), added_2)
        results["grad y"] = chosen_4
    return results


def _variance_reduction_with_alternatives(y: rt.Balls, left: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_y = wide.total(y, -1)
    ratio = (wide.of(call.size("n_i")) * y - total_y) / wide.of(call.size("n_i"))
    best = wide.best(y - total_y / wide.of(call.size("n_i")), ratio)
    total_left = wide.total(left, -1)
    mask = total_left > wide.constant(0)
    total = wide.total(left * y, -1)
    plus_zero = wide.plus_zero(total_left)
    best_2 = wide.best(y - total / plus_zero, (total_left * y - total) / plus_zero)
    difference_left = wide.constant(1) - left
    total_2 = wide.total(difference_left, -1)
    mask_2 = total_2 > wide.constant(0)
    total_3 = wide.total(y * difference_left, -1)
    best_3 = wide.best(y - total_3 / total_2, (total_2 * y - total_3) / total_2)
    mask_left = wide.isnan(left)
    mask_3 = ((left > wide.constant(1)) | (left < wide.constant(0))).any(-1, keepdims=True)
    if "value" in call.want:
        chosen = wide.where(mask, wide.total(left * best_2 ** 2, -1), wide.constant(0))
        chosen_2 = wide.where(mask_2, wide.total(difference_left * best_3 ** 2, -1), wide.constant(0))
        ratio_2 = (wide.total(best ** 2, -1) - chosen - chosen_2) / wide.of(call.size("n_i"))
        checked = wide.void(ratio_2, mask_left.any(-1, keepdims=True) | mask_3)
        results["value"] = checked
    if "grad y" in call.want:
        ratio_3 = wide.constant(2) * wide.total(best, -1) / wide.of(call.size("n_i")) ** 2
        difference = wide.constant(2) / wide.of(call.size("n_i")) * best - ratio_3
        ratio_4 = wide.constant(2) * wide.total(left * best_2, -1) / plus_zero
        ratio_5 = left * (ratio_4 - wide.constant(2) * best_2) / wide.of(call.size("n_i"))
        product = wide.constant(2) * wide.total(difference_left * best_3, -1)
        product_2 = difference_left * (product / total_2 - wide.constant(2) * best_3)
        chosen_3 = wide.where(mask_2, product_2 / wide.of(call.size("n_i")), wide.constant(0))
        added = difference + wide.where(mask, ratio_5, wide.constant(0)) + chosen_3
        cleared = wide.cleared(wide.void(cotangent * added, mask_left | mask_3), wide.equal(cotangent, wide.constant(0)))
        results["grad y"] = cleared
    return results


variance_reduction.for_series = _variance_reduction_for_series
variance_reduction.with_alternatives = _variance_reduction_with_alternatives
variance_reduction.report = rt.Report(
    rewrites=("centred variance", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1461,
            10.0,
            0.76,
            0,
            worst_input={
                "y": [-1.109869808814579, -9.69155517897268, -0.003143814010411014],
                "left": [0.0, 1.0, 1.0],
            },
        ),
        rt.Accuracy("gradient", "float64", 1467, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            889,
            14.0,
            0.94,
            0,
            worst_input={"y": [-66.21471, 0.0018650201, -10.715697], "left": [0.0, 0.0, 1.0]},
        ),
        rt.Accuracy("gradient", "float32", 880, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            363,
            1.84e+19,
            11.73,
            78,
            worst_input={
                "y": [-1.752887749425618e+298, 4.729495270153003e+62, 4.762155160278113e+140],
                "left": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            364,
            4.37e+18,
            1.57,
            11,
            worst_input={
                "y": [-1.180287540843095, 0.873430192824919, 3.5044468367385546],
                "left": [0.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            221,
            4290000000.0,
            6.19,
            39,
            worst_input={"y": [9.146487e-27, 7.952191e-32, 1.8411433e+21], "left": [0.0, 1.0, 1.0]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            221,
            4250000000.0,
            1.51,
            11,
            worst_input={"y": [1594854.4, -2.791083e+38, -9.209815e-33], "left": [0.0, 1.0, 1.0]},
        ),
    ),
    careful_share=0.889,
)
