# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _expon_cdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(0)
        negated = -ratio
        negated_2 = -wide.expm1(negated)
        mask_2 = (scale < wide.constant(0)) | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = (ratio >= wide.constant(0)) & ~mask & wide.equal(negated_2, wide.constant(0))
        mask_4 = mask | mask_3
        exp = wide.exp(negated)
        chosen = wide.where(mask_3, wide.constant(1, 2), wide.constant(1))
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = exp * chosen / scale
    if "value" in call.want:
        checked = wide.void(wide.where(mask, negated_2, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_4, ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_4, -ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        chosen_2 = wide.where(mask_4, -(difference * exp * chosen / scale ** 2), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_2), mask_2)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_3
    results["required"] = mask_scale
    return results


_expon_cdf.report = rt.Report(
    rewrites=("expm1",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.04,
            0,
            worst_input={"x": -1.8612834961776685, "loc": -3.111962076201733, "scale": 1.1304047937127706},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            622.0,
            0.55,
            0,
            worst_input={"x": 23.45629249830667, "loc": -0.007022615405863977, "scale": 0.04024277441512072},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            1.0,
            0.06,
            0,
            worst_input={"x": 0.5137796, "loc": -0.17347114, "scale": 1.9874394},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            52.0,
            0.51,
            0,
            worst_input={"x": 129.70946, "loc": -0.0011086463, "scale": 1.7950948},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.26e+18,
            3.68,
            23,
            worst_input={"x": 1.0750117002790702, "loc": 0.5420356015155419, "scale": 4.975710277351087e+22},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            1.92,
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
            827000000.0,
            2.5,
            21,
            worst_input={"x": 0.08972313, "loc": 1.83061e-20, "scale": 30019422.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            0.7,
            4,
            worst_input={"x": 500725070000000.0, "loc": 0.002191721, "scale": 9.576858e-32},
        ),
    ),
)
