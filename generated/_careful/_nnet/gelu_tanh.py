# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt


def gelu_tanh(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product_x = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x800000000000000000000000000000, exact=False) * x
    square_x = x ** 2
    added = wide.constant(1) + wide.constant(8943, 200000) * square_x
    product = product_x * added
    exp = wide.exp(-wide.absolute(product))
    maximum = wide.maximum(wide.of((product > wide.constant(0)) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    if "value" in call.want:
        results["value"] = x * ratio
    if "grad x" in call.want:
        product_2 = wide.constant(0xdb33b5fba28783774e6a3051555d27, 0x4000000000000000000000000000000, exact=False) * (square_x * x)
        maximum_2 = wide.maximum(wide.of((-product > wide.constant(0)) * 1.0), exp)
        ratio_2 = maximum_2 / added_2
        added_3 = wide.constant(1) + product_2 * ratio_2 + product_x * ratio_2
        cleared = wide.cleared(cotangent * (ratio * added_3), wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


def _gelu_tanh_for_series(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    sqrt = wide.sqrt(wide.constant(2))
    product = x ** 2 * x
    added = x + wide.constant(8943) * product / wide.constant(200000)
    sqrt_2 = wide.sqrt(wide.pi())
    added_2 = wide.constant(1) + wide.tanh(sqrt * added / sqrt_2)
    if "value" in call.want:
        results["value"] = wide.constant(1, 2) * x * added_2
    if "grad x" in call.want:
        product_2 = wide.constant(2) * sqrt
        ratio = product_2 * added / sqrt_2
        exp = wide.exp(-wide.absolute(ratio))
        maximum = wide.maximum(wide.of((-ratio > wide.constant(0)) * 1.0), exp)
        added_3 = wide.constant(1) + exp
        ratio_2 = maximum / added_3
        product_3 = wide.constant(26829) * sqrt * cotangent * product * ratio_2
        maximum_2 = wide.maximum(wide.of((ratio > wide.constant(0)) * 1.0), exp)
        ratio_3 = maximum_2 / added_3
        added_4 = product_3 * ratio_3 / (wide.constant(100000) * sqrt_2) + wide.constant(1, 2) * cotangent * added_2
        added_5 = added_4 + product_2 * cotangent * x * ratio_2 * ratio_3 / sqrt_2
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), added_5)
        results["grad x"] = chosen
    return results


def _gelu_tanh_with_alternatives(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    sqrt = wide.sqrt(wide.constant(2))
    product = wide.constant(2) * sqrt * x
    square_x = x ** 2
    added = wide.constant(1) + wide.constant(8943) * square_x / wide.constant(200000)
    sqrt_2 = wide.sqrt(wide.pi())
    ratio = product * added / sqrt_2
    exp = wide.exp(-wide.absolute(ratio))
    maximum = wide.maximum(wide.of((ratio > wide.constant(0)) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    ratio_2 = maximum / added_2
    if "value" in call.want:
        results["value"] = x * ratio_2
    if "grad x" in call.want:
        maximum_2 = wide.maximum(wide.of((-ratio > wide.constant(0)) * 1.0), exp)
        ratio_3 = maximum_2 / added_2
        ratio_4 = wide.constant(26829) * sqrt * (square_x * x) * ratio_3 / (wide.constant(100000) * sqrt_2)
        product_2 = ratio_2 * (wide.constant(1) + ratio_4 + product * ratio_3 / sqrt_2)
        cleared = wide.cleared(cotangent * product_2, wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


gelu_tanh.for_series = _gelu_tanh_for_series
gelu_tanh.with_alternatives = _gelu_tanh_with_alternatives
gelu_tanh.report = rt.Report(
    rewrites=("sigmoid",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            365.0,
            0.61,
            0,
            worst_input={"x": -14.544034813101641},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            963.0,
            0.8,
            0,
            worst_input={"x": -0.7519014750972648},
        ),
        rt.Accuracy("value", "float32", 1056, 47.0, 0.63, 0, worst_input={"x": -8.824701}),
        rt.Accuracy("gradient", "float32", 1056, 52.0, 0.8, 0, worst_input={"x": -8.824701}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.34e+18,
            2.33,
            32,
            worst_input={"x": -7.579744435344115},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            6.48,
            48,
            worst_input={"x": -4.8714929931851405e+213},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            848000000.0,
            2.15,
            26,
            worst_input={"x": -5.367589},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            4.28,
            36,
            worst_input={"x": -31944128000000.0},
        ),
    ),
)
