# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _logistic_logpdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        tanh = wide.tanh(-(wide.constant(1, 2) * difference / plus_zero_scale))
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio = tanh / plus_zero_scale
    if "value" in call.want:
        ratio_2 = difference / plus_zero_scale
        log1p = wide.log1p(wide.exp(-wide.absolute(ratio_2)))
        added = wide.log(scale) + (wide.maximum(wide.constant(0), ratio_2) + log1p)
        added_2 = added + (wide.maximum(wide.constant(0), -ratio_2) + log1p)
        results["value"] = wide.void(-added_2, mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * ratio, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * -ratio, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        negated = -(wide.constant(1) + difference * tanh / plus_zero_scale)
        cleared_3 = wide.cleared(wide.void(cotangent * (negated / plus_zero_scale), mask), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


def __logistic_logpdf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        exp = wide.exp(-(difference / scale))
        added = wide.constant(1) + exp
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        difference_2 = cotangent / exp - wide.constant(2) * cotangent / added
    if call.want & {"grad x", "grad loc"}:
        ratio = exp * difference_2 / scale
    if "value" in call.want:
        results["value"] = wide.log(exp / (scale * added ** 2))
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad scale" in call.want:
        difference_3 = difference * exp * difference_2 / scale ** 2 - cotangent / scale
        chosen = wide.where(mask_cotangent, wide.constant(0), difference_3)
        results["grad scale"] = chosen
    results["admitted"] = ~(scale < wide.constant(0))
    return results


_logistic_logpdf.for_series = __logistic_logpdf_for_series
_logistic_logpdf.report = rt.Report(
    rewrites=("sigmoid", "log space", "softplus", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            4980.0,
            0.4,
            0,
            worst_input={
                "x": 0.18905137997561744,
                "loc": 1.6237650212131015e-27,
                "scale": 0.20252662181390407,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            81.0,
            0.27,
            0,
            worst_input={"x": -0.7540735979976629, "loc": 1.1281982862091173, "scale": 1.2283791758543907},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            12.0,
            0.44,
            0,
            worst_input={"x": -0.21946637, "loc": -0.2847329, "scale": 0.22360565},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            70.0,
            0.31,
            0,
            worst_input={"x": -1.8620167, "loc": -1.5589402, "scale": 0.19736864},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            17.79,
            127,
            worst_input={"x": 6.005107048668151, "loc": 58.33331603989787, "scale": 0.01480718235485563},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            23.34,
            177,
            worst_input={"x": 6.005107048668151, "loc": 58.33331603989787, "scale": 0.01480718235485563},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            9.43,
            79,
            worst_input={"x": 0.005934114, "loc": 116.76411, "scale": 4.797183e-06},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            11.94,
            102,
            worst_input={"x": 0.005934114, "loc": 116.76411, "scale": 4.797183e-06},
        ),
    ),
)
