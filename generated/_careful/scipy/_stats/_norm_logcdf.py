# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _norm_logcdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        product = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * difference
        plus_zero_scale = wide.plus_zero(scale)
        negated = -(product / plus_zero_scale)
        mask = negated > wide.constant(0)
        erfcx = wide.erfcx(wide.absolute(negated))
        product_2 = wide.constant(1, 2) * erfcx
        square_scale = scale ** 2
        ratio = wide.constant(1, 2) * difference ** 2 / square_scale
        exp = wide.exp(-ratio)
        product_3 = wide.constant(1, 2) * exp * erfcx
        mask_2 = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        chosen = wide.where(mask, wide.constant(1), exp)
        chosen_2 = wide.where(mask, product_2, wide.constant(1) - product_3)
        plus_zero = wide.plus_zero(chosen_2)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        product_4 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * chosen
        ratio_2 = product_4 / (plus_zero_scale * plus_zero)
    if "value" in call.want:
        chosen_3 = wide.where(mask, wide.log(product_2) - ratio, wide.log1p(-product_3))
        results["value"] = wide.void(chosen_3, mask_2)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * ratio_2, mask_2), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * -ratio_2, mask_2), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_5 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * difference
        product_6 = cotangent * -(product_5 * chosen / (square_scale * plus_zero))
        cleared_3 = wide.cleared(wide.void(product_6, mask_2), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_4
    results["required"] = mask_scale
    return results


def __norm_logcdf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        sqrt = wide.sqrt(wide.constant(2))
        difference = x - loc
        erf = wide.erf(wide.constant(1, 2) * sqrt * difference / scale)
        added = wide.constant(1) + erf
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        product = sqrt * cotangent
        square_scale = scale ** 2
        exp = wide.exp(-(wide.constant(1, 2) * difference ** 2 / square_scale))
        sqrt_2 = wide.sqrt(wide.pi())
    if call.want & {"grad x", "grad loc"}:
        ratio = product * exp / (scale * sqrt_2 * added)
    if "value" in call.want:
        results["value"] = wide.log(wide.constant(1, 2) * added)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad scale" in call.want:
        ratio_2 = product * difference * exp / (square_scale * sqrt_2 * added)
        results["grad scale"] = wide.where(mask_cotangent, wide.constant(0), -ratio_2)
    results["admitted"] = ~(scale < wide.constant(0))
    return results


def __norm_logcdf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        product = wide.constant(1, 2) * wide.sqrt(wide.constant(2))
        difference = x - loc
        product_2 = product * difference
        plus_zero_scale = wide.plus_zero(scale)
        negated = -(product_2 / plus_zero_scale)
        mask = negated > wide.constant(0)
        erfcx = wide.erfcx(wide.absolute(negated))
        product_3 = wide.constant(1, 2) * erfcx
        square_scale = scale ** 2
        ratio = wide.constant(1, 2) * difference ** 2 / square_scale
        exp = wide.exp(-ratio)
        product_4 = wide.constant(1, 2) * exp * erfcx
        mask_2 = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        chosen = wide.where(mask, wide.constant(1), exp)
        sqrt = wide.sqrt(wide.pi())
        chosen_2 = wide.where(mask, product_3, wide.constant(1) - product_4)
        plus_zero = wide.plus_zero(chosen_2)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = product * chosen / (plus_zero_scale * sqrt * plus_zero)
    if "value" in call.want:
        chosen_3 = wide.where(mask, wide.log(product_3) - ratio, wide.log1p(-product_4))
        results["value"] = wide.void(chosen_3, mask_2)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * ratio_2, mask_2), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * -ratio_2, mask_2), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        negated_2 = -(product_2 * chosen / (square_scale * sqrt * plus_zero))
        cleared_3 = wide.cleared(wide.void(cotangent * negated_2, mask_2), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_4
    results["required"] = mask_scale
    return results


_norm_logcdf.for_series = __norm_logcdf_for_series
_norm_logcdf.with_alternatives = __norm_logcdf_with_alternatives
_norm_logcdf.report = rt.Report(
    rewrites=("erfc", "log of a tail"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1080.0,
            0.78,
            0,
            worst_input={
                "x": 16.28575125287197,
                "loc": -2.345970486497523e-103,
                "scale": 0.45193484247546045,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            946.0,
            0.96,
            0,
            worst_input={"x": 3.810005141636259, "loc": -3.0852596031081774, "scale": 0.22343379374335798},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            77.0,
            0.76,
            0,
            worst_input={"x": 0.5842594, "loc": -0.9471722, "scale": 0.14199604},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            89.0,
            0.83,
            0,
            worst_input={"x": 0.5842594, "loc": -0.9471722, "scale": 0.14199604},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.59e+18,
            17.72,
            150,
            worst_input={"x": 3.0266591753008876e-05, "loc": 5.43355987564604, "scale": 0.5989235574782855},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            20.74,
            171,
            worst_input={"x": 6.005107048668151, "loc": 58.33331603989787, "scale": 0.01480718235485563},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1040000000.0,
            7.65,
            69,
            worst_input={"x": -3.710454, "loc": -0.21761806, "scale": 0.568595},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            9.17,
            77,
            worst_input={"x": 0.005934114, "loc": 116.76411, "scale": 4.797183e-06},
        ),
    ),
    careful_share=0.01,
)
