# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt


def log1mexp(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp_x = wide.exp(x)
    negated = -wide.expm1(x)
    mask_x = x > wide.constant(0)
    if "value" in call.want:
        chosen = wide.where(x < wide.constant(-3, 4), wide.log1p(-exp_x), wide.log(negated))
        results["value"] = wide.void(chosen, mask_x)
    if "grad x" in call.want:
        checked = wide.void(cotangent * (exp_x / -wide.plus_zero(negated)), mask_x)
        cleared = wide.cleared(checked, wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


def _log1mexp_for_series(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp_x = wide.exp(x)
    difference = wide.constant(1) - exp_x
    if "value" in call.want:
        results["value"] = wide.log(difference)
    if "grad x" in call.want:
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), -(cotangent * exp_x / difference))
        results["grad x"] = chosen
    return results


log1mexp.for_series = _log1mexp_for_series
log1mexp.report = rt.Report(
    rewrites=("expm1", "log1mexp"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.17,
            0,
            worst_input={"x": -0.1889777030875321},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2.0,
            0.22,
            0,
            worst_input={"x": -2.042723993585521e-06},
        ),
        rt.Accuracy("value", "float32", 1056, 1.0, 0.18, 0, worst_input={"x": -3.0236433}),
        rt.Accuracy("gradient", "float32", 1056, 1.0, 0.26, 0, worst_input={"x": -0.2860399}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.59e+18,
            13.37,
            134,
            worst_input={"x": -2.9184662301227397e-19},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            4.33e+18,
            9.77,
            103,
            worst_input={"x": -2.9184662301227397e-19},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1040000000.0,
            6.24,
            65,
            worst_input={"x": -6.0380847e-09},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            845000000.0,
            4.71,
            48,
            worst_input={"x": -6.0380847e-09},
        ),
    ),
)
