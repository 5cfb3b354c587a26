# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def contractive_cost(W: rt.Balls, x: rt.Balls, b: rt.Balls, c: rt.Balls, strength: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(x * W, -1)
    exp = wide.exp(-wide.absolute(added))
    maximum = wide.maximum(wide.of(added > wide.constant(0) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    mask_strength = strength < wide.constant(0)
    mask = ((x < wide.constant(0)) | (x > wide.constant(1))).any(-1, keepdims=True)
    if call.want & {"value", "grad W", "grad x", "grad b", "grad strength"}:
        total = wide.total(W ** 2, -1)
        square = ratio ** 2
        maximum_2 = wide.maximum(wide.of(-added > wide.constant(0) * 1.0), exp)
        ratio_2 = maximum_2 / added_2
        square_2 = ratio_2 ** 2
    if call.want & {"value", "grad W", "grad x", "grad b", "grad c"}:
        added_3 = c + wide.total(ratio * W, -2)
        negated = -added_3
        exp_2 = wide.exp(-wide.absolute(negated))
        difference_x = wide.constant(1) - x
    if call.want & {"value", "grad W", "grad x", "grad b"}:
        mask_2 = mask_strength | mask
    if call.want & {"grad W", "grad x", "grad b", "grad c"}:
        maximum_3 = wide.maximum(wide.of(added_3 > wide.constant(0) * 1.0), exp_2)
        added_4 = wide.constant(1) + exp_2
        maximum_4 = wide.maximum(wide.of(negated > wide.constant(0) * 1.0), exp_2)
        difference = difference_x * (maximum_3 / added_4) - x * (maximum_4 / added_4)
        product = cotangent * difference
    if call.want & {"grad W", "grad x", "grad b"}:
        product_2 = wide.constant(2) * cotangent * strength
        product_3 = product_2 * total
        difference_2 = product_3 * ratio * square_2 - product_3 * square * ratio_2
        added_5 = difference_2 + wide.total(product * W, -1)
    if call.want & {"value", "grad strength"}:
        total_2 = wide.total(total * square * square_2, -2)
    if call.want & {"grad x", "grad b"}:
        product_4 = ratio * ratio_2 * added_5
    if call.want & {"grad c", "grad strength"}:
        mask_3 = wide.isnan(strength) | mask_strength | mask
    if "value" in call.want:
        log1p = wide.log1p(exp_2)
        product_5 = difference_x * (wide.maximum(wide.constant(0), added_3) + log1p)
        added_6 = x * (wide.maximum(wide.constant(0), negated) + log1p) + product_5
        checked = wide.void(strength * total_2 + wide.total(added_6, -1), mask_2)
        results["value"] = checked
    if "grad W" in call.want:
        added_7 = product_2 * square * square_2 * W + cotangent * ratio * difference
        checked_2 = wide.void(added_7 + x * ratio * ratio_2 * added_5, mask_2)
        results["grad W"] = checked_2
    if "grad x" in call.want:
        checked_3 = wide.void(cotangent * negated + wide.total(product_4 * W, -2), mask_2)
        results["grad x"] = checked_3
    if "grad b" in call.want:
        results["grad b"] = wide.void(product_4, mask_2)
    if "grad c" in call.want:
        results["grad c"] = wide.void(product, mask_3)
    if "grad strength" in call.want:
        results["grad strength"] = wide.void(cotangent * total_2, mask_3)
    return results


def _contractive_cost_with_alternatives(W: rt.Balls, x: rt.Balls, b: rt.Balls, c: rt.Balls, strength: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(x * W, -1)
    exp = wide.exp(-wide.absolute(added))
    maximum = wide.maximum(wide.of(added > wide.constant(0) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    mask_strength = strength < wide.constant(0)
    mask = ((x < wide.constant(0)) | (x > wide.constant(1))).any(-1, keepdims=True)
    if call.want & {"value", "grad W", "grad x", "grad b", "grad strength"}:
        total = wide.total(W ** 2, -1)
        square = ratio ** 2
        negated = -added
        maximum_2 = wide.maximum(wide.of(negated > wide.constant(0) * 1.0), exp)
        ratio_2 = maximum_2 / added_2
        square_2 = ratio_2 ** 2
    if call.want & {"value", "grad W", "grad x", "grad b", "grad c"}:
        dot = wide.total(ratio * W, -2)
        added_3 = c + dot
        negated_2 = -added_3
        magnitude = wide.absolute(negated_2)
        exp_2 = wide.exp(-magnitude)
        difference_x = wide.constant(1) - x
    if call.want & {"value", "grad W", "grad x", "grad b"}:
        mask_2 = mask_strength | mask
    if call.want & {"grad W", "grad x", "grad b", "grad c"}:
        maximum_3 = wide.maximum(wide.of(added_3 > wide.constant(0) * 1.0), exp_2)
        added_4 = wide.constant(1) + exp_2
        maximum_4 = wide.maximum(wide.of(negated_2 > wide.constant(0) * 1.0), exp_2)
        difference = difference_x * (maximum_3 / added_4) - x * (maximum_4 / added_4)
        square_3 = added_3 ** 2
        difference_2 = wide.constant(4) * x - wide.constant(2) - c - dot
        ratio_3 = square_3 ** 2 * added_3 / (wide.constant(120) * difference_2)
        magnitude_2 = wide.absolute(-ratio_3)
        mask_3 = (wide.absolute(added_3) <= wide.constant(1, 8)) & (magnitude <= wide.constant(1, 8)) & (magnitude_2 <= wide.constant(1, 1048576))
        added_5 = wide.constant(1) + square_3 * added_3 / (wide.constant(12) * difference_2)
        product = wide.constant(1, 4) * difference_2 * wide.blur(added_5, magnitude_2)
        best = wide.best(difference, wide.where(mask_3, -product, wide.of([np.nan])))
        product_2 = cotangent * best
    if call.want & {"grad W", "grad x", "grad b"}:
        product_3 = wide.constant(2) * cotangent * strength
        product_4 = product_3 * total
        difference_3 = product_4 * ratio * square_2 - product_4 * square * ratio_2
        product_5 = wide.constant(2) * strength * total
        maximum_5 = wide.maximum(added, negated)
        exp_3 = wide.exp(-wide.absolute(maximum_5))
        maximum_6 = wide.maximum(wide.of(maximum_5 > wide.constant(0) * 1.0), exp_3)
        ratio_4 = maximum_6 / (wide.constant(1) + exp_3)
        negated_3 = -(wide.constant(2) * added)
        sign = wide.sign(negated_3)
        minimum = wide.minimum(added, negated)
        exp_4 = wide.exp(-wide.absolute(minimum))
        maximum_7 = wide.maximum(wide.of(-minimum > wide.constant(0) * 1.0), exp_4)
        ratio_5 = maximum_7 / (wide.constant(1) + exp_4)
        expm1 = wide.expm1(-wide.absolute(negated_3))
        product_6 = product_5 * ratio * ((ratio + ratio_2) * ratio_4 * sign * ratio_5 * expm1)
        difference_4 = product_5 * square * ratio_4 * sign * ratio_5 * expm1 - product_6
        best_2 = wide.best(difference_3 + wide.total(product_2 * W, -1), cotangent * (difference_4 + wide.total(best * W, -1)))
    if call.want & {"value", "grad strength"}:
        total_2 = wide.total(total * square * square_2, -2)
    if call.want & {"grad x", "grad b"}:
        product_7 = ratio * ratio_2 * best_2
    if call.want & {"grad c", "grad strength"}:
        mask_4 = wide.isnan(strength) | mask_strength | mask
    if "value" in call.want:
        log1p = wide.log1p(exp_2)
        product_8 = difference_x * (wide.maximum(wide.constant(0), added_3) + log1p)
        added_6 = x * (wide.maximum(wide.constant(0), negated_2) + log1p) + product_8
        checked = wide.void(strength * total_2 + wide.total(added_6, -1), mask_2)
        results["value"] = checked
    if "grad W" in call.want:
        added_7 = product_3 * square * square_2 * W + cotangent * ratio * best
        checked_2 = wide.void(added_7 + x * ratio * ratio_2 * best_2, mask_2)
        results["grad W"] = checked_2
    if "grad x" in call.want:
        checked_3 = wide.void(cotangent * negated_2 + wide.total(product_7 * W, -2), mask_2)
        results["grad x"] = checked_3
    if "grad b" in call.want:
        results["grad b"] = wide.void(product_7, mask_2)
    if "grad c" in call.want:
        results["grad c"] = wide.void(product_2, mask_4)
    if "grad strength" in call.want:
        results["grad strength"] = wide.void(cotangent * total_2, mask_4)
    return results


contractive_cost.with_alternatives = _contractive_cost_with_alternatives
contractive_cost.report = rt.Report(
    rewrites=("sigmoid", "softplus", "differences", "series"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            23.0,
            0.33,
            0,
            worst_input={
                "W": [
                    [2.6095564891239524, -0.2189845294004794, -0.9999999999999992],
                    [-2.0038155901616017, -0.24498922859111888, 0.8674867917031344],
                    [-58.77241033903575, -1.2516217826364672e-154, -3.7892266467941646e+151],
                ],
                "x": [0.5, 0.6265690309242122, 1.0248371866994143e-154],
                "b": [0.0, 3.7948461342371366e+301, -0.16617134900814517],
                "c": [-1.9965052027017687, -0.4926211633044852, 0.5000000000018462],
                "strength": 0.9041487905233037,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2410.0,
            0.74,
            0,
            worst_input={
                "W": [
                    [-1.2876156021959957, 3.565520935852337, -2.5025351563421636],
                    [-0.13440138897680054, 3.9257291568864554, -0.19250140063705865],
                    [-1.7738942975498113, 3.0584456152607205, 0.4028949325929554],
                ],
                "x": [0.703896263210458, 0.4596989301045351, 0.8953370057255919],
                "b": [0.2036276007374539, -1.0557661954878208, 1.375664036900117],
                "c": [-0.7670842519408783, -0.2031645018146049, 0.22868221817066597],
                "strength": 3.3484116690258316,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            8.0,
            0.28,
            0,
            worst_input={
                "W": [
                    [0.02775392, -9.729865, 0.604111],
                    [-0.44058263, -3.4375833e-05, 55.50591],
                    [-0.7241314, -0.46822095, 3.2735e-06],
                ],
                "x": [0.11605801, 0.18373527, 0.7122033],
                "b": [0.956181, -36.279224, 2.8358989],
                "c": [1.4122761e-05, 5.5398903, -109.89234],
                "strength": 13.920812,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            2480.0,
            0.65,
            0,
            worst_input={
                "W": [
                    [0.00040025022, 0.0068071787, -2.1330922],
                    [-1.4814174, -0.5920587, -429.86044],
                    [-3.340815, 1.6585737e-08, 43.145695],
                ],
                "x": [0.63023573, 8.099253e-09, 0.01670804],
                "b": [-55.56492, 6.655977, 0.3893354],
                "c": [-0.0017073344, 20.664963, 62.476852],
                "strength": 6.805553,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            1.84e+19,
            37.94,
            150,
            worst_input={
                "W": [
                    [-8.39582658647647e-24, -8.401852418970659e-269, -1.0237231646003812e-36],
                    [
                        -1.2298967087022734e-176,
                        -3.2951961187341726e-30,
                        -2.7416634282145873e-227,
                    ],
                    [3.544834904456907e+217, 1.0100498308300368e-66, 7.698011989845542e+73],
                ],
                "x": [1.0730071861389509e-32, 2.6895473183871873e-95, 5.124284590258303e-116],
                "b": [-3.1160382186098197e-136, -1.0337196415748113e+127, -8.985160651876469e-142],
                "c": [5.840071643210382e+210, -2.4039994838216326e+160, -1.2246970732165378e-12],
                "strength": 1.5322171297997593e-246,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            36.79,
            176,
            worst_input={
                "W": [
                    [0.0015012564381532982, -7.0223798690315245e-06, 1.1676210375746274e-05],
                    [-2.2783668081065203e-08, -27.962331979661876, 0.8007497539577957],
                    [0.00013118347617510417, 1.2980093324765285, 54.4022108645442],
                ],
                "x": [0.702556890929875, 0.02729618790529481, 0.2182313619497782],
                "b": [0.2879949799187378, 0.0055869352995406955, -3.932138953588738e-08],
                "c": [7.552897346035715, -3.787412100779169, 9.413125104923171],
                "strength": 9.613779275180056e-07,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            4290000000.0,
            17.56,
            77,
            worst_input={
                "W": [
                    [-4.8715946e-33, -1.187659e-19, -3.6868057e-24],
                    [-0.03990227, -2.6167465e+30, -6.527306e-32],
                    [5.6963554e-15, -2286860300.0, 1.3728732e+23],
                ],
                "x": [4.652813e-15, 4.3850276e-22, 3.4126646e-32],
                "b": [0.114681736, 3.5957924e+16, 1.4309515],
                "c": [8.2997135e-13, 8.141571e+31, 3.8340536e+25],
                "strength": 4.739605e-36,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            18.5,
            95,
            worst_input={
                "W": [
                    [-0.001592985, -14.592554, -14.611312],
                    [-0.00012992848, 0.0002213301, 2.8022296],
                    [-1.4378611, 3.7395067, 27.933979],
                ],
                "x": [2.1109527e-05, 0.70836, 0.9716336],
                "b": [19.12352, -0.4518788, 537.231],
                "c": [-44.923176, 190.08261, 0.05184416],
                "strength": 9.562995,
            },
        ),
    ),
    careful_share=0.142,
)
