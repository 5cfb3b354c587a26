# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def logsumexp(z: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    largest_z = wide.largest(z, -1)
    mask = wide.equal(z, wide.of([np.inf]))
    mask_2 = wide.equal(wide.total(wide.of((mask) * 1.0), -1), wide.constant(1))
    chosen = wide.where(mask & mask_2, wide.constant(0), z - largest_z)
    mask_3 = wide.equal(chosen, wide.constant(0))
    exp = wide.exp(chosen)
    total = wide.total(wide.where(mask_3, wide.constant(0), exp), -1)
    difference = wide.total(wide.of((mask_3) * 1.0), -1) - wide.constant(1)
    added = total + difference
    if "value" in call.want:
        results["value"] = largest_z + wide.log1p(added)
    if "grad z" in call.want:
        checked = wide.void(cotangent * (exp / (wide.constant(1) + added)), wide.isnan(z))
        cleared = wide.cleared(checked, wide.equal(cotangent, wide.constant(0)))
        results["grad z"] = cleared
    return results


def _logsumexp_for_series(z: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp_z = wide.exp(z)
    total = wide.total(exp_z, -1)
    if "value" in call.want:
        results["value"] = wide.log(total)
    if "grad z" in call.want:
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), cotangent / total * exp_z)
        results["grad z"] = chosen
    return results


logsumexp.for_series = _logsumexp_for_series
logsumexp.report = rt.Report(
    rewrites=("log-sum-exp",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            130.0,
            0.14,
            0,
            worst_input={"z": [-0.3058393935597486, -1.3322550188258053, -6.836744912641464]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            373.0,
            0.66,
            0,
            worst_input={"z": [-0.36811792817099465, -692.8517205510823, -2.0000000000000004]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            64.0,
            0.15,
            0,
            worst_input={"z": [-4.8483033, -2.8444245, -2.1638656], "repeats along n_k": [1, 5, 6]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            63.0,
            0.63,
            0,
            worst_input={"z": [-13.5857, -9.648899, -76.19843]},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.57e+18,
            12.79,
            97,
            worst_input={"z": [1036.4962545877727, 0.26319906631551004, -1.765504228800201e-07]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            5.51,
            74,
            worst_input={
                "z": [-9.607258750679978e+27, -9.607258750679978e+27, -9.607258750679978e+27],
                "repeats along n_k": [1, 0, 0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1020000000.0,
            6.17,
            60,
            worst_input={"z": [0.00024084335, -6.683571, 116.3472], "repeats along n_k": [1, 1, 10]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            2.78,
            42,
            worst_input={"z": [0.016284866, 209.51544, 0.2170254]},
        ),
    ),
)
