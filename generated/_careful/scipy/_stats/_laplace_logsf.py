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
        ratio = difference / scale
        mask = ratio < wide.constant(0)
        product = wide.constant(1, 2) * wide.exp(ratio)
        log1p = wide.log1p(-product)
        added = wide.constant(0x58b90bfbe8e7bcd5e4f1d9cc01f97b, 0x800000000000000000000000000000, exact=False) + ratio
        negated = -added
        mask_scale_2 = scale < wide.constant(0)
        mask_2 = ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = ~mask
        mask_4 = mask | mask_3
        mask_5 = ratio <= wide.constant(0)
        magnitude = wide.absolute(negated)
        mask_6 = magnitude < wide.of([np.inf])
        mask_7 = wide.absolute(added + log1p) <= wide.constant(1, 262144) * magnitude
        chosen = wide.where(mask_5 & mask_6 & mask_7, wide.constant(1, 2), wide.constant(1))
        mask_8 = mask_5 & mask_3 & mask_6 & mask_7
        chosen_2 = wide.where(mask_8, wide.constant(1, 2), wide.constant(1))
        chosen_3 = wide.where(mask | mask_8, -(product * chosen_2 / (wide.constant(1) - product)), wide.constant(0))
        added_2 = wide.where(mask, wide.constant(0), -chosen) + chosen_3
        mask_9 = mask_scale_2 | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | mask_2
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = added_2 / scale
    if "value" in call.want:
        checked = wide.void(wide.where(mask, log1p, negated), mask_scale_2 | mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_4, ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_9)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_4, -ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_9)
    if "grad scale" in call.want:
        chosen_4 = wide.where(mask_4, -(difference * added_2 / scale ** 2), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_4), mask_9)
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_5
    results["required"] = mask_scale
    return results


def __laplace_logsf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio < wide.constant(0)
        product = wide.constant(1, 2) * wide.exp(ratio)
        log1p = wide.log1p(-product)
        log = wide.log(wide.constant(1, 2))
        difference_2 = log - ratio
        mask_scale_2 = scale < wide.constant(0)
        mask_2 = ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = ~mask
        mask_4 = mask | mask_3
        mask_5 = ratio <= wide.constant(0)
        magnitude = wide.absolute(difference_2)
        mask_6 = magnitude < wide.of([np.inf])
        mask_7 = wide.absolute(ratio - log + log1p) <= wide.constant(1, 262144) * magnitude
        chosen = wide.where(mask_5 & mask_6 & mask_7, wide.constant(1, 2), wide.constant(1))
        mask_8 = mask_5 & mask_3 & mask_6 & mask_7
        chosen_2 = wide.where(mask_8, wide.constant(1, 2), wide.constant(1))
        chosen_3 = wide.where(mask | mask_8, -(product * chosen_2 / (wide.constant(1) - product)), wide.constant(0))
        added = wide.where(mask, wide.constant(0), -chosen) + chosen_3
        mask_9 = mask_scale_2 | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | mask_2
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = added / scale
    if "value" in call.want:
        checked = wide.void(wide.where(mask, log1p, difference_2), mask_scale_2 | mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_4, ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_9)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_4, -ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_9)
    if "grad scale" in call.want:
        chosen_4 = wide.where(mask_4, -(difference * added / scale ** 2), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_4), mask_9)
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_5
    results["required"] = mask_scale
    return results


_laplace_logsf.with_alternatives = __laplace_logsf_with_alternatives
_laplace_logsf.report = rt.Report(
    rewrites=("log1p", "log space"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            411.0,
            0.64,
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
            0.63,
            0,
            worst_input={"x": -0.7038100105869703, "loc": 446.464034322997, "scale": 0.70381001008636},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            53.0,
            0.55,
            0,
            worst_input={"x": -18.135382, "loc": -0.49717385, "scale": 0.33001035},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            41.0,
            0.55,
            0,
            worst_input={"x": -18.135382, "loc": -0.49717385, "scale": 0.33001035},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.59e+18,
            15.0,
            148,
            worst_input={"x": 82.5584159698841, "loc": 0.20467632328607516, "scale": 2.154091611906855},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            13.08,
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
            8.25,
            78,
            worst_input={"x": 72.49243, "loc": 0.00028629258, "scale": 3.7146537},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            7.28,
            66,
            worst_input={"x": 0.03269813, "loc": -0.7239105, "scale": 4.6828525e-08},
        ),
    ),
)
