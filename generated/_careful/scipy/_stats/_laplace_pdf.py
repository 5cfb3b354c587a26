# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _laplace_pdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        exp = wide.exp(-wide.absolute(ratio))
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_2 = wide.equal(ratio, wide.constant(0))
        sign = wide.sign(ratio)
        square_scale = scale ** 2
    if call.want & {"value", "grad scale"}:
        product = wide.constant(1, 2) * exp
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = wide.constant(1, 2) * sign * exp / square_scale
    if "value" in call.want:
        results["value"] = wide.void(product / scale, mask)
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_2, wide.constant(0), -ratio_2))
        results["grad x"] = wide.void(weighted, mask)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_2, wide.constant(0), ratio_2))
        results["grad loc"] = wide.void(weighted_2, mask)
    if "grad scale" in call.want:
        ratio_3 = wide.constant(1, 2) * difference * sign * exp / (square_scale * scale)
        difference_2 = wide.where(mask_2, wide.constant(0), ratio_3) - product / square_scale
        results["grad scale"] = wide.void(wide.weighted(cotangent, difference_2), mask)
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


def __laplace_pdf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        exp = wide.exp(-wide.absolute(ratio))
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_2 = wide.equal(ratio, wide.constant(0))
        sign = wide.sign(ratio)
        square_scale = scale ** 2
    if call.want & {"value", "grad scale"}:
        product = wide.constant(1, 2) * exp
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = wide.constant(1, 2) * sign * exp / square_scale
    if "value" in call.want:
        results["value"] = wide.void(product / scale, mask)
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_2, wide.constant(0), -ratio_2))
        results["grad x"] = wide.void(weighted, mask)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_2, wide.constant(0), ratio_2))
        results["grad loc"] = wide.void(weighted_2, mask)
    if "grad scale" in call.want:
        product_2 = square_scale * scale
        ratio_3 = wide.constant(1, 2) * difference * sign * exp / product_2
        difference_2 = wide.where(mask_2, wide.constant(0), ratio_3) - product / square_scale
        ratio_4 = wide.constant(1, 2) * (scale - difference * sign) * exp / product_2
        best = wide.best(difference_2, wide.where(mask_2, difference_2, -ratio_4))
        chosen = wide.where(mask_2, best, -(product * (scale + loc * sign - x * sign) / product_2))
        checked = wide.void(wide.weighted(cotangent, wide.best(best, chosen)), mask)
        results["grad scale"] = checked
    if "assumptions" in call.want:
        chosen_2 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_2
    results["required"] = mask_scale
    return results


_laplace_pdf.with_alternatives = __laplace_pdf_with_alternatives
_laplace_pdf.report = rt.Report(
    rewrites=("common denominator",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            459.0,
            0.74,
            0,
            worst_input={"x": 3.569169814284665, "loc": -0.7168252511335392, "scale": 0.009269291243568576},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            424000.0,
            0.83,
            0,
            worst_input={"x": 1.0000000000000007, "loc": 2.0000000000031917, "scale": 1.00000018184608},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            51.0,
            0.64,
            0,
            worst_input={"x": -2.2220156e-06, "loc": 6.935076, "scale": 0.11087935},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            681000000.0,
            0.79,
            0,
            worst_input={"x": 0.46172887, "loc": 8.955459e-15, "scale": 0.46172887},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            459.0,
            0.79,
            0,
            worst_input={"x": 3.569169814284665, "loc": -0.7168252511335392, "scale": 0.009269291243568576},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            5.31,
            40,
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
            41.0,
            0.65,
            0,
            worst_input={"x": -95.36088, "loc": 12.74843, "scale": 1.9989756},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            2.34,
            22,
            worst_input={"x": 500725070000000.0, "loc": 0.002191721, "scale": 9.576858e-32},
        ),
    ),
)
