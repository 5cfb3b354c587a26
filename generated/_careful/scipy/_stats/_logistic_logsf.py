# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _logistic_logsf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        exp = wide.exp(-wide.absolute(ratio))
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        maximum = wide.maximum(wide.of((ratio > wide.constant(0)) * 1.0), exp)
        ratio_2 = maximum / (wide.constant(1) + exp)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = ratio_2 / plus_zero_scale
    if "value" in call.want:
        negated = -(wide.maximum(wide.constant(0), ratio) + wide.log1p(exp))
        results["value"] = wide.void(negated, mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * -ratio_3, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * ratio_3, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        checked = wide.void(cotangent * (difference * ratio_2 / scale ** 2), mask)
        results["grad scale"] = wide.cleared(checked, mask_cotangent)
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


def __logistic_logsf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        exp = wide.exp(-(difference / scale))
        added = wide.constant(1) + exp
        difference_2 = wide.constant(1) - wide.constant(1) / added
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        square = added ** 2
    if call.want & {"grad x", "grad loc"}:
        ratio = cotangent * exp / (scale * square * difference_2)
    if "value" in call.want:
        results["value"] = wide.log(difference_2)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad scale" in call.want:
        ratio_2 = cotangent * difference * exp / (scale ** 2 * square * difference_2)
        results["grad scale"] = wide.where(mask_cotangent, wide.constant(0), ratio_2)
    results["admitted"] = ~(scale < wide.constant(0))
    return results


_logistic_logsf.for_series = __logistic_logsf_for_series
_logistic_logsf.report = rt.Report(
    rewrites=("sigmoid", "softplus"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            411.0,
            0.64,
            0,
            worst_input={
                "x": -338.2133742852813,
                "loc": 1.0108330575896172e-19,
                "scale": 0.6343538858721596,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            455.0,
            0.7,
            0,
            worst_input={"x": -0.7038100105869703, "loc": 446.464034322997, "scale": 0.70381001008636},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            52.0,
            0.54,
            0,
            worst_input={"x": -68.319466, "loc": -0.19348551, "scale": 0.91140354},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            67.0,
            0.61,
            0,
            worst_input={"x": -68.319466, "loc": -0.19348551, "scale": 0.91140354},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.59e+18,
            15.35,
            157,
            worst_input={"x": 82.5584159698841, "loc": 0.20467632328607516, "scale": 2.154091611906855},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            23.86,
            186,
            worst_input={"x": 6.005107048668151, "loc": 58.33331603989787, "scale": 0.01480718235485563},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1040000000.0,
            8.33,
            80,
            worst_input={"x": 72.49243, "loc": 0.00028629258, "scale": 3.7146537},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            13.37,
            112,
            worst_input={"x": 0.005934114, "loc": 116.76411, "scale": 4.797183e-06},
        ),
    ),
)
