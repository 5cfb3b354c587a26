# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _weibull_min_logsf(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_c = c > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(0)
        power = wide.strict_power(ratio, c)
        mask_2 = (scale < wide.constant(0)) | (c < wide.constant(0)) | wide.isnan(c) | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | ~mask_c | ~mask_scale
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        negated = -power
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = (ratio >= wide.constant(0)) & ~mask & wide.equal(negated, wide.constant(0))
        mask_4 = ~wide.equal(c, wide.constant(0)) & (mask | mask_3)
        chosen = wide.where(mask_3, wide.constant(1, 2), wide.constant(1))
        product = c * power * chosen
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product / difference
    if "value" in call.want:
        checked = wide.void(wide.where(mask, negated, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_4, -ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad c" in call.want:
        chosen_2 = wide.where(mask, -wide.weighted(power, wide.log(ratio)), wide.constant(0))
        results["grad c"] = wide.void(wide.weighted(cotangent, chosen_2), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_4, ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask_4, product / scale, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_3, mask_2)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_c, chosen_3, wide.constant(1))
    results["required"] = mask_c & mask_scale
    return results


def __weibull_min_logsf_with_alternatives(x: rt.Balls, c: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_c = c > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad c", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(0)
        power = wide.strict_power(ratio, c)
        mask_2 = (scale < wide.constant(0)) | (c < wide.constant(0)) | wide.isnan(c) | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | ~mask_c | ~mask_scale
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        negated = -power
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = (ratio >= wide.constant(0)) & ~mask & wide.equal(negated, wide.constant(0))
        mask_4 = ~wide.equal(c, wide.constant(0)) & (mask | mask_3)
        chosen = wide.where(mask_3, wide.constant(1, 2), wide.constant(1))
        product = c * power * chosen
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product / difference
    if "value" in call.want:
        checked = wide.void(wide.where(mask, negated, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_4, -ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad c" in call.want:
        log = wide.log(ratio)
        mask_5 = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        chosen_2 = wide.where(mask_5, wide.log1p(-((loc + scale - x) / scale)), log)
        chosen_3 = wide.where(mask, -wide.weighted(power, wide.best(log, chosen_2)), wide.constant(0))
        results["grad c"] = wide.void(wide.weighted(cotangent, chosen_3), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_4, ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask_4, product / scale, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_3, mask_2)
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_c, chosen_4, wide.constant(1))
    results["required"] = mask_c & mask_scale
    return results


_weibull_min_logsf.with_alternatives = __weibull_min_logsf_with_alternatives
_weibull_min_logsf.report = rt.Report(
    rewrites=("expm1", "log space", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            164.0,
            0.38,
            0,
            worst_input={
                "x": 1.7320061956565609,
                "c": 188.62109487183136,
                "loc": -3.7196950550934176,
                "scale": 0.29377008160485407,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            248.0,
            0.45,
            0,
            worst_input={
                "x": 0.05083928808745795,
                "c": 0.4927749508382782,
                "loc": 4.3831568151347896e-05,
                "scale": 0.05083928808745795,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            39.0,
            0.31,
            0,
            worst_input={"x": 105.524475, "c": 64.02108, "loc": 12.457049, "scale": 47.793827},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            131000000.0,
            0.41,
            0,
            worst_input={"x": 2.5003017e+33, "c": 1e-45, "loc": 0.769275, "scale": 2.5003017e+33},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.61e+18,
            12.0,
            96,
            worst_input={
                "x": -2.8242770553544332e+221,
                "c": 1.3151725475856358e-92,
                "loc": -1.7756002905410913e+302,
                "scale": 6.297456502122988e-263,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            10.79,
            77,
            worst_input={
                "x": 118.86891771061013,
                "c": 6.287703061362356,
                "loc": -13.84485092296407,
                "scale": 0.13772479555239325,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1070000000.0,
            4.99,
            44,
            worst_input={
                "x": -1.2971151e-25,
                "c": 3.7838632e-35,
                "loc": -1.970819e-12,
                "scale": 3.2093082e+33,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            8.0,
            67,
            worst_input={"x": -2.1902549e-08, "c": 57.880516, "loc": -14.85923, "scale": 0.00034328902},
        ),
    ),
)
