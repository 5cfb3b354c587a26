# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _logistic_cdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        exp = wide.exp(-wide.absolute(ratio))
        maximum = wide.maximum(wide.of((ratio > wide.constant(0)) * 1.0), exp)
        added = wide.constant(1) + exp
        ratio_2 = maximum / added
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        maximum_2 = wide.maximum(wide.of((-ratio > wide.constant(0)) * 1.0), exp)
        ratio_3 = maximum_2 / added
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio_4 = ratio_2 * ratio_3 / plus_zero_scale
    if "value" in call.want:
        results["value"] = wide.void(ratio_2, mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * ratio_4, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * -ratio_4, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product = cotangent * -(difference * ratio_2 * ratio_3 / scale ** 2)
        results["grad scale"] = wide.cleared(wide.void(product, mask), mask_cotangent)
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


def __logistic_cdf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        exp = wide.exp(-(difference / scale))
        added = wide.constant(1) + exp
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        square = added ** 2
    if call.want & {"grad x", "grad loc"}:
        ratio = cotangent * exp / (scale * square)
    if "value" in call.want:
        results["value"] = wide.constant(1) / added
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad scale" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), -(cotangent * difference * exp / (scale ** 2 * square)))
        results["grad scale"] = chosen
    results["admitted"] = ~(scale < wide.constant(0))
    return results


_logistic_cdf.for_series = __logistic_cdf_for_series
_logistic_cdf.report = rt.Report(
    rewrites=("sigmoid",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            441.0,
            0.56,
            0,
            worst_input={"x": -67.13362039289643, "loc": 0.16948827743966133, "scale": 0.17814605791072483},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            481.0,
            0.94,
            0,
            worst_input={"x": 0.48142864430360466, "loc": -2.339977182658607, "scale": 0.005437210109108732},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            40.0,
            0.44,
            0,
            worst_input={"x": 0.41588083, "loc": 116.52267, "scale": 2.7440152},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            59.0,
            0.82,
            0,
            worst_input={"x": -1.8263563e-05, "loc": -0.7163644, "scale": 0.009227806},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            196.0,
            0.55,
            0,
            worst_input={"x": -101.63527139782093, "loc": 11.596286663621111, "scale": 0.21238722256802772},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            12.84,
            98,
            worst_input={"x": 6.005107048668151, "loc": 58.33331603989787, "scale": 0.01480718235485563},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            17.0,
            0.39,
            0,
            worst_input={"x": -256.66544, "loc": 48.83778, "scale": 6.4940457},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            5.88,
            47,
            worst_input={"x": 0.005934114, "loc": 116.76411, "scale": 4.797183e-06},
        ),
    ),
)
