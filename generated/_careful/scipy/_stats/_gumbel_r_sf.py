# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _gumbel_r_sf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        exp = wide.exp(-(difference / plus_zero_scale))
        negated = -exp
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        exp_2 = wide.exp(negated)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio = exp * exp_2 / plus_zero_scale
    if "value" in call.want:
        results["value"] = wide.void(-wide.expm1(negated), mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        checked = wide.void(cotangent * (difference * exp * exp_2 / scale ** 2), mask)
        results["grad scale"] = wide.cleared(checked, mask_cotangent)
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


def __gumbel_r_sf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        exp = wide.exp(-(difference / scale))
        exp_2 = wide.exp(-exp)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio = cotangent * exp * exp_2 / scale
    if "value" in call.want:
        results["value"] = wide.constant(1) - exp_2
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad scale" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), cotangent * difference * exp * exp_2 / scale ** 2)
        results["grad scale"] = chosen
    results["admitted"] = ~(scale < wide.constant(0))
    return results


def __gumbel_r_sf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        exp = wide.exp(-ratio)
        negated = -exp
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        exp_2 = wide.exp(negated)
        ratio_2 = x / plus_zero_scale
        exp_3 = wide.exp(ratio_2)
        difference_2 = x * exp_3 + scale * wide.exp(loc / plus_zero_scale) - loc * exp_3
        exp_4 = wide.exp(-(wide.exp(-ratio_2) * difference_2 / plus_zero_scale))
        exp_5 = wide.exp(-(ratio + exp))
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        best = wide.best(exp * exp_2 / plus_zero_scale, exp_4 / plus_zero_scale)
        best_2 = wide.best(best, exp_5 / plus_zero_scale)
    if "value" in call.want:
        results["value"] = wide.void(-wide.expm1(negated), mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -best_2, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * best_2, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        square_scale = scale ** 2
        best_3 = wide.best(difference * exp * exp_2 / square_scale, -((loc - x) * exp_4 / square_scale))
        product = cotangent * wide.best(best_3, difference * exp_5 / square_scale)
        results["grad scale"] = wide.cleared(wide.void(product, mask), mask_cotangent)
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


_gumbel_r_sf.for_series = __gumbel_r_sf_for_series
_gumbel_r_sf.with_alternatives = __gumbel_r_sf_with_alternatives
_gumbel_r_sf.report = rt.Report(
    rewrites=("expm1", "laws of exp and log", "log space"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            494.0,
            0.38,
            0,
            worst_input={"x": 16.713444014821313, "loc": -61.95975268315098, "scale": 0.1437928191416511},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2580.0,
            0.85,
            0,
            worst_input={"x": 0.35036561656163584, "loc": 3.109716704740394, "scale": 0.4408036826250421},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            59.0,
            0.43,
            0,
            worst_input={"x": -8.2798385e-07, "loc": -0.00011510706, "scale": 1.6650478e-06},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            137.0,
            0.72,
            0,
            worst_input={"x": -2.295844, "loc": 0.5590526, "scale": 0.73637396},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.36e+18,
            4.58,
            55,
            worst_input={"x": 82.5584159698841, "loc": 0.20467632328607516, "scale": 2.154091611906855},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            12.49,
            96,
            worst_input={"x": 6.005107048668151, "loc": 58.33331603989787, "scale": 0.01480718235485563},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            846000000.0,
            2.61,
            28,
            worst_input={"x": 1.2556936, "loc": -10.590237, "scale": 0.65531987},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            5.24,
            41,
            worst_input={"x": 0.005934114, "loc": 116.76411, "scale": 4.797183e-06},
        ),
    ),
    careful_share=0.097,
)
