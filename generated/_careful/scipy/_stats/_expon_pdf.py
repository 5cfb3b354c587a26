# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _expon_pdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        ratio = (x - loc) / scale
        mask = ratio >= wide.constant(0)
        exp = wide.exp(-ratio)
        ratio_2 = exp / scale
        mask_2 = (scale < wide.constant(0)) | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = ~(ratio > wide.constant(0)) & wide.equal(ratio_2, wide.constant(0))
        chosen = wide.where(mask_3, wide.constant(1, 2), wide.constant(1))
        square_scale = scale ** 2
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = exp * chosen / square_scale
    if "value" in call.want:
        checked = wide.void(wide.where(mask, ratio_2, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, -ratio_3, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, ratio_3, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        chosen_2 = wide.where(mask, (ratio - wide.constant(1)) * exp * chosen / square_scale, wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_2), mask_2)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_3
    results["required"] = mask_scale
    return results


def __expon_pdf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        ratio = (x - loc) / scale
        mask = ratio >= wide.constant(0)
        exp = wide.exp(-ratio)
        ratio_2 = exp / scale
        mask_2 = (scale < wide.constant(0)) | wide.isnan(loc) | wide.isnan(scale) | wide.isnan(x) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_3 = ~(ratio > wide.constant(0)) & wide.equal(ratio_2, wide.constant(0))
        chosen = wide.where(mask_3, wide.constant(1, 2), wide.constant(1))
        square_scale = scale ** 2
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = exp * chosen / square_scale
    if "value" in call.want:
        checked = wide.void(wide.where(mask, ratio_2, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask, -ratio_3, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_2)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask, ratio_3, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_2)
    if "grad scale" in call.want:
        best = wide.best(ratio - wide.constant(1), -((loc + scale - x) / scale))
        chosen_2 = wide.where(mask, best * exp * chosen / square_scale, wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_2), mask_2)
    if "assumptions" in call.want:
        chosen_3 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_3
    results["required"] = mask_scale
    return results


_expon_pdf.with_alternatives = __expon_pdf_with_alternatives
_expon_pdf.report = rt.Report(
    rewrites=("common denominator",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            429.0,
            0.52,
            0,
            worst_input={"x": 16.713444014821313, "loc": -61.95975268315098, "scale": 0.1437928191416511},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            601.0,
            0.56,
            0,
            worst_input={"x": 0.0007176708999553022, "loc": -77.05990839987751, "scale": 0.1331705140421744},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            52.0,
            0.48,
            0,
            worst_input={"x": 129.70946, "loc": -0.0011086463, "scale": 1.7950948},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            689000000.0,
            0.51,
            0,
            worst_input={"x": 0.46172887, "loc": 8.955459e-15, "scale": 0.46172887},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            3.9e+18,
            1.1,
            4,
            worst_input={
                "x": -4.2992647458623234e-293,
                "loc": 1.1747804969814337e-307,
                "scale": 2.0156265201365e+47,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            3.37,
            25,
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
            31.0,
            0.45,
            0,
            worst_input={"x": 72.49243, "loc": 0.00028629258, "scale": 3.7146537},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            1.4,
            14,
            worst_input={"x": 500725070000000.0, "loc": 0.002191721, "scale": 9.576858e-32},
        ),
    ),
)
