# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def sinc(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x2000000000000000000000000000000, exact=False) * wide.sinpi(x)
    ratio = product / x
    if "value" in call.want:
        results["value"] = ratio
    if "grad x" in call.want:
        cleared = wide.cleared(cotangent * ((wide.cospi(x) - ratio) / x), wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


def _sinc_for_series(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product = wide.pi() * x
    sin = wide.sin(product)
    if "value" in call.want:
        results["value"] = sin / product
    if "grad x" in call.want:
        difference = cotangent * wide.cos(product) / x - cotangent * sin / (wide.pi() * x ** 2)
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), difference)
        results["grad x"] = chosen
    return results


def _sinc_with_alternatives(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    ratio = wide.sinpi(x) / (wide.pi() * x)
    if "value" in call.want:
        results["value"] = ratio
    if "grad x" in call.want:
        square = wide.pi() ** 2
        square_x = x ** 2
        ratio_2 = (square * wide.pi()) ** 2 * (square_x * x) ** 2 / wide.constant(15120)
        magnitude = wide.absolute(-ratio_2)
        mask = (wide.absolute(x) <= wide.constant(1, 8)) & (magnitude <= wide.constant(1, 1048576))
        product = square * square_x
        added = wide.constant(1) - product / wide.constant(10) + square ** 2 * square_x ** 2 / wide.constant(280)
        negated = -(product * wide.blur(added, magnitude) / wide.constant(3))
        best = wide.best(wide.cospi(x) - ratio, wide.where(mask, negated, wide.of([np.nan])))
        cleared = wide.cleared(cotangent * (best / x), wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


sinc.for_series = _sinc_for_series
sinc.with_alternatives = _sinc_with_alternatives
sinc.report = rt.Report(
    rewrites=("half turns", "series", "polynomial"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1822,
            2.0,
            0.46,
            0,
            worst_input={"x": 0.294642969543593},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1822,
            35.0,
            0.29,
            0,
            worst_input={"x": -3.4699886434006273},
        ),
        rt.Accuracy("value", "float32", 1056, 2.0, 0.58, 0, worst_input={"x": -3.0824537}),
        rt.Accuracy("gradient", "float32", 1056, 58.0, 0.29, 0, worst_input={"x": -1.4310672}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            455,
            4.36e+18,
            10.37,
            56,
            worst_input={"x": 4.094344295757372e+17},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            455,
            9.16e+18,
            21.81,
            172,
            worst_input={"x": 6.286773656755281e-305},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            825000000.0,
            4.84,
            30,
            worst_input={"x": -41953740.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            2130000000.0,
            11.7,
            102,
            worst_input={"x": 4.579425e-39},
        ),
    ),
)
