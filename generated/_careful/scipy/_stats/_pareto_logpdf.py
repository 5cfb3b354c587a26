# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _pareto_logpdf(x: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_b = b > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(1)
        mask_2 = (scale < wide.constant(0)) | wide.isnan(b) | wide.isnan(loc) | (b < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_b | ~mask_scale
    if call.want & {"value", "grad x", "grad loc"}:
        negated = -(wide.constant(1) + b)
    if call.want & {"value", "grad scale"}:
        ratio_2 = b / scale
    if call.want & {"value", "grad b"}:
        log = wide.log(ratio)
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = negated / difference
    if "value" in call.want:
        chosen = wide.where(mask, wide.log(ratio_2) + negated * log, -wide.of([np.inf]))
        results["value"] = wide.void(chosen, mask_2)
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, ratio_3, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad b" in call.want:
        chosen_2 = wide.where(mask, wide.constant(1) / b - log, wide.constant(0))
        results["grad b"] = wide.void(wide.weighted(cotangent, chosen_2), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, -ratio_3, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask, ratio_2, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_3, mask_2)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_b, chosen_3, wide.constant(1))
    results["required"] = mask_b & mask_scale
    return results


_pareto_logpdf.report = rt.Report(
    rewrites=("log space", "log1p", "laws of exp and log"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            12.0,
            0.22,
            0,
            worst_input={
                "x": 0.6858333215186712,
                "b": 649.0010707566169,
                "loc": -0.002686143223543811,
                "scale": 0.6348578917903503,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            10.0,
            0.1,
            0,
            worst_input={
                "x": 0.9660298433066892,
                "b": 0.5375663474363919,
                "loc": -15.717594838516824,
                "scale": 1.6144627174210304,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            8.0,
            0.25,
            0,
            worst_input={"x": -0.27268827, "b": 0.7427676, "loc": -0.74326015, "scale": 0.19723143},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            9.0,
            0.13,
            0,
            worst_input={"x": 0.13839963, "b": 99.1225, "loc": -0.02201757, "scale": 0.10495169},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.57e+18,
            4.44,
            33,
            worst_input={
                "x": 3.7544892664645806e+65,
                "b": 3.4077323488227096e-89,
                "loc": -6.381440151086321e-10,
                "scale": 2.569496318842342e-296,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            5.52,
            64,
            worst_input={
                "x": 5.4200274541503575e+70,
                "b": 7.131098602062769e-22,
                "loc": -1.7726361042554407e-137,
                "scale": 5.445626774038844e-120,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1030000000.0,
            4.3,
            37,
            worst_input={
                "x": -1.2205405e-20,
                "b": 1.0034738e-10,
                "loc": -196718910.0,
                "scale": 4.907831e-28,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            5.16,
            50,
            worst_input={"x": -2.1902549e-08, "b": 57.880516, "loc": -14.85923, "scale": 0.00034328902},
        ),
    ),
    careful_share=0.028,
)
