# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _norm_logpdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        square_scale = scale ** 2
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad scale"}:
        plus_zero_scale = wide.plus_zero(scale)
        square = difference ** 2
    if call.want & {"grad x", "grad loc"}:
        ratio = difference / square_scale
    if "value" in call.want:
        ratio_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) / plus_zero_scale
        difference_2 = wide.log(ratio_2) - wide.constant(1, 2) * square / square_scale
        results["value"] = wide.void(difference_2, mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        ratio_3 = (square / square_scale - wide.constant(1)) / plus_zero_scale
        cleared_3 = wide.cleared(wide.void(cotangent * ratio_3, mask), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


def __norm_logpdf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        square_scale = scale ** 2
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad scale"}:
        square = difference ** 2
    if call.want & {"grad x", "grad loc"}:
        ratio = cotangent * difference / square_scale
    if "value" in call.want:
        product = wide.constant(1, 2) * wide.sqrt(wide.constant(2)) * wide.exp(-(wide.constant(1, 2) * square / square_scale))
        results["value"] = wide.log(product / (scale * wide.sqrt(wide.pi())))
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad scale" in call.want:
        difference_2 = cotangent * square / (square_scale * scale) - cotangent / scale
        chosen = wide.where(mask_cotangent, wide.constant(0), difference_2)
        results["grad scale"] = chosen
    results["admitted"] = ~(scale < wide.constant(0))
    return results


def __norm_logpdf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        square_scale = scale ** 2
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad scale"}:
        plus_zero_scale = wide.plus_zero(scale)
        square = difference ** 2
    if call.want & {"grad x", "grad loc"}:
        ratio = difference / square_scale
    if "value" in call.want:
        ratio_2 = wide.constant(1, 2) * wide.sqrt(wide.constant(2)) / (plus_zero_scale * wide.sqrt(wide.pi()))
        difference_2 = wide.log(ratio_2) - wide.constant(1, 2) * square / square_scale
        results["value"] = wide.void(difference_2, mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        best = wide.best(square / square_scale - wide.constant(1), -((scale - loc + x) * (loc + scale - x) / square_scale))
        cleared_3 = wide.cleared(wide.void(cotangent * (best / plus_zero_scale), mask), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


_norm_logpdf.for_series = __norm_logpdf_for_series
_norm_logpdf.with_alternatives = __norm_logpdf_with_alternatives
_norm_logpdf.report = rt.Report(
    rewrites=("log space", "common denominator", "laws of exp and log"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            96.0,
            0.39,
            0,
            worst_input={
                "x": -3.3544113381518604e-15,
                "loc": 3.354411338151819e-15,
                "scale": 0.3973010023560588,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1110000.0,
            0.35,
            0,
            worst_input={"x": 1.0000000000000007, "loc": 2.0000000000031917, "scale": 1.00000018184608},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            212.0,
            0.47,
            0,
            worst_input={"x": 0.005325029, "loc": -0.23679306, "scale": 0.23165664},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            700000000.0,
            0.42,
            0,
            worst_input={"x": 0.46172887, "loc": 8.955459e-15, "scale": 0.46172887},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            16.41,
            120,
            worst_input={
                "x": -5.120811560983482e+290,
                "loc": -3.638870280418517e+126,
                "scale": 1.5664101807012192e+302,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            2.41,
            28,
            worst_input={
                "x": -5.120811560983482e+290,
                "loc": -3.638870280418517e+126,
                "scale": 1.5664101807012192e+302,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            8.66,
            76,
            worst_input={"x": 1699.2396, "loc": 5.0400413e+24, "scale": 8.738546e+28},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            1.21,
            14,
            worst_input={"x": 2.7732075e+26, "loc": 193264.8, "scale": 2.294918e+16},
        ),
    ),
)
