# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _laplace_logcdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask = ratio < wide.constant(0)
        product = wide.constant(1, 2) * wide.exp(-ratio)
        log1p = wide.log1p(-product)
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
        difference_2 = wide.constant(0x58b90bfbe8e7bcd5e4f1d9cc01f97b, 0x800000000000000000000000000000, exact=False) - ratio
        added = difference_2 + log1p
        difference_3 = wide.constant(1) - product
        mask_8 = ~mask
        ratio_2 = product / difference_3
        mask_9 = mask_7 & wide.isnan(added)
        mask_10 = wide.equal(difference_3, wide.constant(0))
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        added_2 = wide.constant(0x58b90bfbe8e7bcd5e4f1d9cc01f97b, 0x800000000000000000000000000000, exact=False) + magnitude
        difference_4 = added_2 - log1p
        mask_11 = difference_4 < wide.of([np.inf])
        mask_12 = wide.absolute(added) <= wide.constant(1, 262144) * difference_4
        mask_13 = mask_7 & mask_11 & mask_12
        ratio_3 = wide.constant(1, 2) / (plus_zero_scale * difference_3)
        mask_14 = mask | mask_8
        added_3 = wide.of((mask) * 1.0) + wide.where(mask, wide.constant(0), ratio_2)
        ratio_4 = added_3 / plus_zero_scale
        mask_15 = (mask_3 | mask_4 | mask_6 | (mask_8 & mask_14 & mask_10)) & ~mask_13
        mask_16 = mask_scale_2 | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | mask_2 | mask_9 | (mask_7 & mask_10 & mask_11 & mask_12) | mask_15
    if "value" in call.want:
        difference_5 = ratio - wide.constant(0x58b90bfbe8e7bcd5e4f1d9cc01f97b, 0x800000000000000000000000000000, exact=False)
        checked = wide.void(wide.where(mask, difference_5, log1p), mask_scale_2 | mask_2 | mask_3 | mask_4 | mask_6)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_13, ratio_3, wide.where(mask_14, ratio_4, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_16), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        chosen_2 = wide.where(mask_13, -ratio_3, wide.where(mask_14, -ratio_4, wide.constant(0)))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_2, mask_16), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        ratio_5 = difference * wide.where(mask, wide.constant(1), ratio_2) / scale ** 2
        mask_17 = mask_scale_2 | mask_2 | mask_3 | mask_4 | mask_6 | (mask_8 & mask_10) | mask_9
        cleared_3 = wide.cleared(wide.void(cotangent * -ratio_5, mask_17), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_3
    results["required"] = mask_scale
    return results


def __laplace_logcdf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio < wide.constant(0)
        exp = wide.exp(ratio)
        exp_2 = wide.exp(-ratio)
        chosen = wide.where(mask, wide.constant(1, 2) * exp, wide.constant(1) - wide.constant(1, 2) * exp_2)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0)) & (mask | ~mask)
        product_cotangent = wide.constant(1, 2) * cotangent
        chosen_2 = wide.where(mask, wide.constant(0), product_cotangent * exp_2 / chosen)
        chosen_3 = wide.where(mask, product_cotangent * exp / chosen, wide.constant(0))
        added = chosen_2 + chosen_3
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = added / scale
    if "value" in call.want:
        results["value"] = wide.log(chosen)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_2, ratio_2, wide.constant(0))
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_2, -ratio_2, wide.constant(0))
    if "grad scale" in call.want:
        chosen_4 = wide.where(mask_2, -(difference * added / scale ** 2), wide.constant(0))
        results["grad scale"] = chosen_4
    results["admitted"] = ~(scale < wide.constant(0))
    return results


def __laplace_logcdf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        mask = ratio < wide.constant(0)
        log = wide.log(wide.constant(1, 2))
        product = wide.constant(1, 2) * wide.exp(-ratio)
        log1p = wide.log1p(-product)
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
        difference_2 = log1p - log - ratio
        difference_3 = wide.constant(1) - product
        mask_8 = ~mask
        ratio_2 = product / difference_3
        mask_9 = mask_7 & wide.isnan(difference_2)
        mask_10 = wide.equal(difference_3, wide.constant(0))
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        difference_4 = magnitude - log - log1p
        mask_11 = difference_4 < wide.of([np.inf])
        mask_12 = wide.absolute(difference_2) <= wide.constant(1, 262144) * difference_4
        mask_13 = mask_7 & mask_11 & mask_12
        ratio_3 = wide.constant(1, 2) / (plus_zero_scale * difference_3)
        mask_14 = mask | mask_8
        added = wide.of((mask) * 1.0) + wide.where(mask, wide.constant(0), ratio_2)
        ratio_4 = added / plus_zero_scale
        mask_15 = (mask_3 | mask_4 | mask_6 | (mask_8 & mask_14 & mask_10)) & ~mask_13
        mask_16 = mask_scale_2 | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | mask_2 | mask_9 | (mask_7 & mask_10 & mask_11 & mask_12) | mask_15
    if "value" in call.want:
        checked = wide.void(wide.where(mask, log + ratio, log1p), mask_scale_2 | mask_2 | mask_3 | mask_4 | mask_6)
        results["value"] = checked
    if "grad x" in call.want:
        chosen = wide.where(mask_13, ratio_3, wide.where(mask_14, ratio_4, wide.constant(0)))
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_16), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        chosen_2 = wide.where(mask_13, -ratio_3, wide.where(mask_14, -ratio_4, wide.constant(0)))
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_2, mask_16), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        ratio_5 = difference * wide.where(mask, wide.constant(1), ratio_2) / scale ** 2
        mask_17 = mask_scale_2 | mask_2 | mask_3 | mask_4 | mask_6 | (mask_8 & mask_10) | mask_9
        cleared_3 = wide.cleared(wide.void(cotangent * -ratio_5, mask_17), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_3
    results["required"] = mask_scale
    return results


_laplace_logcdf.for_series = __laplace_logcdf_for_series
_laplace_logcdf.with_alternatives = __laplace_logcdf_with_alternatives
_laplace_logcdf.report = rt.Report(
    rewrites=("log space", "log1p", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            494.0,
            0.68,
            0,
            worst_input={"x": 16.713444014821313, "loc": -61.95975268315098, "scale": 0.1437928191416511},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            462.0,
            0.66,
            0,
            worst_input={"x": 3.569169814284665, "loc": -1.1072958907485133, "scale": 0.010061129580462843},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            59.0,
            0.53,
            0,
            worst_input={"x": -8.2798385e-07, "loc": -0.00011510706, "scale": 1.6650478e-06},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            65.0,
            0.52,
            0,
            worst_input={"x": 14.737341, "loc": 9.135581e-06, "scale": 0.22766864},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.56e+18,
            15.77,
            151,
            worst_input={
                "x": 1.2515030777212142e-05,
                "loc": 0.31076698186985363,
                "scale": 0.00021921219791176644,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            11.98,
            93,
            worst_input={"x": 6.005107048668151, "loc": 58.33331603989787, "scale": 0.01480718235485563},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1010000000.0,
            6.63,
            62,
            worst_input={"x": -55.12487, "loc": -0.13232425, "scale": 0.3311262},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            5.07,
            42,
            worst_input={"x": 0.005934114, "loc": 116.76411, "scale": 4.797183e-06},
        ),
    ),
)
