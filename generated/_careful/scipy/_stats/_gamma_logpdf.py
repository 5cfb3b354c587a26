# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _gamma_logpdf(x: rt.Balls, a: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_a = a > wide.constant(0)
    mask = ~mask_scale
    mask_2 = ~mask_a
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_3 = ratio >= wide.constant(0)
        mask_scale_2 = scale < wide.constant(0)
        mask_a_2 = wide.isnan(a)
        mask_a_3 = a < wide.constant(0)
        mask_loc = wide.isnan(loc)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_4 = wide.is_unsure(ratio)
        mask_5 = wide.isnan(ratio)
        mask_6 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_7 = wide.equal(ratio, wide.constant(0)) & mask_6
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference_a = a - wide.constant(1)
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        plus_zero_a = wide.plus_zero(a)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = wide.equal(difference_a, wide.constant(0)) & ~(ratio > wide.constant(0))
        chosen = wide.where(mask_8, wide.constant(-1), scale * difference_a / difference - wide.constant(1))
        product = wide.strict_power(ratio, difference_a) * wide.exp(-ratio)
        chosen_2 = wide.where(mask_3, product / (plus_zero_scale * wide.gamma(plus_zero_a)), wide.constant(0))
        mask_9 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0)) | (chosen_2 <= wide.constant(0))
        mask_10 = wide.equal(difference, wide.constant(0)) & mask_3 & ~mask_8 & mask_9
        mask_11 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7 | mask_10
    if call.want & {"value", "grad a"}:
        log = wide.log(ratio)
        mask_12 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = chosen / plus_zero_scale
    if "value" in call.want:
        difference_2 = wide.weighted(difference_a, log) - wide.lgamma(a) - wide.log(scale)
        chosen_3 = wide.where(mask_3, difference_2 - ratio, -wide.of([np.inf]))
        results["value"] = wide.void(chosen_3, mask_12)
    if "grad x" in call.want:
        product_2 = cotangent * wide.where(mask_3, ratio_2, wide.constant(0))
        cleared = wide.cleared(wide.void(product_2, mask_11), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        chosen_4 = wide.where(mask_3, log - wide.polygamma(plus_zero_a, 0), wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_4, mask_12), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad loc" in call.want:
        product_3 = cotangent * wide.where(mask_3, -ratio_2, wide.constant(0))
        cleared_3 = wide.cleared(wide.void(product_3, mask_11), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        negated = -(wide.constant(1) + difference * chosen / plus_zero_scale)
        chosen_5 = wide.where(mask_3, negated / plus_zero_scale, wide.constant(0))
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_5, mask_11), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_6 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_a, chosen_6, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


def __gamma_logpdf_for_series(x: rt.Balls, a: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        difference_a = a - wide.constant(1)
        power = wide.strict_power(ratio, difference_a)
        exp = wide.exp(-ratio)
        gamma_a = wide.gamma(a)
        product = scale * gamma_a
        chosen = wide.where(mask, power * exp / product, wide.constant(0))
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & mask
        product_2 = product * chosen
    if call.want & {"grad x", "grad loc", "grad scale"}:
        ratio_2 = cotangent * difference_a * power * exp / (gamma_a * difference * chosen)
        product_3 = cotangent * power * exp
        difference_2 = ratio_2 - product_3 / product_2
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = difference_2 / scale
    if "value" in call.want:
        results["value"] = wide.log(chosen)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, ratio_3, wide.constant(0))
    if "grad a" in call.want:
        ratio_4 = cotangent * wide.weighted(power, wide.log(ratio)) * exp / product_2
        ratio_5 = cotangent * wide.polygamma(a, 0) * power * exp / product_2
        results["grad a"] = wide.where(mask_2, ratio_4 - ratio_5, wide.constant(0))
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, -ratio_3, wide.constant(0))
    if "grad scale" in call.want:
        square_scale = scale ** 2
        added = product_3 / (square_scale * gamma_a * chosen) + difference * difference_2 / square_scale
        results["grad scale"] = wide.where(mask_2, -added, wide.constant(0))
    results["admitted"] = ~((scale < wide.constant(0)) | (a < wide.constant(0)))
    return results


def __gamma_logpdf_with_alternatives(x: rt.Balls, a: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_a = a > wide.constant(0)
    mask = ~mask_scale
    mask_2 = ~mask_a
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_3 = ratio >= wide.constant(0)
        mask_scale_2 = scale < wide.constant(0)
        mask_a_2 = wide.isnan(a)
        mask_a_3 = a < wide.constant(0)
        mask_loc = wide.isnan(loc)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_4 = wide.is_unsure(ratio)
        mask_5 = wide.isnan(ratio)
        mask_6 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_7 = wide.equal(ratio, wide.constant(0)) & mask_6
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference_a = a - wide.constant(1)
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        plus_zero_a = wide.plus_zero(a)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = wide.equal(difference_a, wide.constant(0)) & ~(ratio > wide.constant(0))
        chosen = wide.where(mask_8, wide.constant(-1), scale * difference_a / difference - wide.constant(1))
        mask_9 = ~mask_8
        product = wide.strict_power(ratio, difference_a) * wide.exp(-ratio)
        chosen_2 = wide.where(mask_3, product / (plus_zero_scale * wide.gamma(plus_zero_a)), wide.constant(0))
        mask_10 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0)) | (chosen_2 <= wide.constant(0))
        mask_11 = wide.equal(difference, wide.constant(0)) & mask_3 & mask_9 & mask_10
        mask_12 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7 | mask_11
    if call.want & {"value", "grad a"}:
        log = wide.log(ratio)
        mask_13 = mask_scale_2 | mask_a_2 | mask_a_3 | mask_loc | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = chosen / plus_zero_scale
    if "value" in call.want:
        difference_2 = wide.weighted(difference_a, log) - wide.lgamma(a) - wide.log(scale)
        chosen_3 = wide.where(mask_3, difference_2 - ratio, -wide.of([np.inf]))
        results["value"] = wide.void(chosen_3, mask_13)
    if "grad x" in call.want:
        product_2 = cotangent * wide.where(mask_3, ratio_2, wide.constant(0))
        cleared = wide.cleared(wide.void(product_2, mask_12), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        chosen_4 = wide.where(mask_3, log - wide.polygamma(plus_zero_a, 0), wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_4, mask_13), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad loc" in call.want:
        product_3 = cotangent * wide.where(mask_3, -ratio_2, wide.constant(0))
        cleared_3 = wide.cleared(wide.void(product_3, mask_12), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        negated = -(wide.constant(1) + difference * chosen / plus_zero_scale)
        mask_14 = wide.absolute(difference / plus_zero_scale) <= wide.constant(1, 8)
        ratio_3 = (difference - a * scale) / plus_zero_scale
        chosen_5 = wide.where((a <= wide.constant(1, 8)) & mask_14 & mask_9, ratio_3, wide.of([np.nan]))
        mask_15 = (wide.constant(1) / plus_zero_a <= wide.constant(1, 8)) & mask_9
        best = wide.best(wide.best(negated, chosen_5), wide.where(mask_15, ratio_3, wide.of([np.nan])))
        chosen_6 = wide.where(mask_3, best / plus_zero_scale, wide.constant(0))
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_6, mask_12), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_7 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_a, chosen_7, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


_gamma_logpdf.for_series = __gamma_logpdf_for_series
_gamma_logpdf.with_alternatives = __gamma_logpdf_with_alternatives
_gamma_logpdf.report = rt.Report(
    rewrites=("log space", "xlogy", "series", "log1p", "laws of exp and log"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            10.0,
            0.42,
            0,
            worst_input={
                "x": -5.601886502667618e-33,
                "a": 2.1006682907207778e+248,
                "loc": -3.0714868424854767e+50,
                "scale": 1.0299078719793928e-97,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            16.0,
            0.27,
            0,
            worst_input={
                "x": 0.9913681389052784,
                "a": 1.1606798127425892,
                "loc": 0.49999999999999994,
                "scale": 3.28251164536276,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            11.0,
            0.45,
            0,
            worst_input={"x": 9.791216, "a": 40.73733, "loc": 7.9037695, "scale": 0.20752035},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            158.0,
            0.34,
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
            15.83,
            114,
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
            17.82,
            137,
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
            8.21,
            69,
            worst_input={"x": -7.746, "a": 10.990082, "loc": -65.76099, "scale": 4.2805902e-07},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            9.53,
            83,
            worst_input={"x": -0.16487429, "a": 1.2955012, "loc": -1.3843149, "scale": 8.129857e-06},
        ),
    ),
    careful_share=0.101,
)
