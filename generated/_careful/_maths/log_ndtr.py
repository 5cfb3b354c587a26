# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt


def log_ndtr(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product_x = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * x
    negated = -product_x
    mask = negated > wide.constant(0)
    erfcx = wide.erfcx(wide.absolute(negated))
    product = wide.constant(1, 2) * erfcx
    product_2 = wide.constant(1, 2) * x ** 2
    exp = wide.exp(-product_2)
    product_3 = wide.constant(1, 2) * exp * erfcx
    if "value" in call.want:
        chosen = wide.where(mask, wide.log(product) - product_2, wide.log1p(-product_3))
        results["value"] = chosen
    if "grad x" in call.want:
        product_4 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * wide.where(mask, wide.constant(1), exp)
        plus_zero = wide.plus_zero(wide.where(mask, product, wide.constant(1) - product_3))
        cleared = wide.cleared(cotangent * (product_4 / plus_zero), wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


def _log_ndtr_for_series(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    sqrt = wide.sqrt(wide.constant(2))
    added = wide.constant(1) + wide.erf(wide.constant(1, 2) * sqrt * x)
    if "value" in call.want:
        results["value"] = wide.log(wide.constant(1, 2) * added)
    if "grad x" in call.want:
        product = sqrt * cotangent * wide.exp(-(wide.constant(1, 2) * x ** 2))
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), product / (wide.sqrt(wide.pi()) * added))
        results["grad x"] = chosen
    return results


def _log_ndtr_with_alternatives(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product = wide.constant(1, 2) * wide.sqrt(wide.constant(2))
    negated = -(product * x)
    mask = negated > wide.constant(0)
    erfcx = wide.erfcx(wide.absolute(negated))
    product_2 = wide.constant(1, 2) * erfcx
    product_3 = wide.constant(1, 2) * x ** 2
    exp = wide.exp(-product_3)
    product_4 = wide.constant(1, 2) * exp * erfcx
    if "value" in call.want:
        chosen = wide.where(mask, wide.log(product_2) - product_3, wide.log1p(-product_4))
        results["value"] = chosen
    if "grad x" in call.want:
        chosen_2 = wide.where(mask, product_2, wide.constant(1) - product_4)
        ratio = product * wide.where(mask, wide.constant(1), exp) / (wide.sqrt(wide.pi()) * wide.plus_zero(chosen_2))
        cleared = wide.cleared(cotangent * ratio, wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


log_ndtr.for_series = _log_ndtr_for_series
log_ndtr.with_alternatives = _log_ndtr_with_alternatives
log_ndtr.report = rt.Report(
    rewrites=("erfc", "log of a tail"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            231.0,
            0.78,
            0,
            worst_input={"x": 32.32797358743142},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            233.0,
            0.89,
            0,
            worst_input={"x": 32.32797358743142},
        ),
        rt.Accuracy("value", "float32", 1056, 41.0, 0.79, 0, worst_input={"x": 11.389442}),
        rt.Accuracy("gradient", "float32", 1056, 31.0, 0.89, 0, worst_input={"x": 11.389442}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.59e+18,
            9.59,
            89,
            worst_input={"x": -8.548960096285773},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            10.37,
            89,
            worst_input={"x": -79.96037424422045},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1040000000.0,
            5.32,
            50,
            worst_input={"x": -5.8284173},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            5.56,
            47,
            worst_input={"x": -107.17876},
        ),
    ),
)
