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
        mask_2 = negated > wide.constant(0)
        erfcx = wide.erfcx(wide.absolute(negated))
        product_2 = wide.constant(1, 2) * erfcx
        square_s = s ** 2
        ratio_2 = wide.constant(1, 2) * log ** 2 / square_s
        exp = wide.exp(-ratio_2)
        product_3 = wide.constant(1, 2) * exp * erfcx
        mask_3 = (scale < wide.constant(0)) | wide.isnan(s) | wide.isnan(loc) | (s < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask_s
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        chosen = wide.where(mask_2, wide.constant(1), exp)
        chosen_2 = wide.where(mask_2, product_2, wide.constant(1) - product_3)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_4 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * chosen
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = product_4 / (s * difference * chosen_2)
    if "value" in call.want:
        chosen_3 = wide.where(mask_2, wide.log(product_2) - ratio_2, wide.log1p(-product_3))
        checked = wide.void(wide.where(mask, chosen_3, -wide.of([np.inf])), mask_3)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, ratio_3, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_3)
    if "grad s" in call.want:
        product_5 = wide.constant(0x906eba8214db688d71d48a7f6bfec3, 0x1000000000000000000000000000000, exact=False) * chosen
        product_6 = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * wide.weighted(product_5 / chosen_2, log)
        chosen_4 = wide.where(mask, -(product_6 / square_s), wide.constant(0))
        results["grad s"] = wide.void(wide.weighted(cotangent, chosen_4), mask_3)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, -ratio_3, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_3)
    if "grad scale" in call.want:
        chosen_5 = wide.where(mask, -(product_4 / (s * scale * chosen_2)), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_5), mask_3)
    if "assumptions" in call.want:
        chosen_6 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_6, wide.constant(1))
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
        product = wide.constant(1, 2) * wide.sqrt(wide.constant(2))
        log = wide.log(ratio)
        mask_2 = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        chosen = wide.where(mask_2, wide.log1p(-((loc + scale - x) / scale)), log)
        best = wide.best(log, chosen)
        negated = -(product * best / s)
        mask_3 = negated > wide.constant(0)
        erfcx = wide.erfcx(wide.absolute(negated))
        product_2 = wide.constant(1, 2) * erfcx
        square_s = s ** 2
        ratio_2 = wide.constant(1, 2) * best ** 2 / square_s
        exp = wide.exp(-ratio_2)
        product_3 = wide.constant(1, 2) * exp * erfcx
        mask_4 = (scale < wide.constant(0)) | wide.isnan(s) | wide.isnan(loc) | (s < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask_s
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        chosen_2 = wide.where(mask_3, wide.constant(1), exp)
        sqrt = wide.sqrt(wide.pi())
        chosen_3 = wide.where(mask_3, product_2, wide.constant(1) - product_3)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_4 = product * chosen_2
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = product_4 / (s * difference * sqrt * chosen_3)
    if "value" in call.want:
        chosen_4 = wide.where(mask_3, wide.log(product_2) - ratio_2, wide.log1p(-product_3))
        checked = wide.void(wide.where(mask, chosen_4, -wide.of([np.inf])), mask_4)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, ratio_3, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_4)
    if "grad s" in call.want:
        product_5 = product * wide.weighted(chosen_2 / (sqrt * chosen_3), best)
        chosen_5 = wide.where(mask, -(product_5 / square_s), wide.constant(0))
        results["grad s"] = wide.void(wide.weighted(cotangent, chosen_5), mask_4)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, -ratio_3, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_4)
    if "grad scale" in call.want:
        chosen_6 = wide.where(mask, -(product_4 / (s * scale * sqrt * chosen_3)), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_6), mask_4)
    if "assumptions" in call.want:
        chosen_7 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_7, wide.constant(1))
    results["required"] = mask_scale & mask_s
    return results


_lognorm_logcdf.with_alternatives = __lognorm_logcdf_with_alternatives
_lognorm_logcdf.report = rt.Report(
    rewrites=("erfc", "log of a tail", "xlogy", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            10000.0,
            0.58,
            0,
            worst_input={
                "x": 84.6658448255726,
                "s": 0.0009299738951076332,
                "loc": 6.494522842717506,
                "scale": 76.64854531250646,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            11600.0,
            0.6,
            0,
            worst_input={
                "x": 84.6658448255726,
                "s": 0.0009299738951076332,
                "loc": 6.494522842717506,
                "scale": 76.64854531250646,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            137.0,
            0.63,
            0,
            worst_input={"x": 0.264642, "s": 0.09864397, "loc": -1.7345607, "scale": 0.61771},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            303.0,
            0.59,
            0,
            worst_input={"x": 0.50000006, "s": 2.6056345, "loc": -1.136384e-12, "scale": 0.5000001},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.61e+18,
            7.0,
            61,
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
            7.09,
            58,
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
            5.02,
            48,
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
            4.71,
            42,
            worst_input={"x": 0.01669695, "s": 0.00096048974, "loc": -1.18407954e-07, "scale": 0.27376822},
        ),
    ),
    careful_share=0.007,
)
