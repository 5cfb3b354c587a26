# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _pareto_logpdf(x: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_b = b > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    mask = ~mask_b
    mask_2 = ~mask_scale
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_3 = ratio >= wide.constant(1)
        mask_scale_2 = scale < wide.constant(0)
        mask_b_2 = wide.isnan(b)
        mask_loc = wide.isnan(loc)
        mask_b_3 = b < wide.constant(0)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        difference_2 = ratio - wide.constant(1)
        mask_4 = wide.is_unsure(difference_2)
        mask_5 = wide.isnan(difference_2)
        mask_6 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_7 = mask_6 & wide.equal(difference_2, wide.constant(0))
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad x", "grad loc"}:
        negated = -(wide.constant(1) + b)
    if call.want & {"value", "grad scale"}:
        ratio_2 = b / plus_zero_scale
    if call.want & {"value", "grad b"}:
        log = wide.log(ratio)
        mask_8 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = negated / difference
        chosen = wide.where(mask_3, b * wide.strict_power(ratio, negated) / plus_zero_scale, wide.constant(0))
        mask_9 = (ratio <= wide.constant(0)) | wide.equal(ratio - wide.constant(1), wide.constant(0)) | (chosen <= wide.constant(0))
        mask_10 = wide.equal(difference, wide.constant(0)) & mask_3 & mask_9
        mask_11 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7 | mask_10
    if "value" in call.want:
        chosen_2 = wide.where(mask_3, wide.log(ratio_2) + negated * log, -wide.of([np.inf]))
        results["value"] = wide.void(chosen_2, mask_8)
    if "grad x" in call.want:
        product = cotangent * wide.where(mask_3, ratio_3, wide.constant(0))
        cleared = wide.cleared(wide.void(product, mask_11), mask_cotangent)
        results["grad x"] = cleared
    if "grad b" in call.want:
        chosen_3 = wide.where(mask_3, wide.constant(1) / wide.plus_zero(b) - log, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_3, mask_8), mask_cotangent)
        results["grad b"] = cleared_2
    if "grad loc" in call.want:
        product_2 = cotangent * wide.where(mask_3, -ratio_3, wide.constant(0))
        cleared_3 = wide.cleared(wide.void(product_2, mask_11), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        product_3 = cotangent * wide.where(mask_3, ratio_2, wide.constant(0))
        mask_12 = wide.equal(ratio, wide.constant(1)) & wide.equal(-(difference / scale ** 2), wide.constant(0))
        mask_13 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_12 | mask_4 | mask_5 | mask_7
        cleared_4 = wide.cleared(wide.void(product_3, mask_13), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_b, chosen_4, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


def __pareto_logpdf_for_series(x: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(1)
        negated = -(wide.constant(1) + b)
        power = wide.strict_power(ratio, negated)
        chosen = wide.where(mask, b * power / scale, wide.constant(0))
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & mask
        product = b * cotangent
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_2 = product * negated * power
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_2 / (scale * difference * chosen)
    if "value" in call.want:
        results["value"] = wide.log(chosen)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad b" in call.want:
        product_3 = scale * chosen
        ratio_3 = product * wide.weighted(power, wide.log(ratio)) / product_3
        chosen_2 = wide.where(mask_2, cotangent * power / product_3 - ratio_3, wide.constant(0))
        results["grad b"] = chosen_2
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        product_4 = scale ** 2 * chosen
        chosen_3 = wide.where(mask_2, -(product_2 / product_4 + product * power / product_4), wide.constant(0))
        results["grad scale"] = chosen_3
    results["admitted"] = ~((scale < wide.constant(0)) | (b < wide.constant(0)))
    return results


_pareto_logpdf.for_series = __pareto_logpdf_for_series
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
            17.0,
            0.24,
            0,
            worst_input={"x": 1.4999503, "b": 1.0904472, "loc": 0.47916064, "scale": 1.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            10.0,
            0.12,
            0,
            worst_input={"x": 2.5498693, "b": 2.4212492, "loc": -0.75, "scale": 2.5540779},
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
            4.38,
            38,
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
            5.24,
            51,
            worst_input={"x": -2.1902549e-08, "b": 57.880516, "loc": -14.85923, "scale": 0.00034328902},
        ),
    ),
    careful_share=0.028,
)
