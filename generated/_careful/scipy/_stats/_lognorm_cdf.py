# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _lognorm_cdf(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    mask_s = s > wide.constant(0)
    if call.want & {"value", "grad x", "grad s", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(0)
        log = wide.log(ratio)
        mask_2 = (scale < wide.constant(0)) | wide.isnan(s) | wide.isnan(loc) | (s < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask_s
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * log
        product_2 = wide.constant(1, 2) * wide.erfc(-(product / s))
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        square_s = s ** 2
        exp = wide.exp(-(wide.constant(1, 2) * log ** 2 / square_s))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = (ratio >= wide.constant(0)) & ~mask & wide.equal(product_2, wide.constant(0))
        mask_4 = mask | mask_3
        product_3 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * exp
        chosen = wide.where(mask_3, wide.constant(1, 2), wide.constant(1))
        product_4 = product_3 * chosen
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_4 / (s * difference)
    if "value" in call.want:
        checked = wide.void(wide.where(mask, product_2, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_4, ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad s" in call.want:
        product_5 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * wide.weighted(exp, log)
        chosen_2 = wide.where(mask, -(product_5 / square_s), wide.constant(0))
        results["grad s"] = wide.void(wide.weighted(cotangent, chosen_2), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_4, -ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        chosen_3 = wide.where(mask_4, -(product_4 / (s * scale)), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_3), mask_2)
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_4, wide.constant(1))
    results["required"] = mask_scale & mask_s
    return results


def __lognorm_cdf_with_alternatives(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        mask_3 = (scale < wide.constant(0)) | wide.isnan(s) | wide.isnan(loc) | (s < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | ~mask_s
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product_2 = wide.constant(1, 2) * wide.erfc(-(product * best / s))
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        square_s = s ** 2
        exp = wide.exp(-(wide.constant(1, 2) * best ** 2 / square_s))
        sqrt = wide.sqrt(wide.pi())
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_4 = (ratio >= wide.constant(0)) & ~mask & wide.equal(product_2, wide.constant(0))
        mask_5 = mask | mask_4
        chosen_2 = wide.where(mask_4, wide.constant(1, 2), wide.constant(1))
        product_3 = product * exp * chosen_2
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_3 / (s * difference * sqrt)
    if "value" in call.want:
        checked = wide.void(wide.where(mask, product_2, wide.constant(0)), mask_3)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_5, ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_3)
    if "grad s" in call.want:
        negated = -(product * wide.weighted(exp, best) / (square_s * sqrt))
        weighted_2 = wide.weighted(cotangent, wide.where(mask, negated, wide.constant(0)))
        results["grad s"] = wide.void(weighted_2, mask_3)
    if "grad loc" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask_5, -ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_3, mask_3)
    if "grad scale" in call.want:
        chosen_3 = wide.where(mask_5, -(product_3 / (s * scale * sqrt)), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_3), mask_3)
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_4, wide.constant(1))
    results["required"] = mask_scale & mask_s
    return results


_lognorm_cdf.with_alternatives = __lognorm_cdf_with_alternatives
_lognorm_cdf.report = rt.Report(
    rewrites=("erfc", "xlogy", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1080.0,
            0.49,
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
            "value",
            "float32",
            1056,
            1060000000.0,
            0.48,
            0,
            worst_input={"x": 2.5003017e+33, "s": 1e-45, "loc": 0.769275, "scale": 2.5003017e+33},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            302.0,
            0.58,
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
            2.61,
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
            2.17,
            23,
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
            1.03,
            8,
            worst_input={"x": -0.12994911, "s": 0.26149678, "loc": -0.8407192, "scale": 3.7231586},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            1.47,
            14,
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
