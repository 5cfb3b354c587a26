# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _cauchy_logpdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        square = difference ** 2
        square_scale = scale ** 2
        added = wide.constant(1) + square / square_scale
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product = square_scale * added
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad scale"}:
        plus_zero_scale = wide.plus_zero(scale)
    if call.want & {"grad x", "grad loc"}:
        ratio = wide.constant(2) * difference / product
    if "value" in call.want:
        ratio_2 = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x2000000000000000000000000000000, exact=False) / (plus_zero_scale * added)
        results["value"] = wide.void(wide.log(ratio_2), mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        ratio_3 = (wide.constant(2) * square / product - wide.constant(1)) / plus_zero_scale
        cleared_3 = wide.cleared(wide.void(cotangent * ratio_3, mask), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


def __cauchy_logpdf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        square = difference ** 2
        square_scale = scale ** 2
        added = wide.constant(1) + square / square_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        product_cotangent = wide.constant(2) * cotangent
    if call.want & {"grad x", "grad loc"}:
        ratio = product_cotangent * difference / (square_scale * added)
    if "value" in call.want:
        results["value"] = wide.log(wide.constant(1) / (wide.pi() * scale * added))
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad scale" in call.want:
        ratio_2 = product_cotangent * square / (square_scale * scale * added)
        chosen = wide.where(mask_cotangent, wide.constant(0), ratio_2 - cotangent / scale)
        results["grad scale"] = chosen
    results["admitted"] = ~(scale < wide.constant(0))
    return results


def __cauchy_logpdf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        square = difference ** 2
        square_scale = scale ** 2
        added = wide.constant(1) + square / square_scale
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product = square_scale * added
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad scale"}:
        plus_zero_scale = wide.plus_zero(scale)
    if call.want & {"grad x", "grad loc"}:
        ratio = wide.constant(2) * difference / product
    if "value" in call.want:
        log = wide.log(wide.constant(1) / (wide.pi() * plus_zero_scale * added))
        results["value"] = wide.void(log, mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        ratio_2 = (scale - loc + x) * (loc + scale - x) / (square_scale + square)
        best = wide.best(wide.constant(2) * square / product - wide.constant(1), -ratio_2)
        cleared_3 = wide.cleared(wide.void(cotangent * (best / plus_zero_scale), mask), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


_cauchy_logpdf.for_series = __cauchy_logpdf_for_series
_cauchy_logpdf.with_alternatives = __cauchy_logpdf_with_alternatives
_cauchy_logpdf.report = rt.Report(
    rewrites=("common denominator",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            33.0,
            0.23,
            0,
            worst_input={"x": -0.2993947077518624, "loc": -0.2994053433762808, "scale": 0.3242042351639086},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            297.0,
            0.38,
            0,
            worst_input={"x": 9.56739409537419, "loc": 1.9870204899087732e-05, "scale": 9.546305183940753},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            73.0,
            0.33,
            0,
            worst_input={"x": 0.3323537, "loc": 0.33236167, "scale": 0.32281312},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            72.0,
            0.38,
            0,
            worst_input={"x": 3.574194, "loc": -0.19994056, "scale": 3.7580428},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            11.43,
            82,
            worst_input={
                "x": -1.29180506040391e+177,
                "loc": 1.3552515810462689e-143,
                "scale": 9.834258762978885e+250,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            11.99,
            86,
            worst_input={
                "x": 2.1698022568866622e+126,
                "loc": -4.285598557769871e-194,
                "scale": 1.9648682594471775e-166,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            5.38,
            44,
            worst_input={"x": -1.3865764e-35, "loc": -3.6705868e+22, "scale": 3.8062348e+27},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            5.84,
            50,
            worst_input={"x": -28050.766, "loc": 12071939000.0, "scale": 5.913694e-19},
        ),
    ),
    careful_share=0.052,
)
