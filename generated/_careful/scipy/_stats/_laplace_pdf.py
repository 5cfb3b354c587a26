# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _laplace_pdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        exp = wide.exp(-wide.absolute(ratio))
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        sign = wide.sign(ratio)
        square_scale = scale ** 2
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = wide.constant(1, 2) * sign * exp / square_scale
    if "value" in call.want:
        checked = wide.void(wide.constant(1, 2) * exp / plus_zero_scale, mask)
        results["value"] = checked
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio_2, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio_2, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        ratio_3 = wide.constant(1, 2) * difference * sign / plus_zero_scale
        product = cotangent * ((ratio_3 - wide.constant(1, 2)) * exp / square_scale)
        results["grad scale"] = wide.cleared(wide.void(product, mask), mask_cotangent)
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


def __laplace_pdf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        exp = wide.exp(-wide.absolute(ratio))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        product_cotangent = wide.constant(1, 2) * cotangent
        sign = wide.sign(ratio)
        square_scale = scale ** 2
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_cotangent * sign * exp / square_scale
    if "value" in call.want:
        results["value"] = wide.constant(1, 2) * exp / scale
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), -ratio_2)
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), ratio_2)
    if "grad scale" in call.want:
        ratio_3 = product_cotangent * difference * sign * exp / (square_scale * scale)
        chosen = wide.where(mask_cotangent, wide.constant(0), ratio_3 - product_cotangent * exp / square_scale)
        results["grad scale"] = chosen
    results["admitted"] = ~(scale < wide.constant(0))
    return results


def __laplace_pdf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        exp = wide.exp(-wide.absolute(ratio))
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        sign = wide.sign(ratio)
        square_scale = scale ** 2
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = wide.constant(1, 2) * sign * exp / square_scale
    if "value" in call.want:
        checked = wide.void(wide.constant(1, 2) * exp / plus_zero_scale, mask)
        results["value"] = checked
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio_2, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio_2, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        ratio_3 = wide.constant(1, 2) * difference * sign / plus_zero_scale
        ratio_4 = wide.constant(1, 2) * (scale - difference * sign) / plus_zero_scale
        ratio_5 = wide.constant(1, 2) * (scale + loc * sign - x * sign) / plus_zero_scale
        best = wide.best(wide.best(ratio_3 - wide.constant(1, 2), -ratio_4), -ratio_5)
        cleared_3 = wide.cleared(wide.void(cotangent * (exp * best / square_scale), mask), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


_laplace_pdf.for_series = __laplace_pdf_for_series
_laplace_pdf.with_alternatives = __laplace_pdf_with_alternatives
_laplace_pdf.report = rt.Report(
    rewrites=("common denominator",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            455.0,
            0.8,
            0,
            worst_input={"x": -0.7038100105869703, "loc": 446.464034322997, "scale": 0.70381001008636},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            38400.0,
            0.84,
            0,
            worst_input={"x": -2.00000000000178, "loc": 1.2052969325404911e-05, "scale": 2.0000000000133737},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            47.0,
            0.75,
            0,
            worst_input={"x": 0.00029816222, "loc": 9.875177e-30, "scale": 4.2642946e-06},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            681000000.0,
            0.8,
            0,
            worst_input={"x": 0.46172887, "loc": 8.955459e-15, "scale": 0.46172887},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            238.0,
            0.86,
            0,
            worst_input={
                "x": -3.1705611134431937,
                "loc": -0.9338671285143048,
                "scale": 0.0032934530571376848,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            5.5,
            41,
            worst_input={
                "x": -3.4418444088415093e+44,
                "loc": 8.834510314342593e+135,
                "scale": 4.745680779172337e-301,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            31.0,
            0.71,
            0,
            worst_input={"x": 72.49243, "loc": 0.00028629258, "scale": 3.7146537},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            2.38,
            22,
            worst_input={"x": 500725070000000.0, "loc": 0.002191721, "scale": 9.576858e-32},
        ),
    ),
)
