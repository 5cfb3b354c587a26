# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _expon_logpdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        plus_zero_scale = wide.plus_zero(scale)
        ratio = (x - loc) / plus_zero_scale
        mask = ratio >= wide.constant(0)
        mask_2 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_3 = (scale < wide.constant(0)) | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | wide.is_unsure(ratio) | wide.isnan(ratio) | (wide.equal(ratio, wide.constant(0)) & mask_2)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = wide.constant(1) / plus_zero_scale
    if "value" in call.want:
        chosen = wide.where(mask, -(wide.log(scale) + ratio), -wide.of([np.inf]))
        results["value"] = wide.void(chosen, mask_3)
    if "grad x" in call.want:
        checked = wide.void(cotangent * wide.where(mask, -ratio_2, wide.constant(0)), mask_3)
        results["grad x"] = wide.cleared(checked, mask_cotangent)
    if "grad loc" in call.want:
        checked_2 = wide.void(cotangent * wide.where(mask, ratio_2, wide.constant(0)), mask_3)
        results["grad loc"] = wide.cleared(checked_2, mask_cotangent)
    if "grad scale" in call.want:
        chosen_2 = wide.where(mask, (ratio - wide.constant(1)) / plus_zero_scale, wide.constant(0))
        cleared = wide.cleared(wide.void(cotangent * chosen_2, mask_3), mask_cotangent)
        results["grad scale"] = cleared
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_3
    results["required"] = mask_scale
    return results


def __expon_logpdf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        exp = wide.exp(-ratio)
        chosen = wide.where(mask, exp / scale, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & mask
        square_scale = scale ** 2
        ratio_2 = cotangent * exp / (square_scale * chosen)
    if "value" in call.want:
        results["value"] = wide.log(chosen)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        ratio_3 = cotangent * difference * exp / (square_scale * scale * chosen)
        results["grad scale"] = wide.where(mask_2, ratio_3 - ratio_2, wide.constant(0))
    results["admitted"] = ~(scale < wide.constant(0))
    return results


def __expon_logpdf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        plus_zero_scale = wide.plus_zero(scale)
        ratio = (x - loc) / plus_zero_scale
        mask = ratio >= wide.constant(0)
        mask_2 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_3 = (scale < wide.constant(0)) | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale | wide.is_unsure(ratio) | wide.isnan(ratio) | (wide.equal(ratio, wide.constant(0)) & mask_2)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = wide.constant(1) / plus_zero_scale
    if "value" in call.want:
        chosen = wide.where(mask, -(wide.log(scale) + ratio), -wide.of([np.inf]))
        results["value"] = wide.void(chosen, mask_3)
    if "grad x" in call.want:
        checked = wide.void(cotangent * wide.where(mask, -ratio_2, wide.constant(0)), mask_3)
        results["grad x"] = wide.cleared(checked, mask_cotangent)
    if "grad loc" in call.want:
        checked_2 = wide.void(cotangent * wide.where(mask, ratio_2, wide.constant(0)), mask_3)
        results["grad loc"] = wide.cleared(checked_2, mask_cotangent)
    if "grad scale" in call.want:
        best = wide.best(ratio - wide.constant(1), -((loc + scale - x) / plus_zero_scale))
        chosen_2 = wide.where(mask, best / plus_zero_scale, wide.constant(0))
        cleared = wide.cleared(wide.void(cotangent * chosen_2, mask_3), mask_cotangent)
        results["grad scale"] = cleared
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_3
    results["required"] = mask_scale
    return results


_expon_logpdf.for_series = __expon_logpdf_for_series
_expon_logpdf.with_alternatives = __expon_logpdf_with_alternatives
_expon_logpdf.report = rt.Report(
    rewrites=("log space", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            13.0,
            0.2,
            0,
            worst_input={
                "x": 0.00011649622625864114,
                "loc": -0.3648713399950233,
                "scale": 0.4915197168551525,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            82.0,
            0.07,
            0,
            worst_input={"x": 3.264270235000334, "loc": -0.29124848198712194, "scale": 3.5363834015384477},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            16.0,
            0.25,
            0,
            worst_input={"x": 0.6572822, "loc": 0.30471247, "scale": 0.2979543},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            692000000.0,
            0.12,
            0,
            worst_input={"x": 0.46172887, "loc": 8.955459e-15, "scale": 0.46172887},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.58e+18,
            7.7,
            56,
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
            11.26,
            80,
            worst_input={
                "x": 2.1897467498059573,
                "loc": -49.55752094980379,
                "scale": 1.5863069839751583e-06,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1010000000.0,
            4.68,
            40,
            worst_input={"x": 80.45375, "loc": -0.00012159637, "scale": 0.39805558},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            7.0,
            57,
            worst_input={"x": 0.03269813, "loc": -0.7239105, "scale": 4.6828525e-08},
        ),
    ),
)
