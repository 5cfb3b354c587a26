# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt


def linear_regression(w: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad w", "grad x", "grad b"}:
        mask_b = wide.isnan(b)
    if "value" in call.want:
        results["value"] = b + wide.total(w * x, -1)
    if "grad w" in call.want:
        checked = wide.void(wide.weighted(cotangent, x), wide.isnan(w) | mask_b)
        results["grad w"] = checked
    if "grad x" in call.want:
        checked_2 = wide.void(wide.weighted(cotangent, w), wide.isnan(x) | mask_b)
        results["grad x"] = checked_2
    if "grad b" in call.want:
        checked_3 = wide.void(wide.weighted(cotangent, wide.constant(1)), mask_b)
        results["grad b"] = checked_3
    return results


linear_regression.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            189.0,
            0.33,
            0,
            worst_input={
                "w": [-3.7272801804911513, -0.24764938000829304, 3.079588516881027],
                "x": [0.5554707502537399, 0.1342516708455214, 0.9914835352894249],
                "b": -0.9391535288307054,
            },
        ),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            65.0,
            0.34,
            0,
            worst_input={
                "w": [3.9616706, -17.859396, -0.82522964],
                "x": [0.7175913, 0.21092688, 0.19828312],
                "b": 1.0670781,
            },
        ),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            0.5,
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
            0.45,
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
