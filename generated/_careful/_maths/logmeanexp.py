# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def logmeanexp(z: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        added_2 = largest_z - wide.log(wide.of(call.size("n_k"))) + wide.log1p(added)
        results["value"] = added_2
    if "grad z" in call.want:
        checked = wide.void(cotangent * (exp / (wide.constant(1) + added)), wide.isnan(z))
        cleared = wide.cleared(checked, wide.equal(cotangent, wide.constant(0)))
        results["grad z"] = cleared
    return results


def _logmeanexp_for_series(z: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp_z = wide.exp(z)
    total = wide.total(exp_z, -1)
    if "value" in call.want:
        results["value"] = wide.log(total / wide.of(call.size("n_k")))
    if "grad z" in call.want:
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), cotangent / total * exp_z)
        results["grad z"] = chosen
    return results


def _logmeanexp_with_alternatives(z: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    largest_z = wide.largest(z, -1)
    mask = wide.equal(z, wide.of([np.inf]))
    mask_2 = wide.equal(wide.total(wide.of((mask) * 1.0), -1), wide.constant(1))
    chosen = wide.where(mask & mask_2, wide.constant(0), z - largest_z)
    mask_3 = wide.equal(chosen, wide.constant(0))
    exp = wide.exp(chosen)
    total = wide.total(wide.where(mask_3, wide.constant(0), exp), -1)
    total_2 = wide.total(wide.of((mask_3) * 1.0), -1)
    added = total + (total_2 - wide.constant(1))
    if "value" in call.want:
        added_2 = largest_z - wide.log(wide.of(call.size("n_k"))) + wide.log1p(added)
        ratio = (total_2 - wide.of(call.size("n_k")) + total) / wide.of(call.size("n_k"))
        results["value"] = wide.best(added_2, largest_z + wide.log1p(ratio))
    if "grad z" in call.want:
        checked = wide.void(cotangent * (exp / (wide.constant(1) + added)), wide.isnan(z))
        cleared = wide.cleared(checked, wide.equal(cotangent, wide.constant(0)))
        results["grad z"] = cleared
    return results


logmeanexp.for_series = _logmeanexp_for_series
logmeanexp.with_alternatives = _logmeanexp_with_alternatives
logmeanexp.report = rt.Report(
    rewrites=("log space", "log-sum-exp", "differences"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1797,
            21.0,
            0.48,
            0,
            worst_input={
                "z": [0.30785057393447013, 0.26634434267917906, -0.14609104671950712],
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            408.0,
            0.63,
            0,
            worst_input={"z": [568.0976038333264, 2.277591836266139, -0.42285560613567785]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1042,
            20.0,
            0.54,
            0,
            worst_input={"z": [1.2867843, 1.575798, -0.49220258], "repeats along n_k": [1, 1, 10]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            45.0,
            0.61,
            0,
            worst_input={"z": [-11.505477, 56.49371, -11.505477], "repeats along n_k": [1, 1, 0]},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            447,
            4.54e+18,
            13.37,
            107,
            worst_input={
                "z": [-0.1810948051543838, 47134.373941980586, -2.95096466162382],
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            4.13,
            59,
            worst_input={"z": [4.4511782948571904e-219, 1.1631473594381768e-198, 1.698442990158105e+82]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            258,
            1020000000.0,
            7.99,
            73,
            worst_input={"z": [1.6918207, 2.1180534, 93.27933]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            2.99,
            44,
            worst_input={"z": [341.71866, 2.3386774, 2.2689271e-07]},
        ),
    ),
    careful_share=0.156,
)
