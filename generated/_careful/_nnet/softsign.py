# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt


def softsign(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = wide.constant(1) + wide.absolute(x)
    if "value" in call.want:
        results["value"] = x / added
    if "grad x" in call.want:
        chosen = wide.where(wide.equal(x, wide.constant(0)), wide.constant(0), -(x * wide.sign(x) / added ** 2))
        cleared = wide.cleared(cotangent * (wide.constant(1) / added + chosen), wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


def _softsign_for_series(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = wide.constant(1) + wide.absolute(x)
    if "value" in call.want:
        results["value"] = x / added
    if "grad x" in call.want:
        difference = cotangent / added - cotangent * x * wide.sign(x) / added ** 2
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), difference)
        results["grad x"] = chosen
    return results


def _softsign_with_alternatives(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    magnitude_x = wide.absolute(x)
    added = wide.constant(1) + magnitude_x
    if "value" in call.want:
        results["value"] = x / added
    if "grad x" in call.want:
        product = x * wide.sign(x)
        square = added ** 2
        chosen = wide.where(wide.equal(x, wide.constant(0)), wide.constant(0), -(product / square))
        best = wide.best(wide.constant(1) / added + chosen, -((product - wide.constant(1) - magnitude_x) / square))
        cleared = wide.cleared(cotangent * best, wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


softsign.for_series = _softsign_for_series
softsign.with_alternatives = _softsign_with_alternatives
softsign.report = rt.Report(
    rewrites=("common denominator", "laws of exp and log"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.14,
            0,
            worst_input={"x": -0.1889777030875321},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            3.0,
            0.46,
            0,
            worst_input={"x": -3.238921815945671},
        ),
        rt.Accuracy("value", "float32", 1056, 1.0, 0.18, 0, worst_input={"x": 3.0236433}),
        rt.Accuracy("gradient", "float32", 1056, 2.0, 0.52, 0, worst_input={"x": -0.44417077}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.0,
            0.14,
            0,
            worst_input={"x": -0.1889777030875321},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            7.65e+18,
            9.05,
            80,
            worst_input={"x": -4.877799992158757e+29},
        ),
        rt.Accuracy("value", "float32", 264, 1.0, 0.2, 0, worst_input={"x": 3.0236433}),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            1220000000.0,
            4.16,
            38,
            worst_input={"x": -302964960.0},
        ),
    ),
)
