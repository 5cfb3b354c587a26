# Written by formgen. Change the spec and build again, rather than editing this file.
"""The careful paths of features."""

from __future__ import annotations

from .. import _runtime as rt


def threshold_feature(x: rt.Balls, xi: rt.Balls, threshold: rt.Balls, sign: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total = wide.total(xi ** 2, -1)
    mask = total > wide.constant(0)
    if call.want & {"value", "grad x", "grad xi", "grad threshold"}:
        mask_threshold = wide.isnan(threshold)
        mask_sign = sign > wide.constant(1)
        mask_sign_2 = sign < wide.constant(-1)
        mask_2 = ~mask
    if call.want & {"value", "grad x", "grad xi"}:
        mask_xi = wide.isnan(xi)
        mask_x = wide.isnan(x)
    if call.want & {"grad x", "grad xi", "grad threshold"}:
        weighted_cotangent = wide.weighted(cotangent, wide.constant(0))
        mask_sign_3 = wide.isnan(sign)
    if call.want & {"grad x", "grad xi"}:
        mask_3 = mask_sign_3 | mask_threshold | mask_sign | mask_x | mask_xi | mask_sign_2 | mask_2
        checked = wide.void(weighted_cotangent, mask_3)
    if "value" in call.want:
        ratio = wide.total(x * xi, -1) / wide.sqrt(total)
        difference = wide.of(threshold < -ratio * 1.0) - wide.of(threshold < ratio * 1.0)
        mask_4 = mask_threshold | mask_sign | mask_sign_2 | mask_xi.any(-1, keepdims=True) | mask_x.any(-1, keepdims=True) | mask_2
        results["value"] = wide.void(sign * difference, mask_4)
    if "grad x" in call.want:
        results["grad x"] = checked
    if "grad xi" in call.want:
        results["grad xi"] = checked
    if "grad threshold" in call.want:
        mask_5 = mask_sign_3 | mask_threshold | mask_sign | mask_sign_2 | mask_2
        results["grad threshold"] = wide.void(weighted_cotangent, mask_5)
    if "assumptions" in call.want:
        results["assumptions"] = wide.where(mask, wide.constant(0), wide.constant(1))
    results["required"] = mask
    return results


threshold_feature.report = rt.Report(
    rewrites=("hypot",),
    accuracy=(
        rt.Accuracy("value", "float64", 1818, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float64", 1818, 0.0, 0.0, 0),
        rt.Accuracy("value", "float32", 1056, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            455,
            4.61e+18,
            4.63,
            34,
            worst_input={
                "x": [7.609468541821738e+269, 4.862605379234601e+128, 3.890547814978843e-46],
                "xi": [-3.686969444643311e+27, -6.999330565288176e-287, -8.440843601507656e+158],
                "threshold": -1.350346468078396e-10,
                "sign": -1.0,
            },
        ),
        rt.Accuracy("gradient", "float64", 455, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1070000000.0,
            1.7,
            15,
            worst_input={
                "x": [-523063970000000.0, -3.4392523e-29, 1.28825775e+20],
                "xi": [-173627880000.0, 2.5569138e-33, -1.3896252e+23],
                "threshold": -3042.8765,
                "sign": -1.0,
            },
        ),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)


def standardize(x: rt.Balls, mean: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale < wide.constant(0)
    if call.want & {"value", "grad scale"}:
        difference = x - mean
    if call.want & {"grad x", "grad mean"}:
        ratio_scale = wide.constant(1) / scale
        mask = mask_scale | wide.isnan(mean) | wide.isnan(x)
    if "value" in call.want:
        results["value"] = wide.void(difference / scale, mask_scale)
    if "grad x" in call.want:
        results["grad x"] = wide.void(wide.weighted(cotangent, ratio_scale), mask)
    if "grad mean" in call.want:
        results["grad mean"] = wide.void(wide.weighted(cotangent, -ratio_scale), mask)
    if "grad scale" in call.want:
        checked = wide.void(wide.weighted(cotangent, -(difference / scale ** 2)), mask_scale)
        results["grad scale"] = checked
    return results


standardize.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.15,
            0,
            worst_input={"x": -2.623662904020971, "mean": 2.5004394673359203, "scale": 3.809550455160517},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2.0,
            0.09,
            0,
            worst_input={"x": 0.2662131149103035, "mean": -0.2662131149103036, "scale": 0.2662131149103035},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            1.0,
            0.18,
            0,
            worst_input={"x": -0.2860399, "mean": 2.052969, "scale": 2.771698},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            2.0,
            0.1,
            0,
            worst_input={"x": -2.295844, "mean": 0.5590526, "scale": 0.73637396},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.0,
            0.12,
            0,
            worst_input={"x": -2.623662904020971, "mean": 2.5004394673359203, "scale": 3.809550455160517},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            0.52,
            10,
            worst_input={
                "x": 6.1625770481778765,
                "mean": 6.1625770481778765,
                "scale": 5.027243781256006e-237,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1.0,
            0.15,
            0,
            worst_input={"x": 1.5495937, "mean": -3.124103, "scale": 0.17300193},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            683000000.0,
            0.26,
            5,
            worst_input={"x": 6.2229658e+25, "mean": -63156710000000.0, "scale": 5.6406794e+19},
        ),
    ),
)


def zscore(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = x - wide.total(x, -1) / wide.of(call.size("n_k"))
    total = wide.total(difference ** 2, -1)
    ratio = total / wide.of(call.size("n_k"))
    sqrt = wide.sqrt(ratio)
    if "value" in call.want:
        results["value"] = difference / sqrt
    if "grad x" in call.want:
        ratio_2 = cotangent / sqrt
        product = wide.total(cotangent * difference, -1) / (total * sqrt) * difference
        chosen = wide.where(ratio > wide.constant(0), -product, wide.constant(0))
        ratio_3 = wide.total(-(ratio_2 + chosen), -1) / wide.of(call.size("n_k"))
        results["grad x"] = ratio_3 + ratio_2 + chosen
    return results


def _zscore_with_alternatives(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_x = wide.total(x, -1)
    ratio = (wide.of(call.size("n_k")) * x - total_x) / wide.of(call.size("n_k"))
    best = wide.best(x - total_x / wide.of(call.size("n_k")), ratio)
    total = wide.total(best ** 2, -1)
    ratio_2 = total / wide.of(call.size("n_k"))
    sqrt = wide.sqrt(ratio_2)
    if "value" in call.want:
        results["value"] = best / sqrt
    if "grad x" in call.want:
        ratio_3 = cotangent / sqrt
        mask = ratio_2 > wide.constant(0)
        negated = -(wide.total(cotangent * best, -1) / (total * sqrt) * best)
        chosen = wide.where(mask, negated, wide.constant(0))
        ratio_4 = wide.total(-(ratio_3 + chosen), -1) / wide.of(call.size("n_k"))
        added = ratio_4 + ratio_3 + chosen
        magnitude_x = wide.absolute(x)
        chosen_2 = wide.where(wide.equal(magnitude_x, wide.largest(magnitude_x, -1)), wide.of(call.index("k")), wide.constant(-1))
        largest = wide.largest(chosen_2, -1)
        mask_2 = wide.equal(wide.of(call.index("k")), largest)
        picked = wide.pick(cotangent, largest, -1)
        total_2 = wide.total(wide.where(mask_2, wide.constant(0), x), -1)
        square = total_2 ** 2
        product = wide.of(call.size("n_k")) * picked
        total_3 = wide.total(wide.where(mask_2, wide.constant(0), x ** 2), -1)
        total_4 = wide.total(wide.where(mask_2, wide.constant(0), cotangent * x), -1)
        product_2 = total_4 * total_2
        picked_2 = wide.pick(x, largest, -1)
        product_3 = total_4 * picked_2
        difference = picked * square - product * total_3 - product_2 - product_3
        product_4 = picked * total_3
        product_5 = wide.of(call.size("n_k")) * total_4
        total_5 = wide.total(wide.where(mask_2, wide.constant(0), cotangent), -1)
        product_6 = total_5 * picked_2
        difference_2 = difference + product_4 + product_5 * picked_2 - product_6 * total_2
        product_7 = total_5 * total_3
        square_2 = picked_2 ** 2
        product_8 = wide.of(call.size("n_k")) * square_2
        product_9 = wide.constant(2) * picked_2 * total_2
        product_10 = wide.of(call.size("n_k")) * total_3
        product_11 = sqrt * (product_8 - square - square_2 - product_9 + product_10)
        added_2 = product_2 + product_3 + -(total_5 * square_2) + -product_4
        product_12 = picked * picked_2
        added_3 = added_2 + product_12 * total_2 + -product_7 + total_5 * total_2 * x
        added_4 = product_6 * x + product_12 * x + -(square_2 * cotangent) + -(product_9 * cotangent)
        added_5 = product_10 * cotangent + -(product_5 * x) + -(product * picked_2 * x)
        added_6 = added_4 + (added_5 + picked * total_2 * x + product_8 * cotangent)
        chosen_3 = wide.where(mask_2, -((difference_2 + product_7) / product_11), (added_3 + -(square * cotangent) + added_6) / product_11)
        results["grad x"] = wide.best(added, wide.where(mask, chosen_3, added))
    return results


zscore.with_alternatives = _zscore_with_alternatives
zscore.report = rt.Report(
    rewrites=("centred variance", "hypot", "common denominator", "largest element"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            11.0,
            0.44,
            0,
            worst_input={
                "x": [0.5141826825567606, -0.005907566354223491, -0.5079958647617859],
                "cotangent": [-0.8261162568145666, 1.3362381019529868, -1.248746767480097],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            815.0,
            0.55,
            0,
            worst_input={
                "x": [3.0793178127273033, 3.0824239316890836, 3.0793178126846845],
                "cotangent": [-1.7757866190804446, -0.7777160054158996, -0.2879893821235532],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            8.0,
            0.41,
            0,
            worst_input={"x": [1.8018873, 0.48088253, -0.63306516], "cotangent": [1.0, 0.0, 0.0]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            547.0,
            0.58,
            0,
            worst_input={
                "x": [8.531905e-09, 8.533308e-09, 8.517786e-09],
                "cotangent": [0.48521328, 0.95444995, -0.7364243],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            11.96,
            86,
            worst_input={
                "x": [1.0053080534432308e+178, -2.185165466220292e-206, 5.4648349742742583e+188],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            17.91,
            224,
            worst_input={
                "x": [1.0053080534432308e+178, -2.185165466220292e-206, 5.4648349742742583e+188],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            5.94,
            47,
            worst_input={"x": [-2.5483508e+22, -1.1809961e-17, -3.304258e-08], "cotangent": [1.0, 0.0, 0.0]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            8.7,
            114,
            worst_input={"x": [-2.5483508e+22, -1.1809961e-17, -3.304258e-08], "cotangent": [1.0, 0.0, 0.0]},
        ),
    ),
    careful_share=0.549,
)
