# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _logistic_logcdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        negated = -ratio
        exp = wide.exp(-wide.absolute(ratio))
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        maximum = wide.maximum(wide.of((negated > wide.constant(0)) * 1.0), exp)
        ratio_2 = maximum / (wide.constant(1) + exp)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = ratio_2 / plus_zero_scale
    if "value" in call.want:
        added = wide.maximum(wide.constant(0), negated) + wide.log1p(exp)
        results["value"] = wide.void(-added, mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * ratio_3, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * -ratio_3, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        checked = wide.void(cotangent * -(difference * ratio_2 / scale ** 2), mask)
        results["grad scale"] = wide.cleared(checked, mask_cotangent)
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


def __logistic_logcdf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        exp = wide.exp(-(difference / scale))
        added = wide.constant(1) + exp
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio = cotangent * exp / (scale * added)
    if "value" in call.want:
        results["value"] = wide.log(wide.constant(1) / added)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad scale" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), -(cotangent * difference * exp / (scale ** 2 * added)))
        results["grad scale"] = chosen
    results["admitted"] = ~(scale < wide.constant(0))
    return results


_logistic_logcdf.for_series = __logistic_logcdf_for_series
_logistic_logcdf.report = rt.Report(
    rewrites=("sigmoid", "softplus"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            494.0,
            0.62,
            0,
            worst_input={"x": 16.713444014821313, "loc": -61.95975268315098, "scale": 0.1437928191416511},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            458.0,
            0.66,
            0,
            worst_input={"x": 16.713444014821313, "loc": -61.95975268315098, "scale": 0.1437928191416511},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            59.0,
            0.56,
            0,
            worst_input={"x": -8.2798385e-07, "loc": -0.00011510706, "scale": 1.6650478e-06},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            102.0,
            0.61,
            0,
            worst_input={"x": -0.12028832, "loc": -1.2581962, "scale": 0.01448784},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.57e+18,
            15.24,
            140,
            worst_input={"x": -108.15282939585697, "loc": -1.4362297917532896, "scale": 0.1437324649211484},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            12.11,
            94,
            worst_input={"x": 6.005107048668151, "loc": 58.33331603989787, "scale": 0.01480718235485563},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1010000000.0,
            6.81,
            66,
            worst_input={"x": -55.12487, "loc": -0.13232425, "scale": 0.3311262},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            5.13,
            41,
            worst_input={"x": 0.005934114, "loc": 116.76411, "scale": 4.797183e-06},
        ),
    ),
)
