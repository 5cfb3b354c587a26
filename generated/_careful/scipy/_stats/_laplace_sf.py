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
        ratio = difference / scale
        mask = ratio < wide.constant(0)
        product = wide.constant(1, 2) * wide.exp(ratio)
        difference_2 = wide.constant(1) - product
        exp = wide.exp(-ratio)
        product_2 = wide.constant(1, 2) * exp
        mask_scale_2 = scale < wide.constant(0)
        mask_2 = ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = ~mask
        mask_4 = mask | mask_3
        mask_5 = ratio <= wide.constant(0)
        mask_6 = product_2 < wide.of([np.inf])
        mask_7 = wide.absolute(difference_2 - product_2) <= wide.constant(1, 524288) * exp
        mask_8 = mask_5 & mask_3 & mask_6 & mask_7
        chosen = wide.where(mask_8, wide.constant(1, 2), wide.constant(1))
        chosen_2 = wide.where(mask | mask_8, -(product * chosen), wide.constant(0))
        chosen_3 = wide.where(mask_5 & mask_6 & mask_7, wide.constant(1, 2), wide.constant(1))
        chosen_4 = wide.where(mask, wide.constant(0), -(product_2 * chosen_3))
        added = chosen_2 + chosen_4
        mask_9 = mask_scale_2 | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | mask_2
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = added / scale
    if "value" in call.want:
        checked = wide.void(wide.where(mask, difference_2, product_2), mask_scale_2 | mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_4, ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_9)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_4, -ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_9)
    if "grad scale" in call.want:
        chosen_5 = wide.where(mask_4, -(difference * added / scale ** 2), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_5), mask_9)
    if "assumptions" in call.want:
        chosen_6 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_6
    results["required"] = mask_scale
    return results


_laplace_sf.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            494.0,
            0.38,
            0,
            worst_input={"x": 16.713444014821313, "loc": -61.95975268315098, "scale": 0.1437928191416511},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            458.0,
            0.85,
            0,
            worst_input={"x": 16.713444014821313, "loc": -61.95975268315098, "scale": 0.1437928191416511},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            59.0,
            0.38,
            0,
            worst_input={"x": -8.2798385e-07, "loc": -0.00011510706, "scale": 1.6650478e-06},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            78.0,
            0.72,
            0,
            worst_input={"x": 2.7749565, "loc": -1.6177016e-07, "scale": 0.041775193},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.35e+18,
            4.5,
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
            2.46,
            24,
            worst_input={"x": 0.74457955, "loc": -9.4514455e-08, "scale": 0.041774992},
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
