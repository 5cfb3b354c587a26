# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt


def logit(p: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference_p = wide.constant(1) - p
    mask = (p < wide.constant(0)) | (p > wide.constant(1))
    if "value" in call.want:
        results["value"] = wide.void(wide.log(p / difference_p), mask)
    if "grad p" in call.want:
        added = wide.constant(1) / wide.plus_zero(p) + wide.constant(1) / difference_p
        cleared = wide.cleared(wide.void(cotangent * added, mask), wide.equal(cotangent, wide.constant(0)))
        results["grad p"] = cleared
    return results


def _logit_for_series(p: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference_p = wide.constant(1) - p
    if "value" in call.want:
        results["value"] = wide.log(p / difference_p)
    if "grad p" in call.want:
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), cotangent / p + cotangent / difference_p)
        results["grad p"] = chosen
    return results


def _logit_with_alternatives(p: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference_p = wide.constant(1) - p
    mask = (p < wide.constant(0)) | (p > wide.constant(1))
    if "value" in call.want:
        ratio = p / difference_p
        log = wide.log(ratio)
        mask_2 = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        ratio_2 = (wide.constant(2) * p - wide.constant(1)) / -difference_p
        best = wide.best(log, wide.where(mask_2, wide.log1p(-ratio_2), log))
        results["value"] = wide.void(best, mask)
    if "grad p" in call.want:
        added = wide.constant(1) / wide.plus_zero(p) + wide.constant(1) / difference_p
        cleared = wide.cleared(wide.void(cotangent * added, mask), wide.equal(cotangent, wide.constant(0)))
        results["grad p"] = cleared
    return results


logit.for_series = _logit_for_series
logit.with_alternatives = _logit_with_alternatives
logit.report = rt.Report(
    rewrites=("laws of exp and log", "polynomial", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.22,
            0,
            worst_input={"p": 0.8639086910066307},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1.0,
            0.16,
            0,
            worst_input={"p": 0.9070404149247793},
        ),
        rt.Accuracy("value", "float32", 1056, 2.0, 0.27, 0, worst_input={"p": 0.13168034}),
        rt.Accuracy("gradient", "float32", 1056, 1.0, 0.18, 0, worst_input={"p": 0.7147772}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            744000.0,
            0.35,
            0,
            worst_input={"p": 0.49999999993067856},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.0,
            0.14,
            0,
            worst_input={"p": 0.8270687653581447},
        ),
        rt.Accuracy("value", "float32", 264, 855.0, 0.45, 0, worst_input={"p": 0.5000279}),
        rt.Accuracy("gradient", "float32", 264, 1.0, 0.22, 0, worst_input={"p": 0.7147772}),
    ),
)
