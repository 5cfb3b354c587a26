# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _pareto_logcdf(x: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        negated_b = -b
        power = wide.strict_power(wide.plus_zero(ratio), negated_b)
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
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        difference_3 = wide.constant(1) - power
        mask_8 = wide.equal(difference_3, wide.constant(0))
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product = b * power
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product / (difference * difference_3)
        chosen = wide.where(mask_3, wide.constant(1) - wide.strict_power(ratio, negated_b), wide.constant(0))
        mask_9 = (ratio <= wide.constant(0)) | wide.equal(ratio - wide.constant(1), wide.constant(0)) | (chosen <= wide.constant(0))
        mask_10 = mask_8 | (wide.equal(difference, wide.constant(0)) & mask_9)
        mask_11 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7 | (mask_3 & mask_10)
    if call.want & {"grad b", "grad scale"}:
        mask_12 = mask_3 & mask_8
    if "value" in call.want:
        chosen_2 = wide.where(mask_3, wide.log1p(-power), -wide.of([np.inf]))
        mask_13 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
        results["value"] = wide.void(chosen_2, mask_13)
    if "grad x" in call.want:
        product_2 = cotangent * wide.where(mask_3, ratio_2, wide.constant(0))
        cleared = wide.cleared(wide.void(product_2, mask_11), mask_cotangent)
        results["grad x"] = cleared
    if "grad b" in call.want:
        chosen_3 = wide.where(mask_3, wide.weighted(power, wide.log(ratio)) / difference_3, wide.constant(0))
        mask_14 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7 | mask_12
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_3, mask_14), mask_cotangent)
        results["grad b"] = cleared_2
    if "grad loc" in call.want:
        product_3 = cotangent * wide.where(mask_3, -ratio_2, wide.constant(0))
        cleared_3 = wide.cleared(wide.void(product_3, mask_11), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        chosen_4 = wide.where(mask_3, -(product / (plus_zero_scale * difference_3)), wide.constant(0))
        mask_15 = wide.equal(ratio, wide.constant(1)) & wide.equal(-(difference / scale ** 2), wide.constant(0))
        mask_16 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_15 | mask_4 | mask_5 | mask_7 | mask_12
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_4, mask_16), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_b, chosen_5, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


def __pareto_logcdf_for_series(x: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(1)
        power = wide.strict_power(ratio, -b)
        chosen = wide.where(mask, wide.constant(1) - power, wide.constant(0))
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & mask
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product = b * cotangent * power
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product / (difference * chosen)
    if "value" in call.want:
        results["value"] = wide.log(chosen)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad b" in call.want:
        ratio_3 = cotangent * wide.weighted(power, wide.log(ratio)) / chosen
        results["grad b"] = wide.where(mask_2, ratio_3, wide.constant(0))
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        chosen_2 = wide.where(mask_2, -(product / (scale * chosen)), wide.constant(0))
        results["grad scale"] = chosen_2
    results["admitted"] = ~((scale < wide.constant(0)) | (b < wide.constant(0)))
    return results


def __pareto_logcdf_with_alternatives(x: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        negated_b = -b
        power = wide.strict_power(wide.plus_zero(ratio), negated_b)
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
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        log = wide.log(ratio)
        best = wide.best(wide.constant(1) - power, -wide.expm1(-wide.weighted(b, log)))
        mask_8 = wide.equal(best, wide.constant(0))
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product = b * power
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product / (difference * best)
        chosen = wide.where(mask_3, wide.constant(1) - wide.strict_power(ratio, negated_b), wide.constant(0))
        mask_9 = (ratio <= wide.constant(0)) | wide.equal(ratio - wide.constant(1), wide.constant(0)) | (chosen <= wide.constant(0))
        mask_10 = (wide.equal(difference, wide.constant(0)) & mask_9) | mask_8
        mask_11 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7 | (mask_3 & mask_10)
    if call.want & {"grad b", "grad scale"}:
        mask_12 = mask_3 & mask_8
    if "value" in call.want:
        difference_3 = wide.log(difference) - wide.log(scale)
        mask_13 = wide.absolute(-(b * difference_3)) <= wide.constant(1, 8)
        square_b = b ** 2
        square = difference_3 ** 2
        added = wide.log(b) + wide.log(difference_3)
        ratio_3 = square_b ** 2 * square ** 2 / (wide.constant(2880) * added)
        magnitude = wide.absolute(-ratio_3)
        mask_14 = (difference >= wide.constant(0)) & (difference_3 >= wide.constant(0)) & mask_13 & (magnitude <= wide.constant(1, 1048576))
        added_2 = wide.constant(1) + square_b * square / (wide.constant(24) * added)
        blur = wide.blur(added_2 - wide.constant(1, 2) * b * difference_3 / added, magnitude)
        best_2 = wide.best(wide.log1p(-power), wide.where(mask_14, added * blur, wide.of([np.nan])))
        mask_15 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
        checked = wide.void(wide.where(mask_3, best_2, -wide.of([np.inf])), mask_15)
        results["value"] = checked
    if "grad x" in call.want:
        product_2 = cotangent * wide.where(mask_3, ratio_2, wide.constant(0))
        cleared = wide.cleared(wide.void(product_2, mask_11), mask_cotangent)
        results["grad x"] = cleared
    if "grad b" in call.want:
        chosen_2 = wide.where(mask_3, wide.weighted(power, log) / best, wide.constant(0))
        mask_16 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7 | mask_12
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_2, mask_16), mask_cotangent)
        results["grad b"] = cleared_2
    if "grad loc" in call.want:
        product_3 = cotangent * wide.where(mask_3, -ratio_2, wide.constant(0))
        cleared_3 = wide.cleared(wide.void(product_3, mask_11), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        chosen_3 = wide.where(mask_3, -(product / (plus_zero_scale * best)), wide.constant(0))
        mask_17 = wide.equal(ratio, wide.constant(1)) & wide.equal(-(difference / scale ** 2), wide.constant(0))
        mask_18 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_17 | mask_4 | mask_5 | mask_7 | mask_12
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_3, mask_18), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_b, chosen_4, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


_pareto_logcdf.for_series = __pareto_logcdf_for_series
_pareto_logcdf.with_alternatives = __pareto_logcdf_with_alternatives
_pareto_logcdf.report = rt.Report(
    rewrites=("log1p", "series", "expm1"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            196.0,
            0.29,
            0,
            worst_input={
                "x": 2.0,
                "b": 467.94321652579845,
                "loc": 0.025886101535418343,
                "scale": 0.4660273324212752,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            282.0,
            0.33,
            0,
            worst_input={
                "x": 2.0,
                "b": 467.94321652579845,
                "loc": 0.025886101535418343,
                "scale": 0.4660273324212752,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            16.0,
            0.21,
            0,
            worst_input={"x": 0.13839963, "b": 99.1225, "loc": -0.02201757, "scale": 0.10495169},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            20.0,
            0.28,
            0,
            worst_input={"x": 0.13839963, "b": 99.1225, "loc": -0.02201757, "scale": 0.10495169},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.65e+18,
            8.06,
            91,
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
            9.22e+18,
            3.5,
            36,
            worst_input={
                "x": 3.724228918549562e+307,
                "b": 1.202114503523416e-148,
                "loc": 8.751590356361463e+299,
                "scale": 5.135020363214746e+47,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1040000000.0,
            4.13,
            47,
            worst_input={
                "x": -1.2205405e-20,
                "b": 1.0034738e-10,
                "loc": -196718910.0,
                "scale": 4.907831e-28,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            2000000000.0,
            1.86,
            20,
            worst_input={"x": 3.4565923, "b": 6.480568e-27, "loc": -1.6890483e+31, "scale": 112.05513},
        ),
    ),
    careful_share=0.014,
)
