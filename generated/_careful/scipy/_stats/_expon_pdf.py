# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _expon_pdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        plus_zero_scale = wide.plus_zero(scale)
        ratio = (x - loc) / plus_zero_scale
        mask = ratio >= wide.constant(0)
        exp = wide.exp(-ratio)
        ratio_2 = exp / plus_zero_scale
        mask_scale_2 = scale < wide.constant(0)
        mask_loc = wide.isnan(loc)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_2 = ~mask_scale
        mask_3 = wide.is_unsure(ratio)
        mask_4 = wide.isnan(ratio)
        mask_5 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_6 = wide.equal(ratio, wide.constant(0)) & mask_5
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_7 = wide.equal(x, loc)
        square_scale = scale ** 2
        mask_8 = mask_7 & wide.isnan(ratio_2)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        mask_9 = ratio_2 <= wide.constant(1, 262144) * exp / plus_zero_scale
        mask_10 = mask_7 & (ratio_2 < wide.of([np.inf])) & mask_9
        ratio_3 = wide.constant(1, 2) * exp / square_scale
        ratio_4 = exp / square_scale
        mask_11 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_8 | ((mask_3 | mask_4 | mask_6) & ~mask_10)
    if "value" in call.want:
        mask_12 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_6
        checked = wide.void(wide.where(mask, ratio_2, wide.constant(0)), mask_12)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_10, -ratio_3, wide.where(mask, -ratio_4, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_11), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        chosen_2 = wide.where(mask_10, ratio_3, wide.where(mask, ratio_4, wide.constant(0)))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_2, mask_11), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        chosen_3 = wide.where(mask, (ratio - wide.constant(1)) * exp / square_scale, wide.constant(0))
        mask_13 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_6 | mask_8
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_3, mask_13), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_4
    results["required"] = mask_scale
    return results


def __expon_pdf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        exp = wide.exp(-ratio)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & mask
        square_scale = scale ** 2
        ratio_2 = cotangent * exp / square_scale
    if "value" in call.want:
        results["value"] = wide.where(mask, exp / scale, wide.constant(0))
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        difference_2 = cotangent * difference * exp / (square_scale * scale) - ratio_2
        results["grad scale"] = wide.where(mask_2, difference_2, wide.constant(0))
    results["admitted"] = ~(scale < wide.constant(0))
    return results


def __expon_pdf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        plus_zero_scale = wide.plus_zero(scale)
        ratio = (x - loc) / plus_zero_scale
        mask = ratio >= wide.constant(0)
        exp = wide.exp(-ratio)
        ratio_2 = exp / plus_zero_scale
        mask_scale_2 = scale < wide.constant(0)
        mask_loc = wide.isnan(loc)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_2 = ~mask_scale
        mask_3 = wide.is_unsure(ratio)
        mask_4 = wide.isnan(ratio)
        mask_5 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_6 = wide.equal(ratio, wide.constant(0)) & mask_5
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_7 = wide.equal(x, loc)
        square_scale = scale ** 2
        mask_8 = mask_7 & wide.isnan(ratio_2)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        mask_9 = ratio_2 <= wide.constant(1, 262144) * exp / plus_zero_scale
        mask_10 = mask_7 & (ratio_2 < wide.of([np.inf])) & mask_9
        ratio_3 = wide.constant(1, 2) * exp / square_scale
        ratio_4 = exp / square_scale
        mask_11 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_8 | ((mask_3 | mask_4 | mask_6) & ~mask_10)
    if "value" in call.want:
        mask_12 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_6
        checked = wide.void(wide.where(mask, ratio_2, wide.constant(0)), mask_12)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_10, -ratio_3, wide.where(mask, -ratio_4, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_11), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        chosen_2 = wide.where(mask_10, ratio_3, wide.where(mask, ratio_4, wide.constant(0)))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_2, mask_11), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        best = wide.best(ratio - wide.constant(1), -((loc + scale - x) / plus_zero_scale))
        chosen_3 = wide.where(mask, best * exp / square_scale, wide.constant(0))
        mask_13 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_6 | mask_8
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_3, mask_13), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_4
    results["required"] = mask_scale
    return results


_expon_pdf.for_series = __expon_pdf_for_series
_expon_pdf.with_alternatives = __expon_pdf_with_alternatives
_expon_pdf.report = rt.Report(
    rewrites=("common denominator",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            527.0,
            0.55,
            0,
            worst_input={"x": -7.978964908120462, "loc": -55.65875548576608, "scale": 0.08548036078096716},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            478.0,
            0.58,
            0,
            worst_input={"x": 331.492386303625, "loc": 8.523344323214547e-05, "scale": 0.7406927146919418},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            92.0,
            0.49,
            0,
            worst_input={"x": 33.278557, "loc": -0.012754257, "scale": 0.51487565},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            689000000.0,
            0.53,
            0,
            worst_input={"x": 0.46172887, "loc": 8.955459e-15, "scale": 0.46172887},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            3.9e+18,
            1.16,
            4,
            worst_input={
                "x": -4.2992647458623234e-293,
                "loc": 1.1747804969814337e-307,
                "scale": 2.0156265201365e+47,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            3.41,
            25,
            worst_input={
                "x": -1.7613211374732185e+57,
                "loc": -1.5620383106481077e+127,
                "scale": 1.043250978748188e-221,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            35.0,
            0.46,
            0,
            worst_input={"x": 2.2147458, "loc": -29.086973, "scale": 0.65531987},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            1.4,
            14,
            worst_input={"x": 500725070000000.0, "loc": 0.002191721, "scale": 9.576858e-32},
        ),
    ),
)
