# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _logistic_pdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        exp = wide.exp(-wide.absolute(ratio))
        maximum = wide.maximum(wide.of(ratio > wide.constant(0) * 1.0), exp)
        added = wide.constant(1) + exp
        ratio_2 = maximum / added
        maximum_2 = wide.maximum(wide.of(-ratio > wide.constant(0) * 1.0), exp)
        ratio_3 = maximum_2 / added
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        tanh = wide.tanh(wide.constant(1, 2) * difference / scale)
        square_scale = scale ** 2
    if call.want & {"value", "grad scale"}:
        product = ratio_2 * ratio_3
    if call.want & {"grad x", "grad loc"}:
        ratio_4 = ratio_2 * tanh * ratio_3 / square_scale
    if "value" in call.want:
        results["value"] = wide.void(product / scale, mask)
    if "grad x" in call.want:
        results["grad x"] = wide.void(wide.weighted(cotangent, -ratio_4), mask)
    if "grad loc" in call.want:
        results["grad loc"] = wide.void(wide.weighted(cotangent, ratio_4), mask)
    if "grad scale" in call.want:
        ratio_5 = product * (difference * tanh / scale - wide.constant(1)) / square_scale
        results["grad scale"] = wide.void(wide.weighted(cotangent, ratio_5), mask)
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


_logistic_pdf.report = rt.Report(
    rewrites=("sigmoid", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            455.0,
            0.9,
            0,
            worst_input={"x": -0.7038100105869703, "loc": 446.464034322997, "scale": 0.70381001008636},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            477.0,
            0.96,
            0,
            worst_input={"x": 331.492386303625, "loc": 8.523344323214547e-05, "scale": 0.7406927146919418},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            47.0,
            0.78,
            0,
            worst_input={"x": 0.00029816222, "loc": 9.875177e-30, "scale": 4.2642946e-06},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            49.0,
            0.83,
            0,
            worst_input={"x": -1.8620167, "loc": -1.5589402, "scale": 0.19736864},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            11.82,
            78,
            worst_input={"x": 6.005107048668151, "loc": 58.33331603989787, "scale": 0.01480718235485563},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            15.58,
            120,
            worst_input={"x": 6.005107048668151, "loc": 58.33331603989787, "scale": 0.01480718235485563},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            5.83,
            43,
            worst_input={"x": 0.005934114, "loc": 116.76411, "scale": 4.797183e-06},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            7.33,
            63,
            worst_input={"x": 0.005934114, "loc": 116.76411, "scale": 4.797183e-06},
        ),
    ),
)
