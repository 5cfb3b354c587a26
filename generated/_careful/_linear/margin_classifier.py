# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt


def margin_classifier(w: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad w", "grad x", "grad b"}:
        weighted_cotangent = wide.weighted(cotangent, wide.constant(0))
        mask_b = wide.isnan(b)
    if call.want & {"grad w", "grad x"}:
        checked = wide.void(weighted_cotangent, wide.isnan(w) | wide.isnan(x) | mask_b)
    if "value" in call.want:
        results["value"] = wide.sign(b + wide.total(w * x, -1))
    if "grad w" in call.want:
        results["grad w"] = checked
    if "grad x" in call.want:
        results["grad x"] = checked
    if "grad b" in call.want:
        results["grad b"] = wide.void(weighted_cotangent, mask_b)
    return results


margin_classifier.report = rt.Report(
    accuracy=(
        rt.Accuracy("value", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy("value", "float32", 1056, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            0.14,
            1,
            worst_input={
                "w": [-4.365976604290769e+149, 1.1160374365573008e+249, 6.679193324424017e+257],
                "x": [-2.701650158183252e+227, -2.295387764151315e+114, -1.0573274937171771e-57],
                "b": 5.180658987409639e-89,
            },
        ),
        rt.Accuracy("gradient", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            0.12,
            1,
            worst_input={
                "w": [-9.746863e+36, 9.746895e+36, -9.7469325e+36],
                "x": [-2463037000000000.0, -0.6463459, 441965250.0],
                "b": -3.9739628e+30,
            },
        ),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)
