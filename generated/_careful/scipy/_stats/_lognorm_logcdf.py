# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _lognorm_logcdf(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_s = s > wide.constant(0)
    if call.want & {"value", "grad x", "grad s", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(0)
        log = wide.log(ratio)
        product = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * log
        negated = -(product / s)
        mask_2 = (scale < wide.constant(0)) | wide.isnan(s) | wide.isnan(loc) | (s < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask_s
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        erfcx = wide.erfcx(negated)
    if call.want & {"value", "grad s"}:
        square_s = s ** 2
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) / (s * difference * erfcx)
    if "value" in call.want:
        erfcx_2 = wide.erfcx(wide.absolute(negated))
        ratio_3 = wide.constant(1, 2) * log ** 2 / square_s
        log1p = wide.log1p(-(wide.constant(1, 2) * wide.exp(-ratio_3) * erfcx_2))
        chosen = wide.where(negated > wide.constant(0), wide.log(wide.constant(1, 2) * erfcx_2) - ratio_3, log1p)
        checked = wide.void(wide.where(mask, chosen, -wide.of([np.inf])), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad s" in call.want:
        product_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * log
        chosen_2 = wide.where(mask, -(product_2 / (square_s * erfcx)), wide.constant(0))
        results["grad s"] = wide.void(wide.weighted(cotangent, chosen_2), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, -ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        ratio_4 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) / (s * scale * erfcx)
        weighted_3 = wide.weighted(cotangent, wide.where(mask, -ratio_4, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_3, mask_2)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_3, wide.constant(1))
    results["required"] = mask_scale & mask_s
    return results


def __lognorm_logcdf_with_alternatives(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_s = s > wide.constant(0)
    if call.want & {"value", "grad x", "grad s", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(0)
        sqrt = wide.sqrt(wide.constant(2))
        log = wide.log(ratio)
        mask_2 = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        chosen = wide.where(mask_2, wide.log1p(-((loc + scale - x) / scale)), log)
        best = wide.best(log, chosen)
        negated = -(wide.constant(1, 2) * sqrt * best / s)
        mask_3 = (scale < wide.constant(0)) | wide.isnan(s) | wide.isnan(loc) | (s < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask_s
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        sqrt_2 = wide.sqrt(wide.pi())
        erfcx = wide.erfcx(negated)
    if call.want & {"value", "grad s"}:
        square_s = s ** 2
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = sqrt / (s * difference * sqrt_2 * erfcx)
    if "value" in call.want:
        erfcx_2 = wide.erfcx(wide.absolute(negated))
        ratio_3 = wide.constant(1, 2) * best ** 2 / square_s
        log1p = wide.log1p(-(wide.constant(1, 2) * wide.exp(-ratio_3) * erfcx_2))
        chosen_2 = wide.where(negated > wide.constant(0), wide.log(wide.constant(1, 2) * erfcx_2) - ratio_3, log1p)
        checked = wide.void(wide.where(mask, chosen_2, -wide.of([np.inf])), mask_3)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_3)
    if "grad s" in call.want:
        chosen_3 = wide.where(mask, -(sqrt * best / (square_s * sqrt_2 * erfcx)), wide.constant(0))
        results["grad s"] = wide.void(wide.weighted(cotangent, chosen_3), mask_3)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, -ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_3)
    if "grad scale" in call.want:
        chosen_4 = wide.where(mask, -(sqrt / (s * scale * sqrt_2 * erfcx)), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_4), mask_3)
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_5, wide.constant(1))
    results["required"] = mask_scale & mask_s
    return results


_lognorm_logcdf.with_alternatives = __lognorm_logcdf_with_alternatives
_lognorm_logcdf.report = rt.Report(
    rewrites=("erfc", "log of a tail", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            876.0,
            0.63,
            0,
            worst_input={
                "x": 0.2526618636887523,
                "s": 0.20695811339873876,
                "loc": -0.028596783630400753,
                "scale": 0.00015615618951293054,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2050.0,
            0.76,
            0,
            worst_input={
                "x": 5.5803376337148025,
                "s": 0.006655379929829389,
                "loc": -0.3953411391080086,
                "scale": 4.671503655689973,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            105.0,
            0.65,
            0,
            worst_input={"x": 3.574194, "s": 0.19994056, "loc": -3.1249802, "scale": 0.642768},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            319000000.0,
            0.75,
            0,
            worst_input={"x": 2.5003017e+33, "s": 1e-45, "loc": 0.769275, "scale": 2.5003017e+33},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.61e+18,
            7.8,
            69,
            worst_input={
                "x": -4.579839899359258e-272,
                "s": 3.0488082232939007e+216,
                "loc": -6.389218940092074e-271,
                "scale": 2.645837890627543e+263,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            7.37,
            60,
            worst_input={
                "x": 1.0843875212688035e-08,
                "s": 0.025903156894096856,
                "loc": -1.182470055691712e-07,
                "scale": 0.13246895320428764,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1060000000.0,
            4.21,
            41,
            worst_input={
                "x": 1.3253542e+32,
                "s": 3.3178265e+25,
                "loc": 15842973000000.0,
                "scale": 2.3824302e-16,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.7,
            36,
            worst_input={"x": 0.01669695, "s": 0.00096048974, "loc": -1.18407954e-07, "scale": 0.27376822},
        ),
    ),
    careful_share=0.007,
)
