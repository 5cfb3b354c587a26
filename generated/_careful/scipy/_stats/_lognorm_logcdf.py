# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _lognorm_logcdf(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_s = s > wide.constant(0)
    mask = ~mask_scale
    mask_2 = ~mask_s
    if call.want & {"value", "grad x", "grad s", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_3 = ratio > wide.constant(0)
        log = wide.log(ratio)
        product = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * log
        plus_zero_s = wide.plus_zero(s)
        negated = -(product / plus_zero_s)
        mask_4 = negated > wide.constant(0)
        erfcx = wide.erfcx(wide.absolute(negated))
        product_2 = wide.constant(1, 2) * erfcx
        square_s = s ** 2
        ratio_2 = wide.constant(1, 2) * log ** 2 / square_s
        exp = wide.exp(-ratio_2)
        product_3 = wide.constant(1, 2) * exp * erfcx
        mask_scale_2 = scale < wide.constant(0)
        mask_s_2 = wide.isnan(s)
        mask_loc = wide.isnan(loc)
        mask_s_3 = s < wide.constant(0)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_5 = wide.is_unsure(ratio)
        mask_6 = wide.isnan(ratio)
        mask_7 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_8 = wide.equal(ratio, wide.constant(0)) & mask_7
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        chosen = wide.where(mask_4, wide.constant(1), exp)
        chosen_2 = wide.where(mask_4, product_2, wide.constant(1) - product_3)
        plus_zero = wide.plus_zero(chosen_2)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad s", "grad scale"}:
        mask_9 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_5 | mask_6 | mask_8
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_4 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * chosen
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = product_4 / (plus_zero_s * difference * plus_zero)
        mask_10 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0))
        mask_11 = wide.equal(difference, wide.constant(0)) & mask_3 & mask_10
        mask_12 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_5 | mask_6 | mask_11 | mask_8
    if "value" in call.want:
        chosen_3 = wide.where(mask_4, wide.log(product_2) - ratio_2, wide.log1p(-product_3))
        checked = wide.void(wide.where(mask_3, chosen_3, -wide.of([np.inf])), mask_9)
        results["value"] = checked
    if "grad x" in call.want:
        product_5 = cotangent * wide.where(mask_3, ratio_3, wide.constant(0))
        cleared = wide.cleared(wide.void(product_5, mask_12), mask_cotangent)
        results["grad x"] = cleared
    if "grad s" in call.want:
        product_6 = wide.constant(0x906eba8214db688d71d48a7f6bfec3, 0x1000000000000000000000000000000, exact=False) * chosen
        product_7 = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * wide.weighted(product_6 / plus_zero, log)
        chosen_4 = wide.where(mask_3, -(product_7 / square_s), wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_4, mask_9), mask_cotangent)
        results["grad s"] = cleared_2
    if "grad loc" in call.want:
        product_8 = cotangent * wide.where(mask_3, -ratio_3, wide.constant(0))
        cleared_3 = wide.cleared(wide.void(product_8, mask_12), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        negated_2 = -(product_4 / (plus_zero_s * plus_zero_scale * plus_zero))
        product_9 = cotangent * wide.where(mask_3, negated_2, wide.constant(0))
        cleared_4 = wide.cleared(wide.void(product_9, mask_9), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_5, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


def __lognorm_logcdf_for_series(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad s", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(0)
        product = wide.constant(1, 2) * wide.sqrt(wide.constant(2))
        log = wide.log(ratio)
        product_2 = wide.constant(1, 2) * (wide.constant(1) + wide.erf(product * log / s))
        chosen = wide.where(mask, product_2, wide.constant(0))
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & mask
        square_s = s ** 2
        exp = wide.exp(-(wide.constant(1, 2) * log ** 2 / square_s))
        sqrt = wide.sqrt(wide.pi())
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_3 = product * cotangent * exp
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_3 / (s * difference * sqrt * chosen)
    if "value" in call.want:
        results["value"] = wide.log(chosen)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad s" in call.want:
        ratio_3 = product * wide.weighted(cotangent * exp, log) / (square_s * sqrt * chosen)
        results["grad s"] = wide.where(mask_2, -ratio_3, wide.constant(0))
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        chosen_2 = wide.where(mask_2, -(product_3 / (s * scale * sqrt * chosen)), wide.constant(0))
        results["grad scale"] = chosen_2
    results["admitted"] = ~((scale < wide.constant(0)) | (s < wide.constant(0)))
    return results


def __lognorm_logcdf_with_alternatives(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_s = s > wide.constant(0)
    mask = ~mask_scale
    mask_2 = ~mask_s
    if call.want & {"value", "grad x", "grad s", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_3 = ratio > wide.constant(0)
        product = wide.constant(1, 2) * wide.sqrt(wide.constant(2))
        log = wide.log(ratio)
        mask_4 = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        chosen = wide.where(mask_4, wide.log1p(-((loc + scale - x) / plus_zero_scale)), log)
        best = wide.best(log, chosen)
        plus_zero_s = wide.plus_zero(s)
        negated = -(product * best / plus_zero_s)
        mask_5 = negated > wide.constant(0)
        erfcx = wide.erfcx(wide.absolute(negated))
        product_2 = wide.constant(1, 2) * erfcx
        square_s = s ** 2
        ratio_2 = wide.constant(1, 2) * best ** 2 / square_s
        exp = wide.exp(-ratio_2)
        product_3 = wide.constant(1, 2) * exp * erfcx
        mask_scale_2 = scale < wide.constant(0)
        mask_s_2 = wide.isnan(s)
        mask_loc = wide.isnan(loc)
        mask_s_3 = s < wide.constant(0)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_6 = wide.is_unsure(ratio)
        mask_7 = wide.isnan(ratio)
        mask_8 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_9 = wide.equal(ratio, wide.constant(0)) & mask_8
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        chosen_2 = wide.where(mask_5, wide.constant(1), exp)
        sqrt = wide.sqrt(wide.pi())
        chosen_3 = wide.where(mask_5, product_2, wide.constant(1) - product_3)
        plus_zero = wide.plus_zero(chosen_3)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad s", "grad scale"}:
        mask_10 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_6 | mask_7 | mask_9
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_4 = product * chosen_2
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = product_4 / (plus_zero_s * difference * sqrt * plus_zero)
        mask_11 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0))
        mask_12 = wide.equal(difference, wide.constant(0)) & mask_3 & mask_11
        mask_13 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_6 | mask_7 | mask_12 | mask_9
    if "value" in call.want:
        chosen_4 = wide.where(mask_5, wide.log(product_2) - ratio_2, wide.log1p(-product_3))
        checked = wide.void(wide.where(mask_3, chosen_4, -wide.of([np.inf])), mask_10)
        results["value"] = checked
    if "grad x" in call.want:
        product_5 = cotangent * wide.where(mask_3, ratio_3, wide.constant(0))
        cleared = wide.cleared(wide.void(product_5, mask_13), mask_cotangent)
        results["grad x"] = cleared
    if "grad s" in call.want:
        product_6 = product * wide.weighted(chosen_2 / (sqrt * plus_zero), best)
        chosen_5 = wide.where(mask_3, -(product_6 / square_s), wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_5, mask_10), mask_cotangent)
        results["grad s"] = cleared_2
    if "grad loc" in call.want:
        product_7 = cotangent * wide.where(mask_3, -ratio_3, wide.constant(0))
        cleared_3 = wide.cleared(wide.void(product_7, mask_13), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        ratio_4 = product_4 / (plus_zero_s * plus_zero_scale * sqrt * plus_zero)
        product_8 = cotangent * wide.where(mask_3, -ratio_4, wide.constant(0))
        cleared_4 = wide.cleared(wide.void(product_8, mask_10), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_6 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_6, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


_lognorm_logcdf.for_series = __lognorm_logcdf_for_series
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
            0.62,
            0,
            worst_input={"x": 0.264642, "s": 0.09864397, "loc": -1.7345607, "scale": 0.61771},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            303.0,
            0.6,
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
            7.01,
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
            5.07,
            49,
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
            4.66,
            42,
            worst_input={"x": 0.01669695, "s": 0.00096048974, "loc": -1.18407954e-07, "scale": 0.27376822},
        ),
    ),
    careful_share=0.007,
)
