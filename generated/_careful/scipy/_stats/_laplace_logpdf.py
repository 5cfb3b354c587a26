# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _laplace_logpdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_2 = wide.equal(ratio, wide.constant(0))
        sign = wide.sign(ratio)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = sign / scale
    if "value" in call.want:
        difference_2 = wide.log(wide.constant(1, 2) / scale) - wide.absolute(ratio)
        results["value"] = wide.void(difference_2, mask)
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_2, wide.constant(0), -ratio_2))
        results["grad x"] = wide.void(weighted, mask)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_2, wide.constant(0), ratio_2))
        results["grad loc"] = wide.void(weighted_2, mask)
    if "grad scale" in call.want:
        chosen = wide.where(mask_2, wide.constant(0), difference * sign / scale ** 2)
        weighted_3 = wide.weighted(cotangent, chosen - wide.constant(1) / scale)
        results["grad scale"] = wide.void(weighted_3, mask)
    if "assumptions" in call.want:
        chosen_2 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_2
    results["required"] = mask_scale
    return results


def __laplace_logpdf_with_alternatives(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_2 = wide.equal(ratio, wide.constant(0))
        sign = wide.sign(ratio)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = sign / scale
    if "value" in call.want:
        difference_2 = wide.log(wide.constant(1, 2) / scale) - wide.absolute(ratio)
        results["value"] = wide.void(difference_2, mask)
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_2, wide.constant(0), -ratio_2))
        results["grad x"] = wide.void(weighted, mask)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_2, wide.constant(0), ratio_2))
        results["grad loc"] = wide.void(weighted_2, mask)
    if "grad scale" in call.want:
        product = difference * sign
        square_scale = scale ** 2
        chosen = wide.where(mask_2, wide.constant(0), product / square_scale)
        difference_3 = chosen - wide.constant(1) / scale
        chosen_2 = wide.where(mask_2, difference_3, -((scale - product) / square_scale))
        best = wide.best(difference_3, chosen_2)
        chosen_3 = wide.where(mask_2, best, -((scale + loc * sign - x * sign) / square_scale))
        checked = wide.void(wide.weighted(cotangent, wide.best(best, chosen_3)), mask)
        results["grad scale"] = checked
    if "assumptions" in call.want:
        chosen_4 = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen_4
    results["required"] = mask_scale
    return results


_laplace_logpdf.with_alternatives = __laplace_logpdf_with_alternatives
_laplace_logpdf.report = rt.Report(
    rewrites=("log space", "common denominator", "log1p"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            23.0,
            0.25,
            0,
            worst_input={"x": -6.553890804201425e-142, "loc": 0.176562907829513, "scale": 0.176562907829513},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2890000.0,
            0.18,
            0,
            worst_input={"x": 1.0000000000000007, "loc": 2.0000000000031917, "scale": 1.00000018184608},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            33.0,
            0.27,
            0,
            worst_input={"x": -0.12623192, "loc": -1.0182925e-08, "scale": 0.35242227},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            692000000.0,
            0.29,
            0,
            worst_input={"x": 0.46172887, "loc": 8.955459e-15, "scale": 0.46172887},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.57e+18,
            15.86,
            116,
            worst_input={
                "x": -1.0944066628760265e-07,
                "loc": -15.643672936128137,
                "scale": 0.011830938834603195,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            1.17,
            13,
            worst_input={"x": 5.416993951670119e-08, "loc": 5.4169939516701154e-08, "scale": 5e-324},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1020000000.0,
            8.37,
            74,
            worst_input={"x": -67.225975, "loc": -0.7703581, "scale": 0.5823913},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            0.35,
            5,
            worst_input={"x": -28.247828, "loc": -28.247824, "scale": 1e-45},
        ),
    ),
)
