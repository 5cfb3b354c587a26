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
        negated = -(product / scale)
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        erfcx = wide.erfcx(negated)
    if call.want & {"value", "grad scale"}:
        square_scale = scale ** 2
    if call.want & {"grad x", "grad loc"}:
        ratio = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) / (scale * erfcx)
    if "value" in call.want:
        erfcx_2 = wide.erfcx(wide.absolute(negated))
        ratio_2 = wide.constant(1, 2) * difference ** 2 / square_scale
        log1p = wide.log1p(-(wide.constant(1, 2) * wide.exp(-ratio_2) * erfcx_2))
        chosen = wide.where(negated > wide.constant(0), wide.log(wide.constant(1, 2) * erfcx_2) - ratio_2, log1p)
        results["value"] = wide.void(chosen, mask)
    if "grad x" in call.want:
        results["grad x"] = wide.void(wide.weighted(cotangent, ratio), mask)
    if "grad loc" in call.want:
        results["grad loc"] = wide.void(wide.weighted(cotangent, -ratio), mask)
    if "grad scale" in call.want:
        product_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x1000000000000000000000000000000, exact=False) * difference
        weighted = wide.weighted(cotangent, -(product_2 / (square_scale * erfcx)))
        results["grad scale"] = wide.void(weighted, mask)
    if "assumptions" in call.want:
        chosen_2 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_2
    results["required"] = mask_scale
    return results


def __norm_logcdf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        sqrt = wide.sqrt(wide.constant(2))
        difference = x - loc
        negated = -(wide.constant(1, 2) * sqrt * difference / scale)
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        sqrt_2 = wide.sqrt(wide.pi())
        erfcx = wide.erfcx(negated)
    if call.want & {"value", "grad scale"}:
        square_scale = scale ** 2
    if call.want & {"grad x", "grad loc"}:
        ratio = sqrt / (scale * sqrt_2 * erfcx)
    if "value" in call.want:
        erfcx_2 = wide.erfcx(wide.absolute(negated))
        ratio_2 = wide.constant(1, 2) * difference ** 2 / square_scale
        log1p = wide.log1p(-(wide.constant(1, 2) * wide.exp(-ratio_2) * erfcx_2))
        chosen = wide.where(negated > wide.constant(0), wide.log(wide.constant(1, 2) * erfcx_2) - ratio_2, log1p)
        results["value"] = wide.void(chosen, mask)
    if "grad x" in call.want:
        results["grad x"] = wide.void(wide.weighted(cotangent, ratio), mask)
    if "grad loc" in call.want:
        results["grad loc"] = wide.void(wide.weighted(cotangent, -ratio), mask)
    if "grad scale" in call.want:
        weighted = wide.weighted(cotangent, -(sqrt * difference / (square_scale * sqrt_2 * erfcx)))
        results["grad scale"] = wide.void(weighted, mask)
    if "assumptions" in call.want:
        chosen_2 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_2
    results["required"] = mask_scale
    return results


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
            1500.0,
            1.07,
            0,
            worst_input={"x": 3.021777768933066, "loc": -2.552374243810407, "scale": 0.17943680619001212},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            71.0,
            0.74,
            0,
            worst_input={"x": 125.09747, "loc": 1.7774687, "scale": 11.566574},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            189.0,
            0.94,
            0,
            worst_input={"x": 3.0236433, "loc": -0.34067422, "scale": 0.29934856},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.59e+18,
            17.99,
            149,
            worst_input={"x": 3.0266591753008876e-05, "loc": 5.43355987564604, "scale": 0.5989235574782855},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            20.98,
            174,
            worst_input={"x": 6.005107048668151, "loc": 58.33331603989787, "scale": 0.01480718235485563},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1040000000.0,
            7.19,
            66,
            worst_input={"x": -0.7415274, "loc": 0.34455562, "scale": 0.1910353},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            8.04,
            66,
            worst_input={"x": 0.005934114, "loc": 116.76411, "scale": 4.797183e-06},
        ),
    ),
    careful_share=0.007,
)
