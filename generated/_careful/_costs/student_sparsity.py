# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt


def student_sparsity(h: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    square_h = h ** 2
    if "value" in call.want:
        results["value"] = wide.total(wide.log1p(square_h), -1)
    if "grad h" in call.want:
        weighted = wide.weighted(cotangent, wide.constant(2) * h / (wide.constant(1) + square_h))
        results["grad h"] = weighted
    return results


student_sparsity.report = rt.Report(
    rewrites=("log1p",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.25,
            0,
            worst_input={"h": [0.7559108123501284, 0.9752318481629676, -0.5720798063598169]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2.0,
            0.25,
            0,
            worst_input={"h": [-3.89401233747138, 0.8244253770059745, -0.19812078105153683]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.23,
            0,
            worst_input={"h": [0.474108, -0.14739813, 0.00033355065]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            2.0,
            0.26,
            0,
            worst_input={"h": [-1.0244907, -1.6734599, 3.8381772]},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.57e+18,
            11.81,
            89,
            worst_input={"h": [1.0271646829121777e-15, -1.020088643719656e+158, -8.086766684543645e-195]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            4.17,
            71,
            worst_input={"h": [-5.0603979412076176e-257, -1.383682878256744e+308, -4.407065692330917e-185]},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1020000000.0,
            5.12,
            45,
            worst_input={"h": [2.2245282e+19, -2.5570453e-05, -1.89064e-28]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            1.54,
            31,
            worst_input={"h": [1.9585719e+38, 5358789.0, 1.9540756e+26]},
        ),
    ),
)
