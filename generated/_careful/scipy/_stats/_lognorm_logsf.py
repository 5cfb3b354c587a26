# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _lognorm_logsf(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_s = s > wide.constant(0)
    if call.want & {"value", "grad x", "grad s", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(0)
        log = wide.log(ratio)
        product = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * log
        ratio_2 = product / s
        square_s = s ** 2
        mask_2 = (scale < wide.constant(0)) | wide.isnan(s) | wide.isnan(loc) | (s < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask_s
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        erfcx = wide.erfcx(wide.absolute(ratio_2))
        ratio_3 = wide.constant(1, 2) * log ** 2 / square_s
        log1p = wide.log1p(-(wide.constant(1, 2) * wide.exp(-ratio_3) * erfcx))
        chosen = wide.where(ratio_2 > wide.constant(0), wide.log(wide.constant(1, 2) * erfcx) - ratio_3, log1p)
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        erfcx_2 = wide.erfcx(ratio_2)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = (ratio >= wide.constant(0)) & ~mask & wide.equal(chosen, wide.constant(0))
        mask_4 = mask | mask_3
        chosen_2 = wide.where(mask_3, wide.constant(1, 2), wide.constant(1))
        product_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * chosen_2
    if call.want & {"grad x", "grad loc"}:
        ratio_4 = product_2 / (s * difference * erfcx_2)
    if "value" in call.want:
        checked = wide.void(wide.where(mask, chosen, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_4, -ratio_4, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad s" in call.want:
        product_3 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * log
        chosen_3 = wide.where(mask, product_3 / (square_s * erfcx_2), wide.constant(0))
        results["grad s"] = wide.void(wide.weighted(cotangent, chosen_3), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_4, ratio_4, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        chosen_4 = wide.where(mask_4, product_2 / (s * scale * erfcx_2), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_4), mask_2)
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_5, wide.constant(1))
    results["required"] = mask_scale & mask_s
    return results


def __lognorm_logsf_with_alternatives(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        ratio_2 = wide.constant(1, 2) * sqrt * best / s
        square_s = s ** 2
        mask_3 = (scale < wide.constant(0)) | wide.isnan(s) | wide.isnan(loc) | (s < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask_s
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        erfcx = wide.erfcx(wide.absolute(ratio_2))
        ratio_3 = wide.constant(1, 2) * best ** 2 / square_s
        log1p = wide.log1p(-(wide.constant(1, 2) * wide.exp(-ratio_3) * erfcx))
        chosen_2 = wide.where(ratio_2 > wide.constant(0), wide.log(wide.constant(1, 2) * erfcx) - ratio_3, log1p)
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        sqrt_2 = wide.sqrt(wide.pi())
        erfcx_2 = wide.erfcx(ratio_2)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_4 = (ratio >= wide.constant(0)) & ~mask & wide.equal(chosen_2, wide.constant(0))
        mask_5 = mask | mask_4
        chosen_3 = wide.where(mask_4, wide.constant(1, 2), wide.constant(1))
        product = sqrt * chosen_3
    if call.want & {"grad x", "grad loc"}:
        ratio_4 = product / (s * difference * sqrt_2 * erfcx_2)
    if "value" in call.want:
        checked = wide.void(wide.where(mask, chosen_2, wide.constant(0)), mask_3)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_5, -ratio_4, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_3)
    if "grad s" in call.want:
        chosen_4 = wide.where(mask, sqrt * best / (square_s * sqrt_2 * erfcx_2), wide.constant(0))
        results["grad s"] = wide.void(wide.weighted(cotangent, chosen_4), mask_3)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_5, ratio_4, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_3)
    if "grad scale" in call.want:
        chosen_5 = wide.where(mask_5, product / (s * scale * sqrt_2 * erfcx_2), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_5), mask_3)
    if "assumptions" in call.want:
        chosen_6 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_6, wide.constant(1))
    results["required"] = mask_scale & mask_s
    return results


_lognorm_logsf.with_alternatives = __lognorm_logsf_with_alternatives
_lognorm_logsf.report = rt.Report(
    rewrites=("erfc", "log of a tail", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            765.0,
            0.45,
            0,
            worst_input={
                "x": 1.2698106749905076,
                "s": 1.2698106749905076,
                "loc": 0.2759576835576857,
                "scale": 3.685594973302298e+17,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1100.0,
            0.59,
            0,
            worst_input={
                "x": 0.39071659813860715,
                "s": 0.2746878017518598,
                "loc": 0.00020575618002785926,
                "scale": 790.7714008514391,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            44.0,
            0.49,
            0,
            worst_input={"x": 1.1916163, "s": 0.15754552, "loc": 0.46746686, "scale": 1.6092833},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            1380000000.0,
            0.67,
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
            10.7,
            84,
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
            11.18,
            90,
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
            5.95,
            56,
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
            6.89,
            62,
            worst_input={"x": 6.5284843, "s": 3.7699568e-08, "loc": -0.0008244776, "scale": 0.552523},
        ),
    ),
    careful_share=0.003,
)
