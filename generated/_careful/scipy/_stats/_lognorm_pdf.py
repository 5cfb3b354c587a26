# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _lognorm_pdf(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_s = s > wide.constant(0)
    if call.want & {"value", "grad x", "grad s", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        log = wide.log(ratio)
        square_s = s ** 2
        ratio_2 = wide.constant(1, 2) * log ** 2 / square_s
        exp = wide.exp(-ratio_2)
        mask_2 = (scale < wide.constant(0)) | wide.isnan(s) | wide.isnan(loc) | (s < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask_s
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * exp
        ratio_3 = product / (s * difference)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        weighted = wide.weighted(exp, log)
        mask_3 = ~(ratio > wide.constant(0)) & wide.equal(ratio_3, wide.constant(0))
        chosen = wide.where(mask_3, wide.constant(1, 2), wide.constant(1))
    if call.want & {"grad x", "grad loc"}:
        added = wide.constant(1, 2) * exp + wide.constant(1, 2) * weighted / square_s
        product_2 = s * difference ** 2
    if "value" in call.want:
        checked = wide.void(wide.where(mask, ratio_3, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        product_3 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * -added
        chosen_2 = wide.where(mask, product_3 * chosen / product_2, wide.constant(0))
        results["grad x"] = wide.void(wide.weighted(cotangent, chosen_2), mask_2)
    if "grad s" in call.want:
        product_4 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * (ratio_2 - wide.constant(1, 2))
        chosen_3 = wide.where(mask, product_4 * exp / (square_s * difference), wide.constant(0))
        results["grad s"] = wide.void(wide.weighted(cotangent, chosen_3), mask_2)
    if "grad loc" in call.want:
        product_5 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * added
        chosen_4 = wide.where(mask, product_5 * chosen / product_2, wide.constant(0))
        results["grad loc"] = wide.void(wide.weighted(cotangent, chosen_4), mask_2)
    if "grad scale" in call.want:
        product_6 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * weighted
        chosen_5 = wide.where(mask, product_6 * chosen / (square_s * s * scale * difference), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_5), mask_2)
    if "assumptions" in call.want:
        chosen_6 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_6, wide.constant(1))
    results["required"] = mask_scale & mask_s
    return results


def __lognorm_pdf_with_alternatives(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_s = s > wide.constant(0)
    if call.want & {"value", "grad x", "grad s", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        sqrt = wide.sqrt(wide.constant(2))
        log = wide.log(ratio)
        mask_2 = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        chosen = wide.where(mask_2, wide.log1p(-((loc + scale - x) / scale)), log)
        best = wide.best(log, chosen)
        square_s = s ** 2
        ratio_2 = wide.constant(1, 2) * best ** 2 / square_s
        exp = wide.exp(-ratio_2)
        sqrt_2 = wide.sqrt(wide.pi())
        mask_3 = (scale < wide.constant(0)) | wide.isnan(s) | wide.isnan(loc) | (s < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask_s
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product = wide.constant(1, 2) * sqrt
        ratio_3 = product * exp / (s * difference * sqrt_2)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        weighted = wide.weighted(exp, best)
        mask_4 = ~(ratio > wide.constant(0)) & wide.equal(ratio_3, wide.constant(0))
        chosen_2 = wide.where(mask_4, wide.constant(1, 2), wide.constant(1))
    if call.want & {"grad x", "grad loc"}:
        added = wide.constant(1, 2) * exp + wide.constant(1, 2) * weighted / square_s
        product_2 = s * difference ** 2 * sqrt_2
    if "value" in call.want:
        checked = wide.void(wide.where(mask, ratio_3, wide.constant(0)), mask_3)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_3 = wide.where(mask, sqrt * -added * chosen_2 / product_2, wide.constant(0))
        results["grad x"] = wide.void(wide.weighted(cotangent, chosen_3), mask_3)
    if "grad s" in call.want:
        ratio_4 = sqrt * (ratio_2 - wide.constant(1, 2)) * exp / (square_s * difference * sqrt_2)
        weighted_2 = wide.weighted(cotangent, wide.where(mask, ratio_4, wide.constant(0)))
        results["grad s"] = wide.void(weighted_2, mask_3)
    if "grad loc" in call.want:
        chosen_4 = wide.where(mask, sqrt * added * chosen_2 / product_2, wide.constant(0))
        results["grad loc"] = wide.void(wide.weighted(cotangent, chosen_4), mask_3)
    if "grad scale" in call.want:
        ratio_5 = product * weighted * chosen_2 / (square_s * s * scale * difference * sqrt_2)
        weighted_3 = wide.weighted(cotangent, wide.where(mask, ratio_5, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_3, mask_3)
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_5, wide.constant(1))
    results["required"] = mask_scale & mask_s
    return results


_lognorm_pdf.with_alternatives = __lognorm_pdf_with_alternatives
_lognorm_pdf.report = rt.Report(
    rewrites=("xlogy", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1821,
            1070.0,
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
            1821,
            1300.0,
            0.68,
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
            1051,
            98.0,
            0.65,
            0,
            worst_input={"x": 3.8345954, "s": 0.28353348, "loc": -0.5247419, "scale": 0.23823124},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1051,
            232.0,
            0.68,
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
            4.56,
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
            262,
            4290000000.0,
            1.4,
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
            262,
            4290000000.0,
            2.88,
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
