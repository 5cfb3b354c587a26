# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _cauchy_logsf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        product = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x2000000000000000000000000000000, exact=False) * wide.atan(difference / plus_zero_scale)
        difference_2 = wide.constant(1, 2) - product
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = scale ** 2
        added = wide.constant(1) + difference ** 2 / square_scale
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x2000000000000000000000000000000, exact=False) / (plus_zero_scale * added * difference_2)
    if "value" in call.want:
        results["value"] = wide.void(wide.log(difference_2), mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_2 = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x2000000000000000000000000000000, exact=False) * difference
        product_3 = cotangent * (product_2 / (square_scale * added * difference_2))
        results["grad scale"] = wide.cleared(wide.void(product_3, mask), mask_cotangent)
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


def __cauchy_logsf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        difference_2 = wide.constant(1, 2) - wide.atan(difference / scale) / wide.pi()
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        square_scale = scale ** 2
        added = wide.constant(1) + difference ** 2 / square_scale
    if call.want & {"grad x", "grad loc"}:
        ratio = cotangent / (wide.pi() * scale * added * difference_2)
    if "value" in call.want:
        results["value"] = wide.log(difference_2)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad scale" in call.want:
        ratio_2 = cotangent * difference / (wide.pi() * square_scale * added * difference_2)
        results["grad scale"] = wide.where(mask_cotangent, wide.constant(0), ratio_2)
    results["admitted"] = ~(scale < wide.constant(0))
    return results


def __cauchy_logsf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        mask_2 = (ratio >= wide.constant(0)) & mask & (wide.absolute(-ratio_2) <= wide.constant(1, 8)) & (magnitude <= wide.constant(1, 1048576))
        difference_2 = wide.constant(1) - square_scale / (wide.constant(3) * square_2)
        chosen = wide.where(mask_2, scale * wide.blur(difference_2, magnitude) / product, wide.of([np.nan]))
        best = wide.best(wide.constant(1, 2) - wide.atan(ratio) / wide.pi(), chosen)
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
        added_2 = wide.absolute(ratio_4) + wide.absolute(product_2 / product_3)
        mask_4 = (-ratio >= wide.constant(0)) & mask & (wide.absolute(ratio_2) <= wide.constant(1, 8)) & (added_2 <= wide.constant(1, 1048576))
        product_4 = square_scale * (wide.pi() - wide.constant(1)) * (wide.constant(1) + wide.pi())
        difference_4 = wide.constant(1) - wide.constant(1, 2) * scale / product - product_4 / (wide.constant(3) * square_4 * square_2)
        chosen_2 = wide.where(mask_4, scale * wide.blur(difference_4, added_2) / product, wide.of([np.nan]))
        results["value"] = wide.void(wide.best(wide.log(best), chosen_2), mask_3)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio_3, mask_3), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio_3, mask_3), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_5 = cotangent * (difference / (wide.pi() * square_scale * added * best))
        cleared_3 = wide.cleared(wide.void(product_5, mask_3), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_3
    results["required"] = mask_scale
    return results


_cauchy_logsf.for_series = __cauchy_logsf_for_series
_cauchy_logsf.with_alternatives = __cauchy_logsf_with_alternatives
_cauchy_logsf.report = rt.Report(
    rewrites=("series", "polynomial"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            6.0,
            0.39,
            0,
            worst_input={"x": -0.2764803091768311, "loc": -3.7833708079338324, "scale": 0.36779910410611416},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            8.0,
            0.54,
            0,
            worst_input={
                "x": 4.788352183696237e-79,
                "loc": -4.78835218369624e-79,
                "scale": 4.7883530384200166e-79,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            6.0,
            0.46,
            0,
            worst_input={"x": -0.5000019, "loc": -0.19282703, "scale": 0.23722382},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            6.0,
            0.55,
            0,
            worst_input={"x": -0.7707306, "loc": -1.1965508, "scale": 0.23441675},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.59e+18,
            14.2,
            132,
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
            10.73,
            113,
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
            7.78,
            83,
            worst_input={"x": 1.2892011e-12, "loc": -5.81414e-38, "scale": 1.3948963e-21},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            7.11,
            74,
            worst_input={"x": 2.7732075e+26, "loc": 193264.8, "scale": 2.294918e+16},
        ),
    ),
    careful_share=0.056,
)
