# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def softmax_regression(W: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(x * W, -1)
    mask = wide.equal(added, wide.of([np.inf]))
    mask_2 = wide.equal(wide.total(wide.of((mask) * 1.0), -2), wide.constant(1))
    largest = wide.largest(added, -2)
    chosen = wide.where(mask & mask_2, wide.constant(0), added - largest)
    exp = wide.exp(chosen)
    mask_3 = wide.equal(chosen, wide.constant(0))
    total = wide.total(wide.where(mask_3, wide.constant(0), exp), -2)
    difference = wide.total(wide.of((mask_3) * 1.0), -2) - wide.constant(1)
    ratio = exp / (wide.constant(1) + (total + difference))
    mask_b = wide.isnan(b)
    if call.want & {"value", "grad W", "grad b"}:
        mask_W = wide.isnan(W)
    if call.want & {"value", "grad x", "grad b"}:
        mask_x = wide.isnan(x)
    if call.want & {"grad W", "grad x", "grad b"}:
        chosen_2 = wide.where(wide.equal(added, largest), cotangent, -wide.of([np.inf]))
        difference_2 = cotangent - wide.largest(chosen_2, -2)
        difference_3 = difference_2 - wide.total(wide.weighted(ratio, difference_2), -2)
        weighted = wide.weighted(ratio, difference_3)
        mask_4 = (~wide.equal(cotangent, wide.constant(0))).any(-2, keepdims=True)
        mask_5 = ~mask_4
    if call.want & {"value", "grad b"}:
        mask_6 = mask_b | mask_W.any(-1, keepdims=True) | mask_x.any(-1, keepdims=True)
    if "value" in call.want:
        results["value"] = wide.void(ratio, mask_6)
    if "grad W" in call.want:
        cleared = wide.cleared(wide.void(x * weighted, mask_b | mask_W), mask_5)
        results["grad W"] = cleared
    if "grad x" in call.want:
        checked = wide.void(wide.total(weighted * W, -2), mask_x | mask_b.any(-2, keepdims=True))
        results["grad x"] = wide.cleared(checked, mask_5)
    if "grad b" in call.want:
        results["grad b"] = wide.cleared(wide.void(weighted, mask_6), mask_5)
    return results


def _softmax_regression_for_series(W: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(b + wide.total(x * W, -1))
    total = wide.total(exp, -2)
    if call.want & {"grad W", "grad x", "grad b"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        mask = ~mask_cotangent
        mask_2 = mask.any(-2, keepdims=True)
        mask_3 = mask | mask_2
        chosen = wide.where(mask_cotangent, wide.constant(0), -(cotangent * exp / total ** 2))
        chosen_2 = wide.where(mask_2, wide.total(chosen, -2), wide.constant(0))
        chosen_3 = wide.where(mask_cotangent, wide.constant(0), cotangent / total)
        added = chosen_2 + chosen_3
    if call.want & {"grad x", "grad b"}:
        product = exp * added
    if "value" in call.want:
        results["value"] = exp / total
    if "grad W" in call.want:
        results["grad W"] = wide.where(mask_3, x * exp * added, wide.constant(0))
    if "grad x" in call.want:
        total_2 = wide.total(wide.where(mask_3, product * W, wide.constant(0)), -2)
        results["grad x"] = wide.where(mask_2, total_2, wide.constant(0))
    if "grad b" in call.want:
        results["grad b"] = wide.where(mask_3, product, wide.constant(0))
    return results


def _softmax_regression_with_alternatives(W: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(x * W, -1)
    mask = wide.equal(added, wide.of([np.inf]))
    mask_2 = wide.equal(wide.total(wide.of((mask) * 1.0), -2), wide.constant(1))
    largest = wide.largest(added, -2)
    chosen = wide.where(mask & mask_2, wide.constant(0), added - largest)
    mask_3 = wide.equal(added, largest) & (wide.absolute(largest) < wide.of([np.inf]))
    best = wide.best(chosen, wide.where(mask_3, wide.constant(0), chosen))
    exp = wide.exp(best)
    mask_4 = wide.equal(best, wide.constant(0))
    total = wide.total(wide.where(mask_4, wide.constant(0), exp), -2)
    difference = wide.total(wide.of((mask_4) * 1.0), -2) - wide.constant(1)
    ratio = exp / (wide.constant(1) + (total + difference))
    mask_b = wide.isnan(b)
    if call.want & {"value", "grad W", "grad b"}:
        mask_W = wide.isnan(W)
    if call.want & {"value", "grad x", "grad b"}:
        mask_x = wide.isnan(x)
    if call.want & {"grad W", "grad x", "grad b"}:
        chosen_2 = wide.where(wide.equal(added, largest), cotangent, -wide.of([np.inf]))
        difference_2 = cotangent - wide.largest(chosen_2, -2)
        difference_3 = difference_2 - wide.total(wide.weighted(ratio, difference_2), -2)
        weighted = wide.weighted(ratio, difference_3)
        mask_5 = (~wide.equal(cotangent, wide.constant(0))).any(-2, keepdims=True)
        mask_6 = ~mask_5
    if call.want & {"value", "grad b"}:
        mask_7 = mask_b | mask_W.any(-1, keepdims=True) | mask_x.any(-1, keepdims=True)
    if "value" in call.want:
        results["value"] = wide.void(ratio, mask_7)
    if "grad W" in call.want:
        cleared = wide.cleared(wide.void(x * weighted, mask_b | mask_W), mask_6)
        results["grad W"] = cleared
    if "grad x" in call.want:
        checked = wide.void(wide.total(weighted * W, -2), mask_x | mask_b.any(-2, keepdims=True))
        results["grad x"] = wide.cleared(checked, mask_6)
    if "grad b" in call.want:
        results["grad b"] = wide.cleared(wide.void(weighted, mask_7), mask_6)
    return results


softmax_regression.for_series = _softmax_regression_for_series
softmax_regression.with_alternatives = _softmax_regression_with_alternatives
softmax_regression.report = rt.Report(
    rewrites=("softmax",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1783,
            26300.0,
            0.94,
            0,
            worst_input={
                "W": [
                    [0.4743587977899151, 0.459181727611222, 0.4616338172791052],
                    [0.4616340023210414, 0.4616338145988198, 0.4604826154629909],
                    [0.4616338172791055, 0.4616338082879605, -0.46178927599673103],
                ],
                "x": [-0.5, 131916.4601264527, -3.1998882209893383e-283],
                "b": [1.9290391665435144e-05, -1.9290391665435063e-05, -1.9290391663336254e-05],
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1817,
            6080000000000000.0,
            1.29,
            0,
            worst_input={
                "W": [
                    [1.9999999762980682, 2.0, -2.0137507796527148],
                    [1.9997946406076728, 2.0000000000000004, 1.9999999999999976],
                    [1.9999999999991205, 2.0, -1.9999999999999984],
                ],
                "x": [-0.3248324407620433, 0.32483226039561924, 0.3248322348932261],
                "b": [-0.5, -0.24115624763869015, 2.2619377435231662],
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1051,
            20000.0,
            0.59,
            0,
            worst_input={
                "W": [
                    [37199.414, -37199.414, 37200.44],
                    [37045.61, 37199.418, 37199.855],
                    [37199.406, 37199.42, 37227.332],
                ],
                "x": [-1.7962527e-07, 1.0, 0.21267337],
                "b": [1.7962529e-07, 1.0, 0.21267007],
                "cotangent": [-0.8707919, 0.8579286, 0.47232348],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            774000000.0,
            0.85,
            0,
            worst_input={
                "W": [
                    [0.01999429, 0.020069173, -0.019994399],
                    [0.019994399, 0.019994406, -0.01998834],
                    [0.019994399, -0.019994404, 0.019994402],
                ],
                "x": [1.0634185, 6.790512e-08, 0.42836693],
                "b": [-0.28518817, 2.0000002, 23.86836],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            223,
            1.84e+19,
            16.5,
            85,
            worst_input={
                "W": [
                    [28.39242423067848, 0.058975970967626745, 8.706958906286156e-06],
                    [-1.835014677857846, 30.73574179353911, 1.4045658248815078],
                    [1.7635357727233527e-08, 85.88441436169505, 9.82067324940709],
                ],
                "x": [360.48630833404866, 5.863070539026429, 0.7181603739333029],
                "b": [22.55350666343925, 0.42144649145897634, 1017.2681970843232],
                "cotangent": [0.39402975886998326, 1.6194699834292536, 0.6095050058497373],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            32.79,
            150,
            worst_input={
                "W": [
                    [28.39242423067848, 0.058975970967626745, 8.706958906286156e-06],
                    [-1.835014677857846, 30.73574179353911, 1.4045658248815078],
                    [1.7635357727233527e-08, 85.88441436169505, 9.82067324940709],
                ],
                "x": [360.48630833404866, 5.863070539026429, 0.7181603739333029],
                "b": [22.55350666343925, 0.42144649145897634, 1017.2681970843232],
                "cotangent": [0.39402975886998326, 1.6194699834292536, 0.6095050058497373],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            4290000000.0,
            8.62,
            57,
            worst_input={
                "W": [
                    [-0.25109082, -576.6749, -7.624649e-09],
                    [-0.0004562352, 6.4763126, -2.4024018e-08],
                    [5.1149187, -0.5962091, -2.8398216],
                ],
                "x": [-0.78406286, -247.46027, -0.00023899367],
                "b": [-112.57852, 1.0502418, -92.004135],
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            17.54,
            81,
            worst_input={
                "W": [
                    [-3.8598573, 235.28336, -1.7246204e-08],
                    [-67.57372, -1.6967452, 0.10450552],
                    [-6.464647e-05, 0.00043191577, -689.9352],
                ],
                "x": [-52.631447, -3.4854546, 597.37683],
                "b": [0.0019221826, 75.06921, 1.1934141],
                "cotangent": [0.0, 0.0, 1.0],
                "repeats along n_k": [1, 5, 6],
            },
        ),
    ),
    careful_share=0.028,
)
