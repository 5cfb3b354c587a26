# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _laplace_logsf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask = ratio < wide.constant(0)
        product = wide.constant(1, 2) * wide.exp(ratio)
        log1p = wide.log1p(-product)
        added = wide.constant(0x58b90bfbe8e7bcd5e4f1d9cc01f97b, 0x800000000000000000000000000000, exact=False) + ratio
        mask_scale_2 = scale < wide.constant(0)
        mask_2 = ~mask_scale
        negated = -ratio
        mask_3 = wide.isnan(negated)
        mask_4 = wide.is_unsure(negated)
        magnitude = wide.absolute(ratio)
        mask_5 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(magnitude, wide.of([np.inf]))
        mask_6 = mask_5 & wide.equal(negated, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_7 = wide.equal(x, loc)
        negated_2 = -(added + log1p)
        difference_2 = wide.constant(1) - product
        negated_3 = -(product / difference_2)
        mask_8 = mask_7 & wide.isnan(negated_2)
        mask_9 = wide.equal(difference_2, wide.constant(0))
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        added_2 = wide.constant(0x58b90bfbe8e7bcd5e4f1d9cc01f97b, 0x800000000000000000000000000000, exact=False) + magnitude
        difference_3 = added_2 - log1p
        mask_10 = difference_3 < wide.of([np.inf])
        mask_11 = wide.absolute(negated_2) <= wide.constant(1, 262144) * difference_3
        mask_12 = mask_7 & mask_10 & mask_11
        ratio_2 = wide.constant(1, 2) / (plus_zero_scale * difference_2)
        mask_13 = mask | ~mask
        added_3 = wide.where(mask, wide.constant(0), wide.constant(-1)) + wide.where(mask, negated_3, wide.constant(0))
        ratio_3 = added_3 / plus_zero_scale
        mask_14 = (mask_3 | mask_4 | mask_6 | (mask & mask_13 & mask_9)) & ~mask_12
        mask_15 = mask_scale_2 | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | mask_2 | mask_8 | (mask_7 & mask_9 & mask_10 & mask_11) | mask_14
    if "value" in call.want:
        checked = wide.void(wide.where(mask, log1p, -added), mask_scale_2 | mask_2 | mask_3 | mask_4 | mask_6)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_12, -ratio_2, wide.where(mask_13, ratio_3, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_15), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        chosen_2 = wide.where(mask_12, ratio_2, wide.where(mask_13, -ratio_3, wide.constant(0)))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_2, mask_15), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_2 = difference * wide.where(mask, negated_3, wide.constant(-1))
        mask_16 = mask_scale_2 | mask_2 | mask_3 | mask_4 | mask_6 | (mask & mask_9) | mask_8
        checked_2 = wide.void(cotangent * -(product_2 / scale ** 2), mask_16)
        results["grad scale"] = wide.cleared(checked_2, mask_cotangent)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_3
    results["required"] = mask_scale
    return results


def __laplace_logsf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio < wide.constant(0)
        exp = wide.exp(ratio)
        exp_2 = wide.exp(-ratio)
        chosen = wide.where(mask, wide.constant(1, 2) * exp, wide.constant(1) - wide.constant(1, 2) * exp_2)
        difference_2 = wide.constant(1) - chosen
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & (mask | ~mask)
        product_cotangent = wide.constant(1, 2) * cotangent
        chosen_2 = wide.where(mask, -(product_cotangent * exp / difference_2), wide.constant(0))
        chosen_3 = wide.where(mask, wide.constant(0), -(product_cotangent * exp_2 / difference_2))
        added = chosen_2 + chosen_3
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = added / scale
    if "value" in call.want:
        results["value"] = wide.log(difference_2)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        chosen_4 = wide.where(mask_2, -(difference * added / scale ** 2), wide.constant(0))
        results["grad scale"] = chosen_4
    results["admitted"] = ~(scale < wide.constant(0))
    return results


def __laplace_logsf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask = ratio < wide.constant(0)
        product = wide.constant(1, 2) * wide.exp(ratio)
        log1p = wide.log1p(-product)
        log = wide.log(wide.constant(1, 2))
        difference_2 = log - ratio
        mask_scale_2 = scale < wide.constant(0)
        mask_2 = ~mask_scale
        negated = -ratio
        mask_3 = wide.isnan(negated)
        mask_4 = wide.is_unsure(negated)
        magnitude = wide.absolute(ratio)
        mask_5 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(magnitude, wide.of([np.inf]))
        mask_6 = mask_5 & wide.equal(negated, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_7 = wide.equal(x, loc)
        difference_3 = difference_2 - log1p
        difference_4 = wide.constant(1) - product
        negated_2 = -(product / difference_4)
        mask_8 = mask_7 & wide.isnan(difference_3)
        mask_9 = wide.equal(difference_4, wide.constant(0))
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        difference_5 = magnitude - log - log1p
        mask_10 = difference_5 < wide.of([np.inf])
        mask_11 = wide.absolute(difference_3) <= wide.constant(1, 262144) * difference_5
        mask_12 = mask_7 & mask_10 & mask_11
        ratio_2 = wide.constant(1, 2) / (plus_zero_scale * difference_4)
        mask_13 = mask | ~mask
        added = wide.where(mask, wide.constant(0), wide.constant(-1)) + wide.where(mask, negated_2, wide.constant(0))
        ratio_3 = added / plus_zero_scale
        mask_14 = (mask_3 | mask_4 | mask_6 | (mask & mask_13 & mask_9)) & ~mask_12
        mask_15 = mask_scale_2 | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | mask_2 | mask_8 | (mask_7 & mask_9 & mask_10 & mask_11) | mask_14
    if "value" in call.want:
        checked = wide.void(wide.where(mask, log1p, difference_2), mask_scale_2 | mask_2 | mask_3 | mask_4 | mask_6)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_12, -ratio_2, wide.where(mask_13, ratio_3, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_15), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        chosen_2 = wide.where(mask_12, ratio_2, wide.where(mask_13, -ratio_3, wide.constant(0)))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_2, mask_15), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_2 = difference * wide.where(mask, negated_2, wide.constant(-1))
        mask_16 = mask_scale_2 | mask_2 | mask_3 | mask_4 | mask_6 | (mask & mask_9) | mask_8
        checked_2 = wide.void(cotangent * -(product_2 / scale ** 2), mask_16)
        results["grad scale"] = wide.cleared(checked_2, mask_cotangent)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_3
    results["required"] = mask_scale
    return results


_laplace_logsf.for_series = __laplace_logsf_for_series
_laplace_logsf.with_alternatives = __laplace_logsf_with_alternatives
_laplace_logsf.report = rt.Report(
    rewrites=("log1p", "log space", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            411.0,
            0.62,
            0,
            worst_input={
                "x": -338.2133742852813,
                "loc": 1.0108330575896172e-19,
                "scale": 0.6343538858721596,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            455.0,
            0.61,
            0,
            worst_input={"x": -0.7038100105869703, "loc": 446.464034322997, "scale": 0.70381001008636},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            57.0,
            0.55,
            0,
            worst_input={"x": -3.1606648, "loc": 0.3556571, "scale": 0.047834523},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            49.0,
            0.54,
            0,
            worst_input={"x": -3.6597342, "loc": 1.1635435, "scale": 0.06932442},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.59e+18,
            14.83,
            145,
            worst_input={"x": 82.5584159698841, "loc": 0.20467632328607516, "scale": 2.154091611906855},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            13.04,
            116,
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
            8.44,
            79,
            worst_input={"x": 72.49243, "loc": 0.00028629258, "scale": 3.7146537},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            7.38,
            66,
            worst_input={"x": 0.03269813, "loc": -0.7239105, "scale": 4.6828525e-08},
        ),
    ),
)
