# Written by formgen. Change the spec and build again, rather than editing this file.
"""The careful paths of linear."""

from __future__ import annotations

import numpy as np

from .. import _runtime as rt
from .._runtime import careful, wide


def softmax_regression(W: wide.Wide, x: wide.Wide, b: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    added = b + wide.total(x * W, -1)
    largest = wide.largest(added, -2)
    difference = added - largest
    exp = wide.exp(difference)
    mask = wide.equal(difference, wide.constant(0))
    difference_2 = wide.total(wide.Wide.of(mask * 1.0), -2) - wide.constant(1)
    added_2 = wide.total(wide.where(mask, wide.constant(0), exp), -2) + difference_2
    ratio = exp / (wide.constant(1) + added_2)
    if call.want & {"grad W", "grad x", "grad b"}:
        chosen = wide.where(wide.equal(added, largest), cotangent, -wide.Wide.of([np.inf]))
        difference_3 = cotangent - wide.largest(chosen, -2)
        difference_4 = difference_3 - wide.total(careful.weighted(ratio, difference_3), -2)
        weighted = careful.weighted(ratio, difference_4)
    if "value" in call.want:
        results["value"] = ratio
    if "grad W" in call.want:
        results["grad W"] = x * weighted
    if "grad x" in call.want:
        results["grad x"] = wide.total(weighted * W, -2)
    if "grad b" in call.want:
        results["grad b"] = weighted
    return results


def _softmax_regression_with_alternatives(W: wide.Wide, x: wide.Wide, b: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    added = b + wide.total(x * W, -1)
    largest = wide.largest(added, -2)
    difference = added - largest
    mask = wide.equal(added, largest) & (wide.absolute(largest) < wide.Wide.of([np.inf]))
    best = wide.best(difference, wide.where(mask, wide.constant(0), difference))
    exp = wide.exp(best)
    mask_2 = wide.equal(best, wide.constant(0))
    total = wide.total(wide.where(mask_2, wide.constant(0), exp), -2)
    difference_2 = wide.total(wide.Wide.of(mask_2 * 1.0), -2) - wide.constant(1)
    ratio = exp / (wide.constant(1) + (total + difference_2))
    if call.want & {"grad W", "grad x", "grad b"}:
        chosen = wide.where(wide.equal(added, largest), cotangent, -wide.Wide.of([np.inf]))
        difference_3 = cotangent - wide.largest(chosen, -2)
        difference_4 = difference_3 - wide.total(careful.weighted(ratio, difference_3), -2)
        weighted = careful.weighted(ratio, difference_4)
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
            18100.0,
            0.85,
            0,
            worst_input={
                "W": [
                    [-1.3355477789963823, 63.216691514099175, -0.8253843261490127],
                    [-0.032143408478259555, 122.52336559380481, 0.0019561289565146814],
                    [2.9767966874362646, 62.94186734219085, -0.055738281912202356],
                ],
                "x": [0.20569010565942197, -286.1176538477251, 1.0879441838711685e-08],
                "b": [-3.256422838419701e-08, 8.196991254453958e-07, 0.0012466563471576438],
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            4.35e+18,
            1.21,
            0,
            worst_input={
                "W": [
                    [-0.5262986822517395, -0.5262986822517393, -0.5262986822521688],
                    [-0.5262986822517395, -0.5262986822517174, -0.5262986822517393],
                    [-0.5262986822517395, -0.526298682251739, -0.5262986822517525],
                ],
                "x": [0.21583944324750204, 0.4176502924906861, 5.757014885786308e-15],
                "b": [0.9999998306044147, 1.5275999163795584, -0.23981653367116013],
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            107000.0,
            0.63,
            0,
            worst_input={
                "W": [
                    [3.6655272e-25, 3.7165047e-25, 3.7165032e-25],
                    [-3.716763e-25, 3.7165061e-25, 3.7165061e-25],
                    [-3.716505e-25, 3.8212735e-25, 3.7165037e-25],
                ],
                "x": [-4.691305e+22, -0.80120796, -4.1453938e+29],
                "b": [-1.3881618e-30, -0.5, 0.3131347],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            864000000.0,
            0.86,
            0,
            worst_input={
                "W": [
                    [1.9905, 1.9905009, 1.9905],
                    [1.9905005, 2.0040166, 1.9905],
                    [1.9994589, -1.9998101, 1.9905],
                ],
                "x": [0.57445526, 0.0026822647, -3.2954497e-18],
                "b": [-9.856706e-19, 1.3570701, 1.1791297],
                "cotangent": [1.9363753, -1.8238465, 0.4287186],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            17.46,
            211,
            worst_input={
                "W": [
                    [-0.9504154821765023, 8.285258190329974e-07, 0.00017394854921349903],
                    [-9.887349565895727e-09, -45.400942169776116, 15.922488985797248],
                    [-0.24847768711338886, 2.6408527101195195e-08, -3.1696999662348193],
                ],
                "x": [-0.1033689162388376, 1.876748069062861e-07, -920.1612645556298],
                "b": [428.663037602794, -1.281287207841248e-06, -0.27008746499235603],
                "cotangent": [-1.515545776238047, -0.695198898824486, -0.4607844426781019],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            34.36,
            290,
            worst_input={
                "W": [
                    [-0.9504154821765023, 8.285258190329974e-07, 0.00017394854921349903],
                    [-9.887349565895727e-09, -45.400942169776116, 15.922488985797248],
                    [-0.24847768711338886, 2.6408527101195195e-08, -3.1696999662348193],
                ],
                "x": [-0.1033689162388376, 1.876748069062861e-07, -920.1612645556298],
                "b": [428.663037602794, -1.281287207841248e-06, -0.27008746499235603],
                "cotangent": [-1.515545776238047, -0.695198898824486, -0.4607844426781019],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            9.53,
            135,
            worst_input={
                "W": [
                    [-0.012860125, -119.42855, -5.900817],
                    [88.211044, 2.4565864, 0.005351154],
                    [-8.206426, 0.5205638, 3.6226976e-07],
                ],
                "x": [2.8996592, -30.286148, 9.51621e-06],
                "b": [-0.29321578, 0.00056594145, 0.44241875],
                "cotangent": [0.33671713, 0.25807074, -0.30413702],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            18.78,
            172,
            worst_input={
                "W": [
                    [-0.012860125, -119.42855, -5.900817],
                    [88.211044, 2.4565864, 0.005351154],
                    [-8.206426, 0.5205638, 3.6226976e-07],
                ],
                "x": [2.8996592, -30.286148, 9.51621e-06],
                "b": [-0.29321578, 0.00056594145, 0.44241875],
                "cotangent": [0.33671713, 0.25807074, -0.30413702],
            },
        ),
    ),
    careful_share=0.003,
)
