# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _cauchy_pdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        square = difference ** 2
        square_scale = scale ** 2
        added = wide.constant(1) + square / square_scale
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"value", "grad x", "grad loc"}:
        plus_zero_scale = wide.plus_zero(scale)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        product = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x1000000000000000000000000000000, exact=False) * difference
        ratio = product / (plus_zero_scale ** 2 * plus_zero_scale * added ** 2)
    if "value" in call.want:
        ratio_2 = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x2000000000000000000000000000000, exact=False) / (plus_zero_scale * added)
        results["value"] = wide.void(ratio_2, mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_2 = square_scale * added
        product_3 = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x2000000000000000000000000000000, exact=False) * (wide.constant(2) * square / product_2 - wide.constant(1))
        cleared_3 = wide.cleared(wide.void(cotangent * (product_3 / product_2), mask), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


def __cauchy_pdf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        square = difference ** 2
        square_scale = scale ** 2
        added = wide.constant(1) + square / square_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        product_cotangent = wide.constant(2) * cotangent
        square_2 = added ** 2
    if call.want & {"grad x", "grad loc"}:
        ratio = product_cotangent * difference / (wide.pi() * (square_scale * scale) * square_2)
    if "value" in call.want:
        results["value"] = wide.constant(1) / (wide.pi() * scale * added)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad scale" in call.want:
        ratio_2 = product_cotangent * square / (wide.pi() * square_scale ** 2 * square_2)
        chosen = wide.where(mask_cotangent, wide.constant(0), ratio_2 - cotangent / (wide.pi() * square_scale * added))
        results["grad scale"] = chosen
    results["admitted"] = ~(scale < wide.constant(0))
    return results


def __cauchy_pdf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        square = difference ** 2
        square_scale = scale ** 2
        added = wide.constant(1) + square / square_scale
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"value", "grad x", "grad loc"}:
        plus_zero_scale = wide.plus_zero(scale)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        product = wide.pi() * (plus_zero_scale ** 2 * plus_zero_scale) * added ** 2
        ratio = wide.constant(2) * difference / product
    if "value" in call.want:
        checked = wide.void(wide.constant(1) / (wide.pi() * plus_zero_scale * added), mask)
        results["value"] = checked
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        difference_2 = wide.constant(2) * square / (square_scale * added) - wide.constant(1)
        ratio_2 = (scale - loc + x) * (loc + scale - x) / (square_scale + square)
        ratio_3 = wide.best(difference_2, -ratio_2) / (wide.pi() * square_scale * added)
        cleared_3 = wide.cleared(wide.void(cotangent * ratio_3, mask), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


_cauchy_pdf.for_series = __cauchy_pdf_for_series
_cauchy_pdf.with_alternatives = __cauchy_pdf_with_alternatives
_cauchy_pdf.report = rt.Report(
    rewrites=("common denominator",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            3.0,
            0.49,
            0,
            worst_input={"x": -0.8103770422831454, "loc": -1.9249947371056753, "scale": 0.6378719014225096},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            159.0,
            0.67,
            0,
            worst_input={"x": 9.56739409537419, "loc": 1.9870204899087732e-05, "scale": 9.546305183940753},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            4.0,
            0.53,
            0,
            worst_input={"x": 3.1790042, "loc": -0.136624, "scale": 0.5010284},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            61.0,
            0.7,
            0,
            worst_input={"x": 2.0000005, "loc": -0.007965371, "scale": 2.0013235},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            3.61,
            23,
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
            10.36,
            91,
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
            2.59,
            18,
            worst_input={"x": -1.3865764e-35, "loc": -3.6705868e+22, "scale": 3.8062348e+27},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            5.92,
            57,
            worst_input={"x": -28050.766, "loc": 12071939000.0, "scale": 5.913694e-19},
        ),
    ),
    careful_share=0.052,
)
