# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _pareto_logsf(x: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_b = b > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(1)
        log = wide.log(ratio)
        mask_2 = (scale < wide.constant(0)) | wide.isnan(b) | wide.isnan(loc) | (b < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_b | ~mask_scale
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        negated = -wide.weighted(b, log)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = (ratio >= wide.constant(1)) & ~mask & wide.equal(negated, wide.constant(0))
        mask_4 = ~wide.equal(b, wide.constant(0)) & (mask | mask_3)
        chosen = wide.where(mask_3, wide.constant(1, 2), wide.constant(1))
        product = b * chosen
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product / difference
    if "value" in call.want:
        checked = wide.void(wide.where(mask, negated, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_4, -ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad b" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, -log, wide.constant(0)))
        results["grad b"] = wide.void(weighted_2, mask_2)
    if "grad loc" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask_4, ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_3, mask_2)
    if "grad scale" in call.want:
        weighted_4 = wide.weighted(cotangent, wide.where(mask_4, product / scale, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_4, mask_2)
    if "assumptions" in call.want:
        chosen_2 = wide.where(mask_scale, wide.constant(0), wide.constant(2))
        results["assumptions"] = wide.where(mask_b, chosen_2, wide.constant(1))
    results["required"] = mask_b & mask_scale
    return results


_pareto_logsf.report = rt.Report(
    rewrites=("log space", "xlogy", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            14.0,
            0.12,
            0,
            worst_input={
                "x": 0.7104606973087315,
                "b": 0.1281958873703079,
                "loc": 0.5631472579684385,
                "scale": 0.1274639052734307,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            14.0,
            0.05,
            0,
            worst_input={
                "x": 0.7104606973087315,
                "b": 0.1281958873703079,
                "loc": 0.5631472579684385,
                "scale": 0.1274639052734307,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            25.0,
            0.17,
            0,
            worst_input={"x": 8.045342, "b": 40.737328, "loc": 7.8614664, "scale": 0.10089943},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            19.0,
            0.07,
            0,
            worst_input={"x": 8.045342, "b": 40.737328, "loc": 7.8614664, "scale": 0.10089943},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            9.11e+18,
            7.46,
            76,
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
            1.84e+19,
            5.08,
            50,
            worst_input={
                "x": -1.6021733516695056e-142,
                "b": 2.692193706563064e+47,
                "loc": -9.98641977046889e+306,
                "scale": 2.2950357479291918e-66,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1040000000.0,
            6.64,
            64,
            worst_input={"x": 2.0, "b": 0.9715962, "loc": 4.85091e-28, "scale": 4.5457055e-11},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            5.93,
            56,
            worst_input={"x": -2.1902549e-08, "b": 57.880516, "loc": -14.85923, "scale": 0.00034328902},
        ),
    ),
)
