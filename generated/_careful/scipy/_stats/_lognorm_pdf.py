# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _lognorm_pdf(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        ratio_2 = wide.constant(1, 2) * log ** 2 / square_s
        exp = wide.exp(-ratio_2)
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
        product = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * exp
        plus_zero_s = wide.plus_zero(s)
        product_2 = plus_zero_s * difference
        ratio_3 = product / product_2
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad s", "grad scale"}:
        mask_8 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0))
        mask_9 = wide.equal(difference, wide.constant(0)) & mask_3 & mask_8
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_10 = wide.equal(x, loc)
        weighted = wide.weighted(exp, log)
        mask_11 = mask_10 & wide.isnan(ratio_3)
    if call.want & {"value", "grad s"}:
        mask_12 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_9 | mask_7
    if call.want & {"grad x", "grad loc"}:
        product_3 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * exp
        magnitude = wide.absolute(product_3 / product_2)
        mask_13 = wide.absolute(ratio_3) <= wide.constant(1, 524288) * magnitude
        mask_14 = mask_10 & (wide.constant(1, 2) * magnitude < wide.of([np.inf])) & mask_13
        added = wide.constant(1, 4) * exp + wide.constant(1, 4) * weighted / square_s
        product_4 = plus_zero_s * difference ** 2
        added_2 = wide.constant(1, 2) * exp + wide.constant(1, 2) * weighted / square_s
        mask_15 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_11 | ((mask_4 | mask_5 | mask_7) & ~mask_14)
    if "value" in call.want:
        checked = wide.void(wide.where(mask_3, ratio_3, wide.constant(0)), mask_12)
        results["value"] = checked
    if "grad x" in call.want:
        product_5 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * -added
        product_6 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * -added_2
        chosen = wide.where(mask_3, product_6 / product_4, wide.constant(0))
        product_7 = cotangent * wide.where(mask_14, product_5 / product_4, chosen)
        cleared = wide.cleared(wide.void(product_7, mask_15), mask_cotangent)
        results["grad x"] = cleared
    if "grad s" in call.want:
        product_8 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * (ratio_2 - wide.constant(1, 2))
        chosen_2 = wide.where(mask_3, product_8 * exp / (square_s * difference), wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_2, mask_12), mask_cotangent)
        results["grad s"] = cleared_2
    if "grad loc" in call.want:
        product_9 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * added
        product_10 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * added_2
        chosen_3 = wide.where(mask_3, product_10 / product_4, wide.constant(0))
        product_11 = cotangent * wide.where(mask_14, product_9 / product_4, chosen_3)
        cleared_3 = wide.cleared(wide.void(product_11, mask_15), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        product_12 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * weighted
        product_13 = plus_zero_s ** 2 * plus_zero_s * plus_zero_scale * difference
        chosen_4 = wide.where(mask_3, product_12 / product_13, wide.constant(0))
        mask_16 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_9 | mask_7 | mask_11
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_4, mask_16), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_5, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


def __lognorm_pdf_for_series(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        added = product_3 / (s * square_2 * sqrt) + product_4 / (product_5 * square_2 * sqrt)
    if "value" in call.want:
        chosen = wide.where(mask, product * exp / (s * difference * sqrt), wide.constant(0))
        results["value"] = chosen
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, -added, wide.constant(0))
    if "grad s" in call.want:
        ratio_2 = product_2 * square * exp / (square_s ** 2 * difference * sqrt)
        chosen_2 = wide.where(mask_2, ratio_2 - product_3 / (square_s * difference * sqrt), wide.constant(0))
        results["grad s"] = chosen_2
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, added, wide.constant(0))
    if "grad scale" in call.want:
        chosen_3 = wide.where(mask_2, product_4 / (product_5 * scale * difference * sqrt), wide.constant(0))
        results["grad scale"] = chosen_3
    results["admitted"] = ~((scale < wide.constant(0)) | (s < wide.constant(0)))
    return results


def __lognorm_pdf_with_alternatives(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        sqrt = wide.sqrt(wide.constant(2))
        log = wide.log(ratio)
        mask_4 = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        chosen = wide.where(mask_4, wide.log1p(-((loc + scale - x) / plus_zero_scale)), log)
        best = wide.best(log, chosen)
        square_s = s ** 2
        ratio_2 = wide.constant(1, 2) * best ** 2 / square_s
        exp = wide.exp(-ratio_2)
        sqrt_2 = wide.sqrt(wide.pi())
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
        product = wide.constant(1, 2) * sqrt
        plus_zero_s = wide.plus_zero(s)
        product_2 = plus_zero_s * difference * sqrt_2
        ratio_3 = product * exp / product_2
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad s", "grad scale"}:
        mask_9 = (ratio <= wide.constant(0)) | wide.equal(ratio, wide.constant(0))
        mask_10 = wide.equal(difference, wide.constant(0)) & mask_3 & mask_9
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_11 = wide.equal(x, loc)
        weighted = wide.weighted(exp, best)
        mask_12 = mask_11 & wide.isnan(ratio_3)
    if call.want & {"value", "grad s"}:
        mask_13 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_5 | mask_6 | mask_10 | mask_8
    if call.want & {"grad x", "grad loc"}:
        magnitude = wide.absolute(sqrt * exp / product_2)
        mask_14 = wide.absolute(ratio_3) <= wide.constant(1, 524288) * magnitude
        mask_15 = mask_11 & mask_14 & (wide.constant(1, 2) * magnitude < wide.of([np.inf]))
        added = wide.constant(1, 4) * exp + wide.constant(1, 4) * weighted / square_s
        product_3 = plus_zero_s * difference ** 2 * sqrt_2
        added_2 = wide.constant(1, 2) * exp + wide.constant(1, 2) * weighted / square_s
        mask_16 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_12 | ((mask_5 | mask_6 | mask_8) & ~mask_15)
    if "value" in call.want:
        checked = wide.void(wide.where(mask_3, ratio_3, wide.constant(0)), mask_13)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_2 = wide.where(mask_3, sqrt * -added_2 / product_3, wide.constant(0))
        product_4 = cotangent * wide.where(mask_15, sqrt * -added / product_3, chosen_2)
        cleared = wide.cleared(wide.void(product_4, mask_16), mask_cotangent)
        results["grad x"] = cleared
    if "grad s" in call.want:
        ratio_4 = sqrt * (ratio_2 - wide.constant(1, 2)) * exp / (square_s * difference * sqrt_2)
        product_5 = cotangent * wide.where(mask_3, ratio_4, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(product_5, mask_13), mask_cotangent)
        results["grad s"] = cleared_2
    if "grad loc" in call.want:
        chosen_3 = wide.where(mask_3, sqrt * added_2 / product_3, wide.constant(0))
        product_6 = cotangent * wide.where(mask_15, sqrt * added / product_3, chosen_3)
        cleared_3 = wide.cleared(wide.void(product_6, mask_16), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        product_7 = plus_zero_s ** 2 * plus_zero_s * plus_zero_scale * difference
        chosen_4 = wide.where(mask_3, product * weighted / (product_7 * sqrt_2), wide.constant(0))
        mask_17 = mask_scale_2 | mask_s_2 | mask_loc | mask_s_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_5 | mask_6 | mask_10 | mask_8 | mask_12
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_4, mask_17), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_5, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


_lognorm_pdf.for_series = __lognorm_pdf_for_series
_lognorm_pdf.with_alternatives = __lognorm_pdf_with_alternatives
_lognorm_pdf.report = rt.Report(
    rewrites=("xlogy", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1821,
            1410.0,
            0.64,
            0,
            worst_input={
                "x": 0.26605530896491253,
                "s": 0.017416631998539045,
                "loc": -1.8093743140618563,
                "scale": 3.3150052102995073,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1821,
            1300.0,
            0.69,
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
            1050,
            98.0,
            0.61,
            0,
            worst_input={"x": 3.8345954, "s": 0.28353348, "loc": -0.5247419, "scale": 0.23823124},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1050,
            232.0,
            0.62,
            0,
            worst_input={"x": 0.50000006, "s": 2.6056345, "loc": -1.136384e-12, "scale": 0.5000001},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            455,
            1.84e+19,
            1.52,
            7,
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
            455,
            1.84e+19,
            4.57,
            30,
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
            261,
            4290000000.0,
            1.33,
            6,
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
            261,
            4290000000.0,
            2.81,
            20,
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
