# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def selu(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_x = x > wide.constant(0)
    expm1_x = wide.expm1(x)
    if "value" in call.want:
        product = wide.constant(7535707714759921, 4503599627370496) * expm1_x
        product_2 = wide.constant(2365968287565977, 2251799813685248) * wide.where(mask_x, x, product)
        results["value"] = product_2
    if "grad x" in call.want:
        mask_x_2 = wide.equal(x, wide.constant(0))
        product_3 = wide.constant(2365968287565977, 2251799813685248) * wide.absolute(x)
        product_4 = wide.constant(0xe1096632078182125b7ec6e409, 0x80000000000000000000000000) * wide.absolute(expm1_x)
        added = product_3 + product_4
        product_5 = wide.constant(0xe1096632078182125b7ec6e409, 0x80000000000000000000000000) * expm1_x
        difference = wide.constant(2365968287565977, 2251799813685248) * x - product_5
        mask = wide.absolute(difference) <= wide.constant(1, 262144) * added
        exp_x = wide.exp(x)
        product_6 = wide.constant(0xe1096632078182125b7ec6e409, 0x100000000000000000000000000) * exp_x
        added_2 = wide.constant(2365968287565977, 4503599627370496) + product_6
        product_7 = wide.constant(0xe1096632078182125b7ec6e409, 0x80000000000000000000000000) * exp_x
        chosen = wide.where(mask_x, wide.constant(2365968287565977, 2251799813685248), product_7)
        chosen_2 = wide.where(mask_x_2 & (added < wide.of([np.inf])) & mask, added_2, chosen)
        checked = wide.void(cotangent * chosen_2, mask_x_2 & wide.isnan(difference))
        cleared = wide.cleared(checked, wide.equal(cotangent, wide.constant(0)))
        results["grad x"] = cleared
    return results


def _selu_for_series(x: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_x = x > wide.constant(0)
    exp_x = wide.exp(x)
    if "value" in call.want:
        product = wide.constant(7535707714759921, 4503599627370496) * (exp_x - wide.constant(1))
        product_2 = wide.constant(2365968287565977, 2251799813685248) * wide.where(mask_x, x, product)
        results["value"] = product_2
    if "grad x" in call.want:
        product_cotangent = wide.constant(2365968287565977, 2251799813685248) * cotangent
        product_cotangent_2 = wide.constant(0xe1096632078182125b7ec6e409, 0x80000000000000000000000000) * cotangent
        chosen = wide.where(mask_x, wide.constant(0), product_cotangent_2 * exp_x)
        added = wide.where(mask_x, product_cotangent, wide.constant(0)) + chosen
        chosen_2 = wide.where(wide.equal(cotangent, wide.constant(0)), wide.constant(0), added)
        results["grad x"] = chosen_2
    return results


selu.for_series = _selu_for_series
selu.report = rt.Report(
    rewrites=("expm1",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.17,
            0,
            worst_input={"x": -0.8101067260076886},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1.0,
            0.14,
            0,
            worst_input={"x": -0.1889777030875321},
        ),
        rt.Accuracy("value", "float32", 1056, 2.0, 0.42, 0, worst_input={"x": -0.70478517}),
        rt.Accuracy("gradient", "float32", 1056, 1.0, 0.12, 0, worst_input={"x": -0.2860399}),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.31e+18,
            5.81,
            57,
            worst_input={"x": -8.160299730127457e-21},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.0,
            0.14,
            0,
            worst_input={"x": -0.1889777030875321},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            809000000.0,
            2.41,
            22,
            worst_input={"x": -3.8743256e-10},
        ),
        rt.Accuracy("gradient", "float32", 264, 1.0, 0.09, 0, worst_input={"x": -1.1340417}),
    ),
)
