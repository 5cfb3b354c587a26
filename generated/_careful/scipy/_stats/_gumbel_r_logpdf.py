# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _gumbel_r_logpdf(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale > wide.constant(0)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = wide.plus_zero(scale)
        ratio = difference / plus_zero_scale
        negated = -ratio
        mask = (scale < wide.constant(0)) | ~mask_scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        expm1 = wide.expm1(negated)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = expm1 / plus_zero_scale
    if "value" in call.want:
        checked = wide.void(-(wide.log(scale) + ratio + wide.exp(negated)), mask)
        results["value"] = checked
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * ratio_2, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * -ratio_2, mask), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        negated_2 = -(wide.constant(1) + difference * expm1 / plus_zero_scale)
        checked_2 = wide.void(cotangent * (negated_2 / plus_zero_scale), mask)
        results["grad scale"] = wide.cleared(checked_2, mask_cotangent)
    if "assumptions" in call.want:
        chosen = wide.where(mask_scale, wide.constant(0), wide.constant(1))
        results["assumptions"] = chosen
    results["required"] = mask_scale
    return results


def __gumbel_r_logpdf_for_series(x: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        exp = wide.exp(-ratio)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        difference_2 = cotangent * exp - cotangent
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = difference_2 / scale
    if "value" in call.want:
        results["value"] = wide.log(wide.exp(-(ratio + exp)) / scale)
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), ratio_2)
    if "grad loc" in call.want:
        results["grad loc"] = wide.where(mask_cotangent, wide.constant(0), -ratio_2)
    if "grad scale" in call.want:
        added = cotangent / scale + difference * difference_2 / scale ** 2
        results["grad scale"] = wide.where(mask_cotangent, wide.constant(0), -added)
    results["admitted"] = ~(scale < wide.constant(0))
    return results


_gumbel_r_logpdf.for_series = __gumbel_r_logpdf_for_series
_gumbel_r_logpdf.report = rt.Report(
    rewrites=("log space", "expm1"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            501.0,
            0.67,
            0,
            worst_input={"x": -2.727559294755437, "loc": 1.9248967866411553, "scale": 0.011986357072071026},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            562.0,
            0.65,
            0,
            worst_input={"x": 0.35322408567022356, "loc": -1.1833562431051274, "scale": 1.1399110370923942},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            64.0,
            0.65,
            0,
            worst_input={"x": -15.450559, "loc": -5.5253863, "scale": 0.11999111},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            202.0,
            0.6,
            0,
            worst_input={"x": 1.6788512, "loc": -0.59871244, "scale": 1.6788505},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            15.82,
            115,
            worst_input={
                "x": -3.4418444088415093e+44,
                "loc": 8.834510314342593e+135,
                "scale": 4.745680779172337e-301,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            4.29,
            38,
            worst_input={
                "x": -3.555808465466182e+297,
                "loc": 3.9369028091079935e-14,
                "scale": 2.2807096540043147e+175,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            8.97,
            78,
            worst_input={"x": -1.409028e+36, "loc": 9.800453e-10, "scale": 4.876763e-31},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            1.94,
            21,
            worst_input={"x": -1.10829234e+27, "loc": 1.5664254e+38, "scale": 9.8253073e+27},
        ),
    ),
)
