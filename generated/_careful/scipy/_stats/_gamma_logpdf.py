# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _gamma_logpdf(x: rt.Balls, a: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_a = a > wide.constant(0)
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        mask_2 = (scale < wide.constant(0)) | wide.isnan(a) | (a < wide.constant(0)) | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask_a
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference_a = a - wide.constant(1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        chosen = wide.where(wide.equal(difference_a, wide.constant(0)), wide.constant(0), scale * difference_a / difference)
        difference_2 = chosen - wide.constant(1)
    if call.want & {"value", "grad a"}:
        log = wide.log(ratio)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = difference_2 / scale
    if "value" in call.want:
        difference_3 = wide.weighted(difference_a, log) - wide.lgamma(a) - wide.log(scale)
        chosen_2 = wide.where(mask, difference_3 - ratio, -wide.of([np.inf]))
        results["value"] = wide.void(chosen_2, mask_2)
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad a" in call.want:
        chosen_3 = wide.where(mask, log - wide.polygamma(a, 0), wide.constant(0))
        results["grad a"] = wide.void(wide.weighted(cotangent, chosen_3), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, -ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        ratio_3 = -(wide.constant(1) + difference * difference_2 / scale) / scale
        weighted_3 = wide.weighted(cotangent, wide.where(mask, ratio_3, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_3, mask_2)
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_a, chosen_4, wide.constant(1))
    results["required"] = mask_a & mask_scale
    return results


def __gamma_logpdf_with_alternatives(x: rt.Balls, a: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_a = a > wide.constant(0)
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        mask_2 = (scale < wide.constant(0)) | wide.isnan(a) | (a < wide.constant(0)) | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask_a
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference_a = a - wide.constant(1)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product = scale * difference_a
        chosen = wide.where(wide.equal(difference_a, wide.constant(0)), wide.constant(0), product / difference)
        difference_2 = chosen - wide.constant(1)
    if call.want & {"value", "grad a"}:
        log = wide.log(ratio)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = difference_2 / scale
    if "value" in call.want:
        difference_3 = wide.weighted(difference_a, log) - wide.lgamma(a) - wide.log(scale)
        chosen_2 = wide.where(mask, difference_3 - ratio, -wide.of([np.inf]))
        results["value"] = wide.void(chosen_2, mask_2)
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad a" in call.want:
        chosen_3 = wide.where(mask, log - wide.polygamma(a, 0), wide.constant(0))
        results["grad a"] = wide.void(wide.weighted(cotangent, chosen_3), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, -ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        best = wide.best(-(wide.constant(1) + difference * difference_2 / scale), -((loc + scale - x + product) / scale))
        ratio_3 = wide.best(best, -((loc - x + a * scale) / scale)) / scale
        weighted_3 = wide.weighted(cotangent, wide.where(mask, ratio_3, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_3, mask_2)
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_a, chosen_4, wide.constant(1))
    results["required"] = mask_a & mask_scale
    return results


_gamma_logpdf.with_alternatives = __gamma_logpdf_with_alternatives
_gamma_logpdf.report = rt.Report(
    rewrites=("log space", "xlogy", "common denominator", "log1p", "laws of exp and log"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            11.0,
            0.43,
            0,
            worst_input={
                "x": 7.353765598077317e-06,
                "a": 56.43410922224203,
                "loc": -1.0837880045282464,
                "scale": 0.10681142624617945,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            200.0,
            0.27,
            0,
            worst_input={
                "x": -1.469965880206427,
                "a": 0.44551822279224473,
                "loc": -1.9573762322680008,
                "scale": 1.0956465406946427,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            9.0,
            0.39,
            0,
            worst_input={
                "x": 4.707305e-10,
                "a": 7.6581214e-15,
                "loc": 5.5826447e-15,
                "scale": 6.8918785e-06,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            158.0,
            0.32,
            0,
            worst_input={"x": -5.750858, "a": 51.363747, "loc": -43.648266, "scale": 0.7540447},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            16.94,
            122,
            worst_input={
                "x": 1.6883854265155,
                "a": 76.79093177894238,
                "loc": -0.7062521761423892,
                "scale": 5.478561336662115e-08,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            18.87,
            144,
            worst_input={
                "x": 1.6883854265155,
                "a": 76.79093177894238,
                "loc": -0.7062521761423892,
                "scale": 5.478561336662115e-08,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            8.68,
            73,
            worst_input={"x": -7.746, "a": 10.990082, "loc": -65.76099, "scale": 4.2805902e-07},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            10.16,
            91,
            worst_input={"x": -0.16487429, "a": 1.2955012, "loc": -1.3843149, "scale": 8.129857e-06},
        ),
    ),
    careful_share=0.09,
)
