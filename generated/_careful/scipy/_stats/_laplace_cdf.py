# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _laplace_cdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask = ratio < wide.constant(0)
        exp = wide.exp(ratio)
        product = wide.constant(1, 2) * exp
        exp_2 = wide.exp(-ratio)
        product_2 = wide.constant(1, 2) * exp_2
        mask_scale_2 = scale < wide.constant(0)
        mask_2 = ~mask_scale
        negated = -ratio
        mask_3 = wide.isnan(negated)
        mask_4 = wide.is_unsure(negated)
        mask_5 = wide.equal(wide.absolute(x), wide.of([np.inf])) | wide.equal(wide.absolute(scale), wide.of([np.inf])) | wide.equal(wide.absolute(loc), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_6 = mask_5 & wide.equal(negated, wide.constant(0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_7 = wide.equal(x, loc)
        difference_2 = wide.constant(1) - product - product_2
        mask_8 = mask_7 & wide.isnan(difference_2)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        added = wide.constant(1) + product + product_2
        mask_9 = wide.absolute(difference_2) <= wide.constant(1, 262144) * added
        mask_10 = mask_7 & (added < wide.of([np.inf])) & mask_9
        ratio_2 = (wide.constant(1, 4) * exp + wide.constant(1, 4) * exp_2) / plus_zero_scale
        mask_11 = mask | ~mask
        added_2 = wide.where(mask, product, wide.constant(0)) + wide.where(mask, wide.constant(0), product_2)
        ratio_3 = added_2 / plus_zero_scale
        mask_12 = mask_scale_2 | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | mask_2 | mask_8 | ((mask_3 | mask_4 | mask_6) & ~mask_10)
    if "value" in call.want:
        checked = wide.void(wide.where(mask, product, wide.constant(1) - product_2), mask_scale_2 | mask_2 | mask_3 | mask_4 | mask_6)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_10, ratio_2, wide.where(mask_11, ratio_3, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_12), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        chosen_2 = wide.where(mask_10, -ratio_2, wide.where(mask_11, -ratio_3, wide.constant(0)))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_2, mask_12), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        ratio_4 = difference * wide.where(mask, product, product_2) / scale ** 2
        mask_13 = mask_scale_2 | mask_2 | mask_3 | mask_4 | mask_6 | mask_8
        cleared_3 = wide.cleared(wide.void(cotangent * -ratio_4, mask_13), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_3
    results["required"] = mask_scale
    return results


def __laplace_cdf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio < wide.constant(0)
        exp = wide.exp(ratio)
        exp_2 = wide.exp(-ratio)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & (mask | ~mask)
        product_cotangent = wide.constant(1, 2) * cotangent
        chosen = wide.where(mask, product_cotangent * exp, wide.constant(0))
        chosen_2 = wide.where(mask, wide.constant(0), product_cotangent * exp_2)
        added = chosen + chosen_2
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = added / scale
    if "value" in call.want:
        chosen_3 = wide.where(mask, wide.constant(1, 2) * exp, wide.constant(1) - wide.constant(1, 2) * exp_2)
        results["value"] = chosen_3
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        chosen_4 = wide.where(mask_2, -(difference * added / scale ** 2), wide.constant(0))
        results["grad scale"] = chosen_4
    results["admitted"] = ~(scale < wide.constant(0))
    return results


_laplace_cdf.for_series = __laplace_cdf_for_series
_laplace_cdf.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            411.0,
            0.48,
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
            604.0,
            0.85,
            0,
            worst_input={
                "x": 0.24705779024200558,
                "loc": -3.4614124054924305,
                "scale": 0.005914714793546476,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            40.0,
            0.36,
            0,
            worst_input={"x": 0.41588083, "loc": 116.52267, "scale": 2.7440152},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            47.0,
            0.74,
            0,
            worst_input={"x": 0.00029816222, "loc": 9.875177e-30, "scale": 4.2642946e-06},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            231.0,
            0.44,
            0,
            worst_input={
                "x": -54.347851423670726,
                "loc": -3.280297603822163e-08,
                "scale": 0.11623453743498385,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            2.29,
            30,
            worst_input={
                "x": -3.4418444088415093e+44,
                "loc": 8.834510314342593e+135,
                "scale": 4.745680779172337e-301,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            30.0,
            0.32,
            0,
            worst_input={"x": -114.16414, "loc": 0.9398019, "scale": 2.3290365},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            1.08,
            10,
            worst_input={"x": 500725070000000.0, "loc": 0.002191721, "scale": 9.576858e-32},
        ),
    ),
)
