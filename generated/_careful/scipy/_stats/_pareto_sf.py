# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _pareto_sf(x: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = wide.equal(ratio, wide.constant(1))
        added = wide.constant(1) + power
        mask_9 = added < wide.of([np.inf])
        difference_3 = power - wide.constant(1)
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
        mask_18 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_11 | (mask_8 & mask_9 & mask_12 & mask_10) | (mask_15 & mask_8 & mask_16 & mask_9 & mask_10) | mask_17
    if "value" in call.want:
        checked = wide.void(wide.where(mask_3, power, wide.constant(1)), mask_13)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_14, -ratio_2, wide.where(mask_3, -ratio_3, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_18), mask_cotangent)
        results["grad x"] = cleared
    if "grad b" in call.want:
        chosen_2 = wide.where(mask_3, -wide.weighted(power, wide.log(ratio)), wide.constant(0))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_2, mask_13), mask_cotangent)
        results["grad b"] = cleared_2
    if "grad loc" in call.want:
        chosen_3 = wide.where(mask_14, ratio_2, wide.where(mask_3, ratio_3, wide.constant(0)))
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_3, mask_18), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        mask_19 = wide.equal(-(difference / scale ** 2), wide.constant(0))
        mask_20 = ~mask_19
        mask_21 = mask_8 & mask_20 & mask_9 & mask_10
        chosen_4 = wide.where(mask_3, product_2 / plus_zero_scale, wide.constant(0))
        product_3 = cotangent * wide.where(mask_21, product / plus_zero_scale, chosen_4)
        mask_22 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | (mask_8 & mask_19) | mask_11 | (mask_8 & mask_20 & mask_9 & mask_12 & mask_10) | ((mask_4 | mask_5 | mask_7) & ~mask_21)
        cleared_4 = wide.cleared(wide.void(product_3, mask_22), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_b, chosen_5, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


def __pareto_sf_for_series(x: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        results["value"] = wide.constant(1) - chosen
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad b" in call.want:
        chosen_2 = wide.where(mask_2, -(cotangent * wide.weighted(power, wide.log(ratio))), wide.constant(0))
        results["grad b"] = chosen_2
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        results["grad scale"] = wide.where(mask_2, product / scale, wide.constant(0))
    results["admitted"] = ~((scale < wide.constant(0)) | (b < wide.constant(0)))
    return results


_pareto_sf.for_series = __pareto_sf_for_series
_pareto_sf.report = rt.Report(
    rewrites=("log1p",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            157.0,
            0.26,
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
            0.3,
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
            60.0,
            0.2,
            0,
            worst_input={"x": 0.93824214, "b": 99.54266, "loc": -0.18285848, "scale": 0.9575593},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            84.0,
            0.28,
            0,
            worst_input={"x": 0.93824214, "b": 99.54266, "loc": -0.18285848, "scale": 0.9575593},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.61e+18,
            5.26,
            54,
            worst_input={
                "x": -2.8242770553544332e+221,
                "b": 1.3151725475856358e-92,
                "loc": -1.7756002905410913e+302,
                "scale": 6.297456502122988e-263,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            7.71e+18,
            0.69,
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
            777000000.0,
            2.66,
            26,
            worst_input={"x": 2.0, "b": 0.9715962, "loc": 4.85091e-28, "scale": 4.5457055e-11},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            1550000000.0,
            0.41,
            2,
            worst_input={"x": 2.4007187e+20, "b": 0.2574011, "loc": 3.3849064e-20, "scale": 4.4502162e-32},
        ),
    ),
)
