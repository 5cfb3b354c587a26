# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt


def gelu(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product_x = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * x
    erfc = wide.erfc(-product_x)
    if "value" in call.want:
        results["value"] = wide.constant(1, 2) * x * erfc
    if "grad x" in call.want:
        product_x_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * x
        added = wide.constant(1, 2) * erfc + product_x_2 * wide.exp(-(wide.constant(1, 2) * x ** 2))
        cleared = wide.cleared(cotangent * added, wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


def _gelu_for_series(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product = wide.constant(1, 2) * wide.sqrt(wide.constant(2))
    added = wide.constant(1) + wide.erf(product * x)
    if "value" in call.want:
        results["value"] = wide.constant(1, 2) * x * added
    if "grad x" in call.want:
        product_2 = product * cotangent * x * wide.exp(-(wide.constant(1, 2) * x ** 2))
        added_2 = product_2 / wide.sqrt(wide.pi()) + wide.constant(1, 2) * cotangent * added
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), added_2)
        results["grad x"] = chosen
    return results


def _gelu_with_alternatives(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product = wide.constant(1, 2) * wide.sqrt(wide.constant(2)) * x
    erfc = wide.erfc(-product)
    if "value" in call.want:
        results["value"] = wide.constant(1, 2) * x * erfc
    if "grad x" in call.want:
        ratio = product * wide.exp(-(wide.constant(1, 2) * x ** 2)) / wide.sqrt(wide.pi())
        cleared = wide.cleared(cotangent * (wide.constant(1, 2) * erfc + ratio), wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


gelu.for_series = _gelu_for_series
gelu.with_alternatives = _gelu_with_alternatives
gelu.report = rt.Report(
    rewrites=("erfc", "erfcx"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            219.0,
            0.83,
            0,
            worst_input={"x": -33.705180608445175},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            8100.0,
            1.02,
            0,
            worst_input={"x": -0.7519014750972648},
        ),
        rt.Accuracy("value", "float32", 1056, 18.0, 0.86, 0, worst_input={"x": -9.549698}),
        rt.Accuracy("gradient", "float32", 1056, 242.0, 1.08, 0, worst_input={"x": -0.74291766}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.37e+18,
            2.67,
            31,
            worst_input={"x": -8.379974849579234},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            92900000000000.0,
            2.27,
            23,
            worst_input={"x": -8.973823913962242},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            875000000.0,
            2.79,
            26,
            worst_input={"x": -5.428877},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            503000.0,
            2.02,
            20,
            worst_input={"x": -5.669796},
        ),
    ),
)
