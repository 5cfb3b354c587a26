# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def elu(x: rt.Balls, alpha: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_x = x > wide.constant(0)
    expm1_x = wide.expm1(x)
    mask_alpha = wide.isnan(alpha)
    if call.want & {"value", "grad x"}:
        product = alpha * expm1_x
    if call.want & {"grad x", "grad alpha"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.void(wide.where(mask_x, x, product), mask_alpha)
    if "grad x" in call.want:
        mask_x_2 = wide.equal(x, wide.constant(0))
        added = wide.absolute(x) + wide.absolute(product)
        difference = x - product
        mask = wide.absolute(difference) <= wide.constant(1, 262144) * added
        exp_x = wide.exp(x)
        added_2 = wide.constant(1, 2) + wide.constant(1, 2) * alpha * exp_x
        chosen = wide.where(mask_x_2 & (added < wide.of([np.inf])) & mask, added_2, wide.where(mask_x, wide.constant(1), alpha * exp_x))
        checked = wide.void(cotangent * chosen, mask_alpha | (mask_x_2 & wide.isnan(difference)))
        results["grad x"] = wide.cleared(checked, mask_cotangent)
    if "grad alpha" in call.want:
        product_2 = cotangent * wide.where(mask_x, wide.constant(0), expm1_x)
        cleared = wide.cleared(wide.void(product_2, mask_alpha), mask_cotangent)
        results["grad alpha"] = cleared
    return results


def _elu_for_series(x: rt.Balls, alpha: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_x = x > wide.constant(0)
    exp_x = wide.exp(x)
    if call.want & {"value", "grad alpha"}:
        difference = exp_x - wide.constant(1)
    if call.want & {"grad x", "grad alpha"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.where(mask_x, x, alpha * difference)
    if "grad x" in call.want:
        chosen = wide.where(mask_x, wide.constant(0), alpha * cotangent * exp_x)
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), wide.where(mask_x, cotangent, wide.constant(0)) + chosen)
        results["grad x"] = chosen_2
    if "grad alpha" in call.want:
        chosen_3 = wide.where(~mask_cotangent & ~mask_x, cotangent * difference, wide.constant(0))
        results["grad alpha"] = chosen_3
    return results


elu.for_series = _elu_for_series
elu.report = rt.Report(
    rewrites=("expm1",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            1.0,
            0.12,
            0,
            worst_input={"x": -0.12844488915538355, "alpha": 1.987439342716287},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1.0,
            0.05,
            0,
            worst_input={"x": -1.9504636963259352, "alpha": 0.18464618457509283},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            1.0,
            0.13,
            0,
            worst_input={"x": -0.9752318, "alpha": 1.7607888},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            1.0,
            0.07,
            0,
            worst_input={"x": -0.19226791, "alpha": 1.6051366},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            7.48e+18,
            3.86,
            39,
            worst_input={"x": -2.5771448653183218e-93, "alpha": 4.452136454825141e+284},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            4.33e+18,
            2.27,
            44,
            worst_input={"x": -3.3992738325846063e-19, "alpha": -0.37125509489267666},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1760000000.0,
            1.82,
            19,
            worst_input={"x": -2.5038654e-13, "alpha": 2.3470267e+37},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            846000000.0,
            1.3,
            26,
            worst_input={"x": -1.3692714e-08, "alpha": -1.3829156e-08},
        ),
    ),
)
