# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _norm_pdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        square_scale = scale ** 2
        ratio = wide.constant(1, 2) * difference ** 2 / square_scale
        exp = wide.exp(-ratio)
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"value", "grad x", "grad loc"}:
        plus_zero_scale = wide.plus_zero(scale)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        product = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * difference
        ratio_2 = product * exp / (plus_zero_scale ** 2 * plus_zero_scale)
    if "value" in call.want:
        product_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * exp
        results["value"] = wide.void(product_2 / plus_zero_scale, mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio_2, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio_2, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_3 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * (ratio - wide.constant(1, 2))
        checked = wide.void(cotangent * (product_3 * exp / square_scale), mask)
        results["grad scale"] = wide.cleared(checked, mask_cotangent)
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


def __norm_pdf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product = wide.constant(1, 2) * wide.sqrt(wide.constant(2))
        difference = x - loc
        square = difference ** 2
        square_scale = scale ** 2
        exp = wide.exp(-(wide.constant(1, 2) * square / square_scale))
        sqrt = wide.sqrt(wide.pi())
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        product_2 = product * cotangent
    if call.want & {"grad x", "grad loc"}:
        ratio = product_2 * difference * exp / (square_scale * scale * sqrt)
    if "value" in call.want:
        results["value"] = product * exp / (scale * sqrt)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad scale" in call.want:
        difference_2 = product_2 * square * exp / (square_scale ** 2 * sqrt) - product_2 * exp / (square_scale * sqrt)
        chosen = wide.where(mask_cotangent, wide.constant(0), difference_2)
        results["grad scale"] = chosen
    results["admitted"] = ~(scale < wide.constant(0))
    return results


def __norm_pdf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        sqrt = wide.sqrt(wide.constant(2))
        difference = x - loc
        square_scale = scale ** 2
        ratio = wide.constant(1, 2) * difference ** 2 / square_scale
        exp = wide.exp(-ratio)
        sqrt_2 = wide.sqrt(wide.pi())
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"value", "grad x", "grad loc"}:
        product = wide.constant(1, 2) * sqrt
        plus_zero_scale = wide.plus_zero(scale)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product * difference * exp / (plus_zero_scale ** 2 * plus_zero_scale * sqrt_2)
    if "value" in call.want:
        checked = wide.void(product * exp / (plus_zero_scale * sqrt_2), mask)
        results["value"] = checked
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio_2, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio_2, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_2 = wide.constant(1, 2) * (scale - loc + x) * (loc + scale - x)
        best = wide.best(ratio - wide.constant(1, 2), -(product_2 / square_scale))
        product_3 = cotangent * (sqrt * exp * best / (square_scale * sqrt_2))
        results["grad scale"] = wide.cleared(wide.void(product_3, mask), mask_cotangent)
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


_norm_pdf.for_series = __norm_pdf_for_series
_norm_pdf.with_alternatives = __norm_pdf_with_alternatives
_norm_pdf.report = rt.Report(
    rewrites=("common denominator",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            946.0,
            0.93,
            0,
            worst_input={"x": 3.810005141636259, "loc": -3.0852596031081774, "scale": 0.22343379374335798},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1070000.0,
            0.98,
            0,
            worst_input={"x": 1.0000000000000007, "loc": 2.0000000000031917, "scale": 1.00000018184608},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            97.0,
            0.67,
            0,
            worst_input={"x": 4.5947008e-08, "loc": -1.5382626e-05, "scale": 1.6638414e-06},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            692000000.0,
            0.76,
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
            2.32,
            9,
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
            9.36,
            79,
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
            1.32,
            6,
            worst_input={"x": 1699.2396, "loc": 5.0400413e+24, "scale": 8.738546e+28},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            4.81,
            46,
            worst_input={"x": 2.7732075e+26, "loc": 193264.8, "scale": 2.294918e+16},
        ),
    ),
    careful_share=0.028,
)
