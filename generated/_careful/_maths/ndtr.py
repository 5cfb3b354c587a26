# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt


def ndtr(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if "value" in call.want:
        product_x = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * x
        results["value"] = wide.constant(1, 2) * wide.erfc(-product_x)
    if "grad x" in call.want:
        product = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * wide.exp(-(wide.constant(1, 2) * x ** 2))
        cleared = wide.cleared(cotangent * product, wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


def _ndtr_for_series(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product = wide.constant(1, 2) * wide.sqrt(wide.constant(2))
    if "value" in call.want:
        product_2 = wide.constant(1, 2) * (wide.constant(1) + wide.erf(product * x))
        results["value"] = product_2
    if "grad x" in call.want:
        product_3 = product * cotangent * wide.exp(-(wide.constant(1, 2) * x ** 2))
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), product_3 / wide.sqrt(wide.pi()))
        results["grad x"] = chosen
    return results


def _ndtr_with_alternatives(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product = wide.constant(1, 2) * wide.sqrt(wide.constant(2))
    if "value" in call.want:
        results["value"] = wide.constant(1, 2) * wide.erfc(-(product * x))
    if "grad x" in call.want:
        ratio = product * wide.exp(-(wide.constant(1, 2) * x ** 2)) / wide.sqrt(wide.pi())
        cleared = wide.cleared(cotangent * ratio, wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


ndtr.for_series = _ndtr_for_series
ndtr.with_alternatives = _ndtr_with_alternatives
ndtr.report = rt.Report(
    rewrites=("erfc",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            825.0,
            0.94,
            0,
            worst_input={"x": -36.52332369874337},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            233.0,
            0.65,
            0,
            worst_input={"x": 32.32797358743142},
        ),
        rt.Accuracy("value", "float32", 1056, 64.0, 0.92, 0, worst_input={"x": -9.740337}),
        rt.Accuracy("gradient", "float32", 1056, 34.0, 0.46, 0, worst_input={"x": -11.582273}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.32e+18,
            2.46,
            32,
            worst_input={"x": -8.973823913962242},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            233.0,
            0.61,
            0,
            worst_input={"x": 32.32797358743142},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            848000000.0,
            1.87,
            19,
            worst_input={"x": -5.520104},
        ),
        rt.Accuracy("gradient", "float32", 264, 19.0, 0.48, 0, worst_input={"x": -8.668143}),
    ),
)
