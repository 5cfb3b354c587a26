# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def softmax(z: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    largest_z = wide.largest(z, -1)
    difference = z - largest_z
    exp = wide.exp(difference)
    mask = wide.equal(difference, wide.constant(0))
    added = wide.total(wide.where(mask, wide.constant(0), exp), -1) + (wide.total(wide.of(mask * 1.0), -1) - wide.constant(1))
    ratio = exp / (wide.constant(1) + added)
    if "value" in call.want:
        results["value"] = ratio
    if "grad z" in call.want:
        chosen = wide.where(wide.equal(z, largest_z), cotangent, -wide.of([np.inf]))
        difference_2 = cotangent - wide.largest(chosen, -1)
        difference_3 = difference_2 - wide.total(wide.weighted(ratio, difference_2), -1)
        results["grad z"] = wide.weighted(ratio, difference_3)
    return results


softmax.report = rt.Report(
    rewrites=("softmax",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            451.0,
            0.7,
            0,
            worst_input={
                "z": [-0.0023288594582714546, -158.24538039724024, 363.8213771804586],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            496.0,
            1.06,
            0,
            worst_input={
                "z": [480.24761906618687, 0.00024629921061188726, -84.11943885720763],
                "cotangent": [0.4178899422868144, -0.46098291722493445, 0.4880828196829694],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            42.0,
            0.53,
            0,
            worst_input={
                "z": [-1.8180057, 65.52514, 6.746785],
                "cotangent": [0.4530687, 1.7103335, 1.5406892],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            84.0,
            0.85,
            0,
            worst_input={
                "z": [-0.2968228, -0.6338776, -0.020432841],
                "cotangent": [1.557353, -0.5307503, 0.6824562],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            5.75,
            90,
            worst_input={
                "z": [-1.0963865432490035e-07, 8.3650457043038, 826.0162214090303],
                "cotangent": [1.9851319449784648, 0.34029754817682356, -1.3727717112723032],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            15.22,
            159,
            worst_input={
                "z": [-1.0963865432490035e-07, 8.3650457043038, 826.0162214090303],
                "cotangent": [1.9851319449784648, 0.34029754817682356, -1.3727717112723032],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            3.12,
            56,
            worst_input={"z": [1.057862e-05, 105.55256, 1.8641335], "cotangent": [0.0, 0.0, 1.0]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            9.17,
            99,
            worst_input={"z": [1.057862e-05, 105.55256, 1.8641335], "cotangent": [0.0, 0.0, 1.0]},
        ),
    ),
)
