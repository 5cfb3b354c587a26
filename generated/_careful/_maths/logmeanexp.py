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
            1792,
            12.0,
            0.41,
            0,
            worst_input={
                "z": [0.09145051976381609, -0.8566730112063943, -3.0394652136101597e-05],
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            457.0,
            0.65,
            0,
            worst_input={"z": [0.17360761615933612, 626.588919463383, -0.050198293755609275]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1047,
            13.0,
            0.47,
            0,
            worst_input={"z": [0.1423006, -12.2492485, 0.026837489], "repeats along n_k": [1, 1, 998]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            32.0,
            0.58,
            0,
            worst_input={"z": [22.19134, -2.8672032, -19.39949]},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            448,
            4.57e+18,
            13.46,
            101,
            worst_input={
                "z": [-5.727161909020451e-38, 876.4262163242631, -0.14710183120916115],
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            5.73,
            76,
            worst_input={"z": [4.324869497772225e+167, -7.201313810611423e+114, -2.360867635001785e-19]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            262,
            1020000000.0,
            6.78,
            59,
            worst_input={"z": [98.95152, -7.53361e-05, -4.3227124], "repeats along n_k": [1, 499, 500]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            2.79,
            42,
            worst_input={"z": [455.39453, 8.884331e-05, -50.310204]},
        ),
    ),
    careful_share=0.163,
)
