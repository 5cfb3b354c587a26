# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt


def logistic_regression(w: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(w * x, -1)
    negated = -added
    exp = wide.exp(-wide.absolute(negated))
    maximum = wide.maximum(wide.of(added > wide.constant(0) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    if call.want & {"grad w", "grad x", "grad b"}:
        maximum_2 = wide.maximum(wide.of(negated > wide.constant(0) * 1.0), exp)
        product = maximum_2 / added_2 * ratio
    if "value" in call.want:
        results["value"] = ratio
    if "grad w" in call.want:
        results["grad w"] = wide.weighted(cotangent, product * x)
    if "grad x" in call.want:
        results["grad x"] = wide.weighted(cotangent, product * w)
    if "grad b" in call.want:
        results["grad b"] = wide.weighted(cotangent, product)
    return results


logistic_regression.report = rt.Report(
    rewrites=("sigmoid",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            414.0,
            0.65,
            0,
            worst_input={
                "w": [3.8745978581706013, 3.872786196601554, -3.8778578039841665],
                "x": [-83.35924188828008, -1.1416452018072372e-22, 0.5000000754576513],
                "b": -0.4640695873938382,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            946.0,
            1.27,
            0,
            worst_input={
                "w": [516.1143613167537, -0.2969797127690899, -0.5963921396297811],
                "x": [1.0376378746008625, -1.2213618228190578e-05, -35.35554871466202],
                "b": -0.04865931677879253,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            115.0,
            0.51,
            0,
            worst_input={
                "w": [-2.0902162e-07, 9.412254, -1.4633984e-08],
                "x": [894.2252, -9.601117, 231.16698],
                "b": 61.91245,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            131.0,
            0.89,
            0,
            worst_input={
                "w": [-16.541561, 0.17097436, -36.066887],
                "x": [4.6879106, -4.285965, 0.00019044193],
                "b": 0.3453111,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            0.68,
            1,
            worst_input={
                "w": [-4.365976604290769e+149, 1.1160374365573008e+249, 6.679193324424017e+257],
                "x": [-2.701650158183252e+227, -2.295387764151315e+114, -1.0573274937171771e-57],
                "b": 5.180658987409639e-89,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            15.13,
            100,
            worst_input={
                "w": [-106.09933063822072, 4.290699331904251, 43.48108582580191],
                "x": [817.5236238633987, 207.65859791312005, 1.5225095735732578e-07],
                "b": -2.3842235684838493e-07,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            0.72,
            1,
            worst_input={
                "w": [-9.746863e+36, 9.746895e+36, -9.7469325e+36],
                "x": [-2463037000000000.0, -0.6463459, 441965250.0],
                "b": -3.9739628e+30,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            8.53,
            66,
            worst_input={
                "w": [117.84807, -1.345471, -0.97653073],
                "x": [-1.3505006, -4.8062124, -0.0035397084],
                "b": 7.125865e-05,
            },
        ),
    ),
)
