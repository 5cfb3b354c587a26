# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt


def log_softmax(z: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = z - wide.largest(z, -1)
    mask = wide.equal(difference, wide.constant(0))
    exp = wide.exp(difference)
    total = wide.total(wide.where(mask, wide.constant(0), exp), -1)
    total_2 = wide.total(wide.of(mask * 1.0), -1)
    added = total + (total_2 - wide.constant(1))
    if "value" in call.want:
        results["value"] = difference - wide.log1p(added)
    if "grad z" in call.want:
        ratio = wide.constant(1) / (wide.constant(1) + added)
        total_3 = wide.total(wide.where(mask, wide.constant(0), cotangent), -1)
        total_4 = wide.total(wide.where(mask, cotangent, wide.constant(0)), -1)
        added_2 = total * cotangent - total_3 + (total_2 * cotangent - total_4)
        chosen = wide.where(mask, ratio * added_2, cotangent - (total_4 + total_3) * ratio * exp)
        results["grad z"] = chosen
    return results


log_softmax.report = rt.Report(
    rewrites=("softmax", "log-softmax"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            362.0,
            0.34,
            0,
            worst_input={
                "z": [0.9286337534232838, 565.58822956004, -0.0023572996706831585],
                "cotangent": [-1.7140692369272128, -1.0236377086696002, 1.2551561703332428],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            325.0,
            0.5,
            0,
            worst_input={
                "z": [0.028119080176202176, -615.6489615309058, 3.5099881193140856],
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            34.0,
            0.27,
            0,
            worst_input={
                "z": [-60.126713, 11.200241, -84.624176],
                "cotangent": [1.4006922, 1.6332258, 0.25442505],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            86.0,
            0.48,
            0,
            worst_input={
                "z": [-3.3455465e-06, -462.34735, -0.20520538],
                "cotangent": [-0.66681087, 0.34729102, -0.8930644],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            18.01,
            237,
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
            11.03,
            167,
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
            9.57,
            130,
            worst_input={"z": [1.057862e-05, 105.55256, 1.8641335], "cotangent": [0.0, 0.0, 1.0]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            6.14,
            98,
            worst_input={"z": [-0.58849674, -242.96375, 8.897801], "cotangent": [0.0, 0.0, 1.0]},
        ),
    ),
)
