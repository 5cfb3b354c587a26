# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

from ... import _runtime as rt


def variance_reduction(y: rt.Balls, left: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = y - wide.total(y, -1) / wide.of(call.size("n_i"))
    total_left = wide.total(left, -1)
    mask = total_left > wide.constant(0)
    difference_2 = y - wide.total(left * y, -1) / total_left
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
        ratio_3 = wide.constant(2) * wide.total(left * difference_2, -1) / total_left
        ratio_4 = left * (ratio_3 - wide.constant(2) * difference_2) / wide.of(call.size("n_i"))
        added = product - ratio_2 + wide.where(mask, ratio_4, wide.constant(0))
        product_2 = wide.constant(2) * wide.total(difference_left * difference_3, -1)
        product_3 = difference_left * (product_2 / total - wide.constant(2) * difference_3)
        chosen_3 = wide.where(mask_2, product_3 / wide.of(call.size("n_i")), wide.constant(0))
        checked_2 = wide.void(wide.weighted(cotangent, added + chosen_3), mask_left | mask_3)
        results["grad y"] = checked_2
    return results


def _variance_reduction_with_alternatives(y: rt.Balls, left: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_y = wide.total(y, -1)
    product = wide.of(call.size("n_i")) * y
    difference = product - total_y
    best = wide.best(y - total_y / wide.of(call.size("n_i")), difference / wide.of(call.size("n_i")))
    square = wide.of(call.size("n_i")) ** 2
    total_left = wide.total(left, -1)
    mask = total_left > wide.constant(0)
    product_2 = left * y
    total = wide.total(product_2, -1)
    difference_2 = y - total / total_left
    difference_left = wide.constant(1) - left
    total_2 = wide.total(difference_left, -1)
    mask_2 = total_2 > wide.constant(0)
    total_3 = wide.total(y * difference_left, -1)
    difference_3 = y - total_3 / total_2
    mask_left = wide.isnan(left)
    mask_3 = ((left > wide.constant(1)) | (left < wide.constant(0))).any(-1, keepdims=True)
    if "value" in call.want:
        total_4 = wide.total(wide.best(best ** 2, difference ** 2 / square), -1)
        best_2 = wide.best(left * difference_2 ** 2, left * (total_left * y - total) ** 2 / total_left ** 2)
        chosen = wide.where(mask, wide.total(best_2, -1), wide.constant(0))
        ratio = -difference_left * (total_2 * y - total_3) ** 2 / total_2 ** 2
        total_5 = wide.total(wide.best(difference_left * difference_3 ** 2, -ratio), -1)
        difference_4 = total_4 - chosen - wide.where(mask_2, total_5, wide.constant(0))
        checked = wide.void(difference_4 / wide.of(call.size("n_i")), mask_left.any(-1, keepdims=True) | mask_3)
        results["value"] = checked
    if "grad y" in call.want:
        product_3 = wide.constant(2) * wide.best(wide.total(best, -1), wide.constant(0))
        difference_5 = wide.constant(2) / wide.of(call.size("n_i")) * best - product_3 / square
        ratio_2 = wide.constant(2) * wide.total(left * difference_2, -1) / total_left
        chosen_2 = wide.where(wide.equal(left, wide.largest(left, -1)), wide.of(call.index("i")), wide.constant(-1))
        largest = wide.largest(chosen_2, -1)
        mask_4 = wide.equal(wide.of(call.index("i")), largest)
        picked = wide.pick(y, largest, -1)
        total_6 = wide.total(wide.where(mask_4, wide.constant(0), left), -1)
        product_4 = picked * total_6
        total_7 = wide.total(wide.where(mask_4, wide.constant(0), product_2), -1)
        picked_2 = wide.pick(left, largest, -1)
        added = picked_2 + total_6
        product_5 = picked_2 * y
        product_6 = picked * picked_2
        product_7 = total_6 * y
        product_8 = wide.constant(2) / added * (product_5 - total_7 - product_6 + product_7)
        chosen_3 = wide.where(mask_4, -(wide.constant(2) * (product_4 - total_7) / added), -product_8)
        best_3 = wide.best(ratio_2 - wide.constant(2) * difference_2, chosen_3)
        chosen_4 = wide.where(mask, left * best_3 / wide.of(call.size("n_i")), wide.constant(0))
        product_9 = wide.constant(2) * wide.total(difference_left * difference_3, -1)
        added_2 = picked - total_7 + wide.total(wide.where(mask_4, wide.constant(0), y), -1)
        product_10 = wide.constant(2) * (added_2 - wide.of(call.size("n_i")) * picked + product_4)
        added_3 = picked_2 - wide.of(call.size("n_i")) + total_6
        product_11 = wide.constant(2) / added_3 * (added_2 - product_6 - product + product_5 + product_7)
        best_4 = wide.best(product_9 / total_2 - wide.constant(2) * difference_3, wide.where(mask_4, -(product_10 / added_3), -product_11))
        chosen_5 = wide.where(mask_2, difference_left * best_4 / wide.of(call.size("n_i")), wide.constant(0))
        weighted = wide.weighted(cotangent, difference_5 + chosen_4 + chosen_5)
        results["grad y"] = wide.void(weighted, mask_left | mask_3)
    return results


variance_reduction.with_alternatives = _variance_reduction_with_alternatives
variance_reduction.report = rt.Report(
    rewrites=("centred variance", "common denominator", "largest element"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1456,
            2500000000000000.0,
            1.1,
            0,
            worst_input={
                "y": [-1.1401640682640806, -1.1401640682640803, -1.140164068264081],
                "left": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy("gradient", "float64", 1451, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            892,
            4660000.0,
            1.12,
            0,
            worst_input={"y": [-0.72481704, -0.72481716, -0.72481704], "left": [0.0, 0.0, 1.0]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            875,
            4.0,
            0.0,
            0,
            worst_input={"y": [40650680000.0, 40632988000.0, 40632975000.0], "left": [0.0, 0.0, 1.0]},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            370,
            1.84e+19,
            11.55,
            63,
            worst_input={
                "y": [-9.607258750679978e+27, -1.1600618516783895e+209, 1.2813735405651773e+249],
                "left": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            367,
            4.38e+18,
            1.66,
            5,
            worst_input={
                "y": [-2.5480967772274363, -0.5035459143015831, -3.2914417911498957],
                "left": [1.0, 1.0, 1.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            230,
            4290000000.0,
            6.39,
            38,
            worst_input={"y": [-5.3474017e-05, -1.3871498e-13, -3.4698668e+23], "left": [1.0, 0.0, 0.0]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            225,
            4260000000.0,
            1.25,
            1,
            worst_input={"y": [-2.0616875e+38, -2.2790074e-10, -194828800000.0], "left": [0.0, 1.0, 1.0]},
        ),
    ),
    careful_share=0.819,
)
