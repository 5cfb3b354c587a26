# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _laplace_logpdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        plus_zero_scale = wide.plus_zero(scale)
        difference = x - loc
        ratio = difference / plus_zero_scale
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        sign = wide.sign(ratio)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = sign / plus_zero_scale
    if "value" in call.want:
        difference_2 = wide.log(wide.constant(1, 2) / plus_zero_scale) - wide.absolute(ratio)
        results["value"] = wide.void(difference_2, mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio_2, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio_2, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        ratio_3 = (difference * sign / plus_zero_scale - wide.constant(1)) / plus_zero_scale
        cleared_3 = wide.cleared(wide.void(cotangent * ratio_3, mask), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


def __laplace_logpdf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        sign = wide.sign(ratio)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = cotangent * sign / scale
    if "value" in call.want:
        ratio_3 = wide.constant(1, 2) * wide.exp(-wide.absolute(ratio)) / scale
        results["value"] = wide.log(ratio_3)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), -ratio_2)
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), ratio_2)
    if "grad scale" in call.want:
        difference_2 = cotangent * difference * sign / scale ** 2 - cotangent / scale
        chosen = wide.where(mask_cotangent, wide.constant(0), difference_2)
        results["grad scale"] = chosen
    results["admitted"] = ~(scale < wide.constant(0))
    return results


def __laplace_logpdf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        plus_zero_scale = wide.plus_zero(scale)
        difference = x - loc
        ratio = difference / plus_zero_scale
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        sign = wide.sign(ratio)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = sign / plus_zero_scale
    if "value" in call.want:
        difference_2 = wide.log(wide.constant(1, 2) / plus_zero_scale) - wide.absolute(ratio)
        results["value"] = wide.void(difference_2, mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio_2, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio_2, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product = difference * sign
        best = wide.best(product / plus_zero_scale - wide.constant(1), -((scale - product) / plus_zero_scale))
        best_2 = wide.best(best, -((scale + loc * sign - x * sign) / plus_zero_scale))
        cleared_3 = wide.cleared(wide.void(cotangent * (best_2 / plus_zero_scale), mask), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


_laplace_logpdf.for_series = __laplace_logpdf_for_series
_laplace_logpdf.with_alternatives = __laplace_logpdf_with_alternatives
_laplace_logpdf.report = rt.Report(
    rewrites=("log space", "common denominator", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            70.0,
            0.28,
            0,
            worst_input={
                "x": -1.1145512929210511e-32,
                "loc": 0.16499983218202474,
                "scale": 0.10309359913677518,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            52200.0,
            0.13,
            0,
            worst_input={"x": -2.00000000000178, "loc": 1.2052969325404911e-05, "scale": 2.0000000000133737},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            51.0,
            0.31,
            0,
            worst_input={"x": 3.5389195e-07, "loc": -0.1744132, "scale": 0.2212517},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            692000000.0,
            0.18,
            0,
            worst_input={"x": 0.46172887, "loc": 8.955459e-15, "scale": 0.46172887},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.57e+18,
            16.15,
            118,
            worst_input={
                "x": -1.0944066628760265e-07,
                "loc": -15.643672936128137,
                "scale": 0.011830938834603195,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            1.24,
            14,
            worst_input={"x": 5.416993951670119e-08, "loc": 5.4169939516701154e-08, "scale": 5e-324},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1010000000.0,
            8.29,
            73,
            worst_input={"x": -55.12487, "loc": -0.13232425, "scale": 0.3311262},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            0.38,
            5,
            worst_input={"x": -28.247828, "loc": -28.247824, "scale": 1e-45},
        ),
    ),
)
