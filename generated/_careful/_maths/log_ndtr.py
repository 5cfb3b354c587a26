# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt


def log_ndtr(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product_x = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * x
    negated = -product_x
    if "value" in call.want:
        erfcx = wide.erfcx(wide.absolute(negated))
        product = wide.constant(1, 2) * x ** 2
        log1p = wide.log1p(-(wide.constant(1, 2) * wide.exp(-product) * erfcx))
        chosen = wide.where(negated > wide.constant(0), wide.log(wide.constant(1, 2) * erfcx) - product, log1p)
        results["value"] = chosen
    if "grad x" in call.want:
        ratio = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) / wide.erfcx(negated)
        results["grad x"] = wide.weighted(cotangent, ratio)
    return results


def _log_ndtr_with_alternatives(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    sqrt = wide.sqrt(wide.constant(2))
    negated = -(wide.constant(1, 2) * sqrt * x)
    if "value" in call.want:
        erfcx = wide.erfcx(wide.absolute(negated))
        product = wide.constant(1, 2) * x ** 2
        log1p = wide.log1p(-(wide.constant(1, 2) * wide.exp(-product) * erfcx))
        chosen = wide.where(negated > wide.constant(0), wide.log(wide.constant(1, 2) * erfcx) - product, log1p)
        results["value"] = chosen
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, sqrt / (wide.sqrt(wide.pi()) * wide.erfcx(negated)))
        results["grad x"] = weighted
    return results


log_ndtr.with_alternatives = _log_ndtr_with_alternatives
log_ndtr.report = rt.Report(
    rewrites=("erfc", "log of a tail"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            231.0,
            0.77,
            0,
            worst_input={"x": 32.32797358743142},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            719.0,
            1.09,
            0,
            worst_input={"x": 28.62594958203311},
        ),
        rt.Accuracy("value", "float32", 1056, 41.0, 0.77, 0, worst_input={"x": 11.389442}),
        rt.Accuracy("gradient", "float32", 1056, 67.0, 1.1, 0, worst_input={"x": 11.860833}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.59e+18,
            8.64,
            79,
            worst_input={"x": -8.973823913962242},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            9.59,
            81,
            worst_input={"x": -79.96037424422045},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1040000000.0,
            5.05,
            50,
            worst_input={"x": -5.907035},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            4.97,
            42,
            worst_input={"x": -107.17876},
        ),
    ),
)
