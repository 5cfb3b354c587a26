# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of regularization."""

from __future__ import annotations

from ... import _runtime as rt


def l1(w: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = w - target
    if call.want & {"grad w", "grad target"}:
        mask = wide.equal(difference, wide.constant(0))
        sign = wide.sign(difference)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.total(wide.absolute(difference), -1)
    if "grad w" in call.want:
        cleared = wide.cleared(cotangent * wide.where(mask, wide.constant(0), sign), mask_cotangent)
        results["grad w"] = cleared
    if "grad target" in call.want:
        cleared_2 = wide.cleared(cotangent * wide.where(mask, wide.constant(0), -sign), mask_cotangent)
        results["grad target"] = cleared_2
    return results


def _l1_for_series(w: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = w - target
    if call.want & {"grad w", "grad target"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        product = cotangent * wide.sign(difference)
    if "value" in call.want:
        results["value"] = wide.total(wide.absolute(difference), -1)
    if "grad w" in call.want:
        results["grad w"] = wide.where(mask_cotangent, wide.constant(0), product)
    if "grad target" in call.want:
        results["grad target"] = wide.where(mask_cotangent, wide.constant(0), -product)
    return results


l1.for_series = _l1_for_series
l1.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.17,
            0,
            worst_input={
                "w": [-3.956531427680291, -0.7949350141604752, -0.1649602045353331],
                "target": [0.7753867550167592, -2.055476186717741, 2.4145168724228645],
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.21,
            0,
            worst_input={
                "w": [-0.0024172273, -0.056340713, 0.4703175],
                "target": [1.0872161, 9.232696, -1.254108],
                "repeats along n_k": [1, 499, 500],
            },
        ),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.0,
            0.18,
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
            0.2,
            0,
            worst_input={
                "w": [-0.0024172273, -0.056340713, 0.4703175],
                "target": [1.0872161, 9.232696, -1.254108],
                "repeats along n_k": [1, 499, 500],
            },
        ),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)
