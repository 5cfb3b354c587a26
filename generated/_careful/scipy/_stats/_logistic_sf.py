# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _logistic_sf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        exp = wide.exp(-wide.absolute(ratio))
        maximum = wide.maximum(wide.of((-ratio > wide.constant(0)) * 1.0), exp)
        added = wide.constant(1) + exp
        ratio_2 = maximum / added
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        maximum_2 = wide.maximum(wide.of((ratio > wide.constant(0)) * 1.0), exp)
        ratio_3 = maximum_2 / added
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio_4 = ratio_3 * ratio_2 / plus_zero_scale
    if "value" in call.want:
        results["value"] = wide.void(ratio_2, mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio_4, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio_4, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product = cotangent * (difference * ratio_3 * ratio_2 / scale ** 2)
        results["grad scale"] = wide.cleared(wide.void(product, mask), mask_cotangent)
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


def __logistic_sf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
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
        results["value"] = wide.constant(1) - wide.constant(1) / added
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad scale" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), cotangent * difference * exp / (scale ** 2 * square))
        results["grad scale"] = chosen
    results["admitted"] = ~(scale < wide.constant(0))
    return results


_logistic_sf.for_series = __logistic_sf_for_series
_logistic_sf.report = rt.Report(
    rewrites=("sigmoid",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            494.0,
            0.47,
            0,
            worst_input={"x": 16.713444014821313, "loc": -61.95975268315098, "scale": 0.1437928191416511},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            655.0,
            0.95,
            0,
            worst_input={
                "x": -1155.8274737785077,
                "loc": -2.6467372758650662e-08,
                "scale": 1.7698148923971846,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            59.0,
            0.44,
            0,
            worst_input={"x": -8.2798385e-07, "loc": -0.00011510706, "scale": 1.6650478e-06},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            62.0,
            0.77,
            0,
            worst_input={"x": -174.53682, "loc": 0.938959, "scale": 2.3290477},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.36e+18,
            4.43,
            52,
            worst_input={"x": 82.5584159698841, "loc": 0.20467632328607516, "scale": 2.154091611906855},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            12.86,
            98,
            worst_input={"x": 6.005107048668151, "loc": 58.33331603989787, "scale": 0.01480718235485563},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            849000000.0,
            2.18,
            20,
            worst_input={"x": 0.74457955, "loc": -6.3793436e-08, "scale": 0.041775193},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            6.47,
            52,
            worst_input={"x": 0.005934114, "loc": 116.76411, "scale": 4.797183e-06},
        ),
    ),
)
