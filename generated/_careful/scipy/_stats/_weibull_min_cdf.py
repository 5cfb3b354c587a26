# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _weibull_min_cdf(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_c = c > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(0)
        power = wide.strict_power(ratio, c)
        negated = -power
        mask_2 = (scale < wide.constant(0)) | (c < wide.constant(0)) | wide.isnan(c) | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | ~mask_c | ~mask_scale
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        negated_2 = -wide.expm1(negated)
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        exp = wide.exp(negated)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = (ratio >= wide.constant(0)) & ~mask & wide.equal(negated_2, wide.constant(0))
        mask_4 = ~wide.equal(c, wide.constant(0)) & (mask | mask_3)
        chosen = wide.where(mask_3, wide.constant(1, 2), wide.constant(1))
        product = c * power * exp * chosen
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product / difference
    if "value" in call.want:
        checked = wide.void(wide.where(mask, negated_2, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_4, ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad c" in call.want:
        chosen_2 = wide.where(mask, wide.weighted(power, wide.log(ratio)) * exp, wide.constant(0))
        results["grad c"] = wide.void(wide.weighted(cotangent, chosen_2), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_4, -ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask_4, -(product / scale), wide.constant(0)))
        results["grad scale"] = wide.void(weighted_3, mask_2)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_c, chosen_3, wide.constant(1))
    results["required"] = mask_c & mask_scale
    return results


def __weibull_min_cdf_with_alternatives(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_c = c > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(0)
        power = wide.strict_power(ratio, c)
        negated = -power
        mask_2 = (scale < wide.constant(0)) | (c < wide.constant(0)) | wide.isnan(c) | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | ~mask_c | ~mask_scale
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        negated_2 = -wide.expm1(negated)
    if call.want & {"grad x", "grad c", "grad loc", "grad scale"}:
        exp = wide.exp(negated)
        log_scale = wide.log(scale)
        weighted = wide.weighted(c, log_scale)
        log = wide.log(difference)
        product = c * wide.exp(weighted)
        difference_2 = wide.exp(wide.weighted(c, log)) - wide.weighted(product, log)
        product_2 = wide.exp(-weighted) * (difference_2 + wide.weighted(product, log_scale))
        exp_2 = wide.exp(-product_2)
        log_2 = wide.log(ratio)
        mask_3 = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        chosen = wide.where(mask_3, wide.log1p(-((loc + scale - x) / scale)), log_2)
        best = wide.best(log_2, chosen)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_4 = (ratio >= wide.constant(0)) & ~mask & wide.equal(negated_2, wide.constant(0))
        mask_5 = ~wide.equal(c, wide.constant(0)) & (mask | mask_4)
        chosen_2 = wide.where(mask_4, wide.constant(1, 2), wide.constant(1))
        product_3 = c * power * exp * chosen_2
        product_4 = c * exp_2 * chosen_2
        product_5 = c * wide.exp(wide.weighted(c, best) - power) * chosen_2
    if call.want & {"grad x", "grad loc"}:
        best_2 = wide.best(product_3 / difference, -(product_4 / (loc - x)))
        best_3 = wide.best(best_2, product_5 / difference)
    if "value" in call.want:
        checked = wide.void(wide.where(mask, negated_2, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_5, best_3, wide.constant(0)))
        results["grad x"] = wide.void(weighted_2, mask_2)
    if "grad c" in call.want:
        best_4 = wide.best(exp * wide.weighted(power, best), -((log_scale - log) * exp_2))
        weighted_3 = wide.weighted(cotangent, wide.where(mask, best_4, wide.constant(0)))
        results["grad c"] = wide.void(weighted_3, mask_2)
    if "grad loc" in call.want:
        weighted_4 = wide.weighted(cotangent, wide.where(mask_5, -best_3, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_4, mask_2)
    if "grad scale" in call.want:
        best_5 = wide.best(wide.best(product_3 / scale, product_4 / scale), product_5 / scale)
        weighted_5 = wide.weighted(cotangent, wide.where(mask_5, -best_5, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_5, mask_2)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_c, chosen_3, wide.constant(1))
    results["required"] = mask_c & mask_scale
    return results


_weibull_min_cdf.with_alternatives = __weibull_min_cdf_with_alternatives
_weibull_min_cdf.report = rt.Report(
    rewrites=("expm1", "laws of exp and log", "log1p", "log space"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            167.0,
            0.22,
            0,
            worst_input={
                "x": 39.2184944136564,
                "c": 205.90885620691117,
                "loc": -0.3584550415446046,
                "scale": 171.26381521757986,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2460.0,
            0.47,
            0,
            worst_input={
                "x": 2.4038148950589004,
                "c": 3.7637342849707993,
                "loc": 0.34247909799024984,
                "scale": 0.3668887854300621,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            18.0,
            0.18,
            0,
            worst_input={"x": 5.0729766, "c": 23.246096, "loc": 0.21671787, "scale": 78.6618},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            5620.0,
            0.47,
            0,
            worst_input={"x": 3.5340285, "c": 3.8269145, "loc": 7.676137e-10, "scale": 3.534027},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.6e+18,
            4.78,
            44,
            worst_input={
                "x": 1.623245991243211e-213,
                "c": 2.5344917064962727e-182,
                "loc": 1.6503299646017884e-214,
                "scale": 4.890833805977419e+157,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            4.19,
            26,
            worst_input={
                "x": 1.6883854265155,
                "c": 76.79093177894238,
                "loc": -0.7062521761423892,
                "scale": 5.478561336662115e-08,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            803000000.0,
            1.34,
            14,
            worst_input={"x": 17.313114, "c": 11.440588, "loc": -0.9916749, "scale": 121.58416},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.91,
            29,
            worst_input={"x": -7.746, "c": 10.990082, "loc": -65.76099, "scale": 4.2805902e-07},
        ),
    ),
    careful_share=0.031,
)
