# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _lognorm_sf(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        ratio_2 = product / s
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        square_s = s ** 2
        exp = wide.exp(-(wide.constant(1, 2) * log ** 2 / square_s))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = wide.constant(1, 2) * wide.erfc(-ratio_2) <= wide.constant(1, 262144)
        mask_4 = (ratio >= wide.constant(0)) & ~mask & mask_3
        mask_5 = mask | mask_4
        product_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * exp
        chosen = wide.where(mask_4, wide.constant(1, 2), wide.constant(1))
        product_3 = product_2 * chosen
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = product_3 / (s * difference)
    if "value" in call.want:
        chosen_2 = wide.where(mask, wide.constant(1, 2) * wide.erfc(ratio_2), wide.constant(1))
        results["value"] = wide.void(chosen_2, mask_2)
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_5, -ratio_3, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad s" in call.want:
        product_4 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * wide.weighted(exp, log)
        weighted_2 = wide.weighted(cotangent, wide.where(mask, product_4 / square_s, wide.constant(0)))
        results["grad s"] = wide.void(weighted_2, mask_2)
    if "grad loc" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask_5, ratio_3, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_3, mask_2)
    if "grad scale" in call.want:
        chosen_3 = wide.where(mask_5, product_3 / (s * scale), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_3), mask_2)
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_4, wide.constant(1))
    results["required"] = mask_scale & mask_s
    return results


def __lognorm_sf_with_alternatives(x: rt.Balls, s: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        ratio_2 = product * best / s
    if call.want & {"grad x", "grad s", "grad loc", "grad scale"}:
        square_s = s ** 2
        exp = wide.exp(-(wide.constant(1, 2) * best ** 2 / square_s))
        sqrt = wide.sqrt(wide.pi())
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_4 = wide.constant(1, 2) * wide.erfc(-ratio_2) <= wide.constant(1, 262144)
        mask_5 = (ratio >= wide.constant(0)) & ~mask & mask_4
        mask_6 = mask | mask_5
        chosen_2 = wide.where(mask_5, wide.constant(1, 2), wide.constant(1))
        product_2 = product * exp * chosen_2
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = product_2 / (s * difference * sqrt)
    if "value" in call.want:
        chosen_3 = wide.where(mask, wide.constant(1, 2) * wide.erfc(ratio_2), wide.constant(1))
        results["value"] = wide.void(chosen_3, mask_3)
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_6, -ratio_3, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_3)
    if "grad s" in call.want:
        chosen_4 = wide.where(mask, product * wide.weighted(exp, best) / (square_s * sqrt), wide.constant(0))
        results["grad s"] = wide.void(wide.weighted(cotangent, chosen_4), mask_3)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_6, ratio_3, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_3)
    if "grad scale" in call.want:
        chosen_5 = wide.where(mask_6, product_2 / (s * scale * sqrt), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_5), mask_3)
    if "assumptions" in call.want:
        chosen_6 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_s, chosen_6, wide.constant(1))
    results["required"] = mask_scale & mask_s
    return results


_lognorm_sf.with_alternatives = __lognorm_sf_with_alternatives
_lognorm_sf.report = rt.Report(
    rewrites=("erfc", "xlogy", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1370.0,
            0.65,
            0,
            worst_input={
                "x": 2.613424544588891,
                "s": 0.5335754495987498,
                "loc": 0.7578089194970776,
                "scale": 3.5023376943312214e-08,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2470.0,
            0.69,
            0,
            worst_input={
                "x": 2.028885886421149,
                "s": 0.02256958652725622,
                "loc": -2.6738382725216523,
                "scale": 2.0288858864211394,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            8390000.0,
            0.67,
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
            3.54,
            35,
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
            2.24,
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
            1060000000.0,
            2.48,
            25,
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
            1.48,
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
