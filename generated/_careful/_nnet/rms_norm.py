# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt


def rms_norm(x: rt.Balls, gain: rt.Balls, eps: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = eps + wide.total(x ** 2, -1) / wide.of(call.size("n_k"))
    sqrt = wide.sqrt(added)
    mask_eps = eps < wide.constant(0)
    if call.want & {"grad x", "grad eps"}:
        product = cotangent * gain
        total = wide.total(product * x, -1)
    if "value" in call.want:
        results["value"] = wide.void(gain * x / sqrt, mask_eps)
    if "grad x" in call.want:
        difference = product - total / (wide.of(call.size("n_k")) * added) * x
        results["grad x"] = wide.void(difference / sqrt, mask_eps)
    if "grad gain" in call.want:
        checked = wide.void(cotangent * x / sqrt, mask_eps | wide.isnan(gain))
        results["grad gain"] = checked
    if "grad eps" in call.want:
        checked_2 = wide.void(-(wide.constant(1, 2) * total / (added * sqrt)), mask_eps)
        results["grad eps"] = checked_2
    return results


def _rms_norm_with_alternatives(x: rt.Balls, gain: rt.Balls, eps: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    square_x = x ** 2
    added = eps + wide.total(square_x, -1) / wide.of(call.size("n_k"))
    sqrt = wide.sqrt(added)
    mask_eps = eps < wide.constant(0)
    if call.want & {"grad x", "grad eps"}:
        product = cotangent * gain
        product_2 = product * x
        total = wide.total(product_2, -1)
    if "value" in call.want:
        results["value"] = wide.void(gain * x / sqrt, mask_eps)
    if "grad x" in call.want:
        difference = product - total / (wide.of(call.size("n_k")) * added) * x
        magnitude_cotangent = wide.absolute(cotangent)
        mask = wide.equal(magnitude_cotangent, wide.largest(magnitude_cotangent, -1))
        chosen = wide.where(mask, wide.of(call.index("k")), wide.constant(-1))
        largest = wide.largest(chosen, -1)
        mask_2 = wide.equal(wide.of(call.index("k")), largest)
        total_2 = wide.total(wide.where(mask_2, wide.constant(0), square_x), -1)
        picked = wide.pick(cotangent, largest, -1)
        picked_2 = wide.pick(gain, largest, -1)
        total_3 = wide.total(wide.where(mask_2, wide.constant(0), product_2), -1)
        picked_3 = wide.pick(x, largest, -1)
        product_3 = wide.of(call.size("n_k")) * eps
        added_2 = total_2 * picked * picked_2 - total_3 * picked_3 + product_3 * picked * picked_2
        square = picked_3 ** 2
        added_3 = product_3 + total_2 + square
        product_4 = product_3 * cotangent * gain
        added_4 = product_4 + square * cotangent * gain + total_2 * cotangent * gain
        ratio = (added_4 - total_3 * x - picked * picked_2 * picked_3 * x) / added_3
        best = wide.best(difference, wide.where(mask_2, added_2 / added_3, ratio))
        magnitude_x = wide.absolute(x)
        chosen_2 = wide.where(wide.equal(magnitude_x, wide.largest(magnitude_x, -1)), wide.of(call.index("k")), wide.constant(-1))
        largest_2 = wide.largest(chosen_2, -1)
        mask_3 = wide.equal(wide.of(call.index("k")), largest_2)
        picked_4 = wide.pick(cotangent, largest_2, -1)
        picked_5 = wide.pick(gain, largest_2, -1)
        total_4 = wide.total(wide.where(mask_3, wide.constant(0), square_x), -1)
        added_5 = product_3 * picked_4 * picked_5 + picked_4 * total_4 * picked_5
        total_5 = wide.total(wide.where(mask_3, wide.constant(0), product_2), -1)
        picked_6 = wide.pick(x, largest_2, -1)
        square_2 = picked_6 ** 2
        added_6 = product_3 + total_4 + square_2
        added_7 = product_4 + total_4 * cotangent * gain - total_5 * x + square_2 * cotangent * gain
        chosen_3 = wide.where(mask_3, (added_5 - total_5 * picked_6) / added_6, (added_7 - picked_4 * picked_5 * picked_6 * x) / added_6)
        results["grad x"] = wide.void(wide.best(best, chosen_3) / sqrt, mask_eps)
    if "grad gain" in call.want:
        checked = wide.void(cotangent * x / sqrt, mask_eps | wide.isnan(gain))
        results["grad gain"] = checked
    if "grad eps" in call.want:
        checked_2 = wide.void(-(wide.constant(1, 2) * total / (added * sqrt)), mask_eps)
        results["grad eps"] = checked_2
    return results


rms_norm.with_alternatives = _rms_norm_with_alternatives
rms_norm.report = rt.Report(
    rewrites=("largest element",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.32,
            0,
            worst_input={
                "x": [-1.8277025938204416, -2.8183982727383228, 0.19369921095913245],
                "gain": [0.525795743442379, -1.3817122140834397, -0.4048077290024872],
                "eps": 0.36470759780850837,
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            30.0,
            0.39,
            0,
            worst_input={
                "x": [0.010143817448639137, 2.2137534533368157, -0.000312347064268569],
                "gain": [0.7453580728069582, -0.1466368298987696, -0.3091882968710163],
                "eps": 0.11031855142675945,
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.34,
            0,
            worst_input={
                "x": [2.3826478, 0.13519408, -0.9276135],
                "gain": [1.2188948, -0.79973394, 0.19124258],
                "eps": 0.44809213,
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            47.0,
            0.42,
            0,
            worst_input={
                "x": [-0.90406835, -0.74442303, 0.9943477],
                "gain": [0.89052427, 2.7419872, -0.3335781],
                "eps": 1.0716941,
                "cotangent": [-0.4739029, 0.27143902, -0.49227798],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            8.12,
            81,
            worst_input={
                "x": [-1.700908442965499e-59, -1.386505274484314e+255, -2.9806836991489886e+247],
                "gain": [-3.305960825250128e-240, 5.149439936608056e-239, 2.375208433902198e+236],
                "eps": 2.2253255215047382e-63,
                "cotangent": [1.8076473060427434, 0.294058335246635, 1.5347010100421778],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            6.39,
            126,
            worst_input={
                "x": [-1.700908442965499e-59, -1.386505274484314e+255, -2.9806836991489886e+247],
                "gain": [-3.305960825250128e-240, 5.149439936608056e-239, 2.375208433902198e+236],
                "eps": 2.2253255215047382e-63,
                "cotangent": [1.8076473060427434, 0.294058335246635, 1.5347010100421778],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            3.81,
            42,
            worst_input={
                "x": [6.1322786e+28, -8.093759e+20, 3.7966057e+31],
                "gain": [-1.7283126e+38, -1.7038548e-27, 9.440129e-33],
                "eps": 1.0257298e-23,
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.13,
            62,
            worst_input={
                "x": [-4.618882e+32, 4.5502675e+34, -173.62234],
                "gain": [1.9192457e+34, 0.0038180156, -90957270000000.0],
                "eps": 3.115131e-17,
                "cotangent": [-0.2624044, 1.284957, -0.6272279],
            },
        ),
    ),
    careful_share=0.017,
)
