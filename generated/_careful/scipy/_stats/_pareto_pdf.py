# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _pareto_pdf(x: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_b = b > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    mask = ~mask_b
    mask_2 = ~mask_scale
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask_3 = ratio >= wide.constant(1)
        negated = -(wide.constant(1) + b)
        power = wide.strict_power(wide.plus_zero(ratio), negated)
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
        ratio_2 = b * power / plus_zero_scale
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = wide.equal(ratio, wide.constant(1))
        mask_9 = ratio_2 < wide.of([np.inf])
        mask_10 = ratio_2 <= wide.constant(1, 262144) * b * power / plus_zero_scale
        mask_11 = mask_8 & wide.isnan(ratio_2)
        difference_3 = wide.constant(1) - ratio
        mask_12 = wide.is_unsure(difference_3) | wide.isnan(difference_3) | (wide.equal(difference_3, wide.constant(0)) & mask_6)
    if call.want & {"value", "grad b"}:
        mask_13 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_4 | mask_5 | mask_7
    if call.want & {"grad x", "grad loc"}:
        mask_14 = mask_8 & mask_9 & mask_10
        product = plus_zero_scale * difference
        ratio_3 = wide.constant(1, 2) * b * negated * power / product
        ratio_4 = b * negated * power / product
        mask_15 = wide.equal(difference, wide.constant(0))
        mask_16 = (ratio <= wide.constant(0)) | wide.equal(ratio - wide.constant(1), wide.constant(0))
        mask_17 = (mask_4 | mask_5 | mask_7 | (mask_15 & mask_3 & mask_16)) & ~mask_14
        mask_18 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | mask_11 | (mask_15 & mask_8 & mask_16 & mask_9 & mask_10) | (mask_8 & mask_12 & mask_9 & mask_10) | mask_17
    if "value" in call.want:
        checked = wide.void(wide.where(mask_3, ratio_2, wide.constant(0)), mask_13)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_14, ratio_3, wide.where(mask_3, ratio_4, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_18), mask_cotangent)
        results["grad x"] = cleared
    if "grad b" in call.want:
        ratio_5 = (power - b * wide.weighted(power, wide.log(ratio))) / plus_zero_scale
        product_2 = cotangent * wide.where(mask_3, ratio_5, wide.constant(0))
        cleared_2 = wide.cleared(wide.void(product_2, mask_13), mask_cotangent)
        results["grad b"] = cleared_2
    if "grad loc" in call.want:
        chosen_2 = wide.where(mask_14, -ratio_3, wide.where(mask_3, -ratio_4, wide.constant(0)))
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_2, mask_18), mask_cotangent)
        results["grad loc"] = cleared_3
    if "grad scale" in call.want:
        square_scale = scale ** 2
        mask_19 = wide.equal(-(difference / square_scale), wide.constant(0))
        mask_20 = ~mask_19
        mask_21 = mask_8 & mask_20 & mask_9 & mask_10
        product_3 = b * -(wide.constant(1, 2) + wide.constant(1, 2) * negated)
        chosen_3 = wide.where(mask_3, b ** 2 * power / square_scale, wide.constant(0))
        chosen_4 = wide.where(mask_21, product_3 * power / square_scale, chosen_3)
        mask_22 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask | mask_2 | (mask_8 & mask_19) | mask_11 | (mask_8 & mask_20 & mask_12 & mask_9 & mask_10) | ((mask_4 | mask_5 | mask_7) & ~mask_21)
        cleared_4 = wide.cleared(wide.void(cotangent * chosen_4, mask_22), mask_cotangent)
        results["grad scale"] = cleared_4
    if "assumptions" in call.want:
        chosen_5 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_b, chosen_5, wide.constant(1))
    results["required"] = ~(mask | mask_2)
    return results


def __pareto_pdf_for_series(x: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(1)
        negated = -(wide.constant(1) + b)
        power = wide.strict_power(ratio, negated)
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & mask
        product = b * cotangent
    if call.want & {"grad x", "grad loc", "grad scale"}:
        product_2 = product * negated * power
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product_2 / (scale * difference)
    if "value" in call.want:
        results["value"] = wide.where(mask, b * power / scale, wide.constant(0))
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad b" in call.want:
        difference_2 = cotangent * power / scale - product * wide.weighted(power, wide.log(ratio)) / scale
        results["grad b"] = wide.where(mask_2, difference_2, wide.constant(0))
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        square_scale = scale ** 2
        added = product_2 / square_scale + product * power / square_scale
        results["grad scale"] = wide.where(mask_2, -added, wide.constant(0))
    results["admitted"] = ~((scale < wide.constant(0)) | (b < wide.constant(0)))
    return results


_pareto_pdf.for_series = __pareto_pdf_for_series
_pareto_pdf.report = rt.Report(
    rewrites=("log1p",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            14.0,
            0.28,
            0,
            worst_input={
                "x": 2.1916069976893477,
                "b": 7.999999996450579,
                "loc": 0.17168952663253345,
                "scale": 0.5,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            119.0,
            0.38,
            0,
            worst_input={
                "x": 0.6900047423734023,
                "b": 0.33537410598313355,
                "loc": -2.0267833178029178,
                "scale": 0.13601531723866273,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            11.0,
            0.35,
            0,
            worst_input={"x": -4.783505e-06, "b": 1.7595758e-05, "loc": -2.908615, "scale": 8.931307e-07},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            146.0,
            0.51,
            0,
            worst_input={"x": -0.1393549, "b": 0.5463727, "loc": -3.3438056, "scale": 0.5099627},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            2.3e+18,
            1.01,
            6,
            worst_input={
                "x": 3.7544892664645806e+65,
                "b": 3.4077323488227096e-89,
                "loc": -6.381440151086321e-10,
                "scale": 2.569496318842342e-296,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            2.52,
            56,
            worst_input={
                "x": 2.5761385553798227e+233,
                "b": 6.6709188816993e+201,
                "loc": -1.1510691455280776e-87,
                "scale": 8.050676602627915e+172,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            555000000.0,
            0.89,
            2,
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
            4290000000.0,
            2.24,
            48,
            worst_input={
                "x": 106847790000.0,
                "b": 1.2865383e+31,
                "loc": -6.408982e-14,
                "scale": 2.1733558e-10,
            },
        ),
    ),
)
