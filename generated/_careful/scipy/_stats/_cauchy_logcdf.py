# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _cauchy_logcdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        product = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x2000000000000000000000000000000, exact=False) * wide.atan(difference / plus_zero_scale)
        added = wide.constant(1, 2) + product
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = scale ** 2
        added_2 = wide.constant(1) + difference ** 2 / square_scale
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x2000000000000000000000000000000, exact=False) / (plus_zero_scale * added_2 * added)
    if "value" in call.want:
        results["value"] = wide.void(wide.log(added), mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * ratio, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * -ratio, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_2 = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x2000000000000000000000000000000, exact=False) * difference
        product_3 = cotangent * -(product_2 / (square_scale * added_2 * added))
        results["grad scale"] = wide.cleared(wide.void(product_3, mask), mask_cotangent)
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


def __cauchy_logcdf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        added = wide.constant(1, 2) + wide.atan(difference / scale) / wide.pi()
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        square_scale = scale ** 2
        added_2 = wide.constant(1) + difference ** 2 / square_scale
    if call.want & {"grad x", "grad loc"}:
        ratio = cotangent / (wide.pi() * scale * added_2 * added)
    if "value" in call.want:
        results["value"] = wide.log(added)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad scale" in call.want:
        ratio_2 = cotangent * difference / (wide.pi() * square_scale * added_2 * added)
        results["grad scale"] = wide.where(mask_cotangent, wide.constant(0), -ratio_2)
    results["admitted"] = ~(scale < wide.constant(0))
    return results


def __cauchy_logcdf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask = wide.absolute(scale / difference) <= wide.constant(1, 8)
        product = wide.pi() * difference
        ratio_2 = wide.constant(2) * scale / product
        square_scale = scale ** 2
        square = square_scale ** 2
        square_2 = difference ** 2
        square_3 = square_2 ** 2
        magnitude = wide.absolute(square / (wide.constant(5) * square_3))
        mask_2 = (-ratio >= wide.constant(0)) & mask & (wide.absolute(ratio_2) <= wide.constant(1, 8)) & (magnitude <= wide.constant(1, 1048576))
        difference_2 = wide.constant(1) - square_scale / (wide.constant(3) * square_2)
        chosen = wide.where(mask_2, -(scale * wide.blur(difference_2, magnitude) / product), wide.of([np.nan]))
        best = wide.best(wide.constant(1, 2) + wide.atan(ratio) / wide.pi(), chosen)
        mask_3 = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        added = wide.constant(1) + difference ** 2 / square_scale
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = wide.constant(1) / (wide.pi() * plus_zero_scale * added * best)
    if "value" in call.want:
        square_4 = wide.pi() ** 2
        square_5 = square_4 ** 2
        difference_3 = wide.constant(3) + wide.constant(3) * square_5 - wide.constant(5) * square_4
        ratio_4 = square * difference_3 / (wide.constant(15) * square_5 * square_3)
        product_2 = square_scale * scale * (wide.constant(4) * square_4 - wide.constant(3))
        product_3 = wide.constant(12) * (square_4 * wide.pi()) * (square_2 * difference)
        added_2 = wide.absolute(ratio_4) + wide.absolute(-(product_2 / product_3))
        mask_4 = (ratio >= wide.constant(0)) & mask & (wide.absolute(-ratio_2) <= wide.constant(1, 8)) & (added_2 <= wide.constant(1, 1048576))
        product_4 = square_scale * (wide.pi() - wide.constant(1)) * (wide.constant(1) + wide.pi())
        difference_4 = wide.constant(1) + wide.constant(1, 2) * scale / product - product_4 / (wide.constant(3) * square_4 * square_2)
        chosen_2 = wide.where(mask_4, -(scale * wide.blur(difference_4, added_2) / product), wide.of([np.nan]))
        results["value"] = wide.void(wide.best(wide.log(best), chosen_2), mask_3)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * ratio_3, mask_3), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * -ratio_3, mask_3), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        negated = -(difference / (wide.pi() * square_scale * added * best))
        cleared_3 = wide.cleared(wide.void(cotangent * negated, mask_3), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_3
    results["required"] = mask_scale
    return results


_cauchy_logcdf.for_series = __cauchy_logcdf_for_series
_cauchy_logcdf.with_alternatives = __cauchy_logcdf_with_alternatives
_cauchy_logcdf.report = rt.Report(
    rewrites=("series", "polynomial"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            6.0,
            0.37,
            0,
            worst_input={"x": 0.15722538987459206, "loc": -3.746960546682751, "scale": 2.424332366899601},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            5.0,
            0.52,
            0,
            worst_input={"x": -3.0762866264385567, "loc": -1.299815542437813, "scale": 0.9290054069106033},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            6.0,
            0.43,
            0,
            worst_input={"x": -3.4466224, "loc": -2.0000005, "scale": 0.15456724},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            5.0,
            0.55,
            0,
            worst_input={"x": -0.8879926, "loc": -0.005998612, "scale": 0.44438604},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.59e+18,
            13.88,
            138,
            worst_input={
                "x": 4.4567203635492487e-57,
                "loc": 1.5708228309497364e+19,
                "scale": 114.39093392963059,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            11.79,
            122,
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
            1040000000.0,
            7.68,
            79,
            worst_input={"x": 0.11725155, "loc": 2.9108806, "scale": 3.084113e-08},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            6.26,
            68,
            worst_input={"x": 2.9329337e-36, "loc": 6.829714e+28, "scale": 371755500000.0},
        ),
    ),
    careful_share=0.052,
)
