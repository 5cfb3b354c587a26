# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt


def logmeanexp(z: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    largest_z = wide.largest(z, -1)
    difference = z - largest_z
    mask = wide.equal(difference, wide.constant(0))
    exp = wide.exp(difference)
    added = wide.total(wide.where(mask, wide.constant(0), exp), -1) + (wide.total(wide.of(mask * 1.0), -1) - wide.constant(1))
    if "value" in call.want:
        added_2 = largest_z - wide.log(wide.of(call.size("n_k"))) + wide.log1p(added)
        results["value"] = added_2
    if "grad z" in call.want:
        weighted = wide.weighted(cotangent, exp / (wide.constant(1) + added))
        results["grad z"] = weighted
    return results


logmeanexp.report = rt.Report(
    rewrites=("log space", "log-sum-exp"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1794,
            20.0,
            0.73,
            0,
            worst_input={"z": [-0.003838903015991166, -0.2671892093777387, -6.457681182344528e-08]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            348.0,
            0.59,
            0,
            worst_input={"z": [-271.907186639618, 271.9071866113912, -271.90718661139135]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1048,
            14.0,
            0.46,
            0,
            worst_input={"z": [0.39823526, -1.2600975, 0.45997038]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            39.0,
            0.54,
            0,
            worst_input={"z": [-0.58849674, -7.592617, 71.18241]},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            449,
            4.57e+18,
            12.8,
            96,
            worst_input={"z": [-1.0000118613319047, 0.5000000000000032, 791.1980636647414]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            5.84,
            84,
            worst_input={"z": [-0.2879294523281677, 947.5527110902508, 0.0209350384856939]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            262,
            1020000000.0,
            6.85,
            60,
            worst_input={"z": [90.16191, -0.16108267, 0.01817175]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            2.58,
            49,
            worst_input={"z": [90.16191, -0.16108267, 0.01817175]},
        ),
    ),
    careful_share=0.066,
)
