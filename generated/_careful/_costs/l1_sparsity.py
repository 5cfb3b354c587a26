# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt


def l1_sparsity(h: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if "value" in call.want:
        results["value"] = wide.total(wide.absolute(h), -1)
    if "grad h" in call.want:
        chosen = wide.where(wide.equal(h, wide.constant(0)), wide.constant(0), wide.sign(h))
        cleared = wide.cleared(cotangent * chosen, wide.equal(cotangent, wide.constant(0)))
        results["grad h"] = cleared
    return results


def _l1_sparsity_for_series(h: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if "value" in call.want:
        results["value"] = wide.total(wide.absolute(h), -1)
    if "grad h" in call.want:
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), cotangent * wide.sign(h))
        results["grad h"] = chosen
    return results


l1_sparsity.for_series = _l1_sparsity_for_series
l1_sparsity.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.14,
            0,
            worst_input={"h": [-1.8277025938204416, -2.8183982727383228, 0.19369921095913245]},
        ),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            1.0,
            0.16,
            0,
            worst_input={"h": [2.4069104, 0.6311567, -1.7503647], "repeats along n_k": [1, 5, 6]},
        ),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.0,
            0.14,
            0,
            worst_input={"h": [-2.6594634329981846, 0.22355358792855054, 2.60638965858329]},
        ),
        rt.Accuracy("gradient", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1.0,
            0.14,
            0,
            worst_input={"h": [-1.8947159, -1.4227169, -0.79475105]},
        ),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)
