# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _pareto_logcdf(x: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_b = b > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(1)
        negated_b = -b
        power = wide.strict_power(ratio, negated_b)
        mask_2 = (scale < wide.constant(0)) | wide.isnan(b) | wide.isnan(loc) | (b < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_b | ~mask_scale
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        difference_2 = wide.constant(1) - power
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = ~wide.equal(negated_b, wide.constant(0)) & mask
        product = b * power
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product / (difference * difference_2)
    if "value" in call.want:
        checked = wide.void(wide.where(mask, wide.log1p(-power), -wide.of([np.inf])), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_3, ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad b" in call.want:
        chosen = wide.where(mask, wide.weighted(power, wide.log(ratio)) / difference_2, wide.constant(0))
        results["grad b"] = wide.void(wide.weighted(cotangent, chosen), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_3, -ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        chosen_2 = wide.where(mask_3, -(product / (scale * difference_2)), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_2), mask_2)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_b, chosen_3, wide.constant(1))
    results["required"] = mask_b & mask_scale
    return results


def __pareto_logcdf_with_alternatives(x: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_b = b > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(1)
        negated_b = -b
        power = wide.strict_power(ratio, negated_b)
        mask_2 = (scale < wide.constant(0)) | wide.isnan(b) | wide.isnan(loc) | (b < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_b | ~mask_scale
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        log = wide.log(ratio)
        best = wide.best(wide.constant(1) - power, -wide.expm1(-wide.weighted(b, log)))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = ~wide.equal(negated_b, wide.constant(0)) & mask
        product = b * power
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product / (difference * best)
    if "value" in call.want:
        difference_2 = wide.log(difference) - wide.log(scale)
        mask_4 = wide.absolute(-(b * difference_2)) <= wide.constant(1, 8)
        square_b = b ** 2
        square = difference_2 ** 2
        added = wide.log(b) + wide.log(difference_2)
        ratio_3 = square_b ** 2 * square ** 2 / (wide.constant(2880) * added)
        magnitude = wide.absolute(-ratio_3)
        mask_5 = (difference >= wide.constant(0)) & (difference_2 >= wide.constant(0)) & mask_4 & (magnitude <= wide.constant(1, 1048576))
        added_2 = wide.constant(1) + square_b * square / (wide.constant(24) * added)
        blur = wide.blur(added_2 - wide.constant(1, 2) * b * difference_2 / added, magnitude)
        best_2 = wide.best(wide.log1p(-power), wide.where(mask_5, added * blur, wide.of([np.nan])))
        checked = wide.void(wide.where(mask, best_2, -wide.of([np.inf])), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_3, ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad b" in call.want:
        chosen = wide.where(mask, wide.weighted(power, log) / best, wide.constant(0))
        results["grad b"] = wide.void(wide.weighted(cotangent, chosen), mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_3, -ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        chosen_2 = wide.where(mask_3, -(product / (scale * best)), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_2), mask_2)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_b, chosen_3, wide.constant(1))
    results["required"] = mask_b & mask_scale
    return results


_pareto_logcdf.with_alternatives = __pareto_logcdf_with_alternatives
_pareto_logcdf.report = rt.Report(
    rewrites=("log1p", "series", "expm1"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            157.0,
            0.27,
            0,
            worst_input={
                "x": 2.2512095713748304,
                "b": 379.29816089759504,
                "loc": -2.1676372843556138,
                "scale": 2.2512095713748295,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            115.0,
            0.31,
            0,
            worst_input={
                "x": 3.531260436922377e-05,
                "b": 155.9667710605143,
                "loc": -0.8631798324300878,
                "scale": 0.6606047428511708,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            17.0,
            0.23,
            0,
            worst_input={"x": 6.7029943, "b": 26.50022, "loc": -2.273748, "scale": 3.7483983},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            20.0,
            0.27,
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
            7.81,
            86,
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
            3.49,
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
            3.96,
            45,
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
            1.75,
            18,
            worst_input={"x": 3.4565923, "b": 6.480568e-27, "loc": -1.6890483e+31, "scale": 112.05513},
        ),
    ),
    careful_share=0.014,
)
