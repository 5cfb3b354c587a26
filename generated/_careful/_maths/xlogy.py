# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt


def xlogy(x: rt.Balls, y: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_y = y < wide.constant(0)
    if call.want & {"value", "grad x"}:
        log_y = wide.log(y)
    if call.want & {"grad x", "grad y"}:
        mask_x = wide.isnan(x)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.void(wide.weighted(x, log_y), mask_y)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * log_y, mask_y | mask_x), mask_cotangent)
        results["grad x"] = cleared
    if "grad y" in call.want:
        mask = wide.equal(x, wide.constant(0)) & ~(y > wide.constant(0))
        chosen = wide.where(mask, wide.constant(0), x / wide.plus_zero(y))
        checked = wide.void(cotangent * chosen, mask_y | mask_x | wide.isnan(y))
        results["grad y"] = wide.cleared(checked, mask_cotangent)
    return results


def _xlogy_for_series(x: rt.Balls, y: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x"}:
        log_y = wide.log(y)
    if call.want & {"grad x", "grad y"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.weighted(x, log_y)
    if "grad x" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), wide.weighted(cotangent, log_y))
        results["grad x"] = chosen
    if "grad y" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), cotangent * x / y)
        results["grad y"] = chosen_2
    return results


xlogy.for_series = _xlogy_for_series
xlogy.report = rt.Report(
    rewrites=("xlogy",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.28,
            0,
            worst_input={"x": -0.1889777030875321, "y": 0.2993485630974514},
        ),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            1.0,
            0.31,
            0,
            worst_input={"x": 3.0236433, "y": 0.34067422},
        ),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.0,
            0.3,
            0,
            worst_input={"x": -0.1889777030875321, "y": 0.2993485630974514},
        ),
        rt.Accuracy("gradient", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1.0,
            0.34,
            0,
            worst_input={"x": 3.0236433, "y": 0.34067422},
        ),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)
