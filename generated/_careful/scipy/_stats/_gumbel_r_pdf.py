# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _gumbel_r_pdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        negated = -ratio
        exp = wide.exp(-(ratio + wide.exp(negated)))
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        expm1 = wide.expm1(negated)
        square_scale = scale ** 2
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = expm1 * exp / square_scale
    if "value" in call.want:
        results["value"] = wide.void(exp / plus_zero_scale, mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * ratio_2, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * -ratio_2, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        negated_2 = -(wide.constant(1) + difference * expm1 / plus_zero_scale)
        checked = wide.void(cotangent * (negated_2 * exp / square_scale), mask)
        results["grad scale"] = wide.cleared(checked, mask_cotangent)
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


def __gumbel_r_pdf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        exp = wide.exp(-ratio)
        exp_2 = wide.exp(-(ratio + exp))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        product = cotangent * exp_2
        difference_2 = cotangent * exp * exp_2 / scale - product / scale
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = difference_2 / scale
    if "value" in call.want:
        results["value"] = exp_2 / scale
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), ratio_2)
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), -ratio_2)
    if "grad scale" in call.want:
        square_scale = scale ** 2
        added = product / square_scale + difference * difference_2 / square_scale
        results["grad scale"] = wide.where(mask_cotangent, wide.constant(0), -added)
    results["admitted"] = ~(scale < wide.constant(0))
    return results


def __gumbel_r_pdf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        negated = -ratio
        exp = wide.exp(-(ratio + wide.exp(negated)))
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        expm1 = wide.expm1(negated)
        square_scale = scale ** 2
        exp_2 = wide.exp(loc / plus_zero_scale)
        ratio_2 = x / plus_zero_scale
        exp_3 = wide.exp(ratio_2)
        product = loc * exp_3
        product_2 = wide.exp(-ratio_2) * (wide.constant(2) * x * exp_3 + scale * exp_2 - product)
        exp_4 = wide.exp(-(product_2 / plus_zero_scale))
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        best = wide.best(expm1 * exp / square_scale, (exp_2 - exp_3) * exp_4 / square_scale)
    if "value" in call.want:
        results["value"] = wide.void(exp / plus_zero_scale, mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * best, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * -best, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        negated_2 = -(wide.constant(1) + difference * expm1 / plus_zero_scale)
        added = scale * exp_3 - loc * exp_2 - x * exp_3 + product + x * exp_2
        negated_3 = -(added * exp_4 / (plus_zero_scale ** 2 * plus_zero_scale))
        product_3 = cotangent * wide.best(negated_2 * exp / square_scale, negated_3)
        results["grad scale"] = wide.cleared(wide.void(product_3, mask), mask_cotangent)
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


_gumbel_r_pdf.for_series = __gumbel_r_pdf_for_series
_gumbel_r_pdf.with_alternatives = __gumbel_r_pdf_with_alternatives
_gumbel_r_pdf.report = rt.Report(
    rewrites=("expm1", "laws of exp and log"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2330.0,
            0.89,
            0,
            worst_input={"x": 0.35036561656163584, "loc": 3.109716704740394, "scale": 0.4408036826250421},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1810,
            2690.0,
            0.94,
            0,
            worst_input={"x": 0.35036561656163584, "loc": 3.109716704740394, "scale": 0.4408036826250421},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            133.0,
            0.7,
            0,
            worst_input={"x": -0.92631644, "loc": 0.4893236, "scale": 0.37836695},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            198.0,
            0.74,
            0,
            worst_input={"x": 1.6453648, "loc": -0.4248891, "scale": 1.530464},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            2.27,
            9,
            worst_input={
                "x": -3.4418444088415093e+44,
                "loc": 8.834510314342593e+135,
                "scale": 4.745680779172337e-301,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            454,
            1.84e+19,
            14.68,
            110,
            worst_input={"x": 6.005107048668151, "loc": 58.33331603989787, "scale": 0.01480718235485563},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            1.08,
            3,
            worst_input={"x": -1.409028e+36, "loc": 9.800453e-10, "scale": 4.876763e-31},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            6.24,
            52,
            worst_input={"x": 0.005934114, "loc": 116.76411, "scale": 4.797183e-06},
        ),
    ),
    careful_share=0.101,
)
