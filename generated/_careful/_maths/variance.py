# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt


def variance(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = x - wide.total(x, -1) / wide.of(call.size("n_k"))
    if "value" in call.want:
        ratio = wide.total(difference ** 2, -1) / wide.of(call.size("n_k"))
        results["value"] = ratio
    if "grad x" in call.want:
        ratio_2 = wide.constant(2) * wide.total(difference, -1) / wide.of(call.size("n_k"))
        ratio_3 = (wide.constant(2) * difference - ratio_2) / wide.of(call.size("n_k"))
        cleared = wide.cleared(cotangent * ratio_3, wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


def _variance_for_series(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_x = wide.total(x, -1)
    square = wide.of(call.size("n_k")) ** 2
    if "value" in call.want:
        difference = wide.total(x ** 2, -1) / wide.of(call.size("n_k")) - total_x ** 2 / square
        results["value"] = difference
    if "grad x" in call.want:
        product_cotangent = wide.constant(2) * cotangent
        difference_2 = product_cotangent / wide.of(call.size("n_k")) * x - product_cotangent * total_x / square
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), difference_2)
        results["grad x"] = chosen
    return results


def _variance_with_alternatives(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_x = wide.total(x, -1)
    difference = wide.of(call.size("n_k")) * x - total_x
    best = wide.best(x - total_x / wide.of(call.size("n_k")), difference / wide.of(call.size("n_k")))
    if "value" in call.want:
        best_2 = wide.best(best ** 2, difference ** 2 / wide.of(call.size("n_k")) ** 2)
        results["value"] = wide.total(best_2, -1) / wide.of(call.size("n_k"))
    if "grad x" in call.want:
        ratio = wide.constant(2) * wide.total(best, -1) / wide.of(call.size("n_k"))
        ratio_2 = (wide.constant(2) * best - ratio) / wide.of(call.size("n_k"))
        cleared = wide.cleared(cotangent * ratio_2, wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


variance.for_series = _variance_for_series
variance.with_alternatives = _variance_with_alternatives
variance.report = rt.Report(
    rewrites=("centred variance", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2000000000000000.0,
            0.54,
            0,
            worst_input={"x": [-1.1401640682640806, -1.1401640682640803, -1.140164068264081]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            39500.0,
            0.4,
            0,
            worst_input={"x": [-2.0000000000000115, -1.2093877654733365e-05, 2.0]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            11900000.0,
            0.49,
            0,
            worst_input={"x": [3.6075523, 3.6075525, 3.607552], "repeats along n_k": [1, 1, 10]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            817.0,
            0.4,
            0,
            worst_input={"x": [0.5515736, 1.4080076e-05, -0.5517829]},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            10.52,
            78,
            worst_input={
                "x": [3.1439544267272123e+106, 1.764966376019385e-104, -1.0039544670975887e+306],
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            2.88e+16,
            1.4,
            1,
            worst_input={
                "x": [-2.681185467579631e-245, 1.3824549756583783e+280, -1.6163644289577834e+307],
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            4.96,
            38,
            worst_input={"x": [-9.314394e-15, -1.6476925e+37, -1.0226215e-18]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4260000000.0,
            0.75,
            1,
            worst_input={
                "x": [-2.0616875e+38, -2.2790074e-10, -2.0616875e+38],
                "repeats along n_k": [1, 1, 0],
            },
        ),
    ),
)
