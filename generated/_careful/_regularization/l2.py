# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of regularization."""

from __future__ import annotations

from ... import _runtime as rt


def l2(w: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = w - target
    if call.want & {"grad w", "grad target"}:
        product = wide.constant(2) * difference
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.total(difference ** 2, -1)
    if "grad w" in call.want:
        results["grad w"] = wide.cleared(cotangent * product, mask_cotangent)
    if "grad target" in call.want:
        results["grad target"] = wide.cleared(cotangent * -product, mask_cotangent)
    return results


def _l2_for_series(w: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = w - target
    if call.want & {"grad w", "grad target"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        product = wide.constant(2) * cotangent * difference
    if "value" in call.want:
        results["value"] = wide.total(difference ** 2, -1)
    if "grad w" in call.want:
        results["grad w"] = wide.where(mask_cotangent, wide.constant(0), product)
    if "grad target" in call.want:
        results["grad target"] = wide.where(mask_cotangent, wide.constant(0), -product)
    return results


l2.for_series = _l2_for_series
l2.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.36,
            0,
            worst_input={
                "w": [-2.5480967772274363, -0.5035459143015831, -3.2914417911498957],
                "target": [-2.4047163371835634, 0.13650145293660304, 0.5690114933034358],
            },
        ),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.36,
            0,
            worst_input={
                "w": [-3.3792603, 0.18754455, 0.13463548],
                "target": [0.32437983, 0.17340331, -0.58401865],
                "repeats along n_k": [1, 1, 998],
            },
        ),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            2.0,
            0.35,
            0,
            worst_input={
                "w": [-2.5480967772274363, -0.5035459143015831, -3.2914417911498957],
                "target": [-2.4047163371835634, 0.13650145293660304, 0.5690114933034358],
            },
        ),
        rt.Accuracy("gradient", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            264,
            2.0,
            0.35,
            0,
            worst_input={
                "w": [1.648978, -9.610781, 1.648978],
                "target": [-2.8310587e-05, 0.1852546, -2.8310587e-05],
                "repeats along n_k": [1, 1, 0],
            },
        ),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)
