# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _pareto_logsf(x: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_b = b > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    mask = ~mask_b
    mask_2 = ~mask_scale
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_3 = ratio > wide.constant(1)
        log = wide.log(ratio)
        mask_scale_2 = scale < wide.constant(0)
        mask_b_2 = wide.isnan(b)
        mask_loc = wide.isnan(loc)
        mask_b_3 = b < wide.constant(0)
        mask_scale_3 = wide.isnan(scale)
        mask_x = wide.isnan(x)
        difference_2 = ratio - wide.constant(1)
        mask_4 = wide.is_unsure(difference_2)
        mask_5 = wide.isnan(difference_2)
        mask_6 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_7 = mask_6 & wide.equal(difference_2, wide.constant(0))
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        weighted = wide.weighted(b, log)
        negated = -weighted
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = wide.equal(ratio, wide.constant(1))
        magnitude = wide.absolute(weighted)
        mask_9 = magnitude < wide.of([np.inf])
        mask_10 = wide.absolute(negated) <= wide.constant(1, 262144) * magnitude
        mask_11 = wide.equal(b, wide.constant(0)) & ~(ratio > wide.constant(0))
        product_b = wide.constant(1, 2) * b
        mask_12 = ~mask_11
        mask_13 = mask_3 & mask_12
        mask_14 = mask_8 & wide.isnan(negated)
        difference_3 = wide.constant(1) - ratio
        mask_15 = wide.is_unsure(difference_3) | wide.isnan(difference_3) | (wide.equal(difference_3, wide.constant(0)) & mask_6)
        mask_16 = mask_4 | mask_5 | mask_7
    if call.want & {"value", "grad b"}:
        mask_17 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if call.want & {"grad x", "grad loc"}:
        mask_18 = mask_8 & mask_9 & mask_10
        ratio_2 = product_b / difference
        ratio_3 = b / difference
        mask_19 = wide.equal(difference, wide.constant(0))
        chosen = wide.where(mask_3, wide.constant(1) - wide.strict_power(ratio, -b), wide.constant(0))
        mask_20 = (ratio <= wide.constant(0)) | wide.equal(ratio - wide.constant(1), wide.constant(0)) | (wide.constant(1) - chosen <= wide.constant(0))
        mask_21 = (mask_12 & mask_16) | (mask_19 & mask_3 & mask_12 & mask_20)
        mask_22 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_14 | (mask_8 & mask_9 & mask_10 & mask_15) | (mask_19 & mask_8 & mask_9 & mask_12 & mask_10 & mask_20) | (~mask_18 & mask_21)
    if "value" in call.want:
        checked = wide.void(wide.where(mask_3, negated, wide.constant(0)), mask_17)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_2 = wide.where(mask_18, wide.where(mask_11, wide.constant(0), -ratio_2), wide.where(mask_13, -ratio_3, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen_2, mask_22), mask_cotangent)
        results["grad x"] = cleared
    if "grad b" in call.want:
        checked_2 = wide.void(cotangent * wide.where(mask_3, -log, wide.constant(0)), mask_17)
        results["grad b"] = wide.cleared(checked_2, mask_cotangent)
    if "grad loc" in call.want:
        chosen_3 = wide.where(mask_18, wide.where(mask_11, wide.constant(0), ratio_2), wide.where(mask_13, ratio_3, wide.constant(0)))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_3, mask_22), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        mask_23 = wide.equal(-(difference / scale ** 2), wide.constant(0))
        mask_24 = ~mask_23
        mask_25 = mask_8 & mask_24 & mask_9 & mask_10
        chosen_4 = wide.where(mask_11, wide.constant(0), product_b / plus_zero_scale)
        chosen_5 = wide.where(mask_13, b / plus_zero_scale, wide.constant(0))
        mask_26 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | (mask_8 & mask_23) | mask_14 | (mask_8 & mask_24 & mask_9 & mask_10 & mask_15) | (mask_12 & mask_16 & ~mask_25)
        checked_3 = wide.void(cotangent * wide.where(mask_25, chosen_4, chosen_5), mask_26)
        results["grad scale"] = wide.cleared(checked_3, mask_cotangent)
    if "assumptions" in call.want:
        chosen_6 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_b, chosen_6, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


def __pareto_logsf_for_series(x: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(1)
        power = wide.strict_power(ratio, -b)
        chosen = wide.where(mask, wide.constant(1) - power, wide.constant(0))
        difference_2 = wide.constant(1) - chosen
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & mask
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product = b * cotangent * power
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product / (difference * difference_2)
    if "value" in call.want:
        results["value"] = wide.log(difference_2)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad b" in call.want:
        ratio_3 = cotangent * wide.weighted(power, wide.log(ratio)) / difference_2
        results["grad b"] = wide.where(mask_2, -ratio_3, wide.constant(0))
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        chosen_2 = wide.where(mask_2, product / (scale * difference_2), wide.constant(0))
        results["grad scale"] = chosen_2
    results["admitted"] = ~((scale < wide.constant(0)) | (b < wide.constant(0)))
    return results


_pareto_logsf.for_series = __pareto_logsf_for_series
_pareto_logsf.report = rt.Report(
    rewrites=("log space", "xlogy", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            14.0,
            0.12,
            0,
            worst_input={
                "x": 0.7104606973087315,
                "b": 0.1281958873703079,
                "loc": 0.5631472579684385,
                "scale": 0.1274639052734307,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            14.0,
            0.05,
            0,
            worst_input={
                "x": 0.7104606973087315,
                "b": 0.1281958873703079,
                "loc": 0.5631472579684385,
                "scale": 0.1274639052734307,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            6.0,
            0.17,
            0,
            worst_input={"x": 0.51224536, "b": 0.49079543, "loc": 0.14528592, "scale": 0.34193116},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            6.0,
            0.08,
            0,
            worst_input={"x": 0.51224536, "b": 0.49079543, "loc": 0.14528592, "scale": 0.34193116},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            9.11e+18,
            7.26,
            75,
            worst_input={
                "x": 1.0341988338796464e-103,
                "b": 1.0641889365583951e-304,
                "loc": -4.614570475792789e+227,
                "scale": 2.858817526377023e-298,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            4.88,
            48,
            worst_input={
                "x": -1.6021733516695056e-142,
                "b": 2.692193706563064e+47,
                "loc": -9.98641977046889e+306,
                "scale": 2.2950357479291918e-66,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1040000000.0,
            6.09,
            60,
            worst_input={"x": 2.0, "b": 0.9715962, "loc": 4.85091e-28, "scale": 4.5457055e-11},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            5.4,
            51,
            worst_input={"x": -2.1902549e-08, "b": 57.880516, "loc": -14.85923, "scale": 0.00034328902},
        ),
    ),
)
