# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

from ... import _runtime as rt


def reconstruction_cost(W: rt.Balls, x: rt.Balls, b: rt.Balls, c: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(x * W, -1)
    exp = wide.exp(-wide.absolute(added))
    maximum = wide.maximum(wide.of((added > wide.constant(0)) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    added_3 = c + wide.total(ratio * W, -2)
    negated = -added_3
    exp_2 = wide.exp(-wide.absolute(negated))
    difference_x = wide.constant(1) - x
    mask = ((x < wide.constant(0)) | (x > wide.constant(1))).any(-1, keepdims=True)
    if call.want & {"grad W", "grad x", "grad b", "grad c"}:
        maximum_2 = wide.maximum(wide.of((added_3 > wide.constant(0)) * 1.0), exp_2)
        added_4 = wide.constant(1) + exp_2
        maximum_3 = wide.maximum(wide.of((negated > wide.constant(0)) * 1.0), exp_2)
        difference = difference_x * (maximum_2 / added_4) - x * (maximum_3 / added_4)
        product = cotangent * difference
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad W", "grad x", "grad b"}:
        maximum_4 = wide.maximum(wide.of((-added > wide.constant(0)) * 1.0), exp)
        ratio_2 = maximum_4 / added_2
        dot = wide.total(product * W, -1)
    if call.want & {"grad x", "grad b"}:
        product_2 = ratio * ratio_2 * dot
    if "value" in call.want:
        log1p = wide.log1p(exp_2)
        product_3 = difference_x * (wide.maximum(wide.constant(0), added_3) + log1p)
        added_5 = x * (wide.maximum(wide.constant(0), negated) + log1p) + product_3
        results["value"] = wide.void(wide.total(added_5, -1), mask)
    if "grad W" in call.want:
        added_6 = cotangent * ratio * difference + x * ratio * ratio_2 * dot
        results["grad W"] = wide.cleared(wide.void(added_6, mask), mask_cotangent)
    if "grad x" in call.want:
        checked = wide.void(cotangent * negated + wide.total(product_2 * W, -2), mask)
        results["grad x"] = wide.cleared(checked, mask_cotangent)
    if "grad b" in call.want:
        results["grad b"] = wide.cleared(wide.void(product_2, mask), mask_cotangent)
    if "grad c" in call.want:
        results["grad c"] = wide.cleared(wide.void(product, mask), mask_cotangent)
    return results


def _reconstruction_cost_for_series(W: rt.Balls, x: rt.Balls, b: rt.Balls, c: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-(b + wide.total(x * W, -1)))
    added = wide.constant(1) + exp
    exp_2 = wide.exp(-(c + wide.total((wide.constant(1) / added) * W, -2)))
    added_2 = wide.constant(1) + exp_2
    ratio = wide.constant(1) / added_2
    difference_x = wide.constant(1) - x
    difference = wide.constant(1) - ratio
    if call.want & {"grad W", "grad x", "grad b", "grad c"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        difference_2 = cotangent * difference_x / difference - cotangent * x * added_2
        product = exp_2 * difference_2
        square = added_2 ** 2
    if call.want & {"grad W", "grad x", "grad b"}:
        total = wide.total(-(product / (added ** 2 * square) * W), -1)
    if call.want & {"value", "grad x"}:
        log = wide.log(ratio)
        log_2 = wide.log(difference)
    if call.want & {"grad x", "grad b"}:
        negated = -(exp * total)
    if "value" in call.want:
        added_3 = wide.weighted(x, log) + wide.weighted(difference_x, log_2)
        results["value"] = wide.total(-added_3, -1)
    if "grad W" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), product / (added * square) - x * exp * total)
        results["grad W"] = chosen
    if "grad x" in call.want:
        difference_3 = wide.weighted(cotangent, log_2) - wide.weighted(cotangent, log)
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), difference_3 + wide.total(negated * W, -2))
        results["grad x"] = chosen_2
    if "grad b" in call.want:
        results["grad b"] = wide.where(mask_cotangent, wide.constant(0), negated)
    if "grad c" in call.want:
        chosen_3 = wide.where(mask_cotangent, wide.constant(0), product / square)
        results["grad c"] = chosen_3
    return results


reconstruction_cost.for_series = _reconstruction_cost_for_series
reconstruction_cost.report = rt.Report(
    rewrites=("sigmoid", "softplus"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            3.0,
            0.27,
            0,
            worst_input={
                "W": [
                    [-14.112607800575574, -14.112607800575574, -14.112607800575574],
                    [0.5438968084336353, 0.5438968084336353, 0.5438968084336353],
                    [1.6366642257466184, 1.6366642257466184, 1.6366642257466184],
                ],
                "x": [0.003963949142558968, 0.003963949142558968, 0.003963949142558968],
                "b": [0.0004265347026628065, 1.0755000028527522, 11.009929588409719],
                "c": [1.8314580264713993, 1.8314580264713993, 1.8314580264713993],
                "repeats along n_j": [1, 0, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            830.0,
            0.7,
            0,
            worst_input={
                "W": [
                    [1.8615793288939493, 0.4804192147617446, -3.8701154335427814],
                    [0.7949096800432491, 0.7511501429314753, -2.075230331274139],
                    [0.1378051639225098, -3.047846789749193, -3.712016609222322],
                ],
                "x": [0.2673811318615855, 0.8402521137735526, 0.6311792806088276],
                "b": [3.1178985380783275, -2.445022661235841, -0.17122170097072903],
                "c": [0.24196477850804315, -2.7571564856652278, 0.7250205366961238],
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            5.0,
            0.3,
            0,
            worst_input={
                "W": [
                    [6.096114e-05, -1.543141, -15.635536],
                    [-0.042306866, -0.032792017, -0.9252335],
                    [-0.100746654, -0.813759, -4.2301],
                ],
                "x": [1.0546363e-06, 0.9096131, 0.79299366],
                "b": [-8.221069, -6.391874, -0.19290985],
                "c": [-0.6358839, 43.74359, 2.0710764],
                "repeats along n_k": [1, 499, 500],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            229.0,
            0.65,
            0,
            worst_input={
                "W": [
                    [0.74291784, 0.94474393, 0.48351088],
                    [0.3394488, 0.81381834, 0.55813855],
                    [-0.79715, 0.3344778, 1.391619],
                ],
                "x": [0.91238356, 0.65807915, 0.77431786],
                "b": [-0.23618436, 0.6923422, 2.7038627],
                "c": [2.0572772, -0.39753246, -0.47545382],
                "repeats along n_j": [1, 1, 998],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            1.84e+19,
            36.42,
            151,
            worst_input={
                "W": [
                    [1.4897798444776198, -0.7089787235347986, -0.4999999999999999],
                    [-6.993494725374799e-14, 1.9992563925406706, -50.56968366674561],
                    [0.14866681044077076, 5.2960824299593e+258, 0.3563679036585028],
                ],
                "x": [0.9890614925675663, 1.0, 0.6977843191350567],
                "b": [-1258064450037.9978, -3.9292490150156256, -0.45273274028660115],
                "c": [0.19308317617566872, -0.7136224788132756, 1.857995833803948],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            38.09,
            176,
            worst_input={
                "W": [
                    [0.36818699463203886, 1.8000039680110183, -1.6429501138675993],
                    [-1.5624900665221173, -3.739734787400793, 0.5986744323883819],
                    [-0.13801037939725436, 0.6968626066838677, -0.14214874444465977],
                ],
                "x": [0.7640923412097118, 0.7527620385325391, 0.6830324751033955],
                "b": [-0.8951861660416497, -1.3978754419785018, -1.028170897761445],
                "c": [-0.21463661929355182, 0.25956803912327303, -0.20138159261374988],
                "repeats along n_k": [1, 499, 500],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            4290000000.0,
            18.87,
            87,
            worst_input={
                "W": [
                    [39.316692, 0.4144956, 3.43321],
                    [-2.7135284, 0.15142313, -1.2259893],
                    [-0.18002269, 0.9976499, -3.0417116],
                ],
                "x": [1.0, 0.37557903, 0.84233475],
                "b": [1.837677, 0.34842244, -0.9855108],
                "c": [1.9550568, -0.9022202, 0.7237955],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            20.53,
            102,
            worst_input={
                "W": [
                    [3.0236433, -0.4876159, -0.5720798],
                    [0.24358118, -0.16397893, -2.846653],
                    [0.45692566, 1.4091991, -0.19369921],
                ],
                "x": [0.9523554, 0.38244155, 0.4588304],
                "b": [-0.23360369, -0.3394103, -3.345981],
                "c": [-0.21106626, -3.2985175, -0.288373],
                "repeats along n_k": [1, 499, 500],
            },
        ),
    ),
    careful_share=0.024,
)
