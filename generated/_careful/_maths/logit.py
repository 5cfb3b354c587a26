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
        weighted = wide.weighted(cotangent, wide.constant(1) / p + wide.constant(1) / difference_p)
        results["grad p"] = wide.void(weighted, mask)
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
        weighted = wide.weighted(cotangent, wide.constant(1) / p + wide.constant(1) / difference_p)
        results["grad p"] = wide.void(weighted, mask)
    return results


logit.with_alternatives = _logit_with_alternatives
logit.report = rt.Report(
    rewrites=("log1p",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.16,
            0,
            worst_input={"p": 0.6039110328285139},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1.0,
            0.17,
            0,
            worst_input={"p": 0.9070404149247793},
        ),
        rt.Accuracy("value", "float32", 1056, 2.0, 0.29, 0, worst_input={"p": 0.4244468}),
        rt.Accuracy("gradient", "float32", 1056, 1.0, 0.14, 0, worst_input={"p": 0.7147772}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            744000.0,
            0.4,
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
        rt.Accuracy("value", "float32", 264, 855.0, 0.66, 0, worst_input={"p": 0.5000279}),
        rt.Accuracy("gradient", "float32", 264, 1.0, 0.16, 0, worst_input={"p": 0.7147772}),
    ),
)
