# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt


def leaf_weight(G: rt.Balls, H: rt.Balls, lmbda: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = H + lmbda
    mask_lmbda = lmbda < wide.constant(0)
    mask_H = H < wide.constant(0)
    if call.want & {"value", "grad H", "grad lmbda"}:
        mask = mask_lmbda | mask_H
    if call.want & {"grad G", "grad H", "grad lmbda"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad G"}:
        plus_zero = wide.plus_zero(added)
    if call.want & {"grad H", "grad lmbda"}:
        cleared = wide.cleared(wide.void(cotangent * (G / added ** 2), mask), mask_cotangent)
    if "value" in call.want:
        results["value"] = wide.void(-(G / plus_zero), mask)
    if "grad G" in call.want:
        checked = wide.void(cotangent * -(wide.constant(1) / plus_zero), mask_lmbda | mask_H | wide.isnan(G))
        results["grad G"] = wide.cleared(checked, mask_cotangent)
    if "grad H" in call.want:
        results["grad H"] = cleared
    if "grad lmbda" in call.want:
        results["grad lmbda"] = cleared
    return results


def _leaf_weight_for_series(G: rt.Balls, H: rt.Balls, lmbda: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = H + lmbda
    if call.want & {"grad G", "grad H", "grad lmbda"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad H", "grad lmbda"}:
        chosen = wide.where(mask_cotangent, wide.constant(0), G * cotangent / added ** 2)
    if "value" in call.want:
        results["value"] = -(G / added)
    if "grad G" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), -(cotangent / added))
        results["grad G"] = chosen_2
    if "grad H" in call.want:
        results["grad H"] = chosen
    if "grad lmbda" in call.want:
        results["grad lmbda"] = chosen
    return results


leaf_weight.for_series = _leaf_weight_for_series
leaf_weight.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.19,
            0,
            worst_input={"G": 0.5720798063598169, "H": 0.3464622485180924, "lmbda": 0.15818192893984723},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            3.0,
            0.37,
            0,
            worst_input={"G": -0.14981413056365692, "H": 1.8411753515449676, "lmbda": 0.3508478843990146},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            1.0,
            0.21,
            0,
            worst_input={"G": 0.5137796, "H": 0.17347114, "lmbda": 1.9874394},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            3.0,
            0.38,
            0,
            worst_input={"G": -2.2317312, "H": 3.0206065, "lmbda": 1.209996},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.0,
            0.21,
            0,
            worst_input={"G": -3.28265633827875, "H": 1.3083189505355806, "lmbda": 0.18577027687674705},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            3.81e+18,
            1.43,
            12,
            worst_input={
                "G": -3.555808465466182e+297,
                "H": 2.7053219049912763e+147,
                "lmbda": 2.2807096540043147e+175,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1.0,
            0.22,
            0,
            worst_input={"G": -1.1340417, "H": 0.22284506, "lmbda": 0.48678896},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            866000000.0,
            1.05,
            9,
            worst_input={"G": -1.409028e+36, "H": 4.2759444e+21, "lmbda": 5.119433},
        ),
    ),
)
