# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _weibull_min_logcdf(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_c = c > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(0)
        power = wide.strict_power(ratio, c)
        negated = -power
        exp = wide.exp(negated)
        expm1 = wide.expm1(negated)
        mask_2 = (scale < wide.constant(0)) | (c < wide.constant(0)) | wide.isnan(c) | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | ~mask_c | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = ~wide.equal(c, wide.constant(0)) & mask
        product = c * power * exp
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product / (difference * expm1)
    if "value" in call.want:
        chosen = wide.where(negated < wide.constant(-3, 4), wide.log1p(-exp), wide.log(-expm1))
        checked = wide.void(wide.where(mask, chosen, -wide.of([np.inf])), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_3, -ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad c" in call.want:
        chosen_2 = wide.where(mask, -(wide.weighted(power, wide.log(ratio)) * exp / expm1), wide.constant(0))
        results["grad c"] = wide.void(wide.weighted(cotangent, chosen_2), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_3, ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        chosen_3 = wide.where(mask_3, product / (scale * expm1), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_3), mask_2)
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_c, chosen_4, wide.constant(1))
    results["required"] = mask_c & mask_scale
    return results


def __weibull_min_logcdf_with_alternatives(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_c = c > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(0)
        power = wide.strict_power(ratio, c)
        negated = -power
        exp = wide.exp(negated)
        expm1 = wide.expm1(negated)
        mask_2 = difference >= wide.constant(0)
        log = wide.log(difference)
        log_scale = wide.log(scale)
        difference_2 = log - log_scale
        product = c * difference_2
        exp_2 = wide.exp(product)
        mask_3 = exp_2 <= wide.constant(1, 8)
        exp_3 = wide.exp(wide.constant(4) * c * difference_2)
        product_2 = wide.constant(1, 2) * exp_2
        exp_4 = wide.exp(wide.constant(2) * c * difference_2)
        mask_4 = (scale < wide.constant(0)) | (c < wide.constant(0)) | wide.isnan(c) | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | ~mask_c | ~mask_scale
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        magnitude = wide.absolute(-(exp_3 / wide.constant(720)))
        mask_5 = mask_2 & mask_3 & (magnitude <= wide.constant(1, 1048576))
        blur = wide.blur(wide.constant(1) - product_2 + exp_4 / wide.constant(12), magnitude)
        log_2 = wide.log(ratio)
        mask_6 = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        chosen = wide.where(mask_6, wide.log1p(-((loc + scale - x) / scale)), log_2)
        best = wide.best(log_2, chosen)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_7 = ~wide.equal(c, wide.constant(0)) & mask
        product_3 = c * power * exp
        product_4 = c * blur
        product_5 = c * wide.exp(wide.weighted(c, best) - power)
    if call.want & {"grad x", "grad loc"}:
        product_6 = difference * expm1
        chosen_2 = wide.where(mask_5, -(product_4 / difference), wide.of([np.nan]))
        best_2 = wide.best(wide.best(product_3 / product_6, chosen_2), product_5 / product_6)
    if "value" in call.want:
        magnitude_2 = wide.absolute(-(exp_3 / (wide.constant(2880) * c * difference_2)))
        mask_8 = mask_2 & mask_3 & (magnitude_2 <= wide.constant(1, 1048576))
        added = wide.constant(1) - product_2 / product + exp_4 / (wide.constant(24) * c * difference_2)
        chosen_3 = wide.where(mask_8, product * wide.blur(added, magnitude_2), wide.of([np.nan]))
        chosen_4 = wide.where(negated < wide.constant(-3, 4), wide.log1p(-exp), wide.best(wide.log(-expm1), chosen_3))
        checked = wide.void(wide.where(mask, chosen_4, -wide.of([np.inf])), mask_4)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_7, -best_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_4)
    if "grad c" in call.want:
        chosen_5 = wide.where(mask_5, (log_scale - log) * blur, wide.of([np.nan]))
        best_3 = wide.best(exp * wide.weighted(power, best) / expm1, chosen_5)
        weighted_2 = wide.weighted(cotangent, wide.where(mask, -best_3, wide.constant(0)))
        results["grad c"] = wide.void(weighted_2, mask_4)
    if "grad loc" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask_7, best_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_3, mask_4)
    if "grad scale" in call.want:
        product_7 = scale * expm1
        chosen_6 = wide.where(mask_5, -(product_4 / scale), wide.of([np.nan]))
        best_4 = wide.best(wide.best(product_3 / product_7, chosen_6), product_5 / product_7)
        weighted_4 = wide.weighted(cotangent, wide.where(mask_7, best_4, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_4, mask_4)
    if "assumptions" in call.want:
        chosen_7 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_c, chosen_7, wide.constant(1))
    results["required"] = mask_c & mask_scale
    return results


_weibull_min_logcdf.with_alternatives = __weibull_min_logcdf_with_alternatives
_weibull_min_logcdf.report = rt.Report(
    rewrites=("expm1", "log1mexp", "series", "log space", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            953.0,
            0.4,
            0,
            worst_input={
                "x": 0.7483049336410167,
                "c": 11.762189196637273,
                "loc": -1.7746522352650038,
                "scale": 1.5468347971127407,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1110.0,
            0.38,
            0,
            worst_input={
                "x": 0.7483049336410167,
                "c": 11.762189196637273,
                "loc": -1.7746522352650038,
                "scale": 1.5468347971127407,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            78.0,
            0.36,
            0,
            worst_input={"x": -0.5662864, "c": 1.8684491, "loc": -1.8222759, "scale": 0.17714693},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            125000000.0,
            0.4,
            0,
            worst_input={"x": 2.5003017e+33, "c": 1e-45, "loc": 0.769275, "scale": 2.5003017e+33},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.62e+18,
            6.12,
            49,
            worst_input={
                "x": 2.2765155640506974e-184,
                "c": 2.49319305339663e-226,
                "loc": -1.6735726709479376e-198,
                "scale": 7.59783622399871e+144,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            7.0,
            53,
            worst_input={
                "x": 4.450323144356838e-162,
                "c": 2.1218467136860063e+282,
                "loc": -8.054922044723945e+90,
                "scale": 1.5820328868399663e+91,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1080000000.0,
            2.47,
            19,
            worst_input={
                "x": -1.2971151e-25,
                "c": 3.7838632e-35,
                "loc": -1.970819e-12,
                "scale": 3.2093082e+33,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            4.89,
            39,
            worst_input={"x": -2.1902549e-08, "c": 57.880516, "loc": -14.85923, "scale": 0.00034328902},
        ),
    ),
    careful_share=0.014,
)
