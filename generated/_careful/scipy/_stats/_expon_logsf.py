# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _expon_logsf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > wide.constant(0)
        negated = -ratio
        mask_2 = (scale < wide.constant(0)) | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = (ratio >= wide.constant(0)) & ~mask & wide.equal(negated, wide.constant(0))
        mask_4 = mask | mask_3
        chosen = wide.where(mask_3, wide.constant(1, 2), wide.constant(1))
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = chosen / scale
    if "value" in call.want:
        checked = wide.void(wide.where(mask, negated, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_4, -ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_4, ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        chosen_2 = wide.where(mask_4, difference * chosen / scale ** 2, wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_2), mask_2)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_3
    results["required"] = mask_scale
    return results


_expon_logsf.report = rt.Report(
    rewrites=("expm1", "log space"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.08,
            0,
            worst_input={"x": 0.5311747895749378, "loc": -1.7082547942479716, "scale": 1.951735797816364},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2.0,
            0.06,
            0,
            worst_input={"x": 0.2662131149103035, "loc": -0.2662131149103036, "scale": 0.2662131149103035},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            1.0,
            0.11,
            0,
            worst_input={"x": 1.5495937, "loc": -3.124103, "scale": 0.17300193},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            2.0,
            0.07,
            0,
            worst_input={"x": 9.491279e+18, "loc": -9.491296e+18, "scale": 9.468756e+18},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.59e+18,
            14.8,
            124,
            worst_input={"x": 82.5584159698841, "loc": 0.20467632328607516, "scale": 2.154091611906855},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            13.9,
            131,
            worst_input={
                "x": 2.1897467498059573,
                "loc": -49.55752094980379,
                "scale": 1.5863069839751583e-06,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1040000000.0,
            9.14,
            85,
            worst_input={"x": 72.49243, "loc": 0.00028629258, "scale": 3.7146537},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            8.19,
            77,
            worst_input={"x": 0.03269813, "loc": -0.7239105, "scale": 4.6828525e-08},
        ),
    ),
)
