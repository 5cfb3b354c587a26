# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt


def logsumexp(z: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    largest_z = wide.largest(z, -1)
    difference = z - largest_z
    mask = wide.equal(difference, wide.constant(0))
    exp = wide.exp(difference)
    added = wide.total(wide.where(mask, wide.constant(0), exp), -1) + (wide.total(wide.of(mask * 1.0), -1) - wide.constant(1))
    if "value" in call.want:
        results["value"] = largest_z + wide.log1p(added)
    if "grad z" in call.want:
        weighted = wide.weighted(cotangent, exp / (wide.constant(1) + added))
        results["grad z"] = weighted
    return results


logsumexp.report = rt.Report(
    rewrites=("log-sum-exp",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            6.0,
            0.13,
            0,
            worst_input={"z": [-1.0000000811442964, -1.0000000880442454, -1.0000001242329493]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            348.0,
            0.64,
            0,
            worst_input={"z": [-271.907186639618, 271.9071866113912, -271.90718661139135]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            39.0,
            0.14,
            0,
            worst_input={"z": [-1.8612667, -0.4330902, -1.6018234]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            46.0,
            0.58,
            0,
            worst_input={"z": [-0.1561701, 71.52652, -73.675735]},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.57e+18,
            12.62,
            95,
            worst_input={"z": [-1.0000118613319047, 0.5000000000000032, 791.1980636647414]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            5.82,
            84,
            worst_input={"z": [-0.2879294523281677, 947.5527110902508, 0.0209350384856939]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1020000000.0,
            6.12,
            55,
            worst_input={"z": [90.16191, -0.16108267, 0.01817175]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            2.6,
            49,
            worst_input={"z": [90.16191, -0.16108267, 0.01817175]},
        ),
    ),
)
