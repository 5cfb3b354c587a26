# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _lognorm_logsf(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        ratio_2 = product / plus_zero_s
        mask_4 = ratio_2 > wide.constant(0)
        erfcx = wide.erfcx(wide.absolute(ratio_2))
        product_2 = wide.constant(1, 2) * erfcx
        square_s = s ** 2
        ratio_3 = wide.constant(1, 2) * log ** 2 / square_s
        exp = wide.exp(-ratio_3)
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
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        chosen = wide.where(mask_4, wide.log(product_2) - ratio_3, wide.log1p(-product_3))
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        chosen_2 = wide.where(mask_4, wide.constant(1), exp)
        chosen_3 = wide.where(mask_4, product_2, wide.constant(1) - product_3)
        plus_zero = wide.plus_zero(chosen_3)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_9 = wide.equal(x, loc)
        product_4 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * chosen_2
        mask_10 = mask_9 & wide.isnan(chosen)
    if call.want & {"value", "grad s"}:
        mask_11 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_5 | mask_6 | mask_8
    if call.want & {"grad x", "grad loc"}:
        negated = -chosen
        mask_12 = negated < wide.of([np.inf])
        mask_13 = negated <= -(wide.constant(1, 262144) * chosen)
        mask_14 = mask_9 & mask_12 & mask_13
        product_5 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x4000000000000000000000000000000, exact=False) * chosen_2
        product_6 = plus_zero_s * difference * plus_zero
        ratio_4 = product_5 / product_6
        ratio_5 = product_4 / product_6
        mask_15 = wide.equal(difference, wide.constant(0))
        mask_16 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0))
        mask_17 = (mask_5 | mask_6 | (mask_15 & mask_3 & mask_16) | mask_8) & ~mask_14
        mask_18 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_10 | (mask_9 & mask_15 & mask_16 & mask_12 & mask_13) | mask_17
    if "value" in call.want:
        checked = wide.void(wide.where(mask_3, chosen, wide.constant(0)), mask_11)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_4 = wide.where(mask_14, -ratio_4, wide.where(mask_3, -ratio_5, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen_4, mask_18), mask_cotangent)
        results["grad x"] = cleared
    if "grad s" in call.want:
        product_7 = wide.constant(0x906eba8214db688d71d48a7f6bfec3, 0x1000000000000000000000000000000, exact=False) * chosen_2
        product_8 = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * wide.weighted(product_7 / plus_zero, log)
        chosen_5 = wide.where(mask_3, product_8 / square_s, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_5, mask_11), mask_cotangent)
        results["grad s"] = cleared_2
    if "grad loc" in call.want:
        chosen_6 = wide.where(mask_14, ratio_4, wide.where(mask_3, ratio_5, wide.constant(0)))
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_6, mask_18), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        chosen_7 = wide.where(mask_3, product_4 / (plus_zero_s * plus_zero_scale * plus_zero), wide.constant(0))
        mask_19 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_5 | mask_6 | mask_8 | mask_10
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_7, mask_19), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_8 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_8, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


def __lognorm_logsf_for_series(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad s", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(0)
        product = wide.constant(1, 2) * wide.sqrt(wide.constant(2))
        log = wide.log(ratio)
        product_2 = wide.constant(1, 2) * (wide.constant(1) + wide.erf(product * log / s))
        difference_2 = wide.constant(1) - wide.where(mask, product_2, wide.constant(0))
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & mask
        square_s = s ** 2
        exp = wide.exp(-(wide.constant(1, 2) * log ** 2 / square_s))
        sqrt = wide.sqrt(wide.pi())
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_3 = product * cotangent * exp
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_3 / (s * difference * sqrt * difference_2)
    if "value" in call.want:
        results["value"] = wide.log(difference_2)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad s" in call.want:
        ratio_3 = product * wide.weighted(cotangent * exp, log) / (square_s * sqrt * difference_2)
        results["grad s"] = wide.where(mask_2, ratio_3, wide.constant(0))
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        chosen = wide.where(mask_2, product_3 / (s * scale * sqrt * difference_2), wide.constant(0))
        results["grad scale"] = chosen
    results["admitted"] = ~((scale < wide.constant(0)) | (s < wide.constant(0)))
    return results


def __lognorm_logsf_with_alternatives(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        sqrt = wide.sqrt(wide.constant(2))
        product = wide.constant(1, 2) * sqrt
        log = wide.log(ratio)
        mask_4 = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        chosen = wide.where(mask_4, wide.log1p(-((loc + scale - x) / plus_zero_scale)), log)
        best = wide.best(log, chosen)
        plus_zero_s = wide.plus_zero(s)
        ratio_2 = product * best / plus_zero_s
        mask_5 = ratio_2 > wide.constant(0)
        erfcx = wide.erfcx(wide.absolute(ratio_2))
        product_2 = wide.constant(1, 2) * erfcx
        square_s = s ** 2
        ratio_3 = wide.constant(1, 2) * best ** 2 / square_s
        exp = wide.exp(-ratio_3)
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
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        chosen_2 = wide.where(mask_5, wide.log(product_2) - ratio_3, wide.log1p(-product_3))
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        chosen_3 = wide.where(mask_5, wide.constant(1), exp)
        sqrt_2 = wide.sqrt(wide.pi())
        chosen_4 = wide.where(mask_5, product_2, wide.constant(1) - product_3)
        plus_zero = wide.plus_zero(chosen_4)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_10 = wide.equal(x, loc)
        product_4 = product * chosen_3
        mask_11 = mask_10 & wide.isnan(chosen_2)
    if call.want & {"value", "grad s"}:
        mask_12 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_6 | mask_7 | mask_9
    if call.want & {"grad x", "grad loc"}:
        negated = -chosen_2
        mask_13 = negated < wide.of([np.inf])
        mask_14 = negated <= -(wide.constant(1, 262144) * chosen_2)
        mask_15 = mask_10 & mask_13 & mask_14
        product_5 = plus_zero_s * difference * sqrt_2 * plus_zero
        ratio_4 = wide.constant(1, 4) * sqrt * chosen_3 / product_5
        ratio_5 = product_4 / product_5
        mask_16 = wide.equal(difference, wide.constant(0))
        mask_17 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0))
        mask_18 = (mask_6 | mask_7 | (mask_16 & mask_3 & mask_17) | mask_9) & ~mask_15
        mask_19 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_11 | (mask_10 & mask_16 & mask_17 & mask_13 & mask_14) | mask_18
    if "value" in call.want:
        checked = wide.void(wide.where(mask_3, chosen_2, wide.constant(0)), mask_12)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_5 = wide.where(mask_15, -ratio_4, wide.where(mask_3, -ratio_5, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen_5, mask_19), mask_cotangent)
        results["grad x"] = cleared
    if "grad s" in call.want:
        product_6 = product * wide.weighted(chosen_3 / (sqrt_2 * plus_zero), best)
        chosen_6 = wide.where(mask_3, product_6 / square_s, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_6, mask_12), mask_cotangent)
        results["grad s"] = cleared_2
    if "grad loc" in call.want:
        chosen_7 = wide.where(mask_15, ratio_4, wide.where(mask_3, ratio_5, wide.constant(0)))
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_7, mask_19), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        ratio_6 = product_4 / (plus_zero_s * plus_zero_scale * sqrt_2 * plus_zero)
        product_7 = cotangent * wide.where(mask_3, ratio_6, wide.constant(0))
        mask_20 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_6 | mask_7 | mask_9 | mask_11
        cleared_4 = wide.cleared(wide.void(product_7, mask_20), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_8 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_8, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


_lognorm_logsf.for_series = __lognorm_logsf_for_series
_lognorm_logsf.with_alternatives = __lognorm_logsf_with_alternatives
_lognorm_logsf.report = rt.Report(
    rewrites=("erfc", "log of a tail", "xlogy", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1160.0,
            0.5,
            0,
            worst_input={
                "x": 0.9303507047738389,
                "s": 0.14023777766691328,
                "loc": 0.046084087851210286,
                "scale": 58.75961590891471,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1090.0,
            0.6,
            0,
            worst_input={
                "x": 0.9303507047738389,
                "s": 0.14023777766691328,
                "loc": 0.046084087851210286,
                "scale": 58.75961590891471,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            44.0,
            0.5,
            0,
            worst_input={"x": 1.1916163, "s": 0.15754552, "loc": 0.46746686, "scale": 1.6092833},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            297.0,
            0.61,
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
            12.0,
            99,
            worst_input={
                "x": -1.6021733516695056e-142,
                "s": 2.692193706563064e+47,
                "loc": -9.98641977046889e+306,
                "scale": 2.2950357479291918e-66,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            11.41,
            93,
            worst_input={
                "x": -2.8796926239536797e-08,
                "s": 0.0009715282082003015,
                "loc": -167.37191850243073,
                "scale": 3.1044449942162533e-08,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1080000000.0,
            6.63,
            63,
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
            7.45,
            69,
            worst_input={"x": 6.5284843, "s": 3.7699568e-08, "loc": -0.0008244776, "scale": 0.552523},
        ),
    ),
    careful_share=0.003,
)
