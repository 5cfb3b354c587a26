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
    if call.want & {"value", "grad scale"}:
        square = difference ** 2
    if call.want & {"grad x", "grad loc"}:
        ratio = difference / square_scale
    if "value" in call.want:
        ratio_scale = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) / scale
        difference_2 = wide.log(ratio_scale) - wide.constant(1, 2) * square / square_scale
        results["value"] = wide.void(difference_2, mask)
    if "grad x" in call.want:
        results["grad x"] = wide.void(wide.weighted(cotangent, -ratio), mask)
    if "grad loc" in call.want:
        results["grad loc"] = wide.void(wide.weighted(cotangent, ratio), mask)
    if "grad scale" in call.want:
        weighted = wide.weighted(cotangent, (square / square_scale - wide.constant(1)) / scale)
        results["grad scale"] = wide.void(weighted, mask)
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


def __norm_logpdf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        square_scale = scale ** 2
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"value", "grad scale"}:
        square = difference ** 2
    if call.want & {"grad x", "grad loc"}:
        ratio = difference / square_scale
    if "value" in call.want:
        ratio_2 = wide.constant(1, 2) * wide.sqrt(wide.constant(2)) / (scale * wide.sqrt(wide.pi()))
        difference_2 = wide.log(ratio_2) - wide.constant(1, 2) * square / square_scale
        results["value"] = wide.void(difference_2, mask)
    if "grad x" in call.want:
        results["grad x"] = wide.void(wide.weighted(cotangent, -ratio), mask)
    if "grad loc" in call.want:
        results["grad loc"] = wide.void(wide.weighted(cotangent, ratio), mask)
    if "grad scale" in call.want:
        best = wide.best(square / square_scale - wide.constant(1), -((scale - loc + x) * (loc + scale - x) / square_scale))
        results["grad scale"] = wide.void(wide.weighted(cotangent, best / scale), mask)
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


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
            24.0,
            0.45,
            0,
            worst_input={"x": 7.8716546e-08, "loc": -0.23378566, "scale": 0.23378564},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            700000000.0,
            0.43,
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
            8.53,
            75,
            worst_input={"x": 1699.2396, "loc": 5.0400413e+24, "scale": 8.738546e+28},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            1.22,
            14,
            worst_input={"x": 2.7732075e+26, "loc": 193264.8, "scale": 2.294918e+16},
        ),
    ),
)
