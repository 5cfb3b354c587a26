# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of features."""

from __future__ import annotations

from ... import _runtime as rt


def standardize(x: rt.Balls, mean: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_scale = scale < wide.constant(0)
    if call.want & {"value", "grad x", "grad mean"}:
        plus_zero_scale = wide.plus_zero(scale)
    if call.want & {"grad x", "grad mean", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad scale"}:
        difference = x - mean
    if call.want & {"grad x", "grad mean"}:
        ratio = wide.constant(1) / plus_zero_scale
        mask = mask_scale | wide.isnan(mean) | wide.isnan(x)
    if "value" in call.want:
        results["value"] = wide.void(difference / plus_zero_scale, mask_scale)
    if "grad x" in call.want:
        cleared = wide.cleared(wide.void(cotangent * ratio, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad mean" in call.want:
        cleared_2 = wide.cleared(wide.void(cotangent * -ratio, mask), mask_cotangent)
        results["grad mean"] = cleared_2
    if "grad scale" in call.want:
        checked = wide.void(cotangent * -(difference / scale ** 2), mask_scale)
        results["grad scale"] = wide.cleared(checked, mask_cotangent)
    return results


def _standardize_for_series(x: rt.Balls, mean: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad x", "grad mean", "grad scale"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad scale"}:
        difference = x - mean
    if call.want & {"grad x", "grad mean"}:
        ratio = cotangent / scale
    if "value" in call.want:
        results["value"] = difference / scale
    if "grad x" in call.want:
        results["grad x"] = wide.where(mask_cotangent, wide.constant(0), ratio)
    if "grad mean" in call.want:
        results["grad mean"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad scale" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), -(cotangent * difference / scale ** 2))
        results["grad scale"] = chosen
    return results


standardize.for_series = _standardize_for_series
standardize.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.15,
            0,
            worst_input={"x": -2.623662904020971, "mean": 2.5004394673359203, "scale": 3.809550455160517},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2.0,
            0.09,
            0,
            worst_input={"x": 0.2662131149103035, "mean": -0.2662131149103036, "scale": 0.2662131149103035},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            1.0,
            0.18,
            0,
            worst_input={"x": -0.2860399, "mean": 2.052969, "scale": 2.771698},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            2.0,
            0.1,
            0,
            worst_input={"x": -2.295844, "mean": 0.5590526, "scale": 0.73637396},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.0,
            0.12,
            0,
            worst_input={"x": -2.623662904020971, "mean": 2.5004394673359203, "scale": 3.809550455160517},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            0.52,
            10,
            worst_input={
                "x": 6.1625770481778765,
                "mean": 6.1625770481778765,
                "scale": 5.027243781256006e-237,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1.0,
            0.15,
            0,
            worst_input={"x": 1.5495937, "mean": -3.124103, "scale": 0.17300193},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            683000000.0,
            0.26,
            5,
            worst_input={"x": 6.2229658e+25, "mean": -63156710000000.0, "scale": 5.6406794e+19},
        ),
    ),
)
