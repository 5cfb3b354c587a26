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
        results["grad x"] = wide.weighted(cotangent, ratio_3)
    return results


def _variance_with_alternatives(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total_x = wide.total(x, -1)
    product = wide.of(call.size("n_k")) * x
    best = wide.best(x - total_x / wide.of(call.size("n_k")), (product - total_x) / wide.of(call.size("n_k")))
    if "value" in call.want:
        results["value"] = wide.total(best ** 2, -1) / wide.of(call.size("n_k"))
    if "grad x" in call.want:
        ratio = wide.constant(2) * wide.total(best, -1) / wide.of(call.size("n_k"))
        magnitude_x = wide.absolute(x)
        chosen = wide.where(wide.equal(magnitude_x, wide.largest(magnitude_x, -1)), wide.of(call.index("k")), wide.constant(-1))
        largest = wide.largest(chosen, -1)
        mask = wide.equal(wide.of(call.index("k")), largest)
        picked = wide.pick(x, largest, -1)
        total = wide.total(wide.where(mask, wide.constant(0), x), -1)
        product_2 = wide.constant(2) * (wide.of(call.size("n_k")) * picked - picked - total)
        product_3 = wide.constant(2) / wide.of(call.size("n_k")) * (product - picked - total)
        chosen_2 = wide.where(mask, product_2 / wide.of(call.size("n_k")), product_3)
        ratio_2 = wide.best(wide.constant(2) * best - ratio, chosen_2) / wide.of(call.size("n_k"))
        results["grad x"] = wide.weighted(cotangent, ratio_2)
    return results


variance.with_alternatives = _variance_with_alternatives
variance.report = rt.Report(
    rewrites=("centred variance", "largest element", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2000000000000000.0,
            0.68,
            0,
            worst_input={"x": [0.5000000000000318, 0.5000000000000315, 0.5000000000000319]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            6890000000000.0,
            0.46,
            0,
            worst_input={"x": [1.9999999999998437, -1.9553598180451627e-16, -1.9999999999999964]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            4660000.0,
            0.53,
            0,
            worst_input={"x": [0.16274463, 0.16274463, 0.16274464]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            4180.0,
            0.45,
            0,
            worst_input={"x": [6.689951e-11, 0.9999999, 0.50000006]},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            13.02,
            93,
            worst_input={"x": [-1.5701909540761624e-144, 6.6451490037332815e+224, -2.6292014945920633e+299]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            1.42,
            1,
            worst_input={"x": [-5.794185179609314e-249, -8.638465917237616e-193, 1.7096237962620988e+308]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            6.4,
            47,
            worst_input={"x": [-5.9680937e+28, -1.255719e-21, 686.75684]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            812000000.0,
            0.8,
            0,
            worst_input={"x": [0.0386151, 0.03861509, 0.038615093]},
        ),
    ),
)
