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
        product = cotangent * (wide.constant(2) * h / (wide.constant(1) + square_h))
        cleared = wide.cleared(product, wide.equal(cotangent, wide.constant(0)))
        results["grad h"] = cleared
    return results


def _student_sparsity_for_series(h: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = wide.constant(1) + h ** 2
    if "value" in call.want:
        results["value"] = wide.total(wide.log(added), -1)
    if "grad h" in call.want:
        chosen = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), wide.constant(2) * cotangent * h / added)
        results["grad h"] = chosen
    return results


student_sparsity.for_series = _student_sparsity_for_series
student_sparsity.report = rt.Report(
    rewrites=("log1p",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.25,
            0,
            worst_input={"h": [-0.3878579502443955, -0.2120458632597554, -0.00023546278678654832]},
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
            0.24,
            0,
            worst_input={"h": [0.35736603, -0.21065044, 0.28908667], "repeats along n_k": [1, 1, 10]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            2.0,
            0.27,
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
            12.24,
            95,
            worst_input={"h": [-4.6322811407309726e+166, 3.571982378738131e-251, -6.636603728861108e-125]},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            2.28e+18,
            3.87,
            53,
            worst_input={
                "h": [-1.1861968464632189e+204, -5.906878340456609e+155, -2.843249944223777e-303],
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1020000000.0,
            5.63,
            51,
            worst_input={"h": [-5.10633e+19, -5.10633e+19, -5.10633e+19], "repeats along n_k": [1, 0, 0]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            1.69,
            29,
            worst_input={
                "h": [-2.0616875e+38, -2.2790074e-10, -2.0616875e+38],
                "repeats along n_k": [1, 1, 0],
            },
        ),
    ),
)
