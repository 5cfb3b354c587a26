# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _laplace_sf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        added = product - wide.constant(1) + product_2
        negated_2 = -product
        negated_3 = -product_2
        mask_8 = mask_7 & wide.isnan(added)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        added_2 = wide.constant(1) + product + product_2
        mask_9 = wide.absolute(added) <= wide.constant(1, 262144) * added_2
        mask_10 = mask_7 & (added_2 < wide.of([np.inf])) & mask_9
        negated_4 = -(wide.constant(1, 4) * exp + wide.constant(1, 4) * exp_2)
        ratio_2 = negated_4 / plus_zero_scale
        mask_11 = mask | ~mask
        added_3 = wide.where(mask, negated_2, wide.constant(0)) + wide.where(mask, wide.constant(0), negated_3)
        ratio_3 = added_3 / plus_zero_scale
        mask_12 = mask_scale_2 | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | mask_2 | mask_8 | ((mask_3 | mask_4 | mask_6) & ~mask_10)
    if "value" in call.want:
        checked = wide.void(wide.where(mask, wide.constant(1) - product, product_2), mask_scale_2 | mask_2 | mask_3 | mask_4 | mask_6)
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
        ratio_4 = difference * wide.where(mask, negated_2, negated_3) / scale ** 2
        mask_13 = mask_scale_2 | mask_2 | mask_3 | mask_4 | mask_6 | mask_8
        cleared_3 = wide.cleared(wide.void(cotangent * -ratio_4, mask_13), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_3
    results["required"] = mask_scale
    return results


def __laplace_sf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        chosen = wide.where(mask, -(product_cotangent * exp), wide.constant(0))
        chosen_2 = wide.where(mask, wide.constant(0), -(product_cotangent * exp_2))
        added = chosen + chosen_2
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = added / scale
    if "value" in call.want:
        chosen_3 = wide.where(mask, wide.constant(1, 2) * exp, wide.constant(1) - wide.constant(1, 2) * exp_2)
        results["value"] = wide.constant(1) - chosen_3
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        chosen_4 = wide.where(mask_2, -(difference * added / scale ** 2), wide.constant(0))
        results["grad scale"] = chosen_4
    results["admitted"] = ~(scale < wide.constant(0))
    return results


_laplace_sf.for_series = __laplace_sf_for_series
_laplace_sf.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            494.0,
            0.41,
            0,
            worst_input={"x": 16.713444014821313, "loc": -61.95975268315098, "scale": 0.1437928191416511},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            486.0,
            0.85,
            0,
            worst_input={"x": -3.8199179233245926, "loc": -0.1165244385038451, "scale": 0.00541890635375718},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            59.0,
            0.39,
            0,
            worst_input={"x": -8.2798385e-07, "loc": -0.00011510706, "scale": 1.6650478e-06},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            56.0,
            0.75,
            0,
            worst_input={"x": -0.7901662, "loc": 0.7113142, "scale": 0.020845233},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.35e+18,
            4.45,
            53,
            worst_input={"x": 82.5584159698841, "loc": 0.20467632328607516, "scale": 2.154091611906855},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            2.26,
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
            841000000.0,
            2.22,
            25,
            worst_input={"x": 0.74457955, "loc": -9.4514455e-08, "scale": 0.041775197},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            1.06,
            10,
            worst_input={"x": 500725070000000.0, "loc": 0.002191721, "scale": 9.576858e-32},
        ),
    ),
)
