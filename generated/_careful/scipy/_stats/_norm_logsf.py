# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _norm_logsf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        product = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * difference
        ratio = product / scale
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        erfcx = wide.erfcx(ratio)
    if call.want & {"value", "grad scale"}:
        square_scale = scale ** 2
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) / (scale * erfcx)
    if "value" in call.want:
        erfcx_2 = wide.erfcx(wide.absolute(ratio))
        ratio_3 = wide.constant(1, 2) * difference ** 2 / square_scale
        log1p = wide.log1p(-(wide.constant(1, 2) * wide.exp(-ratio_3) * erfcx_2))
        chosen = wide.where(ratio > wide.constant(0), wide.log(wide.constant(1, 2) * erfcx_2) - ratio_3, log1p)
        results["value"] = wide.void(chosen, mask)
    if "grad x" in call.want:
        results["grad x"] = wide.void(wide.weighted(cotangent, -ratio_2), mask)
    if "grad loc" in call.want:
        results["grad loc"] = wide.void(wide.weighted(cotangent, ratio_2), mask)
    if "grad scale" in call.want:
        product_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * difference
        weighted = wide.weighted(cotangent, product_2 / (square_scale * erfcx))
        results["grad scale"] = wide.void(weighted, mask)
    if "assumptions" in call.want:
        chosen_2 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_2
    results["required"] = mask_scale
    return results


def __norm_logsf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        sqrt = wide.sqrt(wide.constant(2))
        difference = x - loc
        ratio = wide.constant(1, 2) * sqrt * difference / scale
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        sqrt_2 = wide.sqrt(wide.pi())
        erfcx = wide.erfcx(ratio)
    if call.want & {"value", "grad scale"}:
        square_scale = scale ** 2
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = sqrt / (scale * sqrt_2 * erfcx)
    if "value" in call.want:
        erfcx_2 = wide.erfcx(wide.absolute(ratio))
        ratio_3 = wide.constant(1, 2) * difference ** 2 / square_scale
        log1p = wide.log1p(-(wide.constant(1, 2) * wide.exp(-ratio_3) * erfcx_2))
        chosen = wide.where(ratio > wide.constant(0), wide.log(wide.constant(1, 2) * erfcx_2) - ratio_3, log1p)
        results["value"] = wide.void(chosen, mask)
    if "grad x" in call.want:
        results["grad x"] = wide.void(wide.weighted(cotangent, -ratio_2), mask)
    if "grad loc" in call.want:
        results["grad loc"] = wide.void(wide.weighted(cotangent, ratio_2), mask)
    if "grad scale" in call.want:
        weighted = wide.weighted(cotangent, sqrt * difference / (square_scale * sqrt_2 * erfcx))
        results["grad scale"] = wide.void(weighted, mask)
    if "assumptions" in call.want:
        chosen_2 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_2
    results["required"] = mask_scale
    return results


_norm_logsf.with_alternatives = __norm_logsf_with_alternatives
_norm_logsf.report = rt.Report(
    rewrites=("erfc", "log of a tail"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            555.0,
            0.86,
            0,
            worst_input={"x": -6.892801741872274, "loc": 10.582831548320737, "scale": 0.6549216173018586},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1220.0,
            1.14,
            0,
            worst_input={"x": -0.4736789655490434, "loc": 3.1074492919355547, "scale": 0.1302239517254156},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            70.0,
            0.73,
            0,
            worst_input={"x": 0.80563176, "loc": 5.1588306, "scale": 0.50000006},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            141.0,
            0.97,
            0,
            worst_input={"x": -3.2739234, "loc": 0.3808587, "scale": 0.3480925},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.59e+18,
            16.03,
            134,
            worst_input={"x": 1.849044521859272, "loc": -1.3837354777850743, "scale": 0.38180016184388876},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            17.31,
            136,
            worst_input={"x": 69.16181756354246, "loc": 0.0057032159795182644, "scale": 0.4871092809235221},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1040000000.0,
            7.76,
            75,
            worst_input={"x": 1.2395184, "loc": 0.5418183, "scale": 0.1073796},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            9.64,
            86,
            worst_input={"x": 1.5495937, "loc": -3.124103, "scale": 0.17300193},
        ),
    ),
    careful_share=0.017,
)
