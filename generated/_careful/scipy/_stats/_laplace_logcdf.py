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
        ratio = difference / scale
        mask = ratio < wide.constant(0)
        difference_2 = ratio - wide.constant(0x58b90bfbe8e7bcd5e4f1d9cc01f97b, 0x800000000000000000000000000000, exact=False)
        product = wide.constant(1, 2) * wide.exp(-ratio)
        log1p = wide.log1p(-product)
        mask_scale_2 = scale < wide.constant(0)
        mask_2 = ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = ~mask
        mask_4 = mask | mask_3
        mask_5 = ratio <= wide.constant(0)
        mask_6 = -log1p < wide.of([np.inf])
        mask_7 = wide.absolute(difference_2 - log1p) <= -(wide.constant(1, 262144) * log1p)
        mask_8 = mask_5 & mask_3 & mask_6 & mask_7
        chosen = wide.where(mask_8, wide.constant(1, 2), wide.constant(1))
        chosen_2 = wide.where(mask_5 & mask_6 & mask_7, wide.constant(1, 2), wide.constant(1))
        chosen_3 = wide.where(mask, wide.constant(0), product * chosen_2 / (wide.constant(1) - product))
        added = wide.where(mask | mask_8, chosen, wide.constant(0)) + chosen_3
        mask_9 = mask_scale_2 | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | mask_2
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = added / scale
    if "value" in call.want:
        checked = wide.void(wide.where(mask, difference_2, log1p), mask_scale_2 | mask_2)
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


def __laplace_logcdf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio < wide.constant(0)
        added = wide.log(wide.constant(1, 2)) + ratio
        product = wide.constant(1, 2) * wide.exp(-ratio)
        log1p = wide.log1p(-product)
        mask_scale_2 = scale < wide.constant(0)
        mask_2 = ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = ~mask
        mask_4 = mask | mask_3
        mask_5 = ratio <= wide.constant(0)
        mask_6 = -log1p < wide.of([np.inf])
        mask_7 = wide.absolute(added - log1p) <= -(wide.constant(1, 262144) * log1p)
        mask_8 = mask_5 & mask_3 & mask_6 & mask_7
        chosen = wide.where(mask_8, wide.constant(1, 2), wide.constant(1))
        chosen_2 = wide.where(mask_5 & mask_6 & mask_7, wide.constant(1, 2), wide.constant(1))
        chosen_3 = wide.where(mask, wide.constant(0), product * chosen_2 / (wide.constant(1) - product))
        added_2 = wide.where(mask | mask_8, chosen, wide.constant(0)) + chosen_3
        mask_9 = mask_scale_2 | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | mask_2
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = added_2 / scale
    if "value" in call.want:
        checked = wide.void(wide.where(mask, added, log1p), mask_scale_2 | mask_2)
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


_laplace_logcdf.with_alternatives = __laplace_logcdf_with_alternatives
_laplace_logcdf.report = rt.Report(
    rewrites=("log space", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            494.0,
            0.67,
            0,
            worst_input={"x": 16.713444014821313, "loc": -61.95975268315098, "scale": 0.1437928191416511},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            458.0,
            0.64,
            0,
            worst_input={"x": 16.713444014821313, "loc": -61.95975268315098, "scale": 0.1437928191416511},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            59.0,
            0.54,
            0,
            worst_input={"x": -8.2798385e-07, "loc": -0.00011510706, "scale": 1.6650478e-06},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            52.0,
            0.55,
            0,
            worst_input={"x": 129.70946, "loc": -0.0011086463, "scale": 1.7950948},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.56e+18,
            15.79,
            145,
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
            11.95,
            93,
            worst_input={"x": 6.005107048668151, "loc": 58.33331603989787, "scale": 0.01480718235485563},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1010000000.0,
            6.75,
            66,
            worst_input={"x": -55.12487, "loc": -0.13232425, "scale": 0.3311262},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            5.12,
            42,
            worst_input={"x": 0.005934114, "loc": 116.76411, "scale": 4.797183e-06},
        ),
    ),
)
