# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _pareto_cdf(x: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        power = wide.strict_power(wide.plus_zero(ratio), -b)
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
        difference_3 = wide.constant(1) - power
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = wide.equal(ratio, wide.constant(1))
        added = wide.constant(1) + power
        mask_9 = added < wide.of([np.inf])
        mask_10 = wide.absolute(difference_3) <= wide.constant(1, 262144) * added
        product = wide.constant(1, 2) * b * power
        product_2 = b * power
        mask_11 = mask_8 & wide.isnan(difference_3)
        difference_4 = wide.constant(1) - ratio
        mask_12 = wide.is_unsure(difference_4) | wide.isnan(difference_4) | (wide.equal(difference_4, wide.constant(0)) & mask_6)
    if call.want & {"value", "grad b"}:
        mask_13 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if call.want & {"grad x", "grad loc"}:
        mask_14 = mask_8 & mask_9 & mask_10
        ratio_2 = product / difference
        ratio_3 = product_2 / difference
        mask_15 = wide.equal(difference, wide.constant(0))
        mask_16 = (ratio <= wide.constant(0)) | wide.equal(ratio - wide.constant(1), wide.constant(0))
        mask_17 = (mask_4 | mask_5 | (mask_15 & mask_3 & mask_16) | mask_7) & ~mask_14
        mask_18 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_11 | (mask_15 & mask_8 & mask_16 & mask_9 & mask_10) | (mask_8 & mask_9 & mask_12 & mask_10) | mask_17
    if "value" in call.want:
        checked = wide.void(wide.where(mask_3, difference_3, wide.constant(0)), mask_13)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_14, ratio_2, wide.where(mask_3, ratio_3, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_18), mask_cotangent)
        results["grad x"] = cleared
    if "grad b" in call.want:
        chosen_2 = wide.where(mask_3, wide.weighted(power, wide.log(ratio)), wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_2, mask_13), mask_cotangent)
        results["grad b"] = cleared_2
    if "grad loc" in call.want:
        chosen_3 = wide.where(mask_14, -ratio_2, wide.where(mask_3, -ratio_3, wide.constant(0)))
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_3, mask_18), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        mask_19 = wide.equal(-(difference / scale ** 2), wide.constant(0))
        mask_20 = ~mask_19
        mask_21 = mask_8 & mask_20 & mask_9 & mask_10
        chosen_4 = wide.where(mask_3, -(product_2 / plus_zero_scale), wide.constant(0))
        chosen_5 = wide.where(mask_21, -(product / plus_zero_scale), chosen_4)
        mask_22 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | (mask_8 & mask_19) | mask_11 | (mask_8 & mask_20 & mask_9 & mask_12 & mask_10) | ((mask_4 | mask_5 | mask_7) & ~mask_21)
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_5, mask_22), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_6 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_b, chosen_6, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


def __pareto_cdf_for_series(x: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(1)
        power = wide.strict_power(ratio, -b)
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & mask
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product = b * cotangent * power
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product / difference
    if "value" in call.want:
        chosen = wide.where(mask, wide.constant(1) - power, wide.constant(0))
        results["value"] = chosen
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad b" in call.want:
        chosen_2 = wide.where(mask_2, cotangent * wide.weighted(power, wide.log(ratio)), wide.constant(0))
        results["grad b"] = chosen_2
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        results["grad scale"] = wide.where(mask_2, -(product / scale), wide.constant(0))
    results["admitted"] = ~((scale < wide.constant(0)) | (b < wide.constant(0)))
    return results


def __pareto_cdf_with_alternatives(x: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        power = wide.strict_power(wide.plus_zero(ratio), -b)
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
        best = wide.best(wide.constant(1) - power, -wide.expm1(-wide.weighted(b, log)))
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = wide.equal(ratio, wide.constant(1))
        added = wide.constant(1) + power
        mask_9 = added < wide.of([np.inf])
        mask_10 = wide.absolute(best) <= wide.constant(1, 262144) * added
        product = wide.constant(1, 2) * b * power
        product_2 = b * power
        mask_11 = mask_8 & wide.isnan(best)
        difference_3 = wide.constant(1) - ratio
        mask_12 = wide.is_unsure(difference_3) | wide.isnan(difference_3) | (wide.equal(difference_3, wide.constant(0)) & mask_6)
    if call.want & {"value", "grad b"}:
        mask_13 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if call.want & {"grad x", "grad loc"}:
        mask_14 = mask_8 & mask_9 & mask_10
        ratio_2 = product / difference
        ratio_3 = product_2 / difference
        mask_15 = wide.equal(difference, wide.constant(0))
        mask_16 = (ratio <= wide.constant(0)) | wide.equal(ratio - wide.constant(1), wide.constant(0))
        mask_17 = (mask_4 | mask_5 | (mask_15 & mask_3 & mask_16) | mask_7) & ~mask_14
        mask_18 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_11 | (mask_8 & mask_9 & mask_12 & mask_10) | (mask_15 & mask_8 & mask_16 & mask_9 & mask_10) | mask_17
    if "value" in call.want:
        checked = wide.void(wide.where(mask_3, best, wide.constant(0)), mask_13)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_14, ratio_2, wide.where(mask_3, ratio_3, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_18), mask_cotangent)
        results["grad x"] = cleared
    if "grad b" in call.want:
        chosen_2 = wide.where(mask_3, wide.weighted(power, log), wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_2, mask_13), mask_cotangent)
        results["grad b"] = cleared_2
    if "grad loc" in call.want:
        chosen_3 = wide.where(mask_14, -ratio_2, wide.where(mask_3, -ratio_3, wide.constant(0)))
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_3, mask_18), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        mask_19 = wide.equal(-(difference / scale ** 2), wide.constant(0))
        mask_20 = ~mask_19
        mask_21 = mask_8 & mask_20 & mask_9 & mask_10
        chosen_4 = wide.where(mask_3, -(product_2 / plus_zero_scale), wide.constant(0))
        chosen_5 = wide.where(mask_21, -(product / plus_zero_scale), chosen_4)
        mask_22 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | (mask_8 & mask_19) | mask_11 | (mask_8 & mask_20 & mask_9 & mask_12 & mask_10) | ((mask_4 | mask_5 | mask_7) & ~mask_21)
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_5, mask_22), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_6 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_b, chosen_6, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


_pareto_cdf.for_series = __pareto_cdf_for_series
_pareto_cdf.with_alternatives = __pareto_cdf_with_alternatives
_pareto_cdf.report = rt.Report(
    rewrites=("expm1", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1030.0,
            0.09,
            0,
            worst_input={
                "x": 1.2033639394588355e+23,
                "b": 1.3281682343443162e-05,
                "loc": -2.1710571084570567e+291,
                "scale": 2.170751330868043e+291,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            106.0,
            0.29,
            0,
            worst_input={
                "x": 2.2512095713748304,
                "b": 379.29816089759504,
                "loc": -2.1676372843556138,
                "scale": 2.2512095713748295,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            20900.0,
            0.15,
            0,
            worst_input={"x": -96.75976, "b": 96.75974, "loc": -5330445500000.0, "scale": 5330427700000.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            84.0,
            0.27,
            0,
            worst_input={"x": 0.93824214, "b": 99.54266, "loc": -0.18285848, "scale": 0.9575593},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.5e+18,
            3.29,
            35,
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
            7.71e+18,
            0.66,
            5,
            worst_input={
                "x": 3.7544892664645806e+65,
                "b": 3.4077323488227096e-89,
                "loc": -6.381440151086321e-10,
                "scale": 2.569496318842342e-296,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            848000000.0,
            1.31,
            14,
            worst_input={"x": 8.8429985, "b": 2.0160103e-08, "loc": 2.1113913e-06, "scale": 3.7907696},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            1550000000.0,
            0.38,
            2,
            worst_input={"x": 2.4007187e+20, "b": 0.2574011, "loc": 3.3849064e-20, "scale": 4.4502162e-32},
        ),
    ),
)
