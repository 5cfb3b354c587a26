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
        mask_2 = ratio_2 > wide.constant(0)
        erfcx = wide.erfcx(wide.absolute(ratio_2))
        product_2 = wide.constant(1, 2) * erfcx
        square_s = s ** 2
        ratio_3 = wide.constant(1, 2) * log ** 2 / square_s
        exp = wide.exp(-ratio_3)
        product_3 = wide.constant(1, 2) * exp * erfcx
        mask_3 = (scale < wide.constant(0)) | wide.isnan(s) | wide.isnan(loc) | (s < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask_s
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        chosen = wide.where(mask_2, wide.log(product_2) - ratio_3, wide.log1p(-product_3))
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        chosen_2 = wide.where(mask_2, wide.constant(1), exp)
        chosen_3 = wide.where(mask_2, product_2, wide.constant(1) - product_3)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_4 = (ratio >= wide.constant(0)) & ~mask & wide.equal(chosen, wide.constant(0))
        mask_5 = mask | mask_4
        product_4 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * chosen_2
        chosen_4 = wide.where(mask_4, wide.constant(1, 2), wide.constant(1))
        product_5 = product_4 * chosen_4
    if call.want & {"grad x", "grad loc"}:
        ratio_4 = product_5 / (s * difference * chosen_3)
    if "value" in call.want:
        checked = wide.void(wide.where(mask, chosen, wide.constant(0)), mask_3)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_5, -ratio_4, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_3)
    if "grad s" in call.want:
        product_6 = wide.constant(0x906eba8214db688d71d48a7f6bfec3, 0x1000000000000000000000000000000, exact=False) * chosen_2
        product_7 = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * wide.weighted(product_6 / chosen_3, log)
        weighted_2 = wide.weighted(cotangent, wide.where(mask, product_7 / square_s, wide.constant(0)))
        results["grad s"] = wide.void(weighted_2, mask_3)
    if "grad loc" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask_5, ratio_4, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_3, mask_3)
    if "grad scale" in call.want:
        chosen_5 = wide.where(mask_5, product_5 / (s * scale * chosen_3), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_5), mask_3)
    if "assumptions" in call.want:
        chosen_6 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_6, wide.constant(1))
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
        product = wide.constant(1, 2) * wide.sqrt(wide.constant(2))
        log = wide.log(ratio)
        mask_2 = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        chosen = wide.where(mask_2, wide.log1p(-((loc + scale - x) / scale)), log)
        best = wide.best(log, chosen)
        ratio_2 = product * best / s
        mask_3 = ratio_2 > wide.constant(0)
        erfcx = wide.erfcx(wide.absolute(ratio_2))
        product_2 = wide.constant(1, 2) * erfcx
        square_s = s ** 2
        ratio_3 = wide.constant(1, 2) * best ** 2 / square_s
        exp = wide.exp(-ratio_3)
        product_3 = wide.constant(1, 2) * exp * erfcx
        mask_4 = (scale < wide.constant(0)) | wide.isnan(s) | wide.isnan(loc) | (s < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask_s
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        chosen_2 = wide.where(mask_3, wide.log(product_2) - ratio_3, wide.log1p(-product_3))
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        chosen_3 = wide.where(mask_3, wide.constant(1), exp)
        sqrt = wide.sqrt(wide.pi())
        chosen_4 = wide.where(mask_3, product_2, wide.constant(1) - product_3)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_5 = (ratio >= wide.constant(0)) & ~mask & wide.equal(chosen_2, wide.constant(0))
        mask_6 = mask | mask_5
        chosen_5 = wide.where(mask_5, wide.constant(1, 2), wide.constant(1))
        product_4 = product * chosen_3 * chosen_5
    if call.want & {"grad x", "grad loc"}:
        ratio_4 = product_4 / (s * difference * sqrt * chosen_4)
    if "value" in call.want:
        checked = wide.void(wide.where(mask, chosen_2, wide.constant(0)), mask_4)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_6, -ratio_4, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_4)
    if "grad s" in call.want:
        product_5 = product * wide.weighted(chosen_3 / (sqrt * chosen_4), best)
        weighted_2 = wide.weighted(cotangent, wide.where(mask, product_5 / square_s, wide.constant(0)))
        results["grad s"] = wide.void(weighted_2, mask_4)
    if "grad loc" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask_6, ratio_4, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_3, mask_4)
    if "grad scale" in call.want:
        chosen_6 = wide.where(mask_6, product_4 / (s * scale * sqrt * chosen_4), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_6), mask_4)
    if "assumptions" in call.want:
        chosen_7 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_7, wide.constant(1))
    results["required"] = mask_scale & mask_s
    return results


_lognorm_logsf.with_alternatives = __lognorm_logsf_with_alternatives
_lognorm_logsf.report = rt.Report(
    rewrites=("erfc", "log of a tail", "xlogy", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            765.0,
            0.49,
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
            940.0,
            0.58,
            0,
            worst_input={
                "x": 1.2698106749905076,
                "s": 1.2698106749905076,
                "loc": 0.2759576835576857,
                "scale": 3.685594973302298e+17,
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
            11.91,
            100,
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
            11.87,
            95,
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
            7.6,
            71,
            worst_input={"x": 6.5284843, "s": 3.7699568e-08, "loc": -0.0008244776, "scale": 0.552523},
        ),
    ),
    careful_share=0.003,
)
