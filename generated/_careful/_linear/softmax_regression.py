# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def softmax_regression(W: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(x * W, -1)
    largest = wide.largest(added, -2)
    difference = added - largest
    exp = wide.exp(difference)
    mask = wide.equal(difference, wide.constant(0))
    added_2 = wide.total(wide.where(mask, wide.constant(0), exp), -2) + (wide.total(wide.of(mask * 1.0), -2) - wide.constant(1))
    ratio = exp / (wide.constant(1) + added_2)
    if call.want & {"grad W", "grad x", "grad b"}:
        chosen = wide.where(wide.equal(added, largest), cotangent, -wide.of([np.inf]))
        difference_2 = cotangent - wide.largest(chosen, -2)
        difference_3 = difference_2 - wide.total(wide.weighted(ratio, difference_2), -2)
        weighted = wide.weighted(ratio, difference_3)
    if "value" in call.want:
        results["value"] = ratio
    if "grad W" in call.want:
        results["grad W"] = x * weighted
    if "grad x" in call.want:
        results["grad x"] = wide.total(weighted * W, -2)
    if "grad b" in call.want:
        results["grad b"] = weighted
    return results


def _softmax_regression_with_alternatives(W: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(x * W, -1)
    largest = wide.largest(added, -2)
    difference = added - largest
    mask = wide.equal(added, largest) & (wide.absolute(largest) < wide.of([np.inf]))
    best = wide.best(difference, wide.where(mask, wide.constant(0), difference))
    exp = wide.exp(best)
    mask_2 = wide.equal(best, wide.constant(0))
    total = wide.total(wide.where(mask_2, wide.constant(0), exp), -2)
    added_2 = total + (wide.total(wide.of(mask_2 * 1.0), -2) - wide.constant(1))
    ratio = exp / (wide.constant(1) + added_2)
    if call.want & {"grad W", "grad x", "grad b"}:
        chosen = wide.where(wide.equal(added, largest), cotangent, -wide.of([np.inf]))
        difference_2 = cotangent - wide.largest(chosen, -2)
        difference_3 = difference_2 - wide.total(wide.weighted(ratio, difference_2), -2)
        weighted = wide.weighted(ratio, difference_3)
    if "value" in call.want:
        results["value"] = ratio
    if "grad W" in call.want:
        results["grad W"] = x * weighted
    if "grad x" in call.want:
        results["grad x"] = wide.total(weighted * W, -2)
    if "grad b" in call.want:
        results["grad b"] = weighted
    return results


softmax_regression.with_alternatives = _softmax_regression_with_alternatives
softmax_regression.report = rt.Report(
    rewrites=("softmax",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            14700.0,
            0.88,
            0,
            worst_input={
                "W": [
                    [0.5000446909518679, -0.49999999999996575, -0.4999999999991989],
                    [0.50000006026644, -0.4999999999999922, -0.4999999999999894],
                    [0.49999999449214966, -0.5000902303754649, 0.49999999999998795],
                ],
                "x": [2.9248759198948715, 59093.798089301, 2.6856144648781064],
                "b": [-3.174837136728323, 0.29426159237161814, -0.18619706159811894],
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            8.48e+18,
            1.31,
            0,
            worst_input={
                "W": [
                    [1.2712371705310294e-08, -1.2712371705310294e-08, 1.2712371526723073e-08],
                    [-1.2712371705310299e-08, -1.2712371705310295e-08, -1.271237170531029e-08],
                    [-1.197039352971397e-08, -1.2712371705310294e-08, -1.271237170531029e-08],
                ],
                "x": [40944.336269220425, 0.0282650490381458, 0.1325697331352426],
                "b": [-4.916353036137182e+23, -1.1970327043817242e-172, -1.1722749093539742],
                "cotangent": [-1.5817692902825378, -1.3443376816136976, 0.49890543755322125],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            28300.0,
            0.63,
            0,
            worst_input={
                "W": [
                    [0.16478194, 0.16438517, 0.16449785],
                    [0.16448918, 0.16448918, 0.16448916],
                    [0.16449507, 0.1644892, 0.16448916],
                ],
                "x": [-276008.38, -0.9944723, 0.24354318],
                "b": [-1.1686836, 0.9998969, -0.9984445],
                "cotangent": [0.854316, 0.53717726, -1.3964853],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            26500000.0,
            0.89,
            0,
            worst_input={
                "W": [
                    [0.16478194, 0.16438517, 0.16449785],
                    [0.16448918, 0.16448918, 0.16448916],
                    [0.16449507, 0.1644892, 0.16448916],
                ],
                "x": [-276008.38, -0.9944723, 0.24354318],
                "b": [-1.1686836, 0.9998969, -0.9984445],
                "cotangent": [0.854316, 0.53717726, -1.3964853],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            1.84e+19,
            17.03,
            92,
            worst_input={
                "W": [
                    [2.3133846568190544, 0.17016531790174289, -0.22754905620236165],
                    [-2.885371571269046, 30.657606399489342, -0.5270264051896432],
                    [-0.590854002954327, 9.432125033876789e-06, -1.539885089811952e-08],
                ],
                "x": [8.718498822840827e-07, 55.768093170132666, 0.1405462597654843],
                "b": [29.690365888028843, 20.67800455643648, -6.059434264180249e-08],
                "cotangent": [0.28909256432051234, -0.605684656143626, 1.6647967406170658],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            30.0,
            128,
            worst_input={
                "W": [
                    [2.3133846568190544, 0.17016531790174289, -0.22754905620236165],
                    [-2.885371571269046, 30.657606399489342, -0.5270264051896432],
                    [-0.590854002954327, 9.432125033876789e-06, -1.539885089811952e-08],
                ],
                "x": [8.718498822840827e-07, 55.768093170132666, 0.1405462597654843],
                "b": [29.690365888028843, 20.67800455643648, -6.059434264180249e-08],
                "cotangent": [0.28909256432051234, -0.605684656143626, 1.6647967406170658],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            4290000000.0,
            9.61,
            63,
            worst_input={
                "W": [
                    [17.397734, 3.7997835, 0.00024130462],
                    [-1.2866967e-05, 5.0853657e-08, -2.1167132e-06],
                    [-0.19702485, 3.8781168, 3.019018],
                ],
                "x": [-438.1882, -0.17200762, 1.0575349e-06],
                "b": [-0.031776424, 980.8322, -0.24867858],
                "cotangent": [0.95018977, -1.7832046, 0.72562104],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            18.13,
            88,
            worst_input={
                "W": [
                    [17.397734, 3.7997835, 0.00024130462],
                    [-1.2866967e-05, 5.0853657e-08, -2.1167132e-06],
                    [-0.19702485, 3.8781168, 3.019018],
                ],
                "x": [-438.1882, -0.17200762, 1.0575349e-06],
                "b": [-0.031776424, 980.8322, -0.24867858],
                "cotangent": [0.95018977, -1.7832046, 0.72562104],
            },
        ),
    ),
)
