# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _cauchy_sf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"value", "grad x", "grad loc"}:
        plus_zero_scale = wide.plus_zero(scale)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = scale ** 2
        added = wide.constant(1) + difference ** 2 / square_scale
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x2000000000000000000000000000000, exact=False) / (plus_zero_scale * added)
    if "value" in call.want:
        product = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x2000000000000000000000000000000, exact=False) * wide.atan(difference / plus_zero_scale)
        results["value"] = wide.void(wide.constant(1, 2) - product, mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_2 = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x2000000000000000000000000000000, exact=False) * difference
        checked = wide.void(cotangent * (product_2 / (square_scale * added)), mask)
        results["grad scale"] = wide.cleared(checked, mask_cotangent)
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


def __cauchy_sf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        square_scale = scale ** 2
        added = wide.constant(1) + difference ** 2 / square_scale
    if call.want & {"grad x", "grad loc"}:
        ratio = cotangent / (wide.pi() * scale * added)
    if "value" in call.want:
        difference_2 = wide.constant(1, 2) - wide.atan(difference / scale) / wide.pi()
        results["value"] = difference_2
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad scale" in call.want:
        ratio_2 = cotangent * difference / (wide.pi() * square_scale * added)
        results["grad scale"] = wide.where(mask_cotangent, wide.constant(0), ratio_2)
    results["admitted"] = ~(scale < wide.constant(0))
    return results


def __cauchy_sf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        square_scale = scale ** 2
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"value", "grad x", "grad loc"}:
        plus_zero_scale = wide.plus_zero(scale)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        added = wide.constant(1) + difference ** 2 / square_scale
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio = wide.constant(1) / (wide.pi() * plus_zero_scale * added)
    if "value" in call.want:
        ratio_2 = difference / plus_zero_scale
        product = wide.pi() * difference
        mask_2 = wide.absolute(-(wide.constant(2) * scale / product)) <= wide.constant(1, 8)
        square = difference ** 2
        magnitude = wide.absolute(square_scale ** 2 / (wide.constant(5) * square ** 2))
        mask_3 = (ratio_2 >= wide.constant(0)) & (wide.absolute(scale / difference) <= wide.constant(1, 8)) & mask_2 & (magnitude <= wide.constant(1, 1048576))
        difference_2 = wide.constant(1) - square_scale / (wide.constant(3) * square)
        chosen = wide.where(mask_3, scale * wide.blur(difference_2, magnitude) / product, wide.of([np.nan]))
        best = wide.best(wide.constant(1, 2) - wide.atan(ratio_2) / wide.pi(), chosen)
        results["value"] = wide.void(best, mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_2 = cotangent * (difference / (wide.pi() * square_scale * added))
        results["grad scale"] = wide.cleared(wide.void(product_2, mask), mask_cotangent)
    if "assumptions" in call.want:
        chosen_2 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_2
    results["required"] = mask_scale
    return results


_cauchy_sf.for_series = __cauchy_sf_for_series
_cauchy_sf.with_alternatives = __cauchy_sf_with_alternatives
_cauchy_sf.report = rt.Report(
    rewrites=("series", "polynomial"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            3.0,
            0.25,
            0,
            worst_input={"x": 0.15722538987459206, "loc": -3.746960546682751, "scale": 2.424332366899601},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            3.0,
            0.5,
            0,
            worst_input={"x": -0.4929224939049387, "loc": -3.775465657448943, "scale": 0.252745212753465},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.31,
            0,
            worst_input={"x": 1.4227169, "loc": -0.26546174, "scale": 0.96298206},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            3.0,
            0.51,
            0,
            worst_input={"x": 2.3826478, "loc": 0.32208198, "scale": 1.1040831},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.35e+18,
            6.35,
            65,
            worst_input={
                "x": 0.6584830250813483,
                "loc": -1.999999999999999,
                "scale": 1.0921622090844728e-16,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            5.55,
            69,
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
            801000000.0,
            4.17,
            43,
            worst_input={"x": 1.2892011e-12, "loc": -5.81414e-38, "scale": 1.3948963e-21},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.52,
            40,
            worst_input={"x": 500725070000000.0, "loc": 0.002191721, "scale": 9.576858e-32},
        ),
    ),
)
