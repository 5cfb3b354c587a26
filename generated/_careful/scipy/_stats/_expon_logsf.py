# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _expon_logsf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask = ratio > wide.constant(0)
        negated = -ratio
        mask_scale_2 = scale < wide.constant(0)
        mask_loc = wide.isnan(loc)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        mask_2 = ~mask_scale
        mask_3 = wide.is_unsure(ratio)
        mask_4 = wide.isnan(ratio)
        magnitude = wide.absolute(ratio)
        mask_5 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(magnitude, wide.of([np.inf]))
        mask_6 = wide.equal(ratio, wide.constant(0)) & mask_5
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_7 = wide.equal(x, loc)
        mask_8 = mask_7 & wide.isnan(negated)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        mask_9 = wide.absolute(negated) <= wide.constant(1, 262144) * magnitude
        mask_10 = mask_7 & (magnitude < wide.of([np.inf])) & mask_9
        ratio_2 = wide.constant(1, 2) / plus_zero_scale
        ratio_3 = wide.constant(1) / plus_zero_scale
        mask_11 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_8 | (~mask_10 & (mask_3 | mask_4 | mask_6))
    if "value" in call.want:
        mask_12 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_6
        checked = wide.void(wide.where(mask, negated, wide.constant(0)), mask_12)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_10, -ratio_2, wide.where(mask, -ratio_3, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_11), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        chosen_2 = wide.where(mask_10, ratio_2, wide.where(mask, ratio_3, wide.constant(0)))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_2, mask_11), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        chosen_3 = wide.where(mask, difference / scale ** 2, wide.constant(0))
        mask_13 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_8 | mask_6
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_3, mask_13), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_4
    results["required"] = mask_scale
    return results


def __expon_logsf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(0)
        exp = wide.exp(-ratio)
        chosen = wide.where(mask, wide.constant(1) - exp, wide.constant(0))
        difference_2 = wide.constant(1) - chosen
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & mask
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = cotangent * exp / (scale * difference_2)
    if "value" in call.want:
        results["value"] = wide.log(difference_2)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        ratio_3 = cotangent * difference * exp / (scale ** 2 * difference_2)
        results["grad scale"] = wide.where(mask_2, ratio_3, wide.constant(0))
    results["admitted"] = ~(scale < wide.constant(0))
    return results


_expon_logsf.for_series = __expon_logsf_for_series
_expon_logsf.report = rt.Report(
    rewrites=("expm1", "log space"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.08,
            0,
            worst_input={"x": 0.5311747895749378, "loc": -1.7082547942479716, "scale": 1.951735797816364},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2.0,
            0.06,
            0,
            worst_input={"x": 0.2662131149103035, "loc": -0.2662131149103036, "scale": 0.2662131149103035},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            1.0,
            0.11,
            0,
            worst_input={"x": 1.5495937, "loc": -3.124103, "scale": 0.17300193},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            2.0,
            0.07,
            0,
            worst_input={"x": 9.491279e+18, "loc": -9.491296e+18, "scale": 9.468756e+18},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.59e+18,
            14.8,
            124,
            worst_input={"x": 82.5584159698841, "loc": 0.20467632328607516, "scale": 2.154091611906855},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            13.52,
            126,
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
            1040000000.0,
            9.14,
            85,
            worst_input={"x": 72.49243, "loc": 0.00028629258, "scale": 3.7146537},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            8.19,
            77,
            worst_input={"x": 0.03269813, "loc": -0.7239105, "scale": 4.6828525e-08},
        ),
    ),
)
