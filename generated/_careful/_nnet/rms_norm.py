# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt


def rms_norm(x: rt.Balls, gain: rt.Balls, eps: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = eps + wide.total(x ** 2, -1) / wide.of(call.size("n_k"))
    sqrt = wide.sqrt(added)
    mask_eps = eps < wide.constant(0)
    if call.want & {"grad x", "grad gain", "grad eps"}:
        mask = (~wide.equal(cotangent, wide.constant(0))).any(-1, keepdims=True)
        mask_2 = ~mask
    if call.want & {"grad x", "grad eps"}:
        product = cotangent * gain
        total = wide.total(product * x, -1)
    if "value" in call.want:
        results["value"] = wide.void(gain * x / sqrt, mask_eps)
    if "grad x" in call.want:
        difference = product - total / (wide.of(call.size("n_k")) * added) * x
        cleared = wide.cleared(wide.void(difference / sqrt, mask_eps), mask_2)
        results["grad x"] = cleared
    if "grad gain" in call.want:
        checked = wide.void(cotangent * x / sqrt, mask_eps | wide.isnan(gain))
        results["grad gain"] = wide.cleared(checked, mask_2)
    if "grad eps" in call.want:
        checked_2 = wide.void(-(wide.constant(1, 2) * total / (added * sqrt)), mask_eps)
        results["grad eps"] = wide.cleared(checked_2, mask_2)
    return results


def _rms_norm_for_series(x: rt.Balls, gain: rt.Balls, eps: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = eps + wide.total(x ** 2, -1) / wide.of(call.size("n_k"))
    sqrt = wide.sqrt(added)
    if call.want & {"grad x", "grad gain", "grad eps"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad eps"}:
        product = cotangent * gain
        mask = (~mask_cotangent).any(-1, keepdims=True)
        chosen = wide.where(mask_cotangent, wide.constant(0), -(product * x / added))
        total = wide.total(chosen, -1)
    if "value" in call.want:
        results["value"] = gain * x / sqrt
    if "grad x" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), product / sqrt)
        chosen_3 = wide.where(mask, total / (wide.of(call.size("n_k")) * sqrt) * x, wide.constant(0))
        results["grad x"] = chosen_2 + chosen_3
    if "grad gain" in call.want:
        chosen_4 = wide.where(mask_cotangent, wide.constant(0), cotangent * x / sqrt)
        results["grad gain"] = chosen_4
    if "grad eps" in call.want:
        chosen_5 = wide.where(mask, wide.constant(1, 2) * total / sqrt, wide.constant(0))
        results["grad eps"] = chosen_5
    return results


def _rms_norm_with_alternatives(x: rt.Balls, gain: rt.Balls, eps: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    square_x = x ** 2
    added = eps + wide.total(square_x, -1) / wide.of(call.size("n_k"))
    sqrt = wide.sqrt(added)
    mask_eps = eps < wide.constant(0)
    if call.want & {"grad x", "grad gain", "grad eps"}:
        mask = (~wide.equal(cotangent, wide.constant(0))).any(-1, keepdims=True)
        mask_2 = ~mask
    if call.want & {"grad x", "grad eps"}:
        product = cotangent * gain
        product_2 = product * x
        total = wide.total(product_2, -1)
    if "value" in call.want:
        results["value"] = wide.void(gain * x / sqrt, mask_eps)
    if "grad x" in call.want:
        difference = product - total / (wide.of(call.size("n_k")) * added) * x
        magnitude_x = wide.absolute(x)
        chosen = wide.where(wide.equal(magnitude_x, wide.largest(magnitude_x, -1)), wide.of(call.index("k")), wide.constant(-1))
        largest = wide.largest(chosen, -1)
        mask_3 = wide.equal(wide.of(call.index("k")), largest)
        product_3 = wide.of(call.size("n_k")) * eps
        picked = wide.pick(cotangent, largest, -1)
        picked_2 = wide.pick(gain, largest, -1)
        total_2 = wide.total(wide.where(mask_3, wide.constant(0), square_x), -1)
        added_2 = product_3 * picked * picked_2 + picked * total_2 * picked_2
        total_3 = wide.total(wide.where(mask_3, wide.constant(0), product_2), -1)
        picked_3 = wide.pick(x, largest, -1)
        square = picked_3 ** 2
        added_3 = product_3 + total_2 + square
        added_4 = product_3 * cotangent * gain + total_2 * cotangent * gain
        difference_2 = added_4 - total_3 * x + square * cotangent * gain - picked * picked_2 * picked_3 * x
        chosen_2 = wide.where(mask_3, (added_2 - total_3 * picked_3) / added_3, difference_2 / added_3)
        checked = wide.void(wide.best(difference, chosen_2) / sqrt, mask_eps)
        results["grad x"] = wide.cleared(checked, mask_2)
    if "grad gain" in call.want:
        checked_2 = wide.void(cotangent * x / sqrt, mask_eps | wide.isnan(gain))
        results["grad gain"] = wide.cleared(checked_2, mask_2)
    if "grad eps" in call.want:
        checked_3 = wide.void(-(wide.constant(1, 2) * total / (added * sqrt)), mask_eps)
        results["grad eps"] = wide.cleared(checked_3, mask_2)
    return results


rms_norm.for_series = _rms_norm_for_series
rms_norm.with_alternatives = _rms_norm_with_alternatives
rms_norm.report = rt.Report(
    rewrites=("largest element",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            3.0,
            0.33,
            0,
            worst_input={
                "x": [-27.95424282489148, -7.901254963842832, 5.6295918240459635],
                "gain": [-18.54831937809916, -1.816594926615938, -37.273246495232485],
                "eps": 0.1706854617025501,
                "cotangent": [0.3881961957006454, -1.071583338072135, 0.4250172723792516],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            65.0,
            0.38,
            0,
            worst_input={
                "x": [-0.797659777038324, 0.20639424750255878, -0.9873632731402183],
                "gain": [0.22452723291252505, -3.472142124157085e-159, 0.16726663824091176],
                "eps": 6.345297783292335e-51,
                "cotangent": [-0.40947215553601907, 0.8146421342963475, 0.43813775473188676],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.33,
            0,
            worst_input={
                "x": [-0.45670635, -0.47138005, -0.83017766],
                "gain": [2.872464, 0.45175678, -1.2346448],
                "eps": 0.9946472,
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            33.0,
            0.42,
            0,
            worst_input={
                "x": [-3.690046, 0.9693759, 1.0226177],
                "gain": [2.0146275, -1.4354944, -2.5676048],
                "eps": 0.3958224,
                "cotangent": [-0.5804132, -1.3991064, 0.72626436],
                "repeats along n_k": [1, 499, 500],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            7.96,
            71,
            worst_input={
                "x": [-1.607865445749165e-243, 5.632761880187701e+252, 5.392610931295831e+143],
                "gain": [-5.015177596728668e-112, 1.7404815888841533e-42, -8.557071751406896e+228],
                "eps": 6.760612592114674e+134,
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            5.14,
            102,
            worst_input={
                "x": [5.661716961615734e+249, -1.001710978369896e+198, 5.661716961615734e+249],
                "gain": [2.1658366625442448e+192, -2.508992997204022e-68, 2.1658366625442448e+192],
                "eps": 7.707924458391387e-134,
                "cotangent": [0.7749271014210821, 1.3428353112939198, 0.7749271014210821],
                "repeats along n_k": [1, 1, 0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            2.83,
            30,
            worst_input={
                "x": [-5.3264174e-31, 5.5495645e+32, 9.625179e+26],
                "gain": [-0.009566838, -3.2281395e+16, 3.4828607e-13],
                "eps": 8.4200155e-22,
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            2.5,
            53,
            worst_input={
                "x": [-2.6847571e+19, 2.764782e+35, -8.5472244e-33],
                "gain": [-8.064989e-37, -9.074427e+31, 46.02156],
                "eps": 1220183300000000.0,
                "cotangent": [-0.84462404, -0.9387629, -1.7115556],
            },
        ),
    ),
    careful_share=0.042,
)
