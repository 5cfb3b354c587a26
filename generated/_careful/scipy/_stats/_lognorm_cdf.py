# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _lognorm_cdf(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        mask_scale_2 = scale < wide.constant(0)
        mask_s_2 = wide.isnan(s)
        mask_loc = wide.isnan(loc)
        mask_s_3 = s < wide.constant(0)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_4 = wide.is_unsure(ratio)
        mask_5 = wide.isnan(ratio)
        mask_6 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_7 = wide.equal(ratio, wide.constant(0)) & mask_6
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * log
        plus_zero_s = wide.plus_zero(s)
        erfc = wide.erfc(-(product / plus_zero_s))
        product_2 = wide.constant(1, 2) * erfc
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        square_s = s ** 2
        exp = wide.exp(-(wide.constant(1, 2) * log ** 2 / square_s))
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = wide.equal(x, loc)
        product_3 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * exp
        mask_9 = mask_8 & wide.isnan(product_2)
    if call.want & {"value", "grad s"}:
        mask_10 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if call.want & {"grad x", "grad loc"}:
        mask_11 = product_2 <= wide.constant(1, 524288) * erfc
        mask_12 = product_2 < wide.of([np.inf])
        mask_13 = mask_8 & mask_11 & mask_12
        product_4 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x4000000000000000000000000000000, exact=False) * exp
        product_5 = plus_zero_s * difference
        ratio_2 = product_4 / product_5
        ratio_3 = product_3 / product_5
        mask_14 = wide.equal(difference, wide.constant(0))
        mask_15 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0))
        mask_16 = (mask_4 | mask_5 | (mask_14 & mask_3 & mask_15) | mask_7) & ~mask_13
        mask_17 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_9 | (mask_8 & mask_14 & mask_15 & mask_11 & mask_12) | mask_16
    if "value" in call.want:
        checked = wide.void(wide.where(mask_3, product_2, wide.constant(0)), mask_10)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_13, ratio_2, wide.where(mask_3, ratio_3, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_17), mask_cotangent)
        results["grad x"] = cleared
    if "grad s" in call.want:
        product_6 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * wide.weighted(exp, log)
        chosen_2 = wide.where(mask_3, -(product_6 / square_s), wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_2, mask_10), mask_cotangent)
        results["grad s"] = cleared_2
    if "grad loc" in call.want:
        chosen_3 = wide.where(mask_13, -ratio_2, wide.where(mask_3, -ratio_3, wide.constant(0)))
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_3, mask_17), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        chosen_4 = wide.where(mask_3, -(product_3 / (plus_zero_s * plus_zero_scale)), wide.constant(0))
        mask_18 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7 | mask_9
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_4, mask_18), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_5, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


def __lognorm_cdf_for_series(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad s", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(0)
        product = wide.constant(1, 2) * wide.sqrt(wide.constant(2))
        log = wide.log(ratio)
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & mask
        square_s = s ** 2
        exp = wide.exp(-(wide.constant(1, 2) * log ** 2 / square_s))
        sqrt = wide.sqrt(wide.pi())
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_2 = product * cotangent * exp
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_2 / (s * difference * sqrt)
    if "value" in call.want:
        product_3 = wide.constant(1, 2) * (wide.constant(1) + wide.erf(product * log / s))
        results["value"] = wide.where(mask, product_3, wide.constant(0))
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad s" in call.want:
        ratio_3 = product * wide.weighted(cotangent * exp, log) / (square_s * sqrt)
        results["grad s"] = wide.where(mask_2, -ratio_3, wide.constant(0))
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        chosen = wide.where(mask_2, -(product_2 / (s * scale * sqrt)), wide.constant(0))
        results["grad scale"] = chosen
    results["admitted"] = ~((scale < wide.constant(0)) | (s < wide.constant(0)))
    return results


def __lognorm_cdf_with_alternatives(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        plus_zero_s = wide.plus_zero(s)
        erfc = wide.erfc(-(product * best / plus_zero_s))
        product_2 = wide.constant(1, 2) * erfc
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        square_s = s ** 2
        exp = wide.exp(-(wide.constant(1, 2) * best ** 2 / square_s))
        sqrt_2 = wide.sqrt(wide.pi())
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_9 = wide.equal(x, loc)
        product_3 = product * exp
        mask_10 = mask_9 & wide.isnan(product_2)
    if call.want & {"value", "grad s"}:
        mask_11 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_5 | mask_6 | mask_8
    if call.want & {"grad x", "grad loc"}:
        mask_12 = product_2 < wide.of([np.inf])
        mask_13 = product_2 <= wide.constant(1, 524288) * erfc
        mask_14 = mask_9 & mask_12 & mask_13
        product_4 = plus_zero_s * difference * sqrt_2
        ratio_2 = wide.constant(1, 4) * sqrt * exp / product_4
        ratio_3 = product_3 / product_4
        mask_15 = wide.equal(difference, wide.constant(0))
        mask_16 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0))
        mask_17 = (mask_5 | mask_6 | (mask_15 & mask_3 & mask_16) | mask_8) & ~mask_14
        mask_18 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_10 | (mask_9 & mask_15 & mask_16 & mask_12 & mask_13) | mask_17
    if "value" in call.want:
        checked = wide.void(wide.where(mask_3, product_2, wide.constant(0)), mask_11)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_2 = wide.where(mask_14, ratio_2, wide.where(mask_3, ratio_3, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen_2, mask_18), mask_cotangent)
        results["grad x"] = cleared
    if "grad s" in call.want:
        negated = -(product * wide.weighted(exp, best) / (square_s * sqrt_2))
        product_5 = cotangent * wide.where(mask_3, negated, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(product_5, mask_11), mask_cotangent)
        results["grad s"] = cleared_2
    if "grad loc" in call.want:
        chosen_3 = wide.where(mask_14, -ratio_2, wide.where(mask_3, -ratio_3, wide.constant(0)))
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_3, mask_18), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        chosen_4 = wide.where(mask_3, -(product_3 / (plus_zero_s * plus_zero_scale * sqrt_2)), wide.constant(0))
        mask_19 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_5 | mask_6 | mask_8 | mask_10
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_4, mask_19), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_5, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


_lognorm_cdf.for_series = __lognorm_cdf_for_series
_lognorm_cdf.with_alternatives = __lognorm_cdf_with_alternatives
_lognorm_cdf.report = rt.Report(
    rewrites=("erfc", "xlogy", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1080.0,
            0.48,
            0,
            worst_input={
                "x": 0.39071659813860715,
                "s": 0.2746878017518598,
                "loc": 0.00020575618002785926,
                "scale": 790.7714008514391,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1360.0,
            0.64,
            0,
            worst_input={
                "x": 0.2526618636887523,
                "s": 0.20695811339873876,
                "loc": -0.028596783630400753,
                "scale": 0.00015615618951293054,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            1060000000.0,
            0.5,
            0,
            worst_input={"x": 2.5003017e+33, "s": 1e-45, "loc": 0.769275, "scale": 2.5003017e+33},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            302.0,
            0.56,
            0,
            worst_input={"x": 0.50000006, "s": 2.6056345, "loc": -1.136384e-12, "scale": 0.5000001},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.6e+18,
            2.84,
            25,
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
            2.06,
            22,
            worst_input={
                "x": -1.6021733516695056e-142,
                "s": 2.692193706563064e+47,
                "loc": -9.98641977046889e+306,
                "scale": 2.2950357479291918e-66,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            789000000.0,
            1.04,
            8,
            worst_input={"x": -0.12994911, "s": 0.26149678, "loc": -0.8407192, "scale": 3.7231586},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            1.29,
            12,
            worst_input={
                "x": 1.3253542e+32,
                "s": 3.3178265e+25,
                "loc": 15842973000000.0,
                "scale": 2.3824302e-16,
            },
        ),
    ),
    careful_share=0.01,
)
