# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _expon_sf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(0)
        negated = -ratio
        exp = wide.exp(negated)
        mask_2 = (scale < wide.constant(0)) | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = wide.absolute(wide.expm1(negated)) <= wide.constant(1, 262144)
        mask_4 = (ratio >= wide.constant(0)) & ~mask & mask_3
        mask_5 = mask | mask_4
        chosen = wide.where(mask_4, wide.constant(1, 2), wide.constant(1))
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = exp * chosen / scale
    if "value" in call.want:
        checked = wide.void(wide.where(mask, exp, wide.constant(1)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_5, -ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_5, ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        chosen_2 = wide.where(mask_5, difference * exp * chosen / scale ** 2, wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_2), mask_2)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_3
    results["required"] = mask_scale
    return results


_expon_sf.report = rt.Report(
    rewrites=("expm1",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            564.0,
            0.54,
            0,
            worst_input={"x": 119.56717740077956, "loc": -45.8435950237548, "scale": 0.26742387813823654},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            635.0,
            0.57,
            0,
            worst_input={"x": 119.56717740077956, "loc": -45.8435950237548, "scale": 0.26742387813823654},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            59.0,
            0.47,
            0,
            worst_input={"x": -8.2798385e-07, "loc": -0.00011510706, "scale": 1.6650478e-06},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            52.0,
            0.5,
            0,
            worst_input={"x": 129.70946, "loc": -0.0011086463, "scale": 1.7950948},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.36e+18,
            6.26,
            72,
            worst_input={"x": 82.5584159698841, "loc": 0.20467632328607516, "scale": 2.154091611906855},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            1.98,
            24,
            worst_input={
                "x": -1.7613211374732185e+57,
                "loc": -1.5620383106481077e+127,
                "scale": 1.043250978748188e-221,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            846000000.0,
            2.88,
            29,
            worst_input={"x": 228.98747, "loc": -1778.2683, "scale": 110.90153},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            0.64,
            4,
            worst_input={"x": 500725070000000.0, "loc": 0.002191721, "scale": 9.576858e-32},
        ),
    ),
)
