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
        plus_zero_scale = wide.plus_zero(scale)
        ratio = product / plus_zero_scale
        mask = ratio > wide.constant(0)
        erfcx = wide.erfcx(wide.absolute(ratio))
        product_2 = wide.constant(1, 2) * erfcx
        square_scale = scale ** 2
        ratio_2 = wide.constant(1, 2) * difference ** 2 / square_scale
        exp = wide.exp(-ratio_2)
        product_3 = wide.constant(1, 2) * exp * erfcx
        mask_2 = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        chosen = wide.where(mask, wide.constant(1), exp)
        chosen_2 = wide.where(mask, product_2, wide.constant(1) - product_3)
        plus_zero = wide.plus_zero(chosen_2)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        product_4 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * chosen
        ratio_3 = product_4 / (plus_zero_scale * plus_zero)
    if "value" in call.want:
        chosen_3 = wide.where(mask, wide.log(product_2) - ratio_2, wide.log1p(-product_3))
        results["value"] = wide.void(chosen_3, mask_2)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio_3, mask_2), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio_3, mask_2), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_5 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * difference
        product_6 = cotangent * (product_5 * chosen / (square_scale * plus_zero))
        cleared_3 = wide.cleared(wide.void(product_6, mask_2), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_4
    results["required"] = mask_scale
    return results


def __norm_logsf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product = wide.constant(1, 2) * wide.sqrt(wide.constant(2))
        difference = x - loc
        added = wide.constant(1) + wide.erf(product * difference / scale)
        difference_2 = wide.constant(1) - wide.constant(1, 2) * added
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        product_2 = product * cotangent
        square_scale = scale ** 2
        exp = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
        sqrt = wide.sqrt(wide.pi())
    if call.want & {"grad x", "grad loc"}:
        ratio = product_2 * exp / (scale * sqrt * difference_2)
    if "value" in call.want:
        results["value"] = wide.log(difference_2)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad scale" in call.want:
        ratio_2 = product_2 * difference * exp / (square_scale * sqrt * difference_2)
        results["grad scale"] = wide.where(mask_cotangent, wide.constant(0), ratio_2)
    results["admitted"] = ~(scale < wide.constant(0))
    return results


def __norm_logsf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product = wide.constant(1, 2) * wide.sqrt(wide.constant(2))
        difference = x - loc
        product_2 = product * difference
        plus_zero_scale = wide.plus_zero(scale)
        ratio = product_2 / plus_zero_scale
        mask = ratio > wide.constant(0)
        erfcx = wide.erfcx(wide.absolute(ratio))
        product_3 = wide.constant(1, 2) * erfcx
        square_scale = scale ** 2
        ratio_2 = wide.constant(1, 2) * difference ** 2 / square_scale
        exp = wide.exp(-ratio_2)
        product_4 = wide.constant(1, 2) * exp * erfcx
        mask_2 = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        chosen = wide.where(mask, wide.constant(1), exp)
        sqrt = wide.sqrt(wide.pi())
        chosen_2 = wide.where(mask, product_3, wide.constant(1) - product_4)
        plus_zero = wide.plus_zero(chosen_2)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = product * chosen / (plus_zero_scale * sqrt * plus_zero)
    if "value" in call.want:
        chosen_3 = wide.where(mask, wide.log(product_3) - ratio_2, wide.log1p(-product_4))
        results["value"] = wide.void(chosen_3, mask_2)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio_3, mask_2), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio_3, mask_2), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_5 = cotangent * (product_2 * chosen / (square_scale * sqrt * plus_zero))
        cleared_3 = wide.cleared(wide.void(product_5, mask_2), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_4
    results["required"] = mask_scale
    return results


_norm_logsf.for_series = __norm_logsf_for_series
_norm_logsf.with_alternatives = __norm_logsf_with_alternatives
_norm_logsf.report = rt.Report(
    rewrites=("erfc", "log of a tail"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            742.0,
            0.84,
            0,
            worst_input={"x": -11.704945293066103, "loc": 1.452542166301628e-14, "scale": 0.390860398961819},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            706.0,
            0.99,
            0,
            worst_input={"x": -6.892801741872274, "loc": 10.582831548320737, "scale": 0.6549216173018586},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            70.0,
            0.77,
            0,
            worst_input={"x": 0.80563176, "loc": 5.1588306, "scale": 0.50000006},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            102.0,
            0.85,
            0,
            worst_input={"x": -3.8506224, "loc": 3.3102422, "scale": 0.61457586},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.59e+18,
            18.16,
            149,
            worst_input={"x": 1.849044521859272, "loc": -1.3837354777850743, "scale": 0.38180016184388876},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            19.46,
            154,
            worst_input={"x": 69.16181756354246, "loc": 0.0057032159795182644, "scale": 0.4871092809235221},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1030000000.0,
            7.54,
            71,
            worst_input={"x": 29.160032, "loc": -31.109236, "scale": 7.6030917},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            9.72,
            86,
            worst_input={"x": 1.5495937, "loc": -3.124103, "scale": 0.17300193},
        ),
    ),
    careful_share=0.017,
)
