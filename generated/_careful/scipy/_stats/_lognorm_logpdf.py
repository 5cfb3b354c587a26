# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _lognorm_logpdf(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_s = s > wide.constant(0)
    mask = ~mask_scale
    mask_2 = ~mask_s
    if call.want & {"value", "grad x", "grad s", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_3 = ratio >= wide.constant(0)
        log = wide.log(ratio)
        square_s = s ** 2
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
    if call.want & {"value", "grad x", "grad s", "grad loc"}:
        plus_zero_s = wide.plus_zero(s)
        square = log ** 2
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad x", "grad loc"}:
        product = plus_zero_s * difference
        ratio_2 = wide.constant(1, 2) * square / square_s
        mask_8 = wide.equal(difference, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        added = wide.constant(1) + log / square_s
        product_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * wide.exp(-ratio_2)
        chosen = wide.where(mask_3, product_2 / product, wide.constant(0))
        mask_9 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0)) | (chosen <= wide.constant(0))
        mask_10 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7 | (mask_8 & mask_3 & mask_9)
    if call.want & {"grad s", "grad scale"}:
        mask_11 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if "value" in call.want:
        ratio_3 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) / product
        chosen_2 = wide.where(mask_3, wide.log(ratio_3) - ratio_2, -wide.of([np.inf]))
        mask_12 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | (mask_8 & mask_3) | mask_5 | mask_7
        results["value"] = wide.void(chosen_2, mask_12)
    if "grad x" in call.want:
        chosen_3 = wide.where(mask_3, -added / difference, wide.constant(0))
        cleared = wide.cleared(wide.void(cotangent * chosen_3, mask_10), mask_cotangent)
        results["grad x"] = cleared
    if "grad s" in call.want:
        chosen_4 = wide.where(mask_3, (square / square_s - wide.constant(1)) / plus_zero_s, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_4, mask_11), mask_cotangent)
        results["grad s"] = cleared_2
    if "grad loc" in call.want:
        product_3 = cotangent * wide.where(mask_3, added / difference, wide.constant(0))
        cleared_3 = wide.cleared(wide.void(product_3, mask_10), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        chosen_5 = wide.where(mask_3, log / (square_s * plus_zero_scale), wide.constant(0))
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_5, mask_11), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_6 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_6, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


def __lognorm_logpdf_for_series(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad s", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        product = wide.constant(1, 2) * wide.sqrt(wide.constant(2))
        log = wide.log(ratio)
        square = log ** 2
        square_s = s ** 2
        exp = wide.exp(-(wide.constant(1, 2) * square / square_s))
        sqrt = wide.sqrt(wide.pi())
        chosen = wide.where(mask, product * exp / (s * difference * sqrt), wide.constant(0))
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & mask
    if call.want & {"grad x", "grad s", "grad loc"}:
        product_2 = product * cotangent
        product_3 = product_2 * exp
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_4 = product * wide.weighted(cotangent * exp, log)
        product_5 = square_s * s
    if call.want & {"grad x", "grad loc"}:
        square_2 = difference ** 2
        added = product_3 / (s * square_2 * sqrt * chosen) + product_4 / (product_5 * square_2 * sqrt * chosen)
    if "value" in call.want:
        results["value"] = wide.log(chosen)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, -added, wide.constant(0))
    if "grad s" in call.want:
        ratio_2 = product_2 * square * exp / (square_s ** 2 * difference * sqrt * chosen)
        difference_2 = ratio_2 - product_3 / (square_s * difference * sqrt * chosen)
        results["grad s"] = wide.where(mask_2, difference_2, wide.constant(0))
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, added, wide.constant(0))
    if "grad scale" in call.want:
        ratio_3 = product_4 / (product_5 * scale * difference * sqrt * chosen)
        results["grad scale"] = wide.where(mask_2, ratio_3, wide.constant(0))
    results["admitted"] = ~((scale < wide.constant(0)) | (s < wide.constant(0)))
    return results


def __lognorm_logpdf_with_alternatives(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_s = s > wide.constant(0)
    mask = ~mask_scale
    mask_2 = ~mask_s
    if call.want & {"value", "grad x", "grad s", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_3 = ratio >= wide.constant(0)
        log = wide.log(ratio)
        mask_4 = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        chosen = wide.where(mask_4, wide.log1p(-((loc + scale - x) / plus_zero_scale)), log)
        best = wide.best(log, chosen)
        square_s = s ** 2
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
    if call.want & {"value", "grad x", "grad s", "grad loc"}:
        plus_zero_s = wide.plus_zero(s)
        square = best ** 2
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad x", "grad loc"}:
        product = wide.constant(1, 2) * wide.sqrt(wide.constant(2))
        product_2 = plus_zero_s * difference * wide.sqrt(wide.pi())
        ratio_2 = wide.constant(1, 2) * square / square_s
        mask_9 = wide.equal(difference, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        added = wide.constant(1) + best / square_s
        chosen_2 = wide.where(mask_3, product * wide.exp(-ratio_2) / product_2, wide.constant(0))
        mask_10 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0)) | (chosen_2 <= wide.constant(0))
        mask_11 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_5 | mask_6 | mask_8 | (mask_9 & mask_3 & mask_10)
    if call.want & {"grad s", "grad scale"}:
        mask_12 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_5 | mask_6 | mask_8
    if "value" in call.want:
        chosen_3 = wide.where(mask_3, wide.log(product / product_2) - ratio_2, -wide.of([np.inf]))
        mask_13 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_5 | (mask_9 & mask_3) | mask_6 | mask_8
        results["value"] = wide.void(chosen_3, mask_13)
    if "grad x" in call.want:
        chosen_4 = wide.where(mask_3, -added / difference, wide.constant(0))
        cleared = wide.cleared(wide.void(cotangent * chosen_4, mask_11), mask_cotangent)
        results["grad x"] = cleared
    if "grad s" in call.want:
        chosen_5 = wide.where(mask_3, (square / square_s - wide.constant(1)) / plus_zero_s, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_5, mask_12), mask_cotangent)
        results["grad s"] = cleared_2
    if "grad loc" in call.want:
        product_3 = cotangent * wide.where(mask_3, added / difference, wide.constant(0))
        cleared_3 = wide.cleared(wide.void(product_3, mask_11), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        chosen_6 = wide.where(mask_3, best / (square_s * plus_zero_scale), wide.constant(0))
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_6, mask_12), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_7 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_7, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


_lognorm_logpdf.for_series = __lognorm_logpdf_for_series
_lognorm_logpdf.with_alternatives = __lognorm_logpdf_with_alternatives
_lognorm_logpdf.report = rt.Report(
    rewrites=("log space", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1821,
            167.0,
            0.28,
            0,
            worst_input={
                "x": -0.3475186379849654,
                "s": 0.4299016541220966,
                "loc": -0.7975442373811426,
                "scale": 0.26715121883981124,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            340.0,
            0.27,
            0,
            worst_input={
                "x": 1.8340543365540642,
                "s": 0.8142932463588952,
                "loc": 1.6505311515935303e-64,
                "scale": 0.813382363036331,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1051,
            50.0,
            0.34,
            0,
            worst_input={"x": -5.970141e-05, "s": 6.2849035, "loc": -0.056286935, "scale": 1.0108707},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            712.0,
            0.32,
            0,
            worst_input={"x": 1.9049466, "s": 3.0684779, "loc": -2.0561554, "scale": 0.18384579},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            455,
            1.84e+19,
            10.54,
            76,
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
            13.32,
            97,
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
            262,
            4290000000.0,
            6.02,
            51,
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
            7.94,
            66,
            worst_input={"x": 6.5284843, "s": 3.7699568e-08, "loc": -0.0008244776, "scale": 0.552523},
        ),
    ),
)
