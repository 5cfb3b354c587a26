# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _gumbel_r_logcdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        exp = wide.exp(-(difference / plus_zero_scale))
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio = exp / plus_zero_scale
    if "value" in call.want:
        results["value"] = wide.void(-exp, mask)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * ratio, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * -ratio, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        checked = wide.void(cotangent * -(difference * exp / scale ** 2), mask)
        results["grad scale"] = wide.cleared(checked, mask_cotangent)
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


def __gumbel_r_logcdf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        exp = wide.exp(-(difference / scale))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio = cotangent * exp / scale
    if "value" in call.want:
        results["value"] = wide.log(wide.exp(-exp))
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad scale" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), -(cotangent * difference * exp / scale ** 2))
        results["grad scale"] = chosen
    results["admitted"] = ~(scale < wide.constant(0))
    return results


_gumbel_r_logcdf.for_series = __gumbel_r_logcdf_for_series
_gumbel_r_logcdf.report = rt.Report(
    rewrites=("log space",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            501.0,
            0.79,
            0,
            worst_input={"x": -2.727559294755437, "loc": 1.9248967866411553, "scale": 0.011986357072071026},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            620.0,
            0.87,
            0,
            worst_input={"x": -179.5480732826528, "loc": 0.012267380524838691, "scale": 0.26150936783786805},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            64.0,
            0.71,
            0,
            worst_input={"x": -15.450559, "loc": -5.5253863, "scale": 0.11999111},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            67.0,
            0.77,
            0,
            worst_input={"x": -15.450559, "loc": -5.5253863, "scale": 0.11999111},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.57e+18,
            11.91,
            103,
            worst_input={"x": -0.1447847311691297, "loc": 23.448423049597608, "scale": 3.457083341142154},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            1.86,
            20,
            worst_input={
                "x": -1.7613211374732185e+57,
                "loc": -1.5620383106481077e+127,
                "scale": 1.043250978748188e-221,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1010000000.0,
            5.62,
            54,
            worst_input={"x": 0.48708838, "loc": 7.6795297, "scale": 1.3719399},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            0.98,
            7,
            worst_input={"x": 500725070000000.0, "loc": 0.002191721, "scale": 9.576858e-32},
        ),
    ),
)
