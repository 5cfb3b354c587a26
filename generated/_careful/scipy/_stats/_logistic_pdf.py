# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _logistic_pdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        exp = wide.exp(-wide.absolute(ratio))
        maximum = wide.maximum(wide.of((ratio > wide.constant(0)) * 1.0), exp)
        added = wide.constant(1) + exp
        maximum_2 = wide.maximum(wide.of((-ratio > wide.constant(0)) * 1.0), exp)
        product = maximum / added * (maximum_2 / added)
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        tanh = wide.tanh(-(wide.constant(1, 2) * difference / plus_zero_scale))
        square_scale = scale ** 2
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product * tanh / square_scale
    if "value" in call.want:
        results["value"] = wide.void(product / plus_zero_scale, mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * ratio_2, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * -ratio_2, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        negated = -(wide.constant(1) + difference * tanh / plus_zero_scale)
        checked = wide.void(cotangent * (product * negated / square_scale), mask)
        results["grad scale"] = wide.cleared(checked, mask_cotangent)
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


def __logistic_pdf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        exp = wide.exp(-(difference / scale))
        added = wide.constant(1) + exp
        square = added ** 2
        product = scale * square
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        ratio = wide.constant(2) * cotangent * exp / (scale * (square * added))
        difference_2 = cotangent / product - ratio
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = exp * difference_2 / scale
    if "value" in call.want:
        results["value"] = exp / product
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), -ratio_2)
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), ratio_2)
    if "grad scale" in call.want:
        square_scale = scale ** 2
        difference_3 = difference * exp * difference_2 / square_scale - cotangent * exp / (square_scale * square)
        chosen = wide.where(mask_cotangent, wide.constant(0), difference_3)
        results["grad scale"] = chosen
    results["admitted"] = ~(scale < wide.constant(0))
    return results


_logistic_pdf.for_series = __logistic_pdf_for_series
_logistic_pdf.report = rt.Report(
    rewrites=("sigmoid", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            455.0,
            0.92,
            0,
            worst_input={"x": -0.7038100105869703, "loc": 446.464034322997, "scale": 0.70381001008636},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            477.0,
            0.97,
            0,
            worst_input={"x": 331.492386303625, "loc": 8.523344323214547e-05, "scale": 0.7406927146919418},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            53.0,
            0.78,
            0,
            worst_input={"x": 64.76066, "loc": 0.00016235566, "scale": 1.1991615},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            760.0,
            0.82,
            0,
            worst_input={"x": 2.4088823e-08, "loc": -2.3590219e-05, "scale": 1.5298212e-05},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            11.81,
            78,
            worst_input={"x": 6.005107048668151, "loc": 58.33331603989787, "scale": 0.01480718235485563},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            15.44,
            119,
            worst_input={"x": 6.005107048668151, "loc": 58.33331603989787, "scale": 0.01480718235485563},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            5.9,
            44,
            worst_input={"x": 0.005934114, "loc": 116.76411, "scale": 4.797183e-06},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            7.36,
            64,
            worst_input={"x": 0.005934114, "loc": 116.76411, "scale": 4.797183e-06},
        ),
    ),
)
